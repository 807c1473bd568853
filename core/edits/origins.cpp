#include "core/edits/origins.h"

#include "core/edits/canvases.h"
#include "core/matching/aligning.h"
#include "core/matching/regionart.h"

#include <QSet>

namespace peg {

namespace {

/// A region's art as a frame shows it, which is mirrored about its origin.
struct FlippedArt {
    FlippedArt(const Asset &asset, const Region &region, const Frame &frame = {})
        : id(region.id), flipX(frame.flipX), flipY(frame.flipY)
    {
        const RegionArt art(asset.sheetOf(region), region);
        box = art.box;
        feet = box.topLeft() + feetOf(art.pixels);
        pixels = art.pixels.mirrored(flipX, flipY);
    }

    /// Where the top-left is from the actor, with that origin.
    QPointF cornerAt(QPointF origin) const
    {
        return {flipX ? origin.x() - box.right() : box.left() - origin.x(),
                flipY ? origin.y() - box.bottom() : box.top() - origin.y()};
    }
    QPointF originFor(QPointF corner) const
    {
        return {flipX ? box.right() + corner.x() : box.left() - corner.x(),
                flipY ? box.bottom() + corner.y() : box.top() - corner.y()};
    }

    RegionId id;
    bool flipX;
    bool flipY;
    QRectF box; ///< On the canvas.
    QPointF feet;
    QImage pixels;
};

/// The subjects that have been given a place, for their other clips to stand with.
class PlacedSubjects
{
public:
    /// How far to move frames onto the subject that they show. If there is none, they become one.
    QPoint join(const QList<ShownArt> &frames, bool mayMove, Progress &progress)
    {
        ColorCounts colors;
        colors.add(frames.first().pixels);
        int tries = 0;
        for (const Subject &subject : std::as_const(m_subjects)) {
            if (!mayMove || !subject.colors.isLike(colors) || ++tries > mostTries)
                continue;
            if (const std::optional<QPoint> shift = shiftOnto(subject.frames, frames, progress))
                return *shift;
        }
        if (m_subjects.size() == mostKept)
            m_subjects.removeFirst();
        m_subjects.append({frames, colors});
        return {};
    }

private:
    static constexpr int mostTries = 4;
    static constexpr int mostKept = 64;
    struct Subject {
        QList<ShownArt> frames;
        ColorCounts colors;
    };
    QList<Subject> m_subjects;
};

/// A few of a group's frames, spread evenly, with their origin at its spot.
QList<ShownArt> posesOfGroup(const Asset &asset, const CanvasGroup &group)
{
    const qsizetype count = std::min<qsizetype>(group.regions.size(), 4);
    QList<ShownArt> poses;
    for (qsizetype i = 0; i < count; ++i) {
        const RegionId id = group.regions[i * group.regions.size() / count];
        const FlippedArt art(asset, *asset.atlas.regions.find(id));
        poses.append({art.pixels, art.cornerAt(group.spot).toPoint()});
    }
    return poses;
}

/// Where a character has canvases of several sizes, makes it stand on one spot on all of them.
void standGroupsTogether(const Asset &asset, QList<CanvasGroup> &groups, Progress &progress)
{
    const auto canvasOf = [&](const CanvasGroup &group) {
        return asset.atlas.regions.find(group.regions.first())->canvasSize();
    };
    std::ranges::stable_sort(groups, std::greater(), [](auto &g) { return g.regions.size(); });
    PlacedSubjects placed;
    QSet<QSize> canvases;
    for (CanvasGroup &group : groups) {
        // A second subject on one canvas is known to be another.
        if (group.isShared && !canvases.contains(canvasOf(group))) {
            canvases.insert(canvasOf(group));
            group.spot -= placed.join(posesOfGroup(asset, group), true, progress);
        }
    }
}

/// A clip's regions that have art, each once, as they are first shown.
QList<FlippedArt> artOfClip(const Asset &asset, const Animation &clip)
{
    QList<FlippedArt> arts;
    QSet<RegionId> seen;
    for (const Frame &frame : clip.frames) {
        const Region *region = asset.atlas.regionOf(frame);
        if (!region || seen.contains(region->id))
            continue;
        seen.insert(region->id);
        if (FlippedArt art(asset, *region, frame); !art.box.isEmpty())
            arts.append(std::move(art));
    }
    return arts;
}

class ClipAligner
{
public:
    ClipAligner(const Asset &asset, const QList<const Animation *> &clips, Progress &progress)
        : m_asset(asset), m_progress(progress)
    {
        QList<RegionId> regions;
        for (const Animation *clip : clips) {
            for (const Frame &frame : clip->frames)
                regions.append(frame.region);
        }
        m_groups = groupByCanvas(asset, regions, OriginAlignment::Feet, progress);
        for (const CanvasGroup &group : std::as_const(m_groups)) {
            if (!group.isShared)
                m_ownFeet.insert(group.regions.first(), group.spot);
        }
        m_groups.removeIf([](const CanvasGroup &group) { return !group.isShared; });
        standGroupsTogether(asset, m_groups, progress);
        settleCanvases(clips);

        QList<std::pair<double, const Animation *>> inTurn;
        for (const Animation *clip : clips)
            inTurn.append({hasChosenOrigin(*clip) ? -1 : unrestOf(*clip), clip});
        std::ranges::stable_sort(inTurn, {}, [](auto &turn) { return turn.first; });
        for (qsizetype i = 0; i < inTurn.size(); ++i) {
            progress.report(i, inTurn.size());
            settleClip(*inTurn[i].second);
        }
    }

