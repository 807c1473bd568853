#pragma once

#include "core/model/id.h"
#include "core/model/source.h"
#include "core/model/table.h"

#include <QHash>
#include <QRect>
#include <QRgb>
#include <QStringList>

#include <memory>
#include <optional>

namespace peg {

struct Property {
    QString name;
    QString value;
    bool operator==(const Property &) const = default;
};
using Properties = QList<Property>;

/// What every part of an atlas carries over from its XML element.
struct Element {
    Properties properties; ///< Custom attributes.
    /// Attributes of ours whose text made no sense. Each is saved as it was while its field
    /// still has the default value.
    Properties unusable;
    std::shared_ptr<const Loan> loan;
    int node = -1; ///< Index into Source::nodes; -1 for a part that was not read from the file.

    bool operator==(const Element &) const = default;
};

struct Shape : Element {
    enum Type { Box, Circle, Point };

    Type type = Box;
    QString name;     ///< Its kind: `body`, `hurt`, `hit`, or the user's own.
    QPointF position; ///< A box's top-left, or a circle's centre.
    QSizeF size{0, 0};
    double radius = 0;

    static Shape box(const QString &name, const QRectF &area);
    QRectF bounds() const;
    bool operator==(const Shape &) const = default;
};
using Shapes = QList<Shape>;

struct Event : Element {
    QString name;
    bool operator==(const Event &) const = default;
};

struct Region : Element {
    RegionId id;
    QString name;
    QRect area;             ///< As it lies on the sheet.
    int rotation = 0;       ///< The art lies turned clockwise by 0, 90 or 270 degrees.
    QSize sourceSize{0, 0}; ///< The untrimmed canvas; 0 on an axis that states none.
    QPoint trim;            ///< Where the upright art sits on the canvas.
    std::optional<QPointF> origin;
    Shapes shapes;

    /// The size of the stored art once upright.
    QSize artSize() const { return rotation ? area.size().transposed() : area.size(); }
    QSize canvasSize() const;
    bool isTrimmed() const { return !trim.isNull() || canvasSize() != artSize(); }
    bool operator==(const Region &) const = default;
};

struct Frame : Element {
    FrameId id;
    RegionRef region;
    std::optional<double> delay;
    bool flipX = false;
    bool flipY = false;
    QStringList without;
    QPointF offset;
    QPointF move;
    Shapes shapes;
    QList<Event> events;

    bool operator==(const Frame &) const = default;
};

enum class Direction { Forward, Reverse, PingPong, PingPongReverse };
/// The word in the file: `forward`, `reverse`, `pingpong` or `pingpong_reverse`.
QString directionName(Direction direction);
std::optional<Direction> parseDirection(QStringView name);

/// A clip.
struct Animation : Element {
    static constexpr double newDelay = 100;
    static constexpr int maxTickRate = 240;

    ClipId id;
    QString name;
    double delay = newDelay; ///< Milliseconds, for each frame without its own.
    bool loop = true;
    Direction direction = Direction::Forward;
    int loopStart = 0; ///< May lie past the end, and then counts as 0.
    int tickRate = 0;  ///< 0 when the clip is timed in milliseconds.
    QList<Frame> frames;

    double delayOf(const Frame &frame) const { return frame.delay.value_or(delay); }
    int effectiveLoopStart() const { return loopStart < frames.size() ? loopStart : 0; }
    /// -1 when there is no such frame.
    int indexOf(FrameId frame) const;
    /// `hero` of `hero/punch`; empty for a name with no slash.
    QString character() const { return name.section(u'/', 0, -2); }
    QString action() const { return name.section(u'/', -1); }
    bool operator==(const Animation &) const = default;
};

enum class Facing { Right, Left };

/// What an atlas says of itself, apart from its regions and clips.
struct AtlasRoot : Element {
    QString texture;
    Facing facing = Facing::Right;
    std::optional<QRgb> colorKey;
    std::shared_ptr<const Source> source; ///< Null for an atlas that was not read from a file.

    bool operator==(const AtlasRoot &) const = default;
};

/// The last id that was handed out. It is no part of what an atlas means, so all are equal.
struct IdCounter {
    quint32 value = 0;
    bool operator==(const IdCounter &) const { return true; }
};

struct Atlas : AtlasRoot {
    static constexpr int formatVersion = 1;

    Table<Region> regions;
    Table<Animation> clips;
    IdCounter lastId;

    /// Append a part, giving it (and a clip's frames) new ids. Names are not checked.
    RegionId add(Region region);
    ClipId add(Animation clip);
    FrameId newFrameId() { return {++lastId.value}; }

    /// The first of that name, or null. These scan; use regionIds() for many lookups.
    const Region *regionNamed(const QString &name) const;
    const Animation *clipNamed(const QString &name) const;
    QHash<QString, RegionId> regionIds() const;

    const AtlasRoot &root() const { return *this; }
    const Region *regionOf(const Frame &frame) const { return regions.find(frame.region); }
    QString regionName(const Frame &frame) const;
    /// The line on which a part was read, or 0.
    int lineOf(const Element &element) const;

    bool operator==(const Atlas &) const = default;
};

/// A frame that shows `region` and states nothing else.
Frame frameOf(RegionId region);

} // namespace peg
