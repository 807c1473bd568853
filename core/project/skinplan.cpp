#include "core/project/skinplan.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/edits/skins.h"
#include "core/imaging/drawing.h"
#include "core/project/skinart.h"

#include <QBitArray>
#include <QDir>
#include <QRegularExpression>

namespace peg {

namespace {

/// Which pixels are covered, in a sample of the regions.
QBitArray coverOf(const Atlas &atlas, const QHash<RegionId, ArtOnSheet> &arts)
{
    constexpr int samples = 32;
    constexpr int side = 64;
    QBitArray cover(qsizetype(samples) * side * side);
    const int count = std::min(samples, atlas.regions.size());
    for (int i = 0; i < count; ++i) {
        const ArtOnSheet art = arts.value(atlas.regions.at(i * atlas.regions.size() / count).id);
        if (art.sheet.isNull() || art.region.canvasSize().isEmpty())
            continue;
        const QImage canvas = drawCanvas(art.sheet, art.region).scaled(side, side);
        for (int at = 0; at < side * side; ++at)
            cover.setBit(i * side * side + at, qAlpha(canvas.pixel(at % side, at / side)) > 0);
    }
    return cover;
}

double overlapOf(const QBitArray &a, const QBitArray &b)
{
    return double((a & b).count(true)) / double(std::max<qsizetype>(1, (a | b).count(true)));
}

class SkinProposer
{
public:
    SkinProposer(const Asset &asset, const Sources &sources, Progress &progress)
        : m_asset(asset), m_sources(sources), m_progress(progress)
    {
        m_sources.removeIf([](const ArtSource &source) { return !source.skin.isEmpty(); });
        for (const QString &plane : asset.atlas.planes()) {
            QHash<RegionId, ArtOnSheet> arts;
            for (const Region &region : asset.atlas.regions)
                arts.insert(region.id, {asset.sheetOf(region, plane), region});
            const Skin *skin = asset.atlas.skinNamed(plane);
            m_covers.append({skin ? *skin : Skin(), coverOf(asset.atlas, arts)});
            m_names.reserve(plane);
        }
    }

    QList<NewSkin> propose(const QStringList &paths)
    {
        QStringList loose;
        for (const QString &path : paths) {
            const QFileInfo file(path);
            if (QStringList{"aseprite", "ase"}.contains(file.suffix().toLower()))
                offerLayers(path);
            else if (file.isDir())
                offer(file.fileName(), {{path}});
            else if (!offer(file.completeBaseName(), {{path}}, paths.size() > 1))
                loose.append(path);
        }
        if (paths.size() > 1 && !loose.isEmpty())
            offer(QFileInfo(loose.first()).dir().dirName(), {loose});
        if (m_skins.isEmpty())
            throw m_failure.value_or(Error(Tr::tr("There are no layers to add."), paths.value(0)));
        return m_skins;
    }

private:
    bool offer(const QString &name, ArtSource source, bool needsMost = false)
    {
        Sources sources = m_sources;
        source.skin = name;
        source.stamp = stampOf(source.paths);
        sources.append(source);
        SkinArt art;
        try {
            art = readSkin(name, m_asset, sources, m_progress);
        } catch (const Error &error) {
            m_failure = error;
            return false;
        }
        if (needsMost && art.regions.size() * 4 < m_asset.atlas.regions.size() * 3LL)
            return false;
        limits::requireSheets(m_asset.atlas.pageCount(), m_covers.size());
        m_skins.append({skinLike(m_names.take(name), coverOf(m_asset.atlas, art.regions)), source,
                        int(art.regions.size())});
        return true;
    }

