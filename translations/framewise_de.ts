<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>FileCommands</name>
    <message>
        <source>lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>“%1” exists already. Replace it?</source>
        <translation>„%1“ gibt es schon. Ersetzen?</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>A name for the new folder</source>
        <translation>Ein Name für den neuen Ordner</translation>
    </message>
    <message>
        <source>A name for this work:</source>
        <translation>Ein Name für diese Arbeit:</translation>
    </message>
    <message>
        <source>Lessons, programs and measurements</source>
        <translation>Lektionen, Programme und Messwerte</translation>
    </message>
</context>
<context>
    <name>GoalForm</name>
    <message>
        <source>The task</source>
        <translation>Die Aufgabe</translation>
    </message>
    <message>
        <source>Frames to judge</source>
        <translation>Geprüfte Frames</translation>
    </message>
    <message>
        <source>Also try it with</source>
        <translation>Auch testen mit</translation>
    </message>
    <message>
        <source>Must be true at the end</source>
        <translation>Muss am Ende wahr sein</translation>
    </message>
    <message>
        <source>Must come true at some time</source>
        <translation>Muss irgendwann wahr werden</translation>
    </message>
    <message>
        <source>Must be true all the time</source>
        <translation>Muss immer wahr sein</translation>
    </message>
    <message>
        <source>If it is not, say</source>
        <translation>Meldung, falls nicht</translation>
    </message>
    <message>
        <source>It stops at {x}.</source>
        <translation>Der Körper hält bei {x}.</translation>
    </message>
    <message>
        <source>✗ It is met before anything is changed.</source>
        <translation>✗ Das Ziel ist schon ohne Änderung erreicht.</translation>
    </message>
    <message>
        <source>✓ It is not met at the start.</source>
        <translation>✓ Das Ziel ist anfangs nicht erreicht.</translation>
    </message>
    <message>
        <source>Now solve it yourself, with the sliders or the code.</source>
        <translation>Löse die Aufgabe jetzt selbst, mit Reglern oder Code.</translation>
    </message>
    <message>
        <source>✓ The solution meets it.</source>
        <translation>✓ Die Lösung erreicht das Ziel.</translation>
    </message>
    <message>
        <source>✗ The solution does not meet it.</source>
        <translation>✗ Die Lösung verfehlt das Ziel.</translation>
    </message>
    <message>
        <source>Keep this as the solution</source>
        <translation>Dies als Lösung behalten</translation>
    </message>
    <message>
        <source>What may students change?</source>
        <translation>Was darf die Klasse ändern?</translation>
    </message>
    <message>
        <source>As it is, any change counts, even moving the target.</source>
        <translation>So zählt jede Änderung, sogar das Verschieben des Ziels.</translation>
    </message>
    <message>
        <source>Start values, such as m, v
or lines: %1</source>
        <translation>Startwerte, etwa m, v
oder Zeilen: %1</translation>
    </message>
</context>
<context>
    <name>LessonPage</name>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>The code on the right is the lesson&apos;s own. Type in it, and the stage follows.</source>
        <translation>Der Code rechts gehört zur Lektion. Ändere ihn, und die Bühne folgt.</translation>
    </message>
    <message>
        <source>Time is in</source>
        <translation>Zeit in</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Frames pro Sekunde</translation>
    </message>
    <message>
        <source>Length of the timeline, in frames</source>
        <translation>Länge der Zeitleiste, in Frames</translation>
    </message>
    <message>
        <source>For the teacher</source>
        <translation>Für die Lehrkraft</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Kurzbeschreibung</translation>
    </message>
    <message>
        <source>Aims, one to a line</source>
        <translation>Lernziele, eines pro Zeile</translation>
    </message>
    <message>
        <source>Notes for the teacher</source>
        <translation>Hinweise für die Lehrkraft</translation>
    </message>
    <message>
        <source>Time step in the code</source>
        <translation>Zeitschritt im Code</translation>
    </message>
    <message>
        <source>Unit of length</source>
        <translation>Längeneinheit</translation>
    </message>
    <message>
        <source>y grows</source>
        <translation>y wächst</translation>
    </message>
    <message>
        <source>downward</source>
        <translation>nach unten</translation>
    </message>
    <message>
        <source>upward</source>
        <translation>nach oben</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Kulisse</translation>
    </message>
    <message>
        <source>Squared paper</source>
        <translation>Karopapier</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Himmel</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Zimmer</translation>
    </message>
    <message>
        <source>Lawn</source>
        <translation>Rasen</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Fliesen</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Felt</source>
        <translation>Filz</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Weltall</translation>
    </message>
    <message>
        <source>Smallest x in view</source>
        <translation>Kleinstes x im Bild</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Smallest y in view</source>
        <translation>Kleinstes y im Bild</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>Messwerte</translation>
    </message>
    <message>
        <source>Put these measurements in the lesson</source>
        <translation>Diese Messwerte in die Lektion aufnehmen</translation>
    </message>
    <message>
        <source>Take the measurements out of the lesson</source>
        <translation>Die Messwerte aus der Lektion entfernen</translation>
    </message>
    <message>
        <source>The lesson takes the points. The video stays with your own work.</source>
        <translation>Die Lektion übernimmt die Punkte. Das Video bleibt bei deiner eigenen Arbeit.</translation>
    </message>
    <message>
        <source>Who measured them</source>
        <translation>Wer sie gemessen hat</translation>
    </message>
    <message>
        <source>A lesson can hold half a megabyte of measurements. These stay with your own work.</source>
        <translation>Eine Lektion fasst ein halbes Megabyte Messwerte. Diese bleiben bei deiner eigenen Arbeit.</translation>
    </message>
</context>
<context>
    <name>NotePage</name>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Pick a line. Its note shows beside it.</source>
        <translation>Wähle eine Zeile. Ihre Notiz erscheint daneben.</translation>
    </message>
    <message>
        <source>This note&apos;s line is no longer in the code: %1</source>
        <translation>Die Zeile zu dieser Notiz steht nicht mehr im Code: %1</translation>
    </message>
    <message>
        <source>Remove the note</source>
        <translation>Notiz entfernen</translation>
    </message>
    <message>
        <source>Only a line with code can have a note.</source>
        <translation>Nur eine Zeile mit Code kann eine Notiz haben.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Write {x} to show the value of x.</source>
        <translation>Schreibe {x}, um den Wert von x zu zeigen.</translation>
    </message>
    <message>
        <source>Algebra</source>
        <translation>Formeln</translation>
    </message>
