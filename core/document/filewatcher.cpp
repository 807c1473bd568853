#include "core/document/filewatcher.h"

#include <QFileInfo>

namespace peg {

FileWatcher::FileWatcher()
{
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(100);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, [this] { m_quiet.start(); });
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!m_quiet.isActive())
            m_quiet.start();
    });
    connect(&m_quiet, &QTimer::timeout, this, [this] {
        arm();
        if (isStale()) {
            m_known = stamp();
            emit rewritten();
        }
    });
}

void FileWatcher::watch(const QString &path)
{
    m_path = path;
    m_known = stamp();
    arm();
}

bool FileWatcher::isStale() const
{
    return QFileInfo::exists(m_path) && stamp() != m_known;
}

void FileWatcher::postpone()
{
    m_known = {};
    m_quiet.start();
}

FileWatcher::Stamp FileWatcher::stamp() const
{
    const QFileInfo file(m_path);
    return {file.size(), file.lastModified(), file.metadataChangeTime()};
}

// A replaced file drops out of the watch, and only its folder tells of the new one.
void FileWatcher::arm()
{
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    if (m_path.isEmpty())
        return;
    if (QFileInfo::exists(m_path))
        m_watcher.addPath(m_path);
    // Switching branches can remove the folder too.
    QFileInfo folder(QFileInfo(m_path).absolutePath());
    while (!folder.exists() && folder.absolutePath() != folder.filePath())
        folder = QFileInfo(folder.absolutePath());
    m_watcher.addPath(folder.filePath());
}

} // namespace peg
