#include "core/project/flags.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/checks/spelling.h"

#include <QJsonArray>

namespace peg {

QString Flags::text(const QString &name) const
{
    const QStringList values = texts(name);
    if (values.isEmpty() || values.last().isEmpty())
        refuse(name, Tr::tr("%1 is required."));
    return values.last();
}

int Flags::integer(const QString &name, int least, int most, std::optional<int> fallback) const
{
    if (fallback && !has(name))
        return *fallback;
    const std::optional<int> value = parseInteger(text(name));
    if (!value || *value < least || *value > most) {
        refuse(name, Tr::tr("%1 takes a whole number from %2 to %3.")
                         .arg("%1", QString::number(least), QString::number(most)));
    }
    return *value;
}

QSize Flags::size(const QString &name) const
{
    const QStringList sides = text(name).toLower().split(u'x');
    const QSize size(parseInteger(sides.first()).value_or(0),
                     parseInteger(sides.last()).value_or(0));
    if (sides.size() != 2 || size.isEmpty() ||
        std::max(size.width(), size.height()) > limits::sheetSide)
        refuse(name, Tr::tr("%1 takes a size such as 32x48."));
    return size;
}

QList<int> Flags::numbers(const QString &name, const QString &example) const
{
    QList<int> numbers;
    for (const QString &part : text(name).split(u','))
        numbers.append(parseInteger(part).value_or(-1));
    if (numbers.size() != example.count(u',') + 1 || std::ranges::min(numbers) < 0)
        refuse(name, Tr::tr("%1 takes a value such as %2.").arg("%1", example));
    return numbers;
}

int Flags::choice(const QString &name, const QStringList &words) const
{
    const qsizetype index = has(name) ? words.indexOf(text(name)) : 0;
    if (index < 0)
        refuseAllBut(name, words.join(", "));
    return int(index);
}

void Flags::refuseAllBut(const QString &name, const QString &allowed) const
{
    refuse(name, Tr::tr("%1 takes one of: %2.").arg("%1", allowed));
    Q_UNREACHABLE();
}

bool Flags::hasAny(const QStringList &names) const
{
    return std::ranges::count_if(names, [&](const QString &name) { return has(name); }) > 0;
}

bool JsonFlags::has(const QString &name) const
{
    m_asked.insert(name);
    return m_json.contains(name) && !m_json[name].isNull() && m_json[name] != false;
}

bool JsonFlags::isOn(const QString &name) const
{
    if (has(name) && m_json[name] != true)
        refuseAllBut(name, "true, false");
    return has(name);
}

QStringList JsonFlags::texts(const QString &name) const
{
    if (!has(name))
        return {};
    QStringList texts;
    const QJsonValue given = m_json[name];
    for (const auto &value : given.isArray() ? given.toArray() : QJsonArray{given}) {
        if (!value.isString() && !value.isDouble())
            refuse(name, Tr::tr("%1 takes text or a number."));
        texts.append(value.isString() ? value.toString() : formatNumber(value.toDouble()));
    }
    return texts;
}

void JsonFlags::refuse(const QString &name, const QString &complaint) const
{
    throw Error(complaint.arg(u'"' + name + u'"'), {}, m_lineOf ? m_lineOf(name) : 0);
}

Diagnostics JsonFlags::misspellings() const
{
    Diagnostics notes;
    for (const QString &key : m_json.keys()) {
        const auto meant = std::ranges::find_if(
            m_asked, [&](const QString &known) { return isMisspelling(key, known, false); });
        if (!m_asked.contains(key) && meant != m_asked.end()) {
            notes.append(warning(Tr::tr("“%1” is ignored. Did you mean “%2”?").arg(key, *meant), {},
                                 m_lineOf(key)));
        }
    }
    return notes;
}

} // namespace peg
