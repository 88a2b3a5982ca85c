<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Lesson</name>
    <message>
        <source>Bouncing</source>
        <translation>Abprallen</translation>
    </message>
    <message>
        <source>Reading the code</source>
        <translation>Code lesen</translation>
    </message>
    <message>
        <source>Never programmed before? See how a few lines and one number move a ball.</source>
        <translation>Noch nie programmiert? Sieh, wie ein paar Zeilen und eine Zahl einen Ball bewegen.</translation>
    </message>
    <message>
        <source>home = {home}</source>
        <translation>home = {home}</translation>
    </message>
    <message>
        <source>finish = {finish}</source>
        <translation>finish = {finish}</translation>
    </message>
    <message>
        <source>x = {x}</source>
        <translation>x = {x}</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>Marks this frame on the timeline. It does not move the ball.</source>
        <translation>Markiert diesen Frame auf der Zeitleiste. Den Ball bewegt das nicht.</translation>
    </message>
    <message>
        <source>This variable holds the furthest that the ball may go.</source>
        <translation>Diese Variable gibt an, wie weit der Ball höchstens darf.</translation>
    </message>
    <message>
        <source>The lines inside update() run from top to bottom, once in every frame.</source>
        <translation>Die Zeilen in update() laufen von oben nach unten, einmal pro Frame.</translation>
    </message>
    <message>
        <source>This variable holds the place that the ball is sent back to.</source>
        <translation>Diese Variable gibt an, wohin der Ball zurückgeschickt wird.</translation>
    </message>
    <message>
        <source>Is x more than {finish}? If so, the two lines below run. If not, they are skipped.</source>
        <translation>Ist x größer als {finish}? Dann laufen die zwei Zeilen darunter. Sonst werden sie übersprungen.</translation>
    </message>
    <message>
        <source>A variable is a name that holds a number. x holds the ball&apos;s distance from the left edge.</source>
        <translation>Eine Variable ist ein Name, der eine Zahl speichert. x ist der Abstand des Balls vom linken Rand.</translation>
    </message>
    <message>
        <source>The number in home is copied into x, so the ball jumps back to {home}.</source>
        <translation>Die Zahl in home wird nach x kopiert, also springt der Ball zurück auf {home}.</translation>
    </message>
    <message>
        <source>Read = as “becomes”. Take the number in x, add 2, and store the answer back in x.</source>
        <translation>Lies = als „wird zu“. Nimm die Zahl in x, addiere 2 und speichere das Ergebnis wieder in x.</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Each frame adds 5 instead of 2, so the ball covers 300 px in 60 frames.</source>
        <translation>Jeder Frame addiert 5 statt 2, so schafft der Ball 300 px in 60 Frames.</translation>
    </message>
    <message>
        <source>Take the number in x, add 5, and store the answer back in x.</source>
        <translation>Nimm die Zahl in x, addiere 5 und speichere das Ergebnis wieder in x.</translation>
    </message>
    <message>
        <source>The ball moves from 50 and lands exactly on 350 in frame 60.</source>
        <translation>Der Ball startet bei 50 und landet in Frame 60 genau auf 350.</translation>
    </message>
    <message>
        <source>The ball seems to glide, but you are seeing 30 still pictures a second. Each picture is called a frame.</source>
        <translation>Der Ball scheint zu gleiten, doch du siehst 30 Standbilder pro Sekunde. Jedes Bild heißt Frame.</translation>
    </message>
    <message>
        <source>Compare it with a flip book.</source>
        <translation>Vergleiche es mit einem Daumenkino.</translation>
    </message>
    <message>
        <source>A variable is a name that holds a number. x holds {x}, so the ball is drawn {x} pixels (px) from the left edge.</source>
        <translation>Eine Variable ist ein Name, der eine Zahl speichert. x ist {x}, also liegt der Ball {x} Pixel (px) vom linken Rand entfernt.</translation>
    </message>
    <message>
        <source>Draw a box labelled x on the board, and write its number inside.</source>
        <translation>Zeichne einen Kasten namens x an die Tafel und schreibe seine Zahl hinein.</translation>
    </message>
    <message>
        <source>The lines inside update() run once in every frame.</source>
        <translation>Die Zeilen in update() laufen einmal pro Frame.</translation>
    </message>
    <message>
        <source>In maths this line would be impossible; teach them to read = as “becomes”.</source>
        <translation>In Mathe wäre diese Zeile unmöglich; übe, = als „wird zu“ zu lesen.</translation>
    </message>
    <message>
        <source>x holds {x}. What does it hold after the computer runs x = x + 2?</source>
        <translation>x ist {x}. Was steht in x, nachdem der Computer x = x + 2 ausführt?</translation>
    </message>
    <message>
        <source>Read = as “becomes”. The computer works out {start.x} + {x - start.x}, then stores {x} in x. The old number is gone.</source>
        <translation>Lies = als „wird zu“. Der Computer rechnet {start.x} + {x - start.x} und speichert {x} in x. Die alte Zahl ist weg.</translation>
    </message>
    <message>
        <source>Still {x}</source>
        <translation>Weiter {x}</translation>
    </message>
    <message>
        <source>The answer is stored back in x, in place of the old number.</source>
        <translation>Das Ergebnis wird in x gespeichert, anstelle der alten Zahl.</translation>
    </message>
    <message>
        <source>{x + 2}</source>
        <translation>{x + 2}</translation>
    </message>
    <message>
        <source>2</source>
        <translation>2</translation>
    </message>
    <message>
        <source>That would be x = 2. This line adds to what x already holds.</source>
        <translation>Das wäre x = 2. Diese Zeile addiert zu dem, was schon in x steht.</translation>
    </message>
    <message>
        <source>Nothing: x cannot equal x + 2</source>
        <translation>Nichts: x kann nicht x + 2 sein</translation>
    </message>
    <message>
        <source>True in maths! In code, = is an order: work out the right side and store it.</source>
        <translation>In Mathe ja! Im Code ist = ein Befehl: Berechne die rechte Seite und speichere sie.</translation>
    </message>
    <message>
        <source>Be the computer. Each frame starts with the x that the last one left.</source>
        <translation>Spiel Computer. Jeder Frame beginnt mit dem x aus dem vorigen.</translation>
    </message>
    <message>
        <source>Have a student rub out and rewrite the number in the box for each frame.</source>
        <translation>Lass jemanden die Zahl im Kasten für jeden Frame wegwischen und neu schreiben.</translation>
    </message>
    <message>
        <source>After frame {frame}, x holds {x}. Fill in x for the next four frames.</source>
        <translation>Nach Frame {frame} ist x gleich {x}. Trage x für die nächsten vier Frames ein.</translation>
    </message>
    <message>
        <source>The same line gives a new answer each time, because x has changed. Small steps, repeated, look like movement.</source>
        <translation>Dieselbe Zeile ergibt jedes Mal Neues, weil x sich ändert. Viele kleine Schritte wirken wie Bewegung.</translation>
    </message>
    <message>
        <source>You can look ahead without writing out every frame.</source>
        <translation>Du kannst vorausrechnen, ohne jeden Frame aufzuschreiben.</translation>
    </message>
    <message>
        <source>Watch for answers that forget where the ball started.</source>
        <translation>Achte auf Antworten, die den Startpunkt vergessen.</translation>
    </message>
    <message>
        <source>x starts at {x}. What will it hold one second later, after 30 frames?</source>
        <translation>x startet bei {x}. Wie groß ist es eine Sekunde später, nach 30 Frames?</translation>
    </message>
    <message>
        <source>{frame} steps of {x - before.x} px make {x - start.x} px. Add the {start.x} that it started with, and x is {x}.</source>
        <translation>{frame} Schritte zu {x - before.x} px ergeben {x - start.x} px. Mit dem Startwert {start.x} ist x dann {x}.</translation>
    </message>
    <message>
        <source>This graph shows x in every frame. The line climbs because x grows, although the ball itself never goes up.</source>
        <translation>Dieser Graph zeigt x in jedem Frame. Die Linie steigt, weil x wächst, obwohl der Ball selbst nie steigt.</translation>
    </message>
    <message>
        <source>Have them point to the axis that shows time.</source>
        <translation>Lass die Klasse auf die Zeitachse zeigen.</translation>
    </message>
    <message>
        <source>An “if” asks a question. The lines inside it run only on a yes.</source>
        <translation>Ein „if“ stellt eine Frage. Die Zeilen darin laufen nur bei einem Ja.</translation>
    </message>
    <message>
        <source>The sign &gt; means “more than”, so landing exactly on finish does not count.</source>
        <translation>Das Zeichen &gt; heißt „größer als“; genau auf finish zu landen zählt also nicht.</translation>
    </message>
    <message>
        <source>x is {x}, finish is {finish} and home is {home}. Fill in x at the end of each of the next three frames.</source>
        <translation>x ist {x}, finish {finish} und home {home}. Trage x am Ende der nächsten drei Frames ein.</translation>
    </message>
    <message>
        <source>{at[150].x} is not more than {finish}, so the ball stays. The next step does pass it, so x becomes {at[151].x} before the ball is drawn.</source>
        <translation>{at[150].x} ist nicht größer als {finish}, der Ball bleibt. Der nächste Schritt geht darüber, also wird x noch vor dem Zeichnen zu {at[151].x}.</translation>
    </message>
    <message>
        <source>Suppose that we change the code to x = x + 4.</source>
        <translation>Angenommen, wir ändern den Code zu x = x + 4.</translation>
    </message>
    <message>
        <source>After the reveal, ask what x = x + 0 and x = x - 2 would draw.</source>
        <translation>Frage nach der Auflösung, was x = x + 0 und x = x - 2 zeichnen würden.</translation>
    </message>
    <message>
        <source>x still starts at {x}. How will its graph differ from the graph for x = x + 2?</source>
        <translation>x startet weiter bei {x}. Was ist am Graphen anders als bei x = x + 2?</translation>
    </message>
    <message>
        <source>After {frame} frames x is already {x}. A bigger step makes a faster ball and a steeper line.</source>
        <translation>Nach {frame} Frames ist x schon {x}. Ein größerer Schritt macht den Ball schneller und die Linie steiler.</translation>
    </message>
    <message>
        <source>It will start higher up</source>
        <translation>Er beginnt weiter oben</translation>
    </message>
    <message>
        <source>Both lines start at {start.x}. Only the size of the step has changed.</source>
        <translation>Beide Linien beginnen bei {start.x}. Nur die Schrittgröße ist anders.</translation>
    </message>
    <message>
        <source>It will curve upwards</source>
        <translation>Er krümmt sich nach oben</translation>
    </message>
    <message>
        <source>Every frame adds the same {x - before.x}, so the line is straight.</source>
        <translation>Jeder Frame addiert gleich viel, {x - before.x}, also ist die Linie gerade.</translation>
    </message>
    <message>
        <source>It will be straight, but steeper</source>
        <translation>Er ist gerade, aber steiler</translation>
    </message>
    <message>
        <source>Challenge: change the number in x = x + 2 so that the ball goes from {start.x} to exactly {finish} in 60 frames.</source>
        <translation>Aufgabe: Ändere die Zahl in x = x + 2 so, dass der Ball in 60 Frames von {start.x} genau bis {finish} kommt.</translation>
    </message>
    <message>
        <source>Ask for a calculation before they try it: the distance, shared between the frames.</source>
        <translation>Lass vor dem Probieren rechnen: die Strecke, verteilt auf die Frames.</translation>
    </message>
    <message>
        <source>Say what a variable and a frame are.</source>
        <translation>Sagen, was eine Variable und ein Frame sind.</translation>
    </message>
    <message>
        <source>Trace an assignment and an “if” by hand.</source>
        <translation>Eine Zuweisung und ein „if“ von Hand durchrechnen.</translation>
    </message>
    <message>
        <source>Read a graph of position against time.</source>
        <translation>Einen Graphen der Position über der Zeit lesen.</translation>
    </message>
    <message>
        <source>No programming is needed.</source>
        <translation>Programmierkenntnisse sind nicht nötig.</translation>
    </message>
    <message>
        <source>Reading a point from a line graph.</source>
        <translation>Einen Punkt aus einem Graphen ablesen.</translation>
    </message>
    <message>
        <source>Say “becomes” for = every time. Let students trace on paper before the computer shows the answer.</source>
        <translation>Sage für = immer „wird zu“. Lass auf Papier rechnen, bevor der Computer die Antwort zeigt.</translation>
    </message>
    <message>
        <source>Frames and variables.</source>
        <translation>Frames und Variablen.</translation>
    </message>
    <message>
        <source>Trace the step by hand, and look ahead.</source>
        <translation>Den Schritt von Hand rechnen und vorausschauen.</translation>
    </message>
    <message>
        <source>The first graph, the “if”, and a steeper line.</source>
        <translation>Der erste Graph, das „if“ und eine steilere Linie.</translation>
    </message>
    <message>
        <source>The challenge.</source>
        <translation>Die Aufgabe.</translation>
    </message>
    <message>
        <source>Moving in a straight line</source>
        <translation>Geradeaus</translation>
    </message>
    <message>
        <source>Two numbers, added in every frame, give a ball its speed and its direction.</source>
        <translation>Zwei Zahlen, in jedem Frame addiert, geben einem Ball Tempo und Richtung.</translation>
    </message>
    <message>
        <source>px/frame</source>
        <translation>px/Frame</translation>
    </message>
    <message>
        <source>The lines from here to “end” run once in every frame, 30 times a second.</source>
        <translation>Die Zeilen von hier bis „end“ laufen einmal pro Frame, 30-mal pro Sekunde.</translation>
    </message>
    <message>
        <source>The next two lines run at least once, and again if both rolls are 0.</source>
        <translation>Die nächsten zwei Zeilen laufen mindestens einmal, und erneut, wenn beide Würfe 0 sind.</translation>
    </message>
    <message>
        <source>Like rolling a die: any whole number from −10 to 10, both ends included.</source>
        <translation>Wie Würfeln: eine ganze Zahl von −10 bis einschließlich 10.</translation>
    </message>
    <message>
        <source>A second roll, which has nothing to do with the first.</source>
        <translation>Ein zweiter Wurf, unabhängig vom ersten.</translation>
    </message>
    <message>
        <source>~= means “is not”. Two zeros would leave the ball standing still, so they are rolled again.</source>
        <translation>~= heißt „ungleich“. Bei zwei Nullen stünde der Ball still, also wird neu gewürfelt.</translation>
    </message>
    <message>
        <source>How far the ball moves across in each frame. Plus is right and minus is left.</source>
        <translation>Wie weit der Ball pro Frame seitwärts geht. Plus ist rechts, minus links.</translation>
    </message>
    <message>
        <source>How far the ball moves up or down in each frame. Plus is down and minus is up.</source>
        <translation>Wie weit der Ball pro Frame steigt oder sinkt. Plus ist unten, minus oben.</translation>
    </message>
    <message>
        <source>Where the ball starts, in pixels from the left edge.</source>
        <translation>Wo der Ball startet, in Pixeln vom linken Rand.</translation>
    </message>
    <message>
        <source>The sideways part of the step: {vx} is added to x. vx itself stays the same.</source>
        <translation>Der seitliche Teil des Schritts: {vx} wird zu x addiert. vx selbst bleibt gleich.</translation>
    </message>
    <message>
        <source>Where the ball starts, in pixels down from the top edge.</source>
        <translation>Wo der Ball startet, in Pixeln vom oberen Rand.</translation>
    </message>
    <message>
        <source>The up-and-down part of the step: {vy} is added to y. vy itself stays the same.</source>
        <translation>Der senkrechte Teil des Schritts: {vy} wird zu y addiert. vy selbst bleibt gleich.</translation>
    </message>
    <message>
        <source>Both parts are negative, so the ball goes up and left. Sides of 8 and 6 make an arrow of length 10.</source>
        <translation>Beide Teile sind negativ, also geht es nach links oben. Seiten von 8 und 6 ergeben einen Pfeil der Länge 10.</translation>
    </message>
    <message>
        <source>The ball moves up and to the left at exactly 10 px a frame.</source>
        <translation>Der Ball fliegt mit genau 10 px pro Frame nach links oben.</translation>
    </message>
    <message>
        <source>The ball takes the same small step in every frame. Each dot shows where it was in one frame.</source>
        <translation>Der Ball macht in jedem Frame denselben kleinen Schritt. Jeder Punkt zeigt, wo er in einem Frame war.</translation>
    </message>
    <message>
        <source>Ask what the equal gaps between the dots say about the speed.</source>
        <translation>Frage, was die gleichen Abstände der Punkte über das Tempo sagen.</translation>
    </message>
    <message>
        <source>One step has two parts: {vx} px across and {vy} px down. Together, vx and vy are the velocity.</source>
        <translation>Ein Schritt hat zwei Teile: {vx} px seitwärts und {vy} px nach unten. vx und vy bilden die Geschwindigkeit.</translation>
    </message>
    <message>
        <source>Point out that y counts down from the top, unlike a graph in maths.</source>
        <translation>Betone, dass y von oben nach unten zählt, anders als in Mathe.</translation>
    </message>
    <message>
        <source>Be the computer: run update() by hand.</source>
        <translation>Spiel Computer: Führe update() von Hand aus.</translation>
    </message>
    <message>
        <source>Have everyone write all the rows before the reveal.</source>
        <translation>Lass alle vor der Auflösung sämtliche Zeilen aufschreiben.</translation>
    </message>
    <message>
        <source>At the start, x is {x}, y is {y}, vx is {vx} and vy is {vy}. Fill in x and y for the next three frames.</source>
        <translation>Am Anfang ist x {x}, y {y}, vx {vx} und vy {vy}. Trage x und y für die nächsten drei Frames ein.</translation>
    </message>
    <message>
        <source>Every frame adds {vx} to x and {vy} to y. The position changes, but the velocity does not.</source>
        <translation>Jeder Frame addiert {vx} zu x und {vy} zu y. Die Position ändert sich, die Geschwindigkeit nicht.</translation>
    </message>
    <message>
        <source>A velocity can be negative.</source>
        <translation>Eine Geschwindigkeit kann negativ sein.</translation>
    </message>
    <message>
        <source>The arrow would give it away, so only the code is shown.</source>
        <translation>Der Pfeil würde es verraten, daher ist nur der Code zu sehen.</translation>
    </message>
    <message>
        <source>Now vx is {vx} and vy is {vy}. Which way will the ball move on the screen?</source>
        <translation>Jetzt ist vx {vx} und vy {vy}. Wohin bewegt sich der Ball auf dem Bildschirm?</translation>
    </message>
    <message>
        <source>x grows from {start.x} to {x}, which is right. y shrinks from {start.y} to {y}, which is up.</source>
        <translation>x wächst von {start.x} auf {x}: nach rechts. y sinkt von {start.y} auf {y}: nach oben.</translation>
    </message>
    <message>
        <source>Right and down</source>
        <translation>Nach rechts unten</translation>
    </message>
    <message>
        <source>On a screen, y counts down from the top. A smaller y is higher up.</source>
        <translation>Auf dem Bildschirm zählt y von oben. Ein kleineres y liegt höher.</translation>
    </message>
    <message>
        <source>Left and up</source>
        <translation>Nach links oben</translation>
    </message>
    <message>
        <source>vx is positive, so x grows and the ball goes right.</source>
        <translation>vx ist positiv, also wächst x und der Ball geht nach rechts.</translation>
    </message>
    <message>
        <source>Right and up</source>
        <translation>Nach rechts oben</translation>
    </message>
    <message>
        <source>Right, slowing down</source>
        <translation>Nach rechts, bremsend</translation>
    </message>
    <message>
        <source>The minus sign gives a direction. No line in update() changes the velocity.</source>
        <translation>Das Minus gibt eine Richtung an. Keine Zeile in update() ändert die Geschwindigkeit.</translation>
    </message>
    <message>
        <source>The two parts and the whole step make a right-angled triangle.</source>
        <translation>Die zwei Teile und der ganze Schritt bilden ein rechtwinkliges Dreieck.</translation>
    </message>
    <message>
        <source>Let them draw the triangle on squared paper and measure it, or use Pythagoras.</source>
        <translation>Lass das Dreieck auf Karopapier zeichnen und messen oder Pythagoras nutzen.</translation>
    </message>
    <message>
        <source>In one frame the ball goes {vx} px across and {vy} px down. How far does it travel, in a straight line?</source>
        <translation>In einem Frame geht der Ball {vx} px seitwärts und {vy} px nach unten. Wie weit ist das in gerader Linie?</translation>
    </message>
    <message>
        <source>By Pythagoras, √({vx}² + {vy}²) = {math.sqrt(vx^2 + vy^2)}. That is the speed: shorter than going across and then down.</source>
        <translation>Nach Pythagoras ist √({vx}² + {vy}²) = {math.sqrt(vx^2 + vy^2)}. Das ist das Tempo: kürzer als der Weg über Eck.</translation>
    </message>
    <message>
        <source>One motion, told two ways: {vx} across and {vy} down, or a speed of {math.sqrt(vx^2 + vy^2)} at an angle of about {math.floor(math.deg(math.atan(vy, vx)) + 0.5)}°.</source>
        <translation>Eine Bewegung, zwei Sichtweisen: {vx} seitwärts und {vy} nach unten, oder Tempo {math.sqrt(vx^2 + vy^2)} im Winkel von etwa {math.floor(math.deg(math.atan(vy, vx)) + 0.5)}°.</translation>
    </message>
    <message>
        <source>Ask what happens to the speed and the angle if both parts are doubled, then try it.</source>
        <translation>Frage, was aus Tempo und Winkel wird, wenn man beide Teile verdoppelt, und probiere es aus.</translation>
    </message>
    <message>
        <source>A graph shows how one number changes as the frames go by.</source>
        <translation>Ein Graph zeigt, wie sich eine Zahl von Frame zu Frame ändert.</translation>
    </message>
    <message>
        <source>Expect sloping lines, copied from the path or from the graph of x.</source>
        <translation>Rechne mit schrägen Linien, abgeschaut von der Bahn oder vom Graphen von x.</translation>
    </message>
    <message>
        <source>vx starts at {vx}, and each frame adds vx to x. Sketch the graph of vx as the ball crosses the stage.</source>
        <translation>vx startet bei {vx}, und jeder Frame addiert vx zu x. Skizziere vx, während der Ball die Bühne quert.</translation>
    </message>
    <message>
        <source>vx stays at {vx}, so its graph is flat. It is x that climbs. A flat velocity graph means steady motion, not standing still.</source>
        <translation>vx bleibt {vx}, der Graph ist flach. Nur x steigt. Ein flacher Geschwindigkeitsgraph heißt gleichmäßige Bewegung, nicht Stillstand.</translation>
    </message>
    <message>
        <source>The graph of x rises by {vx} px in every frame. The slope of the position graph is the velocity.</source>
        <translation>Der Graph von x steigt pro Frame um {vx} px. Die Steigung des Positionsgraphen ist die Geschwindigkeit.</translation>
    </message>
    <message>
        <source>Ask how the graph of x would look if vx were negative.</source>
        <translation>Frage, wie der Graph von x bei negativem vx aussähe.</translation>
    </message>
    <message>
        <source>No line of code mentions an edge, so the ball just carries on. The pointer shows where it went.</source>
        <translation>Keine Zeile erwähnt einen Rand, also fliegt der Ball einfach weiter. Der Pfeil zeigt, wohin.</translation>
    </message>
    <message>
        <source>Collect ideas for keeping the ball in view: the next lesson builds walls.</source>
        <translation>Sammle Ideen, wie der Ball im Bild bleibt: Die nächste Lektion baut Wände.</translation>
    </message>
    <message>
        <source>Challenge: set vx and vy so that the ball moves up and to the left at a speed of exactly 10.</source>
        <translation>Aufgabe: Wähle vx und vy so, dass der Ball mit genau Tempo 10 nach links oben fliegt.</translation>
    </message>
    <message>
        <source>−8 and −6 work in either order; ask early finishers for every whole-number velocity with speed 10.</source>
        <translation>−8 und −6 gehen in beiden Reihenfolgen; Schnelle suchen alle ganzzahligen Geschwindigkeiten mit Tempo 10.</translation>
    </message>
    <message>
        <source>Trace a position by adding the velocity once a frame.</source>
        <translation>Eine Position berechnen, indem pro Frame die Geschwindigkeit addiert wird.</translation>
    </message>
    <message>
        <source>Read a direction from the signs of vx and vy.</source>
        <translation>Die Richtung an den Vorzeichen von vx und vy ablesen.</translation>
    </message>
    <message>
        <source>Find the speed from the two parts of a velocity.</source>
        <translation>Das Tempo aus den zwei Teilen einer Geschwindigkeit bestimmen.</translation>
    </message>
    <message>
        <source>Link a flat velocity graph to a straight, sloping position graph.</source>
        <translation>Einen flachen Geschwindigkeitsgraphen mit einem geraden, schrägen Positionsgraphen verknüpfen.</translation>
    </message>
    <message>
        <source>Variables and frames, from the first lesson.</source>
        <translation>Variablen und Frames aus der ersten Lektion.</translation>
    </message>
    <message>
        <source>Negative numbers and Pythagoras&apos; theorem.</source>
        <translation>Negative Zahlen und der Satz des Pythagoras.</translation>
    </message>
    <message>
        <source>Each seed gives a new start and velocity. A slider replaces one roll with a fixed number. Angles turn clockwise here, because y grows downward.</source>
        <translation>Jeder Seed ergibt einen neuen Start und eine neue Geschwindigkeit. Ein Regler ersetzt einen Wurf durch eine feste Zahl. Winkel zählen hier im Uhrzeigersinn, weil y nach unten wächst.</translation>
    </message>
    <message>
        <source>Watch the ball and trace three frames by hand.</source>
        <translation>Den Ball beobachten und drei Frames von Hand rechnen.</translation>
    </message>
    <message>
        <source>Signs, speed and angle.</source>
        <translation>Vorzeichen, Tempo und Winkel.</translation>
    </message>
    <message>
        <source>Sketch the velocity and read the slope.</source>
        <translation>Die Geschwindigkeit skizzieren und die Steigung ablesen.</translation>
    </message>
    <message>
        <source>The mirror bounce</source>
        <translation>Abprall mit Spiegel</translation>
    </message>
    <message>
        <source>A ball that goes past a wall comes back by as much as it overshot, and turns round.</source>
        <translation>Gerät ein Ball hinter die Wand, kommt er ebenso weit zurück und kehrt um.</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Schneller</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Langsamer</translation>
    </message>
    <message>
        <source>Grow</source>
        <translation>Größer</translation>
    </message>
    <message>
        <source>Shrink</source>
        <translation>Kleiner</translation>
    </message>
    <message>
        <source>What the Faster button multiplies the velocity by.</source>
        <translation>Damit multipliziert der Knopf „Schneller“ die Geschwindigkeit.</translation>
    </message>
    <message>
        <source>The y of the bottom wall. It is the bigger number, because y grows downward.</source>
        <translation>Das y der unteren Wand. Es ist die größere Zahl, weil y nach unten wächst.</translation>
    </message>
    <message>
        <source>If not the left wall, is the edge past the right one? It is if x is more than {right - radius}.</source>
        <translation>Wenn nicht links: Ragt der Ball über die rechte Wand? Ja, wenn x größer als {right - radius} ist.</translation>
    </message>
    <message>
        <source>If not the top wall, is the edge past the bottom one? It is if y is more than {bottom - radius}.</source>
        <translation>Wenn nicht oben: Ragt der Ball über die untere Wand? Ja, wenn y größer als {bottom - radius} ist.</translation>
    </message>
    <message>
        <source>Marks this bounce on the timeline. It does not move the ball.</source>
        <translation>Markiert den Abprall auf der Zeitleiste. Den Ball bewegt das nicht.</translation>
    </message>
    <message>
        <source>Runs when you press Faster.</source>
        <translation>Läuft, wenn du „Schneller“ drückst.</translation>
    </message>
    <message>
        <source>Runs when you press Grow.</source>
        <translation>Läuft, wenn du „Größer“ drückst.</translation>
    </message>
    <message>
        <source>Runs when you press Shrink.</source>
        <translation>Läuft, wenn du „Kleiner“ drückst.</translation>
    </message>
    <message>
        <source>Runs when you press Slower.</source>
        <translation>Läuft, wenn du „Langsamer“ drückst.</translation>
    </message>
    <message>
        <source>Runs once in every frame: move first, then check the walls.</source>
        <translation>Läuft einmal pro Frame: erst bewegen, dann die Wände prüfen.</translation>
    </message>
    <message>
        <source>Is the ball&apos;s edge past the left wall? It is if x is less than {left + radius}.</source>
        <translation>Ragt der Ball über die linke Wand? Ja, wenn x kleiner als {left + radius} ist.</translation>
    </message>
    <message>
        <source>Is the ball&apos;s edge past the top wall? This is a separate test, so a corner turns both vx and vy.</source>
        <translation>Ragt der Ball über die obere Wand? Das ist ein eigener Test, also kehrt eine Ecke vx und vy um.</translation>
    </message>
    <message>
        <source>The x of the left wall.</source>
        <translation>Das x der linken Wand.</translation>
    </message>
    <message>
        <source>The distance from the ball&apos;s centre to its edge.</source>
        <translation>Der Abstand von der Mitte des Balls zu seinem Rand.</translation>
    </message>
    <message>
        <source>The radius shrinks by 1, but never below 1. math.max picks the bigger number.</source>
        <translation>Der Radius sinkt um 1, aber nie unter 1. math.max wählt die größere Zahl.</translation>
    </message>
    <message>
        <source>The radius grows by 1, but never past 190. math.min picks the smaller number.</source>
        <translation>Der Radius wächst um 1, aber nie über 190. math.min wählt die kleinere Zahl.</translation>
    </message>
    <message>
        <source>The x of the right wall.</source>
        <translation>Das x der rechten Wand.</translation>
    </message>
    <message>
        <source>The y of the top wall.</source>
        <translation>Das y der oberen Wand.</translation>
    </message>
    <message>
        <source>The sign of vx flips, so the ball turns round at the same speed. vy is left alone.</source>
        <translation>vx wechselt das Vorzeichen, der Ball kehrt mit gleichem Tempo um. vy bleibt.</translation>
    </message>
    <message>
        <source>vx keeps three quarters of its size, and its sign.</source>
        <translation>vx behält drei Viertel seines Betrags und sein Vorzeichen.</translation>
    </message>
    <message>
        <source>vx is multiplied by {boost}. Nothing here stops it growing too big.</source>
        <translation>vx wird mit {boost} multipliziert. Nichts hindert es hier, zu groß zu werden.</translation>
    </message>
    <message>
        <source>The sign of vy flips, so the ball turns round at the same speed. vx is left alone.</source>
        <translation>vy wechselt das Vorzeichen, der Ball kehrt mit gleichem Tempo um. vx bleibt.</translation>
    </message>
    <message>
        <source>vy shrinks by the same share, so the direction stays the same.</source>
        <translation>vy sinkt um denselben Anteil, also bleibt die Richtung gleich.</translation>
    </message>
    <message>
        <source>vy is multiplied by the same number, so the direction stays the same.</source>
        <translation>vy wird mit derselben Zahl multipliziert, also bleibt die Richtung gleich.</translation>
    </message>
    <message>
        <source>Where the ball&apos;s centre starts, in pixels from the left of the stage.</source>
        <translation>Wo die Ballmitte startet, in Pixeln vom linken Bühnenrand.</translation>
    </message>
    <message>
        <source>A mirror at x = {left + radius}: the ball comes back by as much as it went too far.</source>
        <translation>Ein Spiegel bei x = {left + radius}: Der Ball kommt so weit zurück, wie er zu weit war.</translation>
    </message>
    <message>
        <source>A mirror at x = {right - radius}: the ball comes back by as much as it went too far.</source>
        <translation>Ein Spiegel bei x = {right - radius}: Der Ball kommt so weit zurück, wie er zu weit war.</translation>
    </message>
    <message>
        <source>If the bigger ball pokes through the left wall, this moves it back inside.</source>
        <translation>Ragt der größere Ball durch die linke Wand, rückt er wieder hinein.</translation>
    </message>
    <message>
        <source>If the bigger ball pokes through the right wall, this moves it back inside.</source>
        <translation>Ragt der größere Ball durch die rechte Wand, rückt er wieder hinein.</translation>
    </message>
    <message>
        <source>The ball takes its whole step across, even if a wall is in the way.</source>
        <translation>Der Ball macht den ganzen Schritt seitwärts, auch wenn eine Wand im Weg ist.</translation>
    </message>
    <message>
        <source>Where the ball&apos;s centre starts, in pixels down from the top of the stage.</source>
        <translation>Wo die Ballmitte startet, in Pixeln vom oberen Bühnenrand.</translation>
    </message>
    <message>
        <source>A mirror at y = {bottom - radius}: the ball comes up by as much as it went too far.</source>
        <translation>Ein Spiegel bei y = {bottom - radius}: Der Ball kommt so weit hoch, wie er zu weit war.</translation>
    </message>
    <message>
        <source>A mirror at y = {top + radius}: the ball comes down by as much as it went too far.</source>
        <translation>Ein Spiegel bei y = {top + radius}: Der Ball kommt so weit herab, wie er zu weit war.</translation>
    </message>
    <message>
        <source>If the bigger ball pokes through the top wall, this moves it back inside.</source>
        <translation>Ragt der größere Ball durch die obere Wand, rückt er wieder hinein.</translation>
    </message>
    <message>
        <source>If the bigger ball pokes through the bottom wall, this moves it back inside.</source>
        <translation>Ragt der größere Ball durch die untere Wand, rückt er wieder hinein.</translation>
    </message>
    <message>
        <source>The ball takes its whole step up or down, even if a wall is in the way.</source>
        <translation>Der Ball macht den ganzen Schritt auf- oder abwärts, auch wenn eine Wand im Weg ist.</translation>
    </message>
    <message>
        <source>Wall at zero</source>
        <translation>Wand bei null</translation>
    </message>
    <message>
        <source>The left mirror counts left once, not twice. That only works while left is 0: move the wall, and the ball is thrown behind it.</source>
        <translation>Der linke Spiegel zählt left einmal statt zweimal. Das geht nur, solange left 0 ist: Verschiebe die Wand, und der Ball landet dahinter.</translation>
    </message>
    <message>
        <source>A true mirror needs 2 * left. This puts the ball {left} px left of where it should be.</source>
        <translation>Ein echter Spiegel braucht 2 * left. So landet der Ball {left} px zu weit links.</translation>
    </message>
    <message>
        <source>The right wall is soft: it turns the ball round and halves vx. The other walls are unchanged.</source>
        <translation>Die rechte Wand ist weich: Sie kehrt den Ball um und halbiert vx. Die anderen Wände bleiben gleich.</translation>
    </message>
    <message>
        <source>The minus sign turns the ball round, and dividing by 2 halves its speed across.</source>
        <translation>Das Minus kehrt den Ball um, das Teilen durch 2 halbiert sein seitliches Tempo.</translation>
    </message>
    <message>
        <source>The right wall halves vx, the left wall does not, and the ball stays inside.</source>
        <translation>Die rechte Wand halbiert vx, die linke nicht, und der Ball bleibt drinnen.</translation>
    </message>
    <message>
        <source>Four walls keep the ball in. The computer knows nothing about walls: each one is just a number and an “if”.</source>
        <translation>Vier Wände halten den Ball. Der Computer weiß nichts von Wänden: Jede ist nur eine Zahl und ein „if“.</translation>
    </message>
    <message>
        <source>Ask what stays the same at each bounce, and what changes.</source>
        <translation>Frage, was bei jedem Abprall gleich bleibt und was sich ändert.</translation>
    </message>
    <message>
        <source>The ball is about to hit the right wall.</source>
        <translation>Gleich trifft der Ball die rechte Wand.</translation>
    </message>
    <message>
        <source>Many will flip both parts; ask where that ball would go.</source>
        <translation>Viele kehren beide Teile um; frage, wohin dieser Ball flöge.</translation>
    </message>
    <message>
        <source>vx is {vx} and vy is {vy}. What will they be just after the ball bounces off the right wall?</source>
        <translation>vx ist {vx} und vy {vy}. Wie groß sind sie direkt nach dem Abprall an der rechten Wand?</translation>
    </message>
    <message>
        <source>Only vx changes sign. The wall stops the ball going right, but does nothing to stop it going down.</source>
        <translation>Nur vx wechselt das Vorzeichen. Die Wand stoppt den Weg nach rechts, aber nicht den nach unten.</translation>
    </message>
    <message>
        <source>vx = {-vx}, vy = {-vy}</source>
        <translation>vx = {-vx}, vy = {-vy}</translation>
    </message>
    <message>
        <source>Flipping both would send the ball back along its own trail. That takes a corner.</source>
        <translation>So flöge der Ball auf seiner Spur zurück. Dafür braucht es eine Ecke.</translation>
    </message>
    <message>
        <source>vx = {-vx}, vy = {vy}</source>
        <translation>vx = {-vx}, vy = {vy}</translation>
    </message>
    <message>
        <source>vx = {vx}, vy = {-vy}</source>
        <translation>vx = {vx}, vy = {-vy}</translation>
    </message>
    <message>
        <source>That is a bounce off the bottom wall. The ball would carry on through the right one.</source>
        <translation>Das ist ein Abprall unten. Der Ball flöge weiter durch die rechte Wand.</translation>
    </message>
    <message>
        <source>vx = 0, vy = {vy}</source>
        <translation>vx = 0, vy = {vy}</translation>
    </message>
    <message>
        <source>The ball would slide down the wall instead of leaving it.</source>
        <translation>Der Ball würde an der Wand hinabrutschen, statt sie zu verlassen.</translation>
    </message>
    <message>
        <source>The ball moves in jumps, so it can land inside a wall.</source>
        <translation>Der Ball bewegt sich in Sprüngen, kann also in einer Wand landen.</translation>
    </message>
    <message>
        <source>Draw a number line with the wall, the ball&apos;s centre and its edge.</source>
        <translation>Zeichne eine Zahlengerade mit Wand, Ballmitte und Ballrand.</translation>
    </message>
    <message>
        <source>The ball has jumped from x = {start.x} to {x}. left is {left} and radius is {radius}. What is x at the end of this frame?</source>
        <translation>Der Ball sprang von x = {start.x} auf {x}. left ist {left}, radius {radius}. Wie groß ist x am Ende dieses Frames?</translation>
    </message>
    <message>
        <source>The ball touches the wall at x = {left + radius}. It went {left + radius - start.x - start.vx} px too far, so it comes back that far from there, to {x}.</source>
        <translation>Der Ball berührt die Wand bei x = {left + radius}. Er war {left + radius - start.x - start.vx} px zu weit, also kommt er von dort so weit zurück, auf {x}.</translation>
    </message>
    <message>
        <source>The code works like a mirror. The ball went {x - left - radius} px past the mirror line, so it is put {x - left - radius} px in front of it.</source>
        <translation>Der Code wirkt wie ein Spiegel. Der Ball war {x - left - radius} px hinter der Spiegelachse, also landet er {x - left - radius} px davor.</translation>
    </message>
    <message>
        <source>With m for the mirror line, m + (m − x) simplifies to 2m − x.</source>
        <translation>Mit m für die Spiegelachse wird m + (m − x) zu 2m − x.</translation>
    </message>
    <message>
        <source>Now the right wall. Run update() by hand.</source>
        <translation>Nun die rechte Wand. Führe update() von Hand aus.</translation>
    </message>
    <message>
        <source>Have them find the mirror line first: it is one radius in from the wall.</source>
        <translation>Lass zuerst die Spiegelachse suchen: Sie liegt einen Radius vor der Wand.</translation>
    </message>
    <message>
        <source>x is {x}, vx is {vx}, right is {right} and radius is {radius}. Fill in x and vx at the end of each of the next three frames.</source>
        <translation>x ist {x}, vx {vx}, right {right} und radius {radius}. Trage x und vx am Ende der nächsten drei Frames ein.</translation>
    </message>
    <message>
        <source>The second step lands on {at[1].x + at[1].vx}, past the mirror line at {right - radius}. So x becomes {at[2].x}, and vx becomes {at[2].vx}.</source>
        <translation>Der zweite Schritt endet bei {at[1].x + at[1].vx}, hinter der Spiegelachse bei {right - radius}. Also wird x zu {at[2].x} und vx zu {at[2].vx}.</translation>
    </message>
    <message>
        <source>This ball will hit the right wall, and then the left wall.</source>
        <translation>Dieser Ball trifft erst die rechte, dann die linke Wand.</translation>
    </message>
    <message>
        <source>Look for zigzags, which copy the path, and for curves that slow down near a wall.</source>
        <translation>Achte auf Zickzack, das die Bahn kopiert, und auf Kurven, die vor der Wand bremsen.</translation>
    </message>
    <message>
        <source>x starts at {x} and vx at {vx}. The ball turns at x = {right - radius} and at x = {left + radius}. Sketch vx.</source>
        <translation>x startet bei {x}, vx bei {vx}. Der Ball kehrt bei x = {right - radius} und x = {left + radius} um. Skizziere vx.</translation>
    </message>
    <message>
        <source>vx is flat between walls, and jumps between {start.vx} and {-start.vx} at each bounce. It is x that zigzags.</source>
        <translation>vx ist zwischen den Wänden flach und springt bei jedem Abprall zwischen {start.vx} und {-start.vx}. Im Zickzack läuft x.</translation>
    </message>
    <message>
        <source>x and y are tested separately. In a corner both tests are true in the same frame, so vx and vy both flip.</source>
        <translation>x und y werden getrennt geprüft. In einer Ecke sind beide Tests im selben Frame wahr, also kehren vx und vy um.</translation>
    </message>
    <message>
        <source>Ask what would happen if the second “if” were an “elseif”.</source>
        <translation>Frage, was geschähe, wenn das zweite „if“ ein „elseif“ wäre.</translation>
    </message>
    <message>
        <source>A different mirror formula works when left is 0. Now left is {left}.</source>
        <translation>Eine andere Spiegelformel klappt, wenn left 0 ist. Jetzt ist left {left}.</translation>
    </message>
    <message>
        <source>Let them work out the correct mirror too, and compare.</source>
        <translation>Lass auch die richtige Spiegelung berechnen und vergleichen.</translation>
    </message>
    <message>
        <source>x is {x}, left is {left} and radius is {radius}. Where does x = left - x + 2 * radius put the ball?</source>
        <translation>x ist {x}, left {left} und radius {radius}. Wohin setzt x = left - x + 2 * radius den Ball?</translation>
    </message>
    <message>
        <source>It goes to {x}, behind the wall, instead of {2 * (left + radius) - before.x - before.vx}. Testing only with 0 can hide a mistake.</source>
        <translation>Er landet bei {x}, hinter der Wand, statt bei {2 * (left + radius) - before.x - before.vx}. Wer nur mit 0 testet, kann Fehler übersehen.</translation>
    </message>
    <message>
        <source>At {2 * (left + radius) - x}, clear of the wall</source>
        <translation>Auf {2 * (left + radius) - x}, vor die Wand</translation>
    </message>
    <message>
        <source>A true mirror would put it there, but that needs 2 * left.</source>
        <translation>Das täte ein echter Spiegel, doch der braucht 2 * left.</translation>
    </message>
    <message>
        <source>At {left + radius}, touching the wall</source>
        <translation>Auf {left + radius}, an die Wand</translation>
    </message>
    <message>
        <source>That is left + radius. This line also takes x away.</source>
        <translation>Das ist left + radius. Diese Zeile zieht auch x ab.</translation>
    </message>
    <message>
        <source>At {left - x + 2 * radius}, behind the wall</source>
        <translation>Auf {left - x + 2 * radius}, hinter die Wand</translation>
    </message>
    <message>
        <source>The faulty ball rattles about behind the wall before it gets out. The correct one, for comparison, bounces once.</source>
        <translation>Der fehlerhafte Ball zappelt hinter der Wand, bevor er herauskommt. Der richtige prallt nur einmal ab.</translation>
    </message>
    <message>
        <source>Ask which other values are worth trying when testing a wall.</source>
        <translation>Frage, welche Werte sich beim Testen einer Wand noch lohnen.</translation>
    </message>
    <message>
        <source>Challenge: make the right wall soft. Change one “vx = -vx” line so that only that wall halves vx as it turns the ball.</source>
        <translation>Aufgabe: Mach die rechte Wand weich. Ändere eine Zeile „vx = -vx“, sodass nur diese Wand vx beim Umkehren halbiert.</translation>
    </message>
    <message>
        <source>Early finishers can make the left wall springy, so that the ball gets its speed back.</source>
        <translation>Schnelle können die linke Wand federn lassen, sodass der Ball sein Tempo zurückbekommt.</translation>
    </message>
    <message>
        <source>Explain why a bounce changes both a position and a velocity.</source>
        <translation>Erklären, warum ein Abprall Position und Geschwindigkeit ändert.</translation>
    </message>
    <message>
        <source>Work out a mirror bounce by hand.</source>
        <translation>Einen Abprall mit Spiegel von Hand berechnen.</translation>
    </message>
    <message>
        <source>Sketch the velocity of a ball between two walls.</source>
        <translation>Die Geschwindigkeit eines Balls zwischen zwei Wänden skizzieren.</translation>
    </message>
    <message>
        <source>Position and velocity, from the straight-line lesson.</source>
        <translation>Position und Geschwindigkeit aus der Lektion „Geradeaus“.</translation>
    </message>
    <message>
        <source>Reading an “if”, and reflection in a line.</source>
        <translation>Ein „if“ lesen; Achsenspiegelung.</translation>
    </message>
    <message>
        <source>The mirror line is one radius in from the wall, because x is the ball&apos;s centre. Pressing Faster many times lets the ball escape: the next lesson explains why.</source>
        <translation>Die Spiegelachse liegt einen Radius vor der Wand, weil x die Ballmitte ist. Wer oft „Schneller“ drückt, lässt den Ball entkommen: Die nächste Lektion erklärt, warum.</translation>
    </message>
    <message>
        <source>Watch the ball and predict a bounce.</source>
        <translation>Den Ball beobachten und einen Abprall vorhersagen.</translation>
    </message>
    <message>
        <source>The mirror, worked by hand.</source>
        <translation>Der Spiegel, von Hand gerechnet.</translation>
    </message>
    <message>
        <source>Sketch the velocity, and try a corner.</source>
        <translation>Die Geschwindigkeit skizzieren und eine Ecke testen.</translation>
    </message>
    <message>
        <source>The mistake that 0 hides.</source>
        <translation>Der Fehler, den die 0 versteckt.</translation>
    </message>
    <message>
        <source>The speed limit</source>
        <translation>Das Tempolimit</translation>
    </message>
    <message>
        <source>One mirror cannot catch a step that is wider than the stage, so speed needs a limit.</source>
        <translation>Ein Spiegel fängt keinen Schritt, der breiter als die Bühne ist. Das Tempo braucht ein Limit.</translation>
    </message>
    <message>
        <source>Room: {right - left - 2 * radius} across, {bottom - top - 2 * radius} down</source>
        <translation>Platz: {right - left - 2 * radius} breit, {bottom - top - 2 * radius} hoch</translation>
    </message>
    <message>
        <source>Is the step to the left, or up, longer than the room?</source>
        <translation>Ist der Schritt nach links oder oben länger als der Platz?</translation>
    </message>
    <message>
        <source>Gives back a faster v if that is safe. v stands for vx or vy.</source>
        <translation>Liefert ein schnelleres v, wenn das sicher ist. v steht für vx oder vy.</translation>
    </message>
    <message>
        <source>Gives back a v that fits in the room. v stands for vx or vy.</source>
        <translation>Liefert ein v, das in den Platz passt. v steht für vx oder vy.</translation>
    </message>
    <message>
        <source>Works out how far the ball can travel between two opposite walls.</source>
        <translation>Berechnet, wie weit der Ball von Wand zu Wand fliegen kann.</translation>
    </message>
    <message>
        <source>Would the faster step still fit? math.abs drops any minus sign, so this works both ways.</source>
        <translation>Passt der schnellere Schritt noch? math.abs entfernt das Minus, so gilt das für beide Richtungen.</translation>
    </message>
    <message>
        <source>Is the step to the right, or down, longer than the room?</source>
        <translation>Ist der Schritt nach rechts oder unten länger als der Platz?</translation>
    </message>
    <message>
        <source>Too fast, so the speed drops to half the room. The minus sign keeps the direction.</source>
        <translation>Zu schnell: Das Tempo sinkt auf den halben Platz. Das Minus erhält die Richtung.</translation>
    </message>
    <message>
        <source>The room is the gap between the walls, less the ball&apos;s width of {2 * radius} px.</source>
        <translation>Der Platz ist der Wandabstand minus die Ballbreite von {2 * radius} px.</translation>
    </message>
    <message>
        <source>Too fast, so the velocity drops to half the room.</source>
        <translation>Zu schnell: Die Geschwindigkeit sinkt auf den halben Platz.</translation>
    </message>
    <message>
        <source>The faster step would not fit, so the velocity stays as it was.</source>
        <translation>Der schnellere Schritt passt nicht, die Geschwindigkeit bleibt.</translation>
    </message>
    <message>
        <source>The step still fits, so the velocity stays as it was.</source>
        <translation>Der Schritt passt noch, die Geschwindigkeit bleibt.</translation>
    </message>
    <message>
        <source>It fits, so the answer is {boost} times the old velocity.</source>
        <translation>Es passt, das Ergebnis ist {boost} mal die alte Geschwindigkeit.</translation>
    </message>
    <message>
        <source>vx is boosted only if it stays under the room across, which is {right - left - 2 * radius} px.</source>
        <translation>vx wächst nur, wenn es unter dem seitlichen Platz von {right - left - 2 * radius} px bleibt.</translation>
    </message>
    <message>
        <source>A bigger ball has less room, so vx is checked against the new room of {right - left - 2 * radius} px.</source>
        <translation>Ein größerer Ball hat weniger Platz, also wird vx mit den neuen {right - left - 2 * radius} px verglichen.</translation>
    </message>
    <message>
        <source>vy has its own limit: the room from top to bottom, which is {bottom - top - 2 * radius} px.</source>
        <translation>vy hat sein eigenes Limit: den Platz von oben bis unten, {bottom - top - 2 * radius} px.</translation>
    </message>
    <message>
        <source>vy is checked too, against its own new room of {bottom - top - 2 * radius} px.</source>
        <translation>Auch vy wird mit seinem neuen Platz von {bottom - top - 2 * radius} px verglichen.</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Kein Limit</translation>
    </message>
    <message>
        <source>Nothing checks the speed. A step far wider than the room is mirrored out past the other wall, and each frame makes it worse.</source>
        <translation>Nichts prüft das Tempo. Ein viel zu langer Schritt wird hinter die andere Wand gespiegelt, und jeder Frame macht es schlimmer.</translation>
    </message>
    <message>
        <source>vx is multiplied by {boost}, whether or not the new step fits between the walls.</source>
        <translation>vx wird mit {boost} multipliziert, ob der neue Schritt zwischen die Wände passt oder nicht.</translation>
    </message>
    <message>
        <source>vy is multiplied by {boost}, with no check either.</source>
        <translation>vy wird mit {boost} multipliziert, ebenfalls ungeprüft.</translation>
    </message>
    <message>
        <source>Faster now obeys two limits, the room and 100 px a frame, whichever is smaller.</source>
        <translation>Für „Schneller“ gilt jetzt das kleinere von zwei Limits: der Platz oder 100 px pro Frame.</translation>
    </message>
    <message>
        <source>The limit is the room or 100, whichever is smaller.</source>
        <translation>Das Limit ist der Platz oder 100, je nachdem, was kleiner ist.</translation>
    </message>
    <message>
        <source>Faster still works, but never takes vx or vy past 100, and even a huge ball stays inside.</source>
        <translation>„Schneller“ wirkt noch, bringt vx und vy aber nie über 100, und selbst ein riesiger Ball bleibt drinnen.</translation>
    </message>
    <message>
        <source>Each press of Faster makes the step longer. The arrow shows one step at its true size. Can the walls always cope?</source>
        <translation>Jedes „Schneller“ verlängert den Schritt. Der Pfeil zeigt einen Schritt in echter Größe. Halten die Wände immer?</translation>
    </message>
    <message>
        <source>Take a vote on whether a fast enough ball could get out.</source>
        <translation>Lass abstimmen, ob ein sehr schneller Ball entkommen könnte.</translation>
    </message>
    <message>
        <source>Here the speed has no limit, and one step is wider than the stage.</source>
        <translation>Hier hat das Tempo kein Limit, und ein Schritt ist breiter als die Bühne.</translation>
    </message>
    <message>
        <source>Remind them that “elseif” allows only one side wall in a frame.</source>
        <translation>Erinnere daran, dass „elseif“ pro Frame nur eine Seitenwand zulässt.</translation>
    </message>
    <message>
        <source>The ball has jumped from x = {start.x} to {x}. The mirror line is at {right - radius}. Where does the mirror put it?</source>
        <translation>Der Ball sprang von x = {start.x} auf {x}. Die Spiegelachse liegt bei {right - radius}. Wohin setzt ihn der Spiegel?</translation>
    </message>
    <message>
        <source>It went {start.x + start.vx - right + radius} px too far, so it comes back that far, to {x}. That is outside the opposite wall!</source>
        <translation>Er war {start.x + start.vx - right + radius} px zu weit, also kommt er so weit zurück, auf {x}. Das liegt hinter der anderen Wand!</translation>
    </message>
    <message>
        <source>The next frames do not rescue it: x goes {at[1].x}, {at[2].x}, {at[3].x}. Every mirror throws the ball further out.</source>
        <translation>Die nächsten Frames retten ihn nicht: x wird {at[1].x}, {at[2].x}, {at[3].x}. Jeder Spiegel wirft den Ball weiter hinaus.</translation>
    </message>
    <message>
        <source>Point out that the speed never changes, although the swings in x grow.</source>
        <translation>Betone, dass das Tempo gleich bleibt, obwohl x immer weiter ausschlägt.</translation>
    </message>
    <message>
        <source>A step is safe if it fits in the room that the ball has to move in.</source>
        <translation>Ein Schritt ist sicher, wenn er in den Platz passt, den der Ball hat.</translation>
    </message>
    <message>
        <source>Sketch the ball touching each wall, and mark its centre both times.</source>
        <translation>Skizziere den Ball an jeder Wand und markiere beide Male seine Mitte.</translation>
    </message>
    <message>
        <source>The walls are at {left} and {right}, and the radius is {radius}. How far can the ball&apos;s centre travel from one side to the other?</source>
        <translation>Die Wände stehen bei {left} und {right}, der Radius ist {radius}. Wie weit kommt die Ballmitte von einer Seite zur anderen?</translation>
    </message>
    <message>
        <source>The centre stays between {left + radius} and {right - radius}: a room of {right - left - 2 * radius} px. One mirror can catch any step up to that long.</source>
        <translation>Die Mitte bleibt zwischen {left + radius} und {right - radius}: {right - left - 2 * radius} px Platz. Ein Spiegel fängt jeden Schritt bis zu dieser Länge.</translation>
    </message>
    <message>
        <source>{right - left} px</source>
        <translation>{right - left} px</translation>
    </message>
    <message>
        <source>That is wall to wall. The ball&apos;s edge touches a wall before its centre gets there.</source>
        <translation>Das ist von Wand zu Wand. Der Ballrand berührt die Wand vor der Mitte.</translation>
    </message>
    <message>
        <source>{right - left - radius} px</source>
        <translation>{right - left - radius} px</translation>
    </message>
    <message>
        <source>The centre stops one radius short at both walls, not just one.</source>
        <translation>Die Mitte stoppt an beiden Wänden einen Radius früher, nicht nur an einer.</translation>
    </message>
    <message>
        <source>{right - left - 2 * radius} px</source>
        <translation>{right - left - 2 * radius} px</translation>
    </message>
    <message>
        <source>With the limit back, Faster checks each part against its own room.</source>
        <translation>Mit Limit vergleicht „Schneller“ jeden Teil mit seinem eigenen Platz.</translation>
    </message>
    <message>
        <source>Have them multiply both parts first, then compare each with its room.</source>
        <translation>Lass erst beide Teile multiplizieren, dann jeden mit seinem Platz vergleichen.</translation>
    </message>
    <message>
        <source>vx is {vx}, vy is {vy} and boost is {boost}. The room is {right - left - 2 * radius} across and {bottom - top - 2 * radius} down. What does Faster change?</source>
        <translation>vx ist {vx}, vy {vy} und boost {boost}. Der Platz ist {right - left - 2 * radius} breit und {bottom - top - 2 * radius} hoch. Was ändert „Schneller“?</translation>
    </message>
    <message>
        <source>A step of {vx} fits across but not down. So vx becomes {vx} and vy stays {vy}, and the ball&apos;s direction changes.</source>
        <translation>Ein Schritt von {vx} passt seitwärts, aber nicht abwärts. vx wird {vx}, vy bleibt {vy}, und die Richtung ändert sich.</translation>
    </message>
    <message>
        <source>Only vx</source>
        <translation>Nur vx</translation>
    </message>
    <message>
        <source>Only vy</source>
        <translation>Nur vy</translation>
    </message>
    <message>
        <source>There is less room down than across, so vy meets its limit first.</source>
        <translation>Senkrecht ist weniger Platz, also erreicht vy sein Limit zuerst.</translation>
    </message>
    <message>
        <source>Both vx and vy</source>
        <translation>vx und vy</translation>
    </message>
    <message>
        <source>vy would be {vy * boost}, which is more than its room of {bottom - top - 2 * radius}.</source>
        <translation>vy wäre {vy * boost}, mehr als sein Platz von {bottom - top - 2 * radius}.</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>Keines</translation>
    </message>
    <message>
        <source>The two parts are checked separately, and vx still fits.</source>
        <translation>Die zwei Teile werden getrennt geprüft, und vx passt noch.</translation>
    </message>
    <message>
        <source>Faster is pressed in every frame. math.abs(vx) is vx without its sign.</source>
        <translation>„Schneller“ wird in jedem Frame gedrückt. math.abs(vx) ist vx ohne Vorzeichen.</translation>
    </message>
    <message>
        <source>Expect some to stop exactly at the room; this code refuses the whole boost instead.</source>
        <translation>Manche stoppen genau beim Platz; dieser Code lehnt aber die ganze Erhöhung ab.</translation>
    </message>
    <message>
        <source>vx starts at {vx}, boost is {boost} and the room across is {right - left - 2 * radius}. Fill in the size of vx after each of four presses.</source>
        <translation>vx startet bei {vx}, boost ist {boost}, der seitliche Platz {right - left - 2 * radius}. Trage den Betrag von vx nach jedem von vier Klicks ein.</translation>
    </message>
    <message>
        <source>The third press would make {math.abs(vx) * boost}, which does not fit. It is refused, and so is the fourth, so the size stays {math.abs(vx)}.</source>
        <translation>Der dritte Klick ergäbe {math.abs(vx) * boost}, das passt nicht. Er wird abgelehnt, der vierte auch, also bleibt der Betrag {math.abs(vx)}.</translation>
    </message>
    <message>
        <source>Growing takes room away, so a safe speed can become unsafe.</source>
        <translation>Wachsen kostet Platz, so kann ein sicheres Tempo unsicher werden.</translation>
    </message>
    <message>
        <source>Ask why Shrink and Slower need no check.</source>
        <translation>Frage, warum „Kleiner“ und „Langsamer“ keine Prüfung brauchen.</translation>
    </message>
    <message>
        <source>vy is {vy}, the radius is {radius}, and top and bottom are {bottom - top} px apart. What is vy straight after grow() runs?</source>
        <translation>vy ist {vy}, der Radius {radius}, zwischen top und bottom liegen {bottom - top} px. Wie groß ist vy direkt nach grow()?</translation>
    </message>
    <message>
        <source>The radius is now {radius}, which leaves {bottom - top - 2 * radius} px of room. A step of {start.vy} no longer fits, so vy becomes half the room: {vy}.</source>
        <translation>Der Radius ist jetzt {radius}, es bleiben {bottom - top - 2 * radius} px Platz. Ein Schritt von {start.vy} passt nicht mehr, also wird vy der halbe Platz: {vy}.</translation>
    </message>
    <message>
        <source>Try to break it! Play, and press the buttons in any order. Can you get the ball outside the walls?</source>
        <translation>Mach es kaputt! Drücke Start und dann die Knöpfe, wie du willst. Bekommst du den Ball hinter die Wände?</translation>
    </message>
    <message>
        <source>Trying is not proof: ask for a reason why each button is safe.</source>
        <translation>Probieren ist kein Beweis: Lass begründen, warum jeder Knopf sicher ist.</translation>
    </message>
    <message>
        <source>Challenge: change boosted() so that Faster also keeps vx and vy under 100. A huge ball must still stay inside.</source>
        <translation>Aufgabe: Ändere boosted() so, dass „Schneller“ vx und vy auch unter 100 hält. Ein riesiger Ball muss weiter drinnen bleiben.</translation>
    </message>
    <message>
        <source>Swapping space for 100 fails with a huge ball: both limits are needed.</source>
        <translation>space durch 100 zu ersetzen scheitert bei einem riesigen Ball: Beide Limits sind nötig.</translation>
    </message>
    <message>
        <source>Explain how a very fast ball escapes a mirror bounce.</source>
        <translation>Erklären, wie ein sehr schneller Ball dem Spiegel entkommt.</translation>
    </message>
    <message>
        <source>Work out the room between two walls.</source>
        <translation>Den Platz zwischen zwei Wänden berechnen.</translation>
    </message>
    <message>
        <source>Check that every button keeps a rule true.</source>
        <translation>Prüfen, dass jeder Knopf eine Regel einhält.</translation>
    </message>
    <message>
        <source>The mirror bounce.</source>
        <translation>Abprall mit Spiegel.</translation>
    </message>
    <message>
        <source>Functions that take numbers and return an answer.</source>
        <translation>Funktionen, die Zahlen erhalten und ein Ergebnis liefern.</translation>
    </message>
    <message>
        <source>The limit is in the buttons, not in update(), so a huge vx typed into the code still escapes. At high speed the ball jumps about: step by frame instead of playing.</source>
        <translation>Das Limit steckt in den Knöpfen, nicht in update(); mit einem riesigen vx im Code entkommt der Ball also noch. Bei hohem Tempo springt er umher: Geh Frame für Frame vor, statt abzuspielen.</translation>
    </message>
    <message>
        <source>See the ball escape, and work out why.</source>
        <translation>Den Ball entkommen sehen und den Grund finden.</translation>
    </message>
    <message>
        <source>The room, and the check in Faster.</source>
        <translation>Der Platz und die Prüfung in „Schneller“.</translation>
    </message>
    <message>
        <source>Grow, then try to break the limit.</source>
        <translation>„Größer“, dann das Limit auf die Probe stellen.</translation>
    </message>
    <message>
        <source>Gravity and the floor</source>
        <translation>Schwerkraft und Boden</translation>
    </message>
    <message>
        <source>Each frame the ball gains a little downward speed, and each bounce takes some away.</source>
        <translation>In jedem Frame gewinnt der Ball etwas Tempo nach unten, und jeder Abprall nimmt etwas weg.</translation>
    </message>
    <message>
        <source>px/frame²</source>
        <translation>px/Frame²</translation>
    </message>
    <message>
        <source>The Faster button multiplies the velocity by this.</source>
        <translation>Damit multipliziert der Knopf „Schneller“ die Geschwindigkeit.</translation>
    </message>
    <message>
        <source>The share of its vertical speed that the ball keeps when it hits the floor.</source>
        <translation>Der Anteil des senkrechten Tempos, den der Ball am Boden behält.</translation>
    </message>
    <message>
        <source>Is the step too long, going left or up?</source>
        <translation>Ist der Schritt nach links oder oben zu lang?</translation>
    </message>
    <message>
        <source>Has the ball&apos;s edge gone past the right wall?</source>
        <translation>Ragt der Ball über die rechte Wand?</translation>
    </message>
    <message>
        <source>Has the ball&apos;s upper edge gone past the ceiling?</source>
        <translation>Ragt der Ball über die Decke?</translation>
    </message>
    <message>
        <source>Mark this bounce on the timeline.</source>
        <translation>Markiere den Abprall auf der Zeitleiste.</translation>
    </message>
    <message>
        <source>Mark this hit on the timeline.</source>
        <translation>Markiere den Treffer auf der Zeitleiste.</translation>
    </message>
    <message>
        <source>The share of its sideways speed that the ball loses when it hits the floor.</source>
        <translation>Der Anteil des seitlichen Tempos, den der Ball am Boden verliert.</translation>
    </message>
    <message>
        <source>Makes one velocity faster, if there is room for it.</source>
        <translation>Erhöht eine Geschwindigkeit, wenn Platz dafür ist.</translation>
    </message>
    <message>
        <source>The Faster button runs these lines.</source>
        <translation>Der Knopf „Schneller“ führt diese Zeilen aus.</translation>
    </message>
    <message>
        <source>The Grow button runs these lines.</source>
        <translation>Der Knopf „Größer“ führt diese Zeilen aus.</translation>
    </message>
    <message>
        <source>Slows a velocity whose step no longer fits between the walls.</source>
        <translation>Senkt eine Geschwindigkeit, deren Schritt nicht mehr zwischen die Wände passt.</translation>
    </message>
    <message>
        <source>Works out how far the ball can travel between two walls.</source>
        <translation>Berechnet, wie weit der Ball zwischen zwei Wänden fliegen kann.</translation>
    </message>
    <message>
        <source>The Shrink button runs these lines.</source>
        <translation>Der Knopf „Kleiner“ führt diese Zeilen aus.</translation>
    </message>
    <message>
        <source>The Slower button runs these lines.</source>
        <translation>Der Knopf „Langsamer“ führt diese Zeilen aus.</translation>
    </message>
    <message>
        <source>These lines run once in every frame.</source>
        <translation>Diese Zeilen laufen einmal pro Frame.</translation>
    </message>
    <message>
        <source>How much downward speed the ball gains in each frame.</source>
        <translation>Wie viel Tempo nach unten der Ball pro Frame gewinnt.</translation>
    </message>
    <message>
        <source>Is the rebound so weak that one frame of gravity would cancel it?</source>
        <translation>Ist der Abprall so schwach, dass ein Frame Schwerkraft ihn aufhebt?</translation>
    </message>
    <message>
        <source>Would the faster step still fit between the walls?</source>
        <translation>Passt der schnellere Schritt noch zwischen die Wände?</translation>
    </message>
    <message>
        <source>Is the step too long, going right or down?</source>
        <translation>Ist der Schritt nach rechts oder unten zu lang?</translation>
    </message>
    <message>
        <source>Has the ball&apos;s edge gone past the left wall?</source>
        <translation>Ragt der Ball über die linke Wand?</translation>
    </message>
    <message>
        <source>Where the two side walls are.</source>
        <translation>Wo die zwei Seitenwände stehen.</translation>
    </message>
    <message>
        <source>Take 1 from the radius, but never go below 1.</source>
        <translation>Ziehe 1 vom Radius ab, aber geh nie unter 1.</translation>
    </message>
    <message>
        <source>Add 1 to the radius, up to 190, so that the ball still has room to move.</source>
        <translation>Addiere 1 zum Radius, bis 190, damit der Ball noch Platz hat.</translation>
    </message>
    <message>
        <source>Use half the room instead, in the same direction.</source>
        <translation>Nimm stattdessen den halben Platz, in gleicher Richtung.</translation>
    </message>
    <message>
        <source>The distance between the walls, less the ball&apos;s width.</source>
        <translation>Der Wandabstand minus die Ballbreite.</translation>
    </message>
    <message>
        <source>It would not fit, so the velocity stays as it is.</source>
        <translation>Es passt nicht, die Geschwindigkeit bleibt.</translation>
    </message>
    <message>
        <source>The step fits, so the velocity stays as it is.</source>
        <translation>Der Schritt passt, die Geschwindigkeit bleibt.</translation>
    </message>
    <message>
        <source>It fits, so hand back the faster velocity.</source>
        <translation>Es passt, also gib die höhere Geschwindigkeit zurück.</translation>
    </message>
    <message>
        <source>Where the ceiling and the floor are.</source>
        <translation>Wo Decke und Boden sind.</translation>
    </message>
    <message>
        <source>The sideways velocity, in pixels a frame. Positive is to the right.</source>
        <translation>Die seitliche Geschwindigkeit, in Pixeln pro Frame. Positiv ist rechts.</translation>
    </message>
    <message>
        <source>Turn round: the ball now heads right.</source>
        <translation>Umkehren: Der Ball fliegt jetzt nach rechts.</translation>
    </message>
    <message>
        <source>Turn round: the ball now heads left.</source>
        <translation>Umkehren: Der Ball fliegt jetzt nach links.</translation>
    </message>
    <message>
        <source>Speed up sideways, if there is room.</source>
        <translation>Seitwärts schneller werden, wenn Platz ist.</translation>
    </message>
    <message>
        <source>A bigger ball has less room. Make sure that its sideways step fits.</source>
        <translation>Ein größerer Ball hat weniger Platz. Sein seitlicher Schritt muss passen.</translation>
    </message>
    <message>
        <source>The floor rubs away {friction * 100}% of the sideways speed.</source>
        <translation>Die Reibung am Boden kostet {friction * 100}% des seitlichen Tempos.</translation>
    </message>
    <message>
        <source>Keep three quarters of the sideways speed.</source>
        <translation>Behalte drei Viertel des seitlichen Tempos.</translation>
    </message>
    <message>
        <source>The vertical velocity, in pixels a frame. Positive is down.</source>
        <translation>Die senkrechte Geschwindigkeit, in Pixeln pro Frame. Positiv ist unten.</translation>
    </message>
    <message>
        <source>The ceiling turns the ball round and takes no speed away.</source>
        <translation>Die Decke kehrt den Ball um und nimmt kein Tempo weg.</translation>
    </message>
    <message>
        <source>The minus sign turns the ball round, and it keeps {bounce * 100}% of its speed.</source>
        <translation>Das Minus kehrt den Ball um, und er behält {bounce * 100}% seines Tempos.</translation>
    </message>
    <message>
        <source>Too weak to leave the floor, so the ball rests.</source>
        <translation>Zu schwach zum Abheben, der Ball bleibt liegen.</translation>
    </message>
    <message>
        <source>Speed up vertically, if there is room.</source>
        <translation>Senkrecht schneller werden, wenn Platz ist.</translation>
    </message>
    <message>
        <source>Make sure that its vertical step fits too.</source>
        <translation>Auch sein senkrechter Schritt muss passen.</translation>
    </message>
    <message>
        <source>Keep three quarters of the vertical speed.</source>
        <translation>Behalte drei Viertel des senkrechten Tempos.</translation>
    </message>
    <message>
        <source>Gravity does not move the ball. It adds {gravity} to the downward velocity.</source>
        <translation>Die Schwerkraft bewegt den Ball nicht. Sie addiert {gravity} zur Geschwindigkeit nach unten.</translation>
    </message>
    <message>
        <source>How far the ball&apos;s centre starts from the left, in pixels.</source>
        <translation>Wie weit von links die Ballmitte startet, in Pixeln.</translation>
    </message>
    <message>
        <source>Put the ball back inside by as much as it went past the left wall.</source>
        <translation>Setze den Ball so weit zurück, wie er hinter der linken Wand war.</translation>
    </message>
    <message>
        <source>Put the ball back inside by as much as it went past the right wall.</source>
        <translation>Setze den Ball so weit zurück, wie er hinter der rechten Wand war.</translation>
    </message>
    <message>
        <source>If the ball now pokes through the left wall, push it back in.</source>
        <translation>Ragt der Ball nun durch die linke Wand, schiebe ihn zurück.</translation>
    </message>
    <message>
        <source>If the ball now pokes through the right wall, push it back in.</source>
        <translation>Ragt der Ball nun durch die rechte Wand, schiebe ihn zurück.</translation>
    </message>
    <message>
        <source>The ball moves sideways. Gravity has no part in this line.</source>
        <translation>Der Ball bewegt sich seitwärts. Die Schwerkraft spielt hier keine Rolle.</translation>
    </message>
    <message>
        <source>How far the ball&apos;s centre starts from the top. A bigger y is lower down.</source>
        <translation>Wie weit von oben die Ballmitte startet. Ein größeres y liegt tiefer.</translation>
    </message>
    <message>
        <source>Put the ball back below the ceiling by as much as it went past.</source>
        <translation>Setze den Ball so weit unter die Decke, wie er darüber war.</translation>
    </message>
    <message>
        <source>Put the ball on the floor, so that it cannot sink in.</source>
        <translation>Setze den Ball auf den Boden, damit er nicht einsinkt.</translation>
    </message>
    <message>
        <source>If the ball now pokes through the ceiling, push it back in.</source>
        <translation>Ragt der Ball nun durch die Decke, schiebe ihn zurück.</translation>
    </message>
    <message>
        <source>If the ball now pokes through the floor, push it back in.</source>
        <translation>Ragt der Ball nun durch den Boden, schiebe ihn zurück.</translation>
    </message>
    <message>
        <source>The ball moves by vy: down if it is positive, up if it is negative.</source>
        <translation>Der Ball bewegt sich um vy: positiv nach unten, negativ nach oben.</translation>
    </message>
    <message>
        <source>One knob</source>
        <translation>Ein Regler</translation>
    </message>
    <message>
        <source>One number is both the gravity and the loss at the floor, so you cannot have strong gravity and a bouncy ball.</source>
        <translation>Eine Zahl ist zugleich Schwerkraft und Verlust am Boden. Starke Schwerkraft mit einem Flummi geht so nicht.</translation>
    </message>
    <message>
        <source>One number with two jobs: the pull of gravity, and the loss at the floor.</source>
        <translation>Eine Zahl, zwei Aufgaben: die Schwerkraft und der Verlust am Boden.</translation>
    </message>
    <message>
        <source>The sideways speed loses {amount * 10}% as well.</source>
        <translation>Auch das seitliche Tempo verliert {amount * 10}%.</translation>
    </message>
    <message>
        <source>Here amount is the loss. The ball turns round and loses {amount * 10}% of its speed.</source>
        <translation>Hier ist amount der Verlust. Der Ball kehrt um und verliert {amount * 10}% seines Tempos.</translation>
    </message>
    <message>
        <source>Here amount is the gravity. It adds {amount} to the downward velocity.</source>
        <translation>Hier ist amount die Schwerkraft. Sie addiert {amount} zur Geschwindigkeit nach unten.</translation>
    </message>
    <message>
        <source>Move first</source>
        <translation>Erst bewegen</translation>
    </message>
    <message>
        <source>Gravity is added after the move, not before. With bounce at 1 and no ceiling, every hop is higher than the last.</source>
        <translation>Die Schwerkraft kommt nach der Bewegung, nicht davor. Mit bounce 1 und ohne Decke wird jeder Hüpfer höher.</translation>
    </message>
    <message>
        <source>The floor is at bottom. There is no ceiling: top only sets the speed limit.</source>
        <translation>Der Boden liegt bei bottom. Eine Decke gibt es nicht: top bestimmt nur das Tempolimit.</translation>
    </message>
    <message>
        <source>Gravity comes after the move, so a rebound&apos;s first step is not slowed at all.</source>
        <translation>Die Schwerkraft kommt nach der Bewegung, also bleibt der erste Schritt nach dem Abprall ungebremst.</translation>
    </message>
    <message>
        <source>The ball moves by the old vy, before this frame&apos;s gravity is added.</source>
        <translation>Der Ball bewegt sich um das alte vy, bevor die Schwerkraft dieses Frames dazukommt.</translation>
    </message>
    <message>
        <source>Never rests</source>
        <translation>Ruht nie</translation>
    </message>
    <message>
        <source>The floor mirrors the ball like a wall, and nothing stops a weak rebound. The ball keeps making tiny hops for ever.</source>
        <translation>Der Boden spiegelt den Ball wie eine Wand, und nichts stoppt einen schwachen Abprall. Der Ball macht ewig winzige Hüpfer.</translation>
    </message>
    <message>
        <source>The mirror lifts the ball above the floor, which gives it a new height to fall from.</source>
        <translation>Der Spiegel hebt den Ball über den Boden, so hat er neue Fallhöhe.</translation>
    </message>
    <message>
        <source>A lower bounce still gives one good hop, and the ball settles much sooner.</source>
        <translation>Ein kleineres bounce gibt noch einen guten Hüpfer, und der Ball ruht viel früher.</translation>
    </message>
    <message>
        <source>The ball rebounds at least 100 px, and has stopped bouncing by frame 120.</source>
        <translation>Der Ball springt mindestens 100 px zurück und hüpft ab Frame 120 nicht mehr.</translation>
    </message>
    <message>
        <source>A ball is dropped. It leaves one dot in each frame. What do the gaps between the dots tell you?</source>
        <translation>Ein Ball fällt. Er hinterlässt pro Frame einen Punkt. Was verraten dir die Abstände?</translation>
    </message>
    <message>
        <source>Draw out that a wider gap is a longer step in the same time, so the ball is speeding up.</source>
        <translation>Arbeite heraus: Mehr Abstand ist ein längerer Schritt in gleicher Zeit, der Ball wird also schneller.</translation>
    </message>
    <message>
        <source>Be the computer: first change vy, then move the ball.</source>
        <translation>Spiel Computer: Ändere erst vy, bewege dann den Ball.</translation>
    </message>
    <message>
        <source>Watch for students who add gravity straight to y, or who move with the old vy.</source>
        <translation>Achte darauf, wer gravity direkt zu y addiert oder mit dem alten vy bewegt.</translation>
    </message>
    <message>
        <source>After frame {frame}, vy is {vy} and y is {y}. Gravity is {gravity}. Fill in vy and y for the next frames.</source>
        <translation>Nach Frame {frame} ist vy {vy} und y {y}. gravity ist {gravity}. Trage vy und y für die nächsten Frames ein.</translation>
    </message>
    <message>
        <source>vy grows by {gravity} in every frame, so each step is longer than the last. Now y is {y}.</source>
        <translation>vy wächst pro Frame um {gravity}, also ist jeder Schritt länger als der vorige. Jetzt ist y {y}.</translation>
    </message>
    <message>
        <source>The ball&apos;s path is a line straight down. What about its graph?</source>
        <translation>Die Bahn des Balls führt gerade nach unten. Und sein Graph?</translation>
    </message>
    <message>
        <source>Expect a vertical line (the path) or a curve (the position), and ask for reasons before revealing.</source>
        <translation>Rechne mit einer Senkrechten (Bahn) oder einer Kurve (Position), und lass vor der Auflösung begründen.</translation>
    </message>
    <message>
        <source>vy starts at {vy} and gravity is {gravity}. Sketch vy while the ball falls. Down is positive.</source>
        <translation>vy startet bei {vy}, gravity ist {gravity}. Skizziere vy, während der Ball fällt. Unten ist positiv.</translation>
    </message>
    <message>
        <source>A straight, sloping line: vy gains the same amount in every frame, and reaches {vy}. A graph is not a picture of the path.</source>
        <translation>Eine schräge Gerade: vy wächst pro Frame gleich viel und erreicht {vy}. Ein Graph ist kein Bild der Bahn.</translation>
    </message>
    <message>
        <source>Each strip is one frame&apos;s step. Their area adds up to {y - start.y} px: the whole fall, from y = {start.y} to {y}.</source>
        <translation>Jeder Streifen ist der Schritt eines Frames. Ihre Fläche ergibt {y - start.y} px: den ganzen Fall von y = {start.y} bis {y}.</translation>
    </message>
    <message>
        <source>Add the first few strips aloud, and compare the total with the trace table.</source>
        <translation>Addiere die ersten Streifen laut und vergleiche die Summe mit der Wertetabelle.</translation>
    </message>
    <message>
        <source>The ball went past the floor, and has been put back on it.</source>
        <translation>Der Ball geriet unter den Boden und wurde wieder daraufgesetzt.</translation>
    </message>
    <message>
        <source>The sign matters as much as the size: ask which way a negative vy points.</source>
        <translation>Das Vorzeichen zählt so viel wie der Betrag: Frage, wohin ein negatives vy zeigt.</translation>
    </message>
    <message>
        <source>vy is {vy} and bounce is {bounce}. What is vy after the line vy = -vy * bounce?</source>
        <translation>vy ist {vy} und bounce {bounce}. Wie groß ist vy nach der Zeile vy = -vy * bounce?</translation>
    </message>
    <message>
        <source>vy is {vy}. Negative means up. The ball keeps only {bounce * 100}% of its speed, so this hop will be lower.</source>
        <translation>vy ist {vy}. Negativ heißt aufwärts. Der Ball behält nur {bounce * 100}% seines Tempos, also wird dieser Hüpfer niedriger.</translation>
    </message>
    <message>
        <source>The ball climbs, slows down and reaches the top of its hop.</source>
        <translation>Der Ball steigt, wird langsamer und erreicht den höchsten Punkt.</translation>
    </message>
    <message>
        <source>Many think that no velocity means no acceleration; ask whether any line switches gravity off.</source>
        <translation>Viele denken, ohne Geschwindigkeit gebe es keine Beschleunigung; frage, ob eine Zeile die Schwerkraft abschaltet.</translation>
    </message>
    <message>
        <source>At the top, vy is {vy}. Gravity is {gravity}. What is vy one frame later?</source>
        <translation>Ganz oben ist vy {vy}. gravity ist {gravity}. Wie groß ist vy einen Frame später?</translation>
    </message>
    <message>
        <source>vy is {vy}. Gravity changes the velocity by the same amount on the way up, at the top and on the way down.</source>
        <translation>vy ist {vy}. Die Schwerkraft ändert die Geschwindigkeit immer gleich: beim Steigen, ganz oben und beim Fallen.</translation>
    </message>
    <message>
        <source>Still {vy}: gravity pauses at the top</source>
        <translation>Weiter {vy}: Oben pausiert die Schwerkraft</translation>
    </message>
    <message>
        <source>The line vy = vy + gravity runs in every frame, even when the ball is not moving.</source>
        <translation>Die Zeile vy = vy + gravity läuft in jedem Frame, auch wenn der Ball stillsteht.</translation>
    </message>
    <message>
        <source>{-gravity}: the ball goes on up</source>
        <translation>{-gravity}: Der Ball steigt weiter</translation>
    </message>
    <message>
        <source>Gravity is added, so vy moves towards positive, which is down.</source>
        <translation>gravity wird addiert, also geht vy ins Positive, nach unten.</translation>
    </message>
    <message>
        <source>{gravity}: the ball starts to fall</source>
        <translation>{gravity}: Der Ball beginnt zu fallen</translation>
    </message>
    <message>
        <source>{-at[25].vy}: as fast as it left the floor</source>
        <translation>{-at[25].vy}: so schnell wie beim Abheben</translation>
    </message>
    <message>
        <source>It needs the whole fall to get that speed back. One frame adds only {gravity}.</source>
        <translation>Für dieses Tempo braucht er den ganzen Fall. Ein Frame addiert nur {gravity}.</translation>
    </message>
    <message>
        <source>The slope of the y graph is vy. It is flat at the top of the hop, and gets steeper as the ball falls.</source>
        <translation>Die Steigung des y-Graphen ist vy. Am höchsten Punkt ist er flach, im Fallen wird er steiler.</translation>
    </message>
    <message>
        <source>Point out that the ball is fastest where it is lowest: speed is the graph&apos;s slope, not its height.</source>
        <translation>Betone, dass der Ball ganz unten am schnellsten ist: Das Tempo ist die Steigung des Graphen, nicht seine Höhe.</translation>
    </message>
    <message>
        <source>Now the ball is thrown sideways, from the same height.</source>
        <translation>Jetzt wird der Ball aus gleicher Höhe seitwärts geworfen.</translation>
    </message>
    <message>
        <source>Ask which lines change y, and whether vx appears in any of them.</source>
        <translation>Frage, welche Zeilen y ändern und ob vx darin vorkommt.</translation>
    </message>
    <message>
        <source>One ball has vx = {vx}. Another is simply dropped. Which one bounces first?</source>
        <translation>Ein Ball hat vx = {vx}. Ein anderer fällt einfach. Welcher prallt zuerst auf?</translation>
    </message>
    <message>
        <source>Both bounce in frame {frame}. No line uses vx to change y or vy, so moving sideways does not change the fall.</source>
        <translation>Beide prallen in Frame {frame} auf. Keine Zeile ändert y oder vy mit vx, also ändert die Seitwärtsbewegung den Fall nicht.</translation>
    </message>
    <message>
        <source>The dropped ball</source>
        <translation>Der fallende Ball</translation>
    </message>
    <message>
        <source>Its path is shorter, but both balls move down by the same vy in every frame.</source>
        <translation>Sein Weg ist kürzer, aber beide sinken pro Frame um dasselbe vy.</translation>
    </message>
    <message>
        <source>They bounce in the same frame</source>
        <translation>Beide im selben Frame</translation>
    </message>
    <message>
        <source>The thrown ball</source>
        <translation>Der geworfene Ball</translation>
    </message>
    <message>
        <source>It is faster, but all of its extra speed is sideways.</source>
        <translation>Er ist schneller, aber nur seitwärts.</translation>
    </message>
    <message>
        <source>A small change: the ball now moves first, and gains gravity afterwards.</source>
        <translation>Eine kleine Änderung: Der Ball bewegt sich jetzt zuerst, die Schwerkraft kommt danach.</translation>
    </message>
    <message>
        <source>The pinned run adds gravity first; its steady hops depend on the start, so do not say that it conserves energy.</source>
        <translation>Der angeheftete Lauf addiert die Schwerkraft zuerst; seine gleichen Hüpfer hängen vom Start ab, sprich also nicht von Energieerhaltung.</translation>
    </message>
    <message>
        <source>Bounce is {bounce}, so the floor takes no speed away. With the move before gravity, what will the hops do?</source>
        <translation>bounce ist {bounce}, der Boden nimmt also kein Tempo weg. Was tun die Hüpfer, wenn die Bewegung vor der Schwerkraft kommt?</translation>
    </message>
    <message>
        <source>Every step up is a little longer and every step down a little shorter, so the ball gains height from nowhere. The order of lines matters.</source>
        <translation>Jeder Schritt aufwärts ist etwas länger, jeder abwärts etwas kürzer: Der Ball gewinnt Höhe aus dem Nichts. Die Reihenfolge zählt.</translation>
    </message>
    <message>
        <source>Get higher and higher</source>
        <translation>Sie werden höher</translation>
    </message>
    <message>
        <source>Stay the same height</source>
        <translation>Sie bleiben gleich hoch</translation>
    </message>
    <message>
        <source>The order matters: each upward step is now taken before gravity has slowed it.</source>
        <translation>Die Reihenfolge zählt: Jeder Schritt aufwärts geschieht nun, bevor die Schwerkraft ihn bremst.</translation>
    </message>
    <message>
        <source>Get lower and lower</source>
        <translation>Sie werden niedriger</translation>
    </message>
    <message>
        <source>Nothing takes speed away here. In fact the ball lands faster each time.</source>
        <translation>Nichts nimmt hier Tempo weg. Der Ball landet sogar jedes Mal schneller.</translation>
    </message>
    <message>
        <source>Change bounce or gravity so that the ball rebounds at least 100 px, but has stopped bouncing by frame 120.</source>
        <translation>Ändere bounce oder gravity so, dass der Ball mindestens 100 px zurückspringt, aber ab Frame 120 nicht mehr hüpft.</translation>
    </message>
    <message>
        <source>Ask early finishers for a second answer that changes only gravity.</source>
        <translation>Schnelle suchen eine zweite Lösung, die nur gravity ändert.</translation>
    </message>
    <message>
        <source>Explain that gravity changes the velocity, and the velocity changes the position.</source>
        <translation>Erklären, dass die Schwerkraft die Geschwindigkeit ändert und diese die Position.</translation>
    </message>
    <message>
        <source>Trace a fall by hand and sketch its velocity graph.</source>
        <translation>Einen Fall von Hand rechnen und seinen Geschwindigkeitsgraphen skizzieren.</translation>
    </message>
    <message>
        <source>Read velocity as a slope, and distance as an area.</source>
        <translation>Geschwindigkeit als Steigung und Strecke als Fläche lesen.</translation>
    </message>
    <message>
        <source>Say what makes each hop lower than the last.</source>
        <translation>Sagen, warum jeder Hüpfer niedriger ist als der vorige.</translation>
    </message>
    <message>
        <source>Adding a velocity to a position in each frame.</source>
        <translation>Pro Frame eine Geschwindigkeit zur Position addieren.</translation>
    </message>
    <message>
        <source>Bouncing off a wall.</source>
        <translation>Abprallen an einer Wand.</translation>
    </message>
    <message>
        <source>Multiplying negative numbers.</source>
        <translation>Negative Zahlen multiplizieren.</translation>
    </message>
    <message>
        <source>y grows downward, so a falling ball has a positive vy. It is bounce that takes height away, not gravity. Do not say that this rule conserves energy: with bounce at 1, the height of the hops depends on the start and on gravity.</source>
        <translation>y wächst nach unten, ein fallender Ball hat also ein positives vy. Die Höhe nimmt bounce weg, nicht gravity. Sage nicht, diese Regel erhalte die Energie: Bei bounce 1 hängt die Höhe der Hüpfer vom Start und von gravity ab.</translation>
    </message>
    <message>
        <source>Drop a real ball, then watch the dots.</source>
        <translation>Einen echten Ball fallen lassen, dann die Punkte ansehen.</translation>
    </message>
    <message>
        <source>Trace the fall, sketch it and add up the area.</source>
        <translation>Den Fall rechnen, skizzieren und die Fläche addieren.</translation>
    </message>
    <message>
        <source>The rebound, the top of the hop and the slope.</source>
        <translation>Abprall, höchster Punkt und Steigung.</translation>
    </message>
    <message>
        <source>Throw the ball, then change the order of the lines.</source>
        <translation>Den Ball werfen, dann die Zeilen vertauschen.</translation>
    </message>
    <message>
        <source>The challenge, in pairs.</source>
        <translation>Die Aufgabe, zu zweit.</translation>
    </message>
    <message>
        <source>Making it feel alive</source>
        <translation>Es wird lebendig</translation>
    </message>
    <message>
        <source>A squash and a sound at each impact turn a moving circle into a rubber ball.</source>
        <translation>Stauchung und Ton bei jedem Aufprall machen aus einem Kreis einen Gummiball.</translation>
    </message>
    <message>
        <source>Squash</source>
        <translation>Stauchung</translation>
    </message>
    <message>
        <source>Mark the bounce and play its sound: louder for a harder hit, lower for a larger ball.</source>
        <translation>Markiere den Abprall und spiele seinen Ton: lauter bei hartem Aufprall, tiefer bei großem Ball.</translation>
    </message>
    <message>
        <source>Make sure that the ball and its step still fit between the walls.</source>
        <translation>Ball und Schritt müssen noch zwischen die Wände passen.</translation>
    </message>
    <message>
        <source>Keeps the ball inside the walls after its size changes.</source>
        <translation>Hält den Ball zwischen den Wänden, wenn sich seine Größe ändert.</translation>
    </message>
    <message>
        <source>Runs at each bounce. impact is the speed at which the ball met the wall.</source>
        <translation>Läuft bei jedem Abprall. impact ist das Tempo, mit dem der Ball die Wand traf.</translation>
    </message>
    <message>
        <source>Works out the biggest squash that is allowed.</source>
        <translation>Berechnet die größte erlaubte Stauchung.</translation>
    </message>
    <message>
        <source>Gravity and the bounces. The ball&apos;s stretch plays no part in them.</source>
        <translation>Schwerkraft und Abprallen. Die Dehnung des Balls spielt dabei keine Rolle.</translation>
    </message>
    <message>
        <source>Finds which way a velocity points.</source>
        <translation>Bestimmt, wohin eine Geschwindigkeit zeigt.</translation>
    </message>
    <message>
        <source>Picks a new size and speed for the ball.</source>
        <translation>Wählt Größe und Tempo des Balls neu.</translation>
    </message>
    <message>
        <source>Squash against the floor. 0, −1 points up, away from it.</source>
        <translation>Am Boden stauchen. 0, −1 zeigt nach oben, von ihm weg.</translation>
    </message>
    <message>
        <source>Squash against the right wall. −1, 0 points left, away from it.</source>
        <translation>An der rechten Wand stauchen. −1, 0 zeigt nach links, von ihr weg.</translation>
    </message>
    <message>
        <source>Squash against the left wall. 1, 0 points right, away from it.</source>
        <translation>An der linken Wand stauchen. 1, 0 zeigt nach rechts, von ihr weg.</translation>
    </message>
    <message>
        <source>Squash against the ceiling. 0, 1 points down, away from it.</source>
        <translation>An der Decke stauchen. 0, 1 zeigt nach unten, von ihr weg.</translation>
    </message>
    <message>
        <source>Was it the floor or the ceiling? Only the side walls have a dx.</source>
        <translation>War es Boden oder Decke? Nur die Seitenwände haben ein dx.</translation>
    </message>
    <message>
        <source>Is the step longer than the room?</source>
        <translation>Ist der Schritt länger als der Platz?</translation>
    </message>
    <message>
        <source>Is the randomize switch on?</source>
        <translation>Ist der Schalter randomize an?</translation>
    </message>
    <message>
        <source>How many times the ball fits into that height.</source>
        <translation>Wie oft der Ball in diese Höhe passt.</translation>
    </message>
    <message>
        <source>How far the ball is from round. A round ball has a stretch of 1.</source>
        <translation>Wie weit der Ball von rund entfernt ist. Ein runder Ball hat die Dehnung 1.</translation>
    </message>
    <message>
        <source>The distance from the ceiling to the floor.</source>
        <translation>Der Abstand von der Decke zum Boden.</translation>
    </message>
    <message>
        <source>Remember how fast the ball arrived, before the bounce changes it.</source>
        <translation>Merke, wie schnell der Ball ankam, bevor der Abprall das ändert.</translation>
    </message>
    <message>
        <source>Pick a whole number from 10 to 50 for the new radius.</source>
        <translation>Wähle eine ganze Zahl von 10 bis 50 als neuen Radius.</translation>
    </message>
    <message>
        <source>Start from 1, which is round. A harder hit or a softer ball adds more.</source>
        <translation>Beginne bei 1, also rund. Ein härterer Aufprall oder weicherer Ball addiert mehr.</translation>
    </message>
    <message>
        <source>Move the ball, and bounce it off anything that it hits.</source>
        <translation>Bewege den Ball und lass ihn von allem abprallen, was er trifft.</translation>
    </message>
    <message>
        <source>The distance from the ball&apos;s centre to its edge. A larger ball makes a lower sound.</source>
        <translation>Der Abstand von der Ballmitte zum Rand. Ein größerer Ball klingt tiefer.</translation>
    </message>
    <message>
        <source>The ball takes its new size.</source>
        <translation>Der Ball bekommt seine neue Größe.</translation>
    </message>
    <message>
        <source>While this is true, every bounce gives the ball a new size and speed.</source>
        <translation>Solange das wahr ist, ändert jeder Abprall Größe und Tempo des Balls.</translation>
    </message>
    <message>
        <source>The ball may stretch to 3 times its size, or less if that would not fit.</source>
        <translation>Der Ball darf sich aufs 3-Fache dehnen, oder weniger, wenn das nicht passt.</translation>
    </message>
    <message>
        <source>Hand back −1 if v is negative, and 1 if it is not.</source>
        <translation>Gib −1 zurück, wenn v negativ ist, sonst 1.</translation>
    </message>
    <message>
        <source>How easily the ball squashes. At 0 it is as hard as a marble.</source>
        <translation>Wie leicht sich der Ball stauchen lässt. Bei 0 ist er hart wie eine Murmel.</translation>
    </message>
    <message>
        <source>The share of the way back to round that the ball goes in each frame.</source>
        <translation>Welchen Anteil des Wegs zurück zu rund der Ball pro Frame schafft.</translation>
    </message>
    <message>
        <source>Take the smaller number, so that the squash has a limit.</source>
        <translation>Nimm die kleinere Zahl, damit die Stauchung ein Limit hat.</translation>
    </message>
    <message>
        <source>The ball is drawn this many times its usual width.</source>
        <translation>Um diesen Faktor wird der Ball breiter gezeichnet.</translation>
    </message>
    <message>
        <source>A side wall makes the ball narrow and tall.</source>
        <translation>Eine Seitenwand macht den Ball schmal und hoch.</translation>
    </message>
    <message>
        <source>The floor and the ceiling make the ball wide and flat.</source>
        <translation>Boden und Decke machen den Ball breit und flach.</translation>
    </message>
    <message>
        <source>Spring back: close {spring * 100}% of the gap.</source>
        <translation>Zurückfedern: Schließe {spring * 100}% der Lücke.</translation>
    </message>
    <message>
        <source>The ball is drawn this many times its usual height.</source>
        <translation>Um diesen Faktor wird der Ball höher gezeichnet.</translation>
    </message>
    <message>
        <source>Twice as wide means half as tall, so the ball&apos;s area stays the same.</source>
        <translation>Doppelt so breit heißt halb so hoch, so bleibt die Fläche gleich.</translation>
    </message>
    <message>
        <source>Give the ball a new size and speed.</source>
        <translation>Gib dem Ball neue Größe und neues Tempo.</translation>
    </message>
    <message>
        <source>A new sideways speed, in the same direction.</source>
        <translation>Ein neues seitliches Tempo, in gleicher Richtung.</translation>
    </message>
    <message>
        <source>The ball heads up, with {bounce * 100}% of its speed.</source>
        <translation>Der Ball steigt, mit {bounce * 100}% seines Tempos.</translation>
    </message>
    <message>
        <source>The ball rests, with no new squash and no sound.</source>
        <translation>Der Ball ruht, ohne neue Stauchung und ohne Ton.</translation>
    </message>
    <message>
        <source>A new vertical speed, in the same direction.</source>
        <translation>Ein neues senkrechtes Tempo, in gleicher Richtung.</translation>
    </message>
    <message>
        <source>Gravity adds {gravity} to the downward velocity.</source>
        <translation>Die Schwerkraft addiert {gravity} zur Geschwindigkeit nach unten.</translation>
    </message>
    <message>
        <source>At a side wall, shift the centre so that the ball&apos;s edge stays where it was.</source>
        <translation>Verschiebe an einer Seitenwand die Mitte so, dass der Ballrand an seinem Ort bleibt.</translation>
    </message>
    <message>
        <source>The ball moves sideways.</source>
        <translation>Der Ball bewegt sich seitwärts.</translation>
    </message>
    <message>
        <source>Do the same at the floor or the ceiling.</source>
        <translation>Dasselbe an Boden und Decke.</translation>
    </message>
    <message>
        <source>More softness makes a deeper squash, and more spring undoes it sooner.</source>
        <translation>Mehr softness staucht stärker, mehr spring federt schneller zurück.</translation>
    </message>
    <message>
        <source>The ball lands at least 2.5 times as wide, and 5 frames later is within 0.1 of round.</source>
        <translation>Der Ball landet mindestens 2.5-mal so breit und ist 5 Frames später bis auf 0.1 rund.</translation>
    </message>
    <message>
        <source>This ball moves correctly, but it looks as hard as a marble. What would a rubber ball do as it lands?</source>
        <translation>Der Ball bewegt sich richtig, wirkt aber hart wie eine Murmel. Was täte ein Gummiball beim Landen?</translation>
    </message>
    <message>
        <source>Press a soft ball on a desk, and ask what happens to its height and its width.</source>
        <translation>Drücke einen weichen Ball auf den Tisch und frage, was mit Höhe und Breite geschieht.</translation>
    </message>
    <message>
        <source>The same path, but now the ball squashes each time it lands. Listen too: a harder hit is louder.</source>
        <translation>Dieselbe Bahn, doch jede Landung staucht den Ball. Hör auch hin: Ein härterer Aufprall ist lauter.</translation>
    </message>
    <message>
        <source>The squash changes only the drawing: x and y are exactly as before.</source>
        <translation>Die Stauchung ändert nur die Zeichnung: x und y sind genau wie zuvor.</translation>
    </message>
    <message>
        <source>The ball is about to land. Its speed decides the squash.</source>
        <translation>Gleich landet der Ball. Sein Tempo bestimmt die Stauchung.</translation>
    </message>
    <message>
        <source>Ask why the line starts from 1: a stretch of 1 leaves the ball as it is.</source>
        <translation>Frage, warum die Zeile bei 1 beginnt: Dehnung 1 lässt den Ball, wie er ist.</translation>
    </message>
    <message>
        <source>The impact is {vy} and softness is {softness}. stretch_x becomes 1 + impact * softness. What is that?</source>
        <translation>impact ist {vy} und softness {softness}. stretch_x wird zu 1 + impact * softness. Wie viel ist das?</translation>
    </message>
    <message>
        <source>stretch_x is {stretch_x}, so the ball is drawn {stretch_x} times as wide. A gentler landing would squash it less.</source>
        <translation>stretch_x ist {stretch_x}, der Ball wird also {stretch_x}-mal so breit gezeichnet. Eine sanftere Landung staucht weniger.</translation>
    </message>
    <message>
        <source>The ball is wider now, but it should not look any bigger.</source>
        <translation>Der Ball ist jetzt breiter, soll aber nicht größer wirken.</translation>
    </message>
    <message>
        <source>Draw a square, then a rectangle twice as wide with the same area.</source>
        <translation>Zeichne ein Quadrat, dann ein doppelt so breites Rechteck gleicher Fläche.</translation>
    </message>
    <message>
        <source>stretch_x is {stretch_x}. Which stretch_y keeps the ball&apos;s area the same?</source>
        <translation>stretch_x ist {stretch_x}. Bei welchem stretch_y bleibt die Fläche des Balls gleich?</translation>
    </message>
    <message>
        <source>{stretch_x} × {stretch_y} = {stretch_x * stretch_y}. The line stretch_y = 1 / stretch_x keeps it that way in every frame.</source>
        <translation>{stretch_x} × {stretch_y} = {stretch_x * stretch_y}. Dafür sorgt die Zeile stretch_y = 1 / stretch_x in jedem Frame.</translation>
    </message>
    <message>
        <source>{stretch_x}</source>
        <translation>{stretch_x}</translation>
    </message>
    <message>
        <source>Stretching both ways would make the area {stretch_x * stretch_x} times as big.</source>
        <translation>In beide Richtungen gedehnt wäre die Fläche {stretch_x * stretch_x}-mal so groß.</translation>
    </message>
    <message>
        <source>{stretch_y}</source>
        <translation>{stretch_y}</translation>
    </message>
    <message>
        <source>Wider but just as tall would make the area {stretch_x} times as big.</source>
        <translation>Breiter, aber gleich hoch wäre die Fläche {stretch_x}-mal so groß.</translation>
    </message>
    <message>
        <source>{1 / stretch_x}</source>
        <translation>{1 / stretch_x}</translation>
    </message>
    <message>
        <source>{2 - stretch_x}</source>
        <translation>{2 - stretch_x}</translation>
    </message>
    <message>
        <source>The height cannot just lose what the width gains. Area comes from multiplying them.</source>
        <translation>Die Höhe kann nicht einfach verlieren, was die Breite gewinnt. Die Fläche ist ihr Produkt.</translation>
    </message>
    <message>
        <source>Each frame closes part of the gap between stretch_x and 1.</source>
        <translation>Jeder Frame schließt einen Teil der Lücke zwischen stretch_x und 1.</translation>
    </message>
    <message>
        <source>The gap is negative here, so adding a share of it makes stretch_x smaller.</source>
        <translation>Die Lücke ist hier negativ; einen Teil davon zu addieren verkleinert also stretch_x.</translation>
    </message>
    <message>
        <source>stretch_x is {stretch_x}. Each frame adds (1 − stretch_x) × {spring} to it. Fill in the next frames.</source>
        <translation>stretch_x ist {stretch_x}. Jeder Frame addiert (1 − stretch_x) × {spring}. Trage die nächsten Frames ein.</translation>
    </message>
    <message>
        <source>The gap shrinks by the same share each time, so the steps get smaller. stretch_x is already down to {stretch_x}.</source>
        <translation>Die Lücke schrumpft stets um denselben Anteil, die Schritte werden also kleiner. stretch_x ist nur noch {stretch_x}.</translation>
    </message>
    <message>
        <source>The ball always flattens along the direction in which the wall pushes it.</source>
        <translation>Der Ball wird immer in der Richtung flacher, in die ihn die Wand drückt.</translation>
    </message>
    <message>
        <source>Landing on the floor made stretch_x bigger than 1. What will a side wall do to it?</source>
        <translation>Die Landung am Boden machte stretch_x größer als 1. Was macht eine Seitenwand daraus?</translation>
    </message>
    <message>
        <source>stretch_x is {stretch_x} and stretch_y is {stretch_y}. Only the sideways speed counts here, so the squash is gentler.</source>
        <translation>stretch_x ist {stretch_x} und stretch_y {stretch_y}. Hier zählt nur das seitliche Tempo, die Stauchung ist also schwächer.</translation>
    </message>
    <message>
        <source>Below 1: narrow and tall</source>
        <translation>Unter 1: schmal und hoch</translation>
    </message>
    <message>
        <source>Exactly 1: round</source>
        <translation>Genau 1: rund</translation>
    </message>
    <message>
        <source>Every bounce calls hit, so the walls squash the ball too.</source>
        <translation>Jeder Abprall ruft hit auf, also stauchen auch die Wände den Ball.</translation>
    </message>
    <message>
        <source>Above 1: wide and flat</source>
        <translation>Über 1: breit und flach</translation>
    </message>
    <message>
        <source>The floor pushes up, but this wall pushes sideways, so it is the width that shrinks.</source>
        <translation>Der Boden drückt nach oben, diese Wand aber seitwärts, also schrumpft die Breite.</translation>
    </message>
    <message>
        <source>The squash has a graph too. Each bounce makes a spike that fades back to 1, and slower landings make smaller spikes.</source>
        <translation>Auch die Stauchung hat einen Graphen. Jeder Abprall gibt eine Spitze, die auf 1 abklingt; langsame Landungen geben kleinere.</translation>
    </message>
    <message>
        <source>Ask which spikes come from the floor, and which from a side wall.</source>
        <translation>Frage, welche Spitzen vom Boden stammen und welche von einer Seitenwand.</translation>
    </message>
    <message>
        <source>A game can change its rules in mid-air. Gravity has just been switched off.</source>
        <translation>Ein Spiel kann seine Regeln mitten im Flug ändern. Die Schwerkraft wurde gerade abgeschaltet.</translation>
    </message>
    <message>
        <source>Many expect the ball to stop, but with no gravity nothing changes its velocity.</source>
        <translation>Viele erwarten, dass der Ball stoppt, doch ohne Schwerkraft ändert nichts seine Geschwindigkeit.</translation>
    </message>
    <message>
        <source>vy is {vy} and gravity is now {gravity}. Sketch vy until just before the ball reaches the floor.</source>
        <translation>vy ist {vy}, gravity jetzt {gravity}. Skizziere vy, bis kurz bevor der Ball den Boden erreicht.</translation>
    </message>
    <message>
        <source>A flat line at {vy}. The ball stops gaining speed, but it keeps the speed that it had.</source>
        <translation>Eine flache Linie bei {vy}. Der Ball wird nicht mehr schneller, behält aber sein Tempo.</translation>
    </message>
    <message>
        <source>With randomize on, each bounce picks a new size and speed. Listen: the larger the ball, the lower the sound.</source>
        <translation>Mit randomize wählt jeder Abprall Größe und Tempo neu. Hör hin: je größer der Ball, desto tiefer der Ton.</translation>
    </message>
    <message>
        <source>Have the class close their eyes and call out large or small at each bounce.</source>
        <translation>Lass die Klasse die Augen schließen und bei jedem Abprall „groß“ oder „klein“ rufen.</translation>
    </message>
    <message>
        <source>Change softness and spring: the ball must land at least 2.5 times as wide, and be within 0.1 of round 5 frames later.</source>
        <translation>Ändere softness und spring: Der Ball soll mindestens 2.5-mal so breit landen und 5 Frames später bis auf 0.1 rund sein.</translation>
    </message>
    <message>
        <source>Ask students to work out the softness from the impact before they move a slider.</source>
        <translation>Lass softness aus impact berechnen, bevor jemand einen Regler bewegt.</translation>
    </message>
    <message>
        <source>Use the speed of an impact to set a squash and a sound.</source>
        <translation>Stauchung und Ton aus dem Tempo eines Aufpralls ableiten.</translation>
    </message>
    <message>
        <source>Keep an area the same while its width changes.</source>
        <translation>Eine Fläche gleich halten, während sich die Breite ändert.</translation>
    </message>
    <message>
        <source>Trace a value that closes a share of a gap in each frame.</source>
        <translation>Einen Wert verfolgen, der pro Frame einen Anteil einer Lücke schließt.</translation>
    </message>
    <message>
        <source>Gravity and the floor.</source>
        <translation>Schwerkraft und Boden.</translation>
    </message>
    <message>
        <source>Multiplying and dividing by decimals.</source>
        <translation>Mit Dezimalzahlen multiplizieren und dividieren.</translation>
    </message>
    <message>
        <source>Turn the sound on. The squash is an animator&apos;s trick: it changes how the ball is drawn, and never where it goes. The gravity slider acts from the cursor&apos;s frame on, so it can be moved in mid-flight.</source>
        <translation>Schalte den Ton ein. Die Stauchung ist ein Animationstrick: Sie ändert, wie der Ball gezeichnet wird, nie, wohin er fliegt. Der Regler gravity wirkt ab dem aktuellen Frame, lässt sich also im Flug bewegen.</translation>
    </message>
    <message>
        <source>Compare a hard ball with a soft one.</source>
        <translation>Einen harten und einen weichen Ball vergleichen.</translation>
    </message>
    <message>
        <source>Work out the squash, the area and the spring.</source>
        <translation>Stauchung, Fläche und Federung berechnen.</translation>
    </message>
    <message>
        <source>The side wall and the graph of the squash.</source>
        <translation>Die Seitenwand und der Graph der Stauchung.</translation>
    </message>
    <message>
        <source>Switch gravity off, then try randomize.</source>
        <translation>Die Schwerkraft abschalten, dann randomize testen.</translation>
    </message>
    <message>
        <source>Trigonometry</source>
        <translation>Trigonometrie</translation>
    </message>
    <message>
        <source>Face an angle, walk forward</source>
        <translation>Drehen und losgehen</translation>
    </message>
    <message>
        <source>Cosine and sine split one step forward into a step across and a step up.</source>
        <translation>Kosinus und Sinus zerlegen einen Schritt nach vorn in einen seitwärts und einen nach oben.</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>°/frame</source>
        <translation>°/Frame</translation>
    </message>
    <message>
        <source>The cosine: how far right a step of length 1 goes. math.rad turns degrees into radians.</source>
        <translation>Der Kosinus: wie weit ein Schritt der Länge 1 nach rechts geht. math.rad wandelt Grad in Bogenmaß um.</translation>
    </message>
    <message>
        <source>The way the walker faces, in degrees: 0 is right, 90 is up and 180 is left.</source>
        <translation>Die Blickrichtung der Figur in Grad: 0 ist rechts, 90 oben, 180 links.</translation>
    </message>
    <message>
        <source>Turn {turn}° anticlockwise. % 360 starts again from 0 after a full turn.</source>
        <translation>Drehe {turn}° nach links. % 360 beginnt nach einer vollen Drehung wieder bei 0.</translation>
    </message>
    <message>
        <source>Turn {turn}° clockwise. % 360 keeps the angle from going below 0.</source>
        <translation>Drehe {turn}° nach rechts. % 360 verhindert Winkel unter 0.</translation>
    </message>
    <message>
        <source>If not, is the right key held?</source>
        <translation>Wenn nicht: Ist die Taste rechts gedrückt?</translation>
    </message>
    <message>
        <source>Mark this on the timeline.</source>
        <translation>Markiere das auf der Zeitleiste.</translation>
    </message>
    <message>
        <source>This runs once in every frame.</source>
        <translation>Das läuft einmal pro Frame.</translation>
    </message>
    <message>
        <source>A walker that leaves by one edge comes in at the opposite one.</source>
        <translation>Geht die Figur an einem Rand hinaus, kommt sie gegenüber herein.</translation>
    </message>
    <message>
        <source>Is the left key held?</source>
        <translation>Ist die Taste links gedrückt?</translation>
    </message>
    <message>
        <source>Is the up key held? It means forward, whichever way the walker faces.</source>
        <translation>Ist die Taste hoch gedrückt? Sie heißt vorwärts, egal wohin die Figur blickt.</translation>
    </message>
    <message>
        <source>Has the walker passed the left or right edge?</source>
        <translation>Ist die Figur über den linken oder rechten Rand hinaus?</translation>
    </message>
    <message>
        <source>Has the walker passed the bottom or top edge?</source>
        <translation>Ist die Figur über den unteren oder oberen Rand hinaus?</translation>
    </message>
    <message>
        <source>The length of one step forward, in pixels.</source>
        <translation>Die Länge eines Schritts nach vorn, in Pixeln.</translation>
    </message>
    <message>
        <source>How many degrees a key turns the walker in each frame.</source>
        <translation>Um wie viel Grad eine Taste die Figur pro Frame dreht.</translation>
    </message>
    <message>
        <source>The sine: how far up a step of length 1 goes. It is negative when facing downward.</source>
        <translation>Der Sinus: wie weit ein Schritt der Länge 1 nach oben geht. Beim Blick nach unten ist er negativ.</translation>
    </message>
    <message>
        <source>How far the walker moves to the right in one frame.</source>
        <translation>Wie weit die Figur in einem Frame nach rechts geht.</translation>
    </message>
    <message>
        <source>The step is {speed} long, so its sideways part is {speed} times the cosine.</source>
        <translation>Der Schritt ist {speed} lang, sein seitlicher Teil also {speed} mal der Kosinus.</translation>
    </message>
    <message>
        <source>Without the up key the walker stays put, though it can still turn.</source>
        <translation>Ohne die Taste hoch bleibt die Figur stehen, kann sich aber drehen.</translation>
    </message>
    <message>
        <source>How far the walker moves up the stage in one frame.</source>
        <translation>Wie weit die Figur in einem Frame nach oben geht.</translation>
    </message>
    <message>
        <source>The step is {speed} long, so its upward part is {speed} times the sine.</source>
        <translation>Der Schritt ist {speed} lang, sein Teil nach oben also {speed} mal der Sinus.</translation>
    </message>
    <message>
        <source>Keep the walker on the stage.</source>
        <translation>Halte die Figur auf der Bühne.</translation>
    </message>
    <message>
        <source>How far the walker starts from the left edge. We see it from above.</source>
        <translation>Wie weit vom linken Rand die Figur startet. Wir sehen sie von oben.</translation>
    </message>
    <message>
        <source>Bring it in at the other side.</source>
        <translation>Hole sie auf der anderen Seite herein.</translation>
    </message>
    <message>
        <source>Take the sideways part of the step.</source>
        <translation>Geh den seitlichen Teil des Schritts.</translation>
    </message>
    <message>
        <source>How far the walker starts from the bottom edge. Here y grows upward.</source>
        <translation>Wie weit vom unteren Rand die Figur startet. Hier wächst y nach oben.</translation>
    </message>
    <message>
        <source>Bring it in at the opposite edge.</source>
        <translation>Hole sie am Rand gegenüber herein.</translation>
    </message>
    <message>
        <source>Take the upward part of the step.</source>
        <translation>Geh den senkrechten Teil des Schritts.</translation>
    </message>
    <message>
        <source>Degrees as radians</source>
        <translation>Grad als Bogenmaß</translation>
    </message>
    <message>
        <source>math.rad is missing, so cos and sin take the degrees for radians. The walker faces one way and moves another.</source>
        <translation>math.rad fehlt, also lesen cos und sin die Gradzahl als Bogenmaß. Die Figur blickt in eine Richtung und geht in eine andere.</translation>
    </message>
    <message>
        <source>The mistake: math.cos reads {angle} as radians, and one radian is about 57°.</source>
        <translation>Der Fehler: math.cos liest {angle} als Bogenmaß, und 1 rad sind etwa 57°.</translation>
    </message>
    <message>
        <source>The same mistake: this is the sine of {math.deg(angle) % 360}°.</source>
        <translation>Derselbe Fehler: Das ist der Sinus von {math.deg(angle) % 360}°.</translation>
    </message>
    <message>
        <source>On target</source>
        <translation>Ins Ziel</translation>
    </message>
    <message>
        <source>The start angle points at the target, and the speed covers the distance just as the up key is let go.</source>
        <translation>Der Startwinkel zeigt aufs Ziel, und das Tempo schafft die Strecke genau bis zum Loslassen der Taste hoch.</translation>
    </message>
    <message>
        <source>After walking forward for 50 frames, the walker stops within 10 px of the target.</source>
        <translation>Nach 50 Frames vorwärts hält die Figur höchstens 10 px vom Ziel.</translation>
    </message>
    <message>
        <source>A walker, seen from above. Left and right turn it, and up walks forward. The circle shows the way it faces.</source>
        <translation>Eine Figur von oben. Links und Rechts drehen sie, mit Hoch geht sie vorwärts. Der Kreis zeigt ihre Blickrichtung.</translation>
    </message>
    <message>
        <source>Have a student act it out: turn on the spot, then step forward.</source>
        <translation>Lass es jemanden vorspielen: auf der Stelle drehen, dann vorwärts gehen.</translation>
    </message>
    <message>
        <source>The circle has radius 1. At {angle}° its point is {across} across, the cosine, and {upward} up, the sine.</source>
        <translation>Der Kreis hat Radius 1. Bei {angle}° liegt sein Punkt {across} seitwärts (Kosinus) und {upward} hoch (Sinus).</translation>
    </message>
    <message>
        <source>Cosine and sine are the two parts of a step of length 1.</source>
        <translation>Kosinus und Sinus sind die zwei Teile eines Schritts der Länge 1.</translation>
    </message>
    <message>
        <source>The up key is held, with angle {angle}° and speed {speed}.</source>
        <translation>Hoch ist gedrückt, bei Winkel {angle}° und Tempo {speed}.</translation>
    </message>
    <message>
        <source>Point out that vx and vy add up to more than the speed: they are two sides of a triangle.</source>
        <translation>Betone, dass vx und vy zusammen mehr als das Tempo ergeben: Sie sind zwei Seiten eines Dreiecks.</translation>
    </message>
    <message>
        <source>The cosine is {math.cos(math.rad(angle))} and the sine is {math.sin(math.rad(angle))}. From ({x}, {y}), fill in x and y for the next three frames.</source>
        <translation>Der Kosinus ist {math.cos(math.rad(angle))}, der Sinus {math.sin(math.rad(angle))}. Trage ab ({x}, {y}) x und y für die nächsten drei Frames ein.</translation>
    </message>
    <message>
        <source>Every frame adds {vx} to x and {vy} to y. Together they make one slanting step of length {speed}.</source>
        <translation>Jeder Frame addiert {vx} zu x und {vy} zu y. Zusammen ist das ein schräger Schritt der Länge {speed}.</translation>
    </message>
    <message>
        <source>Now the walker faces {angle}°.</source>
        <translation>Jetzt blickt die Figur in Richtung {angle}°.</translation>
    </message>
    <message>
        <source>Go round the four quarters of the circle, asking for both signs.</source>
        <translation>Geh die vier Viertel des Kreises durch und frage nach beiden Vorzeichen.</translation>
    </message>
    <message>
        <source>It walks forward at {angle}°. What are the signs of vx and vy?</source>
        <translation>Sie geht in Richtung {angle}°. Welche Vorzeichen haben vx und vy?</translation>
    </message>
    <message>
        <source>vx is {vx} and vy is {vy}. The cosine and sine bring their own signs, so no direction needs its own code.</source>
        <translation>vx ist {vx} und vy {vy}. Kosinus und Sinus bringen ihr Vorzeichen mit, keine Richtung braucht eigenen Code.</translation>
    </message>
    <message>
        <source>Both positive</source>
        <translation>Beide positiv</translation>
    </message>
    <message>
        <source>Forward is not always to the right. Past 90° the cosine is negative.</source>
        <translation>Vorwärts ist nicht immer rechts. Über 90° ist der Kosinus negativ.</translation>
    </message>
    <message>
        <source>vx negative, vy positive</source>
        <translation>vx negativ, vy positiv</translation>
    </message>
    <message>
        <source>vx positive, vy negative</source>
        <translation>vx positiv, vy negativ</translation>
    </message>
    <message>
        <source>That swaps them: the cosine gives vx, and the sine gives vy.</source>
        <translation>Das ist vertauscht: Der Kosinus liefert vx, der Sinus vy.</translation>
    </message>
    <message>
        <source>Both negative</source>
        <translation>Beide negativ</translation>
    </message>
    <message>
        <source>The walker still faces partly upward, and here y grows upward.</source>
        <translation>Die Figur blickt noch schräg nach oben, und hier wächst y nach oben.</translation>
    </message>
    <message>
        <source>Up stays held, and now left is held too.</source>
        <translation>Hoch bleibt gedrückt, und jetzt auch Links.</translation>
    </message>
    <message>
        <source>The path is a circle, but the graph is not: follow only the sideways part.</source>
        <translation>Die Bahn ist ein Kreis, der Graph nicht: Verfolge nur den seitlichen Teil.</translation>
    </message>
    <message>
        <source>The walker faces {angle}° at speed {speed}, and turns {turn}° a frame as it walks. Sketch vx for one full turn.</source>
        <translation>Die Figur geht in Richtung {angle}° mit Tempo {speed} und dreht sich {turn}° pro Frame. Skizziere vx für eine volle Runde.</translation>
    </message>
    <message>
        <source>A cosine wave: vx goes from {at[20].vx} to {at[56].vx} and back. The speed stays {speed} all the way round.</source>
        <translation>Eine Kosinuswelle: vx geht von {at[20].vx} bis {at[56].vx} und zurück. Das Tempo bleibt die ganze Runde {speed}.</translation>
    </message>
    <message>
        <source>On the same loop, vy draws a sine wave. It is greatest when the walker faces straight up, just as vx is zero.</source>
        <translation>Auf derselben Runde zeichnet vy eine Sinuswelle. Es ist am größten beim Blick gerade nach oben, genau wenn vx null ist.</translation>
    </message>
    <message>
        <source>Ask where the walker is when y is greatest, and what vy is there.</source>
        <translation>Frage, wo die Figur beim größten y ist und wie groß vy dort ist.</translation>
    </message>
    <message>
        <source>Someone has left out math.rad.</source>
        <translation>Jemand hat math.rad vergessen.</translation>
    </message>
    <message>
        <source>A full turn is about 6.28 radians, so each radian is about 57°.</source>
        <translation>Eine volle Drehung hat etwa 6.28 rad, 1 rad sind also etwa 57°.</translation>
    </message>
    <message>
        <source>The walker faces {angle}°, but math.cos and math.sin expect radians. What happens when it walks?</source>
        <translation>Die Figur blickt in Richtung {angle}°, doch math.cos und math.sin erwarten Bogenmaß. Was passiert, wenn sie geht?</translation>
    </message>
    <message>
        <source>{angle} radians is {math.floor(angle / (2 * math.pi))} full turns and {math.deg(angle) % 360}° more. The walker faces up but slides off that way.</source>
        <translation>{angle} rad sind {math.floor(angle / (2 * math.pi))} volle Drehungen plus {math.deg(angle) % 360}°. Die Figur blickt nach oben, rutscht aber dorthin weg.</translation>
    </message>
    <message>
        <source>It goes straight up, as usual</source>
        <translation>Sie geht wie immer nach oben</translation>
    </message>
    <message>
        <source>The functions cannot tell that the number was meant as degrees.</source>
        <translation>Die Funktionen wissen nicht, dass Grad gemeint waren.</translation>
    </message>
    <message>
        <source>It goes up, but much too fast</source>
        <translation>Sie geht viel zu schnell nach oben</translation>
    </message>
    <message>
        <source>A cosine or sine is never more than 1, whatever the angle.</source>
        <translation>Kosinus und Sinus sind nie größer als 1, bei keinem Winkel.</translation>
    </message>
    <message>
        <source>It goes round in circles</source>
        <translation>Sie geht im Kreis</translation>
    </message>
    <message>
        <source>The angle does not change, so neither does the velocity.</source>
        <translation>Der Winkel ändert sich nicht, also auch nicht die Geschwindigkeit.</translation>
    </message>
    <message>
        <source>It goes straight, but the wrong way</source>
        <translation>Geradeaus, aber in die falsche Richtung</translation>
    </message>
    <message>
        <source>The target is {300 - start.x} px right and {230 - start.y} px up. Up is held for {frame} frames. Set angle and speed to stop on it.</source>
        <translation>Das Ziel liegt {300 - start.x} px rechts und {230 - start.y} px höher. Hoch wird {frame} Frames gehalten. Wähle angle und speed so, dass die Figur dort hält.</translation>
    </message>
    <message>
        <source>Pythagoras gives the distance; a scale drawing or trial gives the angle.</source>
        <translation>Pythagoras liefert die Strecke, eine Maßstabszeichnung oder Probieren den Winkel.</translation>
    </message>
    <message>
        <source>Split a step into vx and vy with cosine and sine.</source>
        <translation>Einen Schritt mit Kosinus und Sinus in vx und vy zerlegen.</translation>
    </message>
    <message>
        <source>Read the signs of both from the unit circle.</source>
        <translation>Beide Vorzeichen am Einheitskreis ablesen.</translation>
    </message>
    <message>
        <source>Recognise degrees used where radians are needed.</source>
        <translation>Erkennen, wo Grad statt Bogenmaß verwendet wird.</translation>
    </message>
    <message>
        <source>Velocity as two components.</source>
        <translation>Geschwindigkeit als zwei Komponenten.</translation>
    </message>
    <message>
        <source>Angles in degrees, and Pythagoras&apos; theorem.</source>
        <translation>Winkel in Grad und der Satz des Pythagoras.</translation>
    </message>
    <message>
        <source>In this chapter y grows upward, as in maths. Here the angle is the way the walker really faces; the next lessons use imagined ones.</source>
        <translation>In diesem Kapitel wächst y nach oben, wie in Mathe. Hier ist der Winkel die echte Blickrichtung; die nächsten Lektionen nutzen gedachte Winkel.</translation>
    </message>
    <message>
        <source>Act out turning and walking, then try the keys.</source>
        <translation>Drehen und Gehen vorspielen, dann die Tasten testen.</translation>
    </message>
    <message>
        <source>The unit circle, the trace table and the signs.</source>
        <translation>Einheitskreis, Wertetabelle und Vorzeichen.</translation>
    </message>
    <message>
        <source>Sketch the velocity round a loop.</source>
        <translation>Die Geschwindigkeit auf einer Runde skizzieren.</translation>
    </message>
    <message>
        <source>The radians mistake.</source>
        <translation>Der Fehler mit dem Bogenmaß.</translation>
    </message>
    <message>
        <source>Acceleration from a cosine</source>
        <translation>Beschleunigen mit Kosinus</translation>
    </message>
    <message>
        <source>The keys turn an imagined dial, and its cosine gives a smooth start and stop.</source>
        <translation>Die Tasten drehen einen gedachten Zeiger, dessen Kosinus sanft starten und stoppen lässt.</translation>
    </message>
    <message>
        <source>How many degrees the dial turns in each frame.</source>
        <translation>Um wie viel Grad sich der Zeiger pro Frame dreht.</translation>
    </message>
    <message>
        <source>If not, is the left key held?</source>
        <translation>Wenn nicht: Ist die Taste links gedrückt?</translation>
    </message>
    <message>
        <source>No key is held. Is the dial leaning to the right?</source>
        <translation>Keine Taste gedrückt. Neigt sich der Zeiger nach rechts?</translation>
    </message>
    <message>
        <source>Mark the turn on the timeline.</source>
        <translation>Markiere die Wende auf der Zeitleiste.</translation>
    </message>
    <message>
        <source>Look to the left. This only changes the drawing.</source>
        <translation>Nach links blicken. Das ändert nur die Zeichnung.</translation>
    </message>
    <message>
        <source>Look to the right. This only changes the drawing.</source>
        <translation>Nach rechts blicken. Das ändert nur die Zeichnung.</translation>
    </message>
    <message>
        <source>The way the figure is drawn: 1 for right, −1 for left.</source>
        <translation>Wie die Figur gezeichnet wird: 1 für rechts, −1 für links.</translation>
    </message>
    <message>
        <source>The drawing turns at once, though the velocity takes time to follow.</source>
        <translation>Die Zeichnung wendet sofort, die Geschwindigkeit folgt erst später.</translation>
    </message>
    <message>
        <source>Turns the drawing to look one way.</source>
        <translation>Dreht die Zeichnung in eine Blickrichtung.</translation>
    </message>
    <message>
        <source>A figure that leaves by one edge comes in at the other.</source>
        <translation>Geht die Figur an einem Rand hinaus, kommt sie am anderen herein.</translation>
    </message>
    <message>
        <source>Is the figure looking the other way? ~= means “is not equal to”.</source>
        <translation>Blickt die Figur in die andere Richtung? ~= heißt „ungleich“.</translation>
    </message>
    <message>
        <source>Is the right key held?</source>
        <translation>Ist die Taste rechts gedrückt?</translation>
    </message>
    <message>
        <source>Has the figure passed the left or right edge?</source>
        <translation>Ist die Figur über den linken oder rechten Rand hinaus?</translation>
    </message>
    <message>
        <source>The top speed, reached when the dial lies flat.</source>
        <translation>Das Höchsttempo, erreicht bei waagerechtem Zeiger.</translation>
    </message>
    <message>
        <source>How far the figure moves to the right in one frame.</source>
        <translation>Wie weit die Figur in einem Frame nach rechts geht.</translation>
    </message>
    <message>
        <source>The cosine of {xf}° says what share of {speed} to use. math.rad turns degrees into radians.</source>
        <translation>Der Kosinus von {xf}° sagt, welcher Anteil von {speed} gilt. math.rad wandelt Grad in Bogenmaß um.</translation>
    </message>
    <message>
        <source>Keep the figure on the stage.</source>
        <translation>Halte die Figur auf der Bühne.</translation>
    </message>
    <message>
        <source>How far the figure starts from the left edge. We see it from the side.</source>
        <translation>Wie weit vom linken Rand die Figur startet. Wir sehen sie von der Seite.</translation>
    </message>
    <message>
        <source>The figure moves by its velocity, whether or not a key is held.</source>
        <translation>Die Figur bewegt sich um ihre Geschwindigkeit, mit oder ohne Taste.</translation>
    </message>
    <message>
        <source>The dial: an imagined angle, in degrees. At 90 its cosine is 0, so the figure stands.</source>
        <translation>Der Zeiger: ein gedachter Winkel in Grad. Bei 90 ist sein Kosinus 0, die Figur steht.</translation>
    </message>
    <message>
        <source>Turn the dial {accel}° towards the right, but not past 0°, where the cosine is 1.</source>
        <translation>Drehe den Zeiger {accel}° nach rechts, höchstens bis 0°, wo der Kosinus 1 ist.</translation>
    </message>
    <message>
        <source>Bring the dial back from the left towards 90°, or keep it there.</source>
        <translation>Hole den Zeiger von links zurück zu 90° oder halte ihn dort.</translation>
    </message>
    <message>
        <source>Turn the dial {accel}° towards the left, but not past 180°, where the cosine is −1.</source>
        <translation>Drehe den Zeiger {accel}° nach links, höchstens bis 180°, wo der Kosinus −1 ist.</translation>
    </message>
    <message>
        <source>Bring the dial back from the right towards 90°, without passing it.</source>
        <translation>Hole den Zeiger von rechts zurück zu 90°, nicht weiter.</translation>
    </message>
    <message>
        <source>The height of the figure&apos;s feet. It never changes here.</source>
        <translation>Die Höhe der Füße. Sie ändert sich hier nie.</translation>
    </message>
    <message>
        <source>Sharp brakes</source>
        <translation>Starke Bremse</translation>
    </message>
    <message>
        <source>With no key held, the dial returns three times as fast. The start is as gentle as before, but the stop is sharp.</source>
        <translation>Ohne Taste kehrt der Zeiger dreimal so schnell zurück. Der Start bleibt sanft, der Stopp ist hart.</translation>
    </message>
    <message>
        <source>Bring the dial back from the left by {3 * accel}° a frame, without passing 90°.</source>
        <translation>Hole den Zeiger um {3 * accel}° pro Frame von links zurück, höchstens bis 90°.</translation>
    </message>
    <message>
        <source>Bring the dial back from the right by {3 * accel}° a frame, without passing 90°.</source>
        <translation>Hole den Zeiger um {3 * accel}° pro Frame von rechts zurück, höchstens bis 90°.</translation>
    </message>
    <message>
        <source>The figure starts as gently as before, but stops within 5 frames of letting go, in both directions.</source>
        <translation>Die Figur startet so sanft wie zuvor, steht aber spätestens 5 Frames nach dem Loslassen, in beiden Richtungen.</translation>
    </message>
    <message>
        <source>A key is either on or off, yet this figure starts and stops smoothly. Watch the dial in the corner.</source>
        <translation>Eine Taste ist an oder aus, doch diese Figur startet und stoppt sanft. Achte auf den Zeiger in der Ecke.</translation>
    </message>
    <message>
        <source>The dial is an imagined angle: the figure never faces that way.</source>
        <translation>Der Zeiger ist ein gedachter Winkel: Die Figur blickt nie dorthin.</translation>
    </message>
    <message>
        <source>With no key, the dial points straight up at {xf}°. Its cosine is 0, so the same line that walks also stands still.</source>
        <translation>Ohne Taste steht der Zeiger senkrecht auf {xf}°. Sein Kosinus ist 0, so sorgt dieselbe Zeile fürs Gehen und Stehen.</translation>
    </message>
    <message>
        <source>The cosine is how far the dial&apos;s tip is to the right of the centre.</source>
        <translation>Der Kosinus gibt an, wie weit rechts der Mitte die Zeigerspitze liegt.</translation>
    </message>
    <message>
        <source>Now the right key is held.</source>
        <translation>Jetzt ist Rechts gedrückt.</translation>
    </message>
    <message>
        <source>Calculators must be set to degrees.</source>
        <translation>Taschenrechner müssen auf Grad (DEG) stehen.</translation>
    </message>
    <message>
        <source>xf is {xf}°, accel is {accel} and speed is {speed}. With right held, fill in xf and vx for three frames, to one decimal place.</source>
        <translation>xf ist {xf}°, accel {accel} und speed {speed}. Rechts ist gedrückt: Trage xf und vx für drei Frames ein, auf eine Nachkommastelle.</translation>
    </message>
    <message>
        <source>The angle falls, but its cosine grows. After {frame} frames the dial is at {xf}° and vx is {vx}.</source>
        <translation>Der Winkel sinkt, doch sein Kosinus wächst. Nach {frame} Frames steht der Zeiger auf {xf}° und vx ist {vx}.</translation>
    </message>
    <message>
        <source>Start again, and keep the right key held.</source>
        <translation>Noch einmal von vorn, und Rechts bleibt gedrückt.</translation>
    </message>
    <message>
        <source>Look for two things: a curve that eases off, then a flat line.</source>
        <translation>Achte auf zweierlei: eine abflachende Kurve, dann eine flache Linie.</translation>
    </message>
    <message>
        <source>vx is {speed} × cos xf. The dial turns {accel}° a frame from {xf}° and stops at 0°. Sketch vx while right is held.</source>
        <translation>vx ist {speed} × cos xf. Der Zeiger dreht ab {xf}° um {accel}° pro Frame und stoppt bei 0°. Skizziere vx, solange Rechts gedrückt ist.</translation>
    </message>
    <message>
        <source>vx climbs quickly, eases off and holds at {vx}. A cosine is never more than 1, so the top speed comes built in.</source>
        <translation>vx steigt schnell, flacht ab und bleibt bei {vx}. Ein Kosinus ist nie größer als 1, das Höchsttempo ist also eingebaut.</translation>
    </message>
    <message>
        <source>The figure has just reached top speed, {x - start.x} px from its start.</source>
        <translation>Die Figur hat gerade ihr Höchsttempo erreicht, {x - start.x} px nach dem Start.</translation>
    </message>
    <message>
        <source>A key changes the dial, not the position.</source>
        <translation>Eine Taste ändert den Zeiger, nicht die Position.</translation>
    </message>
    <message>
        <source>The key is let go with xf at {xf}° and accel at {accel}. How many frames pass until vx is 0?</source>
        <translation>Beim Loslassen ist xf {xf}° und accel {accel}. Wie viele Frames vergehen, bis vx 0 ist?</translation>
    </message>
    <message>
        <source>The dial needs {frame - 15} frames to get back to {xf}°. Meanwhile the figure slides another {x - at[15].x} px.</source>
        <translation>Der Zeiger braucht {frame - 15} Frames zurück auf {xf}°. Dabei rutscht die Figur noch {x - at[15].x} px.</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>The area under the velocity graph is the whole trip: {x - start.x} px. Nearly half of it came after the key was let go.</source>
        <translation>Die Fläche unter dem Geschwindigkeitsgraphen ist der ganze Weg: {x - start.x} px. Fast die Hälfte kam nach dem Loslassen.</translation>
    </message>
    <message>
        <source>Ask why x keeps rising while the velocity graph is falling.</source>
        <translation>Frage, warum x weiter steigt, während der Geschwindigkeitsgraph fällt.</translation>
    </message>
    <message>
        <source>At top speed, the player swaps from right to left.</source>
        <translation>Bei Höchsttempo wird von Rechts auf Links gewechselt.</translation>
    </message>
    <message>
        <source>The way a body accelerates need not be the way it moves.</source>
        <translation>Ein Körper muss nicht dorthin beschleunigen, wohin er sich bewegt.</translation>
    </message>
    <message>
        <source>xf is {xf}°, and left adds {accel}° a frame. What is the figure doing ten frames later?</source>
        <translation>xf ist {xf}°, und Links addiert {accel}° pro Frame. Was tut die Figur zehn Frames später?</translation>
    </message>
    <message>
        <source>The dial is at {xf}°, so vx is still {vx}. The figure looks left while it skids to the right.</source>
        <translation>Der Zeiger steht auf {xf}°, also ist vx noch {vx}. Die Figur blickt nach links und rutscht nach rechts.</translation>
    </message>
    <message>
        <source>Moving right, and slowing down</source>
        <translation>Sie geht nach rechts und bremst</translation>
    </message>
    <message>
        <source>Standing still</source>
        <translation>Sie steht still</translation>
    </message>
    <message>
        <source>That needs the dial at 90°, and it has only reached {xf}°.</source>
        <translation>Dazu müsste der Zeiger auf 90° stehen, er ist aber erst bei {xf}°.</translation>
    </message>
    <message>
        <source>Moving left, and speeding up</source>
        <translation>Sie geht nach links, immer schneller</translation>
    </message>
    <message>
        <source>The cosine stays positive until the dial passes 90°.</source>
        <translation>Der Kosinus bleibt positiv, bis der Zeiger 90° erreicht.</translation>
    </message>
    <message>
        <source>Moving left at top speed</source>
        <translation>Sie geht mit Höchsttempo nach links</translation>
    </message>
    <message>
        <source>The key only turns the dial, which has to swing all the way to 180°.</source>
        <translation>Die Taste dreht nur den Zeiger, und der muss erst bis 180° schwenken.</translation>
    </message>
    <message>
        <source>Give it brakes. Edit the two no-key lines so that the figure stops within 5 frames, but starts as gently as before.</source>
        <translation>Bau Bremsen ein. Ändere die zwei Zeilen für „keine Taste“: Die Figur soll in 5 Frames stehen, aber so sanft starten wie zuvor.</translation>
    </message>
    <message>
        <source>The accel slider changes the start too, so the answer has to be in the code.</source>
        <translation>Der Regler accel ändert auch den Start, die Lösung muss also im Code stehen.</translation>
    </message>
    <message>
        <source>Read a cosine as the sideways position of a point on the unit circle.</source>
        <translation>Den Kosinus als seitliche Lage eines Punkts am Einheitskreis lesen.</translation>
    </message>
    <message>
        <source>Explain how a steadily turning angle gives a smooth change of speed.</source>
        <translation>Erklären, wie ein gleichmäßig drehender Winkel das Tempo sanft ändert.</translation>
    </message>
    <message>
        <source>Tell the direction of motion from the direction of acceleration.</source>
        <translation>Bewegungsrichtung und Richtung der Beschleunigung unterscheiden.</translation>
    </message>
    <message>
        <source>The lesson on facing an angle.</source>
        <translation>Die Lektion „Drehen und losgehen“.</translation>
    </message>
    <message>
        <source>A calculator with a cosine key.</source>
        <translation>Ein Taschenrechner mit Kosinustaste.</translation>
    </message>
    <message>
        <source>Despite its name, accel is the dial&apos;s turning rate. The real acceleration is greatest near 90° and fades towards top speed.</source>
        <translation>Trotz des Namens ist accel die Drehrate des Zeigers. Die echte Beschleunigung ist nahe 90° am größten und schwindet zum Höchsttempo hin.</translation>
    </message>
    <message>
        <source>Play with the arrow keys and watch the dial.</source>
        <translation>Mit den Pfeiltasten spielen und den Zeiger beobachten.</translation>
    </message>
    <message>
        <source>Trace three frames, then sketch the velocity.</source>
        <translation>Drei Frames rechnen, dann die Geschwindigkeit skizzieren.</translation>
    </message>
    <message>
        <source>Letting go, the area and the skid.</source>
        <translation>Loslassen, Fläche und Rutschen.</translation>
    </message>
    <message>
        <source>Discuss: which settings feel like ice?</source>
        <translation>Diskussion: Welche Werte wirken wie Eis?</translation>
    </message>
    <message>
        <source>A jump from a sine</source>
        <translation>Springen mit Sinus</translation>
    </message>
    <message>
        <source>An imagined dial turns steadily, and its sine gives the speed of a jump.</source>
        <translation>Ein gedachter Zeiger dreht gleichmäßig, und sein Sinus liefert das Tempo eines Sprungs.</translation>
    </message>
    <message>
        <source>Parabola</source>
        <translation>Parabel</translation>
    </message>
    <message>
        <source>air counts the frames of a jump. 0 means that there is no jump.</source>
        <translation>air zählt die Frames eines Sprungs. 0 heißt: kein Sprung.</translation>
    </message>
    <message>
        <source>This is the jump&apos;s first frame.</source>
        <translation>Das ist der erste Frame des Sprungs.</translation>
    </message>
    <message>
        <source>This is frame {air} of the jump.</source>
        <translation>Das ist Frame {air} des Sprungs.</translation>
    </message>
    <message>
        <source>The height that the latest jump began from.</source>
        <translation>Die Höhe, auf der der letzte Sprung begann.</translation>
    </message>
    <message>
        <source>The parabola on the graph starts from this height.</source>
        <translation>Die Parabel im Graphen beginnt auf dieser Höhe.</translation>
    </message>
    <message>
        <source>Is this a jump, and not just a fall from a ledge?</source>
        <translation>Ist das ein Sprung und nicht nur ein Fall von einer Plattform?</translation>
    </message>
    <message>
        <source>Is the figure beyond the ledge&apos;s left end?</source>
        <translation>Ist die Figur links vom Ende der Plattform?</translation>
    </message>
    <message>
        <source>Mark the jump on the timeline.</source>
        <translation>Markiere den Sprung auf der Zeitleiste.</translation>
    </message>
    <message>
        <source>Mark the landing on the timeline.</source>
        <translation>Markiere die Landung auf der Zeitleiste.</translation>
    </message>
    <message>
        <source>−1 draws the figure facing left.</source>
        <translation>Bei −1 blickt die Figur nach links.</translation>
    </message>
    <message>
        <source>1 draws the figure facing right.</source>
        <translation>Bei 1 blickt die Figur nach rechts.</translation>
    </message>
    <message>
        <source>The floor is whatever the figure would land on. Start with the ground.</source>
        <translation>floor ist das, worauf die Figur landen würde. Beginne mit dem Boden.</translation>
    </message>
    <message>
        <source>The highest thing under the feet is the floor.</source>
        <translation>Das Höchste unter den Füßen ist floor.</translation>
    </message>
    <message>
        <source>Look at each ledge in turn.</source>
        <translation>Sieh dir jede Plattform der Reihe nach an.</translation>
    </message>
    <message>
        <source>This runs in every frame that ends on the floor.</source>
        <translation>Das läuft in jedem Frame, der auf festem Grund endet.</translation>
    </message>
    <message>
        <source>Answers true if the figure is on or above a ledge.</source>
        <translation>Liefert true, wenn die Figur auf oder über einer Plattform ist.</translation>
    </message>
    <message>
        <source>This runs once, as a jump begins.</source>
        <translation>Das läuft einmal, wenn ein Sprung beginnt.</translation>
    </message>
    <message>
        <source>Keeps the clock for the parabola on the graph.</source>
        <translation>Führt die Uhr für die Parabel im Graphen.</translation>
    </message>
    <message>
        <source>Plain walking, at one steady speed.</source>
        <translation>Einfaches Gehen, mit festem Tempo.</translation>
    </message>
    <message>
        <source>The height of the ground.</source>
        <translation>Die Höhe des Bodens.</translation>
    </message>
    <message>
        <source>Was the figure in the air until now?</source>
        <translation>War die Figur bis jetzt in der Luft?</translation>
    </message>
    <message>
        <source>Is the figure on this ledge, or above it?</source>
        <translation>Ist die Figur auf oder über dieser Plattform?</translation>
    </message>
    <message>
        <source>A jump needs both: feet on the floor, and the up key held.</source>
        <translation>Ein Sprung braucht beides: festen Stand und die Taste hoch.</translation>
    </message>
    <message>
        <source>Are the feet on something?</source>
        <translation>Stehen die Füße auf etwas?</translation>
    </message>
    <message>
        <source>Are the feet lower than the ledge?</source>
        <translation>Sind die Füße tiefer als die Plattform?</translation>
    </message>
    <message>
        <source>Are the feet on or below the floor? 1e-9 is a billionth, to allow for rounding.</source>
        <translation>Sind die Füße auf oder unter floor? 1e-9 ist ein Milliardstel, wegen der Rundung.</translation>
    </message>
    <message>
        <source>Record that the figure is on its feet.</source>
        <translation>Merke, dass die Figur steht.</translation>
    </message>
    <message>
        <source>Each ledge has a left end, a right end and a height.</source>
        <translation>Jede Plattform hat ein linkes Ende, ein rechtes Ende und eine Höhe.</translation>
    </message>
    <message>
        <source>The walking speed, in pixels a frame.</source>
        <translation>Das Gehtempo, in Pixeln pro Frame.</translation>
    </message>
    <message>
        <source>A ledge overhead does not count, so you can jump up through it.</source>
        <translation>Eine Plattform über dir zählt nicht, du kannst also hindurchspringen.</translation>
    </message>
    <message>
        <source>The figure is too far left for this ledge.</source>
        <translation>Die Figur ist zu weit links für diese Plattform.</translation>
    </message>
    <message>
        <source>The answer is true unless the figure is beyond the right end.</source>
        <translation>Das Ergebnis ist true, außer die Figur ist hinter dem rechten Ende.</translation>
    </message>
    <message>
        <source>The speed at take-off, and also the fastest possible fall.</source>
        <translation>Das Tempo beim Absprung und zugleich das höchste Falltempo.</translation>
    </message>
    <message>
        <source>True while the feet are on something.</source>
        <translation>Wahr, solange die Füße auf etwas stehen.</translation>
    </message>
    <message>
        <source>The figure is in the air, so it cannot jump.</source>
        <translation>Die Figur ist in der Luft und kann nicht springen.</translation>
    </message>
    <message>
        <source>True while the feet are on something. Only then can the figure jump.</source>
        <translation>Wahr, solange die Füße auf etwas stehen. Nur dann kann die Figur springen.</translation>
    </message>
    <message>
        <source>Remember where this jump began.</source>
        <translation>Merke, wo dieser Sprung begann.</translation>
    </message>
    <message>
        <source>Count the frames of a jump. Only the parabola on the graph needs this.</source>
        <translation>Zähle die Frames eines Sprungs. Nur die Parabel im Graphen braucht das.</translation>
    </message>
    <message>
        <source>The sideways velocity. The left and right keys set it.</source>
        <translation>Die seitliche Geschwindigkeit. Die Tasten links und rechts setzen sie.</translation>
    </message>
    <message>
        <source>Walk left at {pace} px a frame.</source>
        <translation>Geh mit {pace} px pro Frame nach links.</translation>
    </message>
    <message>
        <source>With no key held, there is no sideways movement.</source>
        <translation>Ohne Taste gibt es keine seitliche Bewegung.</translation>
    </message>
    <message>
        <source>Walk right at {pace} px a frame.</source>
        <translation>Geh mit {pace} px pro Frame nach rechts.</translation>
    </message>
    <message>
        <source>The upward velocity. It is negative in a fall.</source>
        <translation>Die Geschwindigkeit nach oben. Im Fallen ist sie negativ.</translation>
    </message>
    <message>
        <source>The sine of {yf}° says what share of {speed} to use. math.rad turns degrees into radians.</source>
        <translation>Der Sinus von {yf}° sagt, welcher Anteil von {speed} gilt. math.rad wandelt Grad in Bogenmaß um.</translation>
    </message>
    <message>
        <source>Move sideways first, and find the floor under the feet.</source>
        <translation>Geh erst seitwärts und suche den Grund unter den Füßen.</translation>
    </message>
    <message>
        <source>How far the figure starts from the left edge.</source>
        <translation>Wie weit vom linken Rand die Figur startet.</translation>
    </message>
    <message>
        <source>Move sideways. % 550 brings a figure that leaves one edge in at the other.</source>
        <translation>Geh seitwärts. % 550 holt eine Figur, die einen Rand verlässt, am anderen herein.</translation>
    </message>
    <message>
        <source>The height of the figure&apos;s feet. Here y grows upward.</source>
        <translation>Die Höhe der Füße. Hier wächst y nach oben.</translation>
    </message>
    <message>
        <source>Put the feet exactly on the floor.</source>
        <translation>Setze die Füße genau auf floor.</translation>
    </message>
    <message>
        <source>The figure moves by its velocity: up if it is positive, down if it is negative.</source>
        <translation>Die Figur bewegt sich um ihre Geschwindigkeit: positiv nach oben, negativ nach unten.</translation>
    </message>
    <message>
        <source>The dial: an imagined angle, in degrees. The figure never leans that way.</source>
        <translation>Der Zeiger: ein gedachter Winkel in Grad. Die Figur neigt sich nie so.</translation>
    </message>
    <message>
        <source>Rest the dial where the sine is 0, so that a fall from here starts gently.</source>
        <translation>Stelle den Zeiger auf Sinus 0, damit ein Fall von hier sanft beginnt.</translation>
    </message>
    <message>
        <source>Point the dial straight up, where the sine is 1: full speed at once.</source>
        <translation>Stelle den Zeiger senkrecht nach oben, auf Sinus 1: sofort volles Tempo.</translation>
    </message>
    <message>
        <source>Turn the dial {step}° for the next frame, but never past 270°, the fastest fall.</source>
        <translation>Drehe den Zeiger für den nächsten Frame um {step}°, höchstens bis 270°, dem schnellsten Fall.</translation>
    </message>
    <message>
        <source>Slower dial</source>
        <translation>Langsamer Zeiger</translation>
    </message>
    <message>
        <source>The dial turns more slowly, so the figure rises for longer and gets higher at the same take-off speed.</source>
        <translation>Der Zeiger dreht langsamer, also steigt die Figur bei gleichem Absprungtempo länger und höher.</translation>
    </message>
    <message>
        <source>One jump from the ground lands on the high ledge, never moving faster than 10 px a frame.</source>
        <translation>Ein Sprung vom Boden landet auf der hohen Plattform, nie schneller als 10 px pro Frame.</translation>
    </message>
    <message>
        <source>There is no gravity in this program. Watch the dial in the corner each time the figure jumps.</source>
        <translation>In diesem Programm gibt es keine Schwerkraft. Achte bei jedem Sprung auf den Zeiger in der Ecke.</translation>
    </message>
    <message>
        <source>The dial is an imagined angle: nothing on the stage points that way.</source>
        <translation>Der Zeiger ist ein gedachter Winkel: Nichts auf der Bühne zeigt dorthin.</translation>
    </message>
    <message>
        <source>Up is pressed, and the dial snaps to {yf}°.</source>
        <translation>Hoch wird gedrückt, und der Zeiger springt auf {yf}°.</translation>
    </message>
    <message>
        <source>The sine is the height of the dial&apos;s tip, from −1 to 1.</source>
        <translation>Der Sinus ist die Höhe der Zeigerspitze, von −1 bis 1.</translation>
    </message>
    <message>
        <source>speed is {speed} and yf is {yf}°. How far does the figure rise in this frame?</source>
        <translation>speed ist {speed} und yf {yf}°. Wie weit steigt die Figur in diesem Frame?</translation>
    </message>
    <message>
        <source>The sine of {yf}° is 1, so vy is the whole {vy}. A jump is fastest at its very start.</source>
        <translation>Der Sinus von {yf}° ist 1, also ist vy volle {vy}. Ein Sprung ist ganz am Anfang am schnellsten.</translation>
    </message>
    <message>
        <source>The dial turns {step}° a frame, and the figure is still rising.</source>
        <translation>Der Zeiger dreht {step}° pro Frame, und die Figur steigt noch.</translation>
    </message>
    <message>
        <source>Ask where the sine stops being positive.</source>
        <translation>Frage, ab wo der Sinus nicht mehr positiv ist.</translation>
    </message>
    <message>
        <source>The dial goes from 90° to 270°. Where does it point at the top of the jump?</source>
        <translation>Der Zeiger läuft von 90° bis 270°. Wohin zeigt er am höchsten Punkt des Sprungs?</translation>
    </message>
    <message>
        <source>At {yf}° the sine is 0, so the climb is over. The figure has risen {y - ground} px in {frame} frames.</source>
        <translation>Bei {yf}° ist der Sinus 0, das Steigen ist vorbei. Die Figur ist in {frame} Frames {y - ground} px gestiegen.</translation>
    </message>
    <message>
        <source>90°, straight up</source>
        <translation>90°, gerade nach oben</translation>
    </message>
    <message>
        <source>That is the greatest speed, not the greatest height. It happens at take-off.</source>
        <translation>Das ist das größte Tempo, nicht die größte Höhe. Es gilt beim Absprung.</translation>
    </message>
    <message>
        <source>135°, up and to the left</source>
        <translation>135°, nach links oben</translation>
    </message>
    <message>
        <source>The sine is still positive there, so the figure is still rising.</source>
        <translation>Dort ist der Sinus noch positiv, die Figur steigt also noch.</translation>
    </message>
    <message>
        <source>180°, flat to the left</source>
        <translation>180°, waagerecht nach links</translation>
    </message>
    <message>
        <source>270°, straight down</source>
        <translation>270°, gerade nach unten</translation>
    </message>
    <message>
        <source>The sine is −1 there: the fastest fall.</source>
        <translation>Dort ist der Sinus −1: der schnellste Fall.</translation>
    </message>
    <message>
        <source>Back to the first frame of the jump.</source>
        <translation>Zurück zum ersten Frame des Sprungs.</translation>
    </message>
    <message>
        <source>Many will draw the arch of the jump; ask what the dial&apos;s tip does instead.</source>
        <translation>Viele zeichnen den Bogen des Sprungs; frage stattdessen, was die Zeigerspitze tut.</translation>
    </message>
    <message>
        <source>vy is {speed} × sin yf. The dial started at 90° and turns {step}° a frame. Sketch vy until the landing.</source>
        <translation>vy ist {speed} × sin yf. Der Zeiger begann bei 90° und dreht {step}° pro Frame. Skizziere vy bis zur Landung.</translation>
    </message>
    <message>
        <source>vy slides from {at[1].vy} to {vy} along part of a wave. It crosses zero at the top of the jump.</source>
        <translation>vy gleitet auf einem Stück Welle von {at[1].vy} auf {vy}. Am höchsten Punkt geht es durch null.</translation>
    </message>
    <message>
        <source>Add up vy over the climb: the shaded area is {y - start.y} px, the height of the jump.</source>
        <translation>Addiere vy über den Anstieg: Die gefärbte Fläche ist {y - start.y} px, die Höhe des Sprungs.</translation>
    </message>
    <message>
        <source>Ask what the area over the whole jump must be: zero, as the figure ends where it began.</source>
        <translation>Frage nach der Fläche über den ganzen Sprung: null, denn die Figur endet, wo sie begann.</translation>
    </message>
    <message>
        <source>A thrown ball follows the parabola. This jump is as high and as long, but narrower, and its velocity graph bends.</source>
        <translation>Ein geworfener Ball folgt der Parabel. Dieser Sprung ist so hoch und lang, aber schmaler, und sein Geschwindigkeitsgraph ist krumm.</translation>
    </message>
    <message>
        <source>Gravity changes vy by the same amount in every frame, which would make a straight velocity graph.</source>
        <translation>Schwerkraft ändert vy pro Frame gleich viel, das ergäbe einen geraden Geschwindigkeitsgraphen.</translation>
    </message>
    <message>
        <source>No jump this time: the figure walks off the high ledge.</source>
        <translation>Diesmal kein Sprung: Die Figur läuft von der hohen Plattform.</translation>
    </message>
    <message>
        <source>A real skydiver also reaches a top speed, but because of the air.</source>
        <translation>Auch ein echter Fallschirmspringer erreicht ein Höchsttempo, aber wegen der Luft.</translation>
    </message>
    <message>
        <source>vy is {speed} × sin yf. The dial turns {step}° a frame from {yf}° and stops at 270°. Sketch vy until the landing.</source>
        <translation>vy ist {speed} × sin yf. Der Zeiger dreht ab {yf}° um {step}° pro Frame und stoppt bei 270°. Skizziere vy bis zur Landung.</translation>
    </message>
    <message>
        <source>The fall starts gently, then holds at {vy} once the dial stops. A top falling speed is called terminal velocity.</source>
        <translation>Der Fall beginnt sanft und bleibt bei {vy}, sobald der Zeiger stoppt. Das höchste Falltempo heißt Endgeschwindigkeit.</translation>
    </message>
    <message>
        <source>Change a slider so that one jump lands on the high ledge, without ever moving faster than {speed} px a frame.</source>
        <translation>Ändere einen Regler so, dass ein Sprung auf der hohen Plattform landet, nie schneller als {speed} px pro Frame.</translation>
    </message>
    <message>
        <source>A smaller step keeps the sine positive for more frames.</source>
        <translation>Ein kleineres step hält den Sinus mehr Frames lang positiv.</translation>
    </message>
    <message>
        <source>Read a sine as the height of a point on the unit circle.</source>
        <translation>Den Sinus als Höhe eines Punkts am Einheitskreis lesen.</translation>
    </message>
    <message>
        <source>Tell a velocity graph from the path of a jump.</source>
        <translation>Geschwindigkeitsgraph und Bahn eines Sprungs unterscheiden.</translation>
    </message>
    <message>
        <source>Explain how a sine jump differs from a jump under gravity.</source>
        <translation>Erklären, wie sich ein Sinussprung von einem Sprung mit Schwerkraft unterscheidet.</translation>
    </message>
    <message>
        <source>The lesson on acceleration from a cosine.</source>
        <translation>Die Lektion „Beschleunigen mit Kosinus“.</translation>
    </message>
    <message>
        <source>Velocity as the change of position in one frame.</source>
        <translation>Geschwindigkeit als Änderung der Position in einem Frame.</translation>
    </message>
    <message>
        <source>The dial turns after the move, so at the end of a frame it shows the angle that the next frame will use.</source>
        <translation>Der Zeiger dreht nach der Bewegung, zeigt also am Ende eines Frames den Winkel für den nächsten.</translation>
    </message>
    <message>
        <source>Predict the take-off and the peak, then sketch the velocity.</source>
        <translation>Absprung und Gipfel vorhersagen, dann die Geschwindigkeit skizzieren.</translation>
    </message>
    <message>
        <source>Area, the parabola and the fall from a ledge.</source>
        <translation>Fläche, Parabel und der Fall von der Plattform.</translation>
    </message>
    <message>
        <source>Discuss: does a game need real gravity?</source>
        <translation>Diskussion: Braucht ein Spiel echte Schwerkraft?</translation>
    </message>
    <message>
        <source>Walking on a hill</source>
        <translation>Gehen am Hügel</translation>
    </message>
    <message>
        <source>Rise and run give an angle, and the angle keeps each step on the ground.</source>
        <translation>Höhe und Breite ergeben einen Winkel, und der hält jeden Schritt am Boden.</translation>
    </message>
    <message>
        <source>Then the corner ahead is the segment&apos;s right end.</source>
        <translation>Dann ist die nächste Ecke das rechte Ende des Abschnitts.</translation>
    </message>
    <message>
        <source>The arctangent turns a slope into an angle. math.deg gives it in degrees: {angle}°.</source>
        <translation>Der Arkustangens macht aus einer Steigung einen Winkel. math.deg liefert ihn in Grad: {angle}°.</translation>
    </message>
    <message>
        <source>Move on to the next segment, if there is one.</source>
        <translation>Geh zum nächsten Abschnitt, falls es einen gibt.</translation>
    </message>
    <message>
        <source>The cosine gives the sideways part of that distance.</source>
        <translation>Der Kosinus liefert den seitlichen Teil dieser Strecke.</translation>
    </message>
    <message>
        <source>The sine gives the upward part of that distance.</source>
        <translation>Der Sinus liefert den senkrechten Teil dieser Strecke.</translation>
    </message>
    <message>
        <source>Mark the joint on the timeline.</source>
        <translation>Markiere den Knick auf der Zeitleiste.</translation>
    </message>
    <message>
        <source>−1 means facing left.</source>
        <translation>−1 heißt Blick nach links.</translation>
    </message>
    <message>
        <source>1 means facing right.</source>
        <translation>1 heißt Blick nach rechts.</translation>
    </message>
    <message>
        <source>This runs when the figure reaches a corner with distance left over.</source>
        <translation>Das läuft, wenn die Figur eine Ecke erreicht und noch Strecke übrig ist.</translation>
    </message>
    <message>
        <source>Measures the segment from corner a to corner b.</source>
        <translation>Misst den Abschnitt von Ecke a bis Ecke b.</translation>
    </message>
    <message>
        <source>Turns the keys into a direction and a distance.</source>
        <translation>Macht aus den Tasten eine Richtung und eine Strecke.</translation>
    </message>
    <message>
        <source>Answers how much of this segment lies ahead.</source>
        <translation>Liefert, wie viel von diesem Abschnitt noch voraus liegt.</translation>
    </message>
    <message>
        <source>Puts the figure on the hill, wherever it has been placed.</source>
        <translation>Stellt die Figur auf den Hügel, egal wo sie abgesetzt wurde.</translation>
    </message>
    <message>
        <source>Takes segment number n as the ground underfoot.</source>
        <translation>Nimmt Abschnitt Nummer n als Boden unter den Füßen.</translation>
    </message>
    <message>
        <source>Walks a distance d along the segment underfoot.</source>
        <translation>Geht die Strecke d auf dem aktuellen Abschnitt.</translation>
    </message>
    <message>
        <source>Is the figure walking right?</source>
        <translation>Geht die Figur nach rechts?</translation>
    </message>
    <message>
        <source>Is there such a segment? #points is the number of corners.</source>
        <translation>Gibt es diesen Abschnitt? #points ist die Zahl der Ecken.</translation>
    </message>
    <message>
        <source>Is it a different segment? ~= means “is not equal to”.</source>
        <translation>Ist es ein anderer Abschnitt? ~= heißt „ungleich“.</translation>
    </message>
    <message>
        <source>Did the segment end before the distance was used up?</source>
        <translation>Endete der Abschnitt, bevor die Strecke verbraucht war?</translation>
    </message>
    <message>
        <source>The left end of the segment underfoot.</source>
        <translation>Das linke Ende des aktuellen Abschnitts.</translation>
    </message>
    <message>
        <source>When walking left, the corner ahead is the segment&apos;s left end.</source>
        <translation>Nach links ist die nächste Ecke das linke Ende des Abschnitts.</translation>
    </message>
    <message>
        <source>How far away that corner is, measured straight across.</source>
        <translation>Wie weit diese Ecke entfernt ist, waagerecht gemessen.</translation>
    </message>
    <message>
        <source>Start looking at the first segment.</source>
        <translation>Beginne die Suche beim ersten Abschnitt.</translation>
    </message>
    <message>
        <source>The number of the next segment, the way the figure faces.</source>
        <translation>Die Nummer des nächsten Abschnitts in Blickrichtung.</translation>
    </message>
    <message>
        <source>Measure the segment between its two corners.</source>
        <translation>Miss den Abschnitt zwischen seinen zwei Ecken.</translation>
    </message>
    <message>
        <source>Try the next segment.</source>
        <translation>Probiere den nächsten Abschnitt.</translation>
    </message>
    <message>
        <source>The corners of the hill, from left to right. Straight segments join them.</source>
        <translation>Die Ecken des Hügels, von links nach rechts. Gerade Abschnitte verbinden sie.</translation>
    </message>
    <message>
        <source>Find out which way to walk, and how far.</source>
        <translation>Finde heraus, wohin und wie weit es geht.</translation>
    </message>
    <message>
        <source>Dividing by the cosine gives the distance along the ground.</source>
        <translation>Teilen durch den Kosinus ergibt die Strecke am Boden entlang.</translation>
    </message>
    <message>
        <source>The rise: its height changes by {rise} px. Downhill to the right is negative.</source>
        <translation>Die Höhe: Sie ändert sich um {rise} px. Nach rechts bergab ist negativ.</translation>
    </message>
    <message>
        <source>The run: this segment goes {run} px across.</source>
        <translation>Die Breite: Dieser Abschnitt geht {run} px seitwärts.</translation>
    </message>
    <message>
        <source>The number of the segment underfoot, counting from the left.</source>
        <translation>Die Nummer des aktuellen Abschnitts, von links gezählt.</translation>
    </message>
    <message>
        <source>The figure is now on segment {segment}.</source>
        <translation>Die Figur ist jetzt auf Abschnitt {segment}.</translation>
    </message>
    <message>
        <source>The share of each step that goes sideways.</source>
        <translation>Der Anteil jedes Schritts, der seitwärts geht.</translation>
    </message>
    <message>
        <source>The slope: the height changes by {slope} for each pixel across.</source>
        <translation>Die Steigung: Pro Pixel seitwärts ändert sich die Höhe um {slope}.</translation>
    </message>
    <message>
        <source>How far the figure walks in a frame, measured along the ground.</source>
        <translation>Wie weit die Figur pro Frame geht, am Boden entlang gemessen.</translation>
    </message>
    <message>
        <source>Find the segment underfoot, and measure its angle.</source>
        <translation>Finde den Abschnitt unter den Füßen und miss seinen Winkel.</translation>
    </message>
    <message>
        <source>Make that the segment underfoot.</source>
        <translation>Mach ihn zum aktuellen Abschnitt.</translation>
    </message>
    <message>
        <source>The hill ends here, so the figure stops.</source>
        <translation>Hier endet der Hügel, die Figur hält an.</translation>
    </message>
    <message>
        <source>No key is held, so there is nothing to walk.</source>
        <translation>Keine Taste gedrückt, also keine Strecke.</translation>
    </message>
    <message>
        <source>A frame of walking covers {speed} px of ground.</source>
        <translation>Ein Frame Gehen schafft {speed} px Boden.</translation>
    </message>
    <message>
        <source>That leaves {to_go} px to walk in this frame.</source>
        <translation>In diesem Frame bleiben noch {to_go} px zu gehen.</translation>
    </message>
    <message>
        <source>Add up the frame&apos;s sideways movement. At a joint it comes in parts.</source>
        <translation>Addiere die seitliche Bewegung des Frames. An einem Knick kommt sie in Teilen.</translation>
    </message>
    <message>
        <source>The figure has not moved yet in this frame.</source>
        <translation>Die Figur hat sich in diesem Frame noch nicht bewegt.</translation>
    </message>
    <message>
        <source>How far the figure moves up in one frame.</source>
        <translation>Wie weit die Figur in einem Frame steigt.</translation>
    </message>
    <message>
        <source>Add up the frame&apos;s upward movement in the same way.</source>
        <translation>Addiere ebenso die senkrechte Bewegung des Frames.</translation>
    </message>
    <message>
        <source>Walk what is left, but no further than the end of this segment.</source>
        <translation>Geh den Rest, aber höchstens bis zum Ende des Abschnitts.</translation>
    </message>
    <message>
        <source>Keep going while some of this frame&apos;s distance is left.</source>
        <translation>Mach weiter, solange in diesem Frame Strecke übrig ist.</translation>
    </message>
    <message>
        <source>Is the figure beyond this segment&apos;s right end?</source>
        <translation>Ist die Figur hinter dem rechten Ende dieses Abschnitts?</translation>
    </message>
    <message>
        <source>Stay within the left end of the hill.</source>
        <translation>Geh nicht über das linke Ende des Hügels.</translation>
    </message>
    <message>
        <source>Stay within the right end of the hill.</source>
        <translation>Geh nicht über das rechte Ende des Hügels.</translation>
    </message>
    <message>
        <source>Move sideways. facing is −1 when walking left, which turns the step round.</source>
        <translation>Geh seitwärts. Nach links ist facing −1, das kehrt den Schritt um.</translation>
    </message>
    <message>
        <source>The ground&apos;s height here. It only moves the figure if you moved it or the hill.</source>
        <translation>Die Bodenhöhe hier. Sie bewegt die Figur nur, wenn du Figur oder Hügel verschoben hast.</translation>
    </message>
    <message>
        <source>Move up or down by just enough to stay on the ground.</source>
        <translation>Steige oder sinke gerade genug, um am Boden zu bleiben.</translation>
    </message>
    <message>
        <source>Steeper hill</source>
        <translation>Steilerer Hügel</translation>
    </message>
    <message>
        <source>The second corner is further left, so the first segment rises 4 for every 3 across.</source>
        <translation>Die zweite Ecke liegt weiter links, so steigt der erste Abschnitt um 4 je 3 seitwärts.</translation>
    </message>
    <message>
        <source>At speed 5, each step up the first segment goes 3 px across and 4 px up.</source>
        <translation>Bei Tempo 5 geht jeder Schritt im ersten Abschnitt 3 px seitwärts und 4 px hoch.</translation>
    </message>
    <message>
        <source>The hill is made of straight segments. The figure covers {speed} px of ground in every frame, however steep it is.</source>
        <translation>Der Hügel besteht aus geraden Abschnitten. Die Figur schafft pro Frame {speed} px Boden, egal wie steil er ist.</translation>
    </message>
    <message>
        <source>Ask what would happen if the program only changed x.</source>
        <translation>Frage, was geschähe, wenn das Programm nur x änderte.</translation>
    </message>
    <message>
        <source>This segment rises {rise} over a run of {run}: a slope of {slope}. The arctangent turns that into {angle}°.</source>
        <translation>Dieser Abschnitt steigt {rise} auf einer Breite von {run}: Steigung {slope}. Der Arkustangens macht daraus {angle}°.</translation>
    </message>
    <message>
        <source>Have the class cancel rise over run down to its lowest terms.</source>
        <translation>Lass den Bruch Höhe durch Breite vollständig kürzen.</translation>
    </message>
    <message>
        <source>The right key is held, on a slope of {angle}°.</source>
        <translation>Rechts ist gedrückt, an einem Hang von {angle}°.</translation>
    </message>
    <message>
        <source>Each step is a small copy of the big triangle.</source>
        <translation>Jeder Schritt ist eine kleine Kopie des großen Dreiecks.</translation>
    </message>
    <message>
        <source>Speed is {speed}, the cosine is {math.cos(math.rad(angle))} and the sine is {math.sin(math.rad(angle))}. From ({x}, {y}), fill in x and y for three frames.</source>
        <translation>Das Tempo ist {speed}, der Kosinus {math.cos(math.rad(angle))}, der Sinus {math.sin(math.rad(angle))}. Trage ab ({x}, {y}) x und y für drei Frames ein.</translation>
    </message>
    <message>
        <source>Each step goes {vx} across and {vy} up. By Pythagoras, that is {math.sqrt(vx ^ 2 + vy ^ 2)} along the ground.</source>
        <translation>Jeder Schritt geht {vx} seitwärts und {vy} hoch. Nach Pythagoras sind das {math.sqrt(vx ^ 2 + vy ^ 2)} am Boden entlang.</translation>
    </message>
    <message>
        <source>The flat top of the hill is just ahead.</source>
        <translation>Gleich kommt die flache Kuppe des Hügels.</translation>
    </message>
    <message>
        <source>The speed along the ground is fixed; only its two shares change.</source>
        <translation>Das Tempo am Boden entlang ist fest; nur seine zwei Anteile ändern sich.</translation>
    </message>
    <message>
        <source>At speed {speed}, vx is {vx} on the climb. What is vx on the flat top?</source>
        <translation>Bei Tempo {speed} ist vx am Hang {vx}. Wie groß ist vx auf der flachen Kuppe?</translation>
    </message>
    <message>
        <source>The angle is {angle}° and its cosine is 1, so the whole step goes sideways: vx is {vx}.</source>
        <translation>Der Winkel ist {angle}°, sein Kosinus 1, also geht der ganze Schritt seitwärts: vx ist {vx}.</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>Null</translation>
    </message>
    <message>
        <source>It is vy that becomes zero. The figure keeps walking.</source>
        <translation>Null wird vy. Die Figur geht weiter.</translation>
    </message>
    <message>
        <source>Still {vx}</source>
        <translation>Weiter {vx}</translation>
    </message>
    <message>
        <source>The speed stays the same, but none of it is spent on climbing now.</source>
        <translation>Das Tempo bleibt gleich, aber nichts davon geht mehr ins Steigen.</translation>
    </message>
    <message>
        <source>{speed}</source>
        <translation>{speed}</translation>
    </message>
    <message>
        <source>{vx + vy}</source>
        <translation>{vx + vy}</translation>
    </message>
    <message>
        <source>The two parts do not simply add up. They are the short sides of a triangle.</source>
        <translation>Die zwei Teile addieren sich nicht einfach. Sie sind die Katheten eines Dreiecks.</translation>
    </message>
    <message>
        <source>At speed {speed}, the next step is longer than what is left of the slope.</source>
        <translation>Bei Tempo {speed} ist der nächste Schritt länger als der Rest des Hangs.</translation>
    </message>
    <message>
        <source>Without this rule the figure would overshoot into the air, or stumble at each corner.</source>
        <translation>Ohne diese Regel schösse die Figur in die Luft oder stolperte an jeder Ecke.</translation>
    </message>
    <message>
        <source>The step is {speed} px. The slope ends after {(points[2].x - x) / math.cos(math.rad(angle))} px, at x = {points[2].x}, and then the ground is flat. What is x after the step?</source>
        <translation>Der Schritt ist {speed} px. Der Hang endet nach {(points[2].x - x) / math.cos(math.rad(angle))} px, bei x = {points[2].x}, dann wird es flach. Wie groß ist x nach dem Schritt?</translation>
    </message>
    <message>
        <source>The figure walks to the corner, then spends the other {x - points[2].x} px on the flat. It ends at x = {x}.</source>
        <translation>Die Figur geht bis zur Ecke und die übrigen {x - points[2].x} px im Flachen. Sie endet bei x = {x}.</translation>
    </message>
    <message>
        <source>Across the top, down two slopes, and on to the flat.</source>
        <translation>Über die Kuppe, zwei Hänge hinab und ins Flache.</translation>
    </message>
    <message>
        <source>Many will draw the hill itself; ask what vy does along one straight segment.</source>
        <translation>Viele zeichnen den Hügel selbst; frage, was vy auf einem geraden Abschnitt tut.</translation>
    </message>
    <message>
        <source>Sketch vy at speed {speed}: flat for {(points[3].x - x) / speed} frames, {math.deg(math.atan(points[4].y - points[3].y, points[4].x - points[3].x))}° for {math.sqrt((points[4].x - points[3].x) ^ 2 + (points[4].y - points[3].y) ^ 2) / speed} frames, {math.deg(math.atan(points[5].y - points[4].y, points[5].x - points[4].x))}° for {math.sqrt((points[5].x - points[4].x) ^ 2 + (points[5].y - points[4].y) ^ 2) / speed} frames, then flat again.</source>
        <translation>Skizziere vy bei Tempo {speed}: flach für {(points[3].x - x) / speed} Frames, {math.deg(math.atan(points[4].y - points[3].y, points[4].x - points[3].x))}° für {math.sqrt((points[4].x - points[3].x) ^ 2 + (points[4].y - points[3].y) ^ 2) / speed} Frames, {math.deg(math.atan(points[5].y - points[4].y, points[5].x - points[4].x))}° für {math.sqrt((points[5].x - points[4].x) ^ 2 + (points[5].y - points[4].y) ^ 2) / speed} Frames, dann wieder flach.</translation>
    </message>
    <message>
        <source>Each straight segment gives one steady vy: {at[60].vy} on the gentle slope and {at[80].vy} on the steep one. The graph is not the hill.</source>
        <translation>Jeder gerade Abschnitt ergibt ein festes vy: {at[60].vy} am sanften Hang, {at[80].vy} am steilen. Der Graph ist nicht der Hügel.</translation>
    </message>
    <message>
        <source>Walking left, facing is {facing} and turns both parts round. The angle is still {angle}°, but now vy is {vy}: uphill.</source>
        <translation>Nach links ist facing {facing} und kehrt beide Teile um. Der Winkel bleibt {angle}°, doch vy ist jetzt {vy}: bergauf.</translation>
    </message>
    <message>
        <source>The angle belongs to the ground, not to the figure.</source>
        <translation>Der Winkel gehört zum Boden, nicht zur Figur.</translation>
    </message>
    <message>
        <source>Each step goes {vx} across and {vy} up. Edit the second corner in points so that it goes {vy} across and {vx} up.</source>
        <translation>Jeder Schritt geht {vx} seitwärts und {vy} hoch. Ändere die zweite Ecke in points, sodass er {vy} seitwärts und {vx} hoch geht.</translation>
    </message>
    <message>
        <source>Any corner works that makes rise over run 4 to 3, as long as the corners stay in order.</source>
        <translation>Jede Ecke mit Höhe zu Breite wie 4 zu 3 passt, solange die Reihenfolge der Ecken bleibt.</translation>
    </message>
    <message>
        <source>Find a slope&apos;s angle from its rise and run.</source>
        <translation>Den Winkel eines Hangs aus Höhe und Breite bestimmen.</translation>
    </message>
    <message>
        <source>Split a step along a slope with cosine and sine.</source>
        <translation>Einen Schritt am Hang mit Kosinus und Sinus zerlegen.</translation>
    </message>
    <message>
        <source>Tell a velocity graph from the shape of the ground.</source>
        <translation>Geschwindigkeitsgraph und Form des Bodens unterscheiden.</translation>
    </message>
    <message>
        <source>Gradient as rise over run, and Pythagoras&apos; theorem.</source>
        <translation>Das Steigungsdreieck und der Satz des Pythagoras.</translation>
    </message>
    <message>
        <source>vx and vy are a frame&apos;s whole move, so a frame that crosses a joint mixes two slopes. Corners must go from left to right.</source>
        <translation>vx und vy sind die ganze Bewegung eines Frames; ein Frame über einen Knick mischt also zwei Steigungen. Die Ecken müssen von links nach rechts laufen.</translation>
    </message>
    <message>
        <source>Walk the hill with the arrow keys.</source>
        <translation>Mit den Pfeiltasten über den Hügel gehen.</translation>
    </message>
    <message>
        <source>The triangle, the angle and the trace table.</source>
        <translation>Dreieck, Winkel und Wertetabelle.</translation>
    </message>
    <message>
        <source>The flat top, and crossing a joint.</source>
        <translation>Die flache Kuppe und der Weg über einen Knick.</translation>
    </message>
    <message>
        <source>Sketch the velocity, then walk back.</source>
        <translation>Die Geschwindigkeit skizzieren, dann zurückgehen.</translation>
    </message>
    <message>
        <source>A small platformer</source>
        <translation>Ein kleines Jump ’n’ Run</translation>
    </message>
    <message>
        <source>The cosine walk, the sine jump and slopes make a level to play. Reach the target.</source>
        <translation>Kosinusgang, Sinussprung und Hänge ergeben ein Level. Erreiche das Ziel.</translation>
    </message>
    <message>
        <source>Walk dial</source>
        <translation>Gehzeiger</translation>
    </message>
    <message>
        <source>Jump dial</source>
        <translation>Sprungzeiger</translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation>Geschafft!</translation>
    </message>
    <message>
        <source>How many degrees the walk dial turns in each frame.</source>
        <translation>Um wie viel Grad sich der Gehzeiger pro Frame dreht.</translation>
    </message>
    <message>
        <source>The arctangent turns the slope into an angle: {angle}°.</source>
        <translation>Der Arkustangens macht aus der Steigung einen Winkel: {angle}°.</translation>
    </message>
    <message>
        <source>See whether the figure has reached the target.</source>
        <translation>Prüfe, ob die Figur das Ziel erreicht hat.</translation>
    </message>
    <message>
        <source>Move on to the next segment.</source>
        <translation>Geh zum nächsten Abschnitt.</translation>
    </message>
    <message>
        <source>The cosine of the ground&apos;s angle gives the sideways part.</source>
        <translation>Der Kosinus des Bodenwinkels liefert den seitlichen Teil.</translation>
    </message>
    <message>
        <source>The sine of the ground&apos;s angle gives the upward part.</source>
        <translation>Der Sinus des Bodenwinkels liefert den senkrechten Teil.</translation>
    </message>
    <message>
        <source>Is it before the first segment?</source>
        <translation>Liegt das vor dem ersten Abschnitt?</translation>
    </message>
    <message>
        <source>Neither key is held. Is the dial leaning to the right?</source>
        <translation>Keine der Tasten ist gedrückt. Neigt sich der Zeiger nach rechts?</translation>
    </message>
    <message>
        <source>Mark the win on the timeline.</source>
        <translation>Markiere den Sieg auf der Zeitleiste.</translation>
    </message>
    <message>
        <source>Find what is under the feet before they move up or down.</source>
        <translation>Finde, was unter den Füßen ist, bevor sie steigen oder sinken.</translation>
    </message>
    <message>
        <source>Find the ground below the figure.</source>
        <translation>Finde den Boden unter der Figur.</translation>
    </message>
    <message>
        <source>Start with the ground.</source>
        <translation>Beginne mit dem Boden.</translation>
    </message>
    <message>
        <source>In the air or on a ledge, the jump dial decides the height.</source>
        <translation>In der Luft oder auf einer Plattform bestimmt der Sprungzeiger die Höhe.</translation>
    </message>
    <message>
        <source>Walk along the ground, however it slopes.</source>
        <translation>Geh am Boden entlang, egal wie er sich neigt.</translation>
    </message>
    <message>
        <source>Look at each of the other segments in turn.</source>
        <translation>Sieh dir die anderen Abschnitte der Reihe nach an.</translation>
    </message>
    <message>
        <source>The level is won by touching the target.</source>
        <translation>Wer das Ziel berührt, gewinnt das Level.</translation>
    </message>
    <message>
        <source>The floor is whatever the figure would land on.</source>
        <translation>floor ist das, worauf die Figur landen würde.</translation>
    </message>
    <message>
        <source>Finds the segment of ground below the figure.</source>
        <translation>Findet den Bodenabschnitt unter der Figur.</translation>
    </message>
    <message>
        <source>The sine jump. On a ledge, the figure simply lands again in every frame.</source>
        <translation>Der Sinussprung. Auf einer Plattform landet die Figur einfach in jedem Frame neu.</translation>
    </message>
    <message>
        <source>Spends the pace along the ground, one segment at a time.</source>
        <translation>Legt pace am Boden zurück, Abschnitt für Abschnitt.</translation>
    </message>
    <message>
        <source>This runs when the feet meet a ledge or come down on the ground.</source>
        <translation>Das läuft, wenn die Füße auf einer Plattform oder am Boden aufkommen.</translation>
    </message>
    <message>
        <source>Finds the angle and the height of the ground below the figure.</source>
        <translation>Findet Winkel und Höhe des Bodens unter der Figur.</translation>
    </message>
    <message>
        <source>Answers true if the feet are on the ground.</source>
        <translation>Liefert true, wenn die Füße am Boden sind.</translation>
    </message>
    <message>
        <source>Turns the walk dial, on the ground and in the air alike.</source>
        <translation>Dreht den Gehzeiger, am Boden wie in der Luft.</translation>
    </message>
    <message>
        <source>The height of the ground here is {hill}.</source>
        <translation>Die Bodenhöhe ist hier {hill}.</translation>
    </message>
    <message>
        <source>By Pythagoras: is the target less than 25 px away?</source>
        <translation>Nach Pythagoras: Ist das Ziel weniger als 25 px entfernt?</translation>
    </message>
    <message>
        <source>Is this the first touch?</source>
        <translation>Ist das die erste Berührung?</translation>
    </message>
    <message>
        <source>Is that past the last segment? #points is the number of corners.</source>
        <translation>Liegt das hinter dem letzten Abschnitt? #points ist die Zahl der Ecken.</translation>
    </message>
    <message>
        <source>A jump needs both: feet on something, and the up key held.</source>
        <translation>Ein Sprung braucht beides: festen Stand und die Taste hoch.</translation>
    </message>
    <message>
        <source>Is the figure on the ground, and not on a ledge or in the air?</source>
        <translation>Ist die Figur am Boden, nicht auf einer Plattform oder in der Luft?</translation>
    </message>
    <message>
        <source>Is the figure heading right?</source>
        <translation>Geht die Figur nach rechts?</translation>
    </message>
    <message>
        <source>Is the figure past this segment&apos;s left end?</source>
        <translation>Ist die Figur am linken Ende dieses Abschnitts vorbei?</translation>
    </message>
    <message>
        <source>Stand the figure on the floor.</source>
        <translation>Stelle die Figur auf floor.</translation>
    </message>
    <message>
        <source>The segment&apos;s left end.</source>
        <translation>Das linke Ende des Abschnitts.</translation>
    </message>
    <message>
        <source>When moving left, the corner ahead is the segment&apos;s left end.</source>
        <translation>Nach links ist die nächste Ecke das linke Ende des Abschnitts.</translation>
    </message>
    <message>
        <source>The segment&apos;s right end.</source>
        <translation>Das rechte Ende des Abschnitts.</translation>
    </message>
    <message>
        <source>How far the figure is from the target, sideways.</source>
        <translation>Wie weit die Figur seitlich vom Ziel entfernt ist.</translation>
    </message>
    <message>
        <source>How far its middle, 26 px above its feet, is above the target.</source>
        <translation>Wie weit ihre Mitte, 26 px über den Füßen, über dem Ziel liegt.</translation>
    </message>
    <message>
        <source>Measure that segment.</source>
        <translation>Miss diesen Abschnitt.</translation>
    </message>
    <message>
        <source>The cosine walk: the dial at {xf}° gives a pace of {pace}. Left is negative.</source>
        <translation>Der Kosinusgang: Der Zeiger auf {xf}° ergibt für pace {pace}. Links ist negativ.</translation>
    </message>
    <message>
        <source>The corners of the ground, from left to right. Keep both ends at the same height.</source>
        <translation>Die Ecken des Bodens, von links nach rechts. Lass beide Enden gleich hoch.</translation>
    </message>
    <message>
        <source>True unless the feet are above the ground. 1e-9 allows for rounding.</source>
        <translation>Wahr, außer die Füße sind über dem Boden. 1e-9 gleicht Rundungen aus.</translation>
    </message>
    <message>
        <source>Carry on along the last segment.</source>
        <translation>Geh auf dem letzten Abschnitt weiter.</translation>
    </message>
    <message>
        <source>Carry on along the first segment.</source>
        <translation>Geh auf dem ersten Abschnitt weiter.</translation>
    </message>
    <message>
        <source>Start with the first segment.</source>
        <translation>Beginne mit dem ersten Abschnitt.</translation>
    </message>
    <message>
        <source>Then it is over this segment, or a later one.</source>
        <translation>Dann ist sie über diesem Abschnitt oder einem späteren.</translation>
    </message>
    <message>
        <source>Take the next segment, the way the figure is moving.</source>
        <translation>Nimm den nächsten Abschnitt in Gehrichtung.</translation>
    </message>
    <message>
        <source>The slope is rise over run.</source>
        <translation>Die Steigung ist Höhe durch Breite.</translation>
    </message>
    <message>
        <source>The top walking speed.</source>
        <translation>Das höchste Gehtempo.</translation>
    </message>
    <message>
        <source>Let the left and right keys turn the walk dial.</source>
        <translation>Lass die Tasten links und rechts den Gehzeiger drehen.</translation>
    </message>
    <message>
        <source>How many degrees the jump dial turns in each frame.</source>
        <translation>Um wie viel Grad sich der Sprungzeiger pro Frame dreht.</translation>
    </message>
    <message>
        <source>Walk as far as the corner.</source>
        <translation>Geh bis zur Ecke.</translation>
    </message>
    <message>
        <source>Walk whatever is left.</source>
        <translation>Geh den Rest.</translation>
    </message>
    <message>
        <source>Where the target is.</source>
        <translation>Wo das Ziel ist.</translation>
    </message>
    <message>
        <source>There are {to_go} px of ground to cover in this frame.</source>
        <translation>In diesem Frame sind {to_go} px Boden zu gehen.</translation>
    </message>
    <message>
        <source>With no slope to follow, the whole pace goes sideways.</source>
        <translation>Ohne Hang geht pace ganz seitwärts.</translation>
    </message>
    <message>
        <source>The sine of {yf}° says what share of {lift} to use.</source>
        <translation>Der Sinus von {yf}° sagt, welcher Anteil von {lift} gilt.</translation>
    </message>
    <message>
        <source>way is −1 if the pace is to the left, and 1 otherwise.</source>
        <translation>way ist −1, wenn pace nach links zeigt, sonst 1.</translation>
    </message>
    <message>
        <source>Does the segment end before the distance is used up?</source>
        <translation>Endet der Abschnitt, bevor die Strecke verbraucht ist?</translation>
    </message>
    <message>
        <source>This becomes true when the figure reaches the target.</source>
        <translation>Das wird wahr, wenn die Figur das Ziel erreicht.</translation>
    </message>
    <message>
        <source>The level is won.</source>
        <translation>Das Level ist gewonnen.</translation>
    </message>
    <message>
        <source>Come in again at the right edge.</source>
        <translation>Komm am rechten Rand wieder herein.</translation>
    </message>
    <message>
        <source>Come in again at the left edge.</source>
        <translation>Komm am linken Rand wieder herein.</translation>
    </message>
    <message>
        <source>Move sideways. way is −1 when moving left, which turns the step round.</source>
        <translation>Geh seitwärts. Nach links ist way −1, das kehrt den Schritt um.</translation>
    </message>
    <message>
        <source>The walk dial: an imagined angle whose cosine sets the pace.</source>
        <translation>Der Gehzeiger: ein gedachter Winkel, dessen Kosinus pace bestimmt.</translation>
    </message>
    <message>
        <source>Turn the dial {accel}° towards the right, but not past 0°.</source>
        <translation>Drehe den Zeiger {accel}° nach rechts, höchstens bis 0°.</translation>
    </message>
    <message>
        <source>Turn the dial {accel}° towards the left, but not past 180°.</source>
        <translation>Drehe den Zeiger {accel}° nach links, höchstens bis 180°.</translation>
    </message>
    <message>
        <source>Start with the feet exactly on the ground.</source>
        <translation>Beginne mit den Füßen genau am Boden.</translation>
    </message>
    <message>
        <source>Move up if vy is positive, and down if it is negative.</source>
        <translation>Steige bei positivem vy, sinke bei negativem.</translation>
    </message>
    <message>
        <source>The jump dial: an imagined angle whose sine sets the rise and fall.</source>
        <translation>Der Sprungzeiger: ein gedachter Winkel, dessen Sinus Steigen und Fallen bestimmt.</translation>
    </message>
    <message>
        <source>Rest the jump dial where the sine is 0, so that a fall from here starts gently.</source>
        <translation>Stelle den Sprungzeiger auf Sinus 0, damit ein Fall von hier sanft beginnt.</translation>
    </message>
    <message>
        <source>Point the jump dial straight up, where the sine is 1.</source>
        <translation>Stelle den Sprungzeiger senkrecht nach oben, auf Sinus 1.</translation>
    </message>
    <message>
        <source>Turn the jump dial {step}° for the next frame, but never past 270°.</source>
        <translation>Drehe den Sprungzeiger für den nächsten Frame um {step}°, höchstens bis 270°.</translation>
    </message>
    <message>
        <source>One leap</source>
        <translation>Ein Sprung</translation>
    </message>
    <message>
        <source>A stronger take-off and a slower jump dial carry the figure from the hilltop to the high ledge.</source>
        <translation>Ein stärkerer Absprung und ein langsamerer Sprungzeiger tragen die Figur von der Kuppe zur hohen Plattform.</translation>
    </message>
    <message>
        <source>With left held, one jump from the hilltop takes the figure to the target.</source>
        <translation>Mit gedrückter Taste links bringt ein Sprung von der Kuppe die Figur ins Ziel.</translation>
    </message>
    <message>
        <source>Three ideas make a game: a cosine to walk, a sine to jump, and the ground&apos;s angle for slopes.</source>
        <translation>Drei Ideen ergeben ein Spiel: Kosinus zum Gehen, Sinus zum Springen und der Bodenwinkel für Hänge.</translation>
    </message>
    <message>
        <source>Ask the class to call out each idea as they see it.</source>
        <translation>Lass die Klasse jede Idee nennen, sobald sie sie sieht.</translation>
    </message>
    <message>
        <source>Every frame starts with the walk dial. At {xf}° it gives a pace of {pace}, to spend on the ground or in the air.</source>
        <translation>Jeder Frame beginnt mit dem Gehzeiger. Bei {xf}° ergibt er für pace {pace}, am Boden wie in der Luft.</translation>
    </message>
    <message>
        <source>Read only update: each function that it calls comes from an earlier lesson.</source>
        <translation>Lies nur update: Jede Funktion darin stammt aus einer früheren Lektion.</translation>
    </message>
    <message>
        <source>The figure is at top speed, and the hill is just ahead.</source>
        <translation>Die Figur hat Höchsttempo, und gleich kommt der Hügel.</translation>
    </message>
    <message>
        <source>There are two cosines here: one of an imagined angle, and one of a real one.</source>
        <translation>Hier gibt es zweimal den Kosinus: von einem gedachten und von einem echten Winkel.</translation>
    </message>
    <message>
        <source>The pace is {pace}. The hill rises {points[3].y - points[2].y} over a run of {points[3].x - points[2].x}. What is vx on the climb?</source>
        <translation>pace ist {pace}. Der Hügel steigt {points[3].y - points[2].y} auf einer Breite von {points[3].x - points[2].x}. Wie groß ist vx am Hang?</translation>
    </message>
    <message>
        <source>The ground&apos;s angle is {angle}° and its cosine is {math.cos(math.rad(angle))}. So vx is {vx}, while vy is {vy}.</source>
        <translation>Der Bodenwinkel ist {angle}°, sein Kosinus {math.cos(math.rad(angle))}. Also ist vx {vx} und vy {vy}.</translation>
    </message>
    <message>
        <source>A running jump, on level ground.</source>
        <translation>Ein Sprung mit Anlauf, auf ebenem Boden.</translation>
    </message>
    <message>
        <source>The two dials never read each other: sideways and upward motion are independent.</source>
        <translation>Die zwei Zeiger lesen einander nie: Seitliche und senkrechte Bewegung sind unabhängig.</translation>
    </message>
    <message>
        <source>vx is {vx}. The figure jumps, and right stays held. What is vx at the top of the jump?</source>
        <translation>vx ist {vx}. Die Figur springt, Rechts bleibt gedrückt. Wie groß ist vx am höchsten Punkt?</translation>
    </message>
    <message>
        <source>vx is still {vx} while vy is {vy}. Each direction has its own dial.</source>
        <translation>vx ist weiter {vx}, vy ist {vy}. Jede Richtung hat ihren eigenen Zeiger.</translation>
    </message>
    <message>
        <source>Only vy is zero at the top. The figure keeps moving sideways.</source>
        <translation>Oben ist nur vy null. Die Figur bewegt sich weiter seitwärts.</translation>
    </message>
    <message>
        <source>Above zero, but less than {vx}</source>
        <translation>Über null, aber unter {vx}</translation>
    </message>
    <message>
        <source>A slope shares out the pace, but a jump has a dial of its own.</source>
        <translation>Ein Hang teilt pace auf, doch ein Sprung hat seinen eigenen Zeiger.</translation>
    </message>
    <message>
        <source>More than {vx}</source>
        <translation>Mehr als {vx}</translation>
    </message>
    <message>
        <source>The jump only changes vy, and the walk dial can turn no further.</source>
        <translation>Der Sprung ändert nur vy, und der Gehzeiger kann nicht weiter drehen.</translation>
    </message>
    <message>
        <source>The same jump, but now the right key is let go in mid-air.</source>
        <translation>Derselbe Sprung, doch Rechts wird in der Luft losgelassen.</translation>
    </message>
    <message>
        <source>A real jumper cannot brake in the air; games allow it because it feels fair.</source>
        <translation>In echt kann man in der Luft nicht bremsen; Spiele erlauben es, weil es sich fair anfühlt.</translation>
    </message>
    <message>
        <source>vx is {speed} × cos xf. With no key, xf goes from {xf}° back to 90° at {accel}° a frame. Sketch vx until the landing.</source>
        <translation>vx ist {speed} × cos xf. Ohne Taste geht xf mit {accel}° pro Frame von {xf}° zurück auf 90°. Skizziere vx bis zur Landung.</translation>
    </message>
    <message>
        <source>vx fades to {vx} just as it does on the ground, so the figure drops straight down at the end.</source>
        <translation>vx sinkt wie am Boden auf {vx}, also fällt die Figur am Ende senkrecht.</translation>
    </message>
    <message>
        <source>A ledge only counts once the feet are above it. The figure comes down on this one, and the jump dial rests at {yf}°.</source>
        <translation>Eine Plattform zählt erst, wenn die Füße darüber sind. Die Figur landet auf dieser, und der Sprungzeiger ruht bei {yf}°.</translation>
    </message>
    <message>
        <source>Ask why the floor is found before y changes: otherwise a fast fall could pass through the ledge.</source>
        <translation>Frage, warum floor gesucht wird, bevor y sich ändert: Sonst könnte ein schneller Fall durch die Plattform gehen.</translation>
    </message>
    <message>
        <source>Read the whole run from vy: flat steps are slopes, and each sudden leap followed by a curve is a jump.</source>
        <translation>Lies den ganzen Lauf an vy ab: Flache Stufen sind Hänge, jeder Zacken mit Kurve danach ist ein Sprung.</translation>
    </message>
    <message>
        <source>Have students match each part of the graph to a place on the stage.</source>
        <translation>Lass jeden Teil des Graphen einem Ort auf der Bühne zuordnen.</translation>
    </message>
    <message>
        <source>The keys are recorded: left, and one jump from the hilltop. Tune the sliders until the figure reaches the target.</source>
        <translation>Die Tasten sind aufgezeichnet: Links und ein Sprung von der Kuppe. Stelle die Regler so ein, dass die Figur das Ziel erreicht.</translation>
    </message>
    <message>
        <source>Get the height first with lift and step, then the distance; fast finishers can edit the ledges to build a level.</source>
        <translation>Erst die Höhe mit lift und step, dann die Weite; Schnelle können die Plattformen ändern und ein Level bauen.</translation>
    </message>
    <message>
        <source>Find the walk, the jump and the slope rule in a longer program.</source>
        <translation>Gehen, Springen und die Hangregel in einem längeren Programm finden.</translation>
    </message>
    <message>
        <source>Explain that sideways and upward motion are independent in a jump.</source>
        <translation>Erklären, dass seitliche und senkrechte Bewegung im Sprung unabhängig sind.</translation>
    </message>
    <message>
        <source>Tune a game by reasoning about its numbers.</source>
        <translation>Ein Spiel durch Nachdenken über seine Zahlen abstimmen.</translation>
    </message>
    <message>
        <source>The lessons on the cosine walk, the sine jump and walking on a hill.</source>
        <translation>Die Lektionen zu Kosinusgang, Sinussprung und Gehen am Hügel.</translation>
    </message>
    <message>
        <source>The jump&apos;s speed is called lift here, because speed belongs to the walk. The circle shows the jump dial in the air, and the walk dial otherwise.</source>
        <translation>Das Sprungtempo heißt hier lift, weil speed zum Gehen gehört. Der Kreis zeigt in der Luft den Sprungzeiger, sonst den Gehzeiger.</translation>
    </message>
    <message>
        <source>Play the level with the arrow keys.</source>
        <translation>Das Level mit den Pfeiltasten spielen.</translation>
    </message>
    <message>
        <source>Predict the climb, the running jump and letting go.</source>
        <translation>Anstieg, Sprung mit Anlauf und Loslassen vorhersagen.</translation>
    </message>
    <message>
        <source>Ledges, and reading the run from its graph.</source>
        <translation>Plattformen; den Lauf am Graphen ablesen.</translation>
    </message>
    <message>
        <source>Move the ledges and the target, then swap levels.</source>
        <translation>Plattformen und Ziel verschieben, dann Level tauschen.</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Figuren</translation>
    </message>
    <message>
        <source>A skeleton on patrol</source>
        <translation>Ein Skelett auf Streife</translation>
    </message>
    <message>
        <source>It walks like a rook: across or up and down, never both. A coin decides each turn.</source>
        <translation>Es zieht wie ein Turm: waagerecht oder senkrecht, nie beides. Beim Abbiegen entscheidet eine Münze.</translation>
    </message>
    <message>
        <source>Frames to the next dash: {wait - travel}</source>
        <translation>Frames bis zum Sprint: {wait - travel}</translation>
    </message>
    <message>
        <source>Rush off in a new direction. A surprise makes a character seem alive.</source>
        <translation>Renne in eine neue Richtung. Überraschungen lassen eine Figur lebendig wirken.</translation>
    </message>
    <message>
        <source>How many pixels it covers in each frame of a dash.</source>
        <translation>Wie viele Pixel es im Sprint pro Frame schafft.</translation>
    </message>
    <message>
        <source>It is not on a wall. Is it going up or down?</source>
        <translation>Es ist an keiner Wand. Geht es gerade senkrecht?</translation>
    </message>
    <message>
        <source>Has it passed the right wall? Standing exactly on the wall does not count.</source>
        <translation>Ist es hinter der rechten Wand? Genau auf der Wand zählt nicht.</translation>
    </message>
    <message>
        <source>Is it on the right wall?</source>
        <translation>Ist es an der rechten Wand?</translation>
    </message>
    <message>
        <source>Is it on the top wall?</source>
        <translation>Ist es an der oberen Wand?</translation>
    </message>
    <message>
        <source>Has it passed the bottom wall? Lower down means a larger y.</source>
        <translation>Ist es hinter der unteren Wand? Tiefer heißt größeres y.</translation>
    </message>
    <message>
        <source>Is it on the bottom wall?</source>
        <translation>Ist es an der unteren Wand?</translation>
    </message>
    <message>
        <source>Mark this dash on the timeline.</source>
        <translation>Markiere den Sprint auf der Zeitleiste.</translation>
    </message>
    <message>
        <source>Mark this turn on the timeline.</source>
        <translation>Markiere das Abbiegen auf der Zeitleiste.</translation>
    </message>
    <message>
        <source>Tosses a coin. The answer is 1 or −1, and each is as likely as the other.</source>
        <translation>Wirft eine Münze. Das Ergebnis ist 1 oder −1, beides gleich wahrscheinlich.</translation>
    </message>
    <message>
        <source>Picks a direction for a dash, which lasts until the next turn or dash.</source>
        <translation>Wählt die Richtung für einen Sprint, der bis zum nächsten Abbiegen oder Sprint dauert.</translation>
    </message>
    <message>
        <source>Gives the skeleton a new velocity, and reports it.</source>
        <translation>Gibt dem Skelett eine neue Geschwindigkeit und meldet sie.</translation>
    </message>
    <message>
        <source>Runs once in every frame: move, check the walls, then count towards a dash.</source>
        <translation>Läuft einmal pro Frame: bewegen, Wände prüfen, dann bis zum Sprint zählen.</translation>
    </message>
    <message>
        <source>Round r to the nearest whole number, 0 or 1. Is it 1?</source>
        <translation>Runde r auf eine ganze Zahl, 0 oder 1. Ist es 1?</translation>
    </message>
    <message>
        <source>Have {wait} frames gone by? Then it is time for a dash.</source>
        <translation>Sind {wait} Frames vorbei? Dann ist es Zeit für einen Sprint.</translation>
    </message>
    <message>
        <source>Has it passed the left wall? Standing exactly on the wall does not count.</source>
        <translation>Ist es hinter der linken Wand? Genau auf der Wand zählt nicht.</translation>
    </message>
    <message>
        <source>Is it on the left wall?</source>
        <translation>Ist es an der linken Wand?</translation>
    </message>
    <message>
        <source>Has it passed the top wall? Higher up means a smaller y.</source>
        <translation>Ist es hinter der oberen Wand? Höher heißt kleineres y.</translation>
    </message>
    <message>
        <source>The side walls: the smallest and the largest x allowed.</source>
        <translation>Die Seitenwände: das kleinste und das größte erlaubte x.</translation>
    </message>
    <message>
        <source>A random number from 0 up to 1.</source>
        <translation>Eine Zufallszahl von 0 bis unter 1.</translation>
    </message>
    <message>
        <source>Write the place and the new velocity to the output.</source>
        <translation>Schreibe Ort und neue Geschwindigkeit in die Ausgabe.</translation>
    </message>
    <message>
        <source>Write the place and the new velocity to the output. Such a record helps to find bugs.</source>
        <translation>Schreibe Ort und neue Geschwindigkeit in die Ausgabe. So ein Protokoll hilft bei der Fehlersuche.</translation>
    </message>
    <message>
        <source>A negative velocity: left or up.</source>
        <translation>Eine negative Geschwindigkeit: nach links oder oben.</translation>
    </message>
    <message>
        <source>A positive velocity: right or down.</source>
        <translation>Eine positive Geschwindigkeit: nach rechts oder unten.</translation>
    </message>
    <message>
        <source>How many pixels the skeleton walks in each frame.</source>
        <translation>Wie viele Pixel das Skelett pro Frame geht.</translation>
    </message>
    <message>
        <source>The other two walls: the smallest and the largest y allowed.</source>
        <translation>Die anderen zwei Wände: das kleinste und das größte erlaubte y.</translation>
    </message>
    <message>
        <source>A counter: the frames since the last dash.</source>
        <translation>Ein Zähler: die Frames seit dem letzten Sprint.</translation>
    </message>
    <message>
        <source>Start counting the frames towards the next dash.</source>
        <translation>Beginne, die Frames bis zum nächsten Sprint zu zählen.</translation>
    </message>
    <message>
        <source>Count this frame. Meeting a wall does not reset the count.</source>
        <translation>Zähle diesen Frame. Eine Wand setzt den Zähler nicht zurück.</translation>
    </message>
    <message>
        <source>Stop going across, and walk up or down the wall. The coin picks which.</source>
        <translation>Geh nicht mehr seitwärts, sondern die Wand hinauf oder hinab. Die Münze entscheidet.</translation>
    </message>
    <message>
        <source>Stop going up or down, and walk left or right along the wall. The coin picks which.</source>
        <translation>Geh nicht mehr senkrecht, sondern an der Wand nach links oder rechts. Die Münze entscheidet.</translation>
    </message>
    <message>
        <source>The velocity across. A positive one goes right.</source>
        <translation>Die seitliche Geschwindigkeit. Positiv ist rechts.</translation>
    </message>
    <message>
        <source>Dash to the left, away from the wall.</source>
        <translation>Sprinte nach links, weg von der Wand.</translation>
    </message>
    <message>
        <source>Dash up, away from the wall.</source>
        <translation>Sprinte nach oben, weg von der Wand.</translation>
    </message>
    <message>
        <source>Dash off at a right angle. The coin picks up or down.</source>
        <translation>Sprinte im rechten Winkel los. Die Münze wählt oben oder unten.</translation>
    </message>
    <message>
        <source>Dash down, away from the wall.</source>
        <translation>Sprinte nach unten, weg von der Wand.</translation>
    </message>
    <message>
        <source>Dash off at a right angle. The coin picks left or right.</source>
        <translation>Sprinte im rechten Winkel los. Die Münze wählt links oder rechts.</translation>
    </message>
    <message>
        <source>Dash to the right, away from the wall.</source>
        <translation>Sprinte nach rechts, weg von der Wand.</translation>
    </message>
    <message>
        <source>Set both velocities at once: vx is now {vx} and vy is {vy}.</source>
        <translation>Setze beide Geschwindigkeiten zugleich: vx ist jetzt {vx} und vy {vy}.</translation>
    </message>
    <message>
        <source>The velocity down. Like a rook, the skeleton keeps one of vx and vy at 0.</source>
        <translation>Die Geschwindigkeit nach unten. Wie bei einem Turm ist vx oder vy immer 0.</translation>
    </message>
    <message>
        <source>How many frames pass between one dash and the next.</source>
        <translation>Wie viele Frames zwischen zwei Sprints vergehen.</translation>
    </message>
    <message>
        <source>How far the skeleton&apos;s middle starts from the left of the stage.</source>
        <translation>Wie weit vom linken Bühnenrand die Mitte des Skeletts startet.</translation>
    </message>
    <message>
        <source>Put it back on the left wall, so that the test is false in the next frame.</source>
        <translation>Setze es zurück auf die linke Wand, damit der Test im nächsten Frame falsch ist.</translation>
    </message>
    <message>
        <source>Put it back on the right wall, so that the test is false in the next frame.</source>
        <translation>Setze es zurück auf die rechte Wand, damit der Test im nächsten Frame falsch ist.</translation>
    </message>
    <message>
        <source>Take one step across. While vx is 0, x stays the same.</source>
        <translation>Geh einen Schritt seitwärts. Solange vx 0 ist, bleibt x gleich.</translation>
    </message>
    <message>
        <source>How far its middle starts from the top of the stage.</source>
        <translation>Wie weit vom oberen Bühnenrand seine Mitte startet.</translation>
    </message>
    <message>
        <source>Put it back on the bottom wall. x is already right, so it is left alone.</source>
        <translation>Setze es zurück auf die untere Wand. x stimmt schon und bleibt.</translation>
    </message>
    <message>
        <source>Put it back on the top wall. x is already right, so it is left alone.</source>
        <translation>Setze es zurück auf die obere Wand. x stimmt schon und bleibt.</translation>
    </message>
    <message>
        <source>Take one step up or down. While vy is 0, y stays the same.</source>
        <translation>Geh einen Schritt auf- oder abwärts. Solange vy 0 ist, bleibt y gleich.</translation>
    </message>
    <message>
        <source>No snap</source>
        <translation>Ohne Zurücksetzen</translation>
    </message>
    <message>
        <source>It turns but is not put back on the wall, so it turns again in every frame. It catches in the wall, then staggers off the stage.</source>
        <translation>Es biegt ab, wird aber nicht zurückgesetzt, und biegt so in jedem Frame neu ab. Es hängt in der Wand und torkelt dann von der Bühne.</translation>
    </message>
    <message>
        <source>Clockwise</source>
        <translation>Im Uhrzeigersinn</translation>
    </message>
    <message>
        <source>Each wall has a fixed direction in place of the coin, so the skeleton always walks round clockwise.</source>
        <translation>Jede Wand hat statt der Münze eine feste Richtung, so geht das Skelett immer im Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>On the bottom wall, clockwise is to the left.</source>
        <translation>An der unteren Wand geht der Uhrzeigersinn nach links.</translation>
    </message>
    <message>
        <source>On the left wall, clockwise is up.</source>
        <translation>An der linken Wand geht der Uhrzeigersinn nach oben.</translation>
    </message>
    <message>
        <source>On the right wall, clockwise is down.</source>
        <translation>An der rechten Wand geht der Uhrzeigersinn nach unten.</translation>
    </message>
    <message>
        <source>On the top wall, clockwise is to the right.</source>
        <translation>An der oberen Wand geht der Uhrzeigersinn nach rechts.</translation>
    </message>
    <message>
        <source>The skeleton stays inside and always walks clockwise along the walls. Dashes may go any way.</source>
        <translation>Das Skelett bleibt drinnen und geht an den Wänden immer im Uhrzeigersinn. Sprints dürfen überallhin gehen.</translation>
    </message>
    <message>
        <source>This skeleton guards a room. Watch its path. What does it never do?</source>
        <translation>Dieses Skelett bewacht einen Raum. Beobachte seinen Weg. Was tut es nie?</translation>
    </message>
    <message>
        <source>It never moves diagonally: ask which chess piece moves like that.</source>
        <translation>Es geht nie diagonal: Frage, welche Schachfigur so zieht.</translation>
    </message>
    <message>
        <source>The skeleton walks right. At the wall it will turn to walk along it.</source>
        <translation>Das Skelett geht nach rechts. An der Wand biegt es ab und geht an ihr entlang.</translation>
    </message>
    <message>
        <source>Many will draw a negative vx, as for a bouncing ball.</source>
        <translation>Viele zeichnen ein negatives vx, wie bei einem abprallenden Ball.</translation>
    </message>
    <message>
        <source>Now x is {x} and vx is {vx}. The wall is at {right}. Sketch vx for the next 40 frames.</source>
        <translation>Jetzt ist x {x} und vx {vx}. Die Wand steht bei {right}. Skizziere vx für die nächsten 40 Frames.</translation>
    </message>
    <message>
        <source>vx drops from {start.vx} to {vx}, and the graph of x goes flat. The skeleton still walks, but only y changes.</source>
        <translation>vx fällt von {start.vx} auf {vx}, und der Graph von x wird flach. Das Skelett geht weiter, aber nur y ändert sich.</translation>
    </message>
    <message>
        <source>One more step will take the skeleton past the right wall.</source>
        <translation>Noch ein Schritt, und das Skelett ist hinter der rechten Wand.</translation>
    </message>
    <message>
        <source>Trace the frame on paper first: x changes twice.</source>
        <translation>Rechne den Frame erst auf Papier: x ändert sich zweimal.</translation>
    </message>
    <message>
        <source>x is {x}, vx is {vx} and right is {right}. What is x at the end of the next frame?</source>
        <translation>x ist {x}, vx {vx} und right {right}. Wie groß ist x am Ende des nächsten Frames?</translation>
    </message>
    <message>
        <source>The step takes x to {before.x + before.vx}, past the wall. Then x = right puts it back on {x}.</source>
        <translation>Der Schritt bringt x auf {before.x + before.vx}, hinter die Wand. Dann setzt x = right es zurück auf {x}.</translation>
    </message>
    <message>
        <source>Up or down? A random number is rounded to 0 or 1, like a tossed coin. This time vy becomes {at[36].vy}.</source>
        <translation>Hoch oder runter? Eine Zufallszahl wird auf 0 oder 1 gerundet, wie ein Münzwurf. Diesmal wird vy zu {at[36].vy}.</translation>
    </message>
    <message>
        <source>In a corner the coin may point into a wall; it is then simply tossed again in the next frame.</source>
        <translation>In einer Ecke kann die Münze in eine Wand zeigen; dann wird sie im nächsten Frame einfach neu geworfen.</translation>
    </message>
    <message>
        <source>{wait} frames have gone by, so it is time for a dash.</source>
        <translation>{wait} Frames sind vorbei, Zeit für einen Sprint.</translation>
    </message>
    <message>
        <source>Read dash() from the top: the first true test wins.</source>
        <translation>Lies dash() von oben: Der erste wahre Test gewinnt.</translation>
    </message>
    <message>
        <source>The skeleton is on the top wall, far from both sides. dash_speed is {dash_speed}. What velocity does dash() give it?</source>
        <translation>Das Skelett ist an der oberen Wand, fern der Seiten. dash_speed ist {dash_speed}. Welche Geschwindigkeit gibt ihm dash()?</translation>
    </message>
    <message>
        <source>It dashes away from the wall. y grows downward, so vy is positive: {vy}.</source>
        <translation>Es sprintet von der Wand weg. y wächst nach unten, also ist vy positiv: {vy}.</translation>
    </message>
    <message>
        <source>vx = {-dash_speed}, vy = 0</source>
        <translation>vx = {-dash_speed}, vy = 0</translation>
    </message>
    <message>
        <source>A dash does not carry on along a wall. It leaves the wall.</source>
        <translation>Ein Sprint folgt nicht der Wand. Er verlässt sie.</translation>
    </message>
    <message>
        <source>vx = 0, vy = {-dash_speed}</source>
        <translation>vx = 0, vy = {-dash_speed}</translation>
    </message>
    <message>
        <source>A negative vy goes up, into the wall.</source>
        <translation>Ein negatives vy führt nach oben, in die Wand.</translation>
    </message>
    <message>
        <source>vx = 0, vy = {dash_speed}</source>
        <translation>vx = 0, vy = {dash_speed}</translation>
    </message>
    <message>
        <source>vx = {-speed}, vy = {dash_speed}</source>
        <translation>vx = {-speed}, vy = {dash_speed}</translation>
    </message>
    <message>
        <source>That would be a diagonal. One of the two is always 0.</source>
        <translation>Das wäre diagonal. Eines von beiden ist immer 0.</translation>
    </message>
    <message>
        <source>A bug: this code turns at a wall, but does not put the skeleton back.</source>
        <translation>Ein Fehler: Dieser Code biegt an der Wand ab, setzt das Skelett aber nicht zurück.</translation>
    </message>
    <message>
        <source>Ask whether x &gt; right is true or false in the next frame, and in the one after.</source>
        <translation>Frage, ob x &gt; right im nächsten und übernächsten Frame wahr oder falsch ist.</translation>
    </message>
    <message>
        <source>It has just turned. x is {x}, vx is {vx} and right is {right}. What happens next?</source>
        <translation>Es ist gerade abgebogen. x ist {x}, vx {vx} und right {right}. Was passiert nun?</translation>
    </message>
    <message>
        <source>x stays at {x}, so x &gt; right is true in every frame. Each time, the coin is tossed again.</source>
        <translation>x bleibt {x}, also ist x &gt; right in jedem Frame wahr. Jedes Mal wird die Münze neu geworfen.</translation>
    </message>
    <message>
        <source>It walks smoothly along the wall</source>
        <translation>Es geht ruhig an der Wand entlang</translation>
    </message>
    <message>
        <source>It is still past the wall, so it turns again in the very next frame.</source>
        <translation>Es ist noch hinter der Wand und biegt gleich im nächsten Frame wieder ab.</translation>
    </message>
    <message>
        <source>It shakes up and down in the wall</source>
        <translation>Es zittert in der Wand auf und ab</translation>
    </message>
    <message>
        <source>It walks back into the room</source>
        <translation>Es geht zurück in den Raum</translation>
    </message>
    <message>
        <source>The turn made vx 0, so x cannot shrink.</source>
        <translation>Seit dem Abbiegen ist vx 0, also kann x nicht sinken.</translation>
    </message>
    <message>
        <source>It stands still</source>
        <translation>Es steht still</translation>
    </message>
    <message>
        <source>Only vx is 0. Every turn gives it a vy.</source>
        <translation>Nur vx ist 0. Jedes Abbiegen gibt ihm ein vy.</translation>
    </message>
    <message>
        <source>Hunt the bug with print. Each line shows x, y, vx and vy at a turn. One wall, so many turns, and x is always {x}!</source>
        <translation>Jage den Fehler mit print. Jede Zeile zeigt x, y, vx und vy beim Abbiegen. Eine Wand, so viele Zeilen, und x ist immer {x}!</translation>
    </message>
    <message>
        <source>The correct code prints one line here; a repeated line points to a test that stays true.</source>
        <translation>Der richtige Code gibt hier eine Zeile aus; Wiederholungen deuten auf einen Test, der wahr bleibt.</translation>
    </message>
    <message>
        <source>It gets worse. Caught in the top wall too, it is given a random vx in every frame, and staggers off the stage.</source>
        <translation>Es wird schlimmer. Es hängt nun auch in der oberen Wand, bekommt pro Frame ein zufälliges vx und torkelt von der Bühne.</translation>
    </message>
    <message>
        <source>The pinned run has the same seed and the correct code.</source>
        <translation>Der angeheftete Lauf hat denselben Seed und den richtigen Code.</translation>
    </message>
    <message>
        <source>Challenge: change the four turn(…) lines in update(), so that the skeleton always walks round the room clockwise.</source>
        <translation>Aufgabe: Ändere die vier Zeilen turn(…) in update() so, dass das Skelett immer im Uhrzeigersinn durch den Raum geht.</translation>
    </message>
    <message>
        <source>Have students draw an arrow on each wall and write its vx and vy before they type.</source>
        <translation>Lass vor dem Tippen an jede Wand einen Pfeil mit vx und vy zeichnen.</translation>
    </message>
    <message>
        <source>Explain why a character must be put back after passing a wall.</source>
        <translation>Erklären, warum eine Figur hinter einer Wand zurückgesetzt werden muss.</translation>
    </message>
    <message>
        <source>Use printed output to find a bug.</source>
        <translation>Mit Ausgaben einen Fehler finden.</translation>
    </message>
    <message>
        <source>Velocity as a step in each frame.</source>
        <translation>Geschwindigkeit als Schritt pro Frame.</translation>
    </message>
    <message>
        <source>if and elseif, and bouncing off walls.</source>
        <translation>if und elseif; Abprallen an Wänden.</translation>
    </message>
    <message>
        <source>The walls limit the skeleton&apos;s middle. It may hesitate in a corner until the coin points out of it.</source>
        <translation>Die Wände begrenzen die Mitte des Skeletts. In einer Ecke kann es zögern, bis die Münze hinauszeigt.</translation>
    </message>
    <message>
        <source>Watch the patrol and guess its rules.</source>
        <translation>Die Streife beobachten und ihre Regeln erraten.</translation>
    </message>
    <message>
        <source>Predict a turn and a dash.</source>
        <translation>Abbiegen und Sprint vorhersagen.</translation>
    </message>
    <message>
        <source>Hunt the bug with the output.</source>
        <translation>Den Fehler mit der Ausgabe jagen.</translation>
    </message>
    <message>
        <source>Challenge: a clockwise patrol.</source>
        <translation>Aufgabe: Streife im Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>Discuss which guard seems more alive, and why.</source>
        <translation>Diskutieren, welche Wache lebendiger wirkt und warum.</translation>
    </message>
    <message>
        <source>Wandering at random</source>
        <translation>Zufällig umherstreifen</translation>
    </message>
    <message>
        <source>Small random changes to the velocity make a path that looks alive.</source>
        <translation>Kleine zufällige Änderungen der Geschwindigkeit lassen eine Bahn lebendig wirken.</translation>
    </message>
    <message>
        <source>If the ball has left, mirror it back inside.</source>
        <translation>Ist der Ball draußen, spiegle ihn zurück.</translation>
    </message>
    <message>
        <source>What happens at an edge: &quot;wrap&quot; crosses to the other side. Any other word bounces.</source>
        <translation>Was am Rand geschieht: &quot;wrap&quot; wechselt die Seite. Bei jedem anderen Wort prallt er ab.</translation>
    </message>
    <message>
        <source>Mark this crossing on the timeline.</source>
        <translation>Markiere den Seitenwechsel auf der Zeitleiste.</translation>
    </message>
    <message>
        <source>A nudge has a chance of 1 in {freq} in each frame. A higher freq makes nudges rarer.</source>
        <translation>Ein Schubs hat pro Frame die Chance 1 von {freq}. Ein höheres freq macht Schubse seltener.</translation>
    </message>
    <message>
        <source>Keeps the ball in by turning it round at the edges.</source>
        <translation>Hält den Ball drinnen, indem er an den Rändern umkehrt.</translation>
    </message>
    <message>
        <source>Reflects a position in the edge that it has passed. It works for x and for y.</source>
        <translation>Spiegelt eine Position am überschrittenen Rand. Das geht für x und y.</translation>
    </message>
    <message>
        <source>Makes a random change of velocity, as likely to be negative as positive.</source>
        <translation>Erzeugt eine zufällige Änderung der Geschwindigkeit, ebenso oft negativ wie positiv.</translation>
    </message>
    <message>
        <source>Runs once in every frame: move, perhaps nudge the velocity, then deal with the edges.</source>
        <translation>Läuft einmal pro Frame: bewegen, vielleicht schubsen, dann die Ränder prüfen.</translation>
    </message>
    <message>
        <source>Joins opposite edges. The velocity does not change.</source>
        <translation>Verbindet gegenüberliegende Ränder. Die Geschwindigkeit bleibt gleich.</translation>
    </message>
    <message>
        <source>The bottom edge. y stays between 0 and this.</source>
        <translation>Der untere Rand. y bleibt zwischen 0 und diesem Wert.</translation>
    </message>
    <message>
        <source>Which edge rule is chosen? Any other word means bounce.</source>
        <translation>Welche Randregel gilt? Jedes andere Wort heißt abprallen.</translation>
    </message>
    <message>
        <source>Nudge vx in this frame? The chance is 1 in {freq}, so a higher freq is rarer.</source>
        <translation>vx in diesem Frame schubsen? Die Chance ist 1 von {freq}; höheres freq heißt seltener.</translation>
    </message>
    <message>
        <source>Nudge vy in this frame? It has its own chance of 1 in {freq}.</source>
        <translation>vy in diesem Frame schubsen? Es hat seine eigene Chance: 1 von {freq}.</translation>
    </message>
    <message>
        <source>Was it the edge at 0?</source>
        <translation>War es der Rand bei 0?</translation>
    </message>
    <message>
        <source>Is the centre past the left edge or the right edge?</source>
        <translation>Ist die Mitte hinter dem linken oder rechten Rand?</translation>
    </message>
    <message>
        <source>Is the centre past the top edge or the bottom edge?</source>
        <translation>Ist die Mitte hinter dem oberen oder unteren Rand?</translation>
    </message>
    <message>
        <source>A random number from 0 up to 1. By itself, it would only ever push one way.</source>
        <translation>Eine Zufallszahl von 0 bis unter 1. Allein würde sie nur in eine Richtung schubsen.</translation>
    </message>
    <message>
        <source>The biggest nudge. dv is short for a change in velocity.</source>
        <translation>Der größte Schubs. dv steht für eine Änderung der Geschwindigkeit.</translation>
    </message>
    <message>
        <source>The limit for vx and for vy. It is applied after each nudge.</source>
        <translation>Das Limit für vx und vy. Es greift nach jedem Schubs.</translation>
    </message>
    <message>
        <source>Doubling gives 0 to 2. Taking away 1 gives −1 to 1.</source>
        <translation>Verdoppeln ergibt 0 bis 2. Minus 1 ergibt −1 bis 1.</translation>
    </message>
    <message>
        <source>Reflect in 0: for example, −3 becomes 3.</source>
        <translation>An 0 spiegeln: Aus −3 wird zum Beispiel 3.</translation>
    </message>
    <message>
        <source>Reflect in the far edge: 3 past it becomes 3 short of it.</source>
        <translation>Am fernen Rand spiegeln: Aus 3 dahinter wird 3 davor.</translation>
    </message>
    <message>
        <source>Stretch that range, so that it runs from {-max_dv} to {max_dv}.</source>
        <translation>Strecke den Bereich auf {-max_dv} bis {max_dv}.</translation>
    </message>
    <message>
        <source>random() is 0 to 1. Doubled, it is 0 to 2. Less 1, it is −1 to 1. Then max_dv scales it.</source>
        <translation>random() ist 0 bis 1. Verdoppelt 0 bis 2. Minus 1 ist es −1 bis 1. Dann mal max_dv.</translation>
    </message>
    <message>
        <source>Reverse the velocity across.</source>
        <translation>Kehre die seitliche Geschwindigkeit um.</translation>
    </message>
    <message>
        <source>Keep the remainder after dividing by {max_v}, with its sign. Passing the limit is a sudden drop.</source>
        <translation>Behalte den Rest beim Teilen durch {max_v}, mit Vorzeichen. Über dem Limit fällt der Wert plötzlich ab.</translation>
    </message>
    <message>
        <source>Add a random amount between {-max_dv} and {max_dv} to vx.</source>
        <translation>Addiere einen Zufallswert zwischen {-max_dv} und {max_dv} zu vx.</translation>
    </message>
    <message>
        <source>A new random number gives a vy between {-max_dv} and {max_dv}.</source>
        <translation>Eine neue Zufallszahl ergibt ein vy zwischen {-max_dv} und {max_dv}.</translation>
    </message>
    <message>
        <source>Reverse the vertical velocity.</source>
        <translation>Kehre die senkrechte Geschwindigkeit um.</translation>
    </message>
    <message>
        <source>The same limit for vy. Unlike %, fmod keeps a negative velocity negative.</source>
        <translation>Dasselbe Limit für vy. Anders als % lässt fmod eine negative Geschwindigkeit negativ.</translation>
    </message>
    <message>
        <source>Add a random amount between {-max_dv} and {max_dv} to vy.</source>
        <translation>Addiere einen Zufallswert zwischen {-max_dv} und {max_dv} zu vy.</translation>
    </message>
    <message>
        <source>Is the centre past the left or right edge? Repeat until it is inside.</source>
        <translation>Ist die Mitte hinter dem linken oder rechten Rand? Wiederhole, bis sie drinnen ist.</translation>
    </message>
    <message>
        <source>Is the centre past the top or bottom edge? Repeat until it is inside.</source>
        <translation>Ist die Mitte hinter dem oberen oder unteren Rand? Wiederhole, bis sie drinnen ist.</translation>
    </message>
    <message>
        <source>The right edge. x stays between 0 and this.</source>
        <translation>Der rechte Rand. x bleibt zwischen 0 und diesem Wert.</translation>
    </message>
    <message>
        <source>If the ball has left, bring it in on the opposite side.</source>
        <translation>Ist der Ball draußen, hole ihn gegenüber herein.</translation>
    </message>
    <message>
        <source>How far the ball&apos;s centre starts from the left edge.</source>
        <translation>Wie weit vom linken Rand die Ballmitte startet.</translation>
    </message>
    <message>
        <source>Put the ball back by as much as it went past the edge.</source>
        <translation>Setze den Ball so weit zurück, wie er hinter dem Rand war.</translation>
    </message>
    <message>
        <source>% adds or takes away {width}, so it comes in on the far side by as much as it went out.</source>
        <translation>% addiert oder subtrahiert {width}: Er kommt drüben so weit herein, wie er draußen war.</translation>
    </message>
    <message>
        <source>Move across. Chance never changes the position itself, only the velocity.</source>
        <translation>Geh seitwärts. Der Zufall ändert nie die Position selbst, nur die Geschwindigkeit.</translation>
    </message>
    <message>
        <source>How far the ball&apos;s centre starts from the top edge.</source>
        <translation>Wie weit vom oberen Rand die Ballmitte startet.</translation>
    </message>
    <message>
        <source>% adds or takes away {height}, so it comes in on the far side by as much as it went out.</source>
        <translation>% addiert oder subtrahiert {height}: Er kommt drüben so weit herein, wie er draußen war.</translation>
    </message>
    <message>
        <source>Move up or down by vy.</source>
        <translation>Geh um vy auf- oder abwärts.</translation>
    </message>
    <message>
        <source>Clamp</source>
        <translation>Begrenzen</translation>
    </message>
    <message>
        <source>The velocity is held at the limit instead of dropping to a remainder. The graph gets flat tops, and the ball stays fast for longer.</source>
        <translation>Die Geschwindigkeit bleibt am Limit, statt auf einen Rest zu fallen. Der Graph wird oben flach, und der Ball bleibt länger schnell.</translation>
    </message>
    <message>
        <source>Take the larger of the two, so vx cannot go below {-max_v}.</source>
        <translation>Nimm den größeren Wert, so sinkt vx nie unter {-max_v}.</translation>
    </message>
    <message>
        <source>Take the smaller of the two, so vx cannot go above {max_v}.</source>
        <translation>Nimm den kleineren Wert, so steigt vx nie über {max_v}.</translation>
    </message>
    <message>
        <source>Take the larger of the two, so vy cannot go below {-max_v}.</source>
        <translation>Nimm den größeren Wert, so sinkt vy nie unter {-max_v}.</translation>
    </message>
    <message>
        <source>Take the smaller of the two, so vy cannot go above {max_v}.</source>
        <translation>Nimm den kleineren Wert, so steigt vy nie über {max_v}.</translation>
    </message>
    <message>
        <source>Flip only</source>
        <translation>Nur umkehren</translation>
    </message>
    <message>
        <source>The velocity turns but the ball is not put back. If one step does not get it inside, it turns again and again, stuck outside.</source>
        <translation>Die Geschwindigkeit kehrt um, doch der Ball wird nicht zurückgesetzt. Reicht ein Schritt nicht hinein, kehrt er immer wieder um und hängt draußen fest.</translation>
    </message>
    <message>
        <source>Turns the velocity whenever the ball is outside, but never puts the ball back.</source>
        <translation>Kehrt die Geschwindigkeit um, wenn der Ball draußen ist, setzt ihn aber nie zurück.</translation>
    </message>
    <message>
        <source>Reverse vx, even if the ball was already heading back in.</source>
        <translation>Kehre vx um, auch wenn der Ball schon auf dem Rückweg war.</translation>
    </message>
    <message>
        <source>Reverse vy, even if the ball was already heading back in.</source>
        <translation>Kehre vy um, auch wenn der Ball schon auf dem Rückweg war.</translation>
    </message>
    <message>
        <source>Wrong wrap</source>
        <translation>Falscher Wechsel</translation>
    </message>
    <message>
        <source>It wraps with width − x, so −3 becomes 553, not 547. That is still outside, and the ball can flicker from side to side.</source>
        <translation>Er wechselt die Seite mit width − x, aus −3 wird also 553 statt 547. Das ist noch draußen, und der Ball kann hin und her flackern.</translation>
    </message>
    <message>
        <source>The ball goes to the far side, but lands outside by as much as it was outside before.</source>
        <translation>Der Ball wechselt die Seite, landet aber so weit draußen wie zuvor.</translation>
    </message>
    <message>
        <source>The same mistake for y: the ball lands outside the far edge.</source>
        <translation>Derselbe Fehler bei y: Der Ball landet hinter dem anderen Rand.</translation>
    </message>
    <message>
        <source>Tube</source>
        <translation>Röhre</translation>
    </message>
    <message>
        <source>In wrap(), y is mirrored and vy is turned. The ball crosses the sides but bounces off the top and the bottom.</source>
        <translation>In wrap() wird y gespiegelt und vy umgekehrt. Der Ball wechselt links und rechts die Seite, prallt aber oben und unten ab.</translation>
    </message>
    <message>
        <source>Joins the left and right edges, but bounces off the top and the bottom.</source>
        <translation>Verbindet linken und rechten Rand; oben und unten prallt der Ball ab.</translation>
    </message>
    <message>
        <source>The ball wraps at the left and right edges, and bounces off the top and the bottom.</source>
        <translation>Der Ball wechselt links und rechts die Seite und prallt oben und unten ab.</translation>
    </message>
    <message>
        <source>Nobody is steering this ball. Now and then, chance gives its velocity a small nudge.</source>
        <translation>Niemand steuert diesen Ball. Ab und zu gibt der Zufall seiner Geschwindigkeit einen kleinen Schubs.</translation>
    </message>
    <message>
        <source>Ask what it looks like: a fly, a fish, a speck of dust?</source>
        <translation>Frage, woran das erinnert: Fliege, Fisch, Staubkorn?</translation>
    </message>
    <message>
        <source>A nudge starts as math.random(), a number r from 0 up to 1.</source>
        <translation>Ein Schubs beginnt als math.random(), eine Zahl r von 0 bis unter 1.</translation>
    </message>
    <message>
        <source>Put r = 0, 0.5 and 1 through the formula on the board.</source>
        <translation>Setze an der Tafel r = 0, 0.5 und 1 in die Formel ein.</translation>
    </message>
    <message>
        <source>The nudge is (r * 2 - 1) * max_dv, and max_dv is {max_dv}. What range can it have?</source>
        <translation>Der Schubs ist (r * 2 - 1) * max_dv, und max_dv ist {max_dv}. In welchem Bereich liegt er?</translation>
    </message>
    <message>
        <source>r * 2 is 0 to 2. Less 1, it is −1 to 1. Times {max_dv}, it is {-max_dv} to {max_dv}. This nudge was {vx - before.vx}.</source>
        <translation>r * 2 ist 0 bis 2. Minus 1 ist es −1 bis 1. Mal {max_dv} ist es {-max_dv} bis {max_dv}. Dieser Schubs war {vx - before.vx}.</translation>
    </message>
    <message>
        <source>0 to {max_dv}</source>
        <translation>0 bis {max_dv}</translation>
    </message>
    <message>
        <source>Try r = 0: the bracket is −1, so a nudge can be negative.</source>
        <translation>Probiere r = 0: Die Klammer ist −1, ein Schubs kann also negativ sein.</translation>
    </message>
    <message>
        <source>−1 to {2 * max_dv - 1}</source>
        <translation>−1 bis {2 * max_dv - 1}</translation>
    </message>
    <message>
        <source>The bracket comes first, so the −1 is multiplied too.</source>
        <translation>Die Klammer kommt zuerst, also wird auch die −1 multipliziert.</translation>
    </message>
    <message>
        <source>{-2 * max_dv} to {2 * max_dv}</source>
        <translation>{-2 * max_dv} bis {2 * max_dv}</translation>
    </message>
    <message>
        <source>Try r = 1: the bracket is only 1.</source>
        <translation>Probiere r = 1: Die Klammer ist nur 1.</translation>
    </message>
    <message>
        <source>{-max_dv} to {max_dv}</source>
        <translation>{-max_dv} bis {max_dv}</translation>
    </message>
    <message>
        <source>Each jump in vx is a nudge. In between, vx is flat and the graph of x is straight. The position itself never jumps.</source>
        <translation>Jeder Sprung in vx ist ein Schubs. Dazwischen ist vx flach und der Graph von x gerade. Die Position selbst springt nie.</translation>
    </message>
    <message>
        <source>Link each level of vx to a slope of x.</source>
        <translation>Verknüpfe jede Stufe von vx mit einer Steigung von x.</translation>
    </message>
    <message>
        <source>We raise freq to {freq}, and start again.</source>
        <translation>Wir erhöhen freq auf {freq} und beginnen von vorn.</translation>
    </message>
    <message>
        <source>The name misleads: freq is the average number of frames between nudges.</source>
        <translation>Der Name täuscht: freq ist die mittlere Zahl der Frames zwischen zwei Schubsen.</translation>
    </message>
    <message>
        <source>A nudge comes when math.random() &lt; 1 / freq. With freq at {freq}, how does the path change?</source>
        <translation>Ein Schubs kommt, wenn math.random() &lt; 1 / freq. Wie ändert sich die Bahn, wenn freq {freq} ist?</translation>
    </message>
    <message>
        <source>The chance is now only 1 in {freq}. A higher freq means rarer nudges, and longer straight stretches.</source>
        <translation>Die Chance ist nur noch 1 von {freq}. Ein höheres freq heißt seltenere Schubse und längere gerade Stücke.</translation>
    </message>
    <message>
        <source>It wiggles more often</source>
        <translation>Sie schlängelt sich öfter</translation>
    </message>
    <message>
        <source>Dividing by a bigger number makes the chance smaller.</source>
        <translation>Teilen durch eine größere Zahl verkleinert die Chance.</translation>
    </message>
    <message>
        <source>It has longer straight stretches</source>
        <translation>Sie hat längere gerade Stücke</translation>
    </message>
    <message>
        <source>Each nudge is bigger</source>
        <translation>Jeder Schubs ist größer</translation>
    </message>
    <message>
        <source>max_dv sets the size of a nudge. freq only sets how often one comes.</source>
        <translation>max_dv bestimmt die Größe eines Schubses, freq nur, wie oft einer kommt.</translation>
    </message>
    <message>
        <source>A nudge has just pushed vx past the limit, max_v.</source>
        <translation>Ein Schubs hat vx gerade über das Limit max_v gebracht.</translation>
    </message>
    <message>
        <source>Ask about −9 as well: with a limit of 8, fmod gives −1, but % would give 7.</source>
        <translation>Frage auch nach −9: Beim Limit 8 ergibt fmod −1, % dagegen 7.</translation>
    </message>
    <message>
        <source>vx is {vx} and max_v is {max_v}. fmod gives the remainder of vx ÷ max_v. What is vx next, to one decimal place?</source>
        <translation>vx ist {vx} und max_v {max_v}. fmod liefert den Rest von vx ÷ max_v. Wie groß wird vx, auf eine Nachkommastelle?</translation>
    </message>
    <message>
        <source>{max_v} goes in once and leaves {vx}. The speed drops suddenly, as if the ball had stopped for breath.</source>
        <translation>{max_v} passt einmal hinein, Rest {vx}. Das Tempo fällt plötzlich, als müsste der Ball verschnaufen.</translation>
    </message>
    <message>
        <source>Another kind of limit: min and max hold vx at {max_v}. Compare it with the sudden drop. Which looks more alive?</source>
        <translation>Ein anderes Limit: min und max halten vx bei {max_v}. Vergleiche mit dem plötzlichen Abfall. Was wirkt lebendiger?</translation>
    </message>
    <message>
        <source>Neither is wrong; both runs get the same nudges.</source>
        <translation>Keines ist falsch; beide Läufe bekommen dieselben Schubse.</translation>
    </message>
    <message>
        <source>With edge = &quot;wrap&quot;, the ball leaves on one side and comes in on the other. Its velocity carries on as before.</source>
        <translation>Mit edge = &quot;wrap&quot; fliegt der Ball auf einer Seite hinaus und auf der anderen herein. Seine Geschwindigkeit bleibt.</translation>
    </message>
    <message>
        <source>The break in the position graph is not a burst of speed: look at vy.</source>
        <translation>Der Bruch im Positionsgraphen ist kein Temposchub: Sieh dir vy an.</translation>
    </message>
    <message>
        <source>Someone has written the wrap as x = width - x.</source>
        <translation>Jemand hat den Seitenwechsel als x = width - x geschrieben.</translation>
    </message>
    <message>
        <source>Afterwards, play the Wrong wrap variant to see the ball flicker between the sides.</source>
        <translation>Spiele danach die Variante „Falscher Wechsel“ ab: Der Ball flackert zwischen den Seiten.</translation>
    </message>
    <message>
        <source>x is {x}, vx is {vx} and width is {width}. The ball moves, then wraps with x = width - x. What is x then?</source>
        <translation>x ist {x}, vx {vx} und width {width}. Der Ball bewegt sich, dann folgt x = width - x. Wie groß ist x danach?</translation>
    </message>
    <message>
        <source>It moves to {start.x + start.vx}. Taking away a negative adds, so x is {x}: still outside! x % width gives {(start.x + start.vx) % width}.</source>
        <translation>Er fliegt auf {start.x + start.vx}. Negatives abziehen heißt addieren, also ist x {x}: noch draußen! x % width ergibt {(start.x + start.vx) % width}.</translation>
    </message>
    <message>
        <source>This bounce turns vy but does not put the ball back. If one step does not get it inside, vy turns again in every frame.</source>
        <translation>Dieser Abprall kehrt vy um, setzt den Ball aber nicht zurück. Reicht ein Schritt nicht hinein, kehrt vy in jedem Frame neu um.</translation>
    </message>
    <message>
        <source>A nudge made the step back shorter than the step out; most seeds hide this bug for a long time.</source>
        <translation>Ein Schubs machte den Schritt zurück kürzer als den hinaus; die meisten Seeds verbergen diesen Fehler lange.</translation>
    </message>
    <message>
        <source>Challenge: change wrap() so that the ball still wraps at the sides, but bounces off the top and the bottom.</source>
        <translation>Aufgabe: Ändere wrap() so, dass der Ball links und rechts weiter die Seite wechselt, oben und unten aber abprallt.</translation>
    </message>
    <message>
        <source>The two lines that are needed are already in bounce().</source>
        <translation>Die zwei nötigen Zeilen stehen schon in bounce().</translation>
    </message>
    <message>
        <source>Turn a random number from 0 to 1 into a range on both sides of 0.</source>
        <translation>Eine Zufallszahl von 0 bis 1 in einen Bereich beiderseits der 0 umrechnen.</translation>
    </message>
    <message>
        <source>Read random nudges and a speed limit from a velocity graph.</source>
        <translation>Zufällige Schubse und ein Tempolimit am Geschwindigkeitsgraphen ablesen.</translation>
    </message>
    <message>
        <source>Compare bouncing with wrapping at an edge.</source>
        <translation>Abprallen und Seitenwechsel am Rand vergleichen.</translation>
    </message>
    <message>
        <source>Velocity, and the mirror bounce.</source>
        <translation>Geschwindigkeit und Abprall mit Spiegel.</translation>
    </message>
    <message>
        <source>Remainders, and taking away a negative number.</source>
        <translation>Division mit Rest; negative Zahlen subtrahieren.</translation>
    </message>
    <message>
        <source>The same seed always gives the same path. The edges act on the ball&apos;s centre.</source>
        <translation>Derselbe Seed ergibt immer dieselbe Bahn. Die Ränder wirken auf die Ballmitte.</translation>
    </message>
    <message>
        <source>Watch the ball and describe its path.</source>
        <translation>Den Ball beobachten und seine Bahn beschreiben.</translation>
    </message>
    <message>
        <source>Work out the size and the chance of a nudge.</source>
        <translation>Größe und Chance eines Schubses berechnen.</translation>
    </message>
    <message>
        <source>Compare the two speed limits.</source>
        <translation>Die zwei Tempolimits vergleichen.</translation>
    </message>
    <message>
        <source>Wrapping, and two bugs at the edge.</source>
        <translation>Seitenwechsel und zwei Fehler am Rand.</translation>
    </message>
    <message>
        <source>Challenge, then use the sliders to make a fly or a fish.</source>
        <translation>Aufgabe, dann mit den Reglern eine Fliege oder einen Fisch bauen.</translation>
    </message>
    <message>
        <source>One rule, many bodies</source>
        <translation>Eine Regel, viele Körper</translation>
    </message>
    <message>
        <source>One function moves up to a thousand boxes. Each box keeps its own numbers.</source>
        <translation>Eine Funktion bewegt bis zu tausend Kisten. Jede Kiste hat ihre eigenen Zahlen.</translation>
    </message>
    <message>
        <source>updates</source>
        <translation>Updates</translation>
    </message>
    <message>
        <source>Hand box number i to the one function that they all share.</source>
        <translation>Übergib Kiste Nummer i an die eine Funktion, die alle teilen.</translation>
    </message>
    <message>
        <source>A second behaviour: spin in every frame, moving or not. % starts again after a full turn.</source>
        <translation>Ein zweites Verhalten: in jedem Frame drehen, auch im Stand. % beginnt nach einer vollen Drehung neu.</translation>
    </message>
    <message>
        <source>It starts upright.</source>
        <translation>Sie startet aufrecht.</translation>
    </message>
    <message>
        <source>Its clock starts empty.</source>
        <translation>Ihre Uhr startet leer.</translation>
    </message>
    <message>
        <source>Fill this box&apos;s clock by its own rate. A higher rate fills it sooner.</source>
        <translation>Fülle die Uhr dieser Kiste um ihre eigene Rate. Eine höhere Rate füllt sie früher.</translation>
    </message>
    <message>
        <source>Spend 30 on this update. Anything left over counts towards the next one.</source>
        <translation>Verbrauche 30 für dieses Update. Der Rest zählt fürs nächste.</translation>
    </message>
    <message>
        <source>Pick one of the two edge rules for this box.</source>
        <translation>Wähle für diese Kiste eine der zwei Randregeln.</translation>
    </message>
    <message>
        <source>Its own biggest nudge: some boxes are more restless than others.</source>
        <translation>Ihr eigener größter Schubs: Manche Kisten sind unruhiger als andere.</translation>
    </message>
    <message>
        <source>Its own speed limit: some boxes are faster than others.</source>
        <translation>Ihr eigenes Tempolimit: Manche Kisten sind schneller als andere.</translation>
    </message>
    <message>
        <source>Not yet: this box stays where it is in this frame.</source>
        <translation>Noch nicht: Die Kiste bleibt in diesem Frame, wo sie ist.</translation>
    </message>
    <message>
        <source>It has not taken a step yet.</source>
        <translation>Sie hat noch keinen Schritt gemacht.</translation>
    </message>
    <message>
        <source>Record that this box takes a step in this frame. The graphs use this.</source>
        <translation>Merke, dass die Kiste in diesem Frame einen Schritt macht. Die Graphen nutzen das.</translation>
    </message>
    <message>
        <source>How many updates it gets in a second. A low rate looks jerky.</source>
        <translation>Wie viele Updates sie pro Sekunde bekommt. Eine niedrige Rate ruckelt.</translation>
    </message>
    <message>
        <source>How many degrees it turns in each frame. The sign gives the direction.</source>
        <translation>Um wie viel Grad sie sich pro Frame dreht. Das Vorzeichen gibt die Richtung an.</translation>
    </message>
    <message>
        <source>Reverse its velocity across.</source>
        <translation>Kehre ihre seitliche Geschwindigkeit um.</translation>
    </message>
    <message>
        <source>Change vx a little, within this box&apos;s own limits.</source>
        <translation>Ändere vx ein wenig, in den Limits dieser Kiste.</translation>
    </message>
    <message>
        <source>A random first velocity across, in pixels an update.</source>
        <translation>Eine zufällige seitliche Startgeschwindigkeit, in Pixeln pro Update.</translation>
    </message>
    <message>
        <source>Reverse its vertical velocity.</source>
        <translation>Kehre ihre senkrechte Geschwindigkeit um.</translation>
    </message>
    <message>
        <source>Change vy a little, within this box&apos;s own limits.</source>
        <translation>Ändere vy ein wenig, in den Limits dieser Kiste.</translation>
    </message>
    <message>
        <source>A random first velocity up or down, in pixels an update.</source>
        <translation>Eine zufällige senkrechte Startgeschwindigkeit, in Pixeln pro Update.</translation>
    </message>
    <message>
        <source>If it has left by one side, % brings it in on the other. Inside, nothing changes.</source>
        <translation>Ist sie auf einer Seite hinaus, holt % sie auf der anderen herein. Drinnen ändert sich nichts.</translation>
    </message>
    <message>
        <source>Move this box across by its own vx. No other box changes.</source>
        <translation>Bewege diese Kiste um ihr eigenes vx. Keine andere ändert sich.</translation>
    </message>
    <message>
        <source>Start at a random place across the stage.</source>
        <translation>Starte bei einem zufälligen x auf der Bühne.</translation>
    </message>
    <message>
        <source>Put it back by as much as it went past the edge.</source>
        <translation>Setze sie so weit zurück, wie sie hinter dem Rand war.</translation>
    </message>
    <message>
        <source>The same for the top and the bottom.</source>
        <translation>Dasselbe für oben und unten.</translation>
    </message>
    <message>
        <source>Move this box up or down by its own vy.</source>
        <translation>Bewege diese Kiste um ihr eigenes vy auf- oder abwärts.</translation>
    </message>
    <message>
        <source>Start at a random place down the stage.</source>
        <translation>Starte bei einem zufälligen y auf der Bühne.</translation>
    </message>
    <message>
        <source>An empty list, to hold all the boxes.</source>
        <translation>Eine leere Liste für alle Kisten.</translation>
    </message>
    <message>
        <source>Make a new box, and keep it as number i in the list.</source>
        <translation>Erzeuge eine neue Kiste und speichere sie als Nummer i in der Liste.</translation>
    </message>
    <message>
        <source>If this box has left, mirror it back inside.</source>
        <translation>Ist diese Kiste draußen, spiegle sie zurück.</translation>
    </message>
    <message>
        <source>How many boxes to make. The rule is written only once, however many there are.</source>
        <translation>Wie viele Kisten entstehen. Die Regel steht nur einmal da, egal wie viele es sind.</translation>
    </message>
    <message>
        <source>The two edge rules that a box can have.</source>
        <translation>Die zwei Randregeln, die eine Kiste haben kann.</translation>
    </message>
    <message>
        <source>Count through the list, one box at a time. #balls is the length of the list.</source>
        <translation>Geh die Liste Kiste für Kiste durch. #balls ist die Länge der Liste.</translation>
    </message>
    <message>
        <source>Repeat once for each box that is wanted.</source>
        <translation>Wiederhole das für jede gewünschte Kiste.</translation>
    </message>
    <message>
        <source>A nudge has a chance of 1 in {freq} in each update. A higher freq makes nudges rarer.</source>
        <translation>Ein Schubs hat pro Update die Chance 1 von {freq}. Ein höheres freq macht Schubse seltener.</translation>
    </message>
    <message>
        <source>The shared rule. Inside it, b means the box whose turn it is.</source>
        <translation>Die gemeinsame Regel. Darin ist b die Kiste, die gerade dran ist.</translation>
    </message>
    <message>
        <source>Keeps one box in by turning it round at the edges.</source>
        <translation>Hält eine Kiste drinnen, indem sie an den Rändern umkehrt.</translation>
    </message>
    <message>
        <source>Makes one box, with numbers of its own.</source>
        <translation>Erzeugt eine Kiste mit eigenen Zahlen.</translation>
    </message>
    <message>
        <source>Works out a new velocity from an old one, using the limits of box b.</source>
        <translation>Berechnet aus einer alten Geschwindigkeit eine neue, mit den Limits von Kiste b.</translation>
    </message>
    <message>
        <source>Makes a random number between −n and n.</source>
        <translation>Erzeugt eine Zufallszahl zwischen −n und n.</translation>
    </message>
    <message>
        <source>Runs once in every frame, and gives each box a turn.</source>
        <translation>Läuft einmal pro Frame und nimmt jede Kiste dran.</translation>
    </message>
    <message>
        <source>One update for one box: move, perhaps nudge the velocity, then deal with the edges.</source>
        <translation>Ein Update für eine Kiste: bewegen, vielleicht schubsen, dann die Ränder prüfen.</translation>
    </message>
    <message>
        <source>The bottom edge, shared by all the boxes.</source>
        <translation>Der untere Rand, für alle Kisten gleich.</translation>
    </message>
    <message>
        <source>Is the clock full? With 30 frames a second, it fills b.rate times a second.</source>
        <translation>Ist die Uhr voll? Bei 30 Frames pro Sekunde füllt sie sich b.rate-mal pro Sekunde.</translation>
    </message>
    <message>
        <source>Does this box wrap or bounce? Each one carries its own edge rule.</source>
        <translation>Wechselt diese Kiste die Seite oder prallt sie ab? Jede hat ihre eigene Randregel.</translation>
    </message>
    <message>
        <source>Is its centre past the left edge or the right edge?</source>
        <translation>Ist ihre Mitte hinter dem linken oder rechten Rand?</translation>
    </message>
    <message>
        <source>Is its centre past the top edge or the bottom edge?</source>
        <translation>Ist ihre Mitte hinter dem oberen oder unteren Rand?</translation>
    </message>
    <message>
        <source>Nudge vx in this update? Each box draws its own random number.</source>
        <translation>vx in diesem Update schubsen? Jede Kiste zieht ihre eigene Zufallszahl.</translation>
    </message>
    <message>
        <source>Nudge vy in this update? That takes another random number.</source>
        <translation>vy in diesem Update schubsen? Das braucht noch eine Zufallszahl.</translation>
    </message>
    <message>
        <source>An empty table, to hold everything about this box.</source>
        <translation>Eine leere Tabelle für alles über diese Kiste.</translation>
    </message>
    <message>
        <source>The fastest that a box may spin, in degrees a frame.</source>
        <translation>Wie schnell sich eine Kiste höchstens dreht, in Grad pro Frame.</translation>
    </message>
    <message>
        <source>Double the random number and take away 1, to get −1 to 1. Then n scales it.</source>
        <translation>Die Zufallszahl mal 2 minus 1 ergibt −1 bis 1. Dann mal n.</translation>
    </message>
    <message>
        <source>Reflect in 0: just outside becomes just inside.</source>
        <translation>An 0 spiegeln: Aus knapp draußen wird knapp drinnen.</translation>
    </message>
    <message>
        <source>Reflect in the far edge: just past it becomes just short of it.</source>
        <translation>Am fernen Rand spiegeln: Aus knapp dahinter wird knapp davor.</translation>
    </message>
    <message>
        <source>Hand back the finished box.</source>
        <translation>Gib die fertige Kiste zurück.</translation>
    </message>
    <message>
        <source>Keep the remainder after this box&apos;s limit, with its sign.</source>
        <translation>Behalte den Rest beim Teilen durch das Limit dieser Kiste, mit Vorzeichen.</translation>
    </message>
    <message>
        <source>Add a random nudge, no bigger than this box&apos;s max_dv.</source>
        <translation>Addiere einen zufälligen Schubs, höchstens das max_dv dieser Kiste.</translation>
    </message>
    <message>
        <source>Give this box one update of wandering.</source>
        <translation>Lass diese Kiste ein Update lang umherstreifen.</translation>
    </message>
    <message>
        <source>The right edge, shared by all the boxes.</source>
        <translation>Der rechte Rand, für alle Kisten gleich.</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Schnee</translation>
    </message>
    <message>
        <source>Every box wraps, and math.abs stops vy from being negative, so they all drift down like snow.</source>
        <translation>Jede Kiste wechselt am Rand die Seite, und math.abs verhindert ein negatives vy. So rieseln alle wie Schnee.</translation>
    </message>
    <message>
        <source>Every box wraps. A bounce off the bottom would send it up.</source>
        <translation>Jede Kiste wechselt die Seite. Ein Abprall unten würde sie hochschicken.</translation>
    </message>
    <message>
        <source>Nudge vy, then drop any minus sign, so the box never goes up.</source>
        <translation>Schubse vy und entferne das Minus, damit die Kiste nie steigt.</translation>
    </message>
    <message>
        <source>A random first velocity that is never upward.</source>
        <translation>Eine zufällige Startgeschwindigkeit, die nie nach oben zeigt.</translation>
    </message>
    <message>
        <source>Every box drifts down, never up, and comes back in at the top.</source>
        <translation>Jede Kiste sinkt, steigt nie und kommt oben wieder herein.</translation>
    </message>
    <message>
        <source>One box wanders, and spins as it goes. Its place, velocity and limits are kept together in a table.</source>
        <translation>Eine Kiste streift umher und dreht sich dabei. Ort, Geschwindigkeit und Limits stehen zusammen in einer Tabelle.</translation>
    </message>
    <message>
        <source>Recall the wandering ball: x has become b.x.</source>
        <translation>Erinnere an den umherstreifenden Ball: Aus x ist b.x geworden.</translation>
    </message>
    <message>
        <source>Now there are {count} boxes, and no extra code. A loop hands each box in turn to the same function, act.</source>
        <translation>Jetzt sind es {count} Kisten, ohne mehr Code. Eine Schleife übergibt jede der Reihe nach an dieselbe Funktion, act.</translation>
    </message>
    <message>
        <source>Ask how long the program would be with separate variables for every box.</source>
        <translation>Frage, wie lang das Programm mit eigenen Variablen für jede Kiste wäre.</translation>
    </message>
    <message>
        <source>It is box 1&apos;s turn, so b means balls[1].</source>
        <translation>Kiste 1 ist dran, also steht b für balls[1].</translation>
    </message>
    <message>
        <source>The function is like one recipe, and each table is a different bowl.</source>
        <translation>Die Funktion ist wie ein Rezept, und jede Tabelle ist eine andere Schüssel.</translation>
    </message>
    <message>
        <source>The line b.x = b.x + b.vx is about to run once. Which of the {count} boxes does it move?</source>
        <translation>Gleich läuft die Zeile b.x = b.x + b.vx einmal. Welche der {count} Kisten bewegt sie?</translation>
    </message>
    <message>
        <source>Only box 1 moves, from {before.balls[1].x} to {balls[1].x}. The code is shared, but the numbers are not.</source>
        <translation>Nur Kiste 1 bewegt sich, von {before.balls[1].x} auf {balls[1].x}. Der Code ist gemeinsam, die Zahlen nicht.</translation>
    </message>
    <message>
        <source>Only box 1</source>
        <translation>Nur Kiste 1</translation>
    </message>
    <message>
        <source>All of them, by the same amount</source>
        <translation>Alle, gleich weit</translation>
    </message>
    <message>
        <source>They share the line, but b stands for just one box at a time.</source>
        <translation>Sie teilen die Zeile, doch b steht immer nur für eine Kiste.</translation>
    </message>
    <message>
        <source>All of them, each by its own vx</source>
        <translation>Alle, jede um ihr eigenes vx</translation>
    </message>
    <message>
        <source>That takes the whole loop. One run of the line moves one box.</source>
        <translation>Dazu braucht es die ganze Schleife. Einmal ausgeführt bewegt die Zeile eine Kiste.</translation>
    </message>
    <message>
        <source>Each box has a clock, which decides when it takes a step.</source>
        <translation>Jede Kiste hat eine Uhr, die bestimmt, wann sie einen Schritt macht.</translation>
    </message>
    <message>
        <source>Trace act(b) on paper, and write the values at the end of each frame.</source>
        <translation>Rechne act(b) auf Papier durch und notiere die Werte am Ende jedes Frames.</translation>
    </message>
    <message>
        <source>Box 1 has a rate of {balls[1].rate}, and its clock is at {balls[1].clock}. Follow act(b): what are clock and moved after each frame?</source>
        <translation>Kiste 1 hat die Rate {balls[1].rate}, ihre Uhr steht auf {balls[1].clock}. Folge act(b): Was sind clock und moved nach jedem Frame?</translation>
    </message>
    <message>
        <source>The clock fills once in every {30 / balls[1].rate} frames. That makes {balls[1].rate} updates a second.</source>
        <translation>Die Uhr füllt sich alle {30 / balls[1].rate} Frames. Das sind {balls[1].rate} Updates pro Sekunde.</translation>
    </message>
    <message>
        <source>Between updates the box waits, so its position graph is a staircase. Here vx means pixels an update, not pixels a frame.</source>
        <translation>Zwischen Updates wartet die Kiste, ihr Positionsgraph ist also eine Treppe. vx meint hier Pixel pro Update, nicht pro Frame.</translation>
    </message>
    <message>
        <source>Ask why x is flat in frames where vx is not 0.</source>
        <translation>Frage, warum x in Frames flach ist, in denen vx nicht 0 ist.</translation>
    </message>
    <message>
        <source>Box 1 has just taken a step. Its next one is {30 / balls[1].rate} frames away.</source>
        <translation>Kiste 1 hat gerade einen Schritt gemacht. Der nächste kommt in {30 / balls[1].rate} Frames.</translation>
    </message>
    <message>
        <source>Point out which lines of act(b) are inside the if.</source>
        <translation>Zeige, welche Zeilen von act(b) im if stehen.</translation>
    </message>
    <message>
        <source>Its clock is at {balls[1].clock} and its rate is {balls[1].rate}. Read act(b). What does the box do in the very next frame?</source>
        <translation>Ihre Uhr steht auf {balls[1].clock}, ihre Rate ist {balls[1].rate}. Lies act(b). Was tut die Kiste im nächsten Frame?</translation>
    </message>
    <message>
        <source>It stays put, but turns by {balls[1].spin}°. The spin is outside the if, so the two behaviours run side by side.</source>
        <translation>Sie bleibt stehen, dreht sich aber um {balls[1].spin}°. Das Drehen steht außerhalb des if, beides läuft also nebeneinander.</translation>
    </message>
    <message>
        <source>It moves and spins</source>
        <translation>Sie bewegt und dreht sich</translation>
    </message>
    <message>
        <source>The clock only reaches {balls[1].clock}, so wander(b) does not run.</source>
        <translation>Die Uhr erreicht nur {balls[1].clock}, also läuft wander(b) nicht.</translation>
    </message>
    <message>
        <source>Nothing at all</source>
        <translation>Gar nichts</translation>
    </message>
    <message>
        <source>The angle changes before the clock is even tested.</source>
        <translation>Der Winkel ändert sich, noch bevor die Uhr geprüft wird.</translation>
    </message>
    <message>
        <source>It spins on the spot</source>
        <translation>Sie dreht sich auf der Stelle</translation>
    </message>
    <message>
        <source>The graphs follow one box, and a click on another follows that one. Some glide and some jerk; some bounce and some wrap.</source>
        <translation>Die Graphen folgen einer Kiste; per Klick wählst du eine andere. Manche gleiten, manche ruckeln; manche prallen ab, manche wechseln die Seite.</translation>
    </message>
    <message>
        <source>Let students find a box that updates in every frame, from its graph alone.</source>
        <translation>Lass allein am Graphen eine Kiste finden, die in jedem Frame ein Update bekommt.</translation>
    </message>
    <message>
        <source>{count} boxes, and still one rule. At 30 frames a second, act runs {count * 30} times every second.</source>
        <translation>{count} Kisten und noch immer eine Regel. Bei 30 Frames pro Sekunde läuft act {count * 30}-mal pro Sekunde.</translation>
    </message>
    <message>
        <source>Games make rain, sparks and crowds in this way.</source>
        <translation>So erzeugen Spiele Regen, Funken und Menschenmengen.</translation>
    </message>
    <message>
        <source>Challenge: make it snow! Change the code so that every box wraps and none ever moves up. math.abs removes a minus sign.</source>
        <translation>Aufgabe: Lass es schneien! Ändere den Code so, dass jede Kiste am Rand die Seite wechselt und keine je steigt. math.abs entfernt ein Minus.</translation>
    </message>
    <message>
        <source>Two things must change: the edge rule in new_ball(), and the sign of b.vy, from the very first step.</source>
        <translation>Zweierlei muss sich ändern: die Randregel in new_ball() und das Vorzeichen von b.vy, vom ersten Schritt an.</translation>
    </message>
    <message>
        <source>Explain how a loop and one function move many bodies.</source>
        <translation>Erklären, wie eine Schleife und eine Funktion viele Körper bewegen.</translation>
    </message>
    <message>
        <source>Tell shared code from the numbers that each body keeps.</source>
        <translation>Gemeinsamen Code von den eigenen Zahlen jedes Körpers unterscheiden.</translation>
    </message>
    <message>
        <source>Trace a clock that gives a body its own update rate.</source>
        <translation>Eine Uhr durchrechnen, die einem Körper seine eigene Update-Rate gibt.</translation>
    </message>
    <message>
        <source>Random wandering, with bouncing and wrapping.</source>
        <translation>Zufälliges Umherstreifen, mit Abprallen und Seitenwechsel.</translation>
    </message>
    <message>
        <source>Calling a function with a value.</source>
        <translation>Eine Funktion mit einem Wert aufrufen.</translation>
    </message>
    <message>
        <source>Set count to 2 or 3 before stepping by statement. The boxes never see each other, so they can overlap.</source>
        <translation>Setze count auf 2 oder 3, bevor du Anweisung für Anweisung vorgehst. Die Kisten sehen einander nie und können sich überlappen.</translation>
    </message>
    <message>
        <source>From one box to many.</source>
        <translation>Von einer Kiste zu vielen.</translation>
    </message>
    <message>
        <source>Predict what b means.</source>
        <translation>Vorhersagen, wofür b steht.</translation>
    </message>
    <message>
        <source>Trace the clock, and find it in the graph and the spin.</source>
        <translation>Die Uhr durchrechnen und in Graph und Drehung wiederfinden.</translation>
    </message>
    <message>
        <source>Follow different boxes, then try a thousand.</source>
        <translation>Verschiedenen Kisten folgen, dann tausend probieren.</translation>
    </message>
    <message>
        <source>Challenge: make it snow.</source>
        <translation>Aufgabe: Lass es schneien.</translation>
    </message>
    <message>
        <source>From pixels to physics</source>
        <translation>Von Pixeln zur Physik</translation>
    </message>
    <message>
        <source>Metres, seconds and dt</source>
        <translation>Meter, Sekunden und dt</translation>
    </message>
    <message>
        <source>Real gravity in real units, with a rule that gives the same fall at any frame rate.</source>
        <translation>Echte Schwerkraft in echten Einheiten, mit einer Regel, die bei jeder Framerate denselben Fall ergibt.</translation>
    </message>
    <message>
        <source>g = {g} m/s²</source>
        <translation>g = {g} m/s²</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exakt</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>J/kg</source>
        <translation>J/kg</translation>
    </message>
    <message>
        <source>m/s²</source>
        <translation>m/s²</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Erde</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Mond</translation>
    </message>
    <message>
        <source>Mars</source>
        <translation>Mars</translation>
    </message>
    <message>
        <source>The time that one frame takes, in seconds.</source>
        <translation>Die Dauer eines Frames, in Sekunden.</translation>
    </message>
    <message>
        <source>Energy from height plus energy from speed, in joules for each kilogram.</source>
        <translation>Lageenergie plus Bewegungsenergie, in Joule pro Kilogramm.</translation>
    </message>
    <message>
        <source>How many seconds a perfect ball takes to fall from that height.</source>
        <translation>Wie viele Sekunden ein idealer Ball aus dieser Höhe fällt.</translation>
    </message>
    <message>
        <source>Fly for the rest of the frame.</source>
        <translation>Fliege den Rest des Frames.</translation>
    </message>
    <message>
        <source>Nothing is in the way, so the ball flies for the whole frame.</source>
        <translation>Nichts ist im Weg, der Ball fliegt den ganzen Frame.</translation>
    </message>
    <message>
        <source>Fly only until the ball touches the ground.</source>
        <translation>Fliege nur, bis der Ball den Boden berührt.</translation>
    </message>
    <message>
        <source>How many frames there are in one second.</source>
        <translation>Wie viele Frames eine Sekunde hat.</translation>
    </message>
    <message>
        <source>Moves the ball up or down through the air for this many seconds.</source>
        <translation>Bewegt den Ball so viele Sekunden lang senkrecht durch die Luft.</translation>
    </message>
    <message>
        <source>Works out the energy in each kilogram of the ball.</source>
        <translation>Berechnet die Energie pro Kilogramm des Balls.</translation>
    </message>
    <message>
        <source>Bounces the ball at the very moment that it touches the ground.</source>
        <translation>Lässt den Ball genau in dem Moment abprallen, in dem er den Boden berührt.</translation>
    </message>
    <message>
        <source>Moves the ball sideways, between the two walls.</source>
        <translation>Bewegt den Ball seitwärts zwischen den zwei Wänden.</translation>
    </message>
    <message>
        <source>Works out when the ball will next touch the ground.</source>
        <translation>Berechnet, wann der Ball wieder den Boden berührt.</translation>
    </message>
    <message>
        <source>These lines run once in every frame: {fps} times a second.</source>
        <translation>Diese Zeilen laufen einmal pro Frame: {fps}-mal pro Sekunde.</translation>
    </message>
    <message>
        <source>Gravity: a falling ball gains {g} metres a second of speed in every second.</source>
        <translation>Schwerkraft: Ein fallender Ball wird jede Sekunde um {g} Meter pro Sekunde schneller.</translation>
    </message>
    <message>
        <source>Will the ball touch the ground before this frame is over?</source>
        <translation>Berührt der Ball den Boden noch in diesem Frame?</translation>
    </message>
    <message>
        <source>Is the ball in the air, or on its way up?</source>
        <translation>Ist der Ball in der Luft oder auf dem Weg nach oben?</translation>
    </message>
    <message>
        <source>The ball&apos;s height. Below the ground counts as 0.</source>
        <translation>Die Höhe des Balls. Unter dem Boden zählt als 0.</translation>
    </message>
    <message>
        <source>The speed at which the ball will land, squared.</source>
        <translation>Das Tempo, mit dem der Ball landet, zum Quadrat.</translation>
    </message>
    <message>
        <source>Work out how many seconds are left until the ball touches the ground.</source>
        <translation>Berechne die Sekunden, bis der Ball den Boden berührt.</translation>
    </message>
    <message>
        <source>Work out the ball&apos;s energy, so that it can be plotted.</source>
        <translation>Berechne die Energie des Balls für den Graphen.</translation>
    </message>
    <message>
        <source>The greatest height that a perfect ball reaches, in metres.</source>
        <translation>Die größte Höhe eines idealen Balls, in Metern.</translation>
    </message>
    <message>
        <source>The distance from the ball&apos;s centre to its edge, in metres.</source>
        <translation>Der Abstand von der Ballmitte zum Rand, in Metern.</translation>
    </message>
    <message>
        <source>Split this frame in two, with the bounce in between.</source>
        <translation>Teile diesen Frame in zwei, mit dem Abprall dazwischen.</translation>
    </message>
    <message>
        <source>The change in velocity between now and landing, divided by g, is the time it takes.</source>
        <translation>Die Änderung der Geschwindigkeit bis zur Landung, geteilt durch g, ergibt die Zeit.</translation>
    </message>
    <message>
        <source>How many seconds after the start a perfect ball is at its highest.</source>
        <translation>Wie viele Sekunden nach dem Start ein idealer Ball am höchsten ist.</translation>
    </message>
    <message>
        <source>Move the ball sideways.</source>
        <translation>Bewege den Ball seitwärts.</translation>
    </message>
    <message>
        <source>The clock: how many seconds have gone by.</source>
        <translation>Die Uhr: wie viele Sekunden vergangen sind.</translation>
    </message>
    <message>
        <source>The clock moves on by one frame&apos;s time.</source>
        <translation>Die Uhr rückt um die Dauer eines Frames vor.</translation>
    </message>
    <message>
        <source>The sideways velocity, in metres a second. Positive is to the right.</source>
        <translation>Die seitliche Geschwindigkeit, in Metern pro Sekunde. Positiv ist rechts.</translation>
    </message>
    <message>
        <source>The vertical velocity, in metres a second. Positive is up.</source>
        <translation>Die senkrechte Geschwindigkeit, in Metern pro Sekunde. Positiv ist oben.</translation>
    </message>
    <message>
        <source>Turn the ball round. It loses no speed.</source>
        <translation>Kehre den Ball um. Er verliert kein Tempo.</translation>
    </message>
    <message>
        <source>Half of the gravity comes first. vy is now the average velocity for this move.</source>
        <translation>Zuerst die halbe Schwerkraft. vy ist jetzt die mittlere Geschwindigkeit dieser Bewegung.</translation>
    </message>
    <message>
        <source>The other half of the gravity brings vy up to date for the end of the move.</source>
        <translation>Die andere Hälfte der Schwerkraft bringt vy auf den Stand am Ende der Bewegung.</translation>
    </message>
    <message>
        <source>The distance between the side walls, in metres.</source>
        <translation>Der Abstand der Seitenwände, in Metern.</translation>
    </message>
    <message>
        <source>How far the ball starts from the left wall, in metres.</source>
        <translation>Wie weit von der linken Wand der Ball startet, in Metern.</translation>
    </message>
    <message>
        <source>Gravity does not change vx, so the step is just velocity times time.</source>
        <translation>Die Schwerkraft ändert vx nicht, der Schritt ist einfach Geschwindigkeit mal Zeit.</translation>
    </message>
    <message>
        <source>Remember how the ball starts, for drawing the exact curve.</source>
        <translation>Merke den Start des Balls, um die exakte Kurve zu zeichnen.</translation>
    </message>
    <message>
        <source>The gap between the ball and the ground, in metres. Here a bigger y is higher up.</source>
        <translation>Der Abstand des Balls vom Boden, in Metern. Hier liegt ein größeres y höher.</translation>
    </message>
    <message>
        <source>The ball is exactly on the ground.</source>
        <translation>Der Ball ist genau am Boden.</translation>
    </message>
    <message>
        <source>Velocity times time is distance: metres a second, times seconds, gives metres.</source>
        <translation>Geschwindigkeit mal Zeit ist Strecke: Meter pro Sekunde mal Sekunden ergibt Meter.</translation>
    </message>
    <message>
        <source>The hop was over within the frame, so let the ball rest.</source>
        <translation>Der Hüpfer endete noch im Frame, also lass den Ball ruhen.</translation>
    </message>
    <message>
        <source>Gravity first</source>
        <translation>Erst Schwerkraft</translation>
    </message>
    <message>
        <source>All the gravity comes before the move, and the bounce waits for the frame&apos;s end. The ball falls too far, and more so at a low fps.</source>
        <translation>Die ganze Schwerkraft kommt vor der Bewegung, der Abprall erst am Frame-Ende. Der Ball fällt zu weit, besonders bei wenig fps.</translation>
    </message>
    <message>
        <source>Has the ball gone below the ground?</source>
        <translation>Ist der Ball unter den Boden geraten?</translation>
    </message>
    <message>
        <source>A whole frame&apos;s gravity at once. vy is now the velocity for the end of the frame.</source>
        <translation>Die Schwerkraft eines ganzen Frames auf einmal. vy ist jetzt die Geschwindigkeit am Frame-Ende.</translation>
    </message>
    <message>
        <source>Lift the ball back on to the ground.</source>
        <translation>Hebe den Ball zurück auf den Boden.</translation>
    </message>
    <message>
        <source>The whole move uses that end velocity, so the ball ends up a little too low.</source>
        <translation>Die ganze Bewegung nutzt diesen Endwert, also landet der Ball etwas zu tief.</translation>
    </message>
    <message>
        <source>Height depends on speed squared, so half the height needs the square root of a half: about 0.71 of the speed.</source>
        <translation>Die Höhe hängt vom Quadrat des Tempos ab; die halbe Höhe braucht also die Wurzel aus ein halb: etwa 0.71 des Tempos.</translation>
    </message>
    <message>
        <source>Turn round with about 71% of the speed, which is enough for half the height.</source>
        <translation>Kehre mit etwa 71% des Tempos um, das reicht für die halbe Höhe.</translation>
    </message>
    <message>
        <source>The first hop reaches half the starting height, at any frame rate and on the Moon too.</source>
        <translation>Der erste Hüpfer erreicht die halbe Starthöhe, bei jeder Framerate und auch auf dem Mond.</translation>
    </message>
    <message>
        <source>No more pixels. This ball starts {y} metres up, y grows upward, and each frame lasts dt = 1/{fps} of a second.</source>
        <translation>Schluss mit Pixeln. Dieser Ball startet in {y} Metern Höhe, y wächst nach oben, und jeder Frame dauert dt = 1/{fps} Sekunde.</translation>
    </message>
    <message>
        <source>Ask why a game that moves by pixels a frame would run differently on a faster screen.</source>
        <translation>Frage, warum ein Spiel mit Pixeln pro Frame auf einem schnelleren Bildschirm anders liefe.</translation>
    </message>
    <message>
        <source>On Earth, a falling ball gains {g} m/s of speed in every second.</source>
        <translation>Auf der Erde wird ein fallender Ball jede Sekunde um {g} m/s schneller.</translation>
    </message>
    <message>
        <source>Watch for lines that slope upward: up is positive now, so a falling ball has a negative vy.</source>
        <translation>Achte auf steigende Linien: Oben ist jetzt positiv, ein fallender Ball hat also ein negatives vy.</translation>
    </message>
    <message>
        <source>vy starts at {vy}, and g is {g} m/s². Up is positive. Sketch vy for the first second of the fall.</source>
        <translation>vy startet bei {vy}, g ist {g} m/s². Oben ist positiv. Skizziere vy für die erste Sekunde des Falls.</translation>
    </message>
    <message>
        <source>A straight line down to {vy} m/s. The acceleration is negative, yet the ball is speeding up.</source>
        <translation>Eine Gerade hinab auf {vy} m/s. Die Beschleunigung ist negativ, und doch wird der Ball schneller.</translation>
    </message>
    <message>
        <source>The triangle&apos;s area is the fall: half of {t} s × {-vy} m/s, which is {start.y - y} m. A real ball falls this far.</source>
        <translation>Die Dreiecksfläche ist die Fallstrecke: die Hälfte von {t} s × {-vy} m/s, also {start.y - y} m. So weit fällt ein echter Ball.</translation>
    </message>
    <message>
        <source>Leave this distance on the board, to judge each rule by.</source>
        <translation>Lass diese Strecke an der Tafel stehen, um jede Regel daran zu messen.</translation>
    </message>
    <message>
        <source>Try the old rule, with easy numbers: all the gravity first, then the move.</source>
        <translation>Probiere die alte Regel mit einfachen Zahlen: erst die ganze Schwerkraft, dann die Bewegung.</translation>
    </message>
    <message>
        <source>Both lines multiply by dt, because g and vy are amounts for a whole second.</source>
        <translation>Beide Zeilen multiplizieren mit dt, weil g und vy für eine ganze Sekunde gelten.</translation>
    </message>
    <message>
        <source>g is {g}, dt is {dt}, vy is {vy} and y is {y}. Each frame, vy loses g × dt, then y gains vy × dt. Fill in the table.</source>
        <translation>g ist {g}, dt {dt}, vy {vy} und y {y}. Pro Frame verliert vy g × dt, dann kommt vy × dt zu y. Fülle die Tabelle aus.</translation>
    </message>
    <message>
        <source>The ball has fallen {start.y - y} m, but the exact fall is {g * t^2 / 2} m. Each move used the frame&apos;s fastest speed.</source>
        <translation>Der Ball fiel {start.y - y} m, exakt wären {g * t^2 / 2} m. Jede Bewegung nutzte das höchste Tempo des Frames.</translation>
    </message>
    <message>
        <source>At {fps} fps the old rule falls {start.y - y} m in one second, not {g * t^2 / 2} m. Each strip pokes out past the triangle.</source>
        <translation>Bei {fps} fps ergibt die alte Regel in einer Sekunde {start.y - y} m statt {g * t^2 / 2} m. Jeder Streifen ragt über das Dreieck.</translation>
    </message>
    <message>
        <source>The small corners that poke out add up to the whole error.</source>
        <translation>Die kleinen überstehenden Ecken ergeben zusammen den ganzen Fehler.</translation>
    </message>
    <message>
        <source>The same old rule, on a faster computer: {fps} frames a second.</source>
        <translation>Dieselbe alte Regel auf einem schnelleren Computer: {fps} Frames pro Sekunde.</translation>
    </message>
    <message>
        <source>Ask whether a game is fair if a jump depends on the player&apos;s screen.</source>
        <translation>Frage, ob ein Spiel fair ist, wenn ein Sprung vom Bildschirm abhängt.</translation>
    </message>
    <message>
        <source>A real ball falls {g / 2} m in one second. How far does the gravity-first rule fall at {fps} fps?</source>
        <translation>Ein echter Ball fällt in einer Sekunde {g / 2} m. Wie weit fällt er mit „Erst Schwerkraft“ bei {fps} fps?</translation>
    </message>
    <message>
        <source>It falls {start.y - y} m. That is closer, but the answer still depends on the frame rate.</source>
        <translation>Er fällt {start.y - y} m. Das ist näher dran, hängt aber noch von der Framerate ab.</translation>
    </message>
    <message>
        <source>A little less than {g / 2} m</source>
        <translation>Etwas weniger als {g / 2} m</translation>
    </message>
    <message>
        <source>Each move still uses the frame&apos;s fastest speed, so it is too long, not too short.</source>
        <translation>Jede Bewegung nutzt weiter das höchste Tempo des Frames, ist also zu lang, nicht zu kurz.</translation>
    </message>
    <message>
        <source>Exactly {g / 2} m</source>
        <translation>Genau {g / 2} m</translation>
    </message>
    <message>
        <source>Shorter frames make the error smaller, but they never remove it.</source>
        <translation>Kürzere Frames verkleinern den Fehler, beseitigen ihn aber nie.</translation>
    </message>
    <message>
        <source>A little more than {g / 2} m</source>
        <translation>Etwas mehr als {g / 2} m</translation>
    </message>
    <message>
        <source>Several times as far</source>
        <translation>Ein Mehrfaches</translation>
    </message>
    <message>
        <source>There are more frames, but dt is smaller, so each one does less.</source>
        <translation>Es gibt mehr Frames, aber dt ist kleiner, also bewirkt jeder weniger.</translation>
    </message>
    <message>
        <source>The cure: half the gravity, move, then the other half. Even at {fps} fps the fall is exactly {start.y - y} m.</source>
        <translation>Die Lösung: halbe Schwerkraft, bewegen, dann die andere Hälfte. Selbst bei {fps} fps fällt er genau {start.y - y} m.</translation>
    </message>
    <message>
        <source>The move now uses the frame&apos;s average velocity; the pinned run is the old rule at the same rate.</source>
        <translation>Die Bewegung nutzt jetzt die mittlere Geschwindigkeit des Frames; der angeheftete Lauf ist die alte Regel bei gleicher Rate.</translation>
    </message>
    <message>
        <source>Real units let us go anywhere. This is the Moon.</source>
        <translation>Mit echten Einheiten kommen wir überallhin. Das ist der Mond.</translation>
    </message>
    <message>
        <source>Send anyone who is stuck back to the triangle; the pinned run is on Earth.</source>
        <translation>Wer nicht weiterkommt, geht zurück zum Dreieck; der angeheftete Lauf spielt auf der Erde.</translation>
    </message>
    <message>
        <source>Here g is {g} m/s², and vy starts at {vy}. How far does the ball fall in one second?</source>
        <translation>Hier ist g {g} m/s², und vy startet bei {vy}. Wie weit fällt der Ball in einer Sekunde?</translation>
    </message>
    <message>
        <source>It reaches {-vy} m/s, so its average speed is half of that. It falls just {start.y - y} m.</source>
        <translation>Er erreicht {-vy} m/s, sein mittleres Tempo ist die Hälfte davon. Er fällt nur {start.y - y} m.</translation>
    </message>
    <message>
        <source>Back on Earth. The code bounces the ball at the very moment that it lands.</source>
        <translation>Zurück auf der Erde. Der Code lässt den Ball genau im Moment der Landung abprallen.</translation>
    </message>
    <message>
        <source>Afterwards, plot the energy of the gravity-first variant: it leaks in flight and jumps at each bounce.</source>
        <translation>Stelle danach die Energie der Variante „Erst Schwerkraft“ dar: Sie schwindet im Flug und springt bei jedem Abprall.</translation>
    </message>
    <message>
        <source>energy adds a part for height to a part for speed. The bounce is vy = -vy. What does energy do as the ball falls and bounces?</source>
        <translation>energy addiert einen Teil für die Höhe und einen fürs Tempo. Der Abprall ist vy = -vy. Was tut energy beim Fallen und Abprallen?</translation>
    </message>
    <message>
        <source>It stays at {energy} J/kg. Height turns into speed and back again, so every hop returns to {start.y} m.</source>
        <translation>Sie bleibt bei {energy} J/kg. Höhe wird zu Tempo und umgekehrt, also erreicht jeder Hüpfer wieder {start.y} m.</translation>
    </message>
    <message>
        <source>It grows as the ball speeds up</source>
        <translation>Sie wächst mit dem Tempo</translation>
    </message>
    <message>
        <source>The part for speed grows, but the part for height shrinks by just as much.</source>
        <translation>Der Teil fürs Tempo wächst, doch der für die Höhe sinkt ebenso stark.</translation>
    </message>
    <message>
        <source>It stays the same</source>
        <translation>Sie bleibt gleich</translation>
    </message>
    <message>
        <source>It drops at each bounce</source>
        <translation>Sie sinkt bei jedem Abprall</translation>
    </message>
    <message>
        <source>A real ball&apos;s would, but vy = -vy changes only the direction, not the speed.</source>
        <translation>Bei einem echten Ball ja, doch vy = -vy ändert nur die Richtung, nicht das Tempo.</translation>
    </message>
    <message>
        <source>Real balls lose energy. Change the line vy = -vy so that the first hop reaches half the starting height.</source>
        <translation>Echte Bälle verlieren Energie. Ändere die Zeile vy = -vy so, dass der erste Hüpfer die halbe Starthöhe erreicht.</translation>
    </message>
    <message>
        <source>Most try half the speed first, and get a quarter of the height; the exact curve still shows a perfect bounce.</source>
        <translation>Die meisten probieren erst das halbe Tempo und erhalten ein Viertel der Höhe; die exakte Kurve zeigt weiter einen idealen Abprall.</translation>
    </message>
    <message>
        <source>Use dt to turn amounts for a second into amounts for a frame.</source>
        <translation>Mit dt Werte pro Sekunde in Werte pro Frame umrechnen.</translation>
    </message>
    <message>
        <source>Find the distance fallen from the area under a velocity graph.</source>
        <translation>Die Fallstrecke aus der Fläche unter einem Geschwindigkeitsgraphen bestimmen.</translation>
    </message>
    <message>
        <source>Explain why a move should use the frame&apos;s average velocity.</source>
        <translation>Erklären, warum eine Bewegung die mittlere Geschwindigkeit des Frames nutzen sollte.</translation>
    </message>
    <message>
        <source>Use energy to check a simulation.</source>
        <translation>Eine Simulation anhand der Energie prüfen.</translation>
    </message>
    <message>
        <source>Distance is speed times time.</source>
        <translation>Strecke ist Tempo mal Zeit.</translation>
    </message>
    <message>
        <source>The area of a triangle.</source>
        <translation>Die Fläche eines Dreiecks.</translation>
    </message>
    <message>
        <source>y grows upward here, so gravity is subtracted. There is no air resistance. The two halves are exact because g is constant. The line behind the dots is the exact path of a perfect bounce from the start values.</source>
        <translation>y wächst hier nach oben, also wird die Schwerkraft subtrahiert. Es gibt keinen Luftwiderstand. Die zwei Hälften sind exakt, weil g konstant ist. Die Linie hinter den Punkten ist die exakte Bahn eines ideal abprallenden Balls ab den Startwerten.</translation>
    </message>
    <message>
        <source>Real units: sketch the fall and find its area.</source>
        <translation>Echte Einheiten: den Fall skizzieren und seine Fläche bestimmen.</translation>
    </message>
    <message>
        <source>Trace the old rule, and try it at two frame rates.</source>
        <translation>Die alte Regel durchrechnen und bei zwei Frameraten testen.</translation>
    </message>
    <message>
        <source>The two halves, then the Moon.</source>
        <translation>Die zwei Hälften, dann der Mond.</translation>
    </message>
    <message>
        <source>Energy.</source>
        <translation>Energie.</translation>
    </message>
    <message>
        <source>The bug clinic</source>
        <translation>Die Fehlerklinik</translation>
    </message>
    <message>
        <source>Stuck in the wall</source>
        <translation>Fest in der Wand</translation>
    </message>
    <message>
        <source>A ball that should bounce stays in the wall instead.</source>
        <translation>Ein Ball soll abprallen, bleibt aber in der Wand stecken.</translation>
    </message>
    <message>
        <source>Is the ball past the wall at {wall}?</source>
        <translation>Ist der Ball hinter der Wand bei {wall}?</translation>
    </message>
    <message>
        <source>How far the ball moves in a frame. Plus is right, and minus is left.</source>
        <translation>Wie weit der Ball pro Frame fliegt. Plus ist rechts, minus links.</translation>
    </message>
    <message>
        <source>The ball turns round and keeps half its speed.</source>
        <translation>Der Ball kehrt um und behält sein halbes Tempo.</translation>
    </message>
    <message>
        <source>Where the wall begins.</source>
        <translation>Wo die Wand beginnt.</translation>
    </message>
    <message>
        <source>Where the centre of the ball starts.</source>
        <translation>Wo die Ballmitte startet.</translation>
    </message>
    <message>
        <source>The ball takes one step, to {x}.</source>
        <translation>Der Ball macht einen Schritt, auf {x}.</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Repariert</translation>
    </message>
    <message>
        <source>The ball is put back on the wall as it turns, so the next frame cannot turn it round again.</source>
        <translation>Der Ball wird beim Umkehren an die Wand zurückgesetzt, so kann ihn der nächste Frame nicht wieder umkehren.</translation>
    </message>
    <message>
        <source>Marks the bounce on the timeline.</source>
        <translation>Markiert den Abprall auf der Zeitleiste.</translation>
    </message>
    <message>
        <source>The ball is put on the wall, so it is no longer past it.</source>
        <translation>Der Ball wird an die Wand gesetzt und ist nicht mehr dahinter.</translation>
    </message>
    <message>
        <source>My ball should bounce back at half speed, but it goes into the wall, shivers and stays there.</source>
        <translation>Mein Ball soll mit halbem Tempo abprallen, aber er fliegt in die Wand, zittert und bleibt dort.</translation>
    </message>
    <message>
        <source>Step through the first three frames. How often does the ball turn round?</source>
        <translation>Geh die ersten drei Frames durch. Wie oft kehrt der Ball um?</translation>
    </message>
    <message>
        <source>After the first bounce, is one slower step enough to get the ball out of the wall?</source>
        <translation>Reicht nach dem ersten Abprall ein langsamerer Schritt, um aus der Wand zu kommen?</translation>
    </message>
    <message>
        <source>While x is past the wall, the ball turns again. When it bounces, change x as well as v.</source>
        <translation>Solange x hinter der Wand liegt, kehrt der Ball wieder um. Ändere beim Abprall neben v auch x.</translation>
    </message>
    <message>
        <source>The ball reaches the wall, then comes away from it more slowly than it arrived.</source>
        <translation>Der Ball erreicht die Wand und verlässt sie langsamer, als er ankam.</translation>
    </message>
    <message>
        <source>Through the paddle</source>
        <translation>Durch den Schläger</translation>
    </message>
    <message>
        <source>A slow ball bounces off the paddle, but a fast one can go straight through.</source>
        <translation>Ein langsamer Ball prallt am Schläger ab, ein schneller kann glatt hindurchfliegen.</translation>
    </message>
    <message>
        <source>paddle</source>
        <translation>Schläger</translation>
    </message>
    <message>
        <source>Marks the hit on the timeline.</source>
        <translation>Markiert den Treffer auf der Zeitleiste.</translation>
    </message>
    <message>
        <source>Is the ball past the wall on the left?</source>
        <translation>Ist der Ball hinter der linken Wand?</translation>
    </message>
    <message>
        <source>Is the ball inside the paddle, between {left} and {right}?</source>
        <translation>Ist der Ball im Schläger, zwischen {left} und {right}?</translation>
    </message>
    <message>
        <source>The paddle&apos;s left side, which faces the ball.</source>
        <translation>Die linke Seite des Schlägers, die zum Ball zeigt.</translation>
    </message>
    <message>
        <source>The paddle&apos;s right side. The paddle is {right - left} px wide.</source>
        <translation>Die rechte Seite des Schlägers. Er ist {right - left} px breit.</translation>
    </message>
    <message>
        <source>The ball turns away from the paddle.</source>
        <translation>Der Ball kehrt am Schläger um.</translation>
    </message>
    <message>
        <source>The ball turns away from the wall.</source>
        <translation>Der Ball kehrt an der Wand um.</translation>
    </message>
    <message>
        <source>The ball is put back in front of the wall by as much as it went too far.</source>
        <translation>Der Ball wird so weit vor die Wand gesetzt, wie er zu weit war.</translation>
    </message>
    <message>
        <source>The ball is put back in front of the paddle by as much as it went too far.</source>
        <translation>Der Ball wird so weit vor den Schläger gesetzt, wie er zu weit war.</translation>
    </message>
    <message>
        <source>The test asks whether the step crossed the front of the paddle, so no step is too long to be caught.</source>
        <translation>Der Test fragt, ob der Schritt die Vorderseite des Schlägers kreuzt. So ist kein Schritt zu lang.</translation>
    </message>
    <message>
        <source>Did the step from {old_x} to {x} reach or cross the front of the paddle?</source>
        <translation>Hat der Schritt von {old_x} auf {x} die Vorderseite des Schlägers erreicht oder gekreuzt?</translation>
    </message>
    <message>
        <source>Remembers where this step begins.</source>
        <translation>Merkt sich, wo dieser Schritt beginnt.</translation>
    </message>
    <message>
        <source>My ball bounces off the paddle when it is slow. When it is fast, it sometimes goes straight through!</source>
        <translation>Langsam prallt mein Ball am Schläger ab. Wenn er schnell ist, fliegt er manchmal glatt hindurch!</translation>
    </message>
    <message>
        <source>Look at the dots that the ball leaves. Is any of them inside the paddle?</source>
        <translation>Sieh dir die Punkte des Balls an. Liegt einer davon im Schläger?</translation>
    </message>
    <message>
        <source>Compare one step with the paddle&apos;s width. The test only sees where a step ends.</source>
        <translation>Vergleiche einen Schritt mit der Breite des Schlägers. Der Test sieht nur, wo ein Schritt endet.</translation>
    </message>
    <message>
        <source>Remember x before the move. Bounce if the ball was short of the paddle then, and has reached or passed it now.</source>
        <translation>Merke dir x vor der Bewegung. Lass den Ball abprallen, wenn er da vor dem Schläger war und ihn jetzt erreicht oder passiert hat.</translation>
    </message>
    <message>
        <source>Fast or slow, the ball never gets past the paddle, and comes back at the same speed.</source>
        <translation>Ob schnell oder langsam: Der Ball kommt nie am Schläger vorbei und kehrt mit gleichem Tempo zurück.</translation>
    </message>
    <message>
        <source>Faster on diagonals</source>
        <translation>Diagonal schneller</translation>
    </message>
    <message>
        <source>Holding two arrow keys makes the player faster than holding one.</source>
        <translation>Mit zwei Pfeiltasten ist die Figur schneller als mit einer.</translation>
    </message>
    <message>
        <source>60 steps of {speed} px</source>
        <translation>60 Schritte zu {speed} px</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>If not, is the left arrow key held?</source>
        <translation>Wenn nicht: Ist die Pfeiltaste links gedrückt?</translation>
    </message>
    <message>
        <source>If not, is the up arrow key held?</source>
        <translation>Wenn nicht: Ist die Pfeiltaste hoch gedrückt?</translation>
    </message>
    <message>
        <source>Is the down arrow key held?</source>
        <translation>Ist die Pfeiltaste runter gedrückt?</translation>
    </message>
    <message>
        <source>Is the right arrow key held?</source>
        <translation>Ist die Pfeiltaste rechts gedrückt?</translation>
    </message>
    <message>
        <source>How far the player should move in a frame.</source>
        <translation>Wie weit die Figur pro Frame gehen soll.</translation>
    </message>
    <message>
        <source>The player&apos;s step to the right in each frame.</source>
        <translation>Der Schritt der Figur nach rechts, pro Frame.</translation>
    </message>
    <message>
        <source>This frame&apos;s step goes {speed} px to the left.</source>
        <translation>Der Schritt dieses Frames geht {speed} px nach links.</translation>
    </message>
    <message>
        <source>This frame&apos;s step goes {speed} px to the right.</source>
        <translation>Der Schritt dieses Frames geht {speed} px nach rechts.</translation>
    </message>
    <message>
        <source>The player stands still unless a key says otherwise.</source>
        <translation>Die Figur steht still, solange keine Taste gedrückt ist.</translation>
    </message>
    <message>
        <source>The player&apos;s step downward in each frame.</source>
        <translation>Der Schritt der Figur nach unten, pro Frame.</translation>
    </message>
    <message>
        <source>This frame&apos;s step goes {speed} px up.</source>
        <translation>Der Schritt dieses Frames geht {speed} px nach oben.</translation>
    </message>
    <message>
        <source>This frame&apos;s step goes {speed} px down.</source>
        <translation>Der Schritt dieses Frames geht {speed} px nach unten.</translation>
    </message>
    <message>
        <source>How far across the player starts.</source>
        <translation>Wie weit rechts die Figur startet.</translation>
    </message>
    <message>
        <source>The player moves across by {vx}.</source>
        <translation>Die Figur geht um {vx} seitwärts.</translation>
    </message>
    <message>
        <source>How far down the player starts.</source>
        <translation>Wie weit unten die Figur startet.</translation>
    </message>
    <message>
        <source>The player moves down by {vy}. A minus number means up.</source>
        <translation>Die Figur geht um {vy} nach unten. Minus heißt nach oben.</translation>
    </message>
    <message>
        <source>On a diagonal, both parts of the step are divided by √2, so the whole step is as long as a straight one.</source>
        <translation>Diagonal werden beide Teile des Schritts durch √2 geteilt, so ist er genauso lang wie ein gerader.</translation>
    </message>
    <message>
        <source>Is the step diagonal? ~= means “is not”.</source>
        <translation>Ist der Schritt diagonal? ~= heißt „ungleich“.</translation>
    </message>
    <message>
        <source>A square&apos;s diagonal is √2 times its side, so the step across is divided by √2.</source>
        <translation>Die Diagonale eines Quadrats ist √2 mal die Seite, also wird der seitliche Schritt durch √2 geteilt.</translation>
    </message>
    <message>
        <source>The step up or down shrinks to match. The whole step is now {speed} px long.</source>
        <translation>Der senkrechte Schritt schrumpft ebenso. Der ganze Schritt ist jetzt {speed} px lang.</translation>
    </message>
    <message>
        <source>My player goes faster when I hold two arrow keys at once. Everyone wins by running diagonally.</source>
        <translation>Meine Figur ist schneller, wenn ich zwei Pfeiltasten zugleich halte. Alle gewinnen, indem sie diagonal laufen.</translation>
    </message>
    <message>
        <source>Hold one arrow key, then two. Watch the length of the arrow.</source>
        <translation>Halte eine Pfeiltaste, dann zwei. Achte auf die Länge des Pfeils.</translation>
    </message>
    <message>
        <source>vx and vy are the short sides of a right-angled triangle. How long is the third side?</source>
        <translation>vx und vy sind die Katheten eines rechtwinkligen Dreiecks. Wie lang ist die dritte Seite?</translation>
    </message>
    <message>
        <source>A diagonal step is math.sqrt(2) times too long. Shrink vx and vy when neither of them is 0.</source>
        <translation>Ein diagonaler Schritt ist um den Faktor math.sqrt(2) zu lang. Verkleinere vx und vy, wenn keines 0 ist.</translation>
    </message>
    <message>
        <source>The player follows the keys, and each step is as long as speed in all eight directions.</source>
        <translation>Die Figur folgt den Tasten, und jeder Schritt ist in allen acht Richtungen so lang wie speed.</translation>
    </message>
    <message>
        <source>The vanishing player</source>
        <translation>Die Figur verschwindet</translation>
    </message>
    <message>
        <source>The player disappears as soon as the keys are let go.</source>
        <translation>Die Figur verschwindet, sobald man die Tasten loslässt.</translation>
    </message>
    <message>
        <source>The way across that the keys point: 1 is right, −1 is left and 0 is neither.</source>
        <translation>Die seitliche Richtung der Tasten: 1 ist rechts, −1 links, 0 keine.</translation>
    </message>
    <message>
        <source>The same for up and down: 1 is down, −1 is up and 0 is neither.</source>
        <translation>Dasselbe senkrecht: 1 ist unten, −1 oben, 0 keine Richtung.</translation>
    </message>
    <message>
        <source>Turns a key into a number, 1 or 0.</source>
        <translation>Macht aus einer Taste eine Zahl, 1 oder 0.</translation>
    </message>
    <message>
        <source>Is this arrow key held?</source>
        <translation>Ist diese Pfeiltaste gedrückt?</translation>
    </message>
    <message>
        <source>Pythagoras gives the length of the arrow that dx and dy make: {length}.</source>
        <translation>Pythagoras liefert die Länge des Pfeils aus dx und dy: {length}.</translation>
    </message>
    <message>
        <source>A key that is not held counts as 0.</source>
        <translation>Eine nicht gedrückte Taste zählt als 0.</translation>
    </message>
    <message>
        <source>A key that is held counts as 1.</source>
        <translation>Eine gedrückte Taste zählt als 1.</translation>
    </message>
    <message>
        <source>How far the player moves in a frame while a key is held.</source>
        <translation>Wie weit die Figur bei gedrückter Taste pro Frame geht.</translation>
    </message>
    <message>
        <source>The step across. Dividing by the length stops diagonals from being faster.</source>
        <translation>Der seitliche Schritt. Das Teilen durch die Länge verhindert, dass Diagonalen schneller sind.</translation>
    </message>
    <message>
        <source>The step up or down, worked out in the same way.</source>
        <translation>Der senkrechte Schritt, ebenso berechnet.</translation>
    </message>
    <message>
        <source>Adds the step across to the player&apos;s position.</source>
        <translation>Addiert den seitlichen Schritt zur Position der Figur.</translation>
    </message>
    <message>
        <source>Adds the step up or down to the player&apos;s position.</source>
        <translation>Addiert den senkrechten Schritt zur Position der Figur.</translation>
    </message>
    <message>
        <source>With no key held the length is 0, so the player stands still instead of dividing by it.</source>
        <translation>Ohne Taste ist die Länge 0; statt durch sie zu teilen, bleibt die Figur stehen.</translation>
    </message>
    <message>
        <source>Do the keys point anywhere? Only then is it safe to divide.</source>
        <translation>Zeigen die Tasten irgendwohin? Nur dann darf geteilt werden.</translation>
    </message>
    <message>
        <source>The keys point nowhere, so the player stands still.</source>
        <translation>Die Tasten zeigen nirgendwohin, die Figur steht still.</translation>
    </message>
    <message>
        <source>When I let go of the keys, my player vanishes and never comes back. It says that x is NaN, “not a number”.</source>
        <translation>Wenn ich die Tasten loslasse, verschwindet meine Figur für immer. Da steht, x sei NaN, „keine Zahl“.</translation>
    </message>
    <message>
        <source>Find the first frame in which x is NaN. Which keys are held in that frame?</source>
        <translation>Finde den ersten Frame, in dem x NaN ist. Welche Tasten sind dort gedrückt?</translation>
    </message>
    <message>
        <source>Step through that frame. What is length, and what does the code do with it?</source>
        <translation>Geh diesen Frame durch. Wie groß ist length, und was macht der Code damit?</translation>
    </message>
    <message>
        <source>0 divided by 0 has no answer. Only divide when length is more than 0, and stand still otherwise.</source>
        <translation>0 geteilt durch 0 hat kein Ergebnis. Teile nur, wenn length größer als 0 ist, und bleib sonst stehen.</translation>
    </message>
    <message>
        <source>The player waits while no key is held, and otherwise follows the keys at one speed.</source>
        <translation>Die Figur wartet, solange keine Taste gedrückt ist, und folgt sonst den Tasten mit festem Tempo.</translation>
    </message>
    <message>
        <source>Slow on my laptop</source>
        <translation>Lahm auf dem Laptop</translation>
    </message>
    <message>
        <source>The same game runs at a different speed on every computer.</source>
        <translation>Dasselbe Spiel läuft auf jedem Computer anders schnell.</translation>
    </message>
    <message>
        <source>Time: {string.format(&apos;%.2f&apos;, frame / fps)} s</source>
        <translation>Zeit: {string.format(&apos;%.2f&apos;, frame / fps)} s</translation>
    </message>
    <message>
        <source>due at 1 s</source>
        <translation>Soll bei 1 s</translation>
    </message>
    <message>
        <source>due at 2 s</source>
        <translation>Soll bei 2 s</translation>
    </message>
    <message>
        <source>frames/s</source>
        <translation>Frames/s</translation>
    </message>
    <message>
        <source>How many frames this computer shows in a second. A game cannot choose it.</source>
        <translation>Wie viele Frames dieser Computer pro Sekunde zeigt. Ein Spiel kann das nicht wählen.</translation>
    </message>
    <message>
        <source>How far the ball moves in a frame.</source>
        <translation>Wie weit der Ball pro Frame fliegt.</translation>
    </message>
    <message>
        <source>Where the ball starts.</source>
        <translation>Wo der Ball startet.</translation>
    </message>
    <message>
        <source>The speed is in pixels a second, and is shared out between that second&apos;s frames. More frames mean smaller steps.</source>
        <translation>Das Tempo gilt in Pixeln pro Sekunde und wird auf deren Frames verteilt. Mehr Frames heißt kleinere Schritte.</translation>
    </message>
    <message>
        <source>How far the ball moves in a second, on any computer.</source>
        <translation>Wie weit der Ball pro Sekunde fliegt, auf jedem Computer.</translation>
    </message>
    <message>
        <source>A second&apos;s {speed} px are shared between {fps} frames, so each step is {v} px.</source>
        <translation>Die {speed} px einer Sekunde verteilen sich auf {fps} Frames, jeder Schritt ist also {v} px.</translation>
    </message>
    <message>
        <source>At school my ball goes 180 px a second, as it should. On my laptop it crawls, and on my friend&apos;s computer it races.</source>
        <translation>In der Schule fliegt mein Ball 180 px pro Sekunde, wie er soll. Auf meinem Laptop kriecht er, bei meiner Freundin rast er.</translation>
    </message>
    <message>
        <source>Try fps at 30, 60 and 144. How far does the ball get in one second each time?</source>
        <translation>Probiere fps mit 30, 60 und 144. Wie weit kommt der Ball jeweils in einer Sekunde?</translation>
    </message>
    <message>
        <source>One second holds fps frames. If there are more frames, what must happen to each step?</source>
        <translation>Eine Sekunde hat fps Frames. Was muss bei mehr Frames mit jedem Schritt geschehen?</translation>
    </message>
    <message>
        <source>Choose the speed in pixels a second, 180, and divide it by fps to get one frame&apos;s step.</source>
        <translation>Wähle das Tempo in Pixeln pro Sekunde, 180, und teile es durch fps: Das ist der Schritt eines Frames.</translation>
    </message>
    <message>
        <source>The ball moves steadily to the right at 180 px a second, whatever fps is.</source>
        <translation>Der Ball fliegt gleichmäßig mit 180 px pro Sekunde nach rechts, bei jedem fps.</translation>
    </message>
    <message>
        <source>Faster to the left</source>
        <translation>Nach links schneller</translation>
    </message>
    <message>
        <source>With the same speed, the block goes left faster than it goes right.</source>
        <translation>Bei gleichem Tempo ist der Block nach links schneller als nach rechts.</translation>
    </message>
    <message>
        <source>−90</source>
        <translation>−90</translation>
    </message>
    <message>
        <source>0</source>
        <translation>0</translation>
    </message>
    <message>
        <source>90</source>
        <translation>90</translation>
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
        <source>How far the block should move in a frame. Plus is right, and minus is left.</source>
        <translation>Wie weit der Block pro Frame gleiten soll. Plus ist rechts, minus links.</translation>
    </message>
    <message>
        <source>Where the block starts.</source>
        <translation>Wo der Block startet.</translation>
    </message>
    <message>
        <source>The block takes a step, and math.floor rounds down to a whole pixel: {x}.</source>
        <translation>Der Block macht einen Schritt, und math.floor rundet auf ganze Pixel ab: {x}.</translation>
    </message>
    <message>
        <source>The exact position is kept from frame to frame, and only a copy is rounded, so no fraction is lost.</source>
        <translation>Die exakte Position bleibt von Frame zu Frame erhalten, nur eine Kopie wird gerundet. So geht kein Bruchteil verloren.</translation>
    </message>
    <message>
        <source>The block&apos;s true position, which keeps its fractions.</source>
        <translation>Die wahre Position des Blocks, samt Bruchteilen.</translation>
    </message>
    <message>
        <source>The whole step counts, so the true position is now {exact}.</source>
        <translation>Der ganze Schritt zählt, die wahre Position ist jetzt {exact}.</translation>
    </message>
    <message>
        <source>Only this copy is rounded down. The fraction stays in exact for the next frame.</source>
        <translation>Nur diese Kopie wird abgerundet. Der Bruchteil bleibt für den nächsten Frame in exact.</translation>
    </message>
    <message>
        <source>My block should go 90 px in 60 frames. Going right it only manages 60, but going left it does 120!</source>
        <translation>Mein Block soll in 60 Frames 90 px schaffen. Nach rechts schafft er nur 60, nach links aber 120!</translation>
    </message>
    <message>
        <source>Run it both ways. How much does x really change in each frame? Compare that with v.</source>
        <translation>Probiere beide Richtungen. Um wie viel ändert sich x pro Frame wirklich? Vergleiche mit v.</translation>
    </message>
    <message>
        <source>What happens to the half pixel in each frame? Which way does math.floor round a minus number?</source>
        <translation>Was wird in jedem Frame aus dem halben Pixel? Wohin rundet math.floor eine negative Zahl?</translation>
    </message>
    <message>
        <source>Keep the exact position, fractions and all, from frame to frame. If you round, round only a copy.</source>
        <translation>Behalte die exakte Position samt Bruchteilen von Frame zu Frame. Wenn du rundest, dann nur eine Kopie.</translation>
    </message>
    <message>
        <source>Left or right, fast or slow, the block stays within a pixel of where v should take it.</source>
        <translation>Ob links oder rechts, schnell oder langsam: Der Block ist bis auf ein Pixel dort, wohin v ihn bringen soll.</translation>
    </message>
    <message>
        <source>It never quite stops</source>
        <translation>Er hält nie ganz an</translation>
    </message>
    <message>
        <source>A sliding block slows down, then trembles and creeps along for ever.</source>
        <translation>Ein gleitender Block bremst, dann zittert und kriecht er ewig weiter.</translation>
    </message>
    <message>
        <source>How much the brake changes v in each frame.</source>
        <translation>Um wie viel die Bremse v pro Frame ändert.</translation>
    </message>
    <message>
        <source>If not, is it moving to the left?</source>
        <translation>Wenn nicht: Gleitet er nach links?</translation>
    </message>
    <message>
        <source>Is the block moving to the right?</source>
        <translation>Gleitet der Block nach rechts?</translation>
    </message>
    <message>
        <source>How far the block moves in a frame. Plus is right, and minus is left.</source>
        <translation>Wie weit der Block pro Frame gleitet. Plus ist rechts, minus links.</translation>
    </message>
    <message>
        <source>The brake pushes to the right, so v goes up by {brake}.</source>
        <translation>Die Bremse drückt nach rechts, also steigt v um {brake}.</translation>
    </message>
    <message>
        <source>The brake pushes to the left, so v goes down by {brake}.</source>
        <translation>Die Bremse drückt nach links, also sinkt v um {brake}.</translation>
    </message>
    <message>
        <source>The block moves by {v}.</source>
        <translation>Der Block bewegt sich um {v}.</translation>
    </message>
    <message>
        <source>When the brake would take away all the speed that is left, v becomes 0 instead of changing sign.</source>
        <translation>Nähme die Bremse das ganze Resttempo weg, wird v zu 0, statt das Vorzeichen zu wechseln.</translation>
    </message>
    <message>
        <source>If not, is the block moving to the right?</source>
        <translation>Wenn nicht: Gleitet der Block nach rechts?</translation>
    </message>
    <message>
        <source>Is the speed {brake} or less? math.abs drops any minus sign.</source>
        <translation>Ist das Tempo höchstens {brake}? math.abs entfernt das Minus.</translation>
    </message>
    <message>
        <source>The brake takes only what is left, so the block is still.</source>
        <translation>Die Bremse nimmt nur den Rest, also steht der Block.</translation>
    </message>
    <message>
        <source>My block slows down nicely, but it never stops. It trembles and keeps creeping along.</source>
        <translation>Mein Block bremst schön ab, hält aber nie an. Er zittert und kriecht immer weiter.</translation>
    </message>
    <message>
        <source>Look at the velocity graph once the block is slow. Is v ever exactly 0?</source>
        <translation>Sieh dir den Geschwindigkeitsgraphen an, wenn der Block langsam ist. Ist v je genau 0?</translation>
    </message>
    <message>
        <source>Step through frame 7. What happens when the brake takes away more speed than is left?</source>
        <translation>Geh Frame 7 durch. Was geschieht, wenn die Bremse mehr Tempo wegnimmt, als übrig ist?</translation>
    </message>
    <message>
        <source>A brake should never push backwards. When the speed left is no more than brake, set v to 0.</source>
        <translation>Eine Bremse darf nie rückwärts schieben. Ist das Resttempo höchstens brake, setze v auf 0.</translation>
    </message>
    <message>
        <source>Whichever way it slides, the block slows down bit by bit, then stays still.</source>
        <translation>Egal wohin er gleitet: Der Block bremst nach und nach und bleibt dann stehen.</translation>
    </message>
    <message>
        <source>Jitter at the target</source>
        <translation>Zittern am Ziel</translation>
    </message>
    <message>
        <source>A ball heads for its target, then hops from side to side of it.</source>
        <translation>Ein Ball steuert sein Ziel an und springt dann darum hin und her.</translation>
    </message>
    <message>
        <source>target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>If not, is it to the right of the target?</source>
        <translation>Wenn nicht: Ist er rechts vom Ziel?</translation>
    </message>
    <message>
        <source>Is the ball to the left of the target?</source>
        <translation>Ist der Ball links vom Ziel?</translation>
    </message>
    <message>
        <source>How long a step is.</source>
        <translation>Wie lang ein Schritt ist.</translation>
    </message>
    <message>
        <source>Where the ball should end up.</source>
        <translation>Wo der Ball ankommen soll.</translation>
    </message>
    <message>
        <source>The ball&apos;s step in each frame. Plus is right, and minus is left.</source>
        <translation>Der Schritt des Balls pro Frame. Plus ist rechts, minus links.</translation>
    </message>
    <message>
        <source>The next step goes {speed} px to the left.</source>
        <translation>Der nächste Schritt geht {speed} px nach links.</translation>
    </message>
    <message>
        <source>With v at 0, the ball is standing still.</source>
        <translation>Ist v 0, steht der Ball still.</translation>
    </message>
    <message>
        <source>The next step goes {speed} px to the right.</source>
        <translation>Der nächste Schritt geht {speed} px nach rechts.</translation>
    </message>
    <message>
        <source>The ball moves by {v}, to {x}.</source>
        <translation>Der Ball bewegt sich um {v}, auf {x}.</translation>
    </message>
    <message>
        <source>The last step is only as long as the gap that is left, so the ball lands exactly on the target.</source>
        <translation>Der letzte Schritt ist nur so lang wie der Restabstand, so landet der Ball genau im Ziel.</translation>
    </message>
    <message>
        <source>If not, is the target to the right?</source>
        <translation>Wenn nicht: Liegt das Ziel rechts?</translation>
    </message>
    <message>
        <source>How far it is to the target. A minus number means that it is to the left.</source>
        <translation>Wie weit es bis zum Ziel ist. Minus heißt, es liegt links.</translation>
    </message>
    <message>
        <source>Is the target within one step? math.abs drops any minus sign.</source>
        <translation>Ist das Ziel höchstens einen Schritt entfernt? math.abs entfernt das Minus.</translation>
    </message>
    <message>
        <source>The step is just the gap, {gap}, so it ends on the target.</source>
        <translation>Der Schritt ist genau der Abstand, {gap}, und endet im Ziel.</translation>
    </message>
    <message>
        <source>My ball gets to the target, but it won&apos;t settle. It jumps from one side to the other for ever.</source>
        <translation>Mein Ball erreicht das Ziel, kommt aber nicht zur Ruhe. Er springt ewig von einer Seite zur anderen.</translation>
    </message>
    <message>
        <source>Write down x for the first seven frames. Is it ever equal to target?</source>
        <translation>Notiere x für die ersten sieben Frames. Ist es je gleich target?</translation>
    </message>
    <message>
        <source>In frame 5, compare the distance that is left with the step that the ball takes.</source>
        <translation>Vergleiche in Frame 5 den Restabstand mit dem Schritt des Balls.</translation>
    </message>
    <message>
        <source>When the target is no more than one step away, move only as far as the target.</source>
        <translation>Ist das Ziel höchstens einen Schritt entfernt, geh nur bis zum Ziel.</translation>
    </message>
    <message>
        <source>The ball travels to the target step by step, from either side, and stays exactly on it.</source>
        <translation>Der Ball geht von beiden Seiten Schritt für Schritt zum Ziel und bleibt genau dort.</translation>
    </message>
    <message>
        <source>Running the wrong way</source>
        <translation>Falsche Richtung</translation>
    </message>
    <message>
        <source>A chaser finds some targets, and runs straight away from others.</source>
        <translation>Ein Verfolger findet manche Ziele und rennt vor anderen davon.</translation>
    </message>
    <message>
        <source>Turns the slope, rise over run, into an angle: {angle} radians, or {math.deg(angle)}°.</source>
        <translation>Macht aus der Steigung, Höhe durch Breite, einen Winkel: {angle} rad oder {math.deg(angle)}°.</translation>
    </message>
    <message>
        <source>Pythagoras gives the straight distance to the target: {distance} px.</source>
        <translation>Pythagoras liefert den direkten Abstand zum Ziel: {distance} px.</translation>
    </message>
    <message>
        <source>How far right of the chaser the target is. Minus means to the left.</source>
        <translation>Wie weit rechts vom Verfolger das Ziel liegt. Minus heißt links.</translation>
    </message>
    <message>
        <source>How far below the chaser the target is. Minus means above.</source>
        <translation>Wie weit unter dem Verfolger das Ziel liegt. Minus heißt darüber.</translation>
    </message>
    <message>
        <source>Is the target more than one step away?</source>
        <translation>Ist das Ziel mehr als einen Schritt entfernt?</translation>
    </message>
    <message>
        <source>How far the chaser moves in a frame.</source>
        <translation>Wie weit der Verfolger pro Frame geht.</translation>
    </message>
    <message>
        <source>How far across the target is. Minus is to the left.</source>
        <translation>Wie weit rechts das Ziel liegt. Minus ist links.</translation>
    </message>
    <message>
        <source>How far down the target is. Minus is up.</source>
        <translation>Wie weit unten das Ziel liegt. Minus ist oben.</translation>
    </message>
    <message>
        <source>The chaser&apos;s step to the right in each frame.</source>
        <translation>Der Schritt des Verfolgers nach rechts, pro Frame.</translation>
    </message>
    <message>
        <source>The cosine gives the part of the step that goes across.</source>
        <translation>Der Kosinus liefert den seitlichen Teil des Schritts.</translation>
    </message>
    <message>
        <source>The target is within reach, so the step is just what is left.</source>
        <translation>Das Ziel ist in Reichweite, der Schritt ist nur noch der Rest.</translation>
    </message>
    <message>
        <source>The chaser&apos;s step downward in each frame.</source>
        <translation>Der Schritt des Verfolgers nach unten, pro Frame.</translation>
    </message>
    <message>
        <source>The sine gives the part of the step that goes up or down.</source>
        <translation>Der Sinus liefert den senkrechten Teil des Schritts.</translation>
    </message>
    <message>
        <source>How far across the chaser starts.</source>
        <translation>Wie weit rechts der Verfolger startet.</translation>
    </message>
    <message>
        <source>The chaser moves across by {vx}.</source>
        <translation>Der Verfolger geht um {vx} seitwärts.</translation>
    </message>
    <message>
        <source>How far down the chaser starts.</source>
        <translation>Wie weit unten der Verfolger startet.</translation>
    </message>
    <message>
        <source>The chaser moves down by {vy}. A minus number means up.</source>
        <translation>Der Verfolger geht um {vy} nach unten. Minus heißt nach oben.</translation>
    </message>
    <message>
        <source>math.atan gets dy and dx separately. It sees both signs, so it can tell opposite directions apart.</source>
        <translation>math.atan bekommt dy und dx getrennt. Es sieht beide Vorzeichen und kann so Gegenrichtungen unterscheiden.</translation>
    </message>
    <message>
        <source>With both signs to go on, this finds the direction of the target: {math.deg(angle)}°.</source>
        <translation>Mit beiden Vorzeichen ergibt sich die Richtung zum Ziel: {math.deg(angle)}°.</translation>
    </message>
    <message>
        <source>My chaser finds the target when it is on the right. When it is on the left, the chaser runs away from it!</source>
        <translation>Mein Verfolger findet das Ziel, wenn es rechts liegt. Liegt es links, rennt er davor weg!</translation>
    </message>
    <message>
        <source>Move the target around. What is the sign of dx whenever the chaser goes wrong?</source>
        <translation>Verschiebe das Ziel. Welches Vorzeichen hat dx, wenn der Verfolger falsch läuft?</translation>
    </message>
    <message>
        <source>Work out dy / dx for a target at (30, 40), then for one at (−30, −40). What has been lost?</source>
        <translation>Berechne dy / dx für ein Ziel bei (30, 40), dann bei (−30, −40). Was ging verloren?</translation>
    </message>
    <message>
        <source>Dividing loses the two signs. math.atan can also take two separate numbers, with the one for y first.</source>
        <translation>Beim Teilen gehen die zwei Vorzeichen verloren. math.atan nimmt auch zwei getrennte Zahlen, die für y zuerst.</translation>
    </message>
    <message>
        <source>Wherever the target is, the chaser goes straight to it at its own speed, and stays there.</source>
        <translation>Egal wo das Ziel liegt: Der Verfolger geht in seinem Tempo direkt hin und bleibt dort.</translation>
    </message>
    <message>
        <source>Lost off the left</source>
        <translation>Links verloren</translation>
    </message>
    <message>
        <source>A ball wraps round at the right edge, but is lost at the left one.</source>
        <translation>Ein Ball wechselt am rechten Rand die Seite, geht am linken aber verloren.</translation>
    </message>
    <message>
        <source>The stage runs from 0 to {width}.</source>
        <translation>Die Bühne reicht von 0 bis {width}.</translation>
    </message>
    <message>
        <source>Keeps the remainder after dividing by {width}, so {width + 3} would become 3.</source>
        <translation>Behält den Rest beim Teilen durch {width}, aus {width + 3} würde also 3.</translation>
    </message>
    <message>
        <source>Lua&apos;s % never gives a minus remainder here, so a ball that leaves on the left comes back on the right.</source>
        <translation>Luas % liefert hier nie einen negativen Rest, also kommt ein Ball, der links hinausfliegt, rechts zurück.</translation>
    </message>
    <message>
        <source>This remainder is never below 0, so −2 would become {width - 2}.</source>
        <translation>Dieser Rest ist nie unter 0, aus −2 würde also {width - 2}.</translation>
    </message>
    <message>
        <source>When my ball leaves on the right, it comes back on the left. When it leaves on the left, it never comes back.</source>
        <translation>Fliegt mein Ball rechts hinaus, kommt er links zurück. Fliegt er links hinaus, kommt er nie wieder.</translation>
    </message>
    <message>
        <source>Step through frame 3. What is x after the wrapping line, and what should it be?</source>
        <translation>Geh Frame 3 durch. Wie groß ist x nach der Zeile für den Seitenwechsel, und wie groß sollte es sein?</translation>
    </message>
    <message>
        <source>The remainder from math.fmod keeps the sign of x. Can a minus x ever be on the stage?</source>
        <translation>Der Rest von math.fmod behält das Vorzeichen von x. Kann ein negatives x auf der Bühne liegen?</translation>
    </message>
    <message>
        <source>An x below 0 needs width added to it. Lua&apos;s other remainder, %, does that by itself.</source>
        <translation>Zu einem x unter 0 muss width addiert werden. Luas anderer Rest, %, tut das von selbst.</translation>
    </message>
    <message>
        <source>The ball keeps its speed, and whichever edge it leaves by, it comes back at the other.</source>
        <translation>Der Ball behält sein Tempo und kommt immer am anderen Rand zurück, egal wo er hinausfliegt.</translation>
    </message>
    <message>
        <source>Hopping downhill</source>
        <translation>Hüpfend bergab</translation>
    </message>
    <message>
        <source>A figure that should walk down a hill keeps leaving the ground.</source>
        <translation>Eine Figur soll bergab gehen, hebt aber ständig ab.</translation>
    </message>
    <message>
        <source>Frames in the air: {airborne}</source>
        <translation>Frames in der Luft: {airborne}</translation>
    </message>
    <message>
        <source>Height above the ground</source>
        <translation>Höhe über dem Boden</translation>
    </message>
    <message>
        <source>Counts the frames that end with the figure in the air.</source>
        <translation>Zählt die Frames, an deren Ende die Figur in der Luft ist.</translation>
    </message>
    <message>
        <source>The feet are off the ground, so this frame is counted.</source>
        <translation>Die Füße sind in der Luft, also zählt dieser Frame.</translation>
    </message>
    <message>
        <source>Gives the y of the ground at any x.</source>
        <translation>Liefert das y des Bodens für jedes x.</translation>
    </message>
    <message>
        <source>How much downward speed the figure gains in each frame.</source>
        <translation>Wie viel Tempo nach unten die Figur pro Frame gewinnt.</translation>
    </message>
    <message>
        <source>The two ends of the hill. They are only used to draw it.</source>
        <translation>Die zwei Enden des Hügels. Sie dienen nur zum Zeichnen.</translation>
    </message>
    <message>
        <source>Have the feet reached the ground, which is at {x / 2} here?</source>
        <translation>Haben die Füße den Boden erreicht, der hier bei {x / 2} liegt?</translation>
    </message>
    <message>
        <source>The hill drops 1 px for every 2 px to the right.</source>
        <translation>Der Hügel fällt um 1 px je 2 px nach rechts.</translation>
    </message>
    <message>
        <source>How far the figure walks across in a frame.</source>
        <translation>Wie weit die Figur pro Frame seitwärts geht.</translation>
    </message>
    <message>
        <source>How far the figure falls in a frame.</source>
        <translation>Wie weit die Figur pro Frame fällt.</translation>
    </message>
    <message>
        <source>With vy at 0, the figure is not falling.</source>
        <translation>Ist vy 0, fällt die Figur nicht.</translation>
    </message>
    <message>
        <source>Gravity adds {gravity} to the downward speed.</source>
        <translation>Die Schwerkraft addiert {gravity} zum Tempo nach unten.</translation>
    </message>
    <message>
        <source>How far across the figure starts.</source>
        <translation>Wie weit rechts die Figur startet.</translation>
    </message>
    <message>
        <source>The figure walks across by {vx}.</source>
        <translation>Die Figur geht um {vx} seitwärts.</translation>
    </message>
    <message>
        <source>How far down the figure&apos;s feet start.</source>
        <translation>Wie weit unten die Füße der Figur starten.</translation>
    </message>
    <message>
        <source>The feet are put exactly on the ground.</source>
        <translation>Die Füße werden genau auf den Boden gesetzt.</translation>
    </message>
    <message>
        <source>The figure falls by {vy}.</source>
        <translation>Die Figur fällt um {vy}.</translation>
    </message>
    <message>
        <source>A figure that began the frame on the ground is kept on it, instead of waiting for gravity to catch up.</source>
        <translation>Eine Figur, die den Frame am Boden begann, wird dort gehalten, statt auf die Schwerkraft zu warten.</translation>
    </message>
    <message>
        <source>Was the figure on the ground already, or has it just reached it?</source>
        <translation>War die Figur schon am Boden, oder hat sie ihn gerade erreicht?</translation>
    </message>
    <message>
        <source>Remembers whether the feet are on the ground before the move.</source>
        <translation>Merkt sich, ob die Füße vor der Bewegung am Boden sind.</translation>
    </message>
    <message>
        <source>My figure walks uphill just fine. Going downhill it makes little hops, and is hardly ever on the ground.</source>
        <translation>Bergauf geht meine Figur prima. Bergab macht sie kleine Hüpfer und ist kaum je am Boden.</translation>
    </message>
    <message>
        <source>Step through frame 1. How far does the ground drop, and how far does the figure drop?</source>
        <translation>Geh Frame 1 durch. Wie weit sinkt der Boden, und wie weit die Figur?</translation>
    </message>
    <message>
        <source>Each landing sets vy to 0, so gravity needs several frames to catch up with the hill again.</source>
        <translation>Jede Landung setzt vy auf 0, also braucht die Schwerkraft mehrere Frames, um den Hügel einzuholen.</translation>
    </message>
    <message>
        <source>Before moving, remember whether the figure is on the ground. If it was, put it on the ground after the move too.</source>
        <translation>Merke dir vor der Bewegung, ob die Figur am Boden ist. Wenn ja, setze sie auch danach auf den Boden.</translation>
    </message>
    <message>
        <source>Once it has landed, the walking figure stays on the hill. From high up, it still falls.</source>
        <translation>Einmal gelandet, bleibt die gehende Figur auf dem Hügel. Von weit oben fällt sie weiterhin.</translation>
    </message>
    <message>
        <source>Gone in a flash</source>
        <translation>Blitzschnell weg</translation>
    </message>
    <message>
        <source>When the trapdoor opens, the figure shoots down instead of falling.</source>
        <translation>Öffnet sich die Falltür, schießt die Figur hinab, statt zu fallen.</translation>
    </message>
    <message>
        <source>Opens in {wait + 1 - timer}</source>
        <translation>Öffnet in {wait + 1 - timer}</translation>
    </message>
    <message>
        <source>Marks the opening on the timeline.</source>
        <translation>Markiert das Öffnen auf der Zeitleiste.</translation>
    </message>
    <message>
        <source>The y of whatever holds the figure up. At first it is the trapdoor.</source>
        <translation>Das y von dem, was die Figur trägt. Zuerst ist das die Falltür.</translation>
    </message>
    <message>
        <source>The trapdoor opens, so the floor is now the bottom of the pit.</source>
        <translation>Die Falltür öffnet sich, der Boden ist jetzt der Grund der Grube.</translation>
    </message>
    <message>
        <source>Is this the first frame after the wait?</source>
        <translation>Ist das der erste Frame nach dem Warten?</translation>
    </message>
    <message>
        <source>Have the feet gone below the floor at {floor}?</source>
        <translation>Sind die Füße unter dem Boden bei {floor}?</translation>
    </message>
    <message>
        <source>The y of the bottom of the pit.</source>
        <translation>Das y vom Grund der Grube.</translation>
    </message>
    <message>
        <source>Counts the frames.</source>
        <translation>Zählt die Frames.</translation>
    </message>
    <message>
        <source>This is frame {timer}.</source>
        <translation>Das ist Frame {timer}.</translation>
    </message>
    <message>
        <source>For how many frames the trapdoor stays shut.</source>
        <translation>Wie viele Frames die Falltür zu bleibt.</translation>
    </message>
    <message>
        <source>The feet are put back on the floor.</source>
        <translation>Die Füße werden zurück auf den Boden gesetzt.</translation>
    </message>
    <message>
        <source>The figure moves down by {vy}.</source>
        <translation>Die Figur sinkt um {vy}.</translation>
    </message>
    <message>
        <source>The floor takes away the downward speed too, so none builds up and the fall starts gently.</source>
        <translation>Der Boden nimmt auch das Tempo nach unten weg, so staut sich keines an und der Fall beginnt sanft.</translation>
    </message>
    <message>
        <source>With vy at 0, the figure has no downward speed saved up.</source>
        <translation>Ist vy 0, hat die Figur kein Tempo nach unten angespart.</translation>
    </message>
    <message>
        <source>When the trapdoor opens, my figure hits the bottom almost at once. The longer it has stood there, the worse it is.</source>
        <translation>Öffnet sich die Falltür, schlägt meine Figur fast sofort unten auf. Je länger sie dort stand, desto schlimmer.</translation>
    </message>
    <message>
        <source>Watch the velocity graph while the figure is standing still.</source>
        <translation>Beobachte den Geschwindigkeitsgraphen, während die Figur stillsteht.</translation>
    </message>
    <message>
        <source>The floor stops y from changing. Does anything stop vy from growing?</source>
        <translation>Der Boden hindert y daran, sich zu ändern. Hindert etwas vy am Wachsen?</translation>
    </message>
    <message>
        <source>Something that stands on a floor has no downward speed. Where y is put back, put vy right too.</source>
        <translation>Was auf dem Boden steht, hat kein Tempo nach unten. Korrigiere auch vy, wo y zurückgesetzt wird.</translation>
    </message>
    <message>
        <source>However long the figure stands, its fall starts gently and speeds up until it lands.</source>
        <translation>Egal wie lange die Figur steht: Ihr Fall beginnt sanft und wird bis zur Landung schneller.</translation>
    </message>
    <message>
        <source>Set for the next move →</source>
        <translation>Bereit für den nächsten Zug →</translation>
    </message>
    <message>
        <source>Has the ball gone past the floor? 1e-6 is a millionth, so that a rounding error does not count.</source>
        <translation>Ist der Ball über den Boden hinaus? 1e-6 ist ein Millionstel, damit ein Rundungsfehler nicht zählt.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Build Pong</source>
        <translation>Pong bauen</translation>
    </message>
    <message>
        <source>From one ball to a whole LÖVE game: movement, walls, keys, hits, a score and a rival.</source>
        <translation>Von einem Ball zum ganzen LÖVE-Spiel: Bewegung, Wände, Tasten, Treffer, Punkte und ein Gegner.</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>px/s</source>
        <translation>px/s</translation>
    </message>
    <message>
        <source>If not W, is S held?</source>
        <translation>Wenn nicht W: Ist S gedrückt?</translation>
    </message>
    <message>
        <source>One dash every 40 px.</source>
        <translation>Alle 40 px ein Strich.</translation>
    </message>
    <message>
        <source>Keeps a number between two limits.</source>
        <translation>Hält eine Zahl zwischen zwei Grenzen.</translation>
    </message>
    <message>
        <source>Paints each frame afresh. It moves nothing.</source>
        <translation>Zeichnet jeden Frame neu. Bewegt wird hier nichts.</translation>
    </message>
    <message>
        <source>Runs once, at the start.</source>
        <translation>Läuft einmal, am Anfang.</translation>
    </message>
    <message>
        <source>Runs once in every frame. dt is the frame&apos;s length in seconds.</source>
        <translation>Läuft einmal in jedem Frame. dt ist die Dauer des Frames in Sekunden.</translation>
    </message>
    <message>
        <source>Does the ball overlap the paddle centred here?</source>
        <translation>Überlappt der Ball den Schläger, dessen Mitte hier liegt?</translation>
    </message>
    <message>
        <source>The ball, drawn last so that it is on top.</source>
        <translation>Der Ball wird zuletzt gezeichnet, damit er obenauf liegt.</translation>
    </message>
    <message>
        <source>Fills the court with dark blue. Red, green and blue each run from 0 to 1.</source>
        <translation>Füllt das Spielfeld dunkelblau. Rot, Grün und Blau gehen jeweils von 0 bis 1.</translation>
    </message>
    <message>
        <source>The other score, starting at x = 450.</source>
        <translation>Die Punkte des Gegners, ab x = 450.</translation>
    </message>
    <message>
        <source>Your score, ending at x = 350.</source>
        <translation>Deine Punkte, bis x = 350.</translation>
    </message>
    <message>
        <source>A paddle, drawn from its top left corner.</source>
        <translation>Ein Schläger, von seiner linken oberen Ecke aus gezeichnet.</translation>
    </message>
    <message>
        <source>A dash: left, top, width and height.</source>
        <translation>Ein Strich: links, oben, Breite und Höhe.</translation>
    </message>
    <message>
        <source>Grey, for the net.</source>
        <translation>Grau, für das Netz.</translation>
    </message>
    <message>
        <source>Blue, for your side.</source>
        <translation>Blau, für deine Seite.</translation>
    </message>
    <message>
        <source>Pink, for the other side.</source>
        <translation>Rosa, für die andere Seite.</translation>
    </message>
    <message>
        <source>Yellow, for the ball.</source>
        <translation>Gelb, für den Ball.</translation>
    </message>
    <message>
        <source>Half a paddle&apos;s height: from its centre to its tip.</source>
        <translation>Die halbe Höhe eines Schlägers: von der Mitte bis zum Ende.</translation>
    </message>
    <message>
        <source>True in every frame while W is held.</source>
        <translation>Wahr in jedem Frame, solange W gedrückt ist.</translation>
    </message>
    <message>
        <source>A hit counts only while the ball is coming towards the paddle.</source>
        <translation>Ein Treffer zählt nur, solange der Ball auf den Schläger zufliegt.</translation>
    </message>
    <message>
        <source>A ball that is out goes back to the net, so the point counts only once.</source>
        <translation>Ein Ball im Aus kommt zurück ans Netz, damit der Punkt nur einmal zählt.</translation>
    </message>
    <message>
        <source>Out on the left is a point for the right.</source>
        <translation>Links im Aus ist ein Punkt für rechts.</translation>
    </message>
    <message>
        <source>Out on the right is a point for you.</source>
        <translation>Rechts im Aus ist ein Punkt für dich.</translation>
    </message>
    <message>
        <source>Past the top, vy is made positive: down.</source>
        <translation>Über den oberen Rand hinaus wird vy positiv: nach unten.</translation>
    </message>
    <message>
        <source>Past the bottom, vy is made negative: up.</source>
        <translation>Über den unteren Rand hinaus wird vy negativ: nach oben.</translation>
    </message>
    <message>
        <source>Nobody has scored yet.</source>
        <translation>Noch hat niemand gepunktet.</translation>
    </message>
    <message>
        <source>Your paddle&apos;s speed, in pixels a second.</source>
        <translation>Das Tempo deines Schlägers, in Pixeln pro Sekunde.</translation>
    </message>
    <message>
        <source>The y of your paddle&apos;s centre.</source>
        <translation>Das y der Mitte deines Schlägers.</translation>
    </message>
    <message>
        <source>Keeps the whole paddle on the court.</source>
        <translation>Hält den ganzen Schläger im Spielfeld.</translation>
    </message>
    <message>
        <source>Your paddle moves down.</source>
        <translation>Dein Schläger bewegt sich nach unten.</translation>
    </message>
    <message>
        <source>Your paddle moves up.</source>
        <translation>Dein Schläger bewegt sich nach oben.</translation>
    </message>
    <message>
        <source>A short name for the drawing functions.</source>
        <translation>Ein kurzer Name für die Zeichenfunktionen.</translation>
    </message>
    <message>
        <source>The furthest that the rival may move in this frame.</source>
        <translation>So weit darf sich der Gegner in diesem Frame höchstens bewegen.</translation>
    </message>
    <message>
        <source>Big digits for the score.</source>
        <translation>Große Ziffern für den Punktestand.</translation>
    </message>
    <message>
        <source>The centres must be close both across and down. 8 is half the paddle&apos;s width.</source>
        <translation>Die Mitten müssen waagerecht und senkrecht nah beieinander sein. 8 ist die halbe Schlägerbreite.</translation>
    </message>
    <message>
        <source>Gives n, or the limit that n has passed.</source>
        <translation>Liefert n oder die Grenze, die n überschritten hat.</translation>
    </message>
    <message>
        <source>The rival&apos;s top speed, in pixels a second.</source>
        <translation>Das Höchsttempo des Gegners, in Pixeln pro Sekunde.</translation>
    </message>
    <message>
        <source>The y of the rival paddle&apos;s centre.</source>
        <translation>Das y der Mitte des gegnerischen Schlägers.</translation>
    </message>
    <message>
        <source>The rival closes the gap to the ball, but by no more than that.</source>
        <translation>Der Gegner verringert den Abstand zum Ball, aber höchstens um so viel.</translation>
    </message>
    <message>
        <source>Pixels a second across. Minus is left.</source>
        <translation>Pixel pro Sekunde seitwärts. Minus heißt nach links.</translation>
    </message>
    <message>
        <source>The ball turns round at the same speed.</source>
        <translation>Der Ball kehrt mit gleichem Tempo um.</translation>
    </message>
    <message>
        <source>Pixels a second down. Minus is up.</source>
        <translation>Pixel pro Sekunde nach unten. Minus heißt nach oben.</translation>
    </message>
    <message>
        <source>The ball&apos;s centre, from the left of a window 800 px wide.</source>
        <translation>Die Ballmitte, vom linken Rand eines 800 px breiten Fensters aus.</translation>
    </message>
    <message>
        <source>Velocity × time gives this frame&apos;s step across.</source>
        <translation>Geschwindigkeit × Zeit ergibt den Schritt seitwärts in diesem Frame.</translation>
    </message>
    <message>
        <source>The ball&apos;s centre, down from the top of a window 600 px tall.</source>
        <translation>Die Ballmitte, vom oberen Rand eines 600 px hohen Fensters aus.</translation>
    </message>
    <message>
        <source>Velocity × time gives this frame&apos;s step down.</source>
        <translation>Geschwindigkeit × Zeit ergibt den Schritt nach unten in diesem Frame.</translation>
    </message>
    <message>
        <source>1. A ball</source>
        <translation>1. Ein Ball</translation>
    </message>
    <message>
        <source>A court and a ball. Nothing moves yet.</source>
        <translation>Ein Spielfeld und ein Ball. Noch bewegt sich nichts.</translation>
    </message>
    <message>
        <source>2. Movement</source>
        <translation>2. Bewegung</translation>
    </message>
    <message>
        <source>The ball moves by velocity × dt, and nothing stops it.</source>
        <translation>Der Ball bewegt sich um Geschwindigkeit × dt, und nichts hält ihn auf.</translation>
    </message>
    <message>
        <source>3. Walls</source>
        <translation>3. Wände</translation>
    </message>
    <message>
        <source>The top and the bottom turn the ball round.</source>
        <translation>Oben und unten kehrt der Ball um.</translation>
    </message>
    <message>
        <source>4. A paddle</source>
        <translation>4. Ein Schläger</translation>
    </message>
    <message>
        <source>W and S move a paddle.</source>
        <translation>W und S bewegen einen Schläger.</translation>
    </message>
    <message>
        <source>5. Hits</source>
        <translation>5. Treffer</translation>
    </message>
    <message>
        <source>The paddle sends the ball back.</source>
        <translation>Der Schläger schickt den Ball zurück.</translation>
    </message>
    <message>
        <source>6. A score</source>
        <translation>6. Punkte</translation>
    </message>
    <message>
        <source>A ball that goes out scores a point. Only the rival is missing.</source>
        <translation>Ein Ball im Aus bringt einen Punkt. Nur der Gegner fehlt noch.</translation>
    </message>
    <message>
        <source>No serve</source>
        <translation>Kein Aufschlag</translation>
    </message>
    <message>
        <source>A ball that goes out is not put back.</source>
        <translation>Ein Ball im Aus wird nicht zurückgesetzt.</translation>
    </message>
    <message>
        <source>Your paddle aims: the further from its centre, the steeper the return.</source>
        <translation>Dein Schläger zielt: Je weiter von seiner Mitte, desto steiler fliegt der Ball zurück.</translation>
    </message>
    <message>
        <source>(y - leftY) / half is −1 at the top tip, 0 at the centre and 1 at the bottom tip.</source>
        <translation>(y - leftY) / half ist −1 am oberen Ende, 0 in der Mitte und 1 am unteren Ende.</translation>
    </message>
    <message>
        <source>Your paddle returns the ball with vy in proportion to where it hits: −400 at the top tip, 0 at the centre, 400 at the bottom tip.</source>
        <translation>Dein Schläger spielt den Ball mit einem vy proportional zur Trefferstelle zurück: −400 am oberen Ende, 0 in der Mitte, 400 am unteren Ende.</translation>
    </message>
    <message>
        <source>This is the game that you will build, one piece at a time. W and S move the blue paddle.</source>
        <translation>Dieses Spiel baust du Stück für Stück. W und S bewegen den blauen Schläger.</translation>
    </message>
    <message>
        <source>Ask for a list of the rules that the program must know.</source>
        <translation>Lass die Regeln auflisten, die das Programm kennen muss.</translation>
    </message>
    <message>
        <source>Start with a picture. love.draw paints the court, then a ball {x} px from the left and {y} px down from the top.</source>
        <translation>Beginne mit einem Bild. love.draw zeichnet das Spielfeld, dann einen Ball {x} px von links und {y} px von oben.</translation>
    </message>
    <message>
        <source>Have them move the ball to each corner by changing x and y.</source>
        <translation>Lass die Klasse x und y ändern, um den Ball in jede Ecke zu setzen.</translation>
    </message>
    <message>
        <source>love.update moves the ball before each picture. Here there are 60 frames a second, so dt is 1/60.</source>
        <translation>love.update bewegt den Ball vor jedem Bild. Hier gibt es 60 Frames pro Sekunde, also ist dt 1/60.</translation>
    </message>
    <message>
        <source>Earlier lessons counted in pixels a frame. Ask why a game should not.</source>
        <translation>Frühere Lektionen zählten in Pixeln pro Frame. Frage, warum ein Spiel das nicht tun sollte.</translation>
    </message>
    <message>
        <source>x is {x} and vx is {vx}. What is x after one frame of x = x + vx * dt?</source>
        <translation>x ist {x} und vx ist {vx}. Wie groß ist x nach einem Frame mit x = x + vx * dt?</translation>
    </message>
    <message>
        <source>A frame gets a sixtieth of a second&apos;s movement: {start.x - x} px to the left. Sixty frames make {-vx} px.</source>
        <translation>Ein Frame bekommt die Bewegung einer Sechzigstelsekunde: {start.x - x} px nach links. Sechzig Frames ergeben {-vx} px.</translation>
    </message>
    <message>
        <source>{x + vx}</source>
        <translation>{x + vx}</translation>
    </message>
    <message>
        <source>That takes a whole second. vx is in pixels a second, not pixels a frame.</source>
        <translation>Das dauert eine ganze Sekunde. vx meint Pixel pro Sekunde, nicht pro Frame.</translation>
    </message>
    <message>
        <source>{x + vx / 60}</source>
        <translation>{x + vx / 60}</translation>
    </message>
    <message>
        <source>{x - vx / 60}</source>
        <translation>{x - vx / 60}</translation>
    </message>
    <message>
        <source>vx is negative, so adding it makes x smaller.</source>
        <translation>vx ist negativ, also wird x beim Addieren kleiner.</translation>
    </message>
    <message>
        <source>Two tests make the walls. At the bottom, vy jumps from {start.vy} to {-start.vy}, and the graph of y turns a corner.</source>
        <translation>Zwei Tests bilden die Wände. Unten springt vy von {start.vy} auf {-start.vy}, und der Graph von y macht einen Knick.</translation>
    </message>
    <message>
        <source>Ask why math.abs is safer than vy = -vy for a ball that is deep in a wall.</source>
        <translation>Frage, warum math.abs sicherer ist als vy = -vy, wenn der Ball tief in einer Wand steckt.</translation>
    </message>
    <message>
        <source>Add a paddle. It moves by speed × dt too, but only in frames when a key is held.</source>
        <translation>Füge einen Schläger hinzu. Auch er bewegt sich um Tempo × dt, aber nur in Frames mit gedrückter Taste.</translation>
    </message>
    <message>
        <source>Look for answers that forget dt, or that take S to make y smaller.</source>
        <translation>Achte auf Antworten, die dt vergessen oder annehmen, dass S y verkleinert.</translation>
    </message>
    <message>
        <source>leftY is {leftY} and leftSpeed is {leftSpeed}. S is now held for 20 frames. What is leftY then?</source>
        <translation>leftY ist {leftY} und leftSpeed ist {leftSpeed}. S wird jetzt 20 Frames lang gehalten. Wie groß ist leftY dann?</translation>
    </message>
    <message>
        <source>20 frames are a third of a second, so the paddle moves {leftY - start.leftY} px down, to {leftY}.</source>
        <translation>20 Frames sind eine Drittelsekunde, also bewegt sich der Schläger {leftY - start.leftY} px nach unten, auf {leftY}.</translation>
    </message>
    <message>
        <source>The paddle is in the right place, and the ball is on its way.</source>
        <translation>Der Schläger steht richtig, und der Ball ist unterwegs.</translation>
    </message>
    <message>
        <source>Ask them to point to the line that supports their answer.</source>
        <translation>Lass die Klasse auf die Zeile zeigen, die ihre Antwort stützt.</translation>
    </message>
    <message>
        <source>Read love.update. What happens when the ball reaches the paddle?</source>
        <translation>Lies love.update. Was passiert, wenn der Ball den Schläger erreicht?</translation>
    </message>
    <message>
        <source>It goes straight through. The paddle is only paint until a line compares its place with the ball&apos;s.</source>
        <translation>Er fliegt einfach hindurch. Der Schläger ist nur Farbe, bis eine Zeile seine Position mit der des Balls vergleicht.</translation>
    </message>
    <message>
        <source>It bounces back</source>
        <translation>Er prallt zurück</translation>
    </message>
    <message>
        <source>Drawing a shape does not make it solid. No line changes vx.</source>
        <translation>Zeichnen macht eine Form nicht fest. Keine Zeile ändert vx.</translation>
    </message>
    <message>
        <source>It stops against the paddle</source>
        <translation>Er bleibt am Schläger stehen</translation>
    </message>
    <message>
        <source>x = x + vx * dt still runs in every frame.</source>
        <translation>x = x + vx * dt läuft weiter in jedem Frame.</translation>
    </message>
    <message>
        <source>It goes through</source>
        <translation>Er fliegt hindurch</translation>
    </message>
    <message>
        <source>touches compares the two centres, across and down. It is true now, so vx flips. The test vx &lt; 0 ignores a ball that is already leaving.</source>
        <translation>touches vergleicht die beiden Mitten, waagerecht und senkrecht. Jetzt ist es wahr, also dreht sich vx um. Der Test vx &lt; 0 ignoriert einen Ball, der schon wegfliegt.</translation>
    </message>
    <message>
        <source>Remove “vx &lt; 0 and”, then catch the ball late with the paddle&apos;s tip: it rattles.</source>
        <translation>Entferne „vx &lt; 0 and“ und triff den Ball dann spät mit dem Ende des Schlägers: Er zittert hin und her.</translation>
    </message>
    <message>
        <source>Now a score: if x &gt; 800, leftScore goes up by 1. The ball is about to go out.</source>
        <translation>Jetzt die Punkte: Wenn x &gt; 800 ist, steigt leftScore um 1. Der Ball geht gleich ins Aus.</translation>
    </message>
    <message>
        <source>An “if” tests how things are, not what has just happened.</source>
        <translation>Ein „if“ prüft, wie etwas ist, nicht, was gerade passiert ist.</translation>
    </message>
    <message>
        <source>x is {x} and leftScore is {leftScore}. What is leftScore one second later?</source>
        <translation>x ist {x} und leftScore ist {leftScore}. Wie groß ist leftScore eine Sekunde später?</translation>
    </message>
    <message>
        <source>The ball stays out, so the test is true in every frame: {leftScore} points for one ball.</source>
        <translation>Der Ball bleibt im Aus, also ist der Test in jedem Frame wahr: {leftScore} Punkte für einen Ball.</translation>
    </message>
    <message>
        <source>The ball still moves when it is out of sight, so x passes 800.</source>
        <translation>Der Ball bewegt sich auch außer Sicht weiter, also überschreitet x 800.</translation>
    </message>
    <message>
        <source>1</source>
        <translation>1</translation>
    </message>
    <message>
        <source>The ball goes out once, but the test runs again in every frame.</source>
        <translation>Der Ball geht einmal ins Aus, aber der Test läuft in jedem Frame erneut.</translation>
    </message>
    <message>
        <source>60</source>
        <translation>60</translation>
    </message>
    <message>
        <source>One more line puts the ball back at the net. In the next frame the test is false, so the score stays at 1.</source>
        <translation>Eine weitere Zeile setzt den Ball zurück ans Netz. Im nächsten Frame ist der Test falsch, also bleibt der Punktestand bei 1.</translation>
    </message>
    <message>
        <source>Ask which line the jump in the graph comes from.</source>
        <translation>Frage, von welcher Zeile der Sprung im Graphen kommt.</translation>
    </message>
    <message>
        <source>The rival chases the ball&apos;s y at up to {rightSpeed} px/s. The ball climbs and falls at {math.abs(vy)} px/s, so this time the rival is too late.</source>
        <translation>Der Gegner folgt dem y des Balls mit bis zu {rightSpeed} px/s. Der Ball steigt und fällt mit {math.abs(vy)} px/s, also kommt der Gegner diesmal zu spät.</translation>
    </message>
    <message>
        <source>Ask for the lowest rightSpeed at which it never falls behind.</source>
        <translation>Frage nach dem kleinsten rightSpeed, mit dem er nie zurückfällt.</translation>
    </message>
    <message>
        <source>Challenge: let your paddle aim. Add a line that sets vy on a hit, and works for any size of paddle.</source>
        <translation>Aufgabe: Lass deinen Schläger zielen. Ergänze eine Zeile, die bei einem Treffer vy setzt und für jede Schlägergröße funktioniert.</translation>
    </message>
    <message>
        <source>Start from y - leftY: what is it at each tip? Early finishers can speed the ball up at each hit.</source>
        <translation>Geh von y - leftY aus: Wie groß ist es an den beiden Enden? Wer früh fertig ist, kann den Ball bei jedem Treffer schneller machen.</translation>
    </message>
    <message>
        <source>Build a game in small stages that each run.</source>
        <translation>Ein Spiel in kleinen, jeweils lauffähigen Etappen bauen.</translation>
    </message>
    <message>
        <source>Move by velocity × dt.</source>
        <translation>Um Geschwindigkeit × dt bewegen.</translation>
    </message>
    <message>
        <source>Write hits and points as tests that run in every frame.</source>
        <translation>Treffer und Punkte als Tests schreiben, die in jedem Frame laufen.</translation>
    </message>
    <message>
        <source>Position, velocity and bouncing off a wall.</source>
        <translation>Position, Geschwindigkeit und Abprallen an einer Wand.</translation>
    </message>
    <message>
        <source>Reading an “if” and a function.</source>
        <translation>Ein „if“ und eine Funktion lesen.</translation>
    </message>
    <message>
        <source>Each stage is a variant, so anyone who falls behind can start from the next one. Saved as main.lua, the script runs unchanged in LÖVE, where dt varies from frame to frame.</source>
        <translation>Jede Etappe ist eine Variante; wer zurückfällt, kann also mit der nächsten beginnen. Als main.lua gespeichert läuft das Skript unverändert in LÖVE, wo dt von Frame zu Frame schwankt.</translation>
    </message>
    <message>
        <source>Watch the game and list its rules.</source>
        <translation>Das Spiel ansehen und seine Regeln auflisten.</translation>
    </message>
    <message>
        <source>A ball, movement and walls.</source>
        <translation>Ein Ball, Bewegung und Wände.</translation>
    </message>
    <message>
        <source>The paddle and hits.</source>
        <translation>Der Schläger und die Treffer.</translation>
    </message>
    <message>
        <source>The score and the rival.</source>
        <translation>Der Punktestand und der Gegner.</translation>
    </message>
    <message>
        <source>Plain scripts</source>
        <translation>Einfache Skripte</translation>
    </message>
    <message>
        <source>A plain script needs no drawing code. Set x and y, and Framewise draws a ball there. Hold the left or right arrow key to push this one.</source>
        <translation>Ein einfaches Skript braucht keinen Code zum Zeichnen. Setze x und y, und Framewise zeichnet dort einen Ball. Halte die Pfeiltaste links oder rechts, um diesen hier anzuschieben.</translation>
    </message>
    <message>
        <source>You write this. It runs once in each frame.</source>
        <translation>Diese Funktion schreibst du. Sie läuft einmal in jedem Frame.</translation>
    </message>
    <message>
        <source>True while a key, such as &quot;left&quot;, is held.</source>
        <translation>Wahr, solange eine Taste wie &quot;left&quot; gedrückt ist.</translation>
    </message>
    <message>
        <source>Puts a mark on the timeline.</source>
        <translation>Setzt eine Markierung auf die Zeitleiste.</translation>
    </message>
    <message>
        <source>Writes a line to the output pane.</source>
        <translation>Schreibt eine Zeile in den Bereich „Ausgabe“.</translation>
    </message>
    <message>
        <source>LÖVE programs</source>
        <translation>LÖVE-Programme</translation>
    </message>
    <message>
        <source>A LÖVE program draws its own picture. You write these functions, and they are called for you. Multiply a speed by dt to get the distance for one frame.</source>
        <translation>Ein LÖVE-Programm zeichnet sein Bild selbst. Du schreibst diese Funktionen, und sie werden für dich aufgerufen. Multipliziere ein Tempo mit dt, um die Strecke für einen Frame zu erhalten.</translation>
    </message>
    <message>
        <source>Runs in each frame, dt seconds after the last one.</source>
        <translation>Läuft in jedem Frame, dt Sekunden nach dem vorigen.</translation>
    </message>
    <message>
        <source>Runs after each update, to draw the whole picture again.</source>
        <translation>Läuft nach jedem Update und zeichnet das ganze Bild neu.</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formen</translation>
    </message>
    <message>
        <source>Positions are in pixels from the top left corner, so y grows downwards. The mode is &quot;fill&quot; for a solid shape or &quot;line&quot; for an outline.</source>
        <translation>Positionen zählen in Pixeln ab der linken oberen Ecke, y wächst also nach unten. Der Modus ist &quot;fill&quot; für eine gefüllte Form oder &quot;line&quot; für einen Umriss.</translation>
    </message>
    <message>
        <source>Draws a rectangle with its top left corner at x, y.</source>
        <translation>Zeichnet ein Rechteck mit der linken oberen Ecke bei x, y.</translation>
    </message>
    <message>
        <source>Draws a circle with its centre at x, y.</source>
        <translation>Zeichnet einen Kreis mit der Mitte bei x, y.</translation>
    </message>
    <message>
        <source>Draws an oval with its centre at x, y.</source>
        <translation>Zeichnet eine Ellipse mit der Mitte bei x, y.</translation>
    </message>
    <message>
        <source>Draws a slice of a circle, with angles in radians.</source>
        <translation>Zeichnet einen Kreisausschnitt, mit Winkeln im Bogenmaß.</translation>
    </message>
    <message>
        <source>Draws a shape with three or more corners.</source>
        <translation>Zeichnet eine Form mit drei oder mehr Ecken.</translation>
    </message>
    <message>
        <source>Joins points with straight lines.</source>
        <translation>Verbindet Punkte mit geraden Linien.</translation>
    </message>
    <message>
        <source>Sets how thick lines and outlines are.</source>
        <translation>Legt fest, wie dick Linien und Umrisse sind.</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>A colour is a mix of red, green and blue, each from 0 to 1. You can add alpha, from 0 for invisible to 1 for solid.</source>
        <translation>Eine Farbe ist eine Mischung aus Rot, Grün und Blau, jeweils von 0 bis 1. Du kannst alpha ergänzen, von 0 für unsichtbar bis 1 für deckend.</translation>
    </message>
    <message>
        <source>Sets the colour of everything drawn after it.</source>
        <translation>Setzt die Farbe für alles, was danach gezeichnet wird.</translation>
    </message>
    <message>
        <source>Sets the colour behind everything.</source>
        <translation>Setzt die Hintergrundfarbe.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Text is drawn in the current colour and font. Make each font once, at the start, and keep it in a variable.</source>
        <translation>Text wird in der aktuellen Farbe und Schrift gezeichnet. Erzeuge jede Schrift einmal am Anfang und speichere sie in einer Variable.</translation>
    </message>
    <message>
        <source>Draws text with its top left corner at x, y.</source>
        <translation>Zeichnet Text mit der linken oberen Ecke bei x, y.</translation>
    </message>
    <message>
        <source>Wraps text to a width, aligned &quot;left&quot;, &quot;center&quot; or &quot;right&quot;.</source>
        <translation>Bricht Text auf eine Breite um, mit der Ausrichtung &quot;left&quot;, &quot;center&quot; oder &quot;right&quot;.</translation>
    </message>
    <message>
        <source>Makes a font of this size in pixels.</source>
        <translation>Erzeugt eine Schrift dieser Größe in Pixeln.</translation>
    </message>
    <message>
        <source>Sets the font of the text drawn after it.</source>
        <translation>Setzt die Schrift für Text, der danach gezeichnet wird.</translation>
    </message>
    <message>
        <source>Makes a font and starts using it.</source>
        <translation>Erzeugt eine Schrift und verwendet sie ab jetzt.</translation>
    </message>
    <message>
        <source>Gives the width of the text in pixels.</source>
        <translation>Liefert die Breite des Texts in Pixeln.</translation>
    </message>
    <message>
        <source>Moving and turning</source>
        <translation>Verschieben und Drehen</translation>
    </message>
    <message>
        <source>These transforms change everything drawn after them. To spin a shape, translate to its centre, rotate, then draw it around 0, 0. Angles are in radians: a full turn is 2 * math.pi.</source>
        <translation>Diese Transformationen ändern alles, was danach gezeichnet wird. Um eine Form zu drehen, verschiebe mit translate zu ihrer Mitte, drehe mit rotate und zeichne sie dann um 0, 0. Winkel sind im Bogenmaß: Eine volle Drehung ist 2 * math.pi.</translation>
    </message>
    <message>
        <source>Moves the point 0, 0 across and down.</source>
        <translation>Verschiebt den Punkt 0, 0 nach rechts und unten.</translation>
    </message>
    <message>
        <source>Turns the drawing clockwise around 0, 0.</source>
        <translation>Dreht die Zeichnung im Uhrzeigersinn um 0, 0.</translation>
    </message>
    <message>
        <source>Stretches the drawing, so 2 doubles its size.</source>
        <translation>Streckt die Zeichnung: 2 verdoppelt ihre Größe.</translation>
    </message>
    <message>
        <source>Remembers the transforms so far.</source>
        <translation>Merkt sich die bisherigen Transformationen.</translation>
    </message>
    <message>
        <source>Undoes the transforms since the matching push.</source>
        <translation>Macht die Transformationen seit dem zugehörigen push rückgängig.</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Tastatur</translation>
    </message>
    <message>
        <source>Keys have names such as &quot;a&quot;, &quot;left&quot;, &quot;space&quot; and &quot;return&quot;. Try the left and right arrow keys and the space bar here.</source>
        <translation>Tasten haben Namen wie &quot;a&quot;, &quot;left&quot;, &quot;space&quot; und &quot;return&quot;. Probiere hier die Pfeiltasten links und rechts und die Leertaste aus.</translation>
    </message>
    <message>
        <source>True while this key is held.</source>
        <translation>Wahr, solange diese Taste gedrückt ist.</translation>
    </message>
    <message>
        <source>You write this. It runs when a key goes down.</source>
        <translation>Diese Funktion schreibst du. Sie läuft, wenn eine Taste gedrückt wird.</translation>
    </message>
    <message>
        <source>You write this. It runs when a key comes up.</source>
        <translation>Diese Funktion schreibst du. Sie läuft, wenn eine Taste losgelassen wird.</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Maus</translation>
    </message>
    <message>
        <source>Button 1 is the left button, and button 2 is the right. Move the mouse and click to try this.</source>
        <translation>Maustaste 1 ist die linke, Maustaste 2 die rechte. Bewege die Maus und klicke, um es auszuprobieren.</translation>
    </message>
    <message>
        <source>Gives the x and y of the pointer.</source>
        <translation>Liefert x und y des Mauszeigers.</translation>
    </message>
    <message>
        <source>True while this button is held.</source>
        <translation>Wahr, solange diese Maustaste gedrückt ist.</translation>
    </message>
    <message>
        <source>You write this. It runs when a button goes down.</source>
        <translation>Diese Funktion schreibst du. Sie läuft, wenn eine Maustaste gedrückt wird.</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>An image comes from a file beside your program. A canvas is a picture that you draw yourself. To draw only part of either, put a quad after the picture in love.graphics.draw.</source>
        <translation>Ein Bild kommt aus einer Datei neben deinem Programm. Ein Canvas ist ein Bild, das du selbst zeichnest. Um von einem der beiden nur einen Teil zu zeichnen, gib in love.graphics.draw nach dem Bild ein Quad an.</translation>
    </message>
    <message>
        <source>Loads an image, such as &quot;ship.png&quot;.</source>
        <translation>Lädt ein Bild, etwa &quot;ship.png&quot;.</translation>
    </message>
    <message>
        <source>Draws a picture. The values after y are optional.</source>
        <translation>Zeichnet ein Bild. Die Werte nach y sind optional.</translation>
    </message>
    <message>
        <source>Gives the width and height of an image or canvas.</source>
        <translation>Liefert Breite und Höhe eines Bilds oder Canvas.</translation>
    </message>
    <message>
        <source>Marks out a rectangular part of a picture.</source>
        <translation>Legt einen rechteckigen Ausschnitt eines Bilds fest.</translation>
    </message>
    <message>
        <source>Makes an empty picture to draw on.</source>
        <translation>Erzeugt ein leeres Bild, auf das du zeichnen kannst.</translation>
    </message>
    <message>
        <source>Sends drawing to a canvas, or with none, to the window.</source>
        <translation>Lenkt das Zeichnen auf ein Canvas oder, ohne Angabe, ins Fenster.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Put a sound file, such as &quot;jump.wav&quot;, beside your program. Load it once as a source, then play it when you need it.</source>
        <translation>Lege eine Tondatei, etwa &quot;jump.wav&quot;, neben dein Programm. Lade sie einmal als Tonquelle und spiele sie ab, wenn du sie brauchst.</translation>
    </message>
    <message>
        <source>Loads a sound: &quot;static&quot; for effects, &quot;stream&quot; for music.</source>
        <translation>Lädt einen Ton: &quot;static&quot; für Effekte, &quot;stream&quot; für Musik.</translation>
    </message>
    <message>
        <source>Starts the sound, unless it is already playing.</source>
        <translation>Startet den Ton, wenn er nicht schon läuft.</translation>
    </message>
    <message>
        <source>Stops the sound and goes back to its start.</source>
        <translation>Stoppt den Ton und geht an seinen Anfang zurück.</translation>
    </message>
    <message>
        <source>Sets the volume, from 0 to 1.</source>
        <translation>Setzt die Lautstärke, von 0 bis 1.</translation>
    </message>
    <message>
        <source>Makes the sound repeat if loop is true.</source>
        <translation>Wiederholt den Ton, wenn loop wahr ist.</translation>
    </message>
    <message>
        <source>Maths</source>
        <translation>Mathe</translation>
    </message>
    <message>
        <source>Use these to round numbers, measure distances and pick at random. Angles are in radians: a full turn is 2 * math.pi.</source>
        <translation>Damit rundest du Zahlen, misst Abstände und wählst zufällig aus. Winkel sind im Bogenmaß: Eine volle Drehung ist 2 * math.pi.</translation>
    </message>
    <message>
        <source>Picks a random whole number from low to high.</source>
        <translation>Wählt eine zufällige ganze Zahl von low bis high.</translation>
    </message>
    <message>
        <source>Rounds down to a whole number.</source>
        <translation>Rundet auf eine ganze Zahl ab.</translation>
    </message>
    <message>
        <source>Gives the number without its minus sign.</source>
        <translation>Liefert die Zahl ohne ihr Minuszeichen.</translation>
    </message>
    <message>
        <source>Gives the smallest of the numbers.</source>
        <translation>Liefert die kleinste der Zahlen.</translation>
    </message>
    <message>
        <source>Gives the largest of the numbers.</source>
        <translation>Liefert die größte der Zahlen.</translation>
    </message>
    <message>
        <source>Gives the square root.</source>
        <translation>Liefert die Quadratwurzel.</translation>
    </message>
    <message>
        <source>Gives the sine, from -1 to 1.</source>
        <translation>Liefert den Sinus, von -1 bis 1.</translation>
    </message>
    <message>
        <source>Gives the cosine, from -1 to 1.</source>
        <translation>Liefert den Kosinus, von -1 bis 1.</translation>
    </message>
    <message>
        <source>Gives the angle of a direction, in a plain script.</source>
        <translation>Liefert den Winkel einer Richtung, in einem einfachen Skript.</translation>
    </message>
    <message>
        <source>Gives the angle of a direction, in a LÖVE program.</source>
        <translation>Liefert den Winkel einer Richtung, in einem LÖVE-Programm.</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>Listen</translation>
    </message>
    <message>
        <source>A list is a table that keeps items in order. The first item is list[1], and #list is how many there are. If a loop removes items, go through the list backwards.</source>
        <translation>Eine Liste ist eine Tabelle, deren Elemente eine Reihenfolge haben. Das erste Element ist list[1], und #list ist ihre Anzahl. Wenn eine Schleife Elemente entfernt, geh die Liste rückwärts durch.</translation>
    </message>
    <message>
        <source>Adds an item to the end of a list.</source>
        <translation>Hängt ein Element ans Ende einer Liste an.</translation>
    </message>
    <message>
        <source>Takes an item out and closes the gap.</source>
        <translation>Entfernt ein Element und schließt die Lücke.</translation>
    </message>
    <message>
        <source>Gives a for loop each position and item, in order.</source>
        <translation>Liefert einer for-Schleife der Reihe nach jede Position und ihr Element.</translation>
    </message>
    <message>
        <source>Gives a for loop every key and value in a table.</source>
        <translation>Liefert einer for-Schleife jeden Schlüssel und Wert einer Tabelle.</translation>
    </message>
    <message>
        <source>Strings</source>
        <translation>Strings</translation>
    </message>
    <message>
        <source>A string is a piece of text in quotation marks. Join strings with two dots, as in &quot;Score: &quot; .. score.</source>
        <translation>Ein String ist ein Text in Anführungszeichen. Verbinde Strings mit zwei Punkten, wie in &quot;Score: &quot; .. score.</translation>
    </message>
    <message>
        <source>Puts values into text: &quot;%.2f&quot; shows two decimal places.</source>
        <translation>Setzt Werte in Text ein: &quot;%.2f&quot; zeigt zwei Nachkommastellen.</translation>
    </message>
    <message>
        <source>Gives the part of the text from first to last.</source>
        <translation>Liefert den Teil des Texts von first bis last.</translation>
    </message>
    <message>
        <source>Gives the text with a to z as capitals.</source>
        <translation>Liefert den Text mit a bis z als Großbuchstaben.</translation>
    </message>
    <message>
        <source>Turns any value into text.</source>
        <translation>Wandelt jeden Wert in Text um.</translation>
    </message>
    <message>
        <source>Turns text into a number, or gives nil if it cannot.</source>
        <translation>Wandelt Text in eine Zahl um oder liefert nil, wenn das nicht geht.</translation>
    </message>
    <message>
        <source>Time and window</source>
        <translation>Zeit und Fenster</translation>
    </message>
    <message>
        <source>The window starts 800 pixels wide and 600 high. To time something, note the time at the start and subtract it later.</source>
        <translation>Das Fenster ist anfangs 800 Pixel breit und 600 hoch. Um eine Dauer zu messen, merke dir die Zeit am Anfang und ziehe sie später ab.</translation>
    </message>
    <message>
        <source>Gives the time in seconds, like a running stopwatch.</source>
        <translation>Liefert die Zeit in Sekunden, wie eine laufende Stoppuhr.</translation>
    </message>
    <message>
        <source>Gives the width of the window in pixels.</source>
        <translation>Liefert die Breite des Fensters in Pixeln.</translation>
    </message>
    <message>
        <source>Gives the height of the window in pixels.</source>
        <translation>Liefert die Höhe des Fensters in Pixeln.</translation>
    </message>
    <message>
        <source>Sets the size of the window.</source>
        <translation>Legt die Größe des Fensters fest.</translation>
    </message>
    <message>
        <source>Ends the program.</source>
        <translation>Beendet das Programm.</translation>
    </message>
    <message>
        <source>Several files</source>
        <translation>Mehrere Dateien</translation>
    </message>
    <message>
        <source>You can split a long program into files in one folder. A LÖVE program starts at main.lua. To use player.lua from there, write require(&quot;player&quot;).</source>
        <translation>Du kannst ein langes Programm auf Dateien in einem Ordner aufteilen. Ein LÖVE-Programm beginnt bei main.lua. Um von dort player.lua zu nutzen, schreibe require(&quot;player&quot;).</translation>
    </message>
    <message>
        <source>Runs another Lua file once, and gives what it returns.</source>
        <translation>Führt eine andere Lua-Datei einmal aus und liefert, was sie zurückgibt.</translation>
    </message>
</context>
</TS>
