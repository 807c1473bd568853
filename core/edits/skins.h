#pragma once

#include "core/base/progress.h"
#include "core/imaging/sheet.h"

namespace peg {

/// Adds a skin that has no art yet, under a free name, which it returns. Throws an Error past the
/// limits.
QString addSkin(Atlas &atlas, Skin skin);
/// Throws an Error for a name that is empty or taken.
void renameSkin(Asset &asset, const QString &from, const QString &to);
/// Recolours of it keep the art that they have.
void removeSkin(Asset &asset, const QString &name);
Skin &editSkin(Atlas &atlas, const QString &name);

/// The colours of a skin's art, or with no name the base art's, the commonest first.
QList<QRgb> paletteOf(const Asset &asset, const QString &skin, qsizetype most, Progress &progress);

} // namespace peg
