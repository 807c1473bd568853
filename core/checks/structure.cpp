#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/checks/checks.h"
#include "core/playback/timing.h"

#include <cmath>

namespace peg::checks {

namespace {

/// The largest texture side that graphics cards commonly take.
constexpr int usualTextureSide = 16'384;
constexpr double stockUpdate = 1000.0 / defaultRate;

template <class Part>
void offerFreeName(Problem &problem, Table<Part> Atlas::*table, decltype(Part::id) id,
                   const QString &stem)
{
    problem.fixLabel = Tr::tr("Give it a new name");
    problem.fix = [table, id, stem](Atlas &atlas) {
        UniqueNames names;
        for (const Part &other : atlas.*table) {
            if (other.id != id)
                names.reserve(other.name);
        }
        if (Part *part = (atlas.*table).edit(id))
            part->name = names.take(part->name.isEmpty() ? stem : part->name);
    };
}

bool isUnusable(const Element &element, QStringView attribute)
{
    return std::ranges::any_of(element.unusable,
                               [&](const Property &kept) { return kept.name == attribute; });
}

/// Origins and shapes stay on the art.
void cropToSheet(Region &region, const QRect &sheet)
{
    const QRect inside = region.area & sheet;
    if (inside.isEmpty() || region.rotation)
        return;
    const QPoint cut = inside.topLeft() - region.area.topLeft();
    if (!cut.isNull() || region.isTrimmed()) {
        region.sourceSize = region.canvasSize();
        region.trim += cut;
    }
    region.area = inside;
}

class StructureChecker
{
public:
    StructureChecker(const Asset &asset, Problems &problems)
        : m_asset(asset), m_atlas(asset.atlas), m_problems(problems), m_ids(m_atlas.regionIds()),
          m_used(usedRegions(m_atlas))
    {}

    void run(Progress &progress)
    {
        checkFile();
        for (const Region &region : m_atlas.regions) {
            progress.throwIfCancelled();
            checkName(region);
            checkArea(region);
        }
        for (const Animation &clip : m_atlas.clips) {
            checkClip(clip);
            checkDelay(clip);
            for (const Frame &frame : clip.frames) {
                progress.throwIfCancelled();
                checkFrame(clip, frame);
            }
        }
    }

private:
    Problem &add(const Culprit &culprit, Severity severity, const QString &code,
                 const QString &text)
    {
        return m_problems.emplaceBack(culprit.has(severity, code, text));
    }

    void checkFile()
    {
        Culprit root;
        root.line = m_atlas.lineOf(m_atlas);
        const Source *source = m_atlas.source.get();
        if (source && m_atlas.clips.isEmpty() &&
            std::ranges::count(source->nodes, SourceNode::Animations, &SourceNode::kind) == 0) {
            add(root, Severity::Error, "no-animations",
                Tr::tr("There is no <Animations> element, so the stock loader would crash. "
                       "Saving the atlas adds one."));
        }
        QSize size = m_asset.sheet.size();
        for (const Sheet &other : m_asset.others)
            size = size.expandedTo(other.size());
        if (std::max(size.width(), size.height()) > usualTextureSide) {
            add(root, Severity::Warning, "large-sheet",
                Tr::tr("The sheet is %1x%2. Most graphics cards take no texture with a side over "
                       "%3 px, so the game may fail to load it.")
                    .arg(size.width())
                    .arg(size.height())
                    .arg(usualTextureSide));
        }
    }

    void checkName(const Region &region)
    {
        const Culprit culprit(m_atlas, region);
        if (region.name.isEmpty()) {
            offerFreeName(add(culprit, Severity::Warning, "unnamed-region",
                              Tr::tr("A region has no name, so the game skips it.")),
                          &Atlas::regions, region.id, "region");
            return;
        }
        const Region &first = *m_atlas.regions.find(m_ids.value(region.name));
        if (first.id == region.id)
            return;
        Problem &problem = add(culprit, Severity::Error, "duplicate-region",
                               Tr::tr("An earlier region is also named “%1”. The stock loader "
                                      "throws on a repeated name.")
                                   .arg(region.name));
        if (first.area == region.area && sameButForPlace(first, region))
            offerMerge(problem, first);
        else
            offerFreeName(problem, &Atlas::regions, region.id, {});
    }

    void checkArea(const Region &region)
    {
        const Culprit culprit(m_atlas, region);
        const QRect sheet = m_asset.sheetOf(region).rect();
        if (region.area.isEmpty()) {
            if (isUnusable(region, u"width") || isUnusable(region, u"height"))
                return;
            Problem &problem =
                add(culprit, Severity::Warning, "empty-region",
                    Tr::tr("The region “%1” has no width or no height, so it shows nothing.")
                        .arg(region.name));
            if (!m_used.contains(region.id))
                offerDeletion(problem);
        } else if (!sheet.isEmpty() && !sheet.contains(region.area)) {
            Problem &problem = add(culprit, Severity::Warning, "outside-sheet",
                                   Tr::tr("The region “%1” reaches outside the %2x%3 sheet, where "
                                          "the game draws stray pixels.")
                                       .arg(region.name, QString::number(sheet.width()),
                                            QString::number(sheet.height())));
            if (sheet.intersects(region.area) && !region.rotation) {
                offerFix<Region>(problem, Tr::tr("Crop to the sheet"),
                                 [sheet](Region &part) { cropToSheet(part, sheet); });
            }
        }
    }

