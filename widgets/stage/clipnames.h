#pragma once

#include "core/document/document.h"

#include <QComboBox>
#include <QStringListModel>

namespace peg {

/// The names of the document's clips after a first row for none, shared by every choice of a clip.
class ClipNames : public QStringListModel
{
public:
    explicit ClipNames(const Document &document);

    QComboBox *makeChoice(const QString &name);
    /// Empty for the first row.
    QString clipAt(int row) const { return row > 0 ? stringList().at(row) : QString(); }
    int rowOf(const QString &clip) const { return std::max(0, int(stringList().indexOf(clip, 1))); }
};

} // namespace peg
