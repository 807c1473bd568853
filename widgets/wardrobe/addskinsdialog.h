#pragma once

#include "core/document/backgroundjob.h"
#include "core/document/document.h"
#include "core/project/skinplan.h"
#include "widgets/common/clippreview.h"
#include "widgets/dialogs/formdialog.h"

class QTreeWidget;

namespace peg {

/// Lists the skins that some art would become, and shows them worn.
class AddSkinsDialog : public FormDialog
{
public:
    AddSkinsDialog(QWidget *parent, Clock &clock, const Snapshot &now, Sources sources,
                   QList<NewSkin> skins);

    const QList<NewSkin> &skins() const { return m_skins; }

protected:
    void fieldChanged() override;

private:
    BackgroundJob::Work paintAll();
    void showCurrent();
    void present();

    Snapshot m_now;
    Sources m_sources;
    QList<NewSkin> m_skins;
    Skin m_edited;   ///< The current row's.
    Asset m_painted; ///< With every one of the skins, last in its list.
    QTreeWidget *m_table;
    ClipPreview *m_preview;
    BackgroundJob m_painter;
};

/// What the field for a skin's layer says while it is empty, and under the fields.
QString noLayerText();
QString layerAdvice();

} // namespace peg
