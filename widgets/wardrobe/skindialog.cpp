#include "widgets/wardrobe/skindialog.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/edits/skins.h"
#include "core/imaging/drawing.h"
#include "core/imaging/outfit.h"
#include "widgets/common/fields.h"
#include "widgets/common/task.h"
#include "widgets/wardrobe/addskinsdialog.h"

#include <QApplication>
#include <QColorDialog>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QSlider>

namespace peg {

namespace {

constexpr int swatchSide = 26;

/// The colour, with its replacement in the lower right half.
QIcon swatchOf(QRgb from, QRgb to)
{
    QPixmap swatch(swatchSide, swatchSide);
    swatch.fill(from);
    QPainter painter(&swatch);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(to));
    painter.drawPolygon(QPolygon{{swatchSide, 0}, {swatchSide, swatchSide}, {0, swatchSide}});
    painter.end();
    QIcon icon(swatch);
    icon.addPixmap(swatch, QIcon::Selected); // Or the style would tint it.
    return icon;
}

QRgb withHueTurned(QRgb rgb, int degrees)
{
    const QColor color(rgb);
    if (degrees == 0 || color.hsvHue() < 0)
        return rgb;
    return QColor::fromHsv((color.hsvHue() + degrees + 360) % 360, color.hsvSaturation(),
                           color.value())
        .rgb();
}

} // namespace

SkinDialog::SkinDialog(QWidget *parent, Clock &clock, const Document &document, const Skin &skin,
                       bool recolours)
    : FormDialog(parent, recolours ? Tr::tr("Recolour") : Tr::tr("Skin"), Tr::tr("Apply")),
      m_now(document.current()), m_outfit(document.outfit()), m_oldName(skin.name), m_skin(skin),
      m_preview(new ClipPreview(clock)), m_painter(15, [this] { return prepare(); })
{
    addRow(text(Tr::tr("Name"), m_skin.name));
    QLineEdit *layer = text(Tr::tr("Layer"), m_skin.layer);
    layer->setPlaceholderText(noLayerText());
    addRow(layer);
    addRow(number(Tr::tr("Order"), m_skin.z, -999, 999));
    if (recolours)
        addColourRows();
    else
        addNote(layerAdvice());
    setPreview(m_preview);
    resize(size().boundedTo({800, recolours ? 540 : 340}));
    m_preview->present(m_now, m_now.selection.clip, m_outfit);
    SkinDialog::fieldChanged();
}

Skin SkinDialog::skin() const
{
    Skin skin = m_skin;
    skin.name = skin.name.trimmed();
    skin.layer = skin.layer.trimmed();
    return skin;
}

void SkinDialog::addColourRows()
{
    QStringList models = m_now.atlas.planes();
    models.removeIf([&](const QString &name) {
        const Skin *skin = m_now.atlas.skinNamed(name);
        return skin && !skin->recolour.isEmpty();
    });
    if (models.size() > 1) {
        QComboBox *model =
            makeCombo(Tr::tr("Made from"), QStringList{Tr::tr("Base")} + models.mid(1));
        model->setCurrentIndex(int(models.indexOf(m_skin.recolourOf)));
        connect(model, &QComboBox::activated, this,
                [this, models](int index) { takeModel(models[index]); });
        addRow(model);
    }
    m_colours = named(new QListWidget, Tr::tr("Colours"));
    m_colours->setViewMode(QListView::IconMode);
    m_colours->setMovement(QListView::Static);
    m_colours->setResizeMode(QListView::Adjust);
    m_colours->setIconSize({swatchSide, swatchSide});
    m_colours->setGridSize({swatchSide + 10, swatchSide + 10});
    m_colours->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_colours->setMinimumWidth(380);
    form().addRow(m_colours);

    m_hue = named(new QSlider(Qt::Horizontal), Tr::tr("Hue"));
    m_hue->setRange(-180, 180);
    m_hue->setSingleStep(5);
    addRow(m_hue);
    auto *typed = new TextField(Tr::tr("Replace with"));
    typed->setPlaceholderText("#rrggbb");
    auto *choose = new QPushButton(Tr::tr("Choose…"));
    addRow(typed->accessibleName(), {typed, choose});
    addNote(Tr::tr("Select colours here, or click them on the art. With none selected, the hue "
                   "turns them all."));

    connect(m_hue, &QSlider::valueChanged, this, [this](int degrees) {
        replaceSelected([degrees](QRgb from) { return withHueTurned(from, degrees); });
    });
    connect(typed, &TextField::committed, this, [this](QString text) {
        const std::optional<QRgb> to = parseColor(QString(u'#' + text.remove(u'#').trimmed()));
        if (!m_colours->selectedItems().isEmpty())
            replaceSelected([&](QRgb from) { return to.value_or(from); });
    });
    connect(choose, &QPushButton::clicked, this, [this] {
        const QRgb from = m_palette.value(m_colours->currentRow());
        const QColor to = QColorDialog::getColor(m_skin.recolour.value(from, from), this);
        if (to.isValid())
            replaceSelected([&](QRgb) { return to.rgb(); });
    });
    const auto follow = [=, this] {
        const bool hasAny = !m_colours->selectedItems().isEmpty();
        const QRgb from = m_palette.value(m_colours->currentRow());
        typed->present(hasAny ? formatColor(m_skin.recolour.value(from, from)) : QString());
        typed->setEnabled(hasAny);
        choose->setEnabled(hasAny);
        const QSignalBlocker quiet(m_hue);
        m_hue->setValue(0);
    };
    connect(m_colours, &QListWidget::itemSelectionChanged, this, follow);
    connect(m_preview, &ClipPreview::clicked, this, &SkinDialog::pickAt);
    follow();
    listColours();
}

