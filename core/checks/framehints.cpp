#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/checks/checks.h"
#include "core/edits/frames.h"
#include "core/edits/sites.h"
#include "core/imaging/drawing.h"

#include <cmath>

namespace peg::checks {

namespace {

/// A frame with its region, and its visible art in actor space (null if blank or unknown).
struct Sighting {
    const Frame *frame = nullptr;
    const Region *region = nullptr;
    QRectF art;
    bool hasBody = false;
};

/// How far `value` lies beyond both neighbours, if they agree with each other; otherwise 0.
double standsOut(double before, double value, double after)
{
    if (std::abs(before - after) > 1)
        return 0;
    return value - std::clamp(value, std::min(before, after), std::max(before, after));
}

bool hasOddOrigin(const Sighting &before, const Sighting &shown, const Sighting &after)
{
    const QSize canvas = shown.region->canvasSize();
    return before.region->origin == after.region->origin &&
           before.region->origin != shown.region->origin && before.region->canvasSize() == canvas &&
           after.region->canvasSize() == canvas;
}

/// How far the art has moved as a whole along an axis. A limb or a slash moves one side only.
double shiftOf(double firstSide, double secondSide)
{
    return firstSide * secondSide > 0 ? std::min(std::abs(firstSide), std::abs(secondSide)) : 0;
}

bool isPlacedLike(const Sighting &a, const Sighting &b)
{
    return a.region->canvasSize() == b.region->canvasSize() && a.region->origin == b.region->origin;
}

bool hasBulkOf(const Sighting &a, const Sighting &b)
{
    return std::abs(a.art.width() - b.art.width()) <= 1 &&
           std::abs(a.art.height() - b.art.height()) <= 1;
}

/// How far a frame jumps, in pixels; 0 when it does not.
double jumpOf(const Sighting &before, const Sighting &shown, const Sighting &after)
{
    if (!before.region || !shown.region || !after.region || before.art.isNull() ||
        shown.art.isNull() || after.art.isNull())
        return 0;
    // On a shared canvas a new pose is where the artist drew it. Only the same one can have
    // slipped.
    const bool sharesCanvas = isPlacedLike(before, shown) && isPlacedLike(after, shown);
    if (sharesCanvas && !(hasBulkOf(before, shown) && hasBulkOf(after, shown)))
        return 0;
    const auto side = [&](qreal (QRectF::*edge)() const) {
        return standsOut((before.art.*edge)(), (shown.art.*edge)(), (after.art.*edge)());
    };
    const bool oddOrigin = hasOddOrigin(before, shown, after);
    const double feet = side(&QRectF::bottom);
    // Art without an origin hangs from its top, so only its feet can show the jump.
    const double upright =
        oddOrigin || !shown.region->origin ? std::abs(feet) : shiftOf(side(&QRectF::top), feet);
    const double jump = std::max(upright, shiftOf(side(&QRectF::left), side(&QRectF::right)));
    const double least = oddOrigin ? 1 : std::max(2.0, before.art.height() / 16);
    return jump >= least ? jump : 0;
}

class FrameChecker
{
public:
    FrameChecker(const Asset &asset, Problems &problems, Progress &progress)
        : m_asset(asset), m_problems(problems), m_progress(progress), m_budget(asset.sheet)
    {}

