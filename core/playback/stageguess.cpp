#include "core/playback/framedata.h"
#include "core/playback/placement.h"
#include "core/playback/stagesetup.h"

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
    QStringList words = clip.action().split(gap, Qt::SkipEmptyParts);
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

QString *directionSlot(Bindings &bindings, const QStringList &words)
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
QString *slotFor(Bindings &bindings, const QStringList &words)
{
    if (saysAny(words, {"idle", "stand", "stance", "default"}))
        return &bindings.idle;
    if (saysAny(words, {"jump", "leap"}))
        return &bindings.jump;
    if (saysAny(words, {"hurt", "hit", "damage", "pain", "flinch"}))
        return &bindings.hurt;
    const bool moves = saysAny(words, {"walk", "run", "move", "moving", "fly", "swim", "hop"});
    QString *direction = directionSlot(bindings, words);
    if (direction && (moves || words.size() == 1))
        return direction;
    return moves ? &bindings.move : nullptr;
}

void assignKeys(QList<KeyBinding> &keys)
{
    // Clear of WASD, and nearest the resting right hand first.
    QString free = "JKLUIOPHNM1234567890";
    QString forHolding = "BVC";
    QString forStaying = "XZ";
    for (KeyBinding &binding : keys) {
        QString &own = binding.mode == KeyBinding::Held ? forHolding : forStaying;
        QString &pool = binding.mode == KeyBinding::Once || own.isEmpty() ? free : own;
        if (!pool.isEmpty())
            binding.key = pool.at(0).unicode();
        pool.remove(0, 1);
    }
    keys.removeIf([](const KeyBinding &binding) { return binding.key == 0; });
}

QRectF restingCanvas(const Atlas &atlas, const QString &clipName)
{
    const Animation *clip = atlas.clipNamed(clipName);
    return clip ? clipBounds(atlas, *clip) : QRectF();
}

/// An actor whose canvas is centred `across` of the way over the stage.
ActorSetup actorAt(const Atlas &atlas, const Bindings &bindings, const StageSetup &stage,
                   double across)
{
    const QRectF canvas = restingCanvas(atlas, bindings.idle);
    const double height = std::max(canvas.height() * stage.scale, wantedHeight / 2);
    const QString character = bindings.idle.section(u'/', 0, -2);
    ActorSetup actor{character.isEmpty() ? bindings.idle : character};
    actor.bindings = bindings;
    actor.position = {
        std::round(stage.size.width() * across - canvas.center().x() * stage.scale),
        std::round(stage.hasFloor ? stage.floorY() - canvas.bottom() * stage.scale
                                  : stage.size.height() / 2.0 - canvas.center().y() * stage.scale)};
    actor.speed = std::round(height / 4) * 10;
    actor.jumpHeight = std::round(height * 1.5);
    return actor;
}

bool hasFrames(const Animation &clip)
{
    return !clip.name.isEmpty() && !clip.frames.isEmpty();
}

/// Another character, if there is one, and of those the first that can show being hurt.
Bindings guessOpponent(const Atlas &atlas, const QString &character)
{
    const Animation *other = nullptr;
    for (const Animation &clip : atlas.clips) {
        if (!hasFrames(clip) || clip.character() == character)
            continue;
        Bindings unused;
        if (slotFor(unused, wordsOf(clip)) == &unused.hurt)
            return guessBindings(atlas, clip.character());
        other = other ? other : &clip;
    }
    return guessBindings(atlas, other ? other->character() : character);
}

} // namespace

Bindings guessBindings(const Atlas &atlas, const QString &character)
{
    Bindings bindings;
    QList<KeyBinding> others;
    QString first;
    for (const Animation &clip : atlas.clips) {
        if (!hasFrames(clip) || clip.character() != character)
            continue;
        if (first.isEmpty())
            first = clip.name;
        const QStringList words = wordsOf(clip);
        QString *slot = slotFor(bindings, words);
        if (saysAny(words, {"die", "dying", "death", "dead", "defeat"}) || words.contains("ko"))
            others.append({0, clip.name, KeyBinding::Stay});
        else if (saysAny(words, {"block", "guard", "defen", "shield", "crouch", "duck"}))
            others.append({0, clip.name, KeyBinding::Held});
        else if (saysAny(words, {"attack", "attk", "atk", "punch", "kick", "slash", "shoot"}) ||
                 frameData(atlas, clip).reach)
            bindings.keys.append({0, clip.name});
        else if (slot && slot->isEmpty())
            *slot = clip.name;
        else
            others.append({0, clip.name});
    }
    for (const QString &standIn : {bindings.move, bindings.down, bindings.right, first}) {
        if (bindings.idle.isEmpty())
            bindings.idle = standIn;
    }
    others.removeIf([&](const KeyBinding &binding) { return binding.clip == bindings.idle; });
    bindings.keys += others;
    assignKeys(bindings.keys);
    return bindings;
}

ActorSetup guessActor(const Atlas &atlas, const Animation &clip, const StageSetup &stage)
{
    Bindings bindings = guessBindings(atlas, clip.character());
    if (clip.name != bindings.move)
        bindings.idle = clip.name;
    ActorSetup actor = actorAt(atlas, bindings, stage, 0.5);
    if (clip.name == bindings.move)
        actor.velocity = {actor.speed / 2, 0};
    return actor;
}

StageSetup guessStage(const Atlas &atlas, const QString &character)
{
    StageSetup stage;
    const Bindings own = guessBindings(atlas, character);
    const QRectF canvas = restingCanvas(atlas, own.idle);
    if (own.idle.isEmpty() || canvas.isEmpty())
        return stage;
    Bindings theirs = guessOpponent(atlas, character);
    const QRectF both = canvas | restingCanvas(atlas, theirs.idle);
    // Whole steps keep pixel art crisp.
    const double fit = wantedHeight / std::max(both.height(), both.width() / 2);
    stage.scale =
        fit >= 0.6 ? std::max(1.0, std::round(fit)) : 1 / std::max(2.0, std::floor(1 / fit));
    const bool seenFromSide = !own.jump.isEmpty() || !own.move.isEmpty();
    stage.hasFloor = seenFromSide && own.up.isEmpty() && own.down.isEmpty();
    stage.response = StageSetup::Block;

    ActorSetup player = actorAt(atlas, own, stage, 0.2);
    player.role = ActorSetup::Controlled;
    ActorSetup opponent = actorAt(atlas, theirs, stage, 0.5);
    opponent.facing = Facing::Left;
    // Among clips that tell nothing by their names, show a second one.
    if (theirs.move.isEmpty() && theirs == own && !own.keys.isEmpty() && character.isEmpty())
        theirs = {own.keys.last().clip};
    ActorSetup patrol = actorAt(atlas, theirs, stage, 0.82);
    patrol.velocity = {-std::round(player.speed / 3),
                       stage.hasFloor ? 0 : std::round(player.speed / 2)};
    if (opponent.name == player.name)
        opponent.name += " 2";
    if (patrol.name == player.name)
        patrol.name += " 3";
    else if (patrol.name == opponent.name)
        patrol.name += " 2";
    stage.actors = {player, opponent, patrol};
    return stage;
}

} // namespace peg
