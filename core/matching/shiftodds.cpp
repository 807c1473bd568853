#include "core/matching/shiftodds.h"

#include "core/imaging/pixels.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

namespace peg {

namespace {

constexpr int bandCount = Figure::BandCount;
using PerBand = std::array<float, bandCount>;

/// What it is worth that a landmark of two figures is level, and that it is near.
struct LandmarkWeight {
    float level;
    float near;
};

// Fitted by logistic regression to where artists placed the frames of real characters.
constexpr PerBand meetingWeights{4, 0, 0, 0};
constexpr PerBand columnWeights{3.7F, 1.8F, 0, 2.7F};
constexpr PerBand rowWeights{1.9F, 0, 0, 0.2F};
constexpr std::array<LandmarkWeight, Figure::AcrossCount> acrossWeights{
    {{0, 0.3F}, {0.3F, 0}, {0.2F, 1.3F}, {0, 1}, {0.9F, 0.4F}, {0.7F, 0}, {0.1F, 1.2F}}};
constexpr std::array<LandmarkWeight, Figure::DownCount> downWeights{
    {{1, 1.4F}, {1.8F, 1.3F}, {0.8F, 0.8F}, {0, 0.7F}, {1.3F, 0.3F}}};

float levelClue(float distance)
{
    return std::max(0.0F, 1 - std::abs(distance));
}

float nearClue(float distance)
{
    return -std::log(1 + distance * distance / 4) / 2;
}

/// The index at which a running sum first passes a share of the whole.
int indexAtShare(const std::vector<float> &weights, float share)
{
    float left = share * std::accumulate(weights.begin(), weights.end(), 0.0F);
    for (size_t i = 0; i < weights.size(); ++i) {
        left -= weights[i];
        if (left < 0)
            return int(i);
    }
    return int(weights.size()) - 1;
}

float meanIndex(const std::vector<float> &weights)
{
    float sum = 0;
    float moment = 0;
    for (size_t i = 0; i < weights.size(); ++i) {
        sum += weights[i];
        moment += weights[i] * float(i);
    }
    return sum > 0 ? moment / sum : float(weights.size() - 1) / 2;
}

/// How much each pixel of some art counts as its body.
class BodyWeights
{
public:
    BodyWeights(const QImage &art, const ColorCounts &body) : m_art(art)
    {
        ColorCounts own;
        own.add(art);
        for (int bin = 0; bin < ColorCounts::size; ++bin) {
            const float usual = (1.5F * body.counts[bin] + 1) / (own.counts[bin] + 1);
            m_ofColor[bin] = std::min(1.0F, usual * usual) / 255;
        }
    }

    std::vector<float> rows() const
    {
        std::vector<float> sums(m_art.height());
        for (int y = 0; y < m_art.height(); ++y) {
            for (const QRgb pixel : std::span(pixelRow(m_art, y), m_art.width()))
                sums[y] += of(pixel);
        }
        return sums;
    }

    std::vector<float> columns(int top, int bottom) const
    {
        std::vector<float> sums(m_art.width());
        for (int y = std::max(top, 0); y <= bottom; ++y) {
            const QRgb *row = pixelRow(m_art, y);
            for (size_t x = 0; x < sums.size(); ++x)
                sums[x] += of(row[x]);
        }
        return sums;
    }

private:
    float of(QRgb pixel) const { return m_ofColor[ColorCounts::binOf(pixel)] * qAlpha(pixel); }

    const QImage &m_art;
    std::array<float, ColorCounts::size> m_ofColor{};
};

/// A mark for each square of four pixels that is not of one colour.
std::vector<Figure::Mark> marksOf(const QImage &art)
{
    const int width = art.width();
    std::vector<Figure::Mark> marks;
    std::vector<quint32> above(width + 2);
    std::vector<quint32> below(width + 2);
    for (int y = 0; y <= art.height(); ++y) {
        std::swap(above, below);
        const QRgb *row = y < art.height() ? pixelRow(art, y) : nullptr;
        for (int x = 0; x < width; ++x)
            below[x + 1] = row && qAlpha(row[x]) >= 64 ? ColorCounts::binOf(row[x]) + 1 : 0;
        for (int x = 0; x <= width; ++x) {
            const quint32 color = above[x];
            if (color == above[x + 1] && color == below[x] && color == below[x + 1])
                continue;
            const quint32 key =
                ((color * 521 + above[x + 1]) * 521 + below[x]) * 521 + below[x + 1];
            marks.push_back({key, x, y});
        }
    }
    std::ranges::stable_sort(marks, {}, &Figure::Mark::key);
    return marks;
}

/// For each shift, the share of each band's marks that meet their like.
struct Meetings {
    using Marks = std::span<const Figure::Mark>;

    Meetings(const Figure &still, const Figure &moved)
        : least(-moved.size.width(), -moved.size.height()),
          size(still.size + moved.size + QSize(1, 1)), shares(size_t(size.width()) * size.height())
    {
        for (int band = 0; band < bandCount; ++band)
            worth[band] = 1 / (still.marksIn[band] + moved.marksIn[band] + 8);
        Marks ours = still.marks;
        Marks theirs = moved.marks;
        while (!ours.empty() && !theirs.empty()) {
            const quint32 key = std::min(ours.front().key, theirs.front().key);
            const Marks a = take(ours, key);
            const Marks b = take(theirs, key);
            add(a, b);
        }
    }

