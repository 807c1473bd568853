#pragma once

#include "core/project/artsource.h"

namespace peg {

/// A skin that is about to be added.
struct NewSkin {
    Skin skin;
    ArtSource source;
    int regions = 0; ///< How many it has art for.
    bool isUsed = true;
};

/// A skin for each folder, each picture that has the whole character, and each layer of an
/// `.aseprite` file; and one for all other pictures. Art that hides the base art takes its place,
/// and skins that hide each other share a layer. Throws an Error if nothing fits the atlas.
QList<NewSkin> proposeSkins(const QStringList &paths, const Asset &asset, const Sources &sources,
                            Progress &progress);

/// These keep an atlas's skins and their sources in step. The first returns what reading said.
Diagnostics addSkins(Asset &asset, Sources &sources, const QList<NewSkin> &skins,
                     Progress &progress);
void changeSkin(Asset &asset, Sources &sources, const QString &name, const Skin &changed);
void deleteSkin(Asset &asset, Sources &sources, const QString &name);

} // namespace peg
