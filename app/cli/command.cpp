#include "app/cli/command.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/animation/render.h"
#include "core/formats/formats.h"
#include "core/formats/names.h"

#include <QFileInfo>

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
    Imported imported = m_layers.contains(path) ? importAseprite(path, m_layers[path], progress)
                                                : openFile(path, progress);
    protect(imported.inputs);
    m_opened.append({path, imported});
    if (printNotes)
        warn(imported.notes);
    return imported;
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

QCommandLineOption outputOption(const QString &valueName)
{
    return {{"o", "output"}, Tr::tr("Where to write."), valueName};
}

QCommandLineOption formatOption()
{
    return {"to", Tr::tr("The output's format: %1.").arg(writableFormats()), "FORMAT"};
}

QCommandLineOption freshOption()
{
    return QCommandLineOption("fresh", Tr::tr("Replace an atlas at OUT, with all the work in it."));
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
