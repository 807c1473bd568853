#pragma once

#include "app/editor/files.h"

namespace peg {

/// Brings art into the editor: what is dropped or chosen is opened, added, or updates the atlas.
class WindowImporter : public QObject
{
public:
    WindowImporter(Editor &editor, Files &files);

    /// Asks what to do where there is more than one likely answer.
    void takeDropped(const QStringList &paths);
    /// Opens, and asks only whether several images are frames or strips.
    void open(const QStringList &paths);

private:
    enum Reading { AsFile, AsFrames, AsStrips };

    std::optional<Reading> readingOf(const QStringList &paths) const;
    static Imported read(const QStringList &paths, Reading reading, Progress &progress);
    void add(const QStringList &paths, Reading reading);
    void replaceSheet(const QString &path);

    void importAgain();

    Editor &m_editor;
    Files &m_files;
};

} // namespace peg
