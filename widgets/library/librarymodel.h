#pragma once

#include "core/document/document.h"

#include <QAbstractListModel>

namespace peg {

/// The rows of one library list. It holds only ids, so an edit to a row costs nothing here.
class LibraryModel : public QAbstractListModel
{
public:
    /// How a row looks.
    struct Item {
        QString text;
        QString detail;
        const Region *region = nullptr;
        Frame frame;
        QString badge; ///< Why the row is marked; empty if it is not.
        int sides = 0; ///< Of an action.
        bool isGroup = false;
        bool isOpen = false;
        bool isNested = false;
    };

    explicit LibraryModel(Document &document) : m_document(document) {}

    Document &document() const { return m_document; }
    void setFilter(const QString &filter);
    void follow(const Changes &changes);

    /// 0 for a group.
    quint32 idAt(int row) const { return m_ids.value(row); }
    /// -1 for an id that is not listed.
    virtual int rowOf(quint32 id) const = 0;
    virtual Item itemAt(int row) const = 0;
    /// How many there are, listed or not.
    virtual int total() const = 0;
    virtual QString emptyHint() const = 0;
    virtual QList<quint32> selected() const = 0;
    virtual void pick(const QList<quint32> &ids) = 0;
    virtual void toggleGroup(int) {}

    int rowCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : int(m_ids.size());
    }
    QVariant data(const QModelIndex &index, int role) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;

protected:
    void reload();
    bool passes(const QString &name) const
    {
        return m_filter.isEmpty() || name.contains(m_filter, Qt::CaseInsensitive);
    }
    virtual bool changesRows(const Changes &changes) const = 0;
    virtual QList<quint32> listRows() = 0;
    virtual QString nameOf(quint32 id) const = 0;
    /// The part of the name that is edited in the list, and that rename() is given.
    virtual QString editedName(quint32 id) const { return nameOf(id); }
    virtual void rename(quint32 id, const QString &name) = 0;

    Document &m_document;
    QString m_filter;
    QList<quint32> m_ids;
};

class RegionListModel : public LibraryModel
{
public:
    using LibraryModel::LibraryModel;

    int rowOf(quint32 id) const override;
    Item itemAt(int row) const override;
    int total() const override { return m_document.atlas().regions.size(); }
    QString emptyHint() const override;
    QList<quint32> selected() const override;
    void pick(const QList<quint32> &ids) override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    QMimeData *mimeData(const QModelIndexList &) const override;

protected:
    bool changesRows(const Changes &changes) const override;
    QList<quint32> listRows() override;
    QString nameOf(quint32 id) const override;
    void rename(quint32 id, const QString &name) override;
};

/// Clips, under a heading for each character. The sides of an action share a row. A clip keeps its
/// place for as long as it is open, so one that is renamed to another character gets that heading
/// where it stands.
class ClipListModel : public LibraryModel
{
public:
    using LibraryModel::LibraryModel;

    int rowOf(quint32 id) const override { return m_rows.value(id, -1); }
    Item itemAt(int row) const override;
    int total() const override { return m_document.atlas().clips.size(); }
    QString emptyHint() const override;
    QList<quint32> selected() const override;
    void pick(const QList<quint32> &ids) override;
    void toggleGroup(int row) override;

protected:
    bool changesRows(const Changes &changes) const override { return changes.clipRows; }
    QList<quint32> listRows() override;
    QString nameOf(quint32 id) const override;
    QString editedName(quint32 id) const override;
    void rename(quint32 id, const QString &name) override;

private:
    QList<const Animation *> clipsInOrder();
    /// The side that is on the timeline, or that looks the most like it.
    const Animation *clipAt(quint32 id) const;

    QHash<ClipId, int> m_blocks; ///< Clips are listed by block, and within one as in the file.
    int m_lastBlock = 0;
    QHash<QString, QList<ClipId>> m_sides;
    QHash<quint32, int> m_rows;
    QHash<int, QString> m_groups;
    QSet<QString> m_closed;
};

} // namespace peg
