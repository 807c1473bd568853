#pragma once

#include "core/document/document.h"
#include "core/playback/placement.h"
#include "widgets/dialogs/formdialog.h"

namespace peg {

/// Gives every selected frame or region a box that is made from its canvas or its pixels. The
/// document shows the boxes while the dialog is open.
class BoxDialog : public FormDialog
{
public:
    BoxDialog(QWidget *parent, Document &document);

    void done(int result) override;

protected:
    void fieldChanged() override;

private:
    enum Basis { Pixels, Canvas };
    enum Owner { OnFrames, OnRegions };

    void addBoxes(Snapshot &snapshot) const;

    Document &m_document;
    QString m_kind = bodyKind;
    Basis m_basis = Pixels;
    Owner m_owner = OnRegions;
    int m_inset = 0;
};

} // namespace peg
