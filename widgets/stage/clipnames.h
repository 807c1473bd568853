#pragma once

#include "core/document/document.h"

#include <QComboBox>
#include <QStringListModel>

namespace peg {

/// The names of the document's clips and actions after a first row for none, shared by every choice
/// of a clip.
class ClipNames : public QStringListModel
{
public:
    explicit ClipNames(const Document &document);

    QComboBox *makeChoice(const QString &name);
    /// Empty for the first row.
    ClipId clipAt(int row) const { return m_ids.value(row); }
    int rowOf(ClipId clip) const { return m_rows.value(clip); }

private:
    QList<ClipId> m_ids; ///< For each row.
    QHash<ClipId, int> m_rows;
};

} // namespace peg
