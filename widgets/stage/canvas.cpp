#include "widgets/stage/canvas.h"

#include "widgets/theme/numbers.h"

#include <QLineF>

#include <cmath>

namespace framewise {
namespace {

/// In pixels, beyond any window.
constexpr double farAway = 8000;

double finiteOr(const Value& value, double fallback, double smallest)
{
    const double number = toPlotted(value);
    return number >= smallest && number <= 1e13 ? number : fallback;
}

} // namespace

StageMapping::StageMapping(const Session& session, const QRectF& area, double margin)
{
    const Stage& stage = session.stage();
    // Part-way through set-up the stage's size may have no value yet; it must not jump about.
    const Moment& moment = session.moment();
    const State& state =
        moment.cursor.frame == 0 && moment.explanation ? moment.explanation->end : moment.state;
    const auto value = [&](const Formula& formula) {
        return session.calculator().evaluate(formula, state.lookup());
    };
    m_stage = {finiteOr(value(stage.x), 0, -1e13), finiteOr(value(stage.y), 0, -1e13),
               finiteOr(value(stage.width), 550, 1e-10), finiteOr(value(stage.height), 400, 1e-10)};
    m_yUp = stage.yUp;
    m_scale = std::min(std::max(area.width() - 2 * margin, 1.0) / m_stage.width(),
                       std::max(area.height() - 2 * margin, 1.0) / m_stage.height());
    m_screen.setSize(m_stage.size() * m_scale);
    m_screen.moveCenter(area.center());
}

QPointF StageMapping::toScreen(QPointF stagePoint) const
{
    const QPointF offset = turned(stagePoint - m_stage.center());
    return m_screen.center() + QPointF(length(offset.x()), length(offset.y()));
}

QPointF StageMapping::toStage(QPointF screenPoint) const
{
    return m_stage.center() + turned(screenPoint - m_screen.center()) / m_scale;
}

double StageMapping::length(double stageLength) const
{
    return std::clamp(stageLength * m_scale, -farAway, farAway);
}

Canvas::Canvas(QPainter& target, const QRectF& bounds, const Session& shown, const Colours& palette,
               double uiScale)
    : painter(target), area(bounds), session(shown), colours(palette), scale(uiScale),
      map(shown, bounds, margin * uiScale)
{
    painter.setRenderHint(QPainter::Antialiasing);
}

Formula Canvas::formula(const StageItem& item, const char* key) const
{
    return session.bound(item.formulas.value(QLatin1String(key)));
}

std::optional<double> Canvas::number(const StageItem& item, const char* key) const
{
    const auto found = item.formulas.find(QLatin1String(key));
    const auto value = found == item.formulas.end() ? std::nullopt : toNumber(session.evaluate(*found));
    return value && std::isfinite(*value) ? value : std::nullopt;
}

std::optional<QPointF> Canvas::place(const StageItem& item) const
{
    const auto coordinate = [&](const char* key, double middle) {
        const QStringList names = formula(item, key).names();
        const bool isLacking = names.size() == 1 && isNil(session.evaluate(Formula(names.first()))) &&
                               !session.program().assigns(names.first());
        return isLacking ? std::optional(middle) : std::nullopt;
    };
    auto x = number(item, "x");
    auto y = number(item, "y");
    if (x && !y)
        y = coordinate("y", map.stage().center().y());
    else if (y && !x)
        x = coordinate("x", map.stage().center().x());
    return x && y ? std::optional(QPointF(*x, *y)) : std::nullopt;
}

QSizeF Canvas::bodyReachAt(const StageItem& item) const
{
    for (const StageItem& body : session.stage().items) {
        if (body.kind == StageItem::Kind::Body &&
            formula(body, "x").names().contains(formula(item, "x").names().value(0)))
            return QSizeF(1, isUpright(body) ? 2 : 1) *
                   std::abs(map.length(number(body, "radius").value_or(10)));
    }
    return {0, 0};
}

QPen Canvas::pen(const QColor& colour, double width, Qt::PenStyle style) const
{
    return {colour, width * scale, style, style == Qt::SolidLine ? Qt::RoundCap : Qt::FlatCap, Qt::RoundJoin};
}

void Canvas::line(QPointF from, QPointF to, const QPen& with)
{
    painter.setPen(with);
    painter.drawLine(from, to);
}

void Canvas::arrow(QPointF from, QPointF to, const QColor& colour, double width)
{
    const double length = QLineF(from, to).length();
    if (length < 0.5)
        return;
    const QPointF along = (to - from) / length;
    const QPointF across(-along.y(), along.x());
    const double head = std::min((4 + 2.8 * width) * scale, std::max(length, 6 * scale));
    const QPointF neck = to - along * head;
    if (length > head)
        line(from, neck, pen(colour, width));
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF{to, neck + across * head * 0.52, neck - across * head * 0.52});
    for (int i = 0, count = qRound(length / (8 * scale)) + 1; i <= count; ++i)
        reserve(QRectF(from + (to - from) * i / count, QSizeF()).marginsAdded(QMarginsF(3, 3, 3, 3) * scale));
}

void Canvas::label(const QString& text, const QColor& colour, QPointF point, QPointF direction,
                   double distance)
{
    if (hasLabels() && !text.isEmpty())
        m_labels.push_back({text, colour, point, direction, distance * scale});
}

QRectF Canvas::bestPlace(const Label& label, QSizeF size) const
{
    const double preferred = std::atan2(label.direction.y(), label.direction.x());
    QRectF best;
    double leastCost = std::numeric_limits<double>::infinity();
    for (const double further : {0, 14, 30}) {
        for (const int eighths : {0, 1, -1, 2, -2, 3, -3, 4}) {
            const double angle = preferred + eighths * std::numbers::pi / 4;
            const QPointF unit =
                label.direction.isNull() ? QPointF() : QPointF(std::cos(angle), std::sin(angle));
            const auto side = [](double part) { return std::clamp(part * 1.4, -1.0, 1.0) / 2; };
            QRectF place({}, size);
            place.moveCenter(label.point + unit * (label.distance + further * scale) +
                             QPointF(side(unit.x()) * size.width(), side(unit.y()) * size.height()));
            place.moveLeft(std::max(std::min(place.left(), area.right() - size.width()), area.left()));
            place.moveTop(std::max(std::min(place.top(), area.bottom() - size.height()), area.top()));
            double cost = further + std::abs(eighths) * 2;
            for (const QRectF& taken : m_reserved) {
                const QRectF overlap = place & taken;
                cost += overlap.isEmpty() ? 0 : 40 + overlap.width() * overlap.height();
            }
            if (cost < leastCost) {
                leastCost = cost;
                best = place;
            }
            if (cost == 0)
                return best;
        }
    }
    return best;
}

void Canvas::drawLabels()
{
    painter.setFont(font(14));
    const QFontMetricsF metrics(painter.font());
    // Labels that cannot move go first, so that the others can avoid them.
    std::ranges::stable_partition(m_labels, [](const Label& label) { return label.direction.isNull(); });
    for (const Label& label : std::exchange(m_labels, {})) {
        const QString text = fittedNumbers(label.text, metrics, area.width() - 6 * scale);
        const QRectF place = bestPlace(label, metrics.size(0, text) + QSizeF(6, 0) * scale);
        reserve(place);
        painter.fillRect(place, withAlpha(colours.card, 0.8));
        painter.setPen(label.colour);
        painter.drawText(place, Qt::AlignCenter | Qt::TextDontClip, text);
    }
}

} // namespace framewise
