#include "app/menus.h"
#include "core/platform/browser.h"
#include "core/script/language.h"

namespace framewise {

std::vector<MenuEntry> menuTable()
{
    using enum Command;
    using Key = QKeySequence;
    const auto menu = [](Command command, const QString& text, std::vector<MenuEntry> entries = {}) {
        return MenuEntry{.command = command, .text = text, .entries = std::move(entries)};
    };
    const auto occasional = [](MenuEntry entry) {
        entry.isOccasional = true;
        return entry;
    };
    const QString alone = Commands::tr("%1 alone");
    // clang-format off
    return {
        menu(FileMenu, Commands::tr("&File"), {
            {Lessons, Commands::tr("Lessons…"), "Ctrl+L"},
            {New, Commands::tr("New script"), "", Key::New},
            {Open, Commands::tr("Open…"), "", Key::Open},
            {OpenFolder, Commands::tr("Open a program's folder…")},
            {MyWork, Commands::tr("My work…"), "Ctrl+Shift+D"},
            {Separator},
            {Save, Commands::tr("Save"), "", Key::Save},
            {SaveAs, Commands::tr("Save as…"), "Ctrl+Shift+S", Key::SaveAs},
            {WriteProgram, Commands::tr("Write my changes into the program's files")},
            {Separator},
            {CopyPicture, Commands::tr("Copy the stage and graphs"), "Ctrl+Shift+P"},
            {CopyLink, Commands::tr("Copy a link"), "Ctrl+Shift+Y"},
            {SetSite, Commands::tr("The address for links") + u'…'},
        menu(ExportMenu, Commands::tr("Export"), {
            {ExportPicture, Commands::tr("Export the stage and graphs…")},
            {ExportAnimation, Commands::tr("Export an animation…")},
            {ExportProgram, platform::isBrowser ? Commands::tr("Export the program as a .love or .zip file")
                                                    : Commands::tr("Export the program as a folder…")},
            {ExportData, Commands::tr("Export the data…")},
            {Separator},
            {ExportWorksheet, Commands::tr("Export a worksheet") + u'…'},
            {ExportAnswers, Commands::tr("Export its answers") + u'…'},
            {ExportPlan, Commands::tr("Export the lesson plan") + u'…'},
            {ExportHandIn, Commands::tr("Export my work to hand in") + u'…'},
            {LetterPaper, Commands::tr("Use Letter paper instead of A4")}}),
            {Separator},
            {Quit, Commands::tr("Quit"), "Ctrl+Q"}}),
        menu(EditMenu, Commands::tr("&Edit"), {
            {Undo, Commands::tr("Undo"), "", Key::Undo},
            {Redo, Commands::tr("Redo"), "Ctrl+Shift+Z; Ctrl+Y", Key::Redo},
            {Separator},
            {Cut, Commands::tr("Cut"), "", Key::Cut},
            {Copy, Commands::tr("Copy"), "", Key::Copy},
            {Paste, Commands::tr("Paste"), "", Key::Paste},
            {Separator},
            {EditCode, Commands::tr("Edit the code"), "Ctrl+E"},
            {Comment, Commands::tr("Make a comment, or code again"), "Ctrl+/"},
            {Revert, Commands::tr("Back to the original code")},
            {ClearInputs, Commands::tr("Forget all inputs")},
            {Separator},
            {Find, Commands::tr("Find…"), "", Key::Find},
            {FindNext, Commands::tr("Find the next"), "F3"},
            {FindPrevious, Commands::tr("Find the previous"), "Shift+F3"},
            occasional({NextFile, Commands::tr("Show the next file"), "Ctrl+Tab"}),
            {Separator},
            {Breakpoint, Commands::tr("Set or clear a breakpoint"), "Ctrl+B"},
            {FrameLoop, Commands::tr("Make each pass of this loop a frame")},
            {MakeSlider, Commands::tr("Make a slider…")},
            {LiveControls, Commands::tr("Controls act from this frame on"), "Ctrl+H"},
            menu(VariantMenu, Commands::tr("Variant"))}),
        menu(RunMenu, Commands::tr("&Run"), {
            {Play, Commands::tr("Play or pause"), "Space; Ctrl+Return; Ctrl+Enter"},
            {PlayAfresh, Commands::tr("Forget all inputs, and play from the start"), "Ctrl+Shift+R"},
            {Restart, Commands::tr("Restart"), "Ctrl+R; Home"},
            {ToEnd, Commands::tr("Go to the end"), "End"},
            {Separator},
            {FrameBack, Commands::tr("Back a frame"), "Alt+Left; Left"},
            {FrameForward, Commands::tr("Forward a frame"), "Alt+Right; Right"},
            {StatementBack, Commands::tr("Back a statement"), "Alt+Up; Up"},
            {StatementForward, Commands::tr("Forward a statement, into functions"), "Alt+Down; Down; F11"},
            {StepOver, Commands::tr("Step over functions"), "F10"},
            {StepOut, Commands::tr("Step out of the function"), "Shift+F11"},
            {Separator},
            {EventBack, Commands::tr("Previous event"), "Alt+Shift+Left"},
            {EventForward, Commands::tr("Next event"), "Alt+Shift+Right"},
            {BreakpointBack, Commands::tr("Back to a breakpoint"), "Shift+F6"},
            {BreakpointForward, Commands::tr("Forward to a breakpoint"), "F6"},
            {RunUntil, Commands::tr("Run until…"), "Ctrl+U"},
            occasional({Cancel, Commands::tr("Cancel the replay"), "Ctrl+."}),
            {Separator},
            menu(SpeedMenu, Commands::tr("Speed of play"), {
                {Faster, Commands::tr("Play faster"), "F8"},
                {Slower, Commands::tr("Play slower"), "F7"},
                {Separator}}),
            {NewSeed, Commands::tr("New random seed"), "F9"},
            {Mute, Commands::tr("Mute"), "Ctrl+M"}}),
        menu(ViewMenu, Commands::tr("&View"), {
            menu(GraphsMenu, Commands::tr("Graphs"), {
                {Horizontal, Commands::tr("Horizontal"), "Alt+1"},
                {Vertical, Commands::tr("Vertical"), "Alt+2"},
                {Depth, Commands::tr("Depth (z)")},
                {BothAxes, Commands::tr("Both"), "Alt+3"},
                {Separator},
                {Flip, Commands::tr("Flip to maths axes, with + upward"), "Alt+4"}}),
            menu(TimeAxisMenu, Commands::tr("Zoom"), {
                {CountSeconds, Commands::tr("Show time in seconds"), "Alt+8"},
                {Separator},
                {ZoomIn, Commands::tr("Zoom the graphs in"), "Ctrl+]"},
                {ZoomOut, Commands::tr("Zoom the graphs out"), "Ctrl+["},
                {ZoomValuesIn, Commands::tr("Zoom the value axes in"), "Alt+]"},
                {ZoomValuesOut, Commands::tr("Zoom the value axes out"), "Alt+["},
                {WholeRun, Commands::tr("Show the whole run"), "Ctrl+\\"},
                {Separator},
                {StageCloser, Commands::tr("Zoom the stage in")},
                {StageFurther, Commands::tr("Zoom the stage out")},
                {FitMotion, Commands::tr("Fit the motion"), "Alt+0"},
                {Separator},
                {UsualZoom, Commands::tr("Reset the zoom")}}),
            {Separator},
            {ShowStage, Commands::tr("Stage"), "Ctrl+1"},
            {ShowControls, Commands::tr("Controls"), "Ctrl+2"},
            {ShowGraphs, Commands::tr("Graphs"), "Ctrl+3"},
            {ShowCode, Commands::tr("Code"), "Ctrl+4"},
            {AllCode, Commands::tr("Unfold all the code"), "Ctrl+8"},
            menu(EnlargeMenu, Commands::tr("Enlarge"), {
                {StageAlone, alone.arg(Commands::tr("Stage")), "Ctrl+5"},
                {GraphsAlone, alone.arg(Commands::tr("Graphs")), "Ctrl+6"},
                {NextGraphAlone, Commands::tr("Each graph in turn"), "Ctrl+9"},
                {CodeAlone, alone.arg(Commands::tr("Code")), "Ctrl+7"}}),
            {Separator},
            {LargerText, Commands::tr("Larger text"), "Ctrl+=", Key::ZoomIn},
            {SmallerText, Commands::tr("Smaller text"), "", Key::ZoomOut},
            {UsualText, Commands::tr("Usual text size"), "Ctrl+0"},
            {Separator},
            menu(ThemeMenu, Commands::tr("Theme")),
            menu(LanguageMenu, Commands::tr("Language")),
            menu(CodeMenu, Commands::tr("Programming language"), {
                {InPython, Language::python().title},
                {InLua, Language::lua().title}})}),
        menu(ToolsMenu, Commands::tr("T&ools"), {
            {Slope, Commands::tr("Slope of a graph"), "Alt+5"},
            {Area, Commands::tr("Area under a graph"), "Alt+6"},
            {BestLine, Commands::tr("Best-fit line")},
            {BestParabola, Commands::tr("Best-fit parabola")},
            {NextSlope, Commands::tr("Measure the next graph"), "Alt+9"},
            {Separator},
            {Acceleration, Commands::tr("Acceleration graph"), "Alt+7"},
            {PlotCurve, Commands::tr("Plot a variable or a formula…"), "Ctrl+G"},
            occasional({Overlay, Commands::tr("Put the plotted formulas on one graph")}),
            {PlotPhase, Commands::tr("Plot one against another…"), "Ctrl+Shift+G"},
            {Separator},
            {WhyVelocity, Commands::tr("Why this velocity?"), "F2"},
            {WhyPosition, Commands::tr("Why this position?"), "Shift+F2"},
            {Separator},
            {TraceTable, Commands::tr("Trace table"), "Ctrl+T"},
            {Variables, Commands::tr("Variables"), "Ctrl+I"},
            {Output, Commands::tr("Output"), "Ctrl+J"},
            {Differences, Commands::tr("Differences"), "Ctrl+D"},
            {Results, Commands::tr("Table of results")},
            {Separator},
            menu(DataMenu, Commands::tr("Real data"), {
                {OpenData, Commands::tr("Open a table or a video…")},
                {TypeData, Commands::tr("Type or paste a table…")},
                {ReuseData, Commands::tr("Lay the last measurements over this program")},
                {Separator},
                {AddModel, Commands::tr("Add a model of a ball")},
                {EditData, Commands::tr("Trim the table, or match its columns…")},
                {EditVideo, Commands::tr("Change the marks on the video…")},
                {ShowData, Commands::tr("Show the measurements")},
                {RemoveData, Commands::tr("Remove the measurements")},
                {RestoreData, Commands::tr("Go back to the lesson's measurements")}}),
            {Pin, Commands::tr("Pin this run, to compare with"), "Ctrl+K"},
            occasional({Parting, Commands::tr("Go to where the runs part"), "Ctrl+Shift+K"})}),
        menu(TeachMenu, Commands::tr("&Teach"), {
            {Walkthrough, Commands::tr("Walkthrough"), "F4"},
            {NextStep, Commands::tr("Next step"), "PgDown"},
            {PreviousStep, Commands::tr("Previous step"), "PgUp"},
            {NextLesson, Commands::tr("Next lesson")},
            menu(StepsMenu, Commands::tr("List of steps")),
            {Plan, Commands::tr("Lesson plan and teacher's notes"), "Ctrl+Shift+L"},
            {Separator},
            {NewLesson, Commands::tr("Write a new lesson")},
            {EditLesson, Commands::tr("Edit this lesson"), "Ctrl+Shift+E"},
            {AddStep, Commands::tr("Add this view as a step"), "Ctrl+Shift+A"},
            {AdoptCode, Commands::tr("Make this code the lesson's own")},
            {Separator},
            {StudentCopy, Commands::tr("Save a student copy…")},
            {MarkWork, Commands::tr("Mark a folder of work…")},
            {MarkZip, Commands::tr("Mark a zip of work…")},
            {Separator},
            // A clicker's start button sends F5 and Esc in turn, so neither may toggle.
            {Present, Commands::tr("Present"), "F5; Shift+F5"},
            occasional({StopPresenting, Commands::tr("Stop presenting"), "Esc"}),
            // The colon is what a French keyboard makes of a clicker's full stop.
            occasional({Blank, Commands::tr("Blank the screen"), ".; B; :"})}),
        menu(HelpMenu, Commands::tr("&Help"), {
            {Reference, Commands::tr("Manual and reference"), "Shift+F1"},
            {Shortcuts, Commands::tr("Keyboard shortcuts"), "F1"},
            {About, Commands::tr("About Framewise")}})};
    // clang-format on
}

} // namespace framewise
