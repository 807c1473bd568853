#include "core/formats/atlas/saveplan.h"

#include "core/base/journal.h"
#include "core/base/parallel.h"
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

/// `hero`, `hero_page1`, `hero_red` and `hero_red_page1`.
PictureName sheetNameOf(const QFileInfo &atlas, const SheetKey &key = {})
{
    QString stem = atlas.completeBaseName();
    if (!key.skin.isEmpty())
        stem += u'_' + fileNamePart(key.skin);
    if (key.page)
        stem += "_page" + QString::number(key.page);
    return {atlas.absoluteDir(), stem};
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

bool holdsPixels(const QString &path, const Sheet &sheet)
{
    try {
        return loadImage(path) == sheet.original();
    } catch (const Error &) {
        return false;
    }
}

/// Finds each sheet of an atlas a file that the game can reach.
class SheetPlacer
{
public:
    SheetPlacer(Asset &asset, const QString &path, const SaveOptions &options)
        : m_asset(asset), m_path(path), m_atlas(realAtlas(path)), m_options(options)
    {
        // Writing puts back a sheet that a cut-off save had replaced.
        const CutOffWrite cutOff(path);
        for (const SheetKey &key : asset.atlas.sheetKeys()) {
            const Sheet sheet = asset.sheetAt(key);
            if (options.checksSheet && !sheet.isNull() &&
                cutOff.before(sheet.path()) == sheet.path())
                asset.setSheet(key, sheet.verified());
        }
        for (const QString &used : asset.sheetPaths())
            m_taken.insert(realPath(used).toCaseFolded());
    }

    /// Nothing if it can stay where it is. A file with no bytes is to be generated.
    std::optional<OutputFile> place(const SheetKey &key)
    {
        const Sheet &sheet = m_asset.sheetAt(key);
        const bool isFirst = key == SheetKey();
        if (sheet.isNull() || leadsTo(m_path, m_asset.atlas.textureOf(key), sheet.path()) ||
            (isFirst && keepsItsTexture(m_asset, m_path)))
            return std::nullopt;
        if (const auto name = textureName(m_path, sheet.path());
            name && leadsTo(m_path, *name, sheet.path())) {
            m_asset.atlas.setTexture(key, *name);
            return std::nullopt;
        }
        const OutputFile picture = isFirst && !m_options.sheetPath.isEmpty()
                                       ? OutputFile{m_options.sheetPath}
                                       : freePlace(key);
        m_taken.insert(realPath(picture.path).toCaseFolded());
        if (!leadsTo(m_path, m_asset.atlas.textureOf(key), picture.path)) {
            m_asset.atlas.setTexture(key,
                                     textureName(m_atlas.filePath(), picture.path)
                                         .value_or(QFileInfo(picture.path).completeBaseName()));
        }
        return picture;
    }

private:
    bool isTaken(const QString &path) const
    {
        return m_taken.contains(realPath(path).toCaseFolded());
    }

    /// A copy of the artist's file beside the atlas, under its own name, if that is free.
    std::optional<OutputFile> copyOf(const Sheet &sheet) const
    {
        const QFileInfo original(sheet.path());
        if (!original.isFile() || !imageSuffixes().contains(original.suffix().toLower()) ||
            isGeneratedFor(sheet.path(), {}))
            return std::nullopt;
        const OutputFile copy{m_atlas.absoluteDir().filePath(original.fileName()),
                              readFile(sheet.path())};
        if (isTaken(copy.path) || (sheetNameOf(m_atlas).isTaken(original.completeBaseName()) &&
                                   versionOnDisk(copy.path) != versionOf(copy.bytes)))
            return std::nullopt;
        return copy;
    }

    OutputFile freePlace(const SheetKey &key) const
    {
        const Sheet &sheet = m_asset.sheetAt(key);
        if (const QString own = key == SheetKey() ? ownSheetOf(m_atlas.filePath()) : QString();
            !own.isEmpty() && !isTaken(own))
            return {own};
        if (const std::optional<OutputFile> copy = copyOf(sheet))
            return *copy;
        const PictureName name = sheetNameOf(m_atlas, key);
        for (const QString &earlier : name.existing()) {
            if (isTaken(earlier))
                continue;
            if (isFreeToReplace(earlier, m_atlas.filePath()))
                return {earlier};
            if (isGeneratedFor(earlier, {}) && holdsPixels(earlier, sheet))
                return {earlier, readFile(earlier)};
        }
        return {name.free([this](const QString &path) { return isTaken(path); })};
    }

    Asset &m_asset;
    QString m_path;
    QFileInfo m_atlas;
    const SaveOptions &m_options;
    QSet<QString> m_taken;
};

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
    SheetPlacer placer(plan.asset, path, options);
    QList<SheetKey> keys;
    for (const SheetKey &key : asset.atlas.sheetKeys()) {
        if (const std::optional<OutputFile> picture = placer.place(key)) {
            plan.files.append(*picture);
            keys.append(key);
        }
    }
    const QByteArray text = writeAtlas(plan.asset.atlas);
    const PngMark mark{{}, options.isDerived ? versionOf(text) : Version(), options.isFromSources};
    OutputFile *pictures = plan.files.data();
    Progress progress;
    parallelFor(keys.size(), progress, [&](qsizetype i) {
        if (pictures[i].bytes.isEmpty())
            pictures[i] = generatedPicture(
                pictures[i].path, encodePng(plan.asset.sheetAt(keys.at(i)).original()), mark);
    });
    for (qsizetype i = 0; i < keys.size(); ++i) {
        plan.asset.setSheet(keys[i], plan.asset.sheetAt(keys[i]).savedAs(
                                         {pictures[i].path, versionOf(pictures[i].bytes)}));
    }
    plan.files.append({path, text});
    return plan;
}

Exported writeAtlasFile(const Asset &asset, const QString &path, Progress &)
{
    return {planSave(asset, path).files};
}

SavedAsset saveAsset(const Asset &asset, const QString &path, const Permission &permission,
                     const SaveOptions &options)
{
    const SavePlan plan = planSave(asset, path, options);
    // Reading it back first also proves that what replaces the user's file can be opened.
    const Atlas read = blaming(path, [&] { return readAtlas(plan.files.last().bytes); });
    writeFiles(plan.files, permission);
    return {plan.asset.with(withSourceOf(plan.asset.atlas, read)),
            versionOf(plan.files.last().bytes)};
}

} // namespace peg
