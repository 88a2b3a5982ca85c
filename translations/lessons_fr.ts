<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>Lesson</name>
    <message>
        <source>Bouncing</source>
        <translation>Rebonds</translation>
    </message>
    <message>
        <source>Reading the code</source>
        <translation>Lire le code</translation>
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
        <translation>x dépasse-t-il {finish}&#xa0;? Si oui, les deux lignes suivantes s’exécutent. Sinon, on les saute.</translation>
    </message>
    <message>
        <source>Pip jumps back to {home}. The number in home is copied into x.</source>
        <translation>Pip revient d’un coup à {home}. Le nombre de home est copié dans x.</translation>
    </message>
    <message>
        <source>Read = as “becomes”. Take the number in x, add 2, and store the answer back in x.</source>
        <translation>Lis = comme «&#xa0;devient&#xa0;». Prends le nombre de x, ajoute 2 et range le résultat dans x.</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solution</translation>
    </message>
    <message>
        <source>Take the number in x, add 5, and store the answer back in x.</source>
        <translation>Prends le nombre de x, ajoute 5 et range le résultat dans x.</translation>
    </message>
    <message>
        <source>Compare it with a flip book.</source>
        <translation>Comparer avec un folioscope.</translation>
    </message>
    <message>
        <source>Draw a box labelled x on the board, and write its number inside.</source>
        <translation>Dessiner au tableau une case nommée x et y écrire son nombre.</translation>
    </message>
    <message>
        <source>The lines inside update() run once in every frame.</source>
        <translation>Les lignes de update() s’exécutent une fois par image.</translation>
    </message>
    <message>
        <source>In maths this line would be impossible; teach them to read = as “becomes”.</source>
        <translation>En maths, cette ligne serait impossible&#xa0;; apprendre à lire = comme «&#xa0;devient&#xa0;».</translation>
    </message>
    <message>
        <source>x holds {x}. What does it hold after the computer runs x = x + 2?</source>
        <translation>x contient {x}. Que contient-il après x = x + 2&#xa0;?</translation>
    </message>
    <message>
        <source>Read = as “becomes”. The computer works out {start.x} + {x - start.x}, then stores {x} in x. The old number is gone.</source>
        <translation>Lis = comme «&#xa0;devient&#xa0;». L’ordinateur calcule {start.x} + {x - start.x}, puis range {x} dans x. L’ancien nombre disparaît.</translation>
    </message>
    <message>
        <source>Still {x}</source>
        <translation>Toujours {x}</translation>
    </message>
    <message>
        <source>The answer is stored back in x, in place of the old number.</source>
        <translation>Le résultat est rangé dans x, à la place de l’ancien nombre.</translation>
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
        <translation>Ce serait x = 2. Cette ligne ajoute à ce que x contient déjà.</translation>
    </message>
    <message>
        <source>Nothing: x cannot equal x + 2</source>
        <translation>Rien&#xa0;: x ne peut pas égaler x + 2</translation>
    </message>
    <message>
        <source>True in maths! In code, = is an order: work out the right side and store it.</source>
        <translation>Vrai en maths&#xa0;! Dans le code, = est un ordre&#xa0;: calculer la partie droite et la ranger.</translation>
    </message>
    <message>
        <source>Have a student rub out and rewrite the number in the box for each frame.</source>
        <translation>À chaque image, un élève efface et réécrit le nombre de la case.</translation>
    </message>
    <message>
        <source>After frame {frame}, x holds {x}. Fill in x for the next four frames.</source>
        <translation>Après l’image {frame}, x contient {x}. Complète x pour les quatre images suivantes.</translation>
    </message>
    <message>
        <source>The same line gives a new answer each time, because x has changed. Small steps, repeated, look like movement.</source>
        <translation>La même ligne donne chaque fois un autre résultat, car x a changé. De petits pas répétés font un mouvement.</translation>
    </message>
    <message>
        <source>You can look ahead without writing out every frame.</source>
        <translation>Tu peux prévoir sans écrire chaque image.</translation>
    </message>
    <message>
        <source>x starts at {x}. What will it hold one second later, after 30 frames?</source>
        <translation>x part de {x}. Que contiendra-t-il une seconde plus tard, après 30 images&#xa0;?</translation>
    </message>
    <message>
        <source>{frame} steps of {x - before.x} px make {x - start.x} px. Add the {start.x} that it started with, and x is {x}.</source>
        <translation>{frame} pas de {x - before.x} px font {x - start.x} px. Avec les {start.x} du départ, x vaut {x}.</translation>
    </message>
    <message>
        <source>Have them point to the axis that shows time.</source>
        <translation>Faire montrer l’axe du temps.</translation>
    </message>
    <message>
        <source>An “if” asks a question. The lines inside it run only on a yes.</source>
        <translation>Un «&#xa0;if&#xa0;» pose une question. Ses lignes ne s’exécutent que si c’est oui.</translation>
    </message>
    <message>
        <source>The sign &gt; means “more than”, so landing exactly on finish does not count.</source>
        <translation>Le signe &gt; veut dire «&#xa0;plus grand que&#xa0;»&#xa0;: arriver pile sur finish ne compte pas.</translation>
    </message>
    <message>
        <source>x is {x}, finish is {finish} and home is {home}. Fill in x at the end of each of the next three frames.</source>
        <translation>x vaut {x}, finish {finish} et home {home}. Complète x à la fin des trois images suivantes.</translation>
    </message>
    <message>
        <source>After the reveal, ask what x = x + 0 and x = x - 2 would draw.</source>
        <translation>Après la réponse, demander ce que traceraient x = x + 0 et x = x - 2.</translation>
    </message>
    <message>
        <source>It will start higher up</source>
        <translation>Elle partira de plus haut</translation>
    </message>
    <message>
        <source>Both lines start at {start.x}. Only the size of the step has changed.</source>
        <translation>Les deux droites partent de {start.x}. Seule la taille du pas a changé.</translation>
    </message>
    <message>
        <source>It will curve upwards</source>
        <translation>Elle s’incurvera vers le haut</translation>
    </message>
    <message>
        <source>Every frame adds the same {x - before.x}, so the line is straight.</source>
        <translation>Chaque image ajoute toujours {x - before.x}&#xa0;: c’est une droite.</translation>
    </message>
    <message>
        <source>It will be straight, but steeper</source>
        <translation>Elle sera droite, mais plus raide</translation>
    </message>
    <message>
        <source>Ask for a calculation before they try it: the distance, shared between the frames.</source>
        <translation>Demander un calcul avant l’essai&#xa0;: la distance, partagée entre les images.</translation>
    </message>
    <message>
        <source>Say what a variable and a frame are.</source>
        <translation>Dire ce que sont une variable et une image.</translation>
    </message>
    <message>
        <source>Trace an assignment and an “if” by hand.</source>
        <translation>Suivre à la main une affectation et un «&#xa0;if&#xa0;».</translation>
    </message>
    <message>
        <source>Read a graph of position against time.</source>
        <translation>Lire une courbe de position en fonction du temps.</translation>
    </message>
    <message>
        <source>No programming is needed.</source>
        <translation>Aucune notion de programmation.</translation>
    </message>
    <message>
        <source>Reading a point from a line graph.</source>
        <translation>Lire un point sur une courbe.</translation>
    </message>
    <message>
        <source>Say “becomes” for = every time. Let students trace on paper before the computer shows the answer.</source>
        <translation>Toujours dire «&#xa0;devient&#xa0;» pour =. Laisser les élèves calculer sur papier avant que l’ordinateur ne réponde.</translation>
    </message>
    <message>
        <source>Frames and variables.</source>
        <translation>Images et variables.</translation>
    </message>
    <message>
        <source>The first graph, the “if”, and a steeper line.</source>
        <translation>La première courbe, le «&#xa0;if&#xa0;», une droite plus raide.</translation>
    </message>
    <message>
        <source>The challenge.</source>
        <translation>Le défi.</translation>
    </message>
    <message>
        <source>Moving in a straight line</source>
        <translation>En ligne droite</translation>
    </message>
    <message>
        <source>px/frame</source>
        <translation>px/image</translation>
    </message>
    <message>
        <source>The next two lines run at least once, and again if both rolls are 0.</source>
        <translation>Les deux lignes suivantes s’exécutent une fois, puis de nouveau si les deux tirages font 0.</translation>
    </message>
    <message>
        <source>Like rolling a die: any whole number from −10 to 10, both ends included.</source>
        <translation>Comme avec un dé&#xa0;: un entier de −10 à 10, bornes comprises.</translation>
    </message>
    <message>
        <source>A second roll, which has nothing to do with the first.</source>
        <translation>Un second tirage, sans lien avec le premier.</translation>
    </message>
    <message>
        <source>How far the ball moves across in each frame. Plus is right and minus is left.</source>
        <translation>Le déplacement horizontal de la balle par image. Plus&#xa0;: à droite&#xa0;; moins&#xa0;: à gauche.</translation>
    </message>
    <message>
        <source>How far the ball moves up or down in each frame. Plus is down and minus is up.</source>
        <translation>Le déplacement vertical de la balle par image. Plus&#xa0;: en bas&#xa0;; moins&#xa0;: en haut.</translation>
    </message>
    <message>
        <source>Where the ball starts, in pixels from the left edge.</source>
        <translation>Le départ de la balle, en pixels depuis le bord gauche.</translation>
    </message>
    <message>
        <source>Where the ball starts, in pixels down from the top edge.</source>
        <translation>Le départ de la balle, en pixels depuis le bord du haut.</translation>
    </message>
    <message>
        <source>The ball takes the same small step in every frame. Each dot shows where it was in one frame.</source>
        <translation>La balle fait le même petit pas à chaque image. Chaque point montre sa place dans une image.</translation>
    </message>
    <message>
        <source>Ask what the equal gaps between the dots say about the speed.</source>
        <translation>Demander ce que les écarts égaux entre les points disent de la valeur de la vitesse.</translation>
    </message>
    <message>
        <source>Point out that y counts down from the top, unlike a graph in maths.</source>
        <translation>Signaler que y se compte depuis le haut, contrairement aux maths.</translation>
    </message>
    <message>
        <source>Be the computer: run update() by hand.</source>
        <translation>Joue l’ordinateur&#xa0;: exécute update() à la main.</translation>
    </message>
    <message>
        <source>Have everyone write all the rows before the reveal.</source>
        <translation>Faire écrire toutes les lignes à chacun avant la réponse.</translation>
    </message>
    <message>
        <source>At the start, x is {x}, y is {y}, vx is {vx} and vy is {vy}. Fill in x and y for the next three frames.</source>
        <translation>Au départ, x vaut {x}, y {y}, vx {vx} et vy {vy}. Complète x et y pour les trois images suivantes.</translation>
    </message>
    <message>
        <source>Every frame adds {vx} to x and {vy} to y. The position changes, but the velocity does not.</source>
        <translation>Chaque image ajoute {vx} à x et {vy} à y. La position change, mais pas la vitesse.</translation>
    </message>
    <message>
        <source>Now vx is {vx} and vy is {vy}. Which way will the ball move on the screen?</source>
        <translation>Ici, vx vaut {vx} et vy {vy}. Où ira la balle sur l’écran&#xa0;?</translation>
    </message>
    <message>
        <source>Right and down</source>
        <translation>À droite et en bas</translation>
    </message>
    <message>
        <source>On a screen, y counts down from the top. A smaller y is higher up.</source>
        <translation>À l’écran, y se compte depuis le haut. Un y plus petit est plus haut.</translation>
    </message>
    <message>
        <source>Left and up</source>
        <translation>À gauche et en haut</translation>
    </message>
    <message>
        <source>vx is positive, so x grows and the ball goes right.</source>
        <translation>vx est positif&#xa0;: x augmente et la balle va à droite.</translation>
    </message>
    <message>
        <source>Right and up</source>
        <translation>À droite et en haut</translation>
    </message>
    <message>
        <source>Right, slowing down</source>
        <translation>À droite, en ralentissant</translation>
    </message>
    <message>
        <source>The minus sign gives a direction. No line in update() changes the velocity.</source>
        <translation>Le signe moins donne un sens. Aucune ligne de update() ne change la vitesse.</translation>
    </message>
    <message>
        <source>Let them draw the triangle on squared paper and measure it, or use Pythagoras.</source>
        <translation>Faire tracer et mesurer le triangle sur papier quadrillé, ou utiliser Pythagore.</translation>
    </message>
    <message>
        <source>In one frame the ball goes {vx} px across and {vy} px down. How far does it travel, in a straight line?</source>
        <translation>En une image, la balle fait {vx} px de côté et {vy} px vers le bas. Quelle distance parcourt-elle en ligne droite&#xa0;?</translation>
    </message>
    <message>
        <source>One motion, told two ways: {vx} across and {vy} down, or a speed of {math.sqrt(vx^2 + vy^2)} at an angle of about {math.floor(math.deg(math.atan(vy, vx)) + 0.5)}°.</source>
        <translation>Un mouvement, deux descriptions&#xa0;: {vx} de côté et {vy} vers le bas, ou une vitesse de valeur {math.sqrt(vx^2 + vy^2)} à environ {math.floor(math.deg(math.atan(vy, vx)) + 0.5)}°.</translation>
    </message>
    <message>
        <source>A graph shows how one number changes as the frames go by.</source>
        <translation>Une courbe montre comment un nombre change au fil des images.</translation>
    </message>
    <message>
        <source>Expect sloping lines, copied from the path or from the graph of x.</source>
        <translation>S’attendre à des droites penchées, copiées du trajet ou de la courbe de x.</translation>
    </message>
    <message>
        <source>vx starts at {vx}, and each frame adds vx to x. Sketch the graph of vx as the ball crosses the stage.</source>
        <translation>vx part de {vx}, et chaque image ajoute vx à x. Esquisse la courbe de vx pendant la traversée de la scène.</translation>
    </message>
    <message>
        <source>vx stays at {vx}, so its graph is flat. It is x that climbs. A flat velocity graph means steady motion, not standing still.</source>
        <translation>vx reste à {vx}&#xa0;: sa courbe est plate. C’est x qui monte. Une vitesse plate, c’est un mouvement uniforme, pas un arrêt.</translation>
    </message>
    <message>
        <source>Ask how the graph of x would look if vx were negative.</source>
        <translation>Demander l’allure de la courbe de x si vx était négatif.</translation>
    </message>
    <message>
        <source>Collect ideas for keeping the ball in view: the next lesson builds walls.</source>
        <translation>Recueillir des idées pour garder la balle en vue&#xa0;: la leçon suivante construit des murs.</translation>
    </message>
    <message>
        <source>−8 and −6 work in either order; ask early finishers for every whole-number velocity with speed 10.</source>
        <translation>−8 et −6 marchent dans les deux ordres&#xa0;; demander aux plus rapides toutes les vitesses de valeur 10 à composantes entières.</translation>
    </message>
    <message>
        <source>Trace a position by adding the velocity once a frame.</source>
        <translation>Suivre une position en ajoutant la vitesse à chaque image.</translation>
    </message>
    <message>
        <source>Read a direction from the signs of vx and vy.</source>
        <translation>Lire une direction dans les signes de vx et vy.</translation>
    </message>
    <message>
        <source>Link a flat velocity graph to a straight, sloping position graph.</source>
        <translation>Relier une courbe de vitesse plate à une position en droite inclinée.</translation>
    </message>
    <message>
        <source>Variables and frames, from the first lesson.</source>
        <translation>Variables et images, vues à la première leçon.</translation>
    </message>
    <message>
        <source>Negative numbers and Pythagoras&apos; theorem.</source>
        <translation>Nombres négatifs et théorème de Pythagore.</translation>
    </message>
    <message>
        <source>Each seed gives a new start and velocity. A slider replaces one roll with a fixed number. Angles turn clockwise here, because y grows downward.</source>
        <translation>Chaque graine donne un autre départ et une autre vitesse. Un curseur remplace un tirage par un nombre fixe. Ici, les angles tournent dans le sens horaire, car y croît vers le bas.</translation>
    </message>
    <message>
        <source>Watch the ball and trace three frames by hand.</source>
        <translation>Observer la balle et suivre trois images à la main.</translation>
    </message>
    <message>
        <source>Sketch the velocity and read the slope.</source>
        <translation>Esquisser la vitesse et lire la pente.</translation>
    </message>
    <message>
        <source>The mirror bounce</source>
        <translation>Le rebond miroir</translation>
    </message>
    <message>
        <source>A ball that goes past a wall comes back by as much as it overshot, and turns round.</source>
        <translation>Une balle qui dépasse un mur revient d’autant et fait demi-tour.</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Accélérer</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Ralentir</translation>
    </message>
    <message>
        <source>Grow</source>
        <translation>Grossir</translation>
    </message>
    <message>
        <source>Shrink</source>
        <translation>Réduire</translation>
    </message>
    <message>
        <source>What the Faster button multiplies the velocity by.</source>
        <translation>Le bouton Accélérer multiplie la vitesse par ce nombre.</translation>
    </message>
    <message>
        <source>The y of the bottom wall. It is the bigger number, because y grows downward.</source>
        <translation>Le y du mur du bas. C’est le plus grand, car y croît vers le bas.</translation>
    </message>
    <message>
        <source>Runs once in every frame. Move first, then check the walls.</source>
        <translation>S’exécute à chaque image. Bouger d’abord, puis tester les murs.</translation>
    </message>
    <message>
        <source>The ball takes its whole step across. It does so even if a wall is in the way.</source>
        <translation>La balle fait tout son pas horizontal. Elle le fait même si un mur est sur son chemin.</translation>
    </message>
    <message>
        <source>The ball takes its whole step up or down. It does so even if a wall is in the way.</source>
        <translation>La balle fait tout son pas vertical. Elle le fait même si un mur est sur son chemin.</translation>
    </message>
    <message>
        <source>If not the left wall, is the edge past the right one? It is if x is more than {right - radius}.</source>
        <translation>Sinon, le bord dépasse-t-il le mur droit&#xa0;? Oui si x est supérieur à {right - radius}.</translation>
    </message>
    <message>
        <source>A mirror at x = {right - radius}. The ball comes back by as much as it went too far.</source>
        <translation>Un miroir à x = {right - radius}. La balle revient d’autant qu’elle a dépassé.</translation>
    </message>
    <message>
        <source>If not the top wall, is the edge past the bottom one? It is if y is more than {bottom - radius}.</source>
        <translation>Sinon, le bord dépasse-t-il le mur du bas&#xa0;? Oui si y est supérieur à {bottom - radius}.</translation>
    </message>
    <message>
        <source>Marks this bounce on the timeline. It does not move the ball.</source>
        <translation>Marque ce rebond sur la frise. La balle ne bouge pas pour autant.</translation>
    </message>
    <message>
        <source>Runs when you press Faster.</source>
        <translation>S’exécute quand tu appuies sur Accélérer.</translation>
    </message>
    <message>
        <source>Runs when you press Grow.</source>
        <translation>S’exécute quand tu appuies sur Grossir.</translation>
    </message>
    <message>
        <source>Runs when you press Shrink.</source>
        <translation>S’exécute quand tu appuies sur Réduire.</translation>
    </message>
    <message>
        <source>Runs when you press Slower.</source>
        <translation>S’exécute quand tu appuies sur Ralentir.</translation>
    </message>
    <message>
        <source>Is the ball&apos;s edge past the left wall? It is if x is less than {left + radius}.</source>
        <translation>Le bord de la balle dépasse-t-il le mur gauche&#xa0;? Oui si x est inférieur à {left + radius}.</translation>
    </message>
    <message>
        <source>A mirror at x = {left + radius}. The ball comes back by as much as it went too far.</source>
        <translation>Un miroir à x = {left + radius}. La balle revient d’autant qu’elle a dépassé.</translation>
    </message>
    <message>
        <source>The sign of vx flips, so the ball turns round. Its speed is the same, and vy is left alone.</source>
        <translation>vx change de signe : la balle fait demi-tour. Elle va aussi vite, et vy ne change pas.</translation>
    </message>
    <message>
        <source>Is the ball&apos;s edge past the top wall? This is a separate test, so a corner turns both vx and vy.</source>
        <translation>Le bord de la balle dépasse-t-il le mur du haut&#xa0;? Ce test est à part&#xa0;: un coin inverse vx et vy.</translation>
    </message>
    <message>
        <source>The x of the left wall.</source>
        <translation>Le x du mur gauche.</translation>
    </message>
    <message>
        <source>The distance from the ball&apos;s centre to its edge.</source>
        <translation>La distance du centre de la balle à son bord.</translation>
    </message>
    <message>
        <source>A millionth of a pixel, to allow for rounding.</source>
        <translation>Un millionième de pixel, à cause des arrondis.</translation>
    </message>
    <message>
        <source>Works out how far the ball can go from wall to wall.</source>
        <translation>Calcule le trajet de la balle d’un mur à l’autre.</translation>
    </message>
    <message>
        <source>The gap between the walls, less the ball&apos;s width. The ball is {2 * radius} px wide.</source>
        <translation>L’écart entre les murs, moins la largeur de la balle. Elle mesure {2 * radius} px.</translation>
    </message>
    <message>
        <source>vx is boosted only if it stays under the room across. That is {right - left - 2 * radius} px.</source>
        <translation>vx n’augmente que s’il tient dans la place en largeur. Elle est de {right - left - 2 * radius} px.</translation>
    </message>
    <message>
        <source>vy has its own limit: the room from top to bottom. That is {bottom - top - 2 * radius} px.</source>
        <translation>vy a sa propre limite : la place en hauteur. Elle est de {bottom - top - 2 * radius} px.</translation>
    </message>
    <message>
        <source>The x of the right wall.</source>
        <translation>Le x du mur droit.</translation>
    </message>
    <message>
        <source>The y of the top wall.</source>
        <translation>Le y du mur du haut.</translation>
    </message>
    <message>
        <source>vx keeps three quarters of its size, and its sign.</source>
        <translation>vx garde les trois quarts de sa valeur, et son signe.</translation>
    </message>
    <message>
        <source>vx is multiplied by {boost}. Nothing here stops it growing too big.</source>
        <translation>vx est multiplié par {boost}. Rien ici ne l’empêche de trop grandir.</translation>
    </message>
    <message>
        <source>The sign of vy flips, so the ball turns round at the same speed. vx is left alone.</source>
        <translation>vy change de signe&#xa0;: la balle repart aussi vite. vx ne change pas.</translation>
    </message>
    <message>
        <source>vy shrinks by the same share, so the direction stays the same.</source>
        <translation>vy diminue dans la même proportion&#xa0;: la direction reste la même.</translation>
    </message>
    <message>
        <source>vy is multiplied by the same number, so the direction stays the same.</source>
        <translation>vy est multiplié par le même nombre&#xa0;: la direction reste la même.</translation>
    </message>
    <message>
        <source>Where the ball&apos;s centre starts, in pixels from the left of the stage.</source>
        <translation>Le départ du centre de la balle, en pixels depuis la gauche de la scène.</translation>
    </message>
    <message>
        <source>If the bigger ball pokes through the left wall, this moves it back inside.</source>
        <translation>Si la balle grossie mord sur le mur gauche, ceci la remet dedans.</translation>
    </message>
    <message>
        <source>If the bigger ball pokes through the right wall, this moves it back inside.</source>
        <translation>Si la balle grossie mord sur le mur droit, ceci la remet dedans.</translation>
    </message>
    <message>
        <source>Where the ball&apos;s centre starts, in pixels down from the top of the stage.</source>
        <translation>Le départ du centre de la balle, en pixels depuis le haut de la scène.</translation>
    </message>
    <message>
        <source>A mirror at y = {bottom - radius}: the ball comes up by as much as it went too far.</source>
        <translation>Un miroir à y = {bottom - radius}&#xa0;: la balle remonte d’autant qu’elle a dépassé.</translation>
    </message>
    <message>
        <source>A mirror at y = {top + radius}: the ball comes down by as much as it went too far.</source>
        <translation>Un miroir à y = {top + radius}&#xa0;: la balle redescend d’autant qu’elle a dépassé.</translation>
    </message>
    <message>
        <source>If the bigger ball pokes through the top wall, this moves it back inside.</source>
        <translation>Si la balle grossie mord sur le mur du haut, ceci la remet dedans.</translation>
    </message>
    <message>
        <source>If the bigger ball pokes through the bottom wall, this moves it back inside.</source>
        <translation>Si la balle grossie mord sur le mur du bas, ceci la remet dedans.</translation>
    </message>
    <message>
        <source>Wall at zero</source>
        <translation>Mur à zéro</translation>
    </message>
    <message>
        <source>The left mirror counts left once, not twice. That only works while left is 0: move the wall, and the ball is thrown behind it.</source>
        <translation>Le miroir gauche compte left une fois, pas deux. Ça ne marche que si left vaut 0&#xa0;: déplace le mur, et la balle passe derrière.</translation>
    </message>
    <message>
        <source>A true mirror needs 2 * left. This puts the ball {left} px left of where it should be.</source>
        <translation>Un vrai miroir exige 2 * left. Ici, la balle est {left} px trop à gauche.</translation>
    </message>
    <message>
        <source>The right wall is soft: it turns the ball round and halves vx. The other walls are unchanged.</source>
        <translation>Le mur droit est mou&#xa0;: il renvoie la balle et divise vx par 2. Les autres murs ne changent pas.</translation>
    </message>
    <message>
        <source>The minus sign turns the ball round, and dividing by 2 halves its speed across.</source>
        <translation>Le signe moins renvoie la balle, et diviser par 2 la ralentit de moitié à l’horizontale.</translation>
    </message>
    <message>
        <source>Four walls keep the ball in. The computer knows nothing about walls: each one is just a number and an “if”.</source>
        <translation>Quatre murs retiennent la balle. L’ordinateur ignore ce qu’est un mur&#xa0;: c’est juste un nombre et un «&#xa0;if&#xa0;».</translation>
    </message>
    <message>
        <source>Ask what stays the same at each bounce, and what changes.</source>
        <translation>Demander ce qui change à chaque rebond, et ce qui ne change pas.</translation>
    </message>
    <message>
        <source>The ball is about to hit the right wall.</source>
        <translation>La balle va toucher le mur droit.</translation>
    </message>
    <message>
        <source>vx is {vx} and vy is {vy}. What will they be just after the ball bounces off the right wall?</source>
        <translation>vx vaut {vx} et vy {vy}. Que vaudront-ils juste après le rebond sur le mur droit&#xa0;?</translation>
    </message>
    <message>
        <source>Only vx changes sign. The wall stops the ball going right, but does nothing to stop it going down.</source>
        <translation>Seul vx change de signe. Le mur empêche la balle d’aller à droite, pas de descendre.</translation>
    </message>
    <message>
        <source>vx = {-vx}, vy = {-vy}</source>
        <translation>vx = {-vx}, vy = {-vy}</translation>
    </message>
    <message>
        <source>Flipping both would send the ball back along its own trail. That takes a corner.</source>
        <translation>Inverser les deux renverrait la balle sur ses traces. Il faut un coin pour ça.</translation>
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
        <translation>C’est un rebond sur le mur du bas. La balle traverserait le mur droit.</translation>
    </message>
    <message>
        <source>vx = 0, vy = {vy}</source>
        <translation>vx = 0, vy = {vy}</translation>
    </message>
    <message>
        <source>The ball would slide down the wall instead of leaving it.</source>
        <translation>La balle glisserait le long du mur au lieu de le quitter.</translation>
    </message>
    <message>
        <source>The ball moves in jumps, so it can land inside a wall.</source>
        <translation>La balle avance par bonds&#xa0;: elle peut arriver dans un mur.</translation>
    </message>
    <message>
        <source>Draw a number line with the wall, the ball&apos;s centre and its edge.</source>
        <translation>Tracer une droite graduée avec le mur, le centre de la balle et son bord.</translation>
    </message>
    <message>
        <source>The ball has jumped from x = {start.x} to {x}. left is {left} and radius is {radius}. What is x at the end of this frame?</source>
        <translation>La balle a sauté de x = {start.x} à {x}. left vaut {left} et radius {radius}. Que vaut x à la fin de cette image&#xa0;?</translation>
    </message>
    <message>
        <source>The ball touches the wall at x = {left + radius}. It went {left + radius - start.x - start.vx} px too far, so it comes back that far from there, to {x}.</source>
        <translation>La balle touche le mur à x = {left + radius}. Elle a fait {left + radius - start.x - start.vx} px de trop, donc elle revient d’autant, à {x}.</translation>
    </message>
    <message>
        <source>Now the right wall. Run update() by hand.</source>
        <translation>Au mur droit, maintenant. Exécute update() à la main.</translation>
    </message>
    <message>
        <source>Have them find the mirror line first: it is one radius in from the wall.</source>
        <translation>Faire d’abord trouver la ligne du miroir&#xa0;: elle est à un rayon du mur.</translation>
    </message>
    <message>
        <source>The second step lands on {at[1].x + at[1].vx}, past the mirror line at {right - radius}. So x becomes {at[2].x}, and vx becomes {at[2].vx}.</source>
        <translation>Le deuxième pas arrive à {at[1].x + at[1].vx}, après le miroir à {right - radius}. Donc x devient {at[2].x} et vx devient {at[2].vx}.</translation>
    </message>
    <message>
        <source>This ball will hit the right wall, and then the left wall.</source>
        <translation>Cette balle va toucher le mur droit, puis le gauche.</translation>
    </message>
    <message>
        <source>Look for zigzags, which copy the path, and for curves that slow down near a wall.</source>
        <translation>Repérer les zigzags, qui copient le trajet, et les courbes qui ralentissent près d’un mur.</translation>
    </message>
    <message>
        <source>x starts at {x} and vx at {vx}. The ball turns at x = {right - radius} and at x = {left + radius}. Sketch vx.</source>
        <translation>x part de {x} et vx de {vx}. La balle fait demi-tour à x = {right - radius} et à x = {left + radius}. Esquisse vx.</translation>
    </message>
    <message>
        <source>vx is flat between walls, and jumps between {start.vx} and {-start.vx} at each bounce. It is x that zigzags.</source>
        <translation>vx est plat entre les murs et saute entre {start.vx} et {-start.vx} à chaque rebond. C’est x qui zigzague.</translation>
    </message>
    <message>
        <source>Let them work out the correct mirror too, and compare.</source>
        <translation>Faire aussi calculer le bon miroir, et comparer.</translation>
    </message>
    <message>
        <source>x is {x}, left is {left} and radius is {radius}. Where does x = left - x + 2 * radius put the ball?</source>
        <translation>x vaut {x}, left {left} et radius {radius}. Où x = left - x + 2 * radius place-t-il la balle&#xa0;?</translation>
    </message>
    <message>
        <source>It goes to {x}, behind the wall, instead of {2 * (left + radius) - before.x - before.vx}. Testing only with 0 can hide a mistake.</source>
        <translation>Elle va à {x}, derrière le mur, au lieu de {2 * (left + radius) - before.x - before.vx}. Ne tester qu’avec 0 peut cacher une erreur.</translation>
    </message>
    <message>
        <source>At {2 * (left + radius) - x}, clear of the wall</source>
        <translation>À {2 * (left + radius) - x}, devant le mur</translation>
    </message>
    <message>
        <source>A true mirror would put it there, but that needs 2 * left.</source>
        <translation>Un vrai miroir la mettrait là, mais il faut 2 * left.</translation>
    </message>
    <message>
        <source>At {left + radius}, touching the wall</source>
        <translation>À {left + radius}, contre le mur</translation>
    </message>
    <message>
        <source>That is left + radius. This line also takes x away.</source>
        <translation>Ça, c’est left + radius. Cette ligne retire aussi x.</translation>
    </message>
    <message>
        <source>At {left - x + 2 * radius}, behind the wall</source>
        <translation>À {left - x + 2 * radius}, derrière le mur</translation>
    </message>
    <message>
        <source>Ask which other values are worth trying when testing a wall.</source>
        <translation>Demander quelles autres valeurs essayer pour tester un mur.</translation>
    </message>
    <message>
        <source>Early finishers can make the left wall springy, so that the ball gets its speed back.</source>
        <translation>Les plus rapides peuvent rendre le mur gauche élastique, pour que la balle retrouve sa vitesse.</translation>
    </message>
    <message>
        <source>Explain why a bounce changes both a position and a velocity.</source>
        <translation>Expliquer pourquoi un rebond change une position et une vitesse.</translation>
    </message>
    <message>
        <source>Work out a mirror bounce by hand.</source>
        <translation>Calculer un rebond miroir à la main.</translation>
    </message>
    <message>
        <source>Sketch the velocity of a ball between two walls.</source>
        <translation>Esquisser la vitesse d’une balle entre deux murs.</translation>
    </message>
    <message>
        <source>Position and velocity, from the straight-line lesson.</source>
        <translation>Position et vitesse, vues dans «&#xa0;En ligne droite&#xa0;».</translation>
    </message>
    <message>
        <source>Reading an “if”, and reflection in a line.</source>
        <translation>Lire un «&#xa0;if&#xa0;», et la symétrie axiale.</translation>
    </message>
    <message>
        <source>Watch the ball and predict a bounce.</source>
        <translation>Observer la balle et prévoir un rebond.</translation>
    </message>
    <message>
        <source>The mirror, worked by hand.</source>
        <translation>Le miroir, calculé à la main.</translation>
    </message>
    <message>
        <source>Sketch the velocity, and try a corner.</source>
        <translation>Esquisser la vitesse, et essayer un coin.</translation>
    </message>
    <message>
        <source>The mistake that 0 hides.</source>
        <translation>L’erreur que 0 cache.</translation>
    </message>
    <message>
        <source>The speed limit</source>
        <translation>La limite de vitesse</translation>
    </message>
    <message>
        <source>Is the step to the left, or up, longer than the room?</source>
        <translation>Le pas vers la gauche, ou le haut, dépasse-t-il l’espace libre&#xa0;?</translation>
    </message>
    <message>
        <source>Gives back a faster v if that is safe. v stands for vx or vy.</source>
        <translation>Renvoie un v plus rapide si c’est sans risque. v représente vx ou vy.</translation>
    </message>
    <message>
        <source>Gives back a v that fits in the room. v stands for vx or vy.</source>
        <translation>Renvoie un v qui tient dans l’espace libre. v représente vx ou vy.</translation>
    </message>
    <message>
        <source>Is the step to the right, or down, longer than the room?</source>
        <translation>Le pas vers la droite, ou le bas, dépasse-t-il l’espace libre&#xa0;?</translation>
    </message>
    <message>
        <source>Too fast, so the speed drops to half the room. The minus sign keeps the direction.</source>
        <translation>Trop vite&#xa0;: la valeur de la vitesse tombe à la moitié de l’espace. Le signe moins garde le sens.</translation>
    </message>
    <message>
        <source>Too fast, so the velocity drops to half the room.</source>
        <translation>Trop vite&#xa0;: la vitesse tombe à la moitié de l’espace.</translation>
    </message>
    <message>
        <source>The step still fits, so the velocity stays as it was.</source>
        <translation>Le pas tient encore&#xa0;: la vitesse ne change pas.</translation>
    </message>
    <message>
        <source>It fits, so the answer is {boost} times the old velocity.</source>
        <translation>Il tient&#xa0;: le résultat est {boost} fois l’ancienne vitesse.</translation>
    </message>
    <message>
        <source>The faster step would not fit. The velocity stays as it was.</source>
        <translation>Le pas plus rapide ne tiendrait pas. La vitesse reste la même.</translation>
    </message>
    <message>
        <source>A bigger ball has less room, so vx is checked against the new room of {right - left - 2 * radius} px.</source>
        <translation>Une balle plus grosse a moins d’espace&#xa0;: vx est comparé au nouvel espace de {right - left - 2 * radius} px.</translation>
    </message>
    <message>
        <source>vy is checked too, against its own new room of {bottom - top - 2 * radius} px.</source>
        <translation>vy aussi est comparé à son nouvel espace de {bottom - top - 2 * radius} px.</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sans limite</translation>
    </message>
    <message>
        <source>Nothing checks the speed. A step far wider than the room is mirrored out past the other wall, and each frame makes it worse.</source>
        <translation>Rien ne limite la vitesse. Un pas bien plus grand que l’espace est renvoyé derrière l’autre mur, et ça empire à chaque image.</translation>
    </message>
    <message>
        <source>vx is multiplied by {boost}, whether or not the new step fits between the walls.</source>
        <translation>vx est multiplié par {boost}, que le nouveau pas tienne entre les murs ou non.</translation>
    </message>
    <message>
        <source>vy is multiplied by {boost}, with no check either.</source>
        <translation>vy est multiplié par {boost}, sans contrôle non plus.</translation>
    </message>
    <message>
        <source>Faster now obeys two limits, the room and 100 px a frame, whichever is smaller.</source>
        <translation>Accélérer respecte la plus petite de deux limites&#xa0;: l’espace libre et 100 px par image.</translation>
    </message>
    <message>
        <source>The limit is the room or 100, whichever is smaller.</source>
        <translation>La limite est le plus petit des deux&#xa0;: l’espace ou 100.</translation>
    </message>
    <message>
        <source>Take a vote on whether a fast enough ball could get out.</source>
        <translation>Faire voter&#xa0;: une balle assez rapide peut-elle sortir&#xa0;?</translation>
    </message>
    <message>
        <source>Here the speed has no limit, and one step is wider than the stage.</source>
        <translation>Ici, la vitesse n’a pas de limite, et un pas est plus large que la scène.</translation>
    </message>
    <message>
        <source>The ball has jumped from x = {start.x} to {x}. The mirror line is at {right - radius}. Where does the mirror put it?</source>
        <translation>La balle a sauté de x = {start.x} à {x}. Le miroir est à {right - radius}. Où la place-t-il&#xa0;?</translation>
    </message>
    <message>
        <source>It went {start.x + start.vx - right + radius} px too far, so it comes back that far, to {x}. That is outside the opposite wall!</source>
        <translation>Elle a fait {start.x + start.vx - right + radius} px de trop, donc elle revient d’autant, à {x}. C’est derrière le mur opposé&#xa0;!</translation>
    </message>
    <message>
        <source>The next frames do not rescue it: x goes {at[1].x}, {at[2].x}, {at[3].x}. Every mirror throws the ball further out.</source>
        <translation>La suite ne la sauve pas&#xa0;: x passe à {at[1].x}, {at[2].x}, {at[3].x}. Chaque miroir la jette plus loin.</translation>
    </message>
    <message>
        <source>Point out that the speed never changes, although the swings in x grow.</source>
        <translation>Signaler que la valeur de la vitesse ne change jamais, même si les écarts de x grandissent.</translation>
    </message>
    <message>
        <source>A step is safe if it fits in the room that the ball has to move in.</source>
        <translation>Un pas est sûr s’il tient dans l’espace libre de la balle.</translation>
    </message>
    <message>
        <source>Sketch the ball touching each wall, and mark its centre both times.</source>
        <translation>Dessiner la balle contre chaque mur, et marquer son centre les deux fois.</translation>
    </message>
    <message>
        <source>The centre stays between {left + radius} and {right - radius}: a room of {right - left - 2 * radius} px. One mirror can catch any step up to that long.</source>
        <translation>Le centre reste entre {left + radius} et {right - radius}&#xa0;: un espace de {right - left - 2 * radius} px. Un miroir rattrape tout pas jusqu’à cette longueur.</translation>
    </message>
    <message>
        <source>{right - left} px</source>
        <translation>{right - left} px</translation>
    </message>
    <message>
        <source>That is wall to wall. The ball&apos;s edge touches a wall before its centre gets there.</source>
        <translation>Ça, c’est de mur à mur. Le bord de la balle touche le mur avant son centre.</translation>
    </message>
    <message>
        <source>{right - left - radius} px</source>
        <translation>{right - left - radius} px</translation>
    </message>
    <message>
        <source>The centre stops one radius short at both walls, not just one.</source>
        <translation>Le centre s’arrête à un rayon des deux murs, pas d’un seul.</translation>
    </message>
    <message>
        <source>{right - left - 2 * radius} px</source>
        <translation>{right - left - 2 * radius} px</translation>
    </message>
    <message>
        <source>vx is {vx}, vy is {vy} and boost is {boost}. The room is {right - left - 2 * radius} across and {bottom - top - 2 * radius} down. What does Faster change?</source>
        <translation>vx vaut {vx}, vy {vy} et boost {boost}. L’espace fait {right - left - 2 * radius} de large et {bottom - top - 2 * radius} de haut. Que change Accélérer&#xa0;?</translation>
    </message>
    <message>
        <source>A step of {vx} fits across but not down. So vx becomes {vx} and vy stays {vy}, and the ball&apos;s direction changes.</source>
        <translation>Un pas de {vx} tient en largeur, pas en hauteur. Donc vx devient {vx}, vy reste à {vy}, et la direction change.</translation>
    </message>
    <message>
        <source>Only vx</source>
        <translation>Seulement vx</translation>
    </message>
    <message>
        <source>Only vy</source>
        <translation>Seulement vy</translation>
    </message>
    <message>
        <source>There is less room down than across, so vy meets its limit first.</source>
        <translation>Il y a moins d’espace en hauteur&#xa0;: vy atteint sa limite en premier.</translation>
    </message>
    <message>
        <source>Both vx and vy</source>
        <translation>vx et vy</translation>
    </message>
    <message>
        <source>vy would be {vy * boost}, which is more than its room of {bottom - top - 2 * radius}.</source>
        <translation>vy vaudrait {vy * boost}, plus que son espace de {bottom - top - 2 * radius}.</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>Aucun des deux</translation>
    </message>
    <message>
        <source>Expect some to stop exactly at the room; this code refuses the whole boost instead.</source>
        <translation>Certains s’arrêteront pile à l’espace libre&#xa0;; ce code refuse plutôt toute la hausse.</translation>
    </message>
    <message>
        <source>vx starts at {vx}, boost is {boost} and the room across is {right - left - 2 * radius}. Fill in the size of vx after each of four presses.</source>
        <translation>vx part de {vx}, boost vaut {boost} et l’espace fait {right - left - 2 * radius} de large. Complète vx, sans signe, après chacun des quatre appuis.</translation>
    </message>
    <message>
        <source>The third press would make {math.abs(vx) * boost}, which does not fit. It is refused, and so is the fourth, so the size stays {math.abs(vx)}.</source>
        <translation>Le troisième appui donnerait {math.abs(vx) * boost}, qui ne tient pas. Il est refusé, le quatrième aussi&#xa0;: on reste à {math.abs(vx)}.</translation>
    </message>
    <message>
        <source>Growing takes room away, so a safe speed can become unsafe.</source>
        <translation>Grossir réduit l’espace&#xa0;: une vitesse sûre peut devenir risquée.</translation>
    </message>
    <message>
        <source>Ask why Shrink and Slower need no check.</source>
        <translation>Demander pourquoi Réduire et Ralentir n’ont pas besoin de contrôle.</translation>
    </message>
    <message>
        <source>vy is {vy}, the radius is {radius}, and top and bottom are {bottom - top} px apart. What is vy straight after grow() runs?</source>
        <translation>vy vaut {vy}, le rayon {radius}, et {bottom - top} px séparent top de bottom. Que vaut vy juste après grow()&#xa0;?</translation>
    </message>
    <message>
        <source>The radius is now {radius}, which leaves {bottom - top - 2 * radius} px of room. A step of {start.vy} no longer fits, so vy becomes half the room: {vy}.</source>
        <translation>Le rayon passe à {radius}, ce qui laisse {bottom - top - 2 * radius} px. Un pas de {start.vy} ne tient plus&#xa0;: vy devient la moitié de l’espace, {vy}.</translation>
    </message>
    <message>
        <source>Try to break it! Play, and press the buttons in any order. Can you get the ball outside the walls?</source>
        <translation>Essaie de tout casser&#xa0;! Appuie sur Lire, puis sur les boutons à ta guise. Peux-tu faire sortir la balle&#xa0;?</translation>
    </message>
    <message>
        <source>Trying is not proof: ask for a reason why each button is safe.</source>
        <translation>Essayer n’est pas prouver&#xa0;: demander pourquoi chaque bouton est sûr.</translation>
    </message>
    <message>
        <source>Swapping space for 100 fails with a huge ball: both limits are needed.</source>
        <translation>Remplacer space par 100 échoue avec une balle énorme&#xa0;: il faut les deux limites.</translation>
    </message>
    <message>
        <source>Explain how a very fast ball escapes a mirror bounce.</source>
        <translation>Expliquer comment une balle très rapide échappe au rebond miroir.</translation>
    </message>
    <message>
        <source>Work out the room between two walls.</source>
        <translation>Calculer l’espace libre entre deux murs.</translation>
    </message>
    <message>
        <source>Check that every button keeps a rule true.</source>
        <translation>Vérifier que chaque bouton respecte une règle.</translation>
    </message>
    <message>
        <source>The mirror bounce.</source>
        <translation>Le rebond miroir.</translation>
    </message>
    <message>
        <source>Functions that take numbers and return an answer.</source>
        <translation>Les fonctions qui prennent des nombres et renvoient un résultat.</translation>
    </message>
    <message>
        <source>See the ball escape, and work out why.</source>
        <translation>Voir la balle s’échapper, et comprendre pourquoi.</translation>
    </message>
    <message>
        <source>The room, and the check in Faster.</source>
        <translation>L’espace libre, et le contrôle d’Accélérer.</translation>
    </message>
    <message>
        <source>Grow, then try to break the limit.</source>
        <translation>Grossir, puis tenter de briser la limite.</translation>
    </message>
    <message>
        <source>Gravity and the floor</source>
        <translation>La gravité et le sol</translation>
    </message>
    <message>
        <source>px/frame²</source>
        <translation>px/image²</translation>
    </message>
    <message>
        <source>The Faster button multiplies the velocity by this.</source>
        <translation>Le bouton Accélérer multiplie la vitesse par ce nombre.</translation>
    </message>
    <message>
        <source>The share of its vertical speed that the ball keeps when it hits the floor.</source>
        <translation>La part de sa vitesse verticale que la balle garde en touchant le sol.</translation>
    </message>
    <message>
        <source>Is the step too long, going left or up?</source>
        <translation>Le pas est-il trop long, vers la gauche ou le haut&#xa0;?</translation>
    </message>
    <message>
        <source>Has the ball&apos;s edge gone past the right wall?</source>
        <translation>Le bord de la balle a-t-il dépassé le mur droit&#xa0;?</translation>
    </message>
    <message>
        <source>Has the ball&apos;s upper edge gone past the ceiling?</source>
        <translation>Le haut de la balle a-t-il dépassé le plafond&#xa0;?</translation>
    </message>
    <message>
        <source>Mark this bounce on the timeline.</source>
        <translation>Marque ce rebond sur la frise.</translation>
    </message>
    <message>
        <source>Mark this hit on the timeline.</source>
        <translation>Marque ce choc sur la frise.</translation>
    </message>
    <message>
        <source>The share of its sideways speed that the ball loses when it hits the floor.</source>
        <translation>La part de sa vitesse horizontale que la balle perd en touchant le sol.</translation>
    </message>
    <message>
        <source>Makes one velocity faster, if there is room for it.</source>
        <translation>Augmente une vitesse, s’il y a assez d’espace.</translation>
    </message>
    <message>
        <source>The Faster button runs these lines.</source>
        <translation>Le bouton Accélérer exécute ces lignes.</translation>
    </message>
    <message>
        <source>The Grow button runs these lines.</source>
        <translation>Le bouton Grossir exécute ces lignes.</translation>
    </message>
    <message>
        <source>Slows a velocity whose step no longer fits between the walls.</source>
        <translation>Réduit une vitesse dont le pas ne tient plus entre les murs.</translation>
    </message>
    <message>
        <source>Works out how far the ball can travel between two walls.</source>
        <translation>Calcule la distance que la balle peut parcourir entre deux murs.</translation>
    </message>
    <message>
        <source>The Shrink button runs these lines.</source>
        <translation>Le bouton Réduire exécute ces lignes.</translation>
    </message>
    <message>
        <source>The Slower button runs these lines.</source>
        <translation>Le bouton Ralentir exécute ces lignes.</translation>
    </message>
    <message>
        <source>These lines run once in every frame.</source>
        <translation>Ces lignes s’exécutent une fois par image.</translation>
    </message>
    <message>
        <source>Are the feet on the ground, and is the up key held? A jump needs both.</source>
        <translation>Les pieds au sol, et la touche haut tenue ? Pour sauter, il faut les deux.</translation>
    </message>
    <message>
        <source>The way across that the keys point. 1 is right, −1 is left and 0 is neither.</source>
        <translation>Le sens horizontal qu’indiquent les touches. 1 pour la droite, −1 pour la gauche, 0 sinon.</translation>
    </message>
    <message>
        <source>The same for up and down. 1 is down, −1 is up and 0 is neither.</source>
        <translation>De même à la verticale. 1 pour le bas, −1 pour le haut, 0 sinon.</translation>
    </message>
    <message>
        <source>The length of the arrow that dx and dy make. By Pythagoras, it is {length}.</source>
        <translation>La longueur de la flèche que forment dx et dy. Par Pythagore, elle vaut {length}.</translation>
    </message>
    <message>
        <source>The block takes a step. math.floor rounds down to a whole pixel: {x}.</source>
        <translation>Le bloc fait un pas. math.floor arrondit au pixel entier inférieur : {x}.</translation>
    </message>
    <message>
        <source>Would the faster step still fit between the walls?</source>
        <translation>Le pas accéléré tiendrait-il entre les murs&#xa0;?</translation>
    </message>
    <message>
        <source>Is the step too long, going right or down?</source>
        <translation>Le pas est-il trop long, vers la droite ou le bas&#xa0;?</translation>
    </message>
    <message>
        <source>Has the ball&apos;s edge gone past the left wall?</source>
        <translation>Le bord de la balle a-t-il dépassé le mur gauche&#xa0;?</translation>
    </message>
    <message>
        <source>Where the two side walls are.</source>
        <translation>La position des deux murs latéraux.</translation>
    </message>
    <message>
        <source>Take 1 from the radius, but never go below 1.</source>
        <translation>Retire 1 au rayon, sans descendre sous 1.</translation>
    </message>
    <message>
        <source>Add 1 to the radius, up to 190, so that the ball still has room to move.</source>
        <translation>Ajoute 1 au rayon, jusqu’à 190, pour que la balle puisse encore bouger.</translation>
    </message>
    <message>
        <source>Use half the room instead, in the same direction.</source>
        <translation>Prend plutôt la moitié de l’espace, dans le même sens.</translation>
    </message>
    <message>
        <source>The distance between the walls, less the ball&apos;s width.</source>
        <translation>La distance entre les murs, moins la largeur de la balle.</translation>
    </message>
    <message>
        <source>It would not fit, so the velocity stays as it is.</source>
        <translation>Il ne tiendrait pas&#xa0;: la vitesse ne change pas.</translation>
    </message>
    <message>
        <source>The step fits, so the velocity stays as it is.</source>
        <translation>Le pas tient&#xa0;: la vitesse ne change pas.</translation>
    </message>
    <message>
        <source>It fits, so hand back the faster velocity.</source>
        <translation>Il tient&#xa0;: on renvoie la vitesse augmentée.</translation>
    </message>
    <message>
        <source>Where the ceiling and the floor are.</source>
        <translation>La position du plafond et du sol.</translation>
    </message>
    <message>
        <source>The sideways velocity, in pixels a frame. Positive is to the right.</source>
        <translation>La vitesse horizontale, en pixels par image. Positive vers la droite.</translation>
    </message>
    <message>
        <source>Turn round: the ball now heads right.</source>
        <translation>Demi-tour&#xa0;: la balle part à droite.</translation>
    </message>
    <message>
        <source>Turn round: the ball now heads left.</source>
        <translation>Demi-tour&#xa0;: la balle part à gauche.</translation>
    </message>
    <message>
        <source>Speed up sideways, if there is room.</source>
        <translation>Accélère à l’horizontale, s’il y a l’espace.</translation>
    </message>
    <message>
        <source>A bigger ball has less room. Make sure that its sideways step fits.</source>
        <translation>Une balle plus grosse a moins d’espace. Vérifie que son pas horizontal tient.</translation>
    </message>
    <message>
        <source>The floor rubs away {friction * 100}% of the sideways speed.</source>
        <translation>Le frottement du sol retire {friction * 100}&#xa0;% de la vitesse horizontale.</translation>
    </message>
    <message>
        <source>Is the rebound too weak to leave the floor? It is if one frame of gravity would cancel it.</source>
        <translation>Le rebond est-il trop faible pour décoller ? Oui, si une image de gravité l’annulerait.</translation>
    </message>
    <message>
        <source>Keep three quarters of the sideways speed.</source>
        <translation>Garde les trois quarts de la vitesse horizontale.</translation>
    </message>
    <message>
        <source>The vertical velocity, in pixels a frame. Positive is down.</source>
        <translation>La vitesse verticale, en pixels par image. Positive vers le bas.</translation>
    </message>
    <message>
        <source>The ceiling turns the ball round and takes no speed away.</source>
        <translation>Le plafond renvoie la balle sans la ralentir.</translation>
    </message>
    <message>
        <source>Too weak to leave the floor, so the ball rests.</source>
        <translation>Trop faible pour quitter le sol&#xa0;: la balle se pose.</translation>
    </message>
    <message>
        <source>Speed up vertically, if there is room.</source>
        <translation>Accélère à la verticale, s’il y a l’espace.</translation>
    </message>
    <message>
        <source>Make sure that its vertical step fits too.</source>
        <translation>Vérifie que son pas vertical tient aussi.</translation>
    </message>
    <message>
        <source>Keep three quarters of the vertical speed.</source>
        <translation>Garde les trois quarts de la vitesse verticale.</translation>
    </message>
    <message>
        <source>How far the ball&apos;s centre starts from the left, in pixels.</source>
        <translation>Le départ du centre de la balle, en pixels depuis la gauche.</translation>
    </message>
    <message>
        <source>Put the ball back inside by as much as it went past the left wall.</source>
        <translation>Ramène la balle d’autant qu’elle a dépassé le mur gauche.</translation>
    </message>
    <message>
        <source>Put the ball back inside by as much as it went past the right wall.</source>
        <translation>Ramène la balle d’autant qu’elle a dépassé le mur droit.</translation>
    </message>
    <message>
        <source>If the ball now pokes through the left wall, push it back in.</source>
        <translation>Si la balle mord sur le mur gauche, on la repousse.</translation>
    </message>
    <message>
        <source>If the ball now pokes through the right wall, push it back in.</source>
        <translation>Si la balle mord sur le mur droit, on la repousse.</translation>
    </message>
    <message>
        <source>The ball moves sideways. Gravity has no part in this line.</source>
        <translation>La balle avance de côté. La gravité ne joue pas dans cette ligne.</translation>
    </message>
    <message>
        <source>The ball moves by vy. Positive is down, and negative is up.</source>
        <translation>La balle se déplace de vy. Positif, elle descend ; négatif, elle monte.</translation>
    </message>
    <message>
        <source>Has the ball gone past the floor? tiny is there so that a rounding error does not count.</source>
        <translation>La balle a-t-elle dépassé le sol ? tiny est là pour qu’une erreur d’arrondi ne compte pas.</translation>
    </message>
    <message>
        <source>How far the ball&apos;s centre starts from the top. A bigger y is lower down.</source>
        <translation>Le départ du centre de la balle, depuis le haut. Un y plus grand est plus bas.</translation>
    </message>
    <message>
        <source>Put the ball back below the ceiling by as much as it went past.</source>
        <translation>Ramène la balle sous le plafond d’autant qu’elle l’a dépassé.</translation>
    </message>
    <message>
        <source>Put the ball on the floor, so that it cannot sink in.</source>
        <translation>Pose la balle sur le sol, pour qu’elle ne s’enfonce pas.</translation>
    </message>
    <message>
        <source>The minus sign turns the ball round. It keeps {bounce * 100}% of its speed.</source>
        <translation>Le signe moins fait repartir la balle. Elle garde {bounce * 100} % de sa vitesse.</translation>
    </message>
    <message>
        <source>If the ball now pokes through the ceiling, push it back in.</source>
        <translation>Si la balle mord sur le plafond, on la repousse.</translation>
    </message>
    <message>
        <source>If the ball now pokes through the floor, push it back in.</source>
        <translation>Si la balle mord sur le sol, on la repousse.</translation>
    </message>
    <message>
        <source>One knob</source>
        <translation>Un seul réglage</translation>
    </message>
    <message>
        <source>One number is both the gravity and the loss at the floor, so you cannot have strong gravity and a bouncy ball.</source>
        <translation>Un seul nombre règle la gravité et la perte au sol&#xa0;: impossible d’avoir une forte gravité et un bon rebond.</translation>
    </message>
    <message>
        <source>One number with two jobs: the pull of gravity, and the loss at the floor.</source>
        <translation>Un nombre, deux rôles&#xa0;: la gravité et la perte au sol.</translation>
    </message>
    <message>
        <source>The sideways speed loses {amount * 10}% as well.</source>
        <translation>La vitesse horizontale perd aussi {amount * 10}&#xa0;%.</translation>
    </message>
    <message>
        <source>Here amount is the loss. The ball turns round and loses {amount * 10}% of its speed.</source>
        <translation>Ici, amount est la perte. La balle repart et perd {amount * 10}&#xa0;% de sa vitesse.</translation>
    </message>
    <message>
        <source>Move first</source>
        <translation>Bouger d’abord</translation>
    </message>
    <message>
        <source>Gravity is added after the move, not before. With bounce at 1 and no ceiling, every hop is higher than the last.</source>
        <translation>La gravité s’ajoute après le déplacement, pas avant. Avec bounce à 1 et sans plafond, chaque bond est plus haut.</translation>
    </message>
    <message>
        <source>Gravity comes after the move, so a rebound&apos;s first step is not slowed at all.</source>
        <translation>La gravité vient après le déplacement&#xa0;: le premier pas d’un rebond n’est pas freiné.</translation>
    </message>
    <message>
        <source>The ball moves by the old vy, before this frame&apos;s gravity is added.</source>
        <translation>La balle bouge de l’ancien vy, avant l’ajout de la gravité de cette image.</translation>
    </message>
    <message>
        <source>Never rests</source>
        <translation>Sans repos</translation>
    </message>
    <message>
        <source>The floor mirrors the ball like a wall, and nothing stops a weak rebound. The ball keeps making tiny hops for ever.</source>
        <translation>Le sol fait miroir comme un mur, et rien n’arrête un rebond faible. La balle sautille sans fin.</translation>
    </message>
    <message>
        <source>The mirror lifts the ball above the floor, which gives it a new height to fall from.</source>
        <translation>Le miroir soulève la balle au-dessus du sol, d’où elle peut retomber.</translation>
    </message>
    <message>
        <source>A lower bounce still gives one good hop, and the ball settles much sooner.</source>
        <translation>Un bounce plus faible donne encore un beau bond, et la balle se pose bien plus tôt.</translation>
    </message>
    <message>
        <source>Be the computer: first change vy, then move the ball.</source>
        <translation>Joue l’ordinateur&#xa0;: change d’abord vy, puis déplace la balle.</translation>
    </message>
    <message>
        <source>Watch for students who add gravity straight to y, or who move with the old vy.</source>
        <translation>Repérer les élèves qui ajoutent gravity à y, ou qui utilisent l’ancien vy.</translation>
    </message>
    <message>
        <source>The ball&apos;s path is a line straight down. What about its graph?</source>
        <translation>Le trajet de la balle est une verticale. Et sa courbe&#xa0;?</translation>
    </message>
    <message>
        <source>Expect a vertical line (the path) or a curve (the position), and ask for reasons before revealing.</source>
        <translation>S’attendre à une verticale (le trajet) ou à une parabole (la position)&#xa0;; faire justifier avant de révéler.</translation>
    </message>
    <message>
        <source>vy starts at {vy} and gravity is {gravity}. Sketch vy while the ball falls. Down is positive.</source>
        <translation>vy part de {vy} et gravity vaut {gravity}. Esquisse vy pendant la chute. Le bas est positif.</translation>
    </message>
    <message>
        <source>A straight, sloping line: vy gains the same amount in every frame, and reaches {vy}. A graph is not a picture of the path.</source>
        <translation>Une droite inclinée&#xa0;: vy gagne autant à chaque image, et atteint {vy}. Une courbe n’est pas un dessin du trajet.</translation>
    </message>
    <message>
        <source>The ball went past the floor, and has been put back on it.</source>
        <translation>La balle a dépassé le sol, et a été reposée dessus.</translation>
    </message>
    <message>
        <source>The sign matters as much as the size: ask which way a negative vy points.</source>
        <translation>Le signe compte autant que la valeur&#xa0;: demander vers où pointe un vy négatif.</translation>
    </message>
    <message>
        <source>vy is {vy}. Negative means up. The ball keeps only {bounce * 100}% of its speed, so this hop will be lower.</source>
        <translation>vy vaut {vy}. Négatif, c’est vers le haut. La balle ne garde que {bounce * 100}&#xa0;% de sa vitesse&#xa0;: ce bond sera plus bas.</translation>
    </message>
    <message>
        <source>The ball climbs, slows down and reaches the top of its hop.</source>
        <translation>La balle monte, ralentit et atteint le sommet de son bond.</translation>
    </message>
    <message>
        <source>Many think that no velocity means no acceleration; ask whether any line switches gravity off.</source>
        <translation>Beaucoup croient que sans vitesse il n’y a pas d’accélération&#xa0;; demander si une ligne coupe la gravité.</translation>
    </message>
    <message>
        <source>At the top, vy is {vy}. Gravity is {gravity}. What is vy one frame later?</source>
        <translation>Au sommet, vy vaut {vy}. gravity vaut {gravity}. Que vaut vy une image plus tard&#xa0;?</translation>
    </message>
    <message>
        <source>Still {vy}: gravity pauses at the top</source>
        <translation>Toujours {vy}&#xa0;: la gravité fait une pause</translation>
    </message>
    <message>
        <source>The line vy = vy + gravity runs in every frame, even when the ball is not moving.</source>
        <translation>La ligne vy = vy + gravity s’exécute à chaque image, même si la balle est immobile.</translation>
    </message>
    <message>
        <source>{-gravity}: the ball goes on up</source>
        <translation>{-gravity}&#xa0;: la balle monte encore</translation>
    </message>
    <message>
        <source>Gravity is added, so vy moves towards positive, which is down.</source>
        <translation>On ajoute gravity&#xa0;: vy va vers le positif, donc vers le bas.</translation>
    </message>
    <message>
        <source>{gravity}: the ball starts to fall</source>
        <translation>{gravity}&#xa0;: la balle commence à tomber</translation>
    </message>
    <message>
        <source>It needs the whole fall to get that speed back. One frame adds only {gravity}.</source>
        <translation>Il faut toute la chute pour retrouver cette vitesse. Une image n’ajoute que {gravity}.</translation>
    </message>
    <message>
        <source>Both bounce in frame {frame}. No line uses vx to change y or vy, so moving sideways does not change the fall.</source>
        <translation>Les deux rebondissent à l’image {frame}. Aucune ligne n’utilise vx pour y ou vy&#xa0;: aller de côté ne change pas la chute.</translation>
    </message>
    <message>
        <source>The dropped ball</source>
        <translation>La balle lâchée</translation>
    </message>
    <message>
        <source>Its path is shorter, but both balls move down by the same vy in every frame.</source>
        <translation>Son trajet est plus court, mais les deux descendent du même vy à chaque image.</translation>
    </message>
    <message>
        <source>The thrown ball</source>
        <translation>La balle lancée</translation>
    </message>
    <message>
        <source>It is faster, but all of its extra speed is sideways.</source>
        <translation>Elle va plus vite, mais seulement à l’horizontale.</translation>
    </message>
    <message>
        <source>The order matters: each upward step is now taken before gravity has slowed it.</source>
        <translation>L’ordre compte&#xa0;: chaque pas vers le haut se fait avant que la gravité le freine.</translation>
    </message>
    <message>
        <source>Nothing takes speed away here. In fact the ball lands faster each time.</source>
        <translation>Rien ne freine ici. En fait, la balle arrive au sol toujours plus vite.</translation>
    </message>
    <message>
        <source>Ask early finishers for a second answer that changes only gravity.</source>
        <translation>Demander aux plus rapides une autre réponse qui ne change que gravity.</translation>
    </message>
    <message>
        <source>Explain that gravity changes the velocity, and the velocity changes the position.</source>
        <translation>Expliquer que la gravité change la vitesse, et la vitesse la position.</translation>
    </message>
    <message>
        <source>Trace a fall by hand and sketch its velocity graph.</source>
        <translation>Suivre une chute à la main et esquisser sa courbe de vitesse.</translation>
    </message>
    <message>
        <source>Say what makes each hop lower than the last.</source>
        <translation>Dire pourquoi chaque bond est plus bas que le précédent.</translation>
    </message>
    <message>
        <source>Adding a velocity to a position in each frame.</source>
        <translation>Ajouter une vitesse à une position à chaque image.</translation>
    </message>
    <message>
        <source>Bouncing off a wall.</source>
        <translation>Le rebond sur un mur.</translation>
    </message>
    <message>
        <source>Multiplying negative numbers.</source>
        <translation>Multiplier des nombres négatifs.</translation>
    </message>
    <message>
        <source>y grows downward, so a falling ball has a positive vy. It is bounce that takes height away, not gravity. Do not say that this rule conserves energy: with bounce at 1, the height of the hops depends on the start and on gravity.</source>
        <translation>y croît vers le bas&#xa0;: une balle qui tombe a un vy positif. C’est bounce qui retire de la hauteur, pas gravity. Ne pas dire que cette règle conserve l’énergie&#xa0;: avec bounce à 1, la hauteur des bonds dépend du départ et de gravity.</translation>
    </message>
    <message>
        <source>Drop a real ball, then watch the dots.</source>
        <translation>Lâcher une vraie balle, puis observer les points.</translation>
    </message>
    <message>
        <source>Trace the fall, sketch it and add up the area.</source>
        <translation>Suivre la chute, l’esquisser et calculer l’aire.</translation>
    </message>
    <message>
        <source>The rebound, the top of the hop and the slope.</source>
        <translation>Le rebond, le sommet et la pente.</translation>
    </message>
    <message>
        <source>The challenge, in pairs.</source>
        <translation>Le défi, à deux.</translation>
    </message>
    <message>
        <source>Making it feel alive</source>
        <translation>Donner de la vie</translation>
    </message>
    <message>
        <source>A squash and a sound at each impact turn a moving circle into a rubber ball.</source>
        <translation>Un écrasement et un son à chaque choc font d’un cercle une balle en caoutchouc.</translation>
    </message>
    <message>
        <source>Squash</source>
        <translation>Écrasement</translation>
    </message>
    <message>
        <source>Make sure that the ball and its step still fit between the walls.</source>
        <translation>Vérifie que la balle et son pas tiennent encore entre les murs.</translation>
    </message>
    <message>
        <source>Keeps the ball inside the walls after its size changes.</source>
        <translation>Garde la balle entre les murs quand sa taille change.</translation>
    </message>
    <message>
        <source>Works out the biggest squash that is allowed.</source>
        <translation>Calcule le plus grand écrasement permis.</translation>
    </message>
    <message>
        <source>Gravity and the bounces. The ball&apos;s stretch plays no part in them.</source>
        <translation>La gravité et les rebonds. L’étirement de la balle n’y joue aucun rôle.</translation>
    </message>
    <message>
        <source>Finds which way a velocity points.</source>
        <translation>Trouve le sens d’une vitesse.</translation>
    </message>
    <message>
        <source>Picks a new size and speed for the ball.</source>
        <translation>Tire une nouvelle taille et une nouvelle vitesse.</translation>
    </message>
    <message>
        <source>Squash against the floor. 0, −1 points up, away from it.</source>
        <translation>Écrase contre le sol. 0, −1 pointe à l’opposé, vers le haut.</translation>
    </message>
    <message>
        <source>Squash against the right wall. −1, 0 points left, away from it.</source>
        <translation>Écrase contre le mur droit. −1, 0 pointe à l’opposé, vers la gauche.</translation>
    </message>
    <message>
        <source>Squash against the left wall. 1, 0 points right, away from it.</source>
        <translation>Écrase contre le mur gauche. 1, 0 pointe à l’opposé, vers la droite.</translation>
    </message>
    <message>
        <source>Squash against the ceiling. 0, 1 points down, away from it.</source>
        <translation>Écrase contre le plafond. 0, 1 pointe à l’opposé, vers le bas.</translation>
    </message>
    <message>
        <source>Was it the floor or the ceiling? Only the side walls have a dx.</source>
        <translation>Était-ce le sol ou le plafond&#xa0;? Seuls les murs latéraux ont un dx.</translation>
    </message>
    <message>
        <source>Is the step longer than the room?</source>
        <translation>Le pas dépasse-t-il l’espace libre&#xa0;?</translation>
    </message>
    <message>
        <source>Is the randomize switch on?</source>
        <translation>L’option randomize est-elle activée&#xa0;?</translation>
    </message>
    <message>
        <source>How many times the ball fits into that height.</source>
        <translation>Combien de fois la balle tient dans cette hauteur.</translation>
    </message>
    <message>
        <source>How far the ball is from round. A round ball has a stretch of 1.</source>
        <translation>La déformation de la balle. Une balle ronde a un étirement de 1.</translation>
    </message>
    <message>
        <source>The distance from the ceiling to the floor.</source>
        <translation>La distance du plafond au sol.</translation>
    </message>
    <message>
        <source>Remember how fast the ball arrived, before the bounce changes it.</source>
        <translation>Retient la valeur de la vitesse d’arrivée, avant que le rebond la change.</translation>
    </message>
    <message>
        <source>Pick a whole number from 10 to 50 for the new radius.</source>
        <translation>Tire un entier de 10 à 50 pour le nouveau rayon.</translation>
    </message>
    <message>
        <source>Start from 1, which is round. A harder hit or a softer ball adds more.</source>
        <translation>Part de 1, la forme ronde. Un choc plus dur ou une balle plus molle ajoute plus.</translation>
    </message>
    <message>
        <source>Take the smaller number, to limit the squash.</source>
        <translation>Prends le plus petit nombre, pour limiter l’écrasement.</translation>
    </message>
    <message>
        <source>Move the ball, and bounce it off anything that it hits.</source>
        <translation>Déplace la balle, et la fait rebondir sur ce qu’elle touche.</translation>
    </message>
    <message>
        <source>Twice as wide means half as tall. So the ball&apos;s area stays the same.</source>
        <translation>Deux fois plus large, donc deux fois moins haute. L’aire de la balle reste ainsi la même.</translation>
    </message>
    <message>
        <source>The distance from the ball&apos;s centre to its edge. A larger ball makes a lower sound.</source>
        <translation>La distance du centre de la balle à son bord. Une grosse balle fait un son plus grave.</translation>
    </message>
    <message>
        <source>The ball takes its new size.</source>
        <translation>La balle prend sa nouvelle taille.</translation>
    </message>
    <message>
        <source>While this is true, every bounce gives the ball a new size and speed.</source>
        <translation>Tant que c’est vrai, chaque rebond change la taille et la vitesse de la balle.</translation>
    </message>
    <message>
        <source>The ball may stretch to 3 times its size, or less if that would not fit.</source>
        <translation>La balle peut s’étirer à 3 fois sa taille, ou moins si ça ne tient pas.</translation>
    </message>
    <message>
        <source>Hand back −1 if v is negative, and 1 if it is not.</source>
        <translation>Renvoie −1 si v est négatif, et 1 sinon.</translation>
    </message>
    <message>
        <source>How easily the ball squashes. At 0 it is as hard as a marble.</source>
        <translation>La mollesse de la balle. À 0, elle est dure comme une bille.</translation>
    </message>
    <message>
        <source>The ball is drawn this many times its usual width.</source>
        <translation>La largeur de la balle dessinée est multipliée par ce nombre.</translation>
    </message>
    <message>
        <source>A side wall makes the ball narrow and tall.</source>
        <translation>Un mur latéral rend la balle étroite et haute.</translation>
    </message>
    <message>
        <source>Mark the bounce and play its sound. It is louder for a harder hit, and lower for a larger ball.</source>
        <translation>Marque le rebond et joue son bruit. Il est plus fort pour un choc plus dur, et plus grave pour une plus grosse balle.</translation>
    </message>
    <message>
        <source>The floor and the ceiling make the ball wide and flat.</source>
        <translation>Le sol et le plafond rendent la balle large et plate.</translation>
    </message>
    <message>
        <source>Spring back: close {spring * 100}% of the gap.</source>
        <translation>Retour élastique&#xa0;: comble {spring * 100}&#xa0;% de l’écart.</translation>
    </message>
    <message>
        <source>The ball is drawn this many times its usual height.</source>
        <translation>La hauteur de la balle dessinée est multipliée par ce nombre.</translation>
    </message>
    <message>
        <source>Give the ball a new size and speed.</source>
        <translation>Change la taille et la vitesse de la balle.</translation>
    </message>
    <message>
        <source>A new sideways speed, in the same direction.</source>
        <translation>Une nouvelle vitesse horizontale, dans le même sens.</translation>
    </message>
    <message>
        <source>The ball heads up, with {bounce * 100}% of its speed.</source>
        <translation>La balle remonte, avec {bounce * 100}&#xa0;% de sa vitesse.</translation>
    </message>
    <message>
        <source>The ball rests, with no new squash and no sound.</source>
        <translation>La balle se pose, sans nouvel écrasement ni son.</translation>
    </message>
    <message>
        <source>A new vertical speed, in the same direction.</source>
        <translation>Une nouvelle vitesse verticale, dans le même sens.</translation>
    </message>
    <message>
        <source>At a side wall, shift the centre so that the ball&apos;s edge stays where it was.</source>
        <translation>Contre un mur latéral, décale le centre pour que le bord reste en place.</translation>
    </message>
    <message>
        <source>The ball moves sideways.</source>
        <translation>La balle avance de côté.</translation>
    </message>
    <message>
        <source>Do the same at the floor or the ceiling.</source>
        <translation>Pareil au sol ou au plafond.</translation>
    </message>
    <message>
        <source>More softness makes a deeper squash, and more spring undoes it sooner.</source>
        <translation>Plus de softness écrase davantage, et plus de spring rétablit la forme plus tôt.</translation>
    </message>
    <message>
        <source>This ball moves correctly, but it looks as hard as a marble. What would a rubber ball do as it lands?</source>
        <translation>Cette balle bouge bien, mais semble dure comme une bille. Que ferait une balle en caoutchouc en atterrissant&#xa0;?</translation>
    </message>
    <message>
        <source>Press a soft ball on a desk, and ask what happens to its height and its width.</source>
        <translation>Presser une balle molle sur une table&#xa0;; demander ce que deviennent sa hauteur et sa largeur.</translation>
    </message>
    <message>
        <source>The same path, but now the ball squashes each time it lands. Listen too: a harder hit is louder.</source>
        <translation>Même trajet, mais la balle s’écrase à chaque rebond. Écoute aussi&#xa0;: un choc plus dur fait plus de bruit.</translation>
    </message>
    <message>
        <source>The squash changes only the drawing: x and y are exactly as before.</source>
        <translation>L’écrasement ne change que le dessin&#xa0;: x et y restent les mêmes.</translation>
    </message>
    <message>
        <source>Ask why the line starts from 1: a stretch of 1 leaves the ball as it is.</source>
        <translation>Demander pourquoi la ligne part de 1&#xa0;: un étirement de 1 ne change rien.</translation>
    </message>
    <message>
        <source>The ball is wider now, but it should not look any bigger.</source>
        <translation>La balle est plus large, mais ne doit pas sembler plus grosse.</translation>
    </message>
    <message>
        <source>Draw a square, then a rectangle twice as wide with the same area.</source>
        <translation>Dessiner un carré, puis un rectangle deux fois plus large de même aire.</translation>
    </message>
    <message>
        <source>stretch_x is {stretch_x}. Which stretch_y keeps the ball&apos;s area the same?</source>
        <translation>stretch_x vaut {stretch_x}. Quel stretch_y conserve l’aire de la balle&#xa0;?</translation>
    </message>
    <message>
        <source>{stretch_x} × {stretch_y} = {stretch_x * stretch_y}. The line stretch_y = 1 / stretch_x keeps it that way in every frame.</source>
        <translation>{stretch_x} × {stretch_y} = {stretch_x * stretch_y}. La ligne stretch_y = 1 / stretch_x y veille à chaque image.</translation>
    </message>
    <message>
        <source>{stretch_x}</source>
        <translation>{stretch_x}</translation>
    </message>
    <message>
        <source>Stretching both ways would make the area {stretch_x * stretch_x} times as big.</source>
        <translation>Étirer dans les deux sens multiplierait l’aire par {stretch_x * stretch_x}.</translation>
    </message>
    <message>
        <source>{stretch_y}</source>
        <translation>{stretch_y}</translation>
    </message>
    <message>
        <source>Wider but just as tall would make the area {stretch_x} times as big.</source>
        <translation>Plus large mais aussi haute, son aire serait multipliée par {stretch_x}.</translation>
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
        <translation>La hauteur ne perd pas juste ce que gagne la largeur. L’aire vient de leur produit.</translation>
    </message>
    <message>
        <source>The gap is negative here, so adding a share of it makes stretch_x smaller.</source>
        <translation>Ici, l’écart est négatif&#xa0;: en ajouter une part diminue stretch_x.</translation>
    </message>
    <message>
        <source>stretch_x is {stretch_x}. Each frame adds (1 − stretch_x) × {spring} to it. Fill in the next frames.</source>
        <translation>stretch_x vaut {stretch_x}. Chaque image lui ajoute (1 − stretch_x) × {spring}. Complète les images suivantes.</translation>
    </message>
    <message>
        <source>The gap shrinks by the same share each time, so the steps get smaller. stretch_x is already down to {stretch_x}.</source>
        <translation>L’écart perd toujours la même part&#xa0;: les pas rapetissent. stretch_x n’est déjà plus qu’à {stretch_x}.</translation>
    </message>
    <message>
        <source>The ball always flattens along the direction in which the wall pushes it.</source>
        <translation>La balle s’aplatit toujours dans la direction où le mur la pousse.</translation>
    </message>
    <message>
        <source>Landing on the floor made stretch_x bigger than 1. What will a side wall do to it?</source>
        <translation>Au sol, stretch_x a dépassé 1. Que deviendra-t-il contre un mur latéral&#xa0;?</translation>
    </message>
    <message>
        <source>stretch_x is {stretch_x} and stretch_y is {stretch_y}. Only the sideways speed counts here, so the squash is gentler.</source>
        <translation>stretch_x vaut {stretch_x} et stretch_y {stretch_y}. Seule la vitesse horizontale compte ici&#xa0;: l’écrasement est plus doux.</translation>
    </message>
    <message>
        <source>Below 1: narrow and tall</source>
        <translation>Moins de 1&#xa0;: étroite et haute</translation>
    </message>
    <message>
        <source>Exactly 1: round</source>
        <translation>Exactement 1&#xa0;: ronde</translation>
    </message>
    <message>
        <source>Every bounce calls hit, so the walls squash the ball too.</source>
        <translation>Chaque rebond appelle hit&#xa0;: les murs aussi écrasent la balle.</translation>
    </message>
    <message>
        <source>Above 1: wide and flat</source>
        <translation>Plus de 1&#xa0;: large et plate</translation>
    </message>
    <message>
        <source>The floor pushes up, but this wall pushes sideways, so it is the width that shrinks.</source>
        <translation>Le sol pousse vers le haut, mais ce mur pousse de côté&#xa0;: c’est la largeur qui diminue.</translation>
    </message>
    <message>
        <source>A game can change its rules in mid-air. Gravity has just been switched off.</source>
        <translation>Un jeu peut changer ses règles en plein vol. On vient de couper la gravité.</translation>
    </message>
    <message>
        <source>Many expect the ball to stop, but with no gravity nothing changes its velocity.</source>
        <translation>Beaucoup croient que la balle s’arrête, mais sans gravité rien ne change sa vitesse.</translation>
    </message>
    <message>
        <source>vy is {vy} and gravity is now {gravity}. Sketch vy until just before the ball reaches the floor.</source>
        <translation>vy vaut {vy} et gravity vaut maintenant {gravity}. Esquisse vy jusque juste avant le sol.</translation>
    </message>
    <message>
        <source>A flat line at {vy}. The ball stops gaining speed, but it keeps the speed that it had.</source>
        <translation>Une ligne plate à {vy}. La balle n’accélère plus, mais elle garde sa vitesse.</translation>
    </message>
    <message>
        <source>With randomize on, each bounce picks a new size and speed. Listen: the larger the ball, the lower the sound.</source>
        <translation>Avec randomize, chaque rebond change la taille et la vitesse. Écoute&#xa0;: plus la balle est grosse, plus le son est grave.</translation>
    </message>
    <message>
        <source>Have the class close their eyes and call out large or small at each bounce.</source>
        <translation>Les yeux fermés, la classe annonce «&#xa0;grosse&#xa0;» ou «&#xa0;petite&#xa0;» à chaque rebond.</translation>
    </message>
    <message>
        <source>Ask students to work out the softness from the impact before they move a slider.</source>
        <translation>Faire calculer softness à partir de impact avant de toucher un curseur.</translation>
    </message>
    <message>
        <source>Use the speed of an impact to set a squash and a sound.</source>
        <translation>Régler un écrasement et un son selon la vitesse d’un choc.</translation>
    </message>
    <message>
        <source>Keep an area the same while its width changes.</source>
        <translation>Conserver une aire quand la largeur change.</translation>
    </message>
    <message>
        <source>Trace a value that closes a share of a gap in each frame.</source>
        <translation>Suivre une valeur qui comble une part d’un écart à chaque image.</translation>
    </message>
    <message>
        <source>Gravity and the floor.</source>
        <translation>La gravité et le sol.</translation>
    </message>
    <message>
        <source>Multiplying and dividing by decimals.</source>
        <translation>Multiplier et diviser par des décimaux.</translation>
    </message>
    <message>
        <source>Turn the sound on. The squash is an animator&apos;s trick: it changes how the ball is drawn, and never where it goes. The gravity slider acts from the cursor&apos;s frame on, so it can be moved in mid-flight.</source>
        <translation>Activer le son. L’écrasement est une astuce d’animateur&#xa0;: il change le dessin de la balle, jamais son trajet. Le curseur gravity agit dès l’image en cours&#xa0;: on peut le bouger en plein vol.</translation>
    </message>
    <message>
        <source>Compare a hard ball with a soft one.</source>
        <translation>Comparer une balle dure et une balle molle.</translation>
    </message>
    <message>
        <source>The side wall and the graph of the squash.</source>
        <translation>Le mur latéral et la courbe de l’écrasement.</translation>
    </message>
    <message>
        <source>Switch gravity off, then try randomize.</source>
        <translation>Couper la gravité, puis essayer randomize.</translation>
    </message>
    <message>
        <source>Trigonometry</source>
        <translation>Trigonométrie</translation>
    </message>
    <message>
        <source>Face an angle, walk forward</source>
        <translation>S’orienter et avancer</translation>
    </message>
    <message>
        <source>Cosine and sine split one step forward into a step across and a step up.</source>
        <translation>Cosinus et sinus décomposent un pas en avant en un pas de côté et un pas vers le haut.</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>°/frame</source>
        <translation>°/image</translation>
    </message>
    <message>
        <source>The way the walker faces, in degrees: 0 is right, 90 is up and 180 is left.</source>
        <translation>L’orientation du marcheur, en degrés&#xa0;: 0 à droite, 90 en haut, 180 à gauche.</translation>
    </message>
    <message>
        <source>Turn {turn}° anticlockwise. % 360 starts again from 0 after a full turn.</source>
        <translation>Tourne de {turn}° dans le sens antihoraire. % 360 repart de 0 après un tour.</translation>
    </message>
    <message>
        <source>Turn {turn}° clockwise. % 360 keeps the angle from going below 0.</source>
        <translation>Tourne de {turn}° dans le sens horaire. % 360 empêche l’angle de passer sous 0.</translation>
    </message>
    <message>
        <source>If not, is the right key held?</source>
        <translation>Sinon, la touche droite est-elle tenue&#xa0;?</translation>
    </message>
    <message>
        <source>Mark this on the timeline.</source>
        <translation>Marque ceci sur la frise.</translation>
    </message>
    <message>
        <source>This runs once in every frame.</source>
        <translation>Ceci s’exécute une fois par image.</translation>
    </message>
    <message>
        <source>Turn the dial {accel}° towards the right. It stops at 0°, where the cosine is 1.</source>
        <translation>Tourne l’aiguille de {accel}° vers la droite. Elle s’arrête à 0°, où le cosinus vaut 1.</translation>
    </message>
    <message>
        <source>A walker that leaves by one edge comes in at the opposite one.</source>
        <translation>Un marcheur qui sort par un bord rentre par le bord opposé.</translation>
    </message>
    <message>
        <source>Is the left key held?</source>
        <translation>La touche gauche est-elle tenue&#xa0;?</translation>
    </message>
    <message>
        <source>Is the up key held? It means forward, whichever way the walker faces.</source>
        <translation>La touche haut est-elle tenue&#xa0;? Elle fait avancer, quelle que soit l’orientation.</translation>
    </message>
    <message>
        <source>The step&apos;s sideways component is {speed} times the cosine. The whole step is {speed} long.</source>
        <translation>La composante horizontale vaut {speed} fois le cosinus. Le pas entier mesure {speed}.</translation>
    </message>
    <message>
        <source>The step&apos;s upward component is {speed} times the sine. The whole step is {speed} long.</source>
        <translation>La composante verticale vaut {speed} fois le sinus. Le pas entier mesure {speed}.</translation>
    </message>
    <message>
        <source>Without the up key the walker stays put. It can still turn.</source>
        <translation>Sans la touche haut, le marcheur reste sur place. Il peut encore tourner.</translation>
    </message>
    <message>
        <source>Has the walker passed the left or right edge?</source>
        <translation>Le marcheur a-t-il dépassé le bord gauche ou droit&#xa0;?</translation>
    </message>
    <message>
        <source>Has the walker passed the bottom or top edge?</source>
        <translation>Le marcheur a-t-il dépassé le bord du bas ou du haut&#xa0;?</translation>
    </message>
    <message>
        <source>The length of one step forward, in pixels.</source>
        <translation>La longueur d’un pas en avant, en pixels.</translation>
    </message>
    <message>
        <source>How many degrees a key turns the walker in each frame.</source>
        <translation>De combien de degrés une touche tourne le marcheur par image.</translation>
    </message>
    <message>
        <source>The sine: how far up a step of length 1 goes. It is negative when facing downward.</source>
        <translation>Le sinus&#xa0;: de combien monte un pas de longueur 1. Il est négatif vers le bas.</translation>
    </message>
    <message>
        <source>How far the walker moves to the right in one frame.</source>
        <translation>De combien le marcheur va à droite en une image.</translation>
    </message>
    <message>
        <source>How far the walker moves up the stage in one frame.</source>
        <translation>De combien le marcheur monte sur la scène en une image.</translation>
    </message>
    <message>
        <source>Keep the walker on the stage.</source>
        <translation>Garde le marcheur sur la scène.</translation>
    </message>
    <message>
        <source>How far the walker starts from the left edge. We see it from above.</source>
        <translation>Le départ du marcheur, depuis le bord gauche. On le voit de dessus.</translation>
    </message>
    <message>
        <source>Bring it in at the other side.</source>
        <translation>Le fait rentrer de l’autre côté.</translation>
    </message>
    <message>
        <source>How far the walker starts from the bottom edge. Here y grows upward.</source>
        <translation>Le départ du marcheur, depuis le bord du bas. Ici, y croît vers le haut.</translation>
    </message>
    <message>
        <source>Bring it in at the opposite edge.</source>
        <translation>Le fait rentrer par le bord opposé.</translation>
    </message>
    <message>
        <source>Degrees as radians</source>
        <translation>Degrés ou radians</translation>
    </message>
    <message>
        <source>The mistake: math.cos reads {angle} as radians, and one radian is about 57°.</source>
        <translation>L’erreur&#xa0;: math.cos lit {angle} en radians, et un radian fait environ 57°.</translation>
    </message>
    <message>
        <source>The same mistake: this is the sine of {math.deg(angle) % 360}°.</source>
        <translation>Même erreur&#xa0;: c’est le sinus de {math.deg(angle) % 360}°.</translation>
    </message>
    <message>
        <source>On target</source>
        <translation>Dans le mille</translation>
    </message>
    <message>
        <source>The start angle points at the target, and the speed covers the distance just as the up key is let go.</source>
        <translation>L’angle de départ vise la cible, et speed couvre la distance juste quand on lâche la touche haut.</translation>
    </message>
    <message>
        <source>A walker, seen from above. Left and right turn it, and up walks forward. The circle shows the way it faces.</source>
        <translation>Un marcheur, vu de dessus. Gauche et droite le tournent, haut le fait avancer. Le cercle montre son orientation.</translation>
    </message>
    <message>
        <source>Have a student act it out: turn on the spot, then step forward.</source>
        <translation>Faire mimer un élève&#xa0;: tourner sur place, puis avancer d’un pas.</translation>
    </message>
    <message>
        <source>The circle has radius 1. At {angle}° its point is {across} across, the cosine, and {upward} up, the sine.</source>
        <translation>Le cercle a un rayon de 1. À {angle}°, son point est à {across} de côté, le cosinus, et à {upward} de haut, le sinus.</translation>
    </message>
    <message>
        <source>The up key is held, with angle {angle}° and speed {speed}.</source>
        <translation>La touche haut est tenue, avec angle à {angle}° et speed à {speed}.</translation>
    </message>
    <message>
        <source>Point out that vx and vy add up to more than the speed: they are two sides of a triangle.</source>
        <translation>Signaler que vx plus vy dépasse la valeur de la vitesse&#xa0;: ce sont deux côtés d’un triangle.</translation>
    </message>
    <message>
        <source>The cosine is {math.cos(math.rad(angle))} and the sine is {math.sin(math.rad(angle))}. From ({x}, {y}), fill in x and y for the next three frames.</source>
        <translation>Le cosinus vaut {math.cos(math.rad(angle))} et le sinus {math.sin(math.rad(angle))}. Depuis ({x}, {y}), complète x et y pour les trois images suivantes.</translation>
    </message>
    <message>
        <source>Now the walker faces {angle}°.</source>
        <translation>Le marcheur est maintenant orienté à {angle}°.</translation>
    </message>
    <message>
        <source>Go round the four quarters of the circle, asking for both signs.</source>
        <translation>Parcourir les quatre quarts du cercle en demandant les deux signes.</translation>
    </message>
    <message>
        <source>It walks forward at {angle}°. What are the signs of vx and vy?</source>
        <translation>Il avance à {angle}°. Quels sont les signes de vx et vy&#xa0;?</translation>
    </message>
    <message>
        <source>vx is {vx} and vy is {vy}. The cosine and sine bring their own signs, so no direction needs its own code.</source>
        <translation>vx vaut {vx} et vy {vy}. Cosinus et sinus apportent leur signe&#xa0;: le même code sert à toutes les directions.</translation>
    </message>
    <message>
        <source>Both positive</source>
        <translation>Tous deux positifs</translation>
    </message>
    <message>
        <source>Forward is not always to the right. Past 90° the cosine is negative.</source>
        <translation>Avancer n’est pas toujours aller à droite. Après 90°, le cosinus est négatif.</translation>
    </message>
    <message>
        <source>vx negative, vy positive</source>
        <translation>vx négatif, vy positif</translation>
    </message>
    <message>
        <source>vx positive, vy negative</source>
        <translation>vx positif, vy négatif</translation>
    </message>
    <message>
        <source>That swaps them: the cosine gives vx, and the sine gives vy.</source>
        <translation>C’est l’inverse&#xa0;: le cosinus donne vx, et le sinus vy.</translation>
    </message>
    <message>
        <source>Both negative</source>
        <translation>Tous deux négatifs</translation>
    </message>
    <message>
        <source>The walker still faces partly upward, and here y grows upward.</source>
        <translation>Le marcheur regarde encore un peu vers le haut, et ici y croît vers le haut.</translation>
    </message>
    <message>
        <source>Up stays held, and now left is held too.</source>
        <translation>On tient toujours haut, et maintenant gauche aussi.</translation>
    </message>
    <message>
        <source>The walker faces {angle}° at speed {speed}, and turns {turn}° a frame as it walks. Sketch vx for one full turn.</source>
        <translation>Orienté à {angle}°, le marcheur avance à {speed} en tournant de {turn}° par image. Esquisse vx pour un tour complet.</translation>
    </message>
    <message>
        <source>A cosine wave: vx goes from {at[20].vx} to {at[56].vx} and back. The speed stays {speed} all the way round.</source>
        <translation>Une onde cosinus&#xa0;: vx va de {at[20].vx} à {at[56].vx} et revient. La valeur de la vitesse reste à {speed} tout du long.</translation>
    </message>
    <message>
        <source>A full turn is about 6.28 radians, so each radian is about 57°.</source>
        <translation>Un tour fait environ 6.28 radians, donc un radian environ 57°.</translation>
    </message>
    <message>
        <source>It goes straight up, as usual</source>
        <translation>Il monte tout droit, normalement</translation>
    </message>
    <message>
        <source>The functions cannot tell that the number was meant as degrees.</source>
        <translation>Les fonctions ne peuvent pas deviner que le nombre est en degrés.</translation>
    </message>
    <message>
        <source>It goes up, but much too fast</source>
        <translation>Il monte, mais bien trop vite</translation>
    </message>
    <message>
        <source>A cosine or sine is never more than 1, whatever the angle.</source>
        <translation>Un cosinus ou un sinus ne dépasse jamais 1, quel que soit l’angle.</translation>
    </message>
    <message>
        <source>It goes round in circles</source>
        <translation>Il tourne en rond</translation>
    </message>
    <message>
        <source>The angle does not change, so neither does the velocity.</source>
        <translation>L’angle ne change pas, donc la vitesse non plus.</translation>
    </message>
    <message>
        <source>It goes straight, but the wrong way</source>
        <translation>Il va droit, mais pas où il faut</translation>
    </message>
    <message>
        <source>Split a step into vx and vy with cosine and sine.</source>
        <translation>Décomposer un pas en vx et vy avec cosinus et sinus.</translation>
    </message>
    <message>
        <source>Read the signs of both from the unit circle.</source>
        <translation>Lire leurs signes sur le cercle unité.</translation>
    </message>
    <message>
        <source>Velocity as two components.</source>
        <translation>La vitesse en deux composantes.</translation>
    </message>
    <message>
        <source>Angles in degrees, and Pythagoras&apos; theorem.</source>
        <translation>Angles en degrés et théorème de Pythagore.</translation>
    </message>
    <message>
        <source>In this chapter y grows upward, as in maths. Here the angle is the way the walker really faces; the next lessons use imagined ones.</source>
        <translation>Dans ce chapitre, y croît vers le haut, comme en maths. Ici, l’angle est la vraie orientation du marcheur&#xa0;; les leçons suivantes utilisent des angles imaginés.</translation>
    </message>
    <message>
        <source>Act out turning and walking, then try the keys.</source>
        <translation>Mimer la rotation et la marche, puis essayer les touches.</translation>
    </message>
    <message>
        <source>Sketch the velocity round a loop.</source>
        <translation>Esquisser la vitesse sur un tour.</translation>
    </message>
    <message>
        <source>Acceleration from a cosine</source>
        <translation>Accélérer avec un cosinus</translation>
    </message>
    <message>
        <source>The keys turn an imagined dial, and its cosine gives a smooth start and stop.</source>
        <translation>Les touches tournent une aiguille imaginée, dont le cosinus adoucit le départ et l’arrêt.</translation>
    </message>
    <message>
        <source>How many degrees the dial turns in each frame.</source>
        <translation>De combien de degrés l’aiguille tourne par image.</translation>
    </message>
    <message>
        <source>If not, is the left key held?</source>
        <translation>Sinon, la touche gauche est-elle tenue&#xa0;?</translation>
    </message>
    <message>
        <source>Turn the dial {accel}° towards the left. It stops at 180°, where the cosine is −1.</source>
        <translation>Tourne l’aiguille de {accel}° vers la gauche. Elle s’arrête à 180°, où le cosinus vaut −1.</translation>
    </message>
    <message>
        <source>No key is held. Is the dial leaning to the right?</source>
        <translation>Aucune touche tenue. L’aiguille penche-t-elle à droite&#xa0;?</translation>
    </message>
    <message>
        <source>Bring the dial back from the right towards 90°. It stops there.</source>
        <translation>Ramène l’aiguille de la droite vers 90°. Elle s’y arrête.</translation>
    </message>
    <message>
        <source>Bring the dial back from the left towards 90°. It stays there.</source>
        <translation>Ramène l’aiguille de la gauche vers 90°. Elle y reste.</translation>
    </message>
    <message>
        <source>Mark the turn on the timeline.</source>
        <translation>Marque le demi-tour sur la frise.</translation>
    </message>
    <message>
        <source>Look to the left. This only changes the drawing.</source>
        <translation>Regarde à gauche. Seul le dessin change.</translation>
    </message>
    <message>
        <source>Look to the right. This only changes the drawing.</source>
        <translation>Regarde à droite. Seul le dessin change.</translation>
    </message>
    <message>
        <source>The way the figure is drawn: 1 for right, −1 for left.</source>
        <translation>Le sens du dessin du personnage&#xa0;: 1 à droite, −1 à gauche.</translation>
    </message>
    <message>
        <source>The drawing turns at once, though the velocity takes time to follow.</source>
        <translation>Le dessin se retourne aussitôt, mais la vitesse met du temps à suivre.</translation>
    </message>
    <message>
        <source>Turns the drawing to look one way.</source>
        <translation>Tourne le dessin d’un côté.</translation>
    </message>
    <message>
        <source>A figure that leaves by one edge comes in at the other.</source>
        <translation>Un personnage qui sort par un bord rentre par l’autre.</translation>
    </message>
    <message>
        <source>Is the right key held?</source>
        <translation>La touche droite est-elle tenue&#xa0;?</translation>
    </message>
    <message>
        <source>Has the figure passed the left or right edge?</source>
        <translation>Le personnage a-t-il dépassé le bord gauche ou droit&#xa0;?</translation>
    </message>
    <message>
        <source>The top speed, reached when the dial lies flat.</source>
        <translation>La vitesse maximale, atteinte quand l’aiguille est à plat.</translation>
    </message>
    <message>
        <source>How far the figure moves to the right in one frame.</source>
        <translation>De combien le personnage va à droite en une image.</translation>
    </message>
    <message>
        <source>Keep the figure on the stage.</source>
        <translation>Garde le personnage sur la scène.</translation>
    </message>
    <message>
        <source>How far the figure starts from the left edge. We see it from the side.</source>
        <translation>Le départ du personnage, depuis le bord gauche. On le voit de profil.</translation>
    </message>
    <message>
        <source>The height of the figure&apos;s feet. It never changes here.</source>
        <translation>La hauteur des pieds du personnage. Ici, elle ne change pas.</translation>
    </message>
    <message>
        <source>Sharp brakes</source>
        <translation>Freinage sec</translation>
    </message>
    <message>
        <source>With no key held, the dial returns three times as fast. The start is as gentle as before, but the stop is sharp.</source>
        <translation>Sans touche, l’aiguille revient trois fois plus vite. Le départ reste doux, mais l’arrêt est sec.</translation>
    </message>
    <message>
        <source>Bring the dial back from the left by {3 * accel}° a frame, without passing 90°.</source>
        <translation>Ramène l’aiguille de la gauche, de {3 * accel}° par image, sans dépasser 90°.</translation>
    </message>
    <message>
        <source>Bring the dial back from the right by {3 * accel}° a frame, without passing 90°.</source>
        <translation>Ramène l’aiguille de la droite, de {3 * accel}° par image, sans dépasser 90°.</translation>
    </message>
    <message>
        <source>The dial is an imagined angle: the figure never faces that way.</source>
        <translation>L’aiguille montre un angle imaginé&#xa0;: le personnage n’est jamais orienté ainsi.</translation>
    </message>
    <message>
        <source>The cosine is how far the dial&apos;s tip is to the right of the centre.</source>
        <translation>Le cosinus dit de combien la pointe de l’aiguille est à droite du centre.</translation>
    </message>
    <message>
        <source>The angle falls, but its cosine grows. After {frame} frames the dial is at {xf}° and vx is {vx}.</source>
        <translation>L’angle diminue, mais son cosinus augmente. Après {frame} images, l’aiguille est à {xf}° et vx vaut {vx}.</translation>
    </message>
    <message>
        <source>Start again, and keep the right key held.</source>
        <translation>On recommence, sans lâcher la touche droite.</translation>
    </message>
    <message>
        <source>Look for two things: a curve that eases off, then a flat line.</source>
        <translation>Chercher deux choses&#xa0;: une courbe qui s’adoucit, puis une ligne plate.</translation>
    </message>
    <message>
        <source>vx is {speed} × cos xf. The dial turns {accel}° a frame from {xf}° and stops at 0°. Sketch vx while right is held.</source>
        <translation>vx vaut {speed} × cos xf. L’aiguille tourne de {accel}° par image, de {xf}° à 0°. Esquisse vx, touche droite tenue.</translation>
    </message>
    <message>
        <source>vx climbs quickly, eases off and holds at {vx}. A cosine is never more than 1, so the top speed comes built in.</source>
        <translation>vx monte vite, puis moins, et reste à {vx}. Un cosinus ne dépasse jamais 1&#xa0;: la limite de vitesse est incluse.</translation>
    </message>
    <message>
        <source>The figure has just reached top speed, {x - start.x} px from its start.</source>
        <translation>Le personnage vient d’atteindre sa pleine vitesse, à {x - start.x} px du départ.</translation>
    </message>
    <message>
        <source>A key changes the dial, not the position.</source>
        <translation>Une touche agit sur l’aiguille, pas sur la position.</translation>
    </message>
    <message>
        <source>The key is let go with xf at {xf}° and accel at {accel}. How many frames pass until vx is 0?</source>
        <translation>On lâche la touche avec xf à {xf}° et accel à {accel}. Dans combien d’images vx vaudra-t-il 0&#xa0;?</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>images</translation>
    </message>
    <message>
        <source>Ask why x keeps rising while the velocity graph is falling.</source>
        <translation>Demander pourquoi x monte encore quand la courbe de vitesse descend.</translation>
    </message>
    <message>
        <source>At top speed, the player swaps from right to left.</source>
        <translation>À pleine vitesse, le joueur passe de droite à gauche.</translation>
    </message>
    <message>
        <source>The way a body accelerates need not be the way it moves.</source>
        <translation>Un objet n’accélère pas forcément dans le sens où il va.</translation>
    </message>
    <message>
        <source>xf is {xf}°, and left adds {accel}° a frame. What is the figure doing ten frames later?</source>
        <translation>xf vaut {xf}°, et gauche ajoute {accel}° par image. Que fait le personnage dix images plus tard&#xa0;?</translation>
    </message>
    <message>
        <source>Moving right, and slowing down</source>
        <translation>Il va à droite en ralentissant</translation>
    </message>
    <message>
        <source>Standing still</source>
        <translation>Il est immobile</translation>
    </message>
    <message>
        <source>That needs the dial at 90°, and it has only reached {xf}°.</source>
        <translation>Il faudrait l’aiguille à 90°, et elle n’est qu’à {xf}°.</translation>
    </message>
    <message>
        <source>Moving left, and speeding up</source>
        <translation>Il va à gauche en accélérant</translation>
    </message>
    <message>
        <source>The cosine stays positive until the dial passes 90°.</source>
        <translation>Le cosinus reste positif tant que l’aiguille n’a pas passé 90°.</translation>
    </message>
    <message>
        <source>Moving left at top speed</source>
        <translation>Il va à gauche à pleine vitesse</translation>
    </message>
    <message>
        <source>The key only turns the dial, which has to swing all the way to 180°.</source>
        <translation>La touche ne fait que tourner l’aiguille, qui doit aller jusqu’à 180°.</translation>
    </message>
    <message>
        <source>The accel slider changes the start too, so the answer has to be in the code.</source>
        <translation>Le curseur accel change aussi le départ&#xa0;: la réponse est donc dans le code.</translation>
    </message>
    <message>
        <source>Read a cosine as the sideways position of a point on the unit circle.</source>
        <translation>Lire un cosinus comme l’abscisse d’un point du cercle unité.</translation>
    </message>
    <message>
        <source>Explain how a steadily turning angle gives a smooth change of speed.</source>
        <translation>Expliquer comment un angle qui tourne régulièrement fait varier la vitesse en douceur.</translation>
    </message>
    <message>
        <source>Tell the direction of motion from the direction of acceleration.</source>
        <translation>Distinguer le sens du mouvement de celui de l’accélération.</translation>
    </message>
    <message>
        <source>The lesson on facing an angle.</source>
        <translation>La leçon «&#xa0;S’orienter et avancer&#xa0;».</translation>
    </message>
    <message>
        <source>Despite its name, accel is the dial&apos;s turning rate. The real acceleration is greatest near 90° and fades towards top speed.</source>
        <translation>Malgré son nom, accel est la vitesse de rotation de l’aiguille. La vraie accélération est maximale vers 90° et s’efface près de la pleine vitesse.</translation>
    </message>
    <message>
        <source>Play with the arrow keys and watch the dial.</source>
        <translation>Jouer avec les flèches et observer le cadran.</translation>
    </message>
    <message>
        <source>Letting go, the area and the skid.</source>
        <translation>La touche lâchée, l’aire et le dérapage.</translation>
    </message>
    <message>
        <source>Discuss: which settings feel like ice?</source>
        <translation>Débat&#xa0;: quels réglages font penser à de la glace&#xa0;?</translation>
    </message>
    <message>
        <source>A jump from a sine</source>
        <translation>Sauter avec un sinus</translation>
    </message>
    <message>
        <source>air counts the frames of a jump. 0 means that there is no jump.</source>
        <translation>air compte les images d’un saut. 0 veut dire pas de saut.</translation>
    </message>
    <message>
        <source>This is the jump&apos;s first frame.</source>
        <translation>C’est la première image du saut.</translation>
    </message>
    <message>
        <source>This is frame {air} of the jump.</source>
        <translation>C’est l’image {air} du saut.</translation>
    </message>
    <message>
        <source>The height that the latest jump began from.</source>
        <translation>La hauteur de départ du dernier saut.</translation>
    </message>
    <message>
        <source>The parabola on the graph starts from this height.</source>
        <translation>La parabole tracée part de cette hauteur.</translation>
    </message>
    <message>
        <source>Is this a jump, and not just a fall from a ledge?</source>
        <translation>Est-ce un saut, et pas une simple chute d’une plateforme&#xa0;?</translation>
    </message>
    <message>
        <source>Is the figure beyond the ledge&apos;s left end?</source>
        <translation>Le personnage dépasse-t-il le bout gauche de la plateforme&#xa0;?</translation>
    </message>
    <message>
        <source>Mark the jump on the timeline.</source>
        <translation>Marque le saut sur la frise.</translation>
    </message>
    <message>
        <source>Is the figure on the ground? A ledge does not count.</source>
        <translation>Le personnage est-il au sol ? Une plateforme ne compte pas.</translation>
    </message>
    <message>
        <source>Mark the landing on the timeline.</source>
        <translation>Marque l’atterrissage sur la frise.</translation>
    </message>
    <message>
        <source>−1 draws the figure facing left.</source>
        <translation>−1 dessine le personnage tourné à gauche.</translation>
    </message>
    <message>
        <source>1 draws the figure facing right.</source>
        <translation>1 dessine le personnage tourné à droite.</translation>
    </message>
    <message>
        <source>The floor is whatever the figure would land on. Start with the ground.</source>
        <translation>L’appui est ce sur quoi le personnage atterrirait. On part du sol.</translation>
    </message>
    <message>
        <source>The highest thing under the feet is the floor.</source>
        <translation>L’appui est ce qu’il y a de plus haut sous les pieds.</translation>
    </message>
    <message>
        <source>Look at each ledge in turn.</source>
        <translation>Examine chaque plateforme tour à tour.</translation>
    </message>
    <message>
        <source>This runs in every frame that ends on the floor.</source>
        <translation>Ceci s’exécute à chaque image qui finit sur l’appui.</translation>
    </message>
    <message>
        <source>Answers true if the figure is on or above a ledge.</source>
        <translation>Répond true si le personnage est sur une plateforme ou au-dessus.</translation>
    </message>
    <message>
        <source>This runs once, as a jump begins.</source>
        <translation>Ceci s’exécute une fois, au début d’un saut.</translation>
    </message>
    <message>
        <source>Keeps the clock for the parabola on the graph.</source>
        <translation>Tient l’horloge de la parabole tracée.</translation>
    </message>
    <message>
        <source>Plain walking, at one steady speed.</source>
        <translation>Une marche simple, à vitesse constante.</translation>
    </message>
    <message>
        <source>The height of the ground.</source>
        <translation>La hauteur du sol.</translation>
    </message>
    <message>
        <source>Was the figure in the air until now?</source>
        <translation>Le personnage était-il en l’air jusqu’ici&#xa0;?</translation>
    </message>
    <message>
        <source>Is the figure on this ledge, or above it?</source>
        <translation>Le personnage est-il sur cette plateforme, ou au-dessus&#xa0;?</translation>
    </message>
    <message>
        <source>Are the feet on something?</source>
        <translation>Les pieds sont-ils posés&#xa0;?</translation>
    </message>
    <message>
        <source>Are the feet lower than the ledge?</source>
        <translation>Les pieds sont-ils plus bas que la plateforme&#xa0;?</translation>
    </message>
    <message>
        <source>Record that the figure is on its feet.</source>
        <translation>Note que le personnage est sur ses pieds.</translation>
    </message>
    <message>
        <source>Each ledge has a left end, a right end and a height.</source>
        <translation>Chaque plateforme a un bout gauche, un bout droit et une hauteur.</translation>
    </message>
    <message>
        <source>The walking speed, in pixels a frame.</source>
        <translation>La vitesse de marche, en pixels par image.</translation>
    </message>
    <message>
        <source>A ledge overhead does not count, so you can jump up through it.</source>
        <translation>Une plateforme au-dessus ne compte pas&#xa0;: on la traverse en sautant.</translation>
    </message>
    <message>
        <source>The figure is too far left for this ledge.</source>
        <translation>Le personnage est trop à gauche pour cette plateforme.</translation>
    </message>
    <message>
        <source>The answer is true unless the figure is beyond the right end.</source>
        <translation>La réponse est true, sauf si le personnage dépasse le bout droit.</translation>
    </message>
    <message>
        <source>The speed at take-off, and also the fastest possible fall.</source>
        <translation>La vitesse au décollage, et aussi celle de la chute la plus rapide.</translation>
    </message>
    <message>
        <source>True while the feet are on something.</source>
        <translation>Vrai tant que les pieds sont posés.</translation>
    </message>
    <message>
        <source>The figure is in the air, so it cannot jump.</source>
        <translation>Le personnage est en l’air&#xa0;: il ne peut pas sauter.</translation>
    </message>
    <message>
        <source>True while the feet are on something. Only then can the figure jump.</source>
        <translation>Vrai tant que les pieds sont posés. Il le faut pour sauter.</translation>
    </message>
    <message>
        <source>Remember where this jump began.</source>
        <translation>Retient d’où part ce saut.</translation>
    </message>
    <message>
        <source>Count the frames of a jump. Only the parabola on the graph needs this.</source>
        <translation>Compte les images d’un saut. Ne sert qu’à tracer la parabole.</translation>
    </message>
    <message>
        <source>Are the feet on the floor, and is the up key held? A jump needs both.</source>
        <translation>Les pieds posés, et la touche haut tenue ? Pour sauter, il faut les deux.</translation>
    </message>
    <message>
        <source>The sideways velocity. The left and right keys set it.</source>
        <translation>La vitesse horizontale, réglée par les touches gauche et droite.</translation>
    </message>
    <message>
        <source>Walk left at {pace} px a frame.</source>
        <translation>Marche à gauche à {pace} px par image.</translation>
    </message>
    <message>
        <source>With no key held, there is no sideways movement.</source>
        <translation>Sans touche, pas de mouvement horizontal.</translation>
    </message>
    <message>
        <source>Walk right at {pace} px a frame.</source>
        <translation>Marche à droite à {pace} px par image.</translation>
    </message>
    <message>
        <source>The upward velocity. It is negative in a fall.</source>
        <translation>La vitesse vers le haut. Elle est négative en chute.</translation>
    </message>
    <message>
        <source>Move sideways first, and find the floor under the feet.</source>
        <translation>Avance d’abord de côté, et trouve l’appui sous les pieds.</translation>
    </message>
    <message>
        <source>How far the figure starts from the left edge.</source>
        <translation>Le départ du personnage, depuis le bord gauche.</translation>
    </message>
    <message>
        <source>Move sideways. % 550 brings a figure that leaves one edge in at the other.</source>
        <translation>Avance de côté. Avec % 550, qui sort par un bord rentre par l’autre.</translation>
    </message>
    <message>
        <source>The height of the figure&apos;s feet. Here y grows upward.</source>
        <translation>La hauteur des pieds du personnage. Ici, y croît vers le haut.</translation>
    </message>
    <message>
        <source>Put the feet exactly on the floor.</source>
        <translation>Pose les pieds pile sur l’appui.</translation>
    </message>
    <message>
        <source>The dial is an imagined angle: nothing on the stage points that way.</source>
        <translation>L’aiguille montre un angle imaginé&#xa0;: rien sur la scène n’est orienté ainsi.</translation>
    </message>
    <message>
        <source>The sine is the height of the dial&apos;s tip, from −1 to 1.</source>
        <translation>Le sinus est la hauteur de la pointe de l’aiguille, de −1 à 1.</translation>
    </message>
    <message>
        <source>speed is {speed} and yf is {yf}°. How far does the figure rise in this frame?</source>
        <translation>speed vaut {speed} et yf {yf}°. De combien le personnage monte-t-il à cette image&#xa0;?</translation>
    </message>
    <message>
        <source>Ask where the sine stops being positive.</source>
        <translation>Demander où le sinus cesse d’être positif.</translation>
    </message>
    <message>
        <source>The dial goes from 90° to 270°. Where does it point at the top of the jump?</source>
        <translation>L’aiguille va de 90° à 270°. Où pointe-t-elle au sommet du saut&#xa0;?</translation>
    </message>
    <message>
        <source>90°, straight up</source>
        <translation>90°, tout en haut</translation>
    </message>
    <message>
        <source>That is the greatest speed, not the greatest height. It happens at take-off.</source>
        <translation>C’est la vitesse maximale, pas la hauteur maximale. C’est au décollage.</translation>
    </message>
    <message>
        <source>135°, up and to the left</source>
        <translation>135°, en haut à gauche</translation>
    </message>
    <message>
        <source>The sine is still positive there, so the figure is still rising.</source>
        <translation>Le sinus y est encore positif&#xa0;: le personnage monte toujours.</translation>
    </message>
    <message>
        <source>180°, flat to the left</source>
        <translation>180°, à plat à gauche</translation>
    </message>
    <message>
        <source>270°, straight down</source>
        <translation>270°, tout en bas</translation>
    </message>
    <message>
        <source>The sine is −1 there: the fastest fall.</source>
        <translation>Le sinus y vaut −1&#xa0;: la chute la plus rapide.</translation>
    </message>
    <message>
        <source>Back to the first frame of the jump.</source>
        <translation>Retour à la première image du saut.</translation>
    </message>
    <message>
        <source>Many will draw the arch of the jump; ask what the dial&apos;s tip does instead.</source>
        <translation>Beaucoup dessineront l’arc du saut&#xa0;; demander plutôt ce que fait la pointe de l’aiguille.</translation>
    </message>
    <message>
        <source>vy is {speed} × sin yf. The dial started at 90° and turns {step}° a frame. Sketch vy until the landing.</source>
        <translation>vy vaut {speed} × sin yf. Partie de 90°, l’aiguille tourne de {step}° par image. Esquisse vy jusqu’à l’atterrissage.</translation>
    </message>
    <message>
        <source>vy slides from {at[1].vy} to {vy} along part of a wave. It crosses zero at the top of the jump.</source>
        <translation>vy glisse de {at[1].vy} à {vy} sur un morceau d’onde. Il passe par zéro au sommet du saut.</translation>
    </message>
    <message>
        <source>Ask what the area over the whole jump must be: zero, as the figure ends where it began.</source>
        <translation>Demander l’aire sur tout le saut&#xa0;: zéro, car le personnage revient à son point de départ.</translation>
    </message>
    <message>
        <source>Gravity changes vy by the same amount in every frame, which would make a straight velocity graph.</source>
        <translation>La gravité change vy d’autant à chaque image&#xa0;: la courbe de vitesse serait une droite.</translation>
    </message>
    <message>
        <source>No jump this time: the figure walks off the high ledge.</source>
        <translation>Pas de saut cette fois&#xa0;: le personnage tombe de la plateforme haute.</translation>
    </message>
    <message>
        <source>vy is {speed} × sin yf. The dial turns {step}° a frame from {yf}° and stops at 270°. Sketch vy until the landing.</source>
        <translation>vy vaut {speed} × sin yf. L’aiguille tourne de {step}° par image, de {yf}° à 270°. Esquisse vy jusqu’à l’atterrissage.</translation>
    </message>
    <message>
        <source>Read a sine as the height of a point on the unit circle.</source>
        <translation>Lire un sinus comme la hauteur d’un point du cercle unité.</translation>
    </message>
    <message>
        <source>Tell a velocity graph from the path of a jump.</source>
        <translation>Distinguer une courbe de vitesse du trajet d’un saut.</translation>
    </message>
    <message>
        <source>Explain how a sine jump differs from a jump under gravity.</source>
        <translation>Expliquer en quoi un saut en sinus diffère d’un saut avec gravité.</translation>
    </message>
    <message>
        <source>The lesson on acceleration from a cosine.</source>
        <translation>La leçon «&#xa0;Accélérer avec un cosinus&#xa0;».</translation>
    </message>
    <message>
        <source>Velocity as the change of position in one frame.</source>
        <translation>La vitesse comme variation de position en une image.</translation>
    </message>
    <message>
        <source>Predict the take-off and the peak, then sketch the velocity.</source>
        <translation>Prévoir le décollage et le sommet, puis esquisser la vitesse.</translation>
    </message>
    <message>
        <source>Discuss: does a game need real gravity?</source>
        <translation>Débat&#xa0;: un jeu a-t-il besoin d’une vraie gravité&#xa0;?</translation>
    </message>
    <message>
        <source>Walking on a hill</source>
        <translation>Marcher sur une colline</translation>
    </message>
    <message>
        <source>Rise and run give an angle, and the angle keeps each step on the ground.</source>
        <translation>Montée et avancée donnent un angle, qui garde chaque pas au sol.</translation>
    </message>
    <message>
        <source>Then the corner ahead is the segment&apos;s right end.</source>
        <translation>Le prochain coin est alors le bout droit du segment.</translation>
    </message>
    <message>
        <source>Move on to the next segment, if there is one.</source>
        <translation>Passe au segment suivant, s’il existe.</translation>
    </message>
    <message>
        <source>Mark the joint on the timeline.</source>
        <translation>Marque la jonction sur la frise.</translation>
    </message>
    <message>
        <source>−1 means facing left.</source>
        <translation>−1 veut dire tourné à gauche.</translation>
    </message>
    <message>
        <source>1 means facing right.</source>
        <translation>1 veut dire tourné à droite.</translation>
    </message>
    <message>
        <source>This runs when the figure reaches a corner with distance left over.</source>
        <translation>S’exécute quand le personnage atteint un coin avant la fin de son pas.</translation>
    </message>
    <message>
        <source>Measures the segment from corner a to corner b.</source>
        <translation>Mesure le segment du coin a au coin b.</translation>
    </message>
    <message>
        <source>Turns the keys into a direction and a distance.</source>
        <translation>Traduit les touches en un sens et une distance.</translation>
    </message>
    <message>
        <source>Answers how much of this segment lies ahead.</source>
        <translation>Donne la longueur qui reste sur ce segment.</translation>
    </message>
    <message>
        <source>Puts the figure on the hill, wherever it has been placed.</source>
        <translation>Pose le personnage sur la colline, où qu’on l’ait mis.</translation>
    </message>
    <message>
        <source>Takes segment number n as the ground underfoot.</source>
        <translation>Prend le segment numéro n comme sol.</translation>
    </message>
    <message>
        <source>Walks a distance d along the segment underfoot.</source>
        <translation>Parcourt une distance d sur le segment actuel.</translation>
    </message>
    <message>
        <source>Is the figure walking right?</source>
        <translation>Le personnage va-t-il à droite&#xa0;?</translation>
    </message>
    <message>
        <source>Did the segment end before the distance was used up?</source>
        <translation>Le segment a-t-il fini avant la distance à parcourir&#xa0;?</translation>
    </message>
    <message>
        <source>The left end of the segment underfoot.</source>
        <translation>Le bout gauche du segment actuel.</translation>
    </message>
    <message>
        <source>When walking left, the corner ahead is the segment&apos;s left end.</source>
        <translation>Vers la gauche, le prochain coin est le bout gauche du segment.</translation>
    </message>
    <message>
        <source>How far away that corner is, measured straight across.</source>
        <translation>La distance à ce coin, mesurée à l’horizontale.</translation>
    </message>
    <message>
        <source>Start looking at the first segment.</source>
        <translation>Commence à chercher au premier segment.</translation>
    </message>
    <message>
        <source>The number of the next segment, the way the figure faces.</source>
        <translation>Le numéro du segment suivant, dans le sens du personnage.</translation>
    </message>
    <message>
        <source>Measure the segment between its two corners.</source>
        <translation>Mesure le segment entre ses deux coins.</translation>
    </message>
    <message>
        <source>Try the next segment.</source>
        <translation>Essaie le segment suivant.</translation>
    </message>
    <message>
        <source>The corners of the hill, from left to right. Straight segments join them.</source>
        <translation>Les coins de la colline, de gauche à droite. Des segments les relient.</translation>
    </message>
    <message>
        <source>Find out which way to walk, and how far.</source>
        <translation>Trouve le sens et la distance à parcourir.</translation>
    </message>
    <message>
        <source>Dividing by the cosine gives the distance along the ground.</source>
        <translation>Diviser par le cosinus donne la distance le long du sol.</translation>
    </message>
    <message>
        <source>The rise: its height changes by {rise} px. Downhill to the right is negative.</source>
        <translation>La montée&#xa0;: la hauteur varie de {rise} px. Descendre vers la droite est négatif.</translation>
    </message>
    <message>
        <source>The height changes by {slope} for each pixel across. This is the slope.</source>
        <translation>La hauteur varie de {slope} par pixel horizontal. C’est la pente.</translation>
    </message>
    <message>
        <source>The run: this segment goes {run} px across.</source>
        <translation>L’avancée&#xa0;: ce segment fait {run} px à l’horizontale.</translation>
    </message>
    <message>
        <source>The number of the segment underfoot, counting from the left.</source>
        <translation>Le numéro du segment sous les pieds, depuis la gauche.</translation>
    </message>
    <message>
        <source>The figure is now on segment {segment}.</source>
        <translation>Le personnage est maintenant sur le segment {segment}.</translation>
    </message>
    <message>
        <source>The share of each step that goes sideways.</source>
        <translation>La part horizontale de chaque pas.</translation>
    </message>
    <message>
        <source>How far the figure walks in a frame, measured along the ground.</source>
        <translation>La distance parcourue en une image, le long du sol.</translation>
    </message>
    <message>
        <source>Find the segment underfoot, and measure its angle.</source>
        <translation>Trouve le segment sous les pieds, et mesure son angle.</translation>
    </message>
    <message>
        <source>Make that the segment underfoot.</source>
        <translation>En fait le segment actuel.</translation>
    </message>
    <message>
        <source>The hill ends here, so the figure stops.</source>
        <translation>La colline finit ici&#xa0;: le personnage s’arrête.</translation>
    </message>
    <message>
        <source>No key is held, so there is nothing to walk.</source>
        <translation>Aucune touche tenue&#xa0;: rien à parcourir.</translation>
    </message>
    <message>
        <source>A frame of walking covers {speed} px of ground.</source>
        <translation>Une image de marche couvre {speed} px de sol.</translation>
    </message>
    <message>
        <source>That leaves {to_go} px to walk in this frame.</source>
        <translation>Il reste {to_go} px à parcourir dans cette image.</translation>
    </message>
    <message>
        <source>Add up the frame&apos;s sideways movement. At a joint it comes in parts.</source>
        <translation>Cumule le déplacement horizontal de l’image. À une jonction, il vient en morceaux.</translation>
    </message>
    <message>
        <source>The figure has not moved yet in this frame.</source>
        <translation>Le personnage n’a pas encore bougé dans cette image.</translation>
    </message>
    <message>
        <source>How far the figure moves up in one frame.</source>
        <translation>De combien le personnage monte en une image.</translation>
    </message>
    <message>
        <source>Add up the frame&apos;s upward movement in the same way.</source>
        <translation>Cumule de même le déplacement vertical de l’image.</translation>
    </message>
    <message>
        <source>Walk what is left, but no further than the end of this segment.</source>
        <translation>Parcourt ce qui reste, sans dépasser le bout du segment.</translation>
    </message>
    <message>
        <source>Keep going while some of this frame&apos;s distance is left.</source>
        <translation>Continue tant qu’il reste de la distance dans cette image.</translation>
    </message>
    <message>
        <source>Is the figure beyond this segment&apos;s right end?</source>
        <translation>Le personnage dépasse-t-il le bout droit de ce segment&#xa0;?</translation>
    </message>
    <message>
        <source>Stay within the left end of the hill.</source>
        <translation>Ne dépasse pas le bout gauche de la colline.</translation>
    </message>
    <message>
        <source>Stay within the right end of the hill.</source>
        <translation>Ne dépasse pas le bout droit de la colline.</translation>
    </message>
    <message>
        <source>Move sideways. facing is −1 when walking left, which turns the step round.</source>
        <translation>Avance de côté. Vers la gauche, facing vaut −1, ce qui inverse le pas.</translation>
    </message>
    <message>
        <source>The ground&apos;s height here. It only moves the figure if you moved it or the hill.</source>
        <translation>La hauteur du sol ici. Le personnage ne bouge que si tu l’as déplacé, lui ou la colline.</translation>
    </message>
    <message>
        <source>Move up or down by just enough to stay on the ground.</source>
        <translation>Monte ou descend juste assez pour rester au sol.</translation>
    </message>
    <message>
        <source>Steeper hill</source>
        <translation>Colline plus raide</translation>
    </message>
    <message>
        <source>The second corner is further left, so the first segment rises 4 for every 3 across.</source>
        <translation>Le deuxième coin est plus à gauche&#xa0;: le premier segment monte de 4 pour 3 d’avancée.</translation>
    </message>
    <message>
        <source>The hill is made of straight segments. The figure covers {speed} px of ground in every frame, however steep it is.</source>
        <translation>La colline est faite de segments. Le personnage couvre {speed} px de sol par image, quelle que soit la pente.</translation>
    </message>
    <message>
        <source>Ask what would happen if the program only changed x.</source>
        <translation>Demander ce qui arriverait si le programme ne changeait que x.</translation>
    </message>
    <message>
        <source>Have the class cancel rise over run down to its lowest terms.</source>
        <translation>Faire simplifier la fraction montée sur avancée.</translation>
    </message>
    <message>
        <source>Each step is a small copy of the big triangle.</source>
        <translation>Chaque pas est une réduction du grand triangle.</translation>
    </message>
    <message>
        <source>Speed is {speed}, the cosine is {math.cos(math.rad(angle))} and the sine is {math.sin(math.rad(angle))}. From ({x}, {y}), fill in x and y for three frames.</source>
        <translation>speed vaut {speed}, le cosinus {math.cos(math.rad(angle))} et le sinus {math.sin(math.rad(angle))}. Depuis ({x}, {y}), complète x et y pour trois images.</translation>
    </message>
    <message>
        <source>At speed {speed}, vx is {vx} on the climb. What is vx on the flat top?</source>
        <translation>Avec speed à {speed}, vx vaut {vx} en montée. Que vaut vx sur le plat&#xa0;?</translation>
    </message>
    <message>
        <source>The angle is {angle}° and its cosine is 1, so the whole step goes sideways: vx is {vx}.</source>
        <translation>L’angle est de {angle}° et son cosinus vaut 1&#xa0;: tout le pas est horizontal, et vx vaut {vx}.</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>Zéro</translation>
    </message>
    <message>
        <source>It is vy that becomes zero. The figure keeps walking.</source>
        <translation>C’est vy qui s’annule. Le personnage marche toujours.</translation>
    </message>
    <message>
        <source>Still {vx}</source>
        <translation>Toujours {vx}</translation>
    </message>
    <message>
        <source>The speed stays the same, but none of it is spent on climbing now.</source>
        <translation>La valeur de la vitesse reste la même, mais elle ne sert plus à grimper.</translation>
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
        <translation>Sans cette règle, le personnage s’envolerait ou trébucherait à chaque coin.</translation>
    </message>
    <message>
        <source>The figure walks to the corner, then spends the other {x - points[2].x} px on the flat. It ends at x = {x}.</source>
        <translation>Le personnage va jusqu’au coin, puis fait les {x - points[2].x} px restants sur le plat. Il finit à x = {x}.</translation>
    </message>
    <message>
        <source>Each straight segment gives one steady vy: {at[60].vy} on the gentle slope and {at[80].vy} on the steep one. The graph is not the hill.</source>
        <translation>Chaque segment donne un vy constant&#xa0;: {at[60].vy} sur la pente douce, {at[80].vy} sur la raide. La courbe n’est pas la colline.</translation>
    </message>
    <message>
        <source>The angle belongs to the ground, not to the figure.</source>
        <translation>L’angle est celui du sol, pas du personnage.</translation>
    </message>
    <message>
        <source>Any corner works that makes rise over run 4 to 3, as long as the corners stay in order.</source>
        <translation>Tout coin donnant 4 de montée pour 3 d’avancée convient, si les coins restent dans l’ordre.</translation>
    </message>
    <message>
        <source>Find a slope&apos;s angle from its rise and run.</source>
        <translation>Trouver l’angle d’une pente avec sa montée et son avancée.</translation>
    </message>
    <message>
        <source>Split a step along a slope with cosine and sine.</source>
        <translation>Décomposer un pas sur une pente avec cosinus et sinus.</translation>
    </message>
    <message>
        <source>Tell a velocity graph from the shape of the ground.</source>
        <translation>Distinguer une courbe de vitesse de la forme du sol.</translation>
    </message>
    <message>
        <source>Gradient as rise over run, and Pythagoras&apos; theorem.</source>
        <translation>La pente comme montée sur avancée, et le théorème de Pythagore.</translation>
    </message>
    <message>
        <source>vx and vy are a frame&apos;s whole move, so a frame that crosses a joint mixes two slopes. Corners must go from left to right.</source>
        <translation>vx et vy sont tout le déplacement d’une image&#xa0;: à une jonction, deux pentes se mélangent. Les coins doivent aller de gauche à droite.</translation>
    </message>
    <message>
        <source>Walk the hill with the arrow keys.</source>
        <translation>Parcourir la colline avec les flèches.</translation>
    </message>
    <message>
        <source>The flat top, and crossing a joint.</source>
        <translation>Le sommet plat, et le passage d’une jonction.</translation>
    </message>
    <message>
        <source>Sketch the velocity, then walk back.</source>
        <translation>Esquisser la vitesse, puis revenir.</translation>
    </message>
    <message>
        <source>A small platformer</source>
        <translation>Un petit jeu de plateforme</translation>
    </message>
    <message>
        <source>The cosine walk, the sine jump and slopes make a level to play. Reach the target.</source>
        <translation>Marche en cosinus, saut en sinus et pentes font un niveau à jouer. Atteins la cible.</translation>
    </message>
    <message>
        <source>Walk dial</source>
        <translation>Cadran marche</translation>
    </message>
    <message>
        <source>Jump dial</source>
        <translation>Cadran saut</translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation>Gagné&#xa0;!</translation>
    </message>
    <message>
        <source>The arctangent turns the slope into an angle: {angle}°.</source>
        <translation>L’arc tangente change la pente en angle&#xa0;: {angle}°.</translation>
    </message>
    <message>
        <source>See whether the figure has reached the target.</source>
        <translation>Regarde si le personnage a atteint la cible.</translation>
    </message>
    <message>
        <source>Move on to the next segment.</source>
        <translation>Passe au segment suivant.</translation>
    </message>
    <message>
        <source>Is it before the first segment?</source>
        <translation>Est-ce avant le premier segment&#xa0;?</translation>
    </message>
    <message>
        <source>Neither key is held. Is the dial leaning to the right?</source>
        <translation>Aucune touche tenue. L’aiguille penche-t-elle à droite&#xa0;?</translation>
    </message>
    <message>
        <source>Mark the win on the timeline.</source>
        <translation>Marque la victoire sur la frise.</translation>
    </message>
    <message>
        <source>Find what is under the feet before they move up or down.</source>
        <translation>Trouve ce qui est sous les pieds avant qu’ils montent ou descendent.</translation>
    </message>
    <message>
        <source>Find the ground below the figure.</source>
        <translation>Trouve le sol sous le personnage.</translation>
    </message>
    <message>
        <source>Start with the ground.</source>
        <translation>On part du sol.</translation>
    </message>
    <message>
        <source>Walk along the ground, however it slopes.</source>
        <translation>Suit le sol, quelle que soit sa pente.</translation>
    </message>
    <message>
        <source>The jump dial decides the height. This is for the air and for ledges.</source>
        <translation>L’aiguille du saut décide de la hauteur. Cela vaut en l’air et sur les plateformes.</translation>
    </message>
    <message>
        <source>Look at each of the other segments in turn.</source>
        <translation>Examine les autres segments tour à tour.</translation>
    </message>
    <message>
        <source>The level is won by touching the target.</source>
        <translation>On gagne en touchant la cible.</translation>
    </message>
    <message>
        <source>The floor is whatever the figure would land on.</source>
        <translation>L’appui est ce sur quoi le personnage atterrirait.</translation>
    </message>
    <message>
        <source>Finds the segment of ground below the figure.</source>
        <translation>Trouve le segment de sol sous le personnage.</translation>
    </message>
    <message>
        <source>The sine jump. On a ledge, the figure simply lands again in every frame.</source>
        <translation>Le saut en sinus. Sur une plateforme, le personnage atterrit de nouveau à chaque image.</translation>
    </message>
    <message>
        <source>Spends the pace along the ground, one segment at a time.</source>
        <translation>Parcourt le sol à cette allure, segment par segment.</translation>
    </message>
    <message>
        <source>This runs when the feet meet a ledge or come down on the ground.</source>
        <translation>S’exécute quand les pieds touchent une plateforme ou retombent au sol.</translation>
    </message>
    <message>
        <source>Finds the angle and the height of the ground below the figure.</source>
        <translation>Trouve l’angle et la hauteur du sol sous le personnage.</translation>
    </message>
    <message>
        <source>Answers true if the feet are on the ground.</source>
        <translation>Répond true si les pieds sont au sol.</translation>
    </message>
    <message>
        <source>Turns the walk dial, on the ground and in the air alike.</source>
        <translation>Tourne l’aiguille de marche, au sol comme en l’air.</translation>
    </message>
    <message>
        <source>The height of the ground here is {hill}.</source>
        <translation>Ici, la hauteur du sol est {hill}.</translation>
    </message>
    <message>
        <source>By Pythagoras: is the target less than 25 px away?</source>
        <translation>Par Pythagore&#xa0;: la cible est-elle à moins de 25 px&#xa0;?</translation>
    </message>
    <message>
        <source>Is this the first touch?</source>
        <translation>Est-ce le premier contact&#xa0;?</translation>
    </message>
    <message>
        <source>Is the figure heading right?</source>
        <translation>Le personnage va-t-il à droite&#xa0;?</translation>
    </message>
    <message>
        <source>Is the figure past this segment&apos;s left end?</source>
        <translation>Le personnage a-t-il passé le bout gauche de ce segment&#xa0;?</translation>
    </message>
    <message>
        <source>Stand the figure on the floor.</source>
        <translation>Pose le personnage sur l’appui.</translation>
    </message>
    <message>
        <source>The segment&apos;s left end.</source>
        <translation>Le bout gauche du segment.</translation>
    </message>
    <message>
        <source>When moving left, the corner ahead is the segment&apos;s left end.</source>
        <translation>Vers la gauche, le prochain coin est le bout gauche du segment.</translation>
    </message>
    <message>
        <source>The segment&apos;s right end.</source>
        <translation>Le bout droit du segment.</translation>
    </message>
    <message>
        <source>How far the figure is from the target, sideways.</source>
        <translation>La distance horizontale du personnage à la cible.</translation>
    </message>
    <message>
        <source>Measure that segment.</source>
        <translation>Mesure ce segment.</translation>
    </message>
    <message>
        <source>The cosine walk: the dial at {xf}° gives a pace of {pace}. Left is negative.</source>
        <translation>La marche en cosinus&#xa0;: l’aiguille à {xf}° donne une allure de {pace}. La gauche est négative.</translation>
    </message>
    <message>
        <source>Are the feet on something, and is the up key held? A jump needs both.</source>
        <translation>Les pieds posés, et la touche haut tenue ? Pour sauter, il faut les deux.</translation>
    </message>
    <message>
        <source>The corners of the ground, from left to right. Keep both ends at the same height.</source>
        <translation>Les coins du sol, de gauche à droite. Garde les deux bouts à la même hauteur.</translation>
    </message>
    <message>
        <source>Carry on along the last segment.</source>
        <translation>Continue sur le dernier segment.</translation>
    </message>
    <message>
        <source>Carry on along the first segment.</source>
        <translation>Continue sur le premier segment.</translation>
    </message>
    <message>
        <source>Start with the first segment.</source>
        <translation>Commence par le premier segment.</translation>
    </message>
    <message>
        <source>Then it is over this segment, or a later one.</source>
        <translation>Il est alors au-dessus de ce segment, ou d’un suivant.</translation>
    </message>
    <message>
        <source>Take the next segment, the way the figure is moving.</source>
        <translation>Prend le segment suivant, dans le sens de la marche.</translation>
    </message>
    <message>
        <source>The slope is rise over run.</source>
        <translation>La pente, c’est la montée sur l’avancée.</translation>
    </message>
    <message>
        <source>The top walking speed.</source>
        <translation>La vitesse de marche maximale.</translation>
    </message>
    <message>
        <source>Let the left and right keys turn the walk dial.</source>
        <translation>Les touches gauche et droite tournent l’aiguille de marche.</translation>
    </message>
    <message>
        <source>Walk as far as the corner.</source>
        <translation>Marche jusqu’au coin.</translation>
    </message>
    <message>
        <source>Walk whatever is left.</source>
        <translation>Parcourt ce qui reste.</translation>
    </message>
    <message>
        <source>Where the target is.</source>
        <translation>La position de la cible.</translation>
    </message>
    <message>
        <source>There are {to_go} px of ground to cover in this frame.</source>
        <translation>Il y a {to_go} px de sol à parcourir dans cette image.</translation>
    </message>
    <message>
        <source>With no slope to follow, the whole pace goes sideways.</source>
        <translation>Sans pente à suivre, toute l’allure est horizontale.</translation>
    </message>
    <message>
        <source>The sine of {yf}° says what share of {lift} to use.</source>
        <translation>Le sinus de {yf}° dit quelle part de {lift} utiliser.</translation>
    </message>
    <message>
        <source>way is −1 if the pace is to the left, and 1 otherwise.</source>
        <translation>way vaut −1 si l’allure va vers la gauche, et 1 sinon.</translation>
    </message>
    <message>
        <source>Does the segment end before the distance is used up?</source>
        <translation>Le segment finit-il avant la distance à parcourir&#xa0;?</translation>
    </message>
    <message>
        <source>This becomes true when the figure reaches the target.</source>
        <translation>Devient vrai quand le personnage atteint la cible.</translation>
    </message>
    <message>
        <source>The level is won.</source>
        <translation>Le niveau est gagné.</translation>
    </message>
    <message>
        <source>Come in again at the right edge.</source>
        <translation>Rentre par le bord droit.</translation>
    </message>
    <message>
        <source>Come in again at the left edge.</source>
        <translation>Rentre par le bord gauche.</translation>
    </message>
    <message>
        <source>Move sideways. way is −1 when moving left, which turns the step round.</source>
        <translation>Avance de côté. Vers la gauche, way vaut −1, ce qui inverse le pas.</translation>
    </message>
    <message>
        <source>The walk dial: an imagined angle whose cosine sets the pace.</source>
        <translation>L’aiguille de marche&#xa0;: un angle imaginé dont le cosinus règle l’allure.</translation>
    </message>
    <message>
        <source>Turn the dial {accel}° towards the right, but not past 0°.</source>
        <translation>Tourne l’aiguille de {accel}° à droite, sans dépasser 0°.</translation>
    </message>
    <message>
        <source>Turn the dial {accel}° towards the left, but not past 180°.</source>
        <translation>Tourne l’aiguille de {accel}° à gauche, sans dépasser 180°.</translation>
    </message>
    <message>
        <source>Start with the feet exactly on the ground.</source>
        <translation>Commence avec les pieds pile sur le sol.</translation>
    </message>
    <message>
        <source>Move up if vy is positive, and down if it is negative.</source>
        <translation>Monte si vy est positif, descend s’il est négatif.</translation>
    </message>
    <message>
        <source>The jump dial: an imagined angle whose sine sets the rise and fall.</source>
        <translation>L’aiguille de saut&#xa0;: un angle imaginé dont le sinus règle la montée et la chute.</translation>
    </message>
    <message>
        <source>Rest the jump dial where the sine is 0, so that a fall from here starts gently.</source>
        <translation>Met l’aiguille de saut là où le sinus est nul, pour qu’une chute commence en douceur.</translation>
    </message>
    <message>
        <source>Point the jump dial straight up, where the sine is 1.</source>
        <translation>Pointe l’aiguille de saut en haut, où le sinus vaut 1.</translation>
    </message>
    <message>
        <source>Turn the jump dial {step}° for the next frame, but never past 270°.</source>
        <translation>Tourne l’aiguille de saut de {step}° pour l’image suivante, sans dépasser 270°.</translation>
    </message>
    <message>
        <source>One leap</source>
        <translation>D’un bond</translation>
    </message>
    <message>
        <source>Three ideas make a game: a cosine to walk, a sine to jump, and the ground&apos;s angle for slopes.</source>
        <translation>Trois idées font un jeu&#xa0;: un cosinus pour marcher, un sinus pour sauter, l’angle du sol pour les pentes.</translation>
    </message>
    <message>
        <source>Ask the class to call out each idea as they see it.</source>
        <translation>Demander à la classe d’annoncer chaque idée en la voyant.</translation>
    </message>
    <message>
        <source>The figure is at top speed, and the hill is just ahead.</source>
        <translation>Le personnage est à pleine vitesse, juste avant la colline.</translation>
    </message>
    <message>
        <source>There are two cosines here: one of an imagined angle, and one of a real one.</source>
        <translation>Il y a deux cosinus ici&#xa0;: celui d’un angle imaginé et celui d’un angle réel.</translation>
    </message>
    <message>
        <source>The ground&apos;s angle is {angle}° and its cosine is {math.cos(math.rad(angle))}. So vx is {vx}, while vy is {vy}.</source>
        <translation>L’angle du sol est de {angle}° et son cosinus vaut {math.cos(math.rad(angle))}. Donc vx vaut {vx}, et vy {vy}.</translation>
    </message>
    <message>
        <source>A running jump, on level ground.</source>
        <translation>Un saut avec élan, sur le plat.</translation>
    </message>
    <message>
        <source>The two dials never read each other: sideways and upward motion are independent.</source>
        <translation>Les deux cadrans s’ignorent&#xa0;: les mouvements horizontal et vertical sont indépendants.</translation>
    </message>
    <message>
        <source>vx is {vx}. The figure jumps, and right stays held. What is vx at the top of the jump?</source>
        <translation>vx vaut {vx}. Le personnage saute, touche droite tenue. Que vaut vx au sommet du saut&#xa0;?</translation>
    </message>
    <message>
        <source>Only vy is zero at the top. The figure keeps moving sideways.</source>
        <translation>Seul vy est nul au sommet. Le personnage avance toujours de côté.</translation>
    </message>
    <message>
        <source>Above zero, but less than {vx}</source>
        <translation>Plus de zéro, mais moins de {vx}</translation>
    </message>
    <message>
        <source>A slope shares out the pace, but a jump has a dial of its own.</source>
        <translation>Une pente partage l’allure, mais un saut a son propre cadran.</translation>
    </message>
    <message>
        <source>More than {vx}</source>
        <translation>Plus de {vx}</translation>
    </message>
    <message>
        <source>The jump only changes vy, and the walk dial can turn no further.</source>
        <translation>Le saut ne change que vy, et l’aiguille de marche est déjà à fond.</translation>
    </message>
    <message>
        <source>The same jump, but now the right key is let go in mid-air.</source>
        <translation>Le même saut, mais on lâche la touche droite en plein vol.</translation>
    </message>
    <message>
        <source>A real jumper cannot brake in the air; games allow it because it feels fair.</source>
        <translation>En vrai, on ne freine pas en l’air&#xa0;; les jeux le permettent car cela semble juste.</translation>
    </message>
    <message>
        <source>vx is {speed} × cos xf. With no key, xf goes from {xf}° back to 90° at {accel}° a frame. Sketch vx until the landing.</source>
        <translation>vx vaut {speed} × cos xf. Sans touche, xf revient de {xf}° à 90°, à {accel}° par image. Esquisse vx jusqu’à l’atterrissage.</translation>
    </message>
    <message>
        <source>vx fades to {vx} just as it does on the ground, so the figure drops straight down at the end.</source>
        <translation>vx décroît jusqu’à {vx}, comme au sol&#xa0;: à la fin, le personnage tombe tout droit.</translation>
    </message>
    <message>
        <source>Ask why the floor is found before y changes: otherwise a fast fall could pass through the ledge.</source>
        <translation>Demander pourquoi l’appui est cherché avant de changer y&#xa0;: sinon, une chute rapide pourrait traverser la plateforme.</translation>
    </message>
    <message>
        <source>Have students match each part of the graph to a place on the stage.</source>
        <translation>Faire associer chaque partie de la courbe à un endroit de la scène.</translation>
    </message>
    <message>
        <source>Find the walk, the jump and the slope rule in a longer program.</source>
        <translation>Retrouver la marche, le saut et la règle des pentes dans un programme plus long.</translation>
    </message>
    <message>
        <source>Explain that sideways and upward motion are independent in a jump.</source>
        <translation>Expliquer que, dans un saut, les mouvements horizontal et vertical sont indépendants.</translation>
    </message>
    <message>
        <source>Tune a game by reasoning about its numbers.</source>
        <translation>Régler un jeu en raisonnant sur ses nombres.</translation>
    </message>
    <message>
        <source>The lessons on the cosine walk, the sine jump and walking on a hill.</source>
        <translation>Les leçons sur la marche en cosinus, le saut en sinus et la colline.</translation>
    </message>
    <message>
        <source>The jump&apos;s speed is called lift here, because speed belongs to the walk. The circle shows the jump dial in the air, and the walk dial otherwise.</source>
        <translation>Ici, la vitesse du saut s’appelle lift, car speed sert à la marche. Le cercle montre le cadran de saut en l’air, et sinon celui de marche.</translation>
    </message>
    <message>
        <source>Play the level with the arrow keys.</source>
        <translation>Jouer le niveau avec les flèches.</translation>
    </message>
    <message>
        <source>Predict the climb, the running jump and letting go.</source>
        <translation>Prévoir la montée, le saut avec élan et la touche lâchée.</translation>
    </message>
    <message>
        <source>Ledges, and reading the run from its graph.</source>
        <translation>Les plateformes, et lire l’essai sur sa courbe.</translation>
    </message>
    <message>
        <source>Move the ledges and the target, then swap levels.</source>
        <translation>Déplacer les plateformes et la cible, puis échanger les niveaux.</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Personnages</translation>
    </message>
    <message>
        <source>A skeleton on patrol</source>
        <translation>Un squelette en patrouille</translation>
    </message>
    <message>
        <source>It walks like a rook: across or up and down, never both. A coin decides each turn.</source>
        <translation>Il va comme une tour&#xa0;: en ligne ou en colonne, jamais les deux. Il tourne à pile ou face.</translation>
    </message>
    <message>
        <source>Frames to the next dash: {wait - travel}</source>
        <translation>Images avant le sprint&#xa0;: {wait - travel}</translation>
    </message>
    <message>
        <source>Rush off in a new direction. A surprise makes a character seem alive.</source>
        <translation>Fonce dans une autre direction. La surprise rend un personnage vivant.</translation>
    </message>
    <message>
        <source>How many pixels it covers in each frame of a dash.</source>
        <translation>Les pixels parcourus à chaque image d’un sprint.</translation>
    </message>
    <message>
        <source>It is not on a wall. Is it going up or down?</source>
        <translation>Il n’est pas sur un mur. Va-t-il à la verticale&#xa0;?</translation>
    </message>
    <message>
        <source>Has it passed the right wall? Standing exactly on the wall does not count.</source>
        <translation>A-t-il dépassé le mur droit&#xa0;? Être pile dessus ne compte pas.</translation>
    </message>
    <message>
        <source>Put it back on the right wall. Then the test is false in the next frame.</source>
        <translation>Remets-le sur le mur de droite. Le test sera alors faux à l’image suivante.</translation>
    </message>
    <message>
        <source>Is it on the right wall?</source>
        <translation>Est-il sur le mur droit&#xa0;?</translation>
    </message>
    <message>
        <source>Is it on the top wall?</source>
        <translation>Est-il sur le mur du haut&#xa0;?</translation>
    </message>
    <message>
        <source>Has it passed the bottom wall? Lower down means a larger y.</source>
        <translation>A-t-il dépassé le mur du bas&#xa0;? Plus bas, y est plus grand.</translation>
    </message>
    <message>
        <source>Is it on the bottom wall?</source>
        <translation>Est-il sur le mur du bas&#xa0;?</translation>
    </message>
    <message>
        <source>Mark this dash on the timeline.</source>
        <translation>Marque ce sprint sur la frise.</translation>
    </message>
    <message>
        <source>Mark this turn on the timeline.</source>
        <translation>Marque ce virage sur la frise.</translation>
    </message>
    <message>
        <source>Tosses a coin. The answer is 1 or −1, and each is as likely as the other.</source>
        <translation>Lance une pièce. Le résultat est 1 ou −1, à chances égales.</translation>
    </message>
    <message>
        <source>Picks a direction for a dash, which lasts until the next turn or dash.</source>
        <translation>Choisit la direction d’un sprint, qui dure jusqu’au prochain virage ou sprint.</translation>
    </message>
    <message>
        <source>Gives the skeleton a new velocity, and reports it.</source>
        <translation>Donne au squelette une nouvelle vitesse, et l’affiche.</translation>
    </message>
    <message>
        <source>Round r to the nearest whole number, 0 or 1. Is it 1?</source>
        <translation>Arrondit r à l’entier le plus proche, 0 ou 1. Est-ce 1&#xa0;?</translation>
    </message>
    <message>
        <source>Have {wait} frames gone by? Then it is time for a dash.</source>
        <translation>{wait} images ont-elles passé&#xa0;? Alors c’est l’heure du sprint.</translation>
    </message>
    <message>
        <source>Has it passed the left wall? Standing exactly on the wall does not count.</source>
        <translation>A-t-il dépassé le mur gauche&#xa0;? Être pile dessus ne compte pas.</translation>
    </message>
    <message>
        <source>Put it back on the left wall. Then the test is false in the next frame.</source>
        <translation>Remets-le sur le mur de gauche. Le test sera alors faux à l’image suivante.</translation>
    </message>
    <message>
        <source>Is it on the left wall?</source>
        <translation>Est-il sur le mur gauche&#xa0;?</translation>
    </message>
    <message>
        <source>Has it passed the top wall? Higher up means a smaller y.</source>
        <translation>A-t-il dépassé le mur du haut&#xa0;? Plus haut, y est plus petit.</translation>
    </message>
    <message>
        <source>The side walls: the smallest and the largest x allowed.</source>
        <translation>Les murs latéraux&#xa0;: le plus petit et le plus grand x permis.</translation>
    </message>
    <message>
        <source>A random number from 0 up to 1.</source>
        <translation>Un nombre au hasard entre 0 et 1.</translation>
    </message>
    <message>
        <source>Write the place and the new velocity to the output.</source>
        <translation>Écrit la position et la nouvelle vitesse dans la sortie.</translation>
    </message>
    <message>
        <source>Write the place and the new velocity to the output. Such a record helps to find bugs.</source>
        <translation>Écrit la position et la nouvelle vitesse dans la sortie. Ce journal aide à trouver les bugs.</translation>
    </message>
    <message>
        <source>A negative velocity: left or up.</source>
        <translation>Une vitesse négative&#xa0;: à gauche ou en haut.</translation>
    </message>
    <message>
        <source>A positive velocity: right or down.</source>
        <translation>Une vitesse positive&#xa0;: à droite ou en bas.</translation>
    </message>
    <message>
        <source>How many pixels the skeleton walks in each frame.</source>
        <translation>Les pixels que le squelette parcourt par image.</translation>
    </message>
    <message>
        <source>The other two walls: the smallest and the largest y allowed.</source>
        <translation>Les deux autres murs&#xa0;: le plus petit et le plus grand y permis.</translation>
    </message>
    <message>
        <source>Runs once in every frame. Move, check the walls, then count towards a dash.</source>
        <translation>S’exécute à chaque image. Bouger, tester les murs, puis compter jusqu’au sprint.</translation>
    </message>
    <message>
        <source>Start counting the frames towards the next dash.</source>
        <translation>Commence à compter les images jusqu’au prochain sprint.</translation>
    </message>
    <message>
        <source>Count this frame. Meeting a wall does not reset the count.</source>
        <translation>Compte cette image. Un mur ne remet pas le compte à zéro.</translation>
    </message>
    <message>
        <source>Stop going across, and walk up or down the wall. The coin picks which.</source>
        <translation>Cesse d’aller de côté, et longe le mur vers le haut ou le bas. La pièce choisit.</translation>
    </message>
    <message>
        <source>Dash to the left, away from the wall.</source>
        <translation>Sprinte à gauche, loin du mur.</translation>
    </message>
    <message>
        <source>Dash up, away from the wall.</source>
        <translation>Sprinte vers le haut, loin du mur.</translation>
    </message>
    <message>
        <source>Dash off at a right angle. The coin picks up or down.</source>
        <translation>Sprinte à angle droit. La pièce choisit haut ou bas.</translation>
    </message>
    <message>
        <source>Dash down, away from the wall.</source>
        <translation>Sprinte vers le bas, loin du mur.</translation>
    </message>
    <message>
        <source>Dash off at a right angle. The coin picks left or right.</source>
        <translation>Sprinte à angle droit. La pièce choisit gauche ou droite.</translation>
    </message>
    <message>
        <source>Dash to the right, away from the wall.</source>
        <translation>Sprinte à droite, loin du mur.</translation>
    </message>
    <message>
        <source>How many frames pass between one dash and the next.</source>
        <translation>Le nombre d’images entre deux sprints.</translation>
    </message>
    <message>
        <source>How far the skeleton&apos;s middle starts from the left of the stage.</source>
        <translation>Le départ du milieu du squelette, depuis la gauche de la scène.</translation>
    </message>
    <message>
        <source>Take one step across. While vx is 0, x stays the same.</source>
        <translation>Fait un pas de côté. Tant que vx vaut 0, x ne change pas.</translation>
    </message>
    <message>
        <source>How far its middle starts from the top of the stage.</source>
        <translation>Le départ de son milieu, depuis le haut de la scène.</translation>
    </message>
    <message>
        <source>Take one step up or down. While vy is 0, y stays the same.</source>
        <translation>Fait un pas vertical. Tant que vy vaut 0, y ne change pas.</translation>
    </message>
    <message>
        <source>No snap</source>
        <translation>Sans recalage</translation>
    </message>
    <message>
        <source>It turns but is not put back on the wall, so it turns again in every frame. It catches in the wall, then staggers off the stage.</source>
        <translation>Il tourne sans être remis sur le mur, donc il retourne à chaque image. Il se coince, puis titube hors de la scène.</translation>
    </message>
    <message>
        <source>Clockwise</source>
        <translation>Sens horaire</translation>
    </message>
    <message>
        <source>Each wall has a fixed direction in place of the coin, so the skeleton always walks round clockwise.</source>
        <translation>Chaque mur a un sens fixe au lieu de la pièce&#xa0;: le squelette tourne toujours dans le sens horaire.</translation>
    </message>
    <message>
        <source>On the bottom wall, clockwise is to the left.</source>
        <translation>Sur le mur du bas, le sens horaire va à gauche.</translation>
    </message>
    <message>
        <source>On the left wall, clockwise is up.</source>
        <translation>Sur le mur gauche, le sens horaire monte.</translation>
    </message>
    <message>
        <source>On the right wall, clockwise is down.</source>
        <translation>Sur le mur droit, le sens horaire descend.</translation>
    </message>
    <message>
        <source>On the top wall, clockwise is to the right.</source>
        <translation>Sur le mur du haut, le sens horaire va à droite.</translation>
    </message>
    <message>
        <source>It never moves diagonally: ask which chess piece moves like that.</source>
        <translation>Il ne va jamais en diagonale&#xa0;: demander quelle pièce d’échecs se déplace ainsi.</translation>
    </message>
    <message>
        <source>The skeleton walks right. At the wall it will turn to walk along it.</source>
        <translation>Le squelette va à droite. Au mur, il tournera pour le longer.</translation>
    </message>
    <message>
        <source>Many will draw a negative vx, as for a bouncing ball.</source>
        <translation>Beaucoup dessineront un vx négatif, comme pour un rebond.</translation>
    </message>
    <message>
        <source>Now x is {x} and vx is {vx}. The wall is at {right}. Sketch vx for the next 40 frames.</source>
        <translation>x vaut {x} et vx {vx}. Le mur est à {right}. Esquisse vx pour les 40 images suivantes.</translation>
    </message>
    <message>
        <source>vx drops from {start.vx} to {vx}, and the graph of x goes flat. The skeleton still walks, but only y changes.</source>
        <translation>vx tombe de {start.vx} à {vx}, et la courbe de x devient plate. Le squelette marche encore, mais seul y change.</translation>
    </message>
    <message>
        <source>One more step will take the skeleton past the right wall.</source>
        <translation>Encore un pas, et le squelette dépassera le mur droit.</translation>
    </message>
    <message>
        <source>Trace the frame on paper first: x changes twice.</source>
        <translation>Suivre d’abord l’image sur papier&#xa0;: x change deux fois.</translation>
    </message>
    <message>
        <source>x is {x}, vx is {vx} and right is {right}. What is x at the end of the next frame?</source>
        <translation>x vaut {x}, vx {vx} et right {right}. Que vaut x à la fin de l’image suivante&#xa0;?</translation>
    </message>
    <message>
        <source>The step takes x to {before.x + before.vx}, past the wall. Then x = right puts it back on {x}.</source>
        <translation>Le pas porte x à {before.x + before.vx}, après le mur. Puis x = right le ramène à {x}.</translation>
    </message>
    <message>
        <source>Up or down? A random number is rounded to 0 or 1, like a tossed coin. This time vy becomes {at[36].vy}.</source>
        <translation>Haut ou bas&#xa0;? Un nombre au hasard est arrondi à 0 ou 1, comme à pile ou face. Cette fois, vy devient {at[36].vy}.</translation>
    </message>
    <message>
        <source>In a corner the coin may point into a wall; it is then simply tossed again in the next frame.</source>
        <translation>Dans un coin, la pièce peut désigner un mur&#xa0;; elle est alors relancée à l’image suivante.</translation>
    </message>
    <message>
        <source>{wait} frames have gone by, so it is time for a dash.</source>
        <translation>{wait} images ont passé&#xa0;: c’est l’heure du sprint.</translation>
    </message>
    <message>
        <source>Read dash() from the top: the first true test wins.</source>
        <translation>Lire dash() depuis le haut&#xa0;: le premier test vrai l’emporte.</translation>
    </message>
    <message>
        <source>It dashes away from the wall. y grows downward, so vy is positive: {vy}.</source>
        <translation>Il s’éloigne du mur. y croît vers le bas, donc vy est positif&#xa0;: {vy}.</translation>
    </message>
    <message>
        <source>vx = {-dash_speed}, vy = 0</source>
        <translation>vx = {-dash_speed}, vy = 0</translation>
    </message>
    <message>
        <source>A dash does not carry on along a wall. It leaves the wall.</source>
        <translation>Un sprint ne longe pas le mur. Il le quitte.</translation>
    </message>
    <message>
        <source>vx = 0, vy = {-dash_speed}</source>
        <translation>vx = 0, vy = {-dash_speed}</translation>
    </message>
    <message>
        <source>A negative vy goes up, into the wall.</source>
        <translation>Un vy négatif monte, dans le mur.</translation>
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
        <translation>Ce serait une diagonale. L’un des deux vaut toujours 0.</translation>
    </message>
    <message>
        <source>A bug: this code turns at a wall, but does not put the skeleton back.</source>
        <translation>Un bug&#xa0;: ce code tourne au mur, mais n’y remet pas le squelette.</translation>
    </message>
    <message>
        <source>Ask whether x &gt; right is true or false in the next frame, and in the one after.</source>
        <translation>Demander si x &gt; right est vrai ou faux à l’image suivante, puis à celle d’après.</translation>
    </message>
    <message>
        <source>x stays at {x}, so x &gt; right is true in every frame. Each time, the coin is tossed again.</source>
        <translation>x reste à {x}, donc x &gt; right est vrai à chaque image. Chaque fois, la pièce est relancée.</translation>
    </message>
    <message>
        <source>It walks smoothly along the wall</source>
        <translation>Il longe tranquillement le mur</translation>
    </message>
    <message>
        <source>It is still past the wall, so it turns again in the very next frame.</source>
        <translation>Il dépasse toujours le mur&#xa0;: il tourne de nouveau dès l’image suivante.</translation>
    </message>
    <message>
        <source>It shakes up and down in the wall</source>
        <translation>Il tremble de haut en bas dans le mur</translation>
    </message>
    <message>
        <source>It walks back into the room</source>
        <translation>Il revient dans la salle</translation>
    </message>
    <message>
        <source>The turn made vx 0, so x cannot shrink.</source>
        <translation>Le virage a mis vx à 0&#xa0;: x ne peut pas diminuer.</translation>
    </message>
    <message>
        <source>It stands still</source>
        <translation>Il reste immobile</translation>
    </message>
    <message>
        <source>Only vx is 0. Every turn gives it a vy.</source>
        <translation>Seul vx vaut 0. Chaque virage lui donne un vy.</translation>
    </message>
    <message>
        <source>Hunt the bug with print. Each line shows x, y, vx and vy at a turn. One wall, so many turns, and x is always {x}!</source>
        <translation>Traque le bug avec print. Chaque ligne montre x, y, vx et vy à un virage. Un mur, tant de virages, et x vaut toujours {x}&#xa0;!</translation>
    </message>
    <message>
        <source>The correct code prints one line here; a repeated line points to a test that stays true.</source>
        <translation>Le bon code n’affiche ici qu’une ligne&#xa0;; une ligne répétée trahit un test qui reste vrai.</translation>
    </message>
    <message>
        <source>It gets worse. Caught in the top wall too, it is given a random vx in every frame, and staggers off the stage.</source>
        <translation>Ça empire. Coincé aussi dans le mur du haut, il reçoit un vx au hasard à chaque image, et titube hors de la scène.</translation>
    </message>
    <message>
        <source>Have students draw an arrow on each wall and write its vx and vy before they type.</source>
        <translation>Faire dessiner une flèche sur chaque mur, avec ses vx et vy, avant de taper.</translation>
    </message>
    <message>
        <source>Explain why a character must be put back after passing a wall.</source>
        <translation>Expliquer pourquoi il faut recaler un personnage qui a dépassé un mur.</translation>
    </message>
    <message>
        <source>Use printed output to find a bug.</source>
        <translation>Trouver un bug grâce à la sortie affichée.</translation>
    </message>
    <message>
        <source>Velocity as a step in each frame.</source>
        <translation>La vitesse comme un pas par image.</translation>
    </message>
    <message>
        <source>Watch the patrol and guess its rules.</source>
        <translation>Observer la patrouille et deviner ses règles.</translation>
    </message>
    <message>
        <source>Predict a turn and a dash.</source>
        <translation>Prévoir un virage et un sprint.</translation>
    </message>
    <message>
        <source>Hunt the bug with the output.</source>
        <translation>Traquer le bug avec la sortie.</translation>
    </message>
    <message>
        <source>Challenge: a clockwise patrol.</source>
        <translation>Défi&#xa0;: une patrouille en sens horaire.</translation>
    </message>
    <message>
        <source>Discuss which guard seems more alive, and why.</source>
        <translation>Débat&#xa0;: quel garde semble le plus vivant, et pourquoi&#xa0;?</translation>
    </message>
    <message>
        <source>Wandering at random</source>
        <translation>Errer au hasard</translation>
    </message>
    <message>
        <source>Small random changes to the velocity make a path that looks alive.</source>
        <translation>De petits changements de vitesse au hasard font un trajet qui semble vivant.</translation>
    </message>
    <message>
        <source>If the ball has left, mirror it back inside.</source>
        <translation>Si la balle est sortie, le miroir la ramène.</translation>
    </message>
    <message>
        <source>Makes a random change of velocity. It is as likely to be negative as positive.</source>
        <translation>Crée une variation de vitesse au hasard. Elle a autant de chances d’être négative que positive.</translation>
    </message>
    <message>
        <source>What happens at an edge: &quot;wrap&quot; crosses to the other side. Any other word bounces.</source>
        <translation>L’effet d’un bord&#xa0;: &quot;wrap&quot; reboucle de l’autre côté. Tout autre mot fait rebondir.</translation>
    </message>
    <message>
        <source>Mark this crossing on the timeline.</source>
        <translation>Marque ce passage sur la frise.</translation>
    </message>
    <message>
        <source>Keeps the ball in by turning it round at the edges.</source>
        <translation>Retient la balle en la renvoyant aux bords.</translation>
    </message>
    <message>
        <source>Reflects a position in the edge that it has passed. It works for x and for y.</source>
        <translation>Reflète une position par rapport au bord dépassé. Marche pour x et pour y.</translation>
    </message>
    <message>
        <source>Joins opposite edges. The velocity does not change.</source>
        <translation>Relie les bords opposés. La vitesse ne change pas.</translation>
    </message>
    <message>
        <source>The bottom edge. y stays between 0 and this.</source>
        <translation>Le bord du bas. y reste entre 0 et ce nombre.</translation>
    </message>
    <message>
        <source>Which edge rule is chosen? Any other word means bounce.</source>
        <translation>Quelle règle de bord est choisie&#xa0;? Tout autre mot fait rebondir.</translation>
    </message>
    <message>
        <source>Nudge vx in this frame? The chance is 1 in {freq}, so a higher freq is rarer.</source>
        <translation>Pousser vx à cette image&#xa0;? 1 chance sur {freq}&#xa0;: plus freq est grand, plus c’est rare.</translation>
    </message>
    <message>
        <source>Nudge vy in this frame? It has its own chance of 1 in {freq}.</source>
        <translation>Pousser vy à cette image&#xa0;? Il a lui aussi 1 chance sur {freq}.</translation>
    </message>
    <message>
        <source>Was it the edge at 0?</source>
        <translation>Était-ce le bord à 0&#xa0;?</translation>
    </message>
    <message>
        <source>Is the centre past the left edge or the right edge?</source>
        <translation>Le centre dépasse-t-il le bord gauche ou droit&#xa0;?</translation>
    </message>
    <message>
        <source>Is the centre past the top edge or the bottom edge?</source>
        <translation>Le centre dépasse-t-il le bord du haut ou du bas&#xa0;?</translation>
    </message>
    <message>
        <source>The biggest nudge. dv is short for a change in velocity.</source>
        <translation>La plus forte poussée. dv veut dire variation de vitesse.</translation>
    </message>
    <message>
        <source>Doubling gives 0 to 2. Taking away 1 gives −1 to 1.</source>
        <translation>Doubler donne de 0 à 2. Retirer 1 donne de −1 à 1.</translation>
    </message>
    <message>
        <source>Reflect in 0: for example, −3 becomes 3.</source>
        <translation>Reflète par rapport à 0&#xa0;: −3 devient 3, par exemple.</translation>
    </message>
    <message>
        <source>Reflect in the far edge: 3 past it becomes 3 short of it.</source>
        <translation>Reflète par rapport à l’autre bord&#xa0;: 3 après devient 3 avant.</translation>
    </message>
    <message>
        <source>Stretch that range, so that it runs from {-max_dv} to {max_dv}.</source>
        <translation>Étire cet intervalle, pour aller de {-max_dv} à {max_dv}.</translation>
    </message>
    <message>
        <source>random() is 0 to 1. Doubled, it is 0 to 2. Less 1, it is −1 to 1. Then max_dv scales it.</source>
        <translation>random() va de 0 à 1. Doublé, de 0 à 2. Moins 1, de −1 à 1. Puis on multiplie par max_dv.</translation>
    </message>
    <message>
        <source>Reverse the velocity across.</source>
        <translation>Inverse la vitesse horizontale.</translation>
    </message>
    <message>
        <source>Add a random amount between {-max_dv} and {max_dv} to vx.</source>
        <translation>Ajoute à vx un nombre au hasard entre {-max_dv} et {max_dv}.</translation>
    </message>
    <message>
        <source>A new random number gives a vy between {-max_dv} and {max_dv}.</source>
        <translation>Un nouveau tirage donne un vy entre {-max_dv} et {max_dv}.</translation>
    </message>
    <message>
        <source>Runs once in every frame. Move, perhaps nudge the velocity, then deal with the edges.</source>
        <translation>S’exécute à chaque image. Bouger, changer peut-être un peu la vitesse, puis traiter les bords.</translation>
    </message>
    <message>
        <source>Reverse the vertical velocity.</source>
        <translation>Inverse la vitesse verticale.</translation>
    </message>
    <message>
        <source>The same limit for vy. Unlike %, fmod keeps a negative velocity negative.</source>
        <translation>Même limite pour vy. Contrairement à %, fmod laisse négative une vitesse négative.</translation>
    </message>
    <message>
        <source>Add a random amount between {-max_dv} and {max_dv} to vy.</source>
        <translation>Ajoute à vy un nombre au hasard entre {-max_dv} et {max_dv}.</translation>
    </message>
    <message>
        <source>Keep the remainder after dividing by {max_v}. It keeps its sign, and passing the limit is a sudden drop.</source>
        <translation>Garde le reste de la division par {max_v}. Il garde son signe, et passer la limite le fait chuter d’un coup.</translation>
    </message>
    <message>
        <source>Is the centre past the left or right edge? Repeat until it is inside.</source>
        <translation>Le centre dépasse-t-il à gauche ou à droite&#xa0;? Répète jusqu’à ce qu’il soit dedans.</translation>
    </message>
    <message>
        <source>Is the centre past the top or bottom edge? Repeat until it is inside.</source>
        <translation>Le centre dépasse-t-il en haut ou en bas&#xa0;? Répète jusqu’à ce qu’il soit dedans.</translation>
    </message>
    <message>
        <source>The right edge. x stays between 0 and this.</source>
        <translation>Le bord droit. x reste entre 0 et ce nombre.</translation>
    </message>
    <message>
        <source>If the ball has left, bring it in on the opposite side.</source>
        <translation>Si la balle est sortie, elle rentre du côté opposé.</translation>
    </message>
    <message>
        <source>How far the ball&apos;s centre starts from the left edge.</source>
        <translation>Le départ du centre de la balle, depuis le bord gauche.</translation>
    </message>
    <message>
        <source>Put the ball back by as much as it went past the edge.</source>
        <translation>Ramène la balle d’autant qu’elle a dépassé le bord.</translation>
    </message>
    <message>
        <source>% adds or takes away {width}, so it comes in on the far side by as much as it went out.</source>
        <translation>% ajoute ou retire {width}&#xa0;: elle rentre en face d’autant qu’elle était sortie.</translation>
    </message>
    <message>
        <source>Move across. Chance never changes the position itself, only the velocity.</source>
        <translation>Avance de côté. Le hasard ne change jamais la position, seulement la vitesse.</translation>
    </message>
    <message>
        <source>How far the ball&apos;s centre starts from the top edge.</source>
        <translation>Le départ du centre de la balle, depuis le bord du haut.</translation>
    </message>
    <message>
        <source>% adds or takes away {height}, so it comes in on the far side by as much as it went out.</source>
        <translation>% ajoute ou retire {height}&#xa0;: elle rentre en face d’autant qu’elle était sortie.</translation>
    </message>
    <message>
        <source>Move up or down by vy.</source>
        <translation>Monte ou descend de vy.</translation>
    </message>
    <message>
        <source>Clamp</source>
        <translation>Plafonner</translation>
    </message>
    <message>
        <source>The velocity is held at the limit instead of dropping to a remainder. The graph gets flat tops, and the ball stays fast for longer.</source>
        <translation>La vitesse reste à la limite au lieu de tomber à un reste. La courbe a des plateaux, et la balle reste rapide plus longtemps.</translation>
    </message>
    <message>
        <source>Take the larger of the two, so vx cannot go below {-max_v}.</source>
        <translation>Prend le plus grand des deux&#xa0;: vx ne descend pas sous {-max_v}.</translation>
    </message>
    <message>
        <source>Take the smaller of the two, so vx cannot go above {max_v}.</source>
        <translation>Prend le plus petit des deux&#xa0;: vx ne dépasse pas {max_v}.</translation>
    </message>
    <message>
        <source>Take the larger of the two, so vy cannot go below {-max_v}.</source>
        <translation>Prend le plus grand des deux&#xa0;: vy ne descend pas sous {-max_v}.</translation>
    </message>
    <message>
        <source>Take the smaller of the two, so vy cannot go above {max_v}.</source>
        <translation>Prend le plus petit des deux&#xa0;: vy ne dépasse pas {max_v}.</translation>
    </message>
    <message>
        <source>Flip only</source>
        <translation>Inversion seule</translation>
    </message>
    <message>
        <source>The velocity turns but the ball is not put back. If one step does not get it inside, it turns again and again, stuck outside.</source>
        <translation>La vitesse s’inverse, mais la balle n’est pas ramenée. Si un pas ne suffit pas, elle se retourne sans fin, coincée dehors.</translation>
    </message>
    <message>
        <source>Turns the velocity whenever the ball is outside, but never puts the ball back.</source>
        <translation>Inverse la vitesse dès que la balle est dehors, sans jamais la ramener.</translation>
    </message>
    <message>
        <source>Reverse vx, even if the ball was already heading back in.</source>
        <translation>Inverse vx, même si la balle revenait déjà.</translation>
    </message>
    <message>
        <source>Reverse vy, even if the ball was already heading back in.</source>
        <translation>Inverse vy, même si la balle revenait déjà.</translation>
    </message>
    <message>
        <source>Wrong wrap</source>
        <translation>Mal rebouclé</translation>
    </message>
    <message>
        <source>It wraps with width − x, so −3 becomes 553, not 547. That is still outside, and the ball can flicker from side to side.</source>
        <translation>On reboucle avec width − x&#xa0;: −3 devient 553, pas 547. C’est encore dehors, et la balle peut clignoter d’un côté à l’autre.</translation>
    </message>
    <message>
        <source>The ball goes to the far side, but lands outside by as much as it was outside before.</source>
        <translation>La balle passe en face, mais reste dehors d’autant qu’avant.</translation>
    </message>
    <message>
        <source>The same mistake for y: the ball lands outside the far edge.</source>
        <translation>Même erreur pour y&#xa0;: la balle arrive derrière le bord opposé.</translation>
    </message>
    <message>
        <source>Tube</source>
        <translation>Tube</translation>
    </message>
    <message>
        <source>In wrap(), y is mirrored and vy is turned. The ball crosses the sides but bounces off the top and the bottom.</source>
        <translation>Dans wrap(), y est reflété et vy inversé. La balle traverse les côtés, mais rebondit en haut et en bas.</translation>
    </message>
    <message>
        <source>Joins the left and right edges, but bounces off the top and the bottom.</source>
        <translation>Relie les bords gauche et droit, mais rebondit en haut et en bas.</translation>
    </message>
    <message>
        <source>Nobody is steering this ball. Now and then, chance gives its velocity a small nudge.</source>
        <translation>Personne ne dirige cette balle. De temps en temps, le hasard donne une petite poussée à sa vitesse.</translation>
    </message>
    <message>
        <source>Ask what it looks like: a fly, a fish, a speck of dust?</source>
        <translation>Demander à quoi elle fait penser&#xa0;: une mouche, un poisson, une poussière&#xa0;?</translation>
    </message>
    <message>
        <source>Put r = 0, 0.5 and 1 through the formula on the board.</source>
        <translation>Au tableau, appliquer la formule à r = 0, 0.5 et 1.</translation>
    </message>
    <message>
        <source>The nudge is (r * 2 - 1) * max_dv, and max_dv is {max_dv}. What range can it have?</source>
        <translation>La poussée vaut (r * 2 - 1) * max_dv, et max_dv vaut {max_dv}. Dans quel intervalle est-elle&#xa0;?</translation>
    </message>
    <message>
        <source>r * 2 is 0 to 2. Less 1, it is −1 to 1. Times {max_dv}, it is {-max_dv} to {max_dv}. This nudge was {vx - before.vx}.</source>
        <translation>r * 2 va de 0 à 2. Moins 1, de −1 à 1. Fois {max_dv}, de {-max_dv} à {max_dv}. Cette poussée valait {vx - before.vx}.</translation>
    </message>
    <message>
        <source>0 to {max_dv}</source>
        <translation>De 0 à {max_dv}</translation>
    </message>
    <message>
        <source>Try r = 0: the bracket is −1, so a nudge can be negative.</source>
        <translation>Essaie r = 0&#xa0;: la parenthèse vaut −1, donc une poussée peut être négative.</translation>
    </message>
    <message>
        <source>−1 to {2 * max_dv - 1}</source>
        <translation>De −1 à {2 * max_dv - 1}</translation>
    </message>
    <message>
        <source>The bracket comes first, so the −1 is multiplied too.</source>
        <translation>La parenthèse passe d’abord&#xa0;: le −1 est multiplié aussi.</translation>
    </message>
    <message>
        <source>{-2 * max_dv} to {2 * max_dv}</source>
        <translation>De {-2 * max_dv} à {2 * max_dv}</translation>
    </message>
    <message>
        <source>Try r = 1: the bracket is only 1.</source>
        <translation>Essaie r = 1&#xa0;: la parenthèse ne vaut que 1.</translation>
    </message>
    <message>
        <source>{-max_dv} to {max_dv}</source>
        <translation>De {-max_dv} à {max_dv}</translation>
    </message>
    <message>
        <source>Each jump in vx is a nudge. In between, vx is flat and the graph of x is straight. The position itself never jumps.</source>
        <translation>Chaque saut de vx est une poussée. Entre deux, vx est plat et la courbe de x est droite. La position ne saute jamais.</translation>
    </message>
    <message>
        <source>Link each level of vx to a slope of x.</source>
        <translation>Relier chaque palier de vx à une pente de x.</translation>
    </message>
    <message>
        <source>It wiggles more often</source>
        <translation>Il zigzague plus souvent</translation>
    </message>
    <message>
        <source>Dividing by a bigger number makes the chance smaller.</source>
        <translation>Diviser par un plus grand nombre réduit la probabilité.</translation>
    </message>
    <message>
        <source>It has longer straight stretches</source>
        <translation>Ses lignes droites s’allongent</translation>
    </message>
    <message>
        <source>Each nudge is bigger</source>
        <translation>Chaque poussée est plus forte</translation>
    </message>
    <message>
        <source>max_dv sets the size of a nudge. freq only sets how often one comes.</source>
        <translation>max_dv règle la force d’une poussée. freq ne règle que leur rythme.</translation>
    </message>
    <message>
        <source>A nudge has just pushed vx past the limit, max_v.</source>
        <translation>Une poussée vient de porter vx au-delà de la limite, max_v.</translation>
    </message>
    <message>
        <source>Ask about −9 as well: with a limit of 8, fmod gives −1, but % would give 7.</source>
        <translation>Demander aussi pour −9&#xa0;: avec une limite de 8, fmod donne −1, mais % donnerait 7.</translation>
    </message>
    <message>
        <source>With edge = &quot;wrap&quot;, the ball leaves on one side and comes in on the other. Its velocity carries on as before.</source>
        <translation>Avec edge = &quot;wrap&quot;, la balle sort d’un côté et rentre de l’autre. Sa vitesse ne change pas.</translation>
    </message>
    <message>
        <source>The break in the position graph is not a burst of speed: look at vy.</source>
        <translation>La coupure de la courbe de position n’est pas une pointe de vitesse&#xa0;: regarder vy.</translation>
    </message>
    <message>
        <source>Someone has written the wrap as x = width - x.</source>
        <translation>Quelqu’un a écrit le rebouclage ainsi&#xa0;: x = width - x.</translation>
    </message>
    <message>
        <source>Afterwards, play the Wrong wrap variant to see the ball flicker between the sides.</source>
        <translation>Lire ensuite la variante Mal rebouclé pour voir la balle clignoter d’un côté à l’autre.</translation>
    </message>
    <message>
        <source>It moves to {start.x + start.vx}. Taking away a negative adds, so x is {x}: still outside! x % width gives {(start.x + start.vx) % width}.</source>
        <translation>Elle va à {start.x + start.vx}. Soustraire un négatif ajoute, donc x vaut {x}&#xa0;: encore dehors&#xa0;! x % width donne {(start.x + start.vx) % width}.</translation>
    </message>
    <message>
        <source>This bounce turns vy but does not put the ball back. If one step does not get it inside, vy turns again in every frame.</source>
        <translation>Ce rebond inverse vy sans ramener la balle. Si un pas ne suffit pas à rentrer, vy s’inverse à chaque image.</translation>
    </message>
    <message>
        <source>A nudge made the step back shorter than the step out; most seeds hide this bug for a long time.</source>
        <translation>Une poussée a rendu le pas de retour plus court que l’aller&#xa0;; la plupart des graines cachent longtemps ce bug.</translation>
    </message>
    <message>
        <source>The two lines that are needed are already in bounce().</source>
        <translation>Les deux lignes utiles sont déjà dans bounce().</translation>
    </message>
    <message>
        <source>Turn a random number from 0 to 1 into a range on both sides of 0.</source>
        <translation>Changer un tirage de 0 à 1 en un intervalle autour de 0.</translation>
    </message>
    <message>
        <source>Compare bouncing with wrapping at an edge.</source>
        <translation>Comparer le rebond et le rebouclage à un bord.</translation>
    </message>
    <message>
        <source>Velocity, and the mirror bounce.</source>
        <translation>La vitesse, et le rebond miroir.</translation>
    </message>
    <message>
        <source>Remainders, and taking away a negative number.</source>
        <translation>Les restes, et soustraire un nombre négatif.</translation>
    </message>
    <message>
        <source>Watch the ball and describe its path.</source>
        <translation>Observer la balle et décrire son trajet.</translation>
    </message>
    <message>
        <source>Work out the size and the chance of a nudge.</source>
        <translation>Calculer la force et la probabilité d’une poussée.</translation>
    </message>
    <message>
        <source>Wrapping, and two bugs at the edge.</source>
        <translation>Le rebouclage, et deux bugs au bord.</translation>
    </message>
    <message>
        <source>Challenge, then use the sliders to make a fly or a fish.</source>
        <translation>Le défi, puis créer une mouche ou un poisson avec les curseurs.</translation>
    </message>
    <message>
        <source>One rule, many bodies</source>
        <translation>Une règle, mille objets</translation>
    </message>
    <message>
        <source>One function moves up to a thousand boxes. Each box keeps its own numbers.</source>
        <translation>Une seule fonction déplace jusqu’à mille boîtes. Chacune garde ses propres nombres.</translation>
    </message>
    <message>
        <source>updates</source>
        <translation>mises à jour</translation>
    </message>
    <message>
        <source>A second behaviour: spin in every frame, moving or not. % starts again after a full turn.</source>
        <translation>Un second comportement&#xa0;: tourner à chaque image, même sur place. % repart de 0 après un tour.</translation>
    </message>
    <message>
        <source>It starts upright.</source>
        <translation>Elle est droite au départ.</translation>
    </message>
    <message>
        <source>Its clock starts empty.</source>
        <translation>Son horloge est vide au départ.</translation>
    </message>
    <message>
        <source>Fill this box&apos;s clock by its own rate. A higher rate fills it sooner.</source>
        <translation>Remplit l’horloge de cette boîte à sa cadence. Plus rate est grand, plus ça va vite.</translation>
    </message>
    <message>
        <source>Spend 30 on this update. Anything left over counts towards the next one.</source>
        <translation>Dépense 30 pour cette mise à jour. Le reste compte pour la suivante.</translation>
    </message>
    <message>
        <source>Pick one of the two edge rules for this box.</source>
        <translation>Choisit l’une des deux règles de bord pour cette boîte.</translation>
    </message>
    <message>
        <source>Its own biggest nudge: some boxes are more restless than others.</source>
        <translation>Sa plus forte poussée&#xa0;: certaines boîtes sont plus agitées.</translation>
    </message>
    <message>
        <source>Not yet: this box stays where it is in this frame.</source>
        <translation>Pas encore&#xa0;: cette boîte reste en place à cette image.</translation>
    </message>
    <message>
        <source>It has not taken a step yet.</source>
        <translation>Elle n’a pas encore fait de pas.</translation>
    </message>
    <message>
        <source>Record that this box takes a step in this frame. The graphs use this.</source>
        <translation>Note que cette boîte fait un pas à cette image. Les courbes s’en servent.</translation>
    </message>
    <message>
        <source>How many updates it gets in a second. A low rate looks jerky.</source>
        <translation>Ses mises à jour par seconde. Une cadence faible donne des saccades.</translation>
    </message>
    <message>
        <source>How many degrees it turns in each frame. The sign gives the direction.</source>
        <translation>De combien de degrés elle tourne par image. Le signe donne le sens.</translation>
    </message>
    <message>
        <source>Reverse its velocity across.</source>
        <translation>Inverse sa vitesse horizontale.</translation>
    </message>
    <message>
        <source>Change vx a little, within this box&apos;s own limits.</source>
        <translation>Change un peu vx, dans les limites de cette boîte.</translation>
    </message>
    <message>
        <source>A random first velocity across, in pixels an update.</source>
        <translation>Une première vitesse horizontale au hasard, en pixels par mise à jour.</translation>
    </message>
    <message>
        <source>Reverse its vertical velocity.</source>
        <translation>Inverse sa vitesse verticale.</translation>
    </message>
    <message>
        <source>Change vy a little, within this box&apos;s own limits.</source>
        <translation>Change un peu vy, dans les limites de cette boîte.</translation>
    </message>
    <message>
        <source>A random first velocity up or down, in pixels an update.</source>
        <translation>Une première vitesse verticale au hasard, en pixels par mise à jour.</translation>
    </message>
    <message>
        <source>If it has left by one side, % brings it in on the other. Inside, nothing changes.</source>
        <translation>Si elle est sortie d’un côté, % la fait rentrer de l’autre. Dedans, rien ne change.</translation>
    </message>
    <message>
        <source>Move this box across by its own vx. No other box changes.</source>
        <translation>Déplace cette boîte de son propre vx. Les autres ne changent pas.</translation>
    </message>
    <message>
        <source>Start at a random place across the stage.</source>
        <translation>Part d’un endroit au hasard en largeur.</translation>
    </message>
    <message>
        <source>Put it back by as much as it went past the edge.</source>
        <translation>La ramène d’autant qu’elle a dépassé le bord.</translation>
    </message>
    <message>
        <source>The same for the top and the bottom.</source>
        <translation>Pareil en haut et en bas.</translation>
    </message>
    <message>
        <source>Move this box up or down by its own vy.</source>
        <translation>Monte ou descend cette boîte de son propre vy.</translation>
    </message>
    <message>
        <source>Start at a random place down the stage.</source>
        <translation>Part d’un endroit au hasard en hauteur.</translation>
    </message>
    <message>
        <source>If this box has left, mirror it back inside.</source>
        <translation>Si cette boîte est sortie, le miroir la ramène.</translation>
    </message>
    <message>
        <source>How many boxes to make. The rule is written only once, however many there are.</source>
        <translation>Le nombre de boîtes à créer. Peu importe combien&#xa0;: la règle n’est écrite qu’une fois.</translation>
    </message>
    <message>
        <source>The two edge rules that a box can have.</source>
        <translation>Les deux règles de bord possibles.</translation>
    </message>
    <message>
        <source>Repeat once for each box that is wanted.</source>
        <translation>Répète une fois par boîte voulue.</translation>
    </message>
    <message>
        <source>The shared rule. Inside it, b means the box whose turn it is.</source>
        <translation>La règle commune. Ici, b désigne la boîte dont c’est le tour.</translation>
    </message>
    <message>
        <source>Keeps one box in by turning it round at the edges.</source>
        <translation>Retient une boîte en la renvoyant aux bords.</translation>
    </message>
    <message>
        <source>Makes one box, with numbers of its own.</source>
        <translation>Crée une boîte, avec ses propres nombres.</translation>
    </message>
    <message>
        <source>Works out a new velocity from an old one, using the limits of box b.</source>
        <translation>Calcule une nouvelle vitesse à partir de l’ancienne, avec les limites de la boîte b.</translation>
    </message>
    <message>
        <source>Makes a random number between −n and n.</source>
        <translation>Tire un nombre au hasard entre −n et n.</translation>
    </message>
    <message>
        <source>Runs once in every frame, and gives each box a turn.</source>
        <translation>S’exécute à chaque image, et donne son tour à chaque boîte.</translation>
    </message>
    <message>
        <source>One update for one box: move, perhaps nudge the velocity, then deal with the edges.</source>
        <translation>Une mise à jour d’une boîte&#xa0;: bouger, pousser peut-être, puis gérer les bords.</translation>
    </message>
    <message>
        <source>The bottom edge, shared by all the boxes.</source>
        <translation>Le bord du bas, commun à toutes les boîtes.</translation>
    </message>
    <message>
        <source>Is the clock full? With 30 frames a second, it fills b.rate times a second.</source>
        <translation>L’horloge est-elle pleine&#xa0;? À 30 images par seconde, elle se remplit b.rate fois par seconde.</translation>
    </message>
    <message>
        <source>Does this box wrap or bounce? Each one carries its own edge rule.</source>
        <translation>Cette boîte reboucle ou rebondit&#xa0;? Chacune a sa règle de bord.</translation>
    </message>
    <message>
        <source>Is its centre past the left edge or the right edge?</source>
        <translation>Son centre dépasse-t-il le bord gauche ou droit&#xa0;?</translation>
    </message>
    <message>
        <source>Is its centre past the top edge or the bottom edge?</source>
        <translation>Son centre dépasse-t-il le bord du haut ou du bas&#xa0;?</translation>
    </message>
    <message>
        <source>Nudge vx in this update? Each box draws its own random number.</source>
        <translation>Pousser vx cette fois&#xa0;? Chaque boîte fait son propre tirage.</translation>
    </message>
    <message>
        <source>Nudge vy in this update? That takes another random number.</source>
        <translation>Pousser vy cette fois&#xa0;? Il faut un autre tirage.</translation>
    </message>
    <message>
        <source>The fastest that a box may spin, in degrees a frame.</source>
        <translation>La rotation maximale d’une boîte, en degrés par image.</translation>
    </message>
    <message>
        <source>Double the random number and take away 1, to get −1 to 1. Then n scales it.</source>
        <translation>Double le tirage et retire 1, pour aller de −1 à 1. Puis multiplie par n.</translation>
    </message>
    <message>
        <source>Reflect in 0: just outside becomes just inside.</source>
        <translation>Reflète par rapport à 0&#xa0;: juste dehors devient juste dedans.</translation>
    </message>
    <message>
        <source>Reflect in the far edge: just past it becomes just short of it.</source>
        <translation>Reflète par rapport à l’autre bord&#xa0;: juste après devient juste avant.</translation>
    </message>
    <message>
        <source>Hand back the finished box.</source>
        <translation>Renvoie la boîte finie.</translation>
    </message>
    <message>
        <source>Keep the remainder after this box&apos;s limit, with its sign.</source>
        <translation>Garde le reste de la division par la limite de cette boîte, avec son signe.</translation>
    </message>
    <message>
        <source>Add a random nudge, no bigger than this box&apos;s max_dv.</source>
        <translation>Ajoute une poussée au hasard, d’au plus le max_dv de cette boîte.</translation>
    </message>
    <message>
        <source>Give this box one update of wandering.</source>
        <translation>Fait errer cette boîte d’une mise à jour.</translation>
    </message>
    <message>
        <source>The right edge, shared by all the boxes.</source>
        <translation>Le bord droit, commun à toutes les boîtes.</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Neige</translation>
    </message>
    <message>
        <source>Every box wraps. A bounce off the bottom would send it up.</source>
        <translation>Toutes les boîtes rebouclent. Un rebond en bas les ferait monter.</translation>
    </message>
    <message>
        <source>Nudge vy, then drop any minus sign, so the box never goes up.</source>
        <translation>Pousse vy, puis ôte le signe moins&#xa0;: la boîte ne monte jamais.</translation>
    </message>
    <message>
        <source>A random first velocity that is never upward.</source>
        <translation>Une première vitesse au hasard, jamais vers le haut.</translation>
    </message>
    <message>
        <source>Recall the wandering ball: x has become b.x.</source>
        <translation>Rappeler la balle errante&#xa0;: x est devenu b.x.</translation>
    </message>
    <message>
        <source>Now there are {count} boxes, and no extra code. A loop hands each box in turn to the same function, act.</source>
        <translation>Voici {count} boîtes, sans code en plus. Une boucle passe chaque boîte à la même fonction, act.</translation>
    </message>
    <message>
        <source>Ask how long the program would be with separate variables for every box.</source>
        <translation>Demander la longueur du programme avec des variables séparées pour chaque boîte.</translation>
    </message>
    <message>
        <source>The line b.x = b.x + b.vx is about to run once. Which of the {count} boxes does it move?</source>
        <translation>La ligne b.x = b.x + b.vx va s’exécuter une fois. Laquelle des {count} boîtes déplace-t-elle&#xa0;?</translation>
    </message>
    <message>
        <source>Only box 1</source>
        <translation>Seulement la boîte 1</translation>
    </message>
    <message>
        <source>All of them, by the same amount</source>
        <translation>Toutes, de la même distance</translation>
    </message>
    <message>
        <source>They share the line, but b stands for just one box at a time.</source>
        <translation>La ligne est commune, mais b ne désigne qu’une boîte à la fois.</translation>
    </message>
    <message>
        <source>All of them, each by its own vx</source>
        <translation>Toutes, chacune de son vx</translation>
    </message>
    <message>
        <source>That takes the whole loop. One run of the line moves one box.</source>
        <translation>Il faut toute la boucle pour ça. Exécutée une fois, la ligne déplace une boîte.</translation>
    </message>
    <message>
        <source>Each box has a clock, which decides when it takes a step.</source>
        <translation>Chaque boîte a une horloge, qui décide quand elle fait un pas.</translation>
    </message>
    <message>
        <source>Trace act(b) on paper, and write the values at the end of each frame.</source>
        <translation>Suivre act(b) sur papier, et noter les valeurs à la fin de chaque image.</translation>
    </message>
    <message>
        <source>The clock fills once in every {30 / balls[1].rate} frames. That makes {balls[1].rate} updates a second.</source>
        <translation>L’horloge se remplit toutes les {30 / balls[1].rate} images. Cela fait {balls[1].rate} mises à jour par seconde.</translation>
    </message>
    <message>
        <source>Ask why x is flat in frames where vx is not 0.</source>
        <translation>Demander pourquoi x est plat à des images où vx n’est pas nul.</translation>
    </message>
    <message>
        <source>Point out which lines of act(b) are inside the if.</source>
        <translation>Montrer quelles lignes de act(b) sont dans le if.</translation>
    </message>
    <message>
        <source>It stays put, but turns by {balls[1].spin}°. The spin is outside the if, so the two behaviours run side by side.</source>
        <translation>Elle reste sur place, mais tourne de {balls[1].spin}°. La rotation est hors du if&#xa0;: les deux comportements vont en parallèle.</translation>
    </message>
    <message>
        <source>It moves and spins</source>
        <translation>Elle avance et tourne</translation>
    </message>
    <message>
        <source>The clock only reaches {balls[1].clock}, so wander(b) does not run.</source>
        <translation>L’horloge n’atteint que {balls[1].clock}&#xa0;: wander(b) ne s’exécute pas.</translation>
    </message>
    <message>
        <source>Nothing at all</source>
        <translation>Rien du tout</translation>
    </message>
    <message>
        <source>The angle changes before the clock is even tested.</source>
        <translation>L’angle change avant même le test de l’horloge.</translation>
    </message>
    <message>
        <source>It spins on the spot</source>
        <translation>Elle tourne sur place</translation>
    </message>
    <message>
        <source>The graphs follow one box, and a click on another follows that one. Some glide and some jerk; some bounce and some wrap.</source>
        <translation>Les courbes suivent une boîte&#xa0;; clique sur une autre pour la suivre. Elles glissent ou saccadent, rebondissent ou rebouclent.</translation>
    </message>
    <message>
        <source>Let students find a box that updates in every frame, from its graph alone.</source>
        <translation>Faire trouver, par sa seule courbe, une boîte mise à jour à chaque image.</translation>
    </message>
    <message>
        <source>{count} boxes, and still one rule. At 30 frames a second, act runs {count * 30} times every second.</source>
        <translation>{count} boîtes, et toujours une seule règle. À 30 images par seconde, act s’exécute {count * 30} fois par seconde.</translation>
    </message>
    <message>
        <source>Games make rain, sparks and crowds in this way.</source>
        <translation>C’est ainsi que les jeux font la pluie, les étincelles et les foules.</translation>
    </message>
    <message>
        <source>Two things must change: the edge rule in new_ball(), and the sign of b.vy, from the very first step.</source>
        <translation>Deux choses à changer&#xa0;: la règle de bord dans new_ball(), et le signe de b.vy, dès le premier pas.</translation>
    </message>
    <message>
        <source>Explain how a loop and one function move many bodies.</source>
        <translation>Expliquer comment une boucle et une fonction déplacent plein d’objets.</translation>
    </message>
    <message>
        <source>Tell shared code from the numbers that each body keeps.</source>
        <translation>Distinguer le code commun des nombres propres à chaque objet.</translation>
    </message>
    <message>
        <source>Trace a clock that gives a body its own update rate.</source>
        <translation>Suivre une horloge qui donne à un objet sa propre cadence.</translation>
    </message>
    <message>
        <source>Random wandering, with bouncing and wrapping.</source>
        <translation>L’errance au hasard, avec rebond et rebouclage.</translation>
    </message>
    <message>
        <source>Calling a function with a value.</source>
        <translation>Appeler une fonction avec une valeur.</translation>
    </message>
    <message>
        <source>From one box to many.</source>
        <translation>D’une boîte à plusieurs.</translation>
    </message>
    <message>
        <source>Predict what b means.</source>
        <translation>Prévoir ce que désigne b.</translation>
    </message>
    <message>
        <source>Trace the clock, and find it in the graph and the spin.</source>
        <translation>Suivre l’horloge, et la retrouver dans la courbe et la rotation.</translation>
    </message>
    <message>
        <source>Follow different boxes, then try a thousand.</source>
        <translation>Suivre plusieurs boîtes, puis en essayer mille.</translation>
    </message>
    <message>
        <source>Challenge: make it snow.</source>
        <translation>Défi&#xa0;: faire neiger.</translation>
    </message>
    <message>
        <source>From pixels to physics</source>
        <translation>Des pixels à la physique</translation>
    </message>
    <message>
        <source>Metres, seconds and dt</source>
        <translation>Mètres, secondes et dt</translation>
    </message>
    <message>
        <source>Real gravity in real units, with a rule that gives the same fall at any frame rate.</source>
        <translation>La vraie gravité en vraies unités, avec une règle qui donne la même chute à toute cadence.</translation>
    </message>
    <message>
        <source>g = {g} m/s²</source>
        <translation>g = {g} m/s²</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exact</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Énergie</translation>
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
        <translation>Terre</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Lune</translation>
    </message>
    <message>
        <source>Mars</source>
        <translation>Mars</translation>
    </message>
    <message>
        <source>The time that one frame takes, in seconds.</source>
        <translation>La durée d’une image, en secondes.</translation>
    </message>
    <message>
        <source>How many seconds a perfect ball takes to fall from that height.</source>
        <translation>Les secondes que met une balle parfaite à tomber de cette hauteur.</translation>
    </message>
    <message>
        <source>Fly for the rest of the frame.</source>
        <translation>Vole pendant le reste de l’image.</translation>
    </message>
    <message>
        <source>Fly only until the ball touches the ground.</source>
        <translation>Vole seulement jusqu’à toucher le sol.</translation>
    </message>
    <message>
        <source>How many frames there are in one second.</source>
        <translation>Le nombre d’images par seconde.</translation>
    </message>
    <message>
        <source>Works out the energy in each kilogram of the ball.</source>
        <translation>Calcule l’énergie par kilogramme de balle.</translation>
    </message>
    <message>
        <source>Bounces the ball at the very moment that it touches the ground.</source>
        <translation>Fait rebondir la balle à l’instant même où elle touche le sol.</translation>
    </message>
    <message>
        <source>Moves the ball sideways, between the two walls.</source>
        <translation>Déplace la balle de côté, entre les deux murs.</translation>
    </message>
    <message>
        <source>Works out when the ball will next touch the ground.</source>
        <translation>Calcule quand la balle va toucher le sol.</translation>
    </message>
    <message>
        <source>Is the ball in the air, or on its way up?</source>
        <translation>La balle est-elle en l’air, ou en train de monter&#xa0;?</translation>
    </message>
    <message>
        <source>The ball&apos;s height. Below the ground counts as 0.</source>
        <translation>La hauteur de la balle. Sous le sol, on compte 0.</translation>
    </message>
    <message>
        <source>Work out the ball&apos;s energy, so that it can be plotted.</source>
        <translation>Calcule l’énergie de la balle, pour la tracer.</translation>
    </message>
    <message>
        <source>The greatest height that a perfect ball reaches, in metres.</source>
        <translation>La hauteur maximale d’une balle parfaite, en mètres.</translation>
    </message>
    <message>
        <source>The distance from the ball&apos;s centre to its edge, in metres.</source>
        <translation>La distance du centre de la balle à son bord, en mètres.</translation>
    </message>
    <message>
        <source>Split this frame in two, with the bounce in between.</source>
        <translation>Coupe cette image en deux, avec le rebond entre les deux.</translation>
    </message>
    <message>
        <source>The ball flies for the whole frame. Nothing is in the way.</source>
        <translation>La balle vole pendant toute l’image. Rien ne la gêne.</translation>
    </message>
    <message>
        <source>The change in velocity between now and landing, divided by g, is the time it takes.</source>
        <translation>La variation de vitesse d’ici à l’atterrissage, divisée par g, donne la durée.</translation>
    </message>
    <message>
        <source>How many seconds after the start a perfect ball is at its highest.</source>
        <translation>Au bout de combien de secondes une balle parfaite est au plus haut.</translation>
    </message>
    <message>
        <source>Move the ball sideways.</source>
        <translation>Déplace la balle de côté.</translation>
    </message>
    <message>
        <source>The clock: how many seconds have gone by.</source>
        <translation>L’horloge&#xa0;: les secondes écoulées.</translation>
    </message>
    <message>
        <source>The clock moves on by one frame&apos;s time.</source>
        <translation>L’horloge avance de la durée d’une image.</translation>
    </message>
    <message>
        <source>The seconds left until the ball touches the ground.</source>
        <translation>Les secondes qui restent avant de toucher le sol.</translation>
    </message>
    <message>
        <source>Will the ball touch the ground in this frame?</source>
        <translation>La balle touchera-t-elle le sol pendant cette image ?</translation>
    </message>
    <message>
        <source>The sideways velocity, in metres a second. Positive is to the right.</source>
        <translation>La vitesse horizontale, en mètres par seconde. Positive vers la droite.</translation>
    </message>
    <message>
        <source>The vertical velocity, in metres a second. Positive is up.</source>
        <translation>La vitesse verticale, en mètres par seconde. Positive vers le haut.</translation>
    </message>
    <message>
        <source>Turn the ball round. It loses no speed.</source>
        <translation>Renvoie la balle, sans la ralentir.</translation>
    </message>
    <message>
        <source>Half of the gravity comes first. vy is now the average velocity for this move.</source>
        <translation>D’abord la moitié de la gravité. vy est alors la vitesse moyenne de ce déplacement.</translation>
    </message>
    <message>
        <source>The other half of the gravity. It brings vy up to date for the end of the move.</source>
        <translation>L’autre moitié de la gravité. Elle met vy à jour pour la fin du déplacement.</translation>
    </message>
    <message>
        <source>Velocity times time is displacement. Metres a second, times seconds, gives metres.</source>
        <translation>Vitesse fois durée égale déplacement. Des mètres par seconde, fois des secondes, donnent des mètres.</translation>
    </message>
    <message>
        <source>The distance between the side walls, in metres.</source>
        <translation>La distance entre les murs latéraux, en mètres.</translation>
    </message>
    <message>
        <source>These lines run once in every frame. That is {fps} times a second.</source>
        <translation>Ces lignes s’exécutent à chaque image. Cela fait {fps} fois par seconde.</translation>
    </message>
    <message>
        <source>How far the ball starts from the left wall, in metres.</source>
        <translation>Le départ de la balle, en mètres depuis le mur gauche.</translation>
    </message>
    <message>
        <source>Gravity does not change vx, so the step is just velocity times time.</source>
        <translation>La gravité ne change pas vx&#xa0;: le pas est juste la vitesse fois le temps.</translation>
    </message>
    <message>
        <source>Remember how the ball starts, for drawing the exact curve.</source>
        <translation>Retient le départ de la balle, pour tracer la courbe exacte.</translation>
    </message>
    <message>
        <source>The gap between the ball and the ground, in metres. Here a bigger y is higher up.</source>
        <translation>L’écart entre la balle et le sol, en mètres. Ici, un y plus grand est plus haut.</translation>
    </message>
    <message>
        <source>The ball is exactly on the ground.</source>
        <translation>La balle est pile sur le sol.</translation>
    </message>
    <message>
        <source>The hop was over within the frame, so let the ball rest.</source>
        <translation>Le bond a duré moins d’une image&#xa0;: la balle se pose.</translation>
    </message>
    <message>
        <source>Gravity first</source>
        <translation>Gravité d’abord</translation>
    </message>
    <message>
        <source>All the gravity comes before the move, and the bounce waits for the frame&apos;s end. The ball falls too far, and more so at a low fps.</source>
        <translation>Toute la gravité précède le déplacement, et le rebond attend la fin de l’image. La balle tombe trop, surtout si fps est bas.</translation>
    </message>
    <message>
        <source>Has the ball gone below the ground?</source>
        <translation>La balle est-elle passée sous le sol&#xa0;?</translation>
    </message>
    <message>
        <source>A whole frame&apos;s gravity at once. vy is now the velocity for the end of the frame.</source>
        <translation>Toute la gravité de l’image d’un coup. vy est alors la vitesse de fin d’image.</translation>
    </message>
    <message>
        <source>Lift the ball back on to the ground.</source>
        <translation>Remonte la balle sur le sol.</translation>
    </message>
    <message>
        <source>The whole move uses that end velocity, so the ball ends up a little too low.</source>
        <translation>Tout le déplacement utilise cette vitesse finale&#xa0;: la balle finit un peu trop bas.</translation>
    </message>
    <message>
        <source>Height depends on speed squared, so half the height needs the square root of a half: about 0.71 of the speed.</source>
        <translation>La hauteur dépend du carré de la vitesse&#xa0;: pour la moitié, il faut la racine d’un demi, soit environ 0.71 fois la vitesse.</translation>
    </message>
    <message>
        <source>Turn round with about 71% of the speed, which is enough for half the height.</source>
        <translation>Repart avec environ 71&#xa0;% de la vitesse&#xa0;: assez pour la moitié de la hauteur.</translation>
    </message>
    <message>
        <source>No more pixels. This ball starts {y} metres up, y grows upward, and each frame lasts dt = 1/{fps} of a second.</source>
        <translation>Fini les pixels. Cette balle part de {y} mètres de haut, y croît vers le haut, et une image dure dt = 1/{fps} de seconde.</translation>
    </message>
    <message>
        <source>Ask why a game that moves by pixels a frame would run differently on a faster screen.</source>
        <translation>Demander pourquoi un jeu réglé en pixels par image changerait sur un écran plus rapide.</translation>
    </message>
    <message>
        <source>Watch for lines that slope upward: up is positive now, so a falling ball has a negative vy.</source>
        <translation>Repérer les droites qui montent&#xa0;: le haut est maintenant positif, donc vy est négatif en chute.</translation>
    </message>
    <message>
        <source>vy starts at {vy}, and g is {g} m/s². Up is positive. Sketch vy for the first second of the fall.</source>
        <translation>vy part de {vy}, et g vaut {g} m/s². Le haut est positif. Esquisse vy pour la première seconde de chute.</translation>
    </message>
    <message>
        <source>A straight line down to {vy} m/s. The acceleration is negative, yet the ball is speeding up.</source>
        <translation>Une droite qui descend à {vy} m/s. L’accélération est négative, et pourtant la balle va de plus en plus vite.</translation>
    </message>
    <message>
        <source>Try the old rule, with easy numbers: all the gravity first, then the move.</source>
        <translation>Essaie l’ancienne règle, avec des nombres simples&#xa0;: toute la gravité, puis le déplacement.</translation>
    </message>
    <message>
        <source>Both lines multiply by dt, because g and vy are amounts for a whole second.</source>
        <translation>Les deux lignes multiplient par dt, car g et vy valent pour une seconde entière.</translation>
    </message>
    <message>
        <source>The ball has fallen {start.y - y} m, but the exact fall is {g * t^2 / 2} m. Each move used the frame&apos;s fastest speed.</source>
        <translation>La balle est tombée de {start.y - y} m, mais la chute exacte est de {g * t^2 / 2} m. Chaque pas a pris la plus grande vitesse de l’image.</translation>
    </message>
    <message>
        <source>At {fps} fps the old rule falls {start.y - y} m in one second, not {g * t^2 / 2} m. Each strip pokes out past the triangle.</source>
        <translation>À {fps} images/s, l’ancienne règle donne {start.y - y} m en une seconde, pas {g * t^2 / 2} m. Chaque bande déborde du triangle.</translation>
    </message>
    <message>
        <source>The small corners that poke out add up to the whole error.</source>
        <translation>Les petits coins qui débordent font toute l’erreur.</translation>
    </message>
    <message>
        <source>The same old rule, on a faster computer: {fps} frames a second.</source>
        <translation>La même règle, sur un ordinateur plus rapide&#xa0;: {fps} images par seconde.</translation>
    </message>
    <message>
        <source>Ask whether a game is fair if a jump depends on the player&apos;s screen.</source>
        <translation>Demander si un jeu est juste quand un saut dépend de l’écran du joueur.</translation>
    </message>
    <message>
        <source>A real ball falls {g / 2} m in one second. How far does the gravity-first rule fall at {fps} fps?</source>
        <translation>Une vraie balle tombe de {g / 2} m en une seconde. Et avec la gravité d’abord, à {fps} images/s&#xa0;?</translation>
    </message>
    <message>
        <source>It falls {start.y - y} m. That is closer, but the answer still depends on the frame rate.</source>
        <translation>Elle tombe de {start.y - y} m. C’est plus proche, mais le résultat dépend encore de la cadence.</translation>
    </message>
    <message>
        <source>A little less than {g / 2} m</source>
        <translation>Un peu moins de {g / 2} m</translation>
    </message>
    <message>
        <source>Each move still uses the frame&apos;s fastest speed, so it is too long, not too short.</source>
        <translation>Chaque pas prend encore la plus grande vitesse de l’image&#xa0;: il est trop long, pas trop court.</translation>
    </message>
    <message>
        <source>Exactly {g / 2} m</source>
        <translation>Exactement {g / 2} m</translation>
    </message>
    <message>
        <source>Shorter frames make the error smaller, but they never remove it.</source>
        <translation>Des images plus courtes réduisent l’erreur, sans jamais l’effacer.</translation>
    </message>
    <message>
        <source>A little more than {g / 2} m</source>
        <translation>Un peu plus de {g / 2} m</translation>
    </message>
    <message>
        <source>Several times as far</source>
        <translation>Plusieurs fois plus</translation>
    </message>
    <message>
        <source>There are more frames, but dt is smaller, so each one does less.</source>
        <translation>Il y a plus d’images, mais dt est plus petit&#xa0;: chacune en fait moins.</translation>
    </message>
    <message>
        <source>The cure: half the gravity, move, then the other half. Even at {fps} fps the fall is exactly {start.y - y} m.</source>
        <translation>Le remède&#xa0;: moitié de la gravité, déplacement, puis l’autre moitié. Même à {fps} images/s, la chute fait pile {start.y - y} m.</translation>
    </message>
    <message>
        <source>It reaches {-vy} m/s, so its average speed is half of that. It falls just {start.y - y} m.</source>
        <translation>Elle atteint {-vy} m/s, donc sa vitesse moyenne en est la moitié. Elle ne tombe que de {start.y - y} m.</translation>
    </message>
    <message>
        <source>Afterwards, plot the energy of the gravity-first variant: it leaks in flight and jumps at each bounce.</source>
        <translation>Tracer ensuite l’énergie de la variante Gravité d’abord&#xa0;: elle fuit en vol et saute à chaque rebond.</translation>
    </message>
    <message>
        <source>It grows as the ball speeds up</source>
        <translation>Elle croît quand la balle accélère</translation>
    </message>
    <message>
        <source>It stays the same</source>
        <translation>Elle ne change pas</translation>
    </message>
    <message>
        <source>It drops at each bounce</source>
        <translation>Elle baisse à chaque rebond</translation>
    </message>
    <message>
        <source>A real ball&apos;s would, but vy = -vy changes only the direction, not the speed.</source>
        <translation>Pour une vraie balle, oui, mais vy = -vy ne change que le sens de la vitesse, pas sa valeur.</translation>
    </message>
    <message>
        <source>Most try half the speed first, and get a quarter of the height; the exact curve still shows a perfect bounce.</source>
        <translation>La plupart essaient la moitié de la vitesse et obtiennent le quart de la hauteur&#xa0;; la courbe exacte montre toujours un rebond parfait.</translation>
    </message>
    <message>
        <source>Use dt to turn amounts for a second into amounts for a frame.</source>
        <translation>Passer des quantités par seconde aux quantités par image avec dt.</translation>
    </message>
    <message>
        <source>Explain why a move should use the frame&apos;s average velocity.</source>
        <translation>Expliquer pourquoi un déplacement doit utiliser la vitesse moyenne de l’image.</translation>
    </message>
    <message>
        <source>Distance is speed times time.</source>
        <translation>La distance est la vitesse fois le temps.</translation>
    </message>
    <message>
        <source>The area of a triangle.</source>
        <translation>L’aire d’un triangle.</translation>
    </message>
    <message>
        <source>y grows upward here, so gravity is subtracted. There is no air resistance. The two halves are exact because g is constant. The line behind the dots is the exact path of a perfect bounce from the start values.</source>
        <translation>Ici, y croît vers le haut&#xa0;: on soustrait la gravité. Pas de résistance de l’air. Les deux moitiés sont exactes car g est constant. La ligne derrière les points est le trajet exact d’un rebond parfait depuis les valeurs de départ.</translation>
    </message>
    <message>
        <source>Real units: sketch the fall and find its area.</source>
        <translation>Vraies unités&#xa0;: esquisser la chute et trouver son aire.</translation>
    </message>
    <message>
        <source>Trace the old rule, and try it at two frame rates.</source>
        <translation>Suivre l’ancienne règle, et l’essayer à deux cadences.</translation>
    </message>
    <message>
        <source>The two halves, then the Moon.</source>
        <translation>Les deux moitiés, puis la Lune.</translation>
    </message>
    <message>
        <source>The bug clinic</source>
        <translation>La clinique des bugs</translation>
    </message>
    <message>
        <source>Stuck in the wall</source>
        <translation>Coincée dans le mur</translation>
    </message>
    <message>
        <source>A ball that should bounce stays in the wall instead.</source>
        <translation>Au lieu de rebondir, une balle reste dans le mur.</translation>
    </message>
    <message>
        <source>Is the ball past the wall at {wall}?</source>
        <translation>La balle dépasse-t-elle le mur à {wall}&#xa0;?</translation>
    </message>
    <message>
        <source>How far the ball moves in a frame. Plus is right, and minus is left.</source>
        <translation>Le déplacement de la balle par image. Plus&#xa0;: à droite&#xa0;; moins&#xa0;: à gauche.</translation>
    </message>
    <message>
        <source>The ball turns round and keeps half its speed.</source>
        <translation>La balle fait demi-tour et garde la moitié de sa vitesse.</translation>
    </message>
    <message>
        <source>Where the wall begins.</source>
        <translation>Là où commence le mur.</translation>
    </message>
    <message>
        <source>Where the centre of the ball starts.</source>
        <translation>Le départ du centre de la balle.</translation>
    </message>
    <message>
        <source>The ball takes one step, to {x}.</source>
        <translation>La balle fait un pas, jusqu’à {x}.</translation>
    </message>
    <message>
        <source>Keeps the remainder after dividing by {width}. So {width + 3} would become 3.</source>
        <translation>Garde le reste de la division par {width}. Ainsi, {width + 3} deviendrait 3.</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Corrigé</translation>
    </message>
    <message>
        <source>The ball is put back on the wall as it turns, so the next frame cannot turn it round again.</source>
        <translation>La balle est remise contre le mur au demi-tour&#xa0;: l’image suivante ne peut plus la retourner.</translation>
    </message>
    <message>
        <source>Marks the bounce on the timeline.</source>
        <translation>Marque le rebond sur la frise.</translation>
    </message>
    <message>
        <source>The ball is put on the wall, so it is no longer past it.</source>
        <translation>La balle est mise contre le mur&#xa0;: elle ne le dépasse plus.</translation>
    </message>
    <message>
        <source>Step through the first three frames. How often does the ball turn round?</source>
        <translation>Suis les trois premières images pas à pas. Combien de demi-tours fait la balle&#xa0;?</translation>
    </message>
    <message>
        <source>After the first bounce, is one slower step enough to get the ball out of the wall?</source>
        <translation>Après le premier rebond, un pas plus lent suffit-il à sortir la balle du mur&#xa0;?</translation>
    </message>
    <message>
        <source>While x is past the wall, the ball turns again. When it bounces, change x as well as v.</source>
        <translation>Tant que x dépasse le mur, la balle se retourne. Au rebond, change x en plus de v.</translation>
    </message>
    <message>
        <source>The ball reaches the wall, then comes away from it more slowly than it arrived.</source>
        <translation>La balle atteint le mur, puis s’en éloigne moins vite qu’elle n’est venue.</translation>
    </message>
    <message>
        <source>Through the paddle</source>
        <translation>À travers la raquette</translation>
    </message>
    <message>
        <source>A slow ball bounces off the paddle, but a fast one can go straight through.</source>
        <translation>Une balle lente rebondit sur la raquette, mais une rapide peut la traverser.</translation>
    </message>
    <message>
        <source>paddle</source>
        <translation>raquette</translation>
    </message>
    <message>
        <source>Marks the hit on the timeline.</source>
        <translation>Marque le choc sur la frise.</translation>
    </message>
    <message>
        <source>Is the ball past the wall on the left?</source>
        <translation>La balle dépasse-t-elle le mur gauche&#xa0;?</translation>
    </message>
    <message>
        <source>The ball is put back in front of the wall. It comes back by as much as it went too far.</source>
        <translation>La balle est remise devant le mur. Elle revient d’autant qu’elle a dépassé.</translation>
    </message>
    <message>
        <source>Is the ball inside the paddle, between {left} and {right}?</source>
        <translation>La balle est-elle dans la raquette, entre {left} et {right}&#xa0;?</translation>
    </message>
    <message>
        <source>The ball is put back in front of the paddle. It comes back by as much as it went too far.</source>
        <translation>La balle est remise devant la raquette. Elle revient d’autant qu’elle a dépassé.</translation>
    </message>
    <message>
        <source>The paddle&apos;s left side, which faces the ball.</source>
        <translation>Le côté gauche de la raquette, face à la balle.</translation>
    </message>
    <message>
        <source>The paddle&apos;s right side. The paddle is {right - left} px wide.</source>
        <translation>Le côté droit de la raquette, large de {right - left} px.</translation>
    </message>
    <message>
        <source>The ball turns away from the paddle.</source>
        <translation>La balle repart de la raquette.</translation>
    </message>
    <message>
        <source>The ball turns away from the wall.</source>
        <translation>La balle repart du mur.</translation>
    </message>
    <message>
        <source>The test asks whether the step crossed the front of the paddle, so no step is too long to be caught.</source>
        <translation>Le test demande si le pas a franchi l’avant de la raquette&#xa0;: aucun pas n’est trop long pour lui.</translation>
    </message>
    <message>
        <source>Did the step from {old_x} to {x} reach or cross the front of the paddle?</source>
        <translation>Le pas de {old_x} à {x} a-t-il atteint ou franchi l’avant de la raquette&#xa0;?</translation>
    </message>
    <message>
        <source>Remembers where this step begins.</source>
        <translation>Retient d’où part ce pas.</translation>
    </message>
    <message>
        <source>My ball bounces off the paddle when it is slow. When it is fast, it sometimes goes straight through!</source>
        <translation>Lente, ma balle rebondit sur la raquette. Rapide, elle passe parfois à travers&#xa0;!</translation>
    </message>
    <message>
        <source>Look at the dots that the ball leaves. Is any of them inside the paddle?</source>
        <translation>Regarde les points laissés par la balle. Y en a-t-il un dans la raquette&#xa0;?</translation>
    </message>
    <message>
        <source>Compare one step with the paddle&apos;s width. The test only sees where a step ends.</source>
        <translation>Compare un pas à la largeur de la raquette. Le test ne voit que la fin d’un pas.</translation>
    </message>
    <message>
        <source>Remember x before the move. Bounce if the ball was short of the paddle then, and has reached or passed it now.</source>
        <translation>Retiens x avant de bouger. Fais rebondir la balle si elle était devant la raquette et l’a maintenant atteinte ou dépassée.</translation>
    </message>
    <message>
        <source>Fast or slow, the ball never gets past the paddle, and comes back at the same speed.</source>
        <translation>Rapide ou lente, la balle ne passe jamais la raquette, et revient aussi vite.</translation>
    </message>
    <message>
        <source>Faster on diagonals</source>
        <translation>Plus vite en diagonale</translation>
    </message>
    <message>
        <source>Holding two arrow keys makes the player faster than holding one.</source>
        <translation>Le joueur va plus vite avec deux flèches qu’avec une.</translation>
    </message>
    <message>
        <source>60 steps of {speed} px</source>
        <translation>60 pas de {speed} px</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Valeur de la vitesse</translation>
    </message>
    <message>
        <source>If not, is the left arrow key held?</source>
        <translation>Sinon, la flèche gauche est-elle tenue&#xa0;?</translation>
    </message>
    <message>
        <source>If not, is the up arrow key held?</source>
        <translation>Sinon, la flèche haut est-elle tenue&#xa0;?</translation>
    </message>
    <message>
        <source>Is the down arrow key held?</source>
        <translation>La flèche bas est-elle tenue&#xa0;?</translation>
    </message>
    <message>
        <source>Is the right arrow key held?</source>
        <translation>La flèche droite est-elle tenue&#xa0;?</translation>
    </message>
    <message>
        <source>How far the player should move in a frame.</source>
        <translation>La distance que le joueur doit faire par image.</translation>
    </message>
    <message>
        <source>The player&apos;s step to the right in each frame.</source>
        <translation>Le pas du joueur vers la droite, par image.</translation>
    </message>
    <message>
        <source>This frame&apos;s step goes {speed} px to the left.</source>
        <translation>Le pas de cette image va de {speed} px à gauche.</translation>
    </message>
    <message>
        <source>This frame&apos;s step goes {speed} px to the right.</source>
        <translation>Le pas de cette image va de {speed} px à droite.</translation>
    </message>
    <message>
        <source>The player stands still unless a key says otherwise.</source>
        <translation>Sans touche, le joueur reste immobile.</translation>
    </message>
    <message>
        <source>The player&apos;s step downward in each frame.</source>
        <translation>Le pas du joueur vers le bas, par image.</translation>
    </message>
    <message>
        <source>This frame&apos;s step goes {speed} px up.</source>
        <translation>Le pas de cette image monte de {speed} px.</translation>
    </message>
    <message>
        <source>This frame&apos;s step goes {speed} px down.</source>
        <translation>Le pas de cette image descend de {speed} px.</translation>
    </message>
    <message>
        <source>How far across the player starts.</source>
        <translation>Le départ du joueur, depuis la gauche.</translation>
    </message>
    <message>
        <source>The player moves across by {vx}.</source>
        <translation>Le joueur avance de {vx} de côté.</translation>
    </message>
    <message>
        <source>How far down the player starts.</source>
        <translation>Le départ du joueur, depuis le haut.</translation>
    </message>
    <message>
        <source>The player moves down by {vy}. A minus number means up.</source>
        <translation>Le joueur descend de {vy}. Un nombre négatif le fait monter.</translation>
    </message>
    <message>
        <source>A square&apos;s diagonal is √2 times its side, so the step across is divided by √2.</source>
        <translation>La diagonale d’un carré fait √2 fois son côté&#xa0;: on divise le pas horizontal par √2.</translation>
    </message>
    <message>
        <source>The step up or down shrinks to match. The whole step is now {speed} px long.</source>
        <translation>Le pas vertical diminue de même. Le pas entier mesure maintenant {speed} px.</translation>
    </message>
    <message>
        <source>My player goes faster when I hold two arrow keys at once. Everyone wins by running diagonally.</source>
        <translation>Mon joueur va plus vite quand je tiens deux flèches à la fois. Tout le monde gagne en courant en diagonale.</translation>
    </message>
    <message>
        <source>Hold one arrow key, then two. Watch the length of the arrow.</source>
        <translation>Tiens une touche fléchée, puis deux. Regarde la longueur de la flèche.</translation>
    </message>
    <message>
        <source>vx and vy are the short sides of a right-angled triangle. How long is the third side?</source>
        <translation>vx et vy sont les petits côtés d’un triangle rectangle. Combien mesure le troisième&#xa0;?</translation>
    </message>
    <message>
        <source>A diagonal step is math.sqrt(2) times too long. Shrink vx and vy when neither of them is 0.</source>
        <translation>Un pas en diagonale est math.sqrt(2) fois trop long. Réduis vx et vy quand aucun ne vaut 0.</translation>
    </message>
    <message>
        <source>The player follows the keys, and each step is as long as speed in all eight directions.</source>
        <translation>Le joueur suit les touches, et chaque pas mesure speed dans les huit directions.</translation>
    </message>
    <message>
        <source>The vanishing player</source>
        <translation>Le joueur disparu</translation>
    </message>
    <message>
        <source>The player disappears as soon as the keys are let go.</source>
        <translation>Le joueur disparaît dès qu’on lâche les touches.</translation>
    </message>
    <message>
        <source>Turns a key into a number, 1 or 0.</source>
        <translation>Change une touche en nombre, 1 ou 0.</translation>
    </message>
    <message>
        <source>Is this arrow key held?</source>
        <translation>Cette flèche est-elle tenue&#xa0;?</translation>
    </message>
    <message>
        <source>A key that is not held counts as 0.</source>
        <translation>Une touche lâchée compte pour 0.</translation>
    </message>
    <message>
        <source>A key that is held counts as 1.</source>
        <translation>Une touche tenue compte pour 1.</translation>
    </message>
    <message>
        <source>How far the player moves in a frame while a key is held.</source>
        <translation>Le déplacement du joueur par image, touche tenue.</translation>
    </message>
    <message>
        <source>The step across. Dividing by the length stops diagonals from being faster.</source>
        <translation>Le pas horizontal. Diviser par la longueur évite d’aller plus vite en diagonale.</translation>
    </message>
    <message>
        <source>The step up or down, worked out in the same way.</source>
        <translation>Le pas vertical, calculé de même.</translation>
    </message>
    <message>
        <source>Adds the step across to the player&apos;s position.</source>
        <translation>Ajoute le pas horizontal à la position du joueur.</translation>
    </message>
    <message>
        <source>Adds the step up or down to the player&apos;s position.</source>
        <translation>Ajoute le pas vertical à la position du joueur.</translation>
    </message>
    <message>
        <source>With no key held the length is 0, so the player stands still instead of dividing by it.</source>
        <translation>Sans touche, la longueur vaut 0&#xa0;: le joueur reste immobile au lieu de diviser par elle.</translation>
    </message>
    <message>
        <source>Do the keys point anywhere? Only then is it safe to divide.</source>
        <translation>Les touches donnent-elles une direction&#xa0;? Il le faut pour diviser sans risque.</translation>
    </message>
    <message>
        <source>The keys point nowhere, so the player stands still.</source>
        <translation>Les touches ne donnent aucune direction&#xa0;: le joueur reste immobile.</translation>
    </message>
    <message>
        <source>When I let go of the keys, my player vanishes and never comes back. It says that x is NaN, “not a number”.</source>
        <translation>Quand je lâche les touches, mon joueur disparaît pour de bon. Ça dit que x vaut NaN, «&#xa0;pas un nombre&#xa0;».</translation>
    </message>
    <message>
        <source>Find the first frame in which x is NaN. Which keys are held in that frame?</source>
        <translation>Trouve la première image où x vaut NaN. Quelles touches y sont tenues&#xa0;?</translation>
    </message>
    <message>
        <source>Step through that frame. What is length, and what does the code do with it?</source>
        <translation>Suis cette image pas à pas. Que vaut length, et qu’en fait le code&#xa0;?</translation>
    </message>
    <message>
        <source>0 divided by 0 has no answer. Only divide when length is more than 0, and stand still otherwise.</source>
        <translation>0 divisé par 0 n’a pas de résultat. Ne divise que si length dépasse 0&#xa0;; sinon, reste immobile.</translation>
    </message>
    <message>
        <source>The player waits while no key is held, and otherwise follows the keys at one speed.</source>
        <translation>Sans touche, le joueur attend&#xa0;; sinon, il suit les touches, toujours aussi vite.</translation>
    </message>
    <message>
        <source>Slow on my laptop</source>
        <translation>Lent sur mon portable</translation>
    </message>
    <message>
        <source>The same game runs at a different speed on every computer.</source>
        <translation>Le même jeu va plus ou moins vite selon l’ordinateur.</translation>
    </message>
    <message>
        <source>Time: {string.format(&apos;%.2f&apos;, frame / fps)} s</source>
        <translation>Temps&#xa0;: {string.format(&apos;%.2f&apos;, frame / fps)} s</translation>
    </message>
    <message>
        <source>due at 1 s</source>
        <translation>prévu à 1 s</translation>
    </message>
    <message>
        <source>due at 2 s</source>
        <translation>prévu à 2 s</translation>
    </message>
    <message>
        <source>frames/s</source>
        <translation>images/s</translation>
    </message>
    <message>
        <source>How many frames this computer shows in a second. A game cannot choose it.</source>
        <translation>Les images que cet ordinateur affiche par seconde. Un jeu ne le choisit pas.</translation>
    </message>
    <message>
        <source>How far the ball moves in a frame.</source>
        <translation>Le déplacement de la balle par image.</translation>
    </message>
    <message>
        <source>Where the ball starts.</source>
        <translation>Le départ de la balle.</translation>
    </message>
    <message>
        <source>The speed is in pixels a second, and is shared out between that second&apos;s frames. More frames mean smaller steps.</source>
        <translation>La vitesse est en pixels par seconde, partagés entre les images de cette seconde. Plus d’images, de plus petits pas.</translation>
    </message>
    <message>
        <source>How far the ball moves in a second, on any computer.</source>
        <translation>Le déplacement de la balle par seconde, sur tout ordinateur.</translation>
    </message>
    <message>
        <source>A second&apos;s {speed} px are shared between {fps} frames, so each step is {v} px.</source>
        <translation>Les {speed} px d’une seconde sont partagés entre {fps} images&#xa0;: chaque pas fait {v} px.</translation>
    </message>
    <message>
        <source>At school my ball goes 180 px a second, as it should. On my laptop it crawls, and on my friend&apos;s computer it races.</source>
        <translation>En classe, ma balle fait bien 180 px par seconde. Sur mon portable elle se traîne, et chez mon ami elle fonce.</translation>
    </message>
    <message>
        <source>Try fps at 30, 60 and 144. How far does the ball get in one second each time?</source>
        <translation>Essaie fps à 30, 60 et 144. Jusqu’où va la balle en une seconde, chaque fois&#xa0;?</translation>
    </message>
    <message>
        <source>One second holds fps frames. If there are more frames, what must happen to each step?</source>
        <translation>Une seconde contient fps images. S’il y en a plus, que doit devenir chaque pas&#xa0;?</translation>
    </message>
    <message>
        <source>Choose the speed in pixels a second, 180, and divide it by fps to get one frame&apos;s step.</source>
        <translation>Choisis la vitesse en pixels par seconde, 180, et divise-la par fps pour avoir le pas d’une image.</translation>
    </message>
    <message>
        <source>The ball moves steadily to the right at 180 px a second, whatever fps is.</source>
        <translation>La balle va à droite d’un mouvement uniforme, à 180 px par seconde, quel que soit fps.</translation>
    </message>
    <message>
        <source>Faster to the left</source>
        <translation>Plus vite à gauche</translation>
    </message>
    <message>
        <source>With the same speed, the block goes left faster than it goes right.</source>
        <translation>Avec le même réglage, le bloc va plus vite à gauche qu’à droite.</translation>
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
        <translation>Gauche</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Droite</translation>
    </message>
    <message>
        <source>How far the block should move in a frame. Plus is right, and minus is left.</source>
        <translation>Le déplacement voulu du bloc par image. Plus&#xa0;: à droite&#xa0;; moins&#xa0;: à gauche.</translation>
    </message>
    <message>
        <source>Where the block starts.</source>
        <translation>Le départ du bloc.</translation>
    </message>
    <message>
        <source>The exact position is kept from frame to frame, and only a copy is rounded, so no fraction is lost.</source>
        <translation>La position exacte est gardée d’image en image, et seule une copie est arrondie&#xa0;: aucune fraction ne se perd.</translation>
    </message>
    <message>
        <source>The block&apos;s true position, which keeps its fractions.</source>
        <translation>La vraie position du bloc, avec ses fractions.</translation>
    </message>
    <message>
        <source>The whole step counts, so the true position is now {exact}.</source>
        <translation>Tout le pas compte&#xa0;: la vraie position est maintenant {exact}.</translation>
    </message>
    <message>
        <source>Only this copy is rounded down. The fraction stays in exact for the next frame.</source>
        <translation>Seule cette copie est arrondie par défaut. La fraction reste dans exact pour l’image suivante.</translation>
    </message>
    <message>
        <source>Run it both ways. How much does x really change in each frame? Compare that with v.</source>
        <translation>Essaie les deux sens. De combien x change-t-il vraiment par image&#xa0;? Compare avec v.</translation>
    </message>
    <message>
        <source>What happens to the half pixel in each frame? Which way does math.floor round a minus number?</source>
        <translation>Que devient le demi-pixel à chaque image&#xa0;? Dans quel sens math.floor arrondit-il un nombre négatif&#xa0;?</translation>
    </message>
    <message>
        <source>Keep the exact position, fractions and all, from frame to frame. If you round, round only a copy.</source>
        <translation>Garde la position exacte, fractions comprises, d’image en image. N’arrondis qu’une copie.</translation>
    </message>
    <message>
        <source>Left or right, fast or slow, the block stays within a pixel of where v should take it.</source>
        <translation>À gauche ou à droite, vite ou non, le bloc reste à un pixel près là où v doit le mener.</translation>
    </message>
    <message>
        <source>It never quite stops</source>
        <translation>Jamais tout à fait arrêté</translation>
    </message>
    <message>
        <source>A sliding block slows down, then trembles and creeps along for ever.</source>
        <translation>Un bloc glisse et ralentit, puis tremble et rampe sans fin.</translation>
    </message>
    <message>
        <source>How much the brake changes v in each frame.</source>
        <translation>De combien le frein change v à chaque image.</translation>
    </message>
    <message>
        <source>If not, is it moving to the left?</source>
        <translation>Sinon, va-t-il à gauche&#xa0;?</translation>
    </message>
    <message>
        <source>Is the block moving to the right?</source>
        <translation>Le bloc va-t-il à droite&#xa0;?</translation>
    </message>
    <message>
        <source>How far the block moves in a frame. Plus is right, and minus is left.</source>
        <translation>Le déplacement du bloc par image. Plus&#xa0;: à droite&#xa0;; moins&#xa0;: à gauche.</translation>
    </message>
    <message>
        <source>The brake pushes to the right, so v goes up by {brake}.</source>
        <translation>Le frein pousse à droite&#xa0;: v augmente de {brake}.</translation>
    </message>
    <message>
        <source>The brake pushes to the left, so v goes down by {brake}.</source>
        <translation>Le frein pousse à gauche&#xa0;: v diminue de {brake}.</translation>
    </message>
    <message>
        <source>The block moves by {v}.</source>
        <translation>Le bloc bouge de {v}.</translation>
    </message>
    <message>
        <source>When the brake would take away all the speed that is left, v becomes 0 instead of changing sign.</source>
        <translation>Quand le frein retirerait toute la vitesse restante, v devient 0 au lieu de changer de signe.</translation>
    </message>
    <message>
        <source>If not, is the block moving to the right?</source>
        <translation>Sinon, le bloc va-t-il à droite&#xa0;?</translation>
    </message>
    <message>
        <source>The brake takes only what is left, so the block is still.</source>
        <translation>Le frein ne prend que ce qui reste&#xa0;: le bloc est immobile.</translation>
    </message>
    <message>
        <source>My block slows down nicely, but it never stops. It trembles and keeps creeping along.</source>
        <translation>Mon bloc ralentit bien, mais ne s’arrête jamais. Il tremble et continue de ramper.</translation>
    </message>
    <message>
        <source>Look at the velocity graph once the block is slow. Is v ever exactly 0?</source>
        <translation>Regarde la courbe de vitesse quand le bloc est lent. v vaut-il parfois 0 pile&#xa0;?</translation>
    </message>
    <message>
        <source>Step through frame 7. What happens when the brake takes away more speed than is left?</source>
        <translation>Suis l’image 7 pas à pas. Que se passe-t-il quand le frein retire plus qu’il ne reste&#xa0;?</translation>
    </message>
    <message>
        <source>A brake should never push backwards. When the speed left is no more than brake, set v to 0.</source>
        <translation>Un frein ne doit jamais faire reculer. Quand la valeur de la vitesse ne dépasse plus brake, mets v à 0.</translation>
    </message>
    <message>
        <source>Whichever way it slides, the block slows down bit by bit, then stays still.</source>
        <translation>Dans les deux sens, le bloc ralentit peu à peu, puis reste immobile.</translation>
    </message>
    <message>
        <source>Jitter at the target</source>
        <translation>Tremblote sur la cible</translation>
    </message>
    <message>
        <source>A ball heads for its target, then hops from side to side of it.</source>
        <translation>Une balle va vers sa cible, puis saute d’un côté à l’autre.</translation>
    </message>
    <message>
        <source>target</source>
        <translation>cible</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Cible</translation>
    </message>
    <message>
        <source>If not, is it to the right of the target?</source>
        <translation>Sinon, est-elle à droite de la cible&#xa0;?</translation>
    </message>
    <message>
        <source>Is the ball to the left of the target?</source>
        <translation>La balle est-elle à gauche de la cible&#xa0;?</translation>
    </message>
    <message>
        <source>How long a step is.</source>
        <translation>La longueur d’un pas.</translation>
    </message>
    <message>
        <source>Where the ball should end up.</source>
        <translation>Là où la balle doit finir.</translation>
    </message>
    <message>
        <source>The ball&apos;s step in each frame. Plus is right, and minus is left.</source>
        <translation>Le pas de la balle par image. Plus&#xa0;: à droite&#xa0;; moins&#xa0;: à gauche.</translation>
    </message>
    <message>
        <source>The next step goes {speed} px to the left.</source>
        <translation>Le prochain pas va de {speed} px à gauche.</translation>
    </message>
    <message>
        <source>With v at 0, the ball is standing still.</source>
        <translation>Avec v à 0, la balle est immobile.</translation>
    </message>
    <message>
        <source>The next step goes {speed} px to the right.</source>
        <translation>Le prochain pas va de {speed} px à droite.</translation>
    </message>
    <message>
        <source>The ball moves by {v}, to {x}.</source>
        <translation>La balle bouge de {v}, jusqu’à {x}.</translation>
    </message>
    <message>
        <source>The last step is only as long as the gap that is left, so the ball lands exactly on the target.</source>
        <translation>Le dernier pas ne mesure que l’écart restant&#xa0;: la balle arrive pile sur la cible.</translation>
    </message>
    <message>
        <source>If not, is the target to the right?</source>
        <translation>Sinon, la cible est-elle à droite&#xa0;?</translation>
    </message>
    <message>
        <source>How far it is to the target. A minus number means that it is to the left.</source>
        <translation>La distance à la cible. Un nombre négatif veut dire qu’elle est à gauche.</translation>
    </message>
    <message>
        <source>The step is just the gap, {gap}, so it ends on the target.</source>
        <translation>Le pas est juste l’écart, {gap}&#xa0;: il finit sur la cible.</translation>
    </message>
    <message>
        <source>Write down x for the first seven frames. Is it ever equal to target?</source>
        <translation>Note x pour les sept premières images. Est-il parfois égal à target&#xa0;?</translation>
    </message>
    <message>
        <source>In frame 5, compare the distance that is left with the step that the ball takes.</source>
        <translation>À l’image 5, compare la distance restante au pas de la balle.</translation>
    </message>
    <message>
        <source>When the target is no more than one step away, move only as far as the target.</source>
        <translation>Quand la cible est à un pas au plus, n’avance que jusqu’à elle.</translation>
    </message>
    <message>
        <source>The ball travels to the target step by step, from either side, and stays exactly on it.</source>
        <translation>La balle rejoint la cible pas à pas, d’un côté ou de l’autre, et reste pile dessus.</translation>
    </message>
    <message>
        <source>Running the wrong way</source>
        <translation>À contresens</translation>
    </message>
    <message>
        <source>A chaser finds some targets, and runs straight away from others.</source>
        <translation>Un chasseur trouve certaines cibles, et fuit les autres.</translation>
    </message>
    <message>
        <source>How far right of the chaser the target is. Minus means to the left.</source>
        <translation>De combien la cible est à droite du chasseur. Négatif&#xa0;: à gauche.</translation>
    </message>
    <message>
        <source>How far below the chaser the target is. Minus means above.</source>
        <translation>De combien la cible est sous le chasseur. Négatif&#xa0;: au-dessus.</translation>
    </message>
    <message>
        <source>The distance to the target, by Pythagoras: {distance} px.</source>
        <translation>La distance à la cible, par Pythagore : {distance} px.</translation>
    </message>
    <message>
        <source>Is the target more than one step away?</source>
        <translation>La cible est-elle à plus d’un pas&#xa0;?</translation>
    </message>
    <message>
        <source>Turns the slope, rise over run, into an angle. It is {angle} radians, or {math.deg(angle)}°.</source>
        <translation>Change la pente en angle. Il vaut {angle} radians, soit {math.deg(angle)}°.</translation>
    </message>
    <message>
        <source>The cosine gives the step&apos;s component across.</source>
        <translation>Le cosinus donne la composante horizontale du pas.</translation>
    </message>
    <message>
        <source>The sine gives the step&apos;s component up or down.</source>
        <translation>Le sinus donne la composante verticale du pas.</translation>
    </message>
    <message>
        <source>The target is within reach. The step is just what is left.</source>
        <translation>La cible est à portée. Le pas est juste ce qui reste.</translation>
    </message>
    <message>
        <source>How far the chaser moves in a frame.</source>
        <translation>Le déplacement du chasseur par image.</translation>
    </message>
    <message>
        <source>How far across the target is. Minus is to the left.</source>
        <translation>La position horizontale de la cible. Négatif&#xa0;: à gauche.</translation>
    </message>
    <message>
        <source>How far down the target is. Minus is up.</source>
        <translation>La position verticale de la cible. Négatif&#xa0;: en haut.</translation>
    </message>
    <message>
        <source>The chaser&apos;s step to the right in each frame.</source>
        <translation>Le pas du chasseur vers la droite, par image.</translation>
    </message>
    <message>
        <source>The chaser&apos;s step downward in each frame.</source>
        <translation>Le pas du chasseur vers le bas, par image.</translation>
    </message>
    <message>
        <source>How far across the chaser starts.</source>
        <translation>Le départ horizontal du chasseur.</translation>
    </message>
    <message>
        <source>The chaser moves across by {vx}.</source>
        <translation>Le chasseur avance de {vx} de côté.</translation>
    </message>
    <message>
        <source>How far down the chaser starts.</source>
        <translation>Le départ vertical du chasseur.</translation>
    </message>
    <message>
        <source>The chaser moves down by {vy}. A minus number means up.</source>
        <translation>Le chasseur descend de {vy}. Un nombre négatif le fait monter.</translation>
    </message>
    <message>
        <source>With both signs to go on, this finds the direction of the target: {math.deg(angle)}°.</source>
        <translation>Avec les deux signes, ceci trouve la direction de la cible&#xa0;: {math.deg(angle)}°.</translation>
    </message>
    <message>
        <source>My chaser finds the target when it is on the right. When it is on the left, the chaser runs away from it!</source>
        <translation>Mon chasseur trouve la cible quand elle est à droite. Quand elle est à gauche, il la fuit&#xa0;!</translation>
    </message>
    <message>
        <source>Move the target around. What is the sign of dx whenever the chaser goes wrong?</source>
        <translation>Déplace la cible. Quel est le signe de dx quand le chasseur se trompe&#xa0;?</translation>
    </message>
    <message>
        <source>Work out dy / dx for a target at (30, 40), then for one at (−30, −40). What has been lost?</source>
        <translation>Calcule dy / dx pour une cible en (30, 40), puis en (−30, −40). Qu’a-t-on perdu&#xa0;?</translation>
    </message>
    <message>
        <source>Wherever the target is, the chaser goes straight to it at its own speed, and stays there.</source>
        <translation>Où que soit la cible, le chasseur y va tout droit à son allure, et y reste.</translation>
    </message>
    <message>
        <source>Lost off the left</source>
        <translation>Perdue à gauche</translation>
    </message>
    <message>
        <source>A ball wraps round at the right edge, but is lost at the left one.</source>
        <translation>Une balle reboucle au bord droit, mais se perd au bord gauche.</translation>
    </message>
    <message>
        <source>The stage runs from 0 to {width}.</source>
        <translation>La scène va de 0 à {width}.</translation>
    </message>
    <message>
        <source>This remainder is never below 0, so −2 would become {width - 2}.</source>
        <translation>Ce reste n’est jamais sous 0&#xa0;: −2 deviendrait {width - 2}.</translation>
    </message>
    <message>
        <source>When my ball leaves on the right, it comes back on the left. When it leaves on the left, it never comes back.</source>
        <translation>Quand ma balle sort à droite, elle revient à gauche. Quand elle sort à gauche, elle ne revient jamais.</translation>
    </message>
    <message>
        <source>Step through frame 3. What is x after the wrapping line, and what should it be?</source>
        <translation>Suis l’image 3 pas à pas. Que vaut x après la ligne de rebouclage, et que devrait-il valoir&#xa0;?</translation>
    </message>
    <message>
        <source>The remainder from math.fmod keeps the sign of x. Can a minus x ever be on the stage?</source>
        <translation>Le reste de math.fmod garde le signe de x. Un x négatif peut-il être sur la scène&#xa0;?</translation>
    </message>
    <message>
        <source>The ball keeps its speed, and whichever edge it leaves by, it comes back at the other.</source>
        <translation>La balle garde sa vitesse et, sortie par un bord, revient toujours par l’autre.</translation>
    </message>
    <message>
        <source>Hopping downhill</source>
        <translation>Sautiller en descente</translation>
    </message>
    <message>
        <source>A figure that should walk down a hill keeps leaving the ground.</source>
        <translation>Au lieu de descendre la colline en marchant, un personnage décolle sans cesse.</translation>
    </message>
    <message>
        <source>Frames in the air: {airborne}</source>
        <translation>Images en l’air&#xa0;: {airborne}</translation>
    </message>
    <message>
        <source>Height above the ground</source>
        <translation>Hauteur par rapport au sol</translation>
    </message>
    <message>
        <source>Counts the frames that end with the figure in the air.</source>
        <translation>Compte les images qui finissent avec le personnage en l’air.</translation>
    </message>
    <message>
        <source>The feet are off the ground, so this frame is counted.</source>
        <translation>Les pieds ne touchent pas le sol&#xa0;: cette image compte.</translation>
    </message>
    <message>
        <source>Gives the y of the ground at any x.</source>
        <translation>Donne le y du sol pour tout x.</translation>
    </message>
    <message>
        <source>How much downward speed the figure gains in each frame.</source>
        <translation>La vitesse vers le bas que le personnage gagne à chaque image.</translation>
    </message>
    <message>
        <source>The two ends of the hill. They are only used to draw it.</source>
        <translation>Les deux bouts de la colline. Ils ne servent qu’à la dessiner.</translation>
    </message>
    <message>
        <source>Have the feet reached the ground, which is at {x / 2} here?</source>
        <translation>Les pieds ont-ils atteint le sol, ici à {x / 2}&#xa0;?</translation>
    </message>
    <message>
        <source>The hill drops 1 px for every 2 px to the right.</source>
        <translation>La colline descend de 1 px tous les 2 px vers la droite.</translation>
    </message>
    <message>
        <source>How far the figure walks across in a frame.</source>
        <translation>De combien le personnage avance par image.</translation>
    </message>
    <message>
        <source>How far the figure falls in a frame.</source>
        <translation>De combien le personnage tombe par image.</translation>
    </message>
    <message>
        <source>With vy at 0, the figure is not falling.</source>
        <translation>Avec vy à 0, le personnage ne tombe pas.</translation>
    </message>
    <message>
        <source>Gravity adds {gravity} to the downward speed.</source>
        <translation>La gravité ajoute {gravity} à la vitesse vers le bas.</translation>
    </message>
    <message>
        <source>How far across the figure starts.</source>
        <translation>Le départ horizontal du personnage.</translation>
    </message>
    <message>
        <source>The figure walks across by {vx}.</source>
        <translation>Le personnage avance de {vx}.</translation>
    </message>
    <message>
        <source>How far down the figure&apos;s feet start.</source>
        <translation>Le départ vertical des pieds du personnage.</translation>
    </message>
    <message>
        <source>The feet are put exactly on the ground.</source>
        <translation>Les pieds sont posés pile sur le sol.</translation>
    </message>
    <message>
        <source>The figure falls by {vy}.</source>
        <translation>Le personnage tombe de {vy}.</translation>
    </message>
    <message>
        <source>A figure that began the frame on the ground is kept on it, instead of waiting for gravity to catch up.</source>
        <translation>Un personnage au sol en début d’image y est maintenu, sans attendre que la gravité le rattrape.</translation>
    </message>
    <message>
        <source>Was the figure on the ground already, or has it just reached it?</source>
        <translation>Le personnage était-il déjà au sol, ou vient-il de l’atteindre&#xa0;?</translation>
    </message>
    <message>
        <source>Remembers whether the feet are on the ground before the move.</source>
        <translation>Retient si les pieds sont au sol avant le déplacement.</translation>
    </message>
    <message>
        <source>My figure walks uphill just fine. Going downhill it makes little hops, and is hardly ever on the ground.</source>
        <translation>Mon personnage monte très bien. En descente, il sautille et ne touche presque jamais le sol.</translation>
    </message>
    <message>
        <source>Step through frame 1. How far does the ground drop, and how far does the figure drop?</source>
        <translation>Suis l’image 1 pas à pas. De combien descend le sol, et de combien le personnage&#xa0;?</translation>
    </message>
    <message>
        <source>Each landing sets vy to 0, so gravity needs several frames to catch up with the hill again.</source>
        <translation>Chaque atterrissage met vy à 0&#xa0;: il faut plusieurs images à la gravité pour rattraper la colline.</translation>
    </message>
    <message>
        <source>Before moving, remember whether the figure is on the ground. If it was, put it on the ground after the move too.</source>
        <translation>Avant de bouger, retiens si le personnage est au sol. Si oui, remets-le au sol après le déplacement.</translation>
    </message>
    <message>
        <source>Once it has landed, the walking figure stays on the hill. From high up, it still falls.</source>
        <translation>Une fois posé, le personnage marche sans quitter la colline. De haut, il tombe toujours.</translation>
    </message>
    <message>
        <source>Gone in a flash</source>
        <translation>En un éclair</translation>
    </message>
    <message>
        <source>When the trapdoor opens, the figure shoots down instead of falling.</source>
        <translation>Quand la trappe s’ouvre, le personnage file en bas au lieu de tomber.</translation>
    </message>
    <message>
        <source>Opens in {wait + 1 - timer}</source>
        <translation>S’ouvre dans {wait + 1 - timer}</translation>
    </message>
    <message>
        <source>Marks the opening on the timeline.</source>
        <translation>Marque l’ouverture sur la frise.</translation>
    </message>
    <message>
        <source>The y of whatever holds the figure up. At first it is the trapdoor.</source>
        <translation>Le y de ce qui porte le personnage. Au début, c’est la trappe.</translation>
    </message>
    <message>
        <source>Is this the first frame after the wait?</source>
        <translation>Est-ce la première image après l’attente&#xa0;?</translation>
    </message>
    <message>
        <source>The trapdoor opens. The floor is now the bottom of the pit.</source>
        <translation>La trappe s’ouvre. Le sol est maintenant le fond de la fosse.</translation>
    </message>
    <message>
        <source>Have the feet gone below the floor at {floor}?</source>
        <translation>Les pieds sont-ils passés sous le sol, à {floor}&#xa0;?</translation>
    </message>
    <message>
        <source>The y of the bottom of the pit.</source>
        <translation>Le y du fond de la fosse.</translation>
    </message>
    <message>
        <source>Counts the frames.</source>
        <translation>Compte les images.</translation>
    </message>
    <message>
        <source>This is frame {timer}.</source>
        <translation>C’est l’image {timer}.</translation>
    </message>
    <message>
        <source>For how many frames the trapdoor stays shut.</source>
        <translation>Pendant combien d’images la trappe reste fermée.</translation>
    </message>
    <message>
        <source>The feet are put back on the floor.</source>
        <translation>Les pieds sont reposés sur le sol.</translation>
    </message>
    <message>
        <source>The figure moves down by {vy}.</source>
        <translation>Le personnage descend de {vy}.</translation>
    </message>
    <message>
        <source>The floor takes away the downward speed too, so none builds up and the fall starts gently.</source>
        <translation>Le sol annule aussi la vitesse vers le bas&#xa0;: rien ne s’accumule, et la chute part doucement.</translation>
    </message>
    <message>
        <source>With vy at 0, the figure has no downward speed saved up.</source>
        <translation>Avec vy à 0, le personnage n’a pas de vitesse en réserve.</translation>
    </message>
    <message>
        <source>When the trapdoor opens, my figure hits the bottom almost at once. The longer it has stood there, the worse it is.</source>
        <translation>Quand la trappe s’ouvre, mon personnage touche le fond presque aussitôt. Plus il a attendu, pire c’est.</translation>
    </message>
    <message>
        <source>Watch the velocity graph while the figure is standing still.</source>
        <translation>Regarde la courbe de vitesse quand le personnage est immobile.</translation>
    </message>
    <message>
        <source>The floor stops y from changing. Does anything stop vy from growing?</source>
        <translation>Le sol empêche y de changer. Qu’est-ce qui empêche vy de grandir&#xa0;?</translation>
    </message>
    <message>
        <source>Something that stands on a floor has no downward speed. Where y is put back, put vy right too.</source>
        <translation>Ce qui repose au sol n’a pas de vitesse vers le bas. Là où y est corrigé, corrige aussi vy.</translation>
    </message>
    <message>
        <source>However long the figure stands, its fall starts gently and speeds up until it lands.</source>
        <translation>Quelle que soit l’attente, la chute part doucement et accélère jusqu’au sol.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Jeux</translation>
    </message>
    <message>
        <source>Build Pong</source>
        <translation>Construire Pong</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Adversaire</translation>
    </message>
    <message>
        <source>px/s</source>
        <translation>px/s</translation>
    </message>
    <message>
        <source>If not W, is S held?</source>
        <translation>Si ce n’est pas W, S est-elle enfoncée&#xa0;?</translation>
    </message>
    <message>
        <source>One dash every 40 px.</source>
        <translation>Un tiret tous les 40 px.</translation>
    </message>
    <message>
        <source>Keeps a number between two limits.</source>
        <translation>Garde un nombre entre deux limites.</translation>
    </message>
    <message>
        <source>Paints each frame afresh. It moves nothing.</source>
        <translation>Repeint chaque image en entier. Ne déplace rien.</translation>
    </message>
    <message>
        <source>Runs once, at the start.</source>
        <translation>S’exécute une fois, au départ.</translation>
    </message>
    <message>
        <source>Runs once in every frame. dt is the frame&apos;s length in seconds.</source>
        <translation>S’exécute une fois par image. dt est la durée de l’image en secondes.</translation>
    </message>
    <message>
        <source>Does the ball overlap the paddle centred here?</source>
        <translation>La balle chevauche-t-elle la raquette centrée ici&#xa0;?</translation>
    </message>
    <message>
        <source>The ball, drawn last so that it is on top.</source>
        <translation>La balle, dessinée en dernier pour être au-dessus.</translation>
    </message>
    <message>
        <source>Fills the court with dark blue. Red, green and blue each run from 0 to 1.</source>
        <translation>Remplit le terrain de bleu foncé. Rouge, vert et bleu vont chacun de 0 à 1.</translation>
    </message>
    <message>
        <source>The other score, starting at x = 450.</source>
        <translation>L’autre score, qui commence à x = 450.</translation>
    </message>
    <message>
        <source>Your score, ending at x = 350.</source>
        <translation>Ton score, qui finit à x = 350.</translation>
    </message>
    <message>
        <source>A paddle, drawn from its top left corner.</source>
        <translation>Une raquette, dessinée depuis son coin en haut à gauche.</translation>
    </message>
    <message>
        <source>A dash: left, top, width and height.</source>
        <translation>Un tiret&#xa0;: gauche, haut, largeur et hauteur.</translation>
    </message>
    <message>
        <source>Grey, for the net.</source>
        <translation>Gris, pour le filet.</translation>
    </message>
    <message>
        <source>Blue, for your side.</source>
        <translation>Bleu, pour ton camp.</translation>
    </message>
    <message>
        <source>Pink, for the other side.</source>
        <translation>Rose, pour l’autre camp.</translation>
    </message>
    <message>
        <source>Yellow, for the ball.</source>
        <translation>Jaune, pour la balle.</translation>
    </message>
    <message>
        <source>Half a paddle&apos;s height: from its centre to its tip.</source>
        <translation>La demi-hauteur d’une raquette&#xa0;: du centre au bout.</translation>
    </message>
    <message>
        <source>True in every frame while W is held.</source>
        <translation>Vrai à chaque image tant que W est enfoncée.</translation>
    </message>
    <message>
        <source>A ball that is out goes back to the net, so the point counts only once.</source>
        <translation>Une balle sortie revient au filet&#xa0;: le point ne compte qu’une fois.</translation>
    </message>
    <message>
        <source>Out on the left is a point for the right.</source>
        <translation>Sortie à gauche&#xa0;: un point pour la droite.</translation>
    </message>
    <message>
        <source>Out on the right is a point for you.</source>
        <translation>Sortie à droite&#xa0;: un point pour toi.</translation>
    </message>
    <message>
        <source>Past the top, vy is made positive: down.</source>
        <translation>Passé le haut, vy devient positif&#xa0;: vers le bas.</translation>
    </message>
    <message>
        <source>Past the bottom, vy is made negative: up.</source>
        <translation>Passé le bas, vy devient négatif&#xa0;: vers le haut.</translation>
    </message>
    <message>
        <source>Nobody has scored yet.</source>
        <translation>Personne n’a encore marqué.</translation>
    </message>
    <message>
        <source>Your paddle&apos;s speed, in pixels a second.</source>
        <translation>La vitesse de ta raquette, en pixels par seconde.</translation>
    </message>
    <message>
        <source>The y of your paddle&apos;s centre.</source>
        <translation>Le y du centre de ta raquette.</translation>
    </message>
    <message>
        <source>Keeps the whole paddle on the court.</source>
        <translation>Garde toute la raquette sur le terrain.</translation>
    </message>
    <message>
        <source>Is the ball hitting the paddle? It counts only while the ball is coming towards it.</source>
        <translation>La balle touche-t-elle la raquette ? Cela ne compte que si elle vient vers elle.</translation>
    </message>
    <message>
        <source>Your paddle moves down.</source>
        <translation>Ta raquette descend.</translation>
    </message>
    <message>
        <source>Your paddle moves up.</source>
        <translation>Ta raquette monte.</translation>
    </message>
    <message>
        <source>A short name for the drawing functions.</source>
        <translation>Un nom court pour les fonctions de dessin.</translation>
    </message>
    <message>
        <source>The furthest that the rival may move in this frame.</source>
        <translation>La plus grande distance permise à l’adversaire pendant cette image.</translation>
    </message>
    <message>
        <source>Big digits for the score.</source>
        <translation>De grands chiffres pour le score.</translation>
    </message>
    <message>
        <source>The centres must be close both across and down. 8 is half the paddle&apos;s width.</source>
        <translation>Les centres doivent être proches en largeur et en hauteur. 8 est la demi-largeur de la raquette.</translation>
    </message>
    <message>
        <source>Gives n, or the limit that n has passed.</source>
        <translation>Donne n, ou la limite que n a dépassée.</translation>
    </message>
    <message>
        <source>The rival&apos;s top speed, in pixels a second.</source>
        <translation>La vitesse maximale de l’adversaire, en pixels par seconde.</translation>
    </message>
    <message>
        <source>The y of the rival paddle&apos;s centre.</source>
        <translation>Le y du centre de la raquette adverse.</translation>
    </message>
    <message>
        <source>The rival closes the gap to the ball, but by no more than that.</source>
        <translation>L’adversaire se rapproche de la balle, mais pas de plus que cela.</translation>
    </message>
    <message>
        <source>Pixels a second across. Minus is left.</source>
        <translation>Pixels par seconde vers la droite. Négatif&#xa0;: vers la gauche.</translation>
    </message>
    <message>
        <source>The ball turns round at the same speed.</source>
        <translation>La balle fait demi-tour&#xa0;; la valeur de sa vitesse ne change pas.</translation>
    </message>
    <message>
        <source>Pixels a second down. Minus is up.</source>
        <translation>Pixels par seconde vers le bas. Négatif&#xa0;: vers le haut.</translation>
    </message>
    <message>
        <source>The ball&apos;s centre, from the left of a window 800 px wide.</source>
        <translation>Le centre de la balle, depuis la gauche d’une fenêtre de 800 px de large.</translation>
    </message>
    <message>
        <source>Velocity × time gives this frame&apos;s step across.</source>
        <translation>Vitesse × temps donne le pas horizontal de cette image.</translation>
    </message>
    <message>
        <source>The ball&apos;s centre, down from the top of a window 600 px tall.</source>
        <translation>Le centre de la balle, depuis le haut d’une fenêtre de 600 px de haut.</translation>
    </message>
    <message>
        <source>Velocity × time gives this frame&apos;s step down.</source>
        <translation>Vitesse × temps donne le pas vertical de cette image.</translation>
    </message>
    <message>
        <source>1. A ball</source>
        <translation>1. Une balle</translation>
    </message>
    <message>
        <source>A court and a ball. Nothing moves yet.</source>
        <translation>Un terrain et une balle. Rien ne bouge encore.</translation>
    </message>
    <message>
        <source>2. Movement</source>
        <translation>2. Le mouvement</translation>
    </message>
    <message>
        <source>The ball moves by velocity × dt, and nothing stops it.</source>
        <translation>La balle avance de vitesse × dt, et rien ne l’arrête.</translation>
    </message>
    <message>
        <source>3. Walls</source>
        <translation>3. Les murs</translation>
    </message>
    <message>
        <source>The top and the bottom turn the ball round.</source>
        <translation>Le haut et le bas renvoient la balle.</translation>
    </message>
    <message>
        <source>4. A paddle</source>
        <translation>4. Une raquette</translation>
    </message>
    <message>
        <source>W and S move a paddle.</source>
        <translation>W et S déplacent une raquette.</translation>
    </message>
    <message>
        <source>5. Hits</source>
        <translation>5. Les frappes</translation>
    </message>
    <message>
        <source>The paddle sends the ball back.</source>
        <translation>La raquette renvoie la balle.</translation>
    </message>
    <message>
        <source>6. A score</source>
        <translation>6. Un score</translation>
    </message>
    <message>
        <source>A ball that goes out scores a point. Only the rival is missing.</source>
        <translation>Une balle qui sort donne un point. Il ne manque que l’adversaire.</translation>
    </message>
    <message>
        <source>No serve</source>
        <translation>Sans service</translation>
    </message>
    <message>
        <source>A ball that goes out is not put back.</source>
        <translation>Une balle qui sort n’est pas remise en jeu.</translation>
    </message>
    <message>
        <source>Your paddle aims: the further from its centre, the steeper the return.</source>
        <translation>Ta raquette vise&#xa0;: plus la balle frappe loin du centre, plus le renvoi est incliné.</translation>
    </message>
    <message>
        <source>(y - leftY) / half is −1 at the top tip, 0 at the centre and 1 at the bottom tip.</source>
        <translation>(y - leftY) / half vaut −1 au bout du haut, 0 au centre et 1 au bout du bas.</translation>
    </message>
    <message>
        <source>This is the game that you will build, one piece at a time. W and S move the blue paddle.</source>
        <translation>Voici le jeu que tu vas construire, morceau par morceau. W et S déplacent la raquette bleue.</translation>
    </message>
    <message>
        <source>Ask for a list of the rules that the program must know.</source>
        <translation>Demander la liste des règles que le programme doit connaître.</translation>
    </message>
    <message>
        <source>Have them move the ball to each corner by changing x and y.</source>
        <translation>Faire placer la balle dans chaque coin en changeant x et y.</translation>
    </message>
    <message>
        <source>Earlier lessons counted in pixels a frame. Ask why a game should not.</source>
        <translation>Les leçons précédentes comptaient en pixels par image. Demander pourquoi un jeu doit l’éviter.</translation>
    </message>
    <message>
        <source>x is {x} and vx is {vx}. What is x after one frame of x = x + vx * dt?</source>
        <translation>x vaut {x} et vx vaut {vx}. Que vaut x après une image de x = x + vx * dt&#xa0;?</translation>
    </message>
    <message>
        <source>A frame gets a sixtieth of a second&apos;s movement: {start.x - x} px to the left. Sixty frames make {-vx} px.</source>
        <translation>Une image reçoit un soixantième du mouvement d’une seconde&#xa0;: {start.x - x} px vers la gauche. Soixante images font {-vx} px.</translation>
    </message>
    <message>
        <source>{x + vx}</source>
        <translation>{x + vx}</translation>
    </message>
    <message>
        <source>That takes a whole second. vx is in pixels a second, not pixels a frame.</source>
        <translation>Cela prend une seconde entière. vx est en pixels par seconde, pas en pixels par image.</translation>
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
        <translation>vx est négatif&#xa0;: l’ajouter fait diminuer x.</translation>
    </message>
    <message>
        <source>Two tests make the walls. At the bottom, vy jumps from {start.vy} to {-start.vy}, and the graph of y turns a corner.</source>
        <translation>Deux tests font les murs. En bas, vy saute de {start.vy} à {-start.vy}, et la courbe de y fait un angle.</translation>
    </message>
    <message>
        <source>Add a paddle. It moves by speed × dt too, but only in frames when a key is held.</source>
        <translation>Ajoute une raquette. Elle aussi avance de vitesse × dt, mais seulement aux images où une touche est enfoncée.</translation>
    </message>
    <message>
        <source>Look for answers that forget dt, or that take S to make y smaller.</source>
        <translation>Repérer les réponses qui oublient dt, ou qui supposent que S fait diminuer y.</translation>
    </message>
    <message>
        <source>20 frames are a third of a second, so the paddle moves {leftY - start.leftY} px down, to {leftY}.</source>
        <translation>20 images font un tiers de seconde&#xa0;: la raquette descend de {leftY - start.leftY} px, jusqu’à {leftY}.</translation>
    </message>
    <message>
        <source>The paddle is in the right place, and the ball is on its way.</source>
        <translation>La raquette est au bon endroit, et la balle arrive.</translation>
    </message>
    <message>
        <source>Ask them to point to the line that supports their answer.</source>
        <translation>Faire montrer la ligne qui justifie leur réponse.</translation>
    </message>
    <message>
        <source>It goes straight through. The paddle is only paint until a line compares its place with the ball&apos;s.</source>
        <translation>Elle passe à travers. La raquette n’est qu’un dessin tant qu’aucune ligne ne compare sa position à celle de la balle.</translation>
    </message>
    <message>
        <source>It bounces back</source>
        <translation>Elle rebondit</translation>
    </message>
    <message>
        <source>Drawing a shape does not make it solid. No line changes vx.</source>
        <translation>Dessiner une forme ne la rend pas solide. Aucune ligne ne change vx.</translation>
    </message>
    <message>
        <source>It stops against the paddle</source>
        <translation>Elle s’arrête contre la raquette</translation>
    </message>
    <message>
        <source>x = x + vx * dt still runs in every frame.</source>
        <translation>x = x + vx * dt s’exécute toujours à chaque image.</translation>
    </message>
    <message>
        <source>It goes through</source>
        <translation>Elle passe à travers</translation>
    </message>
    <message>
        <source>touches compares the two centres, across and down. It is true now, so vx flips. The test vx &lt; 0 ignores a ball that is already leaving.</source>
        <translation>touches compare les deux centres, en largeur et en hauteur. C’est vrai maintenant, donc vx change de signe. Le test vx &lt; 0 ignore une balle qui repart déjà.</translation>
    </message>
    <message>
        <source>Remove “vx &lt; 0 and”, then catch the ball late with the paddle&apos;s tip: it rattles.</source>
        <translation>Retirer «&#xa0;vx &lt; 0 and&#xa0;», puis rattraper la balle au dernier moment du bout de la raquette&#xa0;: elle tremble.</translation>
    </message>
    <message>
        <source>An “if” tests how things are, not what has just happened.</source>
        <translation>Un «&#xa0;if&#xa0;» teste l’état des choses, pas ce qui vient de se passer.</translation>
    </message>
    <message>
        <source>x is {x} and leftScore is {leftScore}. What is leftScore one second later?</source>
        <translation>x vaut {x} et leftScore vaut {leftScore}. Que vaut leftScore une seconde plus tard&#xa0;?</translation>
    </message>
    <message>
        <source>The ball stays out, so the test is true in every frame: {leftScore} points for one ball.</source>
        <translation>La balle reste dehors, donc le test est vrai à chaque image&#xa0;: {leftScore} points pour une seule balle.</translation>
    </message>
    <message>
        <source>The ball still moves when it is out of sight, so x passes 800.</source>
        <translation>La balle avance encore quand on ne la voit plus, donc x dépasse 800.</translation>
    </message>
    <message>
        <source>1</source>
        <translation>1</translation>
    </message>
    <message>
        <source>The ball goes out once, but the test runs again in every frame.</source>
        <translation>La balle ne sort qu’une fois, mais le test est refait à chaque image.</translation>
    </message>
    <message>
        <source>60</source>
        <translation>60</translation>
    </message>
    <message>
        <source>One more line puts the ball back at the net. In the next frame the test is false, so the score stays at 1.</source>
        <translation>Une ligne de plus remet la balle au filet. À l’image suivante, le test est faux&#xa0;: le score reste à 1.</translation>
    </message>
    <message>
        <source>Ask which line the jump in the graph comes from.</source>
        <translation>Demander de quelle ligne vient le saut de la courbe.</translation>
    </message>
    <message>
        <source>The rival chases the ball&apos;s y at up to {rightSpeed} px/s. The ball climbs and falls at {math.abs(vy)} px/s, so this time the rival is too late.</source>
        <translation>L’adversaire suit le y de la balle à {rightSpeed} px/s au plus. La balle monte et descend à {math.abs(vy)} px/s&#xa0;: cette fois, il arrive trop tard.</translation>
    </message>
    <message>
        <source>Ask for the lowest rightSpeed at which it never falls behind.</source>
        <translation>Demander la plus petite valeur de rightSpeed pour laquelle il n’est jamais en retard.</translation>
    </message>
    <message>
        <source>Start from y - leftY: what is it at each tip? Early finishers can speed the ball up at each hit.</source>
        <translation>Partir de y - leftY&#xa0;: combien cela vaut-il à chaque bout&#xa0;? Les plus rapides peuvent accélérer la balle à chaque frappe.</translation>
    </message>
    <message>
        <source>Build a game in small stages that each run.</source>
        <translation>Construire un jeu par petites étapes qui fonctionnent chacune.</translation>
    </message>
    <message>
        <source>Move by velocity × dt.</source>
        <translation>Déplacer de vitesse × dt.</translation>
    </message>
    <message>
        <source>Write hits and points as tests that run in every frame.</source>
        <translation>Écrire les frappes et les points comme des tests exécutés à chaque image.</translation>
    </message>
    <message>
        <source>Position, velocity and bouncing off a wall.</source>
        <translation>Position, vitesse et rebond sur un mur.</translation>
    </message>
    <message>
        <source>Reading an “if” and a function.</source>
        <translation>Lire un «&#xa0;if&#xa0;» et une fonction.</translation>
    </message>
    <message>
        <source>Watch the game and list its rules.</source>
        <translation>Regarder le jeu et lister ses règles.</translation>
    </message>
    <message>
        <source>A ball, movement and walls.</source>
        <translation>Une balle, le mouvement et les murs.</translation>
    </message>
    <message>
        <source>The paddle and hits.</source>
        <translation>La raquette et les frappes.</translation>
    </message>
    <message>
        <source>The score and the rival.</source>
        <translation>Le score et l’adversaire.</translation>
    </message>
    <message>
        <source>Plain scripts</source>
        <translation>Scripts simples</translation>
    </message>
    <message>
        <source>A plain script needs no drawing code. Set x and y, and Framewise draws a ball there. Hold the left or right arrow key to push this one.</source>
        <translation>Un script simple n’a pas besoin de code de dessin. Fixe x et y, et Framewise y dessine une balle. Tiens la flèche gauche ou droite pour pousser celle-ci.</translation>
    </message>
    <message>
        <source>You write this. It runs once in each frame.</source>
        <translation>À toi de l’écrire. Elle s’exécute une fois par image.</translation>
    </message>
    <message>
        <source>True while a key, such as &quot;left&quot;, is held.</source>
        <translation>Vrai tant qu’une touche, comme &quot;left&quot;, est enfoncée.</translation>
    </message>
    <message>
        <source>Puts a mark on the timeline.</source>
        <translation>Met une marque sur la frise.</translation>
    </message>
    <message>
        <source>Writes a line to the output pane.</source>
        <translation>Écrit une ligne dans le volet Sortie.</translation>
    </message>
    <message>
        <source>LÖVE programs</source>
        <translation>Programmes LÖVE</translation>
    </message>
    <message>
        <source>A LÖVE program draws its own picture. You write these functions, and they are called for you. Multiply a speed by dt to get the distance for one frame.</source>
        <translation>Un programme LÖVE fait lui-même son dessin. Tu écris ces fonctions, et elles sont appelées pour toi. Multiplie une vitesse par dt pour obtenir la distance parcourue en une image.</translation>
    </message>
    <message>
        <source>Runs in each frame, dt seconds after the last one.</source>
        <translation>S’exécute à chaque image, dt secondes après la précédente.</translation>
    </message>
    <message>
        <source>Runs after each update, to draw the whole picture again.</source>
        <translation>S’exécute après chaque update, pour tout redessiner.</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formes</translation>
    </message>
    <message>
        <source>Positions are in pixels from the top left corner, so y grows downwards. The mode is &quot;fill&quot; for a solid shape or &quot;line&quot; for an outline.</source>
        <translation>Les positions sont en pixels depuis le coin en haut à gauche&#xa0;: y croît vers le bas. Le mode est &quot;fill&quot; pour une forme pleine ou &quot;line&quot; pour un contour.</translation>
    </message>
    <message>
        <source>Draws a rectangle with its top left corner at x, y.</source>
        <translation>Dessine un rectangle dont le coin en haut à gauche est en x, y.</translation>
    </message>
    <message>
        <source>Draws a circle with its centre at x, y.</source>
        <translation>Dessine un cercle centré en x, y.</translation>
    </message>
    <message>
        <source>Draws an oval with its centre at x, y.</source>
        <translation>Dessine un ovale centré en x, y.</translation>
    </message>
    <message>
        <source>Draws a slice of a circle, with angles in radians.</source>
        <translation>Dessine une portion de cercle, avec des angles en radians.</translation>
    </message>
    <message>
        <source>Draws a shape with three or more corners.</source>
        <translation>Dessine une forme à trois sommets ou plus.</translation>
    </message>
    <message>
        <source>Joins points with straight lines.</source>
        <translation>Relie des points par des segments.</translation>
    </message>
    <message>
        <source>Sets how thick lines and outlines are.</source>
        <translation>Fixe l’épaisseur des traits et des contours.</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Couleurs</translation>
    </message>
    <message>
        <source>A colour is a mix of red, green and blue, each from 0 to 1. You can add alpha, from 0 for invisible to 1 for solid.</source>
        <translation>Une couleur est un mélange de rouge, de vert et de bleu, chacun de 0 à 1. Tu peux ajouter alpha, de 0 (invisible) à 1 (opaque).</translation>
    </message>
    <message>
        <source>Sets the colour of everything drawn after it.</source>
        <translation>Fixe la couleur de tout ce qui est dessiné ensuite.</translation>
    </message>
    <message>
        <source>Sets the colour behind everything.</source>
        <translation>Fixe la couleur du fond.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Text is drawn in the current colour and font. Make each font once, at the start, and keep it in a variable.</source>
        <translation>Le texte est dessiné avec la couleur et la police actuelles. Crée chaque police une seule fois, au départ, et garde-la dans une variable.</translation>
    </message>
    <message>
        <source>Draws text with its top left corner at x, y.</source>
        <translation>Dessine un texte dont le coin en haut à gauche est en x, y.</translation>
    </message>
    <message>
        <source>Wraps text to a width, aligned &quot;left&quot;, &quot;center&quot; or &quot;right&quot;.</source>
        <translation>Répartit un texte en lignes d’une largeur donnée, aligné &quot;left&quot;, &quot;center&quot; ou &quot;right&quot;.</translation>
    </message>
    <message>
        <source>Makes a font of this size in pixels.</source>
        <translation>Crée une police de cette taille en pixels.</translation>
    </message>
    <message>
        <source>Sets the font of the text drawn after it.</source>
        <translation>Fixe la police du texte dessiné ensuite.</translation>
    </message>
    <message>
        <source>Makes a font and starts using it.</source>
        <translation>Crée une police et l’utilise aussitôt.</translation>
    </message>
    <message>
        <source>Gives the width of the text in pixels.</source>
        <translation>Donne la largeur du texte en pixels.</translation>
    </message>
    <message>
        <source>Moving and turning</source>
        <translation>Déplacer et tourner</translation>
    </message>
    <message>
        <source>These transforms change everything drawn after them. To spin a shape, translate to its centre, rotate, then draw it around 0, 0. Angles are in radians: a full turn is 2 * math.pi.</source>
        <translation>Ces transformations changent tout ce qui est dessiné ensuite. Pour faire tourner une forme, va à son centre avec translate, tourne avec rotate, puis dessine-la autour de 0, 0. Les angles sont en radians&#xa0;: un tour complet vaut 2 * math.pi.</translation>
    </message>
    <message>
        <source>Moves the point 0, 0 across and down.</source>
        <translation>Déplace le point 0, 0 vers la droite et vers le bas.</translation>
    </message>
    <message>
        <source>Turns the drawing clockwise around 0, 0.</source>
        <translation>Tourne le dessin autour de 0, 0, dans le sens horaire.</translation>
    </message>
    <message>
        <source>Stretches the drawing, so 2 doubles its size.</source>
        <translation>Étire le dessin&#xa0;: 2 double sa taille.</translation>
    </message>
    <message>
        <source>Remembers the transforms so far.</source>
        <translation>Mémorise les transformations faites jusqu’ici.</translation>
    </message>
    <message>
        <source>Undoes the transforms since the matching push.</source>
        <translation>Annule les transformations faites depuis le push correspondant.</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Clavier</translation>
    </message>
    <message>
        <source>Keys have names such as &quot;a&quot;, &quot;left&quot;, &quot;space&quot; and &quot;return&quot;. Try the left and right arrow keys and the space bar here.</source>
        <translation>Les touches ont des noms comme &quot;a&quot;, &quot;left&quot;, &quot;space&quot; et &quot;return&quot;. Essaie ici les flèches gauche et droite et la barre d’espace.</translation>
    </message>
    <message>
        <source>True while this key is held.</source>
        <translation>Vrai tant que cette touche est enfoncée.</translation>
    </message>
    <message>
        <source>You write this. It runs when a key goes down.</source>
        <translation>À toi de l’écrire. Elle s’exécute quand on enfonce une touche.</translation>
    </message>
    <message>
        <source>You write this. It runs when a key comes up.</source>
        <translation>À toi de l’écrire. Elle s’exécute quand on relâche une touche.</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Souris</translation>
    </message>
    <message>
        <source>Button 1 is the left button, and button 2 is the right. Move the mouse and click to try this.</source>
        <translation>Le bouton 1 est le gauche, et le bouton 2 le droit. Bouge la souris et clique pour essayer.</translation>
    </message>
    <message>
        <source>Gives the x and y of the pointer.</source>
        <translation>Donne le x et le y du pointeur.</translation>
    </message>
    <message>
        <source>True while this button is held.</source>
        <translation>Vrai tant que ce bouton est enfoncé.</translation>
    </message>
    <message>
        <source>You write this. It runs when a button goes down.</source>
        <translation>À toi de l’écrire. Elle s’exécute quand on enfonce un bouton.</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Illustrations</translation>
    </message>
    <message>
        <source>An image comes from a file beside your program. A canvas is a picture that you draw yourself. To draw only part of either, put a quad after the picture in love.graphics.draw.</source>
        <translation>Une illustration vient d’un fichier placé à côté de ton programme. Un canevas est une illustration que tu dessines toi-même. Pour n’en dessiner qu’une partie, mets un quad après l’illustration ou le canevas dans love.graphics.draw.</translation>
    </message>
    <message>
        <source>Loads an image, such as &quot;ship.png&quot;.</source>
        <translation>Charge une illustration, comme &quot;ship.png&quot;.</translation>
    </message>
    <message>
        <source>Draws a picture. The values after y are optional.</source>
        <translation>Dessine une illustration. Les valeurs après y sont facultatives.</translation>
    </message>
    <message>
        <source>Gives the width and height of an image or canvas.</source>
        <translation>Donne la largeur et la hauteur d’une illustration ou d’un canevas.</translation>
    </message>
    <message>
        <source>Marks out a rectangular part of a picture.</source>
        <translation>Délimite une partie rectangulaire d’une illustration.</translation>
    </message>
    <message>
        <source>Makes an empty picture to draw on.</source>
        <translation>Crée un canevas vide sur lequel dessiner.</translation>
    </message>
    <message>
        <source>Sends drawing to a canvas, or with none, to the window.</source>
        <translation>Envoie le dessin vers un canevas ou, sans canevas, vers la fenêtre.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>Put a sound file, such as &quot;jump.wav&quot;, beside your program. Load it once as a source, then play it when you need it.</source>
        <translation>Place un fichier son, comme &quot;jump.wav&quot;, à côté de ton programme. Charge-le une fois comme source, puis joue-le quand tu en as besoin.</translation>
    </message>
    <message>
        <source>Loads a sound: &quot;static&quot; for effects, &quot;stream&quot; for music.</source>
        <translation>Charge un son&#xa0;: &quot;static&quot; pour les effets, &quot;stream&quot; pour la musique.</translation>
    </message>
    <message>
        <source>Starts the sound, unless it is already playing.</source>
        <translation>Lance le son, sauf s’il est déjà en cours.</translation>
    </message>
    <message>
        <source>Stops the sound and goes back to its start.</source>
        <translation>Arrête le son et revient à son début.</translation>
    </message>
    <message>
        <source>Sets the volume, from 0 to 1.</source>
        <translation>Fixe le volume, de 0 à 1.</translation>
    </message>
    <message>
        <source>Makes the sound repeat if loop is true.</source>
        <translation>Répète le son si loop vaut true.</translation>
    </message>
    <message>
        <source>Maths</source>
        <translation>Maths</translation>
    </message>
    <message>
        <source>Use these to round numbers, measure distances and pick at random. Angles are in radians: a full turn is 2 * math.pi.</source>
        <translation>Ces fonctions servent à arrondir, à mesurer des distances et à tirer au hasard. Les angles sont en radians&#xa0;: un tour complet vaut 2 * math.pi.</translation>
    </message>
    <message>
        <source>Picks a random whole number from low to high.</source>
        <translation>Tire un entier au hasard, de low à high.</translation>
    </message>
    <message>
        <source>Rounds down to a whole number.</source>
        <translation>Arrondit à l’entier inférieur.</translation>
    </message>
    <message>
        <source>Gives the number without its minus sign.</source>
        <translation>Donne le nombre sans son signe moins.</translation>
    </message>
    <message>
        <source>Gives the smallest of the numbers.</source>
        <translation>Donne le plus petit des nombres.</translation>
    </message>
    <message>
        <source>Gives the largest of the numbers.</source>
        <translation>Donne le plus grand des nombres.</translation>
    </message>
    <message>
        <source>Gives the square root.</source>
        <translation>Donne la racine carrée.</translation>
    </message>
    <message>
        <source>Gives the sine, from -1 to 1.</source>
        <translation>Donne le sinus, de -1 à 1.</translation>
    </message>
    <message>
        <source>Gives the cosine, from -1 to 1.</source>
        <translation>Donne le cosinus, de -1 à 1.</translation>
    </message>
    <message>
        <source>Gives the angle of a direction, in a plain script.</source>
        <translation>Donne l’angle d’une direction, dans un script simple.</translation>
    </message>
    <message>
        <source>Gives the angle of a direction, in a LÖVE program.</source>
        <translation>Donne l’angle d’une direction, dans un programme LÖVE.</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>Listes</translation>
    </message>
    <message>
        <source>A list is a table that keeps items in order. The first item is list[1], and #list is how many there are. If a loop removes items, go through the list backwards.</source>
        <translation>Une liste est une table qui garde des éléments dans l’ordre. Le premier est list[1], et #list est leur nombre. Si une boucle retire des éléments, parcours la liste à l’envers.</translation>
    </message>
    <message>
        <source>Adds an item to the end of a list.</source>
        <translation>Ajoute un élément à la fin d’une liste.</translation>
    </message>
    <message>
        <source>Takes an item out and closes the gap.</source>
        <translation>Retire un élément et comble le vide.</translation>
    </message>
    <message>
        <source>Gives a for loop each position and item, in order.</source>
        <translation>Donne à une boucle for chaque position et son élément, dans l’ordre.</translation>
    </message>
    <message>
        <source>Gives a for loop every key and value in a table.</source>
        <translation>Donne à une boucle for chaque clé d’une table et sa valeur.</translation>
    </message>
    <message>
        <source>Strings</source>
        <translation>Chaînes</translation>
    </message>
    <message>
        <source>A string is a piece of text in quotation marks. Join strings with two dots, as in &quot;Score: &quot; .. score.</source>
        <translation>Une chaîne est un texte entre guillemets. Joins des chaînes avec deux points à la suite, comme dans &quot;Score: &quot; .. score.</translation>
    </message>
    <message>
        <source>Puts values into text: &quot;%.2f&quot; shows two decimal places.</source>
        <translation>Insère des valeurs dans un texte&#xa0;: &quot;%.2f&quot; affiche deux décimales.</translation>
    </message>
    <message>
        <source>Gives the part of the text from first to last.</source>
        <translation>Donne la partie du texte de first à last.</translation>
    </message>
    <message>
        <source>Gives the text with a to z as capitals.</source>
        <translation>Donne le texte avec les lettres a à z en majuscules.</translation>
    </message>
    <message>
        <source>Turns any value into text.</source>
        <translation>Transforme n’importe quelle valeur en texte.</translation>
    </message>
    <message>
        <source>Turns text into a number, or gives nil if it cannot.</source>
        <translation>Transforme un texte en nombre, ou donne nil si c’est impossible.</translation>
    </message>
    <message>
        <source>Time and window</source>
        <translation>Temps et fenêtre</translation>
    </message>
    <message>
        <source>The window starts 800 pixels wide and 600 high. To time something, note the time at the start and subtract it later.</source>
        <translation>Au départ, la fenêtre fait 800 pixels de large et 600 de haut. Pour mesurer une durée, note le temps au début et soustrais-le plus tard.</translation>
    </message>
    <message>
        <source>Gives the time in seconds, like a running stopwatch.</source>
        <translation>Donne le temps en secondes, comme un chronomètre en marche.</translation>
    </message>
    <message>
        <source>Gives the width of the window in pixels.</source>
        <translation>Donne la largeur de la fenêtre en pixels.</translation>
    </message>
    <message>
        <source>Gives the height of the window in pixels.</source>
        <translation>Donne la hauteur de la fenêtre en pixels.</translation>
    </message>
    <message>
        <source>Sets the size of the window.</source>
        <translation>Fixe la taille de la fenêtre.</translation>
    </message>
    <message>
        <source>Ends the program.</source>
        <translation>Termine le programme.</translation>
    </message>
    <message>
        <source>Several files</source>
        <translation>Plusieurs fichiers</translation>
    </message>
    <message>
        <source>You can split a long program into files in one folder. A LÖVE program starts at main.lua. To use player.lua from there, write require(&quot;player&quot;).</source>
        <translation>Tu peux découper un long programme en fichiers dans un même dossier. Un programme LÖVE commence à main.lua. Pour y utiliser player.lua, écris require(&quot;player&quot;).</translation>
    </message>
    <message>
        <source>Runs another Lua file once, and gives what it returns.</source>
        <translation>Exécute une seule fois un autre fichier Lua, et donne ce qu’il renvoie.</translation>
    </message>
    <message>
        <source>Computing</source>
        <translation>Informatique</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>Physique</translation>
    </message>
    <message>
        <source>Describing motion</source>
        <translation>Décrire un mouvement</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Forces</translation>
    </message>
    <message>
        <source>How a computer does physics</source>
        <translation>La physique par ordinateur</translation>
    </message>
    <message>
        <source>Never programmed before? See how a few lines and one number take Pip for a walk.</source>
        <translation>Jamais programmé&#xa0;? Vois comment quelques lignes et un nombre font marcher Pip.</translation>
    </message>
    <message>
        <source>Pip</source>
        <translation>Pip</translation>
    </message>
    <message>
        <source>Marks this frame on the timeline. It does not move Pip.</source>
        <translation>Marque cette image sur la frise. Pip ne bouge pas pour autant.</translation>
    </message>
    <message>
        <source>This variable holds the furthest that Pip may go.</source>
        <translation>Cette variable contient la limite jusqu’où Pip peut aller.</translation>
    </message>
    <message>
        <source>The lines inside update() run once in every frame. They run from top to bottom.</source>
        <translation>Les lignes de update() s’exécutent à chaque image. Elles vont de haut en bas.</translation>
    </message>
    <message>
        <source>This variable holds the place that Pip is sent back to.</source>
        <translation>Cette variable contient l’endroit où Pip est renvoyée.</translation>
    </message>
    <message>
        <source>A variable is a name that holds a number. x holds Pip&apos;s position: how far she is to the right of 0.</source>
        <translation>Une variable est un nom qui contient un nombre. x contient la position de Pip&#xa0;: sa distance à droite de 0.</translation>
    </message>
    <message>
        <source>Each frame adds 5 instead of 2, so Pip covers 300 px in 60 frames.</source>
        <translation>Chaque image ajoute 5 au lieu de 2&#xa0;: Pip parcourt 300 px en 60 images.</translation>
    </message>
    <message>
        <source>Pip is in a hurry! Change the 2 in x = x + 2, so that she walks from 50 and lands exactly on the flag, at 350, in frame 60.</source>
        <translation>Pip est pressée&#xa0;! Change le 2 de x = x + 2 pour qu’elle parte de 50 et arrive pile au drapeau, à 350, à l’image 60.</translation>
    </message>
    <message>
        <source>Too fast! Pip is sent back from {before.x} in frame {frame}. She should be on the flag in frame 60.</source>
        <translation>Trop vite&#xa0;! Pip est renvoyée depuis {before.x} à l’image {frame}. Elle doit être au drapeau à l’image 60.</translation>
    </message>
    <message>
        <source>In frame {frame}, x goes from {before.x} to {x}. It should grow in every frame.</source>
        <translation>À l’image {frame}, x passe de {before.x} à {x}. Il doit augmenter à chaque image.</translation>
    </message>
    <message>
        <source>In frame 60 Pip is at {x}, which is {math.abs(finish - x)} px from the flag.</source>
        <translation>À l’image 60, Pip est à {x}, soit à {math.abs(finish - x)} px du drapeau.</translation>
    </message>
    <message>
        <source>This is Pip. She seems to walk, but you are seeing 30 still pictures a second. Each picture is called a frame.</source>
        <translation>Voici Pip. Elle semble marcher, mais tu vois 30 dessins fixes par seconde. Chaque dessin s’appelle une image.</translation>
    </message>
    <message>
        <source>A variable is a name that holds a number. x holds {x}, so Pip is drawn {x} pixels (px) to the right of 0.</source>
        <translation>Une variable est un nom qui contient un nombre. x contient {x}&#xa0;: Pip est dessinée à {x} pixels (px) à droite de 0.</translation>
    </message>
    <message>
        <source>Pip sets off from home. Be the computer: each frame starts with the x that the last one left.</source>
        <translation>Pip part de chez elle. Joue l’ordinateur&#xa0;: chaque image reprend le x laissé par la précédente.</translation>
    </message>
    <message>
        <source>Watch for answers that forget where Pip started.</source>
        <translation>Repérer les réponses qui oublient le point de départ de Pip.</translation>
    </message>
    <message>
        <source>Pip&apos;s velocity, v, is what each frame adds to x. Start at x₀, take t steps of v, and you can tell where she is in any frame.</source>
        <translation>La vitesse de Pip, v, est ce que chaque image ajoute à x. Pars de x₀, fais t pas de v, et tu sais où elle est à toute image.</translation>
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
        <translation>La physique utilise la même formule, en mètres et en secondes. Demander où elle sera à l’image 120.</translation>
    </message>
    <message>
        <source>This graph shows x in every frame. The line climbs because x grows, although Pip&apos;s road is flat.</source>
        <translation>Cette courbe montre x à chaque image. Elle monte car x augmente, même si la route de Pip est plate.</translation>
    </message>
    <message>
        <source>{at[150].x} is not more than {finish}, so Pip is not sent home. The next step does pass it, so x becomes {at[151].x} before she is drawn.</source>
        <translation>{at[150].x} ne dépasse pas {finish}&#xa0;: Pip n’est pas renvoyée. Le pas suivant le dépasse, donc x devient {at[151].x} avant qu’on la dessine.</translation>
    </message>
    <message>
        <source>Pip races her gold twin. Pip&apos;s code is now x = x + 4, and her twin keeps the old code.</source>
        <translation>Pip défie sa jumelle dorée. Son code est maintenant x = x + 4, et sa jumelle garde l’ancien.</translation>
    </message>
    <message>
        <source>After {frame} frames x is already {x}. A bigger step makes a faster walk and a steeper line.</source>
        <translation>Après {frame} images, x vaut déjà {x}. Pas plus grand&#xa0;: marche plus rapide, droite plus raide.</translation>
    </message>
    <message>
        <source>Find a position from x = x₀ + vt.</source>
        <translation>Trouver une position avec x = x₀ + vt.</translation>
    </message>
    <message>
        <source>Trace the step by hand, and look ahead with a formula.</source>
        <translation>Suivre le pas à la main, et prévoir avec une formule.</translation>
    </message>
    <message>
        <source>Velocity is a vector. Its two components, added in every frame, give a ball its speed and its direction.</source>
        <translation>La vitesse est un vecteur. Ses deux composantes, ajoutées à chaque image, fixent sa valeur et sa direction.</translation>
    </message>
    <message>
        <source>The sideways component of the step: {vx} is added to x. vx itself stays the same.</source>
        <translation>La composante horizontale du pas&#xa0;: {vx} est ajouté à x. vx, lui, ne change pas.</translation>
    </message>
    <message>
        <source>The step&apos;s up-and-down component: {vy} is added to y. vy itself stays the same.</source>
        <translation>La composante verticale du pas : {vy} s’ajoute à y. vy ne change pas.</translation>
    </message>
    <message>
        <source>x = x_0 + v_x t</source>
        <translation>x = x_0 + v_x t</translation>
    </message>
    <message>
        <source>&quot;speed&quot; = sqrt(v_x^2 + v_y^2) | = sqrt({vx}^2 + {vy}^2) = {math.sqrt(vx^2 + vy^2)}</source>
        <translation>&quot;vitesse&quot; = sqrt(v_x^2 + v_y^2) | = sqrt({vx}^2 + {vy}^2) = {math.sqrt(vx^2 + vy^2)}</translation>
    </message>
    <message>
        <source>Displacement</source>
        <translation>Déplacement</translation>
    </message>
    <message>
        <source>The script remembers where the ball started. The arrow from there to the ball is its displacement.</source>
        <translation>Le script retient le départ de la balle. La flèche qui va de là à la balle est son déplacement.</translation>
    </message>
    <message>
        <source>Remember the start. The displacement&apos;s components are x − x0 and y − y0.</source>
        <translation>Retient le départ. Les composantes du déplacement sont x − x0 et y − y0.</translation>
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
        <translation>déplacement</translation>
    </message>
    <message>
        <source>Both components are negative, so the ball goes up and left. Sides of 8 and 6 make an arrow of length 10.</source>
        <translation>Les deux composantes sont négatives&#xa0;: la balle va en haut à gauche. Des côtés de 8 et 6 font une flèche de longueur 10.</translation>
    </message>
    <message>
        <source>Set vx and vy so that the ball moves up and to the left, at a speed of exactly 10 px a frame.</source>
        <translation>Règle vx et vy pour que la balle aille en haut à gauche, à exactement 10 px par image.</translation>
    </message>
    <message>
        <source>x changes by {x - before.x} in a frame, so the ball is not going left.</source>
        <translation>x varie de {x - before.x} par image&#xa0;: la balle ne va pas à gauche.</translation>
    </message>
    <message>
        <source>y changes by {y - before.y} in a frame, so the ball is not going up.</source>
        <translation>y varie de {y - before.y} par image&#xa0;: la balle ne monte pas.</translation>
    </message>
    <message>
        <source>Components of {x - before.x} and {y - before.y} give a speed of {speed}. It should be 10.</source>
        <translation>Des composantes de {x - before.x} et {y - before.y} donnent une vitesse de valeur {speed}. Il faut 10.</translation>
    </message>
    <message>
        <source>The velocity is a vector: it has a size and a direction. Its components are vx = {vx} across and vy = {vy} down.</source>
        <translation>La vitesse est un vecteur&#xa0;: elle a une valeur, une direction, un sens. Ses composantes&#xa0;: vx = {vx} de côté, vy = {vy} en bas.</translation>
    </message>
    <message>
        <source>A component can be negative.</source>
        <translation>Une composante peut être négative.</translation>
    </message>
    <message>
        <source>Have everyone point the way with an arm. The arrows appear with the answer.</source>
        <translation>Faire montrer la direction du bras à chacun. Les flèches apparaissent avec la réponse.</translation>
    </message>
    <message>
        <source>x grows from {start.x} to {x}, so the ball goes right. y shrinks from {start.y} to {y}, so it goes up.</source>
        <translation>x augmente de {start.x} à {x}&#xa0;: la balle va à droite. y diminue de {start.y} à {y}&#xa0;: elle monte.</translation>
    </message>
    <message>
        <source>The two components and the whole step make a right-angled triangle. The arrows are drawn 14 times as long as the step.</source>
        <translation>Les deux composantes et le pas entier forment un triangle rectangle. Les flèches font 14 fois la longueur du pas.</translation>
    </message>
    <message>
        <source>It travels {math.sqrt(vx^2 + vy^2)} px: less than going across and then down. That distance in each frame is a speed of {math.sqrt(vx^2 + vy^2)} px/frame.</source>
        <translation>Elle fait {math.sqrt(vx^2 + vy^2)} px&#xa0;: moins que de côté puis en bas. Cette distance par image est la valeur de la vitesse&#xa0;: {math.sqrt(vx^2 + vy^2)} px/image.</translation>
    </message>
    <message>
        <source>A vector&apos;s size is called its magnitude, and Pythagoras gives it. The magnitude of the velocity is the speed.</source>
        <translation>La longueur d’un vecteur est sa norme, donnée par Pythagore. La norme du vecteur vitesse est la valeur de la vitesse.</translation>
    </message>
    <message>
        <source>v^2 = v_x^2 + v_y^2 | = {vx}^2 + {vy}^2 = {vx^2 + vy^2}</source>
        <translation>v^2 = v_x^2 + v_y^2 | = {vx}^2 + {vy}^2 = {vx^2 + vy^2}</translation>
    </message>
    <message>
        <source>v = sqrt(v_x^2 + v_y^2) | = sqrt({vx^2 + vy^2}) = {math.sqrt(vx^2 + vy^2)} &quot;px/frame&quot;</source>
        <translation>v = sqrt(v_x^2 + v_y^2) | = sqrt({vx^2 + vy^2}) = {math.sqrt(vx^2 + vy^2)} &quot;px/image&quot;</translation>
    </message>
    <message>
        <source>Ask whether a magnitude can be negative, and what squaring does to a minus sign.</source>
        <translation>Demander si une norme peut être négative, et ce que le carré fait d’un signe moins.</translation>
    </message>
    <message>
        <source>Ask what happens to the speed and the angle if both components are doubled, then try it.</source>
        <translation>Demander ce que deviennent la valeur de la vitesse et l’angle si l’on double les deux composantes, puis essayer.</translation>
    </message>
    <message>
        <source>The displacement is the vector from the start to where the ball is now. After t frames, it is the velocity times t.</source>
        <translation>Le déplacement est le vecteur qui va du départ à la balle. Après t images, il vaut la vitesse multipliée par t.</translation>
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
        <translation>Sa norme vaut ici 200 px. Demander quels seraient la distance parcourue et le déplacement si la balle revenait ensuite.</translation>
    </message>
    <message>
        <source>The graph of x rises by {vx} px in every frame. Its slope is vx, the velocity&apos;s component across.</source>
        <translation>La courbe de x monte de {vx} px par image. Sa pente est vx, la composante horizontale de la vitesse.</translation>
    </message>
    <message>
        <source>No line of code mentions an edge, so the ball just carries on. The arrow shows where it went.</source>
        <translation>Aucune ligne de code ne parle de bord&#xa0;: la balle continue. La flèche montre où elle est partie.</translation>
    </message>
    <message>
        <source>Find a vector&apos;s magnitude from its components.</source>
        <translation>Trouver la norme d’un vecteur à partir de ses composantes.</translation>
    </message>
    <message>
        <source>Find a displacement from a velocity and a time.</source>
        <translation>Trouver un déplacement à partir d’une vitesse et d’une durée.</translation>
    </message>
    <message>
        <source>Signs, magnitude, angle and displacement.</source>
        <translation>Signes, norme, angle et déplacement.</translation>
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
        <translation>Rends le mur droit mou. Change une ligne «&#xa0;vx = -vx&#xa0;» pour que seul ce mur divise vx par 2 en renvoyant la balle.</translation>
    </message>
    <message>
        <source>In frame {frame} the ball is left at ({x}, {y}), with its edge past a wall.</source>
        <translation>À l’image {frame}, la balle reste en ({x}, {y}), le bord au-delà d’un mur.</translation>
    </message>
    <message>
        <source>At the right wall vx goes from {before.vx} to {vx}. It should become {-before.vx / 2}.</source>
        <translation>Au mur droit, vx passe de {before.vx} à {vx}. Il doit devenir {-before.vx / 2}.</translation>
    </message>
    <message>
        <source>At the left wall vx goes from {before.vx} to {vx}. It should become {-before.vx}.</source>
        <translation>Au mur gauche, vx passe de {before.vx} à {vx}. Il doit devenir {-before.vx}.</translation>
    </message>
    <message>
        <source>In frame {frame} vx goes from {before.vx} to {vx}, away from both side walls.</source>
        <translation>À l’image {frame}, vx passe de {before.vx} à {vx}, loin des deux murs latéraux.</translation>
    </message>
    <message>
        <source>After {frame} frames the ball is at x = {x}, and has not reached the left wall.</source>
        <translation>Après {frame} images, la balle est à x = {x} et n’a pas atteint le mur gauche.</translation>
    </message>
    <message>
        <source>Many will flip both components; ask where that ball would go.</source>
        <translation>Beaucoup inverseront les deux composantes&#xa0;; demander où irait cette balle.</translation>
    </message>
    <message>
        <source>The code works like a mirror at m. The ball landed on x, {x - left - radius} px past the mirror line, so it is put {x - left - radius} px in front of it.</source>
        <translation>Le code agit comme un miroir en m. La balle est arrivée en x, {x - left - radius} px après le miroir&#xa0;: elle est remise {x - left - radius} px devant.</translation>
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
        <translation>La balle arrive en x, soit m − x derrière le miroir. Demander si la formule marche aussi au mur droit.</translation>
    </message>
    <message>
        <source>x is {x}, vx is {vx}, right is {right} and radius is {radius}. Fill in x and vx after each frame.</source>
        <translation>x vaut {x}, vx {vx}, right {right} et radius {radius}. Complète x et vx après chaque image.</translation>
    </message>
    <message>
        <source>x and y are tested separately. In this corner both tests are true in the same frame, so vx and vy both flip.</source>
        <translation>x et y sont testés à part. Dans ce coin, les deux tests sont vrais à la même image&#xa0;: vx et vy s’inversent.</translation>
    </message>
    <message>
        <source>Someone wrote a different mirror formula, and it passed a test with left at 0. Now left is {left}.</source>
        <translation>Quelqu’un a écrit une autre formule de miroir, testée avec succès pour left à 0. Ici, left vaut {left}.</translation>
    </message>
    <message>
        <source>The faulty blue ball rattles about behind the wall before it gets out. The correct gold one bounces once.</source>
        <translation>La balle bleue, boguée, s’agite derrière le mur avant d’en sortir. La dorée, correcte, rebondit une fois.</translation>
    </message>
    <message>
        <source>Faulty</source>
        <translation>Boguée</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Correcte</translation>
    </message>
    <message>
        <source>The mirror line is one radius in from the wall, because x is the ball&apos;s centre. Pressing Faster many times lets the ball escape: the optional lesson “The speed limit” explains why.</source>
        <translation>La ligne du miroir est à un rayon du mur, car x est le centre de la balle. Appuyer souvent sur Accélérer laisse la balle s’échapper&#xa0;: la leçon facultative «&#xa0;La limite de vitesse&#xa0;» explique pourquoi.</translation>
    </message>
    <message>
        <source>One mirror may miss a step that is longer than the room between the walls, so speed needs a limit.</source>
        <translation>Un seul miroir peut rater un pas plus long que l’espace entre les murs&#xa0;: il faut limiter la vitesse.</translation>
    </message>
    <message>
        <source>room = {right - left - 2 * radius}</source>
        <translation>espace = {right - left - 2 * radius}</translation>
    </message>
    <message>
        <source>room = {bottom - top - 2 * radius}</source>
        <translation>espace = {bottom - top - 2 * radius}</translation>
    </message>
    <message>
        <source>Change boosted() so that Faster still works, but never takes the size of vx or vy past 100. A huge ball must still stay inside.</source>
        <translation>Modifie boosted() pour qu’Accélérer marche encore, sans jamais porter vx ou vy au-delà de ±100. Une balle énorme doit rester dedans.</translation>
    </message>
    <message>
        <source>Ten presses of Faster give vx = {vx} and vy = {vy}. Both should stay between −100 and 100.</source>
        <translation>Dix appuis sur Accélérer donnent vx = {vx} et vy = {vy}. Les deux doivent rester entre −100 et 100.</translation>
    </message>
    <message>
        <source>The ball escapes. Its step is ({vx}, {vy}), and its room is {right - left - 2 * radius} across and {bottom - top - 2 * radius} down.</source>
        <translation>La balle s’échappe. Son pas est ({vx}, {vy}), et son espace fait {right - left - 2 * radius} de large et {bottom - top - 2 * radius} de haut.</translation>
    </message>
    <message>
        <source>After ten presses the longest step across is {longest} px. Faster should take it past 60.</source>
        <translation>Après dix appuis, le plus long pas horizontal fait {longest} px. Accélérer doit le porter au-delà de 60.</translation>
    </message>
    <message>
        <source>Each press of Faster makes the step longer. The arrows show its components at their true size. Can the walls always cope?</source>
        <translation>Chaque appui sur Accélérer allonge le pas. Les flèches montrent ses composantes en vraie grandeur. Les murs tiendront-ils toujours&#xa0;?</translation>
    </message>
    <message>
        <source>The walls are at {left} and {right}, and the radius is {radius}. How far across can the ball&apos;s centre travel?</source>
        <translation>Les murs sont à {left} et {right}, et le rayon vaut {radius}. Quelle largeur le centre de la balle peut-il parcourir&#xa0;?</translation>
    </message>
    <message>
        <source>The ball cannot overshoot by more than one step. So if the step fits in the room, the mirror always puts it back inside.</source>
        <translation>La balle ne peut pas dépasser de plus d’un pas. Si le pas tient dans l’espace, le miroir la remet donc toujours dedans.</translation>
    </message>
    <message>
        <source>&quot;room&quot; = &quot;right&quot; - &quot;left&quot; - 2 * &quot;radius&quot; | = {right - left - 2 * radius}</source>
        <translation>&quot;espace&quot; = &quot;right&quot; - &quot;left&quot; - 2 * &quot;radius&quot; | = {right - left - 2 * radius}</translation>
    </message>
    <message>
        <source>&quot;overshoot&quot; ≤ &quot;step&quot; ≤ &quot;room&quot; | {right - radius - x} ≤ {start.vx} ≤ {right - left - 2 * radius}</source>
        <translation>&quot;excès&quot; ≤ &quot;pas&quot; ≤ &quot;espace&quot; | {right - radius - x} ≤ {start.vx} ≤ {right - left - 2 * radius}</translation>
    </message>
    <message>
        <source>Ask for the worst case: a ball that starts on the mirror line, so that its whole step is overshoot.</source>
        <translation>Demander le pire cas&#xa0;: une balle qui part de la ligne du miroir, dont tout le pas est donc en excès.</translation>
    </message>
    <message>
        <source>A longer step is a gamble. With a step of {start.vx} and a room of {right - left - 2 * radius}, the mirror catches the ball eight times, and misses in frame 9.</source>
        <translation>Un pas plus long est un pari. Avec un pas de {start.vx} et un espace de {right - left - 2 * radius}, le miroir rattrape la balle huit fois, et la rate à l’image 9.</translation>
    </message>
    <message>
        <source>Each overshoot is 30 px longer than the last. A short test would have missed this fault.</source>
        <translation>Chaque dépassement fait 30 px de plus que le précédent. Un test court aurait manqué ce défaut.</translation>
    </message>
    <message>
        <source>With the limit back, Faster checks each component against its own room.</source>
        <translation>La limite est de retour&#xa0;: Accélérer compare chaque composante à son espace.</translation>
    </message>
    <message>
        <source>Have them multiply both components first, then compare each with its room.</source>
        <translation>Faire d’abord multiplier les deux composantes, puis comparer chacune à son espace.</translation>
    </message>
    <message>
        <source>The two components are checked separately, and vx still fits.</source>
        <translation>Les deux composantes sont testées à part, et vx tient encore.</translation>
    </message>
    <message>
        <source>This lesson is optional: no other depends on it. The limit is in the buttons, not in update(), so a huge vx typed into the code still escapes. At high speed the ball jumps about: step by frame instead of playing.</source>
        <translation>Cette leçon est facultative&#xa0;: aucune autre n’en dépend. La limite est dans les boutons, pas dans update()&#xa0;: avec un vx énorme tapé dans le code, la balle s’échappe encore. À grande vitesse, elle saute partout&#xa0;: avancer image par image au lieu de lancer la lecture.</translation>
    </message>
    <message>
        <source>Gravity adds to vy in every frame, going up or coming down. Each bounce takes some speed away.</source>
        <translation>La gravité augmente vy à chaque image, en montée comme en descente. Chaque rebond retire de la vitesse.</translation>
    </message>
    <message>
        <source>The acceleration: how much is added to vy in each frame. It slows a rising ball, and speeds up a falling one.</source>
        <translation>L’accélération&#xa0;: ce qui est ajouté à vy à chaque image. Elle ralentit une balle qui monte et accélère une balle qui tombe.</translation>
    </message>
    <message>
        <source>Gravity does not move the ball. It adds {gravity} to vy, whichever way the ball is going.</source>
        <translation>La gravité ne déplace pas la balle. Elle ajoute {gravity} à vy, quel que soit le sens du mouvement.</translation>
    </message>
    <message>
        <source>&quot;next hop&quot; / &quot;this fall&quot; ≈ &quot;bounce&quot;^2 | = {bounce}^2 = {bounce ^ 2}</source>
        <translation>&quot;bond suivant&quot; / &quot;cette chute&quot; ≈ &quot;bounce&quot;^2 | = {bounce}^2 = {bounce ^ 2}</translation>
    </message>
    <message>
        <source>Here amount is the gravity. It adds {amount} to vy.</source>
        <translation>Ici, amount est la gravité. Elle ajoute {amount} à vy.</translation>
    </message>
    <message>
        <source>The floor is at bottom. There is no ceiling: top only limits what the Faster button can do.</source>
        <translation>Le sol est à bottom. Il n’y a pas de plafond&#xa0;: top limite seulement l’effet du bouton Accélérer.</translation>
    </message>
    <message>
        <source>Change bounce or gravity so that the ball rebounds at least 100 px, and comes to rest between frames 70 and 120.</source>
        <translation>Change bounce ou gravity pour que la balle remonte d’au moins 100 px et s’arrête entre les images 70 et 120.</translation>
    </message>
    <message>
        <source>In frame {frame} the ball is {y - bottom + radius} px into the floor.</source>
        <translation>À l’image {frame}, la balle est enfoncée de {y - bottom + radius} px dans le sol.</translation>
    </message>
    <message>
        <source>The ball is at rest by frame {last_move}, and should keep moving until at least frame 70.</source>
        <translation>La balle est immobile dès l’image {last_move}&#xa0;; elle doit bouger au moins jusqu’à l’image 70.</translation>
    </message>
    <message>
        <source>A ball is dropped, and leaves one dot in each frame. The gaps grow: it goes further in each frame than in the one before.</source>
        <translation>Une balle lâchée laisse un point par image. Les écarts grandissent&#xa0;: à chaque image, elle va plus loin qu’à la précédente.</translation>
    </message>
    <message>
        <source>Before you read it out, ask what a wider gap means: a longer step in the same time.</source>
        <translation>Avant de lire le texte, demander ce que signifie un écart plus grand&#xa0;: un pas plus long dans le même temps.</translation>
    </message>
    <message>
        <source>Gravity is {gravity}. Fill in vy and y for the next frames.</source>
        <translation>gravity vaut {gravity}. Complète vy et y aux images suivantes.</translation>
    </message>
    <message>
        <source>vy grows by {gravity} in every frame. That change of velocity in each frame is called the acceleration.</source>
        <translation>vy augmente de {gravity} à chaque image. Cette variation de vitesse par image s’appelle l’accélération.</translation>
    </message>
    <message>
        <source>Each strip is one frame&apos;s step, so the area is the displacement: {y - start.y} px. The strips stick out above a triangle of {frame ^ 2 / 2}, by half a pixel each.</source>
        <translation>Chaque bande est le pas d’une image&#xa0;: l’aire est donc le déplacement, {y - start.y} px. Les bandes dépassent d’un triangle de {frame ^ 2 / 2}, d’un demi-pixel chacune.</translation>
    </message>
    <message>
        <source>1 + 2 + … + n = (n (n + 1)) / 2 | = ({frame} * {frame + 1}) / 2 = {y - start.y}</source>
        <translation>1 + 2 + … + n = (n (n + 1)) / 2 | = ({frame} * {frame + 1}) / 2 = {y - start.y}</translation>
    </message>
    <message>
        <source>&quot;triangle&quot; = n^2 / 2 | = {frame}^2 / 2 = {frame ^ 2 / 2}</source>
        <translation>&quot;triangle&quot; = n^2 / 2 | = {frame}^2 / 2 = {frame ^ 2 / 2}</translation>
    </message>
    <message>
        <source>Add the first few strips aloud. Pair the first with the last, as in the formula: 12 pairs of 25.</source>
        <translation>Additionner les premières bandes à voix haute. Associer la première à la dernière, comme dans la formule&#xa0;: 12 paires de 25.</translation>
    </message>
    <message>
        <source>vy is {vy} and bounce is {bounce}. What is vy after the next line?</source>
        <translation>vy vaut {vy} et bounce {bounce}. Que vaut vy après la ligne suivante&#xa0;?</translation>
    </message>
    <message>
        <source>vy is {vy}. The graph goes straight through zero: the acceleration is the same on the way up, at the top and on the way down.</source>
        <translation>vy vaut {vy}. La courbe traverse zéro tout droit&#xa0;: l’accélération est la même en montée, au sommet et en descente.</translation>
    </message>
    <message>
        <source>As fast as it left the floor, but down</source>
        <translation>Aussi vite qu’au sol, mais vers le bas</translation>
    </message>
    <message>
        <source>The slope of the y graph is vy. It is flat at the top of the hop, in frame 45, and gets steeper as the ball falls.</source>
        <translation>La pente de la courbe de y est vy. Elle est nulle au sommet du bond, à l’image 45, et se raidit pendant la chute.</translation>
    </message>
    <message>
        <source>Point out that the ball is fastest where it is lowest. Then click the vy graph: its slope is the acceleration.</source>
        <translation>Signaler que la balle va le plus vite au plus bas. Puis cliquer sur la courbe de vy&#xa0;: sa pente est l’accélération.</translation>
    </message>
    <message>
        <source>A hop&apos;s height, h, goes as the square of the speed, v. Keep {bounce * 100}% of the speed, and the next height, h₂, is about {bounce ^ 2 * 100}% of the last, h₁.</source>
        <translation>La hauteur h d’un bond varie comme le carré de la vitesse v. Avec {bounce * 100} % de la vitesse, la hauteur suivante, h₂, vaut environ {bounce ^ 2 * 100} % de la précédente, h₁.</translation>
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
        <translation>La balle monte en fait de 190 px. Le petit écart vient du mouvement par images entières.</translation>
    </message>
    <message>
        <source>Two balls start at the same height.</source>
        <translation>Deux balles partent de la même hauteur.</translation>
    </message>
    <message>
        <source>Afterwards, ask which lines change y, and whether vx appears in any of them.</source>
        <translation>Demander ensuite quelles lignes changent y, et si vx figure dans l’une d’elles.</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Lâchée</translation>
    </message>
    <message>
        <source>The blue ball is thrown sideways, with vx = {vx}. The gold one is dropped. Which bounces first?</source>
        <translation>La balle bleue est lancée de côté, avec vx = {vx}. La dorée est lâchée. Laquelle rebondit d’abord&#xa0;?</translation>
    </message>
    <message>
        <source>Both together</source>
        <translation>Les deux ensemble</translation>
    </message>
    <message>
        <source>The blue ball now moves first, and gets its gravity afterwards. The ceiling is gone too.</source>
        <translation>La balle bleue bouge d’abord, et subit la gravité ensuite. Le plafond a aussi disparu.</translation>
    </message>
    <message>
        <source>The gold ball&apos;s steady hops depend on the start, so do not say that it conserves energy.</source>
        <translation>La régularité des bonds de la balle dorée dépend du départ&#xa0;: ne pas dire qu’elle conserve l’énergie.</translation>
    </message>
    <message>
        <source>Bounce is {bounce}, so the floor takes no speed away. What will the blue ball&apos;s hops do?</source>
        <translation>bounce vaut {bounce}&#xa0;: le sol ne retire pas de vitesse. Que feront les bonds de la balle bleue&#xa0;?</translation>
    </message>
    <message>
        <source>Every step up is a little longer and every step down a little shorter, so the ball gains height from nowhere.</source>
        <translation>Chaque pas est un peu plus long en montée et un peu plus court en descente&#xa0;: la balle gagne de la hauteur sans raison.</translation>
    </message>
    <message>
        <source>Get higher</source>
        <translation>Ils grandiront</translation>
    </message>
    <message>
        <source>Stay the same</source>
        <translation>Ils resteront égaux</translation>
    </message>
    <message>
        <source>Get lower</source>
        <translation>Ils baisseront</translation>
    </message>
    <message>
        <source>Here the floor is a mirror, and no rule stops a weak rebound. Long after it should be still, the ball goes on hopping.</source>
        <translation>Ici, le sol est un miroir, et rien n’arrête un rebond faible. La balle sautille encore quand elle devrait être immobile.</translation>
    </message>
    <message>
        <source>Many games have this jitter. Compare the original: if -vy &lt;= gravity, vy becomes 0.</source>
        <translation>Beaucoup de jeux ont ce tremblement. Comparer à l’original&#xa0;: si -vy &lt;= gravity, vy devient 0.</translation>
    </message>
    <message>
        <source>Here one number, amount, is both the gravity and the loss at the floor. Try it: you cannot get a heavy ball that is also bouncy.</source>
        <translation>Ici, un seul nombre, amount, est à la fois la gravité et la perte au sol. Essaie&#xa0;: pas moyen d’avoir une balle lourde qui rebondit bien.</translation>
    </message>
    <message>
        <source>Draw out the rule of design: one variable for each idea.</source>
        <translation>Dégager la règle de conception&#xa0;: une variable par idée.</translation>
    </message>
    <message>
        <source>Read velocity as a slope, and displacement as an area.</source>
        <translation>Lire une vitesse comme une pente, et un déplacement comme une aire.</translation>
    </message>
    <message>
        <source>Throw the ball, then look at three ways to get the code wrong.</source>
        <translation>Lancer la balle, puis voir trois façons de rater le code.</translation>
    </message>
    <message>
        <source>Width × {stretch_x}</source>
        <translation>Largeur × {stretch_x}</translation>
    </message>
    <message>
        <source>Height × {stretch_y}</source>
        <translation>Hauteur × {stretch_y}</translation>
    </message>
    <message>
        <source>Area × {stretch_x * stretch_y}</source>
        <translation>Aire × {stretch_x * stretch_y}</translation>
    </message>
    <message>
        <source>Runs at each bounce. impact is how fast the ball was moving towards the wall.</source>
        <translation>S’exécute à chaque rebond. impact est la vitesse de la balle en direction du mur.</translation>
    </message>
    <message>
        <source>Not a real spring: it is the share of the way back to round that the ball goes in each frame.</source>
        <translation>Pas un vrai ressort&#xa0;: c’est la part du retour à la forme ronde que la balle fait à chaque image.</translation>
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
        <translation>Règle softness et spring pour que le premier choc au sol porte stretch_x entre 2.6 et 2.9. Il doit ensuite revenir à moins de 0.1 de 1 en 5 images pile.</translation>
    </message>
    <message>
        <source>In frame {frame} the ball&apos;s area is {stretch_x * stretch_y} times its usual size. It should not change.</source>
        <translation>À l’image {frame}, l’aire de la balle vaut {stretch_x * stretch_y} fois son aire normale. Elle ne doit pas changer.</translation>
    </message>
    <message>
        <source>The ball has not bounced off the floor by frame 115.</source>
        <translation>À l’image 115, la balle n’a pas encore rebondi au sol.</translation>
    </message>
    <message>
        <source>Landing at {at[landed - 1].vy + gravity} px/frame makes stretch_x {widest}. It should be 2.6 to 2.9.</source>
        <translation>Un choc à {at[landed - 1].vy + gravity} px/image porte stretch_x à {widest}. Il faut entre 2.6 et 2.9.</translation>
    </message>
    <message>
        <source>The width is right, but 5 frames later stretch_x is still {later}. It should be within 0.1 of 1.</source>
        <translation>La largeur est bonne, mais 5 images plus tard stretch_x vaut encore {later}. Il doit être à moins de 0.1 de 1.</translation>
    </message>
    <message>
        <source>The width is right, but the ball is round too soon: in frame {took} after landing, not frame 5.</source>
        <translation>La largeur est bonne, mais la balle est ronde trop tôt&#xa0;: à l’image {took} après le choc, au lieu de la 5e.</translation>
    </message>
    <message>
        <source>The first landing, at 25 px/frame, made the ball twice as wide. This ball starts much lower.</source>
        <translation>Le premier choc, à 25 px/image, a doublé la largeur de la balle. Celle-ci part de bien plus bas.</translation>
    </message>
    <message>
        <source>Many will halve the 2. Ask them how wide a ball that lands with no speed at all should be.</source>
        <translation>Beaucoup diviseront le 2 par deux. Leur demander la largeur d’une balle qui touche le sol sans aucune vitesse.</translation>
    </message>
    <message>
        <source>It will land at half that speed. How wide will it get?</source>
        <translation>Elle arrivera deux fois moins vite. Quelle sera sa largeur&#xa0;?</translation>
    </message>
    <message>
        <source>It gets {stretch_x} times as wide. Half the speed gives half the extra width: {stretch_x - 1} instead of 1.</source>
        <translation>Sa largeur est multipliée par {stretch_x}. Moitié de la vitesse, moitié du surplus&#xa0;: {stretch_x - 1} au lieu de 1.</translation>
    </message>
    <message>
        <source>Twice as wide, as before</source>
        <translation>Le double, comme avant</translation>
    </message>
    <message>
        <source>It is the same ball, but a gentler landing squashes it less.</source>
        <translation>C’est la même balle, mais un choc plus doux l’écrase moins.</translation>
    </message>
    <message>
        <source>One and a half times as wide</source>
        <translation>Une fois et demie sa largeur</translation>
    </message>
    <message>
        <source>Half of 2: its usual width</source>
        <translation>Moitié de 2&#xa0;: largeur normale</translation>
    </message>
    <message>
        <source>A stretch of 1 is no squash at all. Only the extra width is halved.</source>
        <translation>Un étirement de 1 n’écrase rien. Seul le surplus de largeur est divisé par deux.</translation>
    </message>
    <message>
        <source>Back to the hard landing. Start from 1, which is round, and add the impact times the softness: 1 + {before.vy + gravity} × {softness} = {stretch_x}.</source>
        <translation>Retour au choc dur. Pars de 1, la forme ronde, et ajoute impact fois softness&#xa0;: 1 + {before.vy + gravity} × {softness} = {stretch_x}.</translation>
    </message>
    <message>
        <source>Stretching the width and the height multiplies the area, A, by both stretches. To keep the area, they must multiply to 1.</source>
        <translation>Étirer la largeur et la hauteur multiplie l’aire A par les deux étirements. Pour garder l’aire, leur produit doit valoir 1.</translation>
    </message>
    <message>
        <source>A = π (s_x r) (s_y r) = s_x s_y π r^2</source>
        <translation>A = π (s_x r) (s_y r) = s_x s_y π r^2</translation>
    </message>
    <message>
        <source>s_x s_y = 1 &quot;, so&quot; s_y = 1 / s_x | = 1 / {stretch_x} = {stretch_y}</source>
        <translation>s_x s_y = 1 &quot;, donc&quot; s_y = 1 / s_x | = 1 / {stretch_x} = {stretch_y}</translation>
    </message>
    <message>
        <source>The squashed ball is an ellipse, and the two s are stretch_x and stretch_y. Ask for the height of a ball that is 3 times as wide.</source>
        <translation>La balle écrasée est une ellipse, et les deux s sont stretch_x et stretch_y. Demander la hauteur d’une balle 3 fois plus large.</translation>
    </message>
    <message>
        <source>Each frame closes part of the gap between stretch_x and 1. The variable spring is that share: it is not a real spring.</source>
        <translation>Chaque image comble une part de l’écart entre stretch_x et 1. La variable spring est cette part&#xa0;: ce n’est pas un vrai ressort.</translation>
    </message>
    <message>
        <source>The squash has a graph too. The floor makes a spike and a side wall makes a dip. Both fade back to 1, and slower landings make smaller spikes.</source>
        <translation>L’écrasement a aussi sa courbe. Le sol fait un pic, un mur fait un creux. Tous deux reviennent à 1, et un choc plus lent fait un pic plus petit.</translation>
    </message>
    <message>
        <source>Ask why the dips are so much smaller than the spikes.</source>
        <translation>Demander pourquoi les creux sont bien plus petits que les pics.</translation>
    </message>
    <message>
        <source>Predict the squash, then work out the area and the spring.</source>
        <translation>Prévoir l’écrasement, puis calculer l’aire et le retour à la forme ronde.</translation>
    </message>
    <message>
        <source>speed {math.sqrt(vx ^ 2 + vy ^ 2)}</source>
        <translation>vitesse {math.sqrt(vx ^ 2 + vy ^ 2)}</translation>
    </message>
    <message>
        <source>Take the sideways component of the step.</source>
        <translation>Avance de la composante horizontale du pas.</translation>
    </message>
    <message>
        <source>Take the upward component of the step.</source>
        <translation>Avance de la composante verticale du pas.</translation>
    </message>
    <message>
        <source>&quot;radians&quot; = &quot;degrees&quot; * π / 180 | = {angle} * π / 180 = {math.rad(angle)}</source>
        <translation>&quot;radians&quot; = &quot;degrés&quot; * π / 180 | = {angle} * π / 180 = {math.rad(angle)}</translation>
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
        <translation>La cible est à 200 px à droite et 150 px en haut. La touche haut est tenue 50 images. Règle angle et speed pour finir à 10 px d’elle au plus.</translation>
    </message>
    <message>
        <source>In frame {frame} the walker leaves the stage or jumps. It should walk there, at most 10 px a frame.</source>
        <translation>À l’image {frame}, le marcheur sort de la scène ou saute. Il doit y aller en marchant, à 10 px par image au plus.</translation>
    </message>
    <message>
        <source>It walks {walked} px: {x - 100} right and {y - 80} up. That is {math.sqrt((x - 300) ^ 2 + (y - 230) ^ 2)} px from the target.</source>
        <translation>Il parcourt {walked} px&#xa0;: {x - 100} à droite et {y - 80} vers le haut. Il est à {math.sqrt((x - 300) ^ 2 + (y - 230) ^ 2)} px de la cible.</translation>
    </message>
    <message>
        <source>Cosine and sine are the two components of a step of length 1.</source>
        <translation>Cosinus et sinus sont les deux composantes d’un pas de longueur 1.</translation>
    </message>
    <message>
        <source>Velocity is a vector: it has a size and a direction. Its parts along the axes, {vx} across and {vy} up, are its components.</source>
        <translation>La vitesse est un vecteur&#xa0;: elle a une valeur, une direction, un sens. Sur les axes, ses composantes sont {vx} de côté et {vy} vers le haut.</translation>
    </message>
    <message>
        <source>The step and the circle make similar triangles, with the same angle, θ. The long side is {speed} in place of 1, so every side is {speed} times as long.</source>
        <translation>Le pas et le cercle forment des triangles semblables, de même angle θ. L’hypoténuse vaut {speed} au lieu de 1&#xa0;: chaque côté est {speed} fois plus long.</translation>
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
        <translation>La valeur de la vitesse est la norme du vecteur vitesse&#xa0;: l’hypoténuse. Le vérifier avec Pythagore.</translation>
    </message>
    <message>
        <source>On the same loop, vy draws a sine wave. It is greatest when the walker faces straight up. At that moment vx is zero.</source>
        <translation>Sur la même boucle, vy trace une sinusoïde. Il est maximal quand le marcheur regarde en haut. À cet instant, vx est nul.</translation>
    </message>
    <message>
        <source>Ask where the walker is when vy is zero: at the top and the bottom of the loop.</source>
        <translation>Demander où est le marcheur quand vy est nul&#xa0;: en haut et en bas de la boucle.</translation>
    </message>
    <message>
        <source>360° = 2 π &quot;radians&quot; | ≈ 6.28 &quot;radians&quot;</source>
        <translation>360° = 2 π &quot;radians&quot; | ≈ 6.28 &quot;radians&quot;</translation>
    </message>
    <message>
        <source>1 &quot;radian&quot; = &quot;360°&quot; / (2 π) | ≈ 57.3°</source>
        <translation>1 &quot;radian&quot; = &quot;360°&quot; / (2 π) | ≈ 57.3°</translation>
    </message>
    <message>
        <source>The gold arc is one radius long. The whole way round is 2π radii, so a full turn is 2π radians.</source>
        <translation>L’arc doré mesure un rayon. Le tour complet mesure 2π rayons&#xa0;: il fait donc 2π radians.</translation>
    </message>
    <message>
        <source>The blue walker faces {angle}°, but math.cos and math.sin expect radians. What happens when it walks?</source>
        <translation>Le marcheur bleu vise {angle}°, mais math.cos et math.sin attendent des radians. Que se passe-t-il s’il avance&#xa0;?</translation>
    </message>
    <message>
        <source>{angle} radians is {math.floor(angle / (2 * math.pi))} full turns and {math.deg(angle) % 360}° more. So the walker faces up, but moves at {math.deg(angle) % 360}°.</source>
        <translation>{angle} radians font {math.floor(angle / (2 * math.pi))} tours et {math.deg(angle) % 360}° de plus. Le marcheur regarde donc en haut, mais avance à {math.deg(angle) % 360}°.</translation>
    </message>
    <message>
        <source>Pythagoras gives the distance. The tangent of the angle is 150 over 200; a scale drawing also works.</source>
        <translation>Pythagore donne la distance. La tangente de l’angle vaut 150 sur 200&#xa0;; un dessin à l’échelle convient aussi.</translation>
    </message>
    <message>
        <source>Say what a radian is, and recognise degrees used where radians are needed.</source>
        <translation>Dire ce qu’est un radian, et repérer des degrés utilisés à la place de radians.</translation>
    </message>
    <message>
        <source>The unit circle, the trace table, similar triangles and the signs.</source>
        <translation>Le cercle trigonométrique, le tableau de suivi, les triangles semblables et les signes.</translation>
    </message>
    <message>
        <source>What a radian is, and the radians mistake.</source>
        <translation>Ce qu’est un radian, et l’erreur des radians.</translation>
    </message>
    <message>
        <source>Dial</source>
        <translation>Cadran</translation>
    </message>
    <message>
        <source>How many degrees the dial turns in each frame. Despite its name, it is not the figure&apos;s acceleration.</source>
        <translation>De combien de degrés l’aiguille tourne par image. Malgré son nom, ce n’est pas l’accélération du personnage.</translation>
    </message>
    <message>
        <source>The figure moves by its velocity. It does so whether or not a key is held.</source>
        <translation>Le personnage avance de sa vitesse. Il le fait avec ou sans touche tenue.</translation>
    </message>
    <message>
        <source>Not a position, but the dial for x: an imagined angle, in degrees. At 90 its cosine is 0, so the figure stands.</source>
        <translation>Pas une position, mais l’aiguille de x&#xa0;: un angle imaginé, en degrés. À 90, son cosinus est nul&#xa0;: le personnage est immobile.</translation>
    </message>
    <message>
        <source>v_x = &quot;speed&quot; * cos θ | = {speed} * cos {xf}° = {vx}</source>
        <translation>v_x = &quot;speed&quot; * cos θ | = {speed} * cos {xf}° = {vx}</translation>
    </message>
    <message>
        <source>Give it brakes. Edit the two no-key lines, so that stopping takes a third as many frames as reaching top speed, whatever accel is.</source>
        <translation>Donne-lui des freins. Modifie les deux lignes «&#xa0;sans touche&#xa0;» pour que l’arrêt prenne trois fois moins d’images que l’élan, quel que soit accel.</translation>
    </message>
    <message>
        <source>The start has changed: in frame {frame} the figure moves {math.abs(x - before.x)} px, and should move {gentle}.</source>
        <translation>Le départ a changé&#xa0;: à l’image {frame}, le personnage avance de {math.abs(x - before.x)} px au lieu de {gentle}.</translation>
    </message>
    <message>
        <source>A key is either on or off, yet this figure starts and stops smoothly. Watch the dial in the sky.</source>
        <translation>Une touche, c’est tout ou rien, mais ce personnage part et s’arrête en douceur. Observe le cadran du ciel.</translation>
    </message>
    <message>
        <source>xf is the dial&apos;s angle. With no key it points straight up, at {xf}°. Its cosine is 0, so vx is 0 and the figure stands still.</source>
        <translation>xf est l’angle de l’aiguille. Sans touche, elle pointe en haut, à {xf}°. Son cosinus est nul, donc vx aussi&#xa0;: le personnage est immobile.</translation>
    </message>
    <message>
        <source>Now the right key is held. accel is how many degrees the dial turns in a frame.</source>
        <translation>La touche droite est tenue. accel dit de combien de degrés l’aiguille tourne par image.</translation>
    </message>
    <message>
        <source>Ask which way the dial turns first. The angle falls, though the figure speeds up.</source>
        <translation>Demander d’abord dans quel sens tourne l’aiguille. L’angle diminue, alors que le personnage accélère.</translation>
    </message>
    <message>
        <source>xf is {xf}°, accel {accel} and speed {speed}. The next three cosines are 0.10, 0.21 and 0.31. Fill in xf and vx.</source>
        <translation>xf vaut {xf}°, accel {accel} et speed {speed}. Les trois cosinus suivants sont 0.10, 0.21 et 0.31. Complète xf et vx.</translation>
    </message>
    <message>
        <source>The dial&apos;s hand is 1 long, at an angle θ. Its sideways component, how far across it reaches, is cos θ. Multiply that by speed to get vx.</source>
        <translation>L’aiguille, de longueur 1, fait un angle θ. Sa composante horizontale, son avancée de côté, est cos θ. Multiplie-la par speed pour avoir vx.</translation>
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
        <translation>Une aiguille de longueur speed formerait un triangle semblable, de base vx.</translation>
    </message>
    <message>
        <source>Acceleration is the change of velocity in each frame. Here it starts large and fades to 0, although accel is {accel} all the time.</source>
        <translation>L’accélération est la variation de vitesse par image. Ici, elle est forte au début et tombe à 0, même si accel vaut toujours {accel}.</translation>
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
        <translation>L’accélération est la pente de la courbe de vitesse. À pleine vitesse, la vitesse est maximale et l’accélération est nulle.</translation>
    </message>
    <message>
        <source>The area under the velocity graph is the displacement: {x - start.x} px. Nearly half of it came after the key was let go.</source>
        <translation>L’aire sous la courbe de vitesse est le déplacement&#xa0;: {x - start.x} px. Presque la moitié vient après qu’on a lâché la touche.</translation>
    </message>
    <message>
        <source>The dial is at {xf}°, so vx is {vx}: smaller, but still positive. The figure skids to the right while its acceleration is to the left.</source>
        <translation>L’aiguille est à {xf}°, donc vx vaut {vx}&#xa0;: plus petit, mais positif. Le personnage dérape à droite, avec une accélération vers la gauche.</translation>
    </message>
    <message>
        <source>Trace three frames, sketch the velocity and find the acceleration.</source>
        <translation>Suivre trois images, esquisser la vitesse et trouver l’accélération.</translation>
    </message>
    <message>
        <source>An imagined dial turns steadily, and its sine gives the velocity of a jump.</source>
        <translation>Une aiguille imaginée tourne uniformément, et son sinus donne la vitesse d’un saut.</translation>
    </message>
    <message>
        <source>Under gravity</source>
        <translation>Avec gravité</translation>
    </message>
    <message>
        <source>Not a footstep, but how many degrees the dial turns in each frame.</source>
        <translation>Pas une enjambée, mais de combien de degrés l’aiguille tourne par image.</translation>
    </message>
    <message>
        <source>The figure moves by its velocity. Positive is up, and negative is down.</source>
        <translation>Le personnage avance de sa vitesse. Positive, il monte ; négative, il descend.</translation>
    </message>
    <message>
        <source>Turn the dial {step}° for the next frame. It stops at 270°, the fastest fall.</source>
        <translation>Tourne l’aiguille de {step}° pour l’image suivante. Elle s’arrête à 270°, la chute la plus rapide.</translation>
    </message>
    <message>
        <source>Not a height, but the dial for y: an imagined angle, in degrees. The figure never leans that way.</source>
        <translation>Pas une hauteur, mais l’aiguille de y&#xa0;: un angle imaginé, en degrés. Le personnage ne penche jamais ainsi.</translation>
    </message>
    <message>
        <source>Rest the dial where the sine is 0. Then a fall from here starts gently.</source>
        <translation>Pose l’aiguille là où le sinus vaut 0. Une chute commencera ainsi en douceur.</translation>
    </message>
    <message>
        <source>A jump begins: point the dial straight up.</source>
        <translation>Un saut commence&#xa0;: pointe l’aiguille tout en haut.</translation>
    </message>
    <message>
        <source>v_y = &quot;speed&quot; * sin θ | = {speed} * sin {yf}° = {vy}</source>
        <translation>v_y = &quot;speed&quot; * sin θ | = {speed} * sin {yf}° = {vy}</translation>
    </message>
    <message>
        <source>Quick and high</source>
        <translation>Vif et haut</translation>
    </message>
    <message>
        <source>A step of 9° turns the dial through 90° in 10 frames. The height then goes up in proportion to speed.</source>
        <translation>Avec step à 9°, l’aiguille tourne de 90° en 10 images. La hauteur est alors proportionnelle à speed.</translation>
    </message>
    <message>
        <source>Set step and speed so that the jump rises for exactly 10 frames, and reaches the high ledge, 140 px up, with at most 10 px to spare.</source>
        <translation>Règle step et speed pour que le saut monte pendant 10 images pile et atteigne la plateforme haute, à 140 px, avec 10 px de marge au plus.</translation>
    </message>
    <message>
        <source>The jump rises for {rising} frames, and should rise for 10. How far does the dial turn on the way up?</source>
        <translation>Le saut monte pendant {rising} images au lieu de 10. De combien l’aiguille tourne-t-elle pendant la montée&#xa0;?</translation>
    </message>
    <message>
        <source>The timing is right. The jump is {top} px high, and should be from 140 to 150.</source>
        <translation>La durée est bonne. Le saut fait {top} px de haut&#xa0;; il faut entre 140 et 150.</translation>
    </message>
    <message>
        <source>The figure ends {y} px up, and should stand on the ledge at 140.</source>
        <translation>Le personnage finit à {y} px de haut&#xa0;; il doit être sur la plateforme, à 140.</translation>
    </message>
    <message>
        <source>There is no gravity in this program. Watch the dial in the sky each time the figure jumps.</source>
        <translation>Ce programme n’a pas de gravité. Observe le cadran dans le ciel à chaque saut.</translation>
    </message>
    <message>
        <source>Up is pressed. yf is the dial&apos;s angle, and the code sets it to {yf}°.</source>
        <translation>On appuie sur haut. yf est l’angle de l’aiguille, et le code le met à {yf}°.</translation>
    </message>
    <message>
        <source>The sine of {yf}° is 1, so vy is the whole {vy}. The figure rises fastest at the very start.</source>
        <translation>Le sinus de {yf}° vaut 1&#xa0;: vy prend toute sa valeur, {vy}. La montée est la plus rapide au tout début.</translation>
    </message>
    <message>
        <source>vy is {speed} × sin yf. The dial turns {step}° a frame, and the figure is still rising.</source>
        <translation>vy vaut {speed} × sin yf. L’aiguille tourne de {step}° par image, et le personnage monte encore.</translation>
    </message>
    <message>
        <source>At 180° the sine is 0, so the climb is over. The figure has risen {y - ground} px in {frame - 1} frames.</source>
        <translation>À 180°, le sinus est nul&#xa0;: la montée est finie. Le personnage est monté de {y - ground} px en {frame - 1} images.</translation>
    </message>
    <message>
        <source>The dial&apos;s hand is 1 long, at an angle θ. Its upward component, how far up it reaches, is sin θ. Multiply that by speed to get vy.</source>
        <translation>L’aiguille, de longueur 1, fait un angle θ. Sa composante verticale, la hauteur de sa pointe, est sin θ. Multiplie-la par speed pour avoir vy.</translation>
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
        <translation>Une aiguille de longueur speed formerait un triangle semblable, de hauteur vy.</translation>
    </message>
    <message>
        <source>Add up vy over the climb. The shaded area is the displacement: {y - start.y} px, the height of the jump.</source>
        <translation>Additionne les vy de la montée. L’aire colorée est le déplacement&#xa0;: {y - start.y} px, la hauteur du saut.</translation>
    </message>
    <message>
        <source>Under gravity, the height–time graph is a parabola: the grey band. This jump is as high and lasts as long, but its peak is a little sharper.</source>
        <translation>Avec gravité, la courbe hauteur–temps est une parabole&#xa0;: la bande grise. Ce saut est aussi haut et aussi long, mais son sommet est un peu plus pointu.</translation>
    </message>
    <message>
        <source>Both are graphs, not paths: the figure goes straight up and down.</source>
        <translation>Ce sont des courbes, pas des trajectoires&#xa0;: le personnage monte et descend à la verticale.</translation>
    </message>
    <message>
        <source>Sine jump</source>
        <translation>Saut sinus</translation>
    </message>
    <message>
        <source>Acceleration is the change of velocity in each frame. Gravity&apos;s is always the same. This jump&apos;s is strongest at the top, and fades at both ends.</source>
        <translation>L’accélération est la variation de vitesse par image. Celle de la gravité est constante. Celle de ce saut est forte au sommet, faible aux deux bouts.</translation>
    </message>
    <message>
        <source>A skydiver reaches a terminal velocity because drag balances her weight. Here there are no forces: it is only a limit in the code.</source>
        <translation>Une parachutiste atteint une vitesse limite parce que la traînée compense son poids. Ici, pas de forces&#xa0;: ce n’est qu’une limite dans le code.</translation>
    </message>
    <message>
        <source>The fall starts gently, then vy holds at {vy}. No air slows the figure: the code just stops the dial at 270°.</source>
        <translation>La chute part en douceur, puis vy reste à {vy}. L’air ne freine rien&#xa0;: le code bloque juste l’aiguille à 270°.</translation>
    </message>
    <message>
        <source>The climb is a quarter turn, so step is 90 ÷ 10. Then the height is in proportion to speed: try one, and scale it.</source>
        <translation>La montée est un quart de tour, donc step vaut 90 ÷ 10. La hauteur est ensuite proportionnelle à speed&#xa0;: faire un essai, puis une règle de trois.</translation>
    </message>
    <message>
        <source>The dial on the stage shows the angle that gave this frame&apos;s vy. The code turns yf after the move, so at the end of a frame the variable is one step ahead.</source>
        <translation>L’aiguille sur la scène montre l’angle qui a donné le vy de cette image. Le code tourne yf après le déplacement&#xa0;: en fin d’image, la variable a un cran d’avance.</translation>
    </message>
    <message>
        <source>Area, the parabola, acceleration and the fall from a ledge.</source>
        <translation>L’aire, la parabole, l’accélération et la chute d’une plateforme.</translation>
    </message>
    <message>
        <source>speed {speed}</source>
        <translation>vitesse {speed}</translation>
    </message>
    <message>
        <source>The sine gives the upward component of that step.</source>
        <translation>Le sinus donne la composante verticale de ce pas.</translation>
    </message>
    <message>
        <source>tan θ = &quot;rise&quot; / &quot;run&quot; | = {rise} / {run} = {slope}</source>
        <translation>tan θ = &quot;montée&quot; / &quot;avancée&quot; | = {rise} / {run} = {slope}</translation>
    </message>
    <message>
        <source>Make the first climb steeper. Edit the second corner in points, so that each step of 5 px goes 3 px across and 4 px up.</source>
        <translation>Rends la première montée plus raide. Modifie le deuxième coin de points pour que chaque pas de 5 px avance de 3 px et monte de 4 px.</translation>
    </message>
    <message>
        <source>A step goes {x - before.x} across and {y - before.y} up. It should go {0.6 * speed} across and {0.8 * speed} up.</source>
        <translation>Un pas avance de {x - before.x} et monte de {y - before.y}. Il doit avancer de {0.6 * speed} et monter de {0.8 * speed}.</translation>
    </message>
    <message>
        <source>Rise over run is the tangent of the angle, θ. The arctangent, math.atan, goes back from the tangent to the angle.</source>
        <translation>La montée sur l’avancée est la tangente de l’angle θ. L’arc tangente, math.atan, retrouve l’angle à partir de la tangente.</translation>
    </message>
    <message>
        <source>The right key is held, and the ground rises at {angle}°. d is the length of the step.</source>
        <translation>La touche droite est tenue, et le sol monte à {angle}°. d est la longueur du pas.</translation>
    </message>
    <message>
        <source>Each step has two components, its parts along the axes: {vx} across and {vy} up. By Pythagoras, that is {math.sqrt(vx ^ 2 + vy ^ 2)} along the ground.</source>
        <translation>Chaque pas a deux composantes, une par axe&#xa0;: {vx} de côté et {vy} vers le haut. Par Pythagore, cela fait {math.sqrt(vx ^ 2 + vy ^ 2)} le long du sol.</translation>
    </message>
    <message>
        <source>The step and the hill are similar triangles, so their sides are in the same ratios. This slope is {math.sqrt(run ^ 2 + rise ^ 2)} px long.</source>
        <translation>Le pas et la colline sont des triangles semblables&#xa0;: leurs côtés sont proportionnels. Cette pente mesure {math.sqrt(run ^ 2 + rise ^ 2)} px.</translation>
    </message>
    <message>
        <source>cos θ = &quot;run&quot; / &quot;length&quot; = v_x / &quot;speed&quot; | = {vx / speed}</source>
        <translation>cos θ = &quot;avancée&quot; / &quot;longueur&quot; = v_x / &quot;speed&quot; | = {vx / speed}</translation>
    </message>
    <message>
        <source>sin θ = &quot;rise&quot; / &quot;length&quot; = v_y / &quot;speed&quot; | = {vy / speed}</source>
        <translation>sin θ = &quot;montée&quot; / &quot;longueur&quot; = v_y / &quot;speed&quot; | = {vy / speed}</translation>
    </message>
    <message>
        <source>The ratios depend only on the angle, which is why they have names. Divide the sine by the cosine to get the tangent.</source>
        <translation>Ces rapports ne dépendent que de l’angle, c’est pourquoi ils ont un nom. Diviser le sinus par le cosinus donne la tangente.</translation>
    </message>
    <message>
        <source>The figure walks faster now. The flat top of the hill is just ahead.</source>
        <translation>Le personnage marche plus vite. Le sommet plat de la colline est tout près.</translation>
    </message>
    <message>
        <source>The speed along the ground is fixed; only its two components change.</source>
        <translation>La valeur de la vitesse est fixe&#xa0;; seules ses deux composantes changent.</translation>
    </message>
    <message>
        <source>The two components do not simply add up. They are the short sides of a triangle.</source>
        <translation>Les deux composantes ne s’additionnent pas ainsi. Ce sont les petits côtés d’un triangle.</translation>
    </message>
    <message>
        <source>The step is {speed} px. After walking {(points[2].x - x) / math.cos(math.rad(angle))} px, the figure reaches flat ground at x = {points[2].x}. What is x after the step?</source>
        <translation>Le pas fait {speed} px. Après {(points[2].x - x) / math.cos(math.rad(angle))} px, le personnage arrive sur le plat, à x = {points[2].x}. Que vaut x après le pas&#xa0;?</translation>
    </message>
    <message>
        <source>Across the top, down a gentle slope, down a steep one, and on to the flat.</source>
        <translation>Le sommet, une descente douce, une descente raide, puis le plat.</translation>
    </message>
    <message>
        <source>Many will draw the hill itself; ask what vy does along one straight segment. The shape matters, not the exact values.</source>
        <translation>Beaucoup dessineront la colline elle-même&#xa0;; demander ce que fait vy le long d’un segment. C’est l’allure qui compte, pas les valeurs exactes.</translation>
    </message>
    <message>
        <source>The figure reaches the next corners in frames 44, 70 and 85. Its speed is {speed}. Roughly sketch vy.</source>
        <translation>Le personnage atteint les coins suivants aux images 44, 70 et 85. Sa vitesse vaut {speed}. Esquisse l’allure de vy.</translation>
    </message>
    <message>
        <source>Walking left, facing is {facing} and turns both components round. The angle is still {angle}°, but now vy is {vy}: uphill.</source>
        <translation>Vers la gauche, facing vaut {facing} et inverse les deux composantes. L’angle vaut toujours {angle}°, mais vy vaut {vy}&#xa0;: ça monte.</translation>
    </message>
    <message>
        <source>The tangent, the trace table and similar triangles.</source>
        <translation>La tangente, le tableau de suivi et les triangles semblables.</translation>
    </message>
    <message>
        <source>How many degrees the walk dial turns in each frame. Despite its name, it is not the figure&apos;s acceleration.</source>
        <translation>De combien de degrés l’aiguille de marche tourne par image. Malgré son nom, ce n’est pas l’accélération du personnage.</translation>
    </message>
    <message>
        <source>The cosine of the ground&apos;s angle gives the sideways component.</source>
        <translation>Le cosinus de l’angle du sol donne la composante horizontale.</translation>
    </message>
    <message>
        <source>The sine of the ground&apos;s angle gives the upward component.</source>
        <translation>Le sinus de l’angle du sol donne la composante verticale.</translation>
    </message>
    <message>
        <source>How far a point on its body, 26 px above its feet, is above the target.</source>
        <translation>De combien un point de son corps, à 26 px au-dessus des pieds, est plus haut que la cible.</translation>
    </message>
    <message>
        <source>Not a footstep, but how many degrees the jump dial turns in each frame.</source>
        <translation>Pas une enjambée, mais de combien de degrés l’aiguille de saut tourne par image.</translation>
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
        <translation>Une aiguille de saut plus lente donne la hauteur et le temps. Une aiguille de marche plus vive amène le personnage sur la plateforme avant qu’il retombe.</translation>
    </message>
    <message>
        <source>The keys are recorded: one jump, with left held for 36 frames. Tune the sliders to stop on the high ledge, at the target. Keep the feet below y = 240.</source>
        <translation>Les touches sont enregistrées&#xa0;: un saut, et gauche tenue 36 images. Règle les curseurs pour finir sur la plateforme haute, à la cible. Garde les pieds sous y = 240.</translation>
    </message>
    <message>
        <source>The jump peaks at y = {top}. It must reach the ledge at 200, and stay below 240.</source>
        <translation>Le saut culmine à y = {top}. Il doit atteindre la plateforme, à 200, et rester sous 240.</translation>
    </message>
    <message>
        <source>The height is right, but the figure comes down at x = {down_at or x}. The ledge runs from 40 to 120.</source>
        <translation>La hauteur est bonne, mais le personnage retombe à x = {down_at or x}. La plateforme va de 40 à 120.</translation>
    </message>
    <message>
        <source>It lands on the ledge, but ends at ({x}, {y}). It should stop within 15 px of (70, 200).</source>
        <translation>Il atterrit sur la plateforme, mais finit en ({x}, {y}). Il doit s’arrêter à 15 px au plus de (70, 200).</translation>
    </message>
    <message>
        <source>Every frame starts with the walk dial, xf. At {xf}° it gives a pace of {pace}, to spend on the ground or in the air.</source>
        <translation>Chaque image commence par l’aiguille de marche, xf. À {xf}°, elle donne une allure de {pace}, au sol comme en l’air.</translation>
    </message>
    <message>
        <source>Read only update. The walk, the jump and the hill come from earlier lessons; check_target is new.</source>
        <translation>Ne lire que update. La marche, le saut et la colline viennent des leçons précédentes&#xa0;; check_target est nouveau.</translation>
    </message>
    <message>
        <source>The pace is {pace}. The climb is 100 px long: {points[3].x - points[2].x} across and {points[3].y - points[2].y} up. What is vx on it?</source>
        <translation>L’allure vaut {pace}. La côte mesure 100 px&#xa0;: {points[3].x - points[2].x} de côté et {points[3].y - points[2].y} de haut. Qu’y vaut vx&#xa0;?</translation>
    </message>
    <message>
        <source>A step and the hill are similar triangles. So the step&apos;s components, its parts across and up, are 80/100 and 60/100 of the pace.</source>
        <translation>Le pas et la colline sont des triangles semblables. Les composantes du pas, de côté et vers le haut, font donc 80/100 et 60/100 de l’allure.</translation>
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
        <translation>θ est l’angle du sol, pas celui de l’aiguille. Vérifier l’allure avec Pythagore.</translation>
    </message>
    <message>
        <source>vx is still {vx} while vy is {vy}. Each component of the velocity has its own dial.</source>
        <translation>vx vaut toujours {vx} alors que vy vaut {vy}. Chaque composante de la vitesse a son cadran.</translation>
    </message>
    <message>
        <source>A ledge only counts once the feet are above it. The figure comes down on this one, and yf goes back to {yf}°, ready for a fall.</source>
        <translation>Une plateforme ne compte que si les pieds sont au-dessus. Le personnage se pose sur celle-ci, et yf revient à {yf}°, prêt pour une chute.</translation>
    </message>
    <message>
        <source>Read the whole run from vy. Where the graph is level but not at 0, the figure is on a slope. Each sudden rise to {lift} is a jump.</source>
        <translation>Lis tout l’essai dans vy. Là où la courbe est plate mais pas à 0, le personnage est sur une pente. Chaque bond à {lift} est un saut.</translation>
    </message>
    <message>
        <source>Get the height first: it grows with lift, and as step shrinks. A slow jump dial also gives time to get across. Then tune speed and accel.</source>
        <translation>Régler d’abord la hauteur&#xa0;: elle croît avec lift, et quand step diminue. Une aiguille de saut lente laisse aussi le temps de traverser. Ajuster ensuite speed et accel.</translation>
    </message>
    <message>
        <source>Not a distance, despite its name: it counts the frames since the last dash.</source>
        <translation>Pas une distance, malgré son nom&#xa0;: elle compte les images depuis le dernier sprint.</translation>
    </message>
    <message>
        <source>The velocity&apos;s component across. A positive one goes right.</source>
        <translation>La composante horizontale de la vitesse. Positive, elle va à droite.</translation>
    </message>
    <message>
        <source>Set both components at once: vx is now {vx} and vy is {vy}.</source>
        <translation>Fixe les deux composantes d’un coup&#xa0;: vx vaut maintenant {vx} et vy {vy}.</translation>
    </message>
    <message>
        <source>The velocity&apos;s component down. Like a rook, the skeleton keeps one of vx and vy at 0.</source>
        <translation>La composante de la vitesse vers le bas. Comme une tour d’échecs, le squelette garde vx ou vy à 0.</translation>
    </message>
    <message>
        <source>Put it back on the bottom wall. x does not need to change.</source>
        <translation>Le remet sur le mur du bas. x n’a pas à changer.</translation>
    </message>
    <message>
        <source>Turn to walk left or right along the wall. The coin picks which.</source>
        <translation>Longe le mur vers la gauche ou la droite. La pièce décide.</translation>
    </message>
    <message>
        <source>Put it back on the top wall. x does not need to change.</source>
        <translation>Le remet sur le mur du haut. x n’a pas à changer.</translation>
    </message>
    <message>
        <source>Change the four turn(…) lines, so that the skeleton stays inside and always walks clockwise along the walls. Dashes may go any way.</source>
        <translation>Modifie les quatre lignes turn(…) pour que le squelette reste dedans et longe toujours les murs dans le sens horaire. Les sprints sont libres.</translation>
    </message>
    <message>
        <source>In frame {frame} the skeleton is past a wall, at ({x}, {y}).</source>
        <translation>À l’image {frame}, le squelette est derrière un mur, en ({x}, {y}).</translation>
    </message>
    <message>
        <source>In frame {frame} vx is {vx} and vy is {vy}. Exactly one of them should be 0.</source>
        <translation>À l’image {frame}, vx vaut {vx} et vy {vy}. Un et un seul des deux doit être nul.</translation>
    </message>
    <message>
        <source>In frame {frame} its speed is {math.abs(vx + vy)}. It should walk at {speed}, or dash at {dash_speed}.</source>
        <translation>À l’image {frame}, sa vitesse vaut {math.abs(vx + vy)}. Il doit marcher à {speed} ou sprinter à {dash_speed}.</translation>
    </message>
    <message>
        <source>In frame {frame} it walks up the right wall, with vy = {vy}. That is anticlockwise.</source>
        <translation>À l’image {frame}, il remonte le mur droit, avec vy = {vy}. C’est le sens antihoraire.</translation>
    </message>
    <message>
        <source>In frame {frame} it walks right along the bottom wall, with vx = {vx}. That is anticlockwise.</source>
        <translation>À l’image {frame}, il longe le mur du bas vers la droite, avec vx = {vx}. C’est le sens antihoraire.</translation>
    </message>
    <message>
        <source>In frame {frame} it walks down the left wall, with vy = {vy}. That is anticlockwise.</source>
        <translation>À l’image {frame}, il descend le mur gauche, avec vy = {vy}. C’est le sens antihoraire.</translation>
    </message>
    <message>
        <source>In frame {frame} it walks left along the top wall, with vx = {vx}. That is anticlockwise.</source>
        <translation>À l’image {frame}, il longe le mur du haut vers la gauche, avec vx = {vx}. C’est le sens antihoraire.</translation>
    </message>
    <message>
        <source>In {frame} frames it never walks up the left wall, so it does not go all the way round.</source>
        <translation>En {frame} images, il ne remonte jamais le mur gauche&#xa0;: il ne fait pas tout le tour.</translation>
    </message>
    <message>
        <source>This skeleton guards a room. Its middle stops at the dashed lines. Its velocity is a vector, with components vx across and vy down.</source>
        <translation>Ce squelette garde une salle. Son centre s’arrête aux pointillés. Sa vitesse est un vecteur, de composantes vx de côté et vy vers le bas.</translation>
    </message>
    <message>
        <source>At a steady velocity, the displacement is vx × t. The wall is {(right - start.x) / start.vx} steps away, so the skeleton passes it in frame 36.</source>
        <translation>À vitesse constante, le déplacement vaut vx × t. Le mur est à {(right - start.x) / start.vx} pas&#xa0;: le squelette le dépasse à l’image 36.</translation>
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
        <translation>Le déplacement est la variation de position. Les pas sont entiers&#xa0;: c’est pourquoi le mur est dépassé, et non atteint pile.</translation>
    </message>
    <message>
        <source>It is on the top wall, far from both sides. What velocity does dash() give it?</source>
        <translation>Il est sur le mur du haut, loin des côtés. Quelle vitesse dash() lui donne-t-il&#xa0;?</translation>
    </message>
    <message>
        <source>It has just turned. x is {x} and right is {right}. What happens next?</source>
        <translation>Il vient de tourner. x vaut {x} et right {right}. Que se passe-t-il ensuite&#xa0;?</translation>
    </message>
    <message>
        <source>The gold skeleton has the same seed and the correct code.</source>
        <translation>Le squelette doré a la même graine et le bon code.</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>Recalé</translation>
    </message>
    <message>
        <source>The dashed lines are the limits for the skeleton&apos;s middle. It may hesitate in a corner until the coin points out of it.</source>
        <translation>Les pointillés sont les limites du centre du squelette. Il peut hésiter dans un coin jusqu’à ce que la pièce l’en fasse sortir.</translation>
    </message>
    <message>
        <source>Not a frequency, despite its name: vx waits {freq} frames between nudges, on average. A higher freq makes nudges rarer.</source>
        <translation>Pas une fréquence, malgré son nom&#xa0;: vx attend en moyenne {freq} images entre deux poussées. Un freq plus grand les rend plus rares.</translation>
    </message>
    <message>
        <source>The limit for each component, vx and vy, after a nudge. The speed itself can be higher.</source>
        <translation>La limite de chaque composante, vx et vy, après une poussée. La valeur de la vitesse peut être plus grande.</translation>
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
        <translation>Modifie wrap() pour que la balle reboucle toujours à gauche et à droite, mais rebondisse en haut et en bas.</translation>
    </message>
    <message>
        <source>In frame {frame} x is {x}. It should stay between 0 and {width}.</source>
        <translation>À l’image {frame}, x vaut {x}. Il doit rester entre 0 et {width}.</translation>
    </message>
    <message>
        <source>In frame {frame} y is {y}. It should stay between 0 and {height}.</source>
        <translation>À l’image {frame}, y vaut {y}. Il doit rester entre 0 et {height}.</translation>
    </message>
    <message>
        <source>In frame {frame} y jumps from {before.y} to {y}. The ball should bounce there.</source>
        <translation>À l’image {frame}, y saute de {before.y} à {y}. La balle doit rebondir à cet endroit.</translation>
    </message>
    <message>
        <source>x goes from {start.x} to {x} without a wrap. The ball should come in on the other side.</source>
        <translation>x passe de {start.x} à {x} sans reboucler. La balle doit rentrer de l’autre côté.</translation>
    </message>
    <message>
        <source>vy starts at {start.vy} and ends at {vy}. A bounce should change its sign.</source>
        <translation>vy part de {start.vy} et finit à {vy}. Un rebond doit changer son signe.</translation>
    </message>
    <message>
        <source>In frame {frame} y is still {y}. After its bounce, the ball should move well away from the edge.</source>
        <translation>À l’image {frame}, y vaut encore {y}. Après son rebond, la balle doit bien s’éloigner du bord.</translation>
    </message>
    <message>
        <source>Why r * 2 - 1? By itself, r would only ever push one way. Doubling stretches its range, and taking away 1 centres it on 0.</source>
        <translation>Pourquoi r * 2 - 1&#xa0;? Seul, r pousserait toujours dans le même sens. Doubler élargit son intervalle, et retirer 1 le centre sur 0.</translation>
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
        <translation>&quot;poussée&quot; = (2 r - 1) * &quot;max_dv&quot; | = {(vx - start.vx) / max_dv} * {max_dv} = {vx - start.vx}</translation>
    </message>
    <message>
        <source>Draw the three ranges on number lines. Ask for a formula that gives −5 to 5, then one for 10 to 20.</source>
        <translation>Tracer les trois intervalles sur des droites graduées. Demander une formule qui donne de −5 à 5, puis de 10 à 20.</translation>
    </message>
    <message>
        <source>The gold ball keeps freq at 5. For the blue ball, we raise it to {freq}.</source>
        <translation>La balle dorée garde freq à 5. Pour la bleue, on le monte à {freq}.</translation>
    </message>
    <message>
        <source>Most will read freq as a frequency. Afterwards, ask for a better name, such as mean_wait.</source>
        <translation>La plupart liront freq comme une fréquence. Demander ensuite un meilleur nom, comme attente_moyenne.</translation>
    </message>
    <message>
        <source>The name misleads: freq is not a frequency, but the average wait between nudges. At {freq} frames, the straight stretches are longer.</source>
        <translation>Le nom trompe&#xa0;: freq n’est pas une fréquence, mais l’attente moyenne entre deux poussées. À {freq} images, les lignes droites s’allongent.</translation>
    </message>
    <message>
        <source>vx is {vx} and max_v is {max_v}. fmod keeps the remainder of vx ÷ max_v. What is vx next, to one decimal place?</source>
        <translation>vx vaut {vx} et max_v {max_v}. fmod garde le reste de vx ÷ max_v. Que vaut ensuite vx, au dixième près&#xa0;?</translation>
    </message>
    <message>
        <source>{max_v} goes in once and leaves {vx}. So vx drops suddenly, and the ball swerves.</source>
        <translation>{max_v} y va une fois, et il reste {vx}. vx chute d’un coup, et la balle fait un écart.</translation>
    </message>
    <message>
        <source>Another kind of limit: min and max hold the blue ball&apos;s vx at {max_v}. The gold ball gets the same nudges, but drops to the remainder.</source>
        <translation>Une autre limite&#xa0;: min et max bloquent le vx de la bleue à {max_v}. La dorée reçoit les mêmes poussées, mais retombe au reste.</translation>
    </message>
    <message>
        <source>Neither is wrong. Ask which looks more alive.</source>
        <translation>Aucune n’est fausse. Demander laquelle semble la plus vivante.</translation>
    </message>
    <message>
        <source>Remainder</source>
        <translation>Reste</translation>
    </message>
    <message>
        <source>x is {x}, vx is {vx} and width is {width}. The ball moves, then wraps. What is x then?</source>
        <translation>x vaut {x}, vx {vx} et width {width}. La balle avance, puis reboucle. Que vaut alors x&#xa0;?</translation>
    </message>
    <message>
        <source>Read random nudges and a limit from a velocity graph.</source>
        <translation>Lire des poussées aléatoires et une limite sur une courbe de vitesse.</translation>
    </message>
    <message>
        <source>The same seed always gives the same path. The edges act on the ball&apos;s centre. freq is not a frequency, but the average number of frames between nudges.</source>
        <translation>La même graine donne toujours le même trajet. Les bords agissent sur le centre de la balle. freq n’est pas une fréquence, mais le nombre moyen d’images entre deux poussées.</translation>
    </message>
    <message>
        <source>Compare the two limits on vx.</source>
        <translation>Comparer les deux limites de vx.</translation>
    </message>
    <message>
        <source>Box 1: x = {balls[1].x}</source>
        <translation>Boîte 1&#xa0;: x = {balls[1].x}</translation>
    </message>
    <message>
        <source>Box 2: x = {balls[2].x}</source>
        <translation>Boîte 2&#xa0;: x = {balls[2].x}</translation>
    </message>
    <message>
        <source>Box 3: x = {balls[3].x}</source>
        <translation>Boîte 3&#xa0;: x = {balls[3].x}</translation>
    </message>
    <message>
        <source>x = {b.x}, angle = {b.angle}°</source>
        <translation>x = {b.x}, angle = {b.angle}°</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>horloge</translation>
    </message>
    <message>
        <source>Velocity vx</source>
        <translation>Vitesse vx</translation>
    </message>
    <message>
        <source>px/update</source>
        <translation>px/mise à jour</translation>
    </message>
    <message>
        <source>Its own limit for vx and vy: some boxes are faster than others.</source>
        <translation>Sa propre limite pour vx et vy&#xa0;: certaines boîtes sont plus rapides que d’autres.</translation>
    </message>
    <message>
        <source>An empty list, to hold all the boxes. The code calls them balls, but they are drawn square to show their spin.</source>
        <translation>Une liste vide, pour toutes les boîtes. Le code les appelle balls, mais elles sont carrées pour qu’on les voie tourner.</translation>
    </message>
    <message>
        <source>Not a frequency, despite its name: vx waits {freq} updates between nudges, on average. A higher freq makes nudges rarer.</source>
        <translation>Pas une fréquence, malgré son nom&#xa0;: vx attend en moyenne {freq} mises à jour entre deux poussées. Un freq plus grand les rend plus rares.</translation>
    </message>
    <message>
        <source>-n ≤ (2 r - 1) n &lt; n</source>
        <translation>-n ≤ (2 r - 1) n &lt; n</translation>
    </message>
    <message>
        <source>In frame {frame} a box moves up by {rise} px. Its first vy, a nudge or a bounce can each do that.</source>
        <translation>À l’image {frame}, une boîte monte de {rise} px. Cela peut venir de son premier vy, d’une poussée ou d’un rebond.</translation>
    </message>
    <message>
        <source>In frame {frame} a box is {lowest - height} px below the bottom. It should come back in at the top.</source>
        <translation>À l’image {frame}, une boîte est à {lowest - height} px sous le bord du bas. Elle doit revenir par le haut.</translation>
    </message>
    <message>
        <source>In {frame} frames, no box goes out at the bottom and comes back in at the top.</source>
        <translation>En {frame} images, aucune boîte ne sort par le bas pour revenir par le haut.</translation>
    </message>
    <message>
        <source>After {frame} frames, a box is still at the height where it started. Every box should drift down.</source>
        <translation>Après {frame} images, une boîte est encore à sa hauteur de départ. Toutes doivent descendre.</translation>
    </message>
    <message>
        <source>Three boxes share the same lines of code. The loop has just begun.</source>
        <translation>Trois boîtes partagent les mêmes lignes de code. La boucle commence.</translation>
    </message>
    <message>
        <source>b means one box at a time, so only box 1 moves: from {before.balls[1].x} to {balls[1].x}. The code is shared, but the numbers are not.</source>
        <translation>b désigne une boîte à la fois&#xa0;: seule la boîte 1 bouge, de {before.balls[1].x} à {balls[1].x}. Le code est commun, mais pas les nombres.</translation>
    </message>
    <message>
        <source>The rate is {balls[1].rate}, and the clock is at {balls[1].clock}. What are clock and moved after each frame?</source>
        <translation>rate vaut {balls[1].rate} et clock {balls[1].clock}. Que valent clock et moved après chaque image&#xa0;?</translation>
    </message>
    <message>
        <source>Box 1 has just taken a step.</source>
        <translation>La boîte 1 vient de faire un pas.</translation>
    </message>
    <message>
        <source>Its clock is at {balls[1].clock} and its rate is {balls[1].rate}. What does the box do in the very next frame?</source>
        <translation>Son horloge est à {balls[1].clock} et rate vaut {balls[1].rate}. Que fait la boîte à l’image suivante&#xa0;?</translation>
    </message>
    <message>
        <source>Between updates the box waits, so its position graph is a staircase. Each stair is vx high: pixels an update, not pixels a frame.</source>
        <translation>Entre deux mises à jour, la boîte attend&#xa0;: sa courbe de position est un escalier. Une marche vaut vx&#xa0;: des pixels par mise à jour, pas par image.</translation>
    </message>
    <message>
        <source>The box takes one step of vx in every T = {30 / balls[1].rate} frames. So a box with a lower rate is slower, even with the same vx.</source>
        <translation>La boîte fait un pas de vx toutes les T = {30 / balls[1].rate} images. Avec un rate plus petit, elle est donc plus lente, même à vx égal.</translation>
    </message>
    <message>
        <source>T = 30 / &quot;rate&quot; | = 30 / {balls[1].rate} = {30 / balls[1].rate} &quot;frames&quot;</source>
        <translation>T = 30 / &quot;rate&quot; | = 30 / {balls[1].rate} = {30 / balls[1].rate} &quot;images&quot;</translation>
    </message>
    <message>
        <source>&quot;average velocity&quot; = v_x / T | = {balls[1].vx} / {30 / balls[1].rate} = {balls[1].vx * balls[1].rate / 30} &quot;px/frame&quot;</source>
        <translation>&quot;vitesse moyenne&quot; = v_x / T | = {balls[1].vx} / {30 / balls[1].rate} = {balls[1].vx * balls[1].rate / 30} &quot;px/image&quot;</translation>
    </message>
    <message>
        <source>Lay a ruler along the corners of the stairs: its slope is the average velocity.</source>
        <translation>Poser une règle sur les coins des marches&#xa0;: sa pente est la vitesse moyenne.</translation>
    </message>
    <message>
        <source>Set count to 2 or 3 before stepping by statement. The boxes never see each other, so they can overlap. freq is not a frequency, but the average number of updates between nudges.</source>
        <translation>Mettre count à 2 ou 3 avant d’avancer par instruction. Les boîtes ne se voient pas&#xa0;: elles peuvent se chevaucher. freq n’est pas une fréquence, mais le nombre moyen de mises à jour entre deux poussées.</translation>
    </message>
    <message>
        <source>{peak - g * rise^2 / 2 - y} m</source>
        <translation>{peak - g * rise^2 / 2 - y} m</translation>
    </message>
    <message>
        <source>Kinetic</source>
        <translation>Cinétique</translation>
    </message>
    <message>
        <source>Potential</source>
        <translation>Potentielle</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Potential energy, from height, plus kinetic energy, from speed. Both are in joules for each kilogram.</source>
        <translation>L’énergie potentielle, due à la hauteur, plus l’énergie cinétique, due à la vitesse. Toutes deux en joules par kilogramme.</translation>
    </message>
    <message>
        <source>The acceleration of free fall: vy drops by {g} metres a second in every second, whether the ball is rising or falling.</source>
        <translation>L’accélération de la pesanteur&#xa0;: vy baisse de {g} mètres par seconde à chaque seconde, que la balle monte ou descende.</translation>
    </message>
    <message>
        <source>The vertical speed at which the ball will land, squared.</source>
        <translation>Le carré de la vitesse verticale à laquelle la balle touchera le sol.</translation>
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
        <translation>Une vraie balle perd de l’énergie. Modifie vy = -vy pour que le premier bond atteigne la moitié de la hauteur de départ, à toute cadence et même sur la Lune.</translation>
    </message>
    <message>
        <source>In frame {frame} the ball is {-y} m below the ground.</source>
        <translation>À l’image {frame}, la balle est à {-y} m sous le sol.</translation>
    </message>
    <message>
        <source>The ball is {y} m up and still rising. The first hop should be about {start.y / 2} m.</source>
        <translation>La balle est à {y} m et monte encore. Le premier bond doit faire environ {start.y / 2} m.</translation>
    </message>
    <message>
        <source>The first hop is {hop or 0} m, and should be about {start.y / 2} m.</source>
        <translation>Le premier bond fait {hop or 0} m&#xa0;; il doit faire environ {start.y / 2} m.</translation>
    </message>
    <message>
        <source>The hop of {hop} m is right, but by frame {frame} the ball should be falling again.</source>
        <translation>Le bond de {hop} m est bon, mais à l’image {frame} la balle devrait déjà retomber.</translation>
    </message>
    <message>
        <source>Acceleration is the change of velocity in each second. For a falling ball on Earth, its magnitude is g = {g} m/s².</source>
        <translation>L’accélération est la variation de vitesse par seconde. Pour une balle qui tombe sur Terre, sa valeur est g = {g} m/s².</translation>
    </message>
    <message>
        <source>The area is the displacement: half of {t} s × {vy} m/s, which is {y - start.y} m. It is below the axis, so the ball has gone down.</source>
        <translation>L’aire est le déplacement&#xa0;: la moitié de {t} s × {vy} m/s, soit {y - start.y} m. Elle est sous l’axe&#xa0;: la balle est descendue.</translation>
    </message>
    <message>
        <source>Leave this number on the board, to judge each rule by.</source>
        <translation>Laisser ce nombre au tableau, pour juger chaque règle.</translation>
    </message>
    <message>
        <source>Throw the ball down, starting at u = {start.vy} m/s, with a = −g. The area, s, is now a rectangle plus a triangle. The triangle&apos;s height is a × t.</source>
        <translation>Lance la balle vers le bas, à u = {start.vy} m/s, avec a = −g. L’aire s est alors un rectangle plus un triangle, dont la hauteur est a × t.</translation>
    </message>
    <message>
        <source>&quot;rectangle&quot; = u t | = {start.vy} * {t} = {start.vy * t} &quot;m&quot;</source>
        <translation>&quot;rectangle&quot; = u t | = {start.vy} * {t} = {start.vy * t} &quot;m&quot;</translation>
    </message>
    <message>
        <source>&quot;triangle&quot; = 1/2 t * a t | = 1/2 * {t} * {-g * t} = {-g * t^2 / 2} &quot;m&quot;</source>
        <translation>&quot;triangle&quot; = 1/2 t * a t | = 1/2 * {t} * {-g * t} = {-g * t^2 / 2} &quot;m&quot;</translation>
    </message>
    <message>
        <source>s = u t + 1/2 a t^2 | = {y - start.y} &quot;m&quot;</source>
        <translation>s = u t + 1/2 a t^2 | = {y - start.y} &quot;m&quot;</translation>
    </message>
    <message>
        <source>Rule a line across at u. The triangle&apos;s height is the change of velocity, a × t. With u = 0, only the triangle is left.</source>
        <translation>Tracer une horizontale à u. La hauteur du triangle est la variation de vitesse, a × t. Avec u = 0, il ne reste que le triangle.</translation>
    </message>
    <message>
        <source>g is {g}, dt is {dt}, vy is {vy} and y is {y}. Fill in vy and y for the next frames.</source>
        <translation>g vaut {g}, dt {dt}, vy {vy} et y {y}. Complète vy et y pour les images suivantes.</translation>
    </message>
    <message>
        <source>The move now uses the frame&apos;s average velocity; the gold ball has the old rule at the same rate.</source>
        <translation>Le pas utilise maintenant la vitesse moyenne de l’image&#xa0;; la balle dorée suit l’ancienne règle, à la même cadence.</translation>
    </message>
    <message>
        <source>Two halves</source>
        <translation>Deux moitiés</translation>
    </message>
    <message>
        <source>Real units let us go anywhere. The blue ball has the Moon&apos;s gravity, and the gold ball the Earth&apos;s.</source>
        <translation>Avec de vraies unités, on va partout. La balle bleue a la pesanteur de la Lune, la dorée celle de la Terre.</translation>
    </message>
    <message>
        <source>Send anyone who is stuck back to the triangle.</source>
        <translation>Renvoyer au triangle ceux qui bloquent.</translation>
    </message>
    <message>
        <source>On the Moon g is {g} m/s², and vy starts at {vy}. How far does the blue ball fall in one second?</source>
        <translation>Sur la Lune, g vaut {g} m/s², et vy part de {vy}. De combien la balle bleue tombe-t-elle en une seconde&#xa0;?</translation>
    </message>
    <message>
        <source>The bounce is vy = -vy. What does the total energy do as the ball falls and bounces?</source>
        <translation>Le rebond est vy = -vy. Que fait l’énergie totale quand la balle tombe et rebondit&#xa0;?</translation>
    </message>
    <message>
        <source>It stays at {energy} J/kg. Potential energy turns into kinetic energy and back again, so every hop returns to {start.y} m.</source>
        <translation>Elle reste à {energy} J/kg. L’énergie potentielle devient cinétique, et inversement&#xa0;: chaque bond remonte à {start.y} m.</translation>
    </message>
    <message>
        <source>The kinetic energy grows, but the potential energy shrinks by just as much.</source>
        <translation>L’énergie cinétique augmente, mais l’énergie potentielle diminue d’autant.</translation>
    </message>
    <message>
        <source>Thrown down at speed u, the ball falls a height h and reaches speed v. Each kilogram gains as much kinetic energy as it loses potential energy.</source>
        <translation>Lancée vers le bas à la vitesse u, la balle tombe de h et atteint v. Chaque kilogramme gagne en énergie cinétique ce qu’il perd en énergie potentielle.</translation>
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
        <translation>Chaque terme vaut pour un kilogramme. time_to_ground() utilise cette formule. Demander l’effet sur v d’une hauteur double, sans vitesse initiale.</translation>
    </message>
    <message>
        <source>Find a displacement from the area under a velocity graph.</source>
        <translation>Trouver un déplacement par l’aire sous une courbe de vitesse.</translation>
    </message>
    <message>
        <source>Use kinetic and potential energy to check a simulation.</source>
        <translation>Vérifier une simulation avec les énergies cinétique et potentielle.</translation>
    </message>
    <message>
        <source>Energy, and the speed after a fall.</source>
        <translation>L’énergie, et la vitesse après une chute.</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Accélération</translation>
    </message>
    <message>
        <source>Acceleration is how quickly velocity changes. It is the slope of the velocity graph, and the area under that graph is the displacement.</source>
        <translation>L’accélération dit à quel rythme la vitesse varie. C’est la pente de la courbe de vitesse, et l’aire sous cette courbe est le déplacement.</translation>
    </message>
    <message>
        <source>m²/s²</source>
        <translation>m²/s²</translation>
    </message>
    <message>
        <source>Velocity squared</source>
        <translation>Vitesse au carré</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Arrivée</translation>
    </message>
    <message>
        <source>push</source>
        <translation>poussée</translation>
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
        <translation>x = {x} m à {t} s</translation>
    </message>
    <message>
        <source>m/s</source>
        <translation>m/s</translation>
    </message>
    <message>
        <source>For the challenge: when the cart should pass the green flag, in seconds.</source>
        <translation>Pour le défi&#xa0;: l’instant où le chariot doit passer le drapeau vert, en secondes.</translation>
    </message>
    <message>
        <source>The acceleration, in m/s². The velocity changes by {a} m/s in every second.</source>
        <translation>L’accélération, en m/s². La vitesse varie de {a} m/s à chaque seconde.</translation>
    </message>
    <message>
        <source>For the challenge: how far the green flag is from the start, in metres.</source>
        <translation>Pour le défi&#xa0;: la distance du départ au drapeau vert, en mètres.</translation>
    </message>
    <message>
        <source>A list of where the cart was at each whole second. It starts empty.</source>
        <translation>La liste des positions du chariot à chaque seconde entière. Elle est vide au départ.</translation>
    </message>
    <message>
        <source>If this second has no flag yet, put one here.</source>
        <translation>Si cette seconde n’a pas encore de drapeau, en plante un ici.</translation>
    </message>
    <message>
        <source>Remembers where the cart is at each whole second.</source>
        <translation>Retient où est le chariot à chaque seconde entière.</translation>
    </message>
    <message>
        <source>Plant a flag if a new second has begun. This is only for the picture.</source>
        <translation>Plante un drapeau si une nouvelle seconde a commencé. C’est juste pour le dessin.</translation>
    </message>
    <message>
        <source>The clock, in seconds.</source>
        <translation>Le chronomètre, en secondes.</translation>
    </message>
    <message>
        <source>The velocity at the start, in metres a second. Positive is to the right.</source>
        <translation>La vitesse initiale, en mètres par seconde. Positive vers la droite.</translation>
    </message>
    <message>
        <source>Where the cart is, in metres to the right of 0. This is measured to its middle.</source>
        <translation>La position du chariot, en mètres à droite de 0. On la mesure en son milieu.</translation>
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
        <translation>Départ arrêté&#xa0;: s = ½at². Double les deux membres et divise par t²&#xa0;: tu obtiens a = 2s/t².</translation>
    </message>
    <message>
        <source>From rest, the cart must reach the flag, “finish” metres away, in exactly “due” seconds. Replace the 2 in a = 2 with a formula that always does it.</source>
        <translation>Parti du repos, le chariot doit atteindre le drapeau, à « finish » mètres, en « due » secondes pile. Remplace le 2 de a = 2 par une formule qui y arrive toujours.</translation>
    </message>
    <message>
        <source>The cart starts at x = {start.x} with vx = {start.vx}. Both should be 0.</source>
        <translation>Le chariot part de x = {start.x} avec vx = {start.vx}. Les deux doivent valoir 0.</translation>
    </message>
    <message>
        <source>After {frame / 30} s, a steady a of {start.a} gives x = {start.a * (frame / 30)^2 / 2} m, but x is {x} m. Change only the line for a.</source>
        <translation>Après {frame / 30} s, un a constant de {start.a} donne x = {start.a * (frame / 30)^2 / 2} m, mais x vaut {x} m. Ne change que la ligne de a.</translation>
    </message>
    <message>
        <source>After {frame / 30} s the cart is at {x} m, and should be at {start.finish} m.</source>
        <translation>Après {frame / 30} s, le chariot est à {x} m&#xa0;; il doit être à {start.finish} m.</translation>
    </message>
    <message>
        <source>Velocity is speed in a stated direction. A steady push adds {a} m/s to this cart&apos;s velocity in every second: that is its acceleration, {a} m/s².</source>
        <translation>La vitesse a une valeur et un sens. Une poussée constante ajoute {a} m/s à la vitesse du chariot à chaque seconde&#xa0;: c’est son accélération, {a} m/s².</translation>
    </message>
    <message>
        <source>Say the unit in full: metres a second, every second. Ask which arrow grows and which does not. The cart plants a flag at each second.</source>
        <translation>Dire l’unité en entier&#xa0;: des mètres par seconde, à chaque seconde. Demander quelle flèche grandit et laquelle non. Le chariot plante un drapeau à chaque seconde.</translation>
    </message>
    <message>
        <source>The cart started from rest, and plants a flag at each second.</source>
        <translation>Parti du repos, le chariot plante un drapeau à chaque seconde.</translation>
    </message>
    <message>
        <source>Afterwards, read off the gaps between the flags: 1, 3, 5 and 7 m.</source>
        <translation>Relever ensuite les écarts entre les drapeaux&#xa0;: 1, 3, 5 et 7 m.</translation>
    </message>
    <message>
        <source>After {t} s it has gone {x} m. The acceleration stays the same. How far has it gone after {2 * t} s?</source>
        <translation>Après {t} s, il a parcouru {x} m. L’accélération reste la même. Quelle distance après {2 * t} s&#xa0;?</translation>
    </message>
    <message>
        <source>{x} m. It has had twice the time, at twice the average velocity, so it has gone four times as far.</source>
        <translation>{x} m. Deux fois plus de temps, à une vitesse moyenne double&#xa0;: il est allé quatre fois plus loin.</translation>
    </message>
    <message>
        <source>{2 * x} m: twice as far</source>
        <translation>{2 * x} m&#xa0;: le double</translation>
    </message>
    <message>
        <source>That needs a steady velocity. This cart is faster in the last two seconds than in the first two.</source>
        <translation>Il faudrait une vitesse constante. Ce chariot va plus vite les deux dernières secondes que les deux premières.</translation>
    </message>
    <message>
        <source>{x + vx * t} m: it goes on at {vx} m/s</source>
        <translation>{x + vx * t} m&#xa0;: il continue à {vx} m/s</translation>
    </message>
    <message>
        <source>A steady acceleration is not a steady velocity. The cart goes on gaining {a} m/s in every second.</source>
        <translation>Accélération constante ne veut pas dire vitesse constante. Le chariot gagne encore {a} m/s à chaque seconde.</translation>
    </message>
    <message>
        <source>{4 * x} m: four times as far</source>
        <translation>{4 * x} m&#xa0;: le quadruple</translation>
    </message>
    <message>
        <source>A graph can show the velocity at every moment.</source>
        <translation>Une courbe peut montrer la vitesse à chaque instant.</translation>
    </message>
    <message>
        <source>Expect a flat line at 2 (the acceleration) or a curve (the position). Ask for reasons before revealing.</source>
        <translation>S’attendre à une horizontale à 2 (l’accélération) ou à une parabole (la position). Demander les raisons avant de révéler.</translation>
    </message>
    <message>
        <source>The velocity vx starts at {vx}, and the acceleration is {a} m/s². Sketch vx for the first 5 seconds.</source>
        <translation>La vitesse vx part de {vx}, et l’accélération vaut {a} m/s². Esquisse vx pour les 5 premières secondes.</translation>
    </message>
    <message>
        <source>A straight line up to {vx} m/s. The acceleration stays at {a} m/s², while the velocity keeps growing.</source>
        <translation>Une droite qui monte à {vx} m/s. L’accélération reste à {a} m/s², tandis que la vitesse augmente.</translation>
    </message>
    <message>
        <source>Acceleration is the slope of the velocity graph. In the algebra, u is the velocity at the start, and v is the velocity after a time t.</source>
        <translation>L’accélération est la pente de la courbe de vitesse. Dans les formules, u est la vitesse initiale, et v la vitesse après une durée t.</translation>
    </message>
    <message>
        <source>a = (v - u) / t | = ({vx} - {start.vx}) / {t} = {a} &quot;m/s²&quot;</source>
        <translation>a = (v - u) / t | = ({vx} - {start.vx}) / {t} = {a} &quot;m/s²&quot;</translation>
    </message>
    <message>
        <source>Ask what a steeper line would mean, and what a flat one would.</source>
        <translation>Demander ce que signifierait une droite plus raide, puis une droite horizontale.</translation>
    </message>
    <message>
        <source>Displacement, s, is the change in position. It is the area under the velocity graph: here a triangle, t wide and v high.</source>
        <translation>Le déplacement s est la variation de position. C’est l’aire sous la courbe de vitesse&#xa0;: ici un triangle, de base t et de hauteur v.</translation>
    </message>
    <message>
        <source>s = 1/2 t v | = 1/2 * {t} * {vx} = {x} &quot;m&quot;</source>
        <translation>s = 1/2 t v | = 1/2 * {t} * {vx} = {x} &quot;m&quot;</translation>
    </message>
    <message>
        <source>v = a t &quot;  so  &quot; s = 1/2 a t^2 | = 1/2 * {a} * {t}^2 = {x} &quot;m&quot;</source>
        <translation>v = a t &quot;  donc  &quot; s = 1/2 a t^2 | = 1/2 * {a} * {t}^2 = {x} &quot;m&quot;</translation>
    </message>
    <message>
        <source>Position against time is a curve. Its slope is the velocity, so it gets steeper as the cart speeds up. The track itself is flat.</source>
        <translation>La position en fonction du temps est une courbe. Sa pente est la vitesse : elle se redresse quand le chariot accélère. La piste, elle, est plate.</translation>
    </message>
    <message>
        <source>Read the flags off the graph: 1, 4, 9, 16 and 25 m. Ask what the graph would be at a steady velocity.</source>
        <translation>Lire les drapeaux sur la courbe : 1, 4, 9, 16 et 25 m. Demander ce que serait la courbe à vitesse constante.</translation>
    </message>
    <message>
        <source>Start from a steady velocity, whose area is a rectangle. A cart that starts at u has that rectangle, ut, under its triangle.</source>
        <translation>Partir d’une vitesse constante, dont l’aire est un rectangle. Un chariot qui part à u a ce rectangle, ut, sous son triangle.</translation>
    </message>
    <message>
        <source>The move is a rectangle, vx * dt, plus a triangle. Watch for pupils who move with the new vx.</source>
        <translation>Le déplacement est un rectangle, vx * dt, plus un triangle. Repérer les élèves qui utilisent le nouveau vx.</translation>
    </message>
    <message>
        <source>a is {a}, dt is {dt}, x is {x} and vx is {vx}. Be the computer: fill in the next three frames.</source>
        <translation>a vaut {a}, dt {dt}, x {x} et vx {vx}. Joue l’ordinateur&#xa0;: complète les trois images suivantes.</translation>
    </message>
    <message>
        <source>vx goes up in equal steps, and x runs through the square numbers. The rule is exact, however long a frame is.</source>
        <translation>vx monte par pas égaux, et x parcourt les carrés parfaits. La règle est exacte, quelle que soit la durée d’une image.</translation>
    </message>
    <message>
        <source>Combine the two formulas, and you can find v from s without knowing the time. From rest, a graph of v² against s is a straight line.</source>
        <translation>Combine les deux formules, et s te donne v sans connaître la durée. Départ arrêté, la courbe de v² en fonction de s est une droite.</translation>
    </message>
    <message>
        <source>s = 1/2 t v &quot; and &quot; t = v / a &quot; so &quot; s = v^2 / (2 a)</source>
        <translation>s = 1/2 t v &quot; et &quot; t = v / a &quot; donc &quot; s = v^2 / (2 a)</translation>
    </message>
    <message>
        <source>v^2 = 2 a s | = 2 * {a} * {x} = {vx}^2</source>
        <translation>v^2 = 2 a s | = 2 * {a} * {x} = {vx}^2</translation>
    </message>
    <message>
        <source>This form assumes a start from rest; in general v² = u² + 2as. The graph&apos;s x is s, and its vx is v. Ask how much track it takes to reach twice the speed.</source>
        <translation>Cette forme suppose un départ arrêté&#xa0;; en général, v² = u² + 2as. Sur la courbe, x est s, et vx est v. Demander quelle longueur de piste il faut pour doubler la vitesse.</translation>
    </message>
    <message>
        <source>Velocity and acceleration are vectors: each has a magnitude (a size) and a direction. Here, negative means to the left.</source>
        <translation>Vitesse et accélération sont des vecteurs&#xa0;: chacun a une norme (sa valeur), une direction et un sens. Ici, négatif veut dire à gauche.</translation>
    </message>
    <message>
        <source>Many take a negative acceleration to mean slowing down. Ask them to compare the directions of the two arrows.</source>
        <translation>Beaucoup croient qu’une accélération négative signifie ralentir. Faire comparer les sens des deux flèches.</translation>
    </message>
    <message>
        <source>The velocity is {vx} m/s, and the acceleration is {a} m/s². What does the cart do?</source>
        <translation>La vitesse vaut {vx} m/s, et l’accélération {a} m/s². Que fait le chariot&#xa0;?</translation>
    </message>
    <message>
        <source>vx reaches {vx} m/s, a speed of {-vx} m/s. When acceleration and velocity point the same way, the cart speeds up.</source>
        <translation>vx atteint {vx} m/s, soit une valeur de {-vx} m/s. Si l’accélération et la vitesse ont le même sens, le chariot va plus vite.</translation>
    </message>
    <message>
        <source>It speeds up</source>
        <translation>Il va plus vite</translation>
    </message>
    <message>
        <source>It slows down</source>
        <translation>Il ralentit</translation>
    </message>
    <message>
        <source>The minus sign only gives a direction. A cart slows down when a and vx have opposite signs.</source>
        <translation>Le signe moins ne donne qu’un sens. Un chariot ralentit quand a et vx sont de signes opposés.</translation>
    </message>
    <message>
        <source>It keeps a steady speed</source>
        <translation>Il garde la même vitesse</translation>
    </message>
    <message>
        <source>The two numbers match, but they mean different things. Each second adds {a} m/s to vx.</source>
        <translation>Les deux nombres sont égaux, mais ne disent pas la même chose. Chaque seconde ajoute {a} m/s à vx.</translation>
    </message>
    <message>
        <source>This cart set off to the right at {start.vx} m/s. A steady push to the left has slowed it down.</source>
        <translation>Ce chariot est parti à droite à {start.vx} m/s. Une poussée constante vers la gauche l’a ralenti.</translation>
    </message>
    <message>
        <source>The push stays on, unlike a brake. Afterwards, ask for the displacement (12 m) and the distance travelled (20 m).</source>
        <translation>La poussée continue, contrairement à un frein. Demander ensuite le déplacement (12 m) et la distance parcourue (20 m).</translation>
    </message>
    <message>
        <source>At this moment the velocity is {vx}, and the push is still on. What is the acceleration?</source>
        <translation>À cet instant, la vitesse vaut {vx}, et la poussée continue. Que vaut l’accélération&#xa0;?</translation>
    </message>
    <message>
        <source>Still {a} m/s². The graph goes through zero with the same slope, and the cart comes back. Zero velocity need not mean zero acceleration.</source>
        <translation>Toujours {a} m/s². La courbe traverse zéro avec la même pente, et le chariot revient. Vitesse nulle ne veut pas dire accélération nulle.</translation>
    </message>
    <message>
        <source>0: the cart is not moving</source>
        <translation>0&#xa0;: le chariot ne bouge pas</translation>
    </message>
    <message>
        <source>With no velocity and no acceleration, it would stay there. Its velocity is still changing.</source>
        <translation>Sans vitesse ni accélération, il resterait là. Sa vitesse varie toujours.</translation>
    </message>
    <message>
        <source>{-a} m/s²: it flips as the cart turns</source>
        <translation>{-a} m/s²&#xa0;: elle s’inverse au demi-tour</translation>
    </message>
    <message>
        <source>It is the velocity that changes sign. The graph slopes down before the turn and after it.</source>
        <translation>C’est la vitesse qui change de signe. La courbe descend avant le demi-tour comme après.</translation>
    </message>
    <message>
        <source>Define velocity, acceleration and displacement, with their units.</source>
        <translation>Définir la vitesse, l’accélération et le déplacement, avec leurs unités.</translation>
    </message>
    <message>
        <source>Read acceleration as the slope of a velocity graph, and displacement as its area.</source>
        <translation>Lire l’accélération comme la pente d’une courbe de vitesse, et le déplacement comme son aire.</translation>
    </message>
    <message>
        <source>Tell from their signs whether a velocity and an acceleration mean speeding up or slowing down.</source>
        <translation>Dire, d’après les signes de la vitesse et de l’accélération, si le mouvement est accéléré ou ralenti.</translation>
    </message>
    <message>
        <source>Adding negative numbers.</source>
        <translation>Additionner des nombres négatifs.</translation>
    </message>
    <message>
        <source>The formulas hold only while the acceleration is constant. Think of a fan or a rocket on the cart: the push arrow is in proportion to the acceleration, and gets its unit in the next lesson. Each kind of arrow has its own scale. The code&apos;s x is the algebra&apos;s s when the cart starts at 0.</source>
        <translation>Les formules ne valent que si l’accélération est constante. Imaginer une hélice ou une fusée sur le chariot&#xa0;: la flèche de poussée est proportionnelle à l’accélération, et recevra son unité à la leçon suivante. Chaque type de flèche a son échelle. Le x du code est le s des formules quand le chariot part de 0.</translation>
    </message>
    <message>
        <source>Watch the cart, and predict twice the time.</source>
        <translation>Observer le chariot, et prévoir pour une durée double.</translation>
    </message>
    <message>
        <source>Sketch the velocity, then find its slope and its area.</source>
        <translation>Esquisser la vitesse, puis trouver sa pente et son aire.</translation>
    </message>
    <message>
        <source>Trace the code, and take the time out of the algebra.</source>
        <translation>Suivre le code, et éliminer le temps des formules.</translation>
    </message>
    <message>
        <source>A negative acceleration, and the turn.</source>
        <translation>Une accélération négative, et le demi-tour.</translation>
    </message>
    <message>
        <source>Force and mass</source>
        <translation>Force et masse</translation>
    </message>
    <message>
        <source>A resultant force changes a velocity: a = F/m. Once the block is moving, it needs no force to keep going.</source>
        <translation>Une force résultante modifie la vitesse&#xa0;: a = F/m. Une fois lancé, le bloc n’a besoin d’aucune force pour continuer.</translation>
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
        <translation>Force résultante</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Quantité de mouvement</translation>
    </message>
    <message>
        <source>kg m/s</source>
        <translation>kg·m/s</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>Énergie cinétique</translation>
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
        <translation>L’accélération, en m/s². Elle est recalculée à chaque image.</translation>
    </message>
    <message>
        <source>How hard an arrow key pushes, in newtons. 1 N gives 1 kg an acceleration of 1 m/s².</source>
        <translation>La poussée d’une touche fléchée, en newtons. 1 N donne à 1 kg une accélération de 1 m/s².</translation>
    </message>
    <message>
        <source>Is the left arrow key held down?</source>
        <translation>La flèche gauche est-elle tenue&#xa0;?</translation>
    </message>
    <message>
        <source>Is the right arrow key held down?</source>
        <translation>La flèche droite est-elle tenue&#xa0;?</translation>
    </message>
    <message>
        <source>Only for the picture: the height of the track, so that two blocks can race.</source>
        <translation>Juste pour le dessin&#xa0;: la hauteur de la piste, pour que deux blocs fassent la course.</translation>
    </message>
    <message>
        <source>The block&apos;s mass, in kilograms. The more mass, the harder it is to change its velocity.</source>
        <translation>La masse du bloc, en kilogrammes. Plus elle est grande, plus il est dur de changer sa vitesse.</translation>
    </message>
    <message>
        <source>Push to the left with {force} N.</source>
        <translation>Pousse à gauche avec {force} N.</translation>
    </message>
    <message>
        <source>Newton&apos;s second law: resultant force over mass. The resultant force is {to_right - to_left} N.</source>
        <translation>Deuxième loi de Newton : force résultante sur masse. La force résultante vaut {to_right - to_left} N.</translation>
    </message>
    <message>
        <source>Push to the right with {force} N.</source>
        <translation>Pousse à droite avec {force} N.</translation>
    </message>
    <message>
        <source>The two pushes, in newtons. Nothing is pushing yet.</source>
        <translation>Les deux poussées, en newtons. Rien ne pousse encore.</translation>
    </message>
    <message>
        <source>Forget the last frame&apos;s pushes. A block does not store a force.</source>
        <translation>Oublie les poussées de l’image précédente. Un bloc ne stocke pas de force.</translation>
    </message>
    <message>
        <source>Only an acceleration changes the velocity. This frame changes it by {a * dt} m/s.</source>
        <translation>Seule une accélération change la vitesse. Cette image la change de {a * dt} m/s.</translation>
    </message>
    <message>
        <source>Where the middle of the block is, in metres to the right of 0.</source>
        <translation>La position du centre du bloc, en mètres à droite de 0.</translation>
    </message>
    <message>
        <source>a = F / m | = {to_right - to_left} / {mass} = {a} &quot;m/s²&quot;</source>
        <translation>a = F / m | = {to_right - to_left} / {mass} = {a} &quot;m/s²&quot;</translation>
    </message>
    <message>
        <source>All the forces</source>
        <translation>Toutes les forces</translation>
    </message>
    <message>
        <source>The same run, with the block&apos;s weight and the track&apos;s push drawn too, all to one scale. Those two always balance.</source>
        <translation>Le même essai, avec aussi le poids du bloc et la réaction de la piste, à la même échelle. Ces deux forces se compensent toujours.</translation>
    </message>
    <message>
        <source>weight {9.81 * mass} N</source>
        <translation>poids {9.81 * mass} N</translation>
    </message>
    <message>
        <source>track pushes up {9.81 * mass} N</source>
        <translation>réaction {9.81 * mass} N</translation>
    </message>
    <message>
        <source>push {to_right} N</source>
        <translation>poussée {to_right} N</translation>
    </message>
    <message>
        <source>push {to_left} N</source>
        <translation>poussée {to_left} N</translation>
    </message>
    <message>
        <source>The push must take away all of the momentum, mass × vx, in 3 seconds. So the force is a third of that.</source>
        <translation>La poussée doit retirer toute la quantité de mouvement, mass × vx, en 3 secondes. La force en est donc le tiers.</translation>
    </message>
    <message>
        <source>The block slides to the right, and is pushed to the left for 3 s. Write a formula for force that leaves it at rest, whatever its mass and vx.</source>
        <translation>Le bloc glisse à droite, et on le pousse à gauche pendant 3 s. Écris une formule de force qui le laisse immobile, quels que soient mass et vx.</translation>
    </message>
    <message>
        <source>After {frame / 30} s, the push should have made vx {start.vx - start.force / start.mass * math.min(frame, 90) / 30} m/s, but it is {vx}. Change only the line for force.</source>
        <translation>Après {frame / 30} s, la poussée aurait dû amener vx à {start.vx - start.force / start.mass * math.min(frame, 90) / 30} m/s, mais il vaut {vx}. Ne change que la ligne de force.</translation>
    </message>
    <message>
        <source>In frame {frame} the block moves {x - before.x} m, but its velocity should move it {(vx + before.vx) / 60} m.</source>
        <translation>À l’image {frame}, le bloc avance de {x - before.x} m, mais sa vitesse devrait le faire avancer de {(vx + before.vx) / 60} m.</translation>
    </message>
    <message>
        <source>{start.force} N is too weak: after the push, the block still slides to the right at {vx} m/s.</source>
        <translation>{start.force} N, c’est trop faible&#xa0;: après la poussée, le bloc glisse encore à droite à {vx} m/s.</translation>
    </message>
    <message>
        <source>{start.force} N is too strong: the block turns round, and slides to the left at {-vx} m/s.</source>
        <translation>{start.force} N, c’est trop fort&#xa0;: le bloc fait demi-tour et glisse à gauche à {-vx} m/s.</translation>
    </message>
    <message>
        <source>A force is a push or a pull, measured in newtons (N). This track has no friction, and a steady {force} N makes the block go faster and faster.</source>
        <translation>Une force pousse ou tire, et se mesure en newtons (N). Sur cette piste sans frottement, une force constante de {force} N fait aller le bloc de plus en plus vite.</translation>
    </message>
    <message>
        <source>Think of ice or an air track. The block leaves five dots a second. Ask which arrow grows and which does not. The right arrow key is being held.</source>
        <translation>Penser à la glace ou à un banc à coussin d’air. Le bloc laisse cinq points par seconde. Demander quelle flèche grandit et laquelle non. La touche droite est tenue.</translation>
    </message>
    <message>
        <source>After {t} s, we stop pushing. There is no friction and no air resistance.</source>
        <translation>Après {t} s, on cesse de pousser. Il n’y a ni frottement ni résistance de l’air.</translation>
    </message>
    <message>
        <source>Everyday things slow down because friction pushes on them. Ask what could push on this block.</source>
        <translation>Les objets courants ralentissent parce que les frottements agissent sur eux. Demander ce qui pourrait agir sur ce bloc.</translation>
    </message>
    <message>
        <source>The block is moving at {vx} m/s, and the push ends. What does it do next?</source>
        <translation>Le bloc va à {vx} m/s, et la poussée cesse. Que fait-il ensuite&#xa0;?</translation>
    </message>
    <message>
        <source>It keeps its {vx} m/s. Motion needs no force: only a change of velocity does. This is Newton&apos;s first law.</source>
        <translation>Il garde ses {vx} m/s. Pas besoin de force pour avancer, seulement pour changer de vitesse. C’est le principe d’inertie.</translation>
    </message>
    <message>
        <source>It stops at once</source>
        <translation>Il s’arrête net</translation>
    </message>
    <message>
        <source>Stopping is a change of velocity, so it would need a force to the left.</source>
        <translation>S’arrêter, c’est changer de vitesse&#xa0;: il faudrait une force vers la gauche.</translation>
    </message>
    <message>
        <source>It slows down as the push wears off</source>
        <translation>Il ralentit, car la poussée s’épuise</translation>
    </message>
    <message>
        <source>A push is not stored, so it cannot wear off. Everyday things slow down because of friction.</source>
        <translation>Une poussée ne se stocke pas, donc ne s’épuise pas. Les objets courants ralentissent à cause des frottements.</translation>
    </message>
    <message>
        <source>It keeps going at {vx} m/s</source>
        <translation>Il continue à {vx} m/s</translation>
    </message>
    <message>
        <source>While the force acts, the velocity graph climbs. When the force drops to 0, the velocity does not: its graph just goes flat.</source>
        <translation>Tant que la force agit, la courbe de vitesse monte. Quand la force tombe à 0, la vitesse non&#xa0;: sa courbe devient juste plate.</translation>
    </message>
    <message>
        <source>The force sets the slope of the velocity graph, not its height. Ask for the displacement from the area: 6 m and then 18 m.</source>
        <translation>La force fixe la pente de la courbe de vitesse, pas sa hauteur. Demander le déplacement d’après l’aire&#xa0;: 6 m, puis 18 m.</translation>
    </message>
    <message>
        <source>Add all the forces, with their directions, to get the resultant force. Up and down balance here, so the resultant is {to_right} N to the right.</source>
        <translation>La somme des forces, avec leurs sens, est la résultante. Ici, les forces verticales se compensent&#xa0;: la résultante vaut {to_right} N vers la droite.</translation>
    </message>
    <message>
        <source>Weight is the Earth&apos;s pull, 9.81 N for each kilogram. The track&apos;s push is the normal contact force. From here on, both are left out of the picture.</source>
        <translation>Le poids est l’attraction de la Terre, 9.81 N par kilogramme. L’action de la piste est la réaction normale. Dans la suite, ni l’un ni l’autre n’est dessiné.</translation>
    </message>
    <message>
        <source>Two blocks start from rest. Each is pushed with {force} N for 2 s.</source>
        <translation>Deux blocs partent du repos. Chacun est poussé avec {force} N pendant 2 s.</translation>
    </message>
    <message>
        <source>There is no friction, and weight is balanced. It is mass itself that resists the change: this is inertia.</source>
        <translation>Il n’y a pas de frottement, et le poids est compensé. C’est la masse elle-même qui résiste au changement&#xa0;: c’est l’inertie.</translation>
    </message>
    <message>
        <source>The 2 kg block will reach 6 m/s. What speed will the {mass} kg block reach?</source>
        <translation>Le bloc de 2 kg atteindra 6 m/s. Quelle vitesse atteindra celui de {mass} kg&#xa0;?</translation>
    </message>
    <message>
        <source>{vx} m/s. With the same force, twice the mass has half the acceleration: {a} m/s² instead of {2 * a}.</source>
        <translation>{vx} m/s. À force égale, une masse double accélère deux fois moins&#xa0;: {a} m/s² au lieu de {2 * a}.</translation>
    </message>
    <message>
        <source>3 m/s: half as much</source>
        <translation>3 m/s&#xa0;: la moitié</translation>
    </message>
    <message>
        <source>6 m/s: the force is the same</source>
        <translation>6 m/s&#xa0;: la force est la même</translation>
    </message>
    <message>
        <source>Even with no friction, more mass is harder to speed up.</source>
        <translation>Même sans frottement, une plus grande masse est plus dure à accélérer.</translation>
    </message>
    <message>
        <source>12 m/s: heavy things go faster</source>
        <translation>12 m/s&#xa0;: plus lourd, plus rapide</translation>
    </message>
    <message>
        <source>The push has not grown with the mass. Each kilogram gets only half as much of it.</source>
        <translation>La poussée n’a pas grandi avec la masse. Chaque kilogramme en reçoit deux fois moins.</translation>
    </message>
    <message>
        <source>Newton&apos;s second law: acceleration is the resultant force, F, divided by the mass, m. From rest, that gives the velocity after a time t.</source>
        <translation>Deuxième loi de Newton&#xa0;: l’accélération est la résultante F divisée par la masse m. Départ arrêté, on en tire la vitesse après une durée t.</translation>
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
        <translation>La force donne l’accélération, qui change la vitesse, qui change la position. Aucune ligne ne passe directement de la force à x.</translation>
    </message>
    <message>
        <source>Momentum is mass × velocity. The same force for the same time gives both blocks the same momentum, so one line lies on top of the other.</source>
        <translation>La quantité de mouvement est masse × vitesse. Même force, même durée&#xa0;: les deux blocs en reçoivent autant, et leurs courbes se superposent.</translation>
    </message>
    <message>
        <source>m v = m a t = F t | = {force} * 2 = {mass * vx} &quot;kg m/s&quot;</source>
        <translation>m v = m a t = F t | = {force} * 2 = {mass * vx} &quot;kg·m/s&quot;</translation>
    </message>
    <message>
        <source>F t is the impulse, and equals the change of momentum. The kinetic energies differ, 36 J and 18 J, since the lighter block is pushed twice as far.</source>
        <translation>F t est l’impulsion, égale à la variation de quantité de mouvement. Les énergies cinétiques diffèrent, 36 J et 18 J, car le bloc léger est poussé sur une distance double.</translation>
    </message>
    <message>
        <source>The block is moving to the right. Now both arrow keys are held, so it is pushed both ways.</source>
        <translation>Le bloc va à droite. Les deux flèches sont tenues&#xa0;: il est poussé dans les deux sens.</translation>
    </message>
    <message>
        <source>Compare a car at a steady speed: the driving force equals the resistance. It does not have to be bigger.</source>
        <translation>Comparer à une voiture à vitesse constante&#xa0;: la force motrice égale les frottements. Elle n’a pas à être plus grande.</translation>
    </message>
    <message>
        <source>It is pushed with {to_right} N to the right and {to_left} N to the left. What does it do?</source>
        <translation>Il est poussé avec {to_right} N vers la droite et {to_left} N vers la gauche. Que fait-il&#xa0;?</translation>
    </message>
    <message>
        <source>The resultant force is {to_right - to_left} N, so the velocity stays at {vx} m/s. Balanced forces have the same effect as no force at all.</source>
        <translation>La résultante vaut {to_right - to_left} N&#xa0;: la vitesse reste à {vx} m/s. Des forces qui se compensent ont le même effet qu’aucune force.</translation>
    </message>
    <message>
        <source>It slows down and stops</source>
        <translation>Il ralentit et s’arrête</translation>
    </message>
    <message>
        <source>Balanced forces mean no change of velocity. To slow down, it needs a resultant force to the left.</source>
        <translation>Si les forces se compensent, la vitesse ne change pas. Pour ralentir, il faut une résultante vers la gauche.</translation>
    </message>
    <message>
        <source>It keeps a steady velocity</source>
        <translation>Il garde la même vitesse</translation>
    </message>
    <message>
        <source>It goes on speeding up</source>
        <translation>Il accélère encore</translation>
    </message>
    <message>
        <source>It does not matter which push came first. They cancel, so the acceleration is 0.</source>
        <translation>Peu importe quelle poussée est venue d’abord. Elles se compensent&#xa0;: l’accélération est nulle.</translation>
    </message>
    <message>
        <source>This time the block is already sliding to the right, and only the left key is held.</source>
        <translation>Cette fois, le bloc glisse déjà à droite, et seule la touche gauche est tenue.</translation>
    </message>
    <message>
        <source>Watch for sketches that jump straight to a negative velocity, or that stop at zero.</source>
        <translation>Repérer les esquisses qui sautent d’un coup à une vitesse négative, ou qui s’arrêtent à zéro.</translation>
    </message>
    <message>
        <source>vx starts at {vx} m/s. A force of {force} N pushes the {mass} kg block to the left. Sketch vx for 4 seconds.</source>
        <translation>vx part de {vx} m/s. Une force de {force} N pousse le bloc de {mass} kg à gauche. Esquisse vx sur 4 secondes.</translation>
    </message>
    <message>
        <source>vx falls by {-a} m/s in every second. For 2 s the block moves right while the force points left: it need not move the way it is pushed.</source>
        <translation>vx baisse de {-a} m/s par seconde. Pendant 2 s, le bloc va à droite et la force à gauche&#xa0;: il ne va pas forcément là où on le pousse.</translation>
    </message>
    <message>
        <source>State Newton&apos;s first law: with no resultant force, the velocity does not change.</source>
        <translation>Énoncer le principe d’inertie (première loi de Newton)&#xa0;: si la résultante est nulle, la vitesse ne change pas.</translation>
    </message>
    <message>
        <source>Explain how a body can move one way while the force on it points the other.</source>
        <translation>Expliquer comment un objet peut aller dans un sens alors que la force pointe dans l’autre.</translation>
    </message>
    <message>
        <source>Use force × time to find a change of momentum.</source>
        <translation>Utiliser force × durée pour trouver une variation de quantité de mouvement.</translation>
    </message>
    <message>
        <source>Acceleration, as the slope of a velocity graph.</source>
        <translation>L’accélération, comme pente d’une courbe de vitesse.</translation>
    </message>
    <message>
        <source>There is no friction or air resistance. Weight and the track&apos;s push always balance, so they are drawn only in the variant All the forces. The thick arrows are forces, to one scale; the thin one is the velocity. The block is drawn far larger than life.</source>
        <translation>Il n’y a ni frottement ni résistance de l’air. Le poids et la réaction de la piste se compensent toujours&#xa0;: ils ne sont dessinés que dans la variante Toutes les forces. Les flèches épaisses sont des forces, à la même échelle&#xa0;; la fine est la vitesse. Le bloc est dessiné bien plus grand que nature.</translation>
    </message>
    <message>
        <source>Push the block, let go, and read the graphs.</source>
        <translation>Pousser le bloc, lâcher, et lire les courbes.</translation>
    </message>
    <message>
        <source>The resultant force, twice the mass, and a = F/m.</source>
        <translation>La résultante, une masse double, et a = F/m.</translation>
    </message>
    <message>
        <source>Momentum.</source>
        <translation>La quantité de mouvement.</translation>
    </message>
    <message>
        <source>Balanced forces, and a force against the motion. Let a pupil try to park the block with the keys.</source>
        <translation>Des forces qui se compensent, et une force opposée au mouvement. Laisser un élève tenter de garer le bloc au clavier.</translation>
    </message>
    <message>
        <source>The cannon</source>
        <translation>Le canon</translation>
    </message>
    <message>
        <source>A shot is two motions at once: steady across, and accelerating downwards. A steeper shot does not always go further.</source>
        <translation>Un tir, c’est deux mouvements à la fois&#xa0;: uniforme à l’horizontale, accéléré vers le bas. Viser plus haut ne porte pas toujours plus loin.</translation>
    </message>
    <message>
        <source>weight {mass * g} N</source>
        <translation>poids {mass * g} N</translation>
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
        <translation>portée {x} m</translation>
    </message>
    <message>
        <source>Aim: {angle}°</source>
        <translation>Visée&#xa0;: {angle}°</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Somme</translation>
    </message>
    <message>
        <source>The angle of the barrel above the ground, in degrees.</source>
        <translation>L’angle du canon avec le sol, en degrés.</translation>
    </message>
    <message>
        <source>How fast the ball leaves the cannon, in m/s. This is the magnitude of its velocity.</source>
        <translation>La vitesse du boulet à la sortie du canon, en m/s. C’est la norme de son vecteur vitesse.</translation>
    </message>
    <message>
        <source>Fly for the whole frame, or only until the landing if that comes sooner.</source>
        <translation>Vole pendant toute l’image, ou jusqu’à l’atterrissage s’il arrive avant.</translation>
    </message>
    <message>
        <source>True until the ball lands.</source>
        <translation>Vrai jusqu’à ce que le boulet atterrisse.</translation>
    </message>
    <message>
        <source>The flight is over.</source>
        <translation>Le vol est fini.</translation>
    </message>
    <message>
        <source>Moves the ball through the air for this many seconds.</source>
        <translation>Fait voler le boulet pendant ce nombre de secondes.</translation>
    </message>
    <message>
        <source>Works out when the ball will reach the ground.</source>
        <translation>Calcule quand le boulet touchera le sol.</translation>
    </message>
    <message>
        <source>The acceleration of a falling body, in m/s². Gravity also pulls with this many newtons on each kilogram.</source>
        <translation>L’accélération de la pesanteur, en m/s². C’est aussi le poids de chaque kilogramme, en newtons.</translation>
    </message>
    <message>
        <source>Is the ball still in the air?</source>
        <translation>Le boulet est-il encore en l’air&#xa0;?</translation>
    </message>
    <message>
        <source>Did the ball land in this frame?</source>
        <translation>Le boulet a-t-il atterri à cette image&#xa0;?</translation>
    </message>
    <message>
        <source>The vertical velocity at the landing, squared.</source>
        <translation>Le carré de la vitesse verticale à l’atterrissage.</translation>
    </message>
    <message>
        <source>Work out how many seconds are left until the ball lands.</source>
        <translation>Calcule combien de secondes il reste avant l’atterrissage.</translation>
    </message>
    <message>
        <source>The ball&apos;s mass, in kilograms. It sets the weight and the energy, but no line of the flight uses it.</source>
        <translation>La masse du boulet, en kilogrammes. Elle fixe le poids et l’énergie, mais aucune ligne du vol ne l’utilise.</translation>
    </message>
    <message>
        <source>How much vy must fall between now and the landing, divided by g, is the time that it takes.</source>
        <translation>La baisse de vy d’ici à l’atterrissage, divisée par g, donne la durée.</translation>
    </message>
    <message>
        <source>For the challenge: how far away the flag is, in metres.</source>
        <translation>Pour le défi&#xa0;: la distance du drapeau, en mètres.</translation>
    </message>
    <message>
        <source>The horizontal component of the velocity. The cosine says how much of the speed goes across.</source>
        <translation>La composante horizontale de la vitesse. Le cosinus dit quelle part de speed va de côté.</translation>
    </message>
    <message>
        <source>The vertical component of the velocity. The sine says how much of the speed goes up.</source>
        <translation>La composante verticale de la vitesse. Le sinus dit quelle part de speed va vers le haut.</translation>
    </message>
    <message>
        <source>No force acts across, so the ball moves at a steady vx.</source>
        <translation>Aucune force horizontale&#xa0;: le boulet avance à vx constant.</translation>
    </message>
    <message>
        <source>The ball moves up by vy * time, less a little. That is what gravity takes off in this time.</source>
        <translation>Le boulet monte d’un peu moins que vy * time. La gravité retire le reste pendant cette durée.</translation>
    </message>
    <message>
        <source>Gravity takes {g} m/s from vy in every second. It does so going up and coming down.</source>
        <translation>La gravité retire {g} m/s à vy chaque seconde. C’est vrai en montée comme en descente.</translation>
    </message>
    <message>
        <source>The ball starts at the cannon. x is metres across, and y is metres up.</source>
        <translation>Le boulet part du canon. x est la distance et y la hauteur, en mètres.</translation>
    </message>
    <message>
        <source>The soft ground stops the ball where it lands.</source>
        <translation>Le sol mou arrête le boulet là où il atterrit.</translation>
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
        <translation>À 45°, la portée vaut speed² / g&#xa0;: speed est donc la racine carrée de target × g. D’autres angles marchent aussi, avec une formule plus longue.</translation>
    </message>
    <message>
        <source>Choose an angle, and write a formula for speed, so that the ball lands on the flag for any target and any g. Tip: math.sqrt(9) is the square root of 9.</source>
        <translation>Choisis un angle et écris une formule de speed pour que le boulet atterrisse au drapeau, quels que soient target et g. Astuce&#xa0;: math.sqrt(9) est la racine de 9.</translation>
    </message>
    <message>
        <source>After {frame / 30} s the ball is at ({x}, {y}), off the path of a free flight from (0, 0). Change only angle and speed.</source>
        <translation>Après {frame / 30} s, le boulet est en ({x}, {y}), hors de la trajectoire d’un vol libre depuis (0, 0). Ne change que angle et speed.</translation>
    </message>
    <message>
        <source>After {frame / 30} s the ball has not landed: y is {y} m.</source>
        <translation>Après {frame / 30} s, le boulet n’a pas atterri&#xa0;: y vaut {y} m.</translation>
    </message>
    <message>
        <source>The ball lands at {x} m, and the flag is at {start.target} m.</source>
        <translation>Le boulet atterrit à {x} m, et le drapeau est à {start.target} m.</translation>
    </message>
    <message>
        <source>The ball ends at {x} m, but its flight carries it to {2 * start.vx * start.vy / start.g} m. Change only angle and speed.</source>
        <translation>Le boulet finit à {x} m, mais son vol le porte à {2 * start.vx * start.vy / start.g} m. Ne change que angle et speed.</translation>
    </message>
    <message>
        <source>A ball is fired at {speed} m/s, {angle}° above the ground, with no air resistance. How far away it lands is called its range.</source>
        <translation>Un boulet est tiré à {speed} m/s, à {angle}° du sol, sans résistance de l’air. La distance où il atterrit s’appelle la portée.</translation>
    </message>
    <message>
        <source>The ball leaves a dot in each frame. Its path is a parabola. Throw a real ball, and compare.</source>
        <translation>Le boulet laisse un point par image. Sa trajectoire est une parabole. Lancer une vraie balle, et comparer.</translation>
    </message>
    <message>
        <source>Velocity is a vector: it has a magnitude (the speed, u) and a direction (the angle θ). It splits into two components, across and up.</source>
        <translation>La vitesse est un vecteur&#xa0;: elle a une norme (sa valeur, u) et une direction (l’angle θ). Elle a deux composantes, horizontale et verticale.</translation>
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
        <translation>u_x et u_y sont vx et vy au départ. Les flèches forment un triangle rectangle. Pour une classe sans trigonométrie, cos et sin sont ses deux petits côtés quand le grand vaut 1.</translation>
    </message>
    <message>
        <source>The ball has left the cannon, and is still climbing.</source>
        <translation>Le boulet a quitté le canon, et monte encore.</translation>
    </message>
    <message>
        <source>For each force that is offered, ask what is doing the pushing. Weight is the Earth&apos;s pull.</source>
        <translation>Pour chaque force proposée, demander qui l’exerce. Le poids est l’attraction de la Terre.</translation>
    </message>
    <message>
        <source>There is no air resistance. Which forces act on the ball now?</source>
        <translation>Sans résistance de l’air, quelles forces agissent sur le boulet&#xa0;?</translation>
    </message>
    <message>
        <source>Only its weight, straight down. The thin arrows show the ball&apos;s velocity, which is not a force.</source>
        <translation>Son poids seul, vers le bas. Les flèches fines montrent sa vitesse, qui n’est pas une force.</translation>
    </message>
    <message>
        <source>Its weight, and a forward push</source>
        <translation>Son poids et une poussée en avant</translation>
    </message>
    <message>
        <source>The cannon pushes only while the ball is in the barrel. Moving forward needs no force.</source>
        <translation>Le canon ne pousse que tant que le boulet est dans le tube. Avancer ne demande aucune force.</translation>
    </message>
    <message>
        <source>Only its weight</source>
        <translation>Son poids seul</translation>
    </message>
    <message>
        <source>Only a push: weight starts at the top</source>
        <translation>Une poussée&#xa0;: le poids vient au sommet</translation>
    </message>
    <message>
        <source>The Earth pulls all the time. That is why the climb is already slowing.</source>
        <translation>La Terre attire tout le temps. C’est pourquoi la montée ralentit déjà.</translation>
    </message>
    <message>
        <source>vy is the vertical component of the velocity. Up is positive, and g is {g} m/s².</source>
        <translation>vy est la composante verticale de la vitesse. Le haut est positif, et g vaut {g} m/s².</translation>
    </message>
    <message>
        <source>Expect an arch (the path), or a V that forgets the sign. Ask which way the only force points, on the way up and on the way down.</source>
        <translation>S’attendre à un arc (la trajectoire), ou à un V qui oublie le signe. Demander le sens de l’unique force, en montée et en descente.</translation>
    </message>
    <message>
        <source>vy starts at {vy} m/s. Sketch vy for the first 2 seconds, until just before the ball lands.</source>
        <translation>vy part de {vy} m/s. Esquisse vy pour les 2 premières secondes, jusque peu avant l’atterrissage.</translation>
    </message>
    <message>
        <source>A straight line, not an arch. vy falls by {g} m/s in every second, and passes through 0 at the top of the path.</source>
        <translation>Une droite, pas un arc. vy baisse de {g} m/s à chaque seconde, et passe par 0 au sommet de la trajectoire.</translation>
    </message>
    <message>
        <source>The two motions are independent. No force acts across, so vx is steady. Gravity changes only vy, whatever vx may be.</source>
        <translation>Les deux mouvements sont indépendants. Sans force horizontale, vx est constant. La pesanteur ne change que vy, quel que soit vx.</translation>
    </message>
    <message>
        <source>Ask whether the line for x uses vy or g, and whether the other two use vx. Then ask where the mass comes in: it does not.</source>
        <translation>Demander si la ligne de x utilise vy ou g, et si les deux autres utilisent vx. Puis demander où intervient la masse&#xa0;: nulle part.</translation>
    </message>
    <message>
        <source>Two balls are fired at the same speed: the gold one at 30°, and the blue one at {angle}°.</source>
        <translation>Deux boulets sont tirés aussi vite l’un que l’autre&#xa0;: le doré à 30°, le bleu à {angle}°.</translation>
    </message>
    <message>
        <source>Collect reasons on both sides: longer in the air, but slower across. Any two angles that add up to 90° share a range.</source>
        <translation>Recueillir les arguments des deux camps&#xa0;: plus longtemps en l’air, mais plus lent à l’horizontale. Deux angles complémentaires ont la même portée.</translation>
    </message>
    <message>
        <source>60° shot</source>
        <translation>Tir à 60°</translation>
    </message>
    <message>
        <source>30° shot</source>
        <translation>Tir à 30°</translation>
    </message>
    <message>
        <source>The 30° shot will land about 35 m away. Where will the steeper one land?</source>
        <translation>Le tir à 30° atterrira à environ 35 m. Où atterrira le tir plus raide&#xa0;?</translation>
    </message>
    <message>
        <source>Both land at {x} m. The steep shot flies for about 1.7 times as long, but the low one is about 1.7 times as fast across.</source>
        <translation>Tous deux atterrissent à {x} m. Le tir haut vole environ 1.7 fois plus longtemps, mais le tir bas avance environ 1.7 fois plus vite.</translation>
    </message>
    <message>
        <source>Further: it is in the air for longer</source>
        <translation>Plus loin&#xa0;: il vole plus longtemps</translation>
    </message>
    <message>
        <source>It does fly for longer, but it also moves across more slowly.</source>
        <translation>Il vole en effet plus longtemps, mais il avance aussi moins vite.</translation>
    </message>
    <message>
        <source>Nearer: it is slower across</source>
        <translation>Plus près&#xa0;: il avance moins vite</translation>
    </message>
    <message>
        <source>It is slower across, but it also has more time in the air.</source>
        <translation>Il avance moins vite, mais il reste aussi plus longtemps en l’air.</translation>
    </message>
    <message>
        <source>In the same place</source>
        <translation>Au même endroit</translation>
    </message>
    <message>
        <source>This ball left at {speed} m/s, with {start.vx} m/s across and {start.vy} m/s up.</source>
        <translation>Ce boulet est parti à {speed} m/s&#xa0;: {start.vx} m/s de côté et {start.vy} m/s en haut.</translation>
    </message>
    <message>
        <source>A ball that is thrown straight up does stop for an instant. Ask what is different here.</source>
        <translation>Une balle lancée à la verticale s’arrête bien un instant. Demander ce qui diffère ici.</translation>
    </message>
    <message>
        <source>What is its speed at the very top of its path?</source>
        <translation>Que vaut sa vitesse au sommet de sa trajectoire&#xa0;?</translation>
    </message>
    <message>
        <source>At the top, vy is passing through 0, but vx is still {vx} m/s. The weight has not changed either.</source>
        <translation>Au sommet, vy passe par 0, mais vx vaut toujours {vx} m/s. Le poids n’a pas changé non plus.</translation>
    </message>
    <message>
        <source>{start.vx} m/s</source>
        <translation>{start.vx} m/s</translation>
    </message>
    <message>
        <source>0: it stops for an instant</source>
        <translation>0&#xa0;: il s’arrête un instant</translation>
    </message>
    <message>
        <source>Only the vertical component passes through 0. The ball is still moving across.</source>
        <translation>Seule la composante verticale passe par 0. Le boulet avance toujours.</translation>
    </message>
    <message>
        <source>{speed} m/s, as at the start</source>
        <translation>{speed} m/s, comme au départ</translation>
    </message>
    <message>
        <source>Only vx stays the same. The climb has used up all of vy.</source>
        <translation>Seul vx reste le même. La montée a épuisé tout vy.</translation>
    </message>
    <message>
        <source>Climbing turns some kinetic energy (of motion) into potential energy (of height), and falling turns it back. In flight, the sum is constant.</source>
        <translation>Monter convertit de l’énergie cinétique (de mouvement) en énergie potentielle (de hauteur), et tomber fait l’inverse. En vol, la somme est constante.</translation>
    </message>
    <message>
        <source>Kinetic energy is ½mv² and potential energy is mgh. At the top, 250 J is still kinetic. At the landing, the energy warms the ball and the ground.</source>
        <translation>L’énergie cinétique vaut ½mv² et l’énergie potentielle mgh. Au sommet, il reste 250 J d’énergie cinétique. À l’atterrissage, l’énergie échauffe le boulet et le sol.</translation>
    </message>
    <message>
        <source>The ball climbs until vy is 0, then falls for just as long: T seconds in all. On level ground the range, R, is greatest at 45°.</source>
        <translation>Le boulet monte jusqu’à vy = 0, puis tombe aussi longtemps&#xa0;: T secondes en tout. Sur un sol plat, la portée R est maximale à 45°.</translation>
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
        <translation>La pesanteur met u_y / g secondes à épuiser u_y. À 45°, sin θ × cos θ vaut ½, donc R = u²/g. Passer de 30° à 60° ne fait qu’échanger le sinus et le cosinus.</translation>
    </message>
    <message>
        <source>45° shot</source>
        <translation>Tir à 45°</translation>
    </message>
    <message>
        <source>Ask which angle makes the range formula simplest. At 45° the answer is speed = math.sqrt(target * g). The last trial is on Mars.</source>
        <translation>Demander quel angle simplifie le plus la formule de la portée. À 45°, la réponse est speed = math.sqrt(target * g). Le dernier test a lieu sur Mars.</translation>
    </message>
    <message>
        <source>Explain why vx is steady while vy changes: weight is the only force.</source>
        <translation>Expliquer pourquoi vx est constant alors que vy varie&#xa0;: le poids est la seule force.</translation>
    </message>
    <message>
        <source>Find the range from the time of flight, and say why 30° and 60° share one.</source>
        <translation>Trouver la portée à partir de la durée du vol, et dire pourquoi 30° et 60° donnent la même.</translation>
    </message>
    <message>
        <source>Follow the kinetic and the potential energy through a flight.</source>
        <translation>Suivre les énergies cinétique et potentielle au cours d’un vol.</translation>
    </message>
    <message>
        <source>Acceleration.</source>
        <translation>L’accélération.</translation>
    </message>
    <message>
        <source>Force and mass: motion needs no force.</source>
        <translation>Force et masse&#xa0;: le mouvement ne demande aucune force.</translation>
    </message>
    <message>
        <source>Square roots. Sine and cosine help, but can be met here.</source>
        <translation>Les racines carrées. Sinus et cosinus aident, mais peuvent être découverts ici.</translation>
    </message>
    <message>
        <source>y grows upward. There is no air resistance, and the ball lands at the height from which it was fired; otherwise 45° is not the best angle. The run starts once the cannon&apos;s push is over. The ball and the cannon are drawn larger than life.</source>
        <translation>y croît vers le haut. Il n’y a pas de résistance de l’air, et le boulet atterrit à sa hauteur de départ&#xa0;; sinon, 45° n’est pas le meilleur angle. L’essai commence une fois la poussée du canon finie. Le boulet et le canon sont dessinés plus grands que nature.</translation>
    </message>
    <message>
        <source>Fire the cannon, and split the velocity.</source>
        <translation>Tirer au canon, et décomposer la vitesse.</translation>
    </message>
    <message>
        <source>The forces in flight, and the two motions.</source>
        <translation>Les forces en vol, et les deux mouvements.</translation>
    </message>
    <message>
        <source>A steeper shot, its top and its energy.</source>
        <translation>Un tir plus raide, son sommet et son énergie.</translation>
    </message>
    <message>
        <source>Derive the range. Let pupils drag the ring to aim.</source>
        <translation>Établir la portée. Laisser les élèves viser en déplaçant l’anneau.</translation>
    </message>
    <message>
        <source>Stopping a car</source>
        <translation>Arrêter une voiture</translation>
    </message>
    <message>
        <source>Stopping distance is thinking distance plus braking distance. Twice the speed needs more than twice the road.</source>
        <translation>La distance d’arrêt est la distance de réaction plus celle de freinage. À vitesse double, il faut plus du double de route.</translation>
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
        <translation>réaction {thinking} m</translation>
    </message>
    <message>
        <source>braking {x - thinking} m</source>
        <translation>freinage {x - thinking} m</translation>
    </message>
    <message>
        <source>kJ</source>
        <translation>kJ</translation>
    </message>
    <message>
        <source>Thermal</source>
        <translation>Thermique</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Brake for the rest of the frame.</source>
        <translation>Freine pendant le reste de l’image.</translation>
    </message>
    <message>
        <source>The deceleration: the brakes take {braking} m/s off the speed in every second.</source>
        <translation>La décélération&#xa0;: les freins retirent {braking} m/s à la vitesse à chaque seconde.</translation>
    </message>
    <message>
        <source>Is the car still moving? Then it stops within this frame.</source>
        <translation>La voiture roule-t-elle encore&#xa0;? Alors elle s’arrête pendant cette image.</translation>
    </message>
    <message>
        <source>Move by the last bit of the braking distance. Only a little speed is left.</source>
        <translation>Parcours la fin de la distance de freinage. Il ne reste que peu de vitesse.</translation>
    </message>
    <message>
        <source>Mark the stop on the timeline.</source>
        <translation>Marque l’arrêt sur la frise.</translation>
    </message>
    <message>
        <source>How far ahead the light is, in metres.</source>
        <translation>La distance jusqu’au feu, en mètres.</translation>
    </message>
    <message>
        <source>Move at the average velocity. It is halfway between the old one and the new one.</source>
        <translation>Avance à la vitesse moyenne. Elle est à mi-chemin entre l’ancienne et la nouvelle.</translation>
    </message>
    <message>
        <source>Will the driver take all of this frame to react?</source>
        <translation>Le conducteur mettra-t-il toute cette image à réagir&#xa0;?</translation>
    </message>
    <message>
        <source>Only for the picture: the side of the road on which the car is drawn, so that two can be compared.</source>
        <translation>Juste pour le dessin&#xa0;: le côté de la route où est la voiture, pour en comparer deux.</translation>
    </message>
    <message>
        <source>Moves the car for this many seconds, brakes off.</source>
        <translation>Fait rouler la voiture ce temps-là, sans freiner.</translation>
    </message>
    <message>
        <source>The car keeps all of its speed. The driver has not reacted yet.</source>
        <translation>La voiture garde toute sa vitesse. Le conducteur n’a pas encore réagi.</translation>
    </message>
    <message>
        <source>How much speed the brakes can take away in this time.</source>
        <translation>La vitesse que les freins peuvent retirer pendant cette durée.</translation>
    </message>
    <message>
        <source>How much of the reaction time is left. It cannot be less than 0.</source>
        <translation>Ce qui reste du temps de réaction. Jamais moins de 0.</translation>
    </message>
    <message>
        <source>The car&apos;s mass, in kilograms. It is used only for the force arrow and the energy.</source>
        <translation>La masse de la voiture, en kilogrammes. Elle ne sert qu’à la flèche de force et à l’énergie.</translation>
    </message>
    <message>
        <source>The reaction time: the seconds between seeing the light and pressing the brake.</source>
        <translation>Le temps de réaction&#xa0;: les secondes entre la vue du feu et l’appui sur le frein.</translation>
    </message>
    <message>
        <source>How fast the car is going when the driver sees the red light, in metres a second.</source>
        <translation>La vitesse de la voiture quand le conducteur voit le feu rouge, en mètres par seconde.</translation>
    </message>
    <message>
        <source>The clock starts when the driver sees the light.</source>
        <translation>Le chronomètre démarre quand le conducteur voit le feu.</translation>
    </message>
    <message>
        <source>The brakes stay off for the whole frame.</source>
        <translation>Pas de freinage pendant toute cette image.</translation>
    </message>
    <message>
        <source>Use up any reaction time that is left.</source>
        <translation>Écoule ce qui reste du temps de réaction.</translation>
    </message>
    <message>
        <source>The thinking distance so far, in metres.</source>
        <translation>La distance de réaction déjà parcourue, en mètres.</translation>
    </message>
    <message>
        <source>Add that move to the thinking distance.</source>
        <translation>Ajoute ce déplacement à la distance de réaction.</translation>
    </message>
    <message>
        <source>Moves the car for this many seconds, brakes on.</source>
        <translation>Fait rouler la voiture ce temps-là, en freinant.</translation>
    </message>
    <message>
        <source>The car&apos;s velocity, which starts at the full speed.</source>
        <translation>La vitesse de la voiture, maximale au départ.</translation>
    </message>
    <message>
        <source>Brakes stop a car. They never drive it backwards.</source>
        <translation>Les freins arrêtent une voiture. Ils ne la font jamais reculer.</translation>
    </message>
    <message>
        <source>The car slows down.</source>
        <translation>La voiture ralentit.</translation>
    </message>
    <message>
        <source>Where the front of the car is, in metres from where the driver saw the light.</source>
        <translation>La position de l’avant de la voiture, en mètres depuis l’endroit où le conducteur a vu le feu.</translation>
    </message>
    <message>
        <source>&quot;thinking distance&quot; = u T | = {speed} * {reaction} = {speed * reaction} &quot;m&quot;</source>
        <translation>&quot;distance de réaction&quot; = u T | = {speed} * {reaction} = {speed * reaction} &quot;m&quot;</translation>
    </message>
    <message>
        <source>&quot;braking distance&quot; = u^2 / (2 b) | = {speed}^2 / (2 * {braking}) = {speed^2 / (2 * braking)} &quot;m&quot;</source>
        <translation>&quot;distance de freinage&quot; = u^2 / (2 b) | = {speed}^2 / (2 * {braking}) = {speed^2 / (2 * braking)} &quot;m&quot;</translation>
    </message>
    <message>
        <source>Take the thinking distance from the gap. What is left is the braking distance, u²/2b, which gives b.</source>
        <translation>Retire la distance de réaction de gap. Il reste la distance de freinage, u²/2b, qui donne b.</translation>
    </message>
    <message>
        <source>The road that is left for braking, once the driver has reacted.</source>
        <translation>La route qui reste pour freiner, une fois que le conducteur a réagi.</translation>
    </message>
    <message>
        <source>The light is gap metres ahead. Write a formula for braking that stops the car exactly at the light, whatever the speed, reaction and gap.</source>
        <translation>Le feu est à gap mètres. Écris une formule de braking qui arrête la voiture pile au feu, quels que soient speed, reaction et gap.</translation>
    </message>
    <message>
        <source>After {frame / 30} s the driver is still reacting, so the car should be at {start.speed * frame / 30} m, not {x} m.</source>
        <translation>Après {frame / 30} s, le conducteur n’a pas encore réagi&#xa0;: la voiture doit être à {start.speed * frame / 30} m, pas à {x} m.</translation>
    </message>
    <message>
        <source>After {frame / 30} s the car has not stopped: vx is {vx} m/s, and braking is {start.braking} m/s².</source>
        <translation>Après {frame / 30} s, la voiture roule encore&#xa0;: vx vaut {vx} m/s, et braking {start.braking} m/s².</translation>
    </message>
    <message>
        <source>Too sharp: the car stops at {x} m, which is {start.gap - x} m short of the light.</source>
        <translation>Trop fort&#xa0;: la voiture s’arrête à {x} m, soit {start.gap - x} m avant le feu.</translation>
    </message>
    <message>
        <source>Too gentle: the car stops at {x} m, which is {x - start.gap} m past the light.</source>
        <translation>Trop doux&#xa0;: la voiture s’arrête à {x} m, soit {x - start.gap} m après le feu.</translation>
    </message>
    <message>
        <source>The car ends at {x} m, but braking steadily at {start.braking} m/s² would not stop it there. Change only the line for braking.</source>
        <translation>La voiture finit à {x} m, mais un freinage constant de {start.braking} m/s² ne l’arrêterait pas là. Ne change que la ligne de braking.</translation>
    </message>
    <message>
        <source>The light turns red. The car covers a thinking distance while the driver reacts, then a braking distance. Their sum is the stopping distance.</source>
        <translation>Le feu passe au rouge. La voiture parcourt une distance de réaction, le temps de réagir, puis une distance de freinage. Leur somme est la distance d’arrêt.</translation>
    </message>
    <message>
        <source>10 m/s is 36 km/h, or about 22 mph. Measure some reaction times first, by catching a falling ruler.</source>
        <translation>10 m/s font 36 km/h. Mesurer d’abord quelques temps de réaction, en rattrapant une règle qui tombe.</translation>
    </message>
    <message>
        <source>The driver takes {reaction} s to react. Then the car loses {braking} m/s in every second: its deceleration.</source>
        <translation>Le conducteur met {reaction} s à réagir. Puis la voiture perd {braking} m/s à chaque seconde&#xa0;: sa décélération.</translation>
    </message>
    <message>
        <source>Watch for lines that fall from the very start, or that go on below zero.</source>
        <translation>Repérer les tracés qui descendent dès le début, ou qui continuent sous zéro.</translation>
    </message>
    <message>
        <source>The car is doing {vx} m/s when the driver sees the light. Sketch its velocity for the next 4 seconds.</source>
        <translation>La voiture roule à {vx} m/s quand le conducteur voit le feu. Esquisse sa vitesse pour les 4 secondes suivantes.</translation>
    </message>
    <message>
        <source>Flat for {reaction} s, since nothing has slowed the car yet. Then a straight slope down to 0, where it stays.</source>
        <translation>Plate pendant {reaction} s, car rien ne freine encore la voiture. Puis une droite qui descend à 0, et y reste.</translation>
    </message>
    <message>
        <source>The distance is the area: a rectangle as wide as the reaction time, T, and a triangle. From speed u, a deceleration b stops the car in u/b seconds.</source>
        <translation>La distance est l’aire&#xa0;: un rectangle de largeur T, le temps de réaction, et un triangle. Depuis la vitesse u, une décélération b arrête la voiture en u/b secondes.</translation>
    </message>
    <message>
        <source>&quot;thinking&quot; = u T | = {speed} * {reaction} = {thinking} &quot;m&quot;</source>
        <translation>&quot;réaction&quot; = u T | = {speed} * {reaction} = {thinking} &quot;m&quot;</translation>
    </message>
    <message>
        <source>&quot;braking&quot; = 1/2 * u * u / b = u^2 / (2 b) | = {speed}^2 / (2 * {braking}) = {x - thinking} &quot;m&quot;</source>
        <translation>&quot;freinage&quot; = 1/2 * u * u / b = u^2 / (2 b) | = {speed}^2 / (2 * {braking}) = {x - thinking} &quot;m&quot;</translation>
    </message>
    <message>
        <source>Friction from the road, F, pushes the car backwards while it is still moving forwards. F is the car&apos;s mass, m, times its deceleration, b.</source>
        <translation>Le frottement de la route, F, pousse la voiture vers l’arrière alors qu’elle avance encore. F est sa masse m fois sa décélération b.</translation>
    </message>
    <message>
        <source>The car never turns back, so its displacement and its distance are equal. Have pupils find both areas before you read the algebra.</source>
        <translation>La voiture ne recule jamais&#xa0;: déplacement et distance parcourue sont égaux. Faire calculer les deux aires avant de lire les formules.</translation>
    </message>
    <message>
        <source>F = m b | = {mass} &quot;kg&quot; * {braking} &quot;m/s²&quot; = {mass * braking} &quot;N&quot;</source>
        <translation>F = m b | = {mass} &quot;kg&quot; * {braking} &quot;m/s²&quot; = {mass * braking} &quot;N&quot;</translation>
    </message>
    <message>
        <source>The move uses the frame&apos;s average velocity. Ask what would go wrong without the if: the car would stop, and then reverse.</source>
        <translation>Le déplacement utilise la vitesse moyenne de l’image. Demander ce qui irait mal sans le if&#xa0;: la voiture s’arrêterait, puis reculerait.</translation>
    </message>
    <message>
        <source>The blue car&apos;s driver is tired, and takes twice as long to react. The speed and the brakes are the same.</source>
        <translation>Fatigué, le conducteur de la bleue met deux fois plus de temps à réagir. La vitesse et les freins sont les mêmes.</translation>
    </message>
    <message>
        <source>Tiredness, alcohol and phones all lengthen the reaction time. Ask what the car is doing during that time.</source>
        <translation>La fatigue, l’alcool et le téléphone allongent le temps de réaction. Demander ce que fait la voiture pendant ce temps.</translation>
    </message>
    <message>
        <source>Tired</source>
        <translation>Fatigué</translation>
    </message>
    <message>
        <source>Alert</source>
        <translation>Vigilant</translation>
    </message>
    <message>
        <source>For an alert driver, the thinking distance is 7 m and the braking distance 10 m. Which doubles?</source>
        <translation>Conducteur vigilant&#xa0;: 7 m de distance de réaction, 10 m de distance de freinage. Laquelle double&#xa0;?</translation>
    </message>
    <message>
        <source>Thinking doubles to {thinking} m, and braking is still {x - thinking} m. The car stops {x - 17} m further on.</source>
        <translation>La réaction double, à {thinking} m, et le freinage reste à {x - thinking} m. La voiture s’arrête {x - 17} m plus loin.</translation>
    </message>
    <message>
        <source>Only the thinking distance</source>
        <translation>Celle de réaction seule</translation>
    </message>
    <message>
        <source>Only the braking distance</source>
        <translation>Celle de freinage seule</translation>
    </message>
    <message>
        <source>The brakes come on later, but they work just as well. It is the time before them that grows.</source>
        <translation>Les freins agissent plus tard, mais aussi bien. C’est le temps d’avant qui s’allonge.</translation>
    </message>
    <message>
        <source>Both of them</source>
        <translation>Les deux</translation>
    </message>
    <message>
        <source>The braking starts later, but from the same speed, so it takes the same length of road.</source>
        <translation>Le freinage commence plus tard, mais à la même vitesse&#xa0;: il prend la même longueur de route.</translation>
    </message>
    <message>
        <source>Both drivers are alert, and have the same brakes. The blue car is going twice as fast.</source>
        <translation>Les deux conducteurs sont vigilants et ont les mêmes freins. La bleue va deux fois plus vite.</translation>
    </message>
    <message>
        <source>Have pupils think about each distance before they vote. 20 m/s is 72 km/h, or about 45 mph.</source>
        <translation>Faire réfléchir à chaque distance avant le vote. 20 m/s font 72 km/h.</translation>
    </message>
    <message>
        <source>Fast car</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Slow car</source>
        <translation>Lente</translation>
    </message>
    <message>
        <source>From 10 m/s, thinking takes 7 m and braking 10 m: 17 m in all. What is the stopping distance from {speed} m/s?</source>
        <translation>À 10 m/s, il faut 7 m pour réagir et 10 m pour freiner&#xa0;: 17 m en tout. Quelle est la distance d’arrêt à {speed} m/s&#xa0;?</translation>
    </message>
    <message>
        <source>{x} m. The thinking distance doubles, to {thinking} m. The braking distance is four times as long: {x - thinking} m.</source>
        <translation>{x} m. La distance de réaction double, à {thinking} m. La distance de freinage quadruple&#xa0;: {x - thinking} m.</translation>
    </message>
    <message>
        <source>34 m: twice as far</source>
        <translation>34 m&#xa0;: le double</translation>
    </message>
    <message>
        <source>Only the thinking distance doubles. The car brakes for twice as long, at twice the average speed.</source>
        <translation>Seule la distance de réaction double. La voiture freine deux fois plus longtemps, à une vitesse moyenne double.</translation>
    </message>
    <message>
        <source>54 m: about three times as far</source>
        <translation>54 m&#xa0;: environ le triple</translation>
    </message>
    <message>
        <source>68 m: four times as far</source>
        <translation>68 m&#xa0;: le quadruple</translation>
    </message>
    <message>
        <source>The braking distance is four times as long, but the thinking distance only doubles.</source>
        <translation>La distance de freinage quadruple, mais celle de réaction ne fait que doubler.</translation>
    </message>
    <message>
        <source>At twice the speed, the rectangle is twice as high. The triangle is twice as high and twice as wide, so it has four times the area.</source>
        <translation>À vitesse double, le rectangle est deux fois plus haut. Le triangle est deux fois plus haut et deux fois plus large&#xa0;: son aire quadruple.</translation>
    </message>
    <message>
        <source>s = u T + u^2 / (2 b) | = {speed} * {reaction} + {speed}^2 / (2 * {braking}) = {x} &quot;m&quot;</source>
        <translation>s = u T + u^2 / (2 b) | = {speed} * {reaction} + {speed}^2 / (2 * {braking}) = {x} &quot;m&quot;</translation>
    </message>
    <message>
        <source>Ask how many of the slow car&apos;s triangles fit inside the fast car&apos;s. Then ask for 30 m/s: 21 + 90 = 111 m.</source>
        <translation>Demander combien de triangles de la voiture lente tiennent dans celui de la rapide. Puis demander pour 30 m/s&#xa0;: 21 + 90 = 111 m.</translation>
    </message>
    <message>
        <source>The light turns red 17 m ahead. Both drivers react in {reaction} s and brake at {braking} m/s². The gold car, at 10 m/s, can only just stop in time.</source>
        <translation>Le feu passe au rouge à 17 m. Les deux conducteurs réagissent en {reaction} s et freinent à {braking} m/s². La dorée, à 10 m/s, s’arrête tout juste à temps.</translation>
    </message>
    <message>
        <source>Most expect about 10 m/s. In fact v² = 20² − 2 × 5 × 3, so v is 19.2 m/s.</source>
        <translation>La plupart attendent environ 10 m/s. En fait, v² = 20² − 2 × 5 × 3, donc v vaut 19.2 m/s.</translation>
    </message>
    <message>
        <source>The blue car starts at {speed} m/s. About how fast is it going when it passes the light?</source>
        <translation>La bleue part à {speed} m/s. À quelle vitesse environ passe-t-elle le feu&#xa0;?</translation>
    </message>
    <message>
        <source>About 19 m/s. It covered {thinking} of the 17 m before the brakes came on. Where one car could stop, the other has hardly slowed.</source>
        <translation>Environ 19 m/s. Elle a fait {thinking} des 17 m avant de freiner. Là où une voiture a pu s’arrêter, l’autre a à peine ralenti.</translation>
    </message>
    <message>
        <source>The braking force F times the braking distance d is the work that turns kinetic energy into thermal energy. Twice the speed is four times the energy.</source>
        <translation>La force de freinage F fois la distance de freinage d est le travail qui rend thermique l’énergie cinétique. Vitesse double, énergie quadruple.</translation>
    </message>
    <message>
        <source>5 m/s: it has nearly stopped</source>
        <translation>5 m/s&#xa0;: elle est presque arrêtée</translation>
    </message>
    <message>
        <source>It needs {speed^2 / (2 * braking)} m of braking to stop, and has had only about 3 m.</source>
        <translation>Il lui faut {speed^2 / (2 * braking)} m de freinage pour s’arrêter, et elle n’en a eu qu’environ 3.</translation>
    </message>
    <message>
        <source>10 m/s: both cars lose 10 m/s</source>
        <translation>10 m/s&#xa0;: les deux perdent 10 m/s</translation>
    </message>
    <message>
        <source>Losing 10 m/s takes 2 s of braking. The fast car gets there after less than 0.2 s of it.</source>
        <translation>Perdre 10 m/s demande 2 s de freinage. La voiture rapide arrive au feu après moins de 0.2 s.</translation>
    </message>
    <message>
        <source>19 m/s: it has hardly slowed</source>
        <translation>19 m/s&#xa0;: elle a à peine ralenti</translation>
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
        <translation>La force vaut masse × décélération, 5000 N. À force égale, quatre fois plus d’énergie demande quatre fois plus de distance. Les vrais freins chauffent.</translation>
    </message>
    <message>
        <source>On a slippery road the tyres grip less, and the blue car can brake only half as hard.</source>
        <translation>Sur route glissante, les pneus adhèrent moins&#xa0;: la bleue freine deux fois moins fort.</translation>
    </message>
    <message>
        <source>Watch for 34, from doubling everything. The road changes the braking distance, but not the thinking distance.</source>
        <translation>Repérer les 34, obtenus en doublant tout. La route change la distance de freinage, mais pas celle de réaction.</translation>
    </message>
    <message>
        <source>Slippery</source>
        <translation>Glissante</translation>
    </message>
    <message>
        <source>Dry</source>
        <translation>Sèche</translation>
    </message>
    <message>
        <source>On a dry road, the thinking distance is 7 m and the braking distance 10 m. What is the stopping distance now?</source>
        <translation>Sur route sèche, la distance de réaction est de 7 m et celle de freinage de 10 m. Quelle est ici la distance d’arrêt&#xa0;?</translation>
    </message>
    <message>
        <source>{x} m. Half the force doubles the braking distance, to {x - thinking} m. The thinking distance is still {thinking} m.</source>
        <translation>{x} m. Moitié moins de force double la distance de freinage, à {x - thinking} m. La distance de réaction reste à {thinking} m.</translation>
    </message>
    <message>
        <source>Split a stopping distance into thinking distance and braking distance.</source>
        <translation>Décomposer une distance d’arrêt en distance de réaction et distance de freinage.</translation>
    </message>
    <message>
        <source>Find both from the area under a velocity graph.</source>
        <translation>Trouver les deux par l’aire sous une courbe de vitesse.</translation>
    </message>
    <message>
        <source>Explain, by area and by energy, why braking distance goes as the square of the speed.</source>
        <translation>Expliquer, par l’aire et par l’énergie, pourquoi la distance de freinage varie comme le carré de la vitesse.</translation>
    </message>
    <message>
        <source>Say which distance a tired driver changes, and which a slippery road does.</source>
        <translation>Dire quelle distance dépend de la fatigue, et laquelle de l’état de la route.</translation>
    </message>
    <message>
        <source>Acceleration, and displacement as an area.</source>
        <translation>L’accélération, et le déplacement comme aire.</translation>
    </message>
    <message>
        <source>Force and mass.</source>
        <translation>Force et masse.</translation>
    </message>
    <message>
        <source>Rearranging a formula.</source>
        <translation>Isoler une grandeur dans une formule.</translation>
    </message>
    <message>
        <source>The road is level and the deceleration is constant. The thick arrow is the resultant force, which is the road&apos;s friction on the tyres; until the brakes come on, the forces balance. The numbers are typical, and are not those of any official table. Take care if someone in the class has been in a road accident.</source>
        <translation>La route est horizontale et la décélération constante. La flèche épaisse est la résultante, c’est-à-dire le frottement de la route sur les pneus&#xa0;; avant le freinage, les forces se compensent. Les nombres sont typiques, et ne viennent d’aucun tableau officiel. Faire preuve de tact si un élève a vécu un accident de la route.</translation>
    </message>
    <message>
        <source>Watch the stop, sketch it and find the areas.</source>
        <translation>Observer l’arrêt, l’esquisser et trouver les aires.</translation>
    </message>
    <message>
        <source>A tired driver.</source>
        <translation>Un conducteur fatigué.</translation>
    </message>
    <message>
        <source>Twice the speed: how far, why, and how fast at the light.</source>
        <translation>Vitesse double&#xa0;: quelle distance, pourquoi, et quelle vitesse au feu.</translation>
    </message>
    <message>
        <source>Energy, and a slippery road.</source>
        <translation>L’énergie, et une route glissante.</translation>
    </message>
    <message>
        <source>The skydiver</source>
        <translation>La parachutiste</translation>
    </message>
    <message>
        <source>Drag grows with speed until it balances weight. Then the speed stays the same, with or without a parachute.</source>
        <translation>La traînée croît avec la vitesse jusqu’à compenser le poids. La vitesse reste alors constante, avec ou sans parachute.</translation>
    </message>
    <message>
        <source>Weight {weight} N</source>
        <translation>Poids {weight} N</translation>
    </message>
    <message>
        <source>Drag {air} N</source>
        <translation>Traînée {air} N</translation>
    </message>
    <message>
        <source>Ground {weight} N</source>
        <translation>Sol {weight} N</translation>
    </message>
    <message>
        <source>{-vy} m/s</source>
        <translation>{-vy} m/s</translation>
    </message>
    <message>
        <source>Landed at {landing} m/s</source>
        <translation>Posée à {landing} m/s</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Poids</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Force</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Traînée</translation>
    </message>
    <message>
        <source>kg/m</source>
        <translation>kg/m</translation>
    </message>
    <message>
        <source>Open the parachute</source>
        <translation>Ouvrir le parachute</translation>
    </message>
    <message>
        <source>Drag pushes up, against her fall, with {air} N. Twice the speed gives four times the drag.</source>
        <translation>La traînée pousse vers le haut, contre sa chute, avec {air} N. À vitesse double, la traînée quadruple.</translation>
    </message>
    <message>
        <source>The resultant force is {air - weight} N. Divided by the mass, it gives the acceleration.</source>
        <translation>La résultante vaut {air - weight} N. Divisée par la masse, elle donne l’accélération.</translation>
    </message>
    <message>
        <source>How much air she catches now. It grows from drag to chute as the parachute opens.</source>
        <translation>Sa prise à l’air actuelle. Elle passe de drag à chute quand le parachute s’ouvre.</translation>
    </message>
    <message>
        <source>The parachute catches 4% more air in each frame, until it is full. Opening all at once would injure her.</source>
        <translation>Le parachute prend 4&#xa0;% d’air en plus à chaque image, jusqu’à être gonflé. Une ouverture brutale la blesserait.</translation>
    </message>
    <message>
        <source>The same number for when the parachute is fully open.</source>
        <translation>Le même nombre, une fois le parachute grand ouvert.</translation>
    </message>
    <message>
        <source>How much air her body catches: the drag in newtons at 1 m/s. It is smaller in a head-first dive.</source>
        <translation>La prise à l’air de son corps&#xa0;: la traînée en newtons à 1 m/s. Elle est plus faible en piqué.</translation>
    </message>
    <message>
        <source>Fall for one frame.</source>
        <translation>Tombe pendant une image.</translation>
    </message>
    <message>
        <source>Work out the forces at this speed.</source>
        <translation>Calcule les forces à cette vitesse.</translation>
    </message>
    <message>
        <source>Moves her for one frame.</source>
        <translation>La déplace pendant une image.</translation>
    </message>
    <message>
        <source>Stops her on the ground.</source>
        <translation>L’arrête au sol.</translation>
    </message>
    <message>
        <source>The Open the parachute button runs these lines.</source>
        <translation>Le bouton Ouvrir le parachute exécute ces lignes.</translation>
    </message>
    <message>
        <source>Gravity pulls on each kilogram with {g} newtons.</source>
        <translation>La pesanteur exerce {g} newtons sur chaque kilogramme.</translation>
    </message>
    <message>
        <source>Has she reached the ground?</source>
        <translation>A-t-elle atteint le sol&#xa0;?</translation>
    </message>
    <message>
        <source>Is she low enough, with the parachute not yet fully open?</source>
        <translation>Est-elle assez bas, avec un parachute pas encore grand ouvert&#xa0;?</translation>
    </message>
    <message>
        <source>Is she still in the air?</source>
        <translation>Est-elle encore en l’air&#xa0;?</translation>
    </message>
    <message>
        <source>The fall is over.</source>
        <translation>La chute est finie.</translation>
    </message>
    <message>
        <source>The last step went a little too far. v² = u² + 2as gives her speed at the moment that she touched the ground.</source>
        <translation>Le dernier pas est allé un peu trop loin. v² = u² + 2as donne sa vitesse à l’instant où elle a touché le sol.</translation>
    </message>
    <message>
        <source>A number a little over 1. It allows for the resultant force shrinking during the frame, as her speed changes.</source>
        <translation>Un nombre un peu supérieur à 1. Il tient compte de la baisse de la résultante pendant l’image, quand sa vitesse change.</translation>
    </message>
    <message>
        <source>Remember the velocity at the start of the frame.</source>
        <translation>Retient la vitesse en début d’image.</translation>
    </message>
    <message>
        <source>Her mass with all her kit, in kilograms.</source>
        <translation>Sa masse avec tout son équipement, en kilogrammes.</translation>
    </message>
    <message>
        <source>The height at which the parachute starts to open, in metres.</source>
        <translation>L’altitude où le parachute commence à s’ouvrir, en mètres.</translation>
    </message>
    <message>
        <source>Start to open the parachute at this height.</source>
        <translation>Commence à ouvrir le parachute à cette altitude.</translation>
    </message>
    <message>
        <source>Remember the starting height, for the energy graph.</source>
        <translation>Retient l’altitude de départ, pour la courbe d’énergie.</translation>
    </message>
    <message>
        <source>Works out both forces, and the acceleration.</source>
        <translation>Calcule les deux forces et l’accélération.</translation>
    </message>
    <message>
        <source>Her weight pulls down with {weight} N. It is the same however fast she falls.</source>
        <translation>Son poids la tire vers le bas avec {weight} N. Il est le même à toute vitesse.</translation>
    </message>
    <message>
        <source>Her velocity, in metres a second. Up is positive, so a fall is negative.</source>
        <translation>Sa vitesse, en mètres par seconde. Le haut est positif&#xa0;: en chute, elle est négative.</translation>
    </message>
    <message>
        <source>The acceleration changes the velocity. Dividing by ease stops a big drag from throwing her upwards.</source>
        <translation>L’accélération change la vitesse. Diviser par ease empêche une forte traînée de la projeter vers le haut.</translation>
    </message>
    <message>
        <source>Her height above the ground, in metres.</source>
        <translation>Sa hauteur au-dessus du sol, en mètres.</translation>
    </message>
    <message>
        <source>She moves at the frame&apos;s average velocity.</source>
        <translation>Elle se déplace à la vitesse moyenne de l’image.</translation>
    </message>
    <message>
        <source>She stands still. Now it is the ground that balances her weight.</source>
        <translation>Elle est immobile. C’est maintenant le sol qui compense son poids.</translation>
    </message>
    <message>
        <source>v_&quot;terminal&quot; = sqrt((m g) / c) | = sqrt({weight} / {c}) = {math.sqrt(weight / c)} &quot;m/s&quot;</source>
        <translation>v_&quot;limite&quot; = sqrt((m g) / c) | = sqrt({weight} / {c}) = {math.sqrt(weight / c)} &quot;m/s&quot;</translation>
    </message>
    <message>
        <source>At a steady 4 m/s the drag balances the weight, so chute × 4² must equal mass × g.</source>
        <translation>À 4 m/s constants, la traînée compense le poids&#xa0;: chute × 4² doit donc égaler mass × g.</translation>
    </message>
    <message>
        <source>The open parachute&apos;s drag is chute times the speed squared. Replace the 30 in chute = 30 with a formula, so that a skydiver of any mass lands at 4 m/s.</source>
        <translation>La traînée du parachute ouvert vaut chute fois la vitesse au carré. Remplace le 30 de chute = 30 par une formule, pour atterrir à 4 m/s quelle que soit la masse.</translation>
    </message>
    <message>
        <source>She comes down at {last_speed or 0} m/s, and should land at 4 m/s.</source>
        <translation>Elle arrive à {last_speed or 0} m/s&#xa0;; elle doit atterrir à 4 m/s.</translation>
    </message>
    <message>
        <source>At that speed the parachute&apos;s drag is {last_drag or 0} N. It should balance her weight of {mass * g} N.</source>
        <translation>À cette vitesse, la traînée du parachute vaut {last_drag or 0} N. Elle doit compenser son poids de {mass * g} N.</translation>
    </message>
    <message>
        <source>A skydiver has jumped from a balloon. Her weight pulls her down. Drag, the push of the air, grows as she gets faster.</source>
        <translation>Une parachutiste a sauté d’un ballon. Son poids la tire vers le bas. La traînée, le frottement de l’air, croît avec sa vitesse.</translation>
    </message>
    <message>
        <source>Ask who has held a hand in a strong wind. The thick arrows are forces, to one scale; the thin one is her velocity.</source>
        <translation>Demander qui a déjà tendu la main dans un vent fort. Les flèches épaisses sont des forces, à la même échelle&#xa0;; la fine est sa vitesse.</translation>
    </message>
    <message>
        <source>In the code, air is the drag: c times the speed squared. c says how much air she catches. Drag minus weight is the resultant force.</source>
        <translation>Dans le code, air est la traînée&#xa0;: c fois la vitesse au carré. c mesure sa prise à l’air. La traînée moins le poids donne la résultante.</translation>
    </message>
    <message>
        <source>Twice as fast, she hits twice as much air each second, and hits it twice as hard. Up is positive, so the acceleration is negative.</source>
        <translation>Deux fois plus vite, elle heurte deux fois plus d’air par seconde, et deux fois plus fort. Le haut est positif, donc l’accélération est négative.</translation>
    </message>
    <message>
        <source>She jumps from rest, with the parachute shut. With no air she would gain {g} m/s in every second, but drag grows with her speed.</source>
        <translation>Elle saute sans élan, parachute fermé. Sans air, elle gagnerait {g} m/s à chaque seconde, mais la traînée croît avec sa vitesse.</translation>
    </message>
    <message>
        <source>Expect a straight line, as with no air. Ask what happens to the resultant force as the drag grows.</source>
        <translation>S’attendre à une droite, comme sans air. Demander ce que devient la résultante quand la traînée augmente.</translation>
    </message>
    <message>
        <source>Sketch the shape of her velocity, vy, for the first 15 seconds. Up is positive.</source>
        <translation>Esquisse l’allure de sa vitesse, vy, pour les 15 premières secondes. Le haut est positif.</translation>
    </message>
    <message>
        <source>The graph starts as steeply as with no air, then levels off. Her acceleration shrinks, but she never slows down.</source>
        <translation>La courbe part aussi raide que sans air, puis s’aplatit. Son accélération diminue, mais elle ne ralentit jamais.</translation>
    </message>
    <message>
        <source>Many think that moving down needs a resultant force down. Recall that a resultant force changes a velocity.</source>
        <translation>Beaucoup pensent qu’il faut une résultante vers le bas pour descendre. Rappeler qu’une résultante modifie la vitesse.</translation>
    </message>
    <message>
        <source>How big is the drag?</source>
        <translation>Que vaut la traînée&#xa0;?</translation>
    </message>
    <message>
        <source>The forces balance, so there is no acceleration. She needs no resultant force to keep moving.</source>
        <translation>Les forces se compensent&#xa0;: pas d’accélération. Il ne lui faut aucune résultante pour continuer.</translation>
    </message>
    <message>
        <source>Less than her weight</source>
        <translation>Moins que son poids</translation>
    </message>
    <message>
        <source>Then the resultant force would be down, and she would still be speeding up.</source>
        <translation>La résultante serait alors vers le bas, et elle accélérerait encore.</translation>
    </message>
    <message>
        <source>Equal to her weight</source>
        <translation>Autant que son poids</translation>
    </message>
    <message>
        <source>More than her weight</source>
        <translation>Plus que son poids</translation>
    </message>
    <message>
        <source>Then the resultant force would be up, and she would be slowing down.</source>
        <translation>La résultante serait alors vers le haut, et elle ralentirait.</translation>
    </message>
    <message>
        <source>Two skydivers, of {mass / 2} kg and {mass} kg, catch the same amount of air. Drag goes as speed squared. At first they fall almost together.</source>
        <translation>Deux parachutistes, de {mass / 2} et {mass} kg, ont la même prise à l’air. La traînée varie comme la vitesse au carré. Au début, elles se suivent de près.</translation>
    </message>
    <message>
        <source>With no air they would fall together. Ask how much drag each needs in order to stop speeding up.</source>
        <translation>Sans air, elles tomberaient ensemble. Demander quelle traînée il faut à chacune pour cesser d’accélérer.</translation>
    </message>
    <message>
        <source>How fast does the heavier one end up falling?</source>
        <translation>À quelle vitesse finit par tomber la plus lourde&#xa0;?</translation>
    </message>
    <message>
        <source>Twice the weight needs twice the drag. Drag goes as speed squared, so that takes √2 = 1.41 times the speed.</source>
        <translation>À poids double, traînée double. Elle varie comme la vitesse au carré&#xa0;: il faut donc √2 = 1.41 fois la vitesse.</translation>
    </message>
    <message>
        <source>Just as fast as the lighter one</source>
        <translation>Aussi vite que la plus légère</translation>
    </message>
    <message>
        <source>That is so with no air. Here she speeds up until the drag matches her greater weight.</source>
        <translation>C’est vrai sans air. Ici, elle accélère jusqu’à ce que la traînée égale son poids, plus grand.</translation>
    </message>
    <message>
        <source>Twice as fast</source>
        <translation>Deux fois plus vite</translation>
    </message>
    <message>
        <source>Twice the speed would give four times the drag, and she needs only twice as much.</source>
        <translation>Une vitesse double quadruplerait la traînée, et il ne lui en faut que le double.</translation>
    </message>
    <message>
        <source>Faster, but not twice as fast</source>
        <translation>Plus vite, mais pas deux fois</translation>
    </message>
    <message>
        <source>The drag climbs towards the weight. Put the two equal, and you can work out the terminal velocity.</source>
        <translation>La traînée se rapproche du poids. Écris qu’ils sont égaux, et tu peux calculer la vitesse limite.</translation>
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
        <translation>La formule donne la valeur de la vitesse&#xa0;; vy est son opposé. Demander l’effet d’un piqué sur c, et donc sur v.</translation>
    </message>
    <message>
        <source>She is {math.floor(y / 10) * 10} m up, and pulls the cord. The drag is about to become much bigger than her weight.</source>
        <translation>À {math.floor(y / 10) * 10} m du sol, elle tire la poignée. La traînée va devenir bien plus grande que son poids.</translation>
    </message>
    <message>
        <source>On film she seems to shoot upwards, because the person with the camera goes on falling fast.</source>
        <translation>Sur les vidéos, elle semble remonter d’un coup, car la personne qui filme continue de tomber vite.</translation>
    </message>
    <message>
        <source>What does she do as the parachute opens?</source>
        <translation>Que fait-elle quand le parachute s’ouvre&#xa0;?</translation>
    </message>
    <message>
        <source>vy stays below zero, so she never goes up. A resultant force against her motion slows her down.</source>
        <translation>vy reste négatif&#xa0;: elle ne remonte jamais. Une résultante opposée à son mouvement la ralentit.</translation>
    </message>
    <message>
        <source>She goes up, then down again</source>
        <translation>Elle remonte, puis redescend</translation>
    </message>
    <message>
        <source>The resultant force is up, so her acceleration is up. Her velocity is still down.</source>
        <translation>La résultante est vers le haut, donc son accélération aussi. Sa vitesse reste vers le bas.</translation>
    </message>
    <message>
        <source>She keeps falling, but slows down</source>
        <translation>Elle tombe encore, mais ralentit</translation>
    </message>
    <message>
        <source>She stops for a moment</source>
        <translation>Elle s’arrête un instant</translation>
    </message>
    <message>
        <source>As she slows, the drag shrinks. It falls back to her weight before she can stop.</source>
        <translation>Quand elle ralentit, la traînée diminue, et revient à son poids avant tout arrêt.</translation>
    </message>
    <message>
        <source>The parachute is still filling. Soon she will drift down at a steady, much lower speed.</source>
        <translation>Le parachute se gonfle encore. Bientôt, elle descendra à une vitesse constante, bien plus faible.</translation>
    </message>
    <message>
        <source>Put the new c into the formula: 120 times the c gives about an eleventh of the speed.</source>
        <translation>Mettre le nouveau c dans la formule&#xa0;: un c 120 fois plus grand donne environ un onzième de la vitesse.</translation>
    </message>
    <message>
        <source>How big will the drag be then, compared with just before she pulled the cord?</source>
        <translation>Que vaudra alors la traînée, par rapport à juste avant l’ouverture&#xa0;?</translation>
    </message>
    <message>
        <source>It balances the same weight. The parachute just needs far less speed to make that drag: {math.floor(0.5 - 10 * vy) / 10} m/s.</source>
        <translation>Elle compense le même poids. Il faut juste bien moins de vitesse au parachute pour la produire&#xa0;: {math.floor(0.5 - 10 * vy) / 10} m/s.</translation>
    </message>
    <message>
        <source>The same as before</source>
        <translation>Autant qu’avant</translation>
    </message>
    <message>
        <source>More: the parachute is big</source>
        <translation>Plus&#xa0;: le parachute est grand</translation>
    </message>
    <message>
        <source>It is more only while she slows down. A steady speed means balanced forces.</source>
        <translation>Elle n’est plus grande que pendant le freinage. À vitesse constante, les forces se compensent.</translation>
    </message>
    <message>
        <source>Less: she is slow</source>
        <translation>Moins&#xa0;: elle est lente</translation>
    </message>
    <message>
        <source>With less drag than weight, she would speed up again.</source>
        <translation>Avec moins de traînée que de poids, elle accélérerait de nouveau.</translation>
    </message>
    <message>
        <source>At a steady speed her kinetic energy stays the same, but her potential energy still falls. It goes to thermal energy: drag warms the air.</source>
        <translation>À vitesse constante, son énergie cinétique ne change pas, mais son énergie potentielle baisse. Elle devient thermique&#xa0;: la traînée échauffe l’air.</translation>
    </message>
    <message>
        <source>Kinetic energy is ½mv² and potential energy is mgh. Ask where the kinetic curve would end with no air.</source>
        <translation>L’énergie cinétique vaut ½mv² et l’énergie potentielle mgh. Demander où finirait la courbe cinétique sans air.</translation>
    </message>
    <message>
        <source>Ask what the forces are at a steady 4 m/s. A number that suits 80 kg fails for the other skydivers.</source>
        <translation>Demander ce que valent les forces à 4 m/s constants. Un nombre qui convient à 80 kg échoue pour les autres parachutistes.</translation>
    </message>
    <message>
        <source>Sketch and read the velocity graph of a fall through air.</source>
        <translation>Esquisser et lire la courbe de vitesse d’une chute dans l’air.</translation>
    </message>
    <message>
        <source>Tell the direction of an acceleration from the direction of the motion.</source>
        <translation>Distinguer le sens de l’accélération du sens du mouvement.</translation>
    </message>
    <message>
        <source>Use cv² = mg to find a terminal velocity, or the parachute for one.</source>
        <translation>Utiliser cv² = mg pour trouver une vitesse limite, ou le parachute qui la donne.</translation>
    </message>
    <message>
        <source>Acceleration as the slope of a velocity graph.</source>
        <translation>L’accélération comme pente d’une courbe de vitesse.</translation>
    </message>
    <message>
        <source>Resultant force, and a = F/m.</source>
        <translation>La force résultante, et a = F/m.</translation>
    </message>
    <message>
        <source>Squares and square roots.</source>
        <translation>Carrés et racines carrées.</translation>
    </message>
    <message>
        <source>Up is positive, so vy is negative throughout. In the script, air is the drag force; drag and chute are values of c. The air is equally dense at all heights. She is drawn larger than life, and real skydivers open far higher than 300 m. Strictly, she gets ever closer to terminal velocity without reaching it.</source>
        <translation>Le haut est positif, donc vy est toujours négatif. Dans le script, air est la traînée (la force de frottement de l’air)&#xa0;; drag et chute («&#xa0;parachute&#xa0;» en anglais) sont des valeurs de c. L’air a la même densité à toute altitude. Elle est dessinée plus grande que nature, et les vrais parachutistes ouvrent bien au-dessus de 300 m. En toute rigueur, elle tend vers la vitesse limite sans l’atteindre.</translation>
    </message>
    <message>
        <source>Drop a flat sheet of paper and a crumpled one, then watch the jump.</source>
        <translation>Lâcher une feuille à plat et une feuille froissée, puis regarder le saut.</translation>
    </message>
    <message>
        <source>The two forces, the sketch and the balance.</source>
        <translation>Les deux forces, l’esquisse et la compensation.</translation>
    </message>
    <message>
        <source>A heavier skydiver, and the formula.</source>
        <translation>Une parachutiste plus lourde, et la formule.</translation>
    </message>
    <message>
        <source>The parachute, and where the energy goes.</source>
        <translation>Le parachute, et ce que devient l’énergie.</translation>
    </message>
    <message>
        <source>The ramp</source>
        <translation>Le plan incliné</translation>
    </message>
    <message>
        <source>Split a weight into two components with sine and cosine. One pulls the box along, and the other sets the friction.</source>
        <translation>Décompose un poids en deux composantes, avec sinus et cosinus. L’une entraîne la caisse, l’autre fixe le frottement.</translation>
    </message>
    <message>
        <source>{angle}°</source>
        <translation>{angle}°</translation>
    </message>
    <message>
        <source>Along {along} N</source>
        <translation>Parallèle {along} N</translation>
    </message>
    <message>
        <source>Into {normal} N</source>
        <translation>Perpend. {normal} N</translation>
    </message>
    <message>
        <source>Normal {normal} N</source>
        <translation>Réaction {normal} N</translation>
    </message>
    <message>
        <source>Friction {friction} N</source>
        <translation>Frottement {friction} N</translation>
    </message>
    <message>
        <source>Buffer {along} N</source>
        <translation>Butée {along} N</translation>
    </message>
    <message>
        <source>Arrived at {arrival} m/s</source>
        <translation>Arrivée à {arrival} m/s</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>Incliner</translation>
    </message>
    <message>
        <source>Short names for the cosine and the sine, for drawing.</source>
        <translation>Des noms courts pour le cosinus et le sinus, pour le dessin.</translation>
    </message>
    <message>
        <source>The resultant force is {along - friction} N, down the slope. Divided by the mass, it gives the acceleration.</source>
        <translation>La résultante vaut {along - friction} N, vers le bas de la pente. Divisée par la masse, elle donne l’accélération.</translation>
    </message>
    <message>
        <source>The component of the weight along the slope is {along} N.</source>
        <translation>La composante du poids parallèle à la pente vaut {along} N.</translation>
    </message>
    <message>
        <source>The angle between the ramp and the floor, in degrees.</source>
        <translation>L’angle entre le plan et le sol, en degrés.</translation>
    </message>
    <message>
        <source>v² = u² + 2as gives the speed at the moment that the box met the buffer.</source>
        <translation>v² = u² + 2as donne la vitesse à l’instant où la caisse a touché la butée.</translation>
    </message>
    <message>
        <source>The slide is over.</source>
        <translation>La glissade est finie.</translation>
    </message>
    <message>
        <source>Mark the arrival on the timeline.</source>
        <translation>Marque l’arrivée sur la frise.</translation>
    </message>
    <message>
        <source>Stops the box at the buffer.</source>
        <translation>Arrête la caisse à la butée.</translation>
    </message>
    <message>
        <source>The work done against friction over the whole slide.</source>
        <translation>Le travail fourni contre le frottement sur toute la glissade.</translation>
    </message>
    <message>
        <source>The work done against friction is force times distance. It warms the box and the ramp.</source>
        <translation>Le travail fourni contre le frottement vaut force fois distance. Il échauffe la caisse et le plan.</translation>
    </message>
    <message>
        <source>The buffer turns the kinetic energy into thermal energy too.</source>
        <translation>La butée convertit aussi l’énergie cinétique en énergie thermique.</translation>
    </message>
    <message>
        <source>The top and the foot of the ramp, for drawing.</source>
        <translation>Le haut et le pied du plan, pour le dessin.</translation>
    </message>
    <message>
        <source>Is the box still short of the buffer?</source>
        <translation>La caisse est-elle encore avant la butée&#xa0;?</translation>
    </message>
    <message>
        <source>Has the box reached the buffer?</source>
        <translation>La caisse a-t-elle atteint la butée&#xa0;?</translation>
    </message>
    <message>
        <source>How far the box can slide before it meets the buffer, in metres.</source>
        <translation>La distance que la caisse peut parcourir avant la butée, en mètres.</translation>
    </message>
    <message>
        <source>How much too far the last step went.</source>
        <translation>De combien le dernier pas est allé trop loin.</translation>
    </message>
    <message>
        <source>The mass of the box, in kilograms.</source>
        <translation>La masse de la caisse, en kilogrammes.</translation>
    </message>
    <message>
        <source>The coefficient of friction, μ: the most friction there can be for each newton of normal force.</source>
        <translation>Le coefficient de frottement, μ&#xa0;: le frottement maximal par newton de réaction normale.</translation>
    </message>
    <message>
        <source>The other component presses into the ramp. The ramp balances it with a normal force of {normal} N.</source>
        <translation>L’autre composante appuie sur le plan. Il la compense par une réaction normale de {normal} N.</translation>
    </message>
    <message>
        <source>Friction can be up to {mu * normal} N. It is never more than it takes to hold the box.</source>
        <translation>Le frottement peut atteindre {mu * normal} N. Il ne dépasse jamais ce qu’il faut pour retenir la caisse.</translation>
    </message>
    <message>
        <source>Slide for one frame. This is exact, because the acceleration is constant.</source>
        <translation>Glisse pendant une image. C’est exact, car l’accélération est constante.</translation>
    </message>
    <message>
        <source>The box rests against the buffer, which now holds it.</source>
        <translation>La caisse repose contre la butée, qui la retient désormais.</translation>
    </message>
    <message>
        <source>The displacement and the velocity, both down the slope, and the thermal energy made so far.</source>
        <translation>Le déplacement et la vitesse, vers le bas de la pente, et l’énergie thermique déjà produite.</translation>
    </message>
    <message>
        <source>The same angle in radians, which sine and cosine need. 180° is π radians.</source>
        <translation>Le même angle en radians, pour le sinus et le cosinus. 180° font π radians.</translation>
    </message>
    <message>
        <source>The velocity gains {a * dt} m/s.</source>
        <translation>La vitesse gagne {a * dt} m/s.</translation>
    </message>
    <message>
        <source>The weight is {weight} N, straight down.</source>
        <translation>Le poids vaut {weight} N, à la verticale vers le bas.</translation>
    </message>
    <message>
        <source>a = (m g sin θ - F) / m | = ({along} - {friction}) / {mass} = {a}</source>
        <translation>a = (m g sin θ - F) / m | = ({along} - {friction}) / {mass} = {a}</translation>
    </message>
    <message>
        <source>Sine and cosine swapped</source>
        <translation>Sinus et cosinus échangés</translation>
    </message>
    <message>
        <source>Sine and cosine have changed places, so the box shoots off along a level floor.</source>
        <translation>Le sinus et le cosinus sont échangés&#xa0;: la caisse file sur un sol horizontal.</translation>
    </message>
    <message>
        <source>This is wrong. cos 0° is 1, so on a level floor the whole weight pulls sideways.</source>
        <translation>C’est faux. cos 0° vaut 1&#xa0;: sur un sol horizontal, tout le poids tire de côté.</translation>
    </message>
    <message>
        <source>This is wrong. sin 0° is 0, so a level floor does not hold the box up at all.</source>
        <translation>C’est faux. sin 0° vaut 0&#xa0;: un sol horizontal ne soutient pas du tout la caisse.</translation>
    </message>
    <message>
        <source>Friction must cancel half of the pull along the slope. μ mg cos θ = ½ mg sin θ, so μ is half of tan θ.</source>
        <translation>Le frottement doit annuler la moitié de la composante parallèle. μ mg cos θ = ½ mg sin θ, donc μ est la moitié de tan θ.</translation>
    </message>
    <message>
        <source>Sliding friction is mu times the normal force. Replace the 0.2 in mu = 0.2 with a formula that gives, on any slope, half the acceleration of a box with no friction.</source>
        <translation>Le frottement de glissement vaut mu fois la réaction normale. Remplace le 0.2 de mu = 0.2 par une formule qui donne, sur toute pente, la moitié de l’accélération sans frottement.</translation>
    </message>
    <message>
        <source>The acceleration is {seen} m/s². With no friction it would be {smooth}, so it should be {smooth / 2}.</source>
        <translation>L’accélération vaut {seen} m/s². Sans frottement, elle vaudrait {smooth}&#xa0;: elle doit donc valoir {smooth / 2}.</translation>
    </message>
    <message>
        <source>The acceleration is right, but a mu of {mu} would not give it. Change only the line that sets mu.</source>
        <translation>L’accélération est bonne, mais un mu de {mu} ne la donnerait pas. Ne change que la ligne qui fixe mu.</translation>
    </message>
    <message>
        <source>Three forces act on a sliding box: its weight, friction, and the normal force, which is the ramp&apos;s push at right angles to its surface.</source>
        <translation>Trois forces agissent sur une caisse qui glisse&#xa0;: son poids, le frottement et la réaction normale du plan, perpendiculaire à sa surface.</translation>
    </message>
    <message>
        <source>Ask which of the three points down the slope. None does, so what makes the box speed up?</source>
        <translation>Demander laquelle des trois pointe vers le bas de la pente. Aucune&#xa0;: alors, pourquoi la caisse accélère-t-elle&#xa0;?</translation>
    </message>
    <message>
        <source>Weight is a vector, so it splits into two components: along the slope, and into it. They are not extra forces. θ is the ramp&apos;s angle.</source>
        <translation>Le poids est un vecteur à deux composantes&#xa0;: parallèle à la pente, et perpendiculaire. Ce ne sont pas des forces en plus. θ est l’angle du plan.</translation>
    </message>
    <message>
        <source>&quot;along&quot; = m g sin θ | = {weight} * sin {angle}° = {along} &quot;N&quot;</source>
        <translation>&quot;parallèle&quot; = m g sin θ | = {weight} * sin {angle}° = {along} &quot;N&quot;</translation>
    </message>
    <message>
        <source>&quot;into&quot; = m g cos θ | = {weight} * cos {angle}° = {normal} &quot;N&quot;</source>
        <translation>&quot;perpend.&quot; = m g cos θ | = {weight} * cos {angle}° = {normal} &quot;N&quot;</translation>
    </message>
    <message>
        <source>The angle between the weight and the Into arrow is the ramp&apos;s angle. Find the right-angled triangle, whose hypotenuse is the weight.</source>
        <translation>L’angle entre le poids et la flèche «&#xa0;Perpend.&#xa0;» est celui du plan. Faire trouver le triangle rectangle, dont l’hypoténuse est le poids.</translation>
    </message>
    <message>
        <source>The ramp is raised from 30° to {angle}°. At 30°, the normal force was {math.floor(weight * math.cos(math.rad(30)) + 0.5)} N.</source>
        <translation>On relève le plan de 30° à {angle}°. À 30°, la réaction normale valait {math.floor(weight * math.cos(math.rad(30)) + 0.5)} N.</translation>
    </message>
    <message>
        <source>Take it to the extreme: how hard does a box press on a vertical wall that it falls past?</source>
        <translation>Pousser à l’extrême&#xa0;: avec quelle force une caisse appuie-t-elle sur un mur vertical le long duquel elle tombe&#xa0;?</translation>
    </message>
    <message>
        <source>What is the normal force now?</source>
        <translation>Que devient la réaction normale&#xa0;?</translation>
    </message>
    <message>
        <source>Smaller. The normal force balances the component into the ramp, mg cos θ, and the cosine shrinks as the angle grows.</source>
        <translation>Plus petite. Elle compense la composante perpendiculaire au plan, mg cos θ, et le cosinus diminue quand l’angle augmente.</translation>
    </message>
    <message>
        <source>Bigger</source>
        <translation>Plus grande</translation>
    </message>
    <message>
        <source>It is the component along the slope that grows. The one into the slope shrinks.</source>
        <translation>C’est la composante parallèle qui augmente. La perpendiculaire diminue.</translation>
    </message>
    <message>
        <source>The same: the weight has not changed</source>
        <translation>La même&#xa0;: le poids n’a pas changé</translation>
    </message>
    <message>
        <source>The ramp balances only the component into it, and that depends on the angle.</source>
        <translation>Le plan ne compense que la composante perpendiculaire, qui dépend de l’angle.</translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation>Plus petite</translation>
    </message>
    <message>
        <source>Sliding friction is μ times the normal force, where μ (mu) measures grip. The resultant force is the pull along the slope minus the friction.</source>
        <translation>Le frottement de glissement vaut μ fois la réaction normale&#xa0;; μ (mu) mesure l’adhérence. La résultante est la composante parallèle moins le frottement.</translation>
    </message>
    <message>
        <source>Have the class work out the resultant force from the arrows: 9.81 N minus 3.398 N.</source>
        <translation>Faire calculer la résultante d’après les flèches&#xa0;: 9.81 N moins 3.398 N.</translation>
    </message>
    <message>
        <source>Two boxes of the same wood are let go together. The blue one has a mass of {mass} kg. The gold one is only 1 kg, and starts further down.</source>
        <translation>Deux caisses du même bois sont lâchées ensemble. La bleue a une masse de {mass} kg. La dorée ne fait que 1 kg, et part de plus bas.</translation>
    </message>
    <message>
        <source>Collect reasons on both sides: more pull, and more friction. Both are true.</source>
        <translation>Recueillir les arguments des deux camps&#xa0;: plus de force motrice, et plus de frottement. Les deux sont vrais.</translation>
    </message>
    <message>
        <source>What happens to the gap between them?</source>
        <translation>Que devient la distance entre elles&#xa0;?</translation>
    </message>
    <message>
        <source>Every force is three times as big, and so is the mass. Both boxes have the same acceleration.</source>
        <translation>Chaque force est triplée, et la masse aussi. Les deux caisses ont la même accélération.</translation>
    </message>
    <message>
        <source>The mass cancels. Only the angle, μ and g decide the acceleration a, and so the speed v after sliding s = {length} m.</source>
        <translation>La masse se simplifie. Seuls l’angle, μ et g fixent l’accélération a, et donc la vitesse v après s = {length} m.</translation>
    </message>
    <message>
        <source>It shrinks: heavier is faster</source>
        <translation>Elle diminue&#xa0;: la lourde va plus vite</translation>
    </message>
    <message>
        <source>Three times the resultant force has three times the mass to accelerate.</source>
        <translation>Une résultante triple doit accélérer une masse triple.</translation>
    </message>
    <message>
        <source>It grows: heavier has more friction</source>
        <translation>Elle augmente&#xa0;: la lourde frotte plus</translation>
    </message>
    <message>
        <source>It has three times the friction, but also three times the pull along the slope.</source>
        <translation>Son frottement est triple, mais sa composante parallèle à la pente aussi.</translation>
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
        <translation>Essayer μ = 0 avec 0°, puis avec 90°. La formule doit donner 0, puis g.</translation>
    </message>
    <message>
        <source>The box loses potential energy. Some becomes kinetic, and friction turns the rest into thermal energy. The total stays the same.</source>
        <translation>La caisse perd de l’énergie potentielle. Une part devient cinétique, et le frottement rend le reste thermique. Le total ne change pas.</translation>
    </message>
    <message>
        <source>Height is measured from the end of the slide. Ask what the three curves would do with μ = 0.</source>
        <translation>La hauteur est mesurée depuis la fin de la glissade. Demander ce que feraient les trois courbes avec μ = 0.</translation>
    </message>
    <message>
        <source>With a rubber base, μ is {mu} and the box stays put. The pull along the slope is {along} N, and μ times the normal force is {math.floor(10 * mu * normal + 0.5) / 10} N.</source>
        <translation>Sur un patin de caoutchouc, μ vaut {mu} et la caisse tient. La composante parallèle vaut {along} N, et μ fois la réaction normale {math.floor(10 * mu * normal + 0.5) / 10} N.</translation>
    </message>
    <message>
        <source>Ask what would happen to a box at rest if friction were bigger than the pull.</source>
        <translation>Demander ce qui arriverait à une caisse immobile si le frottement dépassait la composante parallèle.</translation>
    </message>
    <message>
        <source>How big is the friction?</source>
        <translation>Que vaut le frottement&#xa0;?</translation>
    </message>
    <message>
        <source>Friction is just enough to balance the pull. μ times the normal force is its limit.</source>
        <translation>Le frottement compense juste la composante parallèle. μ fois la réaction est sa limite.</translation>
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
        <translation>Ce n’est que son maximum. Un tel frottement ferait remonter la caisse.</translation>
    </message>
    <message>
        <source>0 N: nothing is sliding</source>
        <translation>0 N&#xa0;: rien ne glisse</translation>
    </message>
    <message>
        <source>With no friction, the pull along the slope would make the box slide.</source>
        <translation>Sans frottement, la composante parallèle ferait glisser la caisse.</translation>
    </message>
    <message>
        <source>The box stays put while the limit of friction is at least the pull. At {angle}°, a μ of {mu} is only just enough.</source>
        <translation>La caisse tient tant que le frottement maximal atteint la composante parallèle. À {angle}°, un μ de {mu} suffit tout juste.</translation>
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
        <translation>Diviser par mg cos θ&#xa0;: sinus sur cosinus donne la tangente. Puis monter un peu l’anneau. Incliner jusqu’au glissement est une vraie méthode de mesure de μ.</translation>
    </message>
    <message>
        <source>Swap sine and cosine, and a box shoots off along a level floor. To check which is which, try 0°: the pull along the floor must be zero.</source>
        <translation>Échange sinus et cosinus, et la caisse file sur un sol plat. Pour ne pas les confondre, essaie 0°&#xa0;: la composante parallèle doit être nulle.</translation>
    </message>
    <message>
        <source>Ask why a test at 45° would miss this mistake.</source>
        <translation>Demander pourquoi un test à 45° manquerait cette erreur.</translation>
    </message>
    <message>
        <source>Find the normal force, the friction and the acceleration.</source>
        <translation>Trouver la réaction normale, le frottement et l’accélération.</translation>
    </message>
    <message>
        <source>Explain why the mass makes no difference to the slide.</source>
        <translation>Expliquer pourquoi la masse ne change rien à la glissade.</translation>
    </message>
    <message>
        <source>Say when a box stays put, and how big the friction is then.</source>
        <translation>Dire quand une caisse reste immobile, et ce que vaut alors le frottement.</translation>
    </message>
    <message>
        <source>v² = 2as, from rest.</source>
        <translation>v² = 2as, départ arrêté.</translation>
    </message>
    <message>
        <source>Sine, cosine and tangent in a right-angled triangle.</source>
        <translation>Sinus, cosinus et tangente dans un triangle rectangle.</translation>
    </message>
    <message>
        <source>s and v are measured down the slope, and the box always starts at rest. One μ serves for both sticking and sliding; real surfaces grip a little better before they slip. There is no air resistance, and the box neither rolls nor topples. The grey arrows are the weight&apos;s components, so never add them to the weight.</source>
        <translation>s et v sont mesurés vers le bas de la pente, et la caisse part toujours du repos. Un même μ sert à l’adhérence et au glissement&#xa0;; les vraies surfaces adhèrent un peu mieux avant de glisser. Il n’y a pas de résistance de l’air, et la caisse ne roule ni ne bascule. Les flèches grises sont les composantes du poids&#xa0;: ne jamais les ajouter au poids.</translation>
    </message>
    <message>
        <source>Tilt a book until a coin slides, then name the forces.</source>
        <translation>Incliner un livre jusqu’à ce qu’une pièce glisse, puis nommer les forces.</translation>
    </message>
    <message>
        <source>The components, the normal force and friction.</source>
        <translation>Les composantes, la réaction normale et le frottement.</translation>
    </message>
    <message>
        <source>The race, the formula and the energy.</source>
        <translation>La course, la formule et l’énergie.</translation>
    </message>
    <message>
        <source>When the box stays put, and the check at 0°.</source>
        <translation>Quand la caisse reste immobile, et la vérification à 0°.</translation>
    </message>
    <message>
        <source>Colliding carts</source>
        <translation>Choc de chariots</translation>
    </message>
    <message>
        <source>In a collision, two carts get equal and opposite impulses. The total momentum never changes, though kinetic energy may.</source>
        <translation>Dans un choc, deux chariots reçoivent des impulsions opposées. La quantité de mouvement totale se conserve, mais pas toujours l’énergie cinétique.</translation>
    </message>
    <message>
        <source>Contact time t = 1/{1 / dt} s</source>
        <translation>Durée de contact t = 1/{1 / dt} s</translation>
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
        <translation>Chariot 1</translation>
    </message>
    <message>
        <source>Cart 2</source>
        <translation>Chariot 2</translation>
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
        <translation>Qté de mvt {m1 * v1 + m2 * v2} kg·m/s</translation>
    </message>
    <message>
        <source>The impulse is {J} N s. The 1 stops the carts closing, and the e pushes them apart again.</source>
        <translation>L’impulsion vaut {J} N·s. Le 1 arrête le rapprochement des chariots, et le e les écarte de nouveau.</translation>
    </message>
    <message>
        <source>There has been no impulse and no force yet.</source>
        <translation>Il n’y a encore eu ni impulsion ni force.</translation>
    </message>
    <message>
        <source>The carts push each other.</source>
        <translation>Les chariots se poussent l’un l’autre.</translation>
    </message>
    <message>
        <source>The coefficient of restitution: the speed of parting divided by the speed of approach. At 0, the carts stay together.</source>
        <translation>Le coefficient de restitution&#xa0;: la vitesse d’éloignement divisée par la vitesse d’approche. À 0, les chariots restent ensemble.</translation>
    </message>
    <message>
        <source>Mark the hit on the timeline.</source>
        <translation>Marque le choc sur la frise.</translation>
    </message>
    <message>
        <source>Changes both velocities at the moment of the hit.</source>
        <translation>Change les deux vitesses à l’instant du choc.</translation>
    </message>
    <message>
        <source>Heavier carts need a bigger impulse. This much takes 1 m/s off the speed of approach.</source>
        <translation>Des chariots plus lourds demandent plus d’impulsion. Celle-ci retire 1 m/s à la vitesse d’approche.</translation>
    </message>
    <message>
        <source>Moves both carts for this many seconds.</source>
        <translation>Fait avancer les deux chariots pendant ce nombre de secondes.</translation>
    </message>
    <message>
        <source>The length of a cart. They touch when their middles are this far apart.</source>
        <translation>La longueur d’un chariot. Ils se touchent quand leurs centres sont à cette distance.</translation>
    </message>
    <message>
        <source>The speed of approach: how fast the gap is shrinking.</source>
        <translation>La vitesse d’approche&#xa0;: le rythme auquel l’écart diminue.</translation>
    </message>
    <message>
        <source>The distance from the front of cart 1 to the back of cart 2.</source>
        <translation>La distance entre l’avant du chariot 1 et l’arrière du chariot 2.</translation>
    </message>
    <message>
        <source>The time until the carts touch.</source>
        <translation>La durée avant que les chariots se touchent.</translation>
    </message>
    <message>
        <source>The mass of cart 1, in kilograms.</source>
        <translation>La masse du chariot 1, en kilogrammes.</translation>
    </message>
    <message>
        <source>The mass of cart 2, in kilograms.</source>
        <translation>La masse du chariot 2, en kilogrammes.</translation>
    </message>
    <message>
        <source>The carts push each other only during a hit.</source>
        <translation>Les chariots ne se poussent que pendant un choc.</translation>
    </message>
    <message>
        <source>Roll for the rest of the frame, at the new velocities.</source>
        <translation>Roule pendant le reste de l’image, aux nouvelles vitesses.</translation>
    </message>
    <message>
        <source>There is no hit, so roll for the whole frame.</source>
        <translation>Pas de choc&#xa0;: roule pendant toute l’image.</translation>
    </message>
    <message>
        <source>Roll until they touch.</source>
        <translation>Roule jusqu’au contact.</translation>
    </message>
    <message>
        <source>The velocity of cart 1, in metres a second. Positive is to the right.</source>
        <translation>La vitesse du chariot 1, en mètres par seconde. Positive vers la droite.</translation>
    </message>
    <message>
        <source>Cart 1 is pushed to the left. Its velocity changes by {-J / m1} m/s.</source>
        <translation>Le chariot 1 est poussé à gauche. Sa vitesse varie de {-J / m1} m/s.</translation>
    </message>
    <message>
        <source>The velocity of cart 2, in metres a second. Positive is to the right.</source>
        <translation>La vitesse du chariot 2, en mètres par seconde. Positive vers la droite.</translation>
    </message>
    <message>
        <source>Cart 2 gets an impulse of the same size, to the right. Its velocity changes by {J / m2} m/s.</source>
        <translation>Le chariot 2 reçoit une impulsion de même valeur, vers la droite. Sa vitesse varie de {J / m2} m/s.</translation>
    </message>
    <message>
        <source>Force is impulse over contact time: {push} N. The arrows show this average over one frame.</source>
        <translation>Force = impulsion / durée de contact : {push} N. Les flèches montrent cette moyenne sur une image.</translation>
    </message>
    <message>
        <source>There is no friction, so cart 1 keeps its velocity.</source>
        <translation>Sans frottement, le chariot 1 garde sa vitesse.</translation>
    </message>
    <message>
        <source>Where the middle of each cart starts, in metres.</source>
        <translation>Le départ du centre de chaque chariot, en mètres.</translation>
    </message>
    <message>
        <source>Cart 2 keeps its velocity too.</source>
        <translation>Le chariot 2 garde aussi sa vitesse.</translation>
    </message>
    <message>
        <source>p = m_1 v_1 + m_2 v_2 | = {m1} * {v1} + {m2} * {v2} = {m1 * v1 + m2 * v2}</source>
        <translation>p = m_1 v_1 + m_2 v_2 | = {m1} * {v1} + {m2} * {v2} = {m1 * v1 + m2 * v2}</translation>
    </message>
    <message>
        <source>If cart 1 stops, cart 2 leaves at e × v1 with all the momentum. So m2 × e × v1 = m1 × v1, and m2 is m1 / e.</source>
        <translation>Si le chariot 1 s’arrête, le 2 part à e × v1 avec toute la quantité de mouvement. Donc m2 × e × v1 = m1 × v1, et m2 vaut m1 / e.</translation>
    </message>
    <message>
        <source>The carts part at e times their speed of approach. Write a formula for m2, so that the hit stops cart 1 dead, for any m1 and any e above 0.</source>
        <translation>Les chariots s’éloignent à e fois leur vitesse d’approche. Écris une formule de m2 pour que le choc arrête net le chariot 1, pour tout m1 et tout e &gt; 0.</translation>
    </message>
    <message>
        <source>Cart 1 hits {m2} kg and ends at {v1} m/s. It should end at 0.</source>
        <translation>Le chariot 1 heurte {m2} kg et finit à {v1} m/s. Il doit finir à 0.</translation>
    </message>
    <message>
        <source>The total momentum went from {start.m1 * start.v1} to {m1 * v1 + m2 * v2} kg m/s. A collision cannot change it.</source>
        <translation>La quantité de mouvement totale est passée de {start.m1 * start.v1} à {m1 * v1 + m2 * v2} kg·m/s. Un choc ne peut pas la changer.</translation>
    </message>
    <message>
        <source>The carts part at {v2 - v1} m/s, and e says that it should be {start.e * start.v1}. Change only the line that sets m2.</source>
        <translation>Les chariots s’éloignent à {v2 - v1} m/s, alors que e impose {start.e * start.v1}. Ne change que la ligne qui fixe m2.</translation>
    </message>
    <message>
        <source>Momentum is mass times velocity. Cart 1 has {m1} kg × {v1} m/s = {m1 * v1} kg m/s. Cart 2 is at rest, so it has none.</source>
        <translation>La quantité de mouvement est masse × vitesse. Le chariot 1 a {m1} kg × {v1} m/s = {m1 * v1} kg·m/s. Le 2, immobile, n’en a pas.</translation>
    </message>
    <message>
        <source>The track is level and has no friction. Ask which is harder to stop: 2 kg at 3 m/s, or 1 kg at 5 m/s.</source>
        <translation>La piste est horizontale et sans frottement. Demander ce qui est le plus dur à arrêter&#xa0;: 2 kg à 3 m/s, ou 1 kg à 5 m/s.</translation>
    </message>
    <message>
        <source>The heavy, moving cart is about to hit the light, still one.</source>
        <translation>Le chariot lourd, lancé, va heurter le léger, immobile.</translation>
    </message>
    <message>
        <source>Most choose cart 1. The arrows show the average force over the frame of the hit.</source>
        <translation>La plupart choisissent le chariot 1. Les flèches montrent la force moyenne sur l’image du choc.</translation>
    </message>
    <message>
        <source>During the hit, which cart pushes harder on the other?</source>
        <translation>Pendant le choc, lequel pousse l’autre le plus fort&#xa0;?</translation>
    </message>
    <message>
        <source>The forces are equal and opposite, whatever the masses and speeds. This is Newton&apos;s third law.</source>
        <translation>Les forces sont opposées et de même valeur, pour toutes masses et vitesses&#xa0;: troisième loi de Newton.</translation>
    </message>
    <message>
        <source>The force F times the contact time t is the impulse, J. Each cart gets {J} N s, in opposite directions. The lighter cart&apos;s velocity changes more.</source>
        <translation>La force F fois la durée de contact t, c’est l’impulsion J. Chaque chariot reçoit {J} N·s, en sens opposés. Le plus léger change plus de vitesse.</translation>
    </message>
    <message>
        <source>Cart 1 goes from 3 to 1 m/s, and cart 2 from 0 to 4. The model takes one frame as the contact time. This J is not the J for joules.</source>
        <translation>Le chariot 1 passe de 3 à 1 m/s, et le 2 de 0 à 4. Le modèle prend une image comme durée de contact. Ce J n’est pas celui des joules.</translation>
    </message>
    <message>
        <source>J = F t | = {push} * 1 / {1 / dt} = {J} &quot;N s&quot;</source>
        <translation>J = F t | = {push} * 1 / {1 / dt} = {J} &quot;N s&quot;</translation>
    </message>
    <message>
        <source>Cart 2 gains the {J} kg m/s that cart 1 loses, so momentum is conserved. m is a cart&apos;s mass, u its velocity before the hit, and v after it.</source>
        <translation>Le chariot 2 gagne les {J} kg·m/s que perd le 1 : la quantité de mouvement se conserve. m est la masse, u la vitesse avant le choc, v après.</translation>
    </message>
    <message>
        <source>An impulse is a change of momentum: one N s is one kg m/s. Add the two lower lines before the hit and after it.</source>
        <translation>Une impulsion est une variation de quantité de mouvement : 1 N·s vaut 1 kg·m/s. Additionner les deux courbes du bas avant et après le choc.</translation>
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
        <translation>Les chariots ont maintenant des bouts collants, et rouleront ensemble.</translation>
    </message>
    <message>
        <source>Cart 1: it is heavier and faster</source>
        <translation>Le 1&#xa0;: plus lourd et plus rapide</translation>
    </message>
    <message>
        <source>Cart 2&apos;s velocity changes more because it has less mass, not because it gets more force.</source>
        <translation>La vitesse du chariot 2 change plus parce qu’il a moins de masse, pas parce qu’il subit plus de force.</translation>
    </message>
    <message>
        <source>Cart 2: it is in the way</source>
        <translation>Le 2&#xa0;: il barre le passage</translation>
    </message>
    <message>
        <source>Cart 2 does push back, but exactly as hard as it is pushed.</source>
        <translation>Le chariot 2 repousse bien, mais exactement aussi fort qu’il est poussé.</translation>
    </message>
    <message>
        <source>Both push equally hard</source>
        <translation>Les deux poussent autant</translation>
    </message>
    <message>
        <source>e is the coefficient of restitution. Here it is 1: they approach at 3 m/s, and part at 4 − 1 = 3 m/s.</source>
        <translation>e est le coefficient de restitution. Ici, il vaut 1&#xa0;: ils s’approchent à 3 m/s, et s’éloignent à 4 − 1 = 3 m/s.</translation>
    </message>
    <message>
        <source>e = (v_2 - v_1) / (u_1 - u_2) | = ({v2} - {v1}) / ({start.v1} - {start.v2}) = {e}</source>
        <translation>e = (v_2 - v_1) / (u_1 - u_2) | = ({v2} - {v1}) / ({start.v1} - {start.v2}) = {e}</translation>
    </message>
    <message>
        <source>Ask what stays the same, and how much mass has to share it.</source>
        <translation>Demander ce qui se conserve, et quelle masse doit se le partager.</translation>
    </message>
    <message>
        <source>How fast will they move after the hit?</source>
        <translation>À quelle vitesse iront-ils après le choc&#xa0;?</translation>
    </message>
    <message>
        <source>The same {m1 * start.v1} kg m/s is now carried by {m1 + m2} kg, so the velocity is {v1} m/s.</source>
        <translation>Les mêmes {m1 * start.v1} kg·m/s sont maintenant portés par {m1 + m2} kg&#xa0;: la vitesse vaut {v1} m/s.</translation>
    </message>
    <message>
        <source>{v1 / 2} m/s: half as fast</source>
        <translation>{v1 / 2} m/s&#xa0;: la moitié</translation>
    </message>
    <message>
        <source>That is so only for equal masses. It is the momentum that they share.</source>
        <translation>Ce n’est vrai qu’à masses égales. C’est la quantité de mouvement qu’ils partagent.</translation>
    </message>
    <message>
        <source>{m1 * v1 / (m1 + m2)} m/s: two thirds as fast</source>
        <translation>{m1 * v1 / (m1 + m2)} m/s&#xa0;: les deux tiers</translation>
    </message>
    <message>
        <source>{v1} m/s: just as fast</source>
        <translation>{v1} m/s&#xa0;: aussi vite</translation>
    </message>
    <message>
        <source>Cart 2 pushes back on cart 1, so cart 1 must slow down.</source>
        <translation>Le chariot 2 repousse le 1, qui doit donc ralentir.</translation>
    </message>
    <message>
        <source>The same sticky hit. Kinetic energy is ½mv², so the carts start with {m1 * v1^2 / 2} J between them.</source>
        <translation>Le même choc mou. L’énergie cinétique vaut ½mv²&#xa0;: au départ, les chariots ont {m1 * v1^2 / 2} J à eux deux.</translation>
    </message>
    <message>
        <source>Energy is conserved too, but it does not have to stay kinetic. A hit that keeps all of it kinetic is called elastic.</source>
        <translation>L’énergie se conserve aussi, mais pas forcément sous forme cinétique. Un choc qui conserve l’énergie cinétique est dit élastique.</translation>
    </message>
    <message>
        <source>What happens to the total kinetic energy?</source>
        <translation>Que devient l’énergie cinétique totale&#xa0;?</translation>
    </message>
    <message>
        <source>It falls to {(m1 * v1^2 + m2 * v2^2) / 2} J. The other {(m1 * start.v1^2 - m1 * v1^2 - m2 * v2^2) / 2} J has warmed the carts and made a sound.</source>
        <translation>Elle tombe à {(m1 * v1^2 + m2 * v2^2) / 2} J. Les {(m1 * start.v1^2 - m1 * v1^2 - m2 * v2^2) / 2} J restants ont échauffé les chariots et fait du bruit.</translation>
    </message>
    <message>
        <source>It falls</source>
        <translation>Elle baisse</translation>
    </message>
    <message>
        <source>It stays the same, like momentum</source>
        <translation>Constante, comme la qté de mouvement</translation>
    </message>
    <message>
        <source>Only in a perfect bounce. Energy can leave the motion, but momentum cannot.</source>
        <translation>Seulement si le rebond est parfait. L’énergie peut quitter le mouvement, mais pas la quantité de mouvement.</translation>
    </message>
    <message>
        <source>It rises: more mass is moving</source>
        <translation>Elle monte&#xa0;: plus de masse bouge</translation>
    </message>
    <message>
        <source>More mass moves, but more slowly, and the speed is squared.</source>
        <translation>Plus de masse bouge, mais moins vite, et la vitesse est au carré.</translation>
    </message>
    <message>
        <source>The sticky carts now meet head on. Cart 1 has twice the mass, and cart 2 has twice the speed.</source>
        <translation>Les chariots collants se heurtent de face. Le 1 a une masse double, et le 2 va deux fois plus vite.</translation>
    </message>
    <message>
        <source>Afterwards, ask whether momentum has vanished. Write each cart&apos;s momentum with its sign.</source>
        <translation>Demander ensuite si la quantité de mouvement a disparu. Écrire celle de chaque chariot avec son signe.</translation>
    </message>
    <message>
        <source>Which way do they move after the hit?</source>
        <translation>Dans quel sens vont-ils après le choc&#xa0;?</translation>
    </message>
    <message>
        <source>Momentum is a vector, so its direction counts. {m1 * start.v1} and {m2 * start.v2} kg m/s add up to zero, before the hit and after it.</source>
        <translation>La quantité de mouvement est un vecteur&#xa0;: son sens compte. {m1 * start.v1} et {m2 * start.v2} kg·m/s font zéro, avant le choc comme après.</translation>
    </message>
    <message>
        <source>Back to the first hit. Its bounciness, e, is the speed of parting over the speed of approach. It is 1 for a perfect bounce, and 0 for sticky carts.</source>
        <translation>Retour au premier choc. Son rebond, e, est la vitesse d’éloignement sur la vitesse d’approche : 1 s’il est parfait, 0 si les chariots collent.</translation>
    </message>
    <message>
        <source>Right: the heavier cart wins</source>
        <translation>À droite&#xa0;: le plus lourd gagne</translation>
    </message>
    <message>
        <source>Mass alone does not decide it. Compare mass times velocity.</source>
        <translation>La masse seule ne décide pas. Compare masse fois vitesse.</translation>
    </message>
    <message>
        <source>Left: the faster cart wins</source>
        <translation>À gauche&#xa0;: le plus rapide gagne</translation>
    </message>
    <message>
        <source>Cart 2 has more speed and more kinetic energy, but its momentum is no bigger.</source>
        <translation>Le 2 a plus de vitesse et d’énergie cinétique, mais pas plus de quantité de mouvement.</translation>
    </message>
    <message>
        <source>Neither: they stop</source>
        <translation>Aucun&#xa0;: ils s’arrêtent</translation>
    </message>
    <message>
        <source>Change e and the masses. Can any hit change the total momentum? Which hits keep all the kinetic energy?</source>
        <translation>Varie e et les masses. Un choc change-t-il la quantité de mouvement totale&#xa0;? Lesquels gardent l’énergie cinétique&#xa0;?</translation>
    </message>
    <message>
        <source>No hit changes the momentum, and only e = 1 keeps the kinetic energy. Ask too for a hit that sends cart 1 backwards.</source>
        <translation>Aucun choc ne change la quantité de mouvement, et seul e = 1 conserve l’énergie cinétique. Demander aussi un choc qui fait reculer le chariot 1.</translation>
    </message>
    <message>
        <source>If cart 1 stops, how fast must cart 2 leave? Then use momentum. Those who are stuck can find m2 by trial for two values of e.</source>
        <translation>Si le chariot 1 s’arrête, à quelle vitesse le 2 doit-il partir&#xa0;? Utiliser ensuite la quantité de mouvement. Ceux qui bloquent peuvent trouver m2 par essais pour deux valeurs de e.</translation>
    </message>
    <message>
        <source>Use momentum, with its sign, to predict the result of a collision.</source>
        <translation>Utiliser la quantité de mouvement, avec son signe, pour prévoir le résultat d’un choc.</translation>
    </message>
    <message>
        <source>Force, mass and acceleration.</source>
        <translation>Force, masse et accélération.</translation>
    </message>
    <message>
        <source>Velocity as a number with a sign.</source>
        <translation>La vitesse comme nombre relatif.</translation>
    </message>
    <message>
        <source>The track is level and endless, with no friction. Each cart&apos;s weight is balanced by the track, so neither force is drawn. The hit takes no time in the script; the arrows show its impulse as an average force over one frame. The equal and opposite forces act on different carts, which is why they do not cancel. The bar shows the total momentum, and each mass includes the cart and its load.</source>
        <translation>La piste est horizontale, sans fin et sans frottement. Le poids de chaque chariot est compensé par la piste&#xa0;: aucune de ces deux forces n’est dessinée. Dans le script, le choc est instantané&#xa0;; les flèches montrent son impulsion comme une force moyenne sur une image. Les forces opposées s’exercent sur des chariots différents&#xa0;: c’est pourquoi elles ne se compensent pas. La barre montre la quantité de mouvement totale, et chaque masse comprend le chariot et sa charge.</translation>
    </message>
    <message>
        <source>Momentum, and the vote on which cart pushes harder.</source>
        <translation>La quantité de mouvement, et le vote sur le chariot qui pousse le plus fort.</translation>
    </message>
    <message>
        <source>Impulse, and the conservation of momentum.</source>
        <translation>L’impulsion, et la conservation de la quantité de mouvement.</translation>
    </message>
    <message>
        <source>Sticky carts, kinetic energy and the head-on hit.</source>
        <translation>Chariots collants, énergie cinétique et choc frontal.</translation>
    </message>
    <message>
        <source>Define e, then explore with the sliders.</source>
        <translation>Définir e, puis explorer avec les curseurs.</translation>
    </message>
    <message>
        <source>Billiards</source>
        <translation>Le billard</translation>
    </message>
    <message>
        <source>Balls push each other along the line of their centres. Along that line, they collide just as two carts do.</source>
        <translation>Les billes se poussent selon la ligne des centres. Sur cette ligne, leur choc est celui de deux chariots.</translation>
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
        <translation>Tire en arrière</translation>
    </message>
    <message>
        <source>Kinetic energy {cue.m * (cue.vx^2 + cue.vy^2) / 2 + orange.m * (orange.vx^2 + orange.vy^2) / 2 + pink.m * (pink.vx^2 + pink.vy^2) / 2} J</source>
        <translation>Énergie cinétique {cue.m * (cue.vx^2 + cue.vy^2) / 2 + orange.m * (orange.vx^2 + orange.vy^2) / 2 + pink.m * (pink.vx^2 + pink.vy^2) / 2} J</translation>
    </message>
    <message>
        <source>Cue ball</source>
        <translation>Blanche</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rose</translation>
    </message>
    <message>
        <source>Momentum, x</source>
        <translation>Qté de mvt, x</translation>
    </message>
    <message>
        <source>Momentum, y</source>
        <translation>Qté de mvt, y</translation>
    </message>
    <message>
        <source>The direction of the shot, in degrees anticlockwise from the x axis.</source>
        <translation>La direction du coup, en degrés depuis l’axe des x, dans le sens antihoraire.</translation>
    </message>
    <message>
        <source>Makes two balls push each other. They must be touching and closing.</source>
        <translation>Fait se repousser deux billes. Elles doivent se toucher et se rapprocher.</translation>
    </message>
    <message>
        <source>The vector from one ball&apos;s centre to the other&apos;s.</source>
        <translation>Le vecteur du centre d’une bille à celui de l’autre.</translation>
    </message>
    <message>
        <source>The distance between the centres, by Pythagoras. It is the vector&apos;s magnitude.</source>
        <translation>La distance entre les centres, par Pythagore. C’est la norme du vecteur.</translation>
    </message>
    <message>
        <source>Nothing has pushed this ball yet in this frame.</source>
        <translation>Rien n’a encore poussé cette bille dans cette image.</translation>
    </message>
    <message>
        <source>Impulse divided by time is the average force over this frame. The thick arrow shows it.</source>
        <translation>L’impulsion divisée par la durée est la force moyenne sur cette image. La flèche épaisse la montre.</translation>
    </message>
    <message>
        <source>The time until this ball meets the left or the right cushion.</source>
        <translation>La durée avant que cette bille touche la bande gauche ou droite.</translation>
    </message>
    <message>
        <source>The time until it meets the top or the bottom cushion.</source>
        <translation>La durée avant qu’elle touche la bande du haut ou du bas.</translation>
    </message>
    <message>
        <source>Impulse divided by mass is the change of velocity.</source>
        <translation>L’impulsion divisée par la masse est la variation de vitesse.</translation>
    </message>
    <message>
        <source>There is no friction, so the ball keeps its velocity between hits.</source>
        <translation>Sans frottement, la bille garde sa vitesse entre deux chocs.</translation>
    </message>
    <message>
        <source>A list of all three, so that one rule can serve them all.</source>
        <translation>La liste des trois billes, pour qu’une seule règle serve à toutes.</translation>
    </message>
    <message>
        <source>Let this pair collide, if they touch.</source>
        <translation>Fait se heurter ces deux billes, si elles se touchent.</translation>
    </message>
    <message>
        <source>The cue ball is the one that is struck. A ball has a place, a mass and a velocity.</source>
        <translation>La blanche est celle qu’on frappe. Une bille a une position, une masse et une vitesse.</translation>
    </message>
    <message>
        <source>The cosine gives the x component of the shot&apos;s velocity.</source>
        <translation>Le cosinus donne la composante x de la vitesse du coup.</translation>
    </message>
    <message>
        <source>The sine gives its y component.</source>
        <translation>Le sinus donne sa composante y.</translation>
    </message>
    <message>
        <source>Reverse vx, if the ball has reached the left or the right cushion.</source>
        <translation>Inverse vx, si la bille a atteint la bande gauche ou droite.</translation>
    </message>
    <message>
        <source>Reverse vy, if it has reached the top or the bottom cushion.</source>
        <translation>Inverse vy, si elle a atteint la bande du haut ou du bas.</translation>
    </message>
    <message>
        <source>The coefficient of restitution between balls. At 1, a hit loses no kinetic energy.</source>
        <translation>Le coefficient de restitution entre billes. À 1, un choc ne perd pas d’énergie cinétique.</translation>
    </message>
    <message>
        <source>Mark the bounce on the timeline.</source>
        <translation>Marque le rebond sur la frise.</translation>
    </message>
    <message>
        <source>Take each ball in turn.</source>
        <translation>Prend chaque bille tour à tour.</translation>
    </message>
    <message>
        <source>Take each ball with the next one: 1 and 2, 2 and 3, then 3 and 1. That is every pair.</source>
        <translation>Prend chaque bille avec la suivante&#xa0;: 1 et 2, 2 et 3, puis 3 et 1. Cela fait toutes les paires.</translation>
    </message>
    <message>
        <source>Gives a ball an impulse with these two components.</source>
        <translation>Donne à une bille une impulsion ayant ces deux composantes.</translation>
    </message>
    <message>
        <source>Moves all the balls for the time that is left, from one hit to the next.</source>
        <translation>Fait avancer toutes les billes pendant le temps restant, de choc en choc.</translation>
    </message>
    <message>
        <source>Works out the time until two centres are two radii apart. That means solving a quadratic equation.</source>
        <translation>Calcule la durée avant que deux centres soient à deux rayons l’un de l’autre. C’est une équation du second degré.</translation>
    </message>
    <message>
        <source>Works out the time until a ball meets a cushion, on one axis.</source>
        <translation>Calcule la durée avant qu’une bille touche une bande, sur un axe.</translation>
    </message>
    <message>
        <source>Remember the line of centres, for drawing.</source>
        <translation>Retient la ligne des centres, pour le dessin.</translation>
    </message>
    <message>
        <source>Balls that are parting, or will miss, are safe for the whole frame.</source>
        <translation>Des billes qui s’éloignent, ou vont se manquer, ne risquent rien de toute l’image.</translation>
    </message>
    <message>
        <source>If a hit cut the time short, roll on for the rest of it.</source>
        <translation>Si un choc a écourté la durée, roule pendant le reste.</translation>
    </message>
    <message>
        <source>Balls that are not closing do not push each other.</source>
        <translation>Des billes qui ne se rapprochent pas ne se poussent pas.</translation>
    </message>
    <message>
        <source>The impulse is {J} N s. It is just enough to make the balls part at e times their speed of approach.</source>
        <translation>L’impulsion vaut {J} N·s. Elle suffit juste à éloigner les billes à e fois leur vitesse d’approche.</translation>
    </message>
    <message>
        <source>A ball that is not moving on this axis is safe for longer than the frame.</source>
        <translation>Une bille immobile sur cet axe ne risque rien pendant plus d’une image.</translation>
    </message>
    <message>
        <source>Make p the distance from the ball&apos;s centre to the cushion ahead.</source>
        <translation>Met dans p la distance du centre de la bille à la bande devant elle.</translation>
    </message>
    <message>
        <source>With time still to wait, the ball has not reached the cushion.</source>
        <translation>S’il reste du temps à attendre, la bille n’a pas atteint la bande.</translation>
    </message>
    <message>
        <source>One ball is pushed back along the line of centres.</source>
        <translation>Une bille est repoussée selon la ligne des centres.</translation>
    </message>
    <message>
        <source>This impulse reverses one component of the velocity, and leaves the speed the same.</source>
        <translation>Cette impulsion inverse une composante de la vitesse, sans changer la valeur de la vitesse.</translation>
    </message>
    <message>
        <source>The other gets an equal and opposite impulse.</source>
        <translation>L’autre reçoit l’impulsion opposée, de même valeur.</translation>
    </message>
    <message>
        <source>This is zero when they touch.</source>
        <translation>Ceci est nul quand elles se touchent.</translation>
    </message>
    <message>
        <source>A vector of length 1 along the line of centres.</source>
        <translation>Un vecteur de longueur 1 selon la ligne des centres.</translation>
    </message>
    <message>
        <source>The speed of approach along the line of centres. Only the components along that line count.</source>
        <translation>La vitesse d’approche sur la ligne des centres. Seules comptent les composantes sur cette ligne.</translation>
    </message>
    <message>
        <source>This is positive while the balls are closing.</source>
        <translation>Ceci est positif tant que les billes se rapprochent.</translation>
    </message>
    <message>
        <source>This is negative if they will miss each other.</source>
        <translation>Ceci est négatif si elles vont se manquer.</translation>
    </message>
    <message>
        <source>If nothing is hit, the balls roll for all of that time.</source>
        <translation>Sans choc, les billes roulent pendant toute cette durée.</translation>
    </message>
    <message>
        <source>The velocity of one ball as seen from the other.</source>
        <translation>La vitesse d’une bille vue depuis l’autre.</translation>
    </message>
    <message>
        <source>The mass of the cue ball, and of each other ball, in kilograms.</source>
        <translation>La masse de la blanche, et celle de chaque autre bille, en kilogrammes.</translation>
    </message>
    <message>
        <source>The orange ball.</source>
        <translation>La bille orange.</translation>
    </message>
    <message>
        <source>The pink ball.</source>
        <translation>La bille rose.</translation>
    </message>
    <message>
        <source>The earlier of the equation&apos;s two solutions: the moment that they first touch.</source>
        <translation>La plus petite des deux solutions de l’équation&#xa0;: l’instant du premier contact.</translation>
    </message>
    <message>
        <source>The gap divided by the speed is the time.</source>
        <translation>L’écart divisé par la vitesse donne la durée.</translation>
    </message>
    <message>
        <source>Roll for one whole frame.</source>
        <translation>Roule pendant une image entière.</translation>
    </message>
    <message>
        <source>The speed of the cue ball after it is struck, in metres a second.</source>
        <translation>La valeur de la vitesse de la blanche après le coup, en mètres par seconde.</translation>
    </message>
    <message>
        <source>Cut the time short if this ball meets a cushion or the next ball.</source>
        <translation>Écourte la durée si cette bille touche une bande ou la bille suivante.</translation>
    </message>
    <message>
        <source>The size of the table, seen from above, and the radius of a ball, in metres.</source>
        <translation>La taille de la table, vue de dessus, et le rayon d’une bille, en mètres.</translation>
    </message>
    <message>
        <source>Where the cue ball starts.</source>
        <translation>Le départ de la blanche.</translation>
    </message>
    <message>
        <source>Where the orange ball starts.</source>
        <translation>Le départ de la bille orange.</translation>
    </message>
    <message>
        <source>J = (1 + e) (m_a m_b) / (m_a + m_b) u | = {J} &quot;N s&quot;</source>
        <translation>J = (1 + e) (m_a m_b) / (m_a + m_b) u | = {J} &quot;N·s&quot;</translation>
    </message>
    <message>
        <source>Velocity triangle</source>
        <translation>Triangle des vitesses</translation>
    </message>
    <message>
        <source>The two velocities after the hit are drawn tip to tail. With equal masses they add up to the velocity before it, until a ball meets a cushion or the pink ball.</source>
        <translation>Les deux vitesses après le choc sont mises bout à bout. À masses égales, leur somme est la vitesse d’avant, jusqu’à ce qu’une bille touche une bande ou la rose.</translation>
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
        <translation>Atteindre la cible</translation>
    </message>
    <message>
        <source>The code aims at the place that ghost_x and ghost_y give. That is the orange ball&apos;s centre, so the orange ball misses the target.</source>
        <translation>Le code vise le point donné par ghost_x et ghost_y. C’est le centre de la bille orange, qui rate donc la cible.</translation>
    </message>
    <message>
        <source>Aim the cue ball straight at that place.</source>
        <translation>Dirige la blanche droit sur ce point.</translation>
    </message>
    <message>
        <source>The x of the cue ball&apos;s centre at the moment of the hit, if the aim is right.</source>
        <translation>Le x du centre de la blanche à l’instant du choc, si la visée est bonne.</translation>
    </message>
    <message>
        <source>The y of the cue ball&apos;s centre at that moment.</source>
        <translation>Le y du centre de la blanche à cet instant.</translation>
    </message>
    <message>
        <source>Where the orange ball should go.</source>
        <translation>Là où la bille orange doit aller.</translation>
    </message>
    <message>
        <source>The direction from the orange ball to the target, in radians.</source>
        <translation>La direction de la bille orange vers la cible, en radians.</translation>
    </message>
    <message>
        <source>At the hit, the line of centres must point at the target. So the cue ball must be two radii behind the orange ball, on that line.</source>
        <translation>Au choc, la ligne des centres doit viser la cible. La blanche doit donc être deux rayons derrière l’orange, sur cette ligne.</translation>
    </message>
    <message>
        <source>The cue ball misses the orange ball, which stays where it is.</source>
        <translation>La blanche rate la bille orange, qui reste sur place.</translation>
    </message>
    <message>
        <source>A table, seen from above. Two balls touch when the distance d between their centres is down to two radii.</source>
        <translation>Une table, vue de dessus. Deux billes se touchent quand la distance d entre leurs centres tombe à deux rayons.</translation>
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
        <translation>Tracer le triangle rectangle entre les centres. Le même test détecte des disques qui se chevauchent dans n’importe quel jeu.</translation>
    </message>
    <message>
        <source>The cue ball is about to hit the orange ball off centre. Both are smooth, and have the same mass.</source>
        <translation>La blanche va heurter l’orange de biais. Toutes deux sont lisses, et de même masse.</translation>
    </message>
    <message>
        <source>Ask where the balls will touch, and which way a smooth surface can push.</source>
        <translation>Demander où les billes se toucheront, et dans quelle direction une surface lisse peut pousser.</translation>
    </message>
    <message>
        <source>Which way will the orange ball go?</source>
        <translation>Où ira la bille orange&#xa0;?</translation>
    </message>
    <message>
        <source>It leaves along the dashed line, which passed through both centres at the hit. This is the line of centres.</source>
        <translation>Elle suit les pointillés, qui passaient par les deux centres au moment du choc. C’est la ligne des centres.</translation>
    </message>
    <message>
        <source>The way the cue ball was going</source>
        <translation>Là où allait la blanche</translation>
    </message>
    <message>
        <source>That needs a head-on hit. A smooth ball can push only at right angles to its surface.</source>
        <translation>Il faudrait un choc de face. Une bille lisse ne pousse que perpendiculairement à sa surface.</translation>
    </message>
    <message>
        <source>Directly away from where they touch</source>
        <translation>À l’opposé du point de contact</translation>
    </message>
    <message>
        <source>At right angles to the shot</source>
        <translation>À angle droit du coup</translation>
    </message>
    <message>
        <source>It comes close to that only when the cue ball barely grazes it.</source>
        <translation>Elle ne s’en approche que si la blanche l’effleure à peine.</translation>
    </message>
    <message>
        <source>The forces are equal and opposite, along the line of centres. The impulse J comes from u, the speed of approach along that line.</source>
        <translation>Les forces sont opposées, de même valeur, selon la ligne des centres. L’impulsion J dépend de u, la vitesse d’approche sur cette ligne.</translation>
    </message>
    <message>
        <source>(nx, ny) is a vector of length 1 along the line. Across the line, neither velocity changes.</source>
        <translation>(nx, ny) est un vecteur de longueur 1 selon la ligne. Perpendiculairement à la ligne, aucune des deux vitesses ne change.</translation>
    </message>
    <message>
        <source>Momentum is a vector, and a hit conserves each component. In y, the two balls gain equal and opposite amounts, so the total stays at zero.</source>
        <translation>La quantité de mouvement est un vecteur, et un choc conserve chaque composante. En y, les gains des deux billes sont opposés&#xa0;: le total reste nul.</translation>
    </message>
    <message>
        <source>Ask how the orange ball can move up the table when nothing did before. Then add the two x components.</source>
        <translation>Demander comment l’orange peut monter sur la table alors que rien ne montait avant. Puis additionner les deux composantes x.</translation>
    </message>
    <message>
        <source>Afterwards, try other values of y2. Only a head-on hit has no angle: the cue ball stops dead.</source>
        <translation>Essayer ensuite d’autres valeurs de y2. Seul un choc de face ne donne pas d’angle&#xa0;: la blanche s’arrête net.</translation>
    </message>
    <message>
        <source>What will the angle between their paths be?</source>
        <translation>Quel angle feront leurs trajectoires&#xa0;?</translation>
    </message>
    <message>
        <source>Still {math.floor(math.deg(math.atan(orange.vy, orange.vx) - math.atan(cue.vy, cue.vx)) + 0.5)}°. The orange ball takes the whole component along the line of centres. The cue ball keeps the one across it.</source>
        <translation>Toujours {math.floor(math.deg(math.atan(orange.vy, orange.vx) - math.atan(cue.vy, cue.vx)) + 0.5)}°. L’orange prend toute la composante selon la ligne des centres. La blanche garde la composante perpendiculaire.</translation>
    </message>
    <message>
        <source>The first shot again. By momentum, the new velocities v₁ and v₂ make a triangle with the old one, v. By energy, it obeys Pythagoras: a right angle.</source>
        <translation>Le premier coup. Par la quantité de mouvement, les vitesses v₁ et v₂ font un triangle avec l’ancienne, v. Par l’énergie, il vérifie Pythagore : angle droit.</translation>
    </message>
    <message>
        <source>Less than 90°</source>
        <translation>Moins de 90°</translation>
    </message>
    <message>
        <source>The cue ball turns less, but the orange ball leaves at a wider angle.</source>
        <translation>La blanche dévie moins, mais l’orange part avec un plus grand angle.</translation>
    </message>
    <message>
        <source>More than 90°</source>
        <translation>Plus de 90°</translation>
    </message>
    <message>
        <source>The orange ball leaves at a wider angle, but the cue ball turns less.</source>
        <translation>L’orange part avec un plus grand angle, mais la blanche dévie moins.</translation>
    </message>
    <message>
        <source>Still 90°</source>
        <translation>Toujours 90°</translation>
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
        <translation>Les flèches de gauche sont les mêmes vitesses, mises bout à bout. Il faut des masses égales, e = 1 et une bille immobile.</translation>
    </message>
    <message>
        <source>Recall the carts: the heavier one carried on forwards after the hit.</source>
        <translation>Rappeler les chariots&#xa0;: le plus lourd continuait d’avancer après le choc.</translation>
    </message>
    <message>
        <source>{math.floor(math.deg(math.atan(orange.vy, orange.vx) - math.atan(cue.vy, cue.vx)) + 0.5)}°. The orange ball leaves along the same line, but the heavy cue ball keeps some of its velocity along it too.</source>
        <translation>{math.floor(math.deg(math.atan(orange.vy, orange.vx) - math.atan(cue.vy, cue.vx)) + 0.5)}°. L’orange part sur la même ligne, mais la blanche, lourde, garde aussi une part de sa vitesse selon cette ligne.</translation>
    </message>
    <message>
        <source>That needs the cue ball to rebound along the line of centres, as a lighter one would.</source>
        <translation>Il faudrait que la blanche recule selon la ligne des centres, comme une bille plus légère.</translation>
    </message>
    <message>
        <source>The right angle needed equal masses, so that m cancelled.</source>
        <translation>L’angle droit exigeait des masses égales, pour que m se simplifie.</translation>
    </message>
    <message>
        <source>With equal masses again, the orange ball is about to bounce off a cushion. It will keep its speed.</source>
        <translation>De nouveau à masses égales, l’orange va rebondir sur une bande. Elle repartira aussi vite.</translation>
    </message>
    <message>
        <source>Momentum is conserved only when no outside force acts. Count the table and the Earth, and it is conserved again.</source>
        <translation>La quantité de mouvement ne se conserve que sans force extérieure. En comptant la table et la Terre, elle se conserve de nouveau.</translation>
    </message>
    <message>
        <source>Which will change: the balls&apos; total momentum, or their total kinetic energy?</source>
        <translation>Au total, qu’est-ce qui changera&#xa0;: leur quantité de mouvement ou leur énergie cinétique&#xa0;?</translation>
    </message>
    <message>
        <source>The cushion&apos;s push comes from outside the balls, so it changes their total momentum. The table and the Earth take the difference.</source>
        <translation>La bande exerce une force extérieure aux billes&#xa0;: leur quantité de mouvement totale change. La table et la Terre prennent la différence.</translation>
    </message>
    <message>
        <source>The speed is the same, but the direction is not, and momentum is a vector.</source>
        <translation>La vitesse garde sa valeur, pas sa direction, et la quantité de mouvement est un vecteur.</translation>
    </message>
    <message>
        <source>Only the momentum</source>
        <translation>La quantité de mouvement seule</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Les deux</translation>
    </message>
    <message>
        <source>Kinetic energy has no direction. The same speed gives the same energy.</source>
        <translation>L’énergie cinétique n’a pas de direction. Même valeur de vitesse, même énergie.</translation>
    </message>
    <message>
        <source>Ask for a prediction of the cue ball&apos;s path before each shot. With e below 1, equal balls part at less than 90°.</source>
        <translation>Faire prévoir la trajectoire de la blanche avant chaque coup. Avec e inférieur à 1, des billes identiques se séparent à moins de 90°.</translation>
    </message>
    <message>
        <source>Have them draw the two balls touching. How far apart are the centres, and in which direction? That direction, in radians, is way.</source>
        <translation>Faire dessiner les deux billes en contact. À quelle distance sont les centres, et dans quelle direction&#xa0;? Cette direction, en radians, est way.</translation>
    </message>
    <message>
        <source>Test whether two balls touch from the distance between their centres.</source>
        <translation>Tester le contact de deux billes par la distance entre leurs centres.</translation>
    </message>
    <message>
        <source>Predict the direction of a struck ball from the line of centres.</source>
        <translation>Prévoir la direction d’une bille heurtée grâce à la ligne des centres.</translation>
    </message>
    <message>
        <source>Use the conservation of momentum in each component, and say when it does not apply.</source>
        <translation>Utiliser la conservation de la quantité de mouvement sur chaque composante, et dire quand elle ne s’applique pas.</translation>
    </message>
    <message>
        <source>Impulse, momentum and kinetic energy, from the colliding carts.</source>
        <translation>Impulsion, quantité de mouvement et énergie cinétique, vues dans «&#xa0;Choc de chariots&#xa0;».</translation>
    </message>
    <message>
        <source>Components of a vector, with sine and cosine.</source>
        <translation>Les composantes d’un vecteur, avec sinus et cosinus.</translation>
    </message>
    <message>
        <source>Pythagoras&apos; theorem.</source>
        <translation>Le théorème de Pythagore.</translation>
    </message>
    <message>
        <source>The balls are smooth and do not spin, and the cloth has no friction, so they move like pucks on an air table. A real rolling cue ball curves forwards after a hit. The cushions lose no energy, whatever e is. A hit takes no time in the script; the thick arrows show its impulse as an average force over one frame.</source>
        <translation>Les billes sont lisses et ne tournent pas, et le tapis est sans frottement&#xa0;: elles glissent comme des mobiles autoporteurs. Une vraie bille blanche qui roule s’incurve vers l’avant après un choc. Les bandes ne perdent pas d’énergie, quel que soit e. Dans le script, un choc est instantané&#xa0;; les flèches épaisses montrent son impulsion comme une force moyenne sur une image.</translation>
    </message>
    <message>
        <source>Flick one coin at another, then the test for touching.</source>
        <translation>Lancer une pièce contre une autre, puis voir le test de contact.</translation>
    </message>
    <message>
        <source>The line of centres, the impulse and the momentum graphs.</source>
        <translation>La ligne des centres, l’impulsion et les courbes de quantité de mouvement.</translation>
    </message>
    <message>
        <source>The right angle, why it happens and when it does not.</source>
        <translation>L’angle droit, sa cause et ses exceptions.</translation>
    </message>
    <message>
        <source>The cushion, then free play.</source>
        <translation>La bande, puis jeu libre.</translation>
    </message>
    <message>
        <source>A cart on a spring</source>
        <translation>Chariot et ressort</translation>
    </message>
    <message>
        <source>A spring pulls harder the further it is stretched. The cart traces a cosine, and a bigger swing takes no longer.</source>
        <translation>Plus un ressort est étiré, plus il tire fort. Le chariot trace un cosinus, et une oscillation plus ample ne dure pas plus.</translation>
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
        <translation>Tire l’anneau</translation>
    </message>
    <message>
        <source>Kinetic {mass * vx^2 / 2} J</source>
        <translation>Cinétique {mass * vx^2 / 2} J</translation>
    </message>
    <message>
        <source>Elastic {k * x^2 / 2} J</source>
        <translation>Élastique {k * x^2 / 2} J</translation>
    </message>
    <message>
        <source>Elastic</source>
        <translation>Élastique</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>N/m</source>
        <translation>N/m</translation>
    </message>
    <message>
        <source>Whether the stage shows the two kinds of energy as bars.</source>
        <translation>Indique si la scène montre les deux formes d’énergie par des barres.</translation>
    </message>
    <message>
        <source>Where the flag stands in the challenge, in metres. At 0 there is no flag.</source>
        <translation>La position du drapeau dans le défi, en mètres. À 0, il n’y a pas de drapeau.</translation>
    </message>
    <message>
        <source>The spring&apos;s force at the start, in newtons.</source>
        <translation>La force du ressort au départ, en newtons.</translation>
    </message>
    <message>
        <source>Hooke&apos;s law. The minus sign points the force back towards x = 0.</source>
        <translation>La loi de Hooke. Le signe moins dirige la force de rappel vers x = 0.</translation>
    </message>
    <message>
        <source>Lets the spring&apos;s force act for half a frame.</source>
        <translation>Fait agir la force du ressort pendant une demi-image.</translation>
    </message>
    <message>
        <source>The spring constant: the force, in newtons, for each metre of stretch. A stiffer spring has a bigger k.</source>
        <translation>La constante de raideur&#xa0;: la force, en newtons, par mètre d’allongement. Un ressort plus raide a un k plus grand.</translation>
    </message>
    <message>
        <source>The other half, from the force after the move.</source>
        <translation>L’autre moitié, d’après la force après le déplacement.</translation>
    </message>
    <message>
        <source>The cart&apos;s mass, in kilograms. The spring&apos;s own mass is ignored.</source>
        <translation>La masse du chariot, en kilogrammes. Celle du ressort est négligée.</translation>
    </message>
    <message>
        <source>The height of the track, so that two carts can be compared. It does not change the motion.</source>
        <translation>La hauteur de la piste, pour comparer deux chariots. Elle ne change pas le mouvement.</translation>
    </message>
    <message>
        <source>Force over mass is the acceleration, {force / mass} m/s². It acts for half of dt.</source>
        <translation>La force sur la masse donne l’accélération, {force / mass} m/s². Elle agit pendant la moitié de dt.</translation>
    </message>
    <message>
        <source>The stretch, in metres: the cart&apos;s displacement from the dashed line. A negative x squashes the spring.</source>
        <translation>L’allongement, en mètres&#xa0;: l’écart du chariot aux pointillés. Un x négatif comprime le ressort.</translation>
    </message>
    <message>
        <source>Move with the velocity from the middle of the frame.</source>
        <translation>Avance avec la vitesse du milieu de l’image.</translation>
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
        <translation>Pas entiers</translation>
    </message>
    <message>
        <source>Each frame uses only the old force and the old velocity. This is Euler&apos;s method, and it makes energy from nowhere.</source>
        <translation>Chaque image n’utilise que l’ancienne force et l’ancienne vitesse. C’est la méthode d’Euler, qui crée de l’énergie à partir de rien.</translation>
    </message>
    <message>
        <source>The whole change of velocity comes from the force before the move, which is now out of date.</source>
        <translation>Toute la variation de vitesse vient de la force d’avant le déplacement, déjà périmée.</translation>
    </message>
    <message>
        <source>Move with the velocity from the start of the frame.</source>
        <translation>Avance avec la vitesse du début de l’image.</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>The cart starts at x = 0 with a shove, and there is a flag to reach.</source>
        <translation>Le chariot est lancé depuis x = 0, et il y a un drapeau à atteindre.</translation>
    </message>
    <message>
        <source>All of the kinetic energy at the start is elastic energy at the flag. Make the two equal, and solve for vx.</source>
        <translation>Toute l’énergie cinétique du départ devient élastique au drapeau. Écris leur égalité, et isole vx.</translation>
    </message>
    <message>
        <source>At this speed, the kinetic energy is just what the spring stores at the flag.</source>
        <translation>À cette vitesse, l’énergie cinétique est juste celle que le ressort stocke au drapeau.</translation>
    </message>
    <message>
        <source>Write a formula for vx, so that the cart turns round at the flag for any k, mass and flag. Think of energy. A square root is math.sqrt( ).</source>
        <translation>Écris une formule de vx pour que le chariot fasse demi-tour au drapeau, quels que soient k, mass et flag. Pense à l’énergie. La racine s’écrit math.sqrt( ).</translation>
    </message>
    <message>
        <source>The cart gets as far as {furthest} m, and the flag is at {flag} m.</source>
        <translation>Le chariot va jusqu’à {furthest} m, et le drapeau est à {flag} m.</translation>
    </message>
    <message>
        <source>The total energy changes by {drift} J on the way. Let only the spring act, and change the start value of vx.</source>
        <translation>L’énergie totale varie de {drift} J en route. Ne laisse agir que le ressort, et change la valeur de départ de vx.</translation>
    </message>
    <message>
        <source>The cart is pulled out by x. The spring pulls back with k newtons for each metre of stretch. This is Hooke&apos;s law.</source>
        <translation>On écarte le chariot de x. Le ressort le rappelle avec k newtons par mètre d’allongement. C’est la loi de Hooke.</translation>
    </message>
    <message>
        <source>F = -k x | = -{k} * {x} = {force} &quot;N&quot;</source>
        <translation>F = -k x | = -{k} * {x} = {force} &quot;N&quot;</translation>
    </message>
    <message>
        <source>Pass a real spring round. The minus sign says that the force is opposite to the displacement. The track has no friction.</source>
        <translation>Faire circuler un vrai ressort. Le signe moins dit que la force est opposée au déplacement. La piste est sans frottement.</translation>
    </message>
    <message>
        <source>The cart is let go. At the dashed line the spring has its natural length. There is no friction.</source>
        <translation>On lâche le chariot. Aux pointillés, le ressort a sa longueur à vide. Il n’y a pas de frottement.</translation>
    </message>
    <message>
        <source>Many expect the speed to follow the force. Ask what a force changes, and what happens when there is none.</source>
        <translation>Beaucoup pensent que la vitesse suit la force. Demander ce que change une force, et ce qui arrive sans force.</translation>
    </message>
    <message>
        <source>What is the cart doing as it reaches the dashed line?</source>
        <translation>Que fait le chariot en arrivant aux pointillés&#xa0;?</translation>
    </message>
    <message>
        <source>The spring has added speed all the way to the line. The cart runs past it, and the squashed spring starts to push back.</source>
        <translation>Le ressort l’a accéléré jusqu’à la ligne. Le chariot la dépasse, et le ressort comprimé commence à le repousser.</translation>
    </message>
    <message>
        <source>The stretch sets the force, and the force changes the velocity. The cart speeds up while the two arrows agree, and slows while they are opposed.</source>
        <translation>L’allongement fixe la force, et la force change la vitesse. Le chariot accélère si les deux flèches vont dans le même sens, et ralentit sinon.</translation>
    </message>
    <message>
        <source>The force changes as the cart moves. So kick() runs before the move and after it, for half of the frame&apos;s time each.</source>
        <translation>La force varie en route. kick() s’exécute donc avant et après le déplacement, chaque fois pour une demi-image.</translation>
    </message>
    <message>
        <source>Stopping: the force has run out</source>
        <translation>Il s’arrête&#xa0;: plus de force</translation>
    </message>
    <message>
        <source>Motion needs no force. Stopping would take a force against the motion.</source>
        <translation>Avancer ne demande aucune force. S’arrêter demanderait une force opposée au mouvement.</translation>
    </message>
    <message>
        <source>Moving, but slower than before</source>
        <translation>Il avance, moins vite qu’avant</translation>
    </message>
    <message>
        <source>A weaker pull still adds speed. It only adds it more slowly.</source>
        <translation>Une force plus faible ajoute encore de la vitesse, mais plus lentement.</translation>
    </message>
    <message>
        <source>Moving at its fastest</source>
        <translation>Il va le plus vite</translation>
    </message>
    <message>
        <source>Both wrong answers are half of the truth. Let their supporters argue before you reveal.</source>
        <translation>Chaque mauvaise réponse est une demi-vérité. Laisser débattre leurs partisans avant de révéler.</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Doré</translation>
    </message>
    <message>
        <source>The blue cart has twice the amplitude. Which is back at its start first?</source>
        <translation>Le chariot bleu a une amplitude double. Lequel revient d’abord au départ&#xa0;?</translation>
    </message>
    <message>
        <source>Both take {string.format(&apos;%.1f&apos;, frame * dt)} s. Twice the stretch gives twice the force, so twice the speed for twice the distance.</source>
        <translation>Tous deux mettent {string.format(&apos;%.1f&apos;, frame * dt)} s. Allongement double, force double&#xa0;: une vitesse double pour une distance double.</translation>
    </message>
    <message>
        <source>Gold: it has less far to go</source>
        <translation>Le doré&#xa0;: son trajet est court</translation>
    </message>
    <message>
        <source>Blue goes twice as far, but it is twice as fast at every moment.</source>
        <translation>Le bleu va deux fois plus loin, mais deux fois plus vite à chaque instant.</translation>
    </message>
    <message>
        <source>Blue: it is pulled harder</source>
        <translation>Le bleu&#xa0;: il est tiré plus fort</translation>
    </message>
    <message>
        <source>Blue is pulled twice as hard, but it also has twice as far to go.</source>
        <translation>Le bleu est tiré deux fois plus fort, mais son trajet est aussi deux fois plus long.</translation>
    </message>
    <message>
        <source>The springs and the stretches are the same. The blue cart has {mass} times the mass of the gold one.</source>
        <translation>Les ressorts et les allongements sont les mêmes. Le chariot bleu a {mass} fois la masse du doré.</translation>
    </message>
    <message>
        <source>Afterwards, ask what a spring with 4 times the k would do. It halves the period.</source>
        <translation>Demander ensuite l’effet d’un ressort 4 fois plus raide. Il divise la période par deux.</translation>
    </message>
    <message>
        <source>How many swings does gold make while blue makes one?</source>
        <translation>Combien d’oscillations du doré pour une du bleu&#xa0;?</translation>
    </message>
    <message>
        <source>Two. A quarter of the acceleration needs twice the time for the same distance. The period is proportional to the square root of the mass.</source>
        <translation>Deux. Avec le quart de l’accélération, la même distance prend le double de temps. La période est proportionnelle à la racine carrée de la masse.</translation>
    </message>
    <message>
        <source>One: mass makes no difference</source>
        <translation>Une&#xa0;: la masse ne change rien</translation>
    </message>
    <message>
        <source>That is true of free fall, where more mass brings more weight. A spring&apos;s force does not grow with the mass.</source>
        <translation>C’est vrai en chute libre, où le poids croît avec la masse. La force d’un ressort, elle, ne croît pas avec la masse.</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>Deux</translation>
    </message>
    <message>
        <source>Four, as the mass is 4 times</source>
        <translation>Quatre, car 4 fois la masse</translation>
    </message>
    <message>
        <source>Distance grows with time squared, so a quarter of the acceleration needs only twice the time.</source>
        <translation>La distance croît comme le carré du temps&#xa0;: le quart de l’accélération ne demande que le double de temps.</translation>
    </message>
    <message>
        <source>The graph is a cosine of amplitude A. Its angle grows by ω radians a second, and a whole turn of 2π radians is one period, T.</source>
        <translation>La courbe est un cosinus d’amplitude A. Son angle croît de ω radians par seconde, et un tour de 2π radians dure une période, T.</translation>
    </message>
    <message>
        <source>x = A &quot;cos&quot;(ω t) &quot;  has  &quot; a = -ω^2 x</source>
        <translation>x = A &quot;cos&quot;(ω t) &quot;  donne  &quot; a = -ω^2 x</translation>
    </message>
    <message>
        <source>a = -k / m x &quot;  so  &quot; ω = sqrt(k / m) | = {math.sqrt(k / mass)} &quot;rad/s&quot;</source>
        <translation>a = -k / m x &quot;  donc  &quot; ω = sqrt(k / m) | = {math.sqrt(k / mass)} &quot;rad/s&quot;</translation>
    </message>
    <message>
        <source>T = (2 π) / ω = 2 π sqrt(m / k) | = {string.format(&quot;%.2f&quot;, 2 * math.pi * math.sqrt(mass / k))} &quot;s&quot;</source>
        <translation>T = (2 π) / ω = 2 π sqrt(m / k) | = {string.format(&quot;%.2f&quot;, 2 * math.pi * math.sqrt(mass / k))} &quot;s&quot;</translation>
    </message>
    <message>
        <source>ω is omega. A radian is about 57°. Each slope of a cosine brings a factor of ω, so its acceleration is −ω²x. Match that to Hooke&apos;s law.</source>
        <translation>ω (oméga) est la pulsation. Un radian vaut environ 57°. Chaque dérivation d’un cosinus apporte un facteur ω&#xa0;: son accélération est donc −ω²x. L’identifier à la loi de Hooke.</translation>
    </message>
    <message>
        <source>The moving cart has kinetic energy, ½mv². The spring stores elastic energy, ½kx². They trade, and the total stays the same.</source>
        <translation>Le chariot a de l’énergie cinétique, ½mv². Le ressort stocke de l’énergie élastique, ½kx². Elles s’échangent, et le total ne change pas.</translation>
    </message>
    <message>
        <source>The spring&apos;s energy is the mean force, kx/2, times the stretch. Ask why each curve peaks twice in a period.</source>
        <translation>L’énergie du ressort est la force moyenne, kx/2, fois l’allongement. Demander pourquoi chaque courbe a deux maximums par période.</translation>
    </message>
    <message>
        <source>Plot velocity against displacement, and each swing is one loop. With the same energy every time, it is always the same loop.</source>
        <translation>Trace la vitesse selon la position&#xa0;: chaque oscillation fait une boucle. À énergie constante, c’est toujours la même boucle.</translation>
    </message>
    <message>
        <source>This is a phase plot, not a path. Have the class point to where the cart is fastest, and to where it turns round.</source>
        <translation>C’est un portrait de phase, pas une trajectoire. Faire montrer où le chariot va le plus vite, et où il fait demi-tour.</translation>
    </message>
    <message>
        <source>This simpler code keeps the old force and velocity for a whole frame. No real spring does this: {string.format(&apos;%.1f&apos;, (mass * vx^2 + k * x^2) / (k * start.x^2))} times the energy in {frame * dt} s.</source>
        <translation>Ce code plus simple garde l’ancienne force et l’ancienne vitesse toute une image. Aucun vrai ressort ne fait cela : {string.format(&apos;%.1f&apos;, (mass * vx^2 + k * x^2) / (k * start.x^2))} fois l’énergie en {frame * dt} s.</translation>
    </message>
    <message>
        <source>No real spring does this. The old force is too strong on the way in and too weak on the way out, so every swing gains.</source>
        <translation>Aucun vrai ressort ne fait cela. L’ancienne force est trop forte vers le centre et trop faible vers l’extérieur&#xa0;: chaque oscillation gagne de l’énergie.</translation>
    </message>
    <message>
        <source>A typed number works for one spring only. Ask which kind of energy there is at the start, and which at the flag.</source>
        <translation>Un nombre tapé ne convient qu’à un seul ressort. Demander quelle forme d’énergie il y a au départ, et laquelle au drapeau.</translation>
    </message>
    <message>
        <source>Use Hooke&apos;s law, F = −kx, and say what its minus sign means.</source>
        <translation>Utiliser la loi de Hooke, F = −kx, et expliquer son signe moins.</translation>
    </message>
    <message>
        <source>Acceleration, and a = F/m.</source>
        <translation>L’accélération, et a = F/m.</translation>
    </message>
    <message>
        <source>The shape of a cosine graph.</source>
        <translation>L’allure de la courbe du cosinus.</translation>
    </message>
    <message>
        <source>The spring is ideal and the track has no friction, so the swings never die away. The orange arrow is the resultant force: the cart&apos;s weight and the track&apos;s push cancel, and are not drawn. Half steps are not exact. The energy wobbles by about 0.1% with the start values, but does not drift.</source>
        <translation>Le ressort est idéal et la piste sans frottement&#xa0;: les oscillations ne s’amortissent jamais. La flèche orange est la résultante&#xa0;: le poids du chariot et la réaction de la piste se compensent, et ne sont pas dessinés. Les demi-pas ne sont pas exacts. L’énergie fluctue d’environ 0.1&#xa0;% avec les valeurs de départ, mais ne dérive pas.</translation>
    </message>
    <message>
        <source>Hooke&apos;s law, the first prediction and the code.</source>
        <translation>La loi de Hooke, la première prévision et le code.</translation>
    </message>
    <message>
        <source>Predict what amplitude and mass do, then find the period.</source>
        <translation>Prévoir l’effet de l’amplitude et de la masse, puis trouver la période.</translation>
    </message>
    <message>
        <source>Energy, the loop, and code that gets it wrong.</source>
        <translation>L’énergie, la boucle, et un code qui se trompe.</translation>
    </message>
    <message>
        <source>The pendulum</source>
        <translation>Le pendule</translation>
    </message>
    <message>
        <source>Tension</source>
        <translation>Tension</translation>
    </message>
    <message>
        <source>θ</source>
        <translation>θ</translation>
    </message>
    <message>
        <source>Kinetic {mass * v^2 / 2} J</source>
        <translation>Cinétique {mass * v^2 / 2} J</translation>
    </message>
    <message>
        <source>Potential {mass * g * length * (1 - math.cos(math.rad(angle)))} J</source>
        <translation>Potentielle {mass * g * length * (1 - math.cos(math.rad(angle)))} J</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Angle</translation>
    </message>
    <message>
        <source>The angle from straight down, in degrees. Positive is to the right.</source>
        <translation>L’angle avec la verticale, en degrés. Positif vers la droite.</translation>
    </message>
    <message>
        <source>Change the turn into degrees, and add it to the angle.</source>
        <translation>Convertit la rotation en degrés, et l’ajoute à l’angle.</translation>
    </message>
    <message>
        <source>Cut the frame into four. Shorter steps follow a changing force more closely.</source>
        <translation>Coupe l’image en quatre. Des pas plus courts suivent mieux une force qui varie.</translation>
    </message>
    <message>
        <source>The component of the weight along the arc. The minus sign points it back towards the bottom.</source>
        <translation>La composante du poids tangente à l’arc. Le signe moins la dirige vers le point bas.</translation>
    </message>
    <message>
        <source>Lets the force along the arc act for this long.</source>
        <translation>Fait agir la force tangente à l’arc pendant cette durée.</translation>
    </message>
    <message>
        <source>Moves the bob along its arc, in half steps.</source>
        <translation>Déplace la boule sur son arc, par demi-pas.</translation>
    </message>
    <message>
        <source>Half of the change of velocity. It comes from the force before the move.</source>
        <translation>La moitié de la variation de vitesse. Elle vient de la force avant le déplacement.</translation>
    </message>
    <message>
        <source>The acceleration of free fall. Each kilogram weighs {g} newtons.</source>
        <translation>L’accélération de la pesanteur. Chaque kilogramme pèse {g} newtons.</translation>
    </message>
    <message>
        <source>The distance from the pivot to the centre of the bob, in metres.</source>
        <translation>La distance du pivot au centre de la boule, en mètres.</translation>
    </message>
    <message>
        <source>The same angle in radians, which math.sin needs.</source>
        <translation>Le même angle en radians, pour math.sin.</translation>
    </message>
    <message>
        <source>An angle in radians is the arc over the radius. The arc is v * time, and the radius is the length.</source>
        <translation>Un angle en radians est l’arc divisé par le rayon. L’arc vaut v * time, et le rayon est la longueur.</translation>
    </message>
    <message>
        <source>The bob&apos;s mass, in kilograms. The string&apos;s own mass is ignored.</source>
        <translation>La masse de la boule, en kilogrammes. Celle du fil est négligée.</translation>
    </message>
    <message>
        <source>Swing on for a quarter of a frame.</source>
        <translation>Oscille pendant un quart d’image.</translation>
    </message>
    <message>
        <source>The velocity along the arc, in metres a second. Positive makes the angle grow.</source>
        <translation>La vitesse le long de l’arc, en mètres par seconde. Positive, elle fait croître l’angle.</translation>
    </message>
    <message>
        <source>Force over mass is the acceleration along the arc. The mass cancels.</source>
        <translation>La force sur la masse donne l’accélération le long de l’arc. La masse se simplifie.</translation>
    </message>
    <message>
        <source>Work out the force at the start. No time passes, so the velocity stays the same.</source>
        <translation>Calcule la force au départ. Aucun temps ne passe, donc la vitesse ne change pas.</translation>
    </message>
    <message>
        <source>F = -m g &quot;sin&quot; θ | = -{mass} * {g} * {math.sin(math.rad(angle))} = {force} &quot;N&quot;</source>
        <translation>F = -m g &quot;sin&quot; θ | = -{mass} * {g} * {math.sin(math.rad(angle))} = {force} &quot;N&quot;</translation>
    </message>
    <message>
        <source>As a spring</source>
        <translation>Comme un ressort</translation>
    </message>
    <message>
        <source>The angle in radians stands in for its sine. That is close for small swings, but too strong for large ones.</source>
        <translation>L’angle en radians remplace son sinus. C’est proche aux petits angles, mais trop fort aux grands.</translation>
    </message>
    <message>
        <source>A force in proportion to the displacement, like a spring&apos;s. Past 57° it is more than the whole weight.</source>
        <translation>Une force proportionnelle à l’écart, comme celle d’un ressort. Après 57°, elle dépasse le poids entier.</translation>
    </message>
    <message>
        <source>A period of 2 s needs length / g to be 1 / π², so the length must be in proportion to g.</source>
        <translation>Pour une période de 2 s, length / g doit valoir 1 / π²&#xa0;: la longueur doit être proportionnelle à g.</translation>
    </message>
    <message>
        <source>The length that makes a small swing take 2 s, there and back, for this g.</source>
        <translation>La longueur pour qu’une petite oscillation dure 2 s, aller et retour, avec ce g.</translation>
    </message>
    <message>
        <source>This clock is on Mars. It ticks each time the bob passes the bottom. Write a formula for length, so that the ticks are 1 s apart for any g. The period is 2π√(length / g).</source>
        <translation>Cette horloge est sur Mars. Elle fait tic quand la boule passe en bas. Écris une formule de length pour avoir un tic par seconde, quel que soit g. La période vaut 2π√(length / g).</translation>
    </message>
    <message>
        <source>In 15 s there should be about 15 ticks, and the count is {ticks}.</source>
        <translation>En 15 s, il faut environ 15 tics, et on en compte {ticks}.</translation>
    </message>
    <message>
        <source>The ticks are {(last_tick - first_tick) / (ticks - 1)} s apart, and should be 1 s apart.</source>
        <translation>Les tics sont espacés de {(last_tick - first_tick) / (ticks - 1)} s au lieu de 1 s.</translation>
    </message>
    <message>
        <source>The ticks are right, but a real pendulum of {length} m would not keep that time. Change only the length.</source>
        <translation>Les tics sont bons, mais un vrai pendule de {length} m n’aurait pas ce rythme. Ne change que length.</translation>
    </message>
    <message>
        <source>Two forces act on the bob. Its weight is always the same. The string&apos;s tension changes, and always points at the pivot.</source>
        <translation>Deux forces agissent sur la boule. Son poids est constant. La tension du fil varie, et pointe toujours vers le pivot.</translation>
    </message>
    <message>
        <source>Swing a real one beside the screen. Ask whether any force pushes the bob forwards as it climbs. None does.</source>
        <translation>Faire osciller un vrai pendule à côté de l’écran. Demander si une force pousse la boule en avant quand elle monte. Aucune.</translation>
    </message>
    <message>
        <source>Tension is at right angles to the arc, so it only steers. The speed is changed by F, the part of the weight along the arc. F is not a third force.</source>
        <translation>Perpendiculaire à l’arc, la tension ne fait que guider. F, la part tangente du poids, change la vitesse. F n’est pas une troisième force.</translation>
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
        <translation>Deux pendules partent à {angle}°, de côtés opposés. Le bleu a 4 fois plus de masse.</translation>
    </message>
    <message>
        <source>Compare the cart on a spring, where mass did matter. A spring&apos;s force does not grow with the mass, but weight does.</source>
        <translation>Comparer au chariot à ressort, où la masse comptait. La force d’un ressort ne croît pas avec la masse, mais le poids, si.</translation>
    </message>
    <message>
        <source>Which bob reaches the far side first?</source>
        <translation>Lequel arrive d’abord de l’autre côté&#xa0;?</translation>
    </message>
    <message>
        <source>It has 4 times the force, but also 4 times the mass to accelerate.</source>
        <translation>Il subit 4 fois plus de force, mais a aussi 4 fois plus de masse à accélérer.</translation>
    </message>
    <message>
        <source>Gold: it is easier to move</source>
        <translation>Le doré&#xa0;: plus facile à bouger</translation>
    </message>
    <message>
        <source>It has a quarter of the mass, but also only a quarter of the force.</source>
        <translation>Il a le quart de la masse, mais aussi le quart de la force.</translation>
    </message>
    <message>
        <source>They keep in step. Blue has 4 times the weight to pull it, but 4 times the mass to move. So both accelerate alike, as in free fall.</source>
        <translation>Ils vont en cadence. La bleue a 4 fois le poids, mais aussi 4 fois la masse à déplacer. L’accélération est la même, comme en chute libre.</translation>
    </message>
    <message>
        <source>The gold pendulum is a quarter as long as the blue one. Both start at {angle}°.</source>
        <translation>Le pendule doré est quatre fois plus court que le bleu. Tous deux partent à {angle}°.</translation>
    </message>
    <message>
        <source>The period is the time for one whole swing, there and back. A real string and a stopwatch settle this in a minute.</source>
        <translation>La période est la durée d’une oscillation complète, aller et retour. Un vrai fil et un chronomètre tranchent en une minute.</translation>
    </message>
    <message>
        <source>Two, not four. With the same acceleration, a quarter of the distance takes half the time. The period is proportional to the length&apos;s square root.</source>
        <translation>Deux, pas quatre. À accélération égale, le quart de la distance prend la moitié du temps. La période est proportionnelle à la racine de la longueur.</translation>
    </message>
    <message>
        <source>In radians, θ is the arc s over the length L. For a small θ, sin θ is almost θ. So the pull F is like a spring&apos;s, with k = mg/L. T is the period.</source>
        <translation>En radians, θ est l’arc s divisé par la longueur L. Si θ est petit, sin θ vaut presque θ. F est la force d’un ressort, avec k = mg/L. T est la période.</translation>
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
        <translation>Mettre k = mg/L dans la période du ressort, et laisser la classe simplifier m. Depuis 10°, la vraie période est de 2.010 s.</translation>
    </message>
    <message>
        <source>The pendulums are alike. The gold one starts at 10°, and the blue one is lifted to {start.angle}°.</source>
        <translation>Les pendules sont identiques. Le doré part à 10°, et le bleu est levé à {start.angle}°.</translation>
    </message>
    <message>
        <source>Those who remember the spring will say together. Ask what the last step assumed. The periods are 2.010 s and 2.368 s.</source>
        <translation>Ceux qui se souviennent du ressort diront «&#xa0;ensemble&#xa0;». Demander ce que supposait l’étape précédente. Les périodes sont 2.010 s et 2.368 s.</translation>
    </message>
    <message>
        <source>From 90°</source>
        <translation>Depuis 90°</translation>
    </message>
    <message>
        <source>From 10°</source>
        <translation>Depuis 10°</translation>
    </message>
    <message>
        <source>Which is back at its start first?</source>
        <translation>Lequel revient d’abord au départ&#xa0;?</translation>
    </message>
    <message>
        <source>Gold is back after 2.01 s, and blue after {string.format(&apos;%.2f&apos;, frame * dt)} s. The period is nearly constant only while the swings are small.</source>
        <translation>Le doré revient après 2.01 s, et le bleu après {string.format(&apos;%.2f&apos;, frame * dt)} s. La période n’est presque constante que pour les petites oscillations.</translation>
    </message>
    <message>
        <source>Blue: it goes much faster</source>
        <translation>Le bleu&#xa0;: bien plus rapide</translation>
    </message>
    <message>
        <source>It is faster, but not 9 times as fast, and it has 9 times as far to go.</source>
        <translation>Il est plus rapide, mais pas 9 fois plus, et son trajet est 9 fois plus long.</translation>
    </message>
    <message>
        <source>Both together, as on a spring</source>
        <translation>Ensemble, comme avec un ressort</translation>
    </message>
    <message>
        <source>That needs 9 times the force at 9 times the angle. The sine gives less than 6 times.</source>
        <translation>Il faudrait 9 fois la force pour 9 fois l’angle. Le sinus donne moins de 6 fois.</translation>
    </message>
    <message>
        <source>Gold: the big swing takes longer</source>
        <translation>Le doré&#xa0;: le grand arc dure plus</translation>
    </message>
    <message>
        <source>Here is why. A spring&apos;s force graph is straight. The pendulum&apos;s pull matches it near 0°, then falls short: it can never exceed the weight.</source>
        <translation>Voici pourquoi. La force d’un ressort trace une droite. Celle du pendule la suit près de 0°, puis reste en dessous&#xa0;: elle ne dépasse jamais le poids.</translation>
    </message>
    <message>
        <source>This is force against angle, with no time axis. At 90° the spring would pull with 15.4 N, and the whole weight is 9.81 N.</source>
        <translation>C’est la force en fonction de l’angle, sans axe du temps. À 90°, le ressort tirerait avec 15.4 N, et le poids entier vaut 9.81 N.</translation>
    </message>
    <message>
        <source>Pendulum</source>
        <translation>Pendule</translation>
    </message>
    <message>
        <source>At a height h, the bob has gravitational potential energy, mgh. It trades this for kinetic energy, ½mv², and back. The total stays the same.</source>
        <translation>À la hauteur h, la boule a une énergie potentielle de pesanteur, mgh. Elle la convertit en énergie cinétique, ½mv², et inversement. Le total est constant.</translation>
    </message>
    <message>
        <source>Tension does no work, as it is at right angles to the motion. Ask why the bob can never swing higher than it started.</source>
        <translation>La tension ne travaille pas, car elle est perpendiculaire au mouvement. Demander pourquoi la boule ne peut jamais monter plus haut qu’au départ.</translation>
    </message>
    <message>
        <source>The bob drops h = {length} m, and all of its potential energy becomes kinetic. That gives its speed at the bottom, v.</source>
        <translation>La boule descend de h = {length} m, et toute son énergie potentielle devient cinétique. On en tire sa vitesse v en bas.</translation>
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
        <translation>C’est la vitesse d’une chute verticale de même hauteur. La tension vaut ici 3 fois le poids, car elle doit aussi faire tourner la boule.</translation>
    </message>
    <message>
        <source>There are two ticks in a period. Rearrange the formula, or keep length / g as it is on Earth. π is math.pi.</source>
        <translation>Il y a deux tics par période. Transformer la formule, ou garder le même length / g que sur Terre. π s’écrit math.pi.</translation>
    </message>
    <message>
        <source>Resolve the weight, and find its component along the arc.</source>
        <translation>Décomposer le poids, et trouver sa composante tangente à l’arc.</translation>
    </message>
    <message>
        <source>Say how the period depends on the length and on g, and why not on the mass.</source>
        <translation>Dire comment la période dépend de la longueur et de g, et pourquoi pas de la masse.</translation>
    </message>
    <message>
        <source>The period of a cart on a spring.</source>
        <translation>La période d’un chariot à ressort.</translation>
    </message>
    <message>
        <source>Sine in a right-angled triangle.</source>
        <translation>Le sinus dans un triangle rectangle.</translation>
    </message>
    <message>
        <source>There is no air resistance. The pink arrow is a component of the weight, not a third force, and not the resultant: a moving bob also accelerates towards the pivot. That is why the tension at the bottom is more than the weight. Past 90° a string would go slack, so the slider stops there.</source>
        <translation>Il n’y a pas de résistance de l’air. La flèche rose est une composante du poids, pas une troisième force, ni la résultante&#xa0;: une boule en mouvement accélère aussi vers le pivot. C’est pourquoi la tension, en bas, dépasse le poids. Au-delà de 90°, un fil se détendrait&#xa0;: le curseur s’arrête donc là.</translation>
    </message>
    <message>
        <source>Swing a real pendulum, then find the forces.</source>
        <translation>Faire osciller un vrai pendule, puis trouver les forces.</translation>
    </message>
    <message>
        <source>Predict what mass and length do, then derive the period.</source>
        <translation>Prévoir l’effet de la masse et de la longueur, puis établir la période.</translation>
    </message>
    <message>
        <source>Large swings, and energy.</source>
        <translation>Les grandes oscillations, et l’énergie.</translation>
    </message>
    <message>
        <source>Orbits</source>
        <translation>Orbites</translation>
    </message>
    <message>
        <source>A planet is always falling towards its sun, and always missing. No force holds it out, and none pushes it along.</source>
        <translation>Une planète tombe sans cesse vers son soleil, et le rate sans cesse. Aucune force ne la tient à distance, ni ne la pousse en avant.</translation>
    </message>
    <message>
        <source>{a} N</source>
        <translation>{a} N</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distance</translation>
    </message>
    <message>
        <source>Angular momentum</source>
        <translation>Moment cinétique</translation>
    </message>
    <message>
        <source>kg m²/s</source>
        <translation>kg·m²/s</translation>
    </message>
    <message>
        <source>m³/s²</source>
        <translation>m³/s²</translation>
    </message>
    <message>
        <source>Gravity off</source>
        <translation>Sans gravité</translation>
    </message>
    <message>
        <source>The strength of the sun&apos;s gravity: the constant G times the sun&apos;s mass M. It is the acceleration 1 m from the centre.</source>
        <translation>L’intensité de la gravité du soleil&#xa0;: la constante G fois sa masse M. C’est l’accélération à 1 m du centre.</translation>
    </message>
    <message>
        <source>The magnitude of the acceleration. Twice as far away, it is a quarter as big.</source>
        <translation>La norme de l’accélération. Deux fois plus loin, elle est quatre fois plus faible.</translation>
    </message>
    <message>
        <source>It has, so stop it where it touched.</source>
        <translation>Oui&#xa0;: on l’arrête là où elle l’a touché.</translation>
    </message>
    <message>
        <source>The planet has not hit the sun.</source>
        <translation>La planète n’a pas heurté le soleil.</translation>
    </message>
    <message>
        <source>Remember it, so that the planet stays there.</source>
        <translation>Le retient, pour que la planète reste là.</translation>
    </message>
    <message>
        <source>Mark the crash on the timeline.</source>
        <translation>Marque la collision sur la frise.</translation>
    </message>
    <message>
        <source>Finds the moment in this frame when the planet touched the sun, and stops it there.</source>
        <translation>Trouve l’instant de cette image où la planète a touché le soleil, et l’arrête là.</translation>
    </message>
    <message>
        <source>Lets gravity act for half a frame.</source>
        <translation>Fait agir la gravité pendant une demi-image.</translation>
    </message>
    <message>
        <source>A planet that has hit the sun moves no more.</source>
        <translation>Une planète qui a heurté le soleil ne bouge plus.</translation>
    </message>
    <message>
        <source>Half of the change of velocity. It comes from the pull before the move.</source>
        <translation>La moitié de la variation de vitesse. Elle vient de l’attraction avant le déplacement.</translation>
    </message>
    <message>
        <source>Has the planet hit the sun?</source>
        <translation>La planète a-t-elle heurté le soleil&#xa0;?</translation>
    </message>
    <message>
        <source>The other half, from the pull after the move.</source>
        <translation>L’autre moitié, d’après l’attraction après le déplacement.</translation>
    </message>
    <message>
        <source>Going back until the distance is touch gives a quadratic equation. This is one of its numbers.</source>
        <translation>Reculer jusqu’à ce que la distance vaille touch donne une équation du second degré. Voici l’un de ses coefficients.</translation>
    </message>
    <message>
        <source>This is the other. It grows with how far in the planet has sunk.</source>
        <translation>Voici l’autre. Il croît avec l’enfoncement de la planète.</translation>
    </message>
    <message>
        <source>The equation&apos;s answer: how many seconds ago the planet touched.</source>
        <translation>La solution de l’équation&#xa0;: depuis combien de secondes la planète a touché.</translation>
    </message>
    <message>
        <source>The square of the speed.</source>
        <translation>Le carré de la valeur de la vitesse.</translation>
    </message>
    <message>
        <source>The distance between the two centres, by Pythagoras.</source>
        <translation>La distance entre les deux centres, par Pythagore.</translation>
    </message>
    <message>
        <source>The distance between the centres when the planet touches the sun.</source>
        <translation>La distance entre les centres quand la planète touche le soleil.</translation>
    </message>
    <message>
        <source>The x component of the velocity, in metres a second.</source>
        <translation>La composante x de la vitesse, en mètres par seconde.</translation>
    </message>
    <message>
        <source>x / r picks out the x component. The minus sign points it towards the sun.</source>
        <translation>x / r extrait la composante x. Le signe moins la dirige vers le soleil.</translation>
    </message>
    <message>
        <source>The planet stops on the sun&apos;s surface.</source>
        <translation>La planète s’arrête à la surface du soleil.</translation>
    </message>
    <message>
        <source>The y component of the velocity. At the start it is sideways: at right angles to the pull.</source>
        <translation>La composante y de la vitesse. Au départ, elle est de côté&#xa0;: perpendiculaire à l’attraction.</translation>
    </message>
    <message>
        <source>y / r picks out the y component. The minus sign points it towards the sun.</source>
        <translation>y / r extrait la composante y. Le signe moins la dirige vers le soleil.</translation>
    </message>
    <message>
        <source>How far the planet starts to the right of the sun&apos;s centre, in metres.</source>
        <translation>Le départ de la planète, en mètres à droite du centre du soleil.</translation>
    </message>
    <message>
        <source>Move by the x component of the velocity.</source>
        <translation>Avance selon la composante x de la vitesse.</translation>
    </message>
    <message>
        <source>Go back to that place.</source>
        <translation>Revient à cet endroit.</translation>
    </message>
    <message>
        <source>How far the planet starts above the sun&apos;s centre.</source>
        <translation>Le départ de la planète, au-dessus du centre du soleil.</translation>
    </message>
    <message>
        <source>Move by the y component of the velocity.</source>
        <translation>Avance selon la composante y de la vitesse.</translation>
    </message>
    <message>
        <source>a = (G M) / r^2 | = {GM} / {r}^2 = {a} &quot;m/s²&quot;</source>
        <translation>a = (G M) / r^2 | = {GM} / {r}^2 = {a} &quot;m/s²&quot;</translation>
    </message>
    <message>
        <source>The fall</source>
        <translation>La chute</translation>
    </message>
    <message>
        <source>A circular orbit, with the straight line that the planet would follow without gravity, and its fall from that line.</source>
        <translation>Une orbite circulaire, avec la droite que la planète suivrait sans gravité, et sa chute depuis cette droite.</translation>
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
        <translation>Un cercle exige v² = ar, et la gravité donne a = GM/r². Donc v² = GM/r&#xa0;: une orbite plus large est plus lente.</translation>
    </message>
    <message>
        <source>The speed at which gravity bends the path into a circle. At the start, r is x.</source>
        <translation>La vitesse pour laquelle la gravité courbe la trajectoire en cercle. Au départ, r vaut x.</translation>
    </message>
    <message>
        <source>A circle needs v² = ar. Write a formula for vy, so that the orbit is a circle for any start x and any GM. A square root is math.sqrt( ).</source>
        <translation>Un cercle exige v² = ar. Écris une formule de vy pour que l’orbite soit un cercle, quels que soient le x de départ et GM. La racine s’écrit math.sqrt( ).</translation>
    </message>
    <message>
        <source>The planet travels {travelled} m in 12 s, which does not fit an orbit under this gravity. Change only the start value of vy.</source>
        <translation>La planète parcourt {travelled} m en 12 s, ce qui ne correspond pas à une orbite sous cette gravité. Ne change que la valeur de départ de vy.</translation>
    </message>
    <message>
        <source>This sun and 1 kg planet are toys, but real ones obey the same law. GM is the sun&apos;s strength. At half the distance r, it pulls 4 times as hard.</source>
        <translation>Ce soleil et cette planète de 1 kg sont des jouets, mais la loi est la vraie. GM mesure l’attraction du soleil. À mi-distance r, elle est 4 fois plus forte.</translation>
    </message>
    <message>
        <source>a = F / m = (G M) / r^2 | = {GM} / {string.format(&quot;%.2f&quot;, r)}^2 = {string.format(&quot;%.2f&quot;, a)} &quot;m/s²&quot;</source>
        <translation>a = F / m = (G M) / r^2 | = {GM} / {string.format(&quot;%.2f&quot;, r)}^2 = {string.format(&quot;%.2f&quot;, a)} &quot;m/s²&quot;</translation>
    </message>
    <message>
        <source>Distances are from centre to centre. The pull starts at 0.25 N, 2 m out. With 1 kg, the force and the acceleration are the same number.</source>
        <translation>Les distances vont de centre à centre. L’attraction part de 0.25 N, à 2 m. Avec 1 kg, la force et l’accélération ont la même valeur numérique.</translation>
    </message>
    <message>
        <source>Now throw it sideways. The slow planet curves into the sun. The faster one falls too, but it keeps missing. That is an orbit.</source>
        <translation>Lance-la de côté. La planète lente s’écrase sur le soleil. La rapide tombe aussi, mais le rate sans cesse. C’est une orbite.</translation>
    </message>
    <message>
        <source>This is Newton&apos;s cannon: a ball fired so fast that the ground curves away as quickly as it falls.</source>
        <translation>C’est le canon de Newton&#xa0;: un boulet tiré si vite que le sol se dérobe aussi vite qu’il tombe.</translation>
    </message>
    <message>
        <source>The planet goes round in a circle, at a steady speed. The green arrow is its velocity.</source>
        <translation>La planète a un mouvement circulaire uniforme. La flèche verte est son vecteur vitesse.</translation>
    </message>
    <message>
        <source>Most choose a balance of forces. Ask what a body does when the forces on it balance.</source>
        <translation>La plupart choisissent des forces qui se compensent. Demander ce que fait un corps quand les forces se compensent.</translation>
    </message>
    <message>
        <source>Which forces act on the planet?</source>
        <translation>Quelles forces subit la planète&#xa0;?</translation>
    </message>
    <message>
        <source>Only gravity. Velocity is a vector, so a change of direction is an acceleration. Here gravity turns it without changing the speed.</source>
        <translation>La gravité seule. La vitesse est un vecteur&#xa0;: changer de direction, c’est une accélération. Ici, la gravité la fait tourner sans changer sa valeur.</translation>
    </message>
    <message>
        <source>Gravity, and an equal outward force</source>
        <translation>Gravité et force égale vers l’extérieur</translation>
    </message>
    <message>
        <source>Balanced forces would leave the velocity as it is, and the path would be straight.</source>
        <translation>Des forces qui se compensent ne changeraient pas la vitesse&#xa0;: la trajectoire serait droite.</translation>
    </message>
    <message>
        <source>Gravity, and a forward push</source>
        <translation>Gravité et poussée en avant</translation>
    </message>
    <message>
        <source>Motion needs no force. With nothing to slow the planet, a forward push would keep speeding it up.</source>
        <translation>Avancer ne demande aucune force. Sans rien pour freiner la planète, une poussée l’accélérerait sans cesse.</translation>
    </message>
    <message>
        <source>Only gravity</source>
        <translation>La gravité seule</translation>
    </message>
    <message>
        <source>At the top of the circle, we switch gravity off.</source>
        <translation>En haut du cercle, on coupe la gravité.</translation>
    </message>
    <message>
        <source>Afterwards, ask what an outward force would have done here. A hammer thrower lets go for the same effect.</source>
        <translation>Demander ensuite ce qu’aurait fait ici une force vers l’extérieur. Un lanceur de marteau obtient le même effet en lâchant prise.</translation>
    </message>
    <message>
        <source>Which way does the planet go?</source>
        <translation>Où va la planète&#xa0;?</translation>
    </message>
    <message>
        <source>With no force, the velocity stays as it was. The planet leaves along the tangent. There never was an outward force.</source>
        <translation>Sans force, la vitesse reste ce qu’elle était. La planète part selon la tangente. Il n’y a jamais eu de force vers l’extérieur.</translation>
    </message>
    <message>
        <source>The acceleration, a, points at the sun. Its x component changes vx, and its y component changes vy. Nothing pushes outwards.</source>
        <translation>L’accélération a pointe vers le soleil. Sa composante x change vx, et sa composante y change vy. Rien ne pousse vers l’extérieur.</translation>
    </message>
    <message>
        <source>x / r and y / r are the cosine and the sine of the planet&apos;s angle. These lines run before the move and after it, for half of dt each.</source>
        <translation>x / r et y / r sont le cosinus et le sinus de l’angle de la planète. Ces lignes s’exécutent avant et après le déplacement, chaque fois pour la moitié de dt.</translation>
    </message>
    <message>
        <source>Straight on, to the left</source>
        <translation>Tout droit, à gauche</translation>
    </message>
    <message>
        <source>Up, directly away from the sun</source>
        <translation>En haut, à l’opposé du soleil</translation>
    </message>
    <message>
        <source>Nothing throws it outwards. It was moving to the left, and no force changes that.</source>
        <translation>Rien ne la projette dehors. Elle allait à gauche, et aucune force ne change cela.</translation>
    </message>
    <message>
        <source>On round, in a wider curve</source>
        <translation>Sur une courbe plus large</translation>
    </message>
    <message>
        <source>A planet does not remember its curve. A path bends only while a force bends it.</source>
        <translation>Une planète ne se souvient pas de sa courbe. Une trajectoire ne se courbe que sous une force.</translation>
    </message>
    <message>
        <source>In a short time t, the planet goes vt sideways and falls a distance d. For a circle, that fall must bring it back to the distance r.</source>
        <translation>En un temps court t, la planète avance de vt et tombe de d. Pour un cercle, cette chute doit la ramener à la distance r.</translation>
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
        <translation>Sans la chute, elle serait à r + d du centre&#xa0;: c’est Pythagore. Développer, et négliger d², infime pour un temps court. Le dessin exagère t, pour que d soit visible.</translation>
    </message>
    <message>
        <source>At 1 m/s the orbit was a circle. This planet starts from the same place at {start.vy} m/s.</source>
        <translation>À 1 m/s, l’orbite était un cercle. Cette planète part du même point à {start.vy} m/s.</translation>
    </message>
    <message>
        <source>Ask for a drawing first. An orbit that closes must pass through its own start. From 1.42 m/s, the planet does escape.</source>
        <translation>Demander d’abord un dessin. Une orbite fermée doit repasser par son départ. À partir de 1.42 m/s, la planète se libère bel et bien.</translation>
    </message>
    <message>
        <source>What is its path?</source>
        <translation>Quelle trajectoire&#xa0;?</translation>
    </message>
    <message>
        <source>An ellipse. The planet climbs to {string.format(&apos;%.2f&apos;, at[750].r)} m, slowing down, then falls back. It is home after {string.format(&apos;%.0f&apos;, frame * dt)} s.</source>
        <translation>Une ellipse. La planète s’éloigne jusqu’à {string.format(&apos;%.2f&apos;, at[750].r)} m en ralentissant, puis retombe. Elle revient en {string.format(&apos;%.0f&apos;, frame * dt)} s.</translation>
    </message>
    <message>
        <source>A bigger circle round the sun</source>
        <translation>Un cercle plus grand</translation>
    </message>
    <message>
        <source>It slows down as it climbs, until it is too slow for a circle there. So it falls back.</source>
        <translation>Elle ralentit en s’éloignant, jusqu’à être trop lente pour un cercle. Elle retombe donc.</translation>
    </message>
    <message>
        <source>An oval, back to its start</source>
        <translation>Un ovale, jusqu’au départ</translation>
    </message>
    <message>
        <source>A spiral, out and out for ever</source>
        <translation>Une spirale, toujours plus loin</translation>
    </message>
    <message>
        <source>Gravity slows it all the way out. It has too little energy to get away.</source>
        <translation>La gravité la freine tout du long. Elle a trop peu d’énergie pour s’échapper.</translation>
    </message>
    <message>
        <source>Climbing trades kinetic energy for potential energy, which counts as 0 very far away. The total stays below 0, so there is no escape.</source>
        <translation>S’éloigner convertit l’énergie cinétique en énergie potentielle, prise nulle très loin. Le total reste négatif&#xa0;: impossible de s’échapper.</translation>
    </message>
    <message>
        <source>The potential energy is −GMm/r. It is negative because energy must be put in to pull the two apart. Kinetic energy is never negative.</source>
        <translation>L’énergie potentielle vaut −GMm/r. Elle est négative, car il faut fournir de l’énergie pour séparer les deux astres. L’énergie cinétique n’est jamais négative.</translation>
    </message>
    <message>
        <source>Further out, the planet is slower. Distance times speed is the same at both ends: {start.r} × {start.vy} at the nearest, and {string.format(&apos;%.2f&apos;, r)} × {string.format(&apos;%.3f&apos;, math.sqrt(vx^2 + vy^2))} at the furthest.</source>
        <translation>Plus loin, la planète est plus lente. Distance fois vitesse est la même aux deux bouts&#xa0;: {start.r} × {start.vy} au plus près, et {string.format(&apos;%.2f&apos;, r)} × {string.format(&apos;%.3f&apos;, math.sqrt(vx^2 + vy^2))} au plus loin.</translation>
    </message>
    <message>
        <source>Explain an orbit as a fall that keeps missing, with gravity as the only force.</source>
        <translation>Expliquer une orbite comme une chute qui rate sans cesse, avec la gravité pour seule force.</translation>
    </message>
    <message>
        <source>Find the speed for a circular orbit.</source>
        <translation>Trouver la valeur de la vitesse sur une orbite circulaire.</translation>
    </message>
    <message>
        <source>Describe how speed and energy change round an ellipse.</source>
        <translation>Décrire comment la vitesse et l’énergie varient sur une ellipse.</translation>
    </message>
    <message>
        <source>Components of a vector, and Pythagoras.</source>
        <translation>Les composantes d’un vecteur, et Pythagore.</translation>
    </message>
    <message>
        <source>Kinetic and potential energy.</source>
        <translation>Énergies cinétique et potentielle.</translation>
    </message>
    <message>
        <source>This is a model with easy numbers: GM is 1, the planet&apos;s mass is 1 kg, and both bodies are drawn far too large. The planet pulls the sun just as hard, but the sun has so much more mass that it is held still. A frame is 0.01 s, and 100 are played each second. A flick or a crash changes the total energy.</source>
        <translation>C’est un modèle aux nombres simples&#xa0;: GM vaut 1, la planète a une masse de 1 kg, et les deux astres sont dessinés bien trop grands. La planète attire le soleil tout aussi fort, mais il est tellement plus massif qu’on le tient immobile. Une image dure 0.01 s, et on en lit 100 par seconde. Une pichenette ou une collision change l’énergie totale.</translation>
    </message>
    <message>
        <source>Drop the planet, then throw it.</source>
        <translation>Lâcher la planète, puis la lancer.</translation>
    </message>
    <message>
        <source>Vote on the forces, and switch gravity off.</source>
        <translation>Voter sur les forces, et couper la gravité.</translation>
    </message>
    <message>
        <source>The code, and the speed for a circle.</source>
        <translation>Le code, et la vitesse pour un cercle.</translation>
    </message>
    <message>
        <source>The ellipse and its energy. Let pupils flick the planet.</source>
        <translation>L’ellipse et son énergie. Laisser les élèves lancer la planète d’une pichenette.</translation>
    </message>
    <message>
        <source>Design a jump</source>
        <translation>Concevoir un saut</translation>
    </message>
    <message>
        <source>Choose how high a jump goes and how long it takes. Two formulas give the take-off speed and the gravity.</source>
        <translation>Choisis la hauteur et la durée d’un saut. Deux formules donnent la vitesse de décollage et la gravité.</translation>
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
        <translation>Vif</translation>
    </message>
    <message>
        <source>Floaty</source>
        <translation>Flottant</translation>
    </message>
    <message>
        <source>Mark the take-off on the timeline.</source>
        <translation>Marque le décollage sur la frise.</translation>
    </message>
    <message>
        <source>The x of the flag. It is something to aim for.</source>
        <translation>Le x du drapeau. C’est un point à viser.</translation>
    </message>
    <message>
        <source>You choose this: the height of the jump, in pixels.</source>
        <translation>À toi de choisir&#xa0;: la hauteur du saut, en pixels.</translation>
    </message>
    <message>
        <source>The number of frames from take-off to the top. You choose this.</source>
        <translation>Le nombre d’images du décollage au sommet. C’est toi qui le choisis.</translation>
    </message>
    <message>
        <source>Is the runner in the air, or just leaving the ground?</source>
        <translation>Le coureur est-il en l’air, ou en train de décoller&#xa0;?</translation>
    </message>
    <message>
        <source>Move by the frame&apos;s average velocity. vy drops by g during the frame, so that is vy less half of g.</source>
        <translation>Avance de la vitesse moyenne de l’image. vy baisse de g pendant l’image : c’est donc vy moins la moitié de g.</translation>
    </message>
    <message>
        <source>Gravity takes {g} from vy. It does so going up, at the top and coming down.</source>
        <translation>La gravité retire {g} à vy. C’est vrai en montée, au sommet et en descente.</translation>
    </message>
    <message>
        <source>The take-off speed. It falls steadily to 0, so it must start at twice the average, h / T.</source>
        <translation>La vitesse de décollage. Elle baisse uniformément jusqu’à 0&#xa0;: elle doit partir du double de la moyenne, h / T.</translation>
    </message>
    <message>
        <source>The gravity that takes away all of v in T frames. It is an acceleration.</source>
        <translation>La gravité qui annule v en T images. C’est une accélération.</translation>
    </message>
    <message>
        <source>The sideways velocity, in pixels a frame. A jump does not change it.</source>
        <translation>La vitesse horizontale, en pixels par image. Un saut ne la change pas.</translation>
    </message>
    <message>
        <source>The run begins with a jump. vy is the vertical velocity, and positive is up.</source>
        <translation>L’essai commence par un saut. vy est la vitesse verticale, positive vers le haut.</translation>
    </message>
    <message>
        <source>Take off at {v} pixels a frame. Nothing pushes the runner up after this.</source>
        <translation>Décolle à {v} pixels par image. Ensuite, plus rien ne pousse le coureur vers le haut.</translation>
    </message>
    <message>
        <source>Run on. A runner who leaves on the right comes back on the left.</source>
        <translation>Continue de courir. Un coureur qui sort à droite revient à gauche.</translation>
    </message>
    <message>
        <source>Where the runner&apos;s feet start. Here y grows upward, and the ground is at 0.</source>
        <translation>Le départ des pieds du coureur. Ici, y croît vers le haut, et le sol est à 0.</translation>
    </message>
    <message>
        <source>Stand exactly on the ground, and stop falling.</source>
        <translation>Se pose pile au sol, et cesse de tomber.</translation>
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
        <translation>Toute la gravité de l’image est retirée avant le déplacement. Chaque pas en montée est trop court&#xa0;: le saut n’atteint pas sa hauteur.</translation>
    </message>
    <message>
        <source>Move by the velocity at the end of the frame, which is {g / 2} below the frame&apos;s average.</source>
        <translation>Avance de la vitesse de fin d’image, inférieure de {g / 2} à la moyenne de l’image.</translation>
    </message>
    <message>
        <source>The rule of “A jump from a sine”. There is no gravity: vy follows the sine of a turning dial.</source>
        <translation>La règle de «&#xa0;Sauter avec un sinus&#xa0;». Pas de gravité&#xa0;: vy suit le sinus d’une aiguille qui tourne.</translation>
    </message>
    <message>
        <source>The take-off speed, and also the fastest possible fall.</source>
        <translation>La vitesse au décollage, et aussi celle de la chute la plus rapide.</translation>
    </message>
    <message>
        <source>Move by the velocity: up if it is positive, down if it is negative.</source>
        <translation>Avance de la vitesse&#xa0;: vers le haut si elle est positive, vers le bas sinon.</translation>
    </message>
    <message>
        <source>Point the dial, an imagined angle, straight up. There its sine is 1.</source>
        <translation>Pointe l’aiguille, un angle imaginé, tout en haut. Son sinus y vaut 1.</translation>
    </message>
    <message>
        <source>Turn the dial for the next frame, but never past 270°, the fastest fall.</source>
        <translation>Tourne l’aiguille pour l’image suivante, sans dépasser 270°, la chute la plus rapide.</translation>
    </message>
    <message>
        <source>Sine</source>
        <translation>Sinus</translation>
    </message>
    <message>
        <source>The run to the flag takes (flag - x) / vx frames. The top of the jump comes after half of them.</source>
        <translation>La course jusqu’au drapeau prend (flag - x) / vx images. Le sommet du saut arrive à la moitié.</translation>
    </message>
    <message>
        <source>Distance over speed is the time in the air. Half of it is spent going up.</source>
        <translation>La distance sur la vitesse donne le temps en l’air. La montée en prend la moitié.</translation>
    </message>
    <message>
        <source>T is the time to the top. Give it a formula, so that the first jump lands at the flag and is still h high. It must work for other values of x, vx and flag.</source>
        <translation>T est la durée de montée. Donne-lui une formule pour que le premier saut atterrisse au drapeau, toujours de hauteur h. Elle doit marcher pour d’autres x, vx et flag.</translation>
    </message>
    <message>
        <source>In frame {frame}, x goes from {before.x} to {x}. The runner should keep a steady vx of {start.vx}.</source>
        <translation>À l’image {frame}, x passe de {before.x} à {x}. Le coureur doit garder un vx constant de {start.vx}.</translation>
    </message>
    <message>
        <source>The runner never leaves the ground. The jump should be {start.h} px high.</source>
        <translation>Le coureur ne quitte jamais le sol. Le saut doit faire {start.h} px de haut.</translation>
    </message>
    <message>
        <source>The runner is still in the air at frame {frame}, and should land after {start.flag - start.x} px.</source>
        <translation>Le coureur est encore en l’air à l’image {frame}&#xa0;; il doit atterrir après {start.flag - start.x} px.</translation>
    </message>
    <message>
        <source>The jump is {length} px long, but the flag is {start.flag - start.x} px from the take-off.</source>
        <translation>Le saut fait {length} px de long, mais le drapeau est à {start.flag - start.x} px du décollage.</translation>
    </message>
    <message>
        <source>The jump lands at the flag, but it is {peak} px high, and should be {start.h}.</source>
        <translation>Le saut atterrit au drapeau, mais fait {peak} px de haut au lieu de {start.h}.</translation>
    </message>
    <message>
        <source>A game maker wants a jump that is h = {h} px high, and takes T = {T} frames to the top. What take-off speed and gravity will do that?</source>
        <translation>Une créatrice de jeux veut un saut de h = {h} px, qui monte en T = {T} images. Quelle vitesse de décollage et quelle gravité faut-il&#xa0;?</translation>
    </message>
    <message>
        <source>Ask how they would find the two by trial and error. Each one changes both the height and the time.</source>
        <translation>Demander comment trouver les deux par tâtonnement. Chacune change à la fois la hauteur et la durée.</translation>
    </message>
    <message>
        <source>The runner jumps straight up, and will be {h} px high after {T} frames.</source>
        <translation>Le coureur saute à la verticale, et sera à {h} px de haut après {T} images.</translation>
    </message>
    <message>
        <source>Most say 50. Afterwards, point at the dots: they crowd together near the top.</source>
        <translation>La plupart disent 50. Montrer ensuite les points&#xa0;: ils se resserrent près du sommet.</translation>
    </message>
    <message>
        <source>How high are the feet after half that time, {T / 2} frames?</source>
        <translation>À quelle hauteur sont les pieds à mi-durée, après {T / 2} images&#xa0;?</translation>
    </message>
    <message>
        <source>{y} px already. The runner is fastest at take-off, and needs the other {T - frame} frames for the last {h - y} px.</source>
        <translation>Déjà {y} px. Le coureur va le plus vite au décollage, et il lui faut les {T - frame} autres images pour les {h - y} derniers px.</translation>
    </message>
    <message>
        <source>A quarter of the way: {h / 4} px</source>
        <translation>Au quart&#xa0;: {h / 4} px</translation>
    </message>
    <message>
        <source>That would need a slow start. A jump is fastest at take-off.</source>
        <translation>Il faudrait un départ lent. Un saut est le plus rapide au décollage.</translation>
    </message>
    <message>
        <source>Halfway: {h / 2} px</source>
        <translation>À la moitié&#xa0;: {h / 2} px</translation>
    </message>
    <message>
        <source>That would need a steady speed. Gravity slows the runner all the way up.</source>
        <translation>Il faudrait une vitesse constante. La gravité freine le coureur pendant toute la montée.</translation>
    </message>
    <message>
        <source>Three quarters of the way: {0.75 * h} px</source>
        <translation>Aux trois quarts&#xa0;: {0.75 * h} px</translation>
    </message>
    <message>
        <source>Once the feet have left the ground, only gravity changes the velocity, vy.</source>
        <translation>Une fois les pieds décollés, seule la gravité change la vitesse, vy.</translation>
    </message>
    <message>
        <source>Expect an arch (the height) or a V (the speed). Ask what the sign of vy is on the way down.</source>
        <translation>S’attendre à un arc (la hauteur) ou à un V (la valeur de la vitesse). Demander le signe de vy en descente.</translation>
    </message>
    <message>
        <source>vy starts at {vy}, and the top is at frame {T}. Sketch vy for the whole jump. Up is positive.</source>
        <translation>vy part de {vy}, et le sommet est à l’image {T}. Esquisse vy pour tout le saut. Le haut est positif.</translation>
    </message>
    <message>
        <source>One straight line, through 0 at the top. vy loses the same amount in every frame: that is gravity&apos;s acceleration, g.</source>
        <translation>Une seule droite, qui passe par 0 au sommet. vy perd autant à chaque image&#xa0;: c’est l’accélération de la pesanteur, g.</translation>
    </message>
    <message>
        <source>The area under the vy graph is the displacement. It is a triangle, T wide and v tall, and it must equal h. That fixes the take-off speed, v.</source>
        <translation>L’aire sous la courbe de vy est le déplacement. C’est un triangle, de base T et de hauteur v, qui doit valoir h. Cela fixe la vitesse de décollage, v.</translation>
    </message>
    <message>
        <source>Another way to say it: the average speed is h / T, and a steady fall to 0 must start from twice the average.</source>
        <translation>Autrement dit&#xa0;: la vitesse moyenne est h / T, et une baisse uniforme jusqu’à 0 doit partir du double de la moyenne.</translation>
    </message>
    <message>
        <source>The gold jump feels floaty. The blue one is to be just as high, but reach the top in half the time.</source>
        <translation>Le saut doré semble flotter. Le bleu doit monter aussi haut, mais en deux fois moins de temps.</translation>
    </message>
    <message>
        <source>Take it in two parts: what happens to v, and how long gravity has to take v away.</source>
        <translation>Procéder en deux temps&#xa0;: ce que devient v, et le temps qu’a la gravité pour retirer v.</translation>
    </message>
    <message>
        <source>How strong must the blue runner&apos;s gravity be?</source>
        <translation>Quelle gravité faut-il au coureur bleu&#xa0;?</translation>
    </message>
    <message>
        <source>g is {g}, not {g / 4}. Half the time needs twice the take-off speed, and gravity has only half as long to take it all away.</source>
        <translation>g vaut {g}, pas {g / 4}. En moitié moins de temps, il faut décoller deux fois plus vite, et la gravité a moitié moins de temps pour agir.</translation>
    </message>
    <message>
        <source>The same: just take off faster</source>
        <translation>La même&#xa0;: il décolle plus vite</translation>
    </message>
    <message>
        <source>With the same gravity, a faster take-off goes higher and takes longer.</source>
        <translation>À gravité égale, un décollage plus rapide va plus haut et dure plus.</translation>
    </message>
    <message>
        <source>Four times as strong</source>
        <translation>Quatre fois plus</translation>
    </message>
    <message>
        <source>Twice as strong</source>
        <translation>Deux fois plus</translation>
    </message>
    <message>
        <source>That allows for half the time, but there is also twice the speed to take away.</source>
        <translation>Cela compte la durée réduite de moitié, mais il y a aussi le double de vitesse à retirer.</translation>
    </message>
    <message>
        <source>Gravity must take away all of v in T frames, so the slope of the vy graph is −g. Put in v = 2h / T, and T is squared.</source>
        <translation>La gravité doit retirer tout v en T images&#xa0;: la pente de la courbe de vy est −g. Remplace v par 2h / T, et T passe au carré.</translation>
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
        <translation>Vérifier avec l’étape précédente&#xa0;: T = 10 donne 200 / 100 = 2.</translation>
    </message>
    <message>
        <source>Many games subtract all of g first, and then move. The take-off speed and g are still the ones worked out for the height h.</source>
        <translation>Beaucoup de jeux retirent d’abord tout g, puis déplacent. La vitesse de décollage et g restent ceux calculés pour la hauteur h.</translation>
    </message>
    <message>
        <source>Ask which vy the move uses: the fastest in the frame, or the slowest? The jump falls short by v / 2.</source>
        <translation>Demander quel vy sert au déplacement&#xa0;: le plus grand de l’image, ou le plus petit&#xa0;? Il manque v / 2 au saut.</translation>
    </message>
    <message>
        <source>h is {h}. How high does this jump go?</source>
        <translation>h vaut {h}. Jusqu’où monte ce saut&#xa0;?</translation>
    </message>
    <message>
        <source>Only {y} px: each step is g / 2 too short. Our own code moves by the frame&apos;s average velocity, vy − g / 2, and reaches {h}.</source>
        <translation>Seulement {y} px&#xa0;: il manque g / 2 à chaque pas. Notre code avance de la vitesse moyenne de l’image, vy − g / 2, et atteint {h}.</translation>
    </message>
    <message>
        <source>Less than {h} px</source>
        <translation>Moins de {h} px</translation>
    </message>
    <message>
        <source>Exactly {h} px</source>
        <translation>Exactement {h} px</translation>
    </message>
    <message>
        <source>The formulas assume that vy falls smoothly. This code uses each frame&apos;s lowest vy for the whole frame.</source>
        <translation>Les formules supposent que vy baisse en continu. Ce code prend le plus petit vy de l’image pour toute l’image.</translation>
    </message>
    <message>
        <source>More than {h} px</source>
        <translation>Plus de {h} px</translation>
    </message>
    <message>
        <source>That happens if you move first. Here the runner is slowed before each step.</source>
        <translation>Cela arrive si l’on bouge d’abord. Ici, le coureur est freiné avant chaque pas.</translation>
    </message>
    <message>
        <source>Both jumps rise about 100 px in 15 frames. The sine&apos;s vy is a curve, so its acceleration changes. Gravity&apos;s never does.</source>
        <translation>Les deux sauts montent d’environ 100 px en 15 images. Avec le sinus, vy se courbe&#xa0;: l’accélération varie. Avec la gravité, jamais.</translation>
    </message>
    <message>
        <source>The sine jump keeps its speed for longer, so it can start slower: 10 against 13.3. Ask which is easier to design.</source>
        <translation>Le saut sinus garde sa vitesse plus longtemps&#xa0;: il peut donc partir moins vite, 10 contre 13.3. Demander lequel est le plus facile à concevoir.</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravité</translation>
    </message>
    <message>
        <source>Now you are the designer. Choose h and T, press Play, and jump with the up key. The code works out v and g.</source>
        <translation>À toi de concevoir. Choisis h et T, appuie sur Lire, et saute avec la touche haut. Le code calcule v et g.</translation>
    </message>
    <message>
        <source>Ask for a flea, an astronaut and a knight in armour. Which sliders change the length of the jump, and which does not?</source>
        <translation>Demander une puce, un astronaute et un chevalier en armure. Quels curseurs changent la longueur du saut, et lequel non&#xa0;?</translation>
    </message>
    <message>
        <source>Ask how many frames the run to the flag takes. A jump of twice the right length has forgotten the way down.</source>
        <translation>Demander combien d’images dure la course jusqu’au drapeau. Un saut deux fois trop long a oublié la descente.</translation>
    </message>
    <message>
        <source>Work out a jump&apos;s take-off speed and gravity from its height and its time.</source>
        <translation>Calculer la vitesse de décollage et la gravité d’un saut d’après sa hauteur et sa durée.</translation>
    </message>
    <message>
        <source>Read the height as an area, and gravity as a slope, on the velocity graph.</source>
        <translation>Lire la hauteur comme une aire, et la gravité comme une pente, sur la courbe de vitesse.</translation>
    </message>
    <message>
        <source>Tell a jump under gravity from a sine jump by its velocity graph.</source>
        <translation>Distinguer un saut avec gravité d’un saut sinus par sa courbe de vitesse.</translation>
    </message>
    <message>
        <source>Gravity changes the velocity, and the velocity changes the position.</source>
        <translation>La gravité change la vitesse, et la vitesse change la position.</translation>
    </message>
    <message>
        <source>Here y grows upward, so g is taken from vy. T is the time to the top: the whole jump lasts 2T. With a whole number for T, the feet are at exactly h after T frames. The two arrows have different scales, since one is a velocity and the other an acceleration.</source>
        <translation>Ici, y croît vers le haut&#xa0;: on retire donc g à vy. T est la durée de montée&#xa0;: le saut entier dure 2T. Avec T entier, les pieds sont pile à h après T images. Les deux flèches n’ont pas la même échelle, car l’une est une vitesse et l’autre une accélération.</translation>
    </message>
    <message>
        <source>Watch the jump, predict its height and sketch its velocity.</source>
        <translation>Observer le saut, prévoir sa hauteur et esquisser sa vitesse.</translation>
    </message>
    <message>
        <source>Find v from the area and g from the slope.</source>
        <translation>Trouver v par l’aire et g par la pente.</translation>
    </message>
    <message>
        <source>Two other ways to code a jump.</source>
        <translation>Deux autres façons de coder un saut.</translation>
    </message>
    <message>
        <source>Design a jump and play it.</source>
        <translation>Concevoir un saut et y jouer.</translation>
    </message>
    <message>
        <source>Chase a target</source>
        <translation>Poursuivre une cible</translation>
    </message>
    <message>
        <source>Subtract, normalise, scale: three moves that chase the mouse at a steady speed. Easing needs less code, but never arrives.</source>
        <translation>Soustraire, normaliser, multiplier&#xa0;: trois gestes pour suivre la souris à vitesse constante. L’amorti demande moins de code, mais n’arrive jamais.</translation>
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
        <translation>Distance restante</translation>
    </message>
    <message>
        <source>Subtract: target minus chaser. This vector is the displacement from here to there.</source>
        <translation>Soustraire&#xa0;: cible moins chasseur. Ce vecteur est le déplacement d’ici à là-bas.</translation>
    </message>
    <message>
        <source>The distance to the target, by Pythagoras. It is the vector&apos;s magnitude, or length.</source>
        <translation>La distance à la cible, par Pythagore. C’est la norme du vecteur, sa longueur.</translation>
    </message>
    <message>
        <source>False to seek at a steady speed. True to ease by a share.</source>
        <translation>Faux&#xa0;: poursuite à vitesse constante. Vrai&#xa0;: amorti, d’une part de la distance.</translation>
    </message>
    <message>
        <source>Lets the mouse move the target while the run plays.</source>
        <translation>Laisse la souris déplacer la cible pendant la lecture.</translation>
    </message>
    <message>
        <source>Is the easing switch on?</source>
        <translation>L’amorti est-il activé&#xa0;?</translation>
    </message>
    <message>
        <source>The mouse reads (0, 0) until it has been over the stage. Has it?</source>
        <translation>La souris indique (0, 0) tant qu’elle n’a pas survolé la scène. L’a-t-elle fait&#xa0;?</translation>
    </message>
    <message>
        <source>Where the mouse is on the stage.</source>
        <translation>La position de la souris sur la scène.</translation>
    </message>
    <message>
        <source>Put the target where the mouse is.</source>
        <translation>Met la cible là où est la souris.</translation>
    </message>
    <message>
        <source>The share of the remaining distance that each frame of easing covers.</source>
        <translation>La part de la distance restante que l’amorti parcourt à chaque image.</translation>
    </message>
    <message>
        <source>How far the chaser goes in each frame, in pixels.</source>
        <translation>Le déplacement du chasseur par image, en pixels.</translation>
    </message>
    <message>
        <source>Where the target is, until the mouse moves it.</source>
        <translation>La position de la cible, jusqu’à ce que la souris la déplace.</translation>
    </message>
    <message>
        <source>The mouse is the new target.</source>
        <translation>La souris est la nouvelle cible.</translation>
    </message>
    <message>
        <source>Normalise: divide by the length. This unit vector points the same way, and is 1 long.</source>
        <translation>Normaliser&#xa0;: diviser par la longueur. Ce vecteur unitaire pointe dans le même sens, et mesure 1.</translation>
    </message>
    <message>
        <source>The chaser&apos;s velocity, in pixels a frame. It starts at rest.</source>
        <translation>La vitesse du chasseur, en pixels par image. Il part du repos.</translation>
    </message>
    <message>
        <source>Go {share * 100}% of the way. Nothing is normalised, so a nearer target means a shorter step.</source>
        <translation>Fait {share * 100}&#xa0;% du chemin. Rien n’est normalisé&#xa0;: plus la cible est proche, plus le pas est court.</translation>
    </message>
    <message>
        <source>Step exactly onto the target. So the chaser never overshoots, and never divides by 0.</source>
        <translation>Va pile sur la cible. Ainsi, le chasseur ne dépasse jamais, et ne divise jamais par 0.</translation>
    </message>
    <message>
        <source>Scale: stretch the unit vector until it is {speed} long.</source>
        <translation>Multiplier&#xa0;: étirer le vecteur unitaire jusqu’à la longueur {speed}.</translation>
    </message>
    <message>
        <source>Where the chaser starts. A bigger y is lower down.</source>
        <translation>Le départ du chasseur. Un y plus grand est plus bas.</translation>
    </message>
    <message>
        <source>Move by the velocity.</source>
        <translation>Avance de la vitesse.</translation>
    </message>
    <message>
        <source>d = sqrt(dx^2 + dy^2) | = sqrt({dx}^2 + {dy}^2) = {d}</source>
        <translation>d = sqrt(dx^2 + dy^2) | = sqrt({dx}^2 + {dy}^2) = {d}</translation>
    </message>
    <message>
        <source>(1 - &quot;share&quot;) d | = {1 - share} * {d} = {(1 - share) * d} &quot;px left&quot;</source>
        <translation>(1 - &quot;share&quot;) d | = {1 - share} * {d} = {(1 - share) * d} &quot;px restants&quot;</translation>
    </message>
    <message>
        <source>Backwards</source>
        <translation>À l’envers</translation>
    </message>
    <message>
        <source>The subtraction is the wrong way round. The vector points away from the target, so the chaser flees.</source>
        <translation>La soustraction est à l’envers. Le vecteur pointe à l’opposé de la cible&#xa0;: le chasseur fuit.</translation>
    </message>
    <message>
        <source>Chaser minus target: the displacement from the target to the chaser.</source>
        <translation>Chasseur moins cible&#xa0;: le déplacement de la cible au chasseur.</translation>
    </message>
    <message>
        <source>Easing</source>
        <translation>Amorti</translation>
    </message>
    <message>
        <source>Each frame covers a share of the distance that is left. It starts fast, slows down, and never quite arrives.</source>
        <translation>Chaque image parcourt une part de la distance restante. Il part vite, ralentit, et n’arrive jamais tout à fait.</translation>
    </message>
    <message>
        <source>{math.sqrt((tx - x) ^ 2 + (ty - y) ^ 2)} px to go</source>
        <translation>encore {math.sqrt((tx - x) ^ 2 + (ty - y) ^ 2)} px</translation>
    </message>
    <message>
        <source>step {math.sqrt(vx ^ 2 + vy ^ 2)}</source>
        <translation>pas {math.sqrt(vx ^ 2 + vy ^ 2)}</translation>
    </message>
    <message>
        <source>Too fast</source>
        <translation>Trop vite</translation>
    </message>
    <message>
        <source>Easing with a speed limit that no line uses yet. The further the target, the wilder the first step.</source>
        <translation>Un amorti avec une limite de vitesse qu’aucune ligne n’utilise encore. Plus la cible est loin, plus le premier pas est fou.</translation>
    </message>
    <message>
        <source>The longest step that the chaser should take, in pixels.</source>
        <translation>Le plus long pas que le chasseur doit faire, en pixels.</translation>
    </message>
    <message>
        <source>The chaser seeks at full speed while easing would be faster, and then eases to a gentle stop.</source>
        <translation>Le chasseur poursuit à pleine vitesse tant que l’amorti irait plus vite, puis s’arrête en douceur.</translation>
    </message>
    <message>
        <source>Would the easing step be longer than the limit?</source>
        <translation>Le pas amorti dépasserait-il la limite&#xa0;?</translation>
    </message>
    <message>
        <source>The easing step is within the limit, so take it.</source>
        <translation>Le pas amorti respecte la limite&#xa0;: on le fait.</translation>
    </message>
    <message>
        <source>Give easing a speed limit. A step that is longer than speed must be shortened to speed, still straight at the target. Other steps stay as they are.</source>
        <translation>Limite la vitesse de l’amorti. Un pas plus long que speed doit être réduit à speed, toujours droit sur la cible. Les autres pas ne changent pas.</translation>
    </message>
    <message>
        <source>In frame {frame} the position is no longer a number. The target was {gap} px away: did a line divide by 0?</source>
        <translation>À l’image {frame}, la position n’est plus un nombre. La cible était à {gap} px&#xa0;: une ligne a-t-elle divisé par 0&#xa0;?</translation>
    </message>
    <message>
        <source>The step in frame {frame} is {stride} px long, and the limit is {start.speed}.</source>
        <translation>Le pas de l’image {frame} mesure {stride} px, et la limite est {start.speed}.</translation>
    </message>
    <message>
        <source>In frame {frame} the target is {gap} px away. The step is {stride} px long, and should be {wanted}.</source>
        <translation>À l’image {frame}, la cible est à {gap} px. Le pas mesure {stride} px au lieu de {wanted}.</translation>
    </message>
    <message>
        <source>The step in frame {frame} is not straight at the target. It is {stride} px long, but the distance goes from {gap} to {left}.</source>
        <translation>Le pas de l’image {frame} ne va pas droit sur la cible. Il mesure {stride} px, mais la distance passe de {gap} à {left}.</translation>
    </message>
    <message>
        <source>The target is the mouse. Wherever it goes, the chaser heads straight for it at {speed} px a frame. How does it know which way to go?</source>
        <translation>La cible est la souris. Où qu’elle aille, le chasseur fonce droit dessus à {speed} px par image. Comment sait-il où aller&#xa0;?</translation>
    </message>
    <message>
        <source>Ask where games use this: homing missiles, pets, enemies. Then press Play and lead it with the mouse.</source>
        <translation>Demander où les jeux s’en servent&#xa0;: missiles guidés, compagnons, ennemis. Puis appuyer sur Lire et le mener à la souris.</translation>
    </message>
    <message>
        <source>First subtract. (dx, dy) is a vector: the displacement from chaser to target. Its components are dx and dy, and its magnitude is its length, d.</source>
        <translation>D’abord, soustrais. (dx, dy) est un vecteur&#xa0;: le déplacement du chasseur à la cible. Ses composantes sont dx et dy, et sa norme est sa longueur, d.</translation>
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
        <translation>Le chasseur est en (60, 80) et la cible en (300, 400). Faire faire les deux soustractions à voix haute.</translation>
    </message>
    <message>
        <source>Someone has typed the subtraction the other way round.</source>
        <translation>Quelqu’un a tapé la soustraction dans l’autre sens.</translation>
    </message>
    <message>
        <source>The mistake is a feature too: this is how a game makes something flee.</source>
        <translation>L’erreur a aussi son utilité&#xa0;: c’est ainsi qu’un jeu fait fuir un personnage.</translation>
    </message>
    <message>
        <source>What does the chaser do now?</source>
        <translation>Que fait alors le chasseur&#xa0;?</translation>
    </message>
    <message>
        <source>Both components change sign, so the vector points the opposite way. To go somewhere, take “there minus here”.</source>
        <translation>Les deux composantes changent de signe&#xa0;: le vecteur change de sens. Pour aller quelque part, fais «&#xa0;là-bas moins ici&#xa0;».</translation>
    </message>
    <message>
        <source>It chases, as before</source>
        <translation>Il poursuit, comme avant</translation>
    </message>
    <message>
        <source>The distance is the same either way round, but both components change sign.</source>
        <translation>La distance est la même dans les deux sens, mais les deux composantes changent de signe.</translation>
    </message>
    <message>
        <source>It runs away</source>
        <translation>Il s’enfuit</translation>
    </message>
    <message>
        <source>It stays where it is</source>
        <translation>Il reste sur place</translation>
    </message>
    <message>
        <source>A negative component is still a move: to the left, or up.</source>
        <translation>Une composante négative est aussi un déplacement&#xa0;: à gauche, ou en haut.</translation>
    </message>
    <message>
        <source>The subtraction is right again. The vector points at the target, but it is far too long for one step.</source>
        <translation>La soustraction est corrigée. Le vecteur pointe vers la cible, mais il est bien trop long pour un pas.</translation>
    </message>
    <message>
        <source>Test each choice twice: does it point at the target, and how long is it?</source>
        <translation>Tester chaque choix deux fois&#xa0;: pointe-t-il vers la cible, et quelle est sa longueur&#xa0;?</translation>
    </message>
    <message>
        <source>Which step (vx, vy) heads straight for the target at a speed of {speed}?</source>
        <translation>Quel pas (vx, vy) va droit sur la cible à une vitesse de {speed}&#xa0;?</translation>
    </message>
    <message>
        <source>({vx}, {vy}) makes the same triangle, with each side divided by {d / speed}. So it points the same way, and it is {speed} long.</source>
        <translation>({vx}, {vy}) forme le même triangle, chaque côté divisé par {d / speed}. Il pointe donc dans le même sens, et mesure {speed}.</translation>
    </message>
    <message>
        <source>(5, 5)</source>
        <translation>(5, 5)</translation>
    </message>
    <message>
        <source>That heads off at 45°, and is about 7.07 long. Speed is the length of the whole step.</source>
        <translation>Ce pas part à 45°, et mesure environ 7.07. La valeur de la vitesse est la longueur du pas entier.</translation>
    </message>
    <message>
        <source>(2, 3)</source>
        <translation>(2, 3)</translation>
    </message>
    <message>
        <source>Components do not add up to the speed. By Pythagoras, this step is only about 3.61 long.</source>
        <translation>La vitesse n’est pas la somme des composantes. Par Pythagore, ce pas ne mesure qu’environ 3.61.</translation>
    </message>
    <message>
        <source>(3, 4)</source>
        <translation>(3, 4)</translation>
    </message>
    <message>
        <source>To normalise a vector, divide it by its length. That leaves a unit vector: the same direction, 1 long. Then scale it by the speed.</source>
        <translation>Pour normaliser un vecteur, divise-le par sa longueur. Il devient unitaire&#xa0;: même sens, longueur 1. Puis multiplie-le par speed.</translation>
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
        <translation>Vérifier que 0.6² + 0.8² = 1. Les deux composantes sont le cosinus et le sinus du cap, sans avoir besoin d’angle.</translation>
    </message>
    <message>
        <source>This is called seeking. The distance falls by {speed} in every frame, so its graph is straight, and the chaser arrives in frame 100.</source>
        <translation>C’est la poursuite. La distance baisse de {speed} à chaque image&#xa0;: sa courbe est une droite, et le chasseur arrive à l’image 100.</translation>
    </message>
    <message>
        <source>Ask what would happen on the target without the else: d is 0, and the code would divide by it.</source>
        <translation>Demander ce qui arriverait sur la cible sans le else&#xa0;: d vaut 0, et le code diviserait par lui.</translation>
    </message>
    <message>
        <source>Easing is another way to chase: each frame covers a share of the way to the target.</source>
        <translation>L’amorti est une autre méthode&#xa0;: chaque image parcourt une part du chemin vers la cible.</translation>
    </message>
    <message>
        <source>Ask how long the second step is. It is a tenth of 450, not of 500.</source>
        <translation>Demander la longueur du deuxième pas. C’est un dixième de 450, pas de 500.</translation>
    </message>
    <message>
        <source>share is {share}, a tenth. Where is the chaser after ten frames?</source>
        <translation>share vaut {share}, un dixième. Où est le chasseur après dix images&#xa0;?</translation>
    </message>
    <message>
        <source>It still has {string.format(&apos;%.2f&apos;, (1 - share) * d)} px to go. The dots close up, because each step is a tenth of a shrinking distance.</source>
        <translation>Il lui reste {string.format(&apos;%.2f&apos;, (1 - share) * d)} px. Les points se resserrent, car chaque pas est le dixième d’une distance qui diminue.</translation>
    </message>
    <message>
        <source>Exactly on the target</source>
        <translation>Pile sur la cible</translation>
    </message>
    <message>
        <source>Only the first step is a tenth of the whole way. Each later one is a tenth of what is left.</source>
        <translation>Seul le premier pas est un dixième du trajet entier. Les suivants sont un dixième de ce qui reste.</translation>
    </message>
    <message>
        <source>Short of the target</source>
        <translation>Avant la cible</translation>
    </message>
    <message>
        <source>Past the target</source>
        <translation>Après la cible</translation>
    </message>
    <message>
        <source>The velocity is worked out afresh in each frame, so no speed builds up.</source>
        <translation>La vitesse est recalculée à chaque image&#xa0;: aucun élan ne s’accumule.</translation>
    </message>
    <message>
        <source>Four frames into a race, easing is far ahead of seeking at a steady speed.</source>
        <translation>Après quatre images de course, l’amorti devance de loin la poursuite uniforme.</translation>
    </message>
    <message>
        <source>Ask whether nine tenths of something can ever be nothing.</source>
        <translation>Demander si neuf dixièmes de quelque chose peuvent un jour faire zéro.</translation>
    </message>
    <message>
        <source>Seeking</source>
        <translation>Poursuite</translation>
    </message>
    <message>
        <source>Which is first to be exactly on the target?</source>
        <translation>Qui sera le premier pile sur la cible&#xa0;?</translation>
    </message>
    <message>
        <source>The gold one is there in frame {frame}. The blue one only looks there: it is {string.format(&apos;%.3f&apos;, (1 - share) * d)} px short, and will always have some way to go.</source>
        <translation>Le doré y est à l’image {frame}. Le bleu semble seulement y être&#xa0;: il lui manque {string.format(&apos;%.3f&apos;, (1 - share) * d)} px, et il lui restera toujours du chemin.</translation>
    </message>
    <message>
        <source>The gold one, seeking</source>
        <translation>Le doré, en poursuite</translation>
    </message>
    <message>
        <source>The blue one, easing</source>
        <translation>Le bleu, en amorti</translation>
    </message>
    <message>
        <source>It is first to get close, but every step leaves nine tenths of the distance.</source>
        <translation>Il s’approche le premier, mais chaque pas laisse neuf dixièmes de la distance.</translation>
    </message>
    <message>
        <source>It looks like a tie, but the blue one is still a tiny way short.</source>
        <translation>On dirait une égalité, mais il manque encore un rien au bleu.</translation>
    </message>
    <message>
        <source>Each frame multiplies the distance by {1 - share}, so easing never reaches 0. A game must ask “is it close enough?”, not “is it there?”.</source>
        <translation>Chaque image multiplie la distance par {1 - share}&#xa0;: l’amorti n’atteint jamais 0. Un jeu doit demander «&#xa0;assez près&#xa0;?&#xa0;», pas «&#xa0;arrivé&#xa0;?&#xa0;».</translation>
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
        <translation>Caméras et menus utilisent l’amorti, qui paraît fluide. Projectiles et ennemis utilisent la poursuite. Demander pourquoi.</translation>
    </message>
    <message>
        <source>Ask how long the easing step is, and what to do when that is too long. A limit on vx and vy separately bends the path.</source>
        <translation>Demander la longueur du pas amorti, et que faire s’il est trop long. Limiter vx et vy séparément courbe la trajectoire.</translation>
    </message>
    <message>
        <source>Find the vector from one point to another, and its magnitude.</source>
        <translation>Trouver le vecteur d’un point à un autre, et sa norme.</translation>
    </message>
    <message>
        <source>Normalise a vector and scale it, to move at a chosen speed in any direction.</source>
        <translation>Normaliser un vecteur et le multiplier, pour aller à la vitesse voulue dans toute direction.</translation>
    </message>
    <message>
        <source>Explain why easing by a share never arrives.</source>
        <translation>Expliquer pourquoi un amorti n’arrive jamais.</translation>
    </message>
    <message>
        <source>A velocity has two components.</source>
        <translation>Une vitesse a deux composantes.</translation>
    </message>
    <message>
        <source>Reading an “if” and an “else”.</source>
        <translation>Lire un «&#xa0;if&#xa0;» et un «&#xa0;else&#xa0;».</translation>
    </message>
    <message>
        <source>Outside the walkthrough, the target follows the mouse while the run plays. Keep it off the stage for the worked numbers. Easing never arrives in exact arithmetic. A computer keeps about 16 digits, so after hundreds of frames the steps are too small to change the position at all.</source>
        <translation>Hors du parcours, la cible suit la souris pendant la lecture. La garder hors de la scène pour retrouver les nombres des exemples. En calcul exact, l’amorti n’arrive jamais. Un ordinateur garde environ 16 chiffres&#xa0;: après des centaines d’images, les pas sont trop petits pour changer la position.</translation>
    </message>
    <message>
        <source>Lead the chaser with the mouse.</source>
        <translation>Mener le chasseur à la souris.</translation>
    </message>
    <message>
        <source>Subtract, normalise and scale.</source>
        <translation>Soustraire, normaliser et multiplier.</translation>
    </message>
    <message>
        <source>Easing, and the race.</source>
        <translation>L’amorti, et la course.</translation>
    </message>
    <message>
        <source>&quot;step&quot; = vx * dt | = {vx} * 1 / 60 = {vx / 60}</source>
        <translation>&quot;pas&quot; = vx * dt | = {vx} * 1 / 60 = {vx / 60}</translation>
    </message>
    <message>
        <source>Let your paddle aim, whatever its size. On a hit, set vy in proportion to where the ball is: −400 at the top tip, 0 at the centre, 400 at the bottom tip.</source>
        <translation>Fais viser ta raquette, quelle que soit sa taille. À la frappe, rends vy proportionnel à la position de la balle&#xa0;: −400 tout en haut, 0 au centre, 400 tout en bas.</translation>
    </message>
    <message>
        <source>The ball hits at y - leftY = {y - leftY}, and half is {half}. It leaves with vy = {vy}, which should be {400 * (y - leftY) / half}.</source>
        <translation>La balle frappe à y - leftY = {y - leftY}, et half vaut {half}. Elle repart avec vy = {vy} au lieu de {400 * (y - leftY) / half}.</translation>
    </message>
    <message>
        <source>In frame {frame}, vy goes from {before.vy} to {vy}, but your paddle has not sent the ball back.</source>
        <translation>À l’image {frame}, vy passe de {before.vy} à {vy}, mais ta raquette n’a pas renvoyé la balle.</translation>
    </message>
    <message>
        <source>Your paddle has not sent the ball back by frame {frame}. The ball is at x = {x}, with vx = {vx}.</source>
        <translation>À l’image {frame}, ta raquette n’a toujours pas renvoyé la balle. Elle est à x = {x}, avec vx = {vx}.</translation>
    </message>
    <message>
        <source>Add up dt for n frames, and you have the time, t. So the ball&apos;s displacement is velocity × time, on a fast computer or a slow one.</source>
        <translation>Additionne dt sur n images, et tu as la durée t. Le déplacement de la balle est donc vitesse × durée, que l’ordinateur soit rapide ou lent.</translation>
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
        <translation>À 30 images par seconde, il y a deux fois moins de pas, et chacun est deux fois plus long.</translation>
    </message>
    <message>
        <source>leftY is {leftY}, leftSpeed is {leftSpeed} and dt is 1/60. S is now held for 20 frames. What is leftY then?</source>
        <translation>leftY vaut {leftY}, leftSpeed {leftSpeed} et dt 1/60. On tient S pendant 20 images. Que vaut alors leftY&#xa0;?</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Balle</translation>
    </message>
    <message>
        <source>Where the ball&apos;s right edge starts.</source>
        <translation>Le départ du bord droit de la balle.</translation>
    </message>
    <message>
        <source>My ball should bounce back at half speed. Sometimes it does, but often it goes into the wall, shivers and stays there.</source>
        <translation>Ma balle doit rebondir deux fois moins vite. Parfois ça marche, mais souvent elle entre dans le mur, tremble et y reste.</translation>
    </message>
    <message>
        <source>In frame {frame} the ball is {x - wall} px into the wall, which is more than a whole step.</source>
        <translation>À l’image {frame}, la balle est enfoncée de {x - wall} px dans le mur, soit plus d’un pas entier.</translation>
    </message>
    <message>
        <source>In frame {frame} the ball jumps from x = {before.x} to x = {x}. That is too far for one frame.</source>
        <translation>À l’image {frame}, la balle saute de x = {before.x} à x = {x}. C’est trop pour une image.</translation>
    </message>
    <message>
        <source>In frame {frame}, on its way to the wall, the ball moves by {x - before.x} px. It should move by {start.v} px.</source>
        <translation>À l’image {frame}, en allant vers le mur, la balle avance de {x - before.x} px au lieu de {start.v} px.</translation>
    </message>
    <message>
        <source>The ball never reaches the wall at {wall}. It gets no further than x = {furthest}.</source>
        <translation>La balle n’atteint jamais le mur, à {wall}. Elle ne dépasse pas x = {furthest}.</translation>
    </message>
    <message>
        <source>After {frame} frames the ball is still at x = {x}. It should be well clear of the wall at {wall}.</source>
        <translation>Après {frame} images, la balle est encore à x = {x}. Elle doit être loin du mur, qui est à {wall}.</translation>
    </message>
    <message>
        <source>In frame {frame} the ball moves by {x - before.x} px. It should still be heading left, away from the wall.</source>
        <translation>À l’image {frame}, la balle bouge de {x - before.x} px. Elle doit encore aller à gauche, en s’éloignant du mur.</translation>
    </message>
    <message>
        <source>The ball arrives at {start.v} px a frame and leaves at {before.x - x}. It should leave more slowly.</source>
        <translation>La balle arrive à {start.v} px par image et repart à {before.x - x}. Elle doit repartir moins vite.</translation>
    </message>
    <message>
        <source>Step through a bounce to find why it goes wrong.</source>
        <translation>Suivre un rebond pas à pas pour trouver pourquoi il échoue.</translation>
    </message>
    <message>
        <source>The ball sticks when it goes more than half a step into the wall: the slower step back does not get it out, so it turns again. Putting it back on the wall works, and so does turning it only while v is positive.</source>
        <translation>La balle se coince quand elle entre de plus d’un demi-pas dans le mur&#xa0;: le pas de retour, plus lent, ne l’en sort pas, et elle se retourne encore. On peut la recaler sur le mur, ou ne la retourner que si v est positif.</translation>
    </message>
    <message>
        <source>Try the sliders. When does the ball stick, and when does it bounce?</source>
        <translation>Essayer les curseurs. Quand la balle se coince-t-elle, et quand rebondit-elle&#xa0;?</translation>
    </message>
    <message>
        <source>Find the cause and fix it, in pairs. Open a hint only when stuck.</source>
        <translation>Trouver la cause et corriger, à deux. N’ouvrir un indice qu’en cas de blocage.</translation>
    </message>
    <message>
        <source>Compare the fixes. Why did the bug show only sometimes?</source>
        <translation>Comparer les corrections. Pourquoi le bug ne se voyait-il que parfois&#xa0;?</translation>
    </message>
    <message>
        <source>In frame {frame} the ball goes from x = {before.x} to x = {x}. It is behind the paddle, which ends at {right}.</source>
        <translation>À l’image {frame}, la balle passe de x = {before.x} à x = {x}. Elle est derrière la raquette, qui finit à {right}.</translation>
    </message>
    <message>
        <source>In frame {frame}, on its way to the paddle, the ball moves by {x - before.x} px. It should move by {start.v} px.</source>
        <translation>À l’image {frame}, en allant vers la raquette, la balle avance de {x - before.x} px au lieu de {start.v} px.</translation>
    </message>
    <message>
        <source>The ball&apos;s longest step back from the paddle is {back} px. It should come back at {start.v} px a frame.</source>
        <translation>Le plus long pas de retour de la balle fait {back} px. Elle doit revenir à {start.v} px par image.</translation>
    </message>
    <message>
        <source>Explain how a body that moves in steps can miss a thin obstacle.</source>
        <translation>Expliquer comment un objet qui avance par pas peut manquer un obstacle mince.</translation>
    </message>
    <message>
        <source>A step longer than the paddle is wide can start before it and end behind it. This is called tunnelling. Testing whether the step crossed the paddle works, and so does splitting it into small steps.</source>
        <translation>Un pas plus long que l’épaisseur de la raquette peut commencer devant et finir derrière. C’est l’«&#xa0;effet tunnel&#xa0;» des jeux. On peut tester si le pas a traversé la raquette, ou le découper en petits pas.</translation>
    </message>
    <message>
        <source>Try the slider, and list some speeds that get through.</source>
        <translation>Essayer le curseur, et noter quelques vitesses qui passent à travers.</translation>
    </message>
    <message>
        <source>Compare the fixes. Why is a wider paddle not enough?</source>
        <translation>Comparer les corrections. Pourquoi une raquette plus épaisse ne suffit-elle pas&#xa0;?</translation>
    </message>
    <message>
        <source>While no key is held, the player goes from ({before.x}, {before.y}) to ({x}, {y}). It should stand still.</source>
        <translation>Sans touche tenue, le joueur passe de ({before.x}, {before.y}) à ({x}, {y}). Il doit rester immobile.</translation>
    </message>
    <message>
        <source>Holding one key moves the player {moved} px in a frame. It should move {start.speed} px.</source>
        <translation>Avec une touche, le joueur avance de {moved} px par image au lieu de {start.speed} px.</translation>
    </message>
    <message>
        <source>Holding two keys moves the player {moved} px in a frame. It should move {start.speed} px.</source>
        <translation>Avec deux touches, le joueur avance de {moved} px par image au lieu de {start.speed} px.</translation>
    </message>
    <message>
        <source>In frame {frame} the player moves by ({x - before.x}, {y - before.y}). The keys ask for ({due_x}, {due_y}).</source>
        <translation>À l’image {frame}, le joueur bouge de ({x - before.x}, {y - before.y}). Les touches demandent ({due_x}, {due_y}).</translation>
    </message>
    <message>
        <source>Find a speed, the magnitude of a velocity, from its two components.</source>
        <translation>Trouver la valeur d’une vitesse, sa norme, à partir de ses deux composantes.</translation>
    </message>
    <message>
        <source>Moving with the arrow keys.</source>
        <translation>Se déplacer avec les flèches.</translation>
    </message>
    <message>
        <source>Two components of 4 make a speed of 4√2, about 5.66. Dividing both by √2 works, and so does scaling the step by its own length, as long as that is not 0.</source>
        <translation>Deux composantes de 4 font une vitesse de valeur 4√2, environ 5.66. On peut diviser les deux par √2, ou ajuster le pas d’après sa propre longueur, tant qu’elle n’est pas nulle.</translation>
    </message>
    <message>
        <source>Hold one key, then two, and compare the speeds.</source>
        <translation>Tenir une touche, puis deux, et comparer les vitesses.</translation>
    </message>
    <message>
        <source>Compare the fixes. Which would also work for a joystick?</source>
        <translation>Comparer les corrections. Laquelle marcherait aussi avec un joystick&#xa0;?</translation>
    </message>
    <message>
        <source>Trace a NaN back to the statement that made it.</source>
        <translation>Remonter d’un NaN à l’instruction qui l’a produit.</translation>
    </message>
    <message>
        <source>A vector of magnitude 0 has no direction, and 0 / 0 is NaN. Any sum with NaN is NaN, so x never recovers. Testing length before dividing works, and so does keeping it at 1 or more.</source>
        <translation>Un vecteur de norme 0 n’a pas de direction, et 0 / 0 donne NaN. Tout calcul avec NaN donne NaN&#xa0;: x ne s’en remet jamais. On peut tester length avant de diviser, ou le maintenir à 1 au moins.</translation>
    </message>
    <message>
        <source>Play it, and find the frame in which the player vanishes.</source>
        <translation>Lancer la lecture, et trouver l’image où le joueur disparaît.</translation>
    </message>
    <message>
        <source>Compare the fixes. Why does the player never come back?</source>
        <translation>Comparer les corrections. Pourquoi le joueur ne revient-il jamais&#xa0;?</translation>
    </message>
    <message>
        <source>After {frame / start.fps} s the ball has gone {x - start.x} px, and should have gone {180 * frame / start.fps} px.</source>
        <translation>Après {frame / start.fps} s, la balle a parcouru {x - start.x} px au lieu de {180 * frame / start.fps} px.</translation>
    </message>
    <message>
        <source>Tell a speed in pixels a frame from a speed in pixels a second.</source>
        <translation>Distinguer une vitesse en pixels par image d’une vitesse en pixels par seconde.</translation>
    </message>
    <message>
        <source>Speed is distance divided by time.</source>
        <translation>La vitesse est la distance divisée par la durée.</translation>
    </message>
    <message>
        <source>A step of 3 px makes 180 px a second only at 60 frames a second. Dividing 180 by fps works, and so does saving up time and spending it in whole steps. Changing fps is no fix: the goal tries several rates.</source>
        <translation>Un pas de 3 px ne fait 180 px par seconde qu’à 60 images par seconde. On peut diviser 180 par fps, ou cumuler le temps et le dépenser en pas entiers. Changer fps ne corrige rien&#xa0;: le but essaie plusieurs cadences.</translation>
    </message>
    <message>
        <source>Try several frame rates, and note where the ball is after one second.</source>
        <translation>Essayer plusieurs cadences, et noter où est la balle après une seconde.</translation>
    </message>
    <message>
        <source>Compare the fixes. What else in a game depends on the frame rate?</source>
        <translation>Comparer les corrections. Qu’est-ce qui dépend aussi de la cadence dans un jeu&#xa0;?</translation>
    </message>
    <message>
        <source>At a speed of 1.5, my block should go 90 px in 60 frames. Going right it only manages 60, but going left it does 120!</source>
        <translation>À une vitesse de 1.5, mon bloc doit faire 90 px en 60 images. Vers la droite, il n’en fait que 60, mais vers la gauche, 120&#xa0;!</translation>
    </message>
    <message>
        <source>In frame {frame} the block is at x = {x}. Steps of {start.v} px should have taken it to {start.x + frame * start.v}.</source>
        <translation>À l’image {frame}, le bloc est à x = {x}. Des pas de {start.v} px auraient dû le mener à {start.x + frame * start.v}.</translation>
    </message>
    <message>
        <source>Show how a small error in every frame adds up to a large one.</source>
        <translation>Montrer comment une petite erreur à chaque image finit par en faire une grande.</translation>
    </message>
    <message>
        <source>Rounding negative numbers.</source>
        <translation>Arrondir des nombres négatifs.</translation>
    </message>
    <message>
        <source>Rounding down turns a step of 1.5 into 1, and a step of −1.5 into −2. Only a whole-number v loses nothing. Not rounding works, and so does keeping an exact position and rounding a copy.</source>
        <translation>L’arrondi par défaut change un pas de 1.5 en 1, et un pas de −1.5 en −2. Seul un v entier ne perd rien. On peut ne pas arrondir, ou garder une position exacte et en arrondir une copie.</translation>
    </message>
    <message>
        <source>Run it left and right, and note where the block is in frame 60.</source>
        <translation>Le lancer à gauche puis à droite, et noter où est le bloc à l’image 60.</translation>
    </message>
    <message>
        <source>Compare the fixes. Why is rounding to the nearest pixel not enough?</source>
        <translation>Comparer les corrections. Pourquoi arrondir au pixel le plus proche ne suffit-il pas&#xa0;?</translation>
    </message>
    <message>
        <source>In frame {frame}, v jumps from {before.v} to {v}. The block should slow down bit by bit.</source>
        <translation>À l’image {frame}, v saute de {before.v} à {v}. Le bloc doit ralentir peu à peu.</translation>
    </message>
    <message>
        <source>In frame {frame} the block moves by {x - before.x} px, although v is {v}.</source>
        <translation>À l’image {frame}, le bloc bouge de {x - before.x} px, alors que v vaut {v}.</translation>
    </message>
    <message>
        <source>In frame {frame} the block has still not stopped: it moves by {x - before.x} px, and v is {v}.</source>
        <translation>À l’image {frame}, le bloc n’est toujours pas arrêté&#xa0;: il bouge de {x - before.x} px, et v vaut {v}.</translation>
    </message>
    <message>
        <source>The block starts at x = {start.x} and ends at x = {x}. It should slide on before it stops.</source>
        <translation>Le bloc part de x = {start.x} et finit à x = {x}. Il doit glisser un peu avant de s’arrêter.</translation>
    </message>
    <message>
        <source>Read a velocity graph to find why a block never comes to rest.</source>
        <translation>Lire une courbe de vitesse pour trouver pourquoi un bloc ne s’arrête jamais.</translation>
    </message>
    <message>
        <source>Choosing with if and else.</source>
        <translation>Choisir avec if et else.</translation>
    </message>
    <message>
        <source>The last push of the brake carries v through 0. Only a starting speed that is a multiple of brake hides the bug, and the slider has none: type v = 4.5 in the code to see one.</source>
        <translation>Le dernier coup de frein fait traverser 0 à v. Seule une vitesse de départ multiple de brake cache le bug, et le curseur n’en propose aucune&#xa0;: taper v = 4.5 dans le code pour en voir une.</translation>
    </message>
    <message>
        <source>Play it, and describe the velocity graph.</source>
        <translation>Lancer la lecture, et décrire la courbe de vitesse.</translation>
    </message>
    <message>
        <source>Compare the fixes. Could a real brake push a block backwards?</source>
        <translation>Comparer les corrections. Un vrai frein pourrait-il faire reculer un bloc&#xa0;?</translation>
    </message>
    <message>
        <source>With a few lucky numbers my ball stops on the target. With all the others it jumps from side to side for ever.</source>
        <translation>Avec quelques nombres chanceux, ma balle s’arrête sur la cible. Avec tous les autres, elle saute sans fin d’un côté à l’autre.</translation>
    </message>
    <message>
        <source>In frame {frame} the ball jumps {math.abs(x - before.x)} px. It should travel at about {start.speed} px a frame.</source>
        <translation>À l’image {frame}, la balle saute de {math.abs(x - before.x)} px. Elle doit avancer d’environ {start.speed} px par image.</translation>
    </message>
    <message>
        <source>In frame {frame} the ball is at x = {x}. By now it should be resting on the target, at {start.target}.</source>
        <translation>À l’image {frame}, la balle est à x = {x}. Elle devrait déjà être arrêtée sur la cible, à {start.target}.</translation>
    </message>
    <message>
        <source>Predict which targets a ball with a fixed step can land on.</source>
        <translation>Prévoir quelles cibles une balle à pas fixe peut atteindre pile.</translation>
    </message>
    <message>
        <source>The ball settles only when the distance to the target is a multiple of speed. Shortening the last step works, and so does putting the ball on the target once it has passed it. Stopping nearby does not meet the goal.</source>
        <translation>La balle ne s’arrête que si la distance à la cible est un multiple de speed. On peut raccourcir le dernier pas, ou remettre la balle sur la cible une fois celle-ci dépassée. S’arrêter à côté n’atteint pas le but.</translation>
    </message>
    <message>
        <source>Try the sliders. For which numbers does the ball settle?</source>
        <translation>Essayer les curseurs. Pour quels nombres la balle s’arrête-t-elle&#xa0;?</translation>
    </message>
    <message>
        <source>Compare the fixes. Why is a smaller speed not enough?</source>
        <translation>Comparer les corrections. Pourquoi une vitesse plus faible ne suffit-elle pas&#xa0;?</translation>
    </message>
    <message>
        <source>In frame {frame} the chaser vanishes: its position is ({x}, {y}).</source>
        <translation>À l’image {frame}, le chasseur disparaît&#xa0;: sa position est ({x}, {y}).</translation>
    </message>
    <message>
        <source>In frame {frame} the chaser is {gap} px from the target. By then the gap should be {due} px.</source>
        <translation>À l’image {frame}, le chasseur est à {gap} px de la cible. L’écart devrait alors être de {due} px.</translation>
    </message>
    <message>
        <source>The chaser is too fast. In frame {frame} the gap is {gap} px, and should still be {due} px.</source>
        <translation>Le chasseur va trop vite. À l’image {frame}, l’écart est de {gap} px&#xa0;; il devrait encore être de {due} px.</translation>
    </message>
    <message>
        <source>The chaser does not stay on the target. In frame {frame} it still moves {moved} px.</source>
        <translation>Le chasseur ne reste pas sur la cible. À l’image {frame}, il bouge encore de {moved} px.</translation>
    </message>
    <message>
        <source>Explain why a slope alone does not give a direction.</source>
        <translation>Expliquer pourquoi une pente seule ne donne pas le sens.</translation>
    </message>
    <message>
        <source>Sine, cosine and tangent.</source>
        <translation>Sinus, cosinus et tangente.</translation>
    </message>
    <message>
        <source>Dividing negative numbers.</source>
        <translation>Diviser des nombres négatifs.</translation>
    </message>
    <message>
        <source>Move the target around, and map where the chaser goes wrong.</source>
        <translation>Déplacer la cible, et repérer les zones où le chasseur se trompe.</translation>
    </message>
    <message>
        <source>Compare the fixes. Does a chaser need an angle at all?</source>
        <translation>Comparer les corrections. Un chasseur a-t-il vraiment besoin d’un angle&#xa0;?</translation>
    </message>
    <message>
        <source>In frame {frame} the ball is at x = {x}. It should be back on the stage, between 0 and {width}.</source>
        <translation>À l’image {frame}, la balle est à x = {x}. Elle doit être revenue sur la scène, entre 0 et {width}.</translation>
    </message>
    <message>
        <source>In frame {frame}, x goes from {before.x} to {x}. That is neither a step of {start.v} nor a jump to the far edge.</source>
        <translation>À l’image {frame}, x passe de {before.x} à {x}. Ce n’est ni un pas de {start.v}, ni un saut au bord opposé.</translation>
    </message>
    <message>
        <source>Test a rule with negative numbers as well as positive ones.</source>
        <translation>Tester une règle avec des nombres négatifs autant que positifs.</translation>
    </message>
    <message>
        <source>Remainders after division.</source>
        <translation>Le reste d’une division.</translation>
    </message>
    <message>
        <source>Send the ball off each edge, and compare the position graphs.</source>
        <translation>Faire sortir la balle par chaque bord, et comparer les courbes de position.</translation>
    </message>
    <message>
        <source>Compare the fixes. What should the remainder of −2 divided by 100 be?</source>
        <translation>Comparer les corrections. Quel devrait être le reste de −2 divisé par 100&#xa0;?</translation>
    </message>
    <message>
        <source>In frame {frame} the figure walks across by {x - before.x} px. It should walk by about {start.vx} px.</source>
        <translation>À l’image {frame}, le personnage avance de {x - before.x} px. Il doit avancer d’environ {start.vx} px.</translation>
    </message>
    <message>
        <source>In frame {frame} the feet are {-height} px under the ground.</source>
        <translation>À l’image {frame}, les pieds sont à {-height} px sous le sol.</translation>
    </message>
    <message>
        <source>In frame {frame} the figure drops {y - before.y} px at once. From high up it should fall bit by bit.</source>
        <translation>À l’image {frame}, le personnage descend de {y - before.y} px d’un coup. De haut, il doit tomber peu à peu.</translation>
    </message>
    <message>
        <source>In frame {frame} the figure leaves the hill: its feet end up {height} px above the ground.</source>
        <translation>À l’image {frame}, le personnage quitte la colline&#xa0;: ses pieds finissent à {height} px au-dessus du sol.</translation>
    </message>
    <message>
        <source>In frame {frame} the figure is still {height} px above the hill. It should have landed by now.</source>
        <translation>À l’image {frame}, le personnage est encore à {height} px au-dessus de la colline. Il devrait avoir atterri.</translation>
    </message>
    <message>
        <source>Compare how far the ground drops in a frame with how far a figure falls.</source>
        <translation>Comparer la descente du sol en une image à la chute d’un personnage.</translation>
    </message>
    <message>
        <source>Adding gravity to vy in each frame.</source>
        <translation>Ajouter la gravité à vy à chaque image.</translation>
    </message>
    <message>
        <source>The slope of a straight line.</source>
        <translation>La pente d’une droite.</translation>
    </message>
    <message>
        <source>The hill drops 2 px in a frame, but a fall from rest starts with 0.5 px. Remembering that the figure was standing works, and so does pulling it down when the ground is near. Always setting y to the ground does not: it must still fall from high up.</source>
        <translation>La colline descend de 2 px par image, mais une chute sans élan commence par 0.5 px. On peut retenir que le personnage était au sol, ou l’y plaquer quand le sol est proche. Toujours mettre y au sol ne convient pas&#xa0;: il doit encore pouvoir tomber de haut.</translation>
    </message>
    <message>
        <source>Play it, and count the hops on the height graph.</source>
        <translation>Lancer la lecture, et compter les bonds sur la courbe de hauteur.</translation>
    </message>
    <message>
        <source>Compare the fixes. What would each do at the edge of a cliff?</source>
        <translation>Comparer les corrections. Que ferait chacune au bord d’une falaise&#xa0;?</translation>
    </message>
    <message>
        <source>In frame {frame} the trapdoor is still shut, but the figure has gone from y = {start.y} to y = {y}.</source>
        <translation>À l’image {frame}, la trappe est encore fermée, mais le personnage est passé de y = {start.y} à y = {y}.</translation>
    </message>
    <message>
        <source>Too fast: by frame {fall_frame} of its fall the figure has dropped {y - start.y} px. It should be about {due} px.</source>
        <translation>Trop vite&#xa0;: à l’image {fall_frame} de sa chute, le personnage est tombé de {y - start.y} px. Il faut environ {due} px.</translation>
    </message>
    <message>
        <source>Too slow: by frame {fall_frame} of its fall the figure has dropped {y - start.y} px. It should be about {due} px.</source>
        <translation>Trop lent&#xa0;: à l’image {fall_frame} de sa chute, le personnage est tombé de {y - start.y} px. Il faut environ {due} px.</translation>
    </message>
    <message>
        <source>The figure ends at y = {y}. It should stand on the bottom of the pit, at y = {pit}.</source>
        <translation>Le personnage finit à y = {y}. Il doit être au fond de la fosse, à y = {pit}.</translation>
    </message>
    <message>
        <source>Use a graph to find a fault that the stage does not show.</source>
        <translation>Utiliser une courbe pour trouver un défaut que la scène ne montre pas.</translation>
    </message>
    <message>
        <source>The floor puts y back but leaves vy to grow, to 60 after 120 frames. Setting vy to 0 on the floor works, and so does adding gravity only in the air. Resetting vy just as the trapdoor opens meets the goal too: ask what would happen at the next ledge.</source>
        <translation>Le sol recale y mais laisse vy croître, jusqu’à 60 après 120 images. On peut mettre vy à 0 au sol, ou n’ajouter la gravité qu’en l’air. Remettre vy à zéro juste à l’ouverture de la trappe atteint aussi le but&#xa0;: demander ce qui arriverait à la plateforme suivante.</translation>
    </message>
    <message>
        <source>Play it with a short wait and a long one, and compare the falls.</source>
        <translation>Lancer la lecture avec une attente courte, puis longue, et comparer les chutes.</translation>
    </message>
    <message>
        <source>Compare the fixes. What does a real floor do to a falling body?</source>
        <translation>Comparer les corrections. Que fait un vrai sol à un corps qui tombe&#xa0;?</translation>
    </message>
    <message>
        <source>Pip: x = x + 4</source>
        <translation>Pip&#xa0;: x = x + 4</translation>
    </message>
    <message>
        <source>Twin: x = x + 2</source>
        <translation>Jumelle&#xa0;: x = x + 2</translation>
    </message>
    <message>
        <source>In frame {frame} the ball jumps {math.abs(y - before.y)} px, which is too far for a vy of {before.vy}. Change only bounce or gravity.</source>
        <translation>À l’image {frame}, la balle saute de {math.abs(y - before.y)} px&#xa0;: c’est trop pour un vy de {before.vy}. Ne change que bounce ou gravity.</translation>
    </message>
    <message>
        <source>Up to frame 120, the highest rebound is {hop or 0} px, and should be at least 100.</source>
        <translation>Jusqu’à l’image 120, le plus haut rebond fait {hop or 0} px&#xa0;; il en faut au moins 100.</translation>
    </message>
    <message>
        <source>The rebound is high enough, but the ball is still bouncing at frame 120.</source>
        <translation>Le rebond est assez haut, mais la balle rebondit encore à l’image 120.</translation>
    </message>
    <message>
        <source>The path is a circle, but the graph is not: follow only the sideways component.</source>
        <translation>Le trajet est un cercle, mais pas la courbe&#xa0;: ne suivre que la composante horizontale.</translation>
    </message>
    <message>
        <source>Ball with freq = 30</source>
        <translation>Balle avec freq = 30</translation>
    </message>
    <message>
        <source>Ball with freq = 5</source>
        <translation>Balle avec freq = 5</translation>
    </message>
    <message>
        <source>Derive the suvat equations s = ut + ½at² and v² = u² + 2gh for free fall.</source>
        <translation>Établir les équations du mouvement s = ut + ½at² et v² = u² + 2gh pour la chute libre.</translation>
    </message>
    <message>
        <source>vx * dt is the move at a steady velocity. The last term allows for vx changing during the frame.</source>
        <translation>vx * dt est le déplacement à vitesse constante. Le dernier terme tient compte de la variation de vx pendant l’image.</translation>
    </message>
    <message>
        <source>One frame changes vx by {a * dt} m/s. a is the change in a whole second.</source>
        <translation>Une image change vx de {a * dt} m/s. a est la variation en une seconde entière.</translation>
    </message>
    <message>
        <source>Use the equations of motion (suvat) s = ½at² and v² = 2as for a start from rest.</source>
        <translation>Utiliser les équations du mouvement uniformément accéléré s = ½at² et v² = 2as pour un départ arrêté.</translation>
    </message>
    <message>
        <source>Reading the code: variables and frames.</source>
        <translation>«&#xa0;Lire le code&#xa0;»&#xa0;: variables et images.</translation>
    </message>
    <message>
        <source>The block moves by its velocity, even when a is 0. The last term allows for vx changing during the frame.</source>
        <translation>Le bloc avance selon sa vitesse, même si a vaut 0. Le dernier terme tient compte de la variation de vx pendant l’image.</translation>
    </message>
    <message>
        <source>2 kg block</source>
        <translation>Bloc de 2 kg</translation>
    </message>
    <message>
        <source>4 kg block</source>
        <translation>Bloc de 4 kg</translation>
    </message>
    <message>
        <source>Ask what acceleration takes vx to 0 in 3 s, and what force gives that. The answer is force = mass * vx / 3. A plain number, such as force = 8, stops only a block with this mass and vx.</source>
        <translation>Demander quelle accélération amène vx à 0 en 3 s, et quelle force la donne. La réponse est force = mass * vx / 3. Un simple nombre, comme force = 8, n’arrête qu’un bloc ayant cette masse et ce vx.</translation>
    </message>
    <message>
        <source>Find a resultant force, and use Newton&apos;s second law, F = ma, as a = F/m.</source>
        <translation>Trouver une force résultante, et utiliser la deuxième loi de Newton, F = ma, sous la forme a = F/m.</translation>
    </message>
    <message>
        <source>Split projectile motion into horizontal and vertical components.</source>
        <translation>Décomposer le mouvement d’un projectile en composantes horizontale et verticale.</translation>
    </message>
    <message>
        <source>100 kg skydiver</source>
        <translation>Parachutiste, 100 kg</translation>
    </message>
    <message>
        <source>50 kg skydiver</source>
        <translation>Parachutiste, 50 kg</translation>
    </message>
    <message>
        <source>Explain terminal velocity by the balance of weight and drag (air resistance).</source>
        <translation>Expliquer la vitesse limite par la compensation du poids et de la traînée (résistance de l’air).</translation>
    </message>
    <message>
        <source>3 kg box</source>
        <translation>Caisse de 3 kg</translation>
    </message>
    <message>
        <source>1 kg box</source>
        <translation>Caisse de 1 kg</translation>
    </message>
    <message>
        <source>Resolve a weight into components along a slope (an inclined plane) and into it.</source>
        <translation>Décomposer un poids en composantes parallèle et perpendiculaire à une pente (un plan incliné).</translation>
    </message>
    <message>
        <source>State Newton&apos;s third law: colliding bodies push each other with equal and opposite forces.</source>
        <translation>Énoncer la troisième loi de Newton&#xa0;: dans un choc, deux corps exercent l’un sur l’autre des forces opposées de même valeur.</translation>
    </message>
    <message>
        <source>Link impulse to change of momentum, and explain the conservation of momentum.</source>
        <translation>Relier l’impulsion à la variation de quantité de mouvement, et expliquer la conservation de la quantité de mouvement.</translation>
    </message>
    <message>
        <source>Tell an elastic collision from an inelastic one, which loses kinetic energy.</source>
        <translation>Distinguer un choc élastique d’un choc inélastique, qui perd de l’énergie cinétique.</translation>
    </message>
    <message>
        <source>{math.floor(math.abs(math.deg(math.atan(cue.vx * orange.vy - cue.vy * orange.vx, cue.vx * orange.vx + cue.vy * orange.vy))) + 0.5)}°</source>
        <translation>{math.floor(math.abs(math.deg(math.atan(cue.vx * orange.vy - cue.vy * orange.vx, cue.vx * orange.vx + cue.vy * orange.vy))) + 0.5)}°</translation>
    </message>
    <message>
        <source>Bounces a ball off a cushion, by reversing the component of its velocity that is given.</source>
        <translation>Fait rebondir une bille sur une bande, en inversant la composante indiquée de sa vitesse.</translation>
    </message>
    <message>
        <source>Set ghost_x and ghost_y to the cue ball&apos;s centre at the hit, so that orange goes to the target. Use the radius r and the angle “way”, in radians.</source>
        <translation>Mets dans ghost_x et ghost_y le centre de la blanche au moment du choc, pour que l’orange aille à la cible. Utilise le rayon r et l’angle «&#xa0;way&#xa0;», en radians.</translation>
    </message>
    <message>
        <source>The orange ball leaves at {math.rad(went or 0)} radians ({went or 0}°), and the target is at {math.rad(wanted)} radians ({wanted}°).</source>
        <translation>La bille orange part à {math.rad(went or 0)} rad ({went or 0}°), et la cible est à {math.rad(wanted)} rad ({wanted}°).</translation>
    </message>
    <message>
        <source>&quot;average force over one frame&quot; = J / dt | = {J} / {string.format(&quot;%.5f&quot;, dt)} = {string.format(&quot;%.3f&quot;, J / dt)} &quot;N&quot;</source>
        <translation>&quot;force moyenne sur une image&quot; = J / dt | = {J} / {string.format(&quot;%.5f&quot;, dt)} = {string.format(&quot;%.3f&quot;, J / dt)} &quot;N&quot;</translation>
    </message>
    <message>
        <source>The hits are elastic: no kinetic energy is lost. In that shot, the balls parted at 90°. Now the cue ball will only clip the orange ball.</source>
        <translation>Les chocs sont élastiques&#xa0;: l’énergie cinétique se conserve. Dans ce coup, les billes se sont séparées à 90°. Cette fois, la blanche va juste frôler l’orange.</translation>
    </message>
    <message>
        <source>The same shot, but the cue ball now has twice the mass of the orange ball.</source>
        <translation>Le même coup, mais la blanche a maintenant deux fois la masse de l’orange.</translation>
    </message>
    <message>
        <source>Pull the ring back and let go to strike. Can you hit both balls in one shot? Lower e, the bounciness, and watch the kinetic energy.</source>
        <translation>Tire l’anneau et lâche-le pour frapper. Peux-tu toucher les deux billes d’un coup&#xa0;? Baisse e, qui mesure le rebond, et observe l’énergie cinétique.</translation>
    </message>
    <message>
        <source>Explain why equal balls part at a right angle after an elastic collision.</source>
        <translation>Expliquer pourquoi des billes identiques se séparent à angle droit après un choc élastique.</translation>
    </message>
    <message>
        <source>Amplitude is the greatest displacement. Period is the time to swing there and back. Blue starts with a {k * start.x} N pull, gold with {k * 0.5} N.</source>
        <translation>L’amplitude est le plus grand écart. La période est la durée d’un aller-retour. Au départ, le bleu est tiré avec {k * start.x} N, le doré avec {k * 0.5} N.</translation>
    </message>
    <message>
        <source>4 kg cart</source>
        <translation>Chariot de 4 kg</translation>
    </message>
    <message>
        <source>1 kg cart</source>
        <translation>Chariot de 1 kg</translation>
    </message>
    <message>
        <source>Explain why the period of simple harmonic motion (SHM) depends on the mass and on k, but not on the amplitude.</source>
        <translation>Expliquer pourquoi la période d’un oscillateur harmonique dépend de la masse et de k, mais pas de l’amplitude.</translation>
    </message>
    <message>
        <source>Follow the energy between the cart and the spring, and use conservation of energy to find a speed.</source>
        <translation>Suivre l’énergie entre le chariot et le ressort, et déduire une vitesse de la conservation de l’énergie.</translation>
    </message>
    <message>
        <source>A component of the weight pulls the bob back. For small swings it acts like a spring, whatever the mass.</source>
        <translation>Une composante du poids ramène la boule. Aux petits angles, elle agit comme un ressort, quelle que soit la masse.</translation>
    </message>
    <message>
        <source>drop h = {length} m</source>
        <translation>chute h = {length} m</translation>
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
        <translation>Composante F</translation>
    </message>
    <message>
        <source>Weight mg</source>
        <translation>Poids mg</translation>
    </message>
    <message>
        <source>The angle θ between the string and the vertical is also the one at the tip of the weight arrow. The pink arrow is a component of the weight, not a third force.</source>
        <translation>L’angle θ entre le fil et la verticale se retrouve à la pointe de la flèche du poids. La flèche rose est une composante du poids, pas une troisième force.</translation>
    </message>
    <message>
        <source>2 kg bob</source>
        <translation>Boule de 2 kg</translation>
    </message>
    <message>
        <source>0.5 kg bob</source>
        <translation>Boule de 0.5 kg</translation>
    </message>
    <message>
        <source>1 m pendulum</source>
        <translation>Pendule de 1 m</translation>
    </message>
    <message>
        <source>0.25 m pendulum</source>
        <translation>Pendule de 0.25 m</translation>
    </message>
    <message>
        <source>Explain why a pendulum has a spring&apos;s simple harmonic motion (SHM) only for small swings.</source>
        <translation>Expliquer pourquoi un pendule n’a le mouvement harmonique d’un ressort que pour les petites oscillations.</translation>
    </message>
    <message>
        <source>Follow the conservation of energy between height and motion.</source>
        <translation>Suivre la conservation de l’énergie entre hauteur et mouvement.</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Composantes</translation>
    </message>
    <message>
        <source>A circular orbit, with the acceleration split into its x and y components.</source>
        <translation>Une orbite circulaire, avec l’accélération décomposée selon x et y.</translation>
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
        <translation>La planète part à {start.x} m, mais après {frame / 100} s elle est déjà tombée à {distance} m.</translation>
    </message>
    <message>
        <source>The planet starts {start.x} m out, but after {frame / 100} s it has already climbed to {distance} m.</source>
        <translation>La planète part à {start.x} m, mais après {frame / 100} s elle s’est déjà éloignée à {distance} m.</translation>
    </message>
    <message>
        <source>Slow planet</source>
        <translation>Planète lente</translation>
    </message>
    <message>
        <source>This is Kepler&apos;s second law. Between the ends, only the sideways component of the velocity counts: x * vy - y * vx never changes.</source>
        <translation>C’est la deuxième loi de Kepler. Entre les deux bouts, seule compte la composante de la vitesse perpendiculaire au rayon&#xa0;: x * vy - y * vx ne change jamais.</translation>
    </message>
    <message>
        <source>math.sqrt(a * r) works. Then put v² = ar together with a = GM/r², to get v² = GM/r. Ask whether a wider orbit is faster or slower.</source>
        <translation>math.sqrt(a * r) convient. Combiner ensuite v² = ar et a = GM/r², pour obtenir v² = GM/r. Demander si une orbite plus large est plus rapide ou plus lente.</translation>
    </message>
    <message>
        <source>Say why circular motion at a steady speed is an acceleration, with gravity as the centripetal force.</source>
        <translation>Dire pourquoi un mouvement circulaire uniforme a une accélération, avec la gravité comme force centripète.</translation>
    </message>
    <message>
        <source>Jump with T = 10</source>
        <translation>Saut avec T = 10</translation>
    </message>
    <message>
        <source>Jump with T = 20</source>
        <translation>Saut avec T = 20</translation>
    </message>
    <message>
        <source>On a diagonal, both components of the step are divided by √2, so the whole step is as long as a straight one.</source>
        <translation>En diagonale, les deux composantes du pas sont divisées par √2&#xa0;: le pas est aussi long qu’un pas droit.</translation>
    </message>
    <message>
        <source>x still starts at {x}. How will Pip&apos;s graph of x differ from her twin&apos;s?</source>
        <translation>x part toujours de {x}. En quoi la courbe de x de Pip différera-t-elle de celle de sa jumelle&#xa0;?</translation>
    </message>
    <message>
        <source>At speed {speed}, the next step is longer than what is left of the slope. Each frame first sets to_go to the whole step.</source>
        <translation>Avec speed à {speed}, le prochain pas est plus long que le reste de la pente. Chaque image met d’abord le pas entier dans to_go.</translation>
    </message>
    <message>
        <source>Back on Earth. The ball has potential energy from its height, and kinetic energy from its speed. We count both for one kilogram.</source>
        <translation>Retour sur Terre. La hauteur donne à la balle de l’énergie potentielle, et la vitesse de l’énergie cinétique. On les compte pour un kilogramme.</translation>
    </message>
    <message>
        <source>Will the car still be moving afterwards? tiny is there to allow for rounding.</source>
        <translation>La voiture roulera-t-elle encore après&#xa0;? tiny est une marge pour les arrondis.</translation>
    </message>
    <message>
        <source>A billionth, to allow for rounding.</source>
        <translation>Un milliardième, pour les arrondis.</translation>
    </message>
    <message>
        <source>Are the feet back at the ground? tiny is there to allow for rounding.</source>
        <translation>Les pieds sont-ils revenus au sol&#xa0;? tiny est une marge pour les arrondis.</translation>
    </message>
    <message>
        <source>velocity ({vx}, {vy})</source>
        <translation>vitesse ({vx}, {vy})</translation>
    </message>
    <message>
        <source>Is the target more than one step away? tiny is there to allow for rounding.</source>
        <translation>La cible est-elle à plus d’un pas&#xa0;? tiny est une marge pour les arrondis.</translation>
    </message>
    <message>
        <source>The ball turns back in frame {turned}, but the wall catches it again in frame {stuck}.</source>
        <translation>La balle fait demi-tour à l’image {turned}, mais le mur la rattrape à l’image {stuck}.</translation>
    </message>
    <message>
        <source>{a} m/s²: it does not change as the cart turns</source>
        <translation>{a} m/s² : elle ne change pas quand le chariot fait demi-tour</translation>
    </message>
    <message>
        <source>This lets update() change the x that was made above, instead of making one of its own.</source>
        <translation>Ainsi, update() peut modifier le x créé plus haut, au lieu de créer le sien.</translation>
    </message>
    <message>
        <source>The lines inside update() run once in every frame. That is 30 times a second.</source>
        <translation>Les lignes dans update() s’exécutent à chaque image. Cela fait 30 fois par seconde.</translation>
    </message>
    <message>
        <source>`~=` means “is not”. Two zeros would leave the ball standing still, so they are rolled again.</source>
        <translation>`~=` veut dire «&#xa0;différent de&#xa0;». Deux zéros laisseraient la balle immobile, alors on recommence.</translation>
    </message>
    <message>
        <source>This lets update() change the x and y that were made above.</source>
        <translation>Ainsi, update() peut modifier le x et le y créés plus haut.</translation>
    </message>
    <message>
        <source>Fetches the functions that make random numbers.</source>
        <translation>Va chercher les fonctions qui tirent des nombres au hasard.</translation>
    </message>
    <message>
        <source>The radius shrinks by 1, but never below 1. `math.max` picks the bigger number.</source>
        <translation>Le rayon baisse de 1, mais jamais sous 1. `math.max` prend le plus grand nombre.</translation>
    </message>
    <message>
        <source>The radius grows by 1, but never past 190. `math.min` picks the smaller number.</source>
        <translation>Le rayon gagne 1, sans dépasser 190. `math.min` prend le plus petit nombre.</translation>
    </message>
    <message>
        <source>Ask what would happen if the second “if” were an “`elseif`”.</source>
        <translation>Demander ce qui arriverait si le second «&#xa0;if&#xa0;» était un «&#xa0;`elseif`&#xa0;».</translation>
    </message>
    <message>
        <source>Would the faster step still fit? `math.abs` drops any minus sign, so this works both ways.</source>
        <translation>Le pas accéléré tiendrait-il&#xa0;? `math.abs` ôte le signe moins&#xa0;: ça marche dans les deux sens.</translation>
    </message>
    <message>
        <source>Remind them that “`elseif`” allows only one side wall in a frame.</source>
        <translation>Rappeler que «&#xa0;`elseif`&#xa0;» ne permet qu’un mur latéral par image.</translation>
    </message>
    <message>
        <source>Faster is pressed in every frame. `math.abs(vx)` is vx without its sign.</source>
        <translation>On appuie sur Accélérer à chaque image. `math.abs(vx)`, c’est vx sans son signe.</translation>
    </message>
    <message>
        <source>The cosine: how far right a step of length 1 goes. `math.rad` turns degrees into radians.</source>
        <translation>Le cosinus&#xa0;: de combien un pas de longueur 1 va à droite. `math.rad` convertit les degrés en radians.</translation>
    </message>
    <message>
        <source>`math.rad` is missing, so cos and sin take the degrees for radians. The walker faces one way and moves another.</source>
        <translation>Sans `math.rad`, cos et sin prennent les degrés pour des radians. Le marcheur regarde d’un côté et va d’un autre.</translation>
    </message>
    <message>
        <source>The code measures angles in radians. One radian is the angle whose arc is as long as the radius. `math.rad` turns degrees into radians.</source>
        <translation>Le code mesure les angles en radians. Un radian est l’angle dont l’arc a la longueur du rayon. `math.rad` convertit les degrés en radians.</translation>
    </message>
    <message>
        <source>Someone has left out `math.rad` from the blue walker&apos;s code. The gold one still has it.</source>
        <translation>Quelqu’un a oublié `math.rad` dans le code du marcheur bleu. Le doré l’a toujours.</translation>
    </message>
    <message>
        <source>With `math.rad`</source>
        <translation>Avec `math.rad`</translation>
    </message>
    <message>
        <source>Is the figure looking the other way? `~=` means “is not equal to”.</source>
        <translation>Le personnage regarde-t-il de l’autre côté&#xa0;? `~=` veut dire «&#xa0;différent de&#xa0;».</translation>
    </message>
    <message>
        <source>The cosine of {xf}° says what share of {speed} to use. `math.rad` turns degrees into radians, of about 57° each.</source>
        <translation>Le cosinus de {xf}° dit quelle part de {speed} utiliser. `math.rad` convertit les degrés en radians, d’environ 57° chacun.</translation>
    </message>
    <message>
        <source>The sine of {yf}° says what share of {speed} to use. `math.rad` turns degrees into radians, of about 57° each.</source>
        <translation>Le sinus de {yf}° dit quelle part de {speed} utiliser. `math.rad` convertit les degrés en radians, d’environ 57° chacun.</translation>
    </message>
    <message>
        <source>The arctangent turns a slope into an angle. That is in radians, each about 57°, and `math.deg` gives it in degrees: {angle}°.</source>
        <translation>L’arc tangente change une pente en angle. Il est en radians, d’environ 57° chacun, et `math.deg` le donne en degrés : {angle}°.</translation>
    </message>
    <message>
        <source>The cosine gives the sideways component of that step. `math.rad` turns degrees into radians.</source>
        <translation>Le cosinus donne la composante horizontale de ce pas. `math.rad` convertit les degrés en radians.</translation>
    </message>
    <message>
        <source>Is there such a segment? `#points` is the number of corners.</source>
        <translation>Ce segment existe-t-il&#xa0;? `#points` est le nombre de coins.</translation>
    </message>
    <message>
        <source>Is it a different segment? `~=` means “is not equal to”.</source>
        <translation>Est-ce un autre segment&#xa0;? `~=` veut dire «&#xa0;différent de&#xa0;».</translation>
    </message>
    <message>
        <source>Is that past the last segment? `#points` is the number of corners.</source>
        <translation>Est-ce après le dernier segment&#xa0;? `#points` est le nombre de coins.</translation>
    </message>
    <message>
        <source>if and `elseif`, and bouncing off walls.</source>
        <translation>if et `elseif`, et les rebonds sur les murs.</translation>
    </message>
    <message>
        <source>A nudge starts as `math.random()`, a number r from 0 up to 1.</source>
        <translation>Une poussée part de `math.random()`, un nombre r entre 0 et 1.</translation>
    </message>
    <message>
        <source>A nudge comes when `math.random() &lt; 1 / freq`. How will the blue ball&apos;s path differ?</source>
        <translation>Une poussée arrive si `math.random() &lt; 1 / freq`. Qu’est-ce qui change pour la balle bleue&#xa0;?</translation>
    </message>
    <message>
        <source>Hand this box to the function that they all share.</source>
        <translation>Passe cette boîte à leur fonction commune.</translation>
    </message>
    <message>
        <source>Make a new box, and add it to the list.</source>
        <translation>Crée une boîte, et l’ajoute à la liste.</translation>
    </message>
    <message>
        <source>Go through the list, one box at a time.</source>
        <translation>Parcourt la liste, boîte par boîte.</translation>
    </message>
    <message>
        <source>It starts empty, and will hold everything about this box.</source>
        <translation>Vide au départ, elle contiendra tout ce qui concerne cette boîte.</translation>
    </message>
    <message>
        <source>Every box wraps, and `math.abs` stops vy from being negative, so they all drift down like snow.</source>
        <translation>Toutes les boîtes rebouclent, et `math.abs` empêche vy d’être négatif&#xa0;: elles tombent comme de la neige.</translation>
    </message>
    <message>
        <source>Make it snow! Every box must drift down, never up, and come back in at the top. `math.abs` removes a minus sign.</source>
        <translation>Fais neiger&#xa0;! Chaque boîte doit descendre, sans jamais monter, et revenir par le haut. `math.abs` ôte le signe moins.</translation>
    </message>
    <message>
        <source>One box wanders, and spins as it goes. Its place, velocity and limits are kept together in one object.</source>
        <translation>Une boîte erre en tournant. Sa position, sa vitesse et ses limites sont réunies dans un objet.</translation>
    </message>
    <message>
        <source>The function is like one recipe, and each box is a different bowl.</source>
        <translation>La fonction est comme une recette, et chaque boîte un saladier différent.</translation>
    </message>
    <message>
        <source>dt is the time that a frame takes: here, a whole second. * means times, and `^2` means squared.</source>
        <translation>dt est la durée d’une image&#xa0;: ici, une seconde entière. * veut dire «&#xa0;fois&#xa0;», et `^2` «&#xa0;au carré&#xa0;».</translation>
    </message>
    <message>
        <source>Let them find 2.5 by trial first: it fails for the next flag. Then rearrange s = ½at². The answer is `a = 2 * finish / due^2`.</source>
        <translation>Laisser d’abord trouver 2.5 par essais&#xa0;: cela échoue au drapeau suivant. Puis isoler a dans s = ½at². La réponse est `a = 2 * finish / due^2`.</translation>
    </message>
    <message>
        <source>The code measures angles in radians. One radian is about 57.3°, and `math.rad` converts to them.</source>
        <translation>Le code mesure les angles en radians. Un radian vaut environ 57.3°, et `math.rad` fait la conversion.</translation>
    </message>
    <message>
        <source>Ask how much road is left once the driver has reacted. The answer is `braking = speed^2 / (2 * (gap - speed * reaction))`.</source>
        <translation>Demander combien de route il reste une fois que le conducteur a réagi. La réponse est `braking = speed^2 / (2 * (gap - speed * reaction))`.</translation>
    </message>
    <message>
        <source>Ask what share of the pull friction must cancel. The angle in radians is theta, and you can use math.sin, math.cos and math.tan.</source>
        <translation>Demander quelle part de la composante parallèle le frottement doit annuler. L’angle en radians est theta, et on peut utiliser math.sin, math.cos et math.tan.</translation>
    </message>
    <message>
        <source>The sine of {yf}° says what share of {v} to use. `math.rad` turns degrees into radians.</source>
        <translation>Le sinus de {yf}° dit quelle part de {v} utiliser. `math.rad` convertit les degrés en radians.</translation>
    </message>
    <message>
        <source>Is the step diagonal? `~=` means “is not”.</source>
        <translation>Le pas est-il en diagonale&#xa0;? `~=` veut dire «&#xa0;différent de&#xa0;».</translation>
    </message>
    <message>
        <source>Fetches numpy, a library for mathematics. Its divide carries on where a plain / would stop with an error.</source>
        <translation>Va chercher numpy, une bibliothèque de mathématiques. Son divide continue là où un simple / s’arrêterait sur une erreur.</translation>
    </message>
    <message>
        <source>Is the speed {brake} or less? `math.abs` drops any minus sign.</source>
        <translation>La valeur de la vitesse est-elle d’au plus {brake}&#xa0;? `math.abs` ôte le signe moins.</translation>
    </message>
    <message>
        <source>Is the target within one step? `math.abs` drops any minus sign.</source>
        <translation>La cible est-elle à un pas au plus&#xa0;? `math.abs` ôte le signe moins.</translation>
    </message>
    <message>
        <source>`math.atan` gets dy and dx separately. It sees both signs, so it can tell opposite directions apart.</source>
        <translation>`math.atan` reçoit dy et dx séparément. Il voit les deux signes, et distingue donc les sens opposés.</translation>
    </message>
    <message>
        <source>Dividing loses the two signs. `math.atan` can take two separate numbers, with the one for y first.</source>
        <translation>La division perd les deux signes. `math.atan` accepte deux nombres séparés, celui de y en premier.</translation>
    </message>
    <message>
        <source>Opposite directions have the same dy / dx. `math.atan(dy, dx)` tells them apart. Scaling dx and dy by speed / distance works too, with no angle.</source>
        <translation>Deux sens opposés ont le même dy / dx. `math.atan(dy, dx)` les distingue. Multiplier dx et dy par speed / distance marche aussi, sans angle.</translation>
    </message>
    <message>
        <source>The % sign never gives a minus remainder here, so a ball that leaves on the left comes back on the right.</source>
        <translation>Ici, le signe % ne donne jamais de reste négatif&#xa0;: une balle sortie à gauche revient à droite.</translation>
    </message>
    <message>
        <source>An x below 0 needs width added to it. The other remainder, %, does that by itself.</source>
        <translation>À un x sous 0, il faut ajouter width. L’autre reste, %, le fait tout seul.</translation>
    </message>
    <message>
        <source>math.fmod keeps the sign of x, so −2 stays −2. The % sign gives 98, and testing each edge with if works too. In C, Java and JavaScript, % keeps the sign as math.fmod does.</source>
        <translation>math.fmod garde le signe de x&#xa0;: −2 reste −2. L’opérateur % donne 98, et tester chaque bord avec if marche aussi. En C, Java et JavaScript, % garde le signe, comme math.fmod.</translation>
    </message>
    <message>
        <source>A plain script needs no drawing code. Set x and y, and Framewise draws a ball there. List after “global” each variable that update changes. Hold the left or right arrow key to push this ball.</source>
        <translation>Un script simple n’a pas besoin de code de dessin. Fixe x et y, et Framewise y dessine une balle. Cite après «&#xa0;global&#xa0;» chaque variable que update modifie. Tiens la flèche gauche ou droite pour pousser cette balle.</translation>
    </message>
    <message>
        <source>Where the mouse is on the stage, as x and y.</source>
        <translation>La position de la souris sur la scène, en x et y.</translation>
    </message>
    <message>
        <source>Loops and frames</source>
        <translation>Boucles et images</translation>
    </message>
    <message>
        <source>A program with no update can have a loop of its own. Each pass of the loop with the round arrow beside it is a frame. To choose another loop, click its arrow, or end its first line with “# frame”.</source>
        <translation>Un programme sans update peut avoir sa propre boucle. Chaque tour de la boucle marquée de la flèche ronde est une image. Pour choisir une autre boucle, clique sur sa flèche, ou termine sa première ligne par «&#xa0;# frame&#xa0;».</translation>
    </message>
    <message>
        <source>Gives a for loop whole numbers, up to but not including stop.</source>
        <translation>Donne à une boucle for des entiers, jusqu’à stop exclu.</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>Graphiques</translation>
    </message>
    <message>
        <source>Collect values in lists as the loop runs, and plot them after it. Start with “import matplotlib.pyplot as plt”.</source>
        <translation>Range des valeurs dans des listes pendant la boucle, et trace-les ensuite. Commence par «&#xa0;import matplotlib.pyplot as plt&#xa0;».</translation>
    </message>
    <message>
        <source>Joins the points with a line.</source>
        <translation>Relie les points par une ligne.</translation>
    </message>
    <message>
        <source>Draws a dot at each point.</source>
        <translation>Dessine une marque à chaque point.</translation>
    </message>
    <message>
        <source>Names the horizontal axis.</source>
        <translation>Nomme l’axe horizontal.</translation>
    </message>
    <message>
        <source>Names the vertical axis.</source>
        <translation>Nomme l’axe vertical.</translation>
    </message>
    <message>
        <source>Gives the plot a title.</source>
        <translation>Donne un titre au graphique.</translation>
    </message>
    <message>
        <source>Lists the curves that were plotted with label=&quot;…&quot;.</source>
        <translation>Liste les courbes tracées avec label=&quot;…&quot;.</translation>
    </message>
    <message>
        <source>Starts another plot.</source>
        <translation>Commence un autre graphique.</translation>
    </message>
    <message>
        <source>Finishes the plot.</source>
        <translation>Termine le graphique.</translation>
    </message>
    <message>
        <source>Start with “import math” or “import random” to use those modules. A power is written x**2. Angles are in radians: a full turn is 2 * math.pi.</source>
        <translation>Commence par «&#xa0;import math&#xa0;» ou «&#xa0;import random&#xa0;» pour utiliser ces modules. Une puissance s’écrit x**2. Les angles sont en radians&#xa0;: un tour complet vaut 2 * math.pi.</translation>
    </message>
    <message>
        <source>Gives the angle of a direction.</source>
        <translation>Donne l’angle d’une direction.</translation>
    </message>
    <message>
        <source>Gives the length of a vector.</source>
        <translation>Donne la longueur d’un vecteur.</translation>
    </message>
    <message>
        <source>Turns degrees into radians.</source>
        <translation>Convertit les degrés en radians.</translation>
    </message>
    <message>
        <source>Gives e to the power of x.</source>
        <translation>Donne e à la puissance x.</translation>
    </message>
    <message>
        <source>Gives the natural logarithm.</source>
        <translation>Donne le logarithme népérien.</translation>
    </message>
    <message>
        <source>Rounds to this many decimal places.</source>
        <translation>Arrondit à ce nombre de décimales.</translation>
    </message>
    <message>
        <source>Picks a random number from low to high.</source>
        <translation>Tire un nombre au hasard entre low et high.</translation>
    </message>
    <message>
        <source>A list keeps items in order. The first is items[0], and the last is items[-1]. A slice, such as items[1:4], is a new list with some of them.</source>
        <translation>Une liste garde des éléments dans l’ordre. Le premier est items[0], et le dernier items[-1]. Une tranche, comme items[1:4], est une nouvelle liste qui en contient une partie.</translation>
    </message>
    <message>
        <source>Gives the number of items.</source>
        <translation>Donne le nombre d’éléments.</translation>
    </message>
    <message>
        <source>Adds the items up.</source>
        <translation>Additionne les éléments.</translation>
    </message>
    <message>
        <source>Gives a new list with the items in order.</source>
        <translation>Donne une nouvelle liste avec les éléments triés.</translation>
    </message>
    <message>
        <source>Gives a for loop an item from each list at a time.</source>
        <translation>Donne à une boucle for un élément de chaque liste à la fois.</translation>
    </message>
    <message>
        <source>Classes and dicts</source>
        <translation>Classes et dictionnaires</translation>
    </message>
    <message>
        <source>An object keeps the variables of one thing together, such as ball.x. A dict does so by keys, such as ball[&quot;x&quot;].</source>
        <translation>Un objet réunit les variables d’une même chose, comme ball.x. Un dictionnaire le fait avec des clés, comme ball[&quot;x&quot;].</translation>
    </message>
    <message>
        <source>You write this. It runs when an object is made.</source>
        <translation>À toi de l’écrire. Elle s’exécute quand un objet est créé.</translation>
    </message>
    <message>
        <source>Gives the key&apos;s value, or the default if there is none.</source>
        <translation>Donne la valeur de la clé, ou default s’il n’y en a pas.</translation>
    </message>
    <message>
        <source>Gives a for loop every key and value.</source>
        <translation>Donne à une boucle for chaque clé avec sa valeur.</translation>
    </message>
    <message>
        <source>Arrays</source>
        <translation>Tableaux</translation>
    </message>
    <message>
        <source>An array is a row of numbers that you can calculate with all at once, as in 2 * x. Start with “import numpy as np”.</source>
        <translation>Un tableau est une rangée de nombres avec lesquels tu peux calculer d’un seul coup, comme dans 2 * x. Commence par «&#xa0;import numpy as np&#xa0;».</translation>
    </message>
    <message>
        <source>Makes an array from a list.</source>
        <translation>Crée un tableau à partir d’une liste.</translation>
    </message>
    <message>
        <source>Makes an array of zeros.</source>
        <translation>Crée un tableau de zéros.</translation>
    </message>
    <message>
        <source>Makes an array of evenly spaced numbers.</source>
        <translation>Crée un tableau de nombres régulièrement espacés.</translation>
    </message>
    <message>
        <source>Makes an array of numbers up to but not including stop.</source>
        <translation>Crée un tableau de nombres, jusqu’à stop exclu.</translation>
    </message>
    <message>
        <source>A string is a piece of text in quotation marks. Put f before it to fill in the values in its curly brackets, where :.1f asks for one decimal place.</source>
        <translation>Une chaîne est un texte entre guillemets. Mets f devant pour insérer les valeurs entre ses accolades, où :.1f demande une décimale.</translation>
    </message>
    <message>
        <source>Turns text into a number.</source>
        <translation>Convertit un texte en nombre.</translation>
    </message>
    <message>
        <source>Gives a whole number, and drops any fraction.</source>
        <translation>Donne un entier, en ôtant la partie décimale.</translation>
    </message>
    <message>
        <source>Gives the text in capitals.</source>
        <translation>Donne le texte en majuscules.</translation>
    </message>
    <message>
        <source>Gives a list of the parts between the separators.</source>
        <translation>Donne la liste des morceaux entre les séparateurs.</translation>
    </message>
    <message>
        <source>Joins strings, with this one between them.</source>
        <translation>Joint des chaînes, avec celle-ci entre elles.</translation>
    </message>
    <message>
        <source>You can split a long program into files in one folder. To use forces.py from the main file, write “import forces”.</source>
        <translation>Tu peux découper un long programme en fichiers dans un même dossier. Pour utiliser forces.py depuis le fichier principal, écris «&#xa0;import forces&#xa0;».</translation>
    </message>
    <message>
        <source>From one ball to a whole game: movement, walls, keys, hits, a score and a rival.</source>
        <translation>D’une balle à un jeu complet&#xa0;: mouvement, murs, touches, frappes, score et adversaire.</translation>
    </message>
    <message>
        <source>Start with a picture. `love.draw` paints the court, then a ball {x} px from the left and {y} px down from the top.</source>
        <translation>Commence par un dessin. `love.draw` peint le terrain, puis une balle à {x} px du bord gauche et à {y} px du haut.</translation>
    </message>
    <message>
        <source>`love.update` moves the ball before each picture. Here there are 60 frames a second, so dt is 1/60 s.</source>
        <translation>`love.update` déplace la balle avant chaque dessin. Ici, il y a 60 images par seconde&#xa0;: dt vaut 1/60 s.</translation>
    </message>
    <message>
        <source>Ask why `math.abs` is safer than vy = -vy for a ball that is deep in a wall.</source>
        <translation>Demander pourquoi `math.abs` est plus sûr que vy = -vy pour une balle enfoncée dans un mur.</translation>
    </message>
    <message>
        <source>Read `love.update`. What happens when the ball reaches the paddle?</source>
        <translation>Lis `love.update`. Que se passe-t-il quand la balle atteint la raquette&#xa0;?</translation>
    </message>
    <message>
        <source>Now a score: if `x &gt; 800`, leftScore goes up by 1. The ball is about to go out.</source>
        <translation>Au tour du score&#xa0;: si `x &gt; 800`, leftScore augmente de 1. La balle va sortir.</translation>
    </message>
    <message>
        <source>Each stage is a variant, so anyone who falls behind can start from the next one. Saved as `main.lua`, the script runs unchanged in `LÖVE`, where dt varies from frame to frame.</source>
        <translation>Chaque stade du jeu est une variante&#xa0;: un élève en retard peut repartir de la suivante. Enregistré sous `main.lua`, le script s’exécute tel quel dans `LÖVE`, où dt varie d’une image à l’autre.</translation>
    </message>
    <message>
        <source>The window&apos;s height, in pixels.</source>
        <translation>La hauteur de la fenêtre, en pixels.</translation>
    </message>
    <message>
        <source>Paints that rectangle.</source>
        <translation>Peint ce rectangle.</translation>
    </message>
    <message>
        <source>The window&apos;s width, in pixels.</source>
        <translation>La largeur de la fenêtre, en pixels.</translation>
    </message>
    <message>
        <source>Fetches Pygame Zero, which gives the program its screen and its keyboard.</source>
        <translation>Va chercher Pygame Zero, qui donne au programme son écran (screen) et son clavier (keyboard).</translation>
    </message>
    <message>
        <source>Starts the game. Pygame Zero now calls update and draw in every frame.</source>
        <translation>Lance le jeu. Pygame Zero appelle maintenant update et draw à chaque image.</translation>
    </message>
    <message>
        <source>Fills the court with dark blue. Red, green and blue each run from 0 to 255.</source>
        <translation>Remplit le terrain de bleu foncé. Rouge, vert et bleu vont chacun de 0 à 255.</translation>
    </message>
    <message>
        <source>Does nothing. The movement will go here.</source>
        <translation>Ne fait rien. Le mouvement viendra ici.</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>Turtle</translation>
    </message>
    <message>
        <source>A turtle draws a line as it moves. It starts in the middle of the window and faces right, and y is upward. Each pass of this loop is a frame.</source>
        <translation>Une tortue trace une ligne en se déplaçant. Elle part du centre de la fenêtre, tournée vers la droite, et y croît vers le haut. Chaque tour de cette boucle est une image.</translation>
    </message>
    <message>
        <source>Makes a turtle. Its shape can be &quot;turtle&quot;, &quot;circle&quot; or &quot;square&quot;.</source>
        <translation>Crée une tortue. Sa forme peut être &quot;turtle&quot;, &quot;circle&quot; ou &quot;square&quot;.</translation>
    </message>
    <message>
        <source>Moves the turtle the way that it faces.</source>
        <translation>Fait avancer la tortue droit devant elle.</translation>
    </message>
    <message>
        <source>Turns the turtle to its left, in degrees.</source>
        <translation>Tourne la tortue vers sa gauche, en degrés.</translation>
    </message>
    <message>
        <source>Turns the turtle to its right, in degrees.</source>
        <translation>Tourne la tortue vers sa droite, en degrés.</translation>
    </message>
    <message>
        <source>Moves the turtle to a point.</source>
        <translation>Amène la tortue à un point.</translation>
    </message>
    <message>
        <source>Moves the turtle round a circle.</source>
        <translation>Fait décrire un cercle à la tortue.</translation>
    </message>
    <message>
        <source>Gives the turtle&apos;s x.</source>
        <translation>Donne le x de la tortue.</translation>
    </message>
    <message>
        <source>Gives the turtle&apos;s y.</source>
        <translation>Donne le y de la tortue.</translation>
    </message>
    <message>
        <source>Lets the turtle move without drawing.</source>
        <translation>Laisse la tortue se déplacer sans dessiner.</translation>
    </message>
    <message>
        <source>Makes the turtle draw again.</source>
        <translation>Fait de nouveau dessiner la tortue.</translation>
    </message>
    <message>
        <source>Sets the colours of the turtle and of what it draws.</source>
        <translation>Fixe les couleurs de la tortue et de ce qu’elle dessine.</translation>
    </message>
    <message>
        <source>Writes text where the turtle is.</source>
        <translation>Écrit du texte là où se trouve la tortue.</translation>
    </message>
    <message>
        <source>Makes moves take no time, for a game that calls update.</source>
        <translation>Rend les déplacements instantanés, pour un jeu qui appelle update.</translation>
    </message>
    <message>
        <source>Shows the picture and ends the frame.</source>
        <translation>Affiche le dessin et termine l’image.</translation>
    </message>
    <message>
        <source>Calls your function when a key such as &quot;Up&quot; is pressed. Call turtle.listen() too.</source>
        <translation>Appelle ta fonction quand on appuie sur une touche comme &quot;Up&quot;. Appelle aussi turtle.listen().</translation>
    </message>
    <message>
        <source>Calls your function once, after that time.</source>
        <translation>Appelle ta fonction une fois, après ce délai.</translation>
    </message>
    <message>
        <source>Waits for keys, clicks and timers. Put it last.</source>
        <translation>Attend les touches, les clics et les minuteries. Mets-le en dernier.</translation>
    </message>
    <message>
        <source>pygame</source>
        <translation>pygame</translation>
    </message>
    <message>
        <source>A pygame program has its own loop, and each flip ends a frame. A Rect holds only whole numbers. Step to the line that moves this one, and see what it drops.</source>
        <translation>Un programme pygame a sa propre boucle, et chaque flip termine une image. Un Rect ne garde que des entiers. Avance jusqu’à la ligne qui déplace celui-ci, et regarde ce qu’il perd.</translation>
    </message>
    <message>
        <source>Opens the window, and gives the surface to draw on.</source>
        <translation>Ouvre la fenêtre et donne la surface où dessiner.</translation>
    </message>
    <message>
        <source>Keeps the loop to so many frames a second. Gives the milliseconds since the last tick.</source>
        <translation>Limite la boucle à ce nombre d’images par seconde. Donne les millisecondes depuis le dernier tick.</translation>
    </message>
    <message>
        <source>Gives the presses, clicks and other events that are waiting.</source>
        <translation>Donne les appuis, les clics et les autres événements en attente.</translation>
    </message>
    <message>
        <source>Tells which keys are down. Index it with a key such as pygame.K_LEFT.</source>
        <translation>Dit quelles touches sont enfoncées. Prends pour indice une touche comme pygame.K_LEFT.</translation>
    </message>
    <message>
        <source>Gives the pointer&apos;s x and y.</source>
        <translation>Donne le x et le y du pointeur.</translation>
    </message>
    <message>
        <source>Makes a rectangle of whole numbers.</source>
        <translation>Crée un rectangle de nombres entiers.</translation>
    </message>
    <message>
        <source>Makes a vector, which you can add and multiply.</source>
        <translation>Crée un vecteur, que tu peux additionner et multiplier.</translation>
    </message>
    <message>
        <source>Covers the whole surface with one colour.</source>
        <translation>Couvre toute la surface d’une seule couleur.</translation>
    </message>
    <message>
        <source>Draws a rectangle.</source>
        <translation>Dessine un rectangle.</translation>
    </message>
    <message>
        <source>Draws a circle.</source>
        <translation>Dessine un cercle.</translation>
    </message>
    <message>
        <source>Draws a line.</source>
        <translation>Dessine une ligne.</translation>
    </message>
    <message>
        <source>Loads a picture from the program&apos;s folder.</source>
        <translation>Charge une image depuis le dossier du programme.</translation>
    </message>
    <message>
        <source>Draws a picture with its top left corner at a point or a Rect.</source>
        <translation>Dessine une image dont le coin en haut à gauche est sur un point ou un Rect.</translation>
    </message>
    <message>
        <source>Ends the run at this frame.</source>
        <translation>Termine l’essai à cette image.</translation>
    </message>
    <message>
        <source>VPython</source>
        <translation>VPython</translation>
    </message>
    <message>
        <source>VPython makes solid objects and moves them with vectors. Each call of rate ends a frame. You can give an object attributes of your own, such as ball.v. Drag the stage to turn it.</source>
        <translation>VPython crée des solides et les déplace avec des vecteurs. Chaque appel de rate termine une image. Tu peux donner à un objet tes propres attributs, comme ball.v. Fais glisser la scène pour la tourner.</translation>
    </message>
    <message>
        <source>Makes a vector. Add and subtract vectors, or multiply one by a number.</source>
        <translation>Crée un vecteur. Additionne et soustrais des vecteurs, ou multiplies-en un par un nombre.</translation>
    </message>
    <message>
        <source>Gives a vector of length 1 in the same direction.</source>
        <translation>Donne un vecteur de longueur 1, de même direction et de même sens.</translation>
    </message>
    <message>
        <source>Gives the dot product of two vectors.</source>
        <translation>Donne le produit scalaire de deux vecteurs.</translation>
    </message>
    <message>
        <source>Gives the cross product of two vectors.</source>
        <translation>Donne le produit vectoriel de deux vecteurs.</translation>
    </message>
    <message>
        <source>Makes a ball. Name each argument, as in radius=0.5.</source>
        <translation>Crée une boule. Nomme chaque argument, comme dans radius=0.5.</translation>
    </message>
    <message>
        <source>Makes a box with its centre at pos.</source>
        <translation>Crée une boîte centrée en pos.</translation>
    </message>
    <message>
        <source>Makes a rod from pos to pos + axis.</source>
        <translation>Crée une tige de pos à pos + axis.</translation>
    </message>
    <message>
        <source>Makes an arrow from pos to pos + axis.</source>
        <translation>Crée une flèche de pos à pos + axis.</translation>
    </message>
    <message>
        <source>Makes a spring from pos to pos + axis.</source>
        <translation>Crée un ressort de pos à pos + axis.</translation>
    </message>
    <message>
        <source>Writes text at a point.</source>
        <translation>Écrit du texte en un point.</translation>
    </message>
    <message>
        <source>Keeps an arrow on an object, to show one of its vectors.</source>
        <translation>Attache une flèche à un objet, pour montrer un de ses vecteurs.</translation>
    </message>
    <message>
        <source>Ends the frame. There are n such frames in a second.</source>
        <translation>Termine l’image. Il y a n images de ce type par seconde.</translation>
    </message>
    <message>
        <source>Starts a new graph.</source>
        <translation>Commence un nouveau graphique.</translation>
    </message>
    <message>
        <source>Makes a curve in the graph. Its plot(x, y) adds a point.</source>
        <translation>Crée une courbe dans le graphique. Son plot(x, y) ajoute un point.</translation>
    </message>
    <message>
        <source>Gives a list of the keys that are held, such as &quot;left&quot;.</source>
        <translation>Donne la liste des touches enfoncées, comme &quot;left&quot;.</translation>
    </message>
    <message>
        <source>Waits for a click or a key.</source>
        <translation>Attend un clic ou une touche.</translation>
    </message>
    <message>
        <source>Pygame Zero</source>
        <translation>Pygame Zero</translation>
    </message>
    <message>
        <source>Pygame Zero calls your update and draw 60 times a second. Draw on the screen, or use an Actor for a picture from the folder “images”. Hold the left or right arrow key to move this box.</source>
        <translation>Pygame Zero appelle tes fonctions update et draw 60 fois par seconde. Dessine sur screen, ou utilise un Actor pour une image du dossier «&#xa0;images&#xa0;». Maintiens la flèche gauche ou droite pour déplacer cette boîte.</translation>
    </message>
    <message>
        <source>Paints the whole window in one colour, such as &quot;navy&quot; or (0, 0, 128).</source>
        <translation>Peint toute la fenêtre d’une seule couleur, comme &quot;navy&quot; ou (0, 0, 128).</translation>
    </message>
    <message>
        <source>Draws a picture from the folder “images”, by its top left corner.</source>
        <translation>Dessine une image du dossier «&#xa0;images&#xa0;», à partir de son coin en haut à gauche.</translation>
    </message>
    <message>
        <source>Draws a line between two points.</source>
        <translation>Dessine une ligne entre deux points.</translation>
    </message>
    <message>
        <source>Draws a disc round a point.</source>
        <translation>Dessine un disque autour d’un point.</translation>
    </message>
    <message>
        <source>Fills a Rect.</source>
        <translation>Remplit un Rect.</translation>
    </message>
    <message>
        <source>Writes a string. You can add color and fontsize by name.</source>
        <translation>Écrit un texte. Tu peux ajouter color et fontsize en les nommant.</translation>
    </message>
    <message>
        <source>Makes a rectangle, which keeps whole numbers only.</source>
        <translation>Crée un rectangle, qui ne garde que des entiers.</translation>
    </message>
    <message>
        <source>Makes a picture that you can move by its x and y. Its draw() shows it.</source>
        <translation>Crée une image que tu peux déplacer par son x et son y. Son draw() l’affiche.</translation>
    </message>
    <message>
        <source>Calls a function once, after so many seconds.</source>
        <translation>Appelle une fonction une fois, après ce nombre de secondes.</translation>
    </message>
    <message>
        <source>Calls a function again and again, so many seconds apart.</source>
        <translation>Appelle une fonction encore et encore, à ce nombre de secondes d’intervalle.</translation>
    </message>
    <message>
        <source>Moves attributes smoothly to the values that you add by name, such as x=100.</source>
        <translation>Amène en douceur des attributs aux valeurs que tu ajoutes en les nommant, comme x=100.</translation>
    </message>
    <message>
        <source>Swinging and turning</source>
        <translation>Osciller et tourner</translation>
    </message>
    <message>
        <source>In the lab</source>
        <translation>Au labo</translation>
    </message>
    <message>
        <source>The figure is still moving {frame - 30} frames after the key is let go.</source>
        <translation>Le personnage bouge encore {frame - 30} images après le relâchement de la touche.</translation>
    </message>
    <message>
        <source>Going right, it takes {stop} frames to stop, and should take {rise / 3}.</source>
        <translation>Vers la droite, il met {stop} images à s’arrêter, au lieu de {rise / 3}.</translation>
    </message>
    <message>
        <source>Going left, it takes {stop} frames to stop, and should take {rise / 3}.</source>
        <translation>Vers la gauche, il met {stop} images à s’arrêter, au lieu de {rise / 3}.</translation>
    </message>
    <message>
        <source>The dial needs {(xf - at[15].xf) / accel} frames to get back to {xf}°. Meanwhile the figure slides another {x - at[15].x} px.</source>
        <translation>L’aiguille met {(xf - at[15].xf) / accel} images à revenir à {xf}°. Pendant ce temps, le personnage glisse encore de {x - at[15].x} px.</translation>
    </message>
    <message>
        <source>Are the feet on or below the floor? tiny is there to allow for rounding.</source>
        <translation>Les pieds sont-ils au sol ou en dessous&#xa0;? tiny est une marge pour les arrondis.</translation>
    </message>
    <message>
        <source>True unless the feet are above the ground. tiny allows for rounding.</source>
        <translation>Vrai sauf si les pieds sont au-dessus du sol. tiny est une marge pour les arrondis.</translation>
    </message>
    <message>
        <source>Count the whole seconds so far. tiny is there to allow for rounding.</source>
        <translation>Compte les secondes entières écoulées. tiny est une marge pour les arrondis.</translation>
    </message>
    <message>
        <source>Work and power</source>
        <translation>Travail et puissance</translation>
    </message>
    <message>
        <source>A force that moves something gives it energy. Find how much from the area under a graph, and how quickly from a slope.</source>
        <translation>Une force qui déplace un objet lui donne de l’énergie. Trouve combien par l’aire sous une courbe, et à quel rythme par une pente.</translation>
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
        <translation>Travail {work} J</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Travail</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Puissance</translation>
    </message>
    <message>
        <source>W</source>
        <translation>W</translation>
    </message>
    <message>
        <source>How far away the challenge&apos;s flag is, in metres. At 0 there is no flag.</source>
        <translation>La distance du drapeau du défi, en mètres. À 0, il n’y a pas de drapeau.</translation>
    </message>
    <message>
        <source>The push, in newtons. Positive is to the right.</source>
        <translation>La poussée, en newtons. Positif&#xa0;: vers la droite.</translation>
    </message>
    <message>
        <source>Newton&apos;s second law. There is no friction, so the push is the resultant force.</source>
        <translation>Deuxième loi de Newton. Sans frottement, la poussée est la force résultante.</translation>
    </message>
    <message>
        <source>How far the block moves in this frame.</source>
        <translation>De combien le bloc avance pendant cette image.</translation>
    </message>
    <message>
        <source>The block&apos;s mass, in kilograms.</source>
        <translation>La masse du bloc, en kilogrammes.</translation>
    </message>
    <message>
        <source>The power at the start, in watts.</source>
        <translation>La puissance au départ, en watts.</translation>
    </message>
    <message>
        <source>The power, in watts: the joules of work in each second.</source>
        <translation>La puissance, en watts&#xa0;: les joules de travail par seconde.</translation>
    </message>
    <message>
        <source>The velocity at the start, in metres a second.</source>
        <translation>La vitesse au départ, en mètres par seconde.</translation>
    </message>
    <message>
        <source>The acceleration changes the velocity.</source>
        <translation>L’accélération change la vitesse.</translation>
    </message>
    <message>
        <source>The speed that the challenge asks for, in metres a second.</source>
        <translation>La vitesse que demande le défi, en mètres par seconde.</translation>
    </message>
    <message>
        <source>The work that the push has done so far, in joules.</source>
        <translation>Le travail fourni jusqu’ici par la poussée, en joules.</translation>
    </message>
    <message>
        <source>Add this frame&apos;s work: force times distance.</source>
        <translation>Ajoute le travail de cette image&#xa0;: force fois distance.</translation>
    </message>
    <message>
        <source>The displacement from the start, in metres.</source>
        <translation>Le déplacement depuis le départ, en mètres.</translation>
    </message>
    <message>
        <source>Add that to the displacement.</source>
        <translation>Ajoute cela au déplacement.</translation>
    </message>
    <message>
        <source>E_k = 1/2 m v^2 | = 1/2 * {mass} * {vx}^2 = {mass * vx^2 / 2} &quot;J&quot;</source>
        <translation>E_c = 1/2 m v^2 | = 1/2 * {mass} * {vx}^2 = {mass * vx^2 / 2} &quot;J&quot;</translation>
    </message>
    <message>
        <source>W = F s | = {force} * {x} = {work} &quot;J&quot;</source>
        <translation>W = F s | = {force} * {x} = {work} &quot;J&quot;</translation>
    </message>
    <message>
        <source>A catapult</source>
        <translation>Une catapulte</translation>
    </message>
    <message>
        <source>The push gets weaker as the elastic goes slack: it loses 2 N in each metre.</source>
        <translation>La poussée faiblit quand l’élastique se détend&#xa0;: elle perd 2 N par mètre.</translation>
    </message>
    <message>
        <source>The force falls by 2 N in each metre, until the elastic is slack.</source>
        <translation>La force baisse de 2 N par mètre, jusqu’à ce que l’élastique soit détendu.</translation>
    </message>
    <message>
        <source>The average force during this frame.</source>
        <translation>La force moyenne pendant cette image.</translation>
    </message>
    <message>
        <source>Remember the force at the start of the frame.</source>
        <translation>Retient la force du début de l’image.</translation>
    </message>
    <message>
        <source>The average force changes the velocity.</source>
        <translation>La force moyenne change la vitesse.</translation>
    </message>
    <message>
        <source>Add this frame&apos;s work: one thin strip under the graph of force against distance.</source>
        <translation>Ajoute le travail de cette image&#xa0;: une fine bande sous la courbe force-distance.</translation>
    </message>
    <message>
        <source>The work, force × flag, must equal the kinetic energy that is wanted, ½ × mass × wanted².</source>
        <translation>Le travail, force × flag, doit être égal à l’énergie cinétique voulue, ½ × mass × wanted².</translation>
    </message>
    <message>
        <source>The block starts from rest. Write a formula for force, so that it passes the flag at the speed wanted, for any mass, flag and wanted.</source>
        <translation>Le bloc part du repos. Écris une formule de force pour qu’il passe le drapeau à la vitesse wanted, quels que soient mass, flag et wanted.</translation>
    </message>
    <message>
        <source>In frame {frame} the block does not move as a steady {start.force} N would move it from rest. Change only the line for force.</source>
        <translation>À l’image {frame}, le bloc ne bouge pas comme sous une force constante de {start.force} N, départ arrêté. Ne modifie que la ligne de force.</translation>
    </message>
    <message>
        <source>With {start.force} N, the block has not reached the flag after 7 s.</source>
        <translation>Avec {start.force} N, le bloc n’a pas atteint le drapeau après 7 s.</translation>
    </message>
    <message>
        <source>{start.force} N does {start.force * start.flag} J of work on the way, and the block passes the flag at {passing or 0} m/s. It should pass at {start.wanted} m/s.</source>
        <translation>{start.force} N fournit un travail de {start.force * start.flag} J en chemin, et le bloc passe le drapeau à {passing or 0} m/s. Il doit passer à {start.wanted} m/s.</translation>
    </message>
    <message>
        <source>A force does work when it moves something. The work, W, is the force, F, times the distance, s, moved along it. One newton for one metre is one joule (J).</source>
        <translation>Une force travaille quand elle déplace un objet. Le travail W est la force F fois la distance s parcourue dans son sens. Un newton sur un mètre fait un joule (J).</translation>
    </message>
    <message>
        <source>The track has no friction. Ask how much work it takes to hold a bag still: none is done on the bag, however tired the arm gets.</source>
        <translation>La piste est sans frottement. Demander quel travail il faut pour tenir un sac immobile&#xa0;: le sac n’en reçoit aucun, même si le bras fatigue.</translation>
    </message>
    <message>
        <source>A catapult&apos;s push starts at {start.force} N, and falls steadily to nothing over 6 m. This graph is force against distance, not time.</source>
        <translation>La poussée d’une catapulte part de {start.force} N et baisse régulièrement jusqu’à zéro sur 6 m. Ici, la force est en fonction de la distance, pas du temps.</translation>
    </message>
    <message>
        <source>Ask which force to multiply by, when it keeps changing. Over a short enough distance it is almost steady.</source>
        <translation>Demander par quelle force multiplier, puisqu’elle change sans cesse. Sur une distance assez courte, elle est presque constante.</translation>
    </message>
    <message>
        <source>How much work has the catapult done?</source>
        <translation>Quel travail la catapulte a-t-elle fourni&#xa0;?</translation>
    </message>
    <message>
        <source>36 J. The force falls steadily, so over the 6 m its average is 6 N.</source>
        <translation>36 J. La force baisse régulièrement&#xa0;: sur les 6 m, elle vaut 6 N en moyenne.</translation>
    </message>
    <message>
        <source>0 J: the force ends at 0</source>
        <translation>0 J&#xa0;: la force finit à 0</translation>
    </message>
    <message>
        <source>That is the graph&apos;s last height. The work that was done on the way still counts.</source>
        <translation>C’est la dernière hauteur de la courbe. Le travail fourni en chemin compte quand même.</translation>
    </message>
    <message>
        <source>2 J: 12 ÷ 6</source>
        <translation>2 J&#xa0;: 12 ÷ 6</translation>
    </message>
    <message>
        <source>That is how steep the graph is: the newtons lost in each metre.</source>
        <translation>C’est la pente de la courbe&#xa0;: les newtons perdus par mètre.</translation>
    </message>
    <message>
        <source>36 J: half of 12 × 6</source>
        <translation>36 J&#xa0;: la moitié de 12 × 6</translation>
    </message>
    <message>
        <source>72 J: 12 × 6</source>
        <translation>72 J&#xa0;: 12 × 6</translation>
    </message>
    <message>
        <source>That needs the whole 12 N for all of the way.</source>
        <translation>Il faudrait pour cela 12 N sur tout le trajet.</translation>
    </message>
    <message>
        <source>Each frame adds force times a short distance: one thin strip. So work is the area under the graph of force against distance, whatever its shape.</source>
        <translation>Chaque image ajoute la force fois une courte distance&#xa0;: une fine bande. Le travail est donc l’aire sous la courbe force-distance, quelle que soit sa forme.</translation>
    </message>
    <message>
        <source>A steady force gives a rectangle, F by s, and this one gives a triangle. The area under force against time is something else: the change of momentum.</source>
        <translation>Une force constante donne un rectangle de côtés F et s, et celle-ci un triangle. L’aire sous la courbe force-temps est autre chose&#xa0;: la variation de quantité de mouvement.</translation>
    </message>
    <message>
        <source>A steady {force} N has done {work} J of work to bring the block from rest to {vx} m/s. It goes on pushing.</source>
        <translation>Une force constante de {force} N a fourni {work} J pour amener le bloc du repos à {vx} m/s. Elle continue de pousser.</translation>
    </message>
    <message>
        <source>Twice the speed takes twice the time. Ask whether the block goes just as far in the second half of that time.</source>
        <translation>Une vitesse double prend un temps double. Demander si le bloc parcourt la même distance dans la seconde moitié de ce temps.</translation>
    </message>
    <message>
        <source>How much work will it have done in all, when the speed is {2 * vx} m/s?</source>
        <translation>Quel travail aura-t-elle fourni en tout, quand la vitesse sera de {2 * vx} m/s&#xa0;?</translation>
    </message>
    <message>
        <source>{work} J. It is pushed for twice as long, at twice the average speed, so it goes four times as far.</source>
        <translation>{work} J. Il est poussé deux fois plus longtemps, à une vitesse moyenne double&#xa0;: il va quatre fois plus loin.</translation>
    </message>
    <message>
        <source>Less than 100 J: it is moving already</source>
        <translation>Moins de 100 J&#xa0;: il bouge déjà</translation>
    </message>
    <message>
        <source>Moving makes it harder: the push must follow the block further for each extra 1 m/s.</source>
        <translation>C’est justement plus dur&#xa0;: la poussée doit suivre le bloc plus loin pour chaque 1 m/s de plus.</translation>
    </message>
    <message>
        <source>100 J: twice as much</source>
        <translation>100 J&#xa0;: le double</translation>
    </message>
    <message>
        <source>It takes twice the time, but at twice the average speed. That is four times the distance.</source>
        <translation>Il faut un temps double, mais à une vitesse moyenne double. La distance est donc quadruple.</translation>
    </message>
    <message>
        <source>200 J: four times as much</source>
        <translation>200 J&#xa0;: le quadruple</translation>
    </message>
    <message>
        <source>Work is energy that is handed over. The block, of mass m, keeps it as kinetic energy. From rest, its acceleration a gives a speed v after a distance s.</source>
        <translation>Le travail est un transfert d’énergie. Le bloc, de masse m, la garde en énergie cinétique. Départ arrêté, son accélération a donne une vitesse v après une distance s.</translation>
    </message>
    <message>
        <source>W = F s = m a s &quot; and &quot; v^2 = 2 a s</source>
        <translation>W = F s = m a s &quot; et &quot; v^2 = 2 a s</translation>
    </message>
    <message>
        <source>W = 1/2 m v^2 | = 1/2 * {mass} * {vx}^2 = {work} &quot;J&quot;</source>
        <translation>W = 1/2 m v^2 | = 1/2 * {mass} * {vx}^2 = {work} &quot;J&quot;</translation>
    </message>
    <message>
        <source>v² = 2as comes from the acceleration lesson. The square is why twice the speed needs four times the braking distance.</source>
        <translation>v² = 2as vient de la leçon sur l’accélération. Le carré explique qu’une vitesse double quadruple la distance de freinage.</translation>
    </message>
    <message>
        <source>A push of {force} N over 5 m gave the 4 kg block 50 J of kinetic energy. This block has four times the mass, and gets the same push over the same 5 m.</source>
        <translation>Une poussée de {force} N sur 5 m a donné 50 J d’énergie cinétique au bloc de 4 kg. Celui-ci, de masse quadruple, reçoit la même poussée sur les mêmes 5 m.</translation>
    </message>
    <message>
        <source>It is pushed for twice as long, so it gains twice the momentum. Energy goes by the distance, and momentum by the time.</source>
        <translation>Poussé deux fois plus longtemps, il gagne deux fois plus de quantité de mouvement. L’énergie dépend de la distance, la quantité de mouvement du temps.</translation>
    </message>
    <message>
        <source>How much kinetic energy does it gain?</source>
        <translation>Combien d’énergie cinétique gagne-t-il&#xa0;?</translation>
    </message>
    <message>
        <source>The same force over the same distance does the same work: {work} J. The heavy block holds that energy at only {vx} m/s.</source>
        <translation>Même force, même distance, même travail&#xa0;: {work} J. Le bloc lourd a cette énergie à seulement {vx} m/s.</translation>
    </message>
    <message>
        <source>Less: it ends up slower</source>
        <translation>Moins&#xa0;: il finit plus lent</translation>
    </message>
    <message>
        <source>It has half the speed, and so a quarter of v². But it has four times the mass.</source>
        <translation>Sa vitesse est divisée par deux, donc v² par quatre. Mais sa masse est quadruple.</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>Autant</translation>
    </message>
    <message>
        <source>More: it is pushed for longer</source>
        <translation>Plus&#xa0;: on le pousse plus longtemps</translation>
    </message>
    <message>
        <source>The time does not come into the work. Only the force and the distance do.</source>
        <translation>Le temps n’entre pas dans le travail. Seules la force et la distance comptent.</translation>
    </message>
    <message>
        <source>Power is the work done in each second. One joule a second is one watt (W). The block is speeding up under a steady {force} N.</source>
        <translation>La puissance est le travail fourni par seconde. Un joule par seconde fait un watt (W). Le bloc accélère sous une force constante de {force} N.</translation>
    </message>
    <message>
        <source>Many take power to be another word for force. Ask how far the block goes in each second.</source>
        <translation>Beaucoup confondent puissance et force. Demander quelle distance le bloc parcourt à chaque seconde.</translation>
    </message>
    <message>
        <source>What happens to the power?</source>
        <translation>Que devient la puissance&#xa0;?</translation>
    </message>
    <message>
        <source>It grows from {at[30].power} W to {power} W. The same force moves the block further in each second, so it does more work in each second.</source>
        <translation>Elle passe de {at[30].power} W à {power} W. La même force déplace le bloc plus loin à chaque seconde&#xa0;: elle fournit donc plus de travail par seconde.</translation>
    </message>
    <message>
        <source>It grows</source>
        <translation>Elle augmente</translation>
    </message>
    <message>
        <source>It is steady, like the force</source>
        <translation>Constante, comme la force</translation>
    </message>
    <message>
        <source>Each metre takes the same work, but the metres go by faster and faster.</source>
        <translation>Chaque mètre demande le même travail, mais les mètres défilent de plus en plus vite.</translation>
    </message>
    <message>
        <source>It falls, once the block is going</source>
        <translation>Elle baisse, une fois le bloc lancé</translation>
    </message>
    <message>
        <source>The push is as hard as ever, and it covers more ground in each second.</source>
        <translation>La poussée est toujours aussi forte, et couvre plus de distance à chaque seconde.</translation>
    </message>
    <message>
        <source>Power, P, is the slope of work against time. In a second the force F covers v metres, so the power is force times velocity.</source>
        <translation>La puissance P est la pente du travail en fonction du temps. En une seconde, la force F parcourt v mètres&#xa0;: la puissance est la force fois la vitesse.</translation>
    </message>
    <message>
        <source>P = F v | = {force} * {at[60].vx} = {at[60].power} &quot;W, at 2 s&quot;</source>
        <translation>P = F v | = {force} * {at[60].vx} = {at[60].power} &quot;W, à 2 s&quot;</translation>
    </message>
    <message>
        <source>At 2 s the height and the slope both happen to be 50. Drag the handle to 1 s, where they are 12.5 J and 25 W.</source>
        <translation>À 2 s, la hauteur et la pente valent toutes deux 50, par hasard. Amener la poignée à 1 s, où elles valent 12.5 J et 25 W.</translation>
    </message>
    <message>
        <source>This block is sliding to the right with {mass * vx^2 / 2} J of kinetic energy. A force of {-force} N pushes against its motion.</source>
        <translation>Ce bloc glisse vers la droite avec {mass * vx^2 / 2} J d’énergie cinétique. Une force de {-force} N s’oppose à son mouvement.</translation>
    </message>
    <message>
        <source>Nobody needs the speed or the time. This is how brakes work, except that they turn the energy into thermal energy.</source>
        <translation>Ni la vitesse ni le temps ne sont utiles. Les freins agissent ainsi, sauf qu’ils convertissent l’énergie en énergie thermique.</translation>
    </message>
    <message>
        <source>How far does it slide before it stops?</source>
        <translation>Sur quelle distance glisse-t-il avant l’arrêt&#xa0;?</translation>
    </message>
    <message>
        <source>{x} m. A force against the motion does negative work: it takes away {-force} J in each metre, until all {-work} J have gone.</source>
        <translation>{x} m. Une force opposée au mouvement a un travail négatif&#xa0;: elle retire {-force} J par mètre, jusqu’à épuiser les {-work} J.</translation>
    </message>
    <message>
        <source>Find work as force × distance, and as the area under a graph of force against distance.</source>
        <translation>Calculer un travail par force × distance, et par l’aire sous la courbe force-distance.</translation>
    </message>
    <message>
        <source>Show that the work of a resultant force is the change of kinetic energy, ½mv².</source>
        <translation>Montrer que le travail de la résultante est la variation d’énergie cinétique, ½mv².</translation>
    </message>
    <message>
        <source>Tell power from force and from work, and use P = Fv.</source>
        <translation>Distinguer la puissance de la force et du travail, et utiliser P = Fv.</translation>
    </message>
    <message>
        <source>Use energy to find a distance or a force without finding the time.</source>
        <translation>Utiliser l’énergie pour trouver une distance ou une force sans calculer le temps.</translation>
    </message>
    <message>
        <source>The area of a triangle, and the slope of a graph.</source>
        <translation>L’aire d’un triangle, et la pente d’une courbe.</translation>
    </message>
    <message>
        <source>There is no friction, so all of the work becomes kinetic energy. Weight and the track&apos;s push are at right angles to the motion: they do no work, and are not drawn. An italic W is work, and an upright W is the watt. A force against the motion is not a brake here: once the block has stopped, it drives it back.</source>
        <translation>Sans frottement, tout le travail devient de l’énergie cinétique. Le poids et la réaction de la piste sont perpendiculaires au mouvement&#xa0;: ils ne travaillent pas, et ne sont pas dessinés. Un W italique est le travail, un W droit le watt. Ici, une force opposée au mouvement n’est pas un frein&#xa0;: une fois le bloc arrêté, elle le fait reculer.</translation>
    </message>
    <message>
        <source>Work by a steady force and by a catapult.</source>
        <translation>Le travail d’une force constante et d’une catapulte.</translation>
    </message>
    <message>
        <source>Twice the speed, kinetic energy, and a heavier block.</source>
        <translation>Vitesse double, énergie cinétique, et un bloc plus lourd.</translation>
    </message>
    <message>
        <source>Power, and a force against the motion.</source>
        <translation>La puissance, et une force opposée au mouvement.</translation>
    </message>
    <message>
        <source>A steady velocity of fall is called terminal velocity. Suppose that she has reached it. The drag arrow is hidden.</source>
        <translation>Une vitesse de chute constante s’appelle la vitesse limite. Supposons qu’elle l’a atteinte. La flèche de la traînée est cachée.</translation>
    </message>
    <message>
        <source>Will the gap close within this frame? tiny stops a rounding error from counting as a hit.</source>
        <translation>L’écart sera-t-il comblé pendant cette image&#xa0;? tiny évite qu’une erreur d’arrondi compte comme un choc.</translation>
    </message>
    <message>
        <source>A millionth of a millionth, to allow for rounding.</source>
        <translation>Un millionième de millionième&#xa0;: une marge pour les arrondis.</translation>
    </message>
    <message>
        <source>More than two radii apart, they are not touching. tiny allows for rounding.</source>
        <translation>À plus de deux rayons d’écart, elles ne se touchent pas. tiny est une marge pour les arrondis.</translation>
    </message>
    <message>
        <source>Exactly 90°</source>
        <translation>Exactement 90°</translation>
    </message>
    <message>
        <source>Going round in a circle</source>
        <translation>Tourner en rond</translation>
    </message>
    <message>
        <source>A puck circles on a string at a steady speed. Find out what the string does for it, and what happens without it.</source>
        <translation>Un palet tourne régulièrement au bout d’un fil. Découvre à quoi sert le fil, et ce qui arrive sans lui.</translation>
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
        <translation>Tension {tension} N</translation>
    </message>
    <message>
        <source>rad/s</source>
        <translation>rad/s</translation>
    </message>
    <message>
        <source>Cut the string</source>
        <translation>Couper le fil</translation>
    </message>
    <message>
        <source>The magnitude of the acceleration, in m/s².</source>
        <translation>La norme de l’accélération, en m/s².</translation>
    </message>
    <message>
        <source>The string&apos;s angle from the x axis, in radians. A whole turn is 2π.</source>
        <translation>L’angle du fil avec l’axe des x, en radians. Un tour complet fait 2π.</translation>
    </message>
    <message>
        <source>The string turns by {omega * dt} radians in each frame.</source>
        <translation>Le fil tourne de {omega * dt} radians par image.</translation>
    </message>
    <message>
        <source>Mark the cut on the timeline.</source>
        <translation>Marque la coupure sur la frise.</translation>
    </message>
    <message>
        <source>Whether the stage shows the tension, in place of the acceleration.</source>
        <translation>Indique si la scène montre la tension, au lieu de l’accélération.</translation>
    </message>
    <message>
        <source>The Cut the string button runs these lines.</source>
        <translation>Le bouton «&#xa0;Couper le fil&#xa0;» exécute ces lignes.</translation>
    </message>
    <message>
        <source>Puts the puck on the circle.</source>
        <translation>Place le palet sur le cercle.</translation>
    </message>
    <message>
        <source>Is the string still whole?</source>
        <translation>Le fil est-il encore entier&#xa0;?</translation>
    </message>
    <message>
        <source>For the challenge: the greatest tension that the string should take, in newtons.</source>
        <translation>Pour le défi&#xa0;: la tension maximale que le fil doit subir, en newtons.</translation>
    </message>
    <message>
        <source>The puck&apos;s mass, in kilograms.</source>
        <translation>La masse du palet, en kilogrammes.</translation>
    </message>
    <message>
        <source>The angular velocity, ω, in radians a second. Positive is anticlockwise.</source>
        <translation>La vitesse angulaire ω, en radians par seconde. Positif&#xa0;: sens antihoraire.</translation>
    </message>
    <message>
        <source>Whether the stage shows the angle, with x and y.</source>
        <translation>Indique si la scène montre l’angle, avec x et y.</translation>
    </message>
    <message>
        <source>Move the puck to the new angle.</source>
        <translation>Amène le palet au nouvel angle.</translation>
    </message>
    <message>
        <source>Put the puck at its starting angle.</source>
        <translation>Place le palet à son angle de départ.</translation>
    </message>
    <message>
        <source>The length of the string, in metres: the radius of the circle.</source>
        <translation>La longueur du fil, en mètres&#xa0;: le rayon du cercle.</translation>
    </message>
    <message>
        <source>Each radian is one radius of arc, so the speed is {speed} m/s.</source>
        <translation>Chaque radian fait un arc d’un rayon&#xa0;: la vitesse vaut donc {speed} m/s.</translation>
    </message>
    <message>
        <source>The string is the only thing that can give that acceleration.</source>
        <translation>Seul le fil peut donner cette accélération.</translation>
    </message>
    <message>
        <source>Whether the string still holds the puck.</source>
        <translation>Indique si le fil retient encore le palet.</translation>
    </message>
    <message>
        <source>No string means no tension, and so no acceleration.</source>
        <translation>Sans fil, pas de tension, donc pas d’accélération.</translation>
    </message>
    <message>
        <source>The velocity&apos;s x component.</source>
        <translation>La composante x de la vitesse.</translation>
    </message>
    <message>
        <source>The velocity&apos;s y component.</source>
        <translation>La composante y de la vitesse.</translation>
    </message>
    <message>
        <source>The cosine gives the part across.</source>
        <translation>Le cosinus donne la part horizontale.</translation>
    </message>
    <message>
        <source>With no force on it, the puck keeps the vx that it had.</source>
        <translation>Sans force, le palet garde le vx qu’il avait.</translation>
    </message>
    <message>
        <source>The sine gives the part up the screen.</source>
        <translation>Le sinus donne la part vers le haut de l’écran.</translation>
    </message>
    <message>
        <source>It keeps its vy too.</source>
        <translation>Il garde aussi son vy.</translation>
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
        <translation>Un omega négatif fait tourner dans l’autre sens. Regarde quelle flèche se retourne, et laquelle ne change pas.</translation>
    </message>
    <message>
        <source>With its triangle</source>
        <translation>Avec son triangle</translation>
    </message>
    <message>
        <source>The string is the long side of a right-angled triangle, whose other sides are x and y.</source>
        <translation>Le fil est l’hypoténuse d’un triangle rectangle, dont les autres côtés sont x et y.</translation>
    </message>
    <message>
        <source>The speed is omega × radius, so the tension is mass × omega² × radius. Put that equal to limit, and solve for omega.</source>
        <translation>La vitesse vaut omega × radius, donc la tension vaut mass × omega² × radius. Écris qu’elle est égale à limit, et isole omega.</translation>
    </message>
    <message>
        <source>The string has a limit to its tension, in newtons. Write a formula for omega that takes the tension just to that limit, for any mass, radius and limit.</source>
        <translation>La tension du fil a une limite, limit, en newtons. Écris une formule de omega qui l’atteint tout juste, quels que soient mass, radius et limit.</translation>
    </message>
    <message>
        <source>In frame {frame} the puck is not where a steady omega would take it. Change only the line for omega.</source>
        <translation>À l’image {frame}, le palet n’est pas là où le mènerait un omega constant. Ne modifie que la ligne de omega.</translation>
    </message>
    <message>
        <source>Too fast: the tension is {needed} N, and the limit is {start.limit} N.</source>
        <translation>Trop vite&#xa0;: la tension vaut {needed} N, et la limite est de {start.limit} N.</translation>
    </message>
    <message>
        <source>It could go faster: the tension is only {needed} N, and the limit is {start.limit} N.</source>
        <translation>Il peut aller plus vite&#xa0;: la tension ne vaut que {needed} N, et la limite est de {start.limit} N.</translation>
    </message>
    <message>
        <source>We look down on a puck on smooth ice. It is tied to a post, and goes round anticlockwise. Its dots are evenly spaced, so its speed is steady.</source>
        <translation>Un palet sur de la glace lisse, vu de dessus. Attaché à un piquet, il tourne dans le sens antihoraire. Ses points sont équidistants&#xa0;: le mouvement est uniforme.</translation>
    </message>
    <message>
        <source>Whirl a cork on a string, well clear of the class. There is no friction, and the ice balances the weight.</source>
        <translation>Faire tournoyer un bouchon au bout d’un fil, loin des élèves. Il n’y a pas de frottement, et la glace compense le poids.</translation>
    </message>
    <message>
        <source>The puck has reached the top of the picture. At this moment, we cut the string.</source>
        <translation>Le palet est arrivé en haut de l’image. À cet instant, on coupe le fil.</translation>
    </message>
    <message>
        <source>Many expect it to fly outwards, since that is how the string pulls on a hand. Ask what force is left on the puck.</source>
        <translation>Beaucoup s’attendent à le voir partir vers l’extérieur, car le fil tire la main ainsi. Demander quelle force s’exerce encore sur le palet.</translation>
    </message>
    <message>
        <source>Which way does the puck go?</source>
        <translation>Dans quelle direction part le palet&#xa0;?</translation>
    </message>
    <message>
        <source>With no force, it keeps the velocity that it had. That is along the tangent: the straight line that just touches the circle.</source>
        <translation>Sans force, il garde le vecteur vitesse qu’il avait. Il suit la tangente&#xa0;: la droite qui touche le cercle en un seul point.</translation>
    </message>
    <message>
        <source>Straight out, away from the post</source>
        <translation>Tout droit, à l’opposé du piquet</translation>
    </message>
    <message>
        <source>Nothing pushes it outwards. It was not moving that way, and no force is left to change its velocity.</source>
        <translation>Rien ne le pousse vers l’extérieur. Il n’allait pas par là, et plus aucune force ne change sa vitesse.</translation>
    </message>
    <message>
        <source>To the left, still curving round</source>
        <translation>À gauche, en tournant encore</translation>
    </message>
    <message>
        <source>A puck does not remember a curve. Only the string was bending its path.</source>
        <translation>Un palet ne se souvient pas d’une courbe. Seul le fil courbait sa trajectoire.</translation>
    </message>
    <message>
        <source>To the left, in a straight line</source>
        <translation>À gauche, en ligne droite</translation>
    </message>
    <message>
        <source>Cosine and sine place the puck. The angle θ is in radians: one radian takes the puck one radius, r, along the circle.</source>
        <translation>Le cosinus et le sinus placent le palet. L’angle θ est en radians&#xa0;: un radian fait avancer le palet d’un rayon r sur le cercle.</translation>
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
        <translation>Tous les triangles rectangles ayant cet angle ont la même forme. Le cosinus et le sinus en sont les côtés quand l’hypoténuse vaut 1.</translation>
    </message>
    <message>
        <source>The angular velocity, ω (omega), is the radians turned in a second. That gives the speed, v. A whole turn is 2π radians, and its time is the period, T.</source>
        <translation>La vitesse angulaire ω (oméga) est le nombre de radians par seconde. Elle donne la vitesse v. Un tour fait 2π radians, et sa durée est la période T.</translation>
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
        <translation>Vérifier autrement&#xa0;: la circonférence, 12.57 m, divisée par la période.</translation>
    </message>
    <message>
        <source>The puck starts at the far right, and goes anticlockwise at a steady {speed} m/s. vx is the component of its velocity to the right.</source>
        <translation>Le palet part tout à droite, et tourne dans le sens antihoraire, toujours à {speed} m/s. vx est la composante de sa vitesse vers la droite.</translation>
    </message>
    <message>
        <source>Watch for a flat line, from the steady speed, and for a circle, from the path. Ask for vx at each quarter of the turn.</source>
        <translation>Repérer les droites horizontales, inspirées du mouvement uniforme, et les cercles, inspirés de la trajectoire. Demander vx à chaque quart de tour.</translation>
    </message>
    <message>
        <source>Sketch vx for one whole turn.</source>
        <translation>Esquisse vx pour un tour complet.</translation>
    </message>
    <message>
        <source>vx is −{speed} m/s at the top and +{speed} m/s at the bottom. The speed is steady, but the velocity is a vector, and its direction keeps changing.</source>
        <translation>vx vaut −{speed} m/s en haut et +{speed} m/s en bas. La vitesse garde sa valeur, mais c’est un vecteur, et sa direction change sans cesse.</translation>
    </message>
    <message>
        <source>The puck goes round and round at the same speed.</source>
        <translation>Le palet tourne encore et encore, toujours aussi vite.</translation>
    </message>
    <message>
        <source>Ask what must be added to the velocity arrow to turn it without making it longer. The cut showed where the puck goes with no acceleration.</source>
        <translation>Demander ce qu’il faut ajouter au vecteur vitesse pour le tourner sans l’allonger. La coupure a montré où va le palet sans accélération.</translation>
    </message>
    <message>
        <source>Which way does its acceleration point?</source>
        <translation>Vers où pointe son accélération&#xa0;?</translation>
    </message>
    <message>
        <source>Towards the centre: it is called centripetal. It is at right angles to the velocity, so it turns the puck and never speeds it up.</source>
        <translation>Vers le centre&#xa0;: on la dit centripète. Perpendiculaire à la vitesse, elle fait tourner le palet sans jamais le rendre plus rapide.</translation>
    </message>
    <message>
        <source>It has none: the speed is steady</source>
        <translation>Aucune&#xa0;: il va toujours aussi vite</translation>
    </message>
    <message>
        <source>An acceleration is any change of velocity. A change of direction counts too.</source>
        <translation>Tout changement du vecteur vitesse est une accélération. Un changement de direction aussi.</translation>
    </message>
    <message>
        <source>Forwards, the way it is going</source>
        <translation>Vers l’avant, là où il va</translation>
    </message>
    <message>
        <source>That would make it go faster.</source>
        <translation>Cela le ferait aller plus vite.</translation>
    </message>
    <message>
        <source>Towards the post</source>
        <translation>Vers le piquet</translation>
    </message>
    <message>
        <source>Away from the post</source>
        <translation>À l’opposé du piquet</translation>
    </message>
    <message>
        <source>A string can only pull. In a turning car you feel thrown outwards, but the car is pushing you inwards.</source>
        <translation>Un fil ne peut que tirer. En virage, tu te sens projeté vers l’extérieur, mais la voiture te pousse vers l’intérieur.</translation>
    </message>
    <message>
        <source>At {speed / 2} m/s, the string&apos;s tension is {tension / 4} N. Now the same puck goes round the same circle at {speed} m/s.</source>
        <translation>À {speed / 2} m/s, la tension du fil vaut {tension / 4} N. Le même palet décrit maintenant le même cercle à {speed} m/s.</translation>
    </message>
    <message>
        <source>Tension is the only force along the ice, so it is the resultant. Centripetal force is a name for that resultant, and not a further force.</source>
        <translation>La tension est la seule force horizontale&#xa0;: c’est donc la résultante. «&#xa0;Force centripète&#xa0;» désigne cette résultante, pas une force de plus.</translation>
    </message>
    <message>
        <source>What is the tension now?</source>
        <translation>Que vaut la tension maintenant&#xa0;?</translation>
    </message>
    <message>
        <source>{tension} N. There is twice the velocity to turn, and it must be turned in half the time. That is why a car skids on a bend that is taken too fast.</source>
        <translation>{tension} N. Il faut faire tourner une vitesse double, en deux fois moins de temps. Voilà pourquoi une voiture dérape dans un virage pris trop vite.</translation>
    </message>
    <message>
        <source>9 N: the circle is the same</source>
        <translation>9 N&#xa0;: c’est le même cercle</translation>
    </message>
    <message>
        <source>The velocity now changes more quickly, and that takes more force.</source>
        <translation>Le vecteur vitesse change plus vite, ce qui demande plus de force.</translation>
    </message>
    <message>
        <source>18 N: twice as much</source>
        <translation>18 N&#xa0;: le double</translation>
    </message>
    <message>
        <source>Two things have doubled: the length of the velocity arrow, and how quickly it turns.</source>
        <translation>Deux choses ont doublé&#xa0;: la longueur du vecteur vitesse, et le rythme auquel il tourne.</translation>
    </message>
    <message>
        <source>36 N: four times as much</source>
        <translation>36 N&#xa0;: le quadruple</translation>
    </message>
    <message>
        <source>The string turns at ω, so its end moves at ω times r. The velocity arrow turns at ω too, so it changes at ω times v. That is the acceleration, a.</source>
        <translation>Le fil tourne à ω&#xa0;: son bout avance à ω fois r. Le vecteur vitesse tourne aussi à ω&#xa0;: il varie de ω fois v par seconde. C’est l’accélération a.</translation>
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
        <translation>Tracer les vecteurs vitesse depuis un même point&#xa0;: leurs pointes décrivent un cercle de rayon v. Puis remplacer ω = v/r. F est la tension, et m la masse.</translation>
    </message>
    <message>
        <source>On a 2 m string, the tension is 9 N. Now the string is {radius} m long, and the puck has the same speed as before, {speed} m/s.</source>
        <translation>Avec un fil de 2 m, la tension vaut 9 N. Le fil mesure maintenant {radius} m, et le palet va aussi vite qu’avant, à {speed} m/s.</translation>
    </message>
    <message>
        <source>Some expect a smaller circle to need less force. Ask how long the puck now has to turn its velocity right round.</source>
        <translation>Certains pensent qu’un cercle plus petit demande moins de force. Demander en combien de temps le vecteur vitesse doit maintenant faire un tour.</translation>
    </message>
    <message>
        <source>What is the tension on the shorter string?</source>
        <translation>Que vaut la tension du fil plus court&#xa0;?</translation>
    </message>
    <message>
        <source>{tension} N. The same velocity is turned round in half the time, so a tighter bend needs more force.</source>
        <translation>{tension} N. Le même vecteur vitesse tourne en deux fois moins de temps&#xa0;: un virage plus serré demande plus de force.</translation>
    </message>
    <message>
        <source>Put v = ωr into F = mv²/r, and solve for ω. The answer is omega = math.sqrt(limit / mass / radius). A plain number suits only one puck.</source>
        <translation>Reporter v = ωr dans F = mv²/r, et isoler ω. La réponse est omega = math.sqrt(limit / mass / radius). Un simple nombre ne convient qu’à un seul palet.</translation>
    </message>
    <message>
        <source>Place a point on a circle with cosine and sine, and use radians, v = ωr and T = 2π/ω.</source>
        <translation>Placer un point sur un cercle avec cosinus et sinus, et utiliser les radians, v = ωr et T = 2π/ω.</translation>
    </message>
    <message>
        <source>Explain why motion in a circle at a steady speed is accelerated, and in which direction.</source>
        <translation>Expliquer pourquoi un mouvement circulaire uniforme a une accélération, et dans quelle direction.</translation>
    </message>
    <message>
        <source>Use a = v²/r and F = ma to find the force that a circle needs.</source>
        <translation>Utiliser a = v²/r et F = ma pour trouver la force qu’exige un cercle.</translation>
    </message>
    <message>
        <source>Predict the path when that force stops.</source>
        <translation>Prévoir la trajectoire quand cette force cesse.</translation>
    </message>
    <message>
        <source>Velocity as a vector, with components.</source>
        <translation>Le vecteur vitesse et ses composantes.</translation>
    </message>
    <message>
        <source>Newton&apos;s first law, and a = F/m.</source>
        <translation>Le principe d’inertie, et a = F/m.</translation>
    </message>
    <message>
        <source>Cosine and sine in a right-angled triangle.</source>
        <translation>Cosinus et sinus dans un triangle rectangle.</translation>
    </message>
    <message>
        <source>The view is from above, so gravity plays no part. There is no outward force on the puck: the outward pull that a hand feels acts on the hand. The script places the puck by its angle, so the circle is exact. The orbit lesson starts from the force instead. The string never breaks by itself.</source>
        <translation>La vue est de dessus&#xa0;: la pesanteur ne joue aucun rôle. Aucune force ne tire le palet vers l’extérieur&#xa0;: celle que sent la main s’exerce sur la main. Le script place le palet par son angle, donc le cercle est exact. La leçon sur l’orbite part au contraire de la force. Le fil ne casse jamais tout seul.</translation>
    </message>
    <message>
        <source>Watch the puck, and cut the string. Roll a marble round a plate with a gap in its rim.</source>
        <translation>Observer le palet, et couper le fil. Faire tourner une bille dans une assiette au rebord interrompu.</translation>
    </message>
    <message>
        <source>Radians, the speed and the period, then the sketch.</source>
        <translation>Les radians, la vitesse et la période, puis l’esquisse.</translation>
    </message>
    <message>
        <source>The direction and the size of the acceleration.</source>
        <translation>La direction et la valeur de l’accélération.</translation>
    </message>
    <message>
        <source>The rolling race</source>
        <translation>La course des roues</translation>
    </message>
    <message>
        <source>A block, a disc and a hoop race down a slope. Find out what decides the winner, and where the energy goes.</source>
        <translation>Un bloc, un disque et un cerceau dévalent une pente. Découvre ce qui décide du gagnant, et où va l’énergie.</translation>
    </message>
    <message>
        <source>v = {v} m/s</source>
        <translation>v = {v} m/s</translation>
    </message>
    <message>
        <source>Normal force</source>
        <translation>Réaction normale</translation>
    </message>
    <message>
        <source>Friction F</source>
        <translation>Frottement F</translation>
    </message>
    <message>
        <source>Moving along {mass * v^2 / 2} J</source>
        <translation>Translation {mass * v^2 / 2} J</translation>
    </message>
    <message>
        <source>Spinning {shape * mass * v^2 / 2} J</source>
        <translation>Rotation {shape * mass * v^2 / 2} J</translation>
    </message>
    <message>
        <source>Moving along</source>
        <translation>Translation</translation>
    </message>
    <message>
        <source>Spinning</source>
        <translation>Rotation</translation>
    </message>
    <message>
        <source>Potential lost</source>
        <translation>Potentielle perdue</translation>
    </message>
    <message>
        <source>Angular velocity</source>
        <translation>Vitesse angulaire</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloc</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>Disque</translation>
    </message>
    <message>
        <source>Hoop</source>
        <translation>Cerceau</translation>
    </message>
    <message>
        <source>The cosine of the angle: the way across for each metre of slope.</source>
        <translation>Le cosinus de l’angle&#xa0;: l’avancée horizontale par mètre de pente.</translation>
    </message>
    <message>
        <source>The sine of the angle: the drop for each metre of slope.</source>
        <translation>Le sinus de l’angle&#xa0;: la descente par mètre de pente.</translation>
    </message>
    <message>
        <source>The acceleration. The spin has to be built up too, which acts like some extra mass.</source>
        <translation>L’accélération. Il faut aussi lancer la rotation, ce qui agit comme une masse en plus.</translation>
    </message>
    <message>
        <source>The component of the weight down the slope, in newtons.</source>
        <translation>La composante du poids le long de la pente, en newtons.</translation>
    </message>
    <message>
        <source>The angle of the slope, in degrees.</source>
        <translation>L’angle de la pente, en degrés.</translation>
    </message>
    <message>
        <source>The time that the challenge&apos;s wheel took to reach the finish, in seconds.</source>
        <translation>Le temps mis par la roue du défi pour atteindre l’arrivée, en secondes.</translation>
    </message>
    <message>
        <source>The slope&apos;s grip on the rim. It is the part of the pull that does not speed up the centre.</source>
        <translation>L’adhérence de la pente sur le bord. C’est la part de la composante du poids qui n’accélère pas le centre.</translation>
    </message>
    <message>
        <source>The two ends of the slope.</source>
        <translation>Les deux bouts de la pente.</translation>
    </message>
    <message>
        <source>How far the track is above the slope, so that two wheels can race.</source>
        <translation>La hauteur de la piste au-dessus de la pente, pour faire courir deux roues.</translation>
    </message>
    <message>
        <source>The distance down the slope to the finish, in metres.</source>
        <translation>La distance jusqu’à l’arrivée le long de la pente, en mètres.</translation>
    </message>
    <message>
        <source>The wheel&apos;s mass, in kilograms.</source>
        <translation>La masse de la roue, en kilogrammes.</translation>
    </message>
    <message>
        <source>The spin, in radians a second. With no slipping, each radian moves the wheel on by one radius.</source>
        <translation>La rotation, en radians par seconde. Sans glissement, chaque radian fait avancer la roue d’un rayon.</translation>
    </message>
    <message>
        <source>The wheel&apos;s radius, in metres.</source>
        <translation>Le rayon de la roue, en mètres.</translation>
    </message>
    <message>
        <source>Move down the slope, with a steady acceleration.</source>
        <translation>Descend la pente, à accélération constante.</translation>
    </message>
    <message>
        <source>The distance down the slope, the speed, and the rate of spin. It starts from rest.</source>
        <translation>La distance parcourue, la vitesse et la vitesse angulaire. Le départ est arrêté.</translation>
    </message>
    <message>
        <source>A number for how far out the wheel&apos;s mass lies. It is the energy of spinning divided by the energy of moving along.</source>
        <translation>Ce nombre dit si la masse de la roue est loin du centre. C’est l’énergie de rotation divisée par l’énergie de translation.</translation>
    </message>
    <message>
        <source>The speed grows by {a * dt} m/s in each frame.</source>
        <translation>La vitesse augmente de {a * dt} m/s par image.</translation>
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
        <translation>La course</translation>
    </message>
    <message>
        <source>A hoop and a block with no friction run beside the wheel.</source>
        <translation>Un cerceau et un bloc sans frottement descendent à côté de la roue.</translation>
    </message>
    <message>
        <source>The block&apos;s distance, ½at². Its shape is 0.</source>
        <translation>La distance du bloc, ½at². Son shape vaut 0.</translation>
    </message>
    <message>
        <source>The hoop&apos;s distance. Its shape is 1.</source>
        <translation>La distance du cerceau. Son shape vaut 1.</translation>
    </message>
    <message>
        <source>The clock, and how far each rival has gone.</source>
        <translation>L’horloge, et la distance parcourue par chaque rival.</translation>
    </message>
    <message>
        <source>The forces</source>
        <translation>Les forces</translation>
    </message>
    <message>
        <source>The weight, the normal force and friction, all to one scale.</source>
        <translation>Le poids, la réaction normale et le frottement, à la même échelle.</translation>
    </message>
    <message>
        <source>The energy</source>
        <translation>L’énergie</translation>
    </message>
    <message>
        <source>Two bars show how the kinetic energy is shared.</source>
        <translation>Deux barres montrent le partage de l’énergie cinétique.</translation>
    </message>
    <message>
        <source>From length = ½at², the wheel&apos;s acceleration is 2 × length / timed². Divide g sin θ by that, and take away 1.</source>
        <translation>D’après length = ½at², l’accélération de la roue vaut 2 × length / timed². Divise g sin θ par ce nombre, et retire 1.</translation>
    </message>
    <message>
        <source>The acceleration that a block with no friction would have.</source>
        <translation>L’accélération qu’aurait un bloc sans frottement.</translation>
    </message>
    <message>
        <source>A sealed wheel rolls from rest to the finish, and duration is its time. Write a formula for shape that makes the model take just as long, for any angle, length and duration.</source>
        <translation>Une roue fermée part du repos et atteint l’arrivée en un temps duration. Écris une formule de shape pour que le modèle mette autant de temps, quels que soient angle, length et duration.</translation>
    </message>
    <message>
        <source>In frame {frame} the wheel is not where its shape would take it. Change only the line for shape.</source>
        <translation>À l’image {frame}, la roue n’est pas là où la mènerait son shape. Ne modifie que la ligne de shape.</translation>
    </message>
    <message>
        <source>With a shape of {start.shape}, the model takes {taken or 0} s. The real wheel took {start.duration} s.</source>
        <translation>Avec shape = {start.shape}, le modèle met {taken or 0} s. La vraie roue a mis {start.duration} s.</translation>
    </message>
    <message>
        <source>A disc of radius r rolls without slipping. Its angular velocity, ω, is the radians that it turns in a second. Each radian moves it on by r.</source>
        <translation>Un disque de rayon r roule sans glisser. Sa vitesse angulaire ω est le nombre de radians par seconde. Chaque radian le fait avancer de r.</translation>
    </message>
    <message>
        <source>v = ω r | = {omega} * {radius} = {v} &quot;m/s&quot;</source>
        <translation>v = ω r | = {omega} * {radius} = {v} &quot;m/s&quot;</translation>
    </message>
    <message>
        <source>Roll a tin along a ruler: one turn covers one circumference. Follow the white spot, which stops for an instant when it touches the slope.</source>
        <translation>Faire rouler une conserve le long d’une règle&#xa0;: un tour couvre une circonférence. Suivre le point blanc, qui s’arrête un instant quand il touche la pente.</translation>
    </message>
    <message>
        <source>A block slides with no friction. A hoop and a solid disc roll. All three have the same mass, and start together from rest.</source>
        <translation>Un bloc glisse sans frottement. Un cerceau et un disque plein roulent. Tous trois ont la même masse, et partent ensemble du repos.</translation>
    </message>
    <message>
        <source>Take a vote, then race a tin of solid food against an empty one with no ends. A toy car with light wheels can stand in for the block.</source>
        <translation>Faire voter, puis opposer une conserve au contenu solide à une boîte vide sans fonds. Une petite voiture à roues légères peut remplacer le bloc.</translation>
    </message>
    <message>
        <source>Which reaches the dashed line first?</source>
        <translation>Lequel atteint les pointillés en premier&#xa0;?</translation>
    </message>
    <message>
        <source>The block wins, then the disc, and the hoop is last. Something is holding the wheels back, and the hoop most of all.</source>
        <translation>Le bloc gagne, devant le disque, et le cerceau est dernier. Quelque chose retient les roues, et surtout le cerceau.</translation>
    </message>
    <message>
        <source>All together, as in free fall</source>
        <translation>Ensemble, comme en chute libre</translation>
    </message>
    <message>
        <source>They would if they all slid. But the wheels must be set spinning too.</source>
        <translation>Ce serait vrai s’ils glissaient tous. Mais il faut aussi faire tourner les roues.</translation>
    </message>
    <message>
        <source>The block</source>
        <translation>Le bloc</translation>
    </message>
    <message>
        <source>The disc</source>
        <translation>Le disque</translation>
    </message>
    <message>
        <source>Wheels beat a block that is held back by friction. This block has none.</source>
        <translation>Les roues battent un bloc freiné par le frottement. Ce bloc n’en subit aucun.</translation>
    </message>
    <message>
        <source>The hoop</source>
        <translation>Le cerceau</translation>
    </message>
    <message>
        <source>Its mass is all at the rim, which makes it the hardest to set spinning.</source>
        <translation>Toute sa masse est au bord&#xa0;: c’est le plus dur à faire tourner.</translation>
    </message>
    <message>
        <source>Friction, F, holds the disc back. It is the only force that is not in line with the centre, so its turning effect, or torque, sets the disc spinning.</source>
        <translation>Le frottement F retient le disque. C’est la seule force qui n’est pas alignée avec le centre&#xa0;: son effet de rotation, ou moment, fait tourner le disque.</translation>
    </message>
    <message>
        <source>&quot;torque&quot; = F r | = {friction} * {radius} = {friction * radius} &quot;N m&quot;</source>
        <translation>&quot;moment&quot; = F r | = {friction} * {radius} = {friction * radius} &quot;N·m&quot;</translation>
    </message>
    <message>
        <source>Torque is the force times its distance from the centre, at right angles: a moment. On ice there would be none, and the disc would slide like the block.</source>
        <translation>Le moment est la force fois sa distance au centre, prise à angle droit&#xa0;: le bras de levier. Sur la glace, il serait nul, et le disque glisserait comme le bloc.</translation>
    </message>
    <message>
        <source>Dropping a height h releases energy. The rim does not rub, so none is wasted. But a third goes into the disc&apos;s spin, which leaves less for moving along.</source>
        <translation>Descendre d’une hauteur h libère de l’énergie. Le bord ne dérape pas&#xa0;: rien n’est perdu. Mais un tiers va dans la rotation du disque, et il en reste moins pour avancer.</translation>
    </message>
    <message>
        <source>m g h | = {mass} * {g} * {string.format(&quot;%.3f&quot;, s * S)} = {string.format(&quot;%.2f&quot;, mass * g * s * S)} &quot;J&quot;</source>
        <translation>m g h | = {mass} * {g} * {string.format(&quot;%.3f&quot;, s * S)} = {string.format(&quot;%.2f&quot;, mass * g * s * S)} &quot;J&quot;</translation>
    </message>
    <message>
        <source>Add the two bars, and compare with mgh. Friction that does not slip makes no thermal energy: it only changes the share.</source>
        <translation>Additionner les deux barres, et comparer à mgh. Un frottement sans glissement ne produit pas d’énergie thermique&#xa0;: il ne change que le partage.</translation>
    </message>
    <message>
        <source>All of a hoop&apos;s mass is at its rim. As it rolls, the rim goes round the centre just as fast as the centre moves along.</source>
        <translation>Toute la masse d’un cerceau est au bord. Quand il roule, le bord tourne autour du centre aussi vite que le centre avance.</translation>
    </message>
    <message>
        <source>Most of a disc&apos;s mass is nearer the centre, where it goes round more slowly.</source>
        <translation>L’essentiel de la masse d’un disque est plus près du centre, où elle va moins vite.</translation>
    </message>
    <message>
        <source>What share of the hoop&apos;s kinetic energy is in its spin?</source>
        <translation>Quelle part de l’énergie cinétique du cerceau est dans sa rotation&#xa0;?</translation>
    </message>
    <message>
        <source>A half. The same mass has the same speed in both motions, so each takes ½mv². That leaves the hoop the least for moving along.</source>
        <translation>La moitié. La même masse a la même vitesse dans les deux mouvements&#xa0;: chacun prend ½mv². C’est donc au cerceau qu’il en reste le moins pour avancer.</translation>
    </message>
    <message>
        <source>A third</source>
        <translation>Un tiers</translation>
    </message>
    <message>
        <source>That is the disc&apos;s share. The hoop&apos;s mass is further out, so it goes round faster.</source>
        <translation>C’est la part du disque. La masse du cerceau est plus loin du centre&#xa0;: elle va plus vite.</translation>
    </message>
    <message>
        <source>A half</source>
        <translation>La moitié</translation>
    </message>
    <message>
        <source>All of it</source>
        <translation>La totalité</translation>
    </message>
    <message>
        <source>Then it would spin on the spot. It also moves along.</source>
        <translation>Il tournerait alors sur place. Or il avance aussi.</translation>
    </message>
    <message>
        <source>These two discs are the same size. The blue one has four times the mass of the gold one.</source>
        <translation>Ces deux disques ont la même taille. Le bleu a quatre fois la masse du doré.</translation>
    </message>
    <message>
        <source>Many who lost the first vote now blame the weight. Ask what it did in free fall.</source>
        <translation>Beaucoup de perdants du premier vote accusent maintenant le poids. Demander quel était son effet en chute libre.</translation>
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
        <translation>Quel disque gagne&#xa0;?</translation>
    </message>
    <message>
        <source>A tie. Each kilogram releases the same energy, and shares it out in the same way.</source>
        <translation>Égalité. Chaque kilogramme libère la même énergie, et la partage de la même façon.</translation>
    </message>
    <message>
        <source>It has four times the pull, but also four times the mass to move and to spin.</source>
        <translation>Il est tiré quatre fois plus fort, mais a quatre fois plus de masse à déplacer et à faire tourner.</translation>
    </message>
    <message>
        <source>Gold: it is easier to spin</source>
        <translation>Le doré&#xa0;: il tourne plus facilement</translation>
    </message>
    <message>
        <source>It is four times as easy to move and to spin, but has only a quarter of the pull.</source>
        <translation>Il est quatre fois plus facile à déplacer et à faire tourner, mais tiré quatre fois moins fort.</translation>
    </message>
    <message>
        <source>Neither: it is a tie</source>
        <translation>Aucun&#xa0;: égalité</translation>
    </message>
    <message>
        <source>These two discs have the same mass. The blue one has three times the radius of the gold one.</source>
        <translation>Ces deux disques ont la même masse. Le bleu a trois fois le rayon du doré.</translation>
    </message>
    <message>
        <source>Watch the spots: the small disc turns three times for each turn of the large one.</source>
        <translation>Observer les points&#xa0;: le petit disque fait trois tours quand le grand en fait un.</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Grand</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Petit</translation>
    </message>
    <message>
        <source>A tie again. At the same speed, the rims go round equally fast, whatever their size. Only the shape matters.</source>
        <translation>Encore égalité. À vitesse égale, les bords vont aussi vite, quelle que soit leur taille. Seule la forme compte.</translation>
    </message>
    <message>
        <source>Blue: it goes further in each turn</source>
        <translation>Le bleu&#xa0;: il avance plus par tour</translation>
    </message>
    <message>
        <source>It does, but it turns only a third as often.</source>
        <translation>Oui, mais il fait trois fois moins de tours.</translation>
    </message>
    <message>
        <source>Gold: its mass is nearer its centre</source>
        <translation>Le doré&#xa0;: sa masse est plus au centre</translation>
    </message>
    <message>
        <source>It is, but it must turn three times as fast, so its rim has the same speed.</source>
        <translation>Oui, mais il doit tourner trois fois plus vite&#xa0;: son bord a donc la même vitesse.</translation>
    </message>
    <message>
        <source>Let the spin take k times the energy of moving along: 0 for the block, ½ for a disc and 1 for a hoop. The code calls it shape. The mass, m, cancels.</source>
        <translation>La rotation prend k fois l’énergie de translation&#xa0;: 0 pour le bloc, ½ pour un disque, 1 pour un cerceau. Dans le code, c’est shape. La masse m se simplifie.</translation>
    </message>
    <message>
        <source>m g h = (1 + k) 1/2 m v^2</source>
        <translation>m g h = (1 + k) 1/2 m v^2</translation>
    </message>
    <message>
        <source>h = s &quot;sin&quot; θ &quot; and &quot; v^2 = 2 a s</source>
        <translation>h = s &quot;sin&quot; θ &quot; et &quot; v^2 = 2 a s</translation>
    </message>
    <message>
        <source>a = (g &quot;sin&quot; θ) / (1 + k) | = {g * S} / {1 + shape} = {a} &quot;m/s²&quot;</source>
        <translation>a = (g &quot;sin&quot; θ) / (1 + k) | = {g * S} / {1 + shape} = {a} &quot;m/s²&quot;</translation>
    </message>
    <message>
        <source>Put in h = s sin θ, and compare with v² = 2as. The radius never appears. The moment of inertia is kmr², and a solid ball has k = 0.4.</source>
        <translation>Remplacer h = s sin θ, et comparer à v² = 2as. Le rayon n’apparaît jamais. Le moment d’inertie vaut kmr², et k = 0.4 pour une boule pleine.</translation>
    </message>
    <message>
        <source>Find the acceleration from length = ½at², then solve the last step&apos;s formula for k. Ask what the answer, 0.77, says about the inside of the wheel. Then time a real tin.</source>
        <translation>Tirer l’accélération de length = ½at², puis isoler k dans la formule de l’étape précédente. Demander ce que la réponse, 0.77, révèle de l’intérieur de la roue. Puis chronométrer une vraie conserve.</translation>
    </message>
    <message>
        <source>Use v = ωr for a wheel that rolls, and find the torque that spins it.</source>
        <translation>Utiliser v = ωr pour une roue qui roule, et trouver le moment qui la fait tourner.</translation>
    </message>
    <message>
        <source>Share a wheel&apos;s kinetic energy between moving along and spinning.</source>
        <translation>Partager l’énergie cinétique d’une roue entre translation et rotation.</translation>
    </message>
    <message>
        <source>Predict the winner of a race down a slope, and say what makes no difference.</source>
        <translation>Prévoir le gagnant d’une course sur une pente, et dire ce qui n’y change rien.</translation>
    </message>
    <message>
        <source>Find how a wheel&apos;s mass is spread from the time that it takes.</source>
        <translation>Déduire de son temps de parcours la répartition de la masse d’une roue.</translation>
    </message>
    <message>
        <source>The component of a weight along a ramp.</source>
        <translation>La composante du poids le long d’un plan incliné.</translation>
    </message>
    <message>
        <source>Kinetic energy, ½mv², and potential energy, mgh.</source>
        <translation>L’énergie cinétique, ½mv², et l’énergie potentielle, mgh.</translation>
    </message>
    <message>
        <source>Radians and angular velocity.</source>
        <translation>Les radians et la vitesse angulaire.</translation>
    </message>
    <message>
        <source>The wheels never slip, and there is no rolling resistance or air resistance. A real hoop on 30° needs a coefficient of friction of at least 0.29. A shape of 0 is a block with no friction; other values are drawn as the nearest of a ball, a disc and a hoop. The normal force acts at the rim, and is drawn from the centre, which is on its line.</source>
        <translation>Les roues ne glissent jamais, et il n’y a ni résistance au roulement ni résistance de l’air. À 30°, un vrai cerceau exige un coefficient de frottement d’au moins 0.29. Un shape de 0 est un bloc sans frottement&#xa0;; les autres valeurs sont dessinées en boule, disque ou cerceau, au plus proche. La réaction normale s’applique au bord, mais est tracée depuis le centre, qui est sur sa droite d’action.</translation>
    </message>
    <message>
        <source>Rolling, and the race, on screen and with real tins.</source>
        <translation>Le roulement, et la course, à l’écran et avec de vraies conserves.</translation>
    </message>
    <message>
        <source>Torque, and how the energy is shared.</source>
        <translation>Le moment, et le partage de l’énergie.</translation>
    </message>
    <message>
        <source>Mass, size and the formula.</source>
        <translation>La masse, la taille et la formule.</translation>
    </message>
    <message>
        <source>Resonance</source>
        <translation>La résonance</translation>
    </message>
    <message>
        <source>A small push, to and fro, can build a large swing. Find out which rhythm does it, and what limits the swing.</source>
        <translation>Une petite poussée en va-et-vient peut créer une grande oscillation. Découvre à quel rythme, et ce qui la limite.</translation>
    </message>
    <message>
        <source>A = {amplitude} m</source>
        <translation>A = {amplitude} m</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>Poussée</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Ressort</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Amplitude</translation>
    </message>
    <message>
        <source>Power in</source>
        <translation>Puiss. reçue</translation>
    </message>
    <message>
        <source>Power out</source>
        <translation>Puiss. perdue</translation>
    </message>
    <message>
        <source>kg/s</source>
        <translation>kg/s</translation>
    </message>
    <message>
        <source>Resultant force over mass.</source>
        <translation>La force résultante divisée par la masse.</translation>
    </message>
    <message>
        <source>How far out the cart was when it was last at rest, in metres.</source>
        <translation>L’écart du chariot lors de son dernier arrêt, en mètres.</translation>
    </message>
    <message>
        <source>Remember how far out this swing reached.</source>
        <translation>Retient jusqu’où est allée cette oscillation.</translation>
    </message>
    <message>
        <source>The drag, in newtons, for each metre a second of speed.</source>
        <translation>La traînée, en newtons, par mètre par seconde de vitesse.</translation>
    </message>
    <message>
        <source>Drag acts against the motion.</source>
        <translation>La traînée s’oppose au mouvement.</translation>
    </message>
    <message>
        <source>The push goes to and fro.</source>
        <translation>La poussée va et vient.</translation>
    </message>
    <message>
        <source>The forces in the middle of the step.</source>
        <translation>Les forces au milieu du pas.</translation>
    </message>
    <message>
        <source>The forces at the end of the step.</source>
        <translation>Les forces à la fin du pas.</translation>
    </message>
    <message>
        <source>Work out the forces at the start.</source>
        <translation>Calcule les forces au départ.</translation>
    </message>
    <message>
        <source>Works out the three forces.</source>
        <translation>Calcule les trois forces.</translation>
    </message>
    <message>
        <source>Moves the cart for a short time, by the forces in the middle of that time.</source>
        <translation>Déplace le chariot un court instant, d’après les forces au milieu de cette durée.</translation>
    </message>
    <message>
        <source>Has the cart just turned round?</source>
        <translation>Le chariot vient-il de faire demi-tour&#xa0;?</translation>
    </message>
    <message>
        <source>The spring constant, in newtons for each metre of stretch.</source>
        <translation>La constante de raideur, en newtons par mètre d’allongement.</translation>
    </message>
    <message>
        <source>Remember where this step starts.</source>
        <translation>Retient où commence ce pas.</translation>
    </message>
    <message>
        <source>The cart&apos;s mass, in kilograms.</source>
        <translation>La masse du chariot, en kilogrammes.</translation>
    </message>
    <message>
        <source>Move on for a quarter of a frame.</source>
        <translation>Avance d’un quart d’image.</translation>
    </message>
    <message>
        <source>The push&apos;s angular frequency, in radians a second. One push to and fro is 2π radians.</source>
        <translation>La pulsation de la poussée, en radians par seconde. Un va-et-vient fait 2π radians.</translation>
    </message>
    <message>
        <source>The push at its strongest, in newtons.</source>
        <translation>La poussée maximale, en newtons.</translation>
    </message>
    <message>
        <source>The height of the track, so that two carts can be compared.</source>
        <translation>La hauteur de la piste, pour comparer deux chariots.</translation>
    </message>
    <message>
        <source>The spring pulls back to the middle.</source>
        <translation>Le ressort ramène vers le milieu.</translation>
    </message>
    <message>
        <source>The clock moves on by half of the step.</source>
        <translation>L’horloge avance d’un demi-pas.</translation>
    </message>
    <message>
        <source>Change the velocity by the acceleration from its middle.</source>
        <translation>Change la vitesse avec l’accélération du milieu du pas.</translation>
    </message>
    <message>
        <source>This is about how fast it will be going there.</source>
        <translation>C’est à peu près sa vitesse à cet endroit.</translation>
    </message>
    <message>
        <source>The displacement from the dashed line, in metres.</source>
        <translation>Le déplacement depuis les pointillés, en mètres.</translation>
    </message>
    <message>
        <source>Take the whole step, with the velocity from its middle.</source>
        <translation>Fait le pas entier, avec la vitesse de son milieu.</translation>
    </message>
    <message>
        <source>Look half a step ahead: this is about where the cart will be.</source>
        <translation>Anticipe d’un demi-pas&#xa0;: c’est à peu près là que sera le chariot.</translation>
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
        <translation>Sans poussée</translation>
    </message>
    <message>
        <source>The cart is pulled aside and let go, with no push.</source>
        <translation>On écarte le chariot et on le lâche, sans poussée.</translation>
    </message>
    <message>
        <source>A fast push</source>
        <translation>Poussée rapide</translation>
    </message>
    <message>
        <source>Once it has settled, compare the two graphs: which way is the push when the cart is on the right?</source>
        <translation>Une fois le mouvement établi, compare les deux courbes&#xa0;: dans quel sens est la poussée quand le chariot est à droite&#xa0;?</translation>
    </message>
    <message>
        <source>The natural frequency, √(k / mass), must equal omega. Square both sides, and multiply by the mass.</source>
        <translation>La pulsation propre, √(k / mass), doit être égale à omega. Élève les deux membres au carré, et multiplie par la masse.</translation>
    </message>
    <message>
        <source>This time you cannot change the push, but you can choose the spring. Write a formula for k that gives the largest swing, for any mass and omega.</source>
        <translation>Cette fois, la poussée est imposée, mais tu choisis le ressort. Écris une formule de k qui donne la plus grande amplitude, quels que soient mass et omega.</translation>
    </message>
    <message>
        <source>With k = {start.k} N/m, the amplitude settles to {swing or 0} m. The best spring gives {start.push / (start.damping * start.omega)} m.</source>
        <translation>Avec k = {start.k} N/m, l’amplitude se stabilise à {swing or 0} m. Le meilleur ressort donne {start.push / (start.damping * start.omega)} m.</translation>
    </message>
    <message>
        <source>Left alone, a cart of mass m on a spring of stiffness k swings at its natural frequency, ω₀. Drag shrinks its amplitude, A: this is damping.</source>
        <translation>Libre, un chariot de masse m sur un ressort de raideur k oscille à sa pulsation propre ω₀. La traînée réduit son amplitude A&#xa0;: c’est l’amortissement.</translation>
    </message>
    <message>
        <source>One whole swing counts as 2π radians, so 2 rad/s is a swing every 3.14 s. The drag is too weak to change that by more than 1%.</source>
        <translation>Une oscillation compte pour 2π radians&#xa0;: 2 rad/s font une oscillation toutes les 3.14 s. La traînée est trop faible pour changer cela de plus de 1&#xa0;%.</translation>
    </message>
    <message>
        <source>Now the cart starts at rest, and is pushed to and fro once every 6.3 s. Left alone, it would swing once every 3.1 s.</source>
        <translation>Le chariot part maintenant du repos, et la poussée fait un va-et-vient toutes les 6.3 s. Libre, il oscillerait toutes les 3.1 s.</translation>
    </message>
    <message>
        <source>At first both rhythms are there, which makes the graph uneven. Ask which of them the drag can wear away.</source>
        <translation>Au début, les deux rythmes coexistent, d’où une courbe irrégulière. Demander lequel la traînée peut faire disparaître.</translation>
    </message>
    <message>
        <source>How does it move in the end?</source>
        <translation>Comment bouge-t-il à la fin&#xa0;?</translation>
    </message>
    <message>
        <source>It settles into the rhythm of the push. This is a forced oscillation, and the push&apos;s frequency is called the driving frequency.</source>
        <translation>Il adopte le rythme de la poussée. C’est une oscillation forcée, et la pulsation de la poussée s’appelle la pulsation d’excitation.</translation>
    </message>
    <message>
        <source>To and fro every 3.1 s</source>
        <translation>Un va-et-vient en 3.1 s</translation>
    </message>
    <message>
        <source>Its own rhythm is there at first, but drag wears it away.</source>
        <translation>Son rythme propre est là au début, mais la traînée le fait disparaître.</translation>
    </message>
    <message>
        <source>To and fro every 6.3 s</source>
        <translation>Un va-et-vient en 6.3 s</translation>
    </message>
    <message>
        <source>Drag brings it to rest</source>
        <translation>La traînée l’arrête</translation>
    </message>
    <message>
        <source>Drag takes energy out, but the push keeps putting more in.</source>
        <translation>La traînée retire de l’énergie, mais la poussée en apporte sans cesse.</translation>
    </message>
    <message>
        <source>Three forces act along the track. The push, called drive in the code, is never more than {push} N. Its angular frequency is omega, or ω.</source>
        <translation>Trois forces agissent le long de la piste. La poussée, drive dans le code, ne dépasse jamais {push} N. Sa pulsation est omega, ou ω.</translation>
    </message>
    <message>
        <source>Step through a swing, and ask for the direction of each force before it is shown. Weight and the track&apos;s push balance.</source>
        <translation>Parcourir une oscillation pas à pas, et demander le sens de chaque force avant de la montrer. Le poids et la réaction de la piste se compensent.</translation>
    </message>
    <message>
        <source>Two carts are alike, with a natural frequency of 2 rad/s. Each gets a push of {push} N: blue at {omega} rad/s, and gold faster, at 3 rad/s.</source>
        <translation>Deux chariots identiques ont une pulsation propre de 2 rad/s. Chacun est poussé avec {push} N&#xa0;: le bleu à {omega} rad/s, le doré plus vite, à 3 rad/s.</translation>
    </message>
    <message>
        <source>Most expect more pushes to give more swing. Ask how they would push a child on a swing.</source>
        <translation>La plupart pensent que plus de poussées donnent plus d’amplitude. Demander comment ils pousseraient un enfant sur une balançoire.</translation>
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
        <translation>Lequel finit avec la plus grande amplitude&#xa0;?</translation>
    </message>
    <message>
        <source>Blue, by six times. A push at the natural frequency builds up a large swing. This is resonance.</source>
        <translation>Le bleu, six fois plus. Une poussée à la pulsation propre crée une grande oscillation. C’est la résonance.</translation>
    </message>
    <message>
        <source>Gold: it gets more pushes</source>
        <translation>Le doré&#xa0;: il a plus de poussées</translation>
    </message>
    <message>
        <source>They come at the wrong moments. Nearly half of the time, they slow the cart down.</source>
        <translation>Elles arrivent au mauvais moment. Près de la moitié du temps, elles freinent le chariot.</translation>
    </message>
    <message>
        <source>Neither: the force is the same</source>
        <translation>Aucun&#xa0;: la force est la même</translation>
    </message>
    <message>
        <source>The energy that a push gives depends on how the cart is moving at the time.</source>
        <translation>L’énergie qu’apporte une poussée dépend du mouvement du chariot à cet instant.</translation>
    </message>
    <message>
        <source>Blue: the slower push</source>
        <translation>Le bleu&#xa0;: la poussée plus lente</translation>
    </message>
    <message>
        <source>Here is why. At resonance, the push keeps in step with the velocity. It always points the way that the cart is going, so it always adds energy.</source>
        <translation>Voici pourquoi. À la résonance, la poussée est en phase avec la vitesse. Toujours dans le sens du mouvement, elle apporte toujours de l’énergie.</translation>
    </message>
    <message>
        <source>The push is strongest as the cart passes the middle, not at the ends. Afterwards, move omega to 3, and find where the two graphs have opposite signs.</source>
        <translation>La poussée est maximale quand le chariot passe au milieu, pas aux extrémités. Ensuite, mettre omega à 3, et chercher où les deux courbes sont de signes opposés.</translation>
    </message>
    <message>
        <source>With the same push, the cart now has twice the drag at any speed. It is pushed at {omega} rad/s, and starts from rest.</source>
        <translation>Avec la même poussée, le chariot subit maintenant une traînée double à toute vitesse. Il est poussé à {omega} rad/s, et part du repos.</translation>
    </message>
    <message>
        <source>The swing stops growing when drag takes out energy as fast as the push puts it in. Shock absorbers and the dampers on bridges work like this.</source>
        <translation>L’amplitude cesse de croître quand la traînée retire l’énergie aussi vite que la poussée l’apporte. Les amortisseurs des voitures et des ponts agissent ainsi.</translation>
    </message>
    <message>
        <source>Twice the damping</source>
        <translation>Amortissement ×2</translation>
    </message>
    <message>
        <source>As before</source>
        <translation>Comme avant</translation>
    </message>
    <message>
        <source>How large does its swing become?</source>
        <translation>Quelle amplitude atteint-il&#xa0;?</translation>
    </message>
    <message>
        <source>Half as large. The swing grows until the drag is as strong as the push, and that now happens at half the speed.</source>
        <translation>La moitié. L’amplitude croît jusqu’à ce que la traînée égale la poussée, ce qui arrive maintenant à une vitesse deux fois plus faible.</translation>
    </message>
    <message>
        <source>As large as before, but later</source>
        <translation>La même, mais plus tard</translation>
    </message>
    <message>
        <source>Drag does not only delay it. It takes out energy in every swing.</source>
        <translation>La traînée ne fait pas que le retarder. Elle retire de l’énergie à chaque oscillation.</translation>
    </message>
    <message>
        <source>Half as large</source>
        <translation>La moitié</translation>
    </message>
    <message>
        <source>It never gets going</source>
        <translation>Il ne démarre jamais</translation>
    </message>
    <message>
        <source>A slow cart has almost no drag, so the push wins at first.</source>
        <translation>Un chariot lent n’a presque pas de traînée&#xa0;: au début, la poussée l’emporte.</translation>
    </message>
    <message>
        <source>At resonance, the swing settles when drag cancels the push, F. The drag is the damping, c, times the speed, and the top speed is ω times the amplitude, A.</source>
        <translation>À la résonance, l’amplitude A se stabilise quand la traînée compense la poussée F. La traînée est l’amortissement c fois la vitesse, qui vaut au plus ω fois A.</translation>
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
        <translation>Comparer à une poussée constante de 1 N, qui n’allonge ce ressort que de 0.25 m. Sans amortissement, l’amplitude croîtrait jusqu’à la rupture.</translation>
    </message>
    <message>
        <source>Each point is a whole run, with its own omega. The peak is at the natural frequency. A slow push just stretches the spring, and a fast one hardly moves the cart.</source>
        <translation>Chaque point est un essai, avec son omega. Le pic est à la pulsation propre. Une poussée lente ne fait qu’étirer le ressort, et une rapide bouge à peine le chariot.</translation>
    </message>
    <message>
        <source>This is a resonance curve: its axis is frequency, not time. Ask what more damping will do to it, then move the slider.</source>
        <translation>C’est une courbe de résonance&#xa0;: son axe est la pulsation, pas le temps. Demander l’effet d’un amortissement plus fort, puis déplacer le curseur.</translation>
    </message>
    <message>
        <source>Tell a natural frequency from a driving frequency, and a free oscillation from a forced one.</source>
        <translation>Distinguer pulsation propre et pulsation d’excitation, oscillation libre et oscillation forcée.</translation>
    </message>
    <message>
        <source>Explain resonance by the timing of the push and the energy that it gives.</source>
        <translation>Expliquer la résonance par le rythme de la poussée et l’énergie qu’elle apporte.</translation>
    </message>
    <message>
        <source>Say how damping limits the amplitude, and read a resonance curve.</source>
        <translation>Dire comment l’amortissement limite l’amplitude, et lire une courbe de résonance.</translation>
    </message>
    <message>
        <source>Choose a spring that resonates with a given push.</source>
        <translation>Choisir un ressort qui entre en résonance avec une poussée donnée.</translation>
    </message>
    <message>
        <source>Work and power.</source>
        <translation>Travail et puissance.</translation>
    </message>
    <message>
        <source>Frequencies are angular, in radians a second: divide by 2π for hertz. The drag is in proportion to the speed. Strictly, damping puts the largest amplitude a little below the natural frequency, at 1.98 rad/s here. Each run in the table lasts 50 s, so that the start has died away.</source>
        <translation>Les pulsations sont en radians par seconde&#xa0;: diviser par 2π pour avoir la fréquence en hertz. La traînée est proportionnelle à la vitesse. En toute rigueur, l’amortissement place l’amplitude maximale un peu sous la pulsation propre, ici à 1.98 rad/s. Chaque essai du tableau dure 50 s, pour que le régime transitoire ait disparu.</translation>
    </message>
    <message>
        <source>Shake a mass on a rubber band slowly, then quickly. Watch the free and the forced cart.</source>
        <translation>Agiter une masse au bout d’un élastique, lentement puis vite. Observer le chariot libre, puis forcé.</translation>
    </message>
    <message>
        <source>The largest swing, and why.</source>
        <translation>La plus grande amplitude, et pourquoi.</translation>
    </message>
    <message>
        <source>Damping, and the resonance curve.</source>
        <translation>L’amortissement, et la courbe de résonance.</translation>
    </message>
    <message>
        <source>A real bounce</source>
        <translation>Un vrai rebond</translation>
    </message>
    <message>
        <source>A real ball, measured from a video, beside the model. Read g from its velocity, fit the model to it, and find where the model fails.</source>
        <translation>Une vraie balle, mesurée sur une vidéo, à côté du modèle. Tire g de sa vitesse, ajuste le modèle, et trouve où il échoue.</translation>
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
        <translation>La part de sa vitesse que la balle garde à chaque rebond.</translation>
    </message>
    <message>
        <source>Otherwise nothing is in the way.</source>
        <translation>Sinon, rien ne la gêne.</translation>
    </message>
    <message>
        <source>It flies for the rest of the frame.</source>
        <translation>Elle vole pendant le reste de l’image.</translation>
    </message>
    <message>
        <source>It flies for the whole frame.</source>
        <translation>Elle vole pendant toute l’image.</translation>
    </message>
    <message>
        <source>Free fall, for this many seconds. There is no air resistance.</source>
        <translation>Chute libre, pendant ce nombre de secondes. Il n’y a pas de résistance de l’air.</translation>
    </message>
    <message>
        <source>The acceleration of free fall, in m/s². The data can tell you what it is.</source>
        <translation>L’accélération de la pesanteur, en m/s². Les mesures peuvent te donner sa valeur.</translation>
    </message>
    <message>
        <source>Does it hit the floor during this frame?</source>
        <translation>Touche-t-elle le sol pendant cette image&#xa0;?</translation>
    </message>
    <message>
        <source>Is the hop over within the frame in which it began?</source>
        <translation>Le bond finit-il dans l’image où il a commencé&#xa0;?</translation>
    </message>
    <message>
        <source>The time until it hits: the change of velocity, divided by g.</source>
        <translation>Le temps avant le choc&#xa0;: la variation de vitesse, divisée par g.</translation>
    </message>
    <message>
        <source>The speed at which the ball will next hit the floor.</source>
        <translation>La vitesse de la balle à son prochain choc au sol.</translation>
    </message>
    <message>
        <source>The velocity at the start, in m/s. The ball has just rolled off a shelf, and up is positive.</source>
        <translation>La vitesse au départ, en m/s. La balle vient de quitter une étagère, et le haut est positif.</translation>
    </message>
    <message>
        <source>The ball leaves the floor with {bounce * 100}% of its speed.</source>
        <translation>La balle quitte le sol avec {bounce * 100}&#xa0;% de sa vitesse.</translation>
    </message>
    <message>
        <source>Gravity takes {g} m/s off the velocity in every second, on the way up and on the way down.</source>
        <translation>La pesanteur retire {g} m/s à la vitesse chaque seconde, à la montée comme à la descente.</translation>
    </message>
    <message>
        <source>The ball&apos;s height at the start, in metres. It is 0 when the ball touches the floor.</source>
        <translation>La hauteur de la balle au départ, en mètres. Elle vaut 0 quand la balle touche le sol.</translation>
    </message>
    <message>
        <source>Go to the very moment of the hit, so that the length of a frame does not matter.</source>
        <translation>Va à l’instant exact du choc, pour que la durée d’une image ne compte pas.</translation>
    </message>
    <message>
        <source>This is s = ut + ½at², with an acceleration of −g.</source>
        <translation>C’est s = ut + ½at², avec une accélération de −g.</translation>
    </message>
    <message>
        <source>Such a hop is too small to see, so the ball comes to rest.</source>
        <translation>Un tel bond est trop petit pour se voir&#xa0;: la balle se pose.</translation>
    </message>
    <message>
        <source>v = sqrt(u^2 + 2 g h) | = sqrt({vy}^2 + 2 * {g} * {y}) = {speed} &quot;m/s&quot;</source>
        <translation>v = sqrt(u^2 + 2 g h) | = sqrt({vy}^2 + 2 * {g} * {y}) = {speed} &quot;m/s&quot;</translation>
    </message>
    <message>
        <source>The best fit with one bounce for every speed. The new value, fade, does nothing until you use it.</source>
        <translation>Le meilleur ajustement avec un même bounce à toute vitesse. La nouvelle valeur, fade, ne fait rien tant que tu ne l’utilises pas.</translation>
    </message>
    <message>
        <source>For you to use: how much of bounce is lost for each m/s of speed.</source>
        <translation>À toi de l’utiliser&#xa0;: ce que bounce perd par m/s de vitesse.</translation>
    </message>
    <message>
        <source>A hard hit squashes the ball more, and it keeps a smaller share of its speed.</source>
        <translation>Un choc violent écrase plus la balle, qui garde une plus petite part de sa vitesse.</translation>
    </message>
    <message>
        <source>How much of bounce is lost for each m/s of speed.</source>
        <translation>Ce que bounce perd par m/s de vitesse.</translation>
    </message>
    <message>
        <source>At {speed} m/s, the ball keeps {(bounce - fade * speed) * 100}% of its speed.</source>
        <translation>À {speed} m/s, la balle garde {(bounce - fade * speed) * 100}&#xa0;% de sa vitesse.</translation>
    </message>
    <message>
        <source>Change `vy = bounce * speed` so that a faster ball keeps a smaller share of its speed. Then fit again, and get the gap below 30 mm.</source>
        <translation>Modifie `vy = bounce * speed` pour qu’une balle plus rapide garde une plus petite part de sa vitesse. Puis ajuste à nouveau, et ramène l’écart sous 30 mm.</translation>
    </message>
    <message>
        <source>Someone filmed a small ball as it fell from a shelf, {start.y} m up. This is our model of it, which knows nothing of the air.</source>
        <translation>On a filmé une petite balle tombant d’une étagère, à {start.y} m de haut. Voici notre modèle, qui ignore tout de l’air.</translation>
    </message>
    <message>
        <source>Ask what the model leaves out. Most classes expect the air to matter far more than it does over two metres.</source>
        <translation>Demander ce que le modèle néglige. La plupart des classes surestiment beaucoup l’effet de l’air sur deux mètres.</translation>
    </message>
    <message>
        <source>The model&apos;s ball will land after 0.6 s. When does the real ball land?</source>
        <translation>La balle du modèle touchera le sol après 0.6 s. Et la vraie balle&#xa0;?</translation>
    </message>
    <message>
        <source>They land within a frame of each other. Each dot is the real ball&apos;s height in one frame of the video.</source>
        <translation>Elles touchent le sol à une image près. Chaque point est la hauteur de la vraie balle sur une image de la vidéo.</translation>
    </message>
    <message>
        <source>Much sooner: it has weight</source>
        <translation>Bien plus tôt&#xa0;: elle a un poids</translation>
    </message>
    <message>
        <source>Weight is in the model already. It is what gives everything the same acceleration, g.</source>
        <translation>Le poids est déjà dans le modèle. C’est lui qui donne à tout objet la même accélération, g.</translation>
    </message>
    <message>
        <source>At about the same time</source>
        <translation>Presque en même temps</translation>
    </message>
    <message>
        <source>Much later: the air holds it back</source>
        <translation>Bien plus tard&#xa0;: l’air la freine</translation>
    </message>
    <message>
        <source>At these speeds, the air pushes on a dense ball with only a small part of its weight.</source>
        <translation>À ces vitesses, la force de l’air sur une balle dense n’est qu’une petite partie de son poids.</translation>
    </message>
    <message>
        <source>The dots are measurements of height against time, and the line is the model. Below are the residuals: each dot minus the line.</source>
        <translation>Les points sont les mesures de la hauteur au cours du temps, et la courbe est le modèle. Dessous, les résidus&#xa0;: chaque point moins la courbe.</translation>
    </message>
    <message>
        <source>The graph is not a picture of the ball&apos;s path. The video has 30 frames a second, and a metre rule in it gives the scale. Ask why the dots are far apart near the floor, and close together at the top of a hop.</source>
        <translation>La courbe n’est pas la trajectoire de la balle. La vidéo a 30 images par seconde, et une règle d’un mètre y donne l’échelle. Demander pourquoi les points sont espacés près du sol, et serrés au sommet d’un bond.</translation>
    </message>
    <message>
        <source>The distance between two frames, divided by the time between them, gives a velocity. The ball has just bounced, and is on its way up.</source>
        <translation>La distance entre deux images, divisée par la durée qui les sépare, donne une vitesse. La balle vient de rebondir, et remonte.</translation>
    </message>
    <message>
        <source>Zero velocity is often taken for zero acceleration. Ask what the ball would do next if both were zero.</source>
        <translation>On confond souvent vitesse nulle et accélération nulle. Demander ce que ferait ensuite la balle si les deux étaient nulles.</translation>
    </message>
    <message>
        <source>At the top of the hop, the real ball stops for an instant. What does its velocity graph do there?</source>
        <translation>Au sommet du bond, la vraie balle s’arrête un instant. Que fait alors sa courbe de vitesse&#xa0;?</translation>
    </message>
    <message>
        <source>The dots lie on one straight line. The real ball has the same acceleration going up, at the top, and coming down.</source>
        <translation>Les points sont alignés. La vraie balle a la même accélération à la montée, au sommet et à la descente.</translation>
    </message>
    <message>
        <source>It goes flat for a moment</source>
        <translation>Elle fait un court palier</translation>
    </message>
    <message>
        <source>A flat graph means no acceleration, but gravity does not let go at the top.</source>
        <translation>Un palier signifie une accélération nulle, mais la pesanteur agit aussi au sommet.</translation>
    </message>
    <message>
        <source>It goes straight on through zero</source>
        <translation>Elle passe tout droit par zéro</translation>
    </message>
    <message>
        <source>It turns round, as the ball does</source>
        <translation>Elle fait demi-tour, comme la balle</translation>
    </message>
    <message>
        <source>That is the graph of height. On the way down, the velocity is negative.</source>
        <translation>Ça, c’est la courbe de la hauteur. À la descente, la vitesse est négative.</translation>
    </message>
    <message>
        <source>Acceleration is the slope of the velocity graph. The best-fit line through the dots of one hop gives −g. Drag the handles to try another hop.</source>
        <translation>L’accélération est la pente de la courbe de vitesse. La droite ajustée aux points d’un bond donne −g. Déplace les poignées pour essayer un autre bond.</translation>
    </message>
    <message>
        <source>A ball that leaves the floor at v climbs to h = v² / 2g. So if it keeps half of its speed, it reaches a quarter of its height.</source>
        <translation>Une balle qui quitte le sol à v monte à h = v² / 2g. Si elle garde la moitié de sa vitesse, elle atteint donc le quart de sa hauteur.</translation>
    </message>
    <message>
        <source>h_2 / h_1 = (v_2 / v_1)^2 = &quot;bounce&quot;^2</source>
        <translation>h_2 / h_1 = (v_2 / v_1)^2 = &quot;bounce&quot;^2</translation>
    </message>
    <message>
        <source>The usual wrong answer is 0.37, the share of the height. Ask for its square root.</source>
        <translation>L’erreur habituelle est 0.37, le rapport des hauteurs. En demander la racine carrée.</translation>
    </message>
    <message>
        <source>The real ball fell from 1.89 m, and came back up to 0.69 m. What share of its speed did it keep? Give a decimal.</source>
        <translation>La vraie balle est tombée de 1.89 m, et remontée à 0.69 m. Quelle part de sa vitesse a-t-elle gardée&#xa0;? Donne un nombre décimal.</translation>
    </message>
    <message>
        <source>The square root of 0.69 / 1.89 is {bounce}. With that as its bounce, the model climbs as high as the real ball.</source>
        <translation>La racine carrée de 0.69 / 1.89 vaut {bounce}. Avec ce bounce, le modèle monte aussi haut que la vraie balle.</translation>
    </message>
    <message>
        <source>The gap is the typical size of the residuals. This model is wrong. Move the sliders until the gap is under 100 mm.</source>
        <translation>L’écart est la taille typique des résidus. Ce modèle est faux. Déplace les curseurs pour ramener l’écart sous 100 mm.</translation>
    </message>
    <message>
        <source>Get the first landing right with g, and then the hops with bounce. The gap is the root mean square of the residuals. Let pairs compete for the smallest.</source>
        <translation>Caler le premier choc avec g, puis les bonds avec bounce. L’écart est la moyenne quadratique des résidus. Mettre les binômes au défi d’obtenir le plus petit.</translation>
    </message>
    <message>
        <source>This is the best that the model can do, and it still leaves a gap of 50 mm. The dots themselves jitter by only a few millimetres.</source>
        <translation>Le modèle ne peut pas faire mieux, et il reste un écart de 50 mm. Les points eux-mêmes ne fluctuent que de quelques millimètres.</translation>
    </message>
    <message>
        <source>Random errors jump about from one dot to the next. Residuals that make a pattern show that the model has left something out.</source>
        <translation>Les erreurs aléatoires varient sans ordre d’un point à l’autre. Des résidus qui dessinent un motif montrent que le modèle a oublié quelque chose.</translation>
    </message>
    <message>
        <source>What would shrink the gap the most?</source>
        <translation>Qu’est-ce qui réduirait le plus l’écart&#xa0;?</translation>
    </message>
    <message>
        <source>The residuals make a pattern, not a scatter. The model&apos;s first hop is too high and its last ones are too low, so no one value of bounce suits them all.</source>
        <translation>Les résidus dessinent un motif, pas un nuage. Le premier bond du modèle est trop haut, les derniers trop bas&#xa0;: aucune valeur de bounce ne convient à tous.</translation>
    </message>
    <message>
        <source>A sharper video</source>
        <translation>Une vidéo plus nette</translation>
    </message>
    <message>
        <source>That would take out the jitter, which is only a small part of the gap.</source>
        <translation>Cela ôterait les fluctuations, qui ne sont qu’une petite part de l’écart.</translation>
    </message>
    <message>
        <source>Fit has searched their whole range. No other pair of values does better.</source>
        <translation>L’ajustement a exploré toute leur plage. Aucune autre paire de valeurs ne fait mieux.</translation>
    </message>
    <message>
        <source>A better rule in the model</source>
        <translation>Une meilleure loi dans le modèle</translation>
    </message>
    <message>
        <source>Work out bounce from the heights of the real hops. The slower the ball hits, the greater the share of its speed that it keeps.</source>
        <translation>Calcule bounce d’après les hauteurs des vrais bonds. Plus le choc est lent, plus la part de sa vitesse que garde la balle est grande.</translation>
    </message>
    <message>
        <source>&quot;first bounce  &quot; sqrt(0.69 / 1.89) = 0.60</source>
        <translation>&quot;premier rebond  &quot; sqrt(0.69 / 1.89) = 0.60</translation>
    </message>
    <message>
        <source>&quot;fourth  &quot; sqrt(0.11 / 0.18) = 0.78</source>
        <translation>&quot;quatrième  &quot; sqrt(0.11 / 0.18) = 0.78</translation>
    </message>
    <message>
        <source>It hits at about 6 m/s, 3.7 m/s and 1.9 m/s in these three bounces. A hard hit squashes the ball more, and more of its energy goes into heating it.</source>
        <translation>Ces trois chocs ont lieu à environ 6 m/s, 3.7 m/s et 1.9 m/s. Un choc violent écrase plus la balle, et une plus grande part de son énergie sert à l’échauffer.</translation>
    </message>
    <message>
        <source>Find g from the slope of a measured velocity graph.</source>
        <translation>Trouver g par la pente d’une courbe de vitesse mesurée.</translation>
    </message>
    <message>
        <source>Find the share of its speed that a ball keeps from the heights of its hops.</source>
        <translation>Déduire de la hauteur de ses bonds la part de sa vitesse que garde une balle.</translation>
    </message>
    <message>
        <source>Fit a model to measurements, and say how well each value is known.</source>
        <translation>Ajuster un modèle à des mesures, et donner l’incertitude de chaque valeur.</translation>
    </message>
    <message>
        <source>Use residuals to tell random error from a fault in a model, and improve the model.</source>
        <translation>Distinguer, grâce aux résidus, erreur aléatoire et défaut du modèle, et améliorer celui-ci.</translation>
    </message>
    <message>
        <source>The points were tracked in a video of a real ball, at 29.97 frames a second, with a metre rule for the scale. The ball also drifts sideways, which the model leaves out. The model finds the exact moment of each hit, so its time step does not bias a fit. For homework, pupils can film a ball of their own and open the clip with Real data.</source>
        <translation>Les points viennent du pointage d’une vraie balle, filmée à 29.97 images par seconde, avec une règle d’un mètre pour l’échelle. La balle dérive aussi de côté, ce que le modèle néglige. Il trouve l’instant exact de chaque choc&#xa0;: son pas de temps ne fausse donc pas l’ajustement. À la maison, les élèves peuvent filmer leur propre balle et ouvrir la vidéo avec «&#xa0;Mesures&#xa0;».</translation>
    </message>
    <message>
        <source>Predict the real ball&apos;s fall, and read its graph.</source>
        <translation>Prévoir la chute de la vraie balle, et lire sa courbe.</translation>
    </message>
    <message>
        <source>The velocity at the top of a hop, and g from the slope.</source>
        <translation>La vitesse au sommet d’un bond, et g par la pente.</translation>
    </message>
    <message>
        <source>The bounce, from two heights.</source>
        <translation>Le rebond, d’après deux hauteurs.</translation>
    </message>
    <message>
        <source>Close the gap by hand, and then with Fit.</source>
        <translation>Réduire l’écart à la main, puis avec Ajuster.</translation>
    </message>
    <message>
        <source>Where the model fails.</source>
        <translation>Là où le modèle échoue.</translation>
    </message>
    <message>
        <source>Lab: timing a pendulum</source>
        <translation>TP&#xa0;: période d’un pendule</translation>
    </message>
    <message>
        <source>Change one thing, make a table, straighten the graph, and find g from its slope. Then type in your own timings.</source>
        <translation>Fais varier une seule chose, dresse un tableau, obtiens une droite, et tire g de sa pente. Puis saisis tes propres mesures.</translation>
    </message>
    <message>
        <source>L = {length} m</source>
        <translation>L = {length} m</translation>
    </message>
    <message>
        <source>Time: {string.format(&apos;%.1f&apos;, t)} s</source>
        <translation>Temps&#xa0;: {string.format(&apos;%.1f&apos;, t)} s</translation>
    </message>
    <message>
        <source>Swings: {math.floor(swings)}</source>
        <translation>Oscillations&#xa0;: {math.floor(swings)}</translation>
    </message>
    <message>
        <source>The period: the time so far, shared between the swings so far.</source>
        <translation>La période&#xa0;: le temps écoulé, divisé par le nombre d’oscillations.</translation>
    </message>
    <message>
        <source>The angle from straight down, in degrees. Keep it small.</source>
        <translation>L’angle avec la verticale, en degrés. Garde-le petit.</translation>
    </message>
    <message>
        <source>Add the turn to the angle, in degrees.</source>
        <translation>Ajoute la rotation à l’angle, en degrés.</translation>
    </message>
    <message>
        <source>Any length that the ruler has missed, in metres.</source>
        <translation>La longueur oubliée par la règle, en mètres.</translation>
    </message>
    <message>
        <source>Lets gravity change the velocity for this long.</source>
        <translation>Laisse la pesanteur changer la vitesse pendant cette durée.</translation>
    </message>
    <message>
        <source>Moves the bob for a short time, and counts its swings.</source>
        <translation>Déplace la boule un court instant, et compte ses oscillations.</translation>
    </message>
    <message>
        <source>The acceleration of free fall, in m/s².</source>
        <translation>L’accélération de la pesanteur, en m/s².</translation>
    </message>
    <message>
        <source>Was the bob on its way out, and has it just turned round?</source>
        <translation>La boule s’écartait-elle, et vient-elle de faire demi-tour&#xa0;?</translation>
    </message>
    <message>
        <source>The length, L, in metres. Measure it from the pivot to the centre of the bob.</source>
        <translation>La longueur L, en mètres. Mesure-la du pivot au centre de la boule.</translation>
    </message>
    <message>
        <source>Remember the velocity before this step.</source>
        <translation>Retient la vitesse d’avant ce pas.</translation>
    </message>
    <message>
        <source>An angle in radians is the arc over the radius.</source>
        <translation>Un angle en radians est l’arc divisé par le rayon.</translation>
    </message>
    <message>
        <source>Half of the change of velocity comes before the move.</source>
        <translation>La moitié de la variation de vitesse vient avant le déplacement.</translation>
    </message>
    <message>
        <source>The other half comes after it.</source>
        <translation>L’autre moitié vient après.</translation>
    </message>
    <message>
        <source>The true distance from the pivot to the centre of the bob.</source>
        <translation>La vraie distance du pivot au centre de la boule.</translation>
    </message>
    <message>
        <source>From one side to the other is half a swing.</source>
        <translation>Aller d’un côté à l’autre fait une demi-oscillation.</translation>
    </message>
    <message>
        <source>The stopwatch runs on.</source>
        <translation>Le chronomètre avance.</translation>
    </message>
    <message>
        <source>The challenge&apos;s time for ten whole swings, in seconds.</source>
        <translation>Pour le défi&#xa0;: la durée de dix oscillations, en secondes.</translation>
    </message>
    <message>
        <source>The component of gravity along the arc pulls the bob back towards the bottom.</source>
        <translation>La composante de la pesanteur le long de l’arc ramène la boule vers le bas.</translation>
    </message>
    <message>
        <source>The velocity along the arc, the stopwatch, and the count of swings.</source>
        <translation>La vitesse le long de l’arc, le chronomètre et le nombre d’oscillations.</translation>
    </message>
    <message>
        <source>T = t / n | = {t} / {swings} = {T} &quot;s&quot;</source>
        <translation>T = t / n | = {t} / {swings} = {T} &quot;s&quot;</translation>
    </message>
    <message>
        <source>Each length is measured only to the top of the bob, which is 5 cm above its centre.</source>
        <translation>Chaque longueur n’est mesurée que jusqu’au sommet de la boule, 5 cm au-dessus de son centre.</translation>
    </message>
    <message>
        <source>Wide swings</source>
        <translation>Grand angle</translation>
    </message>
    <message>
        <source>The bob starts 40° out. Make the table again, and see how far out it puts g.</source>
        <translation>La boule part à 40°. Refais le tableau, et regarde de combien g est faussé.</translation>
    </message>
    <message>
        <source>The period is a tenth of the time. Its square over the length is the slope, and g is 4π² over that.</source>
        <translation>La période est le dixième de la durée. Son carré divisé par la longueur est la pente, et g vaut 4π² divisé par la pente.</translation>
    </message>
    <message>
        <source>The slope of the line from the origin to this one measurement.</source>
        <translation>La pente de la droite qui joint l’origine à cette seule mesure.</translation>
    </message>
    <message>
        <source>On another world, ten_swings is the time that ten swings took. Write a formula for g that makes the model keep the same time, for any length and ten_swings.</source>
        <translation>Sur un autre astre, dix oscillations ont duré ten_swings. Écris une formule de g qui donne la même durée au modèle, quels que soient length et ten_swings.</translation>
    </message>
    <message>
        <source>With g = {start.g} m/s², the bob does not swing there and back in 10 s.</source>
        <translation>Avec g = {start.g} m/s², la boule ne fait pas un aller-retour en 10 s.</translation>
    </message>
    <message>
        <source>With g = {start.g} m/s², ten swings take {20 * (last_pass - first_pass) / (passes - 1)} s. They should take {start.ten_swings} s.</source>
        <translation>Avec g = {start.g} m/s², dix oscillations durent {20 * (last_pass - first_pass) / (passes - 1)} s. Elles doivent durer {start.ten_swings} s.</translation>
    </message>
    <message>
        <source>The time is right, but a real pendulum would not keep it with g = {start.g} m/s². Change only the line for g.</source>
        <translation>La durée est bonne, mais un vrai pendule ne l’aurait pas avec g = {start.g} m/s². Ne modifie que la ligne de g.</translation>
    </message>
    <message>
        <source>The period, T, is the time for one whole swing, there and back. We will change only the length, L, and keep the same bob and a small angle.</source>
        <translation>La période T est la durée d’une oscillation, aller et retour. On ne changera que la longueur L, en gardant la même boule et un petit angle.</translation>
    </message>
    <message>
        <source>L is the independent variable and T the dependent one. The rest are control variables. Count from zero as you let go, not from one.</source>
        <translation>L est la grandeur qu’on fait varier, et T celle qu’on mesure. Les autres paramètres sont fixés. Compter à partir de zéro au lâcher, pas de un.</translation>
    </message>
    <message>
        <source>With a real stopwatch, your timing may be 0.2 s out, however long it runs. So you time ten swings, and divide by ten.</source>
        <translation>Avec un vrai chronomètre, tu peux te tromper de 0.2 s, quelle que soit la durée. Tu chronomètres donc dix oscillations, et tu divises par dix.</translation>
    </message>
    <message>
        <source>Let several pupils time one swing, then ten, and compare the spread of their periods.</source>
        <translation>Faire chronométrer une oscillation, puis dix, par plusieurs élèves, et comparer la dispersion de leurs périodes.</translation>
    </message>
    <message>
        <source>How far out may your value for the period be?</source>
        <translation>De combien peux-tu te tromper sur la période&#xa0;?</translation>
    </message>
    <message>
        <source>Only {0.2 / swings} s: the error is shared between ten swings. They took {string.format(&apos;%.1f&apos;, t)} s, so the period is {string.format(&apos;%.2f&apos;, T)} s.</source>
        <translation>De {0.2 / swings} s seulement&#xa0;: l’erreur se répartit sur dix oscillations. Elles ont duré {string.format(&apos;%.1f&apos;, t)} s, donc la période vaut {string.format(&apos;%.2f&apos;, T)} s.</translation>
    </message>
    <message>
        <source>A pendulum 0.5 m long has a period of 1.4 s. This one is twice as long.</source>
        <translation>Un pendule de 0.5 m a une période de 1.4 s. Celui-ci est deux fois plus long.</translation>
    </message>
    <message>
        <source>Most expect proportion. Two results cannot show a rule, which is why a table comes next.</source>
        <translation>La plupart attendent une proportionnalité. Deux résultats ne font pas une loi, d’où le tableau qui suit.</translation>
    </message>
    <message>
        <source>What is its period?</source>
        <translation>Quelle est sa période&#xa0;?</translation>
    </message>
    <message>
        <source>{string.format(&apos;%.1f&apos;, T)} s. The period grows with the length, but not in proportion to it.</source>
        <translation>{string.format(&apos;%.1f&apos;, T)} s. La période augmente avec la longueur, mais ne lui est pas proportionnelle.</translation>
    </message>
    <message>
        <source>1.4 s: the same</source>
        <translation>1.4 s&#xa0;: la même</translation>
    </message>
    <message>
        <source>The bob has twice as far to go, with the same acceleration.</source>
        <translation>La boule a deux fois plus de chemin à faire, avec la même accélération.</translation>
    </message>
    <message>
        <source>2.0 s: longer, but not twice</source>
        <translation>2.0 s&#xa0;: plus, mais pas le double</translation>
    </message>
    <message>
        <source>2.8 s: twice as long</source>
        <translation>2.8 s&#xa0;: le double</translation>
    </message>
    <message>
        <source>It has twice as far to go, but it also drops further, and so goes faster.</source>
        <translation>Elle a deux fois plus de chemin à faire, mais elle descend aussi plus, et va donc plus vite.</translation>
    </message>
    <message>
        <source>The program times six lengths, each with a tiny swing of {angle}°. The points lie on a curve, and it is hard to read a rule from a curve.</source>
        <translation>Le programme chronomètre six longueurs, avec un tout petit angle de {angle}°. Les points forment une courbe, et il est difficile d’y lire une loi.</translation>
    </message>
    <message>
        <source>Ask for two rows in which one length is four times the other, and compare their periods.</source>
        <translation>Faire chercher deux lignes où une longueur est le quadruple de l’autre, et comparer leurs périodes.</translation>
    </message>
    <message>
        <source>Compare the periods for 0.2 m and 0.8 m, which are 0.9 s and 1.8 s. We want a straight line through the origin.</source>
        <translation>Compare les périodes pour 0.2 m et 0.8 m&#xa0;: 0.9 s et 1.8 s. On veut une droite passant par l’origine.</translation>
    </message>
    <message>
        <source>A straight line through the origin means proportion. Ask what must be done to a factor of 2 to make it 4.</source>
        <translation>Une droite passant par l’origine traduit la proportionnalité. Demander comment changer un facteur 2 en facteur 4.</translation>
    </message>
    <message>
        <source>What should we plot against the length?</source>
        <translation>Que tracer en fonction de la longueur&#xa0;?</translation>
    </message>
    <message>
        <source>Four times the length gives twice the period, and so four times its square. T² is in proportion to the length.</source>
        <translation>Une longueur quadruple double la période, et quadruple donc son carré. T² est proportionnel à la longueur.</translation>
    </message>
    <message>
        <source>The square root of T</source>
        <translation>La racine carrée de T</translation>
    </message>
    <message>
        <source>Four times the length would give only 1.4 times as much. The curve would bend more.</source>
        <translation>Une longueur quadruple ne la multiplierait que par 1.4. La courbe s’incurverait encore plus.</translation>
    </message>
    <message>
        <source>1 divided by T</source>
        <translation>1 divisé par T</translation>
    </message>
    <message>
        <source>That gets smaller as the length grows.</source>
        <translation>Cela diminue quand la longueur augmente.</translation>
    </message>
    <message>
        <source>T squared</source>
        <translation>T au carré</translation>
    </message>
    <message>
        <source>A best-fit line uses all of the points at once. Square the formula for a pendulum&apos;s period, and you can see what its slope means. It gives g.</source>
        <translation>Une droite ajustée utilise tous les points à la fois. Élève au carré la formule de la période, et tu verras ce que signifie sa pente. Elle donne g.</translation>
    </message>
    <message>
        <source>T = 2 π sqrt(L / g) &quot; so &quot; T^2 = (4 π^2) / g L</source>
        <translation>T = 2 π sqrt(L / g) &quot; donc &quot; T^2 = (4 π^2) / g L</translation>
    </message>
    <message>
        <source>g = (4 π^2) / &quot;slope&quot; | = 39.48 / 4.024 = {g} &quot;m/s²&quot;</source>
        <translation>g = (4 π^2) / &quot;pente&quot; | = 39.48 / 4.024 = {g} &quot;m/s²&quot;</translation>
    </message>
    <message>
        <source>Match T² = slope × L to y = mx. The slope&apos;s unit, s²/m, is that of 1/g. The line&apos;s tiny intercept comes from the program&apos;s time step.</source>
        <translation>Rapprocher T² = pente × L de y = ax. L’unité de la pente, s²/m, est celle de 1/g. L’infime ordonnée à l’origine vient du pas de temps du programme.</translation>
    </message>
    <message>
        <source>Now time a real pendulum at five or six lengths. Press Your measurements, and type in each length in metres, with the time for one swing.</source>
        <translation>Chronomètre un vrai pendule pour cinq ou six longueurs. Appuie sur «&#xa0;Tes mesures&#xa0;», et saisis chaque longueur en mètres, avec la durée d’une oscillation.</translation>
    </message>
    <message>
        <source>Keep the angle under 10°, time ten swings, and repeat each. Within 2% of 9.81 is good work. A point far from the line is often a miscounted swing.</source>
        <translation>Rester sous 10°, chronométrer dix oscillations, et répéter chaque mesure. À 2&#xa0;% près de 9.81, c’est du bon travail. Un point loin de la droite vient souvent d’une oscillation mal comptée.</translation>
    </message>
    <message>
        <source>One group measures only to the top of the bob. So every length that they write down is 5 cm too short.</source>
        <translation>Un groupe ne mesure que jusqu’au sommet de la boule. Chaque longueur notée est donc trop courte de 5 cm.</translation>
    </message>
    <message>
        <source>This is a systematic error: repeating does not remove it. From their 0.2 m reading alone, they would get g = 7.8 m/s².</source>
        <translation>C’est une erreur systématique&#xa0;: répéter ne l’élimine pas. Avec sa seule mesure à 0.2 m, le groupe trouverait g = 7.8 m/s².</translation>
    </message>
    <message>
        <source>What does that do to their straight line?</source>
        <translation>Quel est l’effet sur sa droite&#xa0;?</translation>
    </message>
    <message>
        <source>The line slides sideways, and its slope still gives the right g. That is why a slope is better than any one reading.</source>
        <translation>La droite se décale, et sa pente donne toujours le bon g. Voilà pourquoi une pente vaut mieux qu’une mesure isolée.</translation>
    </message>
    <message>
        <source>It is steeper, so g is wrong</source>
        <translation>Plus pentue, donc g est faux</translation>
    </message>
    <message>
        <source>Every point moves left by the same 5 cm, so the line does not tilt.</source>
        <translation>Chaque point se décale des mêmes 5 cm vers la gauche&#xa0;: la droite ne s’incline pas.</translation>
    </message>
    <message>
        <source>Same slope, but it misses the origin</source>
        <translation>Même pente, mais elle rate l’origine</translation>
    </message>
    <message>
        <source>Nothing: the errors average out</source>
        <translation>Aucun&#xa0;: les erreurs se compensent</translation>
    </message>
    <message>
        <source>Only errors that go both ways average out. These all go the same way.</source>
        <translation>Seules des erreurs dans les deux sens se compensent. Celles-ci vont toutes dans le même sens.</translation>
    </message>
    <message>
        <source>Divide by ten before squaring. The first timing is from Mars, where g is 3.71 m/s². π is math.pi.</source>
        <translation>Diviser par dix avant d’élever au carré. La première mesure vient de Mars, où g vaut 3.71 m/s². π s’écrit math.pi.</translation>
    </message>
    <message>
        <source>Plan a fair test, and time many swings to make an error smaller.</source>
        <translation>Ne faire varier qu’un paramètre, et chronométrer plusieurs oscillations pour réduire l’erreur.</translation>
    </message>
    <message>
        <source>Choose what to plot so that a curve becomes a straight line.</source>
        <translation>Choisir quoi tracer pour qu’une courbe devienne une droite.</translation>
    </message>
    <message>
        <source>Find g from the slope of a best-fit line, for a model and for real timings.</source>
        <translation>Trouver g par la pente d’une droite ajustée, pour un modèle et pour de vraies mesures.</translation>
    </message>
    <message>
        <source>Recognise a systematic error by a line that misses the origin.</source>
        <translation>Reconnaître une erreur systématique à une droite qui ne passe pas par l’origine.</translation>
    </message>
    <message>
        <source>The period of a pendulum.</source>
        <translation>La période d’un pendule.</translation>
    </message>
    <message>
        <source>Each pair needs a stand that is clamped to the bench, 1.3 m of thread, a small heavy bob, a metre rule and a stopwatch. Grip the thread between two blocks, so that the pivot is sharp. The tables use a swing of 1°. At 10° the slope is 0.4% greater, and at 40° it is 6% greater. Typed measurements are saved with the pupil&apos;s work.</source>
        <translation>Il faut par binôme une potence fixée à la paillasse, 1.3 m de fil, une petite boule lourde, une règle d’un mètre et un chronomètre. Pincer le fil entre deux cales, pour que le pivot soit net. Les tableaux utilisent un angle de 1°. À 10°, la pente augmente de 0.4&#xa0;%, et à 40°, de 6&#xa0;%. Les mesures saisies sont enregistrées avec le travail de l’élève.</translation>
    </message>
    <message>
        <source>How to time a swing, and a prediction.</source>
        <translation>Comment chronométrer une oscillation, et une prévision.</translation>
    </message>
    <message>
        <source>The table, the straight line and its slope.</source>
        <translation>Le tableau, la droite et sa pente.</translation>
    </message>
    <message>
        <source>In pairs, time a real pendulum and type in the results.</source>
        <translation>En binômes, chronométrer un vrai pendule et saisir les résultats.</translation>
    </message>
    <message>
        <source>A systematic error, and the challenge.</source>
        <translation>Une erreur systématique, et le défi.</translation>
    </message>
    <message>
        <source>Ask how much energy the block needs, and how far the force has in which to give it. The answer is `force = mass * wanted^2 / 2 / flag`.</source>
        <translation>Demander quelle énergie il faut au bloc, et sur quelle distance la force peut la fournir. La réponse est `force = mass * wanted^2 / 2 / flag`.</translation>
    </message>
    <message>
        <source>Whether the stage shows the two kinds of kinetic energy as bars.</source>
        <translation>Indique si la scène montre les deux sortes d’énergie cinétique en barres.</translation>
    </message>
    <message>
        <source>Whether the stage shows the forces.</source>
        <translation>Indique si la scène montre les forces.</translation>
    </message>
    <message>
        <source>The swing is large, but a spring of {start.k} N/m is not quite the best one.</source>
        <translation>L’amplitude est grande, mais un ressort de {start.k} N/m n’est pas tout à fait le meilleur.</translation>
    </message>
    <message>
        <source>A radio is tuned like this: the station&apos;s frequency is fixed, and the receiver&apos;s natural frequency is moved to meet it. The answer is `k = mass * omega^2`.</source>
        <translation>On règle une radio ainsi&#xa0;: la fréquence de la station est fixe, et on y amène la fréquence propre du récepteur. La réponse est `k = mass * omega^2`.</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>Atténuation</translation>
    </message>
    <message>
        <source>This hop gives about 9.8 m/s², and the next two about 9.7. The first fall gives only 9, perhaps because the scale is not the same all over the picture. The last hops have too few dots.</source>
        <translation>Ce bond donne environ 9.8 m/s², et les deux suivants environ 9.7. La première chute ne donne que 9, peut-être parce que l’échelle n’est pas la même dans toute l’image. Les derniers bonds ont trop peu de points.</translation>
    </message>
    <message>
        <source>It finds g = 9.61 and bounce = 0.625, with a gap of 50 mm. Ask whether 9.81 is within the ±. Undo brings the old values back.</source>
        <translation>Il trouve g = 9.61 et bounce = 0.625, avec un écart de 50 mm. Demander si 9.81 est dans le ±. «&#xa0;Annuler&#xa0;» rétablit les anciennes valeurs.</translation>
    </message>
    <message>
        <source>&quot;second  &quot; sqrt(0.33 / 0.69) = 0.69</source>
        <translation>&quot;deuxième  &quot; sqrt(0.33 / 0.69) = 0.69</translation>
    </message>
    <message>
        <source>One answer is vy = (bounce - fade * speed) * speed. Fit then finds g = 9.49, bounce = 0.815 and fade = 0.035, with a gap of 15 mm. Ask what this rule would say about a hit at 30 m/s: a model holds only where it has been tested.</source>
        <translation>Une réponse est vy = (bounce - fade * speed) * speed. L’ajustement donne alors g = 9.49, bounce = 0.815 et fade = 0.035, avec un écart de 15 mm. Demander ce que cette loi dirait d’un choc à 30 m/s&#xa0;: un modèle ne vaut que là où il a été testé.</translation>
    </message>
    <message>
        <source>5 cm short</source>
        <translation>5 cm de moins</translation>
    </message>
    <message>
        <source>W = 1/2 * &quot;height&quot; * &quot;base&quot;</source>
        <translation>W = 1/2 * &quot;hauteur&quot; * &quot;base&quot;</translation>
    </message>
    <message>
        <source>The speed at which the ball will hit the floor. This is v² = u² + 2gh.</source>
        <translation>La vitesse à laquelle la balle touchera le sol. C’est v² = u² + 2gh.</translation>
    </message>
    <message>
        <source>The gap is {math.floor(gap * 1000 + 0.5)} mm. Make the share that the ball keeps depend on speed, and then fit g, bounce and fade.</source>
        <translation>L’écart est de {math.floor(gap * 1000 + 0.5)} mm. Fais dépendre de speed la part que garde la balle, puis ajuste g, bounce et fade.</translation>
    </message>
    <message>
        <source>The computer can try thousands of values. Tick g and bounce, and press Fit. The ± beside each says how far out it may well be.</source>
        <translation>L’ordinateur peut essayer des milliers de valeurs. Coche g et bounce, et appuie sur Ajuster. Le ± à côté de chacun donne son incertitude.</translation>
    </message>
    <message>
        <source>More tries with g and bounce</source>
        <translation>Plus d’essais avec g et bounce</translation>
    </message>
    <message>
        <source>The height at which the ball turns round, in metres.</source>
        <translation>La hauteur à laquelle la balle repart, en mètres.</translation>
    </message>
    <message>
        <source>There is no bounce, so fly for the whole frame.</source>
        <translation>Il n’y a pas de rebond : vole pendant toute l’image.</translation>
    </message>
    <message>
        <source>Fly for the rest of the frame, but not through the floor.</source>
        <translation>Vole pendant le reste de l’image, mais sans traverser le sol.</translation>
    </message>
    <message>
        <source>Moves the ball in free fall for this many seconds.</source>
        <translation>Fait tomber la balle en chute libre pendant autant de secondes.</translation>
    </message>
    <message>
        <source>How many seconds it will be until the ball hits the floor.</source>
        <translation>Combien de secondes il reste avant que la balle touche le sol.</translation>
    </message>
    <message>
        <source>The square of its speed at the floor. This is v² = u² + 2gh.</source>
        <translation>Le carré de sa vitesse au sol. C’est v² = u² + 2gh.</translation>
    </message>
    <message>
        <source>The seconds until it hits the floor.</source>
        <translation>Les secondes avant qu’elle touche le sol.</translation>
    </message>
    <message>
        <source>The velocity across, in m/s. It never changes.</source>
        <translation>La vitesse horizontale, en m/s. Elle ne change jamais.</translation>
    </message>
    <message>
        <source>The velocity at the start, in m/s. Up is positive.</source>
        <translation>La vitesse au départ, en m/s. Le haut est positif.</translation>
    </message>
    <message>
        <source>The ball turns round, and loses some of its speed.</source>
        <translation>La balle repart, et perd une partie de sa vitesse.</translation>
    </message>
    <message>
        <source>This is v = u + at.</source>
        <translation>C’est v = u + at.</translation>
    </message>
    <message>
        <source>Where the ball starts, in metres across.</source>
        <translation>Où la balle part, en mètres à l’horizontale.</translation>
    </message>
    <message>
        <source>Across, the ball moves steadily.</source>
        <translation>À l’horizontale, la balle avance régulièrement.</translation>
    </message>
    <message>
        <source>The ball&apos;s height at the start, in metres.</source>
        <translation>La hauteur de la balle au départ, en mètres.</translation>
    </message>
    <message>
        <source>This is s = ut + ½at², with a = −g.</source>
        <translation>C’est s = ut + ½at², avec a = −g.</translation>
    </message>
</context>
</TS>
