#include "core/document/problemfinder.h"

#include "core/document/document.h"
#include "core/formats/atlas/sheetnotes.h"
#include "core/project/contentchecks.h"

namespace peg {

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

BackgroundJob::Work ProblemFinder::prepare()
{
    if (!m_document.isOpen())
        return {};
    return [this, asset = Asset(m_document.current()), notes = m_document.notes(),
            path = m_document.path()](Progress &progress) -> BackgroundJob::Finish {
        const Diagnostics all = path.isEmpty() ? notes : notes + sheetNotes(asset, path);
        return [this, problems = findProblemsInGame(asset, path, all, progress)] {
            m_problems = problems;
            emit found();
        };
    };
}

} // namespace peg
