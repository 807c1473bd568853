#pragma once

#include "core/model/heading.h"
#include "core/model/id.h"
#include "core/model/source.h"
#include "core/model/table.h"

#include <QHash>
#include <QMap>
#include <QPolygonF>
#include <QRect>
#include <QRgb>
#include <QStringList>
#include <QTransform>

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
    enum Type { Box, Circle, Point, Polygon };
    static constexpr int mostCorners = 16;

    Type type = Box;
    QString name;     ///< Its kind: `body`, `hurt`, `hit`, or the user's own.
    QPointF position; ///< A box's top-left, or a circle's centre.
    QSizeF size{0, 0};
    double radius = 0;
    QPolygonF points; ///< A polygon's corners, which has no position. None if they made no sense.
    std::optional<double> angle; ///< A point's, in degrees clockwise.

    static Shape box(const QString &name, const QRectF &area);
    static Shape polygon(const QString &name, const QPolygonF &points);
    QRectF bounds() const;
    void translate(QPointF by);
    /// Under a transform that keeps angles. A box that is no longer upright becomes a polygon.
    Shape mapped(const QTransform &transform) const;
    bool operator==(const Shape &) const = default;
};
using Shapes = QList<Shape>;

struct Event : Element {
    QString name;
    bool operator==(const Event &) const = default;
};

/// Lets a request cut its frame's clip short.
struct Cancel : Element {
    static constexpr QStringView anything = u"*";

    QString name; ///< What it is `to`: a clip, an action or anything.
    bool onHit = false;

    bool isLike(const Cancel &other) const { return name == other.name && onHit == other.onHit; }
    bool operator==(const Cancel &) const = default;
};

struct Region : Element {
    RegionId id;
    QString name;
    QRect area; ///< As it lies on the sheet.
    int page = 0;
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
    QList<Cancel> cancels;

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
    Shapes shapes; ///< From the actor's position.
    QString action;
    std::optional<Heading> heading;
    QString next; ///< The clip or action that follows it, if it plays once.

    double delayOf(const Frame &frame) const { return frame.delay.value_or(delay); }
    int effectiveLoopStart() const { return loopStart < frames.size() ? loopStart : 0; }
    /// -1 when there is no such frame.
    int indexOf(FrameId frame) const;
    /// `hero` of `hero/punch`; empty for a name with no slash.
    QString character() const { return name.section(u'/', 0, -2); }
    QString shortName() const { return name.section(u'/', -1); }
    /// What a game asks for: its action, if it has one.
    const QString &move() const { return action.isEmpty() ? name : action; }
    bool operator==(const Animation &) const = default;
};

/// What the clips whose names have one part before the last slash share.
struct Character : Element {
    static constexpr double usualBuffer = 100;

    QString name;
    std::optional<Facing> facing;
    double buffer = usualBuffer; ///< How many milliseconds a request waits.
    Shapes shapes;               ///< From the actor's position.

    bool operator==(const Character &) const = default;
};

/// Another set of pages with the same layout.
struct Skin : Element {
    QString name;
    QString layer; ///< With none, it takes the place of the base art.
    int z = 1;
    QStringList textures;
    QMap<QRgb, QRgb> recolour; ///< If it has any, its art is made from another's by these.
    QString recolourOf;        ///< That skin; empty for the base art.

    bool operator==(const Skin &) const = default;
};
/// The names of the skins that are worn.
using Outfit = QStringList;

/// One of an atlas's pictures.
struct SheetKey {
    QString skin; ///< Empty for the base art.
    int page = 0;

    bool operator==(const SheetKey &) const = default;
    bool operator<(const SheetKey &other) const
    {
        return std::tie(skin, page) < std::tie(other.skin, other.page);
    }
};

/// What an atlas says of itself, apart from its regions and clips.
struct AtlasRoot : Element {
    QString texture;
    QStringList laterPages; ///< Their textures.
    QList<Skin> skins;
    QList<Character> characters;
    Facing facing = Facing::Right;
    std::optional<QRgb> colorKey;
    std::shared_ptr<const Source> source; ///< Null for an atlas that was not read from a file.

    int pageCount() const { return 1 + int(laterPages.size()); }
    bool hasOneSheet() const { return laterPages.isEmpty() && skins.isEmpty(); }
    /// Null for the base art, and for a name that no skin has.
    const Skin *skinNamed(const QString &name) const;
    /// The first of that name, or null.
    const Character *characterNamed(const QString &name) const;
    const Character *characterOf(const Animation &clip) const;
    /// The way that a clip's art looks, unless it has a heading.
    Facing facingOf(const Animation &clip) const;
    /// The empty name of the base art, and then each skin's, once.
    QStringList planes() const;
    /// Every page of those.
    QList<SheetKey> sheetKeys() const;
    QString textureOf(const SheetKey &key) const;
    void setTexture(const SheetKey &key, const QString &name);
    /// Adds or drops pages at the end, in every skin. New ones have no name until they are saved.
    void setPageCount(int count);

    bool operator==(const AtlasRoot &) const = default;
};

/// The last id that was handed out. It is no part of what an atlas means, so all are equal.
struct IdCounter {
    quint32 value = 0;
    bool operator==(const IdCounter &) const { return true; }
};

struct Atlas : AtlasRoot {
    static constexpr int newestVersion = 2;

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

    /// The lowest format version that can hold it.
    int versionNeeded() const;
    /// That, unless its file stated a higher one for no reason of ours.
    int formatVersion() const;

    const AtlasRoot &root() const { return *this; }
    const Region *regionOf(const Frame &frame) const { return regions.find(frame.region); }
    QString regionName(const Frame &frame) const;
    /// The line on which a part was read, or 0.
    int lineOf(const Element &element) const;

    bool operator==(const Atlas &) const = default;
};

/// The skins that have art: those with a name, and the first of each name.
QList<Skin> distinctSkins(const AtlasRoot &atlas);

/// A frame that shows `region` and states nothing else.
Frame frameOf(RegionId region);

} // namespace peg
