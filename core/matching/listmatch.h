#pragma once

#include "core/model/walk.h"

#include <functional>

/// Finds the frames, shapes and events of one version of a list in another.
namespace peg {

/// A part as it plays: without its ids, and its place in a file.
template <class Part>
Part meaningOf(Part part)
{
    walk(part, [](auto &element) {
        element.node = -1;
        element.loan.reset();
        if constexpr (requires { element.id; })
            element.id = {};
    });
    return part;
}

/// The pairs of indexes, in order, whose `likeness` adds up to the most; 0 is no pair. None if that
/// would take too long.
QList<std::pair<int, int>> alignInOrder(int beforeCount, int afterCount,
                                        const std::function<int(int, int)> &likeness);

/// For each item of `after`, its index in `before`, or -1. The frames of both lists must know their
/// regions by the same ids.
std::vector<int> matchLists(const QList<Frame> &before, const QList<Frame> &after, bool sharesIds);
std::vector<int> matchLists(const Shapes &before, const Shapes &after, bool = false);
std::vector<int> matchLists(const QList<Skin> &before, const QList<Skin> &after, bool = false);
std::vector<int> matchLists(const QList<Event> &before, const QList<Event> &after, bool = false);
std::vector<int> matchLists(const QList<Cancel> &before, const QList<Cancel> &after, bool = false);
std::vector<int> matchLists(const QList<Character> &before, const QList<Character> &after,
                            bool = false);

/// Whether two items could be versions of one: they show one region, or have one name.
inline bool isSameKind(const Frame &a, const Frame &b)
{
    return a.region == b.region;
}
inline bool isSameKind(const Shape &a, const Shape &b)
{
    return a.name == b.name && a.type == b.type;
}
template <class Named>
bool isSameKind(const Named &a, const Named &b)
{
    return a.name == b.name;
}

} // namespace peg
