#include "core/edits/skins.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/imaging/pixels.h"

#include <span>

namespace peg {

QString addSkin(Atlas &atlas, Skin skin)
{
    limits::requireSheets(atlas.pageCount(), atlas.skins.size() + 1);
    UniqueNames names;
    for (const Skin &other : std::as_const(atlas.skins))
        names.reserve(other.name);
    skin.name = names.take(skin.name.isEmpty() ? "skin" : skin.name);
    skin.textures = QStringList(atlas.pageCount());
    atlas.skins.append(skin);
    return skin.name;
}

Skin &editSkin(Atlas &atlas, const QString &name)
{
    const auto found = std::ranges::find(atlas.skins, name, &Skin::name);
    if (found == atlas.skins.end())
        throw Error(Tr::tr("There is no skin “%1”.").arg(name));
    return *found;
}

void renameSkin(Asset &asset, const QString &from, const QString &to)
{
    if (from == to)
        return;
    if (to.isEmpty())
        throw Error(Tr::tr("A name cannot be empty."));
    if (asset.atlas.skinNamed(to))
        throw Error(Tr::tr("An earlier skin is also named “%1”.").arg(to));
    editSkin(asset.atlas, from).name = to;
    for (Skin &skin : asset.atlas.skins) {
        if (skin.recolourOf == from)
            skin.recolourOf = to;
    }
    for (int page = 0; page < asset.atlas.pageCount(); ++page)
        asset.setSheet({to, page}, asset.others.take({from, page}));
}

void removeSkin(Asset &asset, const QString &name)
{
    asset.atlas.skins.removeIf([&](const Skin &skin) { return skin.name == name; });
    for (Skin &skin : asset.atlas.skins) {
        if (skin.recolourOf == name && !name.isEmpty()) {
            skin.recolour.clear();
            skin.recolourOf.clear();
        }
    }
    asset.fitSheets();
}

QList<QRgb> paletteOf(const Asset &asset, const QString &skin, qsizetype most, Progress &progress)
{
    constexpr qsizetype mostCounted = 1 << 16;
    QHash<QRgb, qint64> counts;
    for (int page = 0; page < asset.atlas.pageCount(); ++page) {
        const QImage &pixels = asset.sheetAt({skin, page}).pixels();
        for (int y = 0; y < pixels.height() && counts.size() < mostCounted; ++y) {
            progress.report(y, pixels.height());
            for (const QRgb pixel : std::span(pixelRow(pixels, y), pixels.width())) {
                if (qAlpha(pixel))
                    ++counts[pixel | 0xff000000];
            }
        }
    }
    QList<QRgb> colors = counts.keys();
    std::ranges::sort(colors, {}, [&](QRgb color) { return std::pair(-counts[color], color); });
    return colors.mid(0, most);
}

} // namespace peg
