#pragma once

#include "core/edits/slicing.h"
#include "core/formats/aseprite/asepritefile.h"
#include "core/formats/exportjob.h"
#include "core/formats/runtime.h"
#include "core/packing/packing.h"
#include "core/project/flags.h"

/// What flags ask for. Each reader refuses values that make no sense.
namespace peg {

PackOptions packOptionsOf(const Flags &flags);
/// The flags that give those options, without the defaults.
QJsonObject flagsOf(const PackOptions &options);

RenderOptions renderOptionsOf(const Flags &flags);
QJsonObject flagsOf(const RenderOptions &options);

/// `--to`, or else what the suffix of `path` implies.
Format outputFormatOf(const Flags &flags, const QString &path);
QString writableFormats();
/// `--for`.
RuntimeTarget runtimeTargetOf(const Flags &flags);

bool statesGrid(const Flags &flags);
bool statesIslands(const Flags &flags);
/// Sets what the flags state, and leaves the rest.
void readSliceFlags(const Flags &flags, SliceOptions &options);
/// `auto`, `none` or a colour.
QString keyFlagOf(const Flags &flags, const QString &fallback);
SliceOutput sliceOutputOf(const Flags &flags, const QString &prefix);

struct OriginFlag {
    explicit OriginFlag(const Flags &flags);
    void apply(Asset &asset, const QList<RegionId> &regions) const;
    void apply(Asset &asset) const;

    OriginAlignment alignment = OriginAlignment::None;
    std::optional<QPointF> point;
};

/// What the layers of Aseprite files are for.
struct LayerFlags {
    explicit LayerFlags(const Flags &flags);
    bool isEmpty() const;
    /// Notes which names the file has.
    AsepriteOptions optionsFor(const QList<AsepriteLayer> &layers);
    /// What is wrong if some name was in none of the files; empty otherwise.
    QString complaint() const;

private:
    AsepriteLayer::Use useOf(const AsepriteLayer &layer) const;

    QStringList m_drawn;
    QStringList m_ignored;
    QStringList m_markers;
    bool m_drawsHidden;
    bool m_clipPerLayer;
    QStringList m_unmet;
    QStringList m_known;
};

} // namespace peg
