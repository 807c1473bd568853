#pragma once

#include "core/formats/format.h"
#include "core/formats/names.h"

#include <QDir>

namespace peg {

/// Turns regions into PNG files in a folder, under names that every file system accepts.
class FrameFiles
{
public:
    /// `asset` must outlive this. Throws an Error if it has nothing to draw.
    FrameFiles(const Asset &asset, const QString &folder);

    /// The file of one of the asset's regions, relative to the folder.
    QString add(const Region &region);
    /// A picture that is already right is left alone. Throws an Error rather than replace any
    /// other, unless an earlier export wrote it and nobody has painted on it since.
    Exported draw(Progress &progress) const;

private:
    const Asset &m_asset;
    QDir m_folder;
    NameMender m_names;
    QSet<QString> m_folded; ///< Windows and macOS ignore letter case.
    QHash<RegionId, QString> m_files;
    QList<const Region *> m_regions;
    qint64 m_pixels = 0;
};

/// Whether a picture is as FrameFiles wrote it.
bool isExportedFrame(const QString &path);

} // namespace peg
