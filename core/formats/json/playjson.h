#pragma once

#include "core/formats/format.h"

/// The atlas with every rule that can be worked out beforehand worked out, for runtimes.
namespace peg {

inline const QString playFormat = QStringLiteral("play");

/// `pictures` has the file name of each page of each skin.
QByteArray playJson(const Atlas &atlas, const QMap<SheetKey, QString> &pictures,
                    Progress &progress);
Exported writePlayJson(const Asset &asset, const QString &path, Progress &progress);

} // namespace peg