</context>
<context>
    <name>Printer</name>
    <message>
        <source>%1: answers</source>
        <translation>%1: Lösungen</translation>
    </message>
    <message>
        <source>Name: %1   Date: %2</source>
        <translation>Name: %1   Datum: %2</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>My code</source>
        <translation>Mein Code</translation>
    </message>
    <message>
        <source>The code</source>
        <translation>Der Code</translation>
    </message>
    <message>
        <source>The top lines run once: that is frame 0. Then update() runs once in every frame.</source>
        <translation>Die oberen Zeilen laufen einmal: Das ist Frame 0. Dann läuft update() einmal pro Frame.</translation>
    </message>
    <message>
        <source>Here y grows upward.</source>
        <translation>Hier wächst y nach oben.</translation>
    </message>
    <message>
        <source>Here y grows downward.</source>
        <translation>Hier wächst y nach unten.</translation>
    </message>
    <message>
        <source>Where the code draws a random number, choose one yourself. The computer&apos;s run will differ from yours.</source>
        <translation>Wo der Code eine Zufallszahl zieht, wähle selbst eine. Der Lauf des Computers wird von deinem abweichen.</translation>
    </message>
    <message>
        <source>Trace the code by hand, and fill in the values at the end of each frame.</source>
        <translation>Rechne den Code von Hand durch und trage die Werte am Ende jedes Frames ein.</translation>
    </message>
    <message>
        <source>Sketch the position and the velocity up to frame %1.</source>
        <translation>Skizziere Position und Geschwindigkeit bis Frame %1.</translation>
    </message>
    <message>
        <source>new:</source>
        <translation>neu:</translation>
    </message>
    <message>
        <source>old:</source>
        <translation>alt:</translation>
    </message>
    <message>
        <source>In frame %1, just after “%2”:</source>
        <translation>In Frame %1, direkt nach „%2“:</translation>
    </message>
    <message>
        <source>At the end of frame %1:</source>
        <translation>Am Ende von Frame %1:</translation>
    </message>
    <message>
        <source>Frame %1 starts with “%2”.</source>
        <translation>Frame %1 beginnt mit „%2“.</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>Frage %1</translation>
    </message>
    <message>
        <source>For this question, the code is changed:</source>
        <translation>Für diese Frage ist der Code geändert:</translation>
    </message>
    <message>
        <source>Not answered.</source>
        <translation>Nicht beantwortet.</translation>
    </message>
    <message>
        <source>Answer: %1 %2</source>
        <translation>Antwort: %1 %2</translation>
    </message>
    <message>
        <source>frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>One solution: %1</source>
        <translation>Eine Lösung: %1</translation>
    </message>
    <message>
        <source>Write the lines that you would change, and say why.</source>
        <translation>Schreibe die Zeilen auf, die du ändern würdest, und begründe.</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Schritt %1: %2</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>Schritt für Schritt</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Tipps</translation>
    </message>
    <message>
        <source>“%1” is held down in frames %2 to %3.</source>
        <translation>„%1“ ist von Frame %2 bis %3 gedrückt.</translation>
    </message>
    <message>
        <source>Challenge: %1</source>
        <translation>Aufgabe: %1</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>Name: %1</translation>
    </message>
    <message>
        <source>Total: %1 of %2</source>
        <translation>Gesamt: %1 von %2</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>Antwort: %1</translation>
    </message>
    <message>
        <source>No line has been changed.</source>
        <translation>Keine Zeile wurde geändert.</translation>
    </message>
    <message>
        <source>%1: lesson plan</source>
        <translation>%1: Stundenplanung</translation>
    </message>
    <message>
        <source>The mathematics</source>
        <translation>Die Mathematik</translation>
    </message>
    <message>
        <source>“%1” is held down in frame %2.</source>
        <translation>„%1“ ist in Frame %2 gedrückt.</translation>
    </message>
    <message>
        <source>Teacher&apos;s comment: %1</source>
        <translation>Kommentar der Lehrkraft: %1</translation>
    </message>
    <message>
        <source>✓ 1 mark.</source>
        <translation>✓ 1 Punkt.</translation>
    </message>
    <message>
        <source>✗ No mark.</source>
        <translation>✗ Kein Punkt.</translation>
    </message>
    <message>
        <source>✗ The run was watched before an answer was given.</source>
        <translation>✗ Der Lauf wurde vor dem Antworten angesehen.</translation>
    </message>
    <message>
        <source>Partly right: %1 of 1 mark.</source>
        <translation>Teilweise richtig: %1 von 1 Punkt.</translation>
    </message>
    <message>
        <source>Not marked yet.</source>
        <translation>Noch nicht bewertet.</translation>
    </message>
    <message>
        <source>The right answer: %1</source>
        <translation>Die richtige Antwort: %1</translation>
    </message>
    <message>
        <source>A good answer: %1</source>
        <translation>Eine gute Antwort: %1</translation>
    </message>
    <message>
        <source>update() runs once in every frame.</source>
        <translation>update() läuft einmal pro Frame.</translation>
    </message>
    <message>
        <source>Answer the questions so far before you look at the next page.</source>
        <translation>Beantworte die bisherigen Fragen, bevor du die nächste Seite ansiehst.</translation>
    </message>
    <message>
        <source>Table of results</source>
        <translation>Messtabelle</translation>
    </message>
    <message>
        <source>Best-fit line: %1</source>
        <translation>Ausgleichsgerade: %1</translation>
    </message>
    <message>
        <source>It is now frame %1.</source>
        <translation>Jetzt ist Frame %1.</translation>
    </message>
    <message>
        <source>Write the values that you would try, and say why.</source>
        <translation>Schreibe auf, welche Werte du ausprobieren würdest, und begründe.</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>Messwerte</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>The script has no variable “%1”.</source>
        <translation>Das Skript hat keine Variable „%1“.</translation>
    </message>
    <message>
        <source>Goal “%1”: %2</source>
        <translation>Ziel „%1“: %2</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>The name must end as one of these does: %1</source>
        <translation>Der Name braucht eine dieser Endungen: %1</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>In a pane, reached with Tab</source>
        <translation>In einem Bereich, mit Tab erreichbar</translation>
    </message>
    <message>
        <source>Stage: move the body</source>
        <translation>Bühne: Körper bewegen</translation>
    </message>
    <message>
        <source>Ctrl and the arrows</source>
        <translation>Strg und Pfeiltasten</translation>
    </message>
    <message>
        <source>Stage: change its velocity</source>
        <translation>Bühne: Geschwindigkeit ändern</translation>
    </message>
    <message>
        <source>Ctrl, Shift and the arrows</source>
        <translation>Strg, Umschalt und Pfeiltasten</translation>
    </message>
    <message>
        <source>Graphs: pan</source>
        <translation>Graphen: verschieben</translation>
    </message>
    <message>
        <source>Graphs: change the area&apos;s frames</source>
        <translation>Graphen: Frames der Fläche ändern</translation>
    </message>
    <message>
        <source>Shift and the arrows</source>
        <translation>Umschalt und Pfeiltasten</translation>
    </message>
    <message>
        <source>The arrows, then Enter</source>
        <translation>Pfeiltasten, dann Eingabe</translation>
    </message>
    <message>
        <source>Working and tables: ask why</source>
        <translation>Rechnung und Tabellen: nachfragen</translation>
    </message>
    <message>
        <source>Editor: suggest names, and take one</source>
        <translation>Editor: Namen vorschlagen und wählen</translation>
    </message>
    <message>
        <source>Editor: stop editing</source>
        <translation>Editor: Bearbeiten beenden</translation>
    </message>
    <message>
        <source>About Framewise</source>
        <translation>Über Framewise</translation>
    </message>
    <message>
        <source>--lang can be: %1.</source>
        <translation>Möglich für --lang: %1.</translation>
    </message>
    <message>
        <source>See framewise --help.</source>
        <translation>Siehe framewise --help.</translation>
    </message>
    <message>
        <source>--%1 needs a frame from 0 to %2, not “%3”.</source>
        <translation>--%1 braucht einen Frame von 0 bis %2, nicht „%3“.</translation>
    </message>
    <message>
        <source>--seed needs a whole number, not “%1”.</source>
        <translation>--seed braucht eine ganze Zahl, nicht „%1“.</translation>
    </message>
    <message>
        <source>--at needs FRAME:STATEMENT, such as 40:vx=5, not “%1”.</source>
        <translation>--at braucht FRAME:STATEMENT, etwa 40:vx=5, nicht „%1“.</translation>
    </message>
    <message>
        <source>--hold needs KEY:FIRST-LAST, such as right:1-15, not “%1”.</source>
        <translation>--hold braucht KEY:FIRST-LAST, etwa right:1-15, nicht „%1“.</translation>
    </message>
    <message>
        <source>Name a lesson: a built-in id or a path.</source>
        <translation>Nenne eine Lektion: eine eingebaute ID oder einen Pfad.</translation>
    </message>
    <message>
        <source>There is one argument too many: “%1”.</source>
        <translation>Ein Argument ist zu viel: „%1“.</translation>
    </message>
    <message>
        <source>This command needs --%1.</source>
        <translation>Dieser Befehl braucht --%1.</translation>
    </message>
    <message>
        <source>--paper can be a4 or letter.</source>
        <translation>--paper kann a4 oder letter sein.</translation>
    </message>
    <message>
        <source>This command does not take --%1.</source>
        <translation>Dieser Befehl kennt --%1 nicht.</translation>
    </message>
    <message>
        <source>“%1” must be a variable&apos;s name.</source>
        <translation>„%1“ muss ein Variablenname sein.</translation>
    </message>
    <message>
        <source>open the window, paused</source>
        <translation>das Fenster öffnen, pausiert</translation>
    </message>
    <message>
        <source>list the built-in lessons</source>
        <translation>die eingebauten Lektionen auflisten</translation>
    </message>
    <message>
        <source>print the frames as CSV</source>
        <translation>die Frames als CSV ausgeben</translation>
    </message>
    <message>
        <source>explain one frame, statement by statement</source>
        <translation>einen Frame Anweisung für Anweisung erklären</translation>
    </message>
    <message>
        <source>validate lessons, and their goals</source>
        <translation>Lektionen und ihre Ziele prüfen</translation>
    </message>
    <message>
        <source>write a worksheet; with --answers, its key</source>
        <translation>ein Arbeitsblatt schreiben; mit --answers die Lösungen</translation>
    </message>
    <message>
        <source>write a student&apos;s saved work as a PDF</source>
        <translation>eine gespeicherte Schülerarbeit als PDF schreiben</translation>
    </message>
    <message>
        <source>use a variant of the lesson</source>
        <translation>eine Variante der Lektion nutzen</translation>
    </message>
    <message>
        <source>seed the random numbers</source>
        <translation>den Seed der Zufallszahlen setzen</translation>
    </message>
    <message>
        <source>replace a start value</source>
        <translation>einen Startwert ersetzen</translation>
    </message>
    <message>
        <source>hold a key down for those frames</source>
        <translation>eine Taste in diesen Frames halten</translation>
    </message>
    <message>
        <source>the paper size of a PDF</source>
        <translation>das Papierformat eines PDFs</translation>
    </message>
    <message>
        <source>the language</source>
        <translation>die Sprache</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Hoher Kontrast</translation>
    </message>
    <message>
        <source>“%1” must be from %2 to %3.</source>
        <translation>„%1“ muss zwischen %2 und %3 liegen.</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>Seed %1</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>Erreicht</translation>
    </message>
    <message>
        <source>Not met at frame %1.</source>
        <translation>In Frame %1 verfehlt.</translation>
    </message>
    <message>
        <source>Not met at frame %1, with %2.</source>
        <translation>In Frame %1 verfehlt, mit %2.</translation>
    </message>
    <message>
        <source>the input “%1”</source>
        <translation>die Eingabe „%1“</translation>
    </message>
    <message>
        <source>line %1, “%2”,</source>
        <translation>Zeile %1, „%2“,</translation>
    </message>
    <message>
        <source>In frame %1, %2 set %3 directly.</source>
        <translation>In Frame %1 setzte %2 direkt %3.</translation>
    </message>
    <message>
        <source>In frame %1, no line added %2 to %3.</source>
        <translation>In Frame %1 hat keine Zeile %2 zu %3 addiert.</translation>
    </message>
    <message>
        <source>In frame %1, %2 changed %3 after the move.</source>
        <translation>In Frame %1 änderte %2 nach der Bewegung %3.</translation>
    </message>
    <message>
        <source>In frame %1, %2 changed %3 before the move.</source>
        <translation>In Frame %1 änderte %2 vor der Bewegung %3.</translation>
    </message>
    <message>
        <source>In frame %1, %2 moved it by another amount.</source>
        <translation>In Frame %1 bewegte %2 den Körper um einen anderen Betrag.</translation>
    </message>
    <message>
        <source>Step forward: a slope needs two frames.</source>
        <translation>Geh weiter: Eine Steigung braucht zwei Frames.</translation>
    </message>
    <message>
        <source>The body does not move in this frame.</source>
        <translation>Der Körper bewegt sich in diesem Frame nicht.</translation>
    </message>
    <message>
        <source>Slope = rise ÷ run = %1 ÷ %2 %3 %4</source>
        <translation>Steigung = Höhe ÷ Breite = %1 ÷ %2 %3 %4</translation>
    </message>
    <message>
        <source>%1 at the frame&apos;s start</source>
        <translation>%1 zu Frame-Beginn</translation>
    </message>
    <message>
        <source>the mean of %1</source>
        <translation>der Mittelwert von %1</translation>
    </message>
    <message>
        <source>%1, the same as %2.</source>
        <translation>%1, genau wie %2.</translation>
    </message>
    <message>
        <source>%1, but %2 is %3.</source>
        <translation>%1, aber %2 ist %3.</translation>
    </message>
    <message>
        <source>Drag along the velocity graph to choose some frames that have been played.</source>
        <translation>Ziehe über den Geschwindigkeitsgraphen, um schon gespielte Frames zu wählen.</translation>
    </message>
    <message>
        <source>Area from frame %1 to %2 = %3</source>
        <translation>Fläche von Frame %1 bis %2 = %3</translation>
    </message>
    <message>
        <source>In frame %1, “%2” first gives NaN: not a number.</source>
        <translation>In Frame %1 ergibt „%2“ erstmals NaN: keine Zahl.</translation>
    </message>
    <message>
        <source>In frame %1, “%2” first gives an infinite number.</source>
        <translation>In Frame %1 ergibt „%2“ erstmals unendlich.</translation>
    </message>
    <message>
        <source>Frame %1 does not run “%2”.</source>
        <translation>Frame %1 führt „%2“ nicht aus.</translation>
    </message>
    <message>
        <source>A question&apos;s “until” cannot come before its step.</source>
        <translation>Das „until“ einer Frage darf nicht vor ihrem Schritt liegen.</translation>
    </message>
    <message>
        <source>The event “%1” does not happen that often in the first %2 frames.</source>
        <translation>Das Ereignis „%1“ tritt in den ersten %2 Frames nicht so oft ein.</translation>
    </message>
    <message>
        <source>“%1” is not a number in frame %2.</source>
        <translation>„%1“ ist in Frame %2 keine Zahl.</translation>
    </message>
    <message>
        <source>A question needs 2 to 6 choices, of which exactly one is correct.</source>
        <translation>Eine Frage braucht 2 bis 6 Antworten, von denen genau eine richtig ist.</translation>
    </message>
    <message>
        <source>A table needs 1 to %1 columns, and an “until” that is 1 to %2 frames on.</source>
        <translation>Eine Tabelle braucht 1 bis %1 Spalten und ein „until“, das 1 bis %2 Frames später liegt.</translation>
    </message>
    <message>
        <source>A sketch needs an “until” that is 2 to %1 frames on.</source>
        <translation>Eine Skizze braucht ein „until“, das 2 bis %1 Frames später liegt.</translation>
    </message>
    <message>
        <source>The velocity leaves the sketch&apos;s “range”.</source>
        <translation>Die Geschwindigkeit verlässt „range“ der Skizze.</translation>
    </message>
    <message>
        <source>A step cannot play “from” a frame after its own.</source>
        <translation>„from“ darf nicht nach dem Frame des Schritts liegen.</translation>
    </message>
    <message>
        <source>In variant “%1”: %2</source>
        <translation>In Variante „%1“: %2</translation>
    </message>
    <message>
        <source>The script has no line “%1”.</source>
        <translation>Das Skript hat keine Zeile „%1“.</translation>
    </message>
    <message>
        <source>The script&apos;s top level gives no value to “%1”.</source>
        <translation>Die oberste Ebene des Skripts gibt „%1“ keinen Wert.</translation>
    </message>
    <message>
        <source>input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>The script has more than 10,000 global variables. Keep such values in a table.</source>
        <translation>Das Skript hat über 10 000 globale Variablen. Lege solche Werte in einer Tabelle ab.</translation>
    </message>
    <message>
        <source>The script has more than 100,000 variables and fields, which is too many to step through.</source>
        <translation>Das Skript hat über 100 000 Variablen und Felder. Das sind zu viele, um es schrittweise zu verfolgen.</translation>
    </message>
    <message>
        <source>This frame cannot be followed statement by statement. Its result is exact.</source>
        <translation>Dieser Frame lässt sich nicht Anweisung für Anweisung verfolgen. Sein Ergebnis ist exakt.</translation>
    </message>
    <message>
        <source>This frame has more than 100,000 statements or values, so only its first statements are shown.</source>
        <translation>Dieser Frame hat über 100 000 Anweisungen oder Werte, daher siehst du nur die ersten Anweisungen.</translation>
    </message>
    <message>
        <source>error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>done</source>
        <translation>fertig</translation>
    </message>
    <message>
        <source>The line “%1” occurs more than once. Say which with “occurrence”.</source>
        <translation>Die Zeile „%1“ kommt mehrmals vor. Wähle eine mit „occurrence“.</translation>
    </message>
    <message>
        <source>There is no such lesson or file.</source>
        <translation>Diese Lektion oder Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>%1 min: %2</source>
        <translation>%1 min: %2</translation>
    </message>
    <message>
        <source>Aims</source>
        <translation>Lernziele</translation>
    </message>
    <message>
        <source>The class must already know</source>
        <translation>Vorwissen der Klasse</translation>
    </message>
    <message>
        <source>Timings</source>
        <translation>Zeitplan</translation>
    </message>
    <message>
        <source>Notes for the teacher</source>
        <translation>Hinweise für die Lehrkraft</translation>
    </message>
    <message>
        <source>“%1” must be above 0.</source>
        <translation>„%1“ muss größer als 0 sein.</translation>
    </message>
    <message>
        <source>“%1” is used twice.</source>
        <translation>„%1“ wird doppelt verwendet.</translation>
    </message>
    <message>
        <source>This file is in lesson format %1, from a newer Framewise. This one reads format %2.</source>
        <translation>Diese Datei hat das Lektionsformat %1 eines neueren Framewise. Dieses liest Format %2.</translation>
    </message>
    <message>
        <source>This is a folder, not a lesson or a script.</source>
        <translation>Das ist ein Ordner, keine Lektion und kein Skript.</translation>
    </message>
    <message>
        <source>The file cannot be opened: %1</source>
        <translation>Die Datei lässt sich nicht öffnen: %1</translation>
    </message>
    <message>
        <source>The file is larger than 1 MB.</source>
        <translation>Die Datei ist größer als 1 MB.</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the file as UTF-8.</source>
        <translation>Das ist kein UTF-8-Text. Speichere die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>A start value must be a number, a text, true or false.</source>
        <translation>Ein Startwert muss eine Zahl, ein Text, true oder false sein.</translation>
    </message>
    <message>
        <source>This key is nested too deeply.</source>
        <translation>Dieser Schlüssel ist zu tief verschachtelt.</translation>
    </message>
    <message>
        <source>This line has curly quotes, as word processors make them. Type straight ones instead.</source>
        <translation>Diese Zeile hat typografische Anführungszeichen, wie aus einer Textverarbeitung. Ersetze sie durch gerade.</translation>
    </message>
    <message>
        <source>A number in a lesson file takes a decimal point, not a comma.</source>
        <translation>Zahlen in Lektionsdateien haben einen Dezimalpunkt, kein Komma.</translation>
    </message>
    <message>
        <source>This is not valid TOML: %1</source>
        <translation>Das ist kein gültiges TOML: %1</translation>
    </message>
    <message>
        <source>The key “%1” means nothing here.</source>
        <translation>Der Schlüssel „%1“ bedeutet hier nichts.</translation>
    </message>
    <message>
        <source>The key “%1” is missing.</source>
        <translation>Der Schlüssel „%1“ fehlt.</translation>
    </message>
    <message>
        <source>“%1” must be a text in quotes.</source>
        <translation>„%1“ muss ein Text in Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>“%1” must be a list of texts in quotes.</source>
        <translation>„%1“ muss eine Liste von Texten in Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>“%1” cannot be “%2”. It can be: %3.</source>
        <translation>„%1“ darf nicht „%2“ sein. Möglich: %3.</translation>
    </message>
    <message>
        <source>“%1” must be true or false, without quotes.</source>
        <translation>„%1“ muss true oder false sein, ohne Anführungszeichen.</translation>
    </message>
    <message>
        <source>“%1” must be a number, without quotes.</source>
        <translation>„%1“ muss eine Zahl sein, ohne Anführungszeichen.</translation>
    </message>
    <message>
        <source>“%1” must be a list of numbers.</source>
        <translation>„%1“ muss eine Liste von Zahlen sein.</translation>
    </message>
    <message>
        <source>“%1” must be a whole number, without quotes.</source>
        <translation>„%1“ muss eine ganze Zahl sein, ohne Anführungszeichen.</translation>
    </message>
    <message>
        <source>In the formula “%1”: %2</source>
        <translation>In der Formel „%1“: %2</translation>
    </message>
    <message>
        <source>“%1” must be a number, or a formula in quotes.</source>
        <translation>„%1“ muss eine Zahl sein oder eine Formel in Anführungszeichen.</translation>
    </message>
    <message>
        <source>“%1” must be a table.</source>
        <translation>„%1“ muss eine Tabelle sein.</translation>
    </message>
    <message>
        <source>“%1” must be a list of tables, each under a heading in double brackets.</source>
        <translation>„%1“ muss eine Liste von Tabellen sein, jede unter einer Überschrift in doppelten eckigen Klammern.</translation>
    </message>
    <message>
        <source>The lesson has no variant “%1”.</source>
        <translation>Die Lektion hat keine Variante „%1“.</translation>
    </message>
    <message>
        <source>“%1” must be two frames, such as [0, 24].</source>
        <translation>„%1“ muss zwei Frames nennen, etwa [0, 24].</translation>
    </message>
    <message>
        <source>A goal needs a condition: “always”, “eventually” or “finally”.</source>
        <translation>Ein Ziel braucht eine Bedingung: „always“, „eventually“ oder „finally“.</translation>
    </message>
    <message>
        <source>“%1” could not be written: %2</source>
        <translation>„%1“ ließ sich nicht schreiben: %2</translation>
    </message>
    <message>
        <source>One = stores a value. To compare two values, write ==.</source>
        <translation>Ein = speichert einen Wert. Zum Vergleichen schreibe ==.</translation>
    </message>
    <message>
        <source>This must be one expression, such as “vy &gt; 0”.</source>
        <translation>Hier muss ein einzelner Ausdruck stehen, etwa „vy &gt; 0“.</translation>
    </message>
    <message>
        <source>%1 has no value.</source>
        <translation>%1 hat keinen Wert.</translation>
    </message>
    <message>
        <source>The script is too large or too deeply nested.</source>
        <translation>Das Skript ist zu groß oder zu tief verschachtelt.</translation>
    </message>
    <message>
        <source>(In the input “%1”.)</source>
        <translation>(In der Eingabe „%1“.)</translation>
    </message>
    <message>
        <source>The script has no function called “update”, which runs once a frame.</source>
        <translation>Dem Skript fehlt die Funktion „update“, die einmal pro Frame läuft.</translation>
    </message>
    <message>
        <source>Rename “%1” to “update”.</source>
        <translation>Benenne „%1“ in „update“ um.</translation>
    </message>
    <message>
        <source>Add “function update()”, the lines that move things, and “end”.</source>
        <translation>Ergänze „function update()“, die Zeilen für die Bewegung und „end“.</translation>
    </message>
    <message>
        <source>The script has printed, or marked events, more than 32 MB can hold.</source>
        <translation>Die Ausgaben und Ereignisse des Skripts überschreiten 32 MB.</translation>
    </message>
    <message>
        <source>The script raised an error with no message.</source>
        <translation>Das Skript hat einen Fehler ohne Meldung ausgelöst.</translation>
    </message>
    <message>
        <source>%1 is a curly quote, as slides and word processors make them. Type a straight &quot; instead.</source>
        <translation>%1 ist ein typografisches Anführungszeichen, wie aus Folien oder Textverarbeitung. Tippe ein gerades &quot;.</translation>
    </message>
    <message>
        <source>%1 looks like a minus but is another character, as slides and word processors make it. Type - instead.</source>
        <translation>%1 sieht aus wie ein Minus, ist aber ein anderes Zeichen, wie aus Folien oder Textverarbeitung. Tippe stattdessen -.</translation>
    </message>
    <message>
        <source>This line holds an invisible character that came with pasted text. Type its spaces again.</source>
        <translation>Diese Zeile enthält ein unsichtbares Zeichen aus eingefügtem Text. Tippe ihre Leerzeichen neu.</translation>
    </message>
    <message>
        <source>Lua has no %1. Write it out: %2 = %2 %3 …</source>
        <translation>Lua hat kein %1. Schreibe es aus: %2 = %2 %3 …</translation>
    </message>
    <message>
        <source>Lua has no ++. Write it out: %1 = %1 + 1</source>
        <translation>Lua hat kein ++. Schreibe es aus: %1 = %1 + 1</translation>
    </message>
    <message>
        <source>Lua does not put blocks in braces. Write “if … then”, “while … do” or “function name()”, and close the block with “end”.</source>
        <translation>Lua setzt Blöcke nicht in geschweifte Klammern. Schreibe „if … then“, „while … do“ oder „function name()“ und schließe den Block mit „end“.</translation>
    </message>
    <message>
        <source>“else if” opens a second block that needs its own “end”. Write “elseif” as one word.</source>
        <translation>„else if“ öffnet einen zweiten Block, der ein eigenes „end“ braucht. Schreibe „elseif“ als ein Wort.</translation>
    </message>
    <message>
        <source>An “end” is missing.</source>
        <translation>Ein „end“ fehlt.</translation>
    </message>
    <message>
        <source>This “%1” has no “end”. Add one after its last line.</source>
        <translation>Dieses „%1“ hat kein „end“. Ergänze eines nach seiner letzten Zeile.</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>Meinst du „%1“?</translation>
    </message>
    <message>
        <source>This “end” closes nothing. Remove it, or look for one too many above.</source>
        <translation>Dieses „end“ schließt nichts. Lösche es oder suche oben eines zu viel.</translation>
    </message>
    <message>
        <source>The condition of an “if” needs “then” after it.</source>
        <translation>Nach der Bedingung eines „if“ muss „then“ stehen.</translation>
    </message>
    <message>
        <source>This string has no closing quote.</source>
        <translation>Diesem String fehlt das schließende Anführungszeichen.</translation>
    </message>
    <message>
        <source>Lua cannot read this: %1</source>
        <translation>Lua kann das nicht lesen: %1</translation>
    </message>
    <message>
        <source>“%1” is in Lua&apos;s math library. Write math.%1 instead.</source>
        <translation>„%1“ gehört zu Luas math-Bibliothek. Schreibe math.%1.</translation>
    </message>
    <message>
        <source>There is no function called “%1”.</source>
        <translation>Es gibt keine Funktion „%1“.</translation>
    </message>
    <message>
        <source>“%1” has no value (it is nil).</source>
        <translation>„%1“ hat keinen Wert (ist nil).</translation>
    </message>
    <message>
        <source>A function keeps calling itself and never returns (stack overflow).</source>
        <translation>Eine Funktion ruft sich endlos selbst auf (Stapelüberlauf).</translation>
    </message>
    <message>
        <source>This divides a whole number by zero.</source>
        <translation>Hier wird eine ganze Zahl durch null geteilt.</translation>
    </message>
    <message>
        <source>The script ends too early.</source>
        <translation>Das Skript endet zu früh.</translation>
    </message>
    <message>
        <source>The script is larger than 1 MB.</source>
        <translation>Das Skript ist größer als 1 MB.</translation>
    </message>
    <message>
        <source>table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>function</source>
        <translation>Funktion</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>Frame %1</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>frame %1: %2</source>
        <translation>Frame %1: %2</translation>
    </message>
    <message>
        <source>%1, down is +</source>
        <translation>%1, unten ist +</translation>
    </message>
    <message>
        <source>%1, flipped</source>
        <translation>%1, umgedreht</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 über %2</translation>
    </message>
    <message>
        <source>run %1</source>
        <translation>Breite %1</translation>
    </message>
    <message>
        <source>rise %1</source>
        <translation>Höhe %1</translation>
    </message>
    <message>
        <source>area %1</source>
        <translation>Fläche %1</translation>
    </message>
    <message>
        <source>Draw here</source>
        <translation>Zeichne hier</translation>
    </message>
    <message>
        <source>off the stage at (%1, %2)</source>
        <translation>außerhalb bei (%1, %2)</translation>
    </message>
    <message>
        <source>The body cannot be drawn at (%1, %2)</source>
        <translation>Körper bei (%1, %2) nicht darstellbar</translation>
    </message>
    <message>
        <source>your sketch</source>
        <translation>deine Skizze</translation>
    </message>
    <message>
        <source>mirror at %1</source>
        <translation>Spiegel bei %1</translation>
    </message>
    <message>
        <source>speed %1 at %2°</source>
        <translation>Tempo %1 bei %2°</translation>
    </message>
    <message>
        <source>%1%2° (%3 rad)</source>
        <translation>%1%2° (%3 rad)</translation>
    </message>
    <message>
        <source>Run until</source>
        <translation>Laufen bis</translation>
    </message>
    <message>
        <source>Until this turns true:</source>
        <translation>Bis das wahr wird:</translation>
    </message>
    <message>
        <source>Run forward</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>Run back</source>
        <translation>Rückwärts</translation>
    </message>
    <message>
        <source>The random seed is now %1.</source>
        <translation>Der Zufalls-Seed ist jetzt %1.</translation>
    </message>
    <message>
        <source>This line stops after “%1”. Something must follow it.</source>
        <translation>Diese Zeile endet nach „%1“. Danach muss noch etwas folgen.</translation>
    </message>
    <message>
        <source>The worksheet has the lesson&apos;s own script, not the saved code. The window can export either.</source>
        <translation>Das Arbeitsblatt enthält das Skript der Lektion, nicht den gespeicherten Code. Im Fenster lässt sich beides exportieren.</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>Die Ausgabe konnte nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>%1, then Tab</source>
        <translation>%1, dann Tab</translation>
    </message>
    <message>
        <source>%1, and %2 is %3. They differ only because the computer rounds so large a position.</source>
        <translation>%1, und %2 ist %3. Sie unterscheiden sich nur, weil der Computer eine so große Position rundet.</translation>
    </message>
    <message>
        <source>The code that starts on line %1 is too large or too deeply nested to step through. This frame&apos;s result is exact.</source>
        <translation>Der Code ab Zeile %1 ist zu groß oder zu tief verschachtelt, um ihn schrittweise zu verfolgen. Das Ergebnis dieses Frames ist exakt.</translation>
    </message>
    <message>
        <source>This is a PICO-8 cartridge. Framewise runs plain Lua with a function called “update”.</source>
        <translation>Das ist eine PICO-8-Cartridge. Framewise führt reines Lua mit einer Funktion „update“ aus.</translation>
    </message>
    <message>
        <source>This is a Lua script, not a lesson. Give it a name that ends in .lua.</source>
        <translation>Das ist ein Lua-Skript, keine Lektion. Gib ihm einen Namen, der auf .lua endet.</translation>
    </message>
    <message>
        <source>The code in this file&apos;s saved work runs in place of the lesson&apos;s own script.</source>
        <translation>Der Code aus der gespeicherten Arbeit in dieser Datei läuft anstelle des Skripts der Lektion.</translation>
    </message>
    <message>
        <source>The lesson&apos;s script has changed since this work was saved, and the saved code runs in its place.</source>
        <translation>Das Skript der Lektion wurde seit dem Speichern dieser Arbeit geändert. An seiner Stelle läuft der gespeicherte Code.</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>“%1” has no value here, because “local %1” comes later, on line %2. Move that line up.</source>
        <translation>„%1“ hat hier keinen Wert, weil „local %1“ erst in Zeile %2 kommt. Verschiebe jene Zeile nach oben.</translation>
    </message>
    <message>
        <source>A formula cannot call the script&apos;s functions.</source>
        <translation>Eine Formel kann die Funktionen des Skripts nicht aufrufen.</translation>
    </message>
    <message>
        <source>A formula cannot use a table or a function as a key.</source>
        <translation>Eine Formel kann keine Tabelle oder Funktion als Schlüssel verwenden.</translation>
    </message>
    <message>
        <source>This frame never finishes, or has more work than a frame may do. Look for a loop whose condition never changes.</source>
        <translation>Dieser Frame endet nie oder hat mehr zu tun, als ein Frame darf. Suche eine Schleife, deren Bedingung sich nie ändert.</translation>
    </message>
    <message>
        <source>nil (no value)</source>
        <translation>nil (kein Wert)</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>ein Wahrheitswert (true oder false)</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>a string</source>
        <translation>ein String</translation>
    </message>
    <message>
        <source>a table</source>
        <translation>eine Tabelle</translation>
    </message>
    <message>
        <source>a function</source>
        <translation>eine Funktion</translation>
    </message>
    <message>
        <source>Arithmetic needs numbers, but this is %1.</source>
        <translation>Zum Rechnen braucht es Zahlen, aber das ist %1.</translation>
    </message>
    <message>
        <source>This compares %1 with %2. Only two numbers or two strings can be put in order.</source>
        <translation>Hier werden %1 und %2 verglichen. Nur zwei Zahlen oder zwei Strings lassen sich ordnen.</translation>
    </message>
    <message>
        <source>Arithmetic needs numbers, but this has a string in it. To join strings, write two dots: ..</source>
        <translation>Zum Rechnen braucht es Zahlen, aber hier kommt ein String vor. Strings verbindest du mit zwei Punkten: ..</translation>
    </message>
    <message>
        <source>Two dots join strings and numbers, but this is %1.</source>
        <translation>Zwei Punkte verbinden Strings und Zahlen, aber das ist %1.</translation>
    </message>
    <message>
        <source>Only a table has fields, but this is %1.</source>
        <translation>Nur eine Tabelle hat Felder, aber das ist %1.</translation>
    </message>
    <message>
        <source>Only a function can be called, but this is %1.</source>
        <translation>Nur eine Funktion lässt sich aufrufen, aber das ist %1.</translation>
    </message>
    <message>
        <source>Only a table or a string has a length, but this is %1.</source>
        <translation>Nur eine Tabelle oder ein String hat eine Länge, aber das ist %1.</translation>
    </message>
    <message>
        <source>A “for” loop counts with numbers, but one of these is not a number.</source>
        <translation>Eine „for“-Schleife zählt mit Zahlen, aber einer dieser Werte ist keine Zahl.</translation>
    </message>
    <message>
        <source>A “for” loop cannot count in steps of 0.</source>
        <translation>Eine „for“-Schleife kann nicht in Schritten von 0 zählen.</translation>
    </message>
    <message>
        <source>This needs a whole number. math.floor gives one.</source>
        <translation>Hier ist eine ganze Zahl nötig. math.floor liefert eine.</translation>
    </message>
    <message>
        <source>A table&apos;s key cannot be nil or NaN.</source>
        <translation>Der Schlüssel einer Tabelle darf nicht nil oder NaN sein.</translation>
    </message>
    <message>
        <source>There is no number between these limits. The smaller one comes first.</source>
        <translation>Zwischen diesen Grenzen liegt keine Zahl. Die kleinere kommt zuerst.</translation>
    </message>
    <message>
        <source>“%3” needs %2, but was given %1.</source>
        <translation>Für „%3“ ist %2 nötig, übergeben wurde aber %1.</translation>
    </message>
    <message>
        <source>Look at “%1”.</source>
        <translation>Sieh dir „%1“ an.</translation>
    </message>
    <message>
        <source>This line has more values than variables, so Lua drops the last.</source>
        <translation>Diese Zeile hat mehr Werte als Variablen, daher lässt Lua den letzten weg.</translation>
    </message>
    <message>
        <source>This “local” makes a second variable called %1. Only the lines below use it, and it is the one that is shown.</source>
        <translation>Dieses „local“ erzeugt eine zweite Variable namens %1. Nur die Zeilen darunter verwenden sie, und sie ist die angezeigte.</translation>
    </message>
    <message>
        <source>This “local” makes a second variable called %1. Only the lines below use it, and the other one is shown.</source>
        <translation>Dieses „local“ erzeugt eine zweite Variable namens %1. Nur die Zeilen darunter verwenden sie, und angezeigt wird die andere.</translation>
    </message>
    <message>
        <source>The code that starts here is too large or too deeply nested to step through. It still runs, and its results are exact.</source>
        <translation>Der Code ab hier ist zu groß oder zu tief verschachtelt, um ihn schrittweise zu verfolgen. Er läuft trotzdem, und seine Ergebnisse sind exakt.</translation>
    </message>
    <message>
        <source>off the stage at %1</source>
        <translation>außerhalb bei %1</translation>
    </message>
    <message>
        <source>For %1, “max” must be above “min”, by at most a million times “step”.</source>
        <translation>Bei %1 muss „max“ über „min“ liegen, und zwar um höchstens eine Million Mal „step“.</translation>
    </message>
    <message>
        <source>To go through a table, write “for _, v in ipairs(t) do”, or use pairs.</source>
        <translation>Um eine Tabelle zu durchlaufen, schreib „for _, v in ipairs(t) do“ oder nimm pairs.</translation>
    </message>
    <message>
        <source>The list has no such position.</source>
        <translation>Diese Position gibt es in der Liste nicht.</translation>
    </message>
    <message>
        <source>This “local” makes a new %1, and the old one does not change. Remove “local”.</source>
        <translation>Dieses „local“ erzeugt ein neues %1, und das alte ändert sich nicht. Entferne „local“.</translation>
    </message>
    <message>
        <source>Stage: pick a drawn shape, or let it go</source>
        <translation>Bühne: gezeichnete Form wählen oder abwählen</translation>
    </message>
    <message>
        <source>Enter, or Backspace</source>
        <translation>Eingabe oder Rücktaste</translation>
    </message>
    <message>
        <source>put the mouse there, from that frame on</source>
        <translation>die Maus ab diesem Frame dorthin setzen</translation>
    </message>
    <message>
        <source>a picture of one pane</source>
        <translation>ein Bild eines einzelnen Bereichs</translation>
    </message>
    <message>
        <source>--pointer needs FRAME:X,Y, such as 10:200,150, not “%1”.</source>
        <translation>--pointer braucht FRAME:X,Y, etwa 10:200,150, nicht „%1“.</translation>
    </message>
    <message>
        <source>--only can be stage or graphs.</source>
        <translation>--only kann stage oder graphs sein.</translation>
    </message>
    <message>
        <source>Say what to plot with --vars.</source>
        <translation>Gib mit --vars an, was dargestellt werden soll.</translation>
    </message>
    <message>
        <source>%1 is removed, and the rest move up</source>
        <translation>%1 wird entfernt, und der Rest rückt auf</translation>
    </message>
    <message>
        <source>%1 is put in another order</source>
        <translation>%1 wird umsortiert</translation>
    </message>
    <message>
        <source>The file is larger than 72 MB.</source>
        <translation>Die Datei ist größer als 72 MB.</translation>
    </message>
    <message>
        <source>The copy of “%1” in this file is damaged.</source>
        <translation>Die Kopie von „%1“ in dieser Datei ist beschädigt.</translation>
    </message>
    <message>
        <source>“%1” needs frames and places, such as &quot;10:200,150 11:204,150&quot;.</source>
        <translation>„%1“ braucht Frames und Positionen, etwa &quot;10:200,150 11:204,150&quot;.</translation>
    </message>
    <message>
        <source>“%1” is outside the program&apos;s folder, where require cannot reach.</source>
        <translation>„%1“ liegt außerhalb des Programmordners und ist für require nicht erreichbar.</translation>
    </message>
    <message>
        <source>Leave out the ending: write require(&quot;%1&quot;).</source>
        <translation>Lass die Endung weg: Schreibe require(&quot;%1&quot;).</translation>
    </message>
    <message>
        <source>The program&apos;s folder has no file “%1”.</source>
        <translation>Im Programmordner gibt es keine Datei „%1“.</translation>
    </message>
    <message>
        <source>“%1” is required again before it has finished. Two files may be requiring each other.</source>
        <translation>„%1“ wird erneut mit require geladen, bevor es fertig ist. Vielleicht laden sich zwei Dateien gegenseitig.</translation>
    </message>
    <message>
        <source>Framewise has no “%1”.</source>
        <translation>„%1“ gibt es in Framewise nicht.</translation>
    </message>
    <message>
        <source>This call gives “%1” no “self”, which line %2 needs. Call it with a colon, not a dot.</source>
        <translation>Dieser Aufruf übergibt „%1“ kein „self“, doch Zeile %2 braucht es. Rufe die Funktion mit Doppelpunkt statt Punkt auf.</translation>
    </message>
    <message>
        <source>This call gives “%1” no value for “%2”, which line %3 needs.</source>
        <translation>Dieser Aufruf übergibt „%1“ keinen Wert für „%2“, doch Zeile %3 braucht ihn.</translation>
    </message>
    <message>
        <source>There is no key called “%1”.</source>
        <translation>Es gibt keine Taste „%1“.</translation>
    </message>
    <message>
        <source>Argument %1 is “%2”, but must be one of these: %3.</source>
        <translation>Argument %1 ist „%2“, muss aber einer dieser Werte sein: %3.</translation>
    </message>
    <message>
        <source>A colour is three or four numbers from 0 to 1, such as {1, 0.5, 0}.</source>
        <translation>Eine Farbe besteht aus drei oder vier Zahlen von 0 bis 1, etwa {1, 0.5, 0}.</translation>
    </message>
    <message>
        <source>“%1” only changes how the program looks, and Framewise skips it.</source>
        <translation>„%1“ ändert nur das Aussehen des Programms, und Framewise überspringt es.</translation>
    </message>
    <message>
        <source>love.run is not used: Framewise calls love.update and love.draw itself.</source>
        <translation>love.run wird nicht verwendet: Framewise ruft love.update und love.draw selbst auf.</translation>
    </message>
    <message>
        <source>The frame ends while drawing goes to a canvas. Call love.graphics.setCanvas() first.</source>
        <translation>Der Frame endet, während noch auf ein Canvas gezeichnet wird. Rufe vorher love.graphics.setCanvas() auf.</translation>
    </message>
    <message>
        <source>This frame draws more than 50,000 shapes.</source>
        <translation>Dieser Frame zeichnet mehr als 50 000 Formen.</translation>
    </message>
    <message>
        <source>This needs an x and a y for each point, and at least %1 points.</source>
        <translation>Dafür sind ein x und ein y für jeden Punkt nötig, und mindestens %1 Punkte.</translation>
    </message>
    <message>
        <source>There have been too many calls of love.graphics.push. Each needs a love.graphics.pop.</source>
        <translation>love.graphics.push wurde zu oft aufgerufen. Jeder Aufruf braucht ein love.graphics.pop.</translation>
    </message>
    <message>
        <source>This love.graphics.pop has no love.graphics.push before it.</source>
        <translation>Vor diesem love.graphics.pop fehlt ein love.graphics.push.</translation>
    </message>
    <message>
        <source>A program cannot restart itself here, so it quits instead.</source>
        <translation>Ein Programm kann sich hier nicht selbst neu starten und wird stattdessen beendet.</translation>
    </message>
    <message>
        <source>A side of a window or a canvas can have from 1 to 4,096 pixels.</source>
        <translation>Eine Seite eines Fensters oder Canvas darf 1 bis 4096 Pixel lang sein.</translation>
    </message>
    <message>
        <source>A font&apos;s size can be from 1 to 500.</source>
        <translation>Die Schriftgröße muss zwischen 1 und 500 liegen.</translation>
    </message>
    <message>
        <source>A canvas cannot be drawn on itself.</source>
        <translation>Ein Canvas lässt sich nicht auf sich selbst zeichnen.</translation>
    </message>
    <message>
        <source>It is damaged, or is not a WAV, Ogg, MP3 or FLAC sound.</source>
        <translation>Die Datei ist beschädigt oder keine WAV-, Ogg-, MP3- oder FLAC-Tondatei.</translation>
    </message>
    <message>
        <source>It is damaged, or is not a TrueType or OpenType font.</source>
        <translation>Die Datei ist beschädigt oder keine TrueType- oder OpenType-Schrift.</translation>
    </message>
    <message>
        <source>The program&apos;s folder has no such file.</source>
        <translation>Diese Datei gibt es im Programmordner nicht.</translation>
    </message>
    <message>
        <source>A program can load 2,000 pictures, fonts and sounds.</source>
        <translation>Ein Programm kann höchstens 2000 Bilder, Schriften und Töne laden.</translation>
    </message>
    <message>
        <source>“%1” cannot be loaded. %2</source>
        <translation>„%1“ lässt sich nicht laden. %2</translation>
    </message>
    <message>
        <source>A program&apos;s pictures can have 32 million pixels in all.</source>
        <translation>Die Bilder eines Programms dürfen zusammen höchstens 32 Millionen Pixel haben.</translation>
    </message>
    <message>
        <source>It is damaged, or is not a PNG, JPEG, BMP or TGA picture.</source>
        <translation>Die Datei ist beschädigt oder kein PNG-, JPEG-, BMP- oder TGA-Bild.</translation>
    </message>
    <message>
        <source>It is %1 × %2 pixels, and a side can have 4,096.</source>
        <translation>Das Bild hat %1 × %2 Pixel, doch eine Seite darf höchstens 4096 haben.</translation>
    </message>
    <message>
        <source>“%1” cannot be opened: %2</source>
        <translation>„%1“ lässt sich nicht öffnen: %2</translation>
    </message>
    <message>
        <source>With “%1”, the program&apos;s files come to more than 48 MB.</source>
        <translation>Mit „%1“ sind die Programmdateien zusammen größer als 48 MB.</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>the questions and goals on a worksheet</source>
        <translation>die Fragen und Ziele auf einem Arbeitsblatt</translation>
    </message>
    <message>
        <source>After the lesson, name the files or the folder of work to mark.</source>
        <translation>Nenne nach der Lektion die Dateien oder den Ordner mit den Arbeiten zum Auswerten.</translation>
    </message>
    <message>
        <source>write a .png, .svg, .pdf, .gif or .csv file</source>
        <translation>eine .png-, .svg-, .pdf-, .gif- oder .csv-Datei schreiben</translation>
    </message>
    <message>
        <source>write the lesson plan as a PDF</source>
        <translation>die Stundenplanung als PDF schreiben</translation>
    </message>
    <message>
        <source>This file has no goals to judge.</source>
        <translation>Diese Datei hat keine Ziele zum Prüfen.</translation>
    </message>
    <message>
        <source>These are the goals in the student&apos;s own file. “framewise mark” uses the teacher&apos;s.</source>
        <translation>Das sind die Ziele aus der Schülerdatei. „framewise mark“ nutzt die der Lehrkraft.</translation>
    </message>
    <message>
        <source>There is no question “%1”. The lesson has: %2</source>
        <translation>Es gibt keine Frage „%1“. Die Lektion hat: %2</translation>
    </message>
    <message>
        <source>An animation can have at most %1 frames.</source>
        <translation>Eine Animation darf höchstens %1 Frames haben.</translation>
    </message>
    <message>
        <source>There is no saved work in this folder.</source>
        <translation>In diesem Ordner gibt es keine gespeicherte Arbeit.</translation>
    </message>
    <message>
        <source>“%1” never came true.</source>
        <translation>„%1“ wurde nie wahr.</translation>
    </message>
    <message>
        <source>“%1” is false.</source>
        <translation>„%1“ ist falsch.</translation>
    </message>
    <message>
        <source>%1 (This test starts from %2.)</source>
        <translation>%1 (Dieser Test startet mit %2.)</translation>
    </message>
    <message>
        <source>The “%1” in frame %2 is why: the motion changes part-way through that frame, and the graph has only one velocity for all of it.</source>
        <translation>Der Grund ist „%1“ in Frame %2: Die Bewegung ändert sich mitten im Frame, der Graph hat dafür aber nur eine Geschwindigkeit.</translation>
    </message>
    <message>
        <source>the displacement (the change in %1)</source>
        <translation>die Verschiebung (die Änderung von %1)</translation>
    </message>
    <message>
        <source>This is work on another lesson, “%1”.</source>
        <translation>Diese Arbeit gehört zu einer anderen Lektion: „%1“.</translation>
    </message>
    <message>
        <source>The lesson&apos;s script in this file differs from yours.</source>
        <translation>Das Skript der Lektion in dieser Datei weicht von deinem ab.</translation>
    </message>
    <message>
        <source>The code takes too long to be judged.</source>
        <translation>Der Code läuft zu lange, um ihn zu prüfen.</translation>
    </message>
    <message>
        <source>The brackets in “%1” do not match.</source>
        <translation>Die Klammern in „%1“ passen nicht zusammen.</translation>
    </message>
    <message>
        <source>The stage has no item “%1”.</source>
        <translation>Die Bühne hat kein Element „%1“.</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Body %1</source>
        <translation>Körper %1</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Kraft</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>Balken</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Beschriftung</translation>
    </message>
    <message>
        <source>What will happen to %1?</source>
        <translation>Was passiert mit %1?</translation>
    </message>
    <message>
        <source>It gets bigger</source>
        <translation>Es wird größer</translation>
    </message>
    <message>
        <source>It stays the same</source>
        <translation>Es bleibt gleich</translation>
    </message>
    <message>
        <source>It gets smaller</source>
        <translation>Es wird kleiner</translation>
    </message>
    <message>
        <source>What will %1 be?</source>
        <translation>Wie groß wird %1 sein?</translation>
    </message>
    <message>
        <source>Fill in the next frames.</source>
        <translation>Trage die nächsten Frames ein.</translation>
    </message>
    <message>
        <source>Sketch %1.</source>
        <translation>Skizziere %1.</translation>
    </message>
    <message>
        <source>Get %1 past %2.</source>
        <translation>Bringe %1 über %2.</translation>
    </message>
    <message>
        <source>Watch what happens.</source>
        <translation>Sieh zu, was passiert.</translation>
    </message>
    <message>
        <source>Write start values like this: m = 2, v = 0.5; m = 4</source>
        <translation>Schreibe Startwerte so: m = 2, v = 0.5; m = 4</translation>
    </message>
    <message>
        <source>“%1” must give a formula for each variable that it changes.</source>
        <translation>„%1“ braucht eine Formel für jede Variable, die es ändert.</translation>
    </message>
    <message>
        <source>“%1” takes the place of [bodies], [horizontal] and [vertical].</source>
        <translation>„%1“ ersetzt [bodies], [horizontal] und [vertical].</translation>
    </message>
    <message>
        <source>A measure needs one of “most”, “least”, “first”, “last” and “sum”.</source>
        <translation>Eine Messgröße braucht eines von „most“, „least“, „first“, „last“ und „sum“.</translation>
    </message>
    <message>
        <source>“%1” must be x, y, width and height, such as [100, 0, 300, 200].</source>
        <translation>„%1“ muss x, y, Breite und Höhe nennen, etwa [100, 0, 300, 200].</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Dieser Lauf</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>displacement %1</source>
        <translation>Verschiebung %1</translation>
    </message>
    <message>
        <source>The animation could not be made.</source>
        <translation>Die Animation ließ sich nicht erstellen.</translation>
    </message>
    <message>
        <source>The script has no x or y to plot. Use “More” to plot any variable.</source>
        <translation>Das Skript hat kein x oder y. Mit „Mehr“ kannst du jede Variable darstellen.</translation>
    </message>
    <message>
        <source>In step “%1” (number %2): %3</source>
        <translation>In Schritt „%1“ (Nummer %2): %3</translation>
    </message>
    <message>
        <source>A student copy has no answer key. Open the teacher&apos;s lesson.</source>
        <translation>Eine Schülerkopie enthält keine Lösungen. Öffne die Lektion der Lehrkraft.</translation>
    </message>
    <message>
        <source>Framewise %1 shows how things move in 2D programs.

