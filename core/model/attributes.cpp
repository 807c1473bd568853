#include "core/model/attributes.h"

#include "core/base/convex.h"
#include "core/base/limits.h"
#include "core/base/text.h"

#include <QRegularExpression>

namespace peg {

namespace {

using Presence = Attribute::Presence;

QStringList splitWords(QStringView text)
{
    return text.toString().simplified().split(u' ', Qt::SkipEmptyParts);
}

std::optional<double> parseLength(QStringView text)
{
    const std::optional<double> value = parseNumber(text);
    return value >= 0 ? value : std::nullopt;
}

std::optional<double> parseDelay(QStringView text)
{
    // People type huge delays to hold a frame for ever.
    bool ok = false;
    const double value = text.toDouble(&ok);
    return ok && value >= 0 && value < 1e15 ? std::optional(value) : std::nullopt;
}

auto integerIn(int least, int most)
{
    return [=](QStringView text) {
        const std::optional<int> value = parseInteger(text);
        return value >= least && value <= most ? value : std::nullopt;
    };
}

std::optional<int> parseRotation(QStringView text)
{
    const std::optional<int> value = parseInteger(text);
    return value == 0 || value == 90 || value == 270 ? value : std::nullopt;
}

std::optional<Facing> parseFacing(QStringView text)
{
    if (text != u"left" && text != u"right")
        return std::nullopt;
    return text == u"left" ? Facing::Left : Facing::Right;
}

/// `#102030=#405060`, with spaces between the pairs.
std::optional<QMap<QRgb, QRgb>> parseRecolour(QStringView text)
{
    QMap<QRgb, QRgb> colors;
    for (const QString &pair : splitWords(text)) {
        const std::optional<QRgb> from = parseColor(pair.section(u'=', 0, 0));
        const std::optional<QRgb> to = parseColor(pair.section(u'=', 1));
        if (!from || !to)
            return std::nullopt;
        colors.insert(*from, *to);
    }
    return colors;
}

/// Offers one attribute to each field in turn; what no field takes is a custom property.
class Decoder
{
public:
    Decoder(const QXmlStreamAttribute &attribute, Element &element)
        : m_name(attribute.qualifiedName()), m_text(attribute.value()), m_element(element)
    {}

