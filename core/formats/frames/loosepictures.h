#pragma once

#include <QImage>

class QFileInfo;

/// Which files are loose pictures, and how they are loaded.
namespace peg {

/// Whether a file that was named by itself is one picture, and so neither an atlas nor a clip.
bool isStillPicture(const QFileInfo &file);

enum class Loose { Other, Picture, Animation };
/// What a file in a folder of frames is. A GIF or an animation that has the name of another
/// picture is a preview, and so is an animation that is called one, or is named like a folder.
Loose kindInFolder(const QFileInfo &file);

/// Upright, as the artist saw it: its pixels go onto a new sheet, so no game reads the file.
QImage loadLoosePicture(const QString &path);

} // namespace peg
