#include "core/base/tr.h"
#include "core/document/scope.h"
#include "core/edits/frames.h"
#include "core/edits/rename.h"
#include "core/playback/timing.h"
#include "widgets/inspector/forms.h"
#include "widgets/inspector/propertyrows.h"
#include "widgets/timeline/timelinepanel.h"

namespace peg {

namespace {

const NumberField::Range delayRange{1, longestDelay, true};
const NumberField::Range tickRange{1, 100'000, true};

int rateOf(const Animation &clip)
{
    return clip.tickRate ? clip.tickRate : defaultRate;
}

void addFrameDelayRow(PartForm<Frame> &form)
{
    Document &document = form.document;
    const auto delayOf = [&document](const Frame &frame) {
        return document.clip()->delayOf(frame);
    };
    NumberField *milliseconds = form.number(
        Tr::tr("Delay"), Tr::tr("ms"), delayRange, delayOf,
        [&document](Frame &frame, double delay) { setFrameDelay(*document.clip(), frame, delay); });
    milliseconds->setObjectName("frameDelay");
    NumberField *ticks = form.number(
        Tr::tr("Delay in ticks"), Tr::tr("ticks"), tickRange,
        [=, &document](const Frame &frame) {
            return double(ticksOf(delayOf(frame), rateOf(*document.clip())));
        },
        [&document](Frame &frame, double count) {
            setFrameDelay(*document.clip(), frame,
                          delayOfTicks(qint64(count), rateOf(*document.clip())));
        });
    ticks->setObjectName("frameTicks");
    for (NumberField *field : {milliseconds, ticks}) {
        field->setToolTip(Tr::tr("Clear it to use the clip's delay"));
        QObject::connect(field, &NumberField::cleared, &form, [&form] {
            form.edit(Tr::tr("Delay"), [](Frame &frame) { frame.delay.reset(); });
        });
    }
    form.addRow(Tr::tr("Delay"), milliseconds, ticks);
}

void addClipDelayRow(PartForm<Animation> &form)
{
    NumberField *milliseconds = form.number(
        Tr::tr("Delay"), Tr::tr("ms"), delayRange, [](const Animation &clip) { return clip.delay; },
        [](Animation &clip, double delay) { clip.delay = delay; });
    milliseconds->setObjectName("clipDelay");
    NumberField *ticks = form.number(
        Tr::tr("Delay in ticks"), Tr::tr("ticks"), tickRange,
        [](const Animation &clip) { return double(ticksOf(clip.delay, rateOf(clip))); },
        [](Animation &clip, double count) {
            clip.delay = delayOfTicks(qint64(count), rateOf(clip));
        });
    ticks->setObjectName("clipTicks");
    form.addRow(Tr::tr("Delay"), milliseconds, ticks);
}

QStringList commaSeparated(const QString &text)
{
    QStringList names;
    for (const QString &name : text.split(u',')) {
        if (!name.trimmed().isEmpty())
            names.append(name.trimmed());
    }
    return names;
}

} // namespace

Form *makeClipForm(Document &document)
{
    auto *form = new PartForm<Animation>(
        document,
        [&document] {
            QList<const Animation *> clips;
            for (const ClipId id : document.selection().clips)
                clips.append(document.atlas().clips.find(id));
            return clips;
        },
        changeClips);
    TextField *name = form->text(Tr::tr("Name"), [](const Animation &clip) { return clip.name; });
    name->setToolTip(Tr::tr("A slash groups it under a character: hero/punch"));
    QObject::connect(name, &TextField::committed, form, [&document](const QString &text) {
        document.edit(Tr::tr("Rename"), [&](Snapshot &s) {
            renameClips(s.atlas, s.selection.clips.mid(0, 1), {text.trimmed()});
        });
    });
    form->addRow(Tr::tr("Name"), name);
    form->onRefresh([form, name, &document] {
        const int count = int(document.selection().clips.size());
        form->setHeading(count > 1 ? Tr::tr("%1 clips").arg(count) : Tr::tr("Clip"), {});
        name->setEnabled(count == 1);
    });
    addClipDelayRow(*form);
    NumberField *rate = form->number(
        Tr::tr("Tick rate"), Tr::tr("ticks/s"), {1, Animation::maxTickRate, true},
        [](const Animation &clip) {
            return clip.tickRate ? std::optional<double>(clip.tickRate) : std::nullopt;
        },
        [](Animation &clip, double value) { clip.tickRate = int(value); });
    rate->setPlaceholderText(Tr::tr("None"));
    QObject::connect(rate, &NumberField::cleared, form, [form] {
        form->edit(Tr::tr("Tick rate"), [](Animation &clip) { clip.tickRate = 0; });
    });
    form->addRow(Tr::tr("Tick rate"), rate);
    form->addRow(Tr::tr("Direction"),
                 form->choice(
                     Tr::tr("Direction"), directionLabels(),
                     [](const Animation &clip) { return int(clip.direction); },
                     [](Animation &clip, int index) { clip.direction = Direction(index); }),
                 form->flag(Tr::tr("Loop"), &Animation::loop));
    form->addRow(Tr::tr("Loop start"),
                 form->number(
                     Tr::tr("Loop start"), Tr::tr("frame", "unit"), {1, 1'000'000, true},
                     [](const Animation &clip) { return clip.loopStart + 1; },
                     [](Animation &clip, double frame) {
                         clip.loopStart =
                             std::max(0, std::min(int(frame), int(clip.frames.size())) - 1);
                     }));
    addMoveRows(*form);
    addPropertyRows(*form, SourceNode::Animation);
    return form;
}

Form *makeFrameForm(Document &document)
{
    auto *form = new PartForm<Frame>(
        document,
        [&document] {
            const QList<FrameId> &ids = document.selection().frames;
            const QSet<FrameId> picked(ids.begin(), ids.end());
            QList<const Frame *> frames;
            for (qsizetype i = 0; !picked.isEmpty() && i < document.clip()->frames.size(); ++i) {
                if (picked.contains(document.clip()->frames[i].id))
                    frames.append(&document.clip()->frames[i]);
            }
            return frames;
        },
        [](Snapshot &s, const auto &change) {
            changeFrames(s, [&](const Animation &, Frame &frame) { change(frame); });
            const std::optional<ShapeRef> shape = s.selection.shape;
            s.selection.pickFrames(s.atlas, QList(s.selection.frames));
            s.selection.shape = shape;
        });
    form->onRefresh([form, &document] {
        const QList<FrameId> &ids = document.selection().frames;
        if (!ids.isEmpty()) {
            form->setHeading(
                ids.size() > 1 ? Tr::tr("%1 frames").arg(ids.size())
                               : Tr::tr("Frame %1").arg(document.clip()->indexOf(ids.first()) + 1),
                document.clip()->name);
        }
    });
    form->addRow(Tr::tr("Region"),
                 form->text(
                     Tr::tr("Region"),
                     [&document](const Frame &frame) { return document.atlas().regionName(frame); },
                     [&document](Frame &frame, const QString &name) {
                         const Region *region =
                             name.isEmpty() ? nullptr : document.atlas().regionNamed(name);
                         if (!region)
                             throw Error(Tr::tr("No region is named “%1”.").arg(name));
                         frame.region = region->id;
                     }));
    addFrameDelayRow(*form);
    form->addPoint(Tr::tr("Offset"), &Frame::offset);
    form->addPoint(Tr::tr("Move", "root motion"), &Frame::move);
    form->addRow(Tr::tr("Flip"), form->flag(Tr::tr("Horizontal"), &Frame::flipX),
                 form->flag(Tr::tr("Vertical"), &Frame::flipY));
    TextField *events = form->text(
        Tr::tr("Events"),
        [](const Frame &frame) {
            QStringList names;
            for (const Event &event : frame.events)
                names.append(event.name);
            return names.join(", ");
        },
        [](Frame &frame, const QString &text) { setEventNames(frame, commaSeparated(text)); });
    events->setObjectName("frameEvents");
    events->setPlaceholderText(Tr::tr("Names, with commas between"));
    form->addRow(Tr::tr("Events"), events);
    TextField *without = form->text(
        Tr::tr("Without"), [](const Frame &frame) { return frame.without.join(u' '); },
        [](Frame &frame, const QString &text) {
            frame.without = text.simplified().split(u' ', Qt::SkipEmptyParts);
        });
    without->setPlaceholderText(Tr::tr("hurt, to be invincible"));
    without->setToolTip(Tr::tr("Kinds of shape that this frame neither inherits nor implies"));
    form->addRow(Tr::tr("Without"), without);
    addPropertyRows(*form, SourceNode::Frame);
    return form;
}

} // namespace peg
