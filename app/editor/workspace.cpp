#include "app/editor/workspace.h"

#include "app/editor/dock.h"
#include "core/base/tr.h"
#include "widgets/inspector/inspector.h"
#include "widgets/library/librarypanel.h"
#include "widgets/playback/playbackpanel.h"
#include "widgets/problems/problemspanel.h"
#include "widgets/project/projectpanel.h"
#include "widgets/sheet/sheetpanel.h"
#include "widgets/stage/stagepanel.h"
#include "widgets/timeline/timelinepanel.h"
#include "widgets/wardrobe/wardrobepanel.h"

#include <QApplication>
#include <QStackedWidget>
#include <QTabBar>

namespace peg {

namespace {

enum DockIndex {
    ClipsDock,
    RegionsDock,
    PlaybackDock,
    InspectorDock,
    ProblemsDock,
    TimelineDock,
    ProjectDock,
    WardrobeDock
};

} // namespace

Workspace::Workspace(Editor &editor, QAction *newClip, QAction *newRegion)
    : clips(new LibraryPanel(Tr::tr("Clips"), new ClipListModel(editor.document), newClip)),
      regions(new LibraryPanel(Tr::tr("Regions"), new RegionListModel(editor.document), newRegion)),
      sheet(new SheetPanel(editor.document)), stage(new StagePanel(editor.document, editor.clock)),
      playback(new PlaybackPanel(editor.document, editor.transport)),
      inspector(new Inspector(editor.document)),
      timeline(new TimelinePanel(editor.document, editor.transport)), project(new ProjectPanel),
      wardrobe(new WardrobePanel(editor.document)), m_editor(editor),
      m_problems(new ProblemsPanel(editor.document, editor.problems)),
      m_docks{new Dock("clips", clips),         new Dock("regions", regions),
              new Dock("playback", playback),   new Dock("inspector", inspector),
              new Dock("problems", m_problems), new Dock("timeline", timeline, false),
              new Dock("project", project),     new Dock("wardrobe", wardrobe)}
{
    setWindowFlags(Qt::Widget);
    setDockOptions(AllowNestedDocks | AllowTabbedDocks);
    setContextMenuPolicy(Qt::NoContextMenu);
    setCentralWidget(makeCentre());
    m_problems->tools()->setLayout(
        makeRow({nullptr, makeButton(makeAction(this, {{}, Tr::tr("Dismiss"), {}, "x"},
                                                [this] { showProblems(false); }))}));
    resetLayout();
    connect(&editor.document, &Document::changed, this, [this] {
        Dock *dock = m_docks[WardrobeDock];
        if (const bool has = !m_editor.document.atlas().skins.isEmpty();
            has != dock->toggleViewAction()->isVisible())
            showOptional(dock, has);
    });
    stage->findGuests = editor.otherAssets;
    connect(stage, &StagePanel::wanted, this, [this] { reveal(stage); });
    connect(qApp, &QApplication::focusChanged, this, &Workspace::followKeyboard);
    connect(this, &Workspace::centreChanged, this, &Workspace::followKeyboard);
}

Workspace::~Workspace()
{
    // Both signal as the panels go, and the commands would then ask about those.
    qApp->disconnect(this);
    stage->history().disconnect();
}

void Workspace::followKeyboard()
{
    const QWidget *focus = QApplication::focusWidget();
    if (focus == m_tabs)
        focus = centrePanel();
    const std::pair<const Panel *, Place> places[] = {
        {clips, InClips},       {regions, InRegions},     {sheet, InSheet},
        {stage, InStage},       {playback, InPlayback},   {inspector, InInspector},
        {timeline, InTimeline}, {m_problems, InProblems}, {project, InProblems},
        {wardrobe, InProblems}};
    for (const auto &[panel, place] : places) {
        if (panel->isAncestorOf(focus) || panel->tools()->isAncestorOf(focus))
            m_keyboardPlace = place;
    }
    m_editor.enableCommands();
}

QWidget *Workspace::makeCentre()
{
    m_tabs = named(new QTabBar, Tr::tr("View"));
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_tabs->setUsesScrollButtons(false);
    QFont bold;
    bold.setBold(true);
    m_tabs->setFont(bold);
    m_tools = new QStackedWidget;
    m_tools->setFixedHeight(titleBarHeight);
    m_pages = new QStackedWidget;
    for (Panel *panel : std::initializer_list<Panel *>{sheet, stage}) {
        m_tabs->addTab(panel->windowTitle());
        m_tools->addWidget(panel->tools());
        m_pages->addWidget(panel);
    }
    connect(m_tabs, &QTabBar::currentChanged, this, [this](int index) {
        m_tools->setCurrentIndex(index);
        m_pages->setCurrentIndex(index);
        if (!m_tabs->hasFocus())
            centrePanel()->setFocus();
        emit centreChanged();
    });
    QHBoxLayout *bar = makeRow({m_tabs});
    bar->addWidget(m_tools, 1);
    bar->setContentsMargins(2, 0, 6, 0);
    auto *centre = new QWidget;
    auto *column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(bar);
    column->addWidget(m_pages, 1);
    return centre;
}

Panel *Workspace::centrePanel() const
{
    return static_cast<Panel *>(m_pages->currentWidget());
}

bool Workspace::isSwapped() const
{
    return m_pages->widget(0) == playback;
}

void Workspace::setSwapped(bool swapped)
{
    if (swapped == isSwapped())
        return;
    auto *lesser = static_cast<Panel *>(m_pages->widget(0));
    auto *greater = static_cast<Panel *>(m_docks[PlaybackDock]->widget());
    const QSize docked = m_docks[PlaybackDock]->size();
    m_pages->removeWidget(lesser);
    m_tools->removeWidget(lesser->tools());
    m_docks[PlaybackDock]->setPanel(lesser);
    setCentre(greater);
    resizeDocks({m_docks[PlaybackDock]}, {docked.height()}, Qt::Vertical);
    emit centreChanged();
}

void Workspace::setCentre(Panel *panel)
{
    m_tabs->setTabText(0, panel->windowTitle());
    m_tools->insertWidget(0, panel->tools());
    m_pages->insertWidget(0, panel);
    m_tools->setCurrentIndex(0);
    m_pages->setCurrentIndex(0);
    reveal(panel);
}

void Workspace::reveal(Panel *panel)
{
    if (const int index = m_pages->indexOf(panel); index >= 0) {
        m_tabs->setCurrentIndex(index);
    } else {
        panel->parentWidget()->show();
        panel->parentWidget()->raise();
    }
    panel->setFocus();
}

void Workspace::focusNextPanel()
{
    QList<QWidget *> order{m_editor.windowMessages->findChild<QAbstractButton *>(),
                           m_editor.messages->findChild<QAbstractButton *>(),
                           clips,
                           regions,
                           project,
                           wardrobe,
                           centrePanel(),
                           m_docks[PlaybackDock]->widget(),
                           inspector,
                           m_problems,
                           timeline};
    order.removeIf([](const QWidget *panel) { return !panel || !panel->isVisible(); });
    const auto current = std::ranges::find_if(order, [](const QWidget *panel) {
        return panel->isAncestorOf(QApplication::focusWidget());
    });
    QWidget *next = order.value(current - order.begin() + 1, order.first());
    next->parentWidget()->raise(); // Its dock may be behind another's tab.
    next->activateWindow();
    next->setFocus(Qt::TabFocusReason);
}

bool Workspace::showsProblems() const
{
    return !m_docks[ProblemsDock]->isHidden();
}

void Workspace::showProblems(bool shown)
{
    m_wantsProblems = shown;
    const int timelineHeight = m_docks[TimelineDock]->height();
    if (!m_arranged || shown == showsProblems())
        return;
    m_docks[ProblemsDock]->setVisible(shown);
    m_docks[ProblemsDock]->raise();
    // It takes its room from the centre, and gives it back there.
    if (shown)
        resizeDocks({m_docks[ProblemsDock], m_docks[TimelineDock]},
                    {titleBarHeight + 76, timelineHeight}, Qt::Vertical);
    else
        resizeDocks({m_docks[TimelineDock]}, {timelineHeight}, Qt::Vertical);
}

void Workspace::setProject(const QString &path)
{
    const bool isOther = path != project->project();
    project->setProject(path, m_editor.document.path());
    if (isOther)
        showOptional(m_docks[ProjectDock], !path.isEmpty());
}

void Workspace::showOptionalPanels()
{
    showOptional(m_docks[ProjectDock], !project->project().isEmpty());
    showOptional(m_docks[WardrobeDock], !m_editor.document.atlas().skins.isEmpty());
}

void Workspace::showOptional(Dock *dock, bool wanted)
{
    dock->toggleViewAction()->setVisible(wanted);
    // A layout that an earlier release saved has no place for it.
    if (wanted && dockWidgetArea(dock) == Qt::NoDockWidgetArea)
        tabifyDockWidget(m_docks[RegionsDock], dock);
    dock->setVisible(wanted);
    if (wanted)
        dock->raise();
}

void Workspace::resetLayout()
{
    setSwapped(false);
    const Qt::DockWidgetArea areas[] = {Qt::LeftDockWidgetArea, Qt::RightDockWidgetArea,
                                        Qt::BottomDockWidgetArea};
    for (Dock *dock : std::as_const(m_docks)) {
        removeDockWidget(dock);
        dock->setFloating(false);
    }
    for (int index = 0; index < ProjectDock; ++index) {
        addDockWidget(areas[index / 2], m_docks[index], Qt::Vertical);
        m_docks[index]->setVisible(index != ProblemsDock);
    }
    tabifyDockWidget(m_docks[RegionsDock], m_docks[ProjectDock]);
    tabifyDockWidget(m_docks[RegionsDock], m_docks[WardrobeDock]);
    showOptionalPanels();
    const int timelineHeight = std::clamp(height() * 26 / 100, 172, 230);
    const int rest = height() - timelineHeight;
    // In a low window the inspector needs the corner more than the timeline does.
    const bool isLow = rest < 560;
    setCorner(Qt::BottomRightCorner, isLow ? Qt::RightDockWidgetArea : Qt::BottomDockWidgetArea);
    const int playbackHeight = isLow ? height() * 42 / 100 : rest * 52 / 100;
    const int inspectorHeight = (isLow ? height() : rest) - playbackHeight;
    resizeDocks({m_docks[ClipsDock], m_docks[PlaybackDock]},
                {std::clamp(width() / 6, 220, 280), std::clamp(width() / 4, 330, 420)},
                Qt::Horizontal);
    resizeDocks({m_docks[ClipsDock], m_docks[RegionsDock], m_docks[PlaybackDock],
                 m_docks[InspectorDock], m_docks[TimelineDock]},
                {rest * 55 / 100, rest * 45 / 100, playbackHeight, inspectorHeight, timelineHeight},
                Qt::Vertical);
}

void Workspace::putAway()
{
    if (!m_arranged)
        return;
    m_arranged = false;
    m_wantsProblems = showsProblems();
    m_editor.settings.setValue("layout", saveState());
    for (Dock *dock : std::as_const(m_docks)) {
        if (dock->isFloating())
            dock->hide();
    }
}

void Workspace::showEvent(QShowEvent *event)
{
    // Only now is there a size to share out.
    if (!m_arranged) {
        m_arranged = true;
        if (!restoreState(m_editor.settings.value("layout").toByteArray()))
            resetLayout();
        showOptionalPanels();
        showProblems(m_wantsProblems.value_or(showsProblems()));
    }
    QMainWindow::showEvent(event);
}

} // namespace peg
