#include "core/playback/placement.h"
#include "core/stage/framedata.h"
#include "core/stage/stagesetup.h"

#include <QRegularExpression>

#include <cmath>

namespace peg {

namespace {

/// About how tall an actor is on a guessed stage.
constexpr double wantedHeight = 100;

/// `attk`, `kick` of `ranger/attkKick2`.
QStringList wordsOf(const Animation &clip)
{
    static const QRegularExpression gap(R"(\P{L}+|(?<=\p{Ll})(?=\p{Lu}))");
    QStringList words = clip.move().section(u'/', -1).split(gap, Qt::SkipEmptyParts);
    for (QString &word : words)
        word = word.toLower();
    return words;
}

bool saysAny(const QStringList &words, const QStringList &stems)
{
    return std::ranges::any_of(words, [&](const QString &word) {
        return std::ranges::any_of(stems, [&](const QString &s) { return word.startsWith(s); });
    });
}

ClipRef *directionSlot(Bindings &bindings, const QStringList &words)
{
    const auto has = [&](const QStringList &choices) {
        return std::ranges::any_of(choices, [&](const QString &w) { return words.contains(w); });
    };
    if (has({"left", "west"}))
        return &bindings.left;
    if (has({"right", "east"}))
        return &bindings.right;
    if (has({"up", "north"}))
        return &bindings.up;
    return has({"down", "south"}) ? &bindings.down : nullptr;
}

/// Where a clip that keys do not trigger belongs, or null.
ClipRef *slotFor(Bindings &bindings, const QStringList &words)
{
    if (saysAny(words, {"idle", "stand", "stance", "default"}))
        return &bindings.idle;
    if (saysAny(words, {"jump", "leap"}))
        return &bindings.jump;
    if (saysAny(words, {"fall"}))
        return &bindings.fall;
    if (saysAny(words, {"hurt", "hit", "damage", "pain", "flinch"}))
        return &bindings.hurt;
    const bool moves = saysAny(words, {"walk", "run", "move", "moving", "fly", "swim", "hop"});
    ClipRef *direction = directionSlot(bindings, words);
    if (direction && (moves || words.size() == 1))
        return direction;
    return moves ? &bindings.move : nullptr;
}

/// How a key plays a clip whose name says that one should.
std::optional<KeyBinding::Mode> keyModeFor(const QStringList &words)
{
    if (saysAny(words, {"die", "dying", "death", "dead", "defeat"}) || words.contains("ko"))
        return KeyBinding::Stay;
    if (saysAny(words, {"block", "guard", "defen", "shield", "crouch", "duck"}))
        return KeyBinding::Held;
    if (saysAny(words, {"attack", "attk", "atk", "punch", "kick", "slash", "shoot"}) ||
        words.contains("thrust") || words.contains("cast") || words.contains("spellcast"))
        return KeyBinding::Once;
    return {};
}

/// Tells whose each clip is. Where no name has a slash and each starts with a word that is no
/// action, as in `bat-fly` and `slime-idle`, that word is the character.
class Cast
{
public:
    explicit Cast(const Atlas &atlas)
    {
        for (const Animation &clip : atlas.clips) {
            QStringList words = wordsOf(clip);
            Bindings unused;
            m_byFirstWord = clip.character().isEmpty() && words.size() > 1 &&
                            !slotFor(unused, words.first(1)) && !keyModeFor(words.first(1));
            if (!m_byFirstWord)
                break;
        }
    }

