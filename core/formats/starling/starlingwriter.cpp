#include "core/base/tr.h"
#include "core/edits/numberedclips.h"
#include "core/formats/starling/starling.h"
#include "core/formats/writing/sheetfile.h"

#include <QXmlStreamWriter>

#include <set>

namespace peg {

namespace {

void writeSubTexture(QXmlStreamWriter &xml, const Region &region)
{
    const auto number = [&](const QString &key, double value) {
        xml.writeAttribute(key, formatNumber(value));
    };
    xml.writeEmptyElement("SubTexture");
    xml.writeAttribute("name", region.name);
    number("x", region.area.x());
    number("y", region.area.y());
    number("width", region.area.width());
    number("height", region.area.height());
    if (region.isTrimmed()) {
        number("frameX", -region.trim.x());
        number("frameY", -region.trim.y());
        number("frameWidth", region.canvasSize().width());
        number("frameHeight", region.canvasSize().height());
    }
    if (region.origin) {
        number("pivotX", region.origin->x());
        number("pivotY", region.origin->y());
    }
}

/// Starling has no clips: `getTextures(prefix)` returns every name that starts so, sorted. Where a
/// clip's regions are not such a run by their own names, it gets new ones, and the old make way.
class SubTextureNamer
{
public:
    explicit SubTextureNamer(const Baked &baked) : m_baked(baked), m_atlas(baked.atlas)
    {
        for (int row = 0; row < baked.ownRegions; ++row) {
            const Region &region = m_atlas.regions.at(row);
            m_rivals.insert(region.name);
            if (const std::optional<QString> stem = numberedStem(region.name))
                m_numbered[*stem].append(&region);
        }
        for (const Animation &clip : m_atlas.clips) {
            m_rivals.insert(clip.name + u'_');
            for (const Region *region : m_numbered.value(clip.name))
                m_rivals.insert(u'_' + region->name);
        }
    }

    /// Every entry of the file, under its final name.
    QList<Region> entries()
    {
        for (const Animation &clip : m_atlas.clips) {
            const std::optional<QString> own = ownPrefix(clip);
            m_prefixes.append(QString("%1 → “%2”").arg(clip.name, own ? *own : renumber(clip)));
        }
        QList<Region> entries;
        for (int row = 0; row < m_baked.ownRegions; ++row) {
            const Region &region = m_atlas.regions.at(row);
            const QString name = m_inTheWay.contains(region.id) ? u'_' + region.name : region.name;
            if (!m_renumbered.contains(region.id))
                entries.emplaceBack(region).name = m_names.rename(region.name, name);
        }
        return entries + m_frames;
    }

    Diagnostics notes() const
    {
        Diagnostics notes = m_names.notes();
        if (!m_prefixes.isEmpty()) {
            notes.append(warning(Tr::tr("Get each clip's frames with these prefixes: %1.")
                                     .arg(someOf(m_prefixes, 500))));
        }
        return notes;
    }

private:
    /// Whether `prefix` gets no name but those of the clip's numbered regions.
    bool isOnlyFor(const QString &prefix, const Animation &clip) const
    {
        const auto isOwn = [&](const QString &name) {
            return name == clip.name + u'_' ? m_rivals.count(name) == 1
                                            : numberedStem(name) == clip.name;
        };
        auto rival = m_rivals.lower_bound(prefix);
        for (; rival != m_rivals.end() && rival->startsWith(prefix); ++rival) {
            if (!isOwn(*rival))
                return false;
        }
        return true;
    }

    /// The prefix that gets a clip's frames by their own names, if there is one.
    std::optional<QString> ownPrefix(const Animation &clip) const
    {
        QList<const Region *> run = m_numbered.value(clip.name);
        std::ranges::sort(run, {}, [](const Region *region) { return region->name.toLower(); });
        if (!std::ranges::equal(run, clip.frames, {}, &Region::id, &Frame::region))
            return std::nullopt;
        const QString &first = run.first()->name;
        qsizetype shared = first.size();
        for (const Region *region : std::as_const(run))
            shared = std::min(
                shared, qsizetype(std::ranges::mismatch(first, region->name).in1 - first.begin()));
        qsizetype length = shared;
        while (length > 1 && first[length - 1].isDigit())
            --length;
        for (; length <= shared; ++length) {
            if (length > 0 && isOnlyFor(first.first(length), clip))
                return first.first(length);
        }
        return std::nullopt;
    }

    /// Names the frames `walk_0000` and so on, and returns their prefix.
    QString renumber(const Animation &clip)
    {
        QHash<RegionId, const Region *> old;
        for (const Region *region : m_numbered.value(clip.name)) {
            old.insert(region->id, region);
            m_inTheWay.insert(region->id);
        }
        QString prefix = clip.name + "_0";
        while (!isOnlyFor(prefix, clip))
            prefix += u'0';
        const qsizetype zeros = prefix.size() - clip.name.size() - 1;
        const qsizetype digits =
            std::max(4 - zeros, QString::number(clip.frames.size() - 1).size());
        for (qsizetype i = 0; i < clip.frames.size(); ++i) {
            const QString name = prefix + QString::number(i).rightJustified(digits, u'0');
            const Region *same = old.take(clip.frames[i].region);
            if (same)
                m_renumbered.insert(same->id);
            m_frames.emplaceBack(*m_atlas.regionOf(clip.frames[i])).name =
                m_names.rename(same ? same->name : name, name);
        }
        return prefix;
    }

    const Baked &m_baked;
    const Atlas &m_atlas;
    QHash<QString, QList<const Region *>> m_numbered; ///< By stem.
    std::multiset<QString> m_rivals; ///< How each name that the file may come to hold starts.
    NameMender m_names{"region"};
    QList<Region> m_frames;
    QSet<RegionId> m_inTheWay;
    QSet<RegionId> m_renumbered;
    QStringList m_prefixes;
};

/// Keeps Starling from handing a pivot to an entry that should have none.
Diagnostics shieldFromPivots(QList<Region> &entries)
{
    QList<Region> read = entries;
    for (Region &entry : read) {
        if (entry.origin == QPointF())
            entry.origin.reset();
    }
    inheritPivots(read);
    QStringList shielded;
    for (qsizetype i = 0; i < entries.size(); ++i) {
        if (read[i].origin && entries[i].origin.value_or(QPointF()).isNull()) {
            entries[i].origin = QPointF(starlingNoPivot, 0);
            shielded.append(entries[i].name);
        }
    }
    if (shielded.isEmpty())
        return {};
    return {warning(Tr::tr("Starling would give these the pivot of a sprite with a like name, so "
                           "they get one at their top-left: %1.")
                        .arg(someOf(shielded)))};
}

} // namespace

Exported writeStarling(const Asset &asset, const QString &path, Progress &progress)
{
    // Starling can turn sprites, but Phaser reads the same files and cannot.
    Baked baked = bake(asset,
                       {.trim = true,
                        .origins = true,
                        .delays = Abilities::Unstated,
                        .shortestDelay = 5,
                        .mendName = scriptSafeName},
                       progress);
    const SheetFile sheet = planSheetFiles(baked, asset, path).first();
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("TextureAtlas");
    xml.writeAttribute("imagePath", sheet.name());
    SubTextureNamer namer(baked);
    QList<Region> entries = namer.entries();
    baked.notes += namer.notes() + shieldFromPivots(entries);
    for (const Region &entry : std::as_const(entries))
        writeSubTexture(xml, entry);
    xml.writeEndDocument();
    return exportOf(baked, {sheet}, {{path, bytes}});
}

} // namespace peg
