#include "core/slicing/clues.h"

#include <utility>

namespace peg {

namespace {

// Fitted together, by logistic regression, to sheets whose layouts are known. A change to how a
// clue is measured needs a new fit.
constexpr std::pair<Clue, double> clueWeights[] = {
    {Clue::EasyCuts, 0.82},       {Clue::CleanCuts, 2.22},       {Clue::CutArt, -1.33},
    {Clue::WorstCut, -1.51},      {Clue::Seams, 1.41},           {Clue::Steps, 1.56},
    {Clue::AllSteps, 2.35},       {Clue::FlatCells, -1.95},      {Clue::OutlineRepeats, 0.72},
    {Clue::FinerRepeats, -1.49},  {Clue::Steady, 0.59},          {Clue::Uneven, -1.31},
    {Clue::UnevenReach, -2.65},   {Clue::Lopsided, -1.21},       {Clue::EmptyLanes, -1.80},
    {Clue::SpareLanes, -0.82},    {Clue::Remainder, -3.15},      {Clue::PaddedToPower, 2.08},
    {Clue::CutShort, -5.00},      {Clue::RoundSide, 0.92},       {Clue::TinySide, -0.93},
    {Clue::FilledToGaps, 0.70},   {Clue::LooseInGaps, -2.69},    {Clue::Square, 2.49},
    {Clue::Oblong, -1.48},        {Clue::OneRow, 1.81},          {Clue::OneColumn, 1.13},
    {Clue::LoneRemainder, -4.10}, {Clue::GapSize, -1.45},        {Clue::PaddingAsGaps, -1.18},
    {Clue::Crowded, -0.43},       {Clue::CrowdedOblong, -0.70},  {Clue::Straddlers, -2.07},
    {Clue::Apart, 1.59},          {Clue::ApartCount, 2.68},      {Clue::ApartPacked, 0.49},
    {Clue::ApartVaried, 1.78},    {Clue::ApartDominated, -1.93}, {Clue::ApartInStrip, -2.67},
    {Clue::Alone, 0.45},          {Clue::AloneDominated, 2.07},  {Clue::AloneOblong, -2.23},
    {Clue::AloneLarge, -0.06},
};
static_assert(std::size(clueWeights) == std::size_t(Clue::Count));

} // namespace

Clues &Clues::operator+=(const Clues &other)
{
    for (std::size_t i = 0; i < values.size(); ++i)
        values[i] += other.values[i];
    return *this;
}

double Clues::score() const
{
    double sum = 0;
    for (const auto &[clue, weight] : clueWeights)
        sum += weight * values[std::size_t(clue)];
    return sum;
}

} // namespace peg
