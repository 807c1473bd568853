// Reads play JSON, and plays sprites as the editor does. It needs C++17, and nothing else.

#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cmath>
#include <cstdint>
#include <functional>
#include <limits>
#include <list>
#include <locale>
#include <map>
#include <optional>
#include <sstream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

namespace spritepeg {

// Shapes

using Properties = std::map<std::string, std::string, std::less<>>;

struct Vec {
    double x = 0, y = 0;
};

/// The measures that a type does not have are 0. Its kind and properties belong to its atlas.
struct Shape {
    enum Type { Box, Circle, Point, Polygon };

    Type type = Box;
    double x = 0, y = 0; ///< A box's top-left, or a circle's centre.
    double width = 0, height = 0, radius = 0;
    double angle = 0; ///< A point's, in degrees clockwise.
    std::array<Vec, 16> points{};
    std::size_t pointCount = 0;
    std::string_view kind{};
    const Properties *properties = nullptr;

    /// A custom property, or the empty text.
    std::string_view property(std::string_view name) const
    {
        if (!properties)
            return {};
        const auto found = properties->find(name);
        return found == properties->end() ? std::string_view() : found->second;
    }
};

namespace detail {

// Root motion in thirds of a pixel must not turn touching into overlapping.
constexpr double tolerance = 1e-6;

inline bool isBefore(double a, double b)
{
    return a < b - tolerance;
}

inline bool isEmpty(const Shape &s)
{
    return s.type == Shape::Box ? s.width <= 0 || s.height <= 0
                                : s.type == Shape::Circle && s.radius <= 0;
}

/// How far a shape gets along a direction of length 1.
inline double reach(const Shape &s, double x, double y)
{
    if (s.type != Shape::Polygon)
        return s.x * x + s.y * y + std::max(0.0, s.width * x) + std::max(0.0, s.height * y) +
               s.radius;
    double most = std::numeric_limits<double>::lowest();
    for (std::size_t i = 0; i < s.pointCount; ++i)
        most = std::max(most, s.points[i].x * x + s.points[i].y * y);
    return most;
}

inline bool arePartedAlong(const Shape &a, const Shape &b, double x, double y)
{
    const double length = std::sqrt(x * x + y * y);
    if (length < 1e-12)
        return false;
    x /= length;
    y /= length;
    return std::min(reach(a, x, y) + reach(b, -x, -y), reach(a, -x, -y) + reach(b, x, y)) <=
           tolerance;
}

inline bool isPartedFromPolygon(const Shape &a, const Shape &polygon)
{
    for (std::size_t i = 0; i < polygon.pointCount; ++i) {
        const Vec from = polygon.points[i], to = polygon.points[(i + 1) % polygon.pointCount];
        if (arePartedAlong(a, polygon, to.y - from.y, from.x - to.x) ||
            (a.type == Shape::Circle && arePartedAlong(a, polygon, from.x - a.x, from.y - a.y)))
            return true;
    }
    return a.type == Shape::Box &&
           (arePartedAlong(a, polygon, 1, 0) || arePartedAlong(a, polygon, 0, 1));
}

} // namespace detail

/// Shapes that only touch do not overlap.
inline bool overlaps(const Shape &a, const Shape &b)
{
    using namespace detail;
    if (a.type > b.type)
        return overlaps(b, a);
    if (isEmpty(a) || isEmpty(b))
        return false;
    if (b.type == Shape::Polygon)
        return !isPartedFromPolygon(a, b) &&
               !(a.type == Shape::Polygon && isPartedFromPolygon(b, a));
    if (a.type != Shape::Box || b.type == Shape::Circle) {
        const double x = std::max({0.0, a.x - b.x, b.x - a.x - a.width});
        const double y = std::max({0.0, a.y - b.y, b.y - a.y - a.height});
        return isBefore(std::sqrt(x * x + y * y), a.radius + b.radius);
    }
    if (!isBefore(b.x, a.x + a.width) || !isBefore(b.y, a.y + a.height))
        return false;
    if (b.type == Shape::Point)
        return !isBefore(b.x, a.x) && !isBefore(b.y, a.y);
    return isBefore(a.x, b.x + b.width) && isBefore(a.y, b.y + b.height);
}

// What an atlas holds

/// A damaged file, or a name that the atlas lacks.
struct Error : std::runtime_error {
    using std::runtime_error::runtime_error;
};

enum class Heading { Right, DownRight, Down, DownLeft, Left, UpLeft, Up, UpRight };
inline constexpr std::array<std::string_view, 8> headingNames{
    "right", "down-right", "down", "down-left", "left", "up-left", "up", "up-right"};
inline constexpr std::array<std::string_view, 4> shapeTypeNames{"box", "circle", "point",
                                                                "polygon"};

struct Event {
    std::string name;
    Properties properties;
};

/// Draw `source` with its top-left at x, y: scaled, and then turned by `angle` degrees.
struct Quad {
    std::size_t page = 0;
    std::array<double, 4> source{};
    double x = 0, y = 0, scaleX = 1, scaleY = 1, angle = 0;
};

struct Cancel {
    std::string to;
    bool ifHit = false;
};

struct Frame {
    int index = 0;                   ///< Its place in the atlas file's clip.
    std::int64_t start = 0, end = 0; ///< In ticks, from the start of the clip.
    Vec move;
    double axis = 0; ///< The x about which it mirrors.
    std::vector<Quad> quads;
    std::vector<Event> events;
    std::vector<Cancel> cancels;
    std::vector<Shape> shapes;
    bool hasHit = false;
    Properties properties;
};

struct Clip {
    std::string name, action, next;
    bool loop = false, facesLeft = false, hasHeading = false;
    std::int64_t loopStart = 0, buffer = 0;
    std::int64_t flicks = 1, ticks = 1; ///< So many ticks last so many flicks.
    std::vector<Frame> frames;
    Properties properties;
};

struct Offer {
    const Clip *clip = nullptr;
    bool mirrored = false;
};

struct Action {
    bool facesLeft = false;
    std::array<std::array<Offer, 8>, 2> offers{}; ///< By side, right first, and by heading.
};

/// The base art is one too, with the empty name.
struct Skin {
    std::string name, layer;
    std::int64_t z = 0;
    std::vector<std::string> pages;
    Properties properties;
};

// Reading

namespace detail {

/// A value of the file, which says where it is if it is not what was expected.
struct Json {
    enum Type { Null, Boolean, Number, Text, List, Object };