It is free software under the GNU GPL, version 3, and is built with Qt, Lua, QCustomPlot, QScintilla, toml++, FreeType, libzip, libsndfile or miniaudio, giflib, stb and the fonts Inter, DejaVu and Bitstream Vera.</source>
        <translation>Framewise %1 zeigt, wie sich Dinge in 2D-Programmen bewegen.

Es ist freie Software unter der GNU GPL, Version 3, und nutzt Qt, Lua, QCustomPlot, QScintilla, toml++, FreeType, libzip, libsndfile oder miniaudio, giflib, stb und die Schriften Inter, DejaVu und Bitstream Vera.</translation>
    </message>
    <message>
        <source>The link is on the clipboard.</source>
        <translation>Der Link ist in der Zwischenablage.</translation>
    </message>
    <message>
        <source>The address for links</source>
        <translation>Adresse für Links</translation>
    </message>
    <message>
        <source>The web address at which your school hosts Framewise:</source>
        <translation>Die Webadresse, unter der deine Schule Framewise bereitstellt:</translation>
    </message>
    <message>
        <source>“%1” is not a web address.</source>
        <translation>„%1“ ist keine Webadresse.</translation>
    </message>
    <message>
        <source>This browser cannot keep your work. Save it before you close the tab.</source>
        <translation>Dieser Browser kann deine Arbeit nicht aufbewahren. Speichere sie, bevor du den Tab schließt.</translation>
    </message>
    <message>
        <source>The program could not be packed.</source>
        <translation>Das Programm konnte nicht gepackt werden.</translation>
    </message>
    <message>
        <source>The link is damaged. It may have been cut short when it was copied.</source>
        <translation>Der Link ist beschädigt. Vielleicht wurde er beim Kopieren abgeschnitten.</translation>
    </message>
    <message>
        <source>The link is too long.</source>
        <translation>Der Link ist zu lang.</translation>
    </message>
    <message>
        <source>There is no lesson “%1”.</source>
        <translation>Es gibt keine Lektion „%1“.</translation>
    </message>
    <message>
        <source>The lesson has no step “%1”.</source>
        <translation>Die Lektion hat keinen Schritt „%1“.</translation>
    </message>
    <message>
        <source>This is too much for a link. Save it, and send the file.</source>
        <translation>Das ist zu viel für einen Link. Speichere es und verschicke die Datei.</translation>
    </message>
    <message>
        <source>A frame is a number from 0 to %1, not “%2”.</source>
        <translation>Ein Frame ist eine Zahl von 0 bis %1, nicht „%2“.</translation>
    </message>
    <message>
        <source>These questions differ from yours in this file: %1.</source>
        <translation>Diese Fragen weichen in dieser Datei von deinen ab: %1.</translation>
    </message>
    <message>
        <source>Correct with this code: %1 of %2.</source>
        <translation>Mit diesem Code richtig: %1 von %2.</translation>
    </message>
    <message>
        <source>the lesson itself</source>
        <translation>die Lektion selbst</translation>
    </message>
    <message>
        <source>answers: %1</source>
        <translation>Antworten: %1</translation>
    </message>
    <message>
        <source>lines of code: %1</source>
        <translation>Codezeilen: %1</translation>
    </message>
    <message>
        <source>graphs: %1</source>
        <translation>Graphen: %1</translation>
    </message>
    <message>
        <source>sliders: %1</source>
        <translation>Regler: %1</translation>
    </message>
    <message>
        <source>keys and clicks</source>
        <translation>Tasten und Klicks</translation>
    </message>
    <message>
        <source>The lesson keeps its earlier code until this is mended: %1</source>
        <translation>Die Lektion behält ihren bisherigen Code, bis das behoben ist: %1</translation>
    </message>
    <message>
        <source>The lesson keeps its earlier code while “%1” is used but has no start value.</source>
        <translation>Die Lektion behält ihren bisherigen Code, solange „%1“ verwendet wird, aber keinen Startwert hat.</translation>
    </message>
    <message>
        <source>Where is its canvas drawn?</source>
        <translation>Wo wird sein Canvas gezeichnet?</translation>
    </message>
    <message>
        <source>Where was this function made?</source>
        <translation>Wo wurde diese Funktion erzeugt?</translation>
    </message>
    <message>
        <source>Where does %1 come from?</source>
        <translation>Woher kommt %1?</translation>
    </message>
    <message>
        <source>What last changed the size of %1?</source>
        <translation>Was hat die Größe von %1 zuletzt geändert?</translation>
    </message>
    <message>
        <source>Why is %1 %2?</source>
        <translation>Warum ist %1 gleich %2?</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 was true</source>
        <translation>%1 war wahr</translation>
    </message>
    <message>
        <source>%1 was false</source>
        <translation>%1 war falsch</translation>
    </message>
    <message>
        <source>the loop over %1 reached %2</source>
        <translation>die Schleife über %1 erreichte %2</translation>
    </message>
    <message>
        <source>the loop reached %1 = %2</source>
        <translation>die Schleife erreichte %1 = %2</translation>
    </message>
    <message>
        <source>The top level runs once, in the set-up</source>
        <translation>Die oberste Ebene läuft einmal, beim Aufbau</translation>
    </message>
    <message>
        <source>Framewise called %1</source>
        <translation>Framewise hat %1 aufgerufen</translation>
    </message>
    <message>
        <source>called by %1</source>
        <translation>aufgerufen von %1</translation>
    </message>
    <message>
        <source>drawn at %1 after %2</source>
        <translation>gezeichnet bei %1 nach %2</translation>
    </message>
    <message>
        <source>%1 is inserted, and the rest move down</source>
        <translation>%1 wird eingefügt, und der Rest rückt nach hinten</translation>
    </message>
    <message>
        <source>This archive is damaged, or is not a zip.</source>
        <translation>Dieses Archiv ist beschädigt oder keine ZIP-Datei.</translation>
    </message>
    <message>
        <source>An archive can hold 5,000 files, and 48 MB once it is unpacked.</source>
        <translation>Ein Archiv darf höchstens 5000 Dateien und entpackt 48 MB enthalten.</translation>
    </message>
    <message>
        <source>This zip holds more than one program. Unpack it, and open one of them.</source>
        <translation>Diese ZIP-Datei enthält mehr als ein Programm. Entpacke sie und öffne eines davon.</translation>
    </message>
    <message>
        <source>This is a picture, not a lesson or a program.</source>
        <translation>Das ist ein Bild, keine Lektion und kein Programm.</translation>
    </message>
    <message>
        <source>This kind of file (%1) is not a lesson or a program.</source>
        <translation>Eine Datei dieser Art (%1) ist weder eine Lektion noch ein Programm.</translation>
    </message>
    <message>
        <source>“%1” needs a place, such as &quot;200,150&quot;.</source>
        <translation>„%1“ braucht eine Position, etwa &quot;200,150&quot;.</translation>
    </message>
    <message>
        <source>A canvas keeps only its latest 50,000 shapes, so older ones vanish here.</source>
        <translation>Ein Canvas behält nur seine letzten 50 000 Formen, daher verschwinden ältere hier.</translation>
    </message>
    <message>
        <source>Framewise has no love.physics, because a step inside its engine, Box2D, cannot be explained line by line. The lessons on bouncing, forces, colliding carts and billiards, and platform games do the same jobs in plain Lua.</source>
        <translation>love.physics gibt es in Framewise nicht, denn ein Schritt in seiner Engine Box2D lässt sich nicht Zeile für Zeile erklären. Die Lektionen zu Abprallen, Kräften, Stößen von Wagen, Billard und Jump ’n’ Run leisten dasselbe in reinem Lua.</translation>
    </message>
    <message>
        <source>“%1” is not valid Lua: %2</source>
        <translation>„%1“ ist kein gültiges Lua: %2</translation>
    </message>
    <message>
        <source>This polygon crosses itself, so it cannot be cut into triangles.</source>
        <translation>Dieses Polygon schneidet sich selbst und lässt sich daher nicht in Dreiecke zerlegen.</translation>
    </message>
    <message>
        <source>Framewise has no “%1”, because a program may not reach outside itself.</source>
        <translation>„%1“ gibt es in Framewise nicht, denn ein Programm darf auf nichts außerhalb von sich zugreifen.</translation>
    </message>
    <message>
        <source>A program cannot start other programs here, so this is skipped.</source>
        <translation>Ein Programm kann hier keine anderen Programme starten, daher wird das übersprungen.</translation>
    </message>
    <message>
        <source>Framewise has no meshes with a format of their own, since only a shader can read them.</source>
        <translation>Meshes mit eigenem Format gibt es in Framewise nicht, da nur ein Shader sie lesen kann.</translation>
    </message>
    <message>
        <source>A mesh is drawn without its canvas.</source>
        <translation>Ein Mesh wird ohne sein Canvas gezeichnet.</translation>
    </message>
    <message>
        <source>Framewise keeps a canvas as shapes, so its pixels cannot be read. Draw the canvas itself.</source>
        <translation>Framewise speichert ein Canvas als Formen, daher lassen sich seine Pixel nicht lesen. Zeichne das Canvas selbst.</translation>
    </message>
    <message>
        <source>A side of a picture can have from 1 to 4,096 pixels.</source>
        <translation>Eine Seite eines Bildes darf 1 bis 4096 Pixel lang sein.</translation>
    </message>
    <message>
        <source>The picture has no pixel at %1, %2. It is %3 × %4, and counts from 0.</source>
        <translation>Das Bild hat kein Pixel bei %1, %2. Es ist %3 × %4 groß, und gezählt wird ab 0.</translation>
    </message>
    <message>
        <source>Framewise can copy only a whole canvas. Draw a part of it with a quad.</source>
        <translation>Framewise kann nur ein ganzes Canvas kopieren. Zeichne einen Teil davon mit einem Quad.</translation>
    </message>
    <message>
        <source>A picture cannot be saved here, so this is skipped.</source>
        <translation>Ein Bild lässt sich hier nicht speichern, daher wird das übersprungen.</translation>
    </message>
    <message>
        <source>One shape can have 100,000 points.</source>
        <translation>Eine Form darf höchstens 100 000 Punkte haben.</translation>
    </message>
    <message>
        <source>Tracker and MIDI music is played as a minute of silence.</source>
        <translation>Tracker- und MIDI-Musik wird als eine Minute Stille abgespielt.</translation>
    </message>
    <message>
        <source>A message box is not shown. It says: %1</source>
        <translation>Ein Meldungsfenster wird nicht angezeigt. Darin steht: %1</translation>
    </message>
    <message>
        <source>The picture of frame 0, which is drawn before the first update, stops there.</source>
        <translation>Das Bild von Frame 0, das vor dem ersten update gezeichnet wird, bricht dort ab.</translation>
    </message>
    <message>
        <source>That leaves “%1” without a value on line %2.</source>
        <translation>Dadurch hat „%1“ in Zeile %2 keinen Wert.</translation>
    </message>
    <message>
        <source>“%1” has no value (it is nil). %2 sets it, but has not run yet, or gave it nil.</source>
        <translation>„%1“ hat keinen Wert (es ist nil). %2 setzt es, ist aber noch nicht gelaufen oder hat ihm nil gegeben.</translation>
    </message>
    <message>
        <source>The script needs more memory than it may have: %1 MB in all, or 1 MB for one string. Look for a table or a string that keeps growing.</source>
        <translation>Das Skript braucht mehr Speicher als erlaubt: %1 MB insgesamt oder 1 MB für einen String. Suche eine Tabelle oder einen String, der immer weiter wächst.</translation>
    </message>
    <message>
        <source>With a colon, this function&apos;s first value goes to “self”. Write %1 instead.</source>
        <translation>Mit einem Doppelpunkt geht der erste Wert dieser Funktion an „self“. Schreibe stattdessen %1.</translation>
    </message>
    <message>
        <source>LÖVE never calls “%1”.</source>
        <translation>LÖVE ruft „%1“ nie auf.</translation>
    </message>
    <message>
        <source>“%1” is Lua 5.4&apos;s. It runs here, but real LÖVE will refuse it.</source>
        <translation>„%1“ gehört zu Lua 5.4. Hier läuft es, aber das echte LÖVE lehnt es ab.</translation>
    </message>
    <message>
        <source>Write %1 instead.</source>
        <translation>Schreibe stattdessen %1.</translation>
    </message>
    <message>
        <source>“%1” cannot be a name. Names use the letters a to z, digits and _, and are none of Lua&apos;s own words.</source>
        <translation>„%1“ kann kein Name sein. Namen bestehen aus den Buchstaben a bis z, Ziffern und _ und sind keine Schlüsselwörter von Lua.</translation>
    </message>
    <message>
        <source>the file before it was written over</source>
        <translation>die Datei vor dem Überschreiben</translation>
    </message>
    <message>
        <source>Why is it drawn at %1?</source>
        <translation>Warum wird es bei %1 gezeichnet?</translation>
    </message>
    <message>
        <source>Why did this line run?</source>
        <translation>Warum lief diese Zeile?</translation>
    </message>
    <message>
        <source>This statement reads no value.</source>
        <translation>Diese Anweisung liest keinen Wert.</translation>
    </message>
    <message>
        <source>These files in the game&apos;s folder were left out: %1</source>
        <translation>Diese Dateien im Spielordner wurden ausgelassen: %1</translation>
    </message>
    <message>
        <source>add a column of the time in seconds</source>
        <translation>eine Spalte mit der Zeit in Sekunden hinzufügen</translation>
    </message>
    <message>
        <source>Frame %1 moves it in %2 small steps, and the graph has only the velocity at each end of them.</source>
        <translation>Frame %1 bewegt den Körper in %2 kleinen Schritten, und der Graph hat nur die Geschwindigkeit vor dem ersten und nach dem letzten.</translation>
    </message>
    <message>
        <source>%1, as drawn</source>
        <translation>%1, wie gezeichnet</translation>
    </message>
    <message>
        <source>Graphs: sketch, then watch it move</source>
        <translation>Graphen: skizzieren, dann abspielen</translation>
    </message>
    <message>
        <source>a formula, most(f), least(f), time_of(event) or period(f)</source>
        <translation>eine Formel, most(f), least(f), time_of(Ereignis) oder period(f)</translation>
    </message>
    <message>
        <source>This command takes one --vary and one --measure.</source>
        <translation>Dieser Befehl nimmt genau ein --vary und ein --measure.</translation>
    </message>
    <message>
        <source>--vary needs NAME=FROM:TO:COUNT, such as L=0.5:2:4, not “%1”.</source>
        <translation>--vary braucht NAME=VON:BIS:ANZAHL, etwa L=0.5:2:4, nicht „%1“.</translation>
    </message>
    <message>
        <source>print a table of results; needs --vary and --measure</source>
        <translation>eine Messtabelle ausgeben; braucht --vary und --measure</translation>
    </message>
    <message>
        <source>There is no whole period in these frames.</source>
        <translation>In diesen Frames liegt keine ganze Periode.</translation>
    </message>
    <message>
        <source>The cycles differ in length, so there is no one period.</source>
        <translation>Die Schwingungen sind verschieden lang, also gibt es keine feste Periode.</translation>
    </message>
    <message>
        <source>The event “%1” does not happen in these frames.</source>
        <translation>Das Ereignis „%1“ tritt in diesen Frames nicht ein.</translation>
    </message>
    <message>
        <source>A table of results can have from 1 to %1 runs.</source>
        <translation>Eine Messtabelle kann 1 bis %1 Läufe haben.</translation>
    </message>
    <message>
        <source>Say what to measure.</source>
        <translation>Gib an, was gemessen werden soll.</translation>
    </message>
    <message>
        <source>most, least, time_of and period cannot be part of a longer formula.</source>
        <translation>most, least, time_of und period können nicht Teil einer längeren Formel sein.</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Each run ends at frame %1.</source>
        <translation>Jeder Lauf endet bei Frame %1.</translation>
    </message>
    <message>
        <source>%1 is the period of %2.</source>
        <translation>%1 ist die Periode von %2.</translation>
    </message>
    <message>
        <source>%1 is the time of “%2”, only as fine as a frame.</source>
        <translation>%1 ist der Zeitpunkt von „%2“, nur auf einen Frame genau.</translation>
    </message>
    <message>
        <source>Horizontal acceleration</source>
        <translation>Horizontale Beschleunigung</translation>
    </message>
    <message>
        <source>Vertical acceleration</source>
        <translation>Vertikale Beschleunigung</translation>
    </message>
    <message>
        <source>run %1 frames</source>
        <translation>Breite %1 Frames</translation>
    </message>
    <message>
        <source>the velocity</source>
        <translation>die Geschwindigkeit</translation>
    </message>
    <message>
        <source>the mean velocity</source>
        <translation>die mittlere Geschwindigkeit</translation>
    </message>
    <message>
        <source>the acceleration</source>
        <translation>die Beschleunigung</translation>
    </message>
    <message>
        <source>the mean acceleration</source>
        <translation>die mittlere Beschleunigung</translation>
    </message>
    <message>
        <source>the force</source>
        <translation>die Kraft</translation>
    </message>
    <message>
        <source>the mean force</source>
        <translation>die mittlere Kraft</translation>
    </message>
    <message>
        <source>the power</source>
        <translation>die Leistung</translation>
    </message>
    <message>
        <source>the mean power</source>
        <translation>die mittlere Leistung</translation>
    </message>
    <message>
        <source>the displacement</source>
        <translation>die Ortsänderung</translation>
    </message>
    <message>
        <source>the change of velocity</source>
        <translation>die Geschwindigkeitsänderung</translation>
    </message>
    <message>
        <source>the impulse</source>
        <translation>der Kraftstoß</translation>
    </message>
    <message>
        <source>the work, in joules</source>
        <translation>die Arbeit, in Joule</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>The curve has no slope here.</source>
        <translation>Die Kurve hat hier keine Steigung.</translation>
    </message>
    <message>
        <source>The tangent at frame %1 has a slope of %2</source>
        <translation>Die Tangente bei Frame %1 hat die Steigung %2</translation>
    </message>
    <message>
        <source>Drag across a graph to choose the frames to fit.</source>
        <translation>Zieh über einen Graphen, um die Frames für den Ausgleich zu wählen.</translation>
    </message>
    <message>
        <source>time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Graph of %1 against %2</source>
        <translation>Graph von %1 über %2</translation>
    </message>
    <message>
        <source>The link to the student copy is on the clipboard.</source>
        <translation>Der Link zur Schülerkopie ist in der Zwischenablage.</translation>
    </message>
    <message>
        <source>The link is on the clipboard. It opens the lesson with its answers, for practice.</source>
        <translation>Der Link ist in der Zwischenablage. Er öffnet die Lektion mit ihren Lösungen, zum Üben.</translation>
    </message>
    <message>
        <source>--time adds a column, so it needs a .csv file.</source>
        <translation>--time fügt eine Spalte hinzu und braucht daher eine .csv-Datei.</translation>
    </message>
    <message>
        <source>write the lesson as homework</source>
        <translation>die Lektion als Hausaufgabe schreiben</translation>
    </message>
    <message>
        <source>mark students&apos; files, folders or zips against the lesson</source>
        <translation>Schülerdateien, Ordner oder ZIP-Dateien anhand der Lektion auswerten</translation>
    </message>
    <message>
        <source>That is the lesson itself, and it would be lost. Give another name.</source>
        <translation>Das ist die Lektion selbst, und sie ginge verloren. Gib einen anderen Namen an.</translation>
    </message>
    <message>
        <source>No student copy was written.</source>
        <translation>Es wurde keine Schülerkopie geschrieben.</translation>
    </message>
    <message>
        <source>The copy has the lesson&apos;s own script, not the saved code.</source>
        <translation>Die Kopie enthält das Skript der Lektion, nicht den gespeicherten Code.</translation>
    </message>
    <message>
        <source>The comments in the code are left out of the copy.</source>
        <translation>Die Kommentare im Code werden in der Kopie weggelassen.</translation>
    </message>
    <message>
        <source>Only %1 may be changed, so line %2 is judged as it was given.</source>
        <translation>Ändern darfst du nur %1, daher wird Zeile %2 so gewertet, wie sie vorgegeben war.</translation>
    </message>
    <message>
        <source>Only %1 may be changed, so lines %2 are judged as they were given.</source>
        <translation>Ändern darfst du nur %1, daher werden die Zeilen %2 so gewertet, wie sie vorgegeben waren.</translation>
    </message>
    <message>
        <source>lines %1–%2</source>
        <translation>Zeilen %1–%2</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Cells that are right: %1 of %2.</source>
        <translation>Richtige Zellen: %1 von %2.</translation>
    </message>
    <message>
        <source>It bends where the run does not.</source>
        <translation>Sie biegt ab, wo der Lauf es nicht tut.</translation>
    </message>
    <message>
        <source>It slopes the wrong way, or not at all.</source>
        <translation>Sie ist falsch herum geneigt oder gar nicht.</translation>
    </message>
    <message>
        <source>It should end as high as it starts.</source>
        <translation>Sie sollte so hoch enden, wie sie beginnt.</translation>
    </message>
    <message>
        <source>It does not curve as the run does.</source>
        <translation>Sie ist nicht so gekrümmt wie im Lauf.</translation>
    </message>
    <message>
        <source>It covers only part of the time.</source>
        <translation>Sie deckt nur einen Teil der Zeit ab.</translation>
    </message>
    <message>
        <source>It starts at the wrong value.</source>
        <translation>Sie beginnt beim falschen Wert.</translation>
    </message>
    <message>
        <source>It has the wrong sign for some of the time.</source>
        <translation>Sie hat zeitweise das falsche Vorzeichen.</translation>
    </message>
    <message>
        <source>It does not cross zero where the run does.</source>
        <translation>Sie geht nicht dort durch null, wo der Lauf es tut.</translation>
    </message>
    <message>
        <source>It does not jump where the run does.</source>
        <translation>Sie springt nicht dort, wo der Lauf es tut.</translation>
    </message>
    <message>
        <source>It is further from the run than the question allows.</source>
        <translation>Sie weicht weiter vom Lauf ab, als die Frage erlaubt.</translation>
    </message>
    <message>
        <source>Explain why %1 changes as it does.</source>
        <translation>Erkläre, warum sich %1 so ändert.</translation>
    </message>
    <message>
        <source>This zip holds lessons or saved work. To mark it, open your lesson and choose Teach › Mark a zip of work.</source>
        <translation>Diese ZIP-Datei enthält Lektionen oder gespeicherte Arbeiten. Öffne zum Auswerten deine Lektion und wähle Unterricht › ZIP mit Arbeiten auswerten.</translation>
    </message>
    <message>
        <source>This student&apos;s file %1 counts instead.</source>
        <translation>Stattdessen zählt die Datei %1 dieser Person.</translation>
    </message>
    <message>
        <source>The newest work counts. Not counted: %1.</source>
        <translation>Die neueste Arbeit zählt. Nicht gezählt: %1.</translation>
    </message>
    <message>
        <source>An older file has more answers.</source>
        <translation>Eine ältere Datei enthält mehr Antworten.</translation>
    </message>
    <message>
        <source>The name in this file, “%1”, is in another student&apos;s too.</source>
        <translation>Der Name in dieser Datei, „%1“, steht auch in der einer anderen Person.</translation>
    </message>
    <message>
        <source>The name in this file is “%1”.</source>
        <translation>Der Name in dieser Datei ist „%1“.</translation>
    </message>
    <message>
        <source>Handed in late.</source>
        <translation>Verspätet abgegeben.</translation>
    </message>
    <message>
        <source>This is the teacher&apos;s own file, not a student&apos;s work.</source>
        <translation>Das ist die Datei der Lehrkraft, keine Schülerarbeit.</translation>
    </message>
    <message>
        <source>This copy has no work in it.</source>
        <translation>Diese Kopie wurde nicht bearbeitet.</translation>
    </message>
    <message>
        <source>This copy has other code than most, and is marked against its own master.</source>
        <translation>Diese Kopie hat anderen Code als die meisten und wird anhand ihres eigenen Originals ausgewertet.</translation>
    </message>
    <message>
        <source>The goals in this file differ from yours.</source>
        <translation>Die Ziele in dieser Datei weichen von deinen ab.</translation>
    </message>
    <message>
        <source>There are more than 5,000 files here. Choose the folder that has only this work.</source>
        <translation>Hier liegen über 5000 Dateien. Wähle den Ordner, der nur diese Arbeiten enthält.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>A PDF cannot be marked automatically. Ask for the file that “Save my work” writes.</source>
        <translation>Ein PDF lässt sich nicht automatisch auswerten. Bitte um die Datei, die „Arbeit speichern“ schreibt.</translation>
    </message>
    <message>
        <source>This is not saved work, nor a program.</source>
        <translation>Das ist weder eine gespeicherte Arbeit noch ein Programm.</translation>
    </message>
    <message>
        <source>This is an office document, not saved work.</source>
        <translation>Das ist ein Office-Dokument, keine gespeicherte Arbeit.</translation>
    </message>
    <message>
        <source>This zip is empty, or is inside too many others.</source>
        <translation>Diese ZIP-Datei ist leer oder steckt in zu vielen anderen.</translation>
    </message>
    <message>
        <source>The file is too large to be marked.</source>
        <translation>Die Datei ist zu groß zum Auswerten.</translation>
    </message>
    <message>
        <source>This is a student copy already.</source>
        <translation>Das ist schon eine Schülerkopie.</translation>
    </message>
    <message>
        <source>In the student copy: %1</source>
        <translation>In der Schülerkopie: %1</translation>
    </message>
    <message>
        <source>The goal “%1” is met before anything is changed.</source>
        <translation>Das Ziel „%1“ ist schon erreicht, bevor etwas geändert wird.</translation>
    </message>
    <message>
        <source>With this code, the solution “%1” meets no goal, so a challenge may be impossible.</source>
        <translation>Mit diesem Code erreicht die Lösung „%1“ kein Ziel, daher ist eine Aufgabe vielleicht unlösbar.</translation>
    </message>
    <message>
        <source>This fits the run in the student&apos;s copy, which differs from yours.</source>
        <translation>Das passt zum Lauf in der Schülerkopie, der von deinem abweicht.</translation>
    </message>
    <message>
        <source>Q%1</source>
        <translation>F%1</translation>
    </message>
    <message>
        <source>Goal %1</source>
        <translation>Ziel %1</translation>
    </message>
    <message>
        <source>Your lesson no longer has this choice.</source>
        <translation>Diese Antwort gibt es in deiner Lektion nicht mehr.</translation>
    </message>
    <message>
        <source>The unit is not %1.</source>
        <translation>Die Einheit ist nicht %1.</translation>
    </message>
    <message>
        <source>The size is right, and the words may give the direction.</source>
        <translation>Der Betrag stimmt, und die Worte geben vielleicht die Richtung an.</translation>
    </message>
    <message>
        <source>Still to be marked: %1.</source>
        <translation>Noch zu bewerten: %1.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Out of</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Bemerkung</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>The code is too long to be compared with what was given.</source>
        <translation>Der Code ist zu lang, um ihn mit der Vorgabe zu vergleichen.</translation>
    </message>
    <message>
        <source>Some answers have changed since you marked an earlier file.</source>
        <translation>Einige Antworten haben sich geändert, seit du eine frühere Datei bewertet hast.</translation>
    </message>
    <message>
        <source>%1 (master)</source>
        <translation>%1 (Original)</translation>
    </message>
    <message>
        <source>the lesson as it was handed out, with its key</source>
        <translation>die Lektion, wie sie ausgeteilt wurde, mit Lösungen</translation>
    </message>
    <message>
        <source>Any change to the code counts.</source>
        <translation>Jede Änderung am Code zählt.</translation>
    </message>
    <message>
        <source>They may change: %1</source>
        <translation>Geändert werden darf: %1</translation>
    </message>
    <message>
        <source>If it is not met: %1</source>
        <translation>Wenn es nicht erreicht ist: %1</translation>
    </message>
    <message>
        <source>Challenge: %1</source>
        <translation>Aufgabe: %1</translation>
    </message>
    <message>
        <source>Left out, because they show a solution</source>
        <translation>Weggelassen, weil sie eine Lösung zeigen</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Tipps</translation>
    </message>
    <message>
        <source>Notes beside the code</source>
        <translation>Notizen neben dem Code</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>The code</source>
        <translation>Der Code</translation>
    </message>
    <message>
        <source>the script of a lesson that has both</source>
        <translation>das Skript einer Lektion, die beide hat</translation>
    </message>
    <message>
        <source>run a statement at the start of a frame</source>
        <translation>eine Anweisung zu Beginn eines Frames ausführen</translation>
    </message>
    <message>
        <source>--set needs NAME=VALUE with a %1 literal, such as bounce=0.5 or &apos;edge=&quot;wrap&quot;&apos;, not “%2”.</source>
        <translation>--set braucht NAME=VALUE mit einem %1-Literal, etwa bounce=0.5 oder &apos;edge=&quot;wrap&quot;&apos;, nicht „%2“.</translation>
    </message>
    <message>
        <source>--code can be lua or python.</source>
        <translation>--code kann lua oder python sein.</translation>
    </message>
    <message>
        <source>LESSON is a built-in id, a lesson file, a .py or .lua file, a folder with one program in it, or a .love file.</source>
        <translation>LESSON ist eine eingebaute ID, eine Lektionsdatei, eine .py- oder .lua-Datei, ein Ordner mit einem einzigen Programm oder eine .love-Datei.</translation>
    </message>
    <message>
        <source>This has only a %1 script, so --code changes nothing.</source>
        <translation>Hier gibt es nur ein %1-Skript, also ändert --code nichts.</translation>
    </message>
    <message>
        <source>Sums of decimals are seldom exact, so a goal should allow a margin, as in %1.</source>
        <translation>Summen von Dezimalzahlen sind selten exakt. Ein Ziel sollte daher Spielraum lassen, etwa %1.</translation>
    </message>
    <message>
        <source>In the %1 script: %2</source>
        <translation>Im %1-Skript: %2</translation>
    </message>
    <message>
        <source>code in %1</source>
        <translation>Code in %1</translation>
    </message>
    <message>
        <source>%1 is deleted</source>
        <translation>%1 wird gelöscht</translation>
    </message>
    <message>
        <source>goes on</source>
        <translation>läuft weiter</translation>
    </message>
    <message>
        <source>There is no main.lua in it, and no Python program.</source>
        <translation>Darin gibt es keine main.lua und kein Python-Programm.</translation>
    </message>
    <message>
        <source>There are several programs in it. Open one of them.</source>
        <translation>Darin gibt es mehrere Programme. Öffne eines davon.</translation>
    </message>
    <message>
        <source>This work is in %1, and the lesson is in %2.</source>
        <translation>Diese Arbeit ist in %1, die Lektion aber in %2.</translation>
    </message>
    <message>
        <source>This file also has code in %1, which is not marked.</source>
        <translation>Diese Datei enthält auch Code in %1, der nicht korrigiert wird.</translation>
    </message>
    <message>
        <source>Plot %1</source>
        <translation>Diagramm %1</translation>
    </message>
    <message>
        <source>This “%1” is outside the function or the loop that it belongs to. Indent it.</source>
        <translation>Dieses „%1“ steht außerhalb der Funktion oder Schleife, zu der es gehört. Rücke es ein.</translation>
    </message>
    <message>
        <source>The left of = must be a variable, an attribute or an item. To compare two values, write ==.</source>
        <translation>Links von = muss eine Variable, ein Attribut oder ein Element stehen. Um zwei Werte zu vergleichen, schreibe ==.</translation>
    </message>
    <message>
        <source>This “%1” is never closed.</source>
        <translation>Dieses „%1“ wird nie geschlossen.</translation>
    </message>
    <message>
        <source>This line opens a block, so it must end with a colon.</source>
        <translation>Diese Zeile öffnet einen Block, also muss sie mit einem Doppelpunkt enden.</translation>
    </message>
    <message>
        <source>Some of these lines are indented with tabs, and others with spaces. Use only spaces.</source>
        <translation>Einige dieser Zeilen sind mit Tabulatoren eingerückt, andere mit Leerzeichen. Verwende nur Leerzeichen.</translation>
    </message>
    <message>
        <source>This line is indented more than it should be. Line it up with the line above.</source>
        <translation>Diese Zeile ist zu weit eingerückt. Richte sie an der Zeile darüber aus.</translation>
    </message>
    <message>
        <source>This line does not line up with any line above. Indent it as far as the others of its block.</source>
        <translation>Diese Zeile ist an keiner Zeile darüber ausgerichtet. Rücke sie so weit ein wie die anderen ihres Blocks.</translation>
    </message>
    <message>
        <source>The lines that belong to the “%1” on line %2 must be indented. Start each with four more spaces. If there are none, write “pass”.</source>
        <translation>Die Zeilen, die zum „%1“ in Zeile %2 gehören, müssen eingerückt sein. Beginne jede mit vier Leerzeichen mehr. Wenn es keine gibt, schreibe „pass“.</translation>
    </message>
    <message>
        <source>“%1” is one of Python&apos;s own words, so it cannot be a name. Choose another.</source>
        <translation>„%1“ ist eines von Pythons eigenen Wörtern und kann daher kein Name sein. Wähle einen anderen.</translation>
    </message>
    <message>
        <source>An “else” has no condition. To test one, write “elif”.</source>
        <translation>Ein „else“ hat keine Bedingung. Um eine zu prüfen, schreibe „elif“.</translation>
    </message>
    <message>
        <source>This is Python 2&apos;s print. In Python 3, it needs brackets: print(…)</source>
        <translation>Das ist das print von Python 2. In Python 3 braucht es Klammern: print(…)</translation>
    </message>
    <message>
        <source>A variable is made by giving it a value. Leave out “%1”.</source>
        <translation>Eine Variable entsteht, indem du ihr einen Wert gibst. Lass „%1“ weg.</translation>
    </message>
    <message>
        <source>A name cannot start with a digit.</source>
        <translation>Ein Name darf nicht mit einer Ziffer beginnen.</translation>
    </message>
    <message>
        <source>To multiply, write a star: %1*%2</source>
        <translation>Schreibe zum Multiplizieren einen Stern: %1*%2</translation>
    </message>
    <message>
        <source>To count, write “for %1 in range(…):”.</source>
        <translation>Schreibe zum Zählen „for %1 in range(…):“.</translation>
    </message>
    <message>
        <source>Write a colon in place of “%1”, and indent the lines of the block.</source>
        <translation>Schreibe einen Doppelpunkt statt „%1“, und rücke die Zeilen des Blocks ein.</translation>
    </message>
    <message>
        <source>This “%1” closes nothing. Remove it, or add the bracket that opens it.</source>
        <translation>Dieses „%1“ schließt nichts. Entferne es, oder ergänze die öffnende Klammer.</translation>
    </message>
    <message>
        <source>A comma or a sign is missing between “%1” and “%2”.</source>
        <translation>Zwischen „%1“ und „%2“ fehlt ein Komma oder ein Rechenzeichen.</translation>
    </message>
    <message>
        <source>This “%1” belongs to no “if”. Line it up with its “if”, and indent the lines between them.</source>
        <translation>Dieses „%1“ gehört zu keinem „if“. Richte es an seinem „if“ aus, und rücke die Zeilen dazwischen ein.</translation>
    </message>
    <message>
        <source>Python cannot read this line.</source>
        <translation>Python kann diese Zeile nicht lesen.</translation>
    </message>
    <message>
        <source>A + cannot join a string and a number. Write str(…) round the number, or use an f-string.</source>
        <translation>Ein + kann einen String nicht mit einer Zahl verbinden. Schreibe str(…) um die Zahl, oder verwende einen f-String.</translation>
    </message>
    <message>
        <source>This calculates with a function, not with its result. To call it, add brackets: ()</source>
        <translation>Hier wird mit einer Funktion gerechnet, nicht mit ihrem Ergebnis. Um sie aufzurufen, ergänze Klammern: ()</translation>
    </message>
    <message>
        <source>The sign %1 does not work between “%2” and “%3”.</source>
        <translation>Das Zeichen %1 funktioniert nicht zwischen „%2“ und „%3“.</translation>
    </message>
    <message>
        <source>A list or a string times a whole number is repeated, and it cannot be multiplied by anything else. Multiply each item instead.</source>
        <translation>Eine Liste oder ein String mal eine ganze Zahl wird wiederholt und lässt sich mit nichts anderem multiplizieren. Multipliziere stattdessen jedes Element.</translation>
    </message>
    <message>
        <source>Brackets after a number try to call it. To multiply, write a star before them.</source>
        <translation>Klammern hinter einer Zahl versuchen, sie aufzurufen. Schreibe zum Multiplizieren einen Stern davor.</translation>
    </message>
    <message>
        <source>Only a function can be called, but this is of type “%1”.</source>
        <translation>Nur eine Funktion lässt sich aufrufen, aber das ist vom Typ „%1“.</translation>
    </message>
    <message>
        <source>Square brackets pick an item, but a value of type “%1” has none.</source>
        <translation>Eckige Klammern wählen ein Element, aber ein Wert vom Typ „%1“ hat keine Elemente.</translation>
    </message>
    <message>
        <source>A value of type “%1” cannot be changed. Make a new one, or use a list.</source>
        <translation>Ein Wert vom Typ „%1“ lässt sich nicht ändern. Erzeuge einen neuen, oder verwende eine Liste.</translation>
    </message>
    <message>
        <source>A number has no items to go through. To count up to it, write range(…).</source>
        <translation>Eine Zahl hat keine Elemente zum Durchgehen. Um bis zu ihr zu zählen, schreibe range(…).</translation>
    </message>
    <message>
        <source>This needs a whole number, but has a float. Write int(…) round it, or divide with //.</source>
        <translation>Hier ist eine ganze Zahl nötig, aber es ist ein float. Schreibe int(…) darum, oder teile mit //.</translation>
    </message>
    <message>
        <source>This call gives “%1” no value for %2.</source>
        <translation>Dieser Aufruf gibt „%1“ keinen Wert für %2.</translation>
    </message>
    <message>
        <source>This call gives “%1” too many values. It takes %2, but gets %3.</source>
        <translation>Dieser Aufruf gibt „%1“ zu viele Werte. Die Funktion nimmt %2, bekommt aber %3.</translation>
    </message>
    <message>
        <source>There is no item at this index. The first is at 0, so the last is at len(…) - 1.</source>
        <translation>An diesem Index gibt es kein Element. Das erste steht bei 0, das letzte also bei len(…) - 1.</translation>
    </message>
    <message>
        <source>There is no key %1. Test for it with “in” first.</source>
        <translation>Es gibt keinen Schlüssel %1. Prüfe das zuerst mit „in“.</translation>
    </message>
    <message>
        <source>This divides by zero.</source>
        <translation>Hier wird durch null geteilt.</translation>
    </message>
    <message>
        <source>The function has no result for this number, as with the square root of a negative one.</source>
        <translation>Die Funktion hat für diese Zahl kein Ergebnis, wie bei der Wurzel aus einer negativen Zahl.</translation>
    </message>
    <message>
        <source>The string %1 is not a number of this kind.</source>
        <translation>Der String %1 ist keine Zahl dieser Art.</translation>
    </message>
    <message>
        <source>The result is too large for a float. If it grows from frame to frame, try a smaller time step.</source>
        <translation>Das Ergebnis ist zu groß für einen float. Wenn es von Frame zu Frame wächst, versuche einen kleineren Zeitschritt.</translation>
    </message>
    <message>
        <source>A value here is None. That is what a function gives if it has no “return”.</source>
        <translation>Ein Wert hier ist None. Das liefert eine Funktion, wenn sie kein „return“ hat.</translation>
    </message>
    <message>
        <source>A method is given its own object first. Make “self” the first parameter in its “def”.</source>
        <translation>Eine Methode bekommt zuerst ihr eigenes Objekt. Mache „self“ zum ersten Parameter in ihrem „def“.</translation>
    </message>
    <message>
        <source>A block ends where its indentation does. Leave out “end”.</source>
        <translation>Ein Block endet dort, wo seine Einrückung endet. Lass „end“ weg.</translation>
    </message>
    <message>
        <source>“%1” has not been imported. Write “import %2” at the top.</source>
        <translation>„%1“ wurde nicht importiert. Schreibe oben „import %2“.</translation>
    </message>
    <message>
        <source>“%1” is in the module math. Write math.%1, with “import math” at the top.</source>
        <translation>„%1“ ist im Modul math. Schreibe math.%1 und oben „import math“.</translation>
    </message>
    <message>
        <source>“%1” belongs to the object. Write self.%1 instead.</source>
        <translation>„%1“ gehört zum Objekt. Schreibe stattdessen self.%1.</translation>
    </message>
    <message>
        <source>“%1” has no value.</source>
        <translation>„%1“ hat keinen Wert.</translation>
    </message>
    <message>
        <source>Line %1 sets it, but has not run yet.</source>
        <translation>Zeile %1 setzt es, ist aber noch nicht gelaufen.</translation>
    </message>
    <message>
        <source>The “%1” on line %2 exists only inside its function. Return it, or add “global %1” there.</source>
        <translation>Das „%1“ in Zeile %2 gibt es nur in seiner Funktion. Gib es mit return zurück, oder ergänze dort „global %1“.</translation>
    </message>
    <message>
        <source>“%1” has no value yet: none of the lines that set it has run.</source>
        <translation>„%1“ hat noch keinen Wert: Keine der Zeilen, die es setzen, ist gelaufen.</translation>
    </message>
    <message>
        <source>“%1” has no attribute “%2”.</source>
        <translation>„%1“ hat kein Attribut „%2“.</translation>
    </message>
    <message>
        <source>Framewise&apos;s Python does not have %1.</source>
        <translation>Das Python von Framewise kennt %1 nicht.</translation>
    </message>
    <message>
        <source>The program has plotted more than Framewise can keep, so this and later plots are left out.</source>
        <translation>Das Programm hat mehr dargestellt, als Framewise behalten kann. Dieses und spätere Diagramme werden daher ausgelassen.</translation>
    </message>
    <message>
        <source>Framewise skips “%1”, which would change only how a plot looks.</source>
        <translation>Framewise überspringt „%1“, das nur das Aussehen eines Diagramms ändern würde.</translation>
    </message>
    <message>
        <source>A program can write no files, so savefig does nothing. Use File › Export to save the graphs.</source>
        <translation>Ein Programm kann keine Dateien schreiben, also tut savefig nichts. Speichere die Graphen mit Datei › Exportieren.</translation>
    </message>
    <message>
        <source>Framewise runs no other programs, so os.system does nothing.</source>
        <translation>Framewise führt keine anderen Programme aus, also tut os.system nichts.</translation>
    </message>
    <message>
        <source>This line only compares, and changes nothing. To store a value, write one =.</source>
        <translation>Diese Zeile vergleicht nur und ändert nichts. Um einen Wert zu speichern, schreibe nur ein =.</translation>
    </message>
    <message>
        <source>This line does not call “%1”. Add brackets: %1()</source>
        <translation>Diese Zeile ruft „%1“ nicht auf. Ergänze Klammern: %1()</translation>
    </message>
    <message>
        <source>In Python, ^ is not a power. Write ** instead.</source>
        <translation>In Python ist ^ keine Potenz. Schreibe stattdessen **.</translation>
    </message>
    <message>
        <source>This function sets “%1”, so Python makes a new %1 for it alone. To use the one outside, start the function with “%2 %1”.</source>
        <translation>Diese Funktion setzt „%1“, also erzeugt Python nur für sie ein neues %1. Um das äußere zu verwenden, beginne die Funktion mit „%2 %1“.</translation>
    </message>
    <message>
        <source>This formula is too long.</source>
        <translation>Diese Formel ist zu lang.</translation>
    </message>
    <message>
        <source>A formula cannot use “%1”. Work it out in the script, and name the variable here.</source>
        <translation>Eine Formel kann „%1“ nicht verwenden. Berechne es im Skript, und nenne hier die Variable.</translation>
    </message>
    <message>
        <source>Write %1.</source>
        <translation>Schreibe %1.</translation>
    </message>
    <message>
        <source>For a power, write **, as in x**2.</source>
        <translation>Schreibe für eine Potenz **, wie in x**2.</translation>
    </message>
    <message>
        <source>A formula cannot compare a whole %1.</source>
        <translation>Eine Formel kann %1 nicht als Ganzes vergleichen.</translation>
    </message>
    <message>
        <source>A formula can count the items of a list, but not of this %1.</source>
        <translation>Eine Formel kann die Elemente einer Liste zählen, aber nicht die von %1.</translation>
    </message>
    <message>
        <source>“%1” cannot be worked out from what its variables now hold.</source>
        <translation>„%1“ lässt sich aus den jetzigen Werten seiner Variablen nicht berechnen.</translation>
    </message>
    <message>
        <source>The program ends in frame %1.</source>
        <translation>Das Programm endet in Frame %1.</translation>
    </message>
    <message>
        <source>%1 does not know %2. Write %3 instead.</source>
        <translation>%1 kennt %2 nicht. Schreibe stattdessen %3.</translation>
    </message>
    <message>
        <source>A comment in %1 starts with %2.</source>
        <translation>Ein Kommentar beginnt in %1 mit %2.</translation>
    </message>
    <message>
        <source>%1 allows %2 only in strings and comments. Names use the letters a to z, digits and _.</source>
        <translation>%1 erlaubt %2 nur in Strings und Kommentaren. Namen bestehen aus a bis z, Ziffern und _.</translation>
    </message>
    <message>
        <source>A number in %1 has no unit. Write %2 alone, or put the unit in a comment, after %3.</source>
        <translation>Eine Zahl hat in %1 keine Einheit. Schreibe nur %2, oder setze die Einheit in einen Kommentar, hinter %3.</translation>
    </message>
    <message>
        <source>%3 reads %1,%2 as two numbers. Write %1.%2 for a fraction, or %1%2 for thousands.</source>
        <translation>%3 liest %1,%2 als zwei Zahlen. Schreibe %1.%2 für eine Dezimalzahl oder %1%2 für Tausender.</translation>
    </message>
    <message>
        <source>%3 reads %1,%2 as two numbers. Write %1.%2, with a point.</source>
        <translation>%3 liest %1,%2 als zwei Zahlen. Schreibe %1.%2, mit Punkt.</translation>
    </message>
    <message>
        <source>The program&apos;s plot “%1”</source>
        <translation>Das Diagramm „%1“ des Programms</translation>
    </message>
    <message>
        <source>%1 is %2 at %3</source>
        <translation>%1 ist %2 bei %3</translation>
    </message>
    <message>
        <source>a Rect keeps whole numbers, so it drops %1</source>
        <translation>ein Rect speichert ganze Zahlen und verwirft daher %1</translation>
    </message>
    <message>
        <source>Acceleration in depth</source>
        <translation>Beschleunigung in der Tiefe</translation>
    </message>
    <message>
        <source>It has the measured points, but not the video.</source>
        <translation>Die Messpunkte sind enthalten, das Video nicht.</translation>
    </message>
    <message>
        <source>a start value: from, to and, for a sweep, how many</source>
        <translation>ein Startwert: von, bis und bei einer Messreihe die Anzahl</translation>
    </message>
    <message>
        <source>the table of measurements to fit</source>
        <translation>die Tabelle der Messwerte für den Fit</translation>
    </message>
    <message>
        <source>the variable that a column measures</source>
        <translation>die Variable, die eine Spalte misst</translation>
    </message>
    <message>
        <source>a frame of the video, and the thing&apos;s pixel in it</source>
        <translation>ein Frame des Videos und das Pixel des Objekts darin</translation>
    </message>
    <message>
        <source>which run of a table that has several</source>
        <translation>welcher Lauf, wenn die Tabelle mehrere hat</translation>
    </message>
    <message>
        <source>the mark before decimals, where a table leaves it open</source>
        <translation>das Dezimalzeichen, wenn die Tabelle es offenlässt</translation>
    </message>
    <message>
        <source>--run needs a number from 1, not “%1”.</source>
        <translation>--run braucht eine Zahl ab 1, nicht „%1“.</translation>
    </message>
    <message>
        <source>--decimal can be point or comma.</source>
        <translation>--decimal kann point oder comma sein.</translation>
    </message>
    <message>
        <source>This command needs --from FRAME:X,Y, such as 2:131,208.</source>
        <translation>Dieser Befehl braucht --from FRAME:X,Y, etwa 2:131,208.</translation>
    </message>
    <message>
        <source>--match needs VARIABLE=COLUMN, such as y=height, not “%1”.</source>
        <translation>--match braucht VARIABLE=SPALTE, etwa y=height, nicht „%1“.</translation>
    </message>
    <message>
        <source>--vary needs NAME=FROM:TO, such as g=5:15, not “%1”.</source>
        <translation>--vary braucht NAME=VON:BIS, etwa g=5:15, nicht „%1“.</translation>
    </message>
    <message>
        <source>“%1” is varied twice.</source>
        <translation>„%1“ wird zweimal variiert.</translation>
    </message>
    <message>
        <source>Name a table&apos;s file.</source>
        <translation>Gib eine Tabellendatei an.</translation>
    </message>
    <message>
        <source>Name a video&apos;s file.</source>
        <translation>Gib eine Videodatei an.</translation>
    </message>
    <message>
        <source>print a table of measurements as plain CSV</source>
        <translation>eine Tabelle mit Messwerten als einfaches CSV ausgeben</translation>
    </message>
    <message>
        <source>fit start values to measurements; needs --match and --vary</source>
        <translation>Startwerte an Messwerte anpassen; braucht --match und --vary</translation>
    </message>
    <message>
        <source>follow a thing through a video, as CSV</source>
        <translation>ein Objekt durch ein Video verfolgen, als CSV</translation>
    </message>
    <message>
        <source>The table has no column “%1”. It has: %2</source>
        <translation>Die Tabelle hat keine Spalte „%1“. Sie hat: %2</translation>
    </message>
    <message>
        <source>“%1” is converted from %2 to %3.</source>
        <translation>„%1“ wird von %2 in %3 umgerechnet.</translation>
    </message>
    <message>
        <source>“%1” is left in %2.</source>
        <translation>„%1“ bleibt in %2.</translation>
    </message>
    <message>
        <source>The rms of %1 is %2.</source>
        <translation>Die RMS-Abweichung von %1 ist %2.</translation>
    </message>
    <message>
        <source>The program ends after %1 s, but the data goes on to %2 s.</source>
        <translation>Das Programm endet nach %1 s, aber die Daten reichen bis %2 s.</translation>
    </message>
    <message>
        <source>“%1” is not a number at the time of every point.</source>
        <translation>„%1“ ist nicht zu jedem Messzeitpunkt eine Zahl.</translation>
    </message>
    <message>
        <source>The program&apos;s numbers grow too large.</source>
        <translation>Die Zahlen des Programms werden zu groß.</translation>
    </message>
    <message>
        <source>“%1” is known only in the last frame, so use it in “finally”.</source>
        <translation>„%1“ ist erst im letzten Frame bekannt, also verwende es in „finally“.</translation>
    </message>
    <message>
        <source>To measure “%1”, the goal&apos;s “frames” must be at least %2, where the data ends.</source>
        <translation>Um „%1“ zu messen, muss „frames“ im Ziel mindestens %2 sein, denn dort enden die Daten.</translation>
    </message>
    <message>
        <source>This works for some start values, but must work for others too.</source>
        <translation>Das klappt für manche Startwerte, muss aber auch für andere klappen.</translation>
    </message>
    <message>
        <source>Area from %1 s to %2 s = %3</source>
        <translation>Fläche von %1 s bis %2 s = %3</translation>
    </message>
    <message>
        <source>a video</source>
        <translation>ein Video</translation>
    </message>
    <message>
        <source>measurements</source>
        <translation>Messwerte</translation>
    </message>
    <message>
        <source>Only %1 frames of this video can be kept. Trim it to a shorter part.</source>
        <translation>Nur %1 Frames dieses Videos lassen sich behalten. Kürze es.</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>Rows that are left out, since “%1” is blank: %2.</source>
        <translation>Weggelassene Zeilen, in denen „%1“ leer ist: %2.</translation>
    </message>
    <message>
        <source>The rows are put in the order of “%1”.</source>
        <translation>Die Zeilen werden nach „%1“ sortiert.</translation>
    </message>
    <message>
        <source>A table can have 64 MB, 500 columns, 200 runs and 12 million cells. Save only the part that you need.</source>
        <translation>Eine Tabelle darf 64 MB, 500 Spalten, 200 Läufe und 12 Millionen Zellen haben. Speichere nur den Teil, den du brauchst.</translation>
    </message>
    <message>
        <source>This is a spreadsheet&apos;s own kind of file. Save it as CSV, or copy its cells and paste them.</source>
        <translation>Das ist das eigene Format einer Tabellenkalkulation. Speichere die Datei als CSV oder kopiere ihre Zellen und füge sie ein.</translation>
    </message>
    <message>
        <source>Columns with no numbers are left out: %1.</source>
        <translation>Spalten ohne Zahlen werden weggelassen: %1.</translation>
    </message>
    <message>
        <source>This is not a table. Save the measurements as CSV or as text.</source>
        <translation>Das ist keine Tabelle. Speichere die Messwerte als CSV oder als Text.</translation>
    </message>
    <message>
        <source>There are no rows of numbers in it. A cell should hold a number alone, with its unit in the column&apos;s heading.</source>
        <translation>Darin gibt es keine Zeilen mit Zahlen. In eine Zelle gehört nur eine Zahl, ihre Einheit in den Spaltenkopf.</translation>
    </message>
    <message>
        <source>A row of numbers that stands alone is left out.</source>
        <translation>Eine allein stehende Zahlenzeile wird weggelassen.</translation>
    </message>
    <message>
        <source>“%1” can be read in two ways. Say which mark comes before decimals, with --decimal comma or --decimal point.</source>
        <translation>„%1“ lässt sich auf zwei Arten lesen. Gib das Dezimalzeichen an, mit --decimal comma oder --decimal point.</translation>
    </message>
    <message>
        <source>There is no run %1. The last is run %2.</source>
        <translation>Es gibt keinen Lauf %1. Der letzte ist Lauf %2.</translation>
    </message>
    <message>
        <source>This is run %1 of %2. Choose another with --run.</source>
        <translation>Das ist Lauf %1 von %2. Wähle einen anderen mit --run.</translation>
    </message>
    <message>
        <source>There is only one column, so its rows are taken to be a second apart.</source>
        <translation>Es gibt nur eine Spalte, daher wird zwischen den Zeilen je eine Sekunde angenommen.</translation>
    </message>
    <message>
        <source>“%1” is taken as the time, in seconds.</source>
        <translation>„%1“ gilt als die Zeit, in Sekunden.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>That pixel is outside the video, which is %1 × %2.</source>
        <translation>Dieses Pixel liegt außerhalb des Videos, das %1 × %2 groß ist.</translation>
    </message>
    <message>
        <source>The video has only frames 0 to %1.</source>
        <translation>Das Video hat nur die Frames 0 bis %1.</translation>
    </message>
    <message>
        <source>Nothing stands out at that pixel of that frame.</source>
        <translation>An diesem Pixel hebt sich in diesem Frame nichts ab.</translation>
    </message>
    <message>
        <source>These frames are doubtful: %1.</source>
        <translation>Diese Frames sind unsicher: %1.</translation>
    </message>
    <message>
        <source>The times are true ones, for the %1 frames a second at which this was filmed.</source>
        <translation>Die Zeiten sind die echten, für die %1 Frames pro Sekunde, mit denen gefilmt wurde.</translation>
    </message>
    <message>
        <source>The video ends early. Its file may be damaged.</source>
        <translation>Das Video endet vorzeitig. Vielleicht ist die Datei beschädigt.</translation>
    </message>
    <message>
        <source>A table can have 500 columns.</source>
        <translation>Eine Tabelle darf 500 Spalten haben.</translation>
    </message>
    <message>
        <source>This row must have %1 cells, with commas between them.</source>
        <translation>Diese Zeile muss %1 Zellen haben, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>„%1“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>“%1” needs a row of names and a row of numbers, in two columns or more.</source>
        <translation>„%1“ braucht eine Zeile mit Namen und eine mit Zahlen, in mindestens zwei Spalten.</translation>
    </message>
    <message>
        <source>The table has no column “%1” after its first.</source>
        <translation>Die Tabelle hat nach ihrer ersten Spalte keine Spalte „%1“.</translation>
    </message>
    <message>
        <source>“%1” cannot be 0.</source>
        <translation>„%1“ darf nicht 0 sein.</translation>
    </message>
    <message>
        <source>“%1” must be a list of %2 numbers.</source>
        <translation>„%1“ muss eine Liste aus %2 Zahlen sein.</translation>
    </message>
    <message>
        <source>The video in this file is damaged.</source>
        <translation>Das Video in dieser Datei ist beschädigt.</translation>
    </message>
    <message>
        <source>These measurements would take more than 64 MB to save. Use fewer of them.</source>
        <translation>Diese Messwerte bräuchten beim Speichern mehr als 64 MB. Verwende weniger davon.</translation>
    </message>
    <message>
        <source>With its measurements, this is too much for a link. Save it, and send the file.</source>
        <translation>Mit den Messwerten ist das zu viel für einen Link. Speichere es und verschicke die Datei.</translation>
    </message>
    <message>
        <source>This is a table or a video, not a lesson or a program.</source>
        <translation>Das ist eine Tabelle oder ein Video, keine Lektion und kein Programm.</translation>
    </message>
    <message>
        <source>This was exported from a marking, and is not a student&apos;s work.</source>
        <translation>Das wurde aus einer Auswertung exportiert und ist keine Schülerarbeit.</translation>
    </message>
    <message>
        <source>The code passes your trials, but not others between them. No solution shows that those are fair, so look at it.</source>
        <translation>Der Code besteht deine Testfälle, aber andere dazwischen nicht. Keine Lösung belegt, dass diese fair sind, also sieh ihn dir an.</translation>
    </message>
    <message>
        <source>This video is in the HEVC (H.265) format, which this computer cannot decode. Convert it to H.264, or film it again with the camera set to “Most Compatible” or H.264.</source>
        <translation>Dieses Video hat das Format HEVC (H.265), das dieser Computer nicht decodieren kann. Wandle es in H.264 um oder filme neu mit der Kameraeinstellung „Maximale Kompatibilität“ oder H.264.</translation>
    </message>
    <message>
        <source>This computer cannot decode this video. Convert it to an MP4 file with H.264.</source>
        <translation>Dieser Computer kann dieses Video nicht decodieren. Wandle es in eine MP4-Datei mit H.264 um.</translation>
    </message>
    <message>
        <source>This computer has no video decoder. On Linux, install FFmpeg’s libraries; on Windows, the Media Feature Pack; or else use a newer browser.</source>
        <translation>Dieser Computer hat keinen Videodecoder. Installiere unter Linux die FFmpeg-Bibliotheken, unter Windows das Media Feature Pack, oder nimm einen neueren Browser.</translation>
    </message>
    <message>
        <source>A browser can measure only a whole MP4 or MOV file, as a phone saves it. Convert this one to MP4, or open it in the desktop program.</source>
        <translation>Ein Browser kann nur eine ganze MP4- oder MOV-Datei auswerten, wie ein Handy sie speichert. Wandle diese in MP4 um oder öffne sie im Desktop-Programm.</translation>
    </message>
    <message>
        <source>A video can have 4,096 pixels along a side, and last an hour. Make a smaller or shorter copy of this one.</source>
        <translation>Ein Video darf 4096 Pixel pro Seite haben und eine Stunde dauern. Erstelle eine kleinere oder kürzere Kopie.</translation>
    </message>
    <message>
        <source>This file is damaged, or is not a video. Copy it from the camera again.</source>
        <translation>Diese Datei ist beschädigt oder kein Video. Kopiere sie noch einmal von der Kamera.</translation>
    </message>
    <message>
        <source>Measured minus model, %1</source>
        <translation>Messung minus Modell, %1</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>gemessen</translation>
    </message>
    <message>
        <source>measured at %1 s: %2</source>
        <translation>gemessen bei %1 s: %2</translation>
    </message>
    <message>
        <source>model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>A slope needs two points.</source>
        <translation>Eine Steigung braucht zwei Punkte.</translation>
    </message>
    <message>
        <source>The tangent at %1 s has a slope of %2</source>
        <translation>Die Tangente bei %1 s hat die Steigung %2</translation>
    </message>
    <message>
        <source>The area %1 is %2</source>
        <translation>Die Fläche %1 ist %2</translation>
    </message>
    <message>
        <source>%1, %2. R² = %3.</source>
        <translation>%1, %2. R² = %3.</translation>
    </message>
    <message>
        <source>The acceleration is %1.</source>
        <translation>Die Beschleunigung ist %1.</translation>
    </message>
    <message>
        <source>from %1 s to %2 s</source>
        <translation>von %1 s bis %2 s</translation>
    </message>
    <message>
        <source>from frame %1 to %2</source>
        <translation>von Frame %1 bis %2</translation>
    </message>
    <message>
        <source>In the file, they can read what is checked: %1</source>
        <translation>In der Datei können sie lesen, was geprüft wird: %1</translation>
    </message>
    <message>
        <source>“%1” cannot all be read, since the file is not UTF-8 text. Check its unit.</source>
        <translation>„%1“ ist nicht ganz lesbar, da die Datei kein UTF-8-Text ist. Prüfe die Einheit.</translation>
    </message>
    <message>
        <source>Cells or rows of text that are left out: %1. The first is “%2”, on line %3.</source>
        <translation>Weggelassene Zellen oder Zeilen mit Text: %1. Die erste ist „%2“, in Zeile %3.</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Framewise plays only sounds that are in files, so “%1” is silent.</source>
        <translation>Framewise spielt nur Töne aus Dateien ab, daher bleibt „%1“ stumm.</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>Drücke eine Taste</translation>
    </message>
    <message>
        <source>Click to go on</source>
        <translation>Weiter per Klick</translation>
    </message>
    <message>
        <source>Keys during play:    %1</source>
        <translation>Tasten im Spiel:    %1</translation>
    </message>
    <message>
        <source>If the program has several files, choose “Open a program&apos;s folder…” in the File menu.</source>
        <translation>Hat das Programm mehrere Dateien, wähle „Programmordner öffnen…“ im Menü „Datei“.</translation>
    </message>
    <message>
        <source>“%1” is in %2, but the program&apos;s value is in %3. Their numbers are compared as they are.</source>
        <translation>„%1“ ist in %2, der Wert des Programms aber in %3. Die Zahlen werden unverändert verglichen.</translation>
    </message>
    <message>
        <source>Not counted, as empty, replaced, a draft or under a classmate&apos;s name: %1.</source>
        <translation>Nicht gezählt, da leer, ersetzt, ein Entwurf oder mit fremdem Namen: %1.</translation>
    </message>
    <message>
        <source>A committed answer is different in another of these files.</source>
        <translation>Eine abgegebene Antwort lautet in einer anderen dieser Dateien anders.</translation>
    </message>
    <message>
        <source>This is a draft, which was not handed in.</source>
        <translation>Dies ist ein Entwurf, der nicht abgegeben wurde.</translation>
    </message>
    <message>
        <source>It was saved at the very same moment as the work of %1.</source>
        <translation>Sie wurde im selben Augenblick gespeichert wie die Arbeit von %1.</translation>
    </message>
    <message>
        <source>The name in this file, “%1”, is a classmate&apos;s.</source>
        <translation>Der Name in dieser Datei, „%1“, gehört jemand anderem aus der Klasse.</translation>
    </message>
    <message>
        <source>measured %1</source>
        <translation>gemessen: %1</translation>
    </message>
    <message>
        <source>time of %1 (s)</source>
        <translation>Zeit zu %1 (s)</translation>
    </message>
    <message>
        <source>This file is damaged or cut short. Ask the student to save it again.</source>
        <translation>Diese Datei ist beschädigt oder unvollständig. Sie muss noch einmal gespeichert und abgegeben werden.</translation>
    </message>
    <message>
        <source>This file has changed the measurements. Goals go by the lesson&apos;s.</source>
        <translation>Diese Datei hat andere Messwerte. Für die Ziele gelten die der Lektion.</translation>
    </message>
    <message>
        <source>Gap %1</source>
        <translation>Abstand %1</translation>
    </message>
    <message>
        <source>Gap: %1</source>
        <translation>Abstand: %1</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Beispiel</translation>
    </message>
