#pragma once

#include <QXmlStreamReader>

namespace peg {

/// decodeText(), and an Error for too many elements, or a tag with more attributes than the limit:
/// Qt compares each with every other before it reports the tag.
QString decodeXml(const QByteArray &bytes);

/// Walks an XML file within the limits. Any mistake in it throws an Error with its line.
class XmlInput
{
public:
    /// Starts on the root element.
    explicit XmlInput(const QByteArray &bytes);

    /// Moves to the current element's next child, or past its end and returns false.
    bool nextChild();
    /// Moves past the current element's end, and returns the text inside it.
    QString readText();

    QStringView tag() const { return m_xml.qualifiedName(); }
    QXmlStreamAttributes attributes() const { return m_xml.attributes(); }
    int line() const { return int(m_xml.lineNumber()); }

private:
    void advance();

    QXmlStreamReader m_xml;
    int m_depth = 0;
};

} // namespace peg
