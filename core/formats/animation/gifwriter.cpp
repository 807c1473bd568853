#include "core/base/tr.h"
#include "core/formats/animation/reel.h"
#include "core/imaging/pixels.h"

#include <gif_lib.h>

#include <bit>
#include <span>

namespace peg {

namespace {

struct ColorUse {
    QRgb color = 0;
    qint64 count = 0;
};

/// Colours that share one palette entry.
struct ColorGroup {
    explicit ColorGroup(std::span<ColorUse> uses) : members(uses)
    {
        qint64 pixels = 0;
        for (const ColorUse &use : members)
            pixels += use.count;
        for (int channel = 0; channel < 3; ++channel) {
            const auto value = [&](const ColorUse &use) {
                return double(use.color >> 8 * channel & 255);
            };
            double spread = 0;
            for (const ColorUse &use : members)
                mean[channel] += value(use) * double(use.count);
            mean[channel] /= double(pixels);
            for (const ColorUse &use : members)
                spread +=
                    (value(use) - mean[channel]) * (value(use) - mean[channel]) * double(use.count);
            if (spread > error) {
                error = spread;
                widest = channel;
            }
        }
    }

    std::span<ColorUse> members;
    std::array<double, 3> mean{}; ///< Blue, green, red.
    double error = 0;             ///< 0 for a single colour.
    int widest = 0;
};

/// A picture as indices into 255 colours; 0 is transparent.
struct Paletted {
    std::array<GifColorType, 256> colors{};
    std::vector<GifPixelType> pixels;
    bool lostColors = false;
    bool lostAlpha = false;
};

/// Splits the colours until each stands alone or the palette is full. giflib's own quantiser is
/// missing from most builds, and is never exact.
QHash<QRgb, int> choosePalette(std::vector<ColorUse> uses, Paletted &result)
{
    std::vector<ColorGroup> groups;
    if (!uses.empty())
        groups.emplace_back(uses);
    while (groups.size() < std::min<size_t>(uses.size(), 255)) {
        ColorGroup &worst = *std::ranges::max_element(groups, {}, &ColorGroup::error);
        const std::span<ColorUse> members = worst.members;
        const auto upper = std::partition(members.begin(), members.end(), [&](const ColorUse &use) {
            return (use.color >> 8 * worst.widest & 255) < worst.mean[worst.widest];
        });
        worst = ColorGroup({members.begin(), upper});
        groups.emplace_back(std::span(upper, members.end()));
    }
    result.lostColors = groups.size() < uses.size();
    QHash<QRgb, int> indices;
    for (size_t i = 0; i < groups.size(); ++i) {
        const auto channel = [&](int c) { return GifByteType(qRound(groups[i].mean[c])); };
        result.colors[i + 1] = {channel(2), channel(1), channel(0)};
        for (const ColorUse &use : groups[i].members)
            indices.insert(use.color, int(i) + 1);
    }
    return indices;
}

Paletted paletted(const QImage &picture)
{
    Paletted result;
    const std::span<const QRgb> pixels(pixelRow(picture, 0), picture.sizeInBytes() / sizeof(QRgb));
    const auto flat = [](QRgb pixel) { return qAlpha(pixel) < 128 ? 0 : pixel | 0xff000000; };
    QHash<QRgb, qint64> counts;
    for (const QRgb pixel : pixels) {
        result.lostAlpha |= qAlpha(pixel) % 255 != 0;
        if (flat(pixel))
            ++counts[flat(pixel)];
    }
    std::vector<ColorUse> uses;
    for (auto use = counts.cbegin(); use != counts.cend(); ++use)
        uses.push_back({use.key(), use.value()});
    std::ranges::sort(uses, {}, &ColorUse::color); // A hash's order differs from run to run.
    const QHash<QRgb, int> indices = choosePalette(std::move(uses), result);
    result.pixels.reserve(pixels.size());
    for (const QRgb pixel : pixels)
        result.pixels.push_back(indices.value(flat(pixel)));
    return result;
}

int appendGifBytes(GifFileType *gif, const GifByteType *bytes, int count)
{
    static_cast<QByteArray *>(gif->UserData)->append(reinterpret_cast<const char *>(bytes), count);
    return count;
}

} // namespace

QByteArray encodeGif(const Reel &reel, Diagnostics &notes)
{
    const auto check = [](int status) {
        if (status == GIF_ERROR)
            throw cannotEncode("GIF");
    };
    QByteArray bytes;
    const auto close = [](GifFileType *gif) { EGifCloseFile(gif, nullptr); };
    std::unique_ptr<GifFileType, decltype(close)> file(EGifOpen(&bytes, appendGifBytes, nullptr),
                                                       close);
    GifFileType *gif = file.get();
    check(gif ? GIF_OK : GIF_ERROR);
    EGifSetGifVersion(gif, true);

    const int width = reel.size.width();
    const int height = reel.size.height();
    bool lostColors = false;
    bool lostAlpha = false;
    for (qsizetype i = 0; i < reel.shots.size(); ++i) {
        Paletted picture = paletted(reel.draw(i));
        lostColors |= picture.lostColors;
        lostAlpha |= picture.lostAlpha;
        const int bits = std::max(1, int(std::bit_width(std::ranges::max(picture.pixels))));
        const ColorMapObject palette{1 << bits, bits, false, picture.colors.data()};
        if (i == 0)
            check(EGifPutScreenDesc(gif, width, height, 8, 0, &palette));
        if (i == 0 && reel.plays != 1) {
            const int repeats = std::max(0, reel.plays - 1); // After the first play.
            const std::array<GifByteType, 3> loops{1, GifByteType(repeats),
                                                   GifByteType(repeats >> 8)};
            check(EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE));
            check(EGifPutExtensionBlock(gif, 11, "NETSCAPE2.0"));
            check(EGifPutExtensionBlock(gif, loops.size(), loops.data()));
            check(EGifPutExtensionTrailer(gif));
        }
        // Each frame is cleared after its time, or a moving sprite would leave a trail.
        const GraphicsControlBlock control{DISPOSE_BACKGROUND, false, reel.shots[i].length, 0};
        std::array<GifByteType, 4> block{};
        EGifGCBToExtension(&control, block.data());
        check(EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, block.size(), block.data()));
        check(EGifPutImageDesc(gif, 0, 0, width, height, false, i == 0 ? nullptr : &palette));
        check(EGifPutLine(gif, picture.pixels.data(), width * height));
    }
    file.reset();
    if (lostColors)
        notes.append(
            warning(Tr::tr("A GIF frame holds 255 colours, so some colours were merged.")));
    if (lostAlpha)
        notes.append(
            warning(Tr::tr("A GIF has no partial transparency, so soft edges became hard.")));
    return bytes;
}

} // namespace peg
