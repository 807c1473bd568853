#pragma once

#include "core/model/atlas.h"
#include "widgets/common/overlays.h"
#include "widgets/sheet/sheettool.h"

namespace peg {

/// Picks, moves and resizes regions.
class SelectTool : public SheetTool
{
public:
    using SheetTool::SheetTool;

    QString hint() const override;
    Qt::CursorShape cursorAt(QPointF point) const override;
    void press(const QMouseEvent &event) override;
    void drag(const QMouseEvent &event) override;
    void release(const QMouseEvent &event) override;
    void cancel() override { m_mode = Idle; }
    void paint(QPainter &painter) const override;

protected:
    Handle selectedHandleAt(QPointF point) const;

    enum Mode { Idle, Pressed, Moving, Resizing, Banding, Drawing };
    Mode m_mode = Idle;
    QPointF m_from; ///< On the sheet.
    QPointF m_to;

private:
    void move(const QMouseEvent &event);
    void resize(const QMouseEvent &event);

    RegionId m_grabbed;
    QRect m_area;
    Handle m_handle;
    QList<RegionId> m_kept;
};

/// Draws regions. The handles of the one just drawn still work.
class RegionTool : public SelectTool
{
public:
    using SelectTool::SelectTool;

    QString hint() const override;
    Qt::CursorShape cursorAt(QPointF point) const override;
    void press(const QMouseEvent &event) override;
    void drag(const QMouseEvent &event) override;
    void release(const QMouseEvent &event) override;
    void paint(QPainter &painter) const override;

private:
    QRect m_drawn;
};

/// Makes a region around the art that is clicked.
class WandTool : public SheetTool
{
public:
    using SheetTool::SheetTool;

    QString hint() const override;
    void press(const QMouseEvent &event) override;
};

class HandTool : public SheetTool
{
public:
    using SheetTool::SheetTool;

    QString hint() const override;
    Qt::CursorShape cursorAt(QPointF) const override { return Qt::OpenHandCursor; }
    void press(const QMouseEvent &event) override { m_last = event.position(); }
    void drag(const QMouseEvent &event) override;

private:
    QPointF m_last;
};

/// The pixels from one point of the sheet to another, both included.
QRect pixelsBetween(QPointF from, QPointF to);

} // namespace peg
