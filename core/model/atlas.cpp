#include "core/model/atlas.h"

#include <array>
#include <cmath>

#include <QtMath>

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

bool needsVersion2(const Shapes &shapes)
{
    return std::ranges::any_of(
        shapes, [](const Shape &shape) { return shape.type == Shape::Polygon || shape.angle; });
}

bool needsVersion2(const Region &region)
{
    return region.page != 0 || needsVersion2(region.shapes);
}

bool needsVersion2(const Animation &clip)
{
    return !clip.shapes.isEmpty() || !clip.action.isEmpty() || clip.heading ||
           !clip.next.isEmpty() || std::ranges::any_of(clip.frames, [](const Frame &frame) {
               return !frame.cancels.isEmpty() || needsVersion2(frame.shapes);
           });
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

Shape Shape::polygon(const QString &name, const QPolygonF &points)
{
    return {.type = Polygon, .name = name, .points = points};
}

QRectF Shape::bounds() const
{
    switch (type) {
    case Box: return {position, size};
    case Circle: return {position.x() - radius, position.y() - radius, 2 * radius, 2 * radius};
    case Polygon: return points.boundingRect();
    case Point: break;
    }
    return {position, QSizeF(0, 0)};
}

void Shape::translate(QPointF by)
{
    if (type == Polygon)
        points.translate(by);
    else
        position += by;
}

Shape Shape::mapped(const QTransform &transform) const
{
    Shape shape = *this;
    const double scale = std::hypot(transform.m11(), transform.m12());
    if (type == Polygon || (type == Box && transform.m12() != 0)) {
        shape.type = Polygon;
        shape.points =
            transform.map(type == Box ? QPolygonF(QPolygonF(bounds()).first(4)) : points);
        shape.position = {};
        shape.size = {0, 0};
        return shape;
    }
    shape.position = type == Box ? transform.mapRect(bounds()).topLeft() : transform.map(position);
    shape.size *= scale;
    shape.radius *= scale;
    if (angle) {
        const double turn = qRadiansToDegrees(std::atan2(transform.m12(), transform.m11()));
        const double degrees =
            std::remainder(transform.determinant() < 0 ? turn - *angle : turn + *angle, 360);
        shape.angle = degrees == -180 ? 180 : degrees + 0.0;
    }
    return shape;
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

const Skin *AtlasRoot::skinNamed(const QString &name) const
{
    const auto found = std::ranges::find(skins, name, &Skin::name);
    return name.isEmpty() || found == skins.end() ? nullptr : &*found;
}

const Character *AtlasRoot::characterNamed(const QString &name) const
{
    const auto found = std::ranges::find(characters, name, &Character::name);
    return found == characters.end() ? nullptr : &*found;
}

const Character *AtlasRoot::characterOf(const Animation &clip) const
{
    return characters.isEmpty() ? nullptr : characterNamed(clip.character());
}

Facing AtlasRoot::facingOf(const Animation &clip) const
{
    const Character *character = characterOf(clip);
    return character ? character->facing.value_or(facing) : facing;
}

QStringList AtlasRoot::planes() const
{
    QStringList names{QString()};
    for (const Skin &skin : skins)
        names.append(skin.name);
    names.removeDuplicates();
    return names;
}

QList<SheetKey> AtlasRoot::sheetKeys() const
{
    QList<SheetKey> keys;
    for (const QString &plane : planes()) {
        for (int page = 0; page < pageCount(); ++page)
            keys.append({plane, page});
    }
    return keys;
}

QString AtlasRoot::textureOf(const SheetKey &key) const
{
    if (const Skin *skin = skinNamed(key.skin))
        return skin->textures.value(key.page);
    return key.page ? laterPages.value(key.page - 1) : texture;
}

void AtlasRoot::setTexture(const SheetKey &key, const QString &name)
{
    if (textureOf(key) == name)
        return;
    if (key.skin.isEmpty()) {
        (key.page ? laterPages[key.page - 1] : texture) = name;
        return;
    }
    QStringList &textures = std::ranges::find(skins, key.skin, &Skin::name)->textures;
    textures.resize(std::max<qsizetype>(textures.size(), key.page + 1));
    textures[key.page] = name;
}

void AtlasRoot::setPageCount(int count)
{
    laterPages.resize(count - 1);
    for (Skin &skin : skins)
        skin.textures.resize(count);
}

int Atlas::versionNeeded() const
{
    const auto needs = [](const auto &part) { return needsVersion2(part); };
    const bool isNeeded = !hasOneSheet() || !characters.isEmpty() ||
                          std::ranges::any_of(regions, needs) || std::ranges::any_of(clips, needs);
    return isNeeded ? 2 : 1;
}

int Atlas::formatVersion() const
{
    return std::max(versionNeeded(), source ? source->leastVersion : 1);
}

QList<Skin> distinctSkins(const AtlasRoot &atlas)
{
    QList<Skin> skins;
    for (const QString &name : atlas.planes().mid(1))
        skins.append(*atlas.skinNamed(name));
    return skins;
}

} // namespace peg
