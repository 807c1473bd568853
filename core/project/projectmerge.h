#pragma once

#include "core/project/filemerge.h"

namespace peg {

/// Merges versions of a project file key by key, and its sources and exports by their paths. Ours
/// stays in a conflict. Nothing if one of them is not a JSON object; `base` may be empty.
std::optional<MergedFile> mergeProjectFiles(const QByteArray &base, const QByteArray &ours,
                                            const QByteArray &theirs);

} // namespace peg
