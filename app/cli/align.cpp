#include "app/cli/commands.h"
#include "core/base/tr.h"
#include "core/edits/origins.h"
#include "core/edits/sides.h"

namespace peg::cli {

namespace {

QList<ClipId> clipsToAlign(const Call &call, const Atlas &atlas, const QString &path)
{
    QList<ClipId> clips;
    for (const QString &name : call.texts("clip")) {
        const ClipId clip = requireClip(atlas, name, path).id;
        clips += atlas.clipNamed(name) ? QList{clip} : withAllSides(atlas, {clip});
    }
    if (!call.has("clip")) {
        for (const Animation &clip : atlas.clips)
            clips.append(clip.id);
    }
    if (clips.isEmpty())
        throw Error(Tr::tr("There are no clips to align."), path);
    return clips;
}

ExitCode runAlign(Call &call)
{
    const QString path = call.files().first();
    const Asset before = call.open(path).asset;
    if (before.sheet.isNull())
        throw Error(Tr::tr("The sheet is missing."), path);
    const QList<ClipId> clips = clipsToAlign(call, before.atlas, path);
    Asset asset = before;
    blaming(path, [&] { alignClips(asset, clips, call.progress); });
    call.save(asset, {.isCopy = true});
    const auto hasChanged = [&](const Region &region) {
        return region.origin != before.atlas.regions.find(region.id)->origin;
    };
    print(QString("%1 clips, %2 origins changed")
              .arg(QSet(clips.begin(), clips.end()).size())
              .arg(std::ranges::count_if(std::as_const(asset.atlas.regions), hasChanged)));
    return Done;
}

} // namespace

Command alignCommand()
{
    return {"align",
            "FILE -o OUT",
            Tr::tr("Sets the origins so that the art holds still."),
            1,
            1,
            {outputOption(),
             formatOption(),
             freshOption(),
             {"clip", Tr::tr("Only this clip. May be repeated."), "NAME"}},
            runAlign};
}

} // namespace peg::cli
