#include "core/base/journal.h"

#include "core/base/tr.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <filesystem>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace peg {

namespace {

using Entries = QList<Journal::Entry>;

QString hiddenBeside(const QString &path, const QString &suffix)
{
    const QFileInfo file(path);
    return file.dir().filePath(u'.' + file.fileName() + suffix);
}

QString nextOf(const QString &path)
{
    return hiddenBeside(path, ".peg-next");
}

QString previousOf(const QString &path)
{
    return hiddenBeside(path, ".peg-previous");
}

QString journalOf(const QString &home)
{
    return hiddenBeside(home, ".peg-save");
}

bool syncToDisk(const QFile &file)
{
#if defined(Q_OS_WIN)
    return _commit(file.handle()) == 0;
#elif defined(Q_OS_LINUX)
    return fdatasync(file.handle()) == 0 || errno == EINVAL; // Not every file system can.
#else
    return fsync(file.handle()) == 0 || errno == EINVAL;
#endif
}

/// Not QSaveFile, which takes a failed sync for a success.
void writeDurably(const QString &path, const QByteArray &bytes, const QString &blamed)
{
    QFile::remove(path);
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered))
        throw writeError(file.errorString(), blamed);
    if (file.write(bytes) != bytes.size() || !syncToDisk(file))
        throw writeError(qt_error_string(errno), blamed);
}

std::error_code moveOver(const QString &from, const QString &to)
{
    std::error_code error;
    std::filesystem::rename(QFile(from).filesystemFileName(), QFile(to).filesystemFileName(),
                            error);
    return error;
}

void keepPrevious(const Journal::Entry &entry)
{
    QFile old(entry.path);
    if (!old.open(QIODevice::ReadOnly))
        throw writeError(old.errorString(), entry.named);
    writeDurably(previousOf(entry.path), old.readAll(), entry.named);
    QFile::setPermissions(previousOf(entry.path), old.permissions());
}

Entries readJournal(const QString &home)
{
    QFile file(journalOf(home));
    if (!file.open(QIODevice::ReadOnly))
        return {};
    Entries entries;
    for (const auto &value : QJsonDocument::fromJson(file.readAll())["files"].toArray()) {
        const QJsonObject entry = value.toObject();
        entries.append({QDir::cleanPath(QFileInfo(home).dir().filePath(entry["path"].toString())),
                        entry["before"].toString().toLatin1(),
                        entry["after"].toString().toLatin1()});
    }
    return entries;
}

/// The files that an unfinished write had replaced, and that nobody has changed since.
Entries halfDone(const Entries &entries)
{
    if (entries.isEmpty() || !QFileInfo::exists(nextOf(entries.last().path)) ||
        versionOnDisk(entries.last().path) == entries.last().after)
        return {};
    Entries replaced = entries;
    replaced.removeIf([](const Journal::Entry &entry) {
        return QFileInfo::exists(nextOf(entry.path)) || versionOnDisk(entry.path) != entry.after;
    });
    return replaced;
}

/// Undoes a write unless it was finished, and clears up. False if some file cannot be put back.
bool settle(const QString &home, const Entries &entries)
{
    for (const Journal::Entry &entry : halfDone(entries)) {
        if (entry.before.isEmpty())
            QFile::remove(entry.path);
        else if (QFileInfo::exists(previousOf(entry.path)) &&
                 moveOver(previousOf(entry.path), entry.path))
            return false;
    }
    for (const Journal::Entry &entry : entries) {
        QFile::remove(previousOf(entry.path));
        QFile::remove(nextOf(entry.path));
    }
    QFile::remove(journalOf(home));
    return true;
}

} // namespace

Error writeError(const QString &cause, const QString &path)
{
    return Error(Tr::tr("Cannot write the file: %1").arg(cause), path);
}

Journal::Journal(const QString &home)
    : m_named(home), m_home(realPath(home)), m_lock(hiddenBeside(m_home, ".peg-lock"))
{
    QDir().mkpath(QFileInfo(m_home).path());
    // The system guards a living holder's lock. This is for one who died before signing it.
    m_lock.setStaleLockTime(500);
    if (!m_lock.tryLock(10'000) && m_lock.error() == QLockFile::LockFailedError)
        throw writeError(Tr::tr("Another program is saving it."), home);
    if (!settle(m_home, readJournal(m_home)))
        throw writeError(Tr::tr("A save that was cut off cannot be undone."), home);
}

Journal::~Journal()
{
    settle(m_home, m_entries);
}

void Journal::add(const QString &path, const Version &before, const QByteArray &bytes)
{
    m_entries.append({realPath(path), before, versionOf(bytes), path, bytes});
}

void Journal::stage()
{
    if (m_entries.size() > 1) {
        QJsonArray files;
        for (const Entry &entry : std::as_const(m_entries)) {
            files.append(QJsonObject{{"path", QFileInfo(m_home).dir().relativeFilePath(entry.path)},
                                     {"before", QString::fromLatin1(entry.before)},
                                     {"after", QString::fromLatin1(entry.after)}});
        }
        writeDurably(journalOf(m_home), QJsonDocument(QJsonObject{{"files", files}}).toJson(),
                     m_named);
    }
    for (const Entry &entry : std::as_const(m_entries)) {
        QDir().mkpath(QFileInfo(entry.path).path());
        writeDurably(nextOf(entry.path), entry.bytes, entry.named);
        if (entry.before.isEmpty())
            continue;
        QFile::setPermissions(nextOf(entry.path), QFile::permissions(entry.path));
        if (&entry != &m_entries.constLast())
            keepPrevious(entry);
    }
}

void Journal::commit()
{
    for (const Entry &entry : std::as_const(m_entries)) {
        if (const std::error_code error = moveOver(nextOf(entry.path), entry.path))
            throw writeError(QString::fromLocal8Bit(error.message().c_str()), entry.named);
    }
}

CutOffWrite::CutOffWrite(const QString &home)
{
    const QString real = realPath(home);
    for (const Journal::Entry &entry : halfDone(readJournal(real))) {
        if (QFileInfo::exists(previousOf(entry.path)))
            m_kept.insert(entry.path, previousOf(entry.path));
        else if (entry.before.isEmpty())
            m_made.append(entry.path);
    }
    m_isPending = QFileInfo::exists(journalOf(real));
    if (!m_kept.isEmpty()) {
        m_notes.append(warning(Tr::tr("The last save was cut off, so a game may load the wrong "
                                      "art. Save the file again."),
                               home));
    }
    // Release 0.1 kept no record of what its files were to replace, so only the user can tell.
    if (const QString left = hiddenBeside(real, ".peg-new"); QFileInfo::exists(left)) {
        m_notes.append(warning(Tr::tr("An earlier save was cut off. What it would have written "
                                      "is in %1.")
                                   .arg(QFileInfo(left).fileName()),
                               home));
    }
}

} // namespace peg
