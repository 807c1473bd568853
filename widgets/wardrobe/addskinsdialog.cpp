#include "widgets/wardrobe/addskinsdialog.h"

#include "core/base/tr.h"
#include "widgets/dialogs/tables.h"

#include <QLineEdit>

namespace peg {

QString noLayerText()
{
    return Tr::tr("None: it replaces the base art");
}

QString layerAdvice()
{
    return Tr::tr(
        "A sprite wears one skin of each layer. A higher order is drawn in front, and one "
        "below 0 behind the base art.");
}

AddSkinsDialog::AddSkinsDialog(QWidget *parent, Clock &clock, const Snapshot &now, Sources sources,
                               QList<NewSkin> skins)
    : FormDialog(parent, Tr::tr("Add Skins"), Tr::tr("Add")), m_now(now),
      m_sources(std::move(sources)), m_skins(std::move(skins)), m_edited(m_skins.first().skin),
      m_table(makeTable(Tr::tr("Skins"),
                        {Tr::tr("Name"), Tr::tr("Layer"), Tr::tr("Order"), Tr::tr("Regions")})),
      m_preview(new ClipPreview(clock)), m_painter(0, [this] { return paintAll(); })
{
    for (const NewSkin &each : std::as_const(m_skins))
        (new QTreeWidgetItem(m_table))->setCheckState(0, each.isUsed ? Qt::Checked : Qt::Unchecked);
    softenSelection(*m_table);
    m_table->setMinimumWidth(440);
    m_table->setCurrentItem(m_table->topLevelItem(0));
    form().addRow(m_table);
    addRow(text(Tr::tr("Name"), m_edited.name));
    QLineEdit *layer = text(Tr::tr("Layer"), m_edited.layer);
    layer->setPlaceholderText(noLayerText());
    addRow(layer);
    addRow(number(Tr::tr("Order"), m_edited.z, -999, 999));
    addNote(layerAdvice());
    setPreview(m_preview);
    resize(size().boundedTo({860, 480}));
    connect(m_table, &QTreeWidget::currentItemChanged, this, &AddSkinsDialog::showCurrent);
    connect(m_table, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem *item) {
        m_skins[m_table->indexOfTopLevelItem(item)].isUsed = item->checkState(0) == Qt::Checked;
        present();
    });
    m_painter.schedule();
    present();
}

BackgroundJob::Work AddSkinsDialog::paintAll()
{
    return [this, now = Asset(m_now), known = m_sources, listed = m_skins](Progress &progress) {
        Asset asset = now;
        Sources sources = known;
        QList<NewSkin> all = listed;
        for (NewSkin &each : all)
            each.isUsed = true;
        try {
            addSkins(asset, sources, all, progress);
        } catch (const Error &) {
            asset = {}; // Adding them will say why.
        }
        return [this, asset] {
            m_painted = asset;
            present();
        };
    };
}

void AddSkinsDialog::showCurrent()
{
    m_edited = m_skins[m_table->currentIndex().row()].skin;
    showFields();
    present();
}

void AddSkinsDialog::fieldChanged()
{
    Skin &skin = m_skins[m_table->currentIndex().row()].skin;
    skin.name = m_edited.name.trimmed();
    skin.layer = m_edited.layer.trimmed();
    skin.z = m_edited.z;
    present();
}

void AddSkinsDialog::present()
{
    const QSignalBlocker quiet(m_table);
    const bool isPainted = !m_painted.atlas.skins.isEmpty();
    Asset shown = isPainted ? m_painted : m_now;
    Outfit outfit;
    QString current;
    int used = 0;
    for (int row = 0; row < m_skins.size(); ++row) {
        const NewSkin &each = m_skins[row];
        QTreeWidgetItem &item = *m_table->topLevelItem(row);
        item.setText(0, each.skin.name);
        item.setText(1, each.skin.layer.isEmpty() ? Tr::tr("Base") : each.skin.layer);
        item.setText(2, each.skin.layer.isEmpty() ? QString() : QString::number(each.skin.z));
        item.setText(3, QString("%1/%2").arg(each.regions).arg(m_now.atlas.regions.size()));
        used += each.isUsed;
        if (!isPainted)
            continue;
        Skin &skin = shown.atlas.skins[m_now.atlas.skins.size() + row];
        skin.layer = each.skin.layer;
        skin.z = each.skin.z;
        if (&item == m_table->currentItem())
            current = skin.name;
        else if (each.isUsed && !skin.layer.isEmpty())
            outfit.append(skin.name);
    }
    m_preview->present(shown, m_now.selection.clip, outfit << current);
    setOutcome(Tr::tr("Skins: %1").arg(used), used > 0);
}

} // namespace peg
