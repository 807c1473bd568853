#pragma once

#include <QHash>
#include <QRect>

#include <algorithm>

namespace peg {

/// Finds which of many rectangles on a sheet meet another.
class RectIndex
{
public:
    void insert(const QRect &rect, int item)
    {
        forBuckets(rect, [&](int bucket) { m_buckets[bucket].append({rect, item}); });
    }

    /// In rising order.
    QList<int> meeting(const QRect &rect) const
    {
        QList<int> items;
        forBuckets(rect, [&](int bucket) {
            for (const auto &[other, item] : m_buckets.value(bucket)) {
                if (other.intersects(rect))
                    items.append(item);
            }
        });
        std::ranges::sort(items);
        items.erase(std::unique(items.begin(), items.end()), items.end());
        return items;
    }

private:
    template <class Visit>
    static void forBuckets(const QRect &rect, const Visit &visit)
    {
        constexpr int side = 64;
        constexpr int across = 1024;
        const QRect inside = rect & QRect(0, 0, side * across, side * across);
        for (int y = inside.top() / side; !inside.isEmpty() && y <= inside.bottom() / side; ++y) {
            for (int x = inside.left() / side; x <= inside.right() / side; ++x)
                visit(y * across + x);
        }
    }

    QHash<int, QList<std::pair<QRect, int>>> m_buckets;
};

} // namespace peg
