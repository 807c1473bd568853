#pragma once

#include "core/formats/format.h"
#include "core/packing/packing.h"

#include <QFileInfo>

namespace peg {

inline const QString framesFormat = QStringLiteral("frames");

/// Whether a path is a folder, or is named as an image and is not animated.
bool isFolderOrPicture(const QString &path);
/// The files in a folder, to any depth and through links.
QFileInfoList filesUnder(const QString &folder, Progress &progress);
/// Whether `paths` are a folder or several images, rather than files to open one by one.
bool isLooseArt(const QStringList &paths);

/// Packs images, and those anywhere inside folders, onto a sheet that exists only in memory. Each
/// is a region named after its file, and numbered ones make clips, as animated ones do.
Imported importFrames(const QStringList &paths, Progress &progress,
                      const PackOptions &options = {});
/// The same for images that each hold one action: each is sliced, and is a clip named after it.
Imported importStrips(const QStringList &paths, Progress &progress,
                      const PackOptions &options = {});

struct NamedFile {
    QString path;
    QString name;
};
struct NamedArt {
    QList<NamedFile> pictures;
    QList<NamedFile> animations;
};
/// The files that those take, with the names that they are given.
NamedArt namedArt(const QStringList &paths, Progress &progress);

/// Writes each region into the folder `path`, as an upright, untrimmed PNG.
Exported writeFrames(const Asset &asset, const QString &path, Progress &progress);

} // namespace peg
