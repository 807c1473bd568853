#include "core/conformance/randomatlas.h"

#include "core/base/convex.h"

#include <QRandomGenerator>

namespace peg {

namespace {

class AtlasMaker
{
public:
    AtlasMaker(quint32 seed, const AtlasMix &mix)
        : m_random(seed), m_whole(mix.whole), m_isSecond(mix.version > 1)
    {}

    Atlas make(int clips)
    {
        m_atlas.texture = "sheet";
        m_atlas.facing = oneIn(2) ? Facing::Left : Facing::Right;
        for (int i = 0; i < 40; ++i)
            m_atlas.add(region(QString("é <%1>").arg(i)));
        for (int i = 0; i < clips; ++i)
            m_atlas.add(clip(QString("走る/\"%1\"").arg(i)));
        if (m_isSecond) {
            addSkins();
            addActions();
            addMoves();
        }
        return m_atlas;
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
            if (m_isSecond)
                vary(shape);
        }
        return list;
    }

    void vary(Shape &shape)
    {
        shape.name = oneIn(4) ? "hit" : shape.name;
        const QPolygonF corners{{point(8), point(8), point(8), point(8), point(8)}};
        if (QPolygonF hull = convexHull(corners); oneIn(3) && std::abs(signedArea(hull)) > 1) {
            if (oneIn(2))
                std::ranges::reverse(hull);
            shape = Shape::polygon(shape.name, hull);
        }
        if (shape.type == Shape::Point)
            shape.angle = between(-8, 8) * 45;
        shape.properties = {{"damage", QString::number(between(1, 999))}};
    }

    void addSkins()
    {
        m_atlas.laterPages = {"sheet_page1"};
        for (const QString layer : {"", "", "head", "head", "back", "arm"}) {
            const QString name = QString("skin%1").arg(m_atlas.skins.size());
            m_atlas.skins.append({.name = name,
                                  .layer = layer,
                                  .z = between(-1, 2),
                                  .textures = {name, name + "_page1"}});
        }
    }

    void addActions()
    {
        const QStringList characters{"走る/", "b/", ""};
        for (const QString &name : characters.mid(1)) {
            m_atlas.characters.append({.name = name.section(u'/', 0, 0),
                                       .facing = Facing(between(0, 1)),
                                       .buffer = 50.0 * between(0, 6),
                                       .shapes = shapes()});
        }
        for (int row = 0; row < m_atlas.clips.size();) {
            const QString &character = characters[between(0, 2)];
            const QString action = oneIn(2) ? QString() : character + QString("move %1").arg(row);
            const Animation first = m_atlas.clips.at(row);
            for (int sides = action.isEmpty() ? 1 : between(1, 5);
                 sides > 0 && row < m_atlas.clips.size(); --sides) {
                Animation &clip = *m_atlas.clips.edit(m_atlas.clips.at(row++).id);
                clip.name = character + clip.shortName();
                clip.action = action;
                clip.loop = oneIn(8) ? !first.loop : first.loop;
                clip.shapes = oneIn(3) ? shapes() : Shapes();
                if (oneIn(6) == action.isEmpty())
                    clip.heading = Heading(between(0, 7));
            }
        }
    }

    void addMoves()
    {
        const auto name = [this] {
            const Animation &clip = m_atlas.clips.at(between(0, m_atlas.clips.size() - 1));
            return oneIn(4) ? clip.name : clip.move();
        };
        for (int row = 0; row < m_atlas.clips.size(); ++row) {
            Animation &clip = *m_atlas.clips.edit(m_atlas.clips.at(row).id);
            clip.next = oneIn(2) ? name() : QString();
            for (Frame &frame : clip.frames) {
                for (int count = oneIn(2) ? 0 : between(1, 6); count > 0; --count)
                    frame.cancels.append({.name = oneIn(6) ? Cancel::anything.toString() : name(),
                                          .onHit = oneIn(2)});
            }
        }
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
        region.page = m_isSecond ? between(0, 1) : 0;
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
        clip.loop = oneIn(3) == m_isSecond;
        clip.direction = Direction(between(0, 3));
        for (int count = between(1, 6); count > 0; --count)
            clip.frames.append(frame(unit));
        clip.loopStart = oneIn(3) ? between(0, 6) : 0;
        return clip;
    }

    QRandomGenerator m_random;
    bool m_whole;
    bool m_isSecond;
    Atlas m_atlas;
};

} // namespace

Atlas randomAtlas(quint32 seed, const AtlasMix &mix)
{
    return AtlasMaker(seed, mix).make(mix.clips);
}

} // namespace peg
