#include "core/formats/formats.h"

#include "core/base/journal.h"
#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/formats/animation/animatedimages.h"
#include "core/formats/aseprite/asepritefile.h"
#include "core/formats/atlas/atlasfile.h"
#include "core/formats/atlas/saveplan.h"
#include "core/formats/frames/characterxml.h"
#include "core/formats/frames/looseframes.h"
#include "core/formats/godot/godot.h"
#include "core/formats/json/json.h"
#include "core/formats/json/playjson.h"
#include "core/formats/libgdx.h"
#include "core/formats/plist.h"
#include "core/formats/starling/starling.h"
#include "core/formats/stock.h"
#include "core/imaging/imagefile.h"

#include <QFileInfo>

namespace peg {

namespace {

bool isImage(const Input &input)
{
    // TGA has no signature, and a damaged image deserves the image reader's message.
    return imageSuffixes().contains(QFileInfo(input.path).suffix().toLower()) ||
           imageKindOf(input.bytes) != ImageKind::Unknown;
}

Imported readImage(const Input &input, Progress &)
{
    const QFileInfo file(input.path);
    Imported result;
    result.asset.sheet = Sheet::load(input.path);
    result.asset.atlas.texture = file.completeBaseName();
    if (isStoredTurned(input.bytes)) {
        result.notes.append(warning(
            Tr::tr("The image is stored turned or mirrored, and a game shows it that way. To have "
                   "it upright, save it as a PNG."),
            input.path));
    }
    return result;
}

Format formatOf(const Input &input)
{
    if (input.bytes.isEmpty())
        throw Error(Tr::tr("The file is empty."));
    for (const Format &format : formats()) {
        if (format.recognises && format.recognises(input))
            return format;
    }
    // The atlas reader can say what is wrong with XML, and on which line.
    if (!input.xmlRoot.isEmpty() || input.path.endsWith(u".xml", Qt::CaseInsensitive))
        return *findFormat(atlasFormat);
    throw Error(Tr::tr("This is not an image or an atlas in a format that Spritepeg knows."));
}

} // namespace

QList<Format> formats()
{
    return {
        // Its root has the same tag as an atlas's, so it is asked first.
        {"starling",
         Tr::tr("Starling or Sparrow XML"),
         {"xml"},
         isStarling,
         readStarling,
         writeStarling},
        {"texturepacker-xml", "TexturePacker XML", {"xml"}, isStarling, readStarling},
        {atlasFormat,
         Tr::tr("MonoGame atlas"),
         {"xml"},
         isAtlasFile,
         readAtlasFile,
         writeAtlasFile},
        {"stock",
         Tr::tr("MonoGame atlas for the stock loader"),
         {"xml"},
         nullptr,
         nullptr,
         writeStock},
        {"character-xml",
         Tr::tr("Character XML"),
         {"xml"},
         isCharacterXml,
         readCharacterXml,
         writeCharacterXml},
        {framesFormat, Tr::tr("Loose frames"), {}, nullptr, nullptr, writeFrames},
        {"aseprite", "Aseprite", {"aseprite", "ase"}, isAseprite, readAseprite},
        {"gif", "GIF", {"gif"}, isAnimatedGif, readGif},
        {"apng", "APNG", {"apng", "png"}, isApng, readApng},
        {"webp", Tr::tr("Animated WebP"), {"webp"}, isAnimatedWebp, readWebp},
        {"plist", "cocos2d plist", {"plist"}, isPlist, readPlist},
        {playFormat,
         Tr::tr("Play JSON (Spritepeg's runtimes)"),
         {"json"},
         nullptr,
         nullptr,
         writePlayJson},
        {"json-hash",
         Tr::tr("JSON hash (Phaser, PixiJS)"),
         {"json"},
         isJson,
         readJson,
         writeJsonHash},
        {"json-array", Tr::tr("JSON array (Phaser)"), {"json"}, isJson, readJson, writeJsonArray},
        {"aseprite-json", "Aseprite JSON", {"json"}, isJson, readJson, writeAsepriteJson},
        {"godot4", "Godot 4 SpriteFrames", {"tres"}, isGodot, readGodot, writeGodot4},
        {"godot3", "Godot 3 SpriteFrames", {"tres"}, isGodot, readGodot, writeGodot3},
        {"libgdx", "libGDX", {"atlas"}, isLibgdx, readLibgdx, writeLibgdx},
        {imageFormat, Tr::tr("Image"), imageSuffixes(), isImage, readImage},
    };
}

std::optional<Format> findFormat(const QString &id)
{
    const QList<Format> all = formats();
    const auto found = std::ranges::find(all, id, &Format::id);
    return found == all.end() ? std::nullopt : std::optional(*found);
}

std::optional<Format> formatForOutput(const QString &path)
{
    static const QHash<QString, QString> ids{
        {"xml", atlasFormat}, {"json", "json-hash"}, {"atlas", "libgdx"}, {"tres", "godot4"}};
    return findFormat(ids.value(QFileInfo(path).suffix().toLower()));
}

Imported openFile(const QString &path, Progress &progress, bool keepsPages)
{
    if (QFileInfo(path).isDir())
        return importFrames({path}, progress);
    return blaming(path, [&] {
        Input input = Input::fromBytes(path, readFile(path));
        input.keepsPages = keepsPages;
        const Format format = formatOf(input);
        Imported result;
        Version version;
        Progress unwatched;
        parallelFor(2, unwatched, [&](qsizetype job) {
            if (job == 0)
                result = format.read(input, progress);
            else if (format.id != imageFormat)
                version = versionOf(input.bytes);
        });
        if (result.format.isEmpty())
            result.format = format.id;
        result.notes = CutOffWrite(path).notes() + result.notes;
        result.version = version.isEmpty() ? result.asset.sheet.basis().version : version;
        result.inputs.append(path);
        result.inputs += result.asset.sheetPaths();
        result.inputs.removeDuplicates();
        return result;
    });
}

} // namespace peg
