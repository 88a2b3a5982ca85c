#include "core/session/edits.h"

#include "core/lesson/reader.h"
#include "core/script/startvalues.h"

#include <QRandomGenerator>
#include <QScopedValueRollback>

namespace framewise {
namespace {

constexpr std::chrono::milliseconds typingPause{400};
constexpr QStringView stepKind = u"step";

QString literalOf(const Value& value)
{
    return QString::fromStdString(luaLiteral(value));
}

/// False if the start value is computed, or the code has none.
bool setLiteral(Recipe& recipe, const QString& name, const Value& value)
{
    try {
        const Project project(recipe.script, recipe.modules, recipe.folder);
        const auto start = findStartValue(project, name);
        if (!start || !start->literal)
            return false;
        recipe.setCode(start->program->file(), withStartValue(*start, literalOf(value)));
        return true;
    } catch (const Failure&) {
        return true; // Broken code has no start values to change.
    }
}

} // namespace

Edits::Edits(Playhead& playhead, Clock& clock)
    : m_playhead(playhead), m_session(playhead.session()), m_typingPause(clock, [this] { flush(); })
{
    connect(&m_session, &Session::opened, this, [this] {
        m_typed.clear();
        carryOn({{m_session.recipe().variant, {}}, {}, {}});
    });
}

Code Edits::code() const
{
    return isTyping() ? changedTo(withTyping(), true) : applied();
}

Recipe Edits::withTyping() const
{
    Recipe recipe = m_session.recipe();
    for (auto typed = m_typed.begin(); typed != m_typed.end(); ++typed)
        recipe.setCode(typed.key(), *typed);
    return recipe;
}

void Edits::carryOn(const Code& code, const UndoHistory& history)
{
    m_key = code.key;
    m_drafts = code.drafts;
    m_history = history;
}

Code Edits::changedTo(const Recipe& recipe, bool typed) const
{
    const Lesson& lesson = m_session.lesson();
    const auto step = std::ranges::find(lesson.steps, m_key.step, &WalkthroughStep::id);
    // A slider or a key that is tried at an ordinary step must not change that step for the next class.
    const bool isTrial =
        !typed && step != lesson.steps.end() && step->goal.isEmpty() && !m_drafts.contains(m_key);
    Code code{m_key, recipe, m_drafts};
    if (!isTrial)
        keepAsDraft(lesson, code);
    return code;
}

void Edits::push(const Amendment& amendment)
{
    if (!allowed() && !amendment.typed)
        return;
    if (amendment.recipe == m_session.recipe()) {
        m_playhead.seek(amendment.cursor);
        return;
    }
    record(changedTo(amendment.recipe, amendment.typed), amendment.cursor, amendment.kind, amendment.typed);
    emit edited(amendment.typed);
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
    if (!m_session.lesson().variant(code.recipe.variant))
        code.recipe.variant.clear();
    code.recipe.fps = m_session.lesson().fps;
    m_key = code.key;
    m_drafts = code.drafts;
    m_playhead.setRecipe(code.recipe, cursor,
                         typed ? Playhead::OnError::KeepLastRun : Playhead::OnError::GoThere, horizon);
}

void Edits::addStatement(const QString& code, const QString& replacesPrefix)
{
    const Moment& moment = m_session.moment();
    const Execution* execution = moment.execution();
    // Right after a frame's inputs, another joins them. Anywhere else it goes to the next frame.
    const bool amongInputs = execution && execution->isInput && !m_session.playing() &&
                             std::none_of(moment.explanation->executions.begin() + moment.executed(),
                                          moment.explanation->executions.end(),
                                          [](const Execution& later) { return later.isInput; });
    const int frame = std::min(moment.cursor.frame + (amongInputs ? 0 : 1), limits::frames);
    Recipe recipe = m_session.recipe();
    std::vector<InputStatement> waiting;
    if (m_session.playing() && m_session.horizon() < frame)
        std::ranges::copy_if(recipe.inputs.statements, std::back_inserter(waiting),
                             [frame](const InputStatement& input) { return input.frame == frame; });
    recipe.inputs.dropAfter(moment.cursor.frame);
    std::vector<InputStatement>& statements = recipe.inputs.statements;
    statements.insert(statements.end(), waiting.begin(), waiting.end());
    if (!replacesPrefix.isEmpty() && !statements.empty() && statements.back().frame == frame &&
        statements.back().code.startsWith(replacesPrefix))
        statements.pop_back();
    statements.push_back({frame, code});
    push({recipe, m_session.playing() ? moment.cursor : Cursor{frame, Cursor::afterInputs}, replacesPrefix});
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
        addStatement(targets + literals.join(QStringLiteral(", ")), targets);
        return;
    }
    Recipe recipe = m_session.recipe();
    for (const auto& [name, value] : values) {
        const QString assignment = name + " = ";
        std::erase_if(recipe.inputs.statements, [&](const InputStatement& input) {
            return input.frame == 0 && input.code.startsWith(assignment);
        });
        if (!setLiteral(recipe, name, value))
            recipe.inputs.add({0, assignment + literalOf(value)});
    }
    const Cursor cursor = m_session.target();
    push({recipe, cursor.frame == 0 ? Cursor{0} : cursor, targets});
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
        addStatement(button.run, {});
}

void Edits::takeFromDisk(const Recipe& recipe)
{
    endGesture();
    const Recipe& old = m_session.recipe();
    QStringList files = old.modules.keys() + recipe.modules.keys() + QStringList{QString()};
    files.removeDuplicates();
    files.removeIf([&](const QString& file) { return old.code(file) == recipe.code(file); });
    record(changedTo(recipe, true), {m_session.target().frame});
    if (!files.isEmpty())
        m_history.markLastFromDisk(files);
}

