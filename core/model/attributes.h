#pragma once

#include "core/model/atlas.h"

#include <QXmlStreamAttributes>

/// The mapping between the model's fields and the file's attributes, in both directions.
namespace peg {

struct Attribute {
    enum Type { Text, Words, Points, Number, Integer, Boolean, Color };
    enum Presence {
        Optional, ///< Written only where it differs from the default.
        Stock,    ///< Always in a new element; may stay missing from an old one at its default.
        Paired,   ///< Like Stock, but one of the element's Paired attributes must be there.
    };

    QString name;
    QString value;
    Type type = Text;
    Presence presence = Optional;
    bool isDefault = false;

    /// Whether `text` from a file already says what this does.
    bool isSaidBy(const QString &text) const;
};
using Attributes = QList<Attribute>;

void decode(const QXmlStreamAttributes &attributes, Atlas &atlas);
void decode(const QXmlStreamAttributes &attributes, Skin &skin);
/// In version 1, the attributes of later ones are custom properties.
void decode(const QXmlStreamAttributes &attributes, Region &region, int version = 1);
void decode(const QXmlStreamAttributes &attributes, Animation &clip, int version = 1);
/// Leaves the region's name in `region.name`.
void decode(const QXmlStreamAttributes &attributes, Frame &frame);
/// The shape's type must be set.
void decode(const QXmlStreamAttributes &attributes, Shape &shape, int version = 1);
void decode(const QXmlStreamAttributes &attributes, Event &event);
void decode(const QXmlStreamAttributes &attributes, Character &character);
void decode(const QXmlStreamAttributes &attributes, Cancel &cancel);

Attributes encode(const Atlas &atlas);
Attributes encode(const Skin &skin);
Attributes encode(const Region &region);
Attributes encode(const Animation &clip);
Attributes encode(const Frame &frame, const QString &regionName);
Attributes encode(const Shape &shape);
Attributes encode(const Event &event);
Attributes encode(const Character &character);
Attributes encode(const Cancel &cancel);

/// `1,2 3,4 5,6`. Nothing unless they make a polygon that the format allows.
std::optional<QPolygonF> parsePoints(QStringView text);
QString formatPoints(const QPolygonF &points);

QString tagOf(Shape::Type type);

/// Whether `name` may be a custom property's: a plain XML name that is not one of ours.
bool isCustomPropertyName(const QString &name, SourceNode::Kind kind);

} // namespace peg
