#include "core/conformance/suite.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/conformance/randomatlas.h"
#include "core/formats/atlas/writer.h"
#include "core/formats/json/playjson.h"
#include "core/model/attributes.h"

#include <QDir>
#include <QProcess>
#include <QRandomGenerator>

namespace peg {

namespace {

/// What a driver is told in one step, and the lines that it should answer with.
struct Exchange {
    QStringList told;
    QStringList expected;
};

QString lineOf(QStringList words, const QList<double> &numbers = {})
{
    for (const double number : numbers)
        words.append(formatNumber(number));
    return words.join(u'\t');
}

QString lineOf(const Shape &shape)
{
    QList<double> numbers{shape.position.x(), shape.position.y()};
    if (shape.type == Shape::Box)
        numbers << shape.size.width() << shape.size.height();
    else if (shape.type == Shape::Polygon)
        numbers.clear();
    else
        numbers << (shape.type == Shape::Circle ? shape.radius : shape.angle.value_or(0));
    for (const QPointF point : shape.points)
        numbers << point.x() << point.y();
    return lineOf({"shape", shape.name, tagOf(shape.type).toLower()}, numbers);
}

/// Sorted by their first words.
QStringList linesOf(const TraceStep &seen)
{
    QStringList lines;
    for (const Event &event : seen.events)
        lines.append(lineOf({"event", event.name}));
    for (const Shape &hit : seen.hits) {
        const auto damage = std::ranges::find(hit.properties, QString("damage"), &Property::name);
        lines.append(lineOf({"hit", damage == hit.properties.end() ? QString() : damage->value}));
    }
    for (const QString &skin : seen.planes)
        lines.append(lineOf({"plane", skin}));
    for (const Shape &shape : seen.pose.shapes)
        lines.append(lineOf(shape));
    return lines << lineOf({"step", seen.clip, headingName(seen.heading)},
                           {double(seen.frame), double(seen.mirrored), double(seen.finished),
                            seen.moved.x(), seen.moved.y()});
}

/// A rate of 0 takes uneven steps, some of them empty and some of several laps.
QList<Exchange> exchangesOf(const Atlas &atlas, quint32 seed, int rate)
{
    const int steps = rate ? 2 * rate : 60;
    const Script script = randomScript(atlas, seed, steps);
    QRandomGenerator random(seed);
    ScriptRunner runner(atlas);
    QList<Exchange> exchanges;
    for (int step = 0; step < steps; ++step) {
        const int tenths = std::max(0, random.bounded(-60, step % 6 ? 500 : 9'000));
        const Flicks elapsed = rate ? timeOfTick(1, rate) : fromMilliseconds(tenths / 10.0);
        QStringList told;
        if (step > 0)
            told.append("update " + formatNumber(toMilliseconds(elapsed) / 1000));
        Script due = script;
        due.removeIf([step](const ScriptCommand &command) { return command.step != step; });
        for (const ScriptCommand &command : std::as_const(due))
            told << (told.isEmpty() ? "new " + command.argument : command.text()) << "update 0";
        exchanges.append({told << "report", linesOf(runner.step(elapsed, due))});
    }
    return exchanges;
}

bool linesAgree(const QString &expected, const QString &actual)
{
    return expected == actual ||
           std::ranges::equal(
               expected.split(u'\t'), actual.split(u'\t'), [](const QString &a, const QString &b) {
                   const auto first = parseNumber(a), second = parseNumber(b);
                   return a == b || (first && second && std::abs(*first - *second) < 1e-6);
               });
}

QStringList answerOf(const QStringList &command, const QString &input, Progress &progress)
{
    QProcess driver;
    driver.setStandardInputFile(input);
    driver.start(command.first(), command.mid(1));
    if (!driver.waitForStarted())
        throw Error(driver.errorString(), command.first());
    while (driver.state() != QProcess::NotRunning && !driver.waitForFinished(100)) {
        progress.throwIfCancelled();
        // One that is stuck in a loop would fill the memory.
        blaming(command.first(), [&] { limits::requireFileBytes(driver.bytesAvailable()); });
    }
    if (driver.exitStatus() != QProcess::NormalExit || driver.exitCode() != 0) {
        throw Error(Tr::tr("The driver failed.") + u'\n' +
                        QString::fromUtf8(driver.readAllStandardError()).trimmed(),
                    command.first());
    }
    return QString::fromUtf8(driver.readAllStandardOutput()).remove(u'\r').split(u'\n');
}

/// Returns the file that the driver reads.
QString writeCase(const Atlas &atlas, const QList<Exchange> &exchanges, const QString &stem,
                  Progress &progress)
{
    QMap<SheetKey, QString> pictures;
    for (const SheetKey &key : atlas.sheetKeys())
        pictures.insert(key, atlas.textureOf(key) + ".png");
    QStringList told{"load " + stem + ".json"};
    for (const Exchange &exchange : exchanges)
        told += exchange.told;
    writeFiles({{stem + ".json", playJson(atlas, pictures, progress)},
                {stem + ".xml", writeAtlas(atlas)},
                {stem + ".txt", (told.join(u'\n') + u'\n').toUtf8()}},
               Permission::anything());
    return stem + ".txt";
}

} // namespace

Script randomScript(const Atlas &atlas, quint32 seed, int steps)
{
    QRandomGenerator random(seed);
    const auto oneOf = [&](const QStringList &words) {
        return words[random.bounded(words.size())];
    };
    const auto name = [&] {
        const Animation &clip = atlas.clips.at(random.bounded(atlas.clips.size()));
        return random.bounded(4) ? clip.move() : clip.name;
    };
    const auto target = [&] {
        const int x = random.bounded(-8, 9), y = random.bounded(-8, 9);
        return oneOf({"box -99 -99 200 200", QString("box %1 %2 5 7").arg(x).arg(y),
                      QString("circle %1 %2 4").arg(x).arg(y), QString("point %1 %2").arg(x).arg(y),
                      QString("polygon %1 %2 12 10 -11 11").arg(x).arg(y)});
    };
    using enum ScriptCommand::Verb;
    const QList<ScriptCommand::Verb> verbs{
        Play, Restart, Request, Request, Request, Request, Request, Turn, Turn,    Turn,  Turn,
        Wear, Wear,    TakeOff, Hit,     Target,  Target,  Seek,    Save, Restore, Reload};
    Script script{{0, Play, name()}, {0, Save}, {0, Target, target()}};
    for (int count = random.bounded(5, 60); count > 0; --count) {
        ScriptCommand command{random.bounded(steps), verbs[random.bounded(verbs.size())]};
        switch (command.verb) {
        case Play:
        case Restart:
        case Request: command.argument = name(); break;
        case Turn: command.argument = oneOf(headingNames()); break;
        case Wear:
        case TakeOff: command.argument = oneOf(atlas.planes().mid(1)); break;
        case Target: command.argument = target(); break;
        case Seek: command.argument = QString::number(random.bounded(12) * 50); break;
        default: break;
        }
        script.append(command);
    }
    std::ranges::stable_sort(script, {}, &ScriptCommand::step);
    return script;
}

Conformance conform(const QStringList &command, int atlases, const QString &folder,
                    Progress &progress)
{
    constexpr int scripts = 20;
    Conformance result;
    for (int seed = 1; seed <= atlases; ++seed) {
        progress.report(seed - 1, atlases);
        const Atlas atlas = randomAtlas(seed, {});
        QList<Exchange> exchanges;
        for (int script = 0; script < scripts; ++script) {
            for (const int rate : {30, 60, 144, 0})
                exchanges += exchangesOf(atlas, seed * 100'000 + script * 1000 + rate, rate);
        }
        const QString input =
            writeCase(atlas, exchanges,
                      QDir(folder).absoluteFilePath(QString("conform-%1").arg(seed)), progress);
        const QStringList answer = answerOf(command, input, progress);
        auto next = answer.begin();
        int line = 1;
        for (const auto &[told, expected] : std::as_const(exchanges)) {
            QStringList actual;
            while (next != answer.end() &&
                   (actual.isEmpty() || !actual.last().startsWith(u"step\t")))
                actual.append(*next++);
            std::ranges::stable_sort(actual, {},
                                     [](const QString &each) { return each.section(u'\t', 0, 0); });
            line += int(told.size());
            if (!std::ranges::equal(expected, actual, linesAgree)) {
                result.disagreement =
                    QString("%1:%2: ").arg(input, QString::number(line)) +
                    Tr::tr("The editor gives:\n%1\nThe driver gave:\n%2")
                        .arg(expected.join(u'\n'), actual.mid(0, 100).join(u'\n'));
                return result;
            }
            ++result.steps;
        }
    }
    return result;
}

} // namespace peg
