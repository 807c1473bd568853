#include "app/editor/messagebar.h"

#include "core/base/tr.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/problems/problemspanel.h"

#include <QPainter>
#include <QPushButton>

namespace peg {

namespace {

class MessageStrip : public QWidget
{
public:
    explicit MessageStrip(Severity severity) : m_severity(severity) {}

protected:
    void paintEvent(QPaintEvent *) override
    {
        const Theme &theme = Theme::current();
        const QColor color = m_severity == Severity::Error     ? theme.error
                             : m_severity == Severity::Warning ? theme.warning
                                                               : theme.accent;
        QPainter painter(this);
        painter.fillRect(rect(), withAlpha(color, 40));
        painter.fillRect(0, height() - 1, width(), 1, theme.line);
        severityIcon(m_severity).paint(&painter, QRect(11, (height() - 18) / 2, 18, 18));
    }

private:
    Severity m_severity;
};

} // namespace

MessageBar::MessageBar()
{
    setObjectName("messages");
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
}

void MessageBar::post(const Notice &notice)
{
    const QString topic = notice.topic;
    dismiss(topic);
    auto *strip = named(new MessageStrip(notice.severity), notice.text);
    auto *row = new QHBoxLayout(strip);
    row->setContentsMargins(38, 4, 6, 5);
    QLabel *label = makeLabel(notice.text);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    row->addWidget(label, 1);
    for (const Notice::Choice &choice : notice.choices) {
        auto *button = new QPushButton(choice.text);
        // The strip goes while its choice runs, so the choice must not belong to it.
        connect(button, &QPushButton::clicked, this, [this, topic, run = choice.run] {
            QMetaObject::invokeMethod(this, run, Qt::QueuedConnection);
            dismiss(topic);
        });
        row->addWidget(button);
    }
    row->addWidget(makeButton(
        makeAction(strip, {{}, Tr::tr("Dismiss"), {}, "x"}, [this, topic] { dismiss(topic); })));
    layout()->addWidget(strip);
    strip->show();
    m_strips.insert(topic, strip);
}

void MessageBar::dismiss(const QString &topic)
{
    if (QWidget *strip = m_strips.take(topic)) {
        strip->hide();
        strip->deleteLater();
    }
}

} // namespace peg
