#include "core/slicing/gridaxis.h"

#include "core/imaging/pixels.h"
#include "core/slicing/spread.h"

#include <bit>
#include <cmath>
#include <numeric>

namespace peg {

namespace {

/// Faint glows and stray pixels often spill over a cell's edge, so they barely hold art together.
constexpr int faintAlpha = 32;

int colorDistance(QRgb a, QRgb b)
{
    return std::abs(qRed(a) - qRed(b)) + std::abs(qGreen(a) - qGreen(b)) +
           std::abs(qBlue(a) - qBlue(b));
}

/// How strongly two neighbouring pixels seem to belong to one sprite, from 0 to 1.
float bondOf(QRgb a, QRgb b)
{
    const int alpha = std::min(qAlpha(a), qAlpha(b));
    if (alpha == 0)
        return 0;
    return (alpha < faintAlpha ? 3.0F : 48.0F) / float(48 + colorDistance(a, b));
}

/// How many times pixel art was enlarged, from the lines at which it changes.
int enlargementOf(const std::vector<float> &change)
{
    constexpr int largest = 10;
    int scale = 0;
    for (int line = 1; line < int(change.size()); ++line) {
        if (change[line] > 0)
            scale = std::gcd(scale, line);
    }
    return scale > 0 && scale <= largest ? scale : 1;
}

} // namespace

float changeBetween(QRgb a, QRgb b)
{
    if (a == b)
        return 0;
    const int shown = std::min(qAlpha(a), qAlpha(b)) > 0 ? colorDistance(a, b) : 0;
    return std::min(1.0F, float(shown + std::abs(qAlpha(a) - qAlpha(b))) / 128);
}

double roundness(int side)
{
    return side % 8 == 0 ? 1 : side % 10 == 0 ? 0.6 : side % 2 == 0 ? 0.2 : 0;
}

double costOfGaps(int margin, int spacing)
{
    const auto cost = [](int gap) { return gap > 0 ? 1.5 + 0.6 * std::log(gap) : 0; };
    return cost(spacing) + (margin == spacing ? 0.5 : 1) * cost(margin);
}

std::array<GridAxis, 2> GridAxis::of(const QImage &image, Progress &progress)
{
    const int width = image.width();
    const int height = image.height();
    Lines columns(width);
    Lines rows(height);
    for (int y = 0; y < height; ++y) {
        progress.report(y, height);
        const QRgb *row = pixelRow(image, y);
        const QRgb *above = pixelRow(image, std::max(0, y - 1));
        float ink = 0;
        float bond = 0;
        float change = 0;
        for (int x = 0; x < width; ++x) {
            const QRgb left = row[std::max(0, x - 1)];
            if (qAlpha(row[x] | left | above[x]) == 0)
                continue;
            columns.change[x] += changeBetween(left, row[x]);
            change += changeBetween(above[x], row[x]);
            if (qAlpha(row[x]) == 0)
                continue;
            ++ink;
            ++columns.ink[x];
            columns.bond[x] += bondOf(left, row[x]);
            bond += bondOf(above[x], row[x]);
        }
        rows.ink[y] = ink;
        rows.bond[y] = bond;
        rows.change[y] = change;
    }
    const bool solid =
        std::accumulate(rows.ink.begin(), rows.ink.end(), 0.0) > 0.97 * width * height;
    return {GridAxis(std::move(columns), solid, false), GridAxis(std::move(rows), solid, true)};
}

GridAxis::GridAxis(Lines lines, bool solid, bool vertical)
    : m_ink(std::move(lines.ink)), m_change(std::move(lines.change)), m_inkBefore(length() + 1),
      m_nextInk(length() + 1, length()), m_inkEnd(length() + 1), m_cuts(length()),
      m_vertical(vertical)
{
    for (int i = length() - 1; i >= 0; --i)
        m_nextInk[i] = m_ink[i] > 0 ? i : m_nextInk[i + 1];
    for (int i = 0; i < length(); ++i) {
        m_inkEnd[i + 1] = m_ink[i] > 0 ? i + 1 : m_inkEnd[i];
        m_inkBefore[i + 1] = m_inkBefore[i] + m_ink[i];
    }
    if (firstInk() == length())
        return;
    rateCuts(lines.bond);
    rateSeams();
    // Solid tiles have no outline to repeat, but their seams do.
    m_repeatScore = ratePitches(solid ? lines.bond : m_ink, solid ? 0.5 : 0.1);
}

void GridAxis::rateSeams()
{
    for (int i = firstInk() + 1; i < inkEnd(); ++i) {
        m_allSteps += std::abs(m_ink[i] - m_ink[i - 1]);
        m_allChange += m_change[i];
    }
    m_scale = enlargementOf(m_change);
    const double noise = 0.3 * m_scale * m_allChange / (inkEnd() - firstInk()) + 0.1;
    const auto changeAt = [&](int i) { return double(m_change[std::clamp(i, 0, length() - 1)]); };
    for (int i = firstInk() + 1; i < inkEnd(); ++i) {
        // Where two outlines meet, the changes are on either side of the cut.
        const double here =
            std::max(changeAt(i), std::min(changeAt(i - m_scale), changeAt(i + m_scale)));
        double nearby = 0;
        for (int distance = 2 * m_scale; distance <= 5 * m_scale; distance += m_scale)
            nearby += (changeAt(i - distance) + changeAt(i + distance)) / 8;
        m_cuts[i].seam = std::clamp(std::log((here + noise) / (nearby + noise)), -0.5, 2.0);
    }
}

// A cut is evidence to the extent that few other places are as easy to cut.
void GridAxis::rateCuts(const std::vector<float> &bond)
{
    std::vector<float> sorted(bond.begin() + firstInk() + 1, bond.begin() + m_inkEnd.back());
    std::ranges::sort(sorted);
    const auto held = std::ranges::upper_bound(sorted, 0.0F);
    const double usual = held == sorted.end() ? 1 : held[(sorted.end() - held) / 2];
    for (int i = firstInk() + 1; i < m_inkEnd.back(); ++i) {
        const auto asEasy = std::ranges::upper_bound(sorted, bond[i]) - sorted.begin();
        m_cuts[i].ease = std::min(3.5, std::log(double(sorted.size()) / double(asEasy)));
        m_cuts[i].hold = std::min(2.0, bond[i] / usual);
    }
}

// The profile's difference from itself at a shift, against that at all shorter shifts. Plain
// correlation would favour every short shift of a smooth profile.
std::vector<double> GridAxis::ratePitches(std::vector<float> profile, double chance) const
{
    // A few large sprites should not drown the rest.
    for (float &value : profile)
        value = std::sqrt(value);
    const int end = m_inkEnd.back();
    const int most = std::min(longestPitch, end - firstInk() - 1);
    std::vector<double> scores(most + 1);
    double total = 0;
    for (int pitch = 1; pitch <= most; ++pitch) {
        double difference = 0;
        for (int i = firstInk(); i + pitch < end; ++i)
            difference +=
                double(profile[i] - profile[i + pitch]) * (profile[i] - profile[i + pitch]);
        difference /= end - firstInk() - pitch;
        total += difference;
        const double ratio = total > 0 ? difference * pitch / total : 1;
        scores[pitch] = -std::log(std::clamp(ratio, 0.05, 3.0)) - chance;
    }
    return scores;
}

GridAxis::Lanes GridAxis::lanes(int margin, int pitch) const
{
    Lanes lanes{.lead = pitch, .trail = pitch};
    Spread middles;
    Spread ends;
    for (int start = margin; start < m_inkEnd.back(); start += pitch) {
        ++lanes.count;
        const int end = start + pitch;
        if (m_nextInk[start] >= end) {
            lanes.evidence -= 1.5;
            continue;
        }
        if (const Cut &cut = m_cuts[start]; lanes.filled++ > 0)
            lanes.evidence += cut.ease - (cut.hold > 0 ? 1 + 2 * cut.hold : 0);
        const int lead = m_nextInk[start] - start;
        const int trail = end - m_inkEnd[std::min(end, length())];
        lanes.lead = std::min(lanes.lead, lead);
        lanes.trail = std::min(lanes.trail, trail);
        if (lead + trail > 0) {
            middles.add((lead - trail) / 2.0);
            ends.add(trail);
        }
    }
    // At the right pitch the art keeps its middle, or its floor, from lane to lane.
    // Art that does not may just be moving.
    const double drift = std::min(middles.deviation(), m_vertical ? ends.deviation() : pitch);
    if (middles.count > 1)
        lanes.steadiness = std::max(-0.1, std::log((0.5 + pitch / 20.0) / (0.5 + drift)));
    lanes.evidence += (middles.count - 1) * lanes.steadiness;
    if (pitch < int(m_repeatScore.size()))
        lanes.evidence += (lanes.filled - 1) * m_repeatScore[pitch];
    return lanes;
}

double GridAxis::score(const Lanes &lanes, int margin, int cell, int spacing) const
{
    const int pitch = cell + spacing;
    const int after = length() - (margin + lanes.count * pitch - spacing);
    const int trail = lanes.trail - spacing;
    if (after < 0 || trail < 0)
        return impossible;

    // Any pitch could have fitted by chance.
    double score = lanes.evidence + roundness(cell) - (lanes.count > 1 ? 1.5 : 0);

    // Most sheets end with their grid, unless they were sized to a power of two.
    const auto endsWith = [&](int border) {
        return after >= border && (after - border) % pitch == 0;
    };
    const bool spare = after >= pitch;
    if (endsWith(margin))
        score -= spare ? 1.5 : 0;
    else if (endsWith(spacing) || endsWith(0))
        score -= spare ? 3 : 1.5;
    else
        score -= std::has_single_bit(uint(length())) ? 2 : 3.3;

    // Art is centred in its cell, or stands on its floor.
    const int lopsided = std::abs(lanes.lead - trail);
    score -= m_vertical ? 0.5 * std::log1p(std::min(lopsided, trail)) : 0.8 * std::log1p(lopsided);

    // Gaps are believed when the art fills the cells between them. A margin of half the spacing
    // is also just what padding inside larger cells looks like.
    if (margin > 0 || spacing > 0)
        score += lanes.lead > 0 || trail > 0 ? -1.0 : spacing == 2 * margin ? 1.1 : 2.2;
    return score;
}

} // namespace peg
