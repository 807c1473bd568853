#pragma once

#include "core/playback/placement.h"

#include <QColor>

namespace peg {

/// The colour of a kind of shape, the same in the editor and in renders, on every machine.
inline QColor shapeColor(const QString &kind)
{
    if (kind == bodyKind)
        return {0x4c, 0xd0, 0x8a};
    if (kind == hitKind)
        return {0xff, 0x6b, 0x6b};
    if (kind == hurtKind)
        return {0x5a, 0xb0, 0xff};
    // None of these can be taken for the three above. qHash() would differ between machines.
    constexpr QRgb others[] = {0xffc857, 0xc792ea, 0xff9f45, 0x4dd9e0, 0xff8ad8, 0xd4e157};
    return QColor::fromRgb(others[qChecksum(kind.toUtf8()) % std::size(others)]);
}

} // namespace peg
