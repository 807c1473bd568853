#pragma once

#include "core/project/artpiece.h"
#include "widgets/common/clock.h"

#include <QTreeWidget>

namespace peg {

/// A row for each piece of art that is about to be added, with its clips playing.
class ArtList : public QTreeWidget
{
    Q_OBJECT

public:
    explicit ArtList(Clock &clock);
    ~ArtList() override;
    Q_DISABLE_COPY_MOVE(ArtList)

    /// `parts` has an entry for each piece. The selection stays, as far as it can.
    void present(const ArtPieces &pieces, const QList<Asset> &parts);
    QList<int> selectedPieces() const;
    /// -1 while there is none.
    int currentPiece() const;
    void selectPieces(int first, int count);

signals:
    void ticked(int piece, bool isUsed);

private:
    class Player;

    int pieceOf(QTreeWidgetItem *item) const;

    Clock &m_clock;
    QList<Asset> m_parts;
};

/// A picture with the lines along which it is cut.
class CellView : public QWidget
{
public:
    CellView();
    void present(const Asset &asset);

protected:
    void paintEvent(QPaintEvent *) override;

private:
    Asset m_asset;
};

} // namespace peg
