#include "core/model/heading.h"

#include <cmath>
#include <numbers>

namespace peg {

const QStringList &headingNames()
{
    static const QStringList names{"right", "down-right", "down", "down-left",
                                   "left",  "up-left",    "up",   "up-right"};
    return names;
}

QString headingName(Heading heading)
{
    return headingNames()[int(heading)];
}

std::optional<Heading> parseHeading(QStringView name)
{
    const qsizetype index = headingNames().indexOf(name);
    return index < 0 ? std::nullopt : std::optional(Heading(index));
}

Heading headingOf(Facing facing)
{
    return facing == Facing::Left ? Heading::Left : Heading::Right;
}

std::optional<Facing> sideOf(Heading heading)
{
    const int x = stepOf(heading).x();
    return x ? std::optional(x < 0 ? Facing::Left : Facing::Right) : std::nullopt;
}

Heading mirroredHeading(Heading heading)
{
    return Heading((12 - int(heading)) % 8);
}

QPoint stepOf(Heading heading)
{
    constexpr QPoint steps[] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    return steps[int(heading)];
}

Heading headingAlong(QPointF way)
{
    return Heading((std::lround(std::atan2(way.y(), way.x()) * 4 / std::numbers::pi) + 8) % 8);
}

} // namespace peg
