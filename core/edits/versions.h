#pragma once

#include "core/edits/threeway.h"

/// What the parts of the three-way merge share.
namespace peg::threeway {

inline Side opposite(Side side)
{
    return side == Side::Ours ? Side::Theirs : Side::Ours;
}

/// One thing as each of the three has it; null where one lacks it.
template <class T>
struct Versions {
    const T *base = nullptr;
    const T *ours = nullptr;
    const T *theirs = nullptr;

    const T *of(Side side) const { return side == Side::Ours ? ours : theirs; }
    const T *preferring(Side side) const { return of(side) ? of(side) : of(opposite(side)); }
};

/// Notes each conflict, and says which side wins it.
class Referee
{
public:
    explicit Referee(const QList<Conflict> &yielded) : m_yielded(yielded) {}

    Side decide(Conflict conflict)
    {
        // Two that read the same must still be answered apart.
        if (const int count = ++m_counts[conflict.toString()]; count > 1)
            conflict.subject += QString(" (%1)").arg(count);
        conflicts.append(conflict);
        return m_yielded.contains(conflict) ? Side::Theirs : Side::Ours;
    }

    /// The side whose value counts. `base` is null if both added the thing.
    template <class Value, class Show>
    Side pick(const Value *base, const Value &ours, const Value &theirs, const QString &subject,
              const QString &what, const Show &show)
    {
        if (ours == theirs || (base && *base == theirs))
            return Side::Ours;
        if (base && *base == ours)
            return Side::Theirs;
        return decide({subject, what, show(ours), show(theirs)});
    }

    /// Whether a thing stays that one side removed, and the other has `kept`.
    bool keeps(Side keeper, const QString &subject, const QString &kept);

    QList<Conflict> conflicts;

private:
    QList<Conflict> m_yielded;
    QHash<QString, int> m_counts;
};

} // namespace peg::threeway
