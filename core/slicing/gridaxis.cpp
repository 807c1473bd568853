#include "core/slicing/gridaxis.h"

#include "core/imaging/pixels.h"

#include <bit>
#include <cmath>
#include <numeric>

namespace peg {

namespace {

/// Faint glows and stray pixels often spill over a cell's edge, so they barely hold art together.
constexpr int faintAlpha = 32;

/// How strongly two neighbouring pixels seem to belong to one sprite, from 0 to 1.
float bondOf(QRgb a, QRgb b)
{
    const int alpha = std::min(qAlpha(a), qAlpha(b));
    if (alpha == 0)
        return 0;
    const int difference = std::abs(qRed(a) - qRed(b)) + std::abs(qGreen(a) - qGreen(b)) +
                           std::abs(qBlue(a) - qBlue(b));
    return (alpha < faintAlpha ? 3.0F : 48.0F) / float(48 + difference);
}

/// Artists choose round numbers.
double roundness(int side)
{
    return side % 8 == 0 ? 1 : side % 10 == 0 ? 0.6 : side % 2 == 0 ? 0.2 : 0;
}

struct Spread {
    int count = 0;
    double sum = 0;
    double squares = 0;

    void add(double value) { *this = {count + 1, sum + value, squares + value * value}; }
    double deviation() const
    {
        return count < 2 ? 0 : std::sqrt(std::max(0.0, squares - sum * sum / count) / (count - 1));
    }
};

} // namespace

std::array<GridAxis, 2> GridAxis::of(const QImage &image, Progress &progress)
{
    const int width = image.width();
    const int height = image.height();
    std::vector<float> columnInk(width), columnBond(width), rowInk(height), rowBond(height);
    for (int y = 0; y < height; ++y) {
        progress.report(y, height);
        const QRgb *row = pixelRow(image, y);
        const QRgb *above = y > 0 ? pixelRow(image, y - 1) : nullptr;
        float ink = 0;
        float bond = 0;
        for (int x = 0; x < width; ++x) {
            if (qAlpha(row[x]) == 0)
                continue;
            ++ink;
            ++columnInk[x];
            columnBond[x] += x > 0 ? bondOf(row[x - 1], row[x]) : 0;
            bond += above ? bondOf(above[x], row[x]) : 0;
        }
        rowInk[y] = ink;
        rowBond[y] = bond;
    }
    const bool solid = std::accumulate(rowInk.begin(), rowInk.end(), 0.0) > 0.97 * width * height;
    return {GridAxis(std::move(columnInk), columnBond, solid, false),
            GridAxis(std::move(rowInk), rowBond, solid, true)};
}

GridAxis::GridAxis(std::vector<float> ink, const std::vector<float> &bond, bool solid,
                   bool vertical)
    : m_ink(std::move(ink)), m_nextInk(length() + 1, length()), m_inkEnd(length() + 1),
      m_vertical(vertical)
{
    for (int i = length() - 1; i >= 0; --i)
        m_nextInk[i] = m_ink[i] > 0 ? i : m_nextInk[i + 1];
    for (int i = 0; i < length(); ++i)
        m_inkEnd[i + 1] = m_ink[i] > 0 ? i + 1 : m_inkEnd[i];
    if (firstInk() == length())
        return;
    rateCuts(bond);
    // Solid tiles have no outline to repeat, but their seams do.
    std::vector<float> profile = solid ? bond : m_ink;
    // A few large sprites should not drown the rest.
    for (float &value : profile)
        value = std::sqrt(value);
    ratePitches(profile, solid ? 0.5 : 0.1);
}

// A cut is evidence to the extent that few other places are as easy to cut.
void GridAxis::rateCuts(const std::vector<float> &bond)
{
    std::vector<float> sorted(bond.begin() + firstInk() + 1, bond.begin() + m_inkEnd.back());
    std::ranges::sort(sorted);
    const auto held = std::ranges::upper_bound(sorted, 0.0F);
    const double usual = held == sorted.end() ? 1 : held[(sorted.end() - held) / 2];
    m_cutScore.resize(length());
    for (int i = firstInk() + 1; i < m_inkEnd.back(); ++i) {
        const auto asEasy = std::ranges::upper_bound(sorted, bond[i]) - sorted.begin();
        m_cutScore[i] = std::min(3.5, std::log(double(sorted.size()) / double(asEasy)));
        if (bond[i] > 0)
            m_cutScore[i] -= 1 + 2 * std::min(2.0, bond[i] / usual);
    }
}

// The profile's difference from itself at a shift, against that at all shorter shifts. Plain
// correlation would favour every short shift of a smooth profile.
void GridAxis::ratePitches(const std::vector<float> &profile, double chance)
{
    const int end = m_inkEnd.back();
    const int most = std::min(longestPitch, end - firstInk() - 1);
    m_repeatScore.resize(most + 1);
    double total = 0;
    for (int pitch = 1; pitch <= most; ++pitch) {
        double difference = 0;
        for (int i = firstInk(); i + pitch < end; ++i)
            difference +=
                double(profile[i] - profile[i + pitch]) * (profile[i] - profile[i + pitch]);
        difference /= end - firstInk() - pitch;
        total += difference;
        const double ratio = total > 0 ? difference * pitch / total : 1;
        m_repeatScore[pitch] = -std::log(std::clamp(ratio, 0.05, 3.0)) - chance;
    }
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
        if (lanes.filled++ > 0)
            lanes.evidence += m_cutScore[start];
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
    lanes.evidence += std::max(0, middles.count - 1) *
                      std::max(-0.1, std::log((0.5 + pitch / 20.0) / (0.5 + drift)));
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
