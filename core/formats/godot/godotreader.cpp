#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/formats/godot/godot.h"
#include "core/formats/reading/atlasbuilder.h"
#include "core/formats/reading/errors.h"
#include "core/formats/reading/value.h"

#include <QDir>

namespace peg {

namespace {

/// A `[tag key=value]` line and the `key = value` lines below it.
struct GodotSection {
    QStringView tag;
    QList<std::pair<QStringView, Value>> fields;

    Value operator[](QStringView key) const
    {
        const auto found =
            std::ranges::find(fields, key, [](const auto &field) { return field.first; });
        return found == fields.end() ? Value() : found->second;
    }
    QString text(QStringView key) const { return (*this)[key] ? (*this)[key].text() : QString(); }
};

/// A text resource or scene, split into its sections.
class GodotFile
{
public:
    GodotFile(QString file, const QByteArray &bytes, Progress &progress)
        : path(std::move(file)), m_parser(decodeText(bytes), ValueParser::Godot, progress)
    {
        m_parser.expect(u'[');
        for (bool more = true; more;) {
            // Not every section is a region; those are counted exactly later.
            limits::requireRegions(qint64(sections.size()) / 2);
            GodotSection &section = sections.emplace_back(GodotSection{m_parser.readWord()});
            while (!m_parser.take(u']'))
                readField(section);
            while (!(more = m_parser.take(u'[')) && !m_parser.atEnd())
                readField(section);
            if (section.tag == u"ext_resource")
                m_resources.insert("ExtResource" + section.text(u"id"), &section);
            else if (section.tag == u"sub_resource")
                m_resources.insert("SubResource" + section.text(u"id"), &section);
        }
        m_type = sections.front().text(u"type");
    }

    const GodotSection &resolve(const Value &reference) const
    {
        const QList<Value> id = reference.items();
        const GodotSection *section =
            id.size() == 1 ? m_resources.value(reference.callee().toString() + id[0].text())
                           : nullptr;
        if (!section)
            throw reference.error();
        return *section;
    }

    QString typeOf(const GodotSection &section) const
    {
        return section.tag == u"resource" ? m_type : section.text(u"type");
    }

    /// The file that an `ext_resource` names. `res://` is the nearest folder above that has it.
    QString locate(const GodotSection &external) const
    {
        const QString name = external.text(u"path");
        if (!name.startsWith(u"res://"))
            return name;
        QDir folder = QFileInfo(path).absoluteDir();
        while (!folder.exists(name.mid(6))) {
            if (folder.exists("project.godot") || !folder.cdUp())
                return name;
        }
        return folder.filePath(name.mid(6));
    }

    QString path;
    std::deque<GodotSection> sections;

private:
    void readField(GodotSection &section)
    {
        const QStringView key = m_parser.readWord();
        m_parser.expect(u'=');
        const Value value = m_parser.read(key);
        // Keeping only these keeps each lookup short.
        static const QStringList used{"animations", "atlas",  "format",        "id",  "margin",
                                      "path",       "region", "resource_name", "type"};
        if (used.contains(key) && section[key].type() == Value::Missing)
            section.fields.append({key, value});
    }

    ValueParser m_parser;
    QString m_type;
    QHash<QString, const GodotSection *> m_resources;
};

QRect godotRect(const Value &value)
{
    if (!value)
        return {};
    const QList<Value> parts = value.items();
    if (parts.size() != 4)
        throw value.error();
    return QRect{parts[0].integer(), parts[1].integer(), parts[2].length(), parts[3].length()};
}

class GodotReader
{
public:
    GodotReader(const Input &input, Progress &progress)
        : m_builder(input, progress), m_file(input.path, input.bytes, progress),
          m_progress(progress)
    {
        for (const GodotSection &section : m_file.sections)
            m_names.reserve(section.text(u"resource_name"));
    }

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
        Imported result = m_builder.finish();
        result.format = m_file.sections.front().text(u"format") == u"2" ? "godot3" : "godot4";
        return result;
    }

private:
    struct Texture {
        int page = -1; ///< -1 for an empty frame.
        Region region;
    };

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
        m_builder.requireFrames(frames.size());
        for (const Value &entry : frames) {
            const bool timed = entry.type() == Value::Map;
            Frame frame = frameOf(regionFor(timed ? entry[u"texture"] : entry, clip.name));
            if (timed && entry[u"duration"])
                frame.delay = clip.delay * std::max(0.0, entry[u"duration"].number());
            clip.frames.append(frame);
        }
        m_builder.add(std::move(clip));
    }

