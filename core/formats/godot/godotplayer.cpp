#include "core/base/tr.h"
#include "core/formats/godot/godotresources.h"

#include <QDir>

#include <cmath>
#include <set>

namespace peg {

namespace {

/// The keys of one property of one node, by their times in seconds.
struct GodotTrack {
    std::map<double, Value> keys;
    bool blends = false;
    bool isLinear = true;
    bool wraps = true;            ///< In a loop, its last key blends into its first.
    std::map<double, int> counts; ///< Each whole number that linear blending passes through.
};

/// The file holds single precision, so keys that were set together differ slightly.
double keyTime(double seconds)
{
    return std::round(seconds * 1e6) / 1e6;
}

template <class T>
const T &heldAt(const std::map<double, T> &keys, double time, bool loops)
{
    const auto next = keys.upper_bound(time);
    if (next != keys.begin())
        return std::prev(next)->second;
    return loops ? keys.rbegin()->second : next->second;
}

using GodotTracks = std::map<QString, GodotTrack>; ///< By property.

QPointF godotVector(const Value &value)
{
    const QList<Value> parts = value.items();
    if (value && parts.size() != 2)
        throw value.error();
    return value ? QPointF(parts[0].number(), parts[1].number()) : QPointF();
}

QString godotNodePath(const Value &value)
{
    return value.type() == Value::Call ? value.items().value(0).text() : value.text();
}

/// A sprite as an animation has set it at one time.
struct KeyedSprite {
    const GodotSection &node;
    const GodotTracks &tracks;
    bool loops = false;
    double time = 0;

    Value operator[](const QString &property) const
    {
        const auto track = tracks.find(property);
        return track == tracks.end() ? node[property] : heldAt(track->second.keys, time, loops);
    }
    bool flag(const QString &property, bool byDefault = false) const
    {
        const Value value = (*this)[property];
        return value ? value.boolean() : byDefault;
    }
    int count(const QString &property, int least) const
    {
        if (const auto track = tracks.find(property);
            track != tracks.end() && !track->second.counts.empty())
            return std::max(least, heldAt(track->second.counts, time, loops));
        const Value value = (*this)[property];
        return value ? std::max(least, value.integer()) : least;
    }

    /// Which part of the texture shows.
    QRect cell(QSize texture) const
    {
        const QRect whole =
            flag("region_enabled") ? godotRect((*this)["region_rect"]) : QRect({}, texture);
        const int columns = count("hframes", 1);
        const int rows = count("vframes", 1);
        const int frame = count("frame", 0);
        const QPoint at = tracks.contains("frame_coords")
                              ? godotVector((*this)["frame_coords"]).toPoint()
                              : QPoint(frame % columns, frame / columns);
        const QSize size = QSize(whole.width() / columns, whole.height() / rows).expandedTo({0, 0});
        return {whole.topLeft() + QPoint(std::clamp(at.x(), 0, columns - 1) * size.width(),
                                         std::clamp(at.y(), 0, rows - 1) * size.height()),
                size};
    }
};

class PlayerReader
{
public:
    PlayerReader(const GodotFile &scene, GodotResources &resources, AtlasBuilder &builder)
        : m_scene(scene), m_resources(resources), m_builder(builder)
    {
        for (const GodotSection &node : scene.sections) {
            if (node.tag == u"node" && node.text(u"type").startsWith(u"Sprite")) {
                m_sprites.insert(pathOf(node), &node);
                m_sprites.insert(u'%' + node.text(u"name"), &node);
            }
        }
    }

    void read(const GodotSection &player)
    {
        if (m_sprites.isEmpty())
            return;
        const Value root = player[u"root_node"];
        m_root = pathOf(player) + u'/' + (root ? godotNodePath(root) : QString(".."));
        const Value speed = player[player[u"speed_scale"] ? u"speed_scale" : u"playback_speed"];
        m_speed = speed && speed.number() > 0.001 ? speed.number() : 1;
        for (const auto &[name, library] : player[u"libraries"].members())
            readLibrary(name, library);
        for (const auto &[key, value] : player.listed) {
            const QString name = key.sliced(key.indexOf(u'/') + 1).toString();
            if (key.startsWith(u"libraries/"))
                readLibrary(name, value);
            else if (key.startsWith(u"anims/"))
                readAnimation(name, m_scene, value);
        }
    }

private:
    static QString pathOf(const GodotSection &node)
    {
        return node[u"parent"] ? QDir::cleanPath(node.text(u"parent") + u'/' + node.text(u"name"))
                               : QString(".");
    }

