#include "tests/support/sprites.h"

#include "core/imaging/drawing.h"

#include <QPainter>
#include <cmath>
#include <numbers>

namespace peg::test {

namespace {

/// How far a ragged outline reaches to one side of the middle, at each step along it.
std::vector<double> raggedReach(QRandomGenerator &random, int length, int breadth)
{
    std::array<double, 8> knots{};
    for (double &knot : knots)
        knot = 0.2 + random.bounded(0.95);
    std::vector<double> reach(length);
    for (int i = 0; i < length; ++i) {
        const double along = double(i) / std::max(1, length - 1);
        const int knot = int(along * 6);
        reach[i] = std::lerp(knots[knot], knots[knot + 1], along * 6 - knot) *
                   std::sqrt(std::sin(std::numbers::pi * (0.05 + 0.9 * along))) * breadth / 2;
    }
    return reach;
}

} // namespace

QImage blob(QRandomGenerator &random, QSize size, QRgb color)
{
    const int width = size.width();
    const int height = size.height();
    const std::vector<double> left = raggedReach(random, height, width);
    const std::vector<double> right = raggedReach(random, height, width);
    const std::vector<double> up = raggedReach(random, width, height);
    const std::vector<double> down = raggedReach(random, width, height);
    const auto inside = [&](int x, int y) {
        const int dx = x - width / 2;
        const int dy = y - height / 2;
        return x >= 0 && y >= 0 && x < width && y < height &&
               ((dx >= -left[y] && dx <= right[y]) || (dy >= -up[x] && dy <= down[x]));
    };
    const int patchesAcross = width / 3 + 1;
    std::vector<double> patches(size_t(patchesAcross) * (height / 3 + 1));
    for (double &patch : patches)
        patch = 1.2 * (random.bounded(1.0) + random.bounded(1.0) + random.bounded(1.0) - 1.5);

    constexpr std::array shades{0.25, 0.55, 0.7, 0.85, 1.0};
    QImage art = blankImage(size);
    for (int y = 0; y < height; ++y) {
        auto *row = reinterpret_cast<QRgb *>(art.scanLine(y));
        for (int x = 0; x < width; ++x) {
            if (!inside(x, y))
                continue;
            const bool inner =
                inside(x - 1, y) && inside(x + 1, y) && inside(x, y - 1) && inside(x, y + 1);
            const double light = 4.5 - 3.0 * y / height + patches[y / 3 * patchesAcross + x / 3];
            const double shade = shades[inner ? std::clamp(int(light), 1, 4) : 0];
            row[x] = qRgb(int(qRed(color) * shade), int(qGreen(color) * shade),
                          int(qBlue(color) * shade));
        }
    }
    return art;
}

QRgb randomColor(QRandomGenerator &random)
{
    const std::array channels{random.bounded(64, 256), random.bounded(64, 256),
                              random.bounded(64, 256)};
    return qRgb(channels[0], channels[1], channels[2]);
}

QImage retouched(QImage art, QRandomGenerator &random)
{
    QList<QPoint> pixels;
    for (int i = 0; i < art.width() * art.height(); ++i) {
        if (qAlpha(art.pixel(i % art.width(), i / art.width())))
            pixels.append({i % art.width(), i / art.width()});
    }
    std::shuffle(pixels.begin(), pixels.end(), random);
    const int manner = random.bounded(3);
    if (manner > 0) {
        std::ranges::stable_sort(pixels, {}, [centre = pixels.first()](QPoint p) {
            return QPoint::dotProduct(p - centre, p - centre);
        });
    }
    const QRgb paint = manner == 2 ? 0 : randomColor(random);
    for (const QPoint pixel : pixels.first(pixels.size() * random.bounded(1, 6) / 100))
        art.setPixel(pixel, paint);
    return art;
}

QImage onCanvas(const QImage &art, QSize canvas, QPoint at)
{
    QImage image = blankImage(canvas);
    copyPixels(image, at, art);
    return image;
}

QImage withBoxes(QSize canvas, const QList<QRect> &boxes, QRgb color)
{
    QImage image = blankImage(canvas);
    for (const QRect &box : boxes) {
        QImage patch = blankImage(box.size());
        patch.fill(color);
        copyPixels(image, box.topLeft(), patch);
    }
    return image;
}

QImage drawFigure(const FigurePose &pose)
{
    QRandomGenerator random(7);
    const QImage head = blob(random, figureHead.size(), 0xffe0a070);
    const QImage trunk = blob(random, {14, 16}, 0xff3060b0);
    const QImage leg = blob(random, {5, 11}, 0xff705030);
    QImage canvas =
        withBoxes({64, 64}, {{QPoint(42, 28) + pose.body, QSize(pose.slash, 6)}}, 0xffc0ffff);
    QPainter painter(&canvas);
    painter.translate(pose.body);
    painter.drawImage(26 - pose.stride, 41, leg);
    painter.drawImage(33 + pose.stride, 41, leg);
    painter.fillRect(25 - pose.stride / 2, 40, 14 + pose.stride, 4, QColor(0x705030));
    painter.drawImage(25, 27, trunk);
    painter.drawImage(figureHead.topLeft() + pose.head, head);
    painter.end();
    return canvas;
}

QImage figureStrip(const QList<FigurePose> &poses)
{
    QImage strip = withBoxes({64 * int(poses.size()), 64}, {});
    for (int i = 0; i < poses.size(); ++i)
        copyPixels(strip, {64 * i, 0}, drawFigure(poses[i]));
    return strip;
}

} // namespace peg::test
