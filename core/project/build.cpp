#include "core/project/build.h"

#include "core/base/journal.h"
#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/checks/diff.h"
#include "core/formats/animation/animatedimages.h"
#include "core/formats/atlas/atlasfile.h"
#include "core/formats/atlas/saveplan.h"
#include "core/formats/atlas/sheetfinder.h"
#include "core/formats/atlas/sheetusers.h"
#include "core/formats/atlas/writer.h"
#include "core/formats/formats.h"
#include "core/formats/starling/starling.h"
#include "core/formats/writing/picturename.h"
#include "core/imaging/drawing.h"
#include "core/imaging/imagefile.h"
#include "core/imaging/pixels.h"
#include "core/imaging/pngmark.h"
#include "core/project/handwork.h"
#include "core/project/record.h"
#include "core/project/refresh.h"
#include "core/project/seal.h"

#include <mutex>

namespace peg {

namespace {

/// Whether a file already means what `planned` does. Git may have changed its line ends, and
/// another machine's libraries compress a picture differently.
bool isUpToDate(const OutputFile &planned)
{
    if (!QFileInfo(planned.path).isFile())
        return false;
    QByteArray found = readFile(planned.path);
    if (found == planned.bytes)
        return true;
    if (imageKindOf(planned.bytes) == ImageKind::Unknown)
        return found.replace("\r\n", "\n") == QByteArray(planned.bytes).replace("\r\n", "\n");
    try {
        return !isApng({planned.path, planned.bytes}) && planned.path.endsWith(u".png") &&
               haveSameLooks(loadImage(planned.path), decodeImage(planned.bytes));
    } catch (const Error &) {
        return false;
    }
}

bool hasArtOutsideRegions(const Asset &asset, int rim)
{
    QImage rest = asset.sheet.pixels();
    for (const Region &region : asset.atlas.regions) {
        const QRect area = region.area.adjusted(-rim, -rim, rim, rim) & rest.rect();
        copyPixels(rest, area.topLeft(), blankImage(area.size()));
    }
    return !opaqueBounds(rest, rest.rect()).isEmpty();
}

class AtlasBuild
{
public:
    AtlasBuild(const Project &project, const Recipe &recipe, BuildMode mode, Progress &progress)
        : m_project(project), m_recipe(recipe), m_mode(mode), m_progress(progress)
    {}

    void run()
    {
        m_project.requireInside(m_recipe.atlas, m_recipe.line);
        for (const ExportJob &job : m_recipe.exports)
            m_project.requireInside(job.path, m_recipe.line);
        if (CutOffWrite(m_recipe.atlas).isPending()) {
            if (m_mode != BuildMode::All) {
                result.stale.append({m_recipe.atlas, {Tr::tr("Its last build was cut off.")}});
                return;
            }
            const Journal undoing(m_recipe.atlas);
        }
        const Seal seal(m_project, m_recipe, m_progress);
        if (seal.holds())
            return;

        const bool isCurrent = buildTheAtlas();
        for (const ExportJob &job : m_recipe.exports) {
            if (isCurrent || m_mode == BuildMode::Exports)
                buildExport(job);
            else
                result.stale.append({job.path, {Tr::tr("Its atlas is stale.")}});
        }
        if (!isCurrent || !(m_hasWritten || m_mode == BuildMode::Exports) || hasChangedMeanwhile())
            return;
        write(m_record, {}); // Regions may have been renamed.
        write({seal.over(m_files)}, {});
    }

    BuildResult result;

private:
    Imported openAtlas() const
    {
        if (!QFileInfo::exists(m_recipe.atlas) && !m_recipe.sources.isEmpty())
            return {};
        const Imported file = openFile(m_recipe.atlas, m_progress);
        if (file.format != atlasFormat)
            throw Error(Tr::tr("The file is no longer a MonoGame atlas."));
        // A sheet that is there, but cannot be read, is not ours to replace.
        for (const SheetKey &key : file.asset.atlas.sheetKeys()) {
            const QString sheet =
                file.asset.sheetAt(key).isNull()
                    ? findSheet(m_recipe.atlas, file.asset.atlas.textureOf(key)).path
                    : QString();
            if (!sheet.isEmpty())
                loadImage(sheet);
        }
        return file;
    }

