#include "core/document/importer.h"

#include "core/base/tr.h"
#include "core/document/session.h"
#include "core/edits/merging.h"
#include "core/edits/reimport.h"
#include "core/edits/rename.h"
#include "core/formats/frames/looseframes.h"

#include <QJsonArray>

namespace peg {

namespace {

template <class T>
bool sharesAName(const Table<T> &first, const Table<T> &second)
{
    const UniqueNames names = namesLike(first, {});
    return std::ranges::any_of(second, [&](const T &part) { return names.contains(part.name); });
}

} // namespace

void Importer::start(const ArtSource &opened, const Asset &art)
{
    if (opened.paths.isEmpty())
        watch();
    else
        remember(opened, art);
}

ArtSource Importer::source() const
{
    const QStringList paths = m_session.store.value("importedFrom").toVariant().toStringList();
    if (paths.isEmpty() || !isFolderOrPicture(paths.first()))
        return {paths};
    const bool strips = m_session.store.value("importedAsStrips").toBool();
    return {paths, strips ? ArtSource::AsStrips : ArtSource::AsFrames};
}

void Importer::remember(const ArtSource &source, const Asset &art)
{
    m_last = art;
    m_session.store.setValue("importedFrom", QJsonArray::fromStringList(source.paths));
    m_session.store.setValue("importedAsStrips", source.reading == ArtSource::AsStrips);
    m_session.store.flush();
    watch();
    emit m_session.sourceChanged();
}

void Importer::watch()
{
    m_watchers.clear();
    for (const QString &path : source().paths) {
        FileWatcher &watcher = m_watchers.emplace_back();
        watcher.watch(path);
        connect(&watcher, &FileWatcher::rewritten, this, [this, path] {
            m_session.attendant.post(
                {"import",
                 Severity::Hint,
                 Tr::tr("%1, which this art came from, has changed.").arg(fileName(path)),
                 {{Tr::tr("Import Again"), [this] { importAgain(); }}}});
        });
    }
}

bool Importer::add(const ArtSource &source)
{
    Imported art;
    const Atlas before = m_session.document.atlas();
    const auto merge = [&](Snapshot &s, Progress &progress) {
        art = source.read(progress);
        const Added added = mergeAsset(s, art.asset, progress);
        if (added.clips.isEmpty())
            s.selection.pickRegions(s.atlas, added.regions);
        else
            s.selection.pickClips({added.clips.first()});
    };
    const bool frames = source.reading == ArtSource::AsFrames;
    if (source.paths.isEmpty() ||
        !m_session.editInTask(frames ? Tr::tr("Add Frames") : Tr::tr("Add Sheet"), merge))
        return false;
    inputs += art.inputs;
    m_session.reportNotes(art.notes);
    if (this->source().paths.isEmpty() && !sharesAName(before.clips, art.asset.atlas.clips) &&
        !sharesAName(before.regions, art.asset.atlas.regions))
        remember(source, art.asset);
    return true;
}

bool Importer::importAgain()
{
    const ArtSource from = source();
    Imported art;
    m_session.attendant.dismiss("import");
    if (!m_session.editInTask(Tr::tr("Import Again"), [&](Snapshot &s, Progress &progress) {
            art = from.read(progress);
            const Merged merged = peg::importAgain(s, art.asset, m_last, progress);
            for (const Conflict &conflict : merged.conflicts)
                art.notes.append(warning(conflict.toString()));
            s = {merged.asset, s.selection};
        }))
        return false;
    m_last = art.asset;
    inputs += art.inputs;
    m_session.reportNotes(art.notes);
    m_session.attendant.tell(Tr::tr("Reloaded %1").arg(fileName(from.paths.first())));
    return true;
}

} // namespace peg
