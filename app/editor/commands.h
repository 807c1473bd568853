#pragma once

#include "app/editor/workspace.h"

/// The groups of actions behind the menus. Each is found again by its id.
namespace peg {

QAction *makeNewClipCommand(Editor &editor);
QAction *makeNewRegionCommand(Editor &editor);
/// Undo, the clipboard, selecting and renaming.
void addEditCommands(Editor &editor, Workspace &workspace);
/// What is done to clips, frames and shapes.
void addClipCommands(Editor &editor, Workspace &workspace);
/// Slicing and packing.
void addSheetCommands(Editor &editor, Workspace &workspace);
/// Zoom and the arrangement of panels.
void addViewCommands(Editor &editor, Workspace &workspace);
/// Exports, and the entries that a MonoGame content project needs.
void addExportCommands(Editor &editor);

/// Puts the actions in the menu bar, the tool bar and the context menus.
void buildMenus(Editor &editor, Workspace &workspace, QMenu *recentFiles);

} // namespace peg
