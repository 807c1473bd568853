#pragma once

#include "core/playback/spriteplayer.h"

/// Scripted play: the reference for every runtime.
namespace peg {

struct ScriptCommand {
    enum Verb {
        Play,
        Restart,
        Request,
        Turn,
        Wear,
        TakeOff,
        Hit,
        Target,
        Seek,
        Save,
        Restore,
        Reload
    };

    int step = 0;
    Verb verb = Play;
    QString argument;

    /// As a script has it after the step.
    QString text() const;
};
using Script = QList<ScriptCommand>;

/// Sorted by step. Throws an Error with the line of a mistake, or of a name that `atlas` lacks.
Script readScript(const QByteArray &bytes, const Atlas &atlas);

/// What a step leaves to be seen.
struct TraceStep {
    QString clip;
    int frame = -1;
    bool mirrored = false;
    bool finished = false;
    Heading heading = Heading::Right;
    QPointF moved;
    QList<Event> events;
    Shapes hits; ///< That landed on the target.
    Pose pose;
    QStringList planes; ///< The skins to draw, from the back. The empty name is the base art.
};

class ScriptRunner
{
public:
    explicit ScriptRunner(Atlas atlas) : m_atlas(std::move(atlas)) {}

    /// Time passes, and then the commands run in order.
    TraceStep step(Flicks elapsed, const Script &commands);
    const SpritePlayer &player() const { return m_now.player; }

private:
    struct State {
        SpritePlayer player;
        Outfit outfit;
    };

    SpritePlayer::Update run(const ScriptCommand &command);

    Atlas m_atlas;
    State m_now;
    State m_saved;
    std::optional<Shape> m_target;
};

} // namespace peg
