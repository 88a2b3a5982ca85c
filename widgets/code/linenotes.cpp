#include "widgets/code/linenotes.h"

#include "core/lesson/anchors.h"
#include "core/lesson/work.h"

namespace framewise {

void LineNotes::place(const Session& session)
{
    m_notes = placeNotes(session.lesson(), session.recipe().variant,
                         QString::fromStdString(session.program().source()));
    m_start = m_notes.isEmpty() ? State() : session.stateAfterSetUp();
}

QString LineNotes::textOf(int line, const Session& session) const
{
    const QString note = m_notes.value(line);
    const auto isSteady = [&](const Formula& formula) {
        const Value atStart =
            session.evaluateWith(formula, [this](const Path& path) { return m_start.at(path); });
        return !isNil(atStart) && sameValue(atStart, session.evaluate(formula));
    };
    return std::ranges::all_of(formulasIn(note), isSteady) ? session.fill(note) : withoutValues(note);
}

QString LineNotes::shortened(const QString& note, const QFontMetricsF& metrics, double width)
{
    QString text = note;
    while (metrics.horizontalAdvance(text) > width) {
        const qsizetype end = std::max(text.lastIndexOf(u". "), text.lastIndexOf(u"? "));
        if (end < 0)
            return metrics.elidedText(text, Qt::ElideRight, width);
        text.truncate(end + 1);
    }
    return text;
}

} // namespace framewise
