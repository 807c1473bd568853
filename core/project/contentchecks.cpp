#include "core/project/contentchecks.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/base/writefiles.h"
#include "core/checks/checks.h"
#include "core/edits/pages.h"
#include "core/formats/atlas/sheetfinder.h"
#include "core/formats/atlas/sheetnotes.h"
#include "core/project/mgcbfile.h"
#include "core/slicing/background.h"

#include <QDir>

namespace peg {

namespace {

/// On DirectX, MonoGame asks for feature level 9.3 under Reach, and that has no larger textures.
constexpr int largestReachSide = 4096;

Problem sheetWarning(const Asset &asset, const QString &code, const QString &text)
{
    return {Severity::Warning, code, text, textureLine(asset.atlas)};
}

void offerRightName(Problem &problem, const Asset &asset, const QString &path)
{
    const std::optional<QString> name =
        asset.sheet.path().isEmpty() ? std::nullopt : textureName(path, asset.sheet.path());
    if (!name || name == asset.atlas.texture ||
        !isSameFile(findSheet(path, *name).path, asset.sheet.path()))
        return;
    problem.fixLabel = Tr::tr("Change to “%1”").arg(*name);
    problem.fix = [right = *name](Atlas &atlas) { atlas.texture = right; };
}

/// The fix reads the project again, since it may have been edited meanwhile.
void offerParameters(Problem &problem, const MgcbFile &project, const MgcbEntry &entry,
                     const MgcbParameters &parameters)
{
    problem.fixLabel = Tr::tr("Correct %1").arg(project.name());
    problem.fixElsewhere = [path = project.path(), name = entry.output, parameters] {
        Permission permission;
        permission.allow(path, versionOnDisk(path));
        MgcbFile current(path);
        if (const MgcbEntry *found = current.findTexture({name})) {
            current.setParameters(*found, parameters);
            writeFiles({{path, current.bytes()}}, permission);
        }
    };
}

bool regionsShow(const Asset &asset, QRgb color, Progress &progress)
{
    checks::PixelBudget budget(asset.sheet);
    for (const Region &region : asset.atlas.regions) {
        progress.throwIfCancelled();
        const QImage &pixels = asset.sheetOf(region).pixels();
        const QRect area = region.area & pixels.rect();
        if (!budget.allows(area))
            break;
        for (int y = area.top(); y <= area.bottom(); ++y) {
            const auto *row = reinterpret_cast<const QRgb *>(pixels.constScanLine(y)) + area.left();
            if (std::find(row, row + area.width(), color) != row + area.width())
                return true;
        }
    }
    return false;
}

/// Compares the atlas's colour key with the one that `builder` applies.
std::optional<Problem> keyProblem(const Asset &asset, const QString &builder,
                                  std::optional<QRgb> applied, Progress &progress)
{
    if (applied == asset.atlas.colorKey)
        return std::nullopt;
    if (asset.atlas.colorKey) {
        return sheetWarning(
            asset, "pipeline-key",
            Tr::tr("%1 builds the sheet without the atlas's colour key.").arg(builder));
    }
    if (!applied || qAlpha(*applied) == 0 || !regionsShow(asset, *applied, progress))
        return std::nullopt;
    const QString color = applied == pipelineDefaultKey ? Tr::tr("magenta") : formatColor(*applied);
    Problem problem = sheetWarning(asset, "pipeline-key",
                                   Tr::tr("The game drops the %2 in the art, because %1 builds the "
                                          "sheet with that colour key (ColorKeyEnabled).")
                                       .arg(builder, color));
    // A background is meant to go, so there it is the atlas that lacks the key.
    if (detectBackground(asset.sheet.original(), asset.sheet.rect()) == applied) {
        problem.fixLabel = Tr::tr("Use that colour key");
        problem.fix = [applied](Atlas &atlas) { atlas.colorKey = applied; };
    }
    return problem;
}

Problems checkMgcbEntry(const Asset &asset, const MgcbFile &project, const MgcbEntry &entry,
                        Progress &progress)
{
    Problems problems;
    if (std::optional<Problem> key =
            keyProblem(asset, project.name(), entry.colorKey(), progress)) {
        if (!key->fix)
            offerParameters(*key, project, entry, keyParameters(asset.atlas.colorKey));
        problems.append(*key);
    }
    if (entry.resizes(asset.sheet.size())) {
        problems.append(sheetWarning(asset, "pipeline-resize",
                                     Tr::tr("%1 changes the sheet's size with ResizeToPowerOfTwo, "
                                            "so the game shows the wrong art.")
                                         .arg(project.name())));
        offerParameters(problems.last(), project, entry, {{"ResizeToPowerOfTwo", "False"}});
    }
    return problems;
}

/// The Content Builder's rules are C#, so all that can be told is whether they speak of a key.
bool builderSetsKey(const QString &root)
{
    const QDir project = QFileInfo(root).dir();
    const QFileInfoList sources =
        project.entryInfoList({"*.cs"}, QDir::Files) +
        QDir(project.filePath("Builder")).entryInfoList({"*.cs"}, QDir::Files);
    return std::ranges::any_of(sources, [](const QFileInfo &source) {
        QFile file(source.filePath());
        return file.open(QFile::ReadOnly) && file.readAll().contains("ColorKey");
    });
}

Problems checkPipeline(const Asset &asset, const QString &path, Progress &progress)
{
    Problems problems;
    if (asset.sheet.path().endsWith(u".webp", Qt::CaseInsensitive)) {
        problems.append(sheetWarning(
            asset, "sheet-format",
            Tr::tr("MonoGame's newer importer cannot read WebP. Save the sheet as a PNG.")));
    }

    const QString root = contentRoot(path);
    const QList<MgcbFile> projects = contentProjects(root);
    if (projects.isEmpty()) {
        if (isBuilderAssets(root) && !builderSetsKey(root)) {
            if (const std::optional<Problem> key =
                    keyProblem(asset, "Content Builder", pipelineDefaultKey, progress))
                problems.append(*key);
        }
        return problems;
    }

    QStringList names{asset.atlas.texture.trimmed().replace(u'\\', u'/')};
    if (!asset.sheet.path().isEmpty())
        names.append(textureName(path, asset.sheet.path()).value_or(QString()));
    const auto owner = std::ranges::find_if(
        projects, [&](const MgcbFile &file) { return file.findTexture(names); });
    const MgcbFile &project = owner == projects.end() ? projects.first() : *owner;
    const QSize size = asset.sheet.size();
    if (project.hasReachProfile() && std::max(size.width(), size.height()) > largestReachSide) {
        problems.append(sheetWarning(
            asset, "graphics-profile",
            Tr::tr("The sheet has a side over %2 px, the limit of the Reach profile on DirectX. "
                   "Set GraphicsProfile to HiDef in the game, and /profile in %1.")
                .arg(project.name(), QString::number(largestReachSide))));
    }
    if (const MgcbEntry *entry = project.findTexture(names))
        problems += checkMgcbEntry(asset, project, *entry, progress);
    return problems;
}

} // namespace

Problems findProblemsInGame(const Asset &asset, const QString &path, const Diagnostics &notes,
                            Progress &progress)
{
    Problems problems = findProblems(asset, notes, progress);
    if (path.isEmpty() || asset.sheet.isNull())
        return problems;
    for (Problem &problem : problems) {
        if (problem.code == u"sheet" && asset.atlas.hasOneSheet())
            offerRightName(problem, asset, path);
    }
    for (const SheetKey &key : asset.atlas.sheetKeys()) {
        if (!asset.sheetAt(key).isNull())
            problems += checkPipeline(pageOf(asset, key), path, progress);
    }
    std::ranges::stable_sort(problems, {}, &Problem::line);
    return problems;
}

} // namespace peg
