#pragma once

#include "core/model/atlas.h"

/// Spritepeg writes whole delays, because the stock loader misreads fractions in some locales.
namespace peg {

/// Takes each frame's delay as exact, and states it in whole milliseconds: with a tick rate where
/// one keeps it exact, and with the commonest as the clip's.
void storeDelays(Animation &clip);
/// The same for a clip that is already stated, which is left alone if it has no fractions.
void makeDelaysWhole(Animation &clip);

} // namespace peg
