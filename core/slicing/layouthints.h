#pragma once

#include <QSize>
#include <QString>

namespace peg {

/// What a file's name says about its cells. Names can be wrong, so this is only evidence.
struct LayoutHints {
    QSize size{0, 0}; ///< Of `run (32x32)`. It may also count columns and rows, as in `fire_8x4`.
    int frames = 0;   ///< Of `run_strip8` or `run 8 frames`.
};

LayoutHints layoutHintsIn(const QString &name);

} // namespace peg
