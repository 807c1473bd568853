#include "app/cli/command.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/formats.h"

#include <QFileInfo>
#include <QJsonDocument>

#include <cstdio>

namespace peg::cli {

namespace {

QString flag(const QString &option)
{
    return (option.size() == 1 ? "-" : "--") + option;
}

void putLine(const QByteArray &line, FILE *stream)
{
    std::fwrite(line.constData(), 1, line.size(), stream);
    std::fputc('\n', stream);
}

QString writableFormats()
{
    QStringList ids;
    for (const Format &format : formats()) {
        if (format.write)
            ids.append(format.id);
    }
    return ids.join(", ");
}

} // namespace

QString Call::text(const QString &option) const
{
    if (m_parser.value(option).isEmpty())
        throw UsageError(Tr::tr("%1 is required.").arg(flag(option)));
    return m_parser.value(option);
}

int Call::integer(const QString &option, int least, int most, std::optional<int> fallback) const
{
    if (fallback && !has(option))
        return *fallback;
    const std::optional<int> value = parseInteger(text(option));
    if (!value || *value < least || *value > most) {
        throw UsageError(Tr::tr("%1 takes a whole number from %2 to %3.")
                             .arg(flag(option))
                             .arg(least)
                             .arg(most));
    }
    return *value;
}

QSize Call::size(const QString &option) const
{
    const QStringList sides = text(option).toLower().split(u'x');
    const QSize size(parseInteger(sides.first()).value_or(0),
                     parseInteger(sides.last()).value_or(0));
    if (sides.size() != 2 || size.isEmpty() ||
        std::max(size.width(), size.height()) > limits::sheetSide)
        throw UsageError(Tr::tr("%1 takes a size such as 32x48.").arg(flag(option)));
    return size;
}

Imported Call::open(const QString &path, bool printNotes)
{
    Imported imported = openFile(path, progress);
    protect(imported.inputs);
    if (printNotes)
        warn(imported.notes);
    return imported;
}

void Call::write(const Exported &exported) const
{
    QSet<QString> inputs;
    for (const QString &input : m_inputs)
        inputs.insert(QFileInfo(input).canonicalFilePath());
    inputs.remove(QString());
    OutputFiles files;
    for (const OutputFile &file : exported.files) {
        if (!inputs.contains(QFileInfo(file.path).canonicalFilePath()) ||
            isSameFile(file.path, text("o")))
            files.append(file);
        else if (readFile(file.path) != file.bytes)
            throw Error(Tr::tr("This input would be overwritten. Choose another output."),
                        file.path);
    }
    warn(exported.notes);
    progress.throwIfCancelled();
    writeFiles(files);
}

void Call::save(const Asset &asset) const
{
    const QString path = text("o");
    const bool named = m_parser.optionNames().contains("to");
    const std::optional<Format> format = named ? findFormat(text("to")) : formatForOutput(path);
    if (!format || !format->write)
        throw UsageError(Tr::tr("Name the output's format with --to: %1.").arg(writableFormats()));
    write(blaming(files().value(0), [&] { return format->write(asset, path, progress); }));
}

QCommandLineOption outputOption()
{
    return {{"o", "output"}, Tr::tr("Where to write."), "OUT"};
}

QCommandLineOption formatOption()
{
    return {"to", Tr::tr("The output's format: %1.").arg(writableFormats()), "FORMAT"};
}

QCommandLineOption jsonOption()
{
    return QCommandLineOption("json", Tr::tr("Print one JSON object."));
}

QCommandLineOption clipOption()
{
    return {"clip", Tr::tr("The clip's name."), "NAME"};
}

const Animation &requireClip(const Atlas &atlas, const QString &name, const QString &file)
{
    const Animation *clip = atlas.clipNamed(name);
    if (!clip)
        throw Error(Tr::tr("There is no clip named “%1”.").arg(name), file);
    if (clip->frames.isEmpty())
        throw Error(Tr::tr("The clip “%1” has no frames.").arg(name), file, atlas.lineOf(*clip));
    return *clip;
}

void print(const QString &line)
{
    putLine(line.toUtf8(), stdout);
}

void print(const QJsonObject &object)
{
    putLine(QJsonDocument(object).toJson().trimmed(), stdout);
}

void report(const QString &line)
{
    putLine(line.toUtf8(), stderr);
}

void warn(const Diagnostics &notes)
{
    for (Diagnostic note : notes) {
        // The command goes on, so nothing here is an error.
        note.severity = std::max(note.severity, Severity::Warning);
        report(note.toString());
    }
}

} // namespace peg::cli
