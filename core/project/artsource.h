#pragma once

#include "core/edits/slicing.h"
#include "core/formats/aseprite/asepritefile.h"
#include "core/packing/packing.h"

#include <QJsonObject>

namespace peg {

/// One picture, one run of frames or one file, and how it becomes regions and clips.
struct ArtItem {
    enum Kind {
        Picture, ///< An image that is cut: a strip, a sheet or a single frame.
        Frames,  ///< Images that are a frame each.
        File     ///< A file that has clips of its own, such as an `.aseprite` file.
    };

    Kind kind = Picture;
    QStringList paths;
    bool isUsed = true;
    QString character;
    QString name; ///< Empty for a file whose clips keep their own names.

    SliceOptions cut;
    QSize size;       ///< Of the picture when it was cut.
    RectRows islands; ///< Kept, so that a stray pixel does not become a frame.
    SliceOutput::Clips clips = SliceOutput::OneClip;
    QStringList clipNames;
    AsepriteOptions aseprite;

    /// With the character and its slash.
    QString inCharacter(const QString &own) const;
    QJsonObject toJson() const;
    static ArtItem fromJson(const QJsonObject &json);
    bool operator==(const ArtItem &) const = default;
};

/// What is remembered of one region that a source gave, in place of its pixels.
struct ArtTrace {
    QByteArray look;
    QString name;       ///< In the atlas. Empty once it has been deleted there.
    RegionId id;        ///< Likewise, while the atlas is open.
    bool isOwn = false; ///< The artist has since given it other art.

    bool operator==(const ArtTrace &) const = default;
};

/// The files and folders that some of an atlas's art came from, and what was made of them.
struct ArtSource {
    QStringList paths;
    QList<ArtItem> items;
    QByteArray stamp;                  ///< What stampOf() gave when they were read.
    std::shared_ptr<const Asset> last; ///< What they gave. Null if that is not known.
    QString skin;                      ///< That they are the art of. Such a source adds no regions.
    /// How to read them, as the command line would. With none, that is worked out from the files.
    std::optional<QJsonObject> flags;
    QHash<QString, ArtTrace> traces; ///< In a project: by the names in `last`.

    /// Without `last` or the traces.
    QJsonObject toJson() const;
    static ArtSource fromJson(const QJsonObject &json);
    bool operator==(const ArtSource &) const = default;
};

/// The sources of an atlas's art. They are part of a snapshot, so that undo covers them.
struct Sources : QList<ArtSource> {
    QList<Skin> skins;                     ///< That a project says the atlas has.
    std::optional<PackOptions> packing;    ///< How the sheet is to be laid out.
    std::optional<PackOptions> packedWith; ///< How it last was.
    bool isPackedHere = false;             ///< In the editor, since the project was read.
    QByteArray basis; ///< The state of the project's files that these were read from.
};

QStringList artSuffixes();
/// Whether a path is a folder, a picture or an animation, as against an atlas of any tool's.
bool isArt(const QString &path);
/// The art among some files and folders. Throws an Error for one that is missing.
QStringList artFilesIn(const QStringList &paths, Progress &progress);
/// Whether a folder has files such as `.aseprite` ones, and no loose pictures.
bool holdsOnlyAnimations(const QString &folder, Progress &progress);
/// Changes when any of that art may have, and is cheap enough to poll.
QByteArray stampOf(const QStringList &paths);

} // namespace peg
