#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

namespace peg {

/// Says when one file has been rewritten, whether in place or by being replaced.
class FileWatcher : public QObject
{
    Q_OBJECT

public:
    FileWatcher();

    /// Takes the file as it is now to be known. An empty path watches nothing.
    void watch(const QString &path);
    const QString &path() const { return m_path; }
    /// Whether the file differs from when it was last known.
    bool isStale() const;
    /// For a listener that cannot act just now: signals again shortly.
    void postpone();

signals:
    /// Comes once the file has been quiet for a moment. It may still be half-written, in which
    /// case the rest of it brings another signal.
    void rewritten();

private:
    using Stamp = std::tuple<qint64, QDateTime, QDateTime>;

    Stamp stamp() const;
    void arm();

    QString m_path;
    Stamp m_known;
    QFileSystemWatcher m_watcher;
    QTimer m_quiet;
};

} // namespace peg
