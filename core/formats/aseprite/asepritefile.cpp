#include "core/formats/aseprite/asepritefile.h"

#include "core/formats/aseprite/sprite.h"
#include "core/formats/reading/framegrid.h"

namespace peg {

bool isAseprite(const Input &input)
{
    return input.bytes.mid(4, 2) == "\xe0\xa5";
}

Imported readAseprite(const Input &input, Progress &progress)
{
    aseprite::Sprite sprite = aseprite::parseSprite(input.bytes);
    FrameGrid grid(sprite.size, sprite.pictures.size());
    aseprite::flattenFrames(sprite, progress, [&](const QImage &frame) { grid.append(frame); });
    AtlasBuilder builder(input, progress);
    sprite.timeline.frames = grid.regions(builder.stem());
    aseprite::addTimeline(builder, std::move(sprite.timeline), builder.addPage(grid.sheet()));
    return builder.finish();
}

} // namespace peg
