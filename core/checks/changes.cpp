#include "core/checks/changes.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/model/attributes.h"
#include "core/stage/framedata.h"

#include <QMap>

#include <cmath>

namespace peg::changes {

namespace {

QMap<QString, QString> quotedByName(const Properties &properties)
{
    QMap<QString, QString> values;
    for (const Property &property : properties)
        values.insert(property.name, u'"' + property.value + u'"');
    return values;
}

QStringList propertyTexts(const Properties &properties)
{
    QStringList texts;
    const QMap<QString, QString> values = quotedByName(properties);
    for (auto value = values.begin(); value != values.end(); ++value)
        texts.append(value.key() + u'=' + value.value());
    return texts;
}

QString outlineText(const Shape &shape)
{
    const QString at = pointText(shape.position);
    if (shape.type == Shape::Point)
        return Tr::tr("a point at %1").arg(at) +
               (shape.angle.value_or(0) != 0 ? u' ' + numberText(shape.angle.value_or(0)) + u'°'
                                             : QString());
    if (shape.type == Shape::Polygon)
        return Tr::tr("a polygon of %1").arg(formatPoints(shape.points));
    if (shape.type == Shape::Circle)
        return Tr::tr("a circle of radius %1 at %2").arg(numberText(shape.radius), at);
    return Tr::tr("a %1×%2 box at %3")
        .arg(numberText(shape.size.width()), numberText(shape.size.height()), at);
}

QStringList shapeTexts(const QString &kind, const Shapes &shapes)
{
    QStringList texts;
    for (const Shape &shape : shapes) {
        if (shape.name == kind)
            texts.append(
                (QStringList{outlineText(shape)} + propertyTexts(shape.properties)).join(u' '));
    }
    texts.sort();
    return texts;
}

/// Those of `all` that are not in `others`, counting repeats. Both are sorted.
QStringList lacking(const QStringList &all, const QStringList &others)
{
    QStringList rest;
    std::set_difference(all.begin(), all.end(), others.begin(), others.end(),
                        std::back_inserter(rest));
    return rest;
}

QStringList eventTexts(const QList<Event> &events)
{
    QStringList texts;
    for (const Event &event : events)
        texts.append((QStringList{event.name} + propertyTexts(event.properties)).join(u' '));
    return texts;
}

} // namespace

QString numberText(double value)
{
    return formatNumber(std::round(value * 1000) / 1000);
}

QString pointText(QPointF point)
{
    return u'(' + numberText(point.x()) + ", " + numberText(point.y()) + u')';
}

QStringList ofValue(const QString &what, const QString &was, const QString &now)
{
    if (was == now)
        return {};
    const auto shown = [](const QString &text) { return text.isEmpty() ? Tr::tr("none") : text; };
    return {Tr::tr("%1 is %2 instead of %3").arg(what, shown(now), shown(was))};
}

QStringList ofProperties(const Properties &before, const Properties &after)
{
    const QMap<QString, QString> was = quotedByName(before);
    const QMap<QString, QString> now = quotedByName(after);
    QStringList phrases;
    for (const QString &name : quotedByName(before + after).keys())
        phrases += ofValue(name, was.value(name), now.value(name));
    return phrases;
}

QStringList kindsIn(const Shapes &shapes)
{
    QStringList kinds;
    for (const Shape &shape : shapes)
        kinds.append(shape.name);
    kinds.removeDuplicates();
    kinds.sort();
    return kinds;
}

QStringList ofShapes(const QString &kind, const Shapes &before, const Shapes &after)
{
    const QStringList was = shapeTexts(kind, before);
    const QStringList now = shapeTexts(kind, after);
    const QString lost = lacking(was, now).join(" + ");
    const QString gained = lacking(now, was).join(" + ");
    if (lost.isEmpty() == gained.isEmpty())
        return ofValue(kind, lost, gained);
    return {
        (lost.isEmpty() ? Tr::tr("%1 gains %2") : Tr::tr("%1 loses %2")).arg(kind, lost + gained)};
}

QStringList ofShapes(const Shapes &before, const Shapes &after)
{
    QStringList phrases;
    for (const QString &kind : kindsIn(before + after))
        phrases += ofShapes(kind, before, after);
    return phrases;
}

QStringList ofCancels(const QList<Cancel> &before, const QList<Cancel> &after)
{
    const auto textOf = [](const QList<Cancel> &cancels) {
        QStringList texts;
        for (const Cancel &cancel : cancels)
            texts.append(cancelText(cancel));
        texts.sort();
        return texts.join(", ");
    };
    return ofValue(Tr::tr("cancel"), textOf(before), textOf(after));
}

QStringList ofCharacter(const Character &before, const Character &after)
{
    const auto facingOf = [](const Character &character) {
        return character.facing ? headingName(headingOf(*character.facing)) : QString();
    };
    return ofValue("facing", facingOf(before), facingOf(after)) +
           ofValue("buffer", numberText(before.buffer), numberText(after.buffer)) +
           ofShapes(before.shapes, after.shapes) +
           ofProperties(before.properties, after.properties);
}

QStringList ofEvents(const QList<Event> &before, const QList<Event> &after)
{
    QStringList was = eventTexts(before);
    QStringList now = eventTexts(after);
    if (was == now)
        return {};
    was.sort();
    now.sort();
    QStringList phrases;
    for (const QString &event : lacking(was, now))
        phrases.append(Tr::tr("event %1 removed").arg(event));
    for (const QString &event : lacking(now, was))
        phrases.append(Tr::tr("event %1 added").arg(event));
    return phrases.isEmpty() ? QStringList{Tr::tr("events fire in another order")} : phrases;
}

} // namespace peg::changes
