#include "widgets/dialogs/formdialog.h"

#include "core/base/tr.h"
#include "core/document/backgroundjob.h"

#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>
#include <QScreen>

namespace peg {

FormDialog::FormDialog(QWidget *parent, const QString &title, const QString &verb)
    : QDialog(parent), m_accept(new QPushButton(verb))
{
    setWindowTitle(title);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(m_accept, QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_body->setSpacing(14);
    m_body->addLayout(m_form);
    m_outcome->setObjectName("outcome");
    m_outcome->setWordWrap(true);
    auto *footer = new QHBoxLayout;
    footer->addWidget(m_outcome, 1);
    footer->addWidget(buttons);
    auto *column = new QVBoxLayout(this);
    column->addLayout(m_body, 1);
    column->addLayout(footer);
    m_accept->setDefault(true);
    setMinimumWidth(420);
}

void FormDialog::bind(const std::function<void()> &show)
{
    show();
    m_showers.append(show);
}

void FormDialog::showFields()
{
    for (const auto &show : std::as_const(m_showers))
        show();
}

QSpinBox *FormDialog::number(const QString &name, int &value, int least, int most,
                             const QString &zero)
{
    QSpinBox *box = named(new QSpinBox, name);
    box->setRange(least, most);
    box->setSpecialValueText(zero);
    bind([box, &value] {
        const QSignalBlocker quiet(box);
        if (box->value() != value)
            box->setValue(value);
    });
    connect(box, &QSpinBox::valueChanged, this, [this, &value](int typed) {
        value = typed;
        fieldChanged();
    });
    return box;
}

QCheckBox *FormDialog::flag(const QString &name, bool &value)
{
    QCheckBox *box = named(new QCheckBox(name), name);
    bind([box, &value] { box->setChecked(value); });
    connect(box, &QCheckBox::clicked, this, [this, &value](bool on) {
        value = on;
        fieldChanged();
    });
    return box;
}

QLineEdit *FormDialog::text(const QString &name, QString &value)
{
    QLineEdit *line = named(new QLineEdit, name);
    bind([line, &value] {
        if (line->text() != value)
            line->setText(value);
    });
    connect(line, &QLineEdit::textEdited, this, [this, &value](const QString &typed) {
        value = typed;
        fieldChanged();
    });
    return line;
}

int FormDialog::addRow(QWidget *field)
{
    return addRow(qobject_cast<QAbstractButton *>(field) ? QString() : field->accessibleName(),
                  {field});
}

int FormDialog::addRow(const QString &label, const QList<QWidget *> &fields)
{
    m_form->addRow(makeLabel(label, true), makeRow(fields));
    for (QWidget *field : fields) {
        if (auto *button = qobject_cast<QPushButton *>(field))
            button->setAutoDefault(false);
    }
    if (!focusWidget() && fields.first()->focusPolicy() & Qt::TabFocus)
        fields.first()->setFocus();
    return m_form->rowCount() - 1;
}

int FormDialog::addNote(const QString &note)
{
    QLabel *label = makeLabel(note, true);
    label->setWordWrap(true);
    m_form->addRow(label);
    return m_form->rowCount() - 1;
}

void FormDialog::setPreview(QWidget *preview)
{
    m_body->insertWidget(0, preview, 1);
    resize(QSize(1000, 620).boundedTo(screen()->availableSize() - QSize(40, 60)));
}

void FormDialog::showWorking(const BackgroundJob &job)
{
    m_accept->setEnabled(true);
    m_working.disconnect();
    connect(&m_working, &QTimer::timeout, this, [this, &job] {
        m_outcome->setText(Tr::tr("Working…") +
                           (job.percent() < 0 ? QString() : QString(" %1%").arg(job.percent())));
    });
    m_working.start(150);
}

void FormDialog::setOutcome(const QString &outcome, bool acceptable)
{
    m_working.stop();
    m_outcome->setText(outcome);
    m_accept->setEnabled(acceptable);
}

} // namespace peg
