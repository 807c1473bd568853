#pragma once

#include "widgets/inspector/form.h"

namespace peg {

/// The custom properties of whatever a form edits, and a row to add one.
class PropertyRows : public QWidget
{
public:
    using Elements = std::function<QList<const Element *>()>;
    using Edit = std::function<void(const std::function<void(Element &)> &)>;

    PropertyRows(SourceNode::Kind kind, Elements elements, Edit edit);

    void refresh();

private:
    struct Row {
        QWidget *widget;
        ElidedLabel *name;
        TextField *value;
    };

    Row makePropertyRow();
    void add(const QString &name);

    SourceNode::Kind m_kind;
    Elements m_elements;
    Edit m_edit;
    QList<Row> m_rows;
};

QString propertyEditName();

template <class T>
void addPropertyRows(PartForm<T> &form, SourceNode::Kind kind)
{
    auto *rows = new PropertyRows(
        kind,
        [&form] {
            const QList<const T *> &parts = form.parts();
            return QList<const Element *>(parts.begin(), parts.end());
        },
        [&form](const std::function<void(Element &)> &change) {
            form.edit(propertyEditName(), change);
        });
    form.addRow({}, rows);
    form.onRefresh([rows] { rows->refresh(); });
}

} // namespace peg
