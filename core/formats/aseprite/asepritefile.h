#pragma once

#include "core/formats/format.h"

#include <QMap>

/// Aseprite's own files, `.aseprite` and `.ase`.
namespace peg {

struct AsepriteLayer {
    enum Use {
        Art,
        Marker, ///< Not drawn: what is painted on it becomes boxes or points of its name.
        Unused,
    };

    QString name;  ///< With its groups, as in `arms/left`, and unique in the file.
    Use use = Art; ///< The default.
};

struct AsepriteOptions {
    QMap<QString, AsepriteLayer::Use> layers; ///< Only those that differ from their default.
    bool clipPerLayer = false;

    bool operator==(const AsepriteOptions &) const = default;
};

bool isAseprite(const Input &input);
/// With the default options.
Imported readAseprite(const Input &input, Progress &progress);

/// The layers that hold pixels, from the bottom up. Throws an Error that names the file.
QList<AsepriteLayer> asepriteLayers(const QString &path);
/// Throws an Error that names the file.
Imported importAseprite(const QString &path, const AsepriteOptions &options, Progress &progress);

} // namespace peg
