#pragma once

#include <QIcon>

namespace peg {

/// A line icon that follows the theme. `name` is one of those in resources/icons/names.txt.
QIcon icon(const QString &name, const QColor &color = {});
void drawIcon(QPainter &painter, const QString &name, const QRect &area, const QColor &color);

} // namespace peg
