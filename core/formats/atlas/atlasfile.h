#pragma once

#include "core/formats/format.h"

namespace peg {

bool isAtlasFile(const Input &input);
/// Reads an atlas and finds its sheet. A missing or unreadable sheet is a note, not a failure.
Imported readAtlasFile(const Input &input, Progress &progress);

struct SavePlan {
    Asset asset;       ///< As it will be on disk: `Texture` and the sheet's path may have changed.
    OutputFiles files; ///< The sheet first, if it has to be written, and then the atlas.
};

/// Works out what saving to `path` writes. A sheet that must be written goes to `sheetPath` if
/// that is given, and otherwise beside the atlas, under a name that no other picture has.
SavePlan planSave(const Asset &asset, const QString &path, const QString &sheetPath = {});

Exported writeAtlasFile(const Asset &asset, const QString &path, Progress &progress);

} // namespace peg
