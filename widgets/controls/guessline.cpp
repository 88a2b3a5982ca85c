#include "widgets/controls/guessline.h"

#include "widgets/theme/parts.h"

#include <QRegularExpression>

namespace framewise {

GuessLine::GuessLine(Workspace& workspace) : m_workspace(workspace)
{
    setRole(this, "muted");
    setObjectName("control.guess");
    setAccessibleName(tr("What was guessed about the motion"));
    setToolTip(tr("Click a part that is wrong to correct it."));
    setTextFormat(Qt::RichText);
    setWordWrap(true);
    setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    setFocusPolicy(Qt::TabFocus);
    setFont(Theme::font(workspace.theme.barPx(13)));
    connect(this, &QLabel::linkActivated, this, &GuessLine::offer, Qt::QueuedConnection);
    workspace.follow(Changed::Binding, this, &GuessLine::refresh);
    refresh();
}

QString GuessLine::link(const QString& key, const QString& text) const
{
    return phrase(QStringLiteral("<a href='%1' style='color:%2'>%3</a>"), key,
                  m_workspace.theme.colours().accent.name(),
                  (text.isEmpty() ? tr("none") : text).toHtmlEscaped());
}

void GuessLine::refresh()
{
    const Session& session = m_workspace.session;
    const Guess& guess = session.guess();
    const int index = guess.crowd ? 0 : session.followed() - 1;
    const Body body = index < std::ssize(guess.bodies) ? guess.bodies[index] : Body();
    static const QRegularExpression ofPart(QStringLiteral(R"(\.[xyz]\b)"));
    const auto pair = [&](bool isVelocity) {
        QStringList parts;
        for (const Axis axis :
             std::span(allAxes).first(session.motion(Axis::Depth).position.isEmpty() ? 2 : 3))
            parts << link(
                correctionKey(index, axis, isVelocity),
                session.written((isVelocity ? body.along(axis).velocity : body.along(axis).position).text()));
        // The parts of one vector go by its name, and a click corrects the one that is plotted.
        const Motion& plotted = body.along(m_workspace.view.axes().value(0, Axis::Vertical));
        const auto whole = [&](const Motion& motion) {
            return session.written((isVelocity ? motion.velocity : motion.position).text()).remove(ofPart);
        };
        if (session.hasWorld() && whole(body.motions[0]) == whole(body.motions[1]))
            return link(correctionKey(index, static_cast<Axis>(&plotted - body.motions.data()), isVelocity),
                        whole(plotted));
        return parts.join(QStringLiteral(", "));
    };
    const Formula& step = body.motions[body.motions[0].position.isEmpty() ? 1 : 0].timeStep;
    const QString stepText = step.literal() ? displayText(step.literal().value_or(Value()))
                             : step.text().startsWith(u"before.")
                                 ? tr("%1 from the frame before").arg(step.text().section(u'.', 1))
                                 : session.written(step.text());
    if (session.hasWorld())
        setText(phrase(tr("Guessed: position %1; velocity %2; time step %3."), pair(false), pair(true),
                       link(QStringLiteral("step"), stepText)));
    else
        setText(phrase(tr("Guessed: position %1; velocity %2; time step %3; unit %4; y grows %5."),
                       pair(false), pair(true), link(QStringLiteral("step"), stepText),
                       link(QStringLiteral("unit"), session.stage().unit),
                       link(QStringLiteral("y_grows"), guess.yUp ? tr("up") : tr("down"))));
    // The panes are laid out before this one has a width.
    setMinimumHeight(heightForWidth(m_workspace.theme.barPx(400)));
}

void GuessLine::offer(const QString& key)
{
    constexpr qsizetype mostNames = 30;
    auto* menu = new QMenu(window());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    ViewState& view = m_workspace.view;
    const auto add = [&](const QString& text, const QString& value) {
        menu->addAction(literalText(text), &view, [&view, key, value] { view.correctGuess(key, value); });
    };
    if (key == u"unit") {
        add(tr("Pixels"), QStringLiteral("px"));
        add(tr("Metres"), QStringLiteral("m"));
    } else if (key == u"y_grows") {
        add(tr("up"), QStringLiteral("up"));
        add(tr("down"), QStringLiteral("down"));
    } else {
        const Session& session = m_workspace.session;
        if (key == u"step") {
            add(tr("1, so that time is in frames"), QStringLiteral("1"));
            add("1/" + displayText(session.fps()), QString::fromStdString(exactNumber(1 / session.fps())));
        } else {
            add(tr("none"), {});
        }
        const Axis axis = key.startsWith(u"vx")   ? Axis::Horizontal
                          : key.startsWith(u"vz") ? Axis::Depth
                                                  : Axis::Vertical;
        if (const Formula& velocity = session.motion(axis).velocity; key.startsWith(u'v') && velocity.path())
            add(u'-' + session.written(velocity.text()), u'-' + velocity.text());
        for (const QString& name : m_workspace.session.guess().numbers.mid(0, mostNames))
            add(session.written(name), name);
    }
    if (!view.additions().corrections.isEmpty()) {
        menu->addSeparator();
        menu->addAction(tr("Forget my corrections"), &view, [&view] { view.correctGuess({}, {}); });
    }
    menu->popup(underMouse() ? QCursor::pos() : mapToGlobal(rect().bottomLeft()));
}

} // namespace framewise
