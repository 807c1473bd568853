#include "core/formats/reading/errors.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/formats/names.h"

namespace peg {

namespace {

QString excerptOf(QStringView text)
{
    return storableText(text.left(60).toString()).simplified();
}

} // namespace

Error missingValue(const QString &key, int line)
{
    return Error(Tr::tr("“%1” is missing.").arg(excerptOf(key)), {}, line);
}

Error badValue(const QString &key, QStringView value, int line)
{
    return Error(Tr::tr("“%1” cannot be “%2”.").arg(excerptOf(key), excerptOf(value)), {}, line);
}

Error unexpectedText(QStringView text, int line)
{
    return Error(Tr::tr("“%1” does not belong here.").arg(excerptOf(text)), {}, line);
}

Error endsTooSoon(int line)
{
    return Error(Tr::tr("The file ends too soon. It may have been cut short."), {}, line);
}

Error damagedFile(const QString &cause)
{
    return Error(Tr::tr("The file is damaged: %1").arg(cause));
}

void requireTotalPixels(qint64 pixels)
{
    if (pixels > limits::sheetPixels)
        throw Error(Tr::tr("The frames add up to more than the limit of 268 million pixels."));
}

void requireEntries(qint64 count)
{
    if (count > limits::regions)
        throw Error(Tr::tr("A list has more entries than the limit of 1,000,000."));
}

void requireNameBytes(qint64 count)
{
    if (count > limits::fileBytes)
        throw Error(Tr::tr("The names add up to more than the limit of 256 MB."));
}

} // namespace peg
