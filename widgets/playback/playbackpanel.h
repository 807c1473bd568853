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
    QMenu &originMenu() const { return *m_origins; }

private:
    QList<QWidget *> makeDrawingTools();
    QList<QWidget *> makeViewTools();
    void makeOriginMenu();
    void changeOrigins(const std::function<void(Snapshot &, const QList<RegionId> &)> &change);

    Document &m_document;
    Transport &m_transport;
    PlaybackView *m_view;
    BackgroundMenu *m_background;
    QMenu *m_origins;
    QComboBox *m_kind;
    bool m_kindListed = false; ///< Its list has been dropped down.
    QAction *m_stock = nullptr;
    QAction *m_shapes = nullptr;
};

} // namespace peg
