#pragma once

#include <array>
#include <cstddef>

namespace peg {

/// What can be measured of a way to cut a sheet. A lane is one column of cells, or one row.
enum class Clue {
    // Along one axis
    EasyCuts,       ///< Few other places are as easy to cut.
    CleanCuts,      ///< The share of cuts that touch no art.
    CutArt,         ///< Cuts part pixels that look alike.
    WorstCut,       ///< The same, of the worst cut.
    Seams,          ///< The picture changes abruptly at the cuts.
    Steps,          ///< The art's straight outlines lie on the cuts.
    AllSteps,       ///< Nearly all of them do, as in blocks of tiles.
    FlatCells,      ///< Nothing changes inside the cells: they are enlarged pixels.
    OutlineRepeats, ///< The amount of art repeats from lane to lane.
    FinerRepeats,   ///< The pixels repeat within a lane.
    Steady,         ///< The art keeps its place from lane to lane.
    Uneven,         ///< Some lanes hold far more art than others.
    UnevenReach,    ///< In some lanes the art reaches far further.
    Lopsided,       ///< The art is off centre, and off the floor.
    EmptyLanes,     ///< The share of lanes with no art, before the last that has some.
    SpareLanes,     ///< Whole lanes are left over.
    Remainder,      ///< The sheet does not end with the grid.
    PaddedToPower,  ///< It was sized to a power of two instead.
    CutShort,       ///< Art lies beyond the last whole lane.
    RoundSide,      ///< Artists choose round numbers.
    TinySide,       ///< Under 16 pixels, and the more so the smaller.
    FilledToGaps,   ///< The art fills the cells between the gaps.
    LooseInGaps,    ///< It does not.

    // Of a whole grid
    Square,        ///< The cells are square.
    Oblong,        ///< How far they are from that.
    OneRow,        ///< A strip.
    OneColumn,     ///< An upright strip.
    LoneRemainder, ///< It fits one way only, as if it followed drifting art.
    GapSize,       ///< Most sheets have no margin or spacing, and those that do have little.
    PaddingAsGaps, ///< A margin of half the spacing is what larger cells look like too.
    Crowded,       ///< Sprites of like size share a cell.
    CrowdedOblong, ///< The same, in cells that are not square.
    Straddlers,    ///< Sprites of about a cell's size lie across cuts.

    // Of separate sprites
    Apart,          ///< Always 1.
    ApartCount,     ///< The logarithm of their count.
    ApartPacked,    ///< How much of the sheet their boxes cover.
    ApartVaried,    ///< Their sizes differ.
    ApartDominated, ///< One is most of the art.
    ApartInStrip,   ///< The sheet is long and thin.

    // Of a single frame
    Alone,          ///< Always 1.
    AloneDominated, ///< One piece is most of the art.
    AloneOblong,    ///< How far the picture is from square.
    AloneLarge,     ///< The logarithm of its size.

    Count
};

/// How strongly each clue is present.
struct Clues {
    std::array<double, std::size_t(Clue::Count)> values{};

    double &operator[](Clue clue) { return values[std::size_t(clue)]; }
    Clues &operator+=(const Clues &other);
    /// Log odds, against the other ways to cut the same sheet.
    double score() const;
};

} // namespace peg
