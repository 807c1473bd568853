#include "core/edits/tracks.h"

#include "core/base/convex.h"
#include "core/base/tr.h"
#include "core/edits/frames.h"
#include "core/matching/tracking.h"
#include "core/playback/placement.h"
#include "core/playback/timing.h"

#include <QCache>
#include <QMap>
#include <QSet>

#include <cmath>

namespace peg {

namespace {

/// The frame's region, or one with no art in place of an unknown one.
Region regionOrBlank(const Atlas &atlas, const Frame &frame)
{
    const Region *region = atlas.regionOf(frame);
    return region ? *region : Region();
}

Shapes shapesToCarry(const Atlas &atlas, const Frame &frame, const QString &kind)
{
    Shapes shapes = statedShapes(regionOrBlank(atlas, frame), frame);
    shapes.removeIf([&](const Shape &shape) { return shape.name != kind; });
    return asNew(shapes);
}

/// The shapes of each key that has any, by its index.
QMap<int, Shapes> shapesOfKeys(const Atlas &atlas, const Animation &clip, const QString &kind,
                               const QList<int> &keys)
{
    QMap<int, Shapes> keyed;
    for (const int key : keys) {
        if (key < 0 || key >= clip.frames.size())
            continue;
        if (const Shapes shapes = shapesToCarry(atlas, clip.frames[key], kind); !shapes.isEmpty())
            keyed.insert(key, shapes);
    }
    return keyed;
}

/// What one key makes of one frame.
struct CarriedShapes {
    Shapes shapes;
    double cost = 0;
    int steps = 0; ///< From the key.
    bool sure = true;

    /// Of two that fit alike, the nearer key's is the better.
    double doubt() const { return cost + (sure ? 0 : 0.05) + 0.04 * steps / (steps + 4); }
};

bool liesApart(const Shapes &a, const Shapes &b)
{
    return !std::ranges::all_of(a, [&](const Shape &shape) {
        const QRectF bounds = shape.bounds();
        const double reach = std::max(3.0, (bounds.width() + bounds.height()) / 4);
        return std::ranges::any_of(b, [&](const Shape &other) {
            return (other.bounds().center() - bounds.center()).manhattanLength() <= reach;
        });
    });
}

/// The likeliest. It is unsure if another is about as good, and says otherwise.
CarriedShapes likeliestOf(const QList<CarriedShapes> &offers)
{
    CarriedShapes best = std::ranges::min(offers, {}, &CarriedShapes::doubt);
    const auto contradicts = [&](const CarriedShapes &other) {
        return other.sure && other.cost < 1.25 * best.cost + 0.01 &&
               other.shapes.size() == best.shapes.size() && liesApart(best.shapes, other.shapes);
    };
    if (best.steps > 0 && std::ranges::any_of(offers, contradicts))
        best.sure = false;
    return best;
}

class ClipTracker
{
public:
    ClipTracker(const Asset &asset, const Animation &clip, const QMap<int, Shapes> &keys,
                const QSet<int> &wanted, Progress &progress)
        : m_asset(asset), m_clip(clip), m_keys(keys), m_wanted(wanted), m_progress(progress)
    {}

    QList<TrackedFrame> run()
    {
        for (auto key = m_keys.begin(); key != m_keys.end(); ++key) {
            m_offers[lookOf(key.key())].append({key.value()});
            m_certain.clear();
            carry(key.key(), pathFrom(key.key(), 1));
            carry(key.key(), pathFrom(key.key(), -1));
        }
        QHash<qint64, CarriedShapes> chosen;
        for (auto offers = m_offers.cbegin(); offers != m_offers.cend(); ++offers)
            chosen.insert(offers.key(), likeliestOf(offers.value()));
        QList<TrackedFrame> frames;
        for (int index = 0; index < m_clip.frames.size(); ++index) {
            if (!m_wanted.contains(index) || m_keys.contains(index))
                continue;
            const CarriedShapes best = chosen.value(lookOf(index));
            frames.append({index, best.shapes, best.sure});
        }
        return frames;
    }

private:
    /// Equal for frames that show one region, which get the same shapes.
    qint64 lookOf(int index) const
    {
        const Region *region = m_asset.atlas.regionOf(m_clip.frames[index]);
        return region ? qint64(region->id.value) : -1 - index;
    }

