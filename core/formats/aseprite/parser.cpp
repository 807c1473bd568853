#include "core/formats/aseprite/fields.h"
#include "core/formats/aseprite/sprite.h"

namespace peg::aseprite {

namespace {

class SpriteParser
{
public:
    Sprite parse(Fields file)
    {
        Fields header(file.bytes(128));
        header.skip(4);
        if (const int magic = header.u16(); magic != 0xa5e0)
            throw badField("magic", magic);
        const int frames = header.u16();
        m_sprite.size = header.size();
        limits::requireImage(m_sprite.size.width(), m_sprite.size.height());
        requireTotalPixels(qint64(frames) * m_sprite.size.width() * m_sprite.size.height());
        const int depth = header.u16();
        if (depth != 8 && depth != 16 && depth != 32)
            throw badField("color depth", depth);
        m_sprite.bytesPerPixel = depth / 8;
        const quint32 flags = header.u32();
        m_layerOpacity = flags & 1;
        m_sprite.groupsBlend = flags & 2;
        m_fallbackDelay = header.u16();
        header.skip(8);
        m_sprite.transparentIndex = header.u8();
        header.skip(5);
        m_sprite.pixelShape = QSize{header.u8(), header.u8()};
        for (int frame = 0; frame < frames; ++frame)
            readFrame(Fields(file.bytes(qint64(file.u32()) - 4)));
        return std::move(m_sprite);
    }

private:
    void readFrame(Fields frame)
    {
        if (const int magic = frame.u16(); magic != 0xf1fa)
            throw badField("frame magic", magic);
        const quint32 oldCount = frame.u16();
        const int delay = frame.u16();
        frame.skip(2);
        const quint32 newCount = frame.u32();
        const quint32 count = newCount ? newCount : oldCount;
        requireEntries(m_chunks += count);
        m_sprite.timeline.delays.append(delay ? delay : m_fallbackDelay);
        m_sprite.pictures.emplaceBack();
        m_owners.clear();
        if (m_sprite.pictures.size() == 1)
            m_owners = {&m_sprite.data};
        for (quint32 i = 0; i < count; ++i) {
            Fields chunk(frame.bytes(qint64(frame.u32()) - 4));
            switch (chunk.u16()) {
            case 0x0004: readOldPalette(chunk, 255); break;
            case 0x0011: readOldPalette(chunk, 63); break;
            case 0x2004: readLayer(chunk); break;
            case 0x2005: readCel(chunk); break;
            case 0x2018: readTags(chunk); break;
            case 0x2019: readPalette(chunk); break;
            case 0x2020: readOwnersData(chunk); break;
            case 0x2022: readSlice(chunk); break;
            case 0x2023: readTileset(chunk); break;
            default: break;
            }
        }
        m_sprite.pictures.last().palette = m_palette;
    }

    void readOwnersData(Fields chunk)
    {
        if (m_owners.isEmpty())
            return;
        try {
            readUserData(chunk, *m_owners.takeFirst() = {});
        } catch (const Error &) {
            // Aseprite opens the art too, when it meets a type from a later version.
            m_sprite.hasUnreadData = true;
        }
    }

    void readLayer(Fields chunk)
    {
        const int flags = chunk.u16();
        const int kind = chunk.u16();
        const int level = chunk.u16();
        limits::requireNesting(level);
        chunk.skip(4);
        const int mode = chunk.u16();
        const int opacity = chunk.u8();
        chunk.skip(3);
        const QString name = chunk.text();
        if (mode > int(BlendMode::Divide))
            throw badField("blend mode", mode);

        Layer layer{.name = name, .isGroup = kind == 1, .isBackground = bool(flags & 8)};
        m_groups.resize(std::min<qsizetype>(level, m_groups.size()));
        layer.path = name;
        layer.visible = flags & 1;
        layer.isReference = flags & 64;
        if (!m_groups.isEmpty()) {
            layer.parent = m_groups.last();
            const Layer &group = m_sprite.layers.at(layer.parent);
            layer.path.prepend(group.path + u'/');
            layer.visible = layer.visible && group.visible;
        }
        requireNameBytes(m_pathBytes += layer.path.size());
        if (!layer.isGroup)
            layer.path = m_paths.take(layer.path);
        layer.place = m_groupSizes[layer.parent]++;
        if (!layer.isBackground) {
            layer.mode = BlendMode(mode);
            layer.opacity = m_layerOpacity ? opacity : 255;
        }
        if (kind == 2)
            layer.tileset = chunk.u32();
        if (layer.isGroup)
            m_groups.append(int(m_sprite.layers.size()));
        m_owners = {&m_sprite.layers.emplaceBack(layer).data};
    }

