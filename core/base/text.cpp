#include "core/base/text.h"

#include "core/base/diagnostic.h"
#include "core/base/limits.h"
#include "core/base/tr.h"

#include <QColor>
#include <QLocale>
#include <QStringDecoder>

#include <cmath>

namespace peg {

QString decodeText(const QByteArray &bytes)
{
    QStringDecoder decoder(
        QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
        QStringConverter::Flag::Stateless);
    QString text = decoder(bytes);
    if (decoder.hasError()) {
        const int line = int(text.left(text.indexOf(QChar::ReplacementCharacter)).count(u'\n')) + 1;
        throw Error(Tr::tr("The text is not valid UTF-8. Save the file as UTF-8."), {}, line);
    }
    return text;
}

QString formatNumber(double value)
{
    return QString::number(value == 0 ? 0 : value, 'f', QLocale::FloatingPointShortest);
}

std::optional<double> parseNumber(QStringView text)
{
    bool ok = false;
    const double value = text.toDouble(&ok);
    return ok && std::abs(value) <= limits::coordinate ? std::optional(value) : std::nullopt;
}

std::optional<int> parseInteger(QStringView text)
{
    bool ok = false;
    const qint64 value = text.toInt(&ok);
    return ok && std::abs(value) <= limits::coordinate ? std::optional(int(value)) : std::nullopt;
}

std::optional<bool> parseBoolean(QStringView text)
{
    text = text.trimmed();
    if (text == u"1" || text.compare(u"true", Qt::CaseInsensitive) == 0)
        return true;
    if (text == u"0" || text.compare(u"false", Qt::CaseInsensitive) == 0)
        return false;
    return std::nullopt;
}

std::optional<QRgb> parseColor(QStringView text)
{
    text = text.trimmed();
    const QColor color = QColor::fromString(text);
    if (text.size() != 7 || !text.startsWith(u'#') || !color.isValid())
        return std::nullopt;
    return color.rgb();
}

QString formatColor(QRgb color)
{
    return QColor(color).name();
}

// QCollator's numeric mode needs ICU and ignores it in the C locale.
bool naturalLess(const QString &a, const QString &b)
{
    const auto takeDigits = [](QStringView &text) {
        qsizetype first = 0;
        qsizetype end = 0;
        for (; end < text.size() && text[end].isDigit(); ++end)
            first += first == end && text[end] == u'0';
        const QStringView digits = text.sliced(first, end - first);
        text = text.sliced(end);
        return digits;
    };
    QStringView left = a;
    QStringView right = b;
    while (!left.isEmpty() && !right.isEmpty()) {
        if (left[0].isDigit() && right[0].isDigit()) {
            const QStringView x = takeDigits(left);
            const QStringView y = takeDigits(right);
            if (x != y)
                return x.size() != y.size() ? x.size() < y.size() : x < y;
        } else if (left[0].toCaseFolded() != right[0].toCaseFolded()) {
            return left[0].toCaseFolded() < right[0].toCaseFolded();
        } else {
            left = left.sliced(1);
            right = right.sliced(1);
        }
    }
    return left.size() != right.size() ? left.isEmpty() : a < b;
}

QString UniqueNames::take(const QString &wanted)
{
    if (m_taken.contains(wanted))
        return takeNumbered(wanted, 2);
    m_taken.insert(wanted);
    return wanted;
}

QString UniqueNames::takeNumbered(const QString &stem, int first)
{
    int &number = m_lastNumber[stem];
    number = std::max(number, first - 1);
    QString name;
    do {
        name = stem + u'-' + QString::number(++number);
    } while (m_taken.contains(name));
    m_taken.insert(name);
    return name;
}

} // namespace peg
