#pragma once

#include "core/document/document.h"
#include "core/edits/sides.h"
#include "core/stage/framedata.h"
#include "widgets/dialogs/formdialog.h"

class QTreeWidget;

namespace peg {

/// Asks what the selected frames can be cancelled into.
class CancelDialog : public FormDialog
{
public:
    CancelDialog(QWidget *parent, const Atlas &atlas, const Animation &clip);
    Cancel cancel() const { return {.name = m_moves[m_move], .onHit = m_onHit}; }

private:
    QStringList m_moves;
    int m_move = 0;
    bool m_onHit = false;
};

/// Shows the actions that some clips would make, each side with its heading.
class SidesDialog : public FormDialog
{
public:
    SidesDialog(QWidget *parent, const Atlas &atlas, QList<ProposedSide> sides);
    /// Those that are ticked.
    QList<ProposedSide> sides() const;

private:
    QList<ProposedSide> m_sides;
    QTreeWidget *m_table;
};

/// A character's attacks, in a table that sorts. Accepting it asks for them as CSV.
class FrameDataDialog : public FormDialog
{
public:
    FrameDataDialog(QWidget *parent, Document &document);
    /// In the table's order.
    QList<Attack> attacks() const;

private:
    QList<Attack> m_attacks;
    QTreeWidget *m_table;
};

} // namespace peg
