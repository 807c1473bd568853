#pragma once

#include "core/formats/reading/atlasbuilder.h"

namespace peg {

/// A new sheet for frames of one size, in rows, a pixel apart.
class FrameGrid
{
public:
    /// Throws an Error, before allocating, when the frames are past a limit.
    FrameGrid(QSize frame, qint64 count);

    /// Draws the next frame.
    void append(const QImage &picture);
    const QImage &sheet() const { return m_sheet; }
    /// One for each frame drawn: `stem-1`, `stem-2` and so on.
    QList<Region> regions(const QString &stem) const;
    /// The frames as one clip that is named like the file. It loops if `plays` is 0, and otherwise
    /// holds the frames that many times.
    Imported toClip(AtlasBuilder &builder, const QList<double> &delays, int plays) const;

private:
    QRect cell(int index) const;

    QSize m_frame;
    QSize m_pitch;
    int m_columns = 1;
    int m_count = 0;
    QImage m_sheet;
};

} // namespace peg
