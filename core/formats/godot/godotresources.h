#pragma once

#include "core/formats/godot/godotfile.h"
#include "core/formats/reading/atlasbuilder.h"

#include <array>
#include <map>

namespace peg {

/// Follows a Godot file's references, into other files too, and makes regions of its textures.
class GodotResources
{
public:
    struct Resource {
        const GodotFile &file;
        const GodotSection &section;
    };
    struct Texture {
        int page = -1; ///< -1 for an empty frame.
        Region region;
    };

    GodotResources(const GodotFile &file, AtlasBuilder &builder, Progress &progress);

    /// What a reference in `file` leads to: a text resource's content, or else its own section.
    Resource follow(const GodotFile &file, const Value &reference);
    Texture textureOf(const GodotFile &file, const Value &reference, int depth = 1);
    /// Adds a texture's region once. One without a name is named after `clip`.
    RegionId regionFor(Texture texture, const QString &clip);

private:
    Texture imageTexture(const Resource &image);
    Texture atlasTexture(const Resource &atlas, int depth);

    AtlasBuilder &m_builder;
    Progress &m_progress;
    UniqueNames m_names;
    std::map<QString, GodotFile> m_files;
    QHash<const GodotSection *, Texture> m_textures;
    std::map<std::pair<QString, std::array<int, 10>>, RegionId> m_alike;
};

/// The part of a texture's canvas that lies in `area`, which is not bounded by the canvas.
GodotResources::Texture partOf(const GodotResources::Texture &whole, const QRect &area);

/// Adds a clip for each animation of an AnimationPlayer that changes what a sprite shows.
void addPlayerClips(const GodotFile &scene, GodotResources &resources, AtlasBuilder &builder);

} // namespace peg
