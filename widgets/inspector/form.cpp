#include "widgets/inspector/form.h"

#include "core/base/tr.h"

#include <QGridLayout>

namespace peg {

QString changeLabel(const QString &field)
{
    return Tr::tr("Change %1").arg(field);
}

Form::Form() : m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins(10, 4, 10, 4);
    m_grid->setHorizontalSpacing(6);
    m_grid->setVerticalSpacing(4);
    m_grid->setColumnMinimumWidth(0, 70);
    m_grid->setColumnStretch(1, 1);
    m_grid->setColumnStretch(2, 1);
    QHBoxLayout *heading = makeRow({m_title}, 6);
    heading->addWidget(m_subject, 1);
    m_grid->addLayout(heading, 0, 0, 1, 3);
}

void Form::setHeading(const QString &title, const QString &subject, const QColor &color)
{
    m_title->setText(title);
    m_subject->setText(subject);
    QPalette palette;
    if (color.isValid())
        palette.setColor(QPalette::PlaceholderText, color);
    m_subject->setPalette(palette);
}

QList<QWidget *> Form::addRow(const QString &label, QWidget *first, QWidget *second)
{
    const int row = m_grid->rowCount();
    if (label.isEmpty()) {
        m_grid->addWidget(first, row, 0, 1, 3);
        return {first};
    }
    QList<QWidget *> widgets{makeLabel(label, true), first};
    if (second)
        widgets.append(second);
    for (int column = 0; column < widgets.size(); ++column) {
        if (column > 0)
            widgets[column]->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_grid->addWidget(widgets[column], row, column, 1, column == 1 && !second ? 2 : 1);
    }
    return widgets;
}

void Form::refresh()
{
    for (const auto &show : std::as_const(m_refreshers))
        show();
}

} // namespace peg
