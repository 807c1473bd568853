#include "core/slicing/gridaxis.h"
#include "core/slicing/spread.h"

#include <bit>

namespace peg {

double weightOfCuts(int count)
{
    return std::log2(1 + std::min(count, 24));
}

Clues GridAxis::clues(int margin, int cell, int spacing) const
{
    const int pitch = cell + spacing;
    const Lanes found = lanes(margin, pitch);
    Clues clues = cutClues(margin, pitch);
    const double weight = weightOfCuts(std::max(0, found.filled - 1));
    if (pitch < int(m_repeatScore.size()))
        clues[Clue::OutlineRepeats] = weight * m_repeatScore[pitch];
    clues[Clue::Steady] = weight * found.steadiness;
    clues[Clue::EmptyLanes] = 1 - double(found.filled) / std::max(1, found.count);
    clues[Clue::RoundSide] = roundness(cell) + (std::has_single_bit(uint(cell)) ? 0.3 : 0);
    clues[Clue::TinySide] = std::max(0.0, std::log2(16.0 * m_scale / cell));

    const int after = length() - (margin + found.count * pitch - spacing);
    const int trail = found.trail - spacing;
    const bool fits = after >= margin && (after - margin) % pitch == 0;
    clues[Clue::CutShort] = after < 0 || trail < 0 || firstInk() < margin;
    clues[Clue::SpareLanes] = after >= pitch;
    clues[Clue::Remainder] = !fits;
    clues[Clue::PaddedToPower] = !fits && std::has_single_bit(uint(length()));

    const int lopsided = std::abs(found.lead - trail);
    clues[Clue::Lopsided] =
        std::sqrt(double(m_vertical ? std::clamp(trail, 0, lopsided) : lopsided) / cell);
    if (margin > 0 || spacing > 0)
        clues[found.lead > 0 || trail > 0 ? Clue::LooseInGaps : Clue::FilledToGaps] = 1;
    return clues;
}

Clues GridAxis::cutClues(int margin, int pitch) const
{
    Spread ease, clean, held, seams, amounts, reaches;
    double worst = 0;
    double steps = 0;
    double change = 0;
    for (int start = margin; start < inkEnd(); start += pitch) {
        const int end = std::min(start + pitch, length());
        if (m_nextInk[start] < end) {
            amounts.add(std::log(m_inkBefore[end] - m_inkBefore[start]));
            reaches.add(std::log(m_inkEnd[end] - m_nextInk[start]));
        }
        if (start <= firstInk())
            continue;
        const Cut &cut = m_cuts[start];
        steps += std::abs(m_ink[start] - m_ink[start - 1]);
        change += m_change[start];
        if (m_nextInk[start] >= end)
            continue;
        ease.add(cut.ease);
        clean.add(cut.hold == 0);
        held.add(cut.hold);
        seams.add(cut.seam);
        worst = std::max(worst, cut.hold);
    }
    const double weight = weightOfCuts(ease.count);
    const bool flat = change > 0.97 * m_allChange && ease.count > 2;
    Clues clues;
    clues[Clue::EasyCuts] = weight * ease.mean();
    clues[Clue::CleanCuts] = weight * clean.mean();
    clues[Clue::CutArt] = weight * held.mean();
    clues[Clue::WorstCut] = worst;
    clues[Clue::Seams] = weight * seams.mean();
    clues[Clue::Steps] = weight * std::pow(steps / (m_allSteps + 1), 2);
    clues[Clue::AllSteps] = steps > 0.95 * m_allSteps && !flat ? weight : 0;
    clues[Clue::FlatCells] = flat ? weight : 0;
    clues[Clue::UnevenReach] = std::min(1.0, reaches.deviation());
    clues[Clue::Uneven] = std::min(2.0, amounts.deviation());
    return clues;
}

} // namespace peg
