#include "core/formats/json/asepriteruns.h"

#include "core/base/tr.h"
#include "core/formats/json/asepritenames.h"
#include "core/formats/reading/errors.h"

#include <map>

namespace peg::aseprite {

namespace {

/// The exported frames of one layer of one sprite, or of one tag of it.
struct FrameRun {
    qsizetype sprite = 0;
    QString layer;
    QString tag;
    std::map<int, qsizetype> rows; ///< From a frame's number to its place in the list.

    int length() const { return rows.rbegin()->first + 1; }
};

struct ListedSprite {
    QString title;
    int length = 0;
    QSet<QString> layers;
    QSet<QString> exportedTags;
    QList<Tag> tags;
    QList<Slice> slices;
};

class RunSplitter
{
public:
    RunSplitter(const Timeline &listed, const QList<FrameName> &names, AtlasBuilder &builder)
        : m_listed(listed), m_builder(builder)
    {
        QHash<QString, qsizetype> sprites;
        std::map<std::tuple<QString, QString, QString>, qsizetype> latest;
        for (qsizetype row = 0; row < names.size(); ++row) {
            const FrameName &name = names[row];
            if (!sprites.contains(name.sprite)) {
                sprites.insert(name.sprite, m_sprites.size());
                m_sprites.append({name.sprite});
            }
            const auto [run, isNew] = latest.try_emplace({name.sprite, name.layer, name.tag});
            // Two tags or layers may share a name.
            if (isNew || m_runs[run->second].rows.contains(name.number)) {
                run->second = m_runs.size();
                m_runs.append({sprites[name.sprite], name.layer, name.tag});
            }
            m_runs[run->second].rows.emplace(name.number, row);
            ListedSprite &sprite = m_sprites[sprites[name.sprite]];
            sprite.length = std::max(sprite.length, name.number + 1);
            sprite.layers.insert(name.layer);
            if (!name.tag.isEmpty())
                sprite.exportedTags.insert(name.tag);
        }
        m_hasGaps = std::ranges::any_of(
            m_runs, [](const FrameRun &run) { return run.length() > std::ssize(run.rows); });
    }

    QList<Timeline> split()
    {
        if (!shareOutTags())
            return {m_listed};
        shareOutSlices();
        QList<Timeline> timelines;
        for (const FrameRun &run : std::as_const(m_runs))
            timelines.append(timelineOf(run));
        if (m_blanks > 0) {
            m_builder.warn(Tr::tr("Aseprite left out empty frames, and their delays. Each is blank "
                                  "here, with the delay of a neighbour."));
        }
        return timelines;
    }

private:
    bool couldHave(const ListedSprite &sprite, const Tag &tag) const
    {
        return m_sprites.size() == 1 || m_hasGaps || !sprite.exportedTags.isEmpty() ||
               tag.to < sprite.length;
    }

    /// The sprite whose title starts the tag's name, as `{title}_{tag}` makes it; or -1.
    qsizetype spriteNamedBy(const Tag &tag) const
    {
        qsizetype best = -1;
        for (qsizetype i = 0; i < m_sprites.size(); ++i) {
            const QString &title = m_sprites[i].title;
            if (tag.name.size() > title.size() && tag.name.startsWith(title) &&
                (best < 0 || title.size() > m_sprites[best].title.size()))
                best = i;
        }
        return best;
    }

    /// Tags come sprite by sprite, and each sprite's in order of their first frames, the longer
    /// first. Returns false if they fit no sprite, and so must count the list.
    bool shareOutTags()
    {
        const bool areTitled = std::ranges::all_of(
            m_listed.tags, [&](const Tag &tag) { return spriteNamedBy(tag) >= 0; });
        qsizetype at = 0;
        const Tag *last = nullptr;
        QHash<QString, qsizetype> owners;
        for (const Tag &tag : m_listed.tags) {
            const bool restarts =
                last && (tag.from < last->from || (tag.from == last->from && tag.to >= last->to));
            at = areTitled ? spriteNamedBy(tag) : std::min(at + restarts, m_sprites.size() - 1);
            while (at < m_sprites.size() && !couldHave(m_sprites[at], tag))
                ++at;
            if (at == m_sprites.size())
                return false;
            m_sprites[at].tags.append(tag);
            m_namesClash |= owners.value(tag.name, at) != at;
            owners.insert(tag.name, at);
            last = &tag;
        }
        const bool isSure = areTitled || std::ranges::none_of(m_sprites, [](const auto &sprite) {
                                return sprite.tags.isEmpty() && sprite.length > 1;
                            });
        if (!isSure)
            warnOfGuess();
        return true;
    }

    /// Slices come sprite by sprite too, and only a repeated name shows where the next begins.
    void shareOutSlices()
    {
        qsizetype at = 0;
        QSet<QString> seen;
        for (const Slice &slice : m_listed.slices) {
            if (seen.contains(slice.name) && at + 1 < m_sprites.size()) {
                seen.clear();
                ++at;
            }
            seen.insert(slice.name);
            m_sprites[at].slices.append(slice);
        }
        if (!seen.isEmpty() && at + 1 < m_sprites.size())
            warnOfGuess();
    }

    void warnOfGuess()
    {
        if (!std::exchange(m_hasWarned, true)) {
            m_builder.warn(Tr::tr("The file holds several sprites, and does not say whose each tag "
                                  "or slice is. Check them, or export one sprite at a time."));
        }
    }

