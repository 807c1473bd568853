#include "core/slicing/sheetevidence.h"

#include "core/imaging/pixels.h"
#include "core/slicing/spread.h"

namespace peg {

namespace {

constexpr qsizetype mostIslands = 600;
constexpr double wantedSamples = 2000;

double areaOf(const QRect &box)
{
    return double(box.width()) * box.height();
}

double oblongness(QSize size)
{
    return std::abs(std::log(double(size.width()) / size.height()));
}

QList<QPoint> sampleArt(const QImage &image, double ink)
{
    // An odd step does not keep time with cells of the usual sizes.
    const int rowStep = image.height() / 256 | 1;
    const int step = int(ink / rowStep / wantedSamples) | 1;
    QList<QPoint> samples;
    qint64 seen = 0;
    for (int y = 0; y < image.height(); y += rowStep) {
        const QRgb *row = pixelRow(image, y);
        for (int x = 0; x < image.width(); ++x) {
            if (qAlpha(row[x]) > 0 && seen++ % step == 0)
                samples.append({x, y});
        }
    }
    return samples;
}

} // namespace

SheetEvidence::SheetEvidence(const QImage &image, Progress &progress)
    : m_image(image), m_axes(GridAxis::of(image, progress)),
      m_islands(findIslands(image, image.rect(), {}, progress).mid(0, mostIslands)),
      m_samples(sampleArt(image, across().totalInk()))
{}

double SheetEvidence::mismatch(int axis, int shift)
{
    const auto [known, isNew] = m_mismatches.try_emplace({axis, shift}, 1);
    if (!isNew)
        return known->second;
    Spread unlike;
    for (const QPoint from : std::as_const(m_samples)) {
        const QPoint to = from + (axis == 0 ? QPoint(shift, 0) : QPoint(0, shift));
        if ((axis == 0 ? to.x() : to.y()) >= m_axes[axis].inkEnd())
            continue;
        const QRgb other = pixelRow(m_image, to.y())[to.x()];
        const float change = changeBetween(pixelRow(m_image, from.y())[from.x()], other);
        unlike.add(qAlpha(other) == 0 ? 1 : 0.7 * change);
    }
    return known->second = unlike.count > 0 ? unlike.mean() : 1;
}

double SheetEvidence::repetition(int axis, int pitch)
{
    Spread others;
    for (const double part : {0.29, 0.43, 0.62, 0.81})
        others.add(mismatch(axis, std::max(1, int(pitch * part))));
    return std::log((others.mean() + 0.05) / (mismatch(axis, pitch) + 0.05));
}

const SheetEvidence::AxisClues &SheetEvidence::alongAxis(int axis, int margin, int cell,
                                                         int spacing)
{
    const auto [known, isNew] = m_axisClues.try_emplace({axis, margin, cell, spacing});
    AxisClues &along = known->second;
    if (!isNew)
        return along;
    const int pitch = cell + spacing;
    along = {m_axes[axis].clues(margin, cell, spacing), m_axes[axis].lanes(margin, pitch).filled};
    double &finer = along.clues[Clue::FinerRepeats];
    for (int parts = 2; parts <= 16 && pitch / parts >= 8; ++parts) {
        if (pitch % parts == 0)
            finer = std::max(finer, repetition(axis, pitch / parts));
    }
    return along;
}

QSize SheetEvidence::filledLanes(const GridOptions &grid)
{
    return {alongAxis(0, grid.margin, grid.cell.width(), grid.spacing).filled,
            alongAxis(1, grid.margin, grid.cell.height(), grid.spacing).filled};
}

Clues SheetEvidence::forGrid(const GridOptions &grid)
{
    Clues clues = alongAxis(0, grid.margin, grid.cell.width(), grid.spacing).clues;
    clues += alongAxis(1, grid.margin, grid.cell.height(), grid.spacing).clues;
    clues[Clue::Square] = grid.cell.width() == grid.cell.height();
    clues[Clue::Oblong] = std::pow(oblongness(grid.cell), 1.5);
    clues[Clue::OneRow] = grid.cell.height() + 2 * grid.margin == m_image.height();
    clues[Clue::OneColumn] = grid.cell.width() + 2 * grid.margin == m_image.width();
    clues[Clue::LoneRemainder] = clues[Clue::Remainder] == 1;
    clues[Clue::GapSize] = costOfGaps(grid.margin, grid.spacing);
    clues[Clue::PaddingAsGaps] = grid.margin > 0 && grid.spacing == 2 * grid.margin;
    addIslandClues(clues, grid);
    return clues;
}

void SheetEvidence::addIslandClues(Clues &clues, const GridOptions &grid) const
{
    const QSize pitch = grid.cell + QSize(grid.spacing, grid.spacing);
    const auto straddles = [&](int first, int last, int step) {
        const int length = last - first + 1;
        return length > step / 4 && length <= step * 5 / 4 &&
               (first - grid.margin) / step != (last - grid.margin) / step;
    };
    struct Content {
        double total = 0;
        double largest = 0;
    };
    std::map<std::pair<int, int>, Content> cells;
    double all = 0;
    double straddling = 0;
    for (const QRect &island : m_islands) {
        const QPoint at = island.center() - QPoint(grid.margin, grid.margin);
        Content &content = cells[{at.x() / pitch.width(), at.y() / pitch.height()}];
        const double area = areaOf(island);
        content = {content.total + area, std::max(content.largest, area)};
        all += area;
        if (straddles(island.left(), island.right(), pitch.width()) ||
            straddles(island.top(), island.bottom(), pitch.height()))
            straddling += area;
    }
    // Small detached parts do not crowd a cell.
    double crowding = 0;
    for (const auto &[at, content] : cells) {
        const double sprites = std::clamp(content.total / content.largest - 0.5, 1.0, 6.0);
        crowding += content.total * std::log(sprites);
    }
    crowding *= weightOfCuts(int(cells.size()));
    clues[Clue::Crowded] = crowding / all;
    clues[Clue::CrowdedOblong] = pitch.width() == pitch.height() ? 0 : crowding / all;
    clues[Clue::Straddlers] = straddling / all;
}

double SheetEvidence::largestIslandShare() const
{
    double all = 0;
    for (const QRect &island : m_islands)
        all += areaOf(island);
    return areaOf(std::ranges::max(m_islands, {}, areaOf)) / all;
}

Clues SheetEvidence::forIslands() const
{
    const double largest = areaOf(std::ranges::max(m_islands, {}, areaOf));
    Spread widths;
    Spread heights;
    double covered = 0;
    int bottom = 0;
    for (const QRect &island : m_islands) {
        covered += areaOf(island);
        bottom = std::max(bottom, island.bottom() + 1);
        if (areaOf(island) >= std::min(64.0, largest / 16)) {
            widths.add(std::log(island.width()));
            heights.add(std::log(island.height()));
        }
    }
    Clues clues;
    clues[Clue::Apart] = 1;
    clues[Clue::ApartCount] = std::log(std::min(widths.count, 100));
    clues[Clue::ApartPacked] = covered / (double(across().inkEnd()) * bottom);
    clues[Clue::ApartVaried] = std::min(1.0, widths.deviation() + heights.deviation());
    clues[Clue::ApartDominated] = largestIslandShare();
    clues[Clue::ApartInStrip] = std::min(2.0, oblongness(m_image.size()));
    return clues;
}

Clues SheetEvidence::forSingleFrame()
{
    const Clues asGrid = forGrid({.cell = m_image.size()});
    Clues clues;
    for (const Clue clue : {Clue::FinerRepeats, Clue::RoundSide, Clue::Square, Clue::Crowded})
        clues[clue] = asGrid.values[size_t(clue)];
    clues[Clue::Alone] = 1;
    clues[Clue::AloneDominated] = largestIslandShare();
    clues[Clue::AloneOblong] = oblongness(m_image.size());
    clues[Clue::AloneLarge] = std::log(areaOf(m_image.rect()) / 4096) / 2;
    return clues;
}

} // namespace peg
