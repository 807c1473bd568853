#include "core/formats/conflictmarkers.h"

#include "core/base/tr.h"

#include <QRegularExpression>

namespace peg {

void refuseConflictMarkers(const QString &text)
{
    static const QRegularExpression marker("^<{7}( |\r?$)", QRegularExpression::MultilineOption);
    if (const qsizetype at = text.indexOf(marker); at >= 0) {
        throw ConflictMarkers(
            Tr::tr("The file has conflict markers, from a merge that was not finished."), {},
            int(QStringView(text).first(at).count(u'\n')) + 1);
    }
}

MarkedSides splitAtMarkers(const QString &text)
{
    MarkedSides sides;
    QString *within = nullptr;
    bool hasBase = false;
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        if (line.startsWith(u"<<<<<<<")) {
            within = &sides.ours;
        } else if (within && line.startsWith(u"|||||||")) {
            within = &sides.base;
            hasBase = true;
        } else if (within && line.startsWith(u"=======")) {
            within = &sides.theirs;
        } else if (within && line.startsWith(u">>>>>>>")) {
            within = nullptr;
        } else {
            for (QString *side : {&sides.ours, &sides.theirs, &sides.base}) {
                if (!within || within == side)
                    side->append(line).append(u'\n');
            }
        }
    }
    sides.ours.chop(1);
    sides.theirs.chop(1);
    sides.base.chop(hasBase ? 1 : sides.base.size());
    return sides;
}

} // namespace peg
