#pragma once

#include "core/base/diagnostic.h"

#include <QImage>

class QFileInfo;

/// Which files are loose pictures, and how they are loaded.
namespace peg {

/// Whether a file that was named by itself is one picture, and so neither an atlas nor a clip.
bool isStillPicture(const QFileInfo &file);
/// Whether a file in a folder of frames is one of them. A GIF that is animated, or has the name of
/// another picture, is a preview.
bool isPictureInFolder(const QFileInfo &file);

/// Upright, as the artist saw it: its pixels go onto a new sheet, so no game reads the file.
QImage loadLoosePicture(const QString &path);
/// A note for each of these files that is animated, of which only one picture is loaded.
Diagnostics notesOnLoosePictures(const QStringList &paths);

} // namespace peg
