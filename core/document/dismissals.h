#pragma once

#include "core/checks/problem.h"

#include <QJsonObject>

namespace peg {

/// The hints of one atlas that the user has judged to be no mistake.
class Dismissals
{
public:
    /// Gives each hint its subject, by which it is known in later sessions.
    static void nameSubjects(Problems &problems, const Atlas &atlas);

    /// Never an error or a warning.
    bool covers(const Problem &problem) const;
    void add(const Problem &hint);
    /// Covers hints with this code that come later, too.
    void addKind(const QString &code) { m_kinds.insert(code); }
    /// Uncovers one of `found`, and leaves the rest of its kind covered.
    void remove(const Problem &hint, const Problems &found);
    /// Keeps covering the hints whose clip or region was renamed between two checks.
    void followRenames(const Problems &before, const Problems &after);

    bool isEmpty() const { return m_kinds.isEmpty() && m_subjects.isEmpty(); }
    QJsonObject toJson() const;
    static Dismissals fromJson(const QJsonObject &saved);

private:
    QSet<QString> m_kinds;
    QSet<QString> m_subjects;
};

} // namespace peg
