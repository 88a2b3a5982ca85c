#pragma once

#include "core/lab/realdata.h"
#include "core/lesson/sweepplan.h"
#include "core/lesson/walkthrough.h"
#include "core/run/subject.h"
#include "core/run/times.h"
#include "core/script/language.h"

#include <array>

namespace framewise {

/// The lesson format that this release writes, and the newest that it reads.
inline constexpr int lessonFormat = 10;

/// Source code, with the line of the lesson file that each of its lines stands on.
struct SourceText {
    QString text;
    QList<int> fileLines;
};

struct Control {
    enum class Kind : std::uint8_t { Slider, Switch, Choice };
    Kind kind = Kind::Slider;
    QString variable;
    double minimum = 0;
    double maximum = 1;
    double increment = 1;
    QString unit;
    QStringList choices;
    /// A change acts from the cursor's frame on, rather than from the start.
    bool live = false;
    bool locked = false;
    bool hidden = false;
    int line = 0;

    bool operator==(const Control&) const = default;
};

struct Button {
    QString label;
    /// A statement, run as an input. If empty, the button changes start values.
    QString run;
    StartValues set;
    int line = 0;
};

struct Note {
    /// The text of a line, or `name =` for a start value's line whatever its number.
    QString anchor;
    /// Either one text that serves every occurrence of the line, or one text for each occurrence in turn.
    QStringList texts;
    int line = 0;
};

/// Replaces a line, or the lines from it through another.
struct Replacement {
    QString anchor;
    int occurrence = 0;
    QString through;
    SourceText with;
    int line = 0;
};

struct Variant {
    QString name;
    QString title;
    QString summary;
    bool isSolution = false;
    std::vector<Replacement> replacements;
    Overrides overrides;
    std::vector<Note> notes;
    std::optional<Stage> stage;
    /// The motions of the first body, by Axis.
    std::array<std::optional<Motion>, 2> motions;
};

/// What a user's changes belong to: a walkthrough step if one is named, or else a variant.
struct DraftKey {
    QString variant;
    QString step;

    bool operator==(const DraftKey&) const = default;
    bool operator<(const DraftKey& other) const
    {
        return std::tie(step, variant) < std::tie(other.step, other.variant);
    }
};

/// Where a user has put right what was guessed about a script. docs/lesson-format.md has the keys.
using Corrections = QMap<QString, QString>;

/// What a user has added to the panes.
struct Additions {
    QList<Formula> curves;
    /// The two formulas that are plotted against each other: first the one across, then the one up.
    std::optional<std::pair<Formula, Formula>> phase;

    std::vector<Control> sliders;
    Corrections corrections;
    std::optional<SweepPlan> results;
    /// The variables of the sliders that are ticked for Fit to move.
    QStringList ticked;

    bool operator==(const Additions&) const = default;
};

/// Drafts as a file gives them, each after the id of its step, which may be empty.
using SavedDrafts = std::vector<std::pair<QString, Overrides>>;

/// The language of a twin's script.
inline const Language& otherThan(const Language& language)
{
    return language == Language::lua() ? Language::python() : Language::lua();
}

/// The work that saving adds to a lesson, as the file gives it. `workOf` makes it ready to use.
struct SavedWork {
    /// The run that was on screen, the lines of the file that its script is on, and its step if it had one.
    Overrides run;
    QList<int> fileLines;
    QString step;
    int frame = 0;
    AnswerSheet sheet;
    /// The drafts that were not on screen, and those in the lesson's other language.
    SavedDrafts drafts;
    SavedDrafts twinDrafts;
    Additions additions;
    /// The fingerprint of the lesson's script when the work was saved; empty if the file does not say.
    QString base;
    /// When homework was saved, in ISO 8601; empty if the file does not say.
    QString time;
    /// The user's measurements, if they are not the lesson's.
    std::optional<RealData> data;
};

struct Lesson {
    /// A built-in lesson's id, or the path of the file.
    QString origin;
    bool isBuiltIn = false;
    /// The lesson file as written, but for its `[files]`, which saving keeps. Empty for a bare script.
    QString fileText;

    /// Whether the lesson began as a bare script and has not been read from a lesson file since. Changes to
    /// its code are then changes to the lesson, rather than work on it.
    bool isOwnScript = false;

