#include "app/editor/commands.h"
#include "core/base/tr.h"
#include "widgets/sound/soundsdialog.h"
#include "widgets/stage/stagepanel.h"

#include <QScopedValueRollback>

namespace peg {

namespace {

/// The sounds of one tab's events, which its side store keeps by the event's name.
class EventSounds : public QObject
{
public:
    EventSounds(Editor &editor, Workspace &workspace)
        : QObject(&workspace), m_editor(editor),
          m_mute(makeToggle(&editor.tab, {"playback.mute", Tr::tr("Mute Event Sounds")},
                            [this](bool muted) { setMuted(muted); }))
    {
        m_mute->setEnabled(false);
        editor.command({"playback.sounds", Tr::tr("Event Sounds…")}, [this] { choose(); });
        connect(&editor.session, &Session::stateLoaded, this, [this] {
            m_mute->setChecked(m_editor.store.value("muted").toBool());
            m_mute->setEnabled(!sounds().isEmpty());
        });
        const StagePanel *stage = workspace.stage;
        connect(stage, &StagePanel::fired, this, &EventSounds::play);
        connect(&editor.transport, &Transport::fired, this,
                [this, stage](const QList<Event> &events) {
                    // The clip plays on beside the stage, and would talk over it.
                    if (stage->isVisible())
                        return;
                    QSet<QString> names;
                    for (const Event &event : events)
                        names.insert(event.name);
                    for (const QString &name : std::as_const(names))
                        play(name);
                });
        connect(&m_player, &SoundPlayer::failed, this, &EventSounds::report);
    }

private:
    QJsonObject sounds() const { return m_editor.store.value("sounds").toObject(); }

    void play(const QString &event)
    {
        const QString path = sounds().value(event).toString();
        if (!path.isEmpty() && m_mute->isEnabled() && !m_mute->isChecked() && !m_choosing)
            m_player.play(path);
    }

    void setMuted(bool muted)
    {
        m_editor.store.setValue("muted", muted);
        m_player.stop();
    }

    void choose()
    {
        SoundsDialog dialog(&m_editor.window, m_editor.document.atlas(), sounds(),
                            m_editor.folder());
        const QScopedValueRollback choosing(m_choosing, true);
        if (dialog.exec() != QDialog::Accepted)
            return;
        m_editor.store.setValue("sounds", dialog.sounds());
        m_editor.store.flush();
        m_mute->setEnabled(!dialog.sounds().isEmpty());
        m_reported.clear();
        m_editor.dismiss("sound");
    }

    /// Once, and not at each lap of the clip.
    void report(const QString &reason)
    {
        if (m_reported.contains(reason))
            return;
        m_reported.insert(reason);
        m_editor.post({"sound", Severity::Warning, reason});
    }

    Editor &m_editor;
    SoundPlayer m_player{this};
    QAction *m_mute;
    QSet<QString> m_reported;
    bool m_choosing = false;
};

} // namespace

void addSoundCommands(Editor &editor, Workspace &workspace)
{
    new EventSounds(editor, workspace);
}

} // namespace peg
