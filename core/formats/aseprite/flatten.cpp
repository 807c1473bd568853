#include "core/base/tr.h"
#include "core/formats/aseprite/sprite.h"
#include "core/formats/reading/errors.h"

#include <QtEndian>

#include <zlib.h>

namespace peg::aseprite {

namespace {

qint64 areaOf(QSize size)
{
    return qint64(size.width()) * size.height();
}

/// A stream may be far longer than its pixels need.
qint64 costOf(const StoredPixels &pixels)
{
    return std::max<qint64>(areaOf(pixels.size), pixels.bytes.size());
}

QByteArray unpack(const StoredPixels &pixels, int bytesPerPixel)
{
    // Deflate shrinks nothing further, so a greater claim is refused before it is allocated.
    constexpr qint64 bestRatio = 1032;
    const qint64 wanted = areaOf(pixels.size) * bytesPerPixel;
    if (wanted <= pixels.bytes.size() * (pixels.compressed ? bestRatio : 1)) {
        if (!pixels.compressed || wanted == 0)
            return QByteArray::fromRawData(pixels.bytes.data(), wanted);
        QByteArray bytes(wanted, Qt::Uninitialized);
        uLongf size = wanted;
        const int status =
            uncompress(reinterpret_cast<Bytef *>(bytes.data()), &size,
                       reinterpret_cast<const Bytef *>(pixels.bytes.data()), pixels.bytes.size());
        if (status == Z_OK && qint64(size) == wanted)
            return bytes;
    }
    throw damagedFile(Tr::tr("its pixels cannot be unpacked."));
}

/// A frame's shown cels and groups, listed under the group that they are blended into.
class Stack
{
public:
    struct Item {
        int layer = 0;
        const Cel *cel = nullptr; ///< Null for a group.
    };

    Stack(const Sprite &sprite, const Picture &picture)
    {
        for (auto cel = picture.cels.begin(); cel != picture.cels.end(); ++cel) {
            if (!sprite.layers[cel.key()].shown)
                continue;
            for (Item item{cel.key(), &*cel};;) {
                const int group = sprite.groupsBlend ? sprite.layers[item.layer].parent : -1;
                const bool listed = group < 0 || groups.contains(group);
                groups[group].append(item);
                if (listed)
                    break;
                item = {group};
            }
        }
        for (QList<Item> &items : groups) {
            std::ranges::sort(items, {}, [](const Item &item) {
                const int z = item.cel ? item.cel->zIndex : 0;
                return std::pair(item.layer + z, z);
            });
        }
    }

    QHash<int, QList<Item>> groups; ///< The frame itself is -1.
};

class Flattener
{
public:
    Flattener(const Sprite &sprite, Progress &progress) : m_sprite(sprite), m_progress(progress) {}

    /// Linked cels and tiles let a small file ask for any amount of drawing.
    void requireAffordable() const
    {
        // Layers overlap, so together they may hold more than the frames do.
        constexpr int overlap = 2;
        qint64 pixels = 0;
        for (const Tileset &tileset : m_sprite.tilesets)
            requireTotalPixels(pixels += areaOf(tileset.pixels.size));
        for (const Picture &picture : m_sprite.pictures) {
            const Stack stack(m_sprite, picture);
            for (const QList<Stack::Item> &items : stack.groups) {
                for (const Stack::Item &item : items) {
                    if (item.cel)
                        pixels += costOf(item.cel->pixels) + areaOf(shownPart(item).size());
                    else
                        pixels += 2 * areaOf(m_sprite.size);
                    requireTotalPixels(pixels / (2 * overlap));
                }
            }
        }
    }

    QImage flatten(const Picture &picture)
    {
        m_palette = picture.palette.constData();
        return drawGroup(Stack(m_sprite, picture), -1);
    }

private:
    const Tileset &tilesetOf(int layer) const
    {
        const auto found = m_sprite.tilesets.find(m_sprite.layers[layer].tileset);
        if (found == m_sprite.tilesets.end())
            throw missingValue("tileset");
        return *found;
    }

    QRect shownPart(const Stack::Item &item) const
    {
        const QSize cell = item.cel->tiles ? tilesetOf(item.layer).tile : QSize(1, 1);
        const auto side = [](qint64 count, int each) {
            return int(std::min(count * each, 1LL << 20));
        };
        const QSize size(side(item.cel->pixels.size.width(), cell.width()),
                         side(item.cel->pixels.size.height(), cell.height()));
        return size.isEmpty() ? QRect()
                              : QRect(item.cel->position, size) & QRect(QPoint(), m_sprite.size);
    }

