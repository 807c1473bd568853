#include "core/slicing/layouthints.h"

#include "core/slicing/slicing.h"

#include <QRegularExpression>

namespace peg {

namespace {

/// A hint, with the separators before it and any brackets around it.
QRegularExpression hintPattern(const QString &hint)
{
    return QRegularExpression(R"([ _.-]*[(\[]?(?:)" + hint + R"()[)\]]?)",
                              QRegularExpression::CaseInsensitiveOption);
}

const QRegularExpression &sizePattern()
{
    static const QRegularExpression pattern =
        hintPattern(R"((?<!\d)([1-9]\d{0,3}) ?[x\x{d7}] ?([1-9]\d{0,3})(?!\d)(?: ?px)?)");
    return pattern;
}

const QRegularExpression &framesPattern()
{
    static const QRegularExpression pattern = hintPattern(
        R"((?|(?:(?<![a-z])s|(?-i:S))trip[ _-]?(\d{1,4})(?![\dx])|(?<!\d)(\d{1,4})[ _-]?frames))");
    return pattern;
}

} // namespace

LayoutHints layoutHintsIn(const QString &name)
{
    const QRegularExpressionMatch size = sizePattern().match(name);
    return {{size.captured(1).toInt(), size.captured(2).toInt()},
            framesPattern().match(name).captured(1).toInt()};
}

QString withoutLayoutHints(const QString &name)
{
    static const QRegularExpression leadingSeparators("^[ _.-]+");
    QString rest = name;
    rest.remove(sizePattern()).remove(framesPattern());
    if (rest == name)
        return name;
    rest.remove(leadingSeparators);
    return rest.isEmpty() ? name : rest;
}

} // namespace peg
