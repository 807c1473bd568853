#pragma once

#include "core/edits/versions.h"

#include <functional>

namespace peg::threeway {

/// Merges the values and the children of parts that both sides have. The frames of all three must
/// know their regions by the same ids.
class PartMerger
{
public:
    PartMerger(const MergeOptions &options, Referee &referee,
               std::function<QString(const RegionRef &)> regionName)
        : m_options(options), m_referee(referee), m_regionName(std::move(regionName))
    {}

    /// Each is the lead's part, as edited by the other side.
    AtlasRoot merge(const Versions<Atlas> &roots);
    Region merge(const Versions<Region> &regions);
    Animation merge(const Versions<Animation> &clips);

    /// What a side changed in a part, in a few words; empty if it changed nothing.
    QString changesIn(const Region &base, const Region &now) const;
    QString changesIn(const Animation &base, const Animation &now) const;

private:
    template <class T>
    T mergeValues(const Versions<T> &part, const QString &subject);
    template <class T>
    T mergeWhole(const Versions<T> &part, const QString &subject);
    template <class T>
    struct MergedList;
    template <class T>
    MergedList<T> mergeList(const Versions<QList<T>> &lists, const QString &subject);
    template <class T>
    QString describeChanges(const T &base, const T &now) const;
    template <class T>
    QString label(const T &item) const;

    const MergeOptions &m_options;
    Referee &m_referee;
    std::function<QString(const RegionRef &)> m_regionName;
};

} // namespace peg::threeway
