#include "core/checks/diff.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/checks/changes.h"
#include "core/imaging/drawing.h"
#include "core/imaging/pixels.h"
#include "core/playback/timing.h"

namespace peg {

namespace {

/// Works out which rows of two tables are the same thing, from the surest evidence to the least.
template <class Row>
class Pairing
{
public:
    /// What two rows must share; empty for a row that cannot be told this way.
    using Key = std::function<QString(const Row &, bool isOld)>;

    Pairing(const Table<Row> &before, const Table<Row> &after)
    {
        for (const Row &row : before)
            removed.append(&row);
        for (const Row &row : after)
            added.append(&row);
        pairBy([](const Row &row, bool) { return u'=' + row.name; });
    }

    void pairBy(const Key &key)
    {
        if (removed.isEmpty() || added.isEmpty())
            return;
        QHash<QString, QList<const Row *>> waiting;
        for (const Row *row : std::as_const(added))
            waiting[key(*row, false)].append(row);
        waiting.remove(QString());
        QSet<const Row *> paired;
        for (const Row *row : std::as_const(removed)) {
            const auto found = waiting.find(key(*row, true));
            if (found != waiting.end() && !found->isEmpty()) {
                later.insert(row->id, found->first());
                paired << found->takeFirst();
            }
        }
        removed.removeIf([&](const Row *row) { return later.contains(row->id); });
        added.removeIf([&](const Row *row) { return paired.contains(row); });
    }

    QHash<decltype(Row::id), const Row *> later;
    QList<const Row *> removed;
    QList<const Row *> added;
};

QString sizeWords(QSize size)
{
    return QString("%1×%2").arg(size.width()).arg(size.height());
}

QString areaWords(const Region &region)
{
    return Tr::tr("%1 at %2")
        .arg(sizeWords(region.area.size()), changes::pointText(region.area.topLeft()));
}

/// A region's visible pixels, and where they lie on its canvas.
std::pair<QRect, QImage> visibleArt(const Sheet &sheet, Region region)
{
    region.origin.reset();
    const QRect bounds = opaqueBounds(sheet, region);
    return {bounds, bounds.isEmpty() ? QImage() : drawFrame(sheet, place(region), bounds)};
}

class AssetComparison
{
public:
    AssetComparison(const Asset &before, const Asset &after, Progress &progress)
        : m_old(before), m_new(after), m_progress(progress),
          m_hasArt(!before.sheet.isNull() && !after.sheet.isNull()),
          m_sameSheet(m_hasArt && before.sheet.pixels() == after.sheet.pixels())
    {}

    QList<Difference> run()
    {
        const QList<Difference> regions = compareRegions();
        return compareRoots() + compareClips() + regions;
    }

private:
    QList<Difference> compareRoots() const
    {
        const Atlas &was = m_old.atlas;
        const Atlas &now = m_new.atlas;
        const auto key = [](const Atlas &a) {
            return a.colorKey ? formatColor(*a.colorKey) : QString();
        };
        QStringList phrases = changes::ofProperties(was.properties, now.properties);
        if (was.facing != now.facing) {
            phrases.append(now.facing == Facing::Left
                               ? Tr::tr("the art faces left instead of right")
                               : Tr::tr("the art faces right instead of left"));
        }
        if (!m_hasArt || m_artChanged) {
            phrases +=
                changes::ofValue(Tr::tr("sheet"), was.texture.trimmed(), now.texture.trimmed()) +
                changes::ofValue(Tr::tr("colour key"), key(was), key(now));
        }
        QList<Difference> found;
        for (const QString &phrase : std::as_const(phrases))
            found.append({Tr::tr("atlas"), phrase});
        return found;
    }

    QList<Difference> compareRegions()
    {
        const auto art = [&](const Region &region, bool isOld) {
            m_progress.throwIfCancelled();
            const QImage pixels = visibleArt((isOld ? m_old : m_new).sheet, region).second;
            return pixels.isNull() ? QString() : QString::number(hashOfLooks(pixels));
        };
        Pairing<Region> pairing(m_old.atlas.regions, m_new.atlas.regions);
        if (m_hasArt) {
            pairing.pairBy(
                [&](const Region &r, bool isOld) { return areaWords(r) + art(r, isOld); });
            pairing.pairBy(art);
        }
        pairing.pairBy([](const Region &region, bool) { return areaWords(region); });
        for (auto pair = pairing.later.cbegin(); pair != pairing.later.cend(); ++pair)
            m_regions.insert(pair.key(), pair.value()->id);
        return describe(m_old.atlas.regions, pairing,
                        [&](const Region &was, const Region &now) { return ofRegion(was, now); });
    }

