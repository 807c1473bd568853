#pragma once

#include "app/editor/editor.h"

namespace peg {

/// Installs the chosen language, or else the system's, and the theme. Call it before making a
/// window.
void applyPreferences(const QSettings &settings);
/// The actions `theme.*` and `language.*`.
void addPreferenceActions(const Host &host);
/// Lets the user change the shortcuts of the current tab, and so of all.
void editShortcuts(const Editor &editor);
/// Gives the actions under `owner` the shortcuts that the user chose.
void loadShortcuts(const QSettings &settings, const QObject &owner);

} // namespace peg
