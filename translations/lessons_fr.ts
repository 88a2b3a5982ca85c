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
        <source>Never programmed before? See how a few lines and one number move a ball.</source>
        <translation>Jamais programmé&#xa0;? Vois comment quelques lignes et un nombre déplacent une balle.</translation>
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
        <translation>Marque cette image sur la frise. La balle ne bouge pas pour autant.</translation>
    </message>
    <message>
        <source>This variable holds the furthest that the ball may go.</source>
        <translation>Cette variable contient la limite que la balle peut atteindre.</translation>
    </message>
    <message>
        <source>The lines inside update() run from top to bottom, once in every frame.</source>
        <translation>Les lignes de update() s’exécutent de haut en bas, une fois par image.</translation>
    </message>
    <message>
        <source>This variable holds the place that the ball is sent back to.</source>
        <translation>Cette variable contient l’endroit où la balle est renvoyée.</translation>
    </message>
    <message>
        <source>Is x more than {finish}? If so, the two lines below run. If not, they are skipped.</source>
        <translation>x dépasse-t-il {finish}&#xa0;? Si oui, les deux lignes suivantes s’exécutent. Sinon, on les saute.</translation>
    </message>
    <message>
        <source>A variable is a name that holds a number. x holds the ball&apos;s distance from the left edge.</source>
        <translation>Une variable est un nom qui contient un nombre. x contient la distance de la balle au bord gauche.</translation>
    </message>
    <message>
        <source>The number in home is copied into x, so the ball jumps back to {home}.</source>
        <translation>Le nombre de home est copié dans x&#xa0;: la balle revient à {home}.</translation>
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
        <source>Each frame adds 5 instead of 2, so the ball covers 300 px in 60 frames.</source>
        <translation>Chaque image ajoute 5 au lieu de 2&#xa0;: la balle fait 300 px en 60 images.</translation>
    </message>
    <message>
        <source>Take the number in x, add 5, and store the answer back in x.</source>
        <translation>Prends le nombre de x, ajoute 5 et range le résultat dans x.</translation>
    </message>
    <message>
        <source>The ball moves from 50 and lands exactly on 350 in frame 60.</source>
        <translation>La balle part de 50 et arrive pile sur 350 à l’image 60.</translation>
    </message>
    <message>
        <source>The ball seems to glide, but you are seeing 30 still pictures a second. Each picture is called a frame.</source>
        <translation>La balle semble glisser, mais tu vois 30 dessins fixes par seconde. Chaque dessin s’appelle une image.</translation>
    </message>
    <message>
        <source>Compare it with a flip book.</source>
        <translation>Comparer avec un folioscope.</translation>
    </message>
    <message>
        <source>A variable is a name that holds a number. x holds {x}, so the ball is drawn {x} pixels (px) from the left edge.</source>
        <translation>Une variable est un nom qui contient un nombre. x contient {x}&#xa0;: la balle est à {x} pixels (px) du bord gauche.</translation>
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
        <source>Be the computer. Each frame starts with the x that the last one left.</source>
        <translation>Joue l’ordinateur. Chaque image part du x laissé par la précédente.</translation>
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
        <source>Watch for answers that forget where the ball started.</source>
        <translation>Repérer les réponses qui oublient le point de départ.</translation>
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
        <source>This graph shows x in every frame. The line climbs because x grows, although the ball itself never goes up.</source>
        <translation>Cette courbe montre x à chaque image. Elle monte car x augmente, mais la balle, elle, ne monte jamais.</translation>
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
        <source>{at[150].x} is not more than {finish}, so the ball stays. The next step does pass it, so x becomes {at[151].x} before the ball is drawn.</source>
        <translation>{at[150].x} ne dépasse pas {finish}&#xa0;: la balle reste. Le pas suivant le dépasse, donc x devient {at[151].x} avant le dessin.</translation>
    </message>
    <message>
        <source>Suppose that we change the code to x = x + 4.</source>
        <translation>Remplaçons le code par x = x + 4.</translation>
    </message>
    <message>
        <source>After the reveal, ask what x = x + 0 and x = x - 2 would draw.</source>
        <translation>Après la réponse, demander ce que traceraient x = x + 0 et x = x - 2.</translation>
    </message>
    <message>
        <source>x still starts at {x}. How will its graph differ from the graph for x = x + 2?</source>
        <translation>x part toujours de {x}. En quoi sa courbe différera-t-elle de celle de x = x + 2&#xa0;?</translation>
    </message>
    <message>
        <source>After {frame} frames x is already {x}. A bigger step makes a faster ball and a steeper line.</source>
        <translation>Après {frame} images, x vaut déjà {x}. Un pas plus grand donne une balle plus rapide et une droite plus raide.</translation>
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
        <source>Challenge: change the number in x = x + 2 so that the ball goes from {start.x} to exactly {finish} in 60 frames.</source>
        <translation>Défi&#xa0;: change le nombre de x = x + 2 pour que la balle aille de {start.x} à {finish} pile en 60 images.</translation>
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
        <source>Trace the step by hand, and look ahead.</source>
        <translation>Suivre le pas à la main, et prévoir.</translation>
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
        <source>Two numbers, added in every frame, give a ball its speed and its direction.</source>
        <translation>Deux nombres, ajoutés à chaque image, donnent à une balle sa rapidité et sa direction.</translation>
    </message>
    <message>
        <source>px/frame</source>
        <translation>px/image</translation>
    </message>
    <message>
        <source>The lines from here to “end” run once in every frame, 30 times a second.</source>
        <translation>Les lignes d’ici à «&#xa0;end&#xa0;» s’exécutent à chaque image, 30 fois par seconde.</translation>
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
        <source>~= means “is not”. Two zeros would leave the ball standing still, so they are rolled again.</source>
        <translation>~= veut dire «&#xa0;différent de&#xa0;». Deux zéros laisseraient la balle immobile, alors on recommence.</translation>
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
        <source>The sideways part of the step: {vx} is added to x. vx itself stays the same.</source>
        <translation>La partie horizontale du pas&#xa0;: on ajoute {vx} à x. vx ne change pas.</translation>
    </message>
    <message>
        <source>Where the ball starts, in pixels down from the top edge.</source>
        <translation>Le départ de la balle, en pixels depuis le bord du haut.</translation>
    </message>
    <message>
        <source>The up-and-down part of the step: {vy} is added to y. vy itself stays the same.</source>
        <translation>La partie verticale du pas&#xa0;: on ajoute {vy} à y. vy ne change pas.</translation>
    </message>
    <message>
        <source>Both parts are negative, so the ball goes up and left. Sides of 8 and 6 make an arrow of length 10.</source>
        <translation>Les deux parties sont négatives&#xa0;: la balle monte vers la gauche. Des côtés de 8 et 6 font une flèche de longueur 10.</translation>
    </message>
    <message>
        <source>The ball moves up and to the left at exactly 10 px a frame.</source>
        <translation>La balle monte vers la gauche à exactement 10 px par image.</translation>
    </message>
    <message>
        <source>The ball takes the same small step in every frame. Each dot shows where it was in one frame.</source>
        <translation>La balle fait le même petit pas à chaque image. Chaque point montre sa place dans une image.</translation>
    </message>
    <message>
        <source>Ask what the equal gaps between the dots say about the speed.</source>
        <translation>Demander ce que les écarts égaux entre les points disent de la rapidité.</translation>
    </message>
    <message>
        <source>One step has two parts: {vx} px across and {vy} px down. Together, vx and vy are the velocity.</source>
        <translation>Un pas a deux parties&#xa0;: {vx} px de côté et {vy} px vers le bas. Ensemble, vx et vy forment la vitesse.</translation>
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
        <source>A velocity can be negative.</source>
        <translation>Une vitesse peut être négative.</translation>
    </message>
    <message>
        <source>The arrow would give it away, so only the code is shown.</source>
        <translation>La flèche donnerait la réponse&#xa0;: seul le code est affiché.</translation>
    </message>
    <message>
        <source>Now vx is {vx} and vy is {vy}. Which way will the ball move on the screen?</source>
        <translation>Ici, vx vaut {vx} et vy {vy}. Où ira la balle sur l’écran&#xa0;?</translation>
    </message>
    <message>
        <source>x grows from {start.x} to {x}, which is right. y shrinks from {start.y} to {y}, which is up.</source>
        <translation>x monte de {start.x} à {x}&#xa0;: vers la droite. y baisse de {start.y} à {y}&#xa0;: vers le haut.</translation>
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
        <source>The two parts and the whole step make a right-angled triangle.</source>
        <translation>Les deux parties et le pas entier forment un triangle rectangle.</translation>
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
        <source>By Pythagoras, √({vx}² + {vy}²) = {math.sqrt(vx^2 + vy^2)}. That is the speed: shorter than going across and then down.</source>
        <translation>Par Pythagore, √({vx}² + {vy}²) = {math.sqrt(vx^2 + vy^2)}. C’est la rapidité&#xa0;: moins que d’aller de côté puis en bas.</translation>
    </message>
    <message>
        <source>One motion, told two ways: {vx} across and {vy} down, or a speed of {math.sqrt(vx^2 + vy^2)} at an angle of about {math.floor(math.deg(math.atan(vy, vx)) + 0.5)}°.</source>
        <translation>Un mouvement, deux descriptions&#xa0;: {vx} de côté et {vy} vers le bas, ou une rapidité de {math.sqrt(vx^2 + vy^2)} à environ {math.floor(math.deg(math.atan(vy, vx)) + 0.5)}°.</translation>
    </message>
    <message>
        <source>Ask what happens to the speed and the angle if both parts are doubled, then try it.</source>
        <translation>Demander ce que deviennent la rapidité et l’angle si l’on double les deux parties, puis essayer.</translation>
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
        <translation>vx reste à {vx}&#xa0;: sa courbe est plate. C’est x qui monte. Une vitesse plate, c’est un mouvement régulier, pas un arrêt.</translation>
    </message>
    <message>
        <source>The graph of x rises by {vx} px in every frame. The slope of the position graph is the velocity.</source>
        <translation>La courbe de x monte de {vx} px par image. La pente de la courbe de position est la vitesse.</translation>
    </message>
    <message>
        <source>Ask how the graph of x would look if vx were negative.</source>
        <translation>Demander l’allure de la courbe de x si vx était négatif.</translation>
    </message>
    <message>
        <source>No line of code mentions an edge, so the ball just carries on. The pointer shows where it went.</source>
        <translation>Aucune ligne ne parle de bord, alors la balle continue. Le repère montre où elle est partie.</translation>
    </message>
    <message>
        <source>Collect ideas for keeping the ball in view: the next lesson builds walls.</source>
        <translation>Recueillir des idées pour garder la balle en vue&#xa0;: la leçon suivante construit des murs.</translation>
    </message>
    <message>
        <source>Challenge: set vx and vy so that the ball moves up and to the left at a speed of exactly 10.</source>
        <translation>Défi&#xa0;: règle vx et vy pour que la balle monte vers la gauche avec une rapidité de 10 pile.</translation>
    </message>
    <message>
        <source>−8 and −6 work in either order; ask early finishers for every whole-number velocity with speed 10.</source>
        <translation>−8 et −6 marchent dans les deux ordres&#xa0;; demander aux plus rapides toutes les vitesses entières de rapidité 10.</translation>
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
        <source>Find the speed from the two parts of a velocity.</source>
        <translation>Trouver la rapidité à partir des deux parties d’une vitesse.</translation>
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
        <source>Signs, speed and angle.</source>
        <translation>Signes, rapidité et angle.</translation>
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
        <source>If not the left wall, is the edge past the right one? It is if x is more than {right - radius}.</source>
        <translation>Sinon, le bord dépasse-t-il le mur droit&#xa0;? Oui si x est supérieur à {right - radius}.</translation>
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
        <source>Runs once in every frame: move first, then check the walls.</source>
        <translation>S’exécute à chaque image&#xa0;: bouger d’abord, puis tester les murs.</translation>
    </message>
    <message>
        <source>Is the ball&apos;s edge past the left wall? It is if x is less than {left + radius}.</source>
        <translation>Le bord de la balle dépasse-t-il le mur gauche&#xa0;? Oui si x est inférieur à {left + radius}.</translation>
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
        <source>The radius shrinks by 1, but never below 1. math.max picks the bigger number.</source>
        <translation>Le rayon baisse de 1, mais jamais sous 1. math.max prend le plus grand nombre.</translation>
    </message>
    <message>
        <source>The radius grows by 1, but never past 190. math.min picks the smaller number.</source>
        <translation>Le rayon gagne 1, sans dépasser 190. math.min prend le plus petit nombre.</translation>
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
        <source>The sign of vx flips, so the ball turns round at the same speed. vy is left alone.</source>
        <translation>vx change de signe&#xa0;: la balle repart aussi vite. vy ne change pas.</translation>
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
        <source>A mirror at x = {left + radius}: the ball comes back by as much as it went too far.</source>
        <translation>Un miroir à x = {left + radius}&#xa0;: la balle revient d’autant qu’elle a dépassé.</translation>
    </message>
    <message>
        <source>A mirror at x = {right - radius}: the ball comes back by as much as it went too far.</source>
        <translation>Un miroir à x = {right - radius}&#xa0;: la balle revient d’autant qu’elle a dépassé.</translation>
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
        <source>The ball takes its whole step across, even if a wall is in the way.</source>
        <translation>La balle fait tout son pas horizontal, même s’il y a un mur.</translation>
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
        <source>The ball takes its whole step up or down, even if a wall is in the way.</source>
        <translation>La balle fait tout son pas vertical, même s’il y a un mur.</translation>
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
        <source>The right wall halves vx, the left wall does not, and the ball stays inside.</source>
        <translation>Le mur droit divise vx par 2, pas le gauche, et la balle reste dedans.</translation>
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
        <source>Many will flip both parts; ask where that ball would go.</source>
        <translation>Beaucoup inverseront les deux parties&#xa0;; demander où irait cette balle.</translation>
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
        <source>The code works like a mirror. The ball went {x - left - radius} px past the mirror line, so it is put {x - left - radius} px in front of it.</source>
        <translation>Le code agit comme un miroir. La balle l’a dépassé de {x - left - radius} px, donc elle est placée {x - left - radius} px devant.</translation>
    </message>
    <message>
        <source>With m for the mirror line, m + (m − x) simplifies to 2m − x.</source>
        <translation>Avec m pour la ligne du miroir, m + (m − x) se simplifie en 2m − x.</translation>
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
        <source>x is {x}, vx is {vx}, right is {right} and radius is {radius}. Fill in x and vx at the end of each of the next three frames.</source>
        <translation>x vaut {x}, vx {vx}, right {right} et radius {radius}. Complète x et vx à la fin des trois images suivantes.</translation>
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
        <source>x and y are tested separately. In a corner both tests are true in the same frame, so vx and vy both flip.</source>
        <translation>x et y sont testés séparément. Dans un coin, les deux tests sont vrais à la même image&#xa0;: vx et vy s’inversent.</translation>
    </message>
    <message>
        <source>Ask what would happen if the second “if” were an “elseif”.</source>
        <translation>Demander ce qui arriverait si le second «&#xa0;if&#xa0;» était un «&#xa0;elseif&#xa0;».</translation>
    </message>
    <message>
        <source>A different mirror formula works when left is 0. Now left is {left}.</source>
        <translation>Une autre formule de miroir marche quand left vaut 0. Ici, left vaut {left}.</translation>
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
        <source>The faulty ball rattles about behind the wall before it gets out. The correct one, for comparison, bounces once.</source>
        <translation>La balle fautive s’agite derrière le mur avant d’en sortir. La bonne, elle, rebondit une seule fois.</translation>
    </message>
    <message>
        <source>Ask which other values are worth trying when testing a wall.</source>
        <translation>Demander quelles autres valeurs essayer pour tester un mur.</translation>
    </message>
    <message>
        <source>Challenge: make the right wall soft. Change one “vx = -vx” line so that only that wall halves vx as it turns the ball.</source>
        <translation>Défi&#xa0;: rends le mur droit mou. Change une ligne «&#xa0;vx = -vx&#xa0;» pour que seul ce mur divise vx par 2 au rebond.</translation>
    </message>
    <message>
        <source>Early finishers can make the left wall springy, so that the ball gets its speed back.</source>
        <translation>Les plus rapides peuvent rendre le mur gauche élastique, pour que la balle retrouve sa rapidité.</translation>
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
        <source>The mirror line is one radius in from the wall, because x is the ball&apos;s centre. Pressing Faster many times lets the ball escape: the next lesson explains why.</source>
        <translation>La ligne du miroir est à un rayon du mur, car x est le centre de la balle. À force d’appuyer sur Accélérer, la balle s’échappe&#xa0;: la leçon suivante explique pourquoi.</translation>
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
        <source>One mirror cannot catch a step that is wider than the stage, so speed needs a limit.</source>
        <translation>Un miroir ne rattrape pas un pas plus large que la scène&#xa0;: il faut limiter la vitesse.</translation>
    </message>
    <message>
        <source>Room: {right - left - 2 * radius} across, {bottom - top - 2 * radius} down</source>
        <translation>Espace&#xa0;: {right - left - 2 * radius} de large, {bottom - top - 2 * radius} de haut</translation>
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
        <source>Works out how far the ball can travel between two opposite walls.</source>
        <translation>Calcule la distance que la balle peut parcourir entre deux murs opposés.</translation>
    </message>
    <message>
        <source>Would the faster step still fit? math.abs drops any minus sign, so this works both ways.</source>
        <translation>Le pas accéléré tiendrait-il&#xa0;? math.abs ôte le signe moins&#xa0;: ça marche dans les deux sens.</translation>
    </message>
    <message>
        <source>Is the step to the right, or down, longer than the room?</source>
        <translation>Le pas vers la droite, ou le bas, dépasse-t-il l’espace libre&#xa0;?</translation>
    </message>
    <message>
        <source>Too fast, so the speed drops to half the room. The minus sign keeps the direction.</source>
        <translation>Trop vite&#xa0;: la rapidité tombe à la moitié de l’espace. Le signe moins garde le sens.</translation>
    </message>
    <message>
        <source>The room is the gap between the walls, less the ball&apos;s width of {2 * radius} px.</source>
        <translation>L’espace libre est l’écart entre les murs, moins les {2 * radius} px de large de la balle.</translation>
    </message>
    <message>
        <source>Too fast, so the velocity drops to half the room.</source>
        <translation>Trop vite&#xa0;: la vitesse tombe à la moitié de l’espace.</translation>
    </message>
    <message>
        <source>The faster step would not fit, so the velocity stays as it was.</source>
        <translation>Le pas accéléré ne tiendrait pas&#xa0;: la vitesse ne change pas.</translation>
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
        <source>vx is boosted only if it stays under the room across, which is {right - left - 2 * radius} px.</source>
        <translation>vx n’augmente que s’il reste sous l’espace en largeur, soit {right - left - 2 * radius} px.</translation>
    </message>
    <message>
        <source>A bigger ball has less room, so vx is checked against the new room of {right - left - 2 * radius} px.</source>
        <translation>Une balle plus grosse a moins d’espace&#xa0;: vx est comparé au nouvel espace de {right - left - 2 * radius} px.</translation>
    </message>
    <message>
        <source>vy has its own limit: the room from top to bottom, which is {bottom - top - 2 * radius} px.</source>
        <translation>vy a sa propre limite&#xa0;: l’espace en hauteur, soit {bottom - top - 2 * radius} px.</translation>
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
        <source>Faster still works, but never takes vx or vy past 100, and even a huge ball stays inside.</source>
        <translation>Accélérer marche encore, sans porter vx ou vy au-delà de 100, et même une balle énorme reste dedans.</translation>
    </message>
    <message>
        <source>Each press of Faster makes the step longer. The arrow shows one step at its true size. Can the walls always cope?</source>
        <translation>Chaque appui sur Accélérer allonge le pas. La flèche montre un pas en vraie grandeur. Les murs tiendront-ils toujours&#xa0;?</translation>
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
        <source>Remind them that “elseif” allows only one side wall in a frame.</source>
        <translation>Rappeler que «&#xa0;elseif&#xa0;» ne permet qu’un mur latéral par image.</translation>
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
        <translation>Signaler que la rapidité ne change jamais, même si les écarts de x grandissent.</translation>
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
        <source>The walls are at {left} and {right}, and the radius is {radius}. How far can the ball&apos;s centre travel from one side to the other?</source>
        <translation>Les murs sont à {left} et {right}, et le rayon vaut {radius}. Quelle distance le centre peut-il parcourir d’un côté à l’autre&#xa0;?</translation>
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
        <source>With the limit back, Faster checks each part against its own room.</source>
        <translation>Avec la limite, Accélérer compare chaque partie à son propre espace.</translation>
    </message>
    <message>
        <source>Have them multiply both parts first, then compare each with its room.</source>
        <translation>Faire multiplier les deux parties, puis comparer chacune à son espace.</translation>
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
        <source>The two parts are checked separately, and vx still fits.</source>
        <translation>Les deux parties sont testées séparément, et vx tient encore.</translation>
    </message>
    <message>
        <source>Faster is pressed in every frame. math.abs(vx) is vx without its sign.</source>
        <translation>On appuie sur Accélérer à chaque image. math.abs(vx), c’est vx sans son signe.</translation>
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
        <source>Challenge: change boosted() so that Faster also keeps vx and vy under 100. A huge ball must still stay inside.</source>
        <translation>Défi&#xa0;: modifie boosted() pour qu’Accélérer garde aussi vx et vy sous 100. Une balle énorme doit rester dedans.</translation>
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
        <source>The limit is in the buttons, not in update(), so a huge vx typed into the code still escapes. At high speed the ball jumps about: step by frame instead of playing.</source>
        <translation>La limite est dans les boutons, pas dans update()&#xa0;: avec un vx énorme tapé dans le code, la balle s’échappe encore. À grande vitesse, elle saute partout&#xa0;: avancer image par image.</translation>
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
        <source>Each frame the ball gains a little downward speed, and each bounce takes some away.</source>
        <translation>À chaque image, la balle gagne un peu de vitesse vers le bas, et chaque rebond lui en retire.</translation>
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
        <translation>La part de sa rapidité verticale que la balle garde en touchant le sol.</translation>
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
        <translation>La part de sa rapidité horizontale que la balle perd en touchant le sol.</translation>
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
        <source>How much downward speed the ball gains in each frame.</source>
        <translation>La vitesse vers le bas que la balle gagne à chaque image.</translation>
    </message>
    <message>
        <source>Is the rebound so weak that one frame of gravity would cancel it?</source>
        <translation>Le rebond est-il si faible qu’une image de gravité l’annulerait&#xa0;?</translation>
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
        <translation>Le frottement du sol retire {friction * 100}&#xa0;% de la rapidité horizontale.</translation>
    </message>
    <message>
        <source>Keep three quarters of the sideways speed.</source>
        <translation>Garde les trois quarts de la rapidité horizontale.</translation>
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
        <source>The minus sign turns the ball round, and it keeps {bounce * 100}% of its speed.</source>
        <translation>Le signe moins renvoie la balle, qui garde {bounce * 100}&#xa0;% de sa rapidité.</translation>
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
        <translation>Garde les trois quarts de la rapidité verticale.</translation>
    </message>
    <message>
        <source>Gravity does not move the ball. It adds {gravity} to the downward velocity.</source>
        <translation>La gravité ne déplace pas la balle. Elle ajoute {gravity} à la vitesse vers le bas.</translation>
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
        <source>If the ball now pokes through the ceiling, push it back in.</source>
        <translation>Si la balle mord sur le plafond, on la repousse.</translation>
    </message>
    <message>
        <source>If the ball now pokes through the floor, push it back in.</source>
        <translation>Si la balle mord sur le sol, on la repousse.</translation>
    </message>
    <message>
        <source>The ball moves by vy: down if it is positive, up if it is negative.</source>
        <translation>La balle bouge de vy&#xa0;: vers le bas s’il est positif, vers le haut s’il est négatif.</translation>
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
        <translation>La rapidité horizontale perd aussi {amount * 10}&#xa0;%.</translation>
    </message>
    <message>
        <source>Here amount is the loss. The ball turns round and loses {amount * 10}% of its speed.</source>
        <translation>Ici, amount est la perte. La balle repart et perd {amount * 10}&#xa0;% de sa rapidité.</translation>
    </message>
    <message>
        <source>Here amount is the gravity. It adds {amount} to the downward velocity.</source>
        <translation>Ici, amount est la gravité. Il ajoute {amount} à la vitesse vers le bas.</translation>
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
        <source>The floor is at bottom. There is no ceiling: top only sets the speed limit.</source>
        <translation>Le sol est à bottom. Pas de plafond&#xa0;: top ne sert qu’à limiter la vitesse.</translation>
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
        <source>The ball rebounds at least 100 px, and has stopped bouncing by frame 120.</source>
        <translation>La balle remonte d’au moins 100 px, et ne rebondit plus à l’image 120.</translation>
    </message>
    <message>
        <source>A ball is dropped. It leaves one dot in each frame. What do the gaps between the dots tell you?</source>
        <translation>On lâche une balle. Elle laisse un point par image. Que t’apprennent les écarts entre les points&#xa0;?</translation>
    </message>
    <message>
        <source>Draw out that a wider gap is a longer step in the same time, so the ball is speeding up.</source>
        <translation>Faire dire qu’un écart plus grand est un pas plus long dans le même temps&#xa0;: la balle accélère.</translation>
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
        <source>After frame {frame}, vy is {vy} and y is {y}. Gravity is {gravity}. Fill in vy and y for the next frames.</source>
        <translation>Après l’image {frame}, vy vaut {vy} et y {y}. gravity vaut {gravity}. Complète vy et y pour les images suivantes.</translation>
    </message>
    <message>
        <source>vy grows by {gravity} in every frame, so each step is longer than the last. Now y is {y}.</source>
        <translation>vy gagne {gravity} à chaque image&#xa0;: chaque pas est plus long que le précédent. y vaut maintenant {y}.</translation>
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
        <source>Each strip is one frame&apos;s step. Their area adds up to {y - start.y} px: the whole fall, from y = {start.y} to {y}.</source>
        <translation>Chaque bande est le pas d’une image. Leur aire totale fait {y - start.y} px&#xa0;: toute la chute, de y = {start.y} à {y}.</translation>
    </message>
    <message>
        <source>Add the first few strips aloud, and compare the total with the trace table.</source>
        <translation>Additionner les premières bandes à voix haute, et comparer au tableau de suivi.</translation>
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
        <source>vy is {vy} and bounce is {bounce}. What is vy after the line vy = -vy * bounce?</source>
        <translation>vy vaut {vy} et bounce {bounce}. Que vaut vy après la ligne vy = -vy * bounce&#xa0;?</translation>
    </message>
    <message>
        <source>vy is {vy}. Negative means up. The ball keeps only {bounce * 100}% of its speed, so this hop will be lower.</source>
        <translation>vy vaut {vy}. Négatif, c’est vers le haut. La balle ne garde que {bounce * 100}&#xa0;% de sa rapidité&#xa0;: ce bond sera plus bas.</translation>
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
        <source>vy is {vy}. Gravity changes the velocity by the same amount on the way up, at the top and on the way down.</source>
        <translation>vy vaut {vy}. La gravité change la vitesse d’autant à la montée, au sommet et à la descente.</translation>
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
        <source>{-at[25].vy}: as fast as it left the floor</source>
        <translation>{-at[25].vy}&#xa0;: aussi vite qu’en quittant le sol</translation>
    </message>
    <message>
        <source>It needs the whole fall to get that speed back. One frame adds only {gravity}.</source>
        <translation>Il faut toute la chute pour retrouver cette rapidité. Une image n’ajoute que {gravity}.</translation>
    </message>
    <message>
        <source>The slope of the y graph is vy. It is flat at the top of the hop, and gets steeper as the ball falls.</source>
        <translation>La pente de la courbe de y est vy. Nulle au sommet du bond, elle devient plus raide pendant la chute.</translation>
    </message>
    <message>
        <source>Point out that the ball is fastest where it is lowest: speed is the graph&apos;s slope, not its height.</source>
        <translation>Signaler que la balle va le plus vite tout en bas&#xa0;: la rapidité est la pente de la courbe, pas sa hauteur.</translation>
    </message>
    <message>
        <source>Now the ball is thrown sideways, from the same height.</source>
        <translation>Cette fois, la balle est lancée de côté, de la même hauteur.</translation>
    </message>
    <message>
        <source>Ask which lines change y, and whether vx appears in any of them.</source>
        <translation>Demander quelles lignes changent y, et si vx y figure.</translation>
    </message>
    <message>
        <source>One ball has vx = {vx}. Another is simply dropped. Which one bounces first?</source>
        <translation>Une balle a vx = {vx}. Une autre est juste lâchée. Laquelle rebondit en premier&#xa0;?</translation>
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
        <source>They bounce in the same frame</source>
        <translation>Les deux à la même image</translation>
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
        <source>A small change: the ball now moves first, and gains gravity afterwards.</source>
        <translation>Petit changement&#xa0;: la balle bouge d’abord, et la gravité s’ajoute ensuite.</translation>
    </message>
    <message>
        <source>The pinned run adds gravity first; its steady hops depend on the start, so do not say that it conserves energy.</source>
        <translation>L’essai épinglé ajoute la gravité d’abord&#xa0;; ses bonds réguliers dépendent du départ&#xa0;: ne pas dire qu’il conserve l’énergie.</translation>
    </message>
    <message>
        <source>Bounce is {bounce}, so the floor takes no speed away. With the move before gravity, what will the hops do?</source>
        <translation>bounce vaut {bounce}&#xa0;: le sol ne freine pas. Avec le déplacement avant la gravité, que feront les bonds&#xa0;?</translation>
    </message>
    <message>
        <source>Every step up is a little longer and every step down a little shorter, so the ball gains height from nowhere. The order of lines matters.</source>
        <translation>Les pas sont un peu plus longs en montant, plus courts en descendant&#xa0;: la balle gagne de la hauteur sans raison. L’ordre des lignes compte.</translation>
    </message>
    <message>
        <source>Get higher and higher</source>
        <translation>Monter de plus en plus haut</translation>
    </message>
    <message>
        <source>Stay the same height</source>
        <translation>Garder la même hauteur</translation>
    </message>
    <message>
        <source>The order matters: each upward step is now taken before gravity has slowed it.</source>
        <translation>L’ordre compte&#xa0;: chaque pas vers le haut se fait avant que la gravité le freine.</translation>
    </message>
    <message>
        <source>Get lower and lower</source>
        <translation>Monter de moins en moins haut</translation>
    </message>
    <message>
        <source>Nothing takes speed away here. In fact the ball lands faster each time.</source>
        <translation>Rien ne freine ici. En fait, la balle arrive au sol toujours plus vite.</translation>
    </message>
    <message>
        <source>Change bounce or gravity so that the ball rebounds at least 100 px, but has stopped bouncing by frame 120.</source>
        <translation>Change bounce ou gravity pour que la balle remonte d’au moins 100 px, mais ne rebondisse plus à l’image 120.</translation>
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
        <source>Read velocity as a slope, and distance as an area.</source>
        <translation>Lire la vitesse comme une pente, et la distance comme une aire.</translation>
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
        <source>Throw the ball, then change the order of the lines.</source>
        <translation>Lancer la balle, puis changer l’ordre des lignes.</translation>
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
        <source>Mark the bounce and play its sound: louder for a harder hit, lower for a larger ball.</source>
        <translation>Marque le rebond et joue son bruit&#xa0;: plus fort si le choc est dur, plus grave si la balle est grosse.</translation>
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
        <source>Runs at each bounce. impact is the speed at which the ball met the wall.</source>
        <translation>S’exécute à chaque rebond. impact est la rapidité de la balle contre le mur.</translation>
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
        <translation>Tire une nouvelle taille et une nouvelle rapidité.</translation>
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
        <translation>Retient la rapidité d’arrivée, avant que le rebond la change.</translation>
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
        <source>Move the ball, and bounce it off anything that it hits.</source>
        <translation>Déplace la balle, et la fait rebondir sur ce qu’elle touche.</translation>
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
        <translation>Tant que c’est vrai, chaque rebond change la taille et la rapidité de la balle.</translation>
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
        <source>The share of the way back to round that the ball goes in each frame.</source>
        <translation>La part du retour à la forme ronde faite à chaque image.</translation>
    </message>
    <message>
        <source>Take the smaller number, so that the squash has a limit.</source>
        <translation>Prend le plus petit nombre, pour limiter l’écrasement.</translation>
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
        <source>Twice as wide means half as tall, so the ball&apos;s area stays the same.</source>
        <translation>Deux fois plus large, deux fois moins haute&#xa0;: l’aire ne change pas.</translation>
    </message>
    <message>
        <source>Give the ball a new size and speed.</source>
        <translation>Change la taille et la rapidité de la balle.</translation>
    </message>
    <message>
        <source>A new sideways speed, in the same direction.</source>
        <translation>Une nouvelle rapidité horizontale, dans le même sens.</translation>
    </message>
    <message>
        <source>The ball heads up, with {bounce * 100}% of its speed.</source>
        <translation>La balle remonte, avec {bounce * 100}&#xa0;% de sa rapidité.</translation>
    </message>
    <message>
        <source>The ball rests, with no new squash and no sound.</source>
        <translation>La balle se pose, sans nouvel écrasement ni son.</translation>
    </message>
    <message>
        <source>A new vertical speed, in the same direction.</source>
        <translation>Une nouvelle rapidité verticale, dans le même sens.</translation>
    </message>
    <message>
        <source>Gravity adds {gravity} to the downward velocity.</source>
        <translation>La gravité ajoute {gravity} à la vitesse vers le bas.</translation>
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
        <source>The ball lands at least 2.5 times as wide, and 5 frames later is within 0.1 of round.</source>
        <translation>La balle atterrit au moins 2.5 fois plus large et, 5 images après, est ronde à 0.1 près.</translation>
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
        <source>The ball is about to land. Its speed decides the squash.</source>
        <translation>La balle va atterrir. Sa rapidité décide de l’écrasement.</translation>
    </message>
    <message>
        <source>Ask why the line starts from 1: a stretch of 1 leaves the ball as it is.</source>
        <translation>Demander pourquoi la ligne part de 1&#xa0;: un étirement de 1 ne change rien.</translation>
    </message>
    <message>
        <source>The impact is {vy} and softness is {softness}. stretch_x becomes 1 + impact * softness. What is that?</source>
        <translation>impact vaut {vy} et softness {softness}. stretch_x devient 1 + impact * softness. Combien ça fait&#xa0;?</translation>
    </message>
    <message>
        <source>stretch_x is {stretch_x}, so the ball is drawn {stretch_x} times as wide. A gentler landing would squash it less.</source>
        <translation>stretch_x vaut {stretch_x}&#xa0;: la balle est dessinée {stretch_x} fois plus large. Un choc plus doux l’écraserait moins.</translation>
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
        <source>Each frame closes part of the gap between stretch_x and 1.</source>
        <translation>Chaque image comble une part de l’écart entre stretch_x et 1.</translation>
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
        <translation>stretch_x vaut {stretch_x} et stretch_y {stretch_y}. Seule la rapidité horizontale compte ici&#xa0;: l’écrasement est plus doux.</translation>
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
        <source>The squash has a graph too. Each bounce makes a spike that fades back to 1, and slower landings make smaller spikes.</source>
        <translation>L’écrasement a aussi sa courbe. Chaque rebond fait un pic qui revient à 1, plus petit si le choc est plus lent.</translation>
    </message>
    <message>
        <source>Ask which spikes come from the floor, and which from a side wall.</source>
        <translation>Demander quels pics viennent du sol, et lesquels d’un mur latéral.</translation>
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
        <translation>Avec randomize, chaque rebond change la taille et la rapidité. Écoute&#xa0;: plus la balle est grosse, plus le son est grave.</translation>
    </message>
    <message>
        <source>Have the class close their eyes and call out large or small at each bounce.</source>
        <translation>Les yeux fermés, la classe annonce «&#xa0;grosse&#xa0;» ou «&#xa0;petite&#xa0;» à chaque rebond.</translation>
    </message>
    <message>
        <source>Change softness and spring: the ball must land at least 2.5 times as wide, and be within 0.1 of round 5 frames later.</source>
        <translation>Change softness et spring&#xa0;: la balle doit atterrir au moins 2.5 fois plus large, et être ronde à 0.1 près 5 images après.</translation>
    </message>
    <message>
        <source>Ask students to work out the softness from the impact before they move a slider.</source>
        <translation>Faire calculer softness à partir de impact avant de toucher un curseur.</translation>
    </message>
    <message>
        <source>Use the speed of an impact to set a squash and a sound.</source>
        <translation>Régler un écrasement et un son selon la rapidité d’un choc.</translation>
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
        <source>Work out the squash, the area and the spring.</source>
        <translation>Calculer l’écrasement, l’aire et le retour élastique.</translation>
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
        <source>The cosine: how far right a step of length 1 goes. math.rad turns degrees into radians.</source>
        <translation>Le cosinus&#xa0;: de combien un pas de longueur 1 va à droite. math.rad convertit les degrés en radians.</translation>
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
        <source>The step is {speed} long, so its sideways part is {speed} times the cosine.</source>
        <translation>Le pas mesure {speed}&#xa0;: sa partie horizontale est {speed} fois le cosinus.</translation>
    </message>
    <message>
        <source>Without the up key the walker stays put, though it can still turn.</source>
        <translation>Sans la touche haut, le marcheur reste sur place, mais peut tourner.</translation>
    </message>
    <message>
        <source>How far the walker moves up the stage in one frame.</source>
        <translation>De combien le marcheur monte sur la scène en une image.</translation>
    </message>
    <message>
        <source>The step is {speed} long, so its upward part is {speed} times the sine.</source>
        <translation>Le pas mesure {speed}&#xa0;: sa partie verticale est {speed} fois le sinus.</translation>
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
        <source>Take the sideways part of the step.</source>
        <translation>Fait la partie horizontale du pas.</translation>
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
        <source>Take the upward part of the step.</source>
        <translation>Fait la partie verticale du pas.</translation>
    </message>
    <message>
        <source>Degrees as radians</source>
        <translation>Degrés ou radians</translation>
    </message>
    <message>
        <source>math.rad is missing, so cos and sin take the degrees for radians. The walker faces one way and moves another.</source>
        <translation>Sans math.rad, cos et sin prennent les degrés pour des radians. Le marcheur regarde d’un côté et va d’un autre.</translation>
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
        <source>After walking forward for 50 frames, the walker stops within 10 px of the target.</source>
        <translation>Après 50 images de marche, le marcheur s’arrête à 10 px au plus de la cible.</translation>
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
        <source>Cosine and sine are the two parts of a step of length 1.</source>
        <translation>Cosinus et sinus sont les deux parties d’un pas de longueur 1.</translation>
    </message>
    <message>
        <source>The up key is held, with angle {angle}° and speed {speed}.</source>
        <translation>La touche haut est tenue, avec angle à {angle}° et speed à {speed}.</translation>
    </message>
    <message>
        <source>Point out that vx and vy add up to more than the speed: they are two sides of a triangle.</source>
        <translation>Signaler que vx plus vy dépasse la rapidité&#xa0;: ce sont deux côtés d’un triangle.</translation>
    </message>
    <message>
        <source>The cosine is {math.cos(math.rad(angle))} and the sine is {math.sin(math.rad(angle))}. From ({x}, {y}), fill in x and y for the next three frames.</source>
        <translation>Le cosinus vaut {math.cos(math.rad(angle))} et le sinus {math.sin(math.rad(angle))}. Depuis ({x}, {y}), complète x et y pour les trois images suivantes.</translation>
    </message>
    <message>
        <source>Every frame adds {vx} to x and {vy} to y. Together they make one slanting step of length {speed}.</source>
        <translation>Chaque image ajoute {vx} à x et {vy} à y. Ensemble, ils font un pas oblique de longueur {speed}.</translation>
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
        <source>The path is a circle, but the graph is not: follow only the sideways part.</source>
        <translation>Le trajet est un cercle, mais pas la courbe&#xa0;: ne suivre que la partie horizontale.</translation>
    </message>
    <message>
        <source>The walker faces {angle}° at speed {speed}, and turns {turn}° a frame as it walks. Sketch vx for one full turn.</source>
        <translation>Orienté à {angle}°, le marcheur avance à {speed} en tournant de {turn}° par image. Esquisse vx pour un tour complet.</translation>
    </message>
    <message>
        <source>A cosine wave: vx goes from {at[20].vx} to {at[56].vx} and back. The speed stays {speed} all the way round.</source>
        <translation>Une onde cosinus&#xa0;: vx va de {at[20].vx} à {at[56].vx} et revient. La rapidité reste à {speed} tout du long.</translation>
    </message>
    <message>
        <source>On the same loop, vy draws a sine wave. It is greatest when the walker faces straight up, just as vx is zero.</source>
        <translation>Sur le même tour, vy trace une onde sinus. Il est maximal quand le marcheur va droit vers le haut, et que vx est nul.</translation>
    </message>
    <message>
        <source>Ask where the walker is when y is greatest, and what vy is there.</source>
        <translation>Demander où est le marcheur quand y est maximal, et ce que vaut alors vy.</translation>
    </message>
    <message>
        <source>Someone has left out math.rad.</source>
        <translation>Quelqu’un a oublié math.rad.</translation>
    </message>
    <message>
        <source>A full turn is about 6.28 radians, so each radian is about 57°.</source>
        <translation>Un tour fait environ 6.28 radians, donc un radian environ 57°.</translation>
    </message>
    <message>
        <source>The walker faces {angle}°, but math.cos and math.sin expect radians. What happens when it walks?</source>
        <translation>Le marcheur est orienté à {angle}°, mais math.cos et math.sin attendent des radians. Que se passe-t-il s’il avance&#xa0;?</translation>
    </message>
    <message>
        <source>{angle} radians is {math.floor(angle / (2 * math.pi))} full turns and {math.deg(angle) % 360}° more. The walker faces up but slides off that way.</source>
        <translation>{angle} radians font {math.floor(angle / (2 * math.pi))} tours, plus {math.deg(angle) % 360}°. Le marcheur regarde en haut, mais glisse selon cet angle.</translation>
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
        <source>The target is {300 - start.x} px right and {230 - start.y} px up. Up is held for {frame} frames. Set angle and speed to stop on it.</source>
        <translation>La cible est {300 - start.x} px à droite et {230 - start.y} px plus haut. Haut est tenu {frame} images. Règle angle et speed pour t’y arrêter.</translation>
    </message>
    <message>
        <source>Pythagoras gives the distance; a scale drawing or trial gives the angle.</source>
        <translation>Pythagore donne la distance&#xa0;; un dessin à l’échelle ou des essais donnent l’angle.</translation>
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
        <source>Recognise degrees used where radians are needed.</source>
        <translation>Reconnaître des degrés mis à la place de radians.</translation>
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
        <source>The unit circle, the trace table and the signs.</source>
        <translation>Le cercle unité, le tableau de suivi et les signes.</translation>
    </message>
    <message>
        <source>Sketch the velocity round a loop.</source>
        <translation>Esquisser la vitesse sur un tour.</translation>
    </message>
    <message>
        <source>The radians mistake.</source>
        <translation>L’erreur des radians.</translation>
    </message>
    <message>
        <source>Acceleration from a cosine</source>
        <translation>Accélérer avec un cosinus</translation>
    </message>
    <message>
        <source>The keys turn an imagined dial, and its cosine gives a smooth start and stop.</source>
        <translation>Les touches tournent un cadran imaginé, dont le cosinus adoucit le départ et l’arrêt.</translation>
    </message>
    <message>
        <source>How many degrees the dial turns in each frame.</source>
        <translation>De combien de degrés le cadran tourne par image.</translation>
    </message>
    <message>
        <source>If not, is the left key held?</source>
        <translation>Sinon, la touche gauche est-elle tenue&#xa0;?</translation>
    </message>
    <message>
        <source>No key is held. Is the dial leaning to the right?</source>
        <translation>Aucune touche tenue. Le cadran penche-t-il à droite&#xa0;?</translation>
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
        <source>Is the figure looking the other way? ~= means “is not equal to”.</source>
        <translation>Le personnage regarde-t-il de l’autre côté&#xa0;? ~= veut dire «&#xa0;différent de&#xa0;».</translation>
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
        <translation>La rapidité maximale, atteinte quand le cadran est à plat.</translation>
    </message>
    <message>
        <source>How far the figure moves to the right in one frame.</source>
        <translation>De combien le personnage va à droite en une image.</translation>
    </message>
    <message>
        <source>The cosine of {xf}° says what share of {speed} to use. math.rad turns degrees into radians.</source>
        <translation>Le cosinus de {xf}° dit quelle part de {speed} utiliser. math.rad convertit les degrés en radians.</translation>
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
        <source>The figure moves by its velocity, whether or not a key is held.</source>
        <translation>Le personnage avance selon sa vitesse, touche tenue ou non.</translation>
    </message>
    <message>
        <source>The dial: an imagined angle, in degrees. At 90 its cosine is 0, so the figure stands.</source>
        <translation>Le cadran&#xa0;: un angle imaginé, en degrés. À 90, son cosinus est nul&#xa0;: le personnage est à l’arrêt.</translation>
    </message>
    <message>
        <source>Turn the dial {accel}° towards the right, but not past 0°, where the cosine is 1.</source>
        <translation>Tourne le cadran de {accel}° à droite, sans dépasser 0°, où le cosinus vaut 1.</translation>
    </message>
    <message>
        <source>Bring the dial back from the left towards 90°, or keep it there.</source>
        <translation>Ramène le cadran de la gauche vers 90°, ou l’y laisse.</translation>
    </message>
    <message>
        <source>Turn the dial {accel}° towards the left, but not past 180°, where the cosine is −1.</source>
        <translation>Tourne le cadran de {accel}° à gauche, sans dépasser 180°, où le cosinus vaut −1.</translation>
    </message>
    <message>
        <source>Bring the dial back from the right towards 90°, without passing it.</source>
        <translation>Ramène le cadran de la droite vers 90°, sans aller au-delà.</translation>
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
        <translation>Sans touche, le cadran revient trois fois plus vite. Le départ reste doux, mais l’arrêt est sec.</translation>
    </message>
    <message>
        <source>Bring the dial back from the left by {3 * accel}° a frame, without passing 90°.</source>
        <translation>Ramène le cadran de la gauche, de {3 * accel}° par image, sans dépasser 90°.</translation>
    </message>
    <message>
        <source>Bring the dial back from the right by {3 * accel}° a frame, without passing 90°.</source>
        <translation>Ramène le cadran de la droite, de {3 * accel}° par image, sans dépasser 90°.</translation>
    </message>
    <message>
        <source>The figure starts as gently as before, but stops within 5 frames of letting go, in both directions.</source>
        <translation>Le personnage part aussi doucement, mais s’arrête en 5 images au plus une fois la touche lâchée, dans les deux sens.</translation>
    </message>
    <message>
        <source>A key is either on or off, yet this figure starts and stops smoothly. Watch the dial in the corner.</source>
        <translation>Une touche, c’est tout ou rien. Pourtant, ce personnage part et s’arrête en douceur. Regarde le cadran dans le coin.</translation>
    </message>
    <message>
        <source>The dial is an imagined angle: the figure never faces that way.</source>
        <translation>Le cadran est un angle imaginé&#xa0;: le personnage n’est jamais orienté ainsi.</translation>
    </message>
    <message>
        <source>With no key, the dial points straight up at {xf}°. Its cosine is 0, so the same line that walks also stands still.</source>
        <translation>Sans touche, le cadran pointe en haut, à {xf}°. Son cosinus est nul&#xa0;: la même ligne sert à marcher et à rester immobile.</translation>
    </message>
    <message>
        <source>The cosine is how far the dial&apos;s tip is to the right of the centre.</source>
        <translation>Le cosinus dit de combien la pointe du cadran est à droite du centre.</translation>
    </message>
    <message>
        <source>Now the right key is held.</source>
        <translation>On tient maintenant la touche droite.</translation>
    </message>
    <message>
        <source>Calculators must be set to degrees.</source>
        <translation>Les calculatrices doivent être en degrés.</translation>
    </message>
    <message>
        <source>xf is {xf}°, accel is {accel} and speed is {speed}. With right held, fill in xf and vx for three frames, to one decimal place.</source>
        <translation>xf vaut {xf}°, accel {accel} et speed {speed}. Touche droite tenue, complète xf et vx pour trois images, au dixième.</translation>
    </message>
    <message>
        <source>The angle falls, but its cosine grows. After {frame} frames the dial is at {xf}° and vx is {vx}.</source>
        <translation>L’angle diminue, mais son cosinus augmente. Après {frame} images, le cadran est à {xf}° et vx vaut {vx}.</translation>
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
        <translation>vx vaut {speed} × cos xf. Le cadran tourne de {accel}° par image, de {xf}° à 0°. Esquisse vx, touche droite tenue.</translation>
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
        <translation>Une touche change le cadran, pas la position.</translation>
    </message>
    <message>
        <source>The key is let go with xf at {xf}° and accel at {accel}. How many frames pass until vx is 0?</source>
        <translation>On lâche la touche avec xf à {xf}° et accel à {accel}. Dans combien d’images vx vaudra-t-il 0&#xa0;?</translation>
    </message>
    <message>
        <source>The dial needs {frame - 15} frames to get back to {xf}°. Meanwhile the figure slides another {x - at[15].x} px.</source>
        <translation>Le cadran met {frame - 15} images à revenir à {xf}°. Pendant ce temps, le personnage glisse encore de {x - at[15].x} px.</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>images</translation>
    </message>
    <message>
        <source>The area under the velocity graph is the whole trip: {x - start.x} px. Nearly half of it came after the key was let go.</source>
        <translation>L’aire sous la courbe de vitesse est tout le trajet&#xa0;: {x - start.x} px. Près de la moitié s’est faite touche lâchée.</translation>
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
        <source>The dial is at {xf}°, so vx is still {vx}. The figure looks left while it skids to the right.</source>
        <translation>Le cadran est à {xf}°, donc vx vaut encore {vx}. Le personnage regarde à gauche en dérapant à droite.</translation>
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
        <translation>Il faudrait le cadran à 90°, et il n’est qu’à {xf}°.</translation>
    </message>
    <message>
        <source>Moving left, and speeding up</source>
        <translation>Il va à gauche en accélérant</translation>
    </message>
    <message>
        <source>The cosine stays positive until the dial passes 90°.</source>
        <translation>Le cosinus reste positif tant que le cadran n’a pas passé 90°.</translation>
    </message>
    <message>
        <source>Moving left at top speed</source>
        <translation>Il va à gauche à pleine vitesse</translation>
    </message>
    <message>
        <source>The key only turns the dial, which has to swing all the way to 180°.</source>
        <translation>La touche ne fait que tourner le cadran, qui doit aller jusqu’à 180°.</translation>
    </message>
    <message>
        <source>Give it brakes. Edit the two no-key lines so that the figure stops within 5 frames, but starts as gently as before.</source>
        <translation>Donne-lui des freins. Modifie les deux lignes «&#xa0;sans touche&#xa0;»&#xa0;: arrêt en 5 images au plus, mais départ aussi doux.</translation>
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
        <source>A calculator with a cosine key.</source>
        <translation>Une calculatrice avec une touche cosinus.</translation>
    </message>
    <message>
        <source>Despite its name, accel is the dial&apos;s turning rate. The real acceleration is greatest near 90° and fades towards top speed.</source>
        <translation>Malgré son nom, accel est la vitesse de rotation du cadran. La vraie accélération est maximale vers 90° et s’efface près de la pleine vitesse.</translation>
    </message>
    <message>
        <source>Play with the arrow keys and watch the dial.</source>
        <translation>Jouer avec les flèches et observer le cadran.</translation>
    </message>
    <message>
        <source>Trace three frames, then sketch the velocity.</source>
        <translation>Suivre trois images, puis esquisser la vitesse.</translation>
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
        <source>An imagined dial turns steadily, and its sine gives the speed of a jump.</source>
        <translation>Un cadran imaginé tourne régulièrement, et son sinus donne la vitesse d’un saut.</translation>
    </message>
    <message>
        <source>Parabola</source>
        <translation>Parabole</translation>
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
        <source>A jump needs both: feet on the floor, and the up key held.</source>
        <translation>Pour sauter, il faut les deux&#xa0;: les pieds posés et la touche haut tenue.</translation>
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
        <source>Are the feet on or below the floor? 1e-9 is a billionth, to allow for rounding.</source>
        <translation>Les pieds sont-ils sur ou sous l’appui&#xa0;? 1e-9, un milliardième, tolère les arrondis.</translation>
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
        <translation>La rapidité de marche, en pixels par image.</translation>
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
        <translation>La rapidité au décollage, et aussi celle de la chute la plus rapide.</translation>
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
        <source>The sine of {yf}° says what share of {speed} to use. math.rad turns degrees into radians.</source>
        <translation>Le sinus de {yf}° dit quelle part de {speed} utiliser. math.rad convertit les degrés en radians.</translation>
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
        <source>The figure moves by its velocity: up if it is positive, down if it is negative.</source>
        <translation>Le personnage suit sa vitesse&#xa0;: il monte si elle est positive, descend si elle est négative.</translation>
    </message>
    <message>
        <source>The dial: an imagined angle, in degrees. The figure never leans that way.</source>
        <translation>Le cadran&#xa0;: un angle imaginé, en degrés. Le personnage ne penche jamais ainsi.</translation>
    </message>
    <message>
        <source>Rest the dial where the sine is 0, so that a fall from here starts gently.</source>
        <translation>Met le cadran là où le sinus est nul, pour qu’une chute commence en douceur.</translation>
    </message>
    <message>
        <source>Point the dial straight up, where the sine is 1: full speed at once.</source>
        <translation>Pointe le cadran en haut, où le sinus vaut 1&#xa0;: pleine vitesse tout de suite.</translation>
    </message>
    <message>
        <source>Turn the dial {step}° for the next frame, but never past 270°, the fastest fall.</source>
        <translation>Tourne le cadran de {step}° pour l’image suivante, sans dépasser 270°, la chute la plus rapide.</translation>
    </message>
    <message>
        <source>Slower dial</source>
        <translation>Cadran plus lent</translation>
    </message>
    <message>
        <source>The dial turns more slowly, so the figure rises for longer and gets higher at the same take-off speed.</source>
        <translation>Le cadran tourne moins vite&#xa0;: à élan égal, le personnage monte plus longtemps et plus haut.</translation>
    </message>
    <message>
        <source>One jump from the ground lands on the high ledge, never moving faster than 10 px a frame.</source>
        <translation>Un seul saut mène du sol à la plateforme haute, sans dépasser 10 px par image.</translation>
    </message>
    <message>
        <source>There is no gravity in this program. Watch the dial in the corner each time the figure jumps.</source>
        <translation>Ce programme n’a pas de gravité. Regarde le cadran dans le coin à chaque saut.</translation>
    </message>
    <message>
        <source>The dial is an imagined angle: nothing on the stage points that way.</source>
        <translation>Le cadran est un angle imaginé&#xa0;: rien sur la scène n’est orienté ainsi.</translation>
    </message>
    <message>
        <source>Up is pressed, and the dial snaps to {yf}°.</source>
        <translation>On appuie sur haut, et le cadran saute à {yf}°.</translation>
    </message>
    <message>
        <source>The sine is the height of the dial&apos;s tip, from −1 to 1.</source>
        <translation>Le sinus est la hauteur de la pointe du cadran, de −1 à 1.</translation>
    </message>
    <message>
        <source>speed is {speed} and yf is {yf}°. How far does the figure rise in this frame?</source>
        <translation>speed vaut {speed} et yf {yf}°. De combien le personnage monte-t-il à cette image&#xa0;?</translation>
    </message>
    <message>
        <source>The sine of {yf}° is 1, so vy is the whole {vy}. A jump is fastest at its very start.</source>
        <translation>Le sinus de {yf}° vaut 1, donc vy vaut {vy} en entier. C’est au tout début qu’un saut est le plus rapide.</translation>
    </message>
    <message>
        <source>The dial turns {step}° a frame, and the figure is still rising.</source>
        <translation>Le cadran tourne de {step}° par image, et le personnage monte encore.</translation>
    </message>
    <message>
        <source>Ask where the sine stops being positive.</source>
        <translation>Demander où le sinus cesse d’être positif.</translation>
    </message>
    <message>
        <source>The dial goes from 90° to 270°. Where does it point at the top of the jump?</source>
        <translation>Le cadran va de 90° à 270°. Où pointe-t-il au sommet du saut&#xa0;?</translation>
    </message>
    <message>
        <source>At {yf}° the sine is 0, so the climb is over. The figure has risen {y - ground} px in {frame} frames.</source>
        <translation>À {yf}°, le sinus est nul&#xa0;: la montée est finie. Le personnage est monté de {y - ground} px en {frame} images.</translation>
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
        <translation>Beaucoup dessineront l’arc du saut&#xa0;; demander plutôt ce que fait la pointe du cadran.</translation>
    </message>
    <message>
        <source>vy is {speed} × sin yf. The dial started at 90° and turns {step}° a frame. Sketch vy until the landing.</source>
        <translation>vy vaut {speed} × sin yf. Parti de 90°, le cadran tourne de {step}° par image. Esquisse vy jusqu’à l’atterrissage.</translation>
    </message>
    <message>
        <source>vy slides from {at[1].vy} to {vy} along part of a wave. It crosses zero at the top of the jump.</source>
        <translation>vy glisse de {at[1].vy} à {vy} sur un morceau d’onde. Il passe par zéro au sommet du saut.</translation>
    </message>
    <message>
        <source>Add up vy over the climb: the shaded area is {y - start.y} px, the height of the jump.</source>
        <translation>Additionne vy sur la montée&#xa0;: l’aire colorée fait {y - start.y} px, la hauteur du saut.</translation>
    </message>
    <message>
        <source>Ask what the area over the whole jump must be: zero, as the figure ends where it began.</source>
        <translation>Demander l’aire sur tout le saut&#xa0;: zéro, car le personnage revient à son point de départ.</translation>
    </message>
    <message>
        <source>A thrown ball follows the parabola. This jump is as high and as long, but narrower, and its velocity graph bends.</source>
        <translation>Une balle lancée suit la parabole. Ce saut est aussi haut et long, mais plus pointu, et sa courbe de vitesse s’incurve.</translation>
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
        <source>A real skydiver also reaches a top speed, but because of the air.</source>
        <translation>Un vrai parachutiste atteint aussi une vitesse maximale, mais à cause de l’air.</translation>
    </message>
    <message>
        <source>vy is {speed} × sin yf. The dial turns {step}° a frame from {yf}° and stops at 270°. Sketch vy until the landing.</source>
        <translation>vy vaut {speed} × sin yf. Le cadran tourne de {step}° par image, de {yf}° à 270°. Esquisse vy jusqu’à l’atterrissage.</translation>
    </message>
    <message>
        <source>The fall starts gently, then holds at {vy} once the dial stops. A top falling speed is called terminal velocity.</source>
        <translation>La chute part doucement, puis reste à {vy} quand le cadran s’arrête. C’est ce qu’on appelle la vitesse limite.</translation>
    </message>
    <message>
        <source>Change a slider so that one jump lands on the high ledge, without ever moving faster than {speed} px a frame.</source>
        <translation>Règle un curseur pour atteindre la plateforme haute en un saut, sans dépasser {speed} px par image.</translation>
    </message>
    <message>
        <source>A smaller step keeps the sine positive for more frames.</source>
        <translation>Un step plus petit garde le sinus positif plus longtemps.</translation>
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
        <source>The dial turns after the move, so at the end of a frame it shows the angle that the next frame will use.</source>
        <translation>Le cadran tourne après le déplacement&#xa0;: en fin d’image, il montre l’angle qui servira à la suivante.</translation>
    </message>
    <message>
        <source>Predict the take-off and the peak, then sketch the velocity.</source>
        <translation>Prévoir le décollage et le sommet, puis esquisser la vitesse.</translation>
    </message>
    <message>
        <source>Area, the parabola and the fall from a ledge.</source>
        <translation>L’aire, la parabole et la chute d’une plateforme.</translation>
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
        <source>The arctangent turns a slope into an angle. math.deg gives it in degrees: {angle}°.</source>
        <translation>L’arc tangente change une pente en angle. math.deg le donne en degrés&#xa0;: {angle}°.</translation>
    </message>
    <message>
        <source>Move on to the next segment, if there is one.</source>
        <translation>Passe au segment suivant, s’il existe.</translation>
    </message>
    <message>
        <source>The cosine gives the sideways part of that distance.</source>
        <translation>Le cosinus donne la partie horizontale de cette distance.</translation>
    </message>
    <message>
        <source>The sine gives the upward part of that distance.</source>
        <translation>Le sinus donne la partie verticale de cette distance.</translation>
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
        <source>Is there such a segment? #points is the number of corners.</source>
        <translation>Ce segment existe-t-il&#xa0;? #points est le nombre de coins.</translation>
    </message>
    <message>
        <source>Is it a different segment? ~= means “is not equal to”.</source>
        <translation>Est-ce un autre segment&#xa0;? ~= veut dire «&#xa0;différent de&#xa0;».</translation>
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
        <source>The slope: the height changes by {slope} for each pixel across.</source>
        <translation>La pente&#xa0;: la hauteur varie de {slope} par pixel horizontal.</translation>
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
        <source>At speed 5, each step up the first segment goes 3 px across and 4 px up.</source>
        <translation>Avec speed à 5, chaque pas sur le premier segment avance de 3 px et monte de 4 px.</translation>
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
        <source>This segment rises {rise} over a run of {run}: a slope of {slope}. The arctangent turns that into {angle}°.</source>
        <translation>Ce segment monte de {rise} pour une avancée de {run}&#xa0;: une pente de {slope}. L’arc tangente en fait {angle}°.</translation>
    </message>
    <message>
        <source>Have the class cancel rise over run down to its lowest terms.</source>
        <translation>Faire simplifier la fraction montée sur avancée.</translation>
    </message>
    <message>
        <source>The right key is held, on a slope of {angle}°.</source>
        <translation>La touche droite est tenue, sur une pente de {angle}°.</translation>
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
        <source>Each step goes {vx} across and {vy} up. By Pythagoras, that is {math.sqrt(vx ^ 2 + vy ^ 2)} along the ground.</source>
        <translation>Chaque pas avance de {vx} et monte de {vy}. Par Pythagore, cela fait {math.sqrt(vx ^ 2 + vy ^ 2)} le long du sol.</translation>
    </message>
    <message>
        <source>The flat top of the hill is just ahead.</source>
        <translation>Le sommet plat de la colline est juste devant.</translation>
    </message>
    <message>
        <source>The speed along the ground is fixed; only its two shares change.</source>
        <translation>La rapidité le long du sol est fixe&#xa0;; seules ses deux parts changent.</translation>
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
        <translation>La rapidité reste la même, mais elle ne sert plus à grimper.</translation>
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
        <translation>Les deux parties ne s’additionnent pas. Ce sont les petits côtés d’un triangle.</translation>
    </message>
    <message>
        <source>At speed {speed}, the next step is longer than what is left of the slope.</source>
        <translation>Avec speed à {speed}, le prochain pas est plus long que le reste de la pente.</translation>
    </message>
    <message>
        <source>Without this rule the figure would overshoot into the air, or stumble at each corner.</source>
        <translation>Sans cette règle, le personnage s’envolerait ou trébucherait à chaque coin.</translation>
    </message>
    <message>
        <source>The step is {speed} px. The slope ends after {(points[2].x - x) / math.cos(math.rad(angle))} px, at x = {points[2].x}, and then the ground is flat. What is x after the step?</source>
        <translation>Le pas fait {speed} px. La pente finit dans {(points[2].x - x) / math.cos(math.rad(angle))} px, à x = {points[2].x}, puis c’est plat. Que vaut x après le pas&#xa0;?</translation>
    </message>
    <message>
        <source>The figure walks to the corner, then spends the other {x - points[2].x} px on the flat. It ends at x = {x}.</source>
        <translation>Le personnage va jusqu’au coin, puis fait les {x - points[2].x} px restants sur le plat. Il finit à x = {x}.</translation>
    </message>
    <message>
        <source>Across the top, down two slopes, and on to the flat.</source>
        <translation>Le sommet, deux descentes, puis le plat.</translation>
    </message>
    <message>
        <source>Many will draw the hill itself; ask what vy does along one straight segment.</source>
        <translation>Beaucoup dessineront la colline&#xa0;; demander ce que fait vy sur un même segment.</translation>
    </message>
    <message>
        <source>Sketch vy at speed {speed}: flat for {(points[3].x - x) / speed} frames, {math.deg(math.atan(points[4].y - points[3].y, points[4].x - points[3].x))}° for {math.sqrt((points[4].x - points[3].x) ^ 2 + (points[4].y - points[3].y) ^ 2) / speed} frames, {math.deg(math.atan(points[5].y - points[4].y, points[5].x - points[4].x))}° for {math.sqrt((points[5].x - points[4].x) ^ 2 + (points[5].y - points[4].y) ^ 2) / speed} frames, then flat again.</source>
        <translation>Esquisse vy avec speed à {speed}&#xa0;: plat sur {(points[3].x - x) / speed} images, {math.deg(math.atan(points[4].y - points[3].y, points[4].x - points[3].x))}° sur {math.sqrt((points[4].x - points[3].x) ^ 2 + (points[4].y - points[3].y) ^ 2) / speed} images, {math.deg(math.atan(points[5].y - points[4].y, points[5].x - points[4].x))}° sur {math.sqrt((points[5].x - points[4].x) ^ 2 + (points[5].y - points[4].y) ^ 2) / speed} images, puis plat.</translation>
    </message>
    <message>
        <source>Each straight segment gives one steady vy: {at[60].vy} on the gentle slope and {at[80].vy} on the steep one. The graph is not the hill.</source>
        <translation>Chaque segment donne un vy constant&#xa0;: {at[60].vy} sur la pente douce, {at[80].vy} sur la raide. La courbe n’est pas la colline.</translation>
    </message>
    <message>
        <source>Walking left, facing is {facing} and turns both parts round. The angle is still {angle}°, but now vy is {vy}: uphill.</source>
        <translation>Vers la gauche, facing vaut {facing} et inverse les deux parties. L’angle reste à {angle}°, mais vy vaut {vy}&#xa0;: ça monte.</translation>
    </message>
    <message>
        <source>The angle belongs to the ground, not to the figure.</source>
        <translation>L’angle est celui du sol, pas du personnage.</translation>
    </message>
    <message>
        <source>Each step goes {vx} across and {vy} up. Edit the second corner in points so that it goes {vy} across and {vx} up.</source>
        <translation>Chaque pas avance de {vx} et monte de {vy}. Modifie le deuxième coin de points pour avancer de {vy} et monter de {vx}.</translation>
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
        <source>The triangle, the angle and the trace table.</source>
        <translation>Le triangle, l’angle et le tableau de suivi.</translation>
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
        <source>How many degrees the walk dial turns in each frame.</source>
        <translation>De combien de degrés le cadran de marche tourne par image.</translation>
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
        <source>The cosine of the ground&apos;s angle gives the sideways part.</source>
        <translation>Le cosinus de l’angle du sol donne la partie horizontale.</translation>
    </message>
    <message>
        <source>The sine of the ground&apos;s angle gives the upward part.</source>
        <translation>Le sinus de l’angle du sol donne la partie verticale.</translation>
    </message>
    <message>
        <source>Is it before the first segment?</source>
        <translation>Est-ce avant le premier segment&#xa0;?</translation>
    </message>
    <message>
        <source>Neither key is held. Is the dial leaning to the right?</source>
        <translation>Aucune touche tenue. Le cadran penche-t-il à droite&#xa0;?</translation>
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
        <source>In the air or on a ledge, the jump dial decides the height.</source>
        <translation>En l’air ou sur une plateforme, le cadran de saut décide de la hauteur.</translation>
    </message>
    <message>
        <source>Walk along the ground, however it slopes.</source>
        <translation>Suit le sol, quelle que soit sa pente.</translation>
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
        <translation>Tourne le cadran de marche, au sol comme en l’air.</translation>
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
        <source>Is that past the last segment? #points is the number of corners.</source>
        <translation>Est-ce après le dernier segment&#xa0;? #points est le nombre de coins.</translation>
    </message>
    <message>
        <source>A jump needs both: feet on something, and the up key held.</source>
        <translation>Pour sauter, il faut les deux&#xa0;: les pieds posés et la touche haut tenue.</translation>
    </message>
    <message>
        <source>Is the figure on the ground, and not on a ledge or in the air?</source>
        <translation>Le personnage est-il au sol, ni sur une plateforme ni en l’air&#xa0;?</translation>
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
        <source>How far its middle, 26 px above its feet, is above the target.</source>
        <translation>De combien son milieu, à 26 px des pieds, est au-dessus de la cible.</translation>
    </message>
    <message>
        <source>Measure that segment.</source>
        <translation>Mesure ce segment.</translation>
    </message>
    <message>
        <source>The cosine walk: the dial at {xf}° gives a pace of {pace}. Left is negative.</source>
        <translation>La marche en cosinus&#xa0;: le cadran à {xf}° donne une allure de {pace}. La gauche est négative.</translation>
    </message>
    <message>
        <source>The corners of the ground, from left to right. Keep both ends at the same height.</source>
        <translation>Les coins du sol, de gauche à droite. Garde les deux bouts à la même hauteur.</translation>
    </message>
    <message>
        <source>True unless the feet are above the ground. 1e-9 allows for rounding.</source>
        <translation>Vrai sauf si les pieds sont au-dessus du sol. 1e-9 tolère les arrondis.</translation>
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
        <translation>La rapidité de marche maximale.</translation>
    </message>
    <message>
        <source>Let the left and right keys turn the walk dial.</source>
        <translation>Les touches gauche et droite tournent le cadran de marche.</translation>
    </message>
    <message>
        <source>How many degrees the jump dial turns in each frame.</source>
        <translation>De combien de degrés le cadran de saut tourne par image.</translation>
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
        <translation>Le cadran de marche&#xa0;: un angle imaginé dont le cosinus règle l’allure.</translation>
    </message>
    <message>
        <source>Turn the dial {accel}° towards the right, but not past 0°.</source>
        <translation>Tourne le cadran de {accel}° à droite, sans dépasser 0°.</translation>
    </message>
    <message>
        <source>Turn the dial {accel}° towards the left, but not past 180°.</source>
        <translation>Tourne le cadran de {accel}° à gauche, sans dépasser 180°.</translation>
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
        <translation>Le cadran de saut&#xa0;: un angle imaginé dont le sinus règle la montée et la chute.</translation>
    </message>
    <message>
        <source>Rest the jump dial where the sine is 0, so that a fall from here starts gently.</source>
        <translation>Met le cadran de saut là où le sinus est nul, pour qu’une chute commence en douceur.</translation>
    </message>
    <message>
        <source>Point the jump dial straight up, where the sine is 1.</source>
        <translation>Pointe le cadran de saut en haut, où le sinus vaut 1.</translation>
    </message>
    <message>
        <source>Turn the jump dial {step}° for the next frame, but never past 270°.</source>
        <translation>Tourne le cadran de saut de {step}° pour l’image suivante, sans dépasser 270°.</translation>
    </message>
    <message>
        <source>One leap</source>
        <translation>D’un bond</translation>
    </message>
    <message>
        <source>A stronger take-off and a slower jump dial carry the figure from the hilltop to the high ledge.</source>
        <translation>Plus d’élan et un cadran de saut plus lent portent le personnage du sommet à la plateforme haute.</translation>
    </message>
    <message>
        <source>With left held, one jump from the hilltop takes the figure to the target.</source>
        <translation>Touche gauche tenue, un seul saut depuis le sommet mène à la cible.</translation>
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
        <source>Every frame starts with the walk dial. At {xf}° it gives a pace of {pace}, to spend on the ground or in the air.</source>
        <translation>Chaque image commence par le cadran de marche. À {xf}°, il donne une allure de {pace}, au sol ou en l’air.</translation>
    </message>
    <message>
        <source>Read only update: each function that it calls comes from an earlier lesson.</source>
        <translation>Ne lire que update&#xa0;: chaque fonction appelée vient d’une leçon précédente.</translation>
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
        <source>The pace is {pace}. The hill rises {points[3].y - points[2].y} over a run of {points[3].x - points[2].x}. What is vx on the climb?</source>
        <translation>L’allure est de {pace}. La colline monte de {points[3].y - points[2].y} pour une avancée de {points[3].x - points[2].x}. Que vaut vx en montée&#xa0;?</translation>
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
        <source>vx is still {vx} while vy is {vy}. Each direction has its own dial.</source>
        <translation>vx vaut toujours {vx} quand vy vaut {vy}. Chaque direction a son cadran.</translation>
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
        <translation>Le saut ne change que vy, et le cadran de marche est déjà à fond.</translation>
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
        <source>A ledge only counts once the feet are above it. The figure comes down on this one, and the jump dial rests at {yf}°.</source>
        <translation>Une plateforme ne compte que sous les pieds. Le personnage se pose sur celle-ci, et le cadran de saut reste à {yf}°.</translation>
    </message>
    <message>
        <source>Ask why the floor is found before y changes: otherwise a fast fall could pass through the ledge.</source>
        <translation>Demander pourquoi l’appui est cherché avant de changer y&#xa0;: sinon, une chute rapide pourrait traverser la plateforme.</translation>
    </message>
    <message>
        <source>Read the whole run from vy: flat steps are slopes, and each sudden leap followed by a curve is a jump.</source>
        <translation>Lis tout l’essai dans vy&#xa0;: les paliers sont des pentes, et chaque pic suivi d’un arrondi est un saut.</translation>
    </message>
    <message>
        <source>Have students match each part of the graph to a place on the stage.</source>
        <translation>Faire associer chaque partie de la courbe à un endroit de la scène.</translation>
    </message>
    <message>
        <source>The keys are recorded: left, and one jump from the hilltop. Tune the sliders until the figure reaches the target.</source>
        <translation>Les touches sont enregistrées&#xa0;: gauche, et un saut depuis le sommet. Règle les curseurs pour atteindre la cible.</translation>
    </message>
    <message>
        <source>Get the height first with lift and step, then the distance; fast finishers can edit the ledges to build a level.</source>
        <translation>D’abord la hauteur avec lift et step, puis la distance&#xa0;; les plus rapides peuvent modifier les plateformes pour créer un niveau.</translation>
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
        <translation>Ici, la rapidité du saut s’appelle lift, car speed sert à la marche. Le cercle montre le cadran de saut en l’air, et sinon celui de marche.</translation>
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
        <source>Runs once in every frame: move, check the walls, then count towards a dash.</source>
        <translation>S’exécute à chaque image&#xa0;: bouger, tester les murs, puis compter jusqu’au sprint.</translation>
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
        <source>A counter: the frames since the last dash.</source>
        <translation>Un compteur&#xa0;: les images depuis le dernier sprint.</translation>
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
        <source>Stop going up or down, and walk left or right along the wall. The coin picks which.</source>
        <translation>Cesse de monter ou descendre, et longe le mur vers la gauche ou la droite. La pièce choisit.</translation>
    </message>
    <message>
        <source>The velocity across. A positive one goes right.</source>
        <translation>La vitesse horizontale. Positive vers la droite.</translation>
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
        <source>Set both velocities at once: vx is now {vx} and vy is {vy}.</source>
        <translation>Fixe les deux vitesses d’un coup&#xa0;: vx vaut {vx} et vy {vy}.</translation>
    </message>
    <message>
        <source>The velocity down. Like a rook, the skeleton keeps one of vx and vy at 0.</source>
        <translation>La vitesse vers le bas. Comme une tour, le squelette garde vx ou vy à 0.</translation>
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
        <source>Put it back on the left wall, so that the test is false in the next frame.</source>
        <translation>Le remet sur le mur gauche, pour que le test soit faux à l’image suivante.</translation>
    </message>
    <message>
        <source>Put it back on the right wall, so that the test is false in the next frame.</source>
        <translation>Le remet sur le mur droit, pour que le test soit faux à l’image suivante.</translation>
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
        <source>Put it back on the bottom wall. x is already right, so it is left alone.</source>
        <translation>Le remet sur le mur du bas. x est déjà bon&#xa0;: on n’y touche pas.</translation>
    </message>
    <message>
        <source>Put it back on the top wall. x is already right, so it is left alone.</source>
        <translation>Le remet sur le mur du haut. x est déjà bon&#xa0;: on n’y touche pas.</translation>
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
        <source>The skeleton stays inside and always walks clockwise along the walls. Dashes may go any way.</source>
        <translation>Le squelette reste dedans et longe toujours les murs dans le sens horaire. Les sprints sont libres.</translation>
    </message>
    <message>
        <source>This skeleton guards a room. Watch its path. What does it never do?</source>
        <translation>Ce squelette garde une salle. Observe son trajet. Que ne fait-il jamais&#xa0;?</translation>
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
        <source>The skeleton is on the top wall, far from both sides. dash_speed is {dash_speed}. What velocity does dash() give it?</source>
        <translation>Le squelette est sur le mur du haut, loin des côtés. dash_speed vaut {dash_speed}. Quelle vitesse lui donne dash()&#xa0;?</translation>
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
        <source>It has just turned. x is {x}, vx is {vx} and right is {right}. What happens next?</source>
        <translation>Il vient de tourner. x vaut {x}, vx {vx} et right {right}. Et ensuite&#xa0;?</translation>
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
        <source>The pinned run has the same seed and the correct code.</source>
        <translation>L’essai épinglé a la même graine et le bon code.</translation>
    </message>
    <message>
        <source>Challenge: change the four turn(…) lines in update(), so that the skeleton always walks round the room clockwise.</source>
        <translation>Défi&#xa0;: change les quatre lignes turn(…) de update() pour que le squelette fasse toujours le tour dans le sens horaire.</translation>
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
        <source>if and elseif, and bouncing off walls.</source>
        <translation>if et elseif, et les rebonds sur les murs.</translation>
    </message>
    <message>
        <source>The walls limit the skeleton&apos;s middle. It may hesitate in a corner until the coin points out of it.</source>
        <translation>Les murs limitent le milieu du squelette. Il peut hésiter dans un coin jusqu’à ce que la pièce l’en sorte.</translation>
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
        <source>What happens at an edge: &quot;wrap&quot; crosses to the other side. Any other word bounces.</source>
        <translation>L’effet d’un bord&#xa0;: &quot;wrap&quot; reboucle de l’autre côté. Tout autre mot fait rebondir.</translation>
    </message>
    <message>
        <source>Mark this crossing on the timeline.</source>
        <translation>Marque ce passage sur la frise.</translation>
    </message>
    <message>
        <source>A nudge has a chance of 1 in {freq} in each frame. A higher freq makes nudges rarer.</source>
        <translation>Une poussée a 1 chance sur {freq} par image. Plus freq est grand, plus elles sont rares.</translation>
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
        <source>Makes a random change of velocity, as likely to be negative as positive.</source>
        <translation>Tire un changement de vitesse, négatif ou positif à chances égales.</translation>
    </message>
    <message>
        <source>Runs once in every frame: move, perhaps nudge the velocity, then deal with the edges.</source>
        <translation>S’exécute à chaque image&#xa0;: bouger, pousser peut-être, puis gérer les bords.</translation>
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
        <source>A random number from 0 up to 1. By itself, it would only ever push one way.</source>
        <translation>Un nombre au hasard entre 0 et 1. Seul, il pousserait toujours du même côté.</translation>
    </message>
    <message>
        <source>The biggest nudge. dv is short for a change in velocity.</source>
        <translation>La plus forte poussée. dv veut dire variation de vitesse.</translation>
    </message>
    <message>
        <source>The limit for vx and for vy. It is applied after each nudge.</source>
        <translation>La limite de vx et de vy, appliquée après chaque poussée.</translation>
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
        <source>Keep the remainder after dividing by {max_v}, with its sign. Passing the limit is a sudden drop.</source>
        <translation>Garde le reste de la division par {max_v}, avec son signe. Passé la limite, ça chute d’un coup.</translation>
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
        <source>The ball wraps at the left and right edges, and bounces off the top and the bottom.</source>
        <translation>La balle reboucle à gauche et à droite, et rebondit en haut et en bas.</translation>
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
        <source>A nudge starts as math.random(), a number r from 0 up to 1.</source>
        <translation>Une poussée part de math.random(), un nombre r entre 0 et 1.</translation>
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
        <source>We raise freq to {freq}, and start again.</source>
        <translation>On monte freq à {freq}, et on recommence.</translation>
    </message>
    <message>
        <source>The name misleads: freq is the average number of frames between nudges.</source>
        <translation>Le nom trompe&#xa0;: freq est le nombre moyen d’images entre deux poussées.</translation>
    </message>
    <message>
        <source>A nudge comes when math.random() &lt; 1 / freq. With freq at {freq}, how does the path change?</source>
        <translation>Il y a une poussée quand math.random() &lt; 1 / freq. Avec freq à {freq}, comment le trajet change-t-il&#xa0;?</translation>
    </message>
    <message>
        <source>The chance is now only 1 in {freq}. A higher freq means rarer nudges, and longer straight stretches.</source>
        <translation>Il n’y a plus qu’une chance sur {freq}. Un freq plus grand donne moins de poussées, et des lignes droites plus longues.</translation>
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
        <source>vx is {vx} and max_v is {max_v}. fmod gives the remainder of vx ÷ max_v. What is vx next, to one decimal place?</source>
        <translation>vx vaut {vx} et max_v {max_v}. fmod donne le reste de vx ÷ max_v. Que devient vx, au dixième&#xa0;?</translation>
    </message>
    <message>
        <source>{max_v} goes in once and leaves {vx}. The speed drops suddenly, as if the ball had stopped for breath.</source>
        <translation>{max_v} y va une fois, et il reste {vx}. La balle ralentit d’un coup, comme pour reprendre son souffle.</translation>
    </message>
    <message>
        <source>Another kind of limit: min and max hold vx at {max_v}. Compare it with the sudden drop. Which looks more alive?</source>
        <translation>Une autre limite&#xa0;: min et max tiennent vx à {max_v}. Compare avec la chute soudaine. Laquelle semble plus vivante&#xa0;?</translation>
    </message>
    <message>
        <source>Neither is wrong; both runs get the same nudges.</source>
        <translation>Aucune n’est fausse&#xa0;; les deux essais ont les mêmes poussées.</translation>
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
        <source>x is {x}, vx is {vx} and width is {width}. The ball moves, then wraps with x = width - x. What is x then?</source>
        <translation>x vaut {x}, vx {vx} et width {width}. La balle bouge, puis reboucle avec x = width - x. Que vaut alors x&#xa0;?</translation>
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
        <source>Challenge: change wrap() so that the ball still wraps at the sides, but bounces off the top and the bottom.</source>
        <translation>Défi&#xa0;: modifie wrap() pour que la balle reboucle encore sur les côtés, mais rebondisse en haut et en bas.</translation>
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
        <source>Read random nudges and a speed limit from a velocity graph.</source>
        <translation>Lire des poussées aléatoires et une limite sur une courbe de vitesse.</translation>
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
        <source>The same seed always gives the same path. The edges act on the ball&apos;s centre.</source>
        <translation>La même graine donne toujours le même trajet. Les bords agissent sur le centre de la balle.</translation>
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
        <source>Compare the two speed limits.</source>
        <translation>Comparer les deux limites de vitesse.</translation>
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
        <source>Hand box number i to the one function that they all share.</source>
        <translation>Passe la boîte numéro i à la fonction commune.</translation>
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
        <source>Its own speed limit: some boxes are faster than others.</source>
        <translation>Sa limite de vitesse&#xa0;: certaines boîtes sont plus rapides.</translation>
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
        <source>An empty list, to hold all the boxes.</source>
        <translation>Une liste vide, pour toutes les boîtes.</translation>
    </message>
    <message>
        <source>Make a new box, and keep it as number i in the list.</source>
        <translation>Crée une boîte, et la range au numéro i de la liste.</translation>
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
        <source>Count through the list, one box at a time. #balls is the length of the list.</source>
        <translation>Parcourt la liste, boîte par boîte. #balls est la longueur de la liste.</translation>
    </message>
    <message>
        <source>Repeat once for each box that is wanted.</source>
        <translation>Répète une fois par boîte voulue.</translation>
    </message>
    <message>
        <source>A nudge has a chance of 1 in {freq} in each update. A higher freq makes nudges rarer.</source>
        <translation>Une poussée a 1 chance sur {freq} par mise à jour. Plus freq est grand, plus elles sont rares.</translation>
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
        <source>An empty table, to hold everything about this box.</source>
        <translation>Une table vide, pour tout ce qui concerne cette boîte.</translation>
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
        <source>Every box wraps, and math.abs stops vy from being negative, so they all drift down like snow.</source>
        <translation>Toutes les boîtes rebouclent, et math.abs empêche vy d’être négatif&#xa0;: elles tombent comme de la neige.</translation>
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
        <source>Every box drifts down, never up, and comes back in at the top.</source>
        <translation>Chaque boîte descend, sans jamais monter, et rentre par le haut.</translation>
    </message>
    <message>
        <source>One box wanders, and spins as it goes. Its place, velocity and limits are kept together in a table.</source>
        <translation>Une boîte erre en tournant. Sa position, sa vitesse et ses limites sont réunies dans une table.</translation>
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
        <source>It is box 1&apos;s turn, so b means balls[1].</source>
        <translation>C’est le tour de la boîte 1&#xa0;: b désigne balls[1].</translation>
    </message>
    <message>
        <source>The function is like one recipe, and each table is a different bowl.</source>
        <translation>La fonction est comme une recette, et chaque table un saladier différent.</translation>
    </message>
    <message>
        <source>The line b.x = b.x + b.vx is about to run once. Which of the {count} boxes does it move?</source>
        <translation>La ligne b.x = b.x + b.vx va s’exécuter une fois. Laquelle des {count} boîtes déplace-t-elle&#xa0;?</translation>
    </message>
    <message>
        <source>Only box 1 moves, from {before.balls[1].x} to {balls[1].x}. The code is shared, but the numbers are not.</source>
        <translation>Seule la boîte 1 bouge, de {before.balls[1].x} à {balls[1].x}. Le code est commun, pas les nombres.</translation>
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
        <source>Box 1 has a rate of {balls[1].rate}, and its clock is at {balls[1].clock}. Follow act(b): what are clock and moved after each frame?</source>
        <translation>Pour la boîte 1, rate vaut {balls[1].rate} et clock {balls[1].clock}. Suis act(b)&#xa0;: que valent clock et moved après chaque image&#xa0;?</translation>
    </message>
    <message>
        <source>The clock fills once in every {30 / balls[1].rate} frames. That makes {balls[1].rate} updates a second.</source>
        <translation>L’horloge se remplit toutes les {30 / balls[1].rate} images. Cela fait {balls[1].rate} mises à jour par seconde.</translation>
    </message>
    <message>
        <source>Between updates the box waits, so its position graph is a staircase. Here vx means pixels an update, not pixels a frame.</source>
        <translation>Entre deux mises à jour, la boîte attend&#xa0;: sa position fait un escalier. Ici, vx est en pixels par mise à jour, pas par image.</translation>
    </message>
    <message>
        <source>Ask why x is flat in frames where vx is not 0.</source>
        <translation>Demander pourquoi x est plat à des images où vx n’est pas nul.</translation>
    </message>
    <message>
        <source>Box 1 has just taken a step. Its next one is {30 / balls[1].rate} frames away.</source>
        <translation>La boîte 1 vient de faire un pas. Le prochain est dans {30 / balls[1].rate} images.</translation>
    </message>
    <message>
        <source>Point out which lines of act(b) are inside the if.</source>
        <translation>Montrer quelles lignes de act(b) sont dans le if.</translation>
    </message>
    <message>
        <source>Its clock is at {balls[1].clock} and its rate is {balls[1].rate}. Read act(b). What does the box do in the very next frame?</source>
        <translation>clock vaut {balls[1].clock} et rate {balls[1].rate}. Lis act(b). Que fait la boîte à l’image suivante&#xa0;?</translation>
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
        <source>Challenge: make it snow! Change the code so that every box wraps and none ever moves up. math.abs removes a minus sign.</source>
        <translation>Défi&#xa0;: fais neiger&#xa0;! Modifie le code pour que toutes les boîtes rebouclent sans jamais monter. math.abs ôte le signe moins.</translation>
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
        <source>Set count to 2 or 3 before stepping by statement. The boxes never see each other, so they can overlap.</source>
        <translation>Mettre count à 2 ou 3 avant d’avancer par instruction. Les boîtes ne se voient pas&#xa0;: elles peuvent se chevaucher.</translation>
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
        <source>Energy from height plus energy from speed, in joules for each kilogram.</source>
        <translation>L’énergie due à la hauteur plus celle due à la vitesse, en joules par kilogramme.</translation>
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
        <source>Nothing is in the way, so the ball flies for the whole frame.</source>
        <translation>Aucun obstacle&#xa0;: la balle vole pendant toute l’image.</translation>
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
        <source>Moves the ball up or down through the air for this many seconds.</source>
        <translation>Fait monter ou descendre la balle en l’air pendant ce nombre de secondes.</translation>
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
        <source>These lines run once in every frame: {fps} times a second.</source>
        <translation>Ces lignes s’exécutent à chaque image&#xa0;: {fps} fois par seconde.</translation>
    </message>
    <message>
        <source>Gravity: a falling ball gains {g} metres a second of speed in every second.</source>
        <translation>La gravité&#xa0;: une balle qui tombe gagne {g} mètres par seconde à chaque seconde.</translation>
    </message>
    <message>
        <source>Will the ball touch the ground before this frame is over?</source>
        <translation>La balle touchera-t-elle le sol avant la fin de cette image&#xa0;?</translation>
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
        <source>The speed at which the ball will land, squared.</source>
        <translation>La rapidité de la balle à l’atterrissage, au carré.</translation>
    </message>
    <message>
        <source>Work out how many seconds are left until the ball touches the ground.</source>
        <translation>Calcule les secondes qui restent avant de toucher le sol.</translation>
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
        <source>The other half of the gravity brings vy up to date for the end of the move.</source>
        <translation>L’autre moitié de la gravité met vy à jour pour la fin du déplacement.</translation>
    </message>
    <message>
        <source>The distance between the side walls, in metres.</source>
        <translation>La distance entre les murs latéraux, en mètres.</translation>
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
        <source>Velocity times time is distance: metres a second, times seconds, gives metres.</source>
        <translation>Vitesse fois temps égale distance&#xa0;: des mètres par seconde fois des secondes font des mètres.</translation>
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
        <translation>La hauteur dépend du carré de la rapidité&#xa0;: pour la moitié, il faut la racine d’un demi, soit environ 0.71 fois la rapidité.</translation>
    </message>
    <message>
        <source>Turn round with about 71% of the speed, which is enough for half the height.</source>
        <translation>Repart avec environ 71&#xa0;% de la rapidité&#xa0;: assez pour la moitié de la hauteur.</translation>
    </message>
    <message>
        <source>The first hop reaches half the starting height, at any frame rate and on the Moon too.</source>
        <translation>Le premier bond atteint la moitié de la hauteur de départ, à toute cadence et même sur la Lune.</translation>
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
        <source>On Earth, a falling ball gains {g} m/s of speed in every second.</source>
        <translation>Sur Terre, une balle qui tombe gagne {g} m/s à chaque seconde.</translation>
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
        <source>The triangle&apos;s area is the fall: half of {t} s × {-vy} m/s, which is {start.y - y} m. A real ball falls this far.</source>
        <translation>L’aire du triangle est la chute&#xa0;: la moitié de {t} s × {-vy} m/s, soit {start.y - y} m. Une vraie balle tombe d’autant.</translation>
    </message>
    <message>
        <source>Leave this distance on the board, to judge each rule by.</source>
        <translation>Laisser cette distance au tableau, pour juger chaque règle.</translation>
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
        <source>g is {g}, dt is {dt}, vy is {vy} and y is {y}. Each frame, vy loses g × dt, then y gains vy × dt. Fill in the table.</source>
        <translation>g vaut {g}, dt {dt}, vy {vy} et y {y}. À chaque image, vy perd g × dt, puis y gagne vy × dt. Complète le tableau.</translation>
    </message>
    <message>
        <source>The ball has fallen {start.y - y} m, but the exact fall is {g * t^2 / 2} m. Each move used the frame&apos;s fastest speed.</source>
        <translation>La balle est tombée de {start.y - y} m, mais la chute exacte est de {g * t^2 / 2} m. Chaque pas a pris la plus grande rapidité de l’image.</translation>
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
        <translation>Chaque pas prend encore la plus grande rapidité de l’image&#xa0;: il est trop long, pas trop court.</translation>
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
        <source>The move now uses the frame&apos;s average velocity; the pinned run is the old rule at the same rate.</source>
        <translation>Le déplacement utilise la vitesse moyenne de l’image&#xa0;; l’essai épinglé est l’ancienne règle à la même cadence.</translation>
    </message>
    <message>
        <source>Real units let us go anywhere. This is the Moon.</source>
        <translation>Avec de vraies unités, on va partout. Voici la Lune.</translation>
    </message>
    <message>
        <source>Send anyone who is stuck back to the triangle; the pinned run is on Earth.</source>
        <translation>Renvoyer au triangle ceux qui bloquent&#xa0;; l’essai épinglé est sur Terre.</translation>
    </message>
    <message>
        <source>Here g is {g} m/s², and vy starts at {vy}. How far does the ball fall in one second?</source>
        <translation>Ici, g vaut {g} m/s², et vy part de {vy}. De combien la balle tombe-t-elle en une seconde&#xa0;?</translation>
    </message>
    <message>
        <source>It reaches {-vy} m/s, so its average speed is half of that. It falls just {start.y - y} m.</source>
        <translation>Elle atteint {-vy} m/s, donc sa rapidité moyenne en est la moitié. Elle ne tombe que de {start.y - y} m.</translation>
    </message>
    <message>
        <source>Back on Earth. The code bounces the ball at the very moment that it lands.</source>
        <translation>Retour sur Terre. Le code fait rebondir la balle à l’instant même où elle atterrit.</translation>
    </message>
    <message>
        <source>Afterwards, plot the energy of the gravity-first variant: it leaks in flight and jumps at each bounce.</source>
        <translation>Tracer ensuite l’énergie de la variante Gravité d’abord&#xa0;: elle fuit en vol et saute à chaque rebond.</translation>
    </message>
    <message>
        <source>energy adds a part for height to a part for speed. The bounce is vy = -vy. What does energy do as the ball falls and bounces?</source>
        <translation>energy additionne une part de hauteur et une part de vitesse. Le rebond est vy = -vy. Que fait energy pendant chute et rebonds&#xa0;?</translation>
    </message>
    <message>
        <source>It stays at {energy} J/kg. Height turns into speed and back again, so every hop returns to {start.y} m.</source>
        <translation>Elle reste à {energy} J/kg. La hauteur devient vitesse, et inversement&#xa0;: chaque bond remonte à {start.y} m.</translation>
    </message>
    <message>
        <source>It grows as the ball speeds up</source>
        <translation>Elle croît quand la balle accélère</translation>
    </message>
    <message>
        <source>The part for speed grows, but the part for height shrinks by just as much.</source>
        <translation>La part de vitesse augmente, mais celle de hauteur baisse d’autant.</translation>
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
        <translation>Pour une vraie balle, oui, mais vy = -vy ne change que le sens, pas la rapidité.</translation>
    </message>
    <message>
        <source>Real balls lose energy. Change the line vy = -vy so that the first hop reaches half the starting height.</source>
        <translation>Les vraies balles perdent de l’énergie. Change la ligne vy = -vy pour que le premier bond remonte à mi-hauteur.</translation>
    </message>
    <message>
        <source>Most try half the speed first, and get a quarter of the height; the exact curve still shows a perfect bounce.</source>
        <translation>La plupart essaient la moitié de la rapidité et obtiennent le quart de la hauteur&#xa0;; la courbe exacte montre toujours un rebond parfait.</translation>
    </message>
    <message>
        <source>Use dt to turn amounts for a second into amounts for a frame.</source>
        <translation>Passer des quantités par seconde aux quantités par image avec dt.</translation>
    </message>
    <message>
        <source>Find the distance fallen from the area under a velocity graph.</source>
        <translation>Trouver la hauteur de chute par l’aire sous une courbe de vitesse.</translation>
    </message>
    <message>
        <source>Explain why a move should use the frame&apos;s average velocity.</source>
        <translation>Expliquer pourquoi un déplacement doit utiliser la vitesse moyenne de l’image.</translation>
    </message>
    <message>
        <source>Use energy to check a simulation.</source>
        <translation>Vérifier une simulation grâce à l’énergie.</translation>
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
        <source>Energy.</source>
        <translation>L’énergie.</translation>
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
        <translation>La balle fait demi-tour et garde la moitié de sa rapidité.</translation>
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
        <source>My ball should bounce back at half speed, but it goes into the wall, shivers and stays there.</source>
        <translation>Ma balle devrait repartir deux fois moins vite, mais elle entre dans le mur, tremble et y reste.</translation>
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
        <source>Is the ball inside the paddle, between {left} and {right}?</source>
        <translation>La balle est-elle dans la raquette, entre {left} et {right}&#xa0;?</translation>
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
        <source>The ball is put back in front of the wall by as much as it went too far.</source>
        <translation>La balle est ramenée devant le mur d’autant qu’elle a dépassé.</translation>
    </message>
    <message>
        <source>The ball is put back in front of the paddle by as much as it went too far.</source>
        <translation>La balle est ramenée devant la raquette d’autant qu’elle a dépassé.</translation>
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
        <translation>Rapidité</translation>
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
        <source>On a diagonal, both parts of the step are divided by √2, so the whole step is as long as a straight one.</source>
        <translation>En diagonale, les deux parties du pas sont divisées par √2&#xa0;: le pas est aussi long qu’un pas droit.</translation>
    </message>
    <message>
        <source>Is the step diagonal? ~= means “is not”.</source>
        <translation>Le pas est-il en diagonale&#xa0;? ~= veut dire «&#xa0;différent de&#xa0;».</translation>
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
        <source>The way across that the keys point: 1 is right, −1 is left and 0 is neither.</source>
        <translation>Le sens horizontal des touches&#xa0;: 1 à droite, −1 à gauche, 0 aucun.</translation>
    </message>
    <message>
        <source>The same for up and down: 1 is down, −1 is up and 0 is neither.</source>
        <translation>Pareil à la verticale&#xa0;: 1 en bas, −1 en haut, 0 aucun.</translation>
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
        <source>Pythagoras gives the length of the arrow that dx and dy make: {length}.</source>
        <translation>Pythagore donne la longueur de la flèche formée par dx et dy&#xa0;: {length}.</translation>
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
        <translation>La balle va régulièrement à droite à 180 px par seconde, quel que soit fps.</translation>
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
        <source>The block takes a step, and math.floor rounds down to a whole pixel: {x}.</source>
        <translation>Le bloc fait un pas, et math.floor arrondit au pixel inférieur&#xa0;: {x}.</translation>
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
        <source>My block should go 90 px in 60 frames. Going right it only manages 60, but going left it does 120!</source>
        <translation>Mon bloc devrait faire 90 px en 60 images. À droite il n’en fait que 60, mais à gauche 120&#xa0;!</translation>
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
        <translation>Quand le frein retirerait toute la rapidité restante, v devient 0 au lieu de changer de signe.</translation>
    </message>
    <message>
        <source>If not, is the block moving to the right?</source>
        <translation>Sinon, le bloc va-t-il à droite&#xa0;?</translation>
    </message>
    <message>
        <source>Is the speed {brake} or less? math.abs drops any minus sign.</source>
        <translation>La rapidité est-elle d’au plus {brake}&#xa0;? math.abs ôte le signe moins.</translation>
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
        <translation>Un frein ne doit jamais faire reculer. Quand la rapidité ne dépasse plus brake, mets v à 0.</translation>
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
        <source>Is the target within one step? math.abs drops any minus sign.</source>
        <translation>La cible est-elle à un pas au plus&#xa0;? math.abs ôte le signe moins.</translation>
    </message>
    <message>
        <source>The step is just the gap, {gap}, so it ends on the target.</source>
        <translation>Le pas est juste l’écart, {gap}&#xa0;: il finit sur la cible.</translation>
    </message>
    <message>
        <source>My ball gets to the target, but it won&apos;t settle. It jumps from one side to the other for ever.</source>
        <translation>Ma balle arrive à la cible, mais ne s’y pose pas. Elle saute sans fin d’un côté à l’autre.</translation>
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
        <source>Turns the slope, rise over run, into an angle: {angle} radians, or {math.deg(angle)}°.</source>
        <translation>Change la pente, montée sur avancée, en angle&#xa0;: {angle} radians, soit {math.deg(angle)}°.</translation>
    </message>
    <message>
        <source>Pythagoras gives the straight distance to the target: {distance} px.</source>
        <translation>Pythagore donne la distance directe à la cible&#xa0;: {distance} px.</translation>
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
        <source>Is the target more than one step away?</source>
        <translation>La cible est-elle à plus d’un pas&#xa0;?</translation>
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
        <source>The cosine gives the part of the step that goes across.</source>
        <translation>Le cosinus donne la partie horizontale du pas.</translation>
    </message>
    <message>
        <source>The target is within reach, so the step is just what is left.</source>
        <translation>La cible est à portée&#xa0;: le pas est juste ce qui reste.</translation>
    </message>
    <message>
        <source>The chaser&apos;s step downward in each frame.</source>
        <translation>Le pas du chasseur vers le bas, par image.</translation>
    </message>
    <message>
        <source>The sine gives the part of the step that goes up or down.</source>
        <translation>Le sinus donne la partie verticale du pas.</translation>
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
        <source>math.atan gets dy and dx separately. It sees both signs, so it can tell opposite directions apart.</source>
        <translation>math.atan reçoit dy et dx séparément. Il voit les deux signes, et distingue donc les sens opposés.</translation>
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
        <source>Dividing loses the two signs. math.atan can also take two separate numbers, with the one for y first.</source>
        <translation>La division perd les deux signes. math.atan accepte aussi deux nombres séparés, celui de y en premier.</translation>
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
        <source>Keeps the remainder after dividing by {width}, so {width + 3} would become 3.</source>
        <translation>Garde le reste de la division par {width}&#xa0;: {width + 3} deviendrait 3.</translation>
    </message>
    <message>
        <source>Lua&apos;s % never gives a minus remainder here, so a ball that leaves on the left comes back on the right.</source>
        <translation>Ici, le % de Lua ne donne jamais de reste négatif&#xa0;: une balle sortie à gauche revient à droite.</translation>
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
        <source>An x below 0 needs width added to it. Lua&apos;s other remainder, %, does that by itself.</source>
        <translation>À un x sous 0, il faut ajouter width. L’autre reste de Lua, %, le fait tout seul.</translation>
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
        <source>The trapdoor opens, so the floor is now the bottom of the pit.</source>
        <translation>La trappe s’ouvre&#xa0;: le sol est maintenant le fond de la fosse.</translation>
    </message>
    <message>
        <source>Is this the first frame after the wait?</source>
        <translation>Est-ce la première image après l’attente&#xa0;?</translation>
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
        <source>Set for the next move →</source>
        <translation>Prêt pour le prochain pas →</translation>
    </message>
    <message>
        <source>Has the ball gone past the floor? 1e-6 is a millionth, so that a rounding error does not count.</source>
        <translation>La balle a-t-elle dépassé le sol&#xa0;? 1e-6 est un millionième, pour qu’une erreur d’arrondi ne compte pas.</translation>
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
        <source>From one ball to a whole LÖVE game: movement, walls, keys, hits, a score and a rival.</source>
        <translation>D’une balle à un jeu LÖVE complet&#xa0;: mouvement, murs, touches, frappes, score et adversaire.</translation>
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
        <source>A hit counts only while the ball is coming towards the paddle.</source>
        <translation>Une frappe ne compte que si la balle vient vers la raquette.</translation>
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
        <source>Your paddle returns the ball with vy in proportion to where it hits: −400 at the top tip, 0 at the centre, 400 at the bottom tip.</source>
        <translation>Ta raquette renvoie la balle avec un vy proportionnel à la position de l’impact&#xa0;: −400 tout en haut, 0 au centre, 400 tout en bas.</translation>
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
        <source>Start with a picture. love.draw paints the court, then a ball {x} px from the left and {y} px down from the top.</source>
        <translation>Commence par un dessin. love.draw peint le terrain, puis une balle à {x} px du bord gauche et à {y} px du haut.</translation>
    </message>
    <message>
        <source>Have them move the ball to each corner by changing x and y.</source>
        <translation>Faire placer la balle dans chaque coin en changeant x et y.</translation>
    </message>
    <message>
        <source>love.update moves the ball before each picture. Here there are 60 frames a second, so dt is 1/60.</source>
        <translation>love.update déplace la balle avant chaque dessin. Ici, il y a 60 images par seconde, donc dt vaut 1/60.</translation>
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
        <source>Ask why math.abs is safer than vy = -vy for a ball that is deep in a wall.</source>
        <translation>Demander pourquoi math.abs est plus sûr que vy = -vy pour une balle enfoncée dans un mur.</translation>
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
        <source>leftY is {leftY} and leftSpeed is {leftSpeed}. S is now held for 20 frames. What is leftY then?</source>
        <translation>leftY vaut {leftY} et leftSpeed vaut {leftSpeed}. On tient maintenant S pendant 20 images. Que vaut alors leftY&#xa0;?</translation>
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
        <source>Read love.update. What happens when the ball reaches the paddle?</source>
        <translation>Lis love.update. Que se passe-t-il quand la balle atteint la raquette&#xa0;?</translation>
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
        <source>Now a score: if x &gt; 800, leftScore goes up by 1. The ball is about to go out.</source>
        <translation>Au tour du score&#xa0;: si x &gt; 800, leftScore augmente de 1. La balle va sortir.</translation>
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
        <source>Challenge: let your paddle aim. Add a line that sets vy on a hit, and works for any size of paddle.</source>
        <translation>Défi&#xa0;: permets à ta raquette de viser. Ajoute une ligne qui fixe vy à la frappe, et qui marche pour toute taille de raquette.</translation>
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
        <source>Each stage is a variant, so anyone who falls behind can start from the next one. Saved as main.lua, the script runs unchanged in LÖVE, where dt varies from frame to frame.</source>
        <translation>Chaque stade du jeu est une variante&#xa0;: un élève en retard peut repartir de la suivante. Enregistré sous main.lua, le script s’exécute tel quel dans LÖVE, où dt varie d’une image à l’autre.</translation>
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
</context>
</TS>
