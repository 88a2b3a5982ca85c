#include "core/session/noticeboard.h"

namespace framewise {
namespace {

QString withItsLine(const Problem& problem)
{
    return problem.line > 0 ? phrase(NoticeBoard::tr("%1: %2"), lineText(problem.place()), problem.message)
                            : problem.message;
}

} // namespace

NoticeBoard::NoticeBoard(Transactor& transactor, const Session& session, Stepper& stepper, const Guide& guide,
                         Notices& notices)
    : m_transactor(transactor), m_session(session), m_stepper(stepper), m_guide(guide), m_notices(notices)
{
    transactor.follow(Changed::Opening, this, [this] { m_dismissed.clear(); });
}

Notice NoticeBoard::withCursor(const QString& text, Cursor cursor) const
{
    return {text, Notice::Kind::Warning, {{tr("Show me"), [this, cursor] { m_stepper.goTo(cursor); }}}};
}

Notice NoticeBoard::current()
{
    if (const auto& problem = m_session.codeProblem()) {
        const QString earlier =
            u' ' + tr("The stage and graphs still show the code from before this mistake.");
        QString text = withItsLine(*problem);
        if (m_session.showsEarlierCode())
            text += (text.endsWith(u'.') || text.endsWith(u'?') ? "" : ".") + earlier;
        return {text, Notice::Kind::Warning};
    }
    if (const auto& error = m_session.error();
        error && (m_session.moment().failed() || m_session.horizon() == m_session.lastFrame())) {
        const int frame = m_session.lastFrame() + 1;
        return withCursor(tr("Frame %1 stopped.").arg(frame) + u' ' + withItsLine(*error), {frame});
    }
    if (const auto& nonFinite = m_session.nonFinite())
        return withCursor(withItsLine(nonFinite->problem), nonFinite->cursor);
    std::vector<Problem> warnings = m_session.warnings();
    if (const auto& skipped = m_session.journal().skipped)
        warnings.push_back(*skipped);
    for (const Problem& warning : warnings) {
        const auto dismiss = [this, message = warning.message] {
            m_dismissed << message;
            m_transactor.note(Changed::Notices);
        };
        if (!m_dismissed.contains(warning.message))
            return {withItsLine(warning), Notice::Kind::Warning, {{tr("OK"), dismiss}}};
    }
    const Variant* variant = m_session.lesson().variant(m_session.recipe().variant);
    if (!variant || m_guide.active() || m_notices.standing())
        return {{}, Notice::Kind::Note};
    return {tr("%1: %2").arg(draftTitle(m_session.lesson(), {variant->name, {}}), variant->summary),
            Notice::Kind::Note};
}

} // namespace framewise
