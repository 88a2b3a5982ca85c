#include "core/analysis/scene.h"
#include "core/lesson/plan.h"
#include "widgets/export/printouts.h"

#include <QCoreApplication>

namespace framewise {
namespace {

class PlanSheet
{
    Q_DECLARE_TR_FUNCTIONS(Printer)

public:
    static void print(Paper& paper, const Lesson& lesson)
    {
        QStringList notes;
        QList<std::pair<QString, QStringList>> derivations;
        int number = 0;
        for (const WalkthroughStep& step : lesson.steps) {
            const Scene scene = sceneOf(lesson, step);
            ++number;
            if (!step.teacher.isEmpty())
                notes << phrase(tr("Step %1: %2"), number, scene.teacher);
            if (!step.algebra.isEmpty())
                derivations.emplace_back(scene.caption, scene.algebra);
        }
        for (const Note& note : lesson.algebra) {
            if (const std::optional<QStringList> lines = algebraInRun(lesson, note))
                derivations.emplace_back(note.anchor, *lines);
        }

        auto sections = planSections(lesson.plan);
        sections << std::pair(tr("Step by step"), notes) << std::pair(tr("Hints"), lesson.hints);
        sections.removeIf([](const auto& section) { return section.second.isEmpty(); });
        if (!sections.isEmpty() || !derivations.isEmpty())
            paper.write(tr("%1: lesson plan").arg(lesson.title), Paper::Voice::Title);
        for (const auto& [heading, items] : sections) {
            paper.write(heading, Paper::Voice::Heading);
            for (const QString& item : items)
                paper.write("• " + item);
        }
        for (const auto& [lead, algebra] : derivations) {
            paper.keepTogether(70 + 45 * static_cast<int>(algebra.size()));
            if (&lead == &derivations.first().first)
                paper.write(tr("The mathematics"), Paper::Voice::Heading);
            paper.write(lead);
            paper.writeAlgebra(algebra);
        }
    }
};

} // namespace

void printPlan(Paper& paper, const Lesson& lesson)
{
    PlanSheet::print(paper, lesson);
}

} // namespace framewise
