#pragma once

#include <QHashFunctions>

#include <compare>

namespace peg {

/// Identifies one part of an atlas while it is open, through renames and undo. Never saved.
template <class Tag>
struct Id {
    quint32 value = 0;

    explicit operator bool() const { return value != 0; }
    auto operator<=>(const Id &) const = default;
    friend size_t qHash(Id id, size_t seed = 0) { return ::qHash(id.value, seed); }
};

using RegionId = Id<struct Region>;
using ClipId = Id<struct Animation>;
using FrameId = Id<struct Frame>;

} // namespace peg
