#include "tests/gui/artist.h"

#include <QTreeWidget>

using namespace peg;

class ContentProblemsTest : public QObject
{
    Q_OBJECT

private slots:
    void theProblemsPanelMendsTheNameAndTheProject()
    {
        const test::Folder folder;
        test::Artist artist(folder);
        folder.write("Content/images/hero.png", test::markedArt({24, 8}));
        const QString project = folder.write(
            "Content/Content.mgcb",
            QByteArray("/processorParam:ResizeToPowerOfTwo=True\n/build:images/hero.png\n"));
        artist.window.files().open({folder.write(
            "Content/images/hero.xml",
            QByteArray("<TextureAtlas>\n<Texture>hero</Texture><Animations/></TextureAtlas>"))});
        artist.window.findChild<QAction *>("panel.problems")->trigger();
        QTreeWidget *list = nullptr;
        for (QTreeWidget *tree : artist.window.findChildren<QTreeWidget *>()) {
            if (tree->accessibleName() == u"Problems")
                list = tree;
        }
        QVERIFY(list);
        constexpr int fixColumn = 2;
        for (const char *label : {"Change to “images/hero”", "Correct Content.mgcb"}) {
            QTRY_VERIFY(artist.window.editor().problems.isUpToDate());
            const QTreeWidgetItem *item =
                list->findItems(label, Qt::MatchExactly, fixColumn).value(0);
            QVERIFY2(item, label);
            const QModelIndex fix = list->indexFromItem(item, fixColumn);
            test::Artist::click(list->viewport(), list->visualRect(fix).center());
        }
        QTRY_VERIFY(!list->findItems("No problems", Qt::MatchExactly, 1).isEmpty());
        QCOMPARE(artist.atlas().texture, "images/hero");
        QCOMPARE(readFile(project),
                 "/processorParam:ResizeToPowerOfTwo=False\n/build:images/hero.png\n");
    }
};

PEG_TEST(ContentProblemsTest)
#include "tst_contentproblems.moc"