    static Marks take(Marks &marks, quint32 key)
    {
        size_t count = 0;
        while (count < marks.size() && marks[count].key == key)
            ++count;
        const Marks taken = marks.first(count);
        marks = marks.subspan(count);
        return taken;
    }

    void add(Marks ours, Marks theirs)
    {
        // A mark that is everywhere says little, and would take long.
        if (ours.size() * theirs.size() > 4096)
            return;
        for (const Figure::Mark &a : ours) {
            for (const Figure::Mark &b : theirs) {
                PerBand &at =
                    shares[(a.y - b.y - least.y()) * size.width() + a.x - b.x - least.x()];
                at[a.band] += worth[a.band];
                at[b.band] += worth[b.band];
            }
        }
    }

    QPoint least;
    QSize size;
    std::vector<PerBand> shares;
    PerBand worth{};
};

float weighed(const PerBand &shares, const PerBand &weights)
{
    return std::inner_product(shares.begin(), shares.end(), weights.begin(), 0.0F);
}

/// The odds along one axis. `best` has each band's best share at each shift along it, whatever the
/// shift across: a head that bobs still says where the figure is from left to right.
template <size_t Count>
std::vector<float> axisOdds(const std::vector<PerBand> &best, const PerBand &bandWeights, int least,
                            const std::array<float, Count> &still,
                            const std::array<float, Count> &moved,
                            const std::array<LandmarkWeight, Count> &weights)
{
    std::vector<float> odds(best.size());
    for (size_t i = 0; i < odds.size(); ++i) {
        odds[i] = weighed(best[i], bandWeights);
        for (size_t k = 0; k < Count; ++k) {
            const float distance = float(least + int(i)) + moved[k] - still[k];
            odds[i] +=
                weights[k].level * levelClue(distance) + weights[k].near * nearClue(distance);
        }
    }
    return odds;
}

/// Keeps the highest, by how far they stand above the rest.
void keepHighestPeaks(std::vector<ShiftOdds::Peak> &peaks)
{
    constexpr int kept = 24;
    if (peaks.size() <= kept)
        return;
    std::ranges::nth_element(peaks, peaks.begin() + kept, std::greater(), &ShiftOdds::Peak::odds);
    const float rest = peaks[kept].odds;
    peaks.resize(kept);
    peaks.shrink_to_fit();
    for (ShiftOdds::Peak &peak : peaks)
        peak.odds -= rest;
}

} // namespace

Figure::Figure(const QImage &art, const ColorCounts &body) : size(art.size()), marks(marksOf(art))
{
    const BodyWeights weights(art, body);
    const std::vector<float> rows = weights.rows();
    const int neck = indexAtShare(rows, 0.35F);
    const int hips = indexAtShare(rows, 0.7F);
    const int ankles = indexAtShare(rows, 0.92F);
    const int ground = indexAtShare(rows, 0.995F);
    for (Mark &mark : marks) {
        mark.band = mark.y > ankles ? Soles : mark.y > hips ? Legs : mark.y > neck ? Trunk : Head;
        ++marksIn[mark.band];
    }

    const std::vector<float> soles = weights.columns(std::min(ankles + 1, ground), ground);
    across[Right] = float(art.width());
    across[Heel] = float(indexAtShare(soles, 0.02F));
    across[Toe] = float(indexAtShare(soles, 0.98F));
    across[LegsX] = meanIndex(weights.columns(hips, ground));
    across[MiddleX] = meanIndex(weights.columns(0, ground));
    across[HeadX] = meanIndex(weights.columns(0, neck));
    down[Bottom] = float(art.height());
    down[Crown] = float(indexAtShare(rows, 0.05F));
    down[MiddleY] = meanIndex(rows);
    down[Ground] = float(ground);
}

ShiftOdds::ShiftOdds(const Figure &still, const Figure &moved)
{
    const Meetings meetings(still, moved);
    least = meetings.least;
    const int width = meetings.size.width();
    std::vector<PerBand> columns(width);
    std::vector<PerBand> rows(meetings.size.height());
    for (size_t y = 0; y < rows.size(); ++y) {
        for (int x = 0; x < width; ++x) {
            const PerBand &shares = meetings.shares[y * width + x];
            const float sum = shares[0] + shares[1] + shares[2] + shares[3];
            if (sum < 0.03F)
                continue;
            for (int band = 0; band < bandCount; ++band) {
                columns[x][band] = std::max(columns[x][band], shares[band]);
                rows[y][band] = std::max(rows[y][band], shares[band]);
            }
            likeness = std::max(likeness, sum / bandCount);
            peaks.push_back({least + QPoint(x, int(y)), weighed(shares, meetingWeights)});
        }
    }
    keepHighestPeaks(peaks);
    xs = axisOdds(columns, columnWeights, least.x(), still.across, moved.across, acrossWeights);
    ys = axisOdds(rows, rowWeights, least.y(), still.down, moved.down, downWeights);
    likeliest = least + QPoint(int(std::ranges::max_element(xs) - xs.begin()),
                               int(std::ranges::max_element(ys) - ys.begin()));
}

float ShiftOdds::of(QPoint shift) const
{
    const auto peak = std::ranges::find(peaks, shift, &Peak::shift);
    return xs[std::clamp(shift.x() - least.x(), 0, int(xs.size()) - 1)] +
           ys[std::clamp(shift.y() - least.y(), 0, int(ys.size()) - 1)] +
           (peak == peaks.end() ? 0 : peak->odds);
}

} // namespace peg
