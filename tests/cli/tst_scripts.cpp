#include "core/formats/atlas/writer.h"
#include "tests/support/helpers.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace peg::test {

/// The rules of headings, moves and shared shapes, through `trace --script`.
class ScriptsTest : public QObject
{
    Q_OBJECT

    /// Every frame lasts 20 ms, and a request waits for 40.
    static QByteArray atlas()
    {
        const auto frames = [](const QByteArrayList &insides) {
            return "<Frame region='a'>" + insides.join("</Frame><Frame region='a'>") + "</Frame>";
        };
        const auto clip = [&](const QByteArray &name, const QByteArray &more,
                              const QByteArrayList &insides) {
            return "<Animation name='" + name + "' delay='20' " + more + ">" + frames(insides) +
                   "</Animation>";
        };
        const auto sides = [&](const QByteArray &action, const QByteArrayList &headings) {
            QByteArray text;
            for (const QByteArray &heading : headings)
                text += clip(action + '-' + heading,
                             "peg-action='" + action + "' peg-heading='" + heading + "'",
                             {"<Event name='!'/>", "", ""});
            return text;
        };
        const QByteArray hit = "<Box name='hit' x='8' width='4' height='4'/>";
        const QByteArray blow = hit + "<Event name='!'/>";
        return writeAtlas(atlasFrom(
            "<Region name='a' width='8' height='8' originX='2' originY='8'><Point name='hand' "
            "x='6' y='2' peg-angle='-15'/></Region>"
            "<Region name='b' width='8' height='8'/>",
            clip("idle", "", {"", ""}) +
                clip("jab", "loop='false' peg-next='idle'",
                     {"", blow, "<Cancel to='kick' if='hit'/>", "<Cancel to='dash'/>", ""}) +
                clip("kick", "loop='false'", {"<Event name='!'/>", ""}) +
                clip("dash", "loop='false'", {"", "", "", "<Cancel to='*'/>", ""}) +
                clip("cut-up", "loop='false' peg-action='cut' peg-heading='up'",
                     {"", blow, "", ""}) +
                "<Animation name='cut-down' delay='40' loop='false' peg-action='cut' "
                "peg-heading='down'>" +
                frames({"", blow, ""}) + "</Animation>" + sides("walk", {"right", "up", "down"}) +
                sides("run", {"left"}) + sides("fly", {"up-right", "down-right"}) +
                clip("crab/idle", "", {""}) +
                "<Animation name='crab/pinch' delay='20'><Box name='hurt' x='1' width='2' "
                "height='2'/>"
                "<Frame region='a' flipX='true' offsetX='5'/><Frame region='b'/><Frame region='b' "
                "without='body hurt'/>"
                "<Frame region='b'><Polygon name='body' points='0,0 3,0 0,3'/></Frame></Animation>",
            "<Character name='' buffer='40'/><Character name='crab' facing='left'><Box name='body' "
            "x='1' y='-6' width='2' height='6'/></Character>"));
    }

    static CliResult trace(QByteArray script, int steps, int rate = 50)
    {
        const Folder folder;
        return runCli({"trace", folder.write("a.xml", atlas()), "--script",
                       folder.write("s.txt", script.replace(';', '\n')), "--rate",
                       QString::number(rate), "--steps", QString::number(steps), "--json"});
    }

