#pragma once

#include "core/base/progress.h"

#include <QList>
#include <QRect>

namespace peg {

struct LayoutOptions {
    int gap = 0; ///< Between boxes, not around them.
    bool rotate = false;
    int maxSize = 0; ///< Of either side; 0 for none.
    bool powerOfTwo = false;
};

struct BoxLayout {
    QSize size;
    /// One for each size given, in order. A turned box has its sides exchanged.
    QList<QRect> boxes;
};

/// Arranges boxes, none of them empty, in a small and roughly square area. The same sizes give the
/// same layout. Throws an Error with the size needed when they do not fit.
BoxLayout layOutBoxes(const QList<QSize> &sizes, const LayoutOptions &options, Progress &progress);

} // namespace peg
