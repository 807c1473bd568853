#pragma once

#include "core/base/files.h"

#include <optional>

namespace peg {

/// What a generated picture says of itself, by which it is told from an artist's.
struct PngMark {
    /// The export that wrote it. Empty for an atlas's own sheet, whose name says whose it is.
    QString owner;
    /// The atlas that a command made with it, if that held nothing but what the command's inputs
    /// gave. While the file is still so, the command may make it afresh.
    Version atlas;
    bool isFromSources = false; ///< A project's build can make all its art again.
};

QByteArray markPng(QByteArray png, const PngMark &mark = {});
/// Nothing unless the file came from markPng(), and has not been painted on since.
std::optional<PngMark> markOf(const QByteArray &bytes);
std::optional<PngMark> markOnDisk(const QString &path);

} // namespace peg
