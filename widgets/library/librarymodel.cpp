#include "widgets/library/librarymodel.h"

#include "core/base/tr.h"
#include "core/edits/rename.h"
#include "core/edits/sides.h"
#include "core/playback/actions.h"
#include "core/playback/stockplay.h"
#include "widgets/common/controls.h"
#include "widgets/common/regiondrag.h"

#include <bit>

namespace peg {

namespace {

template <class To, class From>
QList<To> converted(const QList<From> &ids)
{
    QList<To> result;
    result.reserve(ids.size());
    for (const From id : ids)
        result.append(std::bit_cast<To>(id));
    return result;
}

} // namespace

void LibraryModel::setFilter(const QString &filter)
{
    m_filter = filter.trimmed();
    reload();
}

void LibraryModel::follow(const Changes &changes)
{
    if (changes.opened || changesRows(changes))
        reload();
}

void LibraryModel::reload()
{
    beginResetModel();
    m_ids = listRows();
    endResetModel();
}

QVariant LibraryModel::data(const QModelIndex &index, int role) const
{
    if (role == Qt::EditRole)
        return editedName(idAt(index.row()));
    if (role == Qt::DisplayRole)
        return itemAt(index.row()).text;
    if (role != Qt::ToolTipRole || !idAt(index.row()))
        return {};
    return plainTip((nameOf(idAt(index.row())) + "\n\n" + itemAt(index.row()).badge).trimmed());
}

bool LibraryModel::setData(const QModelIndex &index, const QVariant &value, int)
{
    // Renaming can reset the model, which the editor that is committing would not survive.
    QMetaObject::invokeMethod(
        this,
        [this, id = idAt(index.row()), name = value.toString().trimmed()] { rename(id, name); },
        Qt::QueuedConnection);
    return true;
}

Qt::ItemFlags LibraryModel::flags(const QModelIndex &index) const
{
    return idAt(index.row()) ? Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable
                             : Qt::ItemIsEnabled;
}

int RegionListModel::rowOf(quint32 id) const
{
    const auto found = std::ranges::lower_bound(m_ids, id);
    return found != m_ids.end() && *found == id ? int(found - m_ids.begin()) : -1;
}

LibraryModel::Item RegionListModel::itemAt(int row) const
{
    const Region *region = m_document.atlas().regions.find({idAt(row)});
    if (!region)
        return {};
    const QSize size = region->canvasSize();
    return {region->name, QString("%1×%2").arg(size.width()).arg(size.height()), region};
}

QString RegionListModel::emptyHint() const
{
    return Tr::tr("Slice the sheet, or draw around a sprite with the region tool.");
}

QList<quint32> RegionListModel::selected() const
{
    return converted<quint32>(m_document.selection().regions);
}

void RegionListModel::pick(const QList<quint32> &ids)
{
    m_document.pickRegions(converted<RegionId>(ids));
}

Qt::ItemFlags RegionListModel::flags(const QModelIndex &index) const
{
    return LibraryModel::flags(index) | Qt::ItemIsDragEnabled;
}

QMimeData *RegionListModel::mimeData(const QModelIndexList &) const
{
    return new RegionDrag(m_document.selection().regions);
}

bool RegionListModel::changesRows(const Changes &changes) const
{
    return changes.regionRows || (changes.regionNames && !m_filter.isEmpty());
}

QList<quint32> RegionListModel::listRows()
{
    QList<quint32> ids;
    ids.reserve(total());
    for (const Region &region : m_document.atlas().regions) {
        if (passes(region.name))
            ids.append(region.id.value);
    }
    return ids;
}

QString RegionListModel::nameOf(quint32 id) const
{
    const Region *region = m_document.atlas().regions.find({id});
    return region ? region->name : QString();
}

void RegionListModel::rename(quint32 id, const QString &name)
{
    m_document.edit(Tr::tr("Rename"), [&](Snapshot &s) {
        if (s.atlas.regions.find({id}))
            renameRegions(s.atlas, {RegionId{id}}, {name});
    });
}

const Animation *ClipListModel::clipAt(quint32 id) const
{
    const Atlas &atlas = m_document.atlas();
    const Animation *clip = atlas.clips.find({id});
    const Animation *current = m_document.clip();
    if (!clip || !current || clip->action.isEmpty())
        return clip;
    if (current->action == clip->action)
        return current;
    Sides sides;
    for (const ClipId side : m_sides.value(clip->action)) {
        if (const Animation *found = atlas.clips.find(side))
            sides.append(found);
    }
    const Offer offer = offerFor(atlas, sides, Bearing().turnedTo(drawnHeading(atlas, *current)));
    return offer.clip ? offer.clip : clip;
}

LibraryModel::Item ClipListModel::itemAt(int row) const
{
    const Atlas &atlas = m_document.atlas();
    const Animation *clip = clipAt(idAt(row));
    if (!clip)
        return {.text = m_groups.value(row),
                .isGroup = true,
                .isOpen = !m_closed.contains(m_groups.value(row))};
    Item item{.text = editedName(clip->id.value),
              .detail = QString("%1  •  %2")
                            .arg(clip->frames.size())
                            .arg(clip->loop ? Tr::tr("loop") : Tr::tr("once")),
              .isNested = !clip->character().isEmpty()};
    item.sides = int(m_sides.value(clip->action).size());
    if (!clip->frames.isEmpty()) {
        item.frame = clip->frames[clip->loop ? 0 : clip->frames.size() / 2];
        item.region = atlas.regionOf(item.frame);
    }
    if (const QStringList reasons = whyNotStock(atlas, *clip); !reasons.isEmpty())
        item.badge = Tr::tr("Needs the Spritepeg runtime or the stock export, because:") + "\n• " +
                     reasons.join("\n• ");
    return item;
}

QString ClipListModel::emptyHint() const
{
    return Tr::tr("Select regions and press + to make a clip.");
}

QList<quint32> ClipListModel::selected() const
{
    const Selection &selection = m_document.selection();
    QList<quint32> ids;
    for (const ClipId id :
         selection.focus == Selection::Clips ? selection.clips : QList{selection.clip})
        ids.append(rowOf(id.value) < 0 ? id.value : idAt(rowOf(id.value)));
    return ids;
}

void ClipListModel::pick(const QList<quint32> &ids)
{
    QList<ClipId> clips;
    for (const quint32 id : ids) {
        if (const Animation *clip = clipAt(id))
            clips.append(clip->id);
    }
    // One row is the side in view, so that what is drawn goes on that. Several are all their sides.
    m_document.pickClips(clips.size() > 1 ? withAllSides(m_document.atlas(), clips) : clips);
}

void ClipListModel::toggleGroup(int row)
{
    if (!m_groups.contains(row))
        return;
    if (!m_closed.remove(m_groups[row]))
        m_closed.insert(m_groups[row]);
    reload();
}

QList<const Animation *> ClipListModel::clipsInOrder()
{
    QList<const Animation *> clips;
    QHash<QString, int> blockOfCharacter;
    for (const Animation &clip : m_document.atlas().clips) {
        clips.append(&clip);
        int &last = blockOfCharacter[clip.character()];
        // A newcomer joins its character, and one that has none goes last.
        if (!m_blocks.contains(clip.id))
            m_blocks.insert(clip.id, last && !clip.character().isEmpty() ? last : ++m_lastBlock);
        last = std::max(last, m_blocks.value(clip.id));
    }
    std::ranges::stable_sort(clips, {}, [&](const Animation *c) { return m_blocks.value(c->id); });
    return clips;
}

QList<quint32> ClipListModel::listRows()
{
    QList<quint32> ids;
    m_groups.clear();
    m_sides.clear();
    QString above;
    QSet<QString> listed;
    for (const Animation *clip : clipsInOrder()) {
        if (!clip->action.isEmpty())
            m_sides[clip->action].append(clip->id);
        if ((!passes(clip->name) && !passes(clip->action)) || listed.contains(clip->action))
            continue;
        if (!clip->action.isEmpty())
            listed.insert(clip->action);
        const QString character = clip->character();
        if (character != above && !character.isEmpty()) {
            m_groups.insert(int(ids.size()), character);
            ids.append(0);
        }
        above = character;
        if (!m_closed.contains(character) || !m_filter.isEmpty())
            ids.append(clip->id.value);
    }
    m_rows.clear();
    for (int row = 0; row < ids.size(); ++row) {
        if (!ids[row])
            continue;
        m_rows.insert(ids[row], row);
        for (const ClipId side : m_sides.value(m_document.atlas().clips.find({ids[row]})->action))
            m_rows.insert(side.value, row);
    }
    return ids;
}

QString ClipListModel::nameOf(quint32 id) const
{
    const Animation *clip = m_document.atlas().clips.find({id});
    return clip ? clip->move() : QString();
}

QString ClipListModel::editedName(quint32 id) const
{
    const Animation *clip = m_document.atlas().clips.find({id});
    return clip && !clip->character().isEmpty() ? clip->move().section(u'/', -1) : nameOf(id);
}

void ClipListModel::rename(quint32 id, const QString &name)
{
    m_document.edit(Tr::tr("Rename"), [&](Snapshot &s) {
        const Animation *clip = s.atlas.clips.find({id});
        if (!clip)
            return;
        const QString character = clip->character();
        const bool isShort = !character.isEmpty() && !name.isEmpty() && !name.contains(u'/');
        const QString whole = isShort ? character + u'/' + name : name;
        if (clip->action.isEmpty())
            renameClips(s.atlas, {ClipId{id}}, {whole});
        else if (!name.isEmpty())
            renameAction(s.atlas, QString(clip->action), whole);
    });
}

} // namespace peg
