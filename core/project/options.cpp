#include "core/project/options.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/formats.h"
#include "core/formats/names.h"

namespace peg {

namespace {

constexpr std::pair<const char *, bool PackOptions::*> packSwitches[] = {
    {"trim", &PackOptions::trim},      {"rotate", &PackOptions::rotate},
    {"pot", &PackOptions::powerOfTwo}, {"drop-unused", &PackOptions::dropUnused},
    {"bleed", &PackOptions::bleed},    {"pages", &PackOptions::pages}};
constexpr std::pair<const char *, int PackOptions::*> packNumbers[] = {
    {"padding", &PackOptions::padding},
    {"extrude", &PackOptions::extrude},
    {"max-size", &PackOptions::maxSize}};

QRect cropAreaOf(const Flags &flags)
{
    const QStringList parts = flags.text("crop").split(u',');
    QList<int> box;
    for (const QString &part : parts) {
        const std::optional<int> number = parseInteger(part);
        if (number && *number >= -limits::sheetSide && *number <= limits::sheetSide)
            box.append(*number);
    }
    if (parts.size() != 4 || box.size() != 4 || box[2] < 1 || box[3] < 1)
        flags.refuseAllBut("crop", "auto, X,Y,W,H");
    return {box[0], box[1], box[2], box[3]};
}

/// `arms/left` is called that, and `arms`, and `left`.
bool isCalled(const AsepriteLayer &layer, const QString &name)
{
    return QString(u'/' + layer.name + u'/').contains(u'/' + name + u'/');
}

} // namespace

PackOptions packOptionsOf(const Flags &flags)
{
    PackOptions options;
    for (const auto &[name, member] : packSwitches)
        options.*member = flags.isOn(name);
    for (const auto &[name, member] : packNumbers) {
        const int least = member == &PackOptions::maxSize ? 1 : 0;
        options.*member = flags.integer(name, least, limits::sheetSide, options.*member);
    }
    if (options.pages && !options.maxSize)
        flags.refuse("pages", Tr::tr("%1 goes with %2.").arg("%1", "max-size"));
    return options;
}

QJsonObject flagsOf(const PackOptions &options)
{
    QJsonObject flags;
    for (const auto &[name, member] : packSwitches) {
        if (options.*member)
            flags[name] = true;
    }
    for (const auto &[name, member] : packNumbers) {
        if (options.*member != PackOptions().*member)
            flags[name] = options.*member;
    }
    return flags;
}

RenderOptions renderOptionsOf(const Flags &flags)
{
    RenderOptions options{flags.integer("scale", 1, limits::sheetSide, 1), flags.isOn("shapes")};
    if (flags.has("loops"))
        options.plays = flags.integer("loops", 0, RenderOptions::mostPlays);
    if (flags.has("background") && flags.text("background") != u"none") {
        options.background = parseColor(flags.text("background"));
        if (!options.background)
            flags.refuseAllBut("background", "none, #rrggbb");
    }
    if (flags.has("crop"))
        options.crop = flags.text("crop") == u"auto" ? RenderOptions::ToArt : RenderOptions::ToArea;
    if (options.crop == RenderOptions::ToArea)
        options.area = cropAreaOf(flags);
    if (flags.has("heading"))
        options.heading = Heading(flags.choice("heading", headingNames()));
    return options;
}

QJsonObject flagsOf(const RenderOptions &options)
{
    QJsonObject flags;
    if (options.scale != 1)
        flags["scale"] = options.scale;
    if (options.shapes)
        flags["shapes"] = true;
    if (options.heading)
        flags["heading"] = headingName(*options.heading);
    if (options.plays)
        flags["loops"] = *options.plays;
    if (options.background)
        flags["background"] = formatColor(*options.background);
    const QRect &area = options.area;
    if (options.crop == RenderOptions::ToArt)
        flags["crop"] = "auto";
    else if (options.crop == RenderOptions::ToArea)
        flags["crop"] =
            QString("%1,%2,%3,%4").arg(area.x()).arg(area.y()).arg(area.width()).arg(area.height());
    return flags;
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

Format outputFormatOf(const Flags &flags, const QString &path)
{
    const std::optional<Format> format =
        flags.has("to") ? findFormat(flags.text("to")) : formatForOutput(path);
    if (!format && !flags.has("to")) {
        flags.refuse("to",
                     Tr::tr("Name the output's format with %1: %2.").arg("%1", writableFormats()));
    }
    if (!format || !format->write)
        flags.refuseAllBut("to", writableFormats());
    return *format;
}

RuntimeTarget runtimeTargetOf(const Flags &flags)
{
    const QList<RuntimeTarget> targets = runtimeTargets();
    QStringList ids;
    for (const RuntimeTarget &target : targets)
        ids.append(target.id);
    return targets[flags.choice("for", ids)];
}

bool statesGrid(const Flags &flags)
{
    return flags.hasAny({"grid", "columns", "rows"});
}

bool statesIslands(const Flags &flags)
{
    return flags.hasAny({"islands", "alpha", "min-size", "join"});
}

void readSliceFlags(const Flags &flags, SliceOptions &options)
{
    const auto read = [&](const char *option, int &value, int least, int most = limits::sheetSide) {
        value = flags.integer(option, least, most, value);
    };
    GridOptions &grid = options.grid;
    if (flags.has("grid"))
        grid.cell = flags.size("grid");
    read("columns", grid.columns, 1);
    read("rows", grid.rows, 1);
    read("margin", grid.margin, 0);
    read("spacing", grid.spacing, 0);
    grid.skipEmpty = !flags.isOn("keep-empty");
    grid.keepPartial = flags.isOn("keep-partial");
    if (flags.has("offset")) {
        const QList<int> at = flags.numbers("offset", "4,16");
        grid.offset = {at[0], at[1]};
    }
    read("alpha", options.islands.minAlpha, 1, 255);
    read("min-size", options.islands.minSize, 1);
    read("join", options.islands.joinDistance, 0);
    if (flags.has("area")) {
        const QList<int> box = flags.numbers("area", "0,32,128,64");
        options.area = {box[0], box[1], box[2], box[3]};
        if (options.area.isEmpty())
            flags.refuse("area", Tr::tr("%1 takes a value such as %2.").arg("%1", "0,32,128,64"));
    }
}

QString keyFlagOf(const Flags &flags, const QString &fallback)
{
    if (!flags.has("key"))
        return fallback;
    const QString key = flags.text("key");
    if (key != u"auto" && key != u"none" && !parseColor(key))
        flags.refuseAllBut("key", "auto, none, #rrggbb");
    return key;
}

SliceOutput sliceOutputOf(const Flags &flags, const QString &prefix)
{
    SliceOutput output{
        flags.has("prefix") ? flags.text("prefix") : prefix,
        SliceOutput::Clips(flags.choice("clips", {"none", "rows", "all", "columns"})),
        double(flags.integer("delay", 1, limits::coordinate, int(Animation::newDelay)))};
    if (flags.has("names")) {
        output.clipNames = splitClipNames(flags.texts("names").join(u','));
        if (!flags.has("clips"))
            output.clips = SliceOutput::ClipPerRow;
        if (output.clips == SliceOutput::NoClips || output.clips == SliceOutput::OneClip)
            flags.refuse("names", Tr::tr("%1 needs a clip for each row or column."));
    }
    return output;
}

OriginFlag::OriginFlag(const Flags &flags)
{
    const QString text = flags.has("origin") ? flags.text("origin") : "none";
    const QStringList words{"none", "feet", "centre"};
    if (const qsizetype index = words.indexOf(text == u"center" ? "centre" : text); index >= 0) {
        alignment = OriginAlignment(index);
        return;
    }
    const std::optional<double> x = parseNumber(text.section(u',', 0, 0));
    const std::optional<double> y = parseNumber(text.section(u',', 1));
    if (!x || !y)
        flags.refuseAllBut("origin", "none, feet, centre, X,Y");
    point = QPointF(*x, *y);
}

void OriginFlag::apply(Asset &asset, const QList<RegionId> &regions) const
{
    if (!point) {
        alignOrigins(asset, regions, alignment);
        return;
    }
    for (const RegionId id : regions)
        asset.atlas.regions.edit(id)->origin = point;
}

void OriginFlag::apply(Asset &asset) const
{
    QList<RegionId> regions;
    for (const Region &region : asset.atlas.regions)
        regions.append(region.id);
    apply(asset, regions);
}

LayerFlags::LayerFlags(const Flags &flags)
    : m_drawn(flags.texts("layer")), m_ignored(flags.texts("ignore-layer")),
      m_markers(flags.texts("marker")), m_drawsHidden(flags.isOn("all-layers")),
      m_clipPerLayer(flags.isOn("clip-per-layer")), m_unmet(m_drawn + m_ignored + m_markers)
{}

bool LayerFlags::isEmpty() const
{
    return (m_drawn + m_ignored + m_markers).isEmpty() && !m_drawsHidden && !m_clipPerLayer;
}

AsepriteLayer::Use LayerFlags::useOf(const AsepriteLayer &layer) const
{
    const auto isIn = [&](const QStringList &names) {
        return std::ranges::any_of(names,
                                   [&](const QString &name) { return isCalled(layer, name); });
    };
    if (isIn(m_ignored))
        return AsepriteLayer::Unused;
    if (isIn(m_markers))
        return AsepriteLayer::Marker;
    if (layer.use == AsepriteLayer::Marker) {
        // Choosing a group does not draw the markers in it.
        const bool named =
            m_drawn.contains(layer.name) || m_drawn.contains(layer.name.section(u'/', -1));
        return named ? AsepriteLayer::Art : AsepriteLayer::Marker;
    }
    if (isIn(m_drawn) || m_drawsHidden)
        return AsepriteLayer::Art;
    return m_drawn.isEmpty() ? layer.use : AsepriteLayer::Unused;
}

AsepriteOptions LayerFlags::optionsFor(const QList<AsepriteLayer> &layers)
{
    AsepriteOptions options{.clipPerLayer = m_clipPerLayer};
    for (const AsepriteLayer &layer : layers) {
        if (!m_known.contains(layer.name))
            m_known.append(layer.name);
        m_unmet.removeIf([&](const QString &name) { return isCalled(layer, name); });
        if (const AsepriteLayer::Use use = useOf(layer); use != layer.use)
            options.layers.insert(layer.name, use);
    }
    return options;
}

QString LayerFlags::complaint() const
{
    if (m_known.isEmpty() && !isEmpty())
        return Tr::tr("Only Aseprite files have layers.");
    if (m_unmet.isEmpty())
        return {};
    return Tr::tr("There is no layer “%1”.").arg(m_unmet.first()) + u' ' +
           Tr::tr("The layers are: %1.").arg(someOf(m_known));
}

} // namespace peg
