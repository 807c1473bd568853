#pragma once

#include "tests/gui/artist.h"

namespace peg::test {

/// An artist with the squares atlas open, and paused.
struct AtSquares : Folder, Artist {
    AtSquares() : Artist(static_cast<const Folder &>(*this)), file(writeSquaresAtlas(*this))
    {
        window.files().open({file});
        press("Space");
    }

    const Region &region(const QString &name) const { return *atlas().regionNamed(name); }
    const Frame &frame(int index) const { return current().clip()->frames[index]; }
    void clickFrame(int index, Qt::KeyboardModifiers modifiers = {}) const
    {
        click(window.workspace().timeline->view().viewport(), card(index).center(), modifiers);
    }
    int steps() const { return current().history().index(); }

    const QString file;
};

} // namespace peg::test
