#include "widgets/dialogs/artdialog.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/project/artnames.h"
#include "core/project/artplan.h"
#include "widgets/common/task.h"
#include "widgets/dialogs/artlist.h"
#include "widgets/dialogs/tables.h"

#include <QLineEdit>
#include <QPushButton>
#include <QSplitter>

namespace peg {

namespace {

QStringList namesListedIn(const QString &text)
{
    QStringList names;
    for (const QString &name : text.split(u',', Qt::SkipEmptyParts))
        names.append(name.trimmed());
    return names;
}

/// The cells of a picture's grid, or the likeliest if it is not cut by one.
GridOptions gridOf(const ArtPiece &piece)
{
    const QSize size = piece.read.asset.sheet.size();
    const QList<SliceOptions> cuts = QList{piece.item.cut} + piece.layouts;
    const auto cut = std::ranges::find(cuts, SliceOptions::Grid, &SliceOptions::mode);
    if (piece.item.kind != ArtItem::Picture || cut == cuts.end())
        return {.cell = QSize(1, 1) * std::max(1, std::min(size.width(), size.height()))};
    GridOptions grid = cut->grid;
    grid.cell = cellSize(grid, size);
    grid.columns = grid.rows = 0;
    return grid;
}

} // namespace

ArtDialog::ArtDialog(QWidget *parent, Clock &clock, ArtPieces pieces, Atlas atlas)
    : FormDialog(parent, Tr::tr("Add Art"), Tr::tr("Add")), m_atlas(std::move(atlas)),
      m_pieces(std::move(pieces)), m_list(new ArtList(clock)), m_cells(new CellView),
      m_layers(makeTable(Tr::tr("Layers"), {Tr::tr("Layers"), {}})),
      m_job(40, [this] { return prepare(); })
{
    auto *views = new QSplitter(Qt::Vertical);
    views->addWidget(m_list);
    views->addWidget(m_cells);
    views->setChildrenCollapsible(false);
    views->setSizes(m_pieces.size() > 3 ? QList{700, 300} : QList{400, 600});
    setPreview(views);
    addRows();
    connect(m_list, &QTreeWidget::itemSelectionChanged, this, &ArtDialog::showCurrent);
    connect(m_list, &ArtList::ticked, this, [this](int piece, bool isUsed) {
        const QList<int> selected = m_list->selectedPieces();
        for (const int index : selected.contains(piece) ? selected : QList{piece})
            m_pieces[index].item.isUsed = isUsed;
        refresh();
    });

    // The first that needs a look.
    const auto used =
        std::ranges::find_if(m_pieces, [](const ArtPiece &p) { return p.item.isUsed; });
    const auto unsure = std::ranges::find_if(
        m_pieces, [](const ArtPiece &p) { return p.item.isUsed && !p.isSure; });
    const auto first = unsure != m_pieces.end() ? unsure
                       : used != m_pieces.end() ? used
                                                : m_pieces.begin();
    m_toSelect = {int(first - m_pieces.begin()), 1};
    m_list->setFocus();
    showCurrent();
    refresh();
}

void ArtDialog::addRows()
{
    constexpr int most = limits::sheetSide;
    GridOptions &grid = m_fields.grid;
    addRow(text(Tr::tr("Character"), m_fields.character));
    addRow(text(Tr::tr("Name"), m_fields.name));
    m_rows.reading = addRow(
        choice(Tr::tr("Read as"), m_fields.reading,
               {Tr::tr("Grid by cell size"), Tr::tr("Separate sprites"), Tr::tr("Single Frames")}));
    m_rows.grid = {
        addRow(Tr::tr("Cell size"), {number(Tr::tr("Cell width"), grid.cell.rwidth(), 1, most),
                                     number(Tr::tr("Cell height"), grid.cell.rheight(), 1, most)}),
        addRow(number(Tr::tr("Margin"), grid.margin, 0, most)),
        addRow(number(Tr::tr("Spacing"), grid.spacing, 0, most))};
    auto *next = new QPushButton(Tr::tr("Next Guess") + " (F3)");
    next->setShortcut(Qt::Key_F3);
    connect(next, &QPushButton::clicked, this, &ArtDialog::takeNextGuess);
    m_rows.picture = {addRow({}, {named(next, Tr::tr("Next Guess"))}),
                      addRow(choice(Tr::tr("Clips"), m_fields.clips,
                                    {Tr::tr("None"), Tr::tr("One for each row"),
                                     Tr::tr("One from all"), Tr::tr("One for each column")}))};
    QLineEdit *names = text(Tr::tr("Clip names"), m_fields.clipNames);
    names->setPlaceholderText("up, left, down, right");
    m_rows.clipNames = addRow(names);
    m_rows.layers = {addRow(flag(Tr::tr("A clip for each layer"), m_fields.clipPerLayer)),
                     form().rowCount()};
    m_layers->setHeaderHidden(true);
    m_layers->setSelectionMode(QAbstractItemView::NoSelection);
    form().addRow(m_layers);
    const int note =
        addNote(Tr::tr("A change applies to every selected row. Ctrl+A selects them all."));
    form().itemAt(note, QFormLayout::SpanningRole)->widget()->setFixedWidth(290);
}

void ArtDialog::showCurrent()
{
    const int index = m_list->currentPiece();
    if (index >= m_pieces.size())
        return;
    const ArtPiece piece = index < 0 ? ArtPiece() : m_pieces.at(index);
    const ArtItem &item = piece.item;
    const bool isPicture = index >= 0 && item.kind == ArtItem::Picture;
    const Reading reading = item.kind == ArtItem::Frames          ? SingleFrames
                            : item.cut.mode == SliceOptions::Grid ? Cells
                                                                  : Sprites;
    m_shown = m_fields = {item.character,
                          item.name,
                          reading,
                          gridOf(piece),
                          item.clips,
                          item.clipNames.join(", "),
                          item.aseprite.clipPerLayer};
    showFields();
    showLayers(piece);
    const auto showRows = [&](const QList<int> &rows, bool shown) {
        for (const int row : rows)
            form().setRowVisible(row, shown);
    };
    showRows({m_rows.reading}, index >= 0 && item.kind != ArtItem::File);
    showRows(m_rows.grid, isPicture && reading == Cells);
    showRows(m_rows.picture, isPicture);
    showRows({m_rows.clipNames}, isPicture && (item.clips == SliceOutput::ClipPerRow ||
                                               item.clips == SliceOutput::ClipPerColumn));
    showRows(m_rows.layers, piece.layers.size() > 1);
    m_cells->present(m_parts.value(index));
}

void ArtDialog::showLayers(const ArtPiece &piece)
{
    m_layers->clear();
    for (const AsepriteLayer &layer : piece.layers) {
        auto *row = new QTreeWidgetItem({layer.name});
        m_layers->insertTopLevelItem(0, row);
        QComboBox *use =
            makeCombo(layer.name, {Tr::tr("Art"), Tr::tr("Boxes or points"), Tr::tr("Left out")});
        use->setCurrentIndex(piece.item.aseprite.layers.value(layer.name, layer.use));
        m_layers->setItemWidget(row, 1, use);
        connect(use, &QComboBox::activated, this, [this, name = layer.name](int chosen) {
            changeSelected([&](ArtPiece &each, Progress &progress) {
                if (std::ranges::count(each.layers, name, &AsepriteLayer::name) == 0)
                    return;
                each.item.aseprite.layers[name] = AsepriteLayer::Use(chosen);
                each = ArtPiece(each.item, progress);
            });
        });
    }
}

void ArtDialog::changeSelected(const std::function<void(ArtPiece &, Progress &)> &change)
{
    ArtPieces changed = m_pieces;
    try {
        const auto work = [&, selected = m_list->selectedPieces()](Progress &progress) {
            for (const int index : selected)
                change(changed[index], progress);
        };
        if (runTask(this, windowTitle(), work))
            m_pieces = changed;
        refresh();
    } catch (const Error &error) {
        setOutcome(error.diagnostic.text, false);
    }
}

/// Only what the user changed, so that the selected pieces keep their differences.
void ArtDialog::applyFields(ArtPiece &piece, Progress &progress) const
{
    const auto take = [](auto &value, const auto &now, const auto &before) {
        if (now != before)
            value = now;
    };
    ArtItem &item = piece.item;
    take(item.character, m_fields.character.trimmed(), m_shown.character.trimmed());
    if (!m_fields.name.trimmed().isEmpty() || item.kind == ArtItem::File)
        take(item.name, m_fields.name.trimmed(), m_shown.name.trimmed());
    take(item.clips, m_fields.clips, m_shown.clips);
    take(item.clipNames, namesListedIn(m_fields.clipNames), namesListedIn(m_shown.clipNames));
    if (m_fields.clipPerLayer != m_shown.clipPerLayer && !piece.layers.isEmpty()) {
        item.aseprite.clipPerLayer = m_fields.clipPerLayer;
        piece = ArtPiece(item, progress);
    }
    if (item.kind != ArtItem::Picture ||
        (m_fields.grid == m_shown.grid && m_fields.reading == m_shown.reading))
        return;
    SliceOptions cut = item.cut;
    cut.mode = m_fields.reading == Cells ? SliceOptions::Grid : SliceOptions::Islands;
    cut.grid = gridOf(piece);
    take(cut.grid.cell, m_fields.grid.cell, m_shown.grid.cell);
    take(cut.grid.margin, m_fields.grid.margin, m_shown.grid.margin);
    take(cut.grid.spacing, m_fields.grid.spacing, m_shown.grid.spacing);
    piece.setCut(cut, progress);
    piece.isSure = true;
}

void ArtDialog::fieldChanged()
{
    if ((m_fields.reading == SingleFrames) != (m_shown.reading == SingleFrames)) {
        regroup();
        return;
    }
    const bool changesRows = m_fields.reading != m_shown.reading || m_fields.clips != m_shown.clips;
    changeSelected([this](ArtPiece &piece, Progress &progress) { applyFields(piece, progress); });
    m_shown = m_fields;
    if (changesRows)
        showCurrent();
}

void ArtDialog::regroup()
{
    const bool joins = m_fields.reading == SingleFrames;
    const QList<int> selected = m_list->selectedPieces();
    ArtPieces kept;
    ArtPieces taken;
    for (int i = 0; i < m_pieces.size(); ++i) {
        const bool fits = m_pieces.at(i).item.kind == (joins ? ArtItem::Picture : ArtItem::Frames);
        (fits && selected.contains(i) ? taken : kept).append(m_pieces.at(i));
    }
    ArtPieces made;
    try {
        const bool isDone = runTask(this, windowTitle(), [&](Progress &progress) {
            if (joins)
                made.append(joinAsFrames(taken, progress));
            for (const ArtPiece &frames : joins ? ArtPieces() : taken)
                made += splitIntoPictures(frames, progress);
        });
        if (!isDone)
            return;
    } catch (const Error &error) {
        setOutcome(error.diagnostic.text, false);
        return;
    }
    m_pieces = kept.first(selected.first()) + made + kept.sliced(selected.first());
    m_toSelect = {selected.first(), int(made.size())};
    m_list->clearSelection();
    refresh();
}

void ArtDialog::takeNextGuess()
{
    changeSelected([](ArtPiece &piece, Progress &progress) {
        if (const QList<SliceOptions> &layouts = piece.layouts; !layouts.isEmpty())
            piece.setCut(layouts[(layouts.indexOf(piece.item.cut) + 1) % layouts.size()], progress);
    });
    showCurrent();
}

void ArtDialog::refresh()
{
    showWorking(m_job);
    m_job.schedule();
}

BackgroundJob::Work ArtDialog::prepare()
{
    return [this, pieces = m_pieces, atlas = m_atlas](Progress &progress) -> BackgroundJob::Finish {
        ArtPieces named = pieces;
        QList<Asset> parts;
        try {
            makeNamesFree(named, atlas, progress);
            for (const ArtPiece &piece : std::as_const(named))
                parts.append(piece.item.isUsed ? piece.parts(progress)
                                               : Asset{{}, piece.read.asset.sheet});
        } catch (const Error &error) {
            return [this, text = error.diagnostic.text] {
                m_accepting = false;
                setOutcome(text, false);
            };
        }
        return [this, named, parts] { present(named, parts); };
    };
}

void ArtDialog::present(const ArtPieces &named, const QList<Asset> &parts)
{
    m_named = named;
    m_parts = parts;
    m_list->present(named, parts);
    if (m_toSelect)
        m_list->selectPieces(m_toSelect->first, m_toSelect->second);
    m_toSelect.reset();
    m_cells->present(parts.value(m_list->currentPiece()));

    int clips = 0;
    int regions = 0;
    for (const Asset &part : parts) {
        clips += part.atlas.clips.size();
        regions += part.atlas.regions.size();
    }
    const auto unsure =
        std::ranges::count_if(named, [](const ArtPiece &p) { return p.item.isUsed && !p.isSure; });
    QString outcome = Tr::tr("New regions: %1  •  New clips: %2").arg(regions).arg(clips);
    if (unsure > 0)
        outcome += "  •  " + Tr::tr("Unsure: %1").arg(unsure);
    setOutcome(outcome, regions > 0);
    const bool wasAccepted = m_accepting;
    m_accepting = false;
    if (wasAccepted && regions > 0)
        FormDialog::accept();
}

void ArtDialog::accept()
{
    m_accepting = m_job.isPending();
    if (!m_accepting && acceptButton().isEnabled())
        FormDialog::accept();
}

} // namespace peg
