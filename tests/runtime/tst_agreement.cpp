#include "core/formats/atlas/reader.h"
#include "core/formats/atlas/writer.h"
#include "core/playback/collision.h"
#include "core/playback/spriteplayer.h"
#include "tests/runtime/csharp.h"

#include <QDirIterator>
#include <QRandomGenerator>

using namespace peg;

/// The C# runtime against the editor's player. Trace.cs reports the same numbers as seenAfter().
class AgreementTest : public QObject
{
    Q_OBJECT

    using Numbers = std::vector<double>;
    static constexpr int updates = 40;

    struct Run {
        const Animation *clip = nullptr;
        Facing facing = Facing::Right;
        QPointF scale{1, 1};
        double rotation = 0;
        Numbers ticks; ///< Of a TimeSpan, for each update.
        QList<Flicks> times;
    };

    test::CSharpFolder m_folder;

    static void see(Numbers &numbers, const Numbers &more)
    {
        numbers.insert(numbers.end(), more.begin(), more.end());
    }
    static void seeText(Numbers &numbers, const QString &text)
    {
        for (const QChar c : text)
            numbers.push_back(c.unicode());
    }
    static void see(Numbers &numbers, const QString &name, const Properties &properties)
    {
        const auto power = std::ranges::find(properties, QString("power"), &Property::name);
        seeText(numbers, name);
        numbers.push_back(power == properties.end() ? 0 : power->value.toDouble());
    }

