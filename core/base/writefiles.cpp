#include "core/base/writefiles.h"

#include "core/base/journal.h"
#include "core/base/limits.h"
#include "core/base/tr.h"

#include <QDir>
#include <QStringConverter>

#include <csignal>

namespace peg {

namespace {

/// Every kind of picture has a zero byte in its header, and no text has but UTF-16.
bool isText(const QByteArray &head)
{
    return !head.contains('\0') || QStringConverter::encodingForData(head).has_value();
}

bool turnsIntoText(const OutputFile &file)
{
    constexpr int head = 64;
    QFile old(file.path);
    return old.open(QIODevice::ReadOnly) && !isText(old.read(head)) &&
           isText(file.bytes.left(head));
}

} // namespace

Permission Permission::anything()
{
    Permission permission;
    permission.m_anything = true;
    return permission;
}

void Permission::allow(const QString &path, const Version &version)
{
    m_versions.insert(realPath(path), version);
}

void Permission::protect(const QStringList &inputs)
{
    for (const QString &input : inputs)
        m_inputs.insert(realPath(input));
}

void Permission::require(const OutputFile &file, const Version &found) const
{
    if (m_anything || found.isEmpty() || found == versionOf(file.bytes))
        return;
    const auto refusal = [&](Refusal::Reason reason, const QString &text) {
        return Refusal(reason, text, file.path, found);
    };
    const QString path = realPath(file.path);
    if (turnsIntoText(file)) {
        throw refusal(Refusal::Forbidden,
                      Tr::tr("This picture would be overwritten. Choose another output."));
    }
    if (m_versions.contains(path)) {
        if (m_versions[path] != found)
            throw refusal(Refusal::Changed, Tr::tr("Another program has changed this file."));
        return;
    }
    if (m_inputs.contains(path)) {
        throw refusal(Refusal::Forbidden,
                      Tr::tr("This input would be overwritten. Choose another output."));
    }
    if (file.isEarlier && QFileInfo(path).size() <= limits::fileBytes &&
        file.isEarlier(readFile(path)))
        return;
    throw refusal(file.isEarlier ? Refusal::Forbidden : Refusal::Exists,
                  Tr::tr("This file would be overwritten. Choose another output."));
}

void writeFiles(const OutputFiles &files, const Permission &permission)
{
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN); // A write past `ulimit -f` must fail, not end the process.
#endif
    if (files.isEmpty())
        return;
    Journal journal(files.last().path);
    for (const OutputFile &file : files) {
        const QFileInfo target(file.path);
        const Version found = versionOnDisk(file.path);
        permission.require(file, found);
        if (found == versionOf(file.bytes))
            continue;
        if (target.exists() && (found.isEmpty() || !target.isWritable()))
            throw writeError(Tr::tr("It is read-only, or a folder."), file.path);
        journal.add(file.path, found, file.bytes);
    }
    journal.stage();
    // Staging waits for the disk, which is time enough for somebody else to save.
    for (const OutputFile &file : files)
        permission.require(file, versionOnDisk(file.path));
    journal.commit();
}

} // namespace peg
