#pragma once

#include <QList>
#include <QSharedData>

#include <algorithm>
#include <vector>

namespace peg {

/// Rows in rising order of `id`, kept in copy-on-write pages so that a copy with one row changed
/// shares all the other pages. Only edit() and editAt() detach; reading never does.
template <class T>
class Table
{
    struct Page : QSharedData {
        std::vector<T> rows;
    };
    struct Entry {
        QSharedDataPointer<Page> page;
        int firstRow = 0;
    };
    static constexpr size_t pageSize = 128;

public:
    using RowId = decltype(T::id);

    class Iterator
    {
    public:
        using value_type = T;
        using difference_type = std::ptrdiff_t;
        using iterator_category = std::forward_iterator_tag;
        using pointer = const T *;
        using reference = const T &;

        Iterator() = default;
        explicit Iterator(const Entry *entry) : m_entry(entry) {}
        const T &operator*() const { return m_entry->page->rows[m_row]; }
        const T *operator->() const { return &**this; }
        Iterator &operator++()
        {
            if (++m_row == m_entry->page->rows.size())
                *this = Iterator(m_entry + 1);
            return *this;
        }
        Iterator operator++(int) { return std::exchange(*this, ++Iterator(*this)); }
        bool operator==(const Iterator &) const = default;

    private:
        const Entry *m_entry = nullptr;
        size_t m_row = 0;
    };

    Iterator begin() const { return Iterator(m_pages.constData()); }
    Iterator end() const { return Iterator(m_pages.constData() + m_pages.size()); }
    int size() const { return m_size; }
    bool isEmpty() const { return m_size == 0; }

    const T &at(int row) const
    {
        const Entry &entry = m_pages[pageOf(row)];
        return entry.page->rows[row - entry.firstRow];
    }
    T &editAt(int row)
    {
        Entry &entry = m_pages[pageOf(row)];
        return entry.page->rows[row - entry.firstRow];
    }

    /// -1 when there is no such row.
    int rowOf(RowId id) const
    {
        const auto entry =
            std::partition_point(m_pages.begin(), m_pages.end(),
                                 [&](const Entry &e) { return e.page->rows.back().id < id; });
        if (entry == m_pages.end())
            return -1;
        const std::vector<T> &rows = entry->page->rows;
        const auto row = std::ranges::lower_bound(rows, id, {}, &T::id);
        return row->id == id ? entry->firstRow + int(row - rows.begin()) : -1;
    }
    const T *find(RowId id) const
    {
        const int row = rowOf(id);
        return row < 0 ? nullptr : &at(row);
    }
    T *edit(RowId id)
    {
        const int row = rowOf(id);
        return row < 0 ? nullptr : &editAt(row);
    }

    void append(T row)
    {
        Q_ASSERT(isEmpty() || at(m_size - 1).id < row.id);
        if (isEmpty() || m_pages.constLast().page->rows.size() >= pageSize)
            m_pages.append({QSharedDataPointer<Page>(new Page), m_size});
        m_pages.last().page->rows.push_back(std::move(row));
        ++m_size;
    }

    template <class Predicate>
    void removeIf(const Predicate &remove)
    {
        QList<Entry> kept;
        m_size = 0;
        for (Entry entry : std::as_const(m_pages)) {
            if (std::ranges::any_of(entry.page.constData()->rows, remove))
                std::erase_if(entry.page->rows, remove);
            entry.firstRow = m_size;
            m_size += int(entry.page.constData()->rows.size());
            if (m_size > entry.firstRow)
                kept.append(entry);
        }
        m_pages = kept;
    }

    /// Calls `visit(before, after)` for each row that differs from `old`, in order, with a null
    /// pointer on the side that lacks it. Shared pages cost nothing.
    template <class Visitor>
    void compare(const Table &old, const Visitor &visit) const
    {
        struct Cursor {
            const Entry *entry;
            const Entry *end;
            size_t row = 0;
            const T *get() const { return entry == end ? nullptr : &entry->page->rows[row]; }
            void next()
            {
                if (++row == entry->page->rows.size())
                    *this = {entry + 1, end};
            }
        };
        Cursor a{old.m_pages.constData(), old.m_pages.constData() + old.m_pages.size()};
        Cursor b{m_pages.constData(), m_pages.constData() + m_pages.size()};
        while (a.get() || b.get()) {
            const T *before = a.get();
            const T *after = b.get();
            if (before == after) {
                a = {a.entry + 1, a.end};
                b = {b.entry + 1, b.end};
                continue;
            }
            if (before && after && before->id != after->id)
                (before->id < after->id ? after : before) = nullptr;
            if (!before || !after || !(*before == *after))
                visit(before, after);
            if (before)
                a.next();
            if (after)
                b.next();
        }
    }

    bool operator==(const Table &other) const
    {
        bool same = m_size == other.m_size;
        if (same)
            compare(other, [&](const T *, const T *) { same = false; });
        return same;
    }

private:
    qsizetype pageOf(int row) const
    {
        Q_ASSERT(row >= 0 && row < m_size);
        const auto after = std::partition_point(m_pages.begin(), m_pages.end(),
                                                [&](const Entry &e) { return e.firstRow <= row; });
        return after - m_pages.begin() - 1;
    }

    QList<Entry> m_pages;
    int m_size = 0;
};

} // namespace peg
