#pragma once

#include "core/document/session.h"
#include "core/edits/following.h"

#include <QMap>

namespace peg::test {

/// Stands in for the window: it answers a session as it is told to, and notes what was asked.
struct Teller : Attendant {
    int answer = 0;
    std::optional<Side> side = Side::Ours; ///< Nothing puts a merge off.
    bool acceptsReviews = true;
    QString atlasPath;

    QStringList questions;
    QList<Conflict> conflicts;
    int reviews = 0;
    QMap<QString, Notice> notices;

    bool run(const QString &, const std::function<void(Progress &)> &work) override
    {
        Progress progress;
        work(progress);
        return true;
    }
    /// So that only catchUp() meets a change, and a test decides what has arrived by then.
    bool isBusy() const override { return true; }
    void finishTyping() override {}
    int ask(const QString &question, const QString &, const QStringList &) override
    {
        questions.append(question);
        return answer;
    }
    QString askAtlasPath() override { return atlasPath; }
    std::optional<Review> review(const Asset &, const Sheet &, const FollowResult &result) override
    {
        ++reviews;
        return acceptsReviews ? std::optional(Review{sureMatches(result)}) : std::nullopt;
    }
    std::optional<QList<Side>> choose(const QList<Conflict> &asked) override
    {
        conflicts += asked;
        return side ? std::optional(QList<Side>(asked.size(), *side)) : std::nullopt;
    }
    void show(const QList<Difference> &) override {}
    void post(const Notice &notice) override { notices.insert(notice.topic, notice); }
    void dismiss(const QString &topic) override { notices.remove(topic); }
    void tell(const QString &) override {}
};

} // namespace peg::test
