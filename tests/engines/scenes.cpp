#include "tests/engines/scenes.h"

#include "core/imaging/drawing.h"
#include "core/imaging/outfit.h"
#include "core/stage/script.h"
#include "core/stage/stage.h"

#include <QPainter>
#include <QRandomGenerator>

namespace peg::test {

Asset assetForShots()
{
    return randomAsset(3, {.whole = true});
}

QImage writeShots(const Folder &folder, const Asset &asset)
{
    const QRect view(-32, -32, 64, 64);
    const Atlas &atlas = asset.atlas;
    QRandomGenerator random(1);
    QImage picture(1024, 768, QImage::Format_ARGB32);
    picture.fill(Qt::black);
    QPainter painter(&picture);
    QStringList lines;
    for (int shot = 0; shot < 48; ++shot) {
        const QRect cell(shot % 8 * 128, shot / 8 * 128, 128, 128);
        const QString name = atlas.clips.at(shot % atlas.clips.size()).move();
        const QString heading = headingNames()[random.bounded(8)];
        const int milliseconds = random.bounded(500);
        Outfit outfit;
        for (int count = shot % 5; count > 0; --count)
            outfit.append(atlas.skins[random.bounded(atlas.skins.size())].name);
        lines.append((QStringList{QString::number(cell.x() + 64), QString::number(cell.y() + 64),
                                  QString::number(milliseconds), heading, name} +
                      outfit)
                         .join(u'\t'));

        const Asset worn = dressed(asset, outfit);
        ScriptRunner runner(worn.atlas);
        runner.step({}, {{0, ScriptCommand::Play, name}, {0, ScriptCommand::Turn, heading}});
        painter.drawImage(
            cell, drawPose(worn, runner.step(fromMilliseconds(milliseconds), {}).pose, view));
    }
    folder.write("shots.txt", lines.join(u'\n').toUtf8());
    return picture;
}

QStringList comboOnTheStage()
{
    const Atlas atlas = open(sourcePath("resources/example/hero.xml")).asset.atlas;
    Stage stage(atlas, {.actors = {{.role = ActorSetup::Controlled,
                                    .position = {100, 100},
                                    .bindings = guessBindings(atlas, "hero")},
                                   {.position = {128, 100},
                                    .facing = Facing::Left,
                                    .bindings = guessBindings(atlas, "slime")}}});
    const QMap<qint64, int> keys{{1, Qt::Key_J}, {14, Qt::Key_K}};
    while (stage.tick() < 60)
        stage.step({.keys = {keys.value(stage.tick() + 1)}});
    QStringList hits;
    for (const LogEntry &entry : stage.log()) {
        if (entry.kind == LogEntry::Hit)
            hits.append(QString("tick %1: hit for %2")
                            .arg(entry.tick)
                            .arg(entry.properties.value(0).value));
    }
    return hits;
}

QStringList hitsIn(const QString &output)
{
    QStringList hits;
    QString tick;
    for (const QString &line : output.split(u'\n')) {
        if (line.startsWith(u"tick "))
            tick = line;
        else if (line.startsWith(u"hit "))
            hits.append(tick + ": " + line);
    }
    return hits;
}

} // namespace peg::test
