#pragma once

#include "core/base/diagnostic.h"

namespace peg {

/// The nearest folder, from the atlas's upward, that holds a `.mgcb` file or is called `Content`;
/// otherwise the atlas's own folder.
QString contentRoot(const QString &atlasPath);

struct FoundSheet {
    QString path; ///< Empty when there is none.
    bool outsideRoot = false;
    bool otherCase = false;

    bool isExact() const { return !path.isEmpty() && !outsideRoot && !otherCase; }
};

/// Finds the image that a `Texture` value names.
FoundSheet findSheet(const QString &atlasPath, const QString &texture);

/// The `Texture` value that names an image, or nothing for one outside the content root.
std::optional<QString> textureName(const QString &atlasPath, const QString &imagePath);

} // namespace peg
