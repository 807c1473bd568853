#include "widgets/playback/sidesview.h"

#include "core/base/tr.h"
#include "widgets/common/artbounds.h"
#include "widgets/common/overlays.h"
#include "widgets/common/sprites.h"
#include "widgets/common/theme.h"

#include <cmath>

namespace peg {

namespace {

double zoomToFit(QSizeF art, QSizeF room)
{
    const double zoom = std::min(room.width() / art.width(), room.height() / art.height());
    return zoom < 1 ? zoom : std::min(std::floor(zoom), 8.0);
}

} // namespace

SidesView::SidesView(Document &document, Transport &transport)
    : m_document(document), m_transport(transport)
{
    setAccessibleName(Tr::tr("All sides"));
    setFocusPolicy(Qt::StrongFocus);
    connect(&transport, &Transport::timeChanged, this, qOverload<>(&QWidget::update));
}

void SidesView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    drawChecker(painter, rect(), {});
    const Asset &asset = m_document.shown();
    const Sides sides = sidesOf(asset.atlas, m_transport.player().clip().action);
    QRectF art(0, 0, 0, 0);
    m_cells.clear();
    for (const Heading heading : allHeadings) {
        const auto [clip, mirrored] = offerAt(asset.atlas, sides, heading);
        if (!clip)
            continue;
        m_cells.append({heading, {}});
        const Region *region = asset.atlas.regionOf(clip->frames.first());
        art |= placeShared(region ? *region : Region(), mirrored)
                   .canvasToActor.mapRect(artBounds(asset, *clip));
    }
    if (art.isEmpty())
        return;
    // The compass keeps its corner, and each side has a line for its name.
    const QRect room = rect().adjusted(66, 2, -2, -2);
    const int label = fontMetrics().height();
    const int count = int(m_cells.size());
    const auto cellFor = [&](int columns) {
        return QSize(room.width() / columns, room.height() / ((count + columns - 1) / columns));
    };
    const auto zoomFor = [&](int columns) {
        return zoomToFit(art.size(), cellFor(columns) - QSize(4, label));
    };
    const int columns = std::ranges::max({count, (count + 1) / 2, (count + 2) / 3}, {}, zoomFor);
    const double zoom = zoomFor(columns);
    for (int i = 0; auto &[heading, cell] : m_cells) {
        const QSize size = cellFor(columns);
        cell = {room.topLeft() + QPoint(i % columns * size.width(), i / columns * size.height()),
                size};
        ++i;
        const auto [clip, mirrored] = offerAt(asset.atlas, sides, heading);
        const Frame &frame = clip->frames[Timing(*clip).at(m_transport.player().time()).frame];
        const Pose pose = poseOf(asset.atlas, *clip, frame, mirrored);
        const QPoint at =
            (QRectF(cell).center() - art.center() * zoom).toPoint() - QPoint(0, label / 2);
        const QTransform toView(zoom, 0, 0, zoom, at.x(), at.y());
        painter.setTransform(toView);
        drawSprite(painter, asset, pose);
        painter.resetTransform();
        for (const Shape &shape : pose.stated())
            drawShape(painter, toView, shape, {});
        painter.setPen(clip == m_document.clip() && !mirrored ? Theme::current().accent
                                                              : Theme::current().dimText);
        painter.drawText(QRect(cell.left(), int(toView.mapRect(art).bottom()), cell.width(), label),
                         Qt::AlignCenter, headingName(heading));
    }
}

void SidesView::mousePressEvent(QMouseEvent *event)
{
    for (const auto &[heading, cell] : std::as_const(m_cells)) {
        if (cell.contains(event->position().toPoint())) {
            emit picked(heading);
            return;
        }
    }
}

} // namespace peg
