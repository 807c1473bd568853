#pragma once

#include "app/editor/editor.h"

/// The file dialogs, with their filters from the format table. Each gives nothing if cancelled.
namespace peg {

QStringList chooseFilesToOpen(const Editor &editor);
QStringList chooseArt(const Editor &editor);
QString chooseImage(const Editor &editor, const QString &title);
QString chooseFolder(const Editor &editor, const QString &title);
QString chooseAtlasPath(const Editor &editor);

} // namespace peg
