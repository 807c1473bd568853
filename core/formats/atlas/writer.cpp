#include "core/formats/atlas/writer.h"

#include "core/formats/atlas/layout.h"
#include "core/formats/atlas/starttag.h"

#include <QRegularExpression>

#include <functional>
#include <map>

namespace peg {

namespace {

/// The model seen as XML. Children are made on demand, so a large atlas is never held twice.
struct Part {
    struct Child {
        SourceNode::Kind kind;
        int node;
        std::function<Part()> make;
    };

    QString tag;
    std::optional<Attributes> attributes; ///< None for a tag whose attributes the model lacks.
    std::vector<Child> children;
    std::optional<QString> text;
};

class AtlasParts
{
public:
    explicit AtlasParts(const Atlas &atlas) : m_atlas(atlas) {}

    Part root() const
    {
        Part part{"TextureAtlas", encode(m_atlas)};
        const auto section = [&](SourceNode::Kind kind, bool needed, std::function<Part()> make) {
            const int node = sectionNode(kind);
            if (needed || node >= 0 || !m_atlas.source)
                part.children.push_back({kind, node, std::move(make)});
        };
        section(SourceNode::Texture, !m_atlas.texture.isEmpty(),
                [this] { return Part{.tag = "Texture", .text = m_atlas.texture}; });
        section(SourceNode::Regions, !m_atlas.regions.isEmpty(),
                [this] { return with({"Regions"}, SourceNode::Region, m_atlas.regions); });
        section(SourceNode::Animations, true,
                [this] { return with({"Animations"}, SourceNode::Animation, m_atlas.clips); });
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

    template <class List>
    Part with(Part part, SourceNode::Kind kind, const List &list) const
    {
        for (const auto &item : list)
            part.children.push_back({kind, item.node, [this, &item] { return partOf(item); }});
        return part;
    }

    static Part partOf(const Shape &shape) { return {tagOf(shape.type), encode(shape)}; }
    static Part partOf(const Event &event) { return {"Event", encode(event)}; }
    Part partOf(const Region &region) const
    {
        return with({"Region", encode(region)}, SourceNode::Shape, region.shapes);
    }
    Part partOf(const Animation &clip) const
    {
        return with({"Animation", encode(clip)}, SourceNode::Frame, clip.frames);
    }
    Part partOf(const Frame &frame) const
    {
        const Part part{"Frame", encode(frame, m_atlas.regionName(frame))};
        return with(with(part, SourceNode::Shape, frame.shapes), SourceNode::Event, frame.events);
    }

    const Atlas &m_atlas;
};

class AtlasWriter
{
public:
    explicit AtlasWriter(const Source &source) : m_source(source), m_text(source.text)
    {
        const auto lineBreak = std::ranges::find_if(m_text, isLineBreak);
        if (lineBreak != m_text.end() && *lineBreak == u'\r')
            m_newline = lineBreak + 1 != m_text.end() && lineBreak[1] == u'\n' ? u"\r\n" : u"\r";
        if (source.nodes.size() > 1 && !indentOf(1).isEmpty())
            m_indentStep = indentOf(1);
        const auto first = std::ranges::find(source.nodes, SourceNode::Region, &SourceNode::kind);
        if (first != source.nodes.end())
            m_style = startTag(int(first - source.nodes.begin())).style(m_style);
    }

    QString write(const Part &root)
    {
        if (m_source.nodes.empty()) {
            m_out = "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n";
            writeNew(root, {});
            return m_out + u'\n';
        }
        m_out.reserve(m_text.size());
        copy(0, m_source.nodes[0].begin);
        writeOld(root, 0);
        copy(m_source.nodes[0].end, int(m_text.size()));
        return m_out;
    }

private:
    using Children = std::vector<const Part::Child *>;
    /// What goes at one slot: new children before it, the child that fills it, new ones after.
    struct Filling {
        Children before;
        const Part::Child *child = nullptr;
        Children after;
    };

    void copy(int from, int to) { m_out.append(m_text.sliced(from, to - from)); }
    QString indentOf(int node) const
    {
        return indentAt(m_text, m_source.nodes[node].begin).toString();
    }
    StartTag startTag(int node) const
    {
        const SourceNode &element = m_source.nodes[node];
        return StartTag(m_text.sliced(element.begin, element.tagEnd - element.begin));
    }

    void writeNew(const Part &part, const QString &indent)
    {
        m_out += newTag(part.tag, part.attributes.value_or(Attributes()), m_style);
        if (!part.text && part.children.empty()) {
            m_out += m_style.beforeSlash + "/>";
            return;
        }
        m_out += u'>';
        if (part.text)
            m_out += escapeXml(*part.text);
        for (const Part::Child &child : part.children)
            writeNew({&child}, indent + m_indentStep);
        if (!part.text)
            m_out.append(m_newline).append(indent);
        m_out += "</" + part.tag + u'>';
    }

    void writeNew(const Children &children, const QString &indent)
    {
        for (const Part::Child *child : children) {
            m_out.append(m_newline).append(indent);
            writeNew(child->make(), indent);
        }
    }

