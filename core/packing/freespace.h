#pragma once

#include "core/packing/boxlayout.h"

#include <optional>

namespace peg {

/// The room that some boxes leave on a sheet, and beyond its edges as far as it may grow.
class FreeSpace
{
public:
    /// Gaps with a side under `smallest` are not kept track of.
    FreeSpace(QSize sheet, const LayoutOptions &options, int smallest);

    void take(const QRect &box);
    /// Takes the place that enlarges the sheet least. A turned box has its sides exchanged.
    std::optional<QRect> place(QSize size);
    QSize sheet() const { return m_sheet; }

private:
    QSize sheetWith(const QRect &box) const;

    QSize m_sheet;
    LayoutOptions m_options;
    int m_smallest;
    QList<QRect> m_free; ///< The largest empty rectangles, which overlap.
};

} // namespace peg