    void check(const Animation &clip)
    {
        const qsizetype count = clip.frames.size();
        if (count < 3)
            return;
        QList<Sighting> sightings;
        for (const Frame &frame : clip.frames)
            sightings.append(sight(clip, frame));
        const bool wraps =
            clip.loop && clip.effectiveLoopStart() == 0 &&
            (clip.direction == Direction::Forward || clip.direction == Direction::Reverse);
        const auto at = [&](qsizetype i) -> const Sighting & {
            return sightings.at((i + count) % count);
        };
        const auto jumpAt = [&](qsizetype i) {
            const bool hasNeighbours = wraps || (i > 0 && i < count - 1);
            return hasNeighbours ? jumpOf(at(i - 1), at(i), at(i + 1)) : 0;
        };
        for (qsizetype i = 0; i < count; ++i) {
            m_progress.throwIfCancelled();
            // Frames that jump by turns are a bounce.
            if (const double jump = jumpAt(i); jump > 0 && jumpAt(i - 1) == 0 && jumpAt(i + 1) == 0)
                addJump(clip, at(i - 1), at(i), jump);
            // The frame at either end is judged by the two that are nearest.
            const Sighting &nearest = at(i == 0 ? 1 : i - 1);
            const Sighting &other = at(i == 0 ? 2 : i == count - 1 ? i - 2 : i + 1);
            if (at(i).region && !at(i).hasBody && nearest.hasBody && other.hasBody &&
                !at(i).frame->without.contains(bodyKind))
                addMissingBody(clip, at(i), nearest);
        }
    }

private:
    Sighting sight(const Animation &clip, const Frame &frame)
    {
        m_progress.throwIfCancelled();
        const Region *region = m_asset.atlas.regionOf(frame);
        if (!region)
            return {&frame};
        auto bounds = m_bounds.constFind(region->id);
        if (bounds == m_bounds.cend()) {
            const Sheet &sheet = m_asset.sheetOf(*region);
            QRect seen;
            if (sheet.isNull())
                seen = QRect(region->trim, region->artSize());
            else if (!region->area.isEmpty() && m_budget.allows(region->area & sheet.rect()))
                seen = opaqueBounds(sheet, *region);
            bounds = m_bounds.insert(region->id, seen);
        }
        return {&frame, region, place(*region, frame).canvasToActor.mapRect(QRectF(*bounds)),
                showsKind(m_asset.atlas, clip, frame, bodyKind)};
    }

    void addJump(const Animation &clip, const Sighting &before, const Sighting &shown, double jump)
    {
        Problem problem =
            Culprit(m_asset.atlas, clip, *shown.frame)
                .has(Severity::Hint, "jump",
                     Tr::tr("In “%1”, the feet or origin of “%2” jump %3 px against the frames on "
                            "either side, which shows as a jitter.")
                         .arg(clip.name, shown.region->name,
                              formatNumber(std::round(jump * 10) / 10)));
        if (before.region->origin != shown.region->origin &&
            before.region->canvasSize() == shown.region->canvasSize()) {
            problem.fixLabel = Tr::tr("Use the origin of “%1”").arg(before.region->name);
            problem.fix = [id = shown.region->id, origin = before.region->origin](Atlas &atlas) {
                if (Region *region = atlas.regions.edit(id))
                    region->origin = origin;
            };
        }
        m_problems.append(problem);
    }

    void addMissingBody(const Animation &clip, const Sighting &shown, const Sighting &model)
    {
        Shapes bodies;
        for (const Shape &shape : asNew(statedShapes(*model.region, *model.frame))) {
            if (shape.name == bodyKind)
                bodies.append(
                    carried(shape, {*model.region, *model.frame}, {*shown.region, *shown.frame}));
        }
        m_problems.append(Culprit(m_asset.atlas, clip, *shown.frame)
                              .has(Severity::Hint, "missing-body",
                                   Tr::tr("In “%1”, “%2” lacks the body box that its neighbours "
                                          "have, so its whole canvas collides.")
                                       .arg(clip.name, shown.region->name)));
        offerFix<Frame>(m_problems.last(), Tr::tr("Copy the body of “%1”").arg(model.region->name),
                        [bodies](Frame &frame) {
                            if (std::ranges::count(frame.shapes, bodyKind, &Shape::name) == 0)
                                frame.shapes += bodies;
                        });
    }

    const Asset &m_asset;
    Problems &m_problems;
    Progress &m_progress;
    PixelBudget m_budget;
    QHash<RegionId, QRect> m_bounds;
};

} // namespace

void checkFrames(const Asset &asset, Problems &problems, Progress &progress)
{
    FrameChecker checker(asset, problems, progress);
    for (const Animation &clip : asset.atlas.clips)
        checker.check(clip);
}

} // namespace peg::checks
