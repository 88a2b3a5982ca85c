#include "widgets/transport/timeline.h"

#include "widgets/theme/parts.h"

#include <QMouseEvent>
#include <QPainter>

namespace framewise {

Timeline::Timeline(Workspace& workspace) : QSlider(Qt::Horizontal), m_workspace(workspace)
{
    setAccessibleName(tr("Timeline, in frames"));
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumWidth(80);
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(this, &QSlider::valueChanged, this, [this](int frame) { m_workspace.stepper.goTo({frame}); });
    workspace.follow(Changed::Moment, this, &Timeline::refresh);
}

void Timeline::refresh()
{
    const Session& session = m_workspace.session;
    const QSignalBlocker blocker(this);
    // It doubles as the run outgrows it, but never under a dragging pointer.
    int length = std::max(session.length(), 1);
    while (length <= std::max(session.horizon(), session.moment().cursor.frame))
        length *= 2;
    if (!isSliderDown()) {
        setMaximum(std::min(length, session.lastPossibleFrame()));
        setValue(session.target().frame);
    }
    update();
}

double Timeline::xOf(double frame) const
{
    const double margin = m_workspace.theme.barPx(11);
    return margin + (width() - 2 * margin) * frame / std::max(maximum(), 1);
}

void Timeline::drawEvents(QPainter& painter, double y) const
{
    const Theme& theme = m_workspace.theme;
    const Journal& journal = m_workspace.session.journal();
    const int last = m_workspace.session.horizon();
    const double size = theme.barPx(4);
    const int framesPerMark = static_cast<int>(1.5 * size / (xOf(1) - xOf(0)));
    painter.setFont(Theme::font(theme.barPx(11)));
    const QFontMetricsF metrics(painter.font());
    double labelled = -1e9;
    QHash<QString, double> widths; // Measuring text is slow, and a few names repeat hundreds of times.
    for (auto events = journal.eventsIn(0, last); !events.empty();
         events = journal.eventsIn(events.front().frame + framesPerMark + 1, last)) {
        const QPointF tip(xOf(events.front().frame), y - 2.2 * size);
        const std::array corners{tip, tip + QPointF(-size, -1.6 * size), tip + QPointF(size, -1.6 * size)};
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.colours().of(Quantity::VelocityY));
        painter.drawConvexPolygon(corners.data(), corners.size());
        const QString name = events.front().name.left(16);
        if (!widths.contains(name))
            widths[name] = metrics.horizontalAdvance(name);
        const double half = widths[name] / 2;
        const double centre = std::max(std::min(tip.x(), width() - half), half);
        if (centre - half > labelled + 2 * size && y + 3 * size + metrics.ascent() < height()) {
            painter.setPen(theme.colours().muted);
            painter.drawText(QPointF(centre - half, y + 3 * size + metrics.ascent() - 1), name);
            labelled = centre + half;
        }
    }
}

void Timeline::drawInputs(QPainter& painter, double y) const
{
    const Inputs& inputs = m_workspace.session.recipe().inputs;
    const Theme& theme = m_workspace.theme;
    const double size = theme.barPx(4);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.colours().keyword);
    for (const Hold& hold : inputs.holds)
        painter.drawRect(QRectF(xOf(hold.first - 1), y + size,
                                std::max(xOf(hold.last) - xOf(hold.first - 1), 2.0), size * 0.6));
    for (const InputStatement& input : inputs.statements) {
        const QPointF centre(xOf(input.frame), y + 2 * size);
        painter.drawPolygon(QPolygonF{centre + QPointF(-size, 0), centre + QPointF(0, -size),
                                      centre + QPointF(size, 0), centre + QPointF(0, size)});
    }
}

void Timeline::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = m_workspace.theme;
    const Colours& colours = theme.colours();
    const Session& session = m_workspace.session;
    QPainter painter(this);
    painter.fillRect(rect(), colours.card);
    painter.setRenderHint(QPainter::Antialiasing);
    const double y = std::max<double>(std::round(height() * 0.45), theme.barPx(16));
    const int frame = session.moment().cursor.frame;
    const auto track = [&](int last, const QColor& colour) {
        const double half = theme.barPx(2);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawRoundedRect(QRectF(QPointF(xOf(0) - half, y - half), QPointF(xOf(last) + half, y + half)),
                                half, half);
    };
    track(maximum(), withAlpha(colours.faint, 0.3));
    track(session.horizon(), withAlpha(colours.accent, 0.35));
    track(frame, colours.accent);
    drawEvents(painter, y);
    drawInputs(painter, y);
    painter.setPen(QPen(colours.card, 2));
    painter.setBrush(session.moment().failed() ? colours.bad : colours.accent);
    painter.drawEllipse(QPointF(xOf(frame), y), theme.barPx(8), theme.barPx(8));
    if (hasFocus())
        drawFocusRing(painter, rect(), theme);
}

void Timeline::mousePressEvent(QMouseEvent* event)
{
    // Above the track, a click near an event's mark goes to its very frame.
    const double pointed = (event->position().x() - xOf(0)) / (xOf(1) - xOf(0));
    const double reach = m_workspace.theme.barPx(7) / (xOf(1) - xOf(0));
    const auto marks = m_workspace.session.journal().eventsIn(
        qRound(pointed - reach), std::min(qRound(pointed + reach), m_workspace.session.horizon()));
    if (!marks.empty() && event->position().y() < 0.33 * height())
        return setValue(std::ranges::min(marks, {}, [pointed](const Event& one) {
                            return std::abs(one.frame - pointed);
                        }).frame);
    setSliderDown(event->button() == Qt::LeftButton);
    mouseMoveEvent(event);
}

void Timeline::mouseMoveEvent(QMouseEvent* event)
{
    if (isSliderDown())
        setValue(qRound((event->position().x() - xOf(0)) / (xOf(1) - xOf(0))));
}

void Timeline::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    setSliderDown(false);
    refresh();
}

} // namespace framewise
