#include "core/imaging/drawing.h"
#include "tests/support/helpers.h"
#include "tests/support/sprites.h"

using namespace peg;

class PlacementTest : public QObject
{
    Q_OBJECT

    static QString kinds(const Shapes &shapes)
    {
        QStringList names;
        for (const Shape &shape : shapes)
            names.append(shape.name + QString::number(shape.size.width()));
        return names.join(u' ');
    }

private slots:
    void trimmedAndRotatedArtFlipsLikeTheOriginal()
    {
        const QImage art = test::markedArt({18, 30});
        const QImage original = test::onCanvas(art, {32, 32}, {7, 2});
        for (const int rotation : {0, 90, 270}) {
            const QImage stored = art.transformed(QTransform().rotate(rotation));
            const Sheet sheet(test::onCanvas(stored, {40, 40}, {3, 5}));
            Region region;
            region.area = QRect({3, 5}, stored.size());
            region.rotation = rotation;
            region.sourceSize = {32, 32};
            region.trim = {7, 2};
            for (int bits = 0; bits < 8; ++bits) {
                Frame frame;
                frame.flipX = bits & 1;
                frame.flipY = bits & 2;
                const bool turned = bits & 4;
                const QImage drawn =
                    drawFrame(sheet, place(region, frame, turned), original.rect());
                const QTransform flip =
                    QTransform::fromScale(frame.flipX != turned ? -1 : 1, frame.flipY ? -1 : 1);
                QVERIFY(test::looksSame(drawn, original.transformed(flip)));
            }
        }
    }

    void aFrameMirrorsAboutItsOriginAndThenShifts()
    {
        Region region;
        region.area = {100, 100, 10, 20};
        region.origin = QPointF(2, 20);
        const Shape box = Shape::box("hit", {6, 0, 3, 1});
        Frame frame;
        QCOMPARE(place(region, frame).canvas, QRectF(-2, -20, 10, 20));
        frame.flipX = true;
        frame.offset = {1, 5};
        QCOMPARE(place(region, frame).canvas, QRectF(-7, -15, 10, 20));
        QCOMPARE(place(region, frame).map(box).bounds(), QRectF(-6, -15, 3, 1));
        QCOMPARE(place(region, frame, true).map(box).bounds(), QRectF(3, -15, 3, 1));
    }

    void aPoseIsInActorSpaceAndACanvasIgnoresTheOrigin()
    {
        Region region;
        region.area = {100, 100, 10, 20};
        region.origin = QPointF(2, 20);
        region.shapes = {Shape::box("hit", {6, 0, 3, 1})};
        const Pose pose = poseOf(region, {}, true);
        QCOMPARE(pose.quads.size(), 1);
        QCOMPARE(pose.quads[0].placement.art(), QRectF(-8, -20, 10, 20));
        QCOMPARE(pose.stated(), Shapes{Shape::box("hit", {-7, -20, 3, 1})});
        QCOMPARE(kinds(pose.shapes), "hit3 body10 hurt10");
        QCOMPARE(placeOnCanvas(region).art(), QRectF(0, 0, 10, 20));
    }

    void laterQuadsAreDrawnOverEarlierOnes()
    {
        QImage pixels = blankImage({4, 1});
        pixels.fill(Qt::red);
        pixels.setPixel(2, 0, qRgb(0, 0, 255));
        pixels.setPixel(3, 0, 0);
        const Asset asset{test::atlasFrom("<Region name='under' width='2' height='1'/>"
                                          "<Region name='over' x='2' width='2' height='1'/>",
                                          {}),
                          Sheet(pixels)};
        Pose pose = poseOf(asset.atlas.regions.at(0));
        pose.quads += poseOf(asset.atlas.regions.at(1)).quads;
        const QImage drawn = drawPose(asset, pose, {0, 0, 2, 1});
        QCOMPARE(drawn.pixel(0, 0), qRgb(0, 0, 255));
        QCOMPARE(drawn.pixel(1, 0), qRgb(255, 0, 0));
    }

    void artThatOverhangsItsCanvasIsClipped()
    {
        Region region;
        region.area = {10, 10, 8, 8};
        region.sourceSize = {6, 20};
        region.trim = {-1, 15};
        QCOMPARE(place(region).sheetArea, QRect(11, 10, 6, 5));
        QCOMPARE(place(region).art(), QRectF(0, 15, 6, 5));
    }

    void shapesAreInheritedReplacedOrImplied()
    {
        const Atlas atlas = test::atlasFrom(
            "<Region name='bare' width='9' height='9'/><Region name='a' width='9' height='9'>"
            "<Box name='body' width='1'/><Box name='body' width='2'/></Region>",
            "<Animation><Frame region='bare'/><Frame region='a'/>"
            "<Frame region='a'><Box name='body' width='3'/></Frame>"
            "<Frame region='a'><Box name='hurt' width='4'/></Frame>"
            "<Frame region='a' without='hurt'/><Frame region='a' without='body'/></Animation>");
        QStringList shown;
        for (const Frame &frame : atlas.clips.at(0).frames)
            shown.append(kinds(poseOf(atlas, {}, frame).shapes));
        QCOMPARE(shown, QStringList({"body9 hurt9", "body1 body2 hurt1 hurt2", "body3 hurt3",
                                     "body1 body2 hurt4", "body1 body2", ""}));
    }
};

PEG_TEST(PlacementTest)
#include "tst_placement.moc"
