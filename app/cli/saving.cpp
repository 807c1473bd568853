#include "app/cli/command.h"
#include "core/base/tr.h"
#include "core/edits/reimport.h"
#include "core/formats/atlas/atlasfile.h"
#include "core/formats/atlas/saveplan.h"
#include "core/formats/atlas/writer.h"
#include "core/formats/formats.h"
#include "core/formats/starling/starling.h"
#include "core/imaging/pngmark.h"
#include "core/project/handwork.h"

#include <QFileInfo>

namespace peg::cli {

namespace {

Error refusalOver(const QString &cause, const QString &path, int line = 0)
{
    return Error(cause + u' ' + Tr::tr("Choose another output, or replace it with --fresh."), path,
                 line);
}

/// The atlas at `path`, if there is one. One that cannot be read may still be somebody's work.
std::optional<Imported> atlasAt(const QString &path, Progress &progress)
{
    if (!QFileInfo(path).isFile())
        return std::nullopt;
    const Input input = Input::fromBytes(path, readFile(path));
    if (!isAtlasFile(input) || isStarling(input))
        return std::nullopt;
    try {
        return openFile(path, progress);
    } catch (const Error &error) {
        throw refusalOver(error.diagnostic.text, path, error.diagnostic.line);
    }
}

bool saysTheSame(const Atlas &a, Atlas b)
{
    b.texture = a.texture;
    return writeAtlas(a) == writeAtlas(b);
}

/// Where a sheet is cut as it was before, a rectangle that differs was tuned by hand.
void keepTunedRectangles(Atlas &atlas, const Atlas &old)
{
    QList<const Region *> tuned;
    for (const Region &region : old.regions) {
        if (const Region *now = atlas.regions.find(region.id); now && now->area != region.area)
            tuned.append(&region);
    }
    if (2 * tuned.size() > old.regions.size())
        return;
    for (const Region *region : std::as_const(tuned))
        PackedImage::of(*region).applyTo(*atlas.regions.edit(region->id));
}

Asset withWorkOf(const Imported &old, const Asset &made, const Remaking &remaking,
                 Progress &progress)
{
    Merged merged = importAgain(old.asset, made, {}, progress);
    for (const Conflict &conflict : std::as_const(merged.conflicts))
        warn({warning(conflict.toString())});
    if (remaking.isBare && isSameFile(old.asset.sheet.path(), made.sheet.path()))
        keepTunedRectangles(merged.asset.atlas, old.asset.atlas);
    if (remaking.packing &&
        (merged.asset.sheet != made.sheet || !merged.asset.atlas.skins.isEmpty()))
        return repack(merged.asset, *remaking.packing, progress);
    return merged.asset;
}

} // namespace

std::optional<Imported> Call::openedOutput() const
{
    for (const auto &[path, file] : m_opened) {
        if (isSameFile(path, text("o")))
            return file;
    }
    return std::nullopt;
}

void Call::write(const Exported &exported) const
{
    write(exported, openedOutput(), m_inputs);
}

void Call::write(const Exported &exported, const std::optional<Imported> &replaced,
                 const QStringList &inputs) const
{
    const QString path = text("o");
    Permission permission;
    permission.protect(inputs);
    const auto isOutput = [&](const QString &input) { return isSameFile(input, path); };
    if (replaced)
        permission.allow(path, replaced->version);
    else if (!QFileInfo::exists(path) || std::ranges::none_of(inputs, isOutput))
        permission.allow(path, versionOnDisk(path));
    warn(exported.notes);
    progress.throwIfCancelled();
    writeFiles(exported.files, permission);
}

void Call::requireNoWorkAtOutput() const
{
    const std::optional<Imported> old = has("fresh") ? std::nullopt : atlasAt(text("o"), progress);
    if (old && !isUntouched(*old) && !isBareStock(old->asset.atlas))
        throw refusalOver(Tr::tr("This atlas holds work that would be lost."), text("o"));
}

Asset Call::save(const Asset &made, const Remaking &remaking) const
{
    const QString path = text("o");
    const Format format = outputFormat();
    const std::optional<Imported> opened = openedOutput();
    const std::optional<Imported> old = opened || has("fresh") ? opened : atlasAt(path, progress);
    const bool holdsWork = old && old->format == atlasFormat && !has("fresh") &&
                           !isUntouched(*old) &&
                           !(remaking.isBare && remaking.isBare(old->asset.atlas));
    const auto planned = [&](const auto &plan) { return blaming(files().value(0), plan); };
    const auto workWouldBeLost = [&] {
        return refusalOver(Tr::tr("This atlas holds work that would be lost."), path);
    };

    if (format.id != atlasFormat) {
        if (holdsWork && !(format.id == u"stock" && isBareStock(old->asset.atlas)))
            throw workWouldBeLost();
        write(planned([&] { return format.write(made, path, progress); }), old, m_inputs);
        return made;
    }
    Asset asset = made;
    if (holdsWork && !opened && remaking.isCopy) {
        if (lacksWorkOf(made.atlas, old->asset.atlas, progress))
            throw workWouldBeLost();
    } else if (holdsWork && !opened) {
        asset = planned([&] { return withWorkOf(*old, made, remaking, progress); });
        if (old->asset.sheet.isNull() && asset.atlas.regions.size() > made.atlas.regions.size())
            throw refusalOver(Tr::tr("The sheet is missing."), path);
    }
    const bool isDerived = !opened && (asset == made || saysTheSame(asset.atlas, made.atlas));
    if (!opened && !isDerived)
        warn({{Severity::Hint, Tr::tr("The work in this atlas was kept. --fresh starts afresh."),
               path}});
    const bool isFromSources =
        opened && files().size() == 1 &&
        markOnDisk(opened->asset.sheet.path()).value_or(PngMark()).isFromSources;
    // An atlas that is changed in place may lay out its own sheet afresh.
    QStringList inputs = m_inputs;
    for (const QString &sheet :
         opened && opened->format == atlasFormat ? opened->asset.sheetPaths() : QStringList())
        inputs.removeAll(sheet);
    write({planned([&] {
              return planSave(asset, path,
                              {.isDerived = isDerived,
                               .checksSheet = !remaking.isBare,
                               .isFromSources = isFromSources})
                  .files;
          })},
          old, inputs);
    return asset;
}

} // namespace peg::cli
