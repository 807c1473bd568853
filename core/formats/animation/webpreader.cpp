#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/formats/animation/animatedimages.h"
#include "core/formats/reading/errors.h"
#include "core/formats/reading/framegrid.h"

#include <QtEndian>

#include <webp/demux.h>

namespace peg {

void requireWebpFrames(qint64 count)
{
    if (count > 20'000)
        throw Error(Tr::tr("There are more frames than the limit of 20,000 for a WebP."));
}

bool isAnimatedWebp(const Input &input)
{
    const QByteArray &bytes = input.bytes;
    return bytes.size() > 20 && bytes.startsWith("RIFF") && bytes.mid(8, 8) == "WEBPVP8X" &&
           (bytes[20] & ANIMATION_FLAG);
}

Imported readWebp(const Input &input, Progress &progress)
{
    const QByteArray &bytes = input.bytes;
    if (bytes.size() < 30)
        throw endsTooSoon();
    // The canvas is stated as two 24-bit numbers, each one less than its side.
    const auto side = [&](int at) {
        return int(qFromLittleEndian<quint32>(bytes.data() + at - 1) >> 8) + 1;
    };
    const QSize size(side(24), side(27));
    limits::requireImage(size.width(), size.height());
    if (qFromLittleEndian<quint32>(bytes.data() + 4) > bytes.size() - 8)
        throw endsTooSoon();

    const auto undecodable = [] { return damagedFile(Tr::tr("its pixels cannot be unpacked.")); };
    const WebPData data{reinterpret_cast<const uint8_t *>(bytes.data()), size_t(bytes.size())};
    const std::unique_ptr<WebPDemuxer, decltype(&WebPDemuxDelete)> survey(WebPDemux(&data),
                                                                          WebPDemuxDelete);
    if (!survey)
        throw undecodable();
    const qint64 count = WebPDemuxGetI(survey.get(), WEBP_FF_FRAME_COUNT);
    requireWebpFrames(count);
    FrameGrid grid(size, count);

    const std::unique_ptr<WebPAnimDecoder, decltype(&WebPAnimDecoderDelete)> decoder(
        WebPAnimDecoderNew(&data, nullptr), WebPAnimDecoderDelete);
    QList<double> delays;
    for (quint32 start = 0; delays.size() < count;) {
        progress.report(delays.size(), count);
        uint8_t *pixels = nullptr;
        int end = 0;
        if (!decoder || !WebPAnimDecoderGetNext(decoder.get(), &pixels, &end))
            throw undecodable();
        grid.append(QImage(pixels, size.width(), size.height(), QImage::Format_RGBA8888)
                        .convertToFormat(QImage::Format_ARGB32));
        // Browsers play 10 ms or less as a tenth of a second.
        const quint32 delay = quint32(end) - std::exchange(start, quint32(end));
        delays.append(delay <= 10 ? 100 : delay);
    }
    AtlasBuilder builder(input, progress);
    return grid.toClip(builder, delays, WebPDemuxGetI(survey.get(), WEBP_FF_LOOP_COUNT) != 1);
}

} // namespace peg