    QHash<RegionId, QPointF> origins;

private:
    std::optional<QPointF> statedOrigin(RegionId id) const
    {
        return m_asset.atlas.regions.find(id)->origin;
    }

    /// Whether a tightly cut clip starts with an origin other than the one that slicing gives.
    bool hasChosenOrigin(const Animation &clip) const
    {
        for (const Frame &frame : clip.frames) {
            if (const auto feet = m_ownFeet.constFind(frame.region); feet != m_ownFeet.cend())
                return statedOrigin(frame.region).value_or(*feet) != QPointF(*feet);
        }
        return false;
    }

    /// How much a clip's frames differ in size. The stillest says best where a character stands.
    double unrestOf(const Animation &clip) const
    {
        QSize least(INT_MAX, INT_MAX);
        QSize most(1, 1);
        for (const Frame &frame : clip.frames) {
            if (const Region *region = m_asset.atlas.regionOf(frame)) {
                least = least.boundedTo(region->canvasSize());
                most = most.expandedTo(region->canvasSize());
            }
        }
        const double steady = double(least.width()) * least.height() / most.width() / most.height();
        return clip.frames.size() < 2 ? 1 : std::max(0.0, 1 - steady);
    }

    /// A clip that has one origin on a shared canvas keeps it. The others take the first such
    /// origin of their subject, or else its feet.
    void settleCanvases(const QList<const Animation *> &clips)
    {
        QHash<RegionId, qsizetype> groupOf;
        for (qsizetype i = 0; i < m_groups.size(); ++i) {
            for (const RegionId id : m_groups[i].regions + m_groups[i].blanks)
                groupOf.insert(id, i);
        }
        QHash<qsizetype, QPointF> chosen;
        for (const Animation *clip : clips) {
            QHash<qsizetype, QList<RegionId>> parts;
            for (const Frame &frame : clip->frames) {
                if (groupOf.contains(frame.region))
                    parts[groupOf[frame.region]].append(frame.region);
            }
            for (auto part = parts.cbegin(); part != parts.cend(); ++part) {
                const std::optional<QPointF> origin = originToKeep(*part);
                if (!origin)
                    continue;
                chosen.insert(part.key(), chosen.value(part.key(), *origin));
                for (const RegionId id : *part)
                    origins.insert(id, origins.value(id, *origin));
            }
        }
        for (auto at = groupOf.cbegin(); at != groupOf.cend(); ++at) {
            if (!origins.contains(at.key()))
                origins.insert(at.key(), chosen.value(*at, m_groups[*at].spot));
        }
    }

