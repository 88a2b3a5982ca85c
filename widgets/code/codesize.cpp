#include "widgets/code/codesize.h"

#include "core/session/folding.h"

namespace framewise {
namespace {

/// As shares of the font's size.
constexpr double codeRowHeight = 1.4;
constexpr double characterWidth = 0.602;

/// The characters across and the rows down that the lines that matter need.
QSize wantedText(const Workspace& workspace)
{
    const Session& session = workspace.session;
    const QString& script =
        workspace.guide.active() ? workspace.guide.scene().recipe.script : session.lesson().script.text;
    const QStringList all = script.split(u'\n');
    const QSet<int> mattering = linesThatMatter(session, workspace.view, script);
    // A drawing library's calls are long.
    const qsizetype most = session.framework().hasScreen ? 52 : 40;
    // In a presentation's large type, the formula that answers a challenge would break at every bracket.
    const bool awaitsAnswer = workspace.view.is(ViewState::Presenting) && workspace.guide.active() &&
                              !workspace.guide.step().goal.isEmpty();
    qsizetype longest = awaitsAnswer ? most : mattering.isEmpty() ? 32 : 24;
    for (int line = 1; line <= all.size(); ++line) {
        if (mattering.isEmpty() || mattering.contains(line))
            longest = std::max(longest, std::min(all[line - 1].size(), most));
    }
    return {static_cast<int>(longest),
            static_cast<int>(mattering.size() + foldsAround(mattering, all).size())};
}

/// With the margins, and a result at the end of the line, as a multiple of the font's size.
double widthOfLine(int characters)
{
    constexpr double marginColumns = 5;
    constexpr double resultColumns = 6.5;
    return (characters + marginColumns + resultColumns) * characterWidth;
}

double leastFontPixels(const Workspace& workspace)
{
    const bool isExcerpt = !workspace.view.view().lines.isEmpty() && !workspace.author.active();
    return (workspace.view.is(ViewState::Presenting) ? 20
            : isExcerpt                              ? 16
                                                     : 13) *
           std::max(workspace.theme.barScale() / workspace.theme.zoom(), 1.0);
}

} // namespace

int wantedCodeWidth(const Workspace& workspace)
{
    const Theme& theme = workspace.theme;
    return qCeil(widthOfLine(wantedText(workspace).width()) * leastFontPixels(workspace) * theme.zoom()) +
           theme.barPx(10);
}

int wantedCodeHeight(const Workspace& workspace)
{
    const ViewState& view = workspace.view;
    if (view.view().lines.isEmpty() || view.is(ViewState::Editing) || view.is(ViewState::AllCode))
        return 0;
    return qCeil((wantedText(workspace).height() + 1) * codeRowHeight * leastFontPixels(workspace) *
                 workspace.theme.zoom());
}

int fittingCodePixels(const Workspace& workspace, QSize room)
{
    constexpr int workingRows = 5;
    const Theme& theme = workspace.theme;
    const QSize text = wantedText(workspace);
    const double least = leastFontPixels(workspace);
    double fitting = std::min((room.width() - theme.barPx(10)) / widthOfLine(text.width()),
                              room.height() / ((text.height() + workingRows) * codeRowHeight));
    // In a step, a row for each line's note is worth more than the largest type.
    if (const double withNotes = room.height() / (2 * text.height() * codeRowHeight);
        workspace.guide.active() && withNotes >= least * theme.zoom())
        fitting = std::min(fitting, withNotes);
    const double most = std::max(least, 17 * theme.scale() / theme.zoom());
    return qRound(std::floor(std::clamp(fitting / theme.zoom(), least, most)) * theme.zoom());
}

} // namespace framewise
