#include "tests/support/outfits.h"

#include "core/imaging/drawing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPainter>

#include <span>

namespace peg::test {

namespace {

struct Garment {
    const char *name;
    const char *layer;
    int z;
    QRect area;
};
constexpr Garment garments[] = {{"body", "", 1, {22, 16, 20, 40}},
                                {"orc", "", 1, {22, 16, 20, 40}},
                                {"cape-behind", "cape", -1, {12, 24, 22, 30}},
                                {"leather", "armour", 1, {23, 28, 18, 14}},
                                {"mail", "armour", 1, {23, 28, 18, 15}},
                                {"hair", "hair", 2, {20, 10, 22, 12}},
                                {"dagger", "weapon", 3, {38, 34, 16, 4}}};

QImage drawGarment(const Garment &garment)
{
    constexpr int columns = 4;
    constexpr int rows = 3;
    QImage sheet = blankImage(QSize(columns, rows) * Outfits::cell);
    for (int i = 0; i < columns * rows; ++i) {
        const QPoint corner =
            QPoint(i % columns, i / columns) * Outfits::cell + QPoint(i % 5, i % 3);
        copyPixels(sheet, corner + garment.area.topLeft(),
                   markedArt(garment.area.size(), i + 16 * int(&garment - garments))
                       .convertToFormat(QImage::Format_ARGB32));
    }
    return sheet;
}

} // namespace

Outfits::Outfits(const Folder &folder, const QString &from) : m_folder(folder)
{
    for (const Garment &garment : garments) {
        const QString file = QString(garment.name) + ".png";
        folder.write("art/" + file, from.isEmpty() ? encodePng(drawGarment(garment))
                                                   : readFile(from + u'/' + file));
    }
}

QStringList Outfits::skins()
{
    QStringList names;
    for (const Garment &garment : garments)
        names.append(garment.name);
    return names.mid(1);
}

QList<QStringList> Outfits::all()
{
    QList<QStringList> outfits{{}};
    for (const QStringList &choices : QList<QStringList>{{"", "cape-behind"},
                                                         {"body", "orc"},
                                                         {"", "leather", "mail"},
                                                         {"", "hair"},
                                                         {"", "dagger"}}) {
        QList<QStringList> longer;
        for (const QStringList &outfit : std::as_const(outfits)) {
            for (const QString &choice : choices)
                longer.append(choice.isEmpty() ? outfit : outfit + QStringList{choice});
        }
        outfits = longer;
    }
    return outfits;
}

CliResult Outfits::build(int pageSide) const
{
    QJsonObject skins;
    for (const Garment &garment : std::span(garments).subspan(1)) {
        const QJsonObject source{{"path", "art/" + QString(garment.name) + ".png"}};
        skins[garment.name] = QJsonObject{
            {"layer", garment.layer}, {"z", garment.z}, {"sources", QJsonArray{source}}};
    }
    const QJsonObject body{
        {"path", "art/body.png"}, {"grid", "64x64"}, {"clips", "rows"}, {"prefix", "hero"}};
    const QJsonObject recipe{
        {"sources", QJsonArray{body}},
        {"skins", skins},
        {"pack", QJsonObject{{"trim", true}, {"pages", true}, {"max-size", pageSide}}}};
    const QJsonObject project{{"version", 1},
                              {"atlases", QJsonObject{{"Content/hero.xml", recipe}}}};
    m_folder.write("spritepeg.json", QJsonDocument(project).toJson());
    return runCli({"build", m_folder.path()});
}

QImage Outfits::laidOver(const QStringList &outfit, int row, int frames) const
{
    QImage strip = blankImage({frames * cell, cell});
    QPainter painter(&strip);
    for (const QString &name : outfit)
        painter.drawImage(0, -row * cell, loadImage(sheet(name)));
    painter.end();
    return strip;
}

QImage Outfits::rendered(const QString &atlas, const QString &clip, const QStringList &outfit) const
{
    const Folder out;
    QStringList arguments{"render", atlas, "--clip", clip, "-o", out.path("strip.png")};
    for (const QString &skin : outfit) {
        if (skin != u"body")
            arguments << "--skin" << skin;
    }
    if (const CliResult result = runCli(arguments); result.exitCode != 0)
        throw Error(result.err);
    return loadImage(out.path("strip.png"));
}

} // namespace peg::test
