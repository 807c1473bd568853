#include "widgets/common/wordmatch.h"

namespace peg {

namespace {

enum WordScore {
    AsLetters = 1,
    InContext = 10,
    InsideWord = 30,
    AtWordStart = 50,
    AsWholeWord = 60,
    AsPhraseBonus = 15,
    AsWholeNameBonus = 100,
};

/// Whether the letters come in order from the start of a word, as `atk` does in `attack`.
bool abbreviates(const QString &word, const QString &name)
{
    qsizetype at = (u' ' + name).indexOf(u' ' + word.left(1));
    for (qsizetype i = 1; at >= 0 && i < word.size(); ++i)
        at = name.indexOf(word[i], at + 1);
    return at >= 0;
}

int scoreOfWord(const QString &word, const QString &name, const QString &context)
{
    const QString padded = u' ' + name + u' ';
    if (padded.contains(u' ' + word + u' '))
        return AsWholeWord;
    if (padded.contains(u' ' + word))
        return AtWordStart;
    if (name.contains(word))
        return InsideWord;
    if (context.contains(word))
        return InContext;
    return abbreviates(word, name) ? AsLetters : 0;
}

} // namespace

WordMatch::WordMatch(const QString &typed)
    : m_phrase(fold(typed)), m_words(m_phrase.split(u' ', Qt::SkipEmptyParts))
{}

QString WordMatch::fold(const QString &text)
{
    QString folded;
    for (const QChar letter : text.normalized(QString::NormalizationForm_KD).toCaseFolded()) {
        if (letter.isLetterOrNumber() || letter.isSurrogate())
            folded += letter;
        else if (!letter.isMark() && letter != u'&')
            folded += u' ';
    }
    return folded.simplified();
}

std::optional<int> WordMatch::score(const QString &name, const QString &context) const
{
    int total = 0;
    for (const QString &word : m_words) {
        const int score = scoreOfWord(word, name, context);
        if (score == 0)
            return std::nullopt;
        total += score;
    }
    if (m_words.isEmpty())
        return total;
    if (name == m_phrase)
        total += AsWholeNameBonus;
    else if (name.startsWith(m_phrase))
        total += AsPhraseBonus;
    return total;
}

} // namespace peg