    static QJsonArray stepsOf(const CliResult &result)
    {
        return QJsonDocument::fromJson(result.out.toUtf8())["steps"].toArray();
    }

private slots:
    /// A word for each step: the clip, the frame, `<` if mirrored, `!` for an event and `*` for a
    /// hit.
    void rules_data()
    {
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<QString>("expected");
        const auto add = [](const char *rule, const char *script, const char *expected) {
            QTest::newRow(rule) << QByteArray(script) << QString(expected);
        };
        add("next follows", "0 play jab", "jab0 jab1! jab2 jab3 jab4 idle0 idle1");
        add("play carries on", "0 play kick;1 play kick;3 play kick", "kick0! kick1 kick1 kick1");
        add("play cuts in", "0 play jab;1 play kick", "jab0 kick0!! kick1");
        add("a loop gives way", "0 play idle;1 request kick", "idle0 kick0! kick1");
        add("a loop carries on", "0 play idle;1 request idle", "idle0 idle1 idle0");
        add("an end gives way", "0 play kick;2 request kick", "kick0! kick1 kick0!");
        add("a request beats next", "0 play jab;3 request kick",
            "jab0 jab1! jab2 jab3 jab4 kick0!");
        add("it runs out", "0 play jab;2 request kick", "jab0 jab1! jab2 jab3 jab4 idle0");
        add("a cancel takes it", "0 play jab;1 request dash", "jab0 jab1! jab2 dash0 dash1");
        add("too early for it", "0 play jab;0 request dash", "jab0 jab1! jab2 jab3 jab4");
        add("inside the window", "0 play jab;3 request dash", "jab0 jab1! jab2 dash0");
        add("after a hit", "0 play jab;1 hit;1 request kick", "jab0 jab1! kick0! kick1");
        add("no hit shape shows", "0 play jab;0 hit;1 request kick", "jab0 jab1! jab2 jab3");
        add("an earlier play's hit", "0 play jab;1 hit;1 restart jab;2 request kick",
            "jab0 jab0! jab1! jab2 jab3");
        add("anything", "0 play dash;2 request walk", "dash0 dash1 dash2 walk-right0!");
        add("the later request", "0 play jab;1 hit;1 request kick;1 request dash",
            "jab0 jab1! jab2 dash0");
        add("play drops it", "0 play jab;1 request dash;2 play jab", "jab0 jab1! jab2 jab3");
        add("the side mirrors", "0 play idle;1 heading up-left;2 heading up;3 heading right",
            "idle0 idle1< idle0< idle1");
        add("a character's facing", "0 play crab/idle;1 heading right", "crab/idle0 crab/idle0<");
        add("by its own name", "0 heading left;0 play walk-right", "walk-right0!");
        add("turning keeps time", "0 play walk;1 heading up;2 heading left;3 heading down",
            "walk-right0! walk-up1 walk-right2< walk-down0!");
        add("ties go level", "0 heading down-left;0 play walk;1 heading up-right",
            "walk-right0<! walk-right1");
        add("then to the side", "0 play run;1 heading up;2 heading left;2 heading down",
            "run-left0<! run-left1< run-left2");
        add("then downward", "0 play fly;1 heading left", "fly-down-right0! fly-down-right1<");
        add("nothing comes twice", "0 target box 0 -9 20 20;0 heading up;0 play cut;1 heading down",
            "cut-up0 cut-down0!* cut-down1 cut-down1 cut-down2");
    }
    void rules()
    {
        QFETCH(const QByteArray, script);
        QFETCH(const QString, expected);
        QStringList seen;
        for (const QJsonValue step : stepsOf(trace(script, int(expected.count(u' ')) + 1))) {
            seen.append(step["clip"].toString() + QString::number(step["frame"].toInt()) +
                        (step["mirrored"].toBool() ? "<" : "") +
                        QString(step["events"].toArray().size(), u'!') +
                        QString(step["hits"].toArray().size(), u'*'));
        }
        QCOMPARE(seen.join(u' '), expected);
    }

    void aClipThatStartsInsideAnUpdateGetsTheRestOfIt()
    {
        const QJsonValue step = stepsOf(trace("0 play jab", 2, 8)).last();
        QCOMPARE(step["clip"], "idle");
        QCOMPARE(step["frame"], 1);
        QCOMPARE(step["events"], QJsonArray{"!"});
    }

    void theNearestLevelWins()
    {
        QStringList seen;
        for (const QJsonValue step : stepsOf(trace("0 play crab/pinch;4 heading right", 6))) {
            QStringList shapes;
            for (const QJsonValue shape : step["shapes"].toArray()) {
                shapes.append(
                    shape["kind"].toString() +
                    QString::number(shape["x"].toDouble(shape["points"][1][0].toDouble())) +
                    (shape["angle"].isDouble() ? QString("@%1").arg(shape["angle"].toDouble())
                                               : ""));
            }
            seen.append(shapes.join(u' '));
        }
        QCOMPARE(seen, QStringList({"body1 hurt1 hand1@-165", "body1 hurt1", "", "hurt1 body3",
                                    "body-3 hurt-3 hand-1@-15", "body5 hurt5"}));
    }

    void aMistakeNamesItsLine()
    {
        for (const auto &[script, said] :
             QList<std::pair<QByteArray, QString>>{{"# a;;x play idle", "step's number"},
                                                   {";;1 play idel", "idel"},
                                                   {";;1 heading north", "up-left"},
                                                   {";;1 wear hat", "hat"},
                                                   {";;1 hit now", "too many"}}) {
            const CliResult result = trace(script, 1);
            QCOMPARE(result.exitCode, 1);
            QVERIFY2(result.err.contains("s.txt:3") && result.err.contains(said),
                     qPrintable(result.err));
        }
        QCOMPARE(trace("\xef\xbb\xbf 1\tPlay  kick \r;0 play idle\r;", 3).out,
                 trace("0 play idle;1 play kick", 3).out);
    }
};

PEG_TEST(ScriptsTest)

} // namespace peg::test

#include "tst_scripts.moc"
