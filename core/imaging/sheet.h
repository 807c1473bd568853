#pragma once

#include "core/base/files.h"
#include "core/model/atlas.h"

#include <QImage>

namespace peg {

/// An atlas's picture. Copies share their pixels, which are always straight (not premultiplied)
/// QImage::Format_ARGB32.
class Sheet
{
public:
    Sheet() = default;
    /// `path` is the file that holds exactly these pixels; empty if they exist only in memory.
    explicit Sheet(QImage image, QString path = {});
    /// Reads a file, and notes its version. Throws an Error as loadImage() does.
    static Sheet load(const QString &path);

    bool isNull() const { return m_original.isNull(); }
    QSize size() const { return m_original.size(); }
    QRect rect() const { return m_original.rect(); }
    QString path() const { return m_isExact ? m_basis.path : QString(); }
    struct Basis {
        QString path;
        Version version; ///< Empty when unknown.
        bool operator==(const Basis &) const = default;
    };
    /// The file that the art came from, also once it has been packed or added to.
    const Basis &basis() const { return m_basis; }
    /// As the artist painted it.
    const QImage &original() const { return m_original; }
    /// As the game shows it, with the colour key made transparent.
    const QImage &pixels() const { return m_pixels; }

    Sheet withKey(std::optional<QRgb> key) const;
    /// The same pixels, which that file holds.
    Sheet savedAs(const Basis &file) const;
    /// The same pixels, which no file holds, though they were made from one.
    Sheet madeFrom(const Basis &file) const;
    /// This sheet, but with no path if its file has since come to hold other pixels.
    Sheet verified() const;

    /// Compares identity, not pixels.
    bool operator==(const Sheet &other) const
    {
        return m_original.cacheKey() == other.m_original.cacheKey() && m_key == other.m_key &&
               path() == other.path();
    }

private:
    QImage m_original;
    QImage m_pixels;
    std::optional<QRgb> m_key;
    Basis m_basis;
    bool m_isExact = true;
};

/// An atlas with its sheets: what is opened, edited, saved and exported.
struct Asset {
    Atlas atlas;
    Sheet sheet; ///< The first. Each is null when it is missing, and keyed with `atlas.colorKey`.
    QMap<SheetKey, Sheet> others;

    const Sheet &sheetAt(const SheetKey &key) const;
    void setSheet(const SheetKey &key, const Sheet &sheet);
    /// The only function that knows which sheet a region is on.
    const Sheet &sheetOf(const Region &region, const QString &skin = {}) const
    {
        return sheetAt({skin, region.page});
    }
    /// Whether no page of the base art, or of a skin, is missing.
    bool hasArt(const QString &skin = {}) const;
    /// The same sheets under another atlas, and its key.
    Asset with(const Atlas &other) const;
    /// Keys every sheet as the atlas says, and drops those that it no longer has.
    void fitSheets();
    QStringList sheetPaths() const;

    bool operator==(const Asset &) const = default;
};

/// The suffixes of sheets, in the order in which they are tried.
QStringList imageSuffixes();

/// Reads an image as ARGB32. Throws an Error, before allocating, for one past the limits.
QImage loadImage(const QString &path);
/// A transparent ARGB32 image. Throws an Error for one past the limits.
QImage blankImage(QSize size);
QByteArray encodePng(const QImage &image);

} // namespace peg
