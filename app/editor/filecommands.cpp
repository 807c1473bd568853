#include "app/editor/commands.h"
#include "app/editor/filedialogs.h"
#include "core/base/tr.h"
#include "widgets/dialogs/diffdialog.h"

namespace peg {

namespace {

void compareWithSaved(Editor &editor)
{
    Document &document = editor.document;
    QList<Difference> differences;
    if (!editor.session.attempt(
            Tr::tr("Compare"),
            [&, before = document.saved(), after = document.current()](Progress &progress) {
                differences = diffAssets(before, after, progress);
            }))
        return;
    const std::optional<Difference> wanted = showDifferences(&editor.window, differences);
    if (wanted && wanted->clip)
        document.pickClips({wanted->clip});
    else if (wanted && wanted->region)
        document.pickRegions({wanted->region});
}

} // namespace

void addArt(Editor &editor, const ArtSource &source)
{
    if (!source.paths.isEmpty() && editor.session.addArt(source))
        editor.transport.setPlaying(true);
}

void addFileCommands(Editor &editor)
{
    Session &session = editor.session;
    editor.command({"file.save", Tr::tr("Save"), QKeySequence::Save, "save"},
                   [&] { session.save(); });
    editor.command({"file.saveAs", Tr::tr("Save As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S},
                   [&] { session.saveAs(); });
    editor.command({"file.compare", Tr::tr("Compare with Saved")},
                   [&] { compareWithSaved(editor); });
    editor.command(
        {"file.importAgain", Tr::tr("Import Again"), Qt::CTRL | Qt::Key_I},
        [&] { session.importAgain(); }, [&] { return !session.source().paths.isEmpty(); });
    editor.command({"sheet.addFrames", Tr::tr("Add Frames…")}, [&] {
        addArt(editor, {chooseImages(editor, Tr::tr("Add Frames")), ArtSource::AsFrames});
    });
    editor.command({"sheet.addFolder", Tr::tr("Add a Folder of Frames…"), {}, "images"}, [&] {
        if (const QString folder = chooseFolder(editor, Tr::tr("Add Frames")); !folder.isEmpty())
            addArt(editor, {{folder}, ArtSource::AsFrames});
    });
    editor.command({"sheet.addSheet", Tr::tr("Add Sheet…"), {}, "film"}, [&] {
        addArt(editor, {chooseImages(editor, Tr::tr("Add Sheet")), ArtSource::AsStrips});
    });
    editor.command({"sheet.replace", Tr::tr("Replace Sheet…"), {}, "image"}, [&] {
        if (const QString path = chooseImage(editor, Tr::tr("Replace Sheet")); !path.isEmpty())
            session.replaceSheet(path);
    });
}

} // namespace peg