    /// A rate of 0 takes uneven steps, some of them empty and some of several laps.
    static Run runOf(const Animation &clip, int rate, QRandomGenerator &random)
    {
        Run run{&clip, Facing(random.bounded(2))};
        if (random.bounded(4) == 0) {
            run.scale = {2, 0.5};
            run.rotation = random.bounded(2) * 0.75;
        }
        for (int update = 1; update <= updates; ++update) {
            const int tenths = std::max(0, random.bounded(-30, update % 10 ? 400 : 12'000));
            run.ticks.push_back(rate ? std::round(1e7 / rate) : tenths * 1000);
            run.times.append(rate ? timeOfTick(1, rate) : fromMilliseconds(tenths / 10.0));
        }
        return run;
    }

    static void seeShapes(Numbers &seen, const Shapes &shapes, const Run &run,
                          const QTransform &toWorld)
    {
        static const Shapes probes{Shape::box("wall", {102, 46, 4, 6}),
                                   {.type = Shape::Circle, .position = {97, 54}, .radius = 3},
                                   {.type = Shape::Point, .position = {101, 52}}};
        for (Shape shape : shapes) {
            const QRectF box = toWorld.mapRect(QRectF(shape.position, shape.size));
            shape.position = box.topLeft();
            shape.size = box.size();
            shape.radius *= run.scale.x();
            const QRectF bounds = shape.bounds();
            see(seen, shape.name, shape.properties);
            see(seen,
                {double(shape.type), bounds.left(), bounds.top(), bounds.right(), bounds.bottom()});
            for (const Shape &probe : probes)
                seen.push_back(overlaps(shape, probe));
        }
    }

    static Numbers seenAfter(Flicks elapsed, const Atlas &atlas, const Run &run,
                             SpritePlayer &player)
    {
        player.turn(atlas, headingOf(run.facing));
        const QTransform linear =
            QTransform().rotateRadians(run.rotation).scale(run.scale.x(), run.scale.y());
        const QTransform toWorld = linear * QTransform::fromTranslate(100, 50);
        const SpritePlayer::Update update = player.advance(atlas, elapsed);
        Numbers seen;
        for (const Event &event : update.events)
            see(seen, event.name, event.properties);
        const QPointF moved = linear.map(update.moved);
        see(seen,
            {double(player.position().frame), double(player.isFinished()), moved.x(), moved.y()});
        const Pose pose = player.pose(atlas);
        if (pose.quads.isEmpty())
            return seen;
        const Placement &placement = pose.quads.first().placement;
        if (const QRectF area = placement.sheetArea; !area.isEmpty()) {
            see(seen, {area.x(), area.y(), area.width(), area.height()});
            for (const QPointF corner : {area.topLeft(), area.topRight(), area.bottomLeft()}) {
                const QPointF drawn = (placement.sheetToActor * toWorld).map(corner);
                see(seen, {drawn.x(), drawn.y()});
            }
        }
        seeShapes(seen, pose.shapes, run, toWorld);
        return seen;
    }

    Numbers playInCSharp(const QList<Run> &runs) const
    {
        Numbers script;
        for (const Run &run : runs) {
            script.push_back(double(run.clip->name.size()));
            seeText(script, run.clip->name);
            see(script, {double(run.facing), run.scale.x(), run.scale.y(), run.rotation, updates});
            see(script, run.ticks);
        }
        m_folder.write("runs.bin", QByteArray(reinterpret_cast<const char *>(script.data()),
                                              qsizetype(script.size() * sizeof(double))));
        m_folder.run({"atlas.xml"});
        const QByteArray bytes = readFile(m_folder.path("seen.bin"));
        Numbers seen(bytes.size() / sizeof(double));
        std::copy(bytes.begin(), bytes.end(), reinterpret_cast<char *>(seen.data()));
        return seen;
    }

    /// The first update at which the two differ; empty if there is none.
    QString disagreement(const QByteArray &file) const
    {
        m_folder.write("atlas.xml", file);
        const Atlas atlas = readAtlas(file);
        QRandomGenerator random(1);
        QList<Run> runs;
        for (const Animation &clip : atlas.clips) {
            for (const int rate : {30, 60, 144, 0}) {
                if (atlas.clipNamed(clip.name) == &clip)
                    runs.append(runOf(clip, rate, random));
            }
        }
        const Numbers seen = playInCSharp(runs);
        size_t next = 0;
        for (const Run &run : std::as_const(runs)) {
            SpritePlayer player(*run.clip);
            for (const Flicks elapsed : run.times) {
                const Numbers expected = seenAfter(elapsed, atlas, run, player);
                Numbers actual(size_t(seen.at(next++)));
                for (double &number : actual)
                    number = seen.at(next++);
                // MonoGame's vectors are single precision.
                const auto isNear = [](double a, double b) { return std::abs(a - b) < 1e-3; };
                if (!std::ranges::equal(expected, actual, isNear)) {
                    QString text;
                    QDebug(&text) << run.clip->name << toMilliseconds(player.time()) << "ms\nC++"
                                  << expected << "\nC# " << actual;
                    return text;
                }
            }
        }
        return next == seen.size() ? QString() : QString("The runtime reported more updates.");
    }

private slots:
    void initTestCase()
    {
        SKIP_WITHOUT_MONO();
        m_folder.addRuntime();
        m_folder.add("Trace.cs");
        QCOMPARE(test::errorFrom([&] { m_folder.compile(); }), "");
    }

    void fiveHundredRandomClips()
    {
        for (const quint32 seed : {1, 2, 3, 4, 5}) {
            const QString found =
                disagreement(writeAtlas(randomAtlas(seed, {.clips = 100, .version = 1})));
            QVERIFY2(found.isEmpty(), qPrintable(found));
        }
    }

    void mistakesCountTheSame()
    {
        const QString found = disagreement(R"(<?xml version='1.0' encoding='utf-16'?>
            <TextureAtlas facing='up'><Texture>a</Texture><Regions>
            <Region name='a' x=' 1 ' y='1.5' width='+8' height='8' rotation='45' originY='1e1'>
              <Box name='body' x='1,5' width='-2' height='NaN'/><Blob name='hit'/></Region>
            <Region name='a' width='2' height='2'/><Region width='3' height='3'/>
            <Region name='empty' sourceWidth='-4' sourceHeight='70000'/>
            <Region name='inside out' x='9' y='9' width='-4' height='-4'/>
            </Regions><Regions><Region name='late' width='4' height='4'/></Regions><Animations>
            <Animation name='c' delay='6,5' loop='no' direction='Reverse' loopStart='-1' tickRate='241'>
              <Frame region='a' flipX='TRUE' flipY='2' without=' hurt  hit'/><Frame region='unknown'/>
              <Frame region='empty' delay='-5'/><Frame/><Frame region='late'/><Frame region='inside out'/>
              <Frame region='a' delay='99999999999'/></Animation>
            <Animation name='c' delay='20'/><Animation name='no frames' loop='0'/>
            <Animation delay='.5'><Frame region='a'><Event/></Frame></Animation>
            </Animations></TextureAtlas>)");
        QVERIFY2(found.isEmpty(), qPrintable(found));
    }

    void corpusAtlases()
    {
        SKIP_WITHOUT_CORPUS();
        QDirIterator files(test::corpusPath("monogame"), {"*.xml"}, QDir::Files,
                           QDirIterator::Subdirectories);
        QVERIFY(files.hasNext());
        while (files.hasNext()) {
            const QString found = disagreement(readFile(files.next()));
            QVERIFY2(found.isEmpty(), qPrintable(files.filePath() + found));
        }
    }
};

PEG_TEST(AgreementTest)
#include "tst_agreement.moc"
