#pragma once

#include "core/document/backgroundjob.h"
#include "core/project/artpiece.h"
#include "widgets/dialogs/formdialog.h"

class QTreeWidget;

namespace peg {

class ArtList;
class CellView;
class Clock;

/// Shows what some files will become, and lets the selected ones be corrected together.
class ArtDialog : public FormDialog
{
public:
    /// The names are kept apart from those of `atlas`.
    ArtDialog(QWidget *parent, Clock &clock, ArtPieces pieces, Atlas atlas);

    /// What the dialog was accepted with.
    const ArtPieces &pieces() const { return m_named; }
    /// Waits for the preview to catch up with the fields.
    void accept() override;

protected:
    void fieldChanged() override;

private:
    enum Reading { Cells, Sprites, SingleFrames };
    struct Fields {
        QString character;
        QString name;
        Reading reading = Cells;
        GridOptions grid;
        SliceOutput::Clips clips = SliceOutput::OneClip;
        QString clipNames;
        bool clipPerLayer = false;
    };

    void addRows();
    void showCurrent();
    void showLayers(const ArtPiece &piece);
    void changeSelected(const std::function<void(ArtPiece &, Progress &)> &change);
    void applyFields(ArtPiece &piece, Progress &progress) const;
    void regroup();
    void takeNextGuess();
    void refresh();
    BackgroundJob::Work prepare();
    void present(const ArtPieces &named, const QList<Asset> &parts);

    const Atlas m_atlas;
    ArtPieces m_pieces; ///< As typed.
    ArtPieces m_named;  ///< With names that are free.
    QList<Asset> m_parts;
    Fields m_fields;
    Fields m_shown;
    ArtList *m_list;
    CellView *m_cells;
    QTreeWidget *m_layers;
    struct Rows {
        int reading = 0;
        QList<int> grid;
        QList<int> picture;
        int clipNames = 0;
        QList<int> layers;
    } m_rows;
    std::optional<std::pair<int, int>> m_toSelect; ///< The first row, and how many.
    bool m_accepting = false;
    BackgroundJob m_job;
};

} // namespace peg
