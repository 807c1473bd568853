#pragma once

#include "app/editor/workspace.h"

/// The panels share one selection, and a key acts on the part of it that the panel with the
/// keyboard shows. Every rule about that is here.
namespace peg {

/// What Cut, Copy, Duplicate and Delete act on: the shape if it has one, or else its `focus`.
Selection editTarget(const Workspace &workspace, const Snapshot &now);
/// What Rename acts on: its clips or its regions, as `focus` says.
Selection renameTarget(const Workspace &workspace, const Snapshot &now);
/// Where a shape, or else frames, would be pasted; nothing where they do not belong.
std::optional<Selection> pasteTarget(const Workspace &workspace, const Snapshot &now, bool shape);

/// Turns off each command's key where it would be a slip. The command stays in its menu.
void confineKeys(Editor &editor, Workspace &workspace);

} // namespace peg
