#include "core/formats/godot/godotfile.h"

#include "core/base/limits.h"
#include "core/base/text.h"

#include <QDir>

#include <cmath>

namespace peg {

Value GodotSection::operator[](QStringView key) const
{
    const auto found =
        std::ranges::find(fields, key, [](const auto &field) { return field.first; });
    return found == fields.end() ? Value() : found->second;
}

GodotFile::GodotFile(QString file, const QByteArray &bytes, Progress &progress)
    : path(std::move(file)), m_parser(decodeText(bytes), ValueParser::Godot, progress)
{
    m_parser.expect(u'[');
    for (bool more = true; more;) {
        // Not every section is a region; those are counted exactly later.
        limits::requireRegions(qint64(sections.size()) / 2);
        GodotSection &section = sections.emplace_back(GodotSection{m_parser.readWord()});
        while (!m_parser.take(u']'))
            readField(section, m_parser.readWord());
        while (!(more = m_parser.take(u'[')) && !m_parser.atEnd())
            readField(section, m_parser.readPropertyName());
        if (section.tag == u"ext_resource")
            m_resources.insert("ExtResource" + section.text(u"id"), &section);
        else if (section.tag == u"sub_resource")
            m_resources.insert("SubResource" + section.text(u"id"), &section);
    }
    m_type = sections.front().text(u"type");
}

const GodotSection &GodotFile::resolve(const Value &reference) const
{
    const QList<Value> id = reference.items();
    const GodotSection *section =
        id.size() == 1 ? m_resources.value(reference.callee().toString() + id[0].text()) : nullptr;
    if (!section)
        throw reference.error();
    return *section;
}

QString GodotFile::typeOf(const GodotSection &section) const
{
    return section.tag == u"resource" ? m_type : section.text(u"type");
}

QString GodotFile::locate(const GodotSection &external) const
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

void GodotFile::readField(GodotSection &section, QStringView key)
{
    m_parser.expect(u'=');
    const Value value = m_parser.read(key);
    // Keeping only these keeps each lookup short.
    static const QStringList used =
        QString("_data animations atlas centered flip_h flip_v format frame hframes id length "
                "libraries loop loop_mode margin name offset parent path playback_speed region "
                "region_enabled region_rect resource_name root_node speed_scale texture type "
                "vframes")
            .split(u' ');
    if (key.startsWith(u"tracks/") || key.startsWith(u"anims/") || key.startsWith(u"libraries/"))
        section.listed.append({key, value});
    else if (used.contains(key) && section[key].type() == Value::Missing)
        section.fields.append({key, value});
}

QRect godotRect(const Value &value)
{
    if (!value)
        return {};
    const QList<Value> parts = value.items();
    if (parts.size() != 4)
        throw value.error();
    return QRect{parts[0].integer(), parts[1].integer(), int(std::floor(parts[2].number())),
                 int(std::floor(parts[3].number()))};
}

} // namespace peg
