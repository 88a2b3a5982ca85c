#include "core/analysis/answers.h"
#include "core/authoring/stepedits.h"
#include "widgets/author/authorpage.h"

namespace framewise {
namespace {

/// Its fields outlive it, so they hold copies of it.
class QuestionForm
{
    Q_DECLARE_TR_FUNCTIONS(QuestionForm)

public:
    QuestionForm(Workspace& workspace, int step)
        : m_author(&workspace.author), m_guide(&workspace.guide), m_step{"steps", step},
          m_question(m_step / "question")
    {
    }

    void fill(Form& form, Question::Kind kind) const
    {
        using enum Field::Kind;
        form.add({Paragraph, tr("Question"), m_question / "prompt"});
        form.addRow({frameField(tr("Asked at frame"), m_step, false),
                     frameField(tr("Answered by frame"), m_question / "until", true)});
        const Field tolerance{Number, tr("May be out by"), m_question / "tolerance", QStringLiteral("0")};
        if (kind == Question::Kind::Number) {
            form.add({Formula, tr("The answer is the value of"), m_question / "answer"});
            form.addRow({{Line, tr("Unit"), m_question / "unit"}, tolerance});
        } else if (kind == Question::Kind::Table) {
            form.add({Formulas, tr("Values to fill in, one to a line"), m_question / "columns"});
            form.add(tolerance);
        } else if (kind == Question::Kind::Sketch) {
            const Field::Options axes{{tr("along y"), "vertical"}, {tr("along x"), "horizontal"}};
            form.addRow({Field::choice(tr("Velocity"), m_question / "axis", axes),
                         {Number, tr("The axis goes up to"), m_question / "range"}});
            form.add({Number, tolerance.label, tolerance.address, tr("only its shape counts")});
        }
        form.addStatus([guide = m_guide] {
            const auto& posed = guide->scene().question;
            const QString answer = posed ? answerText(*posed, posed->right) : QString();
            return answer.isEmpty() ? answer : tr("The answer, from the run: %1").arg(answer);
        });
        if (kind == Question::Kind::Choice)
            fillChoices(form);
        form.add({Paragraph,
                  kind == Question::Kind::Written ? tr("A good answer") : tr("What is said with the answer"),
                  m_question / "reveal", tr("Write {x} to show the value of x.")});
    }

private:
    Field frameField(const QString& label, const Address& place, bool isUntil) const
    {
        const auto read = [*this, place, isUntil]() -> QVariant {
            const auto& posed = m_guide->scene().question;
            const QVariant frame = m_author->file().at(place / "frame");
            return frame.isValid() || !posed ? frame : (isUntil ? posed->until : posed->from).frame;
        };
        return frameOfPlace(label, place, read);
    }

    void fillChoices(Form& form) const
    {
        constexpr int mostChoices = 6;
        const Address choices = m_question / "choices";
        const int count = m_author->file().count(choices);
        for (int index = 0; index < count; ++index)
            fillChoice(form, choices, index, *m_author, *m_guide);
        Author* author = m_author;
        if (count < mostChoices)
            form.addButton(tr("Add a choice"), [=] {
                author->change(choices, [&](LessonText& text) {
                    text.append(choices, QVariantMap{{"text", tr("Something else")}});
                });
            });
        if (count > 2)
            form.addButton(tr("Remove the last choice"), [=] {
                author->change(choices, [&](LessonText& text) { text.remove(choices / (count - 1)); });
            });
    }

    static void fillChoice(Form& form, const Address& choices, int index, const Author& author,
                           const Guide& guide)
    {
        using enum Field::Kind;
        const Address choice = choices / index;
        // A tick says outright which is right; a condition lets the run decide.
        const auto setCondition = [=](LessonText& text, const QVariant& condition) {
            const bool isTick = condition.typeId() == QMetaType::Bool;
            for (int other = 0; other < text.count(choices) && condition.isValid(); ++other) {
                if (isTick || text.textAt(choices / other / "correct") == u"true")
                    text.remove(choices / other / "correct");
            }
            text.set(choice / "correct", isTick ? QVariant("true") : condition);
        };
        const auto isRight = [&guide, index] {
            const auto& posed = guide.scene().question;
            return posed && posed->right.value(0) == index + 1 ? QVariant(true) : QVariant();
        };
        const auto condition = [&author, choice] {
            return author.file().textAt(choice / "correct") == u"true" ? QVariant()
                                                                       : author.file().at(choice / "correct");
        };
        const auto reword = [=](LessonText& text, const QVariant& words) {
            setChoiceText(text, choices, index, words);
        };
        form.add(Field{Line, tr("Choice %1").arg(QChar(u'A' + index)), choice / "text"}.through({}, reword));
        const auto setRight = [=](LessonText& text, const QVariant& on) {
            setCondition(text, on.isValid() ? on : text.at(choice / "correct"));
        };
        const Field tick{Switch, tr("This is right"), choice / "right"};
        const Field test{Condition, tr("or it is right if"), choice / "correct", QStringLiteral("v2 > v1")};
        form.addRow({tick.through(isRight, setRight), test.through(condition, setCondition)});
        form.add({Line, tr("If it is chosen, say"), choice / "why"});
    }

    Author* m_author;
    const Guide* m_guide;
    Address m_step;
    Address m_question;
};

} // namespace

void fillQuestion(Form& form, Workspace& workspace, int step)
{
    QuestionForm(workspace, step)
        .fill(form, workspace.session.lesson().steps[step].question.value_or(Question()).kind);
}

} // namespace framewise
