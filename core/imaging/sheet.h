#pragma once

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

    bool isNull() const { return m_original.isNull(); }
    QSize size() const { return m_original.size(); }
    QRect rect() const { return m_original.rect(); }
    const QString &path() const { return m_path; }
    /// As the artist painted it.
    const QImage &original() const { return m_original; }
    /// As the game shows it, with the colour key made transparent.
    const QImage &pixels() const { return m_pixels; }

    Sheet withKey(std::optional<QRgb> key) const;
    Sheet withPath(const QString &path) const;

    /// Compares identity, not pixels.
    bool operator==(const Sheet &other) const
    {
        return m_original.cacheKey() == other.m_original.cacheKey() && m_key == other.m_key &&
               m_path == other.m_path;
    }

private:
    QImage m_original;
    QImage m_pixels;
    std::optional<QRgb> m_key;
    QString m_path;
};

/// An atlas with its picture: what is opened, edited, saved and exported.
struct Asset {
    Atlas atlas;
    Sheet sheet; ///< Null when the picture is missing. Keyed with `atlas.colorKey`.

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
