#include "widgets/stage/stagemodel.h"

#include "core/base/tr.h"
#include "core/matching/atlasmatch.h"

namespace peg {

class StageModel::Step : public QUndoCommand
{
public:
    explicit Step(StageModel &model)
        : QUndoCommand(Tr::tr("Stage Set-up")), m_model(model), m_before(model.m_recorded),
          m_after(model.setup())
    {}

    void undo() override { show(m_before); }
    void redo() override { show(m_after); }

private:
    void show(const StageSetup &setup)
    {
        m_model.m_recorded = setup;
        if (m_model.setup() != setup) {
            m_model.m_carried.reset();
            m_model.m_stage.setSetup(setup);
            m_model.forgetPast();
            m_model.announce();
        }
    }

    StageModel &m_model;
    StageSetup m_before;
    StageSetup m_after;
};

StageModel::StageModel(const Document &document) : m_document(document)
{
    connect(&document, &Document::changed, this, &StageModel::follow);
}

void StageModel::follow(const Changes &changes)
{
    if (changes.opened) {
        // Another file's ids mean other things, so only the names carry over.
        load(StageSetup::fromJson(setup().toJson(m_stage.atlas()), m_document.atlas()));
    } else if (changes.content() && !setup().actors.isEmpty()) {
        takeAtlas();
        if (changes.clipRows || changes.root)
            emit changed();
        emit advanced();
    }
    if (changes.content())
        forgetHistory();
}

void StageModel::takeAtlas()
{
    const Atlas before = m_stage.atlas();
    Refinder refind(before, m_document.atlas());
    m_stage.setAtlas(m_document.atlas(), std::ref(refind));
    forgetPast();
}

void StageModel::forgetPast()
{
    m_past.clear();
    m_stepsBack = 0;
}

void StageModel::goBack(int steps)
{
    if (m_past.isEmpty())
        return;
    m_stepsBack = std::clamp(steps, 0, pastSteps() - 1);
    m_stage = m_past[pastSteps() - 1 - m_stepsBack];
    emit advanced();
}

QHash<QString, Atlas> StageModel::guestAtlases() const
{
    QHash<QString, Atlas> atlases;
    for (const auto &[path, asset] : m_guests.asKeyValueRange())
        atlases.insert(path, asset.atlas);
    return atlases;
}

void StageModel::setGuests(const QMap<QString, Asset> &guests)
{
    if (guests == m_guests)
        return;
    m_guests = guests;
    m_stage.setGuests(guestAtlases());
    forgetPast();
    announce();
}

const Asset *StageModel::assetOf(const ActorSetup &actor) const
{
    const auto guest = m_guests.constFind(actor.atlas);
    return actor.atlas.isEmpty()      ? &m_document.current()
           : guest == m_guests.cend() ? nullptr
                                      : &*guest;
}

void StageModel::forgetHistory()
{
    m_recorded = setup();
    m_history.clear();
}

void StageModel::record()
{
    if (setup() != m_recorded)
        m_history.push(new Step(*this));
}

void StageModel::announce()
{
    emit changed();
    emit advanced();
}

void StageModel::load(const StageSetup &setup)
{
    restart(setup);
    forgetHistory();
}

void StageModel::restart(const StageSetup &setup)
{
    m_stage = Stage(m_document.atlas(), setup, guestAtlases());
    forgetPast();
    m_carried.reset();
    m_tapped = {};
    record();
    emit restarted();
    announce();
}

void StageModel::edit(const std::function<void(StageSetup &)> &change)
{
    // An empty stage does not follow the document.
    takeAtlas();
    StageSetup edited = setup();
    change(edited);
    edited.floorHeight = std::min(edited.floorHeight, double(edited.size.height()));
    m_carried.reset();
    m_stage.setSetup(std::move(edited));
    record();
    announce();
}

void StageModel::advance(int steps)
{
    constexpr qsizetype secondsKept = 10;
    m_past.resize(m_past.size() - m_stepsBack);
    m_stepsBack = 0;
    const qint64 logged = m_stage.loggedCount();
    for (int i = 0; i < steps; ++i) {
        StageInput input = std::exchange(m_tapped, {});
        input.keys += m_input.keys;
        input.target = m_input.target;
        if (!m_input.direction.isNull())
            input.direction = m_input.direction;
        m_stage.step(input);
        if (m_carried)
            m_stage.moveActor(selected(), *m_carried);
        m_past.append(m_stage);
        if (m_past.size() > secondsKept * setup().rate)
            m_past.removeFirst();
    }
    const QList<LogEntry> &log = m_stage.log();
    for (const LogEntry &entry :
         log.last(std::min<qint64>(log.size(), m_stage.loggedCount() - logged))) {
        if (entry.kind == LogEntry::Event)
            emit fired(entry.name);
    }
    emit advanced();
}

void StageModel::select(int actor)
{
    m_selected = std::max(0, actor);
    announce();
}

void StageModel::addActor(const Animation &clip, const QString &guest)
{
    if (setup().actors.size() >= StageSetup::maxActors)
        return;
    m_selected = int(setup().actors.size());
    edit([&](StageSetup &setup) {
        setup.actors.append(guest.isEmpty()
                                ? guessActor(m_document.atlas(), clip, setup)
                                : guessGuest(m_guests[guest].atlas, guest, clip, setup));
        if (guest.isEmpty())
            setup.actors.last().outfit = m_document.outfit();
    });
}

void StageModel::removeSelected()
{
    if (const int actor = selected(); actor >= 0)
        edit([actor](StageSetup &setup) { setup.actors.removeAt(actor); });
}

void StageModel::carry(QPointF position)
{
    if (selected() < 0)
        return;
    m_carried = position;
    m_stage.moveActor(selected(), position);
    emit advanced();
}

void StageModel::drop()
{
    m_carried.reset();
    if (setup() != m_recorded)
        forgetPast();
    record();
    announce();
}

void StageModel::setKeyDown(int key, bool down)
{
    if (down) {
        m_input.keys.insert(key);
        m_tapped.keys.insert(key);
    } else {
        m_input.keys.remove(key);
    }
}

void StageModel::setDirection(QPointF direction)
{
    m_input.direction = direction;
    if (!direction.isNull())
        m_tapped.direction = direction;
}

} // namespace peg
