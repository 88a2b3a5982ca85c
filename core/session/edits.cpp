#include "core/session/edits.h"

#include "core/script/startvalues.h"

#include <QRandomGenerator>

namespace framewise {
namespace {

constexpr std::chrono::milliseconds typingPause{400};
constexpr QStringView stepKind = u"step";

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

Edits::Edits(Playhead& playhead, Clock& clock)
    : m_playhead(playhead), m_session(playhead.session()), m_typingPause(clock, [this] { flush(); })
{
    connect(&m_session, &Session::opened, this, [this] {
        m_typed.reset();
        carryOn({{m_session.setup().variant, {}}, {}, {}});
    });
}

Code Edits::code() const
{
    if (!m_typed)
        return applied();
    Setup setup = m_session.setup();
    setup.script = *m_typed;
    return changedTo(setup, true);
}

void Edits::carryOn(const Code& code, const UndoHistory& history)
{
    m_key = code.key;
    m_drafts = code.drafts;
    m_history = history;
}

void Edits::noteReplaced(Code before)
{
    if (!before.drafts.contains(before.key))
        keepAsDraft(m_session.lesson(), before);
    m_history.add({std::move(before), applied(), m_session.target(), m_session.target()});
}

Code Edits::changedTo(const Setup& setup, bool typed) const
{
    const Lesson& lesson = m_session.lesson();
    const auto step = std::ranges::find(lesson.steps, m_key.step, &WalkthroughStep::id);
    // A slider or a key that is tried at an ordinary step must not change that step for the next class.
    const bool isTrial =
        !typed && step != lesson.steps.end() && step->goal.isEmpty() && !m_drafts.contains(m_key);
    Code code{m_key, setup, m_drafts};
    if (!isTrial)
        keepAsDraft(lesson, code);
    return code;
}

void Edits::push(const Change& change)
{
    if (!allowed() && !change.typed)
        return;
    if (change.setup == m_session.setup()) {
        m_playhead.seek(change.cursor);
        return;
    }
    record(changedTo(change.setup, change.typed), change.cursor, change.kind, change.typed);
    emit edited(change.typed);
}

void Edits::record(const Code& after, Cursor cursor, const QString& kind, bool typed)
{
    // However many steps are gone through, one Undo comes back from them.
    m_history.add({applied(), after, m_session.target(), cursor, m_session.horizon(), kind,
                   kind == stepKind ? 0 : m_gesture, typed});
    apply(after, cursor, typed);
}

void Edits::apply(Code code, Cursor cursor, bool typed, int horizon)
{
    // The history may be older than the lesson, which is read again when its file changes.
    if (!m_session.lesson().variant(code.setup.variant))
        code.setup.variant.clear();
    m_key = code.key;
    m_drafts = code.drafts;
    m_playhead.setSetup(code.setup, cursor,
                        typed ? Playhead::OnError::KeepLastRun : Playhead::OnError::GoThere, horizon);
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

void Edits::choose(const DraftKey& key)
{
    emit interrupting();
    flush();
    if (!allowed())
        return;
    // A variant shows its point from its own start; against a pinned run, at the same frame.
    record({key, m_drafts.value(key, startOf(m_session.lesson(), key)), m_drafts},
           m_session.pinned() ? Cursor{m_session.target().frame} : Cursor{0});
    emit edited(false);
}

void Edits::discard(const DraftKey& key)
{
    flush();
    Code code{key, startOf(m_session.lesson(), key), m_drafts};
    code.drafts.remove(key);
    record(code, {m_session.target().frame});
    emit edited(false);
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
    setup.script = startOf(m_session.lesson(), m_key).script;
    push({setup, {m_session.target().frame}, {}});
}

void Edits::show(const DraftKey& key, const Setup& setup, Cursor cursor)
{
    emit interrupting();
    flush();
    if (setup == m_session.setup())
        apply({key, setup, m_drafts}, cursor, false);
    else
        record({key, setup, m_drafts}, cursor, stepKind.toString());
}

void Edits::type(const QString& script)
{
    m_typed = script;
    emit interrupting();
    m_typingPause.ringIn(typingPause);
    emit edited(true);
}

void Edits::flush()
{
    m_typingPause.stop();
    if (!m_typed)
        return;
    Setup setup = m_session.setup();
    setup.script = *std::exchange(m_typed, std::nullopt);
    push({setup, m_session.target(), {}, true});
}

void Edits::stopTyping()
{
    flush();
    if (!m_session.runIsCurrent())
        m_playhead.setSetup(m_session.setup(), {std::max(m_session.target().frame, 1)});
}

void Edits::undo()
{
    flush();
    endGesture();
    if (!m_history.canUndo())
        return;
    const UndoHistory::Entry entry = m_history.undo();
    if (entry.keepsCursor())
        apply(entry.before, m_session.target(), entry.typed);
    else
        apply(entry.before, entry.cursorBefore, entry.typed, entry.horizonBefore);
    emit edited(false);
}

void Edits::redo()
{
    flush();
    if (!m_history.canRedo())
        return;
    const UndoHistory::Entry entry = m_history.redo();
    apply(entry.after, entry.keepsCursor() ? m_session.target() : entry.cursorAfter, entry.typed);
    emit edited(false);
}

} // namespace framewise
