#include "core/document/importer.h"

#include "core/base/tr.h"
#include "core/checks/diff.h"
#include "core/document/projectlink.h"
#include "core/document/session.h"
#include "core/edits/merging.h"
#include "core/edits/newart.h"
#include "core/edits/reimport.h"
#include "core/formats/formats.h"
#include "core/project/readsource.h"
#include "core/project/refresh.h"
#include "core/project/skinart.h"

#include <QJsonArray>
#include <QScopedValueRollback>

namespace peg {

namespace {

const QString importTopic = QStringLiteral("import");

QString recordName(qsizetype source)
{
    return "source-" + QString::number(source);
}

/// A project keeps none, which shows once its atlas is saved elsewhere.
bool hasPixels(const ArtSource &source)
{
    return source.last && !source.last->sheet.isNull();
}

/// Merges what one source now gives into the atlas, and returns what was read.
Imported update(Asset &asset, ArtSource &source, Progress &progress)
{
    source.stamp = stampOf(source.paths);
    // A source with no items is read for the first time, and its names are the atlas's own.
    Imported art = readSource(source, source.items.isEmpty() ? Atlas() : asset.atlas, progress);
    // The atlas stays on its sheet, unless that is the source's own file.
    const bool isOwnSheet = isSameFile(asset.sheet.path(), art.asset.sheet.path());
    const Merged merged = importAgain(
        asset, art.asset, hasPixels(source) ? std::optional(*source.last) : std::nullopt, progress,
        isOwnSheet || asset.sheet.isNull() ? Side::Theirs : Side::Ours);
    const Sheet before = asset.sheet;
    asset = merged.asset;
    if (asset.sheet.original() == before.original())
        asset.sheet = before.withKey(asset.atlas.colorKey);
    for (const Conflict &conflict : merged.conflicts)
        art.notes.append(warning(Tr::tr("Yours was kept. %1").arg(conflict.toString())));
    source.last = std::make_shared<const Asset>(art.asset);
    return art;
}

QString summaryOf(const QList<Difference> &differences)
{
    constexpr qsizetype mostShown = 3;
    QStringList lines;
    for (const Difference &difference : differences.mid(0, mostShown))
        lines.append(difference.toString());
    if (differences.size() > mostShown)
        lines.append(Tr::tr("…and %1 more").arg(differences.size() - mostShown));
    return Tr::tr("Imported again: %1").arg(lines.join("  •  "));
}

} // namespace

Importer::Importer(Session &session) : m_session(session), m_watch(300, [this] { return look(); })
{
    // The bar tells of a step, which may be undone.
    QObject::connect(&session.document.history(), &QUndoStack::indexChanged, &m_watch, [this] {
        if (m_toldStep && !m_session.document.isAfter(*m_toldStep)) {
            m_toldStep.reset();
            m_session.attendant.dismiss(importTopic);
        }
    });
}

std::shared_ptr<const Sources> Importer::load(const Imported &file, const QString &path,
                                              Progress &progress) const
{
    const SideStore &store = m_session.store;
    Sources sources;
    if (const auto project = file.format == atlasFormat ? projectListing(path) : std::nullopt) {
        sources = sourcesInProject(*project, path, {}, file.asset, progress);
    } else if (file.format == atlasFormat) {
        for (const auto &saved : store.value("sources").toArray()) {
            ArtSource source = ArtSource::fromJson(saved.toObject());
            if (const std::optional<Asset> last = store.kept(recordName(sources.size())))
                source.last = std::make_shared<const Asset>(*last);
            sources.append(source);
        }
        // Release 0.1 remembered one source, and not how it was cut.
        const QStringList paths = store.value("importedFrom").toVariant().toStringList();
        if (!paths.isEmpty())
            sources.append({.paths = paths, .stamp = stampOf(paths)});
    } else if (!file.format.isEmpty() && file.format != imageFormat && QFileInfo(path).isFile()) {
        sources.append({{path},
                        {{.kind = ArtItem::File, .paths = {path}}},
                        stampOf({path}),
                        std::make_shared<const Asset>(file.asset)});
    }
    return std::make_shared<const Sources>(sources);
}

void Importer::save()
{
    SideStore &store = m_session.store;
    QJsonArray saved;
    for (const ArtSource &source : m_session.sources()) {
        store.keep(recordName(saved.size()), hasPixels(source) ? source.last : nullptr);
        saved.append(source.toJson());
    }
    store.setValue("sources", saved);
    store.setValue("importedFrom", QJsonValue::Undefined);
}

void Importer::start()
{
    m_watch.schedule();
}

void Importer::watch()
{
    m_isFirstLook = false;
    m_watch.schedule();
}

BackgroundJob::Work Importer::look()
{
    QList<QStringList> watched;
    for (const ArtSource &source : m_session.sources())
        watched.append(source.paths);
    if (watched.isEmpty())
        return {};
    return [this, watched](Progress &) -> BackgroundJob::Finish {
        QList<QByteArray> stamps;
        for (const QStringList &paths : watched)
            stamps.append(stampOf(paths));
        return [this, stamps] {
            m_watch.schedule();
            noteStamps(stamps);
        };
    };
}

void Importer::noteStamps(const QList<QByteArray> &stamps)
{
    const QList<ArtSource> sources = m_session.sources();
    // Files that are still being written get one more look.
    const bool isQuiet = stamps == m_lastSeen && stamps.size() == sources.size();
    m_lastSeen = stamps;
    if (!isQuiet || m_isWorking || m_session.attendant.isBusy())
        return;
    const bool wasClosed = m_isFirstLook;
    m_isFirstLook = false;
    QString changed;
    for (qsizetype i = 0; i < sources.size(); ++i) {
        if (stamps[i] != sources[i].stamp && !m_met.contains(stamps[i]))
            changed = fileName(sources[i].paths.first());
        m_met.insert(stamps[i]);
    }
    if (changed.isEmpty())
        return;
    // Merely opening an atlas should not change it.
    if (wasClosed) {
        m_session.attendant.post({importTopic,
                                  Severity::Hint,
                                  Tr::tr("%1, which this art came from, has changed.").arg(changed),
                                  {{Tr::tr("Import Again"), [this] { importAgain(); }}}});
    } else if (m_session.catchUp()) {
        m_session.attendant.finishTyping();
        importAgain(true);
    }
}

bool Importer::add(ArtSource source, const ArtPieces &pieces)
{
    Imported art;
    const auto merge = [&](Snapshot &s, Progress &progress) {
        art = assemble(pieces, progress);
        for (const ArtPiece &piece : pieces)
            source.items.append(piece.item);
        source.last = std::make_shared<const Asset>(art.asset);
        Sources sources = m_session.sources();
        sources.append(source);
        s.sources = std::make_shared<const Sources>(sources);
        // A lone picture becomes the sheet of an empty atlas as it is.
        const bool isFirst = s.sheet.isNull() && s.atlas.regions.isEmpty();
        const Atlas before = s.atlas;
        const Added added = isFirst ? adoptAsset(s, art.asset) : mergeAsset(s, art.asset, progress);
        fitInNewFrames(s.atlas, before, art.asset.atlas);
        if (added.clips.isEmpty())
            s.selection.pickRegions(s.atlas, added.regions);
        else
            s.selection.pickClips({added.clips.first()});
    };
    if (!m_session.editInTask(Tr::tr("Add Art"), merge))
        return false;
    inputs += art.inputs;
    m_session.reportNotes(art.notes);
    watch();
    return true;
}

bool Importer::importAgain(bool onlyChanged)
{
    const QScopedValueRollback working(m_isWorking, true);
    Diagnostics notes;
    QStringList read;
    QList<Difference> differences;
    const auto merge = [&, known = m_session.sources(),
                        path = m_session.document.path()](Snapshot &s, Progress &progress) {
        const Asset before = s;
        Sources sources = known;
        if (const std::optional<Project> project = projectListing(path)) {
            sources = sourcesInProject(*project, path, known, s, progress);
            const Refreshed next = refreshAsset(s, sources, progress);
            s.Asset::operator=(next.asset);
            notes = next.notes;
            read = next.inputs;
        } else {
            for (ArtSource &source : sources) {
                if (!source.skin.isEmpty() ||
                    (onlyChanged && stampOf(source.paths) == source.stamp))
                    continue;
                const Imported art = update(s, source, progress);
                notes += art.notes;
                read += art.inputs;
            }
            // New regions need their art too, so every skin is read.
            for (ArtSource &source : sources) {
                if (!s.atlas.skinNamed(source.skin))
                    continue;
                source.stamp = stampOf(source.paths);
                const SkinArt art = paintSkin(s, source.skin, sources, progress);
                notes += art.notes;
                read += art.inputs;
            }
        }
        s.sources = std::make_shared<const Sources>(sources);
        differences = diffAssets(before, s, progress, DiffOf::OneDocument);
    };
    m_session.attendant.dismiss(importTopic);
    if (!m_session.editInTask(Tr::tr("Import Again"), merge))
        return false;
    inputs += read;
    inputs.removeDuplicates();
    if (!differences.isEmpty()) {
        m_toldStep = m_session.document.step();
        const auto show = [this, differences] { m_session.attendant.show(differences); };
        m_session.attendant.post(
            {importTopic, Severity::Hint, summaryOf(differences), {{Tr::tr("Show All"), show}}});
    } else if (!onlyChanged) {
        m_session.attendant.tell(Tr::tr("Nothing that the game would notice has changed."));
    }
    m_session.reportNotes(notes);
    return true;
}

} // namespace peg
