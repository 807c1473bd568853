#include "core/imaging/drawing.h"
#include "tests/support/helpers.h"
#include "tests/support/teller.h"

using namespace peg;

namespace {

/// A sheet of four sprites, a skin that replaces them and a layer, each a picture of the artist's.
struct Wardrobe : test::Folder {
    Wardrobe()
    {
        for (const QString &plane : planes)
            layOut(plane, {0, 1, 2, 3});
        QByteArray regions;
        for (int i = 0; i < 4; ++i)
            regions += QString("<Region name='%1' x='%2' y='0' width='16' height='16'/>")
                           .arg(i)
                           .arg(16 * i)
                           .toUtf8();
        write("hero.xml", "<TextureAtlas formatVersion='2'><Texture>base</Texture><Skins>"
                          "<Skin name='red'><Texture>red</Texture></Skin>"
                          "<Skin name='hat' layer='head'><Texture>hat</Texture></Skin>"
                          "</Skins><Regions>" +
                              regions + "</Regions></TextureAtlas>");
    }

    QImage sprite(const QString &plane, int number) const
    {
        QImage canvas = blankImage({16, 16});
        const QSize size = plane == u"hat" ? QSize(3, 2) : QSize(5 + 2 * number, 11);
        copyPixels(canvas, {2, 3}, test::markedArt(size, number + 4 * int(planes.indexOf(plane))));
        return canvas;
    }
    /// A number below 0 leaves its place empty.
    void layOut(const QString &plane, const QList<int> &order) const
    {
        QImage sheet = blankImage({64, 16});
        for (int place = 0; place < 4; ++place) {
            if (order[place] >= 0)
                copyPixels(sheet, {16 * place, 0}, sprite(plane, order[place]));
        }
        write(plane + ".png", sheet);
    }
    QString offTheirArt(const Asset &asset) const
    {
        QStringList names;
        for (const QString &plane : planes) {
            for (const Region &region : asset.atlas.regions) {
                const Sheet &sheet = asset.sheetOf(region, plane == u"base" ? QString() : plane);
                if (!test::looksSame(drawCanvas(sheet, region), sprite(plane, region.name.toInt())))
                    names.append(plane + region.name);
            }
        }
        return names.join(u' ');
    }
    void open()
    {
        session.emplace(teller, path("data"));
        session->open(test::open(file), file);
    }
    QString follow(const QStringList &flags = {}) const
    {
        test::runCli(QStringList{"follow", file, path("base.png"), "--old", path("old.png"), "-o",
                                 path("out.xml"), "--fresh"} +
                     flags);
        return offTheirArt(test::open(path("out.xml")).asset);
    }

    const QStringList planes{"base", "red", "hat"};
    const QString file = path("hero.xml");
    test::Teller teller;
    std::optional<Session> session;
};

} // namespace

class RearrangedSkinsTest : public QObject
{
    Q_OBJECT

    const QList<int> m_shuffled{2, 0, 3, 1};

private slots:
    void everySkinShowsItsOwnArt_data()
    {
        QTest::addColumn<QString>("steps");
        for (const char *steps :
             {"base look", "base red hat look", "hat red look base look", "base look hat red look",
              "hat look base look", "close base open", "close base red hat open",
              "close base hat open", "close hat open close base open", "close base open close open",
              "close base open save close open"})
            QTest::newRow(steps) << steps;
    }
    void everySkinShowsItsOwnArt()
    {
        QFETCH(const QString, steps);
        Wardrobe game;
        game.open();
        for (const QString &step : steps.split(u' ')) {
            if (step == u"look")
                game.session->catchUp();
            else if (step == u"close")
                game.session.reset();
            else if (step == u"open")
                game.open();
            else if (step == u"save")
                QVERIFY(game.session->save());
            else
                game.layOut(step, m_shuffled);
        }
        QCOMPARE(game.offTheirArt(game.session->document.current()), "");
    }

    void theCommandKeepsASkinThatFitsAlready()
    {
        const Wardrobe game;
        game.write("old.png", readFile(game.path("base.png")));
        game.layOut("base", m_shuffled);
        game.layOut("red", m_shuffled);
        QCOMPARE(game.follow(), "");
        game.layOut("hat", m_shuffled);
        QCOMPARE(game.follow({"--keep-skins"}), "");
    }

    void aRegionThatIsLeftBehindSpoilsNoOther()
    {
        const Wardrobe game;
        game.write("old.png", readFile(game.path("base.png")));
        game.layOut("base", {0, -1, 2, 1});
        QCOMPARE(game.follow(), "base3 red3 hat3");
    }
};

PEG_TEST(RearrangedSkinsTest)

#include "tst_rearrangedskins.moc"
