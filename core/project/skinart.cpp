#include "core/project/skinart.h"

#include "core/base/tr.h"
#include "core/edits/numberedclips.h"
#include "core/formats/frames/looseframes.h"
#include "core/formats/frames/loosepictures.h"
#include "core/formats/names.h"
#include "core/matching/atlasmatch.h"
#include "core/matching/regionart.h"
#include "core/packing/inplace.h"
#include "core/project/artpiece.h"
#include "core/project/nameindex.h"
#include "core/project/options.h"

namespace peg {

namespace {

/// A file's name with its folder's, which often names the clip.
QString nameInFolder(const QString &path)
{
    return path.section(u'/', -2, -2) + u'/' +
           withoutLayoutHints(QFileInfo(path).completeBaseName());
}

class SkinReader
{
public:
    SkinReader(const Asset &asset, const Sources &sources, Progress &progress)
        : m_asset(asset), m_atlas(asset.atlas), m_progress(progress)
    {
        for (int row = 0; row < m_atlas.regions.size(); ++row)
            m_regions.add(m_atlas.regions.at(row).name, row);
        for (int row = 0; row < m_atlas.clips.size(); ++row)
            m_clips.add(m_atlas.clips.at(row).name, row);
        for (const ArtSource &source : sources) {
            for (const ArtItem &item : source.skin.isEmpty() ? source.items : QList<ArtItem>()) {
                if (item.kind == ArtItem::Picture && item.isUsed) {
                    m_pictureNames.add(nameInFolder(item.paths.first()), int(m_pictures.size()));
                    m_pictures.append(item);
                }
            }
        }
    }

    SkinArt read(const ArtSource &source)
    {
        const QStringList files = artFilesIn(source.paths, m_progress);
        QStringList pictures;
        for (const QString &path : files) {
            if (isFolderOrPicture(path))
                pictures.append(path);
        }
        // Pictures beside their .aseprite files say the same.
        for (const QString &path : pictures.isEmpty() ? files : QStringList())
            takeFile(path, source);
        m_isLone = pictures.size() == 1;
        if (!takePages(pictures)) {
            for (const QString &path : takeRuns(pictures))
                takePicture(path);
        }
        if (m_art.regions.isEmpty()) {
            throw Error(Tr::tr("This art has neither the atlas's layout nor the names of its clips "
                               "or regions."),
                        source.paths.first());
        }
        if (!m_unused.isEmpty())
            m_art.notes.append(
                warning(Tr::tr("These belong to no clip or region: %1.").arg(someOf(m_unused))));
        m_art.inputs += files;
        return m_art;
    }

private:
    Sheet load(const QString &path) const
    {
        m_progress.throwIfCancelled();
        return Sheet(loadLoosePicture(path)).withKey(m_atlas.colorKey);
    }

    bool give(const Region &region, const Sheet &sheet, const Region &art)
    {
        if (art.canvasSize() == region.canvasSize())
            m_art.regions.insert(region.id, {sheet, art});
        return art.canvasSize() == region.canvasSize();
    }

    /// In the order of their names, since the artist may have rearranged the clip.
    QList<const Region *> regionsOf(const Atlas &atlas, const Animation &clip) const
    {
        QList<const Region *> regions;
        for (const Frame &frame : clip.frames) {
            if (const Region *region = atlas.regionOf(frame); region && !regions.contains(region))
                regions.append(region);
        }
        std::ranges::stable_sort(regions, naturalLess, &Region::name);
        return regions;
    }

    QList<const Region *> regionsOfClipLike(const QString &name) const
    {
        const int row = m_isLone && m_atlas.clips.size() == 1 ? 0 : m_clips.find(name);
        return row < 0 ? QList<const Region *>() : regionsOf(m_atlas, m_atlas.clips.at(row));
    }

