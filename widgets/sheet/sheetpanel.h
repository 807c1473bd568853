#pragma once

#include "widgets/common/panel.h"
#include "widgets/sheet/sheetview.h"

namespace peg {

/// The sheet view with its zoom, and the actions that choose its tool.
class SheetPanel : public Panel
{
public:
    explicit SheetPanel(Document &document);

    SheetView &view() const { return *m_view; }

private:
    SheetView *m_view;
};

} // namespace peg
