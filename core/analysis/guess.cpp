#include "core/analysis/guess.h"

#include "core/analysis/guessedstage.h"
#include "core/analysis/motionnames.h"
#include "core/analysis/samples.h"
#include "core/analysis/vectorbodies.h"
#include "core/lesson/usualpicture.h"

#include <QRegularExpression>

namespace framewise {
namespace {

constexpr std::array bodyColours{Quantity::Y,         Quantity::X,     Quantity::VelocityY,
                                 Quantity::VelocityX, Quantity::Angle, Quantity::Other};
/// What formulas call the member of a guessed crowd that is being followed.
constexpr QStringView memberName = u"member";

Formula numberFormula(double number)
{
    return Formula(QString::fromStdString(exactNumber(number)));
}

/// Finds positions by their names, and their velocities and time step by how they move.
class BodyFinder
{
public:
    explicit BodyFinder(const FirstFrames& frames) : m_frames(frames)
    {
        constexpr qsizetype mostNames = 300;
        // A list's first member stands for the rest.
        static const QRegularExpression laterMember(QStringLiteral(R"(\[(?!1\])|\].*\[|\]$)"));
        names = frames.columns.keys();
        names.removeIf([&frames](const QString& name) {
            return (frames.judgedAs.contains(name) ? frames.judgedAs[name] : name).contains(laterMember);
        });
        names = names.mid(0, mostNames);
        for (const QString& name : names) {
            if (const QString judged = frames.judgedAs.value(name, name); !judged.isEmpty())
                m_meanings.emplace(name, MotionName(judged, names));
        }
        if (frames.framework->ownsLoop)
            judgeByMotion();
    }

    /// Returns the bodies that were found, with those that move first.
    std::vector<Body> bodies() const
    {
        if (auto solids = bodiesOfWorld(m_frames, std::bind_front(&BodyFinder::fitTo, this)); !solids.empty())
            return solids;
        std::vector<std::pair<QString, Body>> found;
        for (const auto& [name, meaning] : m_meanings) {
            if (meaning.role != MotionName::Role::Position)
                continue;
            auto body = std::ranges::find(found, meaning.body, &std::pair<QString, Body>::first);
            Motion& motion =
                (body == found.end() ? found.emplace_back(meaning.body, Body{labelOf(name)}) : *body)
                    .second.motions[static_cast<std::size_t>(meaning.axis.value_or(Axis::Horizontal))];
            if (motion.position.isEmpty() || name.size() == 1)
                motion = motionOf(name, meaning);
        }
        const auto rank = [this](const Body& body) {
            const bool isPlain = std::ranges::any_of(
                body.motions, [](const Motion& motion) { return motion.position.text().size() == 1; });
            const bool moves = std::ranges::any_of(body.motions, [this](const Motion& motion) {
                return varies(column(motion.position.text()));
            });
            const bool hasVelocity =
                !body.motions[0].velocity.isEmpty() || !body.motions[1].velocity.isEmpty();
            if (moves || hasVelocity)
                return isPlain ? 0 : moves ? 1 : 2;
            return isPlain ? 3 : 4;
        };
        std::vector<Body> all;
        std::ranges::transform(found, std::back_inserter(all), &std::pair<QString, Body>::second);
        std::ranges::stable_sort(all, {}, rank);
        std::erase_if(all, [&](const Body& body) { return rank(body) == 4; });
        return all;
    }

    Column column(const QString& name) const { return m_frames.columns.value(name); }

    /// For a motion with no velocity, such as `x = math.sin(t)`: the step by which the script's clock
    /// advances.
    Formula stepOfClock() const
    {
        const Formula step =
            fitTo(m_frames.clock, Column(static_cast<std::size_t>(m_frames.count), 1)).second;
        // A program may work out all its times beforehand, or keep none.
        if (step.isEmpty() && m_frames.framework->ownsLoop && names.contains(u"dt"))
            return Formula(QStringLiteral("dt"));
        return step.literal() && toPlotted(step.literal().value_or(Value())) >= 1 ? Formula() : step;
    }

