#include "app/cli/layers.h"

#include "core/base/tr.h"
#include "core/formats/names.h"

#include <QFile>

namespace peg::cli {

namespace {

bool isAsepriteFile(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && isAseprite({path, file.read(6)});
}

/// `arms/left` is called that, and `arms`, and `left`.
bool isCalled(const AsepriteLayer &layer, const QString &name)
{
    return QString(u'/' + layer.name + u'/').contains(u'/' + name + u'/');
}

AsepriteLayer::Use useOf(const AsepriteLayer &layer, const Call &call)
{
    const auto isIn = [&](const char *option) {
        return std::ranges::any_of(call.texts(option),
                                   [&](const QString &name) { return isCalled(layer, name); });
    };
    if (isIn("ignore-layer"))
        return AsepriteLayer::Unused;
    if (isIn("marker"))
        return AsepriteLayer::Marker;
    if (layer.use == AsepriteLayer::Marker) {
        // Choosing a group does not draw the markers in it.
        const QStringList drawn = call.texts("layer");
        const bool named =
            drawn.contains(layer.name) || drawn.contains(layer.name.section(u'/', -1));
        return named ? AsepriteLayer::Art : AsepriteLayer::Marker;
    }
    if (isIn("layer") || call.has("all-layers"))
        return AsepriteLayer::Art;
    return call.has("layer") ? AsepriteLayer::Unused : layer.use;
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
    QStringList unmet = call.texts("layer") + call.texts("ignore-layer") + call.texts("marker");
    if (unmet.isEmpty() && !call.has("all-layers") && !call.has("clip-per-layer"))
        return {};
    QHash<QString, AsepriteOptions> chosen;
    QStringList known;
    for (const QString &path : call.files()) {
        if (!isAsepriteFile(path) && QFile::exists(path))
            continue;
        AsepriteOptions &options = chosen[path];
        options.clipPerLayer = call.has("clip-per-layer");
        for (const AsepriteLayer &layer : asepriteLayers(path)) {
            known.append(layer.name);
            unmet.removeIf([&](const QString &name) { return isCalled(layer, name); });
            if (const AsepriteLayer::Use use = useOf(layer, call); use != layer.use)
                options.layers.insert(layer.name, use);
        }
    }
    if (chosen.isEmpty())
        throw UsageError(Tr::tr("Only Aseprite files have layers."));
    known.removeDuplicates();
    if (!unmet.isEmpty()) {
        throw UsageError(Tr::tr("There is no layer “%1”.").arg(unmet.first()) + u' ' +
                         Tr::tr("The layers are: %1.").arg(someOf(known)));
    }
    return chosen;
}

} // namespace peg::cli
