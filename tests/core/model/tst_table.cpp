#include "core/model/atlas.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

using namespace peg;

class TableTest : public QObject
{
    Q_OBJECT

private slots:
    void behavesLikeAListAndReportsWhatChanged()
    {
        QRandomGenerator random(1);
        Atlas atlas;
        QList<Region> plain;
        for (int round = 0; round < 60; ++round) {
            const Table<Region> before = atlas.regions;
            const QList<Region> plainBefore = plain;
            QSet<RegionId> touched;
            const quint32 from = random.bounded(atlas.lastId.value + 1);
            const quint32 to = from + random.bounded(300);
            const auto doomed = [&](const Region &r) {
                return r.id.value >= from && r.id.value < to;
            };
            for (const Region &region : plain) {
                if (doomed(region))
                    touched.insert(region.id);
            }
            atlas.regions.removeIf(doomed);
            plain.removeIf(doomed);
            for (int count = random.bounded(1, 150); count > 0; --count)
                touched.insert(plain.emplaceBack().id = atlas.add(Region()));
            const int row = random.bounded(int(plain.size()));
            atlas.regions.edit(plain[row].id)->name = plain[row].name = QString::number(round);
            touched.insert(plain[row].id);

            QVERIFY(std::ranges::equal(atlas.regions, plain));
            QVERIFY(std::ranges::equal(before, plainBefore));
            QCOMPARE(atlas.regions.rowOf(plain[row].id), row);
            QSet<RegionId> reported;
            atlas.regions.compare(before, [&](const Region *a, const Region *b) {
                reported.insert((a ? a : b)->id);
            });
            QCOMPARE(reported, touched);
        }
    }

    void aCopySharesTheRowsThatAreFarFromAnEdit()
    {
        Atlas atlas;
        for (int i = 0; i < 1000; ++i)
            atlas.add(Region());
        Atlas copy = atlas;
        copy.regions.editAt(0).name = "changed";
        QVERIFY(atlas.regions.at(0).name.isEmpty());
        QCOMPARE(&copy.regions.at(500), &atlas.regions.at(500));
    }
};

PEG_TEST(TableTest)
#include "tst_table.moc"
