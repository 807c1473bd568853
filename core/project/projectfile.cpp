#include "core/project/projectfile.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/conflictmarkers.h"
#include "core/formats/reading/value.h"
#include "core/project/options.h"
#include "core/project/readsource.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace peg {

namespace {

constexpr int projectVersion = 1;
const QString runtimeWord = QStringLiteral("runtime");

/// An object of the file. Qt has its values, and our own parser their lines.
class Entry : public JsonFlags
{
public:
    Entry(const QJsonValue &json, const Value &place, const QString &name)
        : JsonFlags(json.toObject(), [place](const QString &key) { return place[key].line(); }),
          json(json.toObject()), place(place)
    {
        if (!json.isObject())
            throw Error(Tr::tr("%1 takes keys in braces.").arg(u'"' + name + u'"'), {},
                        place.line());
    }

    /// Calls `read` on the object under a key, if there is one.
    void readObject(const QString &key, Diagnostics &notes,
                    const std::function<void(const Entry &)> &read) const
    {
        if (has(key))
            Entry(json[key], place[key], key).readWith(notes, read);
    }

    void readList(const QString &key, Diagnostics &notes,
                  const std::function<void(const Entry &)> &read) const
    {
        if (!has(key))
            return;
        if (!json[key].isArray())
            refuse(key, Tr::tr("%1 takes a list in brackets."));
        for (int i = 0; const Value &item : place[key].items())
            Entry(json[key][i++], item, key).readWith(notes, read);
    }

    void readWith(Diagnostics &notes, const std::function<void(const Entry &)> &read) const
    {
        read(*this);
        notes += misspellings();
    }

