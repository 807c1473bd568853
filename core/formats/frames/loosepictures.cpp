#include "core/formats/frames/loosepictures.h"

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

Loose kindInFolder(const QFileInfo &file)
{
    const QString suffix = file.suffix().toLower();
    if (!imageSuffixes().contains(suffix) && suffix != u"gif" && suffix != u"apng")
        return Loose::Other;
    const bool moves = isAnimatedImageFile(file.filePath());
    if (!moves && imageSuffixes().contains(suffix))
        return Loose::Picture;
    const QString stem = file.completeBaseName();
    const bool hasNamesake = std::ranges::any_of(imageSuffixes(), [&](const QString &other) {
        const QFileInfo namesake(file.dir(), stem + u'.' + other);
        return namesake.exists() && isStillPicture(namesake);
    });
    if (hasNamesake ||
        (moves && (stem.contains(u"preview", Qt::CaseInsensitive) || file.dir().exists(stem))))
        return Loose::Other;
    return moves ? Loose::Animation : Loose::Picture;
}

QImage loadLoosePicture(const QString &path)
{
    return loadImage(path, Orientation::Upright);
}

} // namespace peg
