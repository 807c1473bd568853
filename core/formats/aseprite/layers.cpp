#include "core/formats/aseprite/layers.h"

#include "core/formats/reading/errors.h"
#include "core/imaging/pixels.h"
#include "core/slicing/islands.h"

#include <QRegularExpression>

namespace peg::aseprite {

namespace {

/// Whether the layer, or a group that it is in, has a name that nobody gives to art.
bool isCalledMarker(const Sprite &sprite, int layer)
{
    static const QRegularExpression marker(
        R"(\A@\p{L}|\A(hit|hurt|body|push|attack|collision)[ _-]?box(es)?(?!\p{L}))",
        QRegularExpression::CaseInsensitiveOption);
    for (; layer >= 0; layer = sprite.layers[layer].parent) {
        if (sprite.layers[layer].name.contains(marker))
            return true;
    }
    return false;
}

bool isTintedBox(const QImage &frame, const QRect &island)
{
    const QRgb tint = frame.pixel(island.topLeft());
    for (int y = island.top(); y <= island.bottom(); ++y) {
        const QRgb *row = pixelRow(frame, y) + island.x();
        if (std::count(row, row + island.width(), tint) != island.width())
            return false;
    }
    // A speck may be a spark, and the whole canvas a flash.
    return qAlpha(tint) < 255 && island.width() > 2 && island.height() > 2 &&
           island != frame.rect();
}

/// `body` and `hit` are common names for art too, so their pixels must leave no doubt.
bool holdsOnlyTintedBoxes(const Sprite &sprite, int layer, Progress &progress)
{
    bool any = false;
    bool all = true;
    flattenFrames(withLayers(sprite, {layer}), progress, [&](const QImage &frame) {
        if (!all)
            return;
        for (const QRect &island : findIslands(frame, frame.rect(), {}, progress)) {
            any = true;
            all = all && isTintedBox(frame, island);
        }
    });
    return any && all;
}

/// The layer or group directly in `group` that holds `layer`, or -1.
int branchOf(const Sprite &sprite, int layer, int group)
{
    while (layer >= 0 && sprite.layers[layer].parent != group)
        layer = sprite.layers[layer].parent;
    return layer;
}

QString kindOf(const Layer &layer)
{
    const QString name = storableText(layer.name.mid(layer.name.startsWith(u'@'))).trimmed();
    return name.isEmpty() ? "marker" : name;
}

} // namespace

Uses defaultUses(const Sprite &sprite, Progress &progress)
{
    static const QStringList kinds{"body", "hurt", "hit", "collision", "collider"};
    Uses plain;
    QList<int> markers;
    QList<int> suspects;
    for (int i = 0; i < sprite.layers.size(); ++i) {
        const Layer &layer = sprite.layers[i];
        if (layer.isGroup || layer.isReference)
            continue;
        plain.insert(i, layer.visible ? AsepriteLayer::Art : AsepriteLayer::Unused);
        if (isCalledMarker(sprite, i))
            markers.append(i);
        else if (kinds.contains(layer.name, Qt::CaseInsensitive))
            suspects.append(i);
    }
    requireDrawable(withLayers(sprite, suspects), suspects.size());
    for (const int layer : std::as_const(suspects)) {
        if (holdsOnlyTintedBoxes(sprite, layer, progress))
            markers.append(layer);
    }
    Uses uses = plain;
    for (const int layer : std::as_const(markers))
        uses[layer] = AsepriteLayer::Marker;
    // With nothing else to mark, they are the picture.
    return uses.keys(AsepriteLayer::Art).isEmpty() ? plain : uses;
}

QList<Part> partsByLayer(const Sprite &sprite, const Uses &uses)
{
    const QList<int> art = uses.keys(AsepriteLayer::Art);
    int group = -1;
    QMap<int, Part> parts;
    do {
        if (!parts.isEmpty())
            group = parts.firstKey();
        parts.clear();
        for (const int layer : art)
            parts[branchOf(sprite, layer, group)].art.append(layer);
    } while (parts.size() == 1 && sprite.layers[parts.firstKey()].isGroup);

    const QList<int> markers = uses.keys(AsepriteLayer::Marker);
    requireEntries(parts.size() * markers.size());
    for (const int marker : markers) {
        // One in a part's group marks only that part.
        const int home = branchOf(sprite, marker, group);
        for (auto part = parts.begin(); part != parts.end(); ++part) {
            if (part.key() == home || !parts.contains(home))
                part->markers.append(marker);
        }
    }
    UniqueNames names;
    for (auto part = parts.begin(); part != parts.end(); ++part) {
        const QString &name = sprite.layers[part.key()].name;
        part->name = names.take(name.isEmpty() ? "layer" : name);
    }
    return parts.values();
}

void addMarkers(const Sprite &sprite, int layer, QList<Region> &regions, Progress &progress)
{
    const QString kind = kindOf(sprite.layers[layer]);
    qsizetype index = 0;
    qint64 count = 0;
    qint64 length = 0;
    flattenFrames(withLayers(sprite, {layer}), progress, [&](const QImage &frame) {
        Region &region = regions[index];
        UserData data = sprite.pictures[index++].cels.value(layer).data;
        takeEvents(data);
        Shape shape = Shape::box(kind, {});
        addProperties(shape, SourceNode::Shape, data);
        addProperties(shape, SourceNode::Shape, sprite.layers[layer].data);
        for (const QRect &island : findIslands(frame, frame.rect(), {}, progress)) {
            requireEntries(++count);
            requireNameBytes(length +=
                             kind.size() + data.length() + sprite.layers[layer].data.length());
            const bool isPoint = island.size() == QSize(1, 1);
            shape.type = isPoint ? Shape::Point : Shape::Box;
            shape.position = island.topLeft();
            shape.size = isPoint ? QSize(0, 0) : island.size();
            if (isPoint && (kind == originSlice || kind == u"pivot"))
                region.origin = shape.position;
            else
                region.shapes.append(shape);
        }
    });
}

} // namespace peg::aseprite
