#include "widgets/playback/transport.h"

#include "core/playback/placement.h"
#include "core/playback/stockplay.h"
#include "widgets/common/artbounds.h"

#include <cmath>

namespace peg {

Transport::Transport(Document &document, Clock &clock) : m_document(document), m_clock(clock)
{
    connect(&document, &Document::changed, this, &Transport::follow);
    connect(&clock, &Clock::ticked, this, &Transport::tick);
}

Transport::Picture Transport::picture() const
{
    const Selection &selection = m_document.selection();
    if (!m_playing && selection.focus == Selection::Regions) {
        const Frame *frame = m_player.frame();
        if (!frame || !selection.regions.contains(frame->region))
            return {m_document.atlas().regions.find(selection.regions.last())};
    }
    const Frame *frame = m_player.frame();
    return frame ? pictureOf(*frame) : Picture();
}

Transport::Picture Transport::pictureOf(const Frame &frame) const
{
    return {atlas().regionOf(frame), frame, &m_player.clip(), atlas().characterOf(m_player.clip())};
}

Transport::Picture Transport::neighbour(int steps) const
{
    const Timing &timing = m_player.timing();
    const int step = m_player.position().step + steps;
    if (!picture().frame.id || ((step < 0 || step >= timing.stepCount()) && !timing.loops()))
        return {};
    const Frame &frame =
        m_player.clip().frames[timing.frameOfEntry(step < 0 ? timing.stepCount() - 1 : step)];
    return pictureOf(frame);
}

Site Transport::site() const
{
    const Picture shown = picture();
    const Animation *clip = m_document.clip();
    if (const int index = clip && shown.frame.id ? clip->indexOf(shown.frame.id) : -1; index >= 0)
        return Site::of(clip->id, clip->frames[index]);
    return {.region = shown.region && !m_stock ? shown.region->id : RegionId()};
}

QRectF Transport::bounds() const
{
    const Picture shown = picture();
    Animation clip = m_player.clip();
    Asset asset = m_document.shown();
    asset.atlas = atlas();
    if (shown.region && !shown.frame.id) {
        clip.frames = {frameOf(shown.region->id)};
        asset.atlas = m_document.atlas();
    }
    const QRectF canvas = clipBounds(asset.atlas, clip);
    const QRectF art = artBounds(asset, clip);
    if (art.isEmpty())
        return canvas;
    const double room = std::ceil(std::max(art.width(), art.height()) / 8);
    QPolygonF corners(art.adjusted(-room, -room, room, room) & canvas);
    if (shown.region && shown.region->origin && canvas.adjusted(-1, -1, 1, 1).contains(0, 0))
        corners.append(QPointF());
    return corners.boundingRect();
}

void Transport::setPlaying(bool playing)
{
    m_ranOut = false;
    playing = playing && m_player.frame();
    if (playing && m_player.isFinished())
        m_player.seek({});
    m_playing = playing;
    m_lastTick = m_clock.now();
    m_clock.setWanted(this, playing);
    if (playing && m_player.position().within == 0)
        emit fired(m_player.frame()->events);
    emit stateChanged();
    emit timeChanged();
    emit pictureChanged();
}

void Transport::pauseOnSelection()
{
    m_playing = false;
    seekSelection();
    setPlaying(false);
}

void Transport::seekSelection()
{
    const QList<FrameId> &selected = m_document.selection().frames;
    const Frame *frame = m_player.frame();
    if (!m_playing && frame && !selected.isEmpty() && !selected.contains(frame->id))
        seekFrame(m_player.clip().indexOf(selected.last()), 0);
}

void Transport::setStock(bool stock)
{
    m_stock = stock ? std::optional(Atlas()) : std::nullopt;
    load();
    m_player.seek({});
    setPlaying(m_playing || m_ranOut);
}

void Transport::load()
{
    const Animation *clip = m_document.clip();
    if (clip && m_stock) {
        const StockClip stock = asStock(m_document.atlas(), *clip);
        m_stock = stock.atlas;
        m_player.replace(stock.clip);
    } else {
        Animation alone = clip ? *clip : Animation();
        alone.next.clear();
        m_player.replace(alone);
    }
}

void Transport::follow(const Changes &changes)
{
    const Selection &selection = m_document.selection();
    if (changes.opened || selection.clip != m_player.clip().id) {
        const Animation *clip = m_document.clip();
        const bool turns = !changes.opened && clip && !clip->action.isEmpty() &&
                           clip->action == m_player.clip().action;
        load();
        if (!turns)
            m_player.seek({});
        setPlaying(changes.opened || m_playing || m_ranOut);
    } else if (changes.clips.contains(selection.clip) || (m_stock && changes.content())) {
        const FrameId shown = m_player.frame() ? m_player.frame()->id : FrameId();
        const Timing::Position position = m_player.position();
        load();
        // Retiming must not move the playhead off its frame, least of all under a paused editor.
        const int index = m_player.clip().indexOf(shown);
        if (index >= 0 &&
            (index != m_player.position().frame || position.finished != m_player.isFinished()))
            seekFrame(index, position.finished ? 0 : position.within);
        if (m_playing && !m_player.frame())
            setPlaying(false);
    }
    if (changes.selection)
        seekSelection();
    emit timeChanged();
    emit pictureChanged();
}

void Transport::tick()
{
    if (!m_playing)
        return;
    const Flicks now = m_clock.now();
    const Flicks elapsed = now - std::exchange(m_lastTick, now);
    const int before = m_player.position().frame;
    const Flicks played(qRound64(double(elapsed.count()) * m_speed));
    emit fired(m_player.advance(atlas(), played).events);
    if (m_player.isFinished()) {
        setPlaying(false);
        m_ranOut = true;
        return;
    }
    // Moving the playhead makes a GL window compose itself again, so it moves at 30 Hz.
    const bool turned = m_player.position().frame != before;
    if (turned || now - m_lastReport >= timeOfTick(1, 32)) {
        m_lastReport = now;
        emit timeChanged();
    }
    if (turned)
        emit pictureChanged();
}

void Transport::seekFrame(int frame, double within)
{
    const Timing &timing = m_player.timing();
    for (int index = 0; index < timing.stepCount(); ++index) {
        const Timing::Step step = timing.step(index);
        if (step.frame != frame)
            continue;
        const Flicks length = step.end - step.start;
        m_player.seek(step.start + std::min(length - Flicks(1),
                                            Flicks(qint64(double(length.count()) * within))));
        return;
    }
}

void Transport::step(int steps)
{
    if (const int count = m_player.timing().stepCount())
        goToStep((m_player.position().step + steps % count + count) % count);
}

void Transport::goToStep(int step)
{
    m_document.cancelDrag();
    if (!m_player.frame())
        return;
    const Timing &timing = m_player.timing();
    m_player.seek(timing.step(std::clamp(step, 0, timing.stepCount() - 1)).start);
    setPlaying(false);
    const Animation &clip = *m_document.clip();
    if (const int index = clip.indexOf(m_player.frame()->id); index >= 0) {
        const Frame frame = clip.frames[index];
        m_document.select([&](Selection &s) { s.stepTo(m_document.atlas(), frame); });
    }
}

void Transport::scrub(int frame, double within)
{
    seekFrame(frame, within);
    setPlaying(false);
    if (const Frame *frame = m_player.frame())
        m_document.pickFrames({frame->id});
}

} // namespace peg
