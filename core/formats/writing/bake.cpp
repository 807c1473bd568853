#include "core/formats/writing/bake.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/edits/pages.h"
#include "core/formats/cropping.h"
#include "core/formats/reading/errors.h"
#include "core/formats/writing/losses.h"
#include "core/formats/writing/retiming.h"
#include "core/imaging/drawing.h"
#include "core/imaging/outfit.h"
#include "core/packing/packing.h"

#include <map>

namespace peg {

namespace {

/// How a region of the result shows one of the source.
struct Look {
    const Region *region = nullptr;
    bool flipX = false;
    bool flipY = false;
    QPoint at; ///< Where the source's canvas lies on the new one.
    QSize canvas;

    /// On the source's canvas.
    Placement placement(const Asset &asset) const
    {
        Frame frame;
        frame.flipX = flipX;
        frame.flipY = flipY;
        return placeOnCanvas(croppedToSheet(*region, asset.sheetOf(*region).size()), frame);
    }
};

/// The one canvas that a clip's frames are moved onto.
struct ClipCanvas {
    QRect bounds; ///< In actor space.
    std::optional<QPointF> origin;
    bool isNeeded = false;
};

class Baker
{
public:
    Baker(const Asset &asset, const Abilities &abilities, Progress &progress)
        : m_asset(asset), m_source(asset.atlas), m_can(abilities), m_progress(progress),
          m_regionNames("region", abilities.mendName), m_clipNames("clip", abilities.mendName)
    {
        m_blank.name = "blank";
        for (const Region &region : m_source.regions)
            m_regionNames.expect(region.name);
        for (const Animation &clip : m_source.clips)
            m_clipNames.expect(clip.name);
    }

    Baked run()
    {
        for (const Region &region : m_source.regions) {
            m_progress.throwIfCancelled();
            const RegionId id =
                addRegion(m_regionNames.take(region.name), ownLook(region), region.origin);
            m_ownRegion.insert(region.id, id);
            if (m_can.boxes)
                m_result.atlas.regions.edit(id)->shapes = region.shapes;
        }
        m_result.ownRegions = m_result.atlas.regions.size();
        for (const Animation &clip : m_source.clips) {
            if (!clip.frames.isEmpty())
                addClip(clip);
        }
        if (m_needsPixels)
            drawSheet();
        for (int page = 0; !m_needsPixels && page < m_source.pageCount(); ++page) {
            const Sheet &sheet = m_asset.sheetAt({{}, page});
            m_result.pages.append(m_source.colorKey ? Sheet(sheet.pixels()) : sheet);
        }
        addNotes();
        return std::move(m_result);
    }

private:
    const Region &regionOf(const Frame &frame) const
    {
        const Region *region = m_source.regionOf(frame);
        return region ? *region : m_blank;
    }

    static Look ownLook(const Region &region)
    {
        // Some engines take an empty rectangle for the whole sheet.
        return {&region, false, false, {}, region.canvasSize().expandedTo({1, 1})};
    }

    bool needsPixels(const Look &look, const Placement &placement) const
    {
        const int rotation = look.region->rotation;
        return look.flipX || look.flipY || placement.sheetArea.isEmpty() ||
               (rotation && rotation != m_can.rotation) ||
               (!m_can.trim && placement.art().size() != look.canvas);
    }

    RegionId addRegion(const QString &name, const Look &look, std::optional<QPointF> origin)
    {
        limits::requireRegions(m_result.atlas.regions.size() + 1);
        const Placement placement = look.placement(m_asset);
        m_needsPixels |= needsPixels(look, placement);
        Region region;
        region.name = name;
        region.area = placement.sheetArea;
        region.rotation = look.region->rotation;
        region.page = look.region->page;
        if (m_can.trim) {
            region.sourceSize = look.canvas;
            if (!region.area.isEmpty())
                region.trim = look.at + pixelRect(placement.art()).topLeft();
        }
        if (m_can.origins)
            region.origin = origin;
        m_looks.append(look);
        return m_result.atlas.add(std::move(region));
    }

