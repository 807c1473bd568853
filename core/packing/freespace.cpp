#include "core/packing/freespace.h"

#include "core/base/limits.h"

#include <bit>

namespace peg {

FreeSpace::FreeSpace(QSize sheet, const LayoutOptions &options, int smallest)
    : m_sheet(sheet), m_options(options), m_smallest(smallest)
{
    int side = options.maxSize ? options.maxSize : limits::sheetSide;
    if (options.powerOfTwo)
        side = int(std::bit_floor(uint(side)));
    m_free = {{0, 0, side, side}};
}

QSize FreeSpace::sheetWith(const QRect &box) const
{
    const QSize size = m_sheet.expandedTo({box.right() + 1, box.bottom() + 1});
    if (!m_options.powerOfTwo)
        return size;
    return {int(std::bit_ceil(uint(size.width()))), int(std::bit_ceil(uint(size.height())))};
}

void FreeSpace::take(const QRect &box)
{
    m_sheet = sheetWith(box);
    const int gap = m_options.gap;
    const QRect taken = box.adjusted(-gap, -gap, gap, gap);
    QList<QRect> parts;
    m_free.removeIf([&](const QRect &free) {
        if (!free.intersects(taken))
            return false;
        parts << QRect(free.topLeft(), QPoint(taken.left() - 1, free.bottom()))
              << QRect(free.topLeft(), QPoint(free.right(), taken.top() - 1))
              << QRect(QPoint(taken.right() + 1, free.top()), free.bottomRight())
              << QRect(QPoint(free.left(), taken.bottom() + 1), free.bottomRight());
        return true;
    });
    parts.removeIf(
        [&](const QRect &part) { return std::min(part.width(), part.height()) < m_smallest; });
    // A part can lie only within one that is at least as large.
    std::ranges::stable_sort(parts, std::greater(),
                             [](const QRect &part) { return part.width() + part.height(); });
    for (const QRect &part : std::as_const(parts)) {
        if (std::ranges::none_of(m_free, [&](const QRect &free) { return free.contains(part); }))
            m_free.append(part);
    }
}

std::optional<QRect> FreeSpace::place(QSize size)
{
    const auto costOf = [&](const QRect &box) {
        const QSize sheet = sheetWith(box);
        return std::tuple(std::max(sheet.width(), sheet.height()), sheet.width() + sheet.height(),
                          box.y(), box.x());
    };
    std::optional<QRect> best;
    for (const QRect &free : std::as_const(m_free)) {
        for (const QSize turned : {size, m_options.rotate ? size.transposed() : size}) {
            const QRect box(free.topLeft(), turned);
            if (free.contains(box) && (!best || costOf(box) < costOf(*best)))
                best = box;
        }
    }
    if (best)
        take(*best);
    return best;
}

} // namespace peg
