#include "core/formats/atlas/reader.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/checks/spelling.h"
#include "core/formats/atlas/starttag.h"
#include "core/formats/conflictmarkers.h"
#include "core/formats/reading/xmlinput.h"

#include <QXmlStreamReader>

namespace peg {

namespace {

/// The tags that belong inside an element.
QStringList tagsInside(SourceNode::Kind parent)
{
    switch (parent) {
    case SourceNode::Root: return {"Texture", "Regions", "Animations"};
    case SourceNode::Skins: return {"Skin"};
    case SourceNode::Characters: return {"Character"};
    case SourceNode::Skin: return {"Texture"};
    case SourceNode::Regions: return {"Region"};
    case SourceNode::Animations: return {"Animation"};
    case SourceNode::Animation: return {"Frame"};
    case SourceNode::Region: return {"Box", "Circle", "Point"};
    case SourceNode::Frame: return {"Box", "Circle", "Point", "Event"};
    default: return {};
    }
}

class AtlasReader
{
public:
    AtlasReader(Source &source, Progress *progress)
        : m_source(source), m_xml(source.text), m_progress(progress)
    {
        // Keeps xmlns attributes, and prefixes, as plain text.
        m_xml.setNamespaceProcessing(false);
    }

    Atlas read()
    {
        // Qt would skip a second byte order mark without counting it, and the game refuses it.
        if (m_source.text.startsWith(QChar::ByteOrderMark))
            throw Error(Tr::tr("The file starts with two byte order marks."), {}, 1);
        const QStringView encoding = declaredEncoding(m_source.text);
        if (encoding.startsWith(u"utf-16", Qt::CaseInsensitive)) {
            mistake(Severity::Error,
                    Tr::tr("The file is UTF-8 but declares %1, which the stock loader throws on.")
                        .arg(encoding),
                    1);
        }
        while (!m_xml.atEnd()) {
            const QXmlStreamReader::TokenType token = m_xml.readNext();
            if (token == QXmlStreamReader::DTD)
                readDoctype();
            else if (token == QXmlStreamReader::StartElement)
                readRoot();
        }
        if (m_xml.hasError()) {
            refuseConflictMarkers(m_source.text);
            throw Error(Tr::tr("The XML is not well-formed: %1").arg(m_xml.errorString()), {},
                        int(m_xml.lineNumber()));
        }
        m_xml.clear(); // It holds two more copies of the text.
        linkFrames();
        m_source.leastVersion =
            m_version > 1 && m_atlas.versionNeeded() < m_version ? m_version : 1;
        return std::move(m_atlas);
    }

private:
    int tagBegin() const
    {
        return int(m_source.text.lastIndexOf(u'<', m_xml.characterOffset() - 1));
    }

    /// The line on which the current tag starts; the parser's own is where it ends.
    int tagLine()
    {
        const int begin = tagBegin();
        for (; m_counted < begin; ++m_counted) {
            const QChar *c = m_source.text.constData() + m_counted;
            m_line += c[0] == u'\n' || (c[0] == u'\r' && c[1] != u'\n');
        }
        return m_line;
    }

    bool is(QStringView tag) const { return m_xml.qualifiedName() == tag; }

    void mistake(Severity severity, const QString &text, int line)
    {
        m_source.mistakes.append({severity, text, {}, line});
    }

    /// Notes where the current element lies, and runs `readContent` up to its end tag.
    template <class Read>
    int readNode(SourceNode::Kind kind, const Read &readContent)
    {
        const int index = int(m_source.nodes.size());
        const int line = tagLine();
        m_source.nodes.push_back({kind, line, m_counted, int(m_xml.characterOffset())});
        if (m_progress && index % 4096 == 0)
            m_progress->report(m_counted, m_source.text.size());
        if (!m_xml.attributes().value(QLatin1String("xmlns")).isEmpty()) {
            mistake(Severity::Error,
                    Tr::tr("The stock loader finds no elements in a namespace. Remove xmlns."),
                    line);
        }
        ++m_depth;
        readContent();
        --m_depth;
        m_source.nodes[index].end = int(m_xml.characterOffset());
        m_source.nodes[index].nextNode = int(m_source.nodes.size());
        return index;
    }

