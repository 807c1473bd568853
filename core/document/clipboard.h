#pragma once

#include "core/document/clipping.h"
#include "core/document/snapshot.h"

namespace peg {

/// The selected shape, or else whatever has the selection's focus, with the art that it shows, as
/// the bytes of a Clipping. Empty when nothing is selected. `home` names the document.
QByteArray copySelection(const Snapshot &snapshot, const QString &home, Progress &progress);

/// Adds regions or clips, or frames after the selected ones or to each selected clip, and selects
/// them. With no current clip, frames make one. A shape goes on every selected frame or region.
void paste(Snapshot &snapshot, const QByteArray &copied, const QString &home, Progress &progress);

/// Deletes the selected shapes, or else whatever has the selection's focus.
void deleteSelection(Snapshot &snapshot);
void duplicateSelection(Snapshot &snapshot);

} // namespace peg
