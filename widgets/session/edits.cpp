#include "widgets/session/edits.h"

#include "core/script/startvalues.h"

#include <QRandomGenerator>

namespace framewise {
namespace {

constexpr std::chrono::milliseconds typingPause{400};
constexpr int mostUndoSteps = 500;

QString literalOf(const Value& value)
{
    return QString::fromStdString(luaLiteral(value));
}

std::optional<QString> withLiteral(const QString& script, const QString& name, const Value& value)
{
    try {
        const Program program(script);
        const auto start = findStartValue(program, name);
        if (start && start->literal)
            return withStartValue(program, *start, literalOf(value));
    } catch (const Failure&) {
        return script; // Broken code has no start values to change.
    }
    return std::nullopt;
}

} // namespace

class Edits::Command : public QUndoCommand
{
public:
    Command(Session& session, Change change, int gesture)
        : m_session(session), m_before(session.setup()), m_cursorBefore(session.target()),
          m_horizonBefore(session.horizon()), m_change(std::move(change)), m_gesture(gesture)
    {
    }

    int id() const override { return m_change.kind.isEmpty() ? -1 : 0; }

    bool mergeWith(const QUndoCommand* other) override
    {
        const auto& next = *static_cast<const Command*>(other);
        if (next.m_gesture != m_gesture || next.m_change.kind != m_change.kind)
            return false;
        m_change = next.m_change;
        return true;
    }

    void redo() override
    {
        const bool stays = std::exchange(m_done, true) && keepsCursor();
        m_session.setSetup(m_change.setup, stays ? m_session.target() : m_change.cursor, m_change.onError);
    }

    void undo() override
    {
        if (keepsCursor())
            m_session.setSetup(m_before, m_session.target(), m_change.onError);
        else
            m_session.setSetup(m_before, m_cursorBefore, m_change.onError, m_horizonBefore);
    }

private:
    /// A slider or an edit is undone at the frame on screen; an input, where it was made.
    bool keepsCursor() const
    {
        return m_change.cursor == m_cursorBefore && m_change.setup.inputs == m_before.inputs;
    }

