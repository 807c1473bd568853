#include "core/stage/stage.h"

#include "core/base/tr.h"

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

Stage::Stage(const Atlas &atlas, StageSetup setup)
{
    m_scene.atlas = atlas;
    setSetup(std::move(setup));
}

void Stage::reset()
{
    *this = Stage(m_scene.atlas, m_scene.setup);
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
    for (Actor &actor : m_actors)
        actor.step(m_scene, elapsed, input, pressed);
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
        a.setVelocity(m_scene, b.velocity());
    if (!b.isControlled())
        b.setVelocity(m_scene, ofA);
}

void Stage::landHits()
{
    // Reactions wait until every hit is known, so that two blows can land together.
    QList<std::pair<int, int>> landed;
    for (int from = 0; from < m_actors.size(); ++from) {
        Actor &attacker = m_actors[from];
        for (int to = 0; to < m_actors.size(); ++to) {
            const Actor &target = m_actors[to];
            const auto touches = [&](const Shape &hit) {
                return to != from && hurts(attacker.m_body.onStage(hit), target);
            };
            const QList<SpritePlayer::Hit> hits =
                attacker.m_player.landHits(atlas(), to, std::cref(touches));
            for (const SpritePlayer::Hit &hit : hits) {
                landed.append({from, to});
                addToLog({LogEntry::Hit, m_tick, from, to, hit.clip, hit.shape.properties},
                         Tr::tr("%1 hits %2 with %3")
                             .arg(attacker.setup().name, target.setup().name, hit.clip));
            }
        }
    }
    for (const auto &[from, to] : landed)
        m_actors[to].takeHit(m_scene, m_actors[from]);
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
