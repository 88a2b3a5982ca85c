#include "core/lesson/anchors.h"

#include "core/script/text.h"

#include <QObject>
#include <QRegularExpression>
#include <numeric>

namespace framewise {
namespace {

bool namesStartValue(const QString& anchor)
{
    return anchor.trimmed().endsWith(u'=');
}

} // namespace

AnchoredLines::AnchoredLines(const QString& script, const Language& language)
    : m_language(&language), m_lines(script.split(u'\n'))
{
    for (QString& line : m_lines) {
        m_indents << line.indexOf(line.trimmed());
        line = evenlySpaced(line, language);
        if (line == u"end")
            m_blockEnds.emplaceBack(static_cast<int>(m_indents.size()), m_indents.last());
    }
    if (language == Language::python())
        m_blockEnds = indentedBlockEnds(script, language);
}

int AnchoredLines::nextAfter(int line, const QString& anchor, qsizetype deepest) const
{
    if (anchor.trimmed() != u"end") {
        const QList<int> found = find(anchor);
        return found.value(std::ranges::upper_bound(found, line) - found.begin());
    }
    for (const auto& [last, indent] : m_blockEnds) {
        if (last >= line + (*m_language == Language::lua() ? 1 : 0) && indent <= deepest)
            return last;
    }
    return 0;
}

QList<int> AnchoredLines::passage(const QString& text) const
{
    const QString ending = text.section(QStringLiteral(" -> "), 1).trimmed();
    for (const int first : find(text.section(QStringLiteral(" -> "), 0, 0))) {
        // An `end` that is further in closes some inner block.
        const int last = ending.isEmpty() ? first : nextAfter(first, ending, m_indents[first - 1]);
        if (last == 0)
            continue;
        QList<int> lines(last - first + 1);
        std::iota(lines.begin(), lines.end(), first);
        return lines;
    }
    return {};
}

QSet<int> linesOfPassages(const QStringList& passages, const QString& script, const Language& language)
{
    const AnchoredLines anchored(script, language);
    QSet<int> lines;
    for (const QString& passage : passages) {
        for (const int line : anchored.passage(passage))
            lines << line;
    }
    return lines;
}

QMap<int, QStringList> placeAlgebra(const Lesson& lesson, const QString& script)
{
    const AnchoredLines lines(script, *lesson.language);
    QMap<int, QStringList> placed;
    for (const Note& note : lesson.algebra) {
        for (const int line : lines.find(note.anchor))
            placed[line] = note.texts;
    }
    return placed;
}

QList<int> AnchoredLines::find(const QString& anchor) const
{
    const QString wanted = evenlySpaced(anchor, *m_language);
    const QString prefix = wanted + u' ';
    const bool byPrefix = namesStartValue(anchor);
    QList<int> lines;
    for (int i = 0; i < m_lines.size(); ++i) {
        if (m_lines[i] == wanted || (byPrefix && m_lines[i].startsWith(prefix)))
            lines << i + 1;
    }
    return lines;
}

QString anchorOf(int line, const QString& script, const Language& language)
{
    static const QRegularExpression startValue(QStringLiteral(R"(^\w[\w., ]*=(?!=))"));
    const QString text = script.section(u'\n', line - 1, line - 1);
    const QString start = startValue.match(text).captured();
    if (!start.isEmpty() && AnchoredLines(script, language).find(start).value(0) == line)
        return start;
    return text.trimmed().startsWith(language.commentSign) ? QString() : text.trimmed();
}

QMap<int, QString> placeNotes(const Lesson& lesson, const QString& variant, const QString& script)
{
    const AnchoredLines lines(script, *lesson.language);
    QMap<int, QString> placed;
    const auto place = [&](const std::vector<Note>& notes) {
        for (const bool startValues : {true, false}) {
            for (const Note& note : notes) {
                if (namesStartValue(note.anchor) != startValues)
                    continue;
                const QList<int> found = lines.find(note.anchor);
                const bool repeats = note.texts.size() == 1 && !startValues;
                for (qsizetype i = 0; i < found.size() && (repeats || i < note.texts.size()); ++i)
                    placed[found[i]] = note.texts[repeats ? 0 : i];
            }
        }
    };
    place(lesson.notes);
    if (const Variant* found = lesson.variant(variant))
        place(found->notes);
    return placed;
}

void applyReplacement(SourceText& script, const Replacement& replacement, const Language& language)
{
    const AnchoredLines anchored(script.text, language);
    const QList<int> found = anchored.find(replacement.anchor);
    if (found.size() < std::max(replacement.occurrence, 1))
        throw Failure(replacement.line, QObject::tr("The script has no line “%1”.").arg(replacement.anchor));
    if (found.size() > 1 && replacement.occurrence == 0 && !namesStartValue(replacement.anchor))
        throw Failure(replacement.line,
                      QObject::tr("The line “%1” occurs more than once. Say which with “occurrence”.")
                          .arg(replacement.anchor));
    const int first = found[std::max(replacement.occurrence, 1) - 1];
    const int last = replacement.through.isEmpty()
                         ? first
                         : anchored.nextAfter(first, replacement.through, script.text.size());
    if (last == 0)
        throw Failure(replacement.line, QObject::tr("The script has no line “%1”.").arg(replacement.through));

    QStringList added = replacement.with.text.split(u'\n');
    if (added.last().trimmed().isEmpty())
        added.removeLast();
    QStringList lines = script.text.split(u'\n');
    // Text that brings no indentation of its own takes that of the line it replaces.
    const QString& old = lines[first - 1];
    if (!added.isEmpty() && !added.first().startsWith(u' ') && !added.first().startsWith(u'\t')) {
        for (QString& line : added)
            line.prepend(line.isEmpty() ? QString() : old.left(old.indexOf(old.trimmed())));
    }
    script.text = (lines.mid(0, first - 1) + added + lines.mid(last)).join(u'\n');
    script.fileLines = script.fileLines.mid(0, first - 1) + replacement.with.fileLines.mid(0, added.size()) +
                       script.fileLines.mid(last);
}

} // namespace framewise