    /// The first frame's origin, unless that is merely its own feet among others that differ.
    std::optional<QPointF> originToKeep(const QList<RegionId> &regions) const
    {
        for (const RegionId id : regions) {
            if (origins.contains(id))
                return origins[id];
        }
        const std::optional<QPointF> first = statedOrigin(regions.first());
        const auto agrees = [&](RegionId id) {
            return statedOrigin(id).value_or(*first) == *first;
        };
        if (!first || std::ranges::all_of(regions, agrees))
            return first;
        const FlippedArt art(m_asset, *m_asset.atlas.regions.find(regions.first()));
        return *first == art.feet ? std::nullopt : first;
    }

    void settleClip(const Animation &clip)
    {
        const QList<FlippedArt> arts = artOfClip(m_asset, clip);
        if (arts.isEmpty())
            return;
        // Steps are whole pixels, so all frames have the fraction of the first that is placed.
        if (hasChosenOrigin(clip) && !std::ranges::any_of(arts, [&](const FlippedArt &art) {
                return origins.contains(art.id);
            }))
            origins.insert(arts.first().id, *statedOrigin(arts.first().id));
        std::optional<QPointF> fraction;
        QList<ShownArt> frames;
        for (const FlippedArt &art : arts) {
            frames.append({art.pixels});
            if (!origins.contains(art.id))
                continue;
            const QPointF corner = art.cornerAt(origins[art.id]);
            fraction = fraction.value_or(corner - corner.toPoint());
            frames.last().corner = (corner - *fraction).toPoint();
        }
        holdStill(frames, clip.loop, m_progress);
        if (!fraction)
            standOnFeet(frames, arts);
        const QPointF shift =
            m_placed.join(frames, !fraction, m_progress) + fraction.value_or(QPointF());
        for (qsizetype i = 0; i < arts.size(); ++i) {
            if (!origins.contains(arts[i].id))
                origins.insert(arts[i].id, arts[i].originFor(*frames[i].corner + shift));
        }
    }

    /// Moves all the frames, so that the actor is at the first one's origin or at the usual feet.
    void standOnFeet(QList<ShownArt> &frames, const QList<FlippedArt> &arts) const
    {
        QList<QPoint> feet;
        for (qsizetype i = 0; i < arts.size(); ++i)
            feet.append(*frames[i].corner - arts[i].cornerAt(arts[i].feet).toPoint());
        const QPoint spot = statedOrigin(arts.first().id) ? feet.first() : usualFeet(feet);
        for (ShownArt &frame : frames)
            *frame.corner -= spot;
    }

    const Asset &m_asset;
    Progress &m_progress;
    QList<CanvasGroup> m_groups;
    QHash<RegionId, QPoint> m_ownFeet; ///< Of the tightly cut regions.
    PlacedSubjects m_placed;
};

void putOrigin(Atlas &atlas, RegionId id, QPointF origin)
{
    if (atlas.regions.find(id)->origin != origin)
        atlas.regions.edit(id)->origin = origin;
}

} // namespace

void alignOrigins(Asset &asset, const QList<RegionId> &regions, OriginAlignment alignment)
{
    if (alignment == OriginAlignment::None)
        return;
    Progress progress;
    QList<CanvasGroup> groups = groupByCanvas(asset, regions, alignment, progress);
    if (alignment == OriginAlignment::Feet)
        standGroupsTogether(asset, groups, progress);
    for (const CanvasGroup &group : std::as_const(groups)) {
        for (const RegionId id : group.regions + group.blanks)
            putOrigin(asset.atlas, id, group.spot);
    }
}

void alignClips(Asset &asset, const QList<ClipId> &clips, Progress &progress)
{
    QList<const Animation *> found;
    for (const ClipId id : clips) {
        if (const Animation *clip = asset.atlas.clips.find(id))
            found.append(clip);
    }
    const QHash<RegionId, QPointF> origins = ClipAligner(asset, found, progress).origins;
    for (auto at = origins.cbegin(); at != origins.cend(); ++at)
        putOrigin(asset.atlas, at.key(), *at);
}

} // namespace peg
