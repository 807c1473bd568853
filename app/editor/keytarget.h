#pragma once

#include "app/editor/workspace.h"
#include "core/document/clipping.h"

/// The panels share one selection, and a key acts on the part of it that the panel with the
/// keyboard shows. Every rule about that is here.
namespace peg {

/// What Cut, Copy, Duplicate and Delete act on: the shape if it has one, or else its `focus`.
Selection editTarget(const Workspace &workspace, const Snapshot &now);
/// What Rename acts on: its clips or its regions, as `focus` says.
Selection renameTarget(const Workspace &workspace, const Snapshot &now);
/// Where something of this kind would be pasted; nothing where it does not belong.
std::optional<Selection> pasteTarget(const Workspace &workspace, const Snapshot &now,
                                     Clipping::Kind kind);

/// Turns off each command's key where it would be a slip. The command stays in its menu.
void confineKeys(Editor &editor, Workspace &workspace);

} // namespace peg
