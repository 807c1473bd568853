#pragma once

#include "core/base/progress.h"
#include "core/base/writefiles.h"
#include "core/imaging/sheet.h"

namespace peg {

/// A file whose format is to be told from its content.
struct Input {
    QString path;
    QByteArray bytes;
    QString head;            ///< How the file starts as text, without leading space.
    QString xmlRoot;         ///< The root's tag, if the file starts as XML.
    QString xmlFirstChild;   ///< The tag of the root's first child.
    bool keepsPages = false; ///< Another tool's pages are not joined into one sheet.

    static Input fromBytes(const QString &path, const QByteArray &bytes);
};

struct Imported {
    Asset asset;
    Diagnostics notes;
    QString format;      ///< The id of the format that read it.
    QStringList inputs;  ///< Every file that was read, so that none is overwritten.
    Version version;     ///< Of the file that was opened, as it was read.
    int joinedPages = 0; ///< How many pictures its one sheet was made of, if several.
};

/// An export, held in memory so that its notes can be shown before anything is written.
struct Exported {
    OutputFiles files;
    Diagnostics notes;
};

/// One row of the format table. Its functions keep no state, and throw an Error on failure.
struct Format {
    QString id;           ///< As `--to` takes it.
    QString name;         ///< Translated.
    QStringList suffixes; ///< The first is for writing. None for a format that is a folder.
    bool (*recognises)(const Input &) = nullptr;
    Imported (*read)(const Input &, Progress &) = nullptr;
    Exported (*write)(const Asset &, const QString &path, Progress &) = nullptr;
};

} // namespace peg
