#include "core/base/tr.h"
#include "core/formats/animation/reel.h"
#include "core/imaging/film.h"

#include <webp/encode.h>
#include <webp/mux.h>

namespace peg {

// WebPAnimEncoder would merge equal neighbours; this keeps the clip's frames one for one.
QByteArray encodeWebp(const Reel &reel)
{
    if (std::max(reel.size.width(), reel.size.height()) > WEBP_MAX_DIMENSION)
        throw Error(Tr::tr("The image is past the limit of 16,383 pixels a side for a WebP."));
    requireWebpFrames(reel.shots.size());
    const auto check = [](bool succeeded) {
        if (!succeeded)
            throw cannotEncode("WebP");
    };
    const std::unique_ptr<WebPMux, decltype(&WebPMuxDelete)> mux(WebPMuxNew(), WebPMuxDelete);
    const WebPMuxAnimParams parameters{.bgcolor = 0, .loop_count = reel.plays};
    check(WebPMuxSetAnimationParams(mux.get(), &parameters) == WEBP_MUX_OK);
    for (qsizetype i = 0; i < reel.shots.size(); ++i) {
        const QImage picture = reel.draw(i).convertToFormat(QImage::Format_RGBA8888);
        uint8_t *bytes = nullptr;
        const size_t size = WebPEncodeLosslessRGBA(picture.constBits(), picture.width(),
                                                   picture.height(), 4 * picture.width(), &bytes);
        const WebPMuxFrameInfo frame{.bitstream = {bytes, size},
                                     .duration = reel.shots[i].length,
                                     .id = WEBP_CHUNK_ANMF,
                                     .dispose_method = WEBP_MUX_DISPOSE_NONE,
                                     .blend_method = WEBP_MUX_NO_BLEND};
        const bool added = size > 0 && WebPMuxPushFrame(mux.get(), &frame, 1) == WEBP_MUX_OK;
        WebPFree(bytes);
        check(added);
    }
    WebPData data{};
    check(WebPMuxAssemble(mux.get(), &data) == WEBP_MUX_OK);
    const auto release = qScopeGuard([&] { WebPDataClear(&data); });
    return {reinterpret_cast<const char *>(data.bytes), qsizetype(data.size)};
}

} // namespace peg
