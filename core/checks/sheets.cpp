#include "core/base/tr.h"
#include "core/checks/checks.h"

namespace peg::checks {

namespace {

void checkSkin(const Asset &asset, const Skin &skin, Problems &problems)
{
    const Atlas &atlas = asset.atlas;
    const auto add = [&](const QString &code, const QString &text) {
        problems.append({Severity::Error, code, text, atlas.lineOf(skin)});
    };
    if (atlas.skinNamed(skin.name) != &skin) {
        add("skin-name", skin.name.isEmpty()
                             ? Tr::tr("A skin has no name, so it cannot be worn.")
                             : Tr::tr("An earlier skin is also named “%1”.").arg(skin.name));
        return;
    }
    if (skin.textures.size() != atlas.pageCount()) {
        add("skin-pages", Tr::tr("The skin “%1” has %2 pages, and the atlas has %3.")
                              .arg(skin.name, QString::number(skin.textures.size()),
                                   QString::number(atlas.pageCount())));
    }
    if (!skin.recolourOf.isEmpty() && !atlas.skinNamed(skin.recolourOf))
        add("unknown-skin", Tr::tr("There is no skin “%1”.").arg(skin.recolourOf));
    const auto sides = [](const Sheet &sheet) {
        return QString("%1x%2").arg(sheet.size().width()).arg(sheet.size().height());
    };
    for (int page = 0; page < atlas.pageCount(); ++page) {
        const Sheet &own = asset.sheetAt({skin.name, page});
        const Sheet &base = asset.sheetAt({{}, page});
        if (!own.isNull() && !base.isNull() && own.size() != base.size()) {
            add("skin-size", Tr::tr("“%1” of the skin “%2” is %3, but its page “%4” is %5.")
                                 .arg(skin.textures.value(page), skin.name, sides(own),
                                      atlas.textureOf({{}, page}), sides(base)));
        }
    }
}

} // namespace

void checkSheets(const Asset &asset, Problems &problems)
{
    const Atlas &atlas = asset.atlas;
    for (const Skin &skin : atlas.skins)
        checkSkin(asset, skin, problems);
    for (const Region &region : atlas.regions) {
        if (region.page >= atlas.pageCount()) {
            problems.append(
                Culprit(atlas, region)
                    .has(Severity::Error, "unknown-page",
                         Tr::tr("The region “%1” is on page %2, but the last page is %3.")
                             .arg(region.name, QString::number(region.page),
                                  QString::number(atlas.pageCount() - 1))));
        }
    }
}

} // namespace peg::checks
