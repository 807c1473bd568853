#include "core/document/snapshot.h"

namespace peg {

Changes Changes::between(const Snapshot &before, const Snapshot &after)
{
    const Atlas &was = before.atlas;
    const Atlas &now = after.atlas;
    Changes changes;
    changes.sheet = before.sheet != after.sheet || before.others != after.others;
    changes.selection = before.selection != after.selection || before.guesses != after.guesses;
    changes.root = was.root() != now.root();
    now.regions.compare(was.regions, [&](const Region *a, const Region *b) {
        changes.regions.append((a ? a : b)->id);
        changes.regionRows |= !a || !b;
        changes.regionNames |= a && b && a->name != b->name;
    });
    now.clips.compare(was.clips, [&](const Animation *a, const Animation *b) {
        changes.clips.append((a ? a : b)->id);
        changes.clipRows |= !a || !b || a->name != b->name || a->action != b->action;
    });
    return changes;
}

} // namespace peg
