#pragma once

#include "core/formats/format.h"

/// TexturePacker's JSON layouts, and Aseprite's. One reader tells them apart.
namespace peg {

bool isJson(const Input &input);
Imported readJson(const Input &input, Progress &progress);
Exported writeJsonHash(const Asset &asset, const QString &path, Progress &progress);
Exported writeJsonArray(const Asset &asset, const QString &path, Progress &progress);
Exported writeAsepriteJson(const Asset &asset, const QString &path, Progress &progress);

} // namespace peg
