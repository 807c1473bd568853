#include "widgets/stage/stagesidebar.h"

#include "core/base/tr.h"

#include <QPlainTextEdit>
#include <QScrollArea>

namespace peg {

namespace {

QScrollArea *scrolling(const QList<Form *> &forms)
{
    auto *content = new QWidget;
    auto *column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->setSpacing(0);
    for (Form *form : forms)
        column->addWidget(form);
    column->addStretch();
    auto *area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

} // namespace

StageSidebar::StageSidebar(StageModel &model, ClipNames &names, const QList<QWidget *> &actorTools)
    : m_model(model), m_actors(makeCombo(Tr::tr("Actor"))),
      m_actorForms(makeActorForms(model, names)), m_stageForm(makeStageForm(model)),
      m_log(named(new QPlainTextEdit, Tr::tr("Log")))
{
    setAccessibleName(Tr::tr("Set-up"));
    tabBar()->setAccessibleName(Tr::tr("Set-up"));
    setDocumentMode(true);
    setFixedWidth(std::max(290, 16 * fontMetrics().height()));

    m_actors->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QHBoxLayout *bar = makeRow(QList<QWidget *>{m_actors} + actorTools, 2);
    bar->setStretch(0, 1);
    bar->setContentsMargins(10, 6, 6, 2);
    auto *actors = new QWidget;
    auto *column = new QVBoxLayout(actors);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(bar);
    column->addWidget(scrolling(m_actorForms));
    addTab(actors, Tr::tr("Actors"));
    addTab(scrolling({m_stageForm}), Tr::tr("Stage"));

    m_log->setReadOnly(true);
    m_log->setFrameShape(QFrame::NoFrame);
    m_log->setMaximumBlockCount(Stage::logSize);
    m_log->setPlaceholderText(Tr::tr("Hits and events are listed here as you play."));
    addTab(m_log, Tr::tr("Log"));

    connect(m_actors, &QComboBox::activated, &model, &StageModel::select);
    connect(&model, &StageModel::changed, this, &StageSidebar::refresh);
    connect(&model, &StageModel::advanced, this, &StageSidebar::refreshLog);
    connect(this, &QTabWidget::currentChanged, this, &StageSidebar::refreshLog);
    connect(&model, &StageModel::restarted, this, [this] {
        m_logged = 0;
        m_log->clear();
    });
    connect(&names, &ClipNames::modelReset, this, &StageSidebar::refresh);
}

void StageSidebar::showEvent(QShowEvent *event)
{
    QTabWidget::showEvent(event);
    refresh();
    refreshLog();
}

void StageSidebar::refresh()
{
    if (!isVisible())
        return;
    m_actors->clear();
    for (const ActorSetup &actor : m_model.setup().actors)
        m_actors->addItem(actor.name);
    m_actors->setCurrentIndex(m_model.selected());
    for (Form *form : std::as_const(m_actorForms)) {
        form->setVisible(m_model.selected() >= 0);
        form->refresh();
    }
    m_stageForm->refresh();
}

void StageSidebar::refreshLog()
{
    if (!m_log->isVisible())
        return;
    const Stage &stage = m_model.stage();
    if (stage.loggedCount() < m_logged) {
        m_logged = 0;
        m_log->clear();
    }
    const qint64 fresh = stage.loggedCount() - std::exchange(m_logged, stage.loggedCount());
    for (qsizetype i = std::max<qint64>(0, stage.log().size() - fresh); i < stage.log().size(); ++i)
        m_log->appendPlainText(stage.log()[i].line());
}

} // namespace peg
