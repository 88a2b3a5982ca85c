// How a Session ties the lesson's formulas to its run and to the body being followed.

#include "widgets/session/session.h"

namespace framewise {
namespace {

/// `vy` for both `vy` and `b.vy`; empty for anything that is not a variable.
QString lastName(const Formula& formula)
{
    const auto& path = formula.path();
    const auto* name = path ? std::get_if<std::string>(&path->back()) : nullptr;
    return name ? QString::fromStdString(*name) : QString();
}

} // namespace

void Session::bind()
{
    m_quantities.clear();
    for (const StageItem& item : stage().items) {
        if (item.kind == StageItem::Kind::Circle) {
            m_quantities[lastName(item.formulas.value(QStringLiteral("angle")))] = Quantity::Angle;
            m_quantities[QStringLiteral("cos")] = Quantity::VelocityX;
            m_quantities[QStringLiteral("sin")] = Quantity::VelocityY;
        }
    }
    const auto ifPresent = [this](const Formula& formula) {
        const Formula result = bound(formula);
        const auto isMissing = [this](const QString& name) {
            return !m_run->program()->assigns(name) && name != u"frame" &&
                   isNil(m_moment.state.at({name.toStdString()}));
        };
        const QStringList names = result.names();
        return std::ranges::any_of(names, isMissing) ? Formula() : result;
    };
    for (const Axis axis : {Axis::Horizontal, Axis::Vertical}) {
        Motion motion = m_lesson->motion(axis, m_runSetup.variant);
        for (Formula* formula : {&motion.position, &motion.velocity, &motion.reference})
            *formula = ifPresent(*formula);
        motion.step = bound(motion.step);
        motion.wrap = bound(motion.wrap);
        m_quantities[lastName(motion.position)] = axis == Axis::Horizontal ? Quantity::X : Quantity::Y;
        m_quantities[lastName(motion.velocity)] =
            axis == Axis::Horizontal ? Quantity::VelocityX : Quantity::VelocityY;
        m_motions[static_cast<std::size_t>(axis)] = std::move(motion);
    }
    m_quantities.remove({});
    watchAlso(m_alsoWatched);
}

QList<Formula> Session::watched() const
{
    QList<Formula> formulas = m_alsoWatched;
    for (const Axis axis : {Axis::Horizontal, Axis::Vertical}) {
        const Motion& motion = m_lesson->motion(axis, m_setup.variant);
        formulas << motion.position << motion.velocity << motion.step << motion.reference;
    }
    for (const StageItem& item : m_lesson->stageOf(m_setup.variant).items) {
        if (item.kind == StageItem::Kind::Trail)
            formulas << item.formulas.value(QStringLiteral("x")) << item.formulas.value(QStringLiteral("y"));
    }
    formulas.removeIf([](const Formula& formula) { return formula.literal().has_value(); });
    for (Formula& formula : formulas)
        formula = bound(formula);
    return formulas;
}

void Session::watchAlso(const QList<Formula>& formulas)
{
    m_alsoWatched = formulas;
    const QList<Formula> all = watched();
    for (Run* run : {m_run.get(), m_pending.get(), m_pinned ? m_pinned->run.get() : nullptr}) {
        if (run)
            run->watch(all);
        if (run && run->hasGaps())
            m_timer.start(0);
    }
}

int Session::bodyCount() const
{
    return m_lesson->bodies ? static_cast<int>(m_moment.state.entries(m_lesson->bodies->list).size()) : 0;
}

void Session::follow(int body)
{
    m_followed = std::clamp(body, 1, std::max(bodyCount(), 1));
    bind();
    emit rebound();
    seek({target().frame});
}

QList<Formula> Session::motionValues() const
{
    QList<Formula> values{m_motions[0].position, m_motions[0].velocity, m_motions[1].position,
                          m_motions[1].velocity};
    values.removeAll(Formula());
    return values;
}

QString Session::velocityUnit() const
{
    return (m_lesson->inSeconds ? tr("%1/s") : tr("%1/frame")).arg(stage().unit);
}

std::optional<Quantity> Session::quantityOf(const QString& name) const
{
    const auto found = m_quantities.find(name.section(u'.', -1));
    return found == m_quantities.end() ? std::nullopt : std::optional(*found);
}

Value Session::evaluate(const Formula& formula) const
{
    return m_run->calculator().evaluate(bound(formula), m_moment.state.lookup(), m_moment.cursor.frame);
}

QString Session::fill(const QString& text) const
{
    const auto lookup = [this](Path path) {
        if (const auto& bodies = m_lesson->bodies;
            bodies && path.front() == Value(bodies->name.toStdString())) {
            path.front() = Integer{m_followed};
            path.insert(path.begin(), bodies->list.begin(), bodies->list.end());
        }
        return m_moment.state.at(path);
    };
    return m_run->calculator().fill(text, lookup, m_moment.cursor.frame);
}

} // namespace framewise
