#pragma once

#include "core/model/atlas.h"
#include "core/playback/time.h"

#include <QJsonObject>

#include <functional>

namespace peg {

/// Gives the same clip after a change to the atlas.
using RefindClip = std::function<ClipRef(const ClipRef &)>;

/// Between references and the names that are saved. An empty name refers to nothing.
ClipRef clipRefNamed(const Atlas &atlas, const QString &name);
QString clipNameOf(const Atlas &atlas, const ClipRef &clip);
/// By its name if it has no id. Null when there is no such clip, or it has no frames.
const Animation *playableClip(const Atlas &atlas, const ClipRef &clip);

/// A key that plays a clip.
struct KeyBinding {
    enum Mode {
        Once, ///< Plays through, and returns to idle.
        Held, ///< Lasts while the key is down, as a block does.
        Stay  ///< Stays on its last frame until the key is pressed again, as a death does.
    };

    int key = 0; ///< A Qt::Key.
    ClipRef clip;
    Mode mode = Once;

    bool operator==(const KeyBinding &) const = default;
};

/// A clip that an actor holds at one of its points, or that an event sends off from there.
struct PropSetup {
    ClipRef clip;
    QString point;
    QString event;      ///< Empty for one that is held.
    double speed = 400; ///< Pixels a second, along the point's angle.

    bool operator==(const PropSetup &) const = default;
};

/// Which clips an actor plays. Any may be empty, or refer to a clip that has gone. A clip of an
/// action stands for the action.
struct Bindings {
    ClipRef idle;
    ClipRef move;
    /// These take the place of `move`, and show as they were drawn, without mirroring.
    ClipRef left, right, up, down;
    ClipRef jump; ///< While off the floor.
    ClipRef fall; ///< In its place, on the way down.
    ClipRef hurt; ///< Plays once when the actor is hit.
    QList<KeyBinding> keys;
    QList<PropSetup> props;

    /// Appends `binding` with a key that is free, unless none of the usual ones is.
    void addKey(KeyBinding binding);
    /// Gives the keys digits, which leave the letters to the first player, or letters again.
    void moveKeys(bool toDigits);
    void carryOver(const RefindClip &refind);

    bool operator==(const Bindings &) const = default;
};

/// Lengths are pixels of the stage, in which the art is StageSetup::scale times its own size.
struct ActorSetup {
    enum Role { Controlled, Automatic, SecondPlayer, Blocker, Fighter };
    enum Edge { Bounce, Wrap, Stop };

    QString name;
    Role role = Automatic;
    QPointF position;
    Facing facing = Facing::Right;
    Outfit outfit;
    QString atlas; ///< The file of another atlas, whose clips its bindings then name.
    Bindings bindings;
    double speed = 240;      ///< Controlled: pixels a second.
    double jumpHeight = 140; ///< Controlled.
    QPointF velocity;        ///< Automatic: pixels a second. With a vertical part, it flies.
    Edge edge = Bounce;      ///< Automatic.

    bool isPlayer() const { return role == Controlled || role == SecondPlayer; }
    bool operator==(const ActorSetup &) const = default;
};

struct StageSetup {
    /// What happens when bodies meet.
    enum Response { Pass, Block, Exchange };
    static constexpr int maxActors = 100;
    static constexpr int jumpKey = Qt::Key_Space;

    QSize size{800, 480};
    double scale = 1;
    QRgb background = qRgb(100, 149, 237);
    int rate = defaultRate; ///< Updates a second.
    bool hasFloor = false;
    double floorHeight = 48; ///< Above the bottom edge.
    double gravity = 2000;   ///< Pixels a second, each second.
    Response response = Pass;
    QList<ActorSetup> actors;

    double floorY() const { return size.height() - floorHeight; }

    /// Clips are saved by their names in `atlas`.
    QJsonObject toJson(const Atlas &atlas) const;
    /// Whatever is missing or out of range takes its default.
    static StageSetup fromJson(const QJsonObject &json, const Atlas &atlas);

    bool operator==(const StageSetup &) const = default;
};

/// `hero` of `hero/walk`, and `bat` of `bat-fly` in an atlas whose clips are all named in that way.
/// Otherwise it is empty.
QString guessCharacter(const Atlas &atlas, const Animation &clip);
/// Binds the clips of a character by their names and shapes.
Bindings guessBindings(const Atlas &atlas, const QString &character);
/// Those of another character, if there is one, and of those the first that can show being hurt.
Bindings guessOpponent(const Atlas &atlas, const QString &character);
/// `clip` if it has a `hit` shape, or else the first clip of its character that has, or else
/// `clip`.
ClipId guessAttack(const Atlas &atlas, const Animation &clip);

/// What a clip's name says that it is. A reaction is being hurt, or dying.
enum class Role { Unknown, Attack, Reaction, Movement };
Role guessRole(const Animation &clip);
inline bool endsByItself(Role role)
{
    return role == Role::Attack || role == Role::Reaction;
}
/// An automatic actor that stands in the middle of `stage` and shows `clip`. Its other bindings,
/// speed and jump are guessed, so that changing its role is enough to make it playable.
ActorSetup guessActor(const Atlas &atlas, const Animation &clip, const StageSetup &stage);
/// Likewise from another atlas, which is the file at `path`.
ActorSetup guessGuest(const Atlas &atlas, const QString &path, const Animation &clip,
                      const StageSetup &stage);
/// A playable stage: the character under control, an opponent to hit, and someone on patrol.
/// It has no actors if the character has no frames to show.
StageSetup guessStage(const Atlas &atlas, const QString &character);

} // namespace peg
