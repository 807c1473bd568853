#pragma once

#include "core/stage/actor.h"

namespace peg {

struct LogEntry {
    enum Kind { Event, Hit };

    Kind kind = Event;
    qint64 tick = 0;
    int actor = 0;
    int target = -1; ///< The actor that was hit.
    QString name;    ///< The event's, or the attacking clip's.
    Properties properties;
    int combo = 0; ///< How many hits in a row this makes.
    QString text;  ///< A sentence that says all of this but the tick.

    QString line() const { return QString::number(tick) + "  " + text; }
};

/// `damage=12, stun=3`.
QString describe(const Properties &properties);

/// Plays actors against each other in fixed steps. The same inputs always give the same run.
class Stage
{
public:
    static constexpr int logSize = 500;

    Stage() = default;
    Stage(const Atlas &atlas, StageSetup setup, const QHash<QString, Atlas> &guests = {});

    /// Puts each actor back at its start, and clears the log.
    void reset();
    /// Takes a later state of the same document while it runs.
    void setAtlas(const Atlas &atlas, const RefindClip &refind);
    void setGuests(const QHash<QString, Atlas> &guests);
    /// Takes a new set-up while it runs. Only the actors whose set-up changed start again.
    void setSetup(StageSetup setup);
    /// Puts an actor at `position`, within the stage, and makes that its start.
    void moveActor(int index, QPointF position);
    /// Advances by one update.
    void step(const StageInput &input = {});

    const Atlas &atlas() const { return m_scene.atlas; }
    const StageSetup &setup() const { return m_scene.setup; }
    /// How many steps were taken since the reset.
    qint64 tick() const { return m_tick; }
    /// In the order of the set-up's actors.
    const QList<Actor> &actors() const { return m_actors; }
    /// Their indexes, from the back. With no floor, the lower stand in front.
    QList<int> drawingOrder() const;
    /// The topmost actor whose body holds `point`, or else whose canvas does, or -1.
    int actorAt(QPointF point) const;
    /// The latest entries, oldest first.
    const QList<LogEntry> &log() const { return m_log; }
    /// How many entries were logged since the reset, dropped ones included.
    qint64 loggedCount() const { return m_logged; }

private:
    void block(Actor &a, Actor &b) const;
    void exchange(int first, int second);
    struct Blow {
        int from = 0;
        int to = 0;
        SpritePlayer::Hit hit;
        QPointF origin;
        QTransform axes; ///< From the attacker's canvas to the stage.
        bool stopsAttacker = true;
    };
    QList<Blow> findBlows(int from, int to);
    void landHits();
    /// Logs the events that fired, and marks the shapes that overlap.
    void finishChange();
    void logEvents();
    void addToLog(LogEntry entry, const QString &sentence);

    Scene m_scene;
    QList<Actor> m_actors;
    QSet<std::pair<int, int>> m_meetings; ///< Pairs that exchanged velocities and still overlap.
    QSet<int> m_heldKeys;
    qint64 m_tick = 0;
    QList<LogEntry> m_log;
    qint64 m_logged = 0;
};

} // namespace peg