    QStringList names;

private:
    /// A program with its own loop names many constants, such as `x0` and `h`, as if they were positions. It
    /// may also give its position another name, such as `u`, and then only its velocity shows what it is.
    void judgeByMotion()
    {
        using enum MotionName::Role;
        bool anyMoves = false;
        for (auto& [name, meaning] : m_meanings) {
            if (meaning.role == Position && !varies(column(name)) && name != u"x" && name != u"y" &&
                !name.contains(u'.') && !name.contains(u'['))
                meaning.role = Other;
            anyMoves = anyMoves || (meaning.role == Position && varies(column(name)));
        }
        for (auto& [name, meaning] : m_meanings) {
            const bool mayBePosition = !anyMoves && name != m_frames.clock &&
                                       (meaning.role == Other || name == u"u") && varies(column(name));
            for (auto& [speed, ofSpeed] : m_meanings) {
                if (anyMoves || !mayBePosition || speed == name ||
                    !(ofSpeed.role == Velocity || speed == u'v' + name) ||
                    fitTo(name, column(speed), true).second.isEmpty())
                    continue;
                meaning.role = Position;
                meaning.axis = ofSpeed.axis.value_or(name == u"z" ? Axis::Vertical : Axis::Horizontal);
                meaning.body = ofSpeed.body;
                ofSpeed.role = Velocity;
                anyMoves = true;
            }
        }
    }

    static QString labelOf(const QString& position)
    {
        static const QRegularExpression ending(
            QStringLiteral(R"((\.(pos|position|location|loc))?\.\w+$|(?<=\w\w)_?[xyXY]$)"));
        return QString(position).remove(ending);
    }

    /// True if the script's last indented assignment to a step stands below that to a position.
    bool isSetAfter(const QString& step, const QString& position) const
    {
        const auto lastAssignment = [this](const QString& name) {
            return m_frames.script.lastIndexOf(QRegularExpression(
                R"(^[ \t].*\b)" + QRegularExpression::escape(name.section(u'.', -1)) + R"(\s*[-+*/]?=[^=])",
                QRegularExpression::MultilineOption));
        };
        const qsizetype set = lastAssignment(step);
        const qsizetype moved = set < 0 ? -1 : lastAssignment(position);
        return moved >= 0 && set > moved;
    }

    /// What a frame's step may be, the likeliest first, for a position that moves so many times in each.
    std::vector<std::pair<Formula, Column>> stepsFor(const QString& position, int moves) const
    {
        static const QRegularExpression ofTime(QStringLiteral(R"(^(d_?t|h|\w*step|delta\w*)$)"),
                                               QRegularExpression::CaseInsensitiveOption);
        std::vector<std::pair<Formula, Column>> steps;
        // The small steps are counted by the variable that a loop goes up to, since that may change.
        const auto counter = std::ranges::find_if(names, [&](const QString& name) {
            return moves > 1 && column(name).size() > 1 && column(name)[1] == moves &&
                   m_frames.script.contains(QRegularExpression(
                       R"((=\s*1\s*,|range\()\s*)" + QRegularExpression::escape(name) + R"((\s+do\b|\):))"));
        });
        const Column counts = counter == names.end() ? Column(static_cast<std::size_t>(m_frames.count), moves)
                                                     : column(*counter);
        for (const QString& name : names.filter(ofTime)) {
            Column atEnd = column(name);
            Column atStart = atEnd;
            std::shift_right(atStart.begin(), atStart.end(), 1);
            steps.emplace_back(name, atEnd);
            // Where the first frames cannot tell, the order of the lines does.
            steps.emplace(steps.end() - (isSetAfter(name, position) && moves == 1 &&
                                                 (varies(atEnd) || !m_frames.framework->ownsLoop)
                                             ? 1
                                             : 0),
                          "before." + name, atStart);
            std::ranges::transform(atEnd, counts, atEnd.begin(), std::multiplies());
            if (moves > 1)
                steps.emplace_back(
                    (counter == names.end() ? QString::number(moves) : *counter) + " * " + name, atEnd);
        }
        for (const double step : {1.0, toSignificantDigits(steadyChangeOf(column(m_frames.clock)), 10),
                                  m_frames.framework->givesTimeStep ? 1 / m_frames.fps : 0}) {
            if (step > 0)
                steps.emplace_back(numberFormula(step),
                                   Column(static_cast<std::size_t>(m_frames.count), step));
        }
        return steps;
    }

