#pragma once

#include "core/model/attributes.h"

namespace peg {

/// How the author of a tag writes, for new tags to follow.
struct TagStyle {
    QString equals = "=";
    QChar quote = u'"';
    QString beforeSlash = " ";
};

/// The text of a well-formed start tag, split so that one attribute can change on its own.
class StartTag
{
public:
    explicit StartTag(QStringView text);

    QStringView name() const { return m_name; }
    bool isSelfClosing() const { return m_tail.endsWith(u"/>"); }
    /// This tag's habits, and `fallback`'s where it shows none.
    TagStyle style(TagStyle fallback) const;
    /// The tag up to its last attribute, changed as little as possible to say `attributes`.
    QString patched(const Attributes &attributes, const TagStyle &style) const;
    /// What follows the last attribute.
    QStringView tail() const { return m_tail; }

private:
    struct Piece {
        QStringView space;
        QStringView name;
        QStringView equals;
        QStringView quoted;
    };

    QStringView m_name;
    QList<Piece> m_pieces;
    QStringView m_tail;
};

/// A new tag up to its last attribute.
QString newTag(const QString &name, const Attributes &attributes, const TagStyle &style);

/// Text as XML, for use inside `quote`. Characters that XML cannot hold become U+FFFD.
QString escapeXml(const QString &text, QChar quote = u'"');
/// The encoding that a file's XML declaration names, as a view of `text`; empty if it names none.
QStringView declaredEncoding(QStringView text);
/// Makes the XML declaration say UTF-8, if it names another encoding.
void declareUtf8(QString &text);
/// The text inside one element.
QString elementText(const QString &xml);

} // namespace peg
