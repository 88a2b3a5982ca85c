#include "core/analysis/linediff.h"

#include <algorithm>
#include <vector>

namespace framewise {

bool lacksChange(const QString& later, const QString& before, const QString& after)
{
    const auto countIn = [](const QString& text, const QString& wanted) {
        return std::ranges::count(text.split(u'\n'), wanted.trimmed(),
                                  [](const QString& line) { return line.trimmed(); });
    };
    QList<DifferingLine> changed = differingLines(before, after);
    changed.removeIf(
        [&](const DifferingLine& line) { return countIn(before, line.text) == countIn(after, line.text); });
    // A line that starts as one of the change's does is that line, edited further.
    const QList<DifferingLine> others = differingLines(before, later);
    const auto isEdited = [&others](const QString& line) {
        return std::ranges::any_of(others,
                                   [start = line.left((line.size() + 1) / 2)](const DifferingLine& other) {
                                       return other.added && other.text.trimmed().startsWith(start);
                                   });
    };
    const auto isAsBefore = [&](const DifferingLine& line) {
        return countIn(later, line.text) == countIn(before, line.text);
    };
    const auto isDropped = [&](const DifferingLine& line) {
        return line.added && isAsBefore(line) && !isEdited(line.text.trimmed());
    };
    const bool hasRemovals = !std::ranges::all_of(changed, &DifferingLine::added);
    return std::ranges::any_of(changed, isDropped) ||
           (hasRemovals && std::ranges::all_of(changed, isAsBefore));
}

QList<DifferingLine> differingLines(const QString& oldScript, const QString& newScript)
{
    const auto linesOf = [](const QString& script) {
        QStringList lines = script.split(u'\n');
        for (QString& line : lines)
            line = line.trimmed();
        return lines;
    };
    QStringList before = linesOf(oldScript);
    QStringList after = linesOf(newScript);
    while (!before.isEmpty() && !after.isEmpty() && before.last() == after.last()) {
        before.removeLast();
        after.removeLast();
    }
    const qsizetype first = std::ranges::mismatch(before, after).in1 - before.begin();
    const qsizetype rows = before.size() - first;
    const qsizetype columns = after.size() - first;

    // The longest common subsequence. Beyond this size, all that lies between counts as changed.
    constexpr qsizetype mostCells = 1'000'000;
    const bool compared = (rows + 1) * (columns + 1) <= mostCells;
    std::vector<int> common(compared ? static_cast<std::size_t>((rows + 1) * (columns + 1)) : 0);
    const auto at = [&](qsizetype i, qsizetype j) -> int& { return common[i * (columns + 1) + j]; };
    for (qsizetype i = rows - 1; compared && i >= 0; --i) {
        for (qsizetype j = columns - 1; j >= 0; --j)
            at(i, j) = before[first + i] == after[first + j] ? at(i + 1, j + 1) + 1
                                                             : std::max(at(i + 1, j), at(i, j + 1));
    }

    QList<DifferingLine> lines;
    for (qsizetype i = 0, j = 0; i < rows || j < columns;) {
        if (compared && i < rows && j < columns && before[first + i] == after[first + j]) {
            ++i;
            ++j;
            continue;
        }
        const bool added = i == rows || (compared && j < columns && at(i, j + 1) > at(i + 1, j));
        const qsizetype index = first + (added ? j++ : i++);
        if (const QString& text = (added ? after : before)[index]; !text.isEmpty())
            lines << DifferingLine{added, static_cast<int>(index) + 1, text};
    }
    return lines;
}

} // namespace framewise