    Session& m_session;
    Setup m_before;
    Cursor m_cursorBefore;
    int m_horizonBefore;
    Change m_change;
    int m_gesture;
    bool m_done = false;
};

Edits::Edits(Session& session) : m_session(session)
{
    m_stack.setUndoLimit(mostUndoSteps);
    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(typingPause);
    connect(&m_typingPause, &QTimer::timeout, this, &Edits::flush);
    connect(&session, &Session::opened, this, [this] {
        m_draft.reset();
        m_stack.clear();
    });
}

void Edits::push(const Change& change)
{
    if (!allowed())
        return;
    if (change.setup == m_session.setup()) {
        m_session.seek(change.cursor);
        return;
    }
    m_stack.push(new Command(m_session, change, m_gesture));
    emit edited(change.onError == Session::OnError::KeepLastRun);
}

void Edits::addAction(const QString& code, const QString& replacesPrefix)
{
    const Moment& moment = m_session.moment();
    const Step* step = moment.step();
    // Right after a frame's inputs, another joins them. Anywhere else it goes to the next frame.
    const bool amongInputs =
        step && step->isInput && !m_session.playing() &&
        std::none_of(moment.explanation->steps.begin() + moment.executed(), moment.explanation->steps.end(),
                     [](const Step& later) { return later.isInput; });
    const int frame = std::min(moment.cursor.frame + (amongInputs ? 0 : 1), limits::frames);
    Setup setup = m_session.setup();
    std::vector<Action> waiting;
    if (m_session.playing() && m_session.horizon() < frame)
        std::ranges::copy_if(setup.inputs.actions, std::back_inserter(waiting),
                             [frame](const Action& action) { return action.frame == frame; });
    setup.inputs.dropAfter(moment.cursor.frame);
    std::vector<Action>& actions = setup.inputs.actions;
    actions.insert(actions.end(), waiting.begin(), waiting.end());
    if (!replacesPrefix.isEmpty() && !actions.empty() && actions.back().frame == frame &&
        actions.back().code.startsWith(replacesPrefix))
        actions.pop_back();
    actions.push_back({frame, code});
    push({setup, m_session.playing() ? moment.cursor : Cursor{frame, Cursor::afterInputs}, replacesPrefix});
}

void Edits::setValues(const Values& values, From from)
{
    flush();
    QStringList names;
    QStringList literals;
    for (const auto& [name, value] : values) {
        names << name;
        literals << literalOf(value);
    }
    const QString targets = names.join(QStringLiteral(", ")) + " = ";
    if (from == From::Here && m_session.target().frame > 0) {
        addAction(targets + literals.join(QStringLiteral(", ")), targets);
        return;
    }
    Setup setup = m_session.setup();
    for (const auto& [name, value] : values) {
        const QString assignment = name + " = ";
        std::erase_if(setup.inputs.actions, [&](const Action& action) {
            return action.frame == 0 && action.code.startsWith(assignment);
        });
        if (const auto script = withLiteral(setup.script, name, value))
            setup.script = *script;
        else
            setup.inputs.add({0, assignment + literalOf(value)});
    }
    const Cursor cursor = m_session.target();
    push({setup, cursor.frame == 0 ? Cursor{0} : cursor, targets});
}

void Edits::press(const Button& button)
{
    flush();
    endGesture();
    Values values;
    for (auto it = button.set.begin(); it != button.set.end(); ++it)
        values.emplace_back(it.key(), m_session.evaluate(Formula(it.value())));
    if (!values.isEmpty())
        setValues(values, From::Start);
    if (!button.run.isEmpty())
        addAction(button.run, {});
}

void Edits::holdKeys(const QStringList& keys, Cursor to)
{
    flush();
    const int from = m_session.target().frame;
    Setup setup = m_session.setup();
    const std::vector<Action> actions = setup.inputs.actions;
    setup.inputs.dropAfter(from);
    // A button pressed during play is waiting for the next frame, and is not part of an old future.
    for (const Action& action : actions) {
        if (action.frame == from + 1 && m_session.playing() && m_session.horizon() <= from)
            setup.inputs.add(action);
    }
    for (int frame = from + 1; frame <= to.frame; ++frame) {
        for (const QString& key : keys)
            setup.inputs.press(key, frame);
    }
    push({setup, to, QStringLiteral("keys")});
}

void Edits::chooseVariant(const QString& name)
{
    flush();
    // A variant shows its point from its own start; against a pinned run, at the same frame.
    push({setupOf(m_session.lesson(), name),
          m_session.pinned() ? Cursor{m_session.target().frame} : Cursor{0},
          {}});
}

void Edits::newSeed()
{
    constexpr int largestSeed = 9999; // Short enough to read out to a class.
    flush();
    Setup setup = m_session.setup();
    while (setup.seed == m_session.setup().seed)
        setup.seed = QRandomGenerator::global()->bounded(1, largestSeed + 1);
    push({setup, {m_session.target().frame}, {}});
}

void Edits::clearInputs()
{
    flush();
    Setup setup = m_session.setup();
    setup.inputs = {};
    push({setup, {m_session.target().frame}, {}});
}

void Edits::revert()
{
    flush();
    Setup setup = m_session.setup();
    setup.script = setupOf(m_session.lesson(), setup.variant).script;
    push({setup, {m_session.target().frame}, {}});
}

void Edits::show(const Setup& setup, Cursor cursor)
{
    flush();
    if (setup == m_session.setup())
        m_session.setSetup(setup, cursor);
    else
        m_stack.push(new Command(m_session, {setup, cursor, QStringLiteral("step")}, 0));
}

void Edits::type(const QString& script)
{
    m_draft = script;
    m_typingPause.start();
}

void Edits::flush()
{
    m_typingPause.stop();
    if (!m_draft)
        return;
    Setup setup = m_session.setup();
    setup.script = *std::exchange(m_draft, std::nullopt);
    push({setup, m_session.target(), {}, Session::OnError::KeepLastRun});
}

void Edits::stopTyping()
{
    flush();
    if (!m_session.runIsCurrent())
        m_session.setSetup(m_session.setup(), {std::max(m_session.target().frame, 1)});
}

void Edits::undo()
{
    flush();
    endGesture();
    m_stack.undo();
    emit edited(false);
}

void Edits::redo()
{
    flush();
    m_stack.redo();
    emit edited(false);
}

} // namespace framewise
