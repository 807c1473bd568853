#pragma once

#include "core/base/progress.h"
#include "core/stage/script.h"

/// Holds a runtime to the editor's player. The manual has the protocol that its driver speaks.
namespace peg {

/// Starts a clip at step 0, and has a command at some of the later steps before `steps`.
Script randomScript(const Atlas &atlas, quint32 seed, int steps);

struct Conformance {
    qint64 steps = 0;     ///< That agreed.
    QString disagreement; ///< The first; empty if there is none.
};

/// Plays `atlases` seeded atlases in the driver that `command` starts, with their files in
/// `folder`. Throws an Error if the driver cannot be started, or fails.
Conformance conform(const QStringList &command, int atlases, const QString &folder,
                    Progress &progress);

} // namespace peg
