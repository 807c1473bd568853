#pragma once

#include <QCoreApplication>

namespace peg {

/// The one translation context, so that a phrase is translated once wherever it is shown.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Spritepeg)
};

} // namespace peg
