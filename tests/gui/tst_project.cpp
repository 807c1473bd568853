#include "tests/gui/atsquares.h"
#include "tests/support/game.h"
#include "widgets/project/projectpanel.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTreeWidget>

namespace peg::test {

class ProjectTest : public QObject
{
    Q_OBJECT

    static QStringList rows(const Artist &artist)
    {
        const auto *list = artist.window.workspace().project->findChild<QTreeWidget *>();
        QStringList rows;
        for (int row = 0; list->isVisible() && row < list->topLevelItemCount(); ++row)
            rows.append((list->topLevelItem(row)->text(0) + u' ' + list->topLevelItem(row)->text(1))
                            .trimmed());
        return rows;
    }

private slots:
    void anArtistNeverTypesTheFile()
    {
        const Folder folder;
        const Game game(folder.path("game"));
        game.paint("idle", {1, 2, 3});
        game.paint("walk", {4, 5, 6, 7});
        QDir().mkpath(game.path("Content"));
        Artist artist(folder);
        artist.answerNextDialog("Add");
        artist.drop({game.path("art/knight")});
        artist.inNextDialog([](QDialog &dialog) {
            Artist::click("Trim transparent borders");
            QTRY_VERIFY(dialog.findChild<QLabel *>("outcome")->text().startsWith(u"From"));
            Artist::click("Pack");
        });
        Artist::press("Ctrl+P");
        artist.saveAs(game.atlasPath());
        QVERIFY(!artist.workspace.project->isVisible());
        artist.window.editor().session.writeExport(
            {.format = "json-hash", .path = game.path("web/k.json")}, {}, {});
        artist.inNextDialog([](QDialog &) {
            Artist::click("Update the exports at each save");
            Artist::click("Keep");
        });
        Artist::click("Keep in a Project…");
        const QJsonValue recipe = QJsonDocument::fromJson(
            readFile(game.path("spritepeg.json")))["atlases"]["Content/knight.xml"];
        QCOMPARE(recipe["sources"][0]["path"], "art/knight");
        QCOMPARE(recipe["pack"]["trim"], true);
        QTRY_COMPARE(rows(artist), QStringList{"Content/knight.xml"});
        QCOMPARE(game.build(true).exitCode, 0);

        game.edit("\"version\"", "\"studio\": [1], \"version\"", "spritepeg.json");
        game.write("art/coin.png", encodePng(stripOf({31, 32, 33})));
        artist.chooseFileNext(game.path("art/coin.png"));
        artist.answerNextDialog("Add");
        artist.useMenu("file.addArt");
        Artist::press("Ctrl+S");
        QVERIFY(readFile(game.path("web/k.json")).contains("coin-3"));
        QVERIFY(readFile(game.path("spritepeg.json")).contains("studio"));
        QCOMPARE(game.build(true).exitCode, 0);

        game.write("art/coin.png", encodePng(stripOf({31, 35, 33, 34})));
        QTRY_COMPARE_WITH_TIMEOUT(artist.atlas().clipNamed("coin")->frames.size(), 4, 20'000);
        Artist::press("Ctrl+S");
        QCOMPARE(game.shown("coin") + game.shown("knight/idle"), (QList{31, 35, 33, 34, 1, 2, 3}));
        QCOMPARE(game.build(true).exitCode, 0);

        artist.window.editor().session.writeExport(
            {.format = "play", .path = game.path("web/k.json")}, {}, {});
        QCOMPARE(QJsonDocument::fromJson(readFile(game.path(
                     "spritepeg.json")))["atlases"]["Content/knight.xml"]["exports"][0]["to"],
                 "play");
        game.edit(R"("play")", R"("json-array")", "spritepeg.json");
        QCOMPARE(artist.window.editor().session.lastExport().format, "json-array");
    }

    void thePanelShowsWhatIsStaleBuildsItAndOpensIt()
    {
        const Folder folder;
        const Game game(folder.path("game"));
        game.start();
        game.edit("}\n    }\n}",
                  R"(}, "Content/other.xml": {"sources": [{"path": "other.png"}]}}})",
                  "spritepeg.json");
        game.write("other.png", encodePng(numberedFrame(1)));
        Artist artist(folder);
        artist.drop({game.path()});
        QTRY_COMPARE(rows(artist), (QStringList{"Content/knight.xml", "Content/other.xml"}));
        game.write("other.png", encodePng(numberedFrame(2)));
        QTRY_COMPARE(rows(artist).last(), "Content/other.xml stale");
        Artist::press("Ctrl+B");
        QTRY_COMPARE(rows(artist).last(), "Content/other.xml");
        Artist::control("Atlases")->setFocus();
        Artist::press("Down, Down, Return");
        QTRY_COMPARE(artist.tabs(), (QStringList{"knight.xml", "other.xml"}));
    }

    void conflictMarkersAreMerged_data()
    {
        QTest::addColumn<bool>("isOpen");
        QTest::newRow("on opening") << false;
        QTest::newRow("while open") << true;
    }

    void conflictMarkersAreMerged()
    {
        QFETCH(bool, isOpen);
        const Folder folder;
        Artist artist(folder);
        const QString path = writeSquaresAtlas(folder);
        if (isOpen)
            artist.open(path);
        const QByteArray line = "    <Animation name=\"hero/walk\" delay=\"100\">\n";
        folder.write("hero.xml",
                     readFile(path).replace(
                         line, "<<<<<<< HEAD\n" + QByteArray(line).replace("100", "80") +
                                   "=======\n" +
                                   QByteArray(line).replace("100\"", "60\" loop=\"false\"") +
                                   ">>>>>>> other\n"));
        if (!isOpen)
            artist.open(path);
        QTRY_VERIFY(artist.messages().contains("line 10: The file has conflict markers"));
        artist.inNextDialog([](QDialog &) {
            Artist::click("All Mine");
            Artist::click("Apply");
        });
        Artist::click("Merge the Two Sides");
        QTRY_COMPARE(artist.atlas().clips.size(), 1);
        QTRY_COMPARE(artist.atlas().clips.at(0).delay, 80);
        QVERIFY(!artist.atlas().clips.at(0).loop);
        QCOMPARE(artist.atlas().regions.size(), 4);
        QVERIFY(readFile(path).contains("<!-- first -->") && !readFile(path).contains("======="));
    }
};

PEG_TEST(ProjectTest)

} // namespace peg::test

#include "tst_project.moc"
