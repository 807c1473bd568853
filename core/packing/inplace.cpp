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
        const QSize canvas = art.planes.first().region.canvasSize();
        QRect visible;
        for (const ArtOnSheet &plane : art.planes)
            visible |= opaqueBounds(plane.sheet, plane.region);
        Region old;
        art.home.value_or(PackedImage()).applyTo(old);
        QRect window(old.trim, old.artSize());
        fitsHome = art.home && old.canvasSize() == canvas && old.rotation != 270 &&
                   !old.area.isEmpty() && (visible.isEmpty() || window.contains(visible));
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
        size = window.size();
        for (const ArtOnSheet &plane : art.planes) {
            planes.append(drawFrame(plane.sheet, placeOnCanvas(plane.region), window));
            hash = qHashMulti(hash, hashOfLooks(planes.last()));
        }
    }

    bool isLike(const Cutting &other) const
    {
        return std::ranges::equal(planes, other.planes, haveSameLooks);
    }

    QList<QImage> planes;
    QSize size;
    size_t hash = 0;
    PackedImage place;
    bool fitsHome = false;
};

class PagesInPlace
{
public:
    PagesInPlace(const QList<ArtToPlace> &arts, const QList<QSize> &pages,
                 const PackOptions &options, Progress &progress)
        : m_options(options), m_rim(QMargins() + options.extrude), m_pages(pages),
          m_taken(pages.size())
    {
        for (const ArtToPlace &art : arts) {
            progress.report(m_cuttings.size(), arts.size());
            m_cuttings.append({art, options.trim});
        }
        for (const bool changed : {false, true}) {
            for (int i = 0; i < arts.size(); ++i) {
                if (arts[i].isChanged == changed && !m_cuttings[i].size.isEmpty() && !keepHome(i))
                    m_homeless.append(i);
            }
        }
        std::ranges::stable_sort(m_homeless, std::greater(),
                                 [&](int i) { return m_cuttings[i].size.height(); });
    }

    std::optional<Packed> finish(Progress &progress)
    {
        if (m_drawn.isEmpty())
            return std::nullopt;
        for (const int i : std::as_const(m_homeless))
            m_smallest =
                std::min({m_smallest, m_cuttings[i].size.width(), m_cuttings[i].size.height()});
        for (const QSize size : std::as_const(m_pages))
            addRoom(size);
        for (const int i : std::as_const(m_drawn))
            m_rooms[m_cuttings[i].place.page].take(m_cuttings[i].place.area + m_rim);
        for (const int i : std::as_const(m_homeless)) {
            progress.throwIfCancelled();
            if (!findHome(i))
                return std::nullopt;
        }
        QList<QSize> sizes;
        for (const FreeSpace &room : std::as_const(m_rooms)) {
            const QSize size = sizes.emplaceBack(room.sheet().expandedTo({1, 1}));
            if (!limits::fitsSheet(size.width(), size.height()) ||
                (m_options.maxSize && std::max(size.width(), size.height()) > m_options.maxSize))
                return std::nullopt;
        }
        return draw(sizes, progress);
    }

private:
    void addRoom(QSize size)
    {
        m_rooms.append(
            {size,
             {m_options.padding, m_options.rotate, m_options.maxSize, m_options.powerOfTwo},
             m_smallest});
    }

    void noteDrawn(int i)
    {
        m_drawn.append(i);
        m_byLooks.insert(m_cuttings[i].hash, i);
    }

    bool keepHome(int i)
    {
        const Cutting &cutting = m_cuttings[i];
        const QRect box = cutting.place.area + m_rim;
        if (!cutting.fitsHome || box.x() < 0 || box.y() < 0 || cutting.place.page >= m_pages.size())
            return false;
        RectIndex &taken = m_taken[cutting.place.page];
        if (const QList<int> met = taken.meeting(box); !met.isEmpty()) {
            const Cutting &other = m_cuttings[met.first()];
            return other.place.area == cutting.place.area &&
                   other.place.rotation == cutting.place.rotation && cutting.isLike(other);
        }
        taken.insert(box, i);
        noteDrawn(i);
        return true;
    }

