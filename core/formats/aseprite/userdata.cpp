#include "core/formats/aseprite/userdata.h"

#include "core/formats/aseprite/fields.h"
#include "core/formats/names.h"
#include "core/model/attributes.h"

#include <QLocale>
#include <QRegularExpression>
#include <QUuid>

namespace peg::aseprite {

namespace {

/// Turns a tree of typed values into a list of texts.
class PropertyReader
{
public:
    PropertyReader(Fields &fields, Properties &into) : m_fields(fields), m_into(into) {}

    void readMap(const QString &prefix, int depth)
    {
        for (quint32 left = m_fields.u32(); left > 0; --left) {
            const QString name = prefix + m_fields.text();
            readValue(name, m_fields.u16(), depth);
        }
    }

private:
    void readValue(const QString &name, int type, int depth)
    {
        limits::requireNesting(depth);
        requireNameBytes(m_nameBytes += name.size());
        if (type == 0x11) {
            const qint64 count = m_fields.u32();
            const int common = m_fields.u16();
            for (qint64 i = 1; i <= count; ++i)
                readValue(name + u'.' + QString::number(i), common ? common : m_fields.u16(),
                          depth + 1);
        } else if (type == 0x12) {
            readMap(name + u'.', depth + 1);
        } else {
            requireEntries(m_into.size() + 1);
            m_into.append({name, plainValue(type)});
        }
    }

    QString plainValue(int type)
    {
        switch (type) {
        case 0x01: return m_fields.u8() ? "true" : "false";
        case 0x02: return numbers<qint8>();
        case 0x03: return numbers<quint8>();
        case 0x04: return numbers<qint16>();
        case 0x05: return numbers<quint16>();
        case 0x06: return numbers<qint32>();
        case 0x07: return numbers<quint32>();
        case 0x08: return numbers<qint64>();
        case 0x09: return numbers<quint64>();
        case 0x0a: return QString::number(m_fields.read<qint32>() / 65536.0, 'g', 10);
        case 0x0b: return QString::number(m_fields.read<float>(), 'g', 7);
        case 0x0c:
            return QString::number(m_fields.read<double>(), 'g', QLocale::FloatingPointShortest);
        case 0x0d: return m_fields.text();
        case 0x0e: // A point, and then a size.
        case 0x0f: return numbers<qint32>(2);
        case 0x10: return numbers<qint32>(4);
        case 0x13: return QUuid::fromRfc4122(m_fields.bytes(16)).toString(QUuid::WithoutBraces);
        default: throw badField("property type", type);
        }
    }

    template <class Number>
    QString numbers(int count = 1)
    {
        QStringList texts;
        while (texts.size() < count)
            texts.append(QString::number(m_fields.read<Number>()));
        return texts.join(u',');
    }

    Fields &m_fields;
    Properties &m_into;
    qint64 m_nameBytes = 0;
};

/// The parts of `step; damage=3, push=2,0`. A comma before a number is part of a value.
QStringList statementsIn(const QString &text)
{
    static const QRegularExpression separator(R"([;\n]|,(?=\s*[\p{L}_]))");
    QStringList statements = text.split(separator);
    for (QString &statement : statements)
        statement = statement.trimmed();
    statements.removeAll(QString());
    return statements;
}

std::optional<Property> assignmentIn(const QString &statement)
{
    static const QRegularExpression assignment(R"(\A([\p{L}_][\p{L}0-9_.-]*)\s*=\s*([^=]*)\z)");
    const QRegularExpressionMatch match = assignment.match(statement);
    if (!match.hasMatch())
        return std::nullopt;
    return Property{match.captured(1), match.captured(2)};
}

/// A name that the atlas file can hold, and that is none of its own attributes.
QString propertyName(QString name, SourceNode::Kind kind)
{
    static const QRegularExpression unfit("[^A-Za-z0-9_.-]");
    if (!isCustomPropertyName(name, kind))
        name.replace(unfit, "_");
    return isCustomPropertyName(name, kind) ? name : "data-" + name;
}

} // namespace

qint64 UserData::length() const
{
    qint64 length = text.size();
    for (const Property &property : properties)
        length += property.name.size() + property.value.size() + 1;
    return length;
}

void readUserData(Fields chunk, UserData &data)
{
    const quint32 flags = chunk.u32();
    if (flags & 1)
        data.text = chunk.text();
    if (flags & 2)
        chunk.skip(4);
    if (!(flags & 4))
        return;
    chunk.skip(4);
    for (quint32 maps = chunk.u32(); maps > 0; --maps) {
        // The user's own map has no key. The others are extensions' private settings.
        const bool isUsers = chunk.u32() == 0;
        Properties ignored;
        PropertyReader(chunk, isUsers ? data.properties : ignored).readMap({}, 0);
        if (isUsers)
            return;
    }
}

void addProperties(Element &part, SourceNode::Kind kind, const UserData &data)
{
    if (data.length() == 0)
        return;
    Properties wanted;
    bool hasProse = false;
    for (const QString &statement : statementsIn(data.text)) {
        if (const std::optional<Property> property = assignmentIn(statement))
            wanted.append(*property);
        else
            hasProse = true;
    }
    if (hasProse)
        wanted.append({"data", data.text});
    wanted += data.properties;

    UniqueNames names;
    for (const Property &property : std::as_const(part.properties))
        names.reserve(property.name);
    for (const Property &property : std::as_const(wanted)) {
        part.properties.append(
            {names.take(propertyName(property.name, kind)), storableText(property.value)});
    }
}

QStringList takeEvents(UserData &data)
{
    static const QRegularExpression stated(R"(\Aevent\s*:\s*(\S.*)\z)",
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression word(R"(\A[\p{L}_][\p{L}0-9_./-]*\z)");
    const QStringList statements = statementsIn(data.text);
    // In a remark such as "too slow, redo", no word is an event.
    const bool isRemark = std::ranges::any_of(statements, [](const QString &statement) {
        return !statement.contains(stated) && !statement.contains(word) && !assignmentIn(statement);
    });
    QStringList events;
    QStringList rest;
    for (const QString &statement : statements) {
        if (const QRegularExpressionMatch match = stated.match(statement); match.hasMatch())
            events.append(storableText(match.captured(1)));
        else
            (!isRemark && statement.contains(word) ? events : rest).append(statement);
    }
    if (!events.isEmpty())
        data.text = rest.join("; ");
    return events;
}

} // namespace peg::aseprite
