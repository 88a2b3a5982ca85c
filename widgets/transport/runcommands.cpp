#include "widgets/transport/transportbar.h"

#include "widgets/tools/formuladialog.h"

namespace framewise {
namespace {

void askForCondition(Workspace& workspace, QWidget* parent, const std::shared_ptr<QString>& last)
{
    auto* dialog = new FormulaDialog(workspace.session, QObject::tr("Run until"), parent);
    dialog->addField(QObject::tr("Until this turns true:"), *last, QStringLiteral("vy > 0"));
    for (const Direction direction : {Direction::Forward, Direction::Back}) {
        dialog->addChoice(direction == Direction::Forward ? QObject::tr("Run forward")
                                                          : QObject::tr("Run back"),
                          [&workspace, direction, last](const QList<Formula>& formulas) {
                              *last = formulas[0].text();
                              workspace.stepper.runUntil(formulas[0], direction);
                          });
    }
    dialog->open();
}

} // namespace

void addRunCommands(Workspace& workspace, QWidget* dialogParent)
{
    Commands& commands = workspace.commands;
    Player& player = workspace.player;
    Stepper& stepper = workspace.stepper;
    using enum Command;
    // A question holds the cursor where it is asked.
    const auto canGoOn = [&session = workspace.session] { return session.target() != session.ceiling(); };
    const auto onBothWays = [&](Command back, Command forward, void (Stepper::*move)(Direction)) {
        commands.on(back, [&stepper, move] { (stepper.*move)(Direction::Back); });
        commands.on(forward, [&stepper, move] { (stepper.*move)(Direction::Forward); }, canGoOn);
    };
    commands.on(Play, [&player] { player.playing() ? player.pause() : player.play(); }, canGoOn);
    commands.on(
        PlayAfresh,
        [&workspace] {
            workspace.stepper.goTo({0});
            workspace.edits.clearInputs(Edits::From::Here);
            workspace.player.play();
        },
        [&workspace] { return workspace.edits.allowed(); });
    commands.on(Restart, [&stepper] { stepper.goTo({0}); });
    commands.on(ToEnd, [&stepper] { stepper.toEnd(); }, canGoOn);
    onBothWays(FrameBack, FrameForward, &Stepper::stepFrame);
    onBothWays(StatementBack, StatementForward, &Stepper::stepStatement);
    onBothWays(EventBack, EventForward, &Stepper::toEvent);
    onBothWays(BreakpointBack, BreakpointForward, &Stepper::toBreakpoint);
    commands.on(StepOver, [&stepper] { stepper.stepOver(); });
    commands.on(StepOut, [&stepper] { stepper.stepOut(); });
    commands.on(RunUntil, [&workspace, dialogParent, last = std::make_shared<QString>()] {
        workspace.player.pause();
        askForCondition(workspace, dialogParent, last);
    });
    commands.on(Cancel, [&stepper] { stepper.cancel(); }, [&workspace] { return workspace.session.busy(); });

    QStringList speeds;
    for (int power = Player::fastest; power >= Player::slowest; --power)
        speeds << Player::speedText(power);
    commands.addChoices(
        SpeedMenu, speeds, [&player] { return Player::fastest - player.speed(); },
        [&player](int index) { player.setSpeed(Player::fastest - index); });
    commands.on(Slower, [&player] { player.setSpeed(player.speed() - 1); });
    commands.on(Faster, [&player] { player.setSpeed(player.speed() + 1); });
    commands.on(
        NewSeed,
        [&workspace] {
            workspace.edits.newSeed();
            workspace.notices.send(
                {QObject::tr("The random seed is now %1.").arg(workspace.session.recipe().seed)});
        },
        [&workspace] { return workspace.edits.allowed(); });
}

} // namespace framewise
