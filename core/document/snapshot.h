#pragma once

#include "core/document/selection.h"
#include "core/imaging/sheet.h"

namespace peg {

struct Sources;
struct Guesses;

/// Everything that undo restores.
struct Snapshot : Asset {
    Selection selection;
    std::shared_ptr<const Sources> sources; ///< An edit that leaves this null keeps them.
    std::shared_ptr<const Guesses> guesses; ///< Likewise.
    bool linksSides = true; ///< An edit to one side's timing, events or cancels is made to all.

    /// The current clip, or null.
    const Animation *clip() const { return atlas.clips.find(selection.clip); }
    Animation *editClip() { return atlas.clips.edit(selection.clip); }
};

/// How two snapshots differ. Edits, undo and reloading all come down to this.
struct Changes {
    bool opened = false; ///< Another file took the document's place.
    bool sheet = false;
    bool root = false; ///< The texture's name, the facing, the colour key or a property.
    bool selection = false;
    bool page = false;       ///< Another is in view.
    bool regionRows = false; ///< Regions came or went.
    bool regionNames = false;
    bool clipRows = false;   ///< Clips came, went, were renamed or changed actions.
    QList<RegionId> regions; ///< Added, removed or changed.
    QList<ClipId> clips;

    static Changes between(const Snapshot &before, const Snapshot &after);
    bool content() const
    {
        return opened || sheet || root || !regions.isEmpty() || !clips.isEmpty();
    }
};

} // namespace peg
