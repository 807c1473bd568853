#include "core/imaging/outline.h"

#include "core/base/convex.h"
#include "core/imaging/pixels.h"

namespace peg {

namespace {

/// Physics engines commonly take no more.
constexpr int tracedCorners = 8;

class Tracer
{
public:
    Tracer(const QImage &image, const QRect &area)
    {
        constexpr int solid = 64;
        for (int y = area.top(); y <= area.bottom(); ++y) {
            const QRgb *row = pixelRow(image, y);
            for (int x = area.left(); x <= area.right(); ++x) {
                if (qAlpha(row[x]) < solid)
                    continue;
                if (m_runs.isEmpty() || m_runs.last().topRight() != QPoint(x - 1, y))
                    m_runs.append({x, y, 0, 1});
                m_runs.last().setRight(x);
            }
        }
    }

    QPolygonF hullIn(const QRect &part) const
    {
        QPolygonF corners;
        for (const QRect &run : m_runs) {
            if (const QRectF inside = run & part; !inside.isEmpty())
                corners << inside.topLeft() << inside.topRight() << inside.bottomLeft()
                        << inside.bottomRight();
        }
        return convexHull(corners);
    }

    struct Cut {
        double gain = 0;
        QRect first;
        QRect second;
    };

    /// The straight cut that takes the most area off a part's hull.
    Cut bestCut(const QRect &part) const
    {
        constexpr int tries = 24;
        const double whole = signedArea(hullIn(part));
        Cut best;
        for (int i = 1; i < tries; ++i) {
            const int x = part.width() * i / tries;
            const int y = part.height() * i / tries;
            for (Cut cut :
                 {Cut{0, {part.topLeft(), QSize(x, part.height())}, part.adjusted(x, 0, 0, 0)},
                  Cut{0, {part.topLeft(), QSize(part.width(), y)}, part.adjusted(0, y, 0, 0)}}) {
                cut.gain = whole - signedArea(hullIn(cut.first)) - signedArea(hullIn(cut.second));
                if (cut.gain > best.gain)
                    best = cut;
            }
        }
        return best;
    }

private:
    QList<QRect> m_runs;
};

} // namespace

QList<QPolygonF> tracedPieces(const QImage &image, const QRect &area, int most)
{
    const Tracer tracer(image, area & image.rect());
    const double worthIt = 0.04 * signedArea(tracer.hullIn(area));
    QList<std::pair<QRect, Tracer::Cut>> parts{{area, tracer.bestCut(area)}};
    while (parts.size() < most) {
        const auto part =
            std::ranges::max_element(parts, {}, [](const auto &each) { return each.second.gain; });
        const Tracer::Cut cut = part->second;
        if (cut.gain <= worthIt)
            break;
        *part = {cut.first, tracer.bestCut(cut.first)};
        parts.append({cut.second, tracer.bestCut(cut.second)});
    }
    QList<QPolygonF> pieces;
    for (const auto &[part, cut] : std::as_const(parts)) {
        if (const QPolygonF hull = tracer.hullIn(part); !hull.isEmpty())
            pieces.append(withFewerCorners(hull, tracedCorners));
    }
    return pieces;
}

} // namespace peg
