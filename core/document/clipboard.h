#pragma once

#include "core/document/snapshot.h"

namespace peg {

/// The selected shape, or else the selected frames, as a small atlas file. Empty for neither.
QByteArray copySelection(const Snapshot &snapshot);

/// Whether what copySelection() gave is a shape, rather than frames.
bool holdsShape(const QByteArray &copied);

/// Pastes frames after the selected ones, or a shape on every selected frame or region.
void paste(Snapshot &snapshot, const QByteArray &copied);

/// Deletes the selected shape, or else whatever has the selection's focus.
void deleteSelection(Snapshot &snapshot);
void duplicateSelection(Snapshot &snapshot);

/// The lists of shapes that a shape for "the selection" goes into, each with its region.
QList<std::pair<ShapeRef, RegionId>> selectedOwners(const Snapshot &snapshot);

} // namespace peg
