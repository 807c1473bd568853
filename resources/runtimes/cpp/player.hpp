// Plays a sprite as the editor does.

#pragma once

#include "atlas.hpp"

#include <atomic>
#include <functional>
#include <optional>
#include <tuple>

namespace spritepeg {

/// All that a player needs to carry on. Saving into the same one again reuses its memory.
struct State {
    std::string clip, request;
    bool isAction = false, isLeft = false, entered = false, hasLanded = false;
    Heading heading = Heading::Right;
    std::int64_t time = 0, patience = 0;
    std::int64_t furthest = -1; ///< The last entry of a side that was turned from.
    std::vector<int> struck;    ///< The targets that the current run of hit frames has landed on.
    std::vector<std::string> skins;
};

class Player
{
public:
    /// Where the actor stands, and how large. Shapes, hits and root motion follow these.
    double x = 0, y = 0, scale = 1;
    int id = nextId(); ///< What attackers know it by.
    /// Called in update(), while the player is on the event's frame.
    std::function<void(const Event &)> onEvent;

    /// Whatever takes a name throws an Error if the atlas lacks it.
    Player(const Atlas &atlas, std::string_view name)
        : m_atlas(&atlas), m_revision(atlas.revision())
    {
        const Clip *clip = atlas.clip(name);
        m_now.isLeft = clip ? clip->facesLeft : atlas.action(name) && atlas.action(name)->facesLeft;
        m_now.heading = m_now.isLeft ? Heading::Left : Heading::Right;
        restart(name);
        dress();
    }

    const Clip &clip() const { return *m_clip; }
    const Frame &frame() const { return *m_shown.frame; }
    /// The clip or action that it was started by.
    const std::string &playing() const { return m_now.isAction ? m_clip->action : m_clip->name; }
    bool isMirrored() const { return m_shown.mirrored; }
    /// A clip that plays once has shown its last frame in full.
    bool isFinished() const { return m_finished; }
    Heading heading() const { return m_now.heading; }
    /// The last update's root motion. Add it to x and y.
    Vec moved() const { return m_moved; }
    /// The base art and the skins that are worn, from the back.
    const std::vector<const Skin *> &planes() const { return m_planes; }

    /// Starts a clip or action, unless it is the one that plays.
    void play(std::string_view name)
    {
        if (name != playing())
            restart(name);
        m_now.request.clear();
    }

    void restart(std::string_view name)
    {
        if (!begin(name))
            throw Error("The atlas has no clip or action named \"" + std::string(name) + "\".");
    }

    /// Starts it as soon as the current clip allows, if that is within the character's buffer.
    void request(std::string_view name)
    {
        if (m_clip->loop || !offerFor(name).clip)
            return play(name);
        m_now.request = name;
        m_now.patience = m_clip->buffer;
        if (allows(name))
            begin(name);
    }

    /// Keeps the time since the action began.
    void turn(Heading heading)
    {
        m_now.heading = heading;
        if (heading != Heading::Up && heading != Heading::Down)
            m_now.isLeft = heading > Heading::Down && heading < Heading::Up;
        const Clip *before = m_clip;
        const std::int64_t furthest = m_now.entered ? std::max(m_now.furthest, m_entry) : -1;
        if (!choose(playing()) || m_clip == before)
            return;
        locate();
        // Where the sides differ in timing, frames may come again. Only a loop's should count
        // again.
        m_now.furthest = m_clip->loop ? -1 : furthest;
        if (m_entry > furthest && !frame().hasHit)
            ++m_shown.run;
    }

    /// Jumps to a time in the clip, firing no event.
    void seek(double seconds)
    {
        m_now.time = flicksOf(seconds);
        m_now.entered = true;
        m_now.furthest = -1;
        m_isUnseen = false;
        m_passed.clear();
        locate();
    }

