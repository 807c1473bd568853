// The conformance driver of the C++ runtime.
#include "spritepeg.hpp"

#include <fstream>
#include <iostream>

using namespace spritepeg;

namespace {

Shape shapeFrom(const std::string &text)
{
    std::istringstream words(text);
    std::string type;
    words >> type;
    Shape shape;
    shape.type = Shape::Type(std::find(shapeTypeNames.begin(), shapeTypeNames.end(), type) -
                             shapeTypeNames.begin());
    for (Vec point; shape.type == Shape::Polygon && words >> point.x >> point.y;)
        shape.points[shape.pointCount++] = point;
    words >> shape.x >> shape.y >> (shape.type == Shape::Circle ? shape.radius : shape.width) >>
        shape.height;
    return shape;
}

void report(const Player &player, Vec moved)
{
    for (const Skin *skin : player.planes())
        std::cout << "plane\t" << skin->name << '\n';
    for (const Shape &stated : player.frame().shapes) {
        const Shape shape = player.place(stated);
        std::cout << "shape\t" << shape.kind << '\t' << shapeTypeNames[shape.type];
        for (std::size_t i = 0; i < shape.pointCount; ++i)
            std::cout << '\t' << shape.points[i].x << '\t' << shape.points[i].y;
        if (shape.type == Shape::Box)
            std::cout << '\t' << shape.x << '\t' << shape.y << '\t' << shape.width << '\t'
                      << shape.height;
        else if (shape.type != Shape::Polygon)
            std::cout << '\t' << shape.x << '\t' << shape.y << '\t'
                      << (shape.type == Shape::Circle ? shape.radius : shape.angle);
        std::cout << '\n';
    }
    std::cout << "step\t" << player.clip().name << '\t'
              << headingNames[std::size_t(player.heading())] << '\t' << player.frame().index << '\t'
              << player.isMirrored() << '\t' << player.isFinished() << '\t' << moved.x << '\t'
              << moved.y << '\n';
}

} // namespace

int main()
{
    std::string text;
    std::optional<Atlas> atlas;
    std::optional<Player> player;
    std::optional<Shape> target;
    State saved;
    Vec moved;
    std::cout.precision(12);
    for (std::string line; std::getline(std::cin, line);) {
        const std::string verb = line.substr(0, line.find(' '));
        const std::string rest = line.substr(std::min(line.size(), verb.size() + 1));
        if (verb == "load") {
            std::ifstream file(rest, std::ios::binary);
            text.assign(std::istreambuf_iterator<char>(file), {});
            atlas.emplace(text);
        } else if (verb == "new") {
            player.emplace(*atlas, rest).onEvent = [](const Event &event) {
                std::cout << "event\t" << event.name << '\n';
            };
            target.reset();
        } else if (verb == "update") {
            player->update(std::stod(rest));
            moved = {moved.x + player->moved().x, moved.y + player->moved().y};
            while (const auto hit = target ? player->hit(*target) : std::nullopt)
                std::cout << "hit\t" << hit->property("damage") << '\n';
        } else if (verb == "report") {
            report(*player, moved);
            moved = {};
        } else {
            const auto heading = std::find(headingNames.begin(), headingNames.end(), rest);
            const std::map<std::string, std::function<void()>> commands{
                {"play", [&] { player->play(rest); }},
                {"restart", [&] { player->restart(rest); }},
                {"request", [&] { player->request(rest); }},
                {"heading", [&] { player->turn(Heading(heading - headingNames.begin())); }},
                {"wear", [&] { player->wear(rest); }},
                {"takeoff", [&] { player->takeOff(rest); }},
                {"hit", [&] { player->noteHit(); }},
                {"target", [&] { target = shapeFrom(rest); }},
                {"seek", [&] { player->seek(std::stod(rest) / 1000); }},
                {"save", [&] { player->save(saved); }},
                {"restore", [&] { player->restore(saved); }},
                {"reload", [&] { atlas->reload(text); }}};
            commands.at(verb)();
        }
    }
}
