#include "app/cli/command.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/animation/render.h"
#include "core/formats/atlas/atlasfile.h"
#include "core/formats/atlas/reader.h"
#include "core/formats/atlas/sheetfinder.h"
#include "core/formats/formats.h"
#include "core/formats/names.h"
#include "core/imaging/pngmark.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace peg::cli {

namespace {

QString flag(const QString &option)
{
    return (option.size() == 1 ? "-" : "--") + option;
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

/// The sheet of the atlas that is now at `path`; empty if there is none.
QString currentSheet(const QString &path)
{
    try {
        return findSheet(path, readAtlas(readFile(path)).texture).path;
    } catch (const Error &) {
        return {};
    }
}

/// Whether a sheet was made for the atlas at `path`, and nobody has painted on it since.
bool wasMadeFor(const QString &sheet, const QString &path)
{
    const QFileInfo atlas(path);
    const QRegularExpression name(QRegularExpression::anchoredPattern(
        QRegularExpression::escape(atlas.completeBaseName()) + R"((-\d+)?\.png)"));
    return name.match(QFileInfo(sheet).fileName()).hasMatch() &&
           isSameFile(QFileInfo(sheet).absolutePath(), atlas.absolutePath()) &&
           QFileInfo(sheet).size() <= limits::fileBytes && isMarkedPng(readFile(sheet));
}

/// Running a command again updates the sheet that it made before, and no other picture.
OutputFiles atlasFiles(const Asset &asset, const QString &path, const QStringList &inputs)
{
    const QString current = currentSheet(path);
    const auto isCurrent = [&](const QString &input) { return isSameFile(current, input); };
    if (!current.isEmpty() && wasMadeFor(current, path) && std::ranges::none_of(inputs, isCurrent))
        return planSave(asset, path, current).files;
    const OutputFiles files = planSave(asset, path).files;
    if (current.isEmpty() || asset.sheet.path().isEmpty() || files.size() == 1 ||
        isCurrent(files.first().path))
        return files;
    // An earlier copy cannot be told from an artist's picture, but a sheet made now can be.
    return planSave({asset.atlas, asset.sheet.withPath({})}, path).files;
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

Format Call::outputFormat() const
{
    const QString path = text("o");
    const std::optional<Format> format = has("to") ? findFormat(text("to")) : formatForOutput(path);
    if (format && format->write)
        return *format;
    if (has("to"))
        throw UsageError(Tr::tr("%1 takes one of: %2.").arg("--to", writableFormats()));
    if (renderSuffixes().contains(QFileInfo(path).suffix().toLower()))
        throw UsageError(
            Tr::tr("-o names the atlas, not a picture. The render command draws a clip."));
    throw UsageError(Tr::tr("Name the output's format with --to: %1.").arg(writableFormats()));
}

void Call::save(const Asset &asset) const
{
    const QString path = text("o");
    const Format format = outputFormat();
    write(blaming(files().value(0), [&] {
        return format.id == atlasFormat ? Exported{atlasFiles(asset, path, m_inputs)}
                                        : format.write(asset, path, progress);
    }));
}

QCommandLineOption outputOption(const QString &valueName)
{
    return {{"o", "output"}, Tr::tr("Where to write."), valueName};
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
    if (!clip) {
        QStringList names;
        for (const Animation &other : atlas.clips)
            names.append(other.name);
        const QString known =
            names.isEmpty() ? "" : u' ' + Tr::tr("The clips are: %1.").arg(someOf(names));
        throw Error(Tr::tr("There is no clip named “%1”.").arg(name) + known, file);
    }
    if (clip->frames.isEmpty())
        throw Error(Tr::tr("The clip “%1” has no frames.").arg(name), file, atlas.lineOf(*clip));
    return *clip;
}

} // namespace peg::cli
