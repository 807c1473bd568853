#include "core/formats/format.h"

#include <QStringDecoder>
#include <QXmlStreamReader>

namespace peg {

Input Input::fromBytes(const QString &path, const QByteArray &bytes)
{
    Input input{path, bytes};
    QStringDecoder decoder(
        QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    input.head = QString(decoder(bytes.left(1 << 16))).trimmed();
    QXmlStreamReader xml(input.head);
    xml.setNamespaceProcessing(false);
    if (xml.readNextStartElement())
        input.xmlRoot = xml.qualifiedName().toString();
    if (xml.readNextStartElement())
        input.xmlFirstChild = xml.qualifiedName().toString();
    return input;
}

} // namespace peg
