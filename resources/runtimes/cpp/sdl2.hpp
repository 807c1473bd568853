// Loads atlases and draws players with SDL 2.0.18 or later.

#pragma once

#include "spritepeg.hpp"

#include <SDL.h>

#include <memory>

namespace spritepeg {

/// Destroy it before its renderer.
class SdlAtlas : public Atlas
{
public:
    /// Such as SDL_image's IMG_LoadTexture.
    using Loader = std::function<SDL_Texture *(SDL_Renderer *, const char *path)>;

    /// Reads play JSON and its pictures. Throws an Error.
    SdlAtlas(SDL_Renderer *renderer, const std::string &path, Loader loader)
        : Atlas(textOf(path)), m_renderer(renderer), m_path(path), m_loader(std::move(loader)),
          m_pictures(picturesOf(*this))
    {}

    /// Takes the newly saved files, with which its players carry on. If it throws, nothing changes.
    void reload()
    {
        const std::string text = textOf(m_path);
        m_pictures = picturesOf(Atlas(text));
        Atlas::reload(text);
    }

    void draw(const Player &player, SDL_Color tint = {255, 255, 255, 255}) const
    {
        for (const Skin *skin : player.planes()) {
            for (const Quad &quad : player.frame().quads) {
                const auto found = quad.page < skin->pages.size()
                                       ? m_pictures.find(skin->pages[quad.page])
                                       : m_pictures.end();
                if (found != m_pictures.end())
                    draw(found->second.get(), quad.source, player.corners(quad), tint);
            }
        }
    }

private:
    using Pictures = std::map<std::string, std::shared_ptr<SDL_Texture>>;

    static std::string textOf(const std::string &path)
    {
        std::size_t size = 0;
        const std::unique_ptr<void, decltype(&SDL_free)> bytes(SDL_LoadFile(path.c_str(), &size),
                                                               SDL_free);
        if (!bytes)
            throw Error(SDL_GetError());
        return {static_cast<const char *>(bytes.get()), size};
    }

    Pictures picturesOf(const Atlas &atlas) const
    {
        const std::string folder = m_path.substr(0, m_path.find_last_of("/\\") + 1);
        Pictures pictures;
        for (const Skin &skin : atlas.skins()) {
            for (const std::string &name : skin.pages) {
                SDL_Texture *texture = m_loader(m_renderer, (folder + name).c_str());
                if (!texture)
                    throw Error(name + ": " + SDL_GetError());
                pictures[name].reset(texture, SDL_DestroyTexture);
            }
        }
        return pictures;
    }

    void draw(SDL_Texture *texture, const std::array<double, 4> &source,
              const std::array<Vec, 4> &corners, SDL_Color tint) const
    {
        static constexpr std::array<int, 6> triangles{0, 1, 2, 0, 2, 3};
        int width = 1, height = 1;
        SDL_QueryTexture(texture, nullptr, nullptr, &width, &height);
        std::array<SDL_Vertex, 4> vertices{};
        for (std::size_t i = 0; i < 4; ++i) {
            const double u = source[0] + (i == 1 || i == 2 ? source[2] : 0),
                         v = source[1] + (i >= 2 ? source[3] : 0);
            vertices[i] = {{float(corners[i].x), float(corners[i].y)},
                           tint,
                           {float(u / width), float(v / height)}};
        }
        SDL_RenderGeometry(m_renderer, texture, vertices.data(), 4, triangles.data(), 6);
    }

    SDL_Renderer *m_renderer;
    std::string m_path;
    Loader m_loader;
    Pictures m_pictures;
};

} // namespace spritepeg
