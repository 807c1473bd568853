#pragma once

#include "core/formats/format.h"
#include "core/formats/names.h"

#include <array>
#include <map>

namespace peg {

/// What every reader of another format does with what it finds: it checks the limits, keeps names
/// unique, finds the images, and joins them into one sheet.
class AtlasBuilder
{
public:
    struct PageOptions {
        /// The file that names the image, if that is not the one being opened.
        QString dataFile;
        bool premultiplied = false;
        QSize statedSize; ///< Empty where the file states none.
    };

    AtlasBuilder(const Input &input, Progress &progress)
        : m_path(input.path), m_progress(progress), m_keepsPages(input.keepsPages),
          m_dataBytes(input.bytes.size())
    {}

    /// Finds the image called `name`, or else the one named like the data file, and returns its
    /// number. Throws an Error when there is neither.
    int addPage(const QString &name, const PageOptions &options);
    int addPage(const QString &name) { return addPage(name, {}); }
    int addPage(const QImage &image);
    QSize pageSize(int page) const { return m_pages[page].size; }

    RegionId add(Region region, int page);
    /// Adds a region that shows a mirrored copy of its art, which no region can do by itself.
    RegionId addMirrored(Region region, int page, bool flipX, bool flipY);
    /// Adds a region that shows only what lies in these triangles of its page.
    RegionId addMasked(Region region, int page, const QList<QPolygonF> &triangles);
    /// Takes each frame's delay, where it has one, as exact, and stores them as Spritepeg would.
    void add(Animation clip);
    /// Throws an Error, before they are made, if `count` more frames are past the limit.
    void requireFrames(qint64 count) const;
    void addNumberedClips();
    /// Gives the atlas a custom property, unless `value` is empty or `usual`. The first one stays.
    void keepSetting(const QString &name, const QString &value, const QString &usual);

    /// Reads a further data file. Together they may be as large as one.
    QByteArray readAlso(const QString &path);
    void warn(const QString &text, int line = 0);
    const Atlas &atlas() const { return m_result.asset.atlas; }
    /// The data file's name, without its suffix.
    QString stem() const;

    Imported finish();

private:
    struct Page {
        QString path;
        QSize size;
        bool premultiplied = false;
        QImage image;
    };
    const QImage &pixelsOf(int page);
    static Sheet sheetOfPage(const Page &page);
    void keepPages();
    Sheet joinPages();

    QString m_path;
    Progress &m_progress;
    bool m_keepsPages;
    qint64 m_dataBytes;
    qint64 m_nameBytes = 0;
    Imported m_result;
    QList<Page> m_pages;
    QHash<QString, int> m_pageNumbers;
    QSet<QString> m_dataFiles;
    QHash<QString, QString> m_standIns; ///< From an image's path to the name that it stands in for.
    std::map<std::array<int, 7>, int> m_mirroredPages;
    std::vector<int> m_pageOfRow;
    NameMender m_regionNames{"region"};
    NameMender m_clipNames{"clip"};
    qint64 m_frames = 0;
    qint64 m_pixels = 0;
    qint64 m_maskedPixels = 0;
};

/// A page's size from `16, 8`. Empty for anything else.
QSize statedSize(QStringView text);
/// Sets a region's geometry from the terms that most formats share. `art` is the upright size.
void setGeometry(Region &region, QPoint corner, QSize art, int rotation = 0);
void setTrim(Region &region, QPoint trim, QSize canvas);
/// Sets the origin from fractions of the canvas, measured from its top-left.
void setAnchor(Region &region, QPointF fractions);

} // namespace peg
