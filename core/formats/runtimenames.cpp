#include "core/formats/runtimenames.h"

#include "core/base/text.h"

namespace peg {

namespace {

struct Syntax {
    QString suffix;
    QString file;     ///< Takes the title and the groups.
    QString group;    ///< Takes the title and the constants.
    QString constant; ///< Takes the identifier and the literal.
    /// For a language whose strings are bytes: the base of an escape's three digits.
    int byteBase = 0;
    bool isAscii = false; ///< Its identifiers.
};

Syntax syntaxOf(Language language)
{
    switch (language) {
    case Language::TypeScript:
        return {"ts", "export const %1 = {\n%2} as const;\n", "  %1: {\n%2  },\n", "    %1: %2,\n"};
    case Language::Lua:
        return {"lua", "local %1 = {\n%2}\nreturn %1\n", "  %1 = {\n%2  },\n", "    %1 = %2,\n", 10,
                true};
    case Language::Cpp: // The k keeps a name from being a macro's.
        return {"hpp",
                "#pragma once\n\nnamespace %1 {\n%2}\n",
                "namespace %1 {\n%2}\n",
                "inline constexpr char k%1[] = %2;\n",
                8,
                true};
    case Language::CSharp: break;
    }
    return {"cs", "namespace Spritepeg\n{\n    public static class %1\n    {\n%2    }\n}\n",
            "        public static class %1\n        {\n%2        }\n",
            "            public const string %1 = %2;\n"};
}

QString hexDigits(uint value)
{
    return QString::number(value, 16).toUpper().rightJustified(4, u'0');
}

/// A valid identifier in PascalCase, which no keyword is.
QString identifierFor(const QString &name, const Syntax &syntax)
{
    constexpr int longest = 100;
    QString identifier;
    bool startsWord = true;
    for (const char32_t c : name.normalized(QString::NormalizationForm_C).left(longest).toUcs4()) {
        const bool isDigit = QChar::isDigit(c);
        const bool isMark = QChar::isMark(c) && QChar::category(c) != QChar::Mark_Enclosing;
        const bool isWordy = QChar::isLetter(c) || isDigit || (isMark && !startsWord);
        // Compilers differ in how much of Unicode they know.
        const bool isKnown = syntax.isAscii ? c < 128
                                            : !QChar::requiresSurrogates(c) &&
                                                  QChar::unicodeVersion(c) <= QChar::Unicode_3_2;
        if (isWordy && isKnown) {
            if (isDigit && startsWord && (identifier.isEmpty() || identifier.back().isDigit()))
                identifier += u'_';
            identifier += startsWord && c < 128 ? QChar(c).toUpper() : QChar(c);
        } else if (!isKnown || QChar::category(c) == QChar::Symbol_Other) {
            identifier += u'U' + hexDigits(c);
        }
        startsWord = !isWordy || !isKnown;
    }
    return identifier.isEmpty() ? QString("Unnamed") : identifier;
}

QString stringLiteral(const QString &text, const Syntax &syntax)
{
    QString literal;
    for (const char32_t c : text.toUcs4()) {
        const QString character = QString::fromUcs4(&c, 1);
        // Two question marks would start a trigraph.
        if (c == u'"' || c == u'\\' || (c == u'?' && syntax.byteBase == 8))
            literal += u'\\';
        if (QChar::isPrint(c) && (c == u' ' || !QChar::isSpace(c))) {
            literal += character;
        } else if (syntax.byteBase) {
            for (const uchar byte : character.toUtf8())
                literal += u'\\' + QString::number(byte, syntax.byteBase).rightJustified(3, u'0');
        } else {
            for (const QChar unit : character)
                literal += "\\u" + hexDigits(unit.unicode());
        }
    }
    return u'"' + literal + u'"';
}

QString groupOfConstants(const QString &title, QStringList names, const Syntax &syntax)
{
    names.removeAll(QString());
    names.removeDuplicates();
    std::sort(names.begin(), names.end(), naturalLess);
    QHash<QString, int> claims;
    for (const QString &taken : QStringList{title, "Equals", "Finalize", "GetHashCode", "GetType",
                                            "MemberwiseClone", "ReferenceEquals", "ToString"})
        ++claims[taken];
    for (const QString &name : std::as_const(names))
        ++claims[identifierFor(name, syntax)];

    QString text;
    for (const QString &name : std::as_const(names)) {
        QString identifier = identifierFor(name, syntax);
        if (claims[identifier] > 1) {
            // A counter would let a constant come to mean another name without breaking the build.
            identifier += u'_' + hexDigits(qChecksum(name.toUtf8()));
            while (claims.contains(identifier))
                identifier += u'_';
            claims.insert(identifier, 1);
        }
        text += syntax.constant.arg(identifier, stringLiteral(name, syntax));
    }
    return syntax.group.arg(title, text);
}

} // namespace

NamesFile namesFile(const Atlas &atlas, const QString &atlasName, Language language)
{
    const Syntax syntax = syntaxOf(language);
    QStringList regions;
    QStringList clips;
    QStringList events;
    for (const Region &region : atlas.regions)
        regions.append(region.name);
    for (const Animation &clip : atlas.clips) {
        clips << clip.name << clip.action;
        for (const Frame &frame : clip.frames) {
            for (const Event &event : frame.events)
                events.append(event.name);
        }
    }
    // Play JSON has no regions.
    QString groups =
        language == Language::CSharp ? groupOfConstants("Regions", regions, syntax) : QString();
    groups += groupOfConstants("Clips", clips, syntax) + groupOfConstants("Events", events, syntax);
    if (!atlas.skins.isEmpty())
        groups += groupOfConstants("Skins", atlas.planes(), syntax);
    const QString title =
        identifierFor(atlasName.isEmpty() ? "atlas" : atlasName, syntax) + "Names";
    return {title + u'.' + syntax.suffix, '\n' + syntax.file.arg(title, groups).toUtf8()};
}

} // namespace peg
