#pragma once

#include "core/lesson/quantity.h"
#include "core/run/formula.h"

#include <QMap>

#include <QRectF>
#include <QVariant>
#include <array>

namespace framewise {

class Canvas;
struct StageItem;

/// Round numbers for an item that is being added to a stage.
struct NewPlace {
    QRectF stage;
    /// Where something with no height of its own stands.
    double height = 0;

    /// These give the place at this share of the stage's width, and of its height.
    QVariant across(double share) const { return rounded(stage.left() + share * stage.width()); }
    QVariant along(double share) const { return rounded(stage.top() + share * stage.height()); }
    QVariant x() const { return across(0.5); }
    QVariant y() const { return rounded(height); }
    QVariant size(double times = 1) const;
    QVariant rounded(double place) const;
};

/// A kind of stage item: its keys in a lesson file, and how it is drawn. core/stage/items has them all.
struct ItemKind {
    enum class TextKey : std::uint8_t { Absent, Optional, Required };

    const char* name = nullptr;
    /// What the lesson editor calls it, marked for translation in the context "StagePage".
    const char* title = nullptr;
    /// The lesson editor offers to add a kind that has start values for its keys.
    QVariantMap (*usualKeys)(const NewPlace&) = nullptr;
    /// The forms that the lesson editor offers one by one. With none, it offers the kind itself.
    QStringList offeredForms;
    /// The item's keys that take formulas: those that a file must give, and those that it may.
    std::vector<const char*> required;
    std::vector<const char*> optional;
    /// The key whose word picks a form of the item, and the words. The first is the default.
    const char* formKey = nullptr;
    QStringList forms;
    TextKey text = TextKey::Absent;
    /// Whether the item can be dragged, can take `each`, and stands in front of ghosts.
    bool isBody = false;
    /// Whether the item stands still behind everything, as the ground does.
    bool isScenery = false;
    /// Whether the item is drawn a second time for a pinned run.
    bool isMirroredByPin = false;
    /// Whether the item takes `set` and `live`, and changes those variables when it is dragged.
    bool isGrip = false;
    /// Keys whose earlier values it draws, and for which the run must keep columns.
    std::vector<const char*> traced;
    /// The key whose variable has the angle's colour in the code, as `cos` and `sin` then have the
    /// velocities'.
    const char* angleKey = nullptr;

    void (*draw)(Canvas&, const StageItem&) = nullptr;
    /// Draws the part of the item that goes over all the other items. It is usually null.
    void (*drawOver)(Canvas&, const StageItem&) = nullptr;
};

const std::vector<ItemKind>& itemKinds();

/// Something drawn on the stage, bound to the script's variables by formulas.
struct StageItem {
    const ItemKind* kind = nullptr;
    /// The item's formulas, by their keys in the lesson file. A key that the file leaves out is absent.
    QMap<QString, Formula> formulas;
    /// The word that picks a form of the item: a body's `shape`, an arrow's or a circle's `show`.
    QString form;
    QString text;
    /// Whether this body is drawn once for each member of the lesson's crowd.
    bool each = false;
    /// The index, counted from 0, of the lesson's body that the item belongs to.
    int body = 0;
    int line = 0;
    /// What a step's `hide` calls it.
    QString name;
    /// The item's own colour, in place of that of its body or its kind.
    std::optional<Quantity> colour;
    /// The new value of each variable that a grip sets, as a formula over `pointer_x` and `pointer_y`.
    QMap<QString, Formula> assignments;
    /// Whether a grip acts from the cursor's frame on, rather than on the start values.
    bool live = false;

    bool isCalled(const QString& word) const { return word == name || word == QLatin1String(kind->name); }
};

/// What is painted behind a stage's items.
enum class Backdrop : std::uint8_t { Paper, Sky, Room, Lawn, Tiles, Water, Felt, Space };

inline QStringList wordsFor(Backdrop /*any*/)
{
    return {"paper", "sky", "room", "lawn", "tiles", "water", "felt", "space"};
}

struct Stage {
    /// The smallest x and y in view.
    Formula x{QStringLiteral("0")};
    Formula y{QStringLiteral("0")};
    Formula width{QStringLiteral("550")};
    Formula height{QStringLiteral("400")};
    bool yUp = false;
    QString unit = QStringLiteral("px");
    std::vector<StageItem> items;
    Backdrop backdrop = Backdrop::Paper;
};

/// Only a body in a program's scene moves in depth.
enum class Axis : std::uint8_t { Horizontal, Vertical, Depth };
inline constexpr std::array allAxes{Axis::Horizontal, Axis::Vertical, Axis::Depth};

/// A position and the velocity that moves it.
struct Motion {
    /// Which velocity a frame's move uses: that at the frame's end, at its start, or their mean.
    enum class Uses : std::uint8_t { New, Old, Mean };
    Formula position;
    Formula velocity;
    /// The time that one frame takes, in the velocity's unit. If it is empty, that is the run's own step.
    Formula timeStep;
    Uses uses = Uses::New;
    /// A jump of more than half of this is a wrap, and is drawn as a break.
    Formula wrap;
    /// A curve that is drawn behind the position's, for comparison.
    Formula reference;
    QString referenceLabel;

    double velocityUsed(double atStart, double atEnd) const
    {
        return uses == Uses::New ? atEnd : uses == Uses::Old ? atStart : (atStart + atEnd) / 2;
    }
};

/// A thing that moves.
struct Body {
    /// The name is empty where the lesson has only one body.
    QString name;
    Quantity colour = Quantity::Y;
    /// The body's motion along each axis, in the order of `Axis`.
    std::array<Motion, 3> motions;

    const Motion& along(Axis axis) const { return motions[static_cast<std::size_t>(axis)]; }
};

/// A value that the lesson offers to plot, besides the positions and velocities.
struct Curve {
    QString label;
    Formula value;
    QString unit;
    bool shown = false;
    /// The title of a graph that it shares with the other curves that name it.
    QString graph;
    std::optional<Quantity> colour;
    bool operator==(const Curve&) const = default;
};

struct Sound {
    QString event;
    /// The loudness, from 0 to 1.
    Formula volume;
    /// The pitch, in hertz.
    Formula pitch;
};

/// A list of bodies that share one rule.
struct Crowd {
    Path list;
    /// What formulas call the body being followed.
    QString name;
};

} // namespace framewise