    void readCel(Fields chunk)
    {
        const int layer = chunk.u16();
        if (layer >= m_sprite.layers.size() || m_sprite.layers[layer].isGroup)
            throw badField("cel layer", layer);
        Cel cel{QPoint{chunk.i16(), chunk.i16()}, chunk.u8()};
        const int kind = chunk.u16();
        cel.zIndex = chunk.i16();
        chunk.skip(5);
        if (kind == 1) {
            const QMap<int, Cel> cels = m_sprite.pictures.value(chunk.u16()).cels;
            m_owners.clear();
            if (!cels.contains(layer))
                return;
            cel.pixels = cels[layer].pixels;
            cel.tiles = cels[layer].tiles;
            cel.data = cels[layer].data;
        } else if (kind <= 3) {
            const QSize size = chunk.size();
            limits::requireImage(size.width(), size.height());
            if (kind == 3) {
                if (const int bits = chunk.u16(); bits != 32)
                    throw badField("bits per tile", bits);
                cel.tiles = TileMasks{chunk.u32(), chunk.u32(), chunk.u32(), chunk.u32()};
                chunk.skip(10);
            }
            cel.pixels = {size, chunk.rest(), kind != 0};
        } else {
            throw badField("cel type", kind);
        }
        m_owners = {&m_sprite.pictures.last().cels.insert(layer, cel)->data};
    }

    void readTags(Fields chunk)
    {
        const int count = chunk.u16();
        chunk.skip(8);
        requireEntries(m_sprite.timeline.tags.size() + count);
        for (int i = 0; i < count; ++i) {
            Tag tag{{}, chunk.u16(), chunk.u16()};
            const int direction = chunk.u8();
            tag.direction = direction <= 3 ? Direction(direction) : Direction::Forward;
            tag.repeat = chunk.u16();
            chunk.skip(10);
            tag.name = chunk.text();
            m_sprite.timeline.tags.append(tag);
        }
        QList<Tag> &tags = m_sprite.timeline.tags;
        m_owners.clear();
        for (auto tag = tags.end() - count; tag != tags.end(); ++tag)
            m_owners.append(&tag->data);
    }

    void readPalette(Fields chunk)
    {
        m_hasNewPalette = true;
        // A pixel is one byte, so it cannot name a later entry.
        if (const quint32 size = chunk.u32(); size > 0)
            m_palette.resize(std::min(size, 256U));
        const qint64 first = chunk.u32();
        const qint64 last = chunk.u32();
        chunk.skip(8);
        for (qint64 i = first; i <= last && i < m_palette.size(); ++i) {
            const int flags = chunk.u16();
            const std::array<int, 4> c{chunk.u8(), chunk.u8(), chunk.u8(), chunk.u8()};
            m_palette[i] = qRgba(c[0], c[1], c[2], c[3]);
            if (flags & 1)
                chunk.text();
        }
    }

    void readOldPalette(Fields chunk, int brightest)
    {
        const auto channel = [&] {
            const int value = chunk.u8();
            return brightest == 255 ? value : value << 2 | value >> 4;
        };
        int start = 0;
        for (int packets = m_hasNewPalette ? 0 : chunk.u16(); packets > 0; --packets) {
            start += chunk.u8();
            const int count = chunk.u8();
            for (int i = start; i < start + (count ? count : 256); ++i) {
                const std::array<int, 3> c{channel(), channel(), channel()};
                if (i >= 256)
                    continue;
                m_palette.resize(std::max<qsizetype>(m_palette.size(), i + 1));
                m_palette[i] = qRgb(c[0], c[1], c[2]);
            }
        }
    }

    void readSlice(Fields chunk)
    {
        const quint32 count = chunk.u32();
        requireEntries(m_sliceKeys += count);
        const quint32 flags = chunk.u32();
        chunk.skip(4);
        Slice slice{chunk.text()};
        for (quint32 i = 0; i < count; ++i) {
            SliceKey key{chunk.u32(), QRectF{chunk.coordinate(), chunk.coordinate(),
                                             chunk.coordinate(), chunk.coordinate()}};
            if (flags & 1)
                chunk.skip(16);
            if (flags & 2)
                key.pivot = QPointF{chunk.coordinate(), chunk.coordinate()};
            slice.keys.append(key);
        }
        m_owners = {&m_sprite.timeline.slices.emplaceBack(slice).data};
    }

    void readTileset(Fields chunk)
    {
        m_owners.clear();
        const quint32 id = chunk.u32();
        const quint32 flags = chunk.u32();
        const qint64 count = chunk.u32();
        const QSize tile = chunk.size();
        if (tile.isEmpty())
            throw badField("tile size", 0);
        requireEntries(count);
        requireTotalPixels(count * tile.width() * tile.height());
        chunk.skip(16);
        chunk.text();
        if (flags & 1)
            chunk.skip(8);
        if (flags & 2) {
            const QSize size(tile.width(), int(count * tile.height()));
            m_sprite.tilesets.insert(id, {tile, {size, chunk.bytes(chunk.u32())}});
        }
    }

    Sprite m_sprite;
    QList<QRgb> m_palette;
    QList<int> m_groups; ///< Those that the next layer may be in, outermost first.
    QHash<int, int> m_groupSizes;
    UniqueNames m_paths;
    /// Whose user data may come next, in order. Each chunk that adds a part sets this anew.
    QList<UserData *> m_owners;
    qint64 m_pathBytes = 0;
    qint64 m_chunks = 0;
    qint64 m_sliceKeys = 0;
    int m_fallbackDelay = 0;
    bool m_layerOpacity = false;
    bool m_hasNewPalette = false;
};

} // namespace

Sprite parseSprite(const QByteArray &bytes)
{
    return SpriteParser().parse(Fields(bytes));
}

} // namespace peg::aseprite
