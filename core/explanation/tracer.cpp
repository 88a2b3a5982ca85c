#include "core/explanation/glimpser.h"
#include "core/explanation/transformtrail.h"
#include "core/run/host/luastack.h"
#include "core/run/run.h"
#include "core/run/statereader.h"
#include "core/script/syntax.h"

#include <deque>

namespace framewise {
namespace {

/// Probes take several instructions for each of the script's, and keep its garbage alive.
constexpr Budget probedBudget{12 * limits::frameInstructions, 3 * limits::scriptBytes, false};
/// Of a frame that never ends, this many statements show what it does.
constexpr std::size_t executionsOfEndlessFrame = 2000;
/// Bounds the memory that recorded strings can take.
constexpr std::size_t mostReadings = 5 * limits::explainedStatements;

/// Keeps the errors that `pcall` catches in the plain frame. In the probed one they would name other
/// lines and variables, and a script may store them.
class CaughtErrors : public LibraryObserver
{
public:
    explicit CaughtErrors(lua_State* lua) : m_lua(lua) {}
    void caught(std::size_t /*mark*/) override
    {
        if (lua_type(m_lua, -1) == LUA_TSTRING && messages.size() < limits::explainedStatements)
            messages.push_back(toValue(m_lua, -1));
    }

    std::deque<Value> messages;

private:
    lua_State* m_lua;
};

/// Builds an explanation from the probes of one frame.
class Tracer : public ProbeListener, public LibraryObserver
{
public:
    Tracer(Machine& machine, Explanation& explanation, std::deque<Value> caughtErrors,
           std::size_t mostExecutions, Detail detail)
        : m_machine(machine), m_explanation(explanation), m_reader(machine.variables()),
          m_now(m_reader.state()), m_caughtErrors(std::move(caughtErrors)), m_mostExecutions(mostExecutions),
          m_detail(detail), m_glimpser(machine.sandbox()), m_trail(machine.device())
    {
    }

    /// Returns the state that the recorded writes lead to.
    State trace(const Budget& budget)
    {
        m_machine.setListener(this);
        m_machine.sandbox().setObserver(this);
        const bool failed = m_machine.runFrame(m_explanation.frame, budget).has_value();
        m_machine.sandbox().setObserver(nullptr);
        m_machine.setListener(nullptr);

        if (m_cutShort || (failed && !m_explanation.error))
            m_explanation.coverage = Explanation::Coverage::Beginning;
        if (m_explanation.error)
            markFailure(failed && !m_cutShort);
        // What is still open has called the function in which the frame ended.
        while (!failed && !m_open.empty()) {
            m_open.back().goesOn = true;
            m_explanation.executions.push_back(takeOpen());
        }
        catchUp();
        m_explanation.start = std::move(m_reader.state());
        m_explanation.unprobedLines = m_machine.chunks().unprobed();
        m_explanation.chunks = m_machine.chunks().files();
        std::ranges::copy(m_machine.chunks().inputs(), std::back_inserter(m_explanation.chunks));
        return std::move(m_now);
    }

    int probe(Probe which) override
    {
        if (!m_glimpser.isAside())
            note(which, lua_gettop(lua()));
        return passOn(lua(), which);
    }

    void eventRaised(const Event& event) override
    {
        if (isInStatement())
            m_open.back().events.push_back(event);
    }

    void drawingStarts() override
    {
        m_explanation.beforeDrawing = m_explanation.size();
        m_trail.restart();
    }

    void shapeDrawn(int number) override
    {
        // A guest's drawing has no phase of its own.
        if (!m_explanation.beforeDrawing && m_machine.sandbox().guest())
            m_explanation.beforeDrawing = m_explanation.size();
        if (isInStatement())
            m_open.back().shapes.push_back(number);
    }

    void fractionDropped(double part) override
    {
        constexpr std::size_t mostShown = 4;
        if (isInStatement() && m_open.back().dropped.size() < mostShown)
            m_open.back().dropped.push_back(part);
    }

    void written(int table) override
    {
        if (m_glimpser.isAside())
            return;
        const Value key = toValue(lua(), -1);
        noteWrite(m_reader.read(table), key);
    }

    void adopted(int table) override
    {
        if (!m_glimpser.isAside())
            m_reader.readParent(table);
    }

    std::size_t protecting() override { return m_open.size(); }

    void caught(std::size_t mark) override
    {
        if (m_glimpser.isAside())
            return;
        m_open.resize(mark);
        if (lua_type(lua(), -1) == LUA_TSTRING && !m_caughtErrors.empty()) {
            lua_pop(lua(), 1);
            pushValue(lua(), m_caughtErrors.front());
            m_caughtErrors.pop_front();
        }
    }

private:
    /// A function that has been entered. Nothing reports a return; later statements imply it.
    struct Activation {
        Integer function;
        std::size_t depth;
        int call;
    };

