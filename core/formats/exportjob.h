#pragma once

#include "core/formats/animation/render.h"

#include <QJsonObject>

namespace peg {

/// Everything that it takes to do an export again.
struct ExportJob {
    enum Kind { WholeAtlas, ClipPicture, Runtime };

    Kind kind = WholeAtlas;
    QString format; ///< A format's or a runtime's id, or for a picture its suffix.
    QString path;
    QString clip;
    RenderOptions render;
    bool constants = true; ///< For the runtime: also write the atlas's names,
    QString name;          ///< in a file that is called after this.
    Outfit outfit;         ///< Worn in the art that is written.
    bool eachSkin = false; ///< Also writes the same for each skin, named after it.

    /// Whether `path` names a folder.
    bool isFolder() const { return suffix().isEmpty(); }
    QString suffix() const;

    /// Writes nothing.
    Exported plan(const Asset &asset, Progress &progress) const;

    QJsonObject toJson() const;
    static ExportJob fromJson(const QJsonObject &json);
};

} // namespace peg