</context>
<context>
    <name>QuestionForm</name>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Asked at frame</source>
        <translation>Gestellt in Frame</translation>
    </message>
    <message>
        <source>Answered by frame</source>
        <translation>Aufgelöst in Frame</translation>
    </message>
    <message>
        <source>May be out by</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>The answer is the value of</source>
        <translation>Die Antwort ist der Wert von</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Values to fill in, one to a line</source>
        <translation>Einzutragende Werte, einer pro Zeile</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>along y</source>
        <translation>in y-Richtung</translation>
    </message>
    <message>
        <source>along x</source>
        <translation>in x-Richtung</translation>
    </message>
    <message>
        <source>The axis goes up to</source>
        <translation>Die Achse reicht bis</translation>
    </message>
    <message>
        <source>The answer, from the run: %1</source>
        <translation>Die Antwort aus dem Lauf: %1</translation>
    </message>
    <message>
        <source>What is said with the answer</source>
        <translation>Text zur Auflösung</translation>
    </message>
    <message>
        <source>Write {x} to show the value of x.</source>
        <translation>Schreibe {x}, um den Wert von x zu zeigen.</translation>
    </message>
    <message>
        <source>Add a choice</source>
        <translation>Antwort hinzufügen</translation>
    </message>
    <message>
        <source>Something else</source>
        <translation>Etwas anderes</translation>
    </message>
    <message>
        <source>Remove the last choice</source>
        <translation>Letzte Antwort entfernen</translation>
    </message>
    <message>
        <source>Choice %1</source>
        <translation>Antwort %1</translation>
    </message>
    <message>
        <source>This is right</source>
        <translation>Sie ist richtig</translation>
    </message>
    <message>
        <source>or it is right if</source>
        <translation>oder richtig, wenn</translation>
    </message>
    <message>
        <source>If it is chosen, say</source>
        <translation>Meldung bei dieser Wahl</translation>
    </message>
    <message>
        <source>only its shape counts</source>
        <translation>nur die Form zählt</translation>
    </message>
    <message>
        <source>A good answer</source>
        <translation>Eine gute Antwort</translation>
    </message>
