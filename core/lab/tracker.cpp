#include "core/lab/tracker.h"

#include <QObject>
#include <QRectF>

#include <algorithm>
#include <cmath>

namespace framewise {

Tracker::Tracker(std::shared_ptr<const Footage> footage)
    : m_footage(std::move(footage)), m_background(m_footage)
{
}

void Tracker::start(std::size_t still, QPointF place)
{
    m_first = m_still = still;
    m_clicked = place;
    m_looks.reset();
    m_phase = Phase::Learning;
}

bool Tracker::proceed(std::vector<Spot>& spots, QDeadlineTimer deadline)
{
    do {
        if (!m_background.isReady())
            m_background.takeSample();
        else if (m_phase == Phase::Learning)
            learn(spots[m_first]);
        else if (m_phase != Phase::Done && moveOn(spots))
            follow(spots[m_still]);
    } while (m_phase != Phase::Done && !deadline.hasExpired());
    return m_phase == Phase::Done;
}

void Tracker::learn(Spot& spot)
{
    m_phase = Phase::Done;
    const Still& still = m_footage->stills[m_first];
    const StillPixels picture = pixelsOf(still);
    if (picture.size.isEmpty() || picture.size != m_background.pixels().size)
        return;
    const std::optional<sighting::Acquaintance> met =
        sighting::meet(inStill(m_clicked), picture, m_background);
    if (!met)
        return;
    const sighting::Sighting& seen = met->sighting;
    m_looks = met->looks;
    m_blurOfLooks.reset();
    m_trail = m_opening = {.place = seen.place,
                           .time = still.time,
                           .area = seen.area,
                           .clarity = seen.clarity,
                           .outline = seen.outline};
    if (spot.kind != Spot::Kind::Placed)
        spot = {Spot::Kind::Followed, inFootage(seen.place)};
    m_phase = Phase::Forward;
}

bool Tracker::moveOn(const std::vector<Spot>& spots)
{
    if (m_phase == Phase::Forward && m_still + 1 < spots.size()) {
        ++m_still;
        return true;
    }
    if (m_phase == Phase::Forward) {
        m_phase = Phase::Backward;
        m_still = m_first;
        m_trail = m_opening;
    }
    if (m_still == 0 || spots[m_still - 1].kind == Spot::Kind::Followed) {
        m_phase = Phase::Done;
        return false;
    }
    --m_still;
    return true;
}

void Tracker::follow(Spot& spot)
{
    const Still& still = m_footage->stills[m_still];
    if (spot.kind == Spot::Kind::Placed) {
        m_trail.isSuspect = false;
        moveTrail(inStill(spot.place), still.time);
        // The last sighting may have been of something else.
        return m_trail.velocity.reset();
    }
    const StillPixels picture = pixelsOf(still);
    spot = {};
    if (picture.size == m_background.pixels().size) {
        const sighting::Expectation expected = expectationAt(still.time);
        const sighting::Sighting seen = sighting::find(*m_looks, expected, picture, m_background);
        if (const Spot::Kind kind = judge(seen, expected); kind != Spot::Kind::Lost) {
            spot = {kind, inFootage(seen.place)};
            // The thing may come nearer, or move into other light, but only by degrees.
            const double heed = kind == Spot::Kind::Followed ? 0.2 : m_trail.isSuspect ? 0 : 0.02;
            m_trail.area = std::lerp(m_trail.area, seen.area, heed);
            m_trail.clarity = std::lerp(m_trail.clarity, seen.clarity, heed);
            if (kind == Spot::Kind::Followed)
                sharpenLooks(picture, seen.place);
            return moveTrail(seen.place, still.time);
        }
    }
    ++m_trail.missed;
}

/// A thing that was clicked in a blur seemed paler and larger than it is. It is learnt again when it is
/// slower.
void Tracker::sharpenLooks(const StillPixels& picture, QPointF place)
{
    const double blur = QLineF(m_trail.place, place).length();
    m_blurOfLooks = m_blurOfLooks.value_or(blur);
    if (*m_blurOfLooks < m_looks->radius || blur > *m_blurOfLooks / 2)
        return;
    const std::optional<sighting::Acquaintance> met = sighting::meet(place, picture, m_background);
    if (!met || QLineF(met->sighting.place, place).length() > m_looks->radius / 2 ||
        met->looks.extent > 1.3 * m_looks->extent)
        return;
    m_looks = met->looks;
    m_blurOfLooks = blur;
    m_trail.area = m_opening.area = met->sighting.area;
    m_trail.clarity = met->sighting.clarity;
}

sighting::Expectation Tracker::expectationAt(double time) const
{
    const QSize size = m_background.pixels().size;
    const double side = std::max(size.width(), size.height());
    const QPointF travel = m_trail.velocity.value_or(QPointF()) * (time - m_trail.time);
    const QPointF shift = travel / (m_trail.missed + 1);
    const QPointF ahead = m_trail.place + travel;
    // A bounce takes the thing twice its shift from where it was heading.
    const double reach = 3 * m_looks->radius + side * (m_trail.velocity ? 0.025 : 0.15) +
                         2.2 * QLineF({}, shift).length() + 0.03 * side * m_trail.missed;
    return {{std::clamp<double>(ahead.x(), 0, size.width()), std::clamp<double>(ahead.y(), 0, size.height())},
            shift,
            std::min(reach, 0.3 * side)};
}

Spot::Kind Tracker::judge(const sighting::Sighting& seen, const sighting::Expectation& expected)
{
    const double radius = m_looks->radius;
    const double speed = QLineF({}, expected.shift).length();
    const double area = seen.area / m_trail.area;
    // Blur makes a thing fainter.
    const double clarity = seen.clarity / m_trail.clarity * (1 + speed / (4 * radius));
    const double surprise = QLineF(expected.place, seen.place).length();
    const bool isJump = m_trail.velocity && surprise > 2 * radius + 2.2 * speed;
    // Something that is far off, or turns up after a gap, must be very like the thing to be taken for it.
    const bool isFar = isJump && surprise > 4 * radius + 3 * speed;
    const double least = isFar ? 0.75 : isJump || m_trail.missed > 0 ? 0.55 : 0.3;
    if (!(area >= least && area <= 1 / least && clarity >= least))
        return Spot::Kind::Lost;
    m_trail.isSuspect = m_trail.isSuspect || isFar;
    const bool isAlone = !mayIncludeShadow(seen) && !seen.hasRival;
    const double margin = 0.7 * m_looks->extent;
    const bool isWhole = QRectF({}, m_background.pixels().size)
                             .adjusted(margin, margin, -margin, -margin)
                             .contains(seen.place);
    const bool isLike = area > 0.65 && area < 1.6 && clarity > 0.5;
    return isLike && isWhole && !isJump && isAlone && m_trail.missed == 0 && !m_trail.isSuspect
               ? Spot::Kind::Followed
               : Spot::Kind::Doubtful;
}

/// A grey thing and its shadow make one outline, whose middle strays by half of any change in its stretch.
/// Once they are two lobes the trail is suspect, since there is no telling which is which after they have
/// parted.
bool Tracker::mayIncludeShadow(const sighting::Sighting& seen)
{
    const QPointF shift = (seen.place - m_trail.place) / (m_trail.missed + 1);
    m_trail.firstShift = m_trail.firstShift.value_or(shift);
    const auto [least, most] = seen.outline.stretchAt(shift);
    const auto [leastBefore, mostBefore] = m_trail.outline.stretchAt(*m_trail.firstShift);
    const bool isReshaped = std::max(least - mostBefore, leastBefore - most) > std::max(0.5, mostBefore / 5);
    // Two radii apart, two balls no longer overlap, and the sighting may hop from one to the other.
    const bool hasTwin = least > 2 && seen.outline.area > 1.4 * seen.area;
    if (!seen.isGrey || !(isReshaped || hasTwin))
        return false;
    m_trail.isSuspect = m_trail.isSuspect || leastBefore > 0.6 || least > 1.5;
    return true;
}

void Tracker::moveTrail(QPointF place, double time)
{
    if (time != m_trail.time)
        m_trail.velocity = (place - m_trail.place) / (time - m_trail.time);
    if (m_still == m_first + 1 && m_trail.missed == 0)
        m_opening.velocity = m_trail.velocity;
    m_trail.place = place;
    m_trail.time = time;
    m_trail.missed = 0;
}

QPointF Tracker::inStill(QPointF place) const
{
    const QSize still = m_background.pixels().size;
    return {place.x() * still.width() / m_footage->size.width(),
            place.y() * still.height() / m_footage->size.height()};
}

QPointF Tracker::inFootage(QPointF place) const
{
    const QPointF unit = inStill({1, 1});
    return {place.x() / unit.x(), place.y() / unit.y()};
}

bool isTrusted(const std::vector<Spot>& spots, std::size_t still)
{
    if (spots[still].kind != Spot::Kind::Doubtful)
        return spots[still].kind != Spot::Kind::Lost;
    const auto isSure = [](const Spot& spot) { return spot.kind >= Spot::Kind::Followed; };
    const auto here = spots.begin() + static_cast<std::ptrdiff_t>(still);
    const auto first = std::find_if(std::make_reverse_iterator(here), spots.rend(), isSure).base();
    const auto end = std::find_if(here, spots.end(), isSure);
    return std::ranges::count(first, end, Spot::Kind::Doubtful, &Spot::kind) <= mostDoubtsInRow;
}

Readings readingsOf(const Tracking& tracking)
{
    Readings readings{
        .key = {QObject::tr("time"), QStringLiteral("s")},
        .columns = {{QStringLiteral("x"), QStringLiteral("m")}, {QStringLiteral("y"), QStringLiteral("m")}}};
    for (std::size_t still = 0; still < tracking.spots.size(); ++still) {
        const Spot& spot = tracking.spots[still];
        const bool isLost = !isTrusted(tracking.spots, still);
        const QPointF place = tracking.inMetres(spot.place);
        readings.key.values.push_back(tracking.timeOf(still));
        readings.columns[0].values.push_back(isLost ? std::nan("") : place.x());
        readings.columns[1].values.push_back(isLost ? std::nan("") : place.y());
    }
    return readings;
}

} // namespace framewise
