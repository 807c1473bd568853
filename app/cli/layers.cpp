#include "app/cli/layers.h"

#include "core/base/tr.h"

#include <QFile>

namespace peg::cli {

namespace {

bool isAsepriteFile(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && isAseprite({path, file.read(6)});
}

} // namespace

QList<QCommandLineOption> layerOptions()
{
    return {{"layer", Tr::tr("Draw only this Aseprite layer or group."), "NAME"},
            {"ignore-layer", Tr::tr("Leave out this layer or group."), "NAME"},
            {"all-layers", Tr::tr("Draw hidden layers too.")},
            {"marker", Tr::tr("Make boxes and points of this layer."), "NAME"},
            {"clip-per-layer", Tr::tr("Make a clip of each layer.")}};
}

QHash<QString, AsepriteOptions> chosenLayers(const Call &call)
{
    LayerFlags flags(call);
    if (flags.isEmpty())
        return {};
    QHash<QString, AsepriteOptions> chosen;
    for (const QString &path : call.files()) {
        if (isAsepriteFile(path) || !QFile::exists(path))
            chosen[path] = flags.optionsFor(asepriteLayers(path));
    }
    if (!flags.complaint().isEmpty())
        throw UsageError(flags.complaint());
    return chosen;
}

} // namespace peg::cli
