#include "core/formats/frames/loosepictures.h"

#include "core/base/tr.h"
#include "core/imaging/imagefile.h"
#include "core/imaging/sheet.h"

#include <QDir>

namespace peg {

bool isStillPicture(const QFileInfo &file)
{
    const QString suffix = file.suffix().toLower();
    return (imageSuffixes().contains(suffix) || suffix == u"gif") &&
           !isAnimatedImageFile(file.filePath());
}

bool isPictureInFolder(const QFileInfo &file)
{
    if (file.suffix().compare(u"gif", Qt::CaseInsensitive) != 0)
        return imageSuffixes().contains(file.suffix().toLower());
    const bool hasNamesake = std::ranges::any_of(imageSuffixes(), [&](const QString &suffix) {
        return file.dir().exists(file.completeBaseName() + u'.' + suffix);
    });
    return !hasNamesake && isStillPicture(file);
}

QImage loadLoosePicture(const QString &path)
{
    return loadImage(path, Orientation::Upright);
}

Diagnostics notesOnLoosePictures(const QStringList &paths)
{
    Diagnostics notes;
    for (const QString &path : paths) {
        if (isAnimatedImageFile(path)) {
            notes.append(warning(
                Tr::tr("Only one picture of this animation is used. Open it by itself for all."),
                path));
        }
    }
    return notes;
}

} // namespace peg
