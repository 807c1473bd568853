#include "core/document/problemfinder.h"

#include "core/base/tr.h"
#include "core/document/document.h"
#include "core/formats/atlas/sheetnotes.h"
#include "core/matching/regionart.h"
#include "core/project/contentchecks.h"

namespace peg {

ProblemFinder::ProblemFinder(const Document &document)
    : m_document(document), m_job(120, [this] { return prepare(); })
{
    connect(&document, &Document::changed, this, [this](const Changes &changes) {
        if (changes.opened)
            report({});
        if (changes.content())
            m_job.schedule();
    });
    connect(&document, &Document::fileChanged, this, [this] { m_job.schedule(); });
}

void ProblemFinder::editDismissals(const std::function<void(Dismissals &)> &change)
{
    change(m_dismissals);
    report(m_all);
    emit dismissalsEdited();
}

void ProblemFinder::report(const Problems &all)
{
    m_all = all;
    m_problems.clear();
    m_dismissed.clear();
    for (const Problem &problem : all)
        (m_dismissals.covers(problem) ? m_dismissed : m_problems).append(problem);
    emit found();
}

void ProblemFinder::doubt(const Asset &asset, RegionId id)
{
    const Region &region = *asset.atlas.regions.find(id);
    m_doubts.insert(RegionArt(asset.sheetOf(region), region).look(), {id, region.name});
    m_job.schedule();
}

QJsonObject ProblemFinder::saveDoubts(const Asset &asset) const
{
    QJsonObject saved;
    for (const RegionId id : inDoubt(asset)) {
        const Region &region = *asset.atlas.regions.find(id);
        saved[region.name] = QString::number(RegionArt(asset.sheetOf(region), region).look());
    }
    return saved;
}

void ProblemFinder::loadDoubts(const QJsonObject &saved)
{
    for (auto doubt = saved.begin(); doubt != saved.end(); ++doubt)
        m_doubts.insert(size_t(doubt->toString().toULongLong()), {{}, doubt.key()});
}

QList<RegionId> ProblemFinder::regionsInDoubt(const Asset &asset, const Doubts &doubts)
{
    QList<RegionId> found;
    if (doubts.isEmpty())
        return found;
    for (const Region &region : asset.atlas.regions) {
        const auto isIt = [&](const Doubt &d) {
            return d.id == region.id || d.name == region.name;
        };
        if (std::ranges::any_of(doubts.values(RegionArt(asset.sheetOf(region), region).look()),
                                isIt))
            found.append(region.id);
    }
    return found;
}

BackgroundJob::Work ProblemFinder::prepare()
{
    if (!m_document.isOpen())
        return {};
    return
        [this, asset = Asset(m_document.current()), notes = m_document.notes(),
         path = m_document.path(), doubts = m_doubts](Progress &progress) -> BackgroundJob::Finish {
            const Diagnostics all = path.isEmpty() ? notes : notes + sheetNotes(asset, path);
            Problems problems;
            for (const RegionId id : regionsInDoubt(asset, doubts)) {
                const Region *region = asset.atlas.regions.find(id);
                const size_t look = RegionArt(asset.sheetOf(*region), *region).look();
                problems.append(
                    {.code = "wrong-art",
                     .text = Tr::tr("The sheet changed, and “%1” may no longer be on its art.")
                                 .arg(region->name),
                     .line = asset.atlas.lineOf(*region),
                     .region = region->id,
                     .fixLabel = Tr::tr("It Is Right"),
                     .fixElsewhere = [this, look] { m_doubts.remove(look); }});
            }
            problems += findProblemsInGame(asset, path, all, progress);
            Dismissals::nameSubjects(problems, asset.atlas);
            return [this, problems] {
                m_dismissals.followRenames(m_dismissed, problems);
                report(problems);
            };
        };
}

} // namespace peg
