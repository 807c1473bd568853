#pragma once

#include "core/document/document.h"
#include "core/stage/stage.h"

namespace peg {

/// The running stage as its view and its forms share it. It follows the document's edits.
class StageModel : public QObject
{
    Q_OBJECT

public:
    explicit StageModel(const Document &document);
    ~StageModel() override { m_history.disconnect(); }
    Q_DISABLE_COPY_MOVE(StageModel)

    const Document &document() const { return m_document; }
    const Stage &stage() const { return m_stage; }
    const StageSetup &setup() const { return m_stage.setup(); }

    /// Starts afresh with another set-up, and no history.
    void load(const StageSetup &setup);
    /// Likewise, as a step that can be undone.
    void restart(const StageSetup &setup);
    void edit(const std::function<void(StageSetup &)> &change);
    void advance(int steps);

    /// How many steps of the last ten seconds it can go back over, and how far back it is.
    int pastSteps() const { return int(m_past.size()); }
    int stepsBack() const { return m_stepsBack; }
    /// Shows an earlier moment. Advancing from there forgets what came after.
    void goBack(int steps);

    /// The other open atlases, by their files.
    const QMap<QString, Asset> &guests() const { return m_guests; }
    void setGuests(const QMap<QString, Asset> &guests);
    /// Null for a guest that is no longer open.
    const Asset *assetOf(const ActorSetup &actor) const;

    /// The changes to the set-up since the atlas last changed. They are kept out of the document's
    /// history, where trying something on the stage would discard the edits that could be redone.
    QUndoStack &history() { return m_history; }
    void forgetHistory();

    /// The actor that the forms show: -1 only when there are none.
    int selected() const { return std::min(m_selected, int(setup().actors.size()) - 1); }
    void select(int actor);
    void addActor(const Animation &clip, const QString &guest = {});
    void removeSelected();
    /// Keeps the selected actor at `position` until drop(), and makes that its start.
    void carry(QPointF position);
    void drop();

    /// A key that goes down and up between two steps still counts for one.
    void setKeyDown(int key, bool down);
    void setDirection(QPointF direction);
    void setTarget(std::optional<QPointF> target) { m_input.target = target; }
    const StageInput &input() const { return m_input; }

signals:
    /// The set-up or the selected actor changed.
    void changed();
    /// There is something new to draw.
    void advanced();
    void restarted();
    void fired(const QString &event);

private:
    class Step;

    void follow(const Changes &changes);
    void takeAtlas();
    void record();
    void announce();
    void forgetPast();
    QHash<QString, Atlas> guestAtlases() const;

    const Document &m_document;
    Stage m_stage;
    QList<Stage> m_past; ///< The last is the latest.
    int m_stepsBack = 0;
    QMap<QString, Asset> m_guests;
    StageSetup m_recorded; ///< The set-up as the history knows it.
    QUndoStack m_history;
    int m_selected = 0;
    std::optional<QPointF> m_carried;
    StageInput m_input;
    StageInput m_tapped; ///< What was pressed since the last step.
};

} // namespace peg
