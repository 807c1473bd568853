#include "tests/bench/workloads.h"

#include "core/base/files.h"
#include "core/base/parallel.h"
#include "core/formats/atlas/writer.h"
#include "core/imaging/drawing.h"
#include "core/packing/boxlayout.h"
#include "tests/support/sprites.h"

#include <QDir>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <cmath>

namespace peg::bench {

namespace {

double uniform(QRandomGenerator &random, double least, double most)
{
    return least + random.bounded(most - least);
}

/// Cuts an area into exactly `count` uneven cells.
QList<QRect> unevenCells(QRandomGenerator &random, const QRect &area, int count)
{
    if (count == 1)
        return {area};
    const int first = qRound(count * uniform(random, 0.35, 0.65));
    const double share = (first + uniform(random, -0.2, 0.2)) / count;
    QRect a = area;
    QRect b = area;
    if (area.width() >= area.height()) {
        a.setWidth(qRound(area.width() * share));
        b.setLeft(a.right() + 1);
    } else {
        a.setHeight(qRound(area.height() * share));
        b.setTop(a.bottom() + 1);
    }
    const QList<QRect> cells = unevenCells(random, a, first);
    return cells + unevenCells(random, b, count - first);
}

/// Draws a blob anywhere in a cell, at least one pixel from its edges, and returns its box.
QRect drawBlob(QRandomGenerator &random, QImage &canvas, const QRect &cell, QSize size, QRgb color)
{
    const QPoint at = cell.topLeft() + QPoint{random.bounded(1, cell.width() - size.width()),
                                              random.bounded(1, cell.height() - size.height())};
    copyPixels(canvas, at, test::blob(random, size, color));
    return {at, size};
}

void saveImage(const QString &path, const QImage &image)
{
    if (!image.save(path))
        throw Error("Cannot save the image.", path);
}

/// Reuses boxes once they run out. `change` edits each clip.
void writeAtlasOf(const QString &name, const QString &sheet, const QList<QRect> &boxes, int count,
                  const std::function<void(Animation &)> &change = {})
{
    Atlas atlas;
    atlas.texture = sheet;
    Animation clip;
    clip.delay = 100;
    for (int i = 0; i < count; ++i) {
        const Region region{.name = QString("sprite_%1").arg(i), .area = boxes[i % boxes.size()]};
        clip.frames.append(frameOf(atlas.add(region)));
        if (clip.frames.size() == 10) {
            clip.name = QString("clip_%1").arg(atlas.clips.size());
            if (change)
                change(clip);
            atlas.add(clip);
            clip.frames.clear();
        }
    }
    writeFiles({{name + ".xml", writeAtlas(atlas)}}, Permission::anything());
}

/// Two branches of an atlas: one is retimed, and the other boxed.
void writeBranches(const QString &name, const QString &sheet, const QList<QRect> &boxes, int count)
{
    writeAtlasOf(name + "-edited", sheet, boxes, count, [](Animation &clip) { clip.delay = 120; });
    writeAtlasOf(name + "-boxed", sheet, boxes, count, [](Animation &clip) {
        clip.frames[0].shapes.append(Shape::box("hurt", {4, 4, 16, 16}));
        clip.frames[4].shapes.append(Shape::box("hit", {16, 4, 16, 8}));
    });
}

/// The same sprites in other places, and then with a third of them retouched as well.
void writeRearranged(QRandomGenerator &random, const QString &name, const QImage &sheet,
                     const QList<QRect> &cells, const QList<QRect> &boxes)
{
    QList<QSize> sizes;
    for (const QRect &cell : cells)
        sizes.append(cell.size());
    Progress progress;
    const BoxLayout layout = layOutBoxes(sizes, {.gap = 0}, progress);
    QImage shuffled = blankImage(layout.size);
    QImage retouched = blankImage(layout.size);
    for (qsizetype i = 0; i < boxes.size(); ++i) {
        const QImage art = sheet.copy(boxes[i]);
        copyPixels(shuffled, layout.boxes[i].topLeft(), art);
        copyPixels(retouched, layout.boxes[i].topLeft(),
                   i % 3 ? art : test::retouched(art, random));
    }
    saveImage(name + "-shuffled.png", shuffled);
    saveImage(name + "-retouched.png", retouched);
}

QList<QRect> writeSheet(const QString &name, int side, int count)
{
    QRandomGenerator random(count);
    QImage sheet = blankImage({side, side});
    const QList<QRect> cells = unevenCells(random, sheet.rect(), count);
    QList<QRect> boxes;
    for (const QRect &cell : cells) {
        const QSize size{int((cell.width() - 2) * uniform(random, 0.55, 1)),
                         int((cell.height() - 2) * uniform(random, 0.55, 1))};
        boxes.append(drawBlob(random, sheet, cell, size, test::randomColor(random)));
    }
    saveImage(name + ".png", sheet);
    writeRearranged(random, name, sheet, cells, boxes);
    std::ranges::sort(boxes, {}, [](const QRect &box) { return std::pair(box.y(), box.x()); });
    writeAtlasOf(name, name, boxes, count);
    return boxes;
}

void writeClipFrames(QRandomGenerator &random, const QString &stem, QRgb color)
{
    const QRect cell(QPoint(), QSize{random.bounded(32, 161), random.bounded(32, 161)});
    const QSizeF body{cell.width() * uniform(random, 0.5, 0.8),
                      cell.height() * uniform(random, 0.5, 0.8)};
    const std::array held{random.bounded(1, 10), random.bounded(10, 20)};
    QImage canvas;
    for (int i = 0; i < 20; ++i) {
        if (i != held[0] && i != held[1]) {
            canvas = blankImage(cell.size());
            const QSize size{int(body.width() * uniform(random, 0.85, 1.15)),
                             int(body.height() * uniform(random, 0.85, 1.15))};
            drawBlob(random, canvas, cell, size, color);
        }
        saveImage(stem + QString("_%1.png").arg(i), canvas);
    }
}

void writeFrameFolder(int actors)
{
    const QString folder = QString("frames-%1").arg(actors * 200);
    QDir().mkdir(folder);
    QRandomGenerator random(1);
    for (int actor = 0; actor < actors; ++actor) {
        const QRgb color = test::randomColor(random);
        for (int action = 0; action < 10; ++action)
            writeClipFrames(random, folder + QString("/actor%1_action%2").arg(actor).arg(action),
                            color);
    }
}

} // namespace

void writeProject(int atlases)
{
    const QString root = QString("project-%1/").arg(atlases);
    QJsonObject listed;
    for (int i = 0; i < atlases; ++i) {
        const QString name = QString("actor%1").arg(i);
        listed["Content/" + name + ".xml"] =
            QJsonObject{{"sources", QJsonArray{QJsonObject{{"path", "art/" + name}}}},
                        {"pack", QJsonObject{{"trim", true}}}};
    }
    writeFiles(
        {{root + "spritepeg.json", QJsonDocument(QJsonObject{{"atlases", listed}}).toJson()}},
        Permission::anything());
    Progress progress;
    parallelFor(atlases, progress, [&](qsizetype i) {
        const QString folder = root + QString("art/actor%1").arg(i);
        QDir().mkpath(folder);
        QRandomGenerator random(i);
        for (int action = 0; action < 10; ++action)
            writeClipFrames(random, folder + QString("/action%1").arg(action),
                            test::randomColor(random));
    });
}

void repaintProject(int atlases)
{
    const QString path = QString("project-%1/art/actor0/action0_0.png").arg(atlases);
    QImage frame = loadImage(path);
    const QPoint middle = opaqueBounds(frame, frame.rect()).center();
    frame.setPixel(middle, frame.pixel(middle) + 1);
    saveImage(path, frame);
}

void writeWorkloads()
{
    Progress progress;
    parallelFor(2, progress, [](qsizetype half) {
        if (half == 0) {
            const QList<QRect> boxes = writeSheet("sheet-8k", 8192, 16'000);
            for (const int thousands : {1, 10, 20, 100})
                writeAtlasOf(QString("atlas-%1k").arg(thousands), "sheet-8k", boxes,
                             thousands * 1000);
            writeBranches("atlas-100k", "sheet-8k", boxes, 100'000);
            return;
        }
        writeSheet("sheet-4k", 4096, 4000);
        const QList<QRect> boxes = writeSheet("sheet-2k", int(8192 / std::sqrt(10)), 1600);
        writeAtlasOf("tenth-10k", "sheet-2k", boxes, 10'000);
        writeBranches("tenth-10k", "sheet-2k", boxes, 10'000);
        writeFrameFolder(1);
        writeFrameFolder(10);
    });
}

} // namespace peg::bench
