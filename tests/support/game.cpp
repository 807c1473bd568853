#include "tests/support/game.h"

#include "core/formats/atlas/writer.h"
#include "core/imaging/drawing.h"
#include "tests/support/sprites.h"

#include <QDirIterator>

namespace peg::test {

QImage numberedFrame(int number)
{
    QRandomGenerator random(number);
    return onCanvas(blob(random, {10, 12}, randomColor(random)), {16, 16}, {3, 3});
}

QImage stripOf(const QList<int> &numbers)
{
    QImage strip = blankImage({16 * int(numbers.size()), 16});
    for (int i = 0; i < numbers.size(); ++i)
        copyPixels(strip, {16 * i, 0}, numberedFrame(numbers[i]));
    return strip;
}

void Game::start() const
{
    paint("idle", {1, 2, 3});
    paint("walk", {4, 5, 6, 7});
    write("spritepeg.json", R"({
    "version": 1,
    "atlases": {
        "Content/knight.xml": {
            "sources": [{"path": "art/knight", "strips": true}],
            "pack": {"trim": true, "padding": 1},
            "exports": [{"to": "json-hash", "path": "web/knight.json"}]
        }
    }
}
)");
}

void Game::write(const QString &name, const QByteArray &bytes) const
{
    writeFiles({{path(name), bytes}}, Permission::anything());
}

void Game::paint(const QString &clip, const QList<int> &numbers) const
{
    write("art/knight/" + clip + ".png", encodePng(stripOf(numbers)));
}

void Game::edit(const QByteArray &before, const QByteArray &after, const QString &name) const
{
    QByteArray text = readFile(path(name));
    QVERIFY2(text.contains(before), before);
    write(name, text.replace(before, after));
}

void Game::box(const QString &clip) const
{
    Atlas atlas = asset().atlas;
    atlas.clips.edit(atlas.clipNamed(clip)->id)
        ->frames[0]
        .shapes.append(Shape::box("hit", {1, 2, 3, 4}));
    write("Content/knight.xml", writeAtlas(atlas));
}

CliResult Game::build(bool check) const
{
    return runCli(check ? QStringList{"build", m_root, "--check"} : QStringList{"build", m_root});
}

QList<int> Game::shown(const QString &clip) const
{
    const Asset now = asset();
    const Animation *found = now.atlas.clipNamed(clip);
    QList<int> numbers;
    for (const Frame &frame : found ? found->frames : QList<Frame>()) {
        const Region &region = *now.atlas.regionOf(frame);
        const QImage art = drawCanvas(now.sheetOf(region), region);
        int number = 40;
        while (number > 0 && !looksSame(art, numberedFrame(number)))
            --number;
        numbers.append(number);
    }
    return numbers;
}

QMap<QString, Version> Game::files() const
{
    QMap<QString, Version> files;
    for (QDirIterator all(m_root, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         all.hasNext();) {
        if (const QString name = all.next().mid(m_root.size() + 1); !name.startsWith(u".git/"))
            files.insert(name, versionOnDisk(path(name)));
    }
    return files;
}

} // namespace peg::test
