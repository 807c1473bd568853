#pragma once

#include "core/model/source.h"

#include <QStringView>

namespace peg {

/// The place of one understood child in its parent's text.
struct Slot {
    int node = 0;
    int lead = 0;  ///< The line break and indentation before it.
    int begin = 0; ///< The element, or a comment before it on its line.
    int end = 0;   ///< After the element and the comments that follow on its line.
};

/// The slots of a node's children, in order. What lies between slots belongs to no child.
std::vector<Slot> slotsOf(const Source &source, int parent);

/// The slot of one node, wherever it lies.
Slot slotAround(const Source &source, int node);
QStringList commentsIn(const QString &xml);

/// Where a node's end tag starts.
int endTagOf(const Source &source, int node);
/// The line break and indentation that lead up to `position`, looking no further back than `limit`.
int leadBefore(QStringView text, int position, int limit);
/// The line break and indentation before an element and its comments; empty unless it starts a
/// line.
QStringView lineLeadOf(const Source &source, int node);
bool isLineBreak(QChar c);

} // namespace peg
