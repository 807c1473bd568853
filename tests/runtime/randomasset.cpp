#include "tests/runtime/randomasset.h"

#include "tests/support/helpers.h"

#include <QRandomGenerator>

namespace peg::test {

namespace {

class AssetMaker
{
public:
    AssetMaker(quint32 seed, Values values) : m_random(seed), m_whole(values == Values::Whole) {}

    Asset make(int clips)
    {
        m_atlas.texture = "sheet";
        m_atlas.facing = oneIn(2) ? Facing::Left : Facing::Right;
        for (int i = 0; i < 40; ++i)
            m_atlas.add(region(QString("é <%1>").arg(i)));
        for (int i = 0; i < clips; ++i)
            m_atlas.add(clip(QString("走る/\"%1\"").arg(i)));
        return {m_atlas, Sheet(markedArt({32, 32}))};
    }

private:
    int between(int least, int most) { return m_random.bounded(least, most + 1); }
    bool oneIn(int count) { return between(1, count) == 1; }
    double number(int least, int most)
    {
        return m_whole || oneIn(2) ? between(least, most) : between(least * 10, most * 10) / 10.0;
    }
    QPointF point(int reach) { return {number(-reach, reach), number(-reach, reach)}; }
    QString kind() { return QStringList{"body", "hurt", "hit", "hand"}.at(between(0, 3)); }

    Shapes shapes()
    {
        Shapes list(oneIn(2) ? 0 : between(1, 3));
        for (Shape &shape : list) {
            shape.type = Shape::Type(between(0, 2));
            shape.name = kind();
            shape.position = point(8);
            if (shape.type == Shape::Box)
                shape.size = {number(0, 9), number(0, 9)};
            if (shape.type == Shape::Circle)
                shape.radius = number(0, 6);
            if (oneIn(3))
                shape.properties = {{"power", "2.5"}};
        }
        return list;
    }

    Region region(const QString &name)
    {
        Region region;
        region.name = name;
        region.area = QRect{between(0, 20), between(0, 20), between(1, 12), between(1, 12)};
        region.rotation = oneIn(2) ? 0 : oneIn(2) ? 90 : 270;
        if (oneIn(2)) {
            // Some of this art overhangs its canvas.
            region.sourceSize = {between(4, 16), between(4, 16)};
            region.trim = {between(-2, 5), between(-2, 5)};
        }
        if (!oneIn(3))
            region.origin = point(8);
        region.shapes = shapes();
        return region;
    }

    double delay(int unit)
    {
        if (m_whole)
            return unit * between(1, 4);
        return oneIn(10) ? 0 : oneIn(3) ? 50 * between(1, 3) : number(1, 150);
    }

    Frame frame(int unit)
    {
        Frame frame = frameOf(m_atlas.regions.at(between(0, m_atlas.regions.size() - 1)).id);
        if (oneIn(2))
            frame.delay = delay(unit);
        frame.flipX = oneIn(4);
        frame.flipY = oneIn(6);
        frame.offset = oneIn(4) ? point(5) : QPointF();
        frame.move = oneIn(3) ? point(6) : QPointF();
        if (oneIn(4))
            frame.without = {kind()};
        frame.shapes = shapes();
        while (oneIn(3)) {
            Event &event = frame.events.emplaceBack();
            event.name = QString::number(between(0, 99));
            event.properties = {{"power", "-0.25"}};
        }
        return frame;
    }

    Animation clip(const QString &name)
    {
        Animation clip;
        int unit = between(17, 60);
        if (oneIn(3)) {
            clip.tickRate = m_whole || oneIn(2) ? 60 : between(1, 240);
            unit = 50;
        }
        clip.name = name;
        clip.delay = delay(unit);
        clip.loop = !oneIn(3);
        clip.direction = Direction(between(0, 3));
        for (int count = between(1, 6); count > 0; --count)
            clip.frames.append(frame(unit));
        clip.loopStart = oneIn(3) ? between(0, 6) : 0;
        return clip;
    }

    QRandomGenerator m_random;
    bool m_whole;
    Atlas m_atlas;
};

} // namespace

Asset randomAsset(quint32 seed, int clips, Values values)
{
    return AssetMaker(seed, values).make(clips);
}

} // namespace peg::test
