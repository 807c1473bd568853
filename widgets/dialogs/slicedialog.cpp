#include "widgets/dialogs/slicedialog.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/edits/regions.h"
#include "widgets/common/task.h"
#include "widgets/common/theme.h"
#include "widgets/sheet/sheettools.h"
#include "widgets/sheet/sheetview.h"

#include <QLineEdit>
#include <QPushButton>

namespace peg {

namespace {

/// Reports a click or a dragged rectangle, and outlines the area that is being sliced.
class AreaTool : public SheetTool
{
public:
    AreaTool(SheetView &view, const QRect &area, std::function<void(const QRect &)> picked)
        : SheetTool(view), m_area(area), m_picked(std::move(picked))
    {}

    QString hint() const override { return {}; }
    void press(const QMouseEvent &event) override
    {
        m_from = m_view.camera().toWorld(event.position());
    }
    void drag(const QMouseEvent &event) override
    {
        m_dragged = pixelsTo(event);
        m_view.update();
    }
    void release(const QMouseEvent &event) override
    {
        cancel();
        m_picked(pixelsTo(event));
    }
    void cancel() override
    {
        m_dragged = {};
        m_view.update();
    }
    void paint(QPainter &painter) const override
    {
        const QRect area = m_dragged.isEmpty() ? m_area : m_dragged;
        painter.setBrush(Qt::NoBrush);
        painter.setPen(hairline(Theme::current().warning, 2));
        if (!area.isEmpty())
            painter.drawRect(m_view.camera().toView(area));
    }

private:
    QRect pixelsTo(const QMouseEvent &event) const
    {
        return pixelsBetween(m_from, m_view.camera().toWorld(event.position())) &
               m_view.document().sheet().rect();
    }

