#include "core/stage/script.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/model/attributes.h"
#include "core/playback/collision.h"
#include "core/playback/wearing.h"

#include <QRegularExpression>

namespace peg {

namespace {

const QStringList verbWords{"play", "restart", "request", "heading", "wear",    "takeoff",
                            "hit",  "target",  "seek",    "save",    "restore", "reload"};

/// `box X Y W H`, `circle X Y R`, `point X Y` or `polygon X Y X Y ...`.
std::optional<Shape> parseTarget(const QString &text)
{
    QStringList words = text.simplified().split(u' ');
    const QString type = words.takeFirst();
    if (type == u"polygon") {
        const std::optional<QPolygonF> points = parsePoints(words.join(u' '));
        return points ? std::optional(Shape::polygon(hurtKind, *points)) : std::nullopt;
    }
    QList<double> numbers;
    for (const QString &word : std::as_const(words)) {
        const std::optional<double> number = parseNumber(word);
        if (!number || (numbers.size() >= 2 && *number < 0))
            return std::nullopt;
        numbers.append(*number);
    }
    const qsizetype index = QStringList{"box", "circle", "point"}.indexOf(type);
    if (index < 0 || numbers.size() != 4 - index)
        return std::nullopt;
    return Shape{.type = Shape::Type(index),
                 .position = {numbers[0], numbers[1]},
                 .size = index == Shape::Box ? QSizeF(numbers[2], numbers[3]) : QSizeF(0, 0),
                 .radius = index == Shape::Circle ? numbers[2] : 0};
}

/// Empty if the command can be run.
QString complaintAbout(const ScriptCommand &command, const Atlas &atlas)
{
    const QString &argument = command.argument;
    const auto takes = [&](const QString &what) {
        return Tr::tr("“%1” takes %2.").arg(verbWords[command.verb], what);
    };
    switch (command.verb) {
    case ScriptCommand::Play:
    case ScriptCommand::Restart:
    case ScriptCommand::Request: {
        const Animation *clip = firstOffer(atlas, argument).clip;
        if (!clip)
            return Tr::tr("There is no clip or action named “%1”.").arg(argument);
        return clip->frames.isEmpty() ? Tr::tr("The clip “%1” has no frames.").arg(argument) : "";
    }
    case ScriptCommand::Turn: return parseHeading(argument) ? "" : takes(headingNames().join(", "));
    case ScriptCommand::Wear:
    case ScriptCommand::TakeOff:
        return atlas.skinNamed(argument) ? "" : Tr::tr("There is no skin “%1”.").arg(argument);
    case ScriptCommand::Target:
        return parseTarget(argument)
                   ? ""
                   : takes("box X Y W H, circle X Y R, point X Y, polygon X Y X Y X Y…");
    case ScriptCommand::Seek:
        return parseNumber(argument) >= 0 ? "" : takes(Tr::tr("milliseconds"));
    default:
        return argument.isEmpty() ? "" : Tr::tr("“%1” is one argument too many.").arg(argument);
    }
}

} // namespace

QString ScriptCommand::text() const
{
    return verbWords[verb] + (argument.isEmpty() ? "" : u' ' + argument);
}

Script readScript(const QByteArray &bytes, const Atlas &atlas)
{
    static const QRegularExpression lineEnd("\r\n|\r|\n");
    static const QRegularExpression parts(R"(\A(\S+)\s*(\S*)\s*(.*)\z)",
                                          QRegularExpression::UseUnicodePropertiesOption);
    Script script;
    QSet<QString> checked;
    int number = 0;
    for (const QString &untrimmed : decodeText(bytes).split(lineEnd)) {
        ++number;
        const QString line = untrimmed.trimmed();
        if (line.isEmpty() || line.startsWith(u'#'))
            continue;
        const QRegularExpressionMatch match = parts.match(line);
        const std::optional<int> step = parseInteger(match.captured(1));
        const qsizetype verb = verbWords.indexOf(match.captured(2).toLower());
        if (!step || *step < 0 || verb < 0) {
            throw Error(Tr::tr("A line is a step's number, and then one of these: %1.")
                            .arg(verbWords.join(", ")),
                        {}, number);
        }
        limits::requireFrames(script.size() + 1);
        script.append({*step, ScriptCommand::Verb(verb), match.captured(3)});
        if (checked.contains(script.last().text()))
            continue;
        checked.insert(script.last().text());
        if (const QString complaint = complaintAbout(script.last(), atlas); !complaint.isEmpty())
            throw Error(complaint, {}, number);
    }
    std::ranges::stable_sort(script, {}, &ScriptCommand::step);
    return script;
}

TraceStep ScriptRunner::step(Flicks elapsed, const Script &commands)
{
    TraceStep seen;
    SpritePlayer &player = m_now.player;
    const auto take = [&](const SpritePlayer::Update &update) {
        seen.events += update.events;
        seen.moved += update.moved;
    };
    const auto update = [&](Flicks time) {
        take(player.advance(m_atlas, time));
        const auto touches = [this](const Shape &hit) {
            return m_target && overlaps(hit, *m_target);
        };
        for (const SpritePlayer::Hit &hit : player.landHits(m_atlas, 0, touches))
            seen.hits.append(hit.shape);
    };
    update(elapsed);
    // An update of no time after each takes any cancel that it has opened.
    for (const ScriptCommand &command : commands) {
        take(run(command));
        update({});
    }
    seen.clip = player.clip().name;
    seen.frame = player.position().frame;
    seen.mirrored = player.isMirrored();
    seen.finished = player.isFinished();
    seen.heading = player.bearing().heading;
    seen.pose = player.pose(m_atlas);
    seen.planes = drawingOrder(m_atlas, m_now.outfit);
    return seen;
}

SpritePlayer::Update ScriptRunner::run(const ScriptCommand &command)
{
    SpritePlayer &player = m_now.player;
    const QString &argument = command.argument;
    switch (command.verb) {
    case ScriptCommand::Play: return player.play(m_atlas, argument);
    case ScriptCommand::Restart: return player.restart(m_atlas, argument);
    case ScriptCommand::Request: return player.request(m_atlas, argument);
    case ScriptCommand::Turn:
        player.turn(m_atlas, parseHeading(argument).value_or(Heading::Right));
        break;
    case ScriptCommand::Wear: m_now.outfit = wearing(m_atlas, m_now.outfit, argument); break;
    case ScriptCommand::TakeOff: m_now.outfit.removeAll(argument); break;
    case ScriptCommand::Hit: player.noteHit(m_atlas); break;
    case ScriptCommand::Target: m_target = parseTarget(argument); break;
    case ScriptCommand::Seek:
        player.seek(fromMilliseconds(parseNumber(argument).value_or(0)));
        break;
    case ScriptCommand::Save: m_saved = m_now; break;
    case ScriptCommand::Restore: m_now = m_saved; break;
    case ScriptCommand::Reload: break; // A runtime takes the same file again, and carries on.
    }
    return {};
}

} // namespace peg
