#include "core/stage/prop.h"

namespace peg {

void Prop::putOn(const Body &body, bool mirrored)
{
    const auto point = std::ranges::find_if(body.pose.shapes, [&](const Shape &shape) {
        return shape.type == Shape::Point && shape.name == setup.point;
    });
    toStage.reset();
    if (point == body.pose.shapes.end())
        return;
    QTransform turn = QTransform().rotate(point->angle.value_or(0));
    velocity = turn.map(QPointF(setup.speed, 0));
    // Mirrored, and not upside down, when it points the other way.
    if (mirrored)
        turn.scale(1, -1);
    toStage =
        turn * QTransform::fromTranslate(point->position.x(), point->position.y()) * body.toStage();
}

bool Prop::fly(const StageSetup &stage)
{
    if (!toStage)
        return false;
    *toStage *= QTransform::fromTranslate(velocity.x() / stage.rate, velocity.y() / stage.rate);
    constexpr int margin = 100;
    return !player.isFinished() && QRectF({}, stage.size)
                                       .adjusted(-margin, -margin, margin, margin)
                                       .contains(toStage->map(QPointF()));
}

QList<StageShape> Prop::shapes(const Atlas &atlas) const
{
    QList<StageShape> shapes;
    for (const Shape &shape : toStage ? player.pose(atlas).stated() : Shapes())
        shapes.append({shape.mapped(toStage.value_or(QTransform()))});
    return shapes;
}

} // namespace peg
