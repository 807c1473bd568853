#include "core/base/limits.h"
#include "core/imaging/drawing.h"
#include "core/imaging/film.h"
#include "core/imaging/imagebytes.h"
#include "core/imaging/pixels.h"
#include "core/imaging/pngreader.h"
#include "core/imaging/pngwriter.h"

#include <QIODevice>

namespace peg {

namespace {

struct ApngFrame {
    enum Disposal { Keep, Clear, Restore };

    QRect area;
    Disposal disposal = Keep;
    bool blends = false;
    QList<QByteArrayView> pixels; ///< Compressed.
};

void blendPixels(QImage &canvas, QPoint at, const QImage &picture)
{
    for (int y = 0; y < picture.height(); ++y) {
        const QRgb *top = pixelRow(picture, y);
        QRgb *bottom = reinterpret_cast<QRgb *>(canvas.scanLine(at.y() + y)) + at.x();
        std::transform(top, top + picture.width(), bottom, bottom, pixelOver);
    }
}

/// Each frame is wrapped as a PNG of its own, for the PNG decoder.
class ApngFilm : public Film
{
public:
    explicit ApngFilm(QByteArray bytes) : m_bytes(std::move(bytes))
    {
        const QList<PngChunk> chunks = pngChunks(m_bytes);
        size = pngSize(m_bytes);
        m_depthAndMethods = chunks.first().data.sliced(8).toByteArray();
        for (const PngChunk &chunk : chunks)
            take(chunk);
        const auto isBlank = [](const ApngFrame &frame) { return frame.pixels.isEmpty(); };
        if (m_frames.isEmpty() || std::ranges::any_of(m_frames, isBlank))
            throw undecodableImage();
        if (m_frames.size() < m_statedFrames)
            throw imageEndsTooSoon();
    }

    QImage nextPicture() override
    {
        if (m_canvas.isNull())
            m_canvas = blankImage(size);
        copyPixels(m_canvas, m_disposedAt, m_disposed);
        const ApngFrame &frame = m_frames.at(m_next++);
        m_disposedAt = frame.area.topLeft();
        m_disposed = {};
        if (frame.disposal == ApngFrame::Clear)
            m_disposed = blankImage(frame.area.size());
        else if (frame.disposal == ApngFrame::Restore)
            m_disposed = m_canvas.copy(frame.area);
        (frame.blends ? blendPixels : copyPixels)(m_canvas, frame.area.topLeft(), decode(frame));
        return m_canvas;
    }

private:
    void take(const PngChunk &chunk)
    {
        if (chunk.type == "PLTE" || chunk.type == "tRNS") {
            m_colors.append(chunk.whole);
        } else if (chunk.type == "acTL" && chunk.data.size() == 8) {
            m_statedFrames = qFromBigEndian<quint32>(chunk.data.data());
            plays = qFromBigEndian<quint32>(chunk.data.data() + 4);
        } else if (chunk.type == "fcTL") {
            addFrame(inSequence(chunk.data));
        } else if (chunk.type == "IDAT" || chunk.type == "fdAT") {
            const QByteArrayView pixels =
                chunk.type == "IDAT" ? chunk.data : inSequence(chunk.data);
            // Pixels before the first frame are only for programs that cannot animate.
            if (!m_frames.isEmpty())
                m_frames.last().pixels.append(pixels);
        }
        // More than any palette takes, and it would be decoded again for each frame.
        if (m_colors.size() > 2048)
            throw undecodableImage();
    }

    /// What follows a chunk's number.
    QByteArrayView inSequence(QByteArrayView data)
    {
        if (data.size() < 4 || qFromBigEndian<quint32>(data.data()) != m_sequence++)
            throw undecodableImage();
        return data.sliced(4);
    }

    void addFrame(QByteArrayView control)
    {
        if (control.size() != 22)
            throw undecodableImage();
        const auto number = [&](int at) -> qint64 {
            return qFromBigEndian<quint32>(control.data() + at);
        };
        const auto word = [&](int at) { return qFromBigEndian<quint16>(control.data() + at); };
        const qint64 width = number(0);
        const qint64 height = number(4);
        const qint64 x = number(8);
        const qint64 y = number(12);
        const uchar disposal = control[20];
        if (width == 0 || height == 0 || x + width > size.width() || y + height > size.height() ||
            disposal > ApngFrame::Restore)
            throw undecodableImage();
        limits::requireFrames(m_frames.size() + 1);
        m_frames.append({QRect(int(x), int(y), int(width), int(height)),
                         ApngFrame::Disposal(disposal), control[21] != 0});
        addDelay(1000.0 * word(16) / (word(18) == 0 ? 100 : word(18)));
    }

    QImage decode(const ApngFrame &frame) const
    {
        QByteArray pixels;
        for (const QByteArrayView part : frame.pixels)
            pixels.append(part);
        const QByteArray header =
            bigEndian(frame.area.width(), frame.area.height()) + m_depthAndMethods;
        return decodePng(m_bytes.first(pngSignatureSize) + pngChunk("IHDR", header) + m_colors +
                         pngChunk("IDAT", pixels) + pngChunk("IEND", {}));
    }

    QByteArray m_bytes;
    QByteArray m_depthAndMethods;
    QByteArray m_colors; ///< The chunks that every frame shares.
    QList<ApngFrame> m_frames;
    qint64 m_statedFrames = 0;
    quint32 m_sequence = 0;
    qsizetype m_next = 0;
    QImage m_canvas;
    QImage m_disposed; ///< What the last frame leaves behind.
    QPoint m_disposedAt;
};

} // namespace

std::unique_ptr<Film> openApng(const QByteArray &bytes)
{
    return std::make_unique<ApngFilm>(bytes);
}

bool pngMoves(QIODevice &file)
{
    // The count of frames means nothing once the pixels have begun.
    for (qint64 at = pngSignatureSize; at < file.size() && file.seek(at);) {
        const QByteArray start = file.read(12);
        if (start.size() < 12 || start.mid(4, 4) == "IDAT")
            break;
        if (start.mid(4, 4) == "acTL")
            return qFromBigEndian<quint32>(start.data() + 8) > 1;
        at += 12 + qint64(qFromBigEndian<quint32>(start.data()));
    }
    return false;
}

} // namespace peg
