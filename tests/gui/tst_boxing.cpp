#include "core/imaging/drawing.h"
#include "tests/gui/artist.h"
#include "tests/support/sprites.h"

#include <QApplication>
#include <QLabel>

namespace peg::test {

/// Counts the presses of a button or a key that reach the application's windows.
class GestureCounter : public QObject
{
public:
    GestureCounter() { qApp->installEventFilter(this); }
    int count = 0;

protected:
    bool eventFilter(QObject *target, QEvent *event) override
    {
        // A key that is a shortcut comes as no press, but every key is released.
        const bool isKey = event->type() == QEvent::KeyRelease &&
                           !static_cast<QKeyEvent *>(event)->text().isEmpty();
        count += target->isWindowType() && (isKey || event->type() == QEvent::MouseButtonPress);
        return false;
    }
};

/// An artist who has dropped a folder of strips on the window.
struct WithStrips : Folder, Artist {
    explicit WithStrips(const QMap<QString, QImage> &strips)
        : Artist(static_cast<const Folder &>(*this))
    {
        for (const auto &[name, strip] : strips.asKeyValueRange())
            write("knight/" + name + ".png", strip);
        answerNextDialog("Add");
        drop({path("knight")});
        press("Space, Home");
    }

    void dragOnCanvas(QPointF from, QPointF to)
    {
        const Transport::Picture shown = window.editor().transport.picture();
        const QPointF origin = shown.region->origin.value_or(QPointF());
        from -= origin;
        to -= origin;
        drag(&playback, inPlayback(from.x(), from.y()), inPlayback(to.x(), to.y()));
    }

    void drawOnCanvas(const QRectF &box)
    {
        press("B");
        dragOnCanvas(box.topLeft(), box.bottomRight());
    }

    QRectF boxOf(const Frame &frame, const QString &kind) const
    {
        for (const Shape &shape : statedShapes(*atlas().regionOf(frame), frame)) {
            if (shape.name == kind)
                return shape.bounds();
        }
        return {};
    }
    QRectF hurt(int frame) const { return boxOf(document.clip()->frames[frame], "hurt"); }
};

class BoxingTest : public QObject
{
    Q_OBJECT

private slots:
    void aWholeCharacterIsBoxedInSixtyGestures()
    {
        QRandomGenerator random(3);
        QMap<QString, QList<FigurePose>> poses;
        QMap<QString, QImage> strips;
        for (const QString name :
             {"chop", "climb", "fall", "hurt", "idle", "jab", "jump", "land", "slash", "walk"}) {
            const bool attacks = name == u"chop" || name == u"jab" || name == u"slash";
            poses[name] = {{}};
            for (int i = 1; i < 6; ++i) {
                poses[name].append(
                    {{random.bounded(-2, 3), name == u"jump" ? -2 * i : 0},
                     {random.bounded(-2, 3), random.bounded(3)},
                     random.bounded(4),
                     (attacks || name == u"land") && (i == 2 || i == 3) ? 8 + 3 * i : 0});
            }
            strips[name] = figureStrip(poses[name]);
        }
        WithStrips at(strips);
        QCOMPARE(at.atlas().clips.size(), 10);

        const GestureCounter gestures;
        Artist::press("Shift+C, Shift+F");
        at.drawOnCanvas({25, 20, 14, 32});
        Artist::press("2");
        at.drawOnCanvas(figureHead);
        Artist::press("T, 3");
        at.answerNextDialog("Add");
        Artist::press("Shift+B");
        QVERIFY2(gestures.count > 3 && gestures.count <= 60, QTest::toString(gestures.count));

        at.saveAs(at.path("knight.xml"));
        const Atlas saved = test::open(at.path("knight.xml")).asset.atlas;
        QCOMPARE(saved.clips.size(), 10);
        for (const Animation &clip : saved.clips) {
            for (int i = 0; i < 6; ++i) {
                const FigurePose pose = poses[clip.shortName()][i];
                QMap<QString, QRectF> wanted{
                    {"body", {25, 20, 14, 32}},
                    {"hurt", figureHead.translated(pose.body + pose.head)}};
                if (pose.slash && clip.shortName() != u"land") // Its effect is dust.
                    wanted["hit"] = QRect(QPoint(42, 28) + pose.body, QSize(pose.slash, 6));
                const Region &region = *saved.regionOf(clip.frames[i]);
                QMap<QString, QRectF> boxes;
                for (const Shape &shape : statedShapes(region, clip.frames[i]))
                    boxes[shape.name] = shape.bounds();
                QCOMPARE(region.origin, QPointF(32, 52));
                QCOMPARE(boxes, wanted);
            }
        }
    }

    void aCharacterOfOneClipIsBoxedWhole()
    {
        WithStrips at({{"idle", figureStrip({{}, {{1, 0}}, {{2, 0}}})}});
        Artist::press("Shift+C, 2");
        at.drawOnCanvas(figureHead);
        QCOMPARE(at.hurt(2), figureHead);
        QVERIFY(Artist::control("The character's art faces"));

        at.answerNextDialog("Add");
        Artist::press("1, Shift+B");
        QVERIFY(at.document.selection().shape);
        QCOMPARE(shapeAt(at.atlas(), *at.document.selection().shape)->name, "body");
    }