</context>
<context>
    <name>SliderPage</name>
    <message>
        <source>Sliders</source>
        <translation>Regler</translation>
    </message>
    <message>
        <source>Add a slider for any variable that the code starts at a number.</source>
        <translation>Jede Variable, die im Code mit einer Zahl startet, kann einen Regler bekommen.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>In steps of</source>
        <translation>Schrittweite</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>It acts during the run</source>
        <translation>Wirkt während des Laufs</translation>
    </message>
    <message>
        <source>It cannot be changed</source>
        <translation>Lässt sich nicht ändern</translation>
    </message>
    <message>
        <source>Where you leave the slider is where the lesson starts.</source>
        <translation>Die Lektion startet mit dem Wert, auf dem du den Regler lässt.</translation>
    </message>
</context>
<context>
    <name>StagePage</name>
    <message>
        <source>Stage</source>
        <translation>Bühne</translation>
    </message>
    <message>
        <source>Pick something here or on the stage, and drag it by its square. To make it move, give it a variable for x or y.</source>
        <translation>Wähle hier oder auf der Bühne etwas aus und ziehe es an seinem Quadrat. Damit es sich bewegt, gib ihm eine Variable für x oder y.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Pink</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Gold</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Grau</translation>
    </message>
    <message>
        <source>Looks like</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Velocity along x</source>
        <translation>Geschwindigkeit in x</translation>
    </message>
    <message>
        <source>Velocity along y</source>
        <translation>Geschwindigkeit in y</translation>
    </message>
    <message>
        <source>Shown only if</source>
        <translation>Nur sichtbar, wenn</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Ball</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Walker, from above</source>
        <translation>Figur, von oben</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Figur</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>Skelett</translation>
    </message>
    <message>
        <source>Cart</source>
        <translation>Wagen</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Cannon</source>
        <translation>Kanone</translation>
    </message>
    <message>
        <source>Planet</source>
        <translation>Planet</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sonne</translation>
    </message>
    <message>
        <source>Parachute</source>
        <translation>Fallschirm</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>Landschaft</translation>
    </message>
    <message>
        <source>Velocity arrow</source>
        <translation>Geschwindigkeitspfeil</translation>
    </message>
    <message>
        <source>Force arrow</source>
        <translation>Kraftpfeil</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>Spur</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Wände</translation>
    </message>
    <message>
        <source>Mirror lines</source>
        <translation>Spiegelachsen</translation>
    </message>
    <message>
        <source>Unit circle</source>
        <translation>Einheitskreis</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Slope triangle</source>
        <translation>Steigungsdreieck</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Fahne</translation>
    </message>
    <message>
        <source>Rod</source>
        <translation>Stab</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>Seil</translation>
    </message>
    <message>
        <source>Dashed line</source>
        <translation>Gestrichelte Linie</translation>
    </message>
    <message>
        <source>Measured length</source>
        <translation>Maßlinie</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Feder</translation>
    </message>
    <message>
        <source>Bar of a chart</source>
        <translation>Diagrammbalken</translation>
    </message>
    <message>
        <source>Ring to grab</source>
        <translation>Ring zum Ziehen</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Beschriftung</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Bahn</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Komponenten</translation>
    </message>
    <message>
        <source>One arrow, with numbers</source>
        <translation>Ein Pfeil, mit Zahlen</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beides</translation>
    </message>
    <message>
        <source>One arrow</source>
        <translation>Ein Pfeil</translation>
    </message>
    <message>
        <source>On the left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>On the right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Angle, in degrees</source>
        <translation>Winkel, in Grad</translation>
    </message>
    <message>
        <source>Faces left if below 0</source>
        <translation>Blickt unter 0 nach links</translation>
    </message>
    <message>
        <source>Stretch along x</source>
        <translation>Dehnung in x</translation>
    </message>
    <message>
        <source>Stretch along y</source>
        <translation>Dehnung in y</translation>
    </message>
    <message>
        <source>Component along x</source>
        <translation>x-Komponente</translation>
    </message>
    <message>
        <source>Component along y</source>
        <translation>y-Komponente</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Height of the ground</source>
        <translation>Höhe des Bodens</translation>
    </message>
    <message>
        <source>List of points</source>
        <translation>Liste der Punkte</translation>
    </message>
    <message>
        <source>List of ledges</source>
        <translation>Liste der Plattformen</translation>
    </message>
    <message>
        <source>x of the other end</source>
        <translation>x des anderen Endes</translation>
    </message>
    <message>
        <source>y of the other end</source>
        <translation>y des anderen Endes</translation>
    </message>
    <message>
        <source>Coils</source>
        <translation>Windungen</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Smallest</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Rise</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>t from</source>
        <translation>t von</translation>
    </message>
    <message>
        <source>t to</source>
        <translation>t bis</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>Hindernis</translation>
    </message>
    <message>
        <source>Size (radius)</source>
        <translation>Größe (Radius)</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>Scheibe</translation>
    </message>
    <message>
        <source>Hoop</source>
        <translation>Ring</translation>
    </message>
</context>
<context>
    <name>StepPage</name>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>The walkthrough is these steps in turn. Move the timeline to the frame that you want, and add one.</source>
        <translation>Die Tour zeigt diese Schritte der Reihe nach. Stelle die Zeitleiste auf den gewünschten Frame und füge einen hinzu.</translation>
    </message>
    <message>
        <source>Something to show</source>
        <translation>Etwas zeigen</translation>
    </message>
    <message>
        <source>Prediction: a choice</source>
        <translation>Vorhersage: Auswahl</translation>
    </message>
    <message>
        <source>Prediction: a number</source>
        <translation>Vorhersage: Zahl</translation>
    </message>
    <message>
        <source>Prediction: a table to fill in</source>
        <translation>Vorhersage: Tabelle ausfüllen</translation>
    </message>
    <message>
        <source>Prediction: a graph to sketch</source>
        <translation>Vorhersage: Graph skizzieren</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>What is said before the question</source>
        <translation>Text vor der Frage</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Begleittext</translation>
    </message>
    <message>
        <source>Write {x} to show the value of x.</source>
        <translation>Schreibe {x}, um den Wert von x zu zeigen.</translation>
    </message>
    <message>
        <source>What is shown</source>
        <translation>Was zu sehen ist</translation>
    </message>
    <message>
        <source>Plays from frame</source>
        <translation>Läuft ab Frame</translation>
    </message>
    <message>
        <source>does not play</source>
        <translation>läuft nicht</translation>
    </message>
    <message>
        <source>Stops at frame</source>
        <translation>Hält in Frame</translation>
    </message>
    <message>
        <source>Code from the line</source>
        <translation>Code ab Zeile</translation>
    </message>
    <message>
        <source>to the line</source>
        <translation>bis Zeile</translation>
    </message>
    <message>
        <source>Algebra</source>
        <translation>Formeln</translation>
    </message>
    <message>
        <source>Note for the teacher</source>
        <translation>Hinweis für die Lehrkraft</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Bühne</translation>
    </message>
    <message>
        <source>Sliders</source>
        <translation>Regler</translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation>Graphen</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Use the frame and graphs on screen</source>
        <translation>Aktuellen Frame und Graphen nutzen</translation>
    </message>
    <message>
        <source>Start the challenge from this code</source>
        <translation>Aufgabe mit diesem Code beginnen</translation>
    </message>
    <message>
        <source>Use the changed code in this step</source>
        <translation>Geänderten Code in diesem Schritt nutzen</translation>
    </message>
    <message>
        <source>Use the changed code in the whole lesson</source>
        <translation>Geänderten Code in der ganzen Lektion nutzen</translation>
    </message>
    <message>
        <source>the usual</source>
        <translation>wie üblich</translation>
    </message>
    <message>
        <source>Explain why, in words</source>
        <translation>In Worten begründen</translation>
    </message>
</context>
<context>
    <name>TableDialog</name>
    <message>
        <source>Measurements</source>
        <translation>Messwerte</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Lauf %1</translation>
    </message>
    <message>
        <source>Choose at least one column to show.</source>
        <translation>Wähle mindestens eine Spalte zum Anzeigen.</translation>
    </message>
    <message>
        <source>There are no points yet. A row needs a number in both of its columns.</source>
        <translation>Es gibt noch keine Punkte. Eine Zeile braucht in beiden Spalten eine Zahl.</translation>
    </message>
    <message>
        <source>Discard what you have typed in the table?</source>
        <translation>Deine Eingaben in der Tabelle verwerfen?</translation>
    </message>
    <message>
        <source>Keep editing</source>
        <translation>Weiter bearbeiten</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>How numbers are written</source>
        <translation>Schreibweise der Zahlen</translation>
    </message>
    <message>
        <source>Add a column</source>
        <translation>Neue Spalte</translation>
    </message>
    <message>
        <source>Keep from</source>
        <translation>Behalten von</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>“%1” has decimals</source>
        <translation>„%1“ hat Dezimalstellen</translation>
    </message>
    <message>
        <source>“%1” has no decimals</source>
        <translation>„%1“ hat keine Dezimalstellen</translation>
    </message>
    <message>
        <source>This table has no times. How many rows are there in a second?</source>
        <translation>Diese Tabelle hat keine Zeiten. Wie viele Zeilen gibt es pro Sekunde?</translation>
    </message>
    <message>
        <source>Is “%1” the time, and in which unit?</source>
        <translation>Ist „%1“ die Zeit, und in welcher Einheit?</translation>
    </message>
    <message>
        <source>Some numbers can be read in two ways. Choose one above the table.</source>
        <translation>Manche Zahlen lassen sich auf zwei Arten lesen. Wähle eine über der Tabelle.</translation>
    </message>
    <message>
        <source>The unit of “%1” is not one that its variable could have.</source>
        <translation>Die Einheit von „%1“ passt nicht zur zugehörigen Variablen.</translation>
    </message>
    <message>
        <source>Keep up to</source>
        <translation>Behalten bis</translation>
    </message>
    <message>
        <source>Pixels in a metre</source>
        <translation>Pixel pro Meter</translation>
    </message>
    <message>
        <source>The table does not give the unit of “%1”. Check it below.</source>
        <translation>Die Tabelle nennt keine Einheit für „%1“. Prüfe sie unten.</translation>
    </message>