    /// The tag that a run was exported for.
    Tag tagOf(const FrameRun &run)
    {
        const QList<Tag> &tags = m_sprites[run.sprite].tags;
        int earlier = m_timesExported[{run.sprite, run.layer, run.tag}]++;
        const bool isExact = std::ranges::count(tags, run.tag, &Tag::name) > 0;
        for (const Tag &tag : tags) {
            if ((isExact ? tag.name == run.tag : tag.name.endsWith(run.tag)) && earlier-- == 0)
                return tag;
        }
        return {run.tag, 0, run.length() - 1};
    }

    /// The run's tags, and the sprite's frame that its number 0 stands for.
    std::pair<QList<Tag>, int> tagsOf(const FrameRun &run)
    {
        const ListedSprite &sprite = m_sprites[run.sprite];
        if (run.tag.isEmpty() && sprite.tags.isEmpty()) {
            const QString name = m_sprites.size() > 1 ? sprite.title : m_builder.stem();
            return {{{name, 0, sprite.length - 1}}, 0};
        }
        if (run.tag.isEmpty())
            return {sprite.tags, 0};
        const Tag own = tagOf(run);
        QList<Tag> tags{own};
        for (const Tag &tag : sprite.tags) {
            if (tag.from >= own.from && tag.to <= own.to && tag.name != own.name &&
                !sprite.exportedTags.contains(tag.name))
                tags.append(tag);
        }
        const bool countsFromTag = run.length() - 1 <= own.to - own.from;
        return {tags, countsFromTag ? own.from : 0};
    }

    QString clipName(const FrameRun &run, const QString &tag) const
    {
        const ListedSprite &sprite = m_sprites[run.sprite];
        QStringList parts{tag};
        if (sprite.layers.size() > 1 && !run.layer.isEmpty())
            parts.prepend(run.layer);
        if (m_namesClash)
            parts.prepend(sprite.title);
        return parts.join(u'/');
    }

    Timeline timelineOf(const FrameRun &run)
    {
        const ListedSprite &sprite = m_sprites[run.sprite];
        auto [tags, first] = tagsOf(run);
        constexpr qsizetype blank = -1;
        std::map<qint64, qsizetype> rows; // By the sprite's own frame numbers.
        for (const auto &[number, row] : run.rows)
            rows.emplace(qint64(first) + number, row);
        if (sprite.layers.size() > 1) {
            tags.removeIf([&](const Tag &tag) {
                const auto drawn = rows.lower_bound(tag.from);
                return drawn == rows.end() || drawn->first > tag.to;
            });
        }
        // Frames missing at the end are blank only where others show that empty ones were dropped.
        const bool dropsEmpty = m_hasGaps || !run.tag.isEmpty();
        for (const Tag &tag : std::as_const(tags)) {
            const int last = dropsEmpty ? tag.to : std::min(tag.to, sprite.length - 1);
            m_builder.requireFrames(m_tagged += std::max(1, last - tag.from + 1));
            for (int frame = tag.from; frame <= last; ++frame)
                rows.try_emplace(frame, blank);
        }

        Timeline timeline;
        QList<qint64> numbers;
        qsizetype neighbour = run.rows.begin()->second;
        for (const auto &[number, row] : rows) {
            neighbour = row == blank ? neighbour : row;
            const Region &shown = m_listed.frames[neighbour];
            timeline.frames.append(row == blank ? blankLike(shown) : shown);
            timeline.delays.append(m_listed.delays[neighbour]);
            numbers.append(number);
        }
        const auto placeOf = [&](qint64 number) {
            return int(std::ranges::lower_bound(numbers, number) - numbers.begin());
        };
        for (Tag &tag : tags) {
            tag.name = clipName(run, tag.name);
            const int from = placeOf(tag.from);
            tag.to += from - tag.from;
            tag.from = from;
        }
        timeline.tags = tags;
        timeline.slices = sprite.slices;
        for (Slice &slice : timeline.slices) {
            requireEntries(m_keys += slice.keys.size() + 1);
            std::ranges::stable_sort(slice.keys, {}, &SliceKey::frame);
            for (SliceKey &key : slice.keys)
                key.frame = placeOf(key.frame);
        }
        return timeline;
    }

    Region blankLike(const Region &neighbour)
    {
        Region region;
        region.name = QString("blank-%1").arg(++m_blanks);
        region.sourceSize = neighbour.canvasSize();
        return region;
    }

    const Timeline &m_listed;
    AtlasBuilder &m_builder;
    QList<ListedSprite> m_sprites;
    QList<FrameRun> m_runs;
    std::map<std::tuple<qsizetype, QString, QString>, int> m_timesExported;
    bool m_hasGaps = false;
    bool m_namesClash = false;
    bool m_hasWarned = false;
    int m_blanks = 0;
    qint64 m_tagged = 0;
    qint64 m_keys = 0;
};

} // namespace

QList<Timeline> splitIntoRuns(const Timeline &listed, const QStringList &layers,
                              AtlasBuilder &builder)
{
    const QList<FrameName> names = readFrameNames(listed, layers);
    return names.isEmpty() ? QList<Timeline>{listed} : RunSplitter(listed, names, builder).split();
}

} // namespace peg::aseprite
