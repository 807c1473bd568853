#include "widgets/dialogs/artlist.h"

#include "core/base/tr.h"
#include "core/playback/timing.h"
#include "widgets/common/artbounds.h"
#include "widgets/common/controls.h"
#include "widgets/common/icons.h"
#include "widgets/common/overlays.h"
#include "widgets/common/sprites.h"
#include "widgets/common/theme.h"
#include "widgets/dialogs/tables.h"

#include <QFileInfo>
#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

#include <cmath>

namespace peg {

namespace {

enum ArtColumn { UseColumn, PlayColumn, ClipColumn, CutColumn, GuessColumn };
enum ArtRole { PieceRole = Qt::UserRole, ClipRole, BoundsRole };
constexpr int artRowHeight = 56;

/// A whole number where that enlarges, so that pixels stay square.
double fittingZoom(QSizeF art, QSizeF room)
{
    const double zoom = std::min(room.width() / art.width(), room.height() / art.height());
    return zoom >= 1 ? std::floor(zoom) : zoom;
}

QString describeCut(const ArtPiece &piece, const Atlas &atlas, qsizetype frames)
{
    if (atlas.regions.isEmpty())
        return Tr::tr("No sprites");
    if (piece.item.kind == ArtItem::Picture && piece.item.cut.mode == SliceOptions::Islands)
        return Tr::tr("%1 separate sprites").arg(frames);
    const QSize cell = atlas.regions.at(0).canvasSize();
    return Tr::tr("%1 of %2×%3").arg(frames).arg(cell.width()).arg(cell.height());
}

void fillClipRow(QTreeWidgetItem &row, const ArtPiece &piece, const Asset &parts, int clip)
{
    const Animation &shown = parts.atlas.clips.at(clip);
    row.setData(PlayColumn, ClipRole, clip);
    row.setData(PlayColumn, BoundsRole, artBounds(parts, shown));
    row.setText(ClipColumn, shown.name);
    row.setText(CutColumn, describeCut(piece, parts.atlas, shown.frames.size()));
}

void fillPieceRow(QTreeWidgetItem &row, const ArtPiece &piece, const Asset &parts)
{
    const Atlas &atlas = parts.atlas;
    const QString file = QFileInfo(piece.item.paths.first()).fileName();
    row.setCheckState(UseColumn, piece.item.isUsed ? Qt::Checked : Qt::Unchecked);
    row.setData(PlayColumn, BoundsRole, QRectF());
    row.setText(ClipColumn, file);
    row.setToolTip(ClipColumn, plainTip(piece.item.paths.first()));
    row.setText(CutColumn, piece.item.isUsed ? describeCut(piece, atlas, atlas.regions.size())
                                             : Tr::tr("Left out"));
    const bool isGuess = piece.item.isUsed && !piece.isSure;
    row.setText(GuessColumn, isGuess ? Tr::tr("Unsure") : QString());
    row.setIcon(GuessColumn, isGuess             ? icon("triangle-alert", Theme::current().warning)
                             : piece.item.isUsed ? icon("check", Theme::current().good)
                                                 : QIcon());
    qDeleteAll(row.takeChildren());
    if (atlas.clips.size() == 1)
        fillClipRow(row, piece, parts, 0);
    for (int clip = 0; atlas.clips.size() > 1 && clip < atlas.clips.size(); ++clip) {
        auto *child = new QTreeWidgetItem(&row);
        child->setData(PlayColumn, PieceRole, row.data(PlayColumn, PieceRole));
        fillClipRow(*child, piece, parts, clip);
    }
    row.setExpanded(true);
}

} // namespace

class ArtList::Player : public QStyledItemDelegate
{
public:
    explicit Player(ArtList &list) : QStyledItemDelegate(&list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const override
    {
        return {artRowHeight + 20, artRowHeight};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        const QRectF bounds = index.data(BoundsRole).toRectF();
        if (bounds.isEmpty())
            return;
        const Asset &asset = m_list.m_parts.at(index.data(PieceRole).toInt());
        Animation clip = asset.atlas.clips.at(index.data(ClipRole).toInt());
        clip.loop = true;
        const Frame &frame = clip.frames.at(Timing(clip).at(m_list.m_clock.now()).frame);
        const QRect tile = option.rect.adjusted(2, 2, -2, -2);
        const double zoom = fittingZoom(bounds.size(), tile.size());
        painter->save();
        drawChecker(*painter, tile, tile.topLeft());
        painter->translate((QRectF(tile).center() - bounds.center() * zoom).toPoint());
        painter->scale(zoom, zoom);
        painter->setRenderHint(QPainter::SmoothPixmapTransform, zoom < 1);
        drawSprite(*painter, asset, poseOf(asset.atlas, {}, frame));
        painter->restore();
    }

private:
    const ArtList &m_list;
};

ArtList::ArtList(Clock &clock) : m_clock(clock)
{
    setAccessibleName(Tr::tr("Art"));
    setHeaderLabels({{}, {}, Tr::tr("Clip"), Tr::tr("Frames"), Tr::tr("Guess")});
    softenSelection(*this);
    setRootIsDecorated(false);
    setItemsExpandable(false);
    setIndentation(0);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setSelectionMode(ExtendedSelection);
    setItemDelegateForColumn(PlayColumn, new Player(*this));
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::Fixed);
    header()->setSectionResizeMode(ClipColumn, QHeaderView::Stretch);
    header()->setMinimumSectionSize(24);
    setColumnWidth(UseColumn, 28);
    setColumnWidth(PlayColumn, artRowHeight + 20);
    setColumnWidth(CutColumn, 150);
    setColumnWidth(GuessColumn, 96);
    connect(this, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem *item) {
        emit ticked(pieceOf(item), item->checkState(UseColumn) == Qt::Checked);
    });
    connect(&clock, &Clock::ticked, this, [this] {
        viewport()->update(columnViewportPosition(PlayColumn), 0, columnWidth(PlayColumn),
                           height());
    });
    clock.setWanted(this, true);
}

