#include "tests/gui/atsquares.h"
#include "tests/support/sprites.h"

#include <QApplication>

namespace peg::test {

class SheetViewTest : public QObject
{
    Q_OBJECT

    /// The pixel of the sheet that a click on this device pixel of the window would pick.
    static QPoint pickedAt(const Artist &artist, QPoint device)
    {
        const QPointF at = (device + QPointF(0.5, 0.5)) / artist.sheet.devicePixelRatioF();
        return artist.sheet.camera().pixelAt(at - artist.sheet.mapTo(&artist.window, QPointF()));
    }

private slots:
    void aDragIsOneStepAndEscapeCancelsIt()
    {
        AtSquares at;
        at.useMenu("sheet.snap");
        Artist::click(&at.sheet, at.onSheet(24, 8));
        Artist::drag(&at.sheet, at.onSheet(24, 8), at.onSheet(29, 8));
        QCOMPARE(at.region("b").area, QRect(21, 0, 16, 16));
        QCOMPARE(at.steps(), 1);

        Artist::drag(&at.sheet, at.onSheet(28, 8), at.onSheet(31, 8), false);
        QCOMPARE(at.region("b").area.x(), 24);
        Artist::press("Escape");
        Artist::mouse(QTest::MouseRelease, &at.sheet, at.onSheet(31, 8));
        QCOMPARE(at.region("b").area.x(), 21);
        QCOMPARE(at.steps(), 1);

        Artist::press("Ctrl+Z");
        QVERIFY(!at.window.isWindowModified());
        Artist::press("Ctrl+Y");
        QCOMPARE(at.region("b").area.x(), 21);
    }

    void resizingKeepsTheOriginOnTheArt()
    {
        AtSquares at;
        Artist::click(&at.sheet, at.onSheet(24, 8));
        at.useMenu("origin.bottomCentre");
        Artist::drag(&at.sheet, at.sheet.camera().toView(QPointF(16, 0)),
                     at.sheet.camera().toView(QPointF(19, 4)));
        QCOMPARE(at.region("b").area, QRect(19, 4, 13, 12));
        QCOMPARE(at.region("b").origin, QPointF(5, 12));
    }

    void arrowsNudgeAndResize()
    {
        AtSquares at;
        Artist::click(&at.sheet, at.onSheet(8, 8));
        Artist::press("Right, Right, Shift+Right, Up");
        QCOMPARE(at.region("a").area, QRect(12, 0, 16, 16));
        QCOMPARE(at.steps(), 1);
        Artist::press("Alt+Left");
        QCOMPARE(at.region("a").area, QRect(12, 0, 15, 16));
    }

    void aRubberBandSelectsAndTheInspectorEditsAll()
    {
        AtSquares at;
        Artist::drag(&at.sheet, at.onSheet(20, -4), at.onSheet(40, 8));
        QCOMPARE(at.document.selection().regions, (QList{at.region("b").id, at.region("c").id}));
        Artist::fill("Height", "14");
        QCOMPARE(at.region("b").area.height(), 14);
        QCOMPARE(at.region("c").area.height(), 14);
        QCOMPARE(at.region("d").area.height(), 16);
    }

