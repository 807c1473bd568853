#pragma once

#include "core/stage/actor.h"

namespace peg {

/// What an actor that blocks, or one that fights back, does about the nearest player.
Intent opponentsIntent(const Actor &actor, const QList<Actor> &all, const StageSetup &stage,
                       qint64 tick);

} // namespace peg
