#include "core/edits/conflict.h"

#include "core/base/tr.h"
#include "core/edits/versions.h"

namespace peg {

QString Conflict::toString() const
{
    return what.isEmpty()
               ? Tr::tr("%1: %2 here, and %3 there").arg(subject, ours, theirs)
               : Tr::tr("%1: %2 is %3 here, and %4 there").arg(subject, what, ours, theirs);
}

bool threeway::Referee::keeps(Side keeper, const QString &subject, const QString &kept)
{
    const QString removed = Tr::tr("removed");
    const bool ours = keeper == Side::Ours;
    return decide({subject, {}, ours ? kept : removed, ours ? removed : kept}) == keeper;
}

} // namespace peg