ArtList::~ArtList()
{
    m_clock.setWanted(this, false);
}

void ArtList::present(const ArtPieces &pieces, const QList<Asset> &parts)
{
    const QSignalBlocker quiet(this);
    const QList<int> selected = selectedPieces();
    m_parts = parts;
    while (topLevelItemCount() > pieces.size())
        delete topLevelItem(topLevelItemCount() - 1);
    for (int i = 0; i < pieces.size(); ++i) {
        QTreeWidgetItem *row =
            i < topLevelItemCount() ? topLevelItem(i) : new QTreeWidgetItem(this);
        row->setData(PlayColumn, PieceRole, i);
        if (pieceOf(currentItem()) == i)
            setCurrentItem(row, 0, QItemSelectionModel::NoUpdate);
        fillPieceRow(*row, pieces[i], parts[i]);
        row->setSelected(selected.contains(i));
    }
}

int ArtList::pieceOf(QTreeWidgetItem *item) const
{
    return item ? indexOfTopLevelItem(item->parent() ? item->parent() : item) : -1;
}

QList<int> ArtList::selectedPieces() const
{
    QSet<int> pieces;
    for (QTreeWidgetItem *item : selectedItems())
        pieces.insert(pieceOf(item));
    QList<int> sorted = pieces.values();
    std::ranges::sort(sorted);
    return sorted;
}

int ArtList::currentPiece() const
{
    const QList<int> selected = selectedPieces();
    const int current = pieceOf(currentItem());
    return selected.contains(current) ? current : selected.value(0, -1);
}

void ArtList::selectPieces(int first, int count)
{
    clearSelection();
    setCurrentItem(topLevelItem(first));
    for (int i = first; i < first + count; ++i)
        topLevelItem(i)->setSelected(true);
}

CellView::CellView()
{
    setAccessibleName(Tr::tr("Cells"));
    setMinimumHeight(150);
}

void CellView::present(const Asset &asset)
{
    m_asset = asset;
    update();
}

void CellView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), Theme::current().well);
    if (m_asset.sheet.isNull())
        return;
    const QSizeF size = m_asset.sheet.size();
    const double zoom = std::min(8.0, fittingZoom(size, this->size() - QSize(12, 12)));
    const QPoint corner =
        (QRectF(rect()).center() - QPointF(size.width(), size.height()) * zoom / 2).toPoint();
    const QTransform toView =
        QTransform::fromScale(zoom, zoom) * QTransform::fromTranslate(corner.x(), corner.y());
    const QRectF picture = toView.mapRect(QRectF(m_asset.sheet.rect()));
    drawChecker(painter, picture, picture.topLeft());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, zoom < 1);
    painter.drawImage(picture, m_asset.sheet.pixels());
    painter.setPen(hairline(Theme::current().accent));
    painter.setBrush(Qt::NoBrush);
    for (const Region &region : m_asset.atlas.regions)
        painter.drawRect(toView.mapRect(QRectF(region.area)));
}

} // namespace peg
