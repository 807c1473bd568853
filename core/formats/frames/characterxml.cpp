#include "core/formats/frames/characterxml.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/formats/frames/framefiles.h"
#include "core/formats/reading/atlasbuilder.h"
#include "core/formats/reading/errors.h"
#include "core/formats/reading/xmlinput.h"
#include "core/formats/writing/retiming.h"
#include "core/playback/timing.h"

#include <QRegularExpression>
#include <QXmlStreamWriter>

#include <cmath>

namespace peg {

namespace {

class CharacterReader
{
public:
    CharacterReader(const Input &input, Progress &progress)
        : m_xml(input.bytes), m_builder(input, progress), m_path(input.path), m_progress(progress)
    {}

    Imported read()
    {
        const QXmlStreamAttributes attributes = m_xml.attributes();
        if (!attributes.hasAttribute("speed"))
            throw missingValue("speed", m_xml.line());
        m_speed = parseNumber(attributes.value("speed")).value_or(0);
        if (m_speed < 1)
            throw badValue("speed", attributes.value("speed"), m_xml.line());
        m_speed = std::round(std::min(m_speed, longestDelay));
        while (m_xml.nextChild()) {
            const QString character = m_xml.tag().toString();
            while (m_xml.nextChild())
                readAction(character + u'/' + m_xml.tag().toString());
        }
        Imported result = m_builder.finish();
        // Each clip keeps the file's speed as its delay, so that an export repeats as the file did.
        for (int row = 0; row < result.asset.atlas.clips.size(); ++row) {
            Animation &clip = result.asset.atlas.clips.editAt(row);
            for (Frame &frame : clip.frames) {
                const double delay = clip.delayOf(frame);
                frame.delay = delay == m_speed ? std::nullopt : std::optional(delay);
            }
            clip.delay = m_speed;
        }
        return result;
    }

private:
    void readAction(const QString &name)
    {
        Animation clip;
        clip.name = name;
        while (m_xml.nextChild()) {
            m_progress.throwIfCancelled();
            const RegionId region = readEntry();
            if (clip.frames.isEmpty() || clip.frames.last().region != region) {
                m_builder.requireFrames(clip.frames.size() + 1);
                clip.frames.append(frameOf(region));
            }
            clip.frames.last().delay = clip.frames.last().delay.value_or(0) + m_speed;
        }
        m_builder.add(std::move(clip));
    }

    RegionId readEntry()
    {
        const int line = m_xml.line();
        const QString tag = m_xml.tag().toString();
        const QString image = QDir::cleanPath(m_xml.readText().trimmed().replace(u'\\', u'/'));
        if (image.isEmpty())
            throw badValue(tag, image, line);
        RegionId &id = m_regions[image];
        if (!id) {
            const int page = pageOf(image, line);
            static const QRegularExpression around(R"(^(\.\./|/)+|\.[^./]*$)");
            Region region;
            region.name = QString(image).remove(around);
            region.area = {QPoint(), m_builder.pageSize(page)};
            id = m_builder.add(std::move(region), page);
        }
        return id;
    }

    int pageOf(const QString &image, int line)
    {
        try {
            return m_builder.addPage(image);
        } catch (const Error &error) {
            const Diagnostic &cause = error.diagnostic;
            throw Error(cause.text, cause.file, cause.file == m_path ? line : 0);
        }
    }

