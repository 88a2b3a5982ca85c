#include "core/plot/heading.h"

#include "core/picture/numbers.h"
#include "core/plot/chartpicture.h"
#include "core/plot/datarows.h"

namespace framewise {
namespace {

// In pixels at a scale of 1.
constexpr double titleHeight = 22;
constexpr double legendHeight = 17;
constexpr double swatchWidth = 20;
constexpr double usualValueWidth = 56;
constexpr double digitWidth = 8;
/// What a value such as ≈−5.352e33 needs beyond the usual width.
constexpr double exponentWidth = 22;

/// Where a pinned run's curve passes the cursor's place across a phase plot. Of several passes, it is the
/// nearest in time. Nil if there is none.
Value valueAcross(const Session& session, const RowSeries& series)
{
    const double across = toPlotted(session.evaluate(series.row.across));
    if (across == toPlotted(session.evaluate(series.row.across, Session::Which::Pinned)))
        return session.evaluate(series.row.value, Session::Which::Pinned);
    const double now = session.frameIn(Session::Which::Pinned, session.moment().cursor.frame);
    double nearest = std::numeric_limits<double>::infinity();
    Value found;
    for (int frame = 1; frame < series.values.size() && frame - 1 - now < nearest; ++frame) {
        const double share =
            (across - series.across.at(frame - 1)) / (series.across.at(frame) - series.across.at(frame - 1));
        if (share >= 0 && share <= 1 && std::abs(frame - 1 + share - now) < nearest) {
            nearest = std::abs(frame - 1 + share - now);
            found = std::lerp(series.values.at(frame - 1), series.values.at(frame), share);
        }
    }
    return found;
}

QString readingOf(const Session& session, const RowSeries& series, int digits)
{
    if (series.dots)
        return measuredReading(session, *series.dots, digits);
    if (series.curve) {
        const std::optional<int> point = pointAtCursor(session, series);
        return point ? displayText(series.curve->up.at(*point), digits) : QString();
    }
    const bool isPinned = series.role == RowSeries::Role::Pinned;
    const Value value =
        isPinned && series.isPhase
            ? valueAcross(session, series)
            : valueAtCursor(session, series.row, isPinned ? Session::Which::Pinned : Session::Which::Own);
    // Between two of the pinned run's frames, its value is only an estimate.
    const bool isBetween = isPinned && session.moment().pinned &&
                           (session.moment().pinned->next ||
                            !sameValue(value, valueAtCursor(session, series.row, Session::Which::Pinned)));
    return isNil(value) ? QStringLiteral("–")
                        : (isBetween ? "≈" : "") + session.language().display(value, digits);
}

/// The figures that a legend needs to tell the run on screen from the pinned one. During play it has the
/// usual number, so that the heading holds still.
int digitsToTellApart(const Session& session, const Row& row)
{
    if (!session.pinned() || session.playing())
        return labelDigits;
    const Value own = valueAtCursor(session, row);
    const Value pinned = valueAtCursor(session, row, Session::Which::Pinned);
    for (int digits = labelDigits; digits <= fullDigits; ++digits) {
        if (displayText(own, digits) != displayText(pinned, digits))
            return digits;
    }
    return labelDigits;
}

/// Puts the parts of a heading one after another, on further lines if need be.
class HeadingLayout
{
public:
    HeadingLayout(const Drawing& drawing, const Session& session, const Row& row,
                  const std::vector<RowSeries>& all, QSize corner, double extraWidth)
        : m_drawing(drawing), m_corner(corner), digits(digitsToTellApart(session, row)),
          valueWidth(usualValueWidth + digitWidth * (digits - labelDigits) + extraWidth),
          m_left(drawing.area.left() + 4 * drawing.scale), m_x(m_left)
    {
        // A phase plot's title ends with what runs across, so its value and its unit go in a legend.
        const bool isPhase = row.kind == Row::Kind::Phase;
        const QString ending = row.chart                        ? QString()
                               : isPhase && !row.unit.isEmpty() ? " (" + row.unit + "):"
                                                                : QStringLiteral(":");
        for (std::size_t i = 0; i < all.size(); ++i) {
            if (all[i].role != RowSeries::Role::Sketch &&
                (!all[i].name.isEmpty() || all[i].role == RowSeries::Role::Own))
                legend.push_back(
                    {i, (all[i].name.isEmpty() ? QObject::tr("This run") : all[i].name) + ending, {}});
        }
        if (legend.size() < (row.isAgainstTime() ? 2 : 1))
            legend.clear();
        else if (!row.chart)
            std::ranges::rotate(legend, legend.end() - 1);

        m_right = drawing.area.right() - corner.width();
        while (titleType.pixels > 10 && drawing.measure(row.title, titleType).width() > m_right - m_left)
            --titleType.pixels;
        title = place(drawing.measure(row.title, titleType).width());
        if (legend.empty() && (!row.chart || all.size() == 1))
            readout = place(drawing.measure(QStringLiteral("−0.0888"), titleType).width() +
                            (4 + extraWidth) * drawing.scale);
        if (!row.unit.isEmpty() && !isPhase)
            unit = place(drawing.measure(row.unit, smallType).width());
        m_x += 6 * drawing.scale;
        for (Entry& entry : legend)
            entry.box = place(drawing.measure(entry.name, smallType).width() +
                              (swatchWidth + valueWidth + 4) * drawing.scale);
    }

