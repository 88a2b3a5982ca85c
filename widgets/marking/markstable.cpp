#include "widgets/marking/markstable.h"
#include <QRegularExpression>

namespace framewise {

void MarksTable::reset()
{
    beginResetModel();
    m_rows = static_cast<int>(m_marks.all.size());
    endResetModel();
}

void MarksTable::showAnswersTo(int task)
{
    if (std::exchange(m_openTask, task) != task && m_rows > 0)
        emit dataChanged(index(0, 0), index(m_rows - 1, columnCount({}) - 1));
}

void MarksTable::refreshRow(int row)
{
    emit dataChanged(index(row, 0), index(row, columnCount({}) - 1));
    emit headerDataChanged(Qt::Horizontal, 0, columnCount({}) - 1);
}

QString MarksTable::markText(double mark)
{
    const int quarters = qRound(4 * mark);
    const QString fraction = QStringList{"", "¼", "½", "¾"}.at(quarters % 4);
    return quarters > 0 && quarters < 4 ? fraction : QString::number(quarters / 4) + fraction;
}

QVariant MarksTable::taskData(const Marks& marks, int task, int role) const
{
    const Colours& colours = m_theme.colours();
    const TaskMark& mark = marks.tasks[task];
    const Verdict verdict = mark.verdict();
    const auto kind = static_cast<int>(verdict);
    const std::array tones{colours.muted, colours.good, colours.bad,
                           colours.bad,   colours.text, colours.accent};
    if (role == Qt::DisplayRole) {
        const QString sign = QStringList{"–", "✓", "✗", "✗", markText(mark.mark()), "?"}.at(kind) +
                             (mark.overruled || !mark.comment.isEmpty() ? "*" : "");
        // Of a goal's changes, only the new lines have room here, without their signs and numbers.
        static const QRegularExpression oldOrNumber(QStringLiteral(R"(^(−.*|\+ \S+))"),
                                                    QRegularExpression::MultilineOption);
        const QString words =
            m_marks.scheme().goal(task) ? QString(mark.answer).remove(oldOrNumber) : mark.answer;
        const QString answer = verdict == Verdict::Revealed ? tr("watched first")
                               : mark.answer.isEmpty()      ? mark.reason
                                                            : words.simplified();
        return task == m_openTask ? sign + "   " + answer : sign;
    }
    if (role == Qt::AccessibleTextRole)
        return QStringList{tr("not answered"), tr("right"),
                           tr("wrong"),        tr("revealed before answering"),
                           tr("partly right"), tr("not marked yet")}
                   .at(kind) +
               ". " + mark.answer;
    if (role == Qt::TextAlignmentRole && task != m_openTask)
        return Qt::AlignCenter;
    if (role == Qt::BackgroundRole && verdict != Verdict::Blank && marks.hasScore())
        return withAlpha(tones[kind], 0.12);
    return role == Qt::ForegroundRole ? QVariant(marks.hasScore() ? tones[kind] : colours.faint) : QVariant();
}

QVariant MarksTable::data(const QModelIndex& index, int role) const
{
    const Marks& marks = m_marks.all[index.row()];
    const int task = index.column() - firstTask;
    const int tasks = m_marks.scheme().fullScore();
    const bool isUnreadable = marks.standing == Marks::Standing::Unreadable;
    if (task >= 0 && task < tasks && (marks.hasScore() || marks.standing == Marks::Standing::Superseded))
        return taskData(marks, task, role);
    if (role == Qt::ForegroundRole && !marks.hasScore())
        return isUnreadable ? m_theme.colours().bad : m_theme.colours().muted;
    if (role == Qt::TextAlignmentRole && task == -1)
        return Qt::AlignCenter;
    if (role != Qt::DisplayRole && role != Qt::AccessibleTextRole)
        return {};

    if (task < 0)
        return marks.hasScore() ? phrase(QStringLiteral("%1 / %2"), markText(scoreOf(marks.tasks)), tasks)
               : isUnreadable   ? tr("no marks")
                                : tr("not counted");
    return task == (m_openTask >= 0 && !marks.hasScore() && isUnreadable ? m_openTask : tasks)
               ? marks.remarks()
               : QString();
}

QVariant MarksTable::headerData(int section, Qt::Orientation orientation, int role) const
{
    const MarkScheme& scheme = m_marks.scheme();
    const int task = section - firstTask;
    if (role != Qt::DisplayRole)
        return {};
    if (orientation == Qt::Vertical)
        return m_marks.all[section].label();
    if (task < 0 || task >= scheme.fullScore())
        return task < 0 ? tr("Score") : tr("Remark");
    const auto count = [&](Verdict verdict) {
        return std::ranges::count_if(m_marks.all, [&](const Marks& marks) {
            return marks.hasScore() && marks.tasks[task].verdict() == verdict;
        });
    };
    const auto waiting = count(Verdict::Unmarked);
    return scheme.titleOf(task) + (waiting > 0 ? "\n? " + QString::number(waiting)
                                               : "\n✓ " + QString::number(count(Verdict::Right)));
}

} // namespace framewise
