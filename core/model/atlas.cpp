#include "core/model/atlas.h"

#include <array>

namespace peg {

namespace {

constexpr std::array<QStringView, 4> directionNames{u"forward", u"reverse", u"pingpong",
                                                    u"pingpong_reverse"};

template <class T>
const T *firstNamed(const Table<T> &table, const QString &name)
{
    const auto found = std::ranges::find(table, name, &T::name);
    return found == table.end() ? nullptr : &*found;
}

} // namespace

Shape Shape::box(const QString &name, const QRectF &area)
{
    Shape shape;
    shape.name = name;
    shape.position = area.topLeft();
    shape.size = area.size();
    return shape;
}

QRectF Shape::bounds() const
{
    switch (type) {
    case Box: return {position, size};
    case Circle: return {position.x() - radius, position.y() - radius, 2 * radius, 2 * radius};
    case Point: break;
    }
    return {position, QSizeF(0, 0)};
}

QSize Region::canvasSize() const
{
    const QSize art = artSize();
    return {sourceSize.width() > 0 ? sourceSize.width() : art.width(),
            sourceSize.height() > 0 ? sourceSize.height() : art.height()};
}

QString directionName(Direction direction)
{
    return directionNames[size_t(direction)].toString();
}

std::optional<Direction> parseDirection(QStringView name)
{
    const auto found = std::ranges::find(directionNames, name);
    if (found == directionNames.end())
        return std::nullopt;
    return Direction(found - directionNames.begin());
}

int Animation::indexOf(FrameId frame) const
{
    // Frames that were read or made together have consecutive ids, which spares a long clip the
    // scan.
    if (const qint64 guess = frames.isEmpty() ? -1 : qint64(frame.value) - frames.first().id.value;
        guess >= 0 && guess < frames.size() && frames[guess].id == frame)
        return int(guess);
    const auto found = std::ranges::find(frames, frame, &Frame::id);
    return found == frames.end() ? -1 : int(found - frames.begin());
}

RegionId Atlas::add(Region region)
{
    const RegionId id = region.id = {++lastId.value};
    regions.append(std::move(region));
    return id;
}

ClipId Atlas::add(Animation clip)
{
    const ClipId id = clip.id = {++lastId.value};
    for (Frame &frame : clip.frames)
        frame.id = newFrameId();
    clips.append(std::move(clip));
    return id;
}

const Region *Atlas::regionNamed(const QString &name) const
{
    return firstNamed(regions, name);
}

const Animation *Atlas::clipNamed(const QString &name) const
{
    return firstNamed(clips, name);
}

QHash<QString, RegionId> Atlas::regionIds() const
{
    QHash<QString, RegionId> ids;
    ids.reserve(regions.size());
    for (const Region &region : regions) {
        if (region.name.isEmpty())
            continue;
        if (RegionId &id = ids[region.name]; !id)
            id = region.id;
    }
    return ids;
}

QString Atlas::regionName(const Frame &frame) const
{
    const Region *region = regionOf(frame);
    return region ? region->name : frame.region.name;
}

int Atlas::lineOf(const Element &element) const
{
    return source && element.node >= 0 && !element.loan ? source->nodes[element.node].line : 0;
}

Frame frameOf(RegionId region)
{
    Frame frame;
    frame.region = region;
    return frame;
}

} // namespace peg