    double height() const { return firstLineHeight() + (m_line * legendHeight + 6) * m_drawing.scale; }

private:
    const Drawing& m_drawing;
    QSize m_corner;

public:
    struct Entry {
        std::size_t series = 0;
        QString name;
        QRectF box;
    };
    int digits;
    double valueWidth;
    Typeface titleType = m_drawing.type(14);
    Typeface smallType = m_drawing.type(12, Typeface::Weight::Normal);
    QRectF title;
    QRectF readout;
    QRectF unit;
    std::vector<Entry> legend;

private:
    double firstLineHeight() const
    {
        return std::max<double>(titleHeight * m_drawing.scale, m_corner.height());
    }

    QRectF place(double width)
    {
        const double scale = m_drawing.scale;
        if (m_x > m_left && m_x + width > m_right) {
            ++m_line;
            m_x = m_left;
            m_right = m_drawing.area.right();
        }
        const QRectF box(m_x,
                         m_drawing.area.top() + firstLineHeight() + ((m_line - 1) * legendHeight - 2) * scale,
                         std::min(width, m_right - m_x), legendHeight * scale);
        m_x = box.right() + 5 * scale;
        return box;
    }

    double m_left;
    double m_x;
    double m_right = 0;
    int m_line = 0;
};

/// Values get room for an exponent unless that costs a line. It does not depend on them, so the heading holds
/// still during play.
HeadingLayout roomiestHeading(const Drawing& drawing, const Session& session, const Row& row,
                              const std::vector<RowSeries>& all, QSize corner)
{
    const HeadingLayout usual(drawing, session, row, all, corner, 0);
    const HeadingLayout wide(drawing, session, row, all, corner, exponentWidth);
    return wide.height() > usual.height() ? usual : wide;
}

} // namespace

HeadingBoxes headingBoxes(const Session& session, const ViewState& view, const Row& row, const Sheet& sheet,
                          QSize corner)
{
    const Drawing drawing(sheet);
    const HeadingLayout layout = roomiestHeading(drawing, session, row, seriesOf(session, view, row), corner);
    return {layout.height(), layout.title, layout.readout};
}

void drawHeading(PlotCanvas& canvas, const std::vector<RowSeries>& all)
{
    const HeadingLayout layout = roomiestHeading(canvas, canvas.session, canvas.row, all, canvas.map.corner);
    const auto write = [&canvas](const QString& text, QRectF box, Typeface typeface, Ink ink,
                                 const QString& full = {}) {
        const QString shown = canvas.fitted(text, typeface, box.width() + 0.5);
        box.setWidth(canvas.measure(shown, typeface).width());
        canvas.add(shape::Text{box, shown, typeface, full}, {ink});
        return box;
    };
    write(canvas.row.title, layout.title, layout.titleType, Colour::Text);
    const double scale = canvas.scale;
    QRectF unit = layout.unit;
    if (!layout.readout.isNull() && !all.empty()) {
        const QRectF value = write(readingOf(canvas.session, all.back(), labelDigits), layout.readout,
                                   {layout.titleType.pixels, Typeface::Weight::Bold}, all.back().colour,
                                   readingOf(canvas.session, all.back(), fullDigits));
        // The unit follows its number, except during play, when it would jump about.
        if (!canvas.session.playing() && unit.top() == value.top())
            unit.moveLeft(value.right() + 5 * scale);
    }
    if (!layout.unit.isNull())
        write(canvas.row.unit, unit, layout.smallType, Colour::Muted);
    for (const auto& [index, name, box] : layout.legend) {
        const RowSeries& series = all[index];
        if (series.dots || (series.curve && series.curve->look.hasMarkers))
            canvas.fill(
                shape::Disc{{box.left() + (swatchWidth / 2 - 1) * scale, box.center().y()}, 3.5 * scale},
                series.dots ? Ink(Colour::Text) : series.colour);
        if (!series.dots && (!series.curve || series.curve->look.line != ChartCurve::Line::None))
            canvas.line({box.left() + 2 * scale, box.center().y()},
                        {box.left() + (swatchWidth - 4) * scale, box.center().y()},
                        strokeOf(canvas, series, index));
        write(name, box.adjusted(swatchWidth * scale, 0, -(layout.valueWidth + 3) * scale, 0),
              layout.smallType, Colour::Text);
        write(readingOf(canvas.session, series, layout.digits),
              box.adjusted(box.width() - layout.valueWidth * scale, 0, 0, 0),
              canvas.type(12, Typeface::Weight::Bold), series.colour,
              readingOf(canvas.session, series, fullDigits));
    }
}

Stroke strokeOf(const Drawing& drawing, const RowSeries& series, std::size_t index)
{
    using enum Stroke::Pattern;
    if (series.curve && series.role != RowSeries::Role::Pinned) {
        const ChartCurve::Line line = series.curve->look.line;
        return drawing.pen(series.colour, series.curve->look.form == ChartCurve::Form::Points ? 2.5 : 1.5,
                           line == ChartCurve::Line::Dashed   ? Dashed
                           : line == ChartCurve::Line::Dotted ? Dotted
                                                              : Solid);
    }
    switch (series.role) {
    case RowSeries::Role::Reference: return drawing.pen({Colour::Faint, 0.45}, 6);
    case RowSeries::Role::Pinned: return drawing.pen(Ink::paint(series.colour), 3, Dashed);
    // Patterns as well as colours tell them apart.
    case RowSeries::Role::Companion: return drawing.pen(series.colour, 2.5, index % 2 == 0 ? Dashed : Dotted);
    default: return drawing.pen(series.colour, 2.5);
    }
}

} // namespace framewise
