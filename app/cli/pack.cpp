#include "app/cli/commands.h"
#include "app/cli/layers.h"
#include "core/base/tr.h"
#include "core/edits/merging.h"
#include "core/edits/sides.h"
#include "core/formats/frames/looseframes.h"
#include "core/project/artplan.h"

#include <QDir>

namespace peg::cli {

namespace {

ExitCode runPack(Call &call)
{
    const PackOptions options = packOptionsOf(call);
    const OriginFlag origin(call);
    call.useLayers(chosenLayers(call));
    QList<Asset> assets;
    QStringList pictures;
    for (const QString &path : call.files()) {
        if (QFileInfo(path).isDir() && holdsOnlyAnimations(path, call.progress)) {
            const Imported art = assemble(
                planArt({QDir::cleanPath(QFileInfo(path).absoluteFilePath())}, {}, call.progress),
                call.progress);
            call.protect(art.inputs);
            warn(art.notes);
            assets.append(art.asset);
            continue;
        }
        if (isFolderOrPicture(path)) {
            pictures.append(path);
            continue;
        }
        assets.append(call.open(path).asset);
        if (!assets.last().hasArt())
            throw Error(Tr::tr("The sheet is missing."), path);
    }
    const bool onlyPictures = assets.isEmpty();
    if (!pictures.isEmpty()) {
        const Imported loose = (call.has("strips") ? importStrips : importFrames)(
            pictures, call.progress, onlyPictures ? options : PackOptions{.trim = options.trim});
        call.protect(loose.inputs);
        warn(loose.notes);
        assets.append(loose.asset);
    }
    Asset packed = onlyPictures ? assets.first() : blaming(call.files().first(), [&] {
        return packTogether(assets, options, call.progress);
    });
    origin.apply(packed);
    if (call.has("headings"))
        groupSides(packed.atlas, proposeSides(packed.atlas));
    const Asset saved = call.save(packed, {.packing = options});
    print(QString("%1 regions, %2 clips: %3x%4")
              .arg(saved.atlas.regions.size())
              .arg(saved.atlas.clips.size())
              .arg(saved.sheet.size().width())
              .arg(saved.sheet.size().height()) +
          (saved.atlas.pageCount() > 1 ? QString(", %1 pages").arg(saved.atlas.pageCount())
                                       : QString()));
    return Done;
}

} // namespace

Command packCommand()
{
    Command command{
        "pack",
        "IN... -o OUT",
        Tr::tr("Packs images, folders or atlases onto one sheet."),
        1,
        anyNumber,
        {outputOption(),
         formatOption(),
         freshOption(),
         {"trim", Tr::tr("Leave out transparent borders.")},
         {"padding", Tr::tr("The gap between sprites."), "N"},
         {"extrude", Tr::tr("Repeat each sprite's edge this far."), "N"},
         {"bleed", Tr::tr("Give clear pixels the colour of the art near them.")},
         {"rotate", Tr::tr("Turn sprites where that saves room.")},
         {"max-size", Tr::tr("The longest that a side may be."), "N"},
         {"pages", Tr::tr("Use as many pages of that size as it takes.")},
         {"pot", Tr::tr("Make each side a power of two.")},
         {"drop-unused", Tr::tr("Remove the regions that no clip shows.")},
         {"strips", Tr::tr("Slice each image into a clip named after it.")},
         {"headings", Tr::tr("Group clips into actions, by the directions in their names.")},
         originOption()},
        runPack};
    command.options += layerOptions();
    return command;
}

} // namespace peg::cli