    void checkClip(const Animation &clip)
    {
        const Culprit culprit(m_atlas, clip);
        if (clip.name.isEmpty()) {
            offerFreeName(add(culprit, Severity::Error, "unnamed-clip",
                              Tr::tr("A clip has no name. The stock loader throws on it.")),
                          &Atlas::clips, clip.id, "clip");
        } else if (m_clipNames.contains(clip.name)) {
            offerFreeName(add(culprit, Severity::Error, "duplicate-clip",
                              Tr::tr("An earlier clip is also named “%1”. The stock loader throws "
                                     "on a repeated name.")
                                  .arg(clip.name)),
                          &Atlas::clips, clip.id, {});
        }
        m_clipNames.insert(clip.name);
        if (clip.frames.isEmpty()) {
            Problem &problem =
                add(culprit, Severity::Error, "empty-clip",
                    Tr::tr("The clip “%1” has no frames. The game throws when it is played.")
                        .arg(clip.name));
            problem.fixLabel = Tr::tr("Delete the clip");
            problem.fix = [id = clip.id](Atlas &atlas) {
                atlas.clips.removeIf(
                    [&](const Animation &part) { return part.id == id && part.frames.isEmpty(); });
            };
        } else if (clip.loopStart >= clip.frames.size()) {
            offerFix<Animation>(
                add(culprit, Severity::Warning, "loop-start",
                    Tr::tr("The loop of “%1” starts past its last frame, so the whole clip loops.")
                        .arg(clip.name)),
                Tr::tr("Remove %1").arg("loopStart"), [](Animation &part) { part.loopStart = 0; });
        }
    }

    template <class Part>
    void offerDelay(Problem &problem, double delay)
    {
        offerFix<Part>(problem, Tr::tr("Change to %1 ms").arg(formatNumber(delay)),
                       [delay](Part &part) { part.delay = delay; });
    }

    template <class Part>
    void addShortDelay(const Culprit &culprit, const Animation &clip, double delay)
    {
        offerDelay<Part>(add(culprit, Severity::Warning, "short-delay",
                             Tr::tr("“%1” has a delay of %2 ms, less than one update of a 60 Hz "
                                    "game, which cannot show every frame on time.")
                                 .arg(clip.name, formatNumber(delay))),
                         std::ceil(stockUpdate));
    }

    void checkDelay(const Animation &clip)
    {
        const Culprit culprit(m_atlas, clip);
        if (clip.delay != std::floor(clip.delay)) {
            offerDelay<Animation>(
                add(culprit, Severity::Warning, "fractional-delay",
                    Tr::tr("“%1” has a fractional delay, %2 ms. The stock loader reads it in the "
                           "player's locale, and gets it wrong where decimals take a comma.")
                        .arg(clip.name, formatNumber(clip.delay))),
                clip.tickRate ? delayOfTicks(ticksOf(clip.delay, clip.tickRate), clip.tickRate)
                              : std::max(1.0, std::round(clip.delay)));
        }
        const bool isUsed =
            std::ranges::any_of(clip.frames, [](const Frame &frame) { return !frame.delay; });
        const bool isBad = clip.delay == 0 && isUnusable(clip, u"delay");
        if (isUsed && !isBad && clip.delay < stockUpdate && clip.tickRate <= defaultRate)
            addShortDelay<Animation>(culprit, clip, clip.delay);
    }

    void checkFrame(const Animation &clip, const Frame &frame)
    {
        const Culprit culprit(m_atlas, clip, frame);
        if (!clip.tickRate && frame.delay > 0 && frame.delay < stockUpdate)
            addShortDelay<Frame>(culprit, clip, *frame.delay);
        const QString name = m_atlas.regionName(frame);
        if (m_ids.contains(name))
            return;
        Problem &problem =
            add(culprit, Severity::Error, "unknown-region",
                name.isEmpty()
                    ? Tr::tr("A frame of “%1” names no region. The stock loader throws on it.")
                          .arg(clip.name)
                    : Tr::tr("A frame of “%1” names “%2”, which is not a region. The stock loader "
                             "throws on it.")
                          .arg(clip.name, name));
        if (const Region *meant = regionLike(name)) {
            problem.fixLabel = Tr::tr("Change to “%1”").arg(meant->name);
            problem.fix = [culprit, id = meant->id](Atlas &atlas) {
                if (Frame *part = atlas.regions.find(id) ? culprit.in<Frame>(atlas) : nullptr) {
                    part->region = id;
                }
            };
        } else if (!m_atlas.regionOf(frame)) {
            offerFix<Animation>(problem, Tr::tr("Delete the frame"),
                                [id = frame.id](Animation &part) {
                                    const int index = part.indexOf(id);
                                    if (index < 0)
                                        return;
                                    part.frames.removeAt(index);
                                    part.loopStart -= index < part.loopStart;
                                });
        }
    }

    /// The one region whose name differs only in case, spaces and punctuation.
    const Region *regionLike(const QString &name)
    {
        const auto key = [](const QString &text) {
            return text.toCaseFolded().removeIf([](QChar c) { return !c.isLetterOrNumber(); });
        };
        if (m_idsByKey.isEmpty()) {
            for (auto entry = m_ids.cbegin(); entry != m_ids.cend(); ++entry) {
                const QString loose = key(entry.key());
                m_idsByKey.insert(loose, m_idsByKey.contains(loose) ? RegionId() : entry.value());
            }
        }
        return key(name).isEmpty() ? nullptr : m_atlas.regions.find(m_idsByKey.value(key(name)));
    }

    const Asset &m_asset;
    const Atlas &m_atlas;
    Problems &m_problems;
    QHash<QString, RegionId> m_ids;
    QHash<QString, RegionId> m_idsByKey;
    QSet<RegionId> m_used;
    QSet<QString> m_clipNames;
};

} // namespace

void checkStructure(const Asset &asset, Problems &problems, Progress &progress)
{
    StructureChecker(asset, problems).run(progress);
}

} // namespace peg::checks
