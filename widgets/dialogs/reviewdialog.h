#pragma once

#include "core/matching/follow.h"
#include "widgets/dialogs/formdialog.h"

class QTreeWidget;

namespace peg {

/// Shows old art beside new for each region that a changed sheet affects, to be ticked or not.
class ReviewDialog : public FormDialog
{
public:
    ReviewDialog(QWidget *parent, const Asset &old, const Sheet &fresh, const FollowResult &result);

    QList<ArtMatch> acceptedMatches() const;
    QList<QRect> acceptedNewArt() const;

private:
    QList<ArtMatch> m_matches; ///< The first rows; the rest are new art.
    QList<QRect> m_newArt;
    QTreeWidget *m_table;
};

} // namespace peg