    /// `readChild` returns false for an element that it does not know.
    template <class Read>
    int readChildren(SourceNode::Kind kind, const Read &readChild)
    {
        return readNode(kind, [&] {
            while (m_xml.readNextStartElement()) {
                if (!readChild())
                    skipUnknown(kind);
            }
        });
    }

    template <class Part, class Read>
    void readPart(Part &part, SourceNode::Kind kind, const Read &readChild)
    {
        if constexpr (requires { decode(m_xml.attributes(), part, m_version); }) {
            decode(m_xml.attributes(), part, m_version);
            noteDormantAttributes(part);
        } else {
            decode(m_xml.attributes(), part);
        }
        part.node = readChildren(kind, readChild);
    }

    void noteDormant(const QString &what)
    {
        if (m_version == 1 && !m_source.dormant)
            m_source.dormant = warning(what, {}, tagLine());
    }

    template <class Part>
    void noteDormantAttributes(const Part &part)
    {
        if (part.properties.isEmpty() || m_version > 1 || m_source.dormant)
            return;
        Part later = part;
        later.properties.clear();
        decode(m_xml.attributes(), later, 2);
        for (const Property &property : part.properties) {
            if (!later.properties.contains(property))
                noteDormant(property.name);
        }
    }

    bool belongsInVersion2(SourceNode::Kind parent) const
    {
        switch (parent) {
        case SourceNode::Root: return is(u"Texture") || is(u"Skins") || is(u"Characters");
        case SourceNode::Animation: return shapeType().has_value();
        case SourceNode::Region: return is(u"Polygon");
        case SourceNode::Frame: return is(u"Polygon") || is(u"Cancel");
        default: return false;
        }
    }

    std::optional<Shape::Type> shapeType() const
    {
        constexpr std::pair<QStringView, Shape::Type> types[] = {{u"Box", Shape::Box},
                                                                 {u"Circle", Shape::Circle},
                                                                 {u"Point", Shape::Point},
                                                                 {u"Polygon", Shape::Polygon}};
        for (const auto &[tag, type] : types) {
            if (is(tag))
                return type;
        }
        return std::nullopt;
    }

    void skipUnknown(SourceNode::Kind parent)
    {
        if (belongsInVersion2(parent))
            noteDormant(u'<' + m_xml.qualifiedName().toString() + u'>');
        const bool isOurs = parent != SourceNode::Root && (is(u"Polygon") || is(u"Cancel"));
        if (isOurs && m_version > 1)
            mistake(Severity::Warning,
                    Tr::tr("The game ignores a <%1> in this place.").arg(m_xml.qualifiedName()),
                    tagLine());
        else if (!warnOfOurTag())
            warnOfMisspeltTag(parent);
        skipContent();
    }

    void warnOfMisspeltTag(SourceNode::Kind parent)
    {
        const QString tag = m_xml.qualifiedName().toString();
        const bool isOptional = parent == SourceNode::Region || parent == SourceNode::Frame;
        for (const QString &ours : tagsInside(parent)) {
            if (isMisspelling(tag, ours, !isOptional)) {
                mistake(Severity::Warning,
                        Tr::tr("The game ignores <%1>. Did you mean <%2>?").arg(tag, ours),
                        tagLine());
            }
        }
    }

