#pragma once

#include "core/formats/format.h"

/// One XML file that lists loose images for the actions of several characters.
namespace peg {

bool isCharacterXml(const Input &input);
Imported readCharacterXml(const Input &input, Progress &progress);
/// The images go beside the file, each named after its region, or into a folder of the file's name
/// if another export has taken those places.
Exported writeCharacterXml(const Asset &asset, const QString &path, Progress &progress);

} // namespace peg
