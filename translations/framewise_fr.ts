<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>FileCommands</name>
    <message>
        <source>lesson</source>
        <translation>leçon</translation>
    </message>
    <message>
        <source>“%1” exists already. Replace it?</source>
        <translation>«&#xa0;%1&#xa0;» existe déjà. Le remplacer&#xa0;?</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>A name for the new folder</source>
        <translation>Nom du nouveau dossier</translation>
    </message>
    <message>
        <source>A name for this work:</source>
        <translation>Nom de ce travail&#xa0;:</translation>
    </message>
    <message>
        <source>Lessons, programs and measurements</source>
        <translation>Leçons, programmes et mesures</translation>
    </message>
</context>
<context>
    <name>GoalForm</name>
    <message>
        <source>The task</source>
        <translation>La consigne</translation>
    </message>
    <message>
        <source>Frames to judge</source>
        <translation>Images à évaluer</translation>
    </message>
    <message>
        <source>Also try it with</source>
        <translation>Essayer aussi avec</translation>
    </message>
    <message>
        <source>Must be true at the end</source>
        <translation>Doit être vrai à la fin</translation>
    </message>
    <message>
        <source>Must come true at some time</source>
        <translation>Doit devenir vrai à un moment</translation>
    </message>
    <message>
        <source>Must be true all the time</source>
        <translation>Doit être vrai tout le temps</translation>
    </message>
    <message>
        <source>If it is not, say</source>
        <translation>Sinon, dire</translation>
    </message>
    <message>
        <source>It stops at {x}.</source>
        <translation>Il s’arrête à {x}.</translation>
    </message>
    <message>
        <source>✗ It is met before anything is changed.</source>
        <translation>✗ Il est atteint sans rien changer.</translation>
    </message>
    <message>
        <source>✓ It is not met at the start.</source>
        <translation>✓ Il n’est pas atteint au départ.</translation>
    </message>
    <message>
        <source>Now solve it yourself, with the sliders or the code.</source>
        <translation>À toi de le résoudre, avec les curseurs ou le code.</translation>
    </message>
    <message>
        <source>✓ The solution meets it.</source>
        <translation>✓ La solution l’atteint.</translation>
    </message>
    <message>
        <source>✗ The solution does not meet it.</source>
        <translation>✗ La solution ne l’atteint pas.</translation>
    </message>
    <message>
        <source>Keep this as the solution</source>
        <translation>Garder ceci comme solution</translation>
    </message>
    <message>
        <source>What may students change?</source>
        <translation>Que peuvent modifier les élèves&#xa0;?</translation>
    </message>
    <message>
        <source>As it is, any change counts, even moving the target.</source>
        <translation>En l’état, toute modification compte, même déplacer la cible.</translation>
    </message>
    <message>
        <source>Start values, such as m, v
or lines: %1</source>
        <translation>Valeurs initiales, comme m, v
ou lignes&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>LessonPage</name>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>The code on the right is the lesson&apos;s own. Type in it, and the stage follows.</source>
        <translation>Le code à droite est celui de la leçon. Modifie-le, et la scène suit.</translation>
    </message>
    <message>
        <source>Time is in</source>
        <translation>Temps en</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>images</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>secondes</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Images par seconde</translation>
    </message>
    <message>
        <source>Length of the timeline, in frames</source>
        <translation>Longueur de la frise, en images</translation>
    </message>
    <message>
        <source>For the teacher</source>
        <translation>Pour l’enseignant</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Résumé</translation>
    </message>
    <message>
        <source>Aims, one to a line</source>
        <translation>Objectifs, un par ligne</translation>
    </message>
    <message>
        <source>Notes for the teacher</source>
        <translation>Notes pour l’enseignant</translation>
    </message>
    <message>
        <source>Time step in the code</source>
        <translation>Pas de temps dans le code</translation>
    </message>
    <message>
        <source>Unit of length</source>
        <translation>Unité de longueur</translation>
    </message>
    <message>
        <source>y grows</source>
        <translation>y croît</translation>
    </message>
    <message>
        <source>downward</source>
        <translation>vers le bas</translation>
    </message>
    <message>
        <source>upward</source>
        <translation>vers le haut</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Décor</translation>
    </message>
    <message>
        <source>Squared paper</source>
        <translation>Papier quadrillé</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Ciel</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Salle</translation>
    </message>
    <message>
        <source>Lawn</source>
        <translation>Pelouse</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Carrelage</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Eau</translation>
    </message>
    <message>
        <source>Felt</source>
        <translation>Tapis vert</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Smallest x in view</source>
        <translation>Plus petit x visible</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Smallest y in view</source>
        <translation>Plus petit y visible</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>Mesures</translation>
    </message>
    <message>
        <source>Put these measurements in the lesson</source>
        <translation>Mettre ces mesures dans la leçon</translation>
    </message>
    <message>
        <source>Take the measurements out of the lesson</source>
        <translation>Retirer les mesures de la leçon</translation>
    </message>
    <message>
        <source>The lesson takes the points. The video stays with your own work.</source>
        <translation>La leçon prend les points. La vidéo reste avec ton propre travail.</translation>
    </message>
    <message>
        <source>Who measured them</source>
        <translation>Auteur des mesures</translation>
    </message>
    <message>
        <source>A lesson can hold half a megabyte of measurements. These stay with your own work.</source>
        <translation>Une leçon peut contenir un demi-mégaoctet de mesures. Celles-ci restent avec ton propre travail.</translation>
    </message>
</context>
<context>
    <name>NotePage</name>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Pick a line. Its note shows beside it.</source>
        <translation>Choisis une ligne. Sa note s’affiche à côté.</translation>
    </message>
    <message>
        <source>This note&apos;s line is no longer in the code: %1</source>
        <translation>La ligne de cette note n’est plus dans le code&#xa0;: %1</translation>
    </message>
    <message>
        <source>Remove the note</source>
        <translation>Retirer la note</translation>
    </message>
    <message>
        <source>Only a line with code can have a note.</source>
        <translation>Seule une ligne de code peut avoir une note.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Write {x} to show the value of x.</source>
        <translation>Écris {x} pour afficher la valeur de x.</translation>
    </message>
    <message>
        <source>Algebra</source>
        <translation>Formules</translation>
    </message>
