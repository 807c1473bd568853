#include "core/project/filemerge.h"

#include "core/base/tr.h"
#include "core/base/writefiles.h"
#include "core/formats/atlas/reader.h"
#include "core/formats/atlas/writer.h"
#include "core/packing/packing.h"

#include <QProcess>
#include <QTemporaryDir>

namespace peg {

namespace {

/// How one side has changed the layout.
struct Moves {
    Moves(const Atlas &base, const Atlas &side, Progress &progress)
        : match(matchAtlases({base}, {side}, {}, progress).regions),
          added(side.regions.size() - match.size())
    {
        for (const auto &[was, now] : match.asKeyValueRange()) {
            const Region &before = *base.regions.find(was);
            const Region &after = *side.regions.find(now);
            if (PackedImage::of(before) != PackedImage::of(after) &&
                before.canvasSize() == after.canvasSize())
                moved.insert(was);
        }
    }

    /// A lone region is moved by hand.
    bool isRepacked() const { return moved.size() + (added > 0) > 1; }

    QHash<RegionId, RegionId> match;
    qsizetype added;
    QSet<RegionId> moved;
};

/// `text` edited until it means what `meaning` does.
QByteArray rewritten(const Atlas &text, const Atlas &meaning, Progress &progress)
{
    return writeAtlas(
        mergeAssets({text}, {text}, {meaning}, {.lead = Side::Ours}, progress).asset.atlas);
}

/// Brings along what they did to comments, layout and elements that we do not know.
void takeTheirText(MergedFile &merged, const Atlas &base, const Atlas &theirs, Progress &progress)
{
    if (!base.source || rewritten(base, theirs, progress) == writeAtlas(theirs))
        return;
    const Atlas meaning = readAtlas(merged.bytes);
    const std::optional<MergedLines> lines = mergeLines(
        rewritten(base, meaning, progress), merged.bytes, rewritten(theirs, meaning, progress));
    const auto meansTheSame = [&] {
        try {
            return rewritten(meaning, readAtlas(lines->bytes), progress) == merged.bytes;
        } catch (const Error &) {
            return false;
        }
    };
    if (lines && lines->isClean && meansTheSame())
        merged.bytes = lines->bytes;
    else
        merged.conflicts.append(
            {Tr::tr("comments or layout"), {}, Tr::tr("kept"), Tr::tr("changed")});
}

} // namespace

MergedFile mergeAtlasFiles(const Atlas &base, const Atlas &ours, const Atlas &theirs,
                           const QList<Conflict> &yielded, Progress &progress)
{
    const Moves ourMoves(base, ours, progress);
    const Moves theirMoves(base, theirs, progress);
    const bool isRepacked = ourMoves.isRepacked() || theirMoves.isRepacked();
    // Our sheet stays when both have changed it, and so must our layout.
    Atlas incoming = theirs;
    if (isRepacked && !ourMoves.moved.isEmpty()) {
        for (const RegionId id : theirMoves.moved)
            PackedImage::of(*base.regions.find(id))
                .applyTo(*incoming.regions.edit(theirMoves.match[id]));
    }
    // A frame that both added is one, wherever each of them packed it.
    const QHash<QString, RegionId> ourIds = ours.regionIds();
    const QHash<QString, RegionId> baseIds = base.regionIds();
    for (int row = 0; isRepacked && row < incoming.regions.size(); ++row) {
        const Region &region = incoming.regions.at(row);
        const Region *own = ours.regions.find(ourIds.value(region.name));
        if (own && !baseIds.contains(region.name) && own->canvasSize() == region.canvasSize())
            PackedImage::of(*own).applyTo(incoming.regions.editAt(row));
    }
    const Merged result =
        mergeAssets({base}, {ours}, {incoming}, {.lead = Side::Ours, .yielded = yielded}, progress);
    MergedFile merged{writeAtlas(result.asset.atlas), result.conflicts};
    merged.needsBuild = isRepacked && (ourMoves.added || !ourMoves.moved.isEmpty()) &&
                        (theirMoves.added || !theirMoves.moved.isEmpty());
    takeTheirText(merged, base, theirs, progress);
    return merged;
}

std::optional<MergedLines> mergeLines(const QByteArray &base, const QByteArray &ours,
                                      const QByteArray &theirs)
{
    if (ours == base || ours == theirs || theirs == base)
        return MergedLines{ours == base ? theirs : ours, true};
    const QTemporaryDir folder;
    writeFiles({{folder.filePath("base"), base},
                {folder.filePath("ours"), ours},
                {folder.filePath("theirs"), theirs}},
               Permission::anything());
    QProcess git;
    git.setWorkingDirectory(folder.path());
    git.start("git", {"merge-file", "--stdout", "ours", "base", "theirs"});
    // Its exit code counts the conflicts, up to 127.
    if (!git.waitForFinished(-1) || git.exitStatus() != QProcess::NormalExit ||
        git.exitCode() > 127)
        return std::nullopt;
    return MergedLines{git.readAllStandardOutput(), git.exitCode() == 0};
}

} // namespace peg