    void update(double seconds)
    {
        std::int64_t left = flicksOf(seconds);
        m_moved = {};
        m_passed.clear();
        if (m_revision != m_atlas->revision())
            restore(save());
        const auto isOver = [this](const auto &strike) { return strike.second != m_shown.run; };
        m_strikes.erase(std::remove_if(m_strikes.begin(), m_strikes.end(), isOver),
                        m_strikes.end());
        // The limit only matters for frames that last less than a microsecond.
        for (int steps = 0; steps < 100'000; ++steps) {
            if (!m_now.entered)
                enter();
            else if (beginWhatWaits())
                continue;
            else if (left > 0)
                left -= advance(left);
            else
                break;
        }
        m_isUnseen = false;
    }

    /// Puts on a skin, in place of any of its layer.
    void wear(std::string_view name)
    {
        const auto &skins = m_atlas->skins();
        const auto added = std::find_if(skins.begin() + 1, skins.end(),
                                        [&](const Skin &skin) { return skin.name == name; });
        if (added == skins.end())
            throw Error("The atlas has no skin named \"" + std::string(name) + "\".");
        for (const Skin &skin : skins) {
            if (skin.layer == added->layer)
                forget(skin.name);
        }
        m_now.skins.push_back(added->name);
        dress();
    }

    void takeOff(std::string_view name)
    {
        forget(name);
        dress();
    }

    /// One of frame().shapes in the world.
    Shape place(const Shape &shape) const { return place(shape, m_shown); }

    /// The corners of one of frame().quads in the world, clockwise on the sheet from the top-left.
    std::array<Vec, 4> corners(const Quad &quad) const
    {
        const double width = quad.source[2] * quad.scaleX, height = quad.source[3] * quad.scaleY;
        std::array<Vec, 4> all{{{0, 0}, {width, 0}, {width, height}, {0, height}}};
        for (Vec &corner : all) {
            const Vec turned = quad.angle == 0 ? corner : Vec{-corner.y, corner.x};
            corner = toWorld({quad.x + turned.x, quad.y + turned.y}, m_shown);
        }
        return all;
    }

    /// The first shape of a kind, such as a point to hold a weapon at, in the world.
    std::optional<Shape> shape(std::string_view kind) const
    {
        return find(kind, m_shown, [](const Shape &) { return true; });
    }

    /// Whether a shape of one kind overlaps a shape in the world.
    bool overlaps(std::string_view kind, const Shape &target) const
    {
        return find(kind, m_shown,
                    [&](const Shape &own) { return spritepeg::overlaps(own, target); })
            .has_value();
    }

    bool overlaps(std::string_view kind, const Player &target, std::string_view itsKind) const
    {
        return find(kind, m_shown, [&](const Shape &own) { return target.overlaps(itsKind, own); })
            .has_value();
    }

    /// The next hit that lands on another player's hurt shapes. A run of hit frames lands once on
    /// each target, even if the last update passed over it, so call this until it gives none.
    std::optional<Shape> hit(const Player &target)
    {
        return land(target.id, [&](const Shape &own) { return target.overlaps("hurt", own); });
    }

    std::optional<Shape> hit(const Shape &target, int targetId = 0)
    {
        return land(targetId, [&](const Shape &own) { return spritepeg::overlaps(own, target); });
    }

    /// For a game with collisions of its own: the hit shape that shows, if any, has landed.
    void noteHit() { m_now.hasLanded |= frame().hasHit; }

    void save(State &state) const
    {
        state = m_now;
        state.clip = m_clip->name;
        for (const auto &[target, run] : m_strikes) {
            if (run == m_shown.run)
                state.struck.push_back(target);
        }
    }

    State save() const
    {
        State state;
        save(state);
        return state;
    }

    /// A clip that the atlas no longer has leaves the current one showing.
    void restore(const State &state)
    {
        m_revision = m_atlas->revision();
        m_now = state;
        m_now.struck.clear();
        m_firstRun = ++m_shown.run;
        m_passed.clear();
        m_strikes.clear();
        for (const int target : state.struck)
            m_strikes.emplace_back(target, m_shown.run);
        const Clip *clip = m_atlas->clip(state.clip);
        choose(state.isAction && clip && !clip->action.empty() ? clip->action : state.clip);
        locate();
        dress();
    }

private:
    struct Shown {
        const Frame *frame = nullptr;
        bool mirrored = false;
        std::int64_t run = 0; ///< Grows whenever a run of hit frames is broken.
    };