    QRgb colorAt(const QByteArray &bytes, qint64 index, const Layer &layer) const
    {
        const auto *p =
            reinterpret_cast<const uchar *>(bytes.constData()) + index * m_sprite.bytesPerPixel;
        if (m_sprite.bytesPerPixel == 4)
            return qRgba(p[0], p[1], p[2], p[3]);
        if (m_sprite.bytesPerPixel == 2)
            return qRgba(p[0], p[0], p[0], p[1]);
        return *p == m_sprite.transparentIndex && !layer.isBackground ? 0 : m_palette[*p];
    }

    template <class Source>
    void paint(QImage &canvas, const QRect &area, int opacity, BlendMode mode, const Source &source)
    {
        for (int y = area.top(); y <= area.bottom(); ++y) {
            m_progress.throwIfCancelled();
            auto *row = reinterpret_cast<QRgb *>(canvas.scanLine(y));
            for (int x = area.left(); x <= area.right(); ++x) {
                if (const QRgb color = source(x, y); qAlpha(color))
                    row[x] = blend(row[x], color, opacity, mode);
            }
        }
    }

    QImage drawGroup(const Stack &stack, int group)
    {
        QImage canvas = blankImage(m_sprite.size);
        for (const Stack::Item &item : stack.groups.value(group)) {
            const Layer &layer = m_sprite.layers[item.layer];
            if (item.cel) {
                drawCel(canvas, item);
                continue;
            }
            const QImage inner = drawGroup(stack, item.layer);
            const auto *pixels = reinterpret_cast<const QRgb *>(inner.constBits());
            paint(canvas, canvas.rect(), layer.opacity, layer.mode,
                  [&, width = inner.width()](int x, int y) { return pixels[y * width + x]; });
        }
        return canvas;
    }

    void drawCel(QImage &canvas, const Stack::Item &item)
    {
        const Cel &cel = *item.cel;
        const Layer &layer = m_sprite.layers[item.layer];
        const QByteArray bytes = unpack(cel.pixels, cel.tiles ? 4 : m_sprite.bytesPerPixel);
        const qint64 width = cel.pixels.size.width();
        const int opacity = scaled(cel.opacity, layer.opacity);
        if (!cel.tiles) {
            paint(canvas, shownPart(item), opacity, layer.mode, [&](int x, int y) {
                return colorAt(bytes, (y - cel.position.y()) * width + x - cel.position.x(), layer);
            });
            return;
        }

        const Tileset &tileset = tilesetOf(item.layer);
        QByteArray &art = m_tiles[layer.tileset];
        if (art.isNull())
            art = unpack(tileset.pixels, m_sprite.bytesPerPixel);
        const int w = tileset.tile.width();
        const int h = tileset.tile.height();
        paint(canvas, shownPart(item), opacity, layer.mode, [&](int x, int y) -> QRgb {
            x -= cel.position.x();
            y -= cel.position.y();
            const auto tile =
                qFromLittleEndian<quint32>(bytes.constData() + 4 * (y / h * width + x / w));
            int u = tile & cel.tiles->flipX ? w - 1 - x % w : x % w;
            int v = tile & cel.tiles->flipY ? h - 1 - y % h : y % h;
            if (tile & cel.tiles->diagonal)
                std::swap(u, v);
            const qint64 row = qint64(tile & cel.tiles->id) * h + v;
            const bool exists = u < w && v < h && row < tileset.pixels.size.height();
            return exists ? colorAt(art, row * w + u, layer) : 0;
        });
    }

    const Sprite &m_sprite;
    Progress &m_progress;
    const QRgb *m_palette = nullptr;
    QHash<quint32, QByteArray> m_tiles;
};

} // namespace

void flattenFrames(const Sprite &sprite, Progress &progress,
                   const std::function<void(const QImage &)> &take)
{
    Flattener flattener(sprite, progress);
    flattener.requireAffordable();
    for (qsizetype i = 0; i < sprite.pictures.size(); ++i) {
        progress.report(i, sprite.pictures.size());
        take(flattener.flatten(sprite.pictures[i]));
    }
}

} // namespace peg::aseprite
