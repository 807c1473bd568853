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