    void note(Probe which, int count)
    {
        // A frame that ended inside an operator's method goes on in a statement that was never opened.
        if (m_open.empty() && (which == Probe::Operand || which == Probe::Computed ||
                               which == Probe::Result || which == Probe::End))
            return;
        switch (which) {
        case Probe::Begin: m_open.push_back(newExecution()); break;
        case Probe::Operand: record(m_open.back().readings, 2, count - 1); break;
        case Probe::OperandAfter: record(m_open.back().readings, 3, 1); break;
        case Probe::Computed: record(m_open.back().computed, 2, 1); break;
        case Probe::Result: m_open.back().results = values(1, &m_open.back()); break;
        case Probe::End:
            m_open.back().newestAfter = m_machine.arena().lastSerial();
            if (count > 1)
                m_open.back().results = values(2, &m_open.back());
            // A guest reports its own writes.
            if (!m_machine.sandbox().guest())
                noteTargets();
            append(takeOpen());
            break;
        case Probe::Rejoin:
            if (m_open.empty())
                m_open.push_back(newExecution());
            break;
        case Probe::Drop: m_startingLoop = takeOpen(); break;
        case Probe::Pass:
        case Probe::Done: {
            Execution execution = newExecution();
            // The first pass shows how the bounds were worked out.
            if (m_startingLoop && m_startingLoop->statement == execution.statement) {
                execution.readings = std::move(m_startingLoop->readings);
                execution.glimpses = std::move(m_startingLoop->glimpses);
            }
            execution.results = values(2, &execution);
            if (which == Probe::Pass || !brokeOutOf(execution))
                append(std::move(execution));
            break;
        }
        default: enter();
        }
    }

    void enter()
    {
        Call call{values(2, nullptr), &m_machine.chunks().at(number() >> chunkShift), withinChunk(number())};
        if (!m_open.empty()) {
            call.caller = m_open.back().call;
            call.site = m_open.back().statement;
        }
        if (lua_Debug running;
            lua_getstack(lua(), 1, &running) != 0 && lua_getinfo(lua(), "f", &running) != 0) {
            call.closure = identityOf(lua(), -1);
            lua_pop(lua(), 1);
        }
        m_active.push_back({number(), m_open.size(), static_cast<int>(m_explanation.calls.size())});
        m_explanation.calls.push_back(std::move(call));
        limit(m_explanation.calls.size() > limits::explainedStatements);
    }

    lua_State* lua() const { return m_machine.sandbox().lua(); }
    bool isInStatement() const { return !m_open.empty() && !m_glimpser.isAside(); }
    Integer number() const { return lua_tointeger(lua(), 1); }
    static int withinChunk(Integer number)
    {
        return static_cast<int>(number & ((Integer{1} << chunkShift) - 1));
    }

    void limit(bool exceeded)
    {
        if (!exceeded && m_reader.state().complete)
            return;
        m_cutShort = true;
        m_machine.sandbox().stop({0, QStringLiteral("explanation is full")});
    }

    /// With a glimpse of a table, if the execution is given.
    Value valueAt(int index, Execution* shownIn)
    {
        Value value = m_reader.read(index);
        auto* table = std::get_if<TableRef>(&value);
        if (!table || !shownIn || m_detail != Detail::ForShowing ||
            m_reader.state().series.contains(table->id))
            return value;
        catchUp();
        // An object with nothing to show, such as a library's screen, is clearer by its name.
        if (table->kind == TableRef::Kind::Object && m_now.tables[table->id].empty())
            return value;
        if (std::optional<Glimpse> glimpse = m_glimpser.glimpse(index, m_now.tables[table->id])) {
            table->glimpse = static_cast<int>(shownIn->glimpses.size());
            shownIn->glimpses.push_back(std::move(*glimpse));
        }
        return value;
    }

    std::vector<Value> values(int first, Execution* shownIn)
    {
        constexpr int mostKept = 16;
        std::vector<Value> result;
        for (int i = first; i <= std::min(lua_gettop(lua()), first + mostKept); ++i)
            result.push_back(valueAt(i, shownIn));
        return result;
    }

