#include "core/formats/atlas/writer.h"

#include "core/base/tr.h"
#include "core/formats/atlas/starttag.h"
#include "core/formats/atlas/xmlparts.h"
#include "core/model/layout.h"
#include "core/model/walk.h"

#include <functional>
#include <map>

namespace peg {

namespace {

class AtlasWriter
{
public:
    explicit AtlasWriter(const Source &source) : m_source(source), m_text(source.text)
    {
        const auto lineBreak = std::ranges::find_if(m_text, isLineBreak);
        if (lineBreak != m_text.end() && *lineBreak == u'\r')
            m_newline = lineBreak + 1 != m_text.end() && lineBreak[1] == u'\n' ? u"\r\n" : u"\r";
    }

    QString write(const XmlPart &root)
    {
        const auto &nodes = m_source.nodes;
        const auto first = std::ranges::find(nodes, SourceNode::Region, &SourceNode::kind);
        if (first != nodes.end())
            m_style = startTag(int(first - nodes.begin())).style(m_style);
        if (m_source.nodes.empty()) {
            m_out = "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n";
            writeNew(root, m_newline.toString());
            return m_out + u'\n';
        }
        m_out.reserve(m_text.size());
        copy(0, m_source.nodes[0].begin);
        writeOld(root, 0);
        copy(m_source.nodes[0].end, int(m_text.size()));
        return m_out;
    }

private:
    using Children = std::vector<const XmlPart::Child *>;
    /// What goes at one slot: new children before it, the child that fills it, new ones after.
    struct Filling {
        Children before;
        const XmlPart::Child *child = nullptr;
        Children after;
    };

    void copy(int from, int to) { m_out.append(m_text.sliced(from, to - from)); }
    /// What stands before an element that starts a line, as the root always does.
    QString leadOf(int node) const
    {
        const QStringView lead = lineLeadOf(m_source, node);
        return (node == 0 && lead.isEmpty() ? m_newline : lead).toString();
    }
    static bool startsLine(QStringView lead) { return !lead.isEmpty() && isLineBreak(lead[0]); }
    QString deeper(const QString &lead) const
    {
        return startsLine(lead) ? lead + m_indentStep : QString();
    }
    QStringView leadAt(const Slot &slot) const
    {
        return m_text.sliced(slot.lead, slot.begin - slot.lead);
    }
    StartTag startTag(int node) const
    {
        const SourceNode &element = m_source.nodes[node];
        return StartTag(m_text.sliced(element.begin, element.tagEnd - element.begin));
    }

    /// `lead` is the space that stands before it. Unless that starts a line, all goes on one.
    void writeNew(const XmlPart &part, const QString &lead)
    {
        m_out += newTag(part.tag, part.attributes.value_or(Attributes()), m_style);
        if (!part.text && part.children.empty()) {
            m_out += m_style.beforeSlash + "/>";
            return;
        }
        m_out += u'>';
        if (part.text)
            m_out += escapeXml(*part.text);
        for (const XmlPart::Child &child : part.children)
            writeNew({&child}, deeper(lead));
        if (!part.text && startsLine(lead))
            m_out += lead;
        m_out += "</" + part.tag + u'>';
    }

    void writeNew(const Children &children, const QString &lead)
    {
        for (const XmlPart::Child *child : children) {
            m_out += lead;
            if (!child->make)
                m_out += child->remark;
            else if (hasText(*child))
                m_out += AtlasWriter(*child->source).copyOf(*child, lead);
            else
                writeNew(child->make(), lead);
        }
    }

    static bool hasText(const XmlPart::Child &child)
    {
        return child.source && child.node >= 0 && child.node < int(child.source->nodes.size()) &&
               child.source->nodes[child.node].kind == child.kind;
    }

    /// An element of this text, with its comments, for another place that has `lead` before it.
    QString copyOf(const XmlPart::Child &child, const QString &lead)
    {
        writeSlot(child, slotAround(m_source, child.node));
        const QString oldLead = leadOf(child.node);
        return startsLine(oldLead) && startsLine(lead) ? m_out.replace(oldLead, lead) : m_out;
    }

    void writeSlot(const XmlPart::Child &child, const Slot &slot)
    {
        copy(slot.begin, m_source.nodes[slot.node].begin);
        writeOld(child.make(), slot.node);
        copy(m_source.nodes[slot.node].end, slot.end);
    }

    void writeBeside(const Slot &neighbour, const Children &children, QStringView lead)
    {
        if (children.empty())
            return;
        m_style = startTag(neighbour.node).style(m_style);
        writeNew(children, lead.toString());
    }

    /// Whether a region or frame has lost its children, and has nothing else in it.
    bool isEmptied(const XmlPart &part, int node) const
    {
        const SourceNode &element = m_source.nodes[node];
        if (!part.children.empty() || element.nextNode == node + 1 ||
            (element.kind != SourceNode::Region && element.kind != SourceNode::Frame))
            return false;
        int position = element.tagEnd;
        const auto isSpaceUpTo = [&](int end) {
            return m_text.sliced(position, end - position).trimmed().isEmpty();
        };
        for (const Slot &slot : slotsOf(m_source, node)) {
            if (!isSpaceUpTo(slot.lead))
                return false;
            position = slot.end;
        }
        return isSpaceUpTo(endTagOf(m_source, node));
    }

    void writeOld(const XmlPart &part, int node)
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
            writeNew(part, leadOf(node));
            return;
        }
        m_style = tag.style(m_style);
        if (part.attributes)
            m_out += tag.patched(*part.attributes, m_style);
        else
            copy(element.begin, element.tagEnd - int(tag.tail().size()));