    QStringList ofRegion(const Region &was, const Region &now)
    {
        const auto origin = [](const Region &r) {
            return r.origin ? changes::pointText(*r.origin) : QString();
        };
        QStringList phrases = ofArt(was, now);
        if (was.canvasSize() != now.canvasSize())
            phrases += changes::ofValue(Tr::tr("canvas"), sizeWords(was.canvasSize()),
                                        sizeWords(now.canvasSize()));
        phrases += changes::ofValue(Tr::tr("origin"), origin(was), origin(now));
        for (const QString &kind : changes::kindsIn(was.shapes + now.shapes))
            phrases += changes::ofShapes(kind, was.shapes, now.shapes);
        return phrases + changes::ofProperties(was.properties, now.properties);
    }

    QStringList ofArt(const Region &was, const Region &now)
    {
        const bool inPlace =
            was.area == now.area && was.rotation == now.rotation && was.trim == now.trim;
        if (inPlace && (!m_hasArt || m_sameSheet))
            return {};
        QStringList phrases;
        if (m_hasArt) {
            const auto [oldBounds, oldPixels] = visibleArt(m_old.sheet, was);
            const auto [newBounds, newPixels] = visibleArt(m_new.sheet, now);
            if (!haveSameLooks(oldPixels, newPixels)) {
                phrases = {Tr::tr("art changed")};
            } else if (oldBounds != newBounds) {
                phrases = {Tr::tr("art moved on its canvas by %1")
                               .arg(changes::pointText(newBounds.topLeft() - oldBounds.topLeft()))};
            } else {
                return {};
            }
            m_artChanged = true;
        }
        return phrases + changes::ofValue(Tr::tr("rectangle"), areaWords(was), areaWords(now)) +
               changes::ofValue(Tr::tr("rotation"), QString::number(was.rotation),
                                QString::number(now.rotation)) +
               changes::ofValue(Tr::tr("trim"), changes::pointText(was.trim),
                                changes::pointText(now.trim));
    }

    QList<Difference> compareClips() const
    {
        const auto shown = [&](const Animation &clip, bool isOld) {
            QString key;
            for (const Frame &frame : clip.frames)
                key += QString::number(
                           (isOld ? m_regions.value(frame.region) : frame.region.id()).value) +
                       u' ';
            return key;
        };
        Pairing<Animation> pairing(m_old.atlas.clips, m_new.atlas.clips);
        pairing.pairBy([&](const Animation &clip, bool isOld) {
            return shown(clip, isOld) + directionName(clip.direction) +
                   QString::number(Timing(clip).length().count());
        });
        pairing.pairBy(shown);
        return describe(m_old.atlas.clips, pairing,
                        [&](const Animation &was, const Animation &now) {
                            return changes::ofClip(m_old.atlas, was, m_new.atlas, now, m_regions);
                        });
    }

    template <class Row, class Compare>
    QList<Difference> describe(const Table<Row> &before, const Pairing<Row> &pairing,
                               const Compare &compare) const
    {
        constexpr bool isClip = std::is_same_v<Row, Animation>;
        QList<Difference> found;
        const auto note = [&](const Row *was, const Row *now, Difference::Change change,
                              const QString &text) {
            const bool changed = change == Difference::Changed;
            const QString &name = (was && !changed ? was : now)->name;
            const QString subject = (isClip ? Tr::tr("clip %1") : Tr::tr("region %1")).arg(name);
            Difference &difference = found.emplaceBack(
                Difference{isClip && changed ? name : subject, text,
                           isClip ? Difference::OfClip : Difference::OfRegion, change,
                           was ? was->name : QString(), now ? now->name : QString()});
            (isClip ? difference.clip.value : difference.region.value) = now ? now->id.value : 0;
        };
        int done = 0;
        for (const Row &was : before) {
            m_progress.report(done++, before.size());
            const Row *now = pairing.later.value(was.id);
            if (!now) {
                note(&was, now, Difference::Removed, Tr::tr("removed"));
                continue;
            }
            if (was.name != now->name)
                note(&was, now, Difference::Renamed, Tr::tr("renamed to %1").arg(now->name));
            for (const QString &phrase : compare(was, *now))
                note(&was, now, Difference::Changed, phrase);
        }
        for (const Row *row : pairing.added)
            note(nullptr, row, Difference::Added, Tr::tr("added"));
        return found;
    }

    const Asset &m_old;
    const Asset &m_new;
    Progress &m_progress;
    bool m_hasArt;
    bool m_sameSheet;
    bool m_artChanged = false;
    changes::RegionMap m_regions;
};

} // namespace

QString Difference::toString() const
{
    return subject + (change == Changed ? ": " : " ") + text;
}

QList<Difference> diffAssets(const Asset &before, const Asset &after, Progress &progress)
{
    return AssetComparison(before, after, progress).run();
}

} // namespace peg
