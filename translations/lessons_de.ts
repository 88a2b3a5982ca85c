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
        <source>Is x more than {finish}? If so, the two lines below run. If not, they are skipped.</source>
        <translation>Ist x größer als {finish}? Dann laufen die zwei Zeilen darunter. Sonst werden sie übersprungen.</translation>
    </message>
    <message>
        <source>Pip jumps back to {home}. The number in home is copied into x.</source>
        <translation>Pip springt zurück auf {home}. Die Zahl in home wird nach x kopiert.</translation>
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
        <source>Take the number in x, add 5, and store the answer back in x.</source>
        <translation>Nimm die Zahl in x, addiere 5 und speichere das Ergebnis wieder in x.</translation>
    </message>
    <message>
        <source>Compare it with a flip book.</source>
        <translation>Vergleiche es mit einem Daumenkino.</translation>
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
        <source>x starts at {x}. What will it hold one second later, after 30 frames?</source>
        <translation>x startet bei {x}. Wie groß ist es eine Sekunde später, nach 30 Frames?</translation>
    </message>
    <message>
        <source>{frame} steps of {x - before.x} px make {x - start.x} px. Add the {start.x} that it started with, and x is {x}.</source>
        <translation>{frame} Schritte zu {x - before.x} px ergeben {x - start.x} px. Mit dem Startwert {start.x} ist x dann {x}.</translation>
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
        <source>After the reveal, ask what x = x + 0 and x = x - 2 would draw.</source>
        <translation>Frage nach der Auflösung, was x = x + 0 und x = x - 2 zeichnen würden.</translation>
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
        <source>px/frame</source>
        <translation>px/Frame</translation>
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
        <source>Where the ball starts, in pixels down from the top edge.</source>
        <translation>Wo der Ball startet, in Pixeln vom oberen Rand.</translation>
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
        <source>Point out that y counts down from the top, unlike a graph in maths.</source>
        <translation>Betone, dass y von oben nach unten zählt, anders als in Mathe.</translation>
    </message>
    <message>
        <source>Be the computer: run update() by hand.</source>
        <translation>Sei der Computer: Führe update() von Hand aus.</translation>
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
        <source>Now vx is {vx} and vy is {vy}. Which way will the ball move on the screen?</source>
        <translation>Jetzt ist vx {vx} und vy {vy}. Wohin bewegt sich der Ball auf dem Bildschirm?</translation>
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
        <source>Let them draw the triangle on squared paper and measure it, or use Pythagoras.</source>
        <translation>Lass das Dreieck auf Karopapier zeichnen und messen oder Pythagoras nutzen.</translation>
    </message>
    <message>
        <source>In one frame the ball goes {vx} px across and {vy} px down. How far does it travel, in a straight line?</source>
        <translation>In einem Frame geht der Ball {vx} px seitwärts und {vy} px nach unten. Wie weit ist das in gerader Linie?</translation>
    </message>
    <message>
        <source>One motion, told two ways: {vx} across and {vy} down, or a speed of {math.sqrt(vx^2 + vy^2)} at an angle of about {math.floor(math.deg(math.atan(vy, vx)) + 0.5)}°.</source>
        <translation>Eine Bewegung, zwei Sichtweisen: {vx} seitwärts und {vy} nach unten, oder Tempo {math.sqrt(vx^2 + vy^2)} im Winkel von etwa {math.floor(math.deg(math.atan(vy, vx)) + 0.5)}°.</translation>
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
        <translation>vx bleibt {vx}, der Graph ist flach. Nur x steigt. Ein flacher Geschwindigkeitsgraph heißt gleichförmige Bewegung, nicht Stillstand.</translation>
    </message>
    <message>
        <source>Ask how the graph of x would look if vx were negative.</source>
        <translation>Frage, wie der Graph von x bei negativem vx aussähe.</translation>
    </message>
    <message>
        <source>Collect ideas for keeping the ball in view: the next lesson builds walls.</source>
        <translation>Sammle Ideen, wie der Ball im Bild bleibt: Die nächste Lektion baut Wände.</translation>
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
        <source>Runs once in every frame. Move first, then check the walls.</source>
        <translation>Läuft einmal pro Frame. Erst bewegen, dann die Wände prüfen.</translation>
    </message>
    <message>
        <source>The ball takes its whole step across. It does so even if a wall is in the way.</source>
        <translation>Der Ball macht seinen ganzen Schritt zur Seite. Das tut er auch, wenn eine Wand im Weg ist.</translation>
    </message>
    <message>
        <source>The ball takes its whole step up or down. It does so even if a wall is in the way.</source>
        <translation>Der Ball macht seinen ganzen Schritt auf oder ab. Das tut er auch, wenn eine Wand im Weg ist.</translation>
    </message>
    <message>
        <source>If not the left wall, is the edge past the right one? It is if x is more than {right - radius}.</source>
        <translation>Wenn nicht links: Ragt der Ball über die rechte Wand? Ja, wenn x größer als {right - radius} ist.</translation>
    </message>
    <message>
        <source>A mirror at x = {right - radius}. The ball comes back by as much as it went too far.</source>
        <translation>Ein Spiegel bei x = {right - radius}. Der Ball kommt so weit zurück, wie er zu weit war.</translation>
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
        <source>Is the ball&apos;s edge past the left wall? It is if x is less than {left + radius}.</source>
        <translation>Ragt der Ball über die linke Wand? Ja, wenn x kleiner als {left + radius} ist.</translation>
    </message>
    <message>
        <source>A mirror at x = {left + radius}. The ball comes back by as much as it went too far.</source>
        <translation>Ein Spiegel bei x = {left + radius}. Der Ball kommt so weit zurück, wie er zu weit war.</translation>
    </message>
    <message>
        <source>The sign of vx flips, so the ball turns round. Its speed is the same, and vy is left alone.</source>
        <translation>vx wechselt das Vorzeichen: Der Ball kehrt um. Sein Tempo bleibt gleich, und vy auch.</translation>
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
        <source>A millionth of a pixel, to allow for rounding.</source>
        <translation>Ein Millionstel Pixel, wegen der Rundung.</translation>
    </message>
    <message>
        <source>Works out how far the ball can go from wall to wall.</source>
        <translation>Berechnet den Weg des Balls von Wand zu Wand.</translation>
    </message>
    <message>
        <source>The gap between the walls, less the ball&apos;s width. The ball is {2 * radius} px wide.</source>
        <translation>Der Abstand der Wände minus die Breite des Balls. Der Ball ist {2 * radius} px breit.</translation>
    </message>
    <message>
        <source>vx is boosted only if it stays under the room across. That is {right - left - 2 * radius} px.</source>
        <translation>vx wächst nur, wenn es unter dem Platz quer bleibt. Das sind {right - left - 2 * radius} px.</translation>
    </message>
    <message>
        <source>vy has its own limit: the room from top to bottom. That is {bottom - top - 2 * radius} px.</source>
        <translation>Die Grenze für vy ist der Platz von oben bis unten. Das sind {bottom - top - 2 * radius} px.</translation>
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
        <source>If the bigger ball pokes through the left wall, this moves it back inside.</source>
        <translation>Ragt der größere Ball durch die linke Wand, rückt er wieder hinein.</translation>
    </message>
    <message>
        <source>If the bigger ball pokes through the right wall, this moves it back inside.</source>
        <translation>Ragt der größere Ball durch die rechte Wand, rückt er wieder hinein.</translation>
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
        <source>Now the right wall. Run update() by hand.</source>
        <translation>Nun die rechte Wand. Führe update() von Hand aus.</translation>
    </message>
    <message>
        <source>Have them find the mirror line first: it is one radius in from the wall.</source>
        <translation>Lass zuerst die Spiegelachse suchen: Sie liegt einen Radius vor der Wand.</translation>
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
        <source>Ask which other values are worth trying when testing a wall.</source>
        <translation>Frage, welche Werte sich beim Testen einer Wand noch lohnen.</translation>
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
        <source>Is the step to the right, or down, longer than the room?</source>
        <translation>Ist der Schritt nach rechts oder unten länger als der Platz?</translation>
    </message>
    <message>
        <source>Too fast, so the speed drops to half the room. The minus sign keeps the direction.</source>
        <translation>Zu schnell: Das Tempo sinkt auf den halben Platz. Das Minus erhält die Richtung.</translation>
    </message>
    <message>
        <source>Too fast, so the velocity drops to half the room.</source>
        <translation>Zu schnell: Die Geschwindigkeit sinkt auf den halben Platz.</translation>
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
        <source>The faster step would not fit. The velocity stays as it was.</source>
        <translation>Der schnellere Schritt würde nicht passen. Die Geschwindigkeit bleibt, wie sie war.</translation>
    </message>
    <message>
        <source>A bigger ball has less room, so vx is checked against the new room of {right - left - 2 * radius} px.</source>
        <translation>Ein größerer Ball hat weniger Platz, also wird vx mit den neuen {right - left - 2 * radius} px verglichen.</translation>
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
        <source>Take a vote on whether a fast enough ball could get out.</source>
        <translation>Lass abstimmen, ob ein sehr schneller Ball entkommen könnte.</translation>
    </message>
    <message>
        <source>Here the speed has no limit, and one step is wider than the stage.</source>
        <translation>Hier hat das Tempo kein Limit, und ein Schritt ist breiter als die Bühne.</translation>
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
        <source>Are the feet on the ground, and is the up key held? A jump needs both.</source>
        <translation>Fester Stand, und ist die Taste hoch gedrückt? Ein Sprung braucht beides.</translation>
    </message>
    <message>
        <source>The way across that the keys point. 1 is right, −1 is left and 0 is neither.</source>
        <translation>Die waagerechte Richtung der Tasten. 1 ist rechts, −1 links und 0 keins von beiden.</translation>
    </message>
    <message>
        <source>The same for up and down. 1 is down, −1 is up and 0 is neither.</source>
        <translation>Dasselbe für oben und unten. 1 ist unten, −1 oben und 0 keins von beiden.</translation>
    </message>
    <message>
        <source>The length of the arrow that dx and dy make. By Pythagoras, it is {length}.</source>
        <translation>Die Länge des Pfeils aus dx und dy. Nach Pythagoras ist sie {length}.</translation>
    </message>
    <message>
        <source>The block takes a step. math.floor rounds down to a whole pixel: {x}.</source>
        <translation>Der Block macht einen Schritt. math.floor rundet auf ein ganzes Pixel ab: {x}.</translation>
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
        <source>Is the rebound too weak to leave the floor? It is if one frame of gravity would cancel it.</source>
        <translation>Ist der Abprall zu schwach zum Abheben? Ja, wenn ein Frame Schwerkraft ihn aufhebt.</translation>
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
        <source>The ball moves by vy. Positive is down, and negative is up.</source>
        <translation>Der Ball bewegt sich um vy. Positiv ist abwärts, negativ aufwärts.</translation>
    </message>
    <message>
        <source>Has the ball gone past the floor? tiny is there so that a rounding error does not count.</source>
        <translation>Ist der Ball über den Boden hinaus? tiny sorgt dafür, dass ein Rundungsfehler nicht zählt.</translation>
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
        <source>The minus sign turns the ball round. It keeps {bounce * 100}% of its speed.</source>
        <translation>Das Minus kehrt den Ball um. Er behält {bounce * 100} % seines Tempos.</translation>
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
        <source>Move first</source>
        <translation>Erst bewegen</translation>
    </message>
    <message>
        <source>Gravity is added after the move, not before. With bounce at 1 and no ceiling, every hop is higher than the last.</source>
        <translation>Die Schwerkraft kommt nach der Bewegung, nicht davor. Mit bounce 1 und ohne Decke wird jeder Hüpfer höher.</translation>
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
        <source>Be the computer: first change vy, then move the ball.</source>
        <translation>Sei der Computer: Ändere erst vy, bewege dann den Ball.</translation>
    </message>
    <message>
        <source>Watch for students who add gravity straight to y, or who move with the old vy.</source>
        <translation>Achte darauf, wer gravity direkt zu y addiert oder mit dem alten vy bewegt.</translation>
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
        <source>The ball went past the floor, and has been put back on it.</source>
        <translation>Der Ball geriet unter den Boden und wurde wieder daraufgesetzt.</translation>
    </message>
    <message>
        <source>The sign matters as much as the size: ask which way a negative vy points.</source>
        <translation>Das Vorzeichen zählt so viel wie der Betrag: Frage, wohin ein negatives vy zeigt.</translation>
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
        <source>It needs the whole fall to get that speed back. One frame adds only {gravity}.</source>
        <translation>Für dieses Tempo braucht er den ganzen Fall. Ein Frame addiert nur {gravity}.</translation>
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
        <source>The thrown ball</source>
        <translation>Der geworfene Ball</translation>
    </message>
    <message>
        <source>It is faster, but all of its extra speed is sideways.</source>
        <translation>Er ist schneller, aber nur seitwärts.</translation>
    </message>
    <message>
        <source>The order matters: each upward step is now taken before gravity has slowed it.</source>
        <translation>Die Reihenfolge zählt: Jeder Schritt aufwärts geschieht nun, bevor die Schwerkraft ihn bremst.</translation>
    </message>
    <message>
        <source>Nothing takes speed away here. In fact the ball lands faster each time.</source>
        <translation>Nichts nimmt hier Tempo weg. Der Ball landet sogar jedes Mal schneller.</translation>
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
        <source>Make sure that the ball and its step still fit between the walls.</source>
        <translation>Ball und Schritt müssen noch zwischen die Wände passen.</translation>
    </message>
    <message>
        <source>Keeps the ball inside the walls after its size changes.</source>
        <translation>Hält den Ball zwischen den Wänden, wenn sich seine Größe ändert.</translation>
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
        <source>Take the smaller number, to limit the squash.</source>
        <translation>Nimm die kleinere Zahl, um das Stauchen zu begrenzen.</translation>
    </message>
    <message>
        <source>Move the ball, and bounce it off anything that it hits.</source>
        <translation>Bewege den Ball und lass ihn von allem abprallen, was er trifft.</translation>
    </message>
    <message>
        <source>Twice as wide means half as tall. So the ball&apos;s area stays the same.</source>
        <translation>Doppelt so breit heißt halb so hoch. So bleibt die Fläche des Balls gleich.</translation>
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
        <source>The ball is drawn this many times its usual width.</source>
        <translation>Um diesen Faktor wird der Ball breiter gezeichnet.</translation>
    </message>
    <message>
        <source>A side wall makes the ball narrow and tall.</source>
        <translation>Eine Seitenwand macht den Ball schmal und hoch.</translation>
    </message>
    <message>
        <source>Mark the bounce and play its sound. It is louder for a harder hit, and lower for a larger ball.</source>
        <translation>Markiere den Aufprall und spiele seinen Ton. Ein härterer Aufprall ist lauter, ein größerer Ball tiefer.</translation>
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
        <source>Ask why the line starts from 1: a stretch of 1 leaves the ball as it is.</source>
        <translation>Frage, warum die Zeile bei 1 beginnt: Dehnung 1 lässt den Ball, wie er ist.</translation>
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
        <source>Turn the dial {accel}° towards the right. It stops at 0°, where the cosine is 1.</source>
        <translation>Drehe den Zeiger {accel}° nach rechts. Er stoppt bei 0°, wo der Kosinus 1 ist.</translation>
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
        <source>The step&apos;s sideways component is {speed} times the cosine. The whole step is {speed} long.</source>
        <translation>Seitwärts geht es {speed} mal den Kosinus. Der ganze Schritt ist {speed} lang.</translation>
    </message>
    <message>
        <source>The step&apos;s upward component is {speed} times the sine. The whole step is {speed} long.</source>
        <translation>Aufwärts geht es {speed} mal den Sinus. Der ganze Schritt ist {speed} lang.</translation>
    </message>
    <message>
        <source>Without the up key the walker stays put. It can still turn.</source>
        <translation>Ohne die Taste hoch bleibt die Figur stehen. Drehen kann sie sich trotzdem.</translation>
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
        <source>How far the walker moves up the stage in one frame.</source>
        <translation>Wie weit die Figur in einem Frame nach oben geht.</translation>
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
        <source>How far the walker starts from the bottom edge. Here y grows upward.</source>
        <translation>Wie weit vom unteren Rand die Figur startet. Hier wächst y nach oben.</translation>
    </message>
    <message>
        <source>Bring it in at the opposite edge.</source>
        <translation>Hole sie am Rand gegenüber herein.</translation>
    </message>
    <message>
        <source>Degrees as radians</source>
        <translation>Grad als Bogenmaß</translation>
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
        <source>The walker faces {angle}° at speed {speed}, and turns {turn}° a frame as it walks. Sketch vx for one full turn.</source>
        <translation>Die Figur geht in Richtung {angle}° mit Tempo {speed} und dreht sich {turn}° pro Frame. Skizziere vx für eine volle Runde.</translation>
    </message>
    <message>
        <source>A cosine wave: vx goes from {at[20].vx} to {at[56].vx} and back. The speed stays {speed} all the way round.</source>
        <translation>Eine Kosinuswelle: vx geht von {at[20].vx} bis {at[56].vx} und zurück. Das Tempo bleibt die ganze Runde {speed}.</translation>
    </message>
    <message>
        <source>A full turn is about 6.28 radians, so each radian is about 57°.</source>
        <translation>Eine volle Drehung hat etwa 6.28 rad, 1 rad sind also etwa 57°.</translation>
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
        <source>Split a step into vx and vy with cosine and sine.</source>
        <translation>Einen Schritt mit Kosinus und Sinus in vx und vy zerlegen.</translation>
    </message>
    <message>
        <source>Read the signs of both from the unit circle.</source>
        <translation>Beide Vorzeichen am Einheitskreis ablesen.</translation>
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
        <source>Sketch the velocity round a loop.</source>
        <translation>Die Geschwindigkeit auf einer Runde skizzieren.</translation>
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
        <source>Turn the dial {accel}° towards the left. It stops at 180°, where the cosine is −1.</source>
        <translation>Drehe den Zeiger {accel}° nach links. Er stoppt bei 180°, wo der Kosinus −1 ist.</translation>
    </message>
    <message>
        <source>No key is held. Is the dial leaning to the right?</source>
        <translation>Keine Taste gedrückt. Neigt sich der Zeiger nach rechts?</translation>
    </message>
    <message>
        <source>Bring the dial back from the right towards 90°. It stops there.</source>
        <translation>Drehe den Zeiger von rechts zurück zu 90°. Dort stoppt er.</translation>
    </message>
    <message>
        <source>Bring the dial back from the left towards 90°. It stays there.</source>
        <translation>Drehe den Zeiger von links zurück zu 90°. Dort bleibt er.</translation>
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
        <source>Keep the figure on the stage.</source>
        <translation>Halte die Figur auf der Bühne.</translation>
    </message>
    <message>
        <source>How far the figure starts from the left edge. We see it from the side.</source>
        <translation>Wie weit vom linken Rand die Figur startet. Wir sehen sie von der Seite.</translation>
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
        <source>The dial is an imagined angle: the figure never faces that way.</source>
        <translation>Der Zeiger ist ein gedachter Winkel: Die Figur blickt nie dorthin.</translation>
    </message>
    <message>
        <source>The cosine is how far the dial&apos;s tip is to the right of the centre.</source>
        <translation>Der Kosinus gibt an, wie weit rechts der Mitte die Zeigerspitze liegt.</translation>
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
        <source>frames</source>
        <translation>Frames</translation>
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
        <source>The accel slider changes the start too, so the answer has to be in the code.</source>
        <translation>Der Regler accel ändert auch den Start, die Lösung muss also im Code stehen.</translation>
    </message>
    <message>
        <source>Read a cosine as the sideways position of a point on the unit circle.</source>
        <translation>Den Kosinus als seitliche Lage eines Punkts am Einheitskreis lesen.</translation>
    </message>
    <message>
        <source>Explain how a steadily turning angle gives a smooth change of speed.</source>
        <translation>Erklären, wie ein gleichförmig drehender Winkel das Tempo sanft ändert.</translation>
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
        <source>Despite its name, accel is the dial&apos;s turning rate. The real acceleration is greatest near 90° and fades towards top speed.</source>
        <translation>Trotz des Namens ist accel die Drehrate des Zeigers. Die echte Beschleunigung ist nahe 90° am größten und schwindet zum Höchsttempo hin.</translation>
    </message>
    <message>
        <source>Play with the arrow keys and watch the dial.</source>
        <translation>Mit den Pfeiltasten spielen und den Zeiger beobachten.</translation>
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
        <source>Is the figure on the ground? A ledge does not count.</source>
        <translation>Steht die Figur auf dem Boden? Eine Plattform zählt nicht.</translation>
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
        <source>Are the feet on something?</source>
        <translation>Stehen die Füße auf etwas?</translation>
    </message>
    <message>
        <source>Are the feet lower than the ledge?</source>
        <translation>Sind die Füße tiefer als die Plattform?</translation>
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
        <source>Are the feet on the floor, and is the up key held? A jump needs both.</source>
        <translation>Fester Stand, und ist die Taste hoch gedrückt? Ein Sprung braucht beides.</translation>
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
        <source>The dial is an imagined angle: nothing on the stage points that way.</source>
        <translation>Der Zeiger ist ein gedachter Winkel: Nichts auf der Bühne zeigt dorthin.</translation>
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
        <source>Ask where the sine stops being positive.</source>
        <translation>Frage, ab wo der Sinus nicht mehr positiv ist.</translation>
    </message>
    <message>
        <source>The dial goes from 90° to 270°. Where does it point at the top of the jump?</source>
        <translation>Der Zeiger läuft von 90° bis 270°. Wohin zeigt er am höchsten Punkt des Sprungs?</translation>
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
        <source>Ask what the area over the whole jump must be: zero, as the figure ends where it began.</source>
        <translation>Frage nach der Fläche über den ganzen Sprung: null, denn die Figur endet, wo sie begann.</translation>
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
        <source>vy is {speed} × sin yf. The dial turns {step}° a frame from {yf}° and stops at 270°. Sketch vy until the landing.</source>
        <translation>vy ist {speed} × sin yf. Der Zeiger dreht ab {yf}° um {step}° pro Frame und stoppt bei 270°. Skizziere vy bis zur Landung.</translation>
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
        <source>Predict the take-off and the peak, then sketch the velocity.</source>
        <translation>Absprung und Gipfel vorhersagen, dann die Geschwindigkeit skizzieren.</translation>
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
        <source>Move on to the next segment, if there is one.</source>
        <translation>Geh zum nächsten Abschnitt, falls es einen gibt.</translation>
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
        <source>The height changes by {slope} for each pixel across. This is the slope.</source>
        <translation>Die Höhe ändert sich pro Pixel zur Seite um {slope}. Das ist die Steigung.</translation>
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
        <source>The hill is made of straight segments. The figure covers {speed} px of ground in every frame, however steep it is.</source>
        <translation>Der Hügel besteht aus geraden Abschnitten. Die Figur schafft pro Frame {speed} px Boden, egal wie steil er ist.</translation>
    </message>
    <message>
        <source>Ask what would happen if the program only changed x.</source>
        <translation>Frage, was geschähe, wenn das Programm nur x änderte.</translation>
    </message>
    <message>
        <source>Have the class cancel rise over run down to its lowest terms.</source>
        <translation>Lass den Bruch Höhe durch Breite vollständig kürzen.</translation>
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
        <source>Without this rule the figure would overshoot into the air, or stumble at each corner.</source>
        <translation>Ohne diese Regel schösse die Figur in die Luft oder stolperte an jeder Ecke.</translation>
    </message>
    <message>
        <source>The figure walks to the corner, then spends the other {x - points[2].x} px on the flat. It ends at x = {x}.</source>
        <translation>Die Figur geht bis zur Ecke und die übrigen {x - points[2].x} px im Flachen. Sie endet bei x = {x}.</translation>
    </message>
    <message>
        <source>Each straight segment gives one steady vy: {at[60].vy} on the gentle slope and {at[80].vy} on the steep one. The graph is not the hill.</source>
        <translation>Jeder gerade Abschnitt ergibt ein festes vy: {at[60].vy} am sanften Hang, {at[80].vy} am steilen. Der Graph ist nicht der Hügel.</translation>
    </message>
    <message>
        <source>The angle belongs to the ground, not to the figure.</source>
        <translation>Der Winkel gehört zum Boden, nicht zur Figur.</translation>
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
        <source>Walk along the ground, however it slopes.</source>
        <translation>Geh am Boden entlang, egal wie er sich neigt.</translation>
    </message>
    <message>
        <source>The jump dial decides the height. This is for the air and for ledges.</source>
        <translation>Der Sprungzeiger bestimmt die Höhe. Das gilt in der Luft und auf Plattformen.</translation>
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
        <source>Measure that segment.</source>
        <translation>Miss diesen Abschnitt.</translation>
    </message>
    <message>
        <source>The cosine walk: the dial at {xf}° gives a pace of {pace}. Left is negative.</source>
        <translation>Der Kosinusgang: Der Zeiger auf {xf}° ergibt für pace {pace}. Links ist negativ.</translation>
    </message>
    <message>
        <source>Are the feet on something, and is the up key held? A jump needs both.</source>
        <translation>Fester Stand, und ist die Taste hoch gedrückt? Ein Sprung braucht beides.</translation>
    </message>
    <message>
        <source>The corners of the ground, from left to right. Keep both ends at the same height.</source>
        <translation>Die Ecken des Bodens, von links nach rechts. Lass beide Enden gleich hoch.</translation>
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
        <source>Three ideas make a game: a cosine to walk, a sine to jump, and the ground&apos;s angle for slopes.</source>
        <translation>Drei Ideen ergeben ein Spiel: Kosinus zum Gehen, Sinus zum Springen und der Bodenwinkel für Hänge.</translation>
    </message>
    <message>
        <source>Ask the class to call out each idea as they see it.</source>
        <translation>Lass die Klasse jede Idee nennen, sobald sie sie sieht.</translation>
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
        <source>Ask why the floor is found before y changes: otherwise a fast fall could pass through the ledge.</source>
        <translation>Frage, warum floor gesucht wird, bevor y sich ändert: Sonst könnte ein schneller Fall durch die Plattform gehen.</translation>
    </message>
    <message>
        <source>Have students match each part of the graph to a place on the stage.</source>
        <translation>Lass jeden Teil des Graphen einem Ort auf der Bühne zuordnen.</translation>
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
        <source>Put it back on the right wall. Then the test is false in the next frame.</source>
        <translation>Setze es zurück an die rechte Wand. Dann ist der Test im nächsten Frame falsch.</translation>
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
        <source>Put it back on the left wall. Then the test is false in the next frame.</source>
        <translation>Setze es zurück an die linke Wand. Dann ist der Test im nächsten Frame falsch.</translation>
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
        <source>Runs once in every frame. Move, check the walls, then count towards a dash.</source>
        <translation>Läuft einmal pro Frame. Bewegen, Wände prüfen, dann bis zum Sprint zählen.</translation>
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
        <source>How many frames pass between one dash and the next.</source>
        <translation>Wie viele Frames zwischen zwei Sprints vergehen.</translation>
    </message>
    <message>
        <source>How far the skeleton&apos;s middle starts from the left of the stage.</source>
        <translation>Wie weit vom linken Bühnenrand die Mitte des Skeletts startet.</translation>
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
        <source>Makes a random change of velocity. It is as likely to be negative as positive.</source>
        <translation>Erzeugt eine zufällige Geschwindigkeitsänderung. Sie ist ebenso oft negativ wie positiv.</translation>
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
        <source>Keeps the ball in by turning it round at the edges.</source>
        <translation>Hält den Ball drinnen, indem er an den Rändern umkehrt.</translation>
    </message>
    <message>
        <source>Reflects a position in the edge that it has passed. It works for x and for y.</source>
        <translation>Spiegelt eine Position am überschrittenen Rand. Das geht für x und y.</translation>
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
        <source>The biggest nudge. dv is short for a change in velocity.</source>
        <translation>Der größte Schubs. dv steht für eine Änderung der Geschwindigkeit.</translation>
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
        <source>Add a random amount between {-max_dv} and {max_dv} to vx.</source>
        <translation>Addiere einen Zufallswert zwischen {-max_dv} und {max_dv} zu vx.</translation>
    </message>
    <message>
        <source>A new random number gives a vy between {-max_dv} and {max_dv}.</source>
        <translation>Eine neue Zufallszahl ergibt ein vy zwischen {-max_dv} und {max_dv}.</translation>
    </message>
    <message>
        <source>Runs once in every frame. Move, perhaps nudge the velocity, then deal with the edges.</source>
        <translation>Läuft einmal pro Frame. Bewegen, vielleicht die Geschwindigkeit anstupsen, dann die Ränder behandeln.</translation>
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
        <source>Keep the remainder after dividing by {max_v}. It keeps its sign, and passing the limit is a sudden drop.</source>
        <translation>Behalte den Rest beim Teilen durch {max_v}. Das Vorzeichen bleibt, und über der Grenze fällt der Wert plötzlich ab.</translation>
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
        <source>Nobody is steering this ball. Now and then, chance gives its velocity a small nudge.</source>
        <translation>Niemand steuert diesen Ball. Ab und zu gibt der Zufall seiner Geschwindigkeit einen kleinen Schubs.</translation>
    </message>
    <message>
        <source>Ask what it looks like: a fly, a fish, a speck of dust?</source>
        <translation>Frage, woran das erinnert: Fliege, Fisch, Staubkorn?</translation>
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
        <source>The two lines that are needed are already in bounce().</source>
        <translation>Die zwei nötigen Zeilen stehen schon in bounce().</translation>
    </message>
    <message>
        <source>Turn a random number from 0 to 1 into a range on both sides of 0.</source>
        <translation>Eine Zufallszahl von 0 bis 1 in einen Bereich beiderseits der 0 umrechnen.</translation>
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
        <source>Watch the ball and describe its path.</source>
        <translation>Den Ball beobachten und seine Bahn beschreiben.</translation>
    </message>
    <message>
        <source>Work out the size and the chance of a nudge.</source>
        <translation>Größe und Chance eines Schubses berechnen.</translation>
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
        <source>Repeat once for each box that is wanted.</source>
        <translation>Wiederhole das für jede gewünschte Kiste.</translation>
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
        <source>The line b.x = b.x + b.vx is about to run once. Which of the {count} boxes does it move?</source>
        <translation>Gleich läuft die Zeile b.x = b.x + b.vx einmal. Welche der {count} Kisten bewegt sie?</translation>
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
        <source>The clock fills once in every {30 / balls[1].rate} frames. That makes {balls[1].rate} updates a second.</source>
        <translation>Die Uhr füllt sich alle {30 / balls[1].rate} Frames. Das sind {balls[1].rate} Updates pro Sekunde.</translation>
    </message>
    <message>
        <source>Ask why x is flat in frames where vx is not 0.</source>
        <translation>Frage, warum x in Frames flach ist, in denen vx nicht 0 ist.</translation>
    </message>
    <message>
        <source>Point out which lines of act(b) are inside the if.</source>
        <translation>Zeige, welche Zeilen von act(b) im if stehen.</translation>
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
        <source>How many seconds a perfect ball takes to fall from that height.</source>
        <translation>Wie viele Sekunden ein idealer Ball aus dieser Höhe fällt.</translation>
    </message>
    <message>
        <source>Fly for the rest of the frame.</source>
        <translation>Fliege den Rest des Frames.</translation>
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
        <source>Is the ball in the air, or on its way up?</source>
        <translation>Ist der Ball in der Luft oder auf dem Weg nach oben?</translation>
    </message>
    <message>
        <source>The ball&apos;s height. Below the ground counts as 0.</source>
        <translation>Die Höhe des Balls. Unter dem Boden zählt als 0.</translation>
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
        <source>The ball flies for the whole frame. Nothing is in the way.</source>
        <translation>Der Ball fliegt den ganzen Frame lang. Nichts ist im Weg.</translation>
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
        <source>The seconds left until the ball touches the ground.</source>
        <translation>Die Sekunden, bis der Ball den Boden berührt.</translation>
    </message>
    <message>
        <source>Will the ball touch the ground in this frame?</source>
        <translation>Berührt der Ball in diesem Frame den Boden?</translation>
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
        <source>The other half of the gravity. It brings vy up to date for the end of the move.</source>
        <translation>Die andere Hälfte der Schwerkraft. Sie bringt vy auf den Stand am Ende der Bewegung.</translation>
    </message>
    <message>
        <source>Velocity times time is displacement. Metres a second, times seconds, gives metres.</source>
        <translation>Geschwindigkeit mal Zeit ist Verschiebung. Meter pro Sekunde mal Sekunden ergibt Meter.</translation>
    </message>
    <message>
        <source>The distance between the side walls, in metres.</source>
        <translation>Der Abstand der Seitenwände, in Metern.</translation>
    </message>
    <message>
        <source>These lines run once in every frame. That is {fps} times a second.</source>
        <translation>Diese Zeilen laufen einmal pro Frame. Das ist {fps}-mal pro Sekunde.</translation>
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
        <source>No more pixels. This ball starts {y} metres up, y grows upward, and each frame lasts dt = 1/{fps} of a second.</source>
        <translation>Schluss mit Pixeln. Dieser Ball startet in {y} Metern Höhe, y wächst nach oben, und jeder Frame dauert dt = 1/{fps} Sekunde.</translation>
    </message>
    <message>
        <source>Ask why a game that moves by pixels a frame would run differently on a faster screen.</source>
        <translation>Frage, warum ein Spiel mit Pixeln pro Frame auf einem schnelleren Bildschirm anders liefe.</translation>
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
        <source>Try the old rule, with easy numbers: all the gravity first, then the move.</source>
        <translation>Probiere die alte Regel mit einfachen Zahlen: erst die ganze Schwerkraft, dann die Bewegung.</translation>
    </message>
    <message>
        <source>Both lines multiply by dt, because g and vy are amounts for a whole second.</source>
        <translation>Beide Zeilen multiplizieren mit dt, weil g und vy für eine ganze Sekunde gelten.</translation>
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
        <source>It reaches {-vy} m/s, so its average speed is half of that. It falls just {start.y - y} m.</source>
        <translation>Er erreicht {-vy} m/s, sein mittleres Tempo ist die Hälfte davon. Er fällt nur {start.y - y} m.</translation>
    </message>
    <message>
        <source>Afterwards, plot the energy of the gravity-first variant: it leaks in flight and jumps at each bounce.</source>
        <translation>Stelle danach die Energie der Variante „Erst Schwerkraft“ dar: Sie schwindet im Flug und springt bei jedem Abprall.</translation>
    </message>
    <message>
        <source>It grows as the ball speeds up</source>
        <translation>Sie wächst mit dem Tempo</translation>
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
        <source>Most try half the speed first, and get a quarter of the height; the exact curve still shows a perfect bounce.</source>
        <translation>Die meisten probieren erst das halbe Tempo und erhalten ein Viertel der Höhe; die exakte Kurve zeigt weiter einen idealen Abprall.</translation>
    </message>
    <message>
        <source>Use dt to turn amounts for a second into amounts for a frame.</source>
        <translation>Mit dt Werte pro Sekunde in Werte pro Frame umrechnen.</translation>
    </message>
    <message>
        <source>Explain why a move should use the frame&apos;s average velocity.</source>
        <translation>Erklären, warum eine Bewegung die mittlere Geschwindigkeit des Frames nutzen sollte.</translation>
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
        <source>Keeps the remainder after dividing by {width}. So {width + 3} would become 3.</source>
        <translation>Behält den Rest beim Teilen durch {width}. Aus {width + 3} würde also 3.</translation>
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
        <source>The ball is put back in front of the wall. It comes back by as much as it went too far.</source>
        <translation>Der Ball wird vor die Wand gesetzt. Er kommt so weit zurück, wie er zu weit war.</translation>
    </message>
    <message>
        <source>Is the ball inside the paddle, between {left} and {right}?</source>
        <translation>Ist der Ball im Schläger, zwischen {left} und {right}?</translation>
    </message>
    <message>
        <source>The ball is put back in front of the paddle. It comes back by as much as it went too far.</source>
        <translation>Der Ball wird vor den Schläger gesetzt. Er kommt so weit zurück, wie er zu weit war.</translation>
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
        <source>Turns a key into a number, 1 or 0.</source>
        <translation>Macht aus einer Taste eine Zahl, 1 oder 0.</translation>
    </message>
    <message>
        <source>Is this arrow key held?</source>
        <translation>Ist diese Pfeiltaste gedrückt?</translation>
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
        <translation>Der Ball fliegt gleichförmig mit 180 px pro Sekunde nach rechts, bei jedem fps.</translation>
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
        <source>The step is just the gap, {gap}, so it ends on the target.</source>
        <translation>Der Schritt ist genau der Abstand, {gap}, und endet im Ziel.</translation>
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
        <source>How far right of the chaser the target is. Minus means to the left.</source>
        <translation>Wie weit rechts vom Verfolger das Ziel liegt. Minus heißt links.</translation>
    </message>
    <message>
        <source>How far below the chaser the target is. Minus means above.</source>
        <translation>Wie weit unter dem Verfolger das Ziel liegt. Minus heißt darüber.</translation>
    </message>
    <message>
        <source>The distance to the target, by Pythagoras: {distance} px.</source>
        <translation>Der Abstand zum Ziel, nach Pythagoras: {distance} px.</translation>
    </message>
    <message>
        <source>Is the target more than one step away?</source>
        <translation>Ist das Ziel mehr als einen Schritt entfernt?</translation>
    </message>
    <message>
        <source>Turns the slope, rise over run, into an angle. It is {angle} radians, or {math.deg(angle)}°.</source>
        <translation>Macht aus der Steigung einen Winkel. Er beträgt {angle} rad oder {math.deg(angle)}°.</translation>
    </message>
    <message>
        <source>The cosine gives the step&apos;s component across.</source>
        <translation>Der Kosinus gibt den waagerechten Teil des Schritts.</translation>
    </message>
    <message>
        <source>The sine gives the step&apos;s component up or down.</source>
        <translation>Der Sinus gibt den senkrechten Teil des Schritts.</translation>
    </message>
    <message>
        <source>The target is within reach. The step is just what is left.</source>
        <translation>Das Ziel ist in Reichweite. Der Schritt ist nur der Rest.</translation>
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
        <source>The chaser&apos;s step downward in each frame.</source>
        <translation>Der Schritt des Verfolgers nach unten, pro Frame.</translation>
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
        <source>Is this the first frame after the wait?</source>
        <translation>Ist das der erste Frame nach dem Warten?</translation>
    </message>
    <message>
        <source>The trapdoor opens. The floor is now the bottom of the pit.</source>
        <translation>Die Falltür öffnet sich. Der Boden ist jetzt der Grund der Grube.</translation>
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
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Build Pong</source>
        <translation>Pong bauen</translation>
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
        <source>Is the ball hitting the paddle? It counts only while the ball is coming towards it.</source>
        <translation>Trifft der Ball den Schläger? Das zählt nur, solange er auf ihn zufliegt.</translation>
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
        <source>This is the game that you will build, one piece at a time. W and S move the blue paddle.</source>
        <translation>Dieses Spiel baust du Stück für Stück. W und S bewegen den blauen Schläger.</translation>
    </message>
    <message>
        <source>Ask for a list of the rules that the program must know.</source>
        <translation>Lass die Regeln auflisten, die das Programm kennen muss.</translation>
    </message>
    <message>
        <source>Have them move the ball to each corner by changing x and y.</source>
        <translation>Lass die Klasse x und y ändern, um den Ball in jede Ecke zu setzen.</translation>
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
        <source>Add a paddle. It moves by speed × dt too, but only in frames when a key is held.</source>
        <translation>Füge einen Schläger hinzu. Auch er bewegt sich um Tempo × dt, aber nur in Frames mit gedrückter Taste.</translation>
    </message>
    <message>
        <source>Look for answers that forget dt, or that take S to make y smaller.</source>
        <translation>Achte auf Antworten, die dt vergessen oder annehmen, dass S y verkleinert.</translation>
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
    <message>
        <source>Computing</source>
        <translation>Informatik</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>Physik</translation>
    </message>
    <message>
        <source>Describing motion</source>
        <translation>Bewegung beschreiben</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Kräfte</translation>
    </message>
    <message>
        <source>How a computer does physics</source>
        <translation>Wie ein Computer Physik rechnet</translation>
    </message>
    <message>
        <source>Never programmed before? See how a few lines and one number take Pip for a walk.</source>
        <translation>Noch nie programmiert? Sieh, wie ein paar Zeilen und eine Zahl Pip spazieren führen.</translation>
    </message>
    <message>
        <source>Pip</source>
        <translation>Pip</translation>
    </message>
    <message>
        <source>Marks this frame on the timeline. It does not move Pip.</source>
        <translation>Markiert diesen Frame auf der Zeitleiste. Pip bewegt das nicht.</translation>
    </message>
    <message>
        <source>This variable holds the furthest that Pip may go.</source>
        <translation>In dieser Variable steht, wie weit Pip höchstens gehen darf.</translation>
    </message>
    <message>
        <source>The lines inside update() run once in every frame. They run from top to bottom.</source>
        <translation>Die Zeilen in update() laufen einmal pro Frame. Sie laufen von oben nach unten.</translation>
    </message>
    <message>
        <source>This variable holds the place that Pip is sent back to.</source>
        <translation>In dieser Variable steht, wohin Pip zurückgeschickt wird.</translation>
    </message>
    <message>
        <source>A variable is a name that holds a number. x holds Pip&apos;s position: how far she is to the right of 0.</source>
        <translation>Eine Variable ist ein Name, der eine Zahl speichert. x speichert Pips Position: wie weit rechts von 0 sie ist.</translation>
    </message>
    <message>
        <source>Each frame adds 5 instead of 2, so Pip covers 300 px in 60 frames.</source>
        <translation>Jeder Frame addiert 5 statt 2, also schafft Pip 300 px in 60 Frames.</translation>
    </message>
    <message>
        <source>Pip is in a hurry! Change the 2 in x = x + 2, so that she walks from 50 and lands exactly on the flag, at 350, in frame 60.</source>
        <translation>Pip hat es eilig! Ändere die 2 in x = x + 2 so, dass sie bei 50 losgeht und in Frame 60 genau an der Fahne bei 350 ist.</translation>
    </message>
    <message>
        <source>Too fast! Pip is sent back from {before.x} in frame {frame}. She should be on the flag in frame 60.</source>
        <translation>Zu schnell! Pip wird von {before.x} zurückgeschickt, in Frame {frame}. Sie soll in Frame 60 an der Fahne sein.</translation>
    </message>
    <message>
        <source>In frame {frame}, x goes from {before.x} to {x}. It should grow in every frame.</source>
        <translation>In Frame {frame} geht x von {before.x} auf {x}. Es soll in jedem Frame wachsen.</translation>
    </message>
    <message>
        <source>In frame 60 Pip is at {x}, which is {math.abs(finish - x)} px from the flag.</source>
        <translation>In Frame 60 ist Pip bei {x}, also {math.abs(finish - x)} px von der Fahne entfernt.</translation>
    </message>
    <message>
        <source>This is Pip. She seems to walk, but you are seeing 30 still pictures a second. Each picture is called a frame.</source>
        <translation>Das ist Pip. Sie scheint zu gehen, doch du siehst 30 Standbilder pro Sekunde. Jedes Bild heißt Frame.</translation>
    </message>
    <message>
        <source>A variable is a name that holds a number. x holds {x}, so Pip is drawn {x} pixels (px) to the right of 0.</source>
        <translation>Eine Variable ist ein Name, der eine Zahl speichert. In x steht {x}, also ist Pip {x} Pixel (px) rechts von 0.</translation>
    </message>
    <message>
        <source>Pip sets off from home. Be the computer: each frame starts with the x that the last one left.</source>
        <translation>Pip geht zu Hause los. Sei der Computer: Jeder Frame beginnt mit dem x des vorigen.</translation>
    </message>
    <message>
        <source>Watch for answers that forget where Pip started.</source>
        <translation>Achte auf Antworten, die Pips Startpunkt vergessen.</translation>
    </message>
    <message>
        <source>Pip&apos;s velocity, v, is what each frame adds to x. Start at x₀, take t steps of v, and you can tell where she is in any frame.</source>
        <translation>Jeder Frame addiert Pips Geschwindigkeit v zu x. Starte bei x₀, mach t Schritte der Länge v, und du kennst ihren Ort in jedem Frame.</translation>
    </message>
    <message>
        <source>x = x_0 + v + v + … + v</source>
        <translation>x = x_0 + v + v + … + v</translation>
    </message>
    <message>
        <source>x = x_0 + v t | = {start.x} + {x - before.x} * {frame} = {x}</source>
        <translation>x = x_0 + v t | = {start.x} + {x - before.x} * {frame} = {x}</translation>
    </message>
    <message>
        <source>Physics uses the same formula, with metres and seconds. Ask where she will be in frame 120.</source>
        <translation>Die Physik nutzt dieselbe Formel, mit Metern und Sekunden. Frage, wo Pip in Frame 120 ist.</translation>
    </message>
    <message>
        <source>This graph shows x in every frame. The line climbs because x grows, although Pip&apos;s road is flat.</source>
        <translation>Dieser Graph zeigt x in jedem Frame. Die Linie steigt, weil x wächst, obwohl Pips Weg eben ist.</translation>
    </message>
    <message>
        <source>{at[150].x} is not more than {finish}, so Pip is not sent home. The next step does pass it, so x becomes {at[151].x} before she is drawn.</source>
        <translation>{at[150].x} ist nicht größer als {finish}, also muss Pip nicht heim. Der nächste Schritt geht darüber, also wird x vor dem Zeichnen zu {at[151].x}.</translation>
    </message>
    <message>
        <source>Pip races her gold twin. Pip&apos;s code is now x = x + 4, and her twin keeps the old code.</source>
        <translation>Pip läuft gegen ihren goldenen Zwilling. Ihr Code ist nun x = x + 4, der Zwilling hat den alten.</translation>
    </message>
    <message>
        <source>After {frame} frames x is already {x}. A bigger step makes a faster walk and a steeper line.</source>
        <translation>Nach {frame} Frames ist x schon {x}. Ein größerer Schritt heißt mehr Tempo und eine steilere Linie.</translation>
    </message>
    <message>
        <source>Find a position from x = x₀ + vt.</source>
        <translation>Eine Position mit x = x₀ + vt bestimmen.</translation>
    </message>
    <message>
        <source>Trace the step by hand, and look ahead with a formula.</source>
        <translation>Den Schritt von Hand rechnen und mit einer Formel vorausrechnen.</translation>
    </message>
    <message>
        <source>Velocity is a vector. Its two components, added in every frame, give a ball its speed and its direction.</source>
        <translation>Geschwindigkeit ist ein Vektor. Seine zwei Komponenten, in jedem Frame addiert, geben einem Ball Tempo und Richtung.</translation>
    </message>
    <message>
        <source>The sideways component of the step: {vx} is added to x. vx itself stays the same.</source>
        <translation>Die seitliche Komponente des Schritts: {vx} wird zu x addiert. vx selbst bleibt gleich.</translation>
    </message>
    <message>
        <source>The step&apos;s up-and-down component: {vy} is added to y. vy itself stays the same.</source>
        <translation>Die senkrechte Komponente: {vy} wird zu y addiert. vy selbst bleibt gleich.</translation>
    </message>
    <message>
        <source>x = x_0 + v_x t</source>
        <translation>x = x_0 + v_x t</translation>
    </message>
    <message>
        <source>&quot;speed&quot; = sqrt(v_x^2 + v_y^2) | = sqrt({vx}^2 + {vy}^2) = {math.sqrt(vx^2 + vy^2)}</source>
        <translation>&quot;Tempo&quot; = sqrt(v_x^2 + v_y^2) | = sqrt({vx}^2 + {vy}^2) = {math.sqrt(vx^2 + vy^2)}</translation>
    </message>
    <message>
        <source>Displacement</source>
        <translation>Verschiebung</translation>
    </message>
    <message>
        <source>The script remembers where the ball started. The arrow from there to the ball is its displacement.</source>
        <translation>Das Skript merkt sich den Start des Balls. Der Pfeil von dort zum Ball ist seine Verschiebung.</translation>
    </message>
    <message>
        <source>Remember the start. The displacement&apos;s components are x − x0 and y − y0.</source>
        <translation>Merke den Start. Die Komponenten der Verschiebung sind x − x0 und y − y0.</translation>
    </message>
    <message>
        <source>x − x₀ = {x - x0}</source>
        <translation>x − x₀ = {x - x0}</translation>
    </message>
    <message>
        <source>y − y₀ = {y - y0}</source>
        <translation>y − y₀ = {y - y0}</translation>
    </message>
    <message>
        <source>displacement</source>
        <translation>Verschiebung</translation>
    </message>
    <message>
        <source>Both components are negative, so the ball goes up and left. Sides of 8 and 6 make an arrow of length 10.</source>
        <translation>Beide Komponenten sind negativ, also geht der Ball nach links oben. Die Seiten 8 und 6 ergeben einen Pfeil der Länge 10.</translation>
    </message>
    <message>
        <source>Set vx and vy so that the ball moves up and to the left, at a speed of exactly 10 px a frame.</source>
        <translation>Stelle vx und vy so ein, dass der Ball mit genau 10 px pro Frame nach links oben geht.</translation>
    </message>
    <message>
        <source>x changes by {x - before.x} in a frame, so the ball is not going left.</source>
        <translation>x ändert sich pro Frame um {x - before.x}: Der Ball geht nicht nach links.</translation>
    </message>
    <message>
        <source>y changes by {y - before.y} in a frame, so the ball is not going up.</source>
        <translation>y ändert sich pro Frame um {y - before.y}: Der Ball geht nicht nach oben.</translation>
    </message>
    <message>
        <source>Components of {x - before.x} and {y - before.y} give a speed of {speed}. It should be 10.</source>
        <translation>Die Komponenten {x - before.x} und {y - before.y} ergeben das Tempo {speed}. Es soll 10 sein.</translation>
    </message>
    <message>
        <source>The velocity is a vector: it has a size and a direction. Its components are vx = {vx} across and vy = {vy} down.</source>
        <translation>Die Geschwindigkeit ist ein Vektor: Sie hat Größe und Richtung. Ihre Komponenten sind vx = {vx} seitwärts und vy = {vy} abwärts.</translation>
    </message>
    <message>
        <source>A component can be negative.</source>
        <translation>Komponenten können negativ sein.</translation>
    </message>
    <message>
        <source>Have everyone point the way with an arm. The arrows appear with the answer.</source>
        <translation>Lass alle mit dem Arm die Richtung zeigen. Die Pfeile erscheinen mit der Antwort.</translation>
    </message>
    <message>
        <source>x grows from {start.x} to {x}, so the ball goes right. y shrinks from {start.y} to {y}, so it goes up.</source>
        <translation>x wächst von {start.x} auf {x}, der Ball geht nach rechts. y sinkt von {start.y} auf {y}, er geht nach oben.</translation>
    </message>
    <message>
        <source>The two components and the whole step make a right-angled triangle. The arrows are drawn 14 times as long as the step.</source>
        <translation>Die zwei Komponenten und der ganze Schritt bilden ein rechtwinkliges Dreieck. Die Pfeile sind 14-mal so lang wie der Schritt.</translation>
    </message>
    <message>
        <source>It travels {math.sqrt(vx^2 + vy^2)} px: less than going across and then down. That distance in each frame is a speed of {math.sqrt(vx^2 + vy^2)} px/frame.</source>
        <translation>Es sind {math.sqrt(vx^2 + vy^2)} px: weniger als erst seitwärts, dann abwärts. Diese Strecke in jedem Frame ergibt ein Tempo von {math.sqrt(vx^2 + vy^2)} px/Frame.</translation>
    </message>
    <message>
        <source>A vector&apos;s size is called its magnitude, and Pythagoras gives it. The magnitude of the velocity is the speed.</source>
        <translation>Die Größe eines Vektors heißt Betrag; Pythagoras liefert ihn. Der Betrag der Geschwindigkeit ist das Tempo.</translation>
    </message>
    <message>
        <source>v^2 = v_x^2 + v_y^2 | = {vx}^2 + {vy}^2 = {vx^2 + vy^2}</source>
        <translation>v^2 = v_x^2 + v_y^2 | = {vx}^2 + {vy}^2 = {vx^2 + vy^2}</translation>
    </message>
    <message>
        <source>v = sqrt(v_x^2 + v_y^2) | = sqrt({vx^2 + vy^2}) = {math.sqrt(vx^2 + vy^2)} &quot;px/frame&quot;</source>
        <translation>v = sqrt(v_x^2 + v_y^2) | = sqrt({vx^2 + vy^2}) = {math.sqrt(vx^2 + vy^2)} &quot;px/Frame&quot;</translation>
    </message>
    <message>
        <source>Ask whether a magnitude can be negative, and what squaring does to a minus sign.</source>
        <translation>Frage, ob ein Betrag negativ sein kann und was Quadrieren mit einem Minus macht.</translation>
    </message>
    <message>
        <source>Ask what happens to the speed and the angle if both components are doubled, then try it.</source>
        <translation>Frage, was mit Tempo und Winkel passiert, wenn beide Komponenten verdoppelt werden, und probiere es aus.</translation>
    </message>
    <message>
        <source>The displacement is the vector from the start to where the ball is now. After t frames, it is the velocity times t.</source>
        <translation>Die Verschiebung ist der Vektor vom Start zum jetzigen Ort des Balls. Nach t Frames ist sie Geschwindigkeit mal t.</translation>
    </message>
    <message>
        <source>x = x_0 + v_x t | = {x0} + {vx} * {frame} = {x}</source>
        <translation>x = x_0 + v_x t | = {x0} + {vx} * {frame} = {x}</translation>
    </message>
    <message>
        <source>y = y_0 + v_y t | = {y0} + {vy} * {frame} = {y}</source>
        <translation>y = y_0 + v_y t | = {y0} + {vy} * {frame} = {y}</translation>
    </message>
    <message>
        <source>Its magnitude here is 200 px. Ask what the distance and the displacement would be if the ball then came back.</source>
        <translation>Ihr Betrag ist hier 200 px. Frage nach Weg und Verschiebung, wenn der Ball danach zurückkäme.</translation>
    </message>
    <message>
        <source>The graph of x rises by {vx} px in every frame. Its slope is vx, the velocity&apos;s component across.</source>
        <translation>Der Graph von x steigt pro Frame um {vx} px. Seine Steigung ist vx, die x-Komponente der Geschwindigkeit.</translation>
    </message>
    <message>
        <source>No line of code mentions an edge, so the ball just carries on. The arrow shows where it went.</source>
        <translation>Keine Codezeile erwähnt einen Rand, also fliegt der Ball weiter. Der Pfeil zeigt, wohin.</translation>
    </message>
    <message>
        <source>Find a vector&apos;s magnitude from its components.</source>
        <translation>Den Betrag eines Vektors aus seinen Komponenten bestimmen.</translation>
    </message>
    <message>
        <source>Find a displacement from a velocity and a time.</source>
        <translation>Eine Verschiebung aus Geschwindigkeit und Zeit bestimmen.</translation>
    </message>
    <message>
        <source>Signs, magnitude, angle and displacement.</source>
        <translation>Vorzeichen, Betrag, Winkel und Verschiebung.</translation>
    </message>
    <message>
        <source>m = &quot;left&quot; + &quot;radius&quot; | = {left + radius}</source>
        <translation>m = &quot;left&quot; + &quot;radius&quot; | = {left + radius}</translation>
    </message>
    <message>
        <source>m + (m - x) = 2 m - x | = {x}</source>
        <translation>m + (m - x) = 2 m - x | = {x}</translation>
    </message>
    <message>
        <source>m = &quot;right&quot; - &quot;radius&quot; | = {right - radius}</source>
        <translation>m = &quot;right&quot; - &quot;radius&quot; | = {right - radius}</translation>
    </message>
    <message>
        <source>m - (x - m) = 2 m - x | = {x}</source>
        <translation>m - (x - m) = 2 m - x | = {x}</translation>
    </message>
    <message>
        <source>Make the right wall soft. Change one “vx = -vx” line so that only that wall halves vx as it turns the ball.</source>
        <translation>Mach die rechte Wand weich. Ändere eine Zeile „vx = -vx“ so, dass nur diese Wand vx beim Umkehren halbiert.</translation>
    </message>
    <message>
        <source>In frame {frame} the ball is left at ({x}, {y}), with its edge past a wall.</source>
        <translation>In Frame {frame} bleibt der Ball bei ({x}, {y}) und ragt über eine Wand.</translation>
    </message>
    <message>
        <source>At the right wall vx goes from {before.vx} to {vx}. It should become {-before.vx / 2}.</source>
        <translation>An der rechten Wand geht vx von {before.vx} auf {vx}. Es soll {-before.vx / 2} werden.</translation>
    </message>
    <message>
        <source>At the left wall vx goes from {before.vx} to {vx}. It should become {-before.vx}.</source>
        <translation>An der linken Wand geht vx von {before.vx} auf {vx}. Es soll {-before.vx} werden.</translation>
    </message>
    <message>
        <source>In frame {frame} vx goes from {before.vx} to {vx}, away from both side walls.</source>
        <translation>In Frame {frame} geht vx von {before.vx} auf {vx}, fern von beiden Seitenwänden.</translation>
    </message>
    <message>
        <source>After {frame} frames the ball is at x = {x}, and has not reached the left wall.</source>
        <translation>Nach {frame} Frames ist der Ball bei x = {x} und hat die linke Wand nicht erreicht.</translation>
    </message>
    <message>
        <source>Many will flip both components; ask where that ball would go.</source>
        <translation>Viele kehren beide Komponenten um; frage, wohin dieser Ball flöge.</translation>
    </message>
    <message>
        <source>The code works like a mirror at m. The ball landed on x, {x - left - radius} px past the mirror line, so it is put {x - left - radius} px in front of it.</source>
        <translation>Der Code wirkt wie ein Spiegel bei m. Der Ball landete bei x, {x - left - radius} px hinter der Spiegelachse, also wird er {x - left - radius} px davor gesetzt.</translation>
    </message>
    <message>
        <source>m = &quot;left&quot; + &quot;radius&quot; | = {left} + {radius} = {left + radius}</source>
        <translation>m = &quot;left&quot; + &quot;radius&quot; | = {left} + {radius} = {left + radius}</translation>
    </message>
    <message>
        <source>m + (m - x) = 2 m - x | = 2 * {left + radius} - {start.x + start.vx} = {x}</source>
        <translation>m + (m - x) = 2 m - x | = 2 * {left + radius} - {start.x + start.vx} = {x}</translation>
    </message>
    <message>
        <source>The ball lands on x, which is m − x behind the mirror line. Ask whether the formula also works at the right wall.</source>
        <translation>Der Ball landet bei x, also m − x hinter der Spiegelachse. Frage, ob die Formel auch an der rechten Wand gilt.</translation>
    </message>
    <message>
        <source>x is {x}, vx is {vx}, right is {right} and radius is {radius}. Fill in x and vx after each frame.</source>
        <translation>x ist {x}, vx {vx}, right {right} und radius {radius}. Trage x und vx nach jedem Frame ein.</translation>
    </message>
    <message>
        <source>x and y are tested separately. In this corner both tests are true in the same frame, so vx and vy both flip.</source>
        <translation>x und y werden getrennt geprüft. In dieser Ecke sind beide Tests im selben Frame wahr, also kehren vx und vy um.</translation>
    </message>
    <message>
        <source>Someone wrote a different mirror formula, and it passed a test with left at 0. Now left is {left}.</source>
        <translation>Jemand schrieb eine andere Spiegelformel; mit left = 0 bestand sie den Test. Jetzt ist left {left}.</translation>
    </message>
    <message>
        <source>The faulty blue ball rattles about behind the wall before it gets out. The correct gold one bounces once.</source>
        <translation>Der fehlerhafte blaue Ball zappelt hinter der Wand, bis er freikommt. Der richtige goldene prallt einmal ab.</translation>
    </message>
    <message>
        <source>Faulty</source>
        <translation>Falsch</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>The mirror line is one radius in from the wall, because x is the ball&apos;s centre. Pressing Faster many times lets the ball escape: the optional lesson “The speed limit” explains why.</source>
        <translation>Die Spiegelachse liegt einen Radius vor der Wand, weil x die Ballmitte ist. Wer oft „Schneller“ drückt, lässt den Ball entkommen: Die optionale Lektion „Das Tempolimit“ erklärt, warum.</translation>
    </message>
    <message>
        <source>One mirror may miss a step that is longer than the room between the walls, so speed needs a limit.</source>
        <translation>Ist ein Schritt länger als der Platz zwischen den Wänden, kann ein Spiegel versagen. Das Tempo braucht ein Limit.</translation>
    </message>
    <message>
        <source>room = {right - left - 2 * radius}</source>
        <translation>Platz = {right - left - 2 * radius}</translation>
    </message>
    <message>
        <source>room = {bottom - top - 2 * radius}</source>
        <translation>Platz = {bottom - top - 2 * radius}</translation>
    </message>
    <message>
        <source>Change boosted() so that Faster still works, but never takes the size of vx or vy past 100. A huge ball must still stay inside.</source>
        <translation>Ändere boosted() so, dass „Schneller“ noch wirkt, den Betrag von vx und vy aber nie über 100 bringt. Auch ein Riesenball muss drinnen bleiben.</translation>
    </message>
    <message>
        <source>Ten presses of Faster give vx = {vx} and vy = {vy}. Both should stay between −100 and 100.</source>
        <translation>Zehnmal „Schneller“ ergibt vx = {vx} und vy = {vy}. Beide sollen zwischen −100 und 100 bleiben.</translation>
    </message>
    <message>
        <source>The ball escapes. Its step is ({vx}, {vy}), and its room is {right - left - 2 * radius} across and {bottom - top - 2 * radius} down.</source>
        <translation>Der Ball entkommt. Sein Schritt ist ({vx}, {vy}), sein Platz ist {right - left - 2 * radius} breit und {bottom - top - 2 * radius} hoch.</translation>
    </message>
    <message>
        <source>After ten presses the longest step across is {longest} px. Faster should take it past 60.</source>
        <translation>Nach 10 Klicks ist der längste x-Schritt {longest} px. „Schneller“ soll ihn über 60 bringen.</translation>
    </message>
    <message>
        <source>Each press of Faster makes the step longer. The arrows show its components at their true size. Can the walls always cope?</source>
        <translation>Jedes „Schneller“ verlängert den Schritt. Die Pfeile zeigen seine Komponenten in echter Größe. Halten die Wände immer?</translation>
    </message>
    <message>
        <source>The walls are at {left} and {right}, and the radius is {radius}. How far across can the ball&apos;s centre travel?</source>
        <translation>Die Wände stehen bei {left} und {right}, der Radius ist {radius}. Wie viel seitlichen Platz hat die Ballmitte?</translation>
    </message>
    <message>
        <source>The ball cannot overshoot by more than one step. So if the step fits in the room, the mirror always puts it back inside.</source>
        <translation>Der Ball schießt höchstens einen Schritt hinaus. Passt der Schritt in den Platz, holt ihn der Spiegel also immer zurück.</translation>
    </message>
    <message>
        <source>&quot;room&quot; = &quot;right&quot; - &quot;left&quot; - 2 * &quot;radius&quot; | = {right - left - 2 * radius}</source>
        <translation>&quot;Platz&quot; = &quot;right&quot; - &quot;left&quot; - 2 * &quot;radius&quot; | = {right - left - 2 * radius}</translation>
    </message>
    <message>
        <source>&quot;overshoot&quot; ≤ &quot;step&quot; ≤ &quot;room&quot; | {right - radius - x} ≤ {start.vx} ≤ {right - left - 2 * radius}</source>
        <translation>&quot;Überstand&quot; ≤ &quot;Schritt&quot; ≤ &quot;Platz&quot; | {right - radius - x} ≤ {start.vx} ≤ {right - left - 2 * radius}</translation>
    </message>
    <message>
        <source>Ask for the worst case: a ball that starts on the mirror line, so that its whole step is overshoot.</source>
        <translation>Frage nach dem schlimmsten Fall: Der Ball startet auf der Spiegelachse, sein ganzer Schritt ist also Überstand.</translation>
    </message>
    <message>
        <source>A longer step is a gamble. With a step of {start.vx} and a room of {right - left - 2 * radius}, the mirror catches the ball eight times, and misses in frame 9.</source>
        <translation>Ein längerer Schritt ist Glückssache. Bei Schritt {start.vx} und Platz {right - left - 2 * radius} fängt der Spiegel den Ball achtmal und versagt in Frame 9.</translation>
    </message>
    <message>
        <source>Each overshoot is 30 px longer than the last. A short test would have missed this fault.</source>
        <translation>Jeder Überstand ist 30 px länger als der vorige. Ein kurzer Test hätte diesen Fehler übersehen.</translation>
    </message>
    <message>
        <source>With the limit back, Faster checks each component against its own room.</source>
        <translation>Mit Limit vergleicht „Schneller“ jede Komponente mit ihrem Platz.</translation>
    </message>
    <message>
        <source>Have them multiply both components first, then compare each with its room.</source>
        <translation>Lass erst beide Komponenten multiplizieren, dann jede mit ihrem Platz vergleichen.</translation>
    </message>
    <message>
        <source>The two components are checked separately, and vx still fits.</source>
        <translation>Die zwei Komponenten werden getrennt geprüft, und vx passt noch.</translation>
    </message>
    <message>
        <source>This lesson is optional: no other depends on it. The limit is in the buttons, not in update(), so a huge vx typed into the code still escapes. At high speed the ball jumps about: step by frame instead of playing.</source>
        <translation>Diese Lektion ist optional: Keine andere baut auf ihr auf. Das Limit steckt in den Knöpfen, nicht in update(); mit einem riesigen vx im Code entkommt der Ball also trotzdem. Bei hohem Tempo springt er umher: Geh Frame für Frame vor, statt abzuspielen.</translation>
    </message>
    <message>
        <source>Gravity adds to vy in every frame, going up or coming down. Each bounce takes some speed away.</source>
        <translation>Die Schwerkraft erhöht vy in jedem Frame, im Steigen wie im Fallen. Jeder Abprall kostet Tempo.</translation>
    </message>
    <message>
        <source>The acceleration: how much is added to vy in each frame. It slows a rising ball, and speeds up a falling one.</source>
        <translation>Die Beschleunigung: wie viel pro Frame zu vy addiert wird. Sie bremst einen steigenden Ball und macht einen fallenden schneller.</translation>
    </message>
    <message>
        <source>Gravity does not move the ball. It adds {gravity} to vy, whichever way the ball is going.</source>
        <translation>Die Schwerkraft bewegt den Ball nicht. Sie addiert {gravity} zu vy, egal wohin er fliegt.</translation>
    </message>
    <message>
        <source>&quot;next hop&quot; / &quot;this fall&quot; ≈ &quot;bounce&quot;^2 | = {bounce}^2 = {bounce ^ 2}</source>
        <translation>&quot;nächster Hüpfer&quot; / &quot;dieser Fall&quot; ≈ &quot;bounce&quot;^2 | = {bounce}^2 = {bounce ^ 2}</translation>
    </message>
    <message>
        <source>Here amount is the gravity. It adds {amount} to vy.</source>
        <translation>Hier ist amount die Schwerkraft. Sie addiert {amount} zu vy.</translation>
    </message>
    <message>
        <source>The floor is at bottom. There is no ceiling: top only limits what the Faster button can do.</source>
        <translation>Der Boden liegt bei bottom. Es gibt keine Decke: top begrenzt nur den Knopf „Schneller“.</translation>
    </message>
    <message>
        <source>Change bounce or gravity so that the ball rebounds at least 100 px, and comes to rest between frames 70 and 120.</source>
        <translation>Ändere bounce oder gravity so, dass der Ball mindestens 100 px hoch zurückspringt und zwischen Frame 70 und 120 zur Ruhe kommt.</translation>
    </message>
    <message>
        <source>In frame {frame} the ball is {y - bottom + radius} px into the floor.</source>
        <translation>In Frame {frame} steckt der Ball {y - bottom + radius} px im Boden.</translation>
    </message>
    <message>
        <source>The ball is at rest by frame {last_move}, and should keep moving until at least frame 70.</source>
        <translation>Der Ball ruht schon in Frame {last_move}. Er soll sich mindestens bis Frame 70 bewegen.</translation>
    </message>
    <message>
        <source>A ball is dropped, and leaves one dot in each frame. The gaps grow: it goes further in each frame than in the one before.</source>
        <translation>Ein Ball fällt und hinterlässt pro Frame einen Punkt. Die Abstände wachsen: Er kommt in jedem Frame weiter als im vorigen.</translation>
    </message>
    <message>
        <source>Before you read it out, ask what a wider gap means: a longer step in the same time.</source>
        <translation>Frage vor dem Vorlesen, was ein größerer Abstand bedeutet: einen längeren Schritt in derselben Zeit.</translation>
    </message>
    <message>
        <source>Gravity is {gravity}. Fill in vy and y for the next frames.</source>
        <translation>gravity ist {gravity}. Trage vy und y für die nächsten Frames ein.</translation>
    </message>
    <message>
        <source>vy grows by {gravity} in every frame. That change of velocity in each frame is called the acceleration.</source>
        <translation>vy wächst in jedem Frame um {gravity}. Diese Änderung der Geschwindigkeit pro Frame heißt Beschleunigung.</translation>
    </message>
    <message>
        <source>Each strip is one frame&apos;s step, so the area is the displacement: {y - start.y} px. The strips stick out above a triangle of {frame ^ 2 / 2}, by half a pixel each.</source>
        <translation>Jeder Streifen ist der Schritt eines Frames, die Fläche also die Verschiebung: {y - start.y} px. Die Streifen überragen ein Dreieck der Fläche {frame ^ 2 / 2} um je ein halbes Pixel.</translation>
    </message>
    <message>
        <source>1 + 2 + … + n = (n (n + 1)) / 2 | = ({frame} * {frame + 1}) / 2 = {y - start.y}</source>
        <translation>1 + 2 + … + n = (n (n + 1)) / 2 | = ({frame} * {frame + 1}) / 2 = {y - start.y}</translation>
    </message>
    <message>
        <source>&quot;triangle&quot; = n^2 / 2 | = {frame}^2 / 2 = {frame ^ 2 / 2}</source>
        <translation>&quot;Dreieck&quot; = n^2 / 2 | = {frame}^2 / 2 = {frame ^ 2 / 2}</translation>
    </message>
    <message>
        <source>Add the first few strips aloud. Pair the first with the last, as in the formula: 12 pairs of 25.</source>
        <translation>Addiere die ersten Streifen laut. Fasse wie in der Formel den ersten und den letzten zusammen: 12 Paare zu 25.</translation>
    </message>
    <message>
        <source>vy is {vy} and bounce is {bounce}. What is vy after the next line?</source>
        <translation>vy ist {vy} und bounce {bounce}. Wie groß ist vy nach der nächsten Zeile?</translation>
    </message>
    <message>
        <source>vy is {vy}. The graph goes straight through zero: the acceleration is the same on the way up, at the top and on the way down.</source>
        <translation>vy ist {vy}. Der Graph geht gerade durch null: Die Beschleunigung ist im Steigen, ganz oben und im Fallen gleich.</translation>
    </message>
    <message>
        <source>As fast as it left the floor, but down</source>
        <translation>So schnell wie beim Abprall, aber abwärts</translation>
    </message>
    <message>
        <source>The slope of the y graph is vy. It is flat at the top of the hop, in frame 45, and gets steeper as the ball falls.</source>
        <translation>Die Steigung des y-Graphen ist vy. Am Gipfel des Hüpfers, in Frame 45, ist er flach, im Fall wird er steiler.</translation>
    </message>
    <message>
        <source>Point out that the ball is fastest where it is lowest. Then click the vy graph: its slope is the acceleration.</source>
        <translation>Betone, dass der Ball ganz unten am schnellsten ist. Klicke dann auf den vy-Graphen: Seine Steigung ist die Beschleunigung.</translation>
    </message>
    <message>
        <source>A hop&apos;s height, h, goes as the square of the speed, v. Keep {bounce * 100}% of the speed, and the next height, h₂, is about {bounce ^ 2 * 100}% of the last, h₁.</source>
        <translation>Die Sprunghöhe h wächst mit dem Quadrat des Tempos v. Bleiben {bounce * 100} % des Tempos, ist die nächste Höhe h₂ etwa {bounce ^ 2 * 100} % der letzten, h₁.</translation>
    </message>
    <message>
        <source>v^2 = 2 g h</source>
        <translation>v^2 = 2 g h</translation>
    </message>
    <message>
        <source>h_2 / h_1 = (v_2 / v_1)^2 | = {bounce}^2 = {bounce ^ 2}</source>
        <translation>h_2 / h_1 = (v_2 / v_1)^2 | = {bounce}^2 = {bounce ^ 2}</translation>
    </message>
    <message>
        <source>h_2 ≈ &quot;bounce&quot;^2 h_1 | = {bounce ^ 2} * {bottom - radius - start.y} = {bounce ^ 2 * (bottom - radius - start.y)}</source>
        <translation>h_2 ≈ &quot;bounce&quot;^2 h_1 | = {bounce ^ 2} * {bottom - radius - start.y} = {bounce ^ 2 * (bottom - radius - start.y)}</translation>
    </message>
    <message>
        <source>The ball really climbs 190 px. Moving in whole frames makes the small difference.</source>
        <translation>Tatsächlich steigt der Ball 190 px. Der kleine Unterschied kommt von der Bewegung in ganzen Frames.</translation>
    </message>
    <message>
        <source>Two balls start at the same height.</source>
        <translation>Zwei Bälle starten in gleicher Höhe.</translation>
    </message>
    <message>
        <source>Afterwards, ask which lines change y, and whether vx appears in any of them.</source>
        <translation>Frage danach, welche Zeilen y ändern und ob in einer davon vx vorkommt.</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Losgelassen</translation>
    </message>
    <message>
        <source>The blue ball is thrown sideways, with vx = {vx}. The gold one is dropped. Which bounces first?</source>
        <translation>Der blaue Ball wird mit vx = {vx} seitwärts geworfen, der goldene losgelassen. Welcher prallt zuerst auf?</translation>
    </message>
    <message>
        <source>Both together</source>
        <translation>Beide zugleich</translation>
    </message>
    <message>
        <source>The blue ball now moves first, and gets its gravity afterwards. The ceiling is gone too.</source>
        <translation>Der blaue Ball bewegt sich jetzt zuerst, die Schwerkraft kommt danach. Auch die Decke ist weg.</translation>
    </message>
    <message>
        <source>The gold ball&apos;s steady hops depend on the start, so do not say that it conserves energy.</source>
        <translation>Die gleich hohen Hüpfer des goldenen Balls hängen vom Start ab; sage also nicht, dass bei ihm die Energie erhalten bleibt.</translation>
    </message>
    <message>
        <source>Bounce is {bounce}, so the floor takes no speed away. What will the blue ball&apos;s hops do?</source>
        <translation>bounce ist {bounce}, der Boden nimmt also kein Tempo weg. Was tun die Hüpfer des blauen Balls?</translation>
    </message>
    <message>
        <source>Every step up is a little longer and every step down a little shorter, so the ball gains height from nowhere.</source>
        <translation>Jeder Schritt aufwärts ist etwas länger, jeder abwärts etwas kürzer. So gewinnt der Ball Höhe aus dem Nichts.</translation>
    </message>
    <message>
        <source>Get higher</source>
        <translation>Steigen</translation>
    </message>
    <message>
        <source>Stay the same</source>
        <translation>Gleich bleiben</translation>
    </message>
    <message>
        <source>Get lower</source>
        <translation>Sinken</translation>
    </message>
    <message>
        <source>Here the floor is a mirror, and no rule stops a weak rebound. Long after it should be still, the ball goes on hopping.</source>
        <translation>Hier ist der Boden ein Spiegel, und keine Regel stoppt einen schwachen Abprall. Der Ball müsste längst ruhen, hüpft aber weiter.</translation>
    </message>
    <message>
        <source>Many games have this jitter. Compare the original: if -vy &lt;= gravity, vy becomes 0.</source>
        <translation>Viele Spiele haben dieses Zittern. Vergleiche das Original: Wenn -vy &lt;= gravity ist, wird vy zu 0.</translation>
    </message>
    <message>
        <source>Here one number, amount, is both the gravity and the loss at the floor. Try it: you cannot get a heavy ball that is also bouncy.</source>
        <translation>Hier ist eine Zahl, amount, zugleich Schwerkraft und Verlust am Boden. Probiere es: Ein schwerer Ball, der gut springt, geht nicht.</translation>
    </message>
    <message>
        <source>Draw out the rule of design: one variable for each idea.</source>
        <translation>Erarbeite die Entwurfsregel: für jede Idee eine eigene Variable.</translation>
    </message>
    <message>
        <source>Read velocity as a slope, and displacement as an area.</source>
        <translation>Geschwindigkeit als Steigung und Verschiebung als Fläche ablesen.</translation>
    </message>
    <message>
        <source>Throw the ball, then look at three ways to get the code wrong.</source>
        <translation>Den Ball werfen, dann drei mögliche Fehler im Code ansehen.</translation>
    </message>
    <message>
        <source>Width × {stretch_x}</source>
        <translation>Breite × {stretch_x}</translation>
    </message>
    <message>
        <source>Height × {stretch_y}</source>
        <translation>Höhe × {stretch_y}</translation>
    </message>
    <message>
        <source>Area × {stretch_x * stretch_y}</source>
        <translation>Fläche × {stretch_x * stretch_y}</translation>
    </message>
    <message>
        <source>Runs at each bounce. impact is how fast the ball was moving towards the wall.</source>
        <translation>Läuft bei jedem Abprall. impact ist das Tempo, mit dem der Ball auf die Wand zuflog.</translation>
    </message>
    <message>
        <source>Not a real spring: it is the share of the way back to round that the ball goes in each frame.</source>
        <translation>Keine echte Feder, sondern der Anteil des Wegs zurück zur runden Form, den der Ball pro Frame schafft.</translation>
    </message>
    <message>
        <source>s_x s_y = 1</source>
        <translation>s_x s_y = 1</translation>
    </message>
    <message>
        <source>s_y = 1 / s_x | = 1 / {stretch_x} = {stretch_y}</source>
        <translation>s_y = 1 / s_x | = 1 / {stretch_x} = {stretch_y}</translation>
    </message>
    <message>
        <source>Set softness and spring so that the first landing makes stretch_x between 2.6 and 2.9. It must then take exactly 5 frames to get within 0.1 of 1.</source>
        <translation>Stelle softness und spring so ein, dass stretch_x bei der ersten Landung 2.6 bis 2.9 wird. Nach genau 5 Frames soll es erstmals höchstens 0.1 von 1 abweichen.</translation>
    </message>
    <message>
        <source>In frame {frame} the ball&apos;s area is {stretch_x * stretch_y} times its usual size. It should not change.</source>
        <translation>In Frame {frame} ist die Fläche des Balls {stretch_x * stretch_y}-mal so groß wie sonst. Sie soll gleich bleiben.</translation>
    </message>
    <message>
        <source>The ball has not bounced off the floor by frame 115.</source>
        <translation>Der Ball ist bis Frame 115 nicht am Boden abgeprallt.</translation>
    </message>
    <message>
        <source>Landing at {at[landed - 1].vy + gravity} px/frame makes stretch_x {widest}. It should be 2.6 to 2.9.</source>
        <translation>Die Landung mit {at[landed - 1].vy + gravity} px/Frame bringt stretch_x auf {widest} statt 2.6 bis 2.9.</translation>
    </message>
    <message>
        <source>The width is right, but 5 frames later stretch_x is still {later}. It should be within 0.1 of 1.</source>
        <translation>Die Breite stimmt, aber 5 Frames später ist stretch_x noch {later}. Es soll höchstens 0.1 von 1 abweichen.</translation>
    </message>
    <message>
        <source>The width is right, but the ball is round too soon: in frame {took} after landing, not frame 5.</source>
        <translation>Die Breite stimmt, aber der Ball ist zu früh rund: in Frame {took} nach der Landung statt in Frame 5.</translation>
    </message>
    <message>
        <source>The first landing, at 25 px/frame, made the ball twice as wide. This ball starts much lower.</source>
        <translation>Die erste Landung, mit 25 px/Frame, machte den Ball doppelt so breit. Dieser startet viel tiefer.</translation>
    </message>
    <message>
        <source>Many will halve the 2. Ask them how wide a ball that lands with no speed at all should be.</source>
        <translation>Viele halbieren die 2. Frage, wie breit ein Ball sein müsste, der ganz ohne Tempo landet.</translation>
    </message>
    <message>
        <source>It will land at half that speed. How wide will it get?</source>
        <translation>Er landet mit halbem Tempo. Wie breit wird er?</translation>
    </message>
    <message>
        <source>It gets {stretch_x} times as wide. Half the speed gives half the extra width: {stretch_x - 1} instead of 1.</source>
        <translation>Er wird {stretch_x}-mal so breit. Halbes Tempo ergibt die halbe Zusatzbreite: {stretch_x - 1} statt 1.</translation>
    </message>
    <message>
        <source>Twice as wide, as before</source>
        <translation>Doppelt so breit, wie zuvor</translation>
    </message>
    <message>
        <source>It is the same ball, but a gentler landing squashes it less.</source>
        <translation>Es ist derselbe Ball, aber eine sanftere Landung staucht ihn weniger.</translation>
    </message>
    <message>
        <source>One and a half times as wide</source>
        <translation>Anderthalbmal so breit</translation>
    </message>
    <message>
        <source>Half of 2: its usual width</source>
        <translation>Die Hälfte von 2: wie sonst</translation>
    </message>
    <message>
        <source>A stretch of 1 is no squash at all. Only the extra width is halved.</source>
        <translation>Die Dehnung 1 ist gar keine Stauchung. Nur die Zusatzbreite halbiert sich.</translation>
    </message>
    <message>
        <source>Back to the hard landing. Start from 1, which is round, and add the impact times the softness: 1 + {before.vy + gravity} × {softness} = {stretch_x}.</source>
        <translation>Zurück zur harten Landung. Beginne mit 1, also rund, und addiere impact mal softness: 1 + {before.vy + gravity} × {softness} = {stretch_x}.</translation>
    </message>
    <message>
        <source>Stretching the width and the height multiplies the area, A, by both stretches. To keep the area, they must multiply to 1.</source>
        <translation>Dehnt man Breite und Höhe, wird die Fläche A mit beiden Faktoren multipliziert. Damit sie bleibt, muss deren Produkt 1 sein.</translation>
    </message>
    <message>
        <source>A = π (s_x r) (s_y r) = s_x s_y π r^2</source>
        <translation>A = π (s_x r) (s_y r) = s_x s_y π r^2</translation>
    </message>
    <message>
        <source>s_x s_y = 1 &quot;, so&quot; s_y = 1 / s_x | = 1 / {stretch_x} = {stretch_y}</source>
        <translation>s_x s_y = 1 &quot;, also&quot; s_y = 1 / s_x | = 1 / {stretch_x} = {stretch_y}</translation>
    </message>
    <message>
        <source>The squashed ball is an ellipse, and the two s are stretch_x and stretch_y. Ask for the height of a ball that is 3 times as wide.</source>
        <translation>Der gestauchte Ball ist eine Ellipse, die beiden s sind stretch_x und stretch_y. Frage nach der Höhe eines 3-mal so breiten Balls.</translation>
    </message>
    <message>
        <source>Each frame closes part of the gap between stretch_x and 1. The variable spring is that share: it is not a real spring.</source>
        <translation>Jeder Frame schließt einen Teil der Lücke zwischen stretch_x und 1. Die Variable spring ist dieser Anteil, keine echte Feder.</translation>
    </message>
    <message>
        <source>The squash has a graph too. The floor makes a spike and a side wall makes a dip. Both fade back to 1, and slower landings make smaller spikes.</source>
        <translation>Auch die Stauchung hat einen Graphen. Der Boden macht eine Spitze, eine Wand eine Delle. Beide klingen auf 1 ab; sanfte Landungen machen kleinere Spitzen.</translation>
    </message>
    <message>
        <source>Ask why the dips are so much smaller than the spikes.</source>
        <translation>Frage, warum die Dellen so viel kleiner sind als die Spitzen.</translation>
    </message>
    <message>
        <source>Predict the squash, then work out the area and the spring.</source>
        <translation>Die Stauchung vorhersagen, dann Fläche und Zurückfedern berechnen.</translation>
    </message>
    <message>
        <source>speed {math.sqrt(vx ^ 2 + vy ^ 2)}</source>
        <translation>Tempo {math.sqrt(vx ^ 2 + vy ^ 2)}</translation>
    </message>
    <message>
        <source>Take the sideways component of the step.</source>
        <translation>Geh die seitliche Komponente des Schritts.</translation>
    </message>
    <message>
        <source>Take the upward component of the step.</source>
        <translation>Geh die senkrechte Komponente des Schritts.</translation>
    </message>
    <message>
        <source>&quot;radians&quot; = &quot;degrees&quot; * π / 180 | = {angle} * π / 180 = {math.rad(angle)}</source>
        <translation>&quot;Bogenmaß&quot; = &quot;Grad&quot; * π / 180 | = {angle} * π / 180 = {math.rad(angle)}</translation>
    </message>
    <message>
        <source>v_x / &quot;speed&quot; = (cos θ) / 1 | = {across}</source>
        <translation>v_x / &quot;speed&quot; = (cos θ) / 1 | = {across}</translation>
    </message>
    <message>
        <source>v_y / &quot;speed&quot; = (sin θ) / 1 | = {upward}</source>
        <translation>v_y / &quot;speed&quot; = (sin θ) / 1 | = {upward}</translation>
    </message>
    <message>
        <source>The target is 200 px right and 150 px up. The up key is held for 50 frames. Set angle and speed to stop within 10 px of it.</source>
        <translation>Das Ziel liegt 200 px rechts und 150 px höher. Hoch ist 50 Frames gedrückt. Wähle angle und speed, um auf 10 px genau anzukommen.</translation>
    </message>
    <message>
        <source>In frame {frame} the walker leaves the stage or jumps. It should walk there, at most 10 px a frame.</source>
        <translation>In Frame {frame} verlässt die Figur die Bühne oder springt. Sie soll hingehen, mit höchstens 10 px pro Frame.</translation>
    </message>
    <message>
        <source>It walks {walked} px: {x - 100} right and {y - 80} up. That is {math.sqrt((x - 300) ^ 2 + (y - 230) ^ 2)} px from the target.</source>
        <translation>Sie geht {walked} px: {x - 100} nach rechts, {y - 80} nach oben. Zum Ziel sind es {math.sqrt((x - 300) ^ 2 + (y - 230) ^ 2)} px.</translation>
    </message>
    <message>
        <source>Cosine and sine are the two components of a step of length 1.</source>
        <translation>Kosinus und Sinus sind die zwei Komponenten eines Schritts der Länge 1.</translation>
    </message>
    <message>
        <source>Velocity is a vector: it has a size and a direction. Its parts along the axes, {vx} across and {vy} up, are its components.</source>
        <translation>Geschwindigkeit ist ein Vektor: Sie hat Größe und Richtung. Ihre Komponenten entlang der Achsen sind {vx} seitwärts und {vy} aufwärts.</translation>
    </message>
    <message>
        <source>The step and the circle make similar triangles, with the same angle, θ. The long side is {speed} in place of 1, so every side is {speed} times as long.</source>
        <translation>Schritt und Kreis bilden ähnliche Dreiecke mit demselben Winkel θ. Die Hypotenuse ist {speed} statt 1, also ist jede Seite {speed}-mal so lang.</translation>
    </message>
    <message>
        <source>v_x = &quot;speed&quot; * cos θ | ≈ {speed} * {across} = {math.floor(vx * 1000) / 1000}</source>
        <translation>v_x = &quot;speed&quot; * cos θ | ≈ {speed} * {across} = {math.floor(vx * 1000) / 1000}</translation>
    </message>
    <message>
        <source>v_y = &quot;speed&quot; * sin θ | = {speed} * {upward} = {vy}</source>
        <translation>v_y = &quot;speed&quot; * sin θ | = {speed} * {upward} = {vy}</translation>
    </message>
    <message>
        <source>The speed is the magnitude of the velocity: the long side. Check it with Pythagoras.</source>
        <translation>Das Tempo ist der Betrag der Geschwindigkeit: die Hypotenuse. Prüfe es mit Pythagoras.</translation>
    </message>
    <message>
        <source>On the same loop, vy draws a sine wave. It is greatest when the walker faces straight up. At that moment vx is zero.</source>
        <translation>Auf derselben Runde zeichnet vy eine Sinuskurve. Es ist am größten, wenn die Figur genau nach oben blickt. Dann ist vx null.</translation>
    </message>
    <message>
        <source>Ask where the walker is when vy is zero: at the top and the bottom of the loop.</source>
        <translation>Frage, wo die Figur ist, wenn vy null ist: ganz oben und ganz unten auf der Runde.</translation>
    </message>
    <message>
        <source>360° = 2 π &quot;radians&quot; | ≈ 6.28 &quot;radians&quot;</source>
        <translation>360° = 2 π &quot;rad&quot; | ≈ 6.28 &quot;rad&quot;</translation>
    </message>
    <message>
        <source>1 &quot;radian&quot; = &quot;360°&quot; / (2 π) | ≈ 57.3°</source>
        <translation>1 &quot;rad&quot; = &quot;360°&quot; / (2 π) | ≈ 57.3°</translation>
    </message>
    <message>
        <source>The gold arc is one radius long. The whole way round is 2π radii, so a full turn is 2π radians.</source>
        <translation>Der goldene Bogen ist einen Radius lang. Der Umfang beträgt 2π Radien, eine volle Drehung also 2π rad.</translation>
    </message>
    <message>
        <source>The blue walker faces {angle}°, but math.cos and math.sin expect radians. What happens when it walks?</source>
        <translation>Die blaue Figur blickt nach {angle}°, doch math.cos und math.sin erwarten Bogenmaß. Was passiert beim Gehen?</translation>
    </message>
    <message>
        <source>{angle} radians is {math.floor(angle / (2 * math.pi))} full turns and {math.deg(angle) % 360}° more. So the walker faces up, but moves at {math.deg(angle) % 360}°.</source>
        <translation>{angle} rad sind {math.floor(angle / (2 * math.pi))} volle Drehungen plus {math.deg(angle) % 360}°. Die Figur blickt nach oben, geht aber nach {math.deg(angle) % 360}°.</translation>
    </message>
    <message>
        <source>Pythagoras gives the distance. The tangent of the angle is 150 over 200; a scale drawing also works.</source>
        <translation>Pythagoras liefert den Abstand. Der Tangens des Winkels ist 150 durch 200; eine maßstäbliche Zeichnung geht auch.</translation>
    </message>
    <message>
        <source>Say what a radian is, and recognise degrees used where radians are needed.</source>
        <translation>Das Bogenmaß erklären und erkennen, wo fälschlich Grad statt Bogenmaß steht.</translation>
    </message>
    <message>
        <source>The unit circle, the trace table, similar triangles and the signs.</source>
        <translation>Einheitskreis, Wertetabelle, ähnliche Dreiecke und die Vorzeichen.</translation>
    </message>
    <message>
        <source>What a radian is, and the radians mistake.</source>
        <translation>Das Bogenmaß und der Fehler damit.</translation>
    </message>
    <message>
        <source>Dial</source>
        <translation>Zeiger</translation>
    </message>
    <message>
        <source>How many degrees the dial turns in each frame. Despite its name, it is not the figure&apos;s acceleration.</source>
        <translation>Um wie viel Grad sich der Zeiger pro Frame dreht. Trotz des Namens ist es nicht die Beschleunigung der Figur.</translation>
    </message>
    <message>
        <source>The figure moves by its velocity. It does so whether or not a key is held.</source>
        <translation>Die Figur bewegt sich um ihre Geschwindigkeit. Das tut sie mit und ohne Taste.</translation>
    </message>
    <message>
        <source>Not a position, but the dial for x: an imagined angle, in degrees. At 90 its cosine is 0, so the figure stands.</source>
        <translation>Keine Position, sondern der Zeiger für x: ein gedachter Winkel in Grad. Bei 90 ist sein Kosinus 0, die Figur steht.</translation>
    </message>
    <message>
        <source>v_x = &quot;speed&quot; * cos θ | = {speed} * cos {xf}° = {vx}</source>
        <translation>v_x = &quot;speed&quot; * cos θ | = {speed} * cos {xf}° = {vx}</translation>
    </message>
    <message>
        <source>Give it brakes. Edit the two no-key lines, so that stopping takes a third as many frames as reaching top speed, whatever accel is.</source>
        <translation>Baue Bremsen ein. Ändere die zwei Zeilen für „keine Taste“: Anhalten soll bei jedem accel ein Drittel der Frames bis zum Höchsttempo dauern.</translation>
    </message>
    <message>
        <source>The start has changed: in frame {frame} the figure moves {math.abs(x - before.x)} px, and should move {gentle}.</source>
        <translation>Der Start ist verändert: In Frame {frame} geht die Figur {math.abs(x - before.x)} px statt {gentle}.</translation>
    </message>
    <message>
        <source>A key is either on or off, yet this figure starts and stops smoothly. Watch the dial in the sky.</source>
        <translation>Eine Taste ist an oder aus, und doch startet und stoppt diese Figur sanft. Achte auf den Zeiger oben.</translation>
    </message>
    <message>
        <source>xf is the dial&apos;s angle. With no key it points straight up, at {xf}°. Its cosine is 0, so vx is 0 and the figure stands still.</source>
        <translation>xf ist der Winkel des Zeigers. Ohne Taste zeigt er nach oben, auf {xf}°. Sein Kosinus ist 0, also ist vx 0 und die Figur steht.</translation>
    </message>
    <message>
        <source>Now the right key is held. accel is how many degrees the dial turns in a frame.</source>
        <translation>Jetzt ist Rechts gedrückt. Der Zeiger dreht sich pro Frame um accel Grad.</translation>
    </message>
    <message>
        <source>Ask which way the dial turns first. The angle falls, though the figure speeds up.</source>
        <translation>Frage zuerst, wohin sich der Zeiger dreht. Der Winkel sinkt, obwohl die Figur schneller wird.</translation>
    </message>
    <message>
        <source>xf is {xf}°, accel {accel} and speed {speed}. The next three cosines are 0.10, 0.21 and 0.31. Fill in xf and vx.</source>
        <translation>xf ist {xf}°, accel {accel} und speed {speed}. Die nächsten Kosinuswerte sind 0.10, 0.21 und 0.31. Trage xf und vx ein.</translation>
    </message>
    <message>
        <source>The dial&apos;s hand is 1 long, at an angle θ. Its sideways component, how far across it reaches, is cos θ. Multiply that by speed to get vx.</source>
        <translation>Der Zeiger hat die Länge 1 und den Winkel θ. Seine Komponente zur Seite ist cos θ. Multipliziere sie mit speed, und du erhältst vx.</translation>
    </message>
    <message>
        <source>v_x = &quot;speed&quot; * cos θ</source>
        <translation>v_x = &quot;speed&quot; * cos θ</translation>
    </message>
    <message>
        <source>v_x = {speed} * cos {xf}° = {vx}</source>
        <translation>v_x = {speed} * cos {xf}° = {vx}</translation>
    </message>
    <message>
        <source>A hand of length speed would make a similar triangle, with vx as its base.</source>
        <translation>Ein Zeiger der Länge speed ergäbe ein ähnliches Dreieck mit vx als Grundseite.</translation>
    </message>
    <message>
        <source>Acceleration is the change of velocity in each frame. Here it starts large and fades to 0, although accel is {accel} all the time.</source>
        <translation>Beschleunigung ist die Änderung der Geschwindigkeit pro Frame. Hier beginnt sie groß und sinkt auf 0, obwohl accel immer {accel} ist.</translation>
    </message>
    <message>
        <source>a_1 = v_1 - v_0 | = {at[1].vx} - 0 = {at[1].vx}</source>
        <translation>a_1 = v_1 - v_0 | = {at[1].vx} - 0 = {at[1].vx}</translation>
    </message>
    <message>
        <source>a_15 = v_15 - v_14 | = {at[15].vx} - {at[14].vx} = {at[15].vx - at[14].vx}</source>
        <translation>a_15 = v_15 - v_14 | = {at[15].vx} - {at[14].vx} = {at[15].vx - at[14].vx}</translation>
    </message>
    <message>
        <source>The acceleration is the slope of the velocity graph. At top speed the velocity is greatest and the acceleration is zero.</source>
        <translation>Die Beschleunigung ist die Steigung des Geschwindigkeitsgraphen. Bei Höchsttempo ist die Geschwindigkeit am größten und die Beschleunigung null.</translation>
    </message>
    <message>
        <source>The area under the velocity graph is the displacement: {x - start.x} px. Nearly half of it came after the key was let go.</source>
        <translation>Die Fläche unter dem Geschwindigkeitsgraphen ist die Verschiebung: {x - start.x} px. Fast die Hälfte kam nach dem Loslassen.</translation>
    </message>
    <message>
        <source>The dial is at {xf}°, so vx is {vx}: smaller, but still positive. The figure skids to the right while its acceleration is to the left.</source>
        <translation>Der Zeiger steht auf {xf}°, also ist vx {vx}: kleiner, aber noch positiv. Die Figur rutscht nach rechts, ihre Beschleunigung zeigt nach links.</translation>
    </message>
    <message>
        <source>Trace three frames, sketch the velocity and find the acceleration.</source>
        <translation>Drei Frames durchrechnen, die Geschwindigkeit skizzieren und die Beschleunigung bestimmen.</translation>
    </message>
    <message>
        <source>An imagined dial turns steadily, and its sine gives the velocity of a jump.</source>
        <translation>Ein gedachter Zeiger dreht sich gleichförmig, sein Sinus liefert die Geschwindigkeit eines Sprungs.</translation>
    </message>
    <message>
        <source>Under gravity</source>
        <translation>Mit Schwerkraft</translation>
    </message>
    <message>
        <source>Not a footstep, but how many degrees the dial turns in each frame.</source>
        <translation>Kein Schritt der Figur, sondern um wie viel Grad sich der Zeiger pro Frame dreht.</translation>
    </message>
    <message>
        <source>The figure moves by its velocity. Positive is up, and negative is down.</source>
        <translation>Die Figur bewegt sich um ihre Geschwindigkeit. Positiv ist aufwärts, negativ abwärts.</translation>
    </message>
    <message>
        <source>Turn the dial {step}° for the next frame. It stops at 270°, the fastest fall.</source>
        <translation>Drehe den Zeiger für den nächsten Frame um {step}°. Er stoppt bei 270°, dem schnellsten Fall.</translation>
    </message>
    <message>
        <source>Not a height, but the dial for y: an imagined angle, in degrees. The figure never leans that way.</source>
        <translation>Keine Höhe, sondern der Zeiger für y: ein gedachter Winkel in Grad. Die Figur neigt sich nie so.</translation>
    </message>
    <message>
        <source>Rest the dial where the sine is 0. Then a fall from here starts gently.</source>
        <translation>Stelle den Zeiger dorthin, wo der Sinus 0 ist. So beginnt ein Fall von hier sanft.</translation>
    </message>
    <message>
        <source>A jump begins: point the dial straight up.</source>
        <translation>Ein Sprung beginnt: Stelle den Zeiger senkrecht nach oben.</translation>
    </message>
    <message>
        <source>v_y = &quot;speed&quot; * sin θ | = {speed} * sin {yf}° = {vy}</source>
        <translation>v_y = &quot;speed&quot; * sin θ | = {speed} * sin {yf}° = {vy}</translation>
    </message>
    <message>
        <source>Quick and high</source>
        <translation>Schnell und hoch</translation>
    </message>
    <message>
        <source>A step of 9° turns the dial through 90° in 10 frames. The height then goes up in proportion to speed.</source>
        <translation>Mit step = 9° dreht sich der Zeiger in 10 Frames um 90°. Die Höhe ist dann proportional zu speed.</translation>
    </message>
    <message>
        <source>Set step and speed so that the jump rises for exactly 10 frames, and reaches the high ledge, 140 px up, with at most 10 px to spare.</source>
        <translation>Wähle step und speed so, dass der Sprung genau 10 Frames steigt und die hohe Plattform auf 140 px erreicht, mit höchstens 10 px Reserve.</translation>
    </message>
    <message>
        <source>The jump rises for {rising} frames, and should rise for 10. How far does the dial turn on the way up?</source>
        <translation>Der Sprung steigt {rising} Frames lang, es sollen 10 sein. Wie weit dreht sich der Zeiger beim Steigen?</translation>
    </message>
    <message>
        <source>The timing is right. The jump is {top} px high, and should be from 140 to 150.</source>
        <translation>Die Dauer stimmt. Der Sprung ist {top} px hoch, es sollen 140 bis 150 sein.</translation>
    </message>
    <message>
        <source>The figure ends {y} px up, and should stand on the ledge at 140.</source>
        <translation>Die Figur endet in {y} px Höhe statt auf der Plattform bei 140.</translation>
    </message>
    <message>
        <source>There is no gravity in this program. Watch the dial in the sky each time the figure jumps.</source>
        <translation>In diesem Programm gibt es keine Schwerkraft. Achte bei jedem Sprung auf den Zeiger am Himmel.</translation>
    </message>
    <message>
        <source>Up is pressed. yf is the dial&apos;s angle, and the code sets it to {yf}°.</source>
        <translation>Hoch wird gedrückt. Der Code setzt yf, den Zeigerwinkel, auf {yf}°.</translation>
    </message>
    <message>
        <source>The sine of {yf}° is 1, so vy is the whole {vy}. The figure rises fastest at the very start.</source>
        <translation>Der Sinus von {yf}° ist 1, also hat vy die vollen {vy}. Ganz am Anfang steigt die Figur am schnellsten.</translation>
    </message>
    <message>
        <source>vy is {speed} × sin yf. The dial turns {step}° a frame, and the figure is still rising.</source>
        <translation>vy ist {speed} × sin yf. Der Zeiger dreht {step}° pro Frame, und die Figur steigt noch.</translation>
    </message>
    <message>
        <source>At 180° the sine is 0, so the climb is over. The figure has risen {y - ground} px in {frame - 1} frames.</source>
        <translation>Bei 180° ist der Sinus 0, das Steigen ist vorbei. Die Figur hat {y - ground} px in {frame - 1} Frames geschafft.</translation>
    </message>
    <message>
        <source>The dial&apos;s hand is 1 long, at an angle θ. Its upward component, how far up it reaches, is sin θ. Multiply that by speed to get vy.</source>
        <translation>Der Zeiger hat die Länge 1 und den Winkel θ. Seine Komponente nach oben ist sin θ. Multipliziere sie mit speed, und du erhältst vy.</translation>
    </message>
    <message>
        <source>v_y = &quot;speed&quot; * sin θ</source>
        <translation>v_y = &quot;speed&quot; * sin θ</translation>
    </message>
    <message>
        <source>v_y = {speed} * sin {before.yf}° = {vy}</source>
        <translation>v_y = {speed} * sin {before.yf}° = {vy}</translation>
    </message>
    <message>
        <source>A hand of length speed would make a similar triangle, with vy as its height.</source>
        <translation>Ein Zeiger der Länge speed ergäbe ein ähnliches Dreieck mit vy als Höhe.</translation>
    </message>
    <message>
        <source>Add up vy over the climb. The shaded area is the displacement: {y - start.y} px, the height of the jump.</source>
        <translation>Addiere vy über den Aufstieg. Die gefärbte Fläche ist die Verschiebung: {y - start.y} px, die Höhe des Sprungs.</translation>
    </message>
    <message>
        <source>Under gravity, the height–time graph is a parabola: the grey band. This jump is as high and lasts as long, but its peak is a little sharper.</source>
        <translation>Mit Schwerkraft ist der Zeit-Höhe-Graph eine Parabel: das graue Band. Dieser Sprung ist gleich hoch und gleich lang, aber oben etwas spitzer.</translation>
    </message>
    <message>
        <source>Both are graphs, not paths: the figure goes straight up and down.</source>
        <translation>Beides sind Graphen, keine Bahnen: Die Figur springt senkrecht auf und ab.</translation>
    </message>
    <message>
        <source>Sine jump</source>
        <translation>Sinussprung</translation>
    </message>
    <message>
        <source>Acceleration is the change of velocity in each frame. Gravity&apos;s is always the same. This jump&apos;s is strongest at the top, and fades at both ends.</source>
        <translation>Beschleunigung ist die Änderung der Geschwindigkeit pro Frame. Bei Schwerkraft ist sie konstant. Hier ist sie oben am stärksten und an den Enden schwach.</translation>
    </message>
    <message>
        <source>A skydiver reaches a terminal velocity because drag balances her weight. Here there are no forces: it is only a limit in the code.</source>
        <translation>Eine Fallschirmspringerin erreicht eine Endgeschwindigkeit, weil der Luftwiderstand ihre Gewichtskraft ausgleicht. Hier gibt es keine Kräfte, nur ein Limit im Code.</translation>
    </message>
    <message>
        <source>The fall starts gently, then vy holds at {vy}. No air slows the figure: the code just stops the dial at 270°.</source>
        <translation>Der Fall beginnt sanft, dann bleibt vy bei {vy}. Keine Luft bremst die Figur: Der Code stoppt nur den Zeiger bei 270°.</translation>
    </message>
    <message>
        <source>The climb is a quarter turn, so step is 90 ÷ 10. Then the height is in proportion to speed: try one, and scale it.</source>
        <translation>Der Aufstieg ist eine Vierteldrehung, also ist step 90 ÷ 10. Die Höhe ist dann proportional zu speed: einen Wert probieren und hochrechnen.</translation>
    </message>
    <message>
        <source>The dial on the stage shows the angle that gave this frame&apos;s vy. The code turns yf after the move, so at the end of a frame the variable is one step ahead.</source>
        <translation>Der Zeiger auf der Bühne zeigt den Winkel, der das vy dieses Frames ergab. Der Code dreht yf nach der Bewegung, am Frame-Ende ist die Variable also einen Schritt voraus.</translation>
    </message>
    <message>
        <source>Area, the parabola, acceleration and the fall from a ledge.</source>
        <translation>Fläche, Parabel, Beschleunigung und der Fall von einer Plattform.</translation>
    </message>
    <message>
        <source>speed {speed}</source>
        <translation>Tempo {speed}</translation>
    </message>
    <message>
        <source>The sine gives the upward component of that step.</source>
        <translation>Der Sinus liefert die senkrechte Komponente dieses Schritts.</translation>
    </message>
    <message>
        <source>tan θ = &quot;rise&quot; / &quot;run&quot; | = {rise} / {run} = {slope}</source>
        <translation>tan θ = &quot;Höhe&quot; / &quot;Breite&quot; | = {rise} / {run} = {slope}</translation>
    </message>
    <message>
        <source>Make the first climb steeper. Edit the second corner in points, so that each step of 5 px goes 3 px across and 4 px up.</source>
        <translation>Mach den ersten Anstieg steiler. Ändere die zweite Ecke in points so, dass jeder 5-px-Schritt 3 px seitwärts und 4 px aufwärts geht.</translation>
    </message>
    <message>
        <source>A step goes {x - before.x} across and {y - before.y} up. It should go {0.6 * speed} across and {0.8 * speed} up.</source>
        <translation>Ein Schritt geht {x - before.x} seitwärts und {y - before.y} aufwärts statt {0.6 * speed} und {0.8 * speed}.</translation>
    </message>
    <message>
        <source>Rise over run is the tangent of the angle, θ. The arctangent, math.atan, goes back from the tangent to the angle.</source>
        <translation>Höhe durch Breite ist der Tangens des Winkels θ. Der Arkustangens, math.atan, führt vom Tangens zurück zum Winkel.</translation>
    </message>
    <message>
        <source>The right key is held, and the ground rises at {angle}°. d is the length of the step.</source>
        <translation>Rechts ist gedrückt, und der Boden steigt mit {angle}°. d ist die Länge des Schritts.</translation>
    </message>
    <message>
        <source>Each step has two components, its parts along the axes: {vx} across and {vy} up. By Pythagoras, that is {math.sqrt(vx ^ 2 + vy ^ 2)} along the ground.</source>
        <translation>Jeder Schritt hat zwei Komponenten entlang der Achsen: {vx} seitwärts und {vy} aufwärts. Nach Pythagoras sind das {math.sqrt(vx ^ 2 + vy ^ 2)} am Boden entlang.</translation>
    </message>
    <message>
        <source>The step and the hill are similar triangles, so their sides are in the same ratios. This slope is {math.sqrt(run ^ 2 + rise ^ 2)} px long.</source>
        <translation>Schritt und Hügel sind ähnliche Dreiecke, haben also gleiche Seitenverhältnisse. Dieser Hang ist {math.sqrt(run ^ 2 + rise ^ 2)} px lang.</translation>
    </message>
    <message>
        <source>cos θ = &quot;run&quot; / &quot;length&quot; = v_x / &quot;speed&quot; | = {vx / speed}</source>
        <translation>cos θ = &quot;Breite&quot; / &quot;Länge&quot; = v_x / &quot;speed&quot; | = {vx / speed}</translation>
    </message>
    <message>
        <source>sin θ = &quot;rise&quot; / &quot;length&quot; = v_y / &quot;speed&quot; | = {vy / speed}</source>
        <translation>sin θ = &quot;Höhe&quot; / &quot;Länge&quot; = v_y / &quot;speed&quot; | = {vy / speed}</translation>
    </message>
    <message>
        <source>The ratios depend only on the angle, which is why they have names. Divide the sine by the cosine to get the tangent.</source>
        <translation>Die Verhältnisse hängen nur vom Winkel ab, deshalb haben sie Namen. Sinus durch Kosinus ergibt den Tangens.</translation>
    </message>
    <message>
        <source>The figure walks faster now. The flat top of the hill is just ahead.</source>
        <translation>Die Figur geht jetzt schneller. Gleich kommt die flache Kuppe.</translation>
    </message>
    <message>
        <source>The speed along the ground is fixed; only its two components change.</source>
        <translation>Das Tempo am Boden entlang ist fest; nur die zwei Komponenten ändern sich.</translation>
    </message>
    <message>
        <source>The two components do not simply add up. They are the short sides of a triangle.</source>
        <translation>Die zwei Komponenten addieren sich nicht einfach. Sie sind die Katheten eines Dreiecks.</translation>
    </message>
    <message>
        <source>The step is {speed} px. After walking {(points[2].x - x) / math.cos(math.rad(angle))} px, the figure reaches flat ground at x = {points[2].x}. What is x after the step?</source>
        <translation>Der Schritt ist {speed} px lang. Nach {(points[2].x - x) / math.cos(math.rad(angle))} px erreicht die Figur bei x = {points[2].x} ebenen Boden. Wie groß ist x nach dem Schritt?</translation>
    </message>
    <message>
        <source>Across the top, down a gentle slope, down a steep one, and on to the flat.</source>
        <translation>Über die Kuppe, einen sanften Hang hinab, dann einen steilen, und in die Ebene.</translation>
    </message>
    <message>
        <source>Many will draw the hill itself; ask what vy does along one straight segment. The shape matters, not the exact values.</source>
        <translation>Viele zeichnen den Hügel selbst; frage, was vy auf einem geraden Abschnitt tut. Es zählt die Form, nicht der genaue Wert.</translation>
    </message>
    <message>
        <source>The figure reaches the next corners in frames 44, 70 and 85. Its speed is {speed}. Roughly sketch vy.</source>
        <translation>Die Figur erreicht die nächsten Ecken in Frame 44, 70 und 85. Ihr Tempo ist {speed}. Skizziere grob vy.</translation>
    </message>
    <message>
        <source>Walking left, facing is {facing} and turns both components round. The angle is still {angle}°, but now vy is {vy}: uphill.</source>
        <translation>Nach links ist facing {facing} und kehrt beide Komponenten um. Der Winkel bleibt {angle}°, aber vy ist jetzt {vy}: bergauf.</translation>
    </message>
    <message>
        <source>The tangent, the trace table and similar triangles.</source>
        <translation>Tangens, Wertetabelle und ähnliche Dreiecke.</translation>
    </message>
    <message>
        <source>How many degrees the walk dial turns in each frame. Despite its name, it is not the figure&apos;s acceleration.</source>
        <translation>Um wie viel Grad sich der Gehzeiger pro Frame dreht. Trotz des Namens ist es nicht die Beschleunigung der Figur.</translation>
    </message>
    <message>
        <source>The cosine of the ground&apos;s angle gives the sideways component.</source>
        <translation>Der Kosinus des Bodenwinkels liefert die seitliche Komponente.</translation>
    </message>
    <message>
        <source>The sine of the ground&apos;s angle gives the upward component.</source>
        <translation>Der Sinus des Bodenwinkels liefert die senkrechte Komponente.</translation>
    </message>
    <message>
        <source>How far a point on its body, 26 px above its feet, is above the target.</source>
        <translation>Wie hoch ein Punkt der Figur, 26 px über den Füßen, über dem Ziel liegt.</translation>
    </message>
    <message>
        <source>Not a footstep, but how many degrees the jump dial turns in each frame.</source>
        <translation>Kein Schritt der Figur, sondern um wie viel Grad sich der Sprungzeiger pro Frame dreht.</translation>
    </message>
    <message>
        <source>&quot;pace&quot; = &quot;speed&quot; * cos θ | = {speed} * cos {xf}° = {pace}</source>
        <translation>&quot;pace&quot; = &quot;speed&quot; * cos θ | = {speed} * cos {xf}° = {pace}</translation>
    </message>
    <message>
        <source>v_y = &quot;lift&quot; * sin θ | = {lift} * sin {yf}° = {vy}</source>
        <translation>v_y = &quot;lift&quot; * sin θ | = {lift} * sin {yf}° = {vy}</translation>
    </message>
    <message>
        <source>A slower jump dial gives the height and the time. A quicker walk dial gets the figure over the ledge before it comes down.</source>
        <translation>Ein langsamerer Sprungzeiger bringt Höhe und Zeit. Ein schnellerer Gehzeiger bringt die Figur vor der Landung über die Plattform.</translation>
    </message>
    <message>
        <source>The keys are recorded: one jump, with left held for 36 frames. Tune the sliders to stop on the high ledge, at the target. Keep the feet below y = 240.</source>
        <translation>Die Tasten sind aufgezeichnet: ein Sprung, 36 Frames lang Links. Stelle die Regler so, dass die Figur oben am Ziel hält. Die Füße müssen unter y = 240 bleiben.</translation>
    </message>
    <message>
        <source>The jump peaks at y = {top}. It must reach the ledge at 200, and stay below 240.</source>
        <translation>Der Sprung reicht bis y = {top}. Er muss auf die Plattform bei 200 und unter 240 bleiben.</translation>
    </message>
    <message>
        <source>The height is right, but the figure comes down at x = {down_at or x}. The ledge runs from 40 to 120.</source>
        <translation>Die Höhe stimmt, aber die Figur kommt bei x = {down_at or x} herunter. Die Plattform reicht von 40 bis 120.</translation>
    </message>
    <message>
        <source>It lands on the ledge, but ends at ({x}, {y}). It should stop within 15 px of (70, 200).</source>
        <translation>Sie landet auf der Plattform, endet aber bei ({x}, {y}), über 15 px von (70, 200) entfernt.</translation>
    </message>
    <message>
        <source>Every frame starts with the walk dial, xf. At {xf}° it gives a pace of {pace}, to spend on the ground or in the air.</source>
        <translation>Jeder Frame beginnt mit dem Gehzeiger xf. Bei {xf}° ergibt er für pace {pace}, zu nutzen am Boden oder in der Luft.</translation>
    </message>
    <message>
        <source>Read only update. The walk, the jump and the hill come from earlier lessons; check_target is new.</source>
        <translation>Lies nur update. Gehen, Sprung und Hügel stammen aus früheren Lektionen; check_target ist neu.</translation>
    </message>
    <message>
        <source>The pace is {pace}. The climb is 100 px long: {points[3].x - points[2].x} across and {points[3].y - points[2].y} up. What is vx on it?</source>
        <translation>pace ist {pace}. Der Anstieg ist 100 px lang: {points[3].x - points[2].x} breit und {points[3].y - points[2].y} hoch. Wie groß ist vx dort?</translation>
    </message>
    <message>
        <source>A step and the hill are similar triangles. So the step&apos;s components, its parts across and up, are 80/100 and 60/100 of the pace.</source>
        <translation>Schritt und Hügel sind ähnliche Dreiecke. Die Komponenten des Schritts, seitwärts und aufwärts, sind also 80/100 und 60/100 von pace.</translation>
    </message>
    <message>
        <source>v_x = &quot;pace&quot; * cos θ | = {pace} * 80 / 100 = {vx}</source>
        <translation>v_x = &quot;pace&quot; * cos θ | = {pace} * 80 / 100 = {vx}</translation>
    </message>
    <message>
        <source>v_y = &quot;pace&quot; * sin θ | = {pace} * 60 / 100 = {vy}</source>
        <translation>v_y = &quot;pace&quot; * sin θ | = {pace} * 60 / 100 = {vy}</translation>
    </message>
    <message>
        <source>θ is the ground&apos;s angle, not the dial&apos;s. Check the pace with Pythagoras.</source>
        <translation>θ ist der Winkel des Bodens, nicht des Zeigers. Prüfe pace mit Pythagoras.</translation>
    </message>
    <message>
        <source>vx is still {vx} while vy is {vy}. Each component of the velocity has its own dial.</source>
        <translation>vx ist noch {vx}, während vy {vy} ist. Jede Komponente der Geschwindigkeit hat ihren Zeiger.</translation>
    </message>
    <message>
        <source>A ledge only counts once the feet are above it. The figure comes down on this one, and yf goes back to {yf}°, ready for a fall.</source>
        <translation>Eine Plattform zählt erst, wenn die Füße darüber sind. Auf dieser landet die Figur, und yf geht zurück auf {yf}°, bereit zum Fall.</translation>
    </message>
    <message>
        <source>Read the whole run from vy. Where the graph is level but not at 0, the figure is on a slope. Each sudden rise to {lift} is a jump.</source>
        <translation>Lies den ganzen Lauf an vy ab. Ist der Graph waagerecht, aber nicht bei 0, ist die Figur am Hang. Jeder jähe Anstieg auf {lift} ist ein Sprung.</translation>
    </message>
    <message>
        <source>Get the height first: it grows with lift, and as step shrinks. A slow jump dial also gives time to get across. Then tune speed and accel.</source>
        <translation>Zuerst die Höhe: Sie wächst mit lift und mit kleinerem step. Ein langsamer Sprungzeiger gibt auch Zeit für den Weg hinüber. Dann speed und accel einstellen.</translation>
    </message>
    <message>
        <source>Not a distance, despite its name: it counts the frames since the last dash.</source>
        <translation>Trotz des Namens keine Strecke: Es zählt die Frames seit dem letzten Sprint.</translation>
    </message>
    <message>
        <source>The velocity&apos;s component across. A positive one goes right.</source>
        <translation>Die seitliche Komponente der Geschwindigkeit. Positiv heißt nach rechts.</translation>
    </message>
    <message>
        <source>Set both components at once: vx is now {vx} and vy is {vy}.</source>
        <translation>Setze beide Komponenten auf einmal: vx ist jetzt {vx} und vy {vy}.</translation>
    </message>
    <message>
        <source>The velocity&apos;s component down. Like a rook, the skeleton keeps one of vx and vy at 0.</source>
        <translation>Die Komponente der Geschwindigkeit nach unten. Wie beim Turm im Schach ist vx oder vy immer 0.</translation>
    </message>
    <message>
        <source>Put it back on the bottom wall. x does not need to change.</source>
        <translation>Setze es zurück auf die untere Wand. x muss sich nicht ändern.</translation>
    </message>
    <message>
        <source>Turn to walk left or right along the wall. The coin picks which.</source>
        <translation>Gehe nun links oder rechts an der Wand entlang. Die Münze entscheidet.</translation>
    </message>
    <message>
        <source>Put it back on the top wall. x does not need to change.</source>
        <translation>Setze es zurück auf die obere Wand. x muss sich nicht ändern.</translation>
    </message>
    <message>
        <source>Change the four turn(…) lines, so that the skeleton stays inside and always walks clockwise along the walls. Dashes may go any way.</source>
        <translation>Ändere die vier Zeilen mit turn(…) so, dass das Skelett drinnen bleibt und immer im Uhrzeigersinn an den Wänden entlanggeht. Sprints sind frei.</translation>
    </message>
    <message>
        <source>In frame {frame} the skeleton is past a wall, at ({x}, {y}).</source>
        <translation>In Frame {frame} ist das Skelett hinter einer Wand, bei ({x}, {y}).</translation>
    </message>
    <message>
        <source>In frame {frame} vx is {vx} and vy is {vy}. Exactly one of them should be 0.</source>
        <translation>In Frame {frame} ist vx {vx} und vy {vy}. Genau eines davon soll 0 sein.</translation>
    </message>
    <message>
        <source>In frame {frame} its speed is {math.abs(vx + vy)}. It should walk at {speed}, or dash at {dash_speed}.</source>
        <translation>In Frame {frame} ist sein Tempo {math.abs(vx + vy)}. Es soll mit {speed} gehen oder mit {dash_speed} sprinten.</translation>
    </message>
    <message>
        <source>In frame {frame} it walks up the right wall, with vy = {vy}. That is anticlockwise.</source>
        <translation>In Frame {frame} geht es mit vy = {vy} die rechte Wand hinauf: gegen den Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>In frame {frame} it walks right along the bottom wall, with vx = {vx}. That is anticlockwise.</source>
        <translation>In Frame {frame} geht es mit vx = {vx} an der unteren Wand nach rechts: gegen den Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>In frame {frame} it walks down the left wall, with vy = {vy}. That is anticlockwise.</source>
        <translation>In Frame {frame} geht es mit vy = {vy} die linke Wand hinab: gegen den Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>In frame {frame} it walks left along the top wall, with vx = {vx}. That is anticlockwise.</source>
        <translation>In Frame {frame} geht es mit vx = {vx} an der oberen Wand nach links: gegen den Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>In {frame} frames it never walks up the left wall, so it does not go all the way round.</source>
        <translation>In {frame} Frames geht es nie die linke Wand hinauf, macht also keine ganze Runde.</translation>
    </message>
    <message>
        <source>This skeleton guards a room. Its middle stops at the dashed lines. Its velocity is a vector, with components vx across and vy down.</source>
        <translation>Das Skelett bewacht einen Raum. Seine Mitte hält an den Strichlinien. Seine Geschwindigkeit ist ein Vektor mit den Komponenten vx und vy (abwärts).</translation>
    </message>
    <message>
        <source>At a steady velocity, the displacement is vx × t. The wall is {(right - start.x) / start.vx} steps away, so the skeleton passes it in frame 36.</source>
        <translation>Bei gleichförmiger Bewegung ist die Verschiebung vx × t. Bis zur Wand sind es {(right - start.x) / start.vx} Schritte, in Frame 36 ist es also dahinter.</translation>
    </message>
    <message>
        <source>x = x_0 + v_x t | = {start.x} + {start.vx} * 36 = {start.x + start.vx * 36}</source>
        <translation>x = x_0 + v_x t | = {start.x} + {start.vx} * 36 = {start.x + start.vx * 36}</translation>
    </message>
    <message>
        <source>t = (&quot;right&quot; - x_0) / v_x | = ({right} - {start.x}) / {start.vx} = {(right - start.x) / start.vx}</source>
        <translation>t = (&quot;right&quot; - x_0) / v_x | = ({right} - {start.x}) / {start.vx} = {(right - start.x) / start.vx}</translation>
    </message>
    <message>
        <source>Displacement is the change of position. Only whole steps are taken, which is why the wall is passed, not met.</source>
        <translation>Verschiebung ist die Änderung der Position. Es gibt nur ganze Schritte, deshalb wird die Wand überschritten und nicht genau getroffen.</translation>
    </message>
    <message>
        <source>It is on the top wall, far from both sides. What velocity does dash() give it?</source>
        <translation>Es ist an der oberen Wand, fern der Ecken. Welche Geschwindigkeit gibt ihm dash()?</translation>
    </message>
    <message>
        <source>It has just turned. x is {x} and right is {right}. What happens next?</source>
        <translation>Es ist gerade abgebogen. x ist {x} und right {right}. Was passiert nun?</translation>
    </message>
    <message>
        <source>The gold skeleton has the same seed and the correct code.</source>
        <translation>Das goldene Skelett hat denselben Seed und den richtigen Code.</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>Korrekt</translation>
    </message>
    <message>
        <source>The dashed lines are the limits for the skeleton&apos;s middle. It may hesitate in a corner until the coin points out of it.</source>
        <translation>Die gestrichelten Linien sind die Grenzen für die Mitte des Skeletts. In einer Ecke kann es zögern, bis die Münze hinausweist.</translation>
    </message>
    <message>
        <source>Not a frequency, despite its name: vx waits {freq} frames between nudges, on average. A higher freq makes nudges rarer.</source>
        <translation>Trotz des Namens keine Frequenz: vx wartet im Mittel {freq} Frames zwischen zwei Schubsen. Höheres freq heißt seltener.</translation>
    </message>
    <message>
        <source>The limit for each component, vx and vy, after a nudge. The speed itself can be higher.</source>
        <translation>Das Limit für jede Komponente, vx und vy, nach einem Schubs. Das Tempo selbst kann höher sein.</translation>
    </message>
    <message>
        <source>0 ≤ r &lt; 1</source>
        <translation>0 ≤ r &lt; 1</translation>
    </message>
    <message>
        <source>0 ≤ 2 r &lt; 2</source>
        <translation>0 ≤ 2 r &lt; 2</translation>
    </message>
    <message>
        <source>-1 ≤ 2 r - 1 &lt; 1</source>
        <translation>-1 ≤ 2 r - 1 &lt; 1</translation>
    </message>
    <message>
        <source>Change wrap(), so that the ball still wraps at the left and right edges, but bounces off the top and the bottom.</source>
        <translation>Ändere wrap() so, dass der Ball links und rechts weiter die Seite wechselt, oben und unten aber abprallt.</translation>
    </message>
    <message>
        <source>In frame {frame} x is {x}. It should stay between 0 and {width}.</source>
        <translation>In Frame {frame} ist x {x}. Es soll zwischen 0 und {width} bleiben.</translation>
    </message>
    <message>
        <source>In frame {frame} y is {y}. It should stay between 0 and {height}.</source>
        <translation>In Frame {frame} ist y {y}. Es soll zwischen 0 und {height} bleiben.</translation>
    </message>
    <message>
        <source>In frame {frame} y jumps from {before.y} to {y}. The ball should bounce there.</source>
        <translation>In Frame {frame} springt y von {before.y} auf {y}. Der Ball soll dort abprallen.</translation>
    </message>
    <message>
        <source>x goes from {start.x} to {x} without a wrap. The ball should come in on the other side.</source>
        <translation>x geht ohne Seitenwechsel von {start.x} auf {x}. Der Ball soll gegenüber hereinkommen.</translation>
    </message>
    <message>
        <source>vy starts at {start.vy} and ends at {vy}. A bounce should change its sign.</source>
        <translation>vy startet bei {start.vy} und endet bei {vy}. Abprallen soll es umkehren.</translation>
    </message>
    <message>
        <source>In frame {frame} y is still {y}. After its bounce, the ball should move well away from the edge.</source>
        <translation>In Frame {frame} ist y noch {y}. Nach dem Abprall soll sich der Ball deutlich vom Rand entfernen.</translation>
    </message>
    <message>
        <source>Why r * 2 - 1? By itself, r would only ever push one way. Doubling stretches its range, and taking away 1 centres it on 0.</source>
        <translation>Warum r * 2 - 1? r allein würde immer in dieselbe Richtung schubsen. Verdoppeln streckt den Bereich, minus 1 legt seine Mitte auf 0.</translation>
    </message>
    <message>
        <source>0 ≤ r &lt; 1 | r = {((vx - start.vx) / max_dv + 1) / 2}</source>
        <translation>0 ≤ r &lt; 1 | r = {((vx - start.vx) / max_dv + 1) / 2}</translation>
    </message>
    <message>
        <source>0 ≤ 2 r &lt; 2 | 2 r = {(vx - start.vx) / max_dv + 1}</source>
        <translation>0 ≤ 2 r &lt; 2 | 2 r = {(vx - start.vx) / max_dv + 1}</translation>
    </message>
    <message>
        <source>-1 ≤ 2 r - 1 &lt; 1 | 2 r - 1 = {(vx - start.vx) / max_dv}</source>
        <translation>-1 ≤ 2 r - 1 &lt; 1 | 2 r - 1 = {(vx - start.vx) / max_dv}</translation>
    </message>
    <message>
        <source>&quot;nudge&quot; = (2 r - 1) * &quot;max_dv&quot; | = {(vx - start.vx) / max_dv} * {max_dv} = {vx - start.vx}</source>
        <translation>&quot;Schubs&quot; = (2 r - 1) * &quot;max_dv&quot; | = {(vx - start.vx) / max_dv} * {max_dv} = {vx - start.vx}</translation>
    </message>
    <message>
        <source>Draw the three ranges on number lines. Ask for a formula that gives −5 to 5, then one for 10 to 20.</source>
        <translation>Zeichne die drei Bereiche auf Zahlengeraden. Frage nach einer Formel für −5 bis 5, dann für 10 bis 20.</translation>
    </message>
    <message>
        <source>The gold ball keeps freq at 5. For the blue ball, we raise it to {freq}.</source>
        <translation>Beim goldenen Ball bleibt freq 5. Beim blauen erhöhen wir es auf {freq}.</translation>
    </message>
    <message>
        <source>Most will read freq as a frequency. Afterwards, ask for a better name, such as mean_wait.</source>
        <translation>Die meisten lesen freq als Frequenz. Frage danach nach einem besseren Namen, etwa mean_wait.</translation>
    </message>
    <message>
        <source>The name misleads: freq is not a frequency, but the average wait between nudges. At {freq} frames, the straight stretches are longer.</source>
        <translation>Der Name täuscht: freq ist keine Frequenz, sondern die mittlere Pause zwischen Schubsen. Bei {freq} Frames sind die geraden Stücke länger.</translation>
    </message>
    <message>
        <source>vx is {vx} and max_v is {max_v}. fmod keeps the remainder of vx ÷ max_v. What is vx next, to one decimal place?</source>
        <translation>vx ist {vx} und max_v {max_v}. fmod behält den Rest von vx ÷ max_v. Wie groß wird vx, auf eine Nachkommastelle?</translation>
    </message>
    <message>
        <source>{max_v} goes in once and leaves {vx}. So vx drops suddenly, and the ball swerves.</source>
        <translation>{max_v} passt einmal hinein, Rest {vx}. vx fällt also plötzlich ab, und der Ball schwenkt.</translation>
    </message>
    <message>
        <source>Another kind of limit: min and max hold the blue ball&apos;s vx at {max_v}. The gold ball gets the same nudges, but drops to the remainder.</source>
        <translation>Ein anderes Limit: min und max halten das vx des blauen Balls bei {max_v}. Der goldene wird genauso geschubst, fällt aber auf den Rest.</translation>
    </message>
    <message>
        <source>Neither is wrong. Ask which looks more alive.</source>
        <translation>Keines ist falsch. Frage, was lebendiger wirkt.</translation>
    </message>
    <message>
        <source>Remainder</source>
        <translation>Rest</translation>
    </message>
    <message>
        <source>x is {x}, vx is {vx} and width is {width}. The ball moves, then wraps. What is x then?</source>
        <translation>x ist {x}, vx {vx} und width {width}. Der Ball bewegt sich und wechselt die Seite. Was ist x dann?</translation>
    </message>
    <message>
        <source>Read random nudges and a limit from a velocity graph.</source>
        <translation>Zufällige Schubse und ein Limit am Geschwindigkeitsgraphen ablesen.</translation>
    </message>
    <message>
        <source>The same seed always gives the same path. The edges act on the ball&apos;s centre. freq is not a frequency, but the average number of frames between nudges.</source>
        <translation>Derselbe Seed ergibt immer dieselbe Bahn. Die Ränder wirken auf die Ballmitte. freq ist keine Frequenz, sondern die mittlere Zahl der Frames zwischen zwei Schubsen.</translation>
    </message>
    <message>
        <source>Compare the two limits on vx.</source>
        <translation>Die zwei Limits für vx vergleichen.</translation>
    </message>
    <message>
        <source>Box 1: x = {balls[1].x}</source>
        <translation>Kiste 1: x = {balls[1].x}</translation>
    </message>
    <message>
        <source>Box 2: x = {balls[2].x}</source>
        <translation>Kiste 2: x = {balls[2].x}</translation>
    </message>
    <message>
        <source>Box 3: x = {balls[3].x}</source>
        <translation>Kiste 3: x = {balls[3].x}</translation>
    </message>
    <message>
        <source>x = {b.x}, angle = {b.angle}°</source>
        <translation>x = {b.x}, angle = {b.angle}°</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>clock</translation>
    </message>
    <message>
        <source>Velocity vx</source>
        <translation>Geschwindigkeit vx</translation>
    </message>
    <message>
        <source>px/update</source>
        <translation>px/Update</translation>
    </message>
    <message>
        <source>Its own limit for vx and vy: some boxes are faster than others.</source>
        <translation>Ihr eigenes Limit für vx und vy: Manche Kisten sind schneller als andere.</translation>
    </message>
    <message>
        <source>An empty list, to hold all the boxes. The code calls them balls, but they are drawn square to show their spin.</source>
        <translation>Eine leere Liste für alle Kisten. Im Code heißen sie balls, sind aber eckig gezeichnet, damit man die Drehung sieht.</translation>
    </message>
    <message>
        <source>Not a frequency, despite its name: vx waits {freq} updates between nudges, on average. A higher freq makes nudges rarer.</source>
        <translation>Trotz des Namens keine Frequenz: vx wartet im Mittel {freq} Updates zwischen zwei Schubsen. Höheres freq heißt seltener.</translation>
    </message>
    <message>
        <source>-n ≤ (2 r - 1) n &lt; n</source>
        <translation>-n ≤ (2 r - 1) n &lt; n</translation>
    </message>
    <message>
        <source>In frame {frame} a box moves up by {rise} px. Its first vy, a nudge or a bounce can each do that.</source>
        <translation>In Frame {frame} steigt eine Kiste um {rise} px: durch ihr erstes vy, einen Schubs oder einen Abprall.</translation>
    </message>
    <message>
        <source>In frame {frame} a box is {lowest - height} px below the bottom. It should come back in at the top.</source>
        <translation>In Frame {frame} ist eine Kiste {lowest - height} px unter dem Rand. Sie soll oben wieder hereinkommen.</translation>
    </message>
    <message>
        <source>In {frame} frames, no box goes out at the bottom and comes back in at the top.</source>
        <translation>In {frame} Frames geht keine Kiste unten hinaus und kommt oben wieder herein.</translation>
    </message>
    <message>
        <source>After {frame} frames, a box is still at the height where it started. Every box should drift down.</source>
        <translation>Nach {frame} Frames ist eine Kiste noch auf ihrer Starthöhe. Jede Kiste soll sinken.</translation>
    </message>
    <message>
        <source>Three boxes share the same lines of code. The loop has just begun.</source>
        <translation>Drei Kisten teilen dieselben Codezeilen. Die Schleife hat gerade begonnen.</translation>
    </message>
    <message>
        <source>b means one box at a time, so only box 1 moves: from {before.balls[1].x} to {balls[1].x}. The code is shared, but the numbers are not.</source>
        <translation>b steht immer für eine Kiste, also bewegt sich nur Kiste 1: von {before.balls[1].x} nach {balls[1].x}. Der Code ist gemeinsam, die Zahlen nicht.</translation>
    </message>
    <message>
        <source>The rate is {balls[1].rate}, and the clock is at {balls[1].clock}. What are clock and moved after each frame?</source>
        <translation>rate ist {balls[1].rate}, und clock steht auf {balls[1].clock}. Wie groß sind clock und moved nach jedem Frame?</translation>
    </message>
    <message>
        <source>Box 1 has just taken a step.</source>
        <translation>Kiste 1 ging eben einen Schritt.</translation>
    </message>
    <message>
        <source>Its clock is at {balls[1].clock} and its rate is {balls[1].rate}. What does the box do in the very next frame?</source>
        <translation>Ihre Uhr steht auf {balls[1].clock}, ihre Rate ist {balls[1].rate}. Was tut die Kiste gleich im nächsten Frame?</translation>
    </message>
    <message>
        <source>Between updates the box waits, so its position graph is a staircase. Each stair is vx high: pixels an update, not pixels a frame.</source>
        <translation>Zwischen den Updates wartet die Kiste, ihr Positionsgraph ist eine Treppe. Jede Stufe ist vx hoch: Pixel pro Update, nicht pro Frame.</translation>
    </message>
    <message>
        <source>The box takes one step of vx in every T = {30 / balls[1].rate} frames. So a box with a lower rate is slower, even with the same vx.</source>
        <translation>Die Kiste macht alle T = {30 / balls[1].rate} Frames einen Schritt von vx. Mit kleinerer Rate ist sie also langsamer, auch bei gleichem vx.</translation>
    </message>
    <message>
        <source>T = 30 / &quot;rate&quot; | = 30 / {balls[1].rate} = {30 / balls[1].rate} &quot;frames&quot;</source>
        <translation>T = 30 / &quot;rate&quot; | = 30 / {balls[1].rate} = {30 / balls[1].rate} &quot;Frames&quot;</translation>
    </message>
    <message>
        <source>&quot;average velocity&quot; = v_x / T | = {balls[1].vx} / {30 / balls[1].rate} = {balls[1].vx * balls[1].rate / 30} &quot;px/frame&quot;</source>
        <translation>&quot;mittlere Geschw.&quot; = v_x / T | = {balls[1].vx} / {30 / balls[1].rate} = {balls[1].vx * balls[1].rate / 30} &quot;px/Frame&quot;</translation>
    </message>
    <message>
        <source>Lay a ruler along the corners of the stairs: its slope is the average velocity.</source>
        <translation>Lege ein Lineal an die Ecken der Stufen: Seine Steigung ist die Durchschnittsgeschwindigkeit.</translation>
    </message>
    <message>
        <source>Set count to 2 or 3 before stepping by statement. The boxes never see each other, so they can overlap. freq is not a frequency, but the average number of updates between nudges.</source>
        <translation>Setze count auf 2 oder 3, bevor du Anweisung für Anweisung vorgehst. Die Kisten sehen einander nicht und können sich überlappen. freq ist keine Frequenz, sondern die mittlere Zahl der Updates zwischen zwei Schubsen.</translation>
    </message>
    <message>
        <source>{peak - g * rise^2 / 2 - y} m</source>
        <translation>{peak - g * rise^2 / 2 - y} m</translation>
    </message>
    <message>
        <source>Kinetic</source>
        <translation>Kinetisch</translation>
    </message>
    <message>
        <source>Potential</source>
        <translation>Potenziell</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Potential energy, from height, plus kinetic energy, from speed. Both are in joules for each kilogram.</source>
        <translation>Potenzielle Energie aus der Höhe plus kinetische Energie aus dem Tempo. Beide in Joule pro Kilogramm.</translation>
    </message>
    <message>
        <source>The acceleration of free fall: vy drops by {g} metres a second in every second, whether the ball is rising or falling.</source>
        <translation>Die Fallbeschleunigung: vy sinkt in jeder Sekunde um {g} Meter pro Sekunde, ob der Ball steigt oder fällt.</translation>
    </message>
    <message>
        <source>The vertical speed at which the ball will land, squared.</source>
        <translation>Das senkrechte Tempo, mit dem der Ball landen wird, zum Quadrat.</translation>
    </message>
    <message>
        <source>E / m = g h + 1/2 v^2 | = {g * y} + {(vx^2 + vy^2) / 2} = {energy} &quot;J/kg&quot;</source>
        <translation>E / m = g h + 1/2 v^2 | = {g * y} + {(vx^2 + vy^2) / 2} = {energy} &quot;J/kg&quot;</translation>
    </message>
    <message>
        <source>v^2 = u^2 + 2 g h | = {vy}^2 + 2 * {g} * {math.max(y, 0)} = {vy^2 + 2 * g * math.max(y, 0)}</source>
        <translation>v^2 = u^2 + 2 g h | = {vy}^2 + 2 * {g} * {math.max(y, 0)} = {vy^2 + 2 * g * math.max(y, 0)}</translation>
    </message>
    <message>
        <source>s = (u + 1/2 a t) t = u t + 1/2 a t^2</source>
        <translation>s = (u + 1/2 a t) t = u t + 1/2 a t^2</translation>
    </message>
    <message>
        <source>Real balls lose energy. Change the line vy = -vy so that the first hop reaches half the starting height, at any frame rate and on the Moon too.</source>
        <translation>Echte Bälle verlieren Energie. Ändere die Zeile vy = -vy so, dass der erste Hüpfer die halbe Starthöhe erreicht, bei jeder Framerate und auch auf dem Mond.</translation>
    </message>
    <message>
        <source>In frame {frame} the ball is {-y} m below the ground.</source>
        <translation>In Frame {frame} ist der Ball {-y} m unter dem Boden.</translation>
    </message>
    <message>
        <source>The ball is {y} m up and still rising. The first hop should be about {start.y / 2} m.</source>
        <translation>Der Ball ist {y} m hoch und steigt noch. Der erste Hüpfer soll etwa {start.y / 2} m hoch sein.</translation>
    </message>
    <message>
        <source>The first hop is {hop or 0} m, and should be about {start.y / 2} m.</source>
        <translation>Der erste Hüpfer ist {hop or 0} m hoch statt etwa {start.y / 2} m.</translation>
    </message>
    <message>
        <source>The hop of {hop} m is right, but by frame {frame} the ball should be falling again.</source>
        <translation>Der Hüpfer von {hop} m stimmt, aber in Frame {frame} soll der Ball schon wieder fallen.</translation>
    </message>
    <message>
        <source>Acceleration is the change of velocity in each second. For a falling ball on Earth, its magnitude is g = {g} m/s².</source>
        <translation>Beschleunigung ist die Änderung der Geschwindigkeit pro Sekunde. Beim freien Fall auf der Erde ist ihr Betrag g = {g} m/s².</translation>
    </message>
    <message>
        <source>The area is the displacement: half of {t} s × {vy} m/s, which is {y - start.y} m. It is below the axis, so the ball has gone down.</source>
        <translation>Die Fläche ist die Verschiebung: die Hälfte von {t} s × {vy} m/s, also {y - start.y} m. Sie liegt unter der Achse, der Ball ist also gesunken.</translation>
    </message>
    <message>
        <source>Leave this number on the board, to judge each rule by.</source>
        <translation>Lass diese Zahl an der Tafel stehen, um jede Regel daran zu messen.</translation>
    </message>
    <message>
        <source>Throw the ball down, starting at u = {start.vy} m/s, with a = −g. The area, s, is now a rectangle plus a triangle. The triangle&apos;s height is a × t.</source>
        <translation>Wirf den Ball mit u = {start.vy} m/s nach unten, bei a = −g. Die Fläche s ist jetzt ein Rechteck plus ein Dreieck. Das Dreieck hat die Höhe a × t.</translation>
    </message>
    <message>
        <source>&quot;rectangle&quot; = u t | = {start.vy} * {t} = {start.vy * t} &quot;m&quot;</source>
        <translation>&quot;Rechteck&quot; = u t | = {start.vy} * {t} = {start.vy * t} &quot;m&quot;</translation>
    </message>
    <message>
        <source>&quot;triangle&quot; = 1/2 t * a t | = 1/2 * {t} * {-g * t} = {-g * t^2 / 2} &quot;m&quot;</source>
        <translation>&quot;Dreieck&quot; = 1/2 t * a t | = 1/2 * {t} * {-g * t} = {-g * t^2 / 2} &quot;m&quot;</translation>
    </message>
    <message>
        <source>s = u t + 1/2 a t^2 | = {y - start.y} &quot;m&quot;</source>
        <translation>s = u t + 1/2 a t^2 | = {y - start.y} &quot;m&quot;</translation>
    </message>
    <message>
        <source>Rule a line across at u. The triangle&apos;s height is the change of velocity, a × t. With u = 0, only the triangle is left.</source>
        <translation>Ziehe bei u eine waagerechte Linie. Die Höhe des Dreiecks ist die Geschwindigkeitsänderung a × t. Mit u = 0 bleibt nur das Dreieck.</translation>
    </message>
    <message>
        <source>g is {g}, dt is {dt}, vy is {vy} and y is {y}. Fill in vy and y for the next frames.</source>
        <translation>g ist {g}, dt {dt}, vy {vy} und y {y}. Trage vy und y für die nächsten Frames ein.</translation>
    </message>
    <message>
        <source>The move now uses the frame&apos;s average velocity; the gold ball has the old rule at the same rate.</source>
        <translation>Die Bewegung nutzt nun die mittlere Geschwindigkeit des Frames; der goldene Ball hat die alte Regel bei gleicher Framerate.</translation>
    </message>
    <message>
        <source>Two halves</source>
        <translation>Zwei Hälften</translation>
    </message>
    <message>
        <source>Real units let us go anywhere. The blue ball has the Moon&apos;s gravity, and the gold ball the Earth&apos;s.</source>
        <translation>Echte Einheiten gelten überall. Der blaue Ball fällt wie auf dem Mond, der goldene wie auf der Erde.</translation>
    </message>
    <message>
        <source>Send anyone who is stuck back to the triangle.</source>
        <translation>Wer nicht weiterkommt, soll sich das Dreieck noch einmal ansehen.</translation>
    </message>
    <message>
        <source>On the Moon g is {g} m/s², and vy starts at {vy}. How far does the blue ball fall in one second?</source>
        <translation>Auf dem Mond ist g {g} m/s², und vy startet bei {vy}. Wie weit fällt der blaue Ball in einer Sekunde?</translation>
    </message>
    <message>
        <source>The bounce is vy = -vy. What does the total energy do as the ball falls and bounces?</source>
        <translation>Der Abprall ist vy = -vy. Was tut die Gesamtenergie beim Fallen und Abprallen?</translation>
    </message>
    <message>
        <source>It stays at {energy} J/kg. Potential energy turns into kinetic energy and back again, so every hop returns to {start.y} m.</source>
        <translation>Sie bleibt bei {energy} J/kg. Potenzielle Energie wird zu kinetischer und umgekehrt, also erreicht jeder Hüpfer wieder {start.y} m.</translation>
    </message>
    <message>
        <source>The kinetic energy grows, but the potential energy shrinks by just as much.</source>
        <translation>Die kinetische Energie wächst, aber die potenzielle sinkt genauso stark.</translation>
    </message>
    <message>
        <source>Thrown down at speed u, the ball falls a height h and reaches speed v. Each kilogram gains as much kinetic energy as it loses potential energy.</source>
        <translation>Mit Tempo u abwärts geworfen, fällt der Ball um h und erreicht Tempo v. Jedes Kilogramm gewinnt so viel kinetische Energie, wie es potenzielle verliert.</translation>
    </message>
    <message>
        <source>1/2 v^2 - 1/2 u^2 = g h | = {g} * {start.y - y} = {g * (start.y - y)}</source>
        <translation>1/2 v^2 - 1/2 u^2 = g h | = {g} * {start.y - y} = {g * (start.y - y)}</translation>
    </message>
    <message>
        <source>v^2 = u^2 + 2 g h | = {-start.vy}^2 + 2 * {g * (start.y - y)} = {vy^2}</source>
        <translation>v^2 = u^2 + 2 g h | = {-start.vy}^2 + 2 * {g * (start.y - y)} = {vy^2}</translation>
    </message>
    <message>
        <source>v = sqrt(u^2 + 2 g h) | = {-vy} &quot;m/s&quot;</source>
        <translation>v = sqrt(u^2 + 2 g h) | = {-vy} &quot;m/s&quot;</translation>
    </message>
    <message>
        <source>Each term is for one kilogram. time_to_ground() uses this formula. Ask what twice the height does to v, from rest.</source>
        <translation>Jeder Term gilt für ein Kilogramm. time_to_ground() nutzt diese Formel. Frage, was die doppelte Höhe aus der Ruhe mit v macht.</translation>
    </message>
    <message>
        <source>Find a displacement from the area under a velocity graph.</source>
        <translation>Eine Verschiebung aus der Fläche unter dem Geschwindigkeitsgraphen bestimmen.</translation>
    </message>
    <message>
        <source>Use kinetic and potential energy to check a simulation.</source>
        <translation>Eine Simulation mit kinetischer und potenzieller Energie prüfen.</translation>
    </message>
    <message>
        <source>Energy, and the speed after a fall.</source>
        <translation>Energie und das Tempo nach einem Fall.</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>Acceleration is how quickly velocity changes. It is the slope of the velocity graph, and the area under that graph is the displacement.</source>
        <translation>Beschleunigung sagt, wie schnell sich die Geschwindigkeit ändert. Sie ist die Steigung des Geschwindigkeitsgraphen, die Fläche darunter die Verschiebung.</translation>
    </message>
    <message>
        <source>m²/s²</source>
        <translation>m²/s²</translation>
    </message>
    <message>
        <source>Velocity squared</source>
        <translation>Geschwindigkeit zum Quadrat</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>push</source>
        <translation>Schub</translation>
    </message>
    <message>
        <source>vx = {vx} m/s</source>
        <translation>vx = {vx} m/s</translation>
    </message>
    <message>
        <source>a = {a} m/s²</source>
        <translation>a = {a} m/s²</translation>
    </message>
    <message>
        <source>x = {x} m at {t} s</source>
        <translation>x = {x} m bei {t} s</translation>
    </message>
    <message>
        <source>m/s</source>
        <translation>m/s</translation>
    </message>
    <message>
        <source>For the challenge: when the cart should pass the green flag, in seconds.</source>
        <translation>Für die Aufgabe: wann der Wagen die grüne Fahne passieren soll, in Sekunden.</translation>
    </message>
    <message>
        <source>The acceleration, in m/s². The velocity changes by {a} m/s in every second.</source>
        <translation>Die Beschleunigung in m/s². Die Geschwindigkeit ändert sich jede Sekunde um {a} m/s.</translation>
    </message>
    <message>
        <source>For the challenge: how far the green flag is from the start, in metres.</source>
        <translation>Für die Aufgabe: wie weit die grüne Fahne vom Start entfernt ist, in Metern.</translation>
    </message>
    <message>
        <source>A list of where the cart was at each whole second. It starts empty.</source>
        <translation>Eine Liste der Orte des Wagens zu jeder vollen Sekunde. Anfangs ist sie leer.</translation>
    </message>
    <message>
        <source>If this second has no flag yet, put one here.</source>
        <translation>Hat diese Sekunde noch keine Fahne, setze hier eine.</translation>
    </message>
    <message>
        <source>Remembers where the cart is at each whole second.</source>
        <translation>Merkt sich, wo der Wagen zu jeder vollen Sekunde ist.</translation>
    </message>
    <message>
        <source>Plant a flag if a new second has begun. This is only for the picture.</source>
        <translation>Setze eine Fahne, wenn eine neue Sekunde begonnen hat. Das ist nur fürs Bild.</translation>
    </message>
    <message>
        <source>The clock, in seconds.</source>
        <translation>Die Uhr, in Sekunden.</translation>
    </message>
    <message>
        <source>The velocity at the start, in metres a second. Positive is to the right.</source>
        <translation>Die Anfangsgeschwindigkeit, in Metern pro Sekunde. Positiv ist rechts.</translation>
    </message>
    <message>
        <source>Where the cart is, in metres to the right of 0. This is measured to its middle.</source>
        <translation>Der Ort des Wagens, in Metern rechts von 0. Gemessen wird bis zu seiner Mitte.</translation>
    </message>
    <message>
        <source>v = u + a t</source>
        <translation>v = u + a t</translation>
    </message>
    <message>
        <source>s = u t + 1/2 a t^2</source>
        <translation>s = u t + 1/2 a t^2</translation>
    </message>
    <message>
        <source>From rest, s = ½at². Double both sides and divide by t², and you have a = 2s/t².</source>
        <translation>Aus der Ruhe gilt s = ½at². Verdopple beide Seiten und teile durch t²: a = 2s/t².</translation>
    </message>
    <message>
        <source>From rest, the cart must reach the flag, “finish” metres away, in exactly “due” seconds. Replace the 2 in a = 2 with a formula that always does it.</source>
        <translation>Aus der Ruhe soll der Wagen die „finish“ Meter bis zur Fahne in genau „due“ Sekunden fahren. Ersetze die 2 in a = 2 durch eine Formel, die das immer schafft.</translation>
    </message>
    <message>
        <source>The cart starts at x = {start.x} with vx = {start.vx}. Both should be 0.</source>
        <translation>Der Wagen startet bei x = {start.x} mit vx = {start.vx}. Beide sollen 0 sein.</translation>
    </message>
    <message>
        <source>After {frame / 30} s, a steady a of {start.a} gives x = {start.a * (frame / 30)^2 / 2} m, but x is {x} m. Change only the line for a.</source>
        <translation>Nach {frame / 30} s ergibt konstant a = {start.a} den Ort {start.a * (frame / 30)^2 / 2} m, aber x ist {x} m. Ändere nur die Zeile für a.</translation>
    </message>
    <message>
        <source>After {frame / 30} s the cart is at {x} m, and should be at {start.finish} m.</source>
        <translation>Nach {frame / 30} s ist der Wagen bei {x} m, er soll bei {start.finish} m sein.</translation>
    </message>
    <message>
        <source>Velocity is speed in a stated direction. A steady push adds {a} m/s to this cart&apos;s velocity in every second: that is its acceleration, {a} m/s².</source>
        <translation>Geschwindigkeit ist Tempo mit Richtung. Ein konstanter Schub macht diesen Wagen jede Sekunde um {a} m/s schneller: Das ist seine Beschleunigung, {a} m/s².</translation>
    </message>
    <message>
        <source>Say the unit in full: metres a second, every second. Ask which arrow grows and which does not. The cart plants a flag at each second.</source>
        <translation>Sprich die Einheit aus: Meter pro Sekunde, in jeder Sekunde. Frage, welcher Pfeil wächst und welcher nicht. Der Wagen setzt jede Sekunde eine Fahne.</translation>
    </message>
    <message>
        <source>The cart started from rest, and plants a flag at each second.</source>
        <translation>Der Wagen startete aus der Ruhe und setzt jede Sekunde eine Fahne.</translation>
    </message>
    <message>
        <source>Afterwards, read off the gaps between the flags: 1, 3, 5 and 7 m.</source>
        <translation>Lies danach die Abstände der Fahnen ab: 1, 3, 5 und 7 m.</translation>
    </message>
    <message>
        <source>After {t} s it has gone {x} m. The acceleration stays the same. How far has it gone after {2 * t} s?</source>
        <translation>Nach {t} s ist er {x} m gefahren. Die Beschleunigung bleibt gleich. Wie weit ist er nach {2 * t} s?</translation>
    </message>
    <message>
        <source>{x} m. It has had twice the time, at twice the average velocity, so it has gone four times as far.</source>
        <translation>{x} m. Doppelte Zeit bei doppelter Durchschnittsgeschwindigkeit ergibt den vierfachen Weg.</translation>
    </message>
    <message>
        <source>{2 * x} m: twice as far</source>
        <translation>{2 * x} m: doppelt so weit</translation>
    </message>
    <message>
        <source>That needs a steady velocity. This cart is faster in the last two seconds than in the first two.</source>
        <translation>Das gilt bei konstanter Geschwindigkeit. Er ist in den letzten zwei Sekunden schneller als in den ersten.</translation>
    </message>
    <message>
        <source>{x + vx * t} m: it goes on at {vx} m/s</source>
        <translation>{x + vx * t} m: weiter mit {vx} m/s</translation>
    </message>
    <message>
        <source>A steady acceleration is not a steady velocity. The cart goes on gaining {a} m/s in every second.</source>
        <translation>Konstant ist die Beschleunigung, nicht die Geschwindigkeit. Er gewinnt weiter jede Sekunde {a} m/s.</translation>
    </message>
    <message>
        <source>{4 * x} m: four times as far</source>
        <translation>{4 * x} m: viermal so weit</translation>
    </message>
    <message>
        <source>A graph can show the velocity at every moment.</source>
        <translation>Ein Graph zeigt die Geschwindigkeit in jedem Moment.</translation>
    </message>
    <message>
        <source>Expect a flat line at 2 (the acceleration) or a curve (the position). Ask for reasons before revealing.</source>
        <translation>Rechne mit einer Waagerechten bei 2 (Beschleunigung) oder einer Kurve (Position). Frage vor der Auflösung nach Gründen.</translation>
    </message>
    <message>
        <source>The velocity vx starts at {vx}, and the acceleration is {a} m/s². Sketch vx for the first 5 seconds.</source>
        <translation>Die Geschwindigkeit vx startet bei {vx}, die Beschleunigung ist {a} m/s². Skizziere vx für die ersten 5 Sekunden.</translation>
    </message>
    <message>
        <source>A straight line up to {vx} m/s. The acceleration stays at {a} m/s², while the velocity keeps growing.</source>
        <translation>Eine Gerade hinauf auf {vx} m/s. Die Beschleunigung bleibt {a} m/s², die Geschwindigkeit wächst weiter.</translation>
    </message>
    <message>
        <source>Acceleration is the slope of the velocity graph. In the algebra, u is the velocity at the start, and v is the velocity after a time t.</source>
        <translation>Die Beschleunigung ist die Steigung des Geschwindigkeitsgraphen. In der Formel ist u die Geschwindigkeit am Anfang, v die nach der Zeit t.</translation>
    </message>
    <message>
        <source>a = (v - u) / t | = ({vx} - {start.vx}) / {t} = {a} &quot;m/s²&quot;</source>
        <translation>a = (v - u) / t | = ({vx} - {start.vx}) / {t} = {a} &quot;m/s²&quot;</translation>
    </message>
    <message>
        <source>Ask what a steeper line would mean, and what a flat one would.</source>
        <translation>Frage, was eine steilere Gerade bedeuten würde und was eine waagerechte.</translation>
    </message>
    <message>
        <source>Displacement, s, is the change in position. It is the area under the velocity graph: here a triangle, t wide and v high.</source>
        <translation>Die Verschiebung s ist die Änderung der Position: die Fläche unter dem Geschwindigkeitsgraphen, hier ein Dreieck, t breit und v hoch.</translation>
    </message>
    <message>
        <source>s = 1/2 t v | = 1/2 * {t} * {vx} = {x} &quot;m&quot;</source>
        <translation>s = 1/2 t v | = 1/2 * {t} * {vx} = {x} &quot;m&quot;</translation>
    </message>
    <message>
        <source>v = a t &quot;  so  &quot; s = 1/2 a t^2 | = 1/2 * {a} * {t}^2 = {x} &quot;m&quot;</source>
        <translation>v = a t &quot;  also  &quot; s = 1/2 a t^2 | = 1/2 * {a} * {t}^2 = {x} &quot;m&quot;</translation>
    </message>
    <message>
        <source>Position against time is a curve. Its slope is the velocity, so it gets steeper as the cart speeds up. The track itself is flat.</source>
        <translation>Die Position über der Zeit ist eine Kurve. Ihre Steigung ist die Geschwindigkeit, also wird sie immer steiler. Die Bahn selbst ist eben.</translation>
    </message>
    <message>
        <source>Read the flags off the graph: 1, 4, 9, 16 and 25 m. Ask what the graph would be at a steady velocity.</source>
        <translation>Lies die Fahnen am Graphen ab: 1, 4, 9, 16 und 25 m. Frage, wie der Graph bei konstanter Geschwindigkeit aussähe.</translation>
    </message>
    <message>
        <source>Start from a steady velocity, whose area is a rectangle. A cart that starts at u has that rectangle, ut, under its triangle.</source>
        <translation>Beginne mit der gleichförmigen Bewegung, deren Fläche ein Rechteck ist. Startet ein Wagen mit u, liegt dieses Rechteck, ut, unter seinem Dreieck.</translation>
    </message>
    <message>
        <source>The move is a rectangle, vx * dt, plus a triangle. Watch for pupils who move with the new vx.</source>
        <translation>Der Weg ist ein Rechteck, vx * dt, plus ein Dreieck. Achte darauf, wer schon mit dem neuen vx rechnet.</translation>
    </message>
    <message>
        <source>a is {a}, dt is {dt}, x is {x} and vx is {vx}. Be the computer: fill in the next three frames.</source>
        <translation>a ist {a}, dt {dt}, x {x} und vx {vx}. Sei der Computer: Trage die nächsten drei Frames ein.</translation>
    </message>
    <message>
        <source>vx goes up in equal steps, and x runs through the square numbers. The rule is exact, however long a frame is.</source>
        <translation>vx steigt in gleichen Schritten, x durchläuft die Quadratzahlen. Die Regel ist exakt, egal wie lang ein Frame ist.</translation>
    </message>
    <message>
        <source>Combine the two formulas, and you can find v from s without knowing the time. From rest, a graph of v² against s is a straight line.</source>
        <translation>Verbinde beide Formeln, dann folgt v aus s, ohne die Zeit zu kennen. Aus der Ruhe ist der Graph von v² über s eine Gerade.</translation>
    </message>
    <message>
        <source>s = 1/2 t v &quot; and &quot; t = v / a &quot; so &quot; s = v^2 / (2 a)</source>
        <translation>s = 1/2 t v &quot; und &quot; t = v / a &quot; also &quot; s = v^2 / (2 a)</translation>
    </message>
    <message>
        <source>v^2 = 2 a s | = 2 * {a} * {x} = {vx}^2</source>
        <translation>v^2 = 2 a s | = 2 * {a} * {x} = {vx}^2</translation>
    </message>
    <message>
        <source>This form assumes a start from rest; in general v² = u² + 2as. The graph&apos;s x is s, and its vx is v. Ask how much track it takes to reach twice the speed.</source>
        <translation>Diese Form gilt für den Start aus der Ruhe; allgemein ist v² = u² + 2as. Im Graphen steht x für s und vx für v. Frage, wie viel Strecke das doppelte Tempo braucht.</translation>
    </message>
    <message>
        <source>Velocity and acceleration are vectors: each has a magnitude (a size) and a direction. Here, negative means to the left.</source>
        <translation>Geschwindigkeit und Beschleunigung sind Vektoren: Beide haben Betrag (Größe) und Richtung. Negativ heißt hier nach links.</translation>
    </message>
    <message>
        <source>Many take a negative acceleration to mean slowing down. Ask them to compare the directions of the two arrows.</source>
        <translation>Viele halten eine negative Beschleunigung für Bremsen. Lass die Richtungen der zwei Pfeile vergleichen.</translation>
    </message>
    <message>
        <source>The velocity is {vx} m/s, and the acceleration is {a} m/s². What does the cart do?</source>
        <translation>Die Geschwindigkeit ist {vx} m/s, die Beschleunigung {a} m/s². Was tut der Wagen?</translation>
    </message>
    <message>
        <source>vx reaches {vx} m/s, a speed of {-vx} m/s. When acceleration and velocity point the same way, the cart speeds up.</source>
        <translation>vx erreicht {vx} m/s, also Tempo {-vx} m/s. Sind Beschleunigung und Geschwindigkeit gleich gerichtet, wird er schneller.</translation>
    </message>
    <message>
        <source>It speeds up</source>
        <translation>Er wird schneller</translation>
    </message>
    <message>
        <source>It slows down</source>
        <translation>Er wird langsamer</translation>
    </message>
    <message>
        <source>The minus sign only gives a direction. A cart slows down when a and vx have opposite signs.</source>
        <translation>Das Minus gibt nur die Richtung an. Langsamer wird er, wenn a und vx verschiedene Vorzeichen haben.</translation>
    </message>
    <message>
        <source>It keeps a steady speed</source>
        <translation>Er behält sein Tempo</translation>
    </message>
    <message>
        <source>The two numbers match, but they mean different things. Each second adds {a} m/s to vx.</source>
        <translation>Die Zahlen sind gleich, bedeuten aber Verschiedenes. Jede Sekunde addiert {a} m/s zu vx.</translation>
    </message>
    <message>
        <source>This cart set off to the right at {start.vx} m/s. A steady push to the left has slowed it down.</source>
        <translation>Dieser Wagen fuhr mit {start.vx} m/s nach rechts los. Ein konstanter Schub nach links hat ihn gebremst.</translation>
    </message>
    <message>
        <source>The push stays on, unlike a brake. Afterwards, ask for the displacement (12 m) and the distance travelled (20 m).</source>
        <translation>Anders als eine Bremse wirkt der Schub weiter. Frage danach nach der Verschiebung (12 m) und dem zurückgelegten Weg (20 m).</translation>
    </message>
    <message>
        <source>At this moment the velocity is {vx}, and the push is still on. What is the acceleration?</source>
        <translation>Gerade ist die Geschwindigkeit {vx}, und der Schub wirkt noch. Wie groß ist die Beschleunigung?</translation>
    </message>
    <message>
        <source>Still {a} m/s². The graph goes through zero with the same slope, and the cart comes back. Zero velocity need not mean zero acceleration.</source>
        <translation>Weiter {a} m/s². Der Graph geht mit gleicher Steigung durch null, der Wagen kommt zurück. Geschwindigkeit null heißt nicht Beschleunigung null.</translation>
    </message>
    <message>
        <source>0: the cart is not moving</source>
        <translation>0: Der Wagen steht</translation>
    </message>
    <message>
        <source>With no velocity and no acceleration, it would stay there. Its velocity is still changing.</source>
        <translation>Ohne Geschwindigkeit und Beschleunigung bliebe er dort. Seine Geschwindigkeit ändert sich noch.</translation>
    </message>
    <message>
        <source>{-a} m/s²: it flips as the cart turns</source>
        <translation>{-a} m/s²: Sie kehrt mit ihm um</translation>
    </message>
    <message>
        <source>It is the velocity that changes sign. The graph slopes down before the turn and after it.</source>
        <translation>Nur die Geschwindigkeit wechselt das Vorzeichen. Der Graph fällt vor und nach der Umkehr.</translation>
    </message>
    <message>
        <source>Define velocity, acceleration and displacement, with their units.</source>
        <translation>Geschwindigkeit, Beschleunigung und Verschiebung mit ihren Einheiten definieren.</translation>
    </message>
    <message>
        <source>Read acceleration as the slope of a velocity graph, and displacement as its area.</source>
        <translation>Die Beschleunigung als Steigung des Geschwindigkeitsgraphen und die Verschiebung als Fläche darunter ablesen.</translation>
    </message>
    <message>
        <source>Tell from their signs whether a velocity and an acceleration mean speeding up or slowing down.</source>
        <translation>An den Vorzeichen von Geschwindigkeit und Beschleunigung erkennen, ob ein Körper schneller oder langsamer wird.</translation>
    </message>
    <message>
        <source>Adding negative numbers.</source>
        <translation>Negative Zahlen addieren.</translation>
    </message>
    <message>
        <source>The formulas hold only while the acceleration is constant. Think of a fan or a rocket on the cart: the push arrow is in proportion to the acceleration, and gets its unit in the next lesson. Each kind of arrow has its own scale. The code&apos;s x is the algebra&apos;s s when the cart starts at 0.</source>
        <translation>Die Formeln gelten nur bei konstanter Beschleunigung. Denke an einen Propeller oder eine Rakete auf dem Wagen: Der Schubpfeil ist proportional zur Beschleunigung und bekommt seine Einheit in der nächsten Lektion. Jede Pfeilart hat ihren eigenen Maßstab. Das x im Code ist das s der Formeln, wenn der Wagen bei 0 startet.</translation>
    </message>
    <message>
        <source>Watch the cart, and predict twice the time.</source>
        <translation>Den Wagen beobachten und den Weg für die doppelte Zeit vorhersagen.</translation>
    </message>
    <message>
        <source>Sketch the velocity, then find its slope and its area.</source>
        <translation>Die Geschwindigkeit skizzieren, dann Steigung und Fläche bestimmen.</translation>
    </message>
    <message>
        <source>Trace the code, and take the time out of the algebra.</source>
        <translation>Den Code durchrechnen und die Zeit aus den Formeln eliminieren.</translation>
    </message>
    <message>
        <source>A negative acceleration, and the turn.</source>
        <translation>Eine negative Beschleunigung und die Umkehr.</translation>
    </message>
    <message>
        <source>Force and mass</source>
        <translation>Kraft und Masse</translation>
    </message>
    <message>
        <source>A resultant force changes a velocity: a = F/m. Once the block is moving, it needs no force to keep going.</source>
        <translation>Eine resultierende Kraft ändert die Geschwindigkeit: a = F/m. Gleitet der Block einmal, braucht er dafür keine Kraft mehr.</translation>
    </message>
    <message>
        <source>{mass} kg</source>
        <translation>{mass} kg</translation>
    </message>
    <message>
        <source>{to_right} N</source>
        <translation>{to_right} N</translation>
    </message>
    <message>
        <source>{to_left} N</source>
        <translation>{to_left} N</translation>
    </message>
    <message>
        <source>Resultant force</source>
        <translation>Resultierende</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Impuls</translation>
    </message>
    <message>
        <source>kg m/s</source>
        <translation>kg m/s</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>Kinetische Energie</translation>
    </message>
    <message>
        <source>J</source>
        <translation>J</translation>
    </message>
    <message>
        <source>kg</source>
        <translation>kg</translation>
    </message>
    <message>
        <source>The acceleration, in m/s². It is worked out afresh in every frame.</source>
        <translation>Die Beschleunigung, in m/s². Sie wird in jedem Frame neu berechnet.</translation>
    </message>
    <message>
        <source>How hard an arrow key pushes, in newtons. 1 N gives 1 kg an acceleration of 1 m/s².</source>
        <translation>Wie stark eine Pfeiltaste schiebt, in Newton. 1 N beschleunigt 1 kg mit 1 m/s².</translation>
    </message>
    <message>
        <source>Is the left arrow key held down?</source>
        <translation>Ist die Pfeiltaste links gedrückt?</translation>
    </message>
    <message>
        <source>Is the right arrow key held down?</source>
        <translation>Ist die Pfeiltaste rechts gedrückt?</translation>
    </message>
    <message>
        <source>Only for the picture: the height of the track, so that two blocks can race.</source>
        <translation>Nur fürs Bild: die Höhe der Bahn, damit zwei Blöcke um die Wette gleiten können.</translation>
    </message>
    <message>
        <source>The block&apos;s mass, in kilograms. The more mass, the harder it is to change its velocity.</source>
        <translation>Die Masse des Blocks, in Kilogramm. Je mehr Masse, desto schwerer ist seine Geschwindigkeit zu ändern.</translation>
    </message>
    <message>
        <source>Push to the left with {force} N.</source>
        <translation>Schiebe mit {force} N nach links.</translation>
    </message>
    <message>
        <source>Newton&apos;s second law: resultant force over mass. The resultant force is {to_right - to_left} N.</source>
        <translation>Resultierende Kraft durch Masse. Das ist das zweite newtonsche Gesetz; die Kraft beträgt {to_right - to_left} N.</translation>
    </message>
    <message>
        <source>Push to the right with {force} N.</source>
        <translation>Schiebe mit {force} N nach rechts.</translation>
    </message>
    <message>
        <source>The two pushes, in newtons. Nothing is pushing yet.</source>
        <translation>Die zwei Schubkräfte, in Newton. Noch schiebt nichts.</translation>
    </message>
    <message>
        <source>Forget the last frame&apos;s pushes. A block does not store a force.</source>
        <translation>Vergiss die Kräfte des letzten Frames. Ein Block speichert keine Kraft.</translation>
    </message>
    <message>
        <source>Only an acceleration changes the velocity. This frame changes it by {a * dt} m/s.</source>
        <translation>Nur eine Beschleunigung ändert die Geschwindigkeit. Dieser Frame ändert sie um {a * dt} m/s.</translation>
    </message>
    <message>
        <source>Where the middle of the block is, in metres to the right of 0.</source>
        <translation>Wo die Mitte des Blocks ist, in Metern rechts von 0.</translation>
    </message>
    <message>
        <source>a = F / m | = {to_right - to_left} / {mass} = {a} &quot;m/s²&quot;</source>
        <translation>a = F / m | = {to_right - to_left} / {mass} = {a} &quot;m/s²&quot;</translation>
    </message>
    <message>
        <source>All the forces</source>
        <translation>Alle Kräfte</translation>
    </message>
    <message>
        <source>The same run, with the block&apos;s weight and the track&apos;s push drawn too, all to one scale. Those two always balance.</source>
        <translation>Derselbe Lauf, dazu die Gewichtskraft und die Stützkraft der Bahn, alle im selben Maßstab. Diese zwei sind immer im Gleichgewicht.</translation>
    </message>
    <message>
        <source>weight {9.81 * mass} N</source>
        <translation>Gewicht {9.81 * mass} N</translation>
    </message>
    <message>
        <source>track pushes up {9.81 * mass} N</source>
        <translation>Bahn stützt mit {9.81 * mass} N</translation>
    </message>
    <message>
        <source>push {to_right} N</source>
        <translation>Schub {to_right} N</translation>
    </message>
    <message>
        <source>push {to_left} N</source>
        <translation>Schub {to_left} N</translation>
    </message>
    <message>
        <source>The push must take away all of the momentum, mass × vx, in 3 seconds. So the force is a third of that.</source>
        <translation>Der Schub muss den ganzen Impuls, mass × vx, in 3 Sekunden abbauen. Die Kraft ist also ein Drittel davon.</translation>
    </message>
    <message>
        <source>The block slides to the right, and is pushed to the left for 3 s. Write a formula for force that leaves it at rest, whatever its mass and vx.</source>
        <translation>Der Block gleitet nach rechts und wird 3 s nach links geschoben. Schreibe eine Formel für force, sodass er danach ruht, bei jedem mass und vx.</translation>
    </message>
    <message>
        <source>After {frame / 30} s, the push should have made vx {start.vx - start.force / start.mass * math.min(frame, 90) / 30} m/s, but it is {vx}. Change only the line for force.</source>
        <translation>Nach {frame / 30} s müsste der Schub vx auf {start.vx - start.force / start.mass * math.min(frame, 90) / 30} m/s gebracht haben, es ist aber {vx}. Ändere nur die Zeile für force.</translation>
    </message>
    <message>
        <source>In frame {frame} the block moves {x - before.x} m, but its velocity should move it {(vx + before.vx) / 60} m.</source>
        <translation>In Frame {frame} gleitet der Block {x - before.x} m, laut Geschwindigkeit wären es {(vx + before.vx) / 60} m.</translation>
    </message>
    <message>
        <source>{start.force} N is too weak: after the push, the block still slides to the right at {vx} m/s.</source>
        <translation>{start.force} N ist zu schwach: Nach dem Schub gleitet der Block noch mit {vx} m/s nach rechts.</translation>
    </message>
    <message>
        <source>{start.force} N is too strong: the block turns round, and slides to the left at {-vx} m/s.</source>
        <translation>{start.force} N ist zu stark: Der Block kehrt um und gleitet mit {-vx} m/s nach links.</translation>
    </message>
    <message>
        <source>A force is a push or a pull, measured in newtons (N). This track has no friction, and a steady {force} N makes the block go faster and faster.</source>
        <translation>Eine Kraft schiebt oder zieht; man misst sie in Newton (N). Diese Bahn hat keine Reibung, und konstante {force} N machen den Block immer schneller.</translation>
    </message>
    <message>
        <source>Think of ice or an air track. The block leaves five dots a second. Ask which arrow grows and which does not. The right arrow key is being held.</source>
        <translation>Denke an Eis oder eine Luftkissenbahn. Der Block hinterlässt fünf Punkte pro Sekunde. Frage, welcher Pfeil wächst und welcher nicht. Die Pfeiltaste rechts ist gedrückt.</translation>
    </message>
    <message>
        <source>After {t} s, we stop pushing. There is no friction and no air resistance.</source>
        <translation>Nach {t} s hören wir auf zu schieben. Reibung und Luftwiderstand gibt es nicht.</translation>
    </message>
    <message>
        <source>Everyday things slow down because friction pushes on them. Ask what could push on this block.</source>
        <translation>Im Alltag werden Dinge langsamer, weil Reibung auf sie wirkt. Frage, was auf diesen Block wirken könnte.</translation>
    </message>
    <message>
        <source>The block is moving at {vx} m/s, and the push ends. What does it do next?</source>
        <translation>Der Block gleitet mit {vx} m/s, und der Schub endet. Was tut er dann?</translation>
    </message>
    <message>
        <source>It keeps its {vx} m/s. Motion needs no force: only a change of velocity does. This is Newton&apos;s first law.</source>
        <translation>Er behält seine {vx} m/s. Nur eine Änderung der Geschwindigkeit braucht Kraft. Das ist das erste newtonsche Gesetz.</translation>
    </message>
    <message>
        <source>It stops at once</source>
        <translation>Er hält sofort an</translation>
    </message>
    <message>
        <source>Stopping is a change of velocity, so it would need a force to the left.</source>
        <translation>Anhalten ändert die Geschwindigkeit, dazu wäre eine Kraft nach links nötig.</translation>
    </message>
    <message>
        <source>It slows down as the push wears off</source>
        <translation>Er wird langsamer, der Schub klingt ab</translation>
    </message>
    <message>
        <source>A push is not stored, so it cannot wear off. Everyday things slow down because of friction.</source>
        <translation>Ein Schub wird nicht gespeichert, kann also nicht abklingen. Im Alltag bremst die Reibung.</translation>
    </message>
    <message>
        <source>It keeps going at {vx} m/s</source>
        <translation>Er gleitet mit {vx} m/s weiter</translation>
    </message>
    <message>
        <source>While the force acts, the velocity graph climbs. When the force drops to 0, the velocity does not: its graph just goes flat.</source>
        <translation>Solange die Kraft wirkt, steigt der Geschwindigkeitsgraph. Fällt sie auf 0, bleibt die Geschwindigkeit: Ihr Graph wird nur flach.</translation>
    </message>
    <message>
        <source>The force sets the slope of the velocity graph, not its height. Ask for the displacement from the area: 6 m and then 18 m.</source>
        <translation>Die Kraft bestimmt die Steigung des Geschwindigkeitsgraphen, nicht seine Höhe. Lass die Verschiebung aus der Fläche bestimmen: 6 m, dann 18 m.</translation>
    </message>
    <message>
        <source>Add all the forces, with their directions, to get the resultant force. Up and down balance here, so the resultant is {to_right} N to the right.</source>
        <translation>Alle Kräfte, mit Richtung addiert, ergeben die resultierende Kraft. Oben und unten heben sich hier auf, es bleiben {to_right} N nach rechts.</translation>
    </message>
    <message>
        <source>Weight is the Earth&apos;s pull, 9.81 N for each kilogram. The track&apos;s push is the normal contact force. From here on, both are left out of the picture.</source>
        <translation>Die Gewichtskraft ist die Anziehung der Erde, 9.81 N pro Kilogramm. Die Stützkraft der Bahn ist die Normalkraft. Ab hier fehlen beide im Bild.</translation>
    </message>
    <message>
        <source>Two blocks start from rest. Each is pushed with {force} N for 2 s.</source>
        <translation>Zwei ruhende Blöcke werden je 2 s lang mit {force} N geschoben.</translation>
    </message>
    <message>
        <source>There is no friction, and weight is balanced. It is mass itself that resists the change: this is inertia.</source>
        <translation>Es gibt keine Reibung, und die Gewichtskraft ist ausgeglichen. Die Masse selbst widersetzt sich der Änderung: Das ist Trägheit.</translation>
    </message>
    <message>
        <source>The 2 kg block will reach 6 m/s. What speed will the {mass} kg block reach?</source>
        <translation>Der 2-kg-Block erreicht 6 m/s. Welches Tempo erreicht der mit {mass} kg?</translation>
    </message>
    <message>
        <source>{vx} m/s. With the same force, twice the mass has half the acceleration: {a} m/s² instead of {2 * a}.</source>
        <translation>{vx} m/s. Bei gleicher Kraft hat die doppelte Masse die halbe Beschleunigung: {a} m/s² statt {2 * a}.</translation>
    </message>
    <message>
        <source>3 m/s: half as much</source>
        <translation>3 m/s: halb so viel</translation>
    </message>
    <message>
        <source>6 m/s: the force is the same</source>
        <translation>6 m/s: Die Kraft ist gleich</translation>
    </message>
    <message>
        <source>Even with no friction, more mass is harder to speed up.</source>
        <translation>Auch ohne Reibung ist mehr Masse schwerer zu beschleunigen.</translation>
    </message>
    <message>
        <source>12 m/s: heavy things go faster</source>
        <translation>12 m/s: Schweres ist schneller</translation>
    </message>
    <message>
        <source>The push has not grown with the mass. Each kilogram gets only half as much of it.</source>
        <translation>Der Schub ist nicht mit der Masse gewachsen. Jedes Kilogramm bekommt nur halb so viel.</translation>
    </message>
    <message>
        <source>Newton&apos;s second law: acceleration is the resultant force, F, divided by the mass, m. From rest, that gives the velocity after a time t.</source>
        <translation>Zweites newtonsches Gesetz: Beschleunigung ist resultierende Kraft F durch Masse m. Aus der Ruhe folgt so die Geschwindigkeit nach der Zeit t.</translation>
    </message>
    <message>
        <source>a = F / m | = {force} / {mass} = {a} &quot;m/s²&quot;</source>
        <translation>a = F / m | = {force} / {mass} = {a} &quot;m/s²&quot;</translation>
    </message>
    <message>
        <source>v = a t | = {a} * {t} = {vx} &quot;m/s&quot;</source>
        <translation>v = a t | = {a} * {t} = {vx} &quot;m/s&quot;</translation>
    </message>
    <message>
        <source>Force gives acceleration, acceleration changes velocity, and velocity changes position. No line takes force straight to x.</source>
        <translation>Kraft ergibt Beschleunigung, Beschleunigung ändert die Geschwindigkeit, Geschwindigkeit ändert die Position. Keine Zeile führt direkt von force zu x.</translation>
    </message>
    <message>
        <source>Momentum is mass × velocity. The same force for the same time gives both blocks the same momentum, so one line lies on top of the other.</source>
        <translation>Impuls ist Masse × Geschwindigkeit. Gleiche Kraft über gleiche Zeit gibt beiden Blöcken denselben Impuls, die Linien liegen also aufeinander.</translation>
    </message>
    <message>
        <source>m v = m a t = F t | = {force} * 2 = {mass * vx} &quot;kg m/s&quot;</source>
        <translation>m v = m a t = F t | = {force} * 2 = {mass * vx} &quot;kg m/s&quot;</translation>
    </message>
    <message>
        <source>F t is the impulse, and equals the change of momentum. The kinetic energies differ, 36 J and 18 J, since the lighter block is pushed twice as far.</source>
        <translation>F t ist der Kraftstoß und gleich der Impulsänderung. Die kinetischen Energien sind verschieden, 36 J und 18 J, weil der leichtere Block doppelt so weit geschoben wird.</translation>
    </message>
    <message>
        <source>The block is moving to the right. Now both arrow keys are held, so it is pushed both ways.</source>
        <translation>Der Block gleitet nach rechts. Jetzt sind beide Pfeiltasten gedrückt und schieben gegeneinander.</translation>
    </message>
    <message>
        <source>Compare a car at a steady speed: the driving force equals the resistance. It does not have to be bigger.</source>
        <translation>Vergleiche ein Auto mit konstantem Tempo: Die Antriebskraft ist gleich dem Widerstand. Sie muss nicht größer sein.</translation>
    </message>
    <message>
        <source>It is pushed with {to_right} N to the right and {to_left} N to the left. What does it do?</source>
        <translation>Er wird mit {to_right} N nach rechts und {to_left} N nach links geschoben. Was tut er?</translation>
    </message>
    <message>
        <source>The resultant force is {to_right - to_left} N, so the velocity stays at {vx} m/s. Balanced forces have the same effect as no force at all.</source>
        <translation>Die resultierende Kraft ist {to_right - to_left} N, die Geschwindigkeit bleibt {vx} m/s. Kräfte im Gleichgewicht wirken wie gar keine Kraft.</translation>
    </message>
    <message>
        <source>It slows down and stops</source>
        <translation>Er bremst und hält an</translation>
    </message>
    <message>
        <source>Balanced forces mean no change of velocity. To slow down, it needs a resultant force to the left.</source>
        <translation>Im Kräftegleichgewicht bleibt die Geschwindigkeit. Bremsen braucht eine Resultierende nach links.</translation>
    </message>
    <message>
        <source>It keeps a steady velocity</source>
        <translation>Er gleitet gleichförmig weiter</translation>
    </message>
    <message>
        <source>It goes on speeding up</source>
        <translation>Er wird noch schneller</translation>
    </message>
    <message>
        <source>It does not matter which push came first. They cancel, so the acceleration is 0.</source>
        <translation>Welcher Schub zuerst kam, ist egal. Sie heben sich auf, die Beschleunigung ist 0.</translation>
    </message>
    <message>
        <source>This time the block is already sliding to the right, and only the left key is held.</source>
        <translation>Diesmal gleitet der Block schon nach rechts, und nur Links ist gedrückt.</translation>
    </message>
    <message>
        <source>Watch for sketches that jump straight to a negative velocity, or that stop at zero.</source>
        <translation>Achte auf Skizzen, die sofort ins Negative springen oder bei null enden.</translation>
    </message>
    <message>
        <source>vx starts at {vx} m/s. A force of {force} N pushes the {mass} kg block to the left. Sketch vx for 4 seconds.</source>
        <translation>vx startet bei {vx} m/s. Eine Kraft von {force} N schiebt den Block ({mass} kg) nach links. Skizziere vx für 4 Sekunden.</translation>
    </message>
    <message>
        <source>vx falls by {-a} m/s in every second. For 2 s the block moves right while the force points left: it need not move the way it is pushed.</source>
        <translation>vx sinkt jede Sekunde um {-a} m/s. 2 s lang gleitet der Block nach rechts, obwohl die Kraft nach links zeigt: Er muss ihr nicht folgen.</translation>
    </message>
    <message>
        <source>State Newton&apos;s first law: with no resultant force, the velocity does not change.</source>
        <translation>Das erste newtonsche Gesetz (Trägheitssatz) nennen: Ohne resultierende Kraft ändert sich die Geschwindigkeit nicht.</translation>
    </message>
    <message>
        <source>Explain how a body can move one way while the force on it points the other.</source>
        <translation>Erklären, wie sich ein Körper entgegen der Kraft bewegen kann, die auf ihn wirkt.</translation>
    </message>
    <message>
        <source>Use force × time to find a change of momentum.</source>
        <translation>Mit Kraft × Zeit eine Impulsänderung bestimmen.</translation>
    </message>
    <message>
        <source>Acceleration, as the slope of a velocity graph.</source>
        <translation>Beschleunigung als Steigung des Geschwindigkeitsgraphen.</translation>
    </message>
    <message>
        <source>There is no friction or air resistance. Weight and the track&apos;s push always balance, so they are drawn only in the variant All the forces. The thick arrows are forces, to one scale; the thin one is the velocity. The block is drawn far larger than life.</source>
        <translation>Es gibt weder Reibung noch Luftwiderstand. Gewichtskraft und Stützkraft der Bahn sind immer im Gleichgewicht und daher nur in der Variante „Alle Kräfte“ gezeichnet. Die dicken Pfeile sind Kräfte im selben Maßstab, der dünne ist die Geschwindigkeit. Der Block ist stark vergrößert.</translation>
    </message>
    <message>
        <source>Push the block, let go, and read the graphs.</source>
        <translation>Den Block schieben, loslassen und die Graphen lesen.</translation>
    </message>
    <message>
        <source>The resultant force, twice the mass, and a = F/m.</source>
        <translation>Die resultierende Kraft, die doppelte Masse und a = F/m.</translation>
    </message>
    <message>
        <source>Momentum.</source>
        <translation>Impuls.</translation>
    </message>
    <message>
        <source>Balanced forces, and a force against the motion. Let a pupil try to park the block with the keys.</source>
        <translation>Kräftegleichgewicht und eine Kraft gegen die Bewegung. Lass jemanden den Block mit den Tasten einparken.</translation>
    </message>
    <message>
        <source>The cannon</source>
        <translation>Die Kanone</translation>
    </message>
    <message>
        <source>A shot is two motions at once: steady across, and accelerating downwards. A steeper shot does not always go further.</source>
        <translation>Ein Schuss ist zweierlei Bewegung: gleichförmig seitwärts und beschleunigt abwärts. Steiler heißt nicht immer weiter.</translation>
    </message>
    <message>
        <source>weight {mass * g} N</source>
        <translation>Gewicht {mass * g} N</translation>
    </message>
    <message>
        <source>{math.sqrt(vx^2 + vy^2)} m/s</source>
        <translation>{math.sqrt(vx^2 + vy^2)} m/s</translation>
    </message>
    <message>
        <source>r = {r} m</source>
        <translation>r = {r} m</translation>
    </message>
    <message>
        <source>range {x} m</source>
        <translation>Weite {x} m</translation>
    </message>
    <message>
        <source>Aim: {angle}°</source>
        <translation>Zielen: {angle}°</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>The angle of the barrel above the ground, in degrees.</source>
        <translation>Der Winkel des Rohrs zum Boden, in Grad.</translation>
    </message>
    <message>
        <source>How fast the ball leaves the cannon, in m/s. This is the magnitude of its velocity.</source>
        <translation>Wie schnell die Kugel die Kanone verlässt, in m/s. Das ist der Betrag ihrer Geschwindigkeit.</translation>
    </message>
    <message>
        <source>Fly for the whole frame, or only until the landing if that comes sooner.</source>
        <translation>Fliege den ganzen Frame oder nur bis zur Landung, falls sie früher kommt.</translation>
    </message>
    <message>
        <source>True until the ball lands.</source>
        <translation>Wahr, bis die Kugel landet.</translation>
    </message>
    <message>
        <source>The flight is over.</source>
        <translation>Der Flug ist vorbei.</translation>
    </message>
    <message>
        <source>Moves the ball through the air for this many seconds.</source>
        <translation>Bewegt die Kugel so viele Sekunden lang durch die Luft.</translation>
    </message>
    <message>
        <source>Works out when the ball will reach the ground.</source>
        <translation>Berechnet, wann die Kugel den Boden erreicht.</translation>
    </message>
    <message>
        <source>The acceleration of a falling body, in m/s². Gravity also pulls with this many newtons on each kilogram.</source>
        <translation>Die Fallbeschleunigung, in m/s². Mit so vielen Newton zieht die Schwerkraft auch an jedem Kilogramm.</translation>
    </message>
    <message>
        <source>Is the ball still in the air?</source>
        <translation>Ist die Kugel noch in der Luft?</translation>
    </message>
    <message>
        <source>Did the ball land in this frame?</source>
        <translation>Ist die Kugel in diesem Frame gelandet?</translation>
    </message>
    <message>
        <source>The vertical velocity at the landing, squared.</source>
        <translation>Die senkrechte Geschwindigkeit bei der Landung, zum Quadrat.</translation>
    </message>
    <message>
        <source>Work out how many seconds are left until the ball lands.</source>
        <translation>Berechne, wie viele Sekunden bis zur Landung bleiben.</translation>
    </message>
    <message>
        <source>The ball&apos;s mass, in kilograms. It sets the weight and the energy, but no line of the flight uses it.</source>
        <translation>Die Masse der Kugel, in Kilogramm. Sie bestimmt Gewichtskraft und Energie, aber keine Zeile des Flugs nutzt sie.</translation>
    </message>
    <message>
        <source>How much vy must fall between now and the landing, divided by g, is the time that it takes.</source>
        <translation>Wie stark vy bis zur Landung noch sinken muss, geteilt durch g, ergibt die Zeit dafür.</translation>
    </message>
    <message>
        <source>For the challenge: how far away the flag is, in metres.</source>
        <translation>Für die Aufgabe: wie weit die Fahne entfernt ist, in Metern.</translation>
    </message>
    <message>
        <source>The horizontal component of the velocity. The cosine says how much of the speed goes across.</source>
        <translation>Die waagerechte Komponente der Geschwindigkeit. Der Kosinus gibt an, wie viel vom Tempo seitwärts geht.</translation>
    </message>
    <message>
        <source>The vertical component of the velocity. The sine says how much of the speed goes up.</source>
        <translation>Die senkrechte Komponente der Geschwindigkeit. Der Sinus gibt an, wie viel vom Tempo aufwärts geht.</translation>
    </message>
    <message>
        <source>No force acts across, so the ball moves at a steady vx.</source>
        <translation>Seitwärts wirkt keine Kraft, also bleibt vx konstant.</translation>
    </message>
    <message>
        <source>The ball moves up by vy * time, less a little. That is what gravity takes off in this time.</source>
        <translation>Die Kugel steigt um etwas weniger als vy * time. Den Rest nimmt die Schwerkraft in dieser Zeit weg.</translation>
    </message>
    <message>
        <source>Gravity takes {g} m/s from vy in every second. It does so going up and coming down.</source>
        <translation>Die Schwerkraft nimmt vy jede Sekunde {g} m/s. Das gilt im Steigen wie im Fallen.</translation>
    </message>
    <message>
        <source>The ball starts at the cannon. x is metres across, and y is metres up.</source>
        <translation>Die Kugel startet an der Kanone. x zählt Meter seitwärts, y Meter nach oben.</translation>
    </message>
    <message>
        <source>The soft ground stops the ball where it lands.</source>
        <translation>Der weiche Boden stoppt die Kugel, wo sie landet.</translation>
    </message>
    <message>
        <source>u_x = u cos θ | = {speed} * cos {angle}° = {vx} &quot;m/s&quot;</source>
        <translation>u_x = u cos θ | = {speed} * cos {angle}° = {vx} &quot;m/s&quot;</translation>
    </message>
    <message>
        <source>u_y = u sin θ | = {speed} * sin {angle}° = {vy} &quot;m/s&quot;</source>
        <translation>u_y = u sin θ | = {speed} * sin {angle}° = {vy} &quot;m/s&quot;</translation>
    </message>
    <message>
        <source>At 45° the range is speed² / g, so the speed is the square root of target × g. Other angles work too, with a longer formula.</source>
        <translation>Bei 45° ist die Wurfweite speed² / g, also ist speed die Wurzel aus target × g. Andere Winkel gehen auch, mit längerer Formel.</translation>
    </message>
    <message>
        <source>Choose an angle, and write a formula for speed, so that the ball lands on the flag for any target and any g. Tip: math.sqrt(9) is the square root of 9.</source>
        <translation>Wähle angle und schreibe eine Formel für speed, sodass die Kugel bei jedem target und g an der Fahne landet. Tipp: math.sqrt(9) ist die Wurzel aus 9.</translation>
    </message>
    <message>
        <source>After {frame / 30} s the ball is at ({x}, {y}), off the path of a free flight from (0, 0). Change only angle and speed.</source>
        <translation>Nach {frame / 30} s ist die Kugel bei ({x}, {y}), abseits einer freien Flugbahn ab (0, 0). Ändere nur angle und speed.</translation>
    </message>
    <message>
        <source>After {frame / 30} s the ball has not landed: y is {y} m.</source>
        <translation>Nach {frame / 30} s ist die Kugel nicht gelandet: y ist {y} m.</translation>
    </message>
    <message>
        <source>The ball lands at {x} m, and the flag is at {start.target} m.</source>
        <translation>Die Kugel landet bei {x} m, die Fahne steht bei {start.target} m.</translation>
    </message>
    <message>
        <source>The ball ends at {x} m, but its flight carries it to {2 * start.vx * start.vy / start.g} m. Change only angle and speed.</source>
        <translation>Die Kugel endet bei {x} m, ihr Flug führt aber bis {2 * start.vx * start.vy / start.g} m. Ändere nur angle und speed.</translation>
    </message>
    <message>
        <source>A ball is fired at {speed} m/s, {angle}° above the ground, with no air resistance. How far away it lands is called its range.</source>
        <translation>Eine Kugel startet mit {speed} m/s, {angle}° zum Boden, ohne Luftwiderstand. Die Entfernung bis zur Landung heißt Wurfweite.</translation>
    </message>
    <message>
        <source>The ball leaves a dot in each frame. Its path is a parabola. Throw a real ball, and compare.</source>
        <translation>Die Kugel hinterlässt pro Frame einen Punkt. Ihre Bahn ist eine Parabel. Wirf zum Vergleich einen echten Ball.</translation>
    </message>
    <message>
        <source>Velocity is a vector: it has a magnitude (the speed, u) and a direction (the angle θ). It splits into two components, across and up.</source>
        <translation>Geschwindigkeit ist ein Vektor mit Betrag (Tempo u) und Richtung (Winkel θ). Man zerlegt sie in zwei Komponenten, seitwärts und aufwärts.</translation>
    </message>
    <message>
        <source>u_x = u cos θ | = {speed} * {vx / speed} = {vx} &quot;m/s&quot;</source>
        <translation>u_x = u cos θ | = {speed} * {vx / speed} = {vx} &quot;m/s&quot;</translation>
    </message>
    <message>
        <source>u_y = u sin θ | = {speed} * {vy / speed} = {vy} &quot;m/s&quot;</source>
        <translation>u_y = u sin θ | = {speed} * {vy / speed} = {vy} &quot;m/s&quot;</translation>
    </message>
    <message>
        <source>u_x and u_y are vx and vy at the start. The arrows make a right-angled triangle. For a class without trigonometry, cos and sin are its two short sides when the long one is 1.</source>
        <translation>u_x und u_y sind vx und vy am Start. Die Pfeile bilden ein rechtwinkliges Dreieck. Für Klassen ohne Trigonometrie: cos und sin sind seine Katheten, wenn die Hypotenuse 1 ist.</translation>
    </message>
    <message>
        <source>The ball has left the cannon, and is still climbing.</source>
        <translation>Die Kugel hat das Rohr verlassen und steigt noch.</translation>
    </message>
    <message>
        <source>For each force that is offered, ask what is doing the pushing. Weight is the Earth&apos;s pull.</source>
        <translation>Frage bei jeder genannten Kraft, wer sie ausübt. Die Gewichtskraft ist die Anziehung der Erde.</translation>
    </message>
    <message>
        <source>There is no air resistance. Which forces act on the ball now?</source>
        <translation>Es gibt keinen Luftwiderstand. Welche Kräfte wirken jetzt auf sie?</translation>
    </message>
    <message>
        <source>Only its weight, straight down. The thin arrows show the ball&apos;s velocity, which is not a force.</source>
        <translation>Nur die Gewichtskraft, senkrecht nach unten. Die dünnen Pfeile zeigen die Geschwindigkeit, keine Kraft.</translation>
    </message>
    <message>
        <source>Its weight, and a forward push</source>
        <translation>Gewichtskraft und Schub nach vorn</translation>
    </message>
    <message>
        <source>The cannon pushes only while the ball is in the barrel. Moving forward needs no force.</source>
        <translation>Die Kanone schiebt nur, solange die Kugel im Rohr ist. Weiterfliegen braucht keine Kraft.</translation>
    </message>
    <message>
        <source>Only its weight</source>
        <translation>Nur Gewichtskraft</translation>
    </message>
    <message>
        <source>Only a push: weight starts at the top</source>
        <translation>Nur Schub: Gewicht wirkt erst oben</translation>
    </message>
    <message>
        <source>The Earth pulls all the time. That is why the climb is already slowing.</source>
        <translation>Die Erde zieht immer. Deshalb steigt die Kugel schon langsamer.</translation>
    </message>
    <message>
        <source>vy is the vertical component of the velocity. Up is positive, and g is {g} m/s².</source>
        <translation>vy ist die senkrechte Komponente der Geschwindigkeit. Oben ist positiv, g ist {g} m/s².</translation>
    </message>
    <message>
        <source>Expect an arch (the path), or a V that forgets the sign. Ask which way the only force points, on the way up and on the way down.</source>
        <translation>Rechne mit einem Bogen (der Bahn) oder einem V ohne Vorzeichen. Frage, wohin die einzige Kraft beim Steigen und beim Fallen zeigt.</translation>
    </message>
    <message>
        <source>vy starts at {vy} m/s. Sketch vy for the first 2 seconds, until just before the ball lands.</source>
        <translation>vy startet bei {vy} m/s. Skizziere vy für die ersten 2 Sekunden, bis kurz vor der Landung.</translation>
    </message>
    <message>
        <source>A straight line, not an arch. vy falls by {g} m/s in every second, and passes through 0 at the top of the path.</source>
        <translation>Eine Gerade, kein Bogen. vy sinkt jede Sekunde um {g} m/s und geht am höchsten Punkt der Bahn durch 0.</translation>
    </message>
    <message>
        <source>The two motions are independent. No force acts across, so vx is steady. Gravity changes only vy, whatever vx may be.</source>
        <translation>Die zwei Bewegungen sind unabhängig. Seitwärts wirkt keine Kraft, vx bleibt. Die Schwerkraft ändert nur vy, egal wie groß vx ist.</translation>
    </message>
    <message>
        <source>Ask whether the line for x uses vy or g, and whether the other two use vx. Then ask where the mass comes in: it does not.</source>
        <translation>Frage, ob die Zeile für x vy oder g nutzt und die anderen zwei vx. Frage dann, wo die Masse eingeht: nirgends.</translation>
    </message>
    <message>
        <source>Two balls are fired at the same speed: the gold one at 30°, and the blue one at {angle}°.</source>
        <translation>Zwei Kugeln starten mit gleichem Tempo: die goldene unter 30°, die blaue unter {angle}°.</translation>
    </message>
    <message>
        <source>Collect reasons on both sides: longer in the air, but slower across. Any two angles that add up to 90° share a range.</source>
        <translation>Sammle Gründe für beide Seiten: länger in der Luft, aber seitwärts langsamer. Zwei Winkel mit der Summe 90° haben dieselbe Wurfweite.</translation>
    </message>
    <message>
        <source>60° shot</source>
        <translation>60°-Schuss</translation>
    </message>
    <message>
        <source>30° shot</source>
        <translation>30°-Schuss</translation>
    </message>
    <message>
        <source>The 30° shot will land about 35 m away. Where will the steeper one land?</source>
        <translation>Der 30°-Schuss landet etwa 35 m entfernt. Wo landet der steilere?</translation>
    </message>
    <message>
        <source>Both land at {x} m. The steep shot flies for about 1.7 times as long, but the low one is about 1.7 times as fast across.</source>
        <translation>Beide landen bei {x} m. Der steile Schuss fliegt etwa 1.7-mal so lange, der flache ist seitwärts etwa 1.7-mal so schnell.</translation>
    </message>
    <message>
        <source>Further: it is in the air for longer</source>
        <translation>Weiter: länger in der Luft</translation>
    </message>
    <message>
        <source>It does fly for longer, but it also moves across more slowly.</source>
        <translation>Er fliegt zwar länger, ist aber seitwärts auch langsamer.</translation>
    </message>
    <message>
        <source>Nearer: it is slower across</source>
        <translation>Näher: seitwärts langsamer</translation>
    </message>
    <message>
        <source>It is slower across, but it also has more time in the air.</source>
        <translation>Er ist seitwärts langsamer, aber auch länger in der Luft.</translation>
    </message>
    <message>
        <source>In the same place</source>
        <translation>An derselben Stelle</translation>
    </message>
    <message>
        <source>This ball left at {speed} m/s, with {start.vx} m/s across and {start.vy} m/s up.</source>
        <translation>Die Kugel startete mit {speed} m/s: {start.vx} m/s seitwärts, {start.vy} m/s aufwärts.</translation>
    </message>
    <message>
        <source>A ball that is thrown straight up does stop for an instant. Ask what is different here.</source>
        <translation>Ein senkrecht hochgeworfener Ball steht wirklich einen Moment still. Frage, was hier anders ist.</translation>
    </message>
    <message>
        <source>What is its speed at the very top of its path?</source>
        <translation>Welches Tempo hat sie am höchsten Punkt?</translation>
    </message>
    <message>
        <source>At the top, vy is passing through 0, but vx is still {vx} m/s. The weight has not changed either.</source>
        <translation>Oben geht vy durch 0, aber vx ist noch {vx} m/s. Auch die Gewichtskraft ist unverändert.</translation>
    </message>
    <message>
        <source>{start.vx} m/s</source>
        <translation>{start.vx} m/s</translation>
    </message>
    <message>
        <source>0: it stops for an instant</source>
        <translation>0: Sie steht kurz still</translation>
    </message>
    <message>
        <source>Only the vertical component passes through 0. The ball is still moving across.</source>
        <translation>Nur die senkrechte Komponente geht durch 0. Seitwärts fliegt die Kugel weiter.</translation>
    </message>
    <message>
        <source>{speed} m/s, as at the start</source>
        <translation>{speed} m/s, wie am Start</translation>
    </message>
    <message>
        <source>Only vx stays the same. The climb has used up all of vy.</source>
        <translation>Nur vx bleibt gleich. Der Aufstieg hat vy ganz aufgebraucht.</translation>
    </message>
    <message>
        <source>Climbing turns some kinetic energy (of motion) into potential energy (of height), and falling turns it back. In flight, the sum is constant.</source>
        <translation>Beim Steigen wird kinetische Energie (Bewegung) zu potenzieller (Höhe), beim Fallen umgekehrt. Im Flug ist die Summe konstant.</translation>
    </message>
    <message>
        <source>Kinetic energy is ½mv² and potential energy is mgh. At the top, 250 J is still kinetic. At the landing, the energy warms the ball and the ground.</source>
        <translation>Die kinetische Energie ist ½mv², die potenzielle mgh. Oben sind noch 250 J kinetisch. Bei der Landung erwärmt die Energie Kugel und Boden.</translation>
    </message>
    <message>
        <source>The ball climbs until vy is 0, then falls for just as long: T seconds in all. On level ground the range, R, is greatest at 45°.</source>
        <translation>Die Kugel steigt, bis vy 0 ist, und fällt ebenso lange: zusammen T Sekunden. In der Ebene ist die Wurfweite R bei 45° am größten.</translation>
    </message>
    <message>
        <source>T = (2 u_y) / g | = (2 * {start.vy}) / {g} = {2 * start.vy / g} &quot;s&quot;</source>
        <translation>T = (2 u_y) / g | = (2 * {start.vy}) / {g} = {2 * start.vy / g} &quot;s&quot;</translation>
    </message>
    <message>
        <source>R = u_x T = (2 u^2 sin θ cos θ) / g | = {speed}^2 / {g} = {x} &quot;m&quot;</source>
        <translation>R = u_x T = (2 u^2 sin θ cos θ) / g | = {speed}^2 / {g} = {x} &quot;m&quot;</translation>
    </message>
    <message>
        <source>Gravity takes u_y / g seconds to use up u_y. At 45°, sin θ × cos θ is ½, so R = u²/g. Swapping 30° for 60° only swaps the sine and the cosine.</source>
        <translation>Die Schwerkraft baut u_y in u_y / g Sekunden ab. Bei 45° ist sin θ × cos θ gleich ½, also R = u²/g. 60° statt 30° vertauscht nur Sinus und Kosinus.</translation>
    </message>
    <message>
        <source>45° shot</source>
        <translation>45°-Schuss</translation>
    </message>
    <message>
        <source>Ask which angle makes the range formula simplest. At 45° the answer is speed = math.sqrt(target * g). The last trial is on Mars.</source>
        <translation>Frage, welcher Winkel die Formel der Wurfweite am einfachsten macht. Bei 45° ist die Lösung speed = math.sqrt(target * g). Der letzte Test läuft auf dem Mars.</translation>
    </message>
    <message>
        <source>Explain why vx is steady while vy changes: weight is the only force.</source>
        <translation>Erklären, warum vx konstant ist und vy sich ändert: Es wirkt nur die Gewichtskraft.</translation>
    </message>
    <message>
        <source>Find the range from the time of flight, and say why 30° and 60° share one.</source>
        <translation>Die Wurfweite aus der Flugzeit bestimmen und begründen, warum sie bei 30° und 60° gleich ist.</translation>
    </message>
    <message>
        <source>Follow the kinetic and the potential energy through a flight.</source>
        <translation>Kinetische und potenzielle Energie während eines Flugs verfolgen.</translation>
    </message>
    <message>
        <source>Acceleration.</source>
        <translation>Beschleunigung.</translation>
    </message>
    <message>
        <source>Force and mass: motion needs no force.</source>
        <translation>Kraft und Masse: Bewegung braucht keine Kraft.</translation>
    </message>
    <message>
        <source>Square roots. Sine and cosine help, but can be met here.</source>
        <translation>Quadratwurzeln. Sinus und Kosinus helfen, lassen sich aber hier einführen.</translation>
    </message>
    <message>
        <source>y grows upward. There is no air resistance, and the ball lands at the height from which it was fired; otherwise 45° is not the best angle. The run starts once the cannon&apos;s push is over. The ball and the cannon are drawn larger than life.</source>
        <translation>y wächst nach oben. Es gibt keinen Luftwiderstand, und die Kugel landet auf Abschusshöhe; sonst ist 45° nicht der beste Winkel. Der Lauf beginnt, wenn der Schub der Kanone vorbei ist. Kugel und Kanone sind vergrößert gezeichnet.</translation>
    </message>
    <message>
        <source>Fire the cannon, and split the velocity.</source>
        <translation>Die Kanone abfeuern und die Geschwindigkeit zerlegen.</translation>
    </message>
    <message>
        <source>The forces in flight, and the two motions.</source>
        <translation>Die Kräfte im Flug und die zwei Bewegungen.</translation>
    </message>
    <message>
        <source>A steeper shot, its top and its energy.</source>
        <translation>Ein steilerer Schuss, sein höchster Punkt und seine Energie.</translation>
    </message>
    <message>
        <source>Derive the range. Let pupils drag the ring to aim.</source>
        <translation>Die Wurfweite herleiten. Lass die Klasse mit dem Ring zielen.</translation>
    </message>
    <message>
        <source>Stopping a car</source>
        <translation>Ein Auto hält an</translation>
    </message>
    <message>
        <source>Stopping distance is thinking distance plus braking distance. Twice the speed needs more than twice the road.</source>
        <translation>Anhalteweg ist Reaktionsweg plus Bremsweg. Doppeltes Tempo braucht mehr als den doppelten Weg.</translation>
    </message>
    <message>
        <source>{mass * braking} N</source>
        <translation>{mass * braking} N</translation>
    </message>
    <message>
        <source>{vx} m/s</source>
        <translation>{vx} m/s</translation>
    </message>
    <message>
        <source>thinking {thinking} m</source>
        <translation>Reaktion {thinking} m</translation>
    </message>
    <message>
        <source>braking {x - thinking} m</source>
        <translation>Bremsen {x - thinking} m</translation>
    </message>
    <message>
        <source>kJ</source>
        <translation>kJ</translation>
    </message>
    <message>
        <source>Thermal</source>
        <translation>Thermisch</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Brake for the rest of the frame.</source>
        <translation>Bremse für den Rest des Frames.</translation>
    </message>
    <message>
        <source>The deceleration: the brakes take {braking} m/s off the speed in every second.</source>
        <translation>Die Bremsverzögerung: Die Bremsen senken das Tempo jede Sekunde um {braking} m/s.</translation>
    </message>
    <message>
        <source>Is the car still moving? Then it stops within this frame.</source>
        <translation>Fährt das Auto noch? Dann hält es in diesem Frame an.</translation>
    </message>
    <message>
        <source>Move by the last bit of the braking distance. Only a little speed is left.</source>
        <translation>Bewege um das letzte Stück des Bremswegs. Es ist nur wenig Tempo übrig.</translation>
    </message>
    <message>
        <source>Mark the stop on the timeline.</source>
        <translation>Markiere den Halt auf der Zeitleiste.</translation>
    </message>
    <message>
        <source>How far ahead the light is, in metres.</source>
        <translation>Wie weit die Ampel entfernt ist, in Metern.</translation>
    </message>
    <message>
        <source>Move at the average velocity. It is halfway between the old one and the new one.</source>
        <translation>Bewege mit der mittleren Geschwindigkeit. Sie liegt genau zwischen der alten und der neuen.</translation>
    </message>
    <message>
        <source>Will the driver take all of this frame to react?</source>
        <translation>Braucht der Fahrer diesen ganzen Frame zum Reagieren?</translation>
    </message>
    <message>
        <source>Only for the picture: the side of the road on which the car is drawn, so that two can be compared.</source>
        <translation>Nur fürs Bild: auf welcher Spur das Auto gezeichnet wird, um zwei vergleichen zu können.</translation>
    </message>
    <message>
        <source>Moves the car for this many seconds, brakes off.</source>
        <translation>Bewegt das Auto so viele Sekunden, ungebremst.</translation>
    </message>
    <message>
        <source>The car keeps all of its speed. The driver has not reacted yet.</source>
        <translation>Das Auto behält sein volles Tempo. Der Fahrer hat noch nicht reagiert.</translation>
    </message>
    <message>
        <source>How much speed the brakes can take away in this time.</source>
        <translation>Wie viel Tempo die Bremsen in dieser Zeit abbauen können.</translation>
    </message>
    <message>
        <source>How much of the reaction time is left. It cannot be less than 0.</source>
        <translation>Wie viel Reaktionszeit noch bleibt. Weniger als 0 geht nicht.</translation>
    </message>
    <message>
        <source>The car&apos;s mass, in kilograms. It is used only for the force arrow and the energy.</source>
        <translation>Die Masse des Autos, in Kilogramm. Sie zählt nur für den Kraftpfeil und die Energie.</translation>
    </message>
    <message>
        <source>The reaction time: the seconds between seeing the light and pressing the brake.</source>
        <translation>Die Reaktionszeit: die Sekunden vom Sehen der Ampel bis zum Tritt auf die Bremse.</translation>
    </message>
    <message>
        <source>How fast the car is going when the driver sees the red light, in metres a second.</source>
        <translation>Wie schnell das Auto ist, wenn der Fahrer Rot sieht, in Metern pro Sekunde.</translation>
    </message>
    <message>
        <source>The clock starts when the driver sees the light.</source>
        <translation>Die Uhr startet, wenn der Fahrer die Ampel sieht.</translation>
    </message>
    <message>
        <source>The brakes stay off for the whole frame.</source>
        <translation>Im ganzen Frame wird nicht gebremst.</translation>
    </message>
    <message>
        <source>Use up any reaction time that is left.</source>
        <translation>Brauche die restliche Reaktionszeit auf.</translation>
    </message>
    <message>
        <source>The thinking distance so far, in metres.</source>
        <translation>Der bisherige Reaktionsweg, in Metern.</translation>
    </message>
    <message>
        <source>Add that move to the thinking distance.</source>
        <translation>Addiere diese Strecke zum Reaktionsweg.</translation>
    </message>
    <message>
        <source>Moves the car for this many seconds, brakes on.</source>
        <translation>Bewegt das Auto so viele Sekunden, gebremst.</translation>
    </message>
    <message>
        <source>The car&apos;s velocity, which starts at the full speed.</source>
        <translation>Die Geschwindigkeit des Autos, anfangs das volle Tempo.</translation>
    </message>
    <message>
        <source>Brakes stop a car. They never drive it backwards.</source>
        <translation>Bremsen halten ein Auto an. Sie fahren es nie rückwärts.</translation>
    </message>
    <message>
        <source>The car slows down.</source>
        <translation>Das Auto wird langsamer.</translation>
    </message>
    <message>
        <source>Where the front of the car is, in metres from where the driver saw the light.</source>
        <translation>Wo die Front des Autos ist, in Metern ab der Stelle, an der der Fahrer die Ampel sah.</translation>
    </message>
    <message>
        <source>&quot;thinking distance&quot; = u T | = {speed} * {reaction} = {speed * reaction} &quot;m&quot;</source>
        <translation>&quot;Reaktionsweg&quot; = u T | = {speed} * {reaction} = {speed * reaction} &quot;m&quot;</translation>
    </message>
    <message>
        <source>&quot;braking distance&quot; = u^2 / (2 b) | = {speed}^2 / (2 * {braking}) = {speed^2 / (2 * braking)} &quot;m&quot;</source>
        <translation>&quot;Bremsweg&quot; = u^2 / (2 b) | = {speed}^2 / (2 * {braking}) = {speed^2 / (2 * braking)} &quot;m&quot;</translation>
    </message>
    <message>
        <source>Take the thinking distance from the gap. What is left is the braking distance, u²/2b, which gives b.</source>
        <translation>Ziehe den Reaktionsweg von gap ab. Übrig bleibt der Bremsweg u²/2b, und daraus folgt b.</translation>
    </message>
    <message>
        <source>The road that is left for braking, once the driver has reacted.</source>
        <translation>Die Strecke, die nach der Reaktion zum Bremsen bleibt.</translation>
    </message>
    <message>
        <source>The light is gap metres ahead. Write a formula for braking that stops the car exactly at the light, whatever the speed, reaction and gap.</source>
        <translation>Die Ampel ist gap Meter entfernt. Schreibe eine Formel für braking, sodass das Auto genau dort hält, bei jedem speed, reaction und gap.</translation>
    </message>
    <message>
        <source>After {frame / 30} s the driver is still reacting, so the car should be at {start.speed * frame / 30} m, not {x} m.</source>
        <translation>Nach {frame / 30} s reagiert der Fahrer noch, das Auto müsste also bei {start.speed * frame / 30} m sein, nicht bei {x} m.</translation>
    </message>
    <message>
        <source>After {frame / 30} s the car has not stopped: vx is {vx} m/s, and braking is {start.braking} m/s².</source>
        <translation>Nach {frame / 30} s steht das Auto noch nicht: vx ist {vx} m/s und braking {start.braking} m/s².</translation>
    </message>
    <message>
        <source>Too sharp: the car stops at {x} m, which is {start.gap - x} m short of the light.</source>
        <translation>Zu stark: Das Auto hält bei {x} m, also {start.gap - x} m vor der Ampel.</translation>
    </message>
    <message>
        <source>Too gentle: the car stops at {x} m, which is {x - start.gap} m past the light.</source>
        <translation>Zu sanft: Das Auto hält bei {x} m, also {x - start.gap} m hinter der Ampel.</translation>
    </message>
    <message>
        <source>The car ends at {x} m, but braking steadily at {start.braking} m/s² would not stop it there. Change only the line for braking.</source>
        <translation>Das Auto endet bei {x} m, doch mit konstant {start.braking} m/s² gebremst hielte es nicht dort. Ändere nur die Zeile für braking.</translation>
    </message>
    <message>
        <source>The light turns red. The car covers a thinking distance while the driver reacts, then a braking distance. Their sum is the stopping distance.</source>
        <translation>Die Ampel wird rot. Bis der Fahrer reagiert, fährt das Auto den Reaktionsweg, dann den Bremsweg. Ihre Summe ist der Anhalteweg.</translation>
    </message>
    <message>
        <source>10 m/s is 36 km/h, or about 22 mph. Measure some reaction times first, by catching a falling ruler.</source>
        <translation>10 m/s sind 36 km/h. Miss vorher einige Reaktionszeiten, indem ein fallendes Lineal gefangen wird.</translation>
    </message>
    <message>
        <source>The driver takes {reaction} s to react. Then the car loses {braking} m/s in every second: its deceleration.</source>
        <translation>Der Fahrer reagiert nach {reaction} s. Dann verliert das Auto jede Sekunde {braking} m/s: seine Bremsverzögerung.</translation>
    </message>
    <message>
        <source>Watch for lines that fall from the very start, or that go on below zero.</source>
        <translation>Achte auf Linien, die von Anfang an fallen oder unter null weitergehen.</translation>
    </message>
    <message>
        <source>The car is doing {vx} m/s when the driver sees the light. Sketch its velocity for the next 4 seconds.</source>
        <translation>Das Auto fährt {vx} m/s, als der Fahrer Rot sieht. Skizziere die Geschwindigkeit für die nächsten 4 Sekunden.</translation>
    </message>
    <message>
        <source>Flat for {reaction} s, since nothing has slowed the car yet. Then a straight slope down to 0, where it stays.</source>
        <translation>{reaction} s lang flach, denn noch bremst nichts. Dann eine Gerade hinab auf 0, und dort bleibt sie.</translation>
    </message>
    <message>
        <source>The distance is the area: a rectangle as wide as the reaction time, T, and a triangle. From speed u, a deceleration b stops the car in u/b seconds.</source>
        <translation>Der Weg ist die Fläche: ein Rechteck, so breit wie die Reaktionszeit T, und ein Dreieck. Aus Tempo u stoppt die Verzögerung b das Auto in u/b Sekunden.</translation>
    </message>
    <message>
        <source>&quot;thinking&quot; = u T | = {speed} * {reaction} = {thinking} &quot;m&quot;</source>
        <translation>&quot;Reaktion&quot; = u T | = {speed} * {reaction} = {thinking} &quot;m&quot;</translation>
    </message>
    <message>
        <source>&quot;braking&quot; = 1/2 * u * u / b = u^2 / (2 b) | = {speed}^2 / (2 * {braking}) = {x - thinking} &quot;m&quot;</source>
        <translation>&quot;Bremsen&quot; = 1/2 * u * u / b = u^2 / (2 b) | = {speed}^2 / (2 * {braking}) = {x - thinking} &quot;m&quot;</translation>
    </message>
    <message>
        <source>Friction from the road, F, pushes the car backwards while it is still moving forwards. F is the car&apos;s mass, m, times its deceleration, b.</source>
        <translation>Die Reibung der Straße, F, drückt das Auto nach hinten, während es noch vorwärts fährt. F ist seine Masse m mal seine Verzögerung b.</translation>
    </message>
    <message>
        <source>The car never turns back, so its displacement and its distance are equal. Have pupils find both areas before you read the algebra.</source>
        <translation>Das Auto kehrt nie um, also sind Verschiebung und Weg gleich. Lass beide Flächen bestimmen, bevor du die Formeln vorliest.</translation>
    </message>
    <message>
        <source>F = m b | = {mass} &quot;kg&quot; * {braking} &quot;m/s²&quot; = {mass * braking} &quot;N&quot;</source>
        <translation>F = m b | = {mass} &quot;kg&quot; * {braking} &quot;m/s²&quot; = {mass * braking} &quot;N&quot;</translation>
    </message>
    <message>
        <source>The move uses the frame&apos;s average velocity. Ask what would go wrong without the if: the car would stop, and then reverse.</source>
        <translation>Die Bewegung nutzt die mittlere Geschwindigkeit des Frames. Frage, was ohne das if schiefginge: Das Auto hielte an und führe dann rückwärts.</translation>
    </message>
    <message>
        <source>The blue car&apos;s driver is tired, and takes twice as long to react. The speed and the brakes are the same.</source>
        <translation>Der Fahrer im blauen Auto ist müde und braucht doppelt so lange zum Reagieren. Tempo und Bremsen sind gleich.</translation>
    </message>
    <message>
        <source>Tiredness, alcohol and phones all lengthen the reaction time. Ask what the car is doing during that time.</source>
        <translation>Müdigkeit, Alkohol und Handys verlängern die Reaktionszeit. Frage, was das Auto in dieser Zeit tut.</translation>
    </message>
    <message>
        <source>Tired</source>
        <translation>Müde</translation>
    </message>
    <message>
        <source>Alert</source>
        <translation>Wach</translation>
    </message>
    <message>
        <source>For an alert driver, the thinking distance is 7 m and the braking distance 10 m. Which doubles?</source>
        <translation>Bei einem wachen Fahrer ist der Reaktionsweg 7 m, der Bremsweg 10 m. Was verdoppelt sich?</translation>
    </message>
    <message>
        <source>Thinking doubles to {thinking} m, and braking is still {x - thinking} m. The car stops {x - 17} m further on.</source>
        <translation>Der Reaktionsweg verdoppelt sich auf {thinking} m, der Bremsweg bleibt {x - thinking} m. Das Auto hält {x - 17} m später.</translation>
    </message>
    <message>
        <source>Only the thinking distance</source>
        <translation>Nur der Reaktionsweg</translation>
    </message>
    <message>
        <source>Only the braking distance</source>
        <translation>Nur der Bremsweg</translation>
    </message>
    <message>
        <source>The brakes come on later, but they work just as well. It is the time before them that grows.</source>
        <translation>Die Bremsen greifen später, aber genauso gut. Nur die Zeit davor wächst.</translation>
    </message>
    <message>
        <source>Both of them</source>
        <translation>Beide</translation>
    </message>
    <message>
        <source>The braking starts later, but from the same speed, so it takes the same length of road.</source>
        <translation>Das Bremsen beginnt später, aber beim selben Tempo, und braucht daher denselben Weg.</translation>
    </message>
    <message>
        <source>Both drivers are alert, and have the same brakes. The blue car is going twice as fast.</source>
        <translation>Beide Fahrer sind wach und haben gleiche Bremsen. Das blaue Auto ist doppelt so schnell.</translation>
    </message>
    <message>
        <source>Have pupils think about each distance before they vote. 20 m/s is 72 km/h, or about 45 mph.</source>
        <translation>Lass vor der Abstimmung über beide Wege einzeln nachdenken. 20 m/s sind 72 km/h.</translation>
    </message>
    <message>
        <source>Fast car</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Slow car</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>From 10 m/s, thinking takes 7 m and braking 10 m: 17 m in all. What is the stopping distance from {speed} m/s?</source>
        <translation>Bei 10 m/s: 7 m Reaktionsweg und 10 m Bremsweg, zusammen 17 m. Wie lang ist der Anhalteweg bei {speed} m/s?</translation>
    </message>
    <message>
        <source>{x} m. The thinking distance doubles, to {thinking} m. The braking distance is four times as long: {x - thinking} m.</source>
        <translation>{x} m. Der Reaktionsweg verdoppelt sich auf {thinking} m. Der Bremsweg ist viermal so lang: {x - thinking} m.</translation>
    </message>
    <message>
        <source>34 m: twice as far</source>
        <translation>34 m: doppelt so lang</translation>
    </message>
    <message>
        <source>Only the thinking distance doubles. The car brakes for twice as long, at twice the average speed.</source>
        <translation>Nur der Reaktionsweg verdoppelt sich. Das Auto bremst doppelt so lange, bei doppeltem mittlerem Tempo.</translation>
    </message>
    <message>
        <source>54 m: about three times as far</source>
        <translation>54 m: etwa dreimal so lang</translation>
    </message>
    <message>
        <source>68 m: four times as far</source>
        <translation>68 m: viermal so lang</translation>
    </message>
    <message>
        <source>The braking distance is four times as long, but the thinking distance only doubles.</source>
        <translation>Der Bremsweg ist viermal so lang, der Reaktionsweg aber nur doppelt so lang.</translation>
    </message>
    <message>
        <source>At twice the speed, the rectangle is twice as high. The triangle is twice as high and twice as wide, so it has four times the area.</source>
        <translation>Bei doppeltem Tempo ist das Rechteck doppelt so hoch. Das Dreieck ist doppelt so hoch und doppelt so breit, hat also die vierfache Fläche.</translation>
    </message>
    <message>
        <source>s = u T + u^2 / (2 b) | = {speed} * {reaction} + {speed}^2 / (2 * {braking}) = {x} &quot;m&quot;</source>
        <translation>s = u T + u^2 / (2 b) | = {speed} * {reaction} + {speed}^2 / (2 * {braking}) = {x} &quot;m&quot;</translation>
    </message>
    <message>
        <source>Ask how many of the slow car&apos;s triangles fit inside the fast car&apos;s. Then ask for 30 m/s: 21 + 90 = 111 m.</source>
        <translation>Frage, wie oft das Dreieck des langsamen Autos in das des schnellen passt. Frage dann nach 30 m/s: 21 + 90 = 111 m.</translation>
    </message>
    <message>
        <source>The light turns red 17 m ahead. Both drivers react in {reaction} s and brake at {braking} m/s². The gold car, at 10 m/s, can only just stop in time.</source>
        <translation>17 m voraus wird die Ampel rot. Beide Fahrer reagieren in {reaction} s und bremsen mit {braking} m/s². Das goldene Auto, mit 10 m/s, hält gerade noch.</translation>
    </message>
    <message>
        <source>Most expect about 10 m/s. In fact v² = 20² − 2 × 5 × 3, so v is 19.2 m/s.</source>
        <translation>Die meisten erwarten etwa 10 m/s. Tatsächlich ist v² = 20² − 2 × 5 × 3, also v = 19.2 m/s.</translation>
    </message>
    <message>
        <source>The blue car starts at {speed} m/s. About how fast is it going when it passes the light?</source>
        <translation>Das blaue Auto fährt anfangs {speed} m/s. Wie schnell ist es ungefähr an der Ampel?</translation>
    </message>
    <message>
        <source>About 19 m/s. It covered {thinking} of the 17 m before the brakes came on. Where one car could stop, the other has hardly slowed.</source>
        <translation>Etwa 19 m/s. Es fuhr {thinking} der 17 m, bevor die Bremsen griffen. Wo das eine Auto steht, ist das andere kaum langsamer.</translation>
    </message>
    <message>
        <source>The braking force F times the braking distance d is the work that turns kinetic energy into thermal energy. Twice the speed is four times the energy.</source>
        <translation>Bremskraft F mal Bremsweg d ist die Arbeit, die kinetische in thermische Energie umwandelt. Doppeltes Tempo heißt vierfache Energie.</translation>
    </message>
    <message>
        <source>5 m/s: it has nearly stopped</source>
        <translation>5 m/s: Es steht fast</translation>
    </message>
    <message>
        <source>It needs {speed^2 / (2 * braking)} m of braking to stop, and has had only about 3 m.</source>
        <translation>Es braucht {speed^2 / (2 * braking)} m Bremsweg und hatte erst etwa 3 m.</translation>
    </message>
    <message>
        <source>10 m/s: both cars lose 10 m/s</source>
        <translation>10 m/s: Beide verlieren 10 m/s</translation>
    </message>
    <message>
        <source>Losing 10 m/s takes 2 s of braking. The fast car gets there after less than 0.2 s of it.</source>
        <translation>Für 10 m/s weniger muss es 2 s bremsen. Das schnelle Auto ist nach weniger als 0.2 s Bremsen dort.</translation>
    </message>
    <message>
        <source>19 m/s: it has hardly slowed</source>
        <translation>19 m/s: kaum langsamer</translation>
    </message>
    <message>
        <source>1/2 m u^2 | = 1/2 * {mass} &quot;kg&quot; * ({speed} &quot;m/s&quot;)^2 = {mass * speed^2 / 2000} &quot;kJ&quot;</source>
        <translation>1/2 m u^2 | = 1/2 * {mass} &quot;kg&quot; * ({speed} &quot;m/s&quot;)^2 = {mass * speed^2 / 2000} &quot;kJ&quot;</translation>
    </message>
    <message>
        <source>F d | = {mass * braking} &quot;N&quot; * {x - thinking} &quot;m&quot; = {mass * braking * (x - thinking) / 1000} &quot;kJ&quot;</source>
        <translation>F d | = {mass * braking} &quot;N&quot; * {x - thinking} &quot;m&quot; = {mass * braking * (x - thinking) / 1000} &quot;kJ&quot;</translation>
    </message>
    <message>
        <source>The force is mass × deceleration, 5000 N. With the same force, four times the energy takes four times the distance. Real brakes get hot.</source>
        <translation>Die Kraft ist Masse × Verzögerung, 5000 N. Bei gleicher Kraft braucht die vierfache Energie den vierfachen Weg. Echte Bremsen werden heiß.</translation>
    </message>
    <message>
        <source>On a slippery road the tyres grip less, and the blue car can brake only half as hard.</source>
        <translation>Auf glatter Straße haften die Reifen schlechter: Das blaue Auto bremst nur halb so stark.</translation>
    </message>
    <message>
        <source>Watch for 34, from doubling everything. The road changes the braking distance, but not the thinking distance.</source>
        <translation>Achte auf 34, wenn alles verdoppelt wird. Die Straße ändert den Bremsweg, nicht den Reaktionsweg.</translation>
    </message>
    <message>
        <source>Slippery</source>
        <translation>Glatt</translation>
    </message>
    <message>
        <source>Dry</source>
        <translation>Trocken</translation>
    </message>
    <message>
        <source>On a dry road, the thinking distance is 7 m and the braking distance 10 m. What is the stopping distance now?</source>
        <translation>Auf trockener Straße ist der Reaktionsweg 7 m, der Bremsweg 10 m. Wie lang ist der Anhalteweg jetzt?</translation>
    </message>
    <message>
        <source>{x} m. Half the force doubles the braking distance, to {x - thinking} m. The thinking distance is still {thinking} m.</source>
        <translation>{x} m. Die halbe Kraft verdoppelt den Bremsweg auf {x - thinking} m. Der Reaktionsweg bleibt {thinking} m.</translation>
    </message>
    <message>
        <source>Split a stopping distance into thinking distance and braking distance.</source>
        <translation>Einen Anhalteweg in Reaktionsweg und Bremsweg zerlegen.</translation>
    </message>
    <message>
        <source>Find both from the area under a velocity graph.</source>
        <translation>Beide aus der Fläche unter dem Geschwindigkeitsgraphen bestimmen.</translation>
    </message>
    <message>
        <source>Explain, by area and by energy, why braking distance goes as the square of the speed.</source>
        <translation>Mit Fläche und Energie erklären, warum der Bremsweg mit dem Quadrat des Tempos wächst.</translation>
    </message>
    <message>
        <source>Say which distance a tired driver changes, and which a slippery road does.</source>
        <translation>Sagen, welchen Weg Müdigkeit ändert und welchen eine glatte Straße.</translation>
    </message>
    <message>
        <source>Acceleration, and displacement as an area.</source>
        <translation>Beschleunigung; Verschiebung als Fläche.</translation>
    </message>
    <message>
        <source>Force and mass.</source>
        <translation>Kraft und Masse.</translation>
    </message>
    <message>
        <source>Rearranging a formula.</source>
        <translation>Eine Formel umstellen.</translation>
    </message>
    <message>
        <source>The road is level and the deceleration is constant. The thick arrow is the resultant force, which is the road&apos;s friction on the tyres; until the brakes come on, the forces balance. The numbers are typical, and are not those of any official table. Take care if someone in the class has been in a road accident.</source>
        <translation>Die Straße ist eben und die Verzögerung konstant. Der dicke Pfeil ist die resultierende Kraft, die Reibung der Straße an den Reifen; bis die Bremsen greifen, herrscht Kräftegleichgewicht. Die Zahlen sind typisch, stammen aber aus keiner amtlichen Tabelle. Sei behutsam, falls jemand in der Klasse einen Verkehrsunfall erlebt hat.</translation>
    </message>
    <message>
        <source>Watch the stop, sketch it and find the areas.</source>
        <translation>Das Anhalten beobachten, skizzieren und die Flächen bestimmen.</translation>
    </message>
    <message>
        <source>A tired driver.</source>
        <translation>Ein müder Fahrer.</translation>
    </message>
    <message>
        <source>Twice the speed: how far, why, and how fast at the light.</source>
        <translation>Doppeltes Tempo: wie weit, warum, und wie schnell an der Ampel.</translation>
    </message>
    <message>
        <source>Energy, and a slippery road.</source>
        <translation>Energie und eine glatte Straße.</translation>
    </message>
    <message>
        <source>The skydiver</source>
        <translation>Fallschirmsprung</translation>
    </message>
    <message>
        <source>Drag grows with speed until it balances weight. Then the speed stays the same, with or without a parachute.</source>
        <translation>Der Luftwiderstand wächst mit dem Tempo, bis er die Gewichtskraft ausgleicht. Dann bleibt das Tempo, mit oder ohne Schirm.</translation>
    </message>
    <message>
        <source>Weight {weight} N</source>
        <translation>Gewicht {weight} N</translation>
    </message>
    <message>
        <source>Drag {air} N</source>
        <translation>Luft {air} N</translation>
    </message>
    <message>
        <source>Ground {weight} N</source>
        <translation>Boden {weight} N</translation>
    </message>
    <message>
        <source>{-vy} m/s</source>
        <translation>{-vy} m/s</translation>
    </message>
    <message>
        <source>Landed at {landing} m/s</source>
        <translation>Landung mit {landing} m/s</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewichtskraft</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Kraft</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Luftwiderstand</translation>
    </message>
    <message>
        <source>kg/m</source>
        <translation>kg/m</translation>
    </message>
    <message>
        <source>Open the parachute</source>
        <translation>Schirm öffnen</translation>
    </message>
    <message>
        <source>Drag pushes up, against her fall, with {air} N. Twice the speed gives four times the drag.</source>
        <translation>Der Luftwiderstand wirkt mit {air} N nach oben, gegen den Fall. Doppeltes Tempo vervierfacht ihn.</translation>
    </message>
    <message>
        <source>The resultant force is {air - weight} N. Divided by the mass, it gives the acceleration.</source>
        <translation>Die resultierende Kraft ist {air - weight} N. Geteilt durch die Masse ergibt sie die Beschleunigung.</translation>
    </message>
    <message>
        <source>How much air she catches now. It grows from drag to chute as the parachute opens.</source>
        <translation>Wie viel Luft sie gerade fängt. Beim Öffnen des Schirms wächst der Wert von drag auf chute.</translation>
    </message>
    <message>
        <source>The parachute catches 4% more air in each frame, until it is full. Opening all at once would injure her.</source>
        <translation>Der Schirm fängt pro Frame 4% mehr Luft, bis er voll ist. Schlagartiges Öffnen würde sie verletzen.</translation>
    </message>
    <message>
        <source>The same number for when the parachute is fully open.</source>
        <translation>Dieselbe Zahl für den ganz offenen Schirm.</translation>
    </message>
    <message>
        <source>How much air her body catches: the drag in newtons at 1 m/s. It is smaller in a head-first dive.</source>
        <translation>Wie viel Luft ihr Körper fängt: der Luftwiderstand in Newton bei 1 m/s. Kopfüber ist er kleiner.</translation>
    </message>
    <message>
        <source>Fall for one frame.</source>
        <translation>Falle einen Frame lang.</translation>
    </message>
    <message>
        <source>Work out the forces at this speed.</source>
        <translation>Berechne die Kräfte bei diesem Tempo.</translation>
    </message>
    <message>
        <source>Moves her for one frame.</source>
        <translation>Bewegt sie einen Frame lang.</translation>
    </message>
    <message>
        <source>Stops her on the ground.</source>
        <translation>Stoppt sie am Boden.</translation>
    </message>
    <message>
        <source>The Open the parachute button runs these lines.</source>
        <translation>Der Knopf „Schirm öffnen“ führt diese Zeilen aus.</translation>
    </message>
    <message>
        <source>Gravity pulls on each kilogram with {g} newtons.</source>
        <translation>Die Schwerkraft zieht an jedem Kilogramm mit {g} Newton.</translation>
    </message>
    <message>
        <source>Has she reached the ground?</source>
        <translation>Hat sie den Boden erreicht?</translation>
    </message>
    <message>
        <source>Is she low enough, with the parachute not yet fully open?</source>
        <translation>Ist sie tief genug und der Schirm noch nicht ganz offen?</translation>
    </message>
    <message>
        <source>Is she still in the air?</source>
        <translation>Ist sie noch in der Luft?</translation>
    </message>
    <message>
        <source>The fall is over.</source>
        <translation>Der Fall ist vorbei.</translation>
    </message>
    <message>
        <source>The last step went a little too far. v² = u² + 2as gives her speed at the moment that she touched the ground.</source>
        <translation>Der letzte Schritt ging etwas zu weit. v² = u² + 2as liefert ihr Tempo beim Aufsetzen.</translation>
    </message>
    <message>
        <source>A number a little over 1. It allows for the resultant force shrinking during the frame, as her speed changes.</source>
        <translation>Eine Zahl knapp über 1. Sie berücksichtigt, dass die Resultierende im Frame sinkt, während sich das Tempo ändert.</translation>
    </message>
    <message>
        <source>Remember the velocity at the start of the frame.</source>
        <translation>Merke die Geschwindigkeit zu Frame-Beginn.</translation>
    </message>
    <message>
        <source>Her mass with all her kit, in kilograms.</source>
        <translation>Ihre Masse samt Ausrüstung, in Kilogramm.</translation>
    </message>
    <message>
        <source>The height at which the parachute starts to open, in metres.</source>
        <translation>Die Höhe, in der sich der Schirm zu öffnen beginnt, in Metern.</translation>
    </message>
    <message>
        <source>Start to open the parachute at this height.</source>
        <translation>Beginne in dieser Höhe, den Schirm zu öffnen.</translation>
    </message>
    <message>
        <source>Remember the starting height, for the energy graph.</source>
        <translation>Merke die Starthöhe, für den Energiegraphen.</translation>
    </message>
    <message>
        <source>Works out both forces, and the acceleration.</source>
        <translation>Berechnet beide Kräfte und die Beschleunigung.</translation>
    </message>
    <message>
        <source>Her weight pulls down with {weight} N. It is the same however fast she falls.</source>
        <translation>Ihre Gewichtskraft zieht mit {weight} N nach unten. Sie ist bei jedem Tempo gleich.</translation>
    </message>
    <message>
        <source>Her velocity, in metres a second. Up is positive, so a fall is negative.</source>
        <translation>Ihre Geschwindigkeit, in Metern pro Sekunde. Oben ist positiv, Fallen also negativ.</translation>
    </message>
    <message>
        <source>The acceleration changes the velocity. Dividing by ease stops a big drag from throwing her upwards.</source>
        <translation>Die Beschleunigung ändert die Geschwindigkeit. Teilen durch ease verhindert, dass großer Widerstand sie hochschleudert.</translation>
    </message>
    <message>
        <source>Her height above the ground, in metres.</source>
        <translation>Ihre Höhe über dem Boden, in Metern.</translation>
    </message>
    <message>
        <source>She moves at the frame&apos;s average velocity.</source>
        <translation>Sie bewegt sich mit der mittleren Geschwindigkeit des Frames.</translation>
    </message>
    <message>
        <source>She stands still. Now it is the ground that balances her weight.</source>
        <translation>Sie steht. Jetzt gleicht der Boden ihre Gewichtskraft aus.</translation>
    </message>
    <message>
        <source>v_&quot;terminal&quot; = sqrt((m g) / c) | = sqrt({weight} / {c}) = {math.sqrt(weight / c)} &quot;m/s&quot;</source>
        <translation>v_&quot;End&quot; = sqrt((m g) / c) | = sqrt({weight} / {c}) = {math.sqrt(weight / c)} &quot;m/s&quot;</translation>
    </message>
    <message>
        <source>At a steady 4 m/s the drag balances the weight, so chute × 4² must equal mass × g.</source>
        <translation>Bei konstant 4 m/s gleicht der Luftwiderstand die Gewichtskraft aus, also muss chute × 4² gleich mass × g sein.</translation>
    </message>
    <message>
        <source>The open parachute&apos;s drag is chute times the speed squared. Replace the 30 in chute = 30 with a formula, so that a skydiver of any mass lands at 4 m/s.</source>
        <translation>Der Widerstand des offenen Schirms ist chute mal Tempo zum Quadrat. Ersetze die 30 in chute = 30 durch eine Formel, sodass man bei jeder Masse mit 4 m/s landet.</translation>
    </message>
    <message>
        <source>She comes down at {last_speed or 0} m/s, and should land at 4 m/s.</source>
        <translation>Sie kommt mit {last_speed or 0} m/s auf und soll mit 4 m/s landen.</translation>
    </message>
    <message>
        <source>At that speed the parachute&apos;s drag is {last_drag or 0} N. It should balance her weight of {mass * g} N.</source>
        <translation>Bei diesem Tempo bremst der Schirm mit {last_drag or 0} N. Er soll ihre Gewichtskraft, {mass * g} N, ausgleichen.</translation>
    </message>
    <message>
        <source>A skydiver has jumped from a balloon. Her weight pulls her down. Drag, the push of the air, grows as she gets faster.</source>
        <translation>Eine Frau springt aus einem Ballon. Die Gewichtskraft zieht sie nach unten. Der Luftwiderstand wächst, je schneller sie wird.</translation>
    </message>
    <message>
        <source>Ask who has held a hand in a strong wind. The thick arrows are forces, to one scale; the thin one is her velocity.</source>
        <translation>Frage, wer schon die Hand in starken Wind gehalten hat. Die dicken Pfeile sind Kräfte im selben Maßstab, der dünne ist ihre Geschwindigkeit.</translation>
    </message>
    <message>
        <source>In the code, air is the drag: c times the speed squared. c says how much air she catches. Drag minus weight is the resultant force.</source>
        <translation>Im Code ist air der Luftwiderstand: c mal Tempo zum Quadrat. c sagt, wie viel Luft sie fängt. air minus Gewichtskraft ist die Resultierende.</translation>
    </message>
    <message>
        <source>Twice as fast, she hits twice as much air each second, and hits it twice as hard. Up is positive, so the acceleration is negative.</source>
        <translation>Doppelt so schnell trifft sie pro Sekunde doppelt so viel Luft, und das doppelt so hart. Oben ist positiv, die Beschleunigung also negativ.</translation>
    </message>
    <message>
        <source>She jumps from rest, with the parachute shut. With no air she would gain {g} m/s in every second, but drag grows with her speed.</source>
        <translation>Sie springt aus der Ruhe, der Schirm ist zu. Ohne Luft gewänne sie jede Sekunde {g} m/s, doch der Luftwiderstand wächst mit dem Tempo.</translation>
    </message>
    <message>
        <source>Expect a straight line, as with no air. Ask what happens to the resultant force as the drag grows.</source>
        <translation>Rechne mit einer Geraden, wie ohne Luft. Frage, was mit der Resultierenden passiert, wenn der Luftwiderstand wächst.</translation>
    </message>
    <message>
        <source>Sketch the shape of her velocity, vy, for the first 15 seconds. Up is positive.</source>
        <translation>Skizziere grob ihre Geschwindigkeit vy für die ersten 15 Sekunden. Oben ist positiv.</translation>
    </message>
    <message>
        <source>The graph starts as steeply as with no air, then levels off. Her acceleration shrinks, but she never slows down.</source>
        <translation>Der Graph beginnt so steil wie ohne Luft und flacht dann ab. Die Beschleunigung schwindet, doch langsamer wird sie nie.</translation>
    </message>
    <message>
        <source>Many think that moving down needs a resultant force down. Recall that a resultant force changes a velocity.</source>
        <translation>Viele meinen, Fallen brauche eine Resultierende nach unten. Erinnere daran, dass eine Resultierende die Geschwindigkeit ändert.</translation>
    </message>
    <message>
        <source>How big is the drag?</source>
        <translation>Wie groß ist der Widerstand?</translation>
    </message>
    <message>
        <source>The forces balance, so there is no acceleration. She needs no resultant force to keep moving.</source>
        <translation>Kräftegleichgewicht heißt keine Beschleunigung. Zum Weiterfallen braucht sie keine Resultierende.</translation>
    </message>
    <message>
        <source>Less than her weight</source>
        <translation>Kleiner als ihr Gewicht</translation>
    </message>
    <message>
        <source>Then the resultant force would be down, and she would still be speeding up.</source>
        <translation>Dann zeigte die Resultierende nach unten, und sie würde noch schneller.</translation>
    </message>
    <message>
        <source>Equal to her weight</source>
        <translation>Gleich ihrem Gewicht</translation>
    </message>
    <message>
        <source>More than her weight</source>
        <translation>Größer als ihr Gewicht</translation>
    </message>
    <message>
        <source>Then the resultant force would be up, and she would be slowing down.</source>
        <translation>Dann zeigte die Resultierende nach oben, und sie würde langsamer.</translation>
    </message>
    <message>
        <source>Two skydivers, of {mass / 2} kg and {mass} kg, catch the same amount of air. Drag goes as speed squared. At first they fall almost together.</source>
        <translation>Zwei Springerinnen, {mass / 2} kg und {mass} kg, fangen gleich viel Luft. Der Widerstand wächst quadratisch mit dem Tempo. Anfangs fallen sie fast gleich.</translation>
    </message>
    <message>
        <source>With no air they would fall together. Ask how much drag each needs in order to stop speeding up.</source>
        <translation>Ohne Luft fielen sie gleich. Frage, wie viel Luftwiderstand jede braucht, um nicht mehr schneller zu werden.</translation>
    </message>
    <message>
        <source>How fast does the heavier one end up falling?</source>
        <translation>Wie schnell fällt die Schwerere am Ende?</translation>
    </message>
    <message>
        <source>Twice the weight needs twice the drag. Drag goes as speed squared, so that takes √2 = 1.41 times the speed.</source>
        <translation>Doppeltes Gewicht braucht doppelten Widerstand. Der wächst quadratisch, also reicht das √2 = 1.41-fache Tempo.</translation>
    </message>
    <message>
        <source>Just as fast as the lighter one</source>
        <translation>So schnell wie die Leichtere</translation>
    </message>
    <message>
        <source>That is so with no air. Here she speeds up until the drag matches her greater weight.</source>
        <translation>Das gilt ohne Luft. Hier wird sie schneller, bis der Widerstand ihr größeres Gewicht ausgleicht.</translation>
    </message>
    <message>
        <source>Twice as fast</source>
        <translation>Doppelt so schnell</translation>
    </message>
    <message>
        <source>Twice the speed would give four times the drag, and she needs only twice as much.</source>
        <translation>Doppeltes Tempo ergäbe vierfachen Widerstand, sie braucht aber nur den doppelten.</translation>
    </message>
    <message>
        <source>Faster, but not twice as fast</source>
        <translation>Schneller, aber nicht doppelt</translation>
    </message>
    <message>
        <source>The drag climbs towards the weight. Put the two equal, and you can work out the terminal velocity.</source>
        <translation>Der Luftwiderstand nähert sich der Gewichtskraft. Setze beide gleich, so erhältst du die Endgeschwindigkeit.</translation>
    </message>
    <message>
        <source>c v^2 = m g | = {mass} * {g} = {weight} &quot;N&quot;</source>
        <translation>c v^2 = m g | = {mass} * {g} = {weight} &quot;N&quot;</translation>
    </message>
    <message>
        <source>v = sqrt((m g) / c) | = sqrt({weight} / {c}) = {math.floor(100 * math.sqrt(weight / c) + 0.5) / 100} &quot;m/s&quot;</source>
        <translation>v = sqrt((m g) / c) | = sqrt({weight} / {c}) = {math.floor(100 * math.sqrt(weight / c) + 0.5) / 100} &quot;m/s&quot;</translation>
    </message>
    <message>
        <source>The formula gives the speed; vy is its negative. Ask what a head-first dive does to c, and so to v.</source>
        <translation>Die Formel liefert das Tempo; vy ist das Negative davon. Frage, was ein Sturzflug kopfüber mit c macht, und damit mit v.</translation>
    </message>
    <message>
        <source>She is {math.floor(y / 10) * 10} m up, and pulls the cord. The drag is about to become much bigger than her weight.</source>
        <translation>In {math.floor(y / 10) * 10} m Höhe zieht sie die Reißleine. Gleich wird der Luftwiderstand viel größer als ihre Gewichtskraft.</translation>
    </message>
    <message>
        <source>On film she seems to shoot upwards, because the person with the camera goes on falling fast.</source>
        <translation>Im Film scheint sie nach oben zu schießen, weil die Person mit der Kamera schnell weiterfällt.</translation>
    </message>
    <message>
        <source>What does she do as the parachute opens?</source>
        <translation>Was tut sie, wenn der Schirm aufgeht?</translation>
    </message>
    <message>
        <source>vy stays below zero, so she never goes up. A resultant force against her motion slows her down.</source>
        <translation>vy bleibt unter null, sie steigt also nie. Eine Resultierende gegen ihre Bewegung bremst sie.</translation>
    </message>
    <message>
        <source>She goes up, then down again</source>
        <translation>Sie steigt und fällt wieder</translation>
    </message>
    <message>
        <source>The resultant force is up, so her acceleration is up. Her velocity is still down.</source>
        <translation>Resultierende und Beschleunigung zeigen nach oben, die Geschwindigkeit noch nach unten.</translation>
    </message>
    <message>
        <source>She keeps falling, but slows down</source>
        <translation>Sie fällt langsamer weiter</translation>
    </message>
    <message>
        <source>She stops for a moment</source>
        <translation>Sie steht kurz still</translation>
    </message>
    <message>
        <source>As she slows, the drag shrinks. It falls back to her weight before she can stop.</source>
        <translation>Mit dem Tempo sinkt der Widerstand. Er ist wieder so groß wie ihr Gewicht, bevor sie steht.</translation>
    </message>
    <message>
        <source>The parachute is still filling. Soon she will drift down at a steady, much lower speed.</source>
        <translation>Der Schirm füllt sich noch. Bald sinkt sie mit konstantem, viel kleinerem Tempo.</translation>
    </message>
    <message>
        <source>Put the new c into the formula: 120 times the c gives about an eleventh of the speed.</source>
        <translation>Setze das neue c in die Formel ein: Das 120-fache c ergibt etwa ein Elftel des Tempos.</translation>
    </message>
    <message>
        <source>How big will the drag be then, compared with just before she pulled the cord?</source>
        <translation>Wie groß ist der Widerstand dann, verglichen mit kurz vor dem Ziehen der Leine?</translation>
    </message>
    <message>
        <source>It balances the same weight. The parachute just needs far less speed to make that drag: {math.floor(0.5 - 10 * vy) / 10} m/s.</source>
        <translation>Er gleicht dieselbe Gewichtskraft aus. Der Schirm braucht dafür nur viel weniger Tempo: {math.floor(0.5 - 10 * vy) / 10} m/s.</translation>
    </message>
    <message>
        <source>The same as before</source>
        <translation>So groß wie zuvor</translation>
    </message>
    <message>
        <source>More: the parachute is big</source>
        <translation>Größer: Der Schirm ist groß</translation>
    </message>
    <message>
        <source>It is more only while she slows down. A steady speed means balanced forces.</source>
        <translation>Größer ist er nur beim Abbremsen. Konstantes Tempo heißt Kräftegleichgewicht.</translation>
    </message>
    <message>
        <source>Less: she is slow</source>
        <translation>Kleiner: Sie ist langsam</translation>
    </message>
    <message>
        <source>With less drag than weight, she would speed up again.</source>
        <translation>Mit weniger Widerstand als Gewicht würde sie schneller.</translation>
    </message>
    <message>
        <source>At a steady speed her kinetic energy stays the same, but her potential energy still falls. It goes to thermal energy: drag warms the air.</source>
        <translation>Bei konstantem Tempo bleibt ihre kinetische Energie gleich, die potenzielle sinkt weiter. Sie wird zu thermischer Energie: Die Luft erwärmt sich.</translation>
    </message>
    <message>
        <source>Kinetic energy is ½mv² and potential energy is mgh. Ask where the kinetic curve would end with no air.</source>
        <translation>Die kinetische Energie ist ½mv², die potenzielle mgh. Frage, wo die kinetische Kurve ohne Luft enden würde.</translation>
    </message>
    <message>
        <source>Ask what the forces are at a steady 4 m/s. A number that suits 80 kg fails for the other skydivers.</source>
        <translation>Frage nach den Kräften bei konstant 4 m/s. Eine Zahl, die für 80 kg passt, versagt bei den anderen Springerinnen.</translation>
    </message>
    <message>
        <source>Sketch and read the velocity graph of a fall through air.</source>
        <translation>Den Geschwindigkeitsgraphen eines Falls durch Luft skizzieren und lesen.</translation>
    </message>
    <message>
        <source>Tell the direction of an acceleration from the direction of the motion.</source>
        <translation>Die Richtung der Beschleunigung von der Richtung der Bewegung unterscheiden.</translation>
    </message>
    <message>
        <source>Use cv² = mg to find a terminal velocity, or the parachute for one.</source>
        <translation>Mit cv² = mg eine Endgeschwindigkeit oder den passenden Schirm bestimmen.</translation>
    </message>
    <message>
        <source>Acceleration as the slope of a velocity graph.</source>
        <translation>Beschleunigung als Steigung des Geschwindigkeitsgraphen.</translation>
    </message>
    <message>
        <source>Resultant force, and a = F/m.</source>
        <translation>Resultierende Kraft und a = F/m.</translation>
    </message>
    <message>
        <source>Squares and square roots.</source>
        <translation>Quadrate und Quadratwurzeln.</translation>
    </message>
    <message>
        <source>Up is positive, so vy is negative throughout. In the script, air is the drag force; drag and chute are values of c. The air is equally dense at all heights. She is drawn larger than life, and real skydivers open far higher than 300 m. Strictly, she gets ever closer to terminal velocity without reaching it.</source>
        <translation>Oben ist positiv, vy also durchweg negativ. Im Skript ist air die Luftwiderstandskraft; drag und chute sind Werte von c. Die Luft ist in allen Höhen gleich dicht. Die Springerin ist vergrößert gezeichnet, und in echt öffnet man weit höher als bei 300 m. Streng genommen nähert sie sich der Endgeschwindigkeit nur an, ohne sie zu erreichen.</translation>
    </message>
    <message>
        <source>Drop a flat sheet of paper and a crumpled one, then watch the jump.</source>
        <translation>Ein glattes und ein zerknülltes Blatt Papier fallen lassen, dann den Sprung ansehen.</translation>
    </message>
    <message>
        <source>The two forces, the sketch and the balance.</source>
        <translation>Die zwei Kräfte, die Skizze und das Gleichgewicht.</translation>
    </message>
    <message>
        <source>A heavier skydiver, and the formula.</source>
        <translation>Eine schwerere Springerin und die Formel.</translation>
    </message>
    <message>
        <source>The parachute, and where the energy goes.</source>
        <translation>Der Fallschirm und wo die Energie bleibt.</translation>
    </message>
    <message>
        <source>The ramp</source>
        <translation>Schiefe Ebene</translation>
    </message>
    <message>
        <source>Split a weight into two components with sine and cosine. One pulls the box along, and the other sets the friction.</source>
        <translation>Zerlege die Gewichtskraft mit Sinus und Kosinus. Eine Komponente zieht die Kiste hangabwärts, die andere bestimmt die Reibung.</translation>
    </message>
    <message>
        <source>{angle}°</source>
        <translation>{angle}°</translation>
    </message>
    <message>
        <source>Along {along} N</source>
        <translation>Abtrieb {along} N</translation>
    </message>
    <message>
        <source>Into {normal} N</source>
        <translation>Andruck {normal} N</translation>
    </message>
    <message>
        <source>Normal {normal} N</source>
        <translation>Normal {normal} N</translation>
    </message>
    <message>
        <source>Friction {friction} N</source>
        <translation>Reibung {friction} N</translation>
    </message>
    <message>
        <source>Buffer {along} N</source>
        <translation>Puffer {along} N</translation>
    </message>
    <message>
        <source>Arrived at {arrival} m/s</source>
        <translation>Ankunft mit {arrival} m/s</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>Neigen</translation>
    </message>
    <message>
        <source>Short names for the cosine and the sine, for drawing.</source>
        <translation>Kurze Namen für Kosinus und Sinus, zum Zeichnen.</translation>
    </message>
    <message>
        <source>The resultant force is {along - friction} N, down the slope. Divided by the mass, it gives the acceleration.</source>
        <translation>Die resultierende Kraft ist {along - friction} N, hangabwärts. Geteilt durch die Masse ergibt sie die Beschleunigung.</translation>
    </message>
    <message>
        <source>The component of the weight along the slope is {along} N.</source>
        <translation>Die Hangabtriebskraft, die Komponente der Gewichtskraft entlang der Rampe, ist {along} N.</translation>
    </message>
    <message>
        <source>The angle between the ramp and the floor, in degrees.</source>
        <translation>Der Winkel zwischen Rampe und Boden, in Grad.</translation>
    </message>
    <message>
        <source>v² = u² + 2as gives the speed at the moment that the box met the buffer.</source>
        <translation>v² = u² + 2as liefert das Tempo, mit dem die Kiste den Puffer traf.</translation>
    </message>
    <message>
        <source>The slide is over.</source>
        <translation>Das Rutschen ist vorbei.</translation>
    </message>
    <message>
        <source>Mark the arrival on the timeline.</source>
        <translation>Markiere die Ankunft auf der Zeitleiste.</translation>
    </message>
    <message>
        <source>Stops the box at the buffer.</source>
        <translation>Stoppt die Kiste am Puffer.</translation>
    </message>
    <message>
        <source>The work done against friction over the whole slide.</source>
        <translation>Die Reibungsarbeit auf der ganzen Strecke.</translation>
    </message>
    <message>
        <source>The work done against friction is force times distance. It warms the box and the ramp.</source>
        <translation>Die Reibungsarbeit ist Kraft mal Weg. Sie erwärmt Kiste und Rampe.</translation>
    </message>
    <message>
        <source>The buffer turns the kinetic energy into thermal energy too.</source>
        <translation>Der Puffer wandelt auch die kinetische Energie in thermische um.</translation>
    </message>
    <message>
        <source>The top and the foot of the ramp, for drawing.</source>
        <translation>Das obere und das untere Ende der Rampe, zum Zeichnen.</translation>
    </message>
    <message>
        <source>Is the box still short of the buffer?</source>
        <translation>Ist die Kiste noch vor dem Puffer?</translation>
    </message>
    <message>
        <source>Has the box reached the buffer?</source>
        <translation>Hat die Kiste den Puffer erreicht?</translation>
    </message>
    <message>
        <source>How far the box can slide before it meets the buffer, in metres.</source>
        <translation>Wie weit die Kiste bis zum Puffer rutschen kann, in Metern.</translation>
    </message>
    <message>
        <source>How much too far the last step went.</source>
        <translation>Um wie viel der letzte Schritt zu weit ging.</translation>
    </message>
    <message>
        <source>The mass of the box, in kilograms.</source>
        <translation>Die Masse der Kiste, in Kilogramm.</translation>
    </message>
    <message>
        <source>The coefficient of friction, μ: the most friction there can be for each newton of normal force.</source>
        <translation>Die Reibungszahl μ: die größtmögliche Reibung pro Newton Normalkraft.</translation>
    </message>
    <message>
        <source>The other component presses into the ramp. The ramp balances it with a normal force of {normal} N.</source>
        <translation>Die andere Komponente drückt auf die Rampe. Die Rampe gleicht sie mit einer Normalkraft von {normal} N aus.</translation>
    </message>
    <message>
        <source>Friction can be up to {mu * normal} N. It is never more than it takes to hold the box.</source>
        <translation>Die Reibung kann bis zu {mu * normal} N betragen. Sie ist nie größer als nötig, um die Kiste zu halten.</translation>
    </message>
    <message>
        <source>Slide for one frame. This is exact, because the acceleration is constant.</source>
        <translation>Rutsche einen Frame lang. Das ist exakt, weil die Beschleunigung konstant ist.</translation>
    </message>
    <message>
        <source>The box rests against the buffer, which now holds it.</source>
        <translation>Die Kiste ruht am Puffer, der sie jetzt hält.</translation>
    </message>
    <message>
        <source>The displacement and the velocity, both down the slope, and the thermal energy made so far.</source>
        <translation>Verschiebung und Geschwindigkeit, beide hangabwärts, und die bisher entstandene thermische Energie.</translation>
    </message>
    <message>
        <source>The same angle in radians, which sine and cosine need. 180° is π radians.</source>
        <translation>Derselbe Winkel im Bogenmaß, das Sinus und Kosinus brauchen. 180° sind π rad.</translation>
    </message>
    <message>
        <source>The velocity gains {a * dt} m/s.</source>
        <translation>Die Geschwindigkeit wächst um {a * dt} m/s.</translation>
    </message>
    <message>
        <source>The weight is {weight} N, straight down.</source>
        <translation>Die Gewichtskraft ist {weight} N, senkrecht nach unten.</translation>
    </message>
    <message>
        <source>a = (m g sin θ - F) / m | = ({along} - {friction}) / {mass} = {a}</source>
        <translation>a = (m g sin θ - F) / m | = ({along} - {friction}) / {mass} = {a}</translation>
    </message>
    <message>
        <source>Sine and cosine swapped</source>
        <translation>Sinus und Kosinus vertauscht</translation>
    </message>
    <message>
        <source>Sine and cosine have changed places, so the box shoots off along a level floor.</source>
        <translation>Sinus und Kosinus sind vertauscht, also saust die Kiste auf ebenem Boden davon.</translation>
    </message>
    <message>
        <source>This is wrong. cos 0° is 1, so on a level floor the whole weight pulls sideways.</source>
        <translation>Das ist falsch. cos 0° ist 1, auf ebenem Boden zieht also die ganze Gewichtskraft seitwärts.</translation>
    </message>
    <message>
        <source>This is wrong. sin 0° is 0, so a level floor does not hold the box up at all.</source>
        <translation>Das ist falsch. sin 0° ist 0, ein ebener Boden trägt die Kiste also gar nicht.</translation>
    </message>
    <message>
        <source>Friction must cancel half of the pull along the slope. μ mg cos θ = ½ mg sin θ, so μ is half of tan θ.</source>
        <translation>Die Reibung muss die halbe Hangabtriebskraft aufheben. μ mg cos θ = ½ mg sin θ, also ist μ die Hälfte von tan θ.</translation>
    </message>
    <message>
        <source>Sliding friction is mu times the normal force. Replace the 0.2 in mu = 0.2 with a formula that gives, on any slope, half the acceleration of a box with no friction.</source>
        <translation>Gleitreibung ist mu mal Normalkraft. Ersetze die 0.2 in mu = 0.2 durch eine Formel, die bei jeder Neigung die halbe Beschleunigung einer reibungsfreien Kiste ergibt.</translation>
    </message>
    <message>
        <source>The acceleration is {seen} m/s². With no friction it would be {smooth}, so it should be {smooth / 2}.</source>
        <translation>Die Beschleunigung ist {seen} m/s². Ohne Reibung wäre sie {smooth}, sie soll also {smooth / 2} sein.</translation>
    </message>
    <message>
        <source>The acceleration is right, but a mu of {mu} would not give it. Change only the line that sets mu.</source>
        <translation>Die Beschleunigung stimmt, folgt aber nicht aus mu = {mu}. Ändere nur die Zeile, die mu setzt.</translation>
    </message>
    <message>
        <source>Three forces act on a sliding box: its weight, friction, and the normal force, which is the ramp&apos;s push at right angles to its surface.</source>
        <translation>Auf eine rutschende Kiste wirken drei Kräfte: Gewichtskraft, Reibung und die Normalkraft, mit der die Rampe senkrecht zu ihrer Fläche drückt.</translation>
    </message>
    <message>
        <source>Ask which of the three points down the slope. None does, so what makes the box speed up?</source>
        <translation>Frage, welche der drei hangabwärts zeigt. Keine; was macht die Kiste also schneller?</translation>
    </message>
    <message>
        <source>Weight is a vector, so it splits into two components: along the slope, and into it. They are not extra forces. θ is the ramp&apos;s angle.</source>
        <translation>Der Vektor Gewichtskraft hat zwei Komponenten: Hangabtrieb und Andruck. Das sind keine zusätzlichen Kräfte. θ ist der Neigungswinkel.</translation>
    </message>
    <message>
        <source>&quot;along&quot; = m g sin θ | = {weight} * sin {angle}° = {along} &quot;N&quot;</source>
        <translation>&quot;Abtrieb&quot; = m g sin θ | = {weight} * sin {angle}° = {along} &quot;N&quot;</translation>
    </message>
    <message>
        <source>&quot;into&quot; = m g cos θ | = {weight} * cos {angle}° = {normal} &quot;N&quot;</source>
        <translation>&quot;Andruck&quot; = m g cos θ | = {weight} * cos {angle}° = {normal} &quot;N&quot;</translation>
    </message>
    <message>
        <source>The angle between the weight and the Into arrow is the ramp&apos;s angle. Find the right-angled triangle, whose hypotenuse is the weight.</source>
        <translation>Der Winkel zwischen Gewichtskraft und dem Pfeil „Andruck“ ist der Neigungswinkel. Suche das rechtwinklige Dreieck mit der Gewichtskraft als Hypotenuse.</translation>
    </message>
    <message>
        <source>The ramp is raised from 30° to {angle}°. At 30°, the normal force was {math.floor(weight * math.cos(math.rad(30)) + 0.5)} N.</source>
        <translation>Die Rampe wird von 30° auf {angle}° angehoben. Bei 30° war die Normalkraft {math.floor(weight * math.cos(math.rad(30)) + 0.5)} N.</translation>
    </message>
    <message>
        <source>Take it to the extreme: how hard does a box press on a vertical wall that it falls past?</source>
        <translation>Denke an den Extremfall: Wie stark drückt eine Kiste auf eine senkrechte Wand, an der sie vorbeifällt?</translation>
    </message>
    <message>
        <source>What is the normal force now?</source>
        <translation>Wie ist die Normalkraft jetzt?</translation>
    </message>
    <message>
        <source>Smaller. The normal force balances the component into the ramp, mg cos θ, and the cosine shrinks as the angle grows.</source>
        <translation>Kleiner. Die Normalkraft gleicht den Andruck mg cos θ aus, und der Kosinus sinkt, wenn der Winkel wächst.</translation>
    </message>
    <message>
        <source>Bigger</source>
        <translation>Größer</translation>
    </message>
    <message>
        <source>It is the component along the slope that grows. The one into the slope shrinks.</source>
        <translation>Es wächst die Hangabtriebskraft. Der Andruck auf die Rampe sinkt.</translation>
    </message>
    <message>
        <source>The same: the weight has not changed</source>
        <translation>Gleich: Das Gewicht ist unverändert</translation>
    </message>
    <message>
        <source>The ramp balances only the component into it, and that depends on the angle.</source>
        <translation>Die Rampe gleicht nur den Andruck aus, und der hängt vom Winkel ab.</translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation>Kleiner</translation>
    </message>
    <message>
        <source>Sliding friction is μ times the normal force, where μ (mu) measures grip. The resultant force is the pull along the slope minus the friction.</source>
        <translation>Gleitreibung ist μ mal Normalkraft; μ (mu) ist die Reibungszahl. Die resultierende Kraft ist Hangabtriebskraft minus Reibung.</translation>
    </message>
    <message>
        <source>Have the class work out the resultant force from the arrows: 9.81 N minus 3.398 N.</source>
        <translation>Lass die resultierende Kraft aus den Pfeilen berechnen: 9.81 N minus 3.398 N.</translation>
    </message>
    <message>
        <source>Two boxes of the same wood are let go together. The blue one has a mass of {mass} kg. The gold one is only 1 kg, and starts further down.</source>
        <translation>Zwei Kisten aus gleichem Holz starten zugleich. Die blaue hat {mass} kg Masse. Die goldene hat nur 1 kg und startet weiter unten.</translation>
    </message>
    <message>
        <source>Collect reasons on both sides: more pull, and more friction. Both are true.</source>
        <translation>Sammle Gründe für beide Seiten: mehr Hangabtrieb und mehr Reibung. Beides stimmt.</translation>
    </message>
    <message>
        <source>What happens to the gap between them?</source>
        <translation>Was passiert mit ihrem Abstand?</translation>
    </message>
    <message>
        <source>Every force is three times as big, and so is the mass. Both boxes have the same acceleration.</source>
        <translation>Jede Kraft ist dreimal so groß, die Masse auch. Beide Kisten haben dieselbe Beschleunigung.</translation>
    </message>
    <message>
        <source>The mass cancels. Only the angle, μ and g decide the acceleration a, and so the speed v after sliding s = {length} m.</source>
        <translation>Die Masse kürzt sich. Nur Winkel, μ und g bestimmen die Beschleunigung a und damit das Tempo v nach s = {length} m.</translation>
    </message>
    <message>
        <source>It shrinks: heavier is faster</source>
        <translation>Er sinkt: Schwerer ist schneller</translation>
    </message>
    <message>
        <source>Three times the resultant force has three times the mass to accelerate.</source>
        <translation>Die dreifache Resultierende muss die dreifache Masse beschleunigen.</translation>
    </message>
    <message>
        <source>It grows: heavier has more friction</source>
        <translation>Er wächst: Schwerer reibt mehr</translation>
    </message>
    <message>
        <source>It has three times the friction, but also three times the pull along the slope.</source>
        <translation>Sie hat die dreifache Reibung, aber auch die dreifache Hangabtriebskraft.</translation>
    </message>
    <message>
        <source>m a = m g sin θ - μ m g cos θ</source>
        <translation>m a = m g sin θ - μ m g cos θ</translation>
    </message>
    <message>
        <source>a = g (sin θ - μ cos θ) | = {start.a} &quot;m/s²&quot;</source>
        <translation>a = g (sin θ - μ cos θ) | = {start.a} &quot;m/s²&quot;</translation>
    </message>
    <message>
        <source>v = sqrt(2 a s) | = sqrt(2 * {start.a} * {length}) = {math.sqrt(2 * start.a * length)} &quot;m/s&quot;</source>
        <translation>v = sqrt(2 a s) | = sqrt(2 * {start.a} * {length}) = {math.sqrt(2 * start.a * length)} &quot;m/s&quot;</translation>
    </message>
    <message>
        <source>Try μ = 0 with 0° and with 90°. The formula should give 0 and g.</source>
        <translation>Probiere μ = 0 mit 0° und mit 90°. Die Formel muss 0 und g ergeben.</translation>
    </message>
    <message>
        <source>The box loses potential energy. Some becomes kinetic, and friction turns the rest into thermal energy. The total stays the same.</source>
        <translation>Die Kiste verliert potenzielle Energie. Ein Teil wird kinetisch, den Rest macht die Reibung zu thermischer Energie. Die Summe bleibt.</translation>
    </message>
    <message>
        <source>Height is measured from the end of the slide. Ask what the three curves would do with μ = 0.</source>
        <translation>Die Höhe zählt ab dem Ende der Rutschstrecke. Frage, wie die drei Kurven bei μ = 0 aussähen.</translation>
    </message>
    <message>
        <source>With a rubber base, μ is {mu} and the box stays put. The pull along the slope is {along} N, and μ times the normal force is {math.floor(10 * mu * normal + 0.5) / 10} N.</source>
        <translation>Mit Gummiboden ist μ {mu}, und die Kiste bleibt liegen. Die Hangabtriebskraft ist {along} N, μ mal Normalkraft ist {math.floor(10 * mu * normal + 0.5) / 10} N.</translation>
    </message>
    <message>
        <source>Ask what would happen to a box at rest if friction were bigger than the pull.</source>
        <translation>Frage, was mit einer ruhenden Kiste geschähe, wenn die Reibung größer wäre als die Hangabtriebskraft.</translation>
    </message>
    <message>
        <source>How big is the friction?</source>
        <translation>Wie groß ist die Reibung?</translation>
    </message>
    <message>
        <source>Friction is just enough to balance the pull. μ times the normal force is its limit.</source>
        <translation>Die Reibung gleicht den Hangabtrieb gerade aus. μ mal Normalkraft ist ihr Höchstwert.</translation>
    </message>
    <message>
        <source>{along} N</source>
        <translation>{along} N</translation>
    </message>
    <message>
        <source>{math.floor(10 * mu * normal + 0.5) / 10} N</source>
        <translation>{math.floor(10 * mu * normal + 0.5) / 10} N</translation>
    </message>
    <message>
        <source>That is only the most that it can be. So much friction would drag the box uphill.</source>
        <translation>Das ist nur ihr Höchstwert. So viel Reibung zöge die Kiste bergauf.</translation>
    </message>
    <message>
        <source>0 N: nothing is sliding</source>
        <translation>0 N: Nichts rutscht</translation>
    </message>
    <message>
        <source>With no friction, the pull along the slope would make the box slide.</source>
        <translation>Ohne Reibung ließe die Hangabtriebskraft die Kiste rutschen.</translation>
    </message>
    <message>
        <source>The box stays put while the limit of friction is at least the pull. At {angle}°, a μ of {mu} is only just enough.</source>
        <translation>Die Kiste haftet, solange der Hangabtrieb die maximale Reibung nicht übersteigt. Bei {angle}° reicht μ = {mu} gerade noch.</translation>
    </message>
    <message>
        <source>μ m g cos θ ≥ m g sin θ</source>
        <translation>μ m g cos θ ≥ m g sin θ</translation>
    </message>
    <message>
        <source>μ ≥ tan θ | = {math.tan(theta)}</source>
        <translation>μ ≥ tan θ | = {math.tan(theta)}</translation>
    </message>
    <message>
        <source>Divide by mg cos θ: sine over cosine is tangent. Then drag the ring up a little. Tilting until a box slips is a real way to measure μ.</source>
        <translation>Teile durch mg cos θ: Sinus durch Kosinus ist Tangens. Ziehe dann den Ring etwas höher. Neigen, bis eine Kiste rutscht, ist ein echtes Messverfahren für μ.</translation>
    </message>
    <message>
        <source>Swap sine and cosine, and a box shoots off along a level floor. To check which is which, try 0°: the pull along the floor must be zero.</source>
        <translation>Vertausche Sinus und Kosinus, und die Kiste saust auf ebenem Boden davon. Prüfe im Zweifel mit 0°: Der Hangabtrieb muss dort null sein.</translation>
    </message>
    <message>
        <source>Ask why a test at 45° would miss this mistake.</source>
        <translation>Frage, warum ein Test bei 45° diesen Fehler übersähe.</translation>
    </message>
    <message>
        <source>Find the normal force, the friction and the acceleration.</source>
        <translation>Normalkraft, Reibungskraft und Beschleunigung bestimmen.</translation>
    </message>
    <message>
        <source>Explain why the mass makes no difference to the slide.</source>
        <translation>Erklären, warum die Masse beim Rutschen keine Rolle spielt.</translation>
    </message>
    <message>
        <source>Say when a box stays put, and how big the friction is then.</source>
        <translation>Sagen, wann eine Kiste liegen bleibt und wie groß die Haftreibung dann ist.</translation>
    </message>
    <message>
        <source>v² = 2as, from rest.</source>
        <translation>v² = 2as, aus der Ruhe.</translation>
    </message>
    <message>
        <source>Sine, cosine and tangent in a right-angled triangle.</source>
        <translation>Sinus, Kosinus und Tangens im rechtwinkligen Dreieck.</translation>
    </message>
    <message>
        <source>s and v are measured down the slope, and the box always starts at rest. One μ serves for both sticking and sliding; real surfaces grip a little better before they slip. There is no air resistance, and the box neither rolls nor topples. The grey arrows are the weight&apos;s components, so never add them to the weight.</source>
        <translation>s und v zählen hangabwärts, und die Kiste startet immer aus der Ruhe. Ein μ gilt für Haften und Gleiten; in echt ist die Haftreibung etwas größer. Es gibt keinen Luftwiderstand, und die Kiste rollt und kippt nicht. Die grauen Pfeile sind die Komponenten der Gewichtskraft; addiere sie also nie zu ihr.</translation>
    </message>
    <message>
        <source>Tilt a book until a coin slides, then name the forces.</source>
        <translation>Ein Buch neigen, bis eine Münze rutscht, dann die Kräfte benennen.</translation>
    </message>
    <message>
        <source>The components, the normal force and friction.</source>
        <translation>Die Komponenten, Normalkraft und Reibung.</translation>
    </message>
    <message>
        <source>The race, the formula and the energy.</source>
        <translation>Das Rennen, die Formel und die Energie.</translation>
    </message>
    <message>
        <source>When the box stays put, and the check at 0°.</source>
        <translation>Wann die Kiste liegen bleibt, und die Probe bei 0°.</translation>
    </message>
    <message>
        <source>Colliding carts</source>
        <translation>Stoß zweier Wagen</translation>
    </message>
    <message>
        <source>In a collision, two carts get equal and opposite impulses. The total momentum never changes, though kinetic energy may.</source>
        <translation>Beim Stoß erhalten zwei Wagen entgegengesetzt gleiche Kraftstöße. Der Gesamtimpuls bleibt erhalten, die kinetische Energie nicht immer.</translation>
    </message>
    <message>
        <source>Contact time t = 1/{1 / dt} s</source>
        <translation>Kontaktzeit t = 1/{1 / dt} s</translation>
    </message>
    <message>
        <source>{m1} kg</source>
        <translation>{m1} kg</translation>
    </message>
    <message>
        <source>{m2} kg</source>
        <translation>{m2} kg</translation>
    </message>
    <message>
        <source>Cart 1</source>
        <translation>Wagen 1</translation>
    </message>
    <message>
        <source>Cart 2</source>
        <translation>Wagen 2</translation>
    </message>
    <message>
        <source>{v1} m/s</source>
        <translation>{v1} m/s</translation>
    </message>
    <message>
        <source>{v2} m/s</source>
        <translation>{v2} m/s</translation>
    </message>
    <message>
        <source>{push} N</source>
        <translation>{push} N</translation>
    </message>
    <message>
        <source>Momentum {m1 * v1 + m2 * v2} kg m/s</source>
        <translation>Impuls {m1 * v1 + m2 * v2} kg m/s</translation>
    </message>
    <message>
        <source>The impulse is {J} N s. The 1 stops the carts closing, and the e pushes them apart again.</source>
        <translation>Der Kraftstoß ist {J} N s. Die 1 stoppt die Annäherung, das e drückt die Wagen wieder auseinander.</translation>
    </message>
    <message>
        <source>There has been no impulse and no force yet.</source>
        <translation>Bisher gab es keinen Kraftstoß und keine Kraft.</translation>
    </message>
    <message>
        <source>The carts push each other.</source>
        <translation>Die Wagen drücken aufeinander.</translation>
    </message>
    <message>
        <source>The coefficient of restitution: the speed of parting divided by the speed of approach. At 0, the carts stay together.</source>
        <translation>Die Stoßzahl: das Tempo der Trennung geteilt durch das der Annäherung. Bei 0 bleiben die Wagen zusammen.</translation>
    </message>
    <message>
        <source>Mark the hit on the timeline.</source>
        <translation>Markiere den Stoß auf der Zeitleiste.</translation>
    </message>
    <message>
        <source>Changes both velocities at the moment of the hit.</source>
        <translation>Ändert beide Geschwindigkeiten im Moment des Stoßes.</translation>
    </message>
    <message>
        <source>Heavier carts need a bigger impulse. This much takes 1 m/s off the speed of approach.</source>
        <translation>Schwerere Wagen brauchen mehr Kraftstoß. So viel verlangsamt die Annäherung um 1 m/s.</translation>
    </message>
    <message>
        <source>Moves both carts for this many seconds.</source>
        <translation>Bewegt beide Wagen so viele Sekunden lang.</translation>
    </message>
    <message>
        <source>The length of a cart. They touch when their middles are this far apart.</source>
        <translation>Die Länge eines Wagens. Bei diesem Abstand ihrer Mitten berühren sie sich.</translation>
    </message>
    <message>
        <source>The speed of approach: how fast the gap is shrinking.</source>
        <translation>Das Tempo der Annäherung: wie schnell die Lücke schrumpft.</translation>
    </message>
    <message>
        <source>The distance from the front of cart 1 to the back of cart 2.</source>
        <translation>Der Abstand von der Front von Wagen 1 zum Heck von Wagen 2.</translation>
    </message>
    <message>
        <source>The time until the carts touch.</source>
        <translation>Die Zeit, bis sich die Wagen berühren.</translation>
    </message>
    <message>
        <source>The mass of cart 1, in kilograms.</source>
        <translation>Die Masse von Wagen 1, in Kilogramm.</translation>
    </message>
    <message>
        <source>The mass of cart 2, in kilograms.</source>
        <translation>Die Masse von Wagen 2, in Kilogramm.</translation>
    </message>
    <message>
        <source>The carts push each other only during a hit.</source>
        <translation>Die Wagen drücken nur während eines Stoßes aufeinander.</translation>
    </message>
    <message>
        <source>Roll for the rest of the frame, at the new velocities.</source>
        <translation>Rolle den Rest des Frames mit den neuen Geschwindigkeiten.</translation>
    </message>
    <message>
        <source>There is no hit, so roll for the whole frame.</source>
        <translation>Es gibt keinen Stoß, also rolle den ganzen Frame.</translation>
    </message>
    <message>
        <source>Roll until they touch.</source>
        <translation>Rolle, bis sie sich berühren.</translation>
    </message>
    <message>
        <source>The velocity of cart 1, in metres a second. Positive is to the right.</source>
        <translation>Die Geschwindigkeit von Wagen 1, in Metern pro Sekunde. Positiv ist rechts.</translation>
    </message>
    <message>
        <source>Cart 1 is pushed to the left. Its velocity changes by {-J / m1} m/s.</source>
        <translation>Wagen 1 wird nach links gedrückt. Seine Geschwindigkeit ändert sich um {-J / m1} m/s.</translation>
    </message>
    <message>
        <source>The velocity of cart 2, in metres a second. Positive is to the right.</source>
        <translation>Die Geschwindigkeit von Wagen 2, in Metern pro Sekunde. Positiv ist rechts.</translation>
    </message>
    <message>
        <source>Cart 2 gets an impulse of the same size, to the right. Its velocity changes by {J / m2} m/s.</source>
        <translation>Wagen 2 erhält einen gleich großen Kraftstoß nach rechts. Seine Geschwindigkeit ändert sich um {J / m2} m/s.</translation>
    </message>
    <message>
        <source>Force is impulse over contact time: {push} N. The arrows show this average over one frame.</source>
        <translation>Kraft ist Kraftstoß durch Kontaktzeit: {push} N. Die Pfeile zeigen diesen Mittelwert über einen Frame.</translation>
    </message>
    <message>
        <source>There is no friction, so cart 1 keeps its velocity.</source>
        <translation>Es gibt keine Reibung, also behält Wagen 1 seine Geschwindigkeit.</translation>
    </message>
    <message>
        <source>Where the middle of each cart starts, in metres.</source>
        <translation>Wo die Mitte jedes Wagens startet, in Metern.</translation>
    </message>
    <message>
        <source>Cart 2 keeps its velocity too.</source>
        <translation>Auch Wagen 2 behält seine Geschwindigkeit.</translation>
    </message>
    <message>
        <source>p = m_1 v_1 + m_2 v_2 | = {m1} * {v1} + {m2} * {v2} = {m1 * v1 + m2 * v2}</source>
        <translation>p = m_1 v_1 + m_2 v_2 | = {m1} * {v1} + {m2} * {v2} = {m1 * v1 + m2 * v2}</translation>
    </message>
    <message>
        <source>If cart 1 stops, cart 2 leaves at e × v1 with all the momentum. So m2 × e × v1 = m1 × v1, and m2 is m1 / e.</source>
        <translation>Steht Wagen 1, fährt Wagen 2 mit e × v1 und dem ganzen Impuls los. Also gilt m2 × e × v1 = m1 × v1, und m2 ist m1 / e.</translation>
    </message>
    <message>
        <source>The carts part at e times their speed of approach. Write a formula for m2, so that the hit stops cart 1 dead, for any m1 and any e above 0.</source>
        <translation>Die Wagen trennen sich e-mal so schnell, wie sie sich näherten. Schreibe eine Formel für m2, sodass Wagen 1 nach dem Stoß steht, für jedes m1 und e über 0.</translation>
    </message>
    <message>
        <source>Cart 1 hits {m2} kg and ends at {v1} m/s. It should end at 0.</source>
        <translation>Wagen 1 trifft auf {m2} kg und endet mit {v1} m/s. Es sollen 0 sein.</translation>
    </message>
    <message>
        <source>The total momentum went from {start.m1 * start.v1} to {m1 * v1 + m2 * v2} kg m/s. A collision cannot change it.</source>
        <translation>Der Gesamtimpuls ging von {start.m1 * start.v1} auf {m1 * v1 + m2 * v2} kg m/s. Ein Stoß kann ihn nicht ändern.</translation>
    </message>
    <message>
        <source>The carts part at {v2 - v1} m/s, and e says that it should be {start.e * start.v1}. Change only the line that sets m2.</source>
        <translation>Die Wagen trennen sich mit {v2 - v1} m/s, laut e müssten es {start.e * start.v1} sein. Ändere nur die Zeile, die m2 setzt.</translation>
    </message>
    <message>
        <source>Momentum is mass times velocity. Cart 1 has {m1} kg × {v1} m/s = {m1 * v1} kg m/s. Cart 2 is at rest, so it has none.</source>
        <translation>Impuls ist Masse mal Geschwindigkeit. Wagen 1 hat {m1} kg × {v1} m/s = {m1 * v1} kg m/s. Wagen 2 ruht, hat also keinen.</translation>
    </message>
    <message>
        <source>The track is level and has no friction. Ask which is harder to stop: 2 kg at 3 m/s, or 1 kg at 5 m/s.</source>
        <translation>Die Bahn ist eben und reibungsfrei. Frage, was schwerer zu stoppen ist: 2 kg mit 3 m/s oder 1 kg mit 5 m/s.</translation>
    </message>
    <message>
        <source>The heavy, moving cart is about to hit the light, still one.</source>
        <translation>Gleich trifft der schwere, rollende Wagen den leichten, ruhenden.</translation>
    </message>
    <message>
        <source>Most choose cart 1. The arrows show the average force over the frame of the hit.</source>
        <translation>Die meisten wählen Wagen 1. Die Pfeile zeigen die mittlere Kraft im Frame des Stoßes.</translation>
    </message>
    <message>
        <source>During the hit, which cart pushes harder on the other?</source>
        <translation>Welcher Wagen drückt beim Stoß stärker auf den anderen?</translation>
    </message>
    <message>
        <source>The forces are equal and opposite, whatever the masses and speeds. This is Newton&apos;s third law.</source>
        <translation>Die Kräfte sind entgegengesetzt gleich, bei jeder Masse und jedem Tempo: das dritte newtonsche Gesetz.</translation>
    </message>
    <message>
        <source>The force F times the contact time t is the impulse, J. Each cart gets {J} N s, in opposite directions. The lighter cart&apos;s velocity changes more.</source>
        <translation>Kraft F mal Kontaktzeit t ist der Kraftstoß J. Jeder Wagen erhält {J} N s, entgegengesetzt. Der leichtere ändert seine Geschwindigkeit stärker.</translation>
    </message>
    <message>
        <source>Cart 1 goes from 3 to 1 m/s, and cart 2 from 0 to 4. The model takes one frame as the contact time. This J is not the J for joules.</source>
        <translation>Wagen 1 geht von 3 auf 1 m/s, Wagen 2 von 0 auf 4. Das Modell nimmt einen Frame als Kontaktzeit. Dieses J ist nicht das J für Joule.</translation>
    </message>
    <message>
        <source>J = F t | = {push} * 1 / {1 / dt} = {J} &quot;N s&quot;</source>
        <translation>J = F t | = {push} * 1 / {1 / dt} = {J} &quot;N s&quot;</translation>
    </message>
    <message>
        <source>Cart 2 gains the {J} kg m/s that cart 1 loses, so momentum is conserved. m is a cart&apos;s mass, u its velocity before the hit, and v after it.</source>
        <translation>Wagen 2 gewinnt die {J} kg m/s, die Wagen 1 verliert: Der Impuls bleibt erhalten. m ist die Masse, u die Geschwindigkeit vor dem Stoß, v die danach.</translation>
    </message>
    <message>
        <source>An impulse is a change of momentum: one N s is one kg m/s. Add the two lower lines before the hit and after it.</source>
        <translation>Ein Kraftstoß ist eine Impulsänderung: 1 N s ist 1 kg m/s. Addiere die beiden unteren Linien vor und nach dem Stoß.</translation>
    </message>
    <message>
        <source>m_1 u_1 + m_2 u_2 = m_1 v_1 + m_2 v_2</source>
        <translation>m_1 u_1 + m_2 u_2 = m_1 v_1 + m_2 v_2</translation>
    </message>
    <message>
        <source>| {m1} * {start.v1} + {m2} * {start.v2} = {m1} * {v1} + {m2} * {v2} = {m1 * v1 + m2 * v2} &quot;kg m/s&quot;</source>
        <translation>| {m1} * {start.v1} + {m2} * {start.v2} = {m1} * {v1} + {m2} * {v2} = {m1 * v1 + m2 * v2} &quot;kg m/s&quot;</translation>
    </message>
    <message>
        <source>Now the carts have sticky ends, and will roll on together.</source>
        <translation>Jetzt haben die Wagen klebrige Enden und rollen gemeinsam weiter.</translation>
    </message>
    <message>
        <source>Cart 1: it is heavier and faster</source>
        <translation>Wagen 1: schwerer und schneller</translation>
    </message>
    <message>
        <source>Cart 2&apos;s velocity changes more because it has less mass, not because it gets more force.</source>
        <translation>Die Geschwindigkeit von Wagen 2 ändert sich mehr, weil er leichter ist, nicht durch mehr Kraft.</translation>
    </message>
    <message>
        <source>Cart 2: it is in the way</source>
        <translation>Wagen 2: Er steht im Weg</translation>
    </message>
    <message>
        <source>Cart 2 does push back, but exactly as hard as it is pushed.</source>
        <translation>Wagen 2 drückt zurück, aber genau so stark, wie er gedrückt wird.</translation>
    </message>
    <message>
        <source>Both push equally hard</source>
        <translation>Beide gleich stark</translation>
    </message>
    <message>
        <source>e is the coefficient of restitution. Here it is 1: they approach at 3 m/s, and part at 4 − 1 = 3 m/s.</source>
        <translation>e ist die Stoßzahl (Restitutionskoeffizient). Hier ist sie 1: Die Wagen nähern sich mit 3 m/s und trennen sich mit 4 − 1 = 3 m/s.</translation>
    </message>
    <message>
        <source>e = (v_2 - v_1) / (u_1 - u_2) | = ({v2} - {v1}) / ({start.v1} - {start.v2}) = {e}</source>
        <translation>e = (v_2 - v_1) / (u_1 - u_2) | = ({v2} - {v1}) / ({start.v1} - {start.v2}) = {e}</translation>
    </message>
    <message>
        <source>Ask what stays the same, and how much mass has to share it.</source>
        <translation>Frage, was gleich bleibt und auf wie viel Masse es sich verteilt.</translation>
    </message>
    <message>
        <source>How fast will they move after the hit?</source>
        <translation>Wie schnell sind sie nach dem Stoß?</translation>
    </message>
    <message>
        <source>The same {m1 * start.v1} kg m/s is now carried by {m1 + m2} kg, so the velocity is {v1} m/s.</source>
        <translation>Dieselben {m1 * start.v1} kg m/s verteilen sich nun auf {m1 + m2} kg, das ergibt {v1} m/s.</translation>
    </message>
    <message>
        <source>{v1 / 2} m/s: half as fast</source>
        <translation>{v1 / 2} m/s: halb so schnell</translation>
    </message>
    <message>
        <source>That is so only for equal masses. It is the momentum that they share.</source>
        <translation>Das gilt nur bei gleichen Massen. Sie teilen sich den Impuls.</translation>
    </message>
    <message>
        <source>{m1 * v1 / (m1 + m2)} m/s: two thirds as fast</source>
        <translation>{m1 * v1 / (m1 + m2)} m/s: 2/3 so schnell</translation>
    </message>
    <message>
        <source>{v1} m/s: just as fast</source>
        <translation>{v1} m/s: genauso schnell</translation>
    </message>
    <message>
        <source>Cart 2 pushes back on cart 1, so cart 1 must slow down.</source>
        <translation>Wagen 2 drückt auf Wagen 1 zurück, also wird Wagen 1 langsamer.</translation>
    </message>
    <message>
        <source>The same sticky hit. Kinetic energy is ½mv², so the carts start with {m1 * v1^2 / 2} J between them.</source>
        <translation>Derselbe klebrige Stoß. Die kinetische Energie ist ½mv², die Wagen starten also mit zusammen {m1 * v1^2 / 2} J.</translation>
    </message>
    <message>
        <source>Energy is conserved too, but it does not have to stay kinetic. A hit that keeps all of it kinetic is called elastic.</source>
        <translation>Auch die Energie bleibt erhalten, muss aber nicht kinetisch bleiben. Ein Stoß, bei dem sie ganz kinetisch bleibt, heißt elastisch.</translation>
    </message>
    <message>
        <source>What happens to the total kinetic energy?</source>
        <translation>Was tut die gesamte kinetische Energie?</translation>
    </message>
    <message>
        <source>It falls to {(m1 * v1^2 + m2 * v2^2) / 2} J. The other {(m1 * start.v1^2 - m1 * v1^2 - m2 * v2^2) / 2} J has warmed the carts and made a sound.</source>
        <translation>Sie sinkt auf {(m1 * v1^2 + m2 * v2^2) / 2} J. Die übrigen {(m1 * start.v1^2 - m1 * v1^2 - m2 * v2^2) / 2} J haben die Wagen erwärmt und Schall erzeugt.</translation>
    </message>
    <message>
        <source>It falls</source>
        <translation>Sie sinkt</translation>
    </message>
    <message>
        <source>It stays the same, like momentum</source>
        <translation>Sie bleibt gleich, wie der Impuls</translation>
    </message>
    <message>
        <source>Only in a perfect bounce. Energy can leave the motion, but momentum cannot.</source>
        <translation>Nur bei perfektem Abprall. Energie kann die Bewegung verlassen, Impuls nicht.</translation>
    </message>
    <message>
        <source>It rises: more mass is moving</source>
        <translation>Sie steigt: Mehr Masse rollt</translation>
    </message>
    <message>
        <source>More mass moves, but more slowly, and the speed is squared.</source>
        <translation>Mehr Masse rollt, aber langsamer, und das Tempo zählt im Quadrat.</translation>
    </message>
    <message>
        <source>The sticky carts now meet head on. Cart 1 has twice the mass, and cart 2 has twice the speed.</source>
        <translation>Die klebrigen Wagen treffen sich nun frontal. Wagen 1 hat die doppelte Masse, Wagen 2 das doppelte Tempo.</translation>
    </message>
    <message>
        <source>Afterwards, ask whether momentum has vanished. Write each cart&apos;s momentum with its sign.</source>
        <translation>Frage danach, ob Impuls verschwunden ist. Schreibe den Impuls jedes Wagens mit Vorzeichen auf.</translation>
    </message>
    <message>
        <source>Which way do they move after the hit?</source>
        <translation>Wohin rollen sie nach dem Stoß?</translation>
    </message>
    <message>
        <source>Momentum is a vector, so its direction counts. {m1 * start.v1} and {m2 * start.v2} kg m/s add up to zero, before the hit and after it.</source>
        <translation>Der Impuls ist ein Vektor, seine Richtung zählt. {m1 * start.v1} und {m2 * start.v2} kg m/s ergeben null, vor und nach dem Stoß.</translation>
    </message>
    <message>
        <source>Back to the first hit. Its bounciness, e, is the speed of parting over the speed of approach. It is 1 for a perfect bounce, and 0 for sticky carts.</source>
        <translation>Zurück zum ersten Stoß. Die Stoßzahl e ist das Tempo der Trennung durch das der Annäherung: 1 bei perfektem Abprall, 0 bei klebenden Wagen.</translation>
    </message>
    <message>
        <source>Right: the heavier cart wins</source>
        <translation>Rechts: Der schwerere gewinnt</translation>
    </message>
    <message>
        <source>Mass alone does not decide it. Compare mass times velocity.</source>
        <translation>Nicht nur die Masse zählt. Vergleiche Masse mal Geschwindigkeit.</translation>
    </message>
    <message>
        <source>Left: the faster cart wins</source>
        <translation>Links: Der schnellere gewinnt</translation>
    </message>
    <message>
        <source>Cart 2 has more speed and more kinetic energy, but its momentum is no bigger.</source>
        <translation>Wagen 2 hat mehr Tempo und mehr kinetische Energie, aber nicht mehr Impuls.</translation>
    </message>
    <message>
        <source>Neither: they stop</source>
        <translation>Gar nicht: Sie stehen</translation>
    </message>
    <message>
        <source>Change e and the masses. Can any hit change the total momentum? Which hits keep all the kinetic energy?</source>
        <translation>Ändere e und die Massen. Kann ein Stoß den Gesamtimpuls ändern? Welche Stöße erhalten die kinetische Energie?</translation>
    </message>
    <message>
        <source>No hit changes the momentum, and only e = 1 keeps the kinetic energy. Ask too for a hit that sends cart 1 backwards.</source>
        <translation>Kein Stoß ändert den Impuls, und nur e = 1 erhält die kinetische Energie. Frage auch nach einem Stoß, der Wagen 1 zurückwirft.</translation>
    </message>
    <message>
        <source>If cart 1 stops, how fast must cart 2 leave? Then use momentum. Those who are stuck can find m2 by trial for two values of e.</source>
        <translation>Wenn Wagen 1 steht, wie schnell muss Wagen 2 dann losfahren? Nutze dann den Impuls. Wer nicht weiterkommt, kann m2 für zwei Werte von e durch Probieren finden.</translation>
    </message>
    <message>
        <source>Use momentum, with its sign, to predict the result of a collision.</source>
        <translation>Mit dem Impuls samt Vorzeichen das Ergebnis eines Stoßes vorhersagen.</translation>
    </message>
    <message>
        <source>Force, mass and acceleration.</source>
        <translation>Kraft, Masse und Beschleunigung.</translation>
    </message>
    <message>
        <source>Velocity as a number with a sign.</source>
        <translation>Geschwindigkeit als Zahl mit Vorzeichen.</translation>
    </message>
    <message>
        <source>The track is level and endless, with no friction. Each cart&apos;s weight is balanced by the track, so neither force is drawn. The hit takes no time in the script; the arrows show its impulse as an average force over one frame. The equal and opposite forces act on different carts, which is why they do not cancel. The bar shows the total momentum, and each mass includes the cart and its load.</source>
        <translation>Die Bahn ist eben, endlos und reibungsfrei. Sie gleicht die Gewichtskraft jedes Wagens aus, daher ist keine der beiden Kräfte gezeichnet. Im Skript dauert der Stoß keine Zeit; die Pfeile zeigen den Kraftstoß als mittlere Kraft über einen Frame. Kraft und Gegenkraft wirken auf verschiedene Wagen, deshalb heben sie sich nicht auf. Der Balken zeigt den Gesamtimpuls, und jede Masse umfasst Wagen und Ladung.</translation>
    </message>
    <message>
        <source>Momentum, and the vote on which cart pushes harder.</source>
        <translation>Impuls und die Abstimmung, welcher Wagen stärker drückt.</translation>
    </message>
    <message>
        <source>Impulse, and the conservation of momentum.</source>
        <translation>Kraftstoß und Impulserhaltung.</translation>
    </message>
    <message>
        <source>Sticky carts, kinetic energy and the head-on hit.</source>
        <translation>Klebrige Wagen, kinetische Energie und der Frontalstoß.</translation>
    </message>
    <message>
        <source>Define e, then explore with the sliders.</source>
        <translation>e definieren, dann mit den Reglern erkunden.</translation>
    </message>
    <message>
        <source>Billiards</source>
        <translation>Billard</translation>
    </message>
    <message>
        <source>Balls push each other along the line of their centres. Along that line, they collide just as two carts do.</source>
        <translation>Kugeln drücken entlang der Linie durch ihre Mitten aufeinander. Auf dieser Linie stoßen sie wie zwei Wagen.</translation>
    </message>
    <message>
        <source>d</source>
        <translation>d</translation>
    </message>
    <message>
        <source>{math.sqrt(cue.vx^2 + cue.vy^2)} m/s</source>
        <translation>{math.sqrt(cue.vx^2 + cue.vy^2)} m/s</translation>
    </message>
    <message>
        <source>{math.sqrt(orange.vx^2 + orange.vy^2)} m/s</source>
        <translation>{math.sqrt(orange.vx^2 + orange.vy^2)} m/s</translation>
    </message>
    <message>
        <source>{math.sqrt(pink.vx^2 + pink.vy^2)} m/s</source>
        <translation>{math.sqrt(pink.vx^2 + pink.vy^2)} m/s</translation>
    </message>
    <message>
        <source>{math.sqrt(cue.fx^2 + cue.fy^2)} N</source>
        <translation>{math.sqrt(cue.fx^2 + cue.fy^2)} N</translation>
    </message>
    <message>
        <source>{math.sqrt(orange.fx^2 + orange.fy^2)} N</source>
        <translation>{math.sqrt(orange.fx^2 + orange.fy^2)} N</translation>
    </message>
    <message>
        <source>{math.sqrt(pink.fx^2 + pink.fy^2)} N</source>
        <translation>{math.sqrt(pink.fx^2 + pink.fy^2)} N</translation>
    </message>
    <message>
        <source>Pull back</source>
        <translation>Ausholen</translation>
    </message>
    <message>
        <source>Kinetic energy {cue.m * (cue.vx^2 + cue.vy^2) / 2 + orange.m * (orange.vx^2 + orange.vy^2) / 2 + pink.m * (pink.vx^2 + pink.vy^2) / 2} J</source>
        <translation>Kin. Energie {cue.m * (cue.vx^2 + cue.vy^2) / 2 + orange.m * (orange.vx^2 + orange.vy^2) / 2 + pink.m * (pink.vx^2 + pink.vy^2) / 2} J</translation>
    </message>
    <message>
        <source>Cue ball</source>
        <translation>Spielball</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Pink</translation>
    </message>
    <message>
        <source>Momentum, x</source>
        <translation>Impuls, x</translation>
    </message>
    <message>
        <source>Momentum, y</source>
        <translation>Impuls, y</translation>
    </message>
    <message>
        <source>The direction of the shot, in degrees anticlockwise from the x axis.</source>
        <translation>Die Richtung des Stoßes, in Grad gegen den Uhrzeigersinn ab der x-Achse.</translation>
    </message>
    <message>
        <source>Makes two balls push each other. They must be touching and closing.</source>
        <translation>Lässt zwei Kugeln einander stoßen. Sie müssen sich berühren und nähern.</translation>
    </message>
    <message>
        <source>The vector from one ball&apos;s centre to the other&apos;s.</source>
        <translation>Der Vektor von einer Kugelmitte zur anderen.</translation>
    </message>
    <message>
        <source>The distance between the centres, by Pythagoras. It is the vector&apos;s magnitude.</source>
        <translation>Der Abstand der Mittelpunkte, nach Pythagoras. Er ist der Betrag des Vektors.</translation>
    </message>
    <message>
        <source>Nothing has pushed this ball yet in this frame.</source>
        <translation>In diesem Frame hat noch nichts auf diese Kugel gedrückt.</translation>
    </message>
    <message>
        <source>Impulse divided by time is the average force over this frame. The thick arrow shows it.</source>
        <translation>Kraftstoß durch Zeit ist die mittlere Kraft in diesem Frame. Der dicke Pfeil zeigt sie.</translation>
    </message>
    <message>
        <source>The time until this ball meets the left or the right cushion.</source>
        <translation>Die Zeit, bis diese Kugel die linke oder rechte Bande trifft.</translation>
    </message>
    <message>
        <source>The time until it meets the top or the bottom cushion.</source>
        <translation>Die Zeit, bis sie die obere oder untere Bande trifft.</translation>
    </message>
    <message>
        <source>Impulse divided by mass is the change of velocity.</source>
        <translation>Kraftstoß durch Masse ist die Änderung der Geschwindigkeit.</translation>
    </message>
    <message>
        <source>There is no friction, so the ball keeps its velocity between hits.</source>
        <translation>Es gibt keine Reibung, also behält die Kugel zwischen den Stößen ihre Geschwindigkeit.</translation>
    </message>
    <message>
        <source>A list of all three, so that one rule can serve them all.</source>
        <translation>Eine Liste aller drei, damit eine Regel für alle reicht.</translation>
    </message>
    <message>
        <source>Let this pair collide, if they touch.</source>
        <translation>Lass dieses Paar stoßen, falls es sich berührt.</translation>
    </message>
    <message>
        <source>The cue ball is the one that is struck. A ball has a place, a mass and a velocity.</source>
        <translation>Der Spielball ist die Kugel, die angestoßen wird. Eine Kugel hat Ort, Masse und Geschwindigkeit.</translation>
    </message>
    <message>
        <source>The cosine gives the x component of the shot&apos;s velocity.</source>
        <translation>Der Kosinus liefert die x-Komponente der Anfangsgeschwindigkeit.</translation>
    </message>
    <message>
        <source>The sine gives its y component.</source>
        <translation>Der Sinus liefert ihre y-Komponente.</translation>
    </message>
    <message>
        <source>Reverse vx, if the ball has reached the left or the right cushion.</source>
        <translation>Kehre vx um, wenn die Kugel die linke oder rechte Bande erreicht hat.</translation>
    </message>
    <message>
        <source>Reverse vy, if it has reached the top or the bottom cushion.</source>
        <translation>Kehre vy um, wenn sie die obere oder untere Bande erreicht hat.</translation>
    </message>
    <message>
        <source>The coefficient of restitution between balls. At 1, a hit loses no kinetic energy.</source>
        <translation>Die Stoßzahl zwischen Kugeln. Bei 1 geht keine kinetische Energie verloren.</translation>
    </message>
    <message>
        <source>Mark the bounce on the timeline.</source>
        <translation>Markiere den Abprall auf der Zeitleiste.</translation>
    </message>
    <message>
        <source>Take each ball in turn.</source>
        <translation>Nimm jede Kugel der Reihe nach.</translation>
    </message>
    <message>
        <source>Take each ball with the next one: 1 and 2, 2 and 3, then 3 and 1. That is every pair.</source>
        <translation>Nimm jede Kugel mit der nächsten: 1 und 2, 2 und 3, dann 3 und 1. Das sind alle Paare.</translation>
    </message>
    <message>
        <source>Gives a ball an impulse with these two components.</source>
        <translation>Gibt einer Kugel einen Kraftstoß mit diesen zwei Komponenten.</translation>
    </message>
    <message>
        <source>Moves all the balls for the time that is left, from one hit to the next.</source>
        <translation>Bewegt alle Kugeln für die restliche Zeit, von einem Stoß zum nächsten.</translation>
    </message>
    <message>
        <source>Works out the time until two centres are two radii apart. That means solving a quadratic equation.</source>
        <translation>Berechnet die Zeit, bis zwei Mitten zwei Radien Abstand haben. Dazu wird eine quadratische Gleichung gelöst.</translation>
    </message>
    <message>
        <source>Works out the time until a ball meets a cushion, on one axis.</source>
        <translation>Berechnet für eine Achse die Zeit, bis eine Kugel eine Bande trifft.</translation>
    </message>
    <message>
        <source>Remember the line of centres, for drawing.</source>
        <translation>Merke die Stoßlinie, zum Zeichnen.</translation>
    </message>
    <message>
        <source>Balls that are parting, or will miss, are safe for the whole frame.</source>
        <translation>Kugeln, die sich entfernen oder verfehlen, sind den ganzen Frame sicher.</translation>
    </message>
    <message>
        <source>If a hit cut the time short, roll on for the rest of it.</source>
        <translation>Hat ein Stoß die Zeit verkürzt, rolle für den Rest weiter.</translation>
    </message>
    <message>
        <source>Balls that are not closing do not push each other.</source>
        <translation>Kugeln, die sich nicht nähern, drücken nicht aufeinander.</translation>
    </message>
    <message>
        <source>The impulse is {J} N s. It is just enough to make the balls part at e times their speed of approach.</source>
        <translation>Der Kraftstoß beträgt {J} N s. Er reicht gerade, damit sich die Kugeln mit dem e-fachen Tempo der Annäherung trennen.</translation>
    </message>
    <message>
        <source>A ball that is not moving on this axis is safe for longer than the frame.</source>
        <translation>Bewegt sich eine Kugel auf dieser Achse nicht, ist sie über den Frame hinaus sicher.</translation>
    </message>
    <message>
        <source>Make p the distance from the ball&apos;s centre to the cushion ahead.</source>
        <translation>Mach p zum Abstand von der Kugelmitte zur Bande voraus.</translation>
    </message>
    <message>
        <source>With time still to wait, the ball has not reached the cushion.</source>
        <translation>Bleibt noch Zeit, hat die Kugel die Bande nicht erreicht.</translation>
    </message>
    <message>
        <source>One ball is pushed back along the line of centres.</source>
        <translation>Eine Kugel wird entlang der Stoßlinie zurückgedrückt.</translation>
    </message>
    <message>
        <source>This impulse reverses one component of the velocity, and leaves the speed the same.</source>
        <translation>Dieser Kraftstoß kehrt eine Komponente der Geschwindigkeit um und lässt das Tempo gleich.</translation>
    </message>
    <message>
        <source>The other gets an equal and opposite impulse.</source>
        <translation>Die andere erhält einen gleich großen, entgegengesetzten Kraftstoß.</translation>
    </message>
    <message>
        <source>This is zero when they touch.</source>
        <translation>Das ist null, wenn sie sich berühren.</translation>
    </message>
    <message>
        <source>A vector of length 1 along the line of centres.</source>
        <translation>Ein Vektor der Länge 1 entlang der Stoßlinie durch beide Mitten.</translation>
    </message>
    <message>
        <source>The speed of approach along the line of centres. Only the components along that line count.</source>
        <translation>Das Tempo der Annäherung, von Mitte zu Mitte. Nur die Komponenten entlang dieser Linie zählen.</translation>
    </message>
    <message>
        <source>This is positive while the balls are closing.</source>
        <translation>Das ist positiv, solange sich die Kugeln nähern.</translation>
    </message>
    <message>
        <source>This is negative if they will miss each other.</source>
        <translation>Das ist negativ, wenn sie sich verfehlen werden.</translation>
    </message>
    <message>
        <source>If nothing is hit, the balls roll for all of that time.</source>
        <translation>Wird nichts getroffen, rollen die Kugeln diese ganze Zeit.</translation>
    </message>
    <message>
        <source>The velocity of one ball as seen from the other.</source>
        <translation>Die Geschwindigkeit einer Kugel, von der anderen aus gesehen.</translation>
    </message>
    <message>
        <source>The mass of the cue ball, and of each other ball, in kilograms.</source>
        <translation>Die Masse des Spielballs und jeder anderen Kugel, in Kilogramm.</translation>
    </message>
    <message>
        <source>The orange ball.</source>
        <translation>Die orange Kugel.</translation>
    </message>
    <message>
        <source>The pink ball.</source>
        <translation>Die pinke Kugel.</translation>
    </message>
    <message>
        <source>The earlier of the equation&apos;s two solutions: the moment that they first touch.</source>
        <translation>Die frühere der zwei Lösungen der Gleichung: der Moment der ersten Berührung.</translation>
    </message>
    <message>
        <source>The gap divided by the speed is the time.</source>
        <translation>Abstand durch Tempo ergibt die Zeit.</translation>
    </message>
    <message>
        <source>Roll for one whole frame.</source>
        <translation>Rolle einen ganzen Frame lang.</translation>
    </message>
    <message>
        <source>The speed of the cue ball after it is struck, in metres a second.</source>
        <translation>Das Tempo des Spielballs nach dem Anstoß, in Metern pro Sekunde.</translation>
    </message>
    <message>
        <source>Cut the time short if this ball meets a cushion or the next ball.</source>
        <translation>Verkürze die Zeit, wenn diese Kugel eine Bande oder die nächste Kugel trifft.</translation>
    </message>
    <message>
        <source>The size of the table, seen from above, and the radius of a ball, in metres.</source>
        <translation>Die Größe des Tischs, von oben gesehen, und der Radius einer Kugel, in Metern.</translation>
    </message>
    <message>
        <source>Where the cue ball starts.</source>
        <translation>Wo der Spielball startet.</translation>
    </message>
    <message>
        <source>Where the orange ball starts.</source>
        <translation>Wo die orange Kugel startet.</translation>
    </message>
    <message>
        <source>J = (1 + e) (m_a m_b) / (m_a + m_b) u | = {J} &quot;N s&quot;</source>
        <translation>J = (1 + e) (m_a m_b) / (m_a + m_b) u | = {J} &quot;N s&quot;</translation>
    </message>
    <message>
        <source>Velocity triangle</source>
        <translation>Vektordreieck</translation>
    </message>
    <message>
        <source>The two velocities after the hit are drawn tip to tail. With equal masses they add up to the velocity before it, until a ball meets a cushion or the pink ball.</source>
        <translation>Die zwei Geschwindigkeiten nach dem Stoß sind aneinandergehängt. Bei gleichen Massen ergeben sie die Geschwindigkeit davor, bis eine Kugel eine Bande oder die pinke Kugel trifft.</translation>
    </message>
    <message>
        <source>v₁</source>
        <translation>v₁</translation>
    </message>
    <message>
        <source>v₂</source>
        <translation>v₂</translation>
    </message>
    <message>
        <source>v</source>
        <translation>v</translation>
    </message>
    <message>
        <source>Hit the target</source>
        <translation>Triff das Ziel</translation>
    </message>
    <message>
        <source>The code aims at the place that ghost_x and ghost_y give. That is the orange ball&apos;s centre, so the orange ball misses the target.</source>
        <translation>Der Code zielt auf den Ort aus ghost_x und ghost_y. Das ist die Mitte der orangen Kugel, also verfehlt sie das Ziel.</translation>
    </message>
    <message>
        <source>Aim the cue ball straight at that place.</source>
        <translation>Ziele mit dem Spielball genau auf diesen Ort.</translation>
    </message>
    <message>
        <source>The x of the cue ball&apos;s centre at the moment of the hit, if the aim is right.</source>
        <translation>Das x der Spielballmitte im Moment des Stoßes, wenn richtig gezielt ist.</translation>
    </message>
    <message>
        <source>The y of the cue ball&apos;s centre at that moment.</source>
        <translation>Das y der Spielballmitte in diesem Moment.</translation>
    </message>
    <message>
        <source>Where the orange ball should go.</source>
        <translation>Wohin die orange Kugel soll.</translation>
    </message>
    <message>
        <source>The direction from the orange ball to the target, in radians.</source>
        <translation>Die Richtung von der orangen Kugel zum Ziel, im Bogenmaß.</translation>
    </message>
    <message>
        <source>At the hit, the line of centres must point at the target. So the cue ball must be two radii behind the orange ball, on that line.</source>
        <translation>Beim Stoß muss die Stoßlinie aufs Ziel zeigen. Der Spielball muss also auf dieser Linie zwei Radien hinter der orangen Kugel sein.</translation>
    </message>
    <message>
        <source>The cue ball misses the orange ball, which stays where it is.</source>
        <translation>Der Spielball verfehlt die orange Kugel, sie bleibt liegen.</translation>
    </message>
    <message>
        <source>A table, seen from above. Two balls touch when the distance d between their centres is down to two radii.</source>
        <translation>Ein Tisch von oben. Zwei Kugeln berühren sich, wenn der Abstand d ihrer Mitten nur noch zwei Radien ist.</translation>
    </message>
    <message>
        <source>d = sqrt(dx^2 + dy^2) | = sqrt({orange.x - cue.x}^2 + {orange.y - cue.y}^2) = {math.sqrt((orange.x - cue.x)^2 + (orange.y - cue.y)^2)} &quot;m&quot;</source>
        <translation>d = sqrt(dx^2 + dy^2) | = sqrt({orange.x - cue.x}^2 + {orange.y - cue.y}^2) = {math.sqrt((orange.x - cue.x)^2 + (orange.y - cue.y)^2)} &quot;m&quot;</translation>
    </message>
    <message>
        <source>2 r | = {2 * r} &quot;m&quot;</source>
        <translation>2 r | = {2 * r} &quot;m&quot;</translation>
    </message>
    <message>
        <source>Draw the right-angled triangle between the centres. The same test finds overlapping circles in any game.</source>
        <translation>Zeichne das rechtwinklige Dreieck zwischen den Mitten. Derselbe Test findet in jedem Spiel überlappende Kreise.</translation>
    </message>
    <message>
        <source>The cue ball is about to hit the orange ball off centre. Both are smooth, and have the same mass.</source>
        <translation>Gleich trifft der Spielball die orange Kugel seitlich. Beide sind glatt und haben dieselbe Masse.</translation>
    </message>
    <message>
        <source>Ask where the balls will touch, and which way a smooth surface can push.</source>
        <translation>Frage, wo sich die Kugeln berühren werden und wohin eine glatte Fläche drücken kann.</translation>
    </message>
    <message>
        <source>Which way will the orange ball go?</source>
        <translation>Wohin rollt die orange Kugel?</translation>
    </message>
    <message>
        <source>It leaves along the dashed line, which passed through both centres at the hit. This is the line of centres.</source>
        <translation>Sie folgt der gestrichelten Linie, die beim Stoß durch beide Mitten ging. Das ist die Stoßlinie.</translation>
    </message>
    <message>
        <source>The way the cue ball was going</source>
        <translation>In Richtung des Spielballs</translation>
    </message>
    <message>
        <source>That needs a head-on hit. A smooth ball can push only at right angles to its surface.</source>
        <translation>Das gilt beim zentralen Stoß. Eine glatte Kugel drückt nur senkrecht zu ihrer Oberfläche.</translation>
    </message>
    <message>
        <source>Directly away from where they touch</source>
        <translation>Genau weg vom Berührpunkt</translation>
    </message>
    <message>
        <source>At right angles to the shot</source>
        <translation>Quer zur Schussrichtung</translation>
    </message>
    <message>
        <source>It comes close to that only when the cue ball barely grazes it.</source>
        <translation>Dem kommt sie nur nahe, wenn der Spielball sie kaum streift.</translation>
    </message>
    <message>
        <source>The forces are equal and opposite, along the line of centres. The impulse J comes from u, the speed of approach along that line.</source>
        <translation>Die Kräfte sind entgegengesetzt gleich, entlang der Stoßlinie. Der Kraftstoß J folgt aus u, dem Tempo der Annäherung auf dieser Linie.</translation>
    </message>
    <message>
        <source>(nx, ny) is a vector of length 1 along the line. Across the line, neither velocity changes.</source>
        <translation>(nx, ny) ist ein Vektor der Länge 1 entlang der Linie. Quer dazu ändert sich keine Geschwindigkeit.</translation>
    </message>
    <message>
        <source>Momentum is a vector, and a hit conserves each component. In y, the two balls gain equal and opposite amounts, so the total stays at zero.</source>
        <translation>Der Impuls ist ein Vektor, und ein Stoß erhält jede Komponente. In y gewinnen die Kugeln entgegengesetzt gleich viel, die Summe bleibt null.</translation>
    </message>
    <message>
        <source>Ask how the orange ball can move up the table when nothing did before. Then add the two x components.</source>
        <translation>Frage, wie die orange Kugel nach oben rollen kann, wenn das vorher nichts tat. Addiere dann die zwei x-Komponenten.</translation>
    </message>
    <message>
        <source>Afterwards, try other values of y2. Only a head-on hit has no angle: the cue ball stops dead.</source>
        <translation>Probiere danach andere Werte für y2. Nur beim zentralen Stoß gibt es keinen Winkel: Der Spielball bleibt stehen.</translation>
    </message>
    <message>
        <source>What will the angle between their paths be?</source>
        <translation>Welchen Winkel bilden ihre Bahnen?</translation>
    </message>
    <message>
        <source>Still {math.floor(math.deg(math.atan(orange.vy, orange.vx) - math.atan(cue.vy, cue.vx)) + 0.5)}°. The orange ball takes the whole component along the line of centres. The cue ball keeps the one across it.</source>
        <translation>Wieder {math.floor(math.deg(math.atan(orange.vy, orange.vx) - math.atan(cue.vy, cue.vx)) + 0.5)}°. Die orange Kugel übernimmt die ganze Komponente entlang der Stoßlinie. Der Spielball behält die quer dazu.</translation>
    </message>
    <message>
        <source>The first shot again. By momentum, the new velocities v₁ and v₂ make a triangle with the old one, v. By energy, it obeys Pythagoras: a right angle.</source>
        <translation>Wieder der erste Stoß. Laut Impuls bilden die neuen Geschwindigkeiten v₁ und v₂ mit der alten, v, ein Dreieck. Laut Energie gilt Pythagoras: rechter Winkel.</translation>
    </message>
    <message>
        <source>Less than 90°</source>
        <translation>Weniger als 90°</translation>
    </message>
    <message>
        <source>The cue ball turns less, but the orange ball leaves at a wider angle.</source>
        <translation>Der Spielball wird weniger abgelenkt, doch die orange Kugel läuft schräger weg.</translation>
    </message>
    <message>
        <source>More than 90°</source>
        <translation>Mehr als 90°</translation>
    </message>
    <message>
        <source>The orange ball leaves at a wider angle, but the cue ball turns less.</source>
        <translation>Die orange Kugel läuft schräger weg, doch der Spielball wird weniger abgelenkt.</translation>
    </message>
    <message>
        <source>Still 90°</source>
        <translation>Wieder 90°</translation>
    </message>
    <message>
        <source>1/2 m v^2 = 1/2 m v_1^2 + 1/2 m v_2^2</source>
        <translation>1/2 m v^2 = 1/2 m v_1^2 + 1/2 m v_2^2</translation>
    </message>
    <message>
        <source>v^2 = v_1^2 + v_2^2 | = {cue.vx^2 + cue.vy^2} + {orange.vx^2 + orange.vy^2} = {speed}^2</source>
        <translation>v^2 = v_1^2 + v_2^2 | = {cue.vx^2 + cue.vy^2} + {orange.vx^2 + orange.vy^2} = {speed}^2</translation>
    </message>
    <message>
        <source>The arrows on the left are the same velocities, tip to tail. This needs equal masses, e = 1 and one ball at rest.</source>
        <translation>Die Pfeile links sind dieselben Geschwindigkeiten, aneinandergehängt. Das setzt gleiche Massen, e = 1 und eine ruhende Kugel voraus.</translation>
    </message>
    <message>
        <source>Recall the carts: the heavier one carried on forwards after the hit.</source>
        <translation>Erinnere an die Wagen: Der schwerere rollte nach dem Stoß vorwärts weiter.</translation>
    </message>
    <message>
        <source>{math.floor(math.deg(math.atan(orange.vy, orange.vx) - math.atan(cue.vy, cue.vx)) + 0.5)}°. The orange ball leaves along the same line, but the heavy cue ball keeps some of its velocity along it too.</source>
        <translation>{math.floor(math.deg(math.atan(orange.vy, orange.vx) - math.atan(cue.vy, cue.vx)) + 0.5)}°. Die orange Kugel folgt derselben Linie, doch auch der schwere Spielball behält längs dazu etwas Geschwindigkeit.</translation>
    </message>
    <message>
        <source>That needs the cue ball to rebound along the line of centres, as a lighter one would.</source>
        <translation>Dazu müsste der Spielball entlang der Stoßlinie zurückprallen, wie ein leichterer.</translation>
    </message>
    <message>
        <source>The right angle needed equal masses, so that m cancelled.</source>
        <translation>Der rechte Winkel brauchte gleiche Massen, damit sich m kürzt.</translation>
    </message>
    <message>
        <source>With equal masses again, the orange ball is about to bounce off a cushion. It will keep its speed.</source>
        <translation>Wieder mit gleichen Massen: Gleich prallt die orange Kugel an der Bande ab. Sie behält ihr Tempo.</translation>
    </message>
    <message>
        <source>Momentum is conserved only when no outside force acts. Count the table and the Earth, and it is conserved again.</source>
        <translation>Der Impuls bleibt nur ohne äußere Kraft erhalten. Zählt man Tisch und Erde mit, ist er wieder erhalten.</translation>
    </message>
    <message>
        <source>Which will change: the balls&apos; total momentum, or their total kinetic energy?</source>
        <translation>Was ändert sich: der Gesamtimpuls der Kugeln oder ihre gesamte kinetische Energie?</translation>
    </message>
    <message>
        <source>The cushion&apos;s push comes from outside the balls, so it changes their total momentum. The table and the Earth take the difference.</source>
        <translation>Die Kraft der Bande kommt von außen und ändert daher den Gesamtimpuls der Kugeln. Tisch und Erde nehmen die Differenz auf.</translation>
    </message>
    <message>
        <source>The speed is the same, but the direction is not, and momentum is a vector.</source>
        <translation>Das Tempo bleibt, die Richtung nicht, und der Impuls ist ein Vektor.</translation>
    </message>
    <message>
        <source>Only the momentum</source>
        <translation>Nur der Impuls</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beides</translation>
    </message>
    <message>
        <source>Kinetic energy has no direction. The same speed gives the same energy.</source>
        <translation>Kinetische Energie hat keine Richtung. Gleiches Tempo heißt gleiche Energie.</translation>
    </message>
    <message>
        <source>Ask for a prediction of the cue ball&apos;s path before each shot. With e below 1, equal balls part at less than 90°.</source>
        <translation>Lass vor jedem Stoß die Bahn des Spielballs vorhersagen. Bei e unter 1 laufen gleiche Kugeln unter weniger als 90° auseinander.</translation>
    </message>
    <message>
        <source>Have them draw the two balls touching. How far apart are the centres, and in which direction? That direction, in radians, is way.</source>
        <translation>Lass die zwei Kugeln beim Berühren zeichnen. Wie weit sind die Mitten entfernt, und in welcher Richtung? Diese Richtung, im Bogenmaß, ist way.</translation>
    </message>
    <message>
        <source>Test whether two balls touch from the distance between their centres.</source>
        <translation>Am Abstand der Mitten prüfen, ob sich zwei Kugeln berühren.</translation>
    </message>
    <message>
        <source>Predict the direction of a struck ball from the line of centres.</source>
        <translation>Die Richtung einer getroffenen Kugel mit der Stoßlinie vorhersagen.</translation>
    </message>
    <message>
        <source>Use the conservation of momentum in each component, and say when it does not apply.</source>
        <translation>Die Impulserhaltung für jede Komponente anwenden und sagen, wann sie nicht gilt.</translation>
    </message>
    <message>
        <source>Impulse, momentum and kinetic energy, from the colliding carts.</source>
        <translation>Kraftstoß, Impuls und kinetische Energie, aus „Stoß zweier Wagen“.</translation>
    </message>
    <message>
        <source>Components of a vector, with sine and cosine.</source>
        <translation>Komponenten eines Vektors, mit Sinus und Kosinus.</translation>
    </message>
    <message>
        <source>Pythagoras&apos; theorem.</source>
        <translation>Der Satz des Pythagoras.</translation>
    </message>
    <message>
        <source>The balls are smooth and do not spin, and the cloth has no friction, so they move like pucks on an air table. A real rolling cue ball curves forwards after a hit. The cushions lose no energy, whatever e is. A hit takes no time in the script; the thick arrows show its impulse as an average force over one frame.</source>
        <translation>Die Kugeln sind glatt und drehen sich nicht, und das Tuch hat keine Reibung; sie gleiten also wie Pucks auf einem Luftkissentisch. Ein echter rollender Spielball läuft nach dem Stoß im Bogen nach vorn. An den Banden geht bei keinem e Energie verloren. Im Skript dauert ein Stoß keine Zeit; die dicken Pfeile zeigen den Kraftstoß als mittlere Kraft über einen Frame.</translation>
    </message>
    <message>
        <source>Flick one coin at another, then the test for touching.</source>
        <translation>Eine Münze gegen eine andere schnippen, dann der Test auf Berührung.</translation>
    </message>
    <message>
        <source>The line of centres, the impulse and the momentum graphs.</source>
        <translation>Stoßlinie, Kraftstoß und die Impulsgraphen.</translation>
    </message>
    <message>
        <source>The right angle, why it happens and when it does not.</source>
        <translation>Der rechte Winkel: warum er entsteht und wann nicht.</translation>
    </message>
    <message>
        <source>The cushion, then free play.</source>
        <translation>Die Bande, dann freies Spiel.</translation>
    </message>
    <message>
        <source>A cart on a spring</source>
        <translation>Wagen an der Feder</translation>
    </message>
    <message>
        <source>A spring pulls harder the further it is stretched. The cart traces a cosine, and a bigger swing takes no longer.</source>
        <translation>Je weiter gedehnt, desto stärker zieht eine Feder. Der Wagen folgt einem Kosinus, und eine größere Schwingung dauert nicht länger.</translation>
    </message>
    <message>
        <source>x = {x} m</source>
        <translation>x = {x} m</translation>
    </message>
    <message>
        <source>{math.abs(force)} N</source>
        <translation>{math.abs(force)} N</translation>
    </message>
    <message>
        <source>{math.abs(vx)} m/s</source>
        <translation>{math.abs(vx)} m/s</translation>
    </message>
    <message>
        <source>Drag the ring</source>
        <translation>Ziehe den Ring</translation>
    </message>
    <message>
        <source>Kinetic {mass * vx^2 / 2} J</source>
        <translation>Kinetisch {mass * vx^2 / 2} J</translation>
    </message>
    <message>
        <source>Elastic {k * x^2 / 2} J</source>
        <translation>Feder {k * x^2 / 2} J</translation>
    </message>
    <message>
        <source>Elastic</source>
        <translation>Feder</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>N/m</source>
        <translation>N/m</translation>
    </message>
    <message>
        <source>Whether the stage shows the two kinds of energy as bars.</source>
        <translation>Ob die Bühne die zwei Energieformen als Balken zeigt.</translation>
    </message>
    <message>
        <source>Where the flag stands in the challenge, in metres. At 0 there is no flag.</source>
        <translation>Wo in der Aufgabe die Fahne steht, in Metern. Bei 0 gibt es keine Fahne.</translation>
    </message>
    <message>
        <source>The spring&apos;s force at the start, in newtons.</source>
        <translation>Die Federkraft am Anfang, in Newton.</translation>
    </message>
    <message>
        <source>Hooke&apos;s law. The minus sign points the force back towards x = 0.</source>
        <translation>Das hookesche Gesetz. Das Minus richtet die Kraft zurück auf x = 0.</translation>
    </message>
    <message>
        <source>Lets the spring&apos;s force act for half a frame.</source>
        <translation>Lässt die Federkraft einen halben Frame lang wirken.</translation>
    </message>
    <message>
        <source>The spring constant: the force, in newtons, for each metre of stretch. A stiffer spring has a bigger k.</source>
        <translation>Die Federkonstante: die Kraft in Newton pro Meter Dehnung. Eine härtere Feder hat ein größeres k.</translation>
    </message>
    <message>
        <source>The other half, from the force after the move.</source>
        <translation>Die andere Hälfte, aus der Kraft nach der Bewegung.</translation>
    </message>
    <message>
        <source>The cart&apos;s mass, in kilograms. The spring&apos;s own mass is ignored.</source>
        <translation>Die Masse des Wagens, in Kilogramm. Die Masse der Feder wird vernachlässigt.</translation>
    </message>
    <message>
        <source>The height of the track, so that two carts can be compared. It does not change the motion.</source>
        <translation>Die Höhe der Bahn, um zwei Wagen vergleichen zu können. Die Bewegung ändert sie nicht.</translation>
    </message>
    <message>
        <source>Force over mass is the acceleration, {force / mass} m/s². It acts for half of dt.</source>
        <translation>Kraft durch Masse ist die Beschleunigung, {force / mass} m/s². Sie wirkt für die Hälfte von dt.</translation>
    </message>
    <message>
        <source>The stretch, in metres: the cart&apos;s displacement from the dashed line. A negative x squashes the spring.</source>
        <translation>Die Dehnung in Metern: die Auslenkung des Wagens von der gestrichelten Linie. Ein negatives x staucht die Feder.</translation>
    </message>
    <message>
        <source>Move with the velocity from the middle of the frame.</source>
        <translation>Bewege den Wagen mit der Geschwindigkeit aus der Mitte des Frames.</translation>
    </message>
    <message>
        <source>T = 2 π sqrt(m / k) | = {2 * math.pi * math.sqrt(mass / k)} &quot;s&quot;</source>
        <translation>T = 2 π sqrt(m / k) | = {2 * math.pi * math.sqrt(mass / k)} &quot;s&quot;</translation>
    </message>
    <message>
        <source>a = F / m | = {force} / {mass} = {force / mass} &quot;m/s²&quot;</source>
        <translation>a = F / m | = {force} / {mass} = {force / mass} &quot;m/s²&quot;</translation>
    </message>
    <message>
        <source>Whole steps</source>
        <translation>Ganze Schritte</translation>
    </message>
    <message>
        <source>Each frame uses only the old force and the old velocity. This is Euler&apos;s method, and it makes energy from nowhere.</source>
        <translation>Jeder Frame nutzt nur die alte Kraft und die alte Geschwindigkeit. Das ist das Euler-Verfahren, und es erzeugt Energie aus dem Nichts.</translation>
    </message>
    <message>
        <source>The whole change of velocity comes from the force before the move, which is now out of date.</source>
        <translation>Die ganze Geschwindigkeitsänderung kommt aus der Kraft vor der Bewegung, die jetzt veraltet ist.</translation>
    </message>
    <message>
        <source>Move with the velocity from the start of the frame.</source>
        <translation>Bewege den Wagen mit der Geschwindigkeit vom Frame-Beginn.</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Anstoß</translation>
    </message>
    <message>
        <source>The cart starts at x = 0 with a shove, and there is a flag to reach.</source>
        <translation>Der Wagen startet mit einem Stoß bei x = 0 und soll eine Fahne erreichen.</translation>
    </message>
    <message>
        <source>All of the kinetic energy at the start is elastic energy at the flag. Make the two equal, and solve for vx.</source>
        <translation>Die ganze kinetische Energie vom Start ist an der Fahne Spannenergie. Setze beide gleich und löse nach vx auf.</translation>
    </message>
    <message>
        <source>At this speed, the kinetic energy is just what the spring stores at the flag.</source>
        <translation>Bei diesem Tempo ist die kinetische Energie genau das, was die Feder an der Fahne speichert.</translation>
    </message>
    <message>
        <source>Write a formula for vx, so that the cart turns round at the flag for any k, mass and flag. Think of energy. A square root is math.sqrt( ).</source>
        <translation>Schreibe eine Formel für vx, sodass der Wagen bei jedem k, mass und flag an der Fahne umkehrt. Denke an Energie. Die Wurzel ist math.sqrt( ).</translation>
    </message>
    <message>
        <source>The cart gets as far as {furthest} m, and the flag is at {flag} m.</source>
        <translation>Der Wagen kommt bis {furthest} m, die Fahne steht bei {flag} m.</translation>
    </message>
    <message>
        <source>The total energy changes by {drift} J on the way. Let only the spring act, and change the start value of vx.</source>
        <translation>Die Gesamtenergie ändert sich unterwegs um {drift} J. Lass nur die Feder wirken und ändere den Startwert von vx.</translation>
    </message>
    <message>
        <source>The cart is pulled out by x. The spring pulls back with k newtons for each metre of stretch. This is Hooke&apos;s law.</source>
        <translation>Der Wagen ist um x ausgelenkt. Die Feder zieht mit k Newton pro Meter Dehnung zurück. Das ist das hookesche Gesetz.</translation>
    </message>
    <message>
        <source>F = -k x | = -{k} * {x} = {force} &quot;N&quot;</source>
        <translation>F = -k x | = -{k} * {x} = {force} &quot;N&quot;</translation>
    </message>
    <message>
        <source>Pass a real spring round. The minus sign says that the force is opposite to the displacement. The track has no friction.</source>
        <translation>Gib eine echte Feder herum. Das Minus sagt, dass die Kraft der Auslenkung entgegenwirkt. Die Bahn hat keine Reibung.</translation>
    </message>
    <message>
        <source>The cart is let go. At the dashed line the spring has its natural length. There is no friction.</source>
        <translation>Der Wagen wird losgelassen. An der gestrichelten Linie ist die Feder entspannt. Es gibt keine Reibung.</translation>
    </message>
    <message>
        <source>Many expect the speed to follow the force. Ask what a force changes, and what happens when there is none.</source>
        <translation>Viele erwarten, dass das Tempo der Kraft folgt. Frage, was eine Kraft ändert und was ohne Kraft passiert.</translation>
    </message>
    <message>
        <source>What is the cart doing as it reaches the dashed line?</source>
        <translation>Was tut der Wagen an der gestrichelten Linie?</translation>
    </message>
    <message>
        <source>The spring has added speed all the way to the line. The cart runs past it, and the squashed spring starts to push back.</source>
        <translation>Die Feder hat ihn bis zur Linie immer schneller gemacht. Er rollt darüber hinaus, und die gestauchte Feder drückt zurück.</translation>
    </message>
    <message>
        <source>The stretch sets the force, and the force changes the velocity. The cart speeds up while the two arrows agree, and slows while they are opposed.</source>
        <translation>Die Dehnung bestimmt die Kraft, die Kraft ändert die Geschwindigkeit. Zeigen beide Pfeile gleich, wird der Wagen schneller, sonst langsamer.</translation>
    </message>
    <message>
        <source>The force changes as the cart moves. So kick() runs before the move and after it, for half of the frame&apos;s time each.</source>
        <translation>Die Kraft ändert sich unterwegs. Darum läuft kick() vor und nach der Bewegung, je für einen halben Frame.</translation>
    </message>
    <message>
        <source>Stopping: the force has run out</source>
        <translation>Er hält: Die Kraft ist weg</translation>
    </message>
    <message>
        <source>Motion needs no force. Stopping would take a force against the motion.</source>
        <translation>Bewegung braucht keine Kraft. Zum Anhalten wäre eine Kraft gegen sie nötig.</translation>
    </message>
    <message>
        <source>Moving, but slower than before</source>
        <translation>Er rollt langsamer als zuvor</translation>
    </message>
    <message>
        <source>A weaker pull still adds speed. It only adds it more slowly.</source>
        <translation>Auch ein schwächerer Zug erhöht das Tempo, nur nicht so rasch.</translation>
    </message>
    <message>
        <source>Moving at its fastest</source>
        <translation>Er rollt am schnellsten</translation>
    </message>
    <message>
        <source>Both wrong answers are half of the truth. Let their supporters argue before you reveal.</source>
        <translation>Beide falschen Antworten sind die halbe Wahrheit. Lass ihre Anhänger vor der Auflösung diskutieren.</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Gold</translation>
    </message>
    <message>
        <source>The blue cart has twice the amplitude. Which is back at its start first?</source>
        <translation>Der blaue Wagen hat die doppelte Amplitude. Welcher ist zuerst zurück?</translation>
    </message>
    <message>
        <source>Both take {string.format(&apos;%.1f&apos;, frame * dt)} s. Twice the stretch gives twice the force, so twice the speed for twice the distance.</source>
        <translation>Beide brauchen {string.format(&apos;%.1f&apos;, frame * dt)} s. Doppelte Dehnung ergibt doppelte Kraft, also doppeltes Tempo für den doppelten Weg.</translation>
    </message>
    <message>
        <source>Gold: it has less far to go</source>
        <translation>Gold: Sein Weg ist kürzer</translation>
    </message>
    <message>
        <source>Blue goes twice as far, but it is twice as fast at every moment.</source>
        <translation>Blau rollt doppelt so weit, ist aber stets doppelt so schnell.</translation>
    </message>
    <message>
        <source>Blue: it is pulled harder</source>
        <translation>Blau: Der Zug ist stärker</translation>
    </message>
    <message>
        <source>Blue is pulled twice as hard, but it also has twice as far to go.</source>
        <translation>Blau wird doppelt so stark gezogen, muss aber auch doppelt so weit.</translation>
    </message>
    <message>
        <source>The springs and the stretches are the same. The blue cart has {mass} times the mass of the gold one.</source>
        <translation>Federn und Dehnungen sind gleich. Der blaue Wagen hat die {mass}-fache Masse des goldenen.</translation>
    </message>
    <message>
        <source>Afterwards, ask what a spring with 4 times the k would do. It halves the period.</source>
        <translation>Frage danach, was eine Feder mit 4-fachem k täte. Sie halbiert die Periodendauer.</translation>
    </message>
    <message>
        <source>How many swings does gold make while blue makes one?</source>
        <translation>Wie oft schwingt Gold, während Blau einmal schwingt?</translation>
    </message>
    <message>
        <source>Two. A quarter of the acceleration needs twice the time for the same distance. The period is proportional to the square root of the mass.</source>
        <translation>Zweimal. Ein Viertel der Beschleunigung braucht für denselben Weg die doppelte Zeit. Die Periodendauer ist proportional zur Wurzel der Masse.</translation>
    </message>
    <message>
        <source>One: mass makes no difference</source>
        <translation>Einmal: Die Masse ist egal</translation>
    </message>
    <message>
        <source>That is true of free fall, where more mass brings more weight. A spring&apos;s force does not grow with the mass.</source>
        <translation>Das gilt im freien Fall, wo mehr Masse mehr Gewicht bringt. Die Federkraft wächst nicht mit der Masse.</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>Zweimal</translation>
    </message>
    <message>
        <source>Four, as the mass is 4 times</source>
        <translation>Viermal, wegen 4-facher Masse</translation>
    </message>
    <message>
        <source>Distance grows with time squared, so a quarter of the acceleration needs only twice the time.</source>
        <translation>Der Weg wächst quadratisch mit der Zeit; ein Viertel der Beschleunigung braucht nur die doppelte Zeit.</translation>
    </message>
    <message>
        <source>The graph is a cosine of amplitude A. Its angle grows by ω radians a second, and a whole turn of 2π radians is one period, T.</source>
        <translation>Der Graph ist ein Kosinus mit Amplitude A. Sein Winkel wächst um ω rad pro Sekunde; eine volle Drehung von 2π ist eine Periode T.</translation>
    </message>
    <message>
        <source>x = A &quot;cos&quot;(ω t) &quot;  has  &quot; a = -ω^2 x</source>
        <translation>x = A &quot;cos&quot;(ω t) &quot;  hat  &quot; a = -ω^2 x</translation>
    </message>
    <message>
        <source>a = -k / m x &quot;  so  &quot; ω = sqrt(k / m) | = {math.sqrt(k / mass)} &quot;rad/s&quot;</source>
        <translation>a = -k / m x &quot;  also  &quot; ω = sqrt(k / m) | = {math.sqrt(k / mass)} &quot;rad/s&quot;</translation>
    </message>
    <message>
        <source>T = (2 π) / ω = 2 π sqrt(m / k) | = {string.format(&quot;%.2f&quot;, 2 * math.pi * math.sqrt(mass / k))} &quot;s&quot;</source>
        <translation>T = (2 π) / ω = 2 π sqrt(m / k) | = {string.format(&quot;%.2f&quot;, 2 * math.pi * math.sqrt(mass / k))} &quot;s&quot;</translation>
    </message>
    <message>
        <source>ω is omega. A radian is about 57°. Each slope of a cosine brings a factor of ω, so its acceleration is −ω²x. Match that to Hooke&apos;s law.</source>
        <translation>ω heißt Omega. 1 rad ist etwa 57°. Jede Ableitung des Kosinus bringt einen Faktor ω, die Beschleunigung ist also −ω²x. Vergleiche das mit dem hookeschen Gesetz.</translation>
    </message>
    <message>
        <source>The moving cart has kinetic energy, ½mv². The spring stores elastic energy, ½kx². They trade, and the total stays the same.</source>
        <translation>Der rollende Wagen hat kinetische Energie, ½mv². Die Feder speichert Spannenergie, ½kx². Sie wechseln sich ab, die Summe bleibt.</translation>
    </message>
    <message>
        <source>The spring&apos;s energy is the mean force, kx/2, times the stretch. Ask why each curve peaks twice in a period.</source>
        <translation>Die Spannenergie ist die mittlere Kraft, kx/2, mal die Dehnung. Frage, warum jede Kurve pro Periode zwei Gipfel hat.</translation>
    </message>
    <message>
        <source>Plot velocity against displacement, and each swing is one loop. With the same energy every time, it is always the same loop.</source>
        <translation>Trage die Geschwindigkeit über der Auslenkung auf: Jede Schwingung ist eine Schleife. Bei gleicher Energie ist es immer dieselbe.</translation>
    </message>
    <message>
        <source>This is a phase plot, not a path. Have the class point to where the cart is fastest, and to where it turns round.</source>
        <translation>Das ist ein Phasendiagramm, keine Bahn. Lass die Klasse zeigen, wo der Wagen am schnellsten ist und wo er umkehrt.</translation>
    </message>
    <message>
        <source>This simpler code keeps the old force and velocity for a whole frame. No real spring does this: {string.format(&apos;%.1f&apos;, (mass * vx^2 + k * x^2) / (k * start.x^2))} times the energy in {frame * dt} s.</source>
        <translation>Dieser einfachere Code behält alte Kraft und Geschwindigkeit einen ganzen Frame. Keine echte Feder tut das: {string.format(&apos;%.1f&apos;, (mass * vx^2 + k * x^2) / (k * start.x^2))}-fache Energie in {frame * dt} s.</translation>
    </message>
    <message>
        <source>No real spring does this. The old force is too strong on the way in and too weak on the way out, so every swing gains.</source>
        <translation>Keine echte Feder tut das. Die alte Kraft ist auf dem Weg nach innen zu stark und nach außen zu schwach, also gewinnt jede Schwingung dazu.</translation>
    </message>
    <message>
        <source>A typed number works for one spring only. Ask which kind of energy there is at the start, and which at the flag.</source>
        <translation>Eine feste Zahl passt nur für eine Feder. Frage, welche Energieform am Start vorliegt und welche an der Fahne.</translation>
    </message>
    <message>
        <source>Use Hooke&apos;s law, F = −kx, and say what its minus sign means.</source>
        <translation>Das hookesche Gesetz F = −kx anwenden und sein Minus deuten.</translation>
    </message>
    <message>
        <source>Acceleration, and a = F/m.</source>
        <translation>Beschleunigung und a = F/m.</translation>
    </message>
    <message>
        <source>The shape of a cosine graph.</source>
        <translation>Die Form der Kosinuskurve.</translation>
    </message>
    <message>
        <source>The spring is ideal and the track has no friction, so the swings never die away. The orange arrow is the resultant force: the cart&apos;s weight and the track&apos;s push cancel, and are not drawn. Half steps are not exact. The energy wobbles by about 0.1% with the start values, but does not drift.</source>
        <translation>Die Feder ist ideal und die Bahn reibungsfrei, die Schwingung klingt also nie ab. Der orange Pfeil ist die resultierende Kraft: Gewichtskraft und Stützkraft der Bahn heben sich auf und sind nicht gezeichnet. Halbschritte sind nicht exakt. Mit den Startwerten schwankt die Energie um etwa 0.1%, driftet aber nicht.</translation>
    </message>
    <message>
        <source>Hooke&apos;s law, the first prediction and the code.</source>
        <translation>Das hookesche Gesetz, die erste Vorhersage und der Code.</translation>
    </message>
    <message>
        <source>Predict what amplitude and mass do, then find the period.</source>
        <translation>Den Einfluss von Amplitude und Masse vorhersagen, dann die Periodendauer bestimmen.</translation>
    </message>
    <message>
        <source>Energy, the loop, and code that gets it wrong.</source>
        <translation>Energie, die Schleife und Code, der es falsch macht.</translation>
    </message>
    <message>
        <source>The pendulum</source>
        <translation>Das Pendel</translation>
    </message>
    <message>
        <source>Tension</source>
        <translation>Faden</translation>
    </message>
    <message>
        <source>θ</source>
        <translation>θ</translation>
    </message>
    <message>
        <source>Kinetic {mass * v^2 / 2} J</source>
        <translation>Kinetisch {mass * v^2 / 2} J</translation>
    </message>
    <message>
        <source>Potential {mass * g * length * (1 - math.cos(math.rad(angle)))} J</source>
        <translation>Potenziell {mass * g * length * (1 - math.cos(math.rad(angle)))} J</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>The angle from straight down, in degrees. Positive is to the right.</source>
        <translation>Der Winkel zur Senkrechten, in Grad. Positiv ist rechts.</translation>
    </message>
    <message>
        <source>Change the turn into degrees, and add it to the angle.</source>
        <translation>Rechne die Drehung in Grad um und addiere sie zum Winkel.</translation>
    </message>
    <message>
        <source>Cut the frame into four. Shorter steps follow a changing force more closely.</source>
        <translation>Teile den Frame in vier. Kürzere Schritte folgen einer veränderlichen Kraft genauer.</translation>
    </message>
    <message>
        <source>The component of the weight along the arc. The minus sign points it back towards the bottom.</source>
        <translation>Die Komponente der Gewichtskraft entlang des Bogens. Das Minus richtet sie zurück zum tiefsten Punkt.</translation>
    </message>
    <message>
        <source>Lets the force along the arc act for this long.</source>
        <translation>Lässt die Kraft entlang des Bogens so lange wirken.</translation>
    </message>
    <message>
        <source>Moves the bob along its arc, in half steps.</source>
        <translation>Bewegt die Kugel in Halbschritten auf ihrem Bogen.</translation>
    </message>
    <message>
        <source>Half of the change of velocity. It comes from the force before the move.</source>
        <translation>Die halbe Geschwindigkeitsänderung. Sie folgt aus der Kraft vor der Bewegung.</translation>
    </message>
    <message>
        <source>The acceleration of free fall. Each kilogram weighs {g} newtons.</source>
        <translation>Die Fallbeschleunigung. Jedes Kilogramm hat eine Gewichtskraft von {g} Newton.</translation>
    </message>
    <message>
        <source>The distance from the pivot to the centre of the bob, in metres.</source>
        <translation>Der Abstand von der Aufhängung zur Kugelmitte, in Metern.</translation>
    </message>
    <message>
        <source>The same angle in radians, which math.sin needs.</source>
        <translation>Derselbe Winkel im Bogenmaß, das math.sin braucht.</translation>
    </message>
    <message>
        <source>An angle in radians is the arc over the radius. The arc is v * time, and the radius is the length.</source>
        <translation>Ein Winkel im Bogenmaß ist Bogen durch Radius. Der Bogen ist v * time, der Radius ist die Pendellänge.</translation>
    </message>
    <message>
        <source>The bob&apos;s mass, in kilograms. The string&apos;s own mass is ignored.</source>
        <translation>Die Masse der Kugel, in Kilogramm. Die Masse des Fadens wird vernachlässigt.</translation>
    </message>
    <message>
        <source>Swing on for a quarter of a frame.</source>
        <translation>Schwinge einen viertel Frame weiter.</translation>
    </message>
    <message>
        <source>The velocity along the arc, in metres a second. Positive makes the angle grow.</source>
        <translation>Die Geschwindigkeit entlang des Bogens, in Metern pro Sekunde. Ist sie positiv, wächst der Winkel.</translation>
    </message>
    <message>
        <source>Force over mass is the acceleration along the arc. The mass cancels.</source>
        <translation>Kraft durch Masse ist die Beschleunigung entlang des Bogens. Die Masse kürzt sich.</translation>
    </message>
    <message>
        <source>Work out the force at the start. No time passes, so the velocity stays the same.</source>
        <translation>Berechne die Kraft am Anfang. Es vergeht keine Zeit, also bleibt die Geschwindigkeit gleich.</translation>
    </message>
    <message>
        <source>F = -m g &quot;sin&quot; θ | = -{mass} * {g} * {math.sin(math.rad(angle))} = {force} &quot;N&quot;</source>
        <translation>F = -m g &quot;sin&quot; θ | = -{mass} * {g} * {math.sin(math.rad(angle))} = {force} &quot;N&quot;</translation>
    </message>
    <message>
        <source>As a spring</source>
        <translation>Als Feder</translation>
    </message>
    <message>
        <source>The angle in radians stands in for its sine. That is close for small swings, but too strong for large ones.</source>
        <translation>Der Winkel im Bogenmaß ersetzt seinen Sinus. Bei kleinem Ausschlag passt das gut, bei großem ist die Kraft zu stark.</translation>
    </message>
    <message>
        <source>A force in proportion to the displacement, like a spring&apos;s. Past 57° it is more than the whole weight.</source>
        <translation>Eine Kraft proportional zur Auslenkung, wie bei einer Feder. Über 57° ist sie größer als die ganze Gewichtskraft.</translation>
    </message>
    <message>
        <source>A period of 2 s needs length / g to be 1 / π², so the length must be in proportion to g.</source>
        <translation>Für 2 s Periodendauer muss length / g gleich 1 / π² sein, die Länge also proportional zu g.</translation>
    </message>
    <message>
        <source>The length that makes a small swing take 2 s, there and back, for this g.</source>
        <translation>Die Länge, bei der eine kleine Schwingung hin und zurück bei diesem g 2 s dauert.</translation>
    </message>
    <message>
        <source>This clock is on Mars. It ticks each time the bob passes the bottom. Write a formula for length, so that the ticks are 1 s apart for any g. The period is 2π√(length / g).</source>
        <translation>Diese Uhr steht auf dem Mars. Sie tickt, wenn die Kugel unten durchschwingt. Schreibe eine Formel für length, sodass sie bei jedem g im Abstand von 1 s tickt. Die Periode ist 2π√(length / g).</translation>
    </message>
    <message>
        <source>In 15 s there should be about 15 ticks, and the count is {ticks}.</source>
        <translation>In 15 s soll es etwa 15-mal ticken, gezählt wurden {ticks}.</translation>
    </message>
    <message>
        <source>The ticks are {(last_tick - first_tick) / (ticks - 1)} s apart, and should be 1 s apart.</source>
        <translation>Es tickt im Abstand von {(last_tick - first_tick) / (ticks - 1)} s, es soll 1 s sein.</translation>
    </message>
    <message>
        <source>The ticks are right, but a real pendulum of {length} m would not keep that time. Change only the length.</source>
        <translation>Der Takt stimmt, aber ein echtes Pendel von {length} m hielte ihn nicht. Ändere nur length.</translation>
    </message>
    <message>
        <source>Two forces act on the bob. Its weight is always the same. The string&apos;s tension changes, and always points at the pivot.</source>
        <translation>Auf die Kugel wirken zwei Kräfte. Die Gewichtskraft ist immer gleich. Die Fadenkraft ändert sich und zeigt immer zur Aufhängung.</translation>
    </message>
    <message>
        <source>Swing a real one beside the screen. Ask whether any force pushes the bob forwards as it climbs. None does.</source>
        <translation>Lass daneben ein echtes Pendel schwingen. Frage, ob beim Steigen eine Kraft die Kugel vorwärts schiebt. Keine tut es.</translation>
    </message>
    <message>
        <source>Tension is at right angles to the arc, so it only steers. The speed is changed by F, the part of the weight along the arc. F is not a third force.</source>
        <translation>Die Fadenkraft steht senkrecht zum Bogen und lenkt nur. Das Tempo ändert F, der Teil der Gewichtskraft entlang des Bogens. F ist keine dritte Kraft.</translation>
    </message>
    <message>
        <source>F = -m g &quot;sin&quot; θ</source>
        <translation>F = -m g &quot;sin&quot; θ</translation>
    </message>
    <message>
        <source>| = -{mass} * {g} * &quot;sin&quot; {angle}°</source>
        <translation>| = -{mass} * {g} * &quot;sin&quot; {angle}°</translation>
    </message>
    <message>
        <source>| = {string.format(&quot;%.3f&quot;, force)} &quot;N&quot;</source>
        <translation>| = {string.format(&quot;%.3f&quot;, force)} &quot;N&quot;</translation>
    </message>
    <message>
        <source>Two bobs start {angle}° out, on opposite sides. The blue one has 4 times the mass.</source>
        <translation>Zwei Kugeln starten bei {angle}°, auf verschiedenen Seiten. Die blaue hat die 4-fache Masse.</translation>
    </message>
    <message>
        <source>Compare the cart on a spring, where mass did matter. A spring&apos;s force does not grow with the mass, but weight does.</source>
        <translation>Vergleiche den Wagen an der Feder, wo die Masse zählte. Die Federkraft wächst nicht mit der Masse, die Gewichtskraft schon.</translation>
    </message>
    <message>
        <source>Which bob reaches the far side first?</source>
        <translation>Welche Kugel ist zuerst drüben?</translation>
    </message>
    <message>
        <source>It has 4 times the force, but also 4 times the mass to accelerate.</source>
        <translation>Sie hat die 4-fache Kraft, muss aber auch die 4-fache Masse beschleunigen.</translation>
    </message>
    <message>
        <source>Gold: it is easier to move</source>
        <translation>Gold: leichter zu bewegen</translation>
    </message>
    <message>
        <source>It has a quarter of the mass, but also only a quarter of the force.</source>
        <translation>Sie hat ein Viertel der Masse, aber auch nur ein Viertel der Kraft.</translation>
    </message>
    <message>
        <source>They keep in step. Blue has 4 times the weight to pull it, but 4 times the mass to move. So both accelerate alike, as in free fall.</source>
        <translation>Sie bleiben im Takt. Blau hat die 4-fache Gewichtskraft, aber auch die 4-fache Masse. Beide beschleunigen also gleich, wie im freien Fall.</translation>
    </message>
    <message>
        <source>The gold pendulum is a quarter as long as the blue one. Both start at {angle}°.</source>
        <translation>Das goldene Pendel ist ein Viertel so lang wie das blaue. Beide starten bei {angle}°.</translation>
    </message>
    <message>
        <source>The period is the time for one whole swing, there and back. A real string and a stopwatch settle this in a minute.</source>
        <translation>Die Periodendauer ist die Zeit für eine ganze Schwingung, hin und zurück. Ein echter Faden und eine Stoppuhr klären das in einer Minute.</translation>
    </message>
    <message>
        <source>Two, not four. With the same acceleration, a quarter of the distance takes half the time. The period is proportional to the length&apos;s square root.</source>
        <translation>Zweimal, nicht viermal. Bei gleicher Beschleunigung dauert ein Viertel des Wegs halb so lange. Die Periodendauer ist proportional zur Wurzel der Länge.</translation>
    </message>
    <message>
        <source>In radians, θ is the arc s over the length L. For a small θ, sin θ is almost θ. So the pull F is like a spring&apos;s, with k = mg/L. T is the period.</source>
        <translation>Im Bogenmaß ist θ der Bogen s durch die Länge L. Für kleine θ ist sin θ fast θ. Die Kraft F wirkt also wie eine Feder mit k = mg/L. T ist die Periode.</translation>
    </message>
    <message>
        <source>&quot;sin&quot; θ ≈ θ = s / L | {string.format(&quot;%.4f&quot;, math.sin(math.rad(angle)))} ≈ {string.format(&quot;%.4f&quot;, math.rad(angle))}</source>
        <translation>&quot;sin&quot; θ ≈ θ = s / L | {string.format(&quot;%.4f&quot;, math.sin(math.rad(angle)))} ≈ {string.format(&quot;%.4f&quot;, math.rad(angle))}</translation>
    </message>
    <message>
        <source>F ≈ -(m g) / L s = -k s</source>
        <translation>F ≈ -(m g) / L s = -k s</translation>
    </message>
    <message>
        <source>T ≈ 2 π sqrt(m / k) = 2 π sqrt(L / g) | = {string.format(&quot;%.3f&quot;, 2 * math.pi * math.sqrt(length / g))} &quot;s&quot;</source>
        <translation>T ≈ 2 π sqrt(m / k) = 2 π sqrt(L / g) | = {string.format(&quot;%.3f&quot;, 2 * math.pi * math.sqrt(length / g))} &quot;s&quot;</translation>
    </message>
    <message>
        <source>Put k = mg/L into the spring&apos;s period, and let the class cancel the m. From 10°, the true period is 2.010 s.</source>
        <translation>Setze k = mg/L in die Periodendauer der Feder ein und lass die Klasse m kürzen. Bei 10° ist die wahre Periodendauer 2.010 s.</translation>
    </message>
    <message>
        <source>The pendulums are alike. The gold one starts at 10°, and the blue one is lifted to {start.angle}°.</source>
        <translation>Die Pendel sind gleich. Das goldene startet bei 10°, das blaue bei {start.angle}°.</translation>
    </message>
    <message>
        <source>Those who remember the spring will say together. Ask what the last step assumed. The periods are 2.010 s and 2.368 s.</source>
        <translation>Wer an die Feder denkt, sagt „zugleich“. Frage, was der letzte Schritt voraussetzte. Die Periodendauern sind 2.010 s und 2.368 s.</translation>
    </message>
    <message>
        <source>From 90°</source>
        <translation>Ab 90°</translation>
    </message>
    <message>
        <source>From 10°</source>
        <translation>Ab 10°</translation>
    </message>
    <message>
        <source>Which is back at its start first?</source>
        <translation>Welches ist zuerst zurück?</translation>
    </message>
    <message>
        <source>Gold is back after 2.01 s, and blue after {string.format(&apos;%.2f&apos;, frame * dt)} s. The period is nearly constant only while the swings are small.</source>
        <translation>Gold ist nach 2.01 s zurück, Blau nach {string.format(&apos;%.2f&apos;, frame * dt)} s. Die Periodendauer ist nur bei kleinem Ausschlag fast konstant.</translation>
    </message>
    <message>
        <source>Blue: it goes much faster</source>
        <translation>Blau: Es ist viel schneller</translation>
    </message>
    <message>
        <source>It is faster, but not 9 times as fast, and it has 9 times as far to go.</source>
        <translation>Es ist schneller, aber nicht 9-mal so schnell, und muss 9-mal so weit.</translation>
    </message>
    <message>
        <source>Both together, as on a spring</source>
        <translation>Beide zugleich, wie bei der Feder</translation>
    </message>
    <message>
        <source>That needs 9 times the force at 9 times the angle. The sine gives less than 6 times.</source>
        <translation>Dazu bräuchte der 9-fache Winkel die 9-fache Kraft. Der Sinus gibt nicht mal die 6-fache.</translation>
    </message>
    <message>
        <source>Gold: the big swing takes longer</source>
        <translation>Gold: Weit schwingen dauert länger</translation>
    </message>
    <message>
        <source>Here is why. A spring&apos;s force graph is straight. The pendulum&apos;s pull matches it near 0°, then falls short: it can never exceed the weight.</source>
        <translation>Der Grund: Der Kraftgraph einer Feder ist gerade. Die Kraft am Pendel folgt ihm nahe 0° und bleibt dann zurück: Sie übersteigt nie die Gewichtskraft.</translation>
    </message>
    <message>
        <source>This is force against angle, with no time axis. At 90° the spring would pull with 15.4 N, and the whole weight is 9.81 N.</source>
        <translation>Das ist Kraft über Winkel, ohne Zeitachse. Bei 90° zöge die Feder mit 15.4 N, die ganze Gewichtskraft ist 9.81 N.</translation>
    </message>
    <message>
        <source>Pendulum</source>
        <translation>Pendel</translation>
    </message>
    <message>
        <source>At a height h, the bob has gravitational potential energy, mgh. It trades this for kinetic energy, ½mv², and back. The total stays the same.</source>
        <translation>In der Höhe h hat die Kugel die potenzielle Energie mgh. Diese wird zu kinetischer Energie, ½mv², und umgekehrt. Die Summe bleibt gleich.</translation>
    </message>
    <message>
        <source>Tension does no work, as it is at right angles to the motion. Ask why the bob can never swing higher than it started.</source>
        <translation>Die Fadenkraft verrichtet keine Arbeit, da sie senkrecht zur Bewegung steht. Frage, warum die Kugel nie über ihre Starthöhe schwingen kann.</translation>
    </message>
    <message>
        <source>The bob drops h = {length} m, and all of its potential energy becomes kinetic. That gives its speed at the bottom, v.</source>
        <translation>Die Kugel sinkt um h = {length} m, und alle potenzielle Energie wird kinetisch. Daraus folgt ihr Tempo v ganz unten.</translation>
    </message>
    <message>
        <source>1/2 m v^2 = m g h</source>
        <translation>1/2 m v^2 = m g h</translation>
    </message>
    <message>
        <source>v = sqrt(2 g h)</source>
        <translation>v = sqrt(2 g h)</translation>
    </message>
    <message>
        <source>| = sqrt(2 * {g} * {length}) = {string.format(&quot;%.2f&quot;, math.abs(v))} &quot;m/s&quot;</source>
        <translation>| = sqrt(2 * {g} * {length}) = {string.format(&quot;%.2f&quot;, math.abs(v))} &quot;m/s&quot;</translation>
    </message>
    <message>
        <source>It is the speed of a straight drop from the same height. The tension here is 3 times the weight, as it must also turn the bob.</source>
        <translation>Es ist das Tempo eines freien Falls aus derselben Höhe. Die Fadenkraft ist hier die 3-fache Gewichtskraft, da sie die Kugel auch umlenken muss.</translation>
    </message>
    <message>
        <source>There are two ticks in a period. Rearrange the formula, or keep length / g as it is on Earth. π is math.pi.</source>
        <translation>Pro Periode tickt es zweimal. Stelle die Formel um oder halte length / g wie auf der Erde. π ist math.pi.</translation>
    </message>
    <message>
        <source>Resolve the weight, and find its component along the arc.</source>
        <translation>Die Gewichtskraft zerlegen und ihre Komponente entlang des Bogens bestimmen.</translation>
    </message>
    <message>
        <source>Say how the period depends on the length and on g, and why not on the mass.</source>
        <translation>Sagen, wie die Periodendauer von der Länge und von g abhängt, und warum nicht von der Masse.</translation>
    </message>
    <message>
        <source>The period of a cart on a spring.</source>
        <translation>Die Periodendauer eines Wagens an der Feder.</translation>
    </message>
    <message>
        <source>Sine in a right-angled triangle.</source>
        <translation>Der Sinus im rechtwinkligen Dreieck.</translation>
    </message>
    <message>
        <source>There is no air resistance. The pink arrow is a component of the weight, not a third force, and not the resultant: a moving bob also accelerates towards the pivot. That is why the tension at the bottom is more than the weight. Past 90° a string would go slack, so the slider stops there.</source>
        <translation>Es gibt keinen Luftwiderstand. Der pinke Pfeil ist eine Komponente der Gewichtskraft, keine dritte Kraft und nicht die Resultierende: Eine schwingende Kugel wird auch zur Aufhängung hin beschleunigt. Deshalb ist die Fadenkraft unten größer als die Gewichtskraft. Über 90° würde ein Faden schlaff, daher endet der Regler dort.</translation>
    </message>
    <message>
        <source>Swing a real pendulum, then find the forces.</source>
        <translation>Ein echtes Pendel schwingen lassen, dann die Kräfte bestimmen.</translation>
    </message>
    <message>
        <source>Predict what mass and length do, then derive the period.</source>
        <translation>Den Einfluss von Masse und Länge vorhersagen, dann die Periodendauer herleiten.</translation>
    </message>
    <message>
        <source>Large swings, and energy.</source>
        <translation>Große Ausschläge und Energie.</translation>
    </message>
    <message>
        <source>Orbits</source>
        <translation>Umlaufbahnen</translation>
    </message>
    <message>
        <source>A planet is always falling towards its sun, and always missing. No force holds it out, and none pushes it along.</source>
        <translation>Ein Planet fällt ständig auf seine Sonne zu und verfehlt sie ständig. Keine Kraft hält ihn draußen, keine schiebt ihn an.</translation>
    </message>
    <message>
        <source>{a} N</source>
        <translation>{a} N</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Angular momentum</source>
        <translation>Drehimpuls</translation>
    </message>
    <message>
        <source>kg m²/s</source>
        <translation>kg m²/s</translation>
    </message>
    <message>
        <source>m³/s²</source>
        <translation>m³/s²</translation>
    </message>
    <message>
        <source>Gravity off</source>
        <translation>Gravitation aus</translation>
    </message>
    <message>
        <source>The strength of the sun&apos;s gravity: the constant G times the sun&apos;s mass M. It is the acceleration 1 m from the centre.</source>
        <translation>Die Stärke der Gravitation der Sonne: die Konstante G mal die Sonnenmasse M. Das ist die Beschleunigung 1 m von der Mitte.</translation>
    </message>
    <message>
        <source>The magnitude of the acceleration. Twice as far away, it is a quarter as big.</source>
        <translation>Der Betrag der Beschleunigung. Im doppelten Abstand ist er ein Viertel so groß.</translation>
    </message>
    <message>
        <source>It has, so stop it where it touched.</source>
        <translation>Ja, also stoppe ihn am Berührpunkt.</translation>
    </message>
    <message>
        <source>The planet has not hit the sun.</source>
        <translation>Der Planet hat die Sonne nicht getroffen.</translation>
    </message>
    <message>
        <source>Remember it, so that the planet stays there.</source>
        <translation>Merke es, damit der Planet dort bleibt.</translation>
    </message>
    <message>
        <source>Mark the crash on the timeline.</source>
        <translation>Markiere den Aufprall auf der Zeitleiste.</translation>
    </message>
    <message>
        <source>Finds the moment in this frame when the planet touched the sun, and stops it there.</source>
        <translation>Findet den Moment in diesem Frame, in dem der Planet die Sonne berührte, und stoppt ihn dort.</translation>
    </message>
    <message>
        <source>Lets gravity act for half a frame.</source>
        <translation>Lässt die Gravitation einen halben Frame lang wirken.</translation>
    </message>
    <message>
        <source>A planet that has hit the sun moves no more.</source>
        <translation>Ein Planet, der die Sonne getroffen hat, bewegt sich nicht mehr.</translation>
    </message>
    <message>
        <source>Half of the change of velocity. It comes from the pull before the move.</source>
        <translation>Die halbe Geschwindigkeitsänderung. Sie folgt aus der Anziehung vor der Bewegung.</translation>
    </message>
    <message>
        <source>Has the planet hit the sun?</source>
        <translation>Hat der Planet die Sonne getroffen?</translation>
    </message>
    <message>
        <source>The other half, from the pull after the move.</source>
        <translation>Die andere Hälfte, aus der Anziehung nach der Bewegung.</translation>
    </message>
    <message>
        <source>Going back until the distance is touch gives a quadratic equation. This is one of its numbers.</source>
        <translation>Zurückgehen, bis der Abstand touch ist, ergibt eine quadratische Gleichung. Das ist eine ihrer Zahlen.</translation>
    </message>
    <message>
        <source>This is the other. It grows with how far in the planet has sunk.</source>
        <translation>Das ist die andere. Sie wächst, je tiefer der Planet eingedrungen ist.</translation>
    </message>
    <message>
        <source>The equation&apos;s answer: how many seconds ago the planet touched.</source>
        <translation>Die Lösung der Gleichung: vor wie vielen Sekunden die Berührung war.</translation>
    </message>
    <message>
        <source>The square of the speed.</source>
        <translation>Das Quadrat des Tempos.</translation>
    </message>
    <message>
        <source>The distance between the two centres, by Pythagoras.</source>
        <translation>Der Abstand der zwei Mittelpunkte, nach Pythagoras.</translation>
    </message>
    <message>
        <source>The distance between the centres when the planet touches the sun.</source>
        <translation>Der Abstand der Mittelpunkte, wenn der Planet die Sonne berührt.</translation>
    </message>
    <message>
        <source>The x component of the velocity, in metres a second.</source>
        <translation>Die x-Komponente der Geschwindigkeit, in Metern pro Sekunde.</translation>
    </message>
    <message>
        <source>x / r picks out the x component. The minus sign points it towards the sun.</source>
        <translation>x / r liefert die x-Komponente. Das Minus richtet sie zur Sonne.</translation>
    </message>
    <message>
        <source>The planet stops on the sun&apos;s surface.</source>
        <translation>Der Planet stoppt auf der Oberfläche der Sonne.</translation>
    </message>
    <message>
        <source>The y component of the velocity. At the start it is sideways: at right angles to the pull.</source>
        <translation>Die y-Komponente der Geschwindigkeit. Am Anfang zeigt sie seitwärts: senkrecht zur Anziehung.</translation>
    </message>
    <message>
        <source>y / r picks out the y component. The minus sign points it towards the sun.</source>
        <translation>y / r liefert die y-Komponente. Das Minus richtet sie zur Sonne.</translation>
    </message>
    <message>
        <source>How far the planet starts to the right of the sun&apos;s centre, in metres.</source>
        <translation>Wie weit rechts der Sonnenmitte der Planet startet, in Metern.</translation>
    </message>
    <message>
        <source>Move by the x component of the velocity.</source>
        <translation>Bewege ihn mit der x-Komponente der Geschwindigkeit.</translation>
    </message>
    <message>
        <source>Go back to that place.</source>
        <translation>Geh an diese Stelle zurück.</translation>
    </message>
    <message>
        <source>How far the planet starts above the sun&apos;s centre.</source>
        <translation>Wie weit über der Sonnenmitte der Planet startet.</translation>
    </message>
    <message>
        <source>Move by the y component of the velocity.</source>
        <translation>Bewege ihn mit der y-Komponente der Geschwindigkeit.</translation>
    </message>
    <message>
        <source>a = (G M) / r^2 | = {GM} / {r}^2 = {a} &quot;m/s²&quot;</source>
        <translation>a = (G M) / r^2 | = {GM} / {r}^2 = {a} &quot;m/s²&quot;</translation>
    </message>
    <message>
        <source>The fall</source>
        <translation>Der Fall</translation>
    </message>
    <message>
        <source>A circular orbit, with the straight line that the planet would follow without gravity, and its fall from that line.</source>
        <translation>Eine Kreisbahn, dazu die Gerade, der der Planet ohne Gravitation folgen würde, und sein Fall von dieser Geraden.</translation>
    </message>
    <message>
        <source>r</source>
        <translation>r</translation>
    </message>
    <message>
        <source>vt</source>
        <translation>vt</translation>
    </message>
    <message>
        <source>A circle needs v² = ar, and gravity gives a = GM/r². So v² = GM/r: a wider orbit is a slower one.</source>
        <translation>Ein Kreis braucht v² = ar, und die Gravitation liefert a = GM/r². Also ist v² = GM/r: Eine weitere Bahn ist langsamer.</translation>
    </message>
    <message>
        <source>The speed at which gravity bends the path into a circle. At the start, r is x.</source>
        <translation>Das Tempo, bei dem die Gravitation die Bahn zum Kreis biegt. Am Anfang ist r gleich x.</translation>
    </message>
    <message>
        <source>A circle needs v² = ar. Write a formula for vy, so that the orbit is a circle for any start x and any GM. A square root is math.sqrt( ).</source>
        <translation>Ein Kreis braucht v² = ar. Schreibe eine Formel für vy, sodass die Bahn bei jedem Start-x und GM ein Kreis ist. Die Wurzel ist math.sqrt( ).</translation>
    </message>
    <message>
        <source>The planet travels {travelled} m in 12 s, which does not fit an orbit under this gravity. Change only the start value of vy.</source>
        <translation>Der Planet legt in 12 s {travelled} m zurück, das passt zu keiner Bahn bei dieser Gravitation. Ändere nur den Startwert von vy.</translation>
    </message>
    <message>
        <source>This sun and 1 kg planet are toys, but real ones obey the same law. GM is the sun&apos;s strength. At half the distance r, it pulls 4 times as hard.</source>
        <translation>Sonne und 1-kg-Planet sind Modelle, doch für echte gilt dasselbe Gesetz. GM ist die Stärke der Sonne. Im halben Abstand r zieht sie 4-mal so stark.</translation>
    </message>
    <message>
        <source>a = F / m = (G M) / r^2 | = {GM} / {string.format(&quot;%.2f&quot;, r)}^2 = {string.format(&quot;%.2f&quot;, a)} &quot;m/s²&quot;</source>
        <translation>a = F / m = (G M) / r^2 | = {GM} / {string.format(&quot;%.2f&quot;, r)}^2 = {string.format(&quot;%.2f&quot;, a)} &quot;m/s²&quot;</translation>
    </message>
    <message>
        <source>Distances are from centre to centre. The pull starts at 0.25 N, 2 m out. With 1 kg, the force and the acceleration are the same number.</source>
        <translation>Abstände zählen von Mitte zu Mitte. Die Anziehung beginnt mit 0.25 N in 2 m Abstand. Bei 1 kg haben Kraft und Beschleunigung denselben Zahlenwert.</translation>
    </message>
    <message>
        <source>Now throw it sideways. The slow planet curves into the sun. The faster one falls too, but it keeps missing. That is an orbit.</source>
        <translation>Wirf ihn nun seitwärts. Der langsame Planet stürzt im Bogen in die Sonne. Der schnellere fällt auch, verfehlt sie aber: eine Umlaufbahn.</translation>
    </message>
    <message>
        <source>This is Newton&apos;s cannon: a ball fired so fast that the ground curves away as quickly as it falls.</source>
        <translation>Das ist Newtons Kanone: Eine Kugel fliegt so schnell, dass sich der Boden so rasch wegkrümmt, wie sie fällt.</translation>
    </message>
    <message>
        <source>The planet goes round in a circle, at a steady speed. The green arrow is its velocity.</source>
        <translation>Der Planet kreist mit konstantem Tempo. Der grüne Pfeil ist seine Geschwindigkeit.</translation>
    </message>
    <message>
        <source>Most choose a balance of forces. Ask what a body does when the forces on it balance.</source>
        <translation>Die meisten wählen ein Kräftegleichgewicht. Frage, was ein Körper im Kräftegleichgewicht tut.</translation>
    </message>
    <message>
        <source>Which forces act on the planet?</source>
        <translation>Welche Kräfte wirken auf ihn?</translation>
    </message>
    <message>
        <source>Only gravity. Velocity is a vector, so a change of direction is an acceleration. Here gravity turns it without changing the speed.</source>
        <translation>Nur die Gravitation. Geschwindigkeit ist ein Vektor, Richtungsänderung also Beschleunigung. Hier ändert sich die Richtung, nicht das Tempo.</translation>
    </message>
    <message>
        <source>Gravity, and an equal outward force</source>
        <translation>Gravitation und gleiche Kraft nach außen</translation>
    </message>
    <message>
        <source>Balanced forces would leave the velocity as it is, and the path would be straight.</source>
        <translation>Im Kräftegleichgewicht bliebe die Geschwindigkeit gleich, und die Bahn wäre gerade.</translation>
    </message>
    <message>
        <source>Gravity, and a forward push</source>
        <translation>Gravitation und Schub nach vorn</translation>
    </message>
    <message>
        <source>Motion needs no force. With nothing to slow the planet, a forward push would keep speeding it up.</source>
        <translation>Bewegung braucht keine Kraft. Da nichts bremst, würde ein Schub den Planeten immer schneller machen.</translation>
    </message>
    <message>
        <source>Only gravity</source>
        <translation>Nur Gravitation</translation>
    </message>
    <message>
        <source>At the top of the circle, we switch gravity off.</source>
        <translation>Oben im Kreis schalten wir die Gravitation aus.</translation>
    </message>
    <message>
        <source>Afterwards, ask what an outward force would have done here. A hammer thrower lets go for the same effect.</source>
        <translation>Frage danach, was eine Kraft nach außen hier bewirkt hätte. Beim Hammerwurf hat das Loslassen dieselbe Wirkung.</translation>
    </message>
    <message>
        <source>Which way does the planet go?</source>
        <translation>Wohin fliegt der Planet?</translation>
    </message>
    <message>
        <source>With no force, the velocity stays as it was. The planet leaves along the tangent. There never was an outward force.</source>
        <translation>Ohne Kraft bleibt die Geschwindigkeit gleich. Der Planet fliegt tangential weg. Eine Kraft nach außen gab es nie.</translation>
    </message>
    <message>
        <source>The acceleration, a, points at the sun. Its x component changes vx, and its y component changes vy. Nothing pushes outwards.</source>
        <translation>Die Beschleunigung a zeigt zur Sonne. Ihre x-Komponente ändert vx, ihre y-Komponente vy. Nichts drückt nach außen.</translation>
    </message>
    <message>
        <source>x / r and y / r are the cosine and the sine of the planet&apos;s angle. These lines run before the move and after it, for half of dt each.</source>
        <translation>x / r und y / r sind Kosinus und Sinus des Winkels des Planeten. Diese Zeilen laufen vor und nach der Bewegung, je für die Hälfte von dt.</translation>
    </message>
    <message>
        <source>Straight on, to the left</source>
        <translation>Geradeaus, nach links</translation>
    </message>
    <message>
        <source>Up, directly away from the sun</source>
        <translation>Nach oben, weg von der Sonne</translation>
    </message>
    <message>
        <source>Nothing throws it outwards. It was moving to the left, and no force changes that.</source>
        <translation>Nichts wirft ihn nach außen. Er flog nach links, und keine Kraft ändert das.</translation>
    </message>
    <message>
        <source>On round, in a wider curve</source>
        <translation>Weiter, in größerem Bogen</translation>
    </message>
    <message>
        <source>A planet does not remember its curve. A path bends only while a force bends it.</source>
        <translation>Ein Planet merkt sich keine Kurve. Eine Bahn krümmt sich nur, solange eine Kraft wirkt.</translation>
    </message>
    <message>
        <source>In a short time t, the planet goes vt sideways and falls a distance d. For a circle, that fall must bring it back to the distance r.</source>
        <translation>In kurzer Zeit t fliegt der Planet vt seitwärts und fällt um d. Für einen Kreis muss ihn dieser Fall zurück auf den Abstand r bringen.</translation>
    </message>
    <message>
        <source>(r + d)^2 = r^2 + (v t)^2</source>
        <translation>(r + d)^2 = r^2 + (v t)^2</translation>
    </message>
    <message>
        <source>d ≈ (v^2 t^2) / (2 r)</source>
        <translation>d ≈ (v^2 t^2) / (2 r)</translation>
    </message>
    <message>
        <source>d = 1/2 a t^2</source>
        <translation>d = 1/2 a t^2</translation>
    </message>
    <message>
        <source>v^2 = a r | = {start.a} * {start.r} = {start.a * start.r}</source>
        <translation>v^2 = a r | = {start.a} * {start.r} = {start.a * start.r}</translation>
    </message>
    <message>
        <source>Without the fall, it would be r + d from the centre: that is Pythagoras. Multiply out, and drop d², which is tiny for a short time. The picture stretches t, so that d can be seen.</source>
        <translation>Ohne den Fall wäre er r + d von der Mitte entfernt: Das ist Pythagoras. Multipliziere aus und lass d² weg, das für kurze Zeiten winzig ist. Das Bild streckt t, damit man d sieht.</translation>
    </message>
    <message>
        <source>At 1 m/s the orbit was a circle. This planet starts from the same place at {start.vy} m/s.</source>
        <translation>Mit 1 m/s war die Bahn ein Kreis. Dieser Planet startet am selben Ort mit {start.vy} m/s.</translation>
    </message>
    <message>
        <source>Ask for a drawing first. An orbit that closes must pass through its own start. From 1.42 m/s, the planet does escape.</source>
        <translation>Lass zuerst zeichnen. Eine geschlossene Bahn muss durch ihren Start gehen. Ab 1.42 m/s entkommt der Planet wirklich.</translation>
    </message>
    <message>
        <source>What is its path?</source>
        <translation>Wie ist seine Bahn?</translation>
    </message>
    <message>
        <source>An ellipse. The planet climbs to {string.format(&apos;%.2f&apos;, at[750].r)} m, slowing down, then falls back. It is home after {string.format(&apos;%.0f&apos;, frame * dt)} s.</source>
        <translation>Eine Ellipse. Der Planet steigt auf {string.format(&apos;%.2f&apos;, at[750].r)} m, wird langsamer und fällt zurück. Nach {string.format(&apos;%.0f&apos;, frame * dt)} s ist er wieder da.</translation>
    </message>
    <message>
        <source>A bigger circle round the sun</source>
        <translation>Ein größerer Kreis um die Sonne</translation>
    </message>
    <message>
        <source>It slows down as it climbs, until it is too slow for a circle there. So it falls back.</source>
        <translation>Beim Steigen wird er langsamer, bis es dort für keinen Kreis reicht. Also fällt er zurück.</translation>
    </message>
    <message>
        <source>An oval, back to its start</source>
        <translation>Ein Oval, zurück zum Start</translation>
    </message>
    <message>
        <source>A spiral, out and out for ever</source>
        <translation>Eine Spirale, immer weiter hinaus</translation>
    </message>
    <message>
        <source>Gravity slows it all the way out. It has too little energy to get away.</source>
        <translation>Die Gravitation bremst ihn den ganzen Weg. Zum Entkommen fehlt ihm Energie.</translation>
    </message>
    <message>
        <source>Climbing trades kinetic energy for potential energy, which counts as 0 very far away. The total stays below 0, so there is no escape.</source>
        <translation>Beim Steigen wird kinetische Energie zu potenzieller, die sehr weit weg als 0 zählt. Die Summe bleibt unter 0, er entkommt also nicht.</translation>
    </message>
    <message>
        <source>The potential energy is −GMm/r. It is negative because energy must be put in to pull the two apart. Kinetic energy is never negative.</source>
        <translation>Die potenzielle Energie ist −GMm/r. Sie ist negativ, weil man Energie zuführen muss, um beide zu trennen. Kinetische Energie ist nie negativ.</translation>
    </message>
    <message>
        <source>Further out, the planet is slower. Distance times speed is the same at both ends: {start.r} × {start.vy} at the nearest, and {string.format(&apos;%.2f&apos;, r)} × {string.format(&apos;%.3f&apos;, math.sqrt(vx^2 + vy^2))} at the furthest.</source>
        <translation>Weiter außen ist der Planet langsamer. Abstand mal Tempo ist an beiden Enden gleich: {start.r} × {start.vy} am nächsten Punkt, {string.format(&apos;%.2f&apos;, r)} × {string.format(&apos;%.3f&apos;, math.sqrt(vx^2 + vy^2))} am fernsten.</translation>
    </message>
    <message>
        <source>Explain an orbit as a fall that keeps missing, with gravity as the only force.</source>
        <translation>Eine Umlaufbahn als ständiges Vorbeifallen erklären, mit der Gravitation als einziger Kraft.</translation>
    </message>
    <message>
        <source>Find the speed for a circular orbit.</source>
        <translation>Das Tempo für eine Kreisbahn bestimmen.</translation>
    </message>
    <message>
        <source>Describe how speed and energy change round an ellipse.</source>
        <translation>Beschreiben, wie sich Tempo und Energie auf einer Ellipse ändern.</translation>
    </message>
    <message>
        <source>Components of a vector, and Pythagoras.</source>
        <translation>Komponenten eines Vektors und Pythagoras.</translation>
    </message>
    <message>
        <source>Kinetic and potential energy.</source>
        <translation>Kinetische und potenzielle Energie.</translation>
    </message>
    <message>
        <source>This is a model with easy numbers: GM is 1, the planet&apos;s mass is 1 kg, and both bodies are drawn far too large. The planet pulls the sun just as hard, but the sun has so much more mass that it is held still. A frame is 0.01 s, and 100 are played each second. A flick or a crash changes the total energy.</source>
        <translation>Das ist ein Modell mit einfachen Zahlen: GM ist 1, der Planet hat 1 kg Masse, und beide Körper sind viel zu groß gezeichnet. Der Planet zieht ebenso stark an der Sonne, doch sie hat so viel mehr Masse, dass sie festgehalten wird. Ein Frame dauert 0.01 s, und pro Sekunde laufen 100. Ein Schnippen oder ein Aufprall ändert die Gesamtenergie.</translation>
    </message>
    <message>
        <source>Drop the planet, then throw it.</source>
        <translation>Den Planeten fallen lassen, dann werfen.</translation>
    </message>
    <message>
        <source>Vote on the forces, and switch gravity off.</source>
        <translation>Über die Kräfte abstimmen und die Gravitation ausschalten.</translation>
    </message>
    <message>
        <source>The code, and the speed for a circle.</source>
        <translation>Der Code und das Tempo für einen Kreis.</translation>
    </message>
    <message>
        <source>The ellipse and its energy. Let pupils flick the planet.</source>
        <translation>Die Ellipse und ihre Energie. Lass die Klasse den Planeten anschnippen.</translation>
    </message>
    <message>
        <source>Design a jump</source>
        <translation>Sprung nach Maß</translation>
    </message>
    <message>
        <source>Choose how high a jump goes and how long it takes. Two formulas give the take-off speed and the gravity.</source>
        <translation>Wähle Höhe und Dauer eines Sprungs. Zwei Formeln liefern Absprungtempo und Schwerkraft.</translation>
    </message>
    <message>
        <source>h = {h}</source>
        <translation>h = {h}</translation>
    </message>
    <message>
        <source>g = {g}</source>
        <translation>g = {g}</translation>
    </message>
    <message>
        <source>Snappy</source>
        <translation>Zackig</translation>
    </message>
    <message>
        <source>Floaty</source>
        <translation>Schwebend</translation>
    </message>
    <message>
        <source>Mark the take-off on the timeline.</source>
        <translation>Markiere den Absprung auf der Zeitleiste.</translation>
    </message>
    <message>
        <source>The x of the flag. It is something to aim for.</source>
        <translation>Das x der Fahne. Sie dient als Ziel.</translation>
    </message>
    <message>
        <source>You choose this: the height of the jump, in pixels.</source>
        <translation>Das wählst du: die Höhe des Sprungs, in Pixeln.</translation>
    </message>
    <message>
        <source>The number of frames from take-off to the top. You choose this.</source>
        <translation>Die Zahl der Frames vom Absprung bis ganz oben. Du wählst sie.</translation>
    </message>
    <message>
        <source>Is the runner in the air, or just leaving the ground?</source>
        <translation>Ist die Figur in der Luft oder hebt sie gerade ab?</translation>
    </message>
    <message>
        <source>Move by the frame&apos;s average velocity. vy drops by g during the frame, so that is vy less half of g.</source>
        <translation>Bewege mit der mittleren Geschwindigkeit. vy sinkt im Frame um g, also ist das vy minus die Hälfte von g.</translation>
    </message>
    <message>
        <source>Gravity takes {g} from vy. It does so going up, at the top and coming down.</source>
        <translation>Die Schwerkraft zieht {g} von vy ab. Das gilt im Steigen, ganz oben und im Fallen.</translation>
    </message>
    <message>
        <source>The take-off speed. It falls steadily to 0, so it must start at twice the average, h / T.</source>
        <translation>Das Absprungtempo. Es sinkt gleichmäßig auf 0, muss also beim Doppelten des Mittels h / T beginnen.</translation>
    </message>
    <message>
        <source>The gravity that takes away all of v in T frames. It is an acceleration.</source>
        <translation>Die Schwerkraft, die v in T Frames ganz abbaut. Sie ist eine Beschleunigung.</translation>
    </message>
    <message>
        <source>The sideways velocity, in pixels a frame. A jump does not change it.</source>
        <translation>Die seitliche Geschwindigkeit, in Pixeln pro Frame. Ein Sprung ändert sie nicht.</translation>
    </message>
    <message>
        <source>The run begins with a jump. vy is the vertical velocity, and positive is up.</source>
        <translation>Der Lauf beginnt mit einem Sprung. vy ist die senkrechte Geschwindigkeit, positiv ist oben.</translation>
    </message>
    <message>
        <source>Take off at {v} pixels a frame. Nothing pushes the runner up after this.</source>
        <translation>Springe mit {v} Pixeln pro Frame ab. Danach schiebt nichts die Figur nach oben.</translation>
    </message>
    <message>
        <source>Run on. A runner who leaves on the right comes back on the left.</source>
        <translation>Lauf weiter. Wer rechts hinausläuft, kommt links wieder herein.</translation>
    </message>
    <message>
        <source>Where the runner&apos;s feet start. Here y grows upward, and the ground is at 0.</source>
        <translation>Wo die Füße der Figur starten. Hier wächst y nach oben, und der Boden liegt bei 0.</translation>
    </message>
    <message>
        <source>Stand exactly on the ground, and stop falling.</source>
        <translation>Stelle die Figur genau auf den Boden und beende den Fall.</translation>
    </message>
    <message>
        <source>g = v / T = (2 h) / T^2 | = (2 * {h}) / {T}^2 = {g}</source>
        <translation>g = v / T = (2 h) / T^2 | = (2 * {h}) / {T}^2 = {g}</translation>
    </message>
    <message>
        <source>h = 1/2 v T</source>
        <translation>h = 1/2 v T</translation>
    </message>
    <message>
        <source>v = (2 h) / T | = (2 * {h}) / {T} = {v}</source>
        <translation>v = (2 h) / T | = (2 * {h}) / {T} = {v}</translation>
    </message>
    <message>
        <source>s = u t + 1/2 a t^2 = u * 1 - 1/2 g * 1^2</source>
        <translation>s = u t + 1/2 a t^2 = u * 1 - 1/2 g * 1^2</translation>
    </message>
    <message>
        <source>All of a frame&apos;s gravity is subtracted before the move. Every step up is too short, so the jump misses its height.</source>
        <translation>Die ganze Schwerkraft eines Frames wird vor der Bewegung abgezogen. Jeder Schritt aufwärts ist zu kurz, der Sprung verfehlt seine Höhe.</translation>
    </message>
    <message>
        <source>Move by the velocity at the end of the frame, which is {g / 2} below the frame&apos;s average.</source>
        <translation>Nutze die Geschwindigkeit am Frame-Ende, die {g / 2} unter dem Mittel des Frames liegt.</translation>
    </message>
    <message>
        <source>The rule of “A jump from a sine”. There is no gravity: vy follows the sine of a turning dial.</source>
        <translation>Die Regel aus „Springen mit Sinus“. Es gibt keine Schwerkraft: vy folgt dem Sinus eines drehenden Zeigers.</translation>
    </message>
    <message>
        <source>The take-off speed, and also the fastest possible fall.</source>
        <translation>Das Absprungtempo und zugleich der schnellstmögliche Fall.</translation>
    </message>
    <message>
        <source>Move by the velocity: up if it is positive, down if it is negative.</source>
        <translation>Bewege die Figur um die Geschwindigkeit: positiv nach oben, negativ nach unten.</translation>
    </message>
    <message>
        <source>Point the dial, an imagined angle, straight up. There its sine is 1.</source>
        <translation>Stelle den Zeiger, einen gedachten Winkel, senkrecht nach oben. Dort ist sein Sinus 1.</translation>
    </message>
    <message>
        <source>Turn the dial for the next frame, but never past 270°, the fastest fall.</source>
        <translation>Drehe den Zeiger für den nächsten Frame, höchstens bis 270°, dem schnellsten Fall.</translation>
    </message>
    <message>
        <source>Sine</source>
        <translation>Sinus</translation>
    </message>
    <message>
        <source>The run to the flag takes (flag - x) / vx frames. The top of the jump comes after half of them.</source>
        <translation>Der Weg zur Fahne dauert (flag - x) / vx Frames. Nach der Hälfte ist der Sprung am höchsten.</translation>
    </message>
    <message>
        <source>Distance over speed is the time in the air. Half of it is spent going up.</source>
        <translation>Strecke durch Tempo ist die Zeit in der Luft. Die Hälfte davon geht es aufwärts.</translation>
    </message>
    <message>
        <source>T is the time to the top. Give it a formula, so that the first jump lands at the flag and is still h high. It must work for other values of x, vx and flag.</source>
        <translation>T ist die Steigzeit. Gib ihr eine Formel, sodass der erste Sprung an der Fahne landet und h hoch bleibt. Sie muss auch für andere x, vx und flag gelten.</translation>
    </message>
    <message>
        <source>In frame {frame}, x goes from {before.x} to {x}. The runner should keep a steady vx of {start.vx}.</source>
        <translation>In Frame {frame} geht x von {before.x} auf {x}. Die Figur soll ein konstantes vx von {start.vx} behalten.</translation>
    </message>
    <message>
        <source>The runner never leaves the ground. The jump should be {start.h} px high.</source>
        <translation>Die Figur hebt nie ab. Der Sprung soll {start.h} px hoch sein.</translation>
    </message>
    <message>
        <source>The runner is still in the air at frame {frame}, and should land after {start.flag - start.x} px.</source>
        <translation>Die Figur ist in Frame {frame} noch in der Luft und soll nach {start.flag - start.x} px landen.</translation>
    </message>
    <message>
        <source>The jump is {length} px long, but the flag is {start.flag - start.x} px from the take-off.</source>
        <translation>Der Sprung ist {length} px weit, doch bis zur Fahne sind es {start.flag - start.x} px.</translation>
    </message>
    <message>
        <source>The jump lands at the flag, but it is {peak} px high, and should be {start.h}.</source>
        <translation>Der Sprung landet an der Fahne, ist aber {peak} px hoch statt {start.h}.</translation>
    </message>
    <message>
        <source>A game maker wants a jump that is h = {h} px high, and takes T = {T} frames to the top. What take-off speed and gravity will do that?</source>
        <translation>Ein Spiel braucht einen Sprung, der h = {h} px hoch ist und T = {T} Frames steigt. Welches Absprungtempo und welche Schwerkraft passen?</translation>
    </message>
    <message>
        <source>Ask how they would find the two by trial and error. Each one changes both the height and the time.</source>
        <translation>Frage, wie man beide durch Probieren fände. Jeder der Werte ändert sowohl Höhe als auch Dauer.</translation>
    </message>
    <message>
        <source>The runner jumps straight up, and will be {h} px high after {T} frames.</source>
        <translation>Die Figur springt senkrecht und ist nach {T} Frames {h} px hoch.</translation>
    </message>
    <message>
        <source>Most say 50. Afterwards, point at the dots: they crowd together near the top.</source>
        <translation>Die meisten sagen 50. Zeige danach auf die Punkte: Oben drängen sie sich.</translation>
    </message>
    <message>
        <source>How high are the feet after half that time, {T / 2} frames?</source>
        <translation>Wie hoch sind die Füße nach der halben Zeit, {T / 2} Frames?</translation>
    </message>
    <message>
        <source>{y} px already. The runner is fastest at take-off, and needs the other {T - frame} frames for the last {h - y} px.</source>
        <translation>Schon {y} px. Beim Absprung ist die Figur am schnellsten und braucht die übrigen {T - frame} Frames für die letzten {h - y} px.</translation>
    </message>
    <message>
        <source>A quarter of the way: {h / 4} px</source>
        <translation>Ein Viertel der Höhe: {h / 4} px</translation>
    </message>
    <message>
        <source>That would need a slow start. A jump is fastest at take-off.</source>
        <translation>Das wäre ein langsamer Start. Beim Absprung ist sie am schnellsten.</translation>
    </message>
    <message>
        <source>Halfway: {h / 2} px</source>
        <translation>Die Hälfte: {h / 2} px</translation>
    </message>
    <message>
        <source>That would need a steady speed. Gravity slows the runner all the way up.</source>
        <translation>Das gilt bei konstantem Tempo. Die Schwerkraft bremst die Figur bis ganz oben.</translation>
    </message>
    <message>
        <source>Three quarters of the way: {0.75 * h} px</source>
        <translation>Drei Viertel der Höhe: {0.75 * h} px</translation>
    </message>
    <message>
        <source>Once the feet have left the ground, only gravity changes the velocity, vy.</source>
        <translation>Nach dem Absprung ändert nur die Schwerkraft die Geschwindigkeit vy.</translation>
    </message>
    <message>
        <source>Expect an arch (the height) or a V (the speed). Ask what the sign of vy is on the way down.</source>
        <translation>Rechne mit einem Bogen (Höhe) oder einem V (Tempo). Frage nach dem Vorzeichen von vy beim Fallen.</translation>
    </message>
    <message>
        <source>vy starts at {vy}, and the top is at frame {T}. Sketch vy for the whole jump. Up is positive.</source>
        <translation>vy startet bei {vy}, der Gipfel ist in Frame {T}. Skizziere vy für den ganzen Sprung. Oben ist positiv.</translation>
    </message>
    <message>
        <source>One straight line, through 0 at the top. vy loses the same amount in every frame: that is gravity&apos;s acceleration, g.</source>
        <translation>Eine einzige Gerade, am Gipfel durch 0. vy verliert in jedem Frame gleich viel: Das ist die Fallbeschleunigung g.</translation>
    </message>
    <message>
        <source>The area under the vy graph is the displacement. It is a triangle, T wide and v tall, and it must equal h. That fixes the take-off speed, v.</source>
        <translation>Die Fläche unter dem vy-Graphen ist die Verschiebung: ein Dreieck, T breit und v hoch. Sie muss h sein. Das legt das Absprungtempo v fest.</translation>
    </message>
    <message>
        <source>Another way to say it: the average speed is h / T, and a steady fall to 0 must start from twice the average.</source>
        <translation>Anders gesagt: Das mittlere Tempo ist h / T, und wer gleichmäßig auf 0 abbremst, muss mit dem Doppelten beginnen.</translation>
    </message>
    <message>
        <source>The gold jump feels floaty. The blue one is to be just as high, but reach the top in half the time.</source>
        <translation>Der goldene Sprung wirkt schwebend. Der blaue soll gleich hoch sein, aber in der halben Zeit oben.</translation>
    </message>
    <message>
        <source>Take it in two parts: what happens to v, and how long gravity has to take v away.</source>
        <translation>Geh in zwei Teilen vor: Was passiert mit v, und wie viel Zeit hat die Schwerkraft, v abzubauen?</translation>
    </message>
    <message>
        <source>How strong must the blue runner&apos;s gravity be?</source>
        <translation>Wie stark muss die Schwerkraft bei Blau sein?</translation>
    </message>
    <message>
        <source>g is {g}, not {g / 4}. Half the time needs twice the take-off speed, and gravity has only half as long to take it all away.</source>
        <translation>g ist {g}, nicht {g / 4}. Die halbe Zeit braucht das doppelte Absprungtempo, und die Schwerkraft hat nur halb so lange, es abzubauen.</translation>
    </message>
    <message>
        <source>The same: just take off faster</source>
        <translation>Gleich: nur schneller abspringen</translation>
    </message>
    <message>
        <source>With the same gravity, a faster take-off goes higher and takes longer.</source>
        <translation>Bei gleicher Schwerkraft führt ein schnellerer Absprung höher und dauert länger.</translation>
    </message>
    <message>
        <source>Four times as strong</source>
        <translation>Viermal so stark</translation>
    </message>
    <message>
        <source>Twice as strong</source>
        <translation>Doppelt so stark</translation>
    </message>
    <message>
        <source>That allows for half the time, but there is also twice the speed to take away.</source>
        <translation>Das gleicht die halbe Zeit aus, aber es ist auch doppeltes Tempo abzubauen.</translation>
    </message>
    <message>
        <source>Gravity must take away all of v in T frames, so the slope of the vy graph is −g. Put in v = 2h / T, and T is squared.</source>
        <translation>Die Schwerkraft muss v in T Frames abbauen, die Steigung des vy-Graphen ist also −g. Setze v = 2h / T ein, und T steht im Quadrat.</translation>
    </message>
    <message>
        <source>g = v / T | = {v} / {T} = {g}</source>
        <translation>g = v / T | = {v} / {T} = {g}</translation>
    </message>
    <message>
        <source>g = (2 h) / T^2 | = (2 * {h}) / {T}^2 = {g}</source>
        <translation>g = (2 h) / T^2 | = (2 * {h}) / {T}^2 = {g}</translation>
    </message>
    <message>
        <source>Check it against the last step: T = 10 gives 200 / 100 = 2.</source>
        <translation>Prüfe es am letzten Schritt: T = 10 ergibt 200 / 100 = 2.</translation>
    </message>
    <message>
        <source>Many games subtract all of g first, and then move. The take-off speed and g are still the ones worked out for the height h.</source>
        <translation>Viele Spiele ziehen erst das ganze g ab und bewegen dann. Absprungtempo und g sind weiter die für die Höhe h berechneten.</translation>
    </message>
    <message>
        <source>Ask which vy the move uses: the fastest in the frame, or the slowest? The jump falls short by v / 2.</source>
        <translation>Frage, welches vy die Bewegung nutzt: das größte im Frame oder das kleinste? Der Sprung bleibt um v / 2 zu niedrig.</translation>
    </message>
    <message>
        <source>h is {h}. How high does this jump go?</source>
        <translation>h ist {h}. Wie hoch geht dieser Sprung?</translation>
    </message>
    <message>
        <source>Only {y} px: each step is g / 2 too short. Our own code moves by the frame&apos;s average velocity, vy − g / 2, and reaches {h}.</source>
        <translation>Nur {y} px: Jeder Schritt ist g / 2 zu kurz. Unser Code nutzt die mittlere Geschwindigkeit des Frames, vy − g / 2, und erreicht {h}.</translation>
    </message>
    <message>
        <source>Less than {h} px</source>
        <translation>Weniger als {h} px</translation>
    </message>
    <message>
        <source>Exactly {h} px</source>
        <translation>Genau {h} px</translation>
    </message>
    <message>
        <source>The formulas assume that vy falls smoothly. This code uses each frame&apos;s lowest vy for the whole frame.</source>
        <translation>Die Formeln setzen ein stetig sinkendes vy voraus. Dieser Code nutzt im ganzen Frame dessen kleinstes vy.</translation>
    </message>
    <message>
        <source>More than {h} px</source>
        <translation>Mehr als {h} px</translation>
    </message>
    <message>
        <source>That happens if you move first. Here the runner is slowed before each step.</source>
        <translation>Das passiert, wenn man zuerst bewegt. Hier wird vor jedem Schritt gebremst.</translation>
    </message>
    <message>
        <source>Both jumps rise about 100 px in 15 frames. The sine&apos;s vy is a curve, so its acceleration changes. Gravity&apos;s never does.</source>
        <translation>Beide Sprünge steigen in 15 Frames etwa 100 px. Beim Sinus ist vy eine Kurve, die Beschleunigung ändert sich. Bei Schwerkraft nie.</translation>
    </message>
    <message>
        <source>The sine jump keeps its speed for longer, so it can start slower: 10 against 13.3. Ask which is easier to design.</source>
        <translation>Der Sinussprung hält sein Tempo länger und kann daher langsamer starten: 10 statt 13.3. Frage, welcher leichter zu entwerfen ist.</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Schwerkraft</translation>
    </message>
    <message>
        <source>Now you are the designer. Choose h and T, press Play, and jump with the up key. The code works out v and g.</source>
        <translation>Jetzt entwirfst du. Wähle h und T, drücke Start und springe mit der Taste hoch. Der Code berechnet v und g.</translation>
    </message>
    <message>
        <source>Ask for a flea, an astronaut and a knight in armour. Which sliders change the length of the jump, and which does not?</source>
        <translation>Lass einen Floh, eine Astronautin und einen Ritter in Rüstung bauen. Welche Regler ändern die Sprungweite, welcher nicht?</translation>
    </message>
    <message>
        <source>Ask how many frames the run to the flag takes. A jump of twice the right length has forgotten the way down.</source>
        <translation>Frage, wie viele Frames der Weg zur Fahne dauert. Ist der Sprung doppelt so weit wie nötig, wurde der Weg nach unten vergessen.</translation>
    </message>
    <message>
        <source>Work out a jump&apos;s take-off speed and gravity from its height and its time.</source>
        <translation>Absprungtempo und Schwerkraft eines Sprungs aus Höhe und Dauer berechnen.</translation>
    </message>
    <message>
        <source>Read the height as an area, and gravity as a slope, on the velocity graph.</source>
        <translation>Im Geschwindigkeitsgraphen die Höhe als Fläche und die Schwerkraft als Steigung ablesen.</translation>
    </message>
    <message>
        <source>Tell a jump under gravity from a sine jump by its velocity graph.</source>
        <translation>Einen Sprung mit Schwerkraft am Geschwindigkeitsgraphen von einem Sinussprung unterscheiden.</translation>
    </message>
    <message>
        <source>Gravity changes the velocity, and the velocity changes the position.</source>
        <translation>Die Schwerkraft ändert die Geschwindigkeit, und die Geschwindigkeit ändert die Position.</translation>
    </message>
    <message>
        <source>Here y grows upward, so g is taken from vy. T is the time to the top: the whole jump lasts 2T. With a whole number for T, the feet are at exactly h after T frames. The two arrows have different scales, since one is a velocity and the other an acceleration.</source>
        <translation>Hier wächst y nach oben, also wird g von vy abgezogen. T ist die Steigzeit: Der ganze Sprung dauert 2T. Bei ganzzahligem T sind die Füße nach T Frames genau bei h. Die zwei Pfeile haben verschiedene Maßstäbe, da einer eine Geschwindigkeit und der andere eine Beschleunigung ist.</translation>
    </message>
    <message>
        <source>Watch the jump, predict its height and sketch its velocity.</source>
        <translation>Den Sprung ansehen, seine Höhe vorhersagen und seine Geschwindigkeit skizzieren.</translation>
    </message>
    <message>
        <source>Find v from the area and g from the slope.</source>
        <translation>v aus der Fläche und g aus der Steigung bestimmen.</translation>
    </message>
    <message>
        <source>Two other ways to code a jump.</source>
        <translation>Zwei andere Arten, einen Sprung zu programmieren.</translation>
    </message>
    <message>
        <source>Design a jump and play it.</source>
        <translation>Einen Sprung entwerfen und spielen.</translation>
    </message>
    <message>
        <source>Chase a target</source>
        <translation>Ein Ziel verfolgen</translation>
    </message>
    <message>
        <source>Subtract, normalise, scale: three moves that chase the mouse at a steady speed. Easing needs less code, but never arrives.</source>
        <translation>Subtrahieren, normieren, skalieren: So jagt man die Maus mit festem Tempo. Easing braucht weniger Code, kommt aber nie an.</translation>
    </message>
    <message>
        <source>dx = {tx - x}</source>
        <translation>dx = {tx - x}</translation>
    </message>
    <message>
        <source>dy = {ty - y}</source>
        <translation>dy = {ty - y}</translation>
    </message>
    <message>
        <source>d = {math.sqrt((tx - x) ^ 2 + (ty - y) ^ 2)}</source>
        <translation>d = {math.sqrt((tx - x) ^ 2 + (ty - y) ^ 2)}</translation>
    </message>
    <message>
        <source>Distance left</source>
        <translation>Restabstand</translation>
    </message>
    <message>
        <source>Subtract: target minus chaser. This vector is the displacement from here to there.</source>
        <translation>Subtrahiere: Ziel minus Verfolger. Dieser Vektor ist die Verschiebung von hier nach dort.</translation>
    </message>
    <message>
        <source>The distance to the target, by Pythagoras. It is the vector&apos;s magnitude, or length.</source>
        <translation>Der Abstand zum Ziel, nach Pythagoras. Er ist der Betrag des Vektors, seine Länge.</translation>
    </message>
    <message>
        <source>False to seek at a steady speed. True to ease by a share.</source>
        <translation>Bei false wird das Ziel mit festem Tempo angesteuert, bei true per Easing um einen Anteil.</translation>
    </message>
    <message>
        <source>Lets the mouse move the target while the run plays.</source>
        <translation>Lässt die Maus das Ziel bewegen, während der Lauf spielt.</translation>
    </message>
    <message>
        <source>Is the easing switch on?</source>
        <translation>Ist Easing eingeschaltet?</translation>
    </message>
    <message>
        <source>The mouse reads (0, 0) until it has been over the stage. Has it?</source>
        <translation>Die Maus meldet (0, 0), bis sie über der Bühne war. War sie das schon?</translation>
    </message>
    <message>
        <source>Where the mouse is on the stage.</source>
        <translation>Wo die Maus auf der Bühne ist.</translation>
    </message>
    <message>
        <source>Put the target where the mouse is.</source>
        <translation>Setze das Ziel an den Ort der Maus.</translation>
    </message>
    <message>
        <source>The share of the remaining distance that each frame of easing covers.</source>
        <translation>Der Anteil des Restabstands, den Easing pro Frame zurücklegt.</translation>
    </message>
    <message>
        <source>How far the chaser goes in each frame, in pixels.</source>
        <translation>Wie weit der Verfolger pro Frame geht, in Pixeln.</translation>
    </message>
    <message>
        <source>Where the target is, until the mouse moves it.</source>
        <translation>Wo das Ziel liegt, bis die Maus es bewegt.</translation>
    </message>
    <message>
        <source>The mouse is the new target.</source>
        <translation>Die Maus ist das neue Ziel.</translation>
    </message>
    <message>
        <source>Normalise: divide by the length. This unit vector points the same way, and is 1 long.</source>
        <translation>Normiere: Teile durch die Länge. Dieser Einheitsvektor hat dieselbe Richtung und die Länge 1.</translation>
    </message>
    <message>
        <source>The chaser&apos;s velocity, in pixels a frame. It starts at rest.</source>
        <translation>Die Geschwindigkeit des Verfolgers, in Pixeln pro Frame. Anfangs ruht er.</translation>
    </message>
    <message>
        <source>Go {share * 100}% of the way. Nothing is normalised, so a nearer target means a shorter step.</source>
        <translation>Geh {share * 100}% des Wegs. Nichts wird normiert, ein näheres Ziel heißt also ein kürzerer Schritt.</translation>
    </message>
    <message>
        <source>Step exactly onto the target. So the chaser never overshoots, and never divides by 0.</source>
        <translation>Tritt genau aufs Ziel. So schießt der Verfolger nie darüber hinaus und teilt nie durch 0.</translation>
    </message>
    <message>
        <source>Scale: stretch the unit vector until it is {speed} long.</source>
        <translation>Skaliere: Strecke den Einheitsvektor auf die Länge {speed}.</translation>
    </message>
    <message>
        <source>Where the chaser starts. A bigger y is lower down.</source>
        <translation>Wo der Verfolger startet. Ein größeres y liegt tiefer.</translation>
    </message>
    <message>
        <source>Move by the velocity.</source>
        <translation>Bewege ihn um die Geschwindigkeit.</translation>
    </message>
    <message>
        <source>d = sqrt(dx^2 + dy^2) | = sqrt({dx}^2 + {dy}^2) = {d}</source>
        <translation>d = sqrt(dx^2 + dy^2) | = sqrt({dx}^2 + {dy}^2) = {d}</translation>
    </message>
    <message>
        <source>(1 - &quot;share&quot;) d | = {1 - share} * {d} = {(1 - share) * d} &quot;px left&quot;</source>
        <translation>(1 - &quot;share&quot;) d | = {1 - share} * {d} = {(1 - share) * d} &quot;px übrig&quot;</translation>
    </message>
    <message>
        <source>Backwards</source>
        <translation>Verkehrt</translation>
    </message>
    <message>
        <source>The subtraction is the wrong way round. The vector points away from the target, so the chaser flees.</source>
        <translation>Die Subtraktion ist vertauscht. Der Vektor zeigt vom Ziel weg, also flieht der Verfolger.</translation>
    </message>
    <message>
        <source>Chaser minus target: the displacement from the target to the chaser.</source>
        <translation>Verfolger minus Ziel: die Verschiebung vom Ziel zum Verfolger.</translation>
    </message>
    <message>
        <source>Easing</source>
        <translation>Easing</translation>
    </message>
    <message>
        <source>Each frame covers a share of the distance that is left. It starts fast, slows down, and never quite arrives.</source>
        <translation>Jeder Frame legt einen Anteil des Restabstands zurück. Das beginnt schnell, wird langsamer und kommt nie ganz an.</translation>
    </message>
    <message>
        <source>{math.sqrt((tx - x) ^ 2 + (ty - y) ^ 2)} px to go</source>
        <translation>noch {math.sqrt((tx - x) ^ 2 + (ty - y) ^ 2)} px</translation>
    </message>
    <message>
        <source>step {math.sqrt(vx ^ 2 + vy ^ 2)}</source>
        <translation>Schritt {math.sqrt(vx ^ 2 + vy ^ 2)}</translation>
    </message>
    <message>
        <source>Too fast</source>
        <translation>Zu schnell</translation>
    </message>
    <message>
        <source>Easing with a speed limit that no line uses yet. The further the target, the wilder the first step.</source>
        <translation>Easing mit einem Tempolimit, das noch keine Zeile nutzt. Je ferner das Ziel, desto wilder der erste Schritt.</translation>
    </message>
    <message>
        <source>The longest step that the chaser should take, in pixels.</source>
        <translation>Der längste Schritt, den der Verfolger machen soll, in Pixeln.</translation>
    </message>
    <message>
        <source>The chaser seeks at full speed while easing would be faster, and then eases to a gentle stop.</source>
        <translation>Der Verfolger steuert mit vollem Tempo an, solange Easing schneller wäre, und hält dann per Easing sanft an.</translation>
    </message>
    <message>
        <source>Would the easing step be longer than the limit?</source>
        <translation>Wäre der Easing-Schritt länger als das Limit?</translation>
    </message>
    <message>
        <source>The easing step is within the limit, so take it.</source>
        <translation>Der Easing-Schritt liegt im Limit, also mach ihn.</translation>
    </message>
    <message>
        <source>Give easing a speed limit. A step that is longer than speed must be shortened to speed, still straight at the target. Other steps stay as they are.</source>
        <translation>Gib dem Easing ein Tempolimit. Ein Schritt, der länger als speed ist, wird auf speed gekürzt und zeigt weiter aufs Ziel. Andere Schritte bleiben.</translation>
    </message>
    <message>
        <source>In frame {frame} the position is no longer a number. The target was {gap} px away: did a line divide by 0?</source>
        <translation>In Frame {frame} ist die Position keine Zahl mehr. Das Ziel war {gap} px entfernt: Hat eine Zeile durch 0 geteilt?</translation>
    </message>
    <message>
        <source>The step in frame {frame} is {stride} px long, and the limit is {start.speed}.</source>
        <translation>Der Schritt in Frame {frame} ist {stride} px lang, das Limit ist {start.speed}.</translation>
    </message>
    <message>
        <source>In frame {frame} the target is {gap} px away. The step is {stride} px long, and should be {wanted}.</source>
        <translation>In Frame {frame} ist das Ziel {gap} px entfernt. Der Schritt ist {stride} px lang statt {wanted}.</translation>
    </message>
    <message>
        <source>The step in frame {frame} is not straight at the target. It is {stride} px long, but the distance goes from {gap} to {left}.</source>
        <translation>Der Schritt in Frame {frame} zeigt nicht genau aufs Ziel. Er ist {stride} px lang, doch der Abstand geht von {gap} auf {left}.</translation>
    </message>
    <message>
        <source>The target is the mouse. Wherever it goes, the chaser heads straight for it at {speed} px a frame. How does it know which way to go?</source>
        <translation>Das Ziel ist die Maus. Wo sie auch ist, der Verfolger geht mit {speed} px pro Frame direkt auf sie zu. Woher kennt er die Richtung?</translation>
    </message>
    <message>
        <source>Ask where games use this: homing missiles, pets, enemies. Then press Play and lead it with the mouse.</source>
        <translation>Frage, wo Spiele das nutzen: Lenkraketen, Haustiere, Gegner. Drücke dann Start und führe ihn mit der Maus.</translation>
    </message>
    <message>
        <source>First subtract. (dx, dy) is a vector: the displacement from chaser to target. Its components are dx and dy, and its magnitude is its length, d.</source>
        <translation>Subtrahiere zuerst. (dx, dy) ist ein Vektor: die Verschiebung vom Verfolger zum Ziel. dx und dy sind seine Komponenten, sein Betrag ist die Länge d.</translation>
    </message>
    <message>
        <source>dx = tx - x | = {tx} - {x} = {dx}</source>
        <translation>dx = tx - x | = {tx} - {x} = {dx}</translation>
    </message>
    <message>
        <source>dy = ty - y | = {ty} - {y} = {dy}</source>
        <translation>dy = ty - y | = {ty} - {y} = {dy}</translation>
    </message>
    <message>
        <source>d = sqrt(dx^2 + dy^2) | = {d}</source>
        <translation>d = sqrt(dx^2 + dy^2) | = {d}</translation>
    </message>
    <message>
        <source>The chaser is at (60, 80) and the target at (300, 400). Have them do both subtractions aloud.</source>
        <translation>Der Verfolger ist bei (60, 80), das Ziel bei (300, 400). Lass beide Subtraktionen laut rechnen.</translation>
    </message>
    <message>
        <source>Someone has typed the subtraction the other way round.</source>
        <translation>Jemand hat die Subtraktion andersherum getippt.</translation>
    </message>
    <message>
        <source>The mistake is a feature too: this is how a game makes something flee.</source>
        <translation>Der Fehler ist auch nützlich: So lässt ein Spiel etwas fliehen.</translation>
    </message>
    <message>
        <source>What does the chaser do now?</source>
        <translation>Was tut der Verfolger jetzt?</translation>
    </message>
    <message>
        <source>Both components change sign, so the vector points the opposite way. To go somewhere, take “there minus here”.</source>
        <translation>Beide Komponenten wechseln das Vorzeichen, der Vektor kehrt sich um. Um irgendwohin zu kommen, rechne „dort minus hier“.</translation>
    </message>
    <message>
        <source>It chases, as before</source>
        <translation>Er verfolgt, wie zuvor</translation>
    </message>
    <message>
        <source>The distance is the same either way round, but both components change sign.</source>
        <translation>Der Abstand bleibt gleich, aber beide Komponenten wechseln das Vorzeichen.</translation>
    </message>
    <message>
        <source>It runs away</source>
        <translation>Er läuft weg</translation>
    </message>
    <message>
        <source>It stays where it is</source>
        <translation>Er bleibt stehen</translation>
    </message>
    <message>
        <source>A negative component is still a move: to the left, or up.</source>
        <translation>Auch eine negative Komponente bewegt ihn: nach links oder oben.</translation>
    </message>
    <message>
        <source>The subtraction is right again. The vector points at the target, but it is far too long for one step.</source>
        <translation>Die Subtraktion stimmt wieder. Der Vektor zeigt aufs Ziel, ist aber viel zu lang für einen Schritt.</translation>
    </message>
    <message>
        <source>Test each choice twice: does it point at the target, and how long is it?</source>
        <translation>Prüfe jede Antwort zweimal: Zeigt sie aufs Ziel, und wie lang ist sie?</translation>
    </message>
    <message>
        <source>Which step (vx, vy) heads straight for the target at a speed of {speed}?</source>
        <translation>Welcher Schritt (vx, vy) führt mit Tempo {speed} direkt zum Ziel?</translation>
    </message>
    <message>
        <source>({vx}, {vy}) makes the same triangle, with each side divided by {d / speed}. So it points the same way, and it is {speed} long.</source>
        <translation>({vx}, {vy}) bildet dasselbe Dreieck, jede Seite geteilt durch {d / speed}. Die Richtung ist also gleich, und die Länge ist {speed}.</translation>
    </message>
    <message>
        <source>(5, 5)</source>
        <translation>(5, 5)</translation>
    </message>
    <message>
        <source>That heads off at 45°, and is about 7.07 long. Speed is the length of the whole step.</source>
        <translation>Das geht in Richtung 45° und ist etwa 7.07 lang. Das Tempo ist die Länge des ganzen Schritts.</translation>
    </message>
    <message>
        <source>(2, 3)</source>
        <translation>(2, 3)</translation>
    </message>
    <message>
        <source>Components do not add up to the speed. By Pythagoras, this step is only about 3.61 long.</source>
        <translation>Das Tempo ist nicht die Summe der Komponenten. Nach Pythagoras ist dieser Schritt nur etwa 3.61 lang.</translation>
    </message>
    <message>
        <source>(3, 4)</source>
        <translation>(3, 4)</translation>
    </message>
    <message>
        <source>To normalise a vector, divide it by its length. That leaves a unit vector: the same direction, 1 long. Then scale it by the speed.</source>
        <translation>Zum Normieren teilst du einen Vektor durch seine Länge. Es bleibt ein Einheitsvektor: gleiche Richtung, Länge 1. Skaliere ihn dann mit speed.</translation>
    </message>
    <message>
        <source>vx = dx / d * &quot;speed&quot; | = {dx} / {d} * {speed} = {vx}</source>
        <translation>vx = dx / d * &quot;speed&quot; | = {dx} / {d} * {speed} = {vx}</translation>
    </message>
    <message>
        <source>vy = dy / d * &quot;speed&quot; | = {dy} / {d} * {speed} = {vy}</source>
        <translation>vy = dy / d * &quot;speed&quot; | = {dy} / {d} * {speed} = {vy}</translation>
    </message>
    <message>
        <source>Check that 0.6² + 0.8² = 1. The two components are the cosine and the sine of the heading, with no angle needed.</source>
        <translation>Prüfe, dass 0.6² + 0.8² = 1 ist. Die zwei Komponenten sind Kosinus und Sinus der Richtung, ganz ohne Winkel.</translation>
    </message>
    <message>
        <source>This is called seeking. The distance falls by {speed} in every frame, so its graph is straight, and the chaser arrives in frame 100.</source>
        <translation>Das heißt Ansteuern. Der Abstand sinkt pro Frame um {speed}, sein Graph ist also gerade, und der Verfolger kommt in Frame 100 an.</translation>
    </message>
    <message>
        <source>Ask what would happen on the target without the else: d is 0, and the code would divide by it.</source>
        <translation>Frage, was auf dem Ziel ohne das else geschähe: d ist 0, und der Code würde dadurch teilen.</translation>
    </message>
    <message>
        <source>Easing is another way to chase: each frame covers a share of the way to the target.</source>
        <translation>Easing verfolgt anders: Jeder Frame legt einen Anteil des Wegs zum Ziel zurück.</translation>
    </message>
    <message>
        <source>Ask how long the second step is. It is a tenth of 450, not of 500.</source>
        <translation>Frage, wie lang der zweite Schritt ist. Er ist ein Zehntel von 450, nicht von 500.</translation>
    </message>
    <message>
        <source>share is {share}, a tenth. Where is the chaser after ten frames?</source>
        <translation>share ist {share}, ein Zehntel. Wo ist der Verfolger nach zehn Frames?</translation>
    </message>
    <message>
        <source>It still has {string.format(&apos;%.2f&apos;, (1 - share) * d)} px to go. The dots close up, because each step is a tenth of a shrinking distance.</source>
        <translation>Ihm fehlen noch {string.format(&apos;%.2f&apos;, (1 - share) * d)} px. Die Punkte rücken zusammen: Jeder Schritt ist ein Zehntel eines sinkenden Abstands.</translation>
    </message>
    <message>
        <source>Exactly on the target</source>
        <translation>Genau auf dem Ziel</translation>
    </message>
    <message>
        <source>Only the first step is a tenth of the whole way. Each later one is a tenth of what is left.</source>
        <translation>Nur der erste Schritt ist ein Zehntel des ganzen Wegs. Jeder weitere ist ein Zehntel vom Rest.</translation>
    </message>
    <message>
        <source>Short of the target</source>
        <translation>Vor dem Ziel</translation>
    </message>
    <message>
        <source>Past the target</source>
        <translation>Hinter dem Ziel</translation>
    </message>
    <message>
        <source>The velocity is worked out afresh in each frame, so no speed builds up.</source>
        <translation>Die Geschwindigkeit wird pro Frame neu berechnet, Tempo baut sich nicht auf.</translation>
    </message>
    <message>
        <source>Four frames into a race, easing is far ahead of seeking at a steady speed.</source>
        <translation>Nach vier Frames liegt Easing im Rennen weit vor dem Ansteuern mit festem Tempo.</translation>
    </message>
    <message>
        <source>Ask whether nine tenths of something can ever be nothing.</source>
        <translation>Frage, ob neun Zehntel von etwas je nichts sein können.</translation>
    </message>
    <message>
        <source>Seeking</source>
        <translation>Ansteuern</translation>
    </message>
    <message>
        <source>Which is first to be exactly on the target?</source>
        <translation>Wer ist zuerst genau auf dem Ziel?</translation>
    </message>
    <message>
        <source>The gold one is there in frame {frame}. The blue one only looks there: it is {string.format(&apos;%.3f&apos;, (1 - share) * d)} px short, and will always have some way to go.</source>
        <translation>Gold ist in Frame {frame} da. Bei Blau sieht es nur so aus: Es fehlen {string.format(&apos;%.3f&apos;, (1 - share) * d)} px, und etwas wird immer fehlen.</translation>
    </message>
    <message>
        <source>The gold one, seeking</source>
        <translation>Gold, mit Ansteuern</translation>
    </message>
    <message>
        <source>The blue one, easing</source>
        <translation>Blau, mit Easing</translation>
    </message>
    <message>
        <source>It is first to get close, but every step leaves nine tenths of the distance.</source>
        <translation>Er ist zuerst nah dran, doch jeder Schritt lässt neun Zehntel des Abstands übrig.</translation>
    </message>
    <message>
        <source>It looks like a tie, but the blue one is still a tiny way short.</source>
        <translation>Es wirkt wie Gleichstand, doch Blau fehlt noch ein winziges Stück.</translation>
    </message>
    <message>
        <source>Each frame multiplies the distance by {1 - share}, so easing never reaches 0. A game must ask “is it close enough?”, not “is it there?”.</source>
        <translation>Jeder Frame multipliziert den Abstand mit {1 - share}, Easing erreicht also nie 0. Ein Spiel muss „nah genug?“ fragen, nicht „angekommen?“.</translation>
    </message>
    <message>
        <source>d_n = d_0 (1 - &quot;share&quot;)^n</source>
        <translation>d_n = d_0 (1 - &quot;share&quot;)^n</translation>
    </message>
    <message>
        <source>d_10 = {at[1].d} * {1 - share}^10 | = {at[11].d}</source>
        <translation>d_10 = {at[1].d} * {1 - share}^10 | = {at[11].d}</translation>
    </message>
    <message>
        <source>d_100 = {at[1].d} * {1 - share}^100 | = {(1 - share) * d}</source>
        <translation>d_100 = {at[1].d} * {1 - share}^100 | = {(1 - share) * d}</translation>
    </message>
    <message>
        <source>Cameras and menus ease, because it looks smooth. Bullets and enemies seek. Ask why.</source>
        <translation>Kameras und Menüs nutzen Easing, weil es weich aussieht. Geschosse und Gegner steuern an. Frage, warum.</translation>
    </message>
    <message>
        <source>Ask how long the easing step is, and what to do when that is too long. A limit on vx and vy separately bends the path.</source>
        <translation>Frage, wie lang der Easing-Schritt ist und was zu tun ist, wenn er zu lang ist. Getrennte Limits für vx und vy verbiegen die Bahn.</translation>
    </message>
    <message>
        <source>Find the vector from one point to another, and its magnitude.</source>
        <translation>Den Vektor von einem Punkt zu einem anderen und seinen Betrag bestimmen.</translation>
    </message>
    <message>
        <source>Normalise a vector and scale it, to move at a chosen speed in any direction.</source>
        <translation>Einen Vektor normieren und skalieren, um sich mit gewähltem Tempo in jede Richtung zu bewegen.</translation>
    </message>
    <message>
        <source>Explain why easing by a share never arrives.</source>
        <translation>Erklären, warum Easing um einen Anteil nie ankommt.</translation>
    </message>
    <message>
        <source>A velocity has two components.</source>
        <translation>Eine Geschwindigkeit hat zwei Komponenten.</translation>
    </message>
    <message>
        <source>Reading an “if” and an “else”.</source>
        <translation>Ein „if“ und ein „else“ lesen.</translation>
    </message>
    <message>
        <source>Outside the walkthrough, the target follows the mouse while the run plays. Keep it off the stage for the worked numbers. Easing never arrives in exact arithmetic. A computer keeps about 16 digits, so after hundreds of frames the steps are too small to change the position at all.</source>
        <translation>Außerhalb der Tour folgt das Ziel der Maus, während der Lauf spielt. Halte sie für die vorgerechneten Zahlen von der Bühne fern. Exakt gerechnet kommt Easing nie an. Ein Computer speichert etwa 16 Stellen, nach Hunderten Frames sind die Schritte also zu klein, um die Position noch zu ändern.</translation>
    </message>
    <message>
        <source>Lead the chaser with the mouse.</source>
        <translation>Den Verfolger mit der Maus führen.</translation>
    </message>
    <message>
        <source>Subtract, normalise and scale.</source>
        <translation>Subtrahieren, normieren und skalieren.</translation>
    </message>
    <message>
        <source>Easing, and the race.</source>
        <translation>Easing und das Rennen.</translation>
    </message>
    <message>
        <source>&quot;step&quot; = vx * dt | = {vx} * 1 / 60 = {vx / 60}</source>
        <translation>&quot;Schritt&quot; = vx * dt | = {vx} * 1 / 60 = {vx / 60}</translation>
    </message>
    <message>
        <source>Let your paddle aim, whatever its size. On a hit, set vy in proportion to where the ball is: −400 at the top tip, 0 at the centre, 400 at the bottom tip.</source>
        <translation>Lass deinen Schläger zielen, bei jeder Größe. Setze vy beim Treffer proportional zum Ort des Balls: −400 am oberen Ende, 0 in der Mitte, 400 am unteren.</translation>
    </message>
    <message>
        <source>The ball hits at y - leftY = {y - leftY}, and half is {half}. It leaves with vy = {vy}, which should be {400 * (y - leftY) / half}.</source>
        <translation>Der Ball trifft bei y - leftY = {y - leftY}, und half ist {half}. Er fliegt mit vy = {vy} weg, es soll {400 * (y - leftY) / half} sein.</translation>
    </message>
    <message>
        <source>In frame {frame}, vy goes from {before.vy} to {vy}, but your paddle has not sent the ball back.</source>
        <translation>In Frame {frame} geht vy von {before.vy} auf {vy}, aber dein Schläger hat den Ball nicht zurückgespielt.</translation>
    </message>
    <message>
        <source>Your paddle has not sent the ball back by frame {frame}. The ball is at x = {x}, with vx = {vx}.</source>
        <translation>Dein Schläger hat den Ball bis Frame {frame} nicht zurückgespielt. Der Ball ist bei x = {x}, mit vx = {vx}.</translation>
    </message>
    <message>
        <source>Add up dt for n frames, and you have the time, t. So the ball&apos;s displacement is velocity × time, on a fast computer or a slow one.</source>
        <translation>Addiere dt über n Frames, und du hast die Zeit t. Die Verschiebung des Balls ist also Geschwindigkeit × Zeit, auf schnellen wie langsamen Computern.</translation>
    </message>
    <message>
        <source>t = n * dt | = {frame} * 1 / 60 = {frame / 60} &quot;s&quot;</source>
        <translation>t = n * dt | = {frame} * 1 / 60 = {frame / 60} &quot;s&quot;</translation>
    </message>
    <message>
        <source>x - x_0 = vx * t | = {vx} * {frame / 60} = {x - start.x} &quot;px&quot;</source>
        <translation>x - x_0 = vx * t | = {vx} * {frame / 60} = {x - start.x} &quot;px&quot;</translation>
    </message>
    <message>
        <source>At 30 frames a second there are half as many steps, and each is twice as long.</source>
        <translation>Bei 30 Frames pro Sekunde gibt es halb so viele Schritte, und jeder ist doppelt so lang.</translation>
    </message>
    <message>
        <source>leftY is {leftY}, leftSpeed is {leftSpeed} and dt is 1/60. S is now held for 20 frames. What is leftY then?</source>
        <translation>leftY ist {leftY}, leftSpeed {leftSpeed} und dt 1/60. Jetzt ist S 20 Frames lang gedrückt. Wie groß ist leftY dann?</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Ball</translation>
    </message>
    <message>
        <source>Where the ball&apos;s right edge starts.</source>
        <translation>Wo der rechte Rand des Balls startet.</translation>
    </message>
    <message>
        <source>My ball should bounce back at half speed. Sometimes it does, but often it goes into the wall, shivers and stays there.</source>
        <translation>Mein Ball soll mit halbem Tempo abprallen. Manchmal klappt das, aber oft gerät er in die Wand, zittert und bleibt dort.</translation>
    </message>
    <message>
        <source>In frame {frame} the ball is {x - wall} px into the wall, which is more than a whole step.</source>
        <translation>In Frame {frame} steckt der Ball {x - wall} px in der Wand, mehr als einen ganzen Schritt.</translation>
    </message>
    <message>
        <source>In frame {frame} the ball jumps from x = {before.x} to x = {x}. That is too far for one frame.</source>
        <translation>In Frame {frame} springt der Ball von x = {before.x} auf x = {x}. Das ist zu weit für einen Frame.</translation>
    </message>
    <message>
        <source>In frame {frame}, on its way to the wall, the ball moves by {x - before.x} px. It should move by {start.v} px.</source>
        <translation>In Frame {frame} fliegt der Ball auf dem Weg zur Wand {x - before.x} px. Es sollen {start.v} px sein.</translation>
    </message>
    <message>
        <source>The ball never reaches the wall at {wall}. It gets no further than x = {furthest}.</source>
        <translation>Der Ball erreicht die Wand bei {wall} nie. Er kommt nur bis x = {furthest}.</translation>
    </message>
    <message>
        <source>After {frame} frames the ball is still at x = {x}. It should be well clear of the wall at {wall}.</source>
        <translation>Nach {frame} Frames ist der Ball noch bei x = {x}. Er soll weit weg von der Wand bei {wall} sein.</translation>
    </message>
    <message>
        <source>In frame {frame} the ball moves by {x - before.x} px. It should still be heading left, away from the wall.</source>
        <translation>In Frame {frame} fliegt der Ball {x - before.x} px. Er soll noch nach links fliegen, weg von der Wand.</translation>
    </message>
    <message>
        <source>The ball arrives at {start.v} px a frame and leaves at {before.x - x}. It should leave more slowly.</source>
        <translation>Der Ball kommt mit {start.v} px pro Frame an und fliegt mit {before.x - x} weg. Er soll langsamer wegfliegen.</translation>
    </message>
    <message>
        <source>Step through a bounce to find why it goes wrong.</source>
        <translation>Einen Abprall schrittweise verfolgen, um den Fehler zu finden.</translation>
    </message>
    <message>
        <source>The ball sticks when it goes more than half a step into the wall: the slower step back does not get it out, so it turns again. Putting it back on the wall works, and so does turning it only while v is positive.</source>
        <translation>Der Ball bleibt stecken, wenn er mehr als einen halben Schritt in die Wand gerät: Der langsamere Schritt zurück bringt ihn nicht heraus, also kehrt er wieder um. Es hilft, ihn an die Wand zurückzusetzen oder ihn nur bei positivem v umzukehren.</translation>
    </message>
    <message>
        <source>Try the sliders. When does the ball stick, and when does it bounce?</source>
        <translation>Die Regler ausprobieren. Wann steckt der Ball fest, wann prallt er ab?</translation>
    </message>
    <message>
        <source>Find the cause and fix it, in pairs. Open a hint only when stuck.</source>
        <translation>Zu zweit die Ursache finden und beheben. Tipps nur öffnen, wenn es nicht weitergeht.</translation>
    </message>
    <message>
        <source>Compare the fixes. Why did the bug show only sometimes?</source>
        <translation>Die Lösungen vergleichen. Warum zeigte sich der Fehler nur manchmal?</translation>
    </message>
    <message>
        <source>In frame {frame} the ball goes from x = {before.x} to x = {x}. It is behind the paddle, which ends at {right}.</source>
        <translation>In Frame {frame} fliegt der Ball von x = {before.x} auf x = {x}. Er ist hinter dem Schläger, der bei {right} endet.</translation>
    </message>
    <message>
        <source>In frame {frame}, on its way to the paddle, the ball moves by {x - before.x} px. It should move by {start.v} px.</source>
        <translation>In Frame {frame} fliegt der Ball auf dem Weg zum Schläger {x - before.x} px. Es sollen {start.v} px sein.</translation>
    </message>
    <message>
        <source>The ball&apos;s longest step back from the paddle is {back} px. It should come back at {start.v} px a frame.</source>
        <translation>Der längste Schritt des Balls zurück vom Schläger ist {back} px. Er soll mit {start.v} px pro Frame zurückkommen.</translation>
    </message>
    <message>
        <source>Explain how a body that moves in steps can miss a thin obstacle.</source>
        <translation>Erklären, wie ein Körper, der sich in Schritten bewegt, ein dünnes Hindernis verpassen kann.</translation>
    </message>
    <message>
        <source>A step longer than the paddle is wide can start before it and end behind it. This is called tunnelling. Testing whether the step crossed the paddle works, and so does splitting it into small steps.</source>
        <translation>Ein Schritt, der länger ist als der Schläger breit, kann davor beginnen und dahinter enden. Das heißt Tunneln. Es hilft, zu prüfen, ob der Schritt den Schläger gekreuzt hat, oder ihn in kleine Schritte zu teilen.</translation>
    </message>
    <message>
        <source>Try the slider, and list some speeds that get through.</source>
        <translation>Den Regler ausprobieren und einige Tempowerte notieren, die durchkommen.</translation>
    </message>
    <message>
        <source>Compare the fixes. Why is a wider paddle not enough?</source>
        <translation>Die Lösungen vergleichen. Warum reicht ein breiterer Schläger nicht?</translation>
    </message>
    <message>
        <source>While no key is held, the player goes from ({before.x}, {before.y}) to ({x}, {y}). It should stand still.</source>
        <translation>Ohne Taste geht die Figur von ({before.x}, {before.y}) nach ({x}, {y}). Sie soll stillstehen.</translation>
    </message>
    <message>
        <source>Holding one key moves the player {moved} px in a frame. It should move {start.speed} px.</source>
        <translation>Mit einer Taste geht die Figur {moved} px pro Frame. Es sollen {start.speed} px sein.</translation>
    </message>
    <message>
        <source>Holding two keys moves the player {moved} px in a frame. It should move {start.speed} px.</source>
        <translation>Mit zwei Tasten geht die Figur {moved} px pro Frame. Es sollen {start.speed} px sein.</translation>
    </message>
    <message>
        <source>In frame {frame} the player moves by ({x - before.x}, {y - before.y}). The keys ask for ({due_x}, {due_y}).</source>
        <translation>In Frame {frame} geht die Figur um ({x - before.x}, {y - before.y}). Die Tasten verlangen ({due_x}, {due_y}).</translation>
    </message>
    <message>
        <source>Find a speed, the magnitude of a velocity, from its two components.</source>
        <translation>Das Tempo, den Betrag der Geschwindigkeit, aus ihren zwei Komponenten bestimmen.</translation>
    </message>
    <message>
        <source>Moving with the arrow keys.</source>
        <translation>Bewegen mit den Pfeiltasten.</translation>
    </message>
    <message>
        <source>Two components of 4 make a speed of 4√2, about 5.66. Dividing both by √2 works, and so does scaling the step by its own length, as long as that is not 0.</source>
        <translation>Zwei Komponenten von 4 ergeben das Tempo 4√2, etwa 5.66. Es hilft, beide durch √2 zu teilen oder den Schritt mit seiner eigenen Länge zu normieren, solange die nicht 0 ist.</translation>
    </message>
    <message>
        <source>Hold one key, then two, and compare the speeds.</source>
        <translation>Eine Taste halten, dann zwei, und das Tempo vergleichen.</translation>
    </message>
    <message>
        <source>Compare the fixes. Which would also work for a joystick?</source>
        <translation>Die Lösungen vergleichen. Welche ginge auch mit einem Joystick?</translation>
    </message>
    <message>
        <source>Trace a NaN back to the statement that made it.</source>
        <translation>Ein NaN bis zu der Anweisung zurückverfolgen, die es erzeugt hat.</translation>
    </message>
    <message>
        <source>A vector of magnitude 0 has no direction, and 0 / 0 is NaN. Any sum with NaN is NaN, so x never recovers. Testing length before dividing works, and so does keeping it at 1 or more.</source>
        <translation>Ein Vektor mit Betrag 0 hat keine Richtung, und 0 / 0 ist NaN. Jede Rechnung mit NaN ergibt NaN, also erholt sich x nie. Es hilft, length vor dem Teilen zu prüfen oder bei mindestens 1 zu halten.</translation>
    </message>
    <message>
        <source>Play it, and find the frame in which the player vanishes.</source>
        <translation>Abspielen und den Frame finden, in dem die Figur verschwindet.</translation>
    </message>
    <message>
        <source>Compare the fixes. Why does the player never come back?</source>
        <translation>Die Lösungen vergleichen. Warum kommt die Figur nie zurück?</translation>
    </message>
    <message>
        <source>After {frame / start.fps} s the ball has gone {x - start.x} px, and should have gone {180 * frame / start.fps} px.</source>
        <translation>Nach {frame / start.fps} s ist der Ball {x - start.x} px geflogen, es sollen {180 * frame / start.fps} px sein.</translation>
    </message>
    <message>
        <source>Tell a speed in pixels a frame from a speed in pixels a second.</source>
        <translation>Ein Tempo in Pixeln pro Frame von einem in Pixeln pro Sekunde unterscheiden.</translation>
    </message>
    <message>
        <source>Speed is distance divided by time.</source>
        <translation>Tempo ist Strecke durch Zeit.</translation>
    </message>
    <message>
        <source>A step of 3 px makes 180 px a second only at 60 frames a second. Dividing 180 by fps works, and so does saving up time and spending it in whole steps. Changing fps is no fix: the goal tries several rates.</source>
        <translation>Ein Schritt von 3 px ergibt nur bei 60 Frames pro Sekunde 180 px pro Sekunde. Es hilft, 180 durch fps zu teilen oder Zeit anzusparen und in ganzen Schritten auszugeben. fps zu ändern ist keine Lösung: Das Ziel testet mehrere Frameraten.</translation>
    </message>
    <message>
        <source>Try several frame rates, and note where the ball is after one second.</source>
        <translation>Mehrere Frameraten ausprobieren und notieren, wo der Ball nach einer Sekunde ist.</translation>
    </message>
    <message>
        <source>Compare the fixes. What else in a game depends on the frame rate?</source>
        <translation>Die Lösungen vergleichen. Was hängt in einem Spiel noch von der Framerate ab?</translation>
    </message>
    <message>
        <source>At a speed of 1.5, my block should go 90 px in 60 frames. Going right it only manages 60, but going left it does 120!</source>
        <translation>Mit Tempo 1.5 soll mein Block in 60 Frames 90 px schaffen. Nach rechts schafft er nur 60, nach links aber 120!</translation>
    </message>
    <message>
        <source>In frame {frame} the block is at x = {x}. Steps of {start.v} px should have taken it to {start.x + frame * start.v}.</source>
        <translation>In Frame {frame} ist der Block bei x = {x}. Mit Schritten von {start.v} px müsste er bei {start.x + frame * start.v} sein.</translation>
    </message>
    <message>
        <source>Show how a small error in every frame adds up to a large one.</source>
        <translation>Zeigen, wie sich ein kleiner Fehler pro Frame zu einem großen summiert.</translation>
    </message>
    <message>
        <source>Rounding negative numbers.</source>
        <translation>Negative Zahlen runden.</translation>
    </message>
    <message>
        <source>Rounding down turns a step of 1.5 into 1, and a step of −1.5 into −2. Only a whole-number v loses nothing. Not rounding works, and so does keeping an exact position and rounding a copy.</source>
        <translation>Abrunden macht aus einem Schritt von 1.5 eine 1 und aus −1.5 eine −2. Nur ein ganzzahliges v verliert nichts. Es hilft, nicht zu runden oder die exakte Position zu behalten und eine Kopie zu runden.</translation>
    </message>
    <message>
        <source>Run it left and right, and note where the block is in frame 60.</source>
        <translation>Nach links und rechts laufen lassen und notieren, wo der Block in Frame 60 ist.</translation>
    </message>
    <message>
        <source>Compare the fixes. Why is rounding to the nearest pixel not enough?</source>
        <translation>Die Lösungen vergleichen. Warum reicht Runden auf das nächste Pixel nicht?</translation>
    </message>
    <message>
        <source>In frame {frame}, v jumps from {before.v} to {v}. The block should slow down bit by bit.</source>
        <translation>In Frame {frame} springt v von {before.v} auf {v}. Der Block soll nach und nach langsamer werden.</translation>
    </message>
    <message>
        <source>In frame {frame} the block moves by {x - before.x} px, although v is {v}.</source>
        <translation>In Frame {frame} gleitet der Block {x - before.x} px, obwohl v {v} ist.</translation>
    </message>
    <message>
        <source>In frame {frame} the block has still not stopped: it moves by {x - before.x} px, and v is {v}.</source>
        <translation>In Frame {frame} steht der Block noch immer nicht: Er gleitet {x - before.x} px, und v ist {v}.</translation>
    </message>
    <message>
        <source>The block starts at x = {start.x} and ends at x = {x}. It should slide on before it stops.</source>
        <translation>Der Block startet bei x = {start.x} und endet bei x = {x}. Er soll vor dem Halt weitergleiten.</translation>
    </message>
    <message>
        <source>Read a velocity graph to find why a block never comes to rest.</source>
        <translation>Am Geschwindigkeitsgraphen ablesen, warum ein Block nie zur Ruhe kommt.</translation>
    </message>
    <message>
        <source>Choosing with if and else.</source>
        <translation>Verzweigen mit if und else.</translation>
    </message>
    <message>
        <source>The last push of the brake carries v through 0. Only a starting speed that is a multiple of brake hides the bug, and the slider has none: type v = 4.5 in the code to see one.</source>
        <translation>Der letzte Bremsschritt trägt v über 0 hinaus. Nur ein Starttempo, das ein Vielfaches von brake ist, verbirgt den Fehler, und der Regler bietet keines: Tippe v = 4.5 in den Code, um eines zu sehen.</translation>
    </message>
    <message>
        <source>Play it, and describe the velocity graph.</source>
        <translation>Abspielen und den Geschwindigkeitsgraphen beschreiben.</translation>
    </message>
    <message>
        <source>Compare the fixes. Could a real brake push a block backwards?</source>
        <translation>Die Lösungen vergleichen. Könnte eine echte Bremse einen Block rückwärts schieben?</translation>
    </message>
    <message>
        <source>With a few lucky numbers my ball stops on the target. With all the others it jumps from side to side for ever.</source>
        <translation>Mit ein paar Glückszahlen hält mein Ball auf dem Ziel. Mit allen anderen springt er ewig hin und her.</translation>
    </message>
    <message>
        <source>In frame {frame} the ball jumps {math.abs(x - before.x)} px. It should travel at about {start.speed} px a frame.</source>
        <translation>In Frame {frame} springt der Ball {math.abs(x - before.x)} px. Er soll etwa {start.speed} px pro Frame fliegen.</translation>
    </message>
    <message>
        <source>In frame {frame} the ball is at x = {x}. By now it should be resting on the target, at {start.target}.</source>
        <translation>In Frame {frame} ist der Ball bei x = {x}. Er soll inzwischen auf dem Ziel bei {start.target} ruhen.</translation>
    </message>
    <message>
        <source>Predict which targets a ball with a fixed step can land on.</source>
        <translation>Vorhersagen, welche Ziele ein Ball mit festem Schritt genau treffen kann.</translation>
    </message>
    <message>
        <source>The ball settles only when the distance to the target is a multiple of speed. Shortening the last step works, and so does putting the ball on the target once it has passed it. Stopping nearby does not meet the goal.</source>
        <translation>Der Ball kommt nur zur Ruhe, wenn der Abstand zum Ziel ein Vielfaches von speed ist. Es hilft, den letzten Schritt zu kürzen oder den Ball aufs Ziel zu setzen, sobald er daran vorbei ist. In der Nähe zu halten löst die Aufgabe nicht.</translation>
    </message>
    <message>
        <source>Try the sliders. For which numbers does the ball settle?</source>
        <translation>Die Regler ausprobieren. Bei welchen Zahlen kommt der Ball zur Ruhe?</translation>
    </message>
    <message>
        <source>Compare the fixes. Why is a smaller speed not enough?</source>
        <translation>Die Lösungen vergleichen. Warum reicht ein kleineres Tempo nicht?</translation>
    </message>
    <message>
        <source>In frame {frame} the chaser vanishes: its position is ({x}, {y}).</source>
        <translation>In Frame {frame} verschwindet der Verfolger: Er ist bei ({x}, {y}).</translation>
    </message>
    <message>
        <source>In frame {frame} the chaser is {gap} px from the target. By then the gap should be {due} px.</source>
        <translation>In Frame {frame} ist der Verfolger {gap} px vom Ziel entfernt. Es sollen dann {due} px sein.</translation>
    </message>
    <message>
        <source>The chaser is too fast. In frame {frame} the gap is {gap} px, and should still be {due} px.</source>
        <translation>Der Verfolger ist zu schnell. In Frame {frame} ist der Abstand {gap} px, es sollen noch {due} px sein.</translation>
    </message>
    <message>
        <source>The chaser does not stay on the target. In frame {frame} it still moves {moved} px.</source>
        <translation>Der Verfolger bleibt nicht auf dem Ziel. In Frame {frame} geht er noch {moved} px.</translation>
    </message>
    <message>
        <source>Explain why a slope alone does not give a direction.</source>
        <translation>Erklären, warum eine Steigung allein keine Richtung angibt.</translation>
    </message>
    <message>
        <source>Sine, cosine and tangent.</source>
        <translation>Sinus, Kosinus und Tangens.</translation>
    </message>
    <message>
        <source>Dividing negative numbers.</source>
        <translation>Negative Zahlen dividieren.</translation>
    </message>
    <message>
        <source>Move the target around, and map where the chaser goes wrong.</source>
        <translation>Das Ziel verschieben und aufzeichnen, wo der Verfolger falsch läuft.</translation>
    </message>
    <message>
        <source>Compare the fixes. Does a chaser need an angle at all?</source>
        <translation>Die Lösungen vergleichen. Braucht ein Verfolger überhaupt einen Winkel?</translation>
    </message>
    <message>
        <source>In frame {frame} the ball is at x = {x}. It should be back on the stage, between 0 and {width}.</source>
        <translation>In Frame {frame} ist der Ball bei x = {x}. Er soll wieder auf der Bühne sein, zwischen 0 und {width}.</translation>
    </message>
    <message>
        <source>In frame {frame}, x goes from {before.x} to {x}. That is neither a step of {start.v} nor a jump to the far edge.</source>
        <translation>In Frame {frame} geht x von {before.x} auf {x}. Das ist weder ein Schritt von {start.v} noch ein Sprung zum anderen Rand.</translation>
    </message>
    <message>
        <source>Test a rule with negative numbers as well as positive ones.</source>
        <translation>Eine Regel mit negativen wie mit positiven Zahlen testen.</translation>
    </message>
    <message>
        <source>Remainders after division.</source>
        <translation>Division mit Rest.</translation>
    </message>
    <message>
        <source>Send the ball off each edge, and compare the position graphs.</source>
        <translation>Den Ball über beide Ränder schicken und die Positionsgraphen vergleichen.</translation>
    </message>
    <message>
        <source>Compare the fixes. What should the remainder of −2 divided by 100 be?</source>
        <translation>Die Lösungen vergleichen. Welchen Rest sollte −2 geteilt durch 100 haben?</translation>
    </message>
    <message>
        <source>In frame {frame} the figure walks across by {x - before.x} px. It should walk by about {start.vx} px.</source>
        <translation>In Frame {frame} geht die Figur {x - before.x} px seitwärts. Es sollen etwa {start.vx} px sein.</translation>
    </message>
    <message>
        <source>In frame {frame} the feet are {-height} px under the ground.</source>
        <translation>In Frame {frame} sind die Füße {-height} px unter dem Boden.</translation>
    </message>
    <message>
        <source>In frame {frame} the figure drops {y - before.y} px at once. From high up it should fall bit by bit.</source>
        <translation>In Frame {frame} sackt die Figur auf einmal {y - before.y} px ab. Aus der Höhe soll sie nach und nach fallen.</translation>
    </message>
    <message>
        <source>In frame {frame} the figure leaves the hill: its feet end up {height} px above the ground.</source>
        <translation>In Frame {frame} hebt die Figur vom Hügel ab: Ihre Füße sind {height} px über dem Boden.</translation>
    </message>
    <message>
        <source>In frame {frame} the figure is still {height} px above the hill. It should have landed by now.</source>
        <translation>In Frame {frame} ist die Figur noch {height} px über dem Hügel. Sie soll inzwischen gelandet sein.</translation>
    </message>
    <message>
        <source>Compare how far the ground drops in a frame with how far a figure falls.</source>
        <translation>Vergleichen, wie weit der Boden pro Frame abfällt und wie weit eine Figur fällt.</translation>
    </message>
    <message>
        <source>Adding gravity to vy in each frame.</source>
        <translation>In jedem Frame die Schwerkraft zu vy addieren.</translation>
    </message>
    <message>
        <source>The slope of a straight line.</source>
        <translation>Die Steigung einer Geraden.</translation>
    </message>
    <message>
        <source>The hill drops 2 px in a frame, but a fall from rest starts with 0.5 px. Remembering that the figure was standing works, and so does pulling it down when the ground is near. Always setting y to the ground does not: it must still fall from high up.</source>
        <translation>Der Hügel fällt pro Frame um 2 px ab, ein Fall aus der Ruhe beginnt aber mit 0.5 px. Es hilft, sich zu merken, dass die Figur stand, oder sie nahe am Boden herunterzuziehen. y immer auf den Boden zu setzen hilft nicht: Aus der Höhe muss sie weiterhin fallen.</translation>
    </message>
    <message>
        <source>Play it, and count the hops on the height graph.</source>
        <translation>Abspielen und die Hüpfer im Höhengraphen zählen.</translation>
    </message>
    <message>
        <source>Compare the fixes. What would each do at the edge of a cliff?</source>
        <translation>Die Lösungen vergleichen. Was täte jede am Rand einer Klippe?</translation>
    </message>
    <message>
        <source>In frame {frame} the trapdoor is still shut, but the figure has gone from y = {start.y} to y = {y}.</source>
        <translation>In Frame {frame} ist die Falltür noch zu, aber die Figur ist von y = {start.y} auf y = {y} gelangt.</translation>
    </message>
    <message>
        <source>Too fast: by frame {fall_frame} of its fall the figure has dropped {y - start.y} px. It should be about {due} px.</source>
        <translation>Zu schnell: Bis Frame {fall_frame} des Falls ist die Figur {y - start.y} px gefallen. Es sollen etwa {due} px sein.</translation>
    </message>
    <message>
        <source>Too slow: by frame {fall_frame} of its fall the figure has dropped {y - start.y} px. It should be about {due} px.</source>
        <translation>Zu langsam: Bis Frame {fall_frame} des Falls ist die Figur {y - start.y} px gefallen. Es sollen etwa {due} px sein.</translation>
    </message>
    <message>
        <source>The figure ends at y = {y}. It should stand on the bottom of the pit, at y = {pit}.</source>
        <translation>Die Figur endet bei y = {y}. Sie soll auf dem Grund der Grube stehen, bei y = {pit}.</translation>
    </message>
    <message>
        <source>Use a graph to find a fault that the stage does not show.</source>
        <translation>Mit einem Graphen einen Fehler finden, den die Bühne nicht zeigt.</translation>
    </message>
    <message>
        <source>The floor puts y back but leaves vy to grow, to 60 after 120 frames. Setting vy to 0 on the floor works, and so does adding gravity only in the air. Resetting vy just as the trapdoor opens meets the goal too: ask what would happen at the next ledge.</source>
        <translation>Der Boden setzt y zurück, lässt vy aber wachsen, auf 60 nach 120 Frames. Es hilft, vy am Boden auf 0 zu setzen oder die Schwerkraft nur in der Luft zu addieren. vy erst beim Öffnen der Falltür zurückzusetzen erreicht das Ziel auch: Frage, was an der nächsten Kante geschähe.</translation>
    </message>
    <message>
        <source>Play it with a short wait and a long one, and compare the falls.</source>
        <translation>Mit kurzer und langer Wartezeit abspielen und die Fälle vergleichen.</translation>
    </message>
    <message>
        <source>Compare the fixes. What does a real floor do to a falling body?</source>
        <translation>Die Lösungen vergleichen. Was macht ein echter Boden mit einem fallenden Körper?</translation>
    </message>
    <message>
        <source>Pip: x = x + 4</source>
        <translation>Pip: x = x + 4</translation>
    </message>
    <message>
        <source>Twin: x = x + 2</source>
        <translation>Zwilling: x = x + 2</translation>
    </message>
    <message>
        <source>In frame {frame} the ball jumps {math.abs(y - before.y)} px, which is too far for a vy of {before.vy}. Change only bounce or gravity.</source>
        <translation>In Frame {frame} springt der Ball um {math.abs(y - before.y)} px, zu weit für ein vy von {before.vy}. Ändere nur bounce oder gravity.</translation>
    </message>
    <message>
        <source>Up to frame 120, the highest rebound is {hop or 0} px, and should be at least 100.</source>
        <translation>Bis Frame 120 ist der höchste Hüpfer {hop or 0} px hoch. Es sollen mindestens 100 sein.</translation>
    </message>
    <message>
        <source>The rebound is high enough, but the ball is still bouncing at frame 120.</source>
        <translation>Der Hüpfer ist hoch genug, aber in Frame 120 hüpft der Ball noch.</translation>
    </message>
    <message>
        <source>The path is a circle, but the graph is not: follow only the sideways component.</source>
        <translation>Die Bahn ist ein Kreis, der Graph nicht: Verfolge nur die x-Komponente.</translation>
    </message>
    <message>
        <source>Ball with freq = 30</source>
        <translation>Ball mit freq = 30</translation>
    </message>
    <message>
        <source>Ball with freq = 5</source>
        <translation>Ball mit freq = 5</translation>
    </message>
    <message>
        <source>Derive the suvat equations s = ut + ½at² and v² = u² + 2gh for free fall.</source>
        <translation>Die Bewegungsgleichungen s = ut + ½at² und v² = u² + 2gh für den freien Fall herleiten (u ist die Anfangsgeschwindigkeit v₀).</translation>
    </message>
    <message>
        <source>vx * dt is the move at a steady velocity. The last term allows for vx changing during the frame.</source>
        <translation>vx * dt ist der Weg bei konstanter Geschwindigkeit. Der letzte Term berücksichtigt, dass sich vx im Frame ändert.</translation>
    </message>
    <message>
        <source>One frame changes vx by {a * dt} m/s. a is the change in a whole second.</source>
        <translation>Ein Frame ändert vx um {a * dt} m/s. a ist die Änderung in einer ganzen Sekunde.</translation>
    </message>
    <message>
        <source>Use the equations of motion (suvat) s = ½at² and v² = 2as for a start from rest.</source>
        <translation>Die Bewegungsgleichungen s = ½at² und v² = 2as für den Start aus der Ruhe anwenden.</translation>
    </message>
    <message>
        <source>Reading the code: variables and frames.</source>
        <translation>„Code lesen“: Variablen und Frames.</translation>
    </message>
    <message>
        <source>The block moves by its velocity, even when a is 0. The last term allows for vx changing during the frame.</source>
        <translation>Der Block gleitet mit seiner Geschwindigkeit, auch wenn a 0 ist. Der letzte Term berücksichtigt, dass sich vx im Frame ändert.</translation>
    </message>
    <message>
        <source>2 kg block</source>
        <translation>2-kg-Block</translation>
    </message>
    <message>
        <source>4 kg block</source>
        <translation>4-kg-Block</translation>
    </message>
    <message>
        <source>Ask what acceleration takes vx to 0 in 3 s, and what force gives that. The answer is force = mass * vx / 3. A plain number, such as force = 8, stops only a block with this mass and vx.</source>
        <translation>Frage, welche Beschleunigung vx in 3 s auf 0 bringt und welche Kraft sie liefert. Die Lösung ist force = mass * vx / 3. Eine feste Zahl wie force = 8 stoppt nur einen Block mit dieser Masse und diesem vx.</translation>
    </message>
    <message>
        <source>Find a resultant force, and use Newton&apos;s second law, F = ma, as a = F/m.</source>
        <translation>Eine resultierende Kraft bestimmen und das zweite newtonsche Gesetz, F = ma, als a = F/m anwenden.</translation>
    </message>
    <message>
        <source>Split projectile motion into horizontal and vertical components.</source>
        <translation>Den schiefen Wurf in waagerechte und senkrechte Komponente zerlegen.</translation>
    </message>
    <message>
        <source>100 kg skydiver</source>
        <translation>100-kg-Springerin</translation>
    </message>
    <message>
        <source>50 kg skydiver</source>
        <translation>50-kg-Springerin</translation>
    </message>
    <message>
        <source>Explain terminal velocity by the balance of weight and drag (air resistance).</source>
        <translation>Die Endgeschwindigkeit mit dem Gleichgewicht von Gewichtskraft und Luftwiderstand erklären.</translation>
    </message>
    <message>
        <source>3 kg box</source>
        <translation>3-kg-Kiste</translation>
    </message>
    <message>
        <source>1 kg box</source>
        <translation>1-kg-Kiste</translation>
    </message>
    <message>
        <source>Resolve a weight into components along a slope (an inclined plane) and into it.</source>
        <translation>Die Gewichtskraft in Komponenten parallel und senkrecht zur schiefen Ebene zerlegen.</translation>
    </message>
    <message>
        <source>State Newton&apos;s third law: colliding bodies push each other with equal and opposite forces.</source>
        <translation>Das dritte newtonsche Gesetz angeben: Stoßende Körper üben gleich große, entgegengesetzte Kräfte aufeinander aus.</translation>
    </message>
    <message>
        <source>Link impulse to change of momentum, and explain the conservation of momentum.</source>
        <translation>Kraftstoß und Impulsänderung verknüpfen und die Impulserhaltung erklären.</translation>
    </message>
    <message>
        <source>Tell an elastic collision from an inelastic one, which loses kinetic energy.</source>
        <translation>Einen elastischen Stoß von einem unelastischen unterscheiden, bei dem kinetische Energie verloren geht.</translation>
    </message>
    <message>
        <source>{math.floor(math.abs(math.deg(math.atan(cue.vx * orange.vy - cue.vy * orange.vx, cue.vx * orange.vx + cue.vy * orange.vy))) + 0.5)}°</source>
        <translation>{math.floor(math.abs(math.deg(math.atan(cue.vx * orange.vy - cue.vy * orange.vx, cue.vx * orange.vx + cue.vy * orange.vy))) + 0.5)}°</translation>
    </message>
    <message>
        <source>Bounces a ball off a cushion, by reversing the component of its velocity that is given.</source>
        <translation>Lässt eine Kugel an der Bande abprallen, indem die übergebene Komponente ihrer Geschwindigkeit umgekehrt wird.</translation>
    </message>
    <message>
        <source>Set ghost_x and ghost_y to the cue ball&apos;s centre at the hit, so that orange goes to the target. Use the radius r and the angle “way”, in radians.</source>
        <translation>Setze ghost_x und ghost_y auf die Mitte des Spielballs beim Stoß, sodass die orange Kugel ins Ziel rollt. Nutze den Radius r und den Winkel „way“ im Bogenmaß.</translation>
    </message>
    <message>
        <source>The orange ball leaves at {math.rad(went or 0)} radians ({went or 0}°), and the target is at {math.rad(wanted)} radians ({wanted}°).</source>
        <translation>Die orange Kugel rollt in Richtung {math.rad(went or 0)} rad ({went or 0}°), das Ziel liegt bei {math.rad(wanted)} rad ({wanted}°).</translation>
    </message>
    <message>
        <source>&quot;average force over one frame&quot; = J / dt | = {J} / {string.format(&quot;%.5f&quot;, dt)} = {string.format(&quot;%.3f&quot;, J / dt)} &quot;N&quot;</source>
        <translation>&quot;mittlere Kraft in einem Frame&quot; = J / dt | = {J} / {string.format(&quot;%.5f&quot;, dt)} = {string.format(&quot;%.3f&quot;, J / dt)} &quot;N&quot;</translation>
    </message>
    <message>
        <source>The hits are elastic: no kinetic energy is lost. In that shot, the balls parted at 90°. Now the cue ball will only clip the orange ball.</source>
        <translation>Die Stöße sind elastisch: Die kinetische Energie bleibt erhalten. Eben trennten sich die Kugeln unter 90°. Nun streift der Spielball die orange nur.</translation>
    </message>
    <message>
        <source>The same shot, but the cue ball now has twice the mass of the orange ball.</source>
        <translation>Derselbe Stoß, doch der Spielball hat nun die doppelte Masse der orangen Kugel.</translation>
    </message>
    <message>
        <source>Pull the ring back and let go to strike. Can you hit both balls in one shot? Lower e, the bounciness, and watch the kinetic energy.</source>
        <translation>Ziehe den Ring zurück und lass los. Triffst du beide Kugeln mit einem Stoß? Senke die Stoßzahl e und beobachte die kinetische Energie.</translation>
    </message>
    <message>
        <source>Explain why equal balls part at a right angle after an elastic collision.</source>
        <translation>Erklären, warum gleiche Kugeln nach einem elastischen Stoß im rechten Winkel auseinanderlaufen.</translation>
    </message>
    <message>
        <source>Amplitude is the greatest displacement. Period is the time to swing there and back. Blue starts with a {k * start.x} N pull, gold with {k * 0.5} N.</source>
        <translation>Amplitude: die größte Auslenkung. Periodendauer: die Zeit für einmal hin und zurück. Anfangs wird Blau mit {k * start.x} N gezogen, Gold mit {k * 0.5} N.</translation>
    </message>
    <message>
        <source>4 kg cart</source>
        <translation>4-kg-Wagen</translation>
    </message>
    <message>
        <source>1 kg cart</source>
        <translation>1-kg-Wagen</translation>
    </message>
    <message>
        <source>Explain why the period of simple harmonic motion (SHM) depends on the mass and on k, but not on the amplitude.</source>
        <translation>Erklären, warum die Periodendauer einer harmonischen Schwingung von der Masse und von k abhängt, aber nicht von der Amplitude.</translation>
    </message>
    <message>
        <source>Follow the energy between the cart and the spring, and use conservation of energy to find a speed.</source>
        <translation>Die Energie zwischen Wagen und Feder verfolgen und mit der Energieerhaltung ein Tempo bestimmen.</translation>
    </message>
    <message>
        <source>A component of the weight pulls the bob back. For small swings it acts like a spring, whatever the mass.</source>
        <translation>Eine Komponente der Gewichtskraft zieht das Pendel zurück. Bei kleinem Ausschlag wirkt sie wie eine Feder, bei jeder Masse.</translation>
    </message>
    <message>
        <source>drop h = {length} m</source>
        <translation>Fallhöhe h = {length} m</translation>
    </message>
    <message>
        <source>h</source>
        <translation>h</translation>
    </message>
    <message>
        <source>L</source>
        <translation>L</translation>
    </message>
    <message>
        <source>Component F</source>
        <translation>Komponente F</translation>
    </message>
    <message>
        <source>Weight mg</source>
        <translation>Gewichtskraft mg</translation>
    </message>
    <message>
        <source>The angle θ between the string and the vertical is also the one at the tip of the weight arrow. The pink arrow is a component of the weight, not a third force.</source>
        <translation>Der Winkel θ zwischen Faden und Senkrechter liegt auch an der Spitze des Gewichtspfeils. Der pinke Pfeil ist eine Komponente der Gewichtskraft, keine dritte Kraft.</translation>
    </message>
    <message>
        <source>2 kg bob</source>
        <translation>2-kg-Kugel</translation>
    </message>
    <message>
        <source>0.5 kg bob</source>
        <translation>0.5-kg-Kugel</translation>
    </message>
    <message>
        <source>1 m pendulum</source>
        <translation>1-m-Pendel</translation>
    </message>
    <message>
        <source>0.25 m pendulum</source>
        <translation>0.25-m-Pendel</translation>
    </message>
    <message>
        <source>Explain why a pendulum has a spring&apos;s simple harmonic motion (SHM) only for small swings.</source>
        <translation>Erklären, warum ein Pendel nur bei kleinem Ausschlag harmonisch schwingt wie eine Feder.</translation>
    </message>
    <message>
        <source>Follow the conservation of energy between height and motion.</source>
        <translation>Die Energieerhaltung im Wechsel zwischen Höhe und Bewegung verfolgen.</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Komponenten</translation>
    </message>
    <message>
        <source>A circular orbit, with the acceleration split into its x and y components.</source>
        <translation>Eine Kreisbahn, mit der Beschleunigung zerlegt in ihre x- und y-Komponente.</translation>
    </message>
    <message>
        <source>−a x / r</source>
        <translation>−a x / r</translation>
    </message>
    <message>
        <source>−a y / r</source>
        <translation>−a y / r</translation>
    </message>
    <message>
        <source>a</source>
        <translation>a</translation>
    </message>
    <message>
        <source>The planet starts {start.x} m out, but after {frame / 100} s it has already fallen to {distance} m.</source>
        <translation>Der Planet startet in {start.x} m Abstand, ist aber nach {frame / 100} s schon auf {distance} m gefallen.</translation>
    </message>
    <message>
        <source>The planet starts {start.x} m out, but after {frame / 100} s it has already climbed to {distance} m.</source>
        <translation>Der Planet startet in {start.x} m Abstand, ist aber nach {frame / 100} s schon auf {distance} m gestiegen.</translation>
    </message>
    <message>
        <source>Slow planet</source>
        <translation>Langsamer Planet</translation>
    </message>
    <message>
        <source>This is Kepler&apos;s second law. Between the ends, only the sideways component of the velocity counts: x * vy - y * vx never changes.</source>
        <translation>Das ist das zweite keplersche Gesetz. Zwischen den Enden zählt nur die Querkomponente der Geschwindigkeit: x * vy - y * vx ändert sich nie.</translation>
    </message>
    <message>
        <source>math.sqrt(a * r) works. Then put v² = ar together with a = GM/r², to get v² = GM/r. Ask whether a wider orbit is faster or slower.</source>
        <translation>math.sqrt(a * r) funktioniert. Kombiniere dann v² = ar mit a = GM/r² zu v² = GM/r. Frage, ob eine weitere Bahn schneller oder langsamer ist.</translation>
    </message>
    <message>
        <source>Say why circular motion at a steady speed is an acceleration, with gravity as the centripetal force.</source>
        <translation>Sagen, warum die gleichförmige Kreisbewegung beschleunigt ist, mit der Schwerkraft als Zentripetalkraft.</translation>
    </message>
    <message>
        <source>Jump with T = 10</source>
        <translation>Sprung mit T = 10</translation>
    </message>
    <message>
        <source>Jump with T = 20</source>
        <translation>Sprung mit T = 20</translation>
    </message>
    <message>
        <source>On a diagonal, both components of the step are divided by √2, so the whole step is as long as a straight one.</source>
        <translation>Diagonal werden beide Komponenten des Schritts durch √2 geteilt, so ist er genauso lang wie ein gerader.</translation>
    </message>
    <message>
        <source>x still starts at {x}. How will Pip&apos;s graph of x differ from her twin&apos;s?</source>
        <translation>x startet wieder bei {x}. Was ist an Pips Graph von x anders als beim Zwilling?</translation>
    </message>
    <message>
        <source>At speed {speed}, the next step is longer than what is left of the slope. Each frame first sets to_go to the whole step.</source>
        <translation>Bei Tempo {speed} ist der nächste Schritt länger als der Rest des Hangs. Jeder Frame setzt to_go zuerst auf den ganzen Schritt.</translation>
    </message>
    <message>
        <source>Back on Earth. The ball has potential energy from its height, and kinetic energy from its speed. We count both for one kilogram.</source>
        <translation>Zurück zur Erde. Der Ball hat potenzielle Energie durch seine Höhe und kinetische durch sein Tempo. Wir rechnen beide für ein Kilogramm.</translation>
    </message>
    <message>
        <source>Will the car still be moving afterwards? tiny is there to allow for rounding.</source>
        <translation>Fährt das Auto danach noch? tiny fängt Rundungsfehler ab.</translation>
    </message>
    <message>
        <source>A billionth, to allow for rounding.</source>
        <translation>Ein Milliardstel, das Rundungsfehler abfängt.</translation>
    </message>
    <message>
        <source>Are the feet back at the ground? tiny is there to allow for rounding.</source>
        <translation>Sind die Füße wieder am Boden? tiny fängt Rundungsfehler ab.</translation>
    </message>
    <message>
        <source>velocity ({vx}, {vy})</source>
        <translation>Geschwindigkeit ({vx}, {vy})</translation>
    </message>
    <message>
        <source>Is the target more than one step away? tiny is there to allow for rounding.</source>
        <translation>Ist das Ziel mehr als einen Schritt entfernt? tiny fängt Rundungsfehler ab.</translation>
    </message>
    <message>
        <source>The ball turns back in frame {turned}, but the wall catches it again in frame {stuck}.</source>
        <translation>Der Ball kehrt in Frame {turned} um, aber die Wand fängt ihn in Frame {stuck} wieder ein.</translation>
    </message>
    <message>
        <source>{a} m/s²: it does not change as the cart turns</source>
        <translation>{a} m/s²: Sie ändert sich beim Umkehren nicht</translation>
    </message>
    <message>
        <source>This lets update() change the x that was made above, instead of making one of its own.</source>
        <translation>So kann update() das oben erzeugte x ändern, statt ein eigenes zu erzeugen.</translation>
    </message>
    <message>
        <source>The lines inside update() run once in every frame. That is 30 times a second.</source>
        <translation>Die Zeilen in update() laufen einmal pro Frame. Das ist 30-mal pro Sekunde.</translation>
    </message>
    <message>
        <source>`~=` means “is not”. Two zeros would leave the ball standing still, so they are rolled again.</source>
        <translation>`~=` heißt „ungleich“. Bei zwei Nullen stünde der Ball still, also wird neu gewürfelt.</translation>
    </message>
    <message>
        <source>This lets update() change the x and y that were made above.</source>
        <translation>So kann update() x und y ändern, die oben erzeugt wurden.</translation>
    </message>
    <message>
        <source>Fetches the functions that make random numbers.</source>
        <translation>Holt die Funktionen, die Zufallszahlen erzeugen.</translation>
    </message>
    <message>
        <source>The radius shrinks by 1, but never below 1. `math.max` picks the bigger number.</source>
        <translation>Der Radius sinkt um 1, aber nie unter 1. `math.max` wählt die größere Zahl.</translation>
    </message>
    <message>
        <source>The radius grows by 1, but never past 190. `math.min` picks the smaller number.</source>
        <translation>Der Radius wächst um 1, aber nie über 190. `math.min` wählt die kleinere Zahl.</translation>
    </message>
    <message>
        <source>Ask what would happen if the second “if” were an “`elseif`”.</source>
        <translation>Frage, was geschähe, wenn das zweite „if“ ein „`elseif`“ wäre.</translation>
    </message>
    <message>
        <source>Would the faster step still fit? `math.abs` drops any minus sign, so this works both ways.</source>
        <translation>Passt der schnellere Schritt noch? `math.abs` entfernt das Minus, so gilt das für beide Richtungen.</translation>
    </message>
    <message>
        <source>Remind them that “`elseif`” allows only one side wall in a frame.</source>
        <translation>Erinnere daran, dass „`elseif`“ pro Frame nur eine Seitenwand zulässt.</translation>
    </message>
    <message>
        <source>Faster is pressed in every frame. `math.abs(vx)` is vx without its sign.</source>
        <translation>„Schneller“ wird in jedem Frame gedrückt. `math.abs(vx)` ist vx ohne Vorzeichen.</translation>
    </message>
    <message>
        <source>The cosine: how far right a step of length 1 goes. `math.rad` turns degrees into radians.</source>
        <translation>Der Kosinus: wie weit ein Schritt der Länge 1 nach rechts geht. `math.rad` wandelt Grad in Bogenmaß um.</translation>
    </message>
    <message>
        <source>`math.rad` is missing, so cos and sin take the degrees for radians. The walker faces one way and moves another.</source>
        <translation>`math.rad` fehlt, also lesen cos und sin die Gradzahl als Bogenmaß. Die Figur blickt in eine Richtung und geht in eine andere.</translation>
    </message>
    <message>
        <source>The code measures angles in radians. One radian is the angle whose arc is as long as the radius. `math.rad` turns degrees into radians.</source>
        <translation>Der Code misst Winkel im Bogenmaß. Beim Winkel 1 rad ist der Bogen so lang wie der Radius. `math.rad` rechnet Grad ins Bogenmaß um.</translation>
    </message>
    <message>
        <source>Someone has left out `math.rad` from the blue walker&apos;s code. The gold one still has it.</source>
        <translation>Im Code der blauen Figur hat jemand `math.rad` vergessen. Die goldene hat es noch.</translation>
    </message>
    <message>
        <source>With `math.rad`</source>
        <translation>Mit `math.rad`</translation>
    </message>
    <message>
        <source>Is the figure looking the other way? `~=` means “is not equal to”.</source>
        <translation>Blickt die Figur in die andere Richtung? `~=` heißt „ungleich“.</translation>
    </message>
    <message>
        <source>The cosine of {xf}° says what share of {speed} to use. `math.rad` turns degrees into radians, of about 57° each.</source>
        <translation>Der Kosinus von {xf}° gibt den Anteil von {speed} an. `math.rad` rechnet Grad ins Bogenmaß um; 1 rad ist etwa 57°.</translation>
    </message>
    <message>
        <source>The sine of {yf}° says what share of {speed} to use. `math.rad` turns degrees into radians, of about 57° each.</source>
        <translation>Der Sinus von {yf}° gibt den Anteil von {speed} an. `math.rad` rechnet Grad ins Bogenmaß um; 1 rad ist etwa 57°.</translation>
    </message>
    <message>
        <source>The arctangent turns a slope into an angle. That is in radians, each about 57°, and `math.deg` gives it in degrees: {angle}°.</source>
        <translation>Der Arkustangens macht aus der Steigung einen Winkel. Der ist in Radiant, je etwa 57°; `math.deg` gibt ihn in Grad: {angle}°.</translation>
    </message>
    <message>
        <source>The cosine gives the sideways component of that step. `math.rad` turns degrees into radians.</source>
        <translation>Der Kosinus liefert die seitliche Komponente dieses Schritts. `math.rad` rechnet Grad ins Bogenmaß um.</translation>
    </message>
    <message>
        <source>Is there such a segment? `#points` is the number of corners.</source>
        <translation>Gibt es diesen Abschnitt? `#points` ist die Zahl der Ecken.</translation>
    </message>
    <message>
        <source>Is it a different segment? `~=` means “is not equal to”.</source>
        <translation>Ist es ein anderer Abschnitt? `~=` heißt „ungleich“.</translation>
    </message>
    <message>
        <source>Is that past the last segment? `#points` is the number of corners.</source>
        <translation>Liegt das hinter dem letzten Abschnitt? `#points` ist die Zahl der Ecken.</translation>
    </message>
    <message>
        <source>if and `elseif`, and bouncing off walls.</source>
        <translation>if und `elseif`; Abprallen an Wänden.</translation>
    </message>
    <message>
        <source>A nudge starts as `math.random()`, a number r from 0 up to 1.</source>
        <translation>Ein Schubs beginnt als `math.random()`, eine Zahl r von 0 bis unter 1.</translation>
    </message>
    <message>
        <source>A nudge comes when `math.random() &lt; 1 / freq`. How will the blue ball&apos;s path differ?</source>
        <translation>Ein Schubs kommt, wenn `math.random() &lt; 1 / freq` ist. Was ist an der blauen Bahn anders?</translation>
    </message>
    <message>
        <source>Hand this box to the function that they all share.</source>
        <translation>Gib diese Kiste an die Funktion, die alle teilen.</translation>
    </message>
    <message>
        <source>Make a new box, and add it to the list.</source>
        <translation>Erzeuge eine neue Kiste und füge sie der Liste hinzu.</translation>
    </message>
    <message>
        <source>Go through the list, one box at a time.</source>
        <translation>Geh die Liste Kiste für Kiste durch.</translation>
    </message>
    <message>
        <source>It starts empty, and will hold everything about this box.</source>
        <translation>Anfangs leer, enthält es später alles über diese Kiste.</translation>
    </message>
    <message>
        <source>Every box wraps, and `math.abs` stops vy from being negative, so they all drift down like snow.</source>
        <translation>Jede Kiste wechselt am Rand die Seite, und `math.abs` verhindert ein negatives vy. So rieseln alle wie Schnee.</translation>
    </message>
    <message>
        <source>Make it snow! Every box must drift down, never up, and come back in at the top. `math.abs` removes a minus sign.</source>
        <translation>Lass es schneien! Jede Kiste soll sinken, nie steigen, und oben wieder hereinkommen. `math.abs` entfernt ein Minus.</translation>
    </message>
    <message>
        <source>One box wanders, and spins as it goes. Its place, velocity and limits are kept together in one object.</source>
        <translation>Eine Kiste streift umher und dreht sich dabei. Ort, Geschwindigkeit und Limits stehen zusammen in einem Objekt.</translation>
    </message>
    <message>
        <source>The function is like one recipe, and each box is a different bowl.</source>
        <translation>Die Funktion ist wie ein Rezept, und jede Kiste ist eine andere Schüssel.</translation>
    </message>
    <message>
        <source>dt is the time that a frame takes: here, a whole second. * means times, and `^2` means squared.</source>
        <translation>dt ist die Dauer eines Frames: hier eine ganze Sekunde. * heißt mal, und `^2` heißt zum Quadrat.</translation>
    </message>
    <message>
        <source>Let them find 2.5 by trial first: it fails for the next flag. Then rearrange s = ½at². The answer is `a = 2 * finish / due^2`.</source>
        <translation>Lass erst 2.5 durch Probieren finden: Bei der nächsten Fahne versagt es. Dann s = ½at² umstellen. Die Lösung ist `a = 2 * finish / due^2`.</translation>
    </message>
    <message>
        <source>The code measures angles in radians. One radian is about 57.3°, and `math.rad` converts to them.</source>
        <translation>Der Code misst Winkel im Bogenmaß. 1 rad ist etwa 57.3°, und `math.rad` rechnet um.</translation>
    </message>
    <message>
        <source>Ask how much road is left once the driver has reacted. The answer is `braking = speed^2 / (2 * (gap - speed * reaction))`.</source>
        <translation>Frage, wie viel Strecke nach der Reaktion bleibt. Die Lösung ist `braking = speed^2 / (2 * (gap - speed * reaction))`.</translation>
    </message>
    <message>
        <source>Ask what share of the pull friction must cancel. The angle in radians is theta, and you can use math.sin, math.cos and math.tan.</source>
        <translation>Frage, welchen Anteil der Hangabtriebskraft die Reibung aufheben muss. Der Winkel im Bogenmaß ist theta, und du kannst math.sin, math.cos und math.tan verwenden.</translation>
    </message>
    <message>
        <source>The sine of {yf}° says what share of {v} to use. `math.rad` turns degrees into radians.</source>
        <translation>Der Sinus von {yf}° gibt den Anteil von {v} an. `math.rad` rechnet Grad ins Bogenmaß um.</translation>
    </message>
    <message>
        <source>Is the step diagonal? `~=` means “is not”.</source>
        <translation>Ist der Schritt diagonal? `~=` heißt „ungleich“.</translation>
    </message>
    <message>
        <source>Fetches numpy, a library for mathematics. Its divide carries on where a plain / would stop with an error.</source>
        <translation>Holt numpy, eine Bibliothek für Mathematik. Ihr divide macht weiter, wo ein einfaches / mit einem Fehler anhielte.</translation>
    </message>
    <message>
        <source>Is the speed {brake} or less? `math.abs` drops any minus sign.</source>
        <translation>Ist das Tempo höchstens {brake}? `math.abs` entfernt das Minus.</translation>
    </message>
    <message>
        <source>Is the target within one step? `math.abs` drops any minus sign.</source>
        <translation>Ist das Ziel höchstens einen Schritt entfernt? `math.abs` entfernt das Minus.</translation>
    </message>
    <message>
        <source>`math.atan` gets dy and dx separately. It sees both signs, so it can tell opposite directions apart.</source>
        <translation>`math.atan` bekommt dy und dx getrennt. Es sieht beide Vorzeichen und kann so Gegenrichtungen unterscheiden.</translation>
    </message>
    <message>
        <source>Dividing loses the two signs. `math.atan` can take two separate numbers, with the one for y first.</source>
        <translation>Beim Teilen gehen die zwei Vorzeichen verloren. `math.atan` kann zwei getrennte Zahlen nehmen, die für y zuerst.</translation>
    </message>
    <message>
        <source>Opposite directions have the same dy / dx. `math.atan(dy, dx)` tells them apart. Scaling dx and dy by speed / distance works too, with no angle.</source>
        <translation>Entgegengesetzte Richtungen haben dasselbe dy / dx. `math.atan(dy, dx)` unterscheidet sie. Es geht auch ohne Winkel: dx und dy mit speed / distance multiplizieren.</translation>
    </message>
    <message>
        <source>The % sign never gives a minus remainder here, so a ball that leaves on the left comes back on the right.</source>
        <translation>Das Zeichen % liefert hier nie einen negativen Rest, also kommt ein Ball, der links hinausfliegt, rechts zurück.</translation>
    </message>
    <message>
        <source>An x below 0 needs width added to it. The other remainder, %, does that by itself.</source>
        <translation>Zu einem x unter 0 muss width addiert werden. Der andere Rest, %, tut das von selbst.</translation>
    </message>
    <message>
        <source>math.fmod keeps the sign of x, so −2 stays −2. The % sign gives 98, and testing each edge with if works too. In C, Java and JavaScript, % keeps the sign as math.fmod does.</source>
        <translation>math.fmod behält das Vorzeichen von x, also bleibt −2 bei −2. Das Zeichen % ergibt 98, und jeden Rand mit if zu prüfen geht auch. In C, Java und JavaScript behält % das Vorzeichen wie math.fmod.</translation>
    </message>
    <message>
        <source>A plain script needs no drawing code. Set x and y, and Framewise draws a ball there. List after “global” each variable that update changes. Hold the left or right arrow key to push this ball.</source>
        <translation>Ein einfaches Skript braucht keinen Code zum Zeichnen. Setze x und y, und Framewise zeichnet dort einen Ball. Nenne hinter „global“ jede Variable, die update ändert. Halte die Pfeiltaste links oder rechts, um diesen Ball anzuschieben.</translation>
    </message>
    <message>
        <source>Where the mouse is on the stage, as x and y.</source>
        <translation>Wo die Maus auf der Bühne ist, als x und y.</translation>
    </message>
    <message>
        <source>Loops and frames</source>
        <translation>Schleifen und Frames</translation>
    </message>
    <message>
        <source>A program with no update can have a loop of its own. Each pass of the loop with the round arrow beside it is a frame. To choose another loop, click its arrow, or end its first line with “# frame”.</source>
        <translation>Ein Programm ohne update kann eine eigene Schleife haben. Jeder Durchlauf der Schleife mit dem runden Pfeil daneben ist ein Frame. Um eine andere Schleife zu wählen, klicke auf ihren Pfeil, oder beende ihre erste Zeile mit „# frame“.</translation>
    </message>
    <message>
        <source>Gives a for loop whole numbers, up to but not including stop.</source>
        <translation>Liefert einer for-Schleife ganze Zahlen bis stop, aber ohne stop selbst.</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Collect values in lists as the loop runs, and plot them after it. Start with “import matplotlib.pyplot as plt”.</source>
        <translation>Sammle Werte in Listen, während die Schleife läuft, und stelle sie danach dar. Beginne mit „import matplotlib.pyplot as plt“.</translation>
    </message>
    <message>
        <source>Joins the points with a line.</source>
        <translation>Verbindet die Punkte mit einer Linie.</translation>
    </message>
    <message>
        <source>Draws a dot at each point.</source>
        <translation>Zeichnet jeden Punkt einzeln.</translation>
    </message>
    <message>
        <source>Names the horizontal axis.</source>
        <translation>Benennt die waagerechte Achse.</translation>
    </message>
    <message>
        <source>Names the vertical axis.</source>
        <translation>Benennt die senkrechte Achse.</translation>
    </message>
    <message>
        <source>Gives the plot a title.</source>
        <translation>Gibt dem Diagramm einen Titel.</translation>
    </message>
    <message>
        <source>Lists the curves that were plotted with label=&quot;…&quot;.</source>
        <translation>Listet die Kurven auf, die mit label=&quot;…&quot; dargestellt wurden.</translation>
    </message>
    <message>
        <source>Starts another plot.</source>
        <translation>Beginnt ein weiteres Diagramm.</translation>
    </message>
    <message>
        <source>Finishes the plot.</source>
        <translation>Schließt das Diagramm ab.</translation>
    </message>
    <message>
        <source>Start with “import math” or “import random” to use those modules. A power is written x**2. Angles are in radians: a full turn is 2 * math.pi.</source>
        <translation>Beginne mit „import math“ oder „import random“, um diese Module zu nutzen. Eine Potenz schreibst du als x**2. Winkel sind im Bogenmaß: Eine volle Drehung ist 2 * math.pi.</translation>
    </message>
    <message>
        <source>Gives the angle of a direction.</source>
        <translation>Liefert den Winkel einer Richtung.</translation>
    </message>
    <message>
        <source>Gives the length of a vector.</source>
        <translation>Liefert die Länge eines Vektors.</translation>
    </message>
    <message>
        <source>Turns degrees into radians.</source>
        <translation>Rechnet Grad ins Bogenmaß um.</translation>
    </message>
    <message>
        <source>Gives e to the power of x.</source>
        <translation>Liefert e hoch x.</translation>
    </message>
    <message>
        <source>Gives the natural logarithm.</source>
        <translation>Liefert den natürlichen Logarithmus.</translation>
    </message>
    <message>
        <source>Rounds to this many decimal places.</source>
        <translation>Rundet auf so viele Nachkommastellen.</translation>
    </message>
    <message>
        <source>Picks a random number from low to high.</source>
        <translation>Wählt eine Zufallszahl von low bis high.</translation>
    </message>
    <message>
        <source>A list keeps items in order. The first is items[0], and the last is items[-1]. A slice, such as items[1:4], is a new list with some of them.</source>
        <translation>Eine Liste hält Elemente in einer Reihenfolge. Das erste ist items[0], das letzte items[-1]. Ein Ausschnitt wie items[1:4] ist eine neue Liste mit einigen davon.</translation>
    </message>
    <message>
        <source>Gives the number of items.</source>
        <translation>Liefert die Zahl der Elemente.</translation>
    </message>
    <message>
        <source>Adds the items up.</source>
        <translation>Addiert die Elemente.</translation>
    </message>
    <message>
        <source>Gives a new list with the items in order.</source>
        <translation>Liefert eine neue Liste mit den sortierten Elementen.</translation>
    </message>
    <message>
        <source>Gives a for loop an item from each list at a time.</source>
        <translation>Liefert einer for-Schleife jeweils ein Element aus jeder Liste.</translation>
    </message>
    <message>
        <source>Classes and dicts</source>
        <translation>Klassen und Dicts</translation>
    </message>
    <message>
        <source>An object keeps the variables of one thing together, such as ball.x. A dict does so by keys, such as ball[&quot;x&quot;].</source>
        <translation>Ein Objekt hält die Variablen eines Dings zusammen, etwa ball.x. Ein Dict tut das über Schlüssel, etwa ball[&quot;x&quot;].</translation>
    </message>
    <message>
        <source>You write this. It runs when an object is made.</source>
        <translation>Diese Funktion schreibst du. Sie läuft, wenn ein Objekt erzeugt wird.</translation>
    </message>
    <message>
        <source>Gives the key&apos;s value, or the default if there is none.</source>
        <translation>Liefert den Wert des Schlüssels, oder default, wenn es keinen gibt.</translation>
    </message>
    <message>
        <source>Gives a for loop every key and value.</source>
        <translation>Liefert einer for-Schleife jeden Schlüssel mit seinem Wert.</translation>
    </message>
    <message>
        <source>Arrays</source>
        <translation>Arrays</translation>
    </message>
    <message>
        <source>An array is a row of numbers that you can calculate with all at once, as in 2 * x. Start with “import numpy as np”.</source>
        <translation>Ein Array ist eine Reihe von Zahlen, mit denen du auf einmal rechnen kannst, wie in 2 * x. Beginne mit „import numpy as np“.</translation>
    </message>
    <message>
        <source>Makes an array from a list.</source>
        <translation>Erzeugt ein Array aus einer Liste.</translation>
    </message>
    <message>
        <source>Makes an array of zeros.</source>
        <translation>Erzeugt ein Array aus Nullen.</translation>
    </message>
    <message>
        <source>Makes an array of evenly spaced numbers.</source>
        <translation>Erzeugt ein Array aus Zahlen in gleichen Abständen.</translation>
    </message>
    <message>
        <source>Makes an array of numbers up to but not including stop.</source>
        <translation>Erzeugt ein Array aus Zahlen bis stop, aber ohne stop selbst.</translation>
    </message>
    <message>
        <source>A string is a piece of text in quotation marks. Put f before it to fill in the values in its curly brackets, where :.1f asks for one decimal place.</source>
        <translation>Ein String ist ein Text in Anführungszeichen. Setze f davor, um die Werte in seinen geschweiften Klammern einzusetzen; :.1f verlangt dort eine Nachkommastelle.</translation>
    </message>
    <message>
        <source>Turns text into a number.</source>
        <translation>Macht aus Text eine Zahl.</translation>
    </message>
    <message>
        <source>Gives a whole number, and drops any fraction.</source>
        <translation>Liefert eine ganze Zahl und lässt die Nachkommastellen weg.</translation>
    </message>
    <message>
        <source>Gives the text in capitals.</source>
        <translation>Liefert den Text in Großbuchstaben.</translation>
    </message>
    <message>
        <source>Gives a list of the parts between the separators.</source>
        <translation>Liefert eine Liste der Teile zwischen den Trennzeichen.</translation>
    </message>
    <message>
        <source>Joins strings, with this one between them.</source>
        <translation>Verbindet Strings, mit diesem dazwischen.</translation>
    </message>
    <message>
        <source>You can split a long program into files in one folder. To use forces.py from the main file, write “import forces”.</source>
        <translation>Du kannst ein langes Programm auf Dateien in einem Ordner aufteilen. Um forces.py von der Hauptdatei aus zu nutzen, schreibe „import forces“.</translation>
    </message>
    <message>
        <source>From one ball to a whole game: movement, walls, keys, hits, a score and a rival.</source>
        <translation>Von einem Ball zum ganzen Spiel: Bewegung, Wände, Tasten, Treffer, Punkte und ein Gegner.</translation>
    </message>
    <message>
        <source>Start with a picture. `love.draw` paints the court, then a ball {x} px from the left and {y} px down from the top.</source>
        <translation>Beginne mit einem Bild. `love.draw` zeichnet das Spielfeld, dann einen Ball {x} px von links und {y} px von oben.</translation>
    </message>
    <message>
        <source>`love.update` moves the ball before each picture. Here there are 60 frames a second, so dt is 1/60 s.</source>
        <translation>`love.update` bewegt den Ball vor jedem Bild. Hier gibt es 60 Frames pro Sekunde, also ist dt 1/60 s.</translation>
    </message>
    <message>
        <source>Ask why `math.abs` is safer than vy = -vy for a ball that is deep in a wall.</source>
        <translation>Frage, warum `math.abs` sicherer ist als vy = -vy, wenn der Ball tief in einer Wand steckt.</translation>
    </message>
    <message>
        <source>Read `love.update`. What happens when the ball reaches the paddle?</source>
        <translation>Lies `love.update`. Was passiert, wenn der Ball den Schläger erreicht?</translation>
    </message>
    <message>
        <source>Now a score: if `x &gt; 800`, leftScore goes up by 1. The ball is about to go out.</source>
        <translation>Jetzt die Punkte: Wenn `x &gt; 800` ist, steigt leftScore um 1. Der Ball geht gleich ins Aus.</translation>
    </message>
    <message>
        <source>Each stage is a variant, so anyone who falls behind can start from the next one. Saved as `main.lua`, the script runs unchanged in `LÖVE`, where dt varies from frame to frame.</source>
        <translation>Jede Etappe ist eine Variante; wer zurückfällt, kann also mit der nächsten beginnen. Als `main.lua` gespeichert läuft das Skript unverändert in `LÖVE`, wo dt von Frame zu Frame schwankt.</translation>
    </message>
    <message>
        <source>The window&apos;s height, in pixels.</source>
        <translation>Die Höhe des Fensters, in Pixeln.</translation>
    </message>
    <message>
        <source>Paints that rectangle.</source>
        <translation>Malt dieses Rechteck.</translation>
    </message>
    <message>
        <source>The window&apos;s width, in pixels.</source>
        <translation>Die Breite des Fensters, in Pixeln.</translation>
    </message>
    <message>
        <source>Fetches Pygame Zero, which gives the program its screen and its keyboard.</source>
        <translation>Holt Pygame Zero, das dem Programm Bildschirm (screen) und Tastatur (keyboard) gibt.</translation>
    </message>
    <message>
        <source>Starts the game. Pygame Zero now calls update and draw in every frame.</source>
        <translation>Startet das Spiel. Pygame Zero ruft jetzt in jedem Frame update und draw auf.</translation>
    </message>
    <message>
        <source>Fills the court with dark blue. Red, green and blue each run from 0 to 255.</source>
        <translation>Füllt das Spielfeld dunkelblau. Rot, Grün und Blau gehen jeweils von 0 bis 255.</translation>
    </message>
    <message>
        <source>Does nothing. The movement will go here.</source>
        <translation>Tut nichts. Hier kommt später die Bewegung hin.</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>Turtle</translation>
    </message>
    <message>
        <source>A turtle draws a line as it moves. It starts in the middle of the window and faces right, and y is upward. Each pass of this loop is a frame.</source>
        <translation>Eine Schildkröte zeichnet eine Linie, während sie sich bewegt. Sie startet in der Fenstermitte und schaut nach rechts, und y wächst nach oben. Jeder Durchlauf dieser Schleife ist ein Frame.</translation>
    </message>
    <message>
        <source>Makes a turtle. Its shape can be &quot;turtle&quot;, &quot;circle&quot; or &quot;square&quot;.</source>
        <translation>Erzeugt eine Schildkröte. Ihre Form kann &quot;turtle&quot;, &quot;circle&quot; oder &quot;square&quot; sein.</translation>
    </message>
    <message>
        <source>Moves the turtle the way that it faces.</source>
        <translation>Bewegt die Schildkröte in ihre Blickrichtung.</translation>
    </message>
    <message>
        <source>Turns the turtle to its left, in degrees.</source>
        <translation>Dreht die Schildkröte nach links, in Grad.</translation>
    </message>
    <message>
        <source>Turns the turtle to its right, in degrees.</source>
        <translation>Dreht die Schildkröte nach rechts, in Grad.</translation>
    </message>
    <message>
        <source>Moves the turtle to a point.</source>
        <translation>Bewegt die Schildkröte zu einem Punkt.</translation>
    </message>
    <message>
        <source>Moves the turtle round a circle.</source>
        <translation>Bewegt die Schildkröte im Kreis.</translation>
    </message>
    <message>
        <source>Gives the turtle&apos;s x.</source>
        <translation>Liefert das x der Schildkröte.</translation>
    </message>
    <message>
        <source>Gives the turtle&apos;s y.</source>
        <translation>Liefert das y der Schildkröte.</translation>
    </message>
    <message>
        <source>Lets the turtle move without drawing.</source>
        <translation>Lässt die Schildkröte laufen, ohne zu zeichnen.</translation>
    </message>
    <message>
        <source>Makes the turtle draw again.</source>
        <translation>Lässt die Schildkröte wieder zeichnen.</translation>
    </message>
    <message>
        <source>Sets the colours of the turtle and of what it draws.</source>
        <translation>Setzt die Farben der Schildkröte und ihrer Zeichnung.</translation>
    </message>
    <message>
        <source>Writes text where the turtle is.</source>
        <translation>Schreibt Text dorthin, wo die Schildkröte steht.</translation>
    </message>
    <message>
        <source>Makes moves take no time, for a game that calls update.</source>
        <translation>Lässt Bewegungen keine Zeit brauchen, für ein Spiel, das update aufruft.</translation>
    </message>
    <message>
        <source>Shows the picture and ends the frame.</source>
        <translation>Zeigt das Bild und beendet den Frame.</translation>
    </message>
    <message>
        <source>Calls your function when a key such as &quot;Up&quot; is pressed. Call turtle.listen() too.</source>
        <translation>Ruft deine Funktion auf, wenn eine Taste wie &quot;Up&quot; gedrückt wird. Rufe auch turtle.listen() auf.</translation>
    </message>
    <message>
        <source>Calls your function once, after that time.</source>
        <translation>Ruft deine Funktion einmal auf, nach dieser Zeit.</translation>
    </message>
    <message>
        <source>Waits for keys, clicks and timers. Put it last.</source>
        <translation>Wartet auf Tasten, Klicks und Timer. Setze es ans Ende.</translation>
    </message>
    <message>
        <source>pygame</source>
        <translation>pygame</translation>
    </message>
    <message>
        <source>A pygame program has its own loop, and each flip ends a frame. A Rect holds only whole numbers. Step to the line that moves this one, and see what it drops.</source>
        <translation>Ein pygame-Programm hat seine eigene Schleife, und jedes flip beendet einen Frame. Ein Rect speichert nur ganze Zahlen. Gehe schrittweise zur Zeile, die dieses Rect bewegt, und sieh, was es verwirft.</translation>
    </message>
    <message>
        <source>Opens the window, and gives the surface to draw on.</source>
        <translation>Öffnet das Fenster und liefert die Fläche zum Zeichnen.</translation>
    </message>
    <message>
        <source>Keeps the loop to so many frames a second. Gives the milliseconds since the last tick.</source>
        <translation>Begrenzt die Schleife auf so viele Frames pro Sekunde. Liefert die Millisekunden seit dem letzten tick.</translation>
    </message>
    <message>
        <source>Gives the presses, clicks and other events that are waiting.</source>
        <translation>Liefert die wartenden Tastendrücke, Klicks und anderen Ereignisse.</translation>
    </message>
    <message>
        <source>Tells which keys are down. Index it with a key such as pygame.K_LEFT.</source>
        <translation>Sagt, welche Tasten gedrückt sind. Nimm eine Taste wie pygame.K_LEFT als Index.</translation>
    </message>
    <message>
        <source>Gives the pointer&apos;s x and y.</source>
        <translation>Liefert x und y des Mauszeigers.</translation>
    </message>
    <message>
        <source>Makes a rectangle of whole numbers.</source>
        <translation>Erzeugt ein Rechteck aus ganzen Zahlen.</translation>
    </message>
    <message>
        <source>Makes a vector, which you can add and multiply.</source>
        <translation>Erzeugt einen Vektor, den du addieren und multiplizieren kannst.</translation>
    </message>
    <message>
        <source>Covers the whole surface with one colour.</source>
        <translation>Füllt die ganze Fläche mit einer Farbe.</translation>
    </message>
    <message>
        <source>Draws a rectangle.</source>
        <translation>Zeichnet ein Rechteck.</translation>
    </message>
    <message>
        <source>Draws a circle.</source>
        <translation>Zeichnet einen Kreis.</translation>
    </message>
    <message>
        <source>Draws a line.</source>
        <translation>Zeichnet eine Linie.</translation>
    </message>
    <message>
        <source>Loads a picture from the program&apos;s folder.</source>
        <translation>Lädt ein Bild aus dem Ordner des Programms.</translation>
    </message>
    <message>
        <source>Draws a picture with its top left corner at a point or a Rect.</source>
        <translation>Zeichnet ein Bild mit der linken oberen Ecke bei einem Punkt oder einem Rect.</translation>
    </message>
    <message>
        <source>Ends the run at this frame.</source>
        <translation>Beendet den Lauf in diesem Frame.</translation>
    </message>
    <message>
        <source>VPython</source>
        <translation>VPython</translation>
    </message>
    <message>
        <source>VPython makes solid objects and moves them with vectors. Each call of rate ends a frame. You can give an object attributes of your own, such as ball.v. Drag the stage to turn it.</source>
        <translation>VPython erzeugt räumliche Objekte und bewegt sie mit Vektoren. Jeder Aufruf von rate beendet einen Frame. Du kannst einem Objekt eigene Attribute geben, etwa ball.v. Ziehe an der Bühne, um sie zu drehen.</translation>
    </message>
    <message>
        <source>Makes a vector. Add and subtract vectors, or multiply one by a number.</source>
        <translation>Erzeugt einen Vektor. Addiere und subtrahiere Vektoren, oder multipliziere einen mit einer Zahl.</translation>
    </message>
    <message>
        <source>Gives a vector of length 1 in the same direction.</source>
        <translation>Liefert einen Vektor der Länge 1 mit derselben Richtung.</translation>
    </message>
    <message>
        <source>Gives the dot product of two vectors.</source>
        <translation>Liefert das Skalarprodukt zweier Vektoren.</translation>
    </message>
    <message>
        <source>Gives the cross product of two vectors.</source>
        <translation>Liefert das Kreuzprodukt zweier Vektoren.</translation>
    </message>
    <message>
        <source>Makes a ball. Name each argument, as in radius=0.5.</source>
        <translation>Erzeugt eine Kugel. Benenne jedes Argument, wie in radius=0.5.</translation>
    </message>
    <message>
        <source>Makes a box with its centre at pos.</source>
        <translation>Erzeugt einen Quader mit der Mitte bei pos.</translation>
    </message>
    <message>
        <source>Makes a rod from pos to pos + axis.</source>
        <translation>Erzeugt einen Stab von pos bis pos + axis.</translation>
    </message>
    <message>
        <source>Makes an arrow from pos to pos + axis.</source>
        <translation>Erzeugt einen Pfeil von pos bis pos + axis.</translation>
    </message>
    <message>
        <source>Makes a spring from pos to pos + axis.</source>
        <translation>Erzeugt eine Feder von pos bis pos + axis.</translation>
    </message>
    <message>
        <source>Writes text at a point.</source>
        <translation>Schreibt Text an einen Punkt.</translation>
    </message>
    <message>
        <source>Keeps an arrow on an object, to show one of its vectors.</source>
        <translation>Heftet einen Pfeil an ein Objekt, um einen seiner Vektoren zu zeigen.</translation>
    </message>
    <message>
        <source>Ends the frame. There are n such frames in a second.</source>
        <translation>Beendet den Frame. Eine Sekunde hat n solche Frames.</translation>
    </message>
    <message>
        <source>Starts a new graph.</source>
        <translation>Beginnt einen neuen Graphen.</translation>
    </message>
    <message>
        <source>Makes a curve in the graph. Its plot(x, y) adds a point.</source>
        <translation>Erzeugt eine Kurve im Graphen. Ihr plot(x, y) fügt einen Punkt hinzu.</translation>
    </message>
    <message>
        <source>Gives a list of the keys that are held, such as &quot;left&quot;.</source>
        <translation>Liefert eine Liste der gehaltenen Tasten, etwa &quot;left&quot;.</translation>
    </message>
    <message>
        <source>Waits for a click or a key.</source>
        <translation>Wartet auf einen Klick oder eine Taste.</translation>
    </message>
    <message>
        <source>Pygame Zero</source>
        <translation>Pygame Zero</translation>
    </message>
    <message>
        <source>Pygame Zero calls your update and draw 60 times a second. Draw on the screen, or use an Actor for a picture from the folder “images”. Hold the left or right arrow key to move this box.</source>
        <translation>Pygame Zero ruft dein update und dein draw 60-mal pro Sekunde auf. Zeichne auf screen, oder nimm einen Actor für ein Bild aus dem Ordner „images“. Halte die linke oder rechte Pfeiltaste, um diesen Kasten zu bewegen.</translation>
    </message>
    <message>
        <source>Paints the whole window in one colour, such as &quot;navy&quot; or (0, 0, 128).</source>
        <translation>Füllt das ganze Fenster mit einer Farbe, etwa &quot;navy&quot; oder (0, 0, 128).</translation>
    </message>
    <message>
        <source>Draws a picture from the folder “images”, by its top left corner.</source>
        <translation>Zeichnet ein Bild aus dem Ordner „images“, ausgehend von seiner linken oberen Ecke.</translation>
    </message>
    <message>
        <source>Draws a line between two points.</source>
        <translation>Zeichnet eine Linie zwischen zwei Punkten.</translation>
    </message>
    <message>
        <source>Draws a disc round a point.</source>
        <translation>Zeichnet einen gefüllten Kreis um einen Punkt.</translation>
    </message>
    <message>
        <source>Fills a Rect.</source>
        <translation>Füllt ein Rect.</translation>
    </message>
    <message>
        <source>Writes a string. You can add color and fontsize by name.</source>
        <translation>Schreibt einen Text. Du kannst color und fontsize mit Namen angeben.</translation>
    </message>
    <message>
        <source>Makes a rectangle, which keeps whole numbers only.</source>
        <translation>Erzeugt ein Rechteck, das nur ganze Zahlen speichert.</translation>
    </message>
    <message>
        <source>Makes a picture that you can move by its x and y. Its draw() shows it.</source>
        <translation>Erzeugt ein Bild, das du über sein x und y bewegen kannst. Sein draw() zeigt es.</translation>
    </message>
    <message>
        <source>Calls a function once, after so many seconds.</source>
        <translation>Ruft eine Funktion einmal auf, nach so vielen Sekunden.</translation>
    </message>
    <message>
        <source>Calls a function again and again, so many seconds apart.</source>
        <translation>Ruft eine Funktion immer wieder auf, im Abstand von so vielen Sekunden.</translation>
    </message>
    <message>
        <source>Moves attributes smoothly to the values that you add by name, such as x=100.</source>
        <translation>Ändert Attribute fließend auf die Werte, die du mit Namen angibst, etwa x=100.</translation>
    </message>
    <message>
        <source>Swinging and turning</source>
        <translation>Schwingen und Drehen</translation>
    </message>
    <message>
        <source>In the lab</source>
        <translation>Im Labor</translation>
    </message>
    <message>
        <source>The figure is still moving {frame - 30} frames after the key is let go.</source>
        <translation>Die Figur bewegt sich {frame - 30} Frames nach dem Loslassen der Taste noch.</translation>
    </message>
    <message>
        <source>Going right, it takes {stop} frames to stop, and should take {rise / 3}.</source>
        <translation>Nach rechts braucht sie {stop} Frames zum Anhalten, es sollten {rise / 3} sein.</translation>
    </message>
    <message>
        <source>Going left, it takes {stop} frames to stop, and should take {rise / 3}.</source>
        <translation>Nach links braucht sie {stop} Frames zum Anhalten, es sollten {rise / 3} sein.</translation>
    </message>
    <message>
        <source>The dial needs {(xf - at[15].xf) / accel} frames to get back to {xf}°. Meanwhile the figure slides another {x - at[15].x} px.</source>
        <translation>Der Zeiger braucht {(xf - at[15].xf) / accel} Frames zurück auf {xf}°. Derweil rutscht die Figur noch {x - at[15].x} px weiter.</translation>
    </message>
    <message>
        <source>Are the feet on or below the floor? tiny is there to allow for rounding.</source>
        <translation>Sind die Füße auf oder unter dem Boden? tiny fängt Rundungsfehler ab.</translation>
    </message>
    <message>
        <source>True unless the feet are above the ground. tiny allows for rounding.</source>
        <translation>Wahr, außer die Füße sind über dem Boden. tiny fängt Rundungsfehler ab.</translation>
    </message>
    <message>
        <source>Count the whole seconds so far. tiny is there to allow for rounding.</source>
        <translation>Zähle die bisherigen vollen Sekunden. tiny fängt Rundungsfehler ab.</translation>
    </message>
    <message>
        <source>Work and power</source>
        <translation>Arbeit und Leistung</translation>
    </message>
    <message>
        <source>A force that moves something gives it energy. Find how much from the area under a graph, and how quickly from a slope.</source>
        <translation>Eine Kraft, die etwas bewegt, gibt ihm Energie. Wie viel, zeigt die Fläche unter einem Graphen, und wie schnell, eine Steigung.</translation>
    </message>
    <message>
        <source>s = {x} m</source>
        <translation>s = {x} m</translation>
    </message>
    <message>
        <source>F = {force} N</source>
        <translation>F = {force} N</translation>
    </message>
    <message>
        <source>v = {vx} m/s</source>
        <translation>v = {vx} m/s</translation>
    </message>
    <message>
        <source>Work {work} J</source>
        <translation>Arbeit {work} J</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Arbeit</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>W</source>
        <translation>W</translation>
    </message>
    <message>
        <source>How far away the challenge&apos;s flag is, in metres. At 0 there is no flag.</source>
        <translation>Wie weit die Fahne der Aufgabe entfernt ist, in Metern. Bei 0 gibt es keine Fahne.</translation>
    </message>
    <message>
        <source>The push, in newtons. Positive is to the right.</source>
        <translation>Der Schub, in Newton. Positiv ist nach rechts.</translation>
    </message>
    <message>
        <source>Newton&apos;s second law. There is no friction, so the push is the resultant force.</source>
        <translation>Zweites newtonsches Gesetz. Ohne Reibung ist der Schub die resultierende Kraft.</translation>
    </message>
    <message>
        <source>How far the block moves in this frame.</source>
        <translation>Wie weit sich der Block in diesem Frame bewegt.</translation>
    </message>
    <message>
        <source>The block&apos;s mass, in kilograms.</source>
        <translation>Die Masse des Blocks, in Kilogramm.</translation>
    </message>
    <message>
        <source>The power at the start, in watts.</source>
        <translation>Die Leistung am Anfang, in Watt.</translation>
    </message>
    <message>
        <source>The power, in watts: the joules of work in each second.</source>
        <translation>Die Leistung, in Watt: die Arbeit in Joule pro Sekunde.</translation>
    </message>
    <message>
        <source>The velocity at the start, in metres a second.</source>
        <translation>Die Anfangsgeschwindigkeit, in Metern pro Sekunde.</translation>
    </message>
    <message>
        <source>The acceleration changes the velocity.</source>
        <translation>Die Beschleunigung ändert die Geschwindigkeit.</translation>
    </message>
    <message>
        <source>The speed that the challenge asks for, in metres a second.</source>
        <translation>Das Tempo, das die Aufgabe verlangt, in Metern pro Sekunde.</translation>
    </message>
    <message>
        <source>The work that the push has done so far, in joules.</source>
        <translation>Die Arbeit, die der Schub bisher verrichtet hat, in Joule.</translation>
    </message>
    <message>
        <source>Add this frame&apos;s work: force times distance.</source>
        <translation>Addiere die Arbeit dieses Frames: Kraft mal Weg.</translation>
    </message>
    <message>
        <source>The displacement from the start, in metres.</source>
        <translation>Die Verschiebung vom Start aus, in Metern.</translation>
    </message>
    <message>
        <source>Add that to the displacement.</source>
        <translation>Addiere das zur Verschiebung.</translation>
    </message>
    <message>
        <source>E_k = 1/2 m v^2 | = 1/2 * {mass} * {vx}^2 = {mass * vx^2 / 2} &quot;J&quot;</source>
        <translation>E_k = 1/2 m v^2 | = 1/2 * {mass} * {vx}^2 = {mass * vx^2 / 2} &quot;J&quot;</translation>
    </message>
    <message>
        <source>W = F s | = {force} * {x} = {work} &quot;J&quot;</source>
        <translation>W = F s | = {force} * {x} = {work} &quot;J&quot;</translation>
    </message>
    <message>
        <source>A catapult</source>
        <translation>Ein Katapult</translation>
    </message>
    <message>
        <source>The push gets weaker as the elastic goes slack: it loses 2 N in each metre.</source>
        <translation>Der Schub wird schwächer, während das Gummi erschlafft: Er verliert 2 N pro Meter.</translation>
    </message>
    <message>
        <source>The force falls by 2 N in each metre, until the elastic is slack.</source>
        <translation>Die Kraft sinkt um 2 N pro Meter, bis das Gummi schlaff ist.</translation>
    </message>
    <message>
        <source>The average force during this frame.</source>
        <translation>Die mittlere Kraft in diesem Frame.</translation>
    </message>
    <message>
        <source>Remember the force at the start of the frame.</source>
        <translation>Merke die Kraft am Anfang des Frames.</translation>
    </message>
    <message>
        <source>The average force changes the velocity.</source>
        <translation>Die mittlere Kraft ändert die Geschwindigkeit.</translation>
    </message>
    <message>
        <source>Add this frame&apos;s work: one thin strip under the graph of force against distance.</source>
        <translation>Addiere die Arbeit dieses Frames: ein schmaler Streifen im Kraft-Weg-Diagramm.</translation>
    </message>
    <message>
        <source>The work, force × flag, must equal the kinetic energy that is wanted, ½ × mass × wanted².</source>
        <translation>Die Arbeit, force × flag, muss gleich der gewünschten kinetischen Energie sein, ½ × mass × wanted².</translation>
    </message>
    <message>
        <source>The block starts from rest. Write a formula for force, so that it passes the flag at the speed wanted, for any mass, flag and wanted.</source>
        <translation>Der Block startet aus der Ruhe. Schreibe eine Formel für force, sodass er die Fahne mit dem Tempo wanted passiert, bei jedem mass, flag und wanted.</translation>
    </message>
    <message>
        <source>In frame {frame} the block does not move as a steady {start.force} N would move it from rest. Change only the line for force.</source>
        <translation>In Frame {frame} bewegt sich der Block nicht so, wie konstante {start.force} N ihn aus der Ruhe bewegen würden. Ändere nur die Zeile für force.</translation>
    </message>
    <message>
        <source>With {start.force} N, the block has not reached the flag after 7 s.</source>
        <translation>Mit {start.force} N hat der Block die Fahne nach 7 s nicht erreicht.</translation>
    </message>
    <message>
        <source>{start.force} N does {start.force * start.flag} J of work on the way, and the block passes the flag at {passing or 0} m/s. It should pass at {start.wanted} m/s.</source>
        <translation>{start.force} N verrichten unterwegs {start.force * start.flag} J Arbeit, und der Block passiert die Fahne mit {passing or 0} m/s. Es sollten {start.wanted} m/s sein.</translation>
    </message>
    <message>
        <source>A force does work when it moves something. The work, W, is the force, F, times the distance, s, moved along it. One newton for one metre is one joule (J).</source>
        <translation>Eine Kraft verrichtet Arbeit, wenn sie etwas bewegt. Die Arbeit W ist die Kraft F mal der Weg s in ihrer Richtung. Ein Newton mal ein Meter ist ein Joule (J).</translation>
    </message>
    <message>
        <source>The track has no friction. Ask how much work it takes to hold a bag still: none is done on the bag, however tired the arm gets.</source>
        <translation>Die Bahn ist reibungsfrei. Frage, wie viel Arbeit es braucht, eine Tasche still zu halten: An der Tasche wird keine verrichtet, so müde der Arm auch wird.</translation>
    </message>
    <message>
        <source>A catapult&apos;s push starts at {start.force} N, and falls steadily to nothing over 6 m. This graph is force against distance, not time.</source>
        <translation>Der Schub eines Katapults beginnt bei {start.force} N und sinkt über 6 m gleichmäßig auf null. Hier ist die Kraft über dem Weg aufgetragen, nicht über der Zeit.</translation>
    </message>
    <message>
        <source>Ask which force to multiply by, when it keeps changing. Over a short enough distance it is almost steady.</source>
        <translation>Frage, mit welcher Kraft man rechnet, wenn sie sich ständig ändert. Auf einem genügend kurzen Weg ist sie fast konstant.</translation>
    </message>
    <message>
        <source>How much work has the catapult done?</source>
        <translation>Wie viel Arbeit hat das Katapult verrichtet?</translation>
    </message>
    <message>
        <source>36 J. The force falls steadily, so over the 6 m its average is 6 N.</source>
        <translation>36 J. Die Kraft sinkt gleichmäßig, also beträgt sie über die 6 m im Mittel 6 N.</translation>
    </message>
    <message>
        <source>0 J: the force ends at 0</source>
        <translation>0 J: Die Kraft endet bei 0</translation>
    </message>
    <message>
        <source>That is the graph&apos;s last height. The work that was done on the way still counts.</source>
        <translation>Das ist die letzte Höhe des Graphen. Die Arbeit unterwegs zählt trotzdem.</translation>
    </message>
    <message>
        <source>2 J: 12 ÷ 6</source>
        <translation>2 J: 12 ÷ 6</translation>
    </message>
    <message>
        <source>That is how steep the graph is: the newtons lost in each metre.</source>
        <translation>Das ist die Steilheit des Graphen: der Verlust an Newton pro Meter.</translation>
    </message>
    <message>
        <source>36 J: half of 12 × 6</source>
        <translation>36 J: die Hälfte von 12 × 6</translation>
    </message>
    <message>
        <source>72 J: 12 × 6</source>
        <translation>72 J: 12 × 6</translation>
    </message>
    <message>
        <source>That needs the whole 12 N for all of the way.</source>
        <translation>Dazu müssten die vollen 12 N auf dem ganzen Weg wirken.</translation>
    </message>
    <message>
        <source>Each frame adds force times a short distance: one thin strip. So work is the area under the graph of force against distance, whatever its shape.</source>
        <translation>Jeder Frame addiert Kraft mal ein kurzes Wegstück: einen schmalen Streifen. Arbeit ist also die Fläche im Kraft-Weg-Diagramm, bei jeder Form.</translation>
    </message>
    <message>
        <source>A steady force gives a rectangle, F by s, and this one gives a triangle. The area under force against time is something else: the change of momentum.</source>
        <translation>Eine konstante Kraft ergibt ein Rechteck, F mal s, und diese ein Dreieck. Die Fläche im Kraft-Zeit-Diagramm ist etwas anderes: die Impulsänderung.</translation>
    </message>
    <message>
        <source>A steady {force} N has done {work} J of work to bring the block from rest to {vx} m/s. It goes on pushing.</source>
        <translation>Konstante {force} N haben {work} J Arbeit verrichtet, um den Block aus der Ruhe auf {vx} m/s zu bringen. Sie schieben weiter.</translation>
    </message>
    <message>
        <source>Twice the speed takes twice the time. Ask whether the block goes just as far in the second half of that time.</source>
        <translation>Doppeltes Tempo braucht die doppelte Zeit. Frage, ob der Block in der zweiten Hälfte dieser Zeit genauso weit kommt.</translation>
    </message>
    <message>
        <source>How much work will it have done in all, when the speed is {2 * vx} m/s?</source>
        <translation>Wie groß ist die Arbeit insgesamt, wenn das Tempo {2 * vx} m/s beträgt?</translation>
    </message>
    <message>
        <source>{work} J. It is pushed for twice as long, at twice the average speed, so it goes four times as far.</source>
        <translation>{work} J. Er wird doppelt so lange geschoben, bei doppeltem mittlerem Tempo, also kommt er viermal so weit.</translation>
    </message>
    <message>
        <source>Less than 100 J: it is moving already</source>
        <translation>Unter 100 J: Er gleitet ja schon</translation>
    </message>
    <message>
        <source>Moving makes it harder: the push must follow the block further for each extra 1 m/s.</source>
        <translation>Das macht es schwerer: Für jeden weiteren 1 m/s muss der Schub dem Block weiter folgen.</translation>
    </message>
    <message>
        <source>100 J: twice as much</source>
        <translation>100 J: doppelt so viel</translation>
    </message>
    <message>
        <source>It takes twice the time, but at twice the average speed. That is four times the distance.</source>
        <translation>Es dauert doppelt so lange, aber bei doppeltem mittlerem Tempo. Das ist der vierfache Weg.</translation>
    </message>
    <message>
        <source>200 J: four times as much</source>
        <translation>200 J: viermal so viel</translation>
    </message>
    <message>
        <source>Work is energy that is handed over. The block, of mass m, keeps it as kinetic energy. From rest, its acceleration a gives a speed v after a distance s.</source>
        <translation>Arbeit ist übertragene Energie. Der Block der Masse m behält sie als kinetische Energie. Aus der Ruhe ergibt die Beschleunigung a nach dem Weg s das Tempo v.</translation>
    </message>
    <message>
        <source>W = F s = m a s &quot; and &quot; v^2 = 2 a s</source>
        <translation>W = F s = m a s &quot; und &quot; v^2 = 2 a s</translation>
    </message>
    <message>
        <source>W = 1/2 m v^2 | = 1/2 * {mass} * {vx}^2 = {work} &quot;J&quot;</source>
        <translation>W = 1/2 m v^2 | = 1/2 * {mass} * {vx}^2 = {work} &quot;J&quot;</translation>
    </message>
    <message>
        <source>v² = 2as comes from the acceleration lesson. The square is why twice the speed needs four times the braking distance.</source>
        <translation>v² = 2as stammt aus der Lektion zur Beschleunigung. Wegen des Quadrats braucht doppeltes Tempo den vierfachen Bremsweg.</translation>
    </message>
    <message>
        <source>A push of {force} N over 5 m gave the 4 kg block 50 J of kinetic energy. This block has four times the mass, and gets the same push over the same 5 m.</source>
        <translation>Ein Schub von {force} N über 5 m gab dem 4-kg-Block 50 J kinetische Energie. Dieser Block hat die vierfache Masse und bekommt denselben Schub über dieselben 5 m.</translation>
    </message>
    <message>
        <source>It is pushed for twice as long, so it gains twice the momentum. Energy goes by the distance, and momentum by the time.</source>
        <translation>Er wird doppelt so lange geschoben, gewinnt also den doppelten Impuls. Für die Energie zählt der Weg, für den Impuls die Zeit.</translation>
    </message>
    <message>
        <source>How much kinetic energy does it gain?</source>
        <translation>Wie viel kinetische Energie gewinnt er?</translation>
    </message>
    <message>
        <source>The same force over the same distance does the same work: {work} J. The heavy block holds that energy at only {vx} m/s.</source>
        <translation>Gleiche Kraft auf gleichem Weg verrichtet gleiche Arbeit: {work} J. Der schwere Block hat diese Energie schon bei {vx} m/s.</translation>
    </message>
    <message>
        <source>Less: it ends up slower</source>
        <translation>Weniger: Er bleibt langsamer</translation>
    </message>
    <message>
        <source>It has half the speed, and so a quarter of v². But it has four times the mass.</source>
        <translation>Er hat das halbe Tempo, also ein Viertel von v². Aber er hat die vierfache Masse.</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>Gleich viel</translation>
    </message>
    <message>
        <source>More: it is pushed for longer</source>
        <translation>Mehr: Der Schub dauert länger</translation>
    </message>
    <message>
        <source>The time does not come into the work. Only the force and the distance do.</source>
        <translation>Die Zeit geht nicht in die Arbeit ein, nur Kraft und Weg.</translation>
    </message>
    <message>
        <source>Power is the work done in each second. One joule a second is one watt (W). The block is speeding up under a steady {force} N.</source>
        <translation>Leistung ist die Arbeit pro Sekunde. Ein Joule pro Sekunde ist ein Watt (W). Der Block wird durch konstante {force} N schneller.</translation>
    </message>
    <message>
        <source>Many take power to be another word for force. Ask how far the block goes in each second.</source>
        <translation>Viele halten Leistung für ein anderes Wort für Kraft. Frage, wie weit der Block in jeder Sekunde kommt.</translation>
    </message>
    <message>
        <source>What happens to the power?</source>
        <translation>Was passiert mit der Leistung?</translation>
    </message>
    <message>
        <source>It grows from {at[30].power} W to {power} W. The same force moves the block further in each second, so it does more work in each second.</source>
        <translation>Sie wächst von {at[30].power} W auf {power} W. Dieselbe Kraft bewegt den Block jede Sekunde weiter, verrichtet also jede Sekunde mehr Arbeit.</translation>
    </message>
    <message>
        <source>It grows</source>
        <translation>Sie wächst</translation>
    </message>
    <message>
        <source>It is steady, like the force</source>
        <translation>Sie ist konstant, wie die Kraft</translation>
    </message>
    <message>
        <source>Each metre takes the same work, but the metres go by faster and faster.</source>
        <translation>Jeder Meter braucht dieselbe Arbeit, aber die Meter folgen immer schneller.</translation>
    </message>
    <message>
        <source>It falls, once the block is going</source>
        <translation>Sie sinkt, sobald der Block gleitet</translation>
    </message>
    <message>
        <source>The push is as hard as ever, and it covers more ground in each second.</source>
        <translation>Der Schub bleibt gleich stark und legt jede Sekunde mehr Weg zurück.</translation>
    </message>
    <message>
        <source>Power, P, is the slope of work against time. In a second the force F covers v metres, so the power is force times velocity.</source>
        <translation>Die Leistung P ist die Steigung der Arbeit über der Zeit. Pro Sekunde legt die Kraft F v Meter zurück, also ist Leistung Kraft mal Geschwindigkeit.</translation>
    </message>
    <message>
        <source>P = F v | = {force} * {at[60].vx} = {at[60].power} &quot;W, at 2 s&quot;</source>
        <translation>P = F v | = {force} * {at[60].vx} = {at[60].power} &quot;W, bei 2 s&quot;</translation>
    </message>
    <message>
        <source>At 2 s the height and the slope both happen to be 50. Drag the handle to 1 s, where they are 12.5 J and 25 W.</source>
        <translation>Bei 2 s sind Höhe und Steigung zufällig beide 50. Ziehe den Griff auf 1 s: Dort sind es 12.5 J und 25 W.</translation>
    </message>
    <message>
        <source>This block is sliding to the right with {mass * vx^2 / 2} J of kinetic energy. A force of {-force} N pushes against its motion.</source>
        <translation>Dieser Block gleitet mit {mass * vx^2 / 2} J kinetischer Energie nach rechts. Eine Kraft von {-force} N wirkt gegen seine Bewegung.</translation>
    </message>
    <message>
        <source>Nobody needs the speed or the time. This is how brakes work, except that they turn the energy into thermal energy.</source>
        <translation>Tempo und Zeit braucht hier niemand. So wirken Bremsen, nur wandeln sie die Energie in thermische Energie um.</translation>
    </message>
    <message>
        <source>How far does it slide before it stops?</source>
        <translation>Wie weit gleitet er, bis er anhält?</translation>
    </message>
    <message>
        <source>{x} m. A force against the motion does negative work: it takes away {-force} J in each metre, until all {-work} J have gone.</source>
        <translation>{x} m. Eine Kraft gegen die Bewegung verrichtet negative Arbeit: Sie entzieht {-force} J pro Meter, bis alle {-work} J weg sind.</translation>
    </message>
    <message>
        <source>Find work as force × distance, and as the area under a graph of force against distance.</source>
        <translation>Arbeit als Kraft × Weg und als Fläche im Kraft-Weg-Diagramm bestimmen.</translation>
    </message>
    <message>
        <source>Show that the work of a resultant force is the change of kinetic energy, ½mv².</source>
        <translation>Zeigen, dass die Arbeit der resultierenden Kraft die Änderung der kinetischen Energie ½mv² ist.</translation>
    </message>
    <message>
        <source>Tell power from force and from work, and use P = Fv.</source>
        <translation>Leistung von Kraft und Arbeit unterscheiden und P = Fv anwenden.</translation>
    </message>
    <message>
        <source>Use energy to find a distance or a force without finding the time.</source>
        <translation>Über die Energie einen Weg oder eine Kraft bestimmen, ohne die Zeit zu berechnen.</translation>
    </message>
    <message>
        <source>The area of a triangle, and the slope of a graph.</source>
        <translation>Die Fläche eines Dreiecks und die Steigung eines Graphen.</translation>
    </message>
    <message>
        <source>There is no friction, so all of the work becomes kinetic energy. Weight and the track&apos;s push are at right angles to the motion: they do no work, and are not drawn. An italic W is work, and an upright W is the watt. A force against the motion is not a brake here: once the block has stopped, it drives it back.</source>
        <translation>Es gibt keine Reibung, also wird alle Arbeit zu kinetischer Energie. Gewichtskraft und Stützkraft der Bahn stehen senkrecht zur Bewegung: Sie verrichten keine Arbeit und sind nicht gezeichnet. Ein kursives W ist die Arbeit, ein aufrechtes W das Watt. Eine Kraft gegen die Bewegung ist hier keine Bremse: Steht der Block, treibt sie ihn zurück.</translation>
    </message>
    <message>
        <source>Work by a steady force and by a catapult.</source>
        <translation>Arbeit einer konstanten Kraft und eines Katapults.</translation>
    </message>
    <message>
        <source>Twice the speed, kinetic energy, and a heavier block.</source>
        <translation>Doppeltes Tempo, kinetische Energie und ein schwererer Block.</translation>
    </message>
    <message>
        <source>Power, and a force against the motion.</source>
        <translation>Leistung und eine Kraft gegen die Bewegung.</translation>
    </message>
    <message>
        <source>A steady velocity of fall is called terminal velocity. Suppose that she has reached it. The drag arrow is hidden.</source>
        <translation>Eine konstante Fallgeschwindigkeit heißt Endgeschwindigkeit. Nimm an, sie hat sie erreicht. Der Pfeil des Luftwiderstands ist verborgen.</translation>
    </message>
    <message>
        <source>Will the gap close within this frame? tiny stops a rounding error from counting as a hit.</source>
        <translation>Schließt sich die Lücke in diesem Frame? tiny verhindert, dass ein Rundungsfehler als Stoß zählt.</translation>
    </message>
    <message>
        <source>A millionth of a millionth, to allow for rounding.</source>
        <translation>Ein Millionstel eines Millionstels, um Rundungsfehler abzufangen.</translation>
    </message>
    <message>
        <source>More than two radii apart, they are not touching. tiny allows for rounding.</source>
        <translation>Bei mehr als zwei Radien Abstand berühren sie sich nicht. tiny fängt Rundungsfehler ab.</translation>
    </message>
    <message>
        <source>Exactly 90°</source>
        <translation>Genau 90°</translation>
    </message>
    <message>
        <source>Going round in a circle</source>
        <translation>Im Kreis herum</translation>
    </message>
    <message>
        <source>A puck circles on a string at a steady speed. Find out what the string does for it, and what happens without it.</source>
        <translation>Ein Puck kreist mit konstantem Tempo an einem Faden. Finde heraus, was der Faden bewirkt und was ohne ihn passiert.</translation>
    </message>
    <message>
        <source>x</source>
        <translation>x</translation>
    </message>
    <message>
        <source>y</source>
        <translation>y</translation>
    </message>
    <message>
        <source>v = {speed} m/s</source>
        <translation>v = {speed} m/s</translation>
    </message>
    <message>
        <source>Tension {tension} N</source>
        <translation>Faden {tension} N</translation>
    </message>
    <message>
        <source>rad/s</source>
        <translation>rad/s</translation>
    </message>
    <message>
        <source>Cut the string</source>
        <translation>Faden kappen</translation>
    </message>
    <message>
        <source>The magnitude of the acceleration, in m/s².</source>
        <translation>Der Betrag der Beschleunigung, in m/s².</translation>
    </message>
    <message>
        <source>The string&apos;s angle from the x axis, in radians. A whole turn is 2π.</source>
        <translation>Der Winkel des Fadens zur x-Achse, im Bogenmaß. Eine volle Drehung ist 2π.</translation>
    </message>
    <message>
        <source>The string turns by {omega * dt} radians in each frame.</source>
        <translation>Der Faden dreht sich pro Frame um {omega * dt} rad.</translation>
    </message>
    <message>
        <source>Mark the cut on the timeline.</source>
        <translation>Markiere den Schnitt auf der Zeitleiste.</translation>
    </message>
    <message>
        <source>Whether the stage shows the tension, in place of the acceleration.</source>
        <translation>Ob die Bühne die Fadenkraft statt der Beschleunigung zeigt.</translation>
    </message>
    <message>
        <source>The Cut the string button runs these lines.</source>
        <translation>Diese Zeilen laufen, wenn du „Faden kappen“ drückst.</translation>
    </message>
    <message>
        <source>Puts the puck on the circle.</source>
        <translation>Setzt den Puck auf den Kreis.</translation>
    </message>
    <message>
        <source>Is the string still whole?</source>
        <translation>Ist der Faden noch ganz?</translation>
    </message>
    <message>
        <source>For the challenge: the greatest tension that the string should take, in newtons.</source>
        <translation>Für die Aufgabe: die größte Kraft, die der Faden aushalten soll, in Newton.</translation>
    </message>
    <message>
        <source>The puck&apos;s mass, in kilograms.</source>
        <translation>Die Masse des Pucks, in Kilogramm.</translation>
    </message>
    <message>
        <source>The angular velocity, ω, in radians a second. Positive is anticlockwise.</source>
        <translation>Die Winkelgeschwindigkeit ω, in rad pro Sekunde. Positiv ist gegen den Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>Whether the stage shows the angle, with x and y.</source>
        <translation>Ob die Bühne den Winkel zeigt, mit x und y.</translation>
    </message>
    <message>
        <source>Move the puck to the new angle.</source>
        <translation>Bewege den Puck zum neuen Winkel.</translation>
    </message>
    <message>
        <source>Put the puck at its starting angle.</source>
        <translation>Setze den Puck auf seinen Startwinkel.</translation>
    </message>
    <message>
        <source>The length of the string, in metres: the radius of the circle.</source>
        <translation>Die Länge des Fadens, in Metern: der Radius des Kreises.</translation>
    </message>
    <message>
        <source>Each radian is one radius of arc, so the speed is {speed} m/s.</source>
        <translation>Zu jedem Radiant gehört ein Radius an Bogen, also ist das Tempo {speed} m/s.</translation>
    </message>
    <message>
        <source>The string is the only thing that can give that acceleration.</source>
        <translation>Nur der Faden kann diese Beschleunigung bewirken.</translation>
    </message>
    <message>
        <source>Whether the string still holds the puck.</source>
        <translation>Ob der Faden den Puck noch hält.</translation>
    </message>
    <message>
        <source>No string means no tension, and so no acceleration.</source>
        <translation>Ohne Faden keine Fadenkraft, also keine Beschleunigung.</translation>
    </message>
    <message>
        <source>The velocity&apos;s x component.</source>
        <translation>Die x-Komponente der Geschwindigkeit.</translation>
    </message>
    <message>
        <source>The velocity&apos;s y component.</source>
        <translation>Die y-Komponente der Geschwindigkeit.</translation>
    </message>
    <message>
        <source>The cosine gives the part across.</source>
        <translation>Der Kosinus gibt den Anteil zur Seite.</translation>
    </message>
    <message>
        <source>With no force on it, the puck keeps the vx that it had.</source>
        <translation>Ohne Kraft behält der Puck sein bisheriges vx.</translation>
    </message>
    <message>
        <source>The sine gives the part up the screen.</source>
        <translation>Der Sinus gibt den Anteil nach oben im Bild.</translation>
    </message>
    <message>
        <source>It keeps its vy too.</source>
        <translation>Er behält auch sein vy.</translation>
    </message>
    <message>
        <source>a = v^2 / r | = {speed}^2 / {radius} = {speed^2 / radius} &quot;m/s²&quot;</source>
        <translation>a = v^2 / r | = {speed}^2 / {radius} = {speed^2 / radius} &quot;m/s²&quot;</translation>
    </message>
    <message>
        <source>v = ω r | = {math.abs(omega)} * {radius} = {speed} &quot;m/s&quot;</source>
        <translation>v = ω r | = {math.abs(omega)} * {radius} = {speed} &quot;m/s&quot;</translation>
    </message>
    <message>
        <source>A negative omega turns the other way. See which arrow turns round, and which does not.</source>
        <translation>Ein negatives omega dreht andersherum. Sieh, welcher Pfeil sich umkehrt und welcher nicht.</translation>
    </message>
    <message>
        <source>With its triangle</source>
        <translation>Mit Dreieck</translation>
    </message>
    <message>
        <source>The string is the long side of a right-angled triangle, whose other sides are x and y.</source>
        <translation>Der Faden ist die Hypotenuse eines rechtwinkligen Dreiecks mit den Katheten x und y.</translation>
    </message>
    <message>
        <source>The speed is omega × radius, so the tension is mass × omega² × radius. Put that equal to limit, and solve for omega.</source>
        <translation>Das Tempo ist omega × radius, also ist die Fadenkraft mass × omega² × radius. Setze das gleich limit und löse nach omega auf.</translation>
    </message>
    <message>
        <source>The string has a limit to its tension, in newtons. Write a formula for omega that takes the tension just to that limit, for any mass, radius and limit.</source>
        <translation>Der Faden hält höchstens limit Newton aus. Schreibe eine Formel für omega, sodass die Fadenkraft genau diese Grenze erreicht, bei jedem mass, radius und limit.</translation>
    </message>
    <message>
        <source>In frame {frame} the puck is not where a steady omega would take it. Change only the line for omega.</source>
        <translation>In Frame {frame} ist der Puck nicht dort, wohin ein konstantes omega ihn brächte. Ändere nur die Zeile für omega.</translation>
    </message>
    <message>
        <source>Too fast: the tension is {needed} N, and the limit is {start.limit} N.</source>
        <translation>Zu schnell: Die Fadenkraft ist {needed} N, die Grenze {start.limit} N.</translation>
    </message>
    <message>
        <source>It could go faster: the tension is only {needed} N, and the limit is {start.limit} N.</source>
        <translation>Es ginge schneller: Die Fadenkraft ist nur {needed} N, die Grenze {start.limit} N.</translation>
    </message>
    <message>
        <source>We look down on a puck on smooth ice. It is tied to a post, and goes round anticlockwise. Its dots are evenly spaced, so its speed is steady.</source>
        <translation>Wir sehen von oben einen Puck auf glattem Eis. Er ist an einen Pfosten gebunden und kreist gegen den Uhrzeigersinn. Gleiche Punktabstände zeigen konstantes Tempo.</translation>
    </message>
    <message>
        <source>Whirl a cork on a string, well clear of the class. There is no friction, and the ice balances the weight.</source>
        <translation>Schleudere einen Korken an einem Faden, weit weg von der Klasse. Es gibt keine Reibung, und das Eis gleicht die Gewichtskraft aus.</translation>
    </message>
    <message>
        <source>The puck has reached the top of the picture. At this moment, we cut the string.</source>
        <translation>Der Puck ist oben im Bild angekommen. In diesem Moment kappen wir den Faden.</translation>
    </message>
    <message>
        <source>Many expect it to fly outwards, since that is how the string pulls on a hand. Ask what force is left on the puck.</source>
        <translation>Viele erwarten, dass er nach außen fliegt, denn so zieht der Faden an der Hand. Frage, welche Kraft noch auf den Puck wirkt.</translation>
    </message>
    <message>
        <source>Which way does the puck go?</source>
        <translation>Wohin bewegt sich der Puck?</translation>
    </message>
    <message>
        <source>With no force, it keeps the velocity that it had. That is along the tangent: the straight line that just touches the circle.</source>
        <translation>Ohne Kraft behält er seine Geschwindigkeit. Sie zeigt entlang der Tangente: der Geraden, die den Kreis nur berührt.</translation>
    </message>
    <message>
        <source>Straight out, away from the post</source>
        <translation>Gerade nach außen, vom Pfosten weg</translation>
    </message>
    <message>
        <source>Nothing pushes it outwards. It was not moving that way, and no force is left to change its velocity.</source>
        <translation>Nichts drückt ihn nach außen. Dorthin war er nicht unterwegs, und keine Kraft ändert mehr seine Geschwindigkeit.</translation>
    </message>
    <message>
        <source>To the left, still curving round</source>
        <translation>Nach links, weiter im Bogen</translation>
    </message>
    <message>
        <source>A puck does not remember a curve. Only the string was bending its path.</source>
        <translation>Ein Puck merkt sich keine Kurve. Nur der Faden hat seine Bahn gekrümmt.</translation>
    </message>
    <message>
        <source>To the left, in a straight line</source>
        <translation>Nach links, geradeaus</translation>
    </message>
    <message>
        <source>Cosine and sine place the puck. The angle θ is in radians: one radian takes the puck one radius, r, along the circle.</source>
        <translation>Kosinus und Sinus geben den Ort des Pucks. Der Winkel θ steht im Bogenmaß: Ein Radiant (rad) bringt den Puck auf dem Kreis um einen Radius r weiter.</translation>
    </message>
    <message>
        <source>x = r &quot;cos&quot; θ | = {radius} &quot;cos&quot; {angle} = {string.format(&quot;%.3f&quot;, x)} &quot;m&quot;</source>
        <translation>x = r &quot;cos&quot; θ | = {radius} &quot;cos&quot; {angle} = {string.format(&quot;%.3f&quot;, x)} &quot;m&quot;</translation>
    </message>
    <message>
        <source>y = r &quot;sin&quot; θ | = {radius} &quot;sin&quot; {angle} = {string.format(&quot;%.3f&quot;, y)} &quot;m&quot;</source>
        <translation>y = r &quot;sin&quot; θ | = {radius} &quot;sin&quot; {angle} = {string.format(&quot;%.3f&quot;, y)} &quot;m&quot;</translation>
    </message>
    <message>
        <source>Every right-angled triangle with this angle has the same shape. Cosine and sine are its sides when the long one is 1.</source>
        <translation>Jedes rechtwinklige Dreieck mit diesem Winkel hat dieselbe Form. Kosinus und Sinus sind seine Katheten, wenn die Hypotenuse 1 ist.</translation>
    </message>
    <message>
        <source>The angular velocity, ω (omega), is the radians turned in a second. That gives the speed, v. A whole turn is 2π radians, and its time is the period, T.</source>
        <translation>Die Winkelgeschwindigkeit ω (Omega) ist der Drehwinkel pro Sekunde. Daraus folgt das Tempo v. Eine volle Drehung ist 2π rad und dauert die Umlaufdauer T.</translation>
    </message>
    <message>
        <source>v = ω r | = {omega} * {radius} = {speed} &quot;m/s&quot;</source>
        <translation>v = ω r | = {omega} * {radius} = {speed} &quot;m/s&quot;</translation>
    </message>
    <message>
        <source>T = (2 π) / ω | = {string.format(&quot;%.3f&quot;, 2 * math.pi / omega)} &quot;s&quot;</source>
        <translation>T = (2 π) / ω | = {string.format(&quot;%.3f&quot;, 2 * math.pi / omega)} &quot;s&quot;</translation>
    </message>
    <message>
        <source>Check it the other way: the circumference, 12.57 m, divided by the period.</source>
        <translation>Mach die Gegenprobe: der Umfang, 12.57 m, geteilt durch die Umlaufdauer.</translation>
    </message>
    <message>
        <source>The puck starts at the far right, and goes anticlockwise at a steady {speed} m/s. vx is the component of its velocity to the right.</source>
        <translation>Der Puck startet ganz rechts und kreist mit konstant {speed} m/s gegen den Uhrzeigersinn. vx ist die Komponente seiner Geschwindigkeit nach rechts.</translation>
    </message>
    <message>
        <source>Watch for a flat line, from the steady speed, and for a circle, from the path. Ask for vx at each quarter of the turn.</source>
        <translation>Achte auf Waagerechte, wegen des konstanten Tempos, und auf Kreise, wegen der Bahn. Frage nach vx bei jeder Vierteldrehung.</translation>
    </message>
    <message>
        <source>Sketch vx for one whole turn.</source>
        <translation>Skizziere vx für einen ganzen Umlauf.</translation>
    </message>
    <message>
        <source>vx is −{speed} m/s at the top and +{speed} m/s at the bottom. The speed is steady, but the velocity is a vector, and its direction keeps changing.</source>
        <translation>vx ist oben −{speed} m/s und unten +{speed} m/s. Das Tempo ist konstant, aber die Geschwindigkeit ist ein Vektor und ändert ständig ihre Richtung.</translation>
    </message>
    <message>
        <source>The puck goes round and round at the same speed.</source>
        <translation>Der Puck kreist immer weiter mit demselben Tempo.</translation>
    </message>
    <message>
        <source>Ask what must be added to the velocity arrow to turn it without making it longer. The cut showed where the puck goes with no acceleration.</source>
        <translation>Frage, was man zum Geschwindigkeitspfeil addieren muss, um ihn zu drehen, ohne ihn zu verlängern. Der Schnitt zeigte, wohin der Puck ohne Beschleunigung gleitet.</translation>
    </message>
    <message>
        <source>Which way does its acceleration point?</source>
        <translation>Wohin zeigt seine Beschleunigung?</translation>
    </message>
    <message>
        <source>Towards the centre: it is called centripetal. It is at right angles to the velocity, so it turns the puck and never speeds it up.</source>
        <translation>Zur Mitte: Sie heißt Zentripetalbeschleunigung. Sie steht senkrecht zur Geschwindigkeit, lenkt den Puck also um und macht ihn nie schneller.</translation>
    </message>
    <message>
        <source>It has none: the speed is steady</source>
        <translation>Er hat keine: konstantes Tempo</translation>
    </message>
    <message>
        <source>An acceleration is any change of velocity. A change of direction counts too.</source>
        <translation>Jede Änderung der Geschwindigkeit ist eine Beschleunigung, auch eine Änderung der Richtung.</translation>
    </message>
    <message>
        <source>Forwards, the way it is going</source>
        <translation>Nach vorn, in Bewegungsrichtung</translation>
    </message>
    <message>
        <source>That would make it go faster.</source>
        <translation>Dann würde er schneller.</translation>
    </message>
    <message>
        <source>Towards the post</source>
        <translation>Zum Pfosten hin</translation>
    </message>
    <message>
        <source>Away from the post</source>
        <translation>Vom Pfosten weg</translation>
    </message>
    <message>
        <source>A string can only pull. In a turning car you feel thrown outwards, but the car is pushing you inwards.</source>
        <translation>Ein Faden kann nur ziehen. In der Kurve fühlst du dich nach außen gedrückt, aber das Auto drückt dich nach innen.</translation>
    </message>
    <message>
        <source>At {speed / 2} m/s, the string&apos;s tension is {tension / 4} N. Now the same puck goes round the same circle at {speed} m/s.</source>
        <translation>Bei {speed / 2} m/s ist die Fadenkraft {tension / 4} N. Jetzt läuft derselbe Puck mit {speed} m/s auf demselben Kreis.</translation>
    </message>
    <message>
        <source>Tension is the only force along the ice, so it is the resultant. Centripetal force is a name for that resultant, and not a further force.</source>
        <translation>Die Fadenkraft ist die einzige Kraft parallel zum Eis, also die Resultierende. Zentripetalkraft ist ein Name für diese Resultierende, keine weitere Kraft.</translation>
    </message>
    <message>
        <source>What is the tension now?</source>
        <translation>Wie groß ist die Fadenkraft jetzt?</translation>
    </message>
    <message>
        <source>{tension} N. There is twice the velocity to turn, and it must be turned in half the time. That is why a car skids on a bend that is taken too fast.</source>
        <translation>{tension} N. Die doppelte Geschwindigkeit muss in der halben Zeit gedreht werden. Darum rutscht ein Auto aus einer zu schnell gefahrenen Kurve.</translation>
    </message>
    <message>
        <source>9 N: the circle is the same</source>
        <translation>9 N: Der Kreis ist derselbe</translation>
    </message>
    <message>
        <source>The velocity now changes more quickly, and that takes more force.</source>
        <translation>Die Geschwindigkeit ändert sich jetzt schneller, und das braucht mehr Kraft.</translation>
    </message>
    <message>
        <source>18 N: twice as much</source>
        <translation>18 N: doppelt so groß</translation>
    </message>
    <message>
        <source>Two things have doubled: the length of the velocity arrow, and how quickly it turns.</source>
        <translation>Zweierlei hat sich verdoppelt: die Länge des Geschwindigkeitspfeils und wie schnell er sich dreht.</translation>
    </message>
    <message>
        <source>36 N: four times as much</source>
        <translation>36 N: viermal so groß</translation>
    </message>
    <message>
        <source>The string turns at ω, so its end moves at ω times r. The velocity arrow turns at ω too, so it changes at ω times v. That is the acceleration, a.</source>
        <translation>Der Faden dreht sich mit ω, sein Ende läuft also mit ω mal r. Auch der Geschwindigkeitspfeil dreht sich mit ω, ändert sich also mit ω mal v. Das ist die Beschleunigung a.</translation>
    </message>
    <message>
        <source>a = ω v = v^2 / r | = {speed}^2 / {radius} = {a} &quot;m/s²&quot;</source>
        <translation>a = ω v = v^2 / r | = {speed}^2 / {radius} = {a} &quot;m/s²&quot;</translation>
    </message>
    <message>
        <source>F = m a | = {mass} * {a} = {tension} &quot;N&quot;</source>
        <translation>F = m a | = {mass} * {a} = {tension} &quot;N&quot;</translation>
    </message>
    <message>
        <source>Draw the velocity arrows from one point: their tips go round a circle of radius v. Then put in ω = v/r. F is the tension, and m the mass.</source>
        <translation>Zeichne die Geschwindigkeitspfeile von einem Punkt aus: Ihre Spitzen laufen auf einem Kreis mit Radius v. Setze dann ω = v/r ein. F ist die Fadenkraft, m die Masse.</translation>
    </message>
    <message>
        <source>On a 2 m string, the tension is 9 N. Now the string is {radius} m long, and the puck has the same speed as before, {speed} m/s.</source>
        <translation>An einem 2-m-Faden ist die Fadenkraft 9 N. Jetzt ist der Faden {radius} m lang, und der Puck hat dasselbe Tempo wie zuvor, {speed} m/s.</translation>
    </message>
    <message>
        <source>Some expect a smaller circle to need less force. Ask how long the puck now has to turn its velocity right round.</source>
        <translation>Manche erwarten, dass ein kleinerer Kreis weniger Kraft braucht. Frage, wie viel Zeit der Puck jetzt hat, um seine Geschwindigkeit einmal ganz zu drehen.</translation>
    </message>
    <message>
        <source>What is the tension on the shorter string?</source>
        <translation>Wie groß ist die Kraft im kürzeren Faden?</translation>
    </message>
    <message>
        <source>{tension} N. The same velocity is turned round in half the time, so a tighter bend needs more force.</source>
        <translation>{tension} N. Dieselbe Geschwindigkeit wird in der halben Zeit gedreht. Eine engere Kurve braucht also mehr Kraft.</translation>
    </message>
    <message>
        <source>Put v = ωr into F = mv²/r, and solve for ω. The answer is omega = math.sqrt(limit / mass / radius). A plain number suits only one puck.</source>
        <translation>Setze v = ωr in F = mv²/r ein und löse nach ω auf. Die Lösung ist omega = math.sqrt(limit / mass / radius). Eine feste Zahl passt nur für einen Puck.</translation>
    </message>
    <message>
        <source>Place a point on a circle with cosine and sine, and use radians, v = ωr and T = 2π/ω.</source>
        <translation>Einen Punkt mit Kosinus und Sinus auf einen Kreis setzen und Bogenmaß, v = ωr und T = 2π/ω anwenden.</translation>
    </message>
    <message>
        <source>Explain why motion in a circle at a steady speed is accelerated, and in which direction.</source>
        <translation>Erklären, warum eine gleichförmige Kreisbewegung beschleunigt ist und in welche Richtung.</translation>
    </message>
    <message>
        <source>Use a = v²/r and F = ma to find the force that a circle needs.</source>
        <translation>Mit a = v²/r und F = ma die Kraft bestimmen, die eine Kreisbahn braucht.</translation>
    </message>
    <message>
        <source>Predict the path when that force stops.</source>
        <translation>Die Bahn vorhersagen, wenn diese Kraft wegfällt.</translation>
    </message>
    <message>
        <source>Velocity as a vector, with components.</source>
        <translation>Geschwindigkeit als Vektor, mit Komponenten.</translation>
    </message>
    <message>
        <source>Newton&apos;s first law, and a = F/m.</source>
        <translation>Das erste newtonsche Gesetz und a = F/m.</translation>
    </message>
    <message>
        <source>Cosine and sine in a right-angled triangle.</source>
        <translation>Kosinus und Sinus im rechtwinkligen Dreieck.</translation>
    </message>
    <message>
        <source>The view is from above, so gravity plays no part. There is no outward force on the puck: the outward pull that a hand feels acts on the hand. The script places the puck by its angle, so the circle is exact. The orbit lesson starts from the force instead. The string never breaks by itself.</source>
        <translation>Wir sehen von oben, daher spielt die Schwerkraft keine Rolle. Auf den Puck wirkt keine Kraft nach außen: Der Zug nach außen, den eine Hand spürt, wirkt auf die Hand. Das Skript setzt den Puck nach seinem Winkel, daher ist der Kreis exakt. Die Lektion zur Umlaufbahn geht dagegen von der Kraft aus. Der Faden reißt nie von selbst.</translation>
    </message>
    <message>
        <source>Watch the puck, and cut the string. Roll a marble round a plate with a gap in its rim.</source>
        <translation>Den Puck beobachten und den Faden kappen. Eine Murmel in einem Teller mit Lücke im Rand kreisen lassen.</translation>
    </message>
    <message>
        <source>Radians, the speed and the period, then the sketch.</source>
        <translation>Bogenmaß, Tempo und Umlaufdauer, dann die Skizze.</translation>
    </message>
    <message>
        <source>The direction and the size of the acceleration.</source>
        <translation>Richtung und Betrag der Beschleunigung.</translation>
    </message>
    <message>
        <source>The rolling race</source>
        <translation>Das Wettrollen</translation>
    </message>
    <message>
        <source>A block, a disc and a hoop race down a slope. Find out what decides the winner, and where the energy goes.</source>
        <translation>Block, Scheibe und Ring rasen einen Hang hinab. Finde heraus, was über den Sieg entscheidet und wo die Energie bleibt.</translation>
    </message>
    <message>
        <source>v = {v} m/s</source>
        <translation>v = {v} m/s</translation>
    </message>
    <message>
        <source>Normal force</source>
        <translation>Normalkraft</translation>
    </message>
    <message>
        <source>Friction F</source>
        <translation>Reibung F</translation>
    </message>
    <message>
        <source>Moving along {mass * v^2 / 2} J</source>
        <translation>Vorwärts {mass * v^2 / 2} J</translation>
    </message>
    <message>
        <source>Spinning {shape * mass * v^2 / 2} J</source>
        <translation>Rotation {shape * mass * v^2 / 2} J</translation>
    </message>
    <message>
        <source>Moving along</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>Spinning</source>
        <translation>Rotation</translation>
    </message>
    <message>
        <source>Potential lost</source>
        <translation>Pot. Verlust</translation>
    </message>
    <message>
        <source>Angular velocity</source>
        <translation>Winkelgeschwindigkeit</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>Scheibe</translation>
    </message>
    <message>
        <source>Hoop</source>
        <translation>Ring</translation>
    </message>
    <message>
        <source>The cosine of the angle: the way across for each metre of slope.</source>
        <translation>Der Kosinus des Winkels: der waagerechte Weg pro Meter Hang.</translation>
    </message>
    <message>
        <source>The sine of the angle: the drop for each metre of slope.</source>
        <translation>Der Sinus des Winkels: der Höhenverlust pro Meter Hang.</translation>
    </message>
    <message>
        <source>The acceleration. The spin has to be built up too, which acts like some extra mass.</source>
        <translation>Die Beschleunigung. Auch die Rotation muss in Gang kommen, was wie zusätzliche Masse wirkt.</translation>
    </message>
    <message>
        <source>The component of the weight down the slope, in newtons.</source>
        <translation>Die Hangabtriebskraft: die Komponente der Gewichtskraft hangabwärts, in Newton.</translation>
    </message>
    <message>
        <source>The angle of the slope, in degrees.</source>
        <translation>Der Winkel des Hangs, in Grad.</translation>
    </message>
    <message>
        <source>The time that the challenge&apos;s wheel took to reach the finish, in seconds.</source>
        <translation>Die Zeit, die das Rad der Aufgabe bis zum Ziel brauchte, in Sekunden.</translation>
    </message>
    <message>
        <source>The slope&apos;s grip on the rim. It is the part of the pull that does not speed up the centre.</source>
        <translation>Die Haftung des Hangs am Rand. Sie ist der Teil des Zugs, der nicht die Mitte beschleunigt.</translation>
    </message>
    <message>
        <source>The two ends of the slope.</source>
        <translation>Die beiden Enden des Hangs.</translation>
    </message>
    <message>
        <source>How far the track is above the slope, so that two wheels can race.</source>
        <translation>Wie hoch die Bahn über dem Hang liegt, damit zwei Räder um die Wette rollen können.</translation>
    </message>
    <message>
        <source>The distance down the slope to the finish, in metres.</source>
        <translation>Der Weg hangabwärts bis zum Ziel, in Metern.</translation>
    </message>
    <message>
        <source>The wheel&apos;s mass, in kilograms.</source>
        <translation>Die Masse des Rads, in Kilogramm.</translation>
    </message>
    <message>
        <source>The spin, in radians a second. With no slipping, each radian moves the wheel on by one radius.</source>
        <translation>Die Rotation, in rad pro Sekunde. Ohne Rutschen bringt jeder Radiant das Rad einen Radius weiter.</translation>
    </message>
    <message>
        <source>The wheel&apos;s radius, in metres.</source>
        <translation>Der Radius des Rads, in Metern.</translation>
    </message>
    <message>
        <source>Move down the slope, with a steady acceleration.</source>
        <translation>Gehe mit konstanter Beschleunigung hangabwärts.</translation>
    </message>
    <message>
        <source>The distance down the slope, the speed, and the rate of spin. It starts from rest.</source>
        <translation>Der Weg hangabwärts, das Tempo und die Winkelgeschwindigkeit. Es startet aus der Ruhe.</translation>
    </message>
    <message>
        <source>A number for how far out the wheel&apos;s mass lies. It is the energy of spinning divided by the energy of moving along.</source>
        <translation>Ein Maß dafür, wie weit außen die Masse des Rads liegt: die Rotationsenergie geteilt durch die Energie der Vorwärtsbewegung.</translation>
    </message>
    <message>
        <source>The speed grows by {a * dt} m/s in each frame.</source>
        <translation>Das Tempo wächst pro Frame um {a * dt} m/s.</translation>
    </message>
    <message>
        <source>a = (g &quot;sin&quot; θ) / (1 + k) | = ({g} * {S}) / (1 + {shape}) = {a} &quot;m/s²&quot;</source>
        <translation>a = (g &quot;sin&quot; θ) / (1 + k) | = ({g} * {S}) / (1 + {shape}) = {a} &quot;m/s²&quot;</translation>
    </message>
    <message>
        <source>ω = v / r | = {v} / {radius} = {omega} &quot;rad/s&quot;</source>
        <translation>ω = v / r | = {v} / {radius} = {omega} &quot;rad/s&quot;</translation>
    </message>
    <message>
        <source>The race</source>
        <translation>Das Rennen</translation>
    </message>
    <message>
        <source>A hoop and a block with no friction run beside the wheel.</source>
        <translation>Neben dem Rad starten ein Ring und ein reibungsfreier Block.</translation>
    </message>
    <message>
        <source>The block&apos;s distance, ½at². Its shape is 0.</source>
        <translation>Der Weg des Blocks, ½at². Sein shape ist 0.</translation>
    </message>
    <message>
        <source>The hoop&apos;s distance. Its shape is 1.</source>
        <translation>Der Weg des Rings. Sein shape ist 1.</translation>
    </message>
    <message>
        <source>The clock, and how far each rival has gone.</source>
        <translation>Die Uhr und der bisherige Weg jedes Gegners.</translation>
    </message>
    <message>
        <source>The forces</source>
        <translation>Die Kräfte</translation>
    </message>
    <message>
        <source>The weight, the normal force and friction, all to one scale.</source>
        <translation>Gewichtskraft, Normalkraft und Reibung, alle im selben Maßstab.</translation>
    </message>
    <message>
        <source>The energy</source>
        <translation>Die Energie</translation>
    </message>
    <message>
        <source>Two bars show how the kinetic energy is shared.</source>
        <translation>Zwei Balken zeigen, wie sich die kinetische Energie aufteilt.</translation>
    </message>
    <message>
        <source>From length = ½at², the wheel&apos;s acceleration is 2 × length / timed². Divide g sin θ by that, and take away 1.</source>
        <translation>Aus length = ½at² folgt die Beschleunigung des Rads: 2 × length / timed². Teile g sin θ dadurch und ziehe 1 ab.</translation>
    </message>
    <message>
        <source>The acceleration that a block with no friction would have.</source>
        <translation>Die Beschleunigung, die ein reibungsfreier Block hätte.</translation>
    </message>
    <message>
        <source>A sealed wheel rolls from rest to the finish, and duration is its time. Write a formula for shape that makes the model take just as long, for any angle, length and duration.</source>
        <translation>Ein verschlossenes Rad rollt aus der Ruhe in der Zeit duration ins Ziel. Schreibe eine Formel für shape, sodass das Modell genauso lange braucht, bei jedem angle, length und duration.</translation>
    </message>
    <message>
        <source>In frame {frame} the wheel is not where its shape would take it. Change only the line for shape.</source>
        <translation>In Frame {frame} ist das Rad nicht dort, wohin sein shape es brächte. Ändere nur die Zeile für shape.</translation>
    </message>
    <message>
        <source>With a shape of {start.shape}, the model takes {taken or 0} s. The real wheel took {start.duration} s.</source>
        <translation>Mit shape = {start.shape} braucht das Modell {taken or 0} s. Das echte Rad brauchte {start.duration} s.</translation>
    </message>
    <message>
        <source>A disc of radius r rolls without slipping. Its angular velocity, ω, is the radians that it turns in a second. Each radian moves it on by r.</source>
        <translation>Eine Scheibe mit Radius r rollt, ohne zu rutschen. Ihre Winkelgeschwindigkeit ω ist der Drehwinkel in rad pro Sekunde. Jeder Radiant bringt sie um r weiter.</translation>
    </message>
    <message>
        <source>v = ω r | = {omega} * {radius} = {v} &quot;m/s&quot;</source>
        <translation>v = ω r | = {omega} * {radius} = {v} &quot;m/s&quot;</translation>
    </message>
    <message>
        <source>Roll a tin along a ruler: one turn covers one circumference. Follow the white spot, which stops for an instant when it touches the slope.</source>
        <translation>Rolle eine Dose an einem Lineal entlang: Eine Umdrehung ist ein Umfang. Verfolge den weißen Punkt, der kurz stillsteht, wenn er den Hang berührt.</translation>
    </message>
    <message>
        <source>A block slides with no friction. A hoop and a solid disc roll. All three have the same mass, and start together from rest.</source>
        <translation>Ein Block gleitet ohne Reibung. Ein Ring und eine volle Scheibe rollen. Alle drei haben dieselbe Masse und starten zugleich aus der Ruhe.</translation>
    </message>
    <message>
        <source>Take a vote, then race a tin of solid food against an empty one with no ends. A toy car with light wheels can stand in for the block.</source>
        <translation>Lass abstimmen und dann eine Dose mit festem Inhalt gegen eine leere ohne Deckel und Boden rollen. Ein Spielzeugauto mit leichten Rädern kann den Block vertreten.</translation>
    </message>
    <message>
        <source>Which reaches the dashed line first?</source>
        <translation>Wer erreicht die gestrichelte Linie zuerst?</translation>
    </message>
    <message>
        <source>The block wins, then the disc, and the hoop is last. Something is holding the wheels back, and the hoop most of all.</source>
        <translation>Der Block gewinnt, dann kommt die Scheibe, zuletzt der Ring. Etwas hält die Räder zurück, den Ring am meisten.</translation>
    </message>
    <message>
        <source>All together, as in free fall</source>
        <translation>Alle zugleich, wie im freien Fall</translation>
    </message>
    <message>
        <source>They would if they all slid. But the wheels must be set spinning too.</source>
        <translation>Ja, wenn alle gleiten würden. Aber die Räder müssen auch in Drehung versetzt werden.</translation>
    </message>
    <message>
        <source>The block</source>
        <translation>Der Block</translation>
    </message>
    <message>
        <source>The disc</source>
        <translation>Die Scheibe</translation>
    </message>
    <message>
        <source>Wheels beat a block that is held back by friction. This block has none.</source>
        <translation>Räder schlagen einen Block, den die Reibung bremst. Dieser Block hat keine.</translation>
    </message>
    <message>
        <source>The hoop</source>
        <translation>Der Ring</translation>
    </message>
    <message>
        <source>Its mass is all at the rim, which makes it the hardest to set spinning.</source>
        <translation>Seine ganze Masse sitzt am Rand, darum kommt er am schwersten in Drehung.</translation>
    </message>
    <message>
        <source>Friction, F, holds the disc back. It is the only force that is not in line with the centre, so its turning effect, or torque, sets the disc spinning.</source>
        <translation>Die Reibung F hält die Scheibe zurück. Nur diese Kraft zielt nicht durch die Mitte. Ihre Drehwirkung, das Drehmoment, versetzt die Scheibe in Drehung.</translation>
    </message>
    <message>
        <source>&quot;torque&quot; = F r | = {friction} * {radius} = {friction * radius} &quot;N m&quot;</source>
        <translation>&quot;Drehmoment&quot; = F r | = {friction} * {radius} = {friction * radius} &quot;N m&quot;</translation>
    </message>
    <message>
        <source>Torque is the force times its distance from the centre, at right angles: a moment. On ice there would be none, and the disc would slide like the block.</source>
        <translation>Das Drehmoment ist Kraft mal Hebelarm, also mal ihr senkrechter Abstand von der Mitte. Auf Eis gäbe es keines, und die Scheibe würde gleiten wie der Block.</translation>
    </message>
    <message>
        <source>Dropping a height h releases energy. The rim does not rub, so none is wasted. But a third goes into the disc&apos;s spin, which leaves less for moving along.</source>
        <translation>Der Höhenverlust h setzt Energie frei. Der Rand schleift nicht, also geht nichts verloren. Doch ein Drittel geht in die Rotation und fehlt der Vorwärtsbewegung.</translation>
    </message>
    <message>
        <source>m g h | = {mass} * {g} * {string.format(&quot;%.3f&quot;, s * S)} = {string.format(&quot;%.2f&quot;, mass * g * s * S)} &quot;J&quot;</source>
        <translation>m g h | = {mass} * {g} * {string.format(&quot;%.3f&quot;, s * S)} = {string.format(&quot;%.2f&quot;, mass * g * s * S)} &quot;J&quot;</translation>
    </message>
    <message>
        <source>Add the two bars, and compare with mgh. Friction that does not slip makes no thermal energy: it only changes the share.</source>
        <translation>Addiere die beiden Balken und vergleiche mit mgh. Haftreibung erzeugt keine thermische Energie: Sie ändert nur die Aufteilung.</translation>
    </message>
    <message>
        <source>All of a hoop&apos;s mass is at its rim. As it rolls, the rim goes round the centre just as fast as the centre moves along.</source>
        <translation>Die ganze Masse eines Rings sitzt am Rand. Beim Rollen kreist der Rand genauso schnell um die Mitte, wie die Mitte vorankommt.</translation>
    </message>
    <message>
        <source>Most of a disc&apos;s mass is nearer the centre, where it goes round more slowly.</source>
        <translation>Bei einer Scheibe liegt die meiste Masse näher an der Mitte, wo sie langsamer kreist.</translation>
    </message>
    <message>
        <source>What share of the hoop&apos;s kinetic energy is in its spin?</source>
        <translation>Welcher Anteil der kinetischen Energie des Rings steckt in der Rotation?</translation>
    </message>
    <message>
        <source>A half. The same mass has the same speed in both motions, so each takes ½mv². That leaves the hoop the least for moving along.</source>
        <translation>Die Hälfte. Dieselbe Masse hat in beiden Bewegungen dasselbe Tempo, also bekommt jede ½mv². So bleibt dem Ring am wenigsten zum Vorankommen.</translation>
    </message>
    <message>
        <source>A third</source>
        <translation>Ein Drittel</translation>
    </message>
    <message>
        <source>That is the disc&apos;s share. The hoop&apos;s mass is further out, so it goes round faster.</source>
        <translation>Das ist der Anteil bei der Scheibe. Die Masse des Rings liegt weiter außen und kreist daher schneller.</translation>
    </message>
    <message>
        <source>A half</source>
        <translation>Die Hälfte</translation>
    </message>
    <message>
        <source>All of it</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>Then it would spin on the spot. It also moves along.</source>
        <translation>Dann würde er sich auf der Stelle drehen. Er kommt aber auch voran.</translation>
    </message>
    <message>
        <source>These two discs are the same size. The blue one has four times the mass of the gold one.</source>
        <translation>Diese zwei Scheiben sind gleich groß. Die blaue hat die vierfache Masse der goldenen.</translation>
    </message>
    <message>
        <source>Many who lost the first vote now blame the weight. Ask what it did in free fall.</source>
        <translation>Viele, die zuerst falsch lagen, tippen jetzt auf das Gewicht. Frage, was es im freien Fall bewirkt hat.</translation>
    </message>
    <message>
        <source>8 kg</source>
        <translation>8 kg</translation>
    </message>
    <message>
        <source>2 kg</source>
        <translation>2 kg</translation>
    </message>
    <message>
        <source>Which disc wins?</source>
        <translation>Welche Scheibe gewinnt?</translation>
    </message>
    <message>
        <source>A tie. Each kilogram releases the same energy, and shares it out in the same way.</source>
        <translation>Gleichstand. Jedes Kilogramm setzt dieselbe Energie frei und teilt sie genauso auf.</translation>
    </message>
    <message>
        <source>It has four times the pull, but also four times the mass to move and to spin.</source>
        <translation>Sie wird viermal so stark gezogen, muss aber auch die vierfache Masse bewegen und drehen.</translation>
    </message>
    <message>
        <source>Gold: it is easier to spin</source>
        <translation>Gold: Sie dreht sich leichter</translation>
    </message>
    <message>
        <source>It is four times as easy to move and to spin, but has only a quarter of the pull.</source>
        <translation>Sie ist viermal so leicht zu bewegen und zu drehen, hat aber nur ein Viertel des Zugs.</translation>
    </message>
    <message>
        <source>Neither: it is a tie</source>
        <translation>Keine: Gleichstand</translation>
    </message>
    <message>
        <source>These two discs have the same mass. The blue one has three times the radius of the gold one.</source>
        <translation>Diese zwei Scheiben haben dieselbe Masse. Die blaue hat den dreifachen Radius der goldenen.</translation>
    </message>
    <message>
        <source>Watch the spots: the small disc turns three times for each turn of the large one.</source>
        <translation>Achte auf die Punkte: Die kleine Scheibe dreht sich dreimal pro Umdrehung der großen.</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Groß</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Klein</translation>
    </message>
    <message>
        <source>A tie again. At the same speed, the rims go round equally fast, whatever their size. Only the shape matters.</source>
        <translation>Wieder Gleichstand. Bei gleichem Tempo kreisen die Ränder gleich schnell, egal wie groß sie sind. Nur die Form zählt.</translation>
    </message>
    <message>
        <source>Blue: it goes further in each turn</source>
        <translation>Blau: mehr Weg pro Umdrehung</translation>
    </message>
    <message>
        <source>It does, but it turns only a third as often.</source>
        <translation>Stimmt, aber sie dreht sich nur ein Drittel so oft.</translation>
    </message>
    <message>
        <source>Gold: its mass is nearer its centre</source>
        <translation>Gold: Die Masse liegt weiter innen</translation>
    </message>
    <message>
        <source>It is, but it must turn three times as fast, so its rim has the same speed.</source>
        <translation>Stimmt, aber sie muss sich dreimal so schnell drehen, also hat ihr Rand dasselbe Tempo.</translation>
    </message>
    <message>
        <source>Let the spin take k times the energy of moving along: 0 for the block, ½ for a disc and 1 for a hoop. The code calls it shape. The mass, m, cancels.</source>
        <translation>Die Rotation habe k-mal so viel Energie wie die Vorwärtsbewegung: 0 beim Block, ½ bei der Scheibe, 1 beim Ring. Im Code heißt k shape. Die Masse m kürzt sich.</translation>
    </message>
    <message>
        <source>m g h = (1 + k) 1/2 m v^2</source>
        <translation>m g h = (1 + k) 1/2 m v^2</translation>
    </message>
    <message>
        <source>h = s &quot;sin&quot; θ &quot; and &quot; v^2 = 2 a s</source>
        <translation>h = s &quot;sin&quot; θ &quot; und &quot; v^2 = 2 a s</translation>
    </message>
    <message>
        <source>a = (g &quot;sin&quot; θ) / (1 + k) | = {g * S} / {1 + shape} = {a} &quot;m/s²&quot;</source>
        <translation>a = (g &quot;sin&quot; θ) / (1 + k) | = {g * S} / {1 + shape} = {a} &quot;m/s²&quot;</translation>
    </message>
    <message>
        <source>Put in h = s sin θ, and compare with v² = 2as. The radius never appears. The moment of inertia is kmr², and a solid ball has k = 0.4.</source>
        <translation>Setze h = s sin θ ein und vergleiche mit v² = 2as. Der Radius kommt nie vor. Das Trägheitsmoment ist kmr², und eine Vollkugel hat k = 0.4.</translation>
    </message>
    <message>
        <source>Find the acceleration from length = ½at², then solve the last step&apos;s formula for k. Ask what the answer, 0.77, says about the inside of the wheel. Then time a real tin.</source>
        <translation>Bestimme die Beschleunigung aus length = ½at² und löse dann die Formel des letzten Schritts nach k auf. Frage, was das Ergebnis 0.77 über das Innere des Rads sagt. Miss dann die Zeit einer echten Dose.</translation>
    </message>
    <message>
        <source>Use v = ωr for a wheel that rolls, and find the torque that spins it.</source>
        <translation>v = ωr auf ein rollendes Rad anwenden und das Drehmoment bestimmen, das es dreht.</translation>
    </message>
    <message>
        <source>Share a wheel&apos;s kinetic energy between moving along and spinning.</source>
        <translation>Die kinetische Energie eines Rads auf Vorwärtsbewegung und Rotation aufteilen.</translation>
    </message>
    <message>
        <source>Predict the winner of a race down a slope, and say what makes no difference.</source>
        <translation>Den Sieger eines Rennens am Hang vorhersagen und sagen, was keine Rolle spielt.</translation>
    </message>
    <message>
        <source>Find how a wheel&apos;s mass is spread from the time that it takes.</source>
        <translation>Aus der Laufzeit eines Rads auf seine Massenverteilung schließen.</translation>
    </message>
    <message>
        <source>The component of a weight along a ramp.</source>
        <translation>Die Komponente der Gewichtskraft entlang einer Rampe.</translation>
    </message>
    <message>
        <source>Kinetic energy, ½mv², and potential energy, mgh.</source>
        <translation>Kinetische Energie, ½mv², und potenzielle Energie, mgh.</translation>
    </message>
    <message>
        <source>Radians and angular velocity.</source>
        <translation>Bogenmaß und Winkelgeschwindigkeit.</translation>
    </message>
    <message>
        <source>The wheels never slip, and there is no rolling resistance or air resistance. A real hoop on 30° needs a coefficient of friction of at least 0.29. A shape of 0 is a block with no friction; other values are drawn as the nearest of a ball, a disc and a hoop. The normal force acts at the rim, and is drawn from the centre, which is on its line.</source>
        <translation>Die Räder rutschen nie, und es gibt weder Rollreibung noch Luftwiderstand. Ein echter Ring braucht bei 30° eine Haftreibungszahl von mindestens 0.29. Bei shape 0 ist es ein reibungsfreier Block; andere Werte werden als Kugel, Scheibe oder Ring gezeichnet, je nachdem, was am nächsten liegt. Die Normalkraft greift am Rand an und ist von der Mitte aus gezeichnet, die auf ihrer Wirkungslinie liegt.</translation>
    </message>
    <message>
        <source>Rolling, and the race, on screen and with real tins.</source>
        <translation>Rollen und das Rennen, am Bildschirm und mit echten Dosen.</translation>
    </message>
    <message>
        <source>Torque, and how the energy is shared.</source>
        <translation>Das Drehmoment und die Aufteilung der Energie.</translation>
    </message>
    <message>
        <source>Mass, size and the formula.</source>
        <translation>Masse, Größe und die Formel.</translation>
    </message>
    <message>
        <source>Resonance</source>
        <translation>Resonanz</translation>
    </message>
    <message>
        <source>A small push, to and fro, can build a large swing. Find out which rhythm does it, and what limits the swing.</source>
        <translation>Ein kleiner Schub, hin und her, kann eine große Schwingung aufschaukeln. Finde heraus, welcher Takt das schafft und was sie begrenzt.</translation>
    </message>
    <message>
        <source>A = {amplitude} m</source>
        <translation>A = {amplitude} m</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>Schub</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Feder</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Amplitude</translation>
    </message>
    <message>
        <source>Power in</source>
        <translation>Leistung zu</translation>
    </message>
    <message>
        <source>Power out</source>
        <translation>Leistung ab</translation>
    </message>
    <message>
        <source>kg/s</source>
        <translation>kg/s</translation>
    </message>
    <message>
        <source>Resultant force over mass.</source>
        <translation>Resultierende Kraft durch Masse.</translation>
    </message>
    <message>
        <source>How far out the cart was when it was last at rest, in metres.</source>
        <translation>Wie weit der Wagen ausgelenkt war, als er zuletzt stillstand, in Metern.</translation>
    </message>
    <message>
        <source>Remember how far out this swing reached.</source>
        <translation>Merke, wie weit dieser Ausschlag reichte.</translation>
    </message>
    <message>
        <source>The drag, in newtons, for each metre a second of speed.</source>
        <translation>Der Widerstand, in Newton, pro Meter pro Sekunde an Tempo.</translation>
    </message>
    <message>
        <source>Drag acts against the motion.</source>
        <translation>Der Widerstand wirkt gegen die Bewegung.</translation>
    </message>
    <message>
        <source>The push goes to and fro.</source>
        <translation>Der Schub geht hin und her.</translation>
    </message>
    <message>
        <source>The forces in the middle of the step.</source>
        <translation>Die Kräfte in der Mitte des Schritts.</translation>
    </message>
    <message>
        <source>The forces at the end of the step.</source>
        <translation>Die Kräfte am Ende des Schritts.</translation>
    </message>
    <message>
        <source>Work out the forces at the start.</source>
        <translation>Berechne die Kräfte am Anfang.</translation>
    </message>
    <message>
        <source>Works out the three forces.</source>
        <translation>Berechnet die drei Kräfte.</translation>
    </message>
    <message>
        <source>Moves the cart for a short time, by the forces in the middle of that time.</source>
        <translation>Bewegt den Wagen für eine kurze Zeit, mit den Kräften in der Mitte dieser Zeit.</translation>
    </message>
    <message>
        <source>Has the cart just turned round?</source>
        <translation>Ist der Wagen gerade umgekehrt?</translation>
    </message>
    <message>
        <source>The spring constant, in newtons for each metre of stretch.</source>
        <translation>Die Federkonstante, in Newton pro Meter Dehnung.</translation>
    </message>
    <message>
        <source>Remember where this step starts.</source>
        <translation>Merke, wo dieser Schritt beginnt.</translation>
    </message>
    <message>
        <source>The cart&apos;s mass, in kilograms.</source>
        <translation>Die Masse des Wagens, in Kilogramm.</translation>
    </message>
    <message>
        <source>Move on for a quarter of a frame.</source>
        <translation>Gehe einen Viertelframe weiter.</translation>
    </message>
    <message>
        <source>The push&apos;s angular frequency, in radians a second. One push to and fro is 2π radians.</source>
        <translation>Die Kreisfrequenz des Schubs, in rad pro Sekunde. Einmal hin und her ist 2π rad.</translation>
    </message>
    <message>
        <source>The push at its strongest, in newtons.</source>
        <translation>Der Höchstwert des Schubs, in Newton.</translation>
    </message>
    <message>
        <source>The height of the track, so that two carts can be compared.</source>
        <translation>Die Höhe der Bahn, damit sich zwei Wagen vergleichen lassen.</translation>
    </message>
    <message>
        <source>The spring pulls back to the middle.</source>
        <translation>Die Feder zieht zur Mitte zurück.</translation>
    </message>
    <message>
        <source>The clock moves on by half of the step.</source>
        <translation>Die Uhr geht einen halben Schritt weiter.</translation>
    </message>
    <message>
        <source>Change the velocity by the acceleration from its middle.</source>
        <translation>Ändere die Geschwindigkeit mit der Beschleunigung aus der Schrittmitte.</translation>
    </message>
    <message>
        <source>This is about how fast it will be going there.</source>
        <translation>Etwa so schnell wird er dort sein.</translation>
    </message>
    <message>
        <source>The displacement from the dashed line, in metres.</source>
        <translation>Die Auslenkung von der gestrichelten Linie, in Metern.</translation>
    </message>
    <message>
        <source>Take the whole step, with the velocity from its middle.</source>
        <translation>Gehe den ganzen Schritt, mit der Geschwindigkeit aus seiner Mitte.</translation>
    </message>
    <message>
        <source>Look half a step ahead: this is about where the cart will be.</source>
        <translation>Schau einen halben Schritt voraus: Etwa dort wird der Wagen sein.</translation>
    </message>
    <message>
        <source>a = F / m | = {drive + spring + drag} / {mass} = {a} &quot;m/s²&quot;</source>
        <translation>a = F / m | = {drive + spring + drag} / {mass} = {a} &quot;m/s²&quot;</translation>
    </message>
    <message>
        <source>ω_0 = sqrt(k / m) | = sqrt({k} / {mass}) = {math.sqrt(k / mass)} &quot;rad/s&quot;</source>
        <translation>ω_0 = sqrt(k / m) | = sqrt({k} / {mass}) = {math.sqrt(k / mass)} &quot;rad/s&quot;</translation>
    </message>
    <message>
        <source>Left alone</source>
        <translation>Ohne Schub</translation>
    </message>
    <message>
        <source>The cart is pulled aside and let go, with no push.</source>
        <translation>Der Wagen wird ausgelenkt und losgelassen, ohne Schub.</translation>
    </message>
    <message>
        <source>A fast push</source>
        <translation>Schneller Schub</translation>
    </message>
    <message>
        <source>Once it has settled, compare the two graphs: which way is the push when the cart is on the right?</source>
        <translation>Vergleiche nach dem Einschwingen beide Graphen: Wohin zeigt der Schub, wenn der Wagen rechts ist?</translation>
    </message>
    <message>
        <source>The natural frequency, √(k / mass), must equal omega. Square both sides, and multiply by the mass.</source>
        <translation>Die Eigenfrequenz, √(k / mass), muss gleich omega sein. Quadriere beide Seiten und multipliziere mit der Masse.</translation>
    </message>
    <message>
        <source>This time you cannot change the push, but you can choose the spring. Write a formula for k that gives the largest swing, for any mass and omega.</source>
        <translation>Diesmal kannst du den Schub nicht ändern, aber die Feder wählen. Schreibe eine Formel für k, die den größten Ausschlag ergibt, bei jedem mass und omega.</translation>
    </message>
    <message>
        <source>With k = {start.k} N/m, the amplitude settles to {swing or 0} m. The best spring gives {start.push / (start.damping * start.omega)} m.</source>
        <translation>Mit k = {start.k} N/m stellt sich die Amplitude {swing or 0} m ein. Die beste Feder ergibt {start.push / (start.damping * start.omega)} m.</translation>
    </message>
    <message>
        <source>Left alone, a cart of mass m on a spring of stiffness k swings at its natural frequency, ω₀. Drag shrinks its amplitude, A: this is damping.</source>
        <translation>Ohne Schub schwingt ein Wagen der Masse m an einer Feder der Härte k mit seiner Eigenfrequenz ω₀. Der Widerstand verkleinert die Amplitude A: Das ist Dämpfung.</translation>
    </message>
    <message>
        <source>One whole swing counts as 2π radians, so 2 rad/s is a swing every 3.14 s. The drag is too weak to change that by more than 1%.</source>
        <translation>Eine volle Schwingung zählt als 2π rad, also ist 2 rad/s eine Schwingung alle 3.14 s. Der Widerstand ist zu schwach, um das um mehr als 1% zu ändern.</translation>
    </message>
    <message>
        <source>Now the cart starts at rest, and is pushed to and fro once every 6.3 s. Left alone, it would swing once every 3.1 s.</source>
        <translation>Jetzt startet der Wagen in Ruhe und wird alle 6.3 s einmal hin und her geschoben. Allein würde er alle 3.1 s einmal schwingen.</translation>
    </message>
    <message>
        <source>At first both rhythms are there, which makes the graph uneven. Ask which of them the drag can wear away.</source>
        <translation>Anfangs sind beide Takte da, daher ist der Graph unregelmäßig. Frage, welchen davon der Widerstand abklingen lassen kann.</translation>
    </message>
    <message>
        <source>How does it move in the end?</source>
        <translation>Wie bewegt er sich am Ende?</translation>
    </message>
    <message>
        <source>It settles into the rhythm of the push. This is a forced oscillation, and the push&apos;s frequency is called the driving frequency.</source>
        <translation>Er übernimmt den Takt des Schubs. Das ist eine erzwungene Schwingung, und die Frequenz des Schubs heißt Erregerfrequenz.</translation>
    </message>
    <message>
        <source>To and fro every 3.1 s</source>
        <translation>Alle 3.1 s hin und her</translation>
    </message>
    <message>
        <source>Its own rhythm is there at first, but drag wears it away.</source>
        <translation>Sein eigener Takt ist anfangs da, klingt aber durch den Widerstand ab.</translation>
    </message>
    <message>
        <source>To and fro every 6.3 s</source>
        <translation>Alle 6.3 s hin und her</translation>
    </message>
    <message>
        <source>Drag brings it to rest</source>
        <translation>Der Widerstand stoppt ihn</translation>
    </message>
    <message>
        <source>Drag takes energy out, but the push keeps putting more in.</source>
        <translation>Der Widerstand entzieht Energie, aber der Schub führt ständig neue zu.</translation>
    </message>
    <message>
        <source>Three forces act along the track. The push, called drive in the code, is never more than {push} N. Its angular frequency is omega, or ω.</source>
        <translation>Drei Kräfte wirken längs der Bahn. Der Schub, im Code drive, ist nie größer als {push} N. Seine Kreisfrequenz ist omega, also ω.</translation>
    </message>
    <message>
        <source>Step through a swing, and ask for the direction of each force before it is shown. Weight and the track&apos;s push balance.</source>
        <translation>Gehe eine Schwingung schrittweise durch und frage vorab nach der Richtung jeder Kraft. Gewichtskraft und Stützkraft der Bahn heben sich auf.</translation>
    </message>
    <message>
        <source>Two carts are alike, with a natural frequency of 2 rad/s. Each gets a push of {push} N: blue at {omega} rad/s, and gold faster, at 3 rad/s.</source>
        <translation>Zwei gleiche Wagen haben die Eigenfrequenz 2 rad/s. Jeder bekommt einen Schub von {push} N: Blau mit {omega} rad/s, Gold schneller, mit 3 rad/s.</translation>
    </message>
    <message>
        <source>Most expect more pushes to give more swing. Ask how they would push a child on a swing.</source>
        <translation>Die meisten erwarten von mehr Schüben mehr Ausschlag. Frage, wie sie ein Kind auf der Schaukel anschubsen würden.</translation>
    </message>
    <message>
        <source>2 rad/s</source>
        <translation>2 rad/s</translation>
    </message>
    <message>
        <source>3 rad/s</source>
        <translation>3 rad/s</translation>
    </message>
    <message>
        <source>Which ends up with the larger swing?</source>
        <translation>Welcher schwingt am Ende weiter aus?</translation>
    </message>
    <message>
        <source>Blue, by six times. A push at the natural frequency builds up a large swing. This is resonance.</source>
        <translation>Blau, sechsmal so weit. Ein Schub mit der Eigenfrequenz schaukelt eine große Schwingung auf. Das ist Resonanz.</translation>
    </message>
    <message>
        <source>Gold: it gets more pushes</source>
        <translation>Gold: Er bekommt mehr Schübe</translation>
    </message>
    <message>
        <source>They come at the wrong moments. Nearly half of the time, they slow the cart down.</source>
        <translation>Sie kommen im falschen Moment. Fast die halbe Zeit bremsen sie den Wagen.</translation>
    </message>
    <message>
        <source>Neither: the force is the same</source>
        <translation>Keiner: Die Kraft ist gleich</translation>
    </message>
    <message>
        <source>The energy that a push gives depends on how the cart is moving at the time.</source>
        <translation>Wie viel Energie ein Schub liefert, hängt davon ab, wie sich der Wagen gerade bewegt.</translation>
    </message>
    <message>
        <source>Blue: the slower push</source>
        <translation>Blau: der langsamere Schub</translation>
    </message>
    <message>
        <source>Here is why. At resonance, the push keeps in step with the velocity. It always points the way that the cart is going, so it always adds energy.</source>
        <translation>Der Grund: Bei Resonanz bleibt der Schub im Takt mit der Geschwindigkeit. Er zeigt immer in Fahrtrichtung und führt so immer Energie zu.</translation>
    </message>
    <message>
        <source>The push is strongest as the cart passes the middle, not at the ends. Afterwards, move omega to 3, and find where the two graphs have opposite signs.</source>
        <translation>Der Schub ist am stärksten, wenn der Wagen die Mitte passiert, nicht an den Enden. Stelle danach omega auf 3 und suche, wo die Graphen verschiedene Vorzeichen haben.</translation>
    </message>
    <message>
        <source>With the same push, the cart now has twice the drag at any speed. It is pushed at {omega} rad/s, and starts from rest.</source>
        <translation>Bei gleichem Schub hat der Wagen jetzt bei jedem Tempo den doppelten Widerstand. Er wird mit {omega} rad/s angeregt und startet aus der Ruhe.</translation>
    </message>
    <message>
        <source>The swing stops growing when drag takes out energy as fast as the push puts it in. Shock absorbers and the dampers on bridges work like this.</source>
        <translation>Der Ausschlag wächst nicht mehr, wenn der Widerstand die Energie so schnell entzieht, wie der Schub sie zuführt. So wirken Stoßdämpfer und die Dämpfer an Brücken.</translation>
    </message>
    <message>
        <source>Twice the damping</source>
        <translation>Doppelte Dämpfung</translation>
    </message>
    <message>
        <source>As before</source>
        <translation>Wie zuvor</translation>
    </message>
    <message>
        <source>How large does its swing become?</source>
        <translation>Wie groß wird sein Ausschlag?</translation>
    </message>
    <message>
        <source>Half as large. The swing grows until the drag is as strong as the push, and that now happens at half the speed.</source>
        <translation>Halb so groß. Der Ausschlag wächst, bis der Widerstand so stark ist wie der Schub, und das geschieht jetzt beim halben Tempo.</translation>
    </message>
    <message>
        <source>As large as before, but later</source>
        <translation>So groß wie zuvor, nur später</translation>
    </message>
    <message>
        <source>Drag does not only delay it. It takes out energy in every swing.</source>
        <translation>Der Widerstand verzögert nicht nur. Er entzieht bei jeder Schwingung Energie.</translation>
    </message>
    <message>
        <source>Half as large</source>
        <translation>Halb so groß</translation>
    </message>
    <message>
        <source>It never gets going</source>
        <translation>Er kommt nie in Gang</translation>
    </message>
    <message>
        <source>A slow cart has almost no drag, so the push wins at first.</source>
        <translation>Ein langsamer Wagen hat fast keinen Widerstand, also gewinnt anfangs der Schub.</translation>
    </message>
    <message>
        <source>At resonance, the swing settles when drag cancels the push, F. The drag is the damping, c, times the speed, and the top speed is ω times the amplitude, A.</source>
        <translation>Bei Resonanz wächst der Ausschlag, bis der Widerstand den Schub F aufhebt. Der Widerstand ist Dämpfung c mal Tempo, und das Höchsttempo ist ω mal Amplitude A.</translation>
    </message>
    <message>
        <source>F = c ω A</source>
        <translation>F = c ω A</translation>
    </message>
    <message>
        <source>A = F / (c ω) | = {push} / ({damping} * {omega}) = {string.format(&quot;%.2f&quot;, amplitude)} &quot;m&quot;</source>
        <translation>A = F / (c ω) | = {push} / ({damping} * {omega}) = {string.format(&quot;%.2f&quot;, amplitude)} &quot;m&quot;</translation>
    </message>
    <message>
        <source>Compare a steady push of 1 N, which stretches this spring by only 0.25 m. With no damping, the swing would grow until something broke.</source>
        <translation>Vergleiche mit einem konstanten Schub von 1 N, der diese Feder nur um 0.25 m dehnt. Ohne Dämpfung würde der Ausschlag wachsen, bis etwas bricht.</translation>
    </message>
    <message>
        <source>Each point is a whole run, with its own omega. The peak is at the natural frequency. A slow push just stretches the spring, and a fast one hardly moves the cart.</source>
        <translation>Jeder Punkt ist ein ganzer Lauf mit eigenem omega. Der Gipfel liegt bei der Eigenfrequenz. Ein langsamer Schub dehnt nur die Feder, ein schneller bewegt den Wagen kaum.</translation>
    </message>
    <message>
        <source>This is a resonance curve: its axis is frequency, not time. Ask what more damping will do to it, then move the slider.</source>
        <translation>Das ist eine Resonanzkurve: Ihre Achse ist die Frequenz, nicht die Zeit. Frage, wie mehr Dämpfung sie verändert, und bewege dann den Regler.</translation>
    </message>
    <message>
        <source>Tell a natural frequency from a driving frequency, and a free oscillation from a forced one.</source>
        <translation>Eigenfrequenz und Erregerfrequenz sowie freie und erzwungene Schwingung unterscheiden.</translation>
    </message>
    <message>
        <source>Explain resonance by the timing of the push and the energy that it gives.</source>
        <translation>Resonanz mit dem Takt des Schubs und der zugeführten Energie erklären.</translation>
    </message>
    <message>
        <source>Say how damping limits the amplitude, and read a resonance curve.</source>
        <translation>Sagen, wie Dämpfung die Amplitude begrenzt, und eine Resonanzkurve lesen.</translation>
    </message>
    <message>
        <source>Choose a spring that resonates with a given push.</source>
        <translation>Eine Feder wählen, die mit einem gegebenen Schub in Resonanz ist.</translation>
    </message>
    <message>
        <source>Work and power.</source>
        <translation>Arbeit und Leistung.</translation>
    </message>
    <message>
        <source>Frequencies are angular, in radians a second: divide by 2π for hertz. The drag is in proportion to the speed. Strictly, damping puts the largest amplitude a little below the natural frequency, at 1.98 rad/s here. Each run in the table lasts 50 s, so that the start has died away.</source>
        <translation>Die Frequenzen sind Kreisfrequenzen, in rad pro Sekunde: Geteilt durch 2π ergeben sie Hertz. Der Widerstand ist proportional zum Tempo. Genau genommen liegt die größte Amplitude wegen der Dämpfung etwas unter der Eigenfrequenz, hier bei 1.98 rad/s. Jeder Lauf der Tabelle dauert 50 s, damit das Einschwingen abgeklungen ist.</translation>
    </message>
    <message>
        <source>Shake a mass on a rubber band slowly, then quickly. Watch the free and the forced cart.</source>
        <translation>Eine Masse am Gummiband erst langsam, dann schnell anregen. Den freien und den angeregten Wagen beobachten.</translation>
    </message>
    <message>
        <source>The largest swing, and why.</source>
        <translation>Der größte Ausschlag und sein Grund.</translation>
    </message>
    <message>
        <source>Damping, and the resonance curve.</source>
        <translation>Dämpfung und die Resonanzkurve.</translation>
    </message>
    <message>
        <source>A real bounce</source>
        <translation>Ein echter Abprall</translation>
    </message>
    <message>
        <source>A real ball, measured from a video, beside the model. Read g from its velocity, fit the model to it, and find where the model fails.</source>
        <translation>Ein echter Ball, im Video vermessen, neben dem Modell. Lies g aus seiner Geschwindigkeit ab, passe das Modell an und finde, wo es versagt.</translation>
    </message>
    <message>
        <source>1 m</source>
        <translation>1 m</translation>
    </message>
    <message>
        <source>s/m</source>
        <translation>s/m</translation>
    </message>
    <message>
        <source>The share of its speed that the ball keeps in a bounce.</source>
        <translation>Der Anteil seines Tempos, den der Ball beim Abprall behält.</translation>
    </message>
    <message>
        <source>Otherwise nothing is in the way.</source>
        <translation>Sonst ist nichts im Weg.</translation>
    </message>
    <message>
        <source>It flies for the rest of the frame.</source>
        <translation>Er fliegt den Rest des Frames.</translation>
    </message>
    <message>
        <source>It flies for the whole frame.</source>
        <translation>Er fliegt den ganzen Frame lang.</translation>
    </message>
    <message>
        <source>Free fall, for this many seconds. There is no air resistance.</source>
        <translation>Freier Fall, so viele Sekunden lang. Es gibt keinen Luftwiderstand.</translation>
    </message>
    <message>
        <source>The acceleration of free fall, in m/s². The data can tell you what it is.</source>
        <translation>Die Fallbeschleunigung, in m/s². Die Daten verraten dir ihren Wert.</translation>
    </message>
    <message>
        <source>Does it hit the floor during this frame?</source>
        <translation>Trifft er in diesem Frame den Boden?</translation>
    </message>
    <message>
        <source>Is the hop over within the frame in which it began?</source>
        <translation>Endet der Hüpfer noch in dem Frame, in dem er begann?</translation>
    </message>
    <message>
        <source>The time until it hits: the change of velocity, divided by g.</source>
        <translation>Die Zeit bis zum Aufprall: die Änderung der Geschwindigkeit, geteilt durch g.</translation>
    </message>
    <message>
        <source>The speed at which the ball will next hit the floor.</source>
        <translation>Das Tempo, mit dem der Ball das nächste Mal den Boden trifft.</translation>
    </message>
    <message>
        <source>The velocity at the start, in m/s. The ball has just rolled off a shelf, and up is positive.</source>
        <translation>Die Anfangsgeschwindigkeit, in m/s. Der Ball ist gerade von einem Regal gerollt, und oben ist positiv.</translation>
    </message>
    <message>
        <source>The ball leaves the floor with {bounce * 100}% of its speed.</source>
        <translation>Der Ball verlässt den Boden mit {bounce * 100}% seines Tempos.</translation>
    </message>
    <message>
        <source>Gravity takes {g} m/s off the velocity in every second, on the way up and on the way down.</source>
        <translation>Die Schwerkraft senkt die Geschwindigkeit jede Sekunde um {g} m/s, beim Steigen wie beim Fallen.</translation>
    </message>
    <message>
        <source>The ball&apos;s height at the start, in metres. It is 0 when the ball touches the floor.</source>
        <translation>Die Anfangshöhe des Balls, in Metern. Sie ist 0, wenn er den Boden berührt.</translation>
    </message>
    <message>
        <source>Go to the very moment of the hit, so that the length of a frame does not matter.</source>
        <translation>Gehe genau zum Moment des Aufpralls, damit die Länge eines Frames keine Rolle spielt.</translation>
    </message>
    <message>
        <source>This is s = ut + ½at², with an acceleration of −g.</source>
        <translation>Das ist s = ut + ½at², mit der Beschleunigung −g.</translation>
    </message>
    <message>
        <source>Such a hop is too small to see, so the ball comes to rest.</source>
        <translation>So ein Hüpfer ist zu klein, um ihn zu sehen, also bleibt der Ball liegen.</translation>
    </message>
    <message>
        <source>v = sqrt(u^2 + 2 g h) | = sqrt({vy}^2 + 2 * {g} * {y}) = {speed} &quot;m/s&quot;</source>
        <translation>v = sqrt(u^2 + 2 g h) | = sqrt({vy}^2 + 2 * {g} * {y}) = {speed} &quot;m/s&quot;</translation>
    </message>
    <message>
        <source>The best fit with one bounce for every speed. The new value, fade, does nothing until you use it.</source>
        <translation>Der beste Fit mit demselben bounce für jedes Tempo. Der neue Wert fade tut nichts, bis du ihn verwendest.</translation>
    </message>
    <message>
        <source>For you to use: how much of bounce is lost for each m/s of speed.</source>
        <translation>Für dich: wie viel von bounce pro m/s Tempo verloren geht.</translation>
    </message>
    <message>
        <source>A hard hit squashes the ball more, and it keeps a smaller share of its speed.</source>
        <translation>Ein harter Aufprall staucht den Ball stärker, und er behält einen kleineren Anteil seines Tempos.</translation>
    </message>
    <message>
        <source>How much of bounce is lost for each m/s of speed.</source>
        <translation>Wie viel von bounce pro m/s Tempo verloren geht.</translation>
    </message>
    <message>
        <source>At {speed} m/s, the ball keeps {(bounce - fade * speed) * 100}% of its speed.</source>
        <translation>Bei {speed} m/s behält der Ball {(bounce - fade * speed) * 100}% seines Tempos.</translation>
    </message>
    <message>
        <source>Change `vy = bounce * speed` so that a faster ball keeps a smaller share of its speed. Then fit again, and get the gap below 30 mm.</source>
        <translation>Ändere `vy = bounce * speed` so, dass ein schnellerer Ball einen kleineren Anteil seines Tempos behält. Wiederhole den Fit und bring den Abstand unter 30 mm.</translation>
    </message>
    <message>
        <source>Someone filmed a small ball as it fell from a shelf, {start.y} m up. This is our model of it, which knows nothing of the air.</source>
        <translation>Jemand hat einen kleinen Ball gefilmt, der aus {start.y} m Höhe von einem Regal fiel. Das ist unser Modell davon. Es weiß nichts von der Luft.</translation>
    </message>
    <message>
        <source>Ask what the model leaves out. Most classes expect the air to matter far more than it does over two metres.</source>
        <translation>Frage, was das Modell weglässt. Die meisten Klassen überschätzen den Einfluss der Luft auf zwei Metern stark.</translation>
    </message>
    <message>
        <source>The model&apos;s ball will land after 0.6 s. When does the real ball land?</source>
        <translation>Der Ball des Modells landet nach 0.6 s. Wann landet der echte?</translation>
    </message>
    <message>
        <source>They land within a frame of each other. Each dot is the real ball&apos;s height in one frame of the video.</source>
        <translation>Sie landen höchstens einen Frame nacheinander. Jeder Punkt ist die Höhe des echten Balls in einem Frame des Videos.</translation>
    </message>
    <message>
        <source>Much sooner: it has weight</source>
        <translation>Viel früher: Er hat Gewicht</translation>
    </message>
    <message>
        <source>Weight is in the model already. It is what gives everything the same acceleration, g.</source>
        <translation>Die Gewichtskraft steckt schon im Modell. Sie gibt allem dieselbe Beschleunigung g.</translation>
    </message>
    <message>
        <source>At about the same time</source>
        <translation>Etwa zur selben Zeit</translation>
    </message>
    <message>
        <source>Much later: the air holds it back</source>
        <translation>Viel später: Die Luft bremst ihn</translation>
    </message>
    <message>
        <source>At these speeds, the air pushes on a dense ball with only a small part of its weight.</source>
        <translation>Bei diesem Tempo bremst die Luft einen dichten Ball nur mit einem kleinen Teil seiner Gewichtskraft.</translation>
    </message>
    <message>
        <source>The dots are measurements of height against time, and the line is the model. Below are the residuals: each dot minus the line.</source>
        <translation>Die Punkte sind Messwerte der Höhe über der Zeit, die Linie ist das Modell. Darunter stehen die Residuen: jeder Punkt minus die Linie.</translation>
    </message>
    <message>
        <source>The graph is not a picture of the ball&apos;s path. The video has 30 frames a second, and a metre rule in it gives the scale. Ask why the dots are far apart near the floor, and close together at the top of a hop.</source>
        <translation>Der Graph ist kein Bild der Flugbahn. Das Video hat 30 Frames pro Sekunde, und ein Meterstab darin gibt den Maßstab. Frage, warum die Punkte am Boden weit auseinander und oben im Hüpfer dicht liegen.</translation>
    </message>
    <message>
        <source>The distance between two frames, divided by the time between them, gives a velocity. The ball has just bounced, and is on its way up.</source>
        <translation>Der Weg zwischen zwei Frames, geteilt durch die Zeit dazwischen, ergibt eine Geschwindigkeit. Der Ball ist gerade abgeprallt und steigt.</translation>
    </message>
    <message>
        <source>Zero velocity is often taken for zero acceleration. Ask what the ball would do next if both were zero.</source>
        <translation>Geschwindigkeit null wird oft für Beschleunigung null gehalten. Frage, was der Ball als Nächstes täte, wenn beide null wären.</translation>
    </message>
    <message>
        <source>At the top of the hop, the real ball stops for an instant. What does its velocity graph do there?</source>
        <translation>Ganz oben steht der echte Ball einen Moment still. Was macht dort sein Geschwindigkeitsgraph?</translation>
    </message>
    <message>
        <source>The dots lie on one straight line. The real ball has the same acceleration going up, at the top, and coming down.</source>
        <translation>Die Punkte liegen auf einer Geraden. Der echte Ball hat beim Steigen, ganz oben und beim Fallen dieselbe Beschleunigung.</translation>
    </message>
    <message>
        <source>It goes flat for a moment</source>
        <translation>Er wird kurz waagerecht</translation>
    </message>
    <message>
        <source>A flat graph means no acceleration, but gravity does not let go at the top.</source>
        <translation>Ein waagerechter Graph heißt keine Beschleunigung, aber die Schwerkraft lässt oben nicht los.</translation>
    </message>
    <message>
        <source>It goes straight on through zero</source>
        <translation>Er geht gerade weiter durch null</translation>
    </message>
    <message>
        <source>It turns round, as the ball does</source>
        <translation>Er kehrt um, wie der Ball</translation>
    </message>
    <message>
        <source>That is the graph of height. On the way down, the velocity is negative.</source>
        <translation>Das ist der Graph der Höhe. Beim Fallen ist die Geschwindigkeit negativ.</translation>
    </message>
    <message>
        <source>Acceleration is the slope of the velocity graph. The best-fit line through the dots of one hop gives −g. Drag the handles to try another hop.</source>
        <translation>Beschleunigung ist die Steigung des Geschwindigkeitsgraphen. Die Ausgleichsgerade durch einen Hüpfer ergibt −g. Ziehe die Griffe zu einem anderen Hüpfer.</translation>
    </message>
    <message>
        <source>A ball that leaves the floor at v climbs to h = v² / 2g. So if it keeps half of its speed, it reaches a quarter of its height.</source>
        <translation>Ein Ball, der den Boden mit v verlässt, steigt auf h = v² / 2g. Behält er sein halbes Tempo, erreicht er also ein Viertel seiner Höhe.</translation>
    </message>
    <message>
        <source>h_2 / h_1 = (v_2 / v_1)^2 = &quot;bounce&quot;^2</source>
        <translation>h_2 / h_1 = (v_2 / v_1)^2 = &quot;bounce&quot;^2</translation>
    </message>
    <message>
        <source>The usual wrong answer is 0.37, the share of the height. Ask for its square root.</source>
        <translation>Die übliche falsche Antwort ist 0.37, der Anteil der Höhe. Frage nach der Wurzel daraus.</translation>
    </message>
    <message>
        <source>The real ball fell from 1.89 m, and came back up to 0.69 m. What share of its speed did it keep? Give a decimal.</source>
        <translation>Der echte Ball fiel aus 1.89 m und stieg wieder auf 0.69 m. Welchen Anteil seines Tempos behielt er? Gib eine Dezimalzahl an.</translation>
    </message>
    <message>
        <source>The square root of 0.69 / 1.89 is {bounce}. With that as its bounce, the model climbs as high as the real ball.</source>
        <translation>Die Wurzel aus 0.69 / 1.89 ist {bounce}. Mit diesem bounce steigt das Modell so hoch wie der echte Ball.</translation>
    </message>
    <message>
        <source>The gap is the typical size of the residuals. This model is wrong. Move the sliders until the gap is under 100 mm.</source>
        <translation>Der Abstand ist die typische Größe der Residuen. Dieses Modell ist falsch. Bewege die Regler, bis der Abstand unter 100 mm liegt.</translation>
    </message>
    <message>
        <source>Get the first landing right with g, and then the hops with bounce. The gap is the root mean square of the residuals. Let pairs compete for the smallest.</source>
        <translation>Stelle mit g die erste Landung ein, dann mit bounce die Hüpfer. Der Abstand ist das quadratische Mittel der Residuen. Lass Paare um den kleinsten wetteifern.</translation>
    </message>
    <message>
        <source>This is the best that the model can do, and it still leaves a gap of 50 mm. The dots themselves jitter by only a few millimetres.</source>
        <translation>Besser kann es das Modell nicht, und es bleibt ein Abstand von 50 mm. Die Punkte selbst streuen nur um wenige Millimeter.</translation>
    </message>
    <message>
        <source>Random errors jump about from one dot to the next. Residuals that make a pattern show that the model has left something out.</source>
        <translation>Zufällige Fehler springen von Punkt zu Punkt. Bilden die Residuen ein Muster, hat das Modell etwas weggelassen.</translation>
    </message>
    <message>
        <source>What would shrink the gap the most?</source>
        <translation>Was würde den Abstand am meisten verkleinern?</translation>
    </message>
    <message>
        <source>The residuals make a pattern, not a scatter. The model&apos;s first hop is too high and its last ones are too low, so no one value of bounce suits them all.</source>
        <translation>Die Residuen streuen nicht, sie bilden ein Muster. Der erste Hüpfer des Modells ist zu hoch, die letzten sind zu niedrig: Kein Wert von bounce passt für alle.</translation>
    </message>
    <message>
        <source>A sharper video</source>
        <translation>Ein schärferes Video</translation>
    </message>
    <message>
        <source>That would take out the jitter, which is only a small part of the gap.</source>
        <translation>Das würde die Streuung beseitigen, die nur ein kleiner Teil des Abstands ist.</translation>
    </message>
    <message>
        <source>Fit has searched their whole range. No other pair of values does better.</source>
        <translation>Fit hat ihren ganzen Bereich durchsucht. Kein anderes Wertepaar ist besser.</translation>
    </message>
    <message>
        <source>A better rule in the model</source>
        <translation>Eine bessere Regel im Modell</translation>
    </message>
    <message>
        <source>Work out bounce from the heights of the real hops. The slower the ball hits, the greater the share of its speed that it keeps.</source>
        <translation>Berechne bounce aus den Höhen der echten Hüpfer. Je langsamer der Ball aufprallt, desto größer der Anteil seines Tempos, den er behält.</translation>
    </message>
    <message>
        <source>&quot;first bounce  &quot; sqrt(0.69 / 1.89) = 0.60</source>
        <translation>&quot;erster Abprall  &quot; sqrt(0.69 / 1.89) = 0.60</translation>
    </message>
    <message>
        <source>&quot;fourth  &quot; sqrt(0.11 / 0.18) = 0.78</source>
        <translation>&quot;vierter  &quot; sqrt(0.11 / 0.18) = 0.78</translation>
    </message>
    <message>
        <source>It hits at about 6 m/s, 3.7 m/s and 1.9 m/s in these three bounces. A hard hit squashes the ball more, and more of its energy goes into heating it.</source>
        <translation>Er prallt dabei mit etwa 6 m/s, 3.7 m/s und 1.9 m/s auf. Ein harter Aufprall staucht den Ball stärker, und mehr von seiner Energie erwärmt ihn.</translation>
    </message>
    <message>
        <source>Find g from the slope of a measured velocity graph.</source>
        <translation>g aus der Steigung eines gemessenen Geschwindigkeitsgraphen bestimmen.</translation>
    </message>
    <message>
        <source>Find the share of its speed that a ball keeps from the heights of its hops.</source>
        <translation>Aus den Höhen der Hüpfer bestimmen, welchen Anteil seines Tempos ein Ball behält.</translation>
    </message>
    <message>
        <source>Fit a model to measurements, and say how well each value is known.</source>
        <translation>Ein Modell an Messwerte anpassen und sagen, wie genau jeder Wert bekannt ist.</translation>
    </message>
    <message>
        <source>Use residuals to tell random error from a fault in a model, and improve the model.</source>
        <translation>Anhand der Residuen zufällige Fehler von Modellfehlern unterscheiden und das Modell verbessern.</translation>
    </message>
    <message>
        <source>The points were tracked in a video of a real ball, at 29.97 frames a second, with a metre rule for the scale. The ball also drifts sideways, which the model leaves out. The model finds the exact moment of each hit, so its time step does not bias a fit. For homework, pupils can film a ball of their own and open the clip with Real data.</source>
        <translation>Die Punkte stammen aus dem Video eines echten Balls, mit 29.97 Frames pro Sekunde und einem Meterstab als Maßstab. Der Ball driftet auch seitwärts, was das Modell weglässt. Das Modell findet den genauen Moment jedes Aufpralls, daher verfälscht sein Zeitschritt keinen Fit. Als Hausaufgabe können die Lernenden selbst einen Ball filmen und den Clip mit „Messdaten“ öffnen.</translation>
    </message>
    <message>
        <source>Predict the real ball&apos;s fall, and read its graph.</source>
        <translation>Den Fall des echten Balls vorhersagen und seinen Graphen lesen.</translation>
    </message>
    <message>
        <source>The velocity at the top of a hop, and g from the slope.</source>
        <translation>Die Geschwindigkeit im höchsten Punkt und g aus der Steigung.</translation>
    </message>
    <message>
        <source>The bounce, from two heights.</source>
        <translation>Der Abprall, aus zwei Höhen.</translation>
    </message>
    <message>
        <source>Close the gap by hand, and then with Fit.</source>
        <translation>Den Abstand von Hand verkleinern, dann mit „Fit“.</translation>
    </message>
    <message>
        <source>Where the model fails.</source>
        <translation>Wo das Modell versagt.</translation>
    </message>
    <message>
        <source>Lab: timing a pendulum</source>
        <translation>Labor: Pendel und Stoppuhr</translation>
    </message>
    <message>
        <source>Change one thing, make a table, straighten the graph, and find g from its slope. Then type in your own timings.</source>
        <translation>Ändere eine Größe, erstelle eine Tabelle, mach den Graphen gerade und bestimme g aus der Steigung. Gib dann eigene Zeiten ein.</translation>
    </message>
    <message>
        <source>L = {length} m</source>
        <translation>L = {length} m</translation>
    </message>
    <message>
        <source>Time: {string.format(&apos;%.1f&apos;, t)} s</source>
        <translation>Zeit: {string.format(&apos;%.1f&apos;, t)} s</translation>
    </message>
    <message>
        <source>Swings: {math.floor(swings)}</source>
        <translation>Perioden: {math.floor(swings)}</translation>
    </message>
    <message>
        <source>The period: the time so far, shared between the swings so far.</source>
        <translation>Die Periodendauer: die bisherige Zeit, verteilt auf die bisherigen Schwingungen.</translation>
    </message>
    <message>
        <source>The angle from straight down, in degrees. Keep it small.</source>
        <translation>Der Winkel zur Senkrechten, in Grad. Halte ihn klein.</translation>
    </message>
    <message>
        <source>Add the turn to the angle, in degrees.</source>
        <translation>Addiere die Drehung zum Winkel, in Grad.</translation>
    </message>
    <message>
        <source>Any length that the ruler has missed, in metres.</source>
        <translation>Die Länge, die das Lineal nicht erfasst hat, in Metern.</translation>
    </message>
    <message>
        <source>Lets gravity change the velocity for this long.</source>
        <translation>Lässt die Schwerkraft so lange die Geschwindigkeit ändern.</translation>
    </message>
    <message>
        <source>Moves the bob for a short time, and counts its swings.</source>
        <translation>Bewegt die Kugel für eine kurze Zeit und zählt ihre Schwingungen.</translation>
    </message>
    <message>
        <source>The acceleration of free fall, in m/s².</source>
        <translation>Die Fallbeschleunigung, in m/s².</translation>
    </message>
    <message>
        <source>Was the bob on its way out, and has it just turned round?</source>
        <translation>War die Kugel auf dem Weg nach außen und ist gerade umgekehrt?</translation>
    </message>
    <message>
        <source>The length, L, in metres. Measure it from the pivot to the centre of the bob.</source>
        <translation>Die Länge L, in Metern. Miss sie von der Aufhängung bis zur Kugelmitte.</translation>
    </message>
    <message>
        <source>Remember the velocity before this step.</source>
        <translation>Merke die Geschwindigkeit vor diesem Schritt.</translation>
    </message>
    <message>
        <source>An angle in radians is the arc over the radius.</source>
        <translation>Ein Winkel im Bogenmaß ist Bogen durch Radius.</translation>
    </message>
    <message>
        <source>Half of the change of velocity comes before the move.</source>
        <translation>Die halbe Änderung der Geschwindigkeit kommt vor der Bewegung.</translation>
    </message>
    <message>
        <source>The other half comes after it.</source>
        <translation>Die andere Hälfte kommt danach.</translation>
    </message>
    <message>
        <source>The true distance from the pivot to the centre of the bob.</source>
        <translation>Der wahre Abstand von der Aufhängung zur Kugelmitte.</translation>
    </message>
    <message>
        <source>From one side to the other is half a swing.</source>
        <translation>Von einer Seite zur anderen ist eine halbe Schwingung.</translation>
    </message>
    <message>
        <source>The stopwatch runs on.</source>
        <translation>Die Stoppuhr läuft weiter.</translation>
    </message>
    <message>
        <source>The challenge&apos;s time for ten whole swings, in seconds.</source>
        <translation>Für die Aufgabe: die Zeit für zehn volle Schwingungen, in Sekunden.</translation>
    </message>
    <message>
        <source>The component of gravity along the arc pulls the bob back towards the bottom.</source>
        <translation>Die Komponente der Schwerkraft entlang des Bogens zieht die Kugel zum tiefsten Punkt zurück.</translation>
    </message>
    <message>
        <source>The velocity along the arc, the stopwatch, and the count of swings.</source>
        <translation>Die Geschwindigkeit entlang des Bogens, die Stoppuhr und die Zahl der Schwingungen.</translation>
    </message>
    <message>
        <source>T = t / n | = {t} / {swings} = {T} &quot;s&quot;</source>
        <translation>T = t / n | = {t} / {swings} = {T} &quot;s&quot;</translation>
    </message>
    <message>
        <source>Each length is measured only to the top of the bob, which is 5 cm above its centre.</source>
        <translation>Jede Länge ist nur bis zur Oberkante der Kugel gemessen, 5 cm über ihrer Mitte.</translation>
    </message>
    <message>
        <source>Wide swings</source>
        <translation>Weiter Ausschlag</translation>
    </message>
    <message>
        <source>The bob starts 40° out. Make the table again, and see how far out it puts g.</source>
        <translation>Die Kugel startet bei 40°. Erstelle die Tabelle neu und sieh, wie weit g dann abweicht.</translation>
    </message>
    <message>
        <source>The period is a tenth of the time. Its square over the length is the slope, and g is 4π² over that.</source>
        <translation>Die Periodendauer ist ein Zehntel der Zeit. Ihr Quadrat durch die Länge ist die Steigung, und g ist 4π² geteilt durch diese.</translation>
    </message>
    <message>
        <source>The slope of the line from the origin to this one measurement.</source>
        <translation>Die Steigung der Geraden vom Ursprung zu diesem einen Messwert.</translation>
    </message>
    <message>
        <source>On another world, ten_swings is the time that ten swings took. Write a formula for g that makes the model keep the same time, for any length and ten_swings.</source>
        <translation>Auf einer fremden Welt dauerten zehn Schwingungen die Zeit ten_swings. Schreibe eine Formel für g, sodass das Modell genauso lange braucht, bei jedem length und ten_swings.</translation>
    </message>
    <message>
        <source>With g = {start.g} m/s², the bob does not swing there and back in 10 s.</source>
        <translation>Mit g = {start.g} m/s² schwingt die Kugel in 10 s nicht einmal hin und zurück.</translation>
    </message>
    <message>
        <source>With g = {start.g} m/s², ten swings take {20 * (last_pass - first_pass) / (passes - 1)} s. They should take {start.ten_swings} s.</source>
        <translation>Mit g = {start.g} m/s² dauern zehn Schwingungen {20 * (last_pass - first_pass) / (passes - 1)} s. Es sollten {start.ten_swings} s sein.</translation>
    </message>
    <message>
        <source>The time is right, but a real pendulum would not keep it with g = {start.g} m/s². Change only the line for g.</source>
        <translation>Die Zeit stimmt, aber ein echtes Pendel hätte sie mit g = {start.g} m/s² nicht. Ändere nur die Zeile für g.</translation>
    </message>
    <message>
        <source>The period, T, is the time for one whole swing, there and back. We will change only the length, L, and keep the same bob and a small angle.</source>
        <translation>Die Periodendauer T ist die Zeit für eine volle Schwingung, hin und zurück. Wir ändern nur die Länge L. Die Kugel und der kleine Winkel bleiben gleich.</translation>
    </message>
    <message>
        <source>L is the independent variable and T the dependent one. The rest are control variables. Count from zero as you let go, not from one.</source>
        <translation>L ist die unabhängige Variable, T die abhängige. Die übrigen sind Kontrollvariablen. Zähle beim Loslassen ab null, nicht ab eins.</translation>
    </message>
    <message>
        <source>With a real stopwatch, your timing may be 0.2 s out, however long it runs. So you time ten swings, and divide by ten.</source>
        <translation>Mit einer echten Stoppuhr kannst du um 0.2 s danebenliegen, egal wie lange sie läuft. Also misst du zehn Schwingungen und teilst durch zehn.</translation>
    </message>
    <message>
        <source>Let several pupils time one swing, then ten, and compare the spread of their periods.</source>
        <translation>Lass mehrere Lernende erst eine, dann zehn Schwingungen messen, und vergleiche die Streuung ihrer Periodendauern.</translation>
    </message>
    <message>
        <source>How far out may your value for the period be?</source>
        <translation>Wie weit kann deine Periodendauer abweichen?</translation>
    </message>
    <message>
        <source>Only {0.2 / swings} s: the error is shared between ten swings. They took {string.format(&apos;%.1f&apos;, t)} s, so the period is {string.format(&apos;%.2f&apos;, T)} s.</source>
        <translation>Nur um {0.2 / swings} s: Der Fehler verteilt sich auf zehn Schwingungen. Sie dauerten {string.format(&apos;%.1f&apos;, t)} s, also ist die Periodendauer {string.format(&apos;%.2f&apos;, T)} s.</translation>
    </message>
    <message>
        <source>A pendulum 0.5 m long has a period of 1.4 s. This one is twice as long.</source>
        <translation>Ein 0.5 m langes Pendel hat die Periodendauer 1.4 s. Dieses ist doppelt so lang.</translation>
    </message>
    <message>
        <source>Most expect proportion. Two results cannot show a rule, which is why a table comes next.</source>
        <translation>Die meisten erwarten Proportionalität. Zwei Ergebnisse zeigen keine Regel, darum folgt eine Tabelle.</translation>
    </message>
    <message>
        <source>What is its period?</source>
        <translation>Welche Periodendauer hat es?</translation>
    </message>
    <message>
        <source>{string.format(&apos;%.1f&apos;, T)} s. The period grows with the length, but not in proportion to it.</source>
        <translation>{string.format(&apos;%.1f&apos;, T)} s. Die Periodendauer wächst mit der Länge, aber nicht proportional dazu.</translation>
    </message>
    <message>
        <source>1.4 s: the same</source>
        <translation>1.4 s: dieselbe</translation>
    </message>
    <message>
        <source>The bob has twice as far to go, with the same acceleration.</source>
        <translation>Die Kugel hat den doppelten Weg, bei gleicher Beschleunigung.</translation>
    </message>
    <message>
        <source>2.0 s: longer, but not twice</source>
        <translation>2.0 s: länger, aber nicht doppelt</translation>
    </message>
    <message>
        <source>2.8 s: twice as long</source>
        <translation>2.8 s: doppelt so lang</translation>
    </message>
    <message>
        <source>It has twice as far to go, but it also drops further, and so goes faster.</source>
        <translation>Sie hat den doppelten Weg, fällt aber auch tiefer und wird daher schneller.</translation>
    </message>
    <message>
        <source>The program times six lengths, each with a tiny swing of {angle}°. The points lie on a curve, and it is hard to read a rule from a curve.</source>
        <translation>Das Programm misst sechs Längen, jede mit winzigen {angle}° Ausschlag. Die Punkte liegen auf einer Kurve, und daraus lässt sich eine Regel schwer ablesen.</translation>
    </message>
    <message>
        <source>Ask for two rows in which one length is four times the other, and compare their periods.</source>
        <translation>Lass zwei Zeilen suchen, in denen eine Länge das Vierfache der anderen ist, und ihre Periodendauern vergleichen.</translation>
    </message>
    <message>
        <source>Compare the periods for 0.2 m and 0.8 m, which are 0.9 s and 1.8 s. We want a straight line through the origin.</source>
        <translation>Vergleiche die Periodendauern für 0.2 m und 0.8 m: Es sind 0.9 s und 1.8 s. Wir wollen eine Ursprungsgerade.</translation>
    </message>
    <message>
        <source>A straight line through the origin means proportion. Ask what must be done to a factor of 2 to make it 4.</source>
        <translation>Eine Ursprungsgerade bedeutet Proportionalität. Frage, was man mit dem Faktor 2 tun muss, damit 4 daraus wird.</translation>
    </message>
    <message>
        <source>What should we plot against the length?</source>
        <translation>Was sollen wir über der Länge auftragen?</translation>
    </message>
    <message>
        <source>Four times the length gives twice the period, and so four times its square. T² is in proportion to the length.</source>
        <translation>Die vierfache Länge ergibt die doppelte Periodendauer, also ihr vierfaches Quadrat. T² ist proportional zur Länge.</translation>
    </message>
    <message>
        <source>The square root of T</source>
        <translation>Die Wurzel aus T</translation>
    </message>
    <message>
        <source>Four times the length would give only 1.4 times as much. The curve would bend more.</source>
        <translation>Die vierfache Länge ergäbe nur das 1.4-Fache. Die Kurve wäre stärker gekrümmt.</translation>
    </message>
    <message>
        <source>1 divided by T</source>
        <translation>1 geteilt durch T</translation>
    </message>
    <message>
        <source>That gets smaller as the length grows.</source>
        <translation>Das wird kleiner, wenn die Länge wächst.</translation>
    </message>
    <message>
        <source>T squared</source>
        <translation>T zum Quadrat</translation>
    </message>
    <message>
        <source>A best-fit line uses all of the points at once. Square the formula for a pendulum&apos;s period, and you can see what its slope means. It gives g.</source>
        <translation>Eine Ausgleichsgerade nutzt alle Punkte zugleich. Quadriere die Formel für die Periodendauer, dann siehst du, was die Steigung bedeutet. Sie liefert g.</translation>
    </message>
    <message>
        <source>T = 2 π sqrt(L / g) &quot; so &quot; T^2 = (4 π^2) / g L</source>
        <translation>T = 2 π sqrt(L / g) &quot; also &quot; T^2 = (4 π^2) / g L</translation>
    </message>
    <message>
        <source>g = (4 π^2) / &quot;slope&quot; | = 39.48 / 4.024 = {g} &quot;m/s²&quot;</source>
        <translation>g = (4 π^2) / &quot;Steigung&quot; | = 39.48 / 4.024 = {g} &quot;m/s²&quot;</translation>
    </message>
    <message>
        <source>Match T² = slope × L to y = mx. The slope&apos;s unit, s²/m, is that of 1/g. The line&apos;s tiny intercept comes from the program&apos;s time step.</source>
        <translation>Vergleiche T² = Steigung × L mit y = mx. Die Einheit der Steigung, s²/m, ist die von 1/g. Der winzige Achsenabschnitt kommt vom Zeitschritt des Programms.</translation>
    </message>
    <message>
        <source>Now time a real pendulum at five or six lengths. Press Your measurements, and type in each length in metres, with the time for one swing.</source>
        <translation>Miss jetzt ein echtes Pendel bei fünf oder sechs Längen. Drücke „Deine Messwerte“ und gib jede Länge in Metern ein, dazu die Zeit für eine Schwingung.</translation>
    </message>
    <message>
        <source>Keep the angle under 10°, time ten swings, and repeat each. Within 2% of 9.81 is good work. A point far from the line is often a miscounted swing.</source>
        <translation>Halte den Winkel unter 10°, miss zehn Schwingungen und wiederhole jede Messung. Bis 2% Abweichung von 9.81 ist gut. Bei einem Punkt weit neben der Geraden wurde oft falsch gezählt.</translation>
    </message>
    <message>
        <source>One group measures only to the top of the bob. So every length that they write down is 5 cm too short.</source>
        <translation>Eine Gruppe misst nur bis zur Oberkante der Kugel. Jede Länge, die sie notiert, ist also 5 cm zu kurz.</translation>
    </message>
    <message>
        <source>This is a systematic error: repeating does not remove it. From their 0.2 m reading alone, they would get g = 7.8 m/s².</source>
        <translation>Das ist ein systematischer Fehler: Wiederholen beseitigt ihn nicht. Allein aus dem Messwert bei 0.2 m bekäme die Gruppe g = 7.8 m/s².</translation>
    </message>
    <message>
        <source>What does that do to their straight line?</source>
        <translation>Was macht das mit ihrer Geraden?</translation>
    </message>
    <message>
        <source>The line slides sideways, and its slope still gives the right g. That is why a slope is better than any one reading.</source>
        <translation>Die Gerade rückt zur Seite, und ihre Steigung liefert weiter das richtige g. Darum ist eine Steigung besser als jeder einzelne Messwert.</translation>
    </message>
    <message>
        <source>It is steeper, so g is wrong</source>
        <translation>Sie ist steiler, also ist g falsch</translation>
    </message>
    <message>
        <source>Every point moves left by the same 5 cm, so the line does not tilt.</source>
        <translation>Jeder Punkt rückt um dieselben 5 cm nach links, also kippt die Gerade nicht.</translation>
    </message>
    <message>
        <source>Same slope, but it misses the origin</source>
        <translation>Gleich steil, aber am Ursprung vorbei</translation>
    </message>
    <message>
        <source>Nothing: the errors average out</source>
        <translation>Nichts: Die Fehler mitteln sich weg</translation>
    </message>
    <message>
        <source>Only errors that go both ways average out. These all go the same way.</source>
        <translation>Nur Fehler in beide Richtungen mitteln sich weg. Diese gehen alle in dieselbe.</translation>
    </message>
    <message>
        <source>Divide by ten before squaring. The first timing is from Mars, where g is 3.71 m/s². π is math.pi.</source>
        <translation>Teile vor dem Quadrieren durch zehn. Die erste Zeit stammt vom Mars, wo g 3.71 m/s² ist. π ist math.pi.</translation>
    </message>
    <message>
        <source>Plan a fair test, and time many swings to make an error smaller.</source>
        <translation>Einen fairen Versuch planen und viele Schwingungen messen, um einen Fehler zu verkleinern.</translation>
    </message>
    <message>
        <source>Choose what to plot so that a curve becomes a straight line.</source>
        <translation>Die Auftragung so wählen, dass aus einer Kurve eine Gerade wird.</translation>
    </message>
    <message>
        <source>Find g from the slope of a best-fit line, for a model and for real timings.</source>
        <translation>g aus der Steigung einer Ausgleichsgeraden bestimmen, für ein Modell und für echte Zeiten.</translation>
    </message>
    <message>
        <source>Recognise a systematic error by a line that misses the origin.</source>
        <translation>Einen systematischen Fehler an einer Geraden erkennen, die den Ursprung verfehlt.</translation>
    </message>
    <message>
        <source>The period of a pendulum.</source>
        <translation>Die Periodendauer eines Pendels.</translation>
    </message>
    <message>
        <source>Each pair needs a stand that is clamped to the bench, 1.3 m of thread, a small heavy bob, a metre rule and a stopwatch. Grip the thread between two blocks, so that the pivot is sharp. The tables use a swing of 1°. At 10° the slope is 0.4% greater, and at 40° it is 6% greater. Typed measurements are saved with the pupil&apos;s work.</source>
        <translation>Jedes Paar braucht ein am Tisch festgeklemmtes Stativ, 1.3 m Faden, eine kleine schwere Kugel, einen Meterstab und eine Stoppuhr. Klemme den Faden zwischen zwei Klötze, damit der Aufhängepunkt eindeutig ist. Die Tabellen nutzen 1° Ausschlag. Bei 10° ist die Steigung 0.4% größer, bei 40° um 6%. Eingegebene Messwerte werden mit der Schülerarbeit gespeichert.</translation>
    </message>
    <message>
        <source>How to time a swing, and a prediction.</source>
        <translation>Wie man eine Schwingung misst, und eine Vorhersage.</translation>
    </message>
    <message>
        <source>The table, the straight line and its slope.</source>
        <translation>Die Tabelle, die Gerade und ihre Steigung.</translation>
    </message>
    <message>
        <source>In pairs, time a real pendulum and type in the results.</source>
        <translation>Zu zweit ein echtes Pendel messen und die Ergebnisse eingeben.</translation>
    </message>
    <message>
        <source>A systematic error, and the challenge.</source>
        <translation>Ein systematischer Fehler und die Aufgabe.</translation>
    </message>
    <message>
        <source>Ask how much energy the block needs, and how far the force has in which to give it. The answer is `force = mass * wanted^2 / 2 / flag`.</source>
        <translation>Frage, wie viel Energie der Block braucht und wie viel Weg die Kraft dafür hat. Die Lösung ist `force = mass * wanted^2 / 2 / flag`.</translation>
    </message>
    <message>
        <source>Whether the stage shows the two kinds of kinetic energy as bars.</source>
        <translation>Ob die Bühne die zwei Arten kinetischer Energie als Balken zeigt.</translation>
    </message>
    <message>
        <source>Whether the stage shows the forces.</source>
        <translation>Ob die Bühne die Kräfte zeigt.</translation>
    </message>
    <message>
        <source>The swing is large, but a spring of {start.k} N/m is not quite the best one.</source>
        <translation>Der Ausschlag ist groß, aber eine Feder mit {start.k} N/m ist noch nicht ganz die beste.</translation>
    </message>
    <message>
        <source>A radio is tuned like this: the station&apos;s frequency is fixed, and the receiver&apos;s natural frequency is moved to meet it. The answer is `k = mass * omega^2`.</source>
        <translation>So stimmt man ein Radio ab: Die Frequenz des Senders ist fest, und die Eigenfrequenz des Empfängers wird ihr angepasst. Die Lösung ist `k = mass * omega^2`.</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>Abnahme</translation>
    </message>
    <message>
        <source>This hop gives about 9.8 m/s², and the next two about 9.7. The first fall gives only 9, perhaps because the scale is not the same all over the picture. The last hops have too few dots.</source>
        <translation>Dieser Hüpfer ergibt etwa 9.8 m/s², die nächsten zwei etwa 9.7. Der erste Fall ergibt nur 9, vielleicht weil der Maßstab nicht im ganzen Bild gleich ist. Die letzten Hüpfer haben zu wenige Punkte.</translation>
    </message>
    <message>
        <source>It finds g = 9.61 and bounce = 0.625, with a gap of 50 mm. Ask whether 9.81 is within the ±. Undo brings the old values back.</source>
        <translation>Er findet g = 9.61 und bounce = 0.625, bei 50 mm Abstand. Frage, ob 9.81 innerhalb des ± liegt. „Rückgängig“ holt die alten Werte zurück.</translation>
    </message>
    <message>
        <source>&quot;second  &quot; sqrt(0.33 / 0.69) = 0.69</source>
        <translation>&quot;zweiter  &quot; sqrt(0.33 / 0.69) = 0.69</translation>
    </message>
    <message>
        <source>One answer is vy = (bounce - fade * speed) * speed. Fit then finds g = 9.49, bounce = 0.815 and fade = 0.035, with a gap of 15 mm. Ask what this rule would say about a hit at 30 m/s: a model holds only where it has been tested.</source>
        <translation>Eine Lösung ist vy = (bounce - fade * speed) * speed. Fit findet dann g = 9.49, bounce = 0.815 und fade = 0.035, bei 15 mm Abstand. Frage, was diese Regel über einen Aufprall mit 30 m/s sagen würde: Ein Modell gilt nur dort, wo es geprüft wurde.</translation>
    </message>
    <message>
        <source>5 cm short</source>
        <translation>5 cm zu kurz</translation>
    </message>
    <message>
        <source>W = 1/2 * &quot;height&quot; * &quot;base&quot;</source>
        <translation>W = 1/2 * &quot;Höhe&quot; * &quot;Grundseite&quot;</translation>
    </message>
    <message>
        <source>The speed at which the ball will hit the floor. This is v² = u² + 2gh.</source>
        <translation>Das Tempo, mit dem der Ball aufschlagen wird. Das ist v² = u² + 2gh.</translation>
    </message>
    <message>
        <source>The gap is {math.floor(gap * 1000 + 0.5)} mm. Make the share that the ball keeps depend on speed, and then fit g, bounce and fade.</source>
        <translation>Der Abstand ist {math.floor(gap * 1000 + 0.5)} mm. Lass den Anteil, den der Ball behält, von speed abhängen, und mach dann einen Fit mit g, bounce und fade.</translation>
    </message>
    <message>
        <source>The computer can try thousands of values. Tick g and bounce, and press Fit. The ± beside each says how far out it may well be.</source>
        <translation>Der Computer kann Tausende Werte probieren. Hake g und bounce an und drücke „Fit“. Das ± daneben sagt, wie weit der Wert abweichen kann.</translation>
    </message>
    <message>
        <source>More tries with g and bounce</source>
        <translation>Mehr Versuche mit g und bounce</translation>
    </message>
    <message>
        <source>The height at which the ball turns round, in metres.</source>
        <translation>Die Höhe in Metern, in der der Ball umkehrt.</translation>
    </message>
    <message>
        <source>There is no bounce, so fly for the whole frame.</source>
        <translation>Es gibt keinen Aufprall, also fliege den ganzen Frame lang.</translation>
    </message>
    <message>
        <source>Fly for the rest of the frame, but not through the floor.</source>
        <translation>Fliege den Rest des Frames, aber nicht durch den Boden.</translation>
    </message>
    <message>
        <source>Moves the ball in free fall for this many seconds.</source>
        <translation>Bewegt den Ball so viele Sekunden im freien Fall.</translation>
    </message>
    <message>
        <source>How many seconds it will be until the ball hits the floor.</source>
        <translation>Wie viele Sekunden es dauert, bis der Ball den Boden trifft.</translation>
    </message>
    <message>
        <source>The square of its speed at the floor. This is v² = u² + 2gh.</source>
        <translation>Das Quadrat seines Tempos am Boden. Das ist v² = u² + 2gh.</translation>
    </message>
    <message>
        <source>The seconds until it hits the floor.</source>
        <translation>Die Sekunden, bis er den Boden trifft.</translation>
    </message>
    <message>
        <source>The velocity across, in m/s. It never changes.</source>
        <translation>Die waagerechte Geschwindigkeit in m/s. Sie ändert sich nie.</translation>
    </message>
    <message>
        <source>The velocity at the start, in m/s. Up is positive.</source>
        <translation>Die Geschwindigkeit am Anfang in m/s. Oben ist positiv.</translation>
    </message>
    <message>
        <source>The ball turns round, and loses some of its speed.</source>
        <translation>Der Ball kehrt um und verliert etwas Tempo.</translation>
    </message>
    <message>
        <source>This is v = u + at.</source>
        <translation>Das ist v = u + at.</translation>
    </message>
    <message>
        <source>Where the ball starts, in metres across.</source>
        <translation>Wo der Ball startet, waagerecht in Metern.</translation>
    </message>
    <message>
        <source>Across, the ball moves steadily.</source>
        <translation>Waagerecht bewegt sich der Ball gleichförmig.</translation>
    </message>
    <message>
        <source>The ball&apos;s height at the start, in metres.</source>
        <translation>Die Höhe des Balls am Anfang in Metern.</translation>
    </message>
    <message>
        <source>This is s = ut + ½at², with a = −g.</source>
        <translation>Das ist s = ut + ½at², mit a = −g.</translation>
    </message>
</context>
</TS>