    Type type = Null;
    int line = 1;
    double value = 0;
    std::string key, string;
    std::vector<Json> children;

    const Json &require(bool isRight) const
    {
        if (!isRight)
            throw Error("The play JSON is damaged on line " + std::to_string(line) + '.');
        return *this;
    }
    const Json *find(std::string_view name) const
    {
        const auto found = std::find_if(children.begin(), children.end(),
                                        [&](const Json &each) { return each.key == name; });
        return found == children.end() ? nullptr : &*found;
    }
    const Json &operator[](std::string_view name) const
    {
        const Json *found = find(name);
        require(found != nullptr);
        return *found;
    }
    const std::vector<Json> &items(std::size_t least = 0) const
    {
        return require(type >= List && children.size() >= least).children;
    }
    bool flag() const { return require(type == Boolean).value != 0; }
    double number() const { return require(type == Number).value; }
    std::int64_t whole(double least, double most = 9e15) const
    {
        return std::int64_t(
            require(number() >= least && value <= most && value == std::floor(value)).value);
    }
    const std::string &text() const { return require(type == Text).string; }
    std::string textOrEmpty() const { return type == Null ? std::string() : text(); }
    Vec pair() const { return {items(2)[0].number(), items(2)[1].number()}; }
    bool isLeft() const { return require(text() == "left" || string == "right").string == "left"; }
    Properties properties() const
    {
        Properties all;
        for (const Json &each : (*this)["properties"].items())
            all[each.key] = each.text();
        return all;
    }
};

class JsonReader
{
public:
    explicit JsonReader(std::string_view text) : m_rest(text)
    {
        m_numbers.imbue(std::locale::classic());
    }

    Json read()
    {
        take("\xef\xbb\xbf");
        Json root = readValue(0);
        skipSpace();
        require(m_rest.empty());
        return root;
    }

private:
    void require(bool isRight) const { Json{Json::Null, m_line, 0, {}, {}, {}}.require(isRight); }

    std::string_view cut(std::size_t count)
    {
        const std::string_view part = m_rest.substr(0, count);
        m_rest.remove_prefix(part.size());
        return part;
    }
    bool take(std::string_view word)
    {
        return m_rest.substr(0, word.size()) == word && !cut(word.size()).empty();
    }
    void skipSpace()
    {
        for (const char c : cut(m_rest.find_first_not_of(" \t\r\n")))
            m_line += c == '\n';
    }
    bool takeMark(std::string_view mark)
    {
        skipSpace();
        return take(mark);
    }

