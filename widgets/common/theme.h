#pragma once

#include <QColor>

namespace peg {

/// The colours that the views paint with.
struct Theme {
    QColor panel;
    QColor well; ///< Behind fields and pictures.
    QColor card;
    QColor line;
    QColor text;
    QColor dimText;
    QColor accent;
    QColor selected;
    QColor checker[2];
    QColor good;
    QColor warning;
    QColor error;

    static const Theme &dark();
    static const Theme &light();
    /// The one that the application's palette was made from.
    static const Theme &current();

    /// Sets the application's style and palette.
    void apply() const;
    /// A shape's colour, darkened where it is text on a light panel.
    QColor legible(const QColor &color) const;
};

QColor withAlpha(QColor color, int alpha);

} // namespace peg
