#pragma once

#include <QImage>

namespace peg {

/// Part of an ARGB32 image that has been moved by `shift`, with nothing around it.
struct Cutout {
    const QImage &image;
    QRect box; ///< On the image, which it may overhang.
    QPoint shift;

    /// Fills `row` with the pixels that show from a point rightwards.
    void read(QPoint from, std::vector<QRgb> &row) const;
};

/// How two pictures differ, in pixels.
struct PixelDifference {
    qint64 art = 0;     ///< Visible in either.
    qint64 changed = 0; ///< Not the same in both.
    qint64 outline = 0; ///< Visible in only one.

    double share() const { return art ? double(changed) / double(art) : 0; }
    double outlineShare() const { return art ? double(outline) / double(art) : 0; }
};
PixelDifference differenceOf(const Cutout &a, const Cutout &b, const QRect &area);

/// Whether `rival` is a credible source of `art` too. Where it differs from `source`, a retouched
/// `source` still has the pixels of `source`, while some third pose has those of either.
bool isRivalSource(const Cutout &art, const Cutout &source, const Cutout &rival, const QRect &area);

/// Whether `box` of one image looks exactly like the same box, shifted, of another.
bool showsSame(const QImage &a, const QRect &box, const QImage &b, QPoint shift);
/// Whether the art in `box` of an image is touched from outside by art in `part` of `other`.
bool touchesArt(const QImage &image, const QRect &box, const QImage &other, const QRect &part);
qint64 countArt(const QImage &image, const QRect &box);

} // namespace peg
