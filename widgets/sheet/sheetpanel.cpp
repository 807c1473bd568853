#include "widgets/sheet/sheetpanel.h"

#include "core/base/tr.h"
#include "widgets/common/controls.h"
#include "widgets/sheet/pagechooser.h"
#include "widgets/sheet/sheettools.h"

#include <QActionGroup>

namespace peg {

namespace {

template <class Tool>
QAction *addTool(QActionGroup &group, SheetView &view, const ActionSpec &spec)
{
    return group.addAction(makeToggle(&view, spec, [&view](bool on) {
        if (on)
            view.setTool(std::make_unique<Tool>(view));
    }));
}

} // namespace

SheetPanel::SheetPanel(Document &document) : Panel(Tr::tr("Sheet")), m_view(new SheetView(document))
{
    auto *group = new QActionGroup(this);
    addTool<SelectTool>(*group, *m_view,
                        {"tool.select", Tr::tr("Select"), Qt::Key_V, "mouse-pointer-2"})
        ->setChecked(true);
    addTool<RegionTool>(*group, *m_view,
                        {"tool.region", Tr::tr("Draw Region"), Qt::Key_R, "square-dashed"});
    addTool<WandTool>(*group, *m_view, {"tool.wand", Tr::tr("Wand"), Qt::Key_W, "wand-sparkles"});
    addTool<HandTool>(*group, *m_view, {"tool.hand", Tr::tr("Pan"), Qt::Key_H, "hand"});
    makeToggle(this, {"sheet.snap", Tr::tr("Snap to Edges")}, [this](bool on) {
        m_view->setSnapping(on);
    })->setChecked(true);

    QLabel *zoom = makeLabel({}, true);
    connect(m_view, &SheetView::cameraMoved, zoom, [this, zoom] {
        zoom->setText(QString("%1%").arg(qRound(m_view->camera().zoom() * 100)));
    });
    QAction *fit =
        makeAction(this, {{}, Tr::tr("Fit", "zoom"), {}, "scan"}, [this] { m_view->fit(); });
    tools()->setLayout(makeRow({nullptr, makePageChooser(document), zoom, makeButton(fit)}, 8));
    column()->addWidget(m_view);
    setFocusProxy(m_view);
}

} // namespace peg
