#include "core/formats/atlas/writer.h"
#include "core/imaging/drawing.h"
#include "core/imaging/imagefile.h"
#include "core/imaging/pngwriter.h"
#include "core/imaging/tga.h"
#include "core/playback/timing.h"
#include "core/project/mgcb.h"
#include "tests/fuzz/texttargets.h"
#include "tests/support/samples.h"

#include <QLoggingCategory>

// SPRITEPEG_FUZZ_TARGET chooses what is fuzzed: one of textTargets(), `mgcb`, `tga`, `image` for
// the other stills, or the ids of formats joined by `+`.
namespace {

using namespace peg;

/// The input counts as a file among these, so that it finds their images.
const test::Samples &samples()
{
    static const test::Samples folder;
    return folder;
}

QString targetName()
{
    return qEnvironmentVariable("SPRITEPEG_FUZZ_TARGET");
}

std::optional<Format> readerFor(const Input &input)
{
    for (const QString &id : targetName().split(u'+')) {
        if (const Format format = findFormat(id).value(); format.recognises(input))
            return format;
    }
    return std::nullopt;
}

QByteArray updatedProject(const QByteArray &project)
{
    static const Asset hero = test::open(samples().path("hero.xml")).asset;
    // Not writeFiles(), which waits for the disk.
    if (QFile file(samples().path("Content.mgcb")); file.open(QIODevice::WriteOnly))
        file.write(project);
    return missingMgcbEntries(samples().path("hero.xml"), hero).value_or(MgcbUpdate()).bytes;
}

/// Gives a PNG's chunks the right checksums, or hardly any change would get past them.
QByteArray withSoundChecksums(QByteArray bytes)
{
    if (imageKindOf(bytes) != ImageKind::Png)
        return bytes;
    for (qsizetype at = 8; at + 12 <= bytes.size();) {
        const qsizetype length = qFromBigEndian<quint32>(bytes.constData() + at);
        if (at + 12 + length > bytes.size())
            break;
        bytes.replace(at + 8 + length, 4, bigEndian(crcOf(bytes.sliced(at + 4, 4 + length))));
        at += 12 + length;
    }
    return bytes;
}

/// What a reader accepts, the rest of the program must be able to play and write.
void use(const Asset &asset, size_t choice, Progress &progress)
{
    qint64 pixels = 0;
    for (const Region &region : asset.atlas.regions) {
        drawFrame(asset.sheet, place(region), QRect(-8, -8, 32, 32));
        pixels += std::abs(qint64(region.canvasSize().width()) * region.canvasSize().height());
    }
    Flicks length{};
    for (const Animation &clip : asset.atlas.clips) {
        length += Timing(clip).length();
        const QRectF bounds = clipBounds(asset.atlas, clip);
        pixels += qint64(std::min(1e9, bounds.width() * bounds.height() * clip.frames.size()));
    }
    writeAtlas(asset.atlas);
    // Large exports are only slow, and have tests of their own.
    if (pixels < 100'000 && length < std::chrono::seconds(10)) {
        const QStringList ids = test::bakedFormats();
        findFormat(ids[qsizetype(choice % ids.size())])
            ->write(asset, samples().path("out"), progress);
    }
}

} // namespace

/// Copies the target's samples into the folder that SPRITEPEG_FUZZ_SEEDS names.
extern "C" int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    // Loading Qt's image plugins takes an application.
    static const QCoreApplication application(*argc, *argv);
    QLoggingCategory::setFilterRules("*.warning=false");
    const QString seeds = qEnvironmentVariable("SPRITEPEG_FUZZ_SEEDS");
    if (seeds.isEmpty())
        return 0;
    if (test::textTargets().contains(targetName())) {
        writeFiles({{seeds + "/seed", test::textTargets()[targetName()].seed()}},
                   Permission::anything());
        return 0;
    }
    if (targetName() == u"mgcb") {
        writeFiles({{seeds + "/Content.mgcb", updatedProject("/platform:DesktopGL\n")}},
                   Permission::anything());
        return 0;
    }
    if (targetName() == u"tga") {
        const char *indexed = "00 01 09 0000010018 00000000 02000200 08 20 0000ff 83 00";
        writeFiles({{seeds + "/indexed.tga", QByteArray::fromHex(indexed)}},
                   Permission::anything());
        return 0;
    }
    for (const QFileInfo &file :
         QDir(samples().path()).entryInfoList(QDir::Files) +
             QDir(test::sourcePath("tests/fuzz/seeds")).entryInfoList(QDir::Files)) {
        const Input input = Input::fromBytes(file.filePath(), readFile(file.filePath()));
        if (targetName() == u"image" ? imageKindOf(input.bytes) != ImageKind::Unknown
                                     : readerFor(input).has_value())
            writeFiles({{seeds + u'/' + file.fileName(), input.bytes}}, Permission::anything());
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    const QByteArray bytes = withSoundChecksums({data, qsizetype(size)});
    if (targetName() == u"mgcb") {
        updatedProject(bytes);
        return 0;
    }
    const Input input = Input::fromBytes(samples().path("input"), bytes);
    Progress progress;
    try {
        if (test::textTargets().contains(targetName()))
            test::textTargets()[targetName()].run(bytes);
        else if (targetName() == u"tga")
            decodeTga(bytes);
        else if (targetName() == u"image")
            decodeImage(bytes, Orientation::Upright);
        else if (const std::optional<Format> format = readerFor(input))
            use(format->read(input, progress).asset, size, progress);
    } catch (const Error &) {
        return 0;
    } catch (const std::bad_alloc &) {
        return 0; // The script caps allocations, to pass over huge sheets within the limits.
    }
    return 0;
}