    QStringList reasonsFor(const Imported &file, const Asset &next) const
    {
        if (file.format.isEmpty())
            return {Tr::tr("It has not been built.")};
        if (!file.asset.hasArt() && next.hasArt())
            return {Tr::tr("The sheet is missing.")};
        if (next.sheet == file.asset.sheet && next.others == file.asset.others &&
            writeAtlas(next.atlas) == writeAtlas(file.asset.atlas))
            return {};
        QStringList reasons;
        for (const Difference &difference : diffAssets(file.asset, next, m_progress))
            reasons.append(difference.toString());
        return reasons.isEmpty() ? QStringList{Tr::tr("Its sheet has to be laid out again.")}
                                 : reasons;
    }

    /// A generated sheet keeps its name even if another program has saved it since.
    bool mayReplaceSheet(const Asset &old, const Record &record) const
    {
        const int rim = record.sources.packing.value_or(PackOptions()).extrude;
        return isSameFile(record.sheet, old.sheet.path()) && mayBePainted(old.sheet) &&
               !hasArtOutsideRegions(old, rim) &&
               otherUsersOf(record.sheet, m_recipe.atlas).isEmpty();
    }

    /// False if it is left stale.
    bool buildTheAtlas()
    {
        const Imported file = openAtlas();
        Record record = Record::load(m_project, m_recipe);
        const std::optional<PackOptions> packedWith = record.sources.packedWith;
        const Refreshed next = refreshAsset(file.asset, record.sources, m_progress);
        m_inputs = next.inputs + QStringList{m_project.path()};
        m_asset = file.asset;
        m_version = file.version;
        const QStringList reasons = reasonsFor(file, next.asset);
        if (!reasons.isEmpty())
            result.stale.append({m_recipe.atlas, reasons});
        if (!reasons.isEmpty() && m_mode != BuildMode::All)
            return false;

        OutputFiles files;
        Permission permission;
        if (!reasons.isEmpty()) {
            SaveOptions options{.isFromSources = givesAllArt(record.sources, next.asset.atlas)};
            if (next.asset.sheet != file.asset.sheet && mayReplaceSheet(file.asset, record)) {
                options.sheetPath = file.asset.sheet.path();
                permission.allow(options.sheetPath, file.asset.sheet.basis().version);
            }
            const SavePlan plan = planSave(next.asset, m_recipe.atlas, options);
            files = plan.files;
            m_asset = plan.asset;
            m_version = versionOf(files.last().bytes);
            if (files.first().path == m_asset.sheet.path())
                record.sheet = files.first().path;
        }
        const bool isNews =
            !reasons.isEmpty() || next.sourcesChanged || packedWith != record.sources.packedWith;
        m_record = record.files(m_project, m_recipe);
        if (isNews && m_mode == BuildMode::All) {
            permission.allow(m_recipe.atlas, file.version);
            write(m_record + files, permission);
        }
        if (m_mode == BuildMode::All)
            addNotes(next.notes, m_recipe.atlas);
        m_files = next.inputs;
        m_files << m_recipe.atlas << m_asset.sheetPaths() << Record::pathOf(m_project, m_recipe);
        return true;
    }

    /// An export may replace any file but an input, or an atlas that holds somebody's work.
    bool mayExportOver(const ExportJob &job) const
    {
        if (m_project.recipeOf(job.path) || m_inputs.contains(job.path) ||
            m_asset.sheetPaths().contains(job.path))
            return false;
        if (!QFileInfo(job.path).isFile() || job.format == atlasFormat)
            return true;
        const Input old = Input::fromBytes(job.path, readFile(job.path));
        return !isAtlasFile(old) || isStarling(old) ||
               (job.format == u"stock" && isBareStock(openFile(job.path, m_progress).asset.atlas));
    }

