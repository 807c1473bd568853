#include "core/formats/atlas/starttag.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace peg {

namespace {

template <class Predicate>
QStringView takeWhile(QStringView &text, const Predicate &matches)
{
    const QStringView taken = text.first(std::ranges::find_if_not(text, matches) - text.begin());
    text = text.sliced(taken.size());
    return taken;
}

bool isXmlSpace(QChar c)
{
    return c.unicode() <= u' ';
}

bool isInName(QChar c)
{
    return !isXmlSpace(c) && c != u'=' && c != u'/' && c != u'>';
}

QString unquoted(QStringView quoted)
{
    if (std::ranges::none_of(quoted, [](QChar c) { return c == u'&' || c.unicode() < u' '; }))
        return quoted.sliced(1, quoted.size() - 2).toString();
    QXmlStreamReader xml(QString("<a a=%1/>").arg(quoted));
    xml.readNextStartElement();
    return xml.attributes().value("a").toString();
}

void appendAttribute(QString &tag, const Attribute &attribute, const TagStyle &style)
{
    tag.append(u' ').append(attribute.name).append(style.equals).append(style.quote);
    tag.append(escapeXml(attribute.value, style.quote)).append(style.quote);
}

} // namespace

StartTag::StartTag(QStringView text)
{
    text = text.sliced(1);
    m_name = takeWhile(text, isInName);
    while (true) {
        m_tail = text;
        Piece piece{takeWhile(text, isXmlSpace), takeWhile(text, isInName)};
        if (piece.name.isEmpty())
            return;
        piece.equals = takeWhile(text, [](QChar c) { return c != u'"' && c != u'\''; });
        piece.quoted = text.first(text.indexOf(text[0], 1) + 1);
        text = text.sliced(piece.quoted.size());
        m_pieces.append(piece);
    }
}

TagStyle StartTag::style(TagStyle fallback) const
{
    if (!m_pieces.isEmpty()) {
        fallback.equals = m_pieces.last().equals.toString();
        fallback.quote = m_pieces.last().quoted[0];
    }
    if (isSelfClosing())
        fallback.beforeSlash = m_tail.size() > 2 ? QString(" ") : QString();
    return fallback;
}

QString StartTag::patched(const Attributes &attributes, const TagStyle &style) const
{
    QString text = u'<' + m_name.toString();
    std::vector<bool> written(attributes.size());
    bool pairStated = false;
    for (const Piece &piece : m_pieces) {
        const auto attribute = std::ranges::find(attributes, piece.name, &Attribute::name);
        if (attribute == attributes.end())
            continue;
        written[attribute - attributes.begin()] = true;
        pairStated |= attribute->presence == Attribute::Paired;
        const bool same = attribute->isSaidBy(unquoted(piece.quoted));
        if (!same && attribute->isDefault && attribute->presence == Attribute::Optional)
            continue;
        text.append(piece.space).append(piece.name).append(piece.equals);
        const QChar quote = piece.quoted[0];
        if (same)
            text.append(piece.quoted);
        else
            text.append(quote + escapeXml(attribute->value, quote) + quote);
    }
    const bool originKept =
        pairStated || std::ranges::count(attributes, Attribute::Paired, &Attribute::presence) == 0;
    for (qsizetype i = 0; i < attributes.size(); ++i) {
        const Attribute &attribute = attributes[i];
        if (!written[i] &&
            (!attribute.isDefault || (attribute.presence == Attribute::Paired && !originKept)))
            appendAttribute(text, attribute, style);
    }
    return text;
}

QString newTag(const QString &name, const Attributes &attributes, const TagStyle &style)
{
    QString text = u'<' + name;
    for (const Attribute &attribute : attributes) {
        if (!attribute.isDefault || attribute.presence != Attribute::Optional)
            appendAttribute(text, attribute, style);
    }
    return text;
}

QString escapeXml(const QString &text, QChar quote)
{
    if (std::ranges::all_of(text, [](QChar c) { return c.isLetterOrNumber(); }))
        return text;
    QString escaped = text.toHtmlEscaped();
    if (quote == u'\'')
        escaped.replace(u'\'', "&apos;");
    escaped.replace(u'\t', "&#9;").replace(u'\n', "&#10;").replace(u'\r', "&#13;");
    std::ranges::replace_if(
        escaped, [](QChar c) { return c.unicode() < u' ' || c.unicode() >= 0xfffe; },
        QChar(QChar::ReplacementCharacter));
    return escaped;
}

QStringView declaredEncoding(QStringView text)
{
    static const QRegularExpression declared(R"(\A<\?xml\s[^>]*encoding\s*=\s*["']([^"']*))");
    const QRegularExpressionMatch match = declared.match(text.left(500).toString());
    return match.hasMatch() ? text.sliced(match.capturedStart(1), match.capturedLength(1))
                            : QStringView();
}

void declareUtf8(QString &text)
{
    const QStringView encoding = declaredEncoding(text);
    if (!encoding.isEmpty() && encoding.compare(u"utf-8", Qt::CaseInsensitive) != 0)
        text.replace(encoding.data() - text.constData(), encoding.size(), "utf-8");
}

QString elementText(const QString &xml)
{
    QXmlStreamReader reader(xml);
    reader.setNamespaceProcessing(false);
    reader.readNextStartElement();
    return reader.readElementText(QXmlStreamReader::IncludeChildElements);
}

} // namespace peg
