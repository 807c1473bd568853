#pragma once

#include "core/packing/boxlayout.h"

namespace peg {

struct PageLayout {
    QList<QSize> sizes; ///< Of each page.
    QList<QRect> boxes;
    QList<int> pages; ///< Of each box.
};

/// The same on as few pages of the maximum size as it can. Boxes of one group share a page if that
/// takes no further page, at most a quarter of a page's area more, and keeps full pages full.
PageLayout layOutPages(const QList<QSize> &sizes, const QList<int> &groups,
                       const LayoutOptions &options, Progress &progress);

} // namespace peg
