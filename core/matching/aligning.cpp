#include "core/matching/aligning.h"

#include "core/base/parallel.h"
#include "core/imaging/pixels.h"
#include "core/matching/shiftodds.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace peg {

namespace {

/// Up to `count` frames, spread evenly from the first to the last.
QList<ShownArt> someFrames(const QList<ShownArt> &frames, qsizetype count)
{
    if (frames.size() <= count)
        return frames;
    QList<ShownArt> some;
    for (qsizetype i = 0; i < count; ++i)
        some.append(frames[i * (frames.size() - 1) / (count - 1)]);
    return some;
}

/// The side of the squares that enlarged pixel art is made of; 1 for other art.
int blockSide(const QImage &art)
{
    int side = std::gcd(art.width(), art.height());
    for (int y = 0; y < art.height() && side > 1; ++y) {
        const QRgb *row = pixelRow(art, y);
        const QRgb *above = pixelRow(art, std::max(y - 1, 0));
        for (int x = 0, width = art.width(); x < width; ++x) {
            if (x > 0 && visiblePixel(row[x]) != visiblePixel(row[x - 1]))
                side = std::gcd(side, x);
            if (visiblePixel(row[x]) != visiblePixel(above[x]))
                side = std::gcd(side, y);
        }
    }
    return side;
}

/// By how much to shrink the frames, so that the search takes about as long for any size.
int coarseness(const QList<ShownArt> &frames)
{
    constexpr int usualSide = 96;
    constexpr int longestSide = 384;
    QList<QPoint> sizes;
    int longest = 0;
    for (const ShownArt &frame : frames) {
        sizes.append({frame.pixels.width(), frame.pixels.height()});
        longest = std::max({longest, frame.pixels.width(), frame.pixels.height()});
    }
    const QPoint usual = medianPoint(sizes);
    const int side = int(std::sqrt(double(usual.x()) * usual.y()));
    const int scale = 1 + std::max(side / usualSide, longest / longestSide);
    int block = 0;
    for (const ShownArt &frame : someFrames(frames, 4))
        block = std::gcd(block, blockSide(frame.pixels));
    if (block * 8 > side)
        return scale;
    return (scale + block - 1) / block * block;
}

/// The middle pixel of each square, counting from the bottom left so that the ground stays level.
QImage shrunkArt(const QImage &art, int scale)
{
    if (scale == 1)
        return art;
    QImage small((art.width() + scale - 1) / scale, (art.height() + scale - 1) / scale,
                 QImage::Format_ARGB32);
    for (int y = 0; y < small.height(); ++y) {
        const int from = art.height() - (small.height() - y) * scale + scale / 2;
        const QRgb *row = pixelRow(art, std::max(from, 0));
        auto *to = reinterpret_cast<QRgb *>(small.scanLine(y));
        for (int x = 0, last = art.width() - 1; x < small.width(); ++x)
            to[x] = row[std::min(x * scale + scale / 2, last)];
    }
    return small;
}

/// As much of each colour as three frames in four have.
ColorCounts lastingColors(const QList<ShownArt> &frames, int scale)
{
    std::vector<ColorCounts> each;
    for (const ShownArt &frame : someFrames(frames, 16))
        each.emplace_back().add(shrunkArt(frame.pixels, scale));
    ColorCounts lasting;
    std::vector<float> counts(each.size());
    for (int bin = 0; bin < ColorCounts::size; ++bin) {
        std::ranges::transform(each, counts.begin(), [&](auto &one) { return one.counts[bin]; });
        const auto quartile = counts.begin() + qsizetype(counts.size() - 1) / 4;
        std::ranges::nth_element(counts, quartile);
        lasting.counts[bin] = *quartile;
    }
    return lasting;
}

/// Two frames that are compared.
struct FramePair {
    qsizetype still = 0;
    qsizetype moved = 0;
    float weight = 1;
    ShiftOdds odds;
};

/// Frames made small, and what comparing some of them says.
struct CoarseFrames {
    CoarseFrames(const QList<ShownArt> &frames, std::vector<FramePair> compared, Progress &progress)
        : scale(coarseness(frames)), pairs(std::move(compared))
    {
        const ColorCounts body = lastingColors(frames, scale);
        std::vector<Figure> figures(frames.size());
        parallelFor(frames.size(), progress, [&](qsizetype i) {
            figures[i] = Figure(shrunkArt(frames[i].pixels, scale), body);
        });
        parallelFor(qsizetype(pairs.size()), progress, [&](qsizetype i) {
            pairs[i].odds = ShiftOdds(figures[pairs[i].still], figures[pairs[i].moved]);
        });
    }

    QPoint coarse(const QImage &art, QPoint corner) const
    {
        return (QPointF(corner - overhang(art)) / scale).toPoint();
    }
    QPoint fine(const QImage &art, QPoint corner) const { return corner * scale + overhang(art); }
    QPoint overhang(const QImage &art) const { return {0, (scale - art.height() % scale) % scale}; }

