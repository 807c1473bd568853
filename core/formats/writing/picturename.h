#pragma once

#include "core/base/writefiles.h"
#include "core/imaging/pngmark.h"

#include <QDir>

namespace peg {

/// Where a generated PNG lies: at `stem.png`, or with a number while another picture has that name.
/// It keeps its place from then on, so that a game's project need list it only once.
class PictureName
{
public:
    PictureName(const QDir &folder, const QString &stem);

    /// The pictures in the folder that have such a name, the lowest number first.
    QStringList existing() const;
    /// The first such name that no picture has, and that is not avoided.
    QString free(const std::function<bool(const QString &path)> &isAvoided) const;
    /// Whether a picture of any kind has this name, in any letter case. A game names its sheet
    /// with no suffix, so a second picture would hide the first.
    bool isTaken(const QString &stem) const { return m_stems.contains(stem.toCaseFolded()); }

private:
    QDir m_folder;
    QString m_stem;
    QStringList m_files;
    QSet<QString> m_stems;
};

/// A user's name, as far as every file system and engine takes it in a file's.
QString fileNamePart(const QString &name);

/// The file of a generated picture, which may replace only its owner's earlier one.
OutputFile generatedPicture(const QString &path, const QByteArray &png, const PngMark &mark);
/// Whether a picture is still as generatedPicture() made it for `owner`.
bool isGeneratedFor(const QString &path, const QString &owner);

} // namespace peg
