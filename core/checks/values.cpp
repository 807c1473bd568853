#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/checks/checks.h"
#include "core/model/walk.h"

#include <QRegularExpression>

#include <cmath>

namespace peg::checks {

namespace {

/// What the text of an attribute was probably meant to say, and how to make a part say it.
template <class Part>
struct Reading {
    bool inForce = true; ///< False once an edit has given the field a value of its own.
    bool stock = false;  ///< The stock loader parses this attribute.
    QString meant;       ///< Empty when there is no telling.
    std::function<void(Part &)> apply;
};

/// Reads `62,5` and `16px`.
std::optional<double> looseNumber(const QString &text)
{
    static const QRegularExpression number(
        R"(\A\s*(-?[0-9]+(?:\.[0-9]+|,[0-9]{1,2})?)\s*(?:px|ms|f)?\s*\z)");
    return parseNumber(number.match(text).captured(1).replace(u',', u'.'));
}

template <class Part, class Set>
Reading<Part> numberReading(bool inForce, std::optional<double> value, const Set &set)
{
    if (!value)
        return {inForce};
    return {inForce, false, formatNumber(*value), [=](Part &part) { set(part, *value); }};
}

std::optional<double> looseWhole(const QString &text, int least, int most = limits::coordinate)
{
    const std::optional<double> value = looseNumber(text);
    return value >= least && value <= most ? std::optional(std::round(*value)) : std::nullopt;
}

template <class Part>
Reading<Part> flagReading(const Part &part, bool Part::*field, const QString &text)
{
    const QString word = text.trimmed().toLower();
    const bool inForce = part.*field == Part().*field;
    const bool value = word == u"yes" || word == u"on";
    if (!value && word != u"no" && word != u"off")
        return {inForce};
    return {inForce, false, value ? QString("true") : QString("false"),
            [=](Part &edited) { edited.*field = value; }};
}

/// For the half of a point that the last letter of `kept.name` picks.
template <class Part>
Reading<Part> pointReading(const Part &part, QPointF Part::*field, const Property &kept)
{
    const bool isX = kept.name.endsWith(u'x', Qt::CaseInsensitive);
    return numberReading<Part>((isX ? (part.*field).x() : (part.*field).y()) == 0,
                               looseNumber(kept.value), [=](Part &edited, double value) {
                                   (isX ? (edited.*field).rx() : (edited.*field).ry()) = value;
                               });
}

Reading<Atlas> readingOf(const Atlas &atlas, const Property &kept)
{
    const QString word = kept.value.trimmed().toLower();
    if (kept.name == u"facing") {
        if (word != u"left" || atlas.facing == Facing::Left)
            return {atlas.facing == Facing::Right};
        return {true, false, word, [](Atlas &edited) { edited.facing = Facing::Left; }};
    }
    if (kept.name != u"colorKey")
        return {};
    const std::optional<QRgb> key = parseColor(QString(u'#' + word));
    if (!key)
        return {!atlas.colorKey};
    return {!atlas.colorKey, false, formatColor(*key), [=](Atlas &a) { a.colorKey = key; }};
}

Reading<Region> readingOf(const Region &region, const Property &kept)
{
    const QString &name = kept.name;
    if (name.startsWith(u"origin")) {
        const bool isX = name.endsWith(u'X');
        const QPointF now = region.origin.value_or(QPointF());
        return numberReading<Region>((isX ? now.x() : now.y()) == 0, looseNumber(kept.value),
                                     [isX](Region &edited, double value) {
                                         QPointF origin = edited.origin.value_or(QPointF());
                                         (isX ? origin.rx() : origin.ry()) = value;
                                         edited.origin = origin;
                                     });
    }
    if (name == u"rotation") {
        return numberReading<Region>(region.rotation == 0,
                                     kept.value == u"-90" ? std::optional(270.0) : std::nullopt,
                                     [](Region &edited, double) { edited.rotation = 270; });
    }
    static const QStringList names{
        "x", "y", "width", "height", "sourceWidth", "sourceHeight", "trimX", "trimY"};
    const qsizetype index = names.indexOf(name);
    const auto numbersOf = [](const Region &r) {
        return QList<int>{r.area.x(),           r.area.y(),
                          r.area.width(),       r.area.height(),
                          r.sourceSize.width(), r.sourceSize.height(),
                          r.trim.x(),           r.trim.y()};
    };
    if (index < 0)
        return {};
    const bool isSide = name.startsWith(u"source");
    Reading<Region> reading =
        numberReading<Region>(numbersOf(region).at(index) == 0,
                              isSide ? looseWhole(kept.value, 0, limits::sheetSide)
                                     : looseWhole(kept.value, -limits::coordinate),
                              [=](Region &edited, double value) {
                                  QList<int> n = numbersOf(edited);
                                  n[index] = int(value);
                                  edited.area = QRect(n[0], n[1], n[2], n[3]);
                                  edited.sourceSize = QSize(n[4], n[5]);
                                  edited.trim = QPoint(n[6], n[7]);
                              });
    reading.stock = index < 4;
    return reading;
}

Reading<Animation> readingOf(const Animation &clip, const Property &kept)
{
    if (kept.name == u"loop")
        return flagReading(clip, &Animation::loop, kept.value);
    if (kept.name == u"direction") {
        const QString word = kept.value.trimmed().toLower().remove(u'-').remove(u' ');
        const std::optional<Direction> meant = parseDirection(word);
        const bool inForce = clip.direction == Direction::Forward;
        if (!meant)
            return {inForce};
        return {inForce, false, word, [=](Animation &edited) { edited.direction = *meant; }};
    }
    if (kept.name == u"peg-heading") {
        const QString word = kept.value.trimmed().toLower().replace(u'_', u'-').replace(u' ', u'-');
        const std::optional<Heading> meant = parseHeading(word);
        if (!meant)
            return {!clip.heading};
        return {!clip.heading, false, word, [=](Animation &edited) { edited.heading = meant; }};
    }
    if (kept.name == u"loopStart") {
        return numberReading<Animation>(clip.loopStart == 0, looseWhole(kept.value, 0),
                                        [](Animation &c, double v) { c.loopStart = int(v); });
    }
    if (kept.name == u"tickRate") {
        return numberReading<Animation>(clip.tickRate == 0,
                                        looseWhole(kept.value, 1, Animation::maxTickRate),
                                        [](Animation &c, double v) { c.tickRate = int(v); });
    }
    Reading<Animation> reading = numberReading<Animation>(
        clip.delay == 0, looseWhole(kept.value, 0).value_or(Animation::newDelay),
        [](Animation &edited, double value) { edited.delay = value; });
    reading.stock = true;
    return reading;
}

Reading<Frame> readingOf(const Frame &frame, const Property &kept)
{
    if (kept.name.startsWith(u"flip"))
        return flagReading(frame, kept.name == u"flipX" ? &Frame::flipX : &Frame::flipY,
                           kept.value);
    if (kept.name != u"delay")
        return pointReading(frame, kept.name.startsWith(u"move") ? &Frame::move : &Frame::offset,
                            kept);
    return numberReading<Frame>(!frame.delay, looseWhole(kept.value, 0),
                                [](Frame &edited, double value) { edited.delay = value; });
}

Reading<Shape> readingOf(const Shape &shape, const Property &kept)
{
    if (kept.name == u"points")
        return {false}; // checkPart() says what is wrong with them.
    if (kept.name == u"peg-angle") {
        return numberReading<Shape>(!shape.angle, looseNumber(QString(kept.value).remove(u'°')),
                                    [](Shape &edited, double angle) { edited.angle = angle; });
    }
    if (kept.name.size() == 1)
        return pointReading(shape, &Shape::position, kept);
    const auto lengthIn = [name = kept.name](Shape &part) -> double & {
        if (name == u"radius")
            return part.radius;
        return name == u"width" ? part.size.rwidth() : part.size.rheight();
    };
    Shape copy = shape;
    const std::optional<double> value = looseNumber(kept.value);
    return numberReading<Shape>(lengthIn(copy) == 0, value >= 0 ? value : std::nullopt,
                                [=](Shape &edited, double length) { lengthIn(edited) = length; });
}

/// For the parts that have no fix.
void checkUnusable(const Element &element, const Culprit &culprit, Problems &problems)
{
    for (const Property &kept : element.unusable) {
        problems.append(culprit.has(Severity::Warning, "bad-value",
                                    Tr::tr("%1 makes no sense, so the default is used.")
                                        .arg(kept.name + "=\"" + kept.value + u'"')));
    }
}

void checkPolygon(const Shape &shape, const Culprit &culprit, Problems &problems)
{
    if (shape.type == Shape::Polygon && shape.points.isEmpty()) {
        problems.append(
            culprit.has(Severity::Error, "bad-polygon",
                        Tr::tr("A polygon must be convex, with 3 to 16 points such as 4,12.")));
    }
}

void checkReserved(const Element &element, const Culprit &culprit, Problems &problems)
{
    for (const Property &property : element.properties) {
        if (property.name.startsWith(u"peg-")) {
            problems.append(culprit.has(
                Severity::Warning, "reserved-attribute",
                Tr::tr("%1 has no effect: names that start with peg- are reserved for later "
                       "versions of Spritepeg.")
                    .arg(property.name)));
        }
    }
}

/// `find` returns the part in an atlas that is being fixed, or null.
template <class Part, class Find>
void checkAttributes(const Part &part, const Culprit &culprit, const Find &find, Problems &problems)
{
    checkReserved(part, culprit, problems);
    for (const Property &kept : part.unusable) {
        const Reading<Part> reading = readingOf(part, kept);
        if (!reading.inForce)
            continue;
        const QString said = kept.name + "=\"" + kept.value + u'"';
        Problem problem =
            reading.stock
                ? culprit.has(Severity::Error, "bad-value",
                              Tr::tr("%1 is not a usable whole number. The stock loader throws on "
                                     "it, or misreads it.")
                                  .arg(said))
                : culprit.has(Severity::Warning, "bad-value",
                              Tr::tr("%1 makes no sense, so the default is used.").arg(said));
        problem.fixLabel = reading.apply ? Tr::tr("Change to “%1”").arg(reading.meant)
                                         : Tr::tr("Remove %1").arg(kept.name);
        problem.fix = [find, kept](Atlas &atlas) {
            Part *edited = find(atlas);
            if (!edited || !edited->unusable.removeOne(kept))
                return;
            if (const Reading<Part> now = readingOf(*edited, kept); now.inForce && now.apply)
                now.apply(*edited);
        };
        problems.append(problem);
    }
}

template <class Part>
void checkPart(const Atlas &atlas, const Part &part, Culprit culprit, Problems &problems)
{
    checkAttributes(part, culprit, [culprit](Atlas &a) { return culprit.in<Part>(a); }, problems);
    if constexpr (requires { part.shapes; }) {
        for (const Shape &shape : part.shapes) {
            culprit.line = atlas.lineOf(shape);
            const auto find = [culprit, node = shape.node](Atlas &edited) -> Shape * {
                Part *owner = culprit.in<Part>(edited);
                if (!owner)
                    return nullptr;
                const auto found = std::ranges::find_if(owner->shapes, [&](const Shape &other) {
                    return other.node == node && !other.unusable.isEmpty();
                });
                return found == owner->shapes.end() ? nullptr : &*found;
            };
            checkAttributes(shape, culprit, find, problems);
            checkPolygon(shape, culprit, problems);
        }
    }
}

} // namespace

void checkValues(const Atlas &atlas, Problems &problems, Progress &progress)
{
    Culprit root;
    root.line = atlas.lineOf(atlas);
    checkPart(atlas, atlas, root, problems);
    walk(atlas.root(), [&]<class Part>(const Part &part) {
        root.line = atlas.lineOf(part);
        if constexpr (std::is_same_v<Part, Shape>) {
            checkPolygon(part, root, problems);
            if (part.type == Shape::Polygon)
                return;
        }
        if (!std::is_same_v<Part, AtlasRoot>)
            checkUnusable(part, root, problems);
    });
    for (const Region &region : atlas.regions) {
        progress.throwIfCancelled();
        checkPart(atlas, region, {atlas, region}, problems);
    }
    for (const Animation &clip : atlas.clips) {
        checkPart(atlas, clip, {atlas, clip}, problems);
        for (const Frame &frame : clip.frames) {
            progress.throwIfCancelled();
            Culprit culprit(atlas, clip, frame);
            checkPart(atlas, frame, culprit, problems);
            for (const Event &event : frame.events) {
                culprit.line = atlas.lineOf(event);
                checkReserved(event, culprit, problems);
            }
            for (const Cancel &cancel : frame.cancels) {
                culprit.line = atlas.lineOf(cancel);
                checkUnusable(cancel, culprit, problems);
            }
        }
    }
}

} // namespace peg::checks
