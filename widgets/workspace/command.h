#pragma once

#include <QObject>

namespace framewise {
Q_NAMESPACE

/// What the window can be told to do, and its menus. app/menus.cpp gives each its place, words and keys.
enum class Command : std::uint8_t {
    // clang-format off
    Separator,
    FileMenu, Lessons, New, Open, OpenFolder, MyWork, Save, SaveAs, WriteProgram, ExportProgram, StudentCopy, ExportPicture, CopyPicture, CopyLink, SetSite, ExportData,
    ExportAnimation, ExportWorksheet, ExportAnswers, ExportPlan, ExportHandIn, ExportMenu, LetterPaper, Quit,
    EditMenu, Undo, Redo, Cut, Copy, Paste, EditCode, Revert, ClearInputs, Find, FindNext, FindPrevious, NextFile, Comment, Breakpoint, FrameLoop, MakeSlider, LiveControls,
    VariantMenu,
    RunMenu, Play, PlayAfresh, Restart, ToEnd, FrameBack, FrameForward, StatementBack, StatementForward, StepOver, StepOut, EventBack,
    EventForward, BreakpointBack, BreakpointForward, RunUntil, Cancel, SpeedMenu, Slower, Faster, NewSeed, Mute,
    ViewMenu, GraphsMenu, Horizontal, Vertical, Depth, BothAxes, Flip, TimeAxisMenu, ZoomIn, ZoomOut, ZoomValuesIn,
    ZoomValuesOut, WholeRun, UsualZoom, StageCloser, StageFurther,
    FitMotion, NextGraphAlone, CountSeconds, AllCode,
    ShowStage, ShowControls, ShowGraphs, ShowCode, EnlargeMenu, StageAlone, GraphsAlone, CodeAlone, LargerText,
    SmallerText, UsualText, ThemeMenu, LanguageMenu, CodeMenu, InPython, InLua,
    ToolsMenu, Slope, NextSlope, Area, BestLine, BestParabola,
    Acceleration, PlotCurve, Overlay, PlotPhase, WhyVelocity, WhyPosition, TraceTable, Variables,
    Output, Differences, Results, Pin, Parting,
    DataMenu, OpenData, TypeData, EditData, EditVideo, ShowData, AddModel, ReuseData, RemoveData, RestoreData,
    TeachMenu, Walkthrough, NextStep, PreviousStep, NextLesson, StepsMenu, Plan, NewLesson, EditLesson,
    AdoptCode, AddStep, MarkWork, MarkZip, Present,
    StopPresenting, Blank,
    HelpMenu, Reference, Shortcuts, About
    // clang-format on
};
Q_ENUM_NS(Command)

} // namespace framewise
