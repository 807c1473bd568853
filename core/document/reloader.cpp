#include "core/document/reloader.h"

#include "core/base/tr.h"
#include "core/document/session.h"
#include "core/edits/following.h"
#include "core/formats/atlas/atlasfile.h"
#include "core/formats/atlas/sheetfinder.h"
#include "core/formats/formats.h"
#include "core/imaging/outfit.h"
#include "core/matching/refit.h"

#include <QDir>
#include <QScopedValueRollback>

namespace peg {

namespace {

const QString conflictTopic = QStringLiteral("conflict");

Asset onSheet(const Atlas &atlas, const Sheet &sheet)
{
    return {atlas, sheet.withKey(atlas.colorKey)};
}

bool hasMovedRegions(const Atlas &before, const Atlas &after)
{
    bool moved = false;
    after.regions.compare(before.regions, [&](const Region *was, const Region *now) {
        moved = moved || (was && now && was->area != now->area);
    });
    return moved;
}

QSet<RegionId> regionsLeftBehind(const FollowResult &result, const Review &review)
{
    QSet<RegionId> left;
    for (const ArtMatch &match : result.matches) {
        if (!match.isSure() || match.to != match.from)
            left.insert(match.region);
    }
    for (const ArtMatch &match : review.matches)
        left.remove(match.region);
    return left;
}

} // namespace

Reloader::Reloader(Session &session) : m_session(session), m_document(session.document)
{
    whenIdle(m_atlasWatcher);
    whenIdle(m_sheetWatcher);
    connect(&m_document, &Document::changed, this, [this](const Changes &changes) {
        if (changes.content() && isOnFile())
            m_onFile = m_document.settled();
        if (changes.sheet || changes.root)
            watchSheet();
    });
}

void Reloader::whenIdle(FileWatcher &watcher)
{
    connect(&watcher, &FileWatcher::rewritten, this, [this, &watcher] {
        if (m_isWorking || m_session.attendant.isBusy() || m_document.isDragging())
            watcher.postpone();
        else if (isBehind())
            catchUp();
    });
}

bool Reloader::isOnFile() const
{
    const Sheet &sheet = m_document.settled().sheet;
    return !sheet.path().isEmpty() || sheet.basis().path.isEmpty();
}

Asset Reloader::onFile() const
{
    return isOnFile() ? Asset(m_document.settled()) : m_onFile;
}

void Reloader::watchSheet()
{
    watchOthers();
    const Snapshot &now = m_document.settled();
    const QString &atlasPath = m_document.path();
    QString path = now.sheet.basis().path;
    // A missing sheet may yet come.
    if (now.sheet.isNull() && !atlasPath.isEmpty()) {
        path = findSheet(atlasPath, now.atlas.texture).path;
        if (path.isEmpty())
            path = QDir(contentRoot(atlasPath)).filePath(now.atlas.texture + ".png");
    }
    if (path == m_sheetWatcher.path())
        return;
    m_sheetSeen = now.sheet.basis().version;
    m_sheetWatcher.watch(path);
    m_sheetWatcher.postpone(); // It may have changed since it was read.
}

void Reloader::start()
{
    m_session.problems.loadDoubts(m_session.store.value("doubts").toObject());
    m_atlasSeen = m_document.version();
    m_atlasWatcher.watch(m_document.path());
    watchSheet();
    m_fitted = m_document.saved();
    if (!isOnFile())
        m_onFile = m_fitted;
    std::optional<Asset> remembered;
    if (!m_document.path().isEmpty()) {
        m_session.attempt(Tr::tr("Open"), [&, saved = m_fitted](Progress &) {
            remembered = m_session.store.lastFit(saved, m_document.version());
            if (!remembered)
                m_session.store.rememberFit(saved);
        });
    }
    m_earlier = m_fitted;
    if (remembered && hasSeveralSheets())
        followSheetsSince(*remembered);
    else if (remembered)
        m_fitted = *remembered;
    // Restored work has met its sheet already.
    const Sheet sheet = m_document.sheet();
    if (!m_document.isModified() && !hasSeveralSheets() && !sheet.isNull() &&
        m_fitted.sheet.original() != sheet.original()) {
        const QScopedValueRollback working(m_isWorking, true);
        const Asset old = onSheet(m_document.atlas(), m_fitted.sheet);
        show(followed(old, sheet, {}), Tr::tr("Follow the Art"));
        noteFit();
    }
    // The art may have changed while it was closed.
    if (!m_document.atlas().skins.isEmpty()) {
        m_session.editInTask(Tr::tr("Recolour"), [](Snapshot &s, Progress &progress) {
            recolourSkins(s, {}, progress);
        });
    }
    catchUp();
}

void Reloader::markSaved()
{
    m_session.attendant.dismiss(conflictTopic);
    m_reloadStep.reset();
    m_atlasSeen = m_document.version();
    m_atlasWatcher.watch(m_document.path());
    m_atlasWatcher.postpone();
    watchSheet();
    m_fitted = m_document.saved();
    for (auto &[key, other] : m_others)
        other.seen = m_fitted.sheetAt(key).basis().version;
    if (m_fitted.sheet.basis().version == m_session.versionNow(m_sheetWatcher.path()))
        m_sheetSeen = m_fitted.sheet.basis().version;
    m_session.attempt(Tr::tr("Save"), [&](Progress &) { m_session.store.rememberFit(m_fitted); });
}

bool Reloader::isBehind() const
{
    const auto differs = [this](const FileWatcher &file, const Version &seen) {
        const Version found = m_session.versionNow(file.path());
        return !found.isEmpty() && found != seen;
    };
    return differs(m_atlasWatcher, m_atlasSeen) || differs(m_sheetWatcher, m_sheetSeen) ||
           !changedOthers().isEmpty();
}

bool Reloader::isReloadUndone() const
{
    return m_reloadStep && !m_document.isAfter(*m_reloadStep);
}

bool Reloader::catchUp()
{
    if (m_isWorking)
        return false;
    const QScopedValueRollback working(m_isWorking, true);
    // The atlas first, since after a pull it already says where the art is on the new sheet.
    const bool merged = takeAtlas();
    if (hasSeveralSheets())
        takeSheets();
    else
        takeSheet();
    return merged;
}

bool Reloader::takeAtlas()
{
    const QString path = m_document.path();
    const Version found = m_session.versionNow(path);
    if (found.isEmpty())
        return true;
    m_atlasSeen = found;
    m_session.attendant.dismiss(conflictTopic);
    if (found == m_document.version())
        return true;
    m_session.attendant.finishTyping();
    Imported file;
    const auto read = [&, known = onFile()](Progress &progress) {
        file = openFile(path, progress);
        if (file.format != atlasFormat)
            throw Error(Tr::tr("The file is no longer a MonoGame atlas."), path);
        Asset ids{known.atlas};
        ids.atlas.lastId = m_document.atlas().lastId;
        file.asset.atlas = withIdsOf({file.asset.atlas}, ids, progress);
    };
    // A file that cannot be read is reported, and saving then asks before it replaces it.
    if (!m_session.attempt(Tr::tr("Reload"), read, conflictTopic))
        return true;

    // What the same picture now holds is for takeSheet().
    Asset theirs = file.asset;
    const Sheet own = onFile().sheet;
    const bool isLayered = hasSeveralSheets() || !theirs.atlas.hasOneSheet();
    const bool isSameSheet = theirs.sheet.isNull()
                                 ? theirs.atlas.texture == m_document.saved().atlas.texture
                                 : isSameFile(theirs.sheet.path(), own.path());
    if (isSameSheet && !isLayered)
        theirs = onSheet(theirs.atlas, own);
    const Asset before = m_document.settled();
    const std::optional<Asset> next = isLayered ? mergeWithSheets(theirs) : mergeAtlas(theirs);
    if (!next || (!isLayered && !show(*next, Tr::tr("Reload")))) {
        m_session.attendant.post(
            {conflictTopic,
             Severity::Warning,
             Tr::tr("%1 was changed by another program, and you have unsaved edits.")
                 .arg(fileName(path)),
             {{Tr::tr("Merge…"), [this] { catchUp(); }}}});
        return false;
    }
    m_document.markOnDisk(theirs, file.version);
    if (before != m_document.settled())
        m_reloadStep = m_document.step();
    if (!isSameSheet && !isLayered)
        m_fitted = {};
    noteFit();
    m_session.attendant.tell(Tr::tr("Reloaded %1").arg(fileName(path)));
    return true;
}

std::optional<Asset> Reloader::mergeAtlas(const Asset &theirs)
{
    const Asset ours = onFile();
    const Atlas &saved = m_document.saved().atlas;
    const bool isSameSheet = theirs.sheet.original().cacheKey() == ours.sheet.original().cacheKey();
    const Asset base = onSheet(saved, isSameSheet ? ours.sheet : m_fitted.sheet);
    std::optional<Asset> next =
        merged(base, ours, theirs, {.ours = {.sharesIds = true}, .theirs = {.sharesIds = true}});
    if (next && isSameSheet)
        followLateRegions(*next, theirs.atlas);
    return next;
}

// The document has followed the art to a new sheet, and now comes an atlas that was edited on the
// old one.
void Reloader::followLateRegions(Asset &merged, const Atlas &theirs)
{
    if (m_fitted.sheet.isNull() || merged.sheet.isNull() ||
        m_fitted.sheet.original() == merged.sheet.original())
        return;
    QSet<RegionId> settled;
    for (const Region &region : merged.atlas.regions) {
        const Region *stated = theirs.regions.find(region.id);
        const Region *before = m_document.saved().atlas.regionNamed(region.name);
        if (!stated || stated->area != region.area || (before && before->area == region.area))
            settled.insert(region.id);
    }
    bool isLate = false;
    if (settled.size() < merged.atlas.regions.size()) {
        m_session.attempt(Tr::tr("Follow the Art"), [&](Progress &progress) {
            isLate = isStillForOldSheet(theirs, m_fitted, merged.sheet, progress);
        });
    }
    if (isLate)
        merged = followed(onSheet(merged.atlas, m_fitted.sheet), merged.sheet, settled);
}

void Reloader::takeSheet()
{
    const QString path = m_sheetWatcher.path();
    const Version found = m_session.versionNow(path);
    if (found.isEmpty() || found == m_sheetSeen)
        return;
    m_sheetSeen = found;
    const Asset old = onFile();
    Sheet fresh;
    try {
        const bool isRead = m_session.attendant.run(Tr::tr("Reload Sheet"), [&](Progress &) {
            fresh = loadSheetOf(m_document.path(), path);
        });
        if (!isRead)
            return offerSheet();
    } catch (const Error &error) {
        // Most likely it is half-written, and the rest will bring another try.
        m_session.attendant.tell(noticeOf(error.diagnostic).text);
        return;
    }
    if (fresh.original() == old.sheet.original())
        return;
    m_session.attendant.finishTyping();
    m_document.markOnDisk(fresh);
    if (!show(followed(onFile(), fresh, {}), Tr::tr("Reload Sheet")))
        return offerSheet();
    noteFit();
    m_session.attendant.tell(Tr::tr("Reloaded %1").arg(fileName(path)));
}

void Reloader::offerSheet()
{
    const auto retry = [this] {
        m_sheetSeen.clear();
        catchUp();
    };
    m_session.attendant.post({"repaint",
                              Severity::Warning,
                              Tr::tr("%1 has been repainted, and this atlas has the older art.")
                                  .arg(fileName(m_sheetWatcher.path())),
                              {{Tr::tr("Reload Sheet"), retry}}});
}

void Reloader::moveOnto(const Sheet &fresh, const QString &label)
{
    const QScopedValueRollback working(m_isWorking, true);
    if (!m_document.atlas().hasOneSheet())
        return moveOntoPage(fresh, label);
    m_document.markOnDisk(fresh);
    const Asset next = followed(m_document.settled(), fresh, {});
    m_document.edit(label, [&](Snapshot &s) { s = {next, s.selection}; });
    noteFit();
}

Asset Reloader::followed(const Asset &old, const Sheet &fresh, const QSet<RegionId> &settled)
{
    Asset next = onSheet(old.atlas, fresh);
    if (old.sheet.isNull() || old.atlas.regions.isEmpty())
        return next;
    FollowResult result;
    QSet<RegionId> arrived;
    const auto follow = [&, file = m_document.saved().atlas](Progress &progress) {
        if (!m_fitted.sheet.isNull() && !hasSeveralSheets())
            arrived = regionsMadeFor(fresh, old, m_fitted, file, progress);
        result = followRest(old, settled + arrived, fresh, progress);
    };
    const QList<RegionId> earlier = m_session.problems.inDoubt(old);
    QSet<RegionId> doubtful(earlier.begin(), earlier.end());
    if (!m_session.attempt(Tr::tr("Follow the Art"), follow)) {
        for (const Region &region : old.atlas.regions)
            doubtful.insert(region.id);
    }
    // New art in a source's own picture is for importing again, which knows its cells.
    const auto isThatPicture = [&](const ArtSource &source) {
        return source.last && source.items.size() == 1 &&
               isSameFile(source.items.first().paths.first(), fresh.path());
    };
    if (!settled.isEmpty() || std::ranges::any_of(m_session.sources(), isThatPicture))
        result.newArt.clear();
    if (result.needsReview()) {
        const Review review = m_session.attendant.review(old, fresh, result).value_or(Review());
        applyFollow(next, fresh, review.matches, review.newArt);
        doubtful += regionsLeftBehind(result, review);
    }
    for (const RegionId id : doubtful - arrived)
        m_session.problems.doubt(next, id);
    if (!doubtful.isEmpty()) {
        m_session.store.setValue("doubts", m_session.problems.saveDoubts(next));
        m_session.store.flush();
    }
    return next;
}

std::optional<Asset> Reloader::merged(const Asset &base, const Asset &ours, const Asset &theirs,
                                      MergeOptions options)
{
    Merged result;
    const auto merge = [&](const QList<Conflict> &yielded, Progress &progress) {
        options.yielded = yielded;
        result = mergeAssets(base, ours, theirs, options, progress);
        return result.conflicts;
    };
    if (!m_session.settleConflicts(Tr::tr("Reload"), conflictTopic, merge))
        return std::nullopt;
    return result.asset;
}

bool Reloader::show(const Asset &next, const QString &label)
{
    std::optional<Asset> shown = next;
    if (!isOnFile()) {
        const MatchOptions same{.sharesIds = true};
        shown = merged(m_onFile, m_document.settled(), next, {.ours = same, .theirs = same});
        if (!shown)
            return false;
        if (shown->sheet.path().isEmpty())
            shown->sheet = shown->sheet.madeFrom(next.sheet.basis());
    }
    m_onFile = next;
    m_document.edit(
        label, [&](Snapshot &s) { s = {*shown, s.selection.carriedOver(s.atlas, shown->atlas)}; });
    return true;
}

void Reloader::noteFit()
{
    const Asset &saved = m_document.saved();
    const Asset now = onFile();
    if (hasSeveralSheets() || m_document.path().isEmpty() || now.sheet.isNull() ||
        now.sheet.path() != saved.sheet.path() || m_fitted.sheet.original() == now.sheet.original())
        return;
    // Until they are saved, regions that followed the art are still in their old places in the
    // file.
    if (!m_fitted.sheet.isNull() &&
        (hasMovedRegions(saved.atlas, now.atlas) || !m_session.problems.inDoubt(now).isEmpty()))
        return;
    m_fitted = onSheet(saved.atlas, now.sheet);
    m_session.attempt(Tr::tr("Reload"), [&](Progress &) { m_session.store.rememberFit(m_fitted); });
}

} // namespace peg