    XmlInput m_xml;
    AtlasBuilder m_builder;
    QString m_path;
    Progress &m_progress;
    double m_speed = 0;
    QHash<QString, RegionId> m_regions;
};

/// Java's parser follows the fourth edition of XML 1.0, whose letters are those of Unicode 2.
bool isTagLetter(QChar c)
{
    return c == u'_' || c == u'ー' ||
           (c.isLetter() && c.category() != QChar::Letter_Modifier && c.unicode() < 0xf900 &&
            c.unicodeVersion() <= QChar::Unicode_2_0 && c.decompositionTag() <= QChar::Canonical);
}

QString asTag(QString name)
{
    for (QChar &c : name) {
        if (!isTagLetter(c) && !QStringView(u"0123456789-.").contains(c))
            c = u'_';
    }
    return !name.isEmpty() && isTagLetter(name[0]) && name[0] != u'ー' ? name : u'_' + name;
}

QString asCharacterAndAction(QString name)
{
    Animation clip;
    clip.name = std::move(name);
    return (clip.character().isEmpty() ? "character" : asTag(clip.character())) + u'/' +
           asTag(clip.shortName());
}

/// The one delay of the whole file: the clips' own if they share it, or else the longest that fits.
int sharedDelay(const Atlas &atlas)
{
    Animation all;
    const double own = atlas.clips.at(0).delay;
    bool ownFits = own >= 1 && own == std::round(own);
    bool whole = true;
    for (const Animation &clip : atlas.clips) {
        if (clip.frames.isEmpty())
            continue;
        for (const Retimed::Step &step : retime(clip, {.delays = Abilities::PerFrame}).steps) {
            all.frames.emplace_back().delay = step.delay;
            ownFits = ownFits && std::fmod(step.delay, own) == 0;
            whole = whole && step.delay == std::round(step.delay);
        }
    }
    if (ownFits)
        return int(own);
    // Timing that cannot be exact is not worth dozens of entries for each frame.
    const Abilities can{.wholeMilliseconds = true, .shortestDelay = whole ? 1 : 10};
    return int(retime(all, can).steps.first().delay);
}

FrameFiles imagesOf(const Asset &flat, const QString &path, const QString &subfolder)
{
    const QFileInfo data(path);
    return {flat, data.dir().filePath(subfolder), data.fileName()};
}

/// Empty, unless another export has pictures of the same names beside the file.
QString subfolderFor(const Asset &flat, const QString &path)
{
    FrameFiles beside = imagesOf(flat, path, {});
    for (const Animation &clip : flat.atlas.clips) {
        for (const Frame &frame : clip.frames)
            beside.add(*flat.atlas.regionOf(frame));
    }
    return beside.meetsAnotherExport() ? QFileInfo(path).completeBaseName() + u'/' : QString();
}

} // namespace

bool isCharacterXml(const Input &input)
{
    return input.xmlRoot == u"animations";
}

Imported readCharacterXml(const Input &input, Progress &progress)
{
    return CharacterReader(input, progress).read();
}

Exported writeCharacterXml(const Asset &asset, const QString &path, Progress &progress)
{
    if (std::ranges::all_of(asset.atlas.clips, &QList<Frame>::isEmpty, &Animation::frames))
        throw Error(Tr::tr("This format holds only clips, and there are none."));
    const int speed = sharedDelay(asset.atlas);
    // Trim is undone as each image is drawn.
    const Baked baked =
        bake(asset, {.trim = true, .alignment = Abilities::TopLeft, .fixedDelay = speed}, progress);

    NameMender names("clip", asCharacterAndAction);
    for (const Animation &clip : baked.atlas.clips)
        names.expect(clip.name);
    QStringList characters;
    QHash<QString, QList<std::pair<QString, const Animation *>>> actions;
    for (const Animation &clip : baked.atlas.clips) {
        const QStringList tags = names.take(clip.name).split(u'/');
        if (!actions.contains(tags[0]))
            characters.append(tags[0]);
        actions[tags[0]].append({tags[1], &clip});
    }

    const Asset flat{baked.atlas, baked.pages.first()};
    const QString subfolder = subfolderFor(flat, path);
    FrameFiles images = imagesOf(flat, path, subfolder);
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("animations");
    xml.writeAttribute("speed", QString::number(speed));
    for (const QString &character : std::as_const(characters)) {
        xml.writeStartElement(character);
        for (const auto &[action, clip] : std::as_const(actions[character])) {
            xml.writeStartElement(action);
            for (const Frame &frame : clip->frames) {
                xml.writeTextElement("image", subfolder + images.add(*flat.atlas.regionOf(frame)));
                limits::requireFileBytes(bytes.size());
            }
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }
    xml.writeEndDocument();

    const Exported drawn = images.draw(progress);
    return {drawn.files + OutputFiles{{path, bytes}}, baked.notes + names.notes() + drawn.notes};
}

} // namespace peg
