#pragma once

#include "core/playback/time.h"

#include <QElapsedTimer>
#include <QSet>
#include <QTimer>

namespace peg {

/// The editor's only source of time, so that a test can replace it.
class Clock : public QObject
{
    Q_OBJECT

public:
    Clock();

    virtual Flicks now() const;
    /// The clock ticks only while somebody wants it to, so that a paused editor is idle.
    void setWanted(const QObject *listener, bool wanted);
    bool isWanted() const { return !m_listeners.isEmpty(); }

signals:
    void ticked();

protected:
    virtual void setTicking(bool ticking);

private:
    QSet<const QObject *> m_listeners;
    QElapsedTimer m_elapsed;
    QTimer m_timer;
};

} // namespace peg
