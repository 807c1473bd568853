#pragma once

#include "core/base/diagnostic.h"
#include "core/base/progress.h"

#include <functional>

class QWidget;

namespace peg {

/// Whether a task or a dialog is at work on a document, which nothing else may then change.
bool isWindowHeld();

/// Runs `work` off the UI thread, and waits while the window goes on painting. Work that takes long
/// shows its progress and can be cancelled, which returns false. An Error from the work is thrown
/// again here.
bool runTask(QWidget *parent, const QString &title, const std::function<void(Progress &)> &work);

} // namespace peg