    /// The frames from a key to the next, round the end of a loop, as far as any is wanted.
    QList<int> pathFrom(int key, int step) const
    {
        const int count = int(m_clip.frames.size());
        const bool wraps =
            m_clip.loop && m_clip.effectiveLoopStart() == 0 &&
            (m_clip.direction == Direction::Forward || m_clip.direction == Direction::Reverse);
        QList<int> path;
        for (int i = key + step; wraps || (i >= 0 && i < count); i += step) {
            const int index = (i + count) % count;
            if (m_keys.contains(index))
                break;
            path.append(index);
        }
        while (!path.isEmpty() && !m_wanted.contains(path.last()))
            path.removeLast();
        return path;
    }

    TrackedArt artOf(int index)
    {
        const Frame &frame = m_clip.frames[index];
        const Region region = regionOrBlank(m_asset.atlas, frame);
        TrackedArt art{{}, region.origin.value_or(QPointF()).toPoint(), frame.flipX, frame.flipY};
        if (const auto *known = m_pyramids.object(lookOf(index))) {
            art.art = *known;
            return art;
        }
        art.art = std::make_shared<ArtPyramid>(RegionArt(m_asset.sheetOf(region), region));
        const QRect box = art.art->box();
        m_pyramids.insert(lookOf(index), new std::shared_ptr(art.art),
                          1000 + qsizetype(box.width()) * box.height());
        return art;
    }

    using ShapeOnLook = std::pair<qint64, int>;

    Sighting sight(ArtTracker &tracker, const TrackedArt &art, ShapeOnLook which)
    {
        if (const auto known = m_certain.constFind(which); known != m_certain.cend()) {
            tracker.pass(art, *known);
            return *known;
        }
        const Sighting sighting = tracker.follow(art);
        if (sighting.sure)
            m_certain.insert(which, sighting);
        return sighting;
    }

    void carry(int key, const QList<int> &path)
    {
        if (path.isEmpty())
            return;
        const Shapes shapes = m_keys[key];
        const TrackedArt keyArt = artOf(key);
        std::vector<ArtTracker> trackers;
        for (const Shape &shape : shapes)
            trackers.emplace_back(keyArt, shape.bounds());
        for (int step = 0; step < path.size(); ++step) {
            const TrackedArt art = artOf(path[step]);
            CarriedShapes carried{.shapes = shapes, .steps = step + 1};
            for (int i = 0; i < shapes.size(); ++i) {
                m_progress.report(m_done, 2 * m_clip.frames.size());
                const Sighting sighting = sight(trackers[i], art, {lookOf(path[step]), i});
                carried.shapes[i].translate(sighting.shift);
                carried.cost += sighting.cost / double(shapes.size());
                carried.sure = carried.sure && sighting.sure;
            }
            m_offers[lookOf(path[step])].append(carried);
            ++m_done;
        }
    }

    static constexpr qsizetype cachedPixels = 32'000'000;

