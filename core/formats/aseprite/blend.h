#pragma once

#include <QRgb>

namespace peg::aseprite {

/// In the order of their numbers in the file.
enum class BlendMode {
    Normal,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    Dodge,
    Burn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
    Hue,
    Saturation,
    Color,
    Luminosity,
    Addition,
    Subtract,
    Divide,
};

/// The product of two values from 0 to 255, on the same scale.
inline int scaled(int a, int b)
{
    const int t = a * b + 128;
    return (t + (t >> 8)) >> 8;
}

/// `source` over `backdrop`, both with straight alpha, rounded as Aseprite rounds.
QRgb blend(QRgb backdrop, QRgb source, int opacity, BlendMode mode);

} // namespace peg::aseprite
