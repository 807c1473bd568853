#pragma once

#include "core/base/files.h"

#include <QLockFile>

namespace peg {

Error writeError(const QString &cause, const QString &path);

/// Replaces several files as one. New contents wait beside their targets, and old ones are kept
/// until the last rename, which is the point of no return. A write that stops before it counts as
/// never made: readers see the old files, and the next write puts them back.
class Journal
{
public:
    /// Locks out other writers of the file at `home`, and undoes a write of it that was cut off.
    explicit Journal(const QString &home);
    /// Undoes whatever was not committed.
    ~Journal();
    Q_DISABLE_COPY_MOVE(Journal)

    void add(const QString &path, const Version &before, const QByteArray &bytes);
    void stage();
    void commit();

    struct Entry {
        QString path;
        Version before;
        Version after;
        QString named; ///< The path as the user gave it.
        QByteArray bytes;
    };

private:
    QString m_named;
    QString m_home;
    QLockFile m_lock;
    QList<Entry> m_entries;
};

/// What a reader of the file at `home` should know of a write that was cut off. Writes nothing.
class CutOffWrite
{
public:
    explicit CutOffWrite(const QString &home);

    /// The file that holds what `path` held before that write: most often `path` itself.
    QString before(const QString &path) const { return m_kept.value(realPath(path), path); }
    /// Whether there was no such file before that write.
    bool made(const QString &path) const { return m_made.contains(realPath(path)); }
    bool isPending() const { return m_isPending; }
    const Diagnostics &notes() const { return m_notes; }

private:
    QHash<QString, QString> m_kept;
    QStringList m_made;
    bool m_isPending = false;
    Diagnostics m_notes;
};

} // namespace peg
