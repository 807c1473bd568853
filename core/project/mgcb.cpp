#include "core/project/mgcb.h"

#include "core/base/tr.h"
#include "core/formats/atlas/sheetfinder.h"
#include "core/project/mgcbfile.h"

#include <QDir>
#include <QRegularExpression>

namespace peg {

namespace {

/// The format has no way to escape these.
bool fitsMgcb(const QString &file)
{
    static const QRegularExpression separators("[;\r\n]");
    return !file.contains(separators);
}

/// Each of these mends `project`, and says what was wrong.
QStringList mendSheetEntry(MgcbFile &project, const MgcbEntry &entry, const Asset &asset)
{
    QStringList sentences;
    if (asset.atlas.colorKey && entry.colorKey() != asset.atlas.colorKey) {
        project.setParameters(entry, keyParameters(asset.atlas.colorKey));
        sentences.append(
            Tr::tr("%1 builds the sheet without the atlas's colour key.").arg(project.name()));
    }
    if (entry.resizes(asset.sheet.size())) {
        project.setParameters(entry, {{"ResizeToPowerOfTwo", "False"}});
        sentences.append(Tr::tr("%1 changes the sheet's size with ResizeToPowerOfTwo, so the game "
                                "shows the wrong art.")
                             .arg(project.name()));
    }
    return sentences;
}

QString addSheetEntry(MgcbFile &project, const QString &sheet, std::optional<QRgb> key)
{
    QStringList options{"/importer:TextureImporter", "/processor:TextureProcessor"};
    for (const MgcbParameter &parameter : keyParameters(key))
        options.append(parameter.asLine());
    project.append(sheet, options << "/build:" + sheet);
    return Tr::tr("%1 does not build %2.").arg(project.name(), sheet);
}

QStringList mendAtlasEntry(MgcbFile &project, const QString &atlas, bool isCopied)
{
    if (const MgcbEntry *built = project.findBuild(atlas)) {
        project.replace(*built, isCopied ? QString() : "/copy:" + atlas);
        return {Tr::tr("%1 builds %2, but should only copy it.").arg(project.name(), atlas)};
    }
    if (isCopied)
        return {};
    project.append(atlas, {"/copy:" + atlas});
    return {Tr::tr("%1 does not copy %2.").arg(project.name(), atlas)};
}

} // namespace

std::optional<MgcbUpdate> missingMgcbEntries(const QString &atlasPath, const Asset &asset)
{
    if (atlasPath.isEmpty())
        return std::nullopt;
    const QDir root(contentRoot(atlasPath));
    const QList<MgcbFile> projects = contentProjects(root.path());
    if (projects.isEmpty())
        return std::nullopt;

    const QString atlas = root.relativeFilePath(QFileInfo(atlasPath).absoluteFilePath());
    const auto namesOf = [&](const SheetKey &key) {
        const QString stated = asset.atlas.textureOf(key);
        const QString path = findSheet(atlasPath, stated).path;
        return QStringList{stated.trimmed().replace(u'\\', u'/'),
                           path.isEmpty() ? path
                                          : textureName(atlasPath, path).value_or(QString())};
    };

    auto owner = std::ranges::find_if(
        projects, [&](const MgcbFile &file) { return file.findTexture(namesOf({})); });
    if (owner == projects.end())
        owner = std::ranges::find_if(projects,
                                     [&](const MgcbFile &file) { return file.findBuild(atlas); });
    MgcbFile project = owner == projects.end() ? projects.first() : *owner;

    QStringList sentences;
    for (const SheetKey &key : asset.atlas.sheetKeys()) {
        const QStringList names = namesOf(key);
        const QString sheet =
            root.relativeFilePath(findSheet(atlasPath, asset.atlas.textureOf(key)).path);
        if (const MgcbEntry *entry = project.findTexture(names))
            sentences += mendSheetEntry(project, *entry, {asset.atlas, asset.sheetAt(key)});
        else if (!names.last().isEmpty() && fitsMgcb(sheet))
            sentences += addSheetEntry(project, sheet, asset.atlas.colorKey);
    }
    sentences.removeDuplicates();
    if (fitsMgcb(atlas)) {
        const bool isCopied = std::ranges::any_of(
            projects, [&](const MgcbFile &file) { return file.findCopy(atlas); });
        sentences += mendAtlasEntry(project, atlas, isCopied);
    }
    if (sentences.isEmpty())
        return std::nullopt;
    return MgcbUpdate{project.path(), sentences.mid(0, 4).join(u' '), project.bytes()};
}

} // namespace peg
