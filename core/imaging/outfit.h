#pragma once

#include "core/base/progress.h"
#include "core/imaging/sheet.h"
#include "core/playback/wearing.h"

namespace peg {

/// The asset with no skins, whose pages show an outfit. A sheet that is missing counts as clear.
Asset dressed(const Asset &asset, const Outfit &outfit, Progress *progress = nullptr);
/// Throws an Error for a name that no skin has, or whose pages are missing or do not fit.
void requireOutfit(const Asset &asset, const Outfit &outfit);

QImage recoloured(const QImage &image, const QMap<QRgb, QRgb> &colors, Progress &progress);
/// Makes the art of each recolour again, unless it and what it is made from are as in `before`.
void recolourSkins(Asset &asset, const Asset &before, Progress &progress);

} // namespace peg
