#include "core/edits/slicing.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/imaging/drawing.h"

#include <map>

namespace peg {

namespace {

/// Finds the region that a rectangle would duplicate.
class ExistingRegions
{
public:
    explicit ExistingRegions(const Asset &asset) : m_pixels(asset.sheet.pixels())
    {
        for (const Region &region : asset.atlas.regions) {
            if (m_byArea.try_emplace(keyOf(region.area), region.id).second) {
                if (const QRect art = opaqueBounds(m_pixels, region.area); !art.isNull())
                    m_byArt.try_emplace(keyOf(art), region.id);
            }
        }
    }

    RegionId find(const QRect &area) const
    {
        if (const auto same = m_byArea.find(keyOf(area)); same != m_byArea.end())
            return same->second;
        if (m_byArt.empty())
            return {};
        const auto alike = m_byArt.find(keyOf(opaqueBounds(m_pixels, area)));
        return alike == m_byArt.end() ? RegionId() : alike->second;
    }

private:
    using Key = std::array<int, 4>;
    static Key keyOf(const QRect &r) { return {r.x(), r.y(), r.width(), r.height()}; }

    QImage m_pixels;
    std::map<Key, RegionId> m_byArea;
    std::map<Key, RegionId> m_byArt;
};

QList<ClipId> addRowClips(Atlas &atlas, const QList<QList<RegionId>> &rows,
                          const SliceOutput &output)
{
    UniqueNames names;
    QSet<QList<RegionId>> shown;
    for (const Animation &clip : atlas.clips) {
        names.reserve(clip.name);
        QList<RegionId> regions;
        for (const Frame &frame : clip.frames)
            regions.append(frame.region);
        shown.insert(regions);
    }
    QList<ClipId> added;
    const QString stem =
        output.prefix + (output.clips == SliceOutput::ClipPerColumn ? "-column" : "-row");
    const auto unnamed = [&](qsizetype index) {
        const bool amongNamed = !output.clipNames.value(0).isEmpty();
        return names.takeNumbered(stem, amongNamed ? int(index) + 1 : 1);
    };
    for (qsizetype i = 0; i < rows.size(); ++i) {
        const QList<RegionId> &row = rows[i];
        if (row.isEmpty() || shown.contains(row))
            continue;
        Animation clip;
        if (const QString given = output.clipNames.value(i); !given.isEmpty())
            clip.name = names.take(output.prefix + u'-' + given);
        else
            clip.name = rows.size() == 1 ? names.take(output.prefix) : unnamed(i);
        clip.delay = output.delay;
        for (const RegionId region : row)
            clip.frames.append(frameOf(region));
        added.append(atlas.add(std::move(clip)));
    }
    return added;
}

/// The same rectangles as columns from the left, each from the top.
RectRows inColumns(const RectRows &rows)
{
    const auto turned = [](const QRect &r) { return QRect(r.y(), r.x(), r.height(), r.width()); };
    QList<QRect> rects;
    for (const QList<QRect> &row : rows)
        std::ranges::transform(row, std::back_inserter(rects), turned);
    RectRows columns = inReadingOrder(std::move(rects));
    for (QList<QRect> &column : columns)
        std::ranges::transform(column, column.begin(), turned);
    return columns;
}

} // namespace

QStringList splitClipNames(const QString &list)
{
    QStringList names = list.split(u',');
    for (QString &name : names)
        name = name.trimmed();
    return names;
}

Added addSlices(Asset &asset, const RectRows &rows, std::optional<QRgb> key,
                const SliceOutput &output)
{
    Atlas &atlas = asset.atlas;
    atlas.colorKey = key;
    asset.sheet = asset.sheet.withKey(key);
    const ExistingRegions existing(asset);
    UniqueNames names;
    for (const Region &region : atlas.regions)
        names.reserve(region.name);

    Added added;
    QList<QList<RegionId>> clips;
    const bool byColumn = output.clips == SliceOutput::ClipPerColumn;
    for (const QList<QRect> &row : byColumn ? inColumns(rows) : rows) {
        if (clips.isEmpty() || byColumn || output.clips == SliceOutput::ClipPerRow)
            clips.emplace_back();
        for (const QRect &area : row) {
            RegionId id = existing.find(area);
            if (!id) {
                limits::requireRegions(atlas.regions.size() + 1);
                Region region;
                region.name = names.takeNumbered(output.prefix);
                region.area = area;
                id = atlas.add(std::move(region));
                added.regions.append(id);
            }
            clips.last().append(id);
        }
    }
    if (output.clips != SliceOutput::NoClips)
        added.clips = addRowClips(atlas, clips, output);
    alignOrigins(asset, added.regions, output.origins);
    return added;
}

} // namespace peg
