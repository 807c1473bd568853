#include "core/slicing/gutters.h"

#include "core/imaging/pixels.h"

namespace peg {

namespace {

constexpr int thickestGutter = 8;

/// The colour of each column or row that is one visible colour from end to end, and otherwise 0.
QList<QRgb> lineColors(const QImage &image, bool rows)
{
    const auto pixel = [&](int line, int along) {
        return visiblePixel(rows ? pixelRow(image, line)[along] : pixelRow(image, along)[line]);
    };
    const int length = rows ? image.width() : image.height();
    QList<QRgb> colors(rows ? image.height() : image.width());
    for (int line = 0; line < colors.size(); ++line) {
        QRgb color = pixel(line, 0);
        for (int along = 1; along < length && color != 0; ++along)
            color = pixel(line, along) == color ? color : 0;
        colors[line] = color;
    }
    return colors;
}

struct Ruling {
    int margin = 0;
    int cell = 0;
    int spacing = 0;
    int count = 0;
};

/// Nothing unless the stretches between the lines of `color` are equal and evenly spaced.
std::optional<Ruling> rulingOf(const QList<QRgb> &lines, QRgb color)
{
    Ruling ruling;
    for (auto end = lines.begin();; ++ruling.count) {
        const auto start = std::find_if(end, lines.end(), [&](QRgb c) { return c != color; });
        if (start == lines.end())
            return ruling;
        const int gap = int(start - end);
        end = std::find(start, lines.end(), color);
        if (ruling.count == 0)
            ruling = {gap, int(end - start)};
        else if (ruling.count == 1)
            ruling.spacing = gap;
        if (end - start != ruling.cell || (ruling.count > 0 && gap != ruling.spacing))
            return std::nullopt;
    }
}

/// How many lines at both ends of every lane are copies of the next one in.
int extrusionOf(const GridAxis &axis, int margin, int cell, int spacing)
{
    int depth = std::min(thickestGutter, cell / 4);
    int copies = 0;
    int lines = 0;
    for (int start = margin; start < axis.inkEnd() && start + cell <= axis.length();
         start += cell + spacing) {
        int same = 0;
        while (same < depth && axis.repeatsLine(start + same + 1) &&
               axis.repeatsLine(start + cell - same - 1))
            ++same;
        depth = same;
        for (int line = start + 1; line < start + cell; ++line, ++lines)
            copies += axis.repeatsLine(line);
    }
    // Flat or enlarged art repeats its lines everywhere.
    return (copies - 2.0 * depth * lines / (cell - 1)) < 0.25 * lines ? depth : 0;
}

} // namespace

std::optional<GridOptions> ruledGrid(const QImage &image)
{
    const QList<QRgb> columns = lineColors(image, false);
    const QList<QRgb> rows = lineColors(image, true);
    const QList<QRgb> all = columns + rows;
    const auto color = std::ranges::find_if(all, [](QRgb c) { return c != 0; });
    if (color == all.end())
        return std::nullopt;
    const std::optional<Ruling> x = rulingOf(columns, *color);
    const std::optional<Ruling> y = rulingOf(rows, *color);
    if (!x || !y || std::max(x->count, y->count) < 3 || x->margin != y->margin)
        return std::nullopt;
    const int spacing = std::max(x->spacing, y->spacing);
    if (std::min(x->count, y->count) > 1 && x->spacing != y->spacing)
        return std::nullopt;
    // Tiles that each have an outline of their own show it twice as thick between them.
    if (spacing == 2 * x->margin || spacing > thickestGutter || std::min(x->cell, y->cell) < 6)
        return std::nullopt;
    return GridOptions{.cell = {x->cell, y->cell}, .margin = x->margin, .spacing = spacing};
}

std::optional<GridOptions> withoutExtrusion(const GridOptions &grid, const GridAxis &across,
                                            const GridAxis &down)
{
    if (across.firstInk() > grid.margin || down.firstInk() > grid.margin)
        return std::nullopt;
    const int depth = std::min(extrusionOf(across, grid.margin, grid.cell.width(), grid.spacing),
                               extrusionOf(down, grid.margin, grid.cell.height(), grid.spacing));
    if (depth == 0)
        return std::nullopt;
    return GridOptions{.cell = grid.cell - QSize(2, 2) * depth,
                       .margin = grid.margin + depth,
                       .spacing = grid.spacing + 2 * depth};
}

} // namespace peg
