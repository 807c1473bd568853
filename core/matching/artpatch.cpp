#include "core/matching/artpatch.h"

#include <cmath>
#include <random>
#include <span>

namespace peg {

namespace {

using PyramidLevel = ArtPyramid::Level;
using PatchSamples = std::span<const ArtPatch::Sample>;

constexpr int samplesPerLevel = 384;
constexpr int samplesPerScan = 64;
constexpr int samplesPerGlance = 32;
constexpr int placesPerScan = 5;
/// The most pixels across at which a patch is looked for everywhere.
constexpr double scannedSide = 20;
/// How far from where it is expected, in the pixels of that level.
constexpr int scanReach = 160;

// What a pixel costs is capped, so that an arm across a head does not outweigh the rest of it.
constexpr quint8 colourCap = 48;
constexpr quint8 alphaCap = 24;
constexpr int worstPixelCost = colourCap + alphaCap;

inline quint8 channelGap(quint8 a, quint8 b)
{
    return quint8(std::max(a, b) - std::min(a, b));
}

inline quint8 pixelCost(ArtPyramid::Colour a, ArtPyramid::Colour b)
{
    const quint8 alpha = channelGap(a[3], b[3]);
    const quint8 colour = std::max(std::max(channelGap(a[0], b[0]), channelGap(a[1], b[1])),
                                   std::max(channelGap(a[2], b[2]), alpha));
    return quint8(std::min(colour, colourCap) + std::min(quint8(alpha >> 3), alphaCap));
}

QRectF grownBy(const QRectF &area, double margin)
{
    return area.adjusted(-margin, -margin, margin, margin);
}

bool holdsArt(const PyramidLevel &level, const QRectF &area, double wanted)
{
    const QRect inside = (area & QRectF(QPointF(), level.size)).toAlignedRect();
    for (int y = inside.top(); y <= inside.bottom(); ++y) {
        for (int x = inside.left(); x <= inside.right(); ++x) {
            if (level.at({x, y})[3] && --wanted <= 0)
                return true;
        }
    }
    return false;
}

/// The part of the art that stands for `area`: enough of it to be told from the rest.
QRectF tellingArea(const PyramidLevel &level, QRectF area)
{
    const QRectF whole(QPointF(), level.size);
    const double least = std::max(7.0, std::sqrt(whole.width() * whole.height()) / 6);
    QPointF middle = area.center();
    area.setSize(area.size().expandedTo({least, least}));
    if (area.moveCenter(middle); !area.intersects(whole)) {
        middle = {std::clamp(middle.x(), 0.0, whole.right()),
                  std::clamp(middle.y(), 0.0, whole.bottom())};
        area.moveCenter(middle);
    }
    while (!area.contains(whole) && !holdsArt(level, area, least * least / 6))
        area = grownBy(area, least / 4);
    return area & grownBy(whole, 1);
}

/// Edges say most about a place, and clear pixels say nothing unless they border on art.
double sampleWorth(const PyramidLevel &level, QPoint at)
{
    const ArtPyramid::Colour colour = level.at(at);
    quint8 edge = 0;
    for (const QPoint step : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)})
        edge = std::max(edge, pixelCost(colour, level.at(at + step)));
    return (colour[3] ? 0.15 : 0) + double(std::min(edge, colourCap)) / colourCap;
}

/// Draws samples from `area` and its rim, each pixel as often as it is worth.
ArtPatch::Samples drawSamples(const PyramidLevel &level, const QRectF &area)
{
    const QRect inside = area.toRect();
    const QRect pixels = inside.adjusted(-1, -1, 1, 1);
    // A large area has edges to spare, so only some of its pixels are looked at.
    const qint64 count = qint64(pixels.width()) * pixels.height();
    const qint64 stride = 1 + count / (16 * samplesPerLevel);
    std::minstd_rand random; // NOLINT(bugprone-random-generator-seed): results must repeat.
    std::vector<std::pair<QPoint, double>> worths;
    double total = 0;
    for (qint64 i = 0; i < count; i += 1 + qint64(random() % (2 * stride - 1))) {
        const QPoint at = pixels.topLeft() + QPoint(i % pixels.width(), i / pixels.width());
        const double worth = sampleWorth(level, at) * (inside.contains(at) ? 1 : 0.4);
        total += worth;
        worths.emplace_back(at, worth);
    }

    ArtPatch::Samples samples;
    double owed = 0.5;
    for (const auto &[at, worth] : worths) {
        owed += total > 0 ? worth * samplesPerLevel / total : 0;
        if (const int weight = int(owed)) {
            samples.push_back({at, level.at(at), weight});
            owed -= weight;
        }
    }
    // Not std::shuffle(), whose order differs between libraries.
    for (size_t i = samples.size(); i > 1; --i)
        std::swap(samples[i - 1], samples[random() % i]);
    return samples;
}