    const QJsonObject json;
    const Value place;
};

QStringList pathsOf(const Flags &entry, const Project &project)
{
    entry.text("path");
    QStringList paths = entry.texts("path");
    for (QString &path : paths)
        path = project.absolute(path);
    return paths;
}

ArtSource sourceOf(const Entry &entry, const Project &project)
{
    ArtSource source{pathsOf(entry, project)};
    checkSourceFlags(entry);
    if (!entry.isOn("guess")) {
        source.flags = entry.json;
        source.flags->remove("path");
    }
    return source;
}

ExportJob exportOf(const Flags &entry, const QString &atlas, const Project &project)
{
    ExportJob job{.path = pathsOf(entry, project).first()};
    const QString suffix = QFileInfo(job.path).suffix().toLower();
    if (entry.has("to") && entry.text("to") == runtimeWord) {
        job.kind = ExportJob::Runtime;
        job.format = runtimeTargetOf(entry).id;
        job.constants = entry.isOn("names");
        job.name = QFileInfo(atlas).completeBaseName();
    } else if (entry.has("clip") || renderSuffixes().contains(suffix)) {
        if (!renderSuffixes().contains(suffix))
            entry.refuseAllBut("path", "*." + renderSuffixes().join(", *."));
        job = {ExportJob::ClipPicture, suffix, job.path, entry.text("clip"),
               renderOptionsOf(entry)};
    } else {
        job.format = outputFormatOf(entry, job.path).id;
    }
    job.outfit = entry.texts("skin");
    job.eachSkin = entry.isOn("each-skin");
    return job;
}

QJsonObject exportJson(const ExportJob &job)
{
    if (job.kind == ExportJob::Runtime)
        return {
            {"to", runtimeWord}, {"for", runtimeTarget(job.format).id}, {"names", job.constants}};
    QJsonObject json{{"to", job.format}};
    if (job.kind == ExportJob::ClipPicture) {
        json = flagsOf(job.render);
        json["clip"] = job.clip;
    }
    if (!job.outfit.isEmpty())
        json["skin"] = QJsonArray::fromStringList(job.outfit);
    if (job.eachSkin)
        json["each-skin"] = true;
    return json;
}

void readSkins(const Entry &skins, Sources &sources, const Project &project, Diagnostics &notes)
{
    for (const auto &[key, place] : skins.place.members()) {
        const QString name = key;
        if (name.isEmpty())
            skins.refuse(name, Tr::tr("%1 is required."));
        limits::requireSheets(1, sources.skins.size() + 1, place.line());
        Entry(skins.json[name], place, name).readWith(notes, [&](const Entry &entry) {
            Skin skin{.name = name, .layer = entry.texts("layer").value(0)};
            skin.z = entry.integer("z", -limits::coordinate, limits::coordinate, skin.z);
            sources.skins.append(skin);
            entry.readList("sources", notes, [&](const Entry &source) {
                sources.append(sourceOf(source, project));
                sources.last().skin = name;
            });
        });
    }
}

/// `old` with the keys that we had read from it, which gave `was`, replaced by those of `now`.
QJsonObject withOurKeys(QJsonObject old, const QJsonObject &was, const QJsonObject &now)
{
    if (was == now)
        return old;
    for (const QString &key : was.keys())
        old.remove(key);
    for (const QString &key : now.keys())
        old[key] = now[key];
    return old;
}

QJsonArray sourcesJson(const Sources &sources, const QString &skin, const QJsonArray &old,
                       const Project &project)
{
    QJsonArray listed;
    for (const ArtSource &source : sources) {
        if (source.skin != skin)
            continue;
        const auto stated = std::ranges::find_if(old, [&](const QJsonValue &entry) {
            return pathsOf(JsonFlags(entry.toObject()), project) == source.paths;
        });
        QJsonArray paths;
        for (const QString &path : source.paths)
            paths.append(project.relative(path));
        QJsonObject json = source.flags.value_or(QJsonObject{{"guess", true}});
        json["path"] = paths.size() == 1 ? paths.at(0) : paths;
        listed.append(stated == old.end() ? json : stated->toObject());
    }
    return listed;
}

QJsonObject skinsJson(const Sources &sources, const QJsonObject &old, const Project &project)
{
    QJsonObject listed;
    for (const Skin &skin : sources.skins) {
        QJsonObject json = old[skin.name].toObject();
        json["sources"] = sourcesJson(sources, skin.name, json.value("sources").toArray(), project);
        json.remove("layer");
        if (!skin.layer.isEmpty())
            json["layer"] = skin.layer;
        if (skin.z != json.value("z").toInt(1))
            json["z"] = skin.z;
        listed[skin.name] = json;
    }
    return listed;
}

QJsonArray exportsJson(const Recipe &recipe, const QJsonArray &old, const Project &project)
{
    QJsonArray listed;
    for (const ExportJob &job : recipe.exports) {
        QJsonObject json = exportJson(job);
        json["path"] = project.relative(job.path);
        for (const auto &entry : old) {
            const ExportJob stated = exportOf(JsonFlags(entry.toObject()), recipe.atlas, project);
            if (stated.path == job.path)
                json = withOurKeys(entry.toObject(), exportJson(stated), exportJson(job));
        }
        listed.append(json);
    }
    return listed;
}

} // namespace

QString Project::find(const QString &folder)
{
    for (QDir above(QDir(folder).absolutePath());;) {
        if (QFileInfo(above, fileName).isFile())
            return above.filePath(fileName);
        if (!above.cdUp())
            return {};
    }
}

Project::Project(const QString &path)
    : m_root(QDir::cleanPath(QFileInfo(path).absolutePath())), m_json{{"version", projectVersion}}
{
    if (QFileInfo::exists(path))
        blaming(path, [&] { read(readFile(path)); });
    for (Diagnostic &note : m_notes)
        note.file = path;
}

QString Project::absolute(QString path) const
{
    return QDir::cleanPath(m_root.absoluteFilePath(path.replace(u'\\', u'/')));
}

