// Uses what the conformance suite does not reach. Each language's program prints the same.
#include "HeroNames.hpp"
#include "spritepeg.hpp"

#include <cstdlib>
#include <fstream>
#include <iostream>

namespace {

int allocations = 0;

std::string read(const char *name)
{
    std::ifstream file(name, std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
}

} // namespace

void *operator new(std::size_t size)
{
    ++allocations;
    return std::malloc(size);
}

void operator delete(void *memory) noexcept
{
    std::free(memory);
}

void operator delete(void *memory, std::size_t) noexcept
{
    std::free(memory);
}

int main()
{
    using namespace spritepeg;
    Atlas atlas(read("hero.json"));
    Player hero(atlas, HeroNames::Clips::kJab), near(atlas, "idle"), far(atlas, "idle");
    std::tie(hero.x, near.x, far.x, hero.scale) = std::tuple(100, 72, 71, 2);
    hero.y = near.y = far.y = 50;
    hero.turn(Heading::Left);
    hero.onEvent = [&](const Event &event) {
        std::cout << event.name << ' ' << hero.shape("hand")->x << ' ' << hero.shape("hand")->angle
                  << '\n';
    };
    hero.update(0.15);
    std::cout << hero.moved().x << (hero.hit(far) ? "" : " miss ") << hero.hit(near)->x
              << (hero.hit(near) ? "" : " once\n");
    near.x = 90;
    std::cout << std::boolalpha << hero.overlaps("body", near, "body") << ' '
              << hero.overlaps("body", far, "body") << '\n';

    hero.onEvent = {};
    State state;
    for (int update = 0; update < 1000; ++update) {
        allocations *= update != 500;
        hero.request(update % 20 < 10 ? "jab" : "idle");
        hero.update(update % 7 / 60.0);
        hero.hit(near);
        hero.save(state);
    }
    if (allocations > 0)
        return 1;

    hero.restart("jab");
    hero.onEvent = [&](const Event &) { hero.play("idle"); };
    hero.update(0.16);
    std::cout << hero.playing() << ' ' << hero.frame().index << '\n';

    near.play("jab");
    atlas.reload(read("edited.json"));
    hero.update(0);
    near.update(0.2);
    std::cout << hero.frame().index << ' ' << near.playing() << ' ' << near.isFinished() << '\n';
    try {
        hero.play("jab");
    } catch (const Error &error) {
        std::cout << error.what() << '\n';
    }
    using namespace HeroNames::Clips;
    for (const std::string_view name : {kIdle, kJab, kNULL, kU00E9U2028U1F600X}) {
        for (const char byte : name)
            std::printf("%02x", static_cast<unsigned char>(byte));
        std::puts("");
    }
}
