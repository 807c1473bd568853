#pragma once

#include "core/formats/format.h"

namespace peg {

struct RenderOptions {
    enum Crop { Uncropped, ToArt, ToArea };
    static constexpr int mostPlays = 65'535;

    int scale = 1;
    bool shapes = false;      ///< Outline the shapes that each frame states or inherits.
    std::optional<int> plays; ///< 0 for ever. Without it, for ever if the clip loops, or else once.
    std::optional<QRgb> background; ///< Opaque.
    Crop crop = Uncropped;
    QRect area; ///< For ToArea: in pixels of the uncropped picture, before it is scaled.
    std::optional<Heading> heading; ///< For whoever picks the clip.

    bool operator==(const RenderOptions &) const = default;
};

/// `gif`, `apng`, `webp`, and `png` for a strip.
QStringList renderSuffixes();

/// A clip as the kind of picture that the suffix of `path` names, on the smallest canvas that holds
/// every frame, unless it is cropped. Throws an Error, before allocating, for one past the limits.
Exported renderClip(const Asset &asset, const Animation &clip, const QString &path,
                    const RenderOptions &options, Progress &progress, bool mirrored = false);

} // namespace peg