void SkinDialog::takeModel(const QString &name)
{
    const Skin *model = m_now.atlas.skinNamed(name);
    m_skin.recolourOf = name;
    m_skin.recolour.clear();
    m_skin.layer = model ? model->layer : QString();
    m_skin.z = model ? model->z : 1;
    showFields();
    listColours();
    fieldChanged();
}

void SkinDialog::listColours()
{
    constexpr qsizetype mostListed = 512;
    m_colours->clear();
    m_palette.clear();
    runTask(isVisible() ? this : parentWidget(), windowTitle(), [&](Progress &progress) {
        m_palette = paletteOf(m_now, m_skin.recolourOf, mostListed, progress);
    });
    // The shades of one thing then lie together, and are selected with one drag.
    std::ranges::sort(m_palette, {}, [](QRgb rgb) {
        return std::pair((QColor(rgb).hsvHue() + 45) / 30, qGray(rgb));
    });
    for (qsizetype i = 0; i < m_palette.size(); ++i)
        (new QListWidgetItem(m_colours))->setSizeHint({swatchSide + 8, swatchSide + 8});
    showColours();
}

void SkinDialog::pickAt(const Frame &frame, QPoint pixel)
{
    const Region *region = m_now.atlas.regionOf(frame);
    if (!region)
        return;
    const QRgb color =
        drawFrame(m_now.sheetOf(*region, m_skin.recolourOf), place(*region, frame), {pixel, pixel})
            .pixel(0, 0);
    const bool adds = QApplication::keyboardModifiers() & (Qt::ShiftModifier | Qt::ControlModifier);
    m_colours->setCurrentRow(qAlpha(color) ? int(m_palette.indexOf(color | 0xff000000)) : -1,
                             adds ? QItemSelectionModel::Toggle
                                  : QItemSelectionModel::ClearAndSelect);
}

void SkinDialog::replaceSelected(const std::function<QRgb(QRgb)> &replacement)
{
    const bool takesAll = m_colours->selectedItems().isEmpty();
    for (int row = 0; row < m_palette.size(); ++row) {
        const QRgb from = m_palette[row];
        if (!takesAll && !m_colours->item(row)->isSelected())
            continue;
        m_skin.recolour[from] = replacement(from);
        if (m_skin.recolour[from] == from)
            m_skin.recolour.remove(from);
    }
    showColours();
    fieldChanged();
}

void SkinDialog::showColours()
{
    for (int row = 0; row < m_palette.size(); ++row) {
        const QRgb from = m_palette[row];
        QListWidgetItem &item = *m_colours->item(row);
        item.setIcon(swatchOf(from, m_skin.recolour.value(from, from)));
        item.setToolTip(formatColor(from));
        item.setData(Qt::AccessibleTextRole, formatColor(from));
    }
}

void SkinDialog::fieldChanged()
{
    const QString name = skin().name;
    if (name.isEmpty())
        setOutcome(Tr::tr("A name cannot be empty."), false);
    else if (name != m_oldName && m_now.atlas.skinNamed(name))
        setOutcome(Tr::tr("An earlier skin is also named “%1”.").arg(name), false);
    else if (m_colours)
        setOutcome(Tr::tr("Colours replaced: %1").arg(m_skin.recolour.size()),
                   !m_skin.recolour.isEmpty());
    else
        setOutcome({}, true);
    m_painter.schedule();
}

BackgroundJob::Work SkinDialog::prepare()
{
    Skin tried = skin();
    tried.name = m_oldName;
    return [this, now = Asset(m_now), tried, recolours = m_colours != nullptr](Progress &progress) {
        Asset asset = now;
        if (!asset.atlas.skinNamed(tried.name))
            asset.atlas.skins.append(tried);
        editSkin(asset.atlas, tried.name) = tried;
        for (int page = 0; recolours && page < asset.atlas.pageCount(); ++page) {
            const QImage &model = asset.sheetAt({tried.recolourOf, page}).pixels();
            asset.setSheet({tried.name, page}, Sheet(recoloured(model, tried.recolour, progress)));
        }
        return [this, asset] {
            m_preview->present(asset, m_now.selection.clip, Outfit(m_outfit) << m_oldName);
        };
    };
}

} // namespace peg
