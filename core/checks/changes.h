#pragma once

#include "core/model/atlas.h"

/// The phrases behind diffAssets(). Each list is empty when nothing changed.
namespace peg::changes {

/// From the regions of the earlier atlas to the same ones in the later.
using RegionMap = QHash<RegionId, RegionId>;

/// `what is now instead of was`.
QStringList ofValue(const QString &what, const QString &was, const QString &now);
QStringList ofProperties(const Properties &before, const Properties &after);
/// The kinds of shape in either list, sorted.
QStringList kindsIn(const Shapes &shapes);
QStringList ofShapes(const QString &kind, const Shapes &before, const Shapes &after);
QStringList ofEvents(const QList<Event> &before, const QList<Event> &after);
QStringList ofShapes(const Shapes &before, const Shapes &after);
QStringList ofCancels(const QList<Cancel> &before, const QList<Cancel> &after);
QStringList ofCharacter(const Character &before, const Character &after);
QStringList ofClip(const Atlas &oldAtlas, const Animation &before, const Atlas &newAtlas,
                   const Animation &after, const RegionMap &regions, int firstFrame);

/// To a thousandth.
QString numberText(double value);
QString pointText(QPointF point);

} // namespace peg::changes
