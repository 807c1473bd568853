#pragma once

#include "core/matching/artpatch.h"

#include <memory>

namespace peg {

/// One frame, as a tracker sees it.
struct TrackedArt {
    std::shared_ptr<const ArtPyramid> art;
    QPoint origin; ///< Art is first expected to keep its place from here.
    bool flipX = false;
    bool flipY = false;
};

struct Sighting {
    QPoint shift;    ///< From the key's canvas to this frame's.
    double cost = 1; ///< How unlike it looks, from 0 to 1.
    bool sure = false;
};

/// Follows the art in a rectangle of a key frame through the frames beside it, in order.
///
/// Each frame is searched whole for the key's own pixels, so errors do not add up, and art that
/// was hidden is found again. Where those fit badly, they are turned, and the pixels of the frame
/// before have a say too.
class ArtTracker
{
public:
    /// `area` is on the key's canvas. It may be a point.
    ArtTracker(const TrackedArt &key, const QRectF &area);

    Sighting follow(const TrackedArt &frame);
    /// Moves on to a frame in which the place is already known.
    void pass(const TrackedArt &frame, const Sighting &sighting);

private:
    struct Lead;
    QList<Lead> leadsOfKey(const TrackedArt &frame, QPoint expected) const;
    void addTurnedLeads(QList<Lead> &leads, const ArtPyramid &art, QPoint expected) const;
    void consultNeighbour(QList<Lead> &leads, const ArtPyramid &art, QPoint expected) const;
    void rank(QList<Lead> &leads, QPoint expected) const;
    bool standsOut(const QList<Lead> &ranked) const;
    bool isSamePlace(QPoint a, QPoint b, double slack = 1) const;

    TrackedArt m_key;
    QRectF m_area;
    std::optional<ArtPatch> m_patch; ///< None if the key is blank.
    TrackedArt m_neighbour;          ///< The last frame in which the art could be made out.
    Sighting m_seen;                 ///< In that frame.
};

} // namespace peg
