#include "core/formats/aseprite/blend.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace peg::aseprite {

namespace {

int screened(int b, int s)
{
    return b + s - scaled(b, s);
}

int hardLit(int b, int s)
{
    return s < 128 ? scaled(b, 2 * s) : screened(b, 2 * s - 255);
}

int divided(int b, int s)
{
    if (b == 0)
        return 0;
    return b >= s ? 255 : (b * 255 + s / 2) / s;
}

int softLit(double b, double s)
{
    const double d = b <= 0.25 ? ((16 * b - 12) * b + 4) * b : std::sqrt(b);
    return qRound(255 * (s <= 0.5 ? b - (1 - 2 * s) * b * (1 - b) : b + (2 * s - 1) * (d - b)));
}

int blendChannel(int b, int s, BlendMode mode)
{
    switch (mode) {
    case BlendMode::Multiply: return scaled(b, s);
    case BlendMode::Screen: return screened(b, s);
    case BlendMode::Overlay: return hardLit(s, b);
    case BlendMode::Darken: return std::min(b, s);
    case BlendMode::Lighten: return std::max(b, s);
    case BlendMode::Dodge: return divided(b, 255 - s);
    case BlendMode::Burn: return 255 - divided(255 - b, s);
    case BlendMode::HardLight: return hardLit(b, s);
    case BlendMode::SoftLight: return softLit(b / 255.0, s / 255.0);
    case BlendMode::Difference: return std::abs(b - s);
    case BlendMode::Exclusion: return b + s - 2 * scaled(b, s);
    case BlendMode::Addition: return std::min(255, b + s);
    case BlendMode::Subtract: return std::max(0, b - s);
    case BlendMode::Divide: return divided(b, s);
    default: return s;
    }
}

using Channels = std::array<double, 3>;

double luminosityOf(const Channels &c)
{
    return 0.3 * c[0] + 0.59 * c[1] + 0.11 * c[2];
}

double saturationOf(const Channels &c)
{
    return std::ranges::max(c) - std::ranges::min(c);
}

Channels withSaturation(Channels c, double saturation)
{
    const double least = std::ranges::min(c);
    const double span = saturationOf(c);
    for (double &channel : c)
        channel = span > 0 ? (channel - least) * saturation / span : 0;
    return c;
}

Channels withLuminosity(Channels c, double luminosity)
{
    const double shift = luminosity - luminosityOf(c);
    const double least = std::ranges::min(c) + shift;
    const double most = std::ranges::max(c) + shift;
    double fit = 1;
    if (least < 0)
        fit = luminosity / (luminosity - least);
    else if (most > 1)
        fit = (1 - luminosity) / (most - luminosity);
    for (double &channel : c)
        channel = luminosity + (channel + shift - luminosity) * fit;
    return c;
}

QRgb blendWholeColor(QRgb backdrop, QRgb source, BlendMode mode)
{
    const Channels b{qRed(backdrop) / 255.0, qGreen(backdrop) / 255.0, qBlue(backdrop) / 255.0};
    const Channels s{qRed(source) / 255.0, qGreen(source) / 255.0, qBlue(source) / 255.0};
    Channels c = mode == BlendMode::Hue || mode == BlendMode::Color ? s : b;
    if (mode == BlendMode::Hue || mode == BlendMode::Saturation)
        c = withSaturation(c, saturationOf(mode == BlendMode::Hue ? b : s));
    c = withLuminosity(c, luminosityOf(mode == BlendMode::Luminosity ? s : b));
    return qRgba(int(255 * c[0]), int(255 * c[1]), int(255 * c[2]), qAlpha(source));
}

QRgb over(QRgb backdrop, QRgb source, int opacity)
{
    const int alpha = scaled(qAlpha(source), opacity);
    if (qAlpha(backdrop) == 0 || alpha == 255)
        return qRgba(qRed(source), qGreen(source), qBlue(source), alpha);
    const int result = screened(qAlpha(backdrop), alpha);
    const auto mix = [&](int b, int s) { return b + (s - b) * alpha / result; };
    return qRgba(mix(qRed(backdrop), qRed(source)), mix(qGreen(backdrop), qGreen(source)),
                 mix(qBlue(backdrop), qBlue(source)), result);
}

QRgb towards(QRgb from, QRgb to, int share)
{
    const auto mix = [&](int a, int b) { return a + scaled(b - a, share); };
    return qRgba(mix(qRed(from), qRed(to)), mix(qGreen(from), qGreen(to)),
                 mix(qBlue(from), qBlue(to)), mix(qAlpha(from), qAlpha(to)));
}

} // namespace

QRgb blend(QRgb backdrop, QRgb source, int opacity, BlendMode mode)
{
    if (qAlpha(source) == 0)
        return backdrop;
    const QRgb normal = over(backdrop, source, opacity);
    if (mode == BlendMode::Normal || qAlpha(backdrop) == 0)
        return normal;
    const QRgb color =
        mode >= BlendMode::Hue && mode <= BlendMode::Luminosity
            ? blendWholeColor(backdrop, source, mode)
            : qRgba(blendChannel(qRed(backdrop), qRed(source), mode),
                    blendChannel(qGreen(backdrop), qGreen(source), mode),
                    blendChannel(qBlue(backdrop), qBlue(source), mode), qAlpha(source));
    const QRgb blended = over(backdrop, color, opacity);
    return towards(towards(normal, blended, qAlpha(backdrop)), blended,
                   scaled(qAlpha(backdrop), scaled(qAlpha(source), opacity)));
}

} // namespace peg::aseprite
