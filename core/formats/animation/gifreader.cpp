#include "core/base/limits.h"
#include "core/formats/animation/animatedimages.h"
#include "core/formats/formats.h"
#include "core/formats/reading/errors.h"
#include "core/formats/reading/framegrid.h"
#include "core/imaging/drawing.h"

#include <QFileInfo>

#include <gif_lib.h>

#include <cstring>

namespace peg {

namespace {

/// Steps through a GIF's images. Qt's reader would take a truncated file for a shorter one.
class GifStream
{
public:
    explicit GifStream(const QByteArray &bytes) : m_rest(bytes)
    {
        int error = 0;
        m_gif = DGifOpen(this, readBytes, &error);
        if (!m_gif)
            throw failure(error);
    }
    ~GifStream() { DGifCloseFile(m_gif, nullptr); }
    Q_DISABLE_COPY_MOVE(GifStream)

    QSize screen() const { return {m_gif->SWidth, m_gif->SHeight}; }
    QRect area() const
    {
        return {m_gif->Image.Left, m_gif->Image.Top, m_gif->Image.Width, m_gif->Image.Height};
    }

    /// Moves to the next image, which must then be drawn or skipped.
    bool nextImage()
    {
        control = plain;
        for (GifRecordType record{}; record != TERMINATE_RECORD_TYPE;) {
            check(DGifGetRecordType(m_gif, &record));
            if (record == IMAGE_DESC_RECORD_TYPE) {
                check(DGifGetImageHeader(m_gif));
                return true;
            }
            if (record == EXTENSION_RECORD_TYPE)
                readExtension();
        }
        return false;
    }

    void skipImage()
    {
        int codeSize = 0;
        GifByteType *block = nullptr;
        check(DGifGetCode(m_gif, &codeSize, &block));
        while (block)
            check(DGifGetCodeNext(m_gif, &block));
    }

    void drawImage(QImage &canvas)
    {
        const QRect box = area();
        if (box.isEmpty())
            return skipImage();
        const ColorMapObject *colors =
            m_gif->Image.ColorMap ? m_gif->Image.ColorMap : m_gif->SColorMap;
        if (!colors)
            throw failure(D_GIF_ERR_NO_COLOR_MAP);
        std::vector<GifPixelType> line(box.width());
        using Passes = QList<std::pair<int, int>>; // The first row and the step.
        for (const auto &[first, step] :
             m_gif->Image.Interlace ? Passes{{0, 8}, {4, 8}, {2, 4}, {1, 2}} : Passes{{0, 1}}) {
            for (int y = box.top() + first; y <= box.bottom(); y += step) {
                check(DGifGetLine(m_gif, line.data(), box.width()));
                if (y >= canvas.height())
                    continue;
                auto *row = reinterpret_cast<QRgb *>(canvas.scanLine(y));
                for (int x = box.left(); x <= box.right() && x < canvas.width(); ++x) {
                    const int index = line[x - box.left()];
                    if (index == control.TransparentColor || index >= colors->ColorCount)
                        continue;
                    const GifColorType &color = colors->Colors[index];
                    row[x] = qRgb(color.Red, color.Green, color.Blue);
                }
            }
        }
    }

    GraphicsControlBlock control = plain;
    bool loops = false;

private:
    static constexpr GraphicsControlBlock plain{DISPOSAL_UNSPECIFIED, false, 0,
                                                NO_TRANSPARENT_COLOR};

    static int readBytes(GifFileType *gif, GifByteType *target, int wanted)
    {
        auto *self = static_cast<GifStream *>(gif->UserData);
        const int count = int(std::min<qsizetype>(wanted, self->m_rest.size()));
        std::memcpy(target, self->m_rest.data(), count);
        self->m_rest = self->m_rest.sliced(count);
        self->m_ranOut |= count < wanted;
        return count;
    }

    Error failure(int code) const
    {
        return m_ranOut ? endsTooSoon() : damagedFile(QString::fromLatin1(GifErrorString(code)));
    }

    void check(int status) const
    {
        if (status == GIF_ERROR)
            throw failure(m_gif->Error ? m_gif->Error : D_GIF_ERR_IMAGE_DEFECT);
    }

    void readExtension()
    {
        int code = 0;
        GifByteType *block = nullptr; // Its length, and then its bytes.
        check(DGifGetExtension(m_gif, &code, &block));
        if (block && code == GRAPHICS_EXT_FUNC_CODE)
            DGifExtensionToGCB(block[0], block + 1, &control);
        if (block && code == APPLICATION_EXT_FUNC_CODE)
            loops |= QByteArrayView(block + 1, block[0]).startsWith("NETSCAPE2.0");
        while (block)
            check(DGifGetExtensionNext(m_gif, &block));
    }

    QByteArrayView m_rest;
    GifFileType *m_gif = nullptr;
    bool m_ranOut = false;
};

} // namespace

bool isGif(const Input &input)
{
    return input.bytes.startsWith("GIF87a") || input.bytes.startsWith("GIF89a");
}

Imported readGif(const Input &input, Progress &progress)
{
    GifStream survey(input.bytes);
    const QSize size = survey.screen();
    limits::requireImage(size.width(), size.height());
    QList<double> delays;
    bool timed = false;
    for (qint64 pixels = 0; survey.nextImage(); survey.skipImage()) {
        limits::requireFrames(delays.size() + 1);
        const QSize drawn = survey.area().size().expandedTo(size);
        requireTotalPixels(pixels += qint64(drawn.width()) * drawn.height());
        // Browsers play the two shortest delays as a tenth of a second.
        const int hundredths = survey.control.DelayTime;
        delays.append(hundredths < 2 ? 100 : hundredths * 10);
        timed |= hundredths > 0;
    }

    FrameGrid grid(size, delays.size());
    QImage canvas = blankImage(size);
    GifStream gif(input.bytes);
    for (qsizetype i = 0; i < delays.size() && gif.nextImage(); ++i) {
        progress.report(i, delays.size());
        const QRect area = gif.area() & canvas.rect();
        const int disposal = area.isEmpty() ? DISPOSE_DO_NOT : gif.control.DisposalMode;
        QImage afterwards;
        if (disposal == DISPOSE_BACKGROUND)
            afterwards = blankImage(area.size());
        else if (disposal >= DISPOSE_PREVIOUS)
            afterwards = canvas.copy(area);
        gif.drawImage(canvas);
        grid.append(canvas);
        if (!afterwards.isNull())
            copyPixels(canvas, area.topLeft(), afterwards);
    }

    AtlasBuilder builder(input, progress);
    if (delays.size() > 1 || timed)
        return grid.toClip(builder, delays, survey.loops);
    Imported still{
        {{}, Sheet(grid.sheet(), QFileInfo(input.path).absoluteFilePath())}, {}, imageFormat};
    still.asset.atlas.texture = builder.stem();
    return still;
}

} // namespace peg
