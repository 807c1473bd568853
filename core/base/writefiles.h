#pragma once

#include "core/base/files.h"

#include <QHash>
#include <QSet>

#include <functional>

namespace peg {

struct OutputFile {
    QString path;
    QByteArray bytes;
    /// For a file that nobody named, such as an atlas's sheet: whether what now lies there is an
    /// earlier one of the same owner, and untouched since.
    std::function<bool(const QByteArray &)> isEarlier;
};
using OutputFiles = QList<OutputFile>;

/// What a writer knows of the files that it may meet. By default it may replace only earlier
/// versions of the files that it generates.
class Permission
{
public:
    /// For Spritepeg's own data, which nobody else edits.
    static Permission anything();

    /// The file may be replaced for as long as it holds `version`.
    void allow(const QString &path, const Version &version);
    /// These files were read, and are replaced only if allow() names them too.
    void protect(const QStringList &inputs);
    /// Throws a Refusal unless `file` may take the place of the `found` version.
    void require(const OutputFile &file, const Version &found) const;

private:
    bool m_anything = false;
    QHash<QString, Version> m_versions;
    QSet<QString> m_inputs;
};

/// Why a file was not replaced.
struct Refusal : Error {
    enum Reason {
        Exists,   ///< The writer did not know of it.
        Changed,  ///< It is no longer what the writer knew.
        Forbidden ///< No answer of the user's would make it right.
    };

    Refusal(Reason reason, const QString &text, const QString &path, Version found)
        : Error(text, path), reason(reason), found(std::move(found))
    {}

    Reason reason;
    Version found; ///< What to allow, once the user has agreed.
};

/// The one function that writes: all of the files or none, making folders as needed. Contents are
/// compared with `permission` at the moment of writing, and a file that is already right is left
/// alone. Throws a Refusal or another Error. The last file should be the one that leads to the
/// others, since a write that was cut off is looked for beside it.
void writeFiles(const OutputFiles &files, const Permission &permission);

} // namespace peg
