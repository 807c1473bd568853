#pragma once

#include "core/model/atlas.h"

/// Settings of other formats that mean nothing to an atlas. They are kept as custom properties, so
/// that an export to the same format can give them back.
namespace peg::kept {

inline const QString scale = QStringLiteral("textureScale");
inline const QString filter = QStringLiteral("textureFilter");
inline const QString repeat = QStringLiteral("textureRepeat");
inline const QString pixelFormat = QStringLiteral("textureFormat");

/// Removes a property and returns its value, if `isValid` accepts that. Any other stays, and the
/// export lists it as lost.
template <class Test>
std::optional<QString> take(Element &element, const QString &name, const Test &isValid)
{
    const auto found = std::ranges::find(element.properties, name, &Property::name);
    if (found == element.properties.end() || !isValid(found->value))
        return std::nullopt;
    const QString value = found->value;
    element.properties.erase(found);
    return value;
}

} // namespace peg::kept