    int scale;
    std::vector<FramePair> pairs;
};

/// What one pair says of a place: the pair's shift is `(place - base) * sign`.
struct Opinion {
    const FramePair *pair;
    QPoint base;
    int sign;
};

float oddsOfPlace(const std::vector<Opinion> &opinions, QPoint place)
{
    float odds = 0;
    for (const auto &[pair, base, sign] : opinions)
        odds += pair->weight * pair->odds.of((place - base) * sign);
    return odds;
}

QPoint likeliestPlace(const std::vector<Opinion> &opinions)
{
    ShiftOdds::Peak best{{}, std::numeric_limits<float>::lowest()};
    const auto consider = [&](QPoint place) {
        if (const float odds = oddsOfPlace(opinions, place); odds > best.odds)
            best = {place, odds};
    };
    for (const auto &[pair, base, sign] : opinions) {
        consider(base + pair->odds.likeliest * sign);
        for (const ShiftOdds::Peak &peak : pair->odds.peaks)
            consider(base + peak.shift * sign);
    }
    // What suits all may be a little off what suits any one.
    const QPoint centre = best.shift;
    for (int y = -2; y <= 2; ++y) {
        for (int x = -2; x <= 2; ++x)
            consider(centre + QPoint(x, y));
    }
    return best.shift;
}

/// Each frame with its neighbours, and with some far off, so that small errors do not add up.
std::vector<FramePair> pairsInClip(qsizetype count, bool loops)
{
    constexpr float neighbourWeight = 2;
    std::vector<FramePair> pairs;
    for (qsizetype moved = 1; moved < count; ++moved) {
        for (qsizetype gap = 1; gap < moved; gap = count <= 12 ? gap + 1 : gap * 2) {
            if (gap <= 16)
                pairs.push_back({moved - gap, moved, gap == 1 ? neighbourWeight : 1});
        }
        const bool meetsFirst = moved == 1 || (loops && moved == count - 1);
        pairs.push_back({0, moved, meetsFirst ? neighbourWeight : 1});
    }
    return pairs;
}

using Corners = std::vector<std::optional<QPoint>>;

/// Places each free frame by those placed so far, and then again by all, until none moves.
void settleCorners(Corners &corners, const std::vector<FramePair> &pairs, Progress &progress)
{
    std::vector<std::vector<const FramePair *>> pairsOf(corners.size());
    for (const FramePair &pair : pairs) {
        pairsOf[pair.still].push_back(&pair);
        pairsOf[pair.moved].push_back(&pair);
    }
    const Corners given = corners;
    if (std::ranges::count(given, std::optional<QPoint>()) == std::ssize(given))
        corners[0] = QPoint();
    bool hasMoved = true;
    for (int round = 0; round < 6 && hasMoved; ++round) {
        hasMoved = false;
        for (qsizetype i = 0; i < std::ssize(corners); ++i) {
            progress.throwIfCancelled();
            std::vector<Opinion> opinions;
            for (const FramePair *pair : pairsOf[i]) {
                const bool isMoved = pair->moved == i;
                if (const auto &other = corners[isMoved ? pair->still : pair->moved])
                    opinions.push_back({pair, *other, isMoved ? 1 : -1});
            }
            if (given[i] || opinions.empty())
                continue;
            const QPoint place = likeliestPlace(opinions);
            hasMoved = hasMoved || corners[i] != place;
            corners[i] = place;
        }
    }
}

/// Compares a frame's edges with another frame at full size.
class EdgeFit
{
public:
    EdgeFit(const ShownArt &still, const QImage &moved, int scale) : m_still(still)
    {
        for (int y = 0; y < moved.height(); y += scale)
            addEdges(moved, {0, y}, {1, 0}, moved.width());
        for (int x = 0; x < moved.width(); x += scale)
            addEdges(moved, {x, 0}, {0, 1}, moved.height());
        m_stride = 1 + m_edges.size() / 1000;
    }

    /// The best corner within about `reach` of a guess, by ever smaller steps.
    QPoint bestNear(QPoint guess, int reach, bool keepsLevel) const
    {
        ShiftOdds::Peak best{guess, float(fitAt(guess))};
        for (int step = (reach + 2) / 3; step > 0; step = step == 1 ? 0 : (step + 2) / 3) {
            const QPoint centre = best.shift;
            for (int y = keepsLevel ? 0 : -3; y <= (keepsLevel ? 0 : 3); ++y) {
                for (int x = -3; x <= 3; ++x) {
                    const QPoint corner = centre + QPoint(x, y) * step;
                    if (const auto fit = float(fitAt(corner)); fit > best.odds)
                        best = {corner, fit};
                }
            }
        }
        return best.shift;
    }