    const QRect &m_area;
    std::function<void(const QRect &)> m_picked;
    QPointF m_from;
    QRect m_dragged;
};

} // namespace

SliceDialog::SliceDialog(QWidget *parent, const Snapshot &snapshot, const Guess &guess)
    : PreviewDialog(parent, Tr::tr("Slice"), Tr::tr("Slice"), snapshot), m_snapshot(snapshot),
      m_guess(guess)
{
    m_output.prefix = regionStem(snapshot.atlas);
    take(guess.layouts.first());
    const bool isStrip =
        m_method == CellSize && (m_options.grid.rows == 1) != (m_options.grid.columns == 1);
    if (isStrip && snapshot.atlas.clips.isEmpty())
        m_output.clips = SliceOutput::OneClip;
    addLayoutRows();
    addGuessRows();
    addSourceRows();
    addOutputRows();
    addNote(Tr::tr("Drag on the sheet to slice only a part of it. Existing regions are kept."));
    showRows();

    view().keepBadgesOffArt();
    view().setTool(std::make_unique<AreaTool>(view(), m_options.area, [this](const QRect &pixels) {
        if (pixels.isEmpty())
            return;
        if (m_eyedropper->isChecked()) {
            m_eyedropper->setChecked(false);
            const QRgb color = m_snapshot.sheet.original().pixel(pixels.topLeft());
            detect(m_options.area,
                   qAlpha(color) ? std::optional(color | 0xff000000) : std::nullopt);
        } else if (pixels.width() > 2 && pixels.height() > 2) {
            detect(pixels, m_options.key);
        }
    }));
}

void SliceDialog::addGuessRows()
{
    m_nextLayout = makeAction(this, {{}, Tr::tr("Next Guess"), Qt::Key_F3},
                              [this] { takeLayout((m_layout + 1) % m_guess.layouts.size()); });
    addAction(m_nextLayout);
    m_layoutCount = makeLabel();
    auto *next = named(new QPushButton(m_nextLayout->text() + " (F3)"), m_nextLayout->text());
    connect(next, &QPushButton::clicked, m_nextLayout, &QAction::trigger);
    connect(m_nextLayout, &QAction::enabledChanged, next, &QWidget::setEnabled);
    addRow(Tr::tr("Guess"), {m_layoutCount, next});
    QLabel *doubt =
        makeLabel(Tr::tr("Not sure of this layout. Check the cuts, or try the next guess."));
    doubt->setWordWrap(true);
    QPalette colors = doubt->palette();
    colors.setColor(QPalette::WindowText, Theme::current().warning);
    doubt->setPalette(colors);
    form().addRow(doubt);
    m_doubtRow = form().rowCount() - 1;
}

void SliceDialog::addLayoutRows()
{
    constexpr int most = limits::sheetSide;
    const auto only = [this](const QList<Method> &methods, int row) {
        m_rowMethods.insert(row, methods);
    };
    const QList<Method> grids{CellSize, CellCount};
    GridOptions &grid = m_options.grid;
    addRow(choice(Tr::tr("Method"), m_method,
                  {Tr::tr("Grid by cell size"), Tr::tr("Grid by columns and rows"),
                   Tr::tr("Separate sprites")}));
    only({CellSize},
         addRow(Tr::tr("Cell size"), {number(Tr::tr("Width"), grid.cell.rwidth(), 1, most),
                                      number(Tr::tr("Height"), grid.cell.rheight(), 1, most)}));
    only({CellCount}, addRow(number(Tr::tr("Columns"), grid.columns, 1, most)));
    only({CellCount}, addRow(number(Tr::tr("Rows"), grid.rows, 1, most)));
    only(grids, addRow(number(Tr::tr("Margin"), grid.margin, 0, most)));
    only(grids, addRow(number(Tr::tr("Spacing"), grid.spacing, 0, most)));
    only(grids, addRow(Tr::tr("Offset"),
                       {number(Tr::tr("Offset") + " X", grid.offset.rx(), -most, most),
                        number(Tr::tr("Offset") + " Y", grid.offset.ry(), -most, most)}));
    only(grids, addRow(flag(Tr::tr("Skip empty cells"), grid.skipEmpty)));
    only(grids, addRow(flag(Tr::tr("Keep partial cells"), grid.keepPartial)));
    IslandOptions &islands = m_options.islands;
    only({Islands}, addRow(number(Tr::tr("Alpha threshold"), islands.minAlpha, 1, 255)));
    only({Islands}, addRow(number(Tr::tr("Minimum size"), islands.minSize, 1, most)));
    only({Islands}, addRow(number(Tr::tr("Join parts within"), islands.joinDistance, 0, most)));
}

void SliceDialog::addSourceRows()
{
    m_eyedropper =
        makeToggle(this, {{}, Tr::tr("Pick the Background Colour"), {}, "pipette"}, [](bool) {});
    m_clearKey = makeAction(this, {{}, Tr::tr("No Background Colour"), {}, "x"},
                            [this] { detect(m_options.area, std::nullopt); });
    m_clearArea = makeAction(this, {{}, Tr::tr("Whole sheet"), {}, "x"},
                             [this] { detect({}, m_options.key); });
    m_key = new TextField(Tr::tr("Background"));
    m_key->setPlaceholderText(Tr::tr("None"));
    connect(m_key, &TextField::committed, this, [this](const QString &typed) {
        detect(m_options.area, parseColor(u'#' + typed.trimmed().remove(u'#')));
    });
    m_area = new TextField(Tr::tr("Area"));
    m_area->setPlaceholderText(Tr::tr("Whole sheet"));
    m_area->setToolTip("x, y, w, h");
    connect(m_area, &TextField::committed, this, [this](QString typed) {
        const QStringList parts = typed.replace(u',', u' ').split(u' ', Qt::SkipEmptyParts);
        const auto part = [&](int index) {
            return std::clamp(parts.value(index).toInt(), 0, limits::sheetSide);
        };
        detect(QRect(part(0), part(1), part(2), part(3)) & m_snapshot.sheet.rect(), m_options.key);
    });
    addRow(Tr::tr("Background"), {m_key, makeButton(m_eyedropper), makeButton(m_clearKey)});
    addRow(Tr::tr("Area"), {m_area, makeButton(m_clearArea)});
}

void SliceDialog::addOutputRows()
{
    addRow(text(Tr::tr("Name"), m_output.prefix));
    addRow(choice(Tr::tr("Origins"), m_output.origins,
                  {Tr::tr("None"), Tr::tr("Feet of the Art"), Tr::tr("Centre of the Art")}));
    addRow(choice(Tr::tr("Clips"), m_output.clips,
                  {Tr::tr("None"), Tr::tr("One for each row"), Tr::tr("One from all"),
                   Tr::tr("One for each column")}));
    QLineEdit *names = text(Tr::tr("Clip names"), m_clipNames);
    names->setPlaceholderText("up, left, down, right");
    m_namesRow = addRow(names);
    m_delayRow = addRow(number(Tr::tr("Delay (ms)"), m_delay, 1, 60'000));
}

void SliceDialog::take(const SliceOptions &guess)
{
    const SliceOptions before = std::exchange(m_options, guess);
    m_options.islands = before.islands;
    m_options.islands.minAlpha = std::max(before.islands.minAlpha, guess.islands.minAlpha);
    m_options.grid.skipEmpty = before.grid.skipEmpty;
    m_options.grid.keepPartial = before.grid.keepPartial;
    m_method = guess.mode == SliceOptions::Grid ? CellSize : Islands;
    // Each method starts from something sensible, whichever was guessed.
    GridOptions &grid = m_options.grid;
    const QSize area = guess.area.isEmpty() ? m_snapshot.sheet.size() : guess.area.size();
    grid.cell = guess.mode == SliceOptions::Grid ? cellSize(grid, area) : area.boundedTo({32, 32});
    const auto count = [&](int length, int cell) {
        return std::max(1, (length - 2 * grid.margin + grid.spacing) /
                               std::max(1, cell + grid.spacing));
    };
    grid.columns = count(area.width(), grid.cell.width());
    grid.rows = count(area.height(), grid.cell.height());
}

void SliceDialog::detect(const QRect &area, std::optional<QRgb> key)
{
    Guess guess;
    try {
        if (!runTask(this, windowTitle(), [&](Progress &progress) {
                guess = guessLayouts(namedAfterFile(m_snapshot.sheet), area, key, progress);
            }))
            return;
    } catch (const Error &error) {
        setOutcome(error.diagnostic.text, false);
        return;
    }
    m_guess = guess;
    takeLayout(0);
}

void SliceDialog::takeLayout(qsizetype index)
{
    m_layout = index;
    take(m_guess.layouts[index]);
    showFields();
    fieldChanged();
}

void SliceDialog::fieldChanged()
{
    showRows();
    PreviewDialog::fieldChanged();
}

void SliceDialog::showRows()
{
    for (const auto &[row, methods] : m_rowMethods.asKeyValueRange())
        form().setRowVisible(row, methods.contains(m_method));
    form().setRowVisible(m_delayRow, m_output.clips != SliceOutput::NoClips);
    form().setRowVisible(m_namesRow, m_output.clips == SliceOutput::ClipPerRow ||
                                         m_output.clips == SliceOutput::ClipPerColumn);
    const qsizetype layouts = m_guess.layouts.size();
    form().setRowVisible(m_doubtRow, !m_guess.sure && layouts > 1);
    m_layoutCount->setText(QString("%1 / %2").arg(m_layout + 1).arg(layouts));
    m_nextLayout->setEnabled(layouts > 1);
    const QRect &area = m_options.area;
    m_key->present(m_options.key ? formatColor(*m_options.key) : QString());
    m_area->present(area.isEmpty() ? QString()
                                   : QString("%1, %2, %3, %4")
                                         .arg(area.x())
                                         .arg(area.y())
                                         .arg(area.width())
                                         .arg(area.height()));
    m_clearKey->setEnabled(m_options.key.has_value());
    m_clearArea->setEnabled(!area.isEmpty());
}

std::function<PreviewDialog::Result(Progress &)> SliceDialog::work() const
{
    SliceOptions options = m_options;
    options.mode = m_method == Islands ? SliceOptions::Islands : SliceOptions::Grid;
    if (m_method == CellCount)
        options.grid.cell = {0, 0};
    else
        options.grid.columns = options.grid.rows = 0;
    SliceOutput output = m_output;
    output.delay = m_delay;
    if (form().isRowVisible(m_namesRow))
        output.clipNames = splitClipNames(m_clipNames);
    output.prefix =
        output.prefix.trimmed().isEmpty() ? SliceOutput().prefix : output.prefix.trimmed();

    return [snapshot = m_snapshot, options, output](Progress &progress) {
        Result result{snapshot};
        Snapshot &s = result.snapshot;
        s.sheet = s.sheet.withKey(options.key);
        const Added added =
            addSlices(s, sliceRects(s.sheet, options, progress), options.key, output);
        if (!added.clips.isEmpty())
            s.selection.pickClips({added.clips.first()});
        s.selection.pickRegions(s.atlas, added.regions);
        result.acceptable = s.atlas != snapshot.atlas;
        result.outcome = result.acceptable ? Tr::tr("New regions: %1  •  New clips: %2")
                                                 .arg(added.regions.size())
                                                 .arg(added.clips.size())
                                           : Tr::tr("These settings find nothing new.");
        if (const qsizetype partial = countPartialCells(s.sheet, options, progress))
            result.outcome += "  •  " + Tr::tr("Partial cells left out: %1").arg(partial);
        return result;
    };
}

} // namespace peg
