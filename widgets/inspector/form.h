#pragma once

#include "core/document/document.h"
#include "widgets/common/controls.h"
#include "widgets/common/fields.h"

#include <QCheckBox>

class QGridLayout;

namespace peg {

/// What the undo step for editing a field is called.
QString changeLabel(const QString &field);

/// One section of the inspector: a heading over rows of a label and up to two fields.
class Form : public QWidget
{
public:
    Form();

    void setHeading(const QString &title, const QString &subject, const QColor &color = {});
    /// Returns the row's widgets, label first.
    QList<QWidget *> addRow(const QString &label, QWidget *first, QWidget *second = nullptr);
    /// Adds something that refresh() does.
    void onRefresh(const std::function<void()> &show) { m_refreshers.append(show); }
    void refresh();

private:
    QGridLayout *m_grid;
    QLabel *m_title = makeHeading();
    ElidedLabel *m_subject = new ElidedLabel(true);
    QList<std::function<void()>> m_refreshers;
};

/// A form over several selected parts at once. A field says where they differ, and an edit
/// changes them all.
template <class T>
class PartForm : public Form
{
public:
    using Change = std::function<void(T &)>;

    PartForm(Document &document, const std::function<QList<const T *>()> &find,
             std::function<void(Snapshot &, const Change &)> changeAll)
        : document(document), changeAll(std::move(changeAll))
    {
        onRefresh([this, find] { m_parts = find(); });
    }

    Document &document;
    const std::function<void(Snapshot &, const Change &)> changeAll;

    /// Only good while it refreshes.
    const QList<const T *> &parts() const { return m_parts; }

    /// What `get` gives for every part, if that is one value.
    template <class Get>
    auto shared(const Get &get) const
    {
        return sharedValue(m_parts, [&](const T *part) { return get(*part); });
    }

    void edit(const QString &name, const Change &change)
    {
        document.edit(changeLabel(name), [&](Snapshot &s) { changeAll(s, change); });
    }

    /// With no `set`, the caller connects the field's signal.
    NumberField *number(const QString &name, const QString &unit, NumberField::Range range,
                        const std::function<std::optional<double>(const T &)> &get,
                        const std::function<void(T &, double)> &set = {})
    {
        auto *field = new NumberField(name, unit, range);
        showIn(field, get);
        if (set) {
            connect(field, &NumberField::entered, this,
                    [=, this](double value) { edit(name, [&](T &part) { set(part, value); }); });
        }
        return field;
    }

    TextField *text(const QString &name,
                    const std::function<std::optional<QString>(const T &)> &get,
                    const std::function<void(T &, const QString &)> &set = {})
    {
        auto *field = new TextField(name);
        showIn(field, get);
        if (set) {
            connect(field, &TextField::committed, this, [=, this](const QString &value) {
                edit(name, [&](T &part) { set(part, value.trimmed()); });
            });
        }
        return field;
    }

    QCheckBox *flag(const QString &name, bool T::*member)
    {
        auto *box = named(new QCheckBox(name), name);
        onRefresh([=, this] { presentFlag(*box, shared(std::mem_fn(member))); });
        connect(box, &QCheckBox::clicked, this,
                [=, this](bool on) { edit(name, [&](T &part) { part.*member = on; }); });
        return box;
    }

    QComboBox *choice(const QString &name, const QStringList &items,
                      const std::function<int(const T &)> &get,
                      const std::function<void(T &, int)> &set)
    {
        QComboBox *combo = makeCombo(name, items);
        onRefresh([=, this] { presentChoice(*combo, shared(get)); });
        connect(combo, &QComboBox::activated, this,
                [=, this](int index) { edit(name, [&](T &part) { set(part, index); }); });
        return combo;
    }

    /// A row with a point's x and y.
    QList<QWidget *> addPoint(const QString &label, QPointF T::*member)
    {
        return addRow(label,
                      number(
                          label + " X", "x", {}, [=](const T &part) { return (part.*member).x(); },
                          [=](T &part, double x) { (part.*member).setX(x); }),
                      number(
                          label + " Y", "y", {}, [=](const T &part) { return (part.*member).y(); },
                          [=](T &part, double y) { (part.*member).setY(y); }));
    }

private:
    template <class Field, class Get>
    void showIn(Field *field, const Get &get)
    {
        onRefresh([=, this] {
            const auto value = shared(get);
            field->present(value.value_or(std::nullopt), !value);
        });
    }

    QList<const T *> m_parts;
};

} // namespace peg
