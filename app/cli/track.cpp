#include "app/cli/commands.h"
#include "core/base/tr.h"
#include "core/edits/tracks.h"

#include <numeric>

namespace peg::cli {

namespace {

ExitCode runTrack(Call &call)
{
    const QString path = call.files()[0];
    const QString name = call.text("clip");
    const QString kind = call.text("kind");
    Asset asset = call.open(path).asset;
    const Animation clip = requireClip(asset.atlas, name, path);
    const int line = asset.atlas.lineOf(clip);
    const QList<int> keys = framesShowing(asset.atlas, clip, kind);
    if (keys.isEmpty())
        throw Error(Tr::tr("No frame of “%1” has a shape of the kind “%2”.").arg(name, kind), path,
                    line);
    const bool interpolates = call.has("in-betweens");
    if (interpolates && keys.size() < 2)
        throw Error(Tr::tr("In-betweens need “%1” on two frames of “%2”.").arg(kind, name), path,
                    line);

    QList<int> all(clip.frames.size());
    std::iota(all.begin(), all.end(), 0);
    QList<TrackedFrame> frames = blaming(path, [&] {
        return interpolates ? inBetweens(asset.atlas, clip, kind, keys)
                            : trackShapes(asset, clip, kind, keys, all, call.progress);
    });
    // A frame that says it is without the kind means it.
    frames.removeIf(
        [&](const TrackedFrame &frame) { return clip.frames[frame.index].without.contains(kind); });
    applyTrack(asset.atlas, clip.id, kind, frames);
    call.save(asset, {.isCopy = true});
    for (const TrackedFrame &frame : std::as_const(frames)) {
        if (frame.sure)
            continue;
        warn({warning(Tr::tr("The place of “%1” in frame %2 of “%3” is a guess.")
                          .arg(kind, QString::number(frame.index + 1), name),
                      path, asset.atlas.lineOf(clip.frames[frame.index]))});
    }
    return Done;
}

} // namespace

Command trackCommand()
{
    return {
        "track",
        "FILE --clip NAME --kind KIND -o OUT",
        Tr::tr("Carries shapes through a clip, following the art."),
        1,
        1,
        {clipOption(),
         {"kind", Tr::tr("The kind of shape, such as hurt."), "KIND"},
         {"in-betweens", Tr::tr("Interpolate between the frames that have it, ignoring the art.")},
         outputOption(),
         formatOption(),
         freshOption()},
        runTrack};
}

} // namespace peg::cli
