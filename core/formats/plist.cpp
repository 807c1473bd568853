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
                const int line = xml.line();
                const bool isTrue = xml.tag() == u"true";
                const QString text = xml.readText();
                m_fields.append({key, isTrue ? QStringLiteral("true") : text, line});
            }
        });
    }

    Region region() const
    {
        const bool isLatest = find(u"textureRect");
        QList<double> area;
        QList<double> offset{0, 0};
        QList<double> canvas{0, 0};
        if (isLatest || find(u"frame")) {
            area = numbers(isLatest ? u"textureRect" : u"frame", 4);
            if (isLatest && find(u"spriteSize"))
                area = area.first(2) + numbers(u"spriteSize", 2);
            offset = numbersOrZero(isLatest ? u"spriteOffset" : u"offset", 2);
            canvas = numbersOrZero(isLatest ? u"spriteSourceSize" : u"sourceSize", 2);
        } else {
            area =
                numbers(u"x", 1) + numbers(u"y", 1) + numbers(u"width", 1) + numbers(u"height", 1);
            offset = numbersOrZero(u"offsetX", 1) + numbersOrZero(u"offsetY", 1);
            canvas = numbersOrZero(u"originalWidth", 1) + numbersOrZero(u"originalHeight", 1);
        }
        const QSize art(qRound(std::abs(area[2])), qRound(std::abs(area[3])));
        QSize whole(qRound(std::abs(canvas[0])), qRound(std::abs(canvas[1])));
        if (whole.isEmpty())
            whole = art;

        Region region;
        const Field *rotated = find(isLatest ? u"textureRotated" : u"rotated");
        setGeometry(region, QPointF(area[0], area[1]).toPoint(), art,
                    rotated && parseBoolean(rotated->text).value_or(false) ? 90 : 0);
        // The offset runs from the canvas's centre to the art's. It and the anchor have y up.
        const QSizeF spare = whole - art;
        setTrim(region,
                QPointF(spare.width() / 2 + offset[0], spare.height() / 2 - offset[1]).toPoint(),
                whole);
        if (find(u"anchor")) {
            const QList<double> anchor = numbers(u"anchor", 2);
            setAnchor(region, {anchor[0], 1 - anchor[1]});
        }
        return region;
    }

    QStringList aliases;

private:
    struct Field {
        QString key;
        QString text;
        int line = 0;
    };

    const Field *find(QStringView key) const
    {
        const auto found =
            std::ranges::find_if(m_fields, [&](const Field &field) { return field.key == key; });
        return found == m_fields.end() ? nullptr : &*found;
    }

    /// The numbers of `7`, `{7,8}` or `{{7,8},{9,10}}`.
    QList<double> numbers(QStringView key, int count) const
    {
        const Field *field = find(key);
        if (!field)
            throw missingValue(key.toString(), m_line);
        QList<double> values;
        values.reserve(count);
        if (field->text.count(u',') == count - 1) {
            for (QStringView part : QStringView(field->text).tokenize(u',')) {
                part = part.mid(part.lastIndexOf(u'{') + 1);
                if (const std::optional<double> value = parseNumber(part.left(part.indexOf(u'}'))))
                    values.append(*value);
            }
        }
        if (values.size() != count)
            throw badValue(field->key, field->text, field->line);
        return values;
    }

    QList<double> numbersOrZero(QStringView key, int count) const
    {
        return find(key) ? numbers(key, count) : QList<double>(count, 0);
    }

    QList<Field> m_fields;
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
    AtlasBuilder::PageOptions page;
    const auto readFrame = [&](const QString &name) {
        const PlistFrame frame(xml);
        Region region = frame.region();
        for (const QString &each : QStringList{name} + frame.aliases) {
            region.name = each;
            builder.add(region, 0);
        }
    };
    const auto readMetadata = [&](const QString &key) {
        const bool isTrue = xml.tag() == u"true";
        const QString text = xml.readText().trimmed();
        if (key == u"textureFileName")
            image = text;
        else if (key == u"premultiplyAlpha")
            page.premultiplied = isTrue || parseBoolean(text).value_or(false);
        else if (key == u"size")
            page.statedSize = statedSize(QString(text).remove(u'{').remove(u'}'));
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
    builder.addPage(image, page);
    builder.addNumberedClips();
    return builder.finish();
}

} // namespace peg
