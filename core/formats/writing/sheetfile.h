#pragma once

#include "core/formats/writing/bake.h"

namespace peg {

/// An export's picture, which lies beside its data file.
struct SheetFile {
    QString path;
    OutputFiles files; ///< None when the source's own picture is already there.

    QString name() const { return path.section(u'/', -1); }
};

/// A PNG that says which export, its `owner`, wrote it.
QByteArray exportedPng(const QImage &image, const QString &owner);
/// Whether a picture is still as exportedPng() made it for `owner`.
bool isEarlierExport(const QString &picture, const QString &owner);

/// Names the picture after the data file, with a number if need be. The only picture that it
/// replaces is one that an earlier export to `dataPath` wrote, and that nobody has painted on.
SheetFile planSheetFile(const Baked &baked, const Asset &source, const QString &dataPath);

/// The picture and then the data file, with the notes from baking.
Exported exportOf(const Baked &baked, const SheetFile &sheet, const OutputFile &data);

} // namespace peg
