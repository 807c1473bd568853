#include "app/editor/editor.h"

#include "core/base/tr.h"
#include "widgets/common/task.h"

#include <QAbstractItemModel>
#include <QApplication>
#include <QDir>
#include <QLineEdit>
#include <QMessageBox>
#include <QPointer>
#include <QPushButton>
#include <QStatusBar>

namespace peg {

Editor::Editor(QMainWindow &window, const Environment &environment)
    : Environment(environment), window(window)
{
    connect(&document, &Document::refused, this, [this](const QString &reason) {
        messages->post("refusal", Severity::Warning, reason);
    });
    connect(&document, &Document::changed, this, [this](const Changes &changes) {
        // A bar that went in the middle of a drag would shift the views under the cursor.
        if (changes.content() && !document.isDragging())
            messages->dismiss("refusal");
        enableCommands();
    });
    connect(&document, &Document::fileChanged, this, &Editor::enableCommands);
    connect(&document.history(), &QUndoStack::indexChanged, this, &Editor::enableCommands);
}

QAction *Editor::command(const ActionSpec &spec, const std::function<void()> &run,
                         const std::function<bool()> &enabled)
{
    QAction *action = makeAction(&window, spec, [this, run] {
        commitTyping();
        document.cancelDrag();
        run();
    });
    action->setEnabled(false);
    m_commands.append({action, enabled});
    return action;
}

void Editor::enableCommands()
{
    for (const auto &[action, enabled] : std::as_const(m_commands))
        action->setEnabled(document.isOpen() && (!enabled || enabled()));
}

QAction *Editor::action(const QString &id) const
{
    auto *found = window.findChild<QAction *>(id);
    Q_ASSERT_X(found, "Editor::action", qPrintable(id));
    return found;
}

bool Editor::attempt(const QString &title, const std::function<void(Progress &)> &work,
                     const QString &topic)
{
    messages->dismiss(topic);
    try {
        return runTask(&window, title, work);
    } catch (const Error &error) {
        report(error.diagnostic, topic);
        return false;
    }
}

bool Editor::write(const QString &title, Permission permission,
                   const std::function<void(const Permission &)> &work)
{
    while (true) {
        std::optional<Refusal> refused;
        const bool ran = attempt(title, [&](Progress &) {
            try {
                work(permission);
            } catch (const Refusal &refusal) {
                if (refusal.reason == Refusal::Forbidden)
                    throw;
                refused = refusal;
            }
        });
        if (!ran || !refused)
            return ran;
        const QString path = refused->diagnostic.file;
        const QString question = refused->reason == Refusal::Changed
                                     ? Tr::tr("%1 was changed by another program. Replace it?")
                                     : Tr::tr("%1 already exists. Replace it?");
        if (ask(question.arg(fileName(path)), {}, {Tr::tr("Replace")}) != 0)
            return false;
        permission.allow(path, refused->found);
    }
}

bool Editor::editInTask(const QString &label,
                        const std::function<void(Snapshot &, Progress &)> &change)
{
    Snapshot next = document.settled();
    if (!attempt(label, [&](Progress &progress) { change(next, progress); }))
        return false;
    document.edit(label, [&](Snapshot &s) { s = next; });
    return true;
}

void Editor::report(const Diagnostic &diagnostic, const QString &topic) const
{
    const QString name = fileName(diagnostic.file);
    const QString text =
        name.isEmpty() ? diagnostic.text
        : diagnostic.line
            ? Tr::tr("%1, line %2: %3").arg(name, QString::number(diagnostic.line), diagnostic.text)
            : Tr::tr("%1: %2").arg(name, diagnostic.text);
    messages->post(topic, diagnostic.severity, text);
}

void Editor::reportNotes(const Diagnostics &notes) const
{
    constexpr qsizetype mostShown = 3;
    QStringList lines;
    for (const Diagnostic &note : notes.mid(0, mostShown))
        lines.append(note.text);
    if (notes.size() > mostShown)
        lines.append(Tr::tr("…and %1 more").arg(notes.size() - mostShown));
    if (lines.isEmpty())
        messages->dismiss("notes");
    else
        messages->post("notes", Severity::Warning, lines.join(u'\n'));
}

void Editor::tell(const QString &text) const
{
    window.statusBar()->showMessage(text, 5000);
}

int Editor::ask(const QString &question, const QString &detail, const QStringList &answers) const
{
    QMessageBox box(&window);
    box.setWindowTitle(QApplication::applicationDisplayName());
    // The informative text would be taken for HTML, whatever the format.
    box.setTextFormat(Qt::PlainText);
    box.setText(detail.isEmpty() ? question : question + "\n\n" + detail);
    QList<QAbstractButton *> buttons;
    for (QString answer : answers) {
        QPushButton *button = box.addButton(answer.replace(u'&', "&&"),
                                            buttons.isEmpty() ? QMessageBox::AcceptRole
                                                              : QMessageBox::DestructiveRole);
        if (buttons.isEmpty())
            box.setDefaultButton(button);
        buttons.append(button);
    }
    box.addButton(QMessageBox::Cancel);
    box.exec();
    return int(buttons.indexOf(box.clickedButton()));
}

void Editor::commitTyping()
{
    const QPointer field = qobject_cast<QLineEdit *>(QApplication::focusWidget());
    if (!field || !field->isModified())
        return;
    const QWidget *window = field->window();
    field->clearFocus();
    // A list renames by a queued call, which must not wait until after a save.
    for (QAbstractItemModel *model : window->findChildren<QAbstractItemModel *>())
        QApplication::sendPostedEvents(model, QEvent::MetaCall);
    if (field && field->isVisible())
        field->setFocus();
}

QString Editor::name() const
{
    if (!document.origin().isEmpty())
        return fileName(document.origin());
    return document.atlas().texture.isEmpty() ? Tr::tr("Untitled")
                                              : fileName(document.atlas().texture);
}

QString Editor::folder() const
{
    const QString known = document.origin().isEmpty()
                              ? settings.value("recentFiles").toStringList().value(0)
                              : document.origin();
    return known.isEmpty() ? QDir::homePath() : QFileInfo(known).absolutePath();
}

} // namespace peg
