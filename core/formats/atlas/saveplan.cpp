#include "core/formats/atlas/saveplan.h"

#include "core/base/journal.h"
#include "core/formats/atlas/reader.h"
#include "core/formats/atlas/sheetfinder.h"
#include "core/formats/atlas/sheetusers.h"
#include "core/formats/atlas/writer.h"
#include "core/formats/writing/picturename.h"
#include "core/model/walk.h"

namespace peg {

namespace {

/// A linked atlas is saved through its link, so its sheet belongs with the real file.
QFileInfo realAtlas(const QString &path)
{
    return QFileInfo(QFileInfo(path).isSymLink() ? realPath(path) : path);
}

PictureName sheetNameOf(const QFileInfo &atlas)
{
    return {atlas.absoluteDir(), atlas.completeBaseName()};
}

bool isFreeToReplace(const QString &sheet, const QString &atlasPath)
{
    return isGeneratedFor(sheet, {}) && otherUsersOf(sheet, atlasPath).isEmpty();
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

bool leadsTo(const QString &atlasPath, const QString &texture, const QString &image)
{
    const FoundSheet found = findSheet(atlasPath, texture);
    return found.isExact() && isSameFile(found.path, image);
}

/// A copy of the artist's file beside the atlas, under its own name, if that is free.
std::optional<OutputFile> copyOfSheet(const Sheet &sheet, const QFileInfo &atlas)
{
    const QFileInfo original(sheet.path());
    if (!original.isFile() || !imageSuffixes().contains(original.suffix().toLower()) ||
        isGeneratedFor(sheet.path(), {}))
        return std::nullopt;
    const OutputFile copy{atlas.absoluteDir().filePath(original.fileName()),
                          readFile(sheet.path())};
    if (sheetNameOf(atlas).isTaken(original.completeBaseName()) &&
        versionOnDisk(copy.path) != versionOf(copy.bytes))
        return std::nullopt;
    return copy;
}

bool holdsPixels(const QString &path, const Sheet &sheet)
{
    try {
        return loadImage(path) == sheet.original();
    } catch (const Error &) {
        return false;
    }
}

/// Where a sheet that the game cannot reach goes. Bytes are given only for a plain copy.
OutputFile placeForSheet(const Sheet &sheet, const QFileInfo &atlas)
{
    if (const QString own = ownSheetOf(atlas.filePath()); !own.isEmpty())
        return {own};
    if (const std::optional<OutputFile> copy = copyOfSheet(sheet, atlas))
        return *copy;
    const PictureName name = sheetNameOf(atlas);
    for (const QString &earlier : name.existing()) {
        if (isFreeToReplace(earlier, atlas.filePath()))
            return {earlier};
        if (isGeneratedFor(earlier, {}) && holdsPixels(earlier, sheet))
            return {earlier, readFile(earlier)};
    }
    return {name.free()};
}

template <class Part>
void takeNodes(Part &part, const Part &read)
{
    const auto takeAll = [](auto &parts, const auto &from) {
        for (qsizetype i = 0; i < std::min(parts.size(), from.size()); ++i)
            takeNodes(parts[i], from[i]);
    };
    part.node = read.node;
    part.loan.reset();
    forEachList(takeAll, part, read);
}

/// `read` is what `atlas` was just written as, so the two match part for part.
Atlas withSourceOf(Atlas atlas, const Atlas &read)
{
    atlas.source = read.source;
    takeNodes(atlas, read);
    const auto takeRows = [](auto &table, const auto &from) {
        for (int row = 0; row < from.size(); ++row) {
            auto part = table.at(row);
            takeNodes(part, from.at(row));
            if (part != table.at(row)) // The rest stay shared with the history.
                table.editAt(row) = part;
        }
    };
    takeRows(atlas.regions, read.regions);
    takeRows(atlas.clips, read.clips);
    return atlas;
}

} // namespace

QString ownSheetOf(const QString &path)
{
    const QString current = sheetNamedBy(path);
    for (const QString &sheet : sheetNameOf(realAtlas(path)).existing()) {
        if (isSameFile(sheet, current) && isFreeToReplace(sheet, path))
            return sheet;
    }
    return {};
}

SavePlan planSave(const Asset &asset, const QString &path, const SaveOptions &options)
{
    SavePlan plan{asset};
    Sheet &sheet = plan.asset.sheet;
    QString &texture = plan.asset.atlas.texture;
    // Writing puts back a sheet that a cut-off save had replaced.
    if (options.checksSheet && CutOffWrite(path).before(sheet.path()) == sheet.path())
        sheet = sheet.verified();
    const auto atlasAlone = [&] {
        plan.files = {{path, writeAtlas(plan.asset.atlas)}};
        return plan;
    };
    if (sheet.isNull() || leadsTo(path, texture, sheet.path()) || keepsItsTexture(plan.asset, path))
        return atlasAlone();
    if (const auto name = textureName(path, sheet.path());
        name && leadsTo(path, *name, sheet.path())) {
        texture = *name;
        return atlasAlone();
    }

    const QFileInfo atlas = realAtlas(path);
    OutputFile picture =
        options.sheetPath.isEmpty() ? placeForSheet(sheet, atlas) : OutputFile{options.sheetPath};
    if (!leadsTo(path, texture, picture.path)) {
        texture = textureName(atlas.filePath(), picture.path)
                      .value_or(QFileInfo(picture.path).completeBaseName());
    }
    const QByteArray text = writeAtlas(plan.asset.atlas);
    if (picture.bytes.isEmpty()) {
        picture = generatedPicture(
            picture.path, encodePng(sheet.original()),
            {{}, options.isDerived ? versionOf(text) : Version(), options.isFromSources});
    }
    sheet = sheet.savedAs({picture.path, versionOf(picture.bytes)});
    plan.files = {picture, {path, text}};
    return plan;
}

Exported writeAtlasFile(const Asset &asset, const QString &path, Progress &)
{
    return {planSave(asset, path).files};
}

Asset saveAsset(const Asset &asset, const QString &path, const Permission &permission,
                const SaveOptions &options)
{
    const SavePlan plan = planSave(asset, path, options);
    // Reading it back first also proves that what replaces the user's file can be opened.
    const Atlas read = blaming(path, [&] { return readAtlas(plan.files.last().bytes); });
    writeFiles(plan.files, permission);
    return {withSourceOf(plan.asset.atlas, read), plan.asset.sheet};
}

} // namespace peg
