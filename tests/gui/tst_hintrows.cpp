#include "tests/gui/artist.h"

#include <QDockWidget>
#include <QTreeWidget>

namespace peg::test {

class HintRowsTest : public QObject
{
    Q_OBJECT

    enum Column { Text = 1, Fix, Dismiss };

    /// An atlas whose regions `walk2` to `walk4` are in no clip.
    static QString writeSpares(const Folder &folder, const QByteArray &shown = "walk1")
    {
        folder.write("hero.png", squaresSheet(4));
        QByteArray text = "<TextureAtlas><Texture>hero</Texture><Regions>\n";
        for (int i = 0; i < 4; ++i)
            text += "<Region name='walk" + QByteArray::number(i + 1) + "' x='" +
                    QByteArray::number(16 * i) + "' width='16' height='16'/>\n";
        return folder.write("hero.xml", text +
                                            "</Regions><Animations><Animation name='walk' "
                                            "delay='100'><Frame region='" +
                                            shown + "'/></Animation></Animations></TextureAtlas>");
    }

    struct AtProblems : Artist {
        AtProblems(const Folder &home, const QString &file) : Artist(home)
        {
            window.files().open({file});
            workspace.showProblems(true);
            wait();
        }
        void wait()
        {
            settle();
            QTRY_VERIFY(window.editor().problems.isUpToDate());
            settle();
        }
        QTreeWidgetItem *row(int index) const { return list->topLevelItem(index); }
        void clickOn(QTreeWidgetItem *item, Column column) const
        {
            list->scrollToItem(item);
            click(list->viewport(), list->visualRect(list->indexFromItem(item, column)).center());
        }
        QString count() const
        {
            for (const QToolButton *button : window.findChildren<QToolButton *>()) {
                if (button->accessibleName() == u"Problems")
                    return button->text();
            }
            return {};
        }

        QTreeWidget *list =
            workspace.findChild<QDockWidget *>("problems")->findChild<QTreeWidget *>();
    };

private slots:
    void hintsOfAKindAreOneRowWithOneFix()
    {
        const Folder folder;
        AtProblems at(folder, writeSpares(folder));
        QCOMPARE(at.list->topLevelItemCount(), 1);
        QCOMPARE(at.count(), "Hints: 1");
        QVERIFY(at.row(0)->text(Text).startsWith("3 regions"));
        at.clickOn(at.row(0), Text);
        QVERIFY(at.row(0)->isExpanded());
        QCOMPARE(at.row(0)->childCount(), 3);
        QCOMPARE(at.document.selection().regions.size(), 3);
        at.clickOn(at.row(0), Fix);
        QCOMPARE(at.atlas().regions.size(), 1);
        QCOMPARE(at.document.history().count(), 1);
    }

    void aHintIsDismissedByKeyThroughARenameAndALaunch()
    {
        const Folder folder;
        const QString file = writeSpares(folder);
        {
            AtProblems at(folder, file);
            at.clickOn(at.row(0), Text);
            Artist::press("Down, Delete");
            QVERIFY(!at.document.isModified());
            QVERIFY(at.row(0)->isExpanded());
            QCOMPARE(at.row(0)->childCount(), 2);
            QCOMPARE(at.list->currentItem(), at.row(0)->child(0));
            Artist::fill("Name", "walk9");
            QVERIFY(!at.atlas().regionNamed("walk2"));
            at.wait();
            Artist::press("Ctrl+S");
        }
        AtProblems at(folder, file);
        QCOMPARE(at.row(0)->childCount(), 2);
        QCOMPARE(at.row(1)->text(Text), "Dismissed hints: 1");
        QVERIFY(at.row(1)->child(0)->text(Text).contains("walk9"));
        at.clickOn(at.row(1), Text);
        Artist::press("Down, Return");
        QCOMPARE(at.list->topLevelItemCount(), 1);
        QCOMPARE(at.row(0)->childCount(), 3);
    }

    void aGroupIsDismissedByMouseAndBroughtBack()
    {
        const Folder folder;
        const QString file = writeSpares(folder);
        {
            AtProblems at(folder, file);
            at.clickOn(at.row(0), Dismiss);
            QCOMPARE(at.count(), "No problems");
        }
        AtProblems at(folder, file);
        QCOMPARE(at.count(), "No problems");
        at.clickOn(at.row(1), Text);
        at.clickOn(at.row(1)->child(1), Dismiss);
        QVERIFY(at.row(0)->text(Text).contains("walk3"));
        QCOMPARE(at.row(1)->childCount(), 2);
        at.useMenu("view.restoreHints");
        QCOMPARE(at.row(0)->childCount(), 3);
    }

    void anErrorCannotBeDismissed()
    {
        const Folder folder;
        AtProblems at(folder, writeSpares(folder, "nothing"));
        QCOMPARE(at.count(), "Problems: 1");
        at.clickOn(at.row(0), Dismiss);
        Artist::press("Delete");
        QCOMPARE(at.count(), "Problems: 1");
        QVERIFY(!at.document.isModified());
    }
};

PEG_TEST(HintRowsTest)

} // namespace peg::test

#include "tst_hintrows.moc"
