#pragma once

#include "app/cli/terminal.h"
#include "core/playback/actions.h"
#include "core/project/options.h"

#include <QCommandLineParser>

namespace peg::cli {

enum ExitCode { Done = 0, BadInput = 1, WrongUsage = 2, Differs = 3 };

struct UsageError : Error {
    using Error::Error;
};

/// How a command's result meets an atlas that is already at `-o`, whose work is kept by default.
struct Remaking {
    /// The result is another atlas's work, and replaces it unless it lacks some of that work.
    bool isCopy = false;
    /// For slicing: whether an atlas holds no work at all.
    std::function<bool(const Atlas &)> isBare;
    /// For laying out the art again, if the atlas has some that the result lacks.
    std::optional<PackOptions> packing;
};

/// One run of a command: its arguments, and what every command does with them.
class Call : public Flags
{
public:
    Call(const QCommandLineParser &parser, Progress &progress)
        : progress(progress), m_parser(parser), m_files(parser.positionalArguments())
    {
#ifdef Q_OS_WIN
        m_files = withWildcardsExpanded(m_files); // Its shells leave that to the program.
#endif
    }

    QStringList files() const { return m_files; }
    bool has(const QString &name) const override { return m_parser.isSet(name); }
    QStringList texts(const QString &name) const override { return m_parser.values(name); }
    [[noreturn]] void refuse(const QString &name, const QString &complaint) const override;

    /// Opens a file of any format, and prints its notes as warnings unless told not to.
    Imported open(const QString &path, bool printNotes = true);
    /// Has open() read these Aseprite files with these options.
    void useLayers(const QHash<QString, AsepriteOptions> &layers) { m_layers = layers; }
    void keepPages() { m_keepsPages = true; }
    /// Remembers files that write() must not replace.
    void protect(const QStringList &inputs) { m_inputs += inputs; }
    /// Prints the notes and writes the files. Refuses to replace an input that `-o` does not name.
    void write(const Exported &exported) const;
    /// The format that `--to` names, or else the one that the suffix of `-o` implies.
    Format outputFormat() const;
    /// Throws an Error if another format would replace somebody's atlas there.
    void requireNoWorkAtOutput() const;
    /// Exports to `-o`, in that format, and returns what was exported.
    Asset save(const Asset &made, const Remaking &remaking) const;

    Progress &progress;

private:
    /// The file at `-o`, if it is one that open() read.
    std::optional<Imported> openedOutput() const;
    void write(const Exported &exported, const std::optional<Imported> &replaced,
               const QStringList &inputs) const;

    const QCommandLineParser &m_parser;
    QStringList m_files;
    bool m_keepsPages = false;
    QStringList m_inputs;
    QHash<QString, AsepriteOptions> m_layers;
    QList<std::pair<QString, Imported>> m_opened;
};

struct Command {
    QString name;
    QString arguments; ///< For the help, such as `FILE...`.
    QString summary;
    int leastFiles = 1;
    int mostFiles = 1;
    QList<QCommandLineOption> options;
    ExitCode (*run)(Call &) = nullptr;
};
inline constexpr int anyNumber = std::numeric_limits<int>::max();

QCommandLineOption outputOption(const QString &valueName = "OUT");
QCommandLineOption formatOption();
QCommandLineOption freshOption();
QCommandLineOption jsonOption();
QCommandLineOption clipOption();
QCommandLineOption originOption();
QCommandLineOption skinOption();

/// Throws an Error that names `file` when there is no such clip or action.
Offer requireOffer(const Atlas &atlas, const QString &name, const QString &file,
                   std::optional<Heading> heading = {});
const Animation &requireClip(const Atlas &atlas, const QString &name, const QString &file);

} // namespace peg::cli
