#pragma once

#include "app/editor/editor.h"

namespace peg {

/// Installs the chosen language, or else the system's, and the theme. Call it before making a
/// window.
void applyPreferences(const QSettings &settings);
/// The actions `theme.*`, `language.*` and `help.shortcuts`.
void addPreferenceActions(Editor &editor);
/// Gives the window's actions the shortcuts that the user chose.
void loadShortcuts(const Editor &editor);

} // namespace peg
