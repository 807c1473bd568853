#pragma once

#include "core/edits/sites.h"

namespace peg {

/// What is selected, shared by every view.
struct Selection {
    /// What was picked last, which is what the inspector shows.
    enum Focus { Nothing, Regions, Clips, Frames };

    Focus focus = Nothing;
    QList<RegionId> regions; ///< In the order picked.
    QList<ClipId> clips;
    ClipId clip; ///< The one on the timeline.
    QList<FrameId> frames;
    std::optional<ShapeRef> shape; ///< It stands for its twins on the rest of the selection.
    /// The kind of the shape that was selected until it was deleted, or stepped away from. The
    /// artist is still at work on shapes, so the next Delete must not take the frame.
    std::optional<QString> lostShape;
    std::optional<Cancel> cancel; ///< A bar of it, on the selected frames.
    bool isWhole = false;

    /// Whether the clips stand for all their frames. One is always current, so alone it does so
    /// only if it `isWhole`.
    bool hasWholeClips() const { return focus == Clips && (clips.size() > 1 || isWhole); }

    /// Also picks the frames of the current clip that show them.
    void pickRegions(const Atlas &atlas, const QList<RegionId> &ids);
    /// The last becomes the current clip.
    void pickClips(const QList<ClipId> &ids);
    /// Frames of the current clip. Also picks their regions.
    void pickFrames(const Atlas &atlas, const QList<FrameId> &ids);

    /// Picks one frame, and there the shape that is most like the selected one.
    void stepTo(const Atlas &atlas, const Frame &frame);
    /// Picks a frame that the artist points at, unless it is among what is selected.
    void include(const Atlas &atlas, FrameId frame);
    void dropShape();

    /// Drops whatever `atlas` no longer has.
    void prune(const Atlas &atlas);
    /// The same things after a reload, which may have given them other ids.
    Selection carriedOver(const Atlas &from, const Atlas &to) const;

    bool operator==(const Selection &) const = default;
};

} // namespace peg
