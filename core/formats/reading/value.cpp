#include "core/formats/reading/value.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/reading/errors.h"

namespace peg {

namespace {

bool endsWord(QChar c)
{
    switch (c.unicode()) {
    case u',':
    case u':':
    case u'=':
    case u'"':
    case u'(':
    case u')':
    case u'[':
    case u']':
    case u'{':
    case u'}': return true;
    default: return c.isSpace();
    }
}

QString unescaped(QStringView text)
{
    if (!text.contains(u'\\'))
        return text.toString();
    QString plain;
    for (qsizetype i = 0; i < text.size(); ++i) {
        if (text[i] != u'\\') {
            plain += text[i];
            continue;
        }
        const QChar c = text[++i];
        const qsizetype known = QStringView(u"\"\\/'bfnrt").indexOf(c);
        bool isCode = false;
        const char16_t code = c == u'u' ? text.mid(i + 1, 4).toUShort(&isCode, 16) : 0;
        if (known >= 0) {
            plain += QChar(u"\"\\/'\b\f\n\r\t"[known]);
        } else if (isCode) {
            plain += QChar(code);
            i += 4;
        } else { // Some exporters leave the backslashes of Windows paths as they are.
            plain += text.sliced(i - 1, 2);
        }
    }
    return plain;
}

} // namespace

QStringView Value::source() const
{
    const ValueParser::Node &node = m_parser->m_nodes[m_node];
    return QStringView(m_parser->m_text).sliced(node.begin, node.end - node.begin);
}

Value::Type Value::type() const
{
    if (m_missing)
        return Missing;
    switch (source().back().unicode()) {
    case u'"': return String;
    case u']': return List;
    case u'}': return Map;
    case u')': return Call;
    default: return Word;
    }
}

Value::operator bool() const
{
    return !m_missing && source() != u"null";
}

Value Value::operator[](QStringView key) const
{
    if (!*this)
        return {m_parser, m_node, m_key, true};
    if (type() != Map)
        throw error();
    const auto &nodes = m_parser->m_nodes;
    for (int node = m_node + 1; node < nodes[m_node].next; node = nodes[nodes[node].next].next) {
        const QStringView name = Value(m_parser, node, {}).source();
        if (name.endsWith(u'"') && name.sliced(name.indexOf(u'"') + 1).chopped(1) == key)
            return {m_parser, nodes[node].next, key};
    }
    return {m_parser, m_node, key, true};
}

QList<Value> Value::items() const
{
    QList<Value> items;
    if (!*this)
        return items;
    if (type() != List && type() != Call)
        throw error();
    const auto &nodes = m_parser->m_nodes;
    for (int node = m_node + 1; node < nodes[m_node].next; node = nodes[node].next)
        items.append({m_parser, node, m_key});
    return items;
}

QList<Value::Member> Value::members() const
{
    QList<Member> members;
    if (!*this)
        return members;
    if (type() != Map)
        throw error();
    const auto &nodes = m_parser->m_nodes;
    for (int node = m_node + 1; node < nodes[m_node].next; node = nodes[nodes[node].next].next) {
        const Value key(m_parser, node, m_key);
        const QString name = key.text();
        const QStringView shown = key.type() == String ? key.source().sliced(1).chopped(1) : m_key;
        members.append({name, Value(m_parser, nodes[node].next, shown)});
    }
    return members;
}

QStringView Value::callee() const
{
    return type() == Call ? source().first(source().indexOf(u'(')).trimmed() : QStringView();
}

QString Value::text() const
{
    if (type() == String)
        return unescaped(source().sliced(source().indexOf(u'"') + 1).chopped(1));
    if (type() != Word || !*this)
        throw error();
    return source().toString();
}

double Value::number() const
{
    const std::optional<double> value =
        type() == Word ? parseNumber(source()) : parseNumber(text());
    if (!value)
        throw error();
    return *value;
}

int Value::length() const
{
    const int value = integer();
    if (value < 0)
        throw error();
    return value;
}

bool Value::boolean() const
{
    const std::optional<bool> value = parseBoolean(text());
    if (!value)
        throw error();
    return *value;
}

int Value::line() const
{
    return m_parser ? m_parser->lineAt(m_parser->m_nodes[m_node].begin) : 0;
}

Error Value::error() const
{
    return m_missing ? missingValue(m_key.toString(), line())
                     : badValue(m_key.toString(), source(), line());
}

Value ValueParser::read(QStringView key)
{
    const int node = int(m_nodes.size());
    readNode(1);
    return {this, node, key};
}

char16_t ValueParser::peek()
{
    const QChar *text = m_text.constData();
    for (; m_at < m_text.size(); ++m_at) {
        if (m_dialect == Godot ? text[m_at] == u';'
                               : text[m_at] == u'/' && text[m_at + 1] == u'/') {
            while (m_at + 1 < m_text.size() && text[m_at + 1] != u'\n' && text[m_at + 1] != u'\r')
                ++m_at;
        } else if (!text[m_at].isSpace()) {
            return text[m_at].unicode();
        }
    }
    return 0;
}

bool ValueParser::atEnd()
{
    peek();
    return m_at == m_text.size();
}

bool ValueParser::take(char16_t c)
{
    const bool found = peek() == c;
    m_at += found;
    return found;
}

void ValueParser::expect(char16_t c)
{
    if (!take(c))
        throw unexpected();
}

Error ValueParser::unexpected()
{
    if (atEnd())
        return endsTooSoon(lineAt(m_at));
    return unexpectedText(m_text.mid(m_at, 30).section(u'\n', 0, 0), lineAt(m_at));
}

QStringView ValueParser::readWord()
{
    peek();
    const int begin = m_at;
    while (m_at < m_text.size() && !endsWord(m_text.at(m_at)))
        ++m_at;
    if (m_at == begin)
        throw unexpected();
    return QStringView(m_text).sliced(begin, m_at - begin);
}

QStringView ValueParser::readPropertyName()
{
    const bool isQuoted = take(u'"');
    const int begin = m_at;
    if (isQuoted) {
        readString();
        return QStringView(m_text).sliced(begin, m_at - begin - 1);
    }
    while (m_at < m_text.size() && m_text.at(m_at) != u'=' && !m_text.at(m_at).isSpace())
        ++m_at;
    if (m_at == begin)
        throw unexpected();
    return QStringView(m_text).sliced(begin, m_at - begin);
}

void ValueParser::readString()
{
    const QChar *text = m_text.constData();
    for (; m_at < m_text.size() && text[m_at] != u'"'; ++m_at)
        m_at += text[m_at] == u'\\' && m_at + 1 < m_text.size();
    expect(u'"');
}

void ValueParser::readNode(int depth)
{
    const char16_t first = peek();
    const size_t node = m_nodes.size();
    if (depth > limits::nesting)
        limits::requireNesting(depth, lineAt(m_at));
    // A million sprites take about 45 million.
    if (node == 60'000'000)
        throw Error(Tr::tr("The file has more values than the limit of 60 million."));
    if (node % 65536 == 0)
        m_progress.report(m_at, m_text.size());
    m_nodes.push_back({m_at});
    // Godot marks names with & and node paths with ^.
    if (m_dialect == Godot && (first == u'&' || first == u'^') && m_text.mid(m_at + 1, 1) == u"\"")
        ++m_at;
    if (take(u'"')) {
        readString();
    } else if (take(u'[')) {
        readChildren(u']', depth);
    } else if (take(u'{')) {
        readChildren(u'}', depth);
    } else {
        const QStringView word = readWord();
        const int end = m_at;
        if (m_dialect == Godot && (word == u"Array" || word == u"Dictionary") && take(u'[')) {
            readChildren(u']', depth); // The type of the items, which says nothing of use.
            m_nodes.resize(node + 1);
        }
        if (m_dialect == Godot && take(u'('))
            readChildren(u')', depth);
        else
            m_at = end;
    }
    m_nodes[node].end = m_at;
    m_nodes[node].next = int(m_nodes.size());
}

void ValueParser::readChildren(char16_t closer, int depth)
{
    for (qint64 count = 1; !take(closer); ++count) {
        requireEntries(count);
        readNode(depth + 1);
        if (closer == u'}')
            expect(u':');
        if (closer == u'}' || (closer == u')' && take(u':')))
            readNode(depth + 1);
        if (!take(u',') && peek() != closer)
            throw unexpected();
    }
}

int ValueParser::lineAt(int position) const
{
    const QStringView before = QStringView(m_text).first(position);
    return int(std::max(before.count(u'\n'), before.count(u'\r'))) + 1;
}

QString quoted(const QString &text)
{
    QString result = "\"";
    for (const QChar c : text) {
        if (c == u'"' || c == u'\\')
            result += u'\\';
        if (c < u' ')
            result += QString("\\u%1").arg(int(c.unicode()), 4, 16, QChar(u'0'));
        else
            result += c;
    }
    return result + u'"';
}

} // namespace peg
