#include "widgets/graphs/rowlayer.h"

#include "widgets/theme/numbers.h"

namespace framewise {
namespace {

/// Pixels between frames, at a scale of 1, from which each gets a dot.
constexpr double dottedSpacing = 7;

QColor blend(const QColor& colour, const QColor& ground, float share)
{
    const auto mix = [share](float a, float b) { return a * share + b * (1 - share); };
    return QColor::fromRgbF(mix(colour.redF(), ground.redF()), mix(colour.greenF(), ground.greenF()),
                            mix(colour.blueF(), ground.blueF()));
}

/// Leaves out the points that lie on the way to a later one, since each thick segment is slow to draw.
QPolygonF simplified(const QPolygonF& points)
{
    constexpr double tolerance = 0.15; // Pixels.
    QPolygonF kept = points.mid(0, 1);
    for (qsizetype at = 1; at < points.size(); ++at) {
        const QPointF from = kept.last();
        const QPointF along = (points[at] - from) / std::max(QLineF(from, points[at]).length(), 1e-9);
        const QPointF aside(-along.y(), along.x());
        while (at + 1 < points.size() && QPointF::dotProduct(points[at + 1] - points[at], along) > 0 &&
               std::abs(QPointF::dotProduct(points[at + 1] - from, aside)) < tolerance)
            ++at;
        kept << points[at];
    }
    return kept;
}

} // namespace

RowLayer::RowLayer(QCPAxisRect* axes, Row row, const Session& session, const ViewState& view,
                   const GraphStyle& style)
    : QCPLayerable(axes->parentPlot(), QStringLiteral("axes"), axes), m_axes(axes), m_row(std::move(row)),
      m_session(session), m_view(view), m_style(style)
{
    setParent(axes);
}

void RowLayer::applyDefaultAntialiasingHint(QCPPainter* painter) const
{
    painter->setRenderHint(QPainter::Antialiasing);
}

QRect RowLayer::clipRect() const
{
    return m_axes->outerRect().adjusted(0, 0, 0, qRound(6 * m_style.scale));
}

QPen RowLayer::pen(const QColor& colour, double width, Qt::PenStyle style) const
{
    return {colour, width * m_style.scale, style, style == Qt::SolidLine ? Qt::RoundCap : Qt::FlatCap,
            Qt::BevelJoin};
}

Series RowLayer::acrossIn(Session::Which run) const
{
    return m_row.kind == Row::Kind::Phase ? Series(m_session, run, m_row.across) : Series();
}

void RowLayer::setFrames(double first, double last)
{
    m_first = std::max(static_cast<int>(std::floor(first)), 0);
    m_last = static_cast<int>(std::ceil(last));
    m_frameLength = m_session.lesson().inSeconds ? m_session.secondsPerFrame() : 1;
    Extent values;
    Extent across;
    for (const Session::Which run : {Session::Which::Own, Session::Which::Pinned}) {
        if (run == Session::Which::Own || m_session.pinned()) {
            values.include(Series(m_session, run, m_row), m_first, m_last);
            across.include(acrossIn(run), m_first, m_last);
        }
    }
    if (const int frame = m_session.moment().cursor.frame; frame >= m_first && frame <= m_last)
        values.include(toPlotted(valueAtCursor(m_session, m_row)));
    if (m_row.kind == Row::Kind::Velocity || m_row.kind == Row::Kind::Acceleration)
        values.include(0);
    if (m_row.kind == Row::Kind::Position) {
        values.include(Series(m_session, Session::Which::Own, motion().reference), m_first, m_last);
        values.include(sketched(), m_first, m_last);
    }
    if (m_row.kind == Row::Kind::Position && m_view.sketch()) {
        // Room for any answer, so that the axis hints at none.
        const Stage& stage = m_session.stage();
        const bool isAcross = m_row.axis == Axis::Horizontal;
        const double edge = toPlotted(m_session.evaluate(isAcross ? stage.x : stage.y));
        values.include(edge);
        values.include(edge + toPlotted(m_session.evaluate(isAcross ? stage.width : stage.height)));
    }
    const auto [low, high] =
        values.range(m_session.lesson().inSeconds || m_row.kind == Row::Kind::Curve ? 0.5 : 2);
    const auto& sketch = m_view.sketch();
    if (sketch && m_row.kind == Row::Kind::Velocity)
        valueAxis()->setRange(-sketch->range, sketch->range);
    else
        valueAxis()->setRange(low, high);
    const auto [left, right] = across.range(2);
    if (m_row.kind == Row::Kind::Phase)
        timeAxis()->setRange(left, right);
    else
        timeAxis()->setRange(first * m_frameLength, last * m_frameLength);
}

double RowLayer::frameAt(QPointF pixel) const
{
    if (m_row.kind != Row::Kind::Phase)
        return timeAxis()->pixelToCoord(pixel.x()) / m_frameLength;
    const Series series(m_session, Session::Which::Own, m_row);
    const Series across = acrossIn(Session::Which::Own);
    const auto distance = [&](int frame) {
        return QLineF(pixel, place(across, frame, series.at(frame))).length();
    };
    int nearest = m_first;
    for (int frame = m_first; frame <= std::min(m_last, series.size() - 1); ++frame)
        nearest = distance(frame) < distance(nearest) ? frame : nearest;
    return nearest;
}

QPointF RowLayer::pointOf(double frame, double value) const
{
    const QCPRange range = valueAxis()->range();
    const double bounded = std::clamp(value, range.lower - range.size(), range.upper + range.size());
    return {timeAxis()->coordToPixel(frame * m_frameLength), valueAxis()->coordToPixel(bounded)};
}

QPointF RowLayer::place(const Series& across, int frame, double value) const
{
    if (m_row.kind != Row::Kind::Phase)
        return pointOf(frame, value);
    const QCPRange range = timeAxis()->range();
    return pointOf(std::clamp(across.at(frame), range.lower - range.size(), range.upper + range.size()) /
                       m_frameLength,
                   value);
}

/// More frames than pixels: each column of pixels shows the span of its frames' values.
void RowLayer::drawBand(QPainter& painter, const Series& series, int first, int last, const QPen& with) const
{
    const std::span<const double> values = series.values();
    const double start = pointOf(0, 0).x();
    const double spacing = pointOf(1, 0).x() - start;
    const int thickness = qRound(with.widthF() * 0.8);
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (int frame = first; frame < last;) {
        const int column = static_cast<int>(start + frame * spacing);
        const int end =
            std::clamp(static_cast<int>(std::ceil((column + 1 - start) / spacing)), frame + 1, last);
        double low = std::numeric_limits<double>::infinity();
        double high = -low;
        for (int i = frame; i <= end; ++i) {
            low = std::min(low, values[i]);
            high = std::max(high, values[i]);
        }
        frame = end;
        if (low > high || (with.style() != Qt::SolidLine && column % 8 > 3))
            continue;
        const auto [top, bottom] = std::minmax({qRound(pointOf(0, low).y()), qRound(pointOf(0, high).y())});
        painter.fillRect(column, top - thickness / 2, bottom - top > 8 * thickness ? 1 : thickness,
                         bottom - top + thickness, with.color());
    }
    painter.setRenderHint(QPainter::Antialiasing);
}

void RowLayer::drawCurve(QPainter& painter, const Series& series, const Series& across, int first, int last,
                         const QPen& with) const
{
    constexpr int mostPhasePoints = 2000;
    last = std::min({last, m_last, series.size() - 1});
    first = std::max({first, m_first, m_row.kind == Row::Kind::Phase ? last - mostPhasePoints : 0});
    if (m_row.kind != Row::Kind::Phase && m_last - m_first > 1.5 * m_axes->width()) {
        drawBand(painter, series, first, last, with);
        return;
    }
    const double wrap =
        m_row.kind == Row::Kind::Position ? toPlotted(m_session.evaluate(motion().wrap)) : toPlotted({});
    QPen stroke = with;
    if (with.style() == Qt::SolidLine)
        stroke.setCapStyle(Qt::SquareCap); // Qt has a fast path for lines without round ends.
    painter.setPen(stroke);
    QPolygonF stretch;
    const auto finish = [&] {
        stretch = simplified(stretch);
        // Stroking a thick line's segments one by one is many times faster, but would restart dashes.
        if (with.style() != Qt::SolidLine)
            painter.drawPolyline(stretch);
        for (qsizetype i = 1; i < stretch.size() && with.style() == Qt::SolidLine; ++i)
            painter.drawLine(stretch[i - 1], stretch[i]);
        if (stretch.size() == 1)
            painter.drawPoint(stretch.first());
        stretch.clear();
    };
    for (int frame = first; frame <= last; ++frame) {
        const QPointF point = place(across, frame, series.at(frame));
        const bool drawable = std::isfinite(series.at(frame)) && std::isfinite(point.x());
        if (!drawable || std::abs(series.at(frame) - series.at(frame - 1)) > wrap / 2)
            finish();
        if (drawable)
            stretch << point;
    }
    finish();
}

void RowLayer::drawComparisons(QPainter& painter) const
{
    const Colours& colours = m_style.colours;
    const auto tagEnd = [&](const Series& series, const Series& across, const QString& name) {
        int last = std::min(m_last, series.size() - 1);
        while (last > m_first && !std::isfinite(series.at(last)))
            --last;
        if (const QPointF end = place(across, last, series.at(last));
            last > m_first && std::isfinite(end.x() + end.y()))
            drawTag(painter, name, colours.muted, end, Qt::AlignRight | Qt::AlignTop);
    };
    if (m_row.kind == Row::Kind::Position && !motion().reference.isEmpty()) {
        const Series reference(m_session, Session::Which::Own, motion().reference);
        drawCurve(painter, reference, {}, 0, m_last, pen(blend(colours.faint, colours.card, 0.45F), 6));
        tagEnd(reference, {}, motion().referenceLabel);
    }
    if (m_session.pinned()) {
        const Series series(m_session, Session::Which::Pinned, m_row);
        const Series across = acrossIn(Session::Which::Pinned);
        drawCurve(painter, series, across, 0, m_last, pen(colours.muted, 2, Qt::DashLine));
        tagEnd(series, across, QObject::tr("pinned"));
    }
}

void RowLayer::drawOwnCurve(QPainter& painter, const Series& series) const
{
    const Series across = acrossIn(Session::Which::Own);
    const int whole = m_session.moment().lastWholeFrame();
    drawCurve(painter, series, across, m_session.moment().cursor.frame, m_last,
              pen(blend(colour(), m_style.colours.card, 0.3F), 2.5));
    drawCurve(painter, series, across, 0, whole, pen(colour(), 2.5));

    const double scale = m_style.scale;
    const bool dotted = m_axes->width() >= dottedSpacing * scale * (m_last - m_first);
    double lastCross = -1e9;
    for (int frame = m_first; frame <= std::min({m_last, whole, series.size() - 1}); ++frame) {
        const double value = series.at(frame);
        if (dotted && std::isfinite(value + place(across, frame, value).x())) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(colour());
            painter.drawEllipse(place(across, frame, value), 3 * scale, 3 * scale);
        }
        // A cross on the edge marks a value that no scale can hold.
        if (const auto& broken = m_session.nonFinite();
            (std::abs(value) > 1e200 || (std::isnan(value) && broken && frame >= broken->cursor.frame)) &&
            m_row.kind != Row::Kind::Phase && pointOf(frame, 0).x() > lastCross + 10 * scale) {
            const QPointF centre(lastCross = pointOf(frame, 0).x(), (value < 0) != m_row.reversed
                                                                        ? m_axes->bottom() - 4 * scale
                                                                        : m_axes->top() + 4 * scale);
            painter.setPen(pen(m_style.colours.bad, 1.5));
            for (const QPointF arm : {QPointF(3, 3), QPointF(3, -3)})
                painter.drawLine(centre - arm * scale, centre + arm * scale);
        }
    }
}

