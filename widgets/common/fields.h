#pragma once

#include <QLineEdit>

#include <optional>

namespace peg {

/// A line of text that commits when the user leaves it or presses Enter, and only if it changed.
class TextField : public QLineEdit
{
    Q_OBJECT

public:
    explicit TextField(const QString &name);

    /// No value stands for several things that differ.
    void present(const std::optional<QString> &value);
    /// Drops what has been typed.
    void revert() { setText(m_presented); }
    QSize sizeHint() const override { return {60, QLineEdit::sizeHint().height()}; }

signals:
    void committed(const QString &text);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    QString m_presented;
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

    void present(std::optional<double> value);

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

} // namespace peg
