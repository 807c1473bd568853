#pragma once

#include <QHashFunctions>
#include <QString>

#include <compare>

namespace peg {

/// Identifies one part of an atlas while it is open, through renames and undo. Never saved, and
/// never used twice.
template <class Tag>
struct Id {
    quint32 value = 0;

    explicit operator bool() const { return value != 0; }
    auto operator<=>(const Id &) const = default;
    friend size_t qHash(Id id, size_t seed = 0) { return ::qHash(id.value, seed); }
};

/// Refers to a part: by its id, or by `name` while the atlas has no such part.
template <class Tag>
struct Ref : Id<Tag> {
    QString name;

    Ref() = default;
    Ref(Id<Tag> id) : Id<Tag>(id) {}
    static Ref named(const QString &name)
    {
        Ref ref;
        ref.name = name;
        return ref;
    }

    Id<Tag> id() const { return *this; }
    bool operator==(const Ref &) const = default;
    bool operator==(Id<Tag> other) const { return id() == other; }
};

using RegionId = Id<struct Region>;
using ClipId = Id<struct Animation>;
using FrameId = Id<struct Frame>;
using RegionRef = Ref<Region>;
using ClipRef = Ref<Animation>;

} // namespace peg
