#pragma once

#include <QTimer>

#include <optional>

namespace peg {

/// Says when what a path leads to has been rewritten, whether in place or by being replaced.
///
/// It looks at the path a few times a second. The system's notifications follow a file rather than
/// a path, so they miss links and replaced folders, and there are only so many of them.
class FileWatcher : public QObject
{
    Q_OBJECT

public:
    FileWatcher();

    /// Takes the file as it is now to be known. An empty path watches nothing.
    void watch(const QString &path);
    const QString &path() const { return m_path; }
    /// For a listener that cannot act just now: signals again shortly.
    void postpone();

signals:
    /// Comes once the file has been quiet for a moment. It may still be half-written, in which
    /// case the rest of it brings another signal.
    void rewritten();

private:
    /// What the system says of a file. Times are in milliseconds.
    struct Stamp {
        qint64 size = -1;
        qint64 modified = 0;
        qint64 changed = 0; ///< Moves even when a program puts the date back.
        quint64 identity = 0;

        bool exists() const { return size >= 0; }
        bool isRecent() const;
        bool operator==(const Stamp &) const = default;
    };

    Stamp stamp() const;
    bool differs(const Stamp &now) const;
    void remember(const Stamp &now);
    void look();

    QString m_path;
    Stamp m_known;
    Stamp m_lastSeen;
    /// A hash, kept while the known file is so recent that another write could get the same stamp.
    std::optional<size_t> m_contents;
    QTimer m_timer;
};

} // namespace peg