void RowLayer::drawEvents(QPainter& painter) const
{
    const Journal& journal = m_session.journal();
    const int last = std::min(m_last, m_session.horizon());
    const double size = 4 * m_style.scale;
    const int framesPerMark = static_cast<int>(2 * size * (m_last - m_first) / std::max(m_axes->width(), 1));
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_style.colours.faint);
    for (auto events = journal.eventsIn(m_first, last); !events.empty();
         events = journal.eventsIn(events.front().frame + framesPerMark + 1, last)) {
        const QPointF tip(pointOf(events.front().frame, 0).x(), m_axes->top() + size / 2);
        const std::array corners{tip, tip + QPointF(-size, -1.4 * size), tip + QPointF(size, -1.4 * size)};
        painter.drawConvexPolygon(corners.data(), corners.size());
    }
}

void RowLayer::drawCursor(QPainter& painter, const Series& series) const
{
    const Moment& moment = m_session.moment();
    const int frame = moment.cursor.frame;
    const double value = toPlotted(valueAtCursor(m_session, m_row));
    QPointF point = pointOf(frame, value);
    if (m_row.kind == Row::Kind::Phase)
        point = place(Series(std::vector{toPlotted(m_session.evaluate(m_row.across))}), 0, value);
    else
        painter.fillRect(QRect(qRound(point.x() - 0.75 * m_style.scale), m_axes->top(),
                               qRound(1.4 * m_style.scale), m_axes->height()),
                         m_style.colours.text);
    if (!std::isfinite(value + point.x()))
        return;
    if (moment.lastWholeFrame() < frame && m_row.kind != Row::Kind::Phase &&
        std::isfinite(series.at(frame - 1))) {
        painter.setPen(pen(colour(), 2.5));
        painter.drawLine(pointOf(frame - 1, series.at(frame - 1)), point);
    }
    painter.setPen(pen(m_style.colours.card, 2));
    painter.setBrush(colour());
    painter.drawEllipse(point, 5.5 * m_style.scale, 5.5 * m_style.scale);
}