    std::optional<GodotResources::Resource> textResource(const GodotFile &file,
                                                         const Value &reference)
    {
        // One library may be named many times, so each visit counts against the limit.
        m_builder.requireFrames(++m_visits);
        const GodotResources::Resource resource = m_resources.follow(file, reference);
        if (resource.section.tag != u"ext_resource")
            return resource;
        m_builder.warn(Tr::tr("“%1” is left out. Save it as a .tres file to open it.")
                           .arg(resource.section.text(u"path")));
        return std::nullopt;
    }

    void readLibrary(const QString &name, const Value &reference)
    {
        const auto library = textResource(m_scene, reference);
        if (!library)
            return;
        for (const auto &[clip, animation] : library->section[u"_data"].members())
            readAnimation(name.isEmpty() ? clip : name + u'/' + clip, library->file, animation);
    }

    /// The tracks of each sprite, by the sprite's path.
    std::map<QString, GodotTracks> tracksOf(const GodotSection &animation)
    {
        static const QStringList shown =
            QString("frame frame_coords texture region_rect region_enabled hframes vframes flip_h "
                    "flip_v offset visible")
                .split(u' ');
        m_builder.requireFrames(m_visits += animation.listed.size());
        std::map<QStringView, QHash<QStringView, Value>> numbered;
        for (const auto &[key, value] : animation.listed) {
            const qsizetype slash = key.lastIndexOf(u'/');
            numbered[key.first(slash)].insert(key.sliced(slash + 1), value);
        }
        std::map<QString, GodotTracks> tracks;
        for (const auto &[number, fields] : numbered) {
            const Value enabled = fields.value(u"enabled");
            if (!fields.value(u"type") || fields.value(u"type").text() != u"value" ||
                !fields.value(u"path") || (enabled && !enabled.boolean()))
                continue;
            const QString target = godotNodePath(fields.value(u"path"));
            const QString node = target.section(u':', 0, 0);
            const QString path =
                node.startsWith(u'%') ? node : QDir::cleanPath(m_root + u'/' + node);
            const QString property = target.section(u':', 1);
            if (!m_sprites.contains(path) || !shown.contains(property))
                continue;
            if (const GodotTrack track = trackOf(fields); !track.keys.empty())
                tracks[path][property] = track;
        }
        return tracks;
    }

    GodotTrack trackOf(const QHash<QStringView, Value> &fields)
    {
        const Value keys = fields.value(u"keys");
        const QList<Value> times = keys[u"times"].items();
        const QList<Value> values = keys[u"values"].items();
        if (times.size() != values.size())
            throw keys[u"values"].error();
        m_builder.requireFrames(m_visits += times.size());
        const int interpolation = fields.value(u"interp") ? fields.value(u"interp").integer() : 1;
        const auto isEven = [](const Value &easing) { return easing.number() == 1; };
        GodotTrack track{
            .blends = keys[u"update"] && keys[u"update"].integer() == 0 && interpolation != 0,
            .isLinear =
                interpolation == 1 && std::ranges::all_of(keys[u"transitions"].items(), isEven),
            .wraps = !fields.value(u"loop_wrap") || fields.value(u"loop_wrap").boolean()};
        for (qsizetype i = 0; i < times.size(); ++i)
            track.keys[keyTime(times[i].number())] = values[i];
        return track;
    }

    /// Godot 4 rounds a blended number, and Godot 3 drops its fraction. `period` is that of a loop.
    void countThrough(GodotTrack &track, std::optional<double> period)
    {
        const bool rounds = m_scene.sections.front().text(u"format") != u"2";
        for (const auto &[time, value] : track.keys)
            track.counts[time] = value.integer();
        QList<std::pair<double, int>> keys(track.counts.begin(), track.counts.end());
        const bool wraps = period && track.wraps && keys.last().first < *period;
        if (wraps)
            keys.append({keys.first().first + *period, keys.first().second});
        for (qsizetype i = 1; i < keys.size(); ++i) {
            const auto [start, from] = keys[i - 1];
            const auto [end, to] = keys[i];
            const int steps = std::abs(to - from);
            m_builder.requireFrames(m_visits += steps);
            const double early = rounds ? 0.5 : to < from ? 1 : 0;
            for (int step = 1; step <= steps && step - early < steps; ++step) {
                const double time = keyTime(start + (end - start) * (step - early) / steps);
                track.counts[wraps && time >= *period ? keyTime(time - *period) : time] =
                    from + (to < from ? -step : step);
            }
        }
    }

    static bool showsFrames(const GodotTracks &tracks)
    {
        const auto visible = tracks.find("visible");
        if (visible != tracks.end() && std::ranges::none_of(visible->second.keys, [](auto &key) {
                return key.second.boolean();
            }))
            return false;
        return tracks.contains("frame") || tracks.contains("frame_coords") ||
               tracks.contains("texture") || tracks.contains("region_rect");
    }

