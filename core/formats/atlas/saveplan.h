#pragma once

#include "core/formats/format.h"

namespace peg {

struct SaveOptions {
    /// An artist's picture that the user chose to replace with the sheet.
    QString sheetPath;
    /// The atlas holds nothing but what a command's inputs gave, which its sheet then records.
    bool isDerived = false;
    /// Whether to see that the sheet's file still holds its pixels. One that was just read does.
    bool checksSheet = true;
    bool isFromSources = false; ///< As in PngMark.
};

struct SavePlan {
    Asset asset;       ///< As it will be on disk: `Texture` and the sheet's path may have changed.
    OutputFiles files; ///< The sheets that have to be written, and then the atlas.
};

/// Works out what saving to `path` writes. A sheet that the game could not reach is copied beside
/// the atlas, and one that exists only in memory becomes the atlas's own generated sheet.
SavePlan planSave(const Asset &asset, const QString &path, const SaveOptions &options = {});
Exported writeAtlasFile(const Asset &asset, const QString &path, Progress &progress);

/// The generated sheet that the atlas at `path` shows and nobody else does, or has painted on.
/// Empty if it has none.
QString ownSheetOf(const QString &path);

struct SavedAsset : Asset {
    Version version; ///< Of the atlas file.
};

/// Writes an atlas, and its sheet if need be, and returns it as it now is on disk: the same ids,
/// over the new text.
SavedAsset saveAsset(const Asset &asset, const QString &path, const Permission &permission,
                     const SaveOptions &options = {});

} // namespace peg