    static int nextId()
    {
        static std::atomic<int> last{0};
        return ++last;
    }

    static std::int64_t flicksOf(double seconds)
    {
        return seconds > 0 ? std::llround(seconds * 705'600'000) : 0;
    }

    Offer offerFor(std::string_view name) const
    {
        if (const Clip *clip = m_atlas->clip(name))
            return {clip, !clip->hasHeading && clip->facesLeft != m_now.isLeft};
        const Action *action = m_atlas->action(name);
        return action ? action->offers[m_now.isLeft][std::size_t(m_now.heading)] : Offer();
    }

    bool choose(std::string_view name)
    {
        const Offer offer = offerFor(name);
        if (!offer.clip)
            return false;
        m_now.isAction = offer.clip->name != name;
        m_clip = offer.clip;
        m_shown.mirrored = offer.mirrored;
        return true;
    }

    bool begin(std::string_view name)
    {
        if (!choose(name))
            return false;
        m_now.request.clear();
        m_now.hasLanded = m_now.entered = m_isUnseen = m_finished = false;
        m_now.furthest = -1;
        m_now.time = 0;
        m_firstRun = ++m_shown.run;
        show(0);
        return true;
    }

    bool beginWhatWaits()
    {
        if (!m_now.request.empty() && allows(m_now.request) && begin(m_now.request))
            return true;
        return m_finished && !m_clip->next.empty() && begin(m_clip->next);
    }

    bool allows(std::string_view name) const
    {
        if (m_finished || m_clip->loop)
            return true;
        const Clip *wanted = offerFor(name).clip;
        return wanted &&
               std::any_of(frame().cancels.begin(), frame().cancels.end(),
                           [&](const Cancel &cancel) {
                               return (m_now.hasLanded || !cancel.ifHit) &&
                                      (cancel.to == "*" || cancel.to == wanted->name ||
                                       (!cancel.to.empty() && cancel.to == wanted->action));
                           });
    }

    std::int64_t frameCount() const { return std::int64_t(m_clip->frames.size()); }
    std::int64_t lapTicks() const
    {
        return m_clip->frames.back().end - m_clip->frames[std::size_t(m_clip->loopStart)].start;
    }
    std::int64_t timeOf(std::int64_t tick) const
    {
        return (tick * m_clip->flicks + m_clip->ticks - 1) / m_clip->ticks;
    }

    /// `entry` is how many frames came before this one, over all laps.
    void show(std::int64_t entry)
    {
        const std::int64_t lap = frameCount() - m_clip->loopStart;
        const std::int64_t laps = entry < frameCount() ? 0 : (entry - m_clip->loopStart) / lap;
        m_entry = entry;
        m_shown.frame = &m_clip->frames[std::size_t(entry - laps * lap)];
        m_start = timeOf(laps * lapTicks() + frame().start);
        m_end = timeOf(laps * lapTicks() + frame().end);
    }

    /// Shows the frame of the current time.
    void locate()
    {
        const std::int64_t tick = m_now.time * m_clip->ticks / m_clip->flicks,
                           length = m_clip->frames.back().end;
        const std::int64_t laps =
            m_clip->loop && tick >= length ? (tick - length) / lapTicks() + 1 : 0;
        std::size_t index = 0;
        while (index + 1 < m_clip->frames.size() &&
               m_clip->frames[index].end <= tick - laps * lapTicks())
            ++index;
        m_finished = !m_clip->loop && tick >= length;
        show(std::int64_t(index) + laps * (frameCount() - m_clip->loopStart));
    }

    void enter()
    {
        m_now.entered = true;
        m_isUnseen = frame().hasHit;
        if (m_entry <= m_now.furthest)
            return;
        m_shown.run += !frame().hasHit;
        const std::int64_t firstRun = m_firstRun;
        for (const Event &event : frame().events) {
            // A handler may start another clip, which ends this one's events.
            if (onEvent && firstRun == m_firstRun)
                onEvent(event);
        }
    }

