#pragma once

#include "core/document/document.h"
#include "core/playback/spriteplayer.h"
#include "widgets/common/clock.h"

namespace peg {

/// Plays the document's current clip against the clock, for the playback view and the timeline.
class Transport : public QObject
{
    Q_OBJECT

public:
    /// A frame with its region, or a region on its own.
    struct Picture {
        const Region *region = nullptr;
        Frame frame;
        const Animation *clip = nullptr;
        const Character *character = nullptr;

        Pose pose(bool turned) const
        {
            return region ? poseOf(*region, frame, turned, clip, character) : Pose();
        }
    };

    Transport(Document &document, Clock &clock);
    ~Transport() override { m_clock.setWanted(this, false); }
    Q_DISABLE_COPY_MOVE(Transport)

    const SpritePlayer &player() const { return m_player; }
    /// What the playback view shows: the frame at the playhead, or a selected region that the
    /// clip does not use while playback is paused.
    Picture picture() const;
    /// The frame `steps` away from the one that shows.
    Picture neighbour(int steps) const;
    /// Where picture() is in the document.
    Site site() const;
    /// What a view should show: the art with some room around it, and the origin.
    QRectF bounds() const;

    bool isPlaying() const { return m_playing; }
    void setPlaying(bool playing);
    /// Pauses, on a selected frame if there is one.
    void pauseOnSelection();
    void setSpeed(double speed) { m_speed = speed; }
    /// Whether to play the clip as the stock loader would.
    bool isStock() const { return m_stock.has_value(); }
    void setStock(bool stock);

    /// These pause, and select the frame that they come to. A step keeps to the selected shape.
    void step(int steps);
    void goToStep(int step);
    /// `within` runs from 0 to 1 over the frame.
    void scrub(int frame, double within);

signals:
    void stateChanged();
    void timeChanged();
    void pictureChanged();
    /// Those of the frames that playing has just entered.
    void fired(const QList<peg::Event> &events);

private:
    void follow(const Changes &changes);
    void load();
    Picture pictureOf(const Frame &frame) const;
    void tick();
    void seekFrame(int frame, double within);
    void seekSelection();
    const Atlas &atlas() const { return m_stock ? *m_stock : m_document.atlas(); }

    Document &m_document;
    Clock &m_clock;
    SpritePlayer m_player;
    std::optional<Atlas> m_stock;
    Flicks m_lastTick{};
    Flicks m_lastReport{};
    double m_speed = 1;
    bool m_playing = false;
    bool m_ranOut = false; ///< It stopped by itself, so the next clip picked should play.
};

} // namespace peg