    bool findHome(int i)
    {
        Cutting &cutting = m_cuttings[i];
        PackedImage &place = cutting.place;
        if (const int twin = m_byLooks.value(cutting.hash, -1);
            twin >= 0 && cutting.isLike(m_cuttings[twin])) {
            const PackedImage &shared = m_cuttings[twin].place;
            place = {shared.area, shared.rotation, place.sourceSize, place.trim, shared.page};
            return true;
        }
        const qsizetype tries = m_rooms.size() + m_options.pages;
        for (int page = 0; page < tries; ++page) {
            if (page == m_rooms.size())
                addRoom({0, 0});
            if (const std::optional<QRect> box = m_rooms[page].place(cutting.size.grownBy(m_rim))) {
                const QRect area = *box - m_rim;
                place = {area, area.size() == cutting.size ? 0 : 90, place.sourceSize, place.trim,
                         page};
                noteDrawn(i);
                return true;
            }
        }
        return false;
    }

    Packed draw(const QList<QSize> &sizes, Progress &progress) const
    {
        Packed packed{.planes = blankPlanes(m_cuttings.first().planes.size(), sizes)};
        for (qsizetype plane = 0; plane < packed.planes.size(); ++plane) {
            QList<QImage> &pages = packed.planes[plane];
            for (const int i : m_drawn) {
                const PackedImage &place = m_cuttings[i].place;
                const QImage &pixels = m_cuttings[i].planes[plane];
                copyPixels(pages[place.page], place.area.topLeft(),
                           place.rotation ? pixels.transformed(QTransform().rotate(90)) : pixels);
                extrudeEdges(pages[place.page], place.area, m_options.extrude);
            }
            for (qsizetype page = 0; m_options.bleed && page < pages.size(); ++page)
                bleedColors(pages[page], progress);
        }
        for (const Cutting &cutting : m_cuttings)
            packed.places.append(cutting.place);
        return packed;
    }

    const PackOptions &m_options;
    QMargins m_rim;
    QList<QSize> m_pages;
    QList<Cutting> m_cuttings;
    QList<int> m_drawn; ///< Each place once.
    QList<int> m_homeless;
    int m_smallest = limits::sheetSide; ///< Of their sides.
    QList<RectIndex> m_taken;
    QList<FreeSpace> m_rooms;
    QHash<size_t, int> m_byLooks;
};

/// Those on which every region is to have the art and the place that it has.
QList<SheetKey> untouchedSheets(const Asset &asset, const QList<ArtToPlace> &arts,
                                const Packed &packed)
{
    const QStringList names = asset.atlas.planes();
    QList<SheetKey> keys = asset.atlas.sheetKeys();
    keys.removeIf([&](const SheetKey &key) {
        const Sheet &sheet = asset.sheetAt(key);
        if (packed.planes.first().value(key.page).size() != sheet.size())
            return true;
        for (qsizetype i = 0; i < arts.size(); ++i) {
            const ArtOnSheet &art = arts[i].planes[names.indexOf(key.skin)];
            if (packed.places[i].page == key.page &&
                (art.sheet != sheet || PackedImage::of(art.region) != packed.places[i]))
                return true;
        }
        return false;
    });
    return keys;
}

} // namespace

void packInPlace(Asset &asset, const QList<ArtToPlace> &arts, const PackOptions &options,
                 Progress &progress)
{
    QList<QSize> pages;
    for (int page = 0; page < asset.atlas.pageCount(); ++page)
        pages.append(asset.sheetAt({{}, page}).size());
    std::optional<Packed> packed;
    if (std::ranges::any_of(arts, [](const ArtToPlace &art) { return art.home.has_value(); }))
        packed = PagesInPlace(arts, pages, options, progress).finish(progress);
    if (!packed) {
        packArts(arts, options, progress).applyTo(asset);
        return;
    }
    const Asset before = asset;
    packed->applyTo(asset);
    for (const SheetKey &key : untouchedSheets(before, arts, *packed))
        asset.setSheet(key, before.sheetAt(key));
}

} // namespace peg