    /// Returns whether the tag is one of ours, in the wrong place or the wrong case.
    bool warnOfOurTag()
    {
        for (const QStringView ours :
             {u"Texture", u"Regions", u"Animations", u"Region", u"Animation", u"Frame", u"Box",
              u"Circle", u"Point", u"Event"}) {
            const QStringView tag = m_xml.qualifiedName();
            if (tag == ours) {
                mistake(Severity::Warning,
                        m_depth == 1 && (tag == u"Texture" || tag.endsWith(u's'))
                            ? Tr::tr("The game reads only the first <%1>, and ignores this one.")
                                  .arg(tag)
                            : Tr::tr("The game ignores a <%1> in this place.").arg(tag),
                        tagLine());
                return true;
            }
            if (tag.compare(ours, Qt::CaseInsensitive) == 0) {
                mistake(
                    Severity::Warning,
                    Tr::tr("The game ignores <%1>, because tags are case-sensitive. Write <%2>.")
                        .arg(tag, ours),
                    tagLine());
                return true;
            }
        }
        return false;
    }

    /// Returns the text inside the current element.
    QString skipContent()
    {
        QString text;
        for (int depth = 1; depth > 0 && !m_xml.atEnd();) {
            m_xml.readNext();
            depth += int(m_xml.isStartElement()) - int(m_xml.isEndElement());
            limits::requireNesting(m_depth + depth, int(m_xml.lineNumber()));
            if (m_xml.isCharacters())
                text += m_xml.text();
        }
        return text;
    }

    void readDoctype()
    {
        const qsizetype begin = m_source.text.lastIndexOf(u"<!DOCTYPE", m_xml.characterOffset());
        const int line = int(m_source.text.left(begin).count(u'\n')) + 1;
        // Entities and default attributes would be content that has no place in the text.
        if (!m_xml.entityDeclarations().isEmpty() || m_xml.text().contains(u"<!ATTLIST")) {
            throw Error(Tr::tr("The DOCTYPE declares entities or attributes. The limit is none, "
                               "because they can expand without bound."),
                        {}, line);
        }
        mistake(Severity::Error, Tr::tr("The stock loader throws on a DOCTYPE. Remove it."), line);
    }

    void readRoot()
    {
        if (!is(u"TextureAtlas")) {
            throw Error(Tr::tr("This is not an atlas: its root is <%1>, not <TextureAtlas>.")
                            .arg(m_xml.qualifiedName()),
                        {}, tagLine());
        }
        const QString version = m_xml.attributes().value("formatVersion").toString();
        if (version.toDouble() > Atlas::newestVersion) {
            throw Error(
                Tr::tr("The file has format version %1, and this Spritepeg reads only up to "
                       "version %2. Update Spritepeg to open it.")
                    .arg(version, QString::number(Atlas::newestVersion)),
                {}, tagLine());
        }
        m_version = std::max(1, parseInteger(version).value_or(1));
        bool texture = false;
        bool skins = false;
        bool characters = false;
        bool regions = false;
        bool clips = false;
        readPart(m_atlas, SourceNode::Root, [&] {
            if (is(u"Texture") && !std::exchange(texture, true))
                readNode(SourceNode::Texture, [&] { m_atlas.texture = skipContent(); });
            else if (is(u"Texture") && m_version > 1)
                readTexture(m_atlas.laterPages);
            else if (is(u"Skins") && m_version > 1 && !std::exchange(skins, true))
                readChildren(SourceNode::Skins, [&] { return readSkin(); });
            else if (is(u"Characters") && m_version > 1 && !std::exchange(characters, true))
                readChildren(SourceNode::Characters, [&] { return readCharacter(); });
            else if (is(u"Regions") && !std::exchange(regions, true))
                readChildren(SourceNode::Regions, [&] { return readRegion(); });
            else if (is(u"Animations") && !std::exchange(clips, true))
                readChildren(SourceNode::Animations, [&] { return readClip(); });
            else
                return false;
            return true;
        });
    }

    bool readTexture(QStringList &textures)
    {
        if (!is(u"Texture"))
            return false;
        const int line = tagLine();
        readNode(SourceNode::Texture, [&] { textures.append(skipContent()); });
        limits::requireSheets(std::max<qsizetype>(m_atlas.pageCount(), textures.size()),
                              m_atlas.skins.size(), line);
        return true;
    }

