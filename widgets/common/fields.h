#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

#include <optional>

namespace peg {

/// What a field says when the selected things differ.
QString mixedText();

/// A line of text that commits when the user leaves it or presses Enter, and only if it changed.
class TextField : public QLineEdit
{
    Q_OBJECT

public:
    explicit TextField(const QString &name);

    /// `mixed` says that it stands for several things that differ.
    void present(const std::optional<QString> &value, bool mixed = false);
    /// Drops what has been typed.
    void revert() { setText(m_presented); }
    QSize sizeHint() const override { return {60, QLineEdit::sizeHint().height()}; }

signals:
    void committed(const QString &text);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    QString m_presented;
    std::optional<QString> m_ownPlaceholder; ///< While it says that it is mixed.
};

/// A number that may be blank, which a spin box cannot be. Up and Down step it.
class NumberField : public TextField
{
    Q_OBJECT

public:
    struct Range {
        double least = -1'000'000;
        double most = 1'000'000;
        bool whole = false;
    };

    /// `unit` is shown dimly at the right.
    NumberField(const QString &name, QString unit, Range range);

    void present(std::optional<double> value, bool mixed = false);

signals:
    void entered(double value);
    void cleared();

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void enter(double value);

    QString m_unit;
    Range m_range;
};

/// What `get` gives for every item, if that is one value.
template <class Item, class Get>
auto sharedValue(const QList<Item> &items, const Get &get)
{
    using Shared = std::optional<std::decay_t<decltype(get(items.first()))>>;
    if (items.isEmpty())
        return Shared();
    Shared first(std::in_place, get(items.first()));
    return std::ranges::all_of(items, [&](const Item &item) { return get(item) == *first; })
               ? first
               : Shared();
}

/// Shows a value, or with none that the selected things differ.
void presentFlag(QCheckBox &box, std::optional<bool> value);
void presentChoice(QComboBox &combo, std::optional<int> index);

} // namespace peg
