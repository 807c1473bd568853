#include "core/formats/json/shapejson.h"

#include "core/model/attributes.h"

namespace peg {

void putProperties(JsonStream &json, const Element &element)
{
    json.key("properties").beginObject();
    for (const Property &property : element.properties)
        json.key(property.name).text(property.value);
    json.end();
}

void putShapes(JsonStream &json, const Shapes &shapes)
{
    json.beginArray();
    for (const Shape &shape : shapes) {
        json.beginObject()
            .key("kind")
            .text(shape.name)
            .key("type")
            .text(tagOf(shape.type).toLower());
        if (shape.type == Shape::Polygon) {
            json.key("points").beginArray();
            for (const QPointF point : shape.points)
                json.beginArray().number(point.x()).number(point.y()).end();
            json.end();
        } else {
            json.key("x").number(shape.position.x()).key("y").number(shape.position.y());
        }
        if (shape.type == Shape::Box)
            json.key("width").number(shape.size.width()).key("height").number(shape.size.height());
        else if (shape.type == Shape::Circle)
            json.key("radius").number(shape.radius);
        else if (shape.type == Shape::Point)
            json.key("angle").number(shape.angle.value_or(0));
        putProperties(json, shape);
        json.end();
    }
    json.end();
}

} // namespace peg
