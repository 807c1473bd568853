#include "core/document/document.h"

#include "core/document/backgroundjob.h"
#include "core/document/guesses.h"
#include "core/edits/moves.h"
#include "core/formats/atlas/sheetfinder.h"
#include "core/formats/atlas/sheetnotes.h"
#include "core/formats/atlas/writer.h"
#include "core/formats/formats.h"
#include "core/imaging/outfit.h"
#include "core/model/unusable.h"

#include <QFileInfo>

namespace peg {

namespace {

/// Roughly what keeping `before` costs once the document has moved on to `after`.
qint64 bytesKept(const Snapshot &before, const Snapshot &after)
{
    constexpr int rowsInPage = 128;
    constexpr qint64 row = 200;
    const Changes changes = Changes::between(before, after);
    QSet<int> pages{0};
    for (const RegionId id : changes.regions)
        pages.insert(before.atlas.regions.rowOf(id) / rowsInPage);
    qint64 bytes = pages.size() * rowsInPage * row;
    for (const ClipId id : changes.clips) {
        if (const Animation *clip = before.atlas.clips.find(id))
            bytes += (clip->frames.size() + 1) * row;
    }
    if (const auto &source = before.atlas.source; source && source != after.atlas.source)
        bytes += source->text.size() * 2 + qint64(source->nodes.size() * sizeof(SourceNode));
    for (const SheetKey &key : before.atlas.sheetKeys()) {
        if (const QImage &pixels = before.sheetAt(key).pixels();
            pixels.cacheKey() != after.sheetAt(key).pixels().cacheKey())
            bytes += pixels.sizeInBytes() * (before.atlas.colorKey ? 2 : 1);
    }
    return bytes + before.selection.regions.size() * qint64(sizeof(RegionId));
}

Snapshot withAsset(Snapshot snapshot, const Asset &asset)
{
    snapshot.Asset::operator=(asset);
    return snapshot;
}

bool hasSameLooks(const Atlas &a, const Atlas &b)
{
    return a.skins == b.skins && a.pageCount() == b.pageCount() && a.colorKey == b.colorKey;
}

bool runHere(const QString &, const std::function<void(Progress &)> &work)
{
    Progress progress;
    work(progress);
    return true;
}

} // namespace

void fitArt(Asset &edited, const Asset &before, Progress &progress)
{
    edited.fitSheets();
    for (const SheetKey &key : edited.atlas.sheetKeys()) {
        const Sheet &old = before.sheetAt(key);
        if (const Sheet now = edited.sheetAt(key); now.basis().path.isEmpty() && now != old)
            edited.setSheet(key, now.madeFrom(old.basis()));
    }
    recolourSkins(edited, before, progress);
}

class Document::Step : public QUndoCommand
{
public:
    Step(Document &document, const QString &label, Snapshot before, Snapshot after, bool merges)
        : QUndoCommand(label), before(std::move(before)), after(std::move(after)),
          number(++document.m_steps), m_document(document), m_merges(merges)
    {
        recount();
    }
    ~Step() override { m_document.m_historyBytes -= m_bytes; }
    Q_DISABLE_COPY_MOVE(Step)

    void undo() override { m_document.show(before); }
    void redo() override { m_document.show(after); }
    int id() const override { return m_merges ? 1 : -1; }
    bool mergeWith(const QUndoCommand *command) override
    {
        const auto *next = static_cast<const Step *>(command);
        if (isObsolete() || next->text() != text() || next->before.selection != after.selection ||
            after.Asset::operator==(m_document.m_saved))
            return false;
        after = next->after;
        recount();
        setObsolete(before.Asset::operator==(after)); // A nudge there and back.
        return true;
    }

    void recount()
    {
        m_document.m_historyBytes -= std::exchange(m_bytes, bytesKept(before, after));
        m_document.m_historyBytes += m_bytes;
    }

    /// QUndoStack cannot drop its oldest command, but skips one that is obsolete.
    void forget()
    {
        before = after = {};
        m_document.m_historyBytes -= std::exchange(m_bytes, 0);
        setObsolete(true);
    }

