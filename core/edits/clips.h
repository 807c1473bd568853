#pragma once

#include "core/model/atlas.h"

namespace peg {

/// Adds a clip that shows `regions` in order. Its name is what theirs have in common, under
/// `character` if there is one.
ClipId addClip(Atlas &atlas, const QList<RegionId> &regions, const QString &character = {});
QList<ClipId> duplicateClips(Atlas &atlas, const QList<ClipId> &ids);
void removeClips(Atlas &atlas, const QList<ClipId> &ids);
/// Every clip of the characters that these clips belong to.
QList<ClipId> clipsOfCharacters(const Atlas &atlas, const QList<ClipId> &ids);

/// Sets a custom property, or removes it when there is no value.
void setProperty(Element &element, const QString &name, const std::optional<QString> &value);
std::optional<QString> propertyOf(const Element &element, const QString &name);

} // namespace peg
