#pragma once

#include "core/base/progress.h"

#include <QList>
#include <QRect>
#include <optional>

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

/// Nothing if the boxes do not fit the maximum size.
std::optional<BoxLayout> tightestPage(const QList<QSize> &sizes, const LayoutOptions &options,
                                      Progress &progress);
/// Fills one page with as many as it can. The others get a null box.
BoxLayout fillPage(const QList<QSize> &sizes, const LayoutOptions &options, Progress &progress);

} // namespace peg
