#pragma once

#include "core/checks/diff.h"

class QWidget;

namespace peg {

/// Lists differences, and returns the one that the user asked to go to, if any.
std::optional<Difference> showDifferences(QWidget *parent, const QList<Difference> &differences);

} // namespace peg
