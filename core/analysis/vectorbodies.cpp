#include "core/analysis/vectorbodies.h"

#include "core/analysis/motionnames.h"
#include "core/run/world.h"

#include <QRegularExpression>

namespace framewise {
namespace {

constexpr std::array partNames{".x", ".y", ".z"};

/// A velocity that a position may move by: a variable, or a momentum over a mass.
struct VelocityLead {
    QString variable;
    QString mass;
    Fit fit;
    Formula step;
    int score = 0;
};

class VectorFinder
{
public:
    VectorFinder(const FirstFrames& frames, const MotionFitter& fitTo) : m_frames(frames), m_fitTo(fitTo) {}

    /// `owner` names the object, such as `ball` or `balls[3]`.
    std::optional<Body> bodyOf(const QString& owner) const
    {
        Body body{owner};
        std::array<VelocityLead, 3> leads;
        bool moves = false;
        for (std::size_t axis = 0; axis < leads.size(); ++axis) {
            const QString position = owner + ".pos" + partNames[axis];
            body.motions[axis].position = Formula(position);
            if (varies(m_frames.columns[position])) {
                moves = true;
                leads[axis] = bestLead(owner, position);
            }
        }
        VelocityLead best = std::ranges::max(leads, {}, &VelocityLead::score);
        for (const char* name : {".v.x", ".vel.x", ".velocity.x"}) {
            if (!moves && m_frames.columns.contains(owner + name))
                best.variable = owner + name;
        }
        if (!moves && best.variable.isEmpty())
            return std::nullopt;
        for (std::size_t axis = 0; axis < leads.size(); ++axis) {
            Motion& motion = body.motions[axis];
            VelocityLead& lead = leads[axis];
            // Along an axis on which it has yet to move, it will do so by the same vector.
            if (!varies(m_frames.columns[motion.position.text()]) && isPart(best.variable)) {
                lead = best;
                lead.variable = best.variable.chopped(2) + partNames[axis];
            }
            motion.velocity =
                Formula(lead.mass.isEmpty() ? lead.variable : lead.variable + " / " + lead.mass);
            motion.uses = lead.fit.uses;
            motion.timeStep = lead.step;
        }
        return body;
    }

private:
    static bool isPart(const QString& name)
    {
        return std::ranges::any_of(partNames,
                                   [&name](const char* part) { return name.endsWith(QLatin1String(part)); });
    }

    /// A member of a list has only its own fields, since its formulas must serve for the others too.
    static bool mayServe(const QString& owner, const QString& name)
    {
        return name.startsWith(owner + u'.') || !name.contains(u'[');
    }

    VelocityLead leadOf(const QString& position, const QString& variable, const QString& mass,
                        bool isNamed) const
    {
        Column speeds = m_frames.columns[variable];
        if (!mass.isEmpty())
            std::ranges::transform(speeds, m_frames.columns[mass], speeds.begin(), std::divides());
        // Most variables are ruled out by the quick test.
        if (!isNamed && !fitOf(m_frames.columns[position], speeds))
            return {};
        auto [fit, step] = m_fitTo(position, speeds, false);
        const bool isExact = fit && !step.isEmpty();
        if (!isExact && isNamed) {
            if (const auto [rough, roughStep] = m_fitTo(position, speeds, true); !roughStep.isEmpty())
                std::tie(fit, step) = std::pair(rough, roughStep);
        }
        // A step of 1 fits any displacement, and any steady number fits a steady motion.
        if (!fit || (!isNamed && (!isExact || step.text() == u"1")) || (step.isEmpty() && !mass.isEmpty()))
            return {};
        const int score = 1 + (isExact ? 8 : 0) + (step.isEmpty() ? 0 : 4) + (isNamed ? 2 : 0);
        if (step.isEmpty())
            step = Formula(QString::fromStdString(exactNumber(toSignificantDigits(fit->timeStep, 12))));
        return {variable, mass, *fit, step, 4 * score};
    }

