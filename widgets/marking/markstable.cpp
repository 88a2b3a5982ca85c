#include "widgets/marking/markstable.h"

#include <QDir>

namespace framewise {

void MarksTable::add(const Marks& marks)
{
    beginInsertRows({}, rowCount({}), rowCount({}));
    m_marks.push_back(marks);
    endInsertRows();
}

QString MarksTable::nameOf(const Marks& marks) const
{
    return marks.name.isEmpty() ? QDir(m_folder).relativeFilePath(marks.file) : marks.name;
}

Verdict MarksTable::verdictOf(const Marks& marks, int task) const
{
    const auto questions = static_cast<int>(m_scheme.questions.size());
    if (task < questions)
        return marks.answers[task].verdict;
    const GoalMark& goal = marks.goals[task - questions];
    return goal.result.met ? Verdict::Right : goal.isTried ? Verdict::Wrong : Verdict::Blank;
}

QString MarksTable::remarkOn(const Marks& marks) const
{
    if (marks.problem)
        return marks.problem->message;
    const bool isRepeated =
        !marks.name.isEmpty() && std::ranges::count(m_marks, marks.name, &Marks::name) > 1;
    return ((isRepeated ? tr("This name is on several files. This is %1.")
                              .arg(QDir(m_folder).relativeFilePath(marks.file))
                        : QString()) +
            u' ' + marks.remark)
        .trimmed();
}

QVariant MarksTable::data(const QModelIndex& index, int role) const
{
    const Marks& marks = m_marks[index.row()];
    const Colours& colours = m_theme.colours();
    const int task = index.column() - firstTask;
    const bool isText = role == Qt::DisplayRole || role == Qt::AccessibleTextRole;
    if (role == Qt::TextAlignmentRole && !marks.problem && index.column() > 0 && task < m_scheme.fullScore())
        return Qt::AlignCenter;
    if (index.column() == 0)
        return isText                       ? nameOf(marks)
               : role == Qt::ForegroundRole ? QVariant(marks.problem ? colours.bad : colours.accent)
                                            : QVariant();
    // A file with no marks has the whole row for the reason.
    if (task == (marks.problem ? -1 : m_scheme.fullScore()))
        return isText ? remarkOn(marks) : QVariant();
    if (marks.problem)
        return {};
    if (task < 0)
        return isText ? phrase(QStringLiteral("%1 / %2"), marks.score(), m_scheme.fullScore()) : QVariant();
    const Verdict verdict = verdictOf(marks, task);
    if (role == Qt::DisplayRole)
        return QStringList{"–", "✓", "✗", tr("peeked")}.at(static_cast<int>(verdict));
    if (role == Qt::AccessibleTextRole)
        return QStringList{tr("not answered"), tr("right"), tr("wrong"), tr("revealed before answering")}.at(
            static_cast<int>(verdict));
    if (role == Qt::BackgroundRole && verdict != Verdict::Blank)
        return withAlpha(verdict == Verdict::Right ? colours.good : colours.bad, 0.14);
    return role == Qt::ForegroundRole ? QVariant(verdict == Verdict::Right   ? colours.good
                                                 : verdict == Verdict::Blank ? colours.muted
                                                                             : colours.bad)
                                      : QVariant();
}

QVariant MarksTable::headerData(int section, Qt::Orientation orientation, int role) const
{
    const int task = section - firstTask;
    const auto questions = static_cast<int>(m_scheme.questions.size());
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
        return {};
    if (task < 0 || task == m_scheme.fullScore())
        return section == 0 ? tr("Name") : task < 0 ? tr("Score") : tr("Remark");
    const auto right = std::ranges::count_if(m_marks, [&](const Marks& marks) {
        return !marks.problem && verdictOf(marks, task) == Verdict::Right;
    });
    return (task < questions ? tr("Q%1").arg(task + 1) : tr("Goal %1").arg(task - questions + 1)) +
           QStringLiteral("\n✓ %1").arg(right);
}

} // namespace framewise