    Skin skinLike(const QString &name, const QBitArray &cover)
    {
        static const QRegularExpression behind("(^|[^a-z])(behind|back|bg|under)($|[^a-z])",
                                               QRegularExpression::CaseInsensitiveOption);
        Skin skin{.name = name, .layer = name, .z = name.contains(behind) ? -1 : 1};
        double best = 0.6;
        for (const auto &[other, otherCover] : std::as_const(m_covers)) {
            // Clothes hide much of a body, but another body hides nearly all of it.
            const double overlap = overlapOf(cover, otherCover);
            if (overlap > best && (!other.layer.isEmpty() || overlap > 0.8)) {
                best = overlap;
                skin.layer = other.layer;
                skin.z = other.z;
            }
        }
        m_covers.append({skin, cover});
        return skin;
    }

    /// Those that the base art was made of are left out, and say what is behind it.
    void offerLayers(const QString &path)
    {
        const QList<AsepriteLayer> layers = asepriteLayers(path);
        const auto inBase = [&](const AsepriteLayer &layer) { return isInBase(path, layer); };
        const auto lowest = std::ranges::find_if(layers, inBase);
        const int base = lowest == layers.end() ? -1 : int(lowest - layers.begin());
        for (int i = 0; i < layers.size(); ++i) {
            const QString name = layers.size() > 1 ? layers[i].name.section(u'/', -1)
                                                   : QFileInfo(path).completeBaseName();
            if (layers[i].use == AsepriteLayer::Marker || i == base ||
                !offer(name, {.paths = {path}, .flags = QJsonObject{{"layer", layers[i].name}}}))
                continue;
            NewSkin &added = m_skins.last();
            added.isUsed = !inBase(layers[i]);
            if (layers.size() > 1)
                added.skin.z = i - base;
            if (layers[i].name.contains(u'/'))
                added.skin.layer = layers[i].name.section(u'/', 0, -2);
        }
    }

    bool isInBase(const QString &path, const AsepriteLayer &layer) const
    {
        for (const ArtSource &source : m_sources) {
            for (const ArtItem &item : source.items) {
                if (isSameFile(item.paths.value(0), path) &&
                    item.aseprite.layers.value(layer.name, layer.use) == AsepriteLayer::Art)
                    return true;
            }
        }
        return false;
    }

    const Asset &m_asset;
    Sources m_sources;
    Progress &m_progress;
    UniqueNames m_names;
    QList<std::pair<Skin, QBitArray>> m_covers;
    QList<NewSkin> m_skins;
    std::optional<Error> m_failure;
};

} // namespace

QList<NewSkin> proposeSkins(const QStringList &paths, const Asset &asset, const Sources &sources,
                            Progress &progress)
{
    if (!asset.hasArt())
        throw Error(Tr::tr("The sheet is missing."));
    return SkinProposer(asset, sources, progress).propose(paths);
}

Diagnostics addSkins(Asset &asset, Sources &sources, const QList<NewSkin> &skins,
                     Progress &progress)
{
    Diagnostics notes;
    for (const NewSkin &added : skins) {
        if (!added.isUsed)
            continue;
        sources.append(added.source);
        const QString name = sources.last().skin = addSkin(asset.atlas, added.skin);
        notes += paintSkin(asset, name, sources, progress).notes;
    }
    return notes;
}

void changeSkin(Asset &asset, Sources &sources, const QString &name, const Skin &changed)
{
    renameSkin(asset, name, changed.name);
    Skin &skin = editSkin(asset.atlas, changed.name);
    skin.layer = changed.layer;
    skin.z = changed.z;
    skin.recolour = changed.recolour;
    skin.recolourOf = changed.recolourOf;
    for (ArtSource &source : sources) {
        if (source.skin == name)
            source.skin = changed.name;
    }
    std::ranges::replace(sources.skins, name, skin, &Skin::name);
}

void deleteSkin(Asset &asset, Sources &sources, const QString &name)
{
    removeSkin(asset, name);
    sources.removeIf(
        [&](const ArtSource &source) { return source.skin == name && !name.isEmpty(); });
    sources.skins.removeIf([&](const Skin &skin) { return skin.name == name; });
}

} // namespace peg
