#pragma once

#include "widgets/common/panel.h"
#include "widgets/playback/backgroundmenu.h"
#include "widgets/playback/playbackview.h"

namespace peg {

/// The playback view with its tools.
class PlaybackPanel : public Panel
{
public:
    PlaybackPanel(Document &document, Transport &transport);

    PlaybackView &view() const { return *m_view; }
    BackgroundMenu &backgroundMenu() const { return *m_background; }
    /// The anchor button's menu, which the window fills.
    QMenu &originMenu() const { return *m_origins; }
    /// Gives a command a button after the drawing tools.
    void addTool(QAction *action);

private:
    QList<QWidget *> makeDrawingTools();
    QList<QWidget *> makeViewTools();
    QWidget *makeViews();
    QComboBox *makeKindChoice();
    /// Pauses with the shapes in sight, and takes the keyboard.
    void beginTool();
    void swapKinds(bool forPoints);

    Document &m_document;
    Transport &m_transport;
    PlaybackView *m_view;
    BackgroundMenu *m_background;
    QMenu *m_origins;
    QComboBox *m_kind;
    QHBoxLayout *m_bar = nullptr;
    bool m_kindListed = false;                     ///< Its list has been dropped down.
    QString m_otherKind = QStringLiteral("point"); ///< For the tools that are not in use.
    bool m_kindIsForPoints = false;
    QAction *m_onion = nullptr;
    QAction *m_flip = nullptr;
    QAction *m_allSides = nullptr;
    QAction *m_stock = nullptr;
    QAction *m_shapes = nullptr;
};

} // namespace peg
