#include "widgets/wardrobe/wardrobepanel.h"

#include "core/base/tr.h"
#include "core/imaging/outfit.h"
#include "widgets/common/icons.h"
#include "widgets/common/theme.h"
#include "widgets/dialogs/tables.h"

#include <QKeyEvent>

namespace peg {

WardrobePanel::WardrobePanel(Document &document)
    : Panel(Tr::tr("Wardrobe")), m_document(document),
      m_tree(makeTable(Tr::tr("Wardrobe"), {Tr::tr("Skin"), Tr::tr("Layer")}))
{
    m_tree->setHeaderHidden(true);
    m_tree->setFrameShape(QFrame::NoFrame);
    m_tree->viewport()->setBackgroundRole(QPalette::Window);
    m_tree->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_tree->setMinimumHeight(64);
    m_tree->installEventFilter(this);
    column()->addWidget(m_tree);
    setFocusProxy(m_tree);
    connect(m_tree, &QTreeWidget::itemChanged, this, &WardrobePanel::toggle);
    connect(m_tree, &QTreeWidget::itemSelectionChanged, this, &WardrobePanel::selectionChanged);
    connect(m_tree, &QTreeWidget::itemDoubleClicked, this, &WardrobePanel::editWanted);
    connect(&document, &Document::changed, this, [this](const Changes &changes) {
        if (changes.opened || changes.root)
            list();
        if (changes.opened || changes.root || changes.sheet)
            showWorn();
    });
}

QStringList WardrobePanel::selectedSkins() const
{
    QStringList names;
    for (int row = 0; row < m_listed.size(); ++row) {
        if (m_tree->topLevelItem(row)->isSelected())
            names.append(m_listed[row].name);
    }
    return names;
}

void WardrobePanel::selectSkin(const QString &name)
{
    const auto found = std::ranges::find(m_listed, name, &Skin::name);
    m_tree->setCurrentItem(m_tree->topLevelItem(int(found - m_listed.begin())));
}

void WardrobePanel::list()
{
    const QStringList selected = selectedSkins();
    const QSignalBlocker quiet(m_tree);
    m_listed = distinctSkins(m_document.atlas());
    QStringList layers{QString()};
    for (const Skin &skin : std::as_const(m_listed))
        layers.append(skin.layer);
    std::ranges::stable_sort(m_listed, {},
                             [&](const Skin &skin) { return layers.indexOf(skin.layer); });
    softenSelection(*m_tree);
    m_tree->clear();
    for (int row = 0; row < m_listed.size(); ++row) {
        const Skin &skin = m_listed[row];
        auto *item = new QTreeWidgetItem(m_tree, {skin.name});
        if (row == 0 || skin.layer != m_listed[row - 1].layer)
            item->setText(1, skin.layer.isEmpty() ? Tr::tr("Base") : skin.layer);
        item->setForeground(1, Theme::current().dimText);
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        item->setSizeHint(0, {0, fontMetrics().height() + 6});
        item->setToolTip(0, plainTip(skin.name));
        if (!skin.recolour.isEmpty())
            item->setIcon(0, icon("palette"));
        item->setSelected(selected.contains(skin.name));
    }
}

void WardrobePanel::showWorn()
{
    const QSignalBlocker quiet(m_tree);
    const QStringList worn = drawingOrder(m_document.atlas(), m_document.outfit());
    for (int row = 0; row < m_listed.size(); ++row)
        m_tree->topLevelItem(row)->setCheckState(
            0, worn.contains(m_listed[row].name) ? Qt::Checked : Qt::Unchecked);
}

void WardrobePanel::toggle(QTreeWidgetItem *item)
{
    const QString name = m_listed[m_tree->indexOfTopLevelItem(item)].name;
    Outfit outfit = m_document.outfit();
    outfit.removeAll(name);
    const bool wears = item->checkState(0) == Qt::Checked;
    m_document.wear(wears ? wearing(m_document.atlas(), outfit, name) : outfit);
}

bool WardrobePanel::eventFilter(QObject *, QEvent *event)
{
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return false;
    const int key = static_cast<QKeyEvent *>(event)->key();
    const bool edits = key == Qt::Key_F2 || key == Qt::Key_Return || key == Qt::Key_Enter;
    const bool deletes = key == Qt::Key_Delete || key == Qt::Key_Backspace;
    if (event->type() == QEvent::ShortcutOverride) {
        event->setAccepted(edits || deletes || key == Qt::Key_Space || key == Qt::Key_Home ||
                           key == Qt::Key_End);
        return event->isAccepted();
    }
    if (edits)
        emit editWanted();
    else if (deletes)
        emit deleteWanted();
    return edits || deletes;
}

} // namespace peg