void Project::read(const QByteArray &bytes)
{
    const QString text = decodeText(bytes);
    refuseConflictMarkers(text);
    const QByteArray utf8 = text.toUtf8();
    QJsonParseError flaw;
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &flaw);
    if (document.isNull()) {
        throw Error(Tr::tr("The JSON is not well-formed: %1").arg(flaw.errorString()), {},
                    int(utf8.left(flaw.offset).count('\n')) + 1);
    }
    Progress progress;
    ValueParser parser(text, ValueParser::Json, progress);
    const Entry root(document.isObject() ? document.object() : QJsonValue(), parser.read(fileName),
                     fileName);
    if (root.integer("version", 1, INT_MAX, projectVersion) > projectVersion)
        root.refuse("version", Tr::tr("%1 is newer than this Spritepeg reads. Update Spritepeg."));
    m_version = versionOf(bytes);
    m_json = root.json;
    m_recipes.clear();
    m_keys.clear();
    root.readObject("atlases", m_notes, [&](const Entry &atlases) {
        for (const auto &[name, place] : atlases.place.members()) {
            Recipe recipe{.atlas = absolute(name), .line = place.line()};
            if (m_keys.contains(recipe.atlas))
                throw Error(Tr::tr("“%1” is listed twice.").arg(name), {}, recipe.line);
            Entry(atlases.json[name], place, name).readWith(m_notes, [&](const Entry &entry) {
                entry.readList("sources", m_notes, [&](const Entry &source) {
                    recipe.sources.append(sourceOf(source, *this));
                });
                entry.readObject("skins", m_notes, [&](const Entry &skins) {
                    readSkins(skins, recipe.sources, *this, m_notes);
                });
                entry.readObject("pack", m_notes, [&](const Entry &pack) {
                    recipe.sources.packing = packOptionsOf(pack);
                });
                entry.readList("exports", m_notes, [&](const Entry &job) {
                    recipe.exports.append(exportOf(job, recipe.atlas, *this));
                });
                recipe.exportsOnSave = entry.isOn("export-on-save");
            });
            m_keys.insert(recipe.atlas, name);
            m_recipes.append(recipe);
        }
    });
    m_notes += root.misspellings();
}

const Recipe *Project::recipeOf(const QString &atlas) const
{
    const auto found = std::ranges::find_if(m_recipes, [&](const Recipe &recipe) {
        return recipe.atlas == atlas || isSameFile(recipe.atlas, atlas);
    });
    return found == m_recipes.end() ? nullptr : &*found;
}

QJsonObject Project::jsonOf(const Recipe &recipe) const
{
    return m_json["atlases"][m_keys.value(recipe.atlas)].toObject();
}

void Project::requireInside(const QString &path, int line) const
{
    const QString inside = QDir(realPath(m_root.path())).relativeFilePath(realPath(path));
    const QStringList names = inside.toLower().split(u'/');
    if (QDir::isAbsolutePath(inside) || names.first() == u".." || names.contains(".git")) {
        throw Error(Tr::tr("%1 is outside the project, so it is not written.").arg(relative(path)),
                    this->path(), line);
    }
}

void Project::save(const Recipe &recipe)
{
    QJsonObject json = jsonOf(recipe);
    const auto set = [&](const QString &key, const QJsonValue &value, bool isStated) {
        if (isStated)
            json[key] = value;
        else
            json.remove(key);
    };
    const QJsonObject oldPack = json.value("pack").toObject();
    const QJsonArray sources =
        sourcesJson(recipe.sources, {}, json.value("sources").toArray(), *this);
    set("sources", sources, !sources.isEmpty());
    set("skins", skinsJson(recipe.sources, json.value("skins").toObject(), *this),
        !recipe.sources.skins.isEmpty());
    set("pack",
        withOurKeys(oldPack, flagsOf(packOptionsOf(JsonFlags(oldPack))),
                    flagsOf(recipe.sources.packing.value_or(PackOptions()))),
        recipe.sources.packing.has_value());
    set("exports", exportsJson(recipe, json.value("exports").toArray(), *this),
        !recipe.exports.isEmpty());
    set("export-on-save", true, recipe.exportsOnSave);

    QJsonObject whole = m_json;
    QJsonObject atlases = whole.value("atlases").toObject();
    atlases[m_keys.value(recipe.atlas, relative(recipe.atlas))] = json;
    whole["atlases"] = atlases;
    if (whole == m_json)
        return;
    const QByteArray bytes = QJsonDocument(whole).toJson();
    Permission permission;
    permission.allow(path(), m_version);
    writeFiles({{path(), bytes}}, permission);
    read(bytes);
}

} // namespace peg