    /// How many of the pixels beside an edge meet their own colour.
    int fitAt(QPoint corner) const
    {
        const QPoint shift = corner - *m_still.corner;
        int fit = 0;
        for (size_t i = 0; i < m_edges.size(); i += m_stride) {
            for (const Sample &side : m_edges[i])
                fit += isNear(side.color, colorAt(m_still.pixels, side.at + shift)) ? 1 : -1;
        }
        return fit;
    }

private:
    struct Sample {
        QPoint at;
        QRgb color;
    };

    static QRgb colorAt(const QImage &art, QPoint at)
    {
        return art.valid(at) ? visiblePixel(pixelRow(art, at.y())[at.x()]) : 0;
    }

    static bool isNear(QRgb a, QRgb b)
    {
        return a == b || std::abs(qRed(a) - qRed(b)) + std::abs(qGreen(a) - qGreen(b)) +
                                 std::abs(qBlue(a) - qBlue(b)) + std::abs(qAlpha(a) - qAlpha(b)) <
                             32;
    }

    void addEdges(const QImage &art, QPoint start, QPoint step, int length)
    {
        Sample last{start - step, 0};
        for (int i = 0; i <= length; ++i) {
            const Sample next{last.at + step, colorAt(art, last.at + step)};
            if (!isNear(last.color, next.color))
                m_edges.push_back({last, next});
            last = next;
        }
    }

    const ShownArt &m_still;
    std::vector<std::array<Sample, 2>> m_edges;
    size_t m_stride = 1;
};

/// The corner to the pixel, given one that was found at a coarse scale.
QPoint refinedCorner(const ShownArt &still, const QImage &moved, QPoint guess, int scale)
{
    if (scale == 1)
        return guess;
    const EdgeFit fit(still, moved, scale);
    const QPoint free = fit.bestNear(guess, scale + 1, false);
    const int level = still.corner->y() + still.pixels.height() - moved.height();
    if (std::abs(level - guess.y()) * 2 > scale)
        return free;
    // Feet that are about level stay so, unless most of the art says otherwise.
    const QPoint grounded = fit.bestNear({guess.x(), level}, scale + 1, true);
    return fit.fitAt(free) > std::max(0, 2 * fit.fitAt(grounded)) ? free : grounded;
}

} // namespace

void holdStill(QList<ShownArt> &frames, bool loops, Progress &progress)
{
    const auto isPlaced = [](const ShownArt &frame) { return frame.corner.has_value(); };
    if (std::ranges::all_of(frames, isPlaced))
        return;
    const CoarseFrames small(frames, pairsInClip(frames.size(), loops), progress);
    Corners corners;
    for (const ShownArt &frame : std::as_const(frames)) {
        corners.push_back(frame.corner ? std::optional(small.coarse(frame.pixels, *frame.corner))
                                       : std::nullopt);
    }
    settleCorners(corners, small.pairs, progress);

    const qsizetype first =
        (std::ranges::find_if(frames, isPlaced) - frames.begin()) % frames.size();
    frames[first].corner = frames[first].corner.value_or(QPoint());
    // Guesses are measured from one frame, so that refining cannot drift.
    const QPoint rest = *frames[first].corner - small.fine(frames[first].pixels, *corners[first]);
    for (qsizetype step = 1; step < frames.size(); ++step) {
        progress.throwIfCancelled();
        const qsizetype i = (first + step) % frames.size();
        ShownArt &frame = frames[i];
        if (frame.corner)
            continue;
        frame.corner = refinedCorner(frames[i > 0 ? i - 1 : first], frame.pixels,
                                     small.fine(frame.pixels, *corners[i]) + rest, small.scale);
    }
}

std::optional<QPoint> shiftOnto(const QList<ShownArt> &still, const QList<ShownArt> &moved,
                                Progress &progress)
{
    constexpr float leastLikeness = 0.3F;
    const QList<ShownArt> ours = someFrames(still, 3);
    const QList<ShownArt> frames = ours + someFrames(moved, 4);
    std::vector<FramePair> pairs;
    for (qsizetype i = 0; i < ours.size(); ++i) {
        for (qsizetype j = ours.size(); j < frames.size(); ++j)
            pairs.push_back({i, j});
    }
    CoarseFrames small(frames, std::move(pairs), progress);
    const FramePair &closest =
        *std::ranges::max_element(small.pairs, {}, [](auto &pair) { return pair.odds.likeness; });
    if (closest.odds.likeness < leastLikeness)
        return std::nullopt;

    const auto coarseCorner = [&](qsizetype i) {
        return small.coarse(frames[i].pixels, *frames[i].corner);
    };
    std::vector<Opinion> opinions;
    for (FramePair &pair : small.pairs) {
        pair.weight = pair.odds.likeness * pair.odds.likeness;
        opinions.push_back({&pair, coarseCorner(pair.still) - coarseCorner(pair.moved), 1});
    }
    const ShownArt &frame = frames[closest.moved];
    const QPoint guess = *frame.corner + likeliestPlace(opinions) * small.scale;
    return refinedCorner(frames[closest.still], frame.pixels, guess, small.scale) - *frame.corner;
}

} // namespace peg