    /// How a position moves by these speeds, and the step if something in the script explains it. A method
    /// such as
    /// Runge and Kutta's fits only `roughly`.
    std::pair<std::optional<Fit>, Formula> fitTo(const QString& position, const Column& speeds,
                                                 bool roughly = false) const
    {
        const Column places = column(position);
        const int moves = m_frames.repeats.value(position, 1);
        const std::optional<Fit> steady = fitOf(places, speeds, {}, roughly);
        std::pair<std::optional<Fit>, Formula> best{steady, {}};
        for (const auto& [step, steps] : stepsFor(position, moves)) {
            const bool isPlain = moves == 1 && !varies(steps);
            const std::optional<Fit> fit =
                isPlain ? steady : fitOf(places, speeds, steps, moves > 1 || roughly);
            if (fit &&
                std::abs(fit->timeStep / (isPlain ? steps.back() : 1) - 1) <=
                    (moves > 1 || roughly ? 0.1 : 1e-6) &&
                (best.second.isEmpty() || fit->frames > best.first.value_or(Fit()).frames))
                best = {fit, step};
        }
        return best;
    }

    /// True if some position changes by these, which then outweighs what their name suggests.
    bool movesAnything(const Column& speeds) const
    {
        return std::ranges::any_of(m_meanings, [&](const auto& named) {
            return named.second.role == MotionName::Role::Position &&
                   !fitTo(named.first, speeds).second.isEmpty();
        });
    }

    Motion motionOf(const QString& position, const MotionName& meaning) const
    {
        Motion motion{.position = Formula(position)};
        const Column places = column(position);
        int best = 2;
        for (const auto& [name, other] : m_meanings) {
            const bool isNamed = other.role == MotionName::Role::Velocity;
            const bool isOwn = isNamed && other.body == meaning.body;
            if (other.role == MotionName::Role::Position ||
                (isNamed && other.axis && other.axis != meaning.axis && !varies(places)))
                continue;
            const Column speeds = column(name);
            auto [fit, step] = fitTo(position, speeds);
            if (!fit && isNamed && m_frames.framework->ownsLoop)
                std::tie(fit, step) = fitTo(position, speeds, true);
            // Any steady number fits a steady motion, so that alone is not enough.
            int score = !fit ? 0
                             : (isNamed ? 1 : 0) + (isOwn ? 2 : 0) + (step.isEmpty() ? 0 : 2) +
                                   (varies(speeds) && !step.isEmpty() ? 3 : 0);
            if (isOwn && (fit || !varies(places) || !movesAnything(speeds)) &&
                (other.axis ? other.axis == meaning.axis
                            : std::ranges::count(speeds, 0.0) == std::ssize(speeds) &&
                                  meaning.axis == Axis::Horizontal))
                score += 3;
            if (score <= best)
                continue;
            best = score;
            motion.velocity = Formula(name);
            motion.uses = fit.value_or(Fit()).uses;
            motion.timeStep =
                fit && step.isEmpty() ? numberFormula(toSignificantDigits(fit->timeStep, 12)) : step;
        }
        return motion;
    }

