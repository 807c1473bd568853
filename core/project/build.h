#pragma once

#include "core/project/projectfile.h"

namespace peg {

enum class BuildMode {
    Check,   ///< Writes nothing.
    Exports, ///< Leaves the atlas as it is.
    All
};

struct StaleFile {
    QString path;
    QStringList reasons;
    bool isBuilt = false;
};

struct BuildResult {
    QList<StaleFile> stale; ///< The atlas and its exports, as far as they were out of date.
    Diagnostics notes;
    std::optional<Diagnostic> failure;
};

/// Brings an atlas up to date with its sources, and then each export with the atlas. Each is
/// written whole or not at all. Only cancelling is thrown.
BuildResult buildAtlas(const Project &project, const Recipe &recipe, BuildMode mode,
                       Progress &progress);
/// Every atlas, on every core. `done` is called as each ends, on any thread.
QList<BuildResult> buildProject(const Project &project, BuildMode mode, Progress &progress,
                                const std::function<void(const BuildResult &)> &done = {});

/// Whether a file is one that the recipe's exports write.
bool isExportOf(const Recipe &recipe, const QString &path);

} // namespace peg