    void buildExport(const ExportJob &job)
    {
        if (!mayExportOver(job))
            throw Error(Tr::tr("This file would be overwritten. Choose another output."), job.path);
        Permission permission;
        permission.allow(job.path, versionOnDisk(job.path));
        const Exported planned =
            blaming(m_recipe.atlas, [&] { return job.plan(m_asset, m_progress); });
        OutputFiles files = planned.files;
        for (const OutputFile &file : planned.files)
            m_files.append(file.path);
        files.removeIf(isUpToDate);
        if (files.isEmpty())
            return;
        QStringList reasons;
        for (const OutputFile &file : std::as_const(files)) {
            reasons.append((QFileInfo::exists(file.path) ? Tr::tr("%1 differs from the atlas.")
                                                         : Tr::tr("%1 is missing."))
                               .arg(QFileInfo(file.path).fileName()));
        }
        result.stale.append({job.path, reasons});
        if (m_mode == BuildMode::Check)
            return;
        write(planned.files, permission);
        addNotes(planned.notes, job.path);
    }

    bool hasChangedMeanwhile() const
    {
        return versionOnDisk(m_recipe.atlas) != m_version ||
               std::ranges::any_of(m_asset.atlas.sheetKeys(), [&](const SheetKey &key) {
                   return versionOnDisk(m_asset.sheetAt(key).path()) !=
                          m_asset.sheetAt(key).basis().version;
               });
    }

    void addNotes(const Diagnostics &notes, const QString &file)
    {
        for (Diagnostic note : notes) {
            note.file = note.file.isEmpty() ? file : note.file;
            result.notes.append(note);
        }
    }

    void write(const OutputFiles &files, Permission permission)
    {
        for (const OutputFile &file : files)
            m_project.requireInside(file.path, m_recipe.line);
        permission.protect(m_inputs);
        m_progress.throwIfCancelled();
        // Atlases have some files in common, such as a runtime's.
        static std::mutex oneAtATime;
        const std::lock_guard lock(oneAtATime);
        writeFiles(files, permission);
        m_hasWritten = true;
        if (!result.stale.isEmpty())
            result.stale.last().isBuilt = true;
    }

    const Project &m_project;
    const Recipe &m_recipe;
    BuildMode m_mode;
    Progress &m_progress;
    Asset m_asset; ///< As it is on disk.
    Version m_version;
    OutputFiles m_record;
    QStringList m_inputs;
    QStringList m_files; ///< For the seal.
    bool m_hasWritten = false;
};

} // namespace

BuildResult buildAtlas(const Project &project, const Recipe &recipe, BuildMode mode,
                       Progress &progress)
{
    AtlasBuild build(project, recipe, mode, progress);
    try {
        blaming(recipe.atlas, [&] { build.run(); });
    } catch (const Error &error) {
        build.result.failure = error.diagnostic;
    } catch (const std::bad_alloc &) {
        build.result.failure = {Severity::Error,
                                Tr::tr("There is not enough memory for this file."), recipe.atlas};
    }
    return build.result;
}

QList<BuildResult> buildProject(const Project &project, BuildMode mode, Progress &progress,
                                const std::function<void(const BuildResult &)> &done)
{
    std::vector<BuildResult> results(project.recipes().size());
    parallelFor(project.recipes().size(), progress, [&](qsizetype i) {
        Progress part(&progress);
        results[i] = buildAtlas(project, project.recipes()[i], mode, part);
        if (done)
            done(results[i]);
    });
    return {results.begin(), results.end()};
}

bool isExportOf(const Recipe &recipe, const QString &path)
{
    const std::optional<PngMark> mark = markOnDisk(path);
    const auto makes = [&](const ExportJob &job) {
        const QFileInfo named(job.path);
        const bool isBeside = QFileInfo(path).dir() == named.dir();
        const QString name = mark ? mark->owner : QFileInfo(path).fileName();
        const bool isOfSkinOrPage = name.startsWith(named.completeBaseName() + u'_') &&
                                    (job.eachSkin || name.endsWith(u".pack.json"));
        return (isBeside && isOfSkinOrPage) || isSameFile(job.path, path) ||
               (job.isFolder() && path.startsWith(job.path + u'/')) ||
               (mark && name == named.fileName() && isBeside);
    };
    return std::ranges::any_of(recipe.exports, makes);
}

} // namespace peg
