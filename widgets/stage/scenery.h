#pragma once

#include "core/imaging/sheet.h"
#include "core/stage/actor.h"

#include <QPainter>

/// What the stage and the sparring view both draw. The painter is in widget units.
namespace peg {

/// The dark glass that text and controls lie on, legible over any background.
inline constexpr QColor plateColor(38, 42, 54, 205);

/// Fills `area` with the background, and with ground from `floorY` down.
void drawBackdrop(QPainter &painter, const QRectF &area, const QColor &background,
                  std::optional<double> floorY);
/// `toView` maps the actor's space to the widget's.
void drawActor(QPainter &painter, const QTransform &toView, const Asset &asset, const Pose &pose,
               const Outfit &outfit = {});
/// Shapes that overlap are lit. Labels would hide the art, so without `labelled` only hits have
/// one.
void drawStageShapes(QPainter &painter, const QTransform &toView, const QList<StageShape> &shapes,
                     bool labelled);
/// A line of text on a plate, which lies at the `side` of `anchor`.
void drawCaption(QPainter &painter, QPointF anchor, Qt::Alignment side, const QString &text,
                 const QColor &color = Qt::white);

} // namespace peg
