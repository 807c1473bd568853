#pragma once

#include "app/cli/command.h"
#include "core/formats/aseprite/asepritefile.h"

/// The options that say what the layers of Aseprite files are for.
namespace peg::cli {

QList<QCommandLineOption> layerOptions();

/// What those options mean for each Aseprite file among a call's inputs; empty if none is given.
/// Throws a UsageError for a name that no file has a layer of.
QHash<QString, AsepriteOptions> chosenLayers(const Call &call);

} // namespace peg::cli