    VelocityLead bestLead(const QString& owner, const QString& position) const
    {
        static const QRegularExpression ofMomentum(QStringLiteral(R"((^|\.|_)(p|P|[mM]om)\w*\.[xyz]$)"));
        static const QRegularExpression ofVelocity(QStringLiteral(R"((^|\.|_)[vV]\w*\.[xyz]$)"));
        static const QRegularExpression ofMass(QStringLiteral(R"((^|\.|_)[mM]\w*$)"));
        QStringList names = m_frames.columns.keys();
        names.removeIf([&owner](const QString& name) { return !mayServe(owner, name); });
        const bool isMember = owner.contains(u'[');
        VelocityLead best;
        const auto consider = [&](const QString& variable, const QString& mass, bool isNamed) {
            VelocityLead lead = leadOf(position, variable, mass, isNamed);
            // Of two that fit alike, the object's own is meant.
            for (const QString& name : {variable, mass})
                lead.score += lead.score > 0 && (name.isEmpty() || name.startsWith(owner + u'.')) ? 1 : 0;
            if (lead.score > best.score)
                best = lead;
        };
        for (const QString& name : names) {
            if ((isPart(name) && !name.endsWith(position.right(2))) || name.chopped(1).endsWith(u".pos.") ||
                (isMember && !name.startsWith(owner)))
                continue;
            consider(name, {},
                     isPart(name) ? name.contains(ofVelocity)
                                  : MotionName(name, {}).role == MotionName::Role::Velocity);
            for (const QString& mass : name.contains(ofMomentum) ? names.filter(ofMass) : QStringList())
                consider(name, mass, true);
        }
        return best;
    }

    const FirstFrames& m_frames;
    const MotionFitter& m_fitTo;
};

/// The colour for a body's curves: of those that are free, the one that is nearest to its object's.
Quantity colourLike(Triple colour, const std::vector<Body>& others)
{
    // In the order of `Quantity`.
    constexpr std::array<Triple, 6> hues{
        {{0, 1, 0}, {1, 0, 0.5}, {0, 0.4, 1}, {1, 0.5, 0}, {1, 1, 0}, {1, 1, 1}}};
    std::pair nearest(std::numeric_limits<double>::infinity(), Quantity::Other);
    for (std::size_t index = 0; index < hues.size(); ++index) {
        if (const auto quantity = static_cast<Quantity>(index);
            std::ranges::count(others, quantity, &Body::colour) == 0)
            nearest = std::min(nearest, {(hues[index] - colour).length(), quantity});
    }
    return nearest.second;
}

} // namespace

std::vector<Body> bodiesOfWorld(const FirstFrames& frames, const MotionFitter& fitTo)
{
    constexpr std::size_t mostBodies = 6;
    static const QRegularExpression slot(QStringLiteral(R"(\[\d+\])"));
    const VectorFinder finder(frames, fitTo);
    std::vector<Body> bodies;
    QStringList listed;
    for (const auto& [owner, colour] : frames.solids) {
        const QString standIn = QString(owner).replace(slot, QStringLiteral("[1]"));
        if (bodies.size() == mostBodies || listed.contains(standIn) || owner.count(u'[') > 1)
            continue;
        std::optional<Body> body = finder.bodyOf(owner);
        if (!body)
            continue;
        listed << standIn;
        body->colour = colourLike(colour, bodies);
        for (Motion& motion : body->motions) {
            for (Formula* formula : {&motion.position, &motion.velocity})
                *formula = Formula(QString(formula->text()).replace(owner, standIn));
        }
        bodies.push_back(std::move(*body));
    }
    // The one that goes furthest is likeliest to be what the program is about.
    const auto rank = [&frames](const Body& body) {
        double distance = 0;
        for (const Motion& motion : body.motions) {
            const Column places = frames.columns.value(motion.position.text());
            distance += places.empty() ? 0 : std::fmax(std::abs(places.back() - places.front()), 0);
        }
        const bool hasVelocity = std::ranges::any_of(
            body.motions, [](const Motion& motion) { return !motion.velocity.isEmpty(); });
        return std::pair(!hasVelocity, -distance);
    };
    std::ranges::stable_sort(bodies, {}, rank);
    return bodies;
}

} // namespace framewise
