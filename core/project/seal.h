#pragma once

#include "core/project/projectfile.h"

namespace peg {

/// A digest of all that goes into an atlas's build and comes out of it. While that holds, the atlas
/// is known to be up to date without decoding anything. Where it does not, nothing follows.
class Seal
{
public:
    /// Reads the sources, so that one which changes during the build is not vouched for.
    Seal(const Project &project, const Recipe &recipe, Progress &progress);

    bool holds() const;
    /// `files` are the build's other inputs, and its outputs, as they now are.
    OutputFile over(const QStringList &files) const;

private:
    QString digestWith(const QStringList &names) const;

    const Project &m_project;
    QString m_path;
    QSet<QString> m_sources;
    QByteArray m_inputs;
};

} // namespace peg
