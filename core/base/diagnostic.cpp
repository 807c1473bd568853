#include "core/base/diagnostic.h"

#include <QDir>

namespace peg {

QString severityName(Severity severity)
{
    switch (severity) {
    case Severity::Error: return "error";
    case Severity::Warning: return "warning";
    case Severity::Hint: break;
    }
    return "hint";
}

QString Diagnostic::toString() const
{
    QString place = QDir::toNativeSeparators(file);
    if (!place.isEmpty())
        place += line > 0 ? QString(":%1: ").arg(line) : QString(": ");
    return place + severityName(severity) + ": " + text;
}

} // namespace peg