        if (isEmptied(part, node)) {
            m_out += m_style.beforeSlash + "/>";
            return;
        }
        const bool opens = tag.isSelfClosing() && (part.text || !part.children.empty());
        m_out.append(opens ? u">" : tag.tail());
        if (part.text)
            m_out += escapeXml(*part.text) + commentsIn(whole).join(QString());
        else if (opens || !tag.isSelfClosing())
            writeContent(part, node);
        if (opens)
            m_out += "</" + part.tag + u'>';
        else
            copy(endTagOf(m_source, node), element.end);
    }

    /// Children that were read here fill the surviving slots of their kind in their new order, so
    /// that the comments between slots stay put. Returns the new children that follow no slot.
    Children fillSlots(const XmlPart &part, const std::vector<Slot> &places,
                       std::vector<Filling> &fillings) const
    {
        std::vector<bool> survives(places.size());
        std::vector<bool> isOld;
        std::map<SourceNode::Kind, std::vector<size_t>> freeSlots;
        for (const XmlPart::Child &child : part.children) {
            const size_t slot = slotOf(places, child.node);
            isOld.push_back(child.source == &m_source && slot < places.size() && !survives[slot] &&
                            hasText(child));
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
            const XmlPart::Child &child = part.children[i];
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

    void learnIndentStep(int parent, const Slot &child)
    {
        const QString outer = leadOf(parent);
        const QStringView inner = leadAt(child);
        if (startsLine(outer) && inner.startsWith(outer) && (inner != outer || parent == 0))
            m_indentStep = inner.sliced(outer.size()).toString();
    }

    void writeContent(const XmlPart &part, int node)
    {
        const std::vector<Slot> places = slotsOf(m_source, node);
        std::vector<Filling> fillings(places.size());
        const Children loose = fillSlots(part, places, fillings);

        int position = m_source.nodes[node].tagEnd;
        QStringView inherited; // The lead of a removed child that had others after it on its line.
        for (size_t i = 0; i < places.size(); ++i) {
            const Slot &slot = places[i];
            const Filling &filling = fillings[i];
            const bool sharesLine = i + 1 < places.size() && places[i + 1].lead == slot.end &&
                                    !startsLine(leadAt(places[i + 1]));
            const QStringView lead =
                inherited.isEmpty() ? leadAt(slot) : std::exchange(inherited, {});
            learnIndentStep(node, slot);
            copy(std::exchange(position, slot.end), slot.lead);
            if (!filling.child) {
                if (startsLine(lead) && sharesLine)
                    inherited = lead;
                else if (startsLine(lead) && !isLineBreak(m_text[slot.end]))
                    m_out.append(lead); // Something that is not ours is left on this line.
                continue;
            }
            const QStringView next = sharesLine ? leadAt(places[i + 1]) : lead;
            writeBeside(slot, filling.before, lead);
            m_out.append(lead);
            writeSlot(*filling.child, places[slotOf(places, filling.child->node)]);
            writeBeside(slot, filling.after, next);
        }

        const int endTag = endTagOf(m_source, node);
        const int closing = loose.empty() ? endTag : leadBefore(m_text, endTag, position);
        copy(position, closing);
        if (loose.empty())
            return;
        const QStringView stated = m_text.sliced(closing, endTag - closing);
        const QString outer = startsLine(stated) ? stated.toString() : leadOf(node);
        const QString inner = places.empty() ? deeper(outer) : leadAt(places.front()).toString();
        writeNew(loose, inner);
        m_out.append(startsLine(inner) ? QStringView(outer) : stated);
    }

    const Source &m_source;
    QStringView m_text;
    QStringView m_newline = u"\n";
    QString m_indentStep = "    ";
    TagStyle m_style;
    QString m_out;
};

bool isAscii(QStringView text)
{
    return std::ranges::all_of(text, [](QChar c) { return c.unicode() < 128; });
}

} // namespace

void requireSameMeaning(const Atlas &atlas)
{
    if (atlas.source && atlas.source->dormant && atlas.versionNeeded() > 1) {
        const Diagnostic &dormant = *atlas.source->dormant;
        throw Error(
            Tr::tr(
                "This needs version 2 of the file format, which would give a meaning to the %1 on "
                "line %2. Rename or remove that in the file first.")
                .arg(dormant.text, QString::number(dormant.line)));
    }
}

QByteArray writeAtlas(const Atlas &atlas)
{
    requireSameMeaning(atlas);
    const Source none;
    const Source &source = atlas.source ? *atlas.source : none;
    QString text =
        withXmlOf(atlas, [&](const XmlPart &root) { return AtlasWriter(source).write(root); });
    if (isAscii(source.text) && !isAscii(text))
        declareUtf8(text); // Until now it made no difference what the file declared.
    return (source.byteOrderMark ? "\xef\xbb\xbf" : "") + text.toUtf8();
}

QByteArray plainTextOf(Atlas atlas)
{
    const auto forget = [](Element &element) {
        element.node = -1;
        element.loan.reset();
    };
    walk(atlas, forget);
    atlas.source.reset();
    for (int row = 0; row < atlas.regions.size(); ++row)
        walk(atlas.regions.editAt(row), forget);
    for (int row = 0; row < atlas.clips.size(); ++row)
        walk(atlas.clips.editAt(row), forget);
    return writeAtlas(atlas);
}

} // namespace peg
