#include "core/base/convex.h"
#include "core/imaging/outline.h"
#include "core/model/attributes.h"
#include "core/playback/collision.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"

#include <cmath>

using namespace peg;

class PolygonsTest : public QObject
{
    Q_OBJECT

private slots:
    void onlyConvexOnesAreRead()
    {
        QVERIFY(parsePoints(u"0,0 4,0 0,3") && parsePoints(u" 0, 3  4,0\n0,0") &&
                parsePoints(u"0,0 2,0 4,0 0,3"));
        for (const char *bad : {"0,0 4,0", "0,0 1,1 2,2", "0,0 4,0 1,1 0,4", "0,0 4,4 4,0 0,4",
                                "0,0 4,0 0,x", "0,-9 5,7 -8,-3 8,-3 -5,7"})
            QVERIFY2(!parsePoints(QString(bad)), bad);
    }

    void touchingIsNotOverlapping()
    {
        const Shape wedge = Shape::polygon({}, {{{0, 0}, {8, 0}, {0, 6}}});
        const auto circle = [](double x, double y, double radius) {
            return Shape{.type = Shape::Circle, .position = {x, y}, .radius = radius};
        };
        const auto point = [](double x, double y) {
            return Shape{.type = Shape::Point, .position = {x, y}};
        };
        const QList<std::pair<Shape, Shape>> touchingAndInside{
            {Shape::box({}, {4, 3, 9, 9}), Shape::box({}, {3.9, 3, 9, 9})},
            {circle(7, 7, 5), circle(7, 7, 5.1)},
            {circle(12, -3, 5), circle(12, -3, 5.1)},
            {point(4, 3), point(4, 2.9)},
            {Shape::polygon({}, {{{8, 0}, {0, 6}, {8, 6}}}),
             Shape::polygon({}, {{{7, 0}, {0, 6}, {8, 6}}})}};
        for (auto [touching, inside] : touchingAndInside) {
            QVERIFY(!overlaps(wedge, touching) && !overlaps(touching, wedge));
            QVERIFY(overlaps(wedge, inside) && overlaps(inside, wedge));
            inside.translate(separation(inside, wedge));
            QVERIFY(!overlaps(inside, wedge));
        }
    }

    void anyOutlineIsCoveredByConvexPieces()
    {
        QRandomGenerator random(3);
        for (int round = 0; round < 200; ++round) {
            QPolygonF outline;
            for (int corner = 0, count = random.bounded(4, 24); corner < count; ++corner)
                outline.append(QLineF::fromPolar(random.bounded(20, 90), 360.0 * corner / count)
                                   .p2()
                                   .toPoint());
            double area = 0;
            for (const QPolygonF &piece : convexPieces(outline, 16)) {
                QVERIFY(isConvex(piece) && piece.size() <= 16);
                area += signedArea(piece);
            }
            QCOMPARE(area, std::abs(signedArea(outline)));
        }
        QCOMPARE(convexPieces({{{0, 0}, {2, 0}, {2, 6}, {6, 6}, {6, 8}, {0, 8}}}, 16).size(), 2);
    }

    void tracingUsesNoMorePiecesThanItNeeds()
    {
        const QImage corner = test::withBoxes({32, 32}, {{4, 4, 6, 24}, {4, 22, 24, 6}});
        const QList<QPolygonF> pieces = tracedPieces(corner, {4, 4, 24, 24}, 6);
        QCOMPARE(pieces.size(), 2);
        QCOMPARE(signedArea(pieces[0]) + signedArea(pieces[1]), 6 * 24 + 18 * 6);
        QCOMPARE(tracedPieces(corner, corner.rect(), 1).size(), 1);
    }
};

PEG_TEST(PolygonsTest)
#include "tst_polygons.moc"
