#pragma once

#include <QImage>
#include <QtEndian>

/// Builds binary files field by field, from their specifications and not with our own writers.
namespace peg::test {

/// Each number takes as many bytes as its type.
template <class... Numbers>
QByteArray littleEndian(Numbers... numbers)
{
    QByteArray bytes;
    const auto append = [&](auto number) {
        bytes.append(reinterpret_cast<const char *>(&number), sizeof number);
    };
    (append(qToLittleEndian(numbers)), ...);
    return bytes;
}

QByteArray rgbaBytes(const QImage &image);

/// Each call adds a chunk to the last frame.
class AsepriteFile
{
public:
    struct Layer {
        enum Kind { Image, Group, Tilemap };
        int flags = 1;
        Kind kind = Image;
        int level = 0;
        int mode = 0;
        int opacity = 255;
        QByteArray name = "layer";
    };
    struct Cel {
        int layer = 0;
        QPoint at;
        int opacity = 255;
        int z = 0;
    };
    struct Tag {
        QByteArray name;
        int from = 0;
        int to = 0;
        int direction = 0;
        int repeat = 0;
    };
    struct SliceKey {
        int frame = 0;
        QRect bounds;
        QPoint pivot;
    };

    /// Starts with one frame of 100 ms.
    explicit AsepriteFile(QSize size, int depth = 32, int flags = 1);

    AsepriteFile &frame(int delay = 0);
    AsepriteFile &chunk(int type, const QByteArray &data);
    AsepriteFile &layer(const Layer &layer);
    AsepriteFile &cel(const Cel &cel, const QImage &pixels);
    AsepriteFile &rawCel(const Cel &cel, QSize size, const QByteArray &pixels);
    AsepriteFile &linkedCel(const Cel &cel, int frame);
    AsepriteFile &tilemap(const Cel &cel, QSize size, const QList<quint32> &tiles);
    /// An empty tile, and then this one.
    AsepriteFile &tileset(const QImage &tile);
    AsepriteFile &palette(const QList<QRgb> &colors);
    AsepriteFile &tags(const QList<Tag> &tags);
    AsepriteFile &slice(const QByteArray &name, const QList<SliceKey> &keys);
    /// For the part that was added last.
    AsepriteFile &userData(const QByteArray &text);
    QByteArray bytes() const;

private:
    struct Frame {
        int delay = 0;
        QByteArrayList chunks;
    };
    QByteArray m_header;
    QList<Frame> m_frames{Frame()};
};

struct GifImage {
    QRect area;
    QByteArray pixels; ///< At most 100 of `.` (transparent), `r`, `g` and `b`.
    int hundredths = 10;
    int disposal = 1;
    bool interlaced = false;
};
QByteArray gifFile(QSize size, const QList<GifImage> &images, bool loops = true);

struct PngFrame {
    QRect area;
    QByteArray rows; ///< Unfiltered, without the byte that starts each row.
    int numerator = 1;
    int denominator = 10;
    int disposal = 0;
    int blend = 0;
};
QByteArray pngChunkOf(const QByteArray &type, const QByteArray &data);
/// `chunks` go before the pixels.
QByteArray pngFile(QSize size, int depth, int colorType, const QByteArray &rows,
                   const QByteArray &chunks = {});
/// Makes an APNG of a pngFile(). A first frame with no rows is that file's own picture.
QByteArray apngFile(const QByteArray &png, const QList<PngFrame> &frames, int plays = 0);

} // namespace peg::test
