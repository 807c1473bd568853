#include "core/slicing/background.h"

#include "core/imaging/pixels.h"

#include <array>
#include <map>
#include <numeric>

namespace peg {

namespace {

using ColorCounts = std::map<QRgb, qint64>;

std::pair<QRgb, qint64> commonest(const ColorCounts &counts)
{
    const auto most = std::ranges::max_element(counts, {}, &ColorCounts::value_type::second);
    return most == counts.end() ? std::pair<QRgb, qint64>() : std::pair<QRgb, qint64>(*most);
}

/// The share of an image that looks like `color`, from a sample of its rows.
double shareOf(const QImage &image, QRgb color)
{
    const int width = image.width();
    qint64 matches = 0;
    qint64 seen = 0;
    // An odd step does not keep time with cells of the usual sizes.
    for (int y = 0; y < image.height(); y += image.height() / 256 | 1, seen += width) {
        const QRgb *row = pixelRow(image, y);
        matches +=
            std::count_if(row, row + width, [&](QRgb p) { return visiblePixel(p) == color; });
    }
    return double(matches) / double(seen);
}

/// The colours of rows and columns that are one colour from end to end.
ColorCounts plainLines(const QImage &image)
{
    const int width = image.width();
    const QRgb *top = pixelRow(image, 0);
    std::vector<char> varies(width);
    ColorCounts lines;
    for (int y = 0; y < image.height(); ++y) {
        const QRgb *row = pixelRow(image, y);
        for (int x = 0; x < width; ++x)
            varies[x] = char(varies[x] | (row[x] != top[x]));
        if (std::equal(row + 1, row + width, row))
            ++lines[row[0]];
    }
    for (int x = 0; x < width; ++x) {
        if (!varies[x])
            ++lines[top[x]];
    }
    return lines;
}

ColorCounts borderColors(const QImage &image)
{
    ColorCounts counts;
    for (int x = 0; x < image.width(); ++x) {
        ++counts[pixelRow(image, 0)[x]];
        ++counts[pixelRow(image, image.height() - 1)[x]];
    }
    for (int y = 0; y < image.height(); ++y) {
        ++counts[pixelRow(image, y)[0]];
        ++counts[pixelRow(image, y)[image.width() - 1]];
    }
    return counts;
}

} // namespace

std::optional<QRgb> detectBackground(const QImage &image, const QRect &area)
{
    const QImage view = viewOf(image, area & image.rect());
    if (view.isNull() || shareOf(view, 0) > 0.02)
        return std::nullopt;
    const ColorCounts lines = plainLines(view);
    const auto [gap, gapCount] = commonest(lines);
    if (gapCount == view.width() + view.height())
        return std::nullopt; // One flat colour is the art itself.
    const auto covers = [&](QRgb color, double least) {
        return qAlpha(color) == 255 && shareOf(view, color) >= least;
    };
    const auto [border, borderCount] = commonest(borderColors(view));
    if (borderCount >= 0.6 * 2 * (view.width() + view.height()) && covers(border, 0.05))
        return border;

    // Tiles that reach the border leave the background showing in the gaps between them.
    qint64 allLines = 0;
    for (const auto &[color, count] : lines)
        allLines += count;
    if (gapCount > 0.9 * double(allLines) && covers(gap, 0.02))
        return gap;
    return std::nullopt;
}

int detectHaze(const QImage &image)
{
    constexpr int thickest = 4;
    std::array<qint64, 256> counts{};
    qint64 seen = 0;
    for (int y = 0; y < image.height(); y += image.height() / 128 | 1, seen += image.width()) {
        const QRgb *row = pixelRow(image, y);
        for (int x = 0; x < image.width(); ++x)
            ++counts[qAlpha(row[x])];
    }
    // The rim of a glow is as faint, but there the next levels are about as common.
    const auto sum = [&](int from, int to) {
        return std::accumulate(counts.begin() + from, counts.begin() + to, qint64(0));
    };
    for (int haze = thickest; haze > 0; --haze) {
        if (counts[haze] * 20 > seen && sum(1, haze + 1) > counts[0] &&
            counts[haze] > 4 * counts[haze + 1] && sum(haze + 1, 256) > 0)
            return haze;
    }
    return 0;
}

QImage withoutHaze(const QImage &image, int haze)
{
    QImage clear = image.copy();
    auto *first = reinterpret_cast<QRgb *>(clear.bits());
    if (!first)
        throw std::bad_alloc();
    std::replace_if(
        first, first + qint64(clear.width()) * clear.height(),
        [&](QRgb pixel) { return qAlpha(pixel) <= haze; }, QRgb(0));
    return clear;
}

} // namespace peg
