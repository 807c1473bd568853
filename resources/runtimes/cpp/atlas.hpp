// What play JSON holds.

#pragma once

#include "json.hpp"

#include <list>

namespace spritepeg {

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

} // namespace spritepeg
