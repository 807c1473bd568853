#include "app/editor/editor.h"

#include "app/editor/filedialogs.h"
#include "core/base/tr.h"
#include "core/edits/following.h"
#include "widgets/common/task.h"
#include "widgets/dialogs/conflictdialog.h"
#include "widgets/dialogs/diffdialog.h"
#include "widgets/dialogs/reviewdialog.h"

#include <QAbstractItemModel>
#include <QApplication>
#include <QDir>
#include <QLineEdit>
#include <QMessageBox>
#include <QPointer>
#include <QPushButton>

namespace peg {

Editor::Editor(QWidget &tab, const Host &host) : Host(host), tab(tab)
{
    connect(&document, &Document::refused, this,
            [this](const QString &reason) { post({"refusal", Severity::Warning, reason}); });
    connect(&document, &Document::changed, this, [this](const Changes &changes) {
        // A bar that went in the middle of a drag would shift the views under the cursor.
        if (changes.content() && !document.isDragging())
            dismiss("refusal");
        enableCommands();
    });
    connect(&document, &Document::fileChanged, this, &Editor::enableCommands);
    connect(&document.history(), &QUndoStack::indexChanged, this, &Editor::enableCommands);
}

QAction *Editor::command(const ActionSpec &spec, const std::function<void()> &run,
                         const std::function<bool()> &enabled)
{
    QAction *action = makeAction(&tab, spec, [this, run] {
        finishTyping();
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
    auto *found = tab.findChild<QAction *>(id);
    if (!found)
        found = window.findChild<QAction *>(id);
    Q_ASSERT_X(found, "Editor::action", qPrintable(id));
    return found;
}

QString Editor::folder() const
{
    const QString known = document.origin().isEmpty()
                              ? settings.value("recentFiles").toStringList().value(0)
                              : document.origin();
    return known.isEmpty() ? QDir::homePath() : QFileInfo(known).absolutePath();
}

void Editor::setInSight(bool inSight)
{
    if (inSight == m_inSight)
        return;
    m_inSight = inSight;
    if (!inSight) {
        finishTyping();
        document.cancelDrag();
        m_wasPlaying = transport.isPlaying();
    }
    if (m_wasPlaying)
        transport.setPlaying(inSight);
    if (!inSight || !document.isOpen())
        return;
    // It may ask a question, which has to wait for the click that showed the tab to end.
    QMetaObject::invokeMethod(
        this,
        [this] {
            if (!isBusy())
                session.catchUp();
        },
        Qt::QueuedConnection);
}

bool Editor::run(const QString &title, const std::function<void(Progress &)> &work)
{
    return runTask(&window, title, work);
}

bool Editor::isBusy() const
{
    return !m_inSight || isWindowHeld() || document.isDragging();
}

void Editor::finishTyping()
{
    const QPointer field = qobject_cast<QLineEdit *>(QApplication::focusWidget());
    if (!field || !field->isModified())
        return;
    field->clearFocus();
    // A list renames by a queued call, which must not wait until after a save.
    for (QAbstractItemModel *model : tab.findChildren<QAbstractItemModel *>())
        QApplication::sendPostedEvents(model, QEvent::MetaCall);
    if (field && field->isVisible())
        field->setFocus();
}

int Editor::ask(const QString &question, const QString &detail, const QStringList &answers)
{
    QMessageBox box(&window);
    box.setWindowTitle(QApplication::applicationDisplayName());
    // The informative text would be taken for HTML, whatever the format.
    box.setTextFormat(Qt::PlainText);
    box.setText(detail.isEmpty() ? question : question + "\n\n" + detail);
    QList<QAbstractButton *> buttons;
    for (const QString &answer : answers) {
        QPushButton *button =
            box.addButton(menuText(answer), buttons.isEmpty() ? QMessageBox::AcceptRole
                                                              : QMessageBox::DestructiveRole);
        if (buttons.isEmpty())
            box.setDefaultButton(button);
        buttons.append(button);
    }
    box.addButton(QMessageBox::Cancel);
    box.exec();
    return int(buttons.indexOf(box.clickedButton()));
}

QString Editor::askAtlasPath()
{
    dismiss("saveAs");
    QString path = chooseAtlasPath(*this);
    if (path.isEmpty() || !isOpenElsewhere(path))
        return path;
    post({"saveAs", Severity::Error,
          Tr::tr("%1 is open in another tab. Close it there, or choose another name.")
              .arg(fileName(path))});
    return {};
}

std::optional<Review> Editor::review(const Asset &old, const Sheet &fresh,
                                     const FollowResult &result)
{
    ReviewDialog dialog(&window, old, fresh, result);
    // The clip plays on behind the review, as it will look.
    document.beginDrag();
    document.drag([&](Snapshot &s) {
        s = {old, s.selection.carriedOver(s.atlas, old.atlas)};
        applyFollow(s, fresh, sureMatches(result));
    });
    const bool accepted = dialog.exec() == QDialog::Accepted;
    document.cancelDrag();
    if (!accepted)
        return std::nullopt;
    return Review{dialog.acceptedMatches(), dialog.acceptedNewArt()};
}

std::optional<QList<Side>> Editor::choose(const QList<Conflict> &conflicts)
{
    ConflictDialog dialog(&window, session.name(), conflicts);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return dialog.sides();
}

void Editor::show(const QList<Difference> &differences)
{
    const std::optional<Difference> wanted = showDifferences(&window, differences);
    if (wanted && wanted->clip)
        document.pickClips({wanted->clip});
    else if (wanted && wanted->region)
        document.pickRegions({wanted->region});
}

void Editor::post(const Notice &notice)
{
    // A tab that fails to get an atlas does not stay.
    (document.isOpen() ? messages : windowMessages)->post(notice);
}

void Editor::dismiss(const QString &topic)
{
    messages->dismiss(topic);
}

void Editor::tell(const QString &text)
{
    emit told(text);
}

} // namespace peg
