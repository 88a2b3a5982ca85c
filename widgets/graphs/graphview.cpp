#include "widgets/graphs/graphview.h"

#include "core/picture/scales.h"
#include "core/plot/tools.h"
#include "widgets/theme/announcer.h"
#include "widgets/theme/parts.h"

namespace framewise {

GraphView::GraphView(Workspace& workspace)
    : GraphStack(workspace.session, workspace.view, workspace.view.zoom()), m_workspace(workspace)
{
    setAccessibleName(tr("Graphs"));
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    addCommands();
    workspace.follow(Changed::View, this, [this] {
        // The pad takes the keys for as long as it is open, and then gives them back.
        if (isSketching() && !m_workspace.author.active())
            setFocus();
        else if (m_wasSketching && hasFocus())
            window()->setFocus();
        m_wasSketching = isSketching();
        m_penFrame = 0;
    });
    workspace.follow(Changed::Moment | Changed::View | Changed::Overlay, this, &GraphView::onChange);
    workspace.follow(Changed::Lingering, this, [this] {
        if (m_drag == Drag::None && isVisible())
            showReplay();
    });
    workspace.theme.follow(
        this, [this] { setGraphStyle({m_workspace.theme.colours(), m_workspace.theme.scale()}); });
}

void GraphView::addCommands()
{
    Commands& commands = m_workspace.commands;

    commands.on(Command::ZoomIn, [this] { zoomAtCursor(0.5); });
    commands.on(Command::ZoomOut, [this] { zoomAtCursor(2); });
    commands.on(Command::WholeRun, [this] { m_workspace.view.changeZoom(&GraphZoom::showWholeRun); });
    commands.on(Command::ZoomValuesIn, [this] { zoomValuesAtCursor(0.5); });
    commands.on(Command::ZoomValuesOut, [this] { zoomValuesAtCursor(2); });
    commands.on(Command::UsualZoom,
                [this] { m_workspace.view.changeZoom([](GraphZoom& zoom) { zoom = {}; }); });
}

void GraphView::zoomValuesAtCursor(double factor)
{
    m_workspace.view.changeZoom([&](GraphZoom& zoom) {
        for (const RowLayer* row : rows())
            row->zoomValues(zoom, factor, toPlotted(valueAtCursor(m_workspace.session, row->row())));
    });
}

/// With more rows than fit, the pane scrolls.
void GraphView::composed()
{
    setMinimumHeight(leastHeight());
}

void GraphView::onChange()
{
    refresh();
    QStringList parts;
    for (const RowLayer* row : rows())
        parts << row->description();
    if (const auto& sketch = m_workspace.view.sketch(); sketch && sketch->editable)
        parts << phrase(
            tr("To sketch, Right draws the next frame, Up and Down move it, and Left goes back. The pen "
               "is at frame %1, velocity %2."),
            m_penFrame, displayText(m_penVelocity));
    describe(this, parts.join(QStringLiteral(". ")));
}

void GraphView::zoomAtCursor(double factor)
{
    m_workspace.view.changeZoom(
        [&](GraphZoom& zoom) { zoom.zoom(factor, m_workspace.session.moment().cursor.frame); });
}

void GraphView::paintEvent(QPaintEvent* event)
{
    GraphStack::paintEvent(event);
    if (hasFocus()) {
        QPainter painter(this);
        drawFocusRing(painter, rect(), m_workspace.theme);
    }
}

RowLayer* GraphView::rowAt(QPointF point) const
{
    const auto found = std::ranges::find_if(
        rows(), [point](const RowLayer* row) { return row->axes()->outerRect().contains(point.toPoint()); });
    return found == rows().end() ? nullptr : *found;
}

int GraphView::frameAt(const RowLayer& row, QPointF point) const
{
    const QRect axes = row.axes()->rect();
    point.setX(std::max<double>(std::min<double>(point.x(), axes.right()), axes.left()));
    return qRound(std::clamp<double>(row.frameAt(point), 0, limits::frames));
}

bool GraphView::isSketching() const
{
    const auto& sketch = m_workspace.view.sketch();
    return sketch && sketch->editable;
}

void GraphView::mousePressEvent(QMouseEvent* event)
{
    RowLayer* row = rowAt(event->position());
    if (!row || event->button() == Qt::RightButton)
        return;
    if (event->position().y() < row->readoutBox().bottom()) {
        if (row->readoutBox().contains(event->position()))
            m_workspace.stepper.askWhy(row->row().value, m_workspace.session.target());
        return;
    }
    if (m_workspace.view.shows(Tool::Slope))
        m_workspace.view.setSlopeOf(row->row().key());
    const bool onVelocity = row->row().kind == Row::Kind::Velocity;
    if (event->button() == Qt::MiddleButton || event->modifiers().testFlag(Qt::ShiftModifier))
        m_drag = Drag::Pan;
    else if (onVelocity && isSketching())
        m_drag = Drag::Sketch;
    else
        m_drag = onVelocity && m_workspace.view.shows(Tool::Area) ? Drag::Area : Drag::Cursor;
    m_dragRow = row;
    m_dragFrom = event->position();
    m_penFrame = frameAt(*row, m_dragFrom);
    m_penVelocity = row->valueAt(m_dragFrom);
    m_workspace.view.changeZoom([](GraphZoom& zoom) { zoom.isHeld = true; });
    dragTo(m_dragFrom);
}

void GraphView::dragTo(QPointF point)
{
    if (!m_dragRow)
        return;
    const int frame = frameAt(*m_dragRow, point);
    if (m_drag == Drag::Cursor) {
        m_workspace.stepper.goTo({frame});
    } else if (m_drag == Drag::Area) {
        m_workspace.view.setArea(frameAt(*m_dragRow, m_dragFrom), frame);
    } else if (m_drag == Drag::Sketch) {
        sketchTo(frame, m_dragRow->valueAt(point));
    } else if (m_dragRow->row().kind != Row::Kind::Phase) {
        const double frames =
            m_dragRow->frameAt(std::exchange(m_dragFrom, point)) - m_dragRow->frameAt(point);
        m_workspace.view.changeZoom([frames](GraphZoom& zoom) { zoom.pan(frames); });
    }
}

void GraphView::mouseMoveEvent(QMouseEvent* event)
{
    const RowLayer* row = m_drag == Drag::None ? rowAt(event->position()) : nullptr;
    const bool onReadout = row && row->readoutBox().contains(event->position());
    setCursor(onReadout ? Qt::WhatsThisCursor : Qt::ArrowCursor);
    setHover(row && row->axes()->rect().contains(event->pos())
                 ? std::optional(frameAt(*row, event->position()))
                 : std::nullopt);
    if (m_drag != Drag::None)
        dragTo(event->position());
}

void GraphView::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    m_workspace.view.changeZoom([](GraphZoom& zoom) { zoom.isHeld = false; });
    if (std::exchange(m_drag, Drag::None) == Drag::Sketch)
        m_workspace.guide.watchSketch();
}

