#include "tests/support/samples.h"

#include "core/formats/animation/render.h"
#include "core/imaging/drawing.h"
#include "core/playback/timing.h"
#include "tests/support/binaryfiles.h"
#include "tests/support/sprites.h"

#include <QRegularExpression>

namespace peg::test {

namespace {

QImage sampleSheet()
{
    QImage sheet = onCanvas(markedArt({7, 9}, 2), {128, 64}, {2, 3});
    copyPixels(sheet, {20, 1}, markedArt({12, 5}, 3));
    const QImage art = markedArt({10, 6}, 1);
    for (int v = 0; v < art.height(); ++v) {
        for (int u = 0; u < art.width(); ++u) {
            sheet.setPixel(80 + u, 50 + v, art.pixel(u, v));
            sheet.setPixel(100 + art.height() - 1 - v, 50 + u, art.pixel(u, v)); // Clockwise.
            sheet.setPixel(110 + v, 50 + art.width() - 1 - u, art.pixel(u, v));
        }
    }
    return sheet;
}

QByteArray sampleAseprite()
{
    using Layer = AsepriteFile::Layer;
    return AsepriteFile({8, 6}, 32, 3)
        .palette({0, 0xff102030})
        .tileset(markedArt({2, 2}))
        .layer({})
        .layer({.kind = Layer::Group, .opacity = 200})
        .layer({.kind = Layer::Tilemap, .level = 1, .mode = 12})
        .tags({{"sway", 0, 1, 2, 3}})
        .slice("hit", {{1, {1, 2, 3, 4}, {1, 1}}})
        .cel({0, {-1, 2}}, markedArt({5, 3}))
        .tilemap({2}, {2, 1}, {1, 0xa0000001})
        .frame(40)
        .linkedCel({0, {3, 1}}, 0)
        .bytes();
}

const Animation &sampleClip(const Atlas &atlas, const QString &name)
{
    if (const Animation *clip = atlas.clipNamed(name))
        return *clip;
    qFatal("There is no clip named %s.", qUtf8Printable(name));
}

} // namespace

Samples::Samples()
{
    for (const QFileInfo &file :
         QDir(sourcePath("tests/fixtures/formats")).entryInfoList(QDir::Files))
        QFile::copy(file.filePath(), path(file.fileName()));
    write("sheet.png", sampleSheet());
    write("more.png", onCanvas(markedArt({12, 5}, 3), {16, 8}, {3, 2}));
    write("layers.aseprite", sampleAseprite());
    write("blink.gif",
          gifFile({3, 2}, {{{0, 0, 3, 2}, "rgb.rr", 5, 2}, {{1, 0, 1, 2}, "bg", 7, 3}}));
    const Asset hero = open(path("hero.xml")).asset;
    Progress progress;
    for (const char *name : {"walk.webp", "walk.apng"}) {
        writeFiles(renderClip(hero, hero.atlas.clips.at(0), path(name), {}, progress).files,
                   Permission::anything());
    }
}

QList<QImage> Samples::run()
{
    return {onCanvas(markedArt({10, 6}, 1), {32, 24}, {4, 3}),
            onCanvas(markedArt({7, 9}, 2), {32, 24}, {20, 11}), markedArt({12, 5}, 3)};
}

QStringList bakedFormats()
{
    return {"stock",         "starling", "json-hash", "json-array",
            "aseprite-json", "libgdx",   "godot3",    "godot4"};
}

Exported exportTo(const QString &format, const Asset &asset, const QString &path)
{
    Progress progress;
    const Exported exported = findFormat(format)->write(asset, path, progress);
    writeFiles(exported.files, Permission::anything());
    return exported;
}

QString textOf(const Diagnostics &notes)
{
    QString text;
    for (const Diagnostic &note : notes)
        text += note.text + u'\n';
    return text;
}

NotedSettings notedSettings(const Diagnostics &notes, const QString &clip)
{
    const auto find = [&](const QString &numbers) {
        return QRegularExpression("[:,] " + QRegularExpression::escape(clip) + numbers)
            .match(textOf(notes));
    };
    const QRegularExpressionMatch origin = find(R"( \(([-\d.]+), ([-\d.]+)\))");
    return {{origin.captured(1).toDouble(), origin.captured(2).toDouble()},
            find(R"( \(([\d.]+)\))").captured(1).toDouble()};
}

QImage pictureAt(const Asset &asset, const Animation &clip, double milliseconds, QPointF origin)
{
    Frame frame = clip.frames[Timing(clip).at(fromMilliseconds(milliseconds)).frame];
    frame.offset -= origin;
    return drawPose(asset, poseOf(asset.atlas, clip, frame), actorView);
}

QString frameNames(const Atlas &atlas, const QString &clip)
{
    QStringList names;
    for (const Frame &frame : sampleClip(atlas, clip).frames)
        names.append(atlas.regionName(frame));
    return names.join(u' ');
}

QList<double> frameDelays(const Atlas &atlas, const QString &clip)
{
    QList<double> delays;
    for (const Frame &frame : sampleClip(atlas, clip).frames)
        delays.append(sampleClip(atlas, clip).delayOf(frame));
    return delays;
}

} // namespace peg::test
