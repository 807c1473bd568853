#pragma once

#include "core/stage/stage.h"

class QKeyEvent;

namespace peg {

/// A key that does something on the stage, and a word for what.
struct KeyLabel {
    int key = 0;
    QString text;
    bool operator==(const KeyLabel &) const = default;
};

/// Each key that does something, once, with the clip that it plays.
QList<KeyLabel> legendOf(const Stage &stage);
/// The same whether Shift is down or not.
quint32 physicalKey(const QKeyEvent &event);
/// Its Qt::Key, but W, A, S and D are the keys that lie where those do on a US keyboard.
int gameKeyOf(const QKeyEvent &event);

} // namespace peg
