#pragma once

#include "core/edits/versions.h"
#include "core/matching/listmatch.h"

namespace peg::threeway {

/// The items of three versions of a list, matched up, and the order in which each side has them.
template <class T>
struct Lineup {
    std::vector<Versions<T>> items; ///< Those of the base come first, in its order.
    std::vector<int> ours;
    std::vector<int> theirs;

    Lineup(const Versions<QList<T>> &lists, const MergeOptions &options)
    {
        const QList<T> none;
        const QList<T> &base = lists.base ? *lists.base : none;
        for (qsizetype i = 0; i < base.size(); ++i)
            items.push_back({&lists.base->at(i)});

        // What both added after the same item, of the same kind, is one addition.
        QHash<int, QList<int>> addedAfter;
        int anchor = -1;
        for (int i = 0; int item : matchLists(base, *lists.ours, options.ours.sharesIds)) {
            if (item >= 0) {
                anchor = item;
            } else {
                item = add();
                addedAfter[anchor].append(item);
            }
            items[item].ours = &lists.ours->at(i++);
            ours.push_back(item);
        }
        anchor = -1;
        for (int i = 0; int item : matchLists(base, *lists.theirs, options.theirs.sharesIds)) {
            const T &own = lists.theirs->at(i++);
            if (item >= 0)
                anchor = item;
            else
                item = takeAlike(addedAfter[anchor], own);
            items[item].theirs = &own;
            theirs.push_back(item);
        }
    }

    const std::vector<int> &of(Side side) const { return side == Side::Ours ? ours : theirs; }
    bool isShared(int item) const { return items[item].ours && items[item].theirs; }

    /// The base's items that both sides still have, in one side's order.
    std::vector<int> orderOf(Side side) const
    {
        std::vector<int> order = of(side);
        std::erase_if(order, [&](int item) { return !items[item].base || !isShared(item); });
        return order;
    }

    /// All items in one side's order, with those that only the other has after what they follow.
    std::vector<int> interleaved(Side first) const
    {
        QHash<int, std::vector<int>> followers;
        int anchor = -1;
        for (const int item : of(opposite(first))) {
            if (isShared(item))
                anchor = item;
            else
                followers[anchor].push_back(item);
        }
        std::vector<int> order;
        anchor = -1;
        const auto addFollowers = [&] {
            std::ranges::copy(followers.value(anchor), std::back_inserter(order));
        };
        for (const int item : of(first)) {
            if (isShared(item)) {
                addFollowers();
                anchor = item;
            }
            order.push_back(item);
        }
        addFollowers();
        return order;
    }

private:
    int add()
    {
        items.emplace_back();
        return int(items.size()) - 1;
    }
    int takeAlike(QList<int> &added, const T &item)
    {
        for (qsizetype i = 0; i < added.size(); ++i) {
            if (isSameKind(*items[added[i]].ours, item))
                return added.takeAt(i);
        }
        return add();
    }
};

} // namespace peg::threeway