    /// Whether this is a student copy, which asks for a name, keeps each first answer and marks none.
    bool isHomework = false;
    QString title;
    QString summary;
    /// The language of the script, and of all the code and the anchors below.
    const Language* language = &Language::lua();
    SourceText script;
    /// The script in the other language, if the file has both.
    std::optional<QString> twinScript;
    /// The files that the script may read, and the code of those that it requires.
    FolderPointer folder = std::make_shared<Folder>();
    Modules modules;
    Integer seed = 1;
    Inputs inputs;
    /// The length of the timeline before anything has been played.
    int frames = 300;
    /// The number of frames in a second. It is empty for the usual rate.
    Formula fps;
    bool inSeconds = false;
    /// The script's own time, in seconds; empty unless the file names it.
    Formula clock;
    /// The `clock` of a guess.
    Formula foundClock;

    /// Whether the file says nothing of its stage or of what moves, so that those are worked out from the
    /// run.
    bool guessesPicture = false;
    Stage stage;
    std::optional<Crowd> crowd;
    /// There is always at least one body. With a crowd, the one body stands for the member being followed.
    std::vector<Body> bodies{1};
    GraphChoice graphs = GraphChoice::Unsaid;
    QList<MotionRow> rows{MotionRow::Position, MotionRow::Velocity};
    std::vector<Curve> curves;
    std::vector<Sound> sounds;
    std::vector<Control> controls;
    std::vector<Button> buttons;
    std::vector<Note> notes;
    /// The algebra for lines of the script, anchored as notes are. All of an entry's texts are lines of one
    /// derivation, which serves every occurrence of the line.
    std::vector<Note> algebra;
    /// The passages of the script that the lesson teaches; empty for all of it.
    QStringList focus;
    int focusLine = 0;
    std::vector<Variant> variants;

    /// The measurements that come with the lesson.
    RealData data;

    QString symptom;
    QStringList hints;
    std::vector<Goal> goals;
    std::vector<WalkthroughStep> steps;
    Plan plan;
    std::optional<SavedWork> saved;

    /// Finds a variant. Returns null for an unknown name, and for the empty one, which means the lesson's own
    /// script.
    const Variant* variant(const QString& name) const
    {
        const auto found = std::ranges::find(variants, name, &Variant::name);
        return found == variants.end() ? nullptr : &*found;
    }
    /// Finds a step. Returns null for an unknown id, and for the empty one.
    const WalkthroughStep* step(const QString& id) const
    {
        const auto found = std::ranges::find(steps, id, &WalkthroughStep::id);
        return found == steps.end() || id.isEmpty() ? nullptr : &*found;
    }

    /// Finds a goal. Returns null for an unknown id.
    const Goal* goal(const QString& id) const
    {
        const auto found = std::ranges::find(goals, id, &Goal::id);
        return found == goals.end() ? nullptr : &*found;
    }
    /// The step that sets a goal; null if none does.
    const WalkthroughStep* challengeOf(const Goal& goal) const
    {
        const auto found = std::ranges::find(steps, goal.id, &WalkthroughStep::goal);
        return found == steps.end() ? nullptr : &*found;
    }

    /// Returns the index of one of the lesson's steps, counted from 0, or -1 for null.
    int indexOf(const WalkthroughStep* step) const
    {
        return step ? static_cast<int>(step - steps.data()) : -1;
    }

    const Stage& stageOf(const QString& variantName) const
    {
        const Variant* found = variant(variantName);
        return found && found->stage ? *found->stage : stage;
    }
    std::vector<Body> bodiesOf(const QString& variantName) const
    {
        std::vector<Body> all = bodies;
        const Variant* found = variant(variantName);
        for (std::size_t axis = 0; found && axis < found->motions.size(); ++axis)
            all[0].motions[axis] = found->motions[axis].value_or(all[0].motions[axis]);
        return all;
    }
    /// The motion of the first body.
    Motion motion(Axis axis, const QString& variantName) const
    {
        return bodiesOf(variantName)[0].along(axis);
    }
    /// What formulas call the member of a list that is followed.
    std::string memberName() const { return crowd ? crowd->name.toStdString() : "member"; }

    /// The body with this number, or whichever member of the crowd is in that slot.
    Subject subject(int number = 1) const
    {
        return crowd ? Subject{number, memberName(), crowd->list}
                     : Subject{std::clamp(number, 1, static_cast<int>(bodies.size()))};
    }

    /// The formula with the member in one slot of the crowd's list spelt out in place of its name.
    Formula bound(const Formula& formula, int slot = 1) const
    {
        return crowd ? Formula(formula.spelt(subject().under(Integer{slot}))) : formula;
    }
};

using LessonPointer = std::shared_ptr<const Lesson>;

} // namespace framewise
