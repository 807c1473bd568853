#pragma once

#include "core/base/diagnostic.h"
#include "core/base/progress.h"

#include <deque>

namespace peg {

class ValueParser;

/// A value in JSON, or in Godot's superset of it. Unlike QJsonValue it keeps the order of keys,
/// which is Aseprite's frame order, and knows its line. It must not outlive its parser.
/// Asking for something that the value is not throws an Error with its key and line.
class Value
{
public:
    enum Type { Missing, Word, String, List, Map, Call };
    using Member = std::pair<QString, Value>;

    Value() = default;

    Type type() const;
    /// False for a missing value and for `null`.
    explicit operator bool() const;
    /// A map's member, which may be missing; and so is any member of a missing value.
    Value operator[](QStringView key) const;
    /// A list's items, or a call's arguments. None for a missing value.
    QList<Value> items() const;
    QList<Member> members() const;
    /// `Rect2` of `Rect2(0, 0, 8, 8)`.
    QStringView callee() const;

    QString text() const;
    double number() const;
    int integer() const { return qRound(number()); }
    /// A whole number that is not negative.
    int length() const;
    bool boolean() const;

    /// Counted when asked for, so not for every value.
    int line() const;
    Error error() const;

private:
    friend class ValueParser;
    Value(const ValueParser *parser, int node, QStringView key, bool missing = false)
        : m_parser(parser), m_node(node), m_key(key), m_missing(missing)
    {}
    QStringView source() const;

    const ValueParser *m_parser = nullptr;
    int m_node = 0; ///< The parent's, for a missing value.
    QStringView m_key;
    bool m_missing = true;
};

/// Reads values out of a text, one after another.
class ValueParser
{
public:
    enum Dialect { Json, Godot };

    ValueParser(QString text, Dialect dialect, Progress &progress)
        : m_text(std::move(text)), m_dialect(dialect), m_progress(progress)
    {}
    Q_DISABLE_COPY_MOVE(ValueParser)

    /// The next value. Errors call it `key`, which must outlive it.
    Value read(QStringView key);
    /// The next bare word, such as a Godot section's tag.
    QStringView readWord();
    /// What comes before the `=` of a Godot property: `speed`, `0:0/0` or `"two words"`.
    QStringView readPropertyName();
    /// Passes over `c` if it comes next.
    bool take(char16_t c);
    void expect(char16_t c);
    bool atEnd();
    /// Blames whatever comes next.
    Error unexpected();

private:
    friend class Value;
    struct Node {
        int begin = 0;
        int end = 0;
        int next = 0; ///< The first node that is not inside this one.
    };

    char16_t peek();
    void readNode(int depth);
    void readString();
    void readChildren(char16_t closer, int depth);
    int lineAt(int position) const;

    QString m_text;
    Dialect m_dialect;
    Progress &m_progress;
    int m_at = 0;
    std::deque<Node> m_nodes;
};

/// `text` in double quotes, escaped so that both dialects read it back.
QString quoted(const QString &text);

} // namespace peg
