#include "core/base/files.h"

#include "core/base/limits.h"
#include "core/base/tr.h"

#include <QCryptographicHash>
#include <QDir>

namespace peg {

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

QString realPath(const QString &path)
{
    const QFileInfo file(path);
    if (path.isEmpty() || file.exists())
        return file.canonicalFilePath();
    const QString folder = file.absolutePath();
    if (folder == file.absoluteFilePath())
        return folder;
    return QDir::cleanPath(realPath(folder) + u'/' + file.fileName());
}

QStringList withWildcardsExpanded(const QStringList &paths)
{
    QStringList expanded;
    for (const QString &path : paths) {
        const QString pattern = QFileInfo(path).fileName();
        QStringList names;
        if (pattern.contains(u'*') || pattern.contains(u'?'))
            names = QFileInfo(path).dir().entryList({QString(pattern).replace(u'[', "[[]")},
                                                    QDir::AllEntries | QDir::NoDotAndDotDot,
                                                    QDir::Name);
        for (const QString &name : names.isEmpty() ? QStringList(pattern) : names)
            expanded.append(path.chopped(pattern.size()) + name);
    }
    return expanded;
}

Version versionOf(QByteArrayView bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Md5).toHex();
}

Version versionOnDisk(const QString &path)
{
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Md5);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly) || !hash.addData(&file))
        return {};
    return hash.result().toHex();
}

} // namespace peg
