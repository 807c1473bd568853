#include "app/cli/handwork.h"

#include "core/edits/numberedclips.h"
#include "core/formats/atlas/writer.h"
#include "core/imaging/pngmark.h"

namespace peg::cli {

bool hasShapesOrEvents(const Atlas &atlas)
{
    return atlas.source && std::ranges::any_of(atlas.source->nodes, [](const SourceNode &node) {
               return node.kind == SourceNode::Shape || node.kind == SourceNode::Event;
           });
}

bool isUntouched(const Imported &file)
{
    const std::optional<PngMark> mark = markOnDisk(file.asset.sheet.path());
    return mark && mark->atlas == file.version;
}

bool isBareSlicing(const Atlas &atlas, bool statesDelay, bool statesOrigins)
{
    if (atlas.regions.isEmpty())
        return false;
    // What slicing could have made of the same rectangles must be the same text.
    const QString prefix = numberedStem(atlas.regions.at(0).name).value_or(QString());
    Atlas bare;
    bare.texture = atlas.texture;
    bare.colorKey = atlas.colorKey;
    for (const Region &region : atlas.regions) {
        Region cell;
        cell.name = prefix + u'-' + QString::number(bare.regions.size() + 1);
        cell.area = region.area;
        cell.origin = statesOrigins ? region.origin : std::nullopt;
        bare.add(cell);
    }
    int shown = 0;
    for (const Animation &clip : atlas.clips) {
        Animation row;
        row.name = atlas.clips.size() == 1
                       ? prefix
                       : prefix + "-row-" + QString::number(bare.clips.size() + 1);
        row.delay = statesDelay ? atlas.clips.at(0).delay : Animation::newDelay;
        while (row.frames.size() < clip.frames.size() && shown < bare.regions.size())
            row.frames.append(frameOf(bare.regions.at(shown++).id));
        bare.add(row);
    }
    return (shown == 0 || shown == bare.regions.size()) && writeAtlas(bare) == writeAtlas(atlas);
}

} // namespace peg::cli
