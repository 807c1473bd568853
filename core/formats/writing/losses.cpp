#include "core/formats/writing/losses.h"

#include "core/base/tr.h"
#include "core/formats/writing/retiming.h"

namespace peg {

Diagnostics findLosses(const Atlas &atlas, const Abilities &abilities)
{
    bool shapes = false;
    bool roundShapes = false;
    bool events = false;
    bool motion = false;
    bool origins = false;
    bool properties = !atlas.properties.isEmpty();
    const auto look = [&](const auto &part) {
        properties |= !part.properties.isEmpty();
        for (const Shape &shape : part.shapes) {
            (shape.type == Shape::Box ? shapes : roundShapes) = true;
            properties |= !shape.properties.isEmpty();
        }
    };
    for (const Region &region : atlas.regions) {
        look(region);
        origins |= region.origin.has_value();
    }
    bool moves = false;
    for (const Character &character : atlas.characters)
        look(character);
    QStringList once;
    QStringList leadIns;
    QStringList empty;
    for (const Animation &clip : atlas.clips) {
        look(clip);
        moves |= !clip.action.isEmpty() || !clip.next.isEmpty();
        for (const Frame &frame : clip.frames) {
            look(frame);
            shapes |= !frame.without.isEmpty();
            events |= !frame.events.isEmpty();
            moves |= !frame.cancels.isEmpty();
            motion |= !frame.move.isNull();
        }
        if (clip.frames.isEmpty())
            empty.append(clip.name);
        else if (hasLeadIn(clip))
            leadIns.append(clip.name);
        else if (!clip.loop && !abilities.playOnce)
            once.append(clip.name);
    }

    QStringList lost;
    const auto lose = [&](bool has, const QString &what) {
        if (has)
            lost.append(what);
    };
    lose(origins && !abilities.origins, Tr::tr("origins"));
    lose((shapes || roundShapes) && !abilities.boxes, Tr::tr("shapes"));
    lose(roundShapes && abilities.boxes, Tr::tr("shapes other than boxes"));
    lose(events, Tr::tr("events"));
    lose(moves, Tr::tr("actions and combos"));
    lose(motion, Tr::tr("root motion"));
    lose(properties, Tr::tr("custom properties"));
    lose(atlas.facing != Facing::Right, Tr::tr("the way the art faces"));

    Diagnostics notes;
    if (!lost.isEmpty())
        notes.append(warning(Tr::tr("The format cannot hold these, so they are left out: %1.")
                                 .arg(lost.join(Tr::tr(", ", "in a list")))));
    if (!once.isEmpty()) {
        notes.append(
            warning(Tr::tr("The format cannot say that a clip plays once, so these will loop: %1.")
                        .arg(someOf(once))));
    }
    if (!leadIns.isEmpty())
        notes.append(leadInNote(leadIns));
    if (!empty.isEmpty())
        notes.append(warning(Tr::tr("Clips with no frames are left out: %1.").arg(someOf(empty))));
    return notes;
}

} // namespace peg
