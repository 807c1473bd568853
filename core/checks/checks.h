#pragma once

#include "core/checks/problem.h"
#include "core/edits/regions.h"

/// The groups of checks behind findProblems(). Each appends what it finds.
namespace peg::checks {

/// Pages and skins.
void checkSheets(const Asset &asset, Problems &problems);
/// Characters, actions, and what leads from clip to clip.
void checkMoves(const Atlas &atlas, Problems &problems);
/// Names, references, rectangles and delays.
void checkStructure(const Asset &asset, Problems &problems, Progress &progress);
/// Attributes whose text makes no sense, and reserved ones.
void checkValues(const Atlas &atlas, Problems &problems, Progress &progress);
/// Custom properties whose names look like slips for attributes of ours.
void checkSpelling(const Atlas &atlas, Problems &problems, Progress &progress);
/// Regions that look left over, or cut through art.
void checkRegions(const Asset &asset, Problems &problems, Progress &progress);
/// Frames that stand out from their neighbours.
void checkFrames(const Asset &asset, Problems &problems, Progress &progress);

/// The part that a problem is about. It is looked up again when a fix runs, and may be gone.
struct Culprit {
    RegionId region;
    ClipId clip;
    FrameId frame;
    int line = 0;

    Culprit() = default;
    Culprit(const Atlas &atlas, const Region &part) : region(part.id), line(atlas.lineOf(part)) {}
    Culprit(const Atlas &atlas, const Animation &part) : clip(part.id), line(atlas.lineOf(part)) {}
    Culprit(const Atlas &atlas, const Animation &owner, const Frame &part)
        : clip(owner.id), frame(part.id), line(atlas.lineOf(part))
    {}

    Problem has(Severity severity, const QString &code, const QString &text) const
    {
        return {severity, code, text, line, region, clip, frame};
    }

    template <class Part>
    Part *in(Atlas &atlas) const
    {
        if constexpr (std::is_same_v<Part, Atlas>) {
            return &atlas;
        } else if constexpr (std::is_same_v<Part, Region>) {
            return atlas.regions.edit(region);
        } else if constexpr (std::is_same_v<Part, Animation>) {
            return atlas.clips.edit(clip);
        } else {
            Animation *owner = atlas.clips.edit(clip);
            const int index = owner ? owner->indexOf(frame) : -1;
            return index < 0 ? nullptr : &owner->frames[index];
        }
    }
};

/// Gives a problem a fix that calls `change` on its culprit, if that is still there.
template <class Part, class Change>
void offerFix(Problem &problem, const QString &label, const Change &change)
{
    Culprit culprit;
    culprit.region = problem.region;
    culprit.clip = problem.clip;
    culprit.frame = problem.frame;
    problem.fixLabel = label;
    problem.fix = [culprit, change](Atlas &atlas) {
        if (Part *part = culprit.in<Part>(atlas))
            change(*part);
    };
}

/// Offers to delete the problem's region. The fix does nothing once a frame shows it.
void offerDeletion(Problem &problem);
/// Offers to delete the problem's region, and show `kept` in its frames.
void offerMerge(Problem &problem, const Region &kept);
/// Whether two regions differ at most in name and in where they lie on the sheet.
bool sameButForPlace(const Region &a, const Region &b);

/// Bounds the pixels that a check reads, however many regions overlap.
class PixelBudget
{
public:
    explicit PixelBudget(const Sheet &sheet)
        : m_left(4 * qint64(sheet.size().width()) * sheet.size().height() + 4'000'000)
    {}
    bool allows(const QRect &area)
    {
        m_left -= qint64(area.width()) * area.height();
        return m_left >= 0;
    }

private:
    qint64 m_left;
};

} // namespace peg::checks
