#include "app/editor/preferences.h"
#include "tests/gui/atsquares.h"
#include "widgets/library/librarypanel.h"

#include <QApplication>
#include <QListWidget>
#include <QTranslator>

namespace peg::test {

class SearchTest : public QObject
{
    Q_OBJECT

    static QStringList results()
    {
        QStringList names;
        const auto *list = qobject_cast<QListWidget *>(Artist::control("Search Results"));
        for (int row = 0; list && row < list->count(); ++row)
            names.append(list->item(row)->text());
        return names;
    }
    static QStringList resultsFor(const QString &typed)
    {
        Artist::press("Ctrl+K");
        Artist::type(typed);
        const QStringList names = results();
        Artist::press("Escape");
        return names;
    }
    static void run(const QString &typed)
    {
        Artist::press("Ctrl+K");
        Artist::type(typed);
        Artist::press("Return");
    }
    static bool isOpen(const Artist &artist)
    {
        return std::ranges::any_of(artist.window.findChildren<QWidget *>("search"),
                                   &QWidget::isVisible);
    }

    const QLocale m_locale;

private slots:
    void cleanup()
    {
        qDeleteAll(qApp->findChildren<QTranslator *>());
        QLocale::setDefault(m_locale);
    }

    void everyActionAndClipIsListed()
    {
        const AtSquares at;
        const QStringList all = resultsFor({});
        QCOMPARE(all.first(), "hero/walk");
        for (const QAction *action : at.window.findChildren<QAction *>()) {
            const QString id = action->objectName();
            if (id.contains(u'.') && action->isVisible() && !QMenu::menuInAction(action) &&
                !id.startsWith(u"stage.background") && id != u"panel.problems" &&
                id != u"view.search")
                QVERIFY2(all.contains(plainText(*action)), qPrintable(id));
        }
    }

    void matchingIsForgivingAndTheBestIsFirst()
    {
        const AtSquares at;
        QCOMPARE(resultsFor("LOOPING tog").first(), "Toggle Looping");
        QCOMPARE(resultsFor("save").first(), "Save");
        QCOMPARE(resultsFor("save as...").first(), "Save As");
        QCOMPARE(resultsFor("theme light").first(), "Light");
        QCOMPARE(resultsFor("wälk hero").first(), "hero/walk");
        QCOMPARE(resultsFor("wlk").first(), "hero/walk");
        QVERIFY(!at.document.isModified()); // Though L and others are keys of commands.
    }

    void aCommandActsOnThePanelThatHadTheKeyboard()
    {
        AtSquares at;
        at.clickFrame(1);
        run("delete");
        QCOMPARE(at.frames(), (QStringList{"a", "c"}));
        QCOMPARE(at.atlas().regions.size(), 4);
        QVERIFY(at.timeline.hasFocus());
        QVERIFY(!isOpen(at));
    }

    void aClipIsPickedWithTheArrowsOrTheMouse()
    {
        AtSquares at;
        at.workspace.reveal(at.workspace.clips);
        run("hero walk");
        Artist::press("Ctrl+D");
        const ClipId copy = at.document.selection().clip;
        run("hero walk");
        QCOMPARE(at.document.clip()->name, "hero/walk");
        Artist::press("Ctrl+K");
        Artist::type("hero walk");
        Artist::press("Down, Return");
        QCOMPARE(at.document.selection().clip, copy);
        Artist::press("Ctrl+K");
        Artist::click(static_cast<QListWidget *>(Artist::control("Search Results"))->viewport(),
                      QPointF(60, 10));
        QCOMPARE(at.document.clip()->name, "hero/walk");
        QVERIFY(at.workspace.clips->list().hasFocus());
    }

    void whatCannotRunLeavesItOpenAndEscapeOrAClickClosesIt()
    {
        const AtSquares at;
        Artist::click("Filter Clips");
        const QWidget *before = QApplication::focusWidget();
        for (const char *typed : {"redo", "qqqq"}) {
            run(typed);
            QVERIFY(isOpen(at));
            Artist::press("Ctrl+K, Ctrl+W, F6, Escape");
            QVERIFY(!isOpen(at) && at.current().isOpen());
            QCOMPARE(QApplication::focusWidget(), before);
        }
        Artist::press("Ctrl+K");
        Artist::click(at.sheet.window(), QPointF(5, 400));
        QVERIFY(!isOpen(at));
        QCOMPARE(QApplication::focusWidget(), before);
    }

    void itWorksInJapaneseAndWithNothingOpen()
    {
        const Folder home;
        QSettings settings(home.path("settings.ini"), QSettings::IniFormat);
        settings.setValue("language", "ja");
        applyPreferences(settings);
        const Artist artist(home);
        const QString name = plainText(*artist.window.editor().action("help.example"));
        QVERIFY(!name.contains("Example"));
        run(name);
        QVERIFY(artist.current().isOpen());
    }

    void aKeyThatTheUserGaveAwayStaysTheirs()
    {
        const Folder home;
        QSettings(home.path("settings.ini"), QSettings::IniFormat)
            .setValue("shortcuts/clip.loop", "Ctrl+K");
        Artist artist(home);
        artist.window.files().open({writeSquaresAtlas(home)});
        Artist::press("Ctrl+K");
        QVERIFY(!artist.document.clip()->loop);
        artist.useMenu("view.search");
        QVERIFY(isOpen(artist));
    }
};

PEG_TEST(SearchTest)

} // namespace peg::test

#include "tst_search.moc"
