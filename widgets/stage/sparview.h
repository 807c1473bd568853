#pragma once

#include "core/document/document.h"
#include "core/playback/collision.h"
#include "core/stage/framedata.h"
#include "widgets/common/camera.h"
#include "widgets/common/canvas.h"

namespace peg {

/// Two clips that face each other, at a distance that the user drags, over a strip of the
/// attacker's ticks.
class SparView : public Canvas
{
    Q_OBJECT

public:
    struct Bout {
        ClipRef attacker;
        ClipRef defender;
        double distance = 0;
    };

    explicit SparView(const Document &document);

    const Camera &camera() const { return m_camera; }
    const Bout &bout() const { return m_bout; }
    void setBout(const Bout &bout);
    /// Empty unless both clips are there.
    const std::optional<Sparring> &result() const { return m_result; }
    void setLook(const QColor &background, bool shapes);

    /// The attacker's tick that shows.
    qint64 tick() const;
    /// Time runs over the attack and a short rest, again and again.
    void advance(int ticks);
    void step();
    void rewind();

signals:
    void boutChanged();
    void scrubbed();

protected:
    void paint(QPainter &painter) override;
    void showEvent(QShowEvent *) override { measure(); }
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void follow(const Changes &changes);
    void measure();
    void fit();
    void setDistance(double distance);
    QRectF strip() const;
    std::array<Fighter, 2> fightersAt(qint64 tick) const;
    void paintMeasures(QPainter &painter, double floor) const;
    void paintStrip(QPainter &painter) const;

    const Document &m_document;
    Camera m_camera{*this};
    Bout m_bout;
    Atlas m_atlas; ///< The state of the document that `m_bout` refers to.
    std::optional<Sparring> m_result;
    SpritePlayer m_attack;
    SpritePlayer m_defence;
    qint64 m_time = 0; ///< In ticks.
    QColor m_background;
    bool m_shapes = true;
    bool m_scrubbing = false;
    std::optional<double> m_grip; ///< While dragging: the distance less the pointer's x.
};

} // namespace peg
