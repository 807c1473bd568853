#include "core/document/saver.h"

#include "core/base/tr.h"
#include "core/document/projectlink.h"
#include "core/document/reloader.h"
#include "core/document/session.h"
#include "core/formats/atlas/saveplan.h"
#include "core/formats/atlas/sheetusers.h"
#include "core/project/refresh.h"
#include <QDir>

namespace peg {

Saver::Saver(Session &session, Reloader &reloader)
    : m_session(session), m_document(session.document), m_reloader(reloader)
{}

bool Saver::save()
{
    const QString question =
        Tr::tr("You have undone another program's changes to %1. Replace them?");
    if (m_reloader.isReloadUndone() &&
        m_session.attendant.ask(question.arg(m_session.name()), {}, {Tr::tr("Replace")}) != 0)
        return false;
    return saveTo(QString(m_document.path()), std::nullopt);
}

bool Saver::saveAs(const QString &path)
{
    if (isSameFile(path, m_document.path()))
        return save();
    const QStringList kept = m_session.keptFiles();
    Permission permission;
    permission.protect(kept);
    if (std::ranges::none_of(kept, [&](const QString &file) { return isSameFile(file, path); }))
        permission.allow(path, versionOnDisk(path));
    return saveTo(path, permission);
}

bool Saver::saveTo(const QString &path, std::optional<Permission> permission)
{
    const bool isOwnFile = !permission;
    std::optional<QString> sheetPath;
    // Either file may change again while a question is open.
    do {
        // Saving elsewhere is how both sides of a merge that was put off are kept.
        const bool caughtUp = (!isOwnFile && !m_reloader.isBehind()) || m_reloader.catchUp();
        if ((isOwnFile && !caughtUp) || !settleRepaint())
            return false;
        sheetPath = askSheetPath(path);
        if (!sheetPath)
            return false;
    } while (m_reloader.isBehind());

    const Asset asset = m_document.settled();
    if (isOwnFile)
        permission.emplace().allow(path, m_document.version());
    if (!sheetPath->isEmpty())
        permission->allow(*sheetPath, asset.sheet.basis().version);
    // A project that cannot be read is reported, and keeps nobody from saving.
    m_listing.reset();
    m_session.attempt(
        Tr::tr("Save"),
        [&, own = m_session.sources()](Progress &progress) {
            if (const std::optional<Project> project = projectListing(path))
                m_listing = {project->path(),
                             sourcesInProject(*project, path, own, asset, progress)};
        },
        "project");
    const SaveOptions options{.sheetPath = *sheetPath,
                              .isFromSources =
                                  m_listing && givesAllArt(m_listing->sources, asset.atlas)};
    SavedAsset saved;
    if (!m_session.write(Tr::tr("Save"), *permission, [&](const Permission &allowed) {
            saved = saveAsset(asset, path, allowed, options);
        }))
        return false;
    if (saved.sheet.basis() != m_document.sheet().basis())
        m_ownSheets.insert(saved.sheet.basis().version);
    m_document.markSaved(saved, path);
    return true;
}

bool Saver::settleRepaint()
{
    const Sheet sheet = m_document.sheet();
    const Sheet::Basis &basis = sheet.basis();
    const Version found = m_session.versionNow(basis.path);
    if (found.isEmpty() || basis.version.isEmpty() || found == basis.version ||
        m_ownSheets.contains(found) || !sheet.verified().path().isEmpty())
        return true;
    const bool canFollow = !sheet.path().isEmpty();
    QStringList answers{Tr::tr("Keep the Older Art")};
    if (canFollow)
        answers.prepend(Tr::tr("Use the Newer Art"));
    const int answer =
        m_session.attendant.ask(Tr::tr("%1 has been repainted, and this atlas has the older art.")
                                    .arg(fileName(basis.path)),
                                {}, answers);
    if (!canFollow || answer != 0)
        return answer >= 0;
    Sheet fresh;
    if (!m_session.attempt(Tr::tr("Reload Sheet"),
                           [&](Progress &) { fresh = Sheet::load(basis.path); }))
        return false;
    m_reloader.moveOnto(fresh, Tr::tr("Reload Sheet"));
    return true;
}

std::optional<QString> Saver::askSheetPath(const QString &path) const
{
    const Sheet &sheet = m_document.sheet();
    const QString old = sheet.basis().path;
    const bool couldReplace =
        !sheet.isNull() && sheet.path().isEmpty() && isSameFile(path, m_document.path()) &&
        old.endsWith(u".png", Qt::CaseInsensitive) && isSameFile(old, sheetNamedBy(path)) &&
        versionOnDisk(old) == sheet.basis().version;
    if (!couldReplace || !ownSheetOf(path).isEmpty() || !otherUsersOf(old, path).isEmpty())
        return QString();
    const int answer = m_session.attendant.ask(
        Tr::tr("The sheet has changed, and has to be saved too."),
        Tr::tr("Replacing %1 cannot be undone once you close Spritepeg.")
            .arg(QDir::toNativeSeparators(old)),
        {Tr::tr("Save as a New Image"), Tr::tr("Replace %1").arg(fileName(old))});
    return answer < 0 ? std::nullopt : std::optional(answer == 1 ? old : QString());
}

} // namespace peg
