#pragma once

#include <QHash>
#include <QRegularExpression>

namespace peg {

/// Finds which of some names another stands for, by the words at its end: `plate/Plate_Idle` for
/// `knight/idle`.
class NameIndex
{
public:
    void add(const QString &name, int item)
    {
        const QStringList words = wordsOf(name);
        m_whole.insert(words.join(u' '), item);
        for (qsizetype first = 0; first < words.size(); ++first) {
            const QString ending = words.mid(first).join(u' ');
            m_endings.insert(ending, m_endings.contains(ending) ? -1 : item);
        }
    }

    /// -1 if there is none, or several are as likely.
    int find(const QString &name) const
    {
        const QStringList words = wordsOf(name);
        for (qsizetype first = 0; first < words.size(); ++first) {
            const QString ending = words.mid(first).join(u' ');
            const bool isNumber =
                first > 0 && std::ranges::none_of(ending, [](QChar c) { return c.isLetter(); });
            if (m_endings.contains(ending) && !isNumber)
                return m_whole.value(ending, m_endings[ending]);
        }
        return -1;
    }

private:
    static QStringList wordsOf(const QString &name)
    {
        static const QRegularExpression boundary(
            R"([^\p{L}\d]+|(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\d)|(?<=\d)(?=\p{L}))");
        static const QRegularExpression zeros("^0+(?=\\d)");
        QStringList words = name.split(boundary, Qt::SkipEmptyParts);
        for (QString &word : words)
            word = word.toCaseFolded().remove(zeros);
        return words;
    }

    QHash<QString, int> m_whole;
    QHash<QString, int> m_endings; ///< -1 for one that several have.
};

} // namespace peg