    ClipCanvas canvasOf(const Animation &clip)
    {
        ClipCanvas canvas;
        std::optional<QRectF> first;
        qsizetype withOrigin = 0;
        bool moved = false;
        bool rounded = false;
        for (const Frame &frame : clip.frames) {
            const Region &region = regionOf(frame);
            const QRectF area = place(region, frame).canvas;
            const Look own = ownLook(region);
            canvas.isNeeded |= frame.flipX || frame.flipY || area.isEmpty();
            if (area.isEmpty())
                continue;
            first = first.value_or(area);
            canvas.bounds |= pixelRect(area);
            withOrigin += region.origin.has_value();
            moved |= !frame.offset.isNull();
            rounded |= area.topLeft() - pixelRect(area).topLeft() !=
                       first->topLeft() - pixelRect(*first).topLeft();
            if (m_can.alignment == Abilities::WholeCanvas)
                canvas.isNeeded |= area != *first;
            if (m_can.alignment == Abilities::TopLeft) {
                canvas.isNeeded |=
                    area.topLeft() != first->topLeft() || needsPixels(own, own.placement(m_asset));
            }
        }
        canvas.isNeeded |=
            moved || (m_can.origins && withOrigin && withOrigin < clip.frames.size());
        // With no origin a game draws from the top-left, so an offset is best kept as a margin.
        if (!first || (!withOrigin && moved && !m_can.origins))
            canvas.bounds |= QRect(0, 0, 1, 1);
        if (first && (withOrigin || !canvas.bounds.topLeft().isNull()))
            canvas.origin =
                pixelRect(*first).topLeft() - first->topLeft() - canvas.bounds.topLeft();
        if (canvas.isNeeded && rounded)
            m_rounded.append(clip.name);
        return canvas;
    }

    Frame bakeFrame(const Frame &frame, const ClipCanvas &canvas, const Animation &source,
                    const QString &clip)
    {
        const Region &region = regionOf(frame);
        Frame baked = frameOf(m_ownRegion.value(region.id));
        const Pose pose = poseOf(region, frame, false, &source, m_source.characterOf(source));
        if (m_can.boxes) {
            const QTransform toCanvas = place(region, frame).canvasToActor.inverted();
            for (const ShapeSource &each : shapeSources(m_source, source, frame))
                baked.shapes.append(each.level < Level::Clip ? *each.shape
                                                             : each.shape->mapped(toCanvas));
            requireEntries(m_shapes += baked.shapes.size());
        }
        if (!canvas.isNeeded)
            return baked;

        const QPoint at = pose.canvas.isEmpty()
                              ? QPoint()
                              : pixelRect(pose.canvas).topLeft() - canvas.bounds.topLeft();
        if (m_can.boxes)
            baked.shapes = pose.stated();
        for (Shape &shape : baked.shapes)
            shape.translate(at - pose.canvas.topLeft());
        const Look look{&region, frame.flipX, frame.flipY, at, canvas.bounds.size()};
        const std::optional<QPointF> origin = m_can.origins ? canvas.origin : std::nullopt;
        if (baked.region && !look.flipX && !look.flipY && look.canvas == region.canvasSize() &&
            (!m_can.origins || origin == region.origin))
            return baked;
        const QPointF pivot = origin.value_or(QPointF());
        RegionId &id =
            m_variants[{&region, look.flipX, look.flipY, at.x(), at.y(), look.canvas.width(),
                        look.canvas.height(), origin.has_value(), pivot.x(), pivot.y()}];
        if (!id)
            id = addRegion(m_regionNames.invent(region.name + u'-' + clip), look, origin);
        baked.region = id;
        return baked;
    }

    void addClip(const Animation &source)
    {
        m_progress.throwIfCancelled();
        const Retimed timing = retime(source, m_can);
        for (const Retimed::Step &step : timing.steps)
            limits::requireFrames(m_frames += step.repeats);

        Animation clip;
        clip.name = m_clipNames.take(source.name);
        clip.loop = source.loop || !m_can.playOnce;
        clip.direction = timing.direction;
        clip.delay = timing.steps.first().delay;
        const ClipCanvas canvas = canvasOf(source);
        for (const Retimed::Step &step : timing.steps) {
            if (step.repeats == 0)
                continue;
            Frame frame = bakeFrame(source.frames[step.frame], canvas, source, clip.name);
            // Each format writes one of the two names for every frame.
            requireNameBytes(m_nameBytes +=
                             step.repeats *
                             std::max(clip.name.size(), m_result.atlas.regionName(frame).size()));
            if (m_can.delays == Abilities::PerFrame)
                frame.delay = step.delay;
            clip.frames.insert(clip.frames.size(), step.repeats, frame);
        }

        if (timing.error > m_worstError.first)
            m_worstError = {timing.error, clip.name};
        if (canvas.origin && !m_can.origins) {
            m_origins.append(QString("%1 (%2, %3)")
                                 .arg(clip.name, formatNumber(canvas.origin->x()),
                                      formatNumber(canvas.origin->y())));
        }
        if (m_can.delays == Abilities::Unstated)
            m_rates.append(QString("%1 (%2)").arg(clip.name, QString::number(1000 / clip.delay)));
        m_result.atlas.add(std::move(clip));
    }