    void readAnimation(const QString &name, const GodotFile &file, const Value &reference)
    {
        // The editor's own animation, which holds the properties' resting values.
        if (name == u"RESET")
            return;
        const auto animation = textResource(file, reference);
        if (!animation)
            return;
        blaming(animation->file.path, [&] {
            std::map<QString, GodotTracks> sprites = tracksOf(animation->section);
            std::erase_if(sprites, [](const auto &sprite) { return !showsFrames(sprite.second); });
            for (const auto &[path, tracks] : sprites) {
                const GodotSection &node = *m_sprites.value(path);
                addClip(sprites.size() > 1 ? node.text(u"name") + u'/' + name : name, *animation,
                        node, tracks);
            }
        });
    }

    void addClip(const QString &name, const GodotResources::Resource &animation,
                 const GodotSection &node, GodotTracks tracks)
    {
        const GodotSection &section = animation.section;
        const double length = section[u"length"] ? std::max(0.001, section[u"length"].number()) : 1;
        const int mode = section[u"loop_mode"] ? section[u"loop_mode"].integer()
                                               : section[u"loop"] && section[u"loop"].boolean();
        std::set<double> times{0, length};
        for (auto &[property, track] : tracks) {
            if (track.blends && track.isLinear && property == u"frame")
                countThrough(track, mode == 1 ? std::optional(length) : std::nullopt);
            for (const auto &[time, value] : track.keys)
                times.insert(std::clamp(time, 0.0, length));
            for (const auto &[time, count] : track.counts)
                times.insert(std::clamp(time, 0.0, length));
            if (track.blends && track.counts.empty() && track.keys.size() > 1 &&
                property.startsWith(u"frame"))
                m_builder.warn(
                    Tr::tr("Godot blends the keys of “%1”. Here each is held.").arg(name));
        }
        Animation clip;
        clip.name = name;
        clip.loop = mode != 0;
        const GodotFile &textures = tracks.contains("texture") ? animation.file : m_scene;
        const auto frameAt = [&](double time) {
            return frameOfSprite({node, tracks, mode == 1, time}, textures, name);
        };
        std::optional<Frame> before;
        for (auto time = times.begin(); *time < length; ++time) {
            const double seconds = (*std::next(time) - *time) / m_speed;
            Frame frame = frameAt(*time);
            // A key in the middle of a blend changes nothing.
            const bool goesOn =
                tracks.contains("frame") && !tracks["frame"].counts.empty() && before == frame;
            before = frame;
            frame.delay = std::round(seconds * 1e6) / 1000 +
                          (goesOn ? clip.frames.takeLast().delay.value_or(0) : 0);
            clip.frames.append(frame);
        }
        // A key at the very end is what stays on show.
        if (!clip.loop) {
            Frame last = frameAt(length);
            last.delay = clip.frames.last().delay;
            if (last != clip.frames.last())
                clip.frames.append(last);
        }
        // Godot's ping-pong runs time backward, so the frames at the turns show twice.
        if (mode == 2)
            clip.frames += QList<Frame>(clip.frames.crbegin(), clip.frames.crend());
        m_builder.add(std::move(clip));
    }

    Frame frameOfSprite(const KeyedSprite &sprite, const GodotFile &textures, const QString &clip)
    {
        GodotResources::Texture texture;
        if (sprite.flag("visible", true))
            texture = m_resources.textureOf(textures, sprite["texture"]);
        const QRect canvas({}, texture.region.canvasSize());
        if (const QRect cell = sprite.cell(canvas.size()); cell != canvas && texture.page >= 0)
            texture = partOf(texture, cell);
        if (sprite.flag("centered", true))
            setAnchor(texture.region, {0.5, 0.5});
        Frame frame = frameOf(m_resources.regionFor(texture, clip));
        frame.flipX = sprite.flag("flip_h");
        frame.flipY = sprite.flag("flip_v");
        frame.offset = godotVector(sprite["offset"]);
        return frame;
    }

    const GodotFile &m_scene;
    GodotResources &m_resources;
    AtlasBuilder &m_builder;
    QHash<QString, const GodotSection *> m_sprites; ///< By path, and by `%` and name.
    QString m_root;                                 ///< What the player's paths count from.
    double m_speed = 1;
    qint64 m_visits = 0;
};

} // namespace

void addPlayerClips(const GodotFile &scene, GodotResources &resources, AtlasBuilder &builder)
{
    PlayerReader reader(scene, resources, builder);
    for (const GodotSection &node : scene.sections) {
        if (node.tag == u"node" && node.text(u"type") == u"AnimationPlayer")
            reader.read(node);
    }
}

} // namespace peg
