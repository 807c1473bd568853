#pragma once

#include "app/editor/workspace.h"

/// The groups of actions behind the menus. Each is found again by its id.
namespace peg {

QAction *makeNewClipCommand(Editor &editor);
QAction *makeNewRegionCommand(Editor &editor);
/// Undo, the clipboard, selecting and renaming.
void addEditCommands(Editor &editor, Workspace &workspace);
/// What is done to clips and frames.
void addClipCommands(Editor &editor, Workspace &workspace);
/// Actions and their sides, cancels, and frame data.
void addMoveCommands(Editor &editor, Workspace &workspace);
/// Goes by the names of the clips from `firstAdded` on to make actions of them, and to have some
/// play once. It is a step of its own, and says so.
void guessAddedMoves(Editor &editor, ClipId firstAdded);
/// Boxes from the art, tracking, and origins.
void addShapeCommands(Editor &editor, Workspace &workspace);
/// Slicing and packing.
void addSheetCommands(Editor &editor, Workspace &workspace);
/// Skins and recolours, and the wardrobe's buttons.
void addSkinCommands(Editor &editor, Workspace &workspace);
/// Shows the skins that some art would become, and then adds them.
void addSkinsFrom(Editor &editor, Workspace &workspace, const QStringList &paths);
/// Zoom and the arrangement of panels.
void addViewCommands(Editor &editor, Workspace &workspace);
/// Exports, and the entries that a MonoGame content project needs.
void addExportCommands(Editor &editor);
/// The project file, and its panel.
void addProjectCommands(Editor &editor, Workspace &workspace);
/// False if it was cancelled, or the file cannot be read.
bool buildWholeProject(Editor &editor, const QString &path);

/// The sounds that events make in the preview.
void addSoundCommands(Editor &editor, Workspace &workspace);
/// Opens the search for the commands in the window's menus, and for the tab's clips.
void searchCommands(Editor &editor);

/// Saving, comparing, and bringing art into the atlas.
void addFileCommands(Editor &editor);

/// What the window's menu bar and tool bar show while a tab is the current one.
QList<QMenu *> makeMenus(Editor &editor, Workspace &workspace);
QToolBar *makeToolBar(const Editor &editor);
void addContextMenus(const Editor &editor, const Workspace &workspace);

} // namespace peg
