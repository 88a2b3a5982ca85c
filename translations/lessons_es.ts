<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Lesson</name>
    <message>
        <source>Bouncing</source>
        <translation>Rebotes</translation>
    </message>
    <message>
        <source>Reading the code</source>
        <translation>Leer el código</translation>
    </message>
    <message>
        <source>Never programmed before? See how a few lines and one number move a ball.</source>
        <translation>¿Nunca has programado? Mira cómo unas líneas y un número mueven una pelota.</translation>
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
        <translation>Marca este cuadro en la línea de tiempo. No mueve la pelota.</translation>
    </message>
    <message>
        <source>This variable holds the furthest that the ball may go.</source>
        <translation>Esta variable guarda hasta dónde puede llegar la pelota.</translation>
    </message>
    <message>
        <source>The lines inside update() run from top to bottom, once in every frame.</source>
        <translation>Las líneas de update() se ejecutan de arriba abajo, una vez por cuadro.</translation>
    </message>
    <message>
        <source>This variable holds the place that the ball is sent back to.</source>
        <translation>Esta variable guarda el lugar al que vuelve la pelota.</translation>
    </message>
    <message>
        <source>Is x more than {finish}? If so, the two lines below run. If not, they are skipped.</source>
        <translation>¿Es x mayor que {finish}? Si lo es, se ejecutan las dos líneas de abajo. Si no, se saltan.</translation>
    </message>
    <message>
        <source>A variable is a name that holds a number. x holds the ball&apos;s distance from the left edge.</source>
        <translation>Una variable es un nombre que guarda un número. x guarda la distancia de la pelota al borde izquierdo.</translation>
    </message>
    <message>
        <source>The number in home is copied into x, so the ball jumps back to {home}.</source>
        <translation>El número de home se copia en x, y la pelota vuelve de golpe a {home}.</translation>
    </message>
    <message>
        <source>Read = as “becomes”. Take the number in x, add 2, and store the answer back in x.</source>
        <translation>Lee = como «pasa a ser». Toma el número de x, suma 2 y guarda el resultado en x.</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solución</translation>
    </message>
    <message>
        <source>Each frame adds 5 instead of 2, so the ball covers 300 px in 60 frames.</source>
        <translation>Cada cuadro suma 5 en vez de 2, así que la pelota recorre 300 px en 60 cuadros.</translation>
    </message>
    <message>
        <source>Take the number in x, add 5, and store the answer back in x.</source>
        <translation>Toma el número de x, suma 5 y guarda el resultado en x.</translation>
    </message>
    <message>
        <source>The ball moves from 50 and lands exactly on 350 in frame 60.</source>
        <translation>La pelota sale de 50 y llega justo a 350 en el cuadro 60.</translation>
    </message>
    <message>
        <source>The ball seems to glide, but you are seeing 30 still pictures a second. Each picture is called a frame.</source>
        <translation>La pelota parece deslizarse, pero ves 30 imágenes fijas por segundo. Cada imagen se llama cuadro.</translation>
    </message>
    <message>
        <source>Compare it with a flip book.</source>
        <translation>Compáralo con un libro animado.</translation>
    </message>
    <message>
        <source>A variable is a name that holds a number. x holds {x}, so the ball is drawn {x} pixels (px) from the left edge.</source>
        <translation>Una variable es un nombre que guarda un número. x guarda {x}: la pelota se dibuja a {x} píxeles (px) del borde izquierdo.</translation>
    </message>
    <message>
        <source>Draw a box labelled x on the board, and write its number inside.</source>
        <translation>Dibuja en la pizarra una caja llamada x y escribe dentro su número.</translation>
    </message>
    <message>
        <source>The lines inside update() run once in every frame.</source>
        <translation>Las líneas de update() se ejecutan una vez por cuadro.</translation>
    </message>
    <message>
        <source>In maths this line would be impossible; teach them to read = as “becomes”.</source>
        <translation>En matemáticas esta línea sería imposible; enséñales a leer = como «pasa a ser».</translation>
    </message>
    <message>
        <source>x holds {x}. What does it hold after the computer runs x = x + 2?</source>
        <translation>x guarda {x}. ¿Qué guarda después de ejecutar x = x + 2?</translation>
    </message>
    <message>
        <source>Read = as “becomes”. The computer works out {start.x} + {x - start.x}, then stores {x} in x. The old number is gone.</source>
        <translation>Lee = como «pasa a ser». La máquina calcula {start.x} + {x - start.x} y guarda {x} en x. El número anterior se pierde.</translation>
    </message>
    <message>
        <source>Still {x}</source>
        <translation>Sigue en {x}</translation>
    </message>
    <message>
        <source>The answer is stored back in x, in place of the old number.</source>
        <translation>El resultado se guarda en x, en lugar del número anterior.</translation>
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
        <translation>Eso sería x = 2. Esta línea suma a lo que x ya guarda.</translation>
    </message>
    <message>
        <source>Nothing: x cannot equal x + 2</source>
        <translation>Nada: x no puede ser igual a x + 2</translation>
    </message>
    <message>
        <source>True in maths! In code, = is an order: work out the right side and store it.</source>
        <translation>¡Cierto en matemáticas! En código, = es una orden: calcula el lado derecho y guárdalo.</translation>
    </message>
    <message>
        <source>Be the computer. Each frame starts with the x that the last one left.</source>
        <translation>Haz de máquina. Cada cuadro empieza con la x que dejó el anterior.</translation>
    </message>
    <message>
        <source>Have a student rub out and rewrite the number in the box for each frame.</source>
        <translation>Pide a alguien que borre y reescriba el número de la caja en cada cuadro.</translation>
    </message>
    <message>
        <source>After frame {frame}, x holds {x}. Fill in x for the next four frames.</source>
        <translation>Tras el cuadro {frame}, x guarda {x}. Completa x en los cuatro cuadros siguientes.</translation>
    </message>
    <message>
        <source>The same line gives a new answer each time, because x has changed. Small steps, repeated, look like movement.</source>
        <translation>La misma línea da otro resultado cada vez, porque x ha cambiado. Pasos pequeños y repetidos parecen movimiento.</translation>
    </message>
    <message>
        <source>You can look ahead without writing out every frame.</source>
        <translation>Puedes anticiparte sin escribir todos los cuadros.</translation>
    </message>
    <message>
        <source>Watch for answers that forget where the ball started.</source>
        <translation>Atención a las respuestas que olvidan dónde empezó la pelota.</translation>
    </message>
    <message>
        <source>x starts at {x}. What will it hold one second later, after 30 frames?</source>
        <translation>x empieza en {x}. ¿Qué guardará un segundo después, tras 30 cuadros?</translation>
    </message>
    <message>
        <source>{frame} steps of {x - before.x} px make {x - start.x} px. Add the {start.x} that it started with, and x is {x}.</source>
        <translation>{frame} pasos de {x - before.x} px son {x - start.x} px. Suma los {start.x} iniciales y x es {x}.</translation>
    </message>
    <message>
        <source>This graph shows x in every frame. The line climbs because x grows, although the ball itself never goes up.</source>
        <translation>Esta gráfica muestra x en cada cuadro. La línea sube porque x crece, aunque la pelota nunca sube.</translation>
    </message>
    <message>
        <source>Have them point to the axis that shows time.</source>
        <translation>Pide que señalen el eje del tiempo.</translation>
    </message>
    <message>
        <source>An “if” asks a question. The lines inside it run only on a yes.</source>
        <translation>Un «if» hace una pregunta. Sus líneas solo se ejecutan si la respuesta es sí.</translation>
    </message>
    <message>
        <source>The sign &gt; means “more than”, so landing exactly on finish does not count.</source>
        <translation>El signo &gt; significa «mayor que», así que caer justo en finish no cuenta.</translation>
    </message>
    <message>
        <source>x is {x}, finish is {finish} and home is {home}. Fill in x at the end of each of the next three frames.</source>
        <translation>x es {x}, finish es {finish} y home es {home}. Completa x al final de los tres cuadros siguientes.</translation>
    </message>
    <message>
        <source>{at[150].x} is not more than {finish}, so the ball stays. The next step does pass it, so x becomes {at[151].x} before the ball is drawn.</source>
        <translation>{at[150].x} no es mayor que {finish}, así que la pelota se queda. El paso siguiente sí lo supera, y x pasa a ser {at[151].x} antes de dibujarla.</translation>
    </message>
    <message>
        <source>Suppose that we change the code to x = x + 4.</source>
        <translation>Supón que cambiamos el código a x = x + 4.</translation>
    </message>
    <message>
        <source>After the reveal, ask what x = x + 0 and x = x - 2 would draw.</source>
        <translation>Tras revelar, pregunta qué dibujarían x = x + 0 y x = x - 2.</translation>
    </message>
    <message>
        <source>x still starts at {x}. How will its graph differ from the graph for x = x + 2?</source>
        <translation>x sigue empezando en {x}. ¿En qué se diferenciará su gráfica de la de x = x + 2?</translation>
    </message>
    <message>
        <source>After {frame} frames x is already {x}. A bigger step makes a faster ball and a steeper line.</source>
        <translation>Tras {frame} cuadros x ya es {x}. Un paso mayor da una pelota más rápida y una línea más empinada.</translation>
    </message>
    <message>
        <source>It will start higher up</source>
        <translation>Empezará más arriba</translation>
    </message>
    <message>
        <source>Both lines start at {start.x}. Only the size of the step has changed.</source>
        <translation>Las dos líneas empiezan en {start.x}. Solo cambió el tamaño del paso.</translation>
    </message>
    <message>
        <source>It will curve upwards</source>
        <translation>Se curvará hacia arriba</translation>
    </message>
    <message>
        <source>Every frame adds the same {x - before.x}, so the line is straight.</source>
        <translation>Cada cuadro suma lo mismo, {x - before.x}, así que la línea es recta.</translation>
    </message>
    <message>
        <source>It will be straight, but steeper</source>
        <translation>Será recta, pero más empinada</translation>
    </message>
    <message>
        <source>Challenge: change the number in x = x + 2 so that the ball goes from {start.x} to exactly {finish} in 60 frames.</source>
        <translation>Reto: cambia el número de x = x + 2 para que la pelota vaya de {start.x} justo a {finish} en 60 cuadros.</translation>
    </message>
    <message>
        <source>Ask for a calculation before they try it: the distance, shared between the frames.</source>
        <translation>Pide un cálculo antes de probar: la distancia repartida entre los cuadros.</translation>
    </message>
    <message>
        <source>Say what a variable and a frame are.</source>
        <translation>Decir qué son una variable y un cuadro.</translation>
    </message>
    <message>
        <source>Trace an assignment and an “if” by hand.</source>
        <translation>Seguir a mano una asignación y un «if».</translation>
    </message>
    <message>
        <source>Read a graph of position against time.</source>
        <translation>Leer una gráfica de posición y tiempo.</translation>
    </message>
    <message>
        <source>No programming is needed.</source>
        <translation>No hace falta saber programar.</translation>
    </message>
    <message>
        <source>Reading a point from a line graph.</source>
        <translation>Leer un punto en una gráfica de líneas.</translation>
    </message>
    <message>
        <source>Say “becomes” for = every time. Let students trace on paper before the computer shows the answer.</source>
        <translation>Lee siempre = como «pasa a ser». Deja que sigan el código en papel antes de ver la respuesta.</translation>
    </message>
    <message>
        <source>Frames and variables.</source>
        <translation>Cuadros y variables.</translation>
    </message>
    <message>
        <source>Trace the step by hand, and look ahead.</source>
        <translation>Seguir el paso a mano y anticiparse.</translation>
    </message>
    <message>
        <source>The first graph, the “if”, and a steeper line.</source>
        <translation>La primera gráfica, el «if» y una línea más empinada.</translation>
    </message>
    <message>
        <source>The challenge.</source>
        <translation>El reto.</translation>
    </message>
    <message>
        <source>Moving in a straight line</source>
        <translation>Moverse en línea recta</translation>
    </message>
    <message>
        <source>Two numbers, added in every frame, give a ball its speed and its direction.</source>
        <translation>Dos números, sumados en cada cuadro, dan a una pelota su rapidez y su dirección.</translation>
    </message>
    <message>
        <source>px/frame</source>
        <translation>px/cuadro</translation>
    </message>
    <message>
        <source>The lines from here to “end” run once in every frame, 30 times a second.</source>
        <translation>Las líneas de aquí a «end» se ejecutan una vez por cuadro, 30 veces por segundo.</translation>
    </message>
    <message>
        <source>The next two lines run at least once, and again if both rolls are 0.</source>
        <translation>Las dos líneas siguientes se ejecutan al menos una vez, y de nuevo si las dos tiradas dan 0.</translation>
    </message>
    <message>
        <source>Like rolling a die: any whole number from −10 to 10, both ends included.</source>
        <translation>Como tirar un dado: cualquier entero de −10 a 10, ambos incluidos.</translation>
    </message>
    <message>
        <source>A second roll, which has nothing to do with the first.</source>
        <translation>Una segunda tirada, independiente de la primera.</translation>
    </message>
    <message>
        <source>~= means “is not”. Two zeros would leave the ball standing still, so they are rolled again.</source>
        <translation>~= significa «no es». Dos ceros dejarían quieta la pelota, así que se tira de nuevo.</translation>
    </message>
    <message>
        <source>How far the ball moves across in each frame. Plus is right and minus is left.</source>
        <translation>Cuánto se mueve de lado la pelota por cuadro. Positivo es derecha; negativo, izquierda.</translation>
    </message>
    <message>
        <source>How far the ball moves up or down in each frame. Plus is down and minus is up.</source>
        <translation>Cuánto sube o baja la pelota por cuadro. Positivo es abajo; negativo, arriba.</translation>
    </message>
    <message>
        <source>Where the ball starts, in pixels from the left edge.</source>
        <translation>Dónde empieza la pelota, en píxeles desde el borde izquierdo.</translation>
    </message>
    <message>
        <source>The sideways part of the step: {vx} is added to x. vx itself stays the same.</source>
        <translation>La parte horizontal del paso: se suma {vx} a x. vx no cambia.</translation>
    </message>
    <message>
        <source>Where the ball starts, in pixels down from the top edge.</source>
        <translation>Dónde empieza la pelota, en píxeles desde el borde superior.</translation>
    </message>
    <message>
        <source>The up-and-down part of the step: {vy} is added to y. vy itself stays the same.</source>
        <translation>La parte vertical del paso: se suma {vy} a y. vy no cambia.</translation>
    </message>
    <message>
        <source>Both parts are negative, so the ball goes up and left. Sides of 8 and 6 make an arrow of length 10.</source>
        <translation>Las dos partes son negativas: la pelota va arriba y a la izquierda. Lados de 8 y 6 dan una flecha de 10.</translation>
    </message>
    <message>
        <source>The ball moves up and to the left at exactly 10 px a frame.</source>
        <translation>La pelota va hacia arriba y a la izquierda, justo a 10 px por cuadro.</translation>
    </message>
    <message>
        <source>The ball takes the same small step in every frame. Each dot shows where it was in one frame.</source>
        <translation>La pelota da el mismo pequeño paso en cada cuadro. Cada punto marca dónde estuvo en un cuadro.</translation>
    </message>
    <message>
        <source>Ask what the equal gaps between the dots say about the speed.</source>
        <translation>Pregunta qué dicen de la rapidez los espacios iguales entre puntos.</translation>
    </message>
    <message>
        <source>One step has two parts: {vx} px across and {vy} px down. Together, vx and vy are the velocity.</source>
        <translation>Un paso tiene dos partes: {vx} px de lado y {vy} px hacia abajo. Juntas, vx y vy son la velocidad.</translation>
    </message>
    <message>
        <source>Point out that y counts down from the top, unlike a graph in maths.</source>
        <translation>Señala que y crece hacia abajo, al revés que en una gráfica de matemáticas.</translation>
    </message>
    <message>
        <source>Be the computer: run update() by hand.</source>
        <translation>Haz de máquina: ejecuta update() a mano.</translation>
    </message>
    <message>
        <source>Have everyone write all the rows before the reveal.</source>
        <translation>Que todos escriban todas las filas antes de revelar.</translation>
    </message>
    <message>
        <source>At the start, x is {x}, y is {y}, vx is {vx} and vy is {vy}. Fill in x and y for the next three frames.</source>
        <translation>Al inicio, x es {x}, y es {y}, vx es {vx} y vy es {vy}. Completa x e y en los tres cuadros siguientes.</translation>
    </message>
    <message>
        <source>Every frame adds {vx} to x and {vy} to y. The position changes, but the velocity does not.</source>
        <translation>Cada cuadro suma {vx} a x, y {vy} a y. La posición cambia, pero la velocidad no.</translation>
    </message>
    <message>
        <source>A velocity can be negative.</source>
        <translation>Una velocidad puede ser negativa.</translation>
    </message>
    <message>
        <source>The arrow would give it away, so only the code is shown.</source>
        <translation>La flecha daría la respuesta, así que solo se ve el código.</translation>
    </message>
    <message>
        <source>Now vx is {vx} and vy is {vy}. Which way will the ball move on the screen?</source>
        <translation>Ahora vx es {vx} y vy es {vy}. ¿Hacia dónde irá la pelota en la pantalla?</translation>
    </message>
    <message>
        <source>x grows from {start.x} to {x}, which is right. y shrinks from {start.y} to {y}, which is up.</source>
        <translation>x crece de {start.x} a {x}: a la derecha. y disminuye de {start.y} a {y}: hacia arriba.</translation>
    </message>
    <message>
        <source>Right and down</source>
        <translation>Derecha y abajo</translation>
    </message>
    <message>
        <source>On a screen, y counts down from the top. A smaller y is higher up.</source>
        <translation>En una pantalla, y se cuenta desde arriba. Una y menor está más arriba.</translation>
    </message>
    <message>
        <source>Left and up</source>
        <translation>Izquierda y arriba</translation>
    </message>
    <message>
        <source>vx is positive, so x grows and the ball goes right.</source>
        <translation>vx es positiva, así que x crece y la pelota va a la derecha.</translation>
    </message>
    <message>
        <source>Right and up</source>
        <translation>Derecha y arriba</translation>
    </message>
    <message>
        <source>Right, slowing down</source>
        <translation>Derecha, frenando</translation>
    </message>
    <message>
        <source>The minus sign gives a direction. No line in update() changes the velocity.</source>
        <translation>El signo menos indica un sentido. Ninguna línea de update() cambia la velocidad.</translation>
    </message>
    <message>
        <source>The two parts and the whole step make a right-angled triangle.</source>
        <translation>Las dos partes y el paso entero forman un triángulo rectángulo.</translation>
    </message>
    <message>
        <source>Let them draw the triangle on squared paper and measure it, or use Pythagoras.</source>
        <translation>Que dibujen el triángulo en papel cuadriculado y lo midan, o que usen Pitágoras.</translation>
    </message>
    <message>
        <source>In one frame the ball goes {vx} px across and {vy} px down. How far does it travel, in a straight line?</source>
        <translation>En un cuadro la pelota va {vx} px de lado y {vy} px hacia abajo. ¿Cuánto recorre en línea recta?</translation>
    </message>
    <message>
        <source>By Pythagoras, √({vx}² + {vy}²) = {math.sqrt(vx^2 + vy^2)}. That is the speed: shorter than going across and then down.</source>
        <translation>Por Pitágoras, √({vx}² + {vy}²) = {math.sqrt(vx^2 + vy^2)}. Esa es la rapidez: menos que ir de lado y luego bajar.</translation>
    </message>
    <message>
        <source>One motion, told two ways: {vx} across and {vy} down, or a speed of {math.sqrt(vx^2 + vy^2)} at an angle of about {math.floor(math.deg(math.atan(vy, vx)) + 0.5)}°.</source>
        <translation>Un movimiento, dicho de dos formas: {vx} de lado y {vy} abajo, o rapidez {math.sqrt(vx^2 + vy^2)} con un ángulo de unos {math.floor(math.deg(math.atan(vy, vx)) + 0.5)}°.</translation>
    </message>
    <message>
        <source>Ask what happens to the speed and the angle if both parts are doubled, then try it.</source>
        <translation>Pregunta qué pasa con la rapidez y el ángulo al duplicar las dos partes, y pruébalo.</translation>
    </message>
    <message>
        <source>A graph shows how one number changes as the frames go by.</source>
        <translation>Una gráfica muestra cómo cambia un número al pasar los cuadros.</translation>
    </message>
    <message>
        <source>Expect sloping lines, copied from the path or from the graph of x.</source>
        <translation>Saldrán líneas inclinadas, copiadas de la trayectoria o de la gráfica de x.</translation>
    </message>
    <message>
        <source>vx starts at {vx}, and each frame adds vx to x. Sketch the graph of vx as the ball crosses the stage.</source>
        <translation>vx empieza en {vx} y cada cuadro suma vx a x. Dibuja la gráfica de vx mientras la pelota cruza la escena.</translation>
    </message>
    <message>
        <source>vx stays at {vx}, so its graph is flat. It is x that climbs. A flat velocity graph means steady motion, not standing still.</source>
        <translation>vx sigue en {vx}: su gráfica es plana. La que sube es x. Una gráfica de velocidad plana es movimiento uniforme, no reposo.</translation>
    </message>
    <message>
        <source>The graph of x rises by {vx} px in every frame. The slope of the position graph is the velocity.</source>
        <translation>La gráfica de x sube {vx} px por cuadro. La pendiente de la gráfica de posición es la velocidad.</translation>
    </message>
    <message>
        <source>Ask how the graph of x would look if vx were negative.</source>
        <translation>Pregunta cómo sería la gráfica de x si vx fuera negativa.</translation>
    </message>
    <message>
        <source>No line of code mentions an edge, so the ball just carries on. The pointer shows where it went.</source>
        <translation>Ninguna línea menciona un borde, así que la pelota sigue de largo. El indicador señala adónde fue.</translation>
    </message>
    <message>
        <source>Collect ideas for keeping the ball in view: the next lesson builds walls.</source>
        <translation>Reúne ideas para mantener la pelota a la vista: la próxima lección pone paredes.</translation>
    </message>
    <message>
        <source>Challenge: set vx and vy so that the ball moves up and to the left at a speed of exactly 10.</source>
        <translation>Reto: ajusta vx y vy para que la pelota vaya hacia arriba y a la izquierda con rapidez 10 exacta.</translation>
    </message>
    <message>
        <source>−8 and −6 work in either order; ask early finishers for every whole-number velocity with speed 10.</source>
        <translation>−8 y −6 sirven en cualquier orden; a quien termine antes, pide todas las velocidades enteras con rapidez 10.</translation>
    </message>
    <message>
        <source>Trace a position by adding the velocity once a frame.</source>
        <translation>Seguir una posición sumando la velocidad una vez por cuadro.</translation>
    </message>
    <message>
        <source>Read a direction from the signs of vx and vy.</source>
        <translation>Leer la dirección en los signos de vx y vy.</translation>
    </message>
    <message>
        <source>Find the speed from the two parts of a velocity.</source>
        <translation>Hallar la rapidez con las dos partes de una velocidad.</translation>
    </message>
    <message>
        <source>Link a flat velocity graph to a straight, sloping position graph.</source>
        <translation>Relacionar una gráfica de velocidad plana con una de posición recta e inclinada.</translation>
    </message>
    <message>
        <source>Variables and frames, from the first lesson.</source>
        <translation>Variables y cuadros, de la primera lección.</translation>
    </message>
    <message>
        <source>Negative numbers and Pythagoras&apos; theorem.</source>
        <translation>Números negativos y teorema de Pitágoras.</translation>
    </message>
    <message>
        <source>Each seed gives a new start and velocity. A slider replaces one roll with a fixed number. Angles turn clockwise here, because y grows downward.</source>
        <translation>Cada semilla da otro inicio y otra velocidad. Un deslizador sustituye una tirada por un número fijo. Aquí los ángulos giran en sentido horario, porque y crece hacia abajo.</translation>
    </message>
    <message>
        <source>Watch the ball and trace three frames by hand.</source>
        <translation>Observar la pelota y seguir tres cuadros a mano.</translation>
    </message>
    <message>
        <source>Signs, speed and angle.</source>
        <translation>Signos, rapidez y ángulo.</translation>
    </message>
    <message>
        <source>Sketch the velocity and read the slope.</source>
        <translation>Dibujar la velocidad y leer la pendiente.</translation>
    </message>
    <message>
        <source>The mirror bounce</source>
        <translation>El rebote en espejo</translation>
    </message>
    <message>
        <source>A ball that goes past a wall comes back by as much as it overshot, and turns round.</source>
        <translation>Una pelota que traspasa una pared retrocede lo que se pasó y da la vuelta.</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Acelerar</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Frenar</translation>
    </message>
    <message>
        <source>Grow</source>
        <translation>Crecer</translation>
    </message>
    <message>
        <source>Shrink</source>
        <translation>Encoger</translation>
    </message>
    <message>
        <source>What the Faster button multiplies the velocity by.</source>
        <translation>Por cuánto multiplica la velocidad el botón Acelerar.</translation>
    </message>
    <message>
        <source>The y of the bottom wall. It is the bigger number, because y grows downward.</source>
        <translation>La y de la pared inferior. Es el número mayor, porque y crece hacia abajo.</translation>
    </message>
    <message>
        <source>If not the left wall, is the edge past the right one? It is if x is more than {right - radius}.</source>
        <translation>Si no es la pared izquierda, ¿pasó el borde la derecha? Sí, si x es mayor que {right - radius}.</translation>
    </message>
    <message>
        <source>If not the top wall, is the edge past the bottom one? It is if y is more than {bottom - radius}.</source>
        <translation>Si no es la pared superior, ¿pasó el borde la inferior? Sí, si y es mayor que {bottom - radius}.</translation>
    </message>
    <message>
        <source>Marks this bounce on the timeline. It does not move the ball.</source>
        <translation>Marca este rebote en la línea de tiempo. No mueve la pelota.</translation>
    </message>
    <message>
        <source>Runs when you press Faster.</source>
        <translation>Se ejecuta al pulsar Acelerar.</translation>
    </message>
    <message>
        <source>Runs when you press Grow.</source>
        <translation>Se ejecuta al pulsar Crecer.</translation>
    </message>
    <message>
        <source>Runs when you press Shrink.</source>
        <translation>Se ejecuta al pulsar Encoger.</translation>
    </message>
    <message>
        <source>Runs when you press Slower.</source>
        <translation>Se ejecuta al pulsar Frenar.</translation>
    </message>
    <message>
        <source>Runs once in every frame: move first, then check the walls.</source>
        <translation>Se ejecuta una vez por cuadro: primero mueve y luego comprueba las paredes.</translation>
    </message>
    <message>
        <source>Is the ball&apos;s edge past the left wall? It is if x is less than {left + radius}.</source>
        <translation>¿Pasó el borde de la pelota la pared izquierda? Sí, si x es menor que {left + radius}.</translation>
    </message>
    <message>
        <source>Is the ball&apos;s edge past the top wall? This is a separate test, so a corner turns both vx and vy.</source>
        <translation>¿Pasó el borde de la pelota la pared superior? Es una prueba aparte, así que una esquina invierte vx y vy.</translation>
    </message>
    <message>
        <source>The x of the left wall.</source>
        <translation>La x de la pared izquierda.</translation>
    </message>
    <message>
        <source>The distance from the ball&apos;s centre to its edge.</source>
        <translation>La distancia del centro de la pelota a su borde.</translation>
    </message>
    <message>
        <source>The radius shrinks by 1, but never below 1. math.max picks the bigger number.</source>
        <translation>El radio baja en 1, pero nunca de 1. math.max elige el número mayor.</translation>
    </message>
    <message>
        <source>The radius grows by 1, but never past 190. math.min picks the smaller number.</source>
        <translation>El radio crece en 1, sin pasar de 190. math.min elige el número menor.</translation>
    </message>
    <message>
        <source>The x of the right wall.</source>
        <translation>La x de la pared derecha.</translation>
    </message>
    <message>
        <source>The y of the top wall.</source>
        <translation>La y de la pared superior.</translation>
    </message>
    <message>
        <source>The sign of vx flips, so the ball turns round at the same speed. vy is left alone.</source>
        <translation>vx cambia de signo: la pelota da la vuelta con la misma rapidez. vy no se toca.</translation>
    </message>
    <message>
        <source>vx keeps three quarters of its size, and its sign.</source>
        <translation>vx conserva tres cuartos de su tamaño, y su signo.</translation>
    </message>
    <message>
        <source>vx is multiplied by {boost}. Nothing here stops it growing too big.</source>
        <translation>vx se multiplica por {boost}. Nada impide aquí que crezca demasiado.</translation>
    </message>
    <message>
        <source>The sign of vy flips, so the ball turns round at the same speed. vx is left alone.</source>
        <translation>vy cambia de signo: la pelota da la vuelta con la misma rapidez. vx no se toca.</translation>
    </message>
    <message>
        <source>vy shrinks by the same share, so the direction stays the same.</source>
        <translation>vy baja en la misma proporción, así que la dirección no cambia.</translation>
    </message>
    <message>
        <source>vy is multiplied by the same number, so the direction stays the same.</source>
        <translation>vy se multiplica por el mismo número, así que la dirección no cambia.</translation>
    </message>
    <message>
        <source>Where the ball&apos;s centre starts, in pixels from the left of the stage.</source>
        <translation>Dónde empieza el centro de la pelota, en píxeles desde la izquierda de la escena.</translation>
    </message>
    <message>
        <source>A mirror at x = {left + radius}: the ball comes back by as much as it went too far.</source>
        <translation>Un espejo en x = {left + radius}: la pelota retrocede lo que se pasó.</translation>
    </message>
    <message>
        <source>A mirror at x = {right - radius}: the ball comes back by as much as it went too far.</source>
        <translation>Un espejo en x = {right - radius}: la pelota retrocede lo que se pasó.</translation>
    </message>
    <message>
        <source>If the bigger ball pokes through the left wall, this moves it back inside.</source>
        <translation>Si al crecer la pelota traspasa la pared izquierda, esto la devuelve adentro.</translation>
    </message>
    <message>
        <source>If the bigger ball pokes through the right wall, this moves it back inside.</source>
        <translation>Si al crecer la pelota traspasa la pared derecha, esto la devuelve adentro.</translation>
    </message>
    <message>
        <source>The ball takes its whole step across, even if a wall is in the way.</source>
        <translation>La pelota da todo su paso horizontal, aunque haya una pared en medio.</translation>
    </message>
    <message>
        <source>Where the ball&apos;s centre starts, in pixels down from the top of the stage.</source>
        <translation>Dónde empieza el centro de la pelota, en píxeles desde lo alto de la escena.</translation>
    </message>
    <message>
        <source>A mirror at y = {bottom - radius}: the ball comes up by as much as it went too far.</source>
        <translation>Un espejo en y = {bottom - radius}: la pelota sube lo que se pasó.</translation>
    </message>
    <message>
        <source>A mirror at y = {top + radius}: the ball comes down by as much as it went too far.</source>
        <translation>Un espejo en y = {top + radius}: la pelota baja lo que se pasó.</translation>
    </message>
    <message>
        <source>If the bigger ball pokes through the top wall, this moves it back inside.</source>
        <translation>Si al crecer la pelota traspasa la pared superior, esto la devuelve adentro.</translation>
    </message>
    <message>
        <source>If the bigger ball pokes through the bottom wall, this moves it back inside.</source>
        <translation>Si al crecer la pelota traspasa la pared inferior, esto la devuelve adentro.</translation>
    </message>
    <message>
        <source>The ball takes its whole step up or down, even if a wall is in the way.</source>
        <translation>La pelota da todo su paso vertical, aunque haya una pared en medio.</translation>
    </message>
    <message>
        <source>Wall at zero</source>
        <translation>Pared en cero</translation>
    </message>
    <message>
        <source>The left mirror counts left once, not twice. That only works while left is 0: move the wall, and the ball is thrown behind it.</source>
        <translation>El espejo izquierdo cuenta left una vez, no dos. Solo sirve si left es 0: mueve la pared y la pelota acaba detrás.</translation>
    </message>
    <message>
        <source>A true mirror needs 2 * left. This puts the ball {left} px left of where it should be.</source>
        <translation>Un espejo de verdad necesita 2 * left. Esto deja la pelota {left} px a la izquierda de su sitio.</translation>
    </message>
    <message>
        <source>The right wall is soft: it turns the ball round and halves vx. The other walls are unchanged.</source>
        <translation>La pared derecha es blanda: da la vuelta a la pelota y reduce vx a la mitad. Las demás no cambian.</translation>
    </message>
    <message>
        <source>The minus sign turns the ball round, and dividing by 2 halves its speed across.</source>
        <translation>El signo menos da la vuelta a la pelota, y dividir por 2 reduce a la mitad su rapidez horizontal.</translation>
    </message>
    <message>
        <source>The right wall halves vx, the left wall does not, and the ball stays inside.</source>
        <translation>La pared derecha reduce vx a la mitad, la izquierda no, y la pelota sigue dentro.</translation>
    </message>
    <message>
        <source>Four walls keep the ball in. The computer knows nothing about walls: each one is just a number and an “if”.</source>
        <translation>Cuatro paredes encierran la pelota. La máquina no sabe de paredes: cada una es solo un número y un «if».</translation>
    </message>
    <message>
        <source>Ask what stays the same at each bounce, and what changes.</source>
        <translation>Pregunta qué se mantiene en cada rebote y qué cambia.</translation>
    </message>
    <message>
        <source>The ball is about to hit the right wall.</source>
        <translation>La pelota va a chocar con la pared derecha.</translation>
    </message>
    <message>
        <source>Many will flip both parts; ask where that ball would go.</source>
        <translation>Muchos invertirán las dos partes; pregunta adónde iría esa pelota.</translation>
    </message>
    <message>
        <source>vx is {vx} and vy is {vy}. What will they be just after the ball bounces off the right wall?</source>
        <translation>vx es {vx} y vy es {vy}. ¿Cuánto valdrán justo después de rebotar en la pared derecha?</translation>
    </message>
    <message>
        <source>Only vx changes sign. The wall stops the ball going right, but does nothing to stop it going down.</source>
        <translation>Solo vx cambia de signo. La pared impide que la pelota vaya a la derecha, pero no que baje.</translation>
    </message>
    <message>
        <source>vx = {-vx}, vy = {-vy}</source>
        <translation>vx = {-vx}, vy = {-vy}</translation>
    </message>
    <message>
        <source>Flipping both would send the ball back along its own trail. That takes a corner.</source>
        <translation>Invertir las dos devolvería la pelota por su propio rastro. Eso pasa en una esquina.</translation>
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
        <translation>Eso es rebotar en la pared inferior. La pelota atravesaría la derecha.</translation>
    </message>
    <message>
        <source>vx = 0, vy = {vy}</source>
        <translation>vx = 0, vy = {vy}</translation>
    </message>
    <message>
        <source>The ball would slide down the wall instead of leaving it.</source>
        <translation>La pelota resbalaría por la pared en vez de alejarse.</translation>
    </message>
    <message>
        <source>The ball moves in jumps, so it can land inside a wall.</source>
        <translation>La pelota avanza a saltos, así que puede acabar dentro de una pared.</translation>
    </message>
    <message>
        <source>Draw a number line with the wall, the ball&apos;s centre and its edge.</source>
        <translation>Dibuja una recta numérica con la pared, el centro de la pelota y su borde.</translation>
    </message>
    <message>
        <source>The ball has jumped from x = {start.x} to {x}. left is {left} and radius is {radius}. What is x at the end of this frame?</source>
        <translation>La pelota saltó de x = {start.x} a {x}. left es {left} y radius es {radius}. ¿Cuánto vale x al final de este cuadro?</translation>
    </message>
    <message>
        <source>The ball touches the wall at x = {left + radius}. It went {left + radius - start.x - start.vx} px too far, so it comes back that far from there, to {x}.</source>
        <translation>La pelota toca la pared en x = {left + radius}. Se pasó {left + radius - start.x - start.vx} px, así que retrocede eso desde ahí, hasta {x}.</translation>
    </message>
    <message>
        <source>The code works like a mirror. The ball went {x - left - radius} px past the mirror line, so it is put {x - left - radius} px in front of it.</source>
        <translation>El código actúa como un espejo. La pelota se pasó {x - left - radius} px de la línea del espejo, y queda {x - left - radius} px por delante.</translation>
    </message>
    <message>
        <source>With m for the mirror line, m + (m − x) simplifies to 2m − x.</source>
        <translation>Si m es la línea del espejo, m + (m − x) se simplifica a 2m − x.</translation>
    </message>
    <message>
        <source>Now the right wall. Run update() by hand.</source>
        <translation>Ahora la pared derecha. Ejecuta update() a mano.</translation>
    </message>
    <message>
        <source>Have them find the mirror line first: it is one radius in from the wall.</source>
        <translation>Que hallen primero la línea del espejo: está a un radio de la pared.</translation>
    </message>
    <message>
        <source>x is {x}, vx is {vx}, right is {right} and radius is {radius}. Fill in x and vx at the end of each of the next three frames.</source>
        <translation>x es {x}, vx es {vx}, right es {right} y radius es {radius}. Completa x y vx al final de los tres cuadros siguientes.</translation>
    </message>
    <message>
        <source>The second step lands on {at[1].x + at[1].vx}, past the mirror line at {right - radius}. So x becomes {at[2].x}, and vx becomes {at[2].vx}.</source>
        <translation>El segundo paso llega a {at[1].x + at[1].vx}, más allá del espejo en {right - radius}. Así, x pasa a ser {at[2].x} y vx, {at[2].vx}.</translation>
    </message>
    <message>
        <source>This ball will hit the right wall, and then the left wall.</source>
        <translation>Esta pelota chocará con la pared derecha y luego con la izquierda.</translation>
    </message>
    <message>
        <source>Look for zigzags, which copy the path, and for curves that slow down near a wall.</source>
        <translation>Busca zigzags, que copian la trayectoria, y curvas que frenan cerca de una pared.</translation>
    </message>
    <message>
        <source>x starts at {x} and vx at {vx}. The ball turns at x = {right - radius} and at x = {left + radius}. Sketch vx.</source>
        <translation>x empieza en {x} y vx en {vx}. La pelota da la vuelta en x = {right - radius} y en x = {left + radius}. Dibuja vx.</translation>
    </message>
    <message>
        <source>vx is flat between walls, and jumps between {start.vx} and {-start.vx} at each bounce. It is x that zigzags.</source>
        <translation>vx es plana entre paredes y salta entre {start.vx} y {-start.vx} en cada rebote. La que zigzaguea es x.</translation>
    </message>
    <message>
        <source>x and y are tested separately. In a corner both tests are true in the same frame, so vx and vy both flip.</source>
        <translation>x e y se comprueban por separado. En una esquina las dos pruebas se cumplen en el mismo cuadro, y se invierten vx y vy.</translation>
    </message>
    <message>
        <source>Ask what would happen if the second “if” were an “elseif”.</source>
        <translation>Pregunta qué pasaría si el segundo «if» fuera un «elseif».</translation>
    </message>
    <message>
        <source>A different mirror formula works when left is 0. Now left is {left}.</source>
        <translation>Otra fórmula de espejo funciona si left es 0. Ahora left es {left}.</translation>
    </message>
    <message>
        <source>Let them work out the correct mirror too, and compare.</source>
        <translation>Que calculen también el espejo correcto y comparen.</translation>
    </message>
    <message>
        <source>x is {x}, left is {left} and radius is {radius}. Where does x = left - x + 2 * radius put the ball?</source>
        <translation>x es {x}, left es {left} y radius es {radius}. ¿Dónde deja la pelota x = left - x + 2 * radius?</translation>
    </message>
    <message>
        <source>It goes to {x}, behind the wall, instead of {2 * (left + radius) - before.x - before.vx}. Testing only with 0 can hide a mistake.</source>
        <translation>Va a {x}, detrás de la pared, en vez de a {2 * (left + radius) - before.x - before.vx}. Probar solo con 0 puede ocultar un error.</translation>
    </message>
    <message>
        <source>At {2 * (left + radius) - x}, clear of the wall</source>
        <translation>En {2 * (left + radius) - x}, separada de la pared</translation>
    </message>
    <message>
        <source>A true mirror would put it there, but that needs 2 * left.</source>
        <translation>Un espejo de verdad la dejaría ahí, pero eso necesita 2 * left.</translation>
    </message>
    <message>
        <source>At {left + radius}, touching the wall</source>
        <translation>En {left + radius}, tocando la pared</translation>
    </message>
    <message>
        <source>That is left + radius. This line also takes x away.</source>
        <translation>Eso es left + radius. Esta línea además resta x.</translation>
    </message>
    <message>
        <source>At {left - x + 2 * radius}, behind the wall</source>
        <translation>En {left - x + 2 * radius}, detrás de la pared</translation>
    </message>
    <message>
        <source>The faulty ball rattles about behind the wall before it gets out. The correct one, for comparison, bounces once.</source>
        <translation>La pelota con el error se sacude tras la pared antes de salir. La correcta, en cambio, rebota una vez.</translation>
    </message>
    <message>
        <source>Ask which other values are worth trying when testing a wall.</source>
        <translation>Pregunta qué otros valores conviene usar al probar una pared.</translation>
    </message>
    <message>
        <source>Challenge: make the right wall soft. Change one “vx = -vx” line so that only that wall halves vx as it turns the ball.</source>
        <translation>Reto: ablanda la pared derecha. Cambia una línea «vx = -vx» para que solo esa pared reduzca vx a la mitad al rebotar.</translation>
    </message>
    <message>
        <source>Early finishers can make the left wall springy, so that the ball gets its speed back.</source>
        <translation>Quien termine antes puede hacer elástica la pared izquierda, para que la pelota recupere su rapidez.</translation>
    </message>
    <message>
        <source>Explain why a bounce changes both a position and a velocity.</source>
        <translation>Explicar por qué un rebote cambia la posición y la velocidad.</translation>
    </message>
    <message>
        <source>Work out a mirror bounce by hand.</source>
        <translation>Calcular a mano un rebote en espejo.</translation>
    </message>
    <message>
        <source>Sketch the velocity of a ball between two walls.</source>
        <translation>Dibujar la velocidad de una pelota entre dos paredes.</translation>
    </message>
    <message>
        <source>Position and velocity, from the straight-line lesson.</source>
        <translation>Posición y velocidad, de la lección de la línea recta.</translation>
    </message>
    <message>
        <source>Reading an “if”, and reflection in a line.</source>
        <translation>Leer un «if»; reflexión respecto a una recta.</translation>
    </message>
    <message>
        <source>The mirror line is one radius in from the wall, because x is the ball&apos;s centre. Pressing Faster many times lets the ball escape: the next lesson explains why.</source>
        <translation>La línea del espejo está a un radio de la pared, porque x es el centro de la pelota. Si se pulsa Acelerar muchas veces, la pelota escapa: la próxima lección explica por qué.</translation>
    </message>
    <message>
        <source>Watch the ball and predict a bounce.</source>
        <translation>Observar la pelota y predecir un rebote.</translation>
    </message>
    <message>
        <source>The mirror, worked by hand.</source>
        <translation>El espejo, calculado a mano.</translation>
    </message>
    <message>
        <source>Sketch the velocity, and try a corner.</source>
        <translation>Dibujar la velocidad y probar una esquina.</translation>
    </message>
    <message>
        <source>The mistake that 0 hides.</source>
        <translation>El error que oculta el 0.</translation>
    </message>
    <message>
        <source>The speed limit</source>
        <translation>El límite de rapidez</translation>
    </message>
    <message>
        <source>One mirror cannot catch a step that is wider than the stage, so speed needs a limit.</source>
        <translation>Un espejo no atrapa un paso más ancho que la escena: la rapidez necesita un límite.</translation>
    </message>
    <message>
        <source>Room: {right - left - 2 * radius} across, {bottom - top - 2 * radius} down</source>
        <translation>Espacio: {right - left - 2 * radius} de ancho, {bottom - top - 2 * radius} de alto</translation>
    </message>
    <message>
        <source>Is the step to the left, or up, longer than the room?</source>
        <translation>¿El paso a la izquierda, o hacia arriba, supera el espacio?</translation>
    </message>
    <message>
        <source>Gives back a faster v if that is safe. v stands for vx or vy.</source>
        <translation>Devuelve una v más rápida si es seguro. v representa a vx o vy.</translation>
    </message>
    <message>
        <source>Gives back a v that fits in the room. v stands for vx or vy.</source>
        <translation>Devuelve una v que cabe en el espacio. v representa a vx o vy.</translation>
    </message>
    <message>
        <source>Works out how far the ball can travel between two opposite walls.</source>
        <translation>Calcula cuánto puede recorrer la pelota entre dos paredes opuestas.</translation>
    </message>
    <message>
        <source>Would the faster step still fit? math.abs drops any minus sign, so this works both ways.</source>
        <translation>¿Cabría el paso más rápido? math.abs quita el signo menos, así que sirve en ambos sentidos.</translation>
    </message>
    <message>
        <source>Is the step to the right, or down, longer than the room?</source>
        <translation>¿El paso a la derecha, o hacia abajo, supera el espacio?</translation>
    </message>
    <message>
        <source>Too fast, so the speed drops to half the room. The minus sign keeps the direction.</source>
        <translation>Demasiado rápida: la rapidez baja a la mitad del espacio. El signo menos mantiene el sentido.</translation>
    </message>
    <message>
        <source>The room is the gap between the walls, less the ball&apos;s width of {2 * radius} px.</source>
        <translation>El espacio es la distancia entre paredes menos el ancho de la pelota, {2 * radius} px.</translation>
    </message>
    <message>
        <source>Too fast, so the velocity drops to half the room.</source>
        <translation>Demasiado rápida: la velocidad baja a la mitad del espacio.</translation>
    </message>
    <message>
        <source>The faster step would not fit, so the velocity stays as it was.</source>
        <translation>El paso más rápido no cabría, así que la velocidad no cambia.</translation>
    </message>
    <message>
        <source>The step still fits, so the velocity stays as it was.</source>
        <translation>El paso aún cabe, así que la velocidad no cambia.</translation>
    </message>
    <message>
        <source>It fits, so the answer is {boost} times the old velocity.</source>
        <translation>Cabe, así que el resultado es {boost} veces la velocidad anterior.</translation>
    </message>
    <message>
        <source>vx is boosted only if it stays under the room across, which is {right - left - 2 * radius} px.</source>
        <translation>vx solo aumenta si queda por debajo del espacio horizontal, de {right - left - 2 * radius} px.</translation>
    </message>
    <message>
        <source>A bigger ball has less room, so vx is checked against the new room of {right - left - 2 * radius} px.</source>
        <translation>Una pelota mayor tiene menos espacio: vx se compara con el nuevo, de {right - left - 2 * radius} px.</translation>
    </message>
    <message>
        <source>vy has its own limit: the room from top to bottom, which is {bottom - top - 2 * radius} px.</source>
        <translation>vy tiene su propio límite: el espacio vertical, de {bottom - top - 2 * radius} px.</translation>
    </message>
    <message>
        <source>vy is checked too, against its own new room of {bottom - top - 2 * radius} px.</source>
        <translation>vy también se compara con su nuevo espacio, de {bottom - top - 2 * radius} px.</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>Nothing checks the speed. A step far wider than the room is mirrored out past the other wall, and each frame makes it worse.</source>
        <translation>Nada controla la rapidez. Un paso mucho mayor que el espacio se refleja más allá de la otra pared, y cada cuadro lo empeora.</translation>
    </message>
    <message>
        <source>vx is multiplied by {boost}, whether or not the new step fits between the walls.</source>
        <translation>vx se multiplica por {boost}, quepa o no el nuevo paso entre las paredes.</translation>
    </message>
    <message>
        <source>vy is multiplied by {boost}, with no check either.</source>
        <translation>vy se multiplica por {boost}, también sin comprobar nada.</translation>
    </message>
    <message>
        <source>Faster now obeys two limits, the room and 100 px a frame, whichever is smaller.</source>
        <translation>Acelerar ahora respeta el menor de dos límites: el espacio y 100 px por cuadro.</translation>
    </message>
    <message>
        <source>The limit is the room or 100, whichever is smaller.</source>
        <translation>El límite es el espacio o 100, lo que sea menor.</translation>
    </message>
    <message>
        <source>Faster still works, but never takes vx or vy past 100, and even a huge ball stays inside.</source>
        <translation>Acelerar aún funciona, pero vx y vy nunca pasan de 100, y hasta una pelota enorme sigue dentro.</translation>
    </message>
    <message>
        <source>Each press of Faster makes the step longer. The arrow shows one step at its true size. Can the walls always cope?</source>
        <translation>Cada vez que pulsas Acelerar, el paso se alarga. La flecha muestra un paso a tamaño real. ¿Aguantarán siempre las paredes?</translation>
    </message>
    <message>
        <source>Take a vote on whether a fast enough ball could get out.</source>
        <translation>Que voten si una pelota lo bastante rápida podría salir.</translation>
    </message>
    <message>
        <source>Here the speed has no limit, and one step is wider than the stage.</source>
        <translation>Aquí la rapidez no tiene límite, y un paso es más ancho que la escena.</translation>
    </message>
    <message>
        <source>Remind them that “elseif” allows only one side wall in a frame.</source>
        <translation>Recuérdales que «elseif» solo permite una pared lateral por cuadro.</translation>
    </message>
    <message>
        <source>The ball has jumped from x = {start.x} to {x}. The mirror line is at {right - radius}. Where does the mirror put it?</source>
        <translation>La pelota saltó de x = {start.x} a {x}. La línea del espejo está en {right - radius}. ¿Dónde la deja el espejo?</translation>
    </message>
    <message>
        <source>It went {start.x + start.vx - right + radius} px too far, so it comes back that far, to {x}. That is outside the opposite wall!</source>
        <translation>Se pasó {start.x + start.vx - right + radius} px, así que retrocede eso, hasta {x}. ¡Queda fuera de la pared opuesta!</translation>
    </message>
    <message>
        <source>The next frames do not rescue it: x goes {at[1].x}, {at[2].x}, {at[3].x}. Every mirror throws the ball further out.</source>
        <translation>Los cuadros siguientes no la rescatan: x vale {at[1].x}, {at[2].x}, {at[3].x}. Cada espejo la lanza más lejos.</translation>
    </message>
    <message>
        <source>Point out that the speed never changes, although the swings in x grow.</source>
        <translation>Señala que la rapidez nunca cambia, aunque los vaivenes de x crecen.</translation>
    </message>
    <message>
        <source>A step is safe if it fits in the room that the ball has to move in.</source>
        <translation>Un paso es seguro si cabe en el espacio que tiene la pelota para moverse.</translation>
    </message>
    <message>
        <source>Sketch the ball touching each wall, and mark its centre both times.</source>
        <translation>Dibuja la pelota tocando cada pared y marca su centro las dos veces.</translation>
    </message>
    <message>
        <source>The walls are at {left} and {right}, and the radius is {radius}. How far can the ball&apos;s centre travel from one side to the other?</source>
        <translation>Las paredes están en {left} y {right}, y el radio es {radius}. ¿Cuánto puede recorrer el centro de la pelota de lado a lado?</translation>
    </message>
    <message>
        <source>The centre stays between {left + radius} and {right - radius}: a room of {right - left - 2 * radius} px. One mirror can catch any step up to that long.</source>
        <translation>El centro va de {left + radius} a {right - radius}: un espacio de {right - left - 2 * radius} px. Un espejo atrapa cualquier paso de hasta esa longitud.</translation>
    </message>
    <message>
        <source>{right - left} px</source>
        <translation>{right - left} px</translation>
    </message>
    <message>
        <source>That is wall to wall. The ball&apos;s edge touches a wall before its centre gets there.</source>
        <translation>Eso es de pared a pared. El borde de la pelota toca la pared antes que su centro.</translation>
    </message>
    <message>
        <source>{right - left - radius} px</source>
        <translation>{right - left - radius} px</translation>
    </message>
    <message>
        <source>The centre stops one radius short at both walls, not just one.</source>
        <translation>El centro se queda a un radio de las dos paredes, no solo de una.</translation>
    </message>
    <message>
        <source>{right - left - 2 * radius} px</source>
        <translation>{right - left - 2 * radius} px</translation>
    </message>
    <message>
        <source>With the limit back, Faster checks each part against its own room.</source>
        <translation>De nuevo con límite, Acelerar compara cada parte con su propio espacio.</translation>
    </message>
    <message>
        <source>Have them multiply both parts first, then compare each with its room.</source>
        <translation>Que multipliquen primero las dos partes y luego comparen cada una con su espacio.</translation>
    </message>
    <message>
        <source>vx is {vx}, vy is {vy} and boost is {boost}. The room is {right - left - 2 * radius} across and {bottom - top - 2 * radius} down. What does Faster change?</source>
        <translation>vx es {vx}, vy es {vy} y boost es {boost}. El espacio es de {right - left - 2 * radius} de ancho y {bottom - top - 2 * radius} de alto. ¿Qué cambia Acelerar?</translation>
    </message>
    <message>
        <source>A step of {vx} fits across but not down. So vx becomes {vx} and vy stays {vy}, and the ball&apos;s direction changes.</source>
        <translation>Un paso de {vx} cabe a lo ancho, pero no a lo alto. vx pasa a ser {vx}, vy sigue en {vy} y la dirección cambia.</translation>
    </message>
    <message>
        <source>Only vx</source>
        <translation>Solo vx</translation>
    </message>
    <message>
        <source>Only vy</source>
        <translation>Solo vy</translation>
    </message>
    <message>
        <source>There is less room down than across, so vy meets its limit first.</source>
        <translation>Hay menos espacio a lo alto que a lo ancho, así que vy llega antes a su límite.</translation>
    </message>
    <message>
        <source>Both vx and vy</source>
        <translation>vx y vy</translation>
    </message>
    <message>
        <source>vy would be {vy * boost}, which is more than its room of {bottom - top - 2 * radius}.</source>
        <translation>vy sería {vy * boost}, más que su espacio de {bottom - top - 2 * radius}.</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>The two parts are checked separately, and vx still fits.</source>
        <translation>Las dos partes se comprueban por separado, y vx aún cabe.</translation>
    </message>
    <message>
        <source>Faster is pressed in every frame. math.abs(vx) is vx without its sign.</source>
        <translation>Se pulsa Acelerar en cada cuadro. math.abs(vx) es vx sin su signo.</translation>
    </message>
    <message>
        <source>Expect some to stop exactly at the room; this code refuses the whole boost instead.</source>
        <translation>Algunos pararán justo en el valor del espacio; este código rechaza el aumento entero.</translation>
    </message>
    <message>
        <source>vx starts at {vx}, boost is {boost} and the room across is {right - left - 2 * radius}. Fill in the size of vx after each of four presses.</source>
        <translation>vx empieza en {vx}, boost es {boost} y el espacio horizontal es {right - left - 2 * radius}. Completa el tamaño de vx tras cada una de cuatro pulsaciones.</translation>
    </message>
    <message>
        <source>The third press would make {math.abs(vx) * boost}, which does not fit. It is refused, and so is the fourth, so the size stays {math.abs(vx)}.</source>
        <translation>La tercera daría {math.abs(vx) * boost}, que no cabe. Se rechaza, igual que la cuarta, y el tamaño sigue en {math.abs(vx)}.</translation>
    </message>
    <message>
        <source>Growing takes room away, so a safe speed can become unsafe.</source>
        <translation>Crecer quita espacio, así que una rapidez segura puede dejar de serlo.</translation>
    </message>
    <message>
        <source>Ask why Shrink and Slower need no check.</source>
        <translation>Pregunta por qué Encoger y Frenar no necesitan comprobación.</translation>
    </message>
    <message>
        <source>vy is {vy}, the radius is {radius}, and top and bottom are {bottom - top} px apart. What is vy straight after grow() runs?</source>
        <translation>vy es {vy}, el radio es {radius} y entre top y bottom hay {bottom - top} px. ¿Cuánto vale vy justo después de grow()?</translation>
    </message>
    <message>
        <source>The radius is now {radius}, which leaves {bottom - top - 2 * radius} px of room. A step of {start.vy} no longer fits, so vy becomes half the room: {vy}.</source>
        <translation>El radio ahora es {radius} y deja {bottom - top - 2 * radius} px de espacio. Un paso de {start.vy} ya no cabe: vy pasa a ser la mitad del espacio, {vy}.</translation>
    </message>
    <message>
        <source>Try to break it! Play, and press the buttons in any order. Can you get the ball outside the walls?</source>
        <translation>¡Intenta romperlo! Pulsa Iniciar y usa los botones en cualquier orden. ¿Puedes sacar la pelota de las paredes?</translation>
    </message>
    <message>
        <source>Trying is not proof: ask for a reason why each button is safe.</source>
        <translation>Probar no es demostrar: pide una razón por la que cada botón es seguro.</translation>
    </message>
    <message>
        <source>Challenge: change boosted() so that Faster also keeps vx and vy under 100. A huge ball must still stay inside.</source>
        <translation>Reto: cambia boosted() para que Acelerar también mantenga vx y vy por debajo de 100. Una pelota enorme debe seguir dentro.</translation>
    </message>
    <message>
        <source>Swapping space for 100 fails with a huge ball: both limits are needed.</source>
        <translation>Cambiar space por 100 falla con una pelota enorme: hacen falta los dos límites.</translation>
    </message>
    <message>
        <source>Explain how a very fast ball escapes a mirror bounce.</source>
        <translation>Explicar cómo una pelota muy rápida escapa de un rebote en espejo.</translation>
    </message>
    <message>
        <source>Work out the room between two walls.</source>
        <translation>Calcular el espacio entre dos paredes.</translation>
    </message>
    <message>
        <source>Check that every button keeps a rule true.</source>
        <translation>Comprobar que todos los botones respetan una regla.</translation>
    </message>
    <message>
        <source>The mirror bounce.</source>
        <translation>El rebote en espejo.</translation>
    </message>
    <message>
        <source>Functions that take numbers and return an answer.</source>
        <translation>Funciones que reciben números y devuelven un resultado.</translation>
    </message>
    <message>
        <source>The limit is in the buttons, not in update(), so a huge vx typed into the code still escapes. At high speed the ball jumps about: step by frame instead of playing.</source>
        <translation>El límite está en los botones, no en update(), así que con una vx enorme escrita en el código aún escapa. Con mucha rapidez la pelota da saltos: avanza cuadro a cuadro en vez de reproducir.</translation>
    </message>
    <message>
        <source>See the ball escape, and work out why.</source>
        <translation>Ver escapar la pelota y deducir por qué.</translation>
    </message>
    <message>
        <source>The room, and the check in Faster.</source>
        <translation>El espacio y la comprobación de Acelerar.</translation>
    </message>
    <message>
        <source>Grow, then try to break the limit.</source>
        <translation>Crecer e intentar romper el límite.</translation>
    </message>
    <message>
        <source>Gravity and the floor</source>
        <translation>La gravedad y el suelo</translation>
    </message>
    <message>
        <source>Each frame the ball gains a little downward speed, and each bounce takes some away.</source>
        <translation>En cada cuadro la pelota gana algo de rapidez hacia abajo, y cada rebote le quita un poco.</translation>
    </message>
    <message>
        <source>px/frame²</source>
        <translation>px/cuadro²</translation>
    </message>
    <message>
        <source>The Faster button multiplies the velocity by this.</source>
        <translation>El botón Acelerar multiplica la velocidad por esto.</translation>
    </message>
    <message>
        <source>The share of its vertical speed that the ball keeps when it hits the floor.</source>
        <translation>La parte de su rapidez vertical que conserva la pelota al dar en el suelo.</translation>
    </message>
    <message>
        <source>Is the step too long, going left or up?</source>
        <translation>¿Es demasiado largo el paso a la izquierda o hacia arriba?</translation>
    </message>
    <message>
        <source>Has the ball&apos;s edge gone past the right wall?</source>
        <translation>¿Pasó el borde de la pelota la pared derecha?</translation>
    </message>
    <message>
        <source>Has the ball&apos;s upper edge gone past the ceiling?</source>
        <translation>¿Pasó el techo el borde superior de la pelota?</translation>
    </message>
    <message>
        <source>Mark this bounce on the timeline.</source>
        <translation>Marca este rebote en la línea de tiempo.</translation>
    </message>
    <message>
        <source>Mark this hit on the timeline.</source>
        <translation>Marca este golpe en la línea de tiempo.</translation>
    </message>
    <message>
        <source>The share of its sideways speed that the ball loses when it hits the floor.</source>
        <translation>La parte de su rapidez horizontal que pierde la pelota al dar en el suelo.</translation>
    </message>
    <message>
        <source>Makes one velocity faster, if there is room for it.</source>
        <translation>Aumenta una velocidad, si hay espacio.</translation>
    </message>
    <message>
        <source>The Faster button runs these lines.</source>
        <translation>El botón Acelerar ejecuta estas líneas.</translation>
    </message>
    <message>
        <source>The Grow button runs these lines.</source>
        <translation>El botón Crecer ejecuta estas líneas.</translation>
    </message>
    <message>
        <source>Slows a velocity whose step no longer fits between the walls.</source>
        <translation>Reduce una velocidad cuyo paso ya no cabe entre las paredes.</translation>
    </message>
    <message>
        <source>Works out how far the ball can travel between two walls.</source>
        <translation>Calcula cuánto puede recorrer la pelota entre dos paredes.</translation>
    </message>
    <message>
        <source>The Shrink button runs these lines.</source>
        <translation>El botón Encoger ejecuta estas líneas.</translation>
    </message>
    <message>
        <source>The Slower button runs these lines.</source>
        <translation>El botón Frenar ejecuta estas líneas.</translation>
    </message>
    <message>
        <source>These lines run once in every frame.</source>
        <translation>Estas líneas se ejecutan una vez por cuadro.</translation>
    </message>
    <message>
        <source>How much downward speed the ball gains in each frame.</source>
        <translation>Cuánta rapidez hacia abajo gana la pelota por cuadro.</translation>
    </message>
    <message>
        <source>Is the rebound so weak that one frame of gravity would cancel it?</source>
        <translation>¿Es tan débil el rebote que un cuadro de gravedad lo anularía?</translation>
    </message>
    <message>
        <source>Would the faster step still fit between the walls?</source>
        <translation>¿Cabría el paso más rápido entre las paredes?</translation>
    </message>
    <message>
        <source>Is the step too long, going right or down?</source>
        <translation>¿Es demasiado largo el paso a la derecha o hacia abajo?</translation>
    </message>
    <message>
        <source>Has the ball&apos;s edge gone past the left wall?</source>
        <translation>¿Pasó el borde de la pelota la pared izquierda?</translation>
    </message>
    <message>
        <source>Where the two side walls are.</source>
        <translation>Dónde están las dos paredes laterales.</translation>
    </message>
    <message>
        <source>Take 1 from the radius, but never go below 1.</source>
        <translation>Resta 1 al radio, sin bajar de 1.</translation>
    </message>
    <message>
        <source>Add 1 to the radius, up to 190, so that the ball still has room to move.</source>
        <translation>Suma 1 al radio, hasta 190, para que la pelota aún pueda moverse.</translation>
    </message>
    <message>
        <source>Use half the room instead, in the same direction.</source>
        <translation>Usa la mitad del espacio, en el mismo sentido.</translation>
    </message>
    <message>
        <source>The distance between the walls, less the ball&apos;s width.</source>
        <translation>La distancia entre paredes menos el ancho de la pelota.</translation>
    </message>
    <message>
        <source>It would not fit, so the velocity stays as it is.</source>
        <translation>No cabría, así que la velocidad no cambia.</translation>
    </message>
    <message>
        <source>The step fits, so the velocity stays as it is.</source>
        <translation>El paso cabe, así que la velocidad no cambia.</translation>
    </message>
    <message>
        <source>It fits, so hand back the faster velocity.</source>
        <translation>Cabe: devuelve la velocidad aumentada.</translation>
    </message>
    <message>
        <source>Where the ceiling and the floor are.</source>
        <translation>Dónde están el techo y el suelo.</translation>
    </message>
    <message>
        <source>The sideways velocity, in pixels a frame. Positive is to the right.</source>
        <translation>La velocidad horizontal, en píxeles por cuadro. Positiva es a la derecha.</translation>
    </message>
    <message>
        <source>Turn round: the ball now heads right.</source>
        <translation>Media vuelta: la pelota va ahora a la derecha.</translation>
    </message>
    <message>
        <source>Turn round: the ball now heads left.</source>
        <translation>Media vuelta: la pelota va ahora a la izquierda.</translation>
    </message>
    <message>
        <source>Speed up sideways, if there is room.</source>
        <translation>Acelera en horizontal, si hay espacio.</translation>
    </message>
    <message>
        <source>A bigger ball has less room. Make sure that its sideways step fits.</source>
        <translation>Una pelota mayor tiene menos espacio. Asegura que quepa su paso horizontal.</translation>
    </message>
    <message>
        <source>The floor rubs away {friction * 100}% of the sideways speed.</source>
        <translation>El roce del suelo quita el {friction * 100}% de la rapidez horizontal.</translation>
    </message>
    <message>
        <source>Keep three quarters of the sideways speed.</source>
        <translation>Conserva tres cuartos de la rapidez horizontal.</translation>
    </message>
    <message>
        <source>The vertical velocity, in pixels a frame. Positive is down.</source>
        <translation>La velocidad vertical, en píxeles por cuadro. Positiva es hacia abajo.</translation>
    </message>
    <message>
        <source>The ceiling turns the ball round and takes no speed away.</source>
        <translation>El techo da la vuelta a la pelota sin quitarle rapidez.</translation>
    </message>
    <message>
        <source>The minus sign turns the ball round, and it keeps {bounce * 100}% of its speed.</source>
        <translation>El signo menos da la vuelta a la pelota, que conserva el {bounce * 100}% de su rapidez.</translation>
    </message>
    <message>
        <source>Too weak to leave the floor, so the ball rests.</source>
        <translation>Sin fuerza para dejar el suelo, la pelota queda en reposo.</translation>
    </message>
    <message>
        <source>Speed up vertically, if there is room.</source>
        <translation>Acelera en vertical, si hay espacio.</translation>
    </message>
    <message>
        <source>Make sure that its vertical step fits too.</source>
        <translation>Asegura que quepa también su paso vertical.</translation>
    </message>
    <message>
        <source>Keep three quarters of the vertical speed.</source>
        <translation>Conserva tres cuartos de la rapidez vertical.</translation>
    </message>
    <message>
        <source>Gravity does not move the ball. It adds {gravity} to the downward velocity.</source>
        <translation>La gravedad no mueve la pelota. Suma {gravity} a la velocidad hacia abajo.</translation>
    </message>
    <message>
        <source>How far the ball&apos;s centre starts from the left, in pixels.</source>
        <translation>A cuántos píxeles de la izquierda empieza el centro de la pelota.</translation>
    </message>
    <message>
        <source>Put the ball back inside by as much as it went past the left wall.</source>
        <translation>Mete la pelota tanto como se pasó de la pared izquierda.</translation>
    </message>
    <message>
        <source>Put the ball back inside by as much as it went past the right wall.</source>
        <translation>Mete la pelota tanto como se pasó de la pared derecha.</translation>
    </message>
    <message>
        <source>If the ball now pokes through the left wall, push it back in.</source>
        <translation>Si ahora la pelota traspasa la pared izquierda, la empuja adentro.</translation>
    </message>
    <message>
        <source>If the ball now pokes through the right wall, push it back in.</source>
        <translation>Si ahora la pelota traspasa la pared derecha, la empuja adentro.</translation>
    </message>
    <message>
        <source>The ball moves sideways. Gravity has no part in this line.</source>
        <translation>La pelota se mueve de lado. La gravedad no interviene en esta línea.</translation>
    </message>
    <message>
        <source>How far the ball&apos;s centre starts from the top. A bigger y is lower down.</source>
        <translation>A qué distancia de arriba empieza el centro de la pelota. Una y mayor está más abajo.</translation>
    </message>
    <message>
        <source>Put the ball back below the ceiling by as much as it went past.</source>
        <translation>Deja la pelota bajo el techo, tanto como se pasó.</translation>
    </message>
    <message>
        <source>Put the ball on the floor, so that it cannot sink in.</source>
        <translation>Pone la pelota sobre el suelo, para que no se hunda.</translation>
    </message>
    <message>
        <source>If the ball now pokes through the ceiling, push it back in.</source>
        <translation>Si ahora la pelota traspasa el techo, la empuja adentro.</translation>
    </message>
    <message>
        <source>If the ball now pokes through the floor, push it back in.</source>
        <translation>Si ahora la pelota traspasa el suelo, la empuja adentro.</translation>
    </message>
    <message>
        <source>The ball moves by vy: down if it is positive, up if it is negative.</source>
        <translation>La pelota se mueve vy: baja si es positiva y sube si es negativa.</translation>
    </message>
    <message>
        <source>One knob</source>
        <translation>Un solo control</translation>
    </message>
    <message>
        <source>One number is both the gravity and the loss at the floor, so you cannot have strong gravity and a bouncy ball.</source>
        <translation>Un número es a la vez la gravedad y la pérdida en el suelo: no puedes tener mucha gravedad y mucho rebote.</translation>
    </message>
    <message>
        <source>One number with two jobs: the pull of gravity, and the loss at the floor.</source>
        <translation>Un número con dos tareas: la gravedad y la pérdida en el suelo.</translation>
    </message>
    <message>
        <source>The sideways speed loses {amount * 10}% as well.</source>
        <translation>La rapidez horizontal también pierde el {amount * 10}%.</translation>
    </message>
    <message>
        <source>Here amount is the loss. The ball turns round and loses {amount * 10}% of its speed.</source>
        <translation>Aquí amount es la pérdida. La pelota da la vuelta y pierde el {amount * 10}% de su rapidez.</translation>
    </message>
    <message>
        <source>Here amount is the gravity. It adds {amount} to the downward velocity.</source>
        <translation>Aquí amount es la gravedad. Suma {amount} a la velocidad hacia abajo.</translation>
    </message>
    <message>
        <source>Move first</source>
        <translation>Mover primero</translation>
    </message>
    <message>
        <source>Gravity is added after the move, not before. With bounce at 1 and no ceiling, every hop is higher than the last.</source>
        <translation>La gravedad se suma después de mover, no antes. Con bounce en 1 y sin techo, cada salto supera al anterior.</translation>
    </message>
    <message>
        <source>The floor is at bottom. There is no ceiling: top only sets the speed limit.</source>
        <translation>El suelo está en bottom. No hay techo: top solo da el límite de rapidez.</translation>
    </message>
    <message>
        <source>Gravity comes after the move, so a rebound&apos;s first step is not slowed at all.</source>
        <translation>La gravedad llega después de mover, así que nada frena el primer paso de un rebote.</translation>
    </message>
    <message>
        <source>The ball moves by the old vy, before this frame&apos;s gravity is added.</source>
        <translation>La pelota se mueve con la vy anterior, antes de sumar la gravedad de este cuadro.</translation>
    </message>
    <message>
        <source>Never rests</source>
        <translation>Sin reposo</translation>
    </message>
    <message>
        <source>The floor mirrors the ball like a wall, and nothing stops a weak rebound. The ball keeps making tiny hops for ever.</source>
        <translation>El suelo refleja la pelota como una pared y nada detiene un rebote débil. La pelota da saltitos sin fin.</translation>
    </message>
    <message>
        <source>The mirror lifts the ball above the floor, which gives it a new height to fall from.</source>
        <translation>El espejo levanta la pelota del suelo y le da una nueva altura desde la que caer.</translation>
    </message>
    <message>
        <source>A lower bounce still gives one good hop, and the ball settles much sooner.</source>
        <translation>Un bounce menor aún da un buen salto, y la pelota se detiene mucho antes.</translation>
    </message>
    <message>
        <source>The ball rebounds at least 100 px, and has stopped bouncing by frame 120.</source>
        <translation>La pelota rebota al menos 100 px y en el cuadro 120 ya no rebota.</translation>
    </message>
    <message>
        <source>A ball is dropped. It leaves one dot in each frame. What do the gaps between the dots tell you?</source>
        <translation>Se suelta una pelota. Deja un punto por cuadro. ¿Qué te dicen los espacios entre los puntos?</translation>
    </message>
    <message>
        <source>Draw out that a wider gap is a longer step in the same time, so the ball is speeding up.</source>
        <translation>Haz ver que más separación es un paso más largo en el mismo tiempo: la pelota acelera.</translation>
    </message>
    <message>
        <source>Be the computer: first change vy, then move the ball.</source>
        <translation>Haz de máquina: primero cambia vy y luego mueve la pelota.</translation>
    </message>
    <message>
        <source>Watch for students who add gravity straight to y, or who move with the old vy.</source>
        <translation>Atención a quien sume la gravedad directamente a y, o mueva con la vy anterior.</translation>
    </message>
    <message>
        <source>After frame {frame}, vy is {vy} and y is {y}. Gravity is {gravity}. Fill in vy and y for the next frames.</source>
        <translation>Tras el cuadro {frame}, vy es {vy} e y es {y}. La gravedad es {gravity}. Completa vy e y en los cuadros siguientes.</translation>
    </message>
    <message>
        <source>vy grows by {gravity} in every frame, so each step is longer than the last. Now y is {y}.</source>
        <translation>vy crece {gravity} por cuadro, así que cada paso es más largo que el anterior. Ahora y es {y}.</translation>
    </message>
    <message>
        <source>The ball&apos;s path is a line straight down. What about its graph?</source>
        <translation>La pelota cae en línea recta. ¿Cómo será su gráfica?</translation>
    </message>
    <message>
        <source>Expect a vertical line (the path) or a curve (the position), and ask for reasons before revealing.</source>
        <translation>Saldrá una línea vertical (la trayectoria) o una curva (la posición); pide razones antes de revelar.</translation>
    </message>
    <message>
        <source>vy starts at {vy} and gravity is {gravity}. Sketch vy while the ball falls. Down is positive.</source>
        <translation>vy empieza en {vy} y la gravedad es {gravity}. Dibuja vy mientras cae la pelota. Abajo es positivo.</translation>
    </message>
    <message>
        <source>A straight, sloping line: vy gains the same amount in every frame, and reaches {vy}. A graph is not a picture of the path.</source>
        <translation>Una recta inclinada: vy gana lo mismo en cada cuadro y llega a {vy}. Una gráfica no es un dibujo de la trayectoria.</translation>
    </message>
    <message>
        <source>Each strip is one frame&apos;s step. Their area adds up to {y - start.y} px: the whole fall, from y = {start.y} to {y}.</source>
        <translation>Cada franja es el paso de un cuadro. Sus áreas suman {y - start.y} px: toda la caída, de y = {start.y} a {y}.</translation>
    </message>
    <message>
        <source>Add the first few strips aloud, and compare the total with the trace table.</source>
        <translation>Suma en voz alta las primeras franjas y compara el total con la tabla de traza.</translation>
    </message>
    <message>
        <source>The ball went past the floor, and has been put back on it.</source>
        <translation>La pelota traspasó el suelo y se ha vuelto a poner sobre él.</translation>
    </message>
    <message>
        <source>The sign matters as much as the size: ask which way a negative vy points.</source>
        <translation>El signo importa tanto como el tamaño: pregunta hacia dónde apunta una vy negativa.</translation>
    </message>
    <message>
        <source>vy is {vy} and bounce is {bounce}. What is vy after the line vy = -vy * bounce?</source>
        <translation>vy es {vy} y bounce es {bounce}. ¿Cuánto vale vy tras la línea vy = -vy * bounce?</translation>
    </message>
    <message>
        <source>vy is {vy}. Negative means up. The ball keeps only {bounce * 100}% of its speed, so this hop will be lower.</source>
        <translation>vy es {vy}. Negativa es hacia arriba. La pelota solo conserva el {bounce * 100}% de su rapidez, así que este salto será más bajo.</translation>
    </message>
    <message>
        <source>The ball climbs, slows down and reaches the top of its hop.</source>
        <translation>La pelota sube, se frena y llega a lo alto del salto.</translation>
    </message>
    <message>
        <source>Many think that no velocity means no acceleration; ask whether any line switches gravity off.</source>
        <translation>Muchos creen que sin velocidad no hay aceleración; pregunta si alguna línea apaga la gravedad.</translation>
    </message>
    <message>
        <source>At the top, vy is {vy}. Gravity is {gravity}. What is vy one frame later?</source>
        <translation>En lo alto, vy es {vy}. La gravedad es {gravity}. ¿Cuánto vale vy un cuadro después?</translation>
    </message>
    <message>
        <source>vy is {vy}. Gravity changes the velocity by the same amount on the way up, at the top and on the way down.</source>
        <translation>vy es {vy}. La gravedad cambia la velocidad lo mismo al subir, en lo alto y al bajar.</translation>
    </message>
    <message>
        <source>Still {vy}: gravity pauses at the top</source>
        <translation>Sigue en {vy}: arriba no hay gravedad</translation>
    </message>
    <message>
        <source>The line vy = vy + gravity runs in every frame, even when the ball is not moving.</source>
        <translation>La línea vy = vy + gravity se ejecuta en cada cuadro, aunque la pelota no se mueva.</translation>
    </message>
    <message>
        <source>{-gravity}: the ball goes on up</source>
        <translation>{-gravity}: la pelota sigue subiendo</translation>
    </message>
    <message>
        <source>Gravity is added, so vy moves towards positive, which is down.</source>
        <translation>La gravedad se suma, así que vy va hacia lo positivo, que es abajo.</translation>
    </message>
    <message>
        <source>{gravity}: the ball starts to fall</source>
        <translation>{gravity}: la pelota empieza a caer</translation>
    </message>
    <message>
        <source>{-at[25].vy}: as fast as it left the floor</source>
        <translation>{-at[25].vy}: tan rápida como al dejar el suelo</translation>
    </message>
    <message>
        <source>It needs the whole fall to get that speed back. One frame adds only {gravity}.</source>
        <translation>Necesita toda la caída para recuperar esa rapidez. Un cuadro solo suma {gravity}.</translation>
    </message>
    <message>
        <source>The slope of the y graph is vy. It is flat at the top of the hop, and gets steeper as the ball falls.</source>
        <translation>La pendiente de la gráfica de y es vy. Es plana en lo alto del salto y se empina al caer la pelota.</translation>
    </message>
    <message>
        <source>Point out that the ball is fastest where it is lowest: speed is the graph&apos;s slope, not its height.</source>
        <translation>Señala que la pelota es más rápida cuanto más baja está: la rapidez es la pendiente de la gráfica, no su altura.</translation>
    </message>
    <message>
        <source>Now the ball is thrown sideways, from the same height.</source>
        <translation>Ahora la pelota se lanza de lado, desde la misma altura.</translation>
    </message>
    <message>
        <source>Ask which lines change y, and whether vx appears in any of them.</source>
        <translation>Pregunta qué líneas cambian y, y si vx aparece en alguna.</translation>
    </message>
    <message>
        <source>One ball has vx = {vx}. Another is simply dropped. Which one bounces first?</source>
        <translation>Una pelota tiene vx = {vx}. Otra solo se suelta. ¿Cuál rebota primero?</translation>
    </message>
    <message>
        <source>Both bounce in frame {frame}. No line uses vx to change y or vy, so moving sideways does not change the fall.</source>
        <translation>Las dos rebotan en el cuadro {frame}. Ninguna línea usa vx para cambiar y o vy: ir de lado no altera la caída.</translation>
    </message>
    <message>
        <source>The dropped ball</source>
        <translation>La que se suelta</translation>
    </message>
    <message>
        <source>Its path is shorter, but both balls move down by the same vy in every frame.</source>
        <translation>Su camino es más corto, pero las dos bajan la misma vy en cada cuadro.</translation>
    </message>
    <message>
        <source>They bounce in the same frame</source>
        <translation>Rebotan en el mismo cuadro</translation>
    </message>
    <message>
        <source>The thrown ball</source>
        <translation>La que se lanza</translation>
    </message>
    <message>
        <source>It is faster, but all of its extra speed is sideways.</source>
        <translation>Es más rápida, pero toda su rapidez extra es horizontal.</translation>
    </message>
    <message>
        <source>A small change: the ball now moves first, and gains gravity afterwards.</source>
        <translation>Un pequeño cambio: ahora la pelota se mueve primero y luego recibe la gravedad.</translation>
    </message>
    <message>
        <source>The pinned run adds gravity first; its steady hops depend on the start, so do not say that it conserves energy.</source>
        <translation>La ejecución fijada suma antes la gravedad; sus saltos iguales dependen del inicio, así que no digas que conserva la energía.</translation>
    </message>
    <message>
        <source>Bounce is {bounce}, so the floor takes no speed away. With the move before gravity, what will the hops do?</source>
        <translation>bounce es {bounce}, así que el suelo no quita rapidez. Si se mueve antes de la gravedad, ¿cómo serán los saltos?</translation>
    </message>
    <message>
        <source>Every step up is a little longer and every step down a little shorter, so the ball gains height from nowhere. The order of lines matters.</source>
        <translation>Cada paso al subir es algo más largo y al bajar, algo más corto: la pelota gana altura de la nada. El orden de las líneas importa.</translation>
    </message>
    <message>
        <source>Get higher and higher</source>
        <translation>Cada vez más altos</translation>
    </message>
    <message>
        <source>Stay the same height</source>
        <translation>Siempre igual de altos</translation>
    </message>
    <message>
        <source>The order matters: each upward step is now taken before gravity has slowed it.</source>
        <translation>El orden importa: ahora cada paso hacia arriba se da antes de que la gravedad lo frene.</translation>
    </message>
    <message>
        <source>Get lower and lower</source>
        <translation>Cada vez más bajos</translation>
    </message>
    <message>
        <source>Nothing takes speed away here. In fact the ball lands faster each time.</source>
        <translation>Aquí nada quita rapidez. De hecho, la pelota cae cada vez más rápido.</translation>
    </message>
    <message>
        <source>Change bounce or gravity so that the ball rebounds at least 100 px, but has stopped bouncing by frame 120.</source>
        <translation>Cambia bounce o gravity para que la pelota rebote al menos 100 px, pero en el cuadro 120 ya no rebote.</translation>
    </message>
    <message>
        <source>Ask early finishers for a second answer that changes only gravity.</source>
        <translation>A quien termine antes, pide otra solución que solo cambie gravity.</translation>
    </message>
    <message>
        <source>Explain that gravity changes the velocity, and the velocity changes the position.</source>
        <translation>Explicar que la gravedad cambia la velocidad, y la velocidad, la posición.</translation>
    </message>
    <message>
        <source>Trace a fall by hand and sketch its velocity graph.</source>
        <translation>Seguir una caída a mano y dibujar su gráfica de velocidad.</translation>
    </message>
    <message>
        <source>Read velocity as a slope, and distance as an area.</source>
        <translation>Leer la velocidad como pendiente y la distancia como área.</translation>
    </message>
    <message>
        <source>Say what makes each hop lower than the last.</source>
        <translation>Decir por qué cada salto es más bajo que el anterior.</translation>
    </message>
    <message>
        <source>Adding a velocity to a position in each frame.</source>
        <translation>Sumar una velocidad a una posición en cada cuadro.</translation>
    </message>
    <message>
        <source>Bouncing off a wall.</source>
        <translation>Rebotar en una pared.</translation>
    </message>
    <message>
        <source>Multiplying negative numbers.</source>
        <translation>Multiplicar números negativos.</translation>
    </message>
    <message>
        <source>y grows downward, so a falling ball has a positive vy. It is bounce that takes height away, not gravity. Do not say that this rule conserves energy: with bounce at 1, the height of the hops depends on the start and on gravity.</source>
        <translation>y crece hacia abajo, así que una pelota que cae tiene vy positiva. Lo que quita altura es bounce, no la gravedad. No digas que esta regla conserva la energía: con bounce en 1, la altura de los saltos depende del inicio y de la gravedad.</translation>
    </message>
    <message>
        <source>Drop a real ball, then watch the dots.</source>
        <translation>Soltar una pelota real y observar los puntos.</translation>
    </message>
    <message>
        <source>Trace the fall, sketch it and add up the area.</source>
        <translation>Seguir la caída, dibujarla y sumar el área.</translation>
    </message>
    <message>
        <source>The rebound, the top of the hop and the slope.</source>
        <translation>El rebote, lo alto del salto y la pendiente.</translation>
    </message>
    <message>
        <source>Throw the ball, then change the order of the lines.</source>
        <translation>Lanzar la pelota y cambiar el orden de las líneas.</translation>
    </message>
    <message>
        <source>The challenge, in pairs.</source>
        <translation>El reto, en parejas.</translation>
    </message>
    <message>
        <source>Making it feel alive</source>
        <translation>Darle vida</translation>
    </message>
    <message>
        <source>A squash and a sound at each impact turn a moving circle into a rubber ball.</source>
        <translation>Un aplastamiento y un sonido en cada impacto convierten un círculo en una pelota de goma.</translation>
    </message>
    <message>
        <source>Squash</source>
        <translation>Deformación</translation>
    </message>
    <message>
        <source>Mark the bounce and play its sound: louder for a harder hit, lower for a larger ball.</source>
        <translation>Marca el rebote y lo hace sonar: más fuerte si el golpe es mayor, más grave si la pelota es mayor.</translation>
    </message>
    <message>
        <source>Make sure that the ball and its step still fit between the walls.</source>
        <translation>Asegura que la pelota y su paso aún quepan entre las paredes.</translation>
    </message>
    <message>
        <source>Keeps the ball inside the walls after its size changes.</source>
        <translation>Mantiene la pelota entre las paredes cuando cambia de tamaño.</translation>
    </message>
    <message>
        <source>Runs at each bounce. impact is the speed at which the ball met the wall.</source>
        <translation>Se ejecuta en cada rebote. impact es la rapidez con que la pelota dio en la pared.</translation>
    </message>
    <message>
        <source>Works out the biggest squash that is allowed.</source>
        <translation>Calcula la mayor deformación permitida.</translation>
    </message>
    <message>
        <source>Gravity and the bounces. The ball&apos;s stretch plays no part in them.</source>
        <translation>La gravedad y los rebotes. La deformación no influye en ellos.</translation>
    </message>
    <message>
        <source>Finds which way a velocity points.</source>
        <translation>Averigua el sentido de una velocidad.</translation>
    </message>
    <message>
        <source>Picks a new size and speed for the ball.</source>
        <translation>Elige otro tamaño y otra rapidez para la pelota.</translation>
    </message>
    <message>
        <source>Squash against the floor. 0, −1 points up, away from it.</source>
        <translation>Se aplasta contra el suelo. 0, −1 apunta hacia arriba, alejándose de él.</translation>
    </message>
    <message>
        <source>Squash against the right wall. −1, 0 points left, away from it.</source>
        <translation>Se aplasta contra la pared derecha. −1, 0 apunta a la izquierda, alejándose de ella.</translation>
    </message>
    <message>
        <source>Squash against the left wall. 1, 0 points right, away from it.</source>
        <translation>Se aplasta contra la pared izquierda. 1, 0 apunta a la derecha, alejándose de ella.</translation>
    </message>
    <message>
        <source>Squash against the ceiling. 0, 1 points down, away from it.</source>
        <translation>Se aplasta contra el techo. 0, 1 apunta hacia abajo, alejándose de él.</translation>
    </message>
    <message>
        <source>Was it the floor or the ceiling? Only the side walls have a dx.</source>
        <translation>¿Fue el suelo o el techo? Solo las paredes laterales tienen dx.</translation>
    </message>
    <message>
        <source>Is the step longer than the room?</source>
        <translation>¿El paso supera el espacio?</translation>
    </message>
    <message>
        <source>Is the randomize switch on?</source>
        <translation>¿Está activado randomize?</translation>
    </message>
    <message>
        <source>How many times the ball fits into that height.</source>
        <translation>Cuántas veces cabe la pelota en esa altura.</translation>
    </message>
    <message>
        <source>How far the ball is from round. A round ball has a stretch of 1.</source>
        <translation>Cuánto le falta a la pelota para ser redonda. Si lo es, su estiramiento es 1.</translation>
    </message>
    <message>
        <source>The distance from the ceiling to the floor.</source>
        <translation>La distancia del techo al suelo.</translation>
    </message>
    <message>
        <source>Remember how fast the ball arrived, before the bounce changes it.</source>
        <translation>Recuerda la rapidez de llegada antes de que el rebote la cambie.</translation>
    </message>
    <message>
        <source>Pick a whole number from 10 to 50 for the new radius.</source>
        <translation>Elige un entero de 10 a 50 para el nuevo radio.</translation>
    </message>
    <message>
        <source>Start from 1, which is round. A harder hit or a softer ball adds more.</source>
        <translation>Parte de 1, que es redonda. Un golpe más fuerte o una pelota más blanda suman más.</translation>
    </message>
    <message>
        <source>Move the ball, and bounce it off anything that it hits.</source>
        <translation>Mueve la pelota y la hace rebotar en lo que toque.</translation>
    </message>
    <message>
        <source>The distance from the ball&apos;s centre to its edge. A larger ball makes a lower sound.</source>
        <translation>La distancia del centro de la pelota a su borde. Una pelota mayor suena más grave.</translation>
    </message>
    <message>
        <source>The ball takes its new size.</source>
        <translation>La pelota toma su nuevo tamaño.</translation>
    </message>
    <message>
        <source>While this is true, every bounce gives the ball a new size and speed.</source>
        <translation>Mientras sea true, cada rebote da a la pelota otro tamaño y otra rapidez.</translation>
    </message>
    <message>
        <source>The ball may stretch to 3 times its size, or less if that would not fit.</source>
        <translation>La pelota puede estirarse hasta el triple, o menos si no cabe.</translation>
    </message>
    <message>
        <source>Hand back −1 if v is negative, and 1 if it is not.</source>
        <translation>Devuelve −1 si v es negativa, y 1 si no.</translation>
    </message>
    <message>
        <source>How easily the ball squashes. At 0 it is as hard as a marble.</source>
        <translation>Con qué facilidad se aplasta la pelota. Con 0 es dura como una canica.</translation>
    </message>
    <message>
        <source>The share of the way back to round that the ball goes in each frame.</source>
        <translation>Qué parte de su deformación pierde la pelota en cada cuadro.</translation>
    </message>
    <message>
        <source>Take the smaller number, so that the squash has a limit.</source>
        <translation>Toma el número menor, para limitar la deformación.</translation>
    </message>
    <message>
        <source>The ball is drawn this many times its usual width.</source>
        <translation>La pelota se dibuja con su ancho normal multiplicado por esto.</translation>
    </message>
    <message>
        <source>A side wall makes the ball narrow and tall.</source>
        <translation>Una pared lateral deja la pelota estrecha y alta.</translation>
    </message>
    <message>
        <source>The floor and the ceiling make the ball wide and flat.</source>
        <translation>El suelo y el techo dejan la pelota ancha y plana.</translation>
    </message>
    <message>
        <source>Spring back: close {spring * 100}% of the gap.</source>
        <translation>Recupera la forma: reduce la diferencia un {spring * 100}%.</translation>
    </message>
    <message>
        <source>The ball is drawn this many times its usual height.</source>
        <translation>La pelota se dibuja con su alto normal multiplicado por esto.</translation>
    </message>
    <message>
        <source>Twice as wide means half as tall, so the ball&apos;s area stays the same.</source>
        <translation>El doble de ancha es la mitad de alta, así que su área no cambia.</translation>
    </message>
    <message>
        <source>Give the ball a new size and speed.</source>
        <translation>Da a la pelota otro tamaño y otra rapidez.</translation>
    </message>
    <message>
        <source>A new sideways speed, in the same direction.</source>
        <translation>Otra rapidez horizontal, en el mismo sentido.</translation>
    </message>
    <message>
        <source>The ball heads up, with {bounce * 100}% of its speed.</source>
        <translation>La pelota sube con el {bounce * 100}% de su rapidez.</translation>
    </message>
    <message>
        <source>The ball rests, with no new squash and no sound.</source>
        <translation>La pelota reposa, sin aplastarse ni sonar.</translation>
    </message>
    <message>
        <source>A new vertical speed, in the same direction.</source>
        <translation>Otra rapidez vertical, en el mismo sentido.</translation>
    </message>
    <message>
        <source>Gravity adds {gravity} to the downward velocity.</source>
        <translation>La gravedad suma {gravity} a la velocidad hacia abajo.</translation>
    </message>
    <message>
        <source>At a side wall, shift the centre so that the ball&apos;s edge stays where it was.</source>
        <translation>En una pared lateral, mueve el centro para que el borde de la pelota quede donde estaba.</translation>
    </message>
    <message>
        <source>The ball moves sideways.</source>
        <translation>La pelota se mueve de lado.</translation>
    </message>
    <message>
        <source>Do the same at the floor or the ceiling.</source>
        <translation>Lo mismo en el suelo o el techo.</translation>
    </message>
    <message>
        <source>More softness makes a deeper squash, and more spring undoes it sooner.</source>
        <translation>Con más softness se aplasta más, y con más spring se recupera antes.</translation>
    </message>
    <message>
        <source>The ball lands at least 2.5 times as wide, and 5 frames later is within 0.1 of round.</source>
        <translation>La pelota cae con al menos 2.5 veces su ancho, y 5 cuadros después está a 0.1 o menos de ser redonda.</translation>
    </message>
    <message>
        <source>This ball moves correctly, but it looks as hard as a marble. What would a rubber ball do as it lands?</source>
        <translation>Esta pelota se mueve bien, pero parece dura como una canica. ¿Qué haría una de goma al tocar el suelo?</translation>
    </message>
    <message>
        <source>Press a soft ball on a desk, and ask what happens to its height and its width.</source>
        <translation>Aprieta una pelota blanda contra la mesa y pregunta qué pasa con su alto y su ancho.</translation>
    </message>
    <message>
        <source>The same path, but now the ball squashes each time it lands. Listen too: a harder hit is louder.</source>
        <translation>La misma trayectoria, pero ahora la pelota se aplasta al caer. Escucha: un golpe mayor suena más fuerte.</translation>
    </message>
    <message>
        <source>The squash changes only the drawing: x and y are exactly as before.</source>
        <translation>La deformación solo cambia el dibujo: x e y son las mismas de antes.</translation>
    </message>
    <message>
        <source>The ball is about to land. Its speed decides the squash.</source>
        <translation>La pelota va a tocar el suelo. Su rapidez decide cuánto se aplasta.</translation>
    </message>
    <message>
        <source>Ask why the line starts from 1: a stretch of 1 leaves the ball as it is.</source>
        <translation>Pregunta por qué la línea parte de 1: un estiramiento de 1 deja la pelota igual.</translation>
    </message>
    <message>
        <source>The impact is {vy} and softness is {softness}. stretch_x becomes 1 + impact * softness. What is that?</source>
        <translation>El impacto es {vy} y softness es {softness}. stretch_x pasa a ser 1 + impact * softness. ¿Cuánto es?</translation>
    </message>
    <message>
        <source>stretch_x is {stretch_x}, so the ball is drawn {stretch_x} times as wide. A gentler landing would squash it less.</source>
        <translation>stretch_x es {stretch_x}: la pelota se dibuja con {stretch_x} veces su ancho. Una caída más suave la aplastaría menos.</translation>
    </message>
    <message>
        <source>The ball is wider now, but it should not look any bigger.</source>
        <translation>Ahora la pelota es más ancha, pero no debe parecer más grande.</translation>
    </message>
    <message>
        <source>Draw a square, then a rectangle twice as wide with the same area.</source>
        <translation>Dibuja un cuadrado y luego un rectángulo el doble de ancho con la misma área.</translation>
    </message>
    <message>
        <source>stretch_x is {stretch_x}. Which stretch_y keeps the ball&apos;s area the same?</source>
        <translation>stretch_x es {stretch_x}. ¿Qué stretch_y mantiene el área de la pelota?</translation>
    </message>
    <message>
        <source>{stretch_x} × {stretch_y} = {stretch_x * stretch_y}. The line stretch_y = 1 / stretch_x keeps it that way in every frame.</source>
        <translation>{stretch_x} × {stretch_y} = {stretch_x * stretch_y}. La línea stretch_y = 1 / stretch_x lo mantiene así en cada cuadro.</translation>
    </message>
    <message>
        <source>{stretch_x}</source>
        <translation>{stretch_x}</translation>
    </message>
    <message>
        <source>Stretching both ways would make the area {stretch_x * stretch_x} times as big.</source>
        <translation>Estirar en las dos direcciones multiplicaría el área por {stretch_x * stretch_x}.</translation>
    </message>
    <message>
        <source>{stretch_y}</source>
        <translation>{stretch_y}</translation>
    </message>
    <message>
        <source>Wider but just as tall would make the area {stretch_x} times as big.</source>
        <translation>Más ancha pero igual de alta multiplicaría el área por {stretch_x}.</translation>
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
        <translation>No basta con que el alto pierda lo que gana el ancho. El área sale de multiplicarlos.</translation>
    </message>
    <message>
        <source>Each frame closes part of the gap between stretch_x and 1.</source>
        <translation>Cada cuadro quita parte de la diferencia entre stretch_x y 1.</translation>
    </message>
    <message>
        <source>The gap is negative here, so adding a share of it makes stretch_x smaller.</source>
        <translation>Aquí la diferencia es negativa, así que sumar una parte reduce stretch_x.</translation>
    </message>
    <message>
        <source>stretch_x is {stretch_x}. Each frame adds (1 − stretch_x) × {spring} to it. Fill in the next frames.</source>
        <translation>stretch_x es {stretch_x}. Cada cuadro le suma (1 − stretch_x) × {spring}. Completa los cuadros siguientes.</translation>
    </message>
    <message>
        <source>The gap shrinks by the same share each time, so the steps get smaller. stretch_x is already down to {stretch_x}.</source>
        <translation>La diferencia baja siempre en la misma proporción, así que los pasos se acortan. stretch_x ya está en {stretch_x}.</translation>
    </message>
    <message>
        <source>The ball always flattens along the direction in which the wall pushes it.</source>
        <translation>La pelota siempre se aplasta en la dirección en que la empuja la pared.</translation>
    </message>
    <message>
        <source>Landing on the floor made stretch_x bigger than 1. What will a side wall do to it?</source>
        <translation>Al dar en el suelo, stretch_x pasó de 1. ¿Qué le hará una pared lateral?</translation>
    </message>
    <message>
        <source>stretch_x is {stretch_x} and stretch_y is {stretch_y}. Only the sideways speed counts here, so the squash is gentler.</source>
        <translation>stretch_x es {stretch_x} y stretch_y es {stretch_y}. Aquí solo cuenta la rapidez horizontal, así que se aplasta menos.</translation>
    </message>
    <message>
        <source>Below 1: narrow and tall</source>
        <translation>Menos de 1: estrecha y alta</translation>
    </message>
    <message>
        <source>Exactly 1: round</source>
        <translation>Justo 1: redonda</translation>
    </message>
    <message>
        <source>Every bounce calls hit, so the walls squash the ball too.</source>
        <translation>Todo rebote llama a hit, así que las paredes también la aplastan.</translation>
    </message>
    <message>
        <source>Above 1: wide and flat</source>
        <translation>Más de 1: ancha y plana</translation>
    </message>
    <message>
        <source>The floor pushes up, but this wall pushes sideways, so it is the width that shrinks.</source>
        <translation>El suelo empuja hacia arriba, pero esta pared empuja de lado: lo que se reduce es el ancho.</translation>
    </message>
    <message>
        <source>The squash has a graph too. Each bounce makes a spike that fades back to 1, and slower landings make smaller spikes.</source>
        <translation>La deformación también tiene gráfica. Cada rebote da un pico que vuelve a 1, y las caídas más lentas dan picos menores.</translation>
    </message>
    <message>
        <source>Ask which spikes come from the floor, and which from a side wall.</source>
        <translation>Pregunta qué picos vienen del suelo y cuáles de una pared lateral.</translation>
    </message>
    <message>
        <source>A game can change its rules in mid-air. Gravity has just been switched off.</source>
        <translation>Un juego puede cambiar sus reglas en pleno vuelo. La gravedad acaba de apagarse.</translation>
    </message>
    <message>
        <source>Many expect the ball to stop, but with no gravity nothing changes its velocity.</source>
        <translation>Muchos esperan que la pelota pare, pero sin gravedad nada cambia su velocidad.</translation>
    </message>
    <message>
        <source>vy is {vy} and gravity is now {gravity}. Sketch vy until just before the ball reaches the floor.</source>
        <translation>vy es {vy} y ahora la gravedad es {gravity}. Dibuja vy hasta justo antes de que la pelota llegue al suelo.</translation>
    </message>
    <message>
        <source>A flat line at {vy}. The ball stops gaining speed, but it keeps the speed that it had.</source>
        <translation>Una línea plana en {vy}. La pelota deja de ganar rapidez, pero conserva la que tenía.</translation>
    </message>
    <message>
        <source>With randomize on, each bounce picks a new size and speed. Listen: the larger the ball, the lower the sound.</source>
        <translation>Con randomize activado, cada rebote elige otro tamaño y otra rapidez. Escucha: cuanto mayor es la pelota, más grave suena.</translation>
    </message>
    <message>
        <source>Have the class close their eyes and call out large or small at each bounce.</source>
        <translation>Que cierren los ojos y digan «grande» o «pequeña» en cada rebote.</translation>
    </message>
    <message>
        <source>Change softness and spring: the ball must land at least 2.5 times as wide, and be within 0.1 of round 5 frames later.</source>
        <translation>Cambia softness y spring: la pelota debe caer con al menos 2.5 veces su ancho y, 5 cuadros después, estar a 0.1 o menos de ser redonda.</translation>
    </message>
    <message>
        <source>Ask students to work out the softness from the impact before they move a slider.</source>
        <translation>Pide que calculen softness a partir del impacto antes de mover un deslizador.</translation>
    </message>
    <message>
        <source>Use the speed of an impact to set a squash and a sound.</source>
        <translation>Usar la rapidez de un impacto para dar una deformación y un sonido.</translation>
    </message>
    <message>
        <source>Keep an area the same while its width changes.</source>
        <translation>Mantener un área mientras cambia su ancho.</translation>
    </message>
    <message>
        <source>Trace a value that closes a share of a gap in each frame.</source>
        <translation>Seguir un valor que recorta parte de una diferencia en cada cuadro.</translation>
    </message>
    <message>
        <source>Gravity and the floor.</source>
        <translation>La gravedad y el suelo.</translation>
    </message>
    <message>
        <source>Multiplying and dividing by decimals.</source>
        <translation>Multiplicar y dividir con decimales.</translation>
    </message>
    <message>
        <source>Turn the sound on. The squash is an animator&apos;s trick: it changes how the ball is drawn, and never where it goes. The gravity slider acts from the cursor&apos;s frame on, so it can be moved in mid-flight.</source>
        <translation>Activa el sonido. La deformación es un truco de animación: cambia cómo se dibuja la pelota, nunca adónde va. El deslizador gravity actúa desde el cuadro del cursor, así que se puede mover en pleno vuelo.</translation>
    </message>
    <message>
        <source>Compare a hard ball with a soft one.</source>
        <translation>Comparar una pelota dura con una blanda.</translation>
    </message>
    <message>
        <source>Work out the squash, the area and the spring.</source>
        <translation>Calcular la deformación, el área y la recuperación.</translation>
    </message>
    <message>
        <source>The side wall and the graph of the squash.</source>
        <translation>La pared lateral y la gráfica de la deformación.</translation>
    </message>
    <message>
        <source>Switch gravity off, then try randomize.</source>
        <translation>Apagar la gravedad y probar randomize.</translation>
    </message>
    <message>
        <source>Trigonometry</source>
        <translation>Trigonometría</translation>
    </message>
    <message>
        <source>Face an angle, walk forward</source>
        <translation>Girar y avanzar</translation>
    </message>
    <message>
        <source>Cosine and sine split one step forward into a step across and a step up.</source>
        <translation>El coseno y el seno dividen un paso adelante en uno horizontal y otro vertical.</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>°/frame</source>
        <translation>°/cuadro</translation>
    </message>
    <message>
        <source>The cosine: how far right a step of length 1 goes. math.rad turns degrees into radians.</source>
        <translation>El coseno: cuánto va a la derecha un paso de longitud 1. math.rad pasa grados a radianes.</translation>
    </message>
    <message>
        <source>The way the walker faces, in degrees: 0 is right, 90 is up and 180 is left.</source>
        <translation>Hacia dónde mira el caminante, en grados: 0 es derecha, 90 arriba y 180 izquierda.</translation>
    </message>
    <message>
        <source>Turn {turn}° anticlockwise. % 360 starts again from 0 after a full turn.</source>
        <translation>Gira {turn}° en sentido antihorario. % 360 vuelve a 0 tras una vuelta completa.</translation>
    </message>
    <message>
        <source>Turn {turn}° clockwise. % 360 keeps the angle from going below 0.</source>
        <translation>Gira {turn}° en sentido horario. % 360 evita que el ángulo baje de 0.</translation>
    </message>
    <message>
        <source>If not, is the right key held?</source>
        <translation>Si no, ¿está pulsada la tecla derecha?</translation>
    </message>
    <message>
        <source>Mark this on the timeline.</source>
        <translation>Marca esto en la línea de tiempo.</translation>
    </message>
    <message>
        <source>This runs once in every frame.</source>
        <translation>Esto se ejecuta una vez por cuadro.</translation>
    </message>
    <message>
        <source>A walker that leaves by one edge comes in at the opposite one.</source>
        <translation>Si el caminante sale por un borde, entra por el opuesto.</translation>
    </message>
    <message>
        <source>Is the left key held?</source>
        <translation>¿Está pulsada la tecla izquierda?</translation>
    </message>
    <message>
        <source>Is the up key held? It means forward, whichever way the walker faces.</source>
        <translation>¿Está pulsada la tecla arriba? Significa adelante, mire adonde mire el caminante.</translation>
    </message>
    <message>
        <source>Has the walker passed the left or right edge?</source>
        <translation>¿Pasó el caminante el borde izquierdo o el derecho?</translation>
    </message>
    <message>
        <source>Has the walker passed the bottom or top edge?</source>
        <translation>¿Pasó el caminante el borde inferior o el superior?</translation>
    </message>
    <message>
        <source>The length of one step forward, in pixels.</source>
        <translation>La longitud de un paso adelante, en píxeles.</translation>
    </message>
    <message>
        <source>How many degrees a key turns the walker in each frame.</source>
        <translation>Cuántos grados por cuadro gira el caminante con una tecla.</translation>
    </message>
    <message>
        <source>The sine: how far up a step of length 1 goes. It is negative when facing downward.</source>
        <translation>El seno: cuánto sube un paso de longitud 1. Es negativo si mira hacia abajo.</translation>
    </message>
    <message>
        <source>How far the walker moves to the right in one frame.</source>
        <translation>Cuánto va el caminante a la derecha en un cuadro.</translation>
    </message>
    <message>
        <source>The step is {speed} long, so its sideways part is {speed} times the cosine.</source>
        <translation>El paso mide {speed}, así que su parte horizontal es {speed} por el coseno.</translation>
    </message>
    <message>
        <source>Without the up key the walker stays put, though it can still turn.</source>
        <translation>Sin la tecla arriba el caminante no avanza, aunque puede girar.</translation>
    </message>
    <message>
        <source>How far the walker moves up the stage in one frame.</source>
        <translation>Cuánto sube el caminante por la escena en un cuadro.</translation>
    </message>
    <message>
        <source>The step is {speed} long, so its upward part is {speed} times the sine.</source>
        <translation>El paso mide {speed}, así que su parte vertical es {speed} por el seno.</translation>
    </message>
    <message>
        <source>Keep the walker on the stage.</source>
        <translation>Mantiene al caminante en la escena.</translation>
    </message>
    <message>
        <source>How far the walker starts from the left edge. We see it from above.</source>
        <translation>A qué distancia del borde izquierdo empieza el caminante. Lo vemos desde arriba.</translation>
    </message>
    <message>
        <source>Bring it in at the other side.</source>
        <translation>Lo hace entrar por el otro lado.</translation>
    </message>
    <message>
        <source>Take the sideways part of the step.</source>
        <translation>Da la parte horizontal del paso.</translation>
    </message>
    <message>
        <source>How far the walker starts from the bottom edge. Here y grows upward.</source>
        <translation>A qué distancia del borde inferior empieza el caminante. Aquí y crece hacia arriba.</translation>
    </message>
    <message>
        <source>Bring it in at the opposite edge.</source>
        <translation>Lo hace entrar por el borde opuesto.</translation>
    </message>
    <message>
        <source>Take the upward part of the step.</source>
        <translation>Da la parte vertical del paso.</translation>
    </message>
    <message>
        <source>Degrees as radians</source>
        <translation>Grados por radianes</translation>
    </message>
    <message>
        <source>math.rad is missing, so cos and sin take the degrees for radians. The walker faces one way and moves another.</source>
        <translation>Falta math.rad, así que cos y sin toman los grados por radianes. El caminante mira a un lado y va hacia otro.</translation>
    </message>
    <message>
        <source>The mistake: math.cos reads {angle} as radians, and one radian is about 57°.</source>
        <translation>El error: math.cos lee {angle} como radianes, y un radián son unos 57°.</translation>
    </message>
    <message>
        <source>The same mistake: this is the sine of {math.deg(angle) % 360}°.</source>
        <translation>El mismo error: esto es el seno de {math.deg(angle) % 360}°.</translation>
    </message>
    <message>
        <source>On target</source>
        <translation>En el objetivo</translation>
    </message>
    <message>
        <source>The start angle points at the target, and the speed covers the distance just as the up key is let go.</source>
        <translation>El ángulo inicial apunta al objetivo, y la rapidez cubre la distancia justo al soltar la tecla arriba.</translation>
    </message>
    <message>
        <source>After walking forward for 50 frames, the walker stops within 10 px of the target.</source>
        <translation>Tras avanzar 50 cuadros, el caminante para a 10 px o menos del objetivo.</translation>
    </message>
    <message>
        <source>A walker, seen from above. Left and right turn it, and up walks forward. The circle shows the way it faces.</source>
        <translation>Un caminante, visto desde arriba. Izquierda y Derecha lo giran, y Arriba lo hace avanzar. El círculo muestra adónde mira.</translation>
    </message>
    <message>
        <source>Have a student act it out: turn on the spot, then step forward.</source>
        <translation>Que alguien lo represente: girar en el sitio y dar un paso adelante.</translation>
    </message>
    <message>
        <source>The circle has radius 1. At {angle}° its point is {across} across, the cosine, and {upward} up, the sine.</source>
        <translation>El círculo tiene radio 1. A {angle}°, su punto está {across} a la derecha (el coseno) y {upward} arriba (el seno).</translation>
    </message>
    <message>
        <source>Cosine and sine are the two parts of a step of length 1.</source>
        <translation>El coseno y el seno son las dos partes de un paso de longitud 1.</translation>
    </message>
    <message>
        <source>The up key is held, with angle {angle}° and speed {speed}.</source>
        <translation>La tecla arriba está pulsada, con ángulo {angle}° y rapidez {speed}.</translation>
    </message>
    <message>
        <source>Point out that vx and vy add up to more than the speed: they are two sides of a triangle.</source>
        <translation>Señala que vx y vy suman más que la rapidez: son dos lados de un triángulo.</translation>
    </message>
    <message>
        <source>The cosine is {math.cos(math.rad(angle))} and the sine is {math.sin(math.rad(angle))}. From ({x}, {y}), fill in x and y for the next three frames.</source>
        <translation>El coseno es {math.cos(math.rad(angle))} y el seno, {math.sin(math.rad(angle))}. Desde ({x}, {y}), completa x e y en los tres cuadros siguientes.</translation>
    </message>
    <message>
        <source>Every frame adds {vx} to x and {vy} to y. Together they make one slanting step of length {speed}.</source>
        <translation>Cada cuadro suma {vx} a x, y {vy} a y. Juntos forman un paso inclinado de longitud {speed}.</translation>
    </message>
    <message>
        <source>Now the walker faces {angle}°.</source>
        <translation>Ahora el caminante mira a {angle}°.</translation>
    </message>
    <message>
        <source>Go round the four quarters of the circle, asking for both signs.</source>
        <translation>Recorre los cuatro cuadrantes y pregunta los dos signos.</translation>
    </message>
    <message>
        <source>It walks forward at {angle}°. What are the signs of vx and vy?</source>
        <translation>Avanza a {angle}°. ¿Qué signos tienen vx y vy?</translation>
    </message>
    <message>
        <source>vx is {vx} and vy is {vy}. The cosine and sine bring their own signs, so no direction needs its own code.</source>
        <translation>vx es {vx} y vy es {vy}. El coseno y el seno traen su signo, así que ninguna dirección necesita código propio.</translation>
    </message>
    <message>
        <source>Both positive</source>
        <translation>Las dos positivas</translation>
    </message>
    <message>
        <source>Forward is not always to the right. Past 90° the cosine is negative.</source>
        <translation>Adelante no siempre es a la derecha. Pasados los 90°, el coseno es negativo.</translation>
    </message>
    <message>
        <source>vx negative, vy positive</source>
        <translation>vx negativa, vy positiva</translation>
    </message>
    <message>
        <source>vx positive, vy negative</source>
        <translation>vx positiva, vy negativa</translation>
    </message>
    <message>
        <source>That swaps them: the cosine gives vx, and the sine gives vy.</source>
        <translation>Es al revés: el coseno da vx y el seno da vy.</translation>
    </message>
    <message>
        <source>Both negative</source>
        <translation>Las dos negativas</translation>
    </message>
    <message>
        <source>The walker still faces partly upward, and here y grows upward.</source>
        <translation>El caminante aún mira algo hacia arriba, y aquí y crece hacia arriba.</translation>
    </message>
    <message>
        <source>Up stays held, and now left is held too.</source>
        <translation>Arriba sigue pulsada, y ahora también Izquierda.</translation>
    </message>
    <message>
        <source>The path is a circle, but the graph is not: follow only the sideways part.</source>
        <translation>La trayectoria es un círculo, pero la gráfica no: sigue solo la parte horizontal.</translation>
    </message>
    <message>
        <source>The walker faces {angle}° at speed {speed}, and turns {turn}° a frame as it walks. Sketch vx for one full turn.</source>
        <translation>El caminante mira a {angle}°, con rapidez {speed}, y gira {turn}° por cuadro al avanzar. Dibuja vx en una vuelta completa.</translation>
    </message>
    <message>
        <source>A cosine wave: vx goes from {at[20].vx} to {at[56].vx} and back. The speed stays {speed} all the way round.</source>
        <translation>Una onda coseno: vx va de {at[20].vx} a {at[56].vx} y vuelve. La rapidez es {speed} toda la vuelta.</translation>
    </message>
    <message>
        <source>On the same loop, vy draws a sine wave. It is greatest when the walker faces straight up, just as vx is zero.</source>
        <translation>En la misma vuelta, vy dibuja una onda seno. Es máxima cuando el caminante mira hacia arriba, justo cuando vx es cero.</translation>
    </message>
    <message>
        <source>Ask where the walker is when y is greatest, and what vy is there.</source>
        <translation>Pregunta dónde está el caminante cuando y es máxima, y cuánto vale vy ahí.</translation>
    </message>
    <message>
        <source>Someone has left out math.rad.</source>
        <translation>Alguien olvidó math.rad.</translation>
    </message>
    <message>
        <source>A full turn is about 6.28 radians, so each radian is about 57°.</source>
        <translation>Una vuelta son unos 6.28 radianes, así que un radián son unos 57°.</translation>
    </message>
    <message>
        <source>The walker faces {angle}°, but math.cos and math.sin expect radians. What happens when it walks?</source>
        <translation>El caminante mira a {angle}°, pero math.cos y math.sin esperan radianes. ¿Qué pasa cuando avanza?</translation>
    </message>
    <message>
        <source>{angle} radians is {math.floor(angle / (2 * math.pi))} full turns and {math.deg(angle) % 360}° more. The walker faces up but slides off that way.</source>
        <translation>{angle} radianes son {math.floor(angle / (2 * math.pi))} vueltas y {math.deg(angle) % 360}° más. El caminante mira hacia arriba, pero se desliza hacia allá.</translation>
    </message>
    <message>
        <source>It goes straight up, as usual</source>
        <translation>Sube recto, como siempre</translation>
    </message>
    <message>
        <source>The functions cannot tell that the number was meant as degrees.</source>
        <translation>Las funciones no pueden saber que el número eran grados.</translation>
    </message>
    <message>
        <source>It goes up, but much too fast</source>
        <translation>Sube, pero demasiado rápido</translation>
    </message>
    <message>
        <source>A cosine or sine is never more than 1, whatever the angle.</source>
        <translation>Un coseno o un seno nunca pasa de 1, sea cual sea el ángulo.</translation>
    </message>
    <message>
        <source>It goes round in circles</source>
        <translation>Da vueltas en círculo</translation>
    </message>
    <message>
        <source>The angle does not change, so neither does the velocity.</source>
        <translation>El ángulo no cambia, así que la velocidad tampoco.</translation>
    </message>
    <message>
        <source>It goes straight, but the wrong way</source>
        <translation>Va recto, pero hacia otro lado</translation>
    </message>
    <message>
        <source>The target is {300 - start.x} px right and {230 - start.y} px up. Up is held for {frame} frames. Set angle and speed to stop on it.</source>
        <translation>El objetivo está {300 - start.x} px a la derecha y {230 - start.y} px arriba. Se pulsa Arriba {frame} cuadros. Ajusta angle y speed para parar en él.</translation>
    </message>
    <message>
        <source>Pythagoras gives the distance; a scale drawing or trial gives the angle.</source>
        <translation>Pitágoras da la distancia; un dibujo a escala o el tanteo, el ángulo.</translation>
    </message>
    <message>
        <source>Split a step into vx and vy with cosine and sine.</source>
        <translation>Dividir un paso en vx y vy con el coseno y el seno.</translation>
    </message>
    <message>
        <source>Read the signs of both from the unit circle.</source>
        <translation>Leer sus signos en el círculo unitario.</translation>
    </message>
    <message>
        <source>Recognise degrees used where radians are needed.</source>
        <translation>Reconocer grados usados donde van radianes.</translation>
    </message>
    <message>
        <source>Velocity as two components.</source>
        <translation>La velocidad como dos componentes.</translation>
    </message>
    <message>
        <source>Angles in degrees, and Pythagoras&apos; theorem.</source>
        <translation>Ángulos en grados y teorema de Pitágoras.</translation>
    </message>
    <message>
        <source>In this chapter y grows upward, as in maths. Here the angle is the way the walker really faces; the next lessons use imagined ones.</source>
        <translation>En este capítulo y crece hacia arriba, como en matemáticas. Aquí el ángulo es hacia donde mira de verdad el caminante; las próximas lecciones usan ángulos imaginarios.</translation>
    </message>
    <message>
        <source>Act out turning and walking, then try the keys.</source>
        <translation>Representar el giro y el avance, y probar las teclas.</translation>
    </message>
    <message>
        <source>The unit circle, the trace table and the signs.</source>
        <translation>El círculo unitario, la tabla de traza y los signos.</translation>
    </message>
    <message>
        <source>Sketch the velocity round a loop.</source>
        <translation>Dibujar la velocidad en una vuelta.</translation>
    </message>
    <message>
        <source>The radians mistake.</source>
        <translation>El error de los radianes.</translation>
    </message>
    <message>
        <source>Acceleration from a cosine</source>
        <translation>Acelerar con un coseno</translation>
    </message>
    <message>
        <source>The keys turn an imagined dial, and its cosine gives a smooth start and stop.</source>
        <translation>Las teclas giran una aguja imaginaria, y su coseno suaviza el arranque y la parada.</translation>
    </message>
    <message>
        <source>How many degrees the dial turns in each frame.</source>
        <translation>Cuántos grados gira la aguja por cuadro.</translation>
    </message>
    <message>
        <source>If not, is the left key held?</source>
        <translation>Si no, ¿está pulsada la tecla izquierda?</translation>
    </message>
    <message>
        <source>No key is held. Is the dial leaning to the right?</source>
        <translation>No hay teclas pulsadas. ¿Se inclina la aguja a la derecha?</translation>
    </message>
    <message>
        <source>Mark the turn on the timeline.</source>
        <translation>Marca el giro en la línea de tiempo.</translation>
    </message>
    <message>
        <source>Look to the left. This only changes the drawing.</source>
        <translation>Mira a la izquierda. Solo cambia el dibujo.</translation>
    </message>
    <message>
        <source>Look to the right. This only changes the drawing.</source>
        <translation>Mira a la derecha. Solo cambia el dibujo.</translation>
    </message>
    <message>
        <source>The way the figure is drawn: 1 for right, −1 for left.</source>
        <translation>Hacia dónde se dibuja la figura: 1 es derecha y −1, izquierda.</translation>
    </message>
    <message>
        <source>The drawing turns at once, though the velocity takes time to follow.</source>
        <translation>El dibujo gira al instante, aunque la velocidad tarda en seguirlo.</translation>
    </message>
    <message>
        <source>Turns the drawing to look one way.</source>
        <translation>Gira el dibujo hacia un lado.</translation>
    </message>
    <message>
        <source>A figure that leaves by one edge comes in at the other.</source>
        <translation>Si la figura sale por un borde, entra por el otro.</translation>
    </message>
    <message>
        <source>Is the figure looking the other way? ~= means “is not equal to”.</source>
        <translation>¿Mira la figura al otro lado? ~= significa «no es igual a».</translation>
    </message>
    <message>
        <source>Is the right key held?</source>
        <translation>¿Está pulsada la tecla derecha?</translation>
    </message>
    <message>
        <source>Has the figure passed the left or right edge?</source>
        <translation>¿Pasó la figura el borde izquierdo o el derecho?</translation>
    </message>
    <message>
        <source>The top speed, reached when the dial lies flat.</source>
        <translation>La rapidez máxima, que se alcanza con la aguja horizontal.</translation>
    </message>
    <message>
        <source>How far the figure moves to the right in one frame.</source>
        <translation>Cuánto va la figura a la derecha en un cuadro.</translation>
    </message>
    <message>
        <source>The cosine of {xf}° says what share of {speed} to use. math.rad turns degrees into radians.</source>
        <translation>El coseno de {xf}° dice qué parte de {speed} usar. math.rad pasa grados a radianes.</translation>
    </message>
    <message>
        <source>Keep the figure on the stage.</source>
        <translation>Mantiene la figura en la escena.</translation>
    </message>
    <message>
        <source>How far the figure starts from the left edge. We see it from the side.</source>
        <translation>A qué distancia del borde izquierdo empieza la figura. La vemos de lado.</translation>
    </message>
    <message>
        <source>The figure moves by its velocity, whether or not a key is held.</source>
        <translation>La figura se mueve según su velocidad, haya o no una tecla pulsada.</translation>
    </message>
    <message>
        <source>The dial: an imagined angle, in degrees. At 90 its cosine is 0, so the figure stands.</source>
        <translation>La aguja: un ángulo imaginario, en grados. En 90 su coseno es 0 y la figura está quieta.</translation>
    </message>
    <message>
        <source>Turn the dial {accel}° towards the right, but not past 0°, where the cosine is 1.</source>
        <translation>Gira la aguja {accel}° a la derecha, sin pasar de 0°, donde el coseno es 1.</translation>
    </message>
    <message>
        <source>Bring the dial back from the left towards 90°, or keep it there.</source>
        <translation>Devuelve la aguja desde la izquierda hacia 90°, o la deja ahí.</translation>
    </message>
    <message>
        <source>Turn the dial {accel}° towards the left, but not past 180°, where the cosine is −1.</source>
        <translation>Gira la aguja {accel}° a la izquierda, sin pasar de 180°, donde el coseno es −1.</translation>
    </message>
    <message>
        <source>Bring the dial back from the right towards 90°, without passing it.</source>
        <translation>Devuelve la aguja desde la derecha hacia 90°, sin pasarse.</translation>
    </message>
    <message>
        <source>The height of the figure&apos;s feet. It never changes here.</source>
        <translation>La altura de los pies de la figura. Aquí nunca cambia.</translation>
    </message>
    <message>
        <source>Sharp brakes</source>
        <translation>Frenos bruscos</translation>
    </message>
    <message>
        <source>With no key held, the dial returns three times as fast. The start is as gentle as before, but the stop is sharp.</source>
        <translation>Sin teclas, la aguja vuelve el triple de rápido. El arranque es igual de suave, pero la parada es brusca.</translation>
    </message>
    <message>
        <source>Bring the dial back from the left by {3 * accel}° a frame, without passing 90°.</source>
        <translation>Devuelve la aguja desde la izquierda, {3 * accel}° por cuadro, sin pasar de 90°.</translation>
    </message>
    <message>
        <source>Bring the dial back from the right by {3 * accel}° a frame, without passing 90°.</source>
        <translation>Devuelve la aguja desde la derecha, {3 * accel}° por cuadro, sin pasar de 90°.</translation>
    </message>
    <message>
        <source>The figure starts as gently as before, but stops within 5 frames of letting go, in both directions.</source>
        <translation>La figura arranca igual de suave, pero al soltar para en 5 cuadros o menos, en ambos sentidos.</translation>
    </message>
    <message>
        <source>A key is either on or off, yet this figure starts and stops smoothly. Watch the dial in the corner.</source>
        <translation>Una tecla está pulsada o no, pero esta figura arranca y para con suavidad. Mira la aguja de la esquina.</translation>
    </message>
    <message>
        <source>The dial is an imagined angle: the figure never faces that way.</source>
        <translation>La aguja es un ángulo imaginario: la figura nunca mira hacia ahí.</translation>
    </message>
    <message>
        <source>With no key, the dial points straight up at {xf}°. Its cosine is 0, so the same line that walks also stands still.</source>
        <translation>Sin teclas, la aguja apunta arriba, a {xf}°. Su coseno es 0: la misma línea que hace caminar también deja quieta la figura.</translation>
    </message>
    <message>
        <source>The cosine is how far the dial&apos;s tip is to the right of the centre.</source>
        <translation>El coseno es cuánto queda la punta de la aguja a la derecha del centro.</translation>
    </message>
    <message>
        <source>Now the right key is held.</source>
        <translation>Ahora está pulsada la tecla derecha.</translation>
    </message>
    <message>
        <source>Calculators must be set to degrees.</source>
        <translation>Las calculadoras deben estar en grados.</translation>
    </message>
    <message>
        <source>xf is {xf}°, accel is {accel} and speed is {speed}. With right held, fill in xf and vx for three frames, to one decimal place.</source>
        <translation>xf es {xf}°, accel es {accel} y speed es {speed}. Con Derecha pulsada, completa xf y vx en tres cuadros, con un decimal.</translation>
    </message>
    <message>
        <source>The angle falls, but its cosine grows. After {frame} frames the dial is at {xf}° and vx is {vx}.</source>
        <translation>El ángulo baja, pero su coseno crece. Tras {frame} cuadros la aguja está en {xf}° y vx es {vx}.</translation>
    </message>
    <message>
        <source>Start again, and keep the right key held.</source>
        <translation>Empieza de nuevo y mantén pulsada la tecla derecha.</translation>
    </message>
    <message>
        <source>Look for two things: a curve that eases off, then a flat line.</source>
        <translation>Busca dos cosas: una curva que se suaviza y luego una línea plana.</translation>
    </message>
    <message>
        <source>vx is {speed} × cos xf. The dial turns {accel}° a frame from {xf}° and stops at 0°. Sketch vx while right is held.</source>
        <translation>vx es {speed} × cos xf. La aguja gira {accel}° por cuadro desde {xf}° y para en 0°. Dibuja vx con Derecha pulsada.</translation>
    </message>
    <message>
        <source>vx climbs quickly, eases off and holds at {vx}. A cosine is never more than 1, so the top speed comes built in.</source>
        <translation>vx sube rápido, se suaviza y queda en {vx}. Un coseno nunca pasa de 1, así que la rapidez máxima viene incluida.</translation>
    </message>
    <message>
        <source>The figure has just reached top speed, {x - start.x} px from its start.</source>
        <translation>La figura acaba de alcanzar la rapidez máxima, a {x - start.x} px del inicio.</translation>
    </message>
    <message>
        <source>A key changes the dial, not the position.</source>
        <translation>Una tecla cambia la aguja, no la posición.</translation>
    </message>
    <message>
        <source>The key is let go with xf at {xf}° and accel at {accel}. How many frames pass until vx is 0?</source>
        <translation>Se suelta la tecla con xf en {xf}° y accel en {accel}. ¿Cuántos cuadros pasan hasta que vx es 0?</translation>
    </message>
    <message>
        <source>The dial needs {frame - 15} frames to get back to {xf}°. Meanwhile the figure slides another {x - at[15].x} px.</source>
        <translation>La aguja tarda {frame - 15} cuadros en volver a {xf}°. Mientras, la figura se desliza otros {x - at[15].x} px.</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>cuadros</translation>
    </message>
    <message>
        <source>The area under the velocity graph is the whole trip: {x - start.x} px. Nearly half of it came after the key was let go.</source>
        <translation>El área bajo la gráfica de velocidad es todo el recorrido: {x - start.x} px. Casi la mitad fue tras soltar la tecla.</translation>
    </message>
    <message>
        <source>Ask why x keeps rising while the velocity graph is falling.</source>
        <translation>Pregunta por qué x sigue subiendo mientras baja la gráfica de velocidad.</translation>
    </message>
    <message>
        <source>At top speed, the player swaps from right to left.</source>
        <translation>A rapidez máxima, el jugador cambia de Derecha a Izquierda.</translation>
    </message>
    <message>
        <source>The way a body accelerates need not be the way it moves.</source>
        <translation>Un cuerpo no siempre acelera hacia donde se mueve.</translation>
    </message>
    <message>
        <source>xf is {xf}°, and left adds {accel}° a frame. What is the figure doing ten frames later?</source>
        <translation>xf es {xf}° e Izquierda suma {accel}° por cuadro. ¿Qué hace la figura diez cuadros después?</translation>
    </message>
    <message>
        <source>The dial is at {xf}°, so vx is still {vx}. The figure looks left while it skids to the right.</source>
        <translation>La aguja está en {xf}°, así que vx aún es {vx}. La figura mira a la izquierda mientras derrapa a la derecha.</translation>
    </message>
    <message>
        <source>Moving right, and slowing down</source>
        <translation>Va a la derecha, frenando</translation>
    </message>
    <message>
        <source>Standing still</source>
        <translation>Está quieta</translation>
    </message>
    <message>
        <source>That needs the dial at 90°, and it has only reached {xf}°.</source>
        <translation>Para eso la aguja debe estar en 90°, y solo llegó a {xf}°.</translation>
    </message>
    <message>
        <source>Moving left, and speeding up</source>
        <translation>Va a la izquierda, acelerando</translation>
    </message>
    <message>
        <source>The cosine stays positive until the dial passes 90°.</source>
        <translation>El coseno es positivo hasta que la aguja pasa de 90°.</translation>
    </message>
    <message>
        <source>Moving left at top speed</source>
        <translation>Va a la izquierda, al máximo</translation>
    </message>
    <message>
        <source>The key only turns the dial, which has to swing all the way to 180°.</source>
        <translation>La tecla solo gira la aguja, que tiene que llegar hasta 180°.</translation>
    </message>
    <message>
        <source>Give it brakes. Edit the two no-key lines so that the figure stops within 5 frames, but starts as gently as before.</source>
        <translation>Ponle frenos. Edita las dos líneas sin tecla para que la figura pare en 5 cuadros o menos, pero arranque igual de suave.</translation>
    </message>
    <message>
        <source>The accel slider changes the start too, so the answer has to be in the code.</source>
        <translation>El deslizador accel cambia también el arranque, así que la solución está en el código.</translation>
    </message>
    <message>
        <source>Read a cosine as the sideways position of a point on the unit circle.</source>
        <translation>Leer un coseno como la posición horizontal de un punto del círculo unitario.</translation>
    </message>
    <message>
        <source>Explain how a steadily turning angle gives a smooth change of speed.</source>
        <translation>Explicar cómo un ángulo que gira a ritmo constante cambia la rapidez con suavidad.</translation>
    </message>
    <message>
        <source>Tell the direction of motion from the direction of acceleration.</source>
        <translation>Distinguir el sentido del movimiento del de la aceleración.</translation>
    </message>
    <message>
        <source>The lesson on facing an angle.</source>
        <translation>La lección de girar y avanzar.</translation>
    </message>
    <message>
        <source>A calculator with a cosine key.</source>
        <translation>Una calculadora con coseno.</translation>
    </message>
    <message>
        <source>Despite its name, accel is the dial&apos;s turning rate. The real acceleration is greatest near 90° and fades towards top speed.</source>
        <translation>Pese a su nombre, accel es el ritmo de giro de la aguja. La aceleración real es máxima cerca de 90° y decae hacia la rapidez máxima.</translation>
    </message>
    <message>
        <source>Play with the arrow keys and watch the dial.</source>
        <translation>Jugar con las flechas y observar la aguja.</translation>
    </message>
    <message>
        <source>Trace three frames, then sketch the velocity.</source>
        <translation>Seguir tres cuadros y dibujar la velocidad.</translation>
    </message>
    <message>
        <source>Letting go, the area and the skid.</source>
        <translation>Soltar la tecla, el área y el derrape.</translation>
    </message>
    <message>
        <source>Discuss: which settings feel like ice?</source>
        <translation>Debate: ¿qué ajustes parecen hielo?</translation>
    </message>
    <message>
        <source>A jump from a sine</source>
        <translation>Saltar con un seno</translation>
    </message>
    <message>
        <source>An imagined dial turns steadily, and its sine gives the speed of a jump.</source>
        <translation>Una aguja imaginaria gira a ritmo constante, y su seno da la rapidez de un salto.</translation>
    </message>
    <message>
        <source>Parabola</source>
        <translation>Parábola</translation>
    </message>
    <message>
        <source>air counts the frames of a jump. 0 means that there is no jump.</source>
        <translation>air cuenta los cuadros de un salto. 0 significa que no hay salto.</translation>
    </message>
    <message>
        <source>This is the jump&apos;s first frame.</source>
        <translation>Este es el primer cuadro del salto.</translation>
    </message>
    <message>
        <source>This is frame {air} of the jump.</source>
        <translation>Este es el cuadro {air} del salto.</translation>
    </message>
    <message>
        <source>The height that the latest jump began from.</source>
        <translation>La altura desde la que empezó el último salto.</translation>
    </message>
    <message>
        <source>The parabola on the graph starts from this height.</source>
        <translation>La parábola de la gráfica parte de esta altura.</translation>
    </message>
    <message>
        <source>Is this a jump, and not just a fall from a ledge?</source>
        <translation>¿Es un salto, y no solo una caída desde una plataforma?</translation>
    </message>
    <message>
        <source>Is the figure beyond the ledge&apos;s left end?</source>
        <translation>¿Está la figura más allá del extremo izquierdo de la plataforma?</translation>
    </message>
    <message>
        <source>Mark the jump on the timeline.</source>
        <translation>Marca el salto en la línea de tiempo.</translation>
    </message>
    <message>
        <source>Mark the landing on the timeline.</source>
        <translation>Marca el aterrizaje en la línea de tiempo.</translation>
    </message>
    <message>
        <source>−1 draws the figure facing left.</source>
        <translation>−1 dibuja la figura mirando a la izquierda.</translation>
    </message>
    <message>
        <source>1 draws the figure facing right.</source>
        <translation>1 dibuja la figura mirando a la derecha.</translation>
    </message>
    <message>
        <source>The floor is whatever the figure would land on. Start with the ground.</source>
        <translation>El suelo es aquello donde caería la figura. Empieza por el terreno.</translation>
    </message>
    <message>
        <source>The highest thing under the feet is the floor.</source>
        <translation>Lo más alto bajo los pies es el suelo.</translation>
    </message>
    <message>
        <source>Look at each ledge in turn.</source>
        <translation>Mira las plataformas una a una.</translation>
    </message>
    <message>
        <source>This runs in every frame that ends on the floor.</source>
        <translation>Esto se ejecuta en cada cuadro que acaba en el suelo.</translation>
    </message>
    <message>
        <source>Answers true if the figure is on or above a ledge.</source>
        <translation>Responde true si la figura está en una plataforma o por encima.</translation>
    </message>
    <message>
        <source>This runs once, as a jump begins.</source>
        <translation>Esto se ejecuta una vez, al empezar un salto.</translation>
    </message>
    <message>
        <source>Keeps the clock for the parabola on the graph.</source>
        <translation>Lleva el reloj de la parábola de la gráfica.</translation>
    </message>
    <message>
        <source>Plain walking, at one steady speed.</source>
        <translation>Caminar sin más, con rapidez constante.</translation>
    </message>
    <message>
        <source>The height of the ground.</source>
        <translation>La altura del terreno.</translation>
    </message>
    <message>
        <source>Was the figure in the air until now?</source>
        <translation>¿Estaba la figura en el aire hasta ahora?</translation>
    </message>
    <message>
        <source>Is the figure on this ledge, or above it?</source>
        <translation>¿Está la figura en esta plataforma o por encima?</translation>
    </message>
    <message>
        <source>A jump needs both: feet on the floor, and the up key held.</source>
        <translation>Un salto necesita dos cosas: pies en el suelo y la tecla arriba pulsada.</translation>
    </message>
    <message>
        <source>Are the feet on something?</source>
        <translation>¿Están los pies sobre algo?</translation>
    </message>
    <message>
        <source>Are the feet lower than the ledge?</source>
        <translation>¿Están los pies más abajo que la plataforma?</translation>
    </message>
    <message>
        <source>Are the feet on or below the floor? 1e-9 is a billionth, to allow for rounding.</source>
        <translation>¿Están los pies en el suelo o por debajo? 1e-9 es una milmillonésima, un margen para el redondeo.</translation>
    </message>
    <message>
        <source>Record that the figure is on its feet.</source>
        <translation>Anota que la figura está de pie.</translation>
    </message>
    <message>
        <source>Each ledge has a left end, a right end and a height.</source>
        <translation>Cada plataforma tiene extremo izquierdo, extremo derecho y altura.</translation>
    </message>
    <message>
        <source>The walking speed, in pixels a frame.</source>
        <translation>La rapidez al caminar, en píxeles por cuadro.</translation>
    </message>
    <message>
        <source>A ledge overhead does not count, so you can jump up through it.</source>
        <translation>Una plataforma por encima no cuenta, así que puedes atravesarla al saltar.</translation>
    </message>
    <message>
        <source>The figure is too far left for this ledge.</source>
        <translation>La figura está demasiado a la izquierda de esta plataforma.</translation>
    </message>
    <message>
        <source>The answer is true unless the figure is beyond the right end.</source>
        <translation>La respuesta es true salvo que la figura haya pasado el extremo derecho.</translation>
    </message>
    <message>
        <source>The speed at take-off, and also the fastest possible fall.</source>
        <translation>La rapidez al despegar, y también la máxima al caer.</translation>
    </message>
    <message>
        <source>True while the feet are on something.</source>
        <translation>Es true mientras los pies estén sobre algo.</translation>
    </message>
    <message>
        <source>The figure is in the air, so it cannot jump.</source>
        <translation>La figura está en el aire, así que no puede saltar.</translation>
    </message>
    <message>
        <source>True while the feet are on something. Only then can the figure jump.</source>
        <translation>Es true mientras los pies estén sobre algo. Solo entonces puede saltar la figura.</translation>
    </message>
    <message>
        <source>Remember where this jump began.</source>
        <translation>Recuerda dónde empezó este salto.</translation>
    </message>
    <message>
        <source>Count the frames of a jump. Only the parabola on the graph needs this.</source>
        <translation>Cuenta los cuadros de un salto. Solo lo necesita la parábola de la gráfica.</translation>
    </message>
    <message>
        <source>The sideways velocity. The left and right keys set it.</source>
        <translation>La velocidad horizontal. La deciden las teclas izquierda y derecha.</translation>
    </message>
    <message>
        <source>Walk left at {pace} px a frame.</source>
        <translation>Camina a la izquierda a {pace} px por cuadro.</translation>
    </message>
    <message>
        <source>With no key held, there is no sideways movement.</source>
        <translation>Sin teclas pulsadas no hay movimiento horizontal.</translation>
    </message>
    <message>
        <source>Walk right at {pace} px a frame.</source>
        <translation>Camina a la derecha a {pace} px por cuadro.</translation>
    </message>
    <message>
        <source>The upward velocity. It is negative in a fall.</source>
        <translation>La velocidad hacia arriba. Es negativa al caer.</translation>
    </message>
    <message>
        <source>The sine of {yf}° says what share of {speed} to use. math.rad turns degrees into radians.</source>
        <translation>El seno de {yf}° dice qué parte de {speed} usar. math.rad pasa grados a radianes.</translation>
    </message>
    <message>
        <source>Move sideways first, and find the floor under the feet.</source>
        <translation>Primero se mueve de lado y busca el suelo bajo los pies.</translation>
    </message>
    <message>
        <source>How far the figure starts from the left edge.</source>
        <translation>A qué distancia del borde izquierdo empieza la figura.</translation>
    </message>
    <message>
        <source>Move sideways. % 550 brings a figure that leaves one edge in at the other.</source>
        <translation>Se mueve de lado. Con % 550, si la figura sale por un borde entra por el otro.</translation>
    </message>
    <message>
        <source>The height of the figure&apos;s feet. Here y grows upward.</source>
        <translation>La altura de los pies de la figura. Aquí y crece hacia arriba.</translation>
    </message>
    <message>
        <source>Put the feet exactly on the floor.</source>
        <translation>Pone los pies justo en el suelo.</translation>
    </message>
    <message>
        <source>The figure moves by its velocity: up if it is positive, down if it is negative.</source>
        <translation>La figura se mueve según su velocidad: sube si es positiva y baja si es negativa.</translation>
    </message>
    <message>
        <source>The dial: an imagined angle, in degrees. The figure never leans that way.</source>
        <translation>La aguja: un ángulo imaginario, en grados. La figura nunca se inclina así.</translation>
    </message>
    <message>
        <source>Rest the dial where the sine is 0, so that a fall from here starts gently.</source>
        <translation>Deja la aguja donde el seno es 0, para que una caída desde aquí empiece suave.</translation>
    </message>
    <message>
        <source>Point the dial straight up, where the sine is 1: full speed at once.</source>
        <translation>Apunta la aguja hacia arriba, donde el seno es 1: rapidez máxima al instante.</translation>
    </message>
    <message>
        <source>Turn the dial {step}° for the next frame, but never past 270°, the fastest fall.</source>
        <translation>Gira la aguja {step}° para el próximo cuadro, sin pasar de 270°, la caída más rápida.</translation>
    </message>
    <message>
        <source>Slower dial</source>
        <translation>Aguja más lenta</translation>
    </message>
    <message>
        <source>The dial turns more slowly, so the figure rises for longer and gets higher at the same take-off speed.</source>
        <translation>La aguja gira más despacio: la figura sube más tiempo y llega más alto con la misma rapidez de despegue.</translation>
    </message>
    <message>
        <source>One jump from the ground lands on the high ledge, never moving faster than 10 px a frame.</source>
        <translation>Un salto desde el suelo llega a la plataforma alta, sin pasar nunca de 10 px por cuadro.</translation>
    </message>
    <message>
        <source>There is no gravity in this program. Watch the dial in the corner each time the figure jumps.</source>
        <translation>En este programa no hay gravedad. Mira la aguja de la esquina cada vez que salta la figura.</translation>
    </message>
    <message>
        <source>The dial is an imagined angle: nothing on the stage points that way.</source>
        <translation>La aguja es un ángulo imaginario: nada en la escena apunta hacia ahí.</translation>
    </message>
    <message>
        <source>Up is pressed, and the dial snaps to {yf}°.</source>
        <translation>Se pulsa Arriba y la aguja salta a {yf}°.</translation>
    </message>
    <message>
        <source>The sine is the height of the dial&apos;s tip, from −1 to 1.</source>
        <translation>El seno es la altura de la punta de la aguja, de −1 a 1.</translation>
    </message>
    <message>
        <source>speed is {speed} and yf is {yf}°. How far does the figure rise in this frame?</source>
        <translation>speed es {speed} y yf es {yf}°. ¿Cuánto sube la figura en este cuadro?</translation>
    </message>
    <message>
        <source>The sine of {yf}° is 1, so vy is the whole {vy}. A jump is fastest at its very start.</source>
        <translation>El seno de {yf}° es 1, así que vy es el total, {vy}. Un salto es más rápido justo al empezar.</translation>
    </message>
    <message>
        <source>The dial turns {step}° a frame, and the figure is still rising.</source>
        <translation>La aguja gira {step}° por cuadro y la figura sigue subiendo.</translation>
    </message>
    <message>
        <source>Ask where the sine stops being positive.</source>
        <translation>Pregunta dónde deja el seno de ser positivo.</translation>
    </message>
    <message>
        <source>The dial goes from 90° to 270°. Where does it point at the top of the jump?</source>
        <translation>La aguja va de 90° a 270°. ¿Adónde apunta en lo alto del salto?</translation>
    </message>
    <message>
        <source>At {yf}° the sine is 0, so the climb is over. The figure has risen {y - ground} px in {frame} frames.</source>
        <translation>En {yf}° el seno es 0 y se acaba la subida. La figura subió {y - ground} px en {frame} cuadros.</translation>
    </message>
    <message>
        <source>90°, straight up</source>
        <translation>90°, hacia arriba</translation>
    </message>
    <message>
        <source>That is the greatest speed, not the greatest height. It happens at take-off.</source>
        <translation>Esa es la mayor rapidez, no la mayor altura. Ocurre al despegar.</translation>
    </message>
    <message>
        <source>135°, up and to the left</source>
        <translation>135°, arriba a la izquierda</translation>
    </message>
    <message>
        <source>The sine is still positive there, so the figure is still rising.</source>
        <translation>Ahí el seno aún es positivo, así que la figura sigue subiendo.</translation>
    </message>
    <message>
        <source>180°, flat to the left</source>
        <translation>180°, a la izquierda</translation>
    </message>
    <message>
        <source>270°, straight down</source>
        <translation>270°, hacia abajo</translation>
    </message>
    <message>
        <source>The sine is −1 there: the fastest fall.</source>
        <translation>Ahí el seno es −1: la caída más rápida.</translation>
    </message>
    <message>
        <source>Back to the first frame of the jump.</source>
        <translation>Volvemos al primer cuadro del salto.</translation>
    </message>
    <message>
        <source>Many will draw the arch of the jump; ask what the dial&apos;s tip does instead.</source>
        <translation>Muchos dibujarán el arco del salto; pregunta qué hace la punta de la aguja.</translation>
    </message>
    <message>
        <source>vy is {speed} × sin yf. The dial started at 90° and turns {step}° a frame. Sketch vy until the landing.</source>
        <translation>vy es {speed} × sin yf. La aguja empezó en 90° y gira {step}° por cuadro. Dibuja vy hasta el aterrizaje.</translation>
    </message>
    <message>
        <source>vy slides from {at[1].vy} to {vy} along part of a wave. It crosses zero at the top of the jump.</source>
        <translation>vy baja de {at[1].vy} a {vy} por un tramo de onda. Cruza el cero en lo alto del salto.</translation>
    </message>
    <message>
        <source>Add up vy over the climb: the shaded area is {y - start.y} px, the height of the jump.</source>
        <translation>Suma vy durante la subida: el área sombreada es {y - start.y} px, la altura del salto.</translation>
    </message>
    <message>
        <source>Ask what the area over the whole jump must be: zero, as the figure ends where it began.</source>
        <translation>Pregunta cuál debe ser el área de todo el salto: cero, pues la figura acaba donde empezó.</translation>
    </message>
    <message>
        <source>A thrown ball follows the parabola. This jump is as high and as long, but narrower, and its velocity graph bends.</source>
        <translation>Una pelota lanzada sigue la parábola. Este salto es igual de alto y largo, pero más estrecho, y su gráfica de velocidad se curva.</translation>
    </message>
    <message>
        <source>Gravity changes vy by the same amount in every frame, which would make a straight velocity graph.</source>
        <translation>La gravedad cambia vy lo mismo en cada cuadro, lo que daría una gráfica de velocidad recta.</translation>
    </message>
    <message>
        <source>No jump this time: the figure walks off the high ledge.</source>
        <translation>Esta vez no hay salto: la figura camina y cae de la plataforma alta.</translation>
    </message>
    <message>
        <source>A real skydiver also reaches a top speed, but because of the air.</source>
        <translation>Un paracaidista real también alcanza una rapidez máxima, pero por el aire.</translation>
    </message>
    <message>
        <source>vy is {speed} × sin yf. The dial turns {step}° a frame from {yf}° and stops at 270°. Sketch vy until the landing.</source>
        <translation>vy es {speed} × sin yf. La aguja gira {step}° por cuadro desde {yf}° y para en 270°. Dibuja vy hasta el aterrizaje.</translation>
    </message>
    <message>
        <source>The fall starts gently, then holds at {vy} once the dial stops. A top falling speed is called terminal velocity.</source>
        <translation>La caída empieza suave y queda en {vy} al parar la aguja. La rapidez máxima de caída se llama velocidad terminal.</translation>
    </message>
    <message>
        <source>Change a slider so that one jump lands on the high ledge, without ever moving faster than {speed} px a frame.</source>
        <translation>Cambia un deslizador para llegar de un salto a la plataforma alta, sin pasar nunca de {speed} px por cuadro.</translation>
    </message>
    <message>
        <source>A smaller step keeps the sine positive for more frames.</source>
        <translation>Un step menor mantiene el seno positivo durante más cuadros.</translation>
    </message>
    <message>
        <source>Read a sine as the height of a point on the unit circle.</source>
        <translation>Leer un seno como la altura de un punto del círculo unitario.</translation>
    </message>
    <message>
        <source>Tell a velocity graph from the path of a jump.</source>
        <translation>Distinguir una gráfica de velocidad de la trayectoria de un salto.</translation>
    </message>
    <message>
        <source>Explain how a sine jump differs from a jump under gravity.</source>
        <translation>Explicar en qué difiere un salto con seno de uno con gravedad.</translation>
    </message>
    <message>
        <source>The lesson on acceleration from a cosine.</source>
        <translation>La lección de acelerar con un coseno.</translation>
    </message>
    <message>
        <source>Velocity as the change of position in one frame.</source>
        <translation>La velocidad como cambio de posición en un cuadro.</translation>
    </message>
    <message>
        <source>The dial turns after the move, so at the end of a frame it shows the angle that the next frame will use.</source>
        <translation>La aguja gira después del movimiento, así que al final de un cuadro muestra el ángulo que usará el siguiente.</translation>
    </message>
    <message>
        <source>Predict the take-off and the peak, then sketch the velocity.</source>
        <translation>Predecir el despegue y el punto más alto, y dibujar la velocidad.</translation>
    </message>
    <message>
        <source>Area, the parabola and the fall from a ledge.</source>
        <translation>El área, la parábola y la caída desde una plataforma.</translation>
    </message>
    <message>
        <source>Discuss: does a game need real gravity?</source>
        <translation>Debate: ¿necesita un juego gravedad real?</translation>
    </message>
    <message>
        <source>Walking on a hill</source>
        <translation>Caminar por una colina</translation>
    </message>
    <message>
        <source>Rise and run give an angle, and the angle keeps each step on the ground.</source>
        <translation>El desnivel y el avance dan un ángulo, que mantiene cada paso sobre el terreno.</translation>
    </message>
    <message>
        <source>Then the corner ahead is the segment&apos;s right end.</source>
        <translation>Entonces el próximo vértice es el extremo derecho del tramo.</translation>
    </message>
    <message>
        <source>The arctangent turns a slope into an angle. math.deg gives it in degrees: {angle}°.</source>
        <translation>El arcotangente convierte una pendiente en ángulo. math.deg lo da en grados: {angle}°.</translation>
    </message>
    <message>
        <source>Move on to the next segment, if there is one.</source>
        <translation>Pasa al tramo siguiente, si lo hay.</translation>
    </message>
    <message>
        <source>The cosine gives the sideways part of that distance.</source>
        <translation>El coseno da la parte horizontal de esa distancia.</translation>
    </message>
    <message>
        <source>The sine gives the upward part of that distance.</source>
        <translation>El seno da la parte vertical de esa distancia.</translation>
    </message>
    <message>
        <source>Mark the joint on the timeline.</source>
        <translation>Marca la unión en la línea de tiempo.</translation>
    </message>
    <message>
        <source>−1 means facing left.</source>
        <translation>−1 es mirar a la izquierda.</translation>
    </message>
    <message>
        <source>1 means facing right.</source>
        <translation>1 es mirar a la derecha.</translation>
    </message>
    <message>
        <source>This runs when the figure reaches a corner with distance left over.</source>
        <translation>Esto se ejecuta si la figura llega a un vértice y le sobra distancia.</translation>
    </message>
    <message>
        <source>Measures the segment from corner a to corner b.</source>
        <translation>Mide el tramo del vértice a al vértice b.</translation>
    </message>
    <message>
        <source>Turns the keys into a direction and a distance.</source>
        <translation>Convierte las teclas en un sentido y una distancia.</translation>
    </message>
    <message>
        <source>Answers how much of this segment lies ahead.</source>
        <translation>Responde cuánto queda por delante de este tramo.</translation>
    </message>
    <message>
        <source>Puts the figure on the hill, wherever it has been placed.</source>
        <translation>Pone la figura sobre la colina, esté donde esté.</translation>
    </message>
    <message>
        <source>Takes segment number n as the ground underfoot.</source>
        <translation>Toma el tramo número n como el terreno que se pisa.</translation>
    </message>
    <message>
        <source>Walks a distance d along the segment underfoot.</source>
        <translation>Camina una distancia d por el tramo actual.</translation>
    </message>
    <message>
        <source>Is the figure walking right?</source>
        <translation>¿Camina la figura a la derecha?</translation>
    </message>
    <message>
        <source>Is there such a segment? #points is the number of corners.</source>
        <translation>¿Existe ese tramo? #points es el número de vértices.</translation>
    </message>
    <message>
        <source>Is it a different segment? ~= means “is not equal to”.</source>
        <translation>¿Es otro tramo? ~= significa «no es igual a».</translation>
    </message>
    <message>
        <source>Did the segment end before the distance was used up?</source>
        <translation>¿Se acabó el tramo antes que la distancia?</translation>
    </message>
    <message>
        <source>The left end of the segment underfoot.</source>
        <translation>El extremo izquierdo del tramo actual.</translation>
    </message>
    <message>
        <source>When walking left, the corner ahead is the segment&apos;s left end.</source>
        <translation>Al ir a la izquierda, el próximo vértice es el extremo izquierdo del tramo.</translation>
    </message>
    <message>
        <source>How far away that corner is, measured straight across.</source>
        <translation>A qué distancia está ese vértice, en horizontal.</translation>
    </message>
    <message>
        <source>Start looking at the first segment.</source>
        <translation>Empieza a buscar por el primer tramo.</translation>
    </message>
    <message>
        <source>The number of the next segment, the way the figure faces.</source>
        <translation>El número del tramo siguiente, hacia donde mira la figura.</translation>
    </message>
    <message>
        <source>Measure the segment between its two corners.</source>
        <translation>Mide el tramo entre sus dos vértices.</translation>
    </message>
    <message>
        <source>Try the next segment.</source>
        <translation>Prueba el tramo siguiente.</translation>
    </message>
    <message>
        <source>The corners of the hill, from left to right. Straight segments join them.</source>
        <translation>Los vértices de la colina, de izquierda a derecha. Los unen tramos rectos.</translation>
    </message>
    <message>
        <source>Find out which way to walk, and how far.</source>
        <translation>Averigua hacia dónde caminar y cuánto.</translation>
    </message>
    <message>
        <source>Dividing by the cosine gives the distance along the ground.</source>
        <translation>Dividir por el coseno da la distancia sobre el terreno.</translation>
    </message>
    <message>
        <source>The rise: its height changes by {rise} px. Downhill to the right is negative.</source>
        <translation>El desnivel: la altura cambia {rise} px. Si baja hacia la derecha, es negativo.</translation>
    </message>
    <message>
        <source>The run: this segment goes {run} px across.</source>
        <translation>El avance: este tramo mide {run} px en horizontal.</translation>
    </message>
    <message>
        <source>The number of the segment underfoot, counting from the left.</source>
        <translation>El número del tramo actual, contando desde la izquierda.</translation>
    </message>
    <message>
        <source>The figure is now on segment {segment}.</source>
        <translation>La figura está ahora en el tramo {segment}.</translation>
    </message>
    <message>
        <source>The share of each step that goes sideways.</source>
        <translation>La parte de cada paso que va de lado.</translation>
    </message>
    <message>
        <source>The slope: the height changes by {slope} for each pixel across.</source>
        <translation>La pendiente: la altura cambia {slope} por cada píxel horizontal.</translation>
    </message>
    <message>
        <source>How far the figure walks in a frame, measured along the ground.</source>
        <translation>Cuánto camina la figura en un cuadro, medido sobre el terreno.</translation>
    </message>
    <message>
        <source>Find the segment underfoot, and measure its angle.</source>
        <translation>Busca el tramo actual y mide su ángulo.</translation>
    </message>
    <message>
        <source>Make that the segment underfoot.</source>
        <translation>Ese pasa a ser el tramo actual.</translation>
    </message>
    <message>
        <source>The hill ends here, so the figure stops.</source>
        <translation>La colina termina aquí y la figura se detiene.</translation>
    </message>
    <message>
        <source>No key is held, so there is nothing to walk.</source>
        <translation>No hay teclas pulsadas: no hay nada que caminar.</translation>
    </message>
    <message>
        <source>A frame of walking covers {speed} px of ground.</source>
        <translation>Un cuadro caminando cubre {speed} px de terreno.</translation>
    </message>
    <message>
        <source>That leaves {to_go} px to walk in this frame.</source>
        <translation>Quedan {to_go} px por caminar en este cuadro.</translation>
    </message>
    <message>
        <source>Add up the frame&apos;s sideways movement. At a joint it comes in parts.</source>
        <translation>Suma el movimiento horizontal del cuadro. En una unión llega por partes.</translation>
    </message>
    <message>
        <source>The figure has not moved yet in this frame.</source>
        <translation>La figura aún no se ha movido en este cuadro.</translation>
    </message>
    <message>
        <source>How far the figure moves up in one frame.</source>
        <translation>Cuánto sube la figura en un cuadro.</translation>
    </message>
    <message>
        <source>Add up the frame&apos;s upward movement in the same way.</source>
        <translation>Suma igual el movimiento vertical del cuadro.</translation>
    </message>
    <message>
        <source>Walk what is left, but no further than the end of this segment.</source>
        <translation>Camina lo que queda, sin pasar del final de este tramo.</translation>
    </message>
    <message>
        <source>Keep going while some of this frame&apos;s distance is left.</source>
        <translation>Sigue mientras quede distancia en este cuadro.</translation>
    </message>
    <message>
        <source>Is the figure beyond this segment&apos;s right end?</source>
        <translation>¿Pasó la figura el extremo derecho de este tramo?</translation>
    </message>
    <message>
        <source>Stay within the left end of the hill.</source>
        <translation>No pasa del extremo izquierdo de la colina.</translation>
    </message>
    <message>
        <source>Stay within the right end of the hill.</source>
        <translation>No pasa del extremo derecho de la colina.</translation>
    </message>
    <message>
        <source>Move sideways. facing is −1 when walking left, which turns the step round.</source>
        <translation>Se mueve de lado. Al ir a la izquierda, facing es −1 e invierte el paso.</translation>
    </message>
    <message>
        <source>The ground&apos;s height here. It only moves the figure if you moved it or the hill.</source>
        <translation>La altura del terreno aquí. Solo mueve la figura si la moviste a ella o a la colina.</translation>
    </message>
    <message>
        <source>Move up or down by just enough to stay on the ground.</source>
        <translation>Sube o baja lo justo para seguir sobre el terreno.</translation>
    </message>
    <message>
        <source>Steeper hill</source>
        <translation>Más empinada</translation>
    </message>
    <message>
        <source>The second corner is further left, so the first segment rises 4 for every 3 across.</source>
        <translation>El segundo vértice está más a la izquierda: el primer tramo sube 4 por cada 3 de avance.</translation>
    </message>
    <message>
        <source>At speed 5, each step up the first segment goes 3 px across and 4 px up.</source>
        <translation>Con rapidez 5, cada paso del primer tramo avanza 3 px y sube 4 px.</translation>
    </message>
    <message>
        <source>The hill is made of straight segments. The figure covers {speed} px of ground in every frame, however steep it is.</source>
        <translation>La colina está hecha de tramos rectos. La figura cubre {speed} px de terreno por cuadro, por empinado que sea.</translation>
    </message>
    <message>
        <source>Ask what would happen if the program only changed x.</source>
        <translation>Pregunta qué pasaría si el programa solo cambiara x.</translation>
    </message>
    <message>
        <source>This segment rises {rise} over a run of {run}: a slope of {slope}. The arctangent turns that into {angle}°.</source>
        <translation>Este tramo sube {rise} en un avance de {run}: pendiente {slope}. El arcotangente la convierte en {angle}°.</translation>
    </message>
    <message>
        <source>Have the class cancel rise over run down to its lowest terms.</source>
        <translation>Que simplifiquen al máximo la fracción desnivel/avance.</translation>
    </message>
    <message>
        <source>The right key is held, on a slope of {angle}°.</source>
        <translation>La tecla derecha está pulsada, en una cuesta de {angle}°.</translation>
    </message>
    <message>
        <source>Each step is a small copy of the big triangle.</source>
        <translation>Cada paso es una copia pequeña del triángulo grande.</translation>
    </message>
    <message>
        <source>Speed is {speed}, the cosine is {math.cos(math.rad(angle))} and the sine is {math.sin(math.rad(angle))}. From ({x}, {y}), fill in x and y for three frames.</source>
        <translation>La rapidez es {speed}, el coseno {math.cos(math.rad(angle))} y el seno {math.sin(math.rad(angle))}. Desde ({x}, {y}), completa x e y en tres cuadros.</translation>
    </message>
    <message>
        <source>Each step goes {vx} across and {vy} up. By Pythagoras, that is {math.sqrt(vx ^ 2 + vy ^ 2)} along the ground.</source>
        <translation>Cada paso avanza {vx} y sube {vy}. Por Pitágoras, son {math.sqrt(vx ^ 2 + vy ^ 2)} sobre el terreno.</translation>
    </message>
    <message>
        <source>The flat top of the hill is just ahead.</source>
        <translation>La cima plana de la colina está justo delante.</translation>
    </message>
    <message>
        <source>The speed along the ground is fixed; only its two shares change.</source>
        <translation>La rapidez sobre el terreno es fija; solo cambian sus dos partes.</translation>
    </message>
    <message>
        <source>At speed {speed}, vx is {vx} on the climb. What is vx on the flat top?</source>
        <translation>Con rapidez {speed}, vx es {vx} en la subida. ¿Cuánto vale vx en la cima plana?</translation>
    </message>
    <message>
        <source>The angle is {angle}° and its cosine is 1, so the whole step goes sideways: vx is {vx}.</source>
        <translation>El ángulo es {angle}° y su coseno es 1, así que todo el paso es horizontal: vx es {vx}.</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>Cero</translation>
    </message>
    <message>
        <source>It is vy that becomes zero. The figure keeps walking.</source>
        <translation>La que pasa a cero es vy. La figura sigue caminando.</translation>
    </message>
    <message>
        <source>Still {vx}</source>
        <translation>Sigue en {vx}</translation>
    </message>
    <message>
        <source>The speed stays the same, but none of it is spent on climbing now.</source>
        <translation>La rapidez es la misma, pero ya no se gasta nada en subir.</translation>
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
        <translation>Las dos partes no se suman sin más. Son los catetos de un triángulo.</translation>
    </message>
    <message>
        <source>At speed {speed}, the next step is longer than what is left of the slope.</source>
        <translation>Con rapidez {speed}, el próximo paso es más largo que lo que queda de cuesta.</translation>
    </message>
    <message>
        <source>Without this rule the figure would overshoot into the air, or stumble at each corner.</source>
        <translation>Sin esta regla, la figura saldría por el aire o tropezaría en cada vértice.</translation>
    </message>
    <message>
        <source>The step is {speed} px. The slope ends after {(points[2].x - x) / math.cos(math.rad(angle))} px, at x = {points[2].x}, and then the ground is flat. What is x after the step?</source>
        <translation>El paso mide {speed} px. La cuesta acaba tras {(points[2].x - x) / math.cos(math.rad(angle))} px, en x = {points[2].x}, y luego es llano. ¿Cuánto vale x tras el paso?</translation>
    </message>
    <message>
        <source>The figure walks to the corner, then spends the other {x - points[2].x} px on the flat. It ends at x = {x}.</source>
        <translation>La figura llega al vértice y gasta los otros {x - points[2].x} px en el llano. Acaba en x = {x}.</translation>
    </message>
    <message>
        <source>Across the top, down two slopes, and on to the flat.</source>
        <translation>Cruza la cima, baja dos cuestas y llega al llano.</translation>
    </message>
    <message>
        <source>Many will draw the hill itself; ask what vy does along one straight segment.</source>
        <translation>Muchos dibujarán la colina; pregunta qué hace vy a lo largo de un tramo recto.</translation>
    </message>
    <message>
        <source>Sketch vy at speed {speed}: flat for {(points[3].x - x) / speed} frames, {math.deg(math.atan(points[4].y - points[3].y, points[4].x - points[3].x))}° for {math.sqrt((points[4].x - points[3].x) ^ 2 + (points[4].y - points[3].y) ^ 2) / speed} frames, {math.deg(math.atan(points[5].y - points[4].y, points[5].x - points[4].x))}° for {math.sqrt((points[5].x - points[4].x) ^ 2 + (points[5].y - points[4].y) ^ 2) / speed} frames, then flat again.</source>
        <translation>Dibuja vy con rapidez {speed}: llano durante {(points[3].x - x) / speed} cuadros, {math.deg(math.atan(points[4].y - points[3].y, points[4].x - points[3].x))}° durante {math.sqrt((points[4].x - points[3].x) ^ 2 + (points[4].y - points[3].y) ^ 2) / speed}, {math.deg(math.atan(points[5].y - points[4].y, points[5].x - points[4].x))}° durante {math.sqrt((points[5].x - points[4].x) ^ 2 + (points[5].y - points[4].y) ^ 2) / speed} y otra vez llano.</translation>
    </message>
    <message>
        <source>Each straight segment gives one steady vy: {at[60].vy} on the gentle slope and {at[80].vy} on the steep one. The graph is not the hill.</source>
        <translation>Cada tramo recto da una vy constante: {at[60].vy} en la cuesta suave y {at[80].vy} en la empinada. La gráfica no es la colina.</translation>
    </message>
    <message>
        <source>Walking left, facing is {facing} and turns both parts round. The angle is still {angle}°, but now vy is {vy}: uphill.</source>
        <translation>Al ir a la izquierda, facing es {facing} e invierte las dos partes. El ángulo sigue en {angle}°, pero ahora vy es {vy}: cuesta arriba.</translation>
    </message>
    <message>
        <source>The angle belongs to the ground, not to the figure.</source>
        <translation>El ángulo es del terreno, no de la figura.</translation>
    </message>
    <message>
        <source>Each step goes {vx} across and {vy} up. Edit the second corner in points so that it goes {vy} across and {vx} up.</source>
        <translation>Cada paso avanza {vx} y sube {vy}. Edita el segundo vértice de points para que avance {vy} y suba {vx}.</translation>
    </message>
    <message>
        <source>Any corner works that makes rise over run 4 to 3, as long as the corners stay in order.</source>
        <translation>Sirve cualquier vértice con desnivel y avance en razón 4 a 3, si los vértices siguen en orden.</translation>
    </message>
    <message>
        <source>Find a slope&apos;s angle from its rise and run.</source>
        <translation>Hallar el ángulo de una cuesta con su desnivel y su avance.</translation>
    </message>
    <message>
        <source>Split a step along a slope with cosine and sine.</source>
        <translation>Descomponer un paso por una cuesta con el coseno y el seno.</translation>
    </message>
    <message>
        <source>Tell a velocity graph from the shape of the ground.</source>
        <translation>Distinguir una gráfica de velocidad de la forma del terreno.</translation>
    </message>
    <message>
        <source>Gradient as rise over run, and Pythagoras&apos; theorem.</source>
        <translation>La pendiente como desnivel entre avance, y el teorema de Pitágoras.</translation>
    </message>
    <message>
        <source>vx and vy are a frame&apos;s whole move, so a frame that crosses a joint mixes two slopes. Corners must go from left to right.</source>
        <translation>vx y vy son todo el movimiento de un cuadro, así que el que cruza una unión mezcla dos pendientes. Los vértices deben ir de izquierda a derecha.</translation>
    </message>
    <message>
        <source>Walk the hill with the arrow keys.</source>
        <translation>Recorrer la colina con las flechas.</translation>
    </message>
    <message>
        <source>The triangle, the angle and the trace table.</source>
        <translation>El triángulo, el ángulo y la tabla de traza.</translation>
    </message>
    <message>
        <source>The flat top, and crossing a joint.</source>
        <translation>La cima plana y el cruce de una unión.</translation>
    </message>
    <message>
        <source>Sketch the velocity, then walk back.</source>
        <translation>Dibujar la velocidad y caminar de vuelta.</translation>
    </message>
    <message>
        <source>A small platformer</source>
        <translation>Un juego de plataformas</translation>
    </message>
    <message>
        <source>The cosine walk, the sine jump and slopes make a level to play. Reach the target.</source>
        <translation>Caminar con coseno, saltar con seno y unas cuestas forman un nivel. Llega al objetivo.</translation>
    </message>
    <message>
        <source>Walk dial</source>
        <translation>Aguja de marcha</translation>
    </message>
    <message>
        <source>Jump dial</source>
        <translation>Aguja de salto</translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation>¡Lo lograste!</translation>
    </message>
    <message>
        <source>How many degrees the walk dial turns in each frame.</source>
        <translation>Cuántos grados gira la aguja de marcha por cuadro.</translation>
    </message>
    <message>
        <source>The arctangent turns the slope into an angle: {angle}°.</source>
        <translation>El arcotangente convierte la pendiente en ángulo: {angle}°.</translation>
    </message>
    <message>
        <source>See whether the figure has reached the target.</source>
        <translation>Mira si la figura llegó al objetivo.</translation>
    </message>
    <message>
        <source>Move on to the next segment.</source>
        <translation>Pasa al tramo siguiente.</translation>
    </message>
    <message>
        <source>The cosine of the ground&apos;s angle gives the sideways part.</source>
        <translation>El coseno del ángulo del terreno da la parte horizontal.</translation>
    </message>
    <message>
        <source>The sine of the ground&apos;s angle gives the upward part.</source>
        <translation>El seno del ángulo del terreno da la parte vertical.</translation>
    </message>
    <message>
        <source>Is it before the first segment?</source>
        <translation>¿Está antes del primer tramo?</translation>
    </message>
    <message>
        <source>Neither key is held. Is the dial leaning to the right?</source>
        <translation>Ninguna de las dos está pulsada. ¿Se inclina la aguja a la derecha?</translation>
    </message>
    <message>
        <source>Mark the win on the timeline.</source>
        <translation>Marca la victoria en la línea de tiempo.</translation>
    </message>
    <message>
        <source>Find what is under the feet before they move up or down.</source>
        <translation>Busca qué hay bajo los pies antes de que suban o bajen.</translation>
    </message>
    <message>
        <source>Find the ground below the figure.</source>
        <translation>Busca el terreno bajo la figura.</translation>
    </message>
    <message>
        <source>Start with the ground.</source>
        <translation>Empieza por el terreno.</translation>
    </message>
    <message>
        <source>In the air or on a ledge, the jump dial decides the height.</source>
        <translation>En el aire o en una plataforma, la aguja de salto decide la altura.</translation>
    </message>
    <message>
        <source>Walk along the ground, however it slopes.</source>
        <translation>Camina por el terreno, sea cual sea su pendiente.</translation>
    </message>
    <message>
        <source>Look at each of the other segments in turn.</source>
        <translation>Mira los demás tramos uno a uno.</translation>
    </message>
    <message>
        <source>The level is won by touching the target.</source>
        <translation>El nivel se gana al tocar el objetivo.</translation>
    </message>
    <message>
        <source>The floor is whatever the figure would land on.</source>
        <translation>El suelo es aquello donde caería la figura.</translation>
    </message>
    <message>
        <source>Finds the segment of ground below the figure.</source>
        <translation>Busca el tramo de terreno bajo la figura.</translation>
    </message>
    <message>
        <source>The sine jump. On a ledge, the figure simply lands again in every frame.</source>
        <translation>El salto con seno. En una plataforma, la figura vuelve a aterrizar en cada cuadro.</translation>
    </message>
    <message>
        <source>Spends the pace along the ground, one segment at a time.</source>
        <translation>Gasta el paso sobre el terreno, tramo a tramo.</translation>
    </message>
    <message>
        <source>This runs when the feet meet a ledge or come down on the ground.</source>
        <translation>Esto se ejecuta cuando los pies tocan una plataforma o caen al terreno.</translation>
    </message>
    <message>
        <source>Finds the angle and the height of the ground below the figure.</source>
        <translation>Halla el ángulo y la altura del terreno bajo la figura.</translation>
    </message>
    <message>
        <source>Answers true if the feet are on the ground.</source>
        <translation>Responde true si los pies están sobre el terreno.</translation>
    </message>
    <message>
        <source>Turns the walk dial, on the ground and in the air alike.</source>
        <translation>Gira la aguja de marcha, tanto en tierra como en el aire.</translation>
    </message>
    <message>
        <source>The height of the ground here is {hill}.</source>
        <translation>La altura del terreno aquí es {hill}.</translation>
    </message>
    <message>
        <source>By Pythagoras: is the target less than 25 px away?</source>
        <translation>Por Pitágoras: ¿está el objetivo a menos de 25 px?</translation>
    </message>
    <message>
        <source>Is this the first touch?</source>
        <translation>¿Es el primer contacto?</translation>
    </message>
    <message>
        <source>Is that past the last segment? #points is the number of corners.</source>
        <translation>¿Está más allá del último tramo? #points es el número de vértices.</translation>
    </message>
    <message>
        <source>A jump needs both: feet on something, and the up key held.</source>
        <translation>Un salto necesita dos cosas: pies sobre algo y la tecla arriba pulsada.</translation>
    </message>
    <message>
        <source>Is the figure on the ground, and not on a ledge or in the air?</source>
        <translation>¿Está la figura sobre el terreno, y no en una plataforma ni en el aire?</translation>
    </message>
    <message>
        <source>Is the figure heading right?</source>
        <translation>¿Va la figura a la derecha?</translation>
    </message>
    <message>
        <source>Is the figure past this segment&apos;s left end?</source>
        <translation>¿Pasó la figura el extremo izquierdo de este tramo?</translation>
    </message>
    <message>
        <source>Stand the figure on the floor.</source>
        <translation>Pone la figura de pie en el suelo.</translation>
    </message>
    <message>
        <source>The segment&apos;s left end.</source>
        <translation>El extremo izquierdo del tramo.</translation>
    </message>
    <message>
        <source>When moving left, the corner ahead is the segment&apos;s left end.</source>
        <translation>Al ir a la izquierda, el próximo vértice es el extremo izquierdo del tramo.</translation>
    </message>
    <message>
        <source>The segment&apos;s right end.</source>
        <translation>El extremo derecho del tramo.</translation>
    </message>
    <message>
        <source>How far the figure is from the target, sideways.</source>
        <translation>La distancia horizontal de la figura al objetivo.</translation>
    </message>
    <message>
        <source>How far its middle, 26 px above its feet, is above the target.</source>
        <translation>Cuánto queda su centro, a 26 px de los pies, por encima del objetivo.</translation>
    </message>
    <message>
        <source>Measure that segment.</source>
        <translation>Mide ese tramo.</translation>
    </message>
    <message>
        <source>The cosine walk: the dial at {xf}° gives a pace of {pace}. Left is negative.</source>
        <translation>La marcha con coseno: la aguja en {xf}° da un paso de {pace}. A la izquierda es negativo.</translation>
    </message>
    <message>
        <source>The corners of the ground, from left to right. Keep both ends at the same height.</source>
        <translation>Los vértices del terreno, de izquierda a derecha. Deja los dos extremos a la misma altura.</translation>
    </message>
    <message>
        <source>True unless the feet are above the ground. 1e-9 allows for rounding.</source>
        <translation>Es true salvo que los pies estén por encima del terreno. 1e-9 es un margen para el redondeo.</translation>
    </message>
    <message>
        <source>Carry on along the last segment.</source>
        <translation>Sigue por el último tramo.</translation>
    </message>
    <message>
        <source>Carry on along the first segment.</source>
        <translation>Sigue por el primer tramo.</translation>
    </message>
    <message>
        <source>Start with the first segment.</source>
        <translation>Empieza por el primer tramo.</translation>
    </message>
    <message>
        <source>Then it is over this segment, or a later one.</source>
        <translation>Entonces está sobre este tramo o uno posterior.</translation>
    </message>
    <message>
        <source>Take the next segment, the way the figure is moving.</source>
        <translation>Toma el tramo siguiente, hacia donde va la figura.</translation>
    </message>
    <message>
        <source>The slope is rise over run.</source>
        <translation>La pendiente es el desnivel dividido por el avance.</translation>
    </message>
    <message>
        <source>The top walking speed.</source>
        <translation>La rapidez máxima al caminar.</translation>
    </message>
    <message>
        <source>Let the left and right keys turn the walk dial.</source>
        <translation>Las teclas izquierda y derecha giran la aguja de marcha.</translation>
    </message>
    <message>
        <source>How many degrees the jump dial turns in each frame.</source>
        <translation>Cuántos grados gira la aguja de salto por cuadro.</translation>
    </message>
    <message>
        <source>Walk as far as the corner.</source>
        <translation>Camina hasta el vértice.</translation>
    </message>
    <message>
        <source>Walk whatever is left.</source>
        <translation>Camina lo que quede.</translation>
    </message>
    <message>
        <source>Where the target is.</source>
        <translation>Dónde está el objetivo.</translation>
    </message>
    <message>
        <source>There are {to_go} px of ground to cover in this frame.</source>
        <translation>Hay {to_go} px de terreno por cubrir en este cuadro.</translation>
    </message>
    <message>
        <source>With no slope to follow, the whole pace goes sideways.</source>
        <translation>Sin cuesta que seguir, todo el paso es horizontal.</translation>
    </message>
    <message>
        <source>The sine of {yf}° says what share of {lift} to use.</source>
        <translation>El seno de {yf}° dice qué parte de {lift} usar.</translation>
    </message>
    <message>
        <source>way is −1 if the pace is to the left, and 1 otherwise.</source>
        <translation>way es −1 si el paso va a la izquierda, y 1 si no.</translation>
    </message>
    <message>
        <source>Does the segment end before the distance is used up?</source>
        <translation>¿Se acaba el tramo antes que la distancia?</translation>
    </message>
    <message>
        <source>This becomes true when the figure reaches the target.</source>
        <translation>Pasa a ser true cuando la figura llega al objetivo.</translation>
    </message>
    <message>
        <source>The level is won.</source>
        <translation>Nivel superado.</translation>
    </message>
    <message>
        <source>Come in again at the right edge.</source>
        <translation>Vuelve a entrar por el borde derecho.</translation>
    </message>
    <message>
        <source>Come in again at the left edge.</source>
        <translation>Vuelve a entrar por el borde izquierdo.</translation>
    </message>
    <message>
        <source>Move sideways. way is −1 when moving left, which turns the step round.</source>
        <translation>Se mueve de lado. Al ir a la izquierda, way es −1 e invierte el paso.</translation>
    </message>
    <message>
        <source>The walk dial: an imagined angle whose cosine sets the pace.</source>
        <translation>La aguja de marcha: un ángulo imaginario cuyo coseno da el paso.</translation>
    </message>
    <message>
        <source>Turn the dial {accel}° towards the right, but not past 0°.</source>
        <translation>Gira la aguja {accel}° a la derecha, sin pasar de 0°.</translation>
    </message>
    <message>
        <source>Turn the dial {accel}° towards the left, but not past 180°.</source>
        <translation>Gira la aguja {accel}° a la izquierda, sin pasar de 180°.</translation>
    </message>
    <message>
        <source>Start with the feet exactly on the ground.</source>
        <translation>Empieza con los pies justo sobre el terreno.</translation>
    </message>
    <message>
        <source>Move up if vy is positive, and down if it is negative.</source>
        <translation>Sube si vy es positiva y baja si es negativa.</translation>
    </message>
    <message>
        <source>The jump dial: an imagined angle whose sine sets the rise and fall.</source>
        <translation>La aguja de salto: un ángulo imaginario cuyo seno da la subida y la caída.</translation>
    </message>
    <message>
        <source>Rest the jump dial where the sine is 0, so that a fall from here starts gently.</source>
        <translation>Deja la aguja de salto donde el seno es 0, para que una caída desde aquí empiece suave.</translation>
    </message>
    <message>
        <source>Point the jump dial straight up, where the sine is 1.</source>
        <translation>Apunta la aguja de salto hacia arriba, donde el seno es 1.</translation>
    </message>
    <message>
        <source>Turn the jump dial {step}° for the next frame, but never past 270°.</source>
        <translation>Gira la aguja de salto {step}° para el próximo cuadro, sin pasar de 270°.</translation>
    </message>
    <message>
        <source>One leap</source>
        <translation>De un salto</translation>
    </message>
    <message>
        <source>A stronger take-off and a slower jump dial carry the figure from the hilltop to the high ledge.</source>
        <translation>Un despegue más fuerte y una aguja de salto más lenta llevan la figura de la cima a la plataforma alta.</translation>
    </message>
    <message>
        <source>With left held, one jump from the hilltop takes the figure to the target.</source>
        <translation>Con Izquierda pulsada, un salto desde la cima lleva la figura al objetivo.</translation>
    </message>
    <message>
        <source>Three ideas make a game: a cosine to walk, a sine to jump, and the ground&apos;s angle for slopes.</source>
        <translation>Tres ideas hacen un juego: un coseno para caminar, un seno para saltar y el ángulo del terreno para las cuestas.</translation>
    </message>
    <message>
        <source>Ask the class to call out each idea as they see it.</source>
        <translation>Pide que nombren cada idea cuando la vean.</translation>
    </message>
    <message>
        <source>Every frame starts with the walk dial. At {xf}° it gives a pace of {pace}, to spend on the ground or in the air.</source>
        <translation>Cada cuadro empieza con la aguja de marcha. En {xf}° da un paso de {pace}, para gastar en tierra o en el aire.</translation>
    </message>
    <message>
        <source>Read only update: each function that it calls comes from an earlier lesson.</source>
        <translation>Lee solo update: cada función a la que llama viene de una lección anterior.</translation>
    </message>
    <message>
        <source>The figure is at top speed, and the hill is just ahead.</source>
        <translation>La figura va a rapidez máxima y la colina está justo delante.</translation>
    </message>
    <message>
        <source>There are two cosines here: one of an imagined angle, and one of a real one.</source>
        <translation>Aquí hay dos cosenos: el de un ángulo imaginario y el de uno real.</translation>
    </message>
    <message>
        <source>The pace is {pace}. The hill rises {points[3].y - points[2].y} over a run of {points[3].x - points[2].x}. What is vx on the climb?</source>
        <translation>El paso es {pace}. La colina sube {points[3].y - points[2].y} en un avance de {points[3].x - points[2].x}. ¿Cuánto vale vx en la subida?</translation>
    </message>
    <message>
        <source>The ground&apos;s angle is {angle}° and its cosine is {math.cos(math.rad(angle))}. So vx is {vx}, while vy is {vy}.</source>
        <translation>El ángulo del terreno es {angle}° y su coseno, {math.cos(math.rad(angle))}. Así, vx es {vx} y vy es {vy}.</translation>
    </message>
    <message>
        <source>A running jump, on level ground.</source>
        <translation>Un salto en carrera, en terreno llano.</translation>
    </message>
    <message>
        <source>The two dials never read each other: sideways and upward motion are independent.</source>
        <translation>Una aguja nunca lee la otra: los movimientos horizontal y vertical son independientes.</translation>
    </message>
    <message>
        <source>vx is {vx}. The figure jumps, and right stays held. What is vx at the top of the jump?</source>
        <translation>vx es {vx}. La figura salta y Derecha sigue pulsada. ¿Cuánto vale vx en lo alto del salto?</translation>
    </message>
    <message>
        <source>vx is still {vx} while vy is {vy}. Each direction has its own dial.</source>
        <translation>vx sigue en {vx} mientras vy es {vy}. Cada dirección tiene su aguja.</translation>
    </message>
    <message>
        <source>Only vy is zero at the top. The figure keeps moving sideways.</source>
        <translation>En lo alto solo vy es cero. La figura sigue moviéndose de lado.</translation>
    </message>
    <message>
        <source>Above zero, but less than {vx}</source>
        <translation>Más de cero, pero menos de {vx}</translation>
    </message>
    <message>
        <source>A slope shares out the pace, but a jump has a dial of its own.</source>
        <translation>Una cuesta reparte el paso, pero un salto tiene su propia aguja.</translation>
    </message>
    <message>
        <source>More than {vx}</source>
        <translation>Más de {vx}</translation>
    </message>
    <message>
        <source>The jump only changes vy, and the walk dial can turn no further.</source>
        <translation>El salto solo cambia vy, y la aguja de marcha no puede girar más.</translation>
    </message>
    <message>
        <source>The same jump, but now the right key is let go in mid-air.</source>
        <translation>El mismo salto, pero ahora se suelta la tecla derecha en el aire.</translation>
    </message>
    <message>
        <source>A real jumper cannot brake in the air; games allow it because it feels fair.</source>
        <translation>En la realidad no se puede frenar en el aire; los juegos lo permiten porque parece justo.</translation>
    </message>
    <message>
        <source>vx is {speed} × cos xf. With no key, xf goes from {xf}° back to 90° at {accel}° a frame. Sketch vx until the landing.</source>
        <translation>vx es {speed} × cos xf. Sin teclas, xf vuelve de {xf}° a 90°, a {accel}° por cuadro. Dibuja vx hasta el aterrizaje.</translation>
    </message>
    <message>
        <source>vx fades to {vx} just as it does on the ground, so the figure drops straight down at the end.</source>
        <translation>vx baja a {vx} igual que en tierra, así que al final la figura cae en vertical.</translation>
    </message>
    <message>
        <source>A ledge only counts once the feet are above it. The figure comes down on this one, and the jump dial rests at {yf}°.</source>
        <translation>Una plataforma solo cuenta con los pies por encima. La figura cae en esta, y la aguja de salto queda en {yf}°.</translation>
    </message>
    <message>
        <source>Ask why the floor is found before y changes: otherwise a fast fall could pass through the ledge.</source>
        <translation>Pregunta por qué se busca el suelo antes de cambiar y: si no, una caída rápida podría atravesar la plataforma.</translation>
    </message>
    <message>
        <source>Read the whole run from vy: flat steps are slopes, and each sudden leap followed by a curve is a jump.</source>
        <translation>Lee toda la ejecución en vy: los escalones planos son cuestas, y cada subida brusca seguida de una curva es un salto.</translation>
    </message>
    <message>
        <source>Have students match each part of the graph to a place on the stage.</source>
        <translation>Que relacionen cada parte de la gráfica con un lugar de la escena.</translation>
    </message>
    <message>
        <source>The keys are recorded: left, and one jump from the hilltop. Tune the sliders until the figure reaches the target.</source>
        <translation>Las teclas están grabadas: Izquierda y un salto desde la cima. Ajusta los deslizadores hasta que la figura llegue al objetivo.</translation>
    </message>
    <message>
        <source>Get the height first with lift and step, then the distance; fast finishers can edit the ledges to build a level.</source>
        <translation>Primero la altura, con lift y step, y luego la distancia; quien termine antes puede editar las plataformas y crear un nivel.</translation>
    </message>
    <message>
        <source>Find the walk, the jump and the slope rule in a longer program.</source>
        <translation>Encontrar la marcha, el salto y la regla de las cuestas en un programa más largo.</translation>
    </message>
    <message>
        <source>Explain that sideways and upward motion are independent in a jump.</source>
        <translation>Explicar que en un salto los movimientos horizontal y vertical son independientes.</translation>
    </message>
    <message>
        <source>Tune a game by reasoning about its numbers.</source>
        <translation>Ajustar un juego razonando sobre sus números.</translation>
    </message>
    <message>
        <source>The lessons on the cosine walk, the sine jump and walking on a hill.</source>
        <translation>Las lecciones de caminar con coseno, saltar con seno y caminar por una colina.</translation>
    </message>
    <message>
        <source>The jump&apos;s speed is called lift here, because speed belongs to the walk. The circle shows the jump dial in the air, and the walk dial otherwise.</source>
        <translation>Aquí la rapidez del salto se llama lift, porque speed es la de la marcha. El círculo muestra la aguja de salto en el aire, y si no, la de marcha.</translation>
    </message>
    <message>
        <source>Play the level with the arrow keys.</source>
        <translation>Jugar el nivel con las flechas.</translation>
    </message>
    <message>
        <source>Predict the climb, the running jump and letting go.</source>
        <translation>Predecir la subida, el salto en carrera y qué pasa al soltar.</translation>
    </message>
    <message>
        <source>Ledges, and reading the run from its graph.</source>
        <translation>Plataformas, y leer la ejecución en su gráfica.</translation>
    </message>
    <message>
        <source>Move the ledges and the target, then swap levels.</source>
        <translation>Mover las plataformas y el objetivo, e intercambiar niveles.</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Personajes</translation>
    </message>
    <message>
        <source>A skeleton on patrol</source>
        <translation>Un esqueleto de patrulla</translation>
    </message>
    <message>
        <source>It walks like a rook: across or up and down, never both. A coin decides each turn.</source>
        <translation>Se mueve como una torre: en horizontal o en vertical, nunca a la vez. Una moneda decide cada giro.</translation>
    </message>
    <message>
        <source>Frames to the next dash: {wait - travel}</source>
        <translation>Cuadros hasta la carrera: {wait - travel}</translation>
    </message>
    <message>
        <source>Rush off in a new direction. A surprise makes a character seem alive.</source>
        <translation>Sale corriendo en otra dirección. Una sorpresa da vida a un personaje.</translation>
    </message>
    <message>
        <source>How many pixels it covers in each frame of a dash.</source>
        <translation>Cuántos píxeles recorre en cada cuadro de una carrera.</translation>
    </message>
    <message>
        <source>It is not on a wall. Is it going up or down?</source>
        <translation>No está en una pared. ¿Va en vertical?</translation>
    </message>
    <message>
        <source>Has it passed the right wall? Standing exactly on the wall does not count.</source>
        <translation>¿Pasó la pared derecha? Estar justo en la pared no cuenta.</translation>
    </message>
    <message>
        <source>Is it on the right wall?</source>
        <translation>¿Está en la pared derecha?</translation>
    </message>
    <message>
        <source>Is it on the top wall?</source>
        <translation>¿Está en la pared superior?</translation>
    </message>
    <message>
        <source>Has it passed the bottom wall? Lower down means a larger y.</source>
        <translation>¿Pasó la pared inferior? Más abajo es una y mayor.</translation>
    </message>
    <message>
        <source>Is it on the bottom wall?</source>
        <translation>¿Está en la pared inferior?</translation>
    </message>
    <message>
        <source>Mark this dash on the timeline.</source>
        <translation>Marca esta carrera en la línea de tiempo.</translation>
    </message>
    <message>
        <source>Mark this turn on the timeline.</source>
        <translation>Marca este giro en la línea de tiempo.</translation>
    </message>
    <message>
        <source>Tosses a coin. The answer is 1 or −1, and each is as likely as the other.</source>
        <translation>Lanza una moneda. Da 1 o −1, con la misma probabilidad.</translation>
    </message>
    <message>
        <source>Picks a direction for a dash, which lasts until the next turn or dash.</source>
        <translation>Elige la dirección de una carrera, que dura hasta el próximo giro o carrera.</translation>
    </message>
    <message>
        <source>Gives the skeleton a new velocity, and reports it.</source>
        <translation>Da al esqueleto una nueva velocidad y la anuncia.</translation>
    </message>
    <message>
        <source>Runs once in every frame: move, check the walls, then count towards a dash.</source>
        <translation>Se ejecuta una vez por cuadro: mueve, comprueba las paredes y cuenta para la carrera.</translation>
    </message>
    <message>
        <source>Round r to the nearest whole number, 0 or 1. Is it 1?</source>
        <translation>Redondea r al entero más cercano, 0 o 1. ¿Es 1?</translation>
    </message>
    <message>
        <source>Have {wait} frames gone by? Then it is time for a dash.</source>
        <translation>¿Pasaron {wait} cuadros? Entonces toca una carrera.</translation>
    </message>
    <message>
        <source>Has it passed the left wall? Standing exactly on the wall does not count.</source>
        <translation>¿Pasó la pared izquierda? Estar justo en la pared no cuenta.</translation>
    </message>
    <message>
        <source>Is it on the left wall?</source>
        <translation>¿Está en la pared izquierda?</translation>
    </message>
    <message>
        <source>Has it passed the top wall? Higher up means a smaller y.</source>
        <translation>¿Pasó la pared superior? Más arriba es una y menor.</translation>
    </message>
    <message>
        <source>The side walls: the smallest and the largest x allowed.</source>
        <translation>Las paredes laterales: la menor y la mayor x permitidas.</translation>
    </message>
    <message>
        <source>A random number from 0 up to 1.</source>
        <translation>Un número aleatorio entre 0 y 1.</translation>
    </message>
    <message>
        <source>Write the place and the new velocity to the output.</source>
        <translation>Escribe en la salida el lugar y la nueva velocidad.</translation>
    </message>
    <message>
        <source>Write the place and the new velocity to the output. Such a record helps to find bugs.</source>
        <translation>Escribe en la salida el lugar y la nueva velocidad. Un registro así ayuda a encontrar errores.</translation>
    </message>
    <message>
        <source>A negative velocity: left or up.</source>
        <translation>Una velocidad negativa: izquierda o arriba.</translation>
    </message>
    <message>
        <source>A positive velocity: right or down.</source>
        <translation>Una velocidad positiva: derecha o abajo.</translation>
    </message>
    <message>
        <source>How many pixels the skeleton walks in each frame.</source>
        <translation>Cuántos píxeles camina el esqueleto por cuadro.</translation>
    </message>
    <message>
        <source>The other two walls: the smallest and the largest y allowed.</source>
        <translation>Las otras dos paredes: la menor y la mayor y permitidas.</translation>
    </message>
    <message>
        <source>A counter: the frames since the last dash.</source>
        <translation>Un contador: los cuadros desde la última carrera.</translation>
    </message>
    <message>
        <source>Start counting the frames towards the next dash.</source>
        <translation>Empieza a contar los cuadros hasta la próxima carrera.</translation>
    </message>
    <message>
        <source>Count this frame. Meeting a wall does not reset the count.</source>
        <translation>Cuenta este cuadro. Tocar una pared no reinicia la cuenta.</translation>
    </message>
    <message>
        <source>Stop going across, and walk up or down the wall. The coin picks which.</source>
        <translation>Deja de ir de lado y sube o baja por la pared. La moneda decide.</translation>
    </message>
    <message>
        <source>Stop going up or down, and walk left or right along the wall. The coin picks which.</source>
        <translation>Deja de subir o bajar y sigue la pared a izquierda o derecha. La moneda decide.</translation>
    </message>
    <message>
        <source>The velocity across. A positive one goes right.</source>
        <translation>La velocidad horizontal. Si es positiva, va a la derecha.</translation>
    </message>
    <message>
        <source>Dash to the left, away from the wall.</source>
        <translation>Corre a la izquierda, alejándose de la pared.</translation>
    </message>
    <message>
        <source>Dash up, away from the wall.</source>
        <translation>Corre hacia arriba, alejándose de la pared.</translation>
    </message>
    <message>
        <source>Dash off at a right angle. The coin picks up or down.</source>
        <translation>Sale corriendo en ángulo recto. La moneda elige arriba o abajo.</translation>
    </message>
    <message>
        <source>Dash down, away from the wall.</source>
        <translation>Corre hacia abajo, alejándose de la pared.</translation>
    </message>
    <message>
        <source>Dash off at a right angle. The coin picks left or right.</source>
        <translation>Sale corriendo en ángulo recto. La moneda elige izquierda o derecha.</translation>
    </message>
    <message>
        <source>Dash to the right, away from the wall.</source>
        <translation>Corre a la derecha, alejándose de la pared.</translation>
    </message>
    <message>
        <source>Set both velocities at once: vx is now {vx} and vy is {vy}.</source>
        <translation>Asigna las dos velocidades a la vez: ahora vx es {vx} y vy es {vy}.</translation>
    </message>
    <message>
        <source>The velocity down. Like a rook, the skeleton keeps one of vx and vy at 0.</source>
        <translation>La velocidad hacia abajo. Como una torre, el esqueleto siempre tiene vx o vy en 0.</translation>
    </message>
    <message>
        <source>How many frames pass between one dash and the next.</source>
        <translation>Cuántos cuadros pasan entre una carrera y la siguiente.</translation>
    </message>
    <message>
        <source>How far the skeleton&apos;s middle starts from the left of the stage.</source>
        <translation>A qué distancia de la izquierda de la escena empieza el centro del esqueleto.</translation>
    </message>
    <message>
        <source>Put it back on the left wall, so that the test is false in the next frame.</source>
        <translation>Lo devuelve a la pared izquierda, para que la prueba sea falsa en el próximo cuadro.</translation>
    </message>
    <message>
        <source>Put it back on the right wall, so that the test is false in the next frame.</source>
        <translation>Lo devuelve a la pared derecha, para que la prueba sea falsa en el próximo cuadro.</translation>
    </message>
    <message>
        <source>Take one step across. While vx is 0, x stays the same.</source>
        <translation>Da un paso de lado. Mientras vx sea 0, x no cambia.</translation>
    </message>
    <message>
        <source>How far its middle starts from the top of the stage.</source>
        <translation>A qué distancia de lo alto de la escena empieza su centro.</translation>
    </message>
    <message>
        <source>Put it back on the bottom wall. x is already right, so it is left alone.</source>
        <translation>Lo devuelve a la pared inferior. x ya está bien y no se toca.</translation>
    </message>
    <message>
        <source>Put it back on the top wall. x is already right, so it is left alone.</source>
        <translation>Lo devuelve a la pared superior. x ya está bien y no se toca.</translation>
    </message>
    <message>
        <source>Take one step up or down. While vy is 0, y stays the same.</source>
        <translation>Da un paso arriba o abajo. Mientras vy sea 0, y no cambia.</translation>
    </message>
    <message>
        <source>No snap</source>
        <translation>Sin recolocar</translation>
    </message>
    <message>
        <source>It turns but is not put back on the wall, so it turns again in every frame. It catches in the wall, then staggers off the stage.</source>
        <translation>Gira, pero no se le devuelve a la pared, así que vuelve a girar en cada cuadro. Se atasca y sale de la escena a tumbos.</translation>
    </message>
    <message>
        <source>Clockwise</source>
        <translation>Sentido horario</translation>
    </message>
    <message>
        <source>Each wall has a fixed direction in place of the coin, so the skeleton always walks round clockwise.</source>
        <translation>Cada pared tiene un sentido fijo en vez de la moneda, así que el esqueleto siempre va en sentido horario.</translation>
    </message>
    <message>
        <source>On the bottom wall, clockwise is to the left.</source>
        <translation>En la pared inferior, el sentido horario es a la izquierda.</translation>
    </message>
    <message>
        <source>On the left wall, clockwise is up.</source>
        <translation>En la pared izquierda, el sentido horario es hacia arriba.</translation>
    </message>
    <message>
        <source>On the right wall, clockwise is down.</source>
        <translation>En la pared derecha, el sentido horario es hacia abajo.</translation>
    </message>
    <message>
        <source>On the top wall, clockwise is to the right.</source>
        <translation>En la pared superior, el sentido horario es a la derecha.</translation>
    </message>
    <message>
        <source>The skeleton stays inside and always walks clockwise along the walls. Dashes may go any way.</source>
        <translation>El esqueleto sigue dentro y siempre recorre las paredes en sentido horario. Las carreras van hacia cualquier lado.</translation>
    </message>
    <message>
        <source>This skeleton guards a room. Watch its path. What does it never do?</source>
        <translation>Este esqueleto vigila una sala. Mira su trayectoria. ¿Qué no hace nunca?</translation>
    </message>
    <message>
        <source>It never moves diagonally: ask which chess piece moves like that.</source>
        <translation>Nunca va en diagonal: pregunta qué pieza de ajedrez se mueve así.</translation>
    </message>
    <message>
        <source>The skeleton walks right. At the wall it will turn to walk along it.</source>
        <translation>El esqueleto va a la derecha. Al llegar a la pared girará para seguirla.</translation>
    </message>
    <message>
        <source>Many will draw a negative vx, as for a bouncing ball.</source>
        <translation>Muchos dibujarán una vx negativa, como en una pelota que rebota.</translation>
    </message>
    <message>
        <source>Now x is {x} and vx is {vx}. The wall is at {right}. Sketch vx for the next 40 frames.</source>
        <translation>Ahora x es {x} y vx es {vx}. La pared está en {right}. Dibuja vx en los próximos 40 cuadros.</translation>
    </message>
    <message>
        <source>vx drops from {start.vx} to {vx}, and the graph of x goes flat. The skeleton still walks, but only y changes.</source>
        <translation>vx baja de {start.vx} a {vx} y la gráfica de x se aplana. El esqueleto sigue caminando, pero solo cambia y.</translation>
    </message>
    <message>
        <source>One more step will take the skeleton past the right wall.</source>
        <translation>Con un paso más, el esqueleto pasará la pared derecha.</translation>
    </message>
    <message>
        <source>Trace the frame on paper first: x changes twice.</source>
        <translation>Primero sigue el cuadro en papel: x cambia dos veces.</translation>
    </message>
    <message>
        <source>x is {x}, vx is {vx} and right is {right}. What is x at the end of the next frame?</source>
        <translation>x es {x}, vx es {vx} y right es {right}. ¿Cuánto vale x al final del próximo cuadro?</translation>
    </message>
    <message>
        <source>The step takes x to {before.x + before.vx}, past the wall. Then x = right puts it back on {x}.</source>
        <translation>El paso lleva x a {before.x + before.vx}, más allá de la pared. Luego x = right la devuelve a {x}.</translation>
    </message>
    <message>
        <source>Up or down? A random number is rounded to 0 or 1, like a tossed coin. This time vy becomes {at[36].vy}.</source>
        <translation>¿Arriba o abajo? Un número aleatorio se redondea a 0 o 1, como al lanzar una moneda. Esta vez vy pasa a ser {at[36].vy}.</translation>
    </message>
    <message>
        <source>In a corner the coin may point into a wall; it is then simply tossed again in the next frame.</source>
        <translation>En una esquina la moneda puede apuntar a una pared; entonces se lanza de nuevo en el cuadro siguiente.</translation>
    </message>
    <message>
        <source>{wait} frames have gone by, so it is time for a dash.</source>
        <translation>Pasaron {wait} cuadros, así que toca una carrera.</translation>
    </message>
    <message>
        <source>Read dash() from the top: the first true test wins.</source>
        <translation>Lee dash() desde arriba: gana la primera prueba que se cumple.</translation>
    </message>
    <message>
        <source>The skeleton is on the top wall, far from both sides. dash_speed is {dash_speed}. What velocity does dash() give it?</source>
        <translation>El esqueleto está en la pared superior, lejos de los lados. dash_speed es {dash_speed}. ¿Qué velocidad le da dash()?</translation>
    </message>
    <message>
        <source>It dashes away from the wall. y grows downward, so vy is positive: {vy}.</source>
        <translation>Corre alejándose de la pared. y crece hacia abajo, así que vy es positiva: {vy}.</translation>
    </message>
    <message>
        <source>vx = {-dash_speed}, vy = 0</source>
        <translation>vx = {-dash_speed}, vy = 0</translation>
    </message>
    <message>
        <source>A dash does not carry on along a wall. It leaves the wall.</source>
        <translation>Una carrera no sigue la pared. Se aleja de ella.</translation>
    </message>
    <message>
        <source>vx = 0, vy = {-dash_speed}</source>
        <translation>vx = 0, vy = {-dash_speed}</translation>
    </message>
    <message>
        <source>A negative vy goes up, into the wall.</source>
        <translation>Una vy negativa sube, contra la pared.</translation>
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
        <translation>Eso sería una diagonal. Una de las dos siempre es 0.</translation>
    </message>
    <message>
        <source>A bug: this code turns at a wall, but does not put the skeleton back.</source>
        <translation>Un error: este código gira en la pared, pero no recoloca al esqueleto.</translation>
    </message>
    <message>
        <source>Ask whether x &gt; right is true or false in the next frame, and in the one after.</source>
        <translation>Pregunta si x &gt; right se cumple en el próximo cuadro, y en el siguiente.</translation>
    </message>
    <message>
        <source>It has just turned. x is {x}, vx is {vx} and right is {right}. What happens next?</source>
        <translation>Acaba de girar. x es {x}, vx es {vx} y right es {right}. ¿Qué pasa ahora?</translation>
    </message>
    <message>
        <source>x stays at {x}, so x &gt; right is true in every frame. Each time, the coin is tossed again.</source>
        <translation>x sigue en {x}, así que x &gt; right se cumple en cada cuadro. Cada vez se lanza de nuevo la moneda.</translation>
    </message>
    <message>
        <source>It walks smoothly along the wall</source>
        <translation>Sigue la pared con normalidad</translation>
    </message>
    <message>
        <source>It is still past the wall, so it turns again in the very next frame.</source>
        <translation>Aún está más allá de la pared, así que vuelve a girar en el cuadro siguiente.</translation>
    </message>
    <message>
        <source>It shakes up and down in the wall</source>
        <translation>Tiembla arriba y abajo en la pared</translation>
    </message>
    <message>
        <source>It walks back into the room</source>
        <translation>Vuelve a entrar en la sala</translation>
    </message>
    <message>
        <source>The turn made vx 0, so x cannot shrink.</source>
        <translation>El giro puso vx en 0, así que x no puede bajar.</translation>
    </message>
    <message>
        <source>It stands still</source>
        <translation>Se queda quieto</translation>
    </message>
    <message>
        <source>Only vx is 0. Every turn gives it a vy.</source>
        <translation>Solo vx es 0. Cada giro le da una vy.</translation>
    </message>
    <message>
        <source>Hunt the bug with print. Each line shows x, y, vx and vy at a turn. One wall, so many turns, and x is always {x}!</source>
        <translation>Caza el error con print. Cada línea muestra x, y, vx y vy en un giro. ¡Una pared, tantos giros, y x siempre es {x}!</translation>
    </message>
    <message>
        <source>The correct code prints one line here; a repeated line points to a test that stays true.</source>
        <translation>El código correcto imprime aquí una línea; una línea repetida delata una prueba que se sigue cumpliendo.</translation>
    </message>
    <message>
        <source>It gets worse. Caught in the top wall too, it is given a random vx in every frame, and staggers off the stage.</source>
        <translation>Y empeora. Atascado también en la pared superior, recibe una vx aleatoria en cada cuadro y sale de la escena a tumbos.</translation>
    </message>
    <message>
        <source>The pinned run has the same seed and the correct code.</source>
        <translation>La ejecución fijada tiene la misma semilla y el código correcto.</translation>
    </message>
    <message>
        <source>Challenge: change the four turn(…) lines in update(), so that the skeleton always walks round the room clockwise.</source>
        <translation>Reto: cambia las cuatro líneas turn(…) de update() para que el esqueleto siempre recorra la sala en sentido horario.</translation>
    </message>
    <message>
        <source>Have students draw an arrow on each wall and write its vx and vy before they type.</source>
        <translation>Que dibujen una flecha en cada pared y anoten su vx y su vy antes de teclear.</translation>
    </message>
    <message>
        <source>Explain why a character must be put back after passing a wall.</source>
        <translation>Explicar por qué hay que recolocar a un personaje que pasa una pared.</translation>
    </message>
    <message>
        <source>Use printed output to find a bug.</source>
        <translation>Usar la salida impresa para encontrar un error.</translation>
    </message>
    <message>
        <source>Velocity as a step in each frame.</source>
        <translation>La velocidad como un paso por cuadro.</translation>
    </message>
    <message>
        <source>if and elseif, and bouncing off walls.</source>
        <translation>if y elseif, y rebotar en paredes.</translation>
    </message>
    <message>
        <source>The walls limit the skeleton&apos;s middle. It may hesitate in a corner until the coin points out of it.</source>
        <translation>Las paredes limitan el centro del esqueleto. Puede dudar en una esquina hasta que la moneda lo saque.</translation>
    </message>
    <message>
        <source>Watch the patrol and guess its rules.</source>
        <translation>Observar la patrulla y adivinar sus reglas.</translation>
    </message>
    <message>
        <source>Predict a turn and a dash.</source>
        <translation>Predecir un giro y una carrera.</translation>
    </message>
    <message>
        <source>Hunt the bug with the output.</source>
        <translation>Cazar el error con la salida.</translation>
    </message>
    <message>
        <source>Challenge: a clockwise patrol.</source>
        <translation>Reto: patrullar en sentido horario.</translation>
    </message>
    <message>
        <source>Discuss which guard seems more alive, and why.</source>
        <translation>Debatir qué guardia parece más vivo y por qué.</translation>
    </message>
    <message>
        <source>Wandering at random</source>
        <translation>Vagar al azar</translation>
    </message>
    <message>
        <source>Small random changes to the velocity make a path that looks alive.</source>
        <translation>Pequeños cambios aleatorios de velocidad dan una trayectoria que parece viva.</translation>
    </message>
    <message>
        <source>If the ball has left, mirror it back inside.</source>
        <translation>Si la pelota salió, la refleja hacia dentro.</translation>
    </message>
    <message>
        <source>What happens at an edge: &quot;wrap&quot; crosses to the other side. Any other word bounces.</source>
        <translation>Qué pasa en un borde: con &quot;wrap&quot; cruza al otro lado. Con cualquier otra palabra, rebota.</translation>
    </message>
    <message>
        <source>Mark this crossing on the timeline.</source>
        <translation>Marca este cruce en la línea de tiempo.</translation>
    </message>
    <message>
        <source>A nudge has a chance of 1 in {freq} in each frame. A higher freq makes nudges rarer.</source>
        <translation>En cada cuadro, la probabilidad de un empujón es 1 entre {freq}. Con más freq hay menos empujones.</translation>
    </message>
    <message>
        <source>Keeps the ball in by turning it round at the edges.</source>
        <translation>Mantiene la pelota dentro dándole la vuelta en los bordes.</translation>
    </message>
    <message>
        <source>Reflects a position in the edge that it has passed. It works for x and for y.</source>
        <translation>Refleja una posición en el borde que pasó. Sirve para x y para y.</translation>
    </message>
    <message>
        <source>Makes a random change of velocity, as likely to be negative as positive.</source>
        <translation>Crea un cambio aleatorio de velocidad, negativo o positivo con igual probabilidad.</translation>
    </message>
    <message>
        <source>Runs once in every frame: move, perhaps nudge the velocity, then deal with the edges.</source>
        <translation>Se ejecuta una vez por cuadro: mueve, quizá da un empujón y atiende los bordes.</translation>
    </message>
    <message>
        <source>Joins opposite edges. The velocity does not change.</source>
        <translation>Une los bordes opuestos. La velocidad no cambia.</translation>
    </message>
    <message>
        <source>The bottom edge. y stays between 0 and this.</source>
        <translation>El borde inferior. y se mantiene entre 0 y esto.</translation>
    </message>
    <message>
        <source>Which edge rule is chosen? Any other word means bounce.</source>
        <translation>¿Qué regla de borde se eligió? Cualquier otra palabra significa rebotar.</translation>
    </message>
    <message>
        <source>Nudge vx in this frame? The chance is 1 in {freq}, so a higher freq is rarer.</source>
        <translation>¿Empujón a vx en este cuadro? La probabilidad es 1 entre {freq}: con más freq es más raro.</translation>
    </message>
    <message>
        <source>Nudge vy in this frame? It has its own chance of 1 in {freq}.</source>
        <translation>¿Empujón a vy en este cuadro? Tiene su propia probabilidad de 1 entre {freq}.</translation>
    </message>
    <message>
        <source>Was it the edge at 0?</source>
        <translation>¿Fue el borde del 0?</translation>
    </message>
    <message>
        <source>Is the centre past the left edge or the right edge?</source>
        <translation>¿Pasó el centro el borde izquierdo o el derecho?</translation>
    </message>
    <message>
        <source>Is the centre past the top edge or the bottom edge?</source>
        <translation>¿Pasó el centro el borde superior o el inferior?</translation>
    </message>
    <message>
        <source>A random number from 0 up to 1. By itself, it would only ever push one way.</source>
        <translation>Un número aleatorio entre 0 y 1. Por sí solo, siempre empujaría hacia el mismo lado.</translation>
    </message>
    <message>
        <source>The biggest nudge. dv is short for a change in velocity.</source>
        <translation>El mayor empujón. dv significa cambio de velocidad.</translation>
    </message>
    <message>
        <source>The limit for vx and for vy. It is applied after each nudge.</source>
        <translation>El límite de vx y de vy. Se aplica tras cada empujón.</translation>
    </message>
    <message>
        <source>Doubling gives 0 to 2. Taking away 1 gives −1 to 1.</source>
        <translation>Al duplicar, va de 0 a 2. Al restar 1, de −1 a 1.</translation>
    </message>
    <message>
        <source>Reflect in 0: for example, −3 becomes 3.</source>
        <translation>Refleja en 0: por ejemplo, −3 pasa a ser 3.</translation>
    </message>
    <message>
        <source>Reflect in the far edge: 3 past it becomes 3 short of it.</source>
        <translation>Refleja en el borde lejano: 3 más allá pasa a ser 3 antes.</translation>
    </message>
    <message>
        <source>Stretch that range, so that it runs from {-max_dv} to {max_dv}.</source>
        <translation>Estira ese rango para que vaya de {-max_dv} a {max_dv}.</translation>
    </message>
    <message>
        <source>random() is 0 to 1. Doubled, it is 0 to 2. Less 1, it is −1 to 1. Then max_dv scales it.</source>
        <translation>random() va de 0 a 1. El doble, de 0 a 2. Menos 1, de −1 a 1. Luego max_dv lo escala.</translation>
    </message>
    <message>
        <source>Reverse the velocity across.</source>
        <translation>Invierte la velocidad horizontal.</translation>
    </message>
    <message>
        <source>Keep the remainder after dividing by {max_v}, with its sign. Passing the limit is a sudden drop.</source>
        <translation>Deja el resto de dividir por {max_v}, con su signo. Pasar el límite causa un bajón repentino.</translation>
    </message>
    <message>
        <source>Add a random amount between {-max_dv} and {max_dv} to vx.</source>
        <translation>Suma a vx una cantidad aleatoria entre {-max_dv} y {max_dv}.</translation>
    </message>
    <message>
        <source>A new random number gives a vy between {-max_dv} and {max_dv}.</source>
        <translation>Otro número aleatorio da una vy entre {-max_dv} y {max_dv}.</translation>
    </message>
    <message>
        <source>Reverse the vertical velocity.</source>
        <translation>Invierte la velocidad vertical.</translation>
    </message>
    <message>
        <source>The same limit for vy. Unlike %, fmod keeps a negative velocity negative.</source>
        <translation>El mismo límite para vy. A diferencia de %, fmod deja negativa una velocidad negativa.</translation>
    </message>
    <message>
        <source>Add a random amount between {-max_dv} and {max_dv} to vy.</source>
        <translation>Suma a vy una cantidad aleatoria entre {-max_dv} y {max_dv}.</translation>
    </message>
    <message>
        <source>Is the centre past the left or right edge? Repeat until it is inside.</source>
        <translation>¿Pasó el centro el borde izquierdo o el derecho? Repite hasta que esté dentro.</translation>
    </message>
    <message>
        <source>Is the centre past the top or bottom edge? Repeat until it is inside.</source>
        <translation>¿Pasó el centro el borde superior o el inferior? Repite hasta que esté dentro.</translation>
    </message>
    <message>
        <source>The right edge. x stays between 0 and this.</source>
        <translation>El borde derecho. x se mantiene entre 0 y esto.</translation>
    </message>
    <message>
        <source>If the ball has left, bring it in on the opposite side.</source>
        <translation>Si la pelota salió, la hace entrar por el lado opuesto.</translation>
    </message>
    <message>
        <source>How far the ball&apos;s centre starts from the left edge.</source>
        <translation>A qué distancia del borde izquierdo empieza el centro de la pelota.</translation>
    </message>
    <message>
        <source>Put the ball back by as much as it went past the edge.</source>
        <translation>Hace retroceder la pelota lo que se pasó del borde.</translation>
    </message>
    <message>
        <source>% adds or takes away {width}, so it comes in on the far side by as much as it went out.</source>
        <translation>% suma o resta {width}, así que entra por el otro lado tanto como salió.</translation>
    </message>
    <message>
        <source>Move across. Chance never changes the position itself, only the velocity.</source>
        <translation>Se mueve de lado. El azar nunca cambia la posición, solo la velocidad.</translation>
    </message>
    <message>
        <source>How far the ball&apos;s centre starts from the top edge.</source>
        <translation>A qué distancia del borde superior empieza el centro de la pelota.</translation>
    </message>
    <message>
        <source>% adds or takes away {height}, so it comes in on the far side by as much as it went out.</source>
        <translation>% suma o resta {height}, así que entra por el otro lado tanto como salió.</translation>
    </message>
    <message>
        <source>Move up or down by vy.</source>
        <translation>Sube o baja según vy.</translation>
    </message>
    <message>
        <source>Clamp</source>
        <translation>Con tope</translation>
    </message>
    <message>
        <source>The velocity is held at the limit instead of dropping to a remainder. The graph gets flat tops, and the ball stays fast for longer.</source>
        <translation>La velocidad se queda en el límite en vez de caer a un resto. La gráfica tiene mesetas y la pelota va rápida más tiempo.</translation>
    </message>
    <message>
        <source>Take the larger of the two, so vx cannot go below {-max_v}.</source>
        <translation>Toma el mayor de los dos, para que vx no baje de {-max_v}.</translation>
    </message>
    <message>
        <source>Take the smaller of the two, so vx cannot go above {max_v}.</source>
        <translation>Toma el menor de los dos, para que vx no pase de {max_v}.</translation>
    </message>
    <message>
        <source>Take the larger of the two, so vy cannot go below {-max_v}.</source>
        <translation>Toma el mayor de los dos, para que vy no baje de {-max_v}.</translation>
    </message>
    <message>
        <source>Take the smaller of the two, so vy cannot go above {max_v}.</source>
        <translation>Toma el menor de los dos, para que vy no pase de {max_v}.</translation>
    </message>
    <message>
        <source>Flip only</source>
        <translation>Solo invertir</translation>
    </message>
    <message>
        <source>The velocity turns but the ball is not put back. If one step does not get it inside, it turns again and again, stuck outside.</source>
        <translation>La velocidad se invierte, pero la pelota no se recoloca. Si no entra de un paso, gira una y otra vez, atascada fuera.</translation>
    </message>
    <message>
        <source>Turns the velocity whenever the ball is outside, but never puts the ball back.</source>
        <translation>Invierte la velocidad siempre que la pelota está fuera, pero nunca la recoloca.</translation>
    </message>
    <message>
        <source>Reverse vx, even if the ball was already heading back in.</source>
        <translation>Invierte vx, aunque la pelota ya estuviera volviendo.</translation>
    </message>
    <message>
        <source>Reverse vy, even if the ball was already heading back in.</source>
        <translation>Invierte vy, aunque la pelota ya estuviera volviendo.</translation>
    </message>
    <message>
        <source>Wrong wrap</source>
        <translation>Cruce erróneo</translation>
    </message>
    <message>
        <source>It wraps with width − x, so −3 becomes 553, not 547. That is still outside, and the ball can flicker from side to side.</source>
        <translation>Cruza con width − x, así que −3 pasa a ser 553, no 547. Sigue fuera, y la pelota puede parpadear de un lado a otro.</translation>
    </message>
    <message>
        <source>The ball goes to the far side, but lands outside by as much as it was outside before.</source>
        <translation>La pelota va al otro lado, pero queda tan fuera como estaba antes.</translation>
    </message>
    <message>
        <source>The same mistake for y: the ball lands outside the far edge.</source>
        <translation>El mismo error con y: la pelota queda fuera del borde opuesto.</translation>
    </message>
    <message>
        <source>Tube</source>
        <translation>Tubo</translation>
    </message>
    <message>
        <source>In wrap(), y is mirrored and vy is turned. The ball crosses the sides but bounces off the top and the bottom.</source>
        <translation>En wrap(), y se refleja y vy se invierte. La pelota cruza por los lados, pero rebota arriba y abajo.</translation>
    </message>
    <message>
        <source>Joins the left and right edges, but bounces off the top and the bottom.</source>
        <translation>Une los bordes izquierdo y derecho, pero rebota arriba y abajo.</translation>
    </message>
    <message>
        <source>The ball wraps at the left and right edges, and bounces off the top and the bottom.</source>
        <translation>La pelota cruza por los bordes izquierdo y derecho, y rebota arriba y abajo.</translation>
    </message>
    <message>
        <source>Nobody is steering this ball. Now and then, chance gives its velocity a small nudge.</source>
        <translation>Nadie dirige esta pelota. De vez en cuando, el azar da un pequeño empujón a su velocidad.</translation>
    </message>
    <message>
        <source>Ask what it looks like: a fly, a fish, a speck of dust?</source>
        <translation>Pregunta qué parece: ¿una mosca, un pez, una mota de polvo?</translation>
    </message>
    <message>
        <source>A nudge starts as math.random(), a number r from 0 up to 1.</source>
        <translation>Un empujón empieza como math.random(), un número r entre 0 y 1.</translation>
    </message>
    <message>
        <source>Put r = 0, 0.5 and 1 through the formula on the board.</source>
        <translation>Prueba la fórmula en la pizarra con r = 0, 0.5 y 1.</translation>
    </message>
    <message>
        <source>The nudge is (r * 2 - 1) * max_dv, and max_dv is {max_dv}. What range can it have?</source>
        <translation>El empujón es (r * 2 - 1) * max_dv, y max_dv es {max_dv}. ¿Qué rango puede tener?</translation>
    </message>
    <message>
        <source>r * 2 is 0 to 2. Less 1, it is −1 to 1. Times {max_dv}, it is {-max_dv} to {max_dv}. This nudge was {vx - before.vx}.</source>
        <translation>r * 2 va de 0 a 2. Menos 1, de −1 a 1. Por {max_dv}, de {-max_dv} a {max_dv}. Este empujón fue de {vx - before.vx}.</translation>
    </message>
    <message>
        <source>0 to {max_dv}</source>
        <translation>De 0 a {max_dv}</translation>
    </message>
    <message>
        <source>Try r = 0: the bracket is −1, so a nudge can be negative.</source>
        <translation>Prueba r = 0: el paréntesis da −1, así que un empujón puede ser negativo.</translation>
    </message>
    <message>
        <source>−1 to {2 * max_dv - 1}</source>
        <translation>De −1 a {2 * max_dv - 1}</translation>
    </message>
    <message>
        <source>The bracket comes first, so the −1 is multiplied too.</source>
        <translation>El paréntesis va primero, así que el −1 también se multiplica.</translation>
    </message>
    <message>
        <source>{-2 * max_dv} to {2 * max_dv}</source>
        <translation>De {-2 * max_dv} a {2 * max_dv}</translation>
    </message>
    <message>
        <source>Try r = 1: the bracket is only 1.</source>
        <translation>Prueba r = 1: el paréntesis solo da 1.</translation>
    </message>
    <message>
        <source>{-max_dv} to {max_dv}</source>
        <translation>De {-max_dv} a {max_dv}</translation>
    </message>
    <message>
        <source>Each jump in vx is a nudge. In between, vx is flat and the graph of x is straight. The position itself never jumps.</source>
        <translation>Cada salto de vx es un empujón. Entre ellos, vx es plana y la gráfica de x es recta. La posición nunca salta.</translation>
    </message>
    <message>
        <source>Link each level of vx to a slope of x.</source>
        <translation>Relaciona cada nivel de vx con una pendiente de x.</translation>
    </message>
    <message>
        <source>We raise freq to {freq}, and start again.</source>
        <translation>Subimos freq a {freq} y empezamos de nuevo.</translation>
    </message>
    <message>
        <source>The name misleads: freq is the average number of frames between nudges.</source>
        <translation>El nombre engaña: freq es la media de cuadros entre empujones.</translation>
    </message>
    <message>
        <source>A nudge comes when math.random() &lt; 1 / freq. With freq at {freq}, how does the path change?</source>
        <translation>Hay empujón si math.random() &lt; 1 / freq. Con freq en {freq}, ¿cómo cambia la trayectoria?</translation>
    </message>
    <message>
        <source>The chance is now only 1 in {freq}. A higher freq means rarer nudges, and longer straight stretches.</source>
        <translation>Ahora la probabilidad es solo 1 entre {freq}. Con más freq hay menos empujones y tramos rectos más largos.</translation>
    </message>
    <message>
        <source>It wiggles more often</source>
        <translation>Serpentea más a menudo</translation>
    </message>
    <message>
        <source>Dividing by a bigger number makes the chance smaller.</source>
        <translation>Dividir por un número mayor reduce la probabilidad.</translation>
    </message>
    <message>
        <source>It has longer straight stretches</source>
        <translation>Tiene tramos rectos más largos</translation>
    </message>
    <message>
        <source>Each nudge is bigger</source>
        <translation>Cada empujón es mayor</translation>
    </message>
    <message>
        <source>max_dv sets the size of a nudge. freq only sets how often one comes.</source>
        <translation>max_dv da el tamaño de un empujón. freq solo dice cada cuánto llega.</translation>
    </message>
    <message>
        <source>A nudge has just pushed vx past the limit, max_v.</source>
        <translation>Un empujón acaba de llevar vx más allá del límite, max_v.</translation>
    </message>
    <message>
        <source>Ask about −9 as well: with a limit of 8, fmod gives −1, but % would give 7.</source>
        <translation>Pregunta también por −9: con límite 8, fmod da −1, pero % daría 7.</translation>
    </message>
    <message>
        <source>vx is {vx} and max_v is {max_v}. fmod gives the remainder of vx ÷ max_v. What is vx next, to one decimal place?</source>
        <translation>vx es {vx} y max_v es {max_v}. fmod da el resto de vx ÷ max_v. ¿Cuánto valdrá vx, con un decimal?</translation>
    </message>
    <message>
        <source>{max_v} goes in once and leaves {vx}. The speed drops suddenly, as if the ball had stopped for breath.</source>
        <translation>{max_v} cabe una vez y sobra {vx}. La rapidez cae de golpe, como si la pelota parara a tomar aire.</translation>
    </message>
    <message>
        <source>Another kind of limit: min and max hold vx at {max_v}. Compare it with the sudden drop. Which looks more alive?</source>
        <translation>Otro tipo de límite: min y max mantienen vx en {max_v}. Compáralo con el bajón repentino. ¿Cuál parece más vivo?</translation>
    </message>
    <message>
        <source>Neither is wrong; both runs get the same nudges.</source>
        <translation>Ninguno está mal; las dos ejecuciones reciben los mismos empujones.</translation>
    </message>
    <message>
        <source>With edge = &quot;wrap&quot;, the ball leaves on one side and comes in on the other. Its velocity carries on as before.</source>
        <translation>Con edge = &quot;wrap&quot;, la pelota sale por un lado y entra por el otro. Su velocidad sigue igual.</translation>
    </message>
    <message>
        <source>The break in the position graph is not a burst of speed: look at vy.</source>
        <translation>El corte en la gráfica de posición no es un acelerón: mira vy.</translation>
    </message>
    <message>
        <source>Someone has written the wrap as x = width - x.</source>
        <translation>Alguien escribió el cruce como x = width - x.</translation>
    </message>
    <message>
        <source>Afterwards, play the Wrong wrap variant to see the ball flicker between the sides.</source>
        <translation>Después, reproduce la variante Cruce erróneo para ver la pelota parpadear entre los lados.</translation>
    </message>
    <message>
        <source>x is {x}, vx is {vx} and width is {width}. The ball moves, then wraps with x = width - x. What is x then?</source>
        <translation>x es {x}, vx es {vx} y width es {width}. La pelota se mueve y cruza con x = width - x. ¿Cuánto vale x entonces?</translation>
    </message>
    <message>
        <source>It moves to {start.x + start.vx}. Taking away a negative adds, so x is {x}: still outside! x % width gives {(start.x + start.vx) % width}.</source>
        <translation>Va a {start.x + start.vx}. Restar un negativo suma, así que x es {x}: ¡sigue fuera! x % width da {(start.x + start.vx) % width}.</translation>
    </message>
    <message>
        <source>This bounce turns vy but does not put the ball back. If one step does not get it inside, vy turns again in every frame.</source>
        <translation>Este rebote invierte vy, pero no recoloca la pelota. Si no entra de un paso, vy vuelve a invertirse en cada cuadro.</translation>
    </message>
    <message>
        <source>A nudge made the step back shorter than the step out; most seeds hide this bug for a long time.</source>
        <translation>Un empujón hizo el paso de vuelta más corto que el de salida; casi todas las semillas ocultan este error mucho tiempo.</translation>
    </message>
    <message>
        <source>Challenge: change wrap() so that the ball still wraps at the sides, but bounces off the top and the bottom.</source>
        <translation>Reto: cambia wrap() para que la pelota siga cruzando por los lados, pero rebote arriba y abajo.</translation>
    </message>
    <message>
        <source>The two lines that are needed are already in bounce().</source>
        <translation>Las dos líneas necesarias ya están en bounce().</translation>
    </message>
    <message>
        <source>Turn a random number from 0 to 1 into a range on both sides of 0.</source>
        <translation>Convertir un número aleatorio de 0 a 1 en un rango a ambos lados del 0.</translation>
    </message>
    <message>
        <source>Read random nudges and a speed limit from a velocity graph.</source>
        <translation>Leer empujones aleatorios y un límite de rapidez en una gráfica de velocidad.</translation>
    </message>
    <message>
        <source>Compare bouncing with wrapping at an edge.</source>
        <translation>Comparar rebotar en un borde con cruzar al otro lado.</translation>
    </message>
    <message>
        <source>Velocity, and the mirror bounce.</source>
        <translation>La velocidad y el rebote en espejo.</translation>
    </message>
    <message>
        <source>Remainders, and taking away a negative number.</source>
        <translation>Restos, y restar un número negativo.</translation>
    </message>
    <message>
        <source>The same seed always gives the same path. The edges act on the ball&apos;s centre.</source>
        <translation>La misma semilla da siempre la misma trayectoria. Los bordes actúan sobre el centro de la pelota.</translation>
    </message>
    <message>
        <source>Watch the ball and describe its path.</source>
        <translation>Observar la pelota y describir su trayectoria.</translation>
    </message>
    <message>
        <source>Work out the size and the chance of a nudge.</source>
        <translation>Calcular el tamaño y la probabilidad de un empujón.</translation>
    </message>
    <message>
        <source>Compare the two speed limits.</source>
        <translation>Comparar los dos límites de rapidez.</translation>
    </message>
    <message>
        <source>Wrapping, and two bugs at the edge.</source>
        <translation>Cruzar al otro lado, y dos errores en el borde.</translation>
    </message>
    <message>
        <source>Challenge, then use the sliders to make a fly or a fish.</source>
        <translation>El reto; luego, crear una mosca o un pez con los deslizadores.</translation>
    </message>
    <message>
        <source>One rule, many bodies</source>
        <translation>Una regla, muchos cuerpos</translation>
    </message>
    <message>
        <source>One function moves up to a thousand boxes. Each box keeps its own numbers.</source>
        <translation>Una función mueve hasta mil cajas. Cada caja guarda sus propios números.</translation>
    </message>
    <message>
        <source>updates</source>
        <translation>turnos</translation>
    </message>
    <message>
        <source>Hand box number i to the one function that they all share.</source>
        <translation>Pasa la caja número i a la función que todas comparten.</translation>
    </message>
    <message>
        <source>A second behaviour: spin in every frame, moving or not. % starts again after a full turn.</source>
        <translation>Otra conducta: girar en cada cuadro, se mueva o no. % vuelve a empezar tras una vuelta completa.</translation>
    </message>
    <message>
        <source>It starts upright.</source>
        <translation>Empieza sin girar.</translation>
    </message>
    <message>
        <source>Its clock starts empty.</source>
        <translation>Su reloj empieza vacío.</translation>
    </message>
    <message>
        <source>Fill this box&apos;s clock by its own rate. A higher rate fills it sooner.</source>
        <translation>Llena el reloj de esta caja a su propio ritmo. Un ritmo mayor lo llena antes.</translation>
    </message>
    <message>
        <source>Spend 30 on this update. Anything left over counts towards the next one.</source>
        <translation>Gasta 30 en este turno. Lo que sobre cuenta para el siguiente.</translation>
    </message>
    <message>
        <source>Pick one of the two edge rules for this box.</source>
        <translation>Elige una de las dos reglas de borde para esta caja.</translation>
    </message>
    <message>
        <source>Its own biggest nudge: some boxes are more restless than others.</source>
        <translation>Su propio empujón máximo: unas cajas son más inquietas que otras.</translation>
    </message>
    <message>
        <source>Its own speed limit: some boxes are faster than others.</source>
        <translation>Su propio límite de rapidez: unas cajas son más rápidas que otras.</translation>
    </message>
    <message>
        <source>Not yet: this box stays where it is in this frame.</source>
        <translation>Aún no: en este cuadro la caja se queda donde está.</translation>
    </message>
    <message>
        <source>It has not taken a step yet.</source>
        <translation>Aún no ha dado ningún paso.</translation>
    </message>
    <message>
        <source>Record that this box takes a step in this frame. The graphs use this.</source>
        <translation>Anota que esta caja da un paso en este cuadro. Lo usan las gráficas.</translation>
    </message>
    <message>
        <source>How many updates it gets in a second. A low rate looks jerky.</source>
        <translation>Cuántos turnos tiene por segundo. Con un ritmo bajo va a tirones.</translation>
    </message>
    <message>
        <source>How many degrees it turns in each frame. The sign gives the direction.</source>
        <translation>Cuántos grados gira por cuadro. El signo da el sentido.</translation>
    </message>
    <message>
        <source>Reverse its velocity across.</source>
        <translation>Invierte su velocidad horizontal.</translation>
    </message>
    <message>
        <source>Change vx a little, within this box&apos;s own limits.</source>
        <translation>Cambia un poco vx, dentro de los límites de esta caja.</translation>
    </message>
    <message>
        <source>A random first velocity across, in pixels an update.</source>
        <translation>Una velocidad horizontal inicial al azar, en píxeles por turno.</translation>
    </message>
    <message>
        <source>Reverse its vertical velocity.</source>
        <translation>Invierte su velocidad vertical.</translation>
    </message>
    <message>
        <source>Change vy a little, within this box&apos;s own limits.</source>
        <translation>Cambia un poco vy, dentro de los límites de esta caja.</translation>
    </message>
    <message>
        <source>A random first velocity up or down, in pixels an update.</source>
        <translation>Una velocidad vertical inicial al azar, en píxeles por turno.</translation>
    </message>
    <message>
        <source>If it has left by one side, % brings it in on the other. Inside, nothing changes.</source>
        <translation>Si salió por un lado, % la hace entrar por el otro. Dentro, nada cambia.</translation>
    </message>
    <message>
        <source>Move this box across by its own vx. No other box changes.</source>
        <translation>Mueve esta caja de lado según su propia vx. Ninguna otra cambia.</translation>
    </message>
    <message>
        <source>Start at a random place across the stage.</source>
        <translation>Empieza en un punto al azar a lo ancho de la escena.</translation>
    </message>
    <message>
        <source>Put it back by as much as it went past the edge.</source>
        <translation>La hace retroceder lo que se pasó del borde.</translation>
    </message>
    <message>
        <source>The same for the top and the bottom.</source>
        <translation>Lo mismo arriba y abajo.</translation>
    </message>
    <message>
        <source>Move this box up or down by its own vy.</source>
        <translation>Sube o baja esta caja según su propia vy.</translation>
    </message>
    <message>
        <source>Start at a random place down the stage.</source>
        <translation>Empieza en un punto al azar a lo alto de la escena.</translation>
    </message>
    <message>
        <source>An empty list, to hold all the boxes.</source>
        <translation>Una lista vacía, para guardar todas las cajas.</translation>
    </message>
    <message>
        <source>Make a new box, and keep it as number i in the list.</source>
        <translation>Crea una caja y la guarda como número i de la lista.</translation>
    </message>
    <message>
        <source>If this box has left, mirror it back inside.</source>
        <translation>Si esta caja salió, la refleja hacia dentro.</translation>
    </message>
    <message>
        <source>How many boxes to make. The rule is written only once, however many there are.</source>
        <translation>Cuántas cajas crear. La regla se escribe una sola vez, haya las que haya.</translation>
    </message>
    <message>
        <source>The two edge rules that a box can have.</source>
        <translation>Las dos reglas de borde que puede tener una caja.</translation>
    </message>
    <message>
        <source>Count through the list, one box at a time. #balls is the length of the list.</source>
        <translation>Recorre la lista, caja por caja. #balls es la longitud de la lista.</translation>
    </message>
    <message>
        <source>Repeat once for each box that is wanted.</source>
        <translation>Repite una vez por cada caja pedida.</translation>
    </message>
    <message>
        <source>A nudge has a chance of 1 in {freq} in each update. A higher freq makes nudges rarer.</source>
        <translation>En cada turno, la probabilidad de un empujón es 1 entre {freq}. Con más freq hay menos empujones.</translation>
    </message>
    <message>
        <source>The shared rule. Inside it, b means the box whose turn it is.</source>
        <translation>La regla compartida. Dentro de ella, b es la caja a la que le toca.</translation>
    </message>
    <message>
        <source>Keeps one box in by turning it round at the edges.</source>
        <translation>Mantiene una caja dentro dándole la vuelta en los bordes.</translation>
    </message>
    <message>
        <source>Makes one box, with numbers of its own.</source>
        <translation>Crea una caja, con sus propios números.</translation>
    </message>
    <message>
        <source>Works out a new velocity from an old one, using the limits of box b.</source>
        <translation>Calcula una nueva velocidad a partir de la anterior, con los límites de la caja b.</translation>
    </message>
    <message>
        <source>Makes a random number between −n and n.</source>
        <translation>Crea un número aleatorio entre −n y n.</translation>
    </message>
    <message>
        <source>Runs once in every frame, and gives each box a turn.</source>
        <translation>Se ejecuta una vez por cuadro y pasa por todas las cajas.</translation>
    </message>
    <message>
        <source>One update for one box: move, perhaps nudge the velocity, then deal with the edges.</source>
        <translation>Un turno de una caja: mueve, quizá da un empujón y atiende los bordes.</translation>
    </message>
    <message>
        <source>The bottom edge, shared by all the boxes.</source>
        <translation>El borde inferior, común a todas las cajas.</translation>
    </message>
    <message>
        <source>Is the clock full? With 30 frames a second, it fills b.rate times a second.</source>
        <translation>¿Está lleno el reloj? A 30 cuadros por segundo, se llena b.rate veces por segundo.</translation>
    </message>
    <message>
        <source>Does this box wrap or bounce? Each one carries its own edge rule.</source>
        <translation>¿Esta caja cruza o rebota? Cada una lleva su regla de borde.</translation>
    </message>
    <message>
        <source>Is its centre past the left edge or the right edge?</source>
        <translation>¿Pasó su centro el borde izquierdo o el derecho?</translation>
    </message>
    <message>
        <source>Is its centre past the top edge or the bottom edge?</source>
        <translation>¿Pasó su centro el borde superior o el inferior?</translation>
    </message>
    <message>
        <source>Nudge vx in this update? Each box draws its own random number.</source>
        <translation>¿Empujón a vx en este turno? Cada caja saca su propio número aleatorio.</translation>
    </message>
    <message>
        <source>Nudge vy in this update? That takes another random number.</source>
        <translation>¿Empujón a vy en este turno? Hace falta otro número aleatorio.</translation>
    </message>
    <message>
        <source>An empty table, to hold everything about this box.</source>
        <translation>Una tabla vacía, para guardar todo sobre esta caja.</translation>
    </message>
    <message>
        <source>The fastest that a box may spin, in degrees a frame.</source>
        <translation>El giro más rápido de una caja, en grados por cuadro.</translation>
    </message>
    <message>
        <source>Double the random number and take away 1, to get −1 to 1. Then n scales it.</source>
        <translation>Duplica el número aleatorio y resta 1: va de −1 a 1. Luego n lo escala.</translation>
    </message>
    <message>
        <source>Reflect in 0: just outside becomes just inside.</source>
        <translation>Refleja en 0: justo fuera pasa a ser justo dentro.</translation>
    </message>
    <message>
        <source>Reflect in the far edge: just past it becomes just short of it.</source>
        <translation>Refleja en el borde lejano: justo después pasa a ser justo antes.</translation>
    </message>
    <message>
        <source>Hand back the finished box.</source>
        <translation>Devuelve la caja terminada.</translation>
    </message>
    <message>
        <source>Keep the remainder after this box&apos;s limit, with its sign.</source>
        <translation>Deja el resto de dividir por el límite de esta caja, con su signo.</translation>
    </message>
    <message>
        <source>Add a random nudge, no bigger than this box&apos;s max_dv.</source>
        <translation>Suma un empujón aleatorio, no mayor que el max_dv de esta caja.</translation>
    </message>
    <message>
        <source>Give this box one update of wandering.</source>
        <translation>Da a esta caja un turno para vagar.</translation>
    </message>
    <message>
        <source>The right edge, shared by all the boxes.</source>
        <translation>El borde derecho, común a todas las cajas.</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Nieve</translation>
    </message>
    <message>
        <source>Every box wraps, and math.abs stops vy from being negative, so they all drift down like snow.</source>
        <translation>Todas las cajas cruzan al otro lado y math.abs impide que vy sea negativa, así que caen como nieve.</translation>
    </message>
    <message>
        <source>Every box wraps. A bounce off the bottom would send it up.</source>
        <translation>Todas las cajas cruzan al otro lado. Un rebote abajo las haría subir.</translation>
    </message>
    <message>
        <source>Nudge vy, then drop any minus sign, so the box never goes up.</source>
        <translation>Da un empujón a vy y quita el signo menos, para que la caja nunca suba.</translation>
    </message>
    <message>
        <source>A random first velocity that is never upward.</source>
        <translation>Una velocidad inicial al azar, nunca hacia arriba.</translation>
    </message>
    <message>
        <source>Every box drifts down, never up, and comes back in at the top.</source>
        <translation>Todas las cajas bajan, nunca suben, y vuelven a entrar por arriba.</translation>
    </message>
    <message>
        <source>One box wanders, and spins as it goes. Its place, velocity and limits are kept together in a table.</source>
        <translation>Una caja vaga y va girando. Su lugar, su velocidad y sus límites se guardan juntos en una tabla.</translation>
    </message>
    <message>
        <source>Recall the wandering ball: x has become b.x.</source>
        <translation>Recuerda la pelota que vagaba: x ahora es b.x.</translation>
    </message>
    <message>
        <source>Now there are {count} boxes, and no extra code. A loop hands each box in turn to the same function, act.</source>
        <translation>Ahora hay {count} cajas, sin más código. Un bucle las pasa una a una a la misma función, act.</translation>
    </message>
    <message>
        <source>Ask how long the program would be with separate variables for every box.</source>
        <translation>Pregunta cuánto ocuparía el programa con variables distintas para cada caja.</translation>
    </message>
    <message>
        <source>It is box 1&apos;s turn, so b means balls[1].</source>
        <translation>Le toca a la caja 1, así que b es balls[1].</translation>
    </message>
    <message>
        <source>The function is like one recipe, and each table is a different bowl.</source>
        <translation>La función es como una receta, y cada tabla, un recipiente distinto.</translation>
    </message>
    <message>
        <source>The line b.x = b.x + b.vx is about to run once. Which of the {count} boxes does it move?</source>
        <translation>La línea b.x = b.x + b.vx va a ejecutarse una vez. ¿Cuál de las {count} cajas mueve?</translation>
    </message>
    <message>
        <source>Only box 1 moves, from {before.balls[1].x} to {balls[1].x}. The code is shared, but the numbers are not.</source>
        <translation>Solo se mueve la caja 1, de {before.balls[1].x} a {balls[1].x}. El código se comparte, pero los números no.</translation>
    </message>
    <message>
        <source>Only box 1</source>
        <translation>Solo la caja 1</translation>
    </message>
    <message>
        <source>All of them, by the same amount</source>
        <translation>Todas, la misma distancia</translation>
    </message>
    <message>
        <source>They share the line, but b stands for just one box at a time.</source>
        <translation>Comparten la línea, pero b representa una sola caja cada vez.</translation>
    </message>
    <message>
        <source>All of them, each by its own vx</source>
        <translation>Todas, cada una según su vx</translation>
    </message>
    <message>
        <source>That takes the whole loop. One run of the line moves one box.</source>
        <translation>Eso lo hace el bucle entero. Ejecutar la línea una vez mueve una caja.</translation>
    </message>
    <message>
        <source>Each box has a clock, which decides when it takes a step.</source>
        <translation>Cada caja tiene un reloj, que decide cuándo da un paso.</translation>
    </message>
    <message>
        <source>Trace act(b) on paper, and write the values at the end of each frame.</source>
        <translation>Sigue act(b) en papel y anota los valores al final de cada cuadro.</translation>
    </message>
    <message>
        <source>Box 1 has a rate of {balls[1].rate}, and its clock is at {balls[1].clock}. Follow act(b): what are clock and moved after each frame?</source>
        <translation>La caja 1 tiene ritmo {balls[1].rate} y su reloj está en {balls[1].clock}. Sigue act(b): ¿cuánto valen clock y moved tras cada cuadro?</translation>
    </message>
    <message>
        <source>The clock fills once in every {30 / balls[1].rate} frames. That makes {balls[1].rate} updates a second.</source>
        <translation>El reloj se llena una vez cada {30 / balls[1].rate} cuadros. Son {balls[1].rate} turnos por segundo.</translation>
    </message>
    <message>
        <source>Between updates the box waits, so its position graph is a staircase. Here vx means pixels an update, not pixels a frame.</source>
        <translation>Entre turnos la caja espera, así que su gráfica de posición es una escalera. Aquí vx son píxeles por turno, no por cuadro.</translation>
    </message>
    <message>
        <source>Ask why x is flat in frames where vx is not 0.</source>
        <translation>Pregunta por qué x es plana en cuadros donde vx no es 0.</translation>
    </message>
    <message>
        <source>Box 1 has just taken a step. Its next one is {30 / balls[1].rate} frames away.</source>
        <translation>La caja 1 acaba de dar un paso. Faltan {30 / balls[1].rate} cuadros para el siguiente.</translation>
    </message>
    <message>
        <source>Point out which lines of act(b) are inside the if.</source>
        <translation>Señala qué líneas de act(b) están dentro del if.</translation>
    </message>
    <message>
        <source>Its clock is at {balls[1].clock} and its rate is {balls[1].rate}. Read act(b). What does the box do in the very next frame?</source>
        <translation>Su reloj está en {balls[1].clock} y su ritmo es {balls[1].rate}. Lee act(b). ¿Qué hace la caja en el cuadro siguiente?</translation>
    </message>
    <message>
        <source>It stays put, but turns by {balls[1].spin}°. The spin is outside the if, so the two behaviours run side by side.</source>
        <translation>No avanza, pero gira {balls[1].spin}°. El giro está fuera del if, así que las dos conductas van en paralelo.</translation>
    </message>
    <message>
        <source>It moves and spins</source>
        <translation>Se mueve y gira</translation>
    </message>
    <message>
        <source>The clock only reaches {balls[1].clock}, so wander(b) does not run.</source>
        <translation>El reloj solo llega a {balls[1].clock}, así que wander(b) no se ejecuta.</translation>
    </message>
    <message>
        <source>Nothing at all</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>The angle changes before the clock is even tested.</source>
        <translation>El ángulo cambia incluso antes de comprobar el reloj.</translation>
    </message>
    <message>
        <source>It spins on the spot</source>
        <translation>Gira sin avanzar</translation>
    </message>
    <message>
        <source>The graphs follow one box, and a click on another follows that one. Some glide and some jerk; some bounce and some wrap.</source>
        <translation>Las gráficas siguen una caja; haz clic en otra para seguirla. Unas se deslizan y otras van a tirones; unas rebotan y otras cruzan.</translation>
    </message>
    <message>
        <source>Let students find a box that updates in every frame, from its graph alone.</source>
        <translation>Que busquen, solo por su gráfica, una caja con turno en cada cuadro.</translation>
    </message>
    <message>
        <source>{count} boxes, and still one rule. At 30 frames a second, act runs {count * 30} times every second.</source>
        <translation>{count} cajas, y aún una sola regla. A 30 cuadros por segundo, act se ejecuta {count * 30} veces por segundo.</translation>
    </message>
    <message>
        <source>Games make rain, sparks and crowds in this way.</source>
        <translation>Así hacen los juegos la lluvia, las chispas y las multitudes.</translation>
    </message>
    <message>
        <source>Challenge: make it snow! Change the code so that every box wraps and none ever moves up. math.abs removes a minus sign.</source>
        <translation>Reto: ¡haz que nieve! Cambia el código para que todas las cajas crucen al otro lado y ninguna suba. math.abs quita el signo menos.</translation>
    </message>
    <message>
        <source>Two things must change: the edge rule in new_ball(), and the sign of b.vy, from the very first step.</source>
        <translation>Deben cambiar dos cosas: la regla de borde en new_ball() y el signo de b.vy, desde el primer paso.</translation>
    </message>
    <message>
        <source>Explain how a loop and one function move many bodies.</source>
        <translation>Explicar cómo un bucle y una función mueven muchos cuerpos.</translation>
    </message>
    <message>
        <source>Tell shared code from the numbers that each body keeps.</source>
        <translation>Distinguir el código compartido de los números de cada cuerpo.</translation>
    </message>
    <message>
        <source>Trace a clock that gives a body its own update rate.</source>
        <translation>Seguir un reloj que da a un cuerpo su propio ritmo.</translation>
    </message>
    <message>
        <source>Random wandering, with bouncing and wrapping.</source>
        <translation>Vagar al azar, rebotando y cruzando los bordes.</translation>
    </message>
    <message>
        <source>Calling a function with a value.</source>
        <translation>Llamar a una función con un valor.</translation>
    </message>
    <message>
        <source>Set count to 2 or 3 before stepping by statement. The boxes never see each other, so they can overlap.</source>
        <translation>Pon count en 2 o 3 antes de avanzar por instrucciones. Las cajas no se ven entre sí, así que pueden solaparse.</translation>
    </message>
    <message>
        <source>From one box to many.</source>
        <translation>De una caja a muchas.</translation>
    </message>
    <message>
        <source>Predict what b means.</source>
        <translation>Predecir qué significa b.</translation>
    </message>
    <message>
        <source>Trace the clock, and find it in the graph and the spin.</source>
        <translation>Seguir el reloj y encontrarlo en la gráfica y en el giro.</translation>
    </message>
    <message>
        <source>Follow different boxes, then try a thousand.</source>
        <translation>Seguir distintas cajas y probar con mil.</translation>
    </message>
    <message>
        <source>Challenge: make it snow.</source>
        <translation>Reto: hacer que nieve.</translation>
    </message>
    <message>
        <source>From pixels to physics</source>
        <translation>De los píxeles a la física</translation>
    </message>
    <message>
        <source>Metres, seconds and dt</source>
        <translation>Metros, segundos y dt</translation>
    </message>
    <message>
        <source>Real gravity in real units, with a rule that gives the same fall at any frame rate.</source>
        <translation>Gravedad real en unidades reales, con una regla que da la misma caída con cualquier fps.</translation>
    </message>
    <message>
        <source>g = {g} m/s²</source>
        <translation>g = {g} m/s²</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exacta</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energía</translation>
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
        <translation>Tierra</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Luna</translation>
    </message>
    <message>
        <source>Mars</source>
        <translation>Marte</translation>
    </message>
    <message>
        <source>The time that one frame takes, in seconds.</source>
        <translation>Lo que dura un cuadro, en segundos.</translation>
    </message>
    <message>
        <source>Energy from height plus energy from speed, in joules for each kilogram.</source>
        <translation>La energía de la altura más la de la rapidez, en joules por kilogramo.</translation>
    </message>
    <message>
        <source>How many seconds a perfect ball takes to fall from that height.</source>
        <translation>Cuántos segundos tarda una pelota perfecta en caer desde esa altura.</translation>
    </message>
    <message>
        <source>Fly for the rest of the frame.</source>
        <translation>Vuela el resto del cuadro.</translation>
    </message>
    <message>
        <source>Nothing is in the way, so the ball flies for the whole frame.</source>
        <translation>No hay nada en medio, así que la pelota vuela todo el cuadro.</translation>
    </message>
    <message>
        <source>Fly only until the ball touches the ground.</source>
        <translation>Vuela solo hasta tocar el suelo.</translation>
    </message>
    <message>
        <source>How many frames there are in one second.</source>
        <translation>Cuántos cuadros hay en un segundo.</translation>
    </message>
    <message>
        <source>Moves the ball up or down through the air for this many seconds.</source>
        <translation>Sube o baja la pelota por el aire durante estos segundos.</translation>
    </message>
    <message>
        <source>Works out the energy in each kilogram of the ball.</source>
        <translation>Calcula la energía de cada kilogramo de la pelota.</translation>
    </message>
    <message>
        <source>Bounces the ball at the very moment that it touches the ground.</source>
        <translation>Hace rebotar la pelota en el instante en que toca el suelo.</translation>
    </message>
    <message>
        <source>Moves the ball sideways, between the two walls.</source>
        <translation>Mueve la pelota de lado, entre las dos paredes.</translation>
    </message>
    <message>
        <source>Works out when the ball will next touch the ground.</source>
        <translation>Calcula cuándo volverá la pelota a tocar el suelo.</translation>
    </message>
    <message>
        <source>These lines run once in every frame: {fps} times a second.</source>
        <translation>Estas líneas se ejecutan una vez por cuadro: {fps} veces por segundo.</translation>
    </message>
    <message>
        <source>Gravity: a falling ball gains {g} metres a second of speed in every second.</source>
        <translation>La gravedad: al caer, una pelota gana cada segundo {g} metros por segundo de rapidez.</translation>
    </message>
    <message>
        <source>Will the ball touch the ground before this frame is over?</source>
        <translation>¿Tocará la pelota el suelo antes de que acabe este cuadro?</translation>
    </message>
    <message>
        <source>Is the ball in the air, or on its way up?</source>
        <translation>¿Está la pelota en el aire o subiendo?</translation>
    </message>
    <message>
        <source>The ball&apos;s height. Below the ground counts as 0.</source>
        <translation>La altura de la pelota. Bajo el suelo cuenta como 0.</translation>
    </message>
    <message>
        <source>The speed at which the ball will land, squared.</source>
        <translation>La rapidez con que la pelota llegará al suelo, al cuadrado.</translation>
    </message>
    <message>
        <source>Work out how many seconds are left until the ball touches the ground.</source>
        <translation>Calcula cuántos segundos faltan para que la pelota toque el suelo.</translation>
    </message>
    <message>
        <source>Work out the ball&apos;s energy, so that it can be plotted.</source>
        <translation>Calcula la energía de la pelota, para poder graficarla.</translation>
    </message>
    <message>
        <source>The greatest height that a perfect ball reaches, in metres.</source>
        <translation>La altura máxima de una pelota perfecta, en metros.</translation>
    </message>
    <message>
        <source>The distance from the ball&apos;s centre to its edge, in metres.</source>
        <translation>La distancia del centro de la pelota a su borde, en metros.</translation>
    </message>
    <message>
        <source>Split this frame in two, with the bounce in between.</source>
        <translation>Parte este cuadro en dos, con el rebote en medio.</translation>
    </message>
    <message>
        <source>The change in velocity between now and landing, divided by g, is the time it takes.</source>
        <translation>El cambio de velocidad de aquí al suelo, dividido por g, es el tiempo que tarda.</translation>
    </message>
    <message>
        <source>How many seconds after the start a perfect ball is at its highest.</source>
        <translation>A cuántos segundos del inicio está más alta una pelota perfecta.</translation>
    </message>
    <message>
        <source>Move the ball sideways.</source>
        <translation>Mueve la pelota de lado.</translation>
    </message>
    <message>
        <source>The clock: how many seconds have gone by.</source>
        <translation>El reloj: cuántos segundos han pasado.</translation>
    </message>
    <message>
        <source>The clock moves on by one frame&apos;s time.</source>
        <translation>El reloj avanza lo que dura un cuadro.</translation>
    </message>
    <message>
        <source>The sideways velocity, in metres a second. Positive is to the right.</source>
        <translation>La velocidad horizontal, en metros por segundo. Positiva es a la derecha.</translation>
    </message>
    <message>
        <source>The vertical velocity, in metres a second. Positive is up.</source>
        <translation>La velocidad vertical, en metros por segundo. Positiva es hacia arriba.</translation>
    </message>
    <message>
        <source>Turn the ball round. It loses no speed.</source>
        <translation>Da la vuelta a la pelota. No pierde rapidez.</translation>
    </message>
    <message>
        <source>Half of the gravity comes first. vy is now the average velocity for this move.</source>
        <translation>Primero va la mitad de la gravedad. Ahora vy es la velocidad media de este movimiento.</translation>
    </message>
    <message>
        <source>The other half of the gravity brings vy up to date for the end of the move.</source>
        <translation>La otra mitad de la gravedad actualiza vy para el final del movimiento.</translation>
    </message>
    <message>
        <source>The distance between the side walls, in metres.</source>
        <translation>La distancia entre las paredes laterales, en metros.</translation>
    </message>
    <message>
        <source>How far the ball starts from the left wall, in metres.</source>
        <translation>A cuántos metros de la pared izquierda empieza la pelota.</translation>
    </message>
    <message>
        <source>Gravity does not change vx, so the step is just velocity times time.</source>
        <translation>La gravedad no cambia vx, así que el paso es solo velocidad por tiempo.</translation>
    </message>
    <message>
        <source>Remember how the ball starts, for drawing the exact curve.</source>
        <translation>Recuerda cómo empieza la pelota, para dibujar la curva exacta.</translation>
    </message>
    <message>
        <source>The gap between the ball and the ground, in metres. Here a bigger y is higher up.</source>
        <translation>La distancia entre la pelota y el suelo, en metros. Aquí una y mayor está más arriba.</translation>
    </message>
    <message>
        <source>The ball is exactly on the ground.</source>
        <translation>La pelota está justo en el suelo.</translation>
    </message>
    <message>
        <source>Velocity times time is distance: metres a second, times seconds, gives metres.</source>
        <translation>Velocidad por tiempo es distancia: metros por segundo, multiplicados por segundos, dan metros.</translation>
    </message>
    <message>
        <source>The hop was over within the frame, so let the ball rest.</source>
        <translation>El salto acabó dentro del cuadro, así que la pelota queda en reposo.</translation>
    </message>
    <message>
        <source>Gravity first</source>
        <translation>Gravedad primero</translation>
    </message>
    <message>
        <source>All the gravity comes before the move, and the bounce waits for the frame&apos;s end. The ball falls too far, and more so at a low fps.</source>
        <translation>Toda la gravedad va antes de mover, y el rebote espera al final del cuadro. La pelota cae de más, sobre todo con pocos fps.</translation>
    </message>
    <message>
        <source>Has the ball gone below the ground?</source>
        <translation>¿Quedó la pelota bajo el suelo?</translation>
    </message>
    <message>
        <source>A whole frame&apos;s gravity at once. vy is now the velocity for the end of the frame.</source>
        <translation>Toda la gravedad de un cuadro de una vez. Ahora vy es la velocidad del final del cuadro.</translation>
    </message>
    <message>
        <source>Lift the ball back on to the ground.</source>
        <translation>Sube la pelota de nuevo al suelo.</translation>
    </message>
    <message>
        <source>The whole move uses that end velocity, so the ball ends up a little too low.</source>
        <translation>Todo el movimiento usa esa velocidad final, así que la pelota acaba un poco baja.</translation>
    </message>
    <message>
        <source>Height depends on speed squared, so half the height needs the square root of a half: about 0.71 of the speed.</source>
        <translation>La altura depende de la rapidez al cuadrado: media altura pide la raíz de un medio, cerca de 0.71 de la rapidez.</translation>
    </message>
    <message>
        <source>Turn round with about 71% of the speed, which is enough for half the height.</source>
        <translation>Da la vuelta con cerca del 71% de la rapidez, suficiente para media altura.</translation>
    </message>
    <message>
        <source>The first hop reaches half the starting height, at any frame rate and on the Moon too.</source>
        <translation>El primer salto llega a la mitad de la altura inicial, con cualquier fps y también en la Luna.</translation>
    </message>
    <message>
        <source>No more pixels. This ball starts {y} metres up, y grows upward, and each frame lasts dt = 1/{fps} of a second.</source>
        <translation>Adiós a los píxeles. La pelota empieza a {y} metros de altura, el eje y apunta arriba y cada cuadro dura dt = 1/{fps} de segundo.</translation>
    </message>
    <message>
        <source>Ask why a game that moves by pixels a frame would run differently on a faster screen.</source>
        <translation>Pregunta por qué un juego que usa píxeles por cuadro iría distinto en una pantalla más rápida.</translation>
    </message>
    <message>
        <source>On Earth, a falling ball gains {g} m/s of speed in every second.</source>
        <translation>En la Tierra, una pelota que cae gana {g} m/s de rapidez cada segundo.</translation>
    </message>
    <message>
        <source>Watch for lines that slope upward: up is positive now, so a falling ball has a negative vy.</source>
        <translation>Atención a las líneas que suben: ahora arriba es positivo, así que al caer vy es negativa.</translation>
    </message>
    <message>
        <source>vy starts at {vy}, and g is {g} m/s². Up is positive. Sketch vy for the first second of the fall.</source>
        <translation>vy empieza en {vy} y g es {g} m/s². Arriba es positivo. Dibuja vy en el primer segundo de caída.</translation>
    </message>
    <message>
        <source>A straight line down to {vy} m/s. The acceleration is negative, yet the ball is speeding up.</source>
        <translation>Una recta que baja hasta {vy} m/s. La aceleración es negativa, pero la pelota va cada vez más rápido.</translation>
    </message>
    <message>
        <source>The triangle&apos;s area is the fall: half of {t} s × {-vy} m/s, which is {start.y - y} m. A real ball falls this far.</source>
        <translation>El área del triángulo es la caída: la mitad de {t} s × {-vy} m/s, o sea, {start.y - y} m. Eso cae una pelota real.</translation>
    </message>
    <message>
        <source>Leave this distance on the board, to judge each rule by.</source>
        <translation>Deja esta distancia en la pizarra, para juzgar cada regla.</translation>
    </message>
    <message>
        <source>Try the old rule, with easy numbers: all the gravity first, then the move.</source>
        <translation>Prueba la regla anterior, con números fáciles: primero toda la gravedad y luego el movimiento.</translation>
    </message>
    <message>
        <source>Both lines multiply by dt, because g and vy are amounts for a whole second.</source>
        <translation>Las dos líneas multiplican por dt, porque g y vy son cantidades para un segundo entero.</translation>
    </message>
    <message>
        <source>g is {g}, dt is {dt}, vy is {vy} and y is {y}. Each frame, vy loses g × dt, then y gains vy × dt. Fill in the table.</source>
        <translation>g es {g}, dt es {dt}, vy es {vy} e y es {y}. En cada cuadro, vy pierde g × dt y luego y gana vy × dt. Completa la tabla.</translation>
    </message>
    <message>
        <source>The ball has fallen {start.y - y} m, but the exact fall is {g * t^2 / 2} m. Each move used the frame&apos;s fastest speed.</source>
        <translation>La pelota cayó {start.y - y} m, pero la caída exacta es de {g * t^2 / 2} m. Cada movimiento usó la mayor rapidez del cuadro.</translation>
    </message>
    <message>
        <source>At {fps} fps the old rule falls {start.y - y} m in one second, not {g * t^2 / 2} m. Each strip pokes out past the triangle.</source>
        <translation>A {fps} fps, la regla anterior cae {start.y - y} m en un segundo, no {g * t^2 / 2} m. Cada franja sobresale del triángulo.</translation>
    </message>
    <message>
        <source>The small corners that poke out add up to the whole error.</source>
        <translation>Las esquinas que sobresalen suman todo el error.</translation>
    </message>
    <message>
        <source>The same old rule, on a faster computer: {fps} frames a second.</source>
        <translation>La misma regla, en una máquina más rápida: {fps} cuadros por segundo.</translation>
    </message>
    <message>
        <source>Ask whether a game is fair if a jump depends on the player&apos;s screen.</source>
        <translation>Pregunta si un juego es justo cuando un salto depende de la pantalla del jugador.</translation>
    </message>
    <message>
        <source>A real ball falls {g / 2} m in one second. How far does the gravity-first rule fall at {fps} fps?</source>
        <translation>Una pelota real cae {g / 2} m en un segundo. ¿Cuánto cae a {fps} fps con la regla de gravedad primero?</translation>
    </message>
    <message>
        <source>It falls {start.y - y} m. That is closer, but the answer still depends on the frame rate.</source>
        <translation>Cae {start.y - y} m. Se acerca más, pero el resultado aún depende de los cuadros por segundo.</translation>
    </message>
    <message>
        <source>A little less than {g / 2} m</source>
        <translation>Algo menos de {g / 2} m</translation>
    </message>
    <message>
        <source>Each move still uses the frame&apos;s fastest speed, so it is too long, not too short.</source>
        <translation>Cada movimiento aún usa la mayor rapidez del cuadro, así que se pasa, no se queda corto.</translation>
    </message>
    <message>
        <source>Exactly {g / 2} m</source>
        <translation>Justo {g / 2} m</translation>
    </message>
    <message>
        <source>Shorter frames make the error smaller, but they never remove it.</source>
        <translation>Los cuadros más cortos reducen el error, pero nunca lo eliminan.</translation>
    </message>
    <message>
        <source>A little more than {g / 2} m</source>
        <translation>Algo más de {g / 2} m</translation>
    </message>
    <message>
        <source>Several times as far</source>
        <translation>Varias veces más</translation>
    </message>
    <message>
        <source>There are more frames, but dt is smaller, so each one does less.</source>
        <translation>Hay más cuadros, pero dt es menor, así que cada uno hace menos.</translation>
    </message>
    <message>
        <source>The cure: half the gravity, move, then the other half. Even at {fps} fps the fall is exactly {start.y - y} m.</source>
        <translation>El remedio: media gravedad, mover y la otra mitad. Incluso a {fps} fps, la caída es justo de {start.y - y} m.</translation>
    </message>
    <message>
        <source>The move now uses the frame&apos;s average velocity; the pinned run is the old rule at the same rate.</source>
        <translation>Ahora el movimiento usa la velocidad media del cuadro; la ejecución fijada es la regla anterior con los mismos fps.</translation>
    </message>
    <message>
        <source>Real units let us go anywhere. This is the Moon.</source>
        <translation>Con unidades reales podemos ir a cualquier parte. Esta es la Luna.</translation>
    </message>
    <message>
        <source>Send anyone who is stuck back to the triangle; the pinned run is on Earth.</source>
        <translation>Quien se atasque, que vuelva al triángulo; la ejecución fijada es en la Tierra.</translation>
    </message>
    <message>
        <source>Here g is {g} m/s², and vy starts at {vy}. How far does the ball fall in one second?</source>
        <translation>Aquí g es {g} m/s² y vy empieza en {vy}. ¿Cuánto cae la pelota en un segundo?</translation>
    </message>
    <message>
        <source>It reaches {-vy} m/s, so its average speed is half of that. It falls just {start.y - y} m.</source>
        <translation>Llega a {-vy} m/s, así que su rapidez media es la mitad. Cae solo {start.y - y} m.</translation>
    </message>
    <message>
        <source>Back on Earth. The code bounces the ball at the very moment that it lands.</source>
        <translation>De vuelta en la Tierra. El código hace rebotar la pelota en el instante en que toca el suelo.</translation>
    </message>
    <message>
        <source>Afterwards, plot the energy of the gravity-first variant: it leaks in flight and jumps at each bounce.</source>
        <translation>Después, grafica la energía de la variante Gravedad primero: se pierde en vuelo y salta en cada rebote.</translation>
    </message>
    <message>
        <source>energy adds a part for height to a part for speed. The bounce is vy = -vy. What does energy do as the ball falls and bounces?</source>
        <translation>energy suma una parte de altura y otra de rapidez. El rebote es vy = -vy. ¿Qué hace energy cuando la pelota cae y rebota?</translation>
    </message>
    <message>
        <source>It stays at {energy} J/kg. Height turns into speed and back again, so every hop returns to {start.y} m.</source>
        <translation>Sigue en {energy} J/kg. La altura se convierte en rapidez y viceversa, así que cada salto vuelve a {start.y} m.</translation>
    </message>
    <message>
        <source>It grows as the ball speeds up</source>
        <translation>Crece al acelerar la pelota</translation>
    </message>
    <message>
        <source>The part for speed grows, but the part for height shrinks by just as much.</source>
        <translation>La parte de rapidez crece, pero la de altura baja lo mismo.</translation>
    </message>
    <message>
        <source>It stays the same</source>
        <translation>No cambia</translation>
    </message>
    <message>
        <source>It drops at each bounce</source>
        <translation>Baja en cada rebote</translation>
    </message>
    <message>
        <source>A real ball&apos;s would, but vy = -vy changes only the direction, not the speed.</source>
        <translation>En una pelota real sí, pero vy = -vy solo cambia el sentido, no la rapidez.</translation>
    </message>
    <message>
        <source>Real balls lose energy. Change the line vy = -vy so that the first hop reaches half the starting height.</source>
        <translation>Las pelotas reales pierden energía. Cambia la línea vy = -vy para que el primer salto llegue a la mitad de la altura inicial.</translation>
    </message>
    <message>
        <source>Most try half the speed first, and get a quarter of the height; the exact curve still shows a perfect bounce.</source>
        <translation>Casi todos prueban la mitad de la rapidez y obtienen un cuarto de la altura; la curva exacta sigue mostrando un rebote perfecto.</translation>
    </message>
    <message>
        <source>Use dt to turn amounts for a second into amounts for a frame.</source>
        <translation>Usar dt para pasar de cantidades por segundo a cantidades por cuadro.</translation>
    </message>
    <message>
        <source>Find the distance fallen from the area under a velocity graph.</source>
        <translation>Hallar la distancia de caída con el área bajo una gráfica de velocidad.</translation>
    </message>
    <message>
        <source>Explain why a move should use the frame&apos;s average velocity.</source>
        <translation>Explicar por qué un movimiento debe usar la velocidad media del cuadro.</translation>
    </message>
    <message>
        <source>Use energy to check a simulation.</source>
        <translation>Usar la energía para comprobar una simulación.</translation>
    </message>
    <message>
        <source>Distance is speed times time.</source>
        <translation>Distancia es rapidez por tiempo.</translation>
    </message>
    <message>
        <source>The area of a triangle.</source>
        <translation>El área de un triángulo.</translation>
    </message>
    <message>
        <source>y grows upward here, so gravity is subtracted. There is no air resistance. The two halves are exact because g is constant. The line behind the dots is the exact path of a perfect bounce from the start values.</source>
        <translation>Aquí y crece hacia arriba, así que la gravedad se resta. No hay resistencia del aire. Las dos mitades son exactas porque g es constante. La línea tras los puntos es la trayectoria exacta de un rebote perfecto desde los valores iniciales.</translation>
    </message>
    <message>
        <source>Real units: sketch the fall and find its area.</source>
        <translation>Unidades reales: dibujar la caída y hallar su área.</translation>
    </message>
    <message>
        <source>Trace the old rule, and try it at two frame rates.</source>
        <translation>Seguir la regla anterior y probarla con dos valores de fps.</translation>
    </message>
    <message>
        <source>The two halves, then the Moon.</source>
        <translation>Las dos mitades y la Luna.</translation>
    </message>
    <message>
        <source>Energy.</source>
        <translation>Energía.</translation>
    </message>
    <message>
        <source>The bug clinic</source>
        <translation>La clínica de errores</translation>
    </message>
    <message>
        <source>Stuck in the wall</source>
        <translation>Atascada en la pared</translation>
    </message>
    <message>
        <source>A ball that should bounce stays in the wall instead.</source>
        <translation>Una pelota que debería rebotar se queda en la pared.</translation>
    </message>
    <message>
        <source>Is the ball past the wall at {wall}?</source>
        <translation>¿Pasó la pelota la pared que está en {wall}?</translation>
    </message>
    <message>
        <source>How far the ball moves in a frame. Plus is right, and minus is left.</source>
        <translation>Cuánto se mueve la pelota por cuadro. Positivo es derecha; negativo, izquierda.</translation>
    </message>
    <message>
        <source>The ball turns round and keeps half its speed.</source>
        <translation>La pelota da la vuelta y conserva la mitad de su rapidez.</translation>
    </message>
    <message>
        <source>Where the wall begins.</source>
        <translation>Dónde empieza la pared.</translation>
    </message>
    <message>
        <source>Where the centre of the ball starts.</source>
        <translation>Dónde empieza el centro de la pelota.</translation>
    </message>
    <message>
        <source>The ball takes one step, to {x}.</source>
        <translation>La pelota da un paso, hasta {x}.</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Corregida</translation>
    </message>
    <message>
        <source>The ball is put back on the wall as it turns, so the next frame cannot turn it round again.</source>
        <translation>Al girar, la pelota se recoloca en la pared, así que el cuadro siguiente no puede volver a girarla.</translation>
    </message>
    <message>
        <source>Marks the bounce on the timeline.</source>
        <translation>Marca el rebote en la línea de tiempo.</translation>
    </message>
    <message>
        <source>The ball is put on the wall, so it is no longer past it.</source>
        <translation>La pelota se coloca en la pared, y ya no la traspasa.</translation>
    </message>
    <message>
        <source>My ball should bounce back at half speed, but it goes into the wall, shivers and stays there.</source>
        <translation>Mi pelota debería rebotar con la mitad de rapidez, pero se mete en la pared, tiembla y se queda ahí.</translation>
    </message>
    <message>
        <source>Step through the first three frames. How often does the ball turn round?</source>
        <translation>Recorre los tres primeros cuadros. ¿Cuántas veces da la vuelta la pelota?</translation>
    </message>
    <message>
        <source>After the first bounce, is one slower step enough to get the ball out of the wall?</source>
        <translation>Tras el primer rebote, ¿basta un paso más lento para sacar la pelota de la pared?</translation>
    </message>
    <message>
        <source>While x is past the wall, the ball turns again. When it bounces, change x as well as v.</source>
        <translation>Mientras x pase de la pared, la pelota vuelve a girar. Al rebotar, cambia x además de v.</translation>
    </message>
    <message>
        <source>The ball reaches the wall, then comes away from it more slowly than it arrived.</source>
        <translation>La pelota llega a la pared y se aleja más despacio de lo que llegó.</translation>
    </message>
    <message>
        <source>Through the paddle</source>
        <translation>A través de la paleta</translation>
    </message>
    <message>
        <source>A slow ball bounces off the paddle, but a fast one can go straight through.</source>
        <translation>Una pelota lenta rebota en la paleta, pero una rápida puede atravesarla.</translation>
    </message>
    <message>
        <source>paddle</source>
        <translation>paleta</translation>
    </message>
    <message>
        <source>Marks the hit on the timeline.</source>
        <translation>Marca el golpe en la línea de tiempo.</translation>
    </message>
    <message>
        <source>Is the ball past the wall on the left?</source>
        <translation>¿Pasó la pelota la pared izquierda?</translation>
    </message>
    <message>
        <source>Is the ball inside the paddle, between {left} and {right}?</source>
        <translation>¿Está la pelota dentro de la paleta, entre {left} y {right}?</translation>
    </message>
    <message>
        <source>The paddle&apos;s left side, which faces the ball.</source>
        <translation>El lado izquierdo de la paleta, que mira a la pelota.</translation>
    </message>
    <message>
        <source>The paddle&apos;s right side. The paddle is {right - left} px wide.</source>
        <translation>El lado derecho de la paleta, que mide {right - left} px de ancho.</translation>
    </message>
    <message>
        <source>The ball turns away from the paddle.</source>
        <translation>La pelota se aleja de la paleta.</translation>
    </message>
    <message>
        <source>The ball turns away from the wall.</source>
        <translation>La pelota se aleja de la pared.</translation>
    </message>
    <message>
        <source>The ball is put back in front of the wall by as much as it went too far.</source>
        <translation>La pelota se recoloca delante de la pared, tanto como se pasó.</translation>
    </message>
    <message>
        <source>The ball is put back in front of the paddle by as much as it went too far.</source>
        <translation>La pelota se recoloca delante de la paleta, tanto como se pasó.</translation>
    </message>
    <message>
        <source>The test asks whether the step crossed the front of the paddle, so no step is too long to be caught.</source>
        <translation>La prueba pregunta si el paso cruzó el frente de la paleta, así que ninguno escapa por largo que sea.</translation>
    </message>
    <message>
        <source>Did the step from {old_x} to {x} reach or cross the front of the paddle?</source>
        <translation>¿El paso de {old_x} a {x} alcanzó o cruzó el frente de la paleta?</translation>
    </message>
    <message>
        <source>Remembers where this step begins.</source>
        <translation>Recuerda dónde empieza este paso.</translation>
    </message>
    <message>
        <source>My ball bounces off the paddle when it is slow. When it is fast, it sometimes goes straight through!</source>
        <translation>Mi pelota rebota en la paleta si va lenta. Si va rápida, ¡a veces la atraviesa!</translation>
    </message>
    <message>
        <source>Look at the dots that the ball leaves. Is any of them inside the paddle?</source>
        <translation>Mira los puntos que deja la pelota. ¿Hay alguno dentro de la paleta?</translation>
    </message>
    <message>
        <source>Compare one step with the paddle&apos;s width. The test only sees where a step ends.</source>
        <translation>Compara un paso con el ancho de la paleta. La prueba solo ve dónde acaba el paso.</translation>
    </message>
    <message>
        <source>Remember x before the move. Bounce if the ball was short of the paddle then, and has reached or passed it now.</source>
        <translation>Recuerda x antes de mover. Rebota si la pelota no había llegado a la paleta y ahora la alcanzó o la pasó.</translation>
    </message>
    <message>
        <source>Fast or slow, the ball never gets past the paddle, and comes back at the same speed.</source>
        <translation>Rápida o lenta, la pelota nunca pasa la paleta y vuelve con la misma rapidez.</translation>
    </message>
    <message>
        <source>Faster on diagonals</source>
        <translation>Más rápido en diagonal</translation>
    </message>
    <message>
        <source>Holding two arrow keys makes the player faster than holding one.</source>
        <translation>Con dos flechas pulsadas, el jugador va más rápido que con una.</translation>
    </message>
    <message>
        <source>60 steps of {speed} px</source>
        <translation>60 pasos de {speed} px</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Rapidez</translation>
    </message>
    <message>
        <source>If not, is the left arrow key held?</source>
        <translation>Si no, ¿está pulsada la flecha izquierda?</translation>
    </message>
    <message>
        <source>If not, is the up arrow key held?</source>
        <translation>Si no, ¿está pulsada la flecha arriba?</translation>
    </message>
    <message>
        <source>Is the down arrow key held?</source>
        <translation>¿Está pulsada la flecha abajo?</translation>
    </message>
    <message>
        <source>Is the right arrow key held?</source>
        <translation>¿Está pulsada la flecha derecha?</translation>
    </message>
    <message>
        <source>How far the player should move in a frame.</source>
        <translation>Cuánto debería moverse el jugador por cuadro.</translation>
    </message>
    <message>
        <source>The player&apos;s step to the right in each frame.</source>
        <translation>El paso del jugador a la derecha en cada cuadro.</translation>
    </message>
    <message>
        <source>This frame&apos;s step goes {speed} px to the left.</source>
        <translation>El paso de este cuadro va {speed} px a la izquierda.</translation>
    </message>
    <message>
        <source>This frame&apos;s step goes {speed} px to the right.</source>
        <translation>El paso de este cuadro va {speed} px a la derecha.</translation>
    </message>
    <message>
        <source>The player stands still unless a key says otherwise.</source>
        <translation>El jugador está quieto salvo que una tecla diga otra cosa.</translation>
    </message>
    <message>
        <source>The player&apos;s step downward in each frame.</source>
        <translation>El paso del jugador hacia abajo en cada cuadro.</translation>
    </message>
    <message>
        <source>This frame&apos;s step goes {speed} px up.</source>
        <translation>El paso de este cuadro sube {speed} px.</translation>
    </message>
    <message>
        <source>This frame&apos;s step goes {speed} px down.</source>
        <translation>El paso de este cuadro baja {speed} px.</translation>
    </message>
    <message>
        <source>How far across the player starts.</source>
        <translation>La posición horizontal inicial del jugador.</translation>
    </message>
    <message>
        <source>The player moves across by {vx}.</source>
        <translation>El jugador se mueve {vx} de lado.</translation>
    </message>
    <message>
        <source>How far down the player starts.</source>
        <translation>La posición vertical inicial del jugador.</translation>
    </message>
    <message>
        <source>The player moves down by {vy}. A minus number means up.</source>
        <translation>El jugador baja {vy}. Un número negativo es subir.</translation>
    </message>
    <message>
        <source>On a diagonal, both parts of the step are divided by √2, so the whole step is as long as a straight one.</source>
        <translation>En diagonal, las dos partes del paso se dividen por √2, y el paso entero mide lo mismo que uno recto.</translation>
    </message>
    <message>
        <source>Is the step diagonal? ~= means “is not”.</source>
        <translation>¿Es diagonal el paso? ~= significa «no es».</translation>
    </message>
    <message>
        <source>A square&apos;s diagonal is √2 times its side, so the step across is divided by √2.</source>
        <translation>La diagonal de un cuadrado es √2 veces su lado, así que el paso horizontal se divide por √2.</translation>
    </message>
    <message>
        <source>The step up or down shrinks to match. The whole step is now {speed} px long.</source>
        <translation>El paso vertical se reduce igual. Ahora el paso entero mide {speed} px.</translation>
    </message>
    <message>
        <source>My player goes faster when I hold two arrow keys at once. Everyone wins by running diagonally.</source>
        <translation>Mi jugador va más rápido si pulso dos flechas a la vez. Todos ganan corriendo en diagonal.</translation>
    </message>
    <message>
        <source>Hold one arrow key, then two. Watch the length of the arrow.</source>
        <translation>Mantén pulsada una tecla de flecha, y luego dos. Mira la longitud de la flecha.</translation>
    </message>
    <message>
        <source>vx and vy are the short sides of a right-angled triangle. How long is the third side?</source>
        <translation>vx y vy son los catetos de un triángulo rectángulo. ¿Cuánto mide el tercer lado?</translation>
    </message>
    <message>
        <source>A diagonal step is math.sqrt(2) times too long. Shrink vx and vy when neither of them is 0.</source>
        <translation>Un paso diagonal mide math.sqrt(2) veces lo que debería. Reduce vx y vy cuando ninguna sea 0.</translation>
    </message>
    <message>
        <source>The player follows the keys, and each step is as long as speed in all eight directions.</source>
        <translation>El jugador obedece las teclas, y cada paso mide speed en las ocho direcciones.</translation>
    </message>
    <message>
        <source>The vanishing player</source>
        <translation>El jugador que desaparece</translation>
    </message>
    <message>
        <source>The player disappears as soon as the keys are let go.</source>
        <translation>El jugador desaparece en cuanto se sueltan las teclas.</translation>
    </message>
    <message>
        <source>The way across that the keys point: 1 is right, −1 is left and 0 is neither.</source>
        <translation>Hacia qué lado apuntan las teclas: 1 es derecha, −1 izquierda y 0 ninguno.</translation>
    </message>
    <message>
        <source>The same for up and down: 1 is down, −1 is up and 0 is neither.</source>
        <translation>Lo mismo en vertical: 1 es abajo, −1 arriba y 0 ninguno.</translation>
    </message>
    <message>
        <source>Turns a key into a number, 1 or 0.</source>
        <translation>Convierte una tecla en un número, 1 o 0.</translation>
    </message>
    <message>
        <source>Is this arrow key held?</source>
        <translation>¿Está pulsada esta flecha?</translation>
    </message>
    <message>
        <source>Pythagoras gives the length of the arrow that dx and dy make: {length}.</source>
        <translation>Pitágoras da la longitud de la flecha que forman dx y dy: {length}.</translation>
    </message>
    <message>
        <source>A key that is not held counts as 0.</source>
        <translation>Una tecla sin pulsar cuenta como 0.</translation>
    </message>
    <message>
        <source>A key that is held counts as 1.</source>
        <translation>Una tecla pulsada cuenta como 1.</translation>
    </message>
    <message>
        <source>How far the player moves in a frame while a key is held.</source>
        <translation>Cuánto se mueve el jugador por cuadro con una tecla pulsada.</translation>
    </message>
    <message>
        <source>The step across. Dividing by the length stops diagonals from being faster.</source>
        <translation>El paso horizontal. Dividir por la longitud evita que las diagonales sean más rápidas.</translation>
    </message>
    <message>
        <source>The step up or down, worked out in the same way.</source>
        <translation>El paso vertical, calculado igual.</translation>
    </message>
    <message>
        <source>Adds the step across to the player&apos;s position.</source>
        <translation>Suma el paso horizontal a la posición del jugador.</translation>
    </message>
    <message>
        <source>Adds the step up or down to the player&apos;s position.</source>
        <translation>Suma el paso vertical a la posición del jugador.</translation>
    </message>
    <message>
        <source>With no key held the length is 0, so the player stands still instead of dividing by it.</source>
        <translation>Sin teclas la longitud es 0, así que el jugador se queda quieto en vez de dividir por ella.</translation>
    </message>
    <message>
        <source>Do the keys point anywhere? Only then is it safe to divide.</source>
        <translation>¿Apuntan las teclas a algún lado? Solo entonces es seguro dividir.</translation>
    </message>
    <message>
        <source>The keys point nowhere, so the player stands still.</source>
        <translation>Las teclas no apuntan a ningún lado: el jugador se queda quieto.</translation>
    </message>
    <message>
        <source>When I let go of the keys, my player vanishes and never comes back. It says that x is NaN, “not a number”.</source>
        <translation>Al soltar las teclas, mi jugador desaparece y no vuelve. Dice que x es NaN, «no es un número».</translation>
    </message>
    <message>
        <source>Find the first frame in which x is NaN. Which keys are held in that frame?</source>
        <translation>Busca el primer cuadro en que x es NaN. ¿Qué teclas están pulsadas en él?</translation>
    </message>
    <message>
        <source>Step through that frame. What is length, and what does the code do with it?</source>
        <translation>Recorre ese cuadro. ¿Cuánto vale length y qué hace el código con ese valor?</translation>
    </message>
    <message>
        <source>0 divided by 0 has no answer. Only divide when length is more than 0, and stand still otherwise.</source>
        <translation>0 dividido por 0 no tiene resultado. Divide solo si length es mayor que 0; si no, que se quede quieto.</translation>
    </message>
    <message>
        <source>The player waits while no key is held, and otherwise follows the keys at one speed.</source>
        <translation>Sin teclas el jugador espera; con ellas, las obedece siempre con la misma rapidez.</translation>
    </message>
    <message>
        <source>Slow on my laptop</source>
        <translation>Lento en mi portátil</translation>
    </message>
    <message>
        <source>The same game runs at a different speed on every computer.</source>
        <translation>El mismo juego va a distinto ritmo en cada equipo.</translation>
    </message>
    <message>
        <source>Time: {string.format(&apos;%.2f&apos;, frame / fps)} s</source>
        <translation>Tiempo: {string.format(&apos;%.2f&apos;, frame / fps)} s</translation>
    </message>
    <message>
        <source>due at 1 s</source>
        <translation>aquí a 1 s</translation>
    </message>
    <message>
        <source>due at 2 s</source>
        <translation>aquí a 2 s</translation>
    </message>
    <message>
        <source>frames/s</source>
        <translation>cuadros/s</translation>
    </message>
    <message>
        <source>How many frames this computer shows in a second. A game cannot choose it.</source>
        <translation>Cuántos cuadros por segundo muestra este equipo. Un juego no puede elegirlo.</translation>
    </message>
    <message>
        <source>How far the ball moves in a frame.</source>
        <translation>Cuánto se mueve la pelota por cuadro.</translation>
    </message>
    <message>
        <source>Where the ball starts.</source>
        <translation>Dónde empieza la pelota.</translation>
    </message>
    <message>
        <source>The speed is in pixels a second, and is shared out between that second&apos;s frames. More frames mean smaller steps.</source>
        <translation>La rapidez va en píxeles por segundo y se reparte entre los cuadros de ese segundo. A más cuadros, pasos más cortos.</translation>
    </message>
    <message>
        <source>How far the ball moves in a second, on any computer.</source>
        <translation>Cuánto se mueve la pelota en un segundo, en cualquier equipo.</translation>
    </message>
    <message>
        <source>A second&apos;s {speed} px are shared between {fps} frames, so each step is {v} px.</source>
        <translation>Los {speed} px de un segundo se reparten entre {fps} cuadros: cada paso mide {v} px.</translation>
    </message>
    <message>
        <source>At school my ball goes 180 px a second, as it should. On my laptop it crawls, and on my friend&apos;s computer it races.</source>
        <translation>En clase mi pelota va a 180 px por segundo, como debe. En mi portátil se arrastra, y en el equipo de mi amigo vuela.</translation>
    </message>
    <message>
        <source>Try fps at 30, 60 and 144. How far does the ball get in one second each time?</source>
        <translation>Prueba fps en 30, 60 y 144. ¿Hasta dónde llega la pelota en un segundo cada vez?</translation>
    </message>
    <message>
        <source>One second holds fps frames. If there are more frames, what must happen to each step?</source>
        <translation>Un segundo tiene fps cuadros. Si hay más cuadros, ¿qué debe pasar con cada paso?</translation>
    </message>
    <message>
        <source>Choose the speed in pixels a second, 180, and divide it by fps to get one frame&apos;s step.</source>
        <translation>Elige la rapidez en píxeles por segundo, 180, y divídela por fps para obtener el paso de un cuadro.</translation>
    </message>
    <message>
        <source>The ball moves steadily to the right at 180 px a second, whatever fps is.</source>
        <translation>La pelota va a la derecha siempre a 180 px por segundo, valga lo que valga fps.</translation>
    </message>
    <message>
        <source>Faster to the left</source>
        <translation>Más rápido a la izquierda</translation>
    </message>
    <message>
        <source>With the same speed, the block goes left faster than it goes right.</source>
        <translation>Con la misma rapidez, el bloque avanza más a la izquierda que a la derecha.</translation>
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
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>How far the block should move in a frame. Plus is right, and minus is left.</source>
        <translation>Cuánto debería moverse el bloque por cuadro. Positivo es derecha; negativo, izquierda.</translation>
    </message>
    <message>
        <source>Where the block starts.</source>
        <translation>Dónde empieza el bloque.</translation>
    </message>
    <message>
        <source>The block takes a step, and math.floor rounds down to a whole pixel: {x}.</source>
        <translation>El bloque da un paso, y math.floor redondea hacia abajo a un píxel entero: {x}.</translation>
    </message>
    <message>
        <source>The exact position is kept from frame to frame, and only a copy is rounded, so no fraction is lost.</source>
        <translation>La posición exacta se conserva entre cuadros y solo se redondea una copia, así que no se pierden decimales.</translation>
    </message>
    <message>
        <source>The block&apos;s true position, which keeps its fractions.</source>
        <translation>La posición real del bloque, que conserva sus decimales.</translation>
    </message>
    <message>
        <source>The whole step counts, so the true position is now {exact}.</source>
        <translation>Cuenta el paso entero, así que la posición real ahora es {exact}.</translation>
    </message>
    <message>
        <source>Only this copy is rounded down. The fraction stays in exact for the next frame.</source>
        <translation>Solo se redondea esta copia. Los decimales quedan en exact para el próximo cuadro.</translation>
    </message>
    <message>
        <source>My block should go 90 px in 60 frames. Going right it only manages 60, but going left it does 120!</source>
        <translation>Mi bloque debería recorrer 90 px en 60 cuadros. A la derecha solo hace 60, ¡pero a la izquierda hace 120!</translation>
    </message>
    <message>
        <source>Run it both ways. How much does x really change in each frame? Compare that with v.</source>
        <translation>Ejecútalo en ambos sentidos. ¿Cuánto cambia x de verdad por cuadro? Compáralo con v.</translation>
    </message>
    <message>
        <source>What happens to the half pixel in each frame? Which way does math.floor round a minus number?</source>
        <translation>¿Qué pasa con el medio píxel en cada cuadro? ¿Hacia dónde redondea math.floor un número negativo?</translation>
    </message>
    <message>
        <source>Keep the exact position, fractions and all, from frame to frame. If you round, round only a copy.</source>
        <translation>Conserva entre cuadros la posición exacta, con sus decimales. Si redondeas, que sea solo una copia.</translation>
    </message>
    <message>
        <source>Left or right, fast or slow, the block stays within a pixel of where v should take it.</source>
        <translation>A izquierda o derecha, rápido o lento, el bloque queda a un píxel o menos de donde v debería llevarlo.</translation>
    </message>
    <message>
        <source>It never quite stops</source>
        <translation>Nunca para del todo</translation>
    </message>
    <message>
        <source>A sliding block slows down, then trembles and creeps along for ever.</source>
        <translation>Un bloque que se desliza frena, y luego tiembla y se arrastra sin fin.</translation>
    </message>
    <message>
        <source>How much the brake changes v in each frame.</source>
        <translation>Cuánto cambia el freno a v por cuadro.</translation>
    </message>
    <message>
        <source>If not, is it moving to the left?</source>
        <translation>Si no, ¿va a la izquierda?</translation>
    </message>
    <message>
        <source>Is the block moving to the right?</source>
        <translation>¿Va el bloque a la derecha?</translation>
    </message>
    <message>
        <source>How far the block moves in a frame. Plus is right, and minus is left.</source>
        <translation>Cuánto se mueve el bloque por cuadro. Positivo es derecha; negativo, izquierda.</translation>
    </message>
    <message>
        <source>The brake pushes to the right, so v goes up by {brake}.</source>
        <translation>El freno empuja a la derecha, así que v sube {brake}.</translation>
    </message>
    <message>
        <source>The brake pushes to the left, so v goes down by {brake}.</source>
        <translation>El freno empuja a la izquierda, así que v baja {brake}.</translation>
    </message>
    <message>
        <source>The block moves by {v}.</source>
        <translation>El bloque se mueve {v}.</translation>
    </message>
    <message>
        <source>When the brake would take away all the speed that is left, v becomes 0 instead of changing sign.</source>
        <translation>Si el freno quitaría toda la rapidez que queda, v pasa a ser 0 en vez de cambiar de signo.</translation>
    </message>
    <message>
        <source>If not, is the block moving to the right?</source>
        <translation>Si no, ¿va el bloque a la derecha?</translation>
    </message>
    <message>
        <source>Is the speed {brake} or less? math.abs drops any minus sign.</source>
        <translation>¿Es la rapidez {brake} o menos? math.abs quita el signo menos.</translation>
    </message>
    <message>
        <source>The brake takes only what is left, so the block is still.</source>
        <translation>El freno solo quita lo que queda, y el bloque se detiene.</translation>
    </message>
    <message>
        <source>My block slows down nicely, but it never stops. It trembles and keeps creeping along.</source>
        <translation>Mi bloque frena bien, pero nunca para. Tiembla y sigue arrastrándose.</translation>
    </message>
    <message>
        <source>Look at the velocity graph once the block is slow. Is v ever exactly 0?</source>
        <translation>Mira la gráfica de velocidad cuando el bloque va lento. ¿Llega v a ser justo 0?</translation>
    </message>
    <message>
        <source>Step through frame 7. What happens when the brake takes away more speed than is left?</source>
        <translation>Recorre el cuadro 7. ¿Qué pasa cuando el freno quita más rapidez de la que queda?</translation>
    </message>
    <message>
        <source>A brake should never push backwards. When the speed left is no more than brake, set v to 0.</source>
        <translation>Un freno nunca debe empujar hacia atrás. Si la rapidez que queda no supera brake, pon v en 0.</translation>
    </message>
    <message>
        <source>Whichever way it slides, the block slows down bit by bit, then stays still.</source>
        <translation>Vaya hacia donde vaya, el bloque frena poco a poco y se queda quieto.</translation>
    </message>
    <message>
        <source>Jitter at the target</source>
        <translation>Temblor en el objetivo</translation>
    </message>
    <message>
        <source>A ball heads for its target, then hops from side to side of it.</source>
        <translation>Una pelota va hacia su objetivo y luego salta de un lado a otro de él.</translation>
    </message>
    <message>
        <source>target</source>
        <translation>objetivo</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>If not, is it to the right of the target?</source>
        <translation>Si no, ¿está a la derecha del objetivo?</translation>
    </message>
    <message>
        <source>Is the ball to the left of the target?</source>
        <translation>¿Está la pelota a la izquierda del objetivo?</translation>
    </message>
    <message>
        <source>How long a step is.</source>
        <translation>Cuánto mide un paso.</translation>
    </message>
    <message>
        <source>Where the ball should end up.</source>
        <translation>Dónde debería acabar la pelota.</translation>
    </message>
    <message>
        <source>The ball&apos;s step in each frame. Plus is right, and minus is left.</source>
        <translation>El paso de la pelota en cada cuadro. Positivo es derecha; negativo, izquierda.</translation>
    </message>
    <message>
        <source>The next step goes {speed} px to the left.</source>
        <translation>El próximo paso va {speed} px a la izquierda.</translation>
    </message>
    <message>
        <source>With v at 0, the ball is standing still.</source>
        <translation>Con v en 0, la pelota está quieta.</translation>
    </message>
    <message>
        <source>The next step goes {speed} px to the right.</source>
        <translation>El próximo paso va {speed} px a la derecha.</translation>
    </message>
    <message>
        <source>The ball moves by {v}, to {x}.</source>
        <translation>La pelota se mueve {v}, hasta {x}.</translation>
    </message>
    <message>
        <source>The last step is only as long as the gap that is left, so the ball lands exactly on the target.</source>
        <translation>El último paso mide solo lo que falta, así que la pelota queda justo en el objetivo.</translation>
    </message>
    <message>
        <source>If not, is the target to the right?</source>
        <translation>Si no, ¿está el objetivo a la derecha?</translation>
    </message>
    <message>
        <source>How far it is to the target. A minus number means that it is to the left.</source>
        <translation>Cuánto falta hasta el objetivo. Un número negativo indica que está a la izquierda.</translation>
    </message>
    <message>
        <source>Is the target within one step? math.abs drops any minus sign.</source>
        <translation>¿Está el objetivo a un paso o menos? math.abs quita el signo menos.</translation>
    </message>
    <message>
        <source>The step is just the gap, {gap}, so it ends on the target.</source>
        <translation>El paso es justo lo que falta, {gap}, así que acaba en el objetivo.</translation>
    </message>
    <message>
        <source>My ball gets to the target, but it won&apos;t settle. It jumps from one side to the other for ever.</source>
        <translation>Mi pelota llega al objetivo, pero no se detiene. Salta de un lado a otro sin fin.</translation>
    </message>
    <message>
        <source>Write down x for the first seven frames. Is it ever equal to target?</source>
        <translation>Anota x en los siete primeros cuadros. ¿Alguna vez es igual a target?</translation>
    </message>
    <message>
        <source>In frame 5, compare the distance that is left with the step that the ball takes.</source>
        <translation>En el cuadro 5, compara la distancia que falta con el paso que da la pelota.</translation>
    </message>
    <message>
        <source>When the target is no more than one step away, move only as far as the target.</source>
        <translation>Si el objetivo está a un paso o menos, avanza solo hasta él.</translation>
    </message>
    <message>
        <source>The ball travels to the target step by step, from either side, and stays exactly on it.</source>
        <translation>La pelota va paso a paso al objetivo, desde cualquier lado, y se queda justo en él.</translation>
    </message>
    <message>
        <source>Running the wrong way</source>
        <translation>Correr al revés</translation>
    </message>
    <message>
        <source>A chaser finds some targets, and runs straight away from others.</source>
        <translation>Un perseguidor alcanza unos objetivos y huye de otros.</translation>
    </message>
    <message>
        <source>Turns the slope, rise over run, into an angle: {angle} radians, or {math.deg(angle)}°.</source>
        <translation>Convierte la pendiente, desnivel entre avance, en un ángulo: {angle} radianes, o {math.deg(angle)}°.</translation>
    </message>
    <message>
        <source>Pythagoras gives the straight distance to the target: {distance} px.</source>
        <translation>Pitágoras da la distancia en línea recta al objetivo: {distance} px.</translation>
    </message>
    <message>
        <source>How far right of the chaser the target is. Minus means to the left.</source>
        <translation>Cuánto queda el objetivo a la derecha del perseguidor. Negativo es a la izquierda.</translation>
    </message>
    <message>
        <source>How far below the chaser the target is. Minus means above.</source>
        <translation>Cuánto queda el objetivo por debajo del perseguidor. Negativo es por encima.</translation>
    </message>
    <message>
        <source>Is the target more than one step away?</source>
        <translation>¿Está el objetivo a más de un paso?</translation>
    </message>
    <message>
        <source>How far the chaser moves in a frame.</source>
        <translation>Cuánto se mueve el perseguidor por cuadro.</translation>
    </message>
    <message>
        <source>How far across the target is. Minus is to the left.</source>
        <translation>La posición horizontal del objetivo. Negativo es a la izquierda.</translation>
    </message>
    <message>
        <source>How far down the target is. Minus is up.</source>
        <translation>La posición vertical del objetivo. Negativo es arriba.</translation>
    </message>
    <message>
        <source>The chaser&apos;s step to the right in each frame.</source>
        <translation>El paso del perseguidor a la derecha en cada cuadro.</translation>
    </message>
    <message>
        <source>The cosine gives the part of the step that goes across.</source>
        <translation>El coseno da la parte horizontal del paso.</translation>
    </message>
    <message>
        <source>The target is within reach, so the step is just what is left.</source>
        <translation>El objetivo está al alcance, así que el paso es solo lo que falta.</translation>
    </message>
    <message>
        <source>The chaser&apos;s step downward in each frame.</source>
        <translation>El paso del perseguidor hacia abajo en cada cuadro.</translation>
    </message>
    <message>
        <source>The sine gives the part of the step that goes up or down.</source>
        <translation>El seno da la parte vertical del paso.</translation>
    </message>
    <message>
        <source>How far across the chaser starts.</source>
        <translation>La posición horizontal inicial del perseguidor.</translation>
    </message>
    <message>
        <source>The chaser moves across by {vx}.</source>
        <translation>El perseguidor se mueve {vx} de lado.</translation>
    </message>
    <message>
        <source>How far down the chaser starts.</source>
        <translation>La posición vertical inicial del perseguidor.</translation>
    </message>
    <message>
        <source>The chaser moves down by {vy}. A minus number means up.</source>
        <translation>El perseguidor baja {vy}. Un número negativo es subir.</translation>
    </message>
    <message>
        <source>math.atan gets dy and dx separately. It sees both signs, so it can tell opposite directions apart.</source>
        <translation>math.atan recibe dy y dx por separado. Ve los dos signos, así que distingue sentidos opuestos.</translation>
    </message>
    <message>
        <source>With both signs to go on, this finds the direction of the target: {math.deg(angle)}°.</source>
        <translation>Con los dos signos, esto halla la dirección del objetivo: {math.deg(angle)}°.</translation>
    </message>
    <message>
        <source>My chaser finds the target when it is on the right. When it is on the left, the chaser runs away from it!</source>
        <translation>Mi perseguidor alcanza el objetivo si está a la derecha. Si está a la izquierda, ¡huye de él!</translation>
    </message>
    <message>
        <source>Move the target around. What is the sign of dx whenever the chaser goes wrong?</source>
        <translation>Mueve el objetivo. ¿Qué signo tiene dx siempre que el perseguidor se equivoca?</translation>
    </message>
    <message>
        <source>Work out dy / dx for a target at (30, 40), then for one at (−30, −40). What has been lost?</source>
        <translation>Calcula dy / dx para un objetivo en (30, 40) y para otro en (−30, −40). ¿Qué se perdió?</translation>
    </message>
    <message>
        <source>Dividing loses the two signs. math.atan can also take two separate numbers, with the one for y first.</source>
        <translation>Al dividir se pierden los dos signos. math.atan también admite dos números por separado, primero el de y.</translation>
    </message>
    <message>
        <source>Wherever the target is, the chaser goes straight to it at its own speed, and stays there.</source>
        <translation>Esté donde esté el objetivo, el perseguidor va recto hacia él con su propia rapidez y se queda ahí.</translation>
    </message>
    <message>
        <source>Lost off the left</source>
        <translation>Perdida por la izquierda</translation>
    </message>
    <message>
        <source>A ball wraps round at the right edge, but is lost at the left one.</source>
        <translation>Una pelota reaparece si sale por la derecha, pero se pierde por la izquierda.</translation>
    </message>
    <message>
        <source>The stage runs from 0 to {width}.</source>
        <translation>La escena va de 0 a {width}.</translation>
    </message>
    <message>
        <source>Keeps the remainder after dividing by {width}, so {width + 3} would become 3.</source>
        <translation>Deja el resto de dividir por {width}, así que {width + 3} pasaría a ser 3.</translation>
    </message>
    <message>
        <source>Lua&apos;s % never gives a minus remainder here, so a ball that leaves on the left comes back on the right.</source>
        <translation>Aquí el % de Lua nunca da un resto negativo, así que si la pelota sale por la izquierda vuelve por la derecha.</translation>
    </message>
    <message>
        <source>This remainder is never below 0, so −2 would become {width - 2}.</source>
        <translation>Este resto nunca baja de 0, así que −2 pasaría a ser {width - 2}.</translation>
    </message>
    <message>
        <source>When my ball leaves on the right, it comes back on the left. When it leaves on the left, it never comes back.</source>
        <translation>Si mi pelota sale por la derecha, vuelve por la izquierda. Si sale por la izquierda, no vuelve nunca.</translation>
    </message>
    <message>
        <source>Step through frame 3. What is x after the wrapping line, and what should it be?</source>
        <translation>Recorre el cuadro 3. ¿Cuánto vale x tras la línea del cruce, y cuánto debería valer?</translation>
    </message>
    <message>
        <source>The remainder from math.fmod keeps the sign of x. Can a minus x ever be on the stage?</source>
        <translation>El resto de math.fmod conserva el signo de x. ¿Puede una x negativa estar en la escena?</translation>
    </message>
    <message>
        <source>An x below 0 needs width added to it. Lua&apos;s other remainder, %, does that by itself.</source>
        <translation>A una x menor que 0 hay que sumarle width. El otro resto de Lua, %, lo hace solo.</translation>
    </message>
    <message>
        <source>The ball keeps its speed, and whichever edge it leaves by, it comes back at the other.</source>
        <translation>La pelota conserva su rapidez y, salga por el borde que salga, vuelve por el otro.</translation>
    </message>
    <message>
        <source>Hopping downhill</source>
        <translation>A saltos cuesta abajo</translation>
    </message>
    <message>
        <source>A figure that should walk down a hill keeps leaving the ground.</source>
        <translation>Una figura que debería bajar una colina caminando se despega del suelo una y otra vez.</translation>
    </message>
    <message>
        <source>Frames in the air: {airborne}</source>
        <translation>Cuadros en el aire: {airborne}</translation>
    </message>
    <message>
        <source>Height above the ground</source>
        <translation>Altura sobre el suelo</translation>
    </message>
    <message>
        <source>Counts the frames that end with the figure in the air.</source>
        <translation>Cuenta los cuadros que acaban con la figura en el aire.</translation>
    </message>
    <message>
        <source>The feet are off the ground, so this frame is counted.</source>
        <translation>Los pies no tocan el suelo, así que este cuadro cuenta.</translation>
    </message>
    <message>
        <source>Gives the y of the ground at any x.</source>
        <translation>Da la y del suelo en cualquier x.</translation>
    </message>
    <message>
        <source>How much downward speed the figure gains in each frame.</source>
        <translation>Cuánta rapidez hacia abajo gana la figura por cuadro.</translation>
    </message>
    <message>
        <source>The two ends of the hill. They are only used to draw it.</source>
        <translation>Los dos extremos de la colina. Solo sirven para dibujarla.</translation>
    </message>
    <message>
        <source>Have the feet reached the ground, which is at {x / 2} here?</source>
        <translation>¿Llegaron los pies al suelo, que aquí está en {x / 2}?</translation>
    </message>
    <message>
        <source>The hill drops 1 px for every 2 px to the right.</source>
        <translation>La colina baja 1 px por cada 2 px a la derecha.</translation>
    </message>
    <message>
        <source>How far the figure walks across in a frame.</source>
        <translation>Cuánto camina la figura de lado por cuadro.</translation>
    </message>
    <message>
        <source>How far the figure falls in a frame.</source>
        <translation>Cuánto cae la figura por cuadro.</translation>
    </message>
    <message>
        <source>With vy at 0, the figure is not falling.</source>
        <translation>Con vy en 0, la figura no cae.</translation>
    </message>
    <message>
        <source>Gravity adds {gravity} to the downward speed.</source>
        <translation>La gravedad suma {gravity} a la rapidez hacia abajo.</translation>
    </message>
    <message>
        <source>How far across the figure starts.</source>
        <translation>La posición horizontal inicial de la figura.</translation>
    </message>
    <message>
        <source>The figure walks across by {vx}.</source>
        <translation>La figura camina {vx} de lado.</translation>
    </message>
    <message>
        <source>How far down the figure&apos;s feet start.</source>
        <translation>La posición vertical inicial de los pies de la figura.</translation>
    </message>
    <message>
        <source>The feet are put exactly on the ground.</source>
        <translation>Los pies se ponen justo en el suelo.</translation>
    </message>
    <message>
        <source>The figure falls by {vy}.</source>
        <translation>La figura cae {vy}.</translation>
    </message>
    <message>
        <source>A figure that began the frame on the ground is kept on it, instead of waiting for gravity to catch up.</source>
        <translation>Si la figura empezó el cuadro en el suelo, se mantiene en él, sin esperar a la gravedad.</translation>
    </message>
    <message>
        <source>Was the figure on the ground already, or has it just reached it?</source>
        <translation>¿Estaba ya la figura en el suelo, o acaba de llegar?</translation>
    </message>
    <message>
        <source>Remembers whether the feet are on the ground before the move.</source>
        <translation>Recuerda si los pies están en el suelo antes de moverse.</translation>
    </message>
    <message>
        <source>My figure walks uphill just fine. Going downhill it makes little hops, and is hardly ever on the ground.</source>
        <translation>Mi figura sube bien la cuesta. Al bajar da saltitos y casi nunca toca el suelo.</translation>
    </message>
    <message>
        <source>Step through frame 1. How far does the ground drop, and how far does the figure drop?</source>
        <translation>Recorre el cuadro 1. ¿Cuánto baja el suelo y cuánto baja la figura?</translation>
    </message>
    <message>
        <source>Each landing sets vy to 0, so gravity needs several frames to catch up with the hill again.</source>
        <translation>Cada aterrizaje pone vy en 0, así que la gravedad tarda varios cuadros en alcanzar de nuevo la colina.</translation>
    </message>
    <message>
        <source>Before moving, remember whether the figure is on the ground. If it was, put it on the ground after the move too.</source>
        <translation>Antes de mover, recuerda si la figura está en el suelo. Si lo estaba, ponla en el suelo también después.</translation>
    </message>
    <message>
        <source>Once it has landed, the walking figure stays on the hill. From high up, it still falls.</source>
        <translation>Tras aterrizar, la figura camina sin despegarse de la colina. Desde lo alto, sigue cayendo.</translation>
    </message>
    <message>
        <source>Gone in a flash</source>
        <translation>Visto y no visto</translation>
    </message>
    <message>
        <source>When the trapdoor opens, the figure shoots down instead of falling.</source>
        <translation>Al abrirse la trampilla, la figura sale disparada hacia abajo en vez de caer.</translation>
    </message>
    <message>
        <source>Opens in {wait + 1 - timer}</source>
        <translation>Se abre en {wait + 1 - timer}</translation>
    </message>
    <message>
        <source>Marks the opening on the timeline.</source>
        <translation>Marca la apertura en la línea de tiempo.</translation>
    </message>
    <message>
        <source>The y of whatever holds the figure up. At first it is the trapdoor.</source>
        <translation>La y de lo que sostiene a la figura. Al principio es la trampilla.</translation>
    </message>
    <message>
        <source>The trapdoor opens, so the floor is now the bottom of the pit.</source>
        <translation>La trampilla se abre, y ahora el suelo es el fondo del foso.</translation>
    </message>
    <message>
        <source>Is this the first frame after the wait?</source>
        <translation>¿Es el primer cuadro tras la espera?</translation>
    </message>
    <message>
        <source>Have the feet gone below the floor at {floor}?</source>
        <translation>¿Quedaron los pies bajo el suelo, que está en {floor}?</translation>
    </message>
    <message>
        <source>The y of the bottom of the pit.</source>
        <translation>La y del fondo del foso.</translation>
    </message>
    <message>
        <source>Counts the frames.</source>
        <translation>Cuenta los cuadros.</translation>
    </message>
    <message>
        <source>This is frame {timer}.</source>
        <translation>Este es el cuadro {timer}.</translation>
    </message>
    <message>
        <source>For how many frames the trapdoor stays shut.</source>
        <translation>Cuántos cuadros sigue cerrada la trampilla.</translation>
    </message>
    <message>
        <source>The feet are put back on the floor.</source>
        <translation>Los pies vuelven a ponerse en el suelo.</translation>
    </message>
    <message>
        <source>The figure moves down by {vy}.</source>
        <translation>La figura baja {vy}.</translation>
    </message>
    <message>
        <source>The floor takes away the downward speed too, so none builds up and the fall starts gently.</source>
        <translation>El suelo quita también la rapidez hacia abajo, así que no se acumula y la caída empieza suave.</translation>
    </message>
    <message>
        <source>With vy at 0, the figure has no downward speed saved up.</source>
        <translation>Con vy en 0, la figura no tiene rapidez acumulada hacia abajo.</translation>
    </message>
    <message>
        <source>When the trapdoor opens, my figure hits the bottom almost at once. The longer it has stood there, the worse it is.</source>
        <translation>Al abrirse la trampilla, mi figura llega al fondo casi al instante. Cuanto más tiempo lleva ahí, peor.</translation>
    </message>
    <message>
        <source>Watch the velocity graph while the figure is standing still.</source>
        <translation>Mira la gráfica de velocidad mientras la figura está quieta.</translation>
    </message>
    <message>
        <source>The floor stops y from changing. Does anything stop vy from growing?</source>
        <translation>El suelo impide que y cambie. ¿Hay algo que impida que vy crezca?</translation>
    </message>
    <message>
        <source>Something that stands on a floor has no downward speed. Where y is put back, put vy right too.</source>
        <translation>Lo que está sobre un suelo no tiene rapidez hacia abajo. Donde se corrige y, corrige también vy.</translation>
    </message>
    <message>
        <source>However long the figure stands, its fall starts gently and speeds up until it lands.</source>
        <translation>Espere lo que espere la figura, su caída empieza suave y acelera hasta aterrizar.</translation>
    </message>
    <message>
        <source>Set for the next move →</source>
        <translation>Lista para el próximo paso →</translation>
    </message>
    <message>
        <source>Has the ball gone past the floor? 1e-6 is a millionth, so that a rounding error does not count.</source>
        <translation>¿Pasó la pelota el suelo? 1e-6 es una millonésima, para que no cuente un error de redondeo.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Juegos</translation>
    </message>
    <message>
        <source>Build Pong</source>
        <translation>Construye Pong</translation>
    </message>
    <message>
        <source>From one ball to a whole LÖVE game: movement, walls, keys, hits, a score and a rival.</source>
        <translation>De una pelota a un juego LÖVE completo: movimiento, paredes, teclas, golpes, un marcador y un rival.</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>px/s</source>
        <translation>px/s</translation>
    </message>
    <message>
        <source>If not W, is S held?</source>
        <translation>Si W no está pulsada, ¿lo está S?</translation>
    </message>
    <message>
        <source>One dash every 40 px.</source>
        <translation>Una raya cada 40 px.</translation>
    </message>
    <message>
        <source>Keeps a number between two limits.</source>
        <translation>Mantiene un número entre dos límites.</translation>
    </message>
    <message>
        <source>Paints each frame afresh. It moves nothing.</source>
        <translation>Pinta cada cuadro desde cero. No mueve nada.</translation>
    </message>
    <message>
        <source>Runs once, at the start.</source>
        <translation>Se ejecuta una vez, al inicio.</translation>
    </message>
    <message>
        <source>Runs once in every frame. dt is the frame&apos;s length in seconds.</source>
        <translation>Se ejecuta una vez por cuadro. dt es la duración del cuadro en segundos.</translation>
    </message>
    <message>
        <source>Does the ball overlap the paddle centred here?</source>
        <translation>¿Se superpone la pelota a la paleta centrada aquí?</translation>
    </message>
    <message>
        <source>The ball, drawn last so that it is on top.</source>
        <translation>La pelota, dibujada al final para que quede encima.</translation>
    </message>
    <message>
        <source>Fills the court with dark blue. Red, green and blue each run from 0 to 1.</source>
        <translation>Llena la pista de azul oscuro. El rojo, el verde y el azul van de 0 a 1.</translation>
    </message>
    <message>
        <source>The other score, starting at x = 450.</source>
        <translation>Los puntos del otro lado, que empiezan en x = 450.</translation>
    </message>
    <message>
        <source>Your score, ending at x = 350.</source>
        <translation>Tus puntos, que terminan en x = 350.</translation>
    </message>
    <message>
        <source>A paddle, drawn from its top left corner.</source>
        <translation>Una paleta, dibujada desde su esquina superior izquierda.</translation>
    </message>
    <message>
        <source>A dash: left, top, width and height.</source>
        <translation>Una raya: izquierda, arriba, ancho y alto.</translation>
    </message>
    <message>
        <source>Grey, for the net.</source>
        <translation>Gris, para la red.</translation>
    </message>
    <message>
        <source>Blue, for your side.</source>
        <translation>Azul, para tu lado.</translation>
    </message>
    <message>
        <source>Pink, for the other side.</source>
        <translation>Rosa, para el otro lado.</translation>
    </message>
    <message>
        <source>Yellow, for the ball.</source>
        <translation>Amarillo, para la pelota.</translation>
    </message>
    <message>
        <source>Half a paddle&apos;s height: from its centre to its tip.</source>
        <translation>La mitad del alto de una paleta: del centro a la punta.</translation>
    </message>
    <message>
        <source>True in every frame while W is held.</source>
        <translation>Es true en cada cuadro mientras W está pulsada.</translation>
    </message>
    <message>
        <source>A hit counts only while the ball is coming towards the paddle.</source>
        <translation>Un golpe solo cuenta si la pelota va hacia la paleta.</translation>
    </message>
    <message>
        <source>A ball that is out goes back to the net, so the point counts only once.</source>
        <translation>La pelota que sale vuelve a la red, así que el punto solo cuenta una vez.</translation>
    </message>
    <message>
        <source>Out on the left is a point for the right.</source>
        <translation>Si sale por la izquierda, el punto es para la derecha.</translation>
    </message>
    <message>
        <source>Out on the right is a point for you.</source>
        <translation>Si sale por la derecha, el punto es para ti.</translation>
    </message>
    <message>
        <source>Past the top, vy is made positive: down.</source>
        <translation>Si pasa el borde superior, vy se hace positiva: hacia abajo.</translation>
    </message>
    <message>
        <source>Past the bottom, vy is made negative: up.</source>
        <translation>Si pasa el borde inferior, vy se hace negativa: hacia arriba.</translation>
    </message>
    <message>
        <source>Nobody has scored yet.</source>
        <translation>Nadie ha marcado todavía.</translation>
    </message>
    <message>
        <source>Your paddle&apos;s speed, in pixels a second.</source>
        <translation>La rapidez de tu paleta, en píxeles por segundo.</translation>
    </message>
    <message>
        <source>The y of your paddle&apos;s centre.</source>
        <translation>La y del centro de tu paleta.</translation>
    </message>
    <message>
        <source>Keeps the whole paddle on the court.</source>
        <translation>Mantiene toda la paleta dentro de la pista.</translation>
    </message>
    <message>
        <source>Your paddle moves down.</source>
        <translation>Tu paleta baja.</translation>
    </message>
    <message>
        <source>Your paddle moves up.</source>
        <translation>Tu paleta sube.</translation>
    </message>
    <message>
        <source>A short name for the drawing functions.</source>
        <translation>Un nombre corto para las funciones de dibujo.</translation>
    </message>
    <message>
        <source>The furthest that the rival may move in this frame.</source>
        <translation>Lo máximo que puede moverse el rival en este cuadro.</translation>
    </message>
    <message>
        <source>Big digits for the score.</source>
        <translation>Cifras grandes para el marcador.</translation>
    </message>
    <message>
        <source>The centres must be close both across and down. 8 is half the paddle&apos;s width.</source>
        <translation>Los centros deben estar cerca en horizontal y en vertical. 8 es la mitad del ancho de la paleta.</translation>
    </message>
    <message>
        <source>Gives n, or the limit that n has passed.</source>
        <translation>Da n, o el límite que n haya pasado.</translation>
    </message>
    <message>
        <source>The rival&apos;s top speed, in pixels a second.</source>
        <translation>La rapidez máxima del rival, en píxeles por segundo.</translation>
    </message>
    <message>
        <source>The y of the rival paddle&apos;s centre.</source>
        <translation>La y del centro de la paleta rival.</translation>
    </message>
    <message>
        <source>The rival closes the gap to the ball, but by no more than that.</source>
        <translation>El rival se acerca a la pelota, pero sin pasar de ese máximo.</translation>
    </message>
    <message>
        <source>Pixels a second across. Minus is left.</source>
        <translation>Píxeles por segundo en horizontal. Negativo es izquierda.</translation>
    </message>
    <message>
        <source>The ball turns round at the same speed.</source>
        <translation>La pelota da la vuelta con la misma rapidez.</translation>
    </message>
    <message>
        <source>Pixels a second down. Minus is up.</source>
        <translation>Píxeles por segundo hacia abajo. Negativo es arriba.</translation>
    </message>
    <message>
        <source>The ball&apos;s centre, from the left of a window 800 px wide.</source>
        <translation>El centro de la pelota, desde la izquierda de una ventana de 800 px de ancho.</translation>
    </message>
    <message>
        <source>Velocity × time gives this frame&apos;s step across.</source>
        <translation>Velocidad × tiempo da el paso horizontal de este cuadro.</translation>
    </message>
    <message>
        <source>The ball&apos;s centre, down from the top of a window 600 px tall.</source>
        <translation>El centro de la pelota, desde arriba en una ventana de 600 px de alto.</translation>
    </message>
    <message>
        <source>Velocity × time gives this frame&apos;s step down.</source>
        <translation>Velocidad × tiempo da el paso vertical de este cuadro.</translation>
    </message>
    <message>
        <source>1. A ball</source>
        <translation>1. Una pelota</translation>
    </message>
    <message>
        <source>A court and a ball. Nothing moves yet.</source>
        <translation>Una pista y una pelota. Aún no se mueve nada.</translation>
    </message>
    <message>
        <source>2. Movement</source>
        <translation>2. Movimiento</translation>
    </message>
    <message>
        <source>The ball moves by velocity × dt, and nothing stops it.</source>
        <translation>La pelota avanza velocidad × dt, y nada la detiene.</translation>
    </message>
    <message>
        <source>3. Walls</source>
        <translation>3. Paredes</translation>
    </message>
    <message>
        <source>The top and the bottom turn the ball round.</source>
        <translation>Los bordes superior e inferior hacen rebotar la pelota.</translation>
    </message>
    <message>
        <source>4. A paddle</source>
        <translation>4. Una paleta</translation>
    </message>
    <message>
        <source>W and S move a paddle.</source>
        <translation>W y S mueven una paleta.</translation>
    </message>
    <message>
        <source>5. Hits</source>
        <translation>5. Golpes</translation>
    </message>
    <message>
        <source>The paddle sends the ball back.</source>
        <translation>La paleta devuelve la pelota.</translation>
    </message>
    <message>
        <source>6. A score</source>
        <translation>6. Un marcador</translation>
    </message>
    <message>
        <source>A ball that goes out scores a point. Only the rival is missing.</source>
        <translation>Cada pelota que sale da un punto. Solo falta el rival.</translation>
    </message>
    <message>
        <source>No serve</source>
        <translation>Sin saque</translation>
    </message>
    <message>
        <source>A ball that goes out is not put back.</source>
        <translation>La pelota que sale no vuelve a la pista.</translation>
    </message>
    <message>
        <source>Your paddle aims: the further from its centre, the steeper the return.</source>
        <translation>Tu paleta apunta: cuanto más lejos de su centro, más inclinada sale la pelota.</translation>
    </message>
    <message>
        <source>(y - leftY) / half is −1 at the top tip, 0 at the centre and 1 at the bottom tip.</source>
        <translation>(y - leftY) / half es −1 en la punta superior, 0 en el centro y 1 en la punta inferior.</translation>
    </message>
    <message>
        <source>Your paddle returns the ball with vy in proportion to where it hits: −400 at the top tip, 0 at the centre, 400 at the bottom tip.</source>
        <translation>Tu paleta devuelve la pelota con vy proporcional al lugar del golpe: −400 en la punta superior, 0 en el centro y 400 en la punta inferior.</translation>
    </message>
    <message>
        <source>This is the game that you will build, one piece at a time. W and S move the blue paddle.</source>
        <translation>Este es el juego que vas a construir, pieza a pieza. W y S mueven la paleta azul.</translation>
    </message>
    <message>
        <source>Ask for a list of the rules that the program must know.</source>
        <translation>Pide una lista de las reglas que debe conocer el programa.</translation>
    </message>
    <message>
        <source>Start with a picture. love.draw paints the court, then a ball {x} px from the left and {y} px down from the top.</source>
        <translation>Empieza con una imagen. love.draw pinta la pista y luego una pelota a {x} px de la izquierda y a {y} px del borde superior.</translation>
    </message>
    <message>
        <source>Have them move the ball to each corner by changing x and y.</source>
        <translation>Pide que lleven la pelota a cada esquina cambiando x e y.</translation>
    </message>
    <message>
        <source>love.update moves the ball before each picture. Here there are 60 frames a second, so dt is 1/60.</source>
        <translation>love.update mueve la pelota antes de cada imagen. Aquí hay 60 cuadros por segundo, así que dt es 1/60.</translation>
    </message>
    <message>
        <source>Earlier lessons counted in pixels a frame. Ask why a game should not.</source>
        <translation>Las lecciones anteriores contaban en píxeles por cuadro. Pregunta por qué un juego no debería hacerlo.</translation>
    </message>
    <message>
        <source>x is {x} and vx is {vx}. What is x after one frame of x = x + vx * dt?</source>
        <translation>x es {x} y vx es {vx}. ¿Cuánto vale x tras un cuadro de x = x + vx * dt?</translation>
    </message>
    <message>
        <source>A frame gets a sixtieth of a second&apos;s movement: {start.x - x} px to the left. Sixty frames make {-vx} px.</source>
        <translation>A un cuadro le toca un sesentavo del movimiento de un segundo: {start.x - x} px a la izquierda. Sesenta cuadros suman {-vx} px.</translation>
    </message>
    <message>
        <source>{x + vx}</source>
        <translation>{x + vx}</translation>
    </message>
    <message>
        <source>That takes a whole second. vx is in pixels a second, not pixels a frame.</source>
        <translation>Eso lleva un segundo entero. vx está en píxeles por segundo, no por cuadro.</translation>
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
        <translation>vx es negativa, así que al sumarla x disminuye.</translation>
    </message>
    <message>
        <source>Two tests make the walls. At the bottom, vy jumps from {start.vy} to {-start.vy}, and the graph of y turns a corner.</source>
        <translation>Dos condiciones forman las paredes. Abajo, vy salta de {start.vy} a {-start.vy}, y la gráfica de y hace un pico.</translation>
    </message>
    <message>
        <source>Ask why math.abs is safer than vy = -vy for a ball that is deep in a wall.</source>
        <translation>Pregunta por qué math.abs es más seguro que vy = -vy si la pelota está muy metida en una pared.</translation>
    </message>
    <message>
        <source>Add a paddle. It moves by speed × dt too, but only in frames when a key is held.</source>
        <translation>Añade una paleta. También avanza rapidez × dt, pero solo en los cuadros en que hay una tecla pulsada.</translation>
    </message>
    <message>
        <source>Look for answers that forget dt, or that take S to make y smaller.</source>
        <translation>Busca respuestas que olviden dt o que supongan que S reduce y.</translation>
    </message>
    <message>
        <source>leftY is {leftY} and leftSpeed is {leftSpeed}. S is now held for 20 frames. What is leftY then?</source>
        <translation>leftY es {leftY} y leftSpeed es {leftSpeed}. Ahora se mantiene pulsada S durante 20 cuadros. ¿Cuánto vale leftY después?</translation>
    </message>
    <message>
        <source>20 frames are a third of a second, so the paddle moves {leftY - start.leftY} px down, to {leftY}.</source>
        <translation>20 cuadros son un tercio de segundo, así que la paleta baja {leftY - start.leftY} px, hasta {leftY}.</translation>
    </message>
    <message>
        <source>The paddle is in the right place, and the ball is on its way.</source>
        <translation>La paleta está en el lugar correcto y la pelota va de camino.</translation>
    </message>
    <message>
        <source>Ask them to point to the line that supports their answer.</source>
        <translation>Pide que señalen la línea que justifica su respuesta.</translation>
    </message>
    <message>
        <source>Read love.update. What happens when the ball reaches the paddle?</source>
        <translation>Lee love.update. ¿Qué pasa cuando la pelota llega a la paleta?</translation>
    </message>
    <message>
        <source>It goes straight through. The paddle is only paint until a line compares its place with the ball&apos;s.</source>
        <translation>La atraviesa. La paleta es solo pintura hasta que una línea compare su posición con la de la pelota.</translation>
    </message>
    <message>
        <source>It bounces back</source>
        <translation>Rebota</translation>
    </message>
    <message>
        <source>Drawing a shape does not make it solid. No line changes vx.</source>
        <translation>Dibujar una forma no la hace sólida. Ninguna línea cambia vx.</translation>
    </message>
    <message>
        <source>It stops against the paddle</source>
        <translation>Se detiene contra la paleta</translation>
    </message>
    <message>
        <source>x = x + vx * dt still runs in every frame.</source>
        <translation>x = x + vx * dt se sigue ejecutando en cada cuadro.</translation>
    </message>
    <message>
        <source>It goes through</source>
        <translation>La atraviesa</translation>
    </message>
    <message>
        <source>touches compares the two centres, across and down. It is true now, so vx flips. The test vx &lt; 0 ignores a ball that is already leaving.</source>
        <translation>touches compara los dos centros, en horizontal y en vertical. Ahora da true, así que vx se invierte. La condición vx &lt; 0 ignora una pelota que ya se aleja.</translation>
    </message>
    <message>
        <source>Remove “vx &lt; 0 and”, then catch the ball late with the paddle&apos;s tip: it rattles.</source>
        <translation>Quita «vx &lt; 0 and» y alcanza tarde la pelota con la punta de la paleta: se queda vibrando.</translation>
    </message>
    <message>
        <source>Now a score: if x &gt; 800, leftScore goes up by 1. The ball is about to go out.</source>
        <translation>Ahora, un marcador: si x &gt; 800, leftScore aumenta en 1. La pelota está a punto de salir.</translation>
    </message>
    <message>
        <source>An “if” tests how things are, not what has just happened.</source>
        <translation>Un «if» comprueba cómo están las cosas, no lo que acaba de pasar.</translation>
    </message>
    <message>
        <source>x is {x} and leftScore is {leftScore}. What is leftScore one second later?</source>
        <translation>x es {x} y leftScore es {leftScore}. ¿Cuánto vale leftScore un segundo después?</translation>
    </message>
    <message>
        <source>The ball stays out, so the test is true in every frame: {leftScore} points for one ball.</source>
        <translation>La pelota sigue fuera, así que la condición se cumple en cada cuadro: {leftScore} puntos por una sola pelota.</translation>
    </message>
    <message>
        <source>The ball still moves when it is out of sight, so x passes 800.</source>
        <translation>La pelota sigue moviéndose aunque no se vea, así que x pasa de 800.</translation>
    </message>
    <message>
        <source>1</source>
        <translation>1</translation>
    </message>
    <message>
        <source>The ball goes out once, but the test runs again in every frame.</source>
        <translation>La pelota sale una vez, pero la condición se comprueba de nuevo en cada cuadro.</translation>
    </message>
    <message>
        <source>60</source>
        <translation>60</translation>
    </message>
    <message>
        <source>One more line puts the ball back at the net. In the next frame the test is false, so the score stays at 1.</source>
        <translation>Una línea más devuelve la pelota a la red. En el cuadro siguiente la condición no se cumple, así que el marcador se queda en 1.</translation>
    </message>
    <message>
        <source>Ask which line the jump in the graph comes from.</source>
        <translation>Pregunta de qué línea viene el salto de la gráfica.</translation>
    </message>
    <message>
        <source>The rival chases the ball&apos;s y at up to {rightSpeed} px/s. The ball climbs and falls at {math.abs(vy)} px/s, so this time the rival is too late.</source>
        <translation>El rival persigue la y de la pelota a {rightSpeed} px/s como máximo. La pelota sube y baja a {math.abs(vy)} px/s, así que esta vez el rival llega tarde.</translation>
    </message>
    <message>
        <source>Ask for the lowest rightSpeed at which it never falls behind.</source>
        <translation>Pide el menor valor de rightSpeed con el que nunca se queda atrás.</translation>
    </message>
    <message>
        <source>Challenge: let your paddle aim. Add a line that sets vy on a hit, and works for any size of paddle.</source>
        <translation>Reto: haz que tu paleta apunte. Añade una línea que asigne vy en cada golpe y sirva para paletas de cualquier tamaño.</translation>
    </message>
    <message>
        <source>Start from y - leftY: what is it at each tip? Early finishers can speed the ball up at each hit.</source>
        <translation>Parte de y - leftY: ¿cuánto vale en cada punta? Quien termine antes puede acelerar la pelota en cada golpe.</translation>
    </message>
    <message>
        <source>Build a game in small stages that each run.</source>
        <translation>Construir un juego en pequeñas etapas que funcionen por sí solas.</translation>
    </message>
    <message>
        <source>Move by velocity × dt.</source>
        <translation>Mover con velocidad × dt.</translation>
    </message>
    <message>
        <source>Write hits and points as tests that run in every frame.</source>
        <translation>Escribir los golpes y los puntos como condiciones que se comprueban en cada cuadro.</translation>
    </message>
    <message>
        <source>Position, velocity and bouncing off a wall.</source>
        <translation>Posición, velocidad y rebote en una pared.</translation>
    </message>
    <message>
        <source>Reading an “if” and a function.</source>
        <translation>Leer un «if» y una función.</translation>
    </message>
    <message>
        <source>Each stage is a variant, so anyone who falls behind can start from the next one. Saved as main.lua, the script runs unchanged in LÖVE, where dt varies from frame to frame.</source>
        <translation>Cada etapa es una variante, así que quien se quede atrás puede empezar desde la siguiente. Guardado como main.lua, el script funciona sin cambios en LÖVE, donde dt varía de un cuadro a otro.</translation>
    </message>
    <message>
        <source>Watch the game and list its rules.</source>
        <translation>Ver el juego y enumerar sus reglas.</translation>
    </message>
    <message>
        <source>A ball, movement and walls.</source>
        <translation>Una pelota, movimiento y paredes.</translation>
    </message>
    <message>
        <source>The paddle and hits.</source>
        <translation>La paleta y los golpes.</translation>
    </message>
    <message>
        <source>The score and the rival.</source>
        <translation>El marcador y el rival.</translation>
    </message>
    <message>
        <source>Plain scripts</source>
        <translation>Scripts simples</translation>
    </message>
    <message>
        <source>A plain script needs no drawing code. Set x and y, and Framewise draws a ball there. Hold the left or right arrow key to push this one.</source>
        <translation>Un script simple no necesita código de dibujo. Da valor a x e y, y Framewise dibuja ahí una pelota. Mantén pulsada la flecha izquierda o derecha para empujar esta.</translation>
    </message>
    <message>
        <source>You write this. It runs once in each frame.</source>
        <translation>La escribes tú. Se ejecuta una vez por cuadro.</translation>
    </message>
    <message>
        <source>True while a key, such as &quot;left&quot;, is held.</source>
        <translation>Da true mientras una tecla, como &quot;left&quot;, está pulsada.</translation>
    </message>
    <message>
        <source>Puts a mark on the timeline.</source>
        <translation>Pone una marca en la línea de tiempo.</translation>
    </message>
    <message>
        <source>Writes a line to the output pane.</source>
        <translation>Escribe una línea en el panel Salida.</translation>
    </message>
    <message>
        <source>LÖVE programs</source>
        <translation>Programas LÖVE</translation>
    </message>
    <message>
        <source>A LÖVE program draws its own picture. You write these functions, and they are called for you. Multiply a speed by dt to get the distance for one frame.</source>
        <translation>Un programa LÖVE dibuja su propia imagen. Tú escribes estas funciones, y se llaman automáticamente. Multiplica una rapidez por dt para obtener la distancia de un cuadro.</translation>
    </message>
    <message>
        <source>Runs in each frame, dt seconds after the last one.</source>
        <translation>Se ejecuta en cada cuadro, dt segundos después del anterior.</translation>
    </message>
    <message>
        <source>Runs after each update, to draw the whole picture again.</source>
        <translation>Se ejecuta tras cada update, para dibujar de nuevo toda la imagen.</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formas</translation>
    </message>
    <message>
        <source>Positions are in pixels from the top left corner, so y grows downwards. The mode is &quot;fill&quot; for a solid shape or &quot;line&quot; for an outline.</source>
        <translation>Las posiciones se miden en píxeles desde la esquina superior izquierda, así que y crece hacia abajo. El modo es &quot;fill&quot; para una forma rellena o &quot;line&quot; para un contorno.</translation>
    </message>
    <message>
        <source>Draws a rectangle with its top left corner at x, y.</source>
        <translation>Dibuja un rectángulo con la esquina superior izquierda en x, y.</translation>
    </message>
    <message>
        <source>Draws a circle with its centre at x, y.</source>
        <translation>Dibuja un círculo con centro en x, y.</translation>
    </message>
    <message>
        <source>Draws an oval with its centre at x, y.</source>
        <translation>Dibuja un óvalo con centro en x, y.</translation>
    </message>
    <message>
        <source>Draws a slice of a circle, with angles in radians.</source>
        <translation>Dibuja un sector de círculo, con los ángulos en radianes.</translation>
    </message>
    <message>
        <source>Draws a shape with three or more corners.</source>
        <translation>Dibuja una forma de tres o más vértices.</translation>
    </message>
    <message>
        <source>Joins points with straight lines.</source>
        <translation>Une puntos con líneas rectas.</translation>
    </message>
    <message>
        <source>Sets how thick lines and outlines are.</source>
        <translation>Fija el grosor de las líneas y los contornos.</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>A colour is a mix of red, green and blue, each from 0 to 1. You can add alpha, from 0 for invisible to 1 for solid.</source>
        <translation>Un color es una mezcla de rojo, verde y azul, cada uno de 0 a 1. Puedes añadir alpha, de 0 (invisible) a 1 (opaco).</translation>
    </message>
    <message>
        <source>Sets the colour of everything drawn after it.</source>
        <translation>Fija el color de todo lo que se dibuje después.</translation>
    </message>
    <message>
        <source>Sets the colour behind everything.</source>
        <translation>Fija el color del fondo.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Text is drawn in the current colour and font. Make each font once, at the start, and keep it in a variable.</source>
        <translation>El texto se dibuja con el color y la fuente actuales. Crea cada fuente una sola vez, al inicio, y guárdala en una variable.</translation>
    </message>
    <message>
        <source>Draws text with its top left corner at x, y.</source>
        <translation>Dibuja texto con la esquina superior izquierda en x, y.</translation>
    </message>
    <message>
        <source>Wraps text to a width, aligned &quot;left&quot;, &quot;center&quot; or &quot;right&quot;.</source>
        <translation>Ajusta el texto a un ancho, con alineación &quot;left&quot;, &quot;center&quot; o &quot;right&quot;.</translation>
    </message>
    <message>
        <source>Makes a font of this size in pixels.</source>
        <translation>Crea una fuente de este tamaño en píxeles.</translation>
    </message>
    <message>
        <source>Sets the font of the text drawn after it.</source>
        <translation>Fija la fuente del texto que se dibuje después.</translation>
    </message>
    <message>
        <source>Makes a font and starts using it.</source>
        <translation>Crea una fuente y empieza a usarla.</translation>
    </message>
    <message>
        <source>Gives the width of the text in pixels.</source>
        <translation>Da el ancho del texto en píxeles.</translation>
    </message>
    <message>
        <source>Moving and turning</source>
        <translation>Mover y girar</translation>
    </message>
    <message>
        <source>These transforms change everything drawn after them. To spin a shape, translate to its centre, rotate, then draw it around 0, 0. Angles are in radians: a full turn is 2 * math.pi.</source>
        <translation>Estas transformaciones cambian todo lo que se dibuje después. Para girar una forma, usa translate hasta su centro, luego rotate, y dibújala alrededor de 0, 0. Los ángulos van en radianes: una vuelta entera es 2 * math.pi.</translation>
    </message>
    <message>
        <source>Moves the point 0, 0 across and down.</source>
        <translation>Mueve el punto 0, 0 hacia la derecha y hacia abajo.</translation>
    </message>
    <message>
        <source>Turns the drawing clockwise around 0, 0.</source>
        <translation>Gira el dibujo en sentido horario alrededor de 0, 0.</translation>
    </message>
    <message>
        <source>Stretches the drawing, so 2 doubles its size.</source>
        <translation>Estira el dibujo: 2 duplica su tamaño.</translation>
    </message>
    <message>
        <source>Remembers the transforms so far.</source>
        <translation>Recuerda las transformaciones hechas hasta ahora.</translation>
    </message>
    <message>
        <source>Undoes the transforms since the matching push.</source>
        <translation>Deshace las transformaciones desde el push correspondiente.</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Teclado</translation>
    </message>
    <message>
        <source>Keys have names such as &quot;a&quot;, &quot;left&quot;, &quot;space&quot; and &quot;return&quot;. Try the left and right arrow keys and the space bar here.</source>
        <translation>Las teclas tienen nombres como &quot;a&quot;, &quot;left&quot;, &quot;space&quot; y &quot;return&quot;. Prueba aquí las flechas izquierda y derecha y la barra espaciadora.</translation>
    </message>
    <message>
        <source>True while this key is held.</source>
        <translation>Da true mientras esta tecla está pulsada.</translation>
    </message>
    <message>
        <source>You write this. It runs when a key goes down.</source>
        <translation>La escribes tú. Se ejecuta al pulsar una tecla.</translation>
    </message>
    <message>
        <source>You write this. It runs when a key comes up.</source>
        <translation>La escribes tú. Se ejecuta al soltar una tecla.</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Ratón</translation>
    </message>
    <message>
        <source>Button 1 is the left button, and button 2 is the right. Move the mouse and click to try this.</source>
        <translation>El botón 1 es el izquierdo y el botón 2, el derecho. Mueve el ratón y haz clic para probarlo.</translation>
    </message>
    <message>
        <source>Gives the x and y of the pointer.</source>
        <translation>Da la x y la y del puntero.</translation>
    </message>
    <message>
        <source>True while this button is held.</source>
        <translation>Da true mientras este botón está pulsado.</translation>
    </message>
    <message>
        <source>You write this. It runs when a button goes down.</source>
        <translation>La escribes tú. Se ejecuta al pulsar un botón.</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>An image comes from a file beside your program. A canvas is a picture that you draw yourself. To draw only part of either, put a quad after the picture in love.graphics.draw.</source>
        <translation>Una imagen viene de un archivo que está junto a tu programa. Un lienzo (canvas) es una imagen que dibujas tú. Para dibujar solo una parte de cualquiera de los dos, pon un quad tras la imagen en love.graphics.draw.</translation>
    </message>
    <message>
        <source>Loads an image, such as &quot;ship.png&quot;.</source>
        <translation>Carga una imagen, como &quot;ship.png&quot;.</translation>
    </message>
    <message>
        <source>Draws a picture. The values after y are optional.</source>
        <translation>Dibuja una imagen. Los valores que siguen a y son opcionales.</translation>
    </message>
    <message>
        <source>Gives the width and height of an image or canvas.</source>
        <translation>Da el ancho y el alto de una imagen o un lienzo.</translation>
    </message>
    <message>
        <source>Marks out a rectangular part of a picture.</source>
        <translation>Delimita una parte rectangular de una imagen.</translation>
    </message>
    <message>
        <source>Makes an empty picture to draw on.</source>
        <translation>Crea un lienzo vacío en el que dibujar.</translation>
    </message>
    <message>
        <source>Sends drawing to a canvas, or with none, to the window.</source>
        <translation>Envía el dibujo a un lienzo o, si no das ninguno, a la ventana.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Put a sound file, such as &quot;jump.wav&quot;, beside your program. Load it once as a source, then play it when you need it.</source>
        <translation>Pon un archivo de sonido, como &quot;jump.wav&quot;, junto a tu programa. Cárgalo una vez como fuente de sonido (source) y reprodúcelo cuando lo necesites.</translation>
    </message>
    <message>
        <source>Loads a sound: &quot;static&quot; for effects, &quot;stream&quot; for music.</source>
        <translation>Carga un sonido: &quot;static&quot; para efectos, &quot;stream&quot; para música.</translation>
    </message>
    <message>
        <source>Starts the sound, unless it is already playing.</source>
        <translation>Inicia el sonido, salvo que ya esté sonando.</translation>
    </message>
    <message>
        <source>Stops the sound and goes back to its start.</source>
        <translation>Detiene el sonido y vuelve a su inicio.</translation>
    </message>
    <message>
        <source>Sets the volume, from 0 to 1.</source>
        <translation>Fija el volumen, de 0 a 1.</translation>
    </message>
    <message>
        <source>Makes the sound repeat if loop is true.</source>
        <translation>Hace que el sonido se repita si loop es true.</translation>
    </message>
    <message>
        <source>Maths</source>
        <translation>Matemáticas</translation>
    </message>
    <message>
        <source>Use these to round numbers, measure distances and pick at random. Angles are in radians: a full turn is 2 * math.pi.</source>
        <translation>Úsalas para redondear números, medir distancias y elegir al azar. Los ángulos van en radianes: una vuelta entera es 2 * math.pi.</translation>
    </message>
    <message>
        <source>Picks a random whole number from low to high.</source>
        <translation>Elige al azar un número entero de low a high.</translation>
    </message>
    <message>
        <source>Rounds down to a whole number.</source>
        <translation>Redondea hacia abajo a un número entero.</translation>
    </message>
    <message>
        <source>Gives the number without its minus sign.</source>
        <translation>Da el número sin su signo menos.</translation>
    </message>
    <message>
        <source>Gives the smallest of the numbers.</source>
        <translation>Da el menor de los números.</translation>
    </message>
    <message>
        <source>Gives the largest of the numbers.</source>
        <translation>Da el mayor de los números.</translation>
    </message>
    <message>
        <source>Gives the square root.</source>
        <translation>Da la raíz cuadrada.</translation>
    </message>
    <message>
        <source>Gives the sine, from -1 to 1.</source>
        <translation>Da el seno, de -1 a 1.</translation>
    </message>
    <message>
        <source>Gives the cosine, from -1 to 1.</source>
        <translation>Da el coseno, de -1 a 1.</translation>
    </message>
    <message>
        <source>Gives the angle of a direction, in a plain script.</source>
        <translation>Da el ángulo de una dirección, en un script simple.</translation>
    </message>
    <message>
        <source>Gives the angle of a direction, in a LÖVE program.</source>
        <translation>Da el ángulo de una dirección, en un programa LÖVE.</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>Listas</translation>
    </message>
    <message>
        <source>A list is a table that keeps items in order. The first item is list[1], and #list is how many there are. If a loop removes items, go through the list backwards.</source>
        <translation>Una lista es una tabla que guarda elementos en orden. El primero es list[1], y #list es cuántos hay. Si un bucle quita elementos, recorre la lista hacia atrás.</translation>
    </message>
    <message>
        <source>Adds an item to the end of a list.</source>
        <translation>Añade un elemento al final de una lista.</translation>
    </message>
    <message>
        <source>Takes an item out and closes the gap.</source>
        <translation>Quita un elemento y cierra el hueco.</translation>
    </message>
    <message>
        <source>Gives a for loop each position and item, in order.</source>
        <translation>Da a un bucle for cada posición y su elemento, en orden.</translation>
    </message>
    <message>
        <source>Gives a for loop every key and value in a table.</source>
        <translation>Da a un bucle for cada clave y cada valor de una tabla.</translation>
    </message>
    <message>
        <source>Strings</source>
        <translation>Cadenas</translation>
    </message>
    <message>
        <source>A string is a piece of text in quotation marks. Join strings with two dots, as in &quot;Score: &quot; .. score.</source>
        <translation>Una cadena es un texto entre comillas. Une cadenas con dos puntos seguidos, como en &quot;Score: &quot; .. score.</translation>
    </message>
    <message>
        <source>Puts values into text: &quot;%.2f&quot; shows two decimal places.</source>
        <translation>Inserta valores en un texto: &quot;%.2f&quot; muestra dos decimales.</translation>
    </message>
    <message>
        <source>Gives the part of the text from first to last.</source>
        <translation>Da la parte del texto que va de first a last.</translation>
    </message>
    <message>
        <source>Gives the text with a to z as capitals.</source>
        <translation>Da el texto con las letras de la a a la z en mayúsculas (sin la ñ ni las acentuadas).</translation>
    </message>
    <message>
        <source>Turns any value into text.</source>
        <translation>Convierte cualquier valor en texto.</translation>
    </message>
    <message>
        <source>Turns text into a number, or gives nil if it cannot.</source>
        <translation>Convierte texto en un número, o da nil si no puede.</translation>
    </message>
    <message>
        <source>Time and window</source>
        <translation>Tiempo y ventana</translation>
    </message>
    <message>
        <source>The window starts 800 pixels wide and 600 high. To time something, note the time at the start and subtract it later.</source>
        <translation>La ventana empieza con 800 píxeles de ancho y 600 de alto. Para cronometrar algo, guarda el tiempo al inicio y réstalo después.</translation>
    </message>
    <message>
        <source>Gives the time in seconds, like a running stopwatch.</source>
        <translation>Da el tiempo en segundos, como un cronómetro en marcha.</translation>
    </message>
    <message>
        <source>Gives the width of the window in pixels.</source>
        <translation>Da el ancho de la ventana en píxeles.</translation>
    </message>
    <message>
        <source>Gives the height of the window in pixels.</source>
        <translation>Da el alto de la ventana en píxeles.</translation>
    </message>
    <message>
        <source>Sets the size of the window.</source>
        <translation>Fija el tamaño de la ventana.</translation>
    </message>
    <message>
        <source>Ends the program.</source>
        <translation>Termina el programa.</translation>
    </message>
    <message>
        <source>Several files</source>
        <translation>Varios archivos</translation>
    </message>
    <message>
        <source>You can split a long program into files in one folder. A LÖVE program starts at main.lua. To use player.lua from there, write require(&quot;player&quot;).</source>
        <translation>Puedes dividir un programa largo en archivos de una misma carpeta. Un programa LÖVE empieza en main.lua. Para usar player.lua desde ahí, escribe require(&quot;player&quot;).</translation>
    </message>
    <message>
        <source>Runs another Lua file once, and gives what it returns.</source>
        <translation>Ejecuta otro archivo Lua una sola vez y da lo que este devuelve.</translation>
    </message>
</context>
</TS>
