#pragma once

#include "core/formats/format.h"

/// Godot's SpriteFrames resources, in text form.
namespace peg {

bool isGodot(const Input &input);
Imported readGodot(const Input &input, Progress &progress);
Exported writeGodot3(const Asset &asset, const QString &path, Progress &progress);
Exported writeGodot4(const Asset &asset, const QString &path, Progress &progress);

} // namespace peg
