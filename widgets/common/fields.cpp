#include "widgets/common/fields.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "widgets/common/overlays.h"
#include "widgets/common/theme.h"

#include <cmath>

namespace peg {

QString mixedText()
{
    return Tr::tr("Mixed");
}

TextField::TextField(const QString &name)
{
    setAccessibleName(name);
    connect(this, &QLineEdit::editingFinished, this, [this] {
        const QString typed = text();
        if (typed == m_presented)
            return;
        // If the edit is refused or changes nothing, no new value comes to replace the typing.
        setText(m_presented);
        emit committed(typed);
    });
}

void TextField::present(const std::optional<QString> &value, bool mixed)
{
    if (mixed != m_ownPlaceholder.has_value()) {
        const QString own = m_ownPlaceholder.value_or(placeholderText());
        m_ownPlaceholder = mixed ? std::optional(own) : std::nullopt;
        setPlaceholderText(mixed ? mixedText() : own);
    }
    if (value.value_or(QString()) != m_presented) {
        m_presented = value.value_or(QString());
        setText(m_presented);
        if (!hasFocus())
            setCursorPosition(0);
    }
}

void TextField::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape && text() != m_presented) {
        setText(m_presented);
        return;
    }
    QLineEdit::keyPressEvent(event);
    // Enter hands the keyboard back, so that single-key shortcuts and Undo reach the document.
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && !window()->isModal()) {
        for (QWidget *owner = parentWidget(); owner; owner = owner->parentWidget()) {
            if (owner->focusPolicy() & Qt::ClickFocus) {
                owner->setFocus();
                break;
            }
        }
        event->accept();
    }
}

NumberField::NumberField(const QString &name, QString unit, Range range)
    : TextField(name), m_unit(std::move(unit)), m_range(range)
{
    setTextMargins(0, 0, fontMetrics().horizontalAdvance(m_unit) + 4, 0);
    connect(this, &TextField::committed, this, [this](const QString &text) {
        if (text.trimmed().isEmpty())
            emit cleared();
        else if (const auto value = parseNumber(QString(text).replace(u',', u'.')))
            enter(*value);
    });
}

void NumberField::present(std::optional<double> value, bool mixed)
{
    TextField::present(value ? std::optional(formatNumber(*value)) : std::nullopt, mixed);
}

void NumberField::enter(double value)
{
    value = m_range.whole ? std::round(value) : std::round(value * 1e6) / 1e6;
    emit entered(std::clamp(value, m_range.least, m_range.most));
}

void NumberField::keyPressEvent(QKeyEvent *event)
{
    const int step = -nudgeOf(*event).y();
    if (step == 0)
        TextField::keyPressEvent(event);
    else if (const auto value = parseNumber(text()))
        enter(*value + step);
}

void NumberField::paintEvent(QPaintEvent *event)
{
    TextField::paintEvent(event);
    QPainter painter(this);
    painter.setPen(Theme::current().dimText);
    painter.drawText(rect().adjusted(0, 0, -6, 0), Qt::AlignRight | Qt::AlignVCenter, m_unit);
}

void presentFlag(QCheckBox &box, std::optional<bool> value)
{
    box.setCheckState(!value ? Qt::PartiallyChecked : *value ? Qt::Checked : Qt::Unchecked);
    box.setTristate(!value);
}

void presentChoice(QComboBox &combo, std::optional<int> index)
{
    combo.setPlaceholderText(mixedText());
    combo.setCurrentIndex(index.value_or(-1));
}

} // namespace peg
