#include "widgets/sound/soundsdialog.h"

#include "core/base/tr.h"
#include "widgets/common/theme.h"
#include "widgets/dialogs/tables.h"

#include <QFileDialog>
#include <QPushButton>

namespace peg {

namespace {

enum SoundColumn { EventColumn, SoundFileColumn };

QStringList eventNamesIn(const Atlas &atlas)
{
    QStringList names;
    for (const Animation &clip : atlas.clips) {
        for (const Frame &frame : clip.frames) {
            for (const Event &event : frame.events)
                names.append(event.name);
        }
    }
    names.removeDuplicates();
    names.sort(Qt::CaseInsensitive);
    return names;
}

} // namespace

SoundsDialog::SoundsDialog(QWidget *parent, const Atlas &atlas, QJsonObject sounds, QString folder)
    : FormDialog(parent, Tr::tr("Event Sounds"), Tr::tr("Apply")), m_sounds(std::move(sounds)),
      m_folder(std::move(folder)),
      m_table(makeTable(windowTitle(), {Tr::tr("Event"), Tr::tr("Sound")})),
      m_none(new QPushButton(Tr::tr("No Sound"))), m_play(new QPushButton(Tr::tr("Listen")))
{
    const QStringList names = eventNamesIn(atlas);
    for (const QString &name : names)
        new QTreeWidgetItem(m_table, {name});
    auto *pick = new QPushButton(Tr::tr("Choose…"));
    pick->setEnabled(!names.isEmpty());
    for (QPushButton *button : {pick, m_none, m_play})
        button->setAutoDefault(false);
    addNote(
        names.isEmpty()
            ? Tr::tr("This atlas has no events yet. Select a frame, and use Clip > Set Frame "
                     "Events.")
            : Tr::tr("Each event can play a WAV file in the preview. The sounds are not part of "
                     "the atlas, and the game does not get them."));
    form().addRow(m_table);
    form().addRow(makeRow({pick, m_none, m_play, nullptr}));
    resize(480, 360);

    connect(pick, &QPushButton::clicked, this, &SoundsDialog::choose);
    connect(m_table, &QTreeWidget::itemDoubleClicked, this, &SoundsDialog::choose);
    connect(m_table, &QTreeWidget::currentItemChanged, this, &SoundsDialog::refresh);
    connect(m_none, &QPushButton::clicked, this, [this] {
        m_sounds.remove(currentEvent());
        refresh();
    });
    connect(m_play, &QPushButton::clicked, this, [this] { m_player.play(currentPath()); });
    connect(&m_player, &SoundPlayer::failed, this,
            [this](const QString &reason) { setOutcome(reason, true); });
    m_table->setCurrentItem(m_table->topLevelItem(0));
    m_table->setFocus();
    refresh();
}

QString SoundsDialog::currentEvent() const
{
    return m_table->currentItem() ? m_table->currentItem()->text(EventColumn) : QString();
}

void SoundsDialog::choose()
{
    const QString path =
        QFileDialog::getOpenFileName(this, Tr::tr("Sound for “%1”").arg(currentEvent()), m_folder,
                                     Tr::tr("WAV sounds") + " (*.wav *.WAV)");
    if (path.isEmpty())
        return;
    m_folder = QFileInfo(path).absolutePath();
    if (const QString flaw = SoundPlayer::flawOf(path); !flaw.isEmpty()) {
        setOutcome(flaw, true);
        return;
    }
    m_sounds[currentEvent()] = path;
    refresh();
}

void SoundsDialog::refresh()
{
    const Theme &theme = Theme::current();
    for (int row = 0; row < m_table->topLevelItemCount(); ++row) {
        QTreeWidgetItem *item = m_table->topLevelItem(row);
        const QString path = m_sounds.value(item->text(EventColumn)).toString();
        const QFileInfo file(path);
        item->setText(SoundFileColumn, path.isEmpty() ? QString("–")
                                       : file.isFile()
                                           ? file.fileName()
                                           : Tr::tr("%1 (missing)").arg(file.fileName()));
        item->setToolTip(SoundFileColumn,
                         path.isEmpty() ? path : plainTip(QDir::toNativeSeparators(path)));
        item->setForeground(SoundFileColumn, file.isFile() ? theme.text : theme.dimText);
    }
    m_none->setEnabled(!currentPath().isEmpty());
    m_play->setEnabled(!currentPath().isEmpty());
    setOutcome({}, true);
}

} // namespace peg
