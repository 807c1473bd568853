#include "core/formats/format.h"

#include <QXmlStreamReader>

namespace peg {

Input Input::fromBytes(const QString &path, const QByteArray &bytes)
{
    Input input{path, bytes};
    QXmlStreamReader xml(bytes.left(1 << 16));
    xml.setNamespaceProcessing(false);
    if (xml.readNextStartElement())
        input.xmlRoot = xml.qualifiedName().toString();
    if (xml.readNextStartElement())
        input.xmlFirstChild = xml.qualifiedName().toString();
    return input;
}

} // namespace peg
