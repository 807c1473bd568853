#pragma once

#include "core/model/atlas.h"
#include "widgets/dialogs/formdialog.h"
#include "widgets/sound/soundplayer.h"

#include <QJsonObject>

class QTreeWidget;

namespace peg {

/// Chooses a sound file for each of an atlas's event names.
class SoundsDialog : public FormDialog
{
public:
    /// `sounds` has a path under each name. The file dialog starts in `folder`.
    SoundsDialog(QWidget *parent, const Atlas &atlas, QJsonObject sounds, QString folder);

    const QJsonObject &sounds() const { return m_sounds; }

private:
    QString currentEvent() const;
    QString currentPath() const { return m_sounds.value(currentEvent()).toString(); }
    void choose();
    void refresh();

    QJsonObject m_sounds;
    QString m_folder;
    SoundPlayer m_player;
    QTreeWidget *m_table;
    QPushButton *m_none;
    QPushButton *m_play;
};

} // namespace peg
