#pragma once

#include "tests/support/helpers.h"

namespace peg::test {

bool hasMono();
#define SKIP_WITHOUT_MONO()                                                                        \
    if (!peg::test::hasMono())                                                                     \
    QSKIP("mcs and mono are not installed")

/// The blocks of one language in docs/monogame.md, joined.
QByteArray manualCode(const QString &language);

/// A folder in which to build and run one C# program. Each function throws an Error, with what
/// the tool printed, if it fails.
class CSharpFolder : public Folder
{
public:
    /// Exports the runtime with the command line, and adds the stand-ins for MonoGame.
    void addRuntime(const QStringList &options = {}) const;
    /// Copies a file from tests/runtime.
    void add(const QString &name) const;
    /// Compiles every C# file in the folder, with warnings as errors.
    void compile() const;
    QString run(const QStringList &arguments = {}) const;
};

} // namespace peg::test