    void aCorrectedFrameBecomesAKey()
    {
        // The figure puts on a helmet that is like nothing in the first frame.
        QImage strip = figureStrip({{}, {{2, 0}}, {{4, 0}}, {{6, 0}}, {{8, 0}}});
        for (int i = 2; i < 5; ++i)
            copyPixels(strip, {66 * i + 24, 11 + i}, markedArt({16, 16}));
        WithStrips at({{"don", strip}});
        Artist::press("2");
        at.drawOnCanvas(figureHead);
        Artist::press("T");
        QCOMPARE(at.hurt(1), QRectF(figureHead.translated(2, 0)));

        Artist::press("U");
        QCOMPARE(at.window.editor().transport.player().position().frame, 2);
        const QPointF middle = at.hurt(2).center();
        at.dragOnCanvas(middle, middle + QPointF(30, 14) - at.hurt(2).topLeft());
        QCOMPARE(at.hurt(2), QRectF(30, 14, 10, 10));
        QCOMPARE(at.hurt(4), QRectF(34, 16, 10, 10));
        QCOMPARE(at.hurt(1), QRectF(figureHead.translated(2, 0)));
        QVERIFY(!at.window.editor().action("shape.unsure")->isEnabled());
        Artist::press("Ctrl+Z");
        QVERIFY(at.window.editor().action("shape.unsure")->isEnabled());
    }

    void aFramePaintedInIsBoxedAndMovesNoOther()
    {
        QList<FigurePose> poses{{}, {{2, 0}}, {{4, 0}}, {{6, 0}}};
        WithStrips at(
            {{"walk", figureStrip(poses)}, {"zoom", figureStrip({{{0, -2}}, {{0, -4}}})}});
        Artist::press("Shift+C, Shift+F");
        at.document.pickFrames({at.document.clip()->frames[0].id});
        Artist::press("2");
        at.drawOnCanvas(figureHead);
        Artist::press("T");
        poses.insert(2, {{-3, 0}});
        at.write("knight/walk.png", figureStrip(poses));
        QTRY_COMPARE_WITH_TIMEOUT(at.document.clip()->frames.size(), 5, 20'000);
        for (int i = 0; i < 5; ++i) {
            QCOMPARE(at.hurt(i), QRectF(figureHead.translated(poses[i].body)));
            QCOMPARE(at.atlas().regionOf(at.document.clip()->frames[i])->origin,
                     at.atlas().regions.at(0).origin);
        }
        const auto tellsOfIt = [](const QLabel *label) {
            return label->text().contains("frame 3: knight/walk-3 added");
        };
        QVERIFY(std::ranges::any_of(at.window.findChildren<QLabel *>(), tellsOfIt));
    }

    void aCharacterWithNoSlashGetsNoHitsUnasked()
    {
        WithStrips at(
            {{"walk", figureStrip({{}, {{1, 0}}})}, {"punch", figureStrip({{{2, 0}}, {{3, 0}}})}});
        at.inNextDialog([](QDialog &) {
            QVERIFY(!Artist::control("Add")->isEnabled());
            Artist::choose("Fit to", "The opaque pixels");
            Artist::click("Add");
        });
        Artist::press("Shift+C, 3, Shift+B");
        QVERIFY(!at.boxOf(at.atlas().clipNamed("knight/punch")->frames[0], "hit").isEmpty());
        QVERIFY(at.boxOf(at.atlas().clipNamed("knight/walk")->frames[0], "hit").isEmpty());
    }

    void inBetweensFollowTheirKeys()
    {
        WithStrips at({{"go", figureStrip({{}, {{1, 0}}, {{2, 0}}, {{3, 0}}})}});
        Artist::press("2");
        at.drawOnCanvas({24, 20, 8, 8});
        Artist::press("End");
        at.drawOnCanvas({33, 20, 8, 8});
        Artist::press("Shift+T");
        QCOMPARE(at.hurt(1), QRectF(27, 20, 8, 8));
        Artist::press("Down, Down, Down");
        QCOMPARE(at.hurt(2), QRectF(30, 22, 8, 8));
    }

    void theArtIsDraggedAndNudgedOverTheOnionSkin()
    {
        WithStrips at({{"go", figureStrip({{}, {{5, 0}}, {{0, 1}}})}});
        at.useMenu("edit.selectCharacter");
        Artist::press("Shift+F, ., M");
        QVERIFY(at.playback.look.onionSkin);
        const QPointF origin = *at.atlas().regions.at(0).origin;
        at.dragOnCanvas({36, 34}, {32, 34});
        Artist::press("Left, Escape");
        QCOMPARE(at.atlas().regions.at(1).origin, origin + QPointF(5, 0));
        QCOMPARE(at.atlas().regions.at(2).origin, origin);
        QVERIFY(!at.playback.look.onionSkin);
    }
};

PEG_TEST(BoxingTest)

} // namespace peg::test

#include "core/playback/placement.h"
#include "tst_boxing.moc"
