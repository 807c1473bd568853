#include "widgets/dialogs/searchbox.h"

#include "core/base/tr.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/common/wordmatch.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QStyledItemDelegate>

namespace peg {

namespace {

constexpr int mostEntriesListed = 500;
constexpr int searchRowsInSight = 11;

int searchRowHeight(const QFontMetrics &metrics)
{
    return std::max(30, metrics.height() + 12);
}

class SearchDelegate : public QStyledItemDelegate
{
public:
    SearchDelegate(const QList<SearchEntry> &found, QObject *parent)
        : QStyledItemDelegate(parent), m_found(found)
    {}

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const override
    {
        return {0, searchRowHeight(option.fontMetrics)};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const Theme &theme = Theme::current();
        const QFontMetrics &metrics = option.fontMetrics;
        const SearchEntry entry = m_found.value(index.row());
        const QColor dim = entry.enabled ? theme.dimText : withAlpha(theme.dimText, 150);
        painter->save();
        if (option.state & (QStyle::State_Selected | QStyle::State_MouseOver) && entry.run) {
            const bool isLit = option.state & QStyle::State_Selected && entry.enabled;
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(Qt::NoPen);
            painter->setBrush(isLit ? theme.selected : withAlpha(theme.dimText, 30));
            painter->drawRoundedRect(option.rect, 4, 4);
        }
        QRect text = option.rect.adjusted(8, 0, -10, 0);
        entry.icon.paint(painter, QRect(text.left(), text.center().y() - 9, 20, 20),
                         Qt::AlignCenter, entry.enabled ? QIcon::Normal : QIcon::Disabled);
        text.setLeft(text.left() + 28);
        painter->setPen(dim);
        painter->drawText(text, Qt::AlignRight | Qt::AlignVCenter, entry.keys);
        text.setRight(text.right() - metrics.horizontalAdvance(entry.keys) - 12);

        const QString name = metrics.elidedText(entry.name, Qt::ElideMiddle, text.width());
        painter->setPen(entry.enabled ? theme.text : dim);
        painter->drawText(text, Qt::AlignVCenter, name);
        text.setLeft(text.left() + metrics.horizontalAdvance(name) + 12);
        painter->setPen(dim);
        painter->drawText(text, Qt::AlignVCenter,
                          metrics.elidedText(entry.place, Qt::ElideRight, text.width()));
        painter->restore();
    }

private:
    const QList<SearchEntry> &m_found;
};

} // namespace

SearchBox::SearchBox(QWidget &window, const QList<SearchEntry> &entries)
    : QWidget(&window), m_card(new QWidget(this)), m_field(named(new QLineEdit, Tr::tr("Search"))),
      m_list(named(new QListWidget, Tr::tr("Search Results")))
{
    for (const SearchEntry &entry : entries)
        m_candidates.append({entry, WordMatch::fold(entry.name), WordMatch::fold(entry.place)});
    for (QWidget *had = QApplication::focusWidget(); had; had = had->parentWidget())
        m_keyboard.append(had);

    setObjectName("search");
    m_card->setAttribute(Qt::WA_NoMousePropagation);
    m_field->setPlaceholderText(Tr::tr("Type the name of a command or a clip"));
    m_field->setTextMargins(6, 4, 6, 4);
    m_list->setItemDelegate(new SearchDelegate(m_found, m_list));
    m_list->setUniformItemSizes(true);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->viewport()->setAutoFillBackground(false);
    m_list->viewport()->setAttribute(Qt::WA_Hover);
    auto *column = new QVBoxLayout(m_card);
    column->setContentsMargins(8, 8, 8, 8);
    column->setSpacing(6);
    column->addWidget(m_field);
    column->addWidget(m_list);

    connect(m_field, &QLineEdit::textChanged, this, &SearchBox::search);
    connect(m_list, &QListWidget::clicked, this,
            [this](const QModelIndex &index) { choose(index.row()); });
    m_field->installEventFilter(this);
    window.installEventFilter(this);
    search();
    show();
    raise();
    window.activateWindow(); // The keyboard may be in a panel that floats.
    m_field->setFocus();
}

void SearchBox::search()
{
    struct Match {
        const SearchEntry *entry;
        int score;
    };
    const WordMatch words(m_field->text());
    QList<Match> matches;
    for (const Candidate &candidate : std::as_const(m_candidates)) {
        if (const std::optional<int> score = words.score(candidate.name, candidate.place))
            matches.append({&candidate.entry, *score});
    }
    // Of two that match as well, the one that can be used comes first, and then the shorter.
    std::ranges::stable_sort(matches, {}, [](const Match &match) {
        return std::tuple(-match.score, !match.entry->enabled,
                          match.score ? match.entry->name.size() : 0);
    });
    m_list->clear();
    m_found.clear();
    for (const Match &match : matches.mid(0, mostEntriesListed))
        m_found.append(*match.entry);
    if (m_found.isEmpty())
        m_found.append({.name = Tr::tr("No command or clip has such a name."), .enabled = false});
    for (const SearchEntry &entry : std::as_const(m_found))
        m_list->addItem(entry.name);
    m_list->setCurrentRow(0);
    arrange();
}

void SearchBox::arrange()
{
    setGeometry(parentWidget()->rect());
    const int top = height() / 9;
    const int row = searchRowHeight(fontMetrics());
    const int fitting = std::clamp((height() - top - 80) / row, 1, searchRowsInSight);
    m_list->setFixedHeight(row * std::min(fitting, m_list->count()));
    const int wide = std::min(600, width() - 32);
    m_card->layout()->activate();
    m_card->setGeometry((width() - wide) / 2, top, wide, m_card->sizeHint().height());
    update();
}

void SearchBox::paintEvent(QPaintEvent *)
{
    const Theme &theme = Theme::current();
    QPainter painter(this);
    painter.fillRect(rect(), QColor(0, 0, 0, 70));
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF card = QRectF(m_card->geometry()).adjusted(0.5, 0.5, -0.5, -0.5);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 9));
    for (int spread = 1; spread <= 12; spread += 2)
        painter.drawRoundedRect(card.adjusted(-spread, 4 - spread, spread, 4 + spread), 8 + spread,
                                8 + spread);
    painter.setPen(theme.line);
    painter.setBrush(theme.panel);
    painter.drawRoundedRect(card, 8, 8);
}

