#include "core/model/layout.h"

#include <QRegularExpression>

namespace peg {

namespace {

bool isBlank(QChar c)
{
    return c == u' ' || c == u'\t';
}

int skipBlanksBack(QStringView text, int position, int limit)
{
    while (position > limit && isBlank(text[position - 1]))
        --position;
    return position;
}

int afterComments(QStringView text, int end)
{
    while (true) {
        int next = end;
        while (isBlank(text[next]))
            ++next;
        if (!text.sliced(next).startsWith(u"<!--"))
            return isLineBreak(text[next]) ? next : end;
        end = int(text.indexOf(u"-->", next + 4)) + 3;
    }
}

int beforeComments(QStringView text, int begin, int limit)
{
    while (true) {
        const QStringView gap = text.sliced(limit, skipBlanksBack(text, begin, limit) - limit);
        const qsizetype start = gap.endsWith(u"-->") ? gap.chopped(3).lastIndexOf(u"<!--") : -1;
        if (start < 0 || std::ranges::any_of(gap.sliced(start), isLineBreak) ||
            gap.sliced(start + 4).indexOf(u"--") != gap.size() - start - 7)
            return begin;
        begin = limit + int(start);
    }
}

} // namespace

bool isLineBreak(QChar c)
{
    return c == u'\n' || c == u'\r';
}

int leadBefore(QStringView text, int position, int limit)
{
    position = skipBlanksBack(text, position, limit);
    for (const char16_t c : {u'\n', u'\r'}) {
        if (position > limit && text[position - 1] == c)
            --position;
    }
    return position;
}

QStringView lineLeadOf(const Source &source, int node)
{
    const QStringView text = source.text;
    const int begin = beforeComments(text, source.nodes[node].begin, 0);
    const int lead = leadBefore(text, begin, 0);
    return isLineBreak(text[lead]) ? text.sliced(lead, begin - lead) : QStringView();
}

int endTagOf(const Source &source, int node)
{
    const SourceNode &element = source.nodes[node];
    return element.end == element.tagEnd ? element.end
                                         : int(source.text.lastIndexOf(u'<', element.end - 1));
}

QStringList commentsIn(const QString &xml)
{
    static const QRegularExpression comment("(?s)<!--.*?-->");
    QStringList comments;
    for (const QRegularExpressionMatch &match : comment.globalMatch(xml))
        comments.append(match.captured());
    return comments;
}

Slot slotAround(const Source &source, int node)
{
    const int begin = beforeComments(source.text, source.nodes[node].begin, 0);
    return {node, leadBefore(source.text, begin, 0), begin,
            afterComments(source.text, source.nodes[node].end)};
}

std::vector<Slot> slotsOf(const Source &source, int parent)
{
    std::vector<Slot> found;
    int limit = source.nodes[parent].tagEnd;
    for (int node = parent + 1; node < source.nodes[parent].nextNode;
         node = source.nodes[node].nextNode) {
        const int begin = beforeComments(source.text, source.nodes[node].begin, limit);
        const int lead = leadBefore(source.text, begin, limit);
        limit = afterComments(source.text, source.nodes[node].end);
        found.push_back({node, lead, begin, limit});
    }
    return found;
}

} // namespace peg
