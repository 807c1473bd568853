#include "core/checks/diff.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/checks/changes.h"
#include "core/imaging/pixels.h"
#include "core/matching/atlasmatch.h"
#include "core/matching/regionart.h"

namespace peg {

namespace {

QString sizeWords(QSize size)
{
    return QString("%1×%2").arg(size.width()).arg(size.height());
}

QString areaWords(const Region &region)
{
    return Tr::tr("%1 at %2")
        .arg(sizeWords(region.area.size()), changes::pointText(region.area.topLeft()));
}

class AssetComparison
{
public:
    AssetComparison(const Asset &before, const Asset &after, Progress &progress, DiffOf of)
        : m_old(before), m_new(after), m_progress(progress),
          m_hasArt(before.hasArt() && after.hasArt()),
          m_sameSheet(m_hasArt && before.atlas.hasOneSheet() && after.atlas.hasOneSheet() &&
                      before.sheet.pixels() == after.sheet.pixels()),
          m_match(matchAtlases(before, after, {.sharesIds = of == DiffOf::OneDocument}, progress)),
          m_firstFrame(of == DiffOf::OneDocument ? 1 : 0)
    {}

    QList<Difference> run()
    {
        const QList<Difference> regions = compareRegions();
        return compareRoots() + compareSkins() + compareCharacters() + compareClips() + regions;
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

    QStringList ofSkin(const Skin &was, const Skin &now) const
    {
        QStringList repainted;
        for (const Region &region : m_old.atlas.regions) {
            m_progress.throwIfCancelled();
            const Region *same = m_new.atlas.regions.find(m_match.regions.value(region.id));
            const Sheet &before = m_old.sheetOf(region, was.name);
            const Sheet &after = same ? m_new.sheetOf(*same, now.name) : Sheet();
            if (!before.isNull() && !after.isNull() &&
                RegionArt(before, region).look() != RegionArt(after, *same).look())
                repainted.append(same->name);
        }
        QStringList phrases =
            changes::ofValue(Tr::tr("layer"), was.layer, now.layer) +
            changes::ofValue("z", QString::number(was.z), QString::number(now.z)) +
            changes::ofProperties(was.properties, now.properties);
        if (!repainted.isEmpty()) {
            phrases.append(
                Tr::tr("art changed in %1")
                    .arg(repainted.mid(0, 5).join(", ") + (repainted.size() > 5 ? "…" : "")));
        }
        return phrases;
    }

    QList<Difference> compareSkins() const
    {
        QList<Difference> found;
        const auto note = [&](const Skin &skin, const QStringList &phrases) {
            for (const QString &phrase : phrases)
                found.append({Tr::tr("skin %1").arg(skin.name), phrase});
        };
        for (const Skin &was : distinctSkins(m_old.atlas)) {
            const Skin *now = m_new.atlas.skinNamed(was.name);
            note(was, now ? ofSkin(was, *now) : QStringList{Tr::tr("removed")});
        }
        for (const Skin &now : distinctSkins(m_new.atlas)) {
            if (!m_old.atlas.skinNamed(now.name))
                note(now, {Tr::tr("added")});
        }
        return found;
    }

    QList<Difference> compareCharacters() const
    {
        QStringList names;
        for (const Character &character : m_old.atlas.characters + m_new.atlas.characters)
            names.append(character.name);
        names.removeDuplicates();
        QList<Difference> found;
        for (const QString &name : std::as_const(names)) {
            const auto in = [&](const Asset &asset) {
                const Character *character = asset.atlas.characterNamed(name);
                return character ? *character : Character();
            };
            for (const QString &phrase : changes::ofCharacter(in(m_old), in(m_new)))
                found.append({Tr::tr("character %1").arg(name).trimmed(), phrase});
        }
        return found;
    }

    QList<Difference> compareRegions()
    {
        return describe(m_old.atlas.regions, m_new.atlas.regions, m_match.regions,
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
        phrases += changes::ofShapes(was.shapes, now.shapes);
        return phrases + changes::ofProperties(was.properties, now.properties);
    }

    QStringList ofArt(const Region &was, const Region &now)
    {
        const bool inPlace = was.page == now.page && was.area == now.area &&
                             was.rotation == now.rotation && was.trim == now.trim;
        if (inPlace && (!m_hasArt || m_sameSheet))
            return {};
        QStringList phrases;
        if (m_hasArt) {
            const RegionArt before(m_old.sheetOf(was), was);
            const RegionArt after(m_new.sheetOf(now), now);
            if (!haveSameLooks(before.pixels, after.pixels)) {
                phrases = {Tr::tr("art changed")};
            } else if (before.box != after.box) {
                phrases = {
                    Tr::tr("art moved on its canvas by %1")
                        .arg(changes::pointText(after.box.topLeft() - before.box.topLeft()))};
            } else {
                return {};
            }
            m_artChanged = true;
        }
        return phrases +
               changes::ofValue(Tr::tr("page"), QString::number(was.page),
                                QString::number(now.page)) +
               changes::ofValue(Tr::tr("rectangle"), areaWords(was), areaWords(now)) +
               changes::ofValue(Tr::tr("rotation"), QString::number(was.rotation),
                                QString::number(now.rotation)) +
               changes::ofValue(Tr::tr("trim"), changes::pointText(was.trim),
                                changes::pointText(now.trim));
    }

    QList<Difference> compareClips() const
    {
        return describe(m_old.atlas.clips, m_new.atlas.clips, m_match.clips,
                        [&](const Animation &was, const Animation &now) {
                            return changes::ofClip(m_old.atlas, was, m_new.atlas, now,
                                                   m_match.regions, m_firstFrame);
                        });
    }

    template <class Row, class RowId, class Compare>
    QList<Difference> describe(const Table<Row> &before, const Table<Row> &after,
                               const QHash<RowId, RowId> &pairs, const Compare &compare) const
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
            const Row *now = after.find(pairs.value(was.id));
            if (!now) {
                note(&was, now, Difference::Removed, Tr::tr("removed"));
                continue;
            }
            if (was.name != now->name)
                note(&was, now, Difference::Renamed, Tr::tr("renamed to %1").arg(now->name));
            for (const QString &phrase : compare(was, *now))
                note(&was, now, Difference::Changed, phrase);
        }
        const QSet<RowId> paired(pairs.begin(), pairs.end());
        for (const Row &now : after) {
            if (!paired.contains(now.id))
                note(nullptr, &now, Difference::Added, Tr::tr("added"));
        }
        return found;
    }

    const Asset &m_old;
    const Asset &m_new;
    Progress &m_progress;
    bool m_hasArt;
    bool m_sameSheet;
    AtlasMatch m_match;
    int m_firstFrame;
    bool m_artChanged = false;
};

} // namespace

QString Difference::toString() const
{
    return subject + (change == Changed ? ": " : " ") + text;
}

QList<Difference> diffAssets(const Asset &before, const Asset &after, Progress &progress, DiffOf of)
{
    return AssetComparison(before, after, progress, of).run();
}

} // namespace peg
