#pragma once

#include "widgets/common/panel.h"
#include "widgets/library/librarymodel.h"

#include <QTableView>

namespace peg {

/// A list that shares the document's selection. A table, because QListView lays out every row.
class LibraryList : public QTableView
{
    Q_OBJECT

public:
    explicit LibraryList(LibraryModel &model);

    /// Whether it has a row, which a filter or a closed group takes away.
    bool shows(quint32 id) const { return id && m_model.rowOf(id) >= 0; }
    void renameSelected();
    QSize sizeHint() const override { return {230, 200}; }

signals:
    void enterPressed();

protected:
    void selectionChanged(const QItemSelection &selected,
                          const QItemSelection &deselected) override;
    void mousePressEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void showSelection();

    LibraryModel &m_model;
    bool m_syncing = false;
};

/// A library list under its filter.
class LibraryPanel : public Panel
{
public:
    /// Takes the model. `add` is the title bar's button.
    LibraryPanel(const QString &title, LibraryModel *model, QAction *add);

    LibraryList &list() const { return *m_list; }

private:
    LibraryList *m_list;
};

} // namespace peg
