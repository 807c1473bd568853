#pragma once

#include "core/document/document.h"
#include "core/matching/effects.h"
#include "widgets/dialogs/formdialog.h"

namespace peg {

/// Gives every selected frame or region a box that is made from its canvas or its pixels. The
/// document shows the boxes while the dialog is open.
class BoxDialog : public FormDialog
{
public:
    BoxDialog(QWidget *parent, Document &document, QString kind);

    const QString &kind() const { return m_kind; }
    void done(int result) override;

protected:
    void fieldChanged() override;

private:
    enum Basis : int { Pixels, Figure, Effect, Canvas, FirstLayer };

    /// Empty for the base art.
    QString skin() const { return m_layers.value(m_basis - FirstLayer); }
    /// False if it was cancelled.
    bool measure();
    bool trace();
    Shapes shapesFor(RegionId region) const;
    /// Returns how many it added.
    int addBoxes(Snapshot &snapshot) const;

    Document &m_document;
    QString m_kind;
    QStringList m_layers; ///< The skins that are drawn with the art, such as a weapon.
    Basis m_basis = Pixels;
    Level m_level = Level::Region;
    int m_pieces = 0; ///< Of convex polygons; 0 for a box.
    std::pair<std::pair<Basis, int>, QHash<RegionId, QList<QPolygonF>>> m_traced;
    int m_inset = 0;
    QHash<Basis, QHash<RegionId, QRect>> m_measured;
};

} // namespace peg
