#pragma once

#include <QStringList>

#include <optional>

namespace peg {

/// What was typed into a search: words in any order, whatever their case, accents or width.
class WordMatch
{
public:
    explicit WordMatch(const QString &typed);

    /// The form of a text that score() takes.
    static QString fold(const QString &text);
    /// Higher is better, and nothing is no match. A word counts for less in the `context`.
    std::optional<int> score(const QString &name, const QString &context) const;

private:
    QString m_phrase;
    QStringList m_words;
};

} // namespace peg
