#pragma once

#include "app/editor/messagebar.h"
#include "core/document/document.h"
#include "core/document/problemfinder.h"
#include "core/document/sidestore.h"
#include "widgets/common/controls.h"
#include "widgets/playback/transport.h"

#include <QMainWindow>
#include <QSettings>

namespace peg {

/// What the editor takes from outside, so that a test can give it its own.
struct Environment {
    QSettings &settings;
    Clock &clock;
    QString dataFolder;
};

/// What the parts of one editor window share.
class Editor : public QObject, public Environment
{
public:
    Editor(QMainWindow &window, const Environment &environment);

    QMainWindow &window;
    Document document;
    Transport transport{document, clock};
    ProblemFinder problems{document};
    SideStore store{dataFolder};
    MessageBar *const messages = new MessageBar;
    /// The files that were read for the document since it was opened.
    QStringList inputs;
    /// What its art was imported from, which is remembered with the atlas.
    QStringList source() const { return store.value("importedFrom").toVariant().toStringList(); }
    /// The files that neither Save As nor an export may replace.
    QStringList keptFiles() const
    {
        return inputs + source() + QStringList{document.origin(), document.sheet().path()};
    }

    /// Adds an action that works while a document is open and `enabled` holds.
    QAction *command(const ActionSpec &spec, const std::function<void()> &run,
                     const std::function<bool()> &enabled = {});
    /// Asks each command's `enabled` again. Changes to the document do so by themselves.
    void enableCommands();
    /// Any action of the window, by its id.
    QAction *action(const QString &id) const;

    /// Runs `work` with runTask(). False if it failed, which is reported, or was cancelled.
    /// Work that nobody asked for has a `topic` of its own, so that it hides no other failure.
    bool attempt(const QString &title, const std::function<void(Progress &)> &work,
                 const QString &topic = "failure");
    /// Runs `work`, which writes, and asks about each file that `permission` does not cover.
    bool write(const QString &title, Permission permission,
               const std::function<void(const Permission &)> &work);
    /// One undo step whose edit may take long.
    bool editInTask(const QString &label,
                    const std::function<void(Snapshot &, Progress &)> &change);
    void report(const Diagnostic &diagnostic, const QString &topic = "failure") const;
    void reportNotes(const Diagnostics &notes) const;
    /// Confirms something briefly, in the status bar.
    void tell(const QString &text) const;
    /// Returns the index of the answer, or -1 for Cancel. The first is the default.
    int ask(const QString &question, const QString &detail, const QStringList &answers) const;
    /// Makes an edit of whatever has been typed into a field but not entered.
    static void commitTyping();
    /// The document's name as the user knows it.
    QString name() const;
    /// Where a file dialog starts.
    QString folder() const;

private:
    QList<std::pair<QAction *, std::function<bool()>>> m_commands;
};

QString fileName(const QString &path);

} // namespace peg
