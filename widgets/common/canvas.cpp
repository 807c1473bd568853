#include "widgets/common/canvas.h"

#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLWidget>
#include <QPainter>

namespace peg {

bool hasOpenGL()
{
    // Qt 6.4 crashes on showing a QOpenGLWidget without GL, and these platforms pass the probe.
    if (qEnvironmentVariableIsSet("SPRITEPEG_NO_OPENGL") ||
        QStringList{"offscreen", "minimal", "vnc", "linuxfb"}.contains(
            QGuiApplication::platformName()))
        return false;
    static const bool works = [] {
        QOpenGLContext context;
        QOffscreenSurface surface;
        surface.create();
        return context.create() && context.makeCurrent(&surface) &&
               context.format().majorVersion() >= 2;
    }();
    return works;
}

class Canvas::GlSurface : public QOpenGLWidget
{
    using QOpenGLWidget::QOpenGLWidget;

    void paintGL() override
    {
        QPainter painter(this);
        static_cast<Canvas *>(parent())->paint(painter);
    }
};

class Canvas::SoftwareSurface : public QWidget
{
    using QWidget::QWidget;

    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        static_cast<Canvas *>(parent())->paint(painter);
    }
};

Canvas::Canvas()
    : m_surface(hasOpenGL() ? static_cast<QWidget *>(new GlSurface(this))
                            : new SoftwareSurface(this))
{
    m_surface->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_surface->setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
}

QImage Canvas::picture()
{
    auto *gl = qobject_cast<QOpenGLWidget *>(m_surface);
    return gl ? gl->grabFramebuffer() : m_surface->grab().toImage();
}

void Canvas::resizeEvent(QResizeEvent *)
{
    m_surface->setGeometry(rect());
}

} // namespace peg
