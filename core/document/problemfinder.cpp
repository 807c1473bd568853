#include "core/document/problemfinder.h"

#include "core/base/tr.h"
#include "core/document/document.h"
#include "core/formats/atlas/sheetnotes.h"
#include "core/matching/regionart.h"
#include "core/project/contentchecks.h"

namespace peg {

namespace {

QList<const Region *> regionsInDoubt(const Asset &asset, const QHash<QString, size_t> &doubts)
{
    QList<const Region *> found;
    for (const Region &region : asset.atlas.regions) {
        const auto doubt = doubts.find(region.name);
        if (doubt != doubts.end() && *doubt == RegionArt(asset.sheet, region).look())
            found.append(&region);
    }
    return found;
}

} // namespace

ProblemFinder::ProblemFinder(const Document &document)
    : m_document(document), m_job(120, [this] { return prepare(); })
{
    connect(&document, &Document::changed, this, [this](const Changes &changes) {
        if (changes.opened) {
            m_problems.clear();
            emit found();
        }
        if (changes.content())
            m_job.schedule();
    });
    connect(&document, &Document::fileChanged, this, [this] { m_job.schedule(); });
}

void ProblemFinder::doubt(const Asset &asset, RegionId id)
{
    const Region &region = *asset.atlas.regions.find(id);
    m_doubts.insert(region.name, RegionArt(asset.sheet, region).look());
    m_job.schedule();
}

bool ProblemFinder::hasDoubts(const Asset &asset) const
{
    return !m_doubts.isEmpty() && !regionsInDoubt(asset, m_doubts).isEmpty();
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
            for (const Region *region : regionsInDoubt(asset, doubts)) {
                problems.append(
                    {.code = "wrong-art",
                     .text = Tr::tr("The sheet changed, and “%1” may no longer be on its art.")
                                 .arg(region->name),
                     .line = asset.atlas.lineOf(*region),
                     .region = region->id,
                     .fixLabel = Tr::tr("It Is Right"),
                     .fixElsewhere = [this, name = region->name] { m_doubts.remove(name); }});
            }
            return [this, problems = problems + findProblemsInGame(asset, path, all, progress)] {
                m_problems = problems;
                emit found();
            };
        };
}

} // namespace peg