bool SearchBox::event(QEvent *event)
{
    switch (event->type()) {
    case QEvent::MouseButtonPress: finish(); [[fallthrough]];
    // No key may act on the window beneath.
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress: event->accept(); return true;
    default: return QWidget::event(event);
    }
}

bool SearchBox::eventFilter(QObject *watched, QEvent *event)
{
    if (isHidden())
        return false;
    if (watched != m_field) {
        if (event->type() == QEvent::Resize)
            arrange();
        return false;
    }
    if (event->type() == QEvent::FocusOut) {
        const Qt::FocusReason reason = static_cast<QFocusEvent *>(event)->reason();
        if (reason != Qt::ActiveWindowFocusReason && reason != Qt::PopupFocusReason) {
            m_keyboard.clear(); // Something else has taken it.
            QMetaObject::invokeMethod(this, &SearchBox::finish, Qt::QueuedConnection);
        }
    }
    return event->type() == QEvent::KeyPress && takeKey(*static_cast<QKeyEvent *>(event));
}

bool SearchBox::takeKey(const QKeyEvent &key)
{
    const int row = m_list->currentRow();
    const int count = m_list->count();
    switch (key.key()) {
    case Qt::Key_Down:
    case Qt::Key_Tab: m_list->setCurrentRow((row + 1) % count); break;
    case Qt::Key_Up:
    case Qt::Key_Backtab: m_list->setCurrentRow((row + count - 1) % count); break;
    case Qt::Key_PageDown:
        m_list->setCurrentRow(std::min(row + searchRowsInSight, count - 1));
        break;
    case Qt::Key_PageUp: m_list->setCurrentRow(std::max(row - searchRowsInSight, 0)); break;
    case Qt::Key_Return:
    case Qt::Key_Enter: choose(row); break;
    case Qt::Key_Escape: finish(); break;
    default: return false;
    }
    return true;
}

void SearchBox::choose(int row)
{
    const SearchEntry entry = m_found.value(row);
    if (!entry.enabled || !entry.run)
        return;
    // Once this event is over, since the entry may open a dialog that outlasts the box.
    QMetaObject::invokeMethod(parentWidget(), entry.run, Qt::QueuedConnection);
    finish();
}

void SearchBox::finish()
{
    m_field->removeEventFilter(this);
    for (QWidget *had : std::as_const(m_keyboard)) {
        if (had && had->isVisible()) {
            if (!had->isActiveWindow())
                had->activateWindow();
            had->setFocus();
            break;
        }
    }
    hide();
    deleteLater();
}

} // namespace peg
