#include "widgets/stage/stagepanel.h"

#include "core/base/tr.h"
#include "widgets/common/icons.h"
#include "widgets/stage/stagesidebar.h"

#include <QFileInfo>
#include <QMenu>
#include <QPushButton>
#include <QSlider>
#include <QStackedWidget>

namespace peg {

StagePanel::StagePanel(Document &document, Clock &clock, QWidget *parent)
    : Panel(Tr::tr("Stage")), m_document(document), m_names(document), m_model(document),
      m_stepper(clock), m_view(new StageView(m_model)), m_spar(new SparPage(document, m_names)),
      m_pages(new QStackedWidget), m_add(new QMenu(Tr::tr("Add Actor"), this))
{
    setParent(parent);
    makeActions();
    QComboBox *speed = makeCombo(Tr::tr("Speed of the stage"), {"1×", "½×", "¼×", "⅛×"});
    connect(speed, &QComboBox::activated, this, [this](int index) {
        m_stepper.setSpeed(1.0 / (1 << index));
        m_pages->currentWidget()->setFocus();
    });
    QList<QWidget *> row{nullptr,
                         makeButton(m_play),
                         makeMenuButton(m_add),
                         makeButton(m_sparring),
                         makeButton(m_pause),
                         makeButton(m_step),
                         makeButton(m_reset),
                         speed,
                         makeButton(m_follow),
                         makeButton(m_shapes),
                         makeButton(m_setup)};
    QHBoxLayout *bar = makeRow(row, 2);
    bar->insertSpacing(8, 10);
    bar->insertSpacing(4, 10);
    tools()->setLayout(bar);
    column()->addWidget(tools());

    m_empty = makeEmptyPage();
    for (QWidget *page : QList<QWidget *>{m_empty, m_view, m_spar})
        m_pages->addWidget(page);
    m_sidebar = new StageSidebar(m_model, m_names, {makeMenuButton(m_add), makeButton(m_remove)});
    column()->addLayout(makeRow({m_pages, m_sidebar}, 0), 1);
    m_scrubber = makeScrubber();
    column()->addWidget(m_scrubber);

    connect(&m_stepper, &Stepper::due, this, [this](int steps) {
        if (m_sparring->isChecked())
            sparView().advance(steps);
        else
            m_model.advance(steps);
    });
    connect(&m_model, &StageModel::fired, this, &StagePanel::fired);
    connect(&m_model, &StageModel::changed, this, &StagePanel::refresh);
    connect(&sparView(), &SparView::boutChanged, this, &StagePanel::refresh);
    connect(&sparView(), &SparView::scrubbed, this, [this] { m_pause->setChecked(true); });
    connect(m_view, &StageView::actorOpened, this, [this] { m_setup->setChecked(true); });
    connect(&document, &Document::changed, this, &StagePanel::refresh);
    m_shapes->setChecked(true);
}

StagePanel::~StagePanel()
{
    // They refer to the model, which would otherwise go first.
    delete m_sidebar;
    delete m_pages;
}

void StagePanel::makeActions()
{
    const auto toggle = [this](const ActionSpec &spec) {
        return makeToggle(this, spec, [this](bool) { refresh(); });
    };
    m_play = makeAction(
        this, {"stage.play", Tr::tr("Play the Current Character"), Qt::Key_F5, "gamepad-2"},
        [this] { playCurrentCharacter(); });
    m_add->setObjectName("actors");
    m_add->setIcon(icon("user-plus"));
    connect(m_add, &QMenu::aboutToShow, this, &StagePanel::fillAddMenu);
    m_remove = makeAction(this, {"stage.remove", Tr::tr("Remove Actor"), {}, "trash-2"},
                          [this] { m_model.removeSelected(); });
    m_sparring =
        makeToggle(this, {"stage.spar", Tr::tr("Sparring"), {}, "swords"}, [this](bool on) {
            if (on) {
                m_spar->suggest();
                m_model.forgetHistory();
            }
            refresh();
        });
    m_pause = toggle({"stage.pause", Tr::tr("Pause the Stage"), Qt::Key_F7, "pause"});
    m_step = makeAction(this, {"stage.step", Tr::tr("Step One Tick"), Qt::Key_F8, "step-forward"},
                        [this] {
                            m_pause->setChecked(true);
                            if (m_sparring->isChecked())
                                sparView().step();
                            else if (m_model.stepsBack() > 0)
                                m_model.goBack(m_model.stepsBack() - 1);
                            else
                                m_model.advance(1);
                        });
    m_reset = makeAction(
        this, {"stage.reset", Tr::tr("Reset the Stage"), Qt::SHIFT | Qt::Key_F5, "rotate-ccw"},
        [this] {
            if (m_sparring->isChecked())
                sparView().rewind();
            else
                m_model.restart(m_model.setup());
        });
    m_follow = toggle({"stage.follow", Tr::tr("Follow the Mouse"), {}, "mouse-pointer-2"});
    m_shapes = toggle({"stage.shapes", Tr::tr("Show Shapes"), {}, "square-dashed"});
    m_setup = toggle({"stage.setup", Tr::tr("Show Set-up and Log"), {}, "settings-2"});

    const QList<QAction *> menu{m_play,   m_add->menuAction(),
                                m_remove, m_sparring,
                                nullptr,  m_pause,
                                m_step,   m_reset,
                                nullptr,  m_follow,
                                m_shapes, m_setup};
    for (QAction *action : menu) {
        if (!action) {
            action = new QAction(this);
            action->setSeparator(true);
        }
        addAction(action);
        connect(action, &QAction::triggered, this, [this] {
            emit wanted();
            m_pages->currentWidget()->setFocus();
        });
    }
}

QWidget *StagePanel::makeScrubber()
{
    auto *slider = named(new QSlider(Qt::Horizontal), Tr::tr("The last ten seconds"));
    slider->setToolTip(slider->accessibleName());
    slider->setFocusPolicy(Qt::TabFocus);
    const auto goBack = [this](int steps) {
        m_pause->setChecked(true);
        m_model.goBack(steps);
    };
    connect(slider, &QSlider::actionTriggered, this, [=] { goBack(-slider->sliderPosition()); });
    connect(&m_model, &StageModel::advanced, slider, [=, this] {
        slider->setRange(std::min(0, 1 - m_model.pastSteps()), 0);
        slider->setValue(-m_model.stepsBack());
    });
    QAction *back = makeAction(
        this, {"stage.back", Tr::tr("Step Back One Tick"), Qt::SHIFT | Qt::Key_F8, "step-back"},
        [=, this] { goBack(m_model.stepsBack() + 1); });
    connect(back, &QAction::triggered, this, &StagePanel::wanted);
    connect(m_step, &QAction::enabledChanged, back, &QAction::setEnabled);
    insertAction(m_reset, back);
    return slider;
}

QWidget *StagePanel::makeEmptyPage()
{
    m_advice = makeLabel({}, true);
    m_advice->setAlignment(Qt::AlignCenter);
    m_advice->setWordWrap(true);
    m_start = named(new QPushButton(m_play->icon(), m_play->text()), m_play->text());
    m_start->setObjectName("stage.start");
    m_start->setDefault(true);
    m_start->setMinimumSize(m_start->sizeHint() + QSize(24, 10));
    connect(m_start, &QPushButton::clicked, m_play, &QAction::trigger);
    auto *page = new QWidget;
    page->setBackgroundRole(QPalette::Base);
    page->setAutoFillBackground(true);
    auto *layout = new QVBoxLayout(page);
    layout->setSpacing(14);
    layout->addStretch();
    layout->addWidget(m_advice);
    layout->addWidget(m_start, 0, Qt::AlignCenter);
    layout->addStretch();
    return page;
}

void StagePanel::fillAddMenu()
{
    qDeleteAll(m_add->findChildren<QMenu *>(Qt::FindDirectChildrenOnly));
    m_add->clear();
    if (findGuests)
        m_model.setGuests(findGuests());
    listClips(m_add, m_document.atlas(), {});
    m_add->addSeparator();
    for (const auto &[path, asset] : m_model.guests().asKeyValueRange())
        listClips(m_add->addMenu(menuText(QFileInfo(path).fileName())), asset.atlas, path);
}

void StagePanel::listClips(QMenu *parent, const Atlas &atlas, const QString &guest)
{
    QHash<QString, QMenu *> menus{{QString(), parent}};
    QSet<QString> listed;
    for (const Animation &clip : atlas.clips) {
        if (clip.name.isEmpty() || clip.frames.isEmpty() || listed.contains(clip.move()))
            continue;
        listed.insert(clip.move());
        QMenu *&menu = menus[clip.character()];
        if (!menu)
            menu = parent->addMenu(menuText(clip.character()));
        menu->addAction(menuText(clip.move().section(u'/', -1)), this, [this, clip, guest] {
            m_model.addActor(clip, guest);
            m_sparring->setChecked(false);
            emit wanted();
            m_view->setFocus();
        });
    }
}

/// Or, where that has nothing to play, the first clip that has.
const Animation *StagePanel::currentClip() const
{
    const auto plays = [](const Animation &clip) {
        return !clip.name.isEmpty() && !clip.frames.isEmpty();
    };
    if (const Animation *clip = m_document.clip(); clip && plays(*clip))
        return clip;
    for (const Animation &clip : m_document.atlas().clips) {
        if (plays(clip))
            return &clip;
    }
    return nullptr;
}

void StagePanel::playCurrentCharacter()
{
    const Animation *clip = currentClip();
    if (!clip)
        return;
    StageSetup setup = guessStage(m_document.atlas(), guessCharacter(m_document.atlas(), *clip));
    setup.background = m_model.setup().background;
    setup.rate = m_model.setup().rate;
    if (!setup.actors.isEmpty())
        setup.actors.first().outfit = m_document.outfit();
    // Filling an empty stage loses nothing, so Undo still means the atlas's last edit.
    if (m_model.setup().actors.isEmpty())
        m_model.load(setup);
    else
        m_model.restart(setup);
    m_model.select(0);
    m_sparring->setChecked(false);
    m_pause->setChecked(false);
    m_pages->currentWidget()->setFocus();
}

void StagePanel::refresh()
{
    const StageSetup &setup = m_model.setup();
    const bool hasClips = currentClip();
    const bool sparring = m_sparring->isChecked();
    const bool staging = !sparring && !setup.actors.isEmpty();
    m_pages->setCurrentWidget(sparring ? m_spar : staging ? m_view : m_empty);
    setFocusProxy(m_pages->currentWidget());
    m_sidebar->setVisible(m_setup->isChecked() && !sparring);
    m_advice->setText(
        hasClips ? Tr::tr("Run, jump and land hits with your clips, as the game would play them.")
                 : Tr::tr("Make a clip first. Then you can play it here."));
    m_start->setVisible(hasClips);
    m_scrubber->setVisible(staging);
    // Without its button, the page itself must take the keyboard from the other panels.
    m_empty->setFocusProxy(hasClips ? m_start : nullptr);

    m_play->setEnabled(hasClips);
    m_add->menuAction()->setEnabled(hasClips && setup.actors.size() < StageSetup::maxActors);
    m_sparring->setEnabled(hasClips || sparring);
    m_remove->setEnabled(staging);
    m_follow->setEnabled(staging);
    m_setup->setEnabled(!sparring);
    for (QAction *action : {m_pause, m_step, m_reset, m_shapes})
        action->setEnabled(staging || sparring);

    m_view->setOptions(
        {m_shapes->isChecked(), m_follow->isChecked(), m_pause->isChecked(), m_setup->isChecked()});
    sparView().setLook(setup.background, m_shapes->isChecked());
    const std::optional<Sparring> &bout = sparView().result();
    const int rate = staging ? setup.rate : sparring && bout ? bout->attack.rate : 0;
    m_stepper.setRate(m_shown && !m_pause->isChecked() ? rate : 0);
}

void StagePanel::showEvent(QShowEvent *)
{
    m_shown = true;
    if (findGuests)
        m_model.setGuests(findGuests());
    refresh();
}

/// Minimizing the window sends this too, though the panel still counts as visible.
void StagePanel::hideEvent(QHideEvent *)
{
    m_shown = false;
    m_model.forgetHistory(); // Undo must not change what is out of sight.
    m_stepper.setRate(0);
}

QJsonObject StagePanel::saveState() const
{
    return {{"setup", m_model.setup().toJson(m_model.stage().atlas())},
            {"sparring", m_spar->saveState()},
            {"followsMouse", m_follow->isChecked()},
            {"showsShapes", m_shapes->isChecked()},
            {"showsSetup", m_setup->isChecked()}};
}

void StagePanel::restoreState(const QJsonObject &state)
{
    m_sparring->setChecked(false);
    m_pause->setChecked(false);
    m_follow->setChecked(state["followsMouse"].toBool());
    m_shapes->setChecked(state["showsShapes"].toBool(true));
    m_setup->setChecked(state["showsSetup"].toBool());
    m_spar->restoreState(state["sparring"].toObject());
    m_model.load(StageSetup::fromJson(state["setup"].toObject(), m_document.atlas()));
    m_model.select(0);
}

} // namespace peg
