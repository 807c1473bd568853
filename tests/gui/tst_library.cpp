#include "tests/gui/atsquares.h"
#include "widgets/library/librarypanel.h"

#include <QDockWidget>
#include <QMessageBox>
#include <QTreeWidget>

namespace peg::test {

class LibraryTest : public QObject
{
    Q_OBJECT

    static void clickRow(const LibraryPanel &panel, int row, Qt::KeyboardModifiers modifiers = {})
    {
        const LibraryList &list = panel.list();
        Artist::click(list.viewport(), list.visualRect(list.model()->index(row, 0)).center(),
                      modifiers);
    }

private slots:
    void aRenameChangesOnlyTheLinesThatNameIt()
    {
        AtSquares at;
        QByteArray expected = readFile(at.file);
        clickRow(*at.workspace.regions, 1);
        Artist::press("F2");
        Artist::type("step");
        Artist::press("Ctrl+S");
        QCOMPARE(readFile(at.file), expected.replace("\"b\"", "\"step\""));
    }

    void aTakenNameIsRefusedInTheBar()
    {
        AtSquares at;
        clickRow(*at.workspace.regions, 1);
        Artist::fill("Name", "c");
        QVERIFY(at.messages().contains("“c”"));
        QVERIFY(!at.document.isModified());
    }

    void manyAreRenamedInTheOrderPicked()
    {
        AtSquares at;
        clickRow(*at.workspace.regions, 2);
        clickRow(*at.workspace.regions, 0, Qt::ControlModifier);
        at.inNextDialog([](QDialog &) {
            Artist::type("walk");
            QVERIFY(!Artist::control("Rename")->isEnabled());
            Artist::type("-##");
            Artist::press("Return");
        });
        Artist::press("F2");
        QCOMPARE(at.frames(), (QStringList{"walk-02", "b", "walk-01"}));
    }

    void deletingAUsedRegionNamesItsClips()
    {
        AtSquares at;
        clickRow(*at.workspace.regions, 3);
        Artist::press("Delete");
        QCOMPARE(at.atlas().regions.size(), 3);
        clickRow(*at.workspace.regions, 0);
        at.inNextDialog([](QDialog &dialog) {
            QVERIFY(static_cast<QMessageBox &>(dialog).text().contains("hero/walk"));
            Artist::click("Delete");
        });
        Artist::press("Delete");
        QCOMPARE(at.frames(), (QStringList{"b", "c"}));
    }

    void clipsAreGroupedDuplicatedAndFiltered()
    {
        AtSquares at;
        const QAbstractItemModel *model = at.workspace.clips->list().model();
        clickRow(*at.workspace.clips, 1);
        Artist::press("Ctrl+D");
        QCOMPARE(model->rowCount(), 3);
        Artist::fill("Name", "slime/hop");
        QCOMPARE(model->rowCount(), 4);
        Artist::fill("Filter Clips", "HOP");
        QCOMPARE(model->rowCount(), 2);
    }

    void aProblemLeadsToItsCulpritAndIsFixed()
    {
        const Folder folder;
        Artist artist(folder);
        const QString path = writeSquaresAtlas(folder);
        folder.write("hero.xml", readFile(path).replace("x=\"32\"", "x=\"56\""));
        artist.window.files().open({path});
        QTRY_VERIFY(!artist.window.editor().problems.problems().isEmpty());
        artist.workspace.showProblems(true);
        auto *list =
            artist.workspace.findChild<QDockWidget *>("problems")->findChild<QTreeWidget *>();
        QCOMPARE(list->topLevelItem(0)->text(0), "line 6");
        Artist::settle();
        Artist::click(list->viewport(), list->visualRect(list->model()->index(0, 1)).center());
        QCOMPARE(artist.document.selection().regions, QList{artist.atlas().regionNamed("c")->id});
        Artist::click(list->viewport(), list->visualRect(list->model()->index(0, 2)).center());
        QCOMPARE(artist.atlas().regionNamed("c")->area, QRect(56, 0, 8, 16));
    }
};

PEG_TEST(LibraryTest)

} // namespace peg::test

#include "tst_library.moc"