void Edits::play(const Playing& playing, Cursor to)
{
    flush();
    const int from = m_session.target().frame;
    Recipe recipe = m_session.recipe();
    const std::vector<InputStatement> statements = recipe.inputs.statements;
    recipe.inputs.dropAfter(from);
    // A button pressed during play is waiting for the next frame, and is not part of an old future.
    for (const InputStatement& input : statements) {
        if (input.frame == from + 1 && m_session.playing() && m_session.horizon() <= from)
            recipe.inputs.add(input);
    }
    recipe.inputs.record(playing, from + 1, to.frame);
    push({recipe, to, QStringLiteral("keys")});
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
    Recipe recipe = m_session.recipe();
    while (recipe.seed == m_session.recipe().seed)
        recipe.seed = QRandomGenerator::global()->bounded(1, largestSeed + 1);
    push({recipe, {m_session.target().frame}, {}});
}

void Edits::clearInputs(From from)
{
    flush();
    Recipe recipe = m_session.recipe();
    recipe.inputs.statements.resize(
        from == From::Start ? 0 : static_cast<std::size_t>(recipe.inputs.statementCount(0)));
    recipe.inputs = {.statements = recipe.inputs.statements};
    push({recipe, {m_session.target().frame}, {}});
}

void Edits::revert()
{
    flush();
    Recipe recipe = m_session.recipe();
    const Recipe start = startOf(m_session.lesson(), m_key);
    recipe.script = start.script;
    recipe.modules = start.modules;
    push({recipe, {m_session.target().frame}, {}});
}

void Edits::show(const DraftKey& key, const Recipe& recipe, Cursor cursor)
{
    emit interrupting();
    flush();
    if (recipe == m_session.recipe() || !m_recordsVisits)
        apply({key, recipe, m_drafts}, cursor, false);
    else
        record({key, recipe, m_drafts}, cursor, stepKind.toString());
}

void Edits::revise(const LessonPointer& lesson, const QString& where)
{
    const auto old = std::make_shared<Lesson>(m_session.lesson());
    const Code before = applied();
    m_playhead.reviseLesson(lesson);
    // A draft that holds only inputs goes on with the lesson's new code.
    if (const auto own = m_drafts.find({}); own != m_drafts.end() && own->script == old->script.text)
        own->script = lesson->script.text;
    m_drafts.removeIf([&lesson](const Drafts::iterator& draft) {
        const QString& step = draft.key().step;
        const bool isOrphan =
            !step.isEmpty() &&
            std::ranges::find(lesson->steps, step, &WalkthroughStep::id) == lesson->steps.end();
        return isOrphan || *draft == startOf(*lesson, draft.key());
    });
    if (where.isEmpty() && m_history.canUndo())
        m_history.join(old, applied());
    else
        m_history.add({before, applied(), m_session.target(), m_session.target(), m_session.horizon(), where,
                       m_gesture, false, old});
    emit revised(where, false);
}

UndoHistory::Entry Edits::swapLesson(UndoHistory::Entry& entry)
{
    UndoHistory::Entry copy = entry;
    if (const LessonPointer& other = copy.otherLesson) {
        entry.otherLesson = std::make_shared<Lesson>(m_session.lesson());
        // Reading it again puts it in today's language.
        m_playhead.reviseLesson(other->fileText.isEmpty() ? other : revisedLesson(*other, other->fileText));
    }
    return copy;
}

void Edits::type(const QString& code, const QString& file)
{
    m_typed[file] = code;
    emit interrupting();
    m_typingPause.ringIn(typingPause);
    emit edited(true);
}

void Edits::flush()
{
    m_typingPause.stop();
    if (!isTyping())
        return;
    const Recipe recipe = withTyping();
    m_typed.clear();
    push({recipe, m_session.target(), {}, true});
}

void Edits::stopTyping()
{
    flush();
    if (!m_session.runIsCurrent())
        m_playhead.setRecipe(m_session.recipe(), {std::max(m_session.target().frame, 1)});
}

void Edits::undo()
{
    flush();
    endGesture();
    if (!m_history.canUndo())
        return;
    // A visit that is recorded on the way back would drop this entry, and all that Redo holds.
    const QScopedValueRollback unrecorded(m_recordsVisits, false);
    const UndoHistory::Entry entry = swapLesson(m_history.undo());
    if (entry.keepsCursor())
        apply(entry.before, m_session.target(), entry.typed);
    else
        apply(entry.before, entry.cursorBefore, entry.typed, entry.horizonBefore);
    if (entry.otherLesson)
        emit revised(entry.kind, true);
    if (!entry.fromDisk.isEmpty())
        emit undidDisk(entry.fromDisk);
    emit edited(false);
}

void Edits::redo()
{
    flush();
    if (!m_history.canRedo())
        return;
    const QScopedValueRollback unrecorded(m_recordsVisits, false);
    const UndoHistory::Entry entry = swapLesson(m_history.redo());
    apply(entry.after, entry.keepsCursor() ? m_session.target() : entry.cursorAfter, entry.typed);
    QStringList files = entry.fromDisk;
    files.removeIf([this](const QString& file) { return m_history.hasUndoneDisk(file); });
    emit redidDisk(files);
    if (entry.otherLesson)
        emit revised(entry.kind, true);
    emit edited(false);
}

} // namespace framewise
