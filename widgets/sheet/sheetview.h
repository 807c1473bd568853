#pragma once

#include "core/document/document.h"
#include "widgets/common/camera.h"
#include "widgets/common/overlays.h"
#include "widgets/sheet/backdrop.h"
#include "widgets/sheet/sheettool.h"

#include <QWidget>

namespace peg {

/// The sheet with its regions. A plain widget, which is faster here than OpenGL or a scene.
class SheetView : public QWidget
{
    Q_OBJECT

public:
    explicit SheetView(Document &document);

    Document &document() const { return m_document; }
    const Camera &camera() const { return m_camera; }
    void moveCamera(const std::function<void(Camera &)> &move);
    void fit();
    /// Returns the tool that it replaces.
    std::unique_ptr<SheetTool> setTool(std::unique_ptr<SheetTool> tool);
    void setSnapping(bool on) { m_snapping = on; }
    /// Numbers go beside the art, and are left out where there is no room.
    void keepBadgesOffArt() { m_badgesOffArt = true; }
    QString hint() const { return m_tool->hint(); }

    /// The smallest region under a point of the widget.
    RegionId regionAt(QPointF point) const;
    /// In reading order.
    QList<RegionId> regionsIn(const QRect &area) const;
    /// The region that has handles, if any.
    const Region *resizable() const;
    /// How far to move these edges to meet the sheet's or a neighbour's.
    QPoint snap(const QRect &area, Handle edges, const QInputEvent &event,
                bool skipSelected = true) const;
    /// As much of a move of the selection as does not push it off the sheet.
    QPoint keptOnSheet(QPoint by) const;

signals:
    void cameraMoved();
    void toolChanged();
    void hovered(std::optional<QPoint> pixel);
    /// Enter was pressed with regions selected.
    void activated();

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void leaveEvent(QEvent *) override;

private:
    void follow(const Changes &changes);
    /// Null for a region on another page.
    QRect areaOf(const Region &region) const;
    void updateArea(const QRect &area);
    void cancelTool();
    void revealSelection();
    void paintPixelGrid(QPainter &painter, const QRect &visible) const;
    void paintRegions(QPainter &painter, const QRect &visible) const;
    void paintBadgeOffArt(QPainter &painter, const QRectF &area, const QString &text) const;
    void paintBadges(QPainter &painter, const QRect &visible) const;

    Document &m_document;
    Camera m_camera{*this, Camera::WindowSurface};
    std::unique_ptr<SheetTool> m_tool;
    std::vector<QRect> m_areas; ///< By row: far quicker to scan than the regions.
    QList<QRect> m_marked;      ///< The areas that were last drawn selected or numbered.
    std::optional<QPointF> m_panFrom;
    QSize m_sheetSize;
    Backdrop m_backdrop;
    bool m_pressed = false;
    bool m_badgesOffArt = false;
    bool m_snapping = true;
};

} // namespace peg