void RowLayer::drawTag(QPainter& painter, const QString& text, const QColor& colour, QPointF point,
                       Qt::Alignment side) const
{
    if (text.isEmpty())
        return;
    painter.setFont(Theme::font(qRound(12.5 * m_style.scale), QFont::DemiBold));
    const QFontMetricsF metrics(painter.font());
    const QString fitted = fittedNumbers(text, metrics, m_axes->width());
    const QSizeF size = metrics.size(0, fitted) + QSizeF(6, 0) * m_style.scale;
    const double gap = 5 * m_style.scale;
    const auto offset = [&](Qt::Alignment before, Qt::Alignment after, double length) {
        return side & before ? -length - gap : side & after ? gap : -length / 2;
    };
    QRectF box(point + QPointF(offset(Qt::AlignLeft, Qt::AlignRight, size.width()),
                               offset(Qt::AlignTop, Qt::AlignBottom, size.height())),
               size);
    box.moveLeft(std::max<double>(std::min(box.left(), m_axes->right() - size.width()), m_axes->left()));
    box.moveTop(std::max<double>(std::min(box.top(), m_axes->bottom() - size.height()), m_axes->top()));
    painter.fillRect(box, withAlpha(m_style.colours.card, 0.85));
    painter.setPen(colour);
    painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, fitted);
}

