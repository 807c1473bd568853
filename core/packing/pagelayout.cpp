#include "core/packing/pagelayout.h"

#include "core/base/diagnostic.h"
#include "core/base/limits.h"
#include "core/base/tr.h"

#include <QMap>

#include <bit>
#include <cmath>
#include <numeric>

namespace peg {

namespace {

using Boxes = QList<int>;

class Paginator
{
public:
    Paginator(const QList<QSize> &sizes, const LayoutOptions &options, Progress &progress)
        : m_sizes(sizes), m_options(options), m_progress(progress),
          m_layout{{}, QList<QRect>(sizes.size()), QList<int>(sizes.size())}
    {}

    /// Fills each page from all that is left.
    PageLayout freely()
    {
        Boxes left(m_sizes.size());
        std::iota(left.begin(), left.end(), 0);
        while (!left.isEmpty())
            left = addPage(left);
        return m_layout;
    }

    /// Fills each page with whole groups, the largest first. Nothing if that takes too many.
    std::optional<PageLayout> byGroups(const QList<int> &groupOf, qsizetype mostPages)
    {
        QMap<int, Boxes> members;
        for (int box = 0; box < groupOf.size(); ++box)
            members[groupOf[box] < 0 ? -1 - box : groupOf[box]].append(box);
        QList<Boxes> groups = members.values();
        std::ranges::stable_sort(groups, std::greater(),
                                 [&](const Boxes &group) { return areaOf(group); });
        while (!groups.isEmpty() && m_layout.sizes.size() < mostPages) {
            // One that is larger than a page goes on with what is left of it.
            if (const Boxes rest = addPage(takePageful(groups)); !rest.isEmpty())
                groups.prepend(rest);
        }
        return groups.isEmpty() ? std::optional(m_layout) : std::nullopt;
    }

private:
    double areaOf(const Boxes &boxes) const
    {
        double area = 0;
        for (const int box : boxes)
            area += double(m_sizes[box].width() + m_options.gap) *
                    (m_sizes[box].height() + m_options.gap);
        return area;
    }

    QList<QSize> sizesOf(const Boxes &boxes) const
    {
        QList<QSize> sizes;
        for (const int box : boxes)
            sizes.append(m_sizes[box]);
        return sizes;
    }

    bool fits(const Boxes &boxes) const
    {
        return !fillPage(sizesOf(boxes), m_options, m_progress).boxes.contains(QRect());
    }

    Boxes takePageful(QList<Boxes> &groups) const
    {
        const double room = std::pow(m_options.maxSize + m_options.gap, 2);
        Boxes page = groups.takeFirst();
        double area = areaOf(page);
        // A trial lays the page out, so a page of many small groups takes most of them on trust.
        int trials = 48;
        for (qsizetype i = 0; i < groups.size() && trials > 0;) {
            const double with = area + areaOf(groups[i]);
            const bool isTried = with <= room && (page.size() < 200 || with > 0.8 * room);
            trials -= isTried && page.size() >= 200;
            if (with > room || (isTried && !fits(page + groups[i]))) {
                trials -= isTried;
                ++i;
                continue;
            }
            page += groups.takeAt(i);
            area = with;
        }
        return page;
    }

    /// Returns those that it has no room for.
    Boxes addPage(const Boxes &boxes)
    {
        limits::requireSheets(m_layout.sizes.size() + 1, 0);
        BoxLayout page = fillPage(sizesOf(boxes), m_options, m_progress);
        if (!page.boxes.contains(QRect()))
            page = tightestPage(sizesOf(boxes), m_options, m_progress).value_or(page);
        Boxes rest;
        for (qsizetype i = 0; i < boxes.size(); ++i) {
            m_layout.boxes[boxes[i]] = page.boxes[i];
            m_layout.pages[boxes[i]] = int(m_layout.sizes.size());
            if (page.boxes[i].isNull())
                rest.append(boxes[i]);
        }
        m_layout.sizes.append(page.size);
        return rest;
    }

    const QList<QSize> &m_sizes;
    const LayoutOptions &m_options;
    Progress &m_progress;
    PageLayout m_layout;
};

double areaOfPages(const PageLayout &layout)
{
    double area = 0;
    for (const QSize size : layout.sizes)
        area += double(size.width()) * size.height();
    return area;
}

/// Whether every page but the last is nearly full.
bool isTight(const PageLayout &layout, int side)
{
    QList<double> used(layout.sizes.size());
    for (qsizetype box = 0; box < layout.boxes.size(); ++box)
        used[layout.pages[box]] += double(layout.boxes[box].width()) * layout.boxes[box].height();
    return std::all_of(used.begin(), used.end() - 1,
                       [side](double area) { return area >= 0.92 * side * side; });
}

} // namespace

PageLayout layOutPages(const QList<QSize> &sizes, const QList<int> &groups,
                       const LayoutOptions &given, Progress &progress)
{
    LayoutOptions options = given;
    if (options.powerOfTwo)
        options.maxSize = int(std::bit_floor(uint(options.maxSize)));
    for (const QSize size : sizes) {
        if (std::max(size.width(), size.height()) > options.maxSize) {
            throw Error(Tr::tr("A sprite of %1×%2 does not fit on a page of %3×%3.")
                            .arg(size.width())
                            .arg(size.height())
                            .arg(options.maxSize));
        }
    }
    const std::optional<BoxLayout> one =
        sizes.isEmpty() ? BoxLayout{{1, 1}} : tightestPage(sizes, options, progress);
    if (one)
        return {{one->size}, one->boxes, QList<int>(sizes.size())};
    const PageLayout free = Paginator(sizes, options, progress).freely();
    const std::optional<PageLayout> grouped =
        Paginator(sizes, options, progress).byGroups(groups, free.sizes.size());
    const double spare = std::pow(options.maxSize, 2) / 4;
    const bool costsLittle =
        grouped && areaOfPages(*grouped) <= areaOfPages(free) + spare &&
        (isTight(*grouped, options.maxSize) || !isTight(free, options.maxSize));
    return costsLittle ? *grouped : free;
}

} // namespace peg
