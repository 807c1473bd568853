#pragma once

#include "core/formats/format.h"
#include "core/formats/names.h"

#include <QDir>

namespace peg {

/// Turns regions into PNG files in a folder, under names that every file system accepts.
class FrameFiles
{
public:
    /// `asset` must outlive this. The pictures replace only those of the same `owner`. Throws an
    /// Error if it has nothing to draw.
    FrameFiles(const Asset &asset, const QString &folder, const QString &owner);

    /// The file of one of the asset's regions, relative to the folder.
    QString add(const Region &region);
    /// Whether another export has put a picture where one of these would go.
    bool meetsAnotherExport() const;
    /// A picture that is already right is left alone.
    Exported draw(Progress &progress) const;

private:
    const Asset &m_asset;
    QDir m_folder;
    QString m_owner;
    NameMender m_names;
    QSet<QString> m_folded; ///< Windows and macOS ignore letter case.
    QHash<RegionId, QString> m_files;
    QList<const Region *> m_regions;
    qint64 m_pixels = 0;
};

/// Whether Spritepeg made a picture, as a sheet and not as a frame.
bool isGeneratedSheet(const QString &path);

} // namespace peg
