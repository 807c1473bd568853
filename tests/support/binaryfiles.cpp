#include "tests/support/binaryfiles.h"

#include "core/imaging/pngwriter.h"

namespace peg::test {

namespace {

QByteArray zeros(int count)
{
    return {count, '\0'};
}

QByteArray words(std::initializer_list<qsizetype> values)
{
    QByteArray bytes;
    for (const qsizetype value : values)
        bytes += littleEndian(quint16(value));
    return bytes;
}

QByteArray counted(const QByteArray &text)
{
    return words({text.size()}) + text;
}

QByteArray deflated(const QByteArray &bytes)
{
    return qCompress(bytes).mid(4);
}

QByteArray celHead(const AsepriteFile::Cel &cel, int kind)
{
    return words({cel.layer, cel.at.x(), cel.at.y()}) + char(cel.opacity) + words({kind, cel.z}) +
           zeros(5);
}

} // namespace

QByteArray rgbaBytes(const QImage &image)
{
    const QImage rgba = image.convertToFormat(QImage::Format_RGBA8888);
    return {reinterpret_cast<const char *>(rgba.constBits()), rgba.sizeInBytes()};
}

AsepriteFile::AsepriteFile(QSize size, int depth, int flags)
    : m_header(words({size.width(), size.height(), depth, flags, 0, 100}).leftJustified(120, '\0'))
{}

AsepriteFile &AsepriteFile::frame(int delay)
{
    m_frames.append(Frame{delay});
    return *this;
}

AsepriteFile &AsepriteFile::chunk(int type, const QByteArray &data)
{
    m_frames.last().chunks.append(littleEndian(quint32(data.size() + 6), quint16(type)) + data);
    return *this;
}

AsepriteFile &AsepriteFile::layer(const Layer &layer)
{
    return chunk(0x2004, words({layer.flags, layer.kind, layer.level, 0, 0, layer.mode}) +
                             littleEndian(layer.opacity) + counted(layer.name) +
                             zeros(layer.kind == Layer::Tilemap ? 4 : 0));
}

AsepriteFile &AsepriteFile::cel(const Cel &cel, const QImage &pixels)
{
    return chunk(0x2005, celHead(cel, 2) + words({pixels.width(), pixels.height()}) +
                             deflated(rgbaBytes(pixels)));
}

AsepriteFile &AsepriteFile::rawCel(const Cel &cel, QSize size, const QByteArray &pixels)
{
    return chunk(0x2005, celHead(cel, 0) + words({size.width(), size.height()}) + pixels);
}

AsepriteFile &AsepriteFile::linkedCel(const Cel &cel, int frame)
{
    return chunk(0x2005, celHead(cel, 1) + words({frame}));
}

AsepriteFile &AsepriteFile::tilemap(const Cel &cel, QSize size, const QList<quint32> &tiles)
{
    QByteArray values;
    for (const quint32 tile : tiles)
        values += littleEndian(tile);
    return chunk(0x2005, celHead(cel, 3) + words({size.width(), size.height(), 32}) +
                             littleEndian(0x1fffffffU, 0x80000000U, 0x40000000U, 0x20000000U) +
                             zeros(10) + deflated(values));
}

AsepriteFile &AsepriteFile::tileset(const QImage &tile)
{
    const QByteArray pixels = deflated(zeros(int(tile.sizeInBytes())) + rgbaBytes(tile));
    return chunk(0x2023, littleEndian(0, 6, 2) + words({tile.width(), tile.height(), 1}) +
                             zeros(14) + counted("tiles") + littleEndian(int(pixels.size())) +
                             pixels);
}

AsepriteFile &AsepriteFile::palette(const QList<QRgb> &colors)
{
    QByteArray data = littleEndian(int(colors.size()), 0, int(colors.size() - 1)) + zeros(8);
    for (const QRgb c : colors)
        data += zeros(2) + char(qRed(c)) + char(qGreen(c)) + char(qBlue(c)) + char(qAlpha(c));
    return chunk(0x2019, data);
}

AsepriteFile &AsepriteFile::tags(const QList<Tag> &tags)
{
    QByteArray data = words({tags.size()}) + zeros(8);
    for (const Tag &tag : tags) {
        data += words({tag.from, tag.to}) + char(tag.direction) + words({tag.repeat}) + zeros(10) +
                counted(tag.name);
    }
    return chunk(0x2018, data);
}

AsepriteFile &AsepriteFile::slice(const QByteArray &name, const QList<SliceKey> &keys)
{
    QByteArray data = littleEndian(int(keys.size()), 3, 0) + counted(name);
    for (const auto &[frame, box, pivot] : keys) {
        data += littleEndian(frame, box.x(), box.y(), box.width(), box.height()) + zeros(16) +
                littleEndian(pivot.x(), pivot.y());
    }
    return chunk(0x2022, data);
}

AsepriteFile &AsepriteFile::userData(const QByteArray &text)
{
    return chunk(0x2020, littleEndian(1) + counted(text));
}

QByteArray AsepriteFile::bytes() const
{
    QByteArray file = words({0xa5e0, m_frames.size()}) + m_header;
    for (const Frame &frame : m_frames) {
        const QByteArray chunks = frame.chunks.join();
        file += littleEndian(int(chunks.size() + 16)) + words({0xf1fa, 0, frame.delay, 0}) +
                littleEndian(int(frame.chunks.size())) + chunks;
    }
    return littleEndian(int(file.size() + 4)) + file;
}

QByteArray gifFile(QSize size, const QList<GifImage> &images, bool loops)
{
    const auto hex = QByteArray::fromHex;
    QByteArray file = "GIF89a" + words({size.width(), size.height()}) +
                      hex("81 00 00  000000 ff0000 00ff00 0000ff");
    if (loops)
        file += hex("21 ff 0b") + "NETSCAPE2.0" + hex("03 01 0000 00");
    for (const GifImage &image : images) {
        const QRect &area = image.area;
        file += hex("21 f9 04") + char(image.disposal << 2 | 1) + words({image.hundredths, 0}) +
                ',' + words({area.x(), area.y(), area.width(), area.height()}) +
                char(image.interlaced ? 0x40 : 0);
        // With 7-bit pixels each code is one byte: clear, the pixels as they are, and end.
        file += hex("07") + char(image.pixels.size() + 2) + hex("80");
        for (const char pixel : image.pixels)
            file += char(QByteArray(".rgb").indexOf(pixel));
        file += hex("81 00");
    }
    return file + ';';
}

QByteArray pngChunkOf(const QByteArray &type, const QByteArray &data)
{
    const QByteArray body = type + data;
    return bigEndian(quint32(data.size())) + body + bigEndian(crcOf(body));
}

namespace {

QByteArray compressedRows(QByteArray rows, int height)
{
    const qsizetype rowSize = rows.size() / height;
    for (int y = height - 1; y >= 0; --y)
        rows.insert(y * rowSize, '\0');
    return qCompress(rows).sliced(4);
}

} // namespace

QByteArray pngFile(QSize size, int depth, int colorType, const QByteArray &rows,
                   const QByteArray &chunks)
{
    const QByteArray header = bigEndian(size.width(), size.height(), quint8(depth),
                                        quint8(colorType), quint8(0), quint16(0));
    return "\x89PNG\r\n\x1a\n" + pngChunkOf("IHDR", header) + chunks +
           pngChunkOf("IDAT", compressedRows(rows, size.height())) + pngChunkOf("IEND", {});
}

QByteArray apngFile(const QByteArray &png, const QList<PngFrame> &frames, int plays)
{
    const qsizetype pixels = png.indexOf("IDAT") - 4;
    QByteArray before =
        png.first(pixels) + pngChunkOf("acTL", bigEndian(int(frames.size()), plays));
    QByteArray after = png.sliced(pixels).chopped(12);
    int sequence = 0;
    for (const PngFrame &frame : frames) {
        const QRect &area = frame.area;
        (frame.rows.isEmpty() ? before : after) += pngChunkOf(
            "fcTL", bigEndian(sequence++, area.width(), area.height(), area.x(), area.y(),
                              quint16(frame.numerator), quint16(frame.denominator),
                              quint8(frame.disposal), quint8(frame.blend)));
        if (!frame.rows.isEmpty())
            after += pngChunkOf("fdAT",
                                bigEndian(sequence++) + compressedRows(frame.rows, area.height()));
    }
    return before + after + png.last(12);
}

} // namespace peg::test