    const Asset &m_asset;
    const Animation &m_clip;
    const QMap<int, Shapes> &m_keys;
    const QSet<int> &m_wanted;
    Progress &m_progress;
    QCache<qint64, std::shared_ptr<const ArtPyramid>> m_pyramids{cachedPixels};
    QHash<qint64, QList<CarriedShapes>> m_offers; ///< By look.
    QHash<ShapeOnLook, Sighting> m_certain;       ///< From the current key: not looked for twice.
    qint64 m_done = 0;
};

Placement placementIn(const Atlas &atlas, const Frame &frame)
{
    return place(regionOrBlank(atlas, frame), frame);
}

bool liesOnWholePixels(const Shape &shape)
{
    const std::array values{shape.position.x(), shape.position.y(), shape.size.width(),
                            shape.size.height(), shape.radius};
    return std::ranges::all_of(values, [](double value) { return value == std::round(value); });
}

struct KeyedShape {
    Shape shape; ///< On its canvas.
    Placement placement;
};

/// The shape that is `share` of the way from one to the other, on the canvas placed at `here`.
Shape shapeBetween(const KeyedShape &from, const KeyedShape &to, double share,
                   const Placement &here)
{
    const double grain = liesOnWholePixels(from.shape) && liesOnWholePixels(to.shape) ? 1 : 100;
    const auto rounded = [&](double value) { return std::floor(value * grain + 0.5) / grain; };
    const auto mixed = [&](double a, double b) { return std::lerp(a, b, share); };
    const Shape a = from.placement.map(from.shape);
    const Shape b = to.placement.map(to.shape);
    Shape shape = a;
    shape.position = a.position + (b.position - a.position) * share;
    shape.size = {mixed(a.size.width(), b.size.width()), mixed(a.size.height(), b.size.height())};
    shape.radius = rounded(mixed(a.radius, b.radius));
    if (a.angle || b.angle) {
        const double start = a.angle.value_or(0);
        shape.angle = std::round(start + std::remainder(b.angle.value_or(0) - start, 360) * share);
    }
    // Corners move as one, unless each has a partner and the polygon stays convex.
    QPolygonF morphed;
    for (qsizetype i = 0; a.points.size() == b.points.size() && i < a.points.size(); ++i)
        morphed.append(a.points[i] + (b.points[i] - a.points[i]) * share);
    shape.points.translate(((b.bounds().center() - a.bounds().center()) * share).toPoint());
    for (QPointF &point : morphed)
        point = {rounded(point.x()), rounded(point.y())};
    if (isConvex(morphed))
        shape.points = morphed;
    shape = shape.mapped(here.canvasToActor.inverted());

    // Edges are rounded, not sizes, so that an edge that the keys share holds still.
    const QPointF far = shape.position + QPointF(shape.size.width(), shape.size.height());
    shape.position = {rounded(shape.position.x()), rounded(shape.position.y())};
    shape.size = {rounded(rounded(far.x()) - shape.position.x()),
                  rounded(rounded(far.y()) - shape.position.y())};
    return shape;
}

TrackedFrame frameBetween(const Atlas &atlas, const Animation &clip, const QMap<int, Shapes> &keys,
                          std::pair<int, int> span, int index, double share)
{
    const Placement first = placementIn(atlas, clip.frames[span.first]);
    const Placement last = placementIn(atlas, clip.frames[span.second]);
    const Placement here = placementIn(atlas, clip.frames[index]);
    TrackedFrame frame{index};
    Shapes partners = keys[span.second];
    for (const Shape &shape : keys[span.first]) {
        const KeyedShape from{shape, first};
        KeyedShape to = from;
        const auto partner = std::ranges::find(partners, shape.type, &Shape::type);
        if (partner == partners.end())
            frame.sure = false;
        else
            to = {partners.takeAt(partner - partners.begin()), last};
        frame.shapes.append(shapeBetween(from, to, share, here));
    }
    return frame;
}

} // namespace

QList<int> framesShowing(const Atlas &atlas, const Animation &clip, const QString &kind)
{
    QList<int> frames;
    for (int index = 0; index < clip.frames.size(); ++index) {
        if (!shapesToCarry(atlas, clip.frames[index], kind).isEmpty())
            frames.append(index);
    }
    return frames;
}

QList<TrackedFrame> trackShapes(const Asset &asset, const Animation &clip, const QString &kind,
                                const QList<int> &keys, const QList<int> &wanted,
                                Progress &progress)
{
    if (asset.sheet.isNull())
        throw Error(Tr::tr("The sheet is missing."));
    const QMap<int, Shapes> keyed = shapesOfKeys(asset.atlas, clip, kind, keys);
    if (keyed.isEmpty())
        return {};
    const QSet<int> wantedSet(wanted.begin(), wanted.end());
    return ClipTracker(asset, clip, keyed, wantedSet, progress).run();
}

QList<TrackedFrame> inBetweens(const Atlas &atlas, const Animation &clip, const QString &kind,
                               const QList<int> &keys)
{
    QList<Flicks> starts{Flicks()};
    for (const Frame &frame : clip.frames)
        starts.append(starts.last() + durationOf(clip, frame));
    // Played backwards, a frame is entered at its other end.
    if (clip.direction == Direction::Reverse || clip.direction == Direction::PingPongReverse)
        starts.removeFirst();

    const QMap<int, Shapes> keyed = shapesOfKeys(atlas, clip, kind, keys);
    const QList<int> indices = keyed.keys();
    QList<TrackedFrame> frames;
    for (int i = 1; i < indices.size(); ++i) {
        const int first = indices[i - 1];
        const int last = indices[i];
        for (int index = first + 1; index < last; ++index) {
            const double share = double((starts[index] - starts[first]).count()) /
                                 double((starts[last] - starts[first]).count());
            frames.append(frameBetween(atlas, clip, keyed, {first, last}, index, share));
        }
    }
    return frames;
}

void applyTrack(Atlas &atlas, ClipId clip, const QString &kind, const QList<TrackedFrame> &frames)
{
    for (const TrackedFrame &tracked : frames) {
        Frame &frame = atlas.clips.edit(clip)->frames[tracked.index];
        frame.shapes.removeIf([&](const Shape &shape) { return shape.name == kind; });
        frame.shapes += tracked.shapes;
        frame.without.removeAll(kind);
    }
}

} // namespace peg
