#pragma once

#include "core/document/document.h"
#include "widgets/common/panel.h"

class QTreeWidget;
class QTreeWidgetItem;

namespace peg {

/// Each layer with its skins. Those that are ticked are worn.
class WardrobePanel : public Panel
{
    Q_OBJECT

public:
    explicit WardrobePanel(Document &document);

    /// In the order of the list.
    QStringList selectedSkins() const;
    void selectSkin(const QString &name);

signals:
    void selectionChanged();
    void editWanted();
    void deleteWanted();

protected:
    bool eventFilter(QObject *, QEvent *event) override;

private:
    void list();
    void showWorn();
    void toggle(QTreeWidgetItem *item);

    Document &m_document;
    QTreeWidget *m_tree;
    QList<Skin> m_listed;
};

} // namespace peg
