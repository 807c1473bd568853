#include "core/base/files.h"

#include "core/base/limits.h"
#include "core/base/tr.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLockFile>
#include <QSaveFile>

#include <csignal>
#include <filesystem>

namespace peg {

namespace {

Error writeError(const QString &cause, const QString &path)
{
    return Error(Tr::tr("Cannot write the file: %1").arg(cause), path);
}

QString resolved(const QString &path)
{
    const QString real = QFileInfo(path).canonicalFilePath();
    return real.isEmpty() ? path : real;
}

QString hiddenBeside(const QString &path, const QString &suffix)
{
    const QFileInfo file(path);
    return file.dir().filePath(u'.' + file.fileName() + suffix);
}

QString stagedFor(const QString &path)
{
    return hiddenBeside(path, ".peg-new");
}

QString journalFor(const QString &path)
{
    return hiddenBeside(path, ".peg-save");
}

QString lockFor(const QString &path)
{
    return hiddenBeside(path, ".peg-lock");
}

/// Keeps other processes from taking a write that is under way for one that was cut off.
class WriteLock
{
public:
    explicit WriteLock(const QString &lastPath) : m_file(lockFor(lastPath))
    {
        // The system guards a living holder's lock. This is for one who died before signing it.
        m_file.setStaleLockTime(500);
        if (!m_file.tryLock(10'000) && m_file.error() == QLockFile::LockFailedError)
            throw writeError(Tr::tr("Another program is saving it."), lastPath);
    }

private:
    QLockFile m_file;
};

void writeWhole(const QString &path, const QByteArray &bytes, const QString &blamed)
{
    QSaveFile file(path);
    // Unbuffered, because Qt 6.4's commit() does not notice that its last flush failed.
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) ||
        file.write(bytes) != bytes.size() || !file.commit())
        throw writeError(file.errorString(), blamed);
}

/// Moves the staged files into place if all of them were written, and otherwise removes them.
bool settle(const QStringList &targets)
{
    const bool complete = QFileInfo::exists(stagedFor(targets.last()));
    for (const QString &target : targets) {
        QFile staged(stagedFor(target));
        if (!complete || !staged.exists()) {
            staged.remove();
            continue;
        }
        if (QFileInfo::exists(target))
            staged.setPermissions(QFile::permissions(target));
        std::error_code error;
        std::filesystem::rename(staged.filesystemFileName(), QFile(target).filesystemFileName(),
                                error);
        if (error)
            throw writeError(QString::fromLocal8Bit(error.message().c_str()), target);
    }
    QFile::remove(journalFor(targets.last()));
    return complete;
}

/// Settles the write that a journal beside `last` lists, and says how; empty if it changed nothing.
QString settleJournal(const QString &last)
{
    const QString journal = journalFor(last);
    if (!QFileInfo::exists(journal))
        return {};
    QStringList targets;
    for (const auto &name : QJsonDocument::fromJson(readFile(journal)).array())
        targets.append(QFileInfo(last).dir().filePath(name.toString()));
    // The journal's own name says which file came last, even after the folder was moved.
    targets = targets.mid(0, std::max<qsizetype>(0, targets.size() - 1)) << last;
    const bool begun = std::ranges::any_of(
        targets, [](const QString &target) { return QFileInfo::exists(stagedFor(target)); });
    const bool completed = settle(targets);
    if (!begun)
        return {};
    return completed ? Tr::tr("The last save was cut off, and has now been completed.")
                     : Tr::tr("The last save was cut off, and has been rolled back.");
}

} // namespace

QByteArray readFile(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(Tr::tr("Cannot read the file: %1").arg(file.errorString()), path);
    blaming(path, [&] { limits::requireFileBytes(file.size()); });
    QByteArray bytes = file.read(file.size());
    if (file.error() != QFileDevice::NoError)
        throw Error(Tr::tr("Cannot read the file: %1").arg(file.errorString()), path);
    return bytes;
}

bool isSameFile(const QString &a, const QString &b)
{
    return QFileInfo::exists(a) && QFileInfo(a) == QFileInfo(b);
}

// Several files are staged beside their targets, under a journal that lists them. The last staged
// file appearing is the point of no return: before it a write is rolled back, after it completed.
void writeFiles(const OutputFiles &files)
{
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN); // A write past `ulimit -f` must fail, not end the process.
#endif
    QStringList targets;
    for (const OutputFile &file : files) {
        const QFileInfo target(resolved(file.path));
        QDir().mkpath(target.absolutePath());
        if (target.exists() && (target.isDir() || !target.isWritable()))
            throw writeError(Tr::tr("It is read-only, or a folder."), file.path);
        targets.append(target.absoluteFilePath());
    }
    if (files.size() <= 1) {
        for (const OutputFile &file : files) {
            finishInterruptedWrite(file.path); // Or it would later be completed over this one.
            writeWhole(file.path, file.bytes, file.path);
        }
        return;
    }

    const WriteLock lock(targets.last());
    settleJournal(targets.last());
    const QDir home = QFileInfo(targets.last()).dir();
    QJsonArray journal;
    for (const QString &target : targets)
        journal.append(home.relativeFilePath(target));
    writeWhole(journalFor(targets.last()), QJsonDocument(journal).toJson(), files.last().path);
    try {
        for (qsizetype i = 0; i < files.size(); ++i)
            writeWhole(stagedFor(targets[i]), files[i].bytes, files[i].path);
    } catch (const Error &) {
        settle(targets);
        throw;
    }
    settle(targets);
}

Diagnostics finishInterruptedWrite(const QString &lastPath)
{
    const QString last = QFileInfo(resolved(lastPath)).absoluteFilePath();
    if (!QFileInfo::exists(journalFor(last)) && !QFileInfo::exists(lockFor(last)))
        return {};
    try {
        const WriteLock lock(last);
        const QString outcome = settleJournal(last);
        return outcome.isEmpty() ? Diagnostics() : Diagnostics{warning(outcome, lastPath)};
    } catch (const Error &error) {
        return {warning(Tr::tr("The last save was cut off, and cannot be completed. %1")
                            .arg(error.diagnostic.text),
                        lastPath)};
    }
}

} // namespace peg
