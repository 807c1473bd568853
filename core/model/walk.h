#pragma once

#include "core/model/atlas.h"

namespace peg {

/// Calls `visit(list, others' lists...)` for each list of children that a part has. Several parts
/// of one type are gone through side by side. A new kind of child needs a line here.
template <class Visit, class Part, class... Others>
void forEachList(const Visit &visit, Part &part, Others &...others)
{
    if constexpr (requires { part.skins; })
        visit(part.skins, others.skins...);
    if constexpr (requires { part.characters; })
        visit(part.characters, others.characters...);
    if constexpr (requires { part.frames; })
        visit(part.frames, others.frames...);
    if constexpr (requires { part.shapes; })
        visit(part.shapes, others.shapes...);
    if constexpr (requires { part.events; })
        visit(part.events, others.events...);
    if constexpr (requires { part.cancels; })
        visit(part.cancels, others.cancels...);
}

/// Calls `visit` on a region, clip or frame, and on every element inside it.
template <class Part, class Visit>
void walk(Part &part, const Visit &visit)
{
    visit(part);
    forEachList(
        [&](auto &children) {
            for (auto &child : children)
                walk(child, visit);
        },
        part);
}

} // namespace peg
