#pragma once

#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

#include <QHeaderView>
#include <QListWidget>
#include <QTreeWidget>

namespace peg {

/// A flat list with columns of equal width.
inline QTreeWidget *makeTable(const QString &name, const QStringList &headings)
{
    QTreeWidget *table = named(new QTreeWidget, name);
    table->setHeaderLabels(headings);
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(true);
    table->header()->setSectionResizeMode(QHeaderView::Stretch);
    return table;
}

/// The accent colour would hide a selected row's tick.
inline void softenSelection(QWidget &list)
{
    QPalette colors;
    colors.setColor(QPalette::Highlight, Theme::current().selected);
    colors.setColor(QPalette::HighlightedText, Theme::current().text);
    list.setPalette(colors);
}

/// A list of sentences, which wrap.
inline QListWidget *makeNoteList(const QString &name)
{
    QListWidget *list = named(new QListWidget, name);
    list->setWordWrap(true);
    list->setSpacing(2);
    list->setIconSize({16, 16});
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return list;
}

} // namespace peg
