#include "core/imaging/sheet.h"

#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/imaging/imagefile.h"
#include "core/imaging/pngwriter.h"

#include <QBuffer>
#include <QColorSpace>
#include <QFileInfo>

namespace peg {

Sheet::Sheet(QImage image, QString path)
    : m_original(std::move(image).convertToFormat(QImage::Format_ARGB32)), m_pixels(m_original),
      m_basis{std::move(path)}
{}

Sheet Sheet::load(const QString &path)
{
    Version version;
    QImage image;
    Progress progress;
    parallelFor(2, progress, [&](qsizetype job) {
        if (job == 0)
            version = versionOnDisk(path);
        else
            image = loadImage(path);
    });
    return Sheet(std::move(image)).savedAs({QFileInfo(path).absoluteFilePath(), version});
}

Sheet Sheet::withKey(std::optional<QRgb> key) const
{
    if (key == m_key)
        return *this;
    Sheet keyed = *this;
    keyed.m_key = key;
    keyed.m_pixels = m_original;
    if (key && !isNull()) {
        auto *first = reinterpret_cast<QRgb *>(keyed.m_pixels.bits());
        if (!first)
            throw std::bad_alloc();
        std::replace(first, first + qint64(size().width()) * size().height(), *key, QRgb(0));
    }
    return keyed;
}

Sheet Sheet::savedAs(const Basis &file) const
{
    Sheet saved = *this;
    saved.m_basis = file;
    saved.m_isExact = true;
    return saved;
}

Sheet Sheet::madeFrom(const Basis &file) const
{
    Sheet made = savedAs(file);
    made.m_isExact = false;
    return made;
}

Sheet Sheet::verified() const
{
    if (path().isEmpty() || m_basis.version.isEmpty() || versionOnDisk(path()) == m_basis.version)
        return *this;
    try {
        return loadImage(path()) == m_original ? *this : madeFrom(m_basis);
    } catch (const Error &) {
        return madeFrom(m_basis);
    }
}

const Sheet &Asset::sheetAt(const SheetKey &key) const
{
    static const Sheet missing;
    if (key.page == 0 && key.skin.isEmpty())
        return sheet;
    const auto found = others.constFind(key);
    return found == others.cend() ? missing : *found;
}

void Asset::setSheet(const SheetKey &key, const Sheet &sheet)
{
    (key == SheetKey() ? this->sheet : others[key]) = sheet.withKey(atlas.colorKey);
}

bool Asset::hasArt(const QString &skin) const
{
    for (int page = 0; page < atlas.pageCount(); ++page) {
        if (sheetAt({skin, page}).isNull())
            return false;
    }
    return true;
}

Asset Asset::with(const Atlas &other) const
{
    Asset asset{other, sheet, others};
    asset.fitSheets();
    return asset;
}

void Asset::fitSheets()
{
    sheet = sheet.withKey(atlas.colorKey);
    for (const auto &[key, other] : std::exchange(others, {}).toStdMap()) {
        if (key.page < atlas.pageCount() && (key.skin.isEmpty() || atlas.skinNamed(key.skin)) &&
            !other.isNull())
            setSheet(key, other);
    }
}

QStringList Asset::sheetPaths() const
{
    QStringList paths{sheet.path()};
    for (const Sheet &other : others)
        paths.append(other.path());
    paths.removeAll(QString());
    return paths;
}

QStringList imageSuffixes()
{
    return {"png", "bmp", "jpg", "jpeg", "tga", "webp"};
}

QImage loadImage(const QString &path)
{
    return loadImage(path, Orientation::AsStored);
}

QImage blankImage(QSize size)
{
    limits::requireImage(size.width(), size.height());
    QImage image(size, QImage::Format_ARGB32);
    if (image.isNull() && !size.isEmpty())
        throw std::bad_alloc();
    image.fill(0);
    return image;
}

QByteArray encodePng(const QImage &image)
{
    // Qt's writer serves small pictures well enough, and keeps a colour profile.
    constexpr qsizetype large = 4 << 20;
    if (image.sizeInBytes() >= large && image.format() == QImage::Format_ARGB32 &&
        !image.colorSpace().isValid())
        return encodePngInBands(image);
    QBuffer buffer;
    // A bare view, so that no text of the picture that it came from is carried over.
    QImage bare = image;
    if (!image.textKeys().isEmpty()) {
        bare = QImage(image.constBits(), image.width(), image.height(), image.bytesPerLine(),
                      image.format());
        bare.setColorSpace(image.colorSpace());
    }
    if (!bare.save(&buffer, "png"))
        throw Error(Tr::tr("Cannot encode the image as a PNG."));
    return buffer.data();
}

} // namespace peg
