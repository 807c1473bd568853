#include "core/checks/spelling.h"

#include <algorithm>

namespace peg {

bool isMisspelling(const QString &typed, const QString &meant, bool isExpected)
{
    constexpr int shortestWithSlips = 4;
    const QString a = typed.toLower().remove(u'_').remove(u'-');
    const QString b = meant.toLower();
    if (a == b)
        return typed != meant;
    if (b.size() < shortestWithSlips)
        return false;
    const qsizetype at = std::ranges::mismatch(a, b).in1 - a.begin();
    if (a.size() != b.size())
        return a.mid(at + 1) == b.mid(at) || a.mid(at) == b.mid(at + 1);
    if (a.mid(at + 1) == b.mid(at + 1))
        return isExpected;
    return a[at] == b[at + 1] && a[at + 1] == b[at] && a.mid(at + 2) == b.mid(at + 2);
}

} // namespace peg
