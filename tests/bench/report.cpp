#include "tests/bench/report.h"

#include "core/formats/formats.h"
#include "tests/bench/measure.h"
#include "tests/bench/workloads.h"
#include "tests/support/helpers.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

#include <cstdio>

namespace peg::bench {

namespace {

Run cli(const QString &line)
{
    return {test::cliPath(), line.split(u' ')};
}

Run job(const QString &line, bool timesItself = true)
{
    return {QCoreApplication::applicationFilePath(), ("--job " + line).split(u' '), timesItself};
}

QString milliseconds(const Figure &figure)
{
    return QString::number(figure.seconds * 1000, 'f', figure.seconds < 0.1 ? 1 : 0) + " ms";
}

QString mebibytes(double amount)
{
    return QString::number(amount, 'f', 0) + " MiB";
}

QString times(double ratio)
{
    return QString::number(ratio, 'f', 2) + u'x';
}

class Report
{
public:
    explicit Report(int rounds) : m_rounds(rounds)
    {
        row({"", "measured", "baseline", "ratio", "target"});
    }

    int missed = 0;

    void slice()
    {
        // Beside its sheet, which would otherwise be copied.
        Run slicing = cli("slice sheet-8k.png --islands -o sliced.xml");
        slicing.prepare = [] { QFile::remove("sliced.xml"); };
        const QList<Figure> figures =
            compare("slice --islands, 16,000 sprites", slicing, job("decode sheet-8k.png"), 0.9);
        memory("  peak memory", figures[0].mebibytes, 340);
        spright("input \"sheet-8k.png\"\n  atlas\n", {"--mode", "describe-input"}, figures[1]);
    }

    void pack()
    {
        numberFrom(cli("pack frames-2000 --trim --padding 1 -o packed.xml"));
        const QList<Figure> figures = compare(
            "pack --trim, 2,000 frames", cli("pack frames-2000 --trim --padding 1 -o out/a.xml"),
            job("decode-and-save frames-2000 packed.png"), 0.65);
        const double fill = numberFrom(job("fill packed.xml"));
        row({"  sheet filled", QString::number(fill, 'f', 2) + u'%', "", "", "95.5%"},
            fill >= 95.5);
        spright("sheet \"a\"\n  padding 1 0\n  duplicates share\n"
                "  output \"out/a.png\"\nglob \"frames-2000/*.png\"\n",
                {"--mode", "rebuild"}, figures[1]);
    }

    void pages()
    {
        numberFrom(cli("pack frames-2000 --trim --pages --max-size 1024 -o paged/a.xml"));
        const double fill = numberFrom(job("fill paged/a.xml 1024"));
        row({"emptiest page of 1024 px but the last", QString::number(fill, 'f', 2) + u'%', "", "",
             "92%"},
            fill >= 92);
        numberFrom(job("skins paged/a.xml 1 10"));
        const QString line = "pack paged/a-%1.xml --trim --pages --max-size 1024 -o out/a.xml";
        compare("pack ten skins, against one", cli(line.arg(10)), cli(line.arg(1)), 12);
    }

    void follow()
    {
        for (const QString sheet : {"shuffled", "retouched"}) {
            const QString fresh = "sheet-4k-" + sheet + ".png";
            compare("follow, 4,000 sprites " + sheet,
                    cli("follow sheet-4k.xml " + fresh + " -o followed.xml"),
                    job("decode sheet-4k.png " + fresh), 5);
        }
    }

    void read()
    {
        const QList<Figure> figures =
            compare("read 100,000 regions and frames", job("read atlas-100k.xml"),
                    job("scan atlas-100k.xml"), 1.5);
        memory("  peak memory", figures[0].mebibytes, 150);
    }

    void refuse()
    {
        numberFrom(job("flood flood.xml"));
        compare("refuse 240 MB of empty elements", job("refuse flood.xml"), job("scan flood.xml"),
                1.5);
        QFile::remove("flood.xml");
    }

    void stall()
    {
        compare("longest stall, 20,000 regions", job("stall atlas-20k.xml"),
                job("repaint atlas-20k.xml whole ours"), 6);
    }

    void runtimes()
    {
        const QString script = test::sourcePath("tests/bench/runtimes/run");
        for (const QString engine : {"monogame", "pixi"}) {
            test::runTool(".", script, {engine, "build", test::cliPath()});
            compare("update 10,000 sprites, " + engine, {script, {engine, "ours"}, true},
                    {script, {engine, "theirs"}, true}, 2);
        }
    }

    void edit()
    {
        for (const QString kind : {"move", "rename", "retime", "add"}) {
            compare(kind + " and undo, 100,000 regions", job("edit atlas-100k.xml " + kind),
                    job("edit atlas-1k.xml " + kind), 3);
        }
        memory("  1,000 steps of history", numberFrom(job("history atlas-100k.xml")), 60);
    }

    void repaint()
    {
        for (const QString zoom : {"whole", "1x", "panning"}) {
            const QString line = "repaint atlas-10k.xml " + zoom;
            compare("repaint 10,000 regions, " + zoom, job(line + " ours"), job(line + " bare"),
                    1.2);
        }
    }

    void launch()
    {
        compare("launch to the first frame", job("launch", false), job("launch-bare", false), 1.3);
    }

