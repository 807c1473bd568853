#include "core/formats/aseprite/asepritefile.h"

#include "core/base/files.h"
#include "core/base/journal.h"
#include "core/base/tr.h"
#include "core/formats/aseprite/layers.h"
#include "core/formats/reading/errors.h"
#include "core/formats/reading/framegrid.h"

namespace peg {

namespace aseprite {

namespace {

class SpriteReader
{
public:
    SpriteReader(const Input &input, Progress &progress)
        : m_sprite(parseSprite(input.bytes)), m_builder(input, progress), m_progress(progress)
    {}

    Imported read(const AsepriteOptions &options)
    {
        const Uses uses = chosenUses(options);
        const Part whole{{}, uses.keys(AsepriteLayer::Art), uses.keys(AsepriteLayer::Marker)};
        if (whole.art.isEmpty() && (options.clipPerLayer || !options.layers.isEmpty()))
            throw Error(Tr::tr("No layer is left to draw."));
        const QList<Part> parts =
            options.clipPerLayer ? partsByLayer(m_sprite, uses) : QList{whole};
        addParts(parts);
        addNotes(uses, options);

        Imported result = m_builder.finish();
        if (options.clipPerLayer)
            dropUnshownRegions(result.asset.atlas);
        addProperties(result.asset.atlas, SourceNode::Root, m_sprite.data);
        return result;
    }

private:
    Uses chosenUses(const AsepriteOptions &options)
    {
        Uses uses = defaultUses(m_sprite, m_progress);
        QMap<QString, AsepriteLayer::Use> unmet = options.layers;
        for (auto use = uses.begin(); use != uses.end(); ++use) {
            if (const QString &name = m_sprite.layers.at(use.key()).path; unmet.contains(name))
                *use = unmet.take(name);
        }
        for (auto layer = unmet.cbegin(); layer != unmet.cend(); ++layer)
            m_builder.warn(Tr::tr("There is no layer “%1”.").arg(layer.key()));
        return uses;
    }

    void addParts(const QList<Part> &parts)
    {
        const qsizetype count = m_sprite.pictures.size();
        FrameGrid grid(m_sprite.size, count * parts.size());
        QList<int> drawn;
        qsizetype passes = 0;
        for (const Part &part : parts) {
            drawn += part.art + part.markers;
            passes += 1 + part.markers.size();
        }
        drawn = QSet<int>(drawn.cbegin(), drawn.cend()).values();
        requireDrawable(withLayers(m_sprite, drawn), passes);
        for (const Part &part : parts) {
            flattenFrames(withLayers(m_sprite, part.art), m_progress,
                          [&](const QImage &frame) { grid.append(frame); });
        }
        const int page = m_builder.addPage(grid.sheet());
        const QList<Region> cells = grid.regions(m_builder.stem());
        for (qsizetype i = 0; i < parts.size(); ++i) {
            Timeline timeline = m_sprite.timeline;
            timeline.frames = cells.mid(i * count, count);
            if (!parts[i].name.isEmpty() && !narrowTo(parts[i], timeline))
                continue;
            for (const int layer : parts[i].markers)
                addMarkers(m_sprite, layer, timeline.frames, m_progress);
            timeline.cues = cuesOf(parts[i]);
            addTimeline(m_builder, std::move(timeline), page);
        }
    }

    /// Names the frames and clips after a part, and keeps the clips that it has art in.
    /// Returns whether there are any.
    bool narrowTo(const Part &part, Timeline &timeline) const
    {
        const Sprite own = withLayers(m_sprite, part.art);
        QList<int> painted;
        for (int i = 0; i < own.pictures.size(); ++i) {
            timeline.frames[i].name = part.name + u'-' + QString::number(i + 1);
            if (!own.pictures[i].cels.isEmpty())
                painted.append(i);
        }
        timeline.tags.removeIf([&](const Tag &tag) {
            const auto first = std::ranges::lower_bound(std::as_const(painted), tag.from);
            return first == painted.cend() || *first > tag.to;
        });
        for (Tag &tag : timeline.tags)
            tag.name = part.name + u'/' + tag.name;
        if (timeline.tags.isEmpty() && !painted.isEmpty())
            timeline.tags.append({part.name, painted.first(), painted.last()});
        return !timeline.tags.isEmpty();
    }