/// Gives up, with 1, once it is plain that the cost is not below `toBeat`.
double costOfSamples(PatchSamples samples, const PyramidLevel &level, QPoint shift,
                     double toBeat = 1)
{
    constexpr int glimpse = samplesPerLevel / 4;
    int cost = 0;
    int weight = 0;
    int nextCheck = glimpse;
    for (const ArtPatch::Sample &sample : samples) {
        cost += sample.weight * pixelCost(sample.colour, level.at(sample.at + shift));
        weight += sample.weight;
        if (weight < nextCheck)
            continue;
        if (cost > (toBeat + 0.04) * weight * worstPixelCost)
            return 1;
        nextCheck += glimpse;
    }
    return weight ? double(cost) / (weight * worstPixelCost) : 1;
}

/// For each shift in `window`, the cost above that of lying on nothing. A row is `stride` long.
std::vector<qint16> costsOfShifts(PatchSamples samples, const PyramidLevel &level,
                                  const QRect &window, int stride)
{
    static_assert((samplesPerLevel + 1) * worstPixelCost <= std::numeric_limits<qint16>::max());
    std::vector<qint16> costs(size_t(stride) * window.height());
    for (const ArtPatch::Sample &sample : samples) {
        const QRect art = window.translated(sample.at) & QRect(QPoint(), level.size);
        const QPoint corner = art.topLeft() - sample.at - window.topLeft();
        const ArtPyramid::Colour colour = sample.colour;
        const auto weight = qint16(sample.weight);
        const qint16 onNothing = pixelCost(colour, {});
        constexpr int run = PyramidLevel::run;
        const int width = (art.width() + run - 1) / run * run;
        for (int y = 0; y < art.height(); ++y) {
            const qsizetype first = level.rowStart(art.y() + y) + art.x();
            const quint8 *red = level.channels[0].data() + first;
            const quint8 *green = level.channels[1].data() + first;
            const quint8 *blue = level.channels[2].data() + first;
            const quint8 *alpha = level.channels[3].data() + first;
            qint16 *__restrict out = costs.data() + (corner.y() + y) * stride + corner.x();
            for (int x = 0; x < width; ++x) {
                const qint16 cost = pixelCost(colour, {red[x], green[x], blue[x], alpha[x]});
                out[x] = qint16(out[x] + weight * (cost - onNothing));
            }
        }
    }
    for (int y = 0; y < window.height(); ++y)
        std::fill_n(costs.begin() + y * stride + window.width(), stride - window.width(), 0);
    return costs;
}

/// Steps downhill from `shift`.
ArtPatch::Fit slideToFit(PatchSamples samples, const PyramidLevel &level, QPoint shift)
{
    constexpr int mostSteps = 4;
    ArtPatch::Fit best{shift, costOfSamples(samples, level, shift)};
    QRect seen(shift, shift);
    for (int step = 0; step < mostSteps && best.cost > 0; ++step) {
        const QRect around(best.shift - QPoint(1, 1), QSize(3, 3));
        for (int y = around.top(); y <= around.bottom(); ++y) {
            for (int x = around.left(); x <= around.right(); ++x) {
                const double cost =
                    seen.contains(x, y) ? 1 : costOfSamples(samples, level, {x, y}, best.cost);
                if (cost < best.cost)
                    best = {{x, y}, cost};
            }
        }
        seen = around;
    }
    return best;
}

} // namespace

ArtPatch::ArtPatch(const ArtPyramid &art, const QRectF &area)
    : m_corner(art.box().topLeft()), m_middle(area.center() - m_corner)
{
    QRectF telling = tellingArea(art.level(0), area.normalized().translated(-m_corner));
    m_levels.push_back(drawSamples(art.level(0), telling));
    while (telling.width() * telling.height() > scannedSide * scannedSide) {
        telling = {telling.topLeft() / 2, telling.size() / 2};
        m_levels.push_back(drawSamples(art.level(int(m_levels.size())), telling));
    }
}

