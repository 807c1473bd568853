#pragma once

#include "app/cli/command.h"
#include "core/edits/origins.h"

namespace peg::cli {

QCommandLineOption originOption();

/// What `--origin` asks for.
struct OriginFlag {
    /// Throws a UsageError for text that makes no sense.
    explicit OriginFlag(const Call &call);
    void apply(Asset &asset, const QList<RegionId> &regions) const;

    OriginAlignment alignment = OriginAlignment::None;
    std::optional<QPointF> point;
};

} // namespace peg::cli