    Snapshot before;
    Snapshot after;
    const quint64 number;

private:
    Document &m_document;
    qint64 m_bytes = 0;
    bool m_merges;
};

Document::Document(qint64 historyBytes) : m_run(runHere), m_historyLimit(historyBytes) {}

bool Document::isModified() const
{
    return !settled().Asset::operator==(m_saved);
}

quint64 Document::step() const
{
    const auto *latest = static_cast<const Step *>(m_history.command(m_history.index() - 1));
    return latest ? latest->number : 0;
}

bool Document::isAfter(quint64 step) const
{
    for (int i = m_history.index() - 1; i >= 0; --i) {
        if (static_cast<const Step *>(m_history.command(i))->number == step)
            return true;
    }
    return false;
}

void Document::open(const Imported &file, const QString &origin,
                    const std::shared_ptr<const Sources> &sources)
{
    m_history.clear();
    m_open = true;
    m_origin = origin.isEmpty() ? origin : QFileInfo(origin).absoluteFilePath();
    m_path = file.format == atlasFormat ? m_origin : QString();
    m_notes = file.notes;
    if (!m_path.isEmpty()) {
        for (const Diagnostic &note : sheetNotes(file.asset, origin))
            m_notes.removeIf([&](const Diagnostic &read) { return read.text == note.text; });
    }
    m_saved = file.asset;
    m_version = file.version;

    Snapshot snapshot{file.asset, {}, sources};
    if (!snapshot.atlas.clips.isEmpty())
        snapshot.selection.pickClips({snapshot.atlas.clips.at(0).id});
    show(snapshot, true);
    emit fileChanged();
}

void Document::close()
{
    m_history.clear();
    m_open = false;
    m_path = m_origin = QString();
    m_notes.clear();
    m_saved = {};
    show({}, true);
    emit fileChanged();
}

std::optional<Snapshot> Document::edited(const Edit &change)
{
    Snapshot next = settled();
    try {
        next.linksSides = m_linksSides;
        change(next);
        dropEmptiedCharacters(next.atlas, settled().atlas);
        requireSameMeaning(next.atlas);
    } catch (const std::bad_alloc &) {
        emit refused(outOfMemory().diagnostic.text);
        return std::nullopt;
    } catch (const Error &error) {
        emit refused(error.diagnostic.file.isEmpty() ? error.diagnostic.text
                                                     : error.diagnostic.toString());
        return std::nullopt;
    }
    if (!next.sources)
        next.sources = settled().sources;
    if (!next.guesses)
        next.guesses = settled().guesses;
    forgetReplacedText(next.atlas, settled().atlas);
    next.selection.prune(next.atlas);
    return next;
}

bool Document::edit(const QString &label, const Edit &change, bool merges)
{
    const auto whole = [&](Snapshot &s) {
        change(s);
        if (s.sheet == sheet() && s.others == m_current.others && hasSameLooks(s.atlas, atlas()))
            return;
        m_run(label, [&](Progress &) {
            Progress toTheEnd; // A reload that stopped here would count as taken in.
            fitArt(s, m_current, toTheEnd);
        });
    };
    return record(label, whole, merges);
}

bool Document::take(const QString &label, const Snapshot &next)
{
    return record(label, [&](Snapshot &s) { s = next; }, false);
}

bool Document::record(const QString &label, const Edit &change, bool merges)
{
    cancelDrag();
    const std::optional<Snapshot> next = edited([&](Snapshot &snapshot) {
        change(snapshot);
        guessAgain(snapshot, m_current);
    });
    if (!next)
        return false;
    if (m_current.Asset::operator==(*next)) {
        show(*next);
        return false;
    }
    m_history.push(new Step(*this, label, m_current, *next, merges));
    capHistory();
    return true;
}

void Document::select(const std::function<void(Selection &)> &change)
{
    Snapshot next = settled();
    change(next.selection);
    next.selection.prune(next.atlas);
    show(next);
}

void Document::pickRegions(const QList<RegionId> &ids)
{
    select([&](Selection &selection) { selection.pickRegions(settled().atlas, ids); });
}

void Document::pickClips(const QList<ClipId> &ids)
{
    select([&](Selection &selection) { selection.pickClips(ids); });
}

void Document::pickFrames(const QList<FrameId> &ids)
{
    select([&](Selection &selection) { selection.pickFrames(settled().atlas, ids); });
}

void Document::beginDrag()
{
    cancelDrag();
    m_beforeDrag = m_current;
}

void Document::drag(const Edit &change)
{
    if (!isDragging())
        return;
    if (const std::optional<Snapshot> next = edited(change)) {
        const Changes changes = Changes::between(std::exchange(m_current, *next), *next);
        if (changes.content() || changes.selection)
            emit changed(changes);
    }
}

void Document::endDrag(const QString &label)
{
    if (!isDragging())
        return;
    drag([this](Snapshot &snapshot) {
        snapshot = m_current;
        guessAgain(snapshot, settled());
    });
    const Snapshot before = *std::exchange(m_beforeDrag, std::nullopt);
    if (before.Asset::operator==(m_current))
        return;
    m_history.push(new Step(*this, label, before, m_current, false));
    capHistory();
    emit fileChanged();
}

void Document::cancelDrag()
{
    if (isDragging())
        show(*m_beforeDrag);
}

void Document::show(Snapshot snapshot, bool opened)
{
    m_beforeDrag.reset();
    Changes changes = Changes::between(m_current, snapshot);
    changes.opened = opened;
    // Undo takes parts away, and their ids must not come to mean others.
    snapshot.atlas.lastId.value =
        std::max(snapshot.atlas.lastId.value, m_current.atlas.lastId.value);
    if (changes.sheet || !hasSameLooks(snapshot.atlas, atlas()) || opened)
        dress(snapshot);
    m_current = std::move(snapshot);
    m_dressed.atlas = m_current.atlas;
    changes.page = turnToSelection(changes);
    if (changes.content() || changes.selection || changes.page)
        emit changed(changes);
}

bool Document::turnToSelection(const Changes &changes)
{
    int page = std::min(m_page, atlas().pageCount() - 1);
    QList<RegionId> wanted = selection().regions;
    if (wanted.isEmpty() && clip() && !clip()->frames.isEmpty() &&
        selection().focus == Selection::Clips)
        wanted.append(clip()->frames.first().region);
    const auto isInSight = [&](RegionId id) {
        const Region *region = atlas().regions.find(id);
        return !region || region->page == page;
    };
    if ((changes.selection || changes.sheet) && !wanted.isEmpty() &&
        std::ranges::none_of(wanted, isInSight))
        page = std::min(atlas().regions.find(wanted.last())->page, atlas().pageCount() - 1);
    return std::exchange(m_page, page) != page;
}

void Document::turnTo(int page)
{
    cancelDrag();
    m_page = std::clamp(page, 0, atlas().pageCount() - 1);
    emit changed({.page = true});
}

void Document::dress(const Asset &asset)
{
    Asset flat;
    const auto work = [&](Progress &progress) { flat = dressed(asset, m_outfit, &progress); };
    try {
        if (!m_outfit.isEmpty() && !m_run(Tr::tr("Wardrobe"), work))
            m_outfit.clear();
    } catch (const Error &error) {
        m_outfit.clear();
        emit refused(error.diagnostic.text);
    }
    m_dressed = m_outfit.isEmpty() ? dressed(asset, {}) : flat;
}

void Document::wear(const Outfit &outfit)
{
    m_outfit = outfit;
    dress(m_current);
    m_dressed.atlas = m_current.atlas;
    emit changed({.sheet = true});
}

Document::Step *Document::stepAt(int index)
{
    return static_cast<Step *>(const_cast<QUndoCommand *>(m_history.command(index)));
}

void Document::capHistory()
{
    for (int i = 0; m_historyBytes > m_historyLimit && i < m_history.index() - 1; ++i)
        stepAt(i)->forget();
}

void Document::markSaved(const SavedAsset &asset, const QString &path)
{
    // The steps on either side must lead back to exactly what is saved.
    if (Step *step = stepAt(m_history.index() - 1); step && !step->isObsolete()) {
        step->after = withAsset(step->after, asset);
        step->recount();
    }
    if (Step *step = stepAt(m_history.index()))
        step->before = withAsset(step->before, asset);
    m_path = m_origin = QFileInfo(path).absoluteFilePath();
    m_notes.clear();
    m_saved = asset;
    m_version = asset.version;
    show(withAsset(settled(), asset));
    emit fileChanged();
}

void Document::markOnDisk(const Asset &asset, const Version &version)
{
    m_version = version;
    m_saved = asset;
    m_notes.clear();
    emit fileChanged();
}

void Document::markOnDisk(const Sheet &sheet)
{
    if (m_saved.sheet.isNull()
            ? isSameFile(findSheet(m_path, m_saved.atlas.texture).path, sheet.path())
            : m_saved.sheet.path() == sheet.path())
        m_saved.sheet = sheet.withKey(m_saved.atlas.colorKey);
}

} // namespace peg
