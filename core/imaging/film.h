#pragma once

#include <QImage>

#include <memory>

class QIODevice;

namespace peg {

/// The pictures of a GIF, a WebP or an APNG, decoded one at a time. A still image has one.
class Film
{
public:
    Film() = default;
    virtual ~Film() = default;
    Q_DISABLE_COPY_MOVE(Film)

    /// The whole canvas at the next frame, as ARGB32. Call it at most once for each delay.
    virtual QImage nextPicture() = 0;

    QSize size;
    QList<double> delays;     ///< In milliseconds. Never empty.
    qint64 plays = 1;         ///< 0 for ever.
    qint64 hiddenPixels = 0;  ///< Beyond the canvas, which take time to decode all the same.
    bool lacksItsEnd = false; ///< Its pictures are whole, but more may have followed.

protected:
    /// Browsers play 10 ms or less as a tenth of a second, and files are made to suit them.
    void addDelay(double stated) { delays.append(stated <= 10 ? 100 : stated); }
};

/// Each throws an Error, before allocating, for a file that is damaged or past the limits.
std::unique_ptr<Film> openGif(const QByteArray &bytes);
std::unique_ptr<Film> openWebp(const QByteArray &bytes);
std::unique_ptr<Film> openApng(const QByteArray &bytes);

/// Whether a file of that kind has a second picture. Each reads little of a still one.
bool gifMoves(QIODevice &file);
bool webpMoves(QIODevice &file);
bool pngMoves(QIODevice &file);

/// Throws an Error for more frames than libwebp, which finds each from the first, handles in time.
void requireWebpFrames(qint64 count);

} // namespace peg
