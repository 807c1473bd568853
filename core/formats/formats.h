#pragma once

#include "core/formats/format.h"

namespace peg {

inline const QString atlasFormat = QStringLiteral("atlas");
/// A plain picture, which opens as a sheet with no regions.
inline const QString imageFormat = QStringLiteral("image");

/// Every format, in the order in which they are offered a file.
QList<Format> formats();
std::optional<Format> findFormat(const QString &id);
/// The format that an output's suffix implies.
std::optional<Format> formatForOutput(const QString &path);

/// Opens any file that a format recognises, or a folder of frames.
/// Throws an Error that names the file.
Imported openFile(const QString &path, Progress &progress, bool keepsPages = false);

} // namespace peg
