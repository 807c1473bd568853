#pragma once

#include <QList>
#include <QString>

#include <exception>

namespace peg {

enum class Severity { Error, Warning, Hint };

/// Something to tell the user about a file.
struct Diagnostic {
    Severity severity = Severity::Warning;
    QString text;
    QString file;
    int line = 0; ///< From 1; 0 when no line is to blame.

    /// `file:line: severity: text`, as compilers write it.
    QString toString() const;
    bool operator==(const Diagnostic &) const = default;
};
using Diagnostics = QList<Diagnostic>;

/// The untranslated word that programs match in the command line's output.
QString severityName(Severity severity);

inline Diagnostic warning(const QString &text, const QString &file = {}, int line = 0)
{
    return {Severity::Warning, text, file, line};
}

/// Thrown when work cannot go on. Its text is for the user.
class Error : public std::exception
{
public:
    explicit Error(const QString &text, const QString &file = {}, int line = 0)
        : diagnostic{Severity::Error, text, file, line}, m_what(diagnostic.toString().toUtf8())
    {}
    const char *what() const noexcept override { return m_what.constData(); }
    void blame(const QString &file)
    {
        diagnostic.file = file;
        m_what = diagnostic.toString().toUtf8();
    }

    Diagnostic diagnostic;

private:
    QByteArray m_what;
};

/// Runs `work`, and blames `file` for any Error that names no file.
template <class Work>
auto blaming(const QString &file, const Work &work)
{
    try {
        return work();
    } catch (Error &error) {
        if (error.diagnostic.file.isEmpty())
            error.blame(file);
        throw;
    }
}

} // namespace peg
