#include "core/stage/stage.h"

#include "core/base/tr.h"
#include "core/stage/framedata.h"
#include "core/stage/opponent.h"

#include <numeric>

namespace peg {

namespace {

/// The shortest move that takes the bodies of `a` out of the body of `b` that they are deepest in.
std::optional<QPointF> bodyPush(const Actor &a, const Actor &b)
{
    std::optional<QPointF> deepest;
    for (const StageShape &first : a.shapes()) {
        for (const StageShape &second : b.shapes()) {
            if (first.shape.name != bodyKind || second.shape.name != bodyKind ||
                !overlaps(first.shape, second.shape))
                continue;
            const QPointF push = separation(first.shape, second.shape);
            if (!deepest || push.manhattanLength() > deepest->manhattanLength())
                deepest = push;
        }
    }
    return deepest;
}

bool hurts(const Shape &hit, const Actor &target)
{
    return std::ranges::any_of(target.shapes(), [&](const StageShape &own) {
        return own.shape.name == hurtKind && overlaps(hit, own.shape);
    });
}

} // namespace

QString describe(const Properties &properties)
{
    QStringList pairs;
    for (const Property &property : properties)
        pairs.append(property.name + u'=' + property.value);
    return pairs.join(", ");
}

Stage::Stage(const Atlas &atlas, StageSetup setup, const QHash<QString, Atlas> &guests)
{
    m_scene.atlas = atlas;
    m_scene.guests = guests;
    setSetup(std::move(setup));
}

void Stage::reset()
{
    *this = Stage(m_scene.atlas, m_scene.setup, m_scene.guests);
}

void Stage::setAtlas(const Atlas &atlas, const RefindClip &refind)
{
    m_scene.atlas = atlas;
    for (int i = 0; i < m_actors.size(); ++i) {
        m_actors[i].carryOver(m_scene, refind);
        m_scene.setup.actors[i] = m_actors[i].setup();
    }
    finishChange();
}

void Stage::setGuests(const QHash<QString, Atlas> &guests)
{
    m_scene.guests = guests;
    setAtlas(m_scene.atlas, std::identity());
}

void Stage::setSetup(StageSetup setup)
{
    m_scene.setup = std::move(setup);
    m_scene.setup.rate = std::max(1, m_scene.setup.rate);
    QList<Actor> old = std::exchange(m_actors, {});
    for (const ActorSetup &wanted : std::as_const(m_scene.setup.actors)) {
        const auto kept = std::ranges::find(old, wanted, &Actor::setup);
        m_actors.append(kept == old.end() ? Actor(m_scene, wanted)
                                          : old.takeAt(kept - old.begin()));
        m_actors.last().refresh(m_scene, m_actors.last().player().clip().id);
    }
    m_meetings.clear();
    finishChange();
}

void Stage::moveActor(int index, QPointF position)
{
    m_actors[index].putAt(m_scene, position);
    m_scene.setup.actors[index] = m_actors[index].setup();
    finishChange();
}

void Stage::step(const StageInput &input)
{
    const Flicks elapsed = timeOfTick(m_tick + 1, setup().rate) - timeOfTick(m_tick, setup().rate);
    const QSet<int> pressed = input.keys - std::exchange(m_heldKeys, input.keys);
    ++m_tick;
    QList<Intent> intents;
    for (const Actor &actor : std::as_const(m_actors)) {
        intents.append(actor.setup().isPlayer()
                           ? actor.m_controller.intentOf(setup(), input, pressed)
                       : actor.isControlled() ? opponentsIntent(actor, m_actors, setup(), m_tick)
                                              : Intent());
    }
    for (int i = 0; i < m_actors.size(); ++i)
        m_actors[i].step(m_scene, elapsed, intents[i]);
    for (int first = 0; first < m_actors.size(); ++first) {
        for (int second = first + 1; second < m_actors.size(); ++second) {
            if (setup().response == StageSetup::Block)
                block(m_actors[first], m_actors[second]);
            else if (setup().response == StageSetup::Exchange)
                exchange(first, second);
        }
    }
    logEvents();
    landHits();
    finishChange();
}

QList<int> Stage::drawingOrder() const
{
    QList<int> order(m_actors.size());
    std::iota(order.begin(), order.end(), 0);
    if (!setup().hasFloor)
        std::ranges::stable_sort(
            order, {}, [&](int i) { return m_actors[i].position().y() + m_actors[i].m_body.feet; });
    return order;
}

int Stage::actorAt(QPointF point) const
{
    // A roomy canvas must not hide the actor who stands behind it.
    for (const auto area : {&Actor::bounds, &Actor::canvas}) {
        for (int i = int(m_actors.size()) - 1; i >= 0; --i) {
            if ((m_actors[i].*area)().contains(point))
                return i;
        }
    }
    return -1;
}

void Stage::block(Actor &a, Actor &b) const
{
    const std::optional<QPointF> push = bodyPush(a, b);
    if (!push)
        return;
    // Each gives back as much as it moved in, so that nobody shoves one who stands still.
    const double byA = std::max(0.0, -QPointF::dotProduct(a.m_body.moved, *push));
    const double byB = std::max(0.0, QPointF::dotProduct(b.m_body.moved, *push));
    double share = a.isControlled() == b.isControlled() ? 0.5 : a.isControlled();
    if (!qFuzzyIsNull(byA + byB))
        share = byA / (byA + byB);
    a.giveWay(m_scene, *push * share);
    b.giveWay(m_scene, *push * (share - 1));
    // An edge, the floor or turning round may have left some to do.
    if (const std::optional<QPointF> rest = bodyPush(a, b))
        (share > 0.5 ? a : b).giveWay(m_scene, share > 0.5 ? *rest : -*rest);
    if (const std::optional<QPointF> rest = bodyPush(a, b))
        (share > 0.5 ? b : a).giveWay(m_scene, share > 0.5 ? -*rest : *rest);
}

void Stage::exchange(int first, int second)
{
    Actor &a = m_actors[first];
    Actor &b = m_actors[second];
    const std::pair meeting(first, second);
    if (!bodyPush(a, b)) {
        m_meetings.remove(meeting);
        return;
    }
    // A body that grows with the next frame must not turn back two who are already parting.
    const bool closing = QPointF::dotProduct(a.velocity() - b.velocity(),
                                             b.bounds().center() - a.bounds().center()) >= 0;
    if (!closing || m_meetings.contains(meeting))
        return;
    m_meetings.insert(meeting);
    const QPointF ofA = a.velocity();
    if (!a.isControlled())
        a.setVelocity(b.velocity());
    if (!b.isControlled())
        b.setVelocity(ofA);
}

QList<Stage::Blow> Stage::findBlows(int from, int to)
{
    Actor &attacker = m_actors[from];
    QList<Blow> blows;
    const auto land = [&](SpritePlayer &player, const QTransform &toStage, bool isHeld) {
        const auto touches = [&](const Shape &hit) {
            return hurts(hit.mapped(toStage), m_actors.at(to));
        };
        const QList<SpritePlayer::Hit> hits =
            player.landHits(attacker.atlas(), to, std::cref(touches));
        for (const SpritePlayer::Hit &hit : hits) {
            blows.append({from, to, hit, isHeld ? attacker.centre() : toStage.map(QPointF()),
                          QTransform::fromScale(player.isMirrored() ? -1 : 1, 1) * toStage,
                          isHeld});
        }
        return !hits.isEmpty();
    };
    land(attacker.m_player, attacker.toStage(), true);
    for (Prop &prop : attacker.m_props) {
        // What was sent off is spent by its hit.
        if (prop.toStage && land(prop.player, *prop.toStage, prop.isHeld()) && !prop.isHeld())
            prop.toStage.reset();
    }
    return blows;
}

void Stage::landHits()
{
    // Reactions wait until every hit is known, so that two blows can land together.
    QList<Blow> blows;
    for (int from = 0; from < m_actors.size(); ++from) {
        for (int to = 0; to < m_actors.size(); ++to)
            blows += to == from ? QList<Blow>() : findBlows(from, to);
    }
    for (const Blow &blow : std::as_const(blows)) {
        const Shape &hit = blow.hit.shape;
        Actor &target = m_actors[blow.to];
        const bool isBlocked = target.isGuarding();
        const QPointF push(numberOf(hit, u"pushX").value_or(0),
                           numberOf(hit, u"pushY").value_or(0));
        if (blow.stopsAttacker)
            m_actors[blow.from].freeze(m_scene, hit);
        target.takeHit(m_scene, hit, blow.origin, blow.axes.map(push) - blow.axes.map(QPointF()));
        addToLog({LogEntry::Hit, m_tick, blow.from, blow.to, blow.hit.clip, hit.properties,
                  isBlocked ? 0 : target.combo()},
                 (isBlocked ? Tr::tr("%2 blocks %3 of %1") : Tr::tr("%1 hits %2 with %3"))
                     .arg(m_actors[blow.from].setup().name, target.setup().name, blow.hit.clip));
    }
}

void Stage::finishChange()
{
    logEvents();
    for (Actor &actor : m_actors) {
        for (StageShape &own : actor.m_body.shapes) {
            own.overlapping = std::ranges::any_of(std::as_const(m_actors), [&](const Actor &other) {
                return &other != &actor &&
                       std::ranges::any_of(other.shapes(), [&](const StageShape &theirs) {
                           return overlaps(own.shape, theirs.shape);
                       });
            });
        }
    }
}

void Stage::logEvents()
{
    for (int index = 0; index < m_actors.size(); ++index) {
        const QList<Event> fired = std::exchange(m_actors[index].m_fired, {});
        for (const Event &event : fired) {
            addToLog({LogEntry::Event, m_tick, index, -1, event.name, event.properties},
                     m_actors[index].setup().name + ": " + event.name);
        }
    }
}

void Stage::addToLog(LogEntry entry, const QString &sentence)
{
    entry.text =
        entry.properties.isEmpty() ? sentence : sentence + " (" + describe(entry.properties) + u')';
    if (m_log.size() == logSize)
        m_log.removeFirst();
    m_log.append(std::move(entry));
    ++m_logged;
}

} // namespace peg
