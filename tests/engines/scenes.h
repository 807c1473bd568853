#pragma once

#include "tests/support/helpers.h"

/// What every engine is asked to play through its runtime.
namespace peg::test {

/// Trimmed, rotated, flipped and layered frames on two pages, at whole pixels.
Asset assetForShots();
/// Writes shots.txt, and returns the editor's picture of it. A line has x, y, milliseconds, a
/// heading, a name and any skins, with tabs between. Each sprite is twice its size, on black.
QImage writeShots(const Folder &folder, const Asset &asset);

/// The tick and the damage of each hit, when J is pressed at tick 1 and K at tick 14.
QStringList comboOnTheStage();
/// Likewise from a game that printed `tick 9` and `hit for 12`.
QStringList hitsIn(const QString &output);

} // namespace peg::test
