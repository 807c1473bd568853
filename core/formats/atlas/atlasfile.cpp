#include "core/formats/atlas/atlasfile.h"

#include "core/formats/atlas/reader.h"
#include "core/formats/atlas/sheetfinder.h"
#include "core/formats/atlas/sheetnotes.h"
#include "core/formats/atlas/writer.h"
#include "core/imaging/pngmark.h"

#include <QDir>

namespace peg {

namespace {

/// A path beside the atlas at which `bytes` replace no other picture, and no other shadows them.
QString freeSheetPath(const QString &atlasPath, const QFileInfo &wanted, const QByteArray &bytes)
{
    const QDir folder = QFileInfo(atlasPath).absoluteDir();
    const QFileInfoList files = folder.entryInfoList(QDir::Files | QDir::Hidden, QDir::NoSort);
    for (int number = 1;; ++number) {
        const QString stem =
            wanted.completeBaseName() + (number > 1 ? QString("-%1").arg(number) : QString());
        const QString name = stem + u'.' + wanted.suffix();
        const bool taken = std::ranges::any_of(files, [&](const QFileInfo &other) {
            return other.completeBaseName().compare(stem, Qt::CaseInsensitive) == 0 &&
                   couldBeSheet(other.filePath()) &&
                   (other.fileName() != name || other.size() != bytes.size() ||
                    readFile(other.filePath()) != bytes);
        });
        if (!taken)
            return folder.filePath(name);
    }
}

/// Whether an atlas is saved over its own file, with a name for its sheet that is not ours to
/// change: nothing was edited, or the name counts from a higher folder, as its game may do.
bool keepsItsTexture(const Asset &asset, const QString &path)
{
    if (!asset.atlas.source || !QFileInfo(path).isFile())
        return false;
    const FoundSheet found = findSheet(path, asset.atlas.texture);
    if (found.isExact() || !isSameFile(found.path, asset.sheet.path()))
        return false;
    try {
        const QByteArray onDisk = readFile(path);
        return found.aboveRoot ? readAtlas(onDisk).texture == asset.atlas.texture
                               : onDisk == writeAtlas(asset.atlas);
    } catch (const Error &) {
        return false;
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
    const QString sheetPath = findSheet(input.path, asset.atlas.texture).path;
    try {
        if (!sheetPath.isEmpty())
            asset.sheet = Sheet(loadImage(sheetPath), sheetPath).withKey(asset.atlas.colorKey);
    } catch (const Error &error) {
        result.notes.append(error.diagnostic);
    }
    result.notes += sheetNotes(asset, input.path);
    return result;
}

SavePlan planSave(const Asset &asset, const QString &path, const QString &sheetPath)
{
    SavePlan plan{asset};
    QString &texture = plan.asset.atlas.texture;
    QString image = asset.sheet.path();
    const auto leadsToImage = [&](const QString &name) {
        const FoundSheet found = findSheet(path, name);
        return found.isExact() && isSameFile(found.path, image);
    };
    if (!asset.sheet.isNull() && !leadsToImage(texture) && !keepsItsTexture(asset, path)) {
        const std::optional<QString> name = textureName(path, image);
        if (image.isEmpty() || !name || !leadsToImage(*name)) {
            const QFileInfo original(image);
            const bool copies = sheetPath.isEmpty() && original.isFile() &&
                                imageSuffixes().contains(original.suffix().toLower());
            const QByteArray bytes =
                copies ? readFile(image) : markPng(encodePng(asset.sheet.original()));
            const QFileInfo wanted =
                copies ? original : QFileInfo(QFileInfo(path).completeBaseName() + ".png");
            image = sheetPath.isEmpty() ? freeSheetPath(path, wanted, bytes) : sheetPath;
            plan.files.append({image, bytes});
            plan.asset.sheet = asset.sheet.withPath(image);
        }
        if (!leadsToImage(texture))
            texture = textureName(path, image).value_or(QFileInfo(image).completeBaseName());
    }
    plan.files.append({path, writeAtlas(plan.asset.atlas)});
    return plan;
}

Exported writeAtlasFile(const Asset &asset, const QString &path, Progress &)
{
    return {planSave(asset, path).files};
}

} // namespace peg
