#include "app/cli/command.h"

#include "core/base/tr.h"
#include "core/formats/animation/render.h"
#include "core/formats/formats.h"
#include "core/formats/names.h"

#include <QFileInfo>

namespace peg::cli {

void Call::refuse(const QString &name, const QString &complaint) const
{
    throw UsageError(complaint.arg((name.size() == 1 ? "-" : "--") + name));
}

Imported Call::open(const QString &path, bool printNotes)
{
    Imported imported = m_layers.contains(path) ? importAseprite(path, m_layers[path], progress)
                                                : openFile(path, progress, m_keepsPages);
    protect(imported.inputs);
    m_opened.append({path, imported});
    if (printNotes)
        warn(imported.notes);
    return imported;
}

Format Call::outputFormat() const
{
    const QString path = text("o");
    if (!has("to") && renderSuffixes().contains(QFileInfo(path).suffix().toLower()))
        throw UsageError(
            Tr::tr("-o names the atlas, not a picture. The render command draws a clip."));
    return outputFormatOf(*this, path);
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

QCommandLineOption originOption()
{
    return {"origin", Tr::tr("Set the origins."), "feet|centre|X,Y"};
}

QCommandLineOption skinOption()
{
    return {"skin", Tr::tr("Wear this skin. May be repeated."), "NAME"};
}

Offer requireOffer(const Atlas &atlas, const QString &name, const QString &file,
                   std::optional<Heading> heading)
{
    const Offer offer = firstOffer(atlas, name, heading);
    const Animation *clip = offer.clip;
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
    return offer;
}

const Animation &requireClip(const Atlas &atlas, const QString &name, const QString &file)
{
    return *requireOffer(atlas, name, file).clip;
}

} // namespace peg::cli
