#include "core/formats/json/jsonstream.h"

#include "core/base/text.h"
#include "core/formats/reading/value.h"

#include <algorithm>

namespace peg {

JsonStream &JsonStream::key(const QString &name)
{
    text(name);
    m_bytes += ": ";
    m_afterKey = true;
    return *this;
}

JsonStream &JsonStream::text(const QString &value)
{
    return put(quoted(value).toUtf8());
}

JsonStream &JsonStream::number(double value)
{
    return put(formatNumber(value).toUtf8());
}

JsonStream &JsonStream::integer(qint64 value)
{
    return put(QByteArray::number(value));
}

JsonStream &JsonStream::boolean(bool value)
{
    return put(value ? "true" : "false");
}

JsonStream &JsonStream::begin(char opener, char closer, Layout layout)
{
    put({&opener, 1});
    m_levels.push_back({closer, layout});
    return *this;
}

JsonStream &JsonStream::end()
{
    const Level level = m_levels.back();
    m_levels.pop_back();
    if (level.hasItems && level.layout == LinePerItem)
        breakLine();
    else if (level.hasItems && level.closer == '}')
        m_bytes += ' ';
    m_bytes += level.closer;
    if (m_levels.empty())
        m_bytes += '\n';
    return *this;
}

JsonStream &JsonStream::put(QByteArrayView token)
{
    if (!m_afterKey && !m_levels.empty())
        separate();
    m_afterKey = false;
    m_bytes.append(token);
    return *this;
}

void JsonStream::separate()
{
    Level &level = m_levels.back();
    if (level.hasItems)
        m_bytes += ',';
    if (level.layout == LinePerItem)
        breakLine();
    else if (level.hasItems || level.closer == '}')
        m_bytes += ' ';
    level.hasItems = true;
}

void JsonStream::breakLine()
{
    m_bytes += '\n';
    m_bytes.append(2 * std::ranges::count(m_levels, LinePerItem, &Level::layout), ' ');
}

} // namespace peg
