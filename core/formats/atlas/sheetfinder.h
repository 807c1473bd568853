#pragma once

#include "core/base/diagnostic.h"

namespace peg {

/// Whether an atlas may name this file as its sheet, so that a new PNG must not take its name.
bool couldBeSheet(const QString &path);

/// Whether this is the `Assets` folder of a project for MonoGame's Content Builder.
bool isBuilderAssets(const QString &folder);

/// The nearest folder, from the atlas's upward, that holds a `.mgcb` file, is called `Content` or
/// is the Content Builder's `Assets`; otherwise the atlas's own folder.
QString contentRoot(const QString &atlasPath);

struct FoundSheet {
    QString path;             ///< Empty when there is none.
    bool outsideRoot = false; ///< The name counts from another folder than the content root.
    bool aboveRoot = false;   ///< That folder holds the content root.
    bool otherCase = false;
    bool otherAccents = false; ///< They are composed in one name, and decomposed in the other.
    bool hasExtras = false;    ///< The name has an extension, or space around it.

    /// Whether the game finds it too.
    bool isExact() const
    {
        return !path.isEmpty() && !outsideRoot && !otherCase && !otherAccents && !hasExtras;
    }
};

/// Finds the image that a `Texture` value names.
FoundSheet findSheet(const QString &atlasPath, const QString &texture);

/// The `Texture` value that names an image, or nothing for one outside the content root.
std::optional<QString> textureName(const QString &atlasPath, const QString &imagePath);

} // namespace peg
