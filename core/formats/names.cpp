#include "core/formats/names.h"

#include "core/base/tr.h"

namespace peg {

QString someOf(const QStringList &names, int shown)
{
    return names.mid(0, shown).join(", ") + (names.size() > shown ? ", …" : "");
}

QString storableText(QString text)
{
    for (qsizetype i = 0; i < text.size(); ++i) {
        const QChar c = text.at(i);
        if (c.isHighSurrogate() && i + 1 < text.size() && text.at(i + 1).isLowSurrogate())
            ++i;
        else if (c.isSurrogate() || c.unicode() >= 0xfffe ||
                 (c < u' ' && !QStringView(u"\t\n\r").contains(c)))
            text[i] = u'_';
    }
    return text;
}

QString composed(const QString &text)
{
    return text.normalized(QString::NormalizationForm_C);
}

QString scriptSafeName(QString name)
{
    if (name == u"__proto__" || name == u"__BASE" || name == u"hasOwnProperty")
        name += u'_';
    return storableText(std::move(name));
}

void NameMender::expect(const QString &name)
{
    if (!name.isEmpty() && !m_names.contains(name) && m_mend(name) == name) {
        m_names.reserve(name);
        m_expected.insert(name);
    }
}

QString NameMender::take(const QString &name)
{
    return m_expected.remove(name) ? name : rename(name, name);
}

QString NameMender::rename(const QString &old, const QString &wanted)
{
    const QString name = invent(wanted.isEmpty() ? m_unnamed : wanted);
    if (name != old)
        m_changes.append(QString("“%1” → “%2”").arg(storableText(old).simplified(), name));
    return name;
}

Diagnostics NameMender::notes(const QString &file) const
{
    if (m_changes.isEmpty())
        return {};
    return {warning(Tr::tr("Names that repeat, or that the format cannot hold, were changed: %1.")
                        .arg(someOf(m_changes)),
                    file)};
}

} // namespace peg
