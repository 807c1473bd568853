#include "core/document/clipping.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/edits/merging.h"
#include "core/formats/atlas/reader.h"
#include "core/formats/atlas/writer.h"
#include "core/imaging/drawing.h"
#include "core/imaging/pixels.h"
#include "core/matching/regionart.h"
#include "core/model/loan.h"

#include <QDataStream>
#include <QIODevice>

namespace peg {

namespace {

/// Changes with the layout of the bytes.
constexpr quint32 clippingMark = 0x50454702;

void requireClipping(bool isSound)
{
    if (!isSound)
        throw Error(Tr::tr("What was copied cannot be pasted. Copy it again."));
}

std::optional<Clipping::Kind> readClippingKind(QDataStream &in)
{
    quint32 mark = 0;
    quint8 kind = 0;
    in >> mark >> kind;
    if (mark != clippingMark || kind > Clipping::Clips)
        return std::nullopt;
    return Clipping::Kind(kind);
}

/// What a region shows, however it is trimmed, turned or placed.
struct RegionLooks : RegionArt {
    QSize canvas;

    RegionLooks(const Sheet &sheet, const Region &region)
        : RegionArt(sheet, region), canvas(region.canvasSize())
    {}
    size_t hash() const { return qHashMulti(0, canvas, look()); }
    bool operator==(const RegionLooks &other) const
    {
        return canvas == other.canvas && box == other.box && haveSameLooks(pixels, other.pixels);
    }
};

bool hasPropertiesOf(const Element &own, const Element &copied)
{
    return std::ranges::all_of(copied.properties, [&](const Property &property) {
        return own.properties.contains(property);
    });
}

/// Whether a game that used `own` would miss nothing of `copied`, given the same art.
bool standsInFor(const Region &own, const Region &copied)
{
    const auto sameShape = [](const Shape &a, const Shape &b) {
        return a.type == b.type && a.name == b.name && a.bounds() == b.bounds() &&
               a.points == b.points && a.angle == b.angle && hasPropertiesOf(a, b);
    };
    return own.origin == copied.origin && hasPropertiesOf(own, copied) &&
           std::ranges::equal(own.shapes, copied.shapes, sameShape);
}

class RegionAdopter
{
public:
    RegionAdopter(Asset &into, const Clipping &clipping, bool atHome, Progress &progress)
        : m_into(into), m_own(into), m_clipping(clipping), m_art(clipping.art.sheet),
          m_atHome(atHome), m_progress(progress), m_ownIds(into.atlas.regionIds())
    {}

    QList<RegionId> adopt()
    {
        const int count = m_clipping.atlas.regions.size();
        QList<RegionId> ids;
        for (int row = 0; row < count; ++row) {
            m_progress.report(row, count);
            const RegionId original = originalOf(row);
            ids.append(original ? original : matchOrAdd(row));
        }
        limits::requireRegions(m_into.atlas.regions.size());
        nameNewRegions();
        appendMissingArt();
        return ids;
    }

private:
    /// The very region that was copied, though it may have been edited since.
    RegionId originalOf(int row) const
    {
        const Region &copied = m_clipping.atlas.regions.at(row);
        const Region *own = m_atHome ? m_own.atlas.regions.find(m_clipping.homeIds[row]) : nullptr;
        return own && (own->name == copied.name || own->area == copied.area) ? own->id : RegionId();
    }

    RegionId matchOrAdd(int row)
    {
        Region region = borrowed(m_clipping.atlas.regions.at(row), m_clipping.atlas);
        const Region *namesake = m_own.atlas.regions.find(m_ownIds.value(region.name));
        if (m_art.isNull())
            return matchOrAddWithoutArt(region, namesake);

        Region carried = region;
        m_clipping.art.places[row].applyTo(carried);
        const RegionLooks looks(m_art, carried);
        if (namesake && standsInFor(*namesake, region) && shows(*namesake, looks))
            return namesake->id;
        // A region that was cut comes back under its name, even if another looks like it.
        const bool wasCut = m_atHome && !namesake;
        const Region *lookalike = nullptr;
        for (const Region *own : candidatesFor(looks)) {
            const bool fits = !wasCut && standsInFor(*own, region);
            if ((lookalike && !fits) || !shows(*own, looks))
                continue;
            if (fits)
                return own->id;
            lookalike = own;
        }

        if ((m_atHome || m_own.sheetOf(region).rect().contains(region.area)) &&
            shows(region, looks))
            return m_into.atlas.add(region);
        if (lookalike) {
            PackedImage::of(*lookalike).applyTo(region);
            return m_into.atlas.add(region);
        }
        m_missingArt.add(carried);
        m_wasTrimmed = m_wasTrimmed || region.isTrimmed();
        m_awaitingArt.append(m_into.atlas.add(region));
        return m_awaitingArt.last();
    }

    /// Without pixels, a region can only be taken at its word.
    RegionId matchOrAddWithoutArt(const Region &region, const Region *namesake)
    {
        if (namesake && namesake->area == region.area && standsInFor(*namesake, region))
            return namesake->id;
        if (!m_atHome && !m_own.sheet.isNull())
            throw Error(Tr::tr("The sheet is missing."));
        return m_into.atlas.add(region);
    }

    bool shows(const Region &region, const RegionLooks &looks) const
    {
        return !m_own.sheet.isNull() && RegionLooks(m_own.sheetOf(region), region) == looks;
    }

