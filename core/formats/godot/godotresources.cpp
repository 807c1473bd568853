#include "core/formats/godot/godotresources.h"

#include "core/base/limits.h"
#include "core/base/tr.h"

#include <QDir>

namespace peg {

GodotResources::GodotResources(const GodotFile &file, AtlasBuilder &builder, Progress &progress)
    : m_builder(builder), m_progress(progress)
{
    for (const GodotSection &section : file.sections)
        m_names.reserve(section.text(u"resource_name"));
}

GodotResources::Resource GodotResources::follow(const GodotFile &file, const Value &reference)
{
    const GodotSection &section = file.resolve(reference);
    if (section.tag != u"ext_resource" || !section.text(u"path").endsWith(u".tres"))
        return {file, section};
    const QString path = QDir::cleanPath(QFileInfo(file.path).dir().filePath(file.locate(section)));
    if (!m_files.contains(path))
        blaming(path,
                [&] { m_files.try_emplace(path, path, m_builder.readAlso(path), m_progress); });
    const GodotFile &other = m_files.at(path);
    return {other, other.sections.back()};
}

GodotResources::Texture GodotResources::textureOf(const GodotFile &file, const Value &reference,
                                                  int depth)
{
    limits::requireNesting(depth);
    if (!reference)
        return {};
    const GodotSection &named = file.resolve(reference);
    if (const auto known = m_textures.constFind(&named); known != m_textures.cend())
        return *known;
    const Resource resource = follow(file, reference);
    Texture texture = blaming(resource.file.path, [&] {
        return resource.section.tag == u"ext_resource" ? imageTexture(resource)
                                                       : atlasTexture(resource, depth);
    });
    const bool isExternal = named.tag == u"ext_resource";
    if (isExternal && texture.region.name.isEmpty())
        texture.region.name = QFileInfo(named.text(u"path")).completeBaseName();
    // A frame's own texture is seldom asked for twice.
    if (isExternal || depth > 1)
        m_textures.insert(&named, texture);
    return texture;
}

RegionId GodotResources::regionFor(Texture texture, const QString &clip)
{
    // The editor makes a new AtlasTexture each time that a cell is picked.
    Region &region = texture.region;
    const QRect &area = region.area;
    RegionId &alike = m_alike[{region.name,
                               {texture.page, area.x(), area.y(), area.width(), area.height(),
                                region.trim.x(), region.trim.y(), region.sourceSize.width(),
                                region.sourceSize.height(), region.origin.has_value()}}];
    if (!alike) {
        if (region.name.isEmpty())
            region.name = m_names.takeNumbered(storableText(clip));
        alike = m_builder.add(region, std::max(texture.page, 0));
    }
    return alike;
}

GodotResources::Texture GodotResources::imageTexture(const Resource &image)
{
    Texture texture{m_builder.addPage(image.file.locate(image.section), {image.file.path})};
    texture.region.area = QRect(QPoint(), m_builder.pageSize(texture.page));
    return texture;
}

GodotResources::Texture GodotResources::atlasTexture(const Resource &atlas, int depth)
{
    const auto &[file, section] = atlas;
    if (file.typeOf(section) != u"AtlasTexture" || !section[u"atlas"]) {
        throw Error(Tr::tr("Only frames from image files can be read, and one is a %1.")
                        .arg(file.typeOf(section)),
                    file.path, section[u"type"].line());
    }
    const Texture whole = textureOf(file, section[u"atlas"], depth + 1);
    const QRect area = godotRect(section[u"region"]);
    const QSize art(area.width() ? area.width() : whole.region.area.width(),
                    area.height() ? area.height() : whole.region.area.height());
    Texture texture = partOf(whole, {area.topLeft(), art});
    if (!art.isValid() || texture.region.area.topLeft().manhattanLength() > limits::coordinate)
        throw section[u"region"].error();
    const QRect margin = godotRect(section[u"margin"]);
    setTrim(texture.region, margin.topLeft(), art + margin.size());
    texture.region.name = section.text(u"resource_name");
    return texture;
}

GodotResources::Texture partOf(const GodotResources::Texture &whole, const QRect &area)
{
    GodotResources::Texture part{whole.page};
    part.region.area = area.translated(whole.region.area.topLeft() - whole.region.trim);
    return part;
}

} // namespace peg