    void writeOld(const Part &part, int node)
    {
        const SourceNode &element = m_source.nodes[node];
        const StartTag tag = startTag(node);
        const QString whole = part.text
                                  ? m_source.text.sliced(element.begin, element.end - element.begin)
                                  : QString();
        if (part.text && elementText(whole) == *part.text) {
            m_out += whole;
            return;
        }
        if (tag.name() != part.tag) {
            writeNew(part, indentOf(node));
            return;
        }
        m_style = tag.style(m_style);
        if (part.attributes)
            m_out += tag.patched(*part.attributes, m_style);
        else
            copy(element.begin, element.tagEnd - int(tag.tail().size()));

        const bool opens = tag.isSelfClosing() && (part.text || !part.children.empty());
        m_out.append(opens ? u">" : tag.tail());
        if (part.text)
            m_out += escapeXml(*part.text);
        else if (opens || !tag.isSelfClosing())
            writeContent(part, node);
        if (opens)
            m_out += "</" + part.tag + u'>';
        else
            copy(endTagOf(m_source, node), element.end);
    }

    /// Children that were read here fill the surviving slots of their kind in their new order, so
    /// that the comments between slots stay put. Returns the new children that follow no slot.
    Children fillSlots(const Part &part, const std::vector<Slot> &places,
                       std::vector<Filling> &fillings) const
    {
        std::vector<bool> survives(places.size());
        std::vector<bool> isOld;
        std::map<SourceNode::Kind, std::vector<size_t>> freeSlots;
        for (const Part::Child &child : part.children) {
            const size_t slot = slotOf(places, child.node);
            isOld.push_back(slot < places.size() && !survives[slot] &&
                            m_source.nodes[child.node].kind == child.kind);
            if (isOld.back()) {
                survives[slot] = true;
                freeSlots[child.kind].push_back(slot);
            }
        }
        for (auto &entry : freeSlots)
            std::ranges::sort(entry.second, std::greater());

        Children waiting;
        Filling *previous = nullptr;
        for (size_t i = 0; i < part.children.size(); ++i) {
            const Part::Child &child = part.children[i];
            std::vector<size_t> &free = freeSlots[child.kind];
            if (isOld[i]) {
                previous = &fillings[free.back()];
                free.pop_back();
                previous->child = &child;
                previous->before.insert(previous->before.begin(), waiting.begin(), waiting.end());
                waiting.clear();
            } else if (!free.empty() && previous && previous->child->kind != child.kind) {
                fillings[free.back()].before.push_back(&child);
            } else {
                (previous ? previous->after : waiting).push_back(&child);
            }
        }
        return waiting;
    }

    static size_t slotOf(const std::vector<Slot> &places, int node)
    {
        const auto slot = std::ranges::lower_bound(places, node, {}, &Slot::node);
        return slot != places.end() && slot->node == node ? slot - places.begin() : places.size();
    }

    void writeContent(const Part &part, int node)
    {
        const std::vector<Slot> places = slotsOf(m_source, node);
        std::vector<Filling> fillings(places.size());
        const Children loose = fillSlots(part, places, fillings);

        int position = m_source.nodes[node].tagEnd;
        for (size_t i = 0; i < places.size(); ++i) {
            const Slot &slot = places[i];
            const Filling &filling = fillings[i];
            copy(position, slot.lead);
            position = slot.end;
            if (!filling.child) {
                if (isLineBreak(m_text[slot.lead]) && !isLineBreak(m_text[slot.end]))
                    copy(slot.lead, slot.begin); // Something else is left on this line.
                continue;
            }
            if (!filling.before.empty())
                writeNew(filling.before, childIndent(node, slot));
            copy(slot.lead, slot.begin);
            const Slot &own = places[slotOf(places, filling.child->node)];
            copy(own.begin, m_source.nodes[own.node].begin);
            writeOld(filling.child->make(), own.node);
            copy(m_source.nodes[own.node].end, own.end);
            if (!filling.after.empty())
                writeNew(filling.after, childIndent(node, slot));
        }

        const int endTag = endTagOf(m_source, node);
        const int lead = loose.empty() ? endTag : leadBefore(m_text, endTag, position);
        copy(position, lead);
        if (loose.empty())
            return;
        writeNew(loose, places.empty() ? indentOf(node) + m_indentStep
                                       : childIndent(node, places.front()));
        if (lead < endTag && isLineBreak(m_text[lead]))
            copy(lead, endTag);
        else
            m_out.append(m_newline).append(indentOf(node));
    }

    QString childIndent(int parent, const Slot &sibling) const
    {
        const bool onParentsLine = m_source.nodes[sibling.node].line == m_source.nodes[parent].line;
        return onParentsLine ? indentOf(parent) + m_indentStep : indentOf(sibling.node);
    }

    const Source &m_source;
    QStringView m_text;
    QStringView m_newline = u"\n";
    QString m_indentStep = "    ";
    TagStyle m_style;
    QString m_out;
};

/// The bytes are UTF-8 whatever the file was, so its declaration must not say otherwise.
void mendDeclaration(QString &text)
{
    static const QRegularExpression declared(R"(\A<\?xml[^>]*encoding\s*=\s*["']([^"']*))");
    const QRegularExpressionMatch match = declared.match(text.left(500));
    const QString encoding = match.captured(1).toLower();
    if (!match.hasMatch() || encoding == u"utf-8")
        return;
    if (encoding.startsWith(u"utf") || encoding.startsWith(u"ucs") || encoding == u"unicode" ||
        std::ranges::any_of(std::as_const(text), [](QChar c) { return c.unicode() > 127; }))
        text.replace(match.capturedStart(1), match.capturedLength(1), "utf-8");
}

} // namespace

QByteArray writeAtlas(const Atlas &atlas)
{
    const Source none;
    const Source &source = atlas.source ? *atlas.source : none;
    const AtlasParts parts(atlas);
    QString text = AtlasWriter(source).write(parts.root());
    mendDeclaration(text);
    return (source.byteOrderMark ? "\xef\xbb\xbf" : "") + text.toUtf8();
}

} // namespace peg
