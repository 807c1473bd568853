#include "core/formats/animation/render.h"
#include "app/cli/commands.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/tr.h"

#include <QFileInfo>

namespace peg::cli {

namespace {

QRect cropAreaOf(const QString &text)
{
    const QStringList parts = text.split(u',');
    QList<int> box;
    for (const QString &part : parts) {
        const std::optional<int> number = parseInteger(part);
        if (number && *number >= -limits::sheetSide && *number <= limits::sheetSide)
            box.append(*number);
    }
    if (parts.size() != 4 || box.size() != 4 || box[2] < 1 || box[3] < 1)
        throw UsageError(Tr::tr("%1 takes one of: %2.").arg("--crop", "auto, X,Y,W,H"));
    return {box[0], box[1], box[2], box[3]};
}

RenderOptions renderOptionsOf(const Call &call)
{
    RenderOptions options{call.integer("scale", 1, limits::sheetSide, 1), call.has("shapes")};
    if (call.has("loops"))
        options.plays = call.integer("loops", 0, RenderOptions::mostPlays);
    if (call.has("background") && call.text("background") != u"none") {
        options.background = parseColor(call.text("background"));
        if (!options.background)
            throw UsageError(Tr::tr("%1 takes one of: %2.").arg("--background", "none, #rrggbb"));
    }
    if (call.has("crop"))
        options.crop = call.text("crop") == u"auto" ? RenderOptions::ToArt : RenderOptions::ToArea;
    if (options.crop == RenderOptions::ToArea)
        options.area = cropAreaOf(call.text("crop"));
    return options;
}

ExitCode runRender(Call &call)
{
    const QString name = call.text("clip");
    const QString output = call.text("o");
    const RenderOptions options = renderOptionsOf(call);
    if (!renderSuffixes().contains(QFileInfo(output).suffix().toLower()))
        throw UsageError(Tr::tr("The output's name must end in .gif, .apng, .webp or .png."));
    const QString path = call.files().first();
    const Asset asset = call.open(path).asset;
    const Animation &clip = requireClip(asset.atlas, name, path);
    call.write(
        blaming(path, [&] { return renderClip(asset, clip, output, options, call.progress); }));
    return Done;
}

} // namespace

Command renderCommand()
{
    return {"render",
            "FILE --clip NAME -o OUT",
            Tr::tr("Draws a clip as a GIF, an APNG, a WebP or a PNG strip."),
            1,
            1,
            {clipOption(),
             outputOption(),
             {"scale", Tr::tr("Enlarge by a whole number."), "N"},
             QCommandLineOption("shapes", Tr::tr("Outline the shapes.")),
             {"loops", Tr::tr("How many times it plays; 0 is for ever."), "N"},
             {"background", Tr::tr("The background colour."), "none|#rrggbb"},
             {"crop", Tr::tr("Keep only the art, or this area."), "auto|X,Y,W,H"}},
            runRender};
}

} // namespace peg::cli
