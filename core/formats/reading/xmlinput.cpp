#include "core/formats/reading/xmlinput.h"

#include "core/base/diagnostic.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/tr.h"

namespace peg {

namespace {

/// `tag` is the text after a `<`, up to the next.
int attributeCount(QStringView tag)
{
    int count = 0;
    for (qsizetype i = 0; i < tag.size() && tag[i] != u'>'; ++i) {
        if (tag[i] == u'"' || tag[i] == u'\'') {
            const qsizetype closing = tag.indexOf(tag[i], i + 1);
            i = closing < 0 ? tag.size() : closing;
            ++count;
        }
    }
    return count;
}

} // namespace

QString decodeXml(const QByteArray &bytes)
{
    constexpr int mostAttributes = 500;
    // Counted before anything is built, since a few bytes of markup take hundreds once read.
    if (bytes.size() > 4LL * limits::elements &&
        bytes.count('<') - bytes.count("</") > limits::elements)
        throw Error(Tr::tr("There are more elements than the limit of 10,000,000."));
    const QString text = decodeText(bytes);
    for (const QStringView tag : QStringView(text).tokenize(u'<')) {
        if (tag.size() > mostAttributes && tag[0] != u'!' && attributeCount(tag) > mostAttributes) {
            throw Error(Tr::tr("An element has more attributes than the limit of 500."), {},
                        int(QStringView(text.data(), tag.data()).count(u'\n')) + 1);
        }
    }
    return text;
}

XmlInput::XmlInput(const QByteArray &bytes) : m_xml(decodeXml(bytes))
{
    m_xml.setNamespaceProcessing(false);
    nextChild();
}

void XmlInput::advance()
{
    m_xml.readNext();
    // Anything after the root is a mistake, such as a second atlas pasted on.
    if (m_xml.isEndElement() && m_depth == 1) {
        while (!m_xml.atEnd())
            m_xml.readNext();
    }
    if (m_xml.hasError())
        throw Error(Tr::tr("The XML is not well-formed: %1").arg(m_xml.errorString()), {}, line());
    if (m_xml.isDTD() &&
        (!m_xml.entityDeclarations().isEmpty() || m_xml.text().contains(u"<!ATTLIST"))) {
        throw Error(Tr::tr("The DOCTYPE declares entities or attributes. The limit is none, "
                           "because they can expand without bound."),
                    {}, line());
    }
    m_depth += int(m_xml.isStartElement()) - int(m_xml.isEndElement() || m_xml.atEnd());
    limits::requireNesting(m_depth, line());
}

bool XmlInput::nextChild()
{
    do {
        advance();
    } while (!m_xml.isStartElement() && !m_xml.isEndElement() && !m_xml.atEnd());
    return m_xml.isStartElement();
}

QString XmlInput::readText()
{
    QString text;
    for (const int depth = m_depth; m_depth >= depth;) {
        advance();
        if (m_xml.isCharacters())
            text += m_xml.text();
    }
    return text;
}

} // namespace peg