    bool takePages(const QStringList &pictures)
    {
        if (pictures.size() != m_atlas.pageCount() ||
            (m_isLone && m_clips.find(nameInFolder(pictures[0])) >= 0 && m_atlas.clips.size() > 1))
            return false;
        QList<Sheet> pages;
        for (const QString &path : pictures) {
            const Sheet &own = m_asset.sheetAt({{}, int(pages.size())});
            pages.append(Sheet::load(path).withKey(m_atlas.colorKey));
            const ArtItem *model = modelFor(path, own.size());
            // A packed sheet may have the size of its source by chance.
            if (pages.last().size() != own.size() ||
                (model && !isSameFile(model->paths.first(), own.path())))
                return false;
        }
        for (const Region &region : m_atlas.regions) {
            if (!region.area.isEmpty())
                give(region, pages.value(region.page), region);
        }
        m_art.pages = pages;
        return true;
    }

    /// Takes the numbered pictures that are a clip's frames, and returns the other pictures.
    QStringList takeRuns(const QStringList &pictures)
    {
        QStringList names;
        for (const QString &path : pictures)
            names.append(nameInFolder(path));
        QStringList rest = pictures;
        for (const NumberedGroup &run : groupNumbered(names)) {
            const QList<const Region *> regions = regionsOfClipLike(run.stem);
            for (qsizetype i = 0; regions.size() == run.members.size() && i < regions.size(); ++i) {
                const Sheet sheet = load(pictures[run.members[i]]);
                if (give(*regions[i], sheet, {.area = sheet.rect()}))
                    rest[run.members[i]].clear();
            }
        }
        rest.removeAll(QString());
        return rest;
    }

    void takePicture(const QString &path)
    {
        const Sheet sheet = load(path);
        const int row = m_regions.find(nameInFolder(path));
        if ((row >= 0 && give(m_atlas.regions.at(row), sheet, {.area = sheet.rect()})) ||
            cutLikeSource(path, sheet) ||
            cutIntoCells(regionsOfClipLike(nameInFolder(path)), sheet))
            return;
        QList<const Region *> all;
        for (const Region &region : m_atlas.regions)
            all.append(&region);
        if (!m_isLone || !cutIntoCells(all, sheet, true))
            m_unused.append(QFileInfo(path).fileName());
    }

    /// The picture of the base art that has the same layout.
    const ArtItem *modelFor(const QString &path, QSize size) const
    {
        const int index =
            m_isLone && m_pictures.size() == 1 ? 0 : m_pictureNames.find(nameInFolder(path));
        return index >= 0 && m_pictures[index].size == size ? &m_pictures[index] : nullptr;
    }

    bool cutLikeSource(const QString &path, const Sheet &sheet)
    {
        const ArtItem *model = modelFor(path, sheet.size());
        if (!model || !QFileInfo::exists(model->paths.first()))
            return false;
        const Asset cut = ArtPiece(*model, m_progress).parts(m_progress);
        const Sheet keyed = sheet.withKey(model->cut.key ? model->cut.key : m_atlas.colorKey);
        const QHash<RegionId, RegionId> same =
            matchAtlases(cut, m_asset, {.ignoresPlaces = true}, m_progress).regions;
        for (const auto &[cell, own] : same.asKeyValueRange())
            give(*m_atlas.regions.find(own), keyed, *cut.atlas.regions.find(cell));
        return !same.isEmpty();
    }

    /// Cells of the regions' one size, in reading order. If there are too many, the blank are left
    /// out.
    bool cutIntoCells(const QList<const Region *> &regions, const Sheet &sheet,
                      bool needsAll = false)
    {
        const QSize cell = regions.isEmpty() ? QSize() : regions.first()->canvasSize();
        if (cell.isEmpty() || sheet.size().width() % cell.width() ||
            sheet.size().height() % cell.height())
            return false;
        QList<QRect> cells;
        for (const bool skipsBlank : {true, false}) {
            if (cells.size() == regions.size())
                break;
            cells.clear();
            for (const QList<QRect> &row :
                 gridCells(sheet.pixels(), sheet.rect(), {.cell = cell, .skipEmpty = skipsBlank},
                           m_progress))
                cells += row;
        }
        if (needsAll && cells.size() != regions.size())
            return false;
        for (qsizetype i = 0; i < std::min(cells.size(), regions.size()); ++i)
            give(*regions[i], sheet, {.area = cells[i]});
        return true;
    }

