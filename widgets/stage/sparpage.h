#pragma once

#include "widgets/common/controls.h"
#include "widgets/common/fields.h"
#include "widgets/stage/clipnames.h"
#include "widgets/stage/sparview.h"

#include <QJsonObject>

namespace peg {

/// The sparring view, with the choice of its clips and the outcome in words.
class SparPage : public QWidget
{
public:
    SparPage(const Document &document, ClipNames &names);

    SparView &view() const { return *m_view; }
    /// Takes the current clip if it attacks, and guesses whatever is not yet chosen.
    void suggest();

    QJsonObject saveState() const;
    void restoreState(const QJsonObject &state);

private:
    void refresh();

    const Document &m_document;
    ClipNames &m_names;
    SparView *m_view;
    QComboBox *m_attacker;
    QComboBox *m_defender;
    NumberField *m_distance;
    ElidedLabel *m_outcome;
};

} // namespace peg