    Execution newExecution()
    {
        limit(m_open.size() > m_mostExecutions);
        const Integer chunk = number() >> chunkShift;
        const Program& program = m_machine.chunks().at(chunk);
        const Statement& statement = program.syntax().statements[withinChunk(number())];
        const Integer function = (chunk << chunkShift) + statement.function;
        int iterator = none;
        while (m_active.size() > 1 &&
               (m_active.back().depth > m_open.size() || m_active.back().function != function)) {
            iterator = m_active.back().depth == m_open.size() ? m_active.back().call : none;
            m_active.pop_back();
        }
        if (m_active.empty() || (m_machine.sandbox().guest() && m_active.back().function != function)) {
            m_active.push_back({function, m_open.size(), static_cast<int>(m_explanation.calls.size())});
            m_explanation.calls.push_back(
                {.program = &program, .function = statement.function, .isResumed = true});
        }
        // A loop calls its iterator while no statement is open, so only the pass that follows shows who did.
        if (iterator != none && statement.kind == Statement::Kind::For) {
            m_explanation.calls[iterator].caller = m_active.back().call;
            m_explanation.calls[iterator].site = &statement;
        }
        return {.program = &program,
                .statement = &statement,
                .isInput = Chunks::isInput(chunk),
                .depth = static_cast<int>(m_open.size()),
                .call = m_active.back().call,
                .newestBefore = m_machine.arena().lastSerial()};
    }

    void record(std::vector<Reading>& readings, int index, int count)
    {
        limit(++m_readings > mostReadings);
        Execution& execution = m_open.back();
        const int operand = withinChunk(number());
        const std::vector<Expression>& expressions = execution.syntax().expressions;
        // In Python's `ball.draw()`, the object is clearer by its name.
        const int call = m_machine.sandbox().guest() ? execution.statement->call : none;
        const bool isShown =
            operand < std::ssize(expressions) && !expressions[operand].isIndexed &&
            !(call != none && expressions[call].object == operand && lua_istable(lua(), index));
        readings.reserve(4);
        readings.push_back({operand, count > 0 ? valueAt(index, isShown ? &execution : nullptr) : Value(),
                            count, m_explanation.size()});
    }

    bool brokeOutOf(const Execution& loop) const
    {
        const std::vector<Execution>& executions = m_explanation.executions;
        return !executions.empty() && executions.back().program == loop.program &&
               executions.back().depth == loop.depth &&
               executions.back().statement->loop == withinChunk(number());
    }

    void append(Execution execution)
    {
        m_startingLoop.reset();
        execution.movedBy = m_trail.follow(m_explanation.size() + 1);
        m_explanation.executions.push_back(std::move(execution));
        limit(m_explanation.executions.size() >= m_mostExecutions);
    }

    /// Removes the innermost of the statements that are under way.
    Execution takeOpen()
    {
        Execution execution = std::move(m_open.back());
        m_open.pop_back();
        return execution;
    }

    /// Copies in the tables that the reader has met since the last write.
    void catchUp()
    {
        const std::vector<State::Table>& met = m_reader.state().tables;
        const auto first = static_cast<int>(m_now.tables.size());
        m_now.tables.insert(m_now.tables.end(), met.begin() + first, met.end());
        m_now.series.insert(m_reader.state().series.lower_bound(first), m_reader.state().series.end());
    }

    /// Looks at what is stored now, so a write is what happened even where a metatable interfered.
    void noteWrite(const Value& object, const Value& given)
    {
        // As a key, 1.0 is 1.
        const Value key = std::holds_alternative<double>(given) ? fromNumber(toPlotted(given)) : given;
        constexpr int longestChain = 8;
        const auto* first = std::get_if<TableRef>(&object);
        if (!first || !isScalar(key))
            return;
        TableRef table = *first;
        for (int link = 0; link < longestChain; ++link) {
            Value after = m_reader.readField(table.id, key);
            catchUp();
            Write write{table.id, key, m_now.get(table.id, key), std::move(after), table.identity};
            if (!isNil(write.before) || !isNil(write.after)) {
                limit(++m_readings > mostReadings);
                m_now.set(table.id, key, write.after);
                return keep(std::move(write));
            }
            const int top = lua_gettop(lua());
            m_reader.pushTable(table.id);
            const bool passesOn = luaL_getmetafield(lua(), -1, "__newindex") == LUA_TTABLE;
            table = passesOn ? std::get<TableRef>(m_reader.read(-1)) : table;
            lua_settop(lua(), top);
            if (!passesOn)
                return;
        }
    }

    /// What a library does outside any statement, such as making the frame's events or moving an animation
    /// on, is part of the state that the next statement starts from. No statement shows it as a change.
    void keep(Write write)
    {
        if (!m_open.empty())
            return m_open.back().writes.push_back(std::move(write));
        if (m_explanation.executions.empty())
            return m_reader.state().set(write.table, write.key, write.after);
        write.before = write.after;
        m_explanation.executions.back().writes.push_back(std::move(write));
    }

