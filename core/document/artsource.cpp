#include "core/document/artsource.h"

#include "core/edits/numberedclips.h"
#include "core/formats/formats.h"
#include "core/formats/frames/looseframes.h"

#include <QDir>

namespace peg {

Imported ArtSource::read(Progress &progress) const
{
    if (reading == AsFile)
        return openFile(paths.first(), progress);
    return reading == AsFrames ? importFrames(paths, progress) : importStrips(paths, progress);
}

bool couldBeStrips(const QStringList &paths)
{
    QFileInfoList images;
    for (const QString &path : paths) {
        const QFileInfo file(path);
        images += file.isDir() ? QDir(path).entryInfoList(QDir::Files) : QFileInfoList{file};
    }
    images.removeIf(
        [](const QFileInfo &file) { return !imageSuffixes().contains(file.suffix().toLower()); });
    const auto numbered = std::ranges::count_if(images, [](const QFileInfo &file) {
        return numberedStem(file.completeBaseName()).has_value();
    });
    return images.size() > 1 && numbered * 2 <= images.size();
}

} // namespace peg
