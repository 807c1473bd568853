#pragma once

#include "core/formats/aseprite/blend.h"
#include "core/formats/aseprite/timeline.h"

#include <QMap>

/// An `.aseprite` file as it was read. Pixels stay in the file's bytes until they are drawn.
namespace peg::aseprite {

struct Layer {
    QString name;
    int parent = -1;
    bool shown = true; ///< Visible, not a reference, and in no hidden group.
    bool isGroup = false;
    bool isBackground = false;
    BlendMode mode = BlendMode::Normal;
    int opacity = 255;
    quint32 tileset = 0;
};

struct StoredPixels {
    QSize size;
    QByteArrayView bytes;
    bool compressed = true;
};

struct TileMasks {
    quint32 id = 0;
    quint32 flipX = 0;
    quint32 flipY = 0;
    quint32 diagonal = 0;
};

struct Cel {
    QPoint position;
    int opacity = 255;
    int zIndex = 0;
    StoredPixels pixels;            ///< Counted in tiles, for a tilemap.
    std::optional<TileMasks> tiles; ///< Set for a tilemap.
};

struct Tileset {
    QSize tile;
    StoredPixels pixels; ///< One tile wide.
};

struct Picture {
    QMap<int, Cel> cels; ///< By layer.
    QList<QRgb> palette;
};

struct Sprite {
    QSize size;
    int bytesPerPixel = 4;
    int transparentIndex = 0;
    bool groupsBlend = false;
    QList<Layer> layers;
    QHash<quint32, Tileset> tilesets;
    QList<Picture> pictures;
    Timeline timeline; ///< Without its regions.
};

/// `bytes` must outlive the result.
Sprite parseSprite(const QByteArray &bytes);

/// Calls `take` with each frame in turn, flattened. Throws an Error first if the layers hold more
/// pixels than the limits allow.
void flattenFrames(const Sprite &sprite, Progress &progress,
                   const std::function<void(const QImage &)> &take);

} // namespace peg::aseprite
