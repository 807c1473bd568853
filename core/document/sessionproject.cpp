#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/document/projectlink.h"
#include "core/document/session.h"
#include "core/formats/atlas/reader.h"
#include "core/formats/conflictmarkers.h"
#include "core/project/build.h"
#include "core/project/filemerge.h"

/// What a session does for a team: its project, and Git's conflicts.
namespace peg {

Recipe Session::recipe() const
{
    if (const std::optional<Project> project = projectListing(document.path()))
        return *project->recipeOf(document.path());
    Recipe recipe{document.path(), sources()};
    recipe.sources.packing = recipe.sources.packedWith = packing();
    if (!lastExport().path.isEmpty())
        recipe.exports.append(lastExport());
    return recipe;
}

bool Session::keepIn(const QString &path, const QList<ExportJob> &exports, bool exportsOnSave)
{
    if (document.isModified() && !save())
        return false;
    Sources traced = sources();
    if (!attempt(Tr::tr("Save"), [&, asset = document.saved(), atlas = document.path(),
                                  last = packing()](Progress &progress) {
            const Project project(path);
            if (!project.recipeOf(atlas))
                traced.packing = traced.packedWith = last;
            traced = sourcesInProject(project, atlas, traced, asset, progress);
        }))
        return false;
    writeRecipe(path, traced, [&](Recipe &recipe) {
        recipe.exports = exports;
        recipe.exportsOnSave = exportsOnSave;
    });
    return true;
}

void Session::writeRecipe(const QString &path, const Sources &sources,
                          const std::function<void(Recipe &)> &change)
{
    Sources kept = sources;
    BuildResult built;
    attempt(Tr::tr("Save"), [&, atlas = document.path(),
                             sheet = document.saved().sheet](Progress &progress) {
        Project project(path);
        Recipe recipe = project.recipeOf(atlas) ? *project.recipeOf(atlas) : Recipe{atlas};
        recipe.sources = sources;
        change(recipe);
        kept = keepInProject(project, recipe, sheet);
        if (recipe.exportsOnSave)
            built = buildAtlas(project, *project.recipeOf(atlas), BuildMode::Exports, progress);
    });
    document.edit({}, [&](Snapshot &s) { s.sources = std::make_shared<const Sources>(kept); });
    if (built.failure)
        attendant.post(noticeOf(*built.failure));
    emit recipeKept();
}

std::optional<ExportJob> Session::listedExport(const QString &path) const
{
    if (path.isEmpty())
        return std::nullopt;
    try {
        const std::optional<Project> project = projectListing(document.path());
        for (const ExportJob &job :
             project ? project->recipeOf(document.path())->exports : QList<ExportJob>()) {
            if (job.path == path)
                return job;
        }
        return std::nullopt;
    } catch (const Error &) {
        return std::nullopt; // Opening and saving report it.
    }
}

void Session::noteInProject(const ExportJob &job)
{
    const auto note = [&, atlas = document.path()](Progress &) {
        if (std::optional<Project> project = projectListing(atlas)) {
            Recipe recipe = *project->recipeOf(atlas);
            std::ranges::replace(recipe.exports, job.path, job, &ExportJob::path);
            project->save(recipe);
        }
    };
    if (listedExport(job.path) && attempt(Tr::tr("Export"), note))
        emit recipeKept();
}

std::optional<PackOptions> Session::packing() const
{
    const QJsonObject last = store.value("pack").toObject();
    if (sources().packing || last.isEmpty())
        return sources().packing;
    return PackOptions{.trim = last["trim"].toBool(),
                       .padding = last["padding"].toInt(PackOptions().padding),
                       .extrude = last["extrude"].toInt(),
                       .rotate = last["rotate"].toBool(),
                       .maxSize = last["maxSize"].toInt(),
                       .powerOfTwo = last["powerOfTwo"].toBool(),
                       .bleed = last["bleed"].toBool(),
                       .pages = last["pages"].toBool()};
}

void Session::takePacked(const Asset &packed, const PackOptions &options)
{
    Sources next = sources();
    // Dropping regions once is no wish to have every later one dropped.
    const bool keepsDropping = options.dropUnused && next.packing && next.packing->dropUnused;
    next.packing = options;
    next.packing->dropUnused = keepsDropping;
    next.packedWith = next.packing;
    next.isPackedHere = true;
    document.edit(Tr::tr("Pack"), [&](Snapshot &s) {
        s = {packed, s.selection, std::make_shared<const Sources>(next)};
    });
    store.setValue("pack", QJsonObject{{"trim", options.trim},
                                       {"padding", options.padding},
                                       {"extrude", options.extrude},
                                       {"rotate", options.rotate},
                                       {"maxSize", options.maxSize},
                                       {"powerOfTwo", options.powerOfTwo},
                                       {"bleed", options.bleed},
                                       {"pages", options.pages}});
}

bool Session::mergeMarkedSides(const QString &path)
{
    Permission permission;
    QList<Atlas> sides;
    if (!attempt(Tr::tr("Merge"), [&](Progress &) {
            const QByteArray bytes = readFile(path);
            permission.allow(path, versionOf(bytes));
            const MarkedSides marked = splitAtMarkers(decodeText(bytes));
            for (const QString &text : {marked.base, marked.ours, marked.theirs})
                sides.append(text.isEmpty() ? Atlas() : blaming(path, [&] {
                    return readAtlas(text.toUtf8());
                }));
        }))
        return false;
    MergedFile merged;
    const auto merge = [&](const QList<Conflict> &yielded, Progress &progress) {
        merged = mergeAtlasFiles(sides[0], sides[1], sides[2], yielded, progress);
        return merged.conflicts;
    };
    return settleConflicts(Tr::tr("Merge"), "failure", merge) &&
           write(Tr::tr("Merge"), permission,
                 [&](const Permission &allowed) { writeFiles({{path, merged.bytes}}, allowed); });
}

} // namespace peg
