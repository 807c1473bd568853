#include "app/editor/commands.h"
#include "app/editor/filedialogs.h"
#include "core/base/tr.h"
#include "core/edits/skins.h"
#include "core/imaging/outfit.h"
#include "widgets/wardrobe/addskinsdialog.h"
#include "widgets/wardrobe/skindialog.h"
#include "widgets/wardrobe/wardrobepanel.h"

#include <QJsonArray>

namespace peg {

namespace {

bool editSkins(Editor &editor, const QString &label,
               const std::function<void(Asset &, Sources &, Progress &)> &change)
{
    return editor.session.editInTask(
        label, [&, known = editor.session.sources()](Snapshot &s, Progress &progress) {
            Sources sources = known;
            change(s, sources, progress);
            s.sources = std::make_shared<const Sources>(sources);
        });
}

void putOn(Editor &editor, Workspace &workspace, const QString &skin)
{
    editor.document.wear(wearing(editor.document.atlas(), editor.document.outfit(), skin));
    workspace.reveal(workspace.wardrobe);
    workspace.wardrobe->selectSkin(skin);
}

/// Of the selected skin, or else of the base art.
void addRecolour(Editor &editor, Workspace &workspace)
{
    Atlas atlas = editor.document.atlas();
    const Skin *selected = atlas.skinNamed(workspace.wardrobe->selectedSkins().value(0));
    const Skin model = selected ? *selected : Skin();
    Skin skin{.name = selected ? model.name : "recolour",
              .layer = model.layer,
              .z = model.z,
              .recolourOf = model.recolour.isEmpty() ? model.name : model.recolourOf};
    if (!editor.session.attempt(Tr::tr("Recolour"),
                                [&](Progress &) { skin.name = addSkin(atlas, skin); }))
        return;
    SkinDialog dialog(&editor.window, editor.clock, editor.document, skin, true);
    const auto add = [&](Snapshot &s, Progress &) { skin.name = addSkin(s.atlas, dialog.skin()); };
    if (dialog.exec() == QDialog::Accepted && editor.session.editInTask(Tr::tr("Recolour"), add))
        putOn(editor, workspace, skin.name);
}

void editSelectedSkin(Editor &editor, Workspace &workspace)
{
    const Skin skin = *editor.document.atlas().skinNamed(workspace.wardrobe->selectedSkins()[0]);
    SkinDialog dialog(&editor.window, editor.clock, editor.document, skin,
                      !skin.recolour.isEmpty());
    const auto change = [&](Asset &asset, Sources &sources, Progress &) {
        changeSkin(asset, sources, skin.name, dialog.skin());
    };
    if (dialog.exec() == QDialog::Accepted && editSkins(editor, Tr::tr("Change Skin"), change))
        putOn(editor, workspace, dialog.skin().name);
}

void keepOutfit(Editor &editor)
{
    QObject::connect(&editor.session, &Session::stateWanted, &editor, [&editor] {
        const Outfit &outfit = editor.document.outfit();
        editor.store.setValue("outfit", outfit.isEmpty() ? QJsonValue(QJsonValue::Undefined)
                                                         : QJsonArray::fromStringList(outfit));
    });
    QObject::connect(&editor.session, &Session::stateLoaded, &editor, [&editor] {
        const Outfit outfit = editor.store.value("outfit").toVariant().toStringList();
        if (outfit != editor.document.outfit())
            editor.document.wear(outfit);
    });
}

} // namespace

void addSkinsFrom(Editor &editor, Workspace &workspace, const QStringList &paths)
{
    const Snapshot now = editor.document.current();
    const Sources sources = editor.session.sources();
    QList<NewSkin> skins;
    if (paths.isEmpty() || !editor.session.attempt(Tr::tr("Add Skins"), [&](Progress &progress) {
            skins = proposeSkins(paths, now, sources, progress);
        }))
        return;
    AddSkinsDialog dialog(&editor.window, editor.clock, now, sources, skins);
    Diagnostics notes;
    const auto add = [&](Asset &asset, Sources &next, Progress &progress) {
        notes = addSkins(asset, next, dialog.skins(), progress);
    };
    if (dialog.exec() != QDialog::Accepted || !editSkins(editor, Tr::tr("Add Skins"), add))
        return;
    editor.session.reportNotes(notes);
    editor.session.watchSources();
    for (const Skin &skin : editor.document.atlas().skins.mid(now.atlas.skins.size()))
        putOn(editor, workspace, skin.name);
    editor.transport.setPlaying(true);
}

void addSkinCommands(Editor &editor, Workspace &workspace)
{
    WardrobePanel *panel = workspace.wardrobe;
    const Document &document = editor.document;
    const auto hasArt = [&] {
        return document.current().hasArt() && !document.atlas().regions.isEmpty();
    };
    QAction *add = editor.command(
        {"skin.add", Tr::tr("Add Skins…"), {}, "shirt"},
        [&] { addSkinsFrom(editor, workspace, chooseArt(editor)); }, hasArt);
    editor.command(
        {"skin.addFolder", Tr::tr("Add a Skin from a Folder…")},
        [&] {
            if (const QString path = chooseFolder(editor, Tr::tr("Add Skins")); !path.isEmpty())
                addSkinsFrom(editor, workspace, {path});
        },
        hasArt);
    QAction *recolour = editor.command(
        {"skin.recolour", Tr::tr("Recolour…"), {}, "palette"},
        [&] { addRecolour(editor, workspace); }, hasArt);
    QAction *edit = editor.command(
        {"skin.edit", Tr::tr("Edit Skin…"), {}, "settings-2"},
        [&] { editSelectedSkin(editor, workspace); },
        [panel] { return panel->selectedSkins().size() == 1; });
    QAction *remove = editor.command(
        {"skin.delete", Tr::tr("Delete Skins"), {}, "trash-2"},
        [&editor, panel] {
            editSkins(editor, Tr::tr("Delete Skins"),
                      [names = panel->selectedSkins()](Asset &asset, Sources &sources, Progress &) {
                          for (const QString &name : names)
                              deleteSkin(asset, sources, name);
                      });
        },
        [panel] { return !panel->selectedSkins().isEmpty(); });
    panel->tools()->setLayout(makeRow(
        {nullptr, makeButton(add), makeButton(recolour), makeButton(edit), makeButton(remove)}, 0));
    QObject::connect(panel, &WardrobePanel::selectionChanged, &editor, &Editor::enableCommands);
    QObject::connect(&document, &Document::changed, &editor, [&editor](const Changes &changes) {
        if (changes.root)
            editor.enableCommands(); // The panel has followed by now.
    });
    // The row that asked may go with the edit.
    QObject::connect(panel, &WardrobePanel::editWanted, edit, &QAction::trigger,
                     Qt::QueuedConnection);
    QObject::connect(panel, &WardrobePanel::deleteWanted, remove, &QAction::trigger);
    keepOutfit(editor);
}

} // namespace peg