    /// What the cels' user data says of each frame. A marker's properties go to its shapes.
    QList<Cue> cuesOf(const Part &part)
    {
        const QSet<int> markers(part.markers.begin(), part.markers.end());
        const Sprite own = withLayers(m_sprite, part.art + part.markers);
        QList<Cue> cues;
        for (const Picture &picture : own.pictures) {
            Cue &cue = cues.emplaceBack();
            QStringList events;
            for (auto cel = picture.cels.begin(); cel != picture.cels.end(); ++cel) {
                UserData data = cel->data;
                cue.length += data.length();
                requireNameBytes(m_dataLength += data.length());
                events += takeEvents(data);
                if (!markers.contains(cel.key()))
                    addProperties(cue, SourceNode::Frame, data);
            }
            events.removeDuplicates();
            for (const QString &name : std::as_const(events))
                cue.events.emplaceBack().name = name;
        }
        return cues;
    }

    void addNotes(const Uses &uses, const AsepriteOptions &options)
    {
        if (const QSize pixel = m_sprite.pixelShape;
            !pixel.isEmpty() && pixel.width() != pixel.height()) {
            m_builder.warn(Tr::tr("Aseprite shows its pixels at %1:%2. Here they are square.")
                               .arg(pixel.width())
                               .arg(pixel.height()));
        }
        if (m_sprite.hasUnreadData)
            m_builder.warn(Tr::tr("Some user data could not be read."));
        QStringList hidden;
        for (const int layer : uses.keys(AsepriteLayer::Unused)) {
            if (const QString &name = m_sprite.layers.at(layer).path;
                !options.layers.contains(name))
                hidden.append(name);
        }
        // Artists who keep a clip on each layer hide all but the one that they are working on.
        if (options.clipPerLayer && !hidden.isEmpty())
            m_builder.warn(Tr::tr("Hidden layers were left out: %1.").arg(someOf(hidden)));
    }

    static void dropUnshownRegions(Atlas &atlas)
    {
        QSet<RegionId> shown;
        for (const Animation &clip : std::as_const(atlas.clips)) {
            for (const Frame &frame : clip.frames)
                shown.insert(atlas.regionOf(frame)->id);
        }
        atlas.regions.removeIf([&](const Region &region) { return !shown.contains(region.id); });
    }

    const Sprite m_sprite;
    AtlasBuilder m_builder;
    Progress &m_progress;
    qint64 m_dataLength = 0;
};

} // namespace

} // namespace aseprite

bool isAseprite(const Input &input)
{
    return input.bytes.mid(4, 2) == "\xe0\xa5";
}

Imported readAseprite(const Input &input, Progress &progress)
{
    return aseprite::SpriteReader(input, progress).read({});
}

QList<AsepriteLayer> asepriteLayers(const QString &path)
{
    return blaming(path, [&] {
        const QByteArray bytes = readFile(path);
        const aseprite::Sprite sprite = aseprite::parseSprite(bytes);
        Progress progress;
        const aseprite::Uses uses = aseprite::defaultUses(sprite, progress);
        QList<AsepriteLayer> layers;
        for (auto use = uses.begin(); use != uses.end(); ++use)
            layers.append({sprite.layers[use.key()].path, *use});
        return layers;
    });
}

Imported importAseprite(const QString &path, const AsepriteOptions &options, Progress &progress)
{
    return blaming(path, [&] {
        const Input input = Input::fromBytes(path, readFile(path));
        Imported result = aseprite::SpriteReader(input, progress).read(options);
        result.format = "aseprite";
        result.notes = CutOffWrite(path).notes() + result.notes;
        result.version = versionOf(input.bytes);
        result.inputs.append(path);
        return result;
    });
}

} // namespace peg
