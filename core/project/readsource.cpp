#include "core/project/readsource.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/edits/sides.h"
#include "core/formats/frames/looseframes.h"
#include "core/project/artplan.h"
#include "core/project/options.h"

namespace peg {

namespace {

bool cutsPictures(const Flags &flags)
{
    return flags.isOn("strips") || statesGrid(flags) || statesIslands(flags) ||
           flags.hasAny({"clips", "names"});
}

ArtPieces cutPictures(const ArtSource &source, const Flags &flags, Progress &progress)
{
    QHash<QString, ArtItem> known;
    for (const ArtItem &item : source.items)
        known.insert(item.paths.first(), item);
    QList<ArtItem> items;
    const NamedArt art = namedArt(source.paths, progress);
    for (const auto &[path, name] : art.pictures) {
        items.append(known.value(path, {.paths = {path}}));
        items.last().name = name;
    }
    ArtPieces pieces = planItems(items, progress);
    for (ArtPiece &piece : pieces) {
        const SliceOutput output = sliceOutputOf(flags, piece.item.name);
        const bool isStrip = flags.isOn("strips") && !flags.hasAny({"clips", "names"});
        piece.item.name = output.prefix;
        piece.item.clips = isStrip ? SliceOutput::OneClip : output.clips;
        piece.item.clipNames = output.clipNames;

        SliceOptions cut = piece.item.cut;
        const bool isStated = statesGrid(flags) || statesIslands(flags);
        if (isStated) {
            cut = {.mode = statesGrid(flags) ? SliceOptions::Grid : SliceOptions::Islands,
                   .key = cut.key};
            piece.isSure = true;
        }
        readSliceFlags(flags, cut);
        if (const QString key = keyFlagOf(flags, isStated ? "none" : "auto"); key != u"auto")
            cut.key = parseColor(key);
        if (cut != piece.item.cut)
            piece.setCut(cut, progress);
    }
    items.clear();
    for (const auto &[path, name] : art.animations)
        items.append({.kind = ArtItem::File, .paths = {path}, .name = name});
    return pieces + planItems(items, progress);
}

/// Files that have clips of their own, or folders of them.
ArtPieces readAnimations(const ArtSource &source, const Atlas &taken, Progress &progress)
{
    if (std::ranges::any_of(source.paths, isFolderOrPicture))
        return planAgain(source, taken, progress);
    QList<ArtItem> items;
    for (const QString &path : source.paths)
        items.append({.kind = ArtItem::File, .paths = {path}});
    return planItems(items, progress);
}

void chooseLayers(ArtPieces &pieces, const Flags &flags, Progress &progress)
{
    LayerFlags layers(flags);
    for (ArtPiece &piece : pieces) {
        ArtItem item = piece.item;
        item.aseprite = layers.optionsFor(piece.layers);
        if (!piece.layers.isEmpty() && item != piece.item)
            piece = ArtPiece(item, progress);
    }
    if (!layers.complaint().isEmpty())
        throw Error(layers.complaint());
}

Imported takePieces(ArtSource &source, const ArtPieces &pieces, Progress &progress)
{
    Imported art = assemble(pieces, progress);
    source.items.clear();
    for (const ArtPiece &piece : pieces) {
        source.items.append(piece.item);
        if (!piece.isSure) {
            art.notes.append(warning(Tr::tr("%1 was cut by a guess. Check its frames.")
                                         .arg(QFileInfo(piece.item.paths.first()).fileName())));
        }
    }
    return art;
}

Imported readByFlags(ArtSource &source, const Flags &flags, const Atlas &taken, Progress &progress)
{
    const QStringList files = artFilesIn(source.paths, progress);
    const bool hasPictures = std::ranges::any_of(files, isFolderOrPicture);
    if (hasPictures && !cutsPictures(flags))
        return importFrames(source.paths, progress);
    ArtPieces pieces = hasPictures ? cutPictures(source, flags, progress)
                                   : readAnimations(source, taken, progress);
    chooseLayers(pieces, flags, progress);
    return takePieces(source, pieces, progress);
}

} // namespace

void checkSourceFlags(const Flags &flags)
{
    SliceOptions cut;
    readSliceFlags(flags, cut);
    keyFlagOf(flags, {});
    sliceOutputOf(flags, {});
    const OriginFlag origin(flags);
    const LayerFlags layers(flags);
    flags.isOn("strips");
    flags.isOn("islands");
    flags.isOn("headings");
}

Imported readSource(ArtSource &source, const Atlas &taken, Progress &progress)
{
    if (!source.flags)
        return takePieces(source, planAgain(source, taken, progress), progress);
    const JsonFlags flags(*source.flags);
    Imported art =
        blaming(source.paths.first(), [&] { return readByFlags(source, flags, taken, progress); });
    OriginFlag(flags).apply(art.asset);
    if (flags.isOn("headings"))
        groupSides(art.asset.atlas, proposeSides(art.asset.atlas));
    Table<Animation> &clips = art.asset.atlas.clips;
    for (int row = 0; flags.has("delay") && row < clips.size(); ++row)
        clips.editAt(row).delay = sliceOutputOf(flags, {}).delay;
    return art;
}

} // namespace peg
