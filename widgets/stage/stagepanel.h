#pragma once

#include "widgets/common/panel.h"
#include "widgets/stage/sparpage.h"
#include "widgets/stage/stageview.h"
#include "widgets/stage/stepper.h"

class QPushButton;
class QStackedWidget;

namespace peg {

/// The stage and sparring, with their tools and set-up. Its actions() are its menu. It wants the
/// clock only while it shows and runs. tools() lie along its top unless a title bar takes them.
class StagePanel : public Panel
{
    Q_OBJECT

public:
    StagePanel(Document &document, Clock &clock, QWidget *parent = nullptr);
    ~StagePanel() override;
    Q_DISABLE_COPY_MOVE(StagePanel)

    QJsonObject saveState() const;
    /// Call it after each open. An empty object gives an empty stage.
    void restoreState(const QJsonObject &state);
    /// Replaces the actors with a playable stage for the current clip's character.
    void playCurrentCharacter();

    /// Gives the other open atlases, by their files.
    std::function<QMap<QString, Asset>()> findGuests;

    const Stage &stage() const { return m_model.stage(); }
    QUndoStack &history() { return m_model.history(); }
    StageView &view() const { return *m_view; }
    SparView &sparView() const { return m_spar->view(); }

signals:
    /// One of its actions was used, and it should be brought to the front.
    void wanted();
    void fired(const QString &event);

protected:
    void showEvent(QShowEvent *) override;
    void hideEvent(QHideEvent *) override;

private:
    void makeActions();
    QWidget *makeEmptyPage();
    void fillAddMenu();
    void listClips(QMenu *parent, const Atlas &atlas, const QString &guest);
    QWidget *makeScrubber();
    const Animation *currentClip() const;
    void refresh();

    const Document &m_document;
    ClipNames m_names;
    StageModel m_model;
    Stepper m_stepper;
    bool m_shown = false;

    StageView *m_view;
    SparPage *m_spar;
    QStackedWidget *m_pages;
    QWidget *m_empty = nullptr;
    QLabel *m_advice = nullptr;
    QPushButton *m_start = nullptr;
    QWidget *m_scrubber = nullptr;
    QWidget *m_sidebar = nullptr;
    QMenu *m_add;
    QAction *m_play = nullptr;
    QAction *m_remove = nullptr;
    QAction *m_sparring = nullptr;
    QAction *m_pause = nullptr;
    QAction *m_step = nullptr;
    QAction *m_reset = nullptr;
    QAction *m_follow = nullptr;
    QAction *m_shapes = nullptr;
    QAction *m_setup = nullptr;
};

} // namespace peg
