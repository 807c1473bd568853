#include "core/imaging/pixels.h"
#include "core/slicing/background.h"
#include "core/slicing/gridproposals.h"
#include "core/slicing/gutters.h"
#include "core/slicing/layouthints.h"
#include "core/slicing/sheetevidence.h"
#include "core/slicing/slicing.h"

#include <cmath>
#include <memory>
#include <set>

namespace peg {

namespace {

constexpr qsizetype mostLayouts = 6;
constexpr qsizetype mostCandidates = 40;
constexpr double sureChance = 0.95;
constexpr double mostInkOfSureFrame = 128 * 128;

// Log odds, as the scores of clues are.
constexpr double statedInName = 10;
constexpr double suggestedByName = 3;
constexpr double drawnOnSheet = 5;

using CellKey = std::array<int, 4>;

CellKey keyOfCells(const GridOptions &grid)
{
    return {grid.cell.width(), grid.cell.height(), grid.margin, grid.spacing};
}

struct Candidate {
    std::optional<GridOptions> grid; ///< Nothing for islands.
    double score = 0;
    double chance = 0;
};

/// The ways to cut one sheet, likeliest first.
class Ranking
{
public:
    Ranking(const NamedSheet &named, const QRect &area, std::optional<QRgb> key, Progress &progress)
        : m_common{.key = key, .area = area}, m_hints(layoutHintsIn(named.name)),
          m_pixels(named.sheet.withKey(key).pixels())
    {
        const int haze = detectHaze(m_pixels);
        m_common.islands.minAlpha = haze + 1;
        if (haze > 0)
            m_pixels = withoutHaze(m_pixels, haze);
        const QImage view =
            viewOf(m_pixels, area.isNull() ? m_pixels.rect() : area & m_pixels.rect());
        m_size = view.size();
        m_evidence = std::make_unique<SheetEvidence>(view, progress);
        if (m_evidence->isBlank()) {
            m_candidates = {{std::nullopt, 0, 1}};
            return;
        }
        m_candidates = {{std::nullopt, m_evidence->forIslands().score()}};
        consider({.cell = m_size});
        for (const GridOptions &grid :
             proposeGrids(m_evidence->across(), m_evidence->down(), progress)) {
            progress.throwIfCancelled();
            consider(grid);
        }
        consider({.cell = m_hints.size});
        if (m_hints.frames > 0 && m_size.width() % m_hints.frames == 0)
            consider({.cell = {m_size.width() / m_hints.frames, m_size.height()}});
        rank();
        considerGutters(view);
        forgetUnlikely();
    }

    const QList<Candidate> &candidates() const { return m_candidates; }

    /// Favours the cells that other sheets have. `support` is how many of them do, for each.
    void heed(const std::map<CellKey, double> &support)
    {
        if (m_evidence->isBlank())
            return;
        for (const auto &[key, count] : support) {
            const GridOptions grid{.cell = {key[0], key[1]}, .margin = key[2], .spacing = key[3]};
            if (fillsSheet(grid))
                consider(grid);
        }
        for (Candidate &candidate : m_candidates) {
            if (!candidate.grid || !fillsSheet(*candidate.grid))
                continue;
            if (const auto same = support.find(keyOfCells(*candidate.grid)); same != support.end())
                candidate.score += 2 * std::log1p(12 * std::min(same->second, 2.0));
        }
        rank();
    }

    /// A single frame keeps its canvas, or else is first of all cut around its art, as islands are.
    Guess guess(bool keepCanvas) const
    {
        const bool trimSingle = !keepCanvas && m_hints.size != m_size && m_hints.frames != 1;
        Guess guess;
        const auto offer = [&](const SliceOptions &options) {
            if (guess.layouts.size() < mostLayouts && !guess.layouts.contains(options))
                guess.layouts.append(options);
        };
        double chance = 0;
        for (const Candidate &candidate : m_candidates) {
            const bool single = candidate.grid && candidate.grid->cell == m_size;
            const SliceOptions options =
                optionsFor(single && trimSingle ? std::nullopt : candidate.grid);
            offer(options);
            if (single && guess.layouts.size() == 1)
                offer(optionsFor(candidate.grid));
            // A large picture in which no frames were found may have some that could not be seen.
            const bool doubtful = single && m_evidence->across().totalInk() > mostInkOfSureFrame;
            if (options == guess.layouts.first() && !doubtful)
                chance += candidate.chance;
        }
        guess.sure = chance >= sureChance;
        return guess;
    }

private:
    SliceOptions optionsFor(const std::optional<GridOptions> &grid) const
    {
        SliceOptions options = m_common;
        options.mode = grid ? SliceOptions::Grid : SliceOptions::Islands;
        options.grid = grid.value_or(GridOptions());
        return options;
    }

    bool fillsSheet(const GridOptions &grid) const
    {
        const auto fills = [&](int length, int cell) {
            return (length - 2 * grid.margin + grid.spacing) % (cell + grid.spacing) == 0;
        };
        return fills(m_size.width(), grid.cell.width()) &&
               fills(m_size.height(), grid.cell.height());
    }

