#include "core/document/projectlink.h"

#include "core/project/record.h"
#include "core/project/refresh.h"

#include <QJsonDocument>

namespace peg {

namespace {

QByteArray basisOf(const Project &project, const Recipe &recipe)
{
    return versionOnDisk(Record::pathOf(project, recipe)) +
           QJsonDocument(project.jsonOf(recipe)).toJson();
}

} // namespace

std::optional<Project> projectListing(const QString &atlasPath)
{
    const QString path =
        atlasPath.isEmpty() ? atlasPath : Project::find(QFileInfo(atlasPath).path());
    if (path.isEmpty())
        return std::nullopt;
    const Project project(path);
    return project.recipeOf(atlasPath) ? std::optional(project) : std::nullopt;
}

Sources sourcesInProject(const Project &project, const QString &atlasPath, const Sources &own,
                         const Asset &asset, Progress &progress)
{
    Sources sources = own;
    const Recipe *recipe = project.recipeOf(atlasPath);
    if (recipe && own.basis != basisOf(project, *recipe)) {
        sources = Record::load(project, *recipe).sources;
        sources.basis = basisOf(project, *recipe);
        for (ArtSource &source : sources)
            source.stamp = stampOf(source.paths);
        // What was added or packed here, and not yet saved.
        for (const ArtSource &source : own) {
            const bool isUnsaved =
                (source.last && !source.last->sheet.isNull()) ||
                (asset.atlas.skinNamed(source.skin) &&
                 std::ranges::count(sources.skins, source.skin, &Skin::name) == 0);
            if (isUnsaved &&
                (!source.skin.isEmpty() ||
                 std::ranges::find(sources, source.paths, &ArtSource::paths) == sources.end()))
                sources.append(source);
        }
        if (own.isPackedHere)
            sources.packing = sources.packedWith = own.packing;
    }
    // The editor's skins count, but for those that the project has yet to build.
    for (const Skin &skin : distinctSkins(asset.atlas)) {
        const auto stated = std::ranges::find(sources.skins, skin.name, &Skin::name);
        if (stated != sources.skins.end())
            *stated = skin;
        else if (std::ranges::count(sources, skin.name, &ArtSource::skin) > 0)
            sources.skins.append(skin);
    }
    traceSources(sources, asset, progress);
    return sources;
}

Sources keepInProject(Project &project, const Recipe &recipe, const Sheet &sheet)
{
    project.requireInside(recipe.atlas, 0);
    project.save(recipe);
    Record record{recipe.sources,
                  mayBePainted(sheet) ? Record::load(project, recipe).sheet : sheet.path()};
    const OutputFiles files = record.files(project, recipe);
    for (const OutputFile &file : files)
        project.requireInside(file.path, 0);
    writeFiles(files, {});
    record.sources.basis = basisOf(project, recipe);
    record.sources.isPackedHere = false;
    return record.sources;
}

QString likelyProjectFolder(const Recipe &recipe)
{
    QDir folder = QFileInfo(recipe.atlas).absoluteDir();
    for (QDir above = folder; above != QDir::home() && !above.isRoot(); above.cdUp()) {
        if (above.exists(".git"))
            return above.path();
    }
    QStringList paths;
    for (const ArtSource &source : recipe.sources)
        paths += source.paths;
    for (const ExportJob &job : recipe.exports)
        paths.append(job.path);
    const auto isOutside = [&](const QString &path) {
        return folder.relativeFilePath(path).startsWith(u"../");
    };
    while (std::ranges::any_of(paths, isOutside) && folder.cdUp()) {
        if (folder == QDir::home() || folder.isRoot())
            return QFileInfo(recipe.atlas).absolutePath();
    }
    return folder.path();
}

} // namespace peg
