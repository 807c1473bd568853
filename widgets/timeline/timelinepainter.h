#pragma once

#include "core/document/document.h"
#include "widgets/timeline/timelinelayout.h"

#include <QPainter>

namespace peg {

/// Paints the ruler, frames, lanes and events of the current clip, where they cross `dirty`.
void paintTimeline(QPainter &painter, const QRect &dirty, const TimelineLayout &layout,
                   const Document &document);

} // namespace peg