    RegionId regionFor(const Value &reference, const QString &clip)
    {
        const GodotSection *section = reference ? &m_file.resolve(reference) : nullptr;
        RegionId &id = m_regionOf[section];
        if (id)
            return id;
        Texture texture = section ? textureOf(m_file, *section, 1) : Texture();
        Region &region = texture.region;
        // The editor makes a new AtlasTexture each time that a cell is picked.
        const QRect &area = region.area;
        RegionId &alike = m_alike[{region.name,
                                   {texture.page, area.x(), area.y(), area.width(), area.height(),
                                    region.trim.x(), region.trim.y(), region.sourceSize.width(),
                                    region.sourceSize.height()}}];
        if (!alike) {
            if (region.name.isEmpty())
                region.name = m_names.takeNumbered(storableText(clip));
            alike = m_builder.add(region, std::max(texture.page, 0));
        }
        return id = alike;
    }

    Texture textureOf(const GodotFile &file, const GodotSection &section, int depth)
    {
        limits::requireNesting(depth);
        if (const auto known = m_textures.constFind(&section); known != m_textures.cend())
            return *known;
        const Texture texture = section.tag == u"ext_resource"
                                    ? externalTexture(file, section, depth)
                                    : atlasTexture(file, section, depth);
        // A frame's own texture is asked for once, and another file's sections do not last.
        if (depth > 1 && &file == &m_file)
            m_textures.insert(&section, texture);
        return texture;
    }

    Texture atlasTexture(const GodotFile &file, const GodotSection &section, int depth)
    {
        if (file.typeOf(section) != u"AtlasTexture" || !section[u"atlas"]) {
            throw Error(Tr::tr("Only frames from image files can be read, and one is a %1.")
                            .arg(file.typeOf(section)),
                        file.path, section[u"type"].line());
        }
        Texture texture = textureOf(file, file.resolve(section[u"atlas"]), depth + 1);
        const Region whole = std::exchange(texture.region, {});
        const QRect area = godotRect(section[u"region"]);
        const QSize art(area.width() ? area.width() : whole.area.width(),
                        area.height() ? area.height() : whole.area.height());
        const QPoint corner = whole.area.topLeft() - whole.trim + area.topLeft();
        if (corner.manhattanLength() > limits::coordinate)
            throw section[u"region"].error();
        setGeometry(texture.region, corner, art);
        const QRect margin = godotRect(section[u"margin"]);
        setTrim(texture.region, margin.topLeft(), art + margin.size());
        texture.region.name = section.text(u"resource_name");
        return texture;
    }

    Texture externalTexture(const GodotFile &file, const GodotSection &section, int depth)
    {
        const QString name = file.path + u'\n' + section.text(u"path");
        if (m_externals.contains(name))
            return m_externals[name];
        const QString path = file.locate(section);
        Texture texture;
        if (path.endsWith(u".tres")) {
            const QString full = QFileInfo(file.path).dir().filePath(path);
            texture = blaming(full, [&] {
                const GodotFile other(full, m_builder.readAlso(full), m_progress);
                return textureOf(other, other.sections.back(), depth + 1);
            });
        } else {
            texture.page = m_builder.addPage(path, {file.path});
            texture.region.area = QRect(QPoint(), m_builder.pageSize(texture.page));
        }
        if (texture.region.name.isEmpty())
            texture.region.name = QFileInfo(path).completeBaseName();
        return m_externals[name] = texture;
    }

    AtlasBuilder m_builder;
    GodotFile m_file;
    Progress &m_progress;
    UniqueNames m_names;
    QHash<const GodotSection *, RegionId> m_regionOf;
    QHash<const GodotSection *, Texture> m_textures;
    QHash<QString, Texture> m_externals;
    std::map<std::pair<QString, std::array<int, 9>>, RegionId> m_alike;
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
