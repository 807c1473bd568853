#pragma once

#include "core/project/projectfile.h"

namespace peg {

/// What an atlas's sources last gave, as kept in the project's `.spritepeg` folder.
///
/// It holds no pixels. Each line stands alone, so Git may merge it by keeping both sides' lines.
struct Record {
    Sources sources; ///< The recipe's, with what is known of each.
    QString sheet;   ///< The one that was generated, if any.

    /// With no file, nothing is known. Throws an Error for one that is damaged.
    static Record load(const Project &project, const Recipe &recipe);
    static QString pathOf(const Project &project, const Recipe &recipe);
    OutputFiles files(const Project &project, const Recipe &recipe) const;
};

/// A file of the project's own, which may replace whatever has its name.
OutputFile projectData(const QString &path, const QByteArray &bytes);
/// The objects of a file that has one on each line. None if it is missing.
QList<QJsonObject> readJsonLines(const QString &path);

} // namespace peg
