#include "widgets/timeline/timelinepanel.h"

#include "core/base/tr.h"
#include "core/document/scope.h"
#include "core/stage/framedata.h"
#include "widgets/common/fields.h"
#include "widgets/common/icons.h"

#include <QAbstractItemView>
#include <QCheckBox>

namespace peg {

QStringList directionLabels()
{
    return {Tr::tr("Forward"), Tr::tr("Reverse", "direction"), Tr::tr("Ping-pong"),
            Tr::tr("Ping-pong reversed")};
}

TimelinePanel::TimelinePanel(Document &document, Transport &transport)
    : Panel(Tr::tr("Timeline")), m_document(document), m_transport(transport),
      m_view(new TimelineView(document, transport))
{
    QFont bold;
    bold.setBold(true);
    m_name->setFont(bold);
    m_name->setMaximumWidth(220);
    // Its text changes all the time, and must not shift its neighbours.
    m_time->setFixedWidth(fontMetrics().horizontalAdvance(
        Tr::tr("tick %1 of %2  •  %3 ms").arg(888).arg(888).arg(8888)));
    m_frameData->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_frameData->setToolTip(
        Tr::tr("Ticks before the first hit shape, until the last one ends, and after it"));
    tools()->setLayout(makeRow(makeTransport() + QList<QWidget *>{m_name, m_time} +
                                   makeClipControls() + QList<QWidget *>{nullptr, m_frameData},
                               4));
    column()->addWidget(m_view);
    setFocusProxy(m_view);
    connect(&document, &Document::changed, this, [this](const Changes &changes) {
        if (changes.content() || clipsInScope(m_document.current()) != m_shown)
            showClip();
    });
    connect(&transport, &Transport::timeChanged, this, &TimelinePanel::showTime);
    showClip();
}

QList<QWidget *> TimelinePanel::makeTransport()
{
    QAction *play =
        makeAction(this, {"playback.play", Tr::tr("Play or Pause"), Qt::Key_Space, "play"},
                   [this] { m_transport.setPlaying(!m_transport.isPlaying()); });
    connect(&m_transport, &Transport::stateChanged, play,
            [this, play] { play->setIcon(icon(m_transport.isPlaying() ? "pause" : "play")); });
    const auto button = [this](const ActionSpec &spec, const std::function<void()> &run) {
        return makeButton(makeAction(this, spec, run));
    };
    return {button({"playback.first", Tr::tr("First Frame"), Qt::Key_Home, "skip-back"},
                   [this] { m_transport.goToStep(0); }),
            button({"playback.previous", Tr::tr("Previous Frame"), Qt::Key_Comma, "step-back"},
                   [this] { m_transport.step(-1); }),
            makeButton(play),
            button({"playback.next", Tr::tr("Next Frame"), Qt::Key_Period, "step-forward"},
                   [this] { m_transport.step(1); }),
            button({"playback.last", Tr::tr("Last Frame"), Qt::Key_End, "skip-forward"},
                   [this] { m_transport.goToStep(std::numeric_limits<int>::max()); })};
}

QList<QWidget *> TimelinePanel::makeClipControls()
{
    m_loop = named(new QCheckBox(Tr::tr("Loop")), Tr::tr("Loop"));
    m_loop->setFocusPolicy(Qt::TabFocus);
    connect(m_loop, &QCheckBox::clicked, this, [this](bool on) {
        editClips(Tr::tr("Change Looping"), [on](Animation &clip) { clip.loop = on; });
    });
    m_direction = makeCombo(Tr::tr("Direction"), directionLabels());
    connect(m_direction, &QComboBox::activated, this, [this](int index) {
        editClips(Tr::tr("Change Direction"),
                  [index](Animation &clip) { clip.direction = Direction(index); });
    });
    m_direction->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_direction->setMinimumContentsLength(5);
    m_direction->view()->setMinimumWidth(m_direction->view()->sizeHintForColumn(0));
    m_rate = makeCombo(Tr::tr("Unit of time"), {Tr::tr("Milliseconds")});
    connect(m_rate, &QComboBox::activated, this, [this](int index) {
        const int rate = m_rate->itemData(index).toInt();
        editClips(Tr::tr("Change Tick Rate"), [rate](Animation &clip) { clip.tickRate = rate; });
    });
    for (const int rate : {12, 24, 30, 60})
        m_rate->addItem(Tr::tr("%1 ticks/s").arg(rate), rate);

    QComboBox *speed = makeCombo(Tr::tr("Preview speed"));
    for (const double factor : {0.1, 0.25, 0.5, 1.0, 2.0, 4.0})
        speed->addItem(Tr::tr("Speed %1×").arg(factor), factor);
    speed->setCurrentIndex(speed->findData(1.0));
    connect(speed, &QComboBox::currentIndexChanged, this,
            [this, speed] { m_transport.setSpeed(speed->currentData().toDouble()); });
    for (QComboBox *combo : {m_direction, m_rate, speed})
        combo->setFocusPolicy(Qt::TabFocus);
    return {m_loop, m_direction, m_rate, speed};
}

void TimelinePanel::editClips(const QString &label, const std::function<void(Animation &)> &change)
{
    m_document.edit(label, [&](Snapshot &s) { changeClips(s, change); });
}

void TimelinePanel::showClip()
{
    const Animation *current = m_document.clip();
    tools()->setEnabled(current);
    const Animation clip = current ? *current : Animation();
    m_shown = clipsInScope(m_document.current());
    const auto shared = [&](auto Animation::*member) {
        return m_shown.isEmpty() ? clip.*member : sharedValue(m_shown, [&](ClipId id) {
            return m_document.atlas().clips.find(id)->*member;
        });
    };
    m_name->setText(
        m_shown.size() > 1
            ? Tr::tr("%1 and %2 more").arg(clip.shortName(), QString::number(m_shown.size() - 1))
            : clip.shortName());
    presentFlag(*m_loop, shared(&Animation::loop));
    presentChoice(*m_direction, shared(&Animation::direction) ? std::optional(int(clip.direction))
                                                              : std::nullopt);
    if (clip.tickRate && m_rate->findData(clip.tickRate) < 0)
        m_rate->addItem(Tr::tr("%1 ticks/s").arg(clip.tickRate), clip.tickRate);
    const int rate = clip.tickRate ? m_rate->findData(clip.tickRate) : 0;
    presentChoice(*m_rate, shared(&Animation::tickRate) ? std::optional(rate) : std::nullopt);
    const FrameData data = frameData(m_document.atlas(), clip);
    m_frameData->setText(data.reach ? Tr::tr("startup %1  •  active %2  •  recovery %3")
                                          .arg(data.startup)
                                          .arg(data.runsText())
                                          .arg(data.recovery)
                                    : QString());
}

void TimelinePanel::showTime()
{
    const SpritePlayer &player = m_transport.player();
    if (!player.frame()) {
        m_time->clear();
        return;
    }
    const Timing::Step step = player.timing().step(player.position().step);
    const Flicks length = player.timing().length();
    const Flicks now =
        step.start +
        Flicks(qRound64(double((step.end - step.start).count()) * player.position().within));
    const qint64 total = qRound64(toMilliseconds(length));
    if (const int rate = player.clip().tickRate)
        m_time->setText(Tr::tr("tick %1 of %2  •  %3 ms")
                            .arg(tickAt(now, rate))
                            .arg(tickAt(length, rate))
                            .arg(total));
    else
        m_time->setText(Tr::tr("frame %1 of %2  •  %3 ms")
                            .arg(step.frame + 1)
                            .arg(player.clip().frames.size())
                            .arg(total));
}

} // namespace peg
