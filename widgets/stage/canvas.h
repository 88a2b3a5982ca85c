#pragma once

#include "core/session/viewstate.h"
#include "widgets/theme/scales.h"
#include "widgets/theme/theme.h"

#include <QPainter>

namespace framewise {

/// Something on the stage that can be dragged or clicked.
struct Handle {
    enum class Kind : std::uint8_t { Body, OtherBody, ArrowTip };
    Kind kind = Kind::Body;
    /// In pixels.
    QPointF position;
    double reach = 0;
    /// For OtherBody: its number.
    int body = 0;
    /// The variables that dragging sets; either may be empty.
    Formula x;
    Formula y;
    /// For ArrowTip: where a zero velocity would be, in pixels, and the pixels to a unit of velocity.
    QPointF origin;
    double stretch = 1;
    /// An arrow's tail starts this many pixels from its origin.
    double gap = 0;
};

/// True for a body that is four radii tall, and walks.
inline bool isUpright(const StageItem& body)
{
    return body.form == u"figure" || body.form == u"skeleton";
}

/// Where the stage lies in a rectangle of pixels.
class StageMapping
{
public:
    StageMapping() = default;
    StageMapping(const Session& session, const QRectF& area, double margin);

    /// Far-off points are brought nearer, since painting slows down with the size of a line.
    QPointF toScreen(QPointF stagePoint) const;
    QPointF toStage(QPointF screenPoint) const;
    /// A direction on the stage as one on the screen, or back.
    QPointF turned(QPointF direction) const
    {
        return {direction.x(), m_yUp ? -direction.y() : direction.y()};
    }
    double length(double stageLength) const;
    double pixelsPerUnit() const { return m_scale; }
    const QRectF& stage() const { return m_stage; }
    const QRectF& screen() const { return m_screen; }
    bool operator==(const StageMapping&) const = default;

private:
    QRectF m_stage;
    QRectF m_screen;
    double m_scale = 1;
    bool m_yUp = false;
};

/// What stage items draw with: the painter, the session's values, and labels that keep out of each
/// other's way.
class Canvas
{
public:
    /// `uiScale` sizes text and lines.
    Canvas(QPainter& target, const QRectF& bounds, const Session& shown, const Colours& palette,
           double uiScale);

    /// Round the stage, in pixels at a scale of 1.
    static constexpr double margin = 17;

    /// The scale of a picture too small for labels.
    static constexpr double thumbnailScale = 0.4;
    bool hasLabels() const { return scale > thumbnailScale; }

    QPainter& painter;
    const QRectF area;
    const Session& session;
    const Colours& colours;
    const double scale;
    const StageMapping map;
    std::vector<Handle> handles;

    Formula formula(const StageItem& item, const char* key) const;
    /// Nothing unless it is a finite number.
    std::optional<double> number(const StageItem& item, const char* key) const;
    /// The item's x and y on the stage. If the script has only one, the other is the stage's middle.
    std::optional<QPointF> place(const StageItem& item) const;
    /// Half the size of the body that is drawn at the same place as this item, in pixels.
    QSizeF bodyReachAt(const StageItem& item) const;

    QPen pen(const QColor& colour, double width, Qt::PenStyle style = Qt::SolidLine) const;
    QFont font(double size, QFont::Weight weight = QFont::DemiBold) const
    {
        return Theme::font(qRound(size * scale), weight);
    }
    void line(QPointF from, QPointF to, const QPen& with);
    void arrow(QPointF from, QPointF to, const QColor& colour, double width);

    /// Keeps labels off this part of the picture.
    void reserve(const QRectF& rectangle) { m_reserved.push_back(rectangle); }
    /// A label beside a point, towards `direction` if there is room; centred on it if that is null.
    void label(const QString& text, const QColor& colour, QPointF point, QPointF direction = {},
               double distance = 8);
    /// Labels go on last, over everything else.
    void drawLabels();

private:
    struct Label {
        QString text;
        QColor colour;
        QPointF point;
        QPointF direction;
        double distance;
    };
    QRectF bestPlace(const Label& label, QSizeF size) const;

    std::vector<Label> m_labels;
    std::vector<QRectF> m_reserved;
};

} // namespace framewise