ArtPatch ArtPatch::turned(const QTransform &turn) const
{
    ArtPatch patch = *this;
    QPointF middle = m_middle;
    for (Samples &samples : patch.m_levels) {
        for (Sample &sample : samples) {
            const QPointF at = turn.map(sample.at + QPointF(0.5, 0.5) - middle) + middle;
            sample.at = {int(std::floor(at.x())), int(std::floor(at.y()))};
        }
        middle /= 2;
    }
    return patch;
}

/// The likeliest shifts on the coarsest level, by its first few samples.
QList<QPoint> ArtPatch::scan(const ArtPyramid &art, QPoint expected, size_t samples,
                             int count) const
{
    const PatchSamples all = m_levels.back();
    const PatchSamples some = all.first(std::min(samples, all.size()));
    if (some.empty())
        return {};
    QPoint middle;
    for (const Sample &sample : some)
        middle += sample.at;
    middle /= double(some.size());
    const PyramidLevel &level = art.level(coarsest());
    const QRect onArt = QRect(-middle, level.size).adjusted(-2, -2, 2, 2);
    const QPoint near = (expected + lead(art)) / double(1 << coarsest());
    const QPoint centre(std::clamp(near.x(), onArt.left(), onArt.right()),
                        std::clamp(near.y(), onArt.top(), onArt.bottom()));
    const QPoint reach(scanReach, scanReach);
    const QRect window = onArt & QRect(centre - reach, centre + reach);

    const int stride = window.width() + PyramidLevel::run;
    std::vector<qint16> costs = costsOfShifts(some, level, window, stride);
    QList<QPoint> shifts;
    while (shifts.size() < count) {
        const auto best = std::ranges::find(costs, std::ranges::min(costs));
        if (*best >= 0)
            break;
        const int index = int(best - costs.begin());
        const QPoint at(index % stride, index / stride);
        shifts.append(window.topLeft() + at);
        const QRect taken = QRect(at - QPoint(2, 2), QSize(5, 5)) & QRect({}, window.size());
        for (int y = taken.top(); y <= taken.bottom(); ++y)
            std::fill_n(costs.begin() + y * stride + taken.x(), taken.width(), 0);
    }
    return shifts;
}

ArtPatch::Fit ArtPatch::descend(const ArtPyramid &art, QPoint coarseShift) const
{
    Fit fit = slideToFit(m_levels.back(), art.level(coarsest()), coarseShift);
    for (int level = coarsest() - 1; level >= 0; --level)
        fit = slideToFit(m_levels[level], art.level(level), fit.shift * 2);
    return {fit.shift - lead(art), fit.cost};
}

QList<ArtPatch::Fit> ArtPatch::search(const ArtPyramid &art, QPoint expected) const
{
    QList<Fit> fits{slideToFit(m_levels.front(), art.level(0), expected + lead(art))};
    fits[0].shift -= lead(art);
    // Following a place down the levels is the dear part, so those far behind the best are left.
    constexpr double hopeless = 0.15;
    double least = 1;
    for (const QPoint shift : scan(art, expected, samplesPerScan, placesPerScan)) {
        const double cost = costOfSamples(m_levels.back(), art.level(coarsest()), shift);
        least = std::min(least, cost);
        if (cost > least + hopeless)
            continue;
        const Fit fit = descend(art, shift);
        if (std::ranges::find(fits, fit.shift, &Fit::shift) == fits.end())
            fits.append(fit);
    }
    return fits;
}

ArtPatch::Fit ArtPatch::glance(const ArtPyramid &art, QPoint expected) const
{
    const QList<QPoint> shifts = scan(art, expected, samplesPerGlance, 1);
    if (shifts.isEmpty())
        return {expected};
    return {shifts[0] * (1 << coarsest()) - lead(art),
            costOfSamples(m_levels.back(), art.level(coarsest()), shifts[0])};
}

ArtPatch::Fit ArtPatch::settle(const ArtPyramid &art, QPoint shift) const
{
    return descend(art, (shift + lead(art)) / double(1 << coarsest()));
}

double ArtPatch::costAt(const ArtPyramid &art, QPoint shift) const
{
    return costOfSamples(m_levels.front(), art.level(0), shift + lead(art));
}

} // namespace peg
