#include "widgets/code/linenotes.h"

#include "core/lesson/anchors.h"
#include "core/lesson/work.h"
#include <QRegularExpression>

namespace framewise {
namespace {

/// True if the line has run in the cursor's frame, and no later statement has changed the formula's numbers.
bool holdsSince(int line, const Formula& formula, const Session& session)
{
    const Moment& moment = session.moment();
    // During play, the numbers would change too fast to be read.
    int ran = session.playing() ? 0 : moment.executed();
    while (ran > 0 && moment.explanation->executions[ran - 1].place() != SourceLine{{}, line})
        --ran;
    const auto isLater = [&](const auto& write) {
        return write.first > ran && write.first <= moment.executed();
    };
    return ran > 0 && std::ranges::all_of(formula.names(), [&](const QString& name) {
               const Path path{name.toStdString()};
               return name == u"math" || (toNumber(moment.state.at(path)) &&
                                          std::ranges::none_of(moment.explanation->writesTo(path), isLater));
           });
}

} // namespace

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
        return (!isNil(atStart) && sameValue(atStart, session.evaluate(formula))) ||
               holdsSince(line, formula, session);
    };
    return std::ranges::all_of(formulasIn(note), isSteady) ? session.fill(note) : withoutValues(note);
}

QStringList LineNotes::textsWithValues(const Session& session) const
{
    QStringList texts;
    for (auto note = m_notes.begin(); note != m_notes.end(); ++note) {
        if (note->contains(u'{'))
            texts << textOf(note.key(), session);
    }
    return texts;
}

QString LineNotes::shortened(const QString& note, const QFontMetricsF& metrics, double width)
{
    QString text = note;
    while (metrics.horizontalAdvance(text) > width) {
        const qsizetype end = std::max(text.lastIndexOf(u". "), text.lastIndexOf(u"? "));
        // It ends on a whole word, and not on a number, which would look cut.
        static const QRegularExpression lastWord(QStringLiteral(R"([,:]?(\s+\S*\d\S*)*(\s+\S*|^\S*)$)"));
        if (end < 0)
            return metrics.elidedText(text, Qt::ElideRight, width).remove(lastWord) + u'…';
        text.truncate(end + 1);
    }
    return text;
}

} // namespace framewise
