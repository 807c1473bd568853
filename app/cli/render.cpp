#include "core/formats/animation/render.h"
#include "app/cli/commands.h"
#include "core/base/tr.h"
#include "core/imaging/outfit.h"

#include <QFileInfo>

namespace peg::cli {

namespace {

ExitCode runRender(Call &call)
{
    const QString name = call.text("clip");
    const QString output = call.text("o");
    const RenderOptions options = renderOptionsOf(call);
    if (!renderSuffixes().contains(QFileInfo(output).suffix().toLower()))
        throw UsageError(Tr::tr("The output's name must end in .gif, .apng, .webp or .png."));
    const QString path = call.files().first();
    const Asset file = call.open(path).asset;
    blaming(path, [&] { requireOutfit(file, call.texts("skin")); });
    const Asset asset = dressed(file, call.texts("skin"));
    const Offer shown = requireOffer(asset.atlas, name, path, options.heading);
    call.write(blaming(path, [&] {
        return renderClip(asset, *shown.clip, output, options, call.progress, shown.mirrored);
    }));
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
             skinOption(),
             {"heading", Tr::tr("Where the sprite looks, such as left or up-right."), "H"},
             outputOption(),
             {"scale", Tr::tr("Enlarge by a whole number."), "N"},
             QCommandLineOption("shapes", Tr::tr("Outline the shapes.")),
             {"loops", Tr::tr("How many times it plays; 0 is for ever."), "N"},
             {"background", Tr::tr("The background colour."), "none|#rrggbb"},
             {"crop", Tr::tr("Keep only the art, or this area."), "auto|X,Y,W,H"}},
            runRender};
}

} // namespace peg::cli
