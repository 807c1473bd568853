#include "app/cli/originflag.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/tr.h"

namespace peg::cli {

QCommandLineOption originOption()
{
    return {"origin", Tr::tr("Set the origins."), "feet|centre|X,Y"};
}

OriginFlag::OriginFlag(const Call &call)
{
    const QString text = call.has("origin") ? call.text("origin") : "none";
    const QStringList words{"none", "feet", "centre"};
    if (const qsizetype index = words.indexOf(text == u"center" ? "centre" : text); index >= 0) {
        alignment = OriginAlignment(index);
        return;
    }
    const std::optional<double> x = parseNumber(text.section(u',', 0, 0));
    const std::optional<double> y = parseNumber(text.section(u',', 1));
    if (!x || !y || std::max(std::abs(*x), std::abs(*y)) > limits::coordinate) {
        throw UsageError(Tr::tr("%1 takes one of: %2, or a point such as %3.")
                             .arg("--origin", words.join(", "), "24,40"));
    }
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

} // namespace peg::cli
