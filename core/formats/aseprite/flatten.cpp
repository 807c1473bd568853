#include "core/base/tr.h"
#include "core/formats/aseprite/sprite.h"
#include "core/formats/reading/errors.h"
#include "core/imaging/pixels.h"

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

/// A frame's cels and groups, listed under the group that they are blended into.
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
            std::ranges::sort(items, {}, [&](const Item &item) {
                // A z-index counts layers, but cannot leave a blended group or pass the background.
                const Layer &layer = sprite.layers[item.layer];
                const int place = sprite.groupsBlend ? layer.place : item.layer;
                const int z = item.cel ? item.cel->zIndex : 0;
                return std::tuple(!layer.isBackground, place + z, z);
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
        m_palette = picture.palette;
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

    /// Nothing where the layer has no paint. An indexed colour may be clear, and still be paint.
    std::optional<QRgb> colorAt(const QByteArray &bytes, qint64 index, const Layer &layer) const
    {
        const auto *p =
            reinterpret_cast<const uchar *>(bytes.constData()) + index * m_sprite.bytesPerPixel;
        if (m_sprite.bytesPerPixel == 4)
            return qRgba(p[0], p[1], p[2], p[3]);
        if (m_sprite.bytesPerPixel == 2)
            return qRgba(p[0], p[0], p[0], p[1]);
        if ((*p == m_sprite.transparentIndex && !layer.isBackground) || *p >= m_palette.size())
            return std::nullopt;
        return m_palette[*p];
    }

    template <class Source>
    void paint(QImage &canvas, const QRect &area, int opacity, BlendMode mode, const Source &source)
    {
        // Aseprite exports indexed art by its indexes, so the top one wins, however clear it is.
        const bool replaces =
            m_sprite.bytesPerPixel == 1 && opacity == 255 && mode == BlendMode::Normal;
        for (int y = area.top(); y <= area.bottom(); ++y) {
            m_progress.throwIfCancelled();
            auto *row = reinterpret_cast<QRgb *>(canvas.scanLine(y));
            for (int x = area.left(); x <= area.right(); ++x) {
                const std::optional<QRgb> color = source(x, y);
                if (color && replaces)
                    row[x] = visiblePixel(*color);
                else if (color && qAlpha(*color))
                    row[x] = blend(row[x], *color, opacity, mode);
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
                  [&, width = inner.width()](int x, int y) {
                      const QRgb color = pixels[y * width + x];
                      return qAlpha(color) ? std::optional(color) : std::nullopt;
                  });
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
        paint(canvas, shownPart(item), opacity, layer.mode, [&](int x, int y) {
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
            return exists ? colorAt(art, row * w + u, layer) : std::nullopt;
        });
    }

    const Sprite &m_sprite;
    Progress &m_progress;
    QList<QRgb> m_palette;
    QHash<quint32, QByteArray> m_tiles;
};

} // namespace

Sprite withLayers(const Sprite &sprite, const QList<int> &layers)
{
    const QSet<int> wanted(layers.begin(), layers.end());
    Sprite result = sprite;
    for (Picture &picture : result.pictures) {
        const QMap<int, Cel> all = std::exchange(picture.cels, {});
        for (const int layer : wanted.size() < all.size() ? layers : all.keys()) {
            if (wanted.contains(layer) && all.contains(layer))
                picture.cels.insert(layer, all[layer]);
        }
    }
    return result;
}

void requireDrawable(const Sprite &sprite, qsizetype passes)
{
    // A marker's pass is not kept, so there may be more of those than a sheet could hold.
    constexpr int passesPerSheet = 8;
    requireEntries(passes * sprite.pictures.size());
    requireTotalPixels(passes * sprite.pictures.size() * areaOf(sprite.size) / passesPerSheet);
    Progress unwatched;
    Flattener(sprite, unwatched).requireAffordable();
}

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
