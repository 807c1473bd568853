#include "core/base/tr.h"
#include "core/formats/godot/godot.h"
#include "core/formats/godot/godotresources.h"

namespace peg {

namespace {

class GodotReader
{
public:
    GodotReader(const Input &input, Progress &progress)
        : m_builder(input, progress), m_file(input.path, input.bytes, progress),
          m_resources(m_file, m_builder, progress)
    {}

    Imported read()
    {
        for (const GodotSection &section : m_file.sections) {
            if (m_file.typeOf(section) != u"SpriteFrames")
                continue;
            Value animations = section[u"animations"];
            if (animations.type() == Value::Call) // Array[Dictionary]([...])
                animations = animations.items().value(0);
            for (const Value &animation : animations.items())
                readAnimation(animation);
        }
        if (!m_empty.isEmpty())
            m_builder.warn(Tr::tr("Clips with no frames are left out: %1.").arg(someOf(m_empty)));
        readPlayers();
        Imported result = m_builder.finish();
        result.format = m_file.sections.front().text(u"format") == u"2" ? "godot3" : "godot4";
        return result;
    }

private:
    void readPlayers()
    {
        const bool hasSpriteFrames = !m_builder.atlas().clips.isEmpty();
        try {
            addPlayerClips(m_file, m_resources, m_builder);
        } catch (const Error &error) {
            // An effect that cannot be read is no reason to refuse the character beside it.
            if (!hasSpriteFrames)
                throw;
            m_builder.warn(error.diagnostic.text);
        }
    }

    void readAnimation(const Value &animation)
    {
        Animation clip;
        clip.name = animation[u"name"].text();
        // Since 4.7 this is a number, and 2 is ping-pong.
        const Value loop = animation[u"loop"];
        if (loop && loop.text() == u"2")
            clip.direction = Direction::PingPong;
        else if (loop)
            clip.loop = loop.boolean();
        if (const double speed = animation[u"speed"].number(); speed > 0)
            clip.delay = 1000 / std::max(speed, 1e-6);

        const QList<Value> frames = animation[u"frames"].items();
        if (frames.isEmpty()) {
            // Godot starts every SpriteFrames with this one.
            if (clip.name != u"default")
                m_empty.append(clip.name);
            return;
        }
        m_builder.requireFrames(frames.size());
        for (const Value &entry : frames) {
            const bool timed = entry.type() == Value::Map;
            const auto texture = m_resources.textureOf(m_file, timed ? entry[u"texture"] : entry);
            Frame frame = frameOf(m_resources.regionFor(texture, clip.name));
            if (timed && entry[u"duration"])
                frame.delay =
                    clip.delay * std::max(godotLeastDuration, entry[u"duration"].number());
            clip.frames.append(frame);
        }
        m_builder.add(std::move(clip));
    }

    AtlasBuilder m_builder;
    GodotFile m_file;
    GodotResources m_resources;
    QStringList m_empty;
};

} // namespace

bool isGodot(const Input &input)
{
    return input.head.startsWith(u"[gd_") ||
           (!input.head.isEmpty() && input.path.endsWith(u".tres"));
}

Imported readGodot(const Input &input, Progress &progress)
{
    return GodotReader(input, progress).read();
}

} // namespace peg
