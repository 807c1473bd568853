#pragma once

#include "core/formats/format.h"
#include "core/formats/names.h"

namespace peg {

/// What a format can hold. None holds skins, flips, offsets, a loop start or a colour key.
struct Abilities {
    /// What the frames of a clip must share for the engine to draw them in line.
    enum Alignment { TopLeft, WholeCanvas, Origin };
    enum Delays {
        Unstated, ///< One for each clip, which the game's code has to give.
        PerClip,
        PerFrame,
    };

    bool trim = false;
    int rotation = 0; ///< The one turn that it can store, if any.
    bool origins = false;
    bool boxes = false;
    bool pages = false;
    Alignment alignment = WholeCanvas;

    Delays delays = PerClip;
    bool wholeMilliseconds = false;
    int shortestDelay = 1; ///< Of a clip's common delay.
    int fixedDelay = 0;    ///< The common delay of every clip, where they must share one.
    bool directions = false;
    bool playOnce = false;

    QString (*mendName)(QString) = storableText;
};

/// An atlas that looks and times like its source, and uses only what a format can hold.
struct Baked {
    /// Names are unique, no region or clip is empty, every frame has a region, and delays are
    /// exact. A frame's shapes include its region's.
    Atlas atlas;
    int ownRegions = 0; ///< The source's regions come first, and then those made for frames.
    QList<Sheet> pages; ///< Each has a path only while it is the source's own picture.
    Diagnostics notes;  ///< What was lost or changed.
};

/// Throws an Error, before allocating, when the result would be past a limit.
Baked bake(const Asset &asset, const Abilities &abilities, Progress &progress);

} // namespace peg
