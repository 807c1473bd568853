#include "app/editor/statusbar.h"

#include "core/base/tr.h"
#include "widgets/common/icons.h"
#include "widgets/common/theme.h"
#include "widgets/playback/playbackpanel.h"
#include "widgets/problems/problemspanel.h"
#include "widgets/sheet/sheetpanel.h"
#include "widgets/timeline/timelinepanel.h"

#include <QApplication>
#include <QStatusBar>

namespace peg {

namespace {

QString hintFor(const Workspace &workspace)
{
    const QWidget *focus = QApplication::focusWidget();
    if (workspace.timeline->isAncestorOf(focus))
        return Tr::tr(
            "Drag a frame to reorder, or its edge to retime  •  Click a bar to edit its shape on "
            "all its frames, or double-click for one");
    if (workspace.playback->isAncestorOf(focus))
        return Tr::tr("Drag a shape, its handles or the origin  •  The arrows nudge a shape, and "
                      "resize it with Alt");
    if (workspace.keyboardPlace() == Workspace::InProblems && workspace.showsProblems())
        return Tr::tr("Enter applies the fix  •  Delete dismisses a hint  •  Right opens a group");
    return workspace.sheet->isVisible() ? workspace.sheet->view().hint() : QString();
}

void showProblemCount(QToolButton &button, const Problems &problems)
{
    const auto count = [&](Severity severity) {
        return std::ranges::count(problems, severity, &Problem::severity);
    };
    const auto mistakes = problems.size() - count(Severity::Hint);
    const auto hints = groupProblems(problems).size() - mistakes; // As the panel has rows.
    button.setText(mistakes ? Tr::tr("Problems: %1").arg(mistakes)
                   : hints  ? Tr::tr("Hints: %1").arg(hints)
                            : Tr::tr("No problems"));
    button.setIcon(problems.isEmpty() ? icon("circle-check", Theme::current().good)
                   : count(Severity::Error)
                       ? severityIcon(Severity::Error)
                       : severityIcon(mistakes ? Severity::Warning : Severity::Hint));
}

} // namespace

QWidget *makeStatusBar(Editor &editor, Workspace &workspace)
{
    auto *hint = new ElidedLabel(true);
    hint->setContentsMargins(8, 0, 0, 0);
    QLabel *pixel = makeLabel({}, true);
    auto *sheet = new ElidedLabel(true);
    sheet->setMaximumWidth(320);
    auto *problems = named(new QToolButton, Tr::tr("Problems"));
    problems->setAutoRaise(true);
    problems->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    problems->setIconSize({14, 14});

    auto *bar = new QStatusBar;
    bar->setSizeGripEnabled(false);
    bar->addWidget(hint, 1);
    auto *facts = new QWidget;
    facts->setLayout(makeRow({pixel, sheet, problems}, 18));
    bar->addPermanentWidget(facts);
    showProblemCount(*problems, {});
    bar->setMinimumHeight(bar->sizeHint().height()); // Or it would push the panels as it fills.
    facts->hide();

    const auto showHint = [hint, &workspace] { hint->setText(hintFor(workspace)); };
    SheetView *view = &workspace.sheet->view();
    QObject::connect(qApp, &QApplication::focusChanged, &workspace, showHint, Qt::QueuedConnection);
    QObject::connect(view, &SheetView::toolChanged, hint, showHint);
    QObject::connect(view, &SheetView::hovered, pixel, [pixel](std::optional<QPoint> at) {
        pixel->setText(at ? QString("%1, %2").arg(at->x()).arg(at->y()) : QString());
    });
    QObject::connect(
        &editor.document, &Document::changed, sheet, [=, &editor](const Changes &changes) {
            if (!changes.opened && !changes.sheet && !changes.root && !changes.page)
                return;
            const Sheet &picture = editor.document.current().sheetAt({{}, editor.document.page()});
            const QString name =
                picture.path().isEmpty() ? Tr::tr("Unsaved sheet") : fileName(picture.path());
            sheet->setText(picture.isNull() ? QString()
                                            : name + QString("  %1×%2")
                                                         .arg(picture.size().width())
                                                         .arg(picture.size().height()));
            facts->setVisible(editor.document.isOpen());
        });
    QObject::connect(&editor.problems, &ProblemFinder::found, problems, [problems, &editor] {
        showProblemCount(*problems, editor.problems.problems());
    });
    QObject::connect(problems, &QToolButton::clicked, &workspace,
                     [&workspace] { workspace.showProblems(!workspace.showsProblems()); });
    QObject::connect(&editor, &Editor::told, bar,
                     [bar](const QString &text) { bar->showMessage(text, 5000); });
    return bar;
}

} // namespace peg
