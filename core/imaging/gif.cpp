#include "core/base/limits.h"
#include "core/imaging/drawing.h"
#include "core/imaging/film.h"
#include "core/imaging/imagebytes.h"

#include <QIODevice>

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
        // Some writers pad an image with zeros, and some end the file without its trailer.
        while (m_rest.startsWith('\0'))
            m_rest = m_rest.sliced(1);
        lacksTrailer = m_rest.isEmpty() && m_hasImage;
        if (lacksTrailer)
            return false;
        for (GifRecordType record{}; record != TERMINATE_RECORD_TYPE;) {
            check(DGifGetRecordType(m_gif, &record));
            if (record == IMAGE_DESC_RECORD_TYPE) {
                check(DGifGetImageHeader(m_gif));
                m_hasImage = true;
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
    int plays = 1; ///< 0 for ever.
    bool lacksTrailer = false;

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
        return m_ranOut ? imageEndsTooSoon()
                        : damagedImage(QString::fromLatin1(GifErrorString(code)));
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
        const QByteArrayView application = block && code == APPLICATION_EXT_FUNC_CODE
                                               ? QByteArrayView(block + 1, block[0])
                                               : QByteArrayView();
        const bool statesLoops =
            application.startsWith("NETSCAPE2.0") || application.startsWith("ANIMEXTS1.0");
        while (block) {
            check(DGifGetExtensionNext(m_gif, &block));
            if (statesLoops && block && block[0] >= 3 && block[1] == 1) {
                const int repeats = block[2] | block[3] << 8; // After the first play.
                plays = repeats == 0 ? 0 : repeats + 1;
            }
        }
    }

    QByteArrayView m_rest;
    GifFileType *m_gif = nullptr;
    bool m_ranOut = false;
    bool m_hasImage = false;
};

class GifFilm : public Film
{
public:
    explicit GifFilm(QByteArray bytes) : m_bytes(std::move(bytes)), m_stream(m_bytes)
    {
        GifStream survey(m_bytes);
        size = survey.screen();
        limits::requireImage(size.width(), size.height());
        for (; survey.nextImage(); survey.skipImage()) {
            const QRect area = survey.area();
            if (size.isEmpty()) // Some writers leave the size to the first image.
                size = {area.x() + area.width(), area.y() + area.height()};
            const QSize drawn = area.size().expandedTo(size);
            limits::requireImage(drawn.width(), drawn.height());
            limits::requireFrames(delays.size() + 1);
            hiddenPixels +=
                qint64(drawn.width()) * drawn.height() - qint64(size.width()) * size.height();
            addDelay(survey.control.DelayTime * 10);
        }
        if (delays.isEmpty() || size.isEmpty())
            throw undecodableImage();
        plays = survey.plays;
        lacksItsEnd = survey.lacksTrailer;
    }

    QImage nextPicture() override
    {
        if (m_canvas.isNull())
            m_canvas = blankImage(size);
        copyPixels(m_canvas, m_disposedAt, m_disposed);
        m_stream.nextImage();
        const QRect area = m_stream.area() & m_canvas.rect();
        const int disposal = area.isEmpty() ? DISPOSE_DO_NOT : m_stream.control.DisposalMode;
        m_disposedAt = area.topLeft();
        m_disposed = {};
        if (disposal == DISPOSE_BACKGROUND)
            m_disposed = blankImage(area.size());
        else if (disposal >= DISPOSE_PREVIOUS)
            m_disposed = m_canvas.copy(area);
        m_stream.drawImage(m_canvas);
        return m_canvas;
    }

private:
    QByteArray m_bytes;
    GifStream m_stream;
    QImage m_canvas;
    QImage m_disposed; ///< What the last frame leaves behind.
    QPoint m_disposedAt;
};

} // namespace

std::unique_ptr<Film> openGif(const QByteArray &bytes)
{
    return std::make_unique<GifFilm>(bytes);
}

bool gifMoves(QIODevice &file)
{
    const QByteArray bytes = file.read(std::min(file.size(), limits::fileBytes));
    try {
        GifStream gif(bytes);
        if (!gif.nextImage())
            return false;
        gif.skipImage();
        return gif.nextImage();
    } catch (const Error &) {
        return false; // Decoding it says what is wrong.
    }
}

} // namespace peg
