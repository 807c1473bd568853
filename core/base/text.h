#pragma once

#include <QRgb>
#include <QSet>
#include <QString>

#include <optional>

namespace peg {

/// Decodes UTF-8, or UTF-16 with a byte order mark, and drops the mark. Throws an Error with the
/// line of the first byte that is neither.
QString decodeText(const QByteArray &bytes);

/// The shortest text that reads back as `value`, with a decimal point and no exponent.
QString formatNumber(double value);
/// A number with a decimal point in every locale, within limits::coordinate.
std::optional<double> parseNumber(QStringView text);
std::optional<int> parseInteger(QStringView text);
std::optional<bool> parseBoolean(QStringView text);
/// `#rrggbb`, as an opaque colour.
std::optional<QRgb> parseColor(QStringView text);
QString formatColor(QRgb color);

/// Orders names as people count: `run2` before `run10`. The same in every locale.
bool naturalLess(const QString &a, const QString &b);

/// Hands out names that differ from every name seen so far.
class UniqueNames
{
public:
    void reserve(const QString &name) { m_taken.insert(name); }
    bool contains(const QString &name) const { return m_taken.contains(name); }
    /// `wanted` if it is free, otherwise `wanted-2`, `wanted-3` and so on.
    QString take(const QString &wanted);
    /// The first free one of `stem-1`, `stem-2` and so on.
    QString takeNumbered(const QString &stem, int first = 1);

private:
    QSet<QString> m_taken;
    QHash<QString, int> m_lastNumber;
};

} // namespace peg
