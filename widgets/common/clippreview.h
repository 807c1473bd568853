#pragma once

#include "core/imaging/sheet.h"
#include "core/playback/timing.h"
#include "widgets/common/camera.h"
#include "widgets/common/clock.h"

#include <QWidget>

namespace peg {

/// Plays one clip over and over, for a dialog.
class ClipPreview : public QWidget
{
    Q_OBJECT

public:
    explicit ClipPreview(Clock &clock);
    ~ClipPreview() override { m_clock.setWanted(this, false); }
    Q_DISABLE_COPY_MOVE(ClipPreview)

    /// With no such clip, it shows the first region.
    void present(const Asset &asset, ClipId clip, const Outfit &outfit = {});
    const Camera &camera() const { return m_camera; }

signals:
    /// At a pixel of actor space.
    void clicked(const peg::Frame &frame, QPoint pixel);

protected:
    void paintEvent(QPaintEvent *) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    int frameNow() const;

    Clock &m_clock;
    Camera m_camera{*this, Camera::WindowSurface};
    Asset m_asset;
    Outfit m_outfit;
    Animation m_clip;
    Timing m_timing;
    QRectF m_bounds;
    Flicks m_start = m_clock.now();
    int m_shown = -1;
};

} // namespace peg
