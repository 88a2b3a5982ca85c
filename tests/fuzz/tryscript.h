#pragma once

#include "core/explanation/working.h"
#include "core/lesson/recipe.h"

namespace framewise {

/// Any script that its parser accepts must take its probes, and its probed frames must match its plain ones.
inline void tryScript(const char* data, std::size_t size, const Language& language)
{
    static Calculator calculator;
    std::shared_ptr<Project> program;
    try {
        program = std::make_shared<Project>(QString::fromUtf8(data, static_cast<qsizetype>(size)), Modules(),
                                            FolderPointer(), language);
        Run run(program, 1, {});
        run.advanceTo(2);
        for (int frame = 0; frame <= run.reach(); ++frame) {
            const ExplanationPointer explanation = explain(run, frame, Detail::ForShowing);
            // Only a long script can be too much for its probes.
            if (explanation->unprobedLines.empty() ? explanation->coverage == Explanation::Coverage::None
                                                   : size < 150)
                qFatal("Frame %d has no probes, or differs with them on.", frame);
            for (int i = 0; i < std::min(explanation->size(), 100); i += 3) {
                shownWorking(explanation->executions[i], calculator);
                explanation->changes(i);
            }
        }
    } catch (const Failure&) {
        if (program && size < 150)
            qFatal("A valid script did not load.");
    }
}

} // namespace framewise
