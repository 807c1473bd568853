#pragma once

#include "core/project/projectfile.h"

/// An open atlas's part in the project that lists it. Each function throws an Error if the
/// project's files cannot be read.
namespace peg {

/// Nothing unless the nearest project lists the atlas.
std::optional<Project> projectListing(const QString &atlasPath);

/// `own` with what the project has come to say since they were read from it, if ever, and traced to
/// the regions of `asset`.
Sources sourcesInProject(const Project &project, const QString &atlasPath, const Sources &own,
                         const Asset &asset, Progress &progress);

/// Writes a recipe, whose sources are traced, and their record. Returns those as they now are.
Sources keepInProject(Project &project, const Recipe &recipe, const Sheet &sheet);

/// Where a new project for a recipe would go: the root of its repository, or else the nearest
/// folder that holds all its files.
QString likelyProjectFolder(const Recipe &recipe);

} // namespace peg
