#pragma once

#include <QMouseEvent>
#include <QPainter>

namespace peg {

class SheetView;

/// What the left mouse button does on the sheet.
class SheetTool
{
public:
    explicit SheetTool(SheetView &view) : m_view(view) {}
    virtual ~SheetTool() = default;
    Q_DISABLE_COPY_MOVE(SheetTool)

    virtual QString hint() const = 0;
    virtual Qt::CursorShape cursorAt(QPointF) const { return Qt::CrossCursor; }
    virtual void press(const QMouseEvent &event) = 0;
    virtual void drag(const QMouseEvent &) {}
    virtual void release(const QMouseEvent &) {}
    /// Forgets a drag that will not be released.
    virtual void cancel() {}
    virtual void paint(QPainter &) const {}

protected:
    SheetView &m_view;
};

} // namespace peg