    double scoreOfName(const GridOptions &grid) const
    {
        const QSize counts(m_size.width() / grid.cell.width(),
                           m_size.height() / grid.cell.height());
        const bool plain = fillsSheet(grid) && grid.margin == 0 && grid.spacing == 0;
        double score = 0;
        // A name may give the size of the whole sheet, and one such as 4x4 is seldom a cell's.
        if (grid.cell == m_hints.size) {
            const bool likely = fillsSheet(grid) && grid.cell != m_size &&
                                std::max(grid.cell.width(), grid.cell.height()) >= 8;
            score += likely ? statedInName : suggestedByName;
        } else if (plain && counts == m_hints.size) {
            score += statedInName / 2;
        }
        if (plain && counts.width() * counts.height() == m_hints.frames)
            score += counts.height() == 1 ? 3 * statedInName : statedInName;
        return score;
    }

    void consider(const GridOptions &grid)
    {
        const QSize room = m_size - QSize(grid.margin, grid.margin);
        if (grid.cell.isEmpty() || grid.cell.boundedTo(room) != grid.cell ||
            !m_seen.insert(keyOfCells(grid)).second)
            return;
        const bool single = grid.cell == m_size;
        if (single && grid.spacing > 0)
            return;
        const double named = scoreOfName(grid);
        const QSize filled = m_evidence->filledLanes(grid);
        if (!single && named == 0 && filled.width() * filled.height() < 2)
            return;
        const Clues clues = single ? m_evidence->forSingleFrame() : m_evidence->forGrid(grid);
        m_candidates.append({grid, clues.score() + named});
    }

    void considerGutters(const QImage &view)
    {
        const Candidate best = m_candidates.first();
        const auto put = [&](const GridOptions &grid, double lead) {
            m_candidates.removeIf([&](const Candidate &other) { return other.grid == grid; });
            m_seen.insert(keyOfCells(grid));
            m_candidates.append({grid, best.score + lead + scoreOfName(grid)});
            rank();
        };
        if (const std::optional<GridOptions> ruled = ruledGrid(view)) {
            // Lines that stop short of the border may be part of the art.
            put(*ruled, ruled->margin > 0 && fillsSheet(*ruled) ? drawnOnSheet : 1);
        } else if (best.grid && best.grid->cell != m_size) {
            // A thick outline looks the same, so the rounder size wins.
            if (const auto inner =
                    withoutExtrusion(*best.grid, m_evidence->across(), m_evidence->down())) {
                const bool rounder =
                    roundness(inner->cell.width()) > roundness(best.grid->cell.width());
                put(*inner, rounder ? drawnOnSheet : -1);
            }
        }
    }

    /// A folder may hold thousands of pictures, each with hundreds of grids.
    void forgetUnlikely()
    {
        while (m_candidates.size() > mostCandidates) {
            if (const std::optional<GridOptions> grid = m_candidates.takeLast().grid)
                m_seen.erase(keyOfCells(*grid));
        }
        m_candidates.squeeze();
    }

    void rank()
    {
        std::ranges::stable_sort(m_candidates, std::greater(), &Candidate::score);
        double total = 0;
        for (Candidate &candidate : m_candidates)
            total += candidate.chance = std::exp(candidate.score - m_candidates.first().score);
        for (Candidate &candidate : m_candidates)
            candidate.chance /= total;
    }

    SliceOptions m_common;
    LayoutHints m_hints;
    QImage m_pixels; ///< Outlives the view of it that the evidence has.
    QSize m_size;
    std::unique_ptr<SheetEvidence> m_evidence;
    std::set<CellKey> m_seen;
    QList<Candidate> m_candidates;
};

/// How much a sheet believes in each of its likelier grids.
std::map<CellKey, double> votesOf(const Ranking &ranking)
{
    std::map<CellKey, double> votes;
    for (const Candidate &candidate : ranking.candidates()) {
        if (candidate.grid && candidate.chance > 0.02)
            votes[keyOfCells(*candidate.grid)] = candidate.chance;
    }
    return votes;
}

} // namespace

Guess guessLayouts(const NamedSheet &sheet, const QRect &area, std::optional<QRgb> key,
                   Progress &progress)
{
    return Ranking(sheet, area, key, progress).guess(false);
}

QList<Guess> guessTogether(const QList<NamedSheet> &sheets, Progress &progress)
{
    std::vector<Ranking> rankings;
    std::map<CellKey, double> votes;
    for (const NamedSheet &named : sheets) {
        const Sheet &sheet = named.sheet;
        rankings.emplace_back(named, QRect(), detectBackground(sheet.original(), sheet.rect()),
                              progress);
        for (const auto &[key, vote] : votesOf(rankings.back()))
            votes[key] += vote;
    }
    QList<Guess> guesses;
    for (qsizetype i = 0; i < sheets.size(); ++i) {
        progress.report(i, sheets.size());
        std::map<CellKey, double> others = votes;
        for (const auto &[key, vote] : votesOf(rankings[i]))
            others[key] -= vote;
        std::erase_if(others, [](const auto &vote) { return vote.second < 0.02; });
        rankings[i].heed(others);
        guesses.append(rankings[i].guess(true));
    }
    return guesses;
}

} // namespace peg
