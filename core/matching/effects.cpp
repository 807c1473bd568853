#include "core/matching/effects.h"

#include "core/base/parallel.h"
#include "core/imaging/pixels.h"
#include "core/matching/regionart.h"

#include <QSet>

#include <numeric>

namespace peg {

namespace {

constexpr int shadeSteps = 16; // A channel.
constexpr int opaqueShades = shadeSteps * shadeSteps * shadeSteps;
constexpr int shadeCount = 2 * opaqueShades; // The second half is translucent.
constexpr int mostRegionsStudied = 96;
/// With fewer, nothing can be called usual.
constexpr size_t leastRegionsStudied = 2;
/// How many times its usual count of pixels makes a shade an effect's.
constexpr int strangeExcess = 5;

int shadeOf(QRgb pixel)
{
    const int colour = (qRed(pixel) >> 4 << 8) | (qGreen(pixel) >> 4 << 4) | (qBlue(pixel) >> 4);
    return qAlpha(pixel) < 224 ? opaqueShades + colour : colour;
}

/// For each shade, the pixels in it or next to it, since painted art seldom repeats a colour.
std::vector<int> countShades(const QImage &art)
{
    std::vector<int> counts(shadeCount);
    for (int y = 0; y < art.height(); ++y) {
        const QRgb *row = pixelRow(art, y);
        for (int x = 0; x < art.width(); ++x)
            counts[shadeOf(row[x])] += qAlpha(row[x]) > 0;
    }
    for (const int stride : {1, shadeSteps, shadeSteps * shadeSteps}) {
        const std::vector<int> own = counts;
        for (int shade = 0; shade < shadeCount; ++shade) {
            const int step = shade / stride % shadeSteps;
            counts[shade] += (step > 0 ? own[shade - stride] : 0) +
                             (step < shadeSteps - 1 ? own[shade + stride] : 0);
        }
    }
    return counts;
}

/// What each pixel of some art belongs to, inside a clear border.
class PartMap
{
public:
    enum Part : quint8 { Clear = 1, Figure = 2, Effect = 4 };
    using Piece = std::vector<int>;

    explicit PartMap(const QImage &art)
        : m_width(art.width() + 2), m_parts(size_t(m_width) * (art.height() + 2), Clear)
    {
        for (int y = 0; y < art.height(); ++y) {
            const QRgb *row = pixelRow(art, y);
            for (int x = 0; x < art.width(); ++x)
                m_parts[indexOf(x, y)] = qAlpha(row[x]) ? Figure : Clear;
        }
    }

    int indexOf(int x, int y) const { return (y + 1) * m_width + x + 1; }
    void set(int index, Part part) { m_parts[index] = part; }
    void set(const Piece &piece, Part part)
    {
        for (const int index : piece)
            set(index, part);
    }
    int count(Part part) const { return int(std::ranges::count(m_parts, part)); }

    bool touches(int index, Part part) const
    {
        return std::ranges::any_of(steps(),
                                   [&](int step) { return m_parts[index + step] == part; });
    }

    Piece pixelsOf(Part part) const
    {
        Piece pixels;
        for (int index = 0; index < int(m_parts.size()); ++index) {
            if (m_parts[index] == part)
                pixels.push_back(index);
        }
        return pixels;
    }

    /// The connected pieces that are made of any of `parts`.
    std::vector<Piece> piecesOf(int parts) const
    {
        std::vector<Piece> pieces;
        std::vector<Part> left = m_parts;
        for (int start = 0; start < int(left.size()); ++start) {
            if (!(left[start] & parts))
                continue;
            Piece piece{start};
            left[start] = Clear;
            for (size_t i = 0; i < piece.size(); ++i) {
                for (const int step : steps()) {
                    const int next = piece[i] + step;
                    if (left[next] & parts) {
                        left[next] = Clear;
                        piece.push_back(next);
                    }
                }
            }
            pieces.push_back(std::move(piece));
        }
        return pieces;
    }

    int countIn(const Piece &piece, Part part) const
    {
        return int(std::ranges::count_if(piece, [&](int index) { return m_parts[index] == part; }));
    }

    QRect boundsOf(const Piece &piece) const
    {
        QRect bounds;
        for (const int index : piece)
            bounds |= QRect(index % m_width - 1, index / m_width - 1, 1, 1);
        return bounds;
    }

private:
    std::array<int, 8> steps() const
    {
        return {-1, 1, -m_width - 1, -m_width, -m_width + 1, m_width - 1, m_width, m_width + 1};
    }

