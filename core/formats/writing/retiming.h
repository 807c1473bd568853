#pragma once

#include "core/formats/writing/bake.h"

namespace peg {

/// A clip in the terms of a format that holds less.
struct Retimed {
    struct Step {
        int frame = 0; ///< In the source clip.
        double delay = 0;
        qint64 repeats = 1; ///< 0 for a frame that is too short to show.
    };
    QList<Step> steps;
    Direction direction = Direction::Forward;
    double error = 0; ///< The furthest that a change of frame moved, in milliseconds.
};

/// `clip` has frames.
Retimed retime(const Animation &clip, const Abilities &abilities);

Diagnostic timingNote(const QString &clip, double error);
/// Whether a clip plays frames once before it loops, which only our own format can say.
bool hasLeadIn(const Animation &clip);
Diagnostic leadInNote(const QStringList &clips);

} // namespace peg
