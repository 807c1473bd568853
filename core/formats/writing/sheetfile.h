#pragma once

#include "core/formats/writing/bake.h"

namespace peg {

/// An export's picture, which lies beside its data file.
struct SheetFile {
    QString path;
    OutputFiles files; ///< None when the source's own picture is already there.

    QString name() const { return path.section(u'/', -1); }
};

/// Whether an export may name the source's own picture. It may not name a generated sheet, which
/// its atlas can lay out afresh at any time.
bool mayShare(const Sheet &sheet);

/// Names a picture after the data file, with `suffix`, and with a number if need be.
SheetFile planSheetFile(const Sheet &page, const QString &suffix, const QStringList &sources,
                        const QString &dataPath);
/// Likewise each page's.
QList<SheetFile> planSheetFiles(const Baked &baked, const Asset &source, const QString &dataPath);

/// The pictures and then the data files, with the notes from baking.
Exported exportOf(const Baked &baked, const QList<SheetFile> &sheets, const OutputFiles &data);

} // namespace peg
