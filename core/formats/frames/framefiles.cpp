#include "core/formats/frames/framefiles.h"

#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/formats/reading/errors.h"
#include "core/formats/writing/picturename.h"
#include "core/imaging/drawing.h"
#include "core/imaging/pixels.h"
#include "core/imaging/pngmark.h"

#include <QRegularExpression>

namespace peg {

namespace {

/// How the owner of every exported frame starts. Release 0.1 wrote no more than this.
const QString anyFrames = QStringLiteral("frames");

QString withoutImageSuffix(QString name)
{
    static const QRegularExpression suffix(R"((?<=.)\.(png|bmp|jpe?g|tga|webp|gif)$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return name.remove(suffix);
}

/// Slashes make folders, but no name can lead out of the export's own.
QString portablePath(QString name)
{
    static const QRegularExpression forbidden(
        R"([<>:"\\|?*\x00-\x1f]|^[. ]|[. ]$|\.(?=png$)|^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$)))",
        QRegularExpression::CaseInsensitiveOption);
    constexpr int longestPart = 200;
    constexpr int mostParts = 8;
    QStringList parts = storableText(std::move(name)).split(u'/', Qt::SkipEmptyParts);
    if (parts.size() > mostParts)
        parts = parts.last(mostParts);
    for (QString &part : parts) {
        part.truncate(longestPart);
        while (part.toUtf8().size() > longestPart)
            part.chop(1);
        part = storableText(part).replace(forbidden, "_");
    }
    return parts.isEmpty() ? "_" : parts.join(u'/');
}

bool showsPicture(const QString &path, const QImage &picture)
{
    try {
        return haveSameLooks(loadImage(path), picture);
    } catch (const Error &) {
        return false;
    }
}

} // namespace

FrameFiles::FrameFiles(const Asset &asset, const QString &folder, const QString &owner)
    : m_asset(asset), m_folder(folder), m_owner(anyFrames + u' ' + owner),
      m_names("region", portablePath)
{
    if (!asset.hasArt())
        throw Error(Tr::tr("The sheet is missing."));
    if (asset.atlas.regions.isEmpty())
        throw Error(Tr::tr("The file holds no sprites."));
    for (const Region &region : asset.atlas.regions)
        m_names.expect(withoutImageSuffix(region.name));
}

QString FrameFiles::add(const Region &region)
{
    QString &file = m_files[region.id];
    if (file.isEmpty()) {
        const QSize canvas = region.canvasSize().expandedTo({1, 1});
        limits::requireImage(canvas.width(), canvas.height());
        requireTotalPixels(m_pixels += qint64(canvas.width()) * canvas.height());
        const QString wanted = withoutImageSuffix(region.name);
        QString name = m_names.take(wanted);
        while (m_folded.contains(name.toCaseFolded()))
            name = m_names.rename(region.name, wanted);
        m_folded.insert(name.toCaseFolded());
        file = name + ".png";
        m_regions.append(&region);
    }
    return file;
}

Exported FrameFiles::draw(Progress &progress) const
{
    OutputFiles files;
    for (const Region *region : m_regions)
        files.append({m_folder.filePath(m_files.value(region->id))});
    parallelFor(files.size(), progress, [&](qsizetype i) {
        const Region &region = *m_regions[i];
        const QImage picture = region.canvasSize().isEmpty()
                                   ? blankImage({1, 1})
                                   : drawCanvas(m_asset.sheetOf(region), region);
        OutputFile &file = files[i];
        if (QFileInfo::exists(file.path) && showsPicture(file.path, picture))
            return;
        file = generatedPicture(file.path, encodePng(picture), {m_owner});
        file.isEarlier = [owner = m_owner](const QByteArray &old) {
            const std::optional<PngMark> mark = markOf(old);
            return mark && (mark->owner == owner || mark->owner == anyFrames);
        };
    });
    files.removeIf([](const OutputFile &file) { return file.bytes.isEmpty(); });
    return {files, m_names.notes()};
}

bool FrameFiles::meetsAnotherExport() const
{
    return std::ranges::any_of(m_files, [&](const QString &file) {
        const std::optional<PngMark> mark = markOnDisk(m_folder.filePath(file));
        return mark && mark->owner != m_owner;
    });
}

bool isGeneratedSheet(const QString &path)
{
    const std::optional<PngMark> mark = markOnDisk(path);
    return mark && mark->owner != anyFrames && !mark->owner.startsWith(anyFrames + u' ');
}

} // namespace peg
