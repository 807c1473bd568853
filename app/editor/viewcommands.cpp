#include "app/editor/commands.h"
#include "core/base/tr.h"
#include "widgets/playback/playbackpanel.h"
#include "widgets/sheet/sheetpanel.h"
#include "widgets/stage/stagepanel.h"
#include "widgets/timeline/timelinepanel.h"

#include <QApplication>

namespace peg {

namespace {

/// Zooms the view that has the keyboard, or else the one in the centre. No steps means to fit.
void zoomView(const Workspace &workspace, int steps)
{
    const QWidget *focus = QApplication::focusWidget();
    const auto zoom = [steps](auto &view) { steps ? view.zoomBy(steps) : view.fit(); };
    SheetView &sheet = workspace.sheet->view();
    if (workspace.timeline->isAncestorOf(focus))
        zoom(workspace.timeline->view());
    else if (workspace.centrePanel() == workspace.stage && !workspace.playback->isAncestorOf(focus))
        zoom(workspace.stage->view());
    else if (workspace.playback->isAncestorOf(focus) ||
             (workspace.isSwapped() && !sheet.hasFocus()))
        zoom(workspace.playback->view());
    else if (steps)
        sheet.moveCamera(
            [&](Camera &camera) { camera.zoomBy(steps, QRectF(sheet.rect()).center()); });
    else
        sheet.fit();
}

} // namespace

void addViewCommands(Editor &editor, Workspace &workspace)
{
    editor
        .command({"view.zoomIn", Tr::tr("Zoom In"), Qt::CTRL | Qt::Key_Plus},
                 [&] { zoomView(workspace, 1); })
        ->setProperty("alternateShortcut", QKeySequence(Qt::CTRL | Qt::Key_Equal));
    editor.command({"view.zoomOut", Tr::tr("Zoom Out"), Qt::CTRL | Qt::Key_Minus},
                   [&] { zoomView(workspace, -1); });
    editor.command({"view.fit", Tr::tr("Fit", "zoom"), Qt::CTRL | Qt::Key_0, "scan"},
                   [&] { zoomView(workspace, 0); });
    editor.command({"view.actualSize", Tr::tr("Sheet at Actual Size")}, [&] {
        SheetView &sheet = workspace.sheet->view();
        sheet.moveCamera([&](Camera &camera) { camera.setZoom(1, QRectF(sheet.rect()).center()); });
    });
    editor.command({"view.sheet", Tr::tr("Sheet"), Qt::CTRL | Qt::Key_1}, [&] {
        workspace.setSwapped(false);
        workspace.reveal(workspace.sheet);
    });
    editor.command({"view.stage", Tr::tr("Stage"), Qt::CTRL | Qt::Key_2},
                   [&] { workspace.reveal(workspace.stage); });
    editor.command({"view.swap", Tr::tr("Swap Sheet and Playback"), Qt::Key_X},
                   [&] { workspace.setSwapped(!workspace.isSwapped()); });
    editor.command({"view.problems", Tr::tr("Show or Hide Problems"), Qt::CTRL | Qt::Key_3},
                   [&] { workspace.showProblems(!workspace.showsProblems()); });
    editor.command(
        {"view.restoreHints", Tr::tr("Bring Back Dismissed Hints")},
        [&] {
            editor.problems.editDismissals([](Dismissals &dismissals) { dismissals = {}; });
            workspace.showProblems(true);
        },
        [&] { return !editor.problems.dismissals().isEmpty(); });
    QObject::connect(&editor.problems, &ProblemFinder::found, &workspace,
                     [&] { editor.enableCommands(); });
    editor.command({"view.nextPanel", Tr::tr("Go to Next Panel"), Qt::Key_F6},
                   [&] { workspace.focusNextPanel(); });
    editor.command({"view.reset", Tr::tr("Reset Layout")}, [&] { workspace.resetLayout(); });
}

} // namespace peg
