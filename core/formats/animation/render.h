#pragma once

#include "core/formats/format.h"

namespace peg {

struct RenderOptions {
    int scale = 1;
    bool shapes = false; ///< Outline the shapes that each frame states or inherits.

    bool operator==(const RenderOptions &) const = default;
};

/// `gif`, `apng`, `webp`, and `png` for a strip.
QStringList renderSuffixes();

/// A clip as the kind of picture that the suffix of `path` names, on the smallest canvas that holds
/// every frame. Throws an Error, before allocating, for one past the limits.
Exported renderClip(const Asset &asset, const Animation &clip, const QString &path,
                    const RenderOptions &options, Progress &progress);

} // namespace peg
