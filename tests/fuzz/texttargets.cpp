#include "tests/fuzz/texttargets.h"

#include "core/base/text.h"
#include "core/conformance/suite.h"
#include "core/formats/atlas/reader.h"
#include "core/formats/atlas/writer.h"
#include "core/formats/conflictmarkers.h"
#include "core/formats/json/playjson.h"
#include "core/project/build.h"
#include "core/project/record.h"
#include "resources/runtimes/cpp/spritepeg.hpp"
#include "tests/support/helpers.h"

namespace peg::test {

namespace {

Atlas seedAtlas()
{
    return readAtlas(readFile(sourcePath("tests/fixtures/v2/atlas.xml")));
}

QByteArray asPlayJson(const Atlas &atlas)
{
    Progress progress;
    return playJson(atlas, {}, progress);
}

void fuzzSecondVersion(const QByteArray &bytes)
{
    try {
        const Atlas atlas = readAtlas(bytes);
        writeAtlas(atlas);
        asPlayJson(atlas);
    } catch (const ConflictMarkers &) {
        readAtlas(splitAtMarkers(decodeText(bytes)).theirs.toUtf8());
    }
}

QByteArray seedScript()
{
    QString text;
    for (const ScriptCommand &command : randomScript(randomAtlas(1, {}), 2, 50))
        text += QString::number(command.step) + u' ' + command.text() + u'\n';
    return text.toUtf8();
}

void fuzzScript(const QByteArray &bytes)
{
    static const Atlas atlas = randomAtlas(1, {});
    ScriptRunner runner(atlas);
    for (const ScriptCommand &command : readScript(bytes, atlas))
        runner.step(timeOfTick(1, 30), {command});
}

QByteArray seedProject()
{
    return R"({"version": 1, "atlases": {"a.xml": {"sources": [{"path": "art", "strips": true, "grid": "8x8"}],
        "skins": {"b": {"layer": "c", "z": 2, "sources": [{"path": "d"}]}}, "pack": {"trim": true, "padding": 1},
        "exports": [{"to": "play", "path": "e.json"}, {"path": "f.gif", "clip": "g", "crop": "1,2,3,4"}]}}})";
}

/// Not writeFiles(), which waits for the disk.
void writeAtOnce(const QString &path, const QByteArray &bytes)
{
    if (QFile file(path); file.open(QIODevice::WriteOnly))
        file.write(bytes);
}

void fuzzProject(const QByteArray &bytes)
{
    static const Folder folder;
    writeAtOnce(folder.path(Project::fileName), bytes);
    const Project project(folder.path(Project::fileName));
    for (const Recipe &recipe : project.recipes())
        project.jsonOf(recipe);
}

/// A project of a strip and some frames, which has been built once.
struct BuiltProject : Folder {
    BuiltProject()
    {
        write("art/run_strip2.png", markedArt({8, 4}));
        for (const int number : {1, 2})
            write(QString("art/hop/%1.png").arg(number), markedArt({4, 4}, number));
        build(BuildMode::All);
    }
    void build(BuildMode mode) const
    {
        Progress progress;
        buildProject(project, mode, progress);
    }

    const Project project{
        write(Project::fileName,
              R"({"version": 1, "atlases": {"a.xml": {"sources": [{"path": "art"}]}}})")};
    const QString record = Record::pathOf(project, project.recipes().first());
};

void fuzzRecord(const QByteArray &bytes)
{
    static const BuiltProject built;
    writeAtOnce(built.record, bytes);
    built.build(BuildMode::Check);
}

void fuzzPlayJson(const QByteArray &bytes)
{
    try {
        const spritepeg::Atlas atlas(bytes.toStdString());
        static const Atlas seed = seedAtlas();
        for (const Animation &clip : seed.clips) {
            spritepeg::Player player(atlas, clip.move().toStdString());
            for (const Heading heading : allHeadings) {
                player.turn(spritepeg::Heading(heading));
                player.update(0.07);
                player.hit(player);
                player.restore(player.save());
            }
        }
    } catch (const spritepeg::Error &error) {
        throw Error(error.what());
    }
}

} // namespace

QMap<QString, TextTarget> textTargets()
{
    return {{"atlas2", {[] { return writeAtlas(seedAtlas()); }, fuzzSecondVersion}},
            {"script", {seedScript, fuzzScript}},
            {"project", {seedProject, fuzzProject}},
            {"record", {[] { return readFile(BuiltProject().record); }, fuzzRecord}},
            {"play", {[] { return asPlayJson(seedAtlas()); }, fuzzPlayJson}}};
}

} // namespace peg::test
