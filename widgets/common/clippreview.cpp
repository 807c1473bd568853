#include "widgets/common/clippreview.h"

#include "core/base/tr.h"
#include "core/imaging/outfit.h"
#include "widgets/common/artbounds.h"
#include "widgets/common/overlays.h"
#include "widgets/common/sprites.h"

namespace peg {

ClipPreview::ClipPreview(Clock &clock) : m_clock(clock)
{
    setAccessibleName(Tr::tr("Playback"));
    setMinimumSize(220, 220);
    connect(&clock, &Clock::ticked, this, [this] {
        if (frameNow() != m_shown)
            update();
    });
    clock.setWanted(this, true);
}

void ClipPreview::present(const Asset &asset, ClipId clip, const Outfit &outfit)
{
    m_asset = asset;
    m_outfit = outfit;
    const Animation *found = asset.atlas.clips.find(clip);
    m_clip = found ? *found : Animation();
    if (m_clip.frames.isEmpty() && !asset.atlas.regions.isEmpty())
        m_clip.frames = {frameOf(asset.atlas.regions.at(0).id)};
    m_clip.loop = true;
    m_timing = Timing(m_clip);
    m_bounds = {};
    for (const QString &skin : drawingOrder(asset.atlas, outfit))
        m_bounds |= artBounds(asset, m_clip, skin);
    update();
}

int ClipPreview::frameNow() const
{
    return m_timing.at(m_clock.now() - m_start).frame;
}

void ClipPreview::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    drawChecker(painter, rect(), {});
    m_shown = frameNow();
    if (m_shown < 0)
        return;
    m_camera.fit(m_bounds, 24, 10 * devicePixelRatioF());
    painter.setTransform(m_camera.transform());
    drawSprite(painter, m_asset, poseOf(m_asset.atlas, m_clip, m_clip.frames[m_shown]), m_outfit);
}

void ClipPreview::mousePressEvent(QMouseEvent *event)
{
    if (m_shown >= 0 && m_shown < m_clip.frames.size())
        emit clicked(m_clip.frames[m_shown], m_camera.pixelAt(event->position()));
}

} // namespace peg
