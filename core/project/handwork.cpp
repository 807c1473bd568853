#include "core/project/handwork.h"

#include "core/edits/numberedclips.h"
#include "core/formats/atlas/writer.h"
#include "core/imaging/pngmark.h"
#include "core/matching/atlasmatch.h"
#include "core/model/walk.h"

namespace peg {

namespace {

/// How many of each kind of thing a part states, beyond its name, its art and its pace.
template <class Part>
QMap<QString, int> workIn(const Part &whole)
{
    QMap<QString, int> counts;
    const auto note = [&](const QString &kind, bool isStated) {
        if (isStated)
            ++counts[kind];
    };
    walk(whole, [&]<class T>(const T &part) {
        note("shape", std::is_same_v<T, Shape>);
        note("event", std::is_same_v<T, Event>);
        note("cancel", std::is_same_v<T, Cancel>);
        for (const Property &property : part.properties)
            note(u'@' + property.name, true);
        if constexpr (std::is_same_v<T, Region>) {
            note("origin", part.origin.has_value());
        } else if constexpr (std::is_same_v<T, Frame>) {
            note("delay", part.delay.has_value());
            note("offset", !part.offset.isNull());
            note("move", !part.move.isNull());
        } else if constexpr (std::is_same_v<T, Animation>) {
            note("action", !part.action.isEmpty());
            note("next", !part.next.isEmpty());
        }
    });
    return counts;
}

template <class Part>
bool lacksAny(const Part &copy, const Part &old)
{
    const QMap<QString, int> has = workIn(copy);
    const QMap<QString, int> had = workIn(old);
    return std::ranges::any_of(had.keys(),
                               [&](const QString &kind) { return has[kind] < had[kind]; });
}

template <class Row, class RowId>
bool lacksAny(const Table<Row> &copy, const Table<Row> &old, const QHash<RowId, RowId> &same)
{
    return std::ranges::any_of(old, [&](const Row &row) {
        const Row *copied = copy.find(same.value(row.id));
        return copied ? lacksAny(*copied, row)
                      : std::is_same_v<Row, Animation> || !workIn(row).isEmpty();
    });
}

} // namespace

bool lacksWorkOf(const Atlas &copy, const Atlas &old, Progress &progress)
{
    const AtlasMatch match = matchAtlases({old}, {copy}, {}, progress);
    const auto isLost = [&](const Skin &skin) { return !copy.skinNamed(skin.name); };
    return std::ranges::any_of(old.skins, isLost) ||
           copy.characters.size() < old.characters.size() || lacksAny(copy.root(), old.root()) ||
           lacksAny(copy.regions, old.regions, match.regions) ||
           lacksAny(copy.clips, old.clips, match.clips);
}

bool hasTunedCells(const Atlas &old, const Atlas &made)
{
    const int count = std::min(old.regions.size(), made.regions.size());
    int same = 0;
    int tuned = 0;
    for (int row = 0; row < count; ++row) {
        const QRect &area = old.regions.at(row).area;
        const QRect &cell = made.regions.at(row).area;
        same += area == cell;
        tuned += area != cell && area.intersects(cell);
    }
    return tuned > 0 && same >= tuned;
}

bool isBareStock(const Atlas &atlas)
{
    Atlas bare;
    bare.texture = atlas.texture;
    for (const Region &region : atlas.regions)
        bare.regions.append({.id = region.id, .name = region.name, .area = region.area});
    for (const Animation &clip : atlas.clips) {
        Animation plain{.id = clip.id, .name = clip.name, .delay = clip.delay};
        for (const Frame &frame : clip.frames)
            plain.frames.append(frameOf(frame.region));
        bare.clips.append(plain);
    }
    return writeAtlas(bare) == writeAtlas(atlas);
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

} // namespace peg