    void theWheelZoomsAboutTheCursor()
    {
        AtSquares at;
        const QPointF cursor = at.onSheet(37, 5);
        const double before = at.sheet.camera().zoom();
        QWheelEvent wheel(cursor, cursor, {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&at.sheet, &wheel);
        QVERIFY(at.sheet.camera().zoom() > before);
        QCOMPARE(at.sheet.camera().pixelAt(cursor), QPoint(37, 5));
        Artist::press("Ctrl+0");
        QCOMPARE(at.sheet.camera().zoom(), before);
    }

    // CTest also runs this class at a display scale of 125%.
    void thePixelUnderTheCursorIsTheOneDrawnThere()
    {
        const Folder folder;
        Artist artist(folder);
        const QImage art = markedArt({61, 37});
        artist.window.files().open({folder.write("art.png", art)});
        Artist::settle();
        for (const double zoom : {1.0, 3.0, 7.0}) {
            artist.sheet.moveCamera(
                [&](Camera &camera) { camera.setZoom(zoom, QPointF(201.3, 150.7)); });
            const QImage shown = artist.window.grab().toImage();
            const double ratio = artist.sheet.devicePixelRatioF();
            const QPointF corner = artist.sheet.mapTo(&artist.window, QPointF());
            for (int i = 0; i < 37; ++i) {
                const QPointF aimed = (artist.onSheet(i + 9, i) + corner) * ratio;
                const QPoint device(qFloor(aimed.x()), qFloor(aimed.y()));
                QCOMPARE(shown.pixel(device), art.pixel(pickedAt(artist, device)));
            }
        }
    }

    void panningShowsThePixelsThatComeIntoView()
    {
        const Folder folder;
        Artist artist(folder);
        const QImage art = markedArt({900, 700});
        artist.window.files().open({folder.write("art.png", art)});
        Artist::settle();
        artist.sheet.moveCamera(
            [&](Camera &camera) { camera.setZoom(3, artist.sheet.rect().center()); });
        const double ratio = artist.sheet.devicePixelRatioF();
        const QPointF corner = artist.sheet.mapTo(&artist.window, QPointF());
        const QRect inside = artist.sheet.rect().adjusted(2, 2, -2, -2);
        for (const QPointF by : {QPointF(), {7, -3}, {-95, 60}, {-95, 60}, {400, -333}}) {
            artist.sheet.moveCamera([&](Camera &camera) { camera.pan(by); });
            const QImage shown = artist.window.grab().toImage();
            for (const QPoint at : {inside.topLeft(), inside.center(), inside.bottomRight()}) {
                const QPoint device = ((at + corner) * ratio).toPoint();
                QCOMPARE(shown.pixel(device), art.pixel(pickedAt(artist, device)));
            }
        }
    }

    void theWandMakesARegionFromOneClick()
    {
        AtSquares at;
        Artist::press("W");
        Artist::click(&at.sheet, at.onSheet(40, 8));
        QCOMPARE(at.atlas().regions.at(4).area, QRect(35, 4, 10, 10));
    }

    void theKeyboardAloneAddsRegions()
    {
        const Folder folder;
        Artist artist(folder);
        artist.window.files().open({folder.write("art.png", squaresSheet(4))});
        Artist::press("Shift+R, Shift+R");
        QCOMPARE(artist.atlas().regions.at(1).area, QRect(32, 0, 32, 16));
    }

    void slicingPicksABackgroundAndAnArea()
    {
        const Folder folder;
        Artist artist(folder);
        QImage image({60, 20}, QImage::Format_ARGB32);
        image.fill(0xffff00ff);
        QPainter painter(&image);
        for (const QRect &box : {QRect(2, 3, 9, 12), QRect(19, 5, 6, 10), QRect(44, 2, 11, 15)})
            painter.fillRect(box, Qt::blue);
        painter.end();
        artist.window.files().open({folder.write("art.png", image)});
        artist.inNextDialog([](QDialog &dialog) {
            auto *view = dialog.findChild<SheetView *>();
            const auto on = [view](double x, double y) {
                return view->camera().toView(QPointF(x, y));
            };
            Artist::click("No Background Colour");
            Artist::click("Pick the Background Colour");
            Artist::click(view, on(35.5, 10.5));
            Artist::drag(view, on(0.5, 0.5), on(30.5, 19.5));
            Artist::choose("Method", "Separate sprites");
            Artist::choose("Origins", "Feet of the Art");
            Artist::choose("Clips", "One from all");
            QTRY_COMPARE(view->document().atlas().regions.size(), 2);
            Artist::click("Slice");
        });
        Artist::press("Ctrl+G");
        QCOMPARE(artist.atlas().colorKey, 0xffff00ff);
        QCOMPARE(artist.frames(), (QStringList{"art-1", "art-2"}));
        QCOMPARE(artist.atlas().regions.at(1).area, QRect(19, 5, 6, 10));
        QCOMPARE(artist.atlas().regions.at(1).origin, QPointF(3, 10));
        Artist::press("Ctrl+Z");
        QVERIFY(!artist.document.isModified());
    }

    void theSliceDialogOffersOtherLayoutsAndNamesColumns()
    {
        const Folder folder;
        Artist artist(folder);
        QList<QRect> boxes;
        for (int i = 0; i < 6; ++i)
            boxes.append({32 * (i % 2) + 2, 32 * (i / 2) + 2 + i % 3, 28, 28 - i % 3});
        artist.window.files().open({folder.write("walk.png", withBoxes({64, 96}, boxes))});
        artist.inNextDialog([&](QDialog &dialog) {
            auto *view = dialog.findChild<SheetView *>();
            const auto firstArea = [view] {
                const auto &regions = view->document().atlas().regions;
                return regions.isEmpty() ? QRect() : regions.at(0).area;
            };
            QTRY_COMPARE(firstArea(), QRect(0, 0, 32, 32));
            // Where a number would go, the art shows as it does further in.
            const QImage seen = view->grab().toImage();
            const auto colorAt = [&](double x, double y) {
                return seen.pixel(view->camera().toView(QPointF(x, y)).toPoint() *
                                  seen.devicePixelRatio());
            };
            QCOMPARE(colorAt(2.4, 2.4), colorAt(16, 16));
            Artist::press("F3");
            QTRY_VERIFY(firstArea() != QRect(0, 0, 32, 32));
            for (int i = 1; i < 6; ++i)
                Artist::press("F3");
            QTRY_COMPARE(firstArea(), QRect(0, 0, 32, 32));
            Artist::choose("Clips", "One for each column");
            Artist::fill("Clip names", "up, down");
            Artist::click("Slice");
        });
        Artist::press("Ctrl+G");
        QCOMPARE(artist.atlas().clips.size(), 2);
        QCOMPARE(artist.atlas().clips.at(1).name, "walk-down");
        QCOMPARE(artist.atlas().clips.at(1).frames.size(), 3);
    }

    void aSheetPastTheTextureSizeShowsAndPlays()
    {
        const Folder folder;
        Artist artist(folder);
        folder.write("tall.png", onCanvas(squaresSheet(2), {32, 34'048}, {0, 34'032}));
        artist.window.files().open(
            {folder.write("tall.xml", QByteArray(R"(<TextureAtlas><Texture>tall</Texture><Regions>
            <Region name="low" x="16" y="34032" width="16" height="16"/></Regions><Animations>
            <Animation name="a" delay="50"><Frame region="low"/></Animation></Animations></TextureAtlas>)"))});
        QCOMPARE(artist.seenAt(8, 9), squareColor(1));
        QTRY_COMPARE(artist.window.editor().problems.problems().value(0).severity,
                     Severity::Warning);
        QTRY_VERIFY(artist.window.editor().problems.problems().value(0).text.contains("16384"));
    }
};

PEG_TEST(SheetViewTest)

} // namespace peg::test

#include "tst_sheetview.moc"
