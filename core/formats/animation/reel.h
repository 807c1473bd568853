#pragma once

#include "core/base/diagnostic.h"

#include <QImage>

#include <functional>

namespace peg {

/// What an encoder is given. Pictures are drawn on demand, so only one is in memory.
struct Reel {
    struct Shot {
        int frame = 0;
        int length = 0; ///< In units of 1/rate seconds; at most 65,535.
    };
    QSize size;
    int rate = 0;
    int plays = 0; ///< 0 for ever; at most 65,535.
    QList<Shot> shots;
    /// The ARGB32 picture of the shot with this index.
    std::function<QImage(qsizetype)> draw;
};

/// The rate is 100. Adds a note if the colours or transparency do not fit.
QByteArray encodeGif(const Reel &reel, Diagnostics &notes);
QByteArray encodeApng(const Reel &reel);
/// The rate is 1000.
QByteArray encodeWebp(const Reel &reel);

Error cannotEncode(const QString &format);

} // namespace peg
