#include "widgets/code/workingpanel.h"

#include "core/explanation/placement.h"
#include "widgets/theme/parts.h"

namespace framewise {
namespace {

void addCauses(QMenu& menu, const QList<Cause>& causes, Stepper& stepper)
{
    for (const Cause& cause : causes) {
        QAction* action = menu.addAction(literalText(cause.text), &stepper, [&stepper, cause] {
            if (cause.origin)
                stepper.goToOrigin(*cause.origin);
            else
                stepper.askWhyOfOperand(cause.operand);
        });
        action->setEnabled(cause.origin || cause.operand != none);
    }
}

/// A question that has several answers lists them in a menu of its own.
void addAnswers(QMenu& menu, const QString& question, const QList<Cause>& answers, Stepper& stepper)
{
    if (answers.isEmpty())
        return;
    QMenu* list = menu.addMenu(literalText(question));
    list->setAccessibleName(question);
    addCauses(*list, answers, stepper);
}

} // namespace

void fillWhyMenu(QMenu& menu, Workspace& workspace)
{
    // Clearing a menu leaves the menus that were in it.
    for (QMenu* old : menu.findChildren<QMenu*>())
        old->deleteLater();
    const Session& session = workspace.session;
    Stepper& stepper = workspace.stepper;
    const Moment& moment = session.moment();
    const int statement = moment.cursor.statement;
    if (moment.execution())
        addCauses(menu, session.causes(), stepper);
    for (const Formula& value : menu.isEmpty() ? session.motionValues() : QList<Formula>()) {
        if (const Value now = session.evaluate(value); !isNil(now))
            menu.addAction(literalText(whyText(value.label(), session.language().display(now))), &stepper,
                           [&stepper, &session, value] { stepper.askWhy(value, session.target()); });
    }
    if (moment.execution()) {
        menu.addSeparator();
        if (const std::optional<Placement> placement = placementOf(*moment.explanation, statement)) {
            QList<Cause> moves;
            for (const Placement::Move& move : placement->moves)
                moves.prepend({phrase(QObject::tr("%1: %2"), lineText(move.place), menuSized(move.call)),
                               Origin{{moment.cursor.frame, move.statement}}});
            addAnswers(menu, QObject::tr("Why is it drawn at %1?").arg(placement->position), moves, stepper);
        }
        addAnswers(menu, QObject::tr("Why did this line run?"),
                   causesOfRunning(*moment.explanation, statement), stepper);
    }
    if (menu.isEmpty())
        menu.addAction(QObject::tr("This statement reads no value."))->setEnabled(false);
}

} // namespace framewise
