#pragma once

#include "core/base/writefiles.h"
#include "core/formats/runtimenames.h"

namespace peg {

/// A language's player, with what an engine or a package adds to it.
struct RuntimeTarget {
    QString id; ///< As `--for` takes it.
    QString name;
    Language language = Language::CSharp;
    QStringList extras; ///< Of its language's files, those that not every target has.
};

/// The first is the default.
QList<RuntimeTarget> runtimeTargets();
/// The default for an id that none has.
RuntimeTarget runtimeTarget(const QString &id);

/// A runtime's files in `folder`. With `names`, also its constants, named after `atlasName`.
/// Writing them replaces no file that an earlier export did not write.
OutputFiles runtimeFiles(const QString &folder, const Atlas *names, const QString &atlasName = {},
                         const RuntimeTarget &target = runtimeTarget({}));

} // namespace peg
