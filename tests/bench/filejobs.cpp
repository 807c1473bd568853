#include "core/base/files.h"
#include "core/formats/atlas/reader.h"
#include "tests/bench/jobs.h"
#include "tests/bench/measure.h"
#include "tests/bench/workloads.h"
#include "tests/support/helpers.h"

#include <QDir>
#include <QImageReader>
#include <QXmlStreamReader>

#include <set>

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

double percentFilled(const QStringList &arguments)
{
    const Asset asset = test::open(arguments[0]).asset;
    std::set<std::pair<int, int>> corners;
    double pixels = 0;
    for (const Region &region : asset.atlas.regions) {
        if (corners.insert({region.area.x(), region.area.y()}).second)
            pixels += region.area.width() * region.area.height();
    }
    return 100 * pixels / asset.sheet.size().width() / asset.sheet.size().height();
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
            {"scan", scanXml},
            {"read", readAtlasOnly}};
}

} // namespace peg::bench