    /// Draws every region upright, each distinct picture once, and packs them.
    void drawSheet()
    {
        QList<std::pair<Quad, QRect>> views;
        QList<qsizetype> viewOfRow;
        std::map<std::pair<const Sheet *, std::array<int, 11>>, qsizetype> known;
        qint64 pixels = 0;
        for (const Look &look : std::as_const(m_looks)) {
            const Placement placement = look.placement(m_asset);
            const QRect &area = placement.sheetArea;
            const QRect art = area.isEmpty() ? QRect(0, 0, 1, 1) : pixelRect(placement.art());
            const QRect view = m_can.trim ? art : QRect(-look.at, look.canvas);
            const auto [entry, isNew] = known.try_emplace(
                {&m_asset.sheetOf(*look.region),
                 {area.x(), area.y(), area.width(), area.height(), look.region->rotation,
                  look.flipX, look.flipY, art.x() - view.x(), art.y() - view.y(), view.width(),
                  view.height()}},
                views.size());
            viewOfRow.append(entry->second);
            if (isNew) {
                limits::requireImage(view.width(), view.height());
                requireTotalPixels(pixels += qint64(view.width()) * view.height());
                views.append({{look.region, placement}, view});
            }
        }
        QList<QImage> pictures;
        PackOptions options{.maxSize = likelyPacking(m_asset).maxSize,
                            .pages = m_source.pageCount() > 1};
        for (const auto &[quad, view] : views) {
            if (options.pages)
                options.maxSize = std::max({options.maxSize, view.width(), view.height()});
            m_progress.report(pictures.size(), views.size());
            pictures.append(drawFrame(m_asset.sheetOf(*quad.region), quad.placement, view));
        }
        const Packed packed = packImages(pictures, options, m_progress);
        for (int row = 0; row < viewOfRow.size(); ++row) {
            Region &region = m_result.atlas.regions.editAt(row);
            region.area = packed.places[viewOfRow[row]].area;
            region.page = packed.places[viewOfRow[row]].page;
            region.rotation = 0;
        }
        for (const QImage &page : packed.planes.first())
            m_result.pages.append(Sheet(page));
    }

    void addNotes()
    {
        Diagnostics &notes = m_result.notes = findLosses(m_source, m_can);
        // The game's code needs these for every clip, so the lists are cut much later than others.
        const auto list = [&](const QStringList &clips, const QString &text) {
            if (!clips.isEmpty())
                notes.append(warning(text.arg(someOf(clips, 500))));
        };
        if (m_worstError.first > 0)
            notes.append(timingNote(m_worstError.second, m_worstError.first));
        list(m_origins, Tr::tr("To keep these clips in place, set their origins in the game: %1."));
        list(m_rates,
             Tr::tr("The format has no timing. Play the clips at these frames a second: %1."));
        list(m_rounded, Tr::tr("Frames were moved to whole pixels in these clips: %1."));
        notes += m_regionNames.notes() + m_clipNames.notes();
    }

    const Asset &m_asset;
    const Atlas &m_source;
    const Abilities &m_can;
    Progress &m_progress;
    NameMender m_regionNames;
    NameMender m_clipNames;
    Region m_blank; ///< Shown by a frame whose region is unknown.

    Baked m_result;
    QList<Look> m_looks; ///< One for each region of the result.
    QHash<RegionId, RegionId> m_ownRegion;
    std::map<std::tuple<const Region *, bool, bool, int, int, int, int, bool, double, double>,
             RegionId>
        m_variants;
    bool m_needsPixels = false;
    qint64 m_frames = 0;
    qint64 m_shapes = 0;
    qint64 m_nameBytes = 0;

    std::pair<double, QString> m_worstError;
    QStringList m_origins;
    QStringList m_rates;
    QStringList m_rounded;
};

} // namespace

Baked bake(const Asset &asset, const Abilities &abilities, Progress &progress)
{
    if (!asset.hasArt())
        throw Error(Tr::tr("The sheet is missing."));
    if (asset.atlas.regions.isEmpty())
        throw Error(Tr::tr("The file holds no sprites."));
    const Asset bare = dressed(asset, {});
    Baked baked =
        Baker(abilities.pages ? bare : joinPages(bare, progress), abilities, progress).run();
    if (!asset.atlas.skins.isEmpty()) {
        baked.notes.append(warning(Tr::tr("The format has no skins, so it gets the base art. "
                                          "Choose an outfit, or one atlas for each skin.")));
    }
    return baked;
}

} // namespace peg
