#include "core/imaging/pngmark.h"

#include "core/base/limits.h"
#include "core/imaging/pngwriter.h"

#include <QBuffer>
#include <QFile>
#include <QImageReader>

namespace peg {

namespace {

constexpr qsizetype afterHeader = 33;
constexpr qsizetype endChunkSize = 12;
// QImageReader does not find a key that has a space.
constexpr const char *ownerKey = "ExportedWith";
constexpr const char *atlasKey = "MadeWith";
constexpr const char *sourcesKey = "FromSources";

QByteArray textChunk(const char *key, const QByteArray &text)
{
    return text.isEmpty() ? text : pngChunk("tEXt", QByteArray(key).append('\0') + text);
}

QByteArray checksumChunk(QByteArrayView before)
{
    return textChunk("Spritepeg", bigEndian(crcOf(before)).toHex());
}

} // namespace

QByteArray markPng(QByteArray png, const PngMark &mark)
{
    png.insert(afterHeader, textChunk(ownerKey, mark.owner.toUtf8().toPercentEncoding()) +
                                textChunk(atlasKey, mark.atlas) +
                                textChunk(sourcesKey, mark.isFromSources ? "yes" : ""));
    const qsizetype end = png.size() - endChunkSize;
    return png.insert(end, checksumChunk(QByteArrayView(png).first(end)));
}

std::optional<PngMark> markOf(const QByteArray &bytes)
{
    const qsizetype start = bytes.size() - endChunkSize - checksumChunk({}).size();
    if (start <= 0 ||
        !bytes.sliced(start).startsWith(checksumChunk(QByteArrayView(bytes).first(start))))
        return std::nullopt;
    QBuffer buffer;
    buffer.setData(bytes);
    const QImageReader reader(&buffer, "png");
    return PngMark{
        QString::fromUtf8(QByteArray::fromPercentEncoding(reader.text(ownerKey).toLatin1())),
        reader.text(atlasKey).toLatin1(), !reader.text(sourcesKey).isEmpty()};
}

std::optional<PngMark> markOnDisk(const QString &path)
{
    QFile file(path);
    if (path.isEmpty() || file.size() > limits::fileBytes || !file.open(QIODevice::ReadOnly))
        return std::nullopt;
    return markOf(file.readAll());
}

} // namespace peg
