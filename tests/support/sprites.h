#pragma once

#include <QImage>
#include <QRandomGenerator>

namespace peg::test {

/// An outlined, shaded blob in one piece that touches all four edges, in shades of `color`.
QImage blob(QRandomGenerator &random, QSize size, QRgb color);
QRgb randomColor(QRandomGenerator &random);
/// Changes up to 5% of the visible pixels: specks of paint, a patch of it, or an erased patch.
QImage retouched(QImage art, QRandomGenerator &random);

/// A figure on a 64 px canvas. At rest its head is figureHead, and its feet are at 32, 52.
struct FigurePose {
    QPoint body;
    QPoint head; ///< From the body.
    int stride = 0;
    int slash = 0; ///< The length of a pale streak at its right.
};
inline constexpr QRect figureHead(27, 18, 10, 10);
QImage drawFigure(const FigurePose &pose);
QImage figureStrip(const QList<FigurePose> &poses);

/// A transparent canvas with `art` on it.
QImage onCanvas(const QImage &art, QSize canvas, QPoint at);
/// A transparent canvas with these rectangles filled.
QImage withBoxes(QSize canvas, const QList<QRect> &boxes, QRgb color = 0xff3070c0);

} // namespace peg::test
