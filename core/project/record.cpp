#include "core/project/record.h"

#include "core/base/journal.h"
#include "core/base/tr.h"
#include "core/formats/atlas/reader.h"
#include "core/formats/atlas/writer.h"
#include "core/project/options.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace peg {

namespace {

const QString recordFolder = QStringLiteral(".spritepeg/");

QString keyOf(const ArtSource &source, const Project &project)
{
    QStringList paths;
    for (const QString &path : source.paths)
        paths.append(project.relative(path));
    return paths.join(u'|');
}

QJsonValue flagsJson(const ArtSource &source)
{
    return source.flags ? QJsonValue(*source.flags) : QJsonValue();
}

QList<QJsonObject> linesOf(const ArtSource &source, const Project &project)
{
    const Atlas atlas = readAtlas(plainTextOf(source.last->atlas));
    const Source &file = *atlas.source;
    const auto textOf = [&](int begin, int end) {
        static const QRegularExpression layout("\n *");
        return file.text.sliced(begin, end - begin).remove(layout);
    };
    const auto elementOf = [&](const Element &part) {
        return textOf(file.nodes[part.node].begin, file.nodes[part.node].end);
    };
    QList<QJsonObject> lines{{{"flags", flagsJson(source)},
                              {"root", textOf(file.nodes[0].begin, file.nodes[0].tagEnd)}}};
    for (ArtItem item : source.items) {
        for (QString &path : item.paths)
            path = project.relative(path);
        lines.append({{"item", item.toJson()}});
    }
    for (const Region &region : atlas.regions) {
        const ArtTrace trace = source.traces.value(region.name);
        QJsonObject line{{"region", region.name},
                         {"look", QString::fromLatin1(trace.look)},
                         {"xml", elementOf(region)}};
        if (trace.name != region.name)
            line["renamed"] = trace.name;
        if (trace.isOwn)
            line["repainted"] = true;
        lines.append(line);
    }
    for (const Animation &clip : atlas.clips)
        lines.append({{"clip", clip.name}, {"xml", elementOf(clip)}});
    for (QJsonObject &line : lines)
        line["source"] = keyOf(source, project);
    return lines;
}

/// A merge may leave two versions of a clip. The first counts, with the frames that only the other
/// has.
void joinClipVersions(Atlas &atlas)
{
    QHash<QString, ClipId> firsts;
    for (const Animation &clip : Table<Animation>(atlas.clips)) {
        if (!firsts.contains(clip.name)) {
            firsts.insert(clip.name, clip.id);
            continue;
        }
        QList<Frame> &frames = atlas.clips.edit(firsts[clip.name])->frames;
        for (const Frame &frame : clip.frames) {
            if (std::ranges::find(frames, frame.region, &Frame::region) == frames.end())
                frames.append(frame);
        }
    }
    atlas.clips.removeIf([&](const Animation &clip) { return firsts[clip.name] != clip.id; });
}

void readLines(ArtSource &source, const QList<QJsonObject> &lines, const Project &project)
{
    QString root;
    QString regions;
    QString clips;
    QSet<QString> files;
    bool hasSameFlags = true;
    for (const QJsonObject &line : lines) {
        if (line.contains("root")) {
            root = line["root"].toString();
            hasSameFlags = line["flags"] == flagsJson(source);
        } else if (line.contains("clip")) {
            clips += line["xml"].toString();
        } else if (line.contains("item")) {
            ArtItem item = ArtItem::fromJson(line["item"].toObject());
            for (QString &path : item.paths)
                path = project.absolute(path);
            item.paths.removeIf([&](const QString &path) { return files.contains(path); });
            const auto namesake = std::ranges::find_if(source.items, [&](const ArtItem &other) {
                return other.kind == ArtItem::Frames && item.kind == ArtItem::Frames &&
                       other.inCharacter(other.name) == item.inCharacter(item.name);
            });
            files += QSet<QString>(item.paths.begin(), item.paths.end());
            if (!item.paths.isEmpty() && namesake == source.items.end())
                source.items.append(item);
        } else if (const QString name = line["region"].toString(); !source.traces.contains(name)) {
            regions += line["xml"].toString();
            source.traces.insert(name, {line["look"].toString().toLatin1(),
                                        line["renamed"].toString(name),
                                        {},
                                        line["repainted"].toBool()});
        }
    }
    if (!hasSameFlags)
        source.items.clear();
    Atlas atlas =
        readAtlas(QString("%1<Regions>%2</Regions><Animations>%3</Animations></TextureAtlas>")
                      .arg(root, regions, clips)
                      .toUtf8());
    joinClipVersions(atlas);
    source.last = std::make_shared<const Asset>(Asset{atlas});
}

} // namespace

QList<QJsonObject> readJsonLines(const QString &path)
{
    QList<QJsonObject> objects;
    for (const QByteArray &line :
         (QFileInfo::exists(path) ? readFile(path) : QByteArray()).split('\n')) {
        // Anything else is a blank line, or one of Git's markers.
        if (const QJsonDocument json = QJsonDocument::fromJson(line); json.isObject())
            objects.append(json.object());
    }
    return objects;
}

OutputFile projectData(const QString &path, const QByteArray &bytes)
{
    return {path, bytes, [](const QByteArray &) { return true; }};
}

QString Record::pathOf(const Project &project, const Recipe &recipe)
{
    return project.absolute(recordFolder + project.relative(recipe.atlas) + ".sources");
}

Record Record::load(const Project &project, const Recipe &recipe)
{
    const QString path = pathOf(project, recipe);
    const CutOffWrite cutOff(recipe.atlas);
    Record record{recipe.sources};
    // With no atlas, all that the sources gave would count as deleted.
    if (cutOff.made(path) || !QFileInfo::exists(recipe.atlas))
        return record;
    QHash<QString, QList<QJsonObject>> bySource;
    for (const QJsonObject &line : readJsonLines(cutOff.before(path)))
        bySource[line["source"].toString()].append(line);
    try {
        for (const QJsonObject &line : bySource.value({})) {
            if (line.contains("pack"))
                record.sources.packedWith = packOptionsOf(JsonFlags(line["pack"].toObject()));
            if (line.contains("sheet"))
                record.sheet = project.absolute(line["sheet"].toString());
        }
        for (ArtSource &source : record.sources) {
            if (const QString key = keyOf(source, project);
                source.skin.isEmpty() && bySource.contains(key))
                readLines(source, bySource[key], project);
        }
    } catch (const Error &) {
        throw Error(Tr::tr("This record is damaged. Restore it, or delete it to start a new one."),
                    path);
    }
    return record;
}

OutputFiles Record::files(const Project &project, const Recipe &recipe) const
{
    QList<QJsonObject> lines;
    if (sources.packedWith)
        lines.append({{"pack", flagsOf(*sources.packedWith)}});
    if (!sheet.isEmpty())
        lines.append({{"sheet", project.relative(sheet)}});
    for (const ArtSource &source : sources) {
        if (source.last)
            lines += linesOf(source, project);
    }
    // Blank lines keep Git from taking changes to two neighbours for one.
    QByteArray bytes;
    for (const QJsonObject &line : std::as_const(lines))
        bytes += QJsonDocument(line).toJson(QJsonDocument::Compact) + "\n\n";
    return {projectData(project.absolute(recordFolder + ".gitattributes"),
                        "*.sources merge=union -text\n*.built merge=union -text\n"),
            projectData(pathOf(project, recipe), bytes)};
}

} // namespace peg