    /// Goes at most to the end of the frame, and returns how far.
    std::int64_t advance(std::int64_t left)
    {
        const std::int64_t span = m_finished ? left : std::min(left, m_end - m_now.time);
        m_now.time += span;
        m_now.patience -= span;
        if (m_now.patience < 0)
            m_now.request.clear();
        if (m_finished)
            return span;
        const double part = double(span) / double(m_end - m_start) * scale;
        m_moved.x += frame().move.x * (m_shown.mirrored ? -part : part);
        m_moved.y += frame().move.y * part;
        if (m_now.time < m_end)
            return span;
        if (m_isUnseen)
            m_passed.push_back(m_shown);
        m_isUnseen = false;
        m_now.entered = m_finished = !m_clip->loop && m_entry == frameCount() - 1;
        if (!m_finished)
            show(m_entry + 1);
        return span;
    }

    void forget(std::string_view skin)
    {
        m_now.skins.erase(std::remove(m_now.skins.begin(), m_now.skins.end(), skin),
                          m_now.skins.end());
    }

    void dress()
    {
        m_planes.assign(1, &m_atlas->skins().front());
        for (const Skin &skin : m_atlas->skins()) {
            if (std::find(m_now.skins.begin(), m_now.skins.end(), skin.name) != m_now.skins.end())
                (skin.layer.empty() ? m_planes.front() : m_planes.emplace_back()) = &skin;
        }
        const auto rank = [](const Skin *skin) {
            return std::tuple(skin->layer.empty() ? 0 : skin->z, !skin->layer.empty(), skin);
        };
        std::sort(m_planes.begin(), m_planes.end(),
                  [&](const Skin *a, const Skin *b) { return rank(a) < rank(b); });
    }

    Vec toWorld(Vec point, const Shown &shown) const
    {
        return {x + scale * (shown.mirrored ? 2 * shown.frame->axis - point.x : point.x),
                y + scale * point.y};
    }

    Shape place(Shape shape, const Shown &shown) const
    {
        const Vec corner =
            toWorld({shown.mirrored ? shape.x + shape.width : shape.x, shape.y}, shown);
        shape.x = corner.x;
        shape.y = corner.y;
        shape.width *= scale;
        shape.height *= scale;
        shape.radius *= scale;
        if (shown.mirrored)
            shape.angle = (shape.angle < 0 ? -180 : 180) - shape.angle;
        for (std::size_t i = 0; i < shape.pointCount; ++i)
            shape.points[i] = toWorld(shape.points[i], shown);
        return shape;
    }

    template <class Test>
    std::optional<Shape> find(std::string_view kind, const Shown &shown, const Test &test) const
    {
        for (const Shape &shape : shown.frame->shapes) {
            if (shape.kind == kind && test(place(shape, shown)))
                return place(shape, shown);
        }
        return std::nullopt;
    }

    template <class Test>
    std::optional<Shape> land(int target, const Test &touches)
    {
        const auto strike = std::find_if(m_strikes.begin(), m_strikes.end(),
                                         [&](const auto &each) { return each.first == target; });
        for (std::size_t i = 0; i <= m_passed.size(); ++i) {
            const Shown &shown = i < m_passed.size() ? m_passed[i] : m_shown;
            if (strike != m_strikes.end() && shown.run <= strike->second)
                continue;
            if (const std::optional<Shape> landed = find("hit", shown, touches)) {
                (strike == m_strikes.end() ? m_strikes.emplace_back() : *strike) = {target,
                                                                                    shown.run};
                m_now.hasLanded |= shown.run >= m_firstRun;
                return landed;
            }
        }
        return std::nullopt;
    }

    const Atlas *m_atlas;
    std::size_t m_revision;
    State m_now; ///< But for its clip and strikes, which are kept below.
    const Clip *m_clip = nullptr;
    Shown m_shown;
    bool m_finished = false;
    bool m_isUnseen = false; ///< A hit frame that this update entered.
    std::int64_t m_entry = 0, m_start = 0, m_end = 0, m_firstRun = 0;
    Vec m_moved;
    std::vector<Shown> m_passed;
    std::vector<std::pair<int, std::int64_t>> m_strikes; ///< Each target's last run.
    std::vector<const Skin *> m_planes;
};

} // namespace spritepeg
