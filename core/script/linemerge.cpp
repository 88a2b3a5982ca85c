#include "core/script/linemerge.h"

#include "core/script/program.h"
#include "core/script/syntax.h"
#include "core/script/text.h"

namespace framewise {
namespace {

/// What may stand between two fixed lines.
enum class Opening : std::uint8_t { Nothing, WholeStatements, Anything };

struct CodeLine {
    int number = 0;
    QString text;
    /// The line with even spacing, by which it is compared.
    QString words;
};

/// In Python a line's depth is part of it, however wide its writer's indentation is.
QList<CodeLine> codeLinesOf(const QString& code, const Language& language)
{
    const std::string source = code.toStdString();
    QHash<int, int> depths;
    std::vector<int> open;
    for (const Token& token : language.tokenize(source)) {
        if (token.indent < 0 || token.kind == Token::Kind::End)
            continue;
        std::erase_if(open, [&token](int indent) { return indent >= token.indent; });
        depths[token.line] = static_cast<int>(open.size());
        open.push_back(token.indent);
    }
    QList<CodeLine> lines;
    int number = 0;
    for (const QString& text : code.split(u'\n')) {
        const QString indent = QStringLiteral("\t").repeated(depths.value(++number));
        if (!text.trimmed().isEmpty())
            lines << CodeLine{number, depths.contains(number) ? indent + text.trimmed() : text,
                              indent + evenlySpaced(text, language)};
    }
    return lines;
}

/// The lines at whose end a block, a bracket or a statement is still open.
QSet<int> unfinishedLines(const Program& program)
{
    const Syntax& syntax = program.syntax();
    QSet<int> lines;
    const auto add = [&lines](int first, int last) {
        for (int line = first; line < last; ++line)
            lines << line;
    };
    if (program.language() == Language::python()) {
        for (const Statement& statement : syntax.statements)
            add(syntax.firstLine(statement), syntax.tokens[statement.end].line);
        return lines;
    }
    int depth = 0;
    int opened = 0;
    for (const Token& token : syntax.tokens) {
        if (token.isAnyOf({"function", "if", "do", "repeat"}) && depth++ == 0)
            opened = token.line;
        if (token.isAnyOf({"end", "until"}) && --depth == 0)
            add(opened, token.line);
    }
    for (const Statement& statement : syntax.statements)
        add(syntax.firstLine(statement), syntax.lastLine(statement));
    return lines;
}

/// Finds the cheapest way to explain a student's lines as the fixed lines with others between them.
class Alignment
{
public:
    enum class Move : std::uint8_t { Keep, Rewrite, Drop, Add };

    Alignment(const QList<CodeLine>& fixed, const QList<Opening>& openings, const QList<CodeLine>& written)
        : m_width(written.size() + 1), m_cells(static_cast<std::size_t>((fixed.size() + 1) * m_width))
    {
        // A line at the top level costs a little, so that a passage's `end` is not taken for the fixed one.
        constexpr std::array addingCosts{150, 1, 0};
        constexpr int droppingCost = 150;
        constexpr int rewritingCost = 100;
        for (qsizetype i = fixed.size(); i >= 0; --i) {
            for (qsizetype j = written.size(); j >= 0; --j) {
                std::optional<Cell> best;
                const auto consider = [&best](Move move, int cost) {
                    if (!best || cost < best->cost)
                        best = {cost, move};
                };
                const bool hasBoth = i < fixed.size() && j < written.size();
                if (hasBoth && fixed[i].words == written[j].words)
                    consider(Move::Keep, at(i + 1, j + 1).cost);
                else if (hasBoth && startAlike(fixed[i].words, written[j].words))
                    consider(Move::Rewrite, at(i + 1, j + 1).cost + rewritingCost);
                if (j < written.size())
                    consider(Move::Add, at(i, j + 1).cost + addingCosts[static_cast<int>(openings[i])]);
                if (i < fixed.size())
                    consider(Move::Drop, at(i + 1, j).cost + droppingCost);
                at(i, j) = best.value_or(Cell());
            }
        }
    }

    Move moveAt(qsizetype fixed, qsizetype written) { return at(fixed, written).move; }

private:
    struct Cell {
        int cost = 0;
        Move move = Move::Keep;
    };

    static bool startAlike(const QString& one, const QString& other)
    {
        return other.startsWith(QStringView(one).left(one.indexOf(u' ') + 1)) && one.contains(u' ');
    }
    Cell& at(qsizetype fixed, qsizetype written) { return m_cells[fixed * m_width + written]; }

    qsizetype m_width;
    std::vector<Cell> m_cells;
};

/// What may stand before each fixed line, and after the last.
QList<Opening> openingsBetween(const QList<CodeLine>& fixed, const QSet<int>& freeLines, const Program& given)
{
    const Syntax& syntax = given.syntax();
    const QSet<int> unfinished = unfinishedLines(given);
    QList<Opening> openings;
    for (qsizetype index = 0; index <= fixed.size(); ++index) {
        const int after = index > 0 ? fixed[index - 1].number : 0;
        const int before = index < fixed.size() ? fixed[index].number : syntax.tokens.back().line + 1;
        const bool isFree =
            std::ranges::any_of(freeLines, [=](int line) { return after < line && line < before; });
        openings << (!unfinished.contains(after) && !unfinished.contains(before - 1)
                         ? Opening::WholeStatements
                     : isFree ? Opening::Anything
                              : Opening::Nothing);
    }
    return openings;
}

} // namespace

MergedLines mergeLines(const Program& given, const QSet<int>& freeLines, const QString& changed)
{
    constexpr qsizetype mostCells = 8'000'000;
    QList<CodeLine> fixed = codeLinesOf(QString::fromStdString(given.source()), given.language());
    fixed.removeIf([&freeLines](const CodeLine& line) { return freeLines.contains(line.number); });
    const QList<CodeLine> written = codeLinesOf(changed, given.language());
    if (fixed.size() * written.size() > mostCells)
        throw Failure(0, QObject::tr("The code is too long to be compared with what was given."));
    const QList<Opening> openings = openingsBetween(fixed, freeLines, given);
    Alignment alignment(fixed, openings, written);

    MergedLines merged;
    qsizetype next = 0;
    for (qsizetype index = 0; index <= fixed.size(); ++index) {
        QStringList added;
        QList<int> numbers;
        for (; next < written.size() && alignment.moveAt(index, next) == Alignment::Move::Add; ++next) {
            added << written[next].text;
            numbers << written[next].number;
        }
        // Half a block would take in the fixed lines that follow it.
        if (added.isEmpty() || openings[index] == Opening::Anything ||
            (openings[index] == Opening::WholeStatements &&
             compiles(added.join(u'\n').toStdString(), given.language()))) {
            merged.lines += added;
            merged.sources += numbers;
        } else {
            merged.putBack += numbers;
        }
        if (index == fixed.size())
            break;
        const Alignment::Move move = alignment.moveAt(index, next);
        merged.lines << fixed[index].text;
        merged.sources << 0;
        if (move != Alignment::Move::Keep)
            merged.putBack << (move == Alignment::Move::Rewrite ? written[next].number
                                                                : written.value(next - 1).number + 1);
        next += move == Alignment::Move::Drop ? 0 : 1;
    }
    return merged;
}

} // namespace framewise
