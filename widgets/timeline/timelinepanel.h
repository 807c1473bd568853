#pragma once

#include "widgets/common/panel.h"
#include "widgets/timeline/timelineview.h"

class QCheckBox;

namespace peg {

/// The timeline under its transport and the clip's timing controls.
class TimelinePanel : public Panel
{
public:
    TimelinePanel(Document &document, Transport &transport);

    TimelineView &view() const { return *m_view; }

private:
    QList<QWidget *> makeTransport();
    QList<QWidget *> makeClipControls();
    void editClips(const QString &label, const std::function<void(Animation &)> &change);
    void showClip();
    void showTime();

    Document &m_document;
    Transport &m_transport;
    TimelineView *m_view;
    ElidedLabel *m_name = new ElidedLabel;
    ElidedLabel *m_time = new ElidedLabel(true);
    ElidedLabel *m_frameData = new ElidedLabel(true);
    QList<ClipId> m_shown;
    QCheckBox *m_loop = nullptr;
    QComboBox *m_direction = nullptr;
    QComboBox *m_rate = nullptr;
};

/// The translated names of the directions, in their order.
QStringList directionLabels();

} // namespace peg
