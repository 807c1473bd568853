#include "core/formats/reading/xmlinput.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/reading/errors.h"

namespace peg {

XmlInput::XmlInput(const QByteArray &bytes) : m_xml(decodeText(bytes))
{
    m_xml.setNamespaceProcessing(false);
    nextChild();
}

void XmlInput::advance()
{
    m_xml.readNext();
    if (m_xml.hasError())
        throw Error(Tr::tr("The XML is not well-formed: %1").arg(m_xml.errorString()), {}, line());
    if (m_xml.isEndDocument())
        throw endsTooSoon(line());
    if (m_xml.isDTD() &&
        (!m_xml.entityDeclarations().isEmpty() || m_xml.text().contains(u"<!ATTLIST"))) {
        throw Error(Tr::tr("The DOCTYPE declares entities or attributes. The limit is none, "
                           "because they can expand without bound."),
                    {}, line());
    }
    m_depth += int(m_xml.isStartElement()) - int(m_xml.isEndElement());
    limits::requireNesting(m_depth, line());
}

bool XmlInput::nextChild()
{
    do {
        advance();
    } while (!m_xml.isStartElement() && !m_xml.isEndElement());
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
