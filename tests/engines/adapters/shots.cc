// Draws the sprites that shots.txt lists, from an atlas that has been loaded twice.
#include "spritepeg/sdl2.hpp"

#include <SDL_image.h>

#include <fstream>

int main(int, char *[])
{
    using namespace spritepeg;
    SDL_Init(SDL_INIT_VIDEO);
    SDL_Renderer *renderer =
        SDL_CreateRenderer(SDL_CreateWindow("Shots", 0, 0, 1024, 768, 0), -1, 0);
    SdlAtlas atlas(renderer, "hero.json", IMG_LoadTexture);
    SDL_SetRenderDrawColor(renderer, 0, 0, 0, 255);
    SDL_RenderClear(renderer);
    std::ifstream file("shots.txt");
    for (std::string line; std::getline(file, line);) {
        std::vector<std::string> words;
        std::istringstream stream(line);
        for (std::string word; std::getline(stream, word, '\t');)
            words.push_back(word);
        Player player(atlas, words[4]);
        atlas.reload();
        std::tie(player.x, player.y, player.scale) =
            std::tuple(std::stod(words[0]), std::stod(words[1]), 2);
        player.turn(Heading(std::find(headingNames.begin(), headingNames.end(), words[3]) -
                            headingNames.begin()));
        for (std::size_t i = 5; i < words.size(); ++i)
            player.wear(words[i]);
        player.update(std::stod(words[2]) / 1000);
        atlas.draw(player);
    }
    SDL_Surface *picture = SDL_CreateRGBSurfaceWithFormat(0, 1024, 768, 24, SDL_PIXELFORMAT_RGB24);
    SDL_RenderReadPixels(renderer, nullptr, SDL_PIXELFORMAT_RGB24, picture->pixels, picture->pitch);
    return IMG_SavePNG(picture, "shots.png");
}
