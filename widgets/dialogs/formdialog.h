#pragma once

#include "widgets/common/controls.h"

#include <QCheckBox>
#include <QDialog>
#include <QFormLayout>
#include <QSpinBox>
#include <QTimer>

namespace peg {

class BackgroundJob;

/// A dialog of labelled fields that are bound to variables, with room for a preview beside them.
class FormDialog : public QDialog
{
public:
    FormDialog(QWidget *parent, const QString &title, const QString &verb);

protected:
    /// Called after the user has changed a field.
    virtual void fieldChanged() {}
    /// Shows what the variables now hold.
    void showFields();

    QSpinBox *number(const QString &name, int &value, int least, int most,
                     const QString &zero = {});
    QCheckBox *flag(const QString &name, bool &value);
    QLineEdit *text(const QString &name, QString &value);
    template <class Enum>
    QComboBox *choice(const QString &name, Enum &value, const QStringList &items)
    {
        QComboBox *combo = makeCombo(name, items);
        bind([combo, &value] { combo->setCurrentIndex(int(value)); });
        connect(combo, &QComboBox::activated, this, [this, &value](int index) {
            value = Enum(index);
            fieldChanged();
        });
        return combo;
    }

    /// Each returns its row's number. The label is the field's name, unless one is given.
    int addRow(QWidget *field);
    int addRow(const QString &label, const QList<QWidget *> &fields);
    int addNote(const QString &note);
    QFormLayout &form() const { return *m_form; }
    void setPreview(QWidget *preview);
    /// Says what accepting would do, or why it cannot be done.
    void setOutcome(const QString &outcome, bool acceptable);
    /// Shows how far `job` has got, until the next setOutcome().
    void showWorking(const BackgroundJob &job);
    QPushButton &acceptButton() const { return *m_accept; }

private:
    void bind(const std::function<void()> &show);

    QFormLayout *m_form = new QFormLayout;
    QHBoxLayout *m_body = new QHBoxLayout;
    QLabel *m_outcome = makeLabel();
    QPushButton *m_accept;
    QTimer m_working;
    QList<std::function<void()>> m_showers;
};

} // namespace peg
