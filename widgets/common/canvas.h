#pragma once

#include <QWidget>

namespace peg {

/// Whether a QOpenGLWidget can be shown. SPRITEPEG_NO_OPENGL in the environment says that it
/// cannot.
bool hasOpenGL();

/// A view that is painted through OpenGL where there is any, and otherwise in software.
class Canvas : public QWidget
{
public:
    Canvas();

    void redraw() { m_surface->update(); }
    /// What is on screen, read back from the frame buffer where there is one.
    QImage picture();

protected:
    virtual void paint(QPainter &painter) = 0;
    void resizeEvent(QResizeEvent *event) override;

private:
    class GlSurface;
    class SoftwareSurface;

    QWidget *m_surface;
};

} // namespace peg