</context>
<context>
    <name>VideoDialog</name>
    <message>
        <source>Frames filmed in a second</source>
        <translation>Gefilmte Frames pro Sekunde</translation>
    </message>
    <message>
        <source>Turn of the axes, in degrees</source>
        <translation>Drehung der Achsen, in Grad</translation>
    </message>
    <message>
        <source>Measure a video</source>
        <translation>Video auswerten</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>Kürzen</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Verfolgen</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>Achsen</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>‹ Frame</source>
        <translation>‹ Frame</translation>
    </message>
    <message>
        <source>Previous frame</source>
        <translation>Vorheriger Frame</translation>
    </message>
    <message>
        <source>Frame ›</source>
        <translation>Frame ›</translation>
    </message>
    <message>
        <source>Next frame</source>
        <translation>Nächster Frame</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>Start hier</translation>
    </message>
    <message>
        <source>End here</source>
        <translation>Ende hier</translation>
    </message>
    <message>
        <source>For slow motion, the frames filmed in a second:</source>
        <translation>Bei Zeitlupe, gefilmte Frames pro Sekunde:</translation>
    </message>
    <message>
        <source>True length of the ruler</source>
        <translation>Echte Länge des Lineals</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Its true length:</source>
        <translation>Echte Länge:</translation>
    </message>
    <message>
        <source>For a slope or a tilted camera, turn them by</source>
        <translation>Bei Hang oder schiefer Kamera drehen um</translation>
    </message>
    <message>
        <source>Next doubt</source>
        <translation>Nächster Zweifel</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Delete point</source>
        <translation>Punkt löschen</translation>
    </message>
    <message>
        <source>Follow from here</source>
        <translation>Ab hier verfolgen</translation>
    </message>
    <message>
        <source>%1 frames are chosen, and at most %2 can be kept. Trim the video further.</source>
        <translation>%1 Frames sind gewählt, höchstens %2 lassen sich behalten. Kürze das Video weiter.</translation>
    </message>
    <message>
        <source>This part has fewer than two frames that can be read. Choose another.</source>
        <translation>Dieser Teil hat weniger als zwei lesbare Frames. Wähle einen anderen.</translation>
    </message>
    <message>
        <source>Nothing stands out there. Try a frame in which the thing is clear, or mark each frame by hand in the last step.</source>
        <translation>Dort hebt sich nichts ab. Nimm einen Frame, in dem das Objekt deutlich ist, oder markiere im letzten Schritt jeden Frame von Hand.</translation>
    </message>
    <message>
        <source>Mark the thing in at least two frames.</source>
        <translation>Markiere das Objekt in mindestens zwei Frames.</translation>
    </message>
    <message>
        <source>Type the true length as a number above zero.</source>
        <translation>Gib die echte Länge als Zahl über null ein.</translation>
    </message>
    <message>
        <source>First drag along something in the picture whose length you know.</source>
        <translation>Ziehe zuerst im Bild an etwas entlang, dessen Länge du kennst.</translation>
    </message>
    <message>
        <source>First click the thing in this frame.</source>
        <translation>Klicke zuerst in diesem Frame auf das Objekt.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Drag the ends of the timeline to keep just the motion.</source>
        <translation>Ziehe die Enden der Zeitleiste, bis nur die Bewegung bleibt.</translation>
    </message>
    <message>
        <source>Drag along something whose length you know, such as a metre rule.</source>
        <translation>Ziehe an etwas entlang, dessen Länge du kennst, etwa einem Meterstab.</translation>
    </message>
    <message>
        <source>Type its true length below.</source>
        <translation>Gib unten die echte Länge ein.</translation>
    </message>
    <message>
        <source>Click the thing that moves, in a frame where it is clear.</source>
        <translation>Klicke auf das bewegte Objekt, in einem Frame, wo es deutlich ist.</translation>
    </message>
    <message>
        <source>If the marks follow the thing, press Next. If not, click it again.</source>
        <translation>Folgen die Marken dem Objekt, drücke „Weiter“. Sonst klicke es neu an.</translation>
    </message>
    <message>
        <source>Drag the axes to where zero should be, or leave them as they are.</source>
        <translation>Ziehe die Achsen zum gewünschten Nullpunkt oder lass sie so.</translation>
    </message>
    <message>
        <source>Check the points. Where one is wrong or missing, click the thing.</source>
        <translation>Prüfe die Punkte. Ist einer falsch oder fehlt, klicke auf das Objekt.</translation>
    </message>
    <message>
        <source>Reading the video…</source>
        <translation>Lese das Video…</translation>
    </message>
    <message>
        <source>Following…</source>
        <translation>Verfolge…</translation>
    </message>
    <message>
        <source>Frames kept: %1, which last %2 s.</source>
        <translation>Behaltene Frames: %1, Dauer: %2 s.</translation>
    </message>
    <message>
        <source>It should be as far from the camera as the thing that moves.</source>
        <translation>Es sollte so weit von der Kamera entfernt sein wie das bewegte Objekt.</translation>
    </message>
    <message>
        <source>Found in %1 of %2 frames.</source>
        <translation>In %1 von %2 Frames gefunden.</translation>
    </message>
    <message>
        <source>Doubtful, and marked ▲: %1.</source>
        <translation>Unsicher und mit ▲ markiert: %1.</translation>
    </message>
    <message>
        <source>Discard what you have marked on this video?</source>
        <translation>Deine Marken in diesem Video verwerfen?</translation>
    </message>
    <message>
        <source>Keep working</source>
        <translation>Weiterarbeiten</translation>
    </message>
    <message>
        <source>More than four in a row are left out.</source>
        <translation>Mehr als vier in Folge werden weggelassen.</translation>
    </message>
</context>
<context>
    <name>framewise::AlgebraPane</name>
    <message>
        <source>Algebra</source>
        <translation>Formeln</translation>
    </message>
    <message>
        <source>These numbers are from before your change.</source>
        <translation>Diese Zahlen stammen von vor deiner Änderung.</translation>
    </message>
    <message>
        <source>These numbers are for frame %1.</source>
        <translation>Diese Zahlen gelten für Frame %1.</translation>
    </message>
</context>
<context>
    <name>framewise::AlgebraView</name>
    <message>
        <source>Algebra</source>
        <translation>Formeln</translation>
    </message>
</context>
<context>
    <name>framewise::AnimationDialog</name>
    <message>
        <source>Export an animation</source>
        <translation>Animation exportieren</translation>
    </message>
    <message>
        <source>The stage</source>
        <translation>Die Bühne</translation>
    </message>
    <message>
        <source>The graphs</source>
        <translation>Die Graphen</translation>
    </message>
    <message>
        <source>The stage and the graphs</source>
        <translation>Bühne und Graphen</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>From frame</source>
        <translation>Von Frame</translation>
    </message>
    <message>
        <source>To frame</source>
        <translation>Bis Frame</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>An animation has at most %1 frames.</source>
        <translation>Eine Animation hat höchstens %1 Frames.</translation>
    </message>
</context>
<context>
    <name>framewise::AnswerPanel</name>
    <message>
        <source>Your answer</source>
        <translation>Deine Antwort</translation>
    </message>
    <message>
        <source>frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>%1 in frame %2</source>
        <translation>%1 in Frame %2</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Draw on the velocity graph with the pointer, or with the arrow keys.</source>
        <translation>Zeichne mit der Maus oder den Pfeiltasten in den Geschwindigkeitsgraphen.</translation>
    </message>
    <message>
        <source>Click to see why.</source>
        <translation>Klicke, um den Grund zu sehen.</translation>
    </message>
    <message>
        <source>✓ %1 (yours: %2)</source>
        <translation>✓ %1 (du: %2)</translation>
    </message>
    <message>
        <source>✗ %1 (it is %2)</source>
        <translation>✗ %1 (richtig: %2)</translation>
    </message>
    <message>
        <source>Play my sketch</source>
        <translation>Skizze starten</translation>
    </message>
    <message>
        <source>Write your answer here.</source>
        <translation>Schreibe hier deine Antwort.</translation>
    </message>
    <message>
        <source>Your answer is kept. “Commit” makes it final.</source>
        <translation>Deine Antwort ist notiert. Mit „Festlegen“ wird sie endgültig.</translation>
    </message>
    <message>
        <source>✓ Your sketch, the dotted line, has the shape of the real curve.</source>
        <translation>✓ Deine Skizze (gepunktet) hat die Form der echten Kurve.</translation>
    </message>
    <message>
        <source>Your sketch is the dotted line.</source>
        <translation>Deine Skizze ist gepunktet.</translation>
    </message>
    <message>
        <source>Draw on the graph.</source>
        <translation>Zeichne in das Diagramm.</translation>
    </message>
</context>
<context>
    <name>framewise::Author</name>
    <message>
        <source>Your changed code is now the lesson&apos;s own.</source>
        <translation>Dein geänderter Code gehört jetzt zur Lektion.</translation>
    </message>
    <message>
        <source>You have changed the %1 code, so the lesson no longer has a %2 script. Undo brings it back.</source>
        <translation>Du hast den %1-Code geändert, daher hat die Lektion kein %2-Skript mehr. „Rückgängig“ holt es zurück.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>The sliders are back at the lesson&apos;s values. Move them now to change those.</source>
        <translation>Die Regler stehen wieder auf den Werten der Lektion. Bewege sie jetzt, um diese zu ändern.</translation>
    </message>
</context>
<context>
    <name>framewise::AuthorPanel</name>
    <message>
        <source>Remove that variant</source>
        <translation>Diese Variante entfernen</translation>
    </message>
    <message>
        <source>Lesson editor</source>
        <translation>Lektionseditor</translation>
    </message>
    <message>
        <source>Parts of the lesson</source>
        <translation>Teile der Lektion</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Nothing more to add</source>
        <translation>Nichts mehr hinzuzufügen</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Runter</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>✓ The lesson has no mistakes.</source>
        <translation>✓ Die Lektion hat keine Fehler.</translation>
    </message>
    <message>
        <source>(and %1 more)</source>
        <translation>(und %1 weitere)</translation>
    </message>
    <message>
        <source>Your code changes the right answer at these steps: %1. Check what is said with it.</source>
        <translation>Dein Code ändert die richtige Antwort bei diesen Schritten: %1. Prüfe, was dazu gesagt wird.</translation>
    </message>
</context>
<context>
    <name>framewise::ClinicBar</name>
    <message>
        <source>Goals and hints</source>
        <translation>Ziele und Tipps</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>Hint %1: %2</source>
        <translation>Tipp %1: %2</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Another hint</source>
        <translation>Noch ein Tipp</translation>
    </message>
</context>
<context>
    <name>framewise::CodePane</name>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Back to the original</source>
        <translation>Zum Original</translation>
    </message>
    <message>
        <source>Find in the code</source>
        <translation>Im Code suchen</translation>
    </message>
    <message>
        <source>Stop finding</source>
        <translation>Suche beenden</translation>
    </message>
    <message>
        <source>“%1” is not in the code.</source>
        <translation>„%1“ steht nicht im Code.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>framewise::CodeView</name>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>First click in a “for” or a “while” loop of the main file.</source>
        <translation>Klicke zuerst in eine „for“- oder „while“-Schleife der Hauptdatei.</translation>
    </message>
    <message>
        <source>Each pass of this loop is a frame.</source>
        <translation>Jeder Durchlauf dieser Schleife ist ein Frame.</translation>
    </message>
    <message>
        <source>Click the round arrow to make each pass of this loop a frame.</source>
        <translation>Klicke auf den runden Pfeil, um jeden Durchlauf dieser Schleife zu einem Frame zu machen.</translation>
    </message>
</context>
<context>
    <name>framewise::ColumnList</name>
    <message>
        <source>Row number</source>
        <translation>Zeilennummer</translation>
    </message>
    <message>
        <source>Column and unit</source>
        <translation>Spalte und Einheit</translation>
    </message>
    <message>
        <source>What it measures</source>
        <translation>Was sie misst</translation>
    </message>
    <message>
        <source>Zero is at</source>
        <translation>Null liegt bei</translation>
    </message>
    <message>
        <source>Name and unit of column %1</source>
        <translation>Name und Einheit von Spalte %1</translation>
    </message>
    <message>
        <source>What “%1” measures</source>
        <translation>Was „%1“ misst</translation>
    </message>
    <message>
        <source>Time, in seconds</source>
        <translation>Zeit, in Sekunden</translation>
    </message>
    <message>
        <source>Time, in milliseconds</source>
        <translation>Zeit, in Millisekunden</translation>
    </message>
    <message>
        <source>Time, in microseconds</source>
        <translation>Zeit, in Mikrosekunden</translation>
    </message>
    <message>
        <source>Time, in nanoseconds</source>
        <translation>Zeit, in Nanosekunden</translation>
    </message>
    <message>
        <source>Time, in minutes</source>
        <translation>Zeit, in Minuten</translation>
    </message>
    <message>
        <source>Time, in hours</source>
        <translation>Zeit, in Stunden</translation>
    </message>
    <message>
        <source>Time, at a steady rate</source>
        <translation>Zeit, in festem Takt</translation>
    </message>
    <message>
        <source>Start value: %1</source>
        <translation>Startwert: %1</translation>
    </message>
    <message>
        <source>Something else</source>
        <translation>Etwas anderes</translation>
    </message>
    <message>
        <source>The time at which the run begins</source>
        <translation>Die Zeit, zu der der Lauf beginnt</translation>
    </message>
    <message>
        <source>Rows in a second</source>
        <translation>Zeilen pro Sekunde</translation>
    </message>
    <message>
        <source>Counts in a second</source>
        <translation>Takte pro Sekunde</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Weglassen</translation>
    </message>
    <message>
        <source>Just show it</source>
        <translation>Nur anzeigen</translation>
    </message>
    <message>
        <source>Time, or a start value</source>
        <translation>Zeit oder ein Startwert</translation>
    </message>
    <message>
        <source>The reading of “%1” that counts as zero</source>
        <translation>Der Wert von „%1“, der als null gilt</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Umkehren</translation>
    </message>
    <message>
        <source>Flip “%1”</source>
        <translation>„%1“ umkehren</translation>
    </message>
</context>
<context>
    <name>framewise::Commands</name>
    <message>
        <source>%1 alone</source>
        <translation>Nur %1</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Lessons…</source>
        <translation>Lektionen…</translation>
    </message>
    <message>
        <source>New script</source>
        <translation>Neues Skript</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Save a student copy…</source>
        <translation>Schülerkopie speichern…</translation>
    </message>
    <message>
        <source>Export the stage and graphs…</source>
        <translation>Bühne und Graphen exportieren…</translation>
    </message>
    <message>
        <source>Copy the stage and graphs</source>
        <translation>Bühne und Graphen kopieren</translation>
    </message>
    <message>
        <source>Export the data…</source>
        <translation>Daten exportieren…</translation>
    </message>
    <message>
        <source>Export a worksheet</source>
        <translation>Arbeitsblatt exportieren</translation>
    </message>
    <message>
        <source>Export my work to hand in</source>
        <translation>Meine Arbeit zur Abgabe exportieren</translation>
    </message>
    <message>
        <source>Use Letter paper instead of A4</source>
        <translation>Papierformat Letter statt A4</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Edit the code</source>
        <translation>Code ändern</translation>
    </message>
    <message>
        <source>Back to the original code</source>
        <translation>Zurück zum Originalcode</translation>
    </message>
    <message>
        <source>Forget all inputs</source>
        <translation>Alle Eingaben verwerfen</translation>
    </message>
    <message>
        <source>Find…</source>
        <translation>Suchen…</translation>
    </message>
    <message>
        <source>Find the next</source>
        <translation>Weitersuchen</translation>
    </message>
    <message>
        <source>Find the previous</source>
        <translation>Rückwärts suchen</translation>
    </message>
    <message>
        <source>Set or clear a breakpoint</source>
        <translation>Haltepunkt setzen oder löschen</translation>
    </message>
    <message>
        <source>Controls act from this frame on</source>
        <translation>Steuerung wirkt ab diesem Frame</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Lauf</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Start oder Pause</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Back a frame</source>
        <translation>Einen Frame zurück</translation>
    </message>
    <message>
        <source>Forward a frame</source>
        <translation>Einen Frame vor</translation>
    </message>
    <message>
        <source>Back a statement</source>
        <translation>Eine Anweisung zurück</translation>
    </message>
    <message>
        <source>Forward a statement, into functions</source>
        <translation>Eine Anweisung vor, in Funktionen hinein</translation>
    </message>
    <message>
        <source>Step over functions</source>
        <translation>Funktionen überspringen</translation>
    </message>
    <message>
        <source>Step out of the function</source>
        <translation>Funktion verlassen</translation>
    </message>
    <message>
        <source>Previous event</source>
        <translation>Voriges Ereignis</translation>
    </message>
    <message>
        <source>Next event</source>
        <translation>Nächstes Ereignis</translation>
    </message>
    <message>
        <source>Back to a breakpoint</source>
        <translation>Zurück zum Haltepunkt</translation>
    </message>
    <message>
        <source>Forward to a breakpoint</source>
        <translation>Vor zum Haltepunkt</translation>
    </message>
    <message>
        <source>Run until…</source>
        <translation>Laufen bis…</translation>
    </message>
    <message>
        <source>Cancel the replay</source>
        <translation>Neuberechnung abbrechen</translation>
    </message>
    <message>
        <source>Speed of play</source>
        <translation>Abspieltempo</translation>
    </message>
    <message>
        <source>Play slower</source>
        <translation>Langsamer abspielen</translation>
    </message>
    <message>
        <source>Play faster</source>
        <translation>Schneller abspielen</translation>
    </message>
    <message>
        <source>New random seed</source>
        <translation>Neuer Zufalls-Seed</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Stumm</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation>Graphen</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <translation>Horizontal</translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation>Vertikal</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beide</translation>
    </message>
    <message>
        <source>Flip to maths axes, with + upward</source>
        <translation>Achsen wie in Mathe, + nach oben</translation>
    </message>
    <message>
        <source>Zoom the graphs in</source>
        <translation>Graphen vergrößern</translation>
    </message>
    <message>
        <source>Zoom the graphs out</source>
        <translation>Graphen verkleinern</translation>
    </message>
    <message>
        <source>Show the whole run</source>
        <translation>Ganzen Lauf zeigen</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Bühne</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Text größer</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Text kleiner</translation>
    </message>
    <message>
        <source>Usual text size</source>
        <translation>Normale Textgröße</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>T&amp;ools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>Acceleration graph</source>
        <translation>Beschleunigungsgraph</translation>
    </message>
    <message>
        <source>Plot a variable or a formula…</source>
        <translation>Variable oder Formel darstellen…</translation>
    </message>
    <message>
        <source>Plot one against another…</source>
        <translation>Zwei Größen gegeneinander…</translation>
    </message>
    <message>
        <source>Why this velocity?</source>
        <translation>Warum diese Geschwindigkeit?</translation>
    </message>
    <message>
        <source>Why this position?</source>
        <translation>Warum diese Position?</translation>
    </message>
    <message>
        <source>Trace table</source>
        <translation>Wertetabelle</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>Pin this run, to compare with</source>
        <translation>Lauf zum Vergleich anheften</translation>
    </message>
    <message>
        <source>Go to where the runs part</source>
        <translation>Zur ersten Abweichung der Läufe</translation>
    </message>
    <message>
        <source>&amp;Teach</source>
        <translation>&amp;Unterricht</translation>
    </message>
    <message>
        <source>Walkthrough</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Nächster Schritt</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Voriger Schritt</translation>
    </message>
    <message>
        <source>List of steps</source>
        <translation>Liste der Schritte</translation>
    </message>
    <message>
        <source>Lesson plan and teacher&apos;s notes</source>
        <translation>Stundenplanung und Hinweise</translation>
    </message>
    <message>
        <source>Make this code the lesson&apos;s own</source>
        <translation>Diesen Code in die Lektion übernehmen</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Vorführen</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>Vorführung beenden</translation>
    </message>
    <message>
        <source>Blank the screen</source>
        <translation>Bildschirm ausblenden</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>About Framewise</source>
        <translation>Über Framewise</translation>
    </message>
    <message>
        <source>Write my changes into the program&apos;s files</source>
        <translation>Meine Änderungen in die Programmdateien schreiben</translation>
    </message>
    <message>
        <source>Export the program as a folder…</source>
        <translation>Programm als Ordner exportieren…</translation>
    </message>
    <message>
        <source>Show the next file</source>
        <translation>Nächste Datei zeigen</translation>
    </message>
    <message>
        <source>Make a slider…</source>
        <translation>Regler erstellen…</translation>
    </message>
    <message>
        <source>Forget all inputs, and play from the start</source>
        <translation>Alle Eingaben verwerfen und von vorn spielen</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Export an animation…</source>
        <translation>Animation exportieren…</translation>
    </message>
    <message>
        <source>Export its answers</source>
        <translation>Lösungen dazu exportieren</translation>
    </message>
    <message>
        <source>Export the lesson plan</source>
        <translation>Stundenplanung exportieren</translation>
    </message>
    <message>
        <source>Show time in seconds</source>
        <translation>Zeit in Sekunden zeigen</translation>
    </message>
    <message>
        <source>Zoom the value axes in</source>
        <translation>Werteachsen vergrößern</translation>
    </message>
    <message>
        <source>Zoom the value axes out</source>
        <translation>Werteachsen verkleinern</translation>
    </message>
    <message>
        <source>Unfold all the code</source>
        <translation>Ganzen Code ausklappen</translation>
    </message>
    <message>
        <source>Slope of a graph</source>
        <translation>Steigung eines Graphen</translation>
    </message>
    <message>
        <source>Put the plotted formulas on one graph</source>
        <translation>Dargestellte Formeln in einem Graphen zeigen</translation>
    </message>
    <message>
        <source>Write a new lesson</source>
        <translation>Neue Lektion schreiben</translation>
    </message>
    <message>
        <source>Edit this lesson</source>
        <translation>Diese Lektion bearbeiten</translation>
    </message>
    <message>
        <source>Add this view as a step</source>
        <translation>Diese Ansicht als Schritt hinzufügen</translation>
    </message>
    <message>
        <source>Mark a folder of work…</source>
        <translation>Ordner mit Arbeiten auswerten…</translation>
    </message>
    <message>
        <source>Copy a link</source>
        <translation>Link kopieren</translation>
    </message>
    <message>
        <source>The address for links</source>
        <translation>Adresse für Links</translation>
    </message>
    <message>
        <source>My work…</source>
        <translation>Meine Arbeiten…</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Zoom the stage in</source>
        <translation>Bühne vergrößern</translation>
    </message>
    <message>
        <source>Zoom the stage out</source>
        <translation>Bühne verkleinern</translation>
    </message>
    <message>
        <source>Fit the motion</source>
        <translation>Alles zeigen</translation>
    </message>
    <message>
        <source>Reset the zoom</source>
        <translation>Zoom zurücksetzen</translation>
    </message>
    <message>
        <source>Each graph in turn</source>
        <translation>Graphen der Reihe nach</translation>
    </message>
    <message>
        <source>Area under a graph</source>
        <translation>Fläche unter einem Graphen</translation>
    </message>
    <message>
        <source>Best-fit line</source>
        <translation>Ausgleichsgerade</translation>
    </message>
    <message>
        <source>Best-fit parabola</source>
        <translation>Ausgleichsparabel</translation>
    </message>
    <message>
        <source>Measure the next graph</source>
        <translation>Nächsten Graphen messen</translation>
    </message>
    <message>
        <source>Table of results</source>
        <translation>Messtabelle</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Nächste Lektion</translation>
    </message>
    <message>
        <source>Mark a zip of work…</source>
        <translation>ZIP mit Arbeiten auswerten…</translation>
    </message>
    <message>
        <source>Open a program&apos;s folder…</source>
        <translation>Programmordner öffnen…</translation>
    </message>
    <message>
        <source>Export the program as a .love or .zip file</source>
        <translation>Programm als .love- oder .zip-Datei exportieren</translation>
    </message>
    <message>
        <source>Make a comment, or code again</source>
        <translation>Zum Kommentar oder wieder zu Code machen</translation>
    </message>
    <message>
        <source>Make each pass of this loop a frame</source>
        <translation>Jeden Durchlauf dieser Schleife zum Frame machen</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>Zum Ende</translation>
    </message>
    <message>
        <source>Programming language</source>
        <translation>Programmiersprache</translation>
    </message>
    <message>
        <source>Depth (z)</source>
        <translation>Tiefe (z)</translation>
    </message>
    <message>
        <source>Real data</source>
        <translation>Messdaten</translation>
    </message>
    <message>
        <source>Open a table or a video…</source>
        <translation>Tabelle oder Video öffnen…</translation>
    </message>
    <message>
        <source>Type or paste a table…</source>
        <translation>Tabelle eingeben oder einfügen…</translation>
    </message>
    <message>
        <source>Lay the last measurements over this program</source>
        <translation>Letzte Messwerte über dieses Programm legen</translation>
    </message>
    <message>
        <source>Add a model of a ball</source>
        <translation>Ballmodell hinzufügen</translation>
    </message>
    <message>
        <source>Trim the table, or match its columns…</source>
        <translation>Tabelle kürzen oder Spalten zuordnen…</translation>
    </message>
    <message>
        <source>Change the marks on the video…</source>
        <translation>Marken im Video ändern…</translation>
    </message>
    <message>
        <source>Show the measurements</source>
        <translation>Messwerte anzeigen</translation>
    </message>
    <message>
        <source>Remove the measurements</source>
        <translation>Messwerte entfernen</translation>
    </message>
    <message>
        <source>Go back to the lesson&apos;s measurements</source>
        <translation>Zurück zu den Messwerten der Lektion</translation>
    </message>
    <message>
        <source>Manual and reference</source>
        <translation>Handbuch und Referenz</translation>
    </message>
</context>
<context>
    <name>framewise::ControlPane</name>
    <message>
        <source>Controls</source>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>Click a body, or follow number</source>
        <translation>Klicke einen Körper an oder folge Nummer</translation>
    </message>
    <message>
        <source>Make a slider</source>
        <translation>Regler erstellen</translation>
    </message>
    <message>
        <source>For this start value:</source>
        <translation>Für diesen Startwert:</translation>
    </message>
    <message>
        <source>Make the slider</source>
        <translation>Regler erstellen</translation>
    </message>
    <message>
        <source>“%1” is not a variable that holds a number after set-up.</source>
        <translation>„%1“ ist keine Variable, die nach dem Aufbau eine Zahl enthält.</translation>
    </message>
    <message>
        <source>New seed</source>
        <translation>Neuer Seed</translation>
    </message>
    <message>
        <source>That replaced the formula for %1. Undo brings it back.</source>
        <translation>Das hat die Formel für %1 ersetzt. „Rückgängig“ holt sie zurück.</translation>
    </message>
