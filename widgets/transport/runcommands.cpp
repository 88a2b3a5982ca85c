#include "widgets/transport/runcommands.h"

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

void addSpeeds(Workspace& workspace, QMenu* parent)
{
    Player& player = workspace.player;
    Actions& actions = workspace.actions;
    QMenu* menu = parent->addMenu(QObject::tr("Speed of play"));
    for (int power = Player::fastest; power >= Player::slowest; --power) {
        actions.addSwitch(("run.speed" + QByteArray::number(power)).constData(), menu,
                          Player::speedText(power), nullptr,
                          [&player, power] { return player.speed() == power; },
                          [&player, power](bool) { player.setSpeed(power); });
    }
    actions.add("run.slower", parent, QObject::tr("Play slower"), "F7",
                [&player] { player.setSpeed(player.speed() - 1); });
    actions.add("run.faster", parent, QObject::tr("Play faster"), "F8",
                [&player] { player.setSpeed(player.speed() + 1); });
}

} // namespace

void addRunCommands(Workspace& workspace, QWidget* dialogParent)
{
    Actions& actions = workspace.actions;
    Player& player = workspace.player;
    Stepper& stepper = workspace.stepper;
    QMenu* menu = actions.menu(Actions::Run);
    const auto add = [&](const char* id, const QString& text, const char* keys,
                         const std::function<void()>& run) { return actions.add(id, menu, text, keys, run); };
    actions.add("run.play", menu, QObject::tr("Play or pause"), "Space; Ctrl+Return; Ctrl+Enter",
                [&player] { player.playing() ? player.pause() : player.play(); });
    add("run.restart", QObject::tr("Restart"), "Ctrl+R; Home", [&workspace] { workspace.stepper.goTo({0}); });
    menu->addSeparator();
    add("run.frame-back", QObject::tr("Back a frame"), "Alt+Left; Left",
        [&stepper] { stepper.stepFrame(Direction::Back); });
    add("run.frame-forward", QObject::tr("Forward a frame"), "Alt+Right; Right",
        [&stepper] { stepper.stepFrame(Direction::Forward); });
    add("run.statement-back", QObject::tr("Back a statement"), "Alt+Up; Up",
        [&stepper] { stepper.stepStatement(Direction::Back); });
    add("run.statement-forward", QObject::tr("Forward a statement, into functions"), "Alt+Down; Down; F11",
        [&stepper] { stepper.stepStatement(Direction::Forward); });
    add("run.over", QObject::tr("Step over functions"), "F10", [&stepper] { stepper.stepOver(); });
    add("run.out", QObject::tr("Step out of the function"), "Shift+F11", [&stepper] { stepper.stepOut(); });
    menu->addSeparator();
    add("run.event-back", QObject::tr("Previous event"), "Alt+Shift+Left",
        [&stepper] { stepper.toEvent(Direction::Back); });
    add("run.event-forward", QObject::tr("Next event"), "Alt+Shift+Right",
        [&stepper] { stepper.toEvent(Direction::Forward); });
    add("run.breakpoint-back", QObject::tr("Back to a breakpoint"), "Shift+F6",
        [&stepper] { stepper.toBreakpoint(Direction::Back); });
    add("run.breakpoint-forward", QObject::tr("Forward to a breakpoint"), "F6",
        [&stepper] { stepper.toBreakpoint(Direction::Forward); });
    add("run.until", QObject::tr("Run until…"), "Ctrl+U",
        [&workspace, dialogParent, last = std::make_shared<QString>()] {
            workspace.player.pause();
            workspace.edits.flush();
            askForCondition(workspace, dialogParent, last);
        });
    actions.enableWhile(add("run.cancel", QObject::tr("Cancel the replay"), "Ctrl+.",
                            [&workspace] { workspace.stepper.cancel(); }),
                        [&workspace] { return workspace.session.busy(); });
    menu->addSeparator();
    addSpeeds(workspace, menu);
    actions.enableWhile(
        actions.add("run.seed", menu, QObject::tr("New random seed"), "F9",
                    [&workspace] {
                        workspace.edits.newSeed();
                        workspace.notices.send(
                            {QObject::tr("The random seed is now %1.").arg(workspace.session.setup().seed)});
                    }),
        [&workspace] { return workspace.edits.allowed(); });
}

} // namespace framewise