    void takeFile(const QString &path, const ArtSource &source)
    {
        ArtPiece piece(
            {.kind = ArtItem::File, .paths = {path}, .aseprite = source.items.value(0).aseprite},
            m_progress);
        if (LayerFlags layers((JsonFlags(source.flags.value_or(QJsonObject()))));
            !layers.isEmpty()) {
            piece.item.aseprite = layers.optionsFor(piece.layers);
            piece = ArtPiece(piece.item, m_progress);
        }
        const Asset &art = piece.read.asset;
        const qsizetype before = m_art.regions.size();
        for (const Animation &clip : art.atlas.clips) {
            const bool isWholeFile = art.atlas.clips.size() == 1;
            const QList<const Region *> theirs = regionsOf(art.atlas, clip);
            QList<const Region *> own = regionsOfClipLike(nameInFolder(path) + u'/' + clip.name);
            if (own.isEmpty() && isWholeFile)
                own = regionsOfClipLike(nameInFolder(path));
            for (qsizetype i = 0; own.size() == theirs.size() && i < own.size(); ++i)
                give(*own[i], art.sheetOf(*theirs[i]), *theirs[i]);
        }
        for (const Region &region : art.atlas.regions) {
            const int row = m_regions.find(region.name);
            if (row >= 0 && !m_art.regions.contains(m_atlas.regions.at(row).id))
                give(m_atlas.regions.at(row), art.sheetOf(region), region);
        }
        m_art.inputs += piece.read.inputs;
        if (m_art.regions.size() == before)
            m_unused.append(QFileInfo(path).fileName());
    }

    const Asset &m_asset;
    const Atlas &m_atlas;
    Progress &m_progress;
    NameIndex m_regions;
    NameIndex m_clips;
    QList<ArtItem> m_pictures;
    NameIndex m_pictureNames;
    bool m_isLone = false;
    SkinArt m_art;
    QStringList m_unused;
};

} // namespace

SkinArt readSkin(const QString &skin, const Asset &asset, const Sources &sources,
                 Progress &progress)
{
    SkinArt all;
    for (const ArtSource &source : sources) {
        if (source.skin != skin)
            continue;
        const SkinArt art = SkinReader(asset, sources, progress).read(source);
        all.pages = all.regions.isEmpty() ? art.pages : QList<Sheet>();
        all.regions.insert(art.regions);
        all.notes += art.notes;
        all.inputs += art.inputs;
    }
    return all;
}

bool takeSkinArt(QList<ArtToPlace> &arts, const Atlas &atlas, const QString &skin, SkinArt &art)
{
    const qsizetype plane = atlas.planes().indexOf(skin);
    const bool isLayer = !atlas.skinNamed(skin)->layer.isEmpty();
    QStringList lacking;
    bool hasChanged = false;
    for (int row = 0; row < arts.size(); ++row) {
        const Region &region = atlas.regions.at(row);
        ArtOnSheet &present = arts[row].planes[plane];
        if (!art.regions.contains(region.id))
            lacking.append(region.name);
        const ArtOnSheet fresh = art.regions.value(region.id, isLayer ? ArtOnSheet{{}, region}
                                                                      : arts[row].planes.first());
        if (!present.sheet.isNull() && RegionArt(present.sheet, present.region).look() ==
                                           RegionArt(fresh.sheet, fresh.region).look())
            continue;
        present = fresh;
        arts[row].isChanged = hasChanged = true;
    }
    if (!lacking.isEmpty()) {
        art.notes.append(warning(
            (isLayer ? Tr::tr("“%1” has no art for these regions, so it is clear there: %2.")
                     : Tr::tr("“%1” has no art for these regions, so they show the base art: %2."))
                .arg(skin, someOf(lacking))));
    }
    return hasChanged;
}

SkinArt paintSkin(Asset &asset, const QString &skin, const Sources &sources, Progress &progress)
{
    if (!asset.hasArt())
        throw Error(Tr::tr("The sheet is missing."));
    SkinArt art = readSkin(skin, asset, sources, progress);
    for (int page = 0; page < art.pages.size(); ++page)
        asset.setSheet({skin, page}, art.pages[page]);
    QList<ArtToPlace> arts = artsOf(asset, false);
    if (art.pages.isEmpty() && takeSkinArt(arts, asset.atlas, skin, art))
        packInPlace(asset, arts, sources.packing.value_or(likelyPacking(asset)), progress);
    return art;
}

} // namespace peg
