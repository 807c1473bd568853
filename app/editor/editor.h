#pragma once

#include "app/editor/messagebar.h"
#include "core/document/session.h"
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

/// What the tabs of a window share.
struct Host : Environment {
    QMainWindow &window;
    /// For what concerns no open atlas.
    MessageBar *windowMessages;
    /// Whether a tab other than the current one has this file open.
    std::function<bool(const QString &path)> isOpenElsewhere;
    /// Gives a file a tab.
    std::function<void(const QString &path)> open;
    /// What the tabs other than the current one hold, by their files.
    std::function<QMap<QString, Asset>()> otherAssets;
};

/// What the parts of one tab share: its session, whose attendant it is, and its commands.
class Editor : public QObject, public Host, public Attendant
{
    Q_OBJECT

public:
    Editor(QWidget &tab, const Host &host);

    QWidget &tab;
    MessageBar *const messages = new MessageBar;
    Session session{*this, dataFolder};
    Document &document = session.document;
    ProblemFinder &problems = session.problems;
    SideStore &store = session.store;
    Transport transport{document, clock};

    /// Adds an action that works while a document is open and `enabled` holds.
    QAction *command(const ActionSpec &spec, const std::function<void()> &run,
                     const std::function<bool()> &enabled = {});
    /// Asks each command's `enabled` again. Changes to the document do so by themselves.
    void enableCommands();
    /// Any action of the tab or of the window, by its id.
    QAction *action(const QString &id) const;
    /// Where a file dialog starts.
    QString folder() const;
    /// Out of sight, nothing plays and changes on disk wait.
    void setInSight(bool inSight);

    bool run(const QString &title, const std::function<void(Progress &)> &work) override;
    bool isBusy() const override;
    void finishTyping() override;
    int ask(const QString &question, const QString &detail, const QStringList &answers) override;
    QString askAtlasPath() override;
    std::optional<Review> review(const Asset &old, const Sheet &fresh,
                                 const FollowResult &result) override;
    std::optional<QList<Side>> choose(const QList<Conflict> &conflicts) override;
    void show(const QList<Difference> &differences) override;
    void post(const Notice &notice) override;
    void dismiss(const QString &topic) override;
    void tell(const QString &text) override;

signals:
    void told(const QString &text);

private:
    QList<std::pair<QAction *, std::function<bool()>>> m_commands;
    bool m_inSight = false;
    bool m_wasPlaying = false;
};

} // namespace peg
