#include "core/base/files.h"

#include "core/base/limits.h"
#include "core/base/tr.h"

#include <QDir>
#include <QSaveFile>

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

void writeFiles(const OutputFiles &files)
{
    for (const OutputFile &output : files) {
        QDir().mkpath(QFileInfo(output.path).absolutePath());
        QSaveFile file(output.path);
        if (!file.open(QIODevice::WriteOnly) || file.write(output.bytes) != output.bytes.size() ||
            !file.commit()) {
            throw Error(Tr::tr("Cannot write the file: %1").arg(file.errorString()), output.path);
        }
    }
}

} // namespace peg
