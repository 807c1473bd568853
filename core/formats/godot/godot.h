#pragma once

#include "core/formats/format.h"

/// Godot's SpriteFrames resources, and sprites that an AnimationPlayer keys, in text form.
namespace peg {

/// Godot 4 raises a frame's relative duration to this.
inline constexpr double godotLeastDuration = 0.01;

bool isGodot(const Input &input);
Imported readGodot(const Input &input, Progress &progress);
Exported writeGodot3(const Asset &asset, const QString &path, Progress &progress);
Exported writeGodot4(const Asset &asset, const QString &path, Progress &progress);

} // namespace peg