    QString of(const Animation &clip) const
    {
        return m_byFirstWord ? wordsOf(clip).value(0) : clip.character();
    }

private:
    bool m_byFirstWord = false;
};

QRectF restingCanvas(const Atlas &atlas, ClipId id)
{
    const Animation *clip = atlas.clips.find(id);
    return clip ? clipBounds(atlas, *clip) : QRectF();
}

/// How large the figure is. A canvas often has room for a sword's swing, which a body has not.
QSizeF figureSize(const Atlas &atlas, ClipId id)
{
    const QSizeF canvas = restingCanvas(atlas, id).size();
    const Animation *clip = atlas.clips.find(id);
    QRectF body;
    for (const Shape &shape :
         clip ? poseOf(atlas, *clip, clip->frames.value(0)).stated() : Shapes()) {
        if (shape.name == bodyKind)
            body |= shape.bounds();
    }
    // A body that covers only the feet, as in a game seen from above, says little.
    return body.isEmpty() ? canvas : (body.size() * 1.3).boundedTo(canvas).expandedTo(canvas / 2);
}

/// The stage's actors have names of their own, so that the log tells them apart.
QString freeActorName(const StageSetup &stage, const QString &wanted)
{
    QString name = wanted;
    for (int number = 2; std::ranges::count(stage.actors, name, &ActorSetup::name) > 0; ++number)
        name = wanted + u' ' + QString::number(number);
    return name;
}

/// An actor whose canvas is centred `across` of the way over the stage.
ActorSetup actorAt(const Atlas &atlas, const Bindings &bindings, const StageSetup &stage,
                   double across)
{
    const QRectF canvas = restingCanvas(atlas, bindings.idle);
    const double height =
        std::max(figureSize(atlas, bindings.idle).height() * stage.scale, wantedHeight / 2);
    const Animation *idle = atlas.clips.find(bindings.idle);
    const QString character = idle ? guessCharacter(atlas, *idle) : QString();
    ActorSetup actor{
        freeActorName(stage, character.isEmpty() ? clipNameOf(atlas, bindings.idle) : character)};
    actor.bindings = bindings;
    actor.position = {
        std::round(stage.size.width() * across - canvas.center().x() * stage.scale),
        std::round(stage.hasFloor ? stage.floorY() - canvas.bottom() * stage.scale
                                  : stage.size.height() / 2.0 - canvas.center().y() * stage.scale)};
    actor.speed = std::round(height / 4) * 10;
    actor.jumpHeight = std::round(height * 1.5);
    return actor;
}

bool turnsUpOrDown(const Atlas &atlas, ClipId id)
{
    const Animation *clip = atlas.clips.find(id);
    return clip && std::ranges::any_of(sidesOf(atlas, clip->action), [&](const Animation *side) {
               return stepOf(drawnHeading(atlas, *side)).y() != 0;
           });
}

bool hasFrames(const Animation &clip)
{
    return !clip.name.isEmpty() && !clip.frames.isEmpty();
}

} // namespace

void Bindings::addKey(KeyBinding binding)
{
    // Clear of WASD, and nearest the resting right hand first.
    const QString own = binding.mode == KeyBinding::Held   ? "BVC"
                        : binding.mode == KeyBinding::Stay ? "XZ"
                                                           : "";
    const QString choices = own + "JKLUIOPHNM1234567890";
    for (const QChar choice : choices) {
        binding.key = choice.unicode();
        if (std::ranges::count(keys, binding.key, &KeyBinding::key) == 0) {
            keys.append(binding);
            return;
        }
    }
}

void Bindings::moveKeys(bool toDigits)
{
    const QList<KeyBinding> old = keys;
    keys.clear();
    for (KeyBinding binding : old) {
        binding.key = keys.size() < 10 ? Qt::Key_0 + int(keys.size() + 1) % 10 : 0;
        if (toDigits)
            keys.append(binding);
        else
            addKey(binding);
    }
}

QString guessCharacter(const Atlas &atlas, const Animation &clip)
{
    return Cast(atlas).of(clip);
}

Bindings guessBindings(const Atlas &atlas, const QString &character)
{
    const Cast cast(atlas);
    Bindings bindings;
    QList<KeyBinding> others;
    ClipRef first;
    QSet<QString> met;
    for (const Animation &clip : atlas.clips) {
        if (!hasFrames(clip) || cast.of(clip) != character || met.contains(clip.move()))
            continue;
        met.insert(clip.move());
        if (!first)
            first = clip.id;
        const QStringList words = wordsOf(clip);
        ClipRef *slot = slotFor(bindings, words);
        const std::optional<KeyBinding::Mode> mode = keyModeFor(words);
        if (mode && mode != KeyBinding::Once)
            others.append({0, clip.id, *mode});
        else if (mode || frameData(atlas, clip).reach)
            bindings.addKey({0, clip.id});
        else if (slot && !*slot)
            *slot = clip.id;
        else
            others.append({0, clip.id});
    }
    for (const ClipRef &standIn : {bindings.move, bindings.down, bindings.right, first}) {
        if (!bindings.idle)
            bindings.idle = standIn;
    }
    others.removeIf([&](const KeyBinding &binding) { return binding.clip == bindings.idle; });
    for (const KeyBinding &binding : std::as_const(others))
        bindings.addKey(binding);
    return bindings;
}

Bindings guessOpponent(const Atlas &atlas, const QString &character)
{
    const Cast cast(atlas);
    const Animation *other = nullptr;
    for (const Animation &clip : atlas.clips) {
        if (!hasFrames(clip) || cast.of(clip) == character)
            continue;
        Bindings unused;
        if (slotFor(unused, wordsOf(clip)) == &unused.hurt)
            return guessBindings(atlas, cast.of(clip));
        other = other ? other : &clip;
    }
    return guessBindings(atlas, other ? cast.of(*other) : character);
}

Role guessRole(const Animation &clip)
{
    const QStringList words = wordsOf(clip);
    const std::optional<KeyBinding::Mode> mode = keyModeFor(words);
    Bindings bindings;
    const ClipRef *slot = slotFor(bindings, words);
    // A hit may be given or taken, and a loop is a part of something longer.
    if (words.contains("loop") || (!mode && words.contains("hit")) ||
        (mode && slot == &bindings.idle))
        return Role::Unknown;
    if (mode == KeyBinding::Once)
        return Role::Attack;
    if (mode == KeyBinding::Stay || slot == &bindings.hurt)
        return Role::Reaction;
    return mode || slot || saysAny(words, {"climb", "land"}) ? Role::Movement : Role::Unknown;
}

ClipId guessAttack(const Atlas &atlas, const Animation &clip)
{
    if (frameData(atlas, clip).reach)
        return clip.id;
    const Cast cast(atlas);
    for (const Animation &other : atlas.clips) {
        if (cast.of(other) == cast.of(clip) && frameData(atlas, other).reach)
            return other.id;
    }
    return clip.id;
}

ActorSetup guessActor(const Atlas &atlas, const Animation &clip, const StageSetup &stage)
{
    Bindings bindings = guessBindings(atlas, guessCharacter(atlas, clip));
    if (bindings.move != clip.id)
        bindings.idle = clip.id;
    // As far from the others as can be.
    const auto roomAt = [&](double across) {
        double room = stage.size.width();
        for (const ActorSetup &other : stage.actors)
            room = std::min(room, std::abs(other.position.x() - across * stage.size.width()));
        return room;
    };
    const double across = std::ranges::max({0.5, 0.35, 0.65, 0.2, 0.8}, {}, roomAt);
    ActorSetup actor = actorAt(atlas, bindings, stage, across);
    if (bindings.move == clip.id)
        actor.velocity = {actor.speed / 2, 0};
    return actor;
}

ActorSetup guessGuest(const Atlas &atlas, const QString &path, const Animation &clip,
                      const StageSetup &stage)
{
    ActorSetup actor = guessActor(atlas, clip, stage);
    actor.atlas = path;
    actor.bindings.carryOver(
        [&](const ClipRef &ref) { return ClipRef::named(clipNameOf(atlas, ref)); });
    return actor;
}

StageSetup guessStage(const Atlas &atlas, const QString &character)
{
    StageSetup stage;
    const Bindings own = guessBindings(atlas, character);
    const QRectF canvas = restingCanvas(atlas, own.idle);
    if (!own.idle || canvas.isEmpty())
        return stage;
    Bindings theirs = guessOpponent(atlas, character);
    const QSizeF both = figureSize(atlas, own.idle).expandedTo(figureSize(atlas, theirs.idle));
    // Whole steps keep pixel art crisp.
    const double fit = wantedHeight / std::max(both.height(), both.width() / 2);
    stage.scale =
        fit >= 0.6 ? std::max(1.0, std::round(fit)) : 1 / std::max(2.0, std::floor(1 / fit));
    const bool seenFromSide = own.jump || own.move;
    stage.hasFloor = seenFromSide && !own.up && !own.down && !turnsUpOrDown(atlas, own.move) &&
                     !turnsUpOrDown(atlas, own.idle);
    stage.response = StageSetup::Block;

    ActorSetup player = actorAt(atlas, own, stage, 0.2);
    player.role = ActorSetup::Controlled;
    if (!stage.hasFloor && own.jump)
        player.bindings.keys.prepend({StageSetup::jumpKey, own.jump});
    stage.actors.append(player);
    ActorSetup opponent = actorAt(atlas, theirs, stage, 0.5);
    opponent.facing = Facing::Left;
    stage.actors.append(opponent);
    // Among clips that tell nothing by their names, show a second one.
    if (!theirs.move && theirs == own && !own.keys.isEmpty() && character.isEmpty())
        theirs = {own.keys.first().clip};
    ActorSetup patrol = actorAt(atlas, theirs, stage, 0.82);
    patrol.velocity = {-std::round(player.speed / 3),
                       stage.hasFloor ? 0 : std::round(player.speed / 2)};
    stage.actors.append(patrol);
    return stage;
}

} // namespace peg
