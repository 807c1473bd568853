#include "core/matching/artpyramid.h"

#include "core/imaging/pixels.h"

namespace peg {

namespace {

ArtPyramid::Level clearLevel(QSize size)
{
    ArtPyramid::Level level{size};
    for (std::vector<quint8> &channel : level.channels)
        channel.resize(level.rowStart(size.height()));
    return level;
}

ArtPyramid::Level halvedLevel(const ArtPyramid::Level &whole)
{
    const int width = whole.size.width();
    const int height = whole.size.height();
    ArtPyramid::Level half = clearLevel({(width + 1) / 2, (height + 1) / 2});
    const std::vector<quint8> clear(width + 1);
    for (size_t channel = 0; channel < half.channels.size(); ++channel) {
        for (int y = 0; y < height; y += 2) {
            quint8 *out = half.channels[channel].data() + half.rowStart(y / 2);
            const quint8 *upper = whole.channels[channel].data() + whole.rowStart(y);
            const quint8 *lower = y + 1 < height ? upper + whole.rowStart(1) : clear.data();
            for (int x = 0; x < width; x += 2)
                *out++ = quint8((upper[x] + upper[x + 1] + lower[x] + lower[x + 1]) / 4);
        }
    }
    return half;
}

} // namespace

ArtPyramid::ArtPyramid(const RegionArt &art) : m_box(art.box)
{
    Level whole = clearLevel(art.pixels.size());
    const int width = whole.size.width();
    for (int y = 0; y < whole.size.height(); ++y) {
        const QRgb *row = pixelRow(art.pixels, y);
        const qsizetype first = whole.rowStart(y);
        quint8 *__restrict red = whole.channels[0].data() + first;
        quint8 *__restrict green = whole.channels[1].data() + first;
        quint8 *__restrict blue = whole.channels[2].data() + first;
        quint8 *__restrict alpha = whole.channels[3].data() + first;
        for (int x = 0; x < width; ++x) {
            const QRgb pixel = qPremultiply(row[x]);
            red[x] = quint8(qRed(pixel));
            green[x] = quint8(qGreen(pixel));
            blue[x] = quint8(qBlue(pixel));
            alpha[x] = quint8(qAlpha(pixel));
        }
    }
    m_levels.push_back(std::move(whole));
    while (m_levels.back().size.width() > 1 || m_levels.back().size.height() > 1)
        m_levels.push_back(halvedLevel(m_levels.back()));
}

const ArtPyramid::Level &ArtPyramid::level(int halvings) const
{
    return m_levels[std::min(size_t(halvings), m_levels.size() - 1)];
}

} // namespace peg