    void build()
    {
        const auto afresh = [](int atlases) {
            const QString root = QString("project-%1").arg(atlases);
            if (!QFileInfo::exists(root))
                numberFrom(job("project " + QString::number(atlases)));
            Run run = cli("build " + root);
            run.prepare = [root] { QDir(root + "/Content").removeRecursively(); };
            return run;
        };
        const QList<Figure> figures =
            compare("build 50 atlases, against 5", afresh(50), afresh(5), 12);
        const double growth = figures[0].mebibytes / figures[1].mebibytes;
        row({"  peak memory", mebibytes(figures[0].mebibytes), mebibytes(figures[1].mebibytes),
             times(growth), times(2)},
            growth <= 2);
        Run again = cli("build project-50");
        for (const auto &[work, target] :
             {std::pair("  nothing changed", 0.1), {"  one frame repainted", 0.2}}) {
            const Figure figure = measure({again}, m_rounds).first();
            const double ratio = figure.seconds / figures[0].seconds;
            row({work, milliseconds(figure), milliseconds(figures[0]), times(ratio), times(target)},
                ratio <= target);
            again.prepare = [] { repaintProject(50); };
        }
    }

    void scaling()
    {
        for (const QString line :
             {"info %1.xml", "check %1.xml", "trace %1.xml --clip clip_9 --rate 60 --steps 600",
              "spar %1.xml --clip clip_1 --against clip_2 --distance 9",
              "diff %1.xml %1-edited.xml", "merge %1.xml %1-edited.xml %1-boxed.xml -o out/a.xml",
              "align %1.xml -o out/a.xml",
              "track %1-boxed.xml --clip clip_9 --kind hurt -o out/a.xml",
              "attacks %1-boxed.xml -o out/a.csv", "runtime -o out --names %1.xml",
              "render %1.xml --clip clip_9 -o out/a.gif", "pack %1.xml --trim -o out/a.xml"})
            tenfold(line.section(u' ', 0, 0), line, "atlas-100k", "tenth-10k");
        tenfold("pack a folder", "pack %1 --trim -o out/a.xml", "frames-2000", "frames-200");
        tenfold("slice", "slice %1.png -o out/a.xml", "sheet-8k", "sheet-2k");
        tenfold("follow", "follow %1.xml %1-retouched.png -o out/a.xml", "sheet-8k", "sheet-2k");
        for (const Format &format : formats()) {
            // These write a file for each region.
            const bool loose = format.id == u"frames" || format.id == u"character-xml";
            if (format.write) {
                tenfold("convert to " + format.id,
                        "convert %1 -o out/a." + format.suffixes.value(0, "d") + " --to " +
                            format.id,
                        loose ? "frames-2000" : "atlas-100k.xml",
                        loose ? "frames-200" : "tenth-10k.xml");
            }
        }
    }

private:
    void row(const QStringList &cells, bool met = true)
    {
        QString line = cells.first().leftJustified(38);
        for (const QString &cell : cells.mid(1))
            line += cell.rightJustified(10);
        std::puts(qPrintable(met ? line : line + "  MISSED"));
        std::fflush(stdout);
        missed += !met;
    }

    QList<Figure> compare(const QString &work, const Run &ours, const Run &baseline, double target)
    {
        const QList<Figure> figures = measure({ours, baseline}, m_rounds);
        const double ratio = figures[0].seconds / figures[1].seconds;
        row({work, milliseconds(figures[0]), milliseconds(figures[1]), times(ratio), times(target)},
            ratio <= target);
        return figures;
    }

    void memory(const QString &what, double amount, double target)
    {
        row({what, mebibytes(amount), "", "", mebibytes(target)}, amount <= target);
    }

    void tenfold(const QString &work, const QString &line, const QString &large,
                 const QString &small)
    {
        constexpr double target = 12;
        const QList<Figure> figures =
            compare("tenfold " + work, cli(line.arg(large)), cli(line.arg(small)), target);
        const double ratio = figures[0].mebibytes / figures[1].mebibytes;
        row({"  peak memory", mebibytes(figures[0].mebibytes), mebibytes(figures[1].mebibytes),
             times(ratio), times(target)},
            ratio <= target);
    }

    void spright(const QByteArray &definition, const QStringList &arguments, const Figure &baseline)
    {
        const QString program = QStandardPaths::findExecutable("spright");
        if (program.isEmpty())
            return;
        writeFiles({{"spright.conf", "max-sprites 20000\n" + definition}}, Permission::anything());
        const Figure figure = measure({{program, arguments}}, m_rounds).first();
        row({"  spright, in " + mebibytes(figure.mebibytes), milliseconds(figure),
             milliseconds(baseline), times(figure.seconds / baseline.seconds)});
    }

    int m_rounds;
};

constexpr std::pair<const char *, void (Report::*)()> reportGroups[] = {
    {"slice", &Report::slice},     {"pack", &Report::pack},     {"pages", &Report::pages},
    {"follow", &Report::follow},   {"read", &Report::read},     {"edit", &Report::edit},
    {"repaint", &Report::repaint}, {"launch", &Report::launch}, {"build", &Report::build},
    {"refuse", &Report::refuse},   {"stall", &Report::stall},   {"runtimes", &Report::runtimes},
    {"scaling", &Report::scaling}};

} // namespace

QStringList groupNames()
{
    QStringList names;
    for (const auto &[name, run] : reportGroups)
        names.append(name);
    return names;
}

int printReport(const QStringList &groups, int rounds)
{
    if (groups != QStringList{"build"} && !QFileInfo::exists("sheet-8k.xml"))
        numberFrom(job("generate"));
    Report report(rounds);
    for (const auto &[name, run] : reportGroups) {
        if (groups.contains(QLatin1String(name)))
            (report.*run)();
    }
    return report.missed;
}

} // namespace peg::bench
