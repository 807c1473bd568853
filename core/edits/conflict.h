#pragma once

#include <QString>

namespace peg {

enum class Side { Ours, Theirs };

/// One value that two versions of an atlas both changed, each in its own way. All are for people.
struct Conflict {
    QString subject; ///< Such as `clip hero/jab, frame 2, hit`.
    QString what;    ///< Such as `delay`.
    QString ours;
    QString theirs;

    QString toString() const;
    bool operator==(const Conflict &) const = default;
};

} // namespace peg
