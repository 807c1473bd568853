#include "core/formats/reading/atlasbuilder.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/edits/delays.h"
#include "core/edits/numberedclips.h"
#include "core/formats/cropping.h"
#include "core/formats/reading/errors.h"
#include "core/imaging/drawing.h"
#include "core/imaging/imagefile.h"
#include "core/imaging/pixels.h"
#include "core/packing/boxlayout.h"

#include <QDir>
#include <QPainter>

#include <cmath>

namespace peg {

namespace {

/// The first of `names` that is a file in `folder`, in any letter case.
QString fileAmong(const QDir &folder, const QStringList &names)
{
    for (const QString &name : names) {
        if (QFileInfo(folder, name).isFile())
            return QDir::cleanPath(folder.absoluteFilePath(name));
    }
    const QStringList entries = folder.entryList(QDir::Files);
    for (const QString &name : names) {
        for (const QString &entry : entries) {
            if (composed(entry).compare(composed(name), Qt::CaseInsensitive) == 0)
                return folder.absoluteFilePath(entry);
        }
    }
    return {};
}

Error imageNotFound(const QString &name, const QString &file)
{
    return Error(Tr::tr("The image “%1” was not found.").arg(name), file);
}

QImage straightened(QImage image)
{
    // A colour brighter than its alpha allows would wrap round.
    auto *first = reinterpret_cast<QRgb *>(image.bits());
    std::transform(first, first + image.sizeInBytes() / sizeof(QRgb), first, [](QRgb pixel) {
        const int alpha = qAlpha(pixel);
        return qUnpremultiply(qRgba(std::min(qRed(pixel), alpha), std::min(qGreen(pixel), alpha),
                                    std::min(qBlue(pixel), alpha), alpha));
    });
    return image;
}

/// Adobe Animate adds four digits to a symbol's name, which may end in digits itself. Returns
/// `attack1_0000` for `attack10000`, and any other name as it is.
QString withFrameNumberApart(const QString &name, const QHash<QString, RegionId> &all)
{
    constexpr int digits = 4;
    const qsizetype end = name.endsWith(u".png") ? name.size() - 4 : name.size();
    qsizetype start = end;
    while (start > 0 && name[start - 1].isDigit())
        --start;
    if (end - start <= digits)
        return name;
    const auto has = [&](const QString &number) {
        return all.contains(name.first(end - number.size()) + number + name.sliced(end));
    };
    // The extra digits may just be those of one long count, such as 00000 to 10000.
    const QString zeros(end - start - digits, u'0');
    if (!has("0000") || name.sliced(start).startsWith(zeros) || has(zeros + "9999"))
        return name;
    return QString(name).insert(end - digits, u'_');
}

} // namespace

int AtlasBuilder::addPage(const QString &name, const PageOptions &options)
{
    const QFileInfo data(options.dataFile.isEmpty() ? m_path : options.dataFile);
    const QDir folder = data.absoluteDir();
    const QString relative = QString(name).replace(u'\\', u'/');
    const QString key = name.isEmpty() ? data.absoluteFilePath() : folder.filePath(relative);
    if (m_pageNumbers.contains(key))
        return m_pageNumbers[key];
    if (m_pages.size() == 20'000)
        throw Error(Tr::tr("The file names more images than the limit of 20,000."));

    QString path = fileAmong(folder, {relative, relative.section(u'/', -1)});
    if (m_standIns.contains(path))
        throw imageNotFound(m_standIns[path], data.filePath());
    // Only a file's first image can be the one that is named like it.
    if (path.isEmpty() && !m_dataFiles.contains(data.filePath())) {
        QStringList alike;
        for (const QString &suffix : imageSuffixes())
            alike.append(data.completeBaseName() + u'.' + suffix);
        path = fileAmong(folder, alike);
        m_standIns.insert(path, name);
    }
    m_dataFiles.insert(data.filePath());
    if (path.isEmpty())
        throw imageNotFound(name.isEmpty() ? stem() + ".png" : name, data.filePath());
    if (!name.isEmpty() && path != QDir::cleanPath(key)) {
        warn(Tr::tr("The image “%1” was not found, so “%2” is used.")
                 .arg(name, QFileInfo(path).fileName()));
    }

    const QSize size = imageSize(path);
    requireTotalPixels(m_pixels += qint64(size.width()) * size.height());
    if (const QSize stated = options.statedSize; !stated.isEmpty() && stated != size) {
        warn(Tr::tr("“%1” is %2, but the file says %3, so its regions may show the wrong art.")
                 .arg(QFileInfo(path).fileName(),
                      QString("%1x%2").arg(size.width()).arg(size.height()),
                      QString("%1x%2").arg(stated.width()).arg(stated.height())));
    }
    m_result.inputs.append(path);
    m_pages.append({path, size, options.premultiplied});
    return m_pageNumbers[key] = int(m_pages.size()) - 1;
}

int AtlasBuilder::addPage(const QImage &image)
{
    m_pages.append({{}, image.size(), false, image});
    return int(m_pages.size()) - 1;
}

RegionId AtlasBuilder::add(Region region, int page)
{
    limits::requireRegions(atlas().regions.size() + 1);
    requireNameBytes(m_nameBytes += region.name.size());
    m_progress.throwIfCancelled();
    region.name = m_regionNames.take(region.name);
    m_pageOfRow.push_back(page);
    return m_result.asset.atlas.add(std::move(region));
}

RegionId AtlasBuilder::addMirrored(Region region, int page, bool flipX, bool flipY)
{
    const QRect area = region.area;
    if ((!flipX && !flipY) || area.isEmpty())
        return add(std::move(region), page);
    if (region.rotation)
        std::swap(flipX, flipY);
    const auto [copy, isNew] = m_mirroredPages.try_emplace(
        {page, area.x(), area.y(), area.width(), area.height(), flipX, flipY});
    if (isNew) {
        limits::requireImage(area.width(), area.height());
        requireTotalPixels(m_pixels += qint64(area.width()) * area.height());
        copy->second = addPage(pixelsOf(page).copy(area).mirrored(flipX, flipY));
        m_pages.last().premultiplied = m_pages[page].premultiplied;
    }
    region.area.moveTo(0, 0);
    return add(std::move(region), copy->second);
}

RegionId AtlasBuilder::addMasked(Region region, int page, const QList<QPolygonF> &triangles)
{
    const QRect area = region.area;
    if (triangles.isEmpty() || area.isEmpty())
        return add(std::move(region), page);
    requireTotalPixels(m_maskedPixels += qint64(area.width()) * area.height());
    const QImage art = pixelsOf(page).copy(area);
    QImage mask = blankImage(area.size());
    QPainter painter(&mask);
    painter.translate(-area.topLeft());
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::white);
    for (const QPolygonF &triangle : triangles) {
        const QRectF covered = triangle.boundingRect() & QRectF(area);
        requireTotalPixels(m_maskedPixels += qint64(covered.width() * covered.height() / 4));
        painter.drawPolygon(triangle);
    }
    painter.end();
    auto *inside = reinterpret_cast<QRgb *>(mask.bits());
    std::transform(inside, inside + mask.sizeInBytes() / sizeof(QRgb), pixelRow(art, 0), inside,
                   std::bit_and<>());
    if (haveSameLooks(mask, art))
        return add(std::move(region), page);
    region.area.moveTo(0, 0);
    return add(std::move(region), addPage(mask));
}

const QImage &AtlasBuilder::pixelsOf(int page)
{
    if (m_pages[page].image.isNull())
        m_pages[page].image = loadImage(m_pages[page].path);
    return m_pages[page].image;
}

void AtlasBuilder::requireFrames(qint64 count) const
{
    limits::requireFrames(m_frames + count);
}

void AtlasBuilder::add(Animation clip)
{
    const qint64 count = std::max<qint64>(1, clip.frames.size());
    requireFrames(count);
    m_frames += count;
    clip.name = m_clipNames.take(clip.name);
    storeDelays(clip);
    m_result.asset.atlas.add(std::move(clip));
}

void AtlasBuilder::addNumberedClips()
{
    Atlas &atlas = m_result.asset.atlas;
    const Table<Region> regions = atlas.regions;
    const QHash<QString, RegionId> all = atlas.regionIds();
    for (int row = 0; row < regions.size(); ++row) {
        const QString name = withFrameNumberApart(regions.at(row).name, all);
        if (name != regions.at(row).name)
            atlas.regions.editAt(row).name = name;
    }
    clipsFromNumberedNames(atlas, stem());
    atlas.regions = regions;
}

void AtlasBuilder::keepSetting(const QString &name, const QString &value, const QString &usual)
{
    Properties &kept = m_result.asset.atlas.properties;
    if (!value.isEmpty() && value != usual && std::ranges::count(kept, name, &Property::name) == 0)
        kept.append({name, storableText(value)});
}

QByteArray AtlasBuilder::readAlso(const QString &path)
{
    if (QFileInfo::exists(path) && !QFileInfo(path).isFile())
        throw missingValue(path);
    limits::requireFileBytes(m_dataBytes += QFileInfo(path).size());
    m_result.inputs.append(path);
    return readFile(path);
}

void AtlasBuilder::warn(const QString &text, int line)
{
    constexpr int mostNotes = 100;
    if (m_result.notes.size() < mostNotes)
        m_result.notes.append(warning(text, m_path, line));
}

QString AtlasBuilder::stem() const
{
    const QString stem = storableText(QFileInfo(m_path).completeBaseName());
    return stem.isEmpty() ? "sprite" : stem;
}

Sheet AtlasBuilder::sheetOfPage(const Page &page)
{
    QImage image = page.image.isNull() && !page.path.isEmpty() ? loadImage(page.path) : page.image;
    return page.premultiplied ? Sheet(straightened(std::move(image))) : Sheet(image, page.path);
}

void AtlasBuilder::keepPages()
{
    Asset &asset = m_result.asset;
    limits::requireSheets(m_pages.size(), 0);
    asset.atlas.setPageCount(int(m_pages.size()));
    for (int page = 0; page < m_pages.size(); ++page)
        asset.setSheet({{}, page}, sheetOfPage(m_pages[page]));
    for (int row = 0; row < asset.atlas.regions.size(); ++row) {
        if (m_pageOfRow[row])
            asset.atlas.regions.editAt(row).page = m_pageOfRow[row];
    }
}

Sheet AtlasBuilder::joinPages()
{
    m_result.joinedPages =
        int(std::ranges::count_if(m_pages, [](const Page &page) { return !page.path.isEmpty(); }));
    QList<QSize> sizes;
    for (const Page &page : std::as_const(m_pages))
        sizes.append(page.size);
    const BoxLayout layout = layOutBoxes(sizes, {.gap = 1}, m_progress);
    QImage sheet = blankImage(layout.size);
    for (qsizetype i = 0; i < m_pages.size(); ++i) {
        m_progress.report(i, m_pages.size());
        copyPixels(sheet, layout.boxes[i].topLeft(), sheetOfPage(m_pages[i]).original());
    }
    Table<Region> &regions = m_result.asset.atlas.regions;
    for (int row = 0; row < regions.size(); ++row) {
        const QRect &page = layout.boxes[m_pageOfRow[row]];
        Region &region = regions.editAt(row);
        // What hangs over a page's edge would show the next page.
        if (!QRect(QPoint(), page.size()).contains(region.area))
            region = croppedToSheet(region, page.size());
        region.area.translate(page.topLeft());
    }
    return Sheet(sheet);
}

Imported AtlasBuilder::finish()
{
    if (atlas().regions.isEmpty() || m_pages.isEmpty())
        throw Error(Tr::tr("The file holds no sprites."));
    Asset &asset = m_result.asset;
    if (m_keepsPages || m_pages.size() == 1)
        keepPages();
    else
        asset.sheet = joinPages();
    asset.atlas.texture =
        asset.sheet.path().isEmpty() ? stem() : QFileInfo(asset.sheet.path()).completeBaseName();
    m_result.notes += m_regionNames.notes(m_path) + m_clipNames.notes(m_path);
    return std::move(m_result);
}

QSize statedSize(QStringView text)
{
    const qsizetype comma = text.indexOf(u',');
    if (comma < 0)
        return {};
    return {parseInteger(text.first(comma).trimmed()).value_or(0),
            parseInteger(text.sliced(comma + 1).trimmed()).value_or(0)};
}

void setGeometry(Region &region, QPoint corner, QSize art, int rotation)
{
    region.rotation = rotation;
    region.area = QRect(corner, rotation ? art.transposed() : art);
}

void setTrim(Region &region, QPoint trim, QSize canvas)
{
    if (trim.isNull() && canvas == region.artSize())
        return;
    const auto bounded = [](int value) {
        return std::clamp(value, -limits::coordinate, limits::coordinate);
    };
    region.trim = {bounded(trim.x()), bounded(trim.y())};
    region.sourceSize = QSize(bounded(canvas.width()), bounded(canvas.height())).expandedTo({0, 0});
}

void setAnchor(Region &region, QPointF fractions)
{
    // Exporters round their fractions: 0.333333 of 48 is meant to be 16.
    const auto pixels = [](double fraction, int side) {
        constexpr double most = limits::coordinate;
        return std::round(std::clamp(fraction * side, -most, most) * 1000) / 1000;
    };
    const QSize canvas = region.canvasSize();
    region.origin = {pixels(fractions.x(), canvas.width()), pixels(fractions.y(), canvas.height())};
}

} // namespace peg