void RowLayer::drawHover(QPainter& painter, const Series& series) const
{
    const int frame = m_hover.value_or(-1);
    const Moment& moment = m_session.moment();
    if (frame < 0 || frame >= series.size() || frame == moment.cursor.frame)
        return;
    const double value = series.at(frame);
    const QPointF point = place(acrossIn(Session::Which::Own), frame,
                                std::isfinite(value) ? value : valueAxis()->range().center());
    if (!std::isfinite(point.x()) || (std::isnan(value) && !m_session.nonFinite()))
        return;
    painter.setPen(pen(colour(), 2));
    painter.setBrush(m_style.colours.card);
    painter.drawEllipse(point, 4 * m_style.scale, 4 * m_style.scale);
    drawTag(painter, phrase(QObject::tr("frame %1: %2"), frame, displayText(value)), m_style.colours.text,
            point, Qt::AlignTop | (point.x() > m_axes->center().x() ? Qt::AlignLeft : Qt::AlignRight));
}

QRectF RowLayer::readoutBox() const
{
    const QRectF outer = m_axes->outerRect();
    return {outer.right() - 80 * m_style.scale, outer.top(), 76 * m_style.scale, 22 * m_style.scale};
}

QString RowLayer::description() const
{
    return QStringLiteral("%1 (%2): %3")
        .arg(m_row.title, m_row.unit, displayText(valueAtCursor(m_session, m_row)));
}

void RowLayer::drawHeading(QPainter& painter) const
{
    const double scale = m_style.scale;
    QRectF line = readoutBox();
    line.setLeft(m_axes->outerRect().left() + 4 * scale);
    const auto write = [&](const QString& text, const QFont& font, const QColor& colour, Qt::Alignment side) {
        const QFontMetricsF metrics(font);
        painter.setFont(font);
        painter.setPen(colour);
        const QString fitted = fittedNumbers(text, metrics, line.width());
        const double width = metrics.horizontalAdvance(fitted);
        painter.drawText(
            QPointF(side == Qt::AlignRight ? line.right() - width : line.left(), line.bottom() - 6 * scale),
            fitted);
        line.adjust(side == Qt::AlignRight ? 0 : width + 5 * scale, 0,
                    side == Qt::AlignRight ? -width - 5 * scale : 0, 0);
    };
    const Value value = valueAtCursor(m_session, m_row);
    write(isNil(value) ? QStringLiteral("–") : displayText(value),
          Theme::font(qRound(16 * scale), QFont::Bold), colour(), Qt::AlignRight);
    write(m_row.title, Theme::font(qRound(14 * scale), QFont::DemiBold), m_style.colours.text, Qt::AlignLeft);
    if (!m_row.unit.isEmpty())
        write(u'(' + m_row.unit + u')', Theme::font(qRound(12 * scale)), m_style.colours.muted,
              Qt::AlignLeft);
}

void RowLayer::draw(QCPPainter* painter)
{
    const Series series(m_session, Session::Which::Own, m_row);
    drawHeading(*painter);
    const int spill = qRound(6 * m_style.scale);
    painter->setClipRect(m_axes->rect().adjusted(-spill, -spill, spill, spill));
    if (m_row.kind != Row::Kind::Phase)
        drawEvents(*painter);
    drawComparisons(*painter);
    drawSketch(*painter);
    drawOwnCurve(*painter, series);
    drawCursor(*painter, series);
    if (m_view.shows(QStringLiteral("area")))
        drawArea(*painter, series);
    if (m_view.shows(QStringLiteral("slope")))
        drawSlope(*painter, series);
    drawHover(*painter, series);
}

} // namespace framewise
