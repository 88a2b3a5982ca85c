#pragma once

#include "core/lab/background.h"
#include "core/lab/readings.h"
#include "core/lab/sighting.h"

#include <QDeadlineTimer>

namespace framewise {

/// Follows a thing through footage, a slice at a time. Where it is unsure, its spots say so.
class Tracker
{
public:
    explicit Tracker(std::shared_ptr<const Footage> footage);

    /// Begins to follow the thing at a place in a still: forward to the end, and then back. Backward it stops
    /// at the first spot that is `Followed` already, so that a correction leaves earlier work alone.
    void start(std::size_t still, QPointF place);
    /// Returns true once it has finished. It never changes a spot that was placed by hand, and goes on from
    /// one.
    bool proceed(std::vector<Spot>& spots, QDeadlineTimer deadline);
    /// The still that it has reached.
    std::size_t still() const { return m_still; }
    /// False if nothing stood out at the place where it started.
    bool hasFoundThing() const { return m_looks.has_value(); }

private:
    /// What is known of the thing on the way in one direction, in the stills' own pixels.
    struct Trail {
        QPointF place;
        double time = 0;
        /// In pixels a second. It is empty until the thing has been seen twice.
        std::optional<QPointF> velocity;
        double area = 0;
        double clarity = 0;
        /// The thing's outline where it was clicked, and how far it moved from there in a frame.
        sighting::Outline outline;
        std::optional<QPointF> firstShift;
        /// The stills since it was last seen.
        int missed = 0;
        /// True if it has turned up far from where it was lost, or has met its like, and so may be something
        /// else.
        bool isSuspect = false;
    };
    enum class Phase : std::uint8_t { Learning, Forward, Backward, Done };

    void learn(Spot& spot);
    bool moveOn(const std::vector<Spot>& spots);
    void follow(Spot& spot);
    void sharpenLooks(const StillPixels& picture, QPointF place);
    sighting::Expectation expectationAt(double time) const;
    Spot::Kind judge(const sighting::Sighting& seen, const sighting::Expectation& expected);
    bool mayIncludeShadow(const sighting::Sighting& seen);
    void moveTrail(QPointF place, double time);
    QPointF inStill(QPointF place) const;
    QPointF inFootage(QPointF place) const;

    std::shared_ptr<const Footage> m_footage;
    Background m_background;
    Phase m_phase = Phase::Done;
    std::size_t m_first = 0;
    std::size_t m_still = 0;
    QPointF m_clicked;
    std::optional<sighting::Looks> m_looks;
    /// The pixels that the thing moved in a frame when its looks were learnt.
    std::optional<double> m_blurOfLooks;
    Trail m_trail;
    /// The trail at the first still, from which the way back begins.
    Trail m_opening;
};

inline constexpr int mostDoubtsInRow = 4;
/// True for a spot that is sure, or is one of a few doubtful ones. Many in a row are probably something else.
bool isTrusted(const std::vector<Spot>& spots, std::size_t still);

/// The time, and x and y in metres, for each still. A spot that is not trusted has blanks.
Readings readingsOf(const Tracking& tracking);

} // namespace framewise
