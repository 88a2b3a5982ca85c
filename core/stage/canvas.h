#pragma once

#include "core/stage/stagepicture.h"

#include <cmath>

namespace framewise {

/// True for a body that is four radii tall, and walks.
inline bool isUpright(const StageItem& body)
{
    return body.form == u"figure" || body.form == u"skeleton";
}

/// What stage items draw with: their formulas' values, the stage's place on the screen, and labels that
/// keep out of each other's way.
class Canvas : public Drawing
{
public:
    Canvas(const Session& shown, const Sheet& sheet);

    const Session& session;
    const StageMapping map;
    std::vector<Handle> handles;

    bool hasText() const { return scale > thumbnailScale; }
    Formula formula(const StageItem& item, const char* key) const;
    /// Nothing unless it is a finite number.
    std::optional<double> number(const StageItem& item, const char* key) const;
    /// The item's x and y on the stage. If the script has only one, the other is the stage's middle.
    std::optional<QPointF> place(const StageItem& item) const;

    Quantity colourOf(const StageItem& item) const { return session.bodies()[item.body].colour; }
    /// The followed body's first item, which dragging and the ghosts mean; null if the stage has none.
    const StageItem* firstBody() const;
    /// A body's radius in pixels. It stays visible however small the script makes it.
    double bodyRadius(std::optional<double> radius) const;

    void arrow(QPointF from, QPointF to, Ink ink, double width);
    /// A slice that marks an angle, given in the stage's sense.
    void angle(QPointF centre, double radius, double from, double degrees);
    /// Keeps labels off this part of the picture.
    void reserve(const QRectF& rectangle) { m_reserved.push_back(rectangle); }
    /// A label beside a point, towards `direction` if there is room; centred on it if that is null.
    void label(const QString& text, Ink ink, QPointF point, QPointF direction = {}, double distance = 8);
    /// Labels go on last, over everything else.
    void placeLabels();

private:
    struct Label {
        QString text;
        Ink ink;
        QPointF point;
        QPointF direction;
        double distance;
    };

    QRectF bestPlace(const Label& label, QSizeF size) const;

    std::vector<Label> m_labels;
    std::vector<QRectF> m_reserved;
};

} // namespace framewise
