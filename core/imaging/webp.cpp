#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/imaging/film.h"
#include "core/imaging/imagebytes.h"

#include <QIODevice>
#include <QtEndian>

#include <webp/demux.h>

namespace peg {

namespace {

using WebpIndex = std::unique_ptr<WebPDemuxer, decltype(&WebPDemuxDelete)>;

WebPData webpDataOf(const QByteArray &bytes)
{
    return {reinterpret_cast<const uint8_t *>(bytes.data()), size_t(bytes.size())};
}

/// Null for a damaged file.
WebpIndex indexOfWebp(const QByteArray &bytes)
{
    const WebPData data = webpDataOf(bytes);
    return {WebPDemux(&data), WebPDemuxDelete};
}

bool isExtendedWebp(const QByteArray &bytes)
{
    return bytes.size() >= 30 && bytes.mid(12, 4) == "VP8X";
}

class WebpFilm : public Film
{
public:
    explicit WebpFilm(QByteArray bytes) : m_bytes(std::move(bytes))
    {
        // libwebp would refuse a huge canvas without saying why. Its sides are 24-bit numbers.
        const auto side = [&](int at) {
            return (qFromLittleEndian<quint32>(m_bytes.constData() + at - 1) >> 8) + 1;
        };
        if (isExtendedWebp(m_bytes))
            limits::requireImage(side(24), side(27));
        if (m_bytes.size() < 8 ||
            qFromLittleEndian<quint32>(m_bytes.constData() + 4) > m_bytes.size() - 8)
            throw imageEndsTooSoon();
        const WebpIndex index = indexOfWebp(m_bytes);
        if (!index)
            throw undecodableImage();
        const auto stated = [&](WebPFormatFeature what) {
            return int(WebPDemuxGetI(index.get(), what));
        };
        size = {stated(WEBP_FF_CANVAS_WIDTH), stated(WEBP_FF_CANVAS_HEIGHT)};
        plays = stated(WEBP_FF_LOOP_COUNT);
        requireWebpFrames(stated(WEBP_FF_FRAME_COUNT));
        WebPIterator frame{};
        for (int found = WebPDemuxGetFrame(index.get(), 1, &frame); found;
             found = WebPDemuxNextFrame(&frame))
            addDelay(frame.duration);
        WebPDemuxReleaseIterator(&frame);
        if (delays.isEmpty())
            throw undecodableImage();
    }

    QImage nextPicture() override
    {
        if (const WebPData data = webpDataOf(m_bytes); !m_decoder)
            m_decoder.reset(WebPAnimDecoderNew(&data, nullptr));
        uint8_t *pixels = nullptr;
        int end = 0;
        if (!m_decoder || !WebPAnimDecoderGetNext(m_decoder.get(), &pixels, &end))
            throw undecodableImage();
        const QImage canvas(pixels, size.width(), size.height(), QImage::Format_RGBA8888);
        return canvas.convertToFormat(QImage::Format_ARGB32);
    }

private:
    QByteArray m_bytes;
    std::unique_ptr<WebPAnimDecoder, decltype(&WebPAnimDecoderDelete)> m_decoder{
        nullptr, WebPAnimDecoderDelete};
};

} // namespace

void requireWebpFrames(qint64 count)
{
    if (count > 20'000)
        throw Error(Tr::tr("There are more frames than the limit of 20,000 for a WebP."));
}

std::unique_ptr<Film> openWebp(const QByteArray &bytes)
{
    return std::make_unique<WebpFilm>(bytes);
}

bool webpMoves(QIODevice &file)
{
    if (const QByteArray head = file.peek(30);
        !isExtendedWebp(head) || !(head[20] & ANIMATION_FLAG))
        return false;
    const QByteArray bytes = file.read(std::min(file.size(), limits::fileBytes));
    const WebpIndex index = indexOfWebp(bytes);
    return index && WebPDemuxGetI(index.get(), WEBP_FF_FRAME_COUNT) > 1;
}

} // namespace peg
