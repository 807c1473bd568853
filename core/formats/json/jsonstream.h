#pragma once

#include <QByteArray>
#include <QString>

#include <vector>

namespace peg {

/// Writes JSON in the order given. QJsonObject would sort the keys, and readers take the order of
/// frames from the file.
class JsonStream
{
public:
    enum Layout { OneLine, LinePerItem };

    /// Names the next value, object or array.
    JsonStream &key(const QString &name);
    JsonStream &text(const QString &value);
    JsonStream &number(double value);
    JsonStream &integer(qint64 value);
    JsonStream &boolean(bool value);
    JsonStream &null() { return put("null"); }
    JsonStream &beginObject(Layout layout = OneLine) { return begin('{', '}', layout); }
    JsonStream &beginArray(Layout layout = OneLine) { return begin('[', ']', layout); }
    /// Closes the innermost object or array.
    JsonStream &end();

    /// The file, once its outermost object has been closed.
    const QByteArray &bytes() const { return m_bytes; }

private:
    struct Level {
        char closer;
        Layout layout;
        bool hasItems = false;
    };

    JsonStream &begin(char opener, char closer, Layout layout);
    JsonStream &put(QByteArrayView token);
    void separate();
    void breakLine();

    QByteArray m_bytes;
    std::vector<Level> m_levels;
    bool m_afterKey = false;
};

} // namespace peg
