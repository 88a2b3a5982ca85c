#include "core/session/edits.h"

#include "core/lesson/reader.h"
#include "core/script/startvalues.h"
#include "core/script/typing.h"

#include <QRandomGenerator>

namespace framewise {
namespace {

constexpr std::chrono::milliseconds typingPause{400};
constexpr QStringView playKey = u"keys";
constexpr QStringView visitKey = u"step";

enum class Rewritten : std::uint8_t { Nothing, Literal, Formula };

/// Rewrites a start value in the recipe's code, and says what stood there.
Rewritten setStartValue(Recipe& recipe, const QString& name, const Value& value, bool sparesFormula)
{
    try {
        const Project project = recipe.project();
        const auto start = findStartValue(project, name);
        if (!start || (sparesFormula && !start->literal))
            return Rewritten::Nothing;
        // In Python, an array that starts from a whole number would go on to cut off every fraction.
        const bool staysFloat = *recipe.language != Language::lua() && toNumber(value) &&
                                std::holds_alternative<double>(start->literal.value_or(value));
        recipe.setCode(start->program->file(),
                       withStartValue(*start, asText(luaLiteral(staysFloat ? Value(toPlotted(value)) : value,
                                                                staysFloat))));
        return start->literal || !start->prefix.isEmpty() ? Rewritten::Literal : Rewritten::Formula;
    } catch (const Failure&) {
        return Rewritten::Literal; // Broken code has no start values to change.
    }
}

} // namespace

Edits::Edits(Transactor& transactor, Playhead& playhead, Clock& clock)
    : m_transactor(transactor), m_playhead(playhead), m_session(playhead.session()),
      m_typingPause(clock, [this] { flush(); })
{
    connect(&transactor, &Transactor::beginning, this, &Edits::flush);
}

Versions Edits::versions() const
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

void Edits::restore(const Versions& versions, Cursor cursor)
{
    m_typed.clear();
    apply(versions, cursor);
}

void Edits::pause()
{
    if (!m_session.playing())
        return;
    endGesture();
    m_playhead.setPlaying(false);
}

Versions Edits::changedTo(const Recipe& recipe, bool typed) const
{
    const Lesson& lesson = m_session.lesson();
    const WalkthroughStep* step = lesson.step(m_key.step);
    // A slider or a key that is tried at an ordinary step must not change that step for the next class.
    const bool isTrial = !typed && step && step->goal.isEmpty() && !m_drafts.contains(m_key);
    Versions versions{m_key, recipe, m_drafts};
    if (!isTrial)
        keepAsDraft(lesson, versions);
    return versions;
}

void Edits::push(const Recipe& recipe, Cursor cursor, const QString& mergeKey, bool typed)
{
    if (!allowed() && !typed)
        return;
    if (recipe == m_session.recipe()) {
        m_playhead.seek(cursor);
        return;
    }
    record(changedTo(recipe, typed), cursor, mergeKey, typed);
    noteEdit(typed);
}

void Edits::record(const Versions& after, Cursor cursor, const QString& mergeKey, bool typed)
{
    // However many steps are gone through, one Undo comes back from them.
    m_history.add({applied(), fittedTo(m_session.lesson(), after), m_session.target(), cursor,
                   m_session.horizon(), mergeKey, mergeKey == visitKey ? 0 : m_gesture, typed});
    apply(after, cursor, typed);
}

void Edits::apply(Versions versions, Cursor cursor, bool typed)
{
    // The history may be older than the lesson, which is read again when its file changes.
    if (!m_session.lesson().variant(versions.recipe.variant))
        versions.recipe.variant.clear();
    versions = fittedTo(m_session.lesson(), std::move(versions));
    m_key = versions.key;
    m_drafts = versions.drafts;
    m_playhead.setRecipe(versions.recipe, cursor,
                         typed ? Playhead::OnError::KeepLastRun : Playhead::OnError::GoThere);
}

void Edits::addStatement(const QString& code, const QString& replacesPrefix)
{
    const Moment& moment = m_session.moment();
    const Execution* execution = moment.execution();
    // If the cursor is right after a frame's inputs, the new statement joins them. Otherwise it goes to the
    // next frame.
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
    push(recipe, m_session.playing() ? moment.cursor : Cursor{frame, Cursor::afterInputs}, replacesPrefix);
}

void Edits::setValues(const Values& values, From from)
{
    const Transaction transaction(m_transactor);
    QStringList names;
    QStringList literals;
    for (const auto& [name, value] : values) {
        names << m_session.written(name);
        literals << asText(m_session.language().literal(value));
    }
    const QString targets = names.join(QStringLiteral(", ")) + " = ";
    if (from == From::Here && m_session.target().frame > 0) {
        addStatement(targets + literals.join(QStringLiteral(", ")), targets);
        return;
    }
    Recipe recipe = m_session.recipe();
    for (const auto& [name, value] : values) {
        const QString assignment = m_session.written(name) + " = ";
        std::erase_if(recipe.inputs.statements, [&](const InputStatement& input) {
            return input.frame == 0 && input.code.startsWith(assignment);
        });
        const Rewritten rewritten = setStartValue(recipe, name, value, from == From::Here);
        if (rewritten == Rewritten::Nothing)
            recipe.inputs.add({0, assignment + asText(m_session.language().literal(value))});
        else if (rewritten == Rewritten::Formula && allowed())
            emit replacedFormula(m_session.written(name));
    }
    const Cursor cursor = m_session.target();
    push(recipe, cursor.frame == 0 ? Cursor{0} : cursor, targets);
}

void Edits::press(const Button& button)
{
    const Transaction transaction(m_transactor);
    endGesture();
    Values values;
    for (auto it = button.set.begin(); it != button.set.end(); ++it)
        values.emplace_back(it.key(), m_session.evaluate(Formula(it.value())));
    if (!values.isEmpty())
        setValues(values, From::Start);
    if (!button.run.isEmpty())
        addStatement(button.run, {});
}

void Edits::chooseFrameLoop(int line)
{
    const Transaction transaction(m_transactor);
    endGesture();
    Recipe recipe = m_session.recipe();
    recipe.script = withFrameMark(recipe.script, line);
    push(recipe, {0});
    endGesture();
}

void Edits::takeFromDisk(const Recipe& recipe)
{
    const Transaction transaction(m_transactor);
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
    const Transaction transaction(m_transactor);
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
    push(recipe, to, playKey.toString());
}

void Edits::choose(const DraftKey& key)
{
    const Transaction transaction(m_transactor);
    pause();
    if (!allowed())
        return;
    // A variant opens at its start, to show its point. Beside a pinned run, it opens at the frame on screen.
    record({key, m_drafts.value(key, startOf(m_session.lesson(), key)), m_drafts},
           m_session.pinned() ? Cursor{m_session.target().frame} : Cursor{0});
    noteEdit(false);
}

void Edits::discard(const DraftKey& key)
{
    const Transaction transaction(m_transactor);
    Versions versions{key, startOf(m_session.lesson(), key), m_drafts};
    versions.drafts.remove(key);
    record(versions, {m_session.target().frame});
    noteEdit(false);
}

void Edits::newSeed()
{
    constexpr int largestSeed = 9999; // Such a seed is short enough to read out to a class.
    const Transaction transaction(m_transactor);
    Recipe recipe = m_session.recipe();
    while (recipe.seed == m_session.recipe().seed)
        recipe.seed = QRandomGenerator::global()->bounded(1, largestSeed + 1);
    push(recipe, {m_session.target().frame});
}

void Edits::clearInputs(From from)
{
    const Transaction transaction(m_transactor);
    Recipe recipe = m_session.recipe();
    recipe.inputs.statements.resize(
        from == From::Start ? 0 : static_cast<std::size_t>(recipe.inputs.statementCount(0)));
    recipe.inputs = {.statements = recipe.inputs.statements};
    push(recipe, {m_session.target().frame});
}

void Edits::revert()
{
    const Transaction transaction(m_transactor);
    Recipe recipe = m_session.recipe();
    const Recipe start = startOf(m_session.lesson(), m_key);
    recipe.script = start.script;
    recipe.modules = start.modules;
    push(recipe, {m_session.target().frame});
}

bool Edits::revertSliders()
{
    const Lesson& lesson = m_session.lesson();
    const auto withSlidersAlike = [&lesson](Recipe recipe) {
        for (const Control& control : lesson.controls)
            setStartValue(recipe, control.variable, 0.5, true);
        return recipe;
    };
    const Recipe own = recipeOf(lesson);
    const Recipe draft = m_drafts.value({}, own);
    if (draft.hasCodeOf(own) || !withSlidersAlike(draft).hasCodeOf(withSlidersAlike(own)))
        return false;
    const Transaction transaction(m_transactor);
    m_playhead.setCeiling(std::nullopt);
    show({}, draft, m_session.target());
    revert();
    return true;
}

void Edits::show(const DraftKey& key, const Recipe& recipe, Cursor cursor)
{
    const Transaction transaction(m_transactor);
    pause();
    apply({key, recipe, m_drafts}, cursor);
}

void Edits::visit(const DraftKey& key, const Recipe& recipe, Cursor cursor)
{
    const Transaction transaction(m_transactor);
    if (recipe != m_session.recipe())
        record({key, recipe, m_drafts}, cursor, visitKey.toString());
    show(key, recipe, cursor);
}

void Edits::revise(const LessonPointer& lesson, const Address& address)
{
    const Transaction transaction(m_transactor);
    const auto old = std::make_shared<Lesson>(m_session.lesson());
    const Versions before = applied();
    m_playhead.reviseLesson(lesson);
    m_drafts = applied().drafts;
    // A draft that holds only inputs goes on with the lesson's new code.
    if (const auto own = m_drafts.find({}); own != m_drafts.end() && own->script == old->script.text)
        own->script = lesson->script.text;
    m_drafts.removeIf([&lesson](const Drafts::iterator& draft) {
        const QString& step = draft.key().step;
        return (!step.isEmpty() && !lesson->step(step)) || *draft == startOf(*lesson, draft.key());
    });
    if (address.isEmpty() && m_history.canUndo())
        m_history.join(old, applied());
    else
        m_history.add({before, applied(), m_session.target(), m_session.target(), m_session.horizon(),
                       address.text(), m_gesture, false, old, address});
    m_transactor.note(Changed::Work);
}

void Edits::setData(const RealData& data)
{
    const Transaction transaction(m_transactor);
    if (data == m_session.data())
        return;
    m_history.add({.before = applied(),
                   .after = applied(),
                   .cursorBefore = m_session.target(),
                   .cursorAfter = m_session.target(),
                   .swapsData = true,
                   .otherData = m_session.ownData()});
    m_playhead.setData(data == m_session.lesson().data ? std::nullopt : std::optional(data));
    m_transactor.note(Changed::Work);
}

void Edits::swapLessonAndData(UndoHistory::Entry& entry)
{
    if (entry.swapsData) {
        m_playhead.setData(std::exchange(entry.otherData, m_session.ownData()));
        m_transactor.note(Changed::Work);
    }
    if (!entry.otherLesson)
        return;
    const LessonPointer other =
        std::exchange(entry.otherLesson, std::make_shared<Lesson>(m_session.lesson()));
    // Reading the other lesson again puts it in the language that is chosen now.
    m_playhead.reviseLesson(other->fileText.isEmpty() ? other : revisedLesson(*other, other->fileText));
    m_undoneRevision = entry.address;
    m_transactor.note(Changed::UndoneRevision | Changed::Work);
}

void Edits::type(const QString& code, const QString& file)
{
    const Transaction transaction(m_transactor, Transaction::Typing::Waits);
    m_typed[file] = code;
    pause();
    m_typingPause.ringIn(typingPause);
    noteEdit(true);
}

void Edits::flush()
{
    if (!isTyping())
        return;
    m_typingPause.stop();
    const Transaction transaction(m_transactor, Transaction::Typing::Waits);
    const Recipe recipe = withTyping();
    m_typed.clear();
    push(recipe, m_session.target(), {}, true);
}

void Edits::stopTyping()
{
    const Transaction transaction(m_transactor);
    if (!m_session.runIsCurrent())
        m_playhead.setRecipe(m_session.recipe(), {std::max(m_session.target().frame, 1)});
}

void Edits::undo()
{
    const Transaction transaction(m_transactor);
    endGesture();
    if (!m_history.canUndo())
        return;
    UndoHistory::Entry& entry = m_history.undo();
    swapLessonAndData(entry);
    apply(entry.before, entry.keepsCursor() ? m_session.target() : entry.cursorBefore, entry.typed);
    if (!entry.keepsCursor())
        m_playhead.setHorizon(entry.horizonBefore);
    if (!entry.fromDisk.isEmpty())
        emit undidDisk(entry.fromDisk);
    noteEdit(false);
}

void Edits::undoPastPlay()
{
    const Transaction transaction(m_transactor);
    for (int steps = m_history.stepsBackPast(playKey.toString()); steps > 0; --steps)
        undo();
}

void Edits::redo()
{
    const Transaction transaction(m_transactor);
    if (!m_history.canRedo())
        return;
    UndoHistory::Entry& entry = m_history.redo();
    swapLessonAndData(entry);
    apply(entry.after, entry.keepsCursor() ? m_session.target() : entry.cursorAfter, entry.typed);
    QStringList files = entry.fromDisk;
    files.removeIf([this](const QString& file) { return m_history.hasUndoneDisk(file); });
    emit redidDisk(files);

    noteEdit(false);
}

} // namespace framewise
