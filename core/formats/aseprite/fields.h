#pragma once

#include "core/base/limits.h"
#include "core/formats/reading/errors.h"

#include <QSize>
#include <QtEndian>

#include <algorithm>
#include <utility>

namespace peg::aseprite {

/// Little-endian fields, none of which may reach past the end.
class Fields
{
public:
    explicit Fields(QByteArrayView bytes) : m_rest(bytes) {}

    QByteArrayView bytes(qint64 count)
    {
        if (count < 0 || count > m_rest.size())
            throw endsTooSoon();
        return std::exchange(m_rest, m_rest.sliced(count)).first(count);
    }
    QByteArrayView rest() { return bytes(m_rest.size()); }
    void skip(int count) { bytes(count); }
    template <class Number>
    Number read()
    {
        return qFromLittleEndian<Number>(bytes(sizeof(Number)).data());
    }
    int u8() { return read<quint8>(); }
    int u16() { return read<quint16>(); }
    int i16() { return read<qint16>(); }
    quint32 u32() { return read<quint32>(); }
    double coordinate() { return std::clamp(read<qint32>(), -farthest, farthest); }
    QString text() { return QString::fromUtf8(bytes(u16())); }
    QSize size() { return QSize{u16(), u16()}; }

private:
    static constexpr qint32 farthest = limits::coordinate / 2;
    QByteArrayView m_rest;
};

inline Error badField(const char *name, qint64 value)
{
    return damagedFile(badValue(name, QString::number(value)).diagnostic.text);
}

} // namespace peg::aseprite
