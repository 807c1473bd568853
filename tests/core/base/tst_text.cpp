#include "core/base/text.h"
#include "tests/support/helpers.h"

#include <QScopeGuard>

using namespace peg;

class TextTest : public QObject
{
    Q_OBJECT

private slots:
    void numbersIgnoreTheLocale()
    {
        const auto restore = qScopeGuard([old = QLocale()] { QLocale::setDefault(old); });
        QLocale::setDefault(QLocale(QLocale::German));
        QCOMPARE(formatNumber(1234.5), "1234.5");
        QCOMPARE(formatNumber(-0.0), "0");
        QCOMPARE(formatNumber(0.0000001), "0.0000001");
        QCOMPARE(parseNumber(u" 62.5 "), 62.5);
        QCOMPARE(parseInteger(u"+7"), 7);
        for (const QStringView text : {u"62,5", u"1,000", u"nan", u"inf", u"1e30", u"", u"4px"})
            QVERIFY2(!parseNumber(text) && !parseInteger(text), text.toUtf8().constData());
    }

    void booleansAndColours()
    {
        QCOMPARE(parseBoolean(u"TRUE"), true);
        QCOMPARE(parseBoolean(u"0"), false);
        QVERIFY(!parseBoolean(u"yes"));
        QCOMPARE(parseColor(u"#FF00fe"), qRgb(255, 0, 254));
        QVERIFY(!parseColor(u"magenta") && !parseColor(u"#f0f"));
    }

    void namesSortAsPeopleCount()
    {
        const QStringList ordered{"Idle", "run",  "run1",  "run02",
                                  "run2", "Run3", "run10", "run99999999999999999999"};
        for (int i = 0; i < ordered.size(); ++i) {
            for (int j = 0; j < ordered.size(); ++j)
                QCOMPARE(naturalLess(ordered[i], ordered[j]), i < j);
        }
    }

    void generatedNamesStayUnique()
    {
        UniqueNames names;
        names.reserve("run-2");
        QCOMPARE(names.take("run"), "run");
        QCOMPARE(names.take("run"), "run-3");
        QCOMPARE(names.take("run-3"), "run-3-2");
        QCOMPARE(names.takeNumbered("walk"), "walk-1");
    }
};

PEG_TEST(TextTest)
#include "tst_text.moc"
