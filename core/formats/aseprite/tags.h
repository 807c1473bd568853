#pragma once

#include "core/formats/aseprite/userdata.h"

#include <map>

namespace peg {
class AtlasBuilder;
}

namespace peg::aseprite {

struct Tag {
    QString name;
    int from = 0;
    int to = 0;
    Direction direction = Direction::Forward;
    int repeat = 0; ///< 0 for ever. Each one-way pass of a ping-pong counts.
    UserData data;
};

/// How a tag plays, as a clip.
struct TagPlay {
    QString name;
    QList<int> frames;
    bool loop = true;
    Direction direction = Direction::Forward;
};

/// Plays tags as Aseprite does: one that lies inside another keeps its repeats and direction there.
class TagPlayer
{
public:
    /// The builder limits the frames.
    TagPlayer(const QList<Tag> &tags, const AtlasBuilder &builder);

    TagPlay play(const Tag &tag) const;

private:
    /// One frame, or a whole inner tag.
    struct Step {
        int frame = 0;
        const Tag *inner = nullptr;
    };
    QList<Step> stepsOf(const Tag &tag) const;
    void unroll(const Tag &tag, bool mirrored, int depth, QList<int> &frames) const;

    /// The tags that do more than pass once, by their first frame and then the widest first.
    std::map<std::pair<int, int>, Tag> m_special;
    const AtlasBuilder &m_builder;
};

} // namespace peg::aseprite
