#include "core/document/dismissals.h"

#include <QJsonArray>

namespace peg {

namespace {

/// What a hint is about, by ids, which outlast a rename but not a session.
QString culpritOf(const Problem &hint)
{
    return QString::asprintf("%u %u %u ", hint.region.value, hint.clip.value, hint.frame.value) +
           hint.code;
}

} // namespace

void Dismissals::nameSubjects(Problems &problems, const Atlas &atlas)
{
    for (Problem &problem : problems) {
        if (problem.severity != Severity::Hint)
            continue;
        QStringList names{problem.code};
        if (const Region *region = atlas.regions.find(problem.region))
            names.append(region->name);
        if (const Animation *clip = atlas.clips.find(problem.clip)) {
            names.append(clip->name);
            // Not the frame's number, which changes as others come and go.
            if (const int index = clip->indexOf(problem.frame); index >= 0)
                names.append(atlas.regionName(clip->frames[index]));
        }
        problem.subject = names.join(u'\n');
    }
}

bool Dismissals::covers(const Problem &problem) const
{
    return problem.severity == Severity::Hint &&
           (m_kinds.contains(problem.code) || m_subjects.contains(problem.subject));
}

void Dismissals::add(const Problem &hint)
{
    if (hint.severity == Severity::Hint)
        m_subjects.insert(hint.subject);
}

void Dismissals::remove(const Problem &hint, const Problems &found)
{
    if (m_kinds.remove(hint.code)) {
        for (const Problem &other : found) {
            if (other.code == hint.code)
                add(other);
        }
    }
    m_subjects.remove(hint.subject);
}

void Dismissals::followRenames(const Problems &before, const Problems &after)
{
    QSet<QString> culprits;
    for (const Problem &hint : before) {
        if (m_subjects.contains(hint.subject))
            culprits.insert(culpritOf(hint));
    }
    if (culprits.isEmpty())
        return;
    // The old name stays covered, since the rename may never be saved.
    for (const Problem &hint : after) {
        if (culprits.contains(culpritOf(hint)))
            add(hint);
    }
}

QJsonObject Dismissals::toJson() const
{
    return {{"kinds", QJsonArray::fromStringList(m_kinds.values())},
            {"subjects", QJsonArray::fromStringList(m_subjects.values())}};
}

Dismissals Dismissals::fromJson(const QJsonObject &saved)
{
    Dismissals read;
    for (const auto &kind : saved["kinds"].toArray())
        read.m_kinds.insert(kind.toString());
    for (const auto &subject : saved["subjects"].toArray())
        read.m_subjects.insert(subject.toString());
    return read;
}

} // namespace peg
