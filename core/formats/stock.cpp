#include "core/formats/stock.h"

#include "core/formats/atlas/sheetfinder.h"
#include "core/formats/atlas/writer.h"
#include "core/formats/writing/sheetfile.h"

#include <QFileInfo>

namespace peg {

Exported writeStock(const Asset &asset, const QString &path, Progress &progress)
{
    // The stock player advances at most one frame in each of its 60 updates a second.
    Baked baked = bake(
        asset, {.alignment = Abilities::TopLeft, .wholeMilliseconds = true, .shortestDelay = 17},
        progress);

    // The game already builds a picture that lies anywhere in its content folder.
    SheetFile sheet{baked.pages.first().path()};
    const std::optional<QString> name = textureName(path, sheet.path);
    if (!mayShare(baked.pages.first()) || !name ||
        !isSameFile(findSheet(path, *name).path, sheet.path))
        sheet = planSheetFiles(baked, asset, path).first();
    baked.atlas.texture =
        textureName(path, sheet.path).value_or(QFileInfo(sheet.path).completeBaseName());
    return exportOf(baked, {sheet}, {{path, writeAtlas(baked.atlas)}});
}

} // namespace peg
