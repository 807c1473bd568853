#include "core/imaging/drawing.h"
#include "core/imaging/pixels.h"
#include "tests/support/binaryfiles.h"
#include "tests/support/samples.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>

#include <zlib.h>

using namespace peg;

/// Other people's files, against what independent readers made of them.
class CorpusTest : public QObject
{
    Q_OBJECT

    static void addFiles(const QStringList &patterns, const QString &beside = ".")
    {
        QTest::addColumn<QString>("path");
        QDirIterator files(test::corpusPath(), patterns, QDir::Files, QDirIterator::Subdirectories);
        while (files.hasNext()) {
            const QFileInfo file(files.next());
            if (!file.fileName().startsWith("expected.") && file.dir().exists(beside))
                QTest::newRow(qUtf8Printable(file.filePath().section(u'/', -2))) << file.filePath();
        }
    }
    static QStringList dataPatterns() { return {"*.xml", "*.json", "*.atlas", "*.plist"}; }

    /// A line of `expected.tsv`.
    static QString lineFor(const Sheet &sheet, const Region &region)
    {
        QImage canvas = drawCanvas(sheet, region);
        auto *first = reinterpret_cast<QRgb *>(canvas.bits());
        std::transform(first, first + canvas.width() * canvas.height(), first, visiblePixel);
        const QByteArray bytes = test::rgbaBytes(canvas);
        return region.name +
               QString::asprintf(
                   "\t%d\t%d\t%08lx", canvas.width(), canvas.height(),
                   crc32_z(0, reinterpret_cast<const Bytef *>(bytes.data()), bytes.size()));
    }

private slots:
    void initTestCase() { SKIP_WITHOUT_CORPUS(); }

    void sprites_data() { addFiles(dataPatterns(), "expected.tsv"); }
    void sprites()
    {
        QFETCH(QString, path);
        const Asset asset = test::open(path).asset;
        QStringList found;
        for (const Region &region : asset.atlas.regions)
            found.append(lineFor(asset.sheet, region));
        QStringList expected = QString(readFile(QFileInfo(path).dir().filePath("expected.tsv")))
                                   .split(u'\n', Qt::SkipEmptyParts)
                                   .mid(1);
        found.sort();
        expected.sort();
        QCOMPARE(found, expected);
    }

    void asepriteFrames_data() { addFiles({"*.aseprite"}); }
    void asepriteFrames()
    {
        QFETCH(QString, path);
        const Asset asset = test::open(path).asset;
        QVERIFY(!asset.atlas.clips.isEmpty());
        const auto frame = [&](int i) {
            return drawCanvas(asset.sheet, asset.atlas.regions.at(i));
        };
        const QDir folder = QFileInfo(path).dir();
        if (folder.dirName().startsWith("asefile")) {
            int index = 0;
            for (const QFileInfo &picture : folder.entryInfoList({"*.png"}))
                QVERIFY(test::looksSame(frame(index++), loadImage(picture.filePath()), 1));
            QVERIFY(index > 0);
        } else if (const QString json = path.chopped(8) + "json"; QFileInfo::exists(json)) {
            const Asset exported = test::open(json).asset;
            for (int i = 0; i < exported.atlas.regions.size(); ++i)
                QVERIFY(test::looksSame(frame(i),
                                        drawCanvas(exported.sheet, exported.atlas.regions.at(i))));
        }
    }

    void gifFrames_data() { addFiles({"*.gif"}, "expected.json"); }
    void gifFrames()
    {
        QFETCH(QString, path);
        const QJsonDocument expected =
            QJsonDocument::fromJson(readFile(QFileInfo(path).dir().filePath("expected.json")));
        const Asset asset = test::open(path).asset;
        const Animation &clip = asset.atlas.clips.at(0);
        QCOMPARE(clip.frames.size(), expected["delays_ms"].toArray().size());
        for (int i = 0; i < clip.frames.size(); ++i) {
            QCOMPARE(clip.delayOf(clip.frames[i]), expected["delays_ms"][i].toDouble());
            QCOMPARE(asset.atlas.regionOf(clip.frames[i])->canvasSize(),
                     QSize(expected["size"][0].toInt(), expected["size"][1].toInt()));
        }
    }

    void everyExportKeepsTheClips_data()
    {
        addFiles(dataPatterns() + QStringList{"*.tres", "*.aseprite", "*.gif"});
    }
    void everyExportKeepsTheClips()
    {
        QFETCH(QString, path);
        const Imported source = test::open(path);
        if (source.asset.sheet.isNull()) {
            QVERIFY(test::textOf(source.notes).contains("was not found"));
            return;
        }
        const test::Folder folder;
        for (const QString &format : test::bakedFormats()) {
            const QString output = folder.path(format + ".out");
            test::exportTo(format, source.asset, output);
            const Atlas again = test::open(output).asset.atlas;
            for (const Animation &clip : source.asset.atlas.clips)
                QVERIFY2(again.clipNamed(clip.name), qPrintable(format + u' ' + clip.name));
        }
    }
};

PEG_TEST(CorpusTest)
#include "tst_corpus.moc"
