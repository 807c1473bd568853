#include "app/editor/preferences.h"
#include "tests/gui/artist.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QDomDocument>
#include <QMenuBar>
#include <QPushButton>
#include <QRegularExpression>
#include <QTranslator>

namespace peg::test {

class LanguagesTest : public QObject
{
    Q_OBJECT

    /// What a translation has to carry over: placeholders, tags, options and a mnemonic's mark.
    static QStringList marksIn(const QString &text)
    {
        static const QRegularExpression mark(R"(%L?[1-9n]|<[%A-Z]\w+>|--[a-z]+|&)");
        QStringList marks;
        for (const QRegularExpressionMatch &match : mark.globalMatch(text))
            marks.append(match.captured());
        marks.sort();
        return marks;
    }

    static void startIn(const Folder &home, const QString &language)
    {
        QSettings settings(home.path("settings.ini"), QSettings::IniFormat);
        settings.setValue("language", language);
        applyPreferences(settings);
    }

    const QLocale m_locale;

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("fileMenu");
        QTest::addColumn<QString>("cancel");
        QTest::newRow("zh_CN") << "zh_CN" << "文件(&F)" << "取消";
        QTest::newRow("zh_TW") << "zh_TW" << "檔案(&F)" << "取消";
        QTest::newRow("ja") << "ja" << "ファイル(&F)" << "キャンセル";
    }

    void cleanup()
    {
        qDeleteAll(qApp->findChildren<QTranslator *>());
        QLocale::setDefault(m_locale);
    }

    void everyTranslationKeepsItsPlaceholders()
    {
        QFETCH_GLOBAL(const QString, language);
        QDomDocument file;
        QVERIFY(
            file.setContent(readFile(sourcePath("translations/spritepeg_" + language + ".ts"))));
        const QDomNodeList messages = file.elementsByTagName("message");
        QVERIFY(!messages.isEmpty());
        for (int i = 0; i < messages.size(); ++i) {
            const QString source = messages.at(i).firstChildElement("source").text();
            const QString text = messages.at(i).firstChildElement("translation").text();
            QVERIFY2(marksIn(text) == marksIn(source), qPrintable(source));
        }
    }

    void theMenusAndQtsOwnButtonsAreTranslated()
    {
        QFETCH_GLOBAL(const QString, language);
        QFETCH_GLOBAL(const QString, fileMenu);
        QFETCH_GLOBAL(const QString, cancel);
        const Folder home;
        startIn(home, language);
        Artist artist(home);
        const QList<QAction *> menus = artist.window.menuBar()->actions();
        QCOMPARE(menus.first()->text(), fileMenu);
        QSet<QKeySequence> mnemonics;
        for (const QAction *menu : menus)
            mnemonics.insert(QKeySequence(menu->text().section(u'&', 1).left(1)));
        QCOMPARE(mnemonics.size(), menus.size());

        artist.inNextDialog([&](QDialog &dialog) {
            QPushButton *button =
                dialog.findChild<QDialogButtonBox *>()->button(QDialogButtonBox::Cancel);
            QVERIFY2(button->text().startsWith(cancel), qPrintable(button->text()));
            Artist::click(button);
        });
        Artist::press("F1");
    }

    void theWindowStillFitsASmallScreen()
    {
        QFETCH_GLOBAL(const QString, language);
        const Folder home;
        startIn(home, language);
        Artist artist(home);
        artist.window.files().openExample();
        for (const char *keys : {"Ctrl+1", "Ctrl+3", "F5"}) {
            Artist::press(keys);
            // The title bar and a task bar take the rest of the 720 px.
            const QSize least = artist.window.minimumSizeHint();
            QVERIFY2(least.width() <= 1280 && least.height() <= 660,
                     qPrintable(QDebug::toString(least)));
        }
    }
};

PEG_TEST(LanguagesTest)

} // namespace peg::test

#include "tst_languages.moc"
