#pragma once

#include "widgets/common/clock.h"

namespace peg {

/// Turns the clock's time into whole steps at a fixed rate.
class Stepper : public QObject
{
    Q_OBJECT

public:
    explicit Stepper(Clock &clock);
    ~Stepper() override { m_clock.setWanted(this, false); }
    Q_DISABLE_COPY_MOVE(Stepper)

    /// Steps a second. At 0 it stands still, and lets the clock rest.
    void setRate(int rate);
    void setSpeed(double speed) { m_speed = speed; }

signals:
    void due(int steps);

private:
    void tick();

    Clock &m_clock;
    int m_rate = 0;
    double m_speed = 1;
    Flicks m_last{};
    Flicks m_time{}; ///< Since the rate was set.
};

} // namespace peg
