#pragma once

#include "core/formats/aseprite/asepritefile.h"
#include "core/formats/aseprite/sprite.h"

/// What each layer of a sprite is for.
namespace peg::aseprite {

/// By layer. Groups and reference layers have none.
using Uses = QMap<int, AsepriteLayer::Use>;

/// Visible layers are art, unless they are plainly markers.
Uses defaultUses(const Sprite &sprite, Progress &progress);

/// Layers that make regions and clips together.
struct Part {
    QString name; ///< Empty for the whole sprite.
    QList<int> art;
    QList<int> markers;
};
/// A part for each layer or group of art, at the outermost level that has several.
QList<Part> partsByLayer(const Sprite &sprite, const Uses &uses);

/// Gives each frame's region the boxes and points that are painted on a marker layer.
void addMarkers(const Sprite &sprite, int layer, QList<Region> &regions, Progress &progress);

} // namespace peg::aseprite
