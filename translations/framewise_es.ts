<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Printer</name>
    <message>
        <source>%1: answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name: %1   Date: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The top lines run once: that is frame 0. Then update() runs once in every frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here y grows upward.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here y grows downward.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the code draws a random number, choose one yourself. The computer&apos;s run will differ from yours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace the code by hand, and fill in the values at the end of each frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sketch the position and the velocity up to frame %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>new:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>old:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In frame %1, just after “%2”:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the end of frame %1:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>key(&quot;%1&quot;) is true in frames %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame %1 starts with “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For this question, the code is changed:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not answered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ This matches the run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✗ This does not match the run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer: %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One solution: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the lines that you would change, and say why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lesson plan</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>The script has no variable “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal “%1”: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name must end as one of these does: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a pane, reached with Tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stage: move the body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl and the arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stage: change its velocity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl, Shift and the arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graphs: pan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graphs: change the area&apos;s frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift and the arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graphs: sketch, then watch the ghost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arrows, then Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working and tables: ask why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Editor: suggest names, and take one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Space, then Tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Editor: stop editing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Framewise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Framewise %1 shows how things move in 2D programs.

It is free software under the GNU GPL, version 3, and is built with Qt, Lua, QCustomPlot, QScintilla and toml++.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--lang can be: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See framewise --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 needs a frame from 0 to %2, not “%3”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--seed needs a whole number, not “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--set needs NAME=VALUE with a Lua literal, such as bounce=0.5 or &apos;edge=&quot;wrap&quot;&apos;, not “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--at needs FRAME:STATEMENT, such as 40:vx=5, not “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--hold needs KEY:FIRST-LAST, such as right:1-15, not “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a lesson: a built-in id or a path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is one argument too many: “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This command needs --%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--paper can be a4 or letter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This command does not take --%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be a variable&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>open the window, paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>list the built-in lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>print the frames as CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>explain one frame, statement by statement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>validate lessons, and their goals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>write a .png, .svg, .pdf or .csv file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>write a worksheet; with --answers, its key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>write a student&apos;s saved work as a PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>use a variant of the lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seed the random numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>replace a start value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>run a Lua statement at the start of a frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hold a key down for those frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the paper size of a PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LESSON is a built-in id, a lesson file or a Lua script.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usual text size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Met</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not met at frame %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not met at frame %1, with %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the input “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1, “%2”,</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In frame %1, %2 set %3 directly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In frame %1, no line added %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In frame %1, %2 changed %3 after the move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In frame %1, %2 changed %3 before the move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In frame %1, %2 moved it by another amount.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step forward: a slope needs two frames.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The body does not move in this frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slope = rise ÷ run = %1 ÷ %2 %3 %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at the frame&apos;s start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the mean of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, the same as %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, but %2 is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag along the velocity graph to choose some frames that have been played.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Area from frame %1 to %2 = %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the change in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In frame %1, “%2” first gives NaN: not a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In frame %1, “%2” first gives an infinite number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame %1 does not run “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A question&apos;s “until” cannot come before its step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The event “%1” does not happen that often in the first %2 frames.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a number in frame %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A question needs 2 to 6 choices, of which exactly one is correct.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table needs 1 to %1 columns, and an “until” that is 1 to %2 frames on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sketch needs an “until” that is 2 to %1 frames on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The velocity leaves the sketch&apos;s “range”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A step cannot play “from” a frame after its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In step “%1”: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In variant “%1”: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script has no line “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script&apos;s top level gives no value to “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This frame cannot be followed statement by statement. Its result is exact.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This frame has more than 100,000 statements or values, so only its first statements are shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line “%1” occurs more than once. Say which with “occurrence”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such lesson or file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aims</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The class must already know</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes for the teacher</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be above 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“max” must be above “min”, by at most a million steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is used twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file is in lesson format %1, from a newer Framewise. This one reads format %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a folder, not a lesson or a script.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be opened: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is larger than 1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the file as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A start value must be a number, a text, true or false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This key is nested too deeply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This line has curly quotes, as word processors make them. Type straight ones instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number in a lesson file takes a decimal point, not a comma.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid TOML: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key “%1” means nothing here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key “%1” is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be a text in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be a list of texts in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be “%2”. It can be: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be true or false, without quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be a number, without quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be a list of numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be a whole number, without quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the formula “%1”: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be a number, or a formula in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be a table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be a list of tables, each under a heading in double brackets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lesson has no variant “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be two frames, such as [0, 24].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A goal needs a condition: “always”, “eventually” or “finally”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps can be added and removed here only if each is under its own [[steps]] heading in the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” could not be written: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One = stores a value. To compare two values, write ==.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This must be one expression, such as “vy &gt; 0”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script is too large or too deeply nested.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(In the input “%1”.)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script has no function called “update”, which runs once a frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename “%1” to “update”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add “function update()”, the lines that move things, and “end”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script has printed, or marked events, more than 32 MB can hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This frame never finishes. Look for a loop whose condition never changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script needs more memory than it may have: 16 MB in all, or 1 MB for one string. Look for a table or a string that keeps growing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script raised an error with no message.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a curly quote, as slides and word processors make them. Type a straight &quot; instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 looks like a minus but is another character, as slides and word processors make it. Type - instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This line holds an invisible character that came with pasted text. Type its spaces again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lua does not know %1. Write %2 instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lua allows %1 only in strings and comments. Names use the letters a to z, digits and _.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lua has no %1. Write it out: %2 = %2 %3 …</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lua has no ++. Write it out: %1 = %1 + 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A comment in Lua starts with --.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lua does not put blocks in braces. Write “if … then”, “while … do” or “function name()”, and close the block with “end”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“else if” opens a second block that needs its own “end”. Write “elseif” as one word.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An “end” is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This “%1” has no “end”. Add one after its last line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This “end” closes nothing. Remove it, or look for one too many above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The condition of an “if” needs “then” after it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This string has no closing quote.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lua cannot read this: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is in Lua&apos;s math library. Write math.%1 instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no function called “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has no value (it is nil).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A function keeps calling itself and never returns (stack overflow).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This divides a whole number by zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script ends too early.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script is larger than 1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>function</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script has no x or y to plot. Use + to plot any variable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pinned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frame %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, down is +</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, flipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>run %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rise %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>area %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>change %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>off the stage at (%1, %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The body cannot be drawn at (%1, %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>your sketch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mirror at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>speed %1 at %2°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%2° (%3 rad)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run until</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Until this turns true:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed of play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play slower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back a frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward a frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back a statement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward a statement, into functions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step over functions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step out of the function</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to a breakpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward to a breakpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run until…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel the replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New random seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The random seed is now %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>framewise::Actions</name>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T&amp;ools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Teach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>framewise::AnswerPanel</name>
    <message>
        <source>Your answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (your answer)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✗ %1, not %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in frame %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ Your sketch, the dotted line, is close to the real curve.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your sketch is the dotted line. Where does it leave the real curve?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch the ghost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw on the velocity graph with the pointer, or with the arrow keys.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>framewise::ClinicBar</name>
    <message>
        <source>Goals and hints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another hint</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>framewise::CodePane</name>
    <message>
        <source>Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the original</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the original code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget all inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the previous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set or clear a breakpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find in the code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop finding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not in the code.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>framewise::CodeView</name>
    <message>
        <source>Code</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>framewise::ControlPane</name>
    <message>
        <source>Controls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Controls act from this frame on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>While paused, a key is held for the next frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a body, or follow number</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>framewise::ControlRow</name>
    <message>
        <source>now %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>framewise::DifferenceTable</name>
    <message>
        <source>Differences from the pinned run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>other inputs from frame %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now change something.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No run is pinned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pinned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>framewise::Document</name>
    <message>
        <source>The copy kept in case of a crash</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>framewise::FileCommands</name>
    <message>
        <source>Lessons…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New script</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lessons and scripts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a student copy…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a student copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Framewise lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>student</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program has changed this file, and you have unsaved work here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load the changed file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep my work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the stage and graphs…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the stage and graphs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the stage and graphs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the data…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a worksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>worksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export its answers and the lesson plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export my work to hand in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hand-in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use Letter paper instead of A4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save your work on “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program has changed this file. Replace its changes with your work?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work is saved as a lesson, whose name ends in .toml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name must end as one of these does: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has been written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Framewise was closed with unsaved work on “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>framewise::FormulaDialog</name>
    <message>
        <source>Type a variable&apos;s name or a formula.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script has no variable “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>framewise::GoalList</name>
    <message>
        <source>Show me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>framewise::GraphPane</name>
    <message>
        <source>Graphs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which graphs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More graphs and tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Horizontal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip to maths axes, with + upward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slope of the position graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Area under the velocity graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acceleration graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plot a variable or a formula…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plot one against another…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why this velocity?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why this position?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plot a variable or a formula</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plot:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plot one against another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Across:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs both a position and a velocity.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>framewise::GraphView</name>
    <message>
        <source>Graphs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time axis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom the graphs in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom the graphs out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the whole run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset the graphs&apos; zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To sketch, Right draws the next frame, Up and Down move it, and Left goes back. The pen is at frame %1, velocity %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why does %1 have this value in frame %2?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>framewise::Guide</name>
    <message>
        <source>Line %1 of the lesson: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This view is now step %1 of the walkthrough.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>framewise::GuideBar</name>
    <message>
        <source>List of steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walkthrough</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lesson plan and teacher&apos;s notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add this view as a step…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add this view as a step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caption. Write {vy} to show a value from the run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the walkthrough to explore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>framewise::HeaderBar</name>
    <message>
        <source>Variant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walkthrough</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Original</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variant: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>framewise::LessonBrowser</name>
    <message>
        <source>Lessons</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>framewise::NoticeBar</name>
    <message>
        <source>Line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame %1 stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>framewise::OutputTable</name>
    <message>
        <source>Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>printed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>framewise::PaneLayout</name>
    <message>
        <source>Stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Controls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 alone</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>framewise::PlanWindow</name>
    <message>
        <source>Note for step %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lesson plan</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>framewise::Player</name>
    <message>
        <source>The run has reached its limit of 108,000 frames. All of it is kept.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>framewise::Presentation</name>
    <message>
        <source>Blank the screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page Down goes on, Page Up goes back, and Esc stops presenting.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>framewise::Session</name>
    <message>
        <source>%1/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1/frame</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>framewise::Speaker</name>
    <message>
        <source>Sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volume %1%</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>framewise::StageView</name>
    <message>
        <source>Stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame %1: %2. Ctrl and an arrow key move the body; with Shift they change its velocity.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>framewise::Stepper</name>
    <message>
        <source>There is no event in the next 18,000 frames.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no earlier event.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a line&apos;s number to set a breakpoint on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No line with a breakpoint runs in that direction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” turns true here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” does not turn true in that direction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This statement last changed %1. Click a number in its working to ask why again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No statement has given %1 a value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not come from a statement of the script.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 got its value here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>framewise::Timeline</name>
    <message>
        <source>Timeline, in frames</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>framewise::ToolPane</name>
    <message>
        <source>Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which tool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where they part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the tool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Differences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the trace table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin this run, to compare with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to where the runs part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here this run first parts from the pinned one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two runs move alike for the first 18,000 frames.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>framewise::TraceTable</name>
    <message>
        <source>Trace table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click a value, or press Enter, to ask why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frame</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>framewise::TransportBar</name>
    <message>
        <source>Transport</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed of play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress of the replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>set-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>statement %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>framewise::VariableTable</name>
    <message>
        <source>Variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click a value, or press Enter, to ask why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>was</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why this value?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plot %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>framewise::ViewState</name>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>framewise::WorkingPanel</name>
    <message>
        <source>Working</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a number to ask where it came from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This statement failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An input: it came from a button, a control or a drag.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause, then step by line to see the arithmetic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The set-up has run. Press Play, or step by line to see the arithmetic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame %1 is over. Step by line to see the arithmetic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