</context>
<context>
    <name>framewise::ControlRow</name>
    <message>
        <source>now %1</source>
        <translation>jetzt %1</translation>
    </message>
    <message>
        <source>Remove the slider for %1</source>
        <translation>Regler für %1 entfernen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>framewise::DataCommands</name>
    <message>
        <source>Tables and videos</source>
        <translation>Tabellen und Videos</translation>
    </message>
    <message>
        <source>My measurements</source>
        <translation>Meine Messwerte</translation>
    </message>
    <message>
        <source>Lay the measurements over “%1”, or look at them alone?</source>
        <translation>Die Messwerte über „%1“ legen oder allein ansehen?</translation>
    </message>
    <message>
        <source>&amp;Over this program</source>
        <translation>Über dieses &amp;Programm</translation>
    </message>
    <message>
        <source>&amp;Alone</source>
        <translation>&amp;Allein</translation>
    </message>
    <message>
        <source>Slope measures the points. For a program to fit to them, add a model.</source>
        <translation>„Steigung“ misst an den Punkten. Um ein Programm an sie anzupassen, füge ein Modell hinzu.</translation>
    </message>
    <message>
        <source>Add a model of a ball</source>
        <translation>Ballmodell hinzufügen</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Jetzt nicht</translation>
    </message>
    <message>
        <source>&amp;Over this program, in place of its measurements</source>
        <translation>Über dieses &amp;Programm, statt seiner Messwerte</translation>
    </message>
</context>
<context>
    <name>framewise::DifferenceTable</name>
    <message>
        <source>Differences from the pinned run</source>
        <translation>Unterschiede zum angehefteten Lauf</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>Seed %1</translation>
    </message>
    <message>
        <source>other inputs from frame %1</source>
        <translation>andere Eingaben ab Frame %1</translation>
    </message>
    <message>
        <source>Now change something.</source>
        <translation>Ändere jetzt etwas.</translation>
    </message>
    <message>
        <source>No run is pinned.</source>
        <translation>Kein Lauf angeheftet.</translation>
    </message>
    <message>
        <source>now</source>
        <translation>jetzt</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>angeheftet</translation>
    </message>
    <message>
        <source>run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>line</source>
        <translation>Zeile</translation>
    </message>
</context>
<context>
    <name>framewise::ExportCommands</name>
    <message>
        <source>Export the stage and graphs</source>
        <translation>Bühne und Graphen exportieren</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>Das Bild ist in der Zwischenablage.</translation>
    </message>
    <message>
        <source>Export the data</source>
        <translation>Daten exportieren</translation>
    </message>
    <message>
        <source>worksheet</source>
        <translation>Arbeitsblatt</translation>
    </message>
    <message>
        <source>answers</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>plan</source>
        <translation>Planung</translation>
    </message>
    <message>
        <source>hand-in</source>
        <translation>Abgabe</translation>
    </message>
    <message>
        <source>The code has a mistake, so there is no run of it to export.</source>
        <translation>Der Code hat einen Fehler, daher gibt es keinen Lauf zum Exportieren.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>You have changed the code. Which code should students get?</source>
        <translation>Du hast den Code geändert. Welchen Code soll die Klasse bekommen?</translation>
    </message>
    <message>
        <source>My changed code</source>
        <translation>Meinen geänderten Code</translation>
    </message>
    <message>
        <source>The lesson&apos;s own code</source>
        <translation>Den Code der Lektion</translation>
    </message>
    <message>
        <source>Save a student copy</source>
        <translation>Schülerkopie speichern</translation>
    </message>
    <message>
        <source>Framewise lesson</source>
        <translation>Framewise-Lektion</translation>
    </message>
    <message>
        <source>student</source>
        <translation>Schülerkopie</translation>
    </message>
    <message>
        <source>“%1” has been written.</source>
        <translation>„%1“ wurde geschrieben.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>That is the lesson that you have open, and it would be lost. Give another name.</source>
        <translation>Das ist die geöffnete Lektion; sie ginge verloren. Gib einen anderen Namen an.</translation>
    </message>
    <message>
        <source>You have set this lesson as homework. Which link do you want?</source>
        <translation>Du hast diese Lektion als Hausaufgabe gestellt. Welchen Link möchtest du?</translation>
    </message>
    <message>
        <source>The student copy</source>
        <translation>Die Schülerkopie</translation>
    </message>
    <message>
        <source>The lesson, with its answers</source>
        <translation>Die Lektion mit Lösungen</translation>
    </message>
    <message>
        <source>Save the master</source>
        <translation>Original speichern</translation>
    </message>
    <message>
        <source>master</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>To mark on another computer, you need the master that matches this copy.</source>
        <translation>Zum Auswerten an einem anderen Computer brauchst du das Original zu dieser Kopie.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Nicht jetzt</translation>
    </message>
</context>
<context>
    <name>framewise::FileCommands</name>
    <message>
        <source>New script</source>
        <translation>Neues Skript</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Framewise lesson</source>
        <translation>Framewise-Lektion</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Load the changed file</source>
        <translation>Geänderte Datei laden</translation>
    </message>
    <message>
        <source>Keep my work</source>
        <translation>Meine Arbeit behalten</translation>
    </message>
    <message>
        <source>Another program has changed this file. Replace its changes with your work?</source>
        <translation>Ein anderes Programm hat diese Datei geändert. Seine Änderungen durch deine Arbeit ersetzen?</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Another program has changed this file, and some of the work here is not in it.</source>
        <translation>Ein anderes Programm hat diese Datei geändert, und ein Teil der Arbeit hier fehlt darin.</translation>
    </message>
    <message>
        <source>This file has been deleted or moved. The work here is not saved anywhere else.</source>
        <translation>Diese Datei wurde gelöscht oder verschoben. Die Arbeit hier ist sonst nirgends gespeichert.</translation>
    </message>
    <message>
        <source>Use the lesson&apos;s script</source>
        <translation>Skript der Lektion verwenden</translation>
    </message>
    <message>
        <source>Keep the saved code</source>
        <translation>Gespeicherten Code behalten</translation>
    </message>
    <message>
        <source>The program&apos;s files now have your changes.</source>
        <translation>Die Programmdateien enthalten jetzt deine Änderungen.</translation>
    </message>
    <message>
        <source>The program&apos;s files now have your code, but not the sliders that act after set-up.</source>
        <translation>Die Programmdateien enthalten jetzt deinen Code, aber nicht die Regler, die nach dem Aufbau wirken.</translation>
    </message>
    <message>
        <source>Change this script, or start from a program that draws:</source>
        <translation>Ändere dieses Skript oder beginne mit einem Programm, das zeichnet:</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Maus</translation>
    </message>
    <message>
        <source>Sparks</source>
        <translation>Funken</translation>
    </message>
    <message>
        <source>Keep this</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>%1 has been changed both here and by another program.</source>
        <translation>%1 wurde sowohl hier als auch von einem anderen Programm geändert.</translation>
    </message>
    <message>
        <source>My lesson</source>
        <translation>Meine Lektion</translation>
    </message>
    <message>
        <source>Writing would erase what another program has changed in %1.</source>
        <translation>Das Schreiben würde löschen, was ein anderes Programm in %1 geändert hat.</translation>
    </message>
    <message>
        <source>Write anyway</source>
        <translation>Trotzdem schreiben</translation>
    </message>
    <message>
        <source>Leave the file</source>
        <translation>Datei so lassen</translation>
    </message>
    <message>
        <source>That undid what another program had changed in %1. Redo brings it back.</source>
        <translation>Das hat zurückgenommen, was ein anderes Programm in %1 geändert hatte. „Wiederholen“ holt es zurück.</translation>
    </message>
    <message>
        <source>Include them</source>
        <translation>Mit aufnehmen</translation>
    </message>
    <message>
        <source>It does not need them</source>
        <translation>Nicht nötig</translation>
    </message>
    <message>
        <source>The file has changed, and has been read again. Undo goes back.</source>
        <translation>Die Datei hat sich geändert und wurde neu gelesen. „Rückgängig“ holt den alten Stand zurück.</translation>
    </message>
    <message>
        <source>Save “%1”? If you do not, it stays under File › My work.</source>
        <translation>„%1“ speichern? Wenn nicht, bleibt die Arbeit unter Datei › Meine Arbeiten.</translation>
    </message>
    <message>
        <source>&amp;Do not save</source>
        <translation>&amp;Nicht speichern</translation>
    </message>
    <message>
        <source>Saved. The file to hand in is “%1”.</source>
        <translation>Gespeichert. Gib die Datei „%1“ ab.</translation>
    </message>
    <message>
        <source>The folder with the program</source>
        <translation>Der Ordner mit dem Programm</translation>
    </message>
    <message>
        <source>Change this script, or start from another:</source>
        <translation>Ändere dieses Skript oder beginne mit einem anderen:</translation>
    </message>
    <message>
        <source>Loop and plot</source>
        <translation>Schleife und Diagramm</translation>
    </message>
    <message>
        <source>The code alone</source>
        <translation>Nur der Code</translation>
    </message>
    <message>
        <source>“%1” has the main file&apos;s code. Only a lesson file keeps the rest of your work.</source>
        <translation>„%1“ enthält den Code der Hauptdatei. Nur eine Lektionsdatei bewahrt den Rest deiner Arbeit.</translation>
    </message>
</context>
<context>
    <name>framewise::FileTabs</name>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
</context>
<context>
    <name>framewise::FitPanel</name>
    <message>
        <source>Let Fit move %1</source>
        <translation>Fit darf %1 bewegen</translation>
    </message>
    <message>
        <source>Let Fit move this slider</source>
        <translation>Fit darf diesen Regler bewegen</translation>
    </message>
    <message>
        <source>not determined</source>
        <translation>unbestimmt</translation>
    </message>
    <message>
        <source>at its limit</source>
        <translation>am Anschlag</translation>
    </message>
    <message>
        <source>How far the points lie from the model, as a root mean square.</source>
        <translation>Wie weit die Punkte vom Modell abweichen, als quadratisches Mittel.</translation>
    </message>
    <message>
        <source>How far the fit has got</source>
        <translation>Fortschritt des Fits</translation>
    </message>
    <message>
        <source>Answer the question first.</source>
        <translation>Beantworte erst die Frage.</translation>
    </message>
    <message>
        <source>Fit moves sliders. Make one first.</source>
        <translation>Fit braucht Regler. Erstelle einen.</translation>
    </message>
    <message>
        <source>The run misses some points.</source>
        <translation>Der Lauf verpasst Punkte.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Make a slider…</source>
        <translation>Regler erstellen…</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Fit</translation>
    </message>
    <message>
        <source>The standard error of the fit. It leaves out any error in the ruler or the clock.</source>
        <translation>Der Standardfehler des Fits. Fehler von Lineal oder Uhr sind nicht enthalten.</translation>
    </message>
    <message>
        <source>This is at the end of its range. A better value may lie beyond.</source>
        <translation>Der Wert liegt am Rand seines Bereichs. Ein besserer kann außerhalb liegen.</translation>
    </message>
    <message>
        <source>Other values fit as well. Try ticking fewer sliders.</source>
        <translation>Andere Werte passen ebenso gut. Hake weniger Regler an.</translation>
    </message>
    <message>
        <source>Tick the box beside each slider that Fit may move.</source>
        <translation>Hake jeden Regler an, den Fit bewegen darf.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Tick what to fit.</source>
        <translation>Hake Regler an.</translation>
    </message>
</context>
<context>
    <name>framewise::Fitting</name>
    <message>
        <source>at the end of its range</source>
        <translation>am Rand des Bereichs</translation>
    </message>
    <message>
        <source>not determined</source>
        <translation>unbestimmt</translation>
    </message>
    <message>
        <source>“%1” has no points after the run&apos;s start.</source>
        <translation>„%1“ hat keine Punkte nach dem Start des Laufs.</translation>
    </message>
    <message>
        <source>A fit needs more points than it has values to find.</source>
        <translation>Ein Fit braucht mehr Punkte als gesuchte Werte.</translation>
    </message>
    <message>
        <source>No values in these ranges can be fitted.</source>
        <translation>In diesen Bereichen lassen sich keine Werte anpassen.</translation>
    </message>
    <message>
        <source>%1 is %2, not %3</source>
        <translation>%1 ist %2 statt %3</translation>
    </message>
    <message>
        <source>The time step is biasing the fit. With %1 halved, %2. Make %1 smaller, and fit again.</source>
        <translation>Der Zeitschritt verfälscht den Fit. Mit halbem %1 gilt: %2. Verkleinere %1 und wiederhole den Fit.</translation>
    </message>
    <message>
        <source>The residuals make a pattern, so these values may be off.</source>
        <translation>Die Residuen bilden ein Muster; die Werte können also falsch sein.</translation>
    </message>
</context>
<context>
    <name>framewise::FoldingEditor</name>
    <message>
        <source>%1 more lines</source>
        <translation>%1 weitere Zeilen</translation>
    </message>
</context>
<context>
    <name>framewise::FootageBar</name>
    <message>
        <source>Frame</source>
        <translation>Frame</translation>
    </message>
</context>
<context>
    <name>framewise::FootageView</name>
    <message>
        <source>The video</source>
        <translation>Das Video</translation>
    </message>
    <message>
        <source>The arrow keys move a cross, faster with Shift, and the space bar clicks there. Page Up and Page Down change the frame.</source>
        <translation>Die Pfeiltasten bewegen ein Kreuz, mit Umschalt schneller, und die Leertaste klickt dort. Bild auf und Bild ab wechseln den Frame.</translation>
    </message>
</context>
<context>
    <name>framewise::Form</name>
    <message>
        <source>Not kept: %1</source>
        <translation>Nicht übernommen: %1</translation>
    </message>
    <message>
        <source>This cannot be empty.</source>
        <translation>Das darf nicht leer sein.</translation>
    </message>
</context>
<context>
    <name>framewise::FormulaDialog</name>
    <message>
        <source>Type a variable&apos;s name or a formula.</source>
        <translation>Tippe einen Variablennamen oder eine Formel.</translation>
    </message>
    <message>
        <source>The script has no variable “%1”.</source>
        <translation>Das Skript hat keine Variable „%1“.</translation>
    </message>
    <message>
        <source>The time in seconds is frame / %1.</source>
        <translation>Die Zeit in Sekunden ist frame / %1.</translation>
    </message>
    <message>
        <source>Write %1.</source>
        <translation>Schreibe %1.</translation>
    </message>
    <message>
        <source>Variables to choose from</source>
        <translation>Variablen zur Auswahl</translation>
    </message>
</context>
<context>
    <name>framewise::GoalList</name>
    <message>
        <source>Show me</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Goal: %1</source>
        <translation>Ziel: %1</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Prüfe…</translation>
    </message>
    <message>
        <source>Goal met. Well done!</source>
        <translation>Ziel erreicht. Gut gemacht!</translation>
    </message>
    <message>
        <source>This goal goes by the lesson&apos;s measurements, not yours.</source>
        <translation>Für dieses Ziel gelten die Messwerte der Lektion, nicht deine.</translation>
    </message>
</context>
<context>
    <name>framewise::GraphPane</name>
    <message>
        <source>Graphs</source>
        <translation>Graphen</translation>
    </message>
    <message>
        <source>Which graphs</source>
        <translation>Welche Graphen</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Steigung</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Fläche</translation>
    </message>
    <message>
        <source>More graphs and tools</source>
        <translation>Weitere Graphen und Werkzeuge</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <translation>Horizontal</translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation>Vertikal</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beide</translation>
    </message>
    <message>
        <source>Plot a variable or a formula</source>
        <translation>Variable oder Formel darstellen</translation>
    </message>
    <message>
        <source>Plot:</source>
        <translation>Darstellen:</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Darstellen</translation>
    </message>
    <message>
        <source>Plot one against another</source>
        <translation>Zwei Größen gegeneinander</translation>
    </message>
    <message>
        <source>Up:</source>
        <translation>Senkrecht:</translation>
    </message>
    <message>
        <source>Across:</source>
        <translation>Waagerecht:</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Depth (z)</source>
        <translation>Tiefe (z)</translation>
    </message>
</context>
<context>
    <name>framewise::GraphView</name>
    <message>
        <source>Graphs</source>
        <translation>Graphen</translation>
    </message>
    <message>
        <source>To sketch, Right draws the next frame, Up and Down move it, and Left goes back. The pen is at frame %1, velocity %2.</source>
        <translation>Skizzieren: Rechts zeichnet den nächsten Frame, Hoch und Runter verschieben ihn, Links geht zurück. Der Stift ist bei Frame %1, Geschwindigkeit %2.</translation>
    </message>
    <message>
        <source>Why does %1 have this value in frame %2?</source>
        <translation>Warum hat %1 in Frame %2 diesen Wert?</translation>
    </message>
    <message>
        <source>Enlarge this graph, or bring the others back</source>
        <translation>Diesen Graphen vergrößern oder die anderen zurückholen</translation>
    </message>
</context>
<context>
    <name>framewise::GuessLine</name>
    <message>
        <source>What was guessed about the motion</source>
        <translation>Was über die Bewegung vermutet wurde</translation>
    </message>
    <message>
        <source>Click a part that is wrong to correct it.</source>
        <translation>Klicke auf eine falsche Angabe, um sie zu korrigieren.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Guessed: position %1; velocity %2; time step %3; unit %4; y grows %5.</source>
        <translation>Vermutet: Position %1; Geschwindigkeit %2; Zeitschritt %3; Einheit %4; y wächst %5.</translation>
    </message>
    <message>
        <source>up</source>
        <translation>nach oben</translation>
    </message>
    <message>
        <source>down</source>
        <translation>nach unten</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Pixel</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>Meter</translation>
    </message>
    <message>
        <source>1, so that time is in frames</source>
        <translation>1, damit die Zeit in Frames zählt</translation>
    </message>
    <message>
        <source>Forget my corrections</source>
        <translation>Meine Korrekturen verwerfen</translation>
    </message>
    <message>
        <source>%1 from the frame before</source>
        <translation>%1 aus dem Frame davor</translation>
    </message>
    <message>
        <source>Guessed: position %1; velocity %2; time step %3.</source>
        <translation>Vermutet: Position %1; Geschwindigkeit %2; Zeitschritt %3.</translation>
    </message>
</context>
<context>
    <name>framewise::Guide</name>
    <message>
        <source>Line %1 of the lesson: %2</source>
        <translation>Zeile %1 der Lektion: %2</translation>
    </message>
    <message>
        <source>This is your own code for this step. “Reset step” discards it.</source>
        <translation>Das ist dein eigener Code für diesen Schritt. „Schritt neu“ verwirft ihn.</translation>
    </message>
    <message>
        <source>The walkthrough uses the lesson&apos;s own code. Yours comes back when you leave it.</source>
        <translation>Die Tour verwendet den Code der Lektion. Deiner kommt zurück, wenn du sie verlässt.</translation>
    </message>
    <message>
        <source>That was the last step. Esc stops presenting.</source>
        <translation>Das war der letzte Schritt. Esc beendet die Vorführung.</translation>
    </message>
    <message>
        <source>That was the last step.</source>
        <translation>Das war der letzte Schritt.</translation>
    </message>
    <message>
        <source>Click the code to change it.</source>
        <translation>Klicke auf den Code, um ihn zu ändern.</translation>
    </message>
    <message>
        <source>You have not answered. Go on again to watch the run, and lose the mark.</source>
        <translation>Du hast nicht geantwortet. Gehst du nochmals weiter, siehst du den Lauf und verlierst den Punkt.</translation>
    </message>
    <message>
        <source>What you typed is not a number. Go on again to commit it as it is.</source>
        <translation>Deine Eingabe ist keine Zahl. Gehst du nochmals weiter, wird sie so festgelegt.</translation>
    </message>
    <message>
        <source>Your answer is not complete. Go on again to commit it as it is.</source>
        <translation>Deine Antwort ist unvollständig. Gehst du nochmals weiter, wird sie so festgelegt.</translation>
    </message>
    <message>
        <source>This step goes by the lesson&apos;s measurements. Yours come back after it.</source>
        <translation>Für diesen Schritt gelten die Messwerte der Lektion. Deine kommen danach zurück.</translation>
    </message>
</context>
<context>
    <name>framewise::GuideBar</name>
    <message>
        <source>List of steps</source>
        <translation>Liste der Schritte</translation>
    </message>
    <message>
        <source>Reset step</source>
        <translation>Schritt neu</translation>
    </message>
    <message>
        <source>Walkthrough</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Leave the walkthrough to explore</source>
        <translation>Tour verlassen und erkunden</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Auflösen</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Nächste Lektion</translation>
    </message>
    <message>
        <source>Commit</source>
        <translation>Festlegen</translation>
    </message>
</context>
<context>
    <name>framewise::HandOutDialog</name>
    <message>
        <source>Use my changed code</source>
        <translation>Mein geänderter Code</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Tipps</translation>
    </message>
    <message>
        <source>Notes beside the code</source>
        <translation>Notizen neben dem Code</translation>
    </message>
    <message>
        <source>Comments in the code</source>
        <translation>Kommentare im Code</translation>
    </message>
    <message>
        <source>Save the file…</source>
        <translation>Datei speichern…</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>Link kopieren</translation>
    </message>
    <message>
        <source>Save a student copy</source>
        <translation>Schülerkopie speichern</translation>
    </message>
    <message>
        <source>What students will get</source>
        <translation>Was die Klasse bekommt</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>What stays in</source>
        <translation>Was enthalten bleibt</translation>
    </message>
    <message>
        <source>The copy has no answers, explanations or solutions. Students commit each answer, watch the run, and learn their marks from you.</source>
        <translation>Die Kopie enthält keine Antworten, Erklärungen oder Lösungen. Die Lernenden legen jede Antwort fest, sehen den Lauf und erfahren ihre Punkte von dir.</translation>
    </message>
    <message>
        <source>Anyone can open a built-in lesson, which has its answers, and can run any lesson ahead before answering.</source>
        <translation>Alle können eine eingebaute Lektion samt Lösungen öffnen und jede Lektion vor dem Antworten vorlaufen lassen.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Prüfe…</translation>
    </message>
    <message>
        <source>Is “%1” still the answer to %2? It is not worked out from the run.</source>
        <translation>Ist „%1“ noch die Antwort auf %2? Sie wird nicht aus dem Lauf berechnet.</translation>
    </message>
    <message>
        <source>Checked. Framewise keeps the matching master, and marks against it.</source>
        <translation>Geprüft. Framewise bewahrt das passende Original auf und wertet damit aus.</translation>
    </message>
    <message>
        <source>Mend this before you hand it out.</source>
        <translation>Behebe das vor dem Austeilen.</translation>
    </message>
</context>
<context>
    <name>framewise::HeaderBar</name>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Walkthrough</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Edit code</source>
        <translation>Code ändern</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Vorführen</translation>
    </message>
    <message>
        <source>Variant: %1</source>
        <translation>Variante: %1</translation>
    </message>
    <message>
        <source>%1, with my changes</source>
        <translation>%1, mit meinen Änderungen</translation>
    </message>
    <message>
        <source>Discard my changes to “%1”</source>
        <translation>Meine Änderungen an „%1“ verwerfen</translation>
    </message>
    <message>
        <source>Finish editing</source>
        <translation>Bearbeiten beenden</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Real data</source>
        <translation>Messdaten</translation>
    </message>
</context>
<context>
    <name>framewise::HelpBrowser</name>
    <message>
        <source>Nothing was found.</source>
        <translation>Nichts gefunden.</translation>
    </message>
</context>
<context>
    <name>framewise::HelpWindow</name>
    <message>
        <source>Run the example</source>
        <translation>Beispiel starten</translation>
    </message>
    <message>
        <source>Manual and reference</source>
        <translation>Handbuch und Referenz</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Themen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Manual</source>
        <comment>The manual is not translated, so add that it is in English.</comment>
        <translation>Handbuch (auf Englisch)</translation>
    </message>
    <message>
        <source>Functions and examples</source>
        <translation>Funktionen und Beispiele</translation>
    </message>
</context>
<context>
    <name>framewise::HomeworkBar</name>
    <message>
        <source>What is left to do</source>
        <translation>Was noch fehlt</translation>
    </message>
    <message>
        <source>Save my work</source>
        <translation>Arbeit speichern</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Hausaufgabe</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>Tippe deinen Namen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Challenge: %1</source>
        <translation>Aufgabe: %1</translation>
    </message>
    <message>
        <source>%1 of %2 left to do</source>
        <translation>Noch %1 von %2 offen</translation>
    </message>
    <message>
        <source>Only your name is missing</source>
        <translation>Nur dein Name fehlt</translation>
    </message>
    <message>
        <source>All done: save and hand in</source>
        <translation>Fertig: speichern und abgeben</translation>
    </message>
    <message>
        <source>Your name is missing. Type it, and save again.</source>
        <translation>Dein Name fehlt. Trage ihn ein und speichere noch einmal.</translation>
    </message>
    <message>
        <source>An answer is final once you commit it.</source>
        <translation>Nach dem Festlegen ist die Antwort endgültig.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>To do: %1</source>
        <translation>Offen: %1</translation>
    </message>
</context>
<context>
    <name>framewise::KeptCommands</name>
    <message>
        <source>No copy of your work can be kept, so save it soon.</source>
        <translation>Es lässt sich keine Kopie deiner Arbeit aufbewahren, also speichere sie bald.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Go on with it</source>
        <translation>Weiterarbeiten</translation>
    </message>
    <message>
        <source>Other work…</source>
        <translation>Andere Arbeiten…</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Neu anfangen</translation>
    </message>
    <message>
        <source>Work on this lesson is kept here: “%1” (%2).</source>
        <translation>Hier ist eine Arbeit zu dieser Lektion aufbewahrt: „%1“ (%2).</translation>
    </message>
    <message>
        <source>It stays under File › My work.</source>
        <translation>Die Arbeit bleibt unter Datei › Meine Arbeiten.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Nicht jetzt</translation>
    </message>
    <message>
        <source>There is unsaved work here: “%1” (%2).</source>
        <translation>Hier gibt es eine ungespeicherte Arbeit: „%1“ (%2).</translation>
    </message>
    <message>
        <source>Delete “%1” for good? This cannot be undone.</source>
        <translation>„%1“ endgültig löschen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Delete these %1 pieces of work for good? This cannot be undone.</source>
        <translation>Diese %1 Arbeiten endgültig löschen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>A file that you have saved stays in its folder.</source>
        <translation>Eine Datei, die du gespeichert hast, bleibt in ihrem Ordner.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Another tab or window has opened or deleted that work.</source>
        <translation>Ein anderer Tab oder ein anderes Fenster hat diese Arbeit geöffnet oder gelöscht.</translation>
    </message>
</context>
<context>
    <name>framewise::KeyBar</name>
    <message>
        <source>Play afresh</source>
        <translation>Neu spielen</translation>
    </message>
    <message>
        <source>Left key</source>
        <translation>Taste links</translation>
    </message>
    <message>
        <source>Right key</source>
        <translation>Taste rechts</translation>
    </message>
    <message>
        <source>Up key</source>
        <translation>Taste hoch</translation>
    </message>
    <message>
        <source>Down key</source>
        <translation>Taste runter</translation>
    </message>
    <message>
        <source>Key %1</source>
        <translation>Taste %1</translation>
    </message>
    <message>
        <source>While paused, a key is held for the next frame.</source>
        <translation>In der Pause wird eine Taste für den nächsten Frame gehalten.</translation>
    </message>
    <message>
        <source>The graphs follow the marked shape. Right-click to let it go.</source>
        <translation>Die Graphen folgen der markierten Form. Ein Rechtsklick wählt sie ab.</translation>
    </message>
    <message>
        <source>Click a shape to see the line that drew it, and to plot its motion.</source>
        <translation>Klicke auf eine Form, um ihre Codezeile zu sehen und ihre Bewegung darzustellen.</translation>
    </message>
    <message>
        <source>Ctrl+Enter pauses.</source>
        <translation>Strg+Eingabe pausiert.</translation>
    </message>
    <message>
        <source>Esc pauses.</source>
        <translation>Esc pausiert.</translation>
    </message>
    <message>
        <source>The program has the keys.</source>
        <translation>Die Tasten steuern das Programm.</translation>
    </message>
    <message>
        <source>The program has the mouse.</source>
        <translation>Die Maus steuert das Programm.</translation>
    </message>
    <message>
        <source>This is a replay. Press a key to take over.</source>
        <translation>Das ist eine Wiederholung. Drücke eine Taste, um zu übernehmen.</translation>
    </message>
    <message>
        <source>This is a replay. Click to take over.</source>
        <translation>Das ist eine Wiederholung. Klicke, um zu übernehmen.</translation>
    </message>
    <message>
        <source>Play repeats the recorded keys and mouse. “Play afresh” starts without them.</source>
        <translation>„Start“ wiederholt die aufgezeichneten Tasten- und Mauseingaben. „Neu spielen“ beginnt ohne sie.</translation>
    </message>