    int m_width;
    std::vector<Part> m_parts;
};

/// The pieces that lie apart from the one with most of the figure. Specks do not count.
std::vector<PartMap::Piece> loosePiecesOf(const PartMap &map)
{
    std::vector<PartMap::Piece> pieces = map.piecesOf(PartMap::Figure | PartMap::Effect);
    if (pieces.empty())
        return {};
    const auto body = std::ranges::max_element(
        pieces, {}, [&](const auto &piece) { return map.countIn(piece, PartMap::Figure); });
    const QRect near = map.boundsOf(*body).adjusted(-2, -2, 2, 2);
    pieces.erase(body);
    std::erase_if(pieces, [&](const auto &piece) { return near.contains(map.boundsOf(piece)); });
    return pieces;
}

/// Gives an effect its outline or soft edge, though that is in the figure's colours.
void absorbFringe(PartMap &map)
{
    PartMap::Piece fringe = map.pixelsOf(PartMap::Figure);
    std::erase_if(fringe, [&](int index) { return !map.touches(index, PartMap::Effect); });
    map.set(fringe, PartMap::Effect);
    std::erase_if(fringe, [&](int index) { return !map.touches(index, PartMap::Figure); });
    map.set(fringe, PartMap::Figure);
}

/// Gives the figure back what lies within it, such as eyes, or a badge that only one side shows.
void returnDetails(PartMap &map, int leastArea)
{
    for (const PartMap::Piece &piece : map.piecesOf(PartMap::Effect)) {
        const auto bordering = [&](PartMap::Part part) {
            return std::ranges::count_if(piece, [&](int i) { return map.touches(i, part); });
        };
        const qint64 onFigure = bordering(PartMap::Figure);
        const bool isSpeck = int(piece.size()) < leastArea && onFigure > 0;
        if (isSpeck || 8 * bordering(PartMap::Clear) < onFigure)
            map.set(piece, PartMap::Figure);
    }
}

/// Gives an effect the crumbs of the figure's colours that lie in it.
void absorbCrumbs(PartMap &map, int leastArea)
{
    for (const PartMap::Piece &piece : map.piecesOf(PartMap::Figure)) {
        const auto isOnEffect = [&](int index) { return map.touches(index, PartMap::Effect); };
        if (int(piece.size()) < leastArea && std::ranges::any_of(piece, isOnEffect))
            map.set(piece, PartMap::Effect);
    }
}

struct StudiedArt {
    std::vector<int> shades;
    int area = 0;
    int loosePieces = 0;
    int length = 0;
};

/// Below the median, since most frames of a lone attack may have the effect.
template <class Measure>
int usualOf(const std::vector<StudiedArt> &studied, const Measure &measure)
{
    std::vector<int> values(studied.size());
    std::ranges::transform(studied, values.begin(), measure);
    const double rank = values.size() <= 16 ? 0.2 : 0.35;
    const auto usual = values.begin() + qsizetype(rank * double(values.size() - 1));
    std::ranges::nth_element(values, usual);
    return *usual;
}

} // namespace

EffectFinder::EffectFinder(const Asset &asset, const QList<RegionId> &character, Progress &progress)
    : m_asset(asset)
{
    QList<const Region *> regions;
    QSet<RegionId> seen;
    for (const RegionId id : character) {
        const Region *region = asset.atlas.regions.find(id);
        if (region && !seen.contains(id))
            regions.append(region);
        seen.insert(id);
    }
    const qsizetype count = std::min<qsizetype>(regions.size(), mostRegionsStudied);
    std::vector<StudiedArt> studied(count);
    parallelFor(count, progress, [&](qsizetype i) {
        const Region &region = *regions.at(i * regions.size() / count);
        const QImage art = RegionArt(asset.sheetOf(region), region).pixels;
        const PartMap map(art);
        studied[i] = {countShades(art), map.count(PartMap::Figure), int(loosePiecesOf(map).size()),
                      std::max(art.width(), art.height())};
    });
    std::erase_if(studied, [](const StudiedArt &art) { return art.area == 0; });
    if (studied.size() < leastRegionsStudied)
        return;

    m_usual.resize(shadeCount);
    for (int shade = 0; shade < shadeCount; ++shade)
        m_usual[shade] = usualOf(studied, [&](const StudiedArt &art) { return art.shades[shade]; });
    m_usualArea = usualOf(studied, &StudiedArt::area);
    m_usualLength = usualOf(studied, &StudiedArt::length);
    m_isUsuallyWhole = usualOf(studied, &StudiedArt::loosePieces) == 0;
}

ArtParts EffectFinder::partsOf(const Region &region) const
{
    const RegionArt art(m_asset.sheetOf(region), region);
    if (art.box.isEmpty())
        return {};
    PartMap map(art.pixels);
    const int area = map.count(PartMap::Figure);
    const int figureArea = m_usual.empty() ? area : m_usualArea;
    const int leastArea = std::max(4, figureArea / 50);

    const std::vector<int> counts = countShades(art.pixels);
    const auto isStrange = [&](int shade) {
        // With nothing to compare it to, only translucence gives an effect away.
        if (m_usual.empty())
            return shade >= opaqueShades;
        return counts[shade] > qint64(strangeExcess) * m_usual[shade];
    };
    for (int y = 0; y < art.pixels.height(); ++y) {
        const QRgb *row = pixelRow(art.pixels, y);
        for (int x = 0; x < art.pixels.width(); ++x) {
            if (qAlpha(row[x]) && isStrange(shadeOf(row[x])))
                map.set(map.indexOf(x, y), PartMap::Effect);
        }
    }
    absorbFringe(map);
    returnDetails(map, leastArea);
    absorbCrumbs(map, leastArea);
    // An effect adds to the art, in area or in reach. Colours that only take the place of others
    // are the figure's.
    const bool reaches = 4 * std::max(art.box.width(), art.box.height()) > 5 * m_usualLength;
    const bool isRecoloured =
        !m_usual.empty() && !reaches && 8 * (area - figureArea) < map.count(PartMap::Effect);
    if (isRecoloured || map.count(PartMap::Figure) < figureArea / 8)
        map = PartMap(art.pixels);
    if (m_isUsuallyWhole) {
        // A limb that has come loose is missing from the rest.
        int spare = map.count(PartMap::Figure) - figureArea * 9 / 10;
        for (const PartMap::Piece &piece : loosePiecesOf(map)) {
            if (const int size = map.countIn(piece, PartMap::Figure); size == 0 || size <= spare) {
                spare -= size;
                map.set(piece, PartMap::Effect);
            }
        }
    }

    const QRect figure = map.boundsOf(map.pixelsOf(PartMap::Figure));
    const QRect effect = map.boundsOf(map.pixelsOf(PartMap::Effect));
    if (figure.isNull() || effect.isNull())
        return {art.box, {}};
    return {figure.translated(art.box.topLeft()), effect.translated(art.box.topLeft())};
}

} // namespace peg
