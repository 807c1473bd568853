#include "core/formats/reading/framegrid.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/formats/reading/errors.h"
#include "core/imaging/drawing.h"

#include <cmath>

namespace peg {

FrameGrid::FrameGrid(QSize frame, qint64 count) : m_frame(frame), m_pitch(frame + QSize(1, 1))
{
    if (frame.isEmpty() || count < 1)
        throw Error(Tr::tr("The file holds no sprites."));
    limits::requireImage(frame.width(), frame.height());
    limits::requireFrames(count);
    requireTotalPixels(count * frame.width() * frame.height());

    const double square = std::sqrt(double(count) * m_pitch.height() / m_pitch.width());
    const qint64 widest = std::min<qint64>(count, (limits::sheetSide + 1) / m_pitch.width());
    m_columns = int(std::clamp(qint64(std::ceil(square)), qint64(1), widest));
    const qint64 width = qint64(m_columns) * m_pitch.width() - 1;
    const qint64 height = (count + m_columns - 1) / m_columns * m_pitch.height() - 1;
    limits::requireImage(width, height);
    m_sheet = blankImage(QSize(int(width), int(height)));
}

QRect FrameGrid::cell(int index) const
{
    return {QPoint(index % m_columns * m_pitch.width(), index / m_columns * m_pitch.height()),
            m_frame};
}

void FrameGrid::append(const QImage &picture)
{
    copyPixels(m_sheet, cell(m_count++).topLeft(), picture);
}

QList<Region> FrameGrid::regions(const QString &stem) const
{
    QList<Region> regions(m_count);
    for (int i = 0; i < m_count; ++i) {
        regions[i].name = stem + u'-' + QString::number(i + 1);
        regions[i].area = cell(i);
    }
    return regions;
}

Imported FrameGrid::toClip(AtlasBuilder &builder, const QList<double> &delays, int plays) const
{
    const int page = builder.addPage(m_sheet);
    Animation clip;
    clip.name = builder.stem();
    clip.loop = plays == 0;
    for (const Region &region : regions(builder.stem())) {
        Frame frame = frameOf(builder.add(region, page));
        frame.delay = delays[clip.frames.size()];
        clip.frames.append(frame);
    }
    const QList<Frame> lap = clip.frames;
    for (int play = 1; play < plays; ++play)
        clip.frames += lap;
    builder.add(clip);
    return builder.finish();
}

} // namespace peg
