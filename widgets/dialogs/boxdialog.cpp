#include "widgets/dialogs/boxdialog.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/document/clipboard.h"

#include <QLineEdit>
#include <QRegularExpressionValidator>

namespace peg {

BoxDialog::BoxDialog(QWidget *parent, Document &document)
    : FormDialog(parent, Tr::tr("Box from the Art"), Tr::tr("Add")), m_document(document)
{
    const Selection::Focus focus = document.selection().focus;
    m_owner = focus == Selection::Frames ? OnFrames : OnRegions;
    QLineEdit *kind = text(Tr::tr("Kind"), m_kind);
    kind->setValidator(new QRegularExpressionValidator(QRegularExpression("\\S*"), this));
    addRow(kind);
    addRow(choice(Tr::tr("Fit to"), m_basis,
                  {Tr::tr("The opaque pixels"), Tr::tr("The whole frame")}));
    addRow(number(Tr::tr("Inset"), m_inset, -limits::sheetSide, limits::sheetSide));
    if (focus != Selection::Regions)
        addRow(
            choice(Tr::tr("Belongs to"), m_owner, {Tr::tr("Each frame"), Tr::tr("Each region")}));
    addNote(Tr::tr(
        "body blocks, hurt can be hit, and hit attacks. The box replaces shapes of its kind."));
    document.beginDrag();
    BoxDialog::fieldChanged();
}

void BoxDialog::addBoxes(Snapshot &snapshot) const
{
    for (const auto &[owner, id] : selectedOwners(snapshot)) {
        const Region *region = snapshot.atlas.regions.find(id);
        const QRectF box =
            region ? insetBox(snapshot.sheetOf(*region), *region, m_basis == Pixels, m_inset)
                   : QRectF();
        if (!box.isEmpty() && !m_kind.isEmpty())
            replaceKind(*editShapesAt(snapshot.atlas,
                                      m_owner == OnRegions ? ShapeRef{.region = id} : owner),
                        Shape::box(m_kind, box));
    }
    snapshot.selection.shape.reset();
}

void BoxDialog::fieldChanged()
{
    m_document.drag([this](Snapshot &s) { addBoxes(s); });
    const bool changes = m_document.atlas() != m_document.settled().atlas;
    setOutcome(changes ? QString() : Tr::tr("These settings find nothing new."), changes);
}

void BoxDialog::done(int result)
{
    if (result == Accepted)
        m_document.endDrag(windowTitle());
    m_document.cancelDrag();
    FormDialog::done(result);
}

} // namespace peg
