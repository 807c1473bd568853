// Is linked into the manual's game: a fake clock, which also puts keys in SDL's own queue.
#include <SDL.h>

#include <iostream>

extern "C" Uint64 __wrap_SDL_GetPerformanceCounter()
{
    static int tick = -1;
    std::cout << "tick " << ++tick << '\n';
    SDL_Event event{};
    event.type = tick == 60 ? SDL_QUIT : SDL_KEYDOWN;
    event.key.keysym.sym = tick == 1 ? SDLK_j : tick == 14 ? SDLK_k : SDLK_UNKNOWN;
    SDL_PushEvent(&event);
    // Rounded up, since a 60th of a second is no whole number of the counter's units.
    return (SDL_GetPerformanceFrequency() / 60 + 1) * tick;
}
