#pragma once

#include "core/model/id.h"

#include <QMimeData>

namespace peg {

/// Regions on their way to the timeline. Ids mean nothing to another window, so they travel in
/// the object and not in its data.
class RegionDrag : public QMimeData
{
public:
    explicit RegionDrag(QList<RegionId> ids) : regions(std::move(ids))
    {
        setData("application/x-spritepeg-regions", "regions");
    }

    QList<RegionId> regions;
};

} // namespace peg