void GraphView::mouseDoubleClickEvent(QMouseEvent* event)
{
    const RowLayer* row = rowAt(event->position());
    if (isSketching())
        mousePressEvent(event);
    else if (row && row->axes()->rect().contains(event->pos()))
        m_workspace.stepper.askWhy(
            row->row().value, {std::min(frameAt(*row, event->position()), m_workspace.session.horizon())});
}

void GraphView::leaveEvent(QEvent* /*event*/)
{
    setHover(std::nullopt);
}

void GraphView::wheelEvent(QWheelEvent* event)
{
    RowLayer* row = rowAt(event->position());
    if (!row)
        return;
    constexpr double notch = 120;
    const QPointF notches = QPointF(event->angleDelta()) / notch;
    m_workspace.view.changeZoom([&](GraphZoom& zoom) {
        if (event->modifiers().testFlag(Qt::ControlModifier) || event->position().x() < row->axes()->left())
            row->zoomValues(zoom, std::pow(0.8, notches.y()), row->valueAt(event->position()));
        else if (notches.x() != 0 || event->modifiers().testFlag(Qt::ShiftModifier))
            zoom.pan(-(notches.x() + notches.y()) * (zoom.last() - zoom.first()) / 10);
        else
            zoom.zoom(std::pow(0.8, notches.y()), frameAt(*row, event->position()));
    });
}

