#pragma once

#include "app/editor/editor.h"

class QStackedWidget;
class QTabBar;

namespace peg {

class Dock;
class Inspector;
class LibraryPanel;
class Panel;
class PlaybackPanel;
class ProjectPanel;
class SheetPanel;
class StagePanel;
class TimelinePanel;
class WardrobePanel;

/// The panels of an open document, and how they are arranged.
class Workspace : public QMainWindow
{
    Q_OBJECT

public:
    enum Place {
        InClips,
        InRegions,
        InSheet,
        InStage,
        InPlayback,
        InInspector,
        InTimeline,
        InProblems
    };

    /// `newClip` and `newRegion` are the buttons of the library.
    Workspace(Editor &editor, QAction *newClip, QAction *newRegion);
    ~Workspace() override;
    Q_DISABLE_COPY_MOVE(Workspace)

    LibraryPanel *const clips;
    LibraryPanel *const regions;
    SheetPanel *const sheet;
    StagePanel *const stage;
    PlaybackPanel *const playback;
    Inspector *const inspector;
    TimelinePanel *const timeline;
    ProjectPanel *const project;
    WardrobePanel *const wardrobe;

    /// Brings a panel into view, wherever it is, and gives it the keyboard.
    void reveal(Panel *panel);
    /// The panel that has the keyboard, or that had it before a menu or a dialog took it.
    Place keyboardPlace() const { return m_keyboardPlace; }
    Panel *centrePanel() const;
    bool isSwapped() const;
    /// Puts playback in the centre and the sheet in its dock, or back.
    void setSwapped(bool swapped);
    void focusNextPanel();
    void showProblems(bool shown);
    bool showsProblems() const;
    /// The Project panel is out of sight while there is none.
    void setProject(const QString &path);
    void resetLayout();
    /// Saves the layout, but for the swap, and hides the panels that float. Whichever workspace is
    /// shown next takes the layout up.
    void putAway();

signals:
    void centreChanged();

protected:
    void showEvent(QShowEvent *event) override;

private:
    QWidget *makeCentre();
    void followKeyboard();
    void setCentre(Panel *panel);
    /// Shows each panel that only some atlases need, or hides it.
    void showOptionalPanels();
    void showOptional(Dock *dock, bool wanted);

    Editor &m_editor;
    Panel *m_problems;
    QTabBar *m_tabs = nullptr;
    QStackedWidget *m_tools = nullptr;
    QStackedWidget *m_pages = nullptr;
    QList<Dock *> m_docks;
    Place m_keyboardPlace = InSheet;
    bool m_arranged = false;
    /// Whether the problems panel is to come back. That is each tab's own business.
    std::optional<bool> m_wantsProblems;
};

} // namespace peg
