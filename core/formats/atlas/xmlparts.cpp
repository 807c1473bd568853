#include "core/formats/atlas/xmlparts.h"

#include "core/model/layout.h"

namespace peg {

namespace {

class AtlasParts
{
public:
    explicit AtlasParts(const Atlas &atlas) : m_atlas(atlas) {}

    XmlPart root() const
    {
        XmlPart part{"TextureAtlas", encode(m_atlas)};
        const auto section = [&](SourceNode::Kind kind, bool needed,
                                 std::function<XmlPart()> make) {
            const int node = sectionNode(kind);
            if (needed || node >= 0 || !m_atlas.source)
                part.children.push_back({kind, node, std::move(make), m_atlas.source.get()});
        };
        if (!m_atlas.texture.isEmpty() || m_atlas.pageCount() > 1 || !m_atlas.source ||
            sectionNode(SourceNode::Texture) >= 0)
            addTextures(part, QStringList{m_atlas.texture} + m_atlas.laterPages,
                        m_atlas.source.get(), 0);
        if (!m_atlas.skins.isEmpty() || keepsEmpty(SourceNode::Skins))
            section(SourceNode::Skins, true,
                    [this] { return with({"Skins"}, SourceNode::Skin, m_atlas.skins); });
        if (!m_atlas.characters.isEmpty() || keepsEmpty(SourceNode::Characters))
            section(SourceNode::Characters, true, [this] {
                return with({"Characters"}, SourceNode::Character, m_atlas.characters);
            });
        section(SourceNode::Regions, !m_atlas.regions.isEmpty(),
                [this] { return with({"Regions"}, SourceNode::Region, m_atlas.regions); });
        section(SourceNode::Animations, true,
                [this] { return with({"Animations"}, SourceNode::Animation, m_atlas.clips); });
        addRemarks(part, m_atlas);
        return part;
    }

private:
    int sectionNode(SourceNode::Kind kind) const
    {
        if (m_atlas.source) {
            for (const Slot &slot : slotsOf(*m_atlas.source, 0)) {
                if (m_atlas.source->nodes[slot.node].kind == kind)
                    return slot.node;
            }
        }
        return -1;
    }

    /// An element that has lost its last child goes too, or it would stand in the way of the next.
    bool keepsEmpty(SourceNode::Kind section) const
    {
        const int node = sectionNode(section);
        return node >= 0 &&
               (m_atlas.source->nodes[node].nextNode == node + 1 || m_atlas.formatVersion() > 1);
    }

    static void addTextures(XmlPart &part, const QStringList &names, const Source *source,
                            int parent)
    {
        QList<int> nodes;
        if (source && parent >= 0 && parent < int(source->nodes.size())) {
            for (const Slot &slot : slotsOf(*source, parent)) {
                if (source->nodes[slot.node].kind == SourceNode::Texture)
                    nodes.append(slot.node);
            }
        }
        for (qsizetype i = 0; i < names.size(); ++i) {
            part.children.push_back(
                {SourceNode::Texture, nodes.value(i, -1),
                 [name = names[i]] { return XmlPart{.tag = "Texture", .text = name}; }, source});
        }
    }

    static void addRemarks(XmlPart &part, const Element &element)
    {
        for (const QString &remark : element.loan ? element.loan->remarks : QStringList())
            part.children.push_back({SourceNode::Root, -1, {}, nullptr, remark});
    }

    template <class List>
    XmlPart with(XmlPart part, SourceNode::Kind kind, const List &list) const
    {
        for (const auto &item : list) {
            addRemarks(part, item);
            const bool isLent = item.loan && item.loan->source;
            part.children.push_back({kind, item.node, [&] { return partOf(item); },
                                     (isLent ? item.loan->source : m_atlas.source).get()});
        }
        return part;
    }

    static XmlPart partOf(const Shape &shape) { return {tagOf(shape.type), encode(shape)}; }
    static XmlPart partOf(const Event &event) { return {"Event", encode(event)}; }
    XmlPart partOf(const Skin &skin) const
    {
        XmlPart part{"Skin", encode(skin)};
        addTextures(part, skin.textures,
                    (skin.loan && skin.loan->source ? skin.loan->source : m_atlas.source).get(),
                    skin.node);
        return part;
    }
    static XmlPart partOf(const Cancel &cancel) { return {"Cancel", encode(cancel)}; }
    XmlPart partOf(const Character &character) const
    {
        return with({"Character", encode(character)}, SourceNode::Shape, character.shapes);
    }
    XmlPart partOf(const Region &region) const
    {
        return with({"Region", encode(region)}, SourceNode::Shape, region.shapes);
    }
    XmlPart partOf(const Animation &clip) const
    {
        return with(with({"Animation", encode(clip)}, SourceNode::Shape, clip.shapes),
                    SourceNode::Frame, clip.frames);
    }
    XmlPart partOf(const Frame &frame) const
    {
        const XmlPart part{"Frame", encode(frame, m_atlas.regionName(frame))};
        return with(
            with(with(part, SourceNode::Shape, frame.shapes), SourceNode::Event, frame.events),
            SourceNode::Cancel, frame.cancels);
    }

    const Atlas &m_atlas;
};

} // namespace

QString withXmlOf(const Atlas &atlas, const std::function<QString(const XmlPart &)> &use)
{
    return use(AtlasParts(atlas).root());
}

} // namespace peg
