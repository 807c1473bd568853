#pragma once

#include "core/imaging/sheet.h"
#include "core/playback/pose.h"

#include <QPixmap>

namespace peg {

/// Part of an image that shares its memory, and so must not outlive it.
QImage subImage(const QImage &image, const QRect &area);

/// Draws a pose, with the painter in actor space. Only the frame's own pixels become a
/// texture, so a sheet may be larger than any that the graphics card takes.
void drawSprite(QPainter &painter, const Asset &asset, const Pose &pose, const Outfit &outfit = {});

/// Draws a frame's visible pixels, fitted into `area`. Thumbnails are made when first drawn.
void drawThumbnail(QPainter &painter, const QRect &area, const Sheet &sheet, const Region &region,
                   const Frame &frame = {});

} // namespace peg
