#include "core/matching/tracking.h"

#include <cmath>

namespace peg {

namespace {

// Costs of a fit: one that needs no second opinion, one that may be called sure, and one past
// which the art is taken to be hidden.
constexpr double closeFitCost = 0.10;
constexpr double fairFitCost = 0.30;
constexpr double lostFitCost = 0.42;

/// Among many turns one fits by chance, so a turned patch must fit clearly better.
constexpr double turnedHandicap = 1.25;
constexpr int leanStep = 8;
constexpr int mostLean = 32;
constexpr int swingStep = 24;
/// The most that being far from where it was expected counts against a place.
constexpr double farawayCost = 0.16;

double lengthOfStep(QPoint step)
{
    return std::hypot(step.x(), step.y());
}

double sideOfArt(const ArtPyramid &art)
{
    return std::sqrt(double(art.box().width()) * art.box().height());
}

} // namespace

/// A place where the art may be.
struct ArtTracker::Lead {
    QPoint shift;
    double keyCost = 1;
    int degrees = 0;
    std::optional<double> neighbourCost;
    double score = 0; ///< The cost, and the distance from where it was expected.

    double cost() const { return neighbourCost ? 0.6 * keyCost + 0.4 * *neighbourCost : keyCost; }
};

ArtTracker::ArtTracker(const TrackedArt &key, const QRectF &area)
    : m_key(key), m_area(area), m_neighbour(key), m_seen{{}, 0, true}
{
    if (!key.art->isBlank())
        m_patch.emplace(*key.art, area);
}

Sighting ArtTracker::follow(const TrackedArt &frame)
{
    const QPoint expected = m_seen.shift + frame.origin - m_neighbour.origin;
    const ArtPyramid &art = *frame.art;
    if (!m_patch || art.isBlank())
        return {expected};

    QList<Lead> leads = leadsOfKey(frame, expected);
    rank(leads, expected);
    if (leads[0].keyCost > closeFitCost) {
        addTurnedLeads(leads, art, expected);
        if (m_neighbour.art != m_key.art)
            consultNeighbour(leads, art, expected);
        rank(leads, expected);
    }

    const Lead &best = leads[0];
    // An upright box no longer fits art that has swung round, and a limb may be taken for its twin.
    const bool hasSwung = std::abs(best.degrees) > mostLean;
    const double fair = best.degrees ? fairFitCost * turnedHandicap : fairFitCost;
    const bool isAlike = best.keyCost <= fair || (m_seen.sure && best.cost() <= fair);
    const Sighting sighting{best.shift, best.cost(), isAlike && !hasSwung && standsOut(leads)};
    pass(frame, sighting);
    return sighting;
}

void ArtTracker::pass(const TrackedArt &frame, const Sighting &sighting)
{
    if (sighting.cost > lostFitCost)
        return;
    m_neighbour = frame;
    m_seen = sighting;
}

QList<ArtTracker::Lead> ArtTracker::leadsOfKey(const TrackedArt &frame, QPoint expected) const
{
    QList<ArtPatch::Fit> fits = m_patch->search(*frame.art, expected);
    // A frame may be flipped to face the other way, or because its art does.
    const bool flipsX = frame.flipX != m_key.flipX;
    const bool flipsY = frame.flipY != m_key.flipY;
    if (flipsX || flipsY) {
        const ArtPatch mirrored =
            m_patch->turned(QTransform::fromScale(flipsX ? -1 : 1, flipsY ? -1 : 1));
        const QList<ArtPatch::Fit> others = mirrored.search(*frame.art, expected);
        const auto least = [](const QList<ArtPatch::Fit> &list) {
            return std::ranges::min(list, {}, &ArtPatch::Fit::cost).cost;
        };
        if (least(others) * turnedHandicap < least(fits))
            fits = others;
    }
    QList<Lead> leads;
    for (const ArtPatch::Fit &fit : std::as_const(fits))
        leads.append({fit.shift, fit.cost});
    return leads;
}

/// Leans the patch where it fits best and, if that is not enough, looks for it at every angle.
void ArtTracker::addTurnedLeads(QList<Lead> &leads, const ArtPyramid &art, QPoint expected) const
{
    const auto turnedBy = [&](int degrees) {
        return m_patch->turned(QTransform().rotate(degrees));
    };
    const auto leadAt = [&](int degrees, QPoint shift) {
        const ArtPatch::Fit fit = turnedBy(degrees).settle(art, shift);
        return Lead{fit.shift, fit.cost * turnedHandicap, degrees};
    };
    const auto leaned = [&](Lead lead) {
        Lead best = lead;
        for (const int step : {-leanStep, leanStep}) {
            double before = lead.keyCost * (lead.degrees ? 1 : turnedHandicap);
            for (int lean = step; std::abs(lean) <= mostLean; lean += step) {
                const Lead next = leadAt(lead.degrees + lean, best.shift);
                if (next.keyCost >= before)
                    break;
                before = next.keyCost;
                if (next.keyCost < best.keyCost)
                    best = next;
            }
        }
        return best;
    };

    // A hand that has turned a little may fit worse than the other hand, until it is leaned.
    const auto nearest = std::ranges::min_element(
        leads, {}, [&](const Lead &lead) { return lengthOfStep(lead.shift - expected); });
    if (!isSamePlace(nearest->shift, leads[0].shift) &&
        nearest->keyCost < leads[0].keyCost + closeFitCost)
        *nearest = leaned(*nearest);
    leads[0] = leaned(leads[0]);
    if (leads[0].keyCost <= fairFitCost * turnedHandicap)
        return;
    Lead swung{expected};
    for (int degrees = swingStep - 180; degrees <= 180; degrees += swingStep) {
        const ArtPatch::Fit fit = turnedBy(degrees).glance(art, expected);
        if (fit.cost < swung.keyCost)
            swung = {fit.shift, fit.cost, degrees};
    }
    swung = leaned(leadAt(swung.degrees, swung.shift));
    if (swung.keyCost * turnedHandicap < leads[0].keyCost)
        leads.append(swung);
}

void ArtTracker::consultNeighbour(QList<Lead> &leads, const ArtPyramid &art, QPoint expected) const
{
    const ArtPatch patch(*m_neighbour.art, m_area.translated(m_seen.shift));
    for (const ArtPatch::Fit &fit : patch.search(art, expected - m_seen.shift)) {
        const QPoint shift = m_seen.shift + fit.shift;
        if (std::ranges::find(leads, shift, &Lead::shift) == leads.end())
            leads.append({shift, m_patch->costAt(art, shift)});
    }
    // A neighbour that was itself half hidden must not speak against the key.
    for (Lead &lead : leads)
        lead.neighbourCost = std::min(lead.keyCost, patch.costAt(art, lead.shift - m_seen.shift));
}

void ArtTracker::rank(QList<Lead> &leads, QPoint expected) const
{
    const double side = sideOfArt(*m_key.art);
    for (Lead &lead : leads) {
        const double distance = lengthOfStep(lead.shift - expected);
        lead.score = lead.cost() + farawayCost * distance / (distance + side / 2);
    }
    std::ranges::stable_sort(leads, {}, &Lead::score);
}

/// Whether no other place is nearly as likely.
bool ArtTracker::standsOut(const QList<Lead> &ranked) const
{
    const Lead &best = ranked[0];

    const double margin = 0.02 + 0.25 * best.cost();
    return std::ranges::none_of(ranked, [&](const Lead &rival) {
        // Turning a patch moves its best place a little.
        const bool isSame =
            isSamePlace(rival.shift, best.shift, rival.degrees == best.degrees ? 1 : 2);
        return !isSame && rival.score < best.score + margin;
    });
}

bool ArtTracker::isSamePlace(QPoint a, QPoint b, double slack) const
{
    return lengthOfStep(a - b) <= slack * std::max(1.5, sideOfArt(*m_key.art) / 40);
}

} // namespace peg
