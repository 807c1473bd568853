#include "widgets/library/librarypanel.h"

#include "core/base/tr.h"
#include "widgets/common/icons.h"
#include "widgets/common/overlays.h"
#include "widgets/common/sprites.h"
#include "widgets/common/theme.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace peg {

namespace {

class LibraryDelegate : public QStyledItemDelegate
{
public:
    LibraryDelegate(const LibraryModel &model, QObject *parent)
        : QStyledItemDelegate(parent), m_model(model)
    {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const Theme &theme = Theme::current();
        const LibraryModel::Item item = m_model.itemAt(index.row());
        if (option.state & QStyle::State_Selected)
            painter->fillRect(option.rect, theme.selected);
        if (option.state & QStyle::State_HasFocus)
            painter->fillRect(QRect(option.rect.topLeft(), QSize(2, option.rect.height())),
                              theme.accent);
        QRect text = option.rect.adjusted(item.isNested ? 14 : 8, 0, -8, 0);
        if (item.isGroup) {
            drawIcon(*painter, item.isOpen ? "chevron-down" : "chevron-right",
                     QRect(text.topLeft(), QSize(14, text.height())), theme.dimText);
            text.setLeft(text.left() + 18);
        } else {
            const QRect picture(text.left(), text.top() + 2, text.height() - 4, text.height() - 4);
            if (item.region)
                drawThumbnail(*painter, picture, m_model.document().shown().sheetOf(*item.region),
                              *item.region, item.frame);
            text.setLeft(picture.right() + 8);
        }
        painter->setPen(theme.dimText);
        painter->drawText(text, Qt::AlignRight | Qt::AlignVCenter, item.detail);
        text.setRight(text.right() - option.fontMetrics.horizontalAdvance(item.detail) - 6);
        if (!item.badge.isEmpty() || item.sides) {
            drawIcon(*painter, item.sides ? "compass" : "sparkles",
                     QRect(text.right() - 12, text.top(), 11, text.height()),
                     withAlpha(theme.dimText, item.sides ? 255 : 150));
            text.setRight(text.right() - 16);
        }
        painter->setPen(item.isGroup ? theme.dimText : theme.text);
        painter->drawText(text, Qt::AlignVCenter,
                          option.fontMetrics.elidedText(item.text, Qt::ElideMiddle, text.width()));
    }

    void updateEditorGeometry(QWidget *editor, const QStyleOptionViewItem &option,
                              const QModelIndex &) const override
    {
        editor->setGeometry(option.rect.adjusted(option.rect.height() + 6, 3, -4, -3));
    }

private:
    const LibraryModel &m_model;
};

} // namespace

LibraryList::LibraryList(LibraryModel &model) : m_model(model)
{
    setModel(&model);
    setItemDelegate(new LibraryDelegate(model, this));
    horizontalHeader()->hide();
    horizontalHeader()->setStretchLastSection(true);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(std::max(32, fontMetrics().height() + 10));
    setShowGrid(false);
    setFrameShape(QFrame::NoFrame);
    viewport()->setBackgroundRole(QPalette::Window);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(DoubleClicked);
    setDragDropMode(DragOnly);
    setTabKeyNavigation(false);
    setMinimumHeight(64);

    connect(&model, &QAbstractItemModel::modelReset, this, &LibraryList::showSelection);
    connect(&model.document(), &Document::changed, this, [this](const Changes &changes) {
        m_model.follow(changes);
        if (changes.selection)
            showSelection();
        viewport()->update();
    });
}

void LibraryList::showSelection()
{
    if (m_syncing)
        return;
    const QScopedValueRollback syncing(m_syncing, true);
    QList<int> rows;
    for (const quint32 id : m_model.selected()) {
        if (const int row = m_model.rowOf(id); row >= 0)
            rows.append(row);
    }
    const QModelIndex current = rows.isEmpty() ? currentIndex() : m_model.index(rows.last());
    std::ranges::sort(rows);
    QItemSelection ranges;
    for (qsizetype first = 0, last = 0; first < rows.size(); first = ++last) {
        while (last + 1 < rows.size() && rows[last + 1] == rows[last] + 1)
            ++last;
        ranges.append({m_model.index(rows[first]), m_model.index(rows[last])});
    }
    selectionModel()->reset(); // Comparing two scattered selections takes quadratic time.
    selectionModel()->select(ranges, QItemSelectionModel::Select);
    selectionModel()->setCurrentIndex(current, QItemSelectionModel::NoUpdate);
}

void LibraryList::selectionChanged(const QItemSelection &, const QItemSelection &)
{
    viewport()->update();
    if (m_syncing)
        return;
    const QScopedValueRollback syncing(m_syncing, true);
    QList<quint32> listed;
    for (const QModelIndex &index : selectionModel()->selection().indexes())
        listed.append(m_model.idAt(index.row()));
    // Those that stay selected keep the order in which they were picked.
    QSet<quint32> left(listed.cbegin(), listed.cend());
    QList<quint32> ids;
    for (const quint32 id : m_model.selected() + listed) {
        if (left.remove(id))
            ids.append(id);
    }
    m_model.pick(ids);
}

void LibraryList::renameSelected()
{
    const int row = m_model.rowOf(m_model.selected().value(0));
    if (row < 0)
        return;
    setFocus();
    scrollTo(m_model.index(row));
    edit(m_model.index(row));
}

void LibraryList::mousePressEvent(QMouseEvent *event)
{
    m_model.document().cancelDrag();
    const int row = rowAt(event->position().toPoint().y());
    if (row >= 0 && !m_model.idAt(row)) {
        m_model.toggleGroup(row);
        return;
    }
    QTableView::mousePressEvent(event);
    // A click on what is already selected still turns the inspector to it.
    selectionChanged({}, {});
}

void LibraryList::keyPressEvent(QKeyEvent *event)
{
    const int row = currentIndex().row();
    if ((event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) ||
        state() == EditingState) {
        QTableView::keyPressEvent(event);
    } else if (row >= 0 && !m_model.idAt(row)) {
        m_model.toggleGroup(row);
        selectionModel()->setCurrentIndex(m_model.index(row), QItemSelectionModel::NoUpdate);
    } else {
        emit enterPressed();
    }
}

void LibraryList::paintEvent(QPaintEvent *event)
{
    QTableView::paintEvent(event);
    if (m_model.rowCount() == 0) {
        QPainter painter(viewport());
        drawHint(painter, viewport()->rect(),
                 m_model.total() ? Tr::tr("Nothing matches the filter.") : m_model.emptyHint());
    }
}

LibraryPanel::LibraryPanel(const QString &title, LibraryModel *model, QAction *add)
    : Panel(title), m_list(named(new LibraryList(*model), title))
{
    model->setParent(m_list);
    QLabel *count = makeLabel({}, true);
    tools()->setLayout(makeRow({count, nullptr, makeButton(add)}));
    auto *filter = named(new QLineEdit, Tr::tr("Filter %1").arg(title));
    filter->setPlaceholderText(Tr::tr("Filter"));
    filter->setClearButtonEnabled(true);
    connect(filter, &QLineEdit::textChanged, model, &LibraryModel::setFilter);
    connect(&model->document(), &Document::changed, this, [=](const Changes &changes) {
        count->setText(model->total() ? QString::number(model->total()) : QString());
        if (changes.opened)
            filter->clear();
    });
    QHBoxLayout *row = makeRow({filter});
    row->setContentsMargins(8, 0, 8, 4);
    column()->addLayout(row);
    column()->addWidget(m_list);
    setFocusProxy(m_list);
}

} // namespace peg
