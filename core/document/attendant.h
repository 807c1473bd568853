#pragma once

#include "core/checks/diff.h"
#include "core/edits/conflict.h"
#include "core/matching/follow.h"

#include <functional>

namespace peg {

/// Something that is told or offered without stopping the work.
struct Notice {
    struct Choice {
        QString text;
        std::function<void()> run;
    };

    QString topic; ///< It takes the place of an earlier notice on the same topic.
    Severity severity = Severity::Hint;
    QString text;
    QList<Choice> choices; ///< Any of them closes it.
};

/// What the user ticked, of the places where a changed sheet has the art.
struct Review {
    QList<ArtMatch> matches;
    QList<QRect> newArt;
};

/// Whoever a Session works for: the window, or a test.
class Attendant
{
public:
    Attendant() = default;
    virtual ~Attendant() = default;
    Q_DISABLE_COPY_MOVE(Attendant)

    /// Runs work that may take long, and waits. False if it was cancelled; an Error is thrown on.
    virtual bool run(const QString &title, const std::function<void(Progress &)> &work) = 0;
    /// Whether a change on disk had better wait: a dialog is open, or the atlas is out of sight.
    virtual bool isBusy() const = 0;
    /// Makes an edit of whatever has been typed but not entered.
    virtual void finishTyping() = 0;

    /// The index of the answer, or -1 for Cancel. The first is the default.
    virtual int ask(const QString &question, const QString &detail, const QStringList &answers) = 0;
    /// Empty for Cancel. The user has agreed to replace a file that is there.
    virtual QString askAtlasPath() = 0;
    /// Nothing if the regions are to be left where they are.
    virtual std::optional<Review> review(const Asset &old, const Sheet &fresh,
                                         const FollowResult &result) = 0;
    /// A side for each conflict, or nothing to decide later.
    virtual std::optional<QList<Side>> choose(const QList<Conflict> &conflicts) = 0;

    virtual void show(const QList<Difference> &differences) = 0;
    virtual void post(const Notice &notice) = 0;
    virtual void dismiss(const QString &topic) = 0;
    /// Confirms something briefly.
    virtual void tell(const QString &text) = 0;
};

} // namespace peg
