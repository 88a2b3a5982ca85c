#pragma once

#include "core/picture/labels.h"
#include "core/stage/stagepicture.h"
#include <QLineF>

namespace framewise {

/// True for a body that is four radii tall, and walks.
inline bool isUpright(const StageItem& body)
{
    return body.form == u"figure" || body.form == u"skeleton";
}

/// What stage items draw with: their formulas' values, and the stage's place on the screen.
class Canvas : public LabelledDrawing
{
public:
    Canvas(const Session& shown, const Sheet& sheet, const std::optional<QRectF>& closeUp);

    const Session& session;
    const StageMapping map;
    std::vector<Handle> handles;
    /// The followed body's outline in pixels. It is null while that body is not in view.
    QRectF bodyOutline;
    /// How many bars have been drawn in the chart on the left, and in the one on the right.
    std::array<int, 2> barsDrawn{};

    /// While this is set, items are drawn as the pinned run has them. It is that run's name.
    std::optional<QString> pin;
    Session::Which run() const { return pin ? Session::Which::Pinned : Session::Which::Own; }

    bool hasText() const { return scale > thumbnailScale; }
    Formula formula(const StageItem& item, const char* key) const;
    Value evaluate(const Formula& wanted) const { return session.evaluate(wanted, run()); }
    /// The value of one of the item's keys, or nothing if that is not a finite number.
    std::optional<double> number(const StageItem& item, const char* key) const;
    /// The item's x and y on the stage. If the script has only one, the other is the stage's middle.
    std::optional<QPointF> place(const StageItem& item) const;
    /// The line from the item's x and y to its `to_x` and `to_y`, in pixels.
    std::optional<QLineF> reach(const StageItem& item) const;
    /// The item's text with its formulas filled in, for a label.
    QString textOf(const StageItem& item) const
    {
        return pin ? QString() : session.fill(item.text, fullDigits);
    }
    Quantity colourOf(const StageItem& item) const;
    /// The colour that the lesson gives it, or else this one.
    Ink inkOf(const StageItem& item, Ink usual) const { return item.colour || pin ? colourOf(item) : usual; }
    /// The followed body's first item, which dragging and the sketch's ghost mean; null if the stage has
    /// none.
    const StageItem* firstBody() const;
    /// A body's radius in pixels. It stays visible however small the script makes it.
    double bodyRadius(std::optional<double> radius) const;
    /// Pixels by which a lone ball is drawn larger than it is, for the back row. Walls and ground step back
    /// as far, so that it still touches them just when it should.
    double slack() const { return m_slack; }

    void arrow(QPointF from, QPointF to, Ink ink, double width);
    /// A slice that marks an angle, given in the stage's sense.
    void angle(QPointF centre, double radius, double from, double degrees);
    /// Keeps labels off a line.
    void reserveAlong(QPointF from, QPointF to);

private:
    double m_slack = 0;
};

} // namespace framewise
