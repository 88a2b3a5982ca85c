#include "core/explanation/placement.h"

#include "core/explanation/values.h"
#include "core/screen/picking.h"
#include "core/script/syntax.h"

namespace framewise {
namespace {

/// The first of the execution's calls; null if it drew nothing.
const DrawingCall* drawingOf(const Explanation& explanation, const Execution& execution)
{
    const Screen* screen = explanation.screen.get();
    return screen && !execution.shapes.empty() && execution.shapes.front() < std::ssize(screen->calls)
               ? &screen->calls[execution.shapes.front()]
               : nullptr;
}

QString callWithValues(const Execution& execution)
{
    if (execution.statement->call == none)
        return execution.sourceOnOneLine();
    const Syntax& syntax = execution.syntax();
    const Expression& call = syntax.expressions[execution.statement->call];
    QStringList arguments;
    for (const int part : call.parts) {
        const std::optional<Value> value = recordedValue(execution, part);
        arguments << (value && isScalar(*value)
                          ? displayText(*value)
                          : execution.program->textOnOneLine(syntax.expressions[part].outer));
    }
    const Expression& callee = call.word == none ? syntax.expressions[call.object] : call;
    return execution.program->textOnOneLine(callee.word == none ? callee.outer
                                                                : Span{callee.word, callee.word}) +
           u'(' + arguments.join(QStringLiteral(", ")) + u')';
}

} // namespace

std::optional<Placement> placementOf(const Explanation& explanation, int statement, int mostMoves)
{
    const Execution& execution = explanation.executions[statement - 1];
    const DrawingCall* drawing = drawingOf(explanation, execution);
    if (!drawing || execution.movedBy == 0 || drawing->shape.kind == DrawnBase::Kind::Clear)
        return std::nullopt;
    Placement placement{u'(' + displayText(drawing->position.x()) + ", " +
                        displayText(drawing->position.y()) + u')'};
    int mover = execution.movedBy;
    while (mover != 0 && placement.moves.size() < mostMoves) {
        const Execution& move = explanation.executions[mover - 1];
        placement.moves.prepend({mover, move.place(), callWithValues(move)});
        // The transform alone does not show that this call threw away the ones before it.
        mover = placement.moves.first().call.startsWith(u"replaceTransform(") ? 0 : move.movedBy;
    }
    placement.hasEarlier = mover != 0;
    return placement;
}

int canvasDrawerOf(const Explanation& explanation, int statement)
{
    const DrawingCall* drawing = drawingOf(explanation, explanation.executions[statement - 1]);
    for (int i = statement; drawing && drawing->canvas != 0 && i < explanation.size(); ++i) {
        const DrawingCall* later = drawingOf(explanation, explanation.executions[i]);
        if (later && later->shape.canvas &&
            shapeOfCall(*later->shape.canvas, drawing->shape.frame, drawing->shape.number).shape)
            return i + 1;
    }
    return 0;
}

} // namespace framewise