    const FirstFrames& m_frames;
    std::map<QString, MotionName> m_meanings;
};

/// Returns a name such as "sparks[1]" if the body is a list's first member, and otherwise an empty one.
QString memberOf(const Body& body)
{
    const QString name = body.motions[0].position.isEmpty() ? body.motions[1].position.text()
                                                            : body.motions[0].position.text();
    return name.left(name.indexOf(u"].") + 1);
}

void correct(Guess& guess, const Corrections& corrections, const QString& member, const Formula& clockStep)
{
    const auto given = [&](const QString& key, const Formula& guessed) {
        return corrections.contains(key)
                   ? Formula(QString(corrections[key]).replace(memberName.toString() + u'.', member + u'.'))
                   : guessed;
    };
    Formula step;
    for (Body& body : guess.bodies) {
        for (Motion& motion : body.motions) {
            // An axis along which nothing moves takes the step of one along which something does.
            if (motion.position.isEmpty())
                motion.timeStep = {};
            step = step.isEmpty() ? motion.timeStep : step;
        }
    }
    for (int body = 0; body < std::ssize(guess.bodies); ++body) {
        for (const Axis axis : allAxes) {
            Motion& motion = guess.bodies[body].motions[static_cast<std::size_t>(axis)];
            if (axis == Axis::Depth && motion.position.isEmpty())
                continue;
            motion.position = given(correctionKey(body, axis, false), motion.position);
            motion.velocity = given(correctionKey(body, axis, true), motion.velocity);
            motion.timeStep = given(QStringLiteral("step"), !motion.timeStep.isEmpty() ? motion.timeStep
                                                            : step.isEmpty()           ? clockStep
                                                                                       : step);
            if (motion.timeStep.text() == u"1")
                motion.timeStep = {};
        }
    }
}

} // namespace

QString correctionKey(int body, Axis axis, bool isVelocity)
{
    return (isVelocity ? "v" : "") + QString(QChar(u'x' + static_cast<int>(axis))) +
           QString::number(body + 1);
}

Guess guessMotion(const Recipe& recipe, int lastFrame, const Corrections& corrections, const Guess& earlier)
{
    constexpr int usualFrames = 300;
    const FirstFrames frames(recipe, std::min(lastFrame, usualFrames));
    const BodyFinder finder(frames);
    Guess guess{.bodies = finder.bodies(), .numbers = finder.names};
    // The whole run decides whether an earlier framing should go.
    guess.framing = earlier.framing && frames.framework->hasScene ? earlier.framing : frames.framing;
    if (guess.bodies.empty() && corrections.isEmpty()) {
        guess.step = frames.framework->ownsLoop ? finder.stepOfClock() : Formula();
        guess.inSeconds = !guess.step.isEmpty();
        guess.yUp = frames.framework->ownsLoop;
        guess.inPixels = !guess.yUp;
        suitToWorld(guess, frames, guess.step);
        return guess;
    }
    guess.others = frames.judgedAs.keys();
    guess.bodies.resize(std::max<std::size_t>(guess.bodies.size(), 1));
    const QString member = memberOf(guess.bodies[0]);
    if (const auto list = member.isEmpty() ? std::nullopt : parsePath(member.chopped(3).toStdString()))
        guess.crowd = {*list, memberName.toString()};
    else
        std::erase_if(guess.bodies, [&](const Body& body) { return memberOf(body) != member; });
    guess.bodies.resize(std::min(guess.bodies.size(), guess.crowd ? 1 : bodyColours.size()));
    correct(guess, corrections, member, finder.stepOfClock());
    findStage(guess, frames, corrections, earlier);
    suitToWorld(guess, frames, guess.bodies[0].motions[0].timeStep);

    const auto asMember = [&](QString name) {
        return guess.crowd ? name.replace(member, memberName.toString()) : name;
    };
    std::ranges::transform(guess.numbers, guess.numbers.begin(), asMember);
    for (std::size_t i = 0; i < guess.bodies.size(); ++i) {
        Body& body = guess.bodies[i];
        body.name = guess.bodies.size() > 1 ? body.name : QString();
        body.colour = body.along(Axis::Depth).position.isEmpty() ? bodyColours[i] : body.colour;
        for (Motion& motion : body.motions) {
            motion.position = Formula(asMember(motion.position.text()));
            motion.velocity = Formula(asMember(motion.velocity.text()));
        }
    }
    return guess;
}

void showGuess(Lesson& lesson, const Guess& guess)
{
    lesson.crowd = guess.crowd;
    lesson.inSeconds = guess.inSeconds || !lesson.clock.isEmpty();
    lesson.foundClock = guess.clock;
    lesson.bodies = guess.bodies.empty() ? std::vector<Body>(1) : guess.bodies;
    if (!guess.framing || !guess.framing->hasDepth)
        std::ranges::for_each(lesson.bodies, [](Body& body) { body.motions.back() = {}; });
    const QRectF& bounds = guess.bounds;
    lesson.stage = {numberFormula(bounds.x()),
                    numberFormula(bounds.y()),
                    numberFormula(bounds.width()),
                    numberFormula(bounds.height()),
                    guess.yUp,
                    QLatin1String(guess.inPixels ? "px" : "m"),
                    {}};
    const double usualRadius = bounds.size() == QSizeF(550, 400) ? 10 : sizeOf(bounds) / 50;
    for (int index = 0; !guess.framing && index < std::ssize(guess.bodies); ++index) {
        Body placed = guess.bodies[index];
        auto& [across, down, depth] = placed.motions;
        const QString position = (across.position.isEmpty() ? down : across).position.text();
        const QString owner = position.contains(u'.') ? position.section(u'.', 0, 0) + u'.' : QString();
        const Formula radius(owner + "radius or " + numberFormula(usualRadius).text());
        // A body that moves along one axis is drawn in the middle of the other.
        const auto orMiddle = [&](Motion& motion, const QString& name, double middle) {
            // The stage knows a variable that the script lacks, and gives no number for it.
            if (!position.isEmpty() && motion.position.isEmpty())
                motion.position = guess.crowd || guess.numbers.contains(name) || guess.others.contains(name)
                                      ? numberFormula(middle)
                                      : Formula(name);
        };
        orMiddle(across, QStringLiteral("x"), bounds.center().x());
        // Among bodies that do have a height, it is on the ground.
        if (down.position.isEmpty() && guess.bodies.size() > 1 && guess.yUp && bounds.top() <= 0 &&
            bounds.bottom() >= 0)
            down.position = numberFormula(0);
        orMiddle(down, QStringLiteral("y"), bounds.center().y());
        for (StageItem& item : usualItems(placed, radius, numberFormula(guess.arrowScale))) {
            item.body = index;
            item.each = guess.crowd && item.kind->isBody;
            lesson.stage.items.push_back(std::move(item));
        }
    }
    if (guess.bodies.empty())
        addDefaultPicture(lesson);
}

Guess guessFor(const Lesson& lesson, const Recipe& recipe, const Run& run, const Corrections& corrections,
               const Guess& earlier)
{
    if (run.project().draws() || !(lesson.guessesPicture || run.project().framework().hasScene))
        return {};
    Guess guess = guessMotion(recipe, run.error() ? run.lastFrame() : limits::frames, corrections, earlier);
    return lesson.guessesPicture ? guess : Guess{.framing = guess.framing};
}

Lesson pictured(Lesson lesson, const Project& project, const Guess& guess)
{
    if (lesson.guessesPicture)
        showGuess(lesson, guess);
    // A program that draws is its own picture, and a click says what to plot.
    if (lesson.guessesPicture && project.draws()) {
        lesson.bodies = {Body()};
        lesson.stage.items.clear();
        lesson.stage.yUp = lesson.stage.yUp || project.framework().yUp;
        lesson.inSeconds = lesson.inSeconds || project.movesBySeconds();
    } else if (lesson.guessesPicture && project.framework().ownsLoop && guess.bodies.empty()) {
        lesson.bodies = {Body{.motions = {Motion{.timeStep = guess.step}, Motion{.timeStep = guess.step}}}};
        lesson.stage.items.clear();
    }
    return lesson;
}

Timing guessedTiming(const Lesson& lesson, const Recipe& recipe, const Run& run,
                     const Corrections& corrections)
{
    return timingOf(pictured(lesson, run.project(), guessFor(lesson, recipe, run, corrections, {})), recipe,
                    run.project());
}

} // namespace framewise