</context>
<context>
    <name>Printer</name>
    <message>
        <source>%1: answers</source>
        <translation>%1&#xa0;: corrigé</translation>
    </message>
    <message>
        <source>Name: %1   Date: %2</source>
        <translation>Nom&#xa0;: %1   Date&#xa0;: %2</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>My code</source>
        <translation>Mon code</translation>
    </message>
    <message>
        <source>The code</source>
        <translation>Le code</translation>
    </message>
    <message>
        <source>The top lines run once: that is frame 0. Then update() runs once in every frame.</source>
        <translation>Les lignes du haut s’exécutent une fois&#xa0;: c’est l’image 0. Puis update() s’exécute à chaque image.</translation>
    </message>
    <message>
        <source>Here y grows upward.</source>
        <translation>Ici, y croît vers le haut.</translation>
    </message>
    <message>
        <source>Here y grows downward.</source>
        <translation>Ici, y croît vers le bas.</translation>
    </message>
    <message>
        <source>Where the code draws a random number, choose one yourself. The computer&apos;s run will differ from yours.</source>
        <translation>Quand le code tire un nombre au hasard, choisis-en un. L’essai de l’ordinateur sera différent du tien.</translation>
    </message>
    <message>
        <source>Trace the code by hand, and fill in the values at the end of each frame.</source>
        <translation>Suis le code à la main et note les valeurs à la fin de chaque image.</translation>
    </message>
    <message>
        <source>Sketch the position and the velocity up to frame %1.</source>
        <translation>Esquisse la position et la vitesse jusqu’à l’image %1.</translation>
    </message>
    <message>
        <source>new:</source>
        <translation>après&#xa0;:</translation>
    </message>
    <message>
        <source>old:</source>
        <translation>avant&#xa0;:</translation>
    </message>
    <message>
        <source>In frame %1, just after “%2”:</source>
        <translation>À l’image %1, juste après «&#xa0;%2&#xa0;»&#xa0;:</translation>
    </message>
    <message>
        <source>At the end of frame %1:</source>
        <translation>À la fin de l’image %1&#xa0;:</translation>
    </message>
    <message>
        <source>Frame %1 starts with “%2”.</source>
        <translation>L’image %1 commence par «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>Question %1</translation>
    </message>
    <message>
        <source>For this question, the code is changed:</source>
        <translation>Pour cette question, le code change&#xa0;:</translation>
    </message>
    <message>
        <source>Not answered.</source>
        <translation>Sans réponse.</translation>
    </message>
    <message>
        <source>Answer: %1 %2</source>
        <translation>Réponse&#xa0;: %1 %2</translation>
    </message>
    <message>
        <source>frame</source>
        <translation>image</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Défi</translation>
    </message>
    <message>
        <source>One solution: %1</source>
        <translation>Une solution&#xa0;: %1</translation>
    </message>
    <message>
        <source>Write the lines that you would change, and say why.</source>
        <translation>Écris les lignes que tu changerais et dis pourquoi.</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Étape %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>Étape par étape</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Indices</translation>
    </message>
    <message>
        <source>“%1” is held down in frames %2 to %3.</source>
        <translation>«&#xa0;%1&#xa0;» est enfoncé aux images %2 à %3.</translation>
    </message>
    <message>
        <source>Challenge: %1</source>
        <translation>Défi&#xa0;: %1</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>Nom&#xa0;: %1</translation>
    </message>
    <message>
        <source>Total: %1 of %2</source>
        <translation>Total&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>Réponse&#xa0;: %1</translation>
    </message>
    <message>
        <source>No line has been changed.</source>
        <translation>Aucune ligne n’a été modifiée.</translation>
    </message>
    <message>
        <source>%1: lesson plan</source>
        <translation>%1&#xa0;: plan de cours</translation>
    </message>
    <message>
        <source>The mathematics</source>
        <translation>Les mathématiques</translation>
    </message>
    <message>
        <source>“%1” is held down in frame %2.</source>
        <translation>«&#xa0;%1&#xa0;» est enfoncé à l’image %2.</translation>
    </message>
    <message>
        <source>Teacher&apos;s comment: %1</source>
        <translation>Commentaire de l’enseignant&#xa0;: %1</translation>
    </message>
    <message>
        <source>✓ 1 mark.</source>
        <translation>✓ 1 point.</translation>
    </message>
    <message>
        <source>✗ No mark.</source>
        <translation>✗ Aucun point.</translation>
    </message>
    <message>
        <source>✗ The run was watched before an answer was given.</source>
        <translation>✗ L’essai a été vu avant de répondre.</translation>
    </message>
    <message>
        <source>Partly right: %1 of 1 mark.</source>
        <translation>En partie juste&#xa0;: %1 sur 1 point.</translation>
    </message>
    <message>
        <source>Not marked yet.</source>
        <translation>Pas encore corrigé.</translation>
    </message>
    <message>
        <source>The right answer: %1</source>
        <translation>La bonne réponse&#xa0;: %1</translation>
    </message>
    <message>
        <source>A good answer: %1</source>
        <translation>Exemple de réponse&#xa0;: %1</translation>
    </message>
    <message>
        <source>update() runs once in every frame.</source>
        <translation>update() s’exécute une fois à chaque image.</translation>
    </message>
    <message>
        <source>Answer the questions so far before you look at the next page.</source>
        <translation>Réponds aux questions précédentes avant de regarder la page suivante.</translation>
    </message>
    <message>
        <source>Table of results</source>
        <translation>Tableau de mesures</translation>
    </message>
    <message>
        <source>Best-fit line: %1</source>
        <translation>Droite ajustée&#xa0;: %1</translation>
    </message>
    <message>
        <source>It is now frame %1.</source>
        <translation>On est à l’image %1.</translation>
    </message>
    <message>
        <source>Write the values that you would try, and say why.</source>
        <translation>Écris les valeurs que tu essaierais, et dis pourquoi.</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>Mesures</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>The script has no variable “%1”.</source>
        <translation>Le script n’a pas de variable «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Goal “%1”: %2</source>
        <translation>But «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>The name must end as one of these does: %1</source>
        <translation>Le nom doit finir par l’un de ces suffixes&#xa0;: %1</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Raccourcis clavier</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commande</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>In a pane, reached with Tab</source>
        <translation>Dans un volet, atteint avec Tab</translation>
    </message>
    <message>
        <source>Stage: move the body</source>
        <translation>Scène&#xa0;: déplacer l’objet</translation>
    </message>
    <message>
        <source>Ctrl and the arrows</source>
        <translation>Ctrl et les flèches</translation>
    </message>
    <message>
        <source>Stage: change its velocity</source>
        <translation>Scène&#xa0;: changer sa vitesse</translation>
    </message>
    <message>
        <source>Ctrl, Shift and the arrows</source>
        <translation>Ctrl, Maj et les flèches</translation>
    </message>
    <message>
        <source>Graphs: pan</source>
        <translation>Courbes&#xa0;: faire défiler</translation>
    </message>
    <message>
        <source>Graphs: change the area&apos;s frames</source>
        <translation>Courbes&#xa0;: changer les images de l’aire</translation>
    </message>
    <message>
        <source>Shift and the arrows</source>
        <translation>Maj et les flèches</translation>
    </message>
    <message>
        <source>The arrows, then Enter</source>
        <translation>Les flèches, puis Entrée</translation>
    </message>
    <message>
        <source>Working and tables: ask why</source>
        <translation>Calcul et tableaux&#xa0;: demander pourquoi</translation>
    </message>
    <message>
        <source>Editor: suggest names, and take one</source>
        <translation>Éditeur&#xa0;: proposer des noms, en choisir un</translation>
    </message>
    <message>
        <source>Editor: stop editing</source>
        <translation>Éditeur&#xa0;: quitter l’édition</translation>
    </message>
    <message>
        <source>About Framewise</source>
        <translation>À propos de Framewise</translation>
    </message>
    <message>
        <source>--lang can be: %1.</source>
        <translation>--lang peut valoir&#xa0;: %1.</translation>
    </message>
    <message>
        <source>See framewise --help.</source>
        <translation>Voir framewise --help.</translation>
    </message>
    <message>
        <source>--%1 needs a frame from 0 to %2, not “%3”.</source>
        <translation>--%1 attend une image de 0 à %2, pas «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>--seed needs a whole number, not “%1”.</source>
        <translation>--seed attend un entier, pas «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>--at needs FRAME:STATEMENT, such as 40:vx=5, not “%1”.</source>
        <translation>--at attend IMAGE:INSTRUCTION, comme 40:vx=5, pas «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>--hold needs KEY:FIRST-LAST, such as right:1-15, not “%1”.</source>
        <translation>--hold attend TOUCHE:DÉBUT-FIN, comme right:1-15, pas «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Name a lesson: a built-in id or a path.</source>
        <translation>Indique une leçon&#xa0;: un identifiant intégré ou un chemin.</translation>
    </message>
    <message>
        <source>There is one argument too many: “%1”.</source>
        <translation>Il y a un argument de trop&#xa0;: «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>This command needs --%1.</source>
        <translation>Cette commande exige --%1.</translation>
    </message>
    <message>
        <source>--paper can be a4 or letter.</source>
        <translation>--paper peut valoir a4 ou letter.</translation>
    </message>
    <message>
        <source>This command does not take --%1.</source>
        <translation>Cette commande n’accepte pas --%1.</translation>
    </message>
    <message>
        <source>“%1” must be a variable&apos;s name.</source>
        <translation>«&#xa0;%1&#xa0;» doit être un nom de variable.</translation>
    </message>
    <message>
        <source>open the window, paused</source>
        <translation>ouvrir la fenêtre, en pause</translation>
    </message>
    <message>
        <source>list the built-in lessons</source>
        <translation>lister les leçons intégrées</translation>
    </message>
    <message>
        <source>print the frames as CSV</source>
        <translation>afficher les images en CSV</translation>
    </message>
    <message>
        <source>explain one frame, statement by statement</source>
        <translation>expliquer une image, instruction par instruction</translation>
    </message>
    <message>
        <source>validate lessons, and their goals</source>
        <translation>valider des leçons et leurs buts</translation>
    </message>
    <message>
        <source>write a worksheet; with --answers, its key</source>
        <translation>écrire une fiche&#xa0;; avec --answers, son corrigé</translation>
    </message>
    <message>
        <source>write a student&apos;s saved work as a PDF</source>
        <translation>écrire le travail d’un élève en PDF</translation>
    </message>
    <message>
        <source>use a variant of the lesson</source>
        <translation>utiliser une variante de la leçon</translation>
    </message>
    <message>
        <source>seed the random numbers</source>
        <translation>fixer la graine du hasard</translation>
    </message>
    <message>
        <source>replace a start value</source>
        <translation>remplacer une valeur de départ</translation>
    </message>
    <message>
        <source>hold a key down for those frames</source>
        <translation>tenir une touche pendant ces images</translation>
    </message>
    <message>
        <source>the paper size of a PDF</source>
        <translation>le format de papier d’un PDF</translation>
    </message>
    <message>
        <source>the language</source>
        <translation>la langue</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Contraste élevé</translation>
    </message>
    <message>
        <source>“%1” must be from %2 to %3.</source>
        <translation>«&#xa0;%1&#xa0;» doit être entre %2 et %3.</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>graine %1</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>Atteint</translation>
    </message>
    <message>
        <source>Not met at frame %1.</source>
        <translation>Non atteint à l’image %1.</translation>
    </message>
    <message>
        <source>Not met at frame %1, with %2.</source>
        <translation>Non atteint à l’image %1, avec %2.</translation>
    </message>
    <message>
        <source>the input “%1”</source>
        <translation>l’entrée «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>line %1, “%2”,</source>
        <translation>la ligne %1, «&#xa0;%2&#xa0;»,</translation>
    </message>
    <message>
        <source>In frame %1, %2 set %3 directly.</source>
        <translation>À l’image %1, %2 a fixé %3 directement.</translation>
    </message>
    <message>
        <source>In frame %1, no line added %2 to %3.</source>
        <translation>À l’image %1, aucune ligne n’a ajouté %2 à %3.</translation>
    </message>
    <message>
        <source>In frame %1, %2 changed %3 after the move.</source>
        <translation>À l’image %1, %2 a changé %3 après le déplacement.</translation>
    </message>
    <message>
        <source>In frame %1, %2 changed %3 before the move.</source>
        <translation>À l’image %1, %2 a changé %3 avant le déplacement.</translation>
    </message>
    <message>
        <source>In frame %1, %2 moved it by another amount.</source>
        <translation>À l’image %1, %2 l’a déplacé d’une autre valeur.</translation>
    </message>
    <message>
        <source>Step forward: a slope needs two frames.</source>
        <translation>Avance&#xa0;: il faut deux images pour une pente.</translation>
    </message>
    <message>
        <source>The body does not move in this frame.</source>
        <translation>L’objet ne bouge pas à cette image.</translation>
    </message>
    <message>
        <source>Slope = rise ÷ run = %1 ÷ %2 %3 %4</source>
        <translation>Pente = montée ÷ avancée = %1 ÷ %2 %3 %4</translation>
    </message>
    <message>
        <source>%1 at the frame&apos;s start</source>
        <translation>%1 en début d’image</translation>
    </message>
    <message>
        <source>the mean of %1</source>
        <translation>la moyenne de %1</translation>
    </message>
    <message>
        <source>%1, the same as %2.</source>
        <translation>%1, comme %2.</translation>
    </message>
    <message>
        <source>%1, but %2 is %3.</source>
        <translation>%1, mais %2 vaut %3.</translation>
    </message>
    <message>
        <source>Drag along the velocity graph to choose some frames that have been played.</source>
        <translation>Glisse sur la courbe de vitesse pour choisir des images déjà jouées.</translation>
    </message>
    <message>
        <source>Area from frame %1 to %2 = %3</source>
        <translation>Aire de l’image %1 à %2 = %3</translation>
    </message>
    <message>
        <source>In frame %1, “%2” first gives NaN: not a number.</source>
        <translation>À l’image %1, «&#xa0;%2&#xa0;» donne le premier NaN&#xa0;: pas un nombre.</translation>
    </message>
    <message>
        <source>In frame %1, “%2” first gives an infinite number.</source>
        <translation>À l’image %1, «&#xa0;%2&#xa0;» donne le premier nombre infini.</translation>
    </message>
    <message>
        <source>Frame %1 does not run “%2”.</source>
        <translation>L’image %1 n’exécute pas «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>A question&apos;s “until” cannot come before its step.</source>
        <translation>Le «&#xa0;until&#xa0;» d’une question ne peut pas précéder son étape.</translation>
    </message>
    <message>
        <source>The event “%1” does not happen that often in the first %2 frames.</source>
        <translation>L’événement «&#xa0;%1&#xa0;» n’arrive pas si souvent dans les %2 premières images.</translation>
    </message>
    <message>
        <source>“%1” is not a number in frame %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre à l’image %2.</translation>
    </message>
    <message>
        <source>A question needs 2 to 6 choices, of which exactly one is correct.</source>
        <translation>Il faut 2 à 6 choix par question, dont un seul correct.</translation>
    </message>
    <message>
        <source>A table needs 1 to %1 columns, and an “until” that is 1 to %2 frames on.</source>
        <translation>Un tableau exige 1 à %1 colonnes et un «&#xa0;until&#xa0;» 1 à %2 images plus loin.</translation>
    </message>
    <message>
        <source>A sketch needs an “until” that is 2 to %1 frames on.</source>
        <translation>Une esquisse exige un «&#xa0;until&#xa0;» 2 à %1 images plus loin.</translation>
    </message>
    <message>
        <source>The velocity leaves the sketch&apos;s “range”.</source>
        <translation>La vitesse sort du «&#xa0;range&#xa0;» de l’esquisse.</translation>
    </message>
    <message>
        <source>A step cannot play “from” a frame after its own.</source>
        <translation>Le «&#xa0;from&#xa0;» d’une étape ne peut pas être après son image.</translation>
    </message>
    <message>
        <source>In variant “%1”: %2</source>
        <translation>Dans la variante «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>The script has no line “%1”.</source>
        <translation>Le script n’a pas de ligne «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The script&apos;s top level gives no value to “%1”.</source>
        <translation>Le niveau principal du script ne donne pas de valeur à «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>input</source>
        <translation>entrée</translation>
    </message>
    <message>
        <source>The script has more than 10,000 global variables. Keep such values in a table.</source>
        <translation>Le script a plus de 10 000 variables globales. Range ces valeurs dans une table.</translation>
    </message>
    <message>
        <source>The script has more than 100,000 variables and fields, which is too many to step through.</source>
        <translation>Le script a plus de 100 000 variables et champs : c’est trop pour le suivre pas à pas.</translation>
    </message>
    <message>
        <source>This frame cannot be followed statement by statement. Its result is exact.</source>
        <translation>Impossible de suivre cette image instruction par instruction. Son résultat est exact.</translation>
    </message>
    <message>
        <source>This frame has more than 100,000 statements or values, so only its first statements are shown.</source>
        <translation>Cette image a plus de 100 000 instructions ou valeurs&#xa0;: seules les premières instructions sont affichées.</translation>
    </message>
    <message>
        <source>error</source>
        <translation>erreur</translation>
    </message>
    <message>
        <source>done</source>
        <translation>fini</translation>
    </message>
    <message>
        <source>The line “%1” occurs more than once. Say which with “occurrence”.</source>
        <translation>La ligne «&#xa0;%1&#xa0;» apparaît plusieurs fois. Précise laquelle avec «&#xa0;occurrence&#xa0;».</translation>
    </message>
    <message>
        <source>There is no such lesson or file.</source>
        <translation>Leçon ou fichier introuvable.</translation>
    </message>
    <message>
        <source>%1 min: %2</source>
        <translation>%1 min&#xa0;: %2</translation>
    </message>
    <message>
        <source>Aims</source>
        <translation>Objectifs</translation>
    </message>
    <message>
        <source>The class must already know</source>
        <translation>Prérequis</translation>
    </message>
    <message>
        <source>Timings</source>
        <translation>Déroulement</translation>
    </message>
    <message>
        <source>Notes for the teacher</source>
        <translation>Notes pour l’enseignant</translation>
    </message>
    <message>
        <source>“%1” must be above 0.</source>
        <translation>«&#xa0;%1&#xa0;» doit être supérieur à 0.</translation>
    </message>
    <message>
        <source>“%1” is used twice.</source>
        <translation>«&#xa0;%1&#xa0;» est utilisé deux fois.</translation>
    </message>
    <message>
        <source>This file is in lesson format %1, from a newer Framewise. This one reads format %2.</source>
        <translation>Ce fichier est au format de leçon %1, d’un Framewise plus récent. Celui-ci lit le format %2.</translation>
    </message>
    <message>
        <source>This is a folder, not a lesson or a script.</source>
        <translation>C’est un dossier, pas une leçon ni un script.</translation>
    </message>
    <message>
        <source>The file cannot be opened: %1</source>
        <translation>Impossible d’ouvrir le fichier&#xa0;: %1</translation>
    </message>
    <message>
        <source>The file is larger than 1 MB.</source>
        <translation>Le fichier dépasse 1 Mo.</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the file as UTF-8.</source>
        <translation>Ce n’est pas du texte UTF-8. Enregistre le fichier en UTF-8.</translation>
    </message>
    <message>
        <source>A start value must be a number, a text, true or false.</source>
        <translation>Une valeur de départ doit être un nombre, un texte, true ou false.</translation>
    </message>
    <message>
        <source>This key is nested too deeply.</source>
        <translation>Cette clé est trop imbriquée.</translation>
    </message>
    <message>
        <source>This line has curly quotes, as word processors make them. Type straight ones instead.</source>
        <translation>Cette ligne a des guillemets de traitement de texte. Tape des guillemets droits.</translation>
    </message>
    <message>
        <source>A number in a lesson file takes a decimal point, not a comma.</source>
        <translation>Dans un fichier de leçon, un nombre prend un point, pas une virgule.</translation>
    </message>
    <message>
        <source>This is not valid TOML: %1</source>
        <translation>TOML non valide&#xa0;: %1</translation>
    </message>
    <message>
        <source>The key “%1” means nothing here.</source>
        <translation>La clé «&#xa0;%1&#xa0;» n’a pas de sens ici.</translation>
    </message>
    <message>
        <source>The key “%1” is missing.</source>
        <translation>Il manque la clé «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” must be a text in quotes.</source>
        <translation>«&#xa0;%1&#xa0;» doit être un texte entre guillemets.</translation>
    </message>
    <message>
        <source>“%1” must be a list of texts in quotes.</source>
        <translation>«&#xa0;%1&#xa0;» doit être une liste de textes entre guillemets.</translation>
    </message>
    <message>
        <source>“%1” cannot be “%2”. It can be: %3.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas valoir «&#xa0;%2&#xa0;». Valeurs possibles&#xa0;: %3.</translation>
    </message>
    <message>
        <source>“%1” must be true or false, without quotes.</source>
        <translation>«&#xa0;%1&#xa0;» doit valoir true ou false, sans guillemets.</translation>
    </message>
    <message>
        <source>“%1” must be a number, without quotes.</source>
        <translation>«&#xa0;%1&#xa0;» doit être un nombre, sans guillemets.</translation>
    </message>
    <message>
        <source>“%1” must be a list of numbers.</source>
        <translation>«&#xa0;%1&#xa0;» doit être une liste de nombres.</translation>
    </message>
    <message>
        <source>“%1” must be a whole number, without quotes.</source>
        <translation>«&#xa0;%1&#xa0;» doit être un entier, sans guillemets.</translation>
    </message>
    <message>
        <source>In the formula “%1”: %2</source>
        <translation>Dans la formule «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>“%1” must be a number, or a formula in quotes.</source>
        <translation>«&#xa0;%1&#xa0;» doit être un nombre, ou une formule entre guillemets.</translation>
    </message>
    <message>
        <source>“%1” must be a table.</source>
        <translation>«&#xa0;%1&#xa0;» doit être une table.</translation>
    </message>
    <message>
        <source>“%1” must be a list of tables, each under a heading in double brackets.</source>
        <translation>«&#xa0;%1&#xa0;» doit être une liste de tables, chacune sous un titre entre doubles crochets.</translation>
    </message>
    <message>
        <source>The lesson has no variant “%1”.</source>
        <translation>La leçon n’a pas de variante «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” must be two frames, such as [0, 24].</source>
        <translation>«&#xa0;%1&#xa0;» doit donner deux images, comme [0, 24].</translation>
    </message>
    <message>
        <source>A goal needs a condition: “always”, “eventually” or “finally”.</source>
        <translation>Un but exige une condition&#xa0;: «&#xa0;always&#xa0;», «&#xa0;eventually&#xa0;» ou «&#xa0;finally&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” could not be written: %2</source>
        <translation>Impossible d’écrire «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>One = stores a value. To compare two values, write ==.</source>
        <translation>Un seul = range une valeur. Pour comparer, écris ==.</translation>
    </message>
    <message>
        <source>This must be one expression, such as “vy &gt; 0”.</source>
        <translation>Il faut une seule expression, comme «&#xa0;vy &gt; 0&#xa0;».</translation>
    </message>
    <message>
        <source>%1 has no value.</source>
        <translation>%1 n’a pas de valeur.</translation>
    </message>
    <message>
        <source>The script is too large or too deeply nested.</source>
        <translation>Le script est trop grand ou trop imbriqué.</translation>
    </message>
    <message>
        <source>(In the input “%1”.)</source>
        <translation>(Dans l’entrée «&#xa0;%1&#xa0;».)</translation>
    </message>
    <message>
        <source>The script has no function called “update”, which runs once a frame.</source>
        <translation>Le script n’a pas de fonction «&#xa0;update&#xa0;», exécutée à chaque image.</translation>
    </message>
    <message>
        <source>Rename “%1” to “update”.</source>
        <translation>Renomme «&#xa0;%1&#xa0;» en «&#xa0;update&#xa0;».</translation>
    </message>
    <message>
        <source>Add “function update()”, the lines that move things, and “end”.</source>
        <translation>Ajoute «&#xa0;function update()&#xa0;», les lignes du mouvement, puis «&#xa0;end&#xa0;».</translation>
    </message>
    <message>
        <source>The script has printed, or marked events, more than 32 MB can hold.</source>
        <translation>Les affichages et événements du script dépassent 32 Mo.</translation>
    </message>
    <message>
        <source>The script raised an error with no message.</source>
        <translation>Le script a levé une erreur sans message.</translation>
    </message>
    <message>
        <source>%1 is a curly quote, as slides and word processors make them. Type a straight &quot; instead.</source>
        <translation>%1 est un guillemet de traitement de texte ou de diaporama. Tape un &quot; droit à la place.</translation>
    </message>
    <message>
        <source>%1 looks like a minus but is another character, as slides and word processors make it. Type - instead.</source>
        <translation>%1 ressemble à un moins, mais c’est un autre caractère, venu d’un traitement de texte ou d’un diaporama. Tape - à la place.</translation>
    </message>
    <message>
        <source>This line holds an invisible character that came with pasted text. Type its spaces again.</source>
        <translation>Cette ligne contient un caractère invisible venu d’un texte collé. Retape ses espaces.</translation>
    </message>
    <message>
        <source>Lua has no %1. Write it out: %2 = %2 %3 …</source>
        <translation>Lua n’a pas de %1. Écris en entier&#xa0;: %2 = %2 %3 …</translation>
    </message>
    <message>
        <source>Lua has no ++. Write it out: %1 = %1 + 1</source>
        <translation>Lua n’a pas de ++. Écris en entier&#xa0;: %1 = %1 + 1</translation>
    </message>
    <message>
        <source>Lua does not put blocks in braces. Write “if … then”, “while … do” or “function name()”, and close the block with “end”.</source>
        <translation>Lua ne met pas les blocs entre accolades. Écris «&#xa0;if … then&#xa0;», «&#xa0;while … do&#xa0;» ou «&#xa0;function nom()&#xa0;», et ferme le bloc par «&#xa0;end&#xa0;».</translation>
    </message>
    <message>
        <source>“else if” opens a second block that needs its own “end”. Write “elseif” as one word.</source>
        <translation>«&#xa0;else if&#xa0;» ouvre un second bloc, qui exige son «&#xa0;end&#xa0;». Écris «&#xa0;elseif&#xa0;» en un mot.</translation>
    </message>
    <message>
        <source>An “end” is missing.</source>
        <translation>Il manque un «&#xa0;end&#xa0;».</translation>
    </message>
    <message>
        <source>This “%1” has no “end”. Add one after its last line.</source>
        <translation>Ce «&#xa0;%1&#xa0;» n’a pas de «&#xa0;end&#xa0;». Ajoutes-en un après sa dernière ligne.</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>Voulais-tu dire «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>This “end” closes nothing. Remove it, or look for one too many above.</source>
        <translation>Ce «&#xa0;end&#xa0;» ne ferme rien. Retire-le, ou cherches-en un de trop plus haut.</translation>
    </message>
    <message>
        <source>The condition of an “if” needs “then” after it.</source>
        <translation>Il faut «&#xa0;then&#xa0;» après la condition d’un «&#xa0;if&#xa0;».</translation>
    </message>
    <message>
        <source>This string has no closing quote.</source>
        <translation>Cette chaîne n’a pas de guillemet fermant.</translation>
    </message>
    <message>
        <source>Lua cannot read this: %1</source>
        <translation>Lua ne peut pas lire ceci&#xa0;: %1</translation>
    </message>
    <message>
        <source>“%1” is in Lua&apos;s math library. Write math.%1 instead.</source>
        <translation>«&#xa0;%1&#xa0;» est dans la bibliothèque math de Lua. Écris math.%1.</translation>
    </message>
    <message>
        <source>There is no function called “%1”.</source>
        <translation>Aucune fonction ne s’appelle «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” has no value (it is nil).</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas de valeur (nil).</translation>
    </message>
    <message>
        <source>A function keeps calling itself and never returns (stack overflow).</source>
        <translation>Une fonction s’appelle elle-même sans fin (débordement de pile).</translation>
    </message>
    <message>
        <source>This divides a whole number by zero.</source>
        <translation>Ceci divise un entier par zéro.</translation>
    </message>
    <message>
        <source>The script ends too early.</source>
        <translation>Le script finit trop tôt.</translation>
    </message>
    <message>
        <source>The script is larger than 1 MB.</source>
        <translation>Le script dépasse 1 Mo.</translation>
    </message>
    <message>
        <source>table</source>
        <translation>table</translation>
    </message>
    <message>
        <source>function</source>
        <translation>fonction</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>Image %1</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>frame</source>
        <translation>image</translation>
    </message>
    <message>
        <source>frame %1: %2</source>
        <translation>image %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1, down is +</source>
        <translation>%1, + en bas</translation>
    </message>
    <message>
        <source>%1, flipped</source>
        <translation>%1, inversé</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Accélération</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 selon %2</translation>
    </message>
    <message>
        <source>run %1</source>
        <translation>avancée %1</translation>
    </message>
    <message>
        <source>rise %1</source>
        <translation>montée %1</translation>
    </message>
    <message>
        <source>area %1</source>
        <translation>aire %1</translation>
    </message>
    <message>
        <source>Draw here</source>
        <translation>Dessine ici</translation>
    </message>
    <message>
        <source>off the stage at (%1, %2)</source>
        <translation>hors scène en (%1, %2)</translation>
    </message>
    <message>
        <source>The body cannot be drawn at (%1, %2)</source>
        <translation>Impossible de dessiner l’objet en (%1, %2)</translation>
    </message>
    <message>
        <source>your sketch</source>
        <translation>ton esquisse</translation>
    </message>
    <message>
        <source>mirror at %1</source>
        <translation>miroir à %1</translation>
    </message>
    <message>
        <source>speed %1 at %2°</source>
        <translation>vitesse %1 à %2°</translation>
    </message>
    <message>
        <source>%1%2° (%3 rad)</source>
        <translation>%1%2° (%3 rad)</translation>
    </message>
    <message>
        <source>Run until</source>
        <translation>Aller jusqu’à</translation>
    </message>
    <message>
        <source>Until this turns true:</source>
        <translation>Jusqu’à ce que ce soit vrai&#xa0;:</translation>
    </message>
    <message>
        <source>Run forward</source>
        <translation>Avancer</translation>
    </message>
    <message>
        <source>Run back</source>
        <translation>Reculer</translation>
    </message>
    <message>
        <source>The random seed is now %1.</source>
        <translation>La graine du hasard est maintenant %1.</translation>
    </message>
    <message>
        <source>This line stops after “%1”. Something must follow it.</source>
        <translation>Cette ligne s’arrête après « %1 ». Il manque la suite.</translation>
    </message>
    <message>
        <source>The worksheet has the lesson&apos;s own script, not the saved code. The window can export either.</source>
        <translation>La fiche contient le script de la leçon, pas le code enregistré. La fenêtre permet d’exporter l’un ou l’autre.</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>Impossible d’écrire la sortie.</translation>
    </message>
    <message>
        <source>%1, then Tab</source>
        <translation>%1, puis Tab</translation>
    </message>
    <message>
        <source>%1, and %2 is %3. They differ only because the computer rounds so large a position.</source>
        <translation>%1, et %2 vaut %3. L’écart vient seulement de ce que l’ordinateur arrondit une position aussi grande.</translation>
    </message>
    <message>
        <source>The code that starts on line %1 is too large or too deeply nested to step through. This frame&apos;s result is exact.</source>
        <translation>Le code qui commence à la ligne %1 est trop grand ou trop imbriqué pour être suivi pas à pas. Le résultat de cette image est exact.</translation>
    </message>
    <message>
        <source>This is a PICO-8 cartridge. Framewise runs plain Lua with a function called “update”.</source>
        <translation>C’est une cartouche PICO-8. Framewise exécute du Lua standard avec une fonction «&#xa0;update&#xa0;».</translation>
    </message>
    <message>
        <source>This is a Lua script, not a lesson. Give it a name that ends in .lua.</source>
        <translation>C’est un script Lua, pas une leçon. Donne-lui un nom qui finit par .lua.</translation>
    </message>
    <message>
        <source>The code in this file&apos;s saved work runs in place of the lesson&apos;s own script.</source>
        <translation>Le code du travail enregistré dans ce fichier s’exécute à la place du script de la leçon.</translation>
    </message>
    <message>
        <source>The lesson&apos;s script has changed since this work was saved, and the saved code runs in its place.</source>
        <translation>Le script de la leçon a changé depuis l’enregistrement de ce travail, et le code enregistré s’exécute à sa place.</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Étape %1</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>“%1” has no value here, because “local %1” comes later, on line %2. Move that line up.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas de valeur ici, car «&#xa0;local %1&#xa0;» vient plus loin, à la ligne %2. Remonte cette ligne-là.</translation>
    </message>
    <message>
        <source>A formula cannot call the script&apos;s functions.</source>
        <translation>Une formule ne peut pas appeler les fonctions du script.</translation>
    </message>
    <message>
        <source>A formula cannot use a table or a function as a key.</source>
        <translation>Une formule ne peut pas utiliser une table ou une fonction comme clé.</translation>
    </message>
    <message>
        <source>This frame never finishes, or has more work than a frame may do. Look for a loop whose condition never changes.</source>
        <translation>Cette image ne finit jamais, ou demande plus de travail que permis. Cherche une boucle dont la condition ne change jamais.</translation>
    </message>
    <message>
        <source>nil (no value)</source>
        <translation>nil (aucune valeur)</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>un booléen (true ou false)</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>un nombre</translation>
    </message>
    <message>
        <source>a string</source>
        <translation>une chaîne</translation>
    </message>
    <message>
        <source>a table</source>
        <translation>une table</translation>
    </message>
    <message>
        <source>a function</source>
        <translation>une fonction</translation>
    </message>
    <message>
        <source>Arithmetic needs numbers, but this is %1.</source>
        <translation>Un calcul demande des nombres, mais ceci est %1.</translation>
    </message>
    <message>
        <source>This compares %1 with %2. Only two numbers or two strings can be put in order.</source>
        <translation>Ceci compare %1 avec %2. On ne peut ordonner que deux nombres ou deux chaînes.</translation>
    </message>
    <message>
        <source>Arithmetic needs numbers, but this has a string in it. To join strings, write two dots: ..</source>
        <translation>Un calcul demande des nombres, mais il y a ici une chaîne. Pour joindre des chaînes, écris deux points à la suite&#xa0;: ..</translation>
    </message>
    <message>
        <source>Two dots join strings and numbers, but this is %1.</source>
        <translation>Deux points à la suite joignent des chaînes et des nombres, mais ceci est %1.</translation>
    </message>
    <message>
        <source>Only a table has fields, but this is %1.</source>
        <translation>Seule une table a des champs, mais ceci est %1.</translation>
    </message>
    <message>
        <source>Only a function can be called, but this is %1.</source>
        <translation>Seule une fonction peut être appelée, mais ceci est %1.</translation>
    </message>
    <message>
        <source>Only a table or a string has a length, but this is %1.</source>
        <translation>Seule une table ou une chaîne a une longueur, mais ceci est %1.</translation>
    </message>
    <message>
        <source>A “for” loop counts with numbers, but one of these is not a number.</source>
        <translation>Une boucle «&#xa0;for&#xa0;» compte avec des nombres, mais l’une de ces valeurs n’en est pas un.</translation>
    </message>
    <message>
        <source>A “for” loop cannot count in steps of 0.</source>
        <translation>Une boucle «&#xa0;for&#xa0;» ne peut pas compter par pas de 0.</translation>
    </message>
    <message>
        <source>This needs a whole number. math.floor gives one.</source>
        <translation>Il faut ici un nombre entier. math.floor en donne un.</translation>
    </message>
    <message>
        <source>A table&apos;s key cannot be nil or NaN.</source>
        <translation>La clé d’une table ne peut être ni nil ni NaN.</translation>
    </message>
    <message>
        <source>There is no number between these limits. The smaller one comes first.</source>
        <translation>Il n’y a aucun nombre entre ces bornes. La plus petite vient en premier.</translation>
    </message>
    <message>
        <source>“%3” needs %2, but was given %1.</source>
        <translation>«&#xa0;%3&#xa0;» attend %2, mais a reçu %1.</translation>
    </message>
    <message>
        <source>Look at “%1”.</source>
        <translation>Regarde «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>This line has more values than variables, so Lua drops the last.</source>
        <translation>Cette ligne a plus de valeurs que de variables, donc Lua ignore la dernière valeur.</translation>
    </message>
    <message>
        <source>This “local” makes a second variable called %1. Only the lines below use it, and it is the one that is shown.</source>
        <translation>Ce «&#xa0;local&#xa0;» crée une deuxième variable nommée %1. Seules les lignes suivantes l’utilisent, et c’est elle qui est affichée.</translation>
    </message>
    <message>
        <source>This “local” makes a second variable called %1. Only the lines below use it, and the other one is shown.</source>
        <translation>Ce «&#xa0;local&#xa0;» crée une deuxième variable nommée %1. Seules les lignes suivantes l’utilisent, et c’est l’autre qui est affichée.</translation>
    </message>
    <message>
        <source>The code that starts here is too large or too deeply nested to step through. It still runs, and its results are exact.</source>
        <translation>Le code qui commence ici est trop grand ou trop imbriqué pour être suivi pas à pas. Il s’exécute quand même, et ses résultats sont exacts.</translation>
    </message>
    <message>
        <source>off the stage at %1</source>
        <translation>hors scène en %1</translation>
    </message>
    <message>
        <source>For %1, “max” must be above “min”, by at most a million times “step”.</source>
        <translation>Pour %1, «&#xa0;max&#xa0;» doit dépasser «&#xa0;min&#xa0;», d’au plus un million de fois «&#xa0;step&#xa0;».</translation>
    </message>
    <message>
        <source>To go through a table, write “for _, v in ipairs(t) do”, or use pairs.</source>
        <translation>Pour parcourir une table, écris «&#xa0;for _, v in ipairs(t) do&#xa0;» ou utilise pairs.</translation>
    </message>
    <message>
        <source>The list has no such position.</source>
        <translation>Cette position n’existe pas dans la liste.</translation>
    </message>
    <message>
        <source>This “local” makes a new %1, and the old one does not change. Remove “local”.</source>
        <translation>Ce «&#xa0;local&#xa0;» crée une nouvelle variable %1, et l’ancienne ne change pas. Enlève «&#xa0;local&#xa0;».</translation>
    </message>
    <message>
        <source>Stage: pick a drawn shape, or let it go</source>
        <translation>Scène&#xa0;: choisir une forme dessinée, ou la lâcher</translation>
    </message>
    <message>
        <source>Enter, or Backspace</source>
        <translation>Entrée, ou Retour arrière</translation>
    </message>
    <message>
        <source>put the mouse there, from that frame on</source>
        <translation>placer la souris là, dès cette image</translation>
    </message>
    <message>
        <source>a picture of one pane</source>
        <translation>une capture d’un seul volet</translation>
    </message>
    <message>
        <source>--pointer needs FRAME:X,Y, such as 10:200,150, not “%1”.</source>
        <translation>--pointer attend IMAGE:X,Y, comme 10:200,150, pas «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>--only can be stage or graphs.</source>
        <translation>--only peut valoir stage ou graphs.</translation>
    </message>
    <message>
        <source>Say what to plot with --vars.</source>
        <translation>Indique quoi tracer avec --vars.</translation>
    </message>
    <message>
        <source>%1 is removed, and the rest move up</source>
        <translation>%1 est retiré, et les suivants remontent</translation>
    </message>
    <message>
        <source>%1 is put in another order</source>
        <translation>%1 change d’ordre</translation>
    </message>
    <message>
        <source>The file is larger than 72 MB.</source>
        <translation>Le fichier dépasse 72 Mo.</translation>
    </message>
    <message>
        <source>The copy of “%1” in this file is damaged.</source>
        <translation>La copie de «&#xa0;%1&#xa0;» dans ce fichier est endommagée.</translation>
    </message>
    <message>
        <source>“%1” needs frames and places, such as &quot;10:200,150 11:204,150&quot;.</source>
        <translation>«&#xa0;%1&#xa0;» attend des images et des positions, comme &quot;10:200,150 11:204,150&quot;.</translation>
    </message>
    <message>
        <source>“%1” is outside the program&apos;s folder, where require cannot reach.</source>
        <translation>«&#xa0;%1&#xa0;» est hors du dossier du programme&#xa0;: require ne peut pas l’atteindre.</translation>
    </message>
    <message>
        <source>Leave out the ending: write require(&quot;%1&quot;).</source>
        <translation>Enlève l’extension&#xa0;: écris require(&quot;%1&quot;).</translation>
    </message>
    <message>
        <source>The program&apos;s folder has no file “%1”.</source>
        <translation>Le dossier du programme n’a pas de fichier «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” is required again before it has finished. Two files may be requiring each other.</source>
        <translation>«&#xa0;%1&#xa0;» est redemandé par require avant d’avoir fini. Deux fichiers se chargent peut-être l’un l’autre.</translation>
    </message>
    <message>
        <source>Framewise has no “%1”.</source>
        <translation>Framewise n’a pas de «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>This call gives “%1” no “self”, which line %2 needs. Call it with a colon, not a dot.</source>
        <translation>Cet appel ne donne pas à «&#xa0;%1&#xa0;» le «&#xa0;self&#xa0;» dont la ligne %2 a besoin. Appelle-la avec un deux-points, pas un point.</translation>
    </message>
    <message>
        <source>This call gives “%1” no value for “%2”, which line %3 needs.</source>
        <translation>Cet appel ne donne à «&#xa0;%1&#xa0;» aucune valeur pour «&#xa0;%2&#xa0;», dont la ligne %3 a besoin.</translation>
    </message>
    <message>
        <source>There is no key called “%1”.</source>
        <translation>Aucune touche ne s’appelle «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Argument %1 is “%2”, but must be one of these: %3.</source>
        <translation>L’argument %1 vaut «&#xa0;%2&#xa0;», mais doit être l’une de ces valeurs&#xa0;: %3.</translation>
    </message>
    <message>
        <source>A colour is three or four numbers from 0 to 1, such as {1, 0.5, 0}.</source>
        <translation>Une couleur est faite de trois ou quatre nombres de 0 à 1, comme {1, 0.5, 0}.</translation>
    </message>
    <message>
        <source>“%1” only changes how the program looks, and Framewise skips it.</source>
        <translation>«&#xa0;%1&#xa0;» ne change que l’aspect du programme, et Framewise l’ignore.</translation>
    </message>
    <message>
        <source>love.run is not used: Framewise calls love.update and love.draw itself.</source>
        <translation>love.run n’est pas utilisé&#xa0;: Framewise appelle lui-même love.update et love.draw.</translation>
    </message>
    <message>
        <source>The frame ends while drawing goes to a canvas. Call love.graphics.setCanvas() first.</source>
        <translation>L’image se termine alors que le dessin va encore sur un canevas. Appelle d’abord love.graphics.setCanvas().</translation>
    </message>
    <message>
        <source>This frame draws more than 50,000 shapes.</source>
        <translation>Cette image dessine plus de 50&#xa0;000 formes.</translation>
    </message>
    <message>
        <source>This needs an x and a y for each point, and at least %1 points.</source>
        <translation>Il faut un x et un y pour chaque point, et au moins %1 points.</translation>
    </message>
    <message>
        <source>There have been too many calls of love.graphics.push. Each needs a love.graphics.pop.</source>
        <translation>Il y a eu trop d’appels à love.graphics.push. Chacun exige un love.graphics.pop.</translation>
    </message>
    <message>
        <source>This love.graphics.pop has no love.graphics.push before it.</source>
        <translation>Ce love.graphics.pop n’a pas de love.graphics.push avant lui.</translation>
    </message>
    <message>
        <source>A program cannot restart itself here, so it quits instead.</source>
        <translation>Ici, un programme ne peut pas se relancer lui-même&#xa0;: il s’arrête donc.</translation>
    </message>
    <message>
        <source>A side of a window or a canvas can have from 1 to 4,096 pixels.</source>
        <translation>Le côté d’une fenêtre ou d’un canevas peut mesurer de 1 à 4&#xa0;096 pixels.</translation>
    </message>
    <message>
        <source>A font&apos;s size can be from 1 to 500.</source>
        <translation>La taille d’une police peut aller de 1 à 500.</translation>
    </message>
    <message>
        <source>A canvas cannot be drawn on itself.</source>
        <translation>Un canevas ne peut pas être dessiné sur lui-même.</translation>
    </message>
    <message>
        <source>It is damaged, or is not a WAV, Ogg, MP3 or FLAC sound.</source>
        <translation>Le fichier est endommagé, ou n’est pas un son WAV, Ogg, MP3 ou FLAC.</translation>
    </message>
    <message>
        <source>It is damaged, or is not a TrueType or OpenType font.</source>
        <translation>Le fichier est endommagé, ou n’est pas une police TrueType ou OpenType.</translation>
    </message>
    <message>
        <source>The program&apos;s folder has no such file.</source>
        <translation>Ce fichier n’est pas dans le dossier du programme.</translation>
    </message>
    <message>
        <source>A program can load 2,000 pictures, fonts and sounds.</source>
        <translation>Un programme peut charger 2&#xa0;000 illustrations, polices et sons au plus.</translation>
    </message>
    <message>
        <source>“%1” cannot be loaded. %2</source>
        <translation>Impossible de charger «&#xa0;%1&#xa0;». %2</translation>
    </message>
    <message>
        <source>A program&apos;s pictures can have 32 million pixels in all.</source>
        <translation>Les illustrations d’un programme peuvent avoir 32 millions de pixels en tout.</translation>
    </message>
    <message>
        <source>It is damaged, or is not a PNG, JPEG, BMP or TGA picture.</source>
        <translation>Le fichier est endommagé, ou n’est pas une illustration PNG, JPEG, BMP ou TGA.</translation>
    </message>
    <message>
        <source>It is %1 × %2 pixels, and a side can have 4,096.</source>
        <translation>L’illustration fait %1 × %2 pixels, et un côté ne peut pas dépasser 4&#xa0;096.</translation>
    </message>
    <message>
        <source>“%1” cannot be opened: %2</source>
        <translation>Impossible d’ouvrir «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>With “%1”, the program&apos;s files come to more than 48 MB.</source>
        <translation>Avec «&#xa0;%1&#xa0;», les fichiers du programme dépassent 48 Mo.</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Ligne %1</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, ligne %2</translation>
    </message>
    <message>
        <source>the questions and goals on a worksheet</source>
        <translation>les questions et les buts d’une fiche</translation>
    </message>
    <message>
        <source>After the lesson, name the files or the folder of work to mark.</source>
        <translation>Après la leçon, indique les fichiers ou le dossier de travaux à corriger.</translation>
    </message>
    <message>
        <source>write a .png, .svg, .pdf, .gif or .csv file</source>
        <translation>écrire un fichier .png, .svg, .pdf, .gif ou .csv</translation>
    </message>
    <message>
        <source>write the lesson plan as a PDF</source>
        <translation>écrire le plan de cours en PDF</translation>
    </message>
    <message>
        <source>This file has no goals to judge.</source>
        <translation>Ce fichier n’a aucun but à évaluer.</translation>
    </message>
    <message>
        <source>These are the goals in the student&apos;s own file. “framewise mark” uses the teacher&apos;s.</source>
        <translation>Ce sont les buts du fichier de l’élève. «&#xa0;framewise mark&#xa0;» utilise ceux de l’enseignant.</translation>
    </message>
    <message>
        <source>There is no question “%1”. The lesson has: %2</source>
        <translation>Il n’y a pas de question «&#xa0;%1&#xa0;». La leçon contient&#xa0;: %2</translation>
    </message>
    <message>
        <source>An animation can have at most %1 frames.</source>
        <translation>Une animation peut avoir %1 images au plus.</translation>
    </message>
    <message>
        <source>There is no saved work in this folder.</source>
        <translation>Aucun travail enregistré dans ce dossier.</translation>
    </message>
    <message>
        <source>“%1” never came true.</source>
        <translation>«&#xa0;%1&#xa0;» n’est jamais devenu vrai.</translation>
    </message>
    <message>
        <source>“%1” is false.</source>
        <translation>«&#xa0;%1&#xa0;» est faux.</translation>
    </message>
    <message>
        <source>%1 (This test starts from %2.)</source>
        <translation>%1 (Ce test part de %2.)</translation>
    </message>
    <message>
        <source>The “%1” in frame %2 is why: the motion changes part-way through that frame, and the graph has only one velocity for all of it.</source>
        <translation>La cause est «&#xa0;%1&#xa0;», à l’image %2&#xa0;: le mouvement change au cours de cette image, et la courbe n’a qu’une vitesse pour toute sa durée.</translation>
    </message>
    <message>
        <source>the displacement (the change in %1)</source>
        <translation>le déplacement (la variation de %1)</translation>
    </message>
    <message>
        <source>This is work on another lesson, “%1”.</source>
        <translation>Ce travail porte sur une autre leçon, «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The lesson&apos;s script in this file differs from yours.</source>
        <translation>Dans ce fichier, le script de la leçon diffère du tien.</translation>
    </message>
    <message>
        <source>The code takes too long to be judged.</source>
        <translation>Le code met trop de temps pour être évalué.</translation>
    </message>
    <message>
        <source>The brackets in “%1” do not match.</source>
        <translation>Les parenthèses ou crochets de «&#xa0;%1&#xa0;» sont mal appariés.</translation>
    </message>
    <message>
        <source>The stage has no item “%1”.</source>
        <translation>La scène n’a pas d’élément «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solution</translation>
    </message>
    <message>
        <source>Body %1</source>
        <translation>Objet %1</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Force</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>Barre</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Étiquette</translation>
    </message>
    <message>
        <source>What will happen to %1?</source>
        <translation>Comment va évoluer %1&#xa0;?</translation>
    </message>
    <message>
        <source>It gets bigger</source>
        <translation>Sa valeur augmente</translation>
    </message>
    <message>
        <source>It stays the same</source>
        <translation>Sa valeur ne change pas</translation>
    </message>
    <message>
        <source>It gets smaller</source>
        <translation>Sa valeur diminue</translation>
    </message>
    <message>
        <source>What will %1 be?</source>
        <translation>Que vaudra %1&#xa0;?</translation>
    </message>
    <message>
        <source>Fill in the next frames.</source>
        <translation>Complète les images suivantes.</translation>
    </message>
    <message>
        <source>Sketch %1.</source>
        <translation>Esquisse %1.</translation>
    </message>
    <message>
        <source>Get %1 past %2.</source>
        <translation>Amène %1 au-delà de %2.</translation>
    </message>
    <message>
        <source>Watch what happens.</source>
        <translation>Observe ce qui se passe.</translation>
    </message>
    <message>
        <source>Write start values like this: m = 2, v = 0.5; m = 4</source>
        <translation>Écris les valeurs de départ ainsi&#xa0;: m = 2, v = 0.5; m = 4</translation>
    </message>
    <message>
        <source>“%1” must give a formula for each variable that it changes.</source>
        <translation>«&#xa0;%1&#xa0;» doit donner une formule pour chaque variable modifiée.</translation>
    </message>
    <message>
        <source>“%1” takes the place of [bodies], [horizontal] and [vertical].</source>
        <translation>«&#xa0;%1&#xa0;» remplace [bodies], [horizontal] et [vertical].</translation>
    </message>
    <message>
        <source>A measure needs one of “most”, “least”, “first”, “last” and “sum”.</source>
        <translation>Une mesure exige l’une des clés «&#xa0;most&#xa0;», «&#xa0;least&#xa0;», «&#xa0;first&#xa0;», «&#xa0;last&#xa0;» ou «&#xa0;sum&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” must be x, y, width and height, such as [100, 0, 300, 200].</source>
        <translation>«&#xa0;%1&#xa0;» doit donner x, y, la largeur et la hauteur, comme [100, 0, 300, 200].</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Cet essai</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valeurs</translation>
    </message>
    <message>
        <source>displacement %1</source>
        <translation>déplacement %1</translation>
    </message>
    <message>
        <source>The animation could not be made.</source>
        <translation>Impossible de créer l’animation.</translation>
    </message>
    <message>
        <source>The script has no x or y to plot. Use “More” to plot any variable.</source>
        <translation>Le script n’a ni x ni y à tracer. Utilise «&#xa0;Plus&#xa0;» pour tracer une autre variable.</translation>
    </message>
    <message>
        <source>In step “%1” (number %2): %3</source>
        <translation>À l’étape «&#xa0;%1&#xa0;» (numéro %2)&#xa0;: %3</translation>
    </message>
    <message>
        <source>A student copy has no answer key. Open the teacher&apos;s lesson.</source>
        <translation>Une copie élève n’a pas de corrigé. Ouvre la leçon de l’enseignant.</translation>
    </message>
    <message>
        <source>Framewise %1 shows how things move in 2D programs.

It is free software under the GNU GPL, version 3, and is built with Qt, Lua, QCustomPlot, QScintilla, toml++, FreeType, libzip, libsndfile or miniaudio, giflib, stb and the fonts Inter, DejaVu and Bitstream Vera.</source>
        <translation>Framewise %1 montre comment les objets bougent dans les programmes 2D.

C’est un logiciel libre sous licence GNU GPL, version 3, construit avec Qt, Lua, QCustomPlot, QScintilla, toml++, FreeType, libzip, libsndfile ou miniaudio, giflib, stb et les polices Inter, DejaVu et Bitstream Vera.</translation>
    </message>
    <message>
        <source>The link is on the clipboard.</source>
        <translation>Le lien est dans le presse-papiers.</translation>
    </message>
    <message>
        <source>The address for links</source>
        <translation>Adresse pour les liens</translation>
    </message>
    <message>
        <source>The web address at which your school hosts Framewise:</source>
        <translation>L’adresse web à laquelle ton établissement héberge Framewise&#xa0;:</translation>
    </message>
    <message>
        <source>“%1” is not a web address.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une adresse web.</translation>
    </message>
    <message>
        <source>This browser cannot keep your work. Save it before you close the tab.</source>
        <translation>Ce navigateur ne peut pas conserver ton travail. Enregistre-le avant de fermer l’onglet.</translation>
    </message>
    <message>
        <source>The program could not be packed.</source>
        <translation>Impossible d’empaqueter le programme.</translation>
    </message>
    <message>
        <source>The link is damaged. It may have been cut short when it was copied.</source>
        <translation>Le lien est endommagé. Il a peut-être été tronqué lors de la copie.</translation>
    </message>
    <message>
        <source>The link is too long.</source>
        <translation>Le lien est trop long.</translation>
    </message>
    <message>
        <source>There is no lesson “%1”.</source>
        <translation>Il n’y a pas de leçon «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The lesson has no step “%1”.</source>
        <translation>La leçon n’a pas d’étape «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>This is too much for a link. Save it, and send the file.</source>
        <translation>C’est trop pour un lien. Enregistre ton travail et envoie le fichier.</translation>
    </message>
    <message>
        <source>A frame is a number from 0 to %1, not “%2”.</source>
        <translation>Une image est un nombre de 0 à %1, pas «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>These questions differ from yours in this file: %1.</source>
        <translation>Ces questions diffèrent des tiennes dans ce fichier&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Correct with this code: %1 of %2.</source>
        <translation>Corrects avec ce code&#xa0;: %1 sur %2.</translation>
    </message>
    <message>
        <source>the lesson itself</source>
        <translation>la leçon elle-même</translation>
    </message>
    <message>
        <source>answers: %1</source>
        <translation>réponses&#xa0;: %1</translation>
    </message>
    <message>
        <source>lines of code: %1</source>
        <translation>lignes de code&#xa0;: %1</translation>
    </message>
    <message>
        <source>graphs: %1</source>
        <translation>courbes&#xa0;: %1</translation>
    </message>
    <message>
        <source>sliders: %1</source>
        <translation>curseurs&#xa0;: %1</translation>
    </message>
    <message>
        <source>keys and clicks</source>
        <translation>touches et clics</translation>
    </message>
    <message>
        <source>The lesson keeps its earlier code until this is mended: %1</source>
        <translation>La leçon garde son ancien code tant que ceci n’est pas corrigé&#xa0;: %1</translation>
    </message>
    <message>
        <source>The lesson keeps its earlier code while “%1” is used but has no start value.</source>
        <translation>La leçon garde son ancien code tant que «&#xa0;%1&#xa0;» est utilisé sans valeur de départ.</translation>
    </message>
    <message>
        <source>Where is its canvas drawn?</source>
        <translation>Où son canevas est-il dessiné&#xa0;?</translation>
    </message>
    <message>
        <source>Where was this function made?</source>
        <translation>Où cette fonction a-t-elle été créée&#xa0;?</translation>
    </message>
    <message>
        <source>Where does %1 come from?</source>
        <translation>D’où vient %1&#xa0;?</translation>
    </message>
    <message>
        <source>What last changed the size of %1?</source>
        <translation>Qu’est-ce qui a changé la taille de %1 en dernier&#xa0;?</translation>
    </message>
    <message>
        <source>Why is %1 %2?</source>
        <translation>Pourquoi %1 vaut-il %2&#xa0;?</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 was true</source>
        <translation>%1 était vrai</translation>
    </message>
    <message>
        <source>%1 was false</source>
        <translation>%1 était faux</translation>
    </message>
    <message>
        <source>the loop over %1 reached %2</source>
        <translation>la boucle sur %1 a atteint %2</translation>
    </message>
    <message>
        <source>the loop reached %1 = %2</source>
        <translation>la boucle a atteint %1 = %2</translation>
    </message>
    <message>
        <source>The top level runs once, in the set-up</source>
        <translation>Le niveau principal s’exécute une fois, au départ</translation>
    </message>
    <message>
        <source>Framewise called %1</source>
        <translation>Framewise a appelé %1</translation>
    </message>
    <message>
        <source>called by %1</source>
        <translation>appelée par %1</translation>
    </message>
    <message>
        <source>drawn at %1 after %2</source>
        <translation>dessiné en %1 après %2</translation>
    </message>
    <message>
        <source>%1 is inserted, and the rest move down</source>
        <translation>%1 est inséré, et les suivants descendent</translation>
    </message>
    <message>
        <source>This archive is damaged, or is not a zip.</source>
        <translation>Cette archive est endommagée, ou n’est pas un zip.</translation>
    </message>
    <message>
        <source>An archive can hold 5,000 files, and 48 MB once it is unpacked.</source>
        <translation>Une archive peut contenir au plus 5&#xa0;000 fichiers, et 48&#xa0;Mo une fois décompressée.</translation>
    </message>
    <message>
        <source>This zip holds more than one program. Unpack it, and open one of them.</source>
        <translation>Ce zip contient plusieurs programmes. Décompresse-le et ouvre l’un d’eux.</translation>
    </message>
    <message>
        <source>This is a picture, not a lesson or a program.</source>
        <translation>Ceci est une illustration, pas une leçon ni un programme.</translation>
    </message>
    <message>
        <source>This kind of file (%1) is not a lesson or a program.</source>
        <translation>Ce type de fichier (%1) n’est ni une leçon ni un programme.</translation>
    </message>
    <message>
        <source>“%1” needs a place, such as &quot;200,150&quot;.</source>
        <translation>«&#xa0;%1&#xa0;» demande une position, comme &quot;200,150&quot;.</translation>
    </message>
    <message>
        <source>A canvas keeps only its latest 50,000 shapes, so older ones vanish here.</source>
        <translation>Un canevas ne garde que ses 50&#xa0;000 dernières formes&#xa0;: les plus anciennes disparaissent ici.</translation>
    </message>
    <message>
        <source>Framewise has no love.physics, because a step inside its engine, Box2D, cannot be explained line by line. The lessons on bouncing, forces, colliding carts and billiards, and platform games do the same jobs in plain Lua.</source>
        <translation>Framewise n’a pas de love.physics, car un pas de son moteur, Box2D, ne peut pas s’expliquer ligne par ligne. Les leçons sur les rebonds, les forces, les chocs de chariots, le billard et les jeux de plateforme font la même chose en Lua seul.</translation>
    </message>
    <message>
        <source>“%1” is not valid Lua: %2</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas du Lua valide&#xa0;: %2</translation>
    </message>
    <message>
        <source>This polygon crosses itself, so it cannot be cut into triangles.</source>
        <translation>Ce polygone se croise lui-même&#xa0;: il ne peut pas être découpé en triangles.</translation>
    </message>
    <message>
        <source>Framewise has no “%1”, because a program may not reach outside itself.</source>
        <translation>Framewise n’a pas de «&#xa0;%1&#xa0;», car un programme ne doit accéder à rien en dehors de lui-même.</translation>
    </message>
    <message>
        <source>A program cannot start other programs here, so this is skipped.</source>
        <translation>Ici, un programme ne peut pas en lancer d’autres&#xa0;: ceci est donc ignoré.</translation>
    </message>
    <message>
        <source>Framewise has no meshes with a format of their own, since only a shader can read them.</source>
        <translation>Framewise n’a pas de maillages au format personnalisé, car seul un shader peut les lire.</translation>
    </message>
    <message>
        <source>A mesh is drawn without its canvas.</source>
        <translation>Un maillage est dessiné sans son canevas.</translation>
    </message>
    <message>
        <source>Framewise keeps a canvas as shapes, so its pixels cannot be read. Draw the canvas itself.</source>
        <translation>Framewise garde un canevas comme une liste de formes&#xa0;: ses pixels ne peuvent pas être lus. Dessine le canevas lui-même.</translation>
    </message>
    <message>
        <source>A side of a picture can have from 1 to 4,096 pixels.</source>
        <translation>Le côté d’une illustration peut mesurer de 1 à 4&#xa0;096 pixels.</translation>
    </message>
    <message>
        <source>The picture has no pixel at %1, %2. It is %3 × %4, and counts from 0.</source>
        <translation>L’illustration n’a pas de pixel en %1, %2. Elle fait %3 × %4, et on compte à partir de 0.</translation>
    </message>
    <message>
        <source>Framewise can copy only a whole canvas. Draw a part of it with a quad.</source>
        <translation>Framewise ne peut copier qu’un canevas entier. Dessines-en une partie avec un quad.</translation>
    </message>
    <message>
        <source>A picture cannot be saved here, so this is skipped.</source>
        <translation>Ici, une illustration ne peut pas être enregistrée&#xa0;: ceci est donc ignoré.</translation>
    </message>
    <message>
        <source>One shape can have 100,000 points.</source>
        <translation>Une forme peut avoir 100&#xa0;000 points au plus.</translation>
    </message>
    <message>
        <source>Tracker and MIDI music is played as a minute of silence.</source>
        <translation>La musique tracker ou MIDI est remplacée par une minute de silence.</translation>
    </message>
    <message>
        <source>A message box is not shown. It says: %1</source>
        <translation>Une boîte de message n’est pas affichée. Elle dit&#xa0;: %1</translation>
    </message>
    <message>
        <source>The picture of frame 0, which is drawn before the first update, stops there.</source>
        <translation>Le dessin de l’image 0, fait avant le premier update, s’arrête là.</translation>
    </message>
    <message>
        <source>That leaves “%1” without a value on line %2.</source>
        <translation>Cela laisse «&#xa0;%1&#xa0;» sans valeur à la ligne %2.</translation>
    </message>
    <message>
        <source>“%1” has no value (it is nil). %2 sets it, but has not run yet, or gave it nil.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas de valeur (c’est nil). %2 lui en donne une, mais n’a pas encore été exécutée, ou lui a donné nil.</translation>
    </message>
    <message>
        <source>The script needs more memory than it may have: %1 MB in all, or 1 MB for one string. Look for a table or a string that keeps growing.</source>
        <translation>Le script demande plus de mémoire que permis&#xa0;: %1&#xa0;Mo en tout, ou 1&#xa0;Mo pour une chaîne. Cherche une table ou une chaîne qui ne cesse de grandir.</translation>
    </message>
    <message>
        <source>With a colon, this function&apos;s first value goes to “self”. Write %1 instead.</source>
        <translation>Avec un deux-points, la première valeur de cette fonction va dans «&#xa0;self&#xa0;». Écris plutôt %1.</translation>
    </message>
    <message>
        <source>LÖVE never calls “%1”.</source>
        <translation>LÖVE n’appelle jamais «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” is Lua 5.4&apos;s. It runs here, but real LÖVE will refuse it.</source>
        <translation>«&#xa0;%1&#xa0;» vient de Lua 5.4. Cela marche ici, mais le vrai LÖVE le refusera.</translation>
    </message>
    <message>
        <source>Write %1 instead.</source>
        <translation>Écris plutôt %1.</translation>
    </message>
    <message>
        <source>“%1” cannot be a name. Names use the letters a to z, digits and _, and are none of Lua&apos;s own words.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas être un nom. Un nom utilise les lettres de a à z, des chiffres et _, et n’est pas un mot réservé de Lua.</translation>
    </message>
    <message>
        <source>the file before it was written over</source>
        <translation>le fichier avant son remplacement</translation>
    </message>
    <message>
        <source>Why is it drawn at %1?</source>
        <translation>Pourquoi est-ce dessiné en %1&#xa0;?</translation>
    </message>
    <message>
        <source>Why did this line run?</source>
        <translation>Pourquoi cette ligne s’est-elle exécutée&#xa0;?</translation>
    </message>
    <message>
        <source>This statement reads no value.</source>
        <translation>Cette instruction ne lit aucune valeur.</translation>
    </message>
    <message>
        <source>These files in the game&apos;s folder were left out: %1</source>
        <translation>Ces fichiers du dossier du jeu ont été laissés de côté&#xa0;: %1</translation>
    </message>
    <message>
        <source>add a column of the time in seconds</source>
        <translation>ajouter une colonne du temps en secondes</translation>
    </message>
    <message>
        <source>Frame %1 moves it in %2 small steps, and the graph has only the velocity at each end of them.</source>
        <translation>L’image %1 déplace l’objet en %2 petits pas, et la courbe n’a que la vitesse avant le premier et après le dernier.</translation>
    </message>
    <message>
        <source>%1, as drawn</source>
        <translation>%1, d’après le dessin</translation>
    </message>
    <message>
        <source>Graphs: sketch, then watch it move</source>
        <translation>Courbes&#xa0;: esquisser, puis voir le mouvement</translation>
    </message>
    <message>
        <source>a formula, most(f), least(f), time_of(event) or period(f)</source>
        <translation>une formule, most(f), least(f), time_of(événement) ou period(f)</translation>
    </message>
    <message>
        <source>This command takes one --vary and one --measure.</source>
        <translation>Cette commande prend un seul --vary et un seul --measure.</translation>
    </message>
    <message>
        <source>--vary needs NAME=FROM:TO:COUNT, such as L=0.5:2:4, not “%1”.</source>
        <translation>--vary exige NOM=DE:À:NOMBRE, comme L=0.5:2:4, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>print a table of results; needs --vary and --measure</source>
        <translation>afficher un tableau de mesures&#xa0;; exige --vary et --measure</translation>
    </message>
    <message>
        <source>There is no whole period in these frames.</source>
        <translation>Il n’y a pas de période entière dans ces images.</translation>
    </message>
    <message>
        <source>The cycles differ in length, so there is no one period.</source>
        <translation>Les cycles n’ont pas la même durée&#xa0;: il n’y a pas de période unique.</translation>
    </message>
    <message>
        <source>The event “%1” does not happen in these frames.</source>
        <translation>L’événement «&#xa0;%1&#xa0;» ne se produit pas dans ces images.</translation>
    </message>
    <message>
        <source>A table of results can have from 1 to %1 runs.</source>
        <translation>Un tableau de mesures peut avoir de 1 à %1 essais.</translation>
    </message>
    <message>
        <source>Say what to measure.</source>
        <translation>Indique quoi mesurer.</translation>
    </message>
    <message>
        <source>most, least, time_of and period cannot be part of a longer formula.</source>
        <translation>most, least, time_of et period ne peuvent pas faire partie d’une formule plus longue.</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Each run ends at frame %1.</source>
        <translation>Chaque essai finit à l’image %1.</translation>
    </message>
    <message>
        <source>%1 is the period of %2.</source>
        <translation>%1 est la période de %2.</translation>
    </message>
    <message>
        <source>%1 is the time of “%2”, only as fine as a frame.</source>
        <translation>%1 est l’instant de «&#xa0;%2&#xa0;», à une image près.</translation>
    </message>
    <message>
        <source>Horizontal acceleration</source>
        <translation>Accélération horizontale</translation>
    </message>
    <message>
        <source>Vertical acceleration</source>
        <translation>Accélération verticale</translation>
    </message>
    <message>
        <source>run %1 frames</source>
        <translation>avancée %1 images</translation>
    </message>
    <message>
        <source>the velocity</source>
        <translation>la vitesse</translation>
    </message>
    <message>
        <source>the mean velocity</source>
        <translation>la vitesse moyenne</translation>
    </message>
    <message>
        <source>the acceleration</source>
        <translation>l’accélération</translation>
    </message>
    <message>
        <source>the mean acceleration</source>
        <translation>l’accélération moyenne</translation>
    </message>
    <message>
        <source>the force</source>
        <translation>la force</translation>
    </message>
    <message>
        <source>the mean force</source>
        <translation>la force moyenne</translation>
    </message>
    <message>
        <source>the power</source>
        <translation>la puissance</translation>
    </message>
    <message>
        <source>the mean power</source>
        <translation>la puissance moyenne</translation>
    </message>
    <message>
        <source>the displacement</source>
        <translation>le déplacement</translation>
    </message>
    <message>
        <source>the change of velocity</source>
        <translation>la variation de vitesse</translation>
    </message>
    <message>
        <source>the impulse</source>
        <translation>l’impulsion</translation>
    </message>
    <message>
        <source>the work, in joules</source>
        <translation>le travail, en joules</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The curve has no slope here.</source>
        <translation>La courbe n’a pas de pente ici.</translation>
    </message>
    <message>
        <source>The tangent at frame %1 has a slope of %2</source>
        <translation>La tangente à l’image %1 a une pente de %2</translation>
    </message>
    <message>
        <source>Drag across a graph to choose the frames to fit.</source>
        <translation>Fais glisser sur une courbe pour choisir les images à ajuster.</translation>
    </message>
    <message>
        <source>time</source>
        <translation>temps</translation>
    </message>
    <message>
        <source>Graph of %1 against %2</source>
        <translation>Courbe de %1 en fonction de %2</translation>
    </message>
    <message>
        <source>The link to the student copy is on the clipboard.</source>
        <translation>Le lien vers la copie élève est dans le presse-papiers.</translation>
    </message>
    <message>
        <source>The link is on the clipboard. It opens the lesson with its answers, for practice.</source>
        <translation>Le lien est dans le presse-papiers. Il ouvre la leçon avec son corrigé, pour s’entraîner.</translation>
    </message>
    <message>
        <source>--time adds a column, so it needs a .csv file.</source>
        <translation>--time ajoute une colonne&#xa0;: il faut donc un fichier .csv.</translation>
    </message>
    <message>
        <source>write the lesson as homework</source>
        <translation>écrire la leçon sous forme de devoir</translation>
    </message>
    <message>
        <source>mark students&apos; files, folders or zips against the lesson</source>
        <translation>corriger les fichiers, dossiers ou zips des élèves d’après la leçon</translation>
    </message>
    <message>
        <source>That is the lesson itself, and it would be lost. Give another name.</source>
        <translation>C’est la leçon elle-même, et elle serait perdue. Donne un autre nom.</translation>
    </message>
    <message>
        <source>No student copy was written.</source>
        <translation>Aucune copie élève n’a été écrite.</translation>
    </message>
    <message>
        <source>The copy has the lesson&apos;s own script, not the saved code.</source>
        <translation>La copie contient le script de la leçon, pas le code enregistré.</translation>
    </message>
    <message>
        <source>The comments in the code are left out of the copy.</source>
        <translation>Les commentaires du code sont omis dans la copie.</translation>
    </message>
    <message>
        <source>Only %1 may be changed, so line %2 is judged as it was given.</source>
        <translation>On ne peut modifier que %1&#xa0;: la ligne %2 est donc évaluée telle qu’elle a été donnée.</translation>
    </message>
    <message>
        <source>Only %1 may be changed, so lines %2 are judged as they were given.</source>
        <translation>On ne peut modifier que %1&#xa0;: les lignes %2 sont donc évaluées telles qu’elles ont été données.</translation>
    </message>
    <message>
        <source>lines %1–%2</source>
        <translation>les lignes %1–%2</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>la ligne %1</translation>
    </message>
    <message>
        <source>Cells that are right: %1 of %2.</source>
        <translation>Cases justes&#xa0;: %1 sur %2.</translation>
    </message>
    <message>
        <source>It bends where the run does not.</source>
        <translation>Elle s’infléchit là où l’essai ne le fait pas.</translation>
    </message>
    <message>
        <source>It slopes the wrong way, or not at all.</source>
        <translation>Sa pente est dans le mauvais sens, ou nulle.</translation>
    </message>
    <message>
        <source>It should end as high as it starts.</source>
        <translation>Elle devrait finir à la même hauteur qu’au départ.</translation>
    </message>
    <message>
        <source>It does not curve as the run does.</source>
        <translation>Elle n’a pas la courbure de l’essai.</translation>
    </message>
    <message>
        <source>It covers only part of the time.</source>
        <translation>Elle ne couvre qu’une partie de la durée.</translation>
    </message>
    <message>
        <source>It starts at the wrong value.</source>
        <translation>Elle part d’une mauvaise valeur.</translation>
    </message>
    <message>
        <source>It has the wrong sign for some of the time.</source>
        <translation>Elle a le mauvais signe une partie du temps.</translation>
    </message>
    <message>
        <source>It does not cross zero where the run does.</source>
        <translation>Elle ne passe pas par zéro là où l’essai le fait.</translation>
    </message>
    <message>
        <source>It does not jump where the run does.</source>
        <translation>Elle ne saute pas là où l’essai le fait.</translation>
    </message>
    <message>
        <source>It is further from the run than the question allows.</source>
        <translation>Elle s’écarte de l’essai plus que la question ne le permet.</translation>
    </message>
    <message>
        <source>Explain why %1 changes as it does.</source>
        <translation>Explique pourquoi %1 varie ainsi.</translation>
    </message>
    <message>
        <source>This zip holds lessons or saved work. To mark it, open your lesson and choose Teach › Mark a zip of work.</source>
        <translation>Ce zip contient des leçons ou des travaux enregistrés. Pour le corriger, ouvre ta leçon et choisis Enseigner › Corriger un zip de travaux.</translation>
    </message>
    <message>
        <source>This student&apos;s file %1 counts instead.</source>
        <translation>C’est le fichier %1 de cet élève qui compte.</translation>
    </message>
    <message>
        <source>The newest work counts. Not counted: %1.</source>
        <translation>Le travail le plus récent compte. Non compté&#xa0;: %1.</translation>
    </message>
    <message>
        <source>An older file has more answers.</source>
        <translation>Un fichier plus ancien contient plus de réponses.</translation>
    </message>
    <message>
        <source>The name in this file, “%1”, is in another student&apos;s too.</source>
        <translation>Le nom inscrit dans ce fichier, «&#xa0;%1&#xa0;», figure aussi dans celui d’un autre élève.</translation>
    </message>
    <message>
        <source>The name in this file is “%1”.</source>
        <translation>Le nom inscrit dans ce fichier est «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Handed in late.</source>
        <translation>Rendu en retard.</translation>
    </message>
    <message>
        <source>This is the teacher&apos;s own file, not a student&apos;s work.</source>
        <translation>C’est le fichier de l’enseignant, pas le travail d’un élève.</translation>
    </message>
    <message>
        <source>This copy has no work in it.</source>
        <translation>Cette copie ne contient aucun travail.</translation>
    </message>
    <message>
        <source>This copy has other code than most, and is marked against its own master.</source>
        <translation>Cette copie n’a pas le même code que la plupart&#xa0;: elle est corrigée d’après son propre original.</translation>
    </message>
    <message>
        <source>The goals in this file differ from yours.</source>
        <translation>Les buts de ce fichier diffèrent des tiens.</translation>
    </message>
    <message>
        <source>There are more than 5,000 files here. Choose the folder that has only this work.</source>
        <translation>Il y a ici plus de 5&#xa0;000 fichiers. Choisis le dossier qui ne contient que ces travaux.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Le fichier est vide.</translation>
    </message>
    <message>
        <source>A PDF cannot be marked automatically. Ask for the file that “Save my work” writes.</source>
        <translation>Un PDF ne peut pas être corrigé automatiquement. Demande le fichier créé par «&#xa0;Enregistrer&#xa0;».</translation>
    </message>
    <message>
        <source>This is not saved work, nor a program.</source>
        <translation>Ce n’est ni un travail enregistré ni un programme.</translation>
    </message>
    <message>
        <source>This is an office document, not saved work.</source>
        <translation>C’est un document bureautique, pas un travail enregistré.</translation>
    </message>
    <message>
        <source>This zip is empty, or is inside too many others.</source>
        <translation>Ce zip est vide, ou imbriqué dans trop d’autres.</translation>
    </message>
    <message>
        <source>The file is too large to be marked.</source>
        <translation>Le fichier est trop gros pour être corrigé.</translation>
    </message>
    <message>
        <source>This is a student copy already.</source>
        <translation>C’est déjà une copie élève.</translation>
    </message>
    <message>
        <source>In the student copy: %1</source>
        <translation>Dans la copie élève&#xa0;: %1</translation>
    </message>
    <message>
        <source>The goal “%1” is met before anything is changed.</source>
        <translation>Le but «&#xa0;%1&#xa0;» est atteint avant toute modification.</translation>
    </message>
    <message>
        <source>With this code, the solution “%1” meets no goal, so a challenge may be impossible.</source>
        <translation>Avec ce code, la solution «&#xa0;%1&#xa0;» n’atteint aucun but&#xa0;: un défi est peut-être impossible.</translation>
    </message>
    <message>
        <source>This fits the run in the student&apos;s copy, which differs from yours.</source>
        <translation>C’est conforme à l’essai de la copie de l’élève, qui diffère du tien.</translation>
    </message>
    <message>
        <source>Q%1</source>
        <translation>Q%1</translation>
    </message>
    <message>
        <source>Goal %1</source>
        <translation>But %1</translation>
    </message>
    <message>
        <source>Your lesson no longer has this choice.</source>
        <translation>Ta leçon ne propose plus ce choix.</translation>
    </message>
    <message>
        <source>The unit is not %1.</source>
        <translation>L’unité n’est pas %1.</translation>
    </message>
    <message>
        <source>The size is right, and the words may give the direction.</source>
        <translation>La valeur absolue est juste, et les mots donnent peut-être le sens.</translation>
    </message>
    <message>
        <source>Still to be marked: %1.</source>
        <translation>Reste à corriger&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Out of</source>
        <translation>Sur</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Remarque</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Commentaire</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>The code is too long to be compared with what was given.</source>
        <translation>Le code est trop long pour être comparé à celui qui a été donné.</translation>
    </message>
    <message>
        <source>Some answers have changed since you marked an earlier file.</source>
        <translation>Des réponses ont changé depuis que tu as corrigé un fichier précédent.</translation>
    </message>
    <message>
        <source>%1 (master)</source>
        <translation>%1 (original)</translation>
    </message>
    <message>
        <source>the lesson as it was handed out, with its key</source>
        <translation>la leçon telle qu’elle a été distribuée, avec son corrigé</translation>
    </message>
    <message>
        <source>Any change to the code counts.</source>
        <translation>Toute modification du code compte.</translation>
    </message>
    <message>
        <source>They may change: %1</source>
        <translation>Les élèves peuvent modifier&#xa0;: %1</translation>
    </message>
    <message>
        <source>If it is not met: %1</source>
        <translation>S’il n’est pas atteint&#xa0;: %1</translation>
    </message>
    <message>
        <source>Challenge: %1</source>
        <translation>Défi&#xa0;: %1</translation>
    </message>
    <message>
        <source>Left out, because they show a solution</source>
        <translation>Étapes omises, car elles montrent une solution</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Étapes</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Indices</translation>
    </message>
    <message>
        <source>Notes beside the code</source>
        <translation>Notes à côté du code</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Variantes</translation>
    </message>
    <message>
        <source>The code</source>
        <translation>Le code</translation>
    </message>
    <message>
        <source>the script of a lesson that has both</source>
        <translation>le script d’une leçon qui a les deux</translation>
    </message>
    <message>
        <source>run a statement at the start of a frame</source>
        <translation>exécuter une instruction en début d’image</translation>
    </message>
    <message>
        <source>--set needs NAME=VALUE with a %1 literal, such as bounce=0.5 or &apos;edge=&quot;wrap&quot;&apos;, not “%2”.</source>
        <translation>--set attend NOM=VALEUR avec un littéral %1, comme bounce=0.5 ou &apos;edge=&quot;wrap&quot;&apos;, pas «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>--code can be lua or python.</source>
        <translation>--code peut valoir lua ou python.</translation>
    </message>
    <message>
        <source>LESSON is a built-in id, a lesson file, a .py or .lua file, a folder with one program in it, or a .love file.</source>
        <translation>LESSON est un identifiant intégré, un fichier de leçon, un fichier .py ou .lua, un dossier avec un seul programme ou un fichier .love.</translation>
    </message>
    <message>
        <source>This has only a %1 script, so --code changes nothing.</source>
        <translation>Il n’y a qu’un script %1&#xa0;: --code ne change donc rien.</translation>
    </message>
    <message>
        <source>Sums of decimals are seldom exact, so a goal should allow a margin, as in %1.</source>
        <translation>Les sommes de décimaux sont rarement exactes&#xa0;: un but doit donc laisser une marge, comme dans %1.</translation>
    </message>
    <message>
        <source>In the %1 script: %2</source>
        <translation>Dans le script %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>code in %1</source>
        <translation>code en %1</translation>
    </message>
    <message>
        <source>%1 is deleted</source>
        <translation>%1 est supprimé</translation>
    </message>
    <message>
        <source>goes on</source>
        <translation>continue</translation>
    </message>
    <message>
        <source>There is no main.lua in it, and no Python program.</source>
        <translation>Il ne contient ni main.lua ni programme Python.</translation>
    </message>
    <message>
        <source>There are several programs in it. Open one of them.</source>
        <translation>Il contient plusieurs programmes. Ouvre l’un d’eux.</translation>
    </message>
    <message>
        <source>This work is in %1, and the lesson is in %2.</source>
        <translation>Ce travail est en %1, et la leçon en %2.</translation>
    </message>
    <message>
        <source>This file also has code in %1, which is not marked.</source>
        <translation>Ce fichier contient aussi du code en %1, qui n’est pas corrigé.</translation>
    </message>
    <message>
        <source>Plot %1</source>
        <translation>Graphique %1</translation>
    </message>
    <message>
        <source>This “%1” is outside the function or the loop that it belongs to. Indent it.</source>
        <translation>Ce «&#xa0;%1&#xa0;» est hors de la fonction ou de la boucle dont il fait partie. Indente-le.</translation>
    </message>
    <message>
        <source>The left of = must be a variable, an attribute or an item. To compare two values, write ==.</source>
        <translation>À gauche de =, il faut une variable, un attribut ou un élément. Pour comparer deux valeurs, écris ==.</translation>
    </message>
    <message>
        <source>This “%1” is never closed.</source>
        <translation>Ce «&#xa0;%1&#xa0;» n’est jamais fermé.</translation>
    </message>
    <message>
        <source>This line opens a block, so it must end with a colon.</source>
        <translation>Cette ligne ouvre un bloc&#xa0;: elle doit donc finir par un deux-points.</translation>
    </message>
    <message>
        <source>Some of these lines are indented with tabs, and others with spaces. Use only spaces.</source>
        <translation>Certaines de ces lignes sont indentées avec des tabulations, d’autres avec des espaces. N’utilise que des espaces.</translation>
    </message>
    <message>
        <source>This line is indented more than it should be. Line it up with the line above.</source>
        <translation>Cette ligne est trop indentée. Aligne-la sur celle du dessus.</translation>
    </message>
    <message>
        <source>This line does not line up with any line above. Indent it as far as the others of its block.</source>
        <translation>Cette ligne n’est alignée sur aucune ligne au-dessus. Indente-la autant que les autres de son bloc.</translation>
    </message>
    <message>
        <source>The lines that belong to the “%1” on line %2 must be indented. Start each with four more spaces. If there are none, write “pass”.</source>
        <translation>Les lignes qui dépendent du «&#xa0;%1&#xa0;» de la ligne %2 doivent être indentées. Commence chacune par quatre espaces de plus. S’il n’y en a aucune, écris «&#xa0;pass&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” is one of Python&apos;s own words, so it cannot be a name. Choose another.</source>
        <translation>«&#xa0;%1&#xa0;» est un mot réservé de Python&#xa0;: il ne peut donc pas servir de nom. Choisis-en un autre.</translation>
    </message>
    <message>
        <source>An “else” has no condition. To test one, write “elif”.</source>
        <translation>Un «&#xa0;else&#xa0;» n’a pas de condition. Pour en tester une, écris «&#xa0;elif&#xa0;».</translation>
    </message>
    <message>
        <source>This is Python 2&apos;s print. In Python 3, it needs brackets: print(…)</source>
        <translation>C’est le print de Python 2. En Python 3, il faut des parenthèses&#xa0;: print(…)</translation>
    </message>
    <message>
        <source>A variable is made by giving it a value. Leave out “%1”.</source>
        <translation>On crée une variable en lui donnant une valeur. Enlève «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>A name cannot start with a digit.</source>
        <translation>Un nom ne peut pas commencer par un chiffre.</translation>
    </message>
    <message>
        <source>To multiply, write a star: %1*%2</source>
        <translation>Pour multiplier, écris une étoile&#xa0;: %1*%2</translation>
    </message>
    <message>
        <source>To count, write “for %1 in range(…):”.</source>
        <translation>Pour compter, écris «&#xa0;for %1 in range(…):&#xa0;».</translation>
    </message>
    <message>
        <source>Write a colon in place of “%1”, and indent the lines of the block.</source>
        <translation>Écris un deux-points à la place de «&#xa0;%1&#xa0;», et indente les lignes du bloc.</translation>
    </message>
    <message>
        <source>This “%1” closes nothing. Remove it, or add the bracket that opens it.</source>
        <translation>Ce «&#xa0;%1&#xa0;» ne ferme rien. Enlève-le, ou ajoute le signe qui l’ouvre.</translation>
    </message>
    <message>
        <source>A comma or a sign is missing between “%1” and “%2”.</source>
        <translation>Il manque une virgule ou un signe entre «&#xa0;%1&#xa0;» et «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>This “%1” belongs to no “if”. Line it up with its “if”, and indent the lines between them.</source>
        <translation>Ce «&#xa0;%1&#xa0;» ne dépend d’aucun «&#xa0;if&#xa0;». Aligne-le sur son «&#xa0;if&#xa0;», et indente les lignes entre les deux.</translation>
    </message>
    <message>
        <source>Python cannot read this line.</source>
        <translation>Python ne peut pas lire cette ligne.</translation>
    </message>
    <message>
        <source>A + cannot join a string and a number. Write str(…) round the number, or use an f-string.</source>
        <translation>Un + ne peut pas joindre une chaîne et un nombre. Mets le nombre dans str(…), ou utilise une f-string.</translation>
    </message>
    <message>
        <source>This calculates with a function, not with its result. To call it, add brackets: ()</source>
        <translation>Ce calcul utilise une fonction, et non son résultat. Pour l’appeler, ajoute des parenthèses&#xa0;: ()</translation>
    </message>
    <message>
        <source>The sign %1 does not work between “%2” and “%3”.</source>
        <translation>Le signe %1 ne marche pas entre «&#xa0;%2&#xa0;» et «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>A list or a string times a whole number is repeated, and it cannot be multiplied by anything else. Multiply each item instead.</source>
        <translation>Une liste ou une chaîne multipliée par un entier est répétée, et on ne peut la multiplier par rien d’autre. Multiplie plutôt chaque élément.</translation>
    </message>
    <message>
        <source>Brackets after a number try to call it. To multiply, write a star before them.</source>
        <translation>Des parenthèses après un nombre essaient de l’appeler. Pour multiplier, écris une étoile devant elles.</translation>
    </message>
    <message>
        <source>Only a function can be called, but this is of type “%1”.</source>
        <translation>Seule une fonction peut être appelée, mais ceci est de type «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Square brackets pick an item, but a value of type “%1” has none.</source>
        <translation>Les crochets choisissent un élément, mais une valeur de type «&#xa0;%1&#xa0;» n’en a pas.</translation>
    </message>
    <message>
        <source>A value of type “%1” cannot be changed. Make a new one, or use a list.</source>
        <translation>Une valeur de type «&#xa0;%1&#xa0;» ne peut pas être modifiée. Crées-en une nouvelle, ou utilise une liste.</translation>
    </message>
    <message>
        <source>A number has no items to go through. To count up to it, write range(…).</source>
        <translation>Un nombre n’a pas d’éléments à parcourir. Pour compter jusqu’à lui, écris range(…).</translation>
    </message>
    <message>
        <source>This needs a whole number, but has a float. Write int(…) round it, or divide with //.</source>
        <translation>Il faut ici un entier, mais c’est un float. Mets-le dans int(…), ou divise avec //.</translation>
    </message>
    <message>
        <source>This call gives “%1” no value for %2.</source>
        <translation>Cet appel ne donne à «&#xa0;%1&#xa0;» aucune valeur pour %2.</translation>
    </message>
    <message>
        <source>This call gives “%1” too many values. It takes %2, but gets %3.</source>
        <translation>Cet appel donne trop de valeurs à «&#xa0;%1&#xa0;». La fonction en prend %2, mais en reçoit %3.</translation>
    </message>
    <message>
        <source>There is no item at this index. The first is at 0, so the last is at len(…) - 1.</source>
        <translation>Il n’y a pas d’élément à cet indice. Le premier est à 0, donc le dernier est à len(…) - 1.</translation>
    </message>
    <message>
        <source>There is no key %1. Test for it with “in” first.</source>
        <translation>Il n’y a pas de clé %1. Vérifie d’abord avec «&#xa0;in&#xa0;».</translation>
    </message>
    <message>
        <source>This divides by zero.</source>
        <translation>C’est une division par zéro.</translation>
    </message>
    <message>
        <source>The function has no result for this number, as with the square root of a negative one.</source>
        <translation>La fonction n’a pas de résultat pour ce nombre, comme pour la racine carrée d’un nombre négatif.</translation>
    </message>
    <message>
        <source>The string %1 is not a number of this kind.</source>
        <translation>La chaîne %1 n’est pas un nombre de ce type.</translation>
    </message>
    <message>
        <source>The result is too large for a float. If it grows from frame to frame, try a smaller time step.</source>
        <translation>Le résultat est trop grand pour un float. S’il grandit d’image en image, essaie un pas de temps plus petit.</translation>
    </message>
    <message>
        <source>A value here is None. That is what a function gives if it has no “return”.</source>
        <translation>Une valeur ici est None. C’est ce que renvoie une fonction sans «&#xa0;return&#xa0;».</translation>
    </message>
    <message>
        <source>A method is given its own object first. Make “self” the first parameter in its “def”.</source>
        <translation>Une méthode reçoit d’abord son propre objet. Mets «&#xa0;self&#xa0;» en premier paramètre dans son «&#xa0;def&#xa0;».</translation>
    </message>
    <message>
        <source>A block ends where its indentation does. Leave out “end”.</source>
        <translation>Un bloc finit là où finit son indentation. Enlève «&#xa0;end&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” has not been imported. Write “import %2” at the top.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas été importé. Écris «&#xa0;import %2&#xa0;» tout en haut.</translation>
    </message>
    <message>
        <source>“%1” is in the module math. Write math.%1, with “import math” at the top.</source>
        <translation>«&#xa0;%1&#xa0;» est dans le module math. Écris math.%1, avec «&#xa0;import math&#xa0;» tout en haut.</translation>
    </message>
    <message>
        <source>“%1” belongs to the object. Write self.%1 instead.</source>
        <translation>«&#xa0;%1&#xa0;» appartient à l’objet. Écris plutôt self.%1.</translation>
    </message>
    <message>
        <source>“%1” has no value.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas de valeur.</translation>
    </message>
    <message>
        <source>Line %1 sets it, but has not run yet.</source>
        <translation>La ligne %1 lui en donne une, mais n’a pas encore été exécutée.</translation>
    </message>
    <message>
        <source>The “%1” on line %2 exists only inside its function. Return it, or add “global %1” there.</source>
        <translation>Le «&#xa0;%1&#xa0;» de la ligne %2 n’existe que dans sa fonction. Renvoie-le avec return, ou ajoutes-y «&#xa0;global %1&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” has no value yet: none of the lines that set it has run.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas encore de valeur&#xa0;: aucune des lignes qui lui en donnent une n’a été exécutée.</translation>
    </message>
    <message>
        <source>“%1” has no attribute “%2”.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas d’attribut «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Framewise&apos;s Python does not have %1.</source>
        <translation>Le Python de Framewise ne connaît pas %1.</translation>
    </message>
    <message>
        <source>The program has plotted more than Framewise can keep, so this and later plots are left out.</source>
        <translation>Le programme a tracé plus que Framewise ne peut conserver&#xa0;: ce graphique et les suivants sont donc laissés de côté.</translation>
    </message>
    <message>
        <source>Framewise skips “%1”, which would change only how a plot looks.</source>
        <translation>Framewise ignore «&#xa0;%1&#xa0;», qui ne changerait que l’aspect d’un graphique.</translation>
    </message>
    <message>
        <source>A program can write no files, so savefig does nothing. Use File › Export to save the graphs.</source>
        <translation>Un programme ne peut pas écrire de fichiers&#xa0;: savefig ne fait donc rien. Utilise Fichier › Exporter pour enregistrer les courbes.</translation>
    </message>
    <message>
        <source>Framewise runs no other programs, so os.system does nothing.</source>
        <translation>Framewise ne lance pas d’autres programmes&#xa0;: os.system ne fait donc rien.</translation>
    </message>
    <message>
        <source>This line only compares, and changes nothing. To store a value, write one =.</source>
        <translation>Cette ligne ne fait que comparer, et ne change rien. Pour stocker une valeur, écris un seul =.</translation>
    </message>
    <message>
        <source>This line does not call “%1”. Add brackets: %1()</source>
        <translation>Cette ligne n’appelle pas «&#xa0;%1&#xa0;». Ajoute des parenthèses&#xa0;: %1()</translation>
    </message>
    <message>
        <source>In Python, ^ is not a power. Write ** instead.</source>
        <translation>En Python, ^ n’est pas une puissance. Écris plutôt **.</translation>
    </message>
    <message>
        <source>This function sets “%1”, so Python makes a new %1 for it alone. To use the one outside, start the function with “%2 %1”.</source>
        <translation>Cette fonction donne une valeur à «&#xa0;%1&#xa0;»&#xa0;: Python crée donc une nouvelle variable %1 pour elle seule. Pour utiliser celle de l’extérieur, commence la fonction par «&#xa0;%2 %1&#xa0;».</translation>
    </message>
    <message>
        <source>This formula is too long.</source>
        <translation>Cette formule est trop longue.</translation>
    </message>
    <message>
        <source>A formula cannot use “%1”. Work it out in the script, and name the variable here.</source>
        <translation>Une formule ne peut pas utiliser «&#xa0;%1&#xa0;». Fais le calcul dans le script, et nomme la variable ici.</translation>
    </message>
    <message>
        <source>Write %1.</source>
        <translation>Écris %1.</translation>
    </message>
    <message>
        <source>For a power, write **, as in x**2.</source>
        <translation>Pour une puissance, écris **, comme dans x**2.</translation>
    </message>
    <message>
        <source>A formula cannot compare a whole %1.</source>
        <translation>Une formule ne peut pas comparer %1 en entier.</translation>
    </message>
    <message>
        <source>A formula can count the items of a list, but not of this %1.</source>
        <translation>Une formule peut compter les éléments d’une liste, mais pas ceux de %1.</translation>
    </message>
    <message>
        <source>“%1” cannot be worked out from what its variables now hold.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas se calculer avec ce que contiennent ses variables en ce moment.</translation>
    </message>
    <message>
        <source>The program ends in frame %1.</source>
        <translation>Le programme se termine à l’image %1.</translation>
    </message>
    <message>
        <source>%1 does not know %2. Write %3 instead.</source>
        <translation>%1 ne connaît pas %2. Écris plutôt %3.</translation>
    </message>
    <message>
        <source>A comment in %1 starts with %2.</source>
        <translation>En %1, un commentaire commence par %2.</translation>
    </message>
    <message>
        <source>%1 allows %2 only in strings and comments. Names use the letters a to z, digits and _.</source>
        <translation>%1 n’accepte %2 que dans les chaînes et commentaires. Les noms utilisent les lettres a à z, les chiffres et _.</translation>
    </message>
    <message>
        <source>A number in %1 has no unit. Write %2 alone, or put the unit in a comment, after %3.</source>
        <translation>En %1, un nombre n’a pas d’unité. Écris %2 seul, ou mets l’unité en commentaire, après %3.</translation>
    </message>
    <message>
        <source>%3 reads %1,%2 as two numbers. Write %1.%2 for a fraction, or %1%2 for thousands.</source>
        <translation>%3 lit %1,%2 comme deux nombres. Écris %1.%2 pour un nombre décimal, ou %1%2 pour des milliers.</translation>
    </message>
    <message>
        <source>%3 reads %1,%2 as two numbers. Write %1.%2, with a point.</source>
        <translation>%3 lit %1,%2 comme deux nombres. Écris %1.%2, avec un point.</translation>
    </message>
    <message>
        <source>The program&apos;s plot “%1”</source>
        <translation>Le graphique «&#xa0;%1&#xa0;» du programme</translation>
    </message>
    <message>
        <source>%1 is %2 at %3</source>
        <translation>%1 vaut %2 en %3</translation>
    </message>
    <message>
        <source>a Rect keeps whole numbers, so it drops %1</source>
        <translation>un Rect ne garde que des entiers, il perd donc %1</translation>
    </message>
    <message>
        <source>Acceleration in depth</source>
        <translation>Accélération en profondeur</translation>
    </message>
    <message>
        <source>It has the measured points, but not the video.</source>
        <translation>Il contient les points mesurés, mais pas la vidéo.</translation>
    </message>
    <message>
        <source>a start value: from, to and, for a sweep, how many</source>
        <translation>une valeur de départ&#xa0;: de, à et, pour un balayage, combien</translation>
    </message>
    <message>
        <source>the table of measurements to fit</source>
        <translation>le tableau de mesures pour l’ajustement</translation>
    </message>
    <message>
        <source>the variable that a column measures</source>
        <translation>la variable que mesure une colonne</translation>
    </message>
    <message>
        <source>a frame of the video, and the thing&apos;s pixel in it</source>
        <translation>une image de la vidéo, et le pixel de l’objet</translation>
    </message>
    <message>
        <source>which run of a table that has several</source>
        <translation>l’essai voulu, si le tableau en a plusieurs</translation>
    </message>
    <message>
        <source>the mark before decimals, where a table leaves it open</source>
        <translation>le séparateur décimal, si le tableau est ambigu</translation>
    </message>
    <message>
        <source>--run needs a number from 1, not “%1”.</source>
        <translation>--run attend un numéro à partir de 1, pas «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>--decimal can be point or comma.</source>
        <translation>--decimal peut valoir point ou comma.</translation>
    </message>
    <message>
        <source>This command needs --from FRAME:X,Y, such as 2:131,208.</source>
        <translation>Cette commande exige --from IMAGE:X,Y, comme 2:131,208.</translation>
    </message>
    <message>
        <source>--match needs VARIABLE=COLUMN, such as y=height, not “%1”.</source>
        <translation>--match attend VARIABLE=COLONNE, comme y=hauteur, pas «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>--vary needs NAME=FROM:TO, such as g=5:15, not “%1”.</source>
        <translation>--vary attend NOM=DE:À, comme g=5:15, pas «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” is varied twice.</source>
        <translation>Tu fais varier «&#xa0;%1&#xa0;» deux fois.</translation>
    </message>
    <message>
        <source>Name a table&apos;s file.</source>
        <translation>Indique le fichier d’un tableau.</translation>
    </message>
    <message>
        <source>Name a video&apos;s file.</source>
        <translation>Indique le fichier d’une vidéo.</translation>
    </message>
    <message>
        <source>print a table of measurements as plain CSV</source>
        <translation>afficher un tableau de mesures en CSV simple</translation>
    </message>
    <message>
        <source>fit start values to measurements; needs --match and --vary</source>
        <translation>ajuster des valeurs de départ aux mesures&#xa0;; exige --match et --vary</translation>
    </message>
    <message>
        <source>follow a thing through a video, as CSV</source>
        <translation>suivre un objet dans une vidéo, en CSV</translation>
    </message>
    <message>
        <source>The table has no column “%1”. It has: %2</source>
        <translation>Le tableau n’a pas de colonne «&#xa0;%1&#xa0;». Il a&#xa0;: %2</translation>
    </message>
    <message>
        <source>“%1” is converted from %2 to %3.</source>
        <translation>«&#xa0;%1&#xa0;» est converti de %2 en %3.</translation>
    </message>
    <message>
        <source>“%1” is left in %2.</source>
        <translation>«&#xa0;%1&#xa0;» reste en %2.</translation>
    </message>
    <message>
        <source>The rms of %1 is %2.</source>
        <translation>L’écart quadratique moyen de %1 vaut %2.</translation>
    </message>
    <message>
        <source>The program ends after %1 s, but the data goes on to %2 s.</source>
        <translation>Le programme finit après %1 s, mais les données vont jusqu’à %2 s.</translation>
    </message>
    <message>
        <source>“%1” is not a number at the time of every point.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre à l’instant de certains points.</translation>
    </message>
    <message>
        <source>The program&apos;s numbers grow too large.</source>
        <translation>Les nombres du programme deviennent trop grands.</translation>
    </message>
    <message>
        <source>“%1” is known only in the last frame, so use it in “finally”.</source>
        <translation>«&#xa0;%1&#xa0;» n’est connu qu’à la dernière image&#xa0;: utilise-le dans «&#xa0;finally&#xa0;».</translation>
    </message>
    <message>
        <source>To measure “%1”, the goal&apos;s “frames” must be at least %2, where the data ends.</source>
        <translation>Pour mesurer «&#xa0;%1&#xa0;», le «&#xa0;frames&#xa0;» du but doit valoir au moins %2, là où finissent les données.</translation>
    </message>
    <message>
        <source>This works for some start values, but must work for others too.</source>
        <translation>Cela marche pour certaines valeurs de départ, mais doit aussi marcher pour d’autres.</translation>
    </message>
    <message>
        <source>Area from %1 s to %2 s = %3</source>
        <translation>Aire de %1 s à %2 s = %3</translation>
    </message>
    <message>
        <source>a video</source>
        <translation>une vidéo</translation>
    </message>
    <message>
        <source>measurements</source>
        <translation>des mesures</translation>
    </message>
    <message>
        <source>Only %1 frames of this video can be kept. Trim it to a shorter part.</source>
        <translation>On ne peut garder que %1 images de cette vidéo. Coupe-la plus court.</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>colonne %1</translation>
    </message>
    <message>
        <source>Rows that are left out, since “%1” is blank: %2.</source>
        <translation>Lignes ignorées, car «&#xa0;%1&#xa0;» y est vide&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The rows are put in the order of “%1”.</source>
        <translation>Les lignes sont triées selon «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>A table can have 64 MB, 500 columns, 200 runs and 12 million cells. Save only the part that you need.</source>
        <translation>Un tableau est limité à 64 Mo, 500 colonnes, 200 essais et 12 millions de cellules. N’enregistre que la partie utile.</translation>
    </message>
    <message>
        <source>This is a spreadsheet&apos;s own kind of file. Save it as CSV, or copy its cells and paste them.</source>
        <translation>Ce format est propre à un tableur. Enregistre le fichier en CSV, ou copie ses cellules et colle-les.</translation>
    </message>
    <message>
        <source>Columns with no numbers are left out: %1.</source>
        <translation>Les colonnes sans nombres sont ignorées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>This is not a table. Save the measurements as CSV or as text.</source>
        <translation>Ce n’est pas un tableau. Enregistre les mesures en CSV ou en texte.</translation>
    </message>
    <message>
        <source>There are no rows of numbers in it. A cell should hold a number alone, with its unit in the column&apos;s heading.</source>
        <translation>Il n’y a aucune ligne de nombres. Une cellule doit contenir un nombre seul, avec son unité dans l’en-tête de la colonne.</translation>
    </message>
    <message>
        <source>A row of numbers that stands alone is left out.</source>
        <translation>Une ligne de nombres isolée est ignorée.</translation>
    </message>
    <message>
        <source>“%1” can be read in two ways. Say which mark comes before decimals, with --decimal comma or --decimal point.</source>
        <translation>«&#xa0;%1&#xa0;» peut se lire de deux façons. Indique le séparateur décimal, avec --decimal comma ou --decimal point.</translation>
    </message>
    <message>
        <source>There is no run %1. The last is run %2.</source>
        <translation>Il n’y a pas d’essai %1. Le dernier est l’essai %2.</translation>
    </message>
    <message>
        <source>This is run %1 of %2. Choose another with --run.</source>
        <translation>C’est l’essai %1 sur %2. Choisis-en un autre avec --run.</translation>
    </message>
    <message>
        <source>There is only one column, so its rows are taken to be a second apart.</source>
        <translation>Il n’y a qu’une colonne&#xa0;: ses lignes sont supposées espacées d’une seconde.</translation>
    </message>
    <message>
        <source>“%1” is taken as the time, in seconds.</source>
        <translation>«&#xa0;%1&#xa0;» est pris pour le temps, en secondes.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Ce fichier n’existe pas.</translation>
    </message>
    <message>
        <source>That pixel is outside the video, which is %1 × %2.</source>
        <translation>Ce pixel est hors de la vidéo, qui mesure %1 × %2.</translation>
    </message>
    <message>
        <source>The video has only frames 0 to %1.</source>
        <translation>La vidéo n’a que les images 0 à %1.</translation>
    </message>
    <message>
        <source>Nothing stands out at that pixel of that frame.</source>
        <translation>Rien ne se détache à ce pixel de cette image.</translation>
    </message>
    <message>
        <source>These frames are doubtful: %1.</source>
        <translation>Ces images sont douteuses&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The times are true ones, for the %1 frames a second at which this was filmed.</source>
        <translation>Les temps sont réels, pour une vidéo filmée à %1 images par seconde.</translation>
    </message>
    <message>
        <source>The video ends early. Its file may be damaged.</source>
        <translation>La vidéo finit trop tôt. Son fichier est peut-être abîmé.</translation>
    </message>
    <message>
        <source>A table can have 500 columns.</source>
        <translation>Un tableau est limité à 500 colonnes.</translation>
    </message>
    <message>
        <source>This row must have %1 cells, with commas between them.</source>
        <translation>Cette ligne doit avoir %1 cellules, séparées par des virgules.</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre.</translation>
    </message>
    <message>
        <source>“%1” needs a row of names and a row of numbers, in two columns or more.</source>
        <translation>«&#xa0;%1&#xa0;» exige une ligne de noms et une ligne de nombres, sur deux colonnes ou plus.</translation>
    </message>
    <message>
        <source>The table has no column “%1” after its first.</source>
        <translation>Le tableau n’a pas de colonne «&#xa0;%1&#xa0;» après la première.</translation>
    </message>
    <message>
        <source>“%1” cannot be 0.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas valoir 0.</translation>
    </message>
    <message>
        <source>“%1” must be a list of %2 numbers.</source>
        <translation>«&#xa0;%1&#xa0;» doit être une liste de %2 nombres.</translation>
    </message>
    <message>
        <source>The video in this file is damaged.</source>
        <translation>La vidéo de ce fichier est abîmée.</translation>
    </message>
    <message>
        <source>These measurements would take more than 64 MB to save. Use fewer of them.</source>
        <translation>Ces mesures occuperaient plus de 64 Mo une fois enregistrées. Gardes-en moins.</translation>
    </message>
    <message>
        <source>With its measurements, this is too much for a link. Save it, and send the file.</source>
        <translation>Avec ses mesures, c’est trop gros pour un lien. Enregistre-le, et envoie le fichier.</translation>
    </message>
    <message>
        <source>This is a table or a video, not a lesson or a program.</source>
        <translation>C’est un tableau ou une vidéo, pas une leçon ni un programme.</translation>
    </message>
    <message>
        <source>This was exported from a marking, and is not a student&apos;s work.</source>
        <translation>C’est l’export d’une correction, pas le travail d’un élève.</translation>
    </message>
    <message>
        <source>The code passes your trials, but not others between them. No solution shows that those are fair, so look at it.</source>
        <translation>Le code réussit tes essais, mais pas d’autres, intermédiaires. Aucune solution ne prouve qu’ils sont faisables&#xa0;: examine-le.</translation>
    </message>
    <message>
        <source>This video is in the HEVC (H.265) format, which this computer cannot decode. Convert it to H.264, or film it again with the camera set to “Most Compatible” or H.264.</source>
        <translation>Cette vidéo est au format HEVC (H.265), que cet ordinateur ne sait pas décoder. Convertis-la en H.264, ou refilme en réglant la caméra sur «&#xa0;Le plus compatible&#xa0;» ou H.264.</translation>
    </message>
    <message>
        <source>This computer cannot decode this video. Convert it to an MP4 file with H.264.</source>
        <translation>Cet ordinateur ne sait pas décoder cette vidéo. Convertis-la en fichier MP4 avec H.264.</translation>
    </message>
    <message>
        <source>This computer has no video decoder. On Linux, install FFmpeg’s libraries; on Windows, the Media Feature Pack; or else use a newer browser.</source>
        <translation>Cet ordinateur n’a pas de décodeur vidéo. Sous Linux, installe les bibliothèques de FFmpeg&#xa0;; sous Windows, le Media Feature Pack&#xa0;; sinon, utilise un navigateur plus récent.</translation>
    </message>
    <message>
        <source>A browser can measure only a whole MP4 or MOV file, as a phone saves it. Convert this one to MP4, or open it in the desktop program.</source>
        <translation>Un navigateur ne peut mesurer qu’un fichier MP4 ou MOV entier, tel qu’un téléphone l’enregistre. Convertis celui-ci en MP4, ou ouvre-le dans l’application de bureau.</translation>
    </message>
    <message>
        <source>A video can have 4,096 pixels along a side, and last an hour. Make a smaller or shorter copy of this one.</source>
        <translation>Une vidéo est limitée à 4&#xa0;096 pixels de côté et à une heure. Fais-en une copie plus petite ou plus courte.</translation>
    </message>
    <message>
        <source>This file is damaged, or is not a video. Copy it from the camera again.</source>
        <translation>Ce fichier est abîmé, ou n’est pas une vidéo. Recopie-le depuis la caméra.</translation>
    </message>
    <message>
        <source>Measured minus model, %1</source>
        <translation>Mesure moins modèle, %1</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>mesure</translation>
    </message>
    <message>
        <source>measured at %1 s: %2</source>
        <translation>mesure à %1 s&#xa0;: %2</translation>
    </message>
    <message>
        <source>model</source>
        <translation>modèle</translation>
    </message>
    <message>
        <source>A slope needs two points.</source>
        <translation>Il faut deux points pour une pente.</translation>
    </message>
    <message>
        <source>The tangent at %1 s has a slope of %2</source>
        <translation>La tangente à %1 s a une pente de %2</translation>
    </message>
    <message>
        <source>The area %1 is %2</source>
        <translation>L’aire %1 vaut %2</translation>
    </message>
    <message>
        <source>%1, %2. R² = %3.</source>
        <translation>%1, %2. R² = %3.</translation>
    </message>
    <message>
        <source>The acceleration is %1.</source>
        <translation>L’accélération vaut %1.</translation>
    </message>
    <message>
        <source>from %1 s to %2 s</source>
        <translation>de %1 s à %2 s</translation>
    </message>
    <message>
        <source>from frame %1 to %2</source>
        <translation>de l’image %1 à %2</translation>
    </message>
    <message>
        <source>In the file, they can read what is checked: %1</source>
        <translation>Dans le fichier, ils peuvent lire ce qui est vérifié&#xa0;: %1</translation>
    </message>
    <message>
        <source>“%1” cannot all be read, since the file is not UTF-8 text. Check its unit.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas entièrement lisible, car le fichier n’est pas en UTF-8. Vérifie son unité.</translation>
    </message>
    <message>
        <source>Cells or rows of text that are left out: %1. The first is “%2”, on line %3.</source>
        <translation>Cellules ou lignes de texte ignorées&#xa0;: %1. La première est «&#xa0;%2&#xa0;», ligne %3.</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programme</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Mesure</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Source</translation>
    </message>
    <message>
        <source>Framewise plays only sounds that are in files, so “%1” is silent.</source>
        <translation>Framewise ne joue que les sons contenus dans des fichiers&#xa0;: «&#xa0;%1&#xa0;» est donc muet.</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>Appuie sur une touche</translation>
    </message>
    <message>
        <source>Click to go on</source>
        <translation>Clique pour continuer</translation>
    </message>
    <message>
        <source>Keys during play:    %1</source>
        <translation>Touches pendant la lecture&#xa0;:    %1</translation>
    </message>
    <message>
        <source>If the program has several files, choose “Open a program&apos;s folder…” in the File menu.</source>
        <translation>Si le programme a plusieurs fichiers, choisis «&#xa0;Ouvrir le dossier d’un programme…&#xa0;» dans le menu Fichier.</translation>
    </message>
    <message>
        <source>“%1” is in %2, but the program&apos;s value is in %3. Their numbers are compared as they are.</source>
        <translation>«&#xa0;%1&#xa0;» est en %2, mais la valeur du programme est en %3. Les nombres sont comparés tels quels.</translation>
    </message>
    <message>
        <source>Not counted, as empty, replaced, a draft or under a classmate&apos;s name: %1.</source>
        <translation>Non compté, car vide, remplacé, brouillon ou au nom d’un autre élève&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A committed answer is different in another of these files.</source>
        <translation>Une réponse validée est différente dans un autre de ces fichiers.</translation>
    </message>
    <message>
        <source>This is a draft, which was not handed in.</source>
        <translation>C’est un brouillon, qui n’a pas été rendu.</translation>
    </message>
    <message>
        <source>It was saved at the very same moment as the work of %1.</source>
        <translation>Il a été enregistré au même instant que le travail de %1.</translation>
    </message>
    <message>
        <source>The name in this file, “%1”, is a classmate&apos;s.</source>
        <translation>Le nom inscrit dans ce fichier, «&#xa0;%1&#xa0;», est celui d’un autre élève.</translation>
    </message>
    <message>
        <source>measured %1</source>
        <translation>%1 mesuré</translation>
    </message>
    <message>
        <source>time of %1 (s)</source>
        <translation>temps de %1 (s)</translation>
    </message>
    <message>
        <source>This file is damaged or cut short. Ask the student to save it again.</source>
        <translation>Ce fichier est abîmé ou incomplet. Demande à l’élève de l’enregistrer de nouveau.</translation>
    </message>
    <message>
        <source>This file has changed the measurements. Goals go by the lesson&apos;s.</source>
        <translation>Ce fichier a changé les mesures. Les objectifs utilisent celles de la leçon.</translation>
    </message>
    <message>
        <source>Gap %1</source>
        <translation>Écart %1</translation>
    </message>
    <message>
        <source>Gap: %1</source>
        <translation>Écart : %1</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Exemple</translation>
    </message>
</context>
<context>
    <name>QuestionForm</name>
    <message>
        <source>Question</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>Asked at frame</source>
        <translation>Posée à l’image</translation>
    </message>
    <message>
        <source>Answered by frame</source>
        <translation>Réponse à l’image</translation>
    </message>
    <message>
        <source>May be out by</source>
        <translation>Écart toléré</translation>
    </message>
    <message>
        <source>The answer is the value of</source>
        <translation>La réponse est la valeur de</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>Values to fill in, one to a line</source>
        <translation>Valeurs à compléter, une par ligne</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>along y</source>
        <translation>selon y</translation>
    </message>
    <message>
        <source>along x</source>
        <translation>selon x</translation>
    </message>
    <message>
        <source>The axis goes up to</source>
        <translation>L’axe va jusqu’à</translation>
    </message>
    <message>
        <source>The answer, from the run: %1</source>
        <translation>La réponse, d’après l’essai&#xa0;: %1</translation>
    </message>
    <message>
        <source>What is said with the answer</source>
        <translation>Texte donné avec la réponse</translation>
    </message>
    <message>
        <source>Write {x} to show the value of x.</source>
        <translation>Écris {x} pour afficher la valeur de x.</translation>
    </message>
    <message>
        <source>Add a choice</source>
        <translation>Ajouter un choix</translation>
    </message>
    <message>
        <source>Something else</source>
        <translation>Autre chose</translation>
    </message>
    <message>
        <source>Remove the last choice</source>
        <translation>Retirer le dernier choix</translation>
    </message>
    <message>
        <source>Choice %1</source>
        <translation>Choix %1</translation>
    </message>
    <message>
        <source>This is right</source>
        <translation>C’est juste</translation>
    </message>
    <message>
        <source>or it is right if</source>
        <translation>ou c’est juste si</translation>
    </message>
    <message>
        <source>If it is chosen, say</source>
        <translation>S’il est choisi, dire</translation>
    </message>
    <message>
        <source>only its shape counts</source>
        <translation>seule la forme compte</translation>
    </message>
    <message>
        <source>A good answer</source>
        <translation>Exemple de réponse</translation>
    </message>
</context>
<context>
    <name>SliderPage</name>
    <message>
        <source>Sliders</source>
        <translation>Curseurs</translation>
    </message>
    <message>
        <source>Add a slider for any variable that the code starts at a number.</source>
        <translation>Ajoute un curseur pour toute variable que le code initialise avec un nombre.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>To</source>
        <translation>À</translation>
    </message>
    <message>
        <source>In steps of</source>
        <translation>Par pas de</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>It acts during the run</source>
        <translation>Il agit pendant l’essai</translation>
    </message>
    <message>
        <source>It cannot be changed</source>
        <translation>Il n’est pas modifiable</translation>
    </message>
    <message>
        <source>Where you leave the slider is where the lesson starts.</source>
        <translation>La leçon démarre là où tu laisses le curseur.</translation>
    </message>
</context>
<context>
    <name>StagePage</name>
    <message>
        <source>Stage</source>
        <translation>Scène</translation>
    </message>
    <message>
        <source>Pick something here or on the stage, and drag it by its square. To make it move, give it a variable for x or y.</source>
        <translation>Choisis un élément ici ou sur la scène, et déplace-le par son carré. Pour l’animer, donne-lui une variable pour x ou y.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Par défaut</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rose</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Doré</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Gris</translation>
    </message>
    <message>
        <source>Looks like</source>
        <translation>Apparence</translation>
    </message>
    <message>
        <source>Velocity along x</source>
        <translation>Vitesse selon x</translation>
    </message>
    <message>
        <source>Velocity along y</source>
        <translation>Vitesse selon y</translation>
    </message>
    <message>
        <source>Shown only if</source>
        <translation>Visible seulement si</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Balle</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloc</translation>
    </message>
    <message>
        <source>Walker, from above</source>
        <translation>Marcheur, vu de dessus</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Personnage</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>Squelette</translation>
    </message>
    <message>
        <source>Cart</source>
        <translation>Chariot</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>Voiture</translation>
    </message>
    <message>
        <source>Cannon</source>
        <translation>Canon</translation>
    </message>
    <message>
        <source>Planet</source>
        <translation>Planète</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Soleil</translation>
    </message>
    <message>
        <source>Parachute</source>
        <translation>Parachute</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>Élément de décor</translation>
    </message>
    <message>
        <source>Velocity arrow</source>
        <translation>Vecteur vitesse</translation>
    </message>
    <message>
        <source>Force arrow</source>
        <translation>Vecteur force</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>Trace</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Murs</translation>
    </message>
    <message>
        <source>Mirror lines</source>
        <translation>Lignes miroirs</translation>
    </message>
    <message>
        <source>Unit circle</source>
        <translation>Cercle trigonométrique</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Slope triangle</source>
        <translation>Triangle de pente</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Cible</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Drapeau</translation>
    </message>
    <message>
        <source>Rod</source>
        <translation>Tige</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>Corde</translation>
    </message>
    <message>
        <source>Dashed line</source>
        <translation>Pointillés</translation>
    </message>
    <message>
        <source>Measured length</source>
        <translation>Longueur cotée</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Ressort</translation>
    </message>
    <message>
        <source>Bar of a chart</source>
        <translation>Barre de diagramme</translation>
    </message>
    <message>
        <source>Ring to grab</source>
        <translation>Anneau à saisir</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Étiquette</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Trajectoire</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Composantes</translation>
    </message>
    <message>
        <source>One arrow, with numbers</source>
        <translation>Une flèche, avec valeurs</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Les deux</translation>
    </message>
    <message>
        <source>One arrow</source>
        <translation>Une flèche</translation>
    </message>
    <message>
        <source>On the left</source>
        <translation>À gauche</translation>
    </message>
    <message>
        <source>On the right</source>
        <translation>À droite</translation>
    </message>
    <message>
        <source>Angle, in degrees</source>
        <translation>Angle, en degrés</translation>
    </message>
    <message>
        <source>Faces left if below 0</source>
        <translation>Tourné à gauche si négatif</translation>
    </message>
    <message>
        <source>Stretch along x</source>
        <translation>Étirement selon x</translation>
    </message>
    <message>
        <source>Stretch along y</source>
        <translation>Étirement selon y</translation>
    </message>
    <message>
        <source>Component along x</source>
        <translation>Composante selon x</translation>
    </message>
    <message>
        <source>Component along y</source>
        <translation>Composante selon y</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Images</translation>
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
        <source>Top</source>
        <translation>Haut</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Bas</translation>
    </message>
    <message>
        <source>Height of the ground</source>
        <translation>Hauteur du sol</translation>
    </message>
    <message>
        <source>List of points</source>
        <translation>Liste des points</translation>
    </message>
    <message>
        <source>List of ledges</source>
        <translation>Liste des plateformes</translation>
    </message>
    <message>
        <source>x of the other end</source>
        <translation>x de l’autre bout</translation>
    </message>
    <message>
        <source>y of the other end</source>
        <translation>y de l’autre bout</translation>
    </message>
    <message>
        <source>Coils</source>
        <translation>Spires</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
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
        <translation>Avancée</translation>
    </message>
    <message>
        <source>Rise</source>
        <translation>Montée</translation>
    </message>
    <message>
        <source>t from</source>
        <translation>t initial</translation>
    </message>
    <message>
        <source>t to</source>
        <translation>t final</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>Obstacle</translation>
    </message>
    <message>
        <source>Size (radius)</source>
        <translation>Taille (rayon)</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>Disque</translation>
    </message>
    <message>
        <source>Hoop</source>
        <translation>Cerceau</translation>
    </message>
</context>
<context>
    <name>StepPage</name>
    <message>
        <source>Steps</source>
        <translation>Étapes</translation>
    </message>
    <message>
        <source>The walkthrough is these steps in turn. Move the timeline to the frame that you want, and add one.</source>
        <translation>Le parcours enchaîne ces étapes. Place la frise sur l’image voulue, et ajoutes-en une.</translation>
    </message>
    <message>
        <source>Something to show</source>
        <translation>Quelque chose à montrer</translation>
    </message>
    <message>
        <source>Prediction: a choice</source>
        <translation>Prévision&#xa0;: un choix</translation>
    </message>
    <message>
        <source>Prediction: a number</source>
        <translation>Prévision&#xa0;: un nombre</translation>
    </message>
    <message>
        <source>Prediction: a table to fill in</source>
        <translation>Prévision&#xa0;: un tableau à compléter</translation>
    </message>
    <message>
        <source>Prediction: a graph to sketch</source>
        <translation>Prévision&#xa0;: une courbe à esquisser</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Défi</translation>
    </message>
    <message>
        <source>What is said before the question</source>
        <translation>Texte donné avant la question</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Légende</translation>
    </message>
    <message>
        <source>Write {x} to show the value of x.</source>
        <translation>Écris {x} pour afficher la valeur de x.</translation>
    </message>
    <message>
        <source>What is shown</source>
        <translation>Ce qui est affiché</translation>
    </message>
    <message>
        <source>Plays from frame</source>
        <translation>Lecture dès l’image</translation>
    </message>
    <message>
        <source>does not play</source>
        <translation>sans lecture</translation>
    </message>
    <message>
        <source>Stops at frame</source>
        <translation>Arrêt à l’image</translation>
    </message>
    <message>
        <source>Code from the line</source>
        <translation>Code de la ligne</translation>
    </message>
    <message>
        <source>to the line</source>
        <translation>à la ligne</translation>
    </message>
    <message>
        <source>Algebra</source>
        <translation>Formules</translation>
    </message>
    <message>
        <source>Note for the teacher</source>
        <translation>Note pour l’enseignant</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Scène</translation>
    </message>
    <message>
        <source>Sliders</source>
        <translation>Curseurs</translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation>Courbes</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Use the frame and graphs on screen</source>
        <translation>Utiliser l’image et les courbes affichées</translation>
    </message>
    <message>
        <source>Start the challenge from this code</source>
        <translation>Démarrer le défi avec ce code</translation>
    </message>
    <message>
        <source>Use the changed code in this step</source>
        <translation>Utiliser le code modifié dans cette étape</translation>
    </message>
    <message>
        <source>Use the changed code in the whole lesson</source>
        <translation>Utiliser le code modifié dans toute la leçon</translation>
    </message>
    <message>
        <source>the usual</source>
        <translation>par défaut</translation>
    </message>
    <message>
        <source>Explain why, in words</source>
        <translation>Expliquer pourquoi, par écrit</translation>
    </message>
</context>
<context>
    <name>TableDialog</name>
    <message>
        <source>Measurements</source>
        <translation>Mesures</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Essai %1</translation>
    </message>
    <message>
        <source>Choose at least one column to show.</source>
        <translation>Choisis au moins une colonne à afficher.</translation>
    </message>
    <message>
        <source>There are no points yet. A row needs a number in both of its columns.</source>
        <translation>Pas encore de points. Une ligne doit avoir un nombre dans ses deux colonnes.</translation>
    </message>
    <message>
        <source>Discard what you have typed in the table?</source>
        <translation>Abandonner ce que tu as saisi dans le tableau&#xa0;?</translation>
    </message>
    <message>
        <source>Keep editing</source>
        <translation>Continuer la saisie</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Essai</translation>
    </message>
    <message>
        <source>How numbers are written</source>
        <translation>Écriture des nombres</translation>
    </message>
    <message>
        <source>Add a column</source>
        <translation>Ajouter une colonne</translation>
    </message>
    <message>
        <source>Keep from</source>
        <translation>Garder de</translation>
    </message>
    <message>
        <source>to</source>
        <translation>à</translation>
    </message>
    <message>
        <source>“%1” has decimals</source>
        <translation>«&#xa0;%1&#xa0;» a des décimales</translation>
    </message>
    <message>
        <source>“%1” has no decimals</source>
        <translation>«&#xa0;%1&#xa0;» est un entier</translation>
    </message>
    <message>
        <source>This table has no times. How many rows are there in a second?</source>
        <translation>Ce tableau n’indique pas le temps. Combien y a-t-il de lignes par seconde&#xa0;?</translation>
    </message>
    <message>
        <source>Is “%1” the time, and in which unit?</source>
        <translation>«&#xa0;%1&#xa0;» est-il le temps, et dans quelle unité&#xa0;?</translation>
    </message>
    <message>
        <source>Some numbers can be read in two ways. Choose one above the table.</source>
        <translation>Certains nombres se lisent de deux façons. Choisis-en une au-dessus du tableau.</translation>
    </message>
    <message>
        <source>The unit of “%1” is not one that its variable could have.</source>
        <translation>L’unité de «&#xa0;%1&#xa0;» ne convient pas à sa variable.</translation>
    </message>
    <message>
        <source>Keep up to</source>
        <translation>Garder jusqu’à</translation>
    </message>
    <message>
        <source>Pixels in a metre</source>
        <translation>Pixels par mètre</translation>
    </message>
    <message>
        <source>The table does not give the unit of “%1”. Check it below.</source>
        <translation>Le tableau ne donne pas l’unité de «&#xa0;%1&#xa0;». Vérifie-la ci-dessous.</translation>
    </message>
</context>
<context>
    <name>VideoDialog</name>
    <message>
        <source>Frames filmed in a second</source>
        <translation>Images filmées par seconde</translation>
    </message>
    <message>
        <source>Turn of the axes, in degrees</source>
        <translation>Rotation des axes, en degrés</translation>
    </message>
    <message>
        <source>Measure a video</source>
        <translation>Mesurer une vidéo</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>Couper</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Suivre</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>Axes</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Vérifier</translation>
    </message>
    <message>
        <source>‹ Frame</source>
        <translation>‹ Image</translation>
    </message>
    <message>
        <source>Previous frame</source>
        <translation>Image précédente</translation>
    </message>
    <message>
        <source>Frame ›</source>
        <translation>Image ›</translation>
    </message>
    <message>
        <source>Next frame</source>
        <translation>Image suivante</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>Début ici</translation>
    </message>
    <message>
        <source>End here</source>
        <translation>Fin ici</translation>
    </message>
    <message>
        <source>For slow motion, the frames filmed in a second:</source>
        <translation>Pour un ralenti, images filmées par seconde&#xa0;:</translation>
    </message>
    <message>
        <source>True length of the ruler</source>
        <translation>Longueur réelle de la règle</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>Its true length:</source>
        <translation>Longueur réelle&#xa0;:</translation>
    </message>
    <message>
        <source>For a slope or a tilted camera, turn them by</source>
        <translation>Pente ou caméra penchée&#xa0;: tourne-les de</translation>
    </message>
    <message>
        <source>Next doubt</source>
        <translation>Doute suivant</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Défaire</translation>
    </message>
    <message>
        <source>Delete point</source>
        <translation>Effacer le point</translation>
    </message>
    <message>
        <source>Follow from here</source>
        <translation>Suivre d’ici</translation>
    </message>
    <message>
        <source>%1 frames are chosen, and at most %2 can be kept. Trim the video further.</source>
        <translation>%1 images sont choisies, et on peut en garder %2 au plus. Coupe encore la vidéo.</translation>
    </message>
    <message>
        <source>This part has fewer than two frames that can be read. Choose another.</source>
        <translation>Cette partie a moins de deux images lisibles. Choisis-en une autre.</translation>
    </message>
    <message>
        <source>Nothing stands out there. Try a frame in which the thing is clear, or mark each frame by hand in the last step.</source>
        <translation>Rien ne se détache ici. Essaie une image où l’objet est net, ou pointe chaque image à la main à la dernière étape.</translation>
    </message>
    <message>
        <source>Mark the thing in at least two frames.</source>
        <translation>Pointe l’objet sur au moins deux images.</translation>
    </message>
    <message>
        <source>Type the true length as a number above zero.</source>
        <translation>Saisis la longueur réelle&#xa0;: un nombre supérieur à zéro.</translation>
    </message>
    <message>
        <source>First drag along something in the picture whose length you know.</source>
        <translation>Fais d’abord glisser le long d’un objet de l’image dont tu connais la longueur.</translation>
    </message>
    <message>
        <source>First click the thing in this frame.</source>
        <translation>Clique d’abord sur l’objet dans cette image.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Drag the ends of the timeline to keep just the motion.</source>
        <translation>Déplace les bouts de la frise pour ne garder que le mouvement.</translation>
    </message>
    <message>
        <source>Drag along something whose length you know, such as a metre rule.</source>
        <translation>Fais glisser le long d’un objet de longueur connue, comme une règle.</translation>
    </message>
    <message>
        <source>Type its true length below.</source>
        <translation>Saisis sa longueur réelle ci-dessous.</translation>
    </message>
    <message>
        <source>Click the thing that moves, in a frame where it is clear.</source>
        <translation>Clique sur l’objet qui bouge, dans une image où il est net.</translation>
    </message>
    <message>
        <source>If the marks follow the thing, press Next. If not, click it again.</source>
        <translation>Si les points suivent l’objet, appuie sur Suivant. Sinon, reclique dessus.</translation>
    </message>
    <message>
        <source>Drag the axes to where zero should be, or leave them as they are.</source>
        <translation>Déplace les axes là où doit être le zéro, ou laisse-les tels quels.</translation>
    </message>
    <message>
        <source>Check the points. Where one is wrong or missing, click the thing.</source>
        <translation>Vérifie les points. Si l’un est faux ou manque, clique sur l’objet.</translation>
    </message>
    <message>
        <source>Reading the video…</source>
        <translation>Lecture de la vidéo…</translation>
    </message>
    <message>
        <source>Following…</source>
        <translation>Suivi en cours…</translation>
    </message>
    <message>
        <source>Frames kept: %1, which last %2 s.</source>
        <translation>Images gardées&#xa0;: %1, soit %2 s.</translation>
    </message>
    <message>
        <source>It should be as far from the camera as the thing that moves.</source>
        <translation>Il doit être aussi loin de la caméra que l’objet qui bouge.</translation>
    </message>
    <message>
        <source>Found in %1 of %2 frames.</source>
        <translation>Trouvé dans %1 images sur %2.</translation>
    </message>
    <message>
        <source>Doubtful, and marked ▲: %1.</source>
        <translation>Points douteux, marqués ▲&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Discard what you have marked on this video?</source>
        <translation>Abandonner ton pointage de cette vidéo&#xa0;?</translation>
    </message>
    <message>
        <source>Keep working</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>More than four in a row are left out.</source>
        <translation>Au-delà de quatre à la suite, ils sont ignorés.</translation>
    </message>
</context>
<context>
    <name>framewise::AlgebraPane</name>
    <message>
        <source>Algebra</source>
        <translation>Formules</translation>
    </message>
    <message>
        <source>These numbers are from before your change.</source>
        <translation>Ces nombres datent d’avant ta modification.</translation>
    </message>
    <message>
        <source>These numbers are for frame %1.</source>
        <translation>Ces nombres sont ceux de l’image %1.</translation>
    </message>
</context>
<context>
    <name>framewise::AlgebraView</name>
    <message>
        <source>Algebra</source>
        <translation>Formules</translation>
    </message>
</context>
<context>
    <name>framewise::AnimationDialog</name>
    <message>
        <source>Export an animation</source>
        <translation>Exporter une animation</translation>
    </message>
    <message>
        <source>The stage</source>
        <translation>La scène</translation>
    </message>
    <message>
        <source>The graphs</source>
        <translation>Les courbes</translation>
    </message>
    <message>
        <source>The stage and the graphs</source>
        <translation>La scène et les courbes</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>From frame</source>
        <translation>De l’image</translation>
    </message>
    <message>
        <source>To frame</source>
        <translation>À l’image</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Montrer</translation>
    </message>
    <message>
        <source>An animation has at most %1 frames.</source>
        <translation>Une animation a %1 images au plus.</translation>
    </message>
</context>
<context>
    <name>framewise::AnswerPanel</name>
    <message>
        <source>Your answer</source>
        <translation>Ta réponse</translation>
    </message>
    <message>
        <source>frame</source>
        <translation>image</translation>
    </message>
    <message>
        <source>%1 in frame %2</source>
        <translation>%1 à l’image %2</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Draw on the velocity graph with the pointer, or with the arrow keys.</source>
        <translation>Dessine la courbe de vitesse à la souris ou avec les flèches.</translation>
    </message>
    <message>
        <source>Click to see why.</source>
        <translation>Clique pour voir pourquoi.</translation>
    </message>
    <message>
        <source>✓ %1 (yours: %2)</source>
        <translation>✓ %1 (toi&#xa0;: %2)</translation>
    </message>
    <message>
        <source>✗ %1 (it is %2)</source>
        <translation>✗ %1 (c’est %2)</translation>
    </message>
    <message>
        <source>Play my sketch</source>
        <translation>Lire l’esquisse</translation>
    </message>
    <message>
        <source>Write your answer here.</source>
        <translation>Écris ta réponse ici.</translation>
    </message>
    <message>
        <source>Your answer is kept. “Commit” makes it final.</source>
        <translation>Ta réponse est gardée. «&#xa0;Valider&#xa0;» la rend définitive.</translation>
    </message>
    <message>
        <source>✓ Your sketch, the dotted line, has the shape of the real curve.</source>
        <translation>✓ Ton esquisse, en pointillé, a la forme de la vraie courbe.</translation>
    </message>
    <message>
        <source>Your sketch is the dotted line.</source>
        <translation>Ton esquisse est en pointillé.</translation>
    </message>
    <message>
        <source>Draw on the graph.</source>
        <translation>Dessinez sur le graphique.</translation>
    </message>
</context>
<context>
    <name>framewise::Author</name>
    <message>
        <source>Your changed code is now the lesson&apos;s own.</source>
        <translation>Ton code modifié est maintenant celui de la leçon.</translation>
    </message>
    <message>
        <source>You have changed the %1 code, so the lesson no longer has a %2 script. Undo brings it back.</source>
        <translation>Tu as modifié le code %1&#xa0;: la leçon n’a donc plus de script %2. «&#xa0;Annuler&#xa0;» le rétablit.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>The sliders are back at the lesson&apos;s values. Move them now to change those.</source>
        <translation>Les curseurs ont repris les valeurs de la leçon. Déplace-les maintenant pour les changer.</translation>
    </message>
</context>
<context>
    <name>framewise::AuthorPanel</name>
    <message>
        <source>Remove that variant</source>
        <translation>Retirer cette variante</translation>
    </message>
    <message>
        <source>Lesson editor</source>
        <translation>Éditeur de leçon</translation>
    </message>
    <message>
        <source>Parts of the lesson</source>
        <translation>Parties de la leçon</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Nothing more to add</source>
        <translation>Plus rien à ajouter</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Descendre</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>✓ The lesson has no mistakes.</source>
        <translation>✓ La leçon n’a pas d’erreur.</translation>
    </message>
    <message>
        <source>(and %1 more)</source>
        <translation>(et %1 de plus)</translation>
    </message>
    <message>
        <source>Your code changes the right answer at these steps: %1. Check what is said with it.</source>
        <translation>Ton code change la bonne réponse à ces étapes&#xa0;: %1. Vérifie ce qui en est dit.</translation>
    </message>
</context>
<context>
    <name>framewise::ClinicBar</name>
    <message>
        <source>Goals and hints</source>
        <translation>Buts et indices</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Hint %1: %2</source>
        <translation>Indice %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Another hint</source>
        <translation>Autre indice</translation>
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
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Back to the original</source>
        <translation>Revenir à l’original</translation>
    </message>
    <message>
        <source>Find in the code</source>
        <translation>Chercher dans le code</translation>
    </message>
    <message>
        <source>Stop finding</source>
        <translation>Fermer la recherche</translation>
    </message>
    <message>
        <source>“%1” is not in the code.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas dans le code.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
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
        <translation>Clique d’abord dans une boucle «&#xa0;for&#xa0;» ou «&#xa0;while&#xa0;» du fichier principal.</translation>
    </message>
    <message>
        <source>Each pass of this loop is a frame.</source>
        <translation>Chaque tour de cette boucle est une image.</translation>
    </message>
    <message>
        <source>Click the round arrow to make each pass of this loop a frame.</source>
        <translation>Clique sur la flèche ronde pour faire de chaque tour de cette boucle une image.</translation>
    </message>
</context>
<context>
    <name>framewise::ColumnList</name>
    <message>
        <source>Row number</source>
        <translation>Numéro de ligne</translation>
    </message>
    <message>
        <source>Column and unit</source>
        <translation>Colonne et unité</translation>
    </message>
    <message>
        <source>What it measures</source>
        <translation>Ce qu’elle mesure</translation>
    </message>
    <message>
        <source>Zero is at</source>
        <translation>Zéro à</translation>
    </message>
    <message>
        <source>Name and unit of column %1</source>
        <translation>Nom et unité de la colonne %1</translation>
    </message>
    <message>
        <source>What “%1” measures</source>
        <translation>Ce que mesure «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Time, in seconds</source>
        <translation>Temps, en secondes</translation>
    </message>
    <message>
        <source>Time, in milliseconds</source>
        <translation>Temps, en millisecondes</translation>
    </message>
    <message>
        <source>Time, in microseconds</source>
        <translation>Temps, en microsecondes</translation>
    </message>
    <message>
        <source>Time, in nanoseconds</source>
        <translation>Temps, en nanosecondes</translation>
    </message>
    <message>
        <source>Time, in minutes</source>
        <translation>Temps, en minutes</translation>
    </message>
    <message>
        <source>Time, in hours</source>
        <translation>Temps, en heures</translation>
    </message>
    <message>
        <source>Time, at a steady rate</source>
        <translation>Temps, à cadence fixe</translation>
    </message>
    <message>
        <source>Start value: %1</source>
        <translation>Valeur de départ&#xa0;: %1</translation>
    </message>
    <message>
        <source>Something else</source>
        <translation>Autre chose</translation>
    </message>
    <message>
        <source>The time at which the run begins</source>
        <translation>L’instant où l’essai commence</translation>
    </message>
    <message>
        <source>Rows in a second</source>
        <translation>Lignes par seconde</translation>
    </message>
    <message>
        <source>Counts in a second</source>
        <translation>Unités par seconde</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Ignorer</translation>
    </message>
    <message>
        <source>Just show it</source>
        <translation>Juste l’afficher</translation>
    </message>
    <message>
        <source>Time, or a start value</source>
        <translation>Temps, ou valeur de départ</translation>
    </message>
    <message>
        <source>The reading of “%1” that counts as zero</source>
        <translation>La valeur de «&#xa0;%1&#xa0;» prise pour zéro</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Inverser</translation>
    </message>
    <message>
        <source>Flip “%1”</source>
        <translation>Inverser «&#xa0;%1&#xa0;»</translation>
    </message>
</context>
<context>
    <name>framewise::Commands</name>
    <message>
        <source>%1 alone</source>
        <translation>%1 uniquement</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>Lessons…</source>
        <translation>Leçons…</translation>
    </message>
    <message>
        <source>New script</source>
        <translation>Nouveau script</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Ouvrir…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>Save a student copy…</source>
        <translation>Enregistrer une copie élève…</translation>
    </message>
    <message>
        <source>Export the stage and graphs…</source>
        <translation>Exporter scène et courbes…</translation>
    </message>
    <message>
        <source>Copy the stage and graphs</source>
        <translation>Copier scène et courbes</translation>
    </message>
    <message>
        <source>Export the data…</source>
        <translation>Exporter les données…</translation>
    </message>
    <message>
        <source>Export a worksheet</source>
        <translation>Exporter une fiche</translation>
    </message>
    <message>
        <source>Export my work to hand in</source>
        <translation>Exporter mon travail à rendre</translation>
    </message>
    <message>
        <source>Use Letter paper instead of A4</source>
        <translation>Papier Letter au lieu de A4</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Edit the code</source>
        <translation>Modifier le code</translation>
    </message>
    <message>
        <source>Back to the original code</source>
        <translation>Revenir au code original</translation>
    </message>
    <message>
        <source>Forget all inputs</source>
        <translation>Oublier toutes les entrées</translation>
    </message>
    <message>
        <source>Find…</source>
        <translation>Chercher…</translation>
    </message>
    <message>
        <source>Find the next</source>
        <translation>Chercher le suivant</translation>
    </message>
    <message>
        <source>Find the previous</source>
        <translation>Chercher le précédent</translation>
    </message>
    <message>
        <source>Set or clear a breakpoint</source>
        <translation>Mettre ou ôter un point d’arrêt</translation>
    </message>
    <message>
        <source>Controls act from this frame on</source>
        <translation>Les réglages agissent dès cette image</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Lecture</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Lire ou mettre en pause</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Début</translation>
    </message>
    <message>
        <source>Back a frame</source>
        <translation>Reculer d’une image</translation>
    </message>
    <message>
        <source>Forward a frame</source>
        <translation>Avancer d’une image</translation>
    </message>
    <message>
        <source>Back a statement</source>
        <translation>Reculer d’une instruction</translation>
    </message>
    <message>
        <source>Forward a statement, into functions</source>
        <translation>Avancer d’une instruction, dans les fonctions</translation>
    </message>
    <message>
        <source>Step over functions</source>
        <translation>Passer les fonctions</translation>
    </message>
    <message>
        <source>Step out of the function</source>
        <translation>Sortir de la fonction</translation>
    </message>
    <message>
        <source>Previous event</source>
        <translation>Événement précédent</translation>
    </message>
    <message>
        <source>Next event</source>
        <translation>Événement suivant</translation>
    </message>
    <message>
        <source>Back to a breakpoint</source>
        <translation>Point d’arrêt précédent</translation>
    </message>
    <message>
        <source>Forward to a breakpoint</source>
        <translation>Point d’arrêt suivant</translation>
    </message>
    <message>
        <source>Run until…</source>
        <translation>Aller jusqu’à…</translation>
    </message>
    <message>
        <source>Cancel the replay</source>
        <translation>Annuler la relecture</translation>
    </message>
    <message>
        <source>Speed of play</source>
        <translation>Vitesse de lecture</translation>
    </message>
    <message>
        <source>Play slower</source>
        <translation>Lire moins vite</translation>
    </message>
    <message>
        <source>Play faster</source>
        <translation>Lire plus vite</translation>
    </message>
    <message>
        <source>New random seed</source>
        <translation>Nouvelle graine</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Muet</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation>Courbes</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <translation>Horizontal</translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation>Vertical</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Les deux</translation>
    </message>
    <message>
        <source>Flip to maths axes, with + upward</source>
        <translation>Axes des maths, avec + en haut</translation>
    </message>
    <message>
        <source>Zoom the graphs in</source>
        <translation>Zoom avant des courbes</translation>
    </message>
    <message>
        <source>Zoom the graphs out</source>
        <translation>Zoom arrière des courbes</translation>
    </message>
    <message>
        <source>Show the whole run</source>
        <translation>Voir tout l’essai</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Scène</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>Agrandir</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Texte plus grand</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Texte plus petit</translation>
    </message>
    <message>
        <source>Usual text size</source>
        <translation>Taille normale</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>T&amp;ools</source>
        <translation>&amp;Outils</translation>
    </message>
    <message>
        <source>Acceleration graph</source>
        <translation>Courbe d’accélération</translation>
    </message>
    <message>
        <source>Plot a variable or a formula…</source>
        <translation>Tracer une variable ou une formule…</translation>
    </message>
    <message>
        <source>Plot one against another…</source>
        <translation>Tracer l’une selon l’autre…</translation>
    </message>
    <message>
        <source>Why this velocity?</source>
        <translation>Pourquoi cette vitesse&#xa0;?</translation>
    </message>
    <message>
        <source>Why this position?</source>
        <translation>Pourquoi cette position&#xa0;?</translation>
    </message>
    <message>
        <source>Trace table</source>
        <translation>Tableau de suivi</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variables</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Sortie</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Différences</translation>
    </message>
    <message>
        <source>Pin this run, to compare with</source>
        <translation>Épingler cet essai pour comparer</translation>
    </message>
    <message>
        <source>Go to where the runs part</source>
        <translation>Aller au premier écart</translation>
    </message>
    <message>
        <source>&amp;Teach</source>
        <translation>&amp;Enseigner</translation>
    </message>
    <message>
        <source>Walkthrough</source>
        <translation>Parcours</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Étape suivante</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Étape précédente</translation>
    </message>
    <message>
        <source>List of steps</source>
        <translation>Liste des étapes</translation>
    </message>
    <message>
        <source>Lesson plan and teacher&apos;s notes</source>
        <translation>Plan de cours et notes de l’enseignant</translation>
    </message>
    <message>
        <source>Make this code the lesson&apos;s own</source>
        <translation>Faire de ce code celui de la leçon</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Projeter</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>Arrêter de projeter</translation>
    </message>
    <message>
        <source>Blank the screen</source>
        <translation>Masquer l’écran</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;ide</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Raccourcis clavier</translation>
    </message>
    <message>
        <source>About Framewise</source>
        <translation>À propos de Framewise</translation>
    </message>
    <message>
        <source>Write my changes into the program&apos;s files</source>
        <translation>Écrire mes modifications dans les fichiers du programme</translation>
    </message>
    <message>
        <source>Export the program as a folder…</source>
        <translation>Exporter le programme en dossier…</translation>
    </message>
    <message>
        <source>Show the next file</source>
        <translation>Voir le fichier suivant</translation>
    </message>
    <message>
        <source>Make a slider…</source>
        <translation>Créer un curseur…</translation>
    </message>
    <message>
        <source>Forget all inputs, and play from the start</source>
        <translation>Oublier toutes les entrées et rejouer du début</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Export an animation…</source>
        <translation>Exporter une animation…</translation>
    </message>
    <message>
        <source>Export its answers</source>
        <translation>Exporter son corrigé</translation>
    </message>
    <message>
        <source>Export the lesson plan</source>
        <translation>Exporter le plan de cours</translation>
    </message>
    <message>
        <source>Show time in seconds</source>
        <translation>Afficher le temps en secondes</translation>
    </message>
    <message>
        <source>Zoom the value axes in</source>
        <translation>Zoom avant des ordonnées</translation>
    </message>
    <message>
        <source>Zoom the value axes out</source>
        <translation>Zoom arrière des ordonnées</translation>
    </message>
    <message>
        <source>Unfold all the code</source>
        <translation>Déplier tout le code</translation>
    </message>
    <message>
        <source>Slope of a graph</source>
        <translation>Pente d’une courbe</translation>
    </message>
    <message>
        <source>Put the plotted formulas on one graph</source>
        <translation>Superposer les formules tracées</translation>
    </message>
    <message>
        <source>Write a new lesson</source>
        <translation>Écrire une nouvelle leçon</translation>
    </message>
    <message>
        <source>Edit this lesson</source>
        <translation>Modifier cette leçon</translation>
    </message>
    <message>
        <source>Add this view as a step</source>
        <translation>Ajouter cette vue comme étape</translation>
    </message>
    <message>
        <source>Mark a folder of work…</source>
        <translation>Corriger un dossier de travaux…</translation>
    </message>
    <message>
        <source>Copy a link</source>
        <translation>Copier un lien</translation>
    </message>
    <message>
        <source>The address for links</source>
        <translation>Adresse pour les liens</translation>
    </message>
    <message>
        <source>My work…</source>
        <translation>Mes travaux…</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Couper</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Zoom the stage in</source>
        <translation>Zoom avant de la scène</translation>
    </message>
    <message>
        <source>Zoom the stage out</source>
        <translation>Zoom arrière de la scène</translation>
    </message>
    <message>
        <source>Fit the motion</source>
        <translation>Tout cadrer</translation>
    </message>
    <message>
        <source>Reset the zoom</source>
        <translation>Zoom initial</translation>
    </message>
    <message>
        <source>Each graph in turn</source>
        <translation>Chaque courbe à son tour</translation>
    </message>
    <message>
        <source>Area under a graph</source>
        <translation>Aire sous une courbe</translation>
    </message>
    <message>
        <source>Best-fit line</source>
        <translation>Droite ajustée</translation>
    </message>
    <message>
        <source>Best-fit parabola</source>
        <translation>Parabole ajustée</translation>
    </message>
    <message>
        <source>Measure the next graph</source>
        <translation>Mesurer la courbe suivante</translation>
    </message>
    <message>
        <source>Table of results</source>
        <translation>Tableau de mesures</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Leçon suivante</translation>
    </message>
    <message>
        <source>Mark a zip of work…</source>
        <translation>Corriger un zip de travaux…</translation>
    </message>
    <message>
        <source>Open a program&apos;s folder…</source>
        <translation>Ouvrir le dossier d’un programme…</translation>
    </message>
    <message>
        <source>Export the program as a .love or .zip file</source>
        <translation>Exporter le programme en fichier .love ou .zip</translation>
    </message>
    <message>
        <source>Make a comment, or code again</source>
        <translation>Commenter ou décommenter</translation>
    </message>
    <message>
        <source>Make each pass of this loop a frame</source>
        <translation>Faire de chaque tour de cette boucle une image</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>Aller à la fin</translation>
    </message>
    <message>
        <source>Programming language</source>
        <translation>Langage de programmation</translation>
    </message>
    <message>
        <source>Depth (z)</source>
        <translation>Profondeur (z)</translation>
    </message>
    <message>
        <source>Real data</source>
        <translation>Mesures</translation>
    </message>
    <message>
        <source>Open a table or a video…</source>
        <translation>Ouvrir un tableau ou une vidéo…</translation>
    </message>
    <message>
        <source>Type or paste a table…</source>
        <translation>Saisir ou coller un tableau…</translation>
    </message>
    <message>
        <source>Lay the last measurements over this program</source>
        <translation>Superposer les dernières mesures à ce programme</translation>
    </message>
    <message>
        <source>Add a model of a ball</source>
        <translation>Ajouter un modèle de balle</translation>
    </message>
    <message>
        <source>Trim the table, or match its columns…</source>
        <translation>Couper le tableau, ou associer ses colonnes…</translation>
    </message>
    <message>
        <source>Change the marks on the video…</source>
        <translation>Modifier le pointage de la vidéo…</translation>
    </message>
    <message>
        <source>Show the measurements</source>
        <translation>Afficher les mesures</translation>
    </message>
    <message>
        <source>Remove the measurements</source>
        <translation>Retirer les mesures</translation>
    </message>
    <message>
        <source>Go back to the lesson&apos;s measurements</source>
        <translation>Revenir aux mesures de la leçon</translation>
    </message>
    <message>
        <source>Manual and reference</source>
        <translation>Manuel et référence</translation>
    </message>
</context>
<context>
    <name>framewise::ControlPane</name>
    <message>
        <source>Controls</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Click a body, or follow number</source>
        <translation>Clique un objet, ou suis le n°</translation>
    </message>
    <message>
        <source>Make a slider</source>
        <translation>Créer un curseur</translation>
    </message>
    <message>
        <source>For this start value:</source>
        <translation>Pour cette valeur de départ&#xa0;:</translation>
    </message>
    <message>
        <source>Make the slider</source>
        <translation>Créer le curseur</translation>
    </message>
    <message>
        <source>“%1” is not a variable that holds a number after set-up.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une variable qui contient un nombre après l’initialisation.</translation>
    </message>
    <message>
        <source>New seed</source>
        <translation>Autre graine</translation>
    </message>
    <message>
        <source>That replaced the formula for %1. Undo brings it back.</source>
        <translation>Cela a remplacé la formule de %1. Annuler la rétablit.</translation>
    </message>
</context>
<context>
    <name>framewise::ControlRow</name>
    <message>
        <source>now %1</source>
        <translation>actuel %1</translation>
    </message>
    <message>
        <source>Remove the slider for %1</source>
        <translation>Retirer le curseur de %1</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
</context>
<context>
    <name>framewise::DataCommands</name>
    <message>
        <source>Tables and videos</source>
        <translation>Tableaux et vidéos</translation>
    </message>
    <message>
        <source>My measurements</source>
        <translation>Mes mesures</translation>
    </message>
    <message>
        <source>Lay the measurements over “%1”, or look at them alone?</source>
        <translation>Superposer les mesures à «&#xa0;%1&#xa0;», ou les voir seules&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Over this program</source>
        <translation>Sur ce &amp;programme</translation>
    </message>
    <message>
        <source>&amp;Alone</source>
        <translation>&amp;Seules</translation>
    </message>
    <message>
        <source>Slope measures the points. For a program to fit to them, add a model.</source>
        <translation>«&#xa0;Pente&#xa0;» mesure les points. Pour leur ajuster un programme, ajoute un modèle.</translation>
    </message>
    <message>
        <source>Add a model of a ball</source>
        <translation>Ajouter un modèle de balle</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Plus tard</translation>
    </message>
    <message>
        <source>&amp;Over this program, in place of its measurements</source>
        <translation>Sur ce &amp;programme, à la place de ses mesures</translation>
    </message>
</context>
<context>
    <name>framewise::DifferenceTable</name>
    <message>
        <source>Differences from the pinned run</source>
        <translation>Différences avec l’essai épinglé</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>graine %1</translation>
    </message>
    <message>
        <source>other inputs from frame %1</source>
        <translation>autres entrées dès l’image %1</translation>
    </message>
    <message>
        <source>Now change something.</source>
        <translation>Change quelque chose.</translation>
    </message>
    <message>
        <source>No run is pinned.</source>
        <translation>Aucun essai épinglé.</translation>
    </message>
    <message>
        <source>now</source>
        <translation>actuel</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>épinglé</translation>
    </message>
    <message>
        <source>run</source>
        <translation>essai</translation>
    </message>
    <message>
        <source>line</source>
        <translation>ligne</translation>
    </message>
</context>
<context>
    <name>framewise::ExportCommands</name>
    <message>
        <source>Export the stage and graphs</source>
        <translation>Exporter scène et courbes</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>La capture est dans le presse-papiers.</translation>
    </message>
    <message>
        <source>Export the data</source>
        <translation>Exporter les données</translation>
    </message>
    <message>
        <source>worksheet</source>
        <translation>fiche</translation>
    </message>
    <message>
        <source>answers</source>
        <translation>corrigé</translation>
    </message>
    <message>
        <source>plan</source>
        <translation>plan</translation>
    </message>
    <message>
        <source>hand-in</source>
        <translation>devoir</translation>
    </message>
    <message>
        <source>The code has a mistake, so there is no run of it to export.</source>
        <translation>Le code contient une erreur&#xa0;: il n’y a pas d’essai à exporter.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>You have changed the code. Which code should students get?</source>
        <translation>Tu as modifié le code. Lequel donner aux élèves&#xa0;?</translation>
    </message>
    <message>
        <source>My changed code</source>
        <translation>Mon code modifié</translation>
    </message>
    <message>
        <source>The lesson&apos;s own code</source>
        <translation>Le code de la leçon</translation>
    </message>
    <message>
        <source>Save a student copy</source>
        <translation>Enregistrer une copie élève</translation>
    </message>
    <message>
        <source>Framewise lesson</source>
        <translation>Leçon Framewise</translation>
    </message>
    <message>
        <source>student</source>
        <translation>élève</translation>
    </message>
    <message>
        <source>“%1” has been written.</source>
        <translation>«&#xa0;%1&#xa0;» a été enregistré.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>That is the lesson that you have open, and it would be lost. Give another name.</source>
        <translation>C’est la leçon ouverte, et elle serait perdue. Donne un autre nom.</translation>
    </message>
    <message>
        <source>You have set this lesson as homework. Which link do you want?</source>
        <translation>Tu as donné cette leçon en devoir. Quel lien veux-tu&#xa0;?</translation>
    </message>
    <message>
        <source>The student copy</source>
        <translation>La copie élève</translation>
    </message>
    <message>
        <source>The lesson, with its answers</source>
        <translation>La leçon avec corrigé</translation>
    </message>
    <message>
        <source>Save the master</source>
        <translation>Enregistrer l’original</translation>
    </message>
    <message>
        <source>master</source>
        <translation>original</translation>
    </message>
    <message>
        <source>To mark on another computer, you need the master that matches this copy.</source>
        <translation>Pour corriger sur un autre ordinateur, il te faut l’original de cette copie.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Plus tard</translation>
    </message>
</context>
<context>
    <name>framewise::FileCommands</name>
    <message>
        <source>New script</source>
        <translation>Nouveau script</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>Framewise lesson</source>
        <translation>Leçon Framewise</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Load the changed file</source>
        <translation>Charger le fichier modifié</translation>
    </message>
    <message>
        <source>Keep my work</source>
        <translation>Garder mon travail</translation>
    </message>
    <message>
        <source>Another program has changed this file. Replace its changes with your work?</source>
        <translation>Un autre programme a modifié ce fichier. Remplacer ses modifications par ton travail&#xa0;?</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Enregistrer sous</translation>
    </message>
    <message>
        <source>Another program has changed this file, and some of the work here is not in it.</source>
        <translation>Un autre programme a modifié ce fichier, et une partie de ce travail n’y figure pas.</translation>
    </message>
    <message>
        <source>This file has been deleted or moved. The work here is not saved anywhere else.</source>
        <translation>Ce fichier a été supprimé ou déplacé. Ce travail n’est enregistré nulle part ailleurs.</translation>
    </message>
    <message>
        <source>Use the lesson&apos;s script</source>
        <translation>Utiliser le script de la leçon</translation>
    </message>
    <message>
        <source>Keep the saved code</source>
        <translation>Garder le code enregistré</translation>
    </message>
    <message>
        <source>The program&apos;s files now have your changes.</source>
        <translation>Les fichiers du programme contiennent maintenant tes modifications.</translation>
    </message>
    <message>
        <source>The program&apos;s files now have your code, but not the sliders that act after set-up.</source>
        <translation>Les fichiers du programme contiennent maintenant ton code, mais pas les curseurs qui agissent après l’initialisation.</translation>
    </message>
    <message>
        <source>Change this script, or start from a program that draws:</source>
        <translation>Modifie ce script, ou pars d’un programme qui dessine&#xa0;:</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Souris</translation>
    </message>
    <message>
        <source>Sparks</source>
        <translation>Étincelles</translation>
    </message>
    <message>
        <source>Keep this</source>
        <translation>Garder ce script</translation>
    </message>
    <message>
        <source>%1 has been changed both here and by another program.</source>
        <translation>%1 a été modifié à la fois ici et par un autre programme.</translation>
    </message>
    <message>
        <source>My lesson</source>
        <translation>Ma leçon</translation>
    </message>
    <message>
        <source>Writing would erase what another program has changed in %1.</source>
        <translation>L’écriture effacerait ce qu’un autre programme a modifié dans %1.</translation>
    </message>
    <message>
        <source>Write anyway</source>
        <translation>Écrire quand même</translation>
    </message>
    <message>
        <source>Leave the file</source>
        <translation>Laisser le fichier</translation>
    </message>
    <message>
        <source>That undid what another program had changed in %1. Redo brings it back.</source>
        <translation>Cela a annulé ce qu’un autre programme avait modifié dans %1. «&#xa0;Rétablir&#xa0;» le ramène.</translation>
    </message>
    <message>
        <source>Include them</source>
        <translation>Les inclure</translation>
    </message>
    <message>
        <source>It does not need them</source>
        <translation>Pas besoin</translation>
    </message>
    <message>
        <source>The file has changed, and has been read again. Undo goes back.</source>
        <translation>Le fichier a changé et a été relu. «&#xa0;Annuler&#xa0;» revient en arrière.</translation>
    </message>
    <message>
        <source>Save “%1”? If you do not, it stays under File › My work.</source>
        <translation>Enregistrer «&#xa0;%1&#xa0;»&#xa0;? Sinon, ce travail reste dans Fichier › Mes travaux.</translation>
    </message>
    <message>
        <source>&amp;Do not save</source>
        <translation>&amp;Ne pas enregistrer</translation>
    </message>
    <message>
        <source>Saved. The file to hand in is “%1”.</source>
        <translation>Enregistré. Le fichier à rendre est « %1 ».</translation>
    </message>
    <message>
        <source>The folder with the program</source>
        <translation>Le dossier contenant le programme</translation>
    </message>
    <message>
        <source>Change this script, or start from another:</source>
        <translation>Modifie ce script, ou pars d’un autre&#xa0;:</translation>
    </message>
    <message>
        <source>Loop and plot</source>
        <translation>Boucle et graphique</translation>
    </message>
    <message>
        <source>The code alone</source>
        <translation>Le code seul</translation>
    </message>
    <message>
        <source>“%1” has the main file&apos;s code. Only a lesson file keeps the rest of your work.</source>
        <translation>« %1 » contient le code du fichier principal. Seul un fichier de leçon garde le reste de ton travail.</translation>
    </message>
</context>
<context>
    <name>framewise::FileTabs</name>
    <message>
        <source>Files</source>
        <translation>Fichiers</translation>
    </message>
</context>
<context>
    <name>framewise::FitPanel</name>
    <message>
        <source>Let Fit move %1</source>
        <translation>Laisser Ajuster régler %1</translation>
    </message>
    <message>
        <source>Let Fit move this slider</source>
        <translation>Laisser Ajuster régler ce curseur</translation>
    </message>
    <message>
        <source>not determined</source>
        <translation>indéterminé</translation>
    </message>
    <message>
        <source>at its limit</source>
        <translation>en butée</translation>
    </message>
    <message>
        <source>How far the points lie from the model, as a root mean square.</source>
        <translation>L’écart entre les points et le modèle, en moyenne quadratique.</translation>
    </message>
    <message>
        <source>How far the fit has got</source>
        <translation>Progression de l’ajustement</translation>
    </message>
    <message>
        <source>Answer the question first.</source>
        <translation>Réponds d’abord à la question.</translation>
    </message>
    <message>
        <source>Fit moves sliders. Make one first.</source>
        <translation>Crée d’abord un curseur à ajuster.</translation>
    </message>
    <message>
        <source>The run misses some points.</source>
        <translation>L’essai manque certains points.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Make a slider…</source>
        <translation>Créer un curseur…</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajuster</translation>
    </message>
    <message>
        <source>The standard error of the fit. It leaves out any error in the ruler or the clock.</source>
        <translation>L’incertitude-type de l’ajustement. Elle ignore toute erreur de la règle ou de l’horloge.</translation>
    </message>
    <message>
        <source>This is at the end of its range. A better value may lie beyond.</source>
        <translation>Cette valeur est au bout de sa plage. Il y en a peut-être une meilleure au-delà.</translation>
    </message>
    <message>
        <source>Other values fit as well. Try ticking fewer sliders.</source>
        <translation>D’autres valeurs conviennent aussi bien. Coche moins de curseurs.</translation>
    </message>
    <message>
        <source>Tick the box beside each slider that Fit may move.</source>
        <translation>Coche la case de chaque curseur à ajuster.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Tick what to fit.</source>
        <translation>Coche quoi ajuster.</translation>
    </message>
</context>
<context>
    <name>framewise::Fitting</name>
    <message>
        <source>at the end of its range</source>
        <translation>au bout de sa plage</translation>
    </message>
    <message>
        <source>not determined</source>
        <translation>indéterminé</translation>
    </message>
    <message>
        <source>“%1” has no points after the run&apos;s start.</source>
        <translation>«&#xa0;%1&#xa0;» n’a aucun point après le début de l’essai.</translation>
    </message>
    <message>
        <source>A fit needs more points than it has values to find.</source>
        <translation>Un ajustement exige plus de points que de valeurs à trouver.</translation>
    </message>
    <message>
        <source>No values in these ranges can be fitted.</source>
        <translation>Aucune valeur de ces plages ne permet l’ajustement.</translation>
    </message>
    <message>
        <source>%1 is %2, not %3</source>
        <translation>%1 vaut %2, et non %3</translation>
    </message>
    <message>
        <source>The time step is biasing the fit. With %1 halved, %2. Make %1 smaller, and fit again.</source>
        <translation>Le pas de temps fausse l’ajustement. Avec %1 divisé par deux, %2. Réduis %1, et ajuste à nouveau.</translation>
    </message>
    <message>
        <source>The residuals make a pattern, so these values may be off.</source>
        <translation>Les résidus forment un motif&#xa0;: ces valeurs peuvent être fausses.</translation>
    </message>
</context>
<context>
    <name>framewise::FoldingEditor</name>
    <message>
        <source>%1 more lines</source>
        <translation>%1 lignes de plus</translation>
    </message>
</context>
<context>
    <name>framewise::FootageBar</name>
    <message>
        <source>Frame</source>
        <translation>Image</translation>
    </message>
</context>
<context>
    <name>framewise::FootageView</name>
    <message>
        <source>The video</source>
        <translation>La vidéo</translation>
    </message>
    <message>
        <source>The arrow keys move a cross, faster with Shift, and the space bar clicks there. Page Up and Page Down change the frame.</source>
        <translation>Les flèches déplacent une croix, plus vite avec Maj, et la barre d’espace clique à cet endroit. Page préc. et Page suiv. changent d’image.</translation>
    </message>
</context>
<context>
    <name>framewise::Form</name>
    <message>
        <source>Not kept: %1</source>
        <translation>Non conservé&#xa0;: %1</translation>
    </message>
    <message>
        <source>This cannot be empty.</source>
        <translation>Ce champ ne peut pas être vide.</translation>
    </message>
</context>
<context>
    <name>framewise::FormulaDialog</name>
    <message>
        <source>Type a variable&apos;s name or a formula.</source>
        <translation>Tape un nom de variable ou une formule.</translation>
    </message>
    <message>
        <source>The script has no variable “%1”.</source>
        <translation>Le script n’a pas de variable «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The time in seconds is frame / %1.</source>
        <translation>Le temps en secondes est frame / %1.</translation>
    </message>
    <message>
        <source>Write %1.</source>
        <translation>Écris %1.</translation>
    </message>
    <message>
        <source>Variables to choose from</source>
        <translation>Variables au choix</translation>
    </message>
</context>
<context>
    <name>framewise::GoalList</name>
    <message>
        <source>Show me</source>
        <translation>Voir</translation>
    </message>
    <message>
        <source>Goal: %1</source>
        <translation>But&#xa0;: %1</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Vérification…</translation>
    </message>
    <message>
        <source>Goal met. Well done!</source>
        <translation>But atteint. Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>This goal goes by the lesson&apos;s measurements, not yours.</source>
        <translation>Cet objectif utilise les mesures de la leçon, pas les tiennes.</translation>
    </message>
</context>
<context>
    <name>framewise::GraphPane</name>
    <message>
        <source>Graphs</source>
        <translation>Courbes</translation>
    </message>
    <message>
        <source>Which graphs</source>
        <translation>Choix des courbes</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Pente</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Aire</translation>
    </message>
    <message>
        <source>More graphs and tools</source>
        <translation>Autres courbes et outils</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <translation>Horizontal</translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation>Vertical</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Les deux</translation>
    </message>
    <message>
        <source>Plot a variable or a formula</source>
        <translation>Tracer une variable ou une formule</translation>
    </message>
    <message>
        <source>Plot:</source>
        <translation>Tracer&#xa0;:</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Tracer</translation>
    </message>
    <message>
        <source>Plot one against another</source>
        <translation>Tracer l’une selon l’autre</translation>
    </message>
    <message>
        <source>Up:</source>
        <translation>Ordonnée&#xa0;:</translation>
    </message>
    <message>
        <source>Across:</source>
        <translation>Abscisse&#xa0;:</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Depth (z)</source>
        <translation>Profondeur (z)</translation>
    </message>
</context>
<context>
    <name>framewise::GraphView</name>
    <message>
        <source>Graphs</source>
        <translation>Courbes</translation>
    </message>
    <message>
        <source>To sketch, Right draws the next frame, Up and Down move it, and Left goes back. The pen is at frame %1, velocity %2.</source>
        <translation>Pour esquisser, Droite trace l’image suivante, Haut et Bas la déplacent, Gauche recule. Le crayon est à l’image %1, vitesse %2.</translation>
    </message>
    <message>
        <source>Why does %1 have this value in frame %2?</source>
        <translation>Pourquoi %1 a cette valeur à l’image %2&#xa0;?</translation>
    </message>
    <message>
        <source>Enlarge this graph, or bring the others back</source>
        <translation>Agrandir cette courbe, ou ramener les autres</translation>
    </message>
</context>
<context>
    <name>framewise::GuessLine</name>
    <message>
        <source>What was guessed about the motion</source>
        <translation>Ce qui a été deviné du mouvement</translation>
    </message>
    <message>
        <source>Click a part that is wrong to correct it.</source>
        <translation>Clique sur un élément faux pour le corriger.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucune</translation>
    </message>
    <message>
        <source>Guessed: position %1; velocity %2; time step %3; unit %4; y grows %5.</source>
        <translation>Deviné&#xa0;: position %1&#xa0;; vitesse %2&#xa0;; pas de temps %3&#xa0;; unité %4&#xa0;; y croît %5.</translation>
    </message>
    <message>
        <source>up</source>
        <translation>vers le haut</translation>
    </message>
    <message>
        <source>down</source>
        <translation>vers le bas</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Pixels</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>Mètres</translation>
    </message>
    <message>
        <source>1, so that time is in frames</source>
        <translation>1, pour compter le temps en images</translation>
    </message>
    <message>
        <source>Forget my corrections</source>
        <translation>Oublier mes corrections</translation>
    </message>
    <message>
        <source>%1 from the frame before</source>
        <translation>%1 de l’image précédente</translation>
    </message>
    <message>
        <source>Guessed: position %1; velocity %2; time step %3.</source>
        <translation>Deviné&#xa0;: position %1&#xa0;; vitesse %2&#xa0;; pas de temps %3.</translation>
    </message>
</context>
<context>
    <name>framewise::Guide</name>
    <message>
        <source>Line %1 of the lesson: %2</source>
        <translation>Ligne %1 de la leçon&#xa0;: %2</translation>
    </message>
    <message>
        <source>This is your own code for this step. “Reset step” discards it.</source>
        <translation>C’est ton propre code pour cette étape. «&#xa0;Refaire l’étape&#xa0;» l’abandonne.</translation>
    </message>
    <message>
        <source>The walkthrough uses the lesson&apos;s own code. Yours comes back when you leave it.</source>
        <translation>Le parcours utilise le code de la leçon. Le tien revient quand tu le quittes.</translation>
    </message>
    <message>
        <source>That was the last step. Esc stops presenting.</source>
        <translation>C’était la dernière étape. Échap arrête la projection.</translation>
    </message>
    <message>
        <source>That was the last step.</source>
        <translation>C’était la dernière étape.</translation>
    </message>
    <message>
        <source>Click the code to change it.</source>
        <translation>Clique sur le code pour le modifier.</translation>
    </message>
    <message>
        <source>You have not answered. Go on again to watch the run, and lose the mark.</source>
        <translation>Tu n’as pas répondu. Avance encore pour voir l’essai, mais tu perdras le point.</translation>
    </message>
    <message>
        <source>What you typed is not a number. Go on again to commit it as it is.</source>
        <translation>Ce que tu as tapé n’est pas un nombre. Avance encore pour le valider tel quel.</translation>
    </message>
    <message>
        <source>Your answer is not complete. Go on again to commit it as it is.</source>
        <translation>Ta réponse est incomplète. Avance encore pour la valider telle quelle.</translation>
    </message>
    <message>
        <source>This step goes by the lesson&apos;s measurements. Yours come back after it.</source>
        <translation>Cette étape utilise les mesures de la leçon. Les tiennes reviennent ensuite.</translation>
    </message>
</context>
<context>
    <name>framewise::GuideBar</name>
    <message>
        <source>List of steps</source>
        <translation>Liste des étapes</translation>
    </message>
    <message>
        <source>Reset step</source>
        <translation>Refaire l’étape</translation>
    </message>
    <message>
        <source>Walkthrough</source>
        <translation>Parcours</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Leave the walkthrough to explore</source>
        <translation>Quitter le parcours pour explorer</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suite</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Révéler</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Leçon suivante</translation>
    </message>
    <message>
        <source>Commit</source>
        <translation>Valider</translation>
    </message>
</context>
<context>
    <name>framewise::HandOutDialog</name>
    <message>
        <source>Use my changed code</source>
        <translation>Utiliser mon code modifié</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Indices</translation>
    </message>
    <message>
        <source>Notes beside the code</source>
        <translation>Notes à côté du code</translation>
    </message>
    <message>
        <source>Comments in the code</source>
        <translation>Commentaires du code</translation>
    </message>
    <message>
        <source>Save the file…</source>
        <translation>Enregistrer…</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>Copier le lien</translation>
    </message>
    <message>
        <source>Save a student copy</source>
        <translation>Enregistrer une copie élève</translation>
    </message>
    <message>
        <source>What students will get</source>
        <translation>Ce que recevront les élèves</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>What stays in</source>
        <translation>Ce qui est gardé</translation>
    </message>
    <message>
        <source>The copy has no answers, explanations or solutions. Students commit each answer, watch the run, and learn their marks from you.</source>
        <translation>La copie n’a ni réponses, ni explications, ni solutions. Les élèves valident chaque réponse, regardent l’essai, et c’est toi qui leur donnes leurs notes.</translation>
    </message>
    <message>
        <source>Anyone can open a built-in lesson, which has its answers, and can run any lesson ahead before answering.</source>
        <translation>Tout le monde peut ouvrir une leçon intégrée, qui contient son corrigé, et faire avancer n’importe quelle leçon avant de répondre.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Vérification…</translation>
    </message>
    <message>
        <source>Is “%1” still the answer to %2? It is not worked out from the run.</source>
        <translation>«&#xa0;%1&#xa0;» est-elle toujours la réponse à %2&#xa0;? Elle n’est pas calculée d’après l’essai.</translation>
    </message>
    <message>
        <source>Checked. Framewise keeps the matching master, and marks against it.</source>
        <translation>Vérifié. Framewise conserve l’original correspondant et s’en sert pour corriger.</translation>
    </message>
    <message>
        <source>Mend this before you hand it out.</source>
        <translation>Répare cela avant de la distribuer.</translation>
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
        <translation>Parcours</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Leçons</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>Edit code</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Projeter</translation>
    </message>
    <message>
        <source>Variant: %1</source>
        <translation>Variante&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1, with my changes</source>
        <translation>%1, avec mes modifications</translation>
    </message>
    <message>
        <source>Discard my changes to “%1”</source>
        <translation>Abandonner mes modifications de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Finish editing</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Real data</source>
        <translation>Mesures</translation>
    </message>
</context>
<context>
    <name>framewise::HelpBrowser</name>
    <message>
        <source>Nothing was found.</source>
        <translation>Aucun résultat.</translation>
    </message>
</context>
<context>
    <name>framewise::HelpWindow</name>
    <message>
        <source>Run the example</source>
        <translation>Lancer l’exemple</translation>
    </message>
    <message>
        <source>Manual and reference</source>
        <translation>Manuel et référence</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Sujets</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Manual</source>
        <comment>The manual is not translated, so add that it is in English.</comment>
        <translation>Manuel (en anglais)</translation>
    </message>
    <message>
        <source>Functions and examples</source>
        <translation>Fonctions et exemples</translation>
    </message>
</context>
<context>
    <name>framewise::HomeworkBar</name>
    <message>
        <source>What is left to do</source>
        <translation>Ce qui reste à faire</translation>
    </message>
    <message>
        <source>Save my work</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Devoir</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ton nom</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>Tape ton nom</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Challenge: %1</source>
        <translation>Défi&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 of %2 left to do</source>
        <translation>Reste à faire&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Only your name is missing</source>
        <translation>Il ne manque que ton nom</translation>
    </message>
    <message>
        <source>All done: save and hand in</source>
        <translation>Fini&#xa0;: enregistre et rends</translation>
    </message>
    <message>
        <source>Your name is missing. Type it, and save again.</source>
        <translation>Il manque ton nom. Écris-le, puis enregistre de nouveau.</translation>
    </message>
    <message>
        <source>An answer is final once you commit it.</source>
        <translation>Une réponse validée est définitive.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>To do: %1</source>
        <translation>Reste : %1</translation>
    </message>
</context>
<context>
    <name>framewise::KeptCommands</name>
    <message>
        <source>No copy of your work can be kept, so save it soon.</source>
        <translation>Aucune copie de ton travail ne peut être conservée&#xa0;: enregistre-le vite.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Go on with it</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Other work…</source>
        <translation>Autres travaux…</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Work on this lesson is kept here: “%1” (%2).</source>
        <translation>Un travail sur cette leçon est conservé ici&#xa0;: «&#xa0;%1&#xa0;» (%2).</translation>
    </message>
    <message>
        <source>It stays under File › My work.</source>
        <translation>Ce travail reste dans Fichier › Mes travaux.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Plus tard</translation>
    </message>
    <message>
        <source>There is unsaved work here: “%1” (%2).</source>
        <translation>Il y a ici un travail non enregistré&#xa0;: «&#xa0;%1&#xa0;» (%2).</translation>
    </message>
    <message>
        <source>Delete “%1” for good? This cannot be undone.</source>
        <translation>Supprimer «&#xa0;%1&#xa0;» définitivement&#xa0;? C’est irréversible.</translation>
    </message>
    <message>
        <source>Delete these %1 pieces of work for good? This cannot be undone.</source>
        <translation>Supprimer ces %1 travaux définitivement&#xa0;? C’est irréversible.</translation>
    </message>
    <message>
        <source>A file that you have saved stays in its folder.</source>
        <translation>Un fichier que tu as enregistré reste dans son dossier.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Another tab or window has opened or deleted that work.</source>
        <translation>Un autre onglet ou une autre fenêtre a ouvert ou supprimé ce travail.</translation>
    </message>
</context>
<context>
    <name>framewise::KeyBar</name>
    <message>
        <source>Play afresh</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Left key</source>
        <translation>Flèche gauche</translation>
    </message>
    <message>
        <source>Right key</source>
        <translation>Flèche droite</translation>
    </message>
    <message>
        <source>Up key</source>
        <translation>Flèche haut</translation>
    </message>
    <message>
        <source>Down key</source>
        <translation>Flèche bas</translation>
    </message>
    <message>
        <source>Key %1</source>
        <translation>Touche %1</translation>
    </message>
    <message>
        <source>While paused, a key is held for the next frame.</source>
        <translation>En pause, une touche est tenue pour l’image suivante.</translation>
    </message>
    <message>
        <source>The graphs follow the marked shape. Right-click to let it go.</source>
        <translation>Les courbes suivent la forme marquée. Clic droit pour la lâcher.</translation>
    </message>
    <message>
        <source>Click a shape to see the line that drew it, and to plot its motion.</source>
        <translation>Clique sur une forme pour voir la ligne qui l’a dessinée et tracer son mouvement.</translation>
    </message>
    <message>
        <source>Ctrl+Enter pauses.</source>
        <translation>Ctrl+Entrée met en pause.</translation>
    </message>
    <message>
        <source>Esc pauses.</source>
        <translation>Échap met en pause.</translation>
    </message>
    <message>
        <source>The program has the keys.</source>
        <translation>Le clavier commande le programme.</translation>
    </message>
    <message>
        <source>The program has the mouse.</source>
        <translation>La souris commande le programme.</translation>
    </message>
    <message>
        <source>This is a replay. Press a key to take over.</source>
        <translation>C’est une relecture. Appuie sur une touche pour prendre la main.</translation>
    </message>
    <message>
        <source>This is a replay. Click to take over.</source>
        <translation>C’est une relecture. Clique pour prendre la main.</translation>
    </message>
    <message>
        <source>Play repeats the recorded keys and mouse. “Play afresh” starts without them.</source>
        <translation>«&#xa0;Lire&#xa0;» répète les actions enregistrées au clavier et à la souris. «&#xa0;Rejouer&#xa0;» démarre sans elles.</translation>
    </message>
</context>
<context>
    <name>framewise::Launcher</name>
    <message>
        <source>The link</source>
        <translation>Le lien</translation>
    </message>
    <message>
        <source>This code is running. Drag a slider to change it, or let the walkthrough show you round.</source>
        <translation>Ce code est en marche. Déplace un curseur pour le modifier, ou laisse le parcours te guider.</translation>
    </message>
    <message>
        <source>Start the walkthrough</source>
        <translation>Lancer le parcours</translation>
    </message>
</context>
<context>
    <name>framewise::LessonBrowser</name>
    <message>
        <source>Lessons</source>
        <translation>Leçons</translation>
    </message>
    <message>
        <source>Routes through the lessons</source>
        <translation>Itinéraires parmi les leçons</translation>
    </message>
    <message>
        <source>Search all lessons</source>
        <translation>Chercher une leçon</translation>
    </message>
    <message>
        <source>No lesson is about “%1”.</source>
        <translation>Aucune leçon ne parle de «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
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
        <translation>facultative</translation>
    </message>
    <message>
        <source>start here</source>
        <translation>commence ici</translation>
    </message>
    <message>
        <source>after: %1</source>
        <translation>après&#xa0;: %1</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fait</translation>
    </message>
    <message>
        <source>ages %1</source>
        <translation>%1 ans</translation>
    </message>
</context>
<context>
    <name>framewise::MarkCommands</name>
    <message>
        <source>The folder with the work on “%1”</source>
        <translation>Le dossier des travaux sur «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Export the marks</source>
        <translation>Exporter les notes</translation>
    </message>
    <message>
        <source>marks</source>
        <translation>notes</translation>
    </message>
    <message>
        <source>One file for each student</source>
        <translation>Un fichier par élève</translation>
    </message>
    <message>
        <source>All in one, to print</source>
        <translation>Tout en un, pour imprimer</translation>
    </message>
    <message>
        <source>Export marked sheets</source>
        <translation>Exporter les corrections</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>corrections</translation>
    </message>
</context>
<context>
    <name>framewise::MarkDetail</name>
    <message>
        <source>The answer that is picked</source>
        <translation>La réponse sélectionnée</translation>
    </message>
    <message>
        <source>The class&apos;s sketches</source>
        <translation>Les esquisses de la classe</translation>
    </message>
    <message>
        <source>List this file under another name</source>
        <translation>Classer ce fichier sous un autre nom</translation>
    </message>
    <message>
        <source>Comment for the student</source>
        <translation>Commentaire pour l’élève</translation>
    </message>
    <message>
        <source>Give the mark %1</source>
        <translation>Donner la note %1</translation>
    </message>
    <message>
        <source>Go back to the program&apos;s mark</source>
        <translation>Revenir à la note du programme</translation>
    </message>
    <message>
        <source>A good answer: %1</source>
        <translation>Exemple de réponse&#xa0;: %1</translation>
    </message>
    <message>
        <source>Right answer: %1</source>
        <translation>Bonne réponse&#xa0;: %1</translation>
    </message>
    <message>
        <source>Commonest wrong answer (%1 ×): %2</source>
        <translation>Erreur la plus fréquente (%1 ×)&#xa0;: %2</translation>
    </message>
    <message>
        <source>Click a question&apos;s column to go down its answers. The keys 1, 5 and 0 give a whole mark, half of one or none.</source>
        <translation>Clique sur la colonne d’une question pour parcourir ses réponses. Les touches 1, 5 et 0 donnent un point, un demi-point ou aucun.</translation>
    </message>
    <message>
        <source>The class</source>
        <translation>La classe</translation>
    </message>
    <message>
        <source>No answer.</source>
        <translation>Pas de réponse.</translation>
    </message>
    <message>
        <source>The run was watched before an answer was given.</source>
        <translation>L’essai a été vu avant de répondre.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Open this run</source>
        <translation>Ouvrir cet essai</translation>
    </message>
</context>
<context>
    <name>framewise::MarkingWindow</name>
    <message>
        <source>Export the table…</source>
        <translation>Exporter le tableau…</translation>
    </message>
    <message>
        <source>Marks: %1</source>
        <translation>Notes&#xa0;: %1</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Marking %1 of %2…</source>
        <translation>Correction&#xa0;: %1 sur %2…</translation>
    </message>
    <message>
        <source>Export marked sheets…</source>
        <translation>Exporter les corrections…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>There is no saved work in this folder.</source>
        <translation>Aucun travail enregistré dans ce dossier.</translation>
    </message>
    <message>
        <source>Students: %1.</source>
        <translation>Élèves&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Answers left to mark: %1.</source>
        <translation>Réponses à corriger&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Files without marks: %1.</source>
        <translation>Fichiers sans note&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Writing sheet %1 of %2…</source>
        <translation>Écriture de la feuille %1 sur %2…</translation>
    </message>
    <message>
        <source>The class had other code than the open lesson has, so it is marked against the master that was kept.</source>
        <translation>La classe avait un autre code que la leçon ouverte&#xa0;: la correction se fait d’après l’original conservé.</translation>
    </message>
    <message>
        <source>Your marks and comments (*) are kept on this computer, and come back when you mark these files again.</source>
        <translation>Tes notes et commentaires (*) sont conservés sur cet ordinateur, et reviennent quand tu corriges à nouveau ces fichiers.</translation>
    </message>
    <message>
        <source>Your marks cannot be kept, so export the table before you stop.</source>
        <translation>Tes notes ne peuvent pas être conservées&#xa0;: exporte le tableau avant d’arrêter.</translation>
    </message>
</context>
<context>
    <name>framewise::MarksTable</name>
    <message>
        <source>not answered</source>
        <translation>sans réponse</translation>
    </message>
    <message>
        <source>right</source>
        <translation>juste</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>faux</translation>
    </message>
    <message>
        <source>revealed before answering</source>
        <translation>révélée avant de répondre</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Remarque</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>non compté</translation>
    </message>
    <message>
        <source>watched first</source>
        <translation>essai vu avant</translation>
    </message>
    <message>
        <source>partly right</source>
        <translation>en partie juste</translation>
    </message>
    <message>
        <source>not marked yet</source>
        <translation>à corriger</translation>
    </message>
    <message>
        <source>no marks</source>
        <translation>sans note</translation>
    </message>
</context>
<context>
    <name>framewise::NoticeBar</name>
    <message>
        <source>Notice</source>
        <translation>Message</translation>
    </message>
</context>
<context>
    <name>framewise::NoticeBoard</name>
    <message>
        <source>Show me</source>
        <translation>Voir</translation>
    </message>
    <message>
        <source>The stage and graphs still show the code from before this mistake.</source>
        <translation>La scène et les courbes montrent encore le code d’avant cette erreur.</translation>
    </message>
    <message>
        <source>Frame %1 stopped.</source>
        <translation>L’image %1 s’est arrêtée.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>framewise::OutputTable</name>
    <message>
        <source>Output</source>
        <translation>Sortie</translation>
    </message>
    <message>
        <source>frame</source>
        <translation>image</translation>
    </message>
    <message>
        <source>printed</source>
        <translation>affiché</translation>
    </message>
</context>
<context>
    <name>framewise::PaneLayout</name>
    <message>
        <source>Stage</source>
        <translation>Scène</translation>
    </message>
    <message>
        <source>Which pane</source>
        <translation>Choix du panneau</translation>
    </message>
</context>
<context>
    <name>framewise::PlanWindow</name>
    <message>
        <source>Note for step %1</source>
        <translation>Note de l’étape %1</translation>
    </message>
    <message>
        <source>Lesson plan</source>
        <translation>Plan de cours</translation>
    </message>
</context>
<context>
    <name>framewise::Player</name>
    <message>
        <source>The code has a mistake, so it cannot be played.</source>
        <translation>Le code contient une erreur, il ne peut donc pas être lancé.</translation>
    </message>
    <message>
        <source>The program has quit. Go back to any frame and play on from there.</source>
        <translation>Le programme s’est arrêté. Reviens à n’importe quelle image et reprends de là.</translation>
    </message>
    <message>
        <source>At 1×, a second of play shows %1 s of the program&apos;s time.</source>
        <translation>À 1×, une seconde de lecture montre %1 s du temps du programme.</translation>
    </message>
    <message>
        <source>The run has reached its limit of 2,000,000 frames. All of it is kept.</source>
        <translation>L’essai a atteint sa limite de 2&#xa0;000&#xa0;000 d’images. Tout est conservé.</translation>
    </message>
</context>
<context>
    <name>framewise::Playhead</name>
    <message>
        <source>The body that you picked is not in its list in this frame. The graphs stay with it.</source>
        <translation>Le corps choisi n’est pas dans sa liste à cette image. Les courbes continuent de le suivre.</translation>
    </message>
    <message>
        <source>This code makes no body when the one that you picked was made. The graphs now show another.</source>
        <translation>Ce code ne crée aucun corps au moment où le corps choisi a été créé. Les courbes en montrent maintenant un autre.</translation>
    </message>
    <message>
        <source>The program has not ended after 2,000,000 frames, which is the most that a run can have.</source>
        <translation>Le programme n’est pas terminé après 2&#xa0;000&#xa0;000 d’images, le maximum pour un essai.</translation>
    </message>
    <message>
        <source>This program takes long. Press End to run it to its end.</source>
        <translation>Ce programme est long. Appuie sur la touche Fin pour l’exécuter jusqu’au bout.</translation>
    </message>
</context>
<context>
    <name>framewise::Presentation</name>
    <message>
        <source>Blank the screen</source>
        <translation>Masquer l’écran</translation>
    </message>
    <message>
        <source>Page Down goes on, Page Up goes back, and Esc stops presenting.</source>
        <translation>Page suiv. avance, Page préc. recule, Échap arrête la projection.</translation>
    </message>
</context>
<context>
    <name>framewise::ProgramFiles</name>
    <message>
        <source>There is already something of that name. Give a new one.</source>
        <translation>Ce nom est déjà pris. Donnes-en un autre.</translation>
    </message>
    <message>
        <source>“%1” is outside the program&apos;s folder.</source>
        <translation>«&#xa0;%1&#xa0;» est hors du dossier du programme.</translation>
    </message>
</context>
<context>
    <name>framewise::QuestionPicker</name>
    <message>
        <source>Questions to print</source>
        <translation>Questions à imprimer</translation>
    </message>
    <message>
        <source>Challenge: %1</source>
        <translation>Défi&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>framewise::ResultsDialog</name>
    <message>
        <source>Table of results</source>
        <translation>Tableau de mesures</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>Varier</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>To</source>
        <translation>À</translation>
    </message>
    <message>
        <source>Number of runs</source>
        <translation>Nombre d’essais</translation>
    </message>
    <message>
        <source>Frames in each run</source>
        <translation>Images par essai</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Mesurer</translation>
    </message>
    <message>
        <source>The value at the end</source>
        <translation>La valeur à la fin</translation>
    </message>
    <message>
        <source>The greatest value</source>
        <translation>La valeur maximale</translation>
    </message>
    <message>
        <source>The least value</source>
        <translation>La valeur minimale</translation>
    </message>
    <message>
        <source>The time of an event</source>
        <translation>L’instant d’un événement</translation>
    </message>
    <message>
        <source>The period</source>
        <translation>La période</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>De</translation>
    </message>
    <message>
        <source>As it is</source>
        <translation>Tel quel</translation>
    </message>
    <message>
        <source>Its square</source>
        <translation>Son carré</translation>
    </message>
    <message>
        <source>Its square root</source>
        <translation>Sa racine carrée</translation>
    </message>
    <message>
        <source>Its reciprocal</source>
        <translation>Son inverse</translation>
    </message>
    <message>
        <source>Plot what is varied</source>
        <translation>Tracer ce qui varie</translation>
    </message>
    <message>
        <source>Plot what is measured</source>
        <translation>Tracer la mesure</translation>
    </message>
    <message>
        <source>Best-fit line</source>
        <translation>Droite ajustée</translation>
    </message>
    <message>
        <source>First make a slider, in the Edit menu.</source>
        <translation>Crée d’abord un curseur, dans le menu Édition.</translation>
    </message>
</context>
<context>
    <name>framewise::ResultsView</name>
    <message>
        <source>Table of results</source>
        <translation>Tableau de mesures</translation>
    </message>
    <message>
        <source>The results are hidden until the answer is shown.</source>
        <translation>Les mesures sont masquées tant que la réponse n’est pas révélée.</translation>
    </message>
    <message>
        <source>Choose what to vary and what to measure.</source>
        <translation>Choisis quoi faire varier et quoi mesurer.</translation>
    </message>
    <message>
        <source>Run %1 of %2…</source>
        <translation>Essai %1 sur %2…</translation>
    </message>
    <message>
        <source>Your measurements…</source>
        <translation>Tes mesures…</translation>
    </message>
    <message>
        <source>Type in your own results, to plot them beside the program&apos;s</source>
        <translation>Saisis tes propres résultats, pour les tracer avec ceux du programme</translation>
    </message>
    <message>
        <source>These take the place of your earlier measurements. Undo brings those back.</source>
        <translation>Elles remplacent tes mesures précédentes. «&#xa0;Annuler&#xa0;» les rétablit.</translation>
    </message>
    <message>
        <source>%1 %2: %3</source>
        <translation>%1 %2&#xa0;: %3</translation>
    </message>
</context>
<context>
    <name>framewise::RunWindow</name>
    <message>
        <source>A bar in the margin marks each line that the student changed.</source>
        <translation>Une barre dans la marge signale chaque ligne modifiée par l’élève.</translation>
    </message>
    <message>
        <source>Back to the marks</source>
        <translation>Revenir aux notes</translation>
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
        <translation>%1/image</translation>
    </message>
    <message>
        <source>units</source>
        <translation>unités</translation>
    </message>
</context>
<context>
    <name>framewise::SketchChart</name>
    <message>
        <source>The class</source>
        <translation>La classe</translation>
    </message>
    <message>
        <source>The run</source>
        <translation>L’essai</translation>
    </message>
    <message>
        <source>This student</source>
        <translation>Cet élève</translation>
    </message>
    <message>
        <source>frame</source>
        <translation>image</translation>
    </message>
</context>
<context>
    <name>framewise::StageView</name>
    <message>
        <source>Stage</source>
        <translation>Scène</translation>
    </message>
    <message>
        <source>Frame %1: %2. Ctrl and an arrow key move the body; with Shift they change its velocity.</source>
        <translation>Image %1&#xa0;: %2. Ctrl et une flèche déplacent l’objet&#xa0;; avec Maj, sa vitesse change.</translation>
    </message>
    <message>
        <source>Frame %1: %2. Enter picks the next shape, and Backspace lets it go.</source>
        <translation>Image %1&#xa0;: %2. Entrée choisit la forme suivante, et Retour arrière la lâche.</translation>
    </message>
    <message>
        <source>shapes: %1</source>
        <translation>formes&#xa0;: %1</translation>
    </message>
    <message>
        <source>Fit the motion</source>
        <translation>Tout cadrer</translation>
    </message>
    <message>
        <source>Usual view</source>
        <translation>Vue normale</translation>
    </message>
    <message>
        <source>Face on</source>
        <translation>De face</translation>
    </message>
    <message>
        <source>objects: %1</source>
        <translation>objets&#xa0;: %1</translation>
    </message>
    <message>
        <source>Frame %1: %2. Ctrl and an arrow key turn the scene, and Enter clicks it.</source>
        <translation>Image %1&#xa0;: %2. Ctrl et une flèche font tourner la scène, et Entrée clique dessus.</translation>
    </message>
</context>
<context>
    <name>framewise::Stepper</name>
    <message>
        <source>There is no event in the next 18,000 frames.</source>
        <translation>Aucun événement dans les 18 000 prochaines images.</translation>
    </message>
    <message>
        <source>There is no earlier event.</source>
        <translation>Aucun événement avant.</translation>
    </message>
    <message>
        <source>Click a line&apos;s number to set a breakpoint on it.</source>
        <translation>Clique sur un numéro de ligne pour y mettre un point d’arrêt.</translation>
    </message>
    <message>
        <source>No line with a breakpoint runs in that direction.</source>
        <translation>Aucune ligne avec point d’arrêt ne s’exécute dans ce sens.</translation>
    </message>
    <message>
        <source>“%1” turns true here.</source>
        <translation>«&#xa0;%1&#xa0;» devient vrai ici.</translation>
    </message>
    <message>
        <source>“%1” does not turn true in that direction.</source>
        <translation>«&#xa0;%1&#xa0;» ne devient pas vrai dans ce sens.</translation>
    </message>
    <message>
        <source>This statement last changed %1. Click a number in its working to ask why again.</source>
        <translation>Cette instruction a changé %1 en dernier. Clique sur un nombre du calcul pour remonter encore.</translation>
    </message>
    <message>
        <source>No statement has given %1 a value.</source>
        <translation>Aucune instruction n’a donné de valeur à %1.</translation>
    </message>
    <message>
        <source>%1 got its value here.</source>
        <translation>%1 a reçu sa valeur ici.</translation>
    </message>
    <message>
        <source>It happens in this frame.</source>
        <translation>Cela se produit dans cette image.</translation>
    </message>
    <message>
        <source>No statement was found that gave %1 this value.</source>
        <translation>Aucune instruction donnant cette valeur à %1 n’a été trouvée.</translation>
    </message>
    <message>
        <source>Here this run first parts from the pinned one.</source>
        <translation>C’est ici que cet essai s’écarte de l’essai épinglé.</translation>
    </message>
    <message>
        <source>The two runs move alike for the first 18,000 frames.</source>
        <translation>Les deux essais bougent pareil sur les 18 000 premières images.</translation>
    </message>
    <message>
        <source>This statement drew it. Click a number in its working to ask why.</source>
        <translation>Cette instruction l’a dessinée. Clique sur un nombre du calcul pour savoir pourquoi.</translation>
    </message>
    <message>
        <source>The shape is not drawn in this frame.</source>
        <translation>La forme n’est pas dessinée à cette image.</translation>
    </message>
    <message>
        <source>No statement was found that did this.</source>
        <translation>Aucune instruction ayant fait cela n’a été trouvée.</translation>
    </message>
    <message>
        <source>The run goes no further until the question has been answered.</source>
        <translation>L’exécution n’ira pas plus loin tant que la question n’aura pas de réponse.</translation>
    </message>
    <message>
        <source>The two runs move alike.</source>
        <translation>Les deux essais bougent pareil.</translation>
    </message>
    <message>
        <source>There is no later event.</source>
        <translation>Aucun événement après.</translation>
    </message>
    <message>
        <source>%1 made this object: %2</source>
        <translation>%1 a créé cet objet&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>framewise::TableGrid</name>
    <message>
        <source>“%1” is not a number. A unit goes in the column&apos;s name.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre. L’unité va dans le nom de la colonne.</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>Mesures</translation>
    </message>
    <message>
        <source>This is too much to paste.</source>
        <translation>C’est trop gros pour être collé.</translation>
    </message>
    <message>
        <source>Nothing was pasted, since “%1” is not a number.</source>
        <translation>Rien n’a été collé, car «&#xa0;%1&#xa0;» n’est pas un nombre.</translation>
    </message>
    <message>
        <source>The comma in “%1” is read as a decimal one.</source>
        <translation>La virgule de «&#xa0;%1&#xa0;» est lue comme décimale.</translation>
    </message>
</context>
<context>
    <name>framewise::Timeline</name>
    <message>
        <source>Timeline, in frames</source>
        <translation>Frise, en images</translation>
    </message>
</context>
<context>
    <name>framewise::ToolPane</name>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>Which tool</source>
        <translation>Choix de l’outil</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Where they part</source>
        <translation>Premier écart</translation>
    </message>
    <message>
        <source>Close the tool</source>
        <translation>Fermer l’outil</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Change or copy the results</source>
        <translation>Modifier ou copier les mesures</translation>
    </message>
    <message>
        <source>Choose what to vary and measure…</source>
        <translation>Choisir quoi faire varier et mesurer…</translation>
    </message>
    <message>
        <source>Copy the table</source>
        <translation>Copier le tableau</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
</context>
<context>
    <name>framewise::TraceTable</name>
    <message>
        <source>Trace table</source>
        <translation>Tableau de suivi</translation>
    </message>
    <message>
        <source>Double-click a value, or press Enter, to ask why.</source>
        <translation>Double-clic ou Entrée sur une valeur pour savoir pourquoi.</translation>
    </message>
    <message>
        <source>frame</source>
        <translation>image</translation>
    </message>
</context>
<context>
    <name>framewise::TransportBar</name>
    <message>
        <source>Transport</source>
        <translation>Lecture</translation>
    </message>
    <message>
        <source>Speed of play</source>
        <translation>Vitesse de lecture</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Lire</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>Image %1</translation>
    </message>
    <message>
        <source>Progress of the replay</source>
        <translation>Progression de la relecture</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>set-up</source>
        <translation>départ</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>statement %1</source>
        <translation>instruction %1</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Début</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>fin</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
</context>
<context>
    <name>framewise::TrimGraph</name>
    <message>
        <source>Graph of the measurements</source>
        <translation>Graphique des mesures</translation>
    </message>
    <message>
        <source>Type in the table, or paste cells from a spreadsheet.</source>
        <translation>Remplis le tableau, ou colle des cellules d’un tableur.</translation>
    </message>
</context>
<context>
    <name>framewise::VariableTable</name>
    <message>
        <source>Variables</source>
        <translation>Variables</translation>
    </message>
    <message>
        <source>Double-click a value, or press Enter, to ask why.</source>
        <translation>Double-clic ou Entrée sur une valeur pour savoir pourquoi.</translation>
    </message>
    <message>
        <source>variable</source>
        <translation>variable</translation>
    </message>
    <message>
        <source>was</source>
        <translation>valait</translation>
    </message>
    <message>
        <source>is</source>
        <translation>vaut</translation>
    </message>
    <message>
        <source>Why this value?</source>
        <translation>Pourquoi cette valeur&#xa0;?</translation>
    </message>
    <message>
        <source>Plot %1</source>
        <translation>Tracer %1</translation>
    </message>
    <message>
        <source>inherited</source>
        <translation>hérité</translation>
    </message>
    <message>
        <source>For a local, click its number in the working of a statement that reads it.</source>
        <translation>Pour une variable locale, clique sur son nombre dans le calcul d’une instruction qui la lit.</translation>
    </message>
    <message>
        <source>Make a slider for it</source>
        <translation>Lui créer un curseur</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>%1 (local)</source>
        <translation>%1 (locale)</translation>
    </message>
    <message>
        <source>new</source>
        <translation>nouvelle</translation>
    </message>
</context>
<context>
    <name>framewise::ViewState</name>
    <message>
        <source>Speed</source>
        <translation>Valeur de la vitesse</translation>
    </message>
    <message>
        <source>Pinned run</source>
        <translation>Essai épinglé</translation>
    </message>
</context>
<context>
    <name>framewise::WorkList</name>
    <message>
        <source>Earlier version</source>
        <translation>Ancienne version</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Enregistré</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Non enregistré</translation>
    </message>
    <message>
        <source>It may still be open on the computer “%1”.</source>
        <translation>Ce travail est peut-être encore ouvert sur l’ordinateur «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>today, %1</source>
        <translation>aujourd’hui, %1</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renommer…</translation>
    </message>
    <message>
        <source>Delete for good…</source>
        <translation>Supprimer définitivement…</translation>
    </message>
    <message>
        <source>My work</source>
        <translation>Mes travaux</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
    <message>
        <source>What was changed</source>
        <translation>Modifications</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>This browser keeps your work, saved or not. Anyone who uses it can open what is here.</source>
        <translation>Ce navigateur conserve tes travaux, enregistrés ou non. Toute personne qui l’utilise peut ouvrir ce qui est ici.</translation>
    </message>
    <message>
        <source>This computer keeps your work, saved or not. Anyone who logs in as you can open what is here.</source>
        <translation>Cet ordinateur conserve tes travaux, enregistrés ou non. Toute personne qui se connecte avec ton compte peut ouvrir ce qui est ici.</translation>
    </message>
    <message>
        <source>Open now</source>
        <translation>Ouvert</translation>
    </message>
</context>
<context>
    <name>framewise::WorkingPanel</name>
    <message>
        <source>Working</source>
        <translation>Calcul</translation>
    </message>
    <message>
        <source>Click a number to ask where it came from.</source>
        <translation>Clique sur un nombre pour savoir d’où il vient.</translation>
    </message>
    <message>
        <source>This statement failed.</source>
        <translation>Cette instruction a échoué.</translation>
    </message>
    <message>
        <source>An input: it came from a button, a control or a drag.</source>
        <translation>Une entrée&#xa0;: elle vient d’un bouton, d’un réglage ou d’un glissement.</translation>
    </message>
    <message>
        <source>Pause, then step by line to see the arithmetic.</source>
        <translation>Mets en pause, puis avance par ligne pour voir le calcul.</translation>
    </message>
    <message>
        <source>Ask why</source>
        <translation>Demander pourquoi</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Pourquoi&#xa0;?</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>Dans %1</translation>
    </message>
    <message>
        <source>Running to frame %1…</source>
        <translation>Exécution jusqu’à l’image %1…</translation>
    </message>
    <message>
        <source>where %1</source>
        <translation>où %1</translation>
    </message>
    <message>
        <source>drawn at %1 after %2</source>
        <translation>dessiné en %1 après %2</translation>
    </message>
    <message>
        <source>It runs as you type. Esc gives the keys back.</source>
        <translation>Le code s’exécute pendant la saisie. Échap libère les touches.</translation>
    </message>
    <message>
        <source>Press Play, step by line, or click the code to change it.</source>
        <translation>Appuie sur Lire, avance par ligne, ou clique sur le code pour le modifier.</translation>
    </message>
    <message>
        <source>Step by line to see the arithmetic.</source>
        <translation>Avance par ligne pour voir le calcul.</translation>
    </message>
</context>
</TS>
