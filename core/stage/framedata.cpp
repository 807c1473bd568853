#include "core/stage/framedata.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/playback/collision.h"

#include <cmath>

#include <QtMath>

namespace peg {

namespace {

/// Ticks from `first` up to, not including, `end`.
struct TickSpan {
    qint64 first = 0;
    qint64 end = 0;
    int step = 0;
};

/// The ticks of each step that has a `hit` shape. A step that lies between two ticks has the later.
/// No tick is given twice.
QList<TickSpan> hitSpans(const Atlas &atlas, const Animation &clip, const Timing &timing, int rate)
{
    QList<TickSpan> spans;
    for (int index = 0; index < timing.stepCount(); ++index) {
        const Timing::Step step = timing.step(index);
        if (!hasHit(atlas, clip, clip.frames[step.frame]))
            continue;
        const qint64 first = firstTickFrom(step.start, rate);
        const TickSpan span{spans.isEmpty() ? first : std::max(first, spans.last().end),
                            std::max(first + 1, firstTickFrom(step.end, rate)), index};
        if (span.first < span.end)
            spans.append(span);
    }
    return spans;
}

bool landsHit(const Shapes &attacker, const Shapes &defender)
{
    for (const Shape &hit : attacker) {
        if (hit.name == hitKind && std::ranges::any_of(defender, [&](const Shape &hurt) {
                return hurt.name == hurtKind && overlaps(hit, hurt);
            }))
            return true;
    }
    return false;
}

Fighter fighterOf(const Atlas &atlas, const SpritePlayer &player, QPointF position)
{
    Fighter fighter{position, player.pose(atlas)};
    fighter.shapes = fighter.pose.shapes + player.passedHits();
    for (Shape &shape : fighter.shapes)
        shape.translate(position);
    return fighter;
}

bool mirrorsToFace(const Atlas &atlas, const Animation &clip, Facing side)
{
    return sideOf(drawnHeading(atlas, clip)).value_or(side) != side;
}

/// Of a shape of an attacker that faces right, or as near to that as its clip does.
double reachOf(const Shape &shape, const Animation &clip)
{
    const QPoint step = stepOf(clip.heading.value_or(Heading::Right));
    const double degrees = qRadiansToDegrees(std::atan2(step.y(), std::abs(step.x())));
    return shape.mapped(QTransform().rotate(-degrees)).bounds().right();
}

void addRuns(FrameData &data, const Atlas &atlas, const SpritePlayer &player,
             const QList<TickSpan> &spans)
{
    const Animation &clip = player.clip();
    const auto frameOf = [&](int step) { return clip.frames[player.timing().step(step).frame]; };
    const TickSpan *last = nullptr;
    for (const TickSpan &span : spans) {
        bool carriesOn = last != nullptr;
        for (int step = last ? last->step + 1 : 0; carriesOn && step < span.step; ++step)
            carriesOn = hasHit(atlas, clip, frameOf(step));
        if (!carriesOn) {
            if (last)
                data.runs.append(span.first - last->end);
            data.runs.append(0);
            const Shapes shapes = poseOf(atlas, clip, frameOf(span.step)).shapes;
            const Shape &hit = *std::ranges::find(shapes, hitKind, &Shape::name);
            if (const std::optional<double> damage = numberOf(hit, u"damage"))
                data.damage = data.damage.value_or(0) + *damage;
            data.advantage.reset();
            if (const std::optional<double> stun = numberOf(hit, u"hitStun"))
                data.advantage = qRound64(*stun * data.rate / 1000) - (data.total() - span.first);
        }
        data.runs.last() += span.end - span.first;
        last = &span;
    }
}

/// A leading apostrophe is how a spreadsheet is told that a cell is text.
QString csvText(QString text)
{
    if (QStringView(u"=+-@\t\r'").contains(text.isEmpty() ? u' ' : text.front()) ||
        QStringView(u"=+-@").contains(text.trimmed().isEmpty() ? u' ' : text.trimmed().front()))
        text.prepend(u'\'');
    return u'"' + text.replace(u'"', "\"\"") + u'"';
}

} // namespace

QString FrameData::runsText() const
{
    QString text;
    for (qsizetype i = 0; i < runs.size(); ++i)
        text += i % 2 ? QString("(%1)").arg(runs[i]) : QString::number(runs[i]);
    return text;
}

std::optional<double> numberOf(const Element &element, QStringView property)
{
    for (const Property &each : element.properties) {
        if (each.name == property)
            return parseNumber(each.value);
    }
    return std::nullopt;
}

QString cancelText(const Cancel &cancel)
{
    return cancel.onHit ? Tr::tr("%1 on hit").arg(cancel.name) : cancel.name;
}

QList<Cancel> cancelsOf(const Animation &clip)
{
    QList<Cancel> cancels;
    for (const Frame &frame : clip.frames) {
        for (const Cancel &cancel : frame.cancels) {
            if (std::ranges::none_of(cancels, [&](const Cancel &c) { return c.isLike(cancel); }))
                cancels.append(cancel);
        }
    }
    return cancels;
}

QList<Attack> attacksOf(const Atlas &atlas, const std::optional<QString> &character)
{
    QList<QList<Attack>> moves;
    QHash<QString, qsizetype> indexes;
    for (const Animation &clip : atlas.clips) {
        if (character && clip.character() != character)
            continue;
        Attack attack{clip.id, clip.name, frameData(atlas, clip)};
        if (!attack.data.reach)
            continue;
        for (const Cancel &cancel : cancelsOf(clip))
            attack.cancels.append(cancelText(cancel));
        if (!indexes.contains(clip.move())) {
            indexes.insert(clip.move(), moves.size());
            moves.emplaceBack();
        }
        moves[indexes[clip.move()]].append(attack);
    }
    QList<Attack> attacks;
    for (const QList<Attack> &sides : std::as_const(moves)) {
        const auto isLikeFirst = [&](const Attack &side) {
            return side.data == sides.first().data && side.cancels == sides.first().cancels;
        };
        if (!std::ranges::all_of(sides, isLikeFirst)) {
            attacks += sides;
            continue;
        }
        attacks.append(sides.first());
        attacks.last().name = atlas.clips.find(sides.first().clip)->move();
    }
    return attacks;
}

QByteArray attacksAsCsv(const QList<Attack> &attacks)
{
    const auto cell = [](std::optional<double> value) {
        return value ? formatNumber(std::round(*value * 1000) / 1000) : QString();
    };
    // Without the mark, Excel would not read it as UTF-8.
    QString text =
        QChar(QChar::ByteOrderMark) +
        QString("move,tickRate,startup,active,recovery,reach,damage,advantage,cancels\r\n");
    for (const auto &[clip, name, data, cancels] : attacks) {
        const QStringList cells{
            csvText(name),     cell(data.rate),      cell(data.startup),
            data.runsText(),   cell(data.recovery),  cell(data.reach),
            cell(data.damage), cell(data.advantage), csvText(cancels.join(", "))};
        text += cells.join(u',') + "\r\n";
    }
    return text.toUtf8();
}

Fighter attackerAt(const Atlas &atlas, SpritePlayer player, qint64 tick, int rate)
{
    // It stops short of the end, where a loop would start its second pass.
    const Flicks length = player.timing().length();
    const Flicks time = std::min(timeOfTick(tick, rate), length);
    player.setMirrored(mirrorsToFace(atlas, player.clip(), Facing::Right));
    player.seek(timeOfTick(std::max<qint64>(0, tick - 1), rate));
    player.advance(atlas, std::min(time, length - Flicks(1)) - player.time());
    return fighterOf(atlas, player, player.travel(time));
}

Fighter defenderAt(const Atlas &atlas, SpritePlayer player, qint64 tick, int rate, double distance)
{
    player.setMirrored(mirrorsToFace(atlas, player.clip(), Facing::Left));
    player.seek(timeOfTick(tick, rate));
    return fighterOf(atlas, player, QPointF(distance, 0) + player.travel(player.time()));
}

FrameData frameData(const Atlas &atlas, const Animation &clip)
{
    const SpritePlayer player(clip);
    const Timing &timing = player.timing();
    FrameData data{clip.tickRate ? clip.tickRate : defaultRate};
    const qint64 total = firstTickFrom(timing.length(), data.rate);
    const QList<TickSpan> spans = hitSpans(atlas, clip, timing, data.rate);
    data.startup = spans.isEmpty() ? total : spans.first().first;
    if (spans.isEmpty())
        return data;
    data.active = spans.last().end - data.startup;
    data.recovery = std::max<qint64>(0, total - spans.last().end);
    for (const TickSpan &span : spans) {
        // Motion within a frame is steady, so it is furthest at one end.
        for (const qint64 tick : {span.first, span.end - 1}) {
            const Fighter fighter = attackerAt(atlas, player, tick, data.rate);
            for (const Shape &shape : fighter.shapes) {
                if (shape.name == hitKind)
                    data.reach = std::max(data.reach, std::optional(reachOf(shape, clip)));
            }
        }
    }
    addRuns(data, atlas, player, spans);
    return data;
}

Sparring spar(const Atlas &atlas, const Animation &attacker, const Animation &defender,
              double distance)
{
    Sparring result{frameData(atlas, attacker)};
    const int rate = result.attack.rate;
    const SpritePlayer attack(attacker);
    const SpritePlayer defence(defender);
    for (const TickSpan &span : hitSpans(atlas, attacker, attack.timing(), rate)) {
        for (qint64 tick = span.first; tick < span.end; ++tick) {
            if (landsHit(attackerAt(atlas, attack, tick, rate).shapes,
                         defenderAt(atlas, defence, tick, rate, distance).shapes)) {
                result.contact = tick;
                return result;
            }
        }
    }
    return result;
}

} // namespace peg
