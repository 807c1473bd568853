#include "core/checks/problem.h"
#include "core/formats/atlas/reader.h"
#include "core/formats/atlas/writer.h"
#include "tests/support/samples.h"

using namespace peg;

/// Slips in a hand-typed atlas that the game passes over without a word.
class TyposTest : public QObject
{
    Q_OBJECT

    static QByteArray right()
    {
        return "<TextureAtlas facing='left'><Texture>s</Texture><Regions>"
               "<Region name='a' x='8' y='2' width='8' height='6' originX='3' originY='4'>"
               "<Box name='hit' x='1' width='2' height='5'/></Region></Regions><Animations>"
               "<Animation name='c' delay='100' loop='false'><Frame region='a' flipX='true'>"
               "<Event name='step'/></Frame></Animation></Animations></TextureAtlas>";
    }
    static Problems problemsOf(const Atlas &atlas, const QString &code)
    {
        Progress progress;
        Problems problems = findMistakes({atlas}, progress);
        problems.removeIf([&](const Problem &problem) { return problem.code != code; });
        return problems;
    }

private slots:
    void aMisspeltAttributeIsOfferedItsName()
    {
        const QList<std::pair<QByteArray, QByteArray>> slips{{"x='8'", "X='8'"},
                                                             {"width='8'", "widht='8'"},
                                                             {"height='6'", "h='6'"},
                                                             {"height='5'", "heigt='5'"},
                                                             {"originY", "origin_y"},
                                                             {"delay", "dellay"},
                                                             {"loop", "Loop"},
                                                             {"region=", "regiom="},
                                                             {"flipX", "flipx"},
                                                             {"facing", "Facing"},
                                                             {"name='step'", "nmae='step'"}};
        const Atlas expected = readAtlas(right());
        for (const auto &[meant, typed] : slips) {
            Atlas atlas = readAtlas(right().replace(meant, typed));
            const Problems problems = problemsOf(atlas, "misspelt-attribute");
            QVERIFY2(problems.size() == 1, typed);
            QVERIFY2(problems[0].text.contains(meant.split('=').first()), typed);
            problems[0].fix(atlas);
            const Atlas saved = readAtlas(writeAtlas(atlas));
            QVERIFY2(saved.regions == expected.regions && saved.clips == expected.clips &&
                         saved.facing == expected.facing && saved.properties.isEmpty(),
                     typed);
        }
    }

    void fairPropertiesAreLeftAlone()
    {
        const QByteArray text = right()
                                    .replace("<Region ", "<Region weight='3' X='1' trim='2' ")
                                    .replace("<Animation ", "<Animation Direction='north' ")
                                    .replace("<Frame ", "<Frame move='2' offsetZ='1' decay='9' ");
        QCOMPARE(problemsOf(readAtlas(text), "misspelt-attribute").size(), 0);
    }

    void aMisspeltElementIsOfferedItsName()
    {
        const auto remarks = [](const char *meant, const char *typed) {
            return test::textOf(readAtlas(right().replace(meant, typed)).source->mistakes);
        };
        QVERIFY(remarks("Frame", "Frmae").contains("<Frmae>. Did you mean <Frame>?"));
        QVERIFY(remarks("Regions", "Regons").contains("Did you mean <Regions>?"));
        QVERIFY(remarks("Event", "Evnt").contains("Did you mean <Event>?"));
        QCOMPARE(remarks("Event", "Joint"), "");
    }

    void aDefaultNamespaceIsAnError()
    {
        for (const QByteArray &tag : QByteArrayList{"<TextureAtlas ", "<Region "}) {
            const Problems problems =
                problemsOf(readAtlas(right().replace(tag, tag + "xmlns='urn:a' ")), "markup");
            QVERIFY(problems.size() == 1 && problems[0].severity == Severity::Error);
        }
        const QByteArray harmless = right().replace("facing", "xmlns='' xmlns:a='urn:a' facing");
        QCOMPARE(problemsOf(readAtlas(harmless), "markup").size(), 0);
    }

    void accentsMayBeStoredEitherWay()
    {
        const QString joined = QString("h") + QChar(0xe9) + "ros";
        const QString apart = joined.normalized(QString::NormalizationForm_D);
        for (const auto &[named, stored] : {std::pair(joined, apart), std::pair(apart, joined)}) {
            const test::Folder folder;
            folder.write(stored + u'/' + stored + ".png", test::markedArt({16, 8}));
            const QByteArray texture = (u'>' + named + u'/' + named + u'<').toUtf8();
            const Imported file =
                test::open(folder.write("a.xml", right().replace(">s<", texture)));
            QVERIFY(!file.asset.sheet.isNull());
            QVERIFY(test::textOf(file.notes).contains("stores its accents differently"));
        }
    }
};

PEG_TEST(TyposTest)
#include "tst_typos.moc"
