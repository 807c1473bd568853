#include "app/editor/commands.h"
#include "app/editor/filedialogs.h"
#include "core/base/tr.h"

namespace peg {

namespace {

void compareWithSaved(Editor &editor)
{
    Document &document = editor.document;
    QList<Difference> differences;
    if (!editor.session.attempt(
            Tr::tr("Compare"),
            [&, before = document.saved(), after = document.current()](Progress &progress) {
                differences = diffAssets(before, after, progress, DiffOf::OneDocument);
            }))
        return;
    editor.show(differences);
}

} // namespace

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
        [&] { session.importAgain(); }, [&] { return !session.sources().isEmpty(); });
    editor.command({"sheet.replace", Tr::tr("Replace Sheet…"), {}, "image"}, [&] {
        if (const QString path = chooseImage(editor, Tr::tr("Replace Sheet")); !path.isEmpty())
            session.replaceSheet(path);
    });
}

} // namespace peg
