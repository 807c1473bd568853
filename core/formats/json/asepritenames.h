#pragma once

#include "core/formats/aseprite/timeline.h"

namespace peg::aseprite {

/// What a name such as `hero (body) #walk 3.aseprite` says of its frame.
struct FrameName {
    QString sprite;
    QString layer;
    QString tag;
    int number = 0;
};

/// One for each frame. None where the names add nothing to the order of the list.
QList<FrameName> readFrameNames(const Timeline &listed, const QStringList &layers);

} // namespace peg::aseprite
