#pragma once

#include "core/base/diagnostic.h"
#include "core/base/text.h"

namespace peg {

/// The first few of `names`, for a message.
QString someOf(const QStringList &names, int shown = 12);
/// `text` with `_` for each character that no XML file can hold.
QString storableText(QString text);
/// With each accent joined to its letter. macOS stores the two apart in file names.
QString composed(const QString &text);
/// storableText(), and none of the names that break a JavaScript engine's table of frames.
QString scriptSafeName(QString name);

/// Makes names unique and fit for a format, and remembers which had to change.
class NameMender
{
public:
    /// `unnamed` stands in for an empty name. `mend` returns a name that the format can hold.
    explicit NameMender(QString unnamed, QString (*mend)(QString) = storableText)
        : m_unnamed(std::move(unnamed)), m_mend(mend)
    {}

    /// Keeps `name` for its first take(), so that no mended name gets there first.
    void expect(const QString &name);
    QString take(const QString &name);
    /// Takes a name near `wanted` for what was called `old`.
    QString rename(const QString &old, const QString &wanted);
    /// Takes a name near `wanted` for something new.
    QString invent(const QString &wanted) { return m_names.take(m_mend(wanted)); }
    Diagnostics notes(const QString &file = {}) const;

private:
    QString m_unnamed;
    QString (*m_mend)(QString);
    UniqueNames m_names;
    QSet<QString> m_expected;
    QStringList m_changes;
};

} // namespace peg
