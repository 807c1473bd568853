#include "core/project/artpiece.h"

#include "core/base/tr.h"
#include "core/edits/delays.h"
#include "core/edits/merging.h"
#include "core/edits/numberedclips.h"
#include "core/formats/formats.h"
#include "core/formats/frames/loosepictures.h"
#include "core/formats/names.h"
#include "core/imaging/imagefile.h"

#include <QFileInfo>

namespace peg {

namespace {

Imported readFrames(const QStringList &paths, Progress &progress)
{
    const Packed packed = packImages(
        paths.size(), [&](qsizetype i) { return loadLoosePicture(paths[i]); }, {}, progress);
    Imported frames{{{}, Sheet(packed.sheet)}};
    Animation clip;
    for (qsizetype i = 0; i < paths.size(); ++i) {
        Region region;
        region.name = QString::number(i + 1);
        packed.places[i].applyTo(region);
        clip.frames.append(frameOf(frames.asset.atlas.add(region)));
        clip.frames.last().delay = delayInName(QFileInfo(paths[i]).fileName());
    }
    storeDelays(clip);
    frames.asset.atlas.add(clip);
    frames.inputs = paths;
    return frames;
}

bool isAsepriteFile(const QString &path)
{
    return QStringList{"aseprite", "ase"}.contains(QFileInfo(path).suffix().toLower());
}

Asset cutPicture(const ArtItem &item, const Sheet &picture, Progress &progress)
{
    Asset asset{{}, picture.withKey(item.cut.key)};
    const bool isUneven = item.cut.mode == SliceOptions::Islands;
    const RectRows rows = isUneven ? item.islands : sliceRects(asset.sheet, item.cut, progress);
    const Added added =
        addSlices(asset, rows, item.cut.key,
                  {.prefix = storableText(item.inCharacter(item.name)),
                   .clips = item.clips,
                   .origins = isUneven ? OriginAlignment::Feet : OriginAlignment::None,
                   .clipNames = item.clipNames});
    if (isUneven)
        alignClips(asset, added.clips, progress);
    return asset;
}

} // namespace

ArtPiece::ArtPiece(const ArtItem &item, Progress &progress) : item(item)
{
    const QString &path = item.paths.first();
    if (item.kind == ArtItem::Picture) {
        // Set upright, it is no longer what a game would load from that file.
        const bool isTurned = isStoredTurned(readFile(path));
        read.asset.sheet = isTurned ? Sheet(loadLoosePicture(path)) : Sheet::load(path);
        read.inputs = item.paths;
    } else if (item.kind == ArtItem::Frames) {
        read = readFrames(item.paths, progress);
    } else if (isAsepriteFile(path)) {
        layers = asepriteLayers(path);
        read = importAseprite(path, item.aseprite, progress);
        read.inputs = item.paths;
    } else {
        read = openFile(path, progress);
        if (read.asset.sheet.isNull())
            throw Error(Tr::tr("The sheet is missing."), path);
    }
}

void ArtPiece::setCut(const SliceOptions &cut, Progress &progress)
{
    item.cut = cut;
    item.size = read.asset.sheet.size();
    item.islands.clear();
    if (cut.mode == SliceOptions::Islands)
        item.islands = sliceRects(read.asset.sheet, cut, progress);
}

Asset ArtPiece::parts(Progress &progress) const
{
    if (item.kind == ArtItem::Picture)
        return cutPicture(item, read.asset.sheet, progress);
    Asset asset = read.asset;
    Atlas &atlas = asset.atlas;
    const bool isFrames = item.kind == ArtItem::Frames;
    for (int row = 0; row < atlas.regions.size(); ++row) {
        QString &name = atlas.regions.editAt(row).name;
        name = storableText(item.inCharacter(isFrames ? item.name + u'-' + name : name));
    }
    for (int row = 0; row < atlas.clips.size(); ++row) {
        QString &name = atlas.clips.editAt(row).name;
        if (!item.name.isEmpty())
            name = atlas.clips.size() == 1 ? item.name : item.name + u'-' + name;
        name = storableText(item.inCharacter(name));
    }
    return asset;
}

Imported assemble(const ArtPieces &pieces, Progress &progress, const PackOptions &options)
{
    Imported all;
    QList<Asset> assets;
    for (const ArtPiece &piece : pieces) {
        if (!piece.item.isUsed)
            continue;
        assets.append(blaming(piece.item.paths.first(), [&] { return piece.parts(progress); }));
        all.notes += piece.read.notes;
        all.inputs += piece.read.inputs;
    }
    if (std::ranges::all_of(assets, [](const Asset &a) { return a.atlas.regions.isEmpty(); }))
        throw Error(Tr::tr("No sprites were found with these settings."));
    const bool staysAsItIs = assets.size() == 1 && options == PackOptions();
    all.asset = staysAsItIs ? assets.first() : packTogether(assets, options, progress);
    return all;
}

} // namespace peg
