#include "core/playback/wearing.h"

namespace peg {

Outfit wearing(const AtlasRoot &atlas, Outfit outfit, const QString &skin)
{
    const Skin *added = atlas.skinNamed(skin);
    outfit.removeIf([&](const QString &name) {
        const Skin *worn = atlas.skinNamed(name);
        return !worn || (added && worn->layer == added->layer);
    });
    return added ? outfit << skin : outfit;
}

QStringList drawingOrder(const AtlasRoot &atlas, const Outfit &outfit)
{
    Outfit worn;
    for (const QString &name : outfit)
        worn = wearing(atlas, worn, name);
    QList<std::pair<int, QString>> planes{{0, {}}};
    for (const Skin &skin : atlas.skins) {
        if (!worn.removeOne(skin.name))
            continue;
        if (skin.layer.isEmpty())
            planes.first().second = skin.name;
        else
            planes.append({skin.z, skin.name});
    }
    std::ranges::stable_sort(planes, {}, [](const auto &plane) { return plane.first; });
    QStringList names;
    for (const auto &[z, name] : std::as_const(planes))
        names.append(name);
    return names;
}

} // namespace peg