    /// The atlas's regions that may look so. Only those of a wanted size are ever drawn.
    QList<const Region *> candidatesFor(const RegionLooks &looks)
    {
        if (m_own.sheet.isNull())
            return {};
        if (m_unseen.isEmpty() && m_byLooks.isEmpty()) {
            for (const Region &own : m_own.atlas.regions)
                m_unseen[own.canvasSize()].append(&own);
        }
        const QList<const Region *> unseen = m_unseen.take(looks.canvas);
        for (const Region *own : unseen) {
            m_progress.throwIfCancelled();
            m_byLooks[RegionLooks(m_own.sheetOf(*own), *own).hash()].append(own);
        }
        return m_byLooks.value(looks.hash());
    }

    /// Names that are free are kept first, so that no renamed region takes one.
    void nameNewRegions()
    {
        UniqueNames names;
        QList<int> clashes;
        for (int row = 0; row < m_into.atlas.regions.size(); ++row) {
            const QString &name = m_into.atlas.regions.at(row).name;
            if (row >= m_own.atlas.regions.size() && !name.isEmpty() && names.contains(name))
                clashes.append(row);
            names.reserve(name);
        }
        for (const int row : std::as_const(clashes)) {
            QString &name = m_into.atlas.regions.editAt(row).name;
            name = names.take(name);
        }
    }

    void appendMissingArt()
    {
        if (m_awaitingArt.isEmpty())
            return;
        Asset missing{m_missingArt, m_art};
        missing.atlas.skins = m_clipping.atlas.skins;
        for (int plane = 1; const Skin &skin : m_clipping.atlas.skins)
            missing.setSheet({skin.name}, Sheet(m_clipping.art.planes[plane++].first()));
        // The art was trimmed for the journey, which the stock loader would draw wrongly.
        if (!m_wasTrimmed)
            missing = repack(missing, {}, m_progress);
        // The new regions have no place yet, and must not count as taking up room.
        Asset grown = m_own;
        const QList<PackedImage> places = appendArt(grown, missing, m_progress);
        for (qsizetype i = 0; i < places.size(); ++i)
            places[i].applyTo(*m_into.atlas.regions.edit(m_awaitingArt[i]));
        m_into.sheet = grown.sheet;
        m_into.others = grown.others;
        m_into.atlas.setPageCount(grown.atlas.pageCount());
        m_into.atlas.colorKey = grown.atlas.colorKey;
    }

    Asset &m_into;
    const Asset m_own; ///< As it was before.
    const Clipping &m_clipping;
    const Sheet m_art;
    const bool m_atHome;
    Progress &m_progress;
    const QHash<QString, RegionId> m_ownIds;
    QHash<QSize, QList<const Region *>> m_unseen;
    QHash<size_t, QList<const Region *>> m_byLooks;
    Atlas m_missingArt;            ///< Regions of `m_art` that the sheet lacks,
    QList<RegionId> m_awaitingArt; ///< and the new region for each.
    bool m_wasTrimmed = false;
};

} // namespace

QByteArray Clipping::toBytes() const
{
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out << clippingMark << quint8(kind) << home << writeAtlas(atlas) << art.sheet.size();
    for (qsizetype row = 0; row < atlas.regions.size(); ++row) {
        const PackedImage place = art.places.value(row);
        out << homeIds.value(row).value << place.area << place.sourceSize << place.trim;
    }
    // Raw, because a PNG of much art would take seconds.
    for (const QList<QImage> &pages : art.planes)
        bytes.append(QByteArrayView(pages.first().constBits(), pages.first().sizeInBytes()));
    return bytes;
}

Clipping Clipping::fromBytes(const QByteArray &bytes)
{
    QDataStream in(bytes);
    const std::optional<Kind> kind = readClippingKind(in);
    requireClipping(kind.has_value());
    Clipping clipping{*kind};
    QByteArray xml;
    QSize size;
    in >> clipping.home >> xml >> size;
    requireClipping(in.status() == QDataStream::Ok && size.isValid());
    clipping.atlas = readAtlas(xml);
    for (int row = 0; row < clipping.atlas.regions.size(); ++row) {
        RegionId id;
        PackedImage place;
        in >> id.value >> place.area >> place.sourceSize >> place.trim;
        clipping.homeIds.append(id);
        clipping.art.places.append(place);
    }
    const QByteArrayView pixels = QByteArrayView(bytes).sliced(in.device()->pos());
    limits::requireImage(size.width(), size.height());
    const qint64 planeBytes = qint64(size.width()) * size.height() * 4;
    requireClipping(in.status() == QDataStream::Ok &&
                    pixels.size() == planeBytes * (1 + clipping.atlas.skins.size()));
    for (qint64 at = 0; at < pixels.size(); at += planeBytes) {
        QImage plane = blankImage(size);
        std::ranges::copy(pixels.sliced(at, planeBytes), reinterpret_cast<char *>(plane.bits()));
        clipping.art.planes.append(QList{plane});
    }
    clipping.art.sheet = clipping.art.planes.value(0).value(0);
    return clipping;
}

std::optional<Clipping::Kind> Clipping::kindOf(const QByteArray &bytes)
{
    QDataStream in(bytes);
    return readClippingKind(in);
}

QList<RegionId> adoptRegions(Asset &into, const Clipping &clipping, bool atHome, Progress &progress)
{
    return RegionAdopter(into, clipping, atHome, progress).adopt();
}

} // namespace peg
