#include "core/base/tr.h"
#include "core/document/reloader.h"
#include "core/document/session.h"
#include "core/edits/layeredmerge.h"
#include "core/edits/pages.h"
#include "core/formats/atlas/atlasfile.h"
#include "core/formats/atlas/sheetfinder.h"
#include <QDir>
#include <QScopedValueRollback>

/// Reloading an atlas that has pages or skins.
namespace peg {

namespace {

bool hasSameLayout(const Atlas &a, const Atlas &b)
{
    return std::ranges::equal(a.regions, b.regions, [](const Region &first, const Region &second) {
        return first.area == second.area && first.page == second.page;
    });
}

bool hasPagesOnFile(const Asset &asset)
{
    for (int page = 0; page < asset.atlas.pageCount(); ++page) {
        if (const Sheet &sheet = asset.sheetAt({{}, page});
            !sheet.isNull() && sheet.path().isEmpty())
            return false;
    }
    return true;
}

} // namespace

bool Reloader::hasSeveralSheets() const
{
    return !m_document.atlas().hasOneSheet() || !m_document.saved().atlas.hasOneSheet();
}

void Reloader::watchOthers()
{
    const Asset &now = m_document.settled();
    const QList<SheetKey> keys = now.atlas.sheetKeys().mid(1);
    std::erase_if(m_others, [&](const auto &entry) { return !keys.contains(entry.first); });
    for (const SheetKey &key : keys) {
        const Sheet &sheet = now.sheetAt(key);
        const bool mayYetCome = sheet.isNull() && !m_document.path().isEmpty();
        const QString path =
            mayYetCome
                ? QDir(contentRoot(m_document.path())).filePath(now.atlas.textureOf(key) + ".png")
                : sheet.basis().path;
        const auto [entry, isNew] = m_others.try_emplace(key);
        Watched &other = entry->second;
        if (isNew)
            whenIdle(other.watcher);
        if (other.watcher.path() != path) {
            other.seen = sheet.basis().version;
            other.watcher.watch(path);
        }
    }
}

QList<SheetKey> Reloader::changedOthers() const
{
    QList<SheetKey> keys;
    for (const auto &[key, other] : m_others) {
        if (const Version found = m_session.versionNow(other.watcher.path());
            !found.isEmpty() && found != other.seen)
            keys.append(key);
    }
    return keys;
}

std::optional<Asset> Reloader::mergeWithSheets(const Asset &theirs)
{
    const MatchOptions same{.sharesIds = true};
    const Asset saved = m_document.saved();
    const std::optional<Asset> next =
        m_document.isModified()
            ? merged(saved, m_document.settled(), theirs, {.ours = same, .theirs = same})
            : theirs;
    if (!next)
        return next;
    m_document.edit(Tr::tr("Reload"), [&](Snapshot &s) {
        s = {*next, s.selection.carriedOver(s.atlas, next->atlas)};
    });
    if (threeway::hasOtherSheets(theirs, saved))
        m_fitted = theirs;
    m_sheetSeen = theirs.sheet.basis().version;
    for (auto &[key, other] : m_others) {
        if (other.watcher.path() == theirs.sheetAt(key).path())
            other.seen = theirs.sheetAt(key).basis().version;
    }
    return next;
}

Asset Reloader::withFreshSheets(const Asset &old, const QMap<SheetKey, Sheet> &fresh, bool follows)
{
    Asset next = old;
    QList<Sheet> pages;
    for (int page = 0; page < old.atlas.pageCount(); ++page)
        pages.append(fresh.value({{}, page}, old.sheetAt({{}, page})));
    for (const auto &[key, sheet] : fresh.asKeyValueRange()) {
        if (!key.skin.isEmpty())
            next.setSheet(key, sheet);
    }
    try {
        if (follows && old.hasArt() && fresh.firstKey().skin.isEmpty()) {
            const auto follow = [this](const Asset &joined, const Sheet &sheet) {
                return followed(joined, sheet, {});
            };
            return followPages(next, pages, follow, m_earlier);
        }
    } catch (const Error &error) {
        m_session.attendant.post(
            noticeOf(error.diagnostic)); // They are too large to be searched as one.
    }
    for (int page = 0; page < pages.size(); ++page)
        next.setSheet({{}, page}, pages[page]);
    return next;
}

void Reloader::followSheetsSince(const Asset &remembered)
{
    if (remembered == m_fitted)
        return;
    Asset old = m_document.settled();
    QMap<SheetKey, Sheet> fresh;
    // An atlas with another layout was made for these sheets.
    if (!m_document.isModified() && hasSameLayout(remembered.atlas, old.atlas)) {
        for (const SheetKey &key : old.atlas.sheetKeys()) {
            const Sheet &was = remembered.sheetAt(key);
            if (was.isNull() || old.sheetAt(key).isNull() ||
                was.original() == old.sheetAt(key).original())
                continue;
            fresh.insert(key, old.sheetAt(key));
            old.setSheet(key, was);
        }
    }
    if (!fresh.isEmpty()) {
        const QScopedValueRollback working(m_isWorking, true);
        m_earlier = old;
        const Asset next = withFreshSheets(old, fresh, true);
        m_document.edit(Tr::tr("Follow the Art"), [&](Snapshot &s) { s = {next, s.selection}; });
    }
    // A skin that has changed alone may be ahead of the base art, so its old copy is still wanted.
    if (fresh.isEmpty() || fresh.firstKey().skin.isEmpty())
        noteFitOfSheets();
}

void Reloader::noteFitOfSheets()
{
    // Until they are saved, regions that followed the art are still in their old places in the
    // file.
    if (hasSameLayout(m_document.atlas(), m_fitted.atlas) &&
        m_session.problems.inDoubt(m_document.settled()).isEmpty())
        m_session.attempt(Tr::tr("Reload"),
                          [&](Progress &) { m_session.store.rememberFit(m_fitted); });
}

void Reloader::takeSheets()
{
    QMap<SheetKey, QString> paths;
    if (const Version found = m_session.versionNow(m_sheetWatcher.path());
        !found.isEmpty() && found != m_sheetSeen) {
        m_sheetSeen = found;
        paths.insert({}, m_sheetWatcher.path());
    }
    for (const SheetKey &key : changedOthers()) {
        Watched &other = m_others.at(key);
        other.seen = m_session.versionNow(other.watcher.path());
        paths.insert(key, other.watcher.path());
    }
    QMap<SheetKey, Sheet> fresh;
    const auto load = [&, atlasPath = m_document.path()](Progress &) {
        for (const auto &[key, path] : paths.asKeyValueRange())
            fresh.insert(key, loadSheetOf(atlasPath, path));
    };
    if (paths.isEmpty())
        return;
    // One may be half-written, and the rest of it will bring another try.
    m_session.attempt(Tr::tr("Reload Sheet"), load, "repaint");
    if (fresh.isEmpty())
        return;

    m_session.attendant.finishTyping();
    const Asset saved = m_document.saved();
    // An atlas that came first, with another layout, was made for these sheets.
    const bool follows = hasSameLayout(m_fitted.atlas, saved.atlas);
    std::optional<Asset> next;
    if (hasPagesOnFile(m_document.settled())) {
        next = withFreshSheets(m_document.settled(), fresh, follows);
    } else if (saved.hasArt()) {
        const MatchOptions same{.sharesIds = true};
        next = merged(saved, m_document.settled(), withFreshSheets(saved, fresh, follows),
                      {.ours = same, .theirs = same});
    }
    if (!next)
        return;
    m_fitted = withFreshSheets(saved, fresh, false);
    m_fitted.fitSheets();
    m_document.edit(Tr::tr("Reload Sheet"), [&](Snapshot &s) { s = {*next, s.selection}; });
    m_document.markOnDisk(m_fitted, Version(m_document.version()));
    if (fresh.firstKey().skin.isEmpty())
        noteFitOfSheets();
    m_session.attendant.tell(Tr::tr("Reloaded %1").arg(fileName(paths.first())));
}

void Reloader::moveOntoPage(const Sheet &fresh, const QString &label)
{
    const Asset next =
        withFreshSheets(m_document.settled(), {{{{}, m_document.page()}, fresh}}, true);
    m_document.edit(label, [&](Snapshot &s) { s = {next, s.selection}; });
}

} // namespace peg
