#pragma once

#include "core/imaging/rectindex.h"
#include "core/matching/artcomparison.h"
#include "core/matching/follow.h"

namespace peg {

/// The work behind followArt(). Exact copies claim their places first, retouched art is looked for
/// in what they leave, and what is left after that is growth or new art.
class ArtMatcher
{
public:
    /// `areas` are distinct, and lie inside `old`. Both images are ARGB32.
    ArtMatcher(QImage old, const QList<QRect> &areas, QImage fresh, Progress &progress);

    /// The result for one of the areas, with no region.
    ArtMatch matchOf(int area) const;
    const QList<QRect> &newArt() const { return m_newArt; }

private:
    /// The share of a sprite's pixels that may differ in a match that is applied.
    static constexpr double retouched = 0.1;
    /// How far two sprites' boxes may overlap, since one that shrank keeps its old box.
    static constexpr double boxOverlap = 0.3;

    struct Art {
        QRect area;
        QRect box;            ///< Around its visible pixels; null for a blank area.
        QList<QPoint> copies; ///< The shifts at which the new sheet has exactly these pixels.
        int look = -1;        ///< Into m_islandsByLook, where further copies are.
        /// Where it is, if no retouched version turns up: a copy that is another region's.
        std::optional<QPoint> twin;
        /// A copy that runs into other art, and so may be only a part of a larger sprite.
        std::optional<QPoint> embedded;
        ArtMatch::Status status = ArtMatch::Gone;
        QPoint shift;
        QRect claim; ///< Its art on the new sheet; null until that is found.
        QRect grown; ///< Around what was added outside that.
        double likeness = 0;
    };
    struct Lookalikes {
        QList<QPoint> corners;
        qsizetype firstFree = 0;
    };
    struct Candidate {
        int art = 0;
        QPoint shift;
        PixelDifference difference;
    };

    /// Where an art might be on the new sheet.
    struct Place {
        int art = 0;
        QPoint shift;
        QRect box;
    };

    // In exactmatching.cpp.
    void findCopies();
    void findUsualShift();
    void claimCopies();
    void claimBestCopy(int index, bool withItsBorder);
    void releaseEmbedded();
    void claim(int index, QPoint shift, ArtMatch::Status status, double likeness);
    /// The art that already has the place, or -1.
    int holderOf(const QRect &box, QPoint shift, double tolerance) const;

    // In likenessmatching.cpp.
    std::vector<Candidate> findLikenesses(const QList<int> &lost, bool byPatches) const;
    Candidate candidateAt(int index, QPoint shift) const;
    void claimLikenesses(const std::vector<Candidate> &candidates);
    void settleInPlace(int index);
    void suggest(const std::vector<Candidate> &candidates);
    void shareOutLeftovers();
    int ownerOf(const QRect &part) const;

    // In doubting.cpp. Art that stayed in a sheet that kept its layout is never doubted there.
    bool hasStayed(const Art &art) const;
    QList<int> surelyMoved() const;
    /// For each place, whether what is there could as well have come from other old art.
    std::vector<char> haveRivalSources(const std::vector<Place> &places) const;
    void doubtRivalled();
    void doubtWhereAnotherFits();
    void doubtSliding();
    void doubtDisputed();
    void doubtJoinedToNewArt();
    void doubtTileVariants();

    QList<int> artsWhere(const std::function<bool(const Art &)> &matches) const;

    QImage m_old;
    QImage m_fresh;
    QImage m_unclaimed; ///< The new sheet, less what has been claimed.
    Progress &m_progress;
    std::vector<Art> m_arts;
    std::vector<Lookalikes> m_islandsByLook;
    RectIndex m_claims;
    RectIndex m_cells; ///< The claims' whole areas.
    QPoint m_usualShift;
    bool m_rearranged = false; ///< Whether the art that was found has no shift in common.
    QList<QRect> m_newArt;
};

} // namespace peg
