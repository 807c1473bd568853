#pragma once

#include <QPointF>
#include <QStringList>

#include <array>
#include <optional>

namespace peg {

enum class Facing { Right, Left };

/// Clockwise, an eighth of a turn apart.
enum class Heading { Right, DownRight, Down, DownLeft, Left, UpLeft, Up, UpRight };
inline constexpr std::array allHeadings{Heading::Right,    Heading::DownRight, Heading::Down,
                                        Heading::DownLeft, Heading::Left,      Heading::UpLeft,
                                        Heading::Up,       Heading::UpRight};

/// The words in the file, such as `down-right`, in that order.
const QStringList &headingNames();
QString headingName(Heading heading);
std::optional<Heading> parseHeading(QStringView name);

Heading headingOf(Facing facing);
/// None for up and down.
std::optional<Facing> sideOf(Heading heading);
/// With left for right.
Heading mirroredHeading(Heading heading);
/// -1, 0 or 1 on each axis.
QPoint stepOf(Heading heading);
/// The nearest to a way that is not null.
Heading headingAlong(QPointF way);

} // namespace peg
