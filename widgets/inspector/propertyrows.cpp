#include "widgets/inspector/propertyrows.h"

#include "core/base/tr.h"
#include "core/edits/clips.h"
#include "core/model/attributes.h"
#include "widgets/common/icons.h"

namespace peg {

QString propertyEditName()
{
    return Tr::tr("Property");
}

PropertyRows::PropertyRows(SourceNode::Kind kind, Elements elements, Edit edit)
    : m_kind(kind), m_elements(std::move(elements)), m_edit(std::move(edit))
{
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    auto *name = new TextField(Tr::tr("New property"));
    name->setPlaceholderText(kind == SourceNode::Shape ? Tr::tr("Add a property, such as damage")
                                                       : Tr::tr("Add a property"));
    name->addAction(icon("plus"), QLineEdit::LeadingPosition);
    connect(name, &TextField::committed, this,
            [this](const QString &text) { add(text.trimmed()); });
    column->addWidget(name);
}

void PropertyRows::add(const QString &name)
{
    if (name.isEmpty())
        return;
    m_edit([&](Element &element) {
        if (!isCustomPropertyName(name, m_kind)) {
            throw Error(
                Tr::tr("“%1” cannot name a property. Use letters, digits and hyphens, and no "
                       "name that the format has.")
                    .arg(name));
        }
        peg::setProperty(element, name, propertyOf(element, name).value_or(QString()));
    });
    for (const Row &row : std::as_const(m_rows)) {
        if (row.name->text() == name)
            QMetaObject::invokeMethod(row.value, qOverload<>(&QWidget::setFocus),
                                      Qt::QueuedConnection);
    }
}

PropertyRows::Row PropertyRows::makePropertyRow()
{
    const Row row{new QWidget, new ElidedLabel(true), new TextField({})};
    const auto set = [this, row](const std::optional<QString> &value) {
        const QString name = row.name->text();
        m_edit([&](Element &element) { peg::setProperty(element, name, value); });
    };
    connect(row.value, &TextField::committed, this, set);
    QAction *remove = row.value->addAction(icon("x"), QLineEdit::TrailingPosition);
    remove->setText(Tr::tr("Remove Property"));
    remove->setShortcut(Qt::SHIFT | Qt::Key_Delete);
    remove->setShortcutContext(Qt::WidgetShortcut);
    connect(remove, &QAction::triggered, this, [set] { set(std::nullopt); });
    row.name->setFixedWidth(70);
    row.widget->setLayout(makeRow({row.name, row.value}, 6));
    static_cast<QVBoxLayout *>(layout())->insertWidget(int(m_rows.size()), row.widget);
    return row;
}

void PropertyRows::refresh()
{
    const QList<const Element *> elements = m_elements();
    QStringList names;
    for (const Element *element : elements) {
        for (const Property &property : element->properties) {
            if (names.size() < 200 && !names.contains(property.name))
                names.append(property.name);
        }
    }
    // Rows are reused, never deleted: one of them may be in the middle of sending this edit.
    while (m_rows.size() < names.size())
        m_rows.append(makePropertyRow());
    for (qsizetype i = 0; i < m_rows.size(); ++i) {
        const QString name = names.value(i);
        const auto value = sharedValue(
            elements, [&](const Element *element) { return propertyOf(*element, name); });
        m_rows[i].widget->setVisible(i < names.size());
        m_rows[i].name->setText(name);
        m_rows[i].name->setToolTip(plainTip(name));
        m_rows[i].value->setAccessibleName(name);
        m_rows[i].value->present(value.value_or(std::nullopt), !value);
    }
}

} // namespace peg