    void noteTargets()
    {
        const Execution& execution = m_open.back();
        const Syntax& syntax = execution.syntax();
        const auto valueOf = [&execution](int operand) {
            const Reading* reading = execution.reading(operand);
            return reading ? reading->value : Value();
        };
        for (const int index : execution.statement->targets) {
            const Expression& target = syntax.expressions[index];
            const Value name = std::string(syntax.wordOf(target));
            if (target.kind == Expression::Kind::Field)
                noteWrite(valueOf(target.object), target.key == none ? name : valueOf(target.key));
            else if (target.local == none ? syntax.namesakes.empty() || syntax.isShown(target)
                                          : syntax.locals[target.local].isVariable)
                noteWrite(TableRef{0}, name);
        }
    }

    /// Ends the executions with the statement that failed.
    void markFailure(bool failedAgain)
    {
        std::vector<Execution>& executions = m_explanation.executions;
        const SourceLine place = m_explanation.error.value_or(Problem()).place();
        const auto isOnLine = [&place](const Execution& execution) {
            return execution.program->file() == place.file && execution.line() <= place.line &&
                   place.line <= execution.lastLine();
        };
        if (m_startingLoop && isOnLine(*m_startingLoop))
            m_open.push_back(std::move(*m_startingLoop));
        // Running out of memory or of work can strike anywhere, so there the line decides.
        const bool isExact =
            failedAgain && m_explanation.error && m_explanation.error->kind == Problem::Kind::Other;
        if (const auto open = std::find_if(m_open.rbegin(), m_open.rend(), isOnLine);
            open != m_open.rend() && !isExact) {
            executions.push_back(std::move(*open));
        } else if (!m_open.empty() && isExact) {
            executions.push_back(std::move(m_open.back()));
        } else if (const auto last = std::find_if(executions.rbegin(), executions.rend(), isOnLine);
                   last != executions.rend()) {
            executions.erase(last.base(), executions.end());
        } else {
            return;
        }
        executions.back().failed = true;
    }

    Machine& m_machine;
    Explanation& m_explanation;
    StateReader m_reader;
    State m_now;
    std::deque<Value> m_caughtErrors;
    std::size_t m_mostExecutions;
    Detail m_detail;
    Glimpser m_glimpser;
    TransformTrail m_trail;
    std::vector<Execution> m_open;
    /// A for's head, from when its values are known until its first pass. It can still fail.
    std::optional<Execution> m_startingLoop;
    std::vector<Activation> m_active;
    std::size_t m_readings = 0;
    bool m_cutShort = false;
};

} // namespace

ExplanationPointer explain(Run& run, int frame, Detail detail)
{
    auto explanation = std::make_shared<Explanation>();
    Machine& machine = run.machineAt(frame - 1);
    Image before;
    machine.arena().copyTo(before);
    const auto goBack = [&] { machine.arena().restore(before); };
    explanation->frame = frame;
    explanation->language = &run.project().language();
    const auto screen = detail == Detail::ForShowing && run.project().framework().hasScreen
                            ? std::make_shared<Screen>()
                            : nullptr;
    explanation->screen = screen;

    if (frame > run.lastFrame()) {
        if (screen) {
            machine.runFrame(frame, Budget{}, nullptr, screen.get());
            goBack();
        }
        explanation->error = run.error();
        const bool endless = explanation->error.value_or(Problem{}).kind == Problem::Kind::Endless;
        // A guest counts the same work with its probes as without them.
        const Budget budget{.instructions = machine.sandbox().guest() ? limits::frameInstructions
                                                                      : probedBudget.instructions,
                            .bytes = limits::scriptBytes + limits::megabyte};
        Tracer(machine, *explanation, {}, endless ? executionsOfEndlessFrame : limits::explainedStatements,
               detail)
            .trace(budget);
        if (!endless && explanation->coverage == Explanation::Coverage::Beginning) {
            goBack();
            explanation->executions.clear();
            explanation->calls.clear();
            Tracer(machine, *explanation, {}, executionsOfEndlessFrame, detail).trace(budget);
        }
        explanation->end = explanation->stateAfter(explanation->size());
        goBack();
        return explanation;
    }

    CaughtErrors caught(machine.sandbox().lua());
    machine.sandbox().setObserver(&caught);
    machine.runFrame(frame, replayBudget, nullptr, screen.get());
    machine.sandbox().setObserver(nullptr);
    explanation->end = machine.variables().state();
    if (screen && frame == 0 && run.project().framework().previewsDrawing())
        machine.previewDrawing(*screen);
    goBack();

    const State traced =
        Tracer(machine, *explanation, std::move(caught.messages), limits::explainedStatements, detail)
            .trace(probedBudget);
    goBack();
    if (explanation->coverage == Explanation::Coverage::Whole && !sameState(traced, explanation->end)) {
        explanation->coverage = Explanation::Coverage::None;
        explanation->executions.clear();
    }
    return explanation;
}

} // namespace framewise
