#include "core/formats/atlas/atlasfile.h"

#include "core/base/journal.h"
#include "core/formats/atlas/reader.h"
#include "core/formats/atlas/sheetfinder.h"
#include "core/formats/atlas/sheetnotes.h"

#include <QDir>

namespace peg {

bool isAtlasFile(const Input &input)
{
    return input.xmlRoot == u"TextureAtlas";
}

Imported readAtlasFile(const Input &input, Progress &progress)
{
    Imported result{{readAtlas(input.bytes, &progress)}};
    Asset &asset = result.asset;
    const QString sheetPath = findSheet(input.path, asset.atlas.texture).path;
    try {
        if (!sheetPath.isEmpty())
            asset.sheet = loadSheetOf(input.path, sheetPath).withKey(asset.atlas.colorKey);
    } catch (const Error &error) {
        result.notes.append(error.diagnostic);
    }
    result.notes += sheetNotes(asset, input.path);
    return result;
}

Sheet loadSheetOf(const QString &atlasPath, const QString &sheetPath)
{
    const Sheet sheet = Sheet::load(CutOffWrite(atlasPath).before(sheetPath));
    return sheet.savedAs({QFileInfo(sheetPath).absoluteFilePath(), sheet.basis().version});
}

} // namespace peg
