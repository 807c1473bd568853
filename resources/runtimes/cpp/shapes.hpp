// Shapes, and whether two overlap.

#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <map>
#include <string>
#include <string_view>

namespace spritepeg {

using Properties = std::map<std::string, std::string, std::less<>>;

struct Vec {
    double x = 0, y = 0;
};

/// The measures that a type does not have are 0. Its kind and properties belong to its atlas.
struct Shape {
    enum Type { Box, Circle, Point, Polygon };

    Type type = Box;
    double x = 0, y = 0; ///< A box's top-left, or a circle's centre.
    double width = 0, height = 0, radius = 0;
    double angle = 0; ///< A point's, in degrees clockwise.
    std::array<Vec, 16> points{};
    std::size_t pointCount = 0;
    std::string_view kind{};
    const Properties *properties = nullptr;

    /// A custom property, or the empty text.
    std::string_view property(std::string_view name) const
    {
        if (!properties)
            return {};
        const auto found = properties->find(name);
        return found == properties->end() ? std::string_view() : found->second;
    }
};

namespace detail {

// Root motion in thirds of a pixel must not turn touching into overlapping.
constexpr double tolerance = 1e-6;

inline bool isBefore(double a, double b)
{
    return a < b - tolerance;
}

inline bool isEmpty(const Shape &s)
{
    return s.type == Shape::Box ? s.width <= 0 || s.height <= 0
                                : s.type == Shape::Circle && s.radius <= 0;
}

/// How far a shape gets along a direction of length 1.
inline double reach(const Shape &s, double x, double y)
{
    if (s.type != Shape::Polygon)
        return s.x * x + s.y * y + std::max(0.0, s.width * x) + std::max(0.0, s.height * y) +
               s.radius;
    double most = std::numeric_limits<double>::lowest();
    for (std::size_t i = 0; i < s.pointCount; ++i)
        most = std::max(most, s.points[i].x * x + s.points[i].y * y);
    return most;
}

inline bool arePartedAlong(const Shape &a, const Shape &b, double x, double y)
{
    const double length = std::sqrt(x * x + y * y);
    if (length < 1e-12)
        return false;
    x /= length;
    y /= length;
    return std::min(reach(a, x, y) + reach(b, -x, -y), reach(a, -x, -y) + reach(b, x, y)) <=
           tolerance;
}

inline bool isPartedFromPolygon(const Shape &a, const Shape &polygon)
{
    for (std::size_t i = 0; i < polygon.pointCount; ++i) {
        const Vec from = polygon.points[i], to = polygon.points[(i + 1) % polygon.pointCount];
        if (arePartedAlong(a, polygon, to.y - from.y, from.x - to.x) ||
            (a.type == Shape::Circle && arePartedAlong(a, polygon, from.x - a.x, from.y - a.y)))
            return true;
    }
    return a.type == Shape::Box &&
           (arePartedAlong(a, polygon, 1, 0) || arePartedAlong(a, polygon, 0, 1));
}

} // namespace detail

/// Shapes that only touch do not overlap.
inline bool overlaps(const Shape &a, const Shape &b)
{
    using namespace detail;
    if (a.type > b.type)
        return overlaps(b, a);
    if (isEmpty(a) || isEmpty(b))
        return false;
    if (b.type == Shape::Polygon)
        return !isPartedFromPolygon(a, b) &&
               !(a.type == Shape::Polygon && isPartedFromPolygon(b, a));
    if (a.type != Shape::Box || b.type == Shape::Circle) {
        const double x = std::max({0.0, a.x - b.x, b.x - a.x - a.width});
        const double y = std::max({0.0, a.y - b.y, b.y - a.y - a.height});
        return isBefore(std::sqrt(x * x + y * y), a.radius + b.radius);
    }
    if (!isBefore(b.x, a.x + a.width) || !isBefore(b.y, a.y + a.height))
        return false;
    if (b.type == Shape::Point)
        return !isBefore(b.x, a.x) && !isBefore(b.y, a.y);
    return isBefore(a.x, b.x + b.width) && isBefore(a.y, b.y + b.height);
}

} // namespace spritepeg
