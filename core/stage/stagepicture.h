#pragma once

#include "core/picture/labels.h"
#include "core/session/edits.h"
#include "core/session/viewstate.h"
#include "core/stage/mapping.h"

namespace framewise {

/// Something on the stage that can be dragged or clicked.
struct Handle {
    enum class Kind : std::uint8_t { Body, OtherBody, ArrowTip, Grip, Item };

    Kind kind = Kind::Body;
    /// In pixels.
    QPointF position;
    double reach = 0;
    /// For OtherBody: its number. For Grip and Item: its place among the stage's items.
    int body = 0;
    /// The variables that dragging sets; either may be empty.
    Formula x;
    Formula y;
    /// For ArrowTip: where a zero velocity would be, in pixels, and the pixels to a unit of velocity.
    QPointF origin;
    double stretch = 1;
    /// An arrow's tail starts this many pixels from its origin.
    double gap = 0;
    /// For Item: the keys that it moves across, and those that it moves up or down.
    std::pair<QStringList, QStringList> keys;
};

struct DrawnWorld;

/// The stage at one moment.
struct StagePicture {
    StageMapping mapping;
    /// The ground, grid and axes, which change only with the stage's size.
    Shapes backdrop;
    Shapes shapes;
    std::vector<Handle> handles;
    /// They are among the shapes too.
    std::vector<PlacedLabel> labels;
    /// For a program that draws. It is among the shapes too.
    std::optional<shape::Window> window;
    /// For a program that has a scene.
    std::shared_ptr<const DrawnWorld> world;
    /// Round the followed body, in pixels; null if that is not in view.
    QRectF bodyOutline;
    /// The followed body has a place, which is out of view.
    bool isBodyBeyond = false;
    /// On a screen it is painted in the dark colours, whatever the theme.
    bool isNight = false;
};

/// At this scale or less, a picture has no text.
inline constexpr double thumbnailScale = 0.4;

StagePicture stagePicture(const Session& session, const ViewState& view, const Sheet& sheet);

/// A part of the stage that holds all the places where the bodies have been so far.
QRectF stageAroundMotion(const Session& session, const ViewState& view);

/// The width of what should be in view, over its height.
double stageAspect(const Session& session, const std::optional<QRectF>& closeUp);

/// What a grip sets when it is dragged to this place on the stage. A variable that has a slider keeps to its
/// range and its notches.
Edits::Values valuesOfGrip(const Session& session, const StageItem& grip, QPointF pointer);

} // namespace framewise
