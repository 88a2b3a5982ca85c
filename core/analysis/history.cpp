#include "core/analysis/history.h"

#include "core/explanation/explanation.h"

namespace framewise {

const State& History::state(Cursor cursor)
{
    if (const auto found = m_states.find(cursor); found != m_states.end())
        return found->second;
    // Goals go through the frames in order, and look back only to the start and the frame before.
    if (m_states.size() > 4)
        m_states.erase(std::next(m_states.begin()));
    if (cursor.atEnd() && cursor.frame <= m_run.lastFrame())
        return m_states[cursor] = m_run.stateAt(cursor.frame);
    const ExplanationPointer explanation = explain(m_run, cursor.frame);
    return m_states[cursor] = explanation->stateAfter(std::min(cursor.statement, explanation->size()));
}

Value History::valueAt(int frame, const Path& path)
{
    m_run.advanceTo(frame);
    return frame < 0 || frame > m_run.lastFrame() ? Value() : state({frame}).at(path);
}

Lookup History::at(Cursor cursor)
{
    return [this, cursor](const Path& path) -> Value {
        const auto* root = std::get_if<std::string>(&path.front());
        const bool looksAway = root && (*root == "start" || *root == "before" || *root == "at");
        const bool isHidden = root && m_hidden.contains(*root);
        if (!looksAway || (!isHidden && !isNil(state(cursor).at({path.front()}))))
            return isHidden ? Value() : state(cursor).at(path);
        if (*root != "at")
            return valueAt(*root == "start" ? 0 : std::max(cursor.frame - 1, 0),
                           {path.begin() + 1, path.end()});
        if (path.size() == 1)
            return TableRef{};
        const double frame = toPlotted(path[1]);
        return frame >= 0 && frame <= limits::frames
                   ? valueAt(static_cast<int>(frame), {path.begin() + 2, path.end()})
                   : Value();
    };
}

Value History::evaluate(const Formula& formula, Cursor cursor, QString* error)
{
    state(cursor);
    return m_calculator.evaluate(formula, at(cursor), cursor.frame, error);
}

QString History::fill(const QString& text, Cursor cursor, QString* error, int digits)
{
    return m_calculator.fill(text, at(cursor), cursor.frame, error, digits, m_run.program()->language());
}

} // namespace framewise
