#pragma once

#include "core/formats/aseprite/blend.h"
#include "core/formats/aseprite/timeline.h"

#include <QMap>

/// An `.aseprite` file as it was read. Pixels stay in the file's bytes until they are drawn.
namespace peg::aseprite {

struct Layer {
    QString name;
    QString path; ///< With its groups. Unique among the layers that are not groups.
    int parent = -1;
    int place = 0;       ///< Among the layers of its group, from the bottom.
    bool visible = true; ///< And in no hidden group.
    bool isReference = false;
    bool isGroup = false;
    bool isBackground = false;
    BlendMode mode = BlendMode::Normal;
    int opacity = 255;
    quint32 tileset = 0;
    UserData data;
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
    UserData data;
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
    QSize pixelShape; ///< Empty in old files, whose pixels are square.
    int bytesPerPixel = 4;
    int transparentIndex = 0;
    bool groupsBlend = false;
    QList<Layer> layers;
    QHash<quint32, Tileset> tilesets;
    QList<Picture> pictures;
    Timeline timeline; ///< Without its regions.
    UserData data;
    bool hasUnreadData = false;
};

/// `bytes` must outlive the result.
Sprite parseSprite(const QByteArray &bytes);

/// The sprite with only these layers' cels.
Sprite withLayers(const Sprite &sprite, const QList<int> &layers);
/// Throws an Error if drawing its cels onto `passes` sets of frames is more than the limits allow.
void requireDrawable(const Sprite &sprite, qsizetype passes);
/// Calls `take` with each frame in turn, with all its cels flattened. Checks the limits first.
void flattenFrames(const Sprite &sprite, Progress &progress,
                   const std::function<void(const QImage &)> &take);

} // namespace peg::aseprite
