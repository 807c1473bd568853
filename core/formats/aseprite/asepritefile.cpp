#include "core/formats/aseprite/asepritefile.h"

#include "core/base/journal.h"
#include "core/formats/aseprite/sprite.h"
#include "core/formats/reading/framegrid.h"

namespace peg {

namespace {

Imported readSprite(const Input &input, const AsepriteOptions &options, Progress &progress)
{
    aseprite::Sprite sprite = aseprite::parseSprite(input.bytes);
    for (aseprite::Layer &layer : sprite.layers) {
        if (options.layers.contains(layer.name))
            layer.shown = options.layers[layer.name] == AsepriteLayer::Art;
    }
    FrameGrid grid(sprite.size, sprite.pictures.size());
    aseprite::flattenFrames(sprite, progress, [&](const QImage &frame) { grid.append(frame); });
    AtlasBuilder builder(input, progress);
    sprite.timeline.frames = grid.regions(builder.stem());
    aseprite::addTimeline(builder, std::move(sprite.timeline), builder.addPage(grid.sheet()));
    return builder.finish();
}

} // namespace

bool isAseprite(const Input &input)
{
    return input.bytes.mid(4, 2) == "\xe0\xa5";
}

Imported readAseprite(const Input &input, Progress &progress)
{
    return readSprite(input, {}, progress);
}

QList<AsepriteLayer> asepriteLayers(const QString &path)
{
    return blaming(path, [&] {
        const QByteArray bytes = readFile(path);
        const aseprite::Sprite sprite = aseprite::parseSprite(bytes);
        QList<AsepriteLayer> layers;
        for (const aseprite::Layer &layer : sprite.layers) {
            if (!layer.isGroup)
                layers.append(
                    {layer.name, layer.shown ? AsepriteLayer::Art : AsepriteLayer::Unused});
        }
        return layers;
    });
}

Imported importAseprite(const QString &path, const AsepriteOptions &options, Progress &progress)
{
    return blaming(path, [&] {
        const Input input = Input::fromBytes(path, readFile(path));
        Imported result = readSprite(input, options, progress);
        result.format = "aseprite";
        result.notes = CutOffWrite(path).notes() + result.notes;
        result.version = versionOf(input.bytes);
        result.inputs.append(path);
        return result;
    });
}

} // namespace peg