    bool readSkin()
    {
        if (!is(u"Skin"))
            return false;
        limits::requireSheets(m_atlas.pageCount(), m_atlas.skins.size() + 1, tagLine());
        Skin skin;
        readPart(skin, SourceNode::Skin, [&] { return readTexture(skin.textures); });
        m_atlas.skins.append(skin);
        return true;
    }

    bool readCharacter()
    {
        if (!is(u"Character"))
            return false;
        limits::requireCharacters(m_atlas.characters.size() + 1, tagLine());
        Character character;
        readPart(character, SourceNode::Character, [&] { return readShape(character.shapes); });
        m_atlas.characters.append(character);
        return true;
    }

    bool readRegion()
    {
        if (!is(u"Region"))
            return false;
        limits::requireRegions(m_atlas.regions.size() + 1);
        Region region;
        readPart(region, SourceNode::Region, [&] { return readShape(region.shapes); });
        m_atlas.add(std::move(region));
        return true;
    }

    bool readClip()
    {
        if (!is(u"Animation"))
            return false;
        limits::requireFrames(m_atlas.clips.size() + 1);
        Animation clip;
        readPart(clip, SourceNode::Animation, [&] {
            return readFrame(clip.frames) || (m_version > 1 && readShape(clip.shapes));
        });
        clip.frames.squeeze();
        m_atlas.add(std::move(clip));
        return true;
    }

    bool readFrame(QList<Frame> &frames)
    {
        if (!is(u"Frame"))
            return false;
        limits::requireFrames(++m_frameCount);
        Frame &frame = frames.emplaceBack();
        readPart(frame, SourceNode::Frame, [&] {
            return readShape(frame.shapes) || readEvent(frame.events) || readCancel(frame.cancels);
        });
        return true;
    }

    bool readShape(Shapes &shapes)
    {
        const std::optional<Shape::Type> type = shapeType();
        if (!type || (type == Shape::Polygon && m_version == 1))
            return false;
        Shape &shape = shapes.emplaceBack();
        shape.type = *type;
        readPart(shape, SourceNode::Shape, [] { return false; });
        return true;
    }

    bool readEvent(QList<Event> &events)
    {
        if (!is(u"Event"))
            return false;
        readPart(events.emplaceBack(), SourceNode::Event, [] { return false; });
        return true;
    }

    bool readCancel(QList<Cancel> &cancels)
    {
        if (!is(u"Cancel") || m_version == 1)
            return false;
        readPart(cancels.emplaceBack(), SourceNode::Cancel, [] { return false; });
        return true;
    }

    void linkFrames()
    {
        const QHash<QString, RegionId> ids = m_atlas.regionIds();
        for (int row = 0; row < m_atlas.clips.size(); ++row) {
            for (Frame &frame : m_atlas.clips.editAt(row).frames) {
                if (const RegionId id = ids.value(frame.region.name))
                    frame.region = id;
            }
        }
    }

    Source &m_source;
    QXmlStreamReader m_xml;
    Progress *m_progress;
    Atlas m_atlas;
    int m_version = 1;
    int m_depth = 0;
    int m_frameCount = 0;
    int m_counted = 0;
    int m_line = 1;
};

} // namespace

Atlas readAtlas(const QByteArray &bytes, Progress *progress)
{
    const auto source = std::make_shared<Source>();
    source->text = decodeXml(bytes);
    const auto marked = QStringConverter::encodingForData(bytes);
    source->byteOrderMark = marked.has_value();
    if (marked && marked != QStringConverter::Utf8)
        declareUtf8(source->text); // It will be saved as that.
    Atlas atlas = AtlasReader(*source, progress).read();
    atlas.source = source;
    return atlas;
}

} // namespace peg
