#include "core/imaging/drawing.h"
#include "tests/gui/atsquares.h"
#include "widgets/common/sprites.h"
#include "widgets/library/librarypanel.h"

#include <QDockWidget>
#include <QMessageBox>
#include <QPainter>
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

    static QStringList rowsOf(const LibraryPanel &panel)
    {
        QStringList rows;
        const QAbstractItemModel &model = *panel.list().model();
        for (int row = 0; row < model.rowCount(); ++row)
            rows.append(model.index(row, 0).data().toString());
        return rows;
    }

private slots:
    void aRenamedClipStaysWhereItIs()
    {
        const Folder folder;
        Artist artist(folder);
        const QString path = writeSquaresAtlas(folder);
        QByteArray more;
        for (const QByteArray name : {"bat/fly", "hero/run", "spark", "dust"})
            more += "<Animation name='" + name + "' delay='50'><Frame region='d'/></Animation>";
        folder.write("hero.xml", readFile(path).replace("</Animations>", more + "</Animations>"));
        artist.window.files().open({path});
        const LibraryPanel &clips = *artist.workspace.clips;
        const auto rename = [&](int row, const QString &name) {
            clickRow(clips, row);
            Artist::press("F2");
            Artist::type(name);
            Artist::press("Return");
            return rowsOf(clips).join(u' ');
        };
        artist.workspace.regions->parentWidget()->hide();
        Artist::settle();
        QCOMPARE(rowsOf(clips).join(u' '), "hero walk run bat fly spark dust");
        QCOMPARE(rename(2, "dash"), "hero walk dash bat fly spark dust");
        QCOMPARE(artist.document.clip()->name, "hero/dash");
        QCOMPARE(rename(6, "hero/dust"), "hero walk dash bat fly spark hero dust");
        QCOMPARE(rename(1, "bat/walk"), "bat walk hero dash bat fly spark hero dust");
        Artist::press("Ctrl+Z, Ctrl+Z");
        QCOMPARE(rowsOf(clips).join(u' '), "hero walk dash bat fly spark dust");
    }

    void aThumbnailFitsTheArtAndNotItsCanvas()
    {
        QImage canvas = blankImage({256, 256});
        copyPixels(canvas, {200, 30}, markedArt({7, 14}));
        Region region;
        region.area = canvas.rect();
        QImage row = blankImage({28, 28});
        QPainter painter(&row);
        drawThumbnail(painter, row.rect(), Sheet(canvas), region);
        QCOMPARE(opaqueBounds(row, row.rect()), QRect(7, 0, 14, 28));
    }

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
