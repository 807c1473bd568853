#include "core/base/limits.h"
#include "core/formats/reading/atlasbuilder.h"
#include "core/formats/reading/errors.h"
#include "core/formats/reading/xmlinput.h"
#include "core/formats/starling/starling.h"

#include <QRegularExpression>

#include <map>

namespace peg {

namespace {

/// The attributes of one sprite's element.
class XmlSprite
{
public:
    explicit XmlSprite(const XmlInput &xml) : m_attributes(xml.attributes()), m_line(xml.line()) {}

    bool flag(const char *name) const { return parseBoolean(text(name)).value_or(false); }

    Region subTexture() const
    {
        Region region;
        region.name = text("name").toString();
        // Sparrow's first version has the short names.
        region.area = QRect(point("x", "y").toPoint(),
                            has("width") ? size("width", "height") : size("w", "h"));
        region.rotation = flag("rotated") ? 90 : 0;
        const QSize canvas = QSizeF(number("frameWidth"), number("frameHeight")).toSize();
        if (!canvas.isEmpty()) {
            // HaxeFlixel's flips mirror the whole canvas.
            const QPoint trim = -point("frameX", "frameY").toPoint();
            const QSize spare = canvas - region.artSize();
            setTrim(region,
                    {flag("flipX") ? spare.width() - trim.x() : trim.x(),
                     flag("flipY") ? spare.height() - trim.y() : trim.y()},
                    canvas);
        }
        if (const QPointF pivot = point("pivotX", "pivotY"); !pivot.isNull())
            region.origin = pivot;
        return region;
    }

    Region generic() const
    {
        Region region;
        region.name = text("n").toString();
        region.area = QRect(point("x", "y").toPoint(), size("w", "h"));
        region.rotation = text("r") == u"y" ? 90 : 0;
        if (const QSize canvas = size("oW", "oH"); !canvas.isEmpty())
            setTrim(region, point("oX", "oY").toPoint(), canvas);
        if (has("pX") || has("pY"))
            setAnchor(region, point("pX", "pY"));
        return region;
    }

private:
    bool has(const char *name) const { return m_attributes.hasAttribute(QLatin1String(name)); }
    QStringView text(const char *name) const { return m_attributes.value(QLatin1String(name)); }
    double number(const char *name, bool mayBeNegative = true) const
    {
        const QStringView digits = text(name).trimmed();
        const std::optional<double> value = digits.isEmpty() ? 0 : parseNumber(digits);
        if (!value || (*value < 0 && !mayBeNegative))
            throw badValue(name, digits, m_line);
        return *value;
    }
    QPointF point(const char *x, const char *y) const { return {number(x), number(y)}; }
    QSize size(const char *width, const char *height) const
    {
        return QSizeF{number(width, false), number(height, false)}.toSize();
    }

    QXmlStreamAttributes m_attributes;
    int m_line;
};

/// Adobe Animate writes a symbol's name as it is, even one such as `<` or `R&B`.
QByteArray withAnimateNamesEscaped(const QByteArray &bytes)
{
    static const QRegularExpression name(R"(<SubTexture name="\K(?:(?!=").){1,200}?\d{4}(?=" x=))");
    static const QRegularExpression ampersand(R"(&(?!#?\w+;))");
    const QString text = decodeText(bytes);
    QString escaped;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : name.globalMatch(text)) {
        escaped += QStringView(text).sliced(copied, match.capturedStart() - copied);
        escaped += match.captured()
                       .replace(ampersand, "&amp;")
                       .replace("<", "&lt;")
                       .replace("\"", "&quot;");
        copied = match.capturedEnd();
    }
    return copied == 0 ? bytes : (escaped + text.sliced(copied)).toUtf8();
}

} // namespace

void inheritPivots(QList<Region> &regions)
{
    std::map<QString, QPointF, std::greater<>> pivots; // A longer prefix comes first, and wins.
    std::multimap<QString, Region *> heirs;
    for (Region &region : regions) {
        QStringView prefix = region.name;
        while (!prefix.isEmpty() && prefix.back().isDigit())
            prefix.chop(1);
        if (!region.origin)
            heirs.emplace(region.name, &region);
        else if (!prefix.isEmpty() && prefix.size() < region.name.size())
            pivots.try_emplace(prefix.toString(), *region.origin);
    }
    for (const auto &[prefix, pivot] : pivots) {
        auto heir = heirs.lower_bound(prefix);
        for (; heir != heirs.end() && heir->first.startsWith(prefix); heir = heirs.erase(heir))
            heir->second->origin = pivot;
    }
}

bool isStarling(const Input &input)
{
    if (input.xmlRoot != u"TextureAtlas")
        return false;
    // There is no first child where a name was left unescaped.
    if (input.xmlFirstChild.isEmpty())
        return input.head.contains(u"<SubTexture ");
    return input.xmlFirstChild == u"SubTexture" ||
           (input.xmlFirstChild == u"sprite" && !input.head.contains(u"<Regions"));
}

Imported readStarling(const Input &input, Progress &progress)
{
    const bool isGeneric = input.xmlFirstChild == u"sprite";
    XmlInput xml(withAnimateNamesEscaped(input.bytes));
    const QXmlStreamAttributes root = xml.attributes();
    QList<Region> regions;
    QList<std::pair<bool, bool>> flips;
    for (; xml.nextChild(); xml.readText()) {
        progress.throwIfCancelled();
        if (xml.tag() == QStringView(isGeneric ? u"sprite" : u"SubTexture")) {
            limits::requireRegions(regions.size() + 1);
            const XmlSprite sprite(xml);
            regions.append(isGeneric ? sprite.generic() : sprite.subTexture());
            flips.append({sprite.flag("flipX"), sprite.flag("flipY")});
        }
    }
    if (!isGeneric)
        inheritPivots(regions);
    AtlasBuilder builder(input, progress);
    const QSize stated(root.value("width").toInt(), root.value("height").toInt());
    const int page =
        builder.addPage(root.value("imagePath").trimmed().toString(), {{}, false, stated});
    for (qsizetype i = 0; i < regions.size(); ++i) {
        if (regions[i].origin == QPointF(starlingNoPivot, 0))
            regions[i].origin.reset();
        builder.addMirrored(std::move(regions[i]), page, flips[i].first, flips[i].second);
    }
    builder.addNumberedClips();
    Imported result = builder.finish();
    if (isGeneric)
        result.format = "texturepacker-xml";
    return result;
}

} // namespace peg
