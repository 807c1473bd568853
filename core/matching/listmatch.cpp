#include "core/matching/listmatch.h"

namespace peg {

namespace {

constexpr qint64 mostComparisons = 4'000'000;

template <class T>
class ListMatcher
{
public:
    ListMatcher(const QList<T> &before, const QList<T> &after)
        : m_match(after.size(), -1), m_taken(before.size())
    {
        for (const T &item : before)
            m_before.push_back(meaningOf(item));
        for (const T &item : after)
            m_after.push_back(meaningOf(item));
    }

    void pair(int before, int after)
    {
        m_match[after] = before;
        m_taken[before] = true;
    }

    std::vector<int> finish()
    {
        pairUnique();
        pairInOrder();
        pairMoved([](const T &a, const T &b) { return a == b; });
        pairMoved([](const T &a, const T &b) { return isSameKind(a, b); });
        pairRenamed();
        return m_match;
    }

private:
    struct Leftovers {
        std::vector<int> before;
        std::vector<int> after;
    };

    Leftovers leftovers() const
    {
        Leftovers left;
        for (int i = 0; i < int(m_before.size()); ++i) {
            if (!m_taken[i])
                left.before.push_back(i);
        }
        for (int i = 0; i < int(m_after.size()); ++i) {
            if (m_match[i] < 0)
                left.after.push_back(i);
        }
        return left;
    }

    /// An unchanged item with no twin is itself wherever it went, whatever took its place.
    void pairUnique()
    {
        const Leftovers left = leftovers();
        if (qint64(left.before.size()) * qint64(left.after.size()) > mostComparisons / 16)
            return;
        for (const int after : left.after) {
            const T &item = m_after[after];
            const int before = int(std::ranges::find(m_before, item) - m_before.begin());
            if (std::ranges::count(m_before, item) == 1 && !m_taken[before] &&
                std::ranges::count(m_after, item) == 1)
                pair(before, after);
        }
    }

    void pairInOrder()
    {
        const Leftovers left = leftovers();
        const auto likeness = [&](int i, int j) {
            const T &was = m_before[left.before[i]];
            const T &now = m_after[left.after[j]];
            return !isSameKind(was, now) ? 0 : was == now ? 3 : 2;
        };
        // What is the same at either end needs no table, which a long clip could not afford.
        int beforeEnd = int(left.before.size());
        int afterEnd = int(left.after.size());
        int start = 0;
        for (; start < std::min(beforeEnd, afterEnd) && likeness(start, start) == 3; ++start)
            pair(left.before[start], left.after[start]);
        while (start < std::min(beforeEnd, afterEnd) && likeness(beforeEnd - 1, afterEnd - 1) == 3)
            pair(left.before[--beforeEnd], left.after[--afterEnd]);
        const auto inMiddle = [&](int i, int j) { return likeness(start + i, start + j); };
        for (const auto &[i, j] : alignInOrder(beforeEnd - start, afterEnd - start, inMiddle))
            pair(left.before[start + i], left.after[start + j]);
    }

    template <class Alike>
    void pairMoved(const Alike &alike)
    {
        const Leftovers left = leftovers();
        if (qint64(left.before.size()) * qint64(left.after.size()) > mostComparisons)
            return;
        for (const int after : left.after) {
            const auto found = std::ranges::find_if(left.before, [&](int before) {
                return !m_taken[before] && alike(m_before[before], m_after[after]);
            });
            if (found != left.before.end())
                pair(*found, after);
        }
    }

    /// An item that keeps its place and all its values, but for its region or its name.
    void pairRenamed()
    {
        for (const int after : leftovers().after) {
            const int previous = after > 0 ? m_match[after - 1] : -1;
            const int before = previous + 1;
            if ((after > 0 && previous < 0) || before >= int(m_before.size()) || m_taken[before])
                continue;
            T renamed = m_before[before];
            if constexpr (std::is_same_v<T, Frame>)
                renamed.region = m_after[after].region;
            else
                renamed.name = m_after[after].name;
            if (renamed == m_after[after])
                pair(before, after);
        }
    }

    std::vector<T> m_before;
    std::vector<T> m_after;
    std::vector<int> m_match;
    std::vector<bool> m_taken;
};

} // namespace

QList<std::pair<int, int>> alignInOrder(int beforeCount, int afterCount,
                                        const std::function<int(int, int)> &likeness)
{
    if (qint64(beforeCount) * afterCount > mostComparisons)
        return {};
    std::vector<int> table(size_t(beforeCount + 1) * (afterCount + 1));
    const auto best = [&](int i, int j) -> int & {
        return table[size_t(i) * (afterCount + 1) + j];
    };
    for (int i = beforeCount - 1; i >= 0; --i) {
        for (int j = afterCount - 1; j >= 0; --j)
            best(i, j) =
                std::max({best(i + 1, j + 1) + likeness(i, j), best(i + 1, j), best(i, j + 1)});
    }
    QList<std::pair<int, int>> pairs;
    for (int i = 0, j = 0; i < beforeCount && j < afterCount;) {
        const int alike = likeness(i, j);
        if (alike > 0 && best(i, j) == best(i + 1, j + 1) + alike)
            pairs.append({i++, j++});
        else if (best(i + 1, j) >= best(i, j + 1))
            ++i;
        else
            ++j;
    }
    return pairs;
}

std::vector<int> matchLists(const QList<Frame> &before, const QList<Frame> &after, bool sharesIds)
{
    ListMatcher matcher(before, after);
    QHash<FrameId, int> indexes;
    for (int i = 0; sharesIds && i < before.size(); ++i)
        indexes.insert(before[i].id, i);
    for (int i = 0; i < after.size(); ++i) {
        if (const int index = indexes.value(after[i].id, -1); index >= 0)
            matcher.pair(index, i);
    }
    return matcher.finish();
}

std::vector<int> matchLists(const Shapes &before, const Shapes &after, bool)
{
    return ListMatcher(before, after).finish();
}

std::vector<int> matchLists(const QList<Event> &before, const QList<Event> &after, bool)
{
    return ListMatcher(before, after).finish();
}

std::vector<int> matchLists(const QList<Cancel> &before, const QList<Cancel> &after, bool)
{
    return ListMatcher(before, after).finish();
}

std::vector<int> matchLists(const QList<Character> &before, const QList<Character> &after, bool)
{
    return ListMatcher(before, after).finish();
}

std::vector<int> matchLists(const QList<Skin> &before, const QList<Skin> &after, bool)
{
    // Their art goes by their names.
    std::vector<int> match;
    for (const Skin &skin : after) {
        const int index = int(std::ranges::find(before, skin.name, &Skin::name) - before.begin());
        match.push_back(index < before.size() && std::ranges::count(match, index) == 0 ? index
                                                                                       : -1);
    }
    return match;
}

} // namespace peg
