#include "core/base/files.h"
#include "core/formats/atlas/reader.h"
#include "core/formats/atlas/writer.h"
#include "tests/bench/jobs.h"
#include "tests/bench/measure.h"
#include "tests/bench/workloads.h"
#include "tests/support/helpers.h"

#include <QDir>
#include <QImageReader>
#include <QXmlStreamReader>

#include <set>

#include <sys/resource.h>

namespace peg::bench {

namespace {

double decodeImages(const QStringList &paths)
{
    QImageReader::setAllocationLimit(0);
    return secondsFor([&] {
        for (const QString &path : paths) {
            if (QImage(path).isNull())
                throw Error("Cannot decode the image.", path);
        }
    });
}

/// FOLDER SHEET
double decodeFramesAndSaveSheet(const QStringList &arguments)
{
    QStringList frames;
    for (const QFileInfo &file : QDir(arguments[0]).entryInfoList(QDir::Files))
        frames.append(file.filePath());
    const QImage sheet(arguments[1]);
    return decodeImages(frames) + secondsFor([&] { sheet.save("baseline.png"); });
}

/// ATLAS [SIDE]: of its sheet, or of the emptiest page but the last, as a square of that side.
double percentFilled(const QStringList &arguments)
{
    const Asset asset = test::open(arguments[0]).asset;
    std::set<std::tuple<int, int, int>> corners;
    QList<double> pixels(asset.atlas.pageCount());
    for (const Region &region : asset.atlas.regions) {
        if (corners.insert({region.page, region.area.x(), region.area.y()}).second)
            pixels[region.page] += region.area.width() * region.area.height();
    }
    if (arguments.size() == 1)
        return 100 * pixels[0] / asset.sheet.size().width() / asset.sheet.size().height();
    pixels.removeLast();
    return 100 * std::ranges::min(pixels) / arguments[1].toInt() / arguments[1].toInt();
}

/// ATLAS COUNT...: writes a copy with each number of skins, which have its own pages.
double writeSkinned(const QStringList &arguments)
{
    for (const QString &count : arguments.mid(1)) {
        Atlas atlas = readAtlas(readFile(arguments[0]));
        const QStringList pages = QStringList{atlas.texture} + atlas.laterPages;
        for (int i = 0; i < count.toInt(); ++i)
            atlas.skins.append({.name = QString::number(i), .textures = pages});
        writeFiles({{arguments[0].chopped(4) + u'-' + count + ".xml", writeAtlas(atlas)}},
                   Permission::anything());
    }
    return 0;
}

double scanXml(const QStringList &arguments)
{
    return secondsFor([&] {
        QFile file(arguments[0]);
        if (!file.open(QIODevice::ReadOnly))
            throw Error(file.errorString(), arguments[0]);
        for (QXmlStreamReader xml(&file); !xml.atEnd();)
            xml.readNext();
    });
}

double writeFlood(const QStringList &arguments)
{
    writeFiles({{arguments[0],
                 "<TextureAtlas>" + QByteArray("<a/>").repeated(60'000'000) + "</TextureAtlas>"}},
               Permission::anything());
    return 0;
}

double refuseUnderACap(const QStringList &arguments)
{
    const rlimit cap{2UL << 30, 2UL << 30};
    setrlimit(RLIMIT_AS, &cap);
    return secondsFor([&] {
        if (!test::errorFrom([&] { test::open(arguments[0]); }).contains(u"limit"))
            throw Error("It was not refused.", arguments[0]);
    });
}

double readAtlasOnly(const QStringList &arguments)
{
    Atlas atlas;
    return secondsFor([&] { atlas = readAtlas(readFile(arguments[0])); });
}

} // namespace

Jobs fileJobs()
{
    return {{"generate", [](const QStringList &) { return secondsFor(writeWorkloads); }},
            {"project",
             [](const QStringList &count) {
                 return secondsFor([&] { writeProject(count[0].toInt()); });
             }},
            {"decode", decodeImages},
            {"decode-and-save", decodeFramesAndSaveSheet},
            {"fill", percentFilled},
            {"skins", writeSkinned},
            {"scan", scanXml},
            {"flood", writeFlood},
            {"refuse", refuseUnderACap},
            {"read", readAtlasOnly}};
}

} // namespace peg::bench