    unsigned long readHex()
    {
        const std::string digits(cut(4));
        require(digits.size() == 4 &&
                digits.find_first_not_of("0123456789abcdefABCDEF") == std::string::npos);
        return std::stoul(digits, nullptr, 16);
    }

    std::string readEscape()
    {
        if (!take("u")) {
            const std::size_t index =
                m_rest.empty() ? std::string::npos : std::string_view("bfnrt\"\\/").find(cut(1));
            require(index != std::string::npos);
            return {"\b\f\n\r\t\"\\/"[index]};
        }
        unsigned long code = readHex(), room = 0x40;
        if (code >> 10 == 0x36 && take("\\u"))
            code = 0x10000 + ((code & 0x3ff) << 10) + (readHex() & 0x3ff);
        if (code < 0x80)
            return {char(code)};
        std::string bytes;
        for (; code >= room; code >>= 6, room >>= 1)
            bytes.insert(bytes.begin(), char(0x80 + code % 0x40));
        return char(0x100 - 2 * room + code) + bytes;
    }

    std::string readString()
    {
        std::string text(cut(m_rest.find_first_of("\"\\")));
        while (take("\\")) {
            text += readEscape();
            text += cut(m_rest.find_first_of("\"\\"));
        }
        require(take("\""));
        return text;
    }

    void readChildren(Json &parent, std::string_view closer, int depth)
    {
        require(depth < 64);
        if (takeMark(closer))
            return;
        do {
            std::string key;
            if (parent.type == Json::Object) {
                require(takeMark("\""));
                key = readString();
                require(takeMark(":"));
            }
            parent.children.emplace_back(readValue(depth + 1)).key = key;
        } while (takeMark(","));
        require(takeMark(closer));
    }

    Json readValue(int depth)
    {
        skipSpace();
        Json json;
        json.line = m_line;
        if (const bool isObject = take("{"); isObject || take("[")) {
            json.type = isObject ? Json::Object : Json::List;
            readChildren(json, isObject ? "}" : "]", depth);
        } else if (take("\"")) {
            json.type = Json::Text;
            json.string = readString();
        } else if (const bool isTrue = take("true"); isTrue || take("false")) {
            json.type = Json::Boolean;
            json.value = isTrue;
        } else if (!take("null")) {
            json.type = Json::Number;
            m_numbers.clear();
            m_numbers.str(std::string(cut(m_rest.find_first_not_of("0123456789+-.eE"))));
            require(m_numbers >> json.value && m_numbers.eof());
        }
        return json;
    }

    std::string_view m_rest;
    int m_line = 1;
    std::istringstream m_numbers;
};

} // namespace detail

/// It must outlive its players, and keeps each file that it has read for as long.
class Atlas
{
public:
    /// Takes the file's text. Throws an Error.
    explicit Atlas(std::string_view json) { reload(json); }
    Atlas(const Atlas &) = delete;
    Atlas &operator=(const Atlas &) = delete;

    /// Takes a newly saved file, with which its players carry on. If it throws, nothing changes.
    void reload(std::string_view json)
    {
        std::list<File> fresh(1);
        fresh.front().read(detail::JsonReader(json).read());
        m_files.splice(m_files.end(), fresh);
    }

    std::size_t revision() const { return m_files.size(); }
    /// The base art first.
    const std::vector<Skin> &skins() const { return m_files.back().skins; }
    /// Null if there is none.
    const Clip *clip(std::string_view name) const { return find(m_files.back().clips, name); }
    const Action *action(std::string_view name) const { return find(m_files.back().actions, name); }

private:
    using Json = detail::Json;
    template <class Item>
    using Table = std::map<std::string, Item, std::less<>>;

    template <class Item>
    static const Item *find(const Table<Item> &table, std::string_view name)
    {
        const auto found = table.find(name);
        return found == table.end() ? nullptr : &found->second;
    }

    struct File {
        Table<Clip> clips;
        Table<Action> actions;
        std::vector<Skin> skins;
        std::list<Event> labels; ///< The kinds and properties of its shapes.