    bool text(QStringView name, QString &field) const
    {
        if (name != m_name)
            return false;
        field = m_text.toString();
        return true;
    }
    template <class Field, class Parse>
    bool value(QStringView name, Field &field, const Parse &parse) const
    {
        if (name != m_name)
            return false;
        if (const auto parsed = parse(m_text))
            field = *parsed; // NOLINT(bugprone-optional-value-conversion): only some fields are
                             // optional.
        else
            m_element.unusable.append({m_name.toString(), m_text.toString()});
        return true;
    }
    bool point(QStringView x, QStringView y, QPointF &field) const
    {
        return value(x, field.rx(), parseNumber) || value(y, field.ry(), parseNumber);
    }

private:
    QStringView m_name;
    QStringView m_text;
    Element &m_element;
};

template <class Fields>
void decodeEach(const QXmlStreamAttributes &attributes, Element &element, const Fields &fields)
{
    for (const QXmlStreamAttribute &attribute : attributes) {
        if (!fields(Decoder(attribute, element))) {
            element.properties.append(
                {attribute.qualifiedName().toString(), attribute.value().toString()});
        }
    }
}

Attribute textAttribute(const QString &name, const QString &value)
{
    return {name, value, Attribute::Text, Attribute::Stock, value.isEmpty()};
}

Attribute optionalText(const QString &name, const QString &value)
{
    return {name, value, Attribute::Text, Attribute::Optional, value.isEmpty()};
}

Attribute numberAttribute(const QString &name, double value,
                          Presence presence = Attribute::Optional)
{
    return {name, formatNumber(value), Attribute::Number, presence, value == 0};
}

Attribute integerAttribute(const QString &name, int value, Presence presence = Attribute::Optional)
{
    return {name, QString::number(value), Attribute::Integer, presence, value == 0};
}

Attribute flagAttribute(const QString &name, bool value, bool byDefault = false)
{
    return {name, value ? QString("true") : QString("false"), Attribute::Boolean,
            Attribute::Optional, value == byDefault};
}

Attributes withExtras(Attributes attributes, const Element &element)
{
    for (const Property &kept : element.unusable) {
        const Attribute verbatim{kept.name, kept.value};
        const auto field = std::ranges::find(attributes, kept.name, &Attribute::name);
        if (field == attributes.end())
            attributes.append(verbatim);
        else if (field->isDefault)
            *field = verbatim;
    }
    const qsizetype ours = attributes.size();
    for (const Property &property : element.properties) {
        // A box's own `radius` meets ours if the box becomes a circle.
        const auto end = attributes.cbegin() + ours;
        const auto field =
            std::ranges::find(attributes.cbegin(), end, property.name, &Attribute::name);
        if (field == end)
            attributes.append({property.name, property.value});
        else if (property.name.startsWith(u"peg-")) // The user's own, in version 1.
            attributes[field - attributes.cbegin()] = {property.name, property.value};
    }
    return attributes;
}

} // namespace

std::optional<QPolygonF> parsePoints(QStringView text)
{
    const QStringList numbers = splitWords(text.toString().replace(u',', u' '));
    if (numbers.size() % 2 || numbers.size() > 2LL * Shape::mostCorners)
        return std::nullopt;
    QPolygonF points;
    for (qsizetype i = 0; i < numbers.size(); i += 2) {
        const std::optional<double> x = parseNumber(numbers[i]);
        const std::optional<double> y = parseNumber(numbers[i + 1]);
        if (!x || !y)
            return std::nullopt;
        points.append({*x, *y});
    }
    return isConvex(points) ? std::optional(points) : std::nullopt;
}

QString formatPoints(const QPolygonF &points)
{
    QStringList pairs;
    for (const QPointF point : points)
        pairs.append(formatNumber(point.x()) + u',' + formatNumber(point.y()));
    return pairs.join(u' ');
}

bool Attribute::isSaidBy(const QString &text) const
{
    if (text == value)
        return true;
    switch (type) {
    case Words: return splitWords(text) == splitWords(value);
    case Points: return parsePoints(text) && parsePoints(text) == parsePoints(value);
    case Boolean: return parseBoolean(text) == parseBoolean(value);
    case Color: return parseColor(text) == parseColor(value);
    case Integer: return parseInteger(text) == parseInteger(value);
    case Number: {
        bool ok = false;
        return text.toDouble(&ok) == value.toDouble() && ok;
    }
    case Text: break;
    }
    return false;
}

void decode(const QXmlStreamAttributes &attributes, Atlas &atlas)
{
    int version = 0;
    decodeEach(attributes, atlas, [&](const Decoder &d) {
        return d.value(u"formatVersion", version, integerIn(1, Atlas::newestVersion)) ||
               d.value(u"facing", atlas.facing, parseFacing) ||
               d.value(u"colorKey", atlas.colorKey, parseColor);
    });
}

void decode(const QXmlStreamAttributes &attributes, Skin &skin)
{
    decodeEach(attributes, skin, [&](const Decoder &d) {
        return d.text(u"name", skin.name) || d.text(u"layer", skin.layer) ||
               d.value(u"z", skin.z, parseInteger) ||
               d.value(u"recolour", skin.recolour, parseRecolour) ||
               d.text(u"recolourOf", skin.recolourOf);
    });
}

void decode(const QXmlStreamAttributes &attributes, Region &region, int version)
{
    QPoint position;
    QSize size(0, 0);
    std::optional<double> originX;
    std::optional<double> originY;
    const auto parseSide = integerIn(0, limits::sheetSide);
    decodeEach(attributes, region, [&](const Decoder &d) {
        return d.text(u"name", region.name) || d.value(u"x", position.rx(), parseInteger) ||
               d.value(u"y", position.ry(), parseInteger) ||
               d.value(u"width", size.rwidth(), parseInteger) ||
               d.value(u"height", size.rheight(), parseInteger) ||
               d.value(u"rotation", region.rotation, parseRotation) ||
               d.value(u"sourceWidth", region.sourceSize.rwidth(), parseSide) ||
               d.value(u"sourceHeight", region.sourceSize.rheight(), parseSide) ||
               d.value(u"trimX", region.trim.rx(), parseInteger) ||
               d.value(u"trimY", region.trim.ry(), parseInteger) ||
               d.value(u"originX", originX, parseNumber) ||
               d.value(u"originY", originY, parseNumber) ||
               (version > 1 && d.value(u"peg-page", region.page, integerIn(0, limits::coordinate)));
    });
    region.area = QRect(position, size);
    if (originX || originY)
        region.origin = QPointF(originX.value_or(0), originY.value_or(0));
}

void decode(const QXmlStreamAttributes &attributes, Animation &clip, int version)
{
    clip.delay = 0;
    decodeEach(attributes, clip, [&](const Decoder &d) {
        return d.text(u"name", clip.name) || d.value(u"delay", clip.delay, parseDelay) ||
               d.value(u"loop", clip.loop, parseBoolean) ||
               d.value(u"direction", clip.direction, parseDirection) ||
               d.value(u"loopStart", clip.loopStart, integerIn(0, limits::coordinate)) ||
               d.value(u"tickRate", clip.tickRate, integerIn(1, Animation::maxTickRate)) ||
               (version > 1 && (d.text(u"peg-action", clip.action) ||
                                d.value(u"peg-heading", clip.heading, parseHeading) ||
                                d.text(u"peg-next", clip.next)));
    });
}

void decode(const QXmlStreamAttributes &attributes, Frame &frame)
{
    const auto parseWords = [](QStringView text) { return std::optional(splitWords(text)); };
    decodeEach(attributes, frame, [&](const Decoder &d) {
        return d.text(u"region", frame.region.name) || d.value(u"delay", frame.delay, parseDelay) ||
               d.value(u"flipX", frame.flipX, parseBoolean) ||
               d.value(u"flipY", frame.flipY, parseBoolean) ||
               d.value(u"without", frame.without, parseWords) ||
               d.point(u"offsetX", u"offsetY", frame.offset) ||
               d.point(u"moveX", u"moveY", frame.move);
    });
}

void decode(const QXmlStreamAttributes &attributes, Shape &shape, int version)
{
    decodeEach(attributes, shape, [&](const Decoder &d) {
        if (shape.type == Shape::Polygon)
            return d.text(u"name", shape.name) || d.value(u"points", shape.points, parsePoints);
        return d.text(u"name", shape.name) || d.point(u"x", u"y", shape.position) ||
               (shape.type == Shape::Box &&
                (d.value(u"width", shape.size.rwidth(), parseLength) ||
                 d.value(u"height", shape.size.rheight(), parseLength))) ||
               (shape.type == Shape::Circle && d.value(u"radius", shape.radius, parseLength)) ||
               (shape.type == Shape::Point && version > 1 &&
                d.value(u"peg-angle", shape.angle, parseNumber));
    });
}

void decode(const QXmlStreamAttributes &attributes, Event &event)
{
    decodeEach(attributes, event, [&](const Decoder &d) { return d.text(u"name", event.name); });
}

void decode(const QXmlStreamAttributes &attributes, Character &character)
{
    decodeEach(attributes, character, [&](const Decoder &d) {
        return d.text(u"name", character.name) ||
               d.value(u"facing", character.facing, parseFacing) ||
               d.value(u"buffer", character.buffer, parseLength);
    });
}

void decode(const QXmlStreamAttributes &attributes, Cancel &cancel)
{
    const auto parseCondition = [](QStringView text) {
        return text == u"hit" ? std::optional(true) : std::nullopt;
    };
    decodeEach(attributes, cancel, [&](const Decoder &d) {
        return d.text(u"to", cancel.name) || d.value(u"if", cancel.onHit, parseCondition);
    });
}

Attributes encode(const Atlas &atlas)
{
    const bool right = atlas.facing == Facing::Right;
    const int version = atlas.formatVersion();
    Attributes attributes{
        {"formatVersion", QString::number(version), Attribute::Integer, {}, version == 1},
        {"facing", right ? QString("right") : QString("left"), {}, {}, right}};
    if (atlas.colorKey)
        attributes.append({"colorKey", formatColor(*atlas.colorKey), Attribute::Color});
    return withExtras(attributes, atlas);
}

Attributes encode(const Skin &skin)
{
    QStringList pairs;
    for (const auto &[from, to] : skin.recolour.asKeyValueRange())
        pairs.append(formatColor(from) + u'=' + formatColor(to));
    return withExtras({textAttribute("name", skin.name),
                       optionalText("layer", skin.layer),
                       {"z", QString::number(skin.z), Attribute::Integer, {}, skin.z == 1},
                       {"recolour", pairs.join(u' '), Attribute::Words, {}, pairs.isEmpty()},
                       optionalText("recolourOf", skin.recolourOf)},
                      skin);
}

Attributes encode(const Region &region)
{
    Attributes attributes{textAttribute("name", region.name),
                          integerAttribute("x", region.area.x(), Attribute::Stock),
                          integerAttribute("y", region.area.y(), Attribute::Stock),
                          integerAttribute("width", region.area.width(), Attribute::Stock),
                          integerAttribute("height", region.area.height(), Attribute::Stock),
                          integerAttribute("rotation", region.rotation),
                          integerAttribute("sourceWidth", region.sourceSize.width()),
                          integerAttribute("sourceHeight", region.sourceSize.height()),
                          integerAttribute("trimX", region.trim.x()),
                          integerAttribute("trimY", region.trim.y())};
    if (region.origin) {
        attributes << numberAttribute("originX", region.origin->x(), Attribute::Paired)
                   << numberAttribute("originY", region.origin->y(), Attribute::Paired);
    }
    attributes << integerAttribute("peg-page", region.page);
    return withExtras(attributes, region);
}

Attributes encode(const Animation &clip)
{
    return withExtras(
        {textAttribute("name", clip.name),
         numberAttribute("delay", clip.delay, Attribute::Stock),
         flagAttribute("loop", clip.loop, true),
         {"direction", directionName(clip.direction), {}, {}, clip.direction == Direction::Forward},
         integerAttribute("loopStart", clip.loopStart),
         integerAttribute("tickRate", clip.tickRate),
         optionalText("peg-action", clip.action),
         optionalText("peg-heading", clip.heading ? headingName(*clip.heading) : QString()),
         optionalText("peg-next", clip.next)},
        clip);
}

Attributes encode(const Frame &frame, const QString &regionName)
{
    Attributes attributes{textAttribute("region", regionName)};
    if (frame.delay)
        attributes.append({"delay", formatNumber(*frame.delay), Attribute::Number});
    attributes << flagAttribute("flipX", frame.flipX) << flagAttribute("flipY", frame.flipY)
               << Attribute{"without", frame.without.join(u' '), Attribute::Words,
                            Attribute::Optional, frame.without.isEmpty()}
               << numberAttribute("offsetX", frame.offset.x())
               << numberAttribute("offsetY", frame.offset.y())
               << numberAttribute("moveX", frame.move.x())
               << numberAttribute("moveY", frame.move.y());
    return withExtras(attributes, frame);
}

Attributes encode(const Shape &shape)
{
    if (shape.type == Shape::Polygon) {
        return withExtras({textAttribute("name", shape.name),
                           {"points", formatPoints(shape.points), Attribute::Points,
                            Attribute::Stock, shape.points.isEmpty()}},
                          shape);
    }
    Attributes attributes{textAttribute("name", shape.name),
                          numberAttribute("x", shape.position.x(), Attribute::Stock),
                          numberAttribute("y", shape.position.y(), Attribute::Stock)};
    if (shape.type == Shape::Box) {
        attributes << numberAttribute("width", shape.size.width(), Attribute::Stock)
                   << numberAttribute("height", shape.size.height(), Attribute::Stock);
    } else if (shape.type == Shape::Circle) {
        attributes << numberAttribute("radius", shape.radius, Attribute::Stock);
    } else if (shape.angle) {
        attributes.append({"peg-angle", formatNumber(*shape.angle), Attribute::Number});
    }
    return withExtras(attributes, shape);
}

Attributes encode(const Event &event)
{
    return withExtras({textAttribute("name", event.name)}, event);
}

Attributes encode(const Character &character)
{
    const QString facing = character.facing ? headingName(headingOf(*character.facing)) : QString();
    return withExtras({textAttribute("name", character.name),
                       optionalText("facing", facing),
                       {"buffer",
                        formatNumber(character.buffer),
                        Attribute::Number,
                        {},
                        character.buffer == Character::usualBuffer}},
                      character);
}

Attributes encode(const Cancel &cancel)
{
    return withExtras(
        {textAttribute("to", cancel.name), optionalText("if", cancel.onHit ? "hit" : "")}, cancel);
}

QString tagOf(Shape::Type type)
{
    switch (type) {
    case Shape::Box: return "Box";
    case Shape::Circle: return "Circle";
    case Shape::Polygon: return "Polygon";
    case Shape::Point: break;
    }
    return "Point";
}

bool isCustomPropertyName(const QString &name, SourceNode::Kind kind)
{
    static const QRegularExpression plain(R"(\A(?!peg-|(?i:xml))[\p{L}_][\p{L}0-9_.-]*\z)");
    // Qt's parser knows fewer letters than Unicode does, and has the last word.
    QXmlStreamReader xml("<a " + name + "='1'/>");
    if (!plain.match(name).hasMatch() || !xml.readNextStartElement())
        return false;
    const auto isCustom = [&](auto part) {
        decode(xml.attributes(), part);
        return !part.properties.isEmpty();
    };
    switch (kind) {
    case SourceNode::Region: return isCustom(Region());
    case SourceNode::Animation: return isCustom(Animation());
    case SourceNode::Frame: return isCustom(Frame());
    case SourceNode::Shape: return isCustom(Shape()) && name != u"radius" && name != u"points";
    case SourceNode::Event: return isCustom(Event());
    default: return isCustom(Atlas());
    }
}

} // namespace peg
