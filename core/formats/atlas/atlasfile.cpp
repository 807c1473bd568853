#include "core/formats/atlas/atlasfile.h"

#include "core/base/journal.h"
#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/formats/atlas/reader.h"
#include "core/formats/atlas/sheetfinder.h"
#include "core/formats/atlas/sheetnotes.h"
#include "core/imaging/imagefile.h"

#include <QDir>

namespace peg {

namespace {

qint64 pixelsIn(const QString &path)
{
    try {
        const QSize size = imageSize(path);
        return qint64(size.width()) * size.height();
    } catch (const Error &) {
        return 0; // Loading it will say why.
    }
}

} // namespace

bool isAtlasFile(const Input &input)
{
    return input.xmlRoot == u"TextureAtlas";
}

Imported readAtlasFile(const Input &input, Progress &progress)
{
    Imported result{{readAtlas(input.bytes, &progress)}};
    Asset &asset = result.asset;
    QMap<SheetKey, QString> paths;
    qint64 pixels = 0;
    for (const SheetKey &key : asset.atlas.sheetKeys()) {
        const QString path = findSheet(input.path, asset.atlas.textureOf(key)).path;
        if (!path.isEmpty())
            paths.insert(key, path);
        if (!path.isEmpty() && !asset.atlas.hasOneSheet())
            limits::requireAllSheetPixels(pixels += pixelsIn(path));
    }
    const QList<SheetKey> keys = paths.keys();
    std::vector<Sheet> sheets(keys.size());
    std::vector<Diagnostics> failures(keys.size());
    parallelFor(keys.size(), progress, [&](qsizetype i) {
        try {
            sheets[i] = loadSheetOf(input.path, paths.value(keys[i]));
        } catch (const Error &error) {
            failures[i].append(error.diagnostic);
        }
    });
    for (qsizetype i = 0; i < keys.size(); ++i) {
        asset.setSheet(keys[i], sheets[i]);
        result.notes += failures[i];
    }
    asset.fitSheets();
    result.notes += sheetNotes(asset, input.path);
    return result;
}

Sheet loadSheetOf(const QString &atlasPath, const QString &sheetPath)
{
    const Sheet sheet = Sheet::load(CutOffWrite(atlasPath).before(sheetPath));
    return sheet.savedAs({QFileInfo(sheetPath).absoluteFilePath(), sheet.basis().version});
}

} // namespace peg
