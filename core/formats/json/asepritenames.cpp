#include "core/formats/json/asepritenames.h"

#include <QRegularExpression>

namespace peg::aseprite {

namespace {

using FrameNames = QList<FrameName>;

/// None unless every name has the pattern.
FrameNames namesMatching(const QRegularExpression &pattern, const Timeline &listed)
{
    constexpr int longestName = 400;
    FrameNames names;
    for (const Region &frame : listed.frames) {
        const QRegularExpressionMatch match =
            pattern.match(frame.name.size() > longestName ? QString() : frame.name);
        if (!match.hasMatch())
            return {};
        names.append({match.captured("sprite"), match.captured("layer"), match.captured("tag"),
                      match.captured("number").toInt()});
    }
    return names;
}

/// The longest of `words` that `text` ends with.
QString endingAmong(const QString &text, const QStringList &words)
{
    QString longest;
    for (const QString &word : words) {
        if (word.size() > longest.size() && text.endsWith(word))
            longest = word;
    }
    return longest;
}

bool countsUp(const FrameNames &names)
{
    return std::ranges::adjacent_find(names, std::greater_equal(), &FrameName::number) ==
           names.end();
}

/// A format of the user's own is trusted only where the tags cannot mean places in the list, or
/// where the numbers plainly are the sprite's.
FrameNames customNames(const Timeline &listed, const QStringList &layers, int lastTagged)
{
    static const QRegularExpression pattern(
        R"(\A(?<sprite>.*?)[-_:./ ]?(?<!\d)(?<number>\d{1,5})(?:\.[a-zA-Z]+)?\z)");
    FrameNames names = namesMatching(pattern, listed);
    if (names.isEmpty() || listed.tags.isEmpty())
        return {};
    QStringList tags;
    for (const Tag &tag : listed.tags)
        tags.append(tag.name);
    const auto [lowest, highest] = std::ranges::minmax(names, {}, &FrameName::number);
    const bool overflows = lastTagged >= names.size();
    const bool namesTags = std::ranges::all_of(
        names, [&](const FrameName &name) { return !endingAmong(name.sprite, tags).isEmpty(); });

    if (countsUp(names) && !(namesTags && overflows && names[0].sprite == names.last().sprite)) {
        if (lowest.number > 0 && !overflows)
            return {};
        const int base = lowest.number > 0 && highest.number > lastTagged ? 1 : 0;
        for (FrameName &name : names)
            name = {{}, {}, {}, name.number - base};
        return names;
    }
    if (namesTags ? !overflows : lastTagged > highest.number - lowest.number)
        return {};
    for (FrameName &name : names) {
        QString &part = namesTags ? name.tag : name.layer;
        part = endingAmong(name.sprite, namesTags ? tags : layers);
        name.sprite.chop(part.size());
        name.number -= std::min(lowest.number, 1);
    }
    return names;
}

} // namespace

QList<FrameName> readFrameNames(const Timeline &listed, const QStringList &layers)
{
    static const QRegularExpression standard(
        R"(\A(?<sprite>.+?)(?: \((?<layer>.+)\))?(?: #(?<tag>.+?))?(?: (?<number>\d{1,5}))?)"
        R"(\.(?:aseprite|ase|gif)\z)");
    // Each name is compared with each tag and layer.
    constexpr qint64 mostComparisons = 50'000'000;
    if (listed.frames.size() * (listed.tags.size() + layers.size()) > mostComparisons)
        return {};
    int lastTagged = -1;
    for (const Tag &tag : listed.tags)
        lastTagged = std::max(lastTagged, tag.to);
    FrameNames names = namesMatching(standard, listed);
    if (names.isEmpty())
        return customNames(listed, layers, lastTagged);

    const bool isWhole = countsUp(names) && names.last().number == names.size() - 1;
    if (isWhole && !listed.tags.isEmpty() && lastTagged < names.size())
        return {};
    // Files of one frame each have no numbers, or numbers that are part of their titles.
    const auto starts = std::ranges::count(names, 0, &FrameName::number);
    const bool areStills = starts == 0 || (starts == names.size() && names[0].tag.isEmpty());
    return listed.tags.isEmpty() && areStills ? FrameNames() : names;
}

} // namespace peg::aseprite
