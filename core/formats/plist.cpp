#include "core/formats/plist.h"

#include "core/base/limits.h"
#include "core/formats/reading/atlasbuilder.h"
#include "core/formats/reading/errors.h"
#include "core/formats/reading/xmlinput.h"

namespace peg {

namespace {

/// Calls `readValue(key)` on the value of each key of the current `dict`.
template <class Read>
void readPlistDict(XmlInput &xml, const Read &readValue)
{
    if (xml.tag() != u"dict")
        throw unexpectedText(xml.tag(), xml.line());
    while (xml.nextChild()) {
        if (xml.tag() != u"key")
            throw unexpectedText(xml.tag(), xml.line());
        const QString key = xml.readText();
        if (!xml.nextChild())
            throw missingValue(key, xml.line());
        readValue(key);
    }
}

/// One sprite's `dict`. Its keys tell which of the four formats it has.
class PlistFrame
{
public:
    explicit PlistFrame(XmlInput &xml) : m_line(xml.line())
    {
        readPlistDict(xml, [&](const QString &key) {
            if (key == u"aliases") {
                while (xml.nextChild()) {
                    limits::requireRegions(aliases.size() + 1);
                    aliases.append(xml.readText());
                }
            } else {
                requireEntries(m_fields.size() + 1);
                Field &field = m_fields[key] = {xml.tag().toString(), xml.line()};
                if (const QString text = xml.readText(); !parseBoolean(field.text))
                    field.text = text;
            }
        });
    }

    Region region() const
    {
        const bool isLatest = has("textureRect");
        QList<double> area;
        QList<double> offset{0, 0};
        QList<double> canvas{0, 0};
        if (isLatest || has("frame")) {
            area = numbers(isLatest ? "textureRect" : "frame", 4);
            if (isLatest && has("spriteSize"))
                area = area.first(2) + numbers("spriteSize", 2);
            offset = numbersOrZero(isLatest ? "spriteOffset" : "offset", 2);
            canvas = numbersOrZero(isLatest ? "spriteSourceSize" : "sourceSize", 2);
        } else {
            area = numbers("x", 1) + numbers("y", 1) + numbers("width", 1) + numbers("height", 1);
            offset = numbersOrZero("offsetX", 1) + numbersOrZero("offsetY", 1);
            canvas = numbersOrZero("originalWidth", 1) + numbersOrZero("originalHeight", 1);
        }
        const QSize art(qRound(std::abs(area[2])), qRound(std::abs(area[3])));
        QSize whole(qRound(std::abs(canvas[0])), qRound(std::abs(canvas[1])));
        if (whole.isEmpty())
            whole = art;

        Region region;
        const QString rotated = m_fields.value(isLatest ? "textureRotated" : "rotated").text;
        setGeometry(region, QPointF(area[0], area[1]).toPoint(), art,
                    parseBoolean(rotated).value_or(false) ? 90 : 0);
        // The offset runs from the canvas's centre to the art's. It and the anchor have y up.
        const QSizeF spare = whole - art;
        setTrim(region,
                QPointF(spare.width() / 2 + offset[0], spare.height() / 2 - offset[1]).toPoint(),
                whole);
        if (has("anchor")) {
            const QList<double> anchor = numbers("anchor", 2);
            setAnchor(region, {anchor[0], 1 - anchor[1]});
        }
        return region;
    }

    QStringList aliases;

private:
    struct Field {
        QString text;
        int line = 0;
    };

    bool has(const QString &key) const { return m_fields.contains(key); }

    /// The numbers of `7`, `{7,8}` or `{{7,8},{9,10}}`.
    QList<double> numbers(const QString &key, int count) const
    {
        if (!has(key))
            throw missingValue(key, m_line);
        const Field field = m_fields[key];
        QList<double> values;
        if (field.text.count(u',') == count - 1) {
            for (const QString &part : QString(field.text).remove(u'{').remove(u'}').split(u',')) {
                if (const std::optional<double> value = parseNumber(part))
                    values.append(*value);
            }
        }
        if (values.size() != count)
            throw badValue(key, field.text, field.line);
        return values;
    }

    QList<double> numbersOrZero(const QString &key, int count) const
    {
        return has(key) ? numbers(key, count) : QList<double>(count, 0);
    }

    QHash<QString, Field> m_fields;
    int m_line;
};

} // namespace

bool isPlist(const Input &input)
{
    return input.xmlRoot == u"plist";
}

Imported readPlist(const Input &input, Progress &progress)
{
    AtlasBuilder builder(input, progress);
    XmlInput xml(input.bytes);
    QString image;
    const auto readFrame = [&](const QString &name) {
        const PlistFrame frame(xml);
        Region region = frame.region();
        for (const QString &each : QStringList{name} + frame.aliases) {
            region.name = each;
            builder.add(region, 0);
        }
    };
    const auto readMetadata = [&](const QString &key) {
        if (const QString text = xml.readText(); key == u"textureFileName")
            image = text.trimmed();
    };
    while (xml.nextChild()) {
        readPlistDict(xml, [&](const QString &key) {
            if (key == u"frames")
                readPlistDict(xml, readFrame);
            else if (key == u"metadata")
                readPlistDict(xml, readMetadata);
            else
                xml.readText();
        });
    }
    builder.addPage(image);
    builder.addNumberedClips();
    return builder.finish();
}

} // namespace peg
