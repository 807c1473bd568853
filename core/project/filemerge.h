#pragma once

#include "core/edits/threeway.h"

/// Merges versions of an atlas's file without their sheets, which Git does not hand over.
namespace peg {

struct MergedFile {
    QByteArray bytes;
    QList<Conflict> conflicts;
    /// Both sides changed the sheet, so neither's has all the art until it is built again.
    bool needsBuild = false;
};

/// The result is an edit of our text. An empty `base` stands for a file that both sides added.
MergedFile mergeAtlasFiles(const Atlas &base, const Atlas &ours, const Atlas &theirs,
                           const QList<Conflict> &yielded, Progress &progress);

/// Git's own merge of lines. Nothing if there is no Git, or the texts are binary.
struct MergedLines {
    QByteArray bytes;
    bool isClean = false;
};
std::optional<MergedLines> mergeLines(const QByteArray &base, const QByteArray &ours,
                                      const QByteArray &theirs);

} // namespace peg
