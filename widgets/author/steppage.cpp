#include "core/lesson/anchors.h"
#include "core/lesson/twins.h"
#include "widgets/author/authorpage.h"

#include <QMenu>

namespace framewise {
namespace {

class StepPage : public AuthorPage
{
    Q_DECLARE_TR_FUNCTIONS(StepPage)

public:
    explicit StepPage(Workspace& workspace)
        : AuthorPage(
              workspace, tr("Steps"),
              tr("The walkthrough is these steps in turn. Move the timeline to the frame that you want, and "
                 "add one."),
              {"steps"})
    {
    }

    void remove(LessonText& text, int index) override { removeStep(text, lesson(), index); }

    QVariant outline(int picked) const override
    {
        const Address step = list / picked;
        return QVariantList{file().at(step / "id"), file().count(step / "question" / "choices"),
                            lesson().script.text};
    }

    QStringList entries() const override
    {
        QStringList titles;
        for (const WalkthroughStep& step : lesson().steps)
            titles << QString::number(titles.size() + 1) +
                          (step.question ? " ? " + withoutValues(step.question->prompt)
                                         : (step.goal.isEmpty() ? "  " : " ★ ") + stepTitle(lesson(), step));
        for (const Goal* goal : looseGoals())
            titles << "★ " + goal->text;
        return titles;
    }

    void fillAddMenu(QMenu& menu) override
    {
        using enum StepKind;
        for (const auto& [kind, text] : {std::pair(Explanation, tr("Something to show")),
                                         {Choice, tr("Prediction: a choice")},
                                         {Number, tr("Prediction: a number")},
                                         {Table, tr("Prediction: a table to fill in")},
                                         {Sketch, tr("Prediction: a graph to sketch")},
                                         {Written, tr("Explain why, in words")},
                                         {Challenge, tr("Challenge")}})
            offer(menu, text, [this, added = kind] { m_author.addStep(added); });
    }

    void fill(Form& form, int picked) override
    {
        using enum Field::Kind;
        if (picked >= std::ssize(lesson().steps))
            return fillGoal(form, m_workspace, looseGoals()[picked - std::ssize(lesson().steps)]->id);
        const WalkthroughStep& shown = lesson().steps[picked];
        const Address step = list / picked;
        if (shown.goal.isEmpty() || !shown.caption.isEmpty())
            form.add({Paragraph, shown.question ? tr("What is said before the question") : tr("Caption"),
                      step / "caption", tr("Write {x} to show the value of x.")});
        if (shown.question)
            fillQuestion(form, m_workspace, picked);
        if (!shown.goal.isEmpty())
            fillGoal(form, m_workspace, shown.goal);

        form.addHeading(tr("What is shown"));
        if (!shown.question)
            form.addRow({{Frame, tr("Plays from frame"), step / "from", tr("does not play")},
                         frameField(tr("Stops at frame"), step)});
        fillPanes(form, step);
        fillCapture(form, picked, !shown.goal.isEmpty());
        form.addRow(
            {lineField(tr("Code from the line"), step, false), lineField(tr("to the line"), step, true)});
        form.add({Lines, tr("Algebra"), step / "algebra", QStringLiteral("s = 1/2 a t^2 | = {x}")});
        form.add({Paragraph, tr("Note for the teacher"), step / "teacher"});
    }

private:
    /// Returns the goals that no step sets.
    QList<const Goal*> looseGoals() const
    {
        QList<const Goal*> goals;
        for (const Goal& goal : lesson().goals) {
            if (file().find(list, "goal", goal.id) < 0)
                goals << &goal;
        }
        return goals;
    }

    Field frameField(const QString& label, const Address& step) const
    {
        return frameOfPlace(label, step, [this, step] {
            return file().at(step / "event").isValid() ? m_workspace.guide.scene().cursor.frame
                                                       : file().at(step / "frame");
        });
    }

    void fillPanes(Form& form, const Address& step)
    {
        const auto panes = [this, step] {
            return file().count(step / "panes") > 0 ? file().at(step / "panes").toStringList()
                                                    : wordsFor(Pane());
        };
        const QStringList labels{tr("Stage"), tr("Sliders"), tr("Graphs"), tr("Code")};
        QList<Field> fields;
        for (const Pane pane : allPanes()) {
            const QString word = wordFor(pane);
            const auto read = [panes, word] { return panes().contains(word) ? QVariant(true) : QVariant(); };
            const auto write = [panes, word, step](LessonText& text, const QVariant& on) {
                QStringList words = wordsFor(Pane());
                words.removeIf(
                    [&](const QString& one) { return one == word ? !on.isValid() : !panes().contains(one); });
                text.set(step / "panes", words.isEmpty() ? panes() : words);
            };
            const Field tick{Field::Kind::Switch, labels[static_cast<int>(pane)], step / "panes" / word};
            fields << tick.through(read, write);
        }
        form.addPairs(fields);
    }

    /// Ways to take what is on screen into the step.
    void fillCapture(Form& form, int picked, bool isChallenge)
    {
        const Guide& guide = m_workspace.guide;
        const Address step = list / picked;
        const auto strayed = [&guide] { return guide.strayed(); };
        form.addButton(tr("Use the frame and graphs on screen"), [this, picked, step] {
            const OnScreen screen = m_author.onScreen();
            m_author.change(step, [&](LessonText& text) {
                setPlace(text, step, screen.cursor);
                setStepView(text, lesson(), picked, screen);
            });
        });
        const auto useCode = [this, picked, step] {
            m_author.change(step, [&](LessonText& text) {
                setStepRun(text, lesson(), picked, m_workspace.session.recipe());
            });
        };
        form.addButton(isChallenge ? tr("Start the challenge from this code")
                                   : tr("Use the changed code in this step"),
                       useCode, strayed);
        form.addButton(
            tr("Use the changed code in the whole lesson"), [this] { m_author.adoptCode(); },
            [this, strayed] { return strayed() && m_workspace.session.recipe().variant.isEmpty(); });
    }

    /// One end of the passage that the step shows.
    Field lineField(const QString& label, const Address& step, bool isLast) const
    {
        const QString script = m_workspace.guide.scene().recipe.script;
        const Language* language = lesson().language;
        Field::Options lines{{tr("the usual"), {}}};
        for (int line = 1; line <= script.count(u'\n') + 1; ++line) {
            if (const QString anchor = anchorOf(line, script, *language); !anchor.isEmpty())
                lines.emplace_back(QString::number(line) + "  " + anchor, line);
        }
        const auto end = [this, step, script, language](bool last) {
            const WalkthroughStep* shown = lesson().step(file().textAt(step / "id"));
            const QSet<int> named =
                linesOfPassages(shown ? shown->view.lines : QStringList(), script, *language);
            return named.isEmpty() ? QVariant() : last ? std::ranges::max(named) : std::ranges::min(named);
        };
        const auto write = [=, this](LessonText& text, const QVariant& line) {
            const int other = end(!isLast).isValid() ? end(!isLast).toInt() : line.toInt();
            const QString first = anchorOf(std::min(line.toInt(), other), script, *language);
            const QString last = anchorOf(std::max(line.toInt(), other), script, *language);
            text.set(step / "lines", line.isValid() ? QStringList{pairingOf(lesson()).stored(
                                                          line == other ? first : first + " -> " + last)}
                                                    : QVariant());
        };
        return Field::choice(label, step / "lines" / int{isLast}, lines)
            .through([end, isLast] { return end(isLast); }, write);
    }
};

} // namespace

std::unique_ptr<AuthorPage> stepPage(Workspace& workspace)
{
    return std::make_unique<StepPage>(workspace);
}

} // namespace framewise