void GraphView::contextMenuEvent(QContextMenuEvent* event)
{
    const bool byMouse = event->reason() == QContextMenuEvent::Mouse;
    const RowLayer* pointed = byMouse ? rowAt(event->pos()) : nullptr;
    const Session& session = m_workspace.session;
    const Cursor cursor =
        pointed ? Cursor{std::min(frameAt(*pointed, event->pos()), session.horizon())} : session.target();
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const RowLayer* row : rows()) {
        const Formula value = row->row().value;
        if (!pointed || row == pointed) {
            menu->addAction(literalText(phrase(tr("Why does %1 have this value in frame %2?"), value.label(),
                                               cursor.frame)),
                            this, [this, value, cursor] { m_workspace.stepper.askWhy(value, cursor); });
        }
    }
    menu->addSeparator();
    menu->addActions(m_workspace.commands.menu(Command::TimeAxisMenu)->actions());
    menu->popup(event->globalPos());
}

void GraphView::sketchTo(int frame, double velocity)
{
    std::optional<Sketch> sketch = m_workspace.view.sketch();
    if (!sketch || !sketch->editable)
        return;
    velocity = std::clamp(velocity, -sketch->range, sketch->range);
    for (int at = std::max(std::min(m_penFrame, frame), sketch->first + 1);
         at <= std::min(std::max(m_penFrame, frame), sketch->last()); ++at) {
        const double share =
            frame == m_penFrame ? 1 : static_cast<double>(at - m_penFrame) / (frame - m_penFrame);
        sketch->velocities[at - sketch->first - 1] =
            roundedForDisplay(std::lerp(m_penVelocity, velocity, share), 3);
    }
    m_penFrame = frame;
    m_penVelocity = velocity;
    sketch->ghostFrame = frame;
    m_workspace.guide.setSketch(*sketch);
}

bool GraphView::sketchByKey(const QKeyEvent& event)
{
    const auto& sketch = m_workspace.view.sketch();
    if (!sketch || !sketch->editable || event.modifiers().testFlag(Qt::ControlModifier))
        return false;
    if (m_penFrame <= sketch->first) {
        m_penFrame = sketch->first;
        m_penVelocity = Samples(m_workspace.session, Session::Which::Own,
                                m_workspace.session.motion(sketch->axis).velocity)
                            .at(sketch->first);
        m_penVelocity = std::isfinite(m_penVelocity) ? m_penVelocity : 0;
    }
    const bool reversed = !rows().empty() && rows().front()->row().reversed;
    const int stride = event.modifiers().testFlag(Qt::ShiftModifier) ? 5 : 1;
    const double rise = (reversed ? -stride : stride) * roundStep(sketch->range / 40);
    switch (event.key()) {
    case Qt::Key_Right: sketchTo(std::min(m_penFrame + stride, sketch->last()), m_penVelocity); break;
    case Qt::Key_Left: {
        const int frame = m_penFrame = std::max(m_penFrame - stride, sketch->first + 1);
        const double drawn = sketch->velocities[frame - sketch->first - 1];
        sketchTo(frame, std::isnan(drawn) ? m_penVelocity : drawn);
        break;
    }
    case Qt::Key_Up:
    case Qt::Key_Down:
        sketchTo(std::max(m_penFrame, sketch->first + 1),
                 m_penVelocity + (event.key() == Qt::Key_Up ? rise : -rise));
        break;
    case Qt::Key_Return:
    case Qt::Key_Enter: m_workspace.guide.watchSketch(); break;
    default: return false;
    }
    return true;
}

void GraphView::keyPressEvent(QKeyEvent* event)
{
    const int across = event->key() == Qt::Key_Right ? 1 : event->key() == Qt::Key_Left ? -1 : 0;
    const int up = event->key() == Qt::Key_Up ? 1 : event->key() == Qt::Key_Down ? -1 : 0;
    ViewState& view = m_workspace.view;
    if (sketchByKey(*event))
        return;
    if (event->modifiers().testFlag(Qt::ShiftModifier) && view.shows(Tool::Area) &&
        (across != 0 || up != 0)) {
        const auto [first, last] = areaFrames(m_workspace.session, view);
        view.setArea(std::max(first + up, 0), std::max(last + across, 0));
    } else if (event->modifiers().testFlag(Qt::ControlModifier) && across != 0) {
        view.changeZoom([across](GraphZoom& zoom) { zoom.pan(across * (zoom.last() - zoom.first()) / 4); });
    } else if (event->key() == Qt::Key_Plus || event->key() == Qt::Key_Minus) {
        zoomAtCursor(event->key() == Qt::Key_Plus ? 0.5 : 2);
    } else {
        event->ignore();
    }
}

} // namespace framewise
