#include "core/packing/inplace.h"

#include "core/base/limits.h"
#include "core/imaging/drawing.h"
#include "core/imaging/pixels.h"
#include "core/imaging/rectindex.h"
#include "core/packing/clearpixels.h"
#include "core/packing/freespace.h"

namespace peg {

namespace {

/// The part of a canvas that is stored.
struct Cutting {
    Cutting(const ArtToPlace &art, bool trims)
    {
        const QSize canvas = art.region.canvasSize();
        const QRect visible = opaqueBounds(art.sheet, art.region);
        Region old;
        art.home.value_or(PackedImage()).applyTo(old);
        QRect window(old.trim, old.artSize());
        fitsHome = art.home && old.canvasSize() == canvas && old.rotation != 270 &&
                   old.area.x() >= 0 && old.area.y() >= 0 &&
                   (visible.isEmpty() || window.contains(visible));
        if (fitsHome) {
            place = *art.home;
        } else {
            window = trims && !canvas.isEmpty()
                         ? QRect(visible.topLeft(), visible.size().expandedTo({1, 1}))
                         : QRect({}, canvas);
            place = {{{}, window.size()},
                     0,
                     window.size() == canvas ? QSize(0, 0) : canvas,
                     window.topLeft()};
        }
        pixels = drawFrame(art.sheet, placeOnCanvas(art.region), window);
    }

    QImage pixels;
    PackedImage place;
    bool fitsHome = false;
};

class SheetInPlace
{
public:
    SheetInPlace(const QList<ArtToPlace> &arts, const PackOptions &options, Progress &progress)
        : m_options(options),
          m_rim(options.extrude, options.extrude, options.extrude, options.extrude)
    {
        for (const ArtToPlace &art : arts) {
            progress.report(m_cuttings.size(), arts.size());
            m_cuttings.append({art, options.trim});
        }
        for (const bool changed : {false, true}) {
            for (int i = 0; i < arts.size(); ++i) {
                if (arts[i].isChanged == changed && !m_cuttings[i].pixels.isNull() && !keepHome(i))
                    m_homeless.append(i);
            }
        }
    }

    std::optional<Packed> finish(QSize size, Progress &progress)
    {
        if (m_drawn.isEmpty())
            return std::nullopt;
        int smallest = limits::sheetSide;
        for (const int i : std::as_const(m_homeless))
            smallest =
                std::min({smallest, m_cuttings[i].pixels.width(), m_cuttings[i].pixels.height()});
        FreeSpace room(
            size, {m_options.padding, m_options.rotate, m_options.maxSize, m_options.powerOfTwo},
            smallest);
        for (const int i : std::as_const(m_drawn))
            room.take(m_cuttings[i].place.area + m_rim);
        std::ranges::stable_sort(m_homeless, std::greater(),
                                 [&](int i) { return m_cuttings[i].pixels.height(); });
        for (const int i : std::as_const(m_homeless)) {
            progress.throwIfCancelled();
            if (!findHome(i, room))
                return std::nullopt;
        }
        const QSize needed = room.sheet();
        if (!limits::fitsSheet(needed.width(), needed.height()) ||
            (m_options.maxSize && std::max(needed.width(), needed.height()) > m_options.maxSize))
            return std::nullopt;
        return draw(needed, progress);
    }

private:
    bool isAlike(int a, int b) const
    {
        return haveSameLooks(m_cuttings[a].pixels, m_cuttings[b].pixels);
    }

    void noteDrawn(int i)
    {
        m_drawn.append(i);
        m_byLooks.insert(hashOfLooks(m_cuttings[i].pixels), i);
    }

    bool keepHome(int i)
    {
        const PackedImage &home = m_cuttings[i].place;
        if (!m_cuttings[i].fitsHome || home.area.x() < m_rim.left() || home.area.y() < m_rim.top())
            return false;
        if (const QList<int> met = m_taken.meeting(home.area + m_rim); !met.isEmpty()) {
            const PackedImage &other = m_cuttings[met.first()].place;
            return other.area == home.area && other.rotation == home.rotation &&
                   isAlike(i, met.first());
        }
        m_taken.insert(home.area + m_rim, i);
        noteDrawn(i);
        return true;
    }

    bool findHome(int i, FreeSpace &room)
    {
        Cutting &cutting = m_cuttings[i];
        const int twin = m_byLooks.value(hashOfLooks(cutting.pixels), -1);
        if (twin >= 0 && isAlike(i, twin)) {
            cutting.place.area = m_cuttings[twin].place.area;
        } else if (const std::optional<QRect> box =
                       room.place(cutting.pixels.size().grownBy(m_rim))) {
            cutting.place.area = *box - m_rim;
            noteDrawn(i);
        } else {
            return false;
        }
        const bool isTwinTurned = !m_drawn.endsWith(i) && m_cuttings[twin].place.rotation;
        cutting.place.rotation =
            isTwinTurned || cutting.place.area.size() != cutting.pixels.size() ? 90 : 0;
        return true;
    }

    Packed draw(QSize size, Progress &progress) const
    {
        Packed packed{blankImage(size)};
        for (const int i : m_drawn) {
            const auto &[pixels, place, fitsHome] = m_cuttings[i];
            copyPixels(packed.sheet, place.area.topLeft(),
                       place.rotation ? pixels.transformed(QTransform().rotate(90)) : pixels);
            extrudeEdges(packed.sheet, place.area, m_options.extrude);
        }
        if (m_options.bleed)
            bleedColors(packed.sheet, progress);
        for (const Cutting &cutting : m_cuttings)
            packed.places.append(cutting.place);
        return packed;
    }

    const PackOptions &m_options;
    QMargins m_rim;
    QList<Cutting> m_cuttings;
    QList<int> m_drawn; ///< Each place once.
    QList<int> m_homeless;
    RectIndex m_taken;
    QHash<quint64, int> m_byLooks;
};

} // namespace

Packed packInPlace(const QList<ArtToPlace> &arts, QSize size, const PackOptions &options,
                   Progress &progress)
{
    if (std::ranges::any_of(arts, [](const ArtToPlace &art) { return art.home.has_value(); })) {
        if (std::optional<Packed> packed =
                SheetInPlace(arts, options, progress).finish(size, progress))
            return *packed;
    }
    return packImages(
        arts.size(), [&](qsizetype i) { return drawCanvas(arts[i].sheet, arts[i].region); },
        options, progress);
}

} // namespace peg