</context>
<context>
    <name>framewise::Launcher</name>
    <message>
        <source>The link</source>
        <translation>Der Link</translation>
    </message>
    <message>
        <source>This code is running. Drag a slider to change it, or let the walkthrough show you round.</source>
        <translation>Dieser Code läuft. Ändere ihn mit einem Regler oder lass dich von der Tour führen.</translation>
    </message>
    <message>
        <source>Start the walkthrough</source>
        <translation>Tour starten</translation>
    </message>
</context>
<context>
    <name>framewise::LessonBrowser</name>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Routes through the lessons</source>
        <translation>Lernwege durch die Lektionen</translation>
    </message>
    <message>
        <source>Search all lessons</source>
        <translation>Alle Lektionen durchsuchen</translation>
    </message>
    <message>
        <source>No lesson is about “%1”.</source>
        <translation>Keine Lektion handelt von „%1“.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>framewise::LessonTile</name>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>optional</translation>
    </message>
    <message>
        <source>start here</source>
        <translation>Einstieg</translation>
    </message>
    <message>
        <source>after: %1</source>
        <translation>nach: %1</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>ages %1</source>
        <translation>%1 Jahre</translation>
    </message>
</context>
<context>
    <name>framewise::MarkCommands</name>
    <message>
        <source>The folder with the work on “%1”</source>
        <translation>Der Ordner mit den Arbeiten zu „%1“</translation>
    </message>
    <message>
        <source>Export the marks</source>
        <translation>Auswertung exportieren</translation>
    </message>
    <message>
        <source>marks</source>
        <translation>Auswertung</translation>
    </message>
    <message>
        <source>One file for each student</source>
        <translation>Eine Datei pro Person</translation>
    </message>
    <message>
        <source>All in one, to print</source>
        <translation>Alles in einer Datei, zum Drucken</translation>
    </message>
    <message>
        <source>Export marked sheets</source>
        <translation>Korrekturen exportieren</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>korrigiert</translation>
    </message>
</context>
<context>
    <name>framewise::MarkDetail</name>
    <message>
        <source>The answer that is picked</source>
        <translation>Die gewählte Antwort</translation>
    </message>
    <message>
        <source>The class&apos;s sketches</source>
        <translation>Die Skizzen der Klasse</translation>
    </message>
    <message>
        <source>List this file under another name</source>
        <translation>Datei unter anderem Namen führen</translation>
    </message>
    <message>
        <source>Comment for the student</source>
        <translation>Kommentar zur Rückgabe</translation>
    </message>
    <message>
        <source>Give the mark %1</source>
        <translation>Mit %1 bewerten</translation>
    </message>
    <message>
        <source>Go back to the program&apos;s mark</source>
        <translation>Zurück zur Bewertung des Programms</translation>
    </message>
    <message>
        <source>A good answer: %1</source>
        <translation>Eine gute Antwort: %1</translation>
    </message>
    <message>
        <source>Right answer: %1</source>
        <translation>Richtige Antwort: %1</translation>
    </message>
    <message>
        <source>Commonest wrong answer (%1 ×): %2</source>
        <translation>Häufigste falsche Antwort (%1 ×): %2</translation>
    </message>
    <message>
        <source>Click a question&apos;s column to go down its answers. The keys 1, 5 and 0 give a whole mark, half of one or none.</source>
        <translation>Klicke auf die Spalte einer Frage, um ihre Antworten durchzugehen. Die Tasten 1, 5 und 0 geben einen ganzen, einen halben oder keinen Punkt.</translation>
    </message>
    <message>
        <source>The class</source>
        <translation>Die Klasse</translation>
    </message>
    <message>
        <source>No answer.</source>
        <translation>Keine Antwort.</translation>
    </message>
    <message>
        <source>The run was watched before an answer was given.</source>
        <translation>Der Lauf wurde vor dem Antworten angesehen.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Open this run</source>
        <translation>Diesen Lauf öffnen</translation>
    </message>
</context>
<context>
    <name>framewise::MarkingWindow</name>
    <message>
        <source>Export the table…</source>
        <translation>Tabelle exportieren…</translation>
    </message>
    <message>
        <source>Marks: %1</source>
        <translation>Auswertung: %1</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Auswertung</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Marking %1 of %2…</source>
        <translation>Werte %1 von %2 aus…</translation>
    </message>
    <message>
        <source>Export marked sheets…</source>
        <translation>Korrekturen exportieren…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>There is no saved work in this folder.</source>
        <translation>In diesem Ordner gibt es keine gespeicherte Arbeit.</translation>
    </message>
    <message>
        <source>Students: %1.</source>
        <translation>Lernende: %1 insgesamt.</translation>
    </message>
    <message>
        <source>Answers left to mark: %1.</source>
        <translation>Noch zu bewerten: %1.</translation>
    </message>
    <message>
        <source>Files without marks: %1.</source>
        <translation>Dateien ohne Wertung: %1.</translation>
    </message>
    <message>
        <source>Writing sheet %1 of %2…</source>
        <translation>Schreibe Blatt %1 von %2…</translation>
    </message>
    <message>
        <source>The class had other code than the open lesson has, so it is marked against the master that was kept.</source>
        <translation>Die Klasse hatte anderen Code als die geöffnete Lektion, daher wird anhand des aufbewahrten Originals ausgewertet.</translation>
    </message>
    <message>
        <source>Your marks and comments (*) are kept on this computer, and come back when you mark these files again.</source>
        <translation>Deine Punkte und Kommentare (*) bleiben auf diesem Computer und sind wieder da, wenn du diese Dateien erneut auswertest.</translation>
    </message>
    <message>
        <source>Your marks cannot be kept, so export the table before you stop.</source>
        <translation>Deine Bewertungen lassen sich nicht aufbewahren, also exportiere die Tabelle, bevor du aufhörst.</translation>
    </message>
</context>
<context>
    <name>framewise::MarksTable</name>
    <message>
        <source>not answered</source>
        <translation>nicht beantwortet</translation>
    </message>
    <message>
        <source>right</source>
        <translation>richtig</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>falsch</translation>
    </message>
    <message>
        <source>revealed before answering</source>
        <translation>vor dem Antworten aufgedeckt</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Bemerkung</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>zählt nicht</translation>
    </message>
    <message>
        <source>watched first</source>
        <translation>vorher angesehen</translation>
    </message>
    <message>
        <source>partly right</source>
        <translation>teils richtig</translation>
    </message>
    <message>
        <source>not marked yet</source>
        <translation>noch unbewertet</translation>
    </message>
    <message>
        <source>no marks</source>
        <translation>unbewertet</translation>
    </message>
</context>
<context>
    <name>framewise::NoticeBar</name>
    <message>
        <source>Notice</source>
        <translation>Hinweis</translation>
    </message>
</context>
<context>
    <name>framewise::NoticeBoard</name>
    <message>
        <source>Show me</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>The stage and graphs still show the code from before this mistake.</source>
        <translation>Bühne und Graphen zeigen noch den Code von vor diesem Fehler.</translation>
    </message>
    <message>
        <source>Frame %1 stopped.</source>
        <translation>Frame %1 brach ab.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>framewise::OutputTable</name>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>printed</source>
        <translation>Ausgabe</translation>
    </message>
</context>
<context>
    <name>framewise::PaneLayout</name>
    <message>
        <source>Stage</source>
        <translation>Bühne</translation>
    </message>
    <message>
        <source>Which pane</source>
        <translation>Welcher Bereich</translation>
    </message>
</context>
<context>
    <name>framewise::PlanWindow</name>
    <message>
        <source>Note for step %1</source>
        <translation>Hinweis zu Schritt %1</translation>
    </message>
    <message>
        <source>Lesson plan</source>
        <translation>Stundenplanung</translation>
    </message>
</context>
<context>
    <name>framewise::Player</name>
    <message>
        <source>The code has a mistake, so it cannot be played.</source>
        <translation>Der Code hat einen Fehler und lässt sich daher nicht starten.</translation>
    </message>
    <message>
        <source>The program has quit. Go back to any frame and play on from there.</source>
        <translation>Das Programm wurde beendet. Geh zu einem beliebigen Frame zurück und spiele von dort weiter.</translation>
    </message>
    <message>
        <source>At 1×, a second of play shows %1 s of the program&apos;s time.</source>
        <translation>Bei 1× zeigt eine Sekunde Wiedergabe %1 s der Programmzeit.</translation>
    </message>
    <message>
        <source>The run has reached its limit of 2,000,000 frames. All of it is kept.</source>
        <translation>Der Lauf hat die Grenze von 2&#xa0;000&#xa0;000 Frames erreicht. Alles bleibt erhalten.</translation>
    </message>
</context>
<context>
    <name>framewise::Playhead</name>
    <message>
        <source>The body that you picked is not in its list in this frame. The graphs stay with it.</source>
        <translation>Der gewählte Körper ist in diesem Frame nicht in seiner Liste. Die Graphen bleiben bei ihm.</translation>
    </message>
    <message>
        <source>This code makes no body when the one that you picked was made. The graphs now show another.</source>
        <translation>Dieser Code erzeugt keinen Körper zu der Zeit, zu der der gewählte entstand. Die Graphen zeigen jetzt einen anderen.</translation>
    </message>
    <message>
        <source>The program has not ended after 2,000,000 frames, which is the most that a run can have.</source>
        <translation>Das Programm ist nach 2&#xa0;000&#xa0;000 Frames nicht zu Ende, und mehr kann ein Lauf nicht haben.</translation>
    </message>
    <message>
        <source>This program takes long. Press End to run it to its end.</source>
        <translation>Dieses Programm braucht lange. Drücke die Taste Ende, um es bis zum Schluss auszuführen.</translation>
    </message>
</context>
<context>
    <name>framewise::Presentation</name>
    <message>
        <source>Blank the screen</source>
        <translation>Bildschirm ausblenden</translation>
    </message>
    <message>
        <source>Page Down goes on, Page Up goes back, and Esc stops presenting.</source>
        <translation>Bild ab geht weiter, Bild auf zurück, Esc beendet die Vorführung.</translation>
    </message>
</context>
<context>
    <name>framewise::ProgramFiles</name>
    <message>
        <source>There is already something of that name. Give a new one.</source>
        <translation>Diesen Namen gibt es schon. Wähle einen anderen.</translation>
    </message>
    <message>
        <source>“%1” is outside the program&apos;s folder.</source>
        <translation>„%1“ liegt außerhalb des Programmordners.</translation>
    </message>
</context>
<context>
    <name>framewise::QuestionPicker</name>
    <message>
        <source>Questions to print</source>
        <translation>Zu druckende Fragen</translation>
    </message>
    <message>
        <source>Challenge: %1</source>
        <translation>Aufgabe: %1</translation>
    </message>
</context>
<context>
    <name>framewise::ResultsDialog</name>
    <message>
        <source>Table of results</source>
        <translation>Messtabelle</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>Variieren</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Number of runs</source>
        <translation>Anzahl der Läufe</translation>
    </message>
    <message>
        <source>Frames in each run</source>
        <translation>Frames pro Lauf</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>The value at the end</source>
        <translation>Den Wert am Ende</translation>
    </message>
    <message>
        <source>The greatest value</source>
        <translation>Den größten Wert</translation>
    </message>
    <message>
        <source>The least value</source>
        <translation>Den kleinsten Wert</translation>
    </message>
    <message>
        <source>The time of an event</source>
        <translation>Die Zeit eines Ereignisses</translation>
    </message>
    <message>
        <source>The period</source>
        <translation>Die Periode</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>As it is</source>
        <translation>Unverändert</translation>
    </message>
    <message>
        <source>Its square</source>
        <translation>Als Quadrat</translation>
    </message>
    <message>
        <source>Its square root</source>
        <translation>Als Wurzel</translation>
    </message>
    <message>
        <source>Its reciprocal</source>
        <translation>Als Kehrwert</translation>
    </message>
    <message>
        <source>Plot what is varied</source>
        <translation>Variiertes auftragen</translation>
    </message>
    <message>
        <source>Plot what is measured</source>
        <translation>Gemessenes auftragen</translation>
    </message>
    <message>
        <source>Best-fit line</source>
        <translation>Ausgleichsgerade</translation>
    </message>
    <message>
        <source>First make a slider, in the Edit menu.</source>
        <translation>Erstelle zuerst einen Regler, im Menü „Bearbeiten“.</translation>
    </message>
</context>
<context>
    <name>framewise::ResultsView</name>
    <message>
        <source>Table of results</source>
        <translation>Messtabelle</translation>
    </message>
    <message>
        <source>The results are hidden until the answer is shown.</source>
        <translation>Die Messwerte bleiben bis zum Auflösen verborgen.</translation>
    </message>
    <message>
        <source>Choose what to vary and what to measure.</source>
        <translation>Wähle, was variiert und was gemessen wird.</translation>
    </message>
    <message>
        <source>Run %1 of %2…</source>
        <translation>Lauf %1 von %2…</translation>
    </message>
    <message>
        <source>Your measurements…</source>
        <translation>Deine Messwerte…</translation>
    </message>
    <message>
        <source>Type in your own results, to plot them beside the program&apos;s</source>
        <translation>Eigene Ergebnisse eingeben, um sie neben denen des Programms aufzutragen</translation>
    </message>
    <message>
        <source>These take the place of your earlier measurements. Undo brings those back.</source>
        <translation>Diese ersetzen deine bisherigen Messwerte. „Rückgängig“ holt sie zurück.</translation>
    </message>
    <message>
        <source>%1 %2: %3</source>
        <translation>%1 %2: %3</translation>
    </message>
</context>
<context>
    <name>framewise::RunWindow</name>
    <message>
        <source>A bar in the margin marks each line that the student changed.</source>
        <translation>Ein Balken am Rand markiert jede Zeile, die in der Schülerdatei geändert wurde.</translation>
    </message>
    <message>
        <source>Back to the marks</source>
        <translation>Zurück zur Auswertung</translation>
    </message>
</context>
<context>
    <name>framewise::Session</name>
    <message>
        <source>%1/s</source>
        <translation>%1/s</translation>
    </message>
    <message>
        <source>%1/frame</source>
        <translation>%1/Frame</translation>
    </message>
    <message>
        <source>units</source>
        <translation>Einheiten</translation>
    </message>
</context>
<context>
    <name>framewise::SketchChart</name>
    <message>
        <source>The class</source>
        <translation>Die Klasse</translation>
    </message>
    <message>
        <source>The run</source>
        <translation>Der Lauf</translation>
    </message>
    <message>
        <source>This student</source>
        <translation>Diese Person</translation>
    </message>
    <message>
        <source>frame</source>
        <translation>Frame</translation>
    </message>
</context>
<context>
    <name>framewise::StageView</name>
    <message>
        <source>Stage</source>
        <translation>Bühne</translation>
    </message>
    <message>
        <source>Frame %1: %2. Ctrl and an arrow key move the body; with Shift they change its velocity.</source>
        <translation>Frame %1: %2. Strg und eine Pfeiltaste bewegen den Körper; mit Umschalt ändern sie seine Geschwindigkeit.</translation>
    </message>
    <message>
        <source>Frame %1: %2. Enter picks the next shape, and Backspace lets it go.</source>
        <translation>Frame %1: %2. Eingabe wählt die nächste Form, die Rücktaste wählt sie ab.</translation>
    </message>
    <message>
        <source>shapes: %1</source>
        <translation>Formen: %1</translation>
    </message>
    <message>
        <source>Fit the motion</source>
        <translation>Alles zeigen</translation>
    </message>
    <message>
        <source>Usual view</source>
        <translation>Normalansicht</translation>
    </message>
    <message>
        <source>Face on</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>objects: %1</source>
        <translation>Objekte: %1</translation>
    </message>
    <message>
        <source>Frame %1: %2. Ctrl and an arrow key turn the scene, and Enter clicks it.</source>
        <translation>Frame %1: %2. Strg und eine Pfeiltaste drehen die Szene, und die Eingabetaste klickt sie an.</translation>
    </message>
</context>
<context>
    <name>framewise::Stepper</name>
    <message>
        <source>There is no event in the next 18,000 frames.</source>
        <translation>In den nächsten 18 000 Frames gibt es kein Ereignis.</translation>
    </message>
    <message>
        <source>There is no earlier event.</source>
        <translation>Es gibt kein früheres Ereignis.</translation>
    </message>
    <message>
        <source>Click a line&apos;s number to set a breakpoint on it.</source>
        <translation>Klicke auf eine Zeilennummer, um einen Haltepunkt zu setzen.</translation>
    </message>
    <message>
        <source>No line with a breakpoint runs in that direction.</source>
        <translation>In dieser Richtung läuft keine Zeile mit Haltepunkt.</translation>
    </message>
    <message>
        <source>“%1” turns true here.</source>
        <translation>„%1“ wird hier wahr.</translation>
    </message>
    <message>
        <source>“%1” does not turn true in that direction.</source>
        <translation>„%1“ wird in dieser Richtung nicht wahr.</translation>
    </message>
    <message>
        <source>This statement last changed %1. Click a number in its working to ask why again.</source>
        <translation>Diese Anweisung hat %1 zuletzt geändert. Klicke auf eine Zahl der Rechnung, um weiterzufragen.</translation>
    </message>
    <message>
        <source>No statement has given %1 a value.</source>
        <translation>Keine Anweisung hat %1 einen Wert gegeben.</translation>
    </message>
    <message>
        <source>%1 got its value here.</source>
        <translation>%1 bekam hier seinen Wert.</translation>
    </message>
    <message>
        <source>It happens in this frame.</source>
        <translation>Es passiert in diesem Frame.</translation>
    </message>
    <message>
        <source>No statement was found that gave %1 this value.</source>
        <translation>Es wurde keine Anweisung gefunden, die %1 diesen Wert gegeben hat.</translation>
    </message>
    <message>
        <source>Here this run first parts from the pinned one.</source>
        <translation>Hier weicht dieser Lauf erstmals vom angehefteten ab.</translation>
    </message>
    <message>
        <source>The two runs move alike for the first 18,000 frames.</source>
        <translation>Beide Läufe bewegen sich in den ersten 18 000 Frames gleich.</translation>
    </message>
    <message>
        <source>This statement drew it. Click a number in its working to ask why.</source>
        <translation>Diese Anweisung hat die Form gezeichnet. Klicke auf eine Zahl in der Rechnung, um nachzufragen.</translation>
    </message>
    <message>
        <source>The shape is not drawn in this frame.</source>
        <translation>Die Form wird in diesem Frame nicht gezeichnet.</translation>
    </message>
    <message>
        <source>No statement was found that did this.</source>
        <translation>Es wurde keine Anweisung gefunden, die das bewirkt hat.</translation>
    </message>
    <message>
        <source>The run goes no further until the question has been answered.</source>
        <translation>Der Lauf geht erst weiter, wenn die Frage beantwortet ist.</translation>
    </message>
    <message>
        <source>The two runs move alike.</source>
        <translation>Beide Läufe bewegen sich gleich.</translation>
    </message>
    <message>
        <source>There is no later event.</source>
        <translation>Es gibt kein späteres Ereignis.</translation>
    </message>
    <message>
        <source>%1 made this object: %2</source>
        <translation>%1 hat dieses Objekt erzeugt: %2</translation>
    </message>
</context>
<context>
    <name>framewise::TableGrid</name>
    <message>
        <source>“%1” is not a number. A unit goes in the column&apos;s name.</source>
        <translation>„%1“ ist keine Zahl. Die Einheit gehört in den Spaltennamen.</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>Messwerte</translation>
    </message>
    <message>
        <source>This is too much to paste.</source>
        <translation>Das ist zu viel zum Einfügen.</translation>
    </message>
    <message>
        <source>Nothing was pasted, since “%1” is not a number.</source>
        <translation>Nichts wurde eingefügt, denn „%1“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>The comma in “%1” is read as a decimal one.</source>
        <translation>Das Komma in „%1“ wird als Dezimalkomma gelesen.</translation>
    </message>
</context>
<context>
    <name>framewise::Timeline</name>
    <message>
        <source>Timeline, in frames</source>
        <translation>Zeitleiste, in Frames</translation>
    </message>
</context>
<context>
    <name>framewise::ToolPane</name>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Which tool</source>
        <translation>Welches Werkzeug</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Where they part</source>
        <translation>Zur Abweichung</translation>
    </message>
    <message>
        <source>Close the tool</source>
        <translation>Werkzeug schließen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Change or copy the results</source>
        <translation>Messtabelle ändern oder kopieren</translation>
    </message>
    <message>
        <source>Choose what to vary and measure…</source>
        <translation>Wählen, was variiert und gemessen wird…</translation>
    </message>
    <message>
        <source>Copy the table</source>
        <translation>Tabelle kopieren</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
</context>
<context>
    <name>framewise::TraceTable</name>
    <message>
        <source>Trace table</source>
        <translation>Wertetabelle</translation>
    </message>
    <message>
        <source>Double-click a value, or press Enter, to ask why.</source>
        <translation>Doppelklicke einen Wert oder drücke Eingabe, um nachzufragen.</translation>
    </message>
    <message>
        <source>frame</source>
        <translation>Frame</translation>
    </message>
</context>
<context>
    <name>framewise::TransportBar</name>
    <message>
        <source>Transport</source>
        <translation>Wiedergabe</translation>
    </message>
    <message>
        <source>Speed of play</source>
        <translation>Abspieltempo</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>Frame %1</translation>
    </message>
    <message>
        <source>Progress of the replay</source>
        <translation>Fortschritt der Neuberechnung</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>set-up</source>
        <translation>Aufbau</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>statement %1</source>
        <translation>Anweisung %1</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
</context>
<context>
    <name>framewise::TrimGraph</name>
    <message>
        <source>Graph of the measurements</source>
        <translation>Graph der Messwerte</translation>
    </message>
    <message>
        <source>Type in the table, or paste cells from a spreadsheet.</source>
        <translation>Tippe in die Tabelle oder füge Zellen aus einer Tabellenkalkulation ein.</translation>
    </message>
</context>
<context>
    <name>framewise::VariableTable</name>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>Double-click a value, or press Enter, to ask why.</source>
        <translation>Doppelklicke einen Wert oder drücke Eingabe, um nachzufragen.</translation>
    </message>
    <message>
        <source>variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>was</source>
        <translation>war</translation>
    </message>
    <message>
        <source>is</source>
        <translation>ist</translation>
    </message>
    <message>
        <source>Why this value?</source>
        <translation>Warum dieser Wert?</translation>
    </message>
    <message>
        <source>Plot %1</source>
        <translation>%1 darstellen</translation>
    </message>
    <message>
        <source>inherited</source>
        <translation>geerbt</translation>
    </message>
    <message>
        <source>For a local, click its number in the working of a statement that reads it.</source>
        <translation>Klicke bei einer lokalen Variable auf ihre Zahl in der Rechnung einer Anweisung, die sie liest.</translation>
    </message>
    <message>
        <source>Make a slider for it</source>
        <translation>Regler dafür erstellen</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 mit %2</translation>
    </message>
    <message>
        <source>%1 (local)</source>
        <translation>%1 (lokal)</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
</context>
<context>
    <name>framewise::ViewState</name>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Pinned run</source>
        <translation>Angehefteter Lauf</translation>
    </message>
</context>
<context>
    <name>framewise::WorkList</name>
    <message>
        <source>Earlier version</source>
        <translation>Frühere Version</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>It may still be open on the computer “%1”.</source>
        <translation>Die Arbeit ist vielleicht noch auf dem Computer „%1“ geöffnet.</translation>
    </message>
    <message>
        <source>today, %1</source>
        <translation>heute, %1</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Delete for good…</source>
        <translation>Endgültig löschen…</translation>
    </message>
    <message>
        <source>My work</source>
        <translation>Meine Arbeiten</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>What was changed</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>This browser keeps your work, saved or not. Anyone who uses it can open what is here.</source>
        <translation>Dieser Browser bewahrt deine Arbeiten auf, ob gespeichert oder nicht. Alle, die ihn benutzen, können sie öffnen.</translation>
    </message>
    <message>
        <source>This computer keeps your work, saved or not. Anyone who logs in as you can open what is here.</source>
        <translation>Dieser Computer bewahrt deine Arbeiten auf, ob gespeichert oder nicht. Alle, die sich mit deinem Konto anmelden, können sie öffnen.</translation>
    </message>
    <message>
        <source>Open now</source>
        <translation>Gerade geöffnet</translation>
    </message>
</context>
<context>
    <name>framewise::WorkingPanel</name>
    <message>
        <source>Working</source>
        <translation>Rechnung</translation>
    </message>
    <message>
        <source>Click a number to ask where it came from.</source>
        <translation>Klicke auf eine Zahl, um zu sehen, woher sie kommt.</translation>
    </message>
    <message>
        <source>This statement failed.</source>
        <translation>Diese Anweisung schlug fehl.</translation>
    </message>
    <message>
        <source>An input: it came from a button, a control or a drag.</source>
        <translation>Eine Eingabe: per Knopf, Steuerung oder Ziehen.</translation>
    </message>
    <message>
        <source>Pause, then step by line to see the arithmetic.</source>
        <translation>Pausiere und geh zeilenweise vor, um die Rechnung zu sehen.</translation>
    </message>
    <message>
        <source>Ask why</source>
        <translation>Nachfragen</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>In %1</translation>
    </message>
    <message>
        <source>Running to frame %1…</source>
        <translation>Läuft bis Frame %1…</translation>
    </message>
    <message>
        <source>where %1</source>
        <translation>mit %1</translation>
    </message>
    <message>
        <source>drawn at %1 after %2</source>
        <translation>gezeichnet bei %1 nach %2</translation>
    </message>
    <message>
        <source>It runs as you type. Esc gives the keys back.</source>
        <translation>Der Code läuft beim Tippen. Esc gibt die Tasten wieder frei.</translation>
    </message>
    <message>
        <source>Press Play, step by line, or click the code to change it.</source>
        <translation>Drücke Start, geh zeilenweise vor oder klicke zum Ändern in den Code.</translation>
    </message>
    <message>
        <source>Step by line to see the arithmetic.</source>
        <translation>Geh zeilenweise vor, um die Rechnung zu sehen.</translation>
    </message>
</context>
</TS>
