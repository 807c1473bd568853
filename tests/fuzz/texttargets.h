#pragma once

#include <QMap>
#include <QString>

namespace peg::test {

/// A parser that is not a format's. `run` may throw an Error.
struct TextTarget {
    QByteArray (*seed)() = nullptr;
    void (*run)(const QByteArray &) = nullptr;
};

/// `atlas2`, `script`, `project`, `record` and `play`, which is the C++ runtime's reader.
QMap<QString, TextTarget> textTargets();

} // namespace peg::test
