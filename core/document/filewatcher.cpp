#include "core/document/filewatcher.h"

#include <QDateTime>
#include <QFile>
#include <QFileInfo>
#include <QHash>

#include <utility>

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#endif

namespace peg {

namespace {

constexpr int watchIntervalMs = 200;
constexpr int watchQuietMs = 100;

/// Tells apart two files that a path has led to, though their sizes and dates agree.
quint64 fileIdentity(const QFileInfo &file)
{
#ifdef Q_OS_UNIX
    struct stat status{};
    return ::stat(QFile::encodeName(file.filePath()).constData(), &status) == 0 ? status.st_ino : 0;
#else
    return qHashMulti(0, file.canonicalFilePath(), file.birthTime());
#endif
}

size_t hashOfWatchedFile(const QString &path)
{
    QFile file(path);
    size_t hash = 0;
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return hash;
    for (QByteArray block = file.read(1 << 20); !block.isEmpty(); block = file.read(1 << 20))
        hash = qHashMulti(hash, block);
    return hash;
}

} // namespace

// File times move in ticks: some milliseconds on most disks, and two seconds on the coarsest.
bool FileWatcher::Stamp::isRecent() const
{
    const qint64 tick = changed % 10 == 0 ? 2100 : 50;
    return qAbs(QDateTime::currentMSecsSinceEpoch() - changed) < tick;
}

FileWatcher::FileWatcher()
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &FileWatcher::look);
}

void FileWatcher::watch(const QString &path)
{
    m_path = path;
    remember(stamp());
    if (path.isEmpty())
        m_timer.stop();
    else
        m_timer.start(watchIntervalMs);
}

void FileWatcher::postpone()
{
    m_known = {};
    if (!m_path.isEmpty())
        m_timer.start(watchQuietMs);
}

FileWatcher::Stamp FileWatcher::stamp() const
{
    const QFileInfo file(m_path);
    if (!file.exists())
        return {};
    return {file.size(), file.lastModified().toMSecsSinceEpoch(),
            file.metadataChangeTime().toMSecsSinceEpoch(), fileIdentity(file)};
}

bool FileWatcher::differs(const Stamp &now) const
{
    return now.exists() &&
           (now != m_known || (m_contents && *m_contents != hashOfWatchedFile(m_path)));
}

void FileWatcher::remember(const Stamp &now)
{
    m_known = m_lastSeen = now;
    m_contents = now.isRecent() ? std::optional(hashOfWatchedFile(m_path)) : std::nullopt;
}

void FileWatcher::look()
{
    const Stamp now = stamp();
    const bool quiet = std::exchange(m_lastSeen, now) == now;
    const bool recent = m_known.isRecent();
    const bool stale = differs(now);
    // Before the signal, since a listener may postpone, or stay in a dialog.
    m_timer.start(quiet ? watchIntervalMs : watchQuietMs);
    if (stale && quiet) {
        remember(now);
        emit rewritten();
    } else if (!stale && !recent && now.exists()) {
        m_contents.reset();
    }
}

} // namespace peg