        void read(const Json &root)
        {
            if (!root.find("format") || root["format"].string != "spritepeg-play")
                throw Error("This is not play JSON. Export the atlas with --to play.");
            if (const auto version = root["version"].whole(1); version > 1)
                throw Error("The play JSON has version " + std::to_string(version) +
                            ". Update the runtime.");
            const auto pagesOf = [count = root["pages"].items(1).size()](const Json &json) {
                std::vector<std::string> pages;
                for (const Json &page : json["pages"].items(count))
                    pages.push_back(page.text());
                return pages;
            };
            skins.push_back({"", "", 0, pagesOf(root), root.properties()});
            for (const Json &skin : root["skins"].items())
                skins.push_back({skin["name"].text(), skin["layer"].text(), skin["z"].whole(-9e15),
                                 pagesOf(skin), skin.properties()});
            for (const Json &json : root["clips"].items())
                clips[json.key] = readClip(json);
            for (const Json &json : root["actions"].items()) {
                Action &action = actions[json.key];
                action.facesLeft = json["facing"].isLeft();
                for (std::size_t i = 0; i < 16; ++i) {
                    const Json &offer = json[i < 8 ? "right" : "left"][headingNames[i % 8]];
                    action.offers[i / 8][i % 8] = {find(clips, offer["clip"].text()),
                                                   offer["mirrored"].flag()};
                    offer.require(action.offers[i / 8][i % 8].clip != nullptr);
                }
            }
        }

        Clip readClip(const Json &json)
        {
            Clip clip;
            for (const Json &frame : json["frames"].items(1))
                clip.frames.push_back(
                    readFrame(frame, clip.frames.empty() ? 0 : clip.frames.back().end));
            clip.name = json.key;
            clip.action = json["action"].textOrEmpty();
            clip.next = json["next"].textOrEmpty();
            clip.loop = json["loop"].flag();
            clip.facesLeft = json["facing"].isLeft();
            clip.hasHeading = json["heading"].type != Json::Null;
            clip.loopStart = json["loopStart"].whole(0, double(clip.frames.size() - 1));
            clip.buffer = json["buffer"].whole(0);
            clip.ticks = json["flicksPerTick"].items(2)[1].whole(1, 1e9);
            clip.flicks = json["flicksPerTick"].items(2)[0].whole(double(clip.ticks), 1e9);
            json.require(double(clip.frames.back().end) * double(clip.flicks) < 4e18);
            clip.properties = json.properties();
            return clip;
        }

        Frame readFrame(const Json &json, std::int64_t start)
        {
            Frame frame;
            frame.index = int(json["index"].whole(0, 1e9));
            frame.start = start;
            frame.end = start + json["ticks"].whole(1, 4e18 - double(start));
            frame.move = json["move"].pair();
            frame.axis = json["axis"].number();
            for (const Json &quad : json["quads"].items()) {
                const std::vector<Json> &area = quad["source"].items(4);
                frame.quads.push_back(
                    {std::size_t(quad["page"].whole(0, double(skins[0].pages.size() - 1))),
                     {area[0].number(), area[1].number(), area[2].number(), area[3].number()},
                     quad["x"].number(),
                     quad["y"].number(),
                     quad["scaleX"].number(),
                     quad["scaleY"].number(),
                     quad["angle"].number()});
            }
            for (const Json &event : json["events"].items())
                frame.events.push_back({event["name"].text(), event.properties()});
            for (const Json &cancel : json["cancels"].items())
                frame.cancels.push_back({cancel["to"].text(), cancel["ifHit"].flag()});
            for (const Json &shape : json["shapes"].items())
                frame.hasHit |= frame.shapes.emplace_back(readShape(shape)).kind == "hit";
            frame.properties = json.properties();
            return frame;
        }

        Shape readShape(const Json &json)
        {
            const Event &label = labels.emplace_back(Event{json["kind"].text(), json.properties()});
            const auto type =
                std::find(shapeTypeNames.begin(), shapeTypeNames.end(), json["type"].text());
            json.require(type != shapeTypeNames.end());
            Shape shape;
            shape.type = Shape::Type(type - shapeTypeNames.begin());
            shape.kind = label.name;
            shape.properties = &label.properties;
            if (shape.type == Shape::Polygon) {
                for (const Json &point : json["points"].items(3)) {
                    json.require(shape.pointCount < shape.points.size());
                    shape.points[shape.pointCount++] = point.pair();
                }
                return shape;
            }
            const auto measure = [&](Shape::Type of, std::string_view key) {
                return shape.type == of ? json[key].number() : 0;
            };
            shape.x = json["x"].number();
            shape.y = json["y"].number();
            shape.width = measure(Shape::Box, "width");
            shape.height = measure(Shape::Box, "height");
            shape.radius = measure(Shape::Circle, "radius");
            shape.angle = measure(Shape::Point, "angle");
            return shape;
        }
    };

    std::list<File> m_files;
};

// Playing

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
