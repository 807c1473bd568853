#pragma once

#include "core/model/atlas.h"
#include "core/playback/time.h"

namespace peg {

/// A longer delay plays as an hour, which keeps a million frames inside the clock's range.
inline constexpr double longestDelay = 3'600'000;

/// How many ticks a delay lasts: at least one, halves rounding up.
qint64 ticksOf(double delay, int rate);
/// The whole milliseconds to write for a number of ticks.
double delayOfTicks(qint64 ticks, int rate);
/// How long one showing of a frame lasts.
Flicks durationOf(const Animation &clip, const Frame &frame);

/// A clip's frames laid out in time: a pure function from elapsed time to what shows.
class Timing
{
public:
    /// One showing of a frame.
    struct Step {
        int frame = 0;
        Flicks start{};
        Flicks end{};
    };
    struct Position {
        int frame = -1;    ///< -1 for a clip with no frames.
        int step = -1;     ///< Index of the step that shows.
        qint64 entry = -1; ///< How many frames were entered before this one, over all laps.
        double within = 0; ///< How much of the step has passed, from 0 to 1.
        bool finished = false;
    };

    Timing() = default;
    explicit Timing(const Animation &clip);

    /// The steps are the frames before the loop start and then one lap, directions unrolled.
    int stepCount() const { return int(m_frames.size()); }
    Step step(int index) const;
    Flicks length() const { return timeOfTick(m_starts.last(), m_rate); }
    bool loops() const { return m_loops; }

    Position at(Flicks time) const;
    int frameOfEntry(qint64 entry) const;
    /// Root motion from the start until `time`, along the canvas's axes.
    QPointF travel(Flicks time) const;

private:
    qint64 lapsOf(const Position &position) const;
    qint64 lapUnits() const { return m_starts.last() - m_starts[m_lapStep]; }

    // Boundaries are counted in the clip's own ticks, so that no rate can drift.
    qint64 m_rate = Flicks::period::den;
    QList<int> m_frames;
    QList<qint64> m_starts{0};
    QList<QPointF> m_travel{QPointF()};
    int m_lapStep = 0;
    bool m_loops = false;
};

} // namespace peg
