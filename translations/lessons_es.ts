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
        <translation>¿Es x mayor que {finish}? Si lo es, se ejecutan las dos líneas de abajo. Si no, se saltan.</translation>
    </message>
    <message>
        <source>Pip jumps back to {home}. The number in home is copied into x.</source>
        <translation>Pip vuelve de un salto a {home}. El número de home se copia en x.</translation>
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
        <source>Take the number in x, add 5, and store the answer back in x.</source>
        <translation>Toma el número de x, suma 5 y guarda el resultado en x.</translation>
    </message>
    <message>
        <source>Compare it with a flip book.</source>
        <translation>Compáralo con un libro animado.</translation>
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
        <source>x starts at {x}. What will it hold one second later, after 30 frames?</source>
        <translation>x empieza en {x}. ¿Qué guardará un segundo después, tras 30 cuadros?</translation>
    </message>
    <message>
        <source>{frame} steps of {x - before.x} px make {x - start.x} px. Add the {start.x} that it started with, and x is {x}.</source>
        <translation>{frame} pasos de {x - before.x} px son {x - start.x} px. Suma los {start.x} iniciales y x es {x}.</translation>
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
        <translation>El signo &gt; significa «mayor que», así que llegar justo a finish no cuenta.</translation>
    </message>
    <message>
        <source>x is {x}, finish is {finish} and home is {home}. Fill in x at the end of each of the next three frames.</source>
        <translation>x es {x}, finish es {finish} y home es {home}. Completa x al final de los tres cuadros siguientes.</translation>
    </message>
    <message>
        <source>After the reveal, ask what x = x + 0 and x = x - 2 would draw.</source>
        <translation>Tras revelar, pregunta qué dibujarían x = x + 0 y x = x - 2.</translation>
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
        <source>px/frame</source>
        <translation>px/cuadro</translation>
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
        <source>Where the ball starts, in pixels down from the top edge.</source>
        <translation>Dónde empieza la pelota, en píxeles desde el borde superior.</translation>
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
        <source>Now vx is {vx} and vy is {vy}. Which way will the ball move on the screen?</source>
        <translation>Ahora vx es {vx} y vy es {vy}. ¿Hacia dónde irá la pelota en la pantalla?</translation>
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
        <source>Let them draw the triangle on squared paper and measure it, or use Pythagoras.</source>
        <translation>Que dibujen el triángulo en papel cuadriculado y lo midan, o que usen Pitágoras.</translation>
    </message>
    <message>
        <source>In one frame the ball goes {vx} px across and {vy} px down. How far does it travel, in a straight line?</source>
        <translation>En un cuadro la pelota va {vx} px de lado y {vy} px hacia abajo. ¿Cuánto recorre en línea recta?</translation>
    </message>
    <message>
        <source>One motion, told two ways: {vx} across and {vy} down, or a speed of {math.sqrt(vx^2 + vy^2)} at an angle of about {math.floor(math.deg(math.atan(vy, vx)) + 0.5)}°.</source>
        <translation>Un movimiento, dicho de dos formas: {vx} de lado y {vy} abajo, o rapidez {math.sqrt(vx^2 + vy^2)} con un ángulo de unos {math.floor(math.deg(math.atan(vy, vx)) + 0.5)}°.</translation>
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
        <source>Ask how the graph of x would look if vx were negative.</source>
        <translation>Pregunta cómo sería la gráfica de x si vx fuera negativa.</translation>
    </message>
    <message>
        <source>Collect ideas for keeping the ball in view: the next lesson builds walls.</source>
        <translation>Reúne ideas para mantener la pelota a la vista: la próxima lección pone paredes.</translation>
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
        <source>Runs once in every frame. Move first, then check the walls.</source>
        <translation>Se ejecuta una vez por cuadro. Primero mueve y luego comprueba las paredes.</translation>
    </message>
    <message>
        <source>The ball takes its whole step across. It does so even if a wall is in the way.</source>
        <translation>La pelota da todo su paso horizontal. Lo hace aunque haya una pared en medio.</translation>
    </message>
    <message>
        <source>The ball takes its whole step up or down. It does so even if a wall is in the way.</source>
        <translation>La pelota da todo su paso vertical. Lo hace aunque haya una pared en medio.</translation>
    </message>
    <message>
        <source>If not the left wall, is the edge past the right one? It is if x is more than {right - radius}.</source>
        <translation>Si no es la pared izquierda, ¿pasó el borde la derecha? Sí, si x es mayor que {right - radius}.</translation>
    </message>
    <message>
        <source>A mirror at x = {right - radius}. The ball comes back by as much as it went too far.</source>
        <translation>Un espejo en x = {right - radius}. La pelota retrocede lo que se pasó.</translation>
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
        <source>Is the ball&apos;s edge past the left wall? It is if x is less than {left + radius}.</source>
        <translation>¿Pasó el borde de la pelota la pared izquierda? Sí, si x es menor que {left + radius}.</translation>
    </message>
    <message>
        <source>A mirror at x = {left + radius}. The ball comes back by as much as it went too far.</source>
        <translation>Un espejo en x = {left + radius}. La pelota retrocede lo que se pasó.</translation>
    </message>
    <message>
        <source>The sign of vx flips, so the ball turns round. Its speed is the same, and vy is left alone.</source>
        <translation>vx cambia de signo, y la pelota da la vuelta. Su rapidez es la misma, y vy no cambia.</translation>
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
        <source>A millionth of a pixel, to allow for rounding.</source>
        <translation>Una millonésima de píxel, por el redondeo.</translation>
    </message>
    <message>
        <source>Works out how far the ball can go from wall to wall.</source>
        <translation>Calcula cuánto recorre la pelota de pared a pared.</translation>
    </message>
    <message>
        <source>The gap between the walls, less the ball&apos;s width. The ball is {2 * radius} px wide.</source>
        <translation>El hueco entre paredes, menos el ancho de la pelota. La pelota mide {2 * radius} px.</translation>
    </message>
    <message>
        <source>vx is boosted only if it stays under the room across. That is {right - left - 2 * radius} px.</source>
        <translation>vx solo aumenta si cabe en el espacio horizontal. Son {right - left - 2 * radius} px.</translation>
    </message>
    <message>
        <source>vy has its own limit: the room from top to bottom. That is {bottom - top - 2 * radius} px.</source>
        <translation>vy tiene su propio límite: el espacio vertical. Son {bottom - top - 2 * radius} px.</translation>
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
        <source>If the bigger ball pokes through the left wall, this moves it back inside.</source>
        <translation>Si al crecer la pelota traspasa la pared izquierda, esto la devuelve adentro.</translation>
    </message>
    <message>
        <source>If the bigger ball pokes through the right wall, this moves it back inside.</source>
        <translation>Si al crecer la pelota traspasa la pared derecha, esto la devuelve adentro.</translation>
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
        <source>Now the right wall. Run update() by hand.</source>
        <translation>Ahora la pared derecha. Ejecuta update() a mano.</translation>
    </message>
    <message>
        <source>Have them find the mirror line first: it is one radius in from the wall.</source>
        <translation>Que hallen primero la línea del espejo: está a un radio de la pared.</translation>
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
        <source>Ask which other values are worth trying when testing a wall.</source>
        <translation>Pregunta qué otros valores conviene usar al probar una pared.</translation>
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
        <source>Is the step to the right, or down, longer than the room?</source>
        <translation>¿El paso a la derecha, o hacia abajo, supera el espacio?</translation>
    </message>
    <message>
        <source>Too fast, so the speed drops to half the room. The minus sign keeps the direction.</source>
        <translation>Demasiado rápida: la rapidez baja a la mitad del espacio. El signo menos mantiene el sentido.</translation>
    </message>
    <message>
        <source>Too fast, so the velocity drops to half the room.</source>
        <translation>Demasiado rápida: la velocidad baja a la mitad del espacio.</translation>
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
        <source>The faster step would not fit. The velocity stays as it was.</source>
        <translation>El paso más rápido no cabría. La velocidad se queda como estaba.</translation>
    </message>
    <message>
        <source>A bigger ball has less room, so vx is checked against the new room of {right - left - 2 * radius} px.</source>
        <translation>Una pelota mayor tiene menos espacio: vx se compara con el nuevo, de {right - left - 2 * radius} px.</translation>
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
        <source>Take a vote on whether a fast enough ball could get out.</source>
        <translation>Que voten si una pelota lo bastante rápida podría salir.</translation>
    </message>
    <message>
        <source>Here the speed has no limit, and one step is wider than the stage.</source>
        <translation>Aquí la rapidez no tiene límite, y un paso es más ancho que la escena.</translation>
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
        <source>Are the feet on the ground, and is the up key held? A jump needs both.</source>
        <translation>¿Pies en tierra y tecla arriba pulsada? Un salto necesita las dos cosas.</translation>
    </message>
    <message>
        <source>The way across that the keys point. 1 is right, −1 is left and 0 is neither.</source>
        <translation>El sentido horizontal que marcan las teclas. 1 es derecha, −1 izquierda y 0 ninguno.</translation>
    </message>
    <message>
        <source>The same for up and down. 1 is down, −1 is up and 0 is neither.</source>
        <translation>Lo mismo en vertical. 1 es abajo, −1 arriba y 0 ninguno.</translation>
    </message>
    <message>
        <source>The length of the arrow that dx and dy make. By Pythagoras, it is {length}.</source>
        <translation>La longitud de la flecha que forman dx y dy. Por Pitágoras, es {length}.</translation>
    </message>
    <message>
        <source>The block takes a step. math.floor rounds down to a whole pixel: {x}.</source>
        <translation>El bloque da un paso. math.floor redondea hacia abajo a un píxel entero: {x}.</translation>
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
        <source>Is the rebound too weak to leave the floor? It is if one frame of gravity would cancel it.</source>
        <translation>¿Es el rebote demasiado débil para despegar? Lo es si un cuadro de gravedad lo anularía.</translation>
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
        <source>The ball moves by vy. Positive is down, and negative is up.</source>
        <translation>La pelota se mueve vy. Positivo es hacia abajo, y negativo, hacia arriba.</translation>
    </message>
    <message>
        <source>Has the ball gone past the floor? tiny is there so that a rounding error does not count.</source>
        <translation>¿Pasó la pelota el suelo? tiny está para que no cuente un error de redondeo.</translation>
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
        <source>The minus sign turns the ball round. It keeps {bounce * 100}% of its speed.</source>
        <translation>El signo menos da la vuelta a la pelota. Conserva el {bounce * 100} % de su rapidez.</translation>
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
        <source>Move first</source>
        <translation>Mover primero</translation>
    </message>
    <message>
        <source>Gravity is added after the move, not before. With bounce at 1 and no ceiling, every hop is higher than the last.</source>
        <translation>La gravedad se suma después de mover, no antes. Con bounce en 1 y sin techo, cada salto supera al anterior.</translation>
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
        <source>Be the computer: first change vy, then move the ball.</source>
        <translation>Haz de máquina: primero cambia vy y luego mueve la pelota.</translation>
    </message>
    <message>
        <source>Watch for students who add gravity straight to y, or who move with the old vy.</source>
        <translation>Atención a quien sume la gravedad directamente a y, o mueva con la vy anterior.</translation>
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
        <source>The ball went past the floor, and has been put back on it.</source>
        <translation>La pelota traspasó el suelo y se ha vuelto a poner sobre él.</translation>
    </message>
    <message>
        <source>The sign matters as much as the size: ask which way a negative vy points.</source>
        <translation>El signo importa tanto como el tamaño: pregunta hacia dónde apunta una vy negativa.</translation>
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
        <source>It needs the whole fall to get that speed back. One frame adds only {gravity}.</source>
        <translation>Necesita toda la caída para recuperar esa rapidez. Un cuadro solo suma {gravity}.</translation>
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
        <source>The thrown ball</source>
        <translation>La que se lanza</translation>
    </message>
    <message>
        <source>It is faster, but all of its extra speed is sideways.</source>
        <translation>Es más rápida, pero toda su rapidez extra es horizontal.</translation>
    </message>
    <message>
        <source>The order matters: each upward step is now taken before gravity has slowed it.</source>
        <translation>El orden importa: ahora cada paso hacia arriba se da antes de que la gravedad lo frene.</translation>
    </message>
    <message>
        <source>Nothing takes speed away here. In fact the ball lands faster each time.</source>
        <translation>Aquí nada quita rapidez. De hecho, la pelota llega al suelo cada vez más rápido.</translation>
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
        <source>Make sure that the ball and its step still fit between the walls.</source>
        <translation>Asegura que la pelota y su paso aún quepan entre las paredes.</translation>
    </message>
    <message>
        <source>Keeps the ball inside the walls after its size changes.</source>
        <translation>Mantiene la pelota entre las paredes cuando cambia de tamaño.</translation>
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
        <source>Take the smaller number, to limit the squash.</source>
        <translation>Toma el número menor, para limitar el aplastamiento.</translation>
    </message>
    <message>
        <source>Move the ball, and bounce it off anything that it hits.</source>
        <translation>Mueve la pelota y la hace rebotar en lo que toque.</translation>
    </message>
    <message>
        <source>Twice as wide means half as tall. So the ball&apos;s area stays the same.</source>
        <translation>El doble de ancha es la mitad de alta. Así, el área de la pelota no cambia.</translation>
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
        <source>The ball is drawn this many times its usual width.</source>
        <translation>La pelota se dibuja con su ancho normal multiplicado por esto.</translation>
    </message>
    <message>
        <source>A side wall makes the ball narrow and tall.</source>
        <translation>Una pared lateral deja la pelota estrecha y alta.</translation>
    </message>
    <message>
        <source>Mark the bounce and play its sound. It is louder for a harder hit, and lower for a larger ball.</source>
        <translation>Marca el rebote y reproduce su sonido. Es más fuerte si el golpe es mayor, y más grave si la pelota es más grande.</translation>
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
        <source>This ball moves correctly, but it looks as hard as a marble. What would a rubber ball do as it lands?</source>
        <translation>Esta pelota se mueve bien, pero parece dura como una canica. ¿Qué haría una de goma al tocar el suelo?</translation>
    </message>
    <message>
        <source>Press a soft ball on a desk, and ask what happens to its height and its width.</source>
        <translation>Aprieta una pelota blanda contra la mesa y pregunta qué pasa con su alto y su ancho.</translation>
    </message>
    <message>
        <source>The same path, but now the ball squashes each time it lands. Listen too: a harder hit is louder.</source>
        <translation>La misma trayectoria, pero ahora la pelota se aplasta al tocar el suelo. Escucha: un golpe mayor suena más fuerte.</translation>
    </message>
    <message>
        <source>The squash changes only the drawing: x and y are exactly as before.</source>
        <translation>La deformación solo cambia el dibujo: x e y son las mismas de antes.</translation>
    </message>
    <message>
        <source>Ask why the line starts from 1: a stretch of 1 leaves the ball as it is.</source>
        <translation>Pregunta por qué la línea parte de 1: un estiramiento de 1 deja la pelota igual.</translation>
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
        <source>Turn the dial {accel}° towards the right. It stops at 0°, where the cosine is 1.</source>
        <translation>Gira la aguja {accel}° a la derecha. Se detiene en 0°, donde el coseno es 1.</translation>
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
        <source>The step&apos;s sideways component is {speed} times the cosine. The whole step is {speed} long.</source>
        <translation>La componente horizontal es {speed} por el coseno. El paso entero mide {speed}.</translation>
    </message>
    <message>
        <source>The step&apos;s upward component is {speed} times the sine. The whole step is {speed} long.</source>
        <translation>La componente vertical es {speed} por el seno. El paso entero mide {speed}.</translation>
    </message>
    <message>
        <source>Without the up key the walker stays put. It can still turn.</source>
        <translation>Sin la tecla arriba, el caminante no avanza. Aún puede girar.</translation>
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
        <source>How far the walker moves up the stage in one frame.</source>
        <translation>Cuánto sube el caminante por la escena en un cuadro.</translation>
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
        <source>How far the walker starts from the bottom edge. Here y grows upward.</source>
        <translation>A qué distancia del borde inferior empieza el caminante. Aquí y crece hacia arriba.</translation>
    </message>
    <message>
        <source>Bring it in at the opposite edge.</source>
        <translation>Lo hace entrar por el borde opuesto.</translation>
    </message>
    <message>
        <source>Degrees as radians</source>
        <translation>Grados por radianes</translation>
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
        <source>The walker faces {angle}° at speed {speed}, and turns {turn}° a frame as it walks. Sketch vx for one full turn.</source>
        <translation>El caminante mira a {angle}°, con rapidez {speed}, y gira {turn}° por cuadro al avanzar. Dibuja vx en una vuelta completa.</translation>
    </message>
    <message>
        <source>A cosine wave: vx goes from {at[20].vx} to {at[56].vx} and back. The speed stays {speed} all the way round.</source>
        <translation>Una onda coseno: vx va de {at[20].vx} a {at[56].vx} y vuelve. La rapidez es {speed} toda la vuelta.</translation>
    </message>
    <message>
        <source>A full turn is about 6.28 radians, so each radian is about 57°.</source>
        <translation>Una vuelta son unos 6.28 radianes, así que un radián son unos 57°.</translation>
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
        <source>Split a step into vx and vy with cosine and sine.</source>
        <translation>Dividir un paso en vx y vy con el coseno y el seno.</translation>
    </message>
    <message>
        <source>Read the signs of both from the unit circle.</source>
        <translation>Leer sus signos en el círculo unitario.</translation>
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
        <source>Sketch the velocity round a loop.</source>
        <translation>Dibujar la velocidad en una vuelta.</translation>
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
        <source>Turn the dial {accel}° towards the left. It stops at 180°, where the cosine is −1.</source>
        <translation>Gira la aguja {accel}° a la izquierda. Se detiene en 180°, donde el coseno es −1.</translation>
    </message>
    <message>
        <source>No key is held. Is the dial leaning to the right?</source>
        <translation>No hay teclas pulsadas. ¿Se inclina la aguja a la derecha?</translation>
    </message>
    <message>
        <source>Bring the dial back from the right towards 90°. It stops there.</source>
        <translation>Devuelve la aguja desde la derecha hacia 90°. Ahí se detiene.</translation>
    </message>
    <message>
        <source>Bring the dial back from the left towards 90°. It stays there.</source>
        <translation>Devuelve la aguja desde la izquierda hacia 90°. Ahí se queda.</translation>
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
        <source>Keep the figure on the stage.</source>
        <translation>Mantiene la figura en la escena.</translation>
    </message>
    <message>
        <source>How far the figure starts from the left edge. We see it from the side.</source>
        <translation>A qué distancia del borde izquierdo empieza la figura. La vemos de lado.</translation>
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
        <source>The dial is an imagined angle: the figure never faces that way.</source>
        <translation>La aguja es un ángulo imaginario: la figura nunca mira hacia ahí.</translation>
    </message>
    <message>
        <source>The cosine is how far the dial&apos;s tip is to the right of the centre.</source>
        <translation>El coseno es cuánto queda la punta de la aguja a la derecha del centro.</translation>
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
        <source>frames</source>
        <translation>cuadros</translation>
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
        <source>Despite its name, accel is the dial&apos;s turning rate. The real acceleration is greatest near 90° and fades towards top speed.</source>
        <translation>Pese a su nombre, accel es el ritmo de giro de la aguja. La aceleración real es máxima cerca de 90° y decae hacia la rapidez máxima.</translation>
    </message>
    <message>
        <source>Play with the arrow keys and watch the dial.</source>
        <translation>Jugar con las flechas y observar la aguja.</translation>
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
        <source>Is the figure on the ground? A ledge does not count.</source>
        <translation>¿Está la figura en el suelo? Una plataforma no cuenta.</translation>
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
        <translation>El suelo es aquello donde aterrizaría la figura. Empieza por el terreno.</translation>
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
        <source>Are the feet on something?</source>
        <translation>¿Están los pies sobre algo?</translation>
    </message>
    <message>
        <source>Are the feet lower than the ledge?</source>
        <translation>¿Están los pies más abajo que la plataforma?</translation>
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
        <source>Are the feet on the floor, and is the up key held? A jump needs both.</source>
        <translation>¿Pies en el suelo y tecla arriba pulsada? Un salto necesita las dos cosas.</translation>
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
        <source>The dial is an imagined angle: nothing on the stage points that way.</source>
        <translation>La aguja es un ángulo imaginario: nada en la escena apunta hacia ahí.</translation>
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
        <source>Ask where the sine stops being positive.</source>
        <translation>Pregunta dónde deja el seno de ser positivo.</translation>
    </message>
    <message>
        <source>The dial goes from 90° to 270°. Where does it point at the top of the jump?</source>
        <translation>La aguja va de 90° a 270°. ¿Adónde apunta en lo alto del salto?</translation>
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
        <translation>vy es {speed} × sen yf. La aguja empezó en 90° y gira {step}° por cuadro. Dibuja vy hasta el aterrizaje.</translation>
    </message>
    <message>
        <source>vy slides from {at[1].vy} to {vy} along part of a wave. It crosses zero at the top of the jump.</source>
        <translation>vy baja de {at[1].vy} a {vy} por un tramo de onda. Cruza el cero en lo alto del salto.</translation>
    </message>
    <message>
        <source>Ask what the area over the whole jump must be: zero, as the figure ends where it began.</source>
        <translation>Pregunta cuál debe ser el área de todo el salto: cero, pues la figura acaba donde empezó.</translation>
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
        <source>vy is {speed} × sin yf. The dial turns {step}° a frame from {yf}° and stops at 270°. Sketch vy until the landing.</source>
        <translation>vy es {speed} × sen yf. La aguja gira {step}° por cuadro desde {yf}° y para en 270°. Dibuja vy hasta el aterrizaje.</translation>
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
        <source>Predict the take-off and the peak, then sketch the velocity.</source>
        <translation>Predecir el despegue y el punto más alto, y dibujar la velocidad.</translation>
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
        <source>Move on to the next segment, if there is one.</source>
        <translation>Pasa al tramo siguiente, si lo hay.</translation>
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
        <source>The height changes by {slope} for each pixel across. This is the slope.</source>
        <translation>La altura cambia {slope} por píxel horizontal. Esa es la pendiente.</translation>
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
        <source>The hill is made of straight segments. The figure covers {speed} px of ground in every frame, however steep it is.</source>
        <translation>La colina está hecha de tramos rectos. La figura cubre {speed} px de terreno por cuadro, por empinado que sea.</translation>
    </message>
    <message>
        <source>Ask what would happen if the program only changed x.</source>
        <translation>Pregunta qué pasaría si el programa solo cambiara x.</translation>
    </message>
    <message>
        <source>Have the class cancel rise over run down to its lowest terms.</source>
        <translation>Que simplifiquen al máximo la fracción desnivel/avance.</translation>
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
        <source>Without this rule the figure would overshoot into the air, or stumble at each corner.</source>
        <translation>Sin esta regla, la figura saldría por el aire o tropezaría en cada vértice.</translation>
    </message>
    <message>
        <source>The figure walks to the corner, then spends the other {x - points[2].x} px on the flat. It ends at x = {x}.</source>
        <translation>La figura llega al vértice y gasta los otros {x - points[2].x} px en el llano. Acaba en x = {x}.</translation>
    </message>
    <message>
        <source>Each straight segment gives one steady vy: {at[60].vy} on the gentle slope and {at[80].vy} on the steep one. The graph is not the hill.</source>
        <translation>Cada tramo recto da una vy constante: {at[60].vy} en la cuesta suave y {at[80].vy} en la empinada. La gráfica no es la colina.</translation>
    </message>
    <message>
        <source>The angle belongs to the ground, not to the figure.</source>
        <translation>El ángulo es del terreno, no de la figura.</translation>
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
        <source>Walk along the ground, however it slopes.</source>
        <translation>Camina por el terreno, sea cual sea su pendiente.</translation>
    </message>
    <message>
        <source>The jump dial decides the height. This is for the air and for ledges.</source>
        <translation>La aguja del salto decide la altura. Es así en el aire y en las plataformas.</translation>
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
        <translation>El suelo es aquello donde aterrizaría la figura.</translation>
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
        <source>Measure that segment.</source>
        <translation>Mide ese tramo.</translation>
    </message>
    <message>
        <source>The cosine walk: the dial at {xf}° gives a pace of {pace}. Left is negative.</source>
        <translation>La marcha con coseno: la aguja en {xf}° da un paso de {pace}. A la izquierda es negativo.</translation>
    </message>
    <message>
        <source>Are the feet on something, and is the up key held? A jump needs both.</source>
        <translation>¿Pies apoyados y tecla arriba pulsada? Un salto necesita las dos cosas.</translation>
    </message>
    <message>
        <source>The corners of the ground, from left to right. Keep both ends at the same height.</source>
        <translation>Los vértices del terreno, de izquierda a derecha. Deja los dos extremos a la misma altura.</translation>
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
        <source>Three ideas make a game: a cosine to walk, a sine to jump, and the ground&apos;s angle for slopes.</source>
        <translation>Tres ideas hacen un juego: un coseno para caminar, un seno para saltar y el ángulo del terreno para las cuestas.</translation>
    </message>
    <message>
        <source>Ask the class to call out each idea as they see it.</source>
        <translation>Pide que nombren cada idea cuando la vean.</translation>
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
        <source>Ask why the floor is found before y changes: otherwise a fast fall could pass through the ledge.</source>
        <translation>Pregunta por qué se busca el suelo antes de cambiar y: si no, una caída rápida podría atravesar la plataforma.</translation>
    </message>
    <message>
        <source>Have students match each part of the graph to a place on the stage.</source>
        <translation>Que relacionen cada parte de la gráfica con un lugar de la escena.</translation>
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
        <source>Put it back on the right wall. Then the test is false in the next frame.</source>
        <translation>Devuélvelo a la pared derecha. Así la condición es falsa en el cuadro siguiente.</translation>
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
        <source>Put it back on the left wall. Then the test is false in the next frame.</source>
        <translation>Devuélvelo a la pared izquierda. Así la condición es falsa en el cuadro siguiente.</translation>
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
        <source>Runs once in every frame. Move, check the walls, then count towards a dash.</source>
        <translation>Se ejecuta una vez por cuadro. Mueve, comprueba las paredes y cuenta hasta la carrera.</translation>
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
        <source>How many frames pass between one dash and the next.</source>
        <translation>Cuántos cuadros pasan entre una carrera y la siguiente.</translation>
    </message>
    <message>
        <source>How far the skeleton&apos;s middle starts from the left of the stage.</source>
        <translation>A qué distancia de la izquierda de la escena empieza el centro del esqueleto.</translation>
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
        <source>Makes a random change of velocity. It is as likely to be negative as positive.</source>
        <translation>Crea un cambio de velocidad al azar. Es tan probable que sea negativo como positivo.</translation>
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
        <source>Keeps the ball in by turning it round at the edges.</source>
        <translation>Mantiene la pelota dentro dándole la vuelta en los bordes.</translation>
    </message>
    <message>
        <source>Reflects a position in the edge that it has passed. It works for x and for y.</source>
        <translation>Refleja una posición en el borde que pasó. Sirve para x y para y.</translation>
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
        <source>The biggest nudge. dv is short for a change in velocity.</source>
        <translation>El mayor empujón. dv significa cambio de velocidad.</translation>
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
        <source>Add a random amount between {-max_dv} and {max_dv} to vx.</source>
        <translation>Suma a vx una cantidad aleatoria entre {-max_dv} y {max_dv}.</translation>
    </message>
    <message>
        <source>A new random number gives a vy between {-max_dv} and {max_dv}.</source>
        <translation>Otro número aleatorio da una vy entre {-max_dv} y {max_dv}.</translation>
    </message>
    <message>
        <source>Runs once in every frame. Move, perhaps nudge the velocity, then deal with the edges.</source>
        <translation>Se ejecuta una vez por cuadro. Mueve, quizá da un toque a la velocidad y luego trata los bordes.</translation>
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
        <source>Keep the remainder after dividing by {max_v}. It keeps its sign, and passing the limit is a sudden drop.</source>
        <translation>Quédate con el resto de dividir entre {max_v}. Conserva su signo, y pasar el límite es una caída brusca.</translation>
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
        <source>Nobody is steering this ball. Now and then, chance gives its velocity a small nudge.</source>
        <translation>Nadie dirige esta pelota. De vez en cuando, el azar da un pequeño empujón a su velocidad.</translation>
    </message>
    <message>
        <source>Ask what it looks like: a fly, a fish, a speck of dust?</source>
        <translation>Pregunta qué parece: ¿una mosca, un pez, una mota de polvo?</translation>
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
        <source>The two lines that are needed are already in bounce().</source>
        <translation>Las dos líneas necesarias ya están en bounce().</translation>
    </message>
    <message>
        <source>Turn a random number from 0 to 1 into a range on both sides of 0.</source>
        <translation>Convertir un número aleatorio de 0 a 1 en un rango a ambos lados del 0.</translation>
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
        <source>Watch the ball and describe its path.</source>
        <translation>Observar la pelota y describir su trayectoria.</translation>
    </message>
    <message>
        <source>Work out the size and the chance of a nudge.</source>
        <translation>Calcular el tamaño y la probabilidad de un empujón.</translation>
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
        <source>Repeat once for each box that is wanted.</source>
        <translation>Repite una vez por cada caja pedida.</translation>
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
        <source>The line b.x = b.x + b.vx is about to run once. Which of the {count} boxes does it move?</source>
        <translation>La línea b.x = b.x + b.vx va a ejecutarse una vez. ¿Cuál de las {count} cajas mueve?</translation>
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
        <source>The clock fills once in every {30 / balls[1].rate} frames. That makes {balls[1].rate} updates a second.</source>
        <translation>El reloj se llena una vez cada {30 / balls[1].rate} cuadros. Son {balls[1].rate} turnos por segundo.</translation>
    </message>
    <message>
        <source>Ask why x is flat in frames where vx is not 0.</source>
        <translation>Pregunta por qué x es plana en cuadros donde vx no es 0.</translation>
    </message>
    <message>
        <source>Point out which lines of act(b) are inside the if.</source>
        <translation>Señala qué líneas de act(b) están dentro del if.</translation>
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
        <source>How many seconds a perfect ball takes to fall from that height.</source>
        <translation>Cuántos segundos tarda una pelota perfecta en caer desde esa altura.</translation>
    </message>
    <message>
        <source>Fly for the rest of the frame.</source>
        <translation>Vuela el resto del cuadro.</translation>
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
        <source>Is the ball in the air, or on its way up?</source>
        <translation>¿Está la pelota en el aire o subiendo?</translation>
    </message>
    <message>
        <source>The ball&apos;s height. Below the ground counts as 0.</source>
        <translation>La altura de la pelota. Bajo el suelo cuenta como 0.</translation>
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
        <source>The ball flies for the whole frame. Nothing is in the way.</source>
        <translation>La pelota vuela todo el cuadro. No hay nada en medio.</translation>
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
        <source>The seconds left until the ball touches the ground.</source>
        <translation>Los segundos que faltan para tocar el suelo.</translation>
    </message>
    <message>
        <source>Will the ball touch the ground in this frame?</source>
        <translation>¿Tocará la pelota el suelo en este cuadro?</translation>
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
        <source>The other half of the gravity. It brings vy up to date for the end of the move.</source>
        <translation>La otra mitad de la gravedad. Actualiza vy para el final del movimiento.</translation>
    </message>
    <message>
        <source>Velocity times time is displacement. Metres a second, times seconds, gives metres.</source>
        <translation>Velocidad por tiempo es desplazamiento. Metros por segundo, por segundos, da metros.</translation>
    </message>
    <message>
        <source>The distance between the side walls, in metres.</source>
        <translation>La distancia entre las paredes laterales, en metros.</translation>
    </message>
    <message>
        <source>These lines run once in every frame. That is {fps} times a second.</source>
        <translation>Estas líneas se ejecutan una vez por cuadro. Son {fps} veces por segundo.</translation>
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
        <source>No more pixels. This ball starts {y} metres up, y grows upward, and each frame lasts dt = 1/{fps} of a second.</source>
        <translation>Adiós a los píxeles. La pelota empieza a {y} metros de altura, el eje y apunta arriba y cada cuadro dura dt = 1/{fps} de segundo.</translation>
    </message>
    <message>
        <source>Ask why a game that moves by pixels a frame would run differently on a faster screen.</source>
        <translation>Pregunta por qué un juego que usa píxeles por cuadro iría distinto en una pantalla más rápida.</translation>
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
        <source>Try the old rule, with easy numbers: all the gravity first, then the move.</source>
        <translation>Prueba la regla anterior, con números fáciles: primero toda la gravedad y luego el movimiento.</translation>
    </message>
    <message>
        <source>Both lines multiply by dt, because g and vy are amounts for a whole second.</source>
        <translation>Las dos líneas multiplican por dt, porque g y vy son cantidades para un segundo entero.</translation>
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
        <source>It reaches {-vy} m/s, so its average speed is half of that. It falls just {start.y - y} m.</source>
        <translation>Llega a {-vy} m/s, así que su rapidez media es la mitad. Cae solo {start.y - y} m.</translation>
    </message>
    <message>
        <source>Afterwards, plot the energy of the gravity-first variant: it leaks in flight and jumps at each bounce.</source>
        <translation>Después, grafica la energía de la variante Gravedad primero: se pierde en vuelo y salta en cada rebote.</translation>
    </message>
    <message>
        <source>It grows as the ball speeds up</source>
        <translation>Crece al acelerar la pelota</translation>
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
        <source>Most try half the speed first, and get a quarter of the height; the exact curve still shows a perfect bounce.</source>
        <translation>Casi todos prueban la mitad de la rapidez y obtienen un cuarto de la altura; la curva exacta sigue mostrando un rebote perfecto.</translation>
    </message>
    <message>
        <source>Use dt to turn amounts for a second into amounts for a frame.</source>
        <translation>Usar dt para pasar de cantidades por segundo a cantidades por cuadro.</translation>
    </message>
    <message>
        <source>Explain why a move should use the frame&apos;s average velocity.</source>
        <translation>Explicar por qué un movimiento debe usar la velocidad media del cuadro.</translation>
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
        <source>Keeps the remainder after dividing by {width}. So {width + 3} would become 3.</source>
        <translation>Se queda con el resto de dividir entre {width}. Así, {width + 3} pasaría a ser 3.</translation>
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
        <source>The ball is put back in front of the wall. It comes back by as much as it went too far.</source>
        <translation>La pelota vuelve delante de la pared. Retrocede lo que se pasó.</translation>
    </message>
    <message>
        <source>Is the ball inside the paddle, between {left} and {right}?</source>
        <translation>¿Está la pelota dentro de la paleta, entre {left} y {right}?</translation>
    </message>
    <message>
        <source>The ball is put back in front of the paddle. It comes back by as much as it went too far.</source>
        <translation>La pelota vuelve delante de la pala. Retrocede lo que se pasó.</translation>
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
        <source>Turns a key into a number, 1 or 0.</source>
        <translation>Convierte una tecla en un número, 1 o 0.</translation>
    </message>
    <message>
        <source>Is this arrow key held?</source>
        <translation>¿Está pulsada esta flecha?</translation>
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
        <source>The step is just the gap, {gap}, so it ends on the target.</source>
        <translation>El paso es justo lo que falta, {gap}, así que acaba en el objetivo.</translation>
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
        <source>How far right of the chaser the target is. Minus means to the left.</source>
        <translation>Cuánto queda el objetivo a la derecha del perseguidor. Negativo es a la izquierda.</translation>
    </message>
    <message>
        <source>How far below the chaser the target is. Minus means above.</source>
        <translation>Cuánto queda el objetivo por debajo del perseguidor. Negativo es por encima.</translation>
    </message>
    <message>
        <source>The distance to the target, by Pythagoras: {distance} px.</source>
        <translation>La distancia al objetivo, por Pitágoras: {distance} px.</translation>
    </message>
    <message>
        <source>Is the target more than one step away?</source>
        <translation>¿Está el objetivo a más de un paso?</translation>
    </message>
    <message>
        <source>Turns the slope, rise over run, into an angle. It is {angle} radians, or {math.deg(angle)}°.</source>
        <translation>Convierte la pendiente en un ángulo. Mide {angle} radianes, o {math.deg(angle)}°.</translation>
    </message>
    <message>
        <source>The cosine gives the step&apos;s component across.</source>
        <translation>El coseno da la componente horizontal del paso.</translation>
    </message>
    <message>
        <source>The sine gives the step&apos;s component up or down.</source>
        <translation>El seno da la componente vertical del paso.</translation>
    </message>
    <message>
        <source>The target is within reach. The step is just what is left.</source>
        <translation>El objetivo está al alcance. El paso es solo lo que falta.</translation>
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
        <source>The chaser&apos;s step downward in each frame.</source>
        <translation>El paso del perseguidor hacia abajo en cada cuadro.</translation>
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
        <source>Is this the first frame after the wait?</source>
        <translation>¿Es el primer cuadro tras la espera?</translation>
    </message>
    <message>
        <source>The trapdoor opens. The floor is now the bottom of the pit.</source>
        <translation>Se abre la trampilla. El suelo es ahora el fondo del foso.</translation>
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
        <source>Games</source>
        <translation>Juegos</translation>
    </message>
    <message>
        <source>Build Pong</source>
        <translation>Construye Pong</translation>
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
        <source>Is the ball hitting the paddle? It counts only while the ball is coming towards it.</source>
        <translation>¿Golpea la pelota la pala? Solo cuenta mientras va hacia ella.</translation>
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
        <source>This is the game that you will build, one piece at a time. W and S move the blue paddle.</source>
        <translation>Este es el juego que vas a construir, pieza a pieza. W y S mueven la paleta azul.</translation>
    </message>
    <message>
        <source>Ask for a list of the rules that the program must know.</source>
        <translation>Pide una lista de las reglas que debe conocer el programa.</translation>
    </message>
    <message>
        <source>Have them move the ball to each corner by changing x and y.</source>
        <translation>Pide que lleven la pelota a cada esquina cambiando x e y.</translation>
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
        <source>Add a paddle. It moves by speed × dt too, but only in frames when a key is held.</source>
        <translation>Añade una paleta. También avanza rapidez × dt, pero solo en los cuadros en que hay una tecla pulsada.</translation>
    </message>
    <message>
        <source>Look for answers that forget dt, or that take S to make y smaller.</source>
        <translation>Busca respuestas que olviden dt o que supongan que S reduce y.</translation>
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
    <message>
        <source>Computing</source>
        <translation>Informática</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>Física</translation>
    </message>
    <message>
        <source>Describing motion</source>
        <translation>Describir el movimiento</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Fuerzas</translation>
    </message>
    <message>
        <source>How a computer does physics</source>
        <translation>Cómo hace física un ordenador</translation>
    </message>
    <message>
        <source>Never programmed before? See how a few lines and one number take Pip for a walk.</source>
        <translation>¿Nunca has programado? Mira cómo unas líneas y un número sacan a Pip de paseo.</translation>
    </message>
    <message>
        <source>Pip</source>
        <translation>Pip</translation>
    </message>
    <message>
        <source>Marks this frame on the timeline. It does not move Pip.</source>
        <translation>Marca este cuadro en la línea de tiempo. No mueve a Pip.</translation>
    </message>
    <message>
        <source>This variable holds the furthest that Pip may go.</source>
        <translation>Esta variable guarda hasta dónde puede llegar Pip.</translation>
    </message>
    <message>
        <source>The lines inside update() run once in every frame. They run from top to bottom.</source>
        <translation>Las líneas de update() se ejecutan una vez por cuadro. Van de arriba abajo.</translation>
    </message>
    <message>
        <source>This variable holds the place that Pip is sent back to.</source>
        <translation>Esta variable guarda el lugar al que vuelve Pip.</translation>
    </message>
    <message>
        <source>A variable is a name that holds a number. x holds Pip&apos;s position: how far she is to the right of 0.</source>
        <translation>Una variable es un nombre que guarda un número. x guarda la posición de Pip: cuánto está a la derecha del 0.</translation>
    </message>
    <message>
        <source>Each frame adds 5 instead of 2, so Pip covers 300 px in 60 frames.</source>
        <translation>Cada cuadro suma 5 en vez de 2, así que Pip recorre 300 px en 60 cuadros.</translation>
    </message>
    <message>
        <source>Pip is in a hurry! Change the 2 in x = x + 2, so that she walks from 50 and lands exactly on the flag, at 350, in frame 60.</source>
        <translation>¡Pip tiene prisa! Cambia el 2 de x = x + 2 para que salga de 50 y llegue justo a la bandera, en 350, en el cuadro 60.</translation>
    </message>
    <message>
        <source>Too fast! Pip is sent back from {before.x} in frame {frame}. She should be on the flag in frame 60.</source>
        <translation>¡Muy rápido! Pip vuelve desde {before.x} en el cuadro {frame}. Debería estar en la bandera en el cuadro 60.</translation>
    </message>
    <message>
        <source>In frame {frame}, x goes from {before.x} to {x}. It should grow in every frame.</source>
        <translation>En el cuadro {frame}, x pasa de {before.x} a {x}. Debería crecer en cada cuadro.</translation>
    </message>
    <message>
        <source>In frame 60 Pip is at {x}, which is {math.abs(finish - x)} px from the flag.</source>
        <translation>En el cuadro 60 Pip está en {x}, a {math.abs(finish - x)} px de la bandera.</translation>
    </message>
    <message>
        <source>This is Pip. She seems to walk, but you are seeing 30 still pictures a second. Each picture is called a frame.</source>
        <translation>Esta es Pip. Parece que camina, pero ves 30 imágenes fijas por segundo. Cada imagen se llama cuadro.</translation>
    </message>
    <message>
        <source>A variable is a name that holds a number. x holds {x}, so Pip is drawn {x} pixels (px) to the right of 0.</source>
        <translation>Una variable es un nombre que guarda un número. x guarda {x}, así que Pip está {x} píxeles (px) a la derecha del 0.</translation>
    </message>
    <message>
        <source>Pip sets off from home. Be the computer: each frame starts with the x that the last one left.</source>
        <translation>Pip sale de casa. Haz de máquina: cada cuadro empieza con la x que dejó el anterior.</translation>
    </message>
    <message>
        <source>Watch for answers that forget where Pip started.</source>
        <translation>Atención a las respuestas que olvidan dónde empezó Pip.</translation>
    </message>
    <message>
        <source>Pip&apos;s velocity, v, is what each frame adds to x. Start at x₀, take t steps of v, and you can tell where she is in any frame.</source>
        <translation>La velocidad de Pip, v, es lo que cada cuadro suma a x. Parte de x₀, da t pasos de v y sabrás dónde está en cualquier cuadro.</translation>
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
        <translation>La física usa la misma fórmula, con metros y segundos. Pregunta dónde estará en el cuadro 120.</translation>
    </message>
    <message>
        <source>This graph shows x in every frame. The line climbs because x grows, although Pip&apos;s road is flat.</source>
        <translation>Esta gráfica muestra x en cada cuadro. La línea sube porque x crece, aunque el camino de Pip es llano.</translation>
    </message>
    <message>
        <source>{at[150].x} is not more than {finish}, so Pip is not sent home. The next step does pass it, so x becomes {at[151].x} before she is drawn.</source>
        <translation>{at[150].x} no es mayor que {finish}, así que Pip no vuelve a casa. El paso siguiente sí lo supera, y x pasa a ser {at[151].x} antes de dibujarla.</translation>
    </message>
    <message>
        <source>Pip races her gold twin. Pip&apos;s code is now x = x + 4, and her twin keeps the old code.</source>
        <translation>Pip compite con su gemela dorada. Su código ahora es x = x + 4, y la gemela sigue con el anterior.</translation>
    </message>
    <message>
        <source>After {frame} frames x is already {x}. A bigger step makes a faster walk and a steeper line.</source>
        <translation>Tras {frame} cuadros x ya es {x}. Con un paso mayor, va más rápido y la línea es más empinada.</translation>
    </message>
    <message>
        <source>Find a position from x = x₀ + vt.</source>
        <translation>Hallar una posición con x = x₀ + vt.</translation>
    </message>
    <message>
        <source>Trace the step by hand, and look ahead with a formula.</source>
        <translation>Seguir el paso a mano y anticiparse con una fórmula.</translation>
    </message>
    <message>
        <source>Velocity is a vector. Its two components, added in every frame, give a ball its speed and its direction.</source>
        <translation>La velocidad es un vector. Sus dos componentes, sumadas en cada cuadro, dan a una pelota su rapidez y su dirección.</translation>
    </message>
    <message>
        <source>The sideways component of the step: {vx} is added to x. vx itself stays the same.</source>
        <translation>La componente horizontal del paso: se suma {vx} a x. vx no cambia.</translation>
    </message>
    <message>
        <source>The step&apos;s up-and-down component: {vy} is added to y. vy itself stays the same.</source>
        <translation>La componente vertical del paso: se suma {vy} a y. vy no cambia.</translation>
    </message>
    <message>
        <source>x = x_0 + v_x t</source>
        <translation>x = x_0 + v_x t</translation>
    </message>
    <message>
        <source>&quot;speed&quot; = sqrt(v_x^2 + v_y^2) | = sqrt({vx}^2 + {vy}^2) = {math.sqrt(vx^2 + vy^2)}</source>
        <translation>&quot;rapidez&quot; = sqrt(v_x^2 + v_y^2) | = sqrt({vx}^2 + {vy}^2) = {math.sqrt(vx^2 + vy^2)}</translation>
    </message>
    <message>
        <source>Displacement</source>
        <translation>Desplazamiento</translation>
    </message>
    <message>
        <source>The script remembers where the ball started. The arrow from there to the ball is its displacement.</source>
        <translation>El script recuerda dónde empezó la pelota. La flecha desde ahí hasta la pelota es su desplazamiento.</translation>
    </message>
    <message>
        <source>Remember the start. The displacement&apos;s components are x − x0 and y − y0.</source>
        <translation>Recuerda el inicio. Las componentes del desplazamiento son x − x0 e y − y0.</translation>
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
        <translation>desplazamiento</translation>
    </message>
    <message>
        <source>Both components are negative, so the ball goes up and left. Sides of 8 and 6 make an arrow of length 10.</source>
        <translation>Las dos componentes son negativas, así que la pelota va arriba y a la izquierda. Lados de 8 y 6 dan una flecha de longitud 10.</translation>
    </message>
    <message>
        <source>Set vx and vy so that the ball moves up and to the left, at a speed of exactly 10 px a frame.</source>
        <translation>Ajusta vx y vy para que la pelota vaya arriba y a la izquierda, con rapidez de justo 10 px por cuadro.</translation>
    </message>
    <message>
        <source>x changes by {x - before.x} in a frame, so the ball is not going left.</source>
        <translation>x cambia {x - before.x} por cuadro, así que la pelota no va a la izquierda.</translation>
    </message>
    <message>
        <source>y changes by {y - before.y} in a frame, so the ball is not going up.</source>
        <translation>y cambia {y - before.y} por cuadro, así que la pelota no sube.</translation>
    </message>
    <message>
        <source>Components of {x - before.x} and {y - before.y} give a speed of {speed}. It should be 10.</source>
        <translation>Las componentes {x - before.x} y {y - before.y} dan una rapidez de {speed}. Debería ser 10.</translation>
    </message>
    <message>
        <source>The velocity is a vector: it has a size and a direction. Its components are vx = {vx} across and vy = {vy} down.</source>
        <translation>La velocidad es un vector: tiene tamaño, dirección y sentido. Sus componentes son vx = {vx} de lado y vy = {vy} abajo.</translation>
    </message>
    <message>
        <source>A component can be negative.</source>
        <translation>Hay componentes negativas.</translation>
    </message>
    <message>
        <source>Have everyone point the way with an arm. The arrows appear with the answer.</source>
        <translation>Que todos señalen hacia dónde con el brazo. Las flechas aparecen con la respuesta.</translation>
    </message>
    <message>
        <source>x grows from {start.x} to {x}, so the ball goes right. y shrinks from {start.y} to {y}, so it goes up.</source>
        <translation>x crece de {start.x} a {x}, así que la pelota va a la derecha. y pasa de {start.y} a {y}, así que sube.</translation>
    </message>
    <message>
        <source>The two components and the whole step make a right-angled triangle. The arrows are drawn 14 times as long as the step.</source>
        <translation>Las dos componentes y el paso entero forman un triángulo rectángulo. Las flechas miden 14 veces el paso.</translation>
    </message>
    <message>
        <source>It travels {math.sqrt(vx^2 + vy^2)} px: less than going across and then down. That distance in each frame is a speed of {math.sqrt(vx^2 + vy^2)} px/frame.</source>
        <translation>Recorre {math.sqrt(vx^2 + vy^2)} px: menos que yendo de lado y luego abajo. Esa distancia en cada cuadro es una rapidez de {math.sqrt(vx^2 + vy^2)} px/cuadro.</translation>
    </message>
    <message>
        <source>A vector&apos;s size is called its magnitude, and Pythagoras gives it. The magnitude of the velocity is the speed.</source>
        <translation>El tamaño de un vector se llama módulo, y se halla con Pitágoras. El módulo de la velocidad es la rapidez.</translation>
    </message>
    <message>
        <source>v^2 = v_x^2 + v_y^2 | = {vx}^2 + {vy}^2 = {vx^2 + vy^2}</source>
        <translation>v^2 = v_x^2 + v_y^2 | = {vx}^2 + {vy}^2 = {vx^2 + vy^2}</translation>
    </message>
    <message>
        <source>v = sqrt(v_x^2 + v_y^2) | = sqrt({vx^2 + vy^2}) = {math.sqrt(vx^2 + vy^2)} &quot;px/frame&quot;</source>
        <translation>v = sqrt(v_x^2 + v_y^2) | = sqrt({vx^2 + vy^2}) = {math.sqrt(vx^2 + vy^2)} &quot;px/cuadro&quot;</translation>
    </message>
    <message>
        <source>Ask whether a magnitude can be negative, and what squaring does to a minus sign.</source>
        <translation>Pregunta si un módulo puede ser negativo, y qué pasa con un signo menos al elevar al cuadrado.</translation>
    </message>
    <message>
        <source>Ask what happens to the speed and the angle if both components are doubled, then try it.</source>
        <translation>Pregunta qué pasa con la rapidez y el ángulo si se duplican las dos componentes, y pruébalo.</translation>
    </message>
    <message>
        <source>The displacement is the vector from the start to where the ball is now. After t frames, it is the velocity times t.</source>
        <translation>El desplazamiento es el vector que va del inicio a donde está la pelota. Tras t cuadros, es la velocidad por t.</translation>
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
        <translation>Aquí su módulo es 200 px. Pregunta cuáles serían la distancia recorrida y el desplazamiento si la pelota volviera.</translation>
    </message>
    <message>
        <source>The graph of x rises by {vx} px in every frame. Its slope is vx, the velocity&apos;s component across.</source>
        <translation>La gráfica de x sube {vx} px por cuadro. Su pendiente es vx, la componente horizontal de la velocidad.</translation>
    </message>
    <message>
        <source>No line of code mentions an edge, so the ball just carries on. The arrow shows where it went.</source>
        <translation>Ninguna línea habla de bordes, así que la pelota sigue sin más. La flecha indica adónde fue.</translation>
    </message>
    <message>
        <source>Find a vector&apos;s magnitude from its components.</source>
        <translation>Hallar el módulo de un vector a partir de sus componentes.</translation>
    </message>
    <message>
        <source>Find a displacement from a velocity and a time.</source>
        <translation>Hallar un desplazamiento con una velocidad y un tiempo.</translation>
    </message>
    <message>
        <source>Signs, magnitude, angle and displacement.</source>
        <translation>Signos, módulo, ángulo y desplazamiento.</translation>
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
        <translation>Ablanda la pared derecha. Cambia una línea «vx = -vx» para que solo esa pared reduzca vx a la mitad al rebotar.</translation>
    </message>
    <message>
        <source>In frame {frame} the ball is left at ({x}, {y}), with its edge past a wall.</source>
        <translation>En el cuadro {frame} la pelota queda en ({x}, {y}), con el borde más allá de una pared.</translation>
    </message>
    <message>
        <source>At the right wall vx goes from {before.vx} to {vx}. It should become {-before.vx / 2}.</source>
        <translation>En la pared derecha vx pasa de {before.vx} a {vx}. Debería pasar a {-before.vx / 2}.</translation>
    </message>
    <message>
        <source>At the left wall vx goes from {before.vx} to {vx}. It should become {-before.vx}.</source>
        <translation>En la pared izquierda vx pasa de {before.vx} a {vx}. Debería pasar a {-before.vx}.</translation>
    </message>
    <message>
        <source>In frame {frame} vx goes from {before.vx} to {vx}, away from both side walls.</source>
        <translation>En el cuadro {frame} vx pasa de {before.vx} a {vx}, lejos de las paredes laterales.</translation>
    </message>
    <message>
        <source>After {frame} frames the ball is at x = {x}, and has not reached the left wall.</source>
        <translation>Tras {frame} cuadros la pelota está en x = {x} y no ha llegado a la pared izquierda.</translation>
    </message>
    <message>
        <source>Many will flip both components; ask where that ball would go.</source>
        <translation>Muchos invertirán las dos componentes; pregunta adónde iría esa pelota.</translation>
    </message>
    <message>
        <source>The code works like a mirror at m. The ball landed on x, {x - left - radius} px past the mirror line, so it is put {x - left - radius} px in front of it.</source>
        <translation>El código hace de espejo en m. La pelota llegó a x, {x - left - radius} px tras la línea del espejo, así que se coloca {x - left - radius} px delante de ella.</translation>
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
        <translation>La pelota llega a x, que está m − x tras la línea del espejo. Pregunta si la fórmula sirve también en la pared derecha.</translation>
    </message>
    <message>
        <source>x is {x}, vx is {vx}, right is {right} and radius is {radius}. Fill in x and vx after each frame.</source>
        <translation>x es {x}, vx es {vx}, right es {right} y radius es {radius}. Completa x y vx tras cada cuadro.</translation>
    </message>
    <message>
        <source>x and y are tested separately. In this corner both tests are true in the same frame, so vx and vy both flip.</source>
        <translation>x e y se comprueban por separado. En esta esquina las dos pruebas se cumplen en el mismo cuadro: vx y vy se invierten.</translation>
    </message>
    <message>
        <source>Someone wrote a different mirror formula, and it passed a test with left at 0. Now left is {left}.</source>
        <translation>Alguien escribió otra fórmula del espejo, que pasó una prueba con left en 0. Ahora left es {left}.</translation>
    </message>
    <message>
        <source>The faulty blue ball rattles about behind the wall before it gets out. The correct gold one bounces once.</source>
        <translation>La pelota azul, con el error, traquetea tras la pared antes de salir. La dorada, correcta, rebota una vez.</translation>
    </message>
    <message>
        <source>Faulty</source>
        <translation>Errónea</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Correcta</translation>
    </message>
    <message>
        <source>The mirror line is one radius in from the wall, because x is the ball&apos;s centre. Pressing Faster many times lets the ball escape: the optional lesson “The speed limit” explains why.</source>
        <translation>La línea del espejo está a un radio de la pared, porque x es el centro de la pelota. Si se pulsa Acelerar muchas veces, la pelota escapa: la lección opcional «El límite de rapidez» explica por qué.</translation>
    </message>
    <message>
        <source>One mirror may miss a step that is longer than the room between the walls, so speed needs a limit.</source>
        <translation>Un espejo puede fallar si el paso supera el espacio entre paredes, así que la rapidez necesita un límite.</translation>
    </message>
    <message>
        <source>room = {right - left - 2 * radius}</source>
        <translation>espacio = {right - left - 2 * radius}</translation>
    </message>
    <message>
        <source>room = {bottom - top - 2 * radius}</source>
        <translation>espacio = {bottom - top - 2 * radius}</translation>
    </message>
    <message>
        <source>Change boosted() so that Faster still works, but never takes the size of vx or vy past 100. A huge ball must still stay inside.</source>
        <translation>Cambia boosted() para que Acelerar funcione sin que el tamaño de vx o vy pase de 100. Una pelota enorme debe seguir dentro.</translation>
    </message>
    <message>
        <source>Ten presses of Faster give vx = {vx} and vy = {vy}. Both should stay between −100 and 100.</source>
        <translation>Diez pulsaciones de Acelerar dan vx = {vx} y vy = {vy}. Las dos deberían quedar entre −100 y 100.</translation>
    </message>
    <message>
        <source>The ball escapes. Its step is ({vx}, {vy}), and its room is {right - left - 2 * radius} across and {bottom - top - 2 * radius} down.</source>
        <translation>La pelota escapa. Su paso es ({vx}, {vy}), y su espacio, {right - left - 2 * radius} de ancho y {bottom - top - 2 * radius} de alto.</translation>
    </message>
    <message>
        <source>After ten presses the longest step across is {longest} px. Faster should take it past 60.</source>
        <translation>Tras diez pulsaciones, el mayor paso horizontal es de {longest} px. Acelerar debería hacerlo pasar de 60.</translation>
    </message>
    <message>
        <source>Each press of Faster makes the step longer. The arrows show its components at their true size. Can the walls always cope?</source>
        <translation>Cada pulsación de Acelerar alarga el paso. Las flechas son sus componentes a tamaño real. ¿Aguantarán siempre las paredes?</translation>
    </message>
    <message>
        <source>The walls are at {left} and {right}, and the radius is {radius}. How far across can the ball&apos;s centre travel?</source>
        <translation>Las paredes están en {left} y {right}, y el radio es {radius}. ¿Cuánto puede recorrer a lo ancho el centro de la pelota?</translation>
    </message>
    <message>
        <source>The ball cannot overshoot by more than one step. So if the step fits in the room, the mirror always puts it back inside.</source>
        <translation>La pelota no puede pasarse más de un paso. Así, si el paso cabe en el espacio, el espejo siempre la devuelve adentro.</translation>
    </message>
    <message>
        <source>&quot;room&quot; = &quot;right&quot; - &quot;left&quot; - 2 * &quot;radius&quot; | = {right - left - 2 * radius}</source>
        <translation>&quot;espacio&quot; = &quot;right&quot; - &quot;left&quot; - 2 * &quot;radius&quot; | = {right - left - 2 * radius}</translation>
    </message>
    <message>
        <source>&quot;overshoot&quot; ≤ &quot;step&quot; ≤ &quot;room&quot; | {right - radius - x} ≤ {start.vx} ≤ {right - left - 2 * radius}</source>
        <translation>&quot;exceso&quot; ≤ &quot;paso&quot; ≤ &quot;espacio&quot; | {right - radius - x} ≤ {start.vx} ≤ {right - left - 2 * radius}</translation>
    </message>
    <message>
        <source>Ask for the worst case: a ball that starts on the mirror line, so that its whole step is overshoot.</source>
        <translation>Pide el peor caso: una pelota que parte de la línea del espejo, de modo que todo su paso es exceso.</translation>
    </message>
    <message>
        <source>A longer step is a gamble. With a step of {start.vx} and a room of {right - left - 2 * radius}, the mirror catches the ball eight times, and misses in frame 9.</source>
        <translation>Un paso mayor es un riesgo. Con un paso de {start.vx} y un espacio de {right - left - 2 * radius}, el espejo atrapa la pelota ocho veces y falla en el cuadro 9.</translation>
    </message>
    <message>
        <source>Each overshoot is 30 px longer than the last. A short test would have missed this fault.</source>
        <translation>Cada vez se pasa 30 px más que la anterior. Una prueba corta no habría detectado este fallo.</translation>
    </message>
    <message>
        <source>With the limit back, Faster checks each component against its own room.</source>
        <translation>De nuevo con límite, Acelerar compara cada componente con su espacio.</translation>
    </message>
    <message>
        <source>Have them multiply both components first, then compare each with its room.</source>
        <translation>Que multipliquen primero las dos componentes y luego comparen cada una con su espacio.</translation>
    </message>
    <message>
        <source>The two components are checked separately, and vx still fits.</source>
        <translation>Cada componente se comprueba por separado, y vx aún cabe.</translation>
    </message>
    <message>
        <source>This lesson is optional: no other depends on it. The limit is in the buttons, not in update(), so a huge vx typed into the code still escapes. At high speed the ball jumps about: step by frame instead of playing.</source>
        <translation>Esta lección es opcional: ninguna otra depende de ella. El límite está en los botones, no en update(), así que con una vx enorme escrita en el código la pelota aún escapa. A gran velocidad va dando saltos: avanza cuadro a cuadro en vez de reproducir.</translation>
    </message>
    <message>
        <source>Gravity adds to vy in every frame, going up or coming down. Each bounce takes some speed away.</source>
        <translation>La gravedad suma a vy en cada cuadro, al subir y al bajar. Cada rebote quita algo de rapidez.</translation>
    </message>
    <message>
        <source>The acceleration: how much is added to vy in each frame. It slows a rising ball, and speeds up a falling one.</source>
        <translation>La aceleración: cuánto se suma a vy por cuadro. Frena la pelota que sube y acelera la que baja.</translation>
    </message>
    <message>
        <source>Gravity does not move the ball. It adds {gravity} to vy, whichever way the ball is going.</source>
        <translation>La gravedad no mueve la pelota. Suma {gravity} a vy, vaya la pelota hacia donde vaya.</translation>
    </message>
    <message>
        <source>&quot;next hop&quot; / &quot;this fall&quot; ≈ &quot;bounce&quot;^2 | = {bounce}^2 = {bounce ^ 2}</source>
        <translation>&quot;próximo salto&quot; / &quot;esta caída&quot; ≈ &quot;bounce&quot;^2 | = {bounce}^2 = {bounce ^ 2}</translation>
    </message>
    <message>
        <source>Here amount is the gravity. It adds {amount} to vy.</source>
        <translation>Aquí amount es la gravedad. Suma {amount} a vy.</translation>
    </message>
    <message>
        <source>The floor is at bottom. There is no ceiling: top only limits what the Faster button can do.</source>
        <translation>El suelo está en bottom. No hay techo: top solo limita lo que puede hacer el botón Acelerar.</translation>
    </message>
    <message>
        <source>Change bounce or gravity so that the ball rebounds at least 100 px, and comes to rest between frames 70 and 120.</source>
        <translation>Cambia bounce o gravity para que la pelota rebote al menos 100 px y quede en reposo entre los cuadros 70 y 120.</translation>
    </message>
    <message>
        <source>In frame {frame} the ball is {y - bottom + radius} px into the floor.</source>
        <translation>En el cuadro {frame} la pelota está hundida {y - bottom + radius} px en el suelo.</translation>
    </message>
    <message>
        <source>The ball is at rest by frame {last_move}, and should keep moving until at least frame 70.</source>
        <translation>La pelota ya reposa en el cuadro {last_move}, y debería moverse al menos hasta el 70.</translation>
    </message>
    <message>
        <source>A ball is dropped, and leaves one dot in each frame. The gaps grow: it goes further in each frame than in the one before.</source>
        <translation>Se suelta una pelota, que deja un punto por cuadro. Los huecos crecen: en cada cuadro recorre más que en el anterior.</translation>
    </message>
    <message>
        <source>Before you read it out, ask what a wider gap means: a longer step in the same time.</source>
        <translation>Antes de leerlo, pregunta qué significa un hueco mayor: un paso más largo en el mismo tiempo.</translation>
    </message>
    <message>
        <source>Gravity is {gravity}. Fill in vy and y for the next frames.</source>
        <translation>La gravedad es {gravity}. Completa vy e y en los próximos cuadros.</translation>
    </message>
    <message>
        <source>vy grows by {gravity} in every frame. That change of velocity in each frame is called the acceleration.</source>
        <translation>vy crece {gravity} en cada cuadro. Ese cambio de velocidad por cuadro se llama aceleración.</translation>
    </message>
    <message>
        <source>Each strip is one frame&apos;s step, so the area is the displacement: {y - start.y} px. The strips stick out above a triangle of {frame ^ 2 / 2}, by half a pixel each.</source>
        <translation>Cada franja es el paso de un cuadro, así que el área es el desplazamiento: {y - start.y} px. Cada una sobresale medio píxel de un triángulo de {frame ^ 2 / 2}.</translation>
    </message>
    <message>
        <source>1 + 2 + … + n = (n (n + 1)) / 2 | = ({frame} * {frame + 1}) / 2 = {y - start.y}</source>
        <translation>1 + 2 + … + n = (n (n + 1)) / 2 | = ({frame} * {frame + 1}) / 2 = {y - start.y}</translation>
    </message>
    <message>
        <source>&quot;triangle&quot; = n^2 / 2 | = {frame}^2 / 2 = {frame ^ 2 / 2}</source>
        <translation>&quot;triángulo&quot; = n^2 / 2 | = {frame}^2 / 2 = {frame ^ 2 / 2}</translation>
    </message>
    <message>
        <source>Add the first few strips aloud. Pair the first with the last, as in the formula: 12 pairs of 25.</source>
        <translation>Suma en voz alta las primeras franjas. Empareja la primera con la última, como en la fórmula: 12 pares de 25.</translation>
    </message>
    <message>
        <source>vy is {vy} and bounce is {bounce}. What is vy after the next line?</source>
        <translation>vy es {vy} y bounce es {bounce}. ¿Cuánto vale vy tras la próxima línea?</translation>
    </message>
    <message>
        <source>vy is {vy}. The graph goes straight through zero: the acceleration is the same on the way up, at the top and on the way down.</source>
        <translation>vy es {vy}. La gráfica cruza el cero en línea recta: la aceleración es la misma al subir, en lo alto y al bajar.</translation>
    </message>
    <message>
        <source>As fast as it left the floor, but down</source>
        <translation>Como al dejar el suelo, pero hacia abajo</translation>
    </message>
    <message>
        <source>The slope of the y graph is vy. It is flat at the top of the hop, in frame 45, and gets steeper as the ball falls.</source>
        <translation>La pendiente de la gráfica de y es vy. Es plana en lo alto del salto, en el cuadro 45, y se empina al caer la pelota.</translation>
    </message>
    <message>
        <source>Point out that the ball is fastest where it is lowest. Then click the vy graph: its slope is the acceleration.</source>
        <translation>Señala que la pelota va más rápido donde está más baja. Luego haz clic en la gráfica de vy: su pendiente es la aceleración.</translation>
    </message>
    <message>
        <source>A hop&apos;s height, h, goes as the square of the speed, v. Keep {bounce * 100}% of the speed, and the next height, h₂, is about {bounce ^ 2 * 100}% of the last, h₁.</source>
        <translation>La altura h de un bote va con el cuadrado de la rapidez v. Con el {bounce * 100} % de la rapidez, la altura siguiente, h₂, es cerca del {bounce ^ 2 * 100} % de la anterior, h₁.</translation>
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
        <translation>En realidad la pelota sube 190 px. La pequeña diferencia se debe a moverse por cuadros enteros.</translation>
    </message>
    <message>
        <source>Two balls start at the same height.</source>
        <translation>Dos pelotas parten de la misma altura.</translation>
    </message>
    <message>
        <source>Afterwards, ask which lines change y, and whether vx appears in any of them.</source>
        <translation>Después, pregunta qué líneas cambian y, y si vx aparece en alguna.</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Soltada</translation>
    </message>
    <message>
        <source>The blue ball is thrown sideways, with vx = {vx}. The gold one is dropped. Which bounces first?</source>
        <translation>La pelota azul se lanza de lado, con vx = {vx}. La dorada se suelta. ¿Cuál rebota antes?</translation>
    </message>
    <message>
        <source>Both together</source>
        <translation>Empatan</translation>
    </message>
    <message>
        <source>The blue ball now moves first, and gets its gravity afterwards. The ceiling is gone too.</source>
        <translation>Ahora la pelota azul se mueve primero y recibe la gravedad después. Tampoco hay techo.</translation>
    </message>
    <message>
        <source>The gold ball&apos;s steady hops depend on the start, so do not say that it conserves energy.</source>
        <translation>Los saltos iguales de la dorada dependen del inicio, así que no digas que conserva la energía.</translation>
    </message>
    <message>
        <source>Bounce is {bounce}, so the floor takes no speed away. What will the blue ball&apos;s hops do?</source>
        <translation>bounce es {bounce}: el suelo no quita rapidez. ¿Cómo serán los saltos de la azul?</translation>
    </message>
    <message>
        <source>Every step up is a little longer and every step down a little shorter, so the ball gains height from nowhere.</source>
        <translation>Cada paso al subir es algo más largo, y al bajar, algo más corto: la pelota gana altura de la nada.</translation>
    </message>
    <message>
        <source>Get higher</source>
        <translation>Más altos</translation>
    </message>
    <message>
        <source>Stay the same</source>
        <translation>Iguales</translation>
    </message>
    <message>
        <source>Get lower</source>
        <translation>Más bajos</translation>
    </message>
    <message>
        <source>Here the floor is a mirror, and no rule stops a weak rebound. Long after it should be still, the ball goes on hopping.</source>
        <translation>Aquí el suelo es un espejo y nada detiene un rebote débil. La pelota sigue saltando cuando ya debería estar quieta.</translation>
    </message>
    <message>
        <source>Many games have this jitter. Compare the original: if -vy &lt;= gravity, vy becomes 0.</source>
        <translation>Muchos juegos tienen este temblor. Compara con el original: si -vy &lt;= gravity, vy pasa a ser 0.</translation>
    </message>
    <message>
        <source>Here one number, amount, is both the gravity and the loss at the floor. Try it: you cannot get a heavy ball that is also bouncy.</source>
        <translation>Aquí un solo número, amount, es la gravedad y la pérdida en el suelo. Prueba: no lograrás una pelota pesada que rebote mucho.</translation>
    </message>
    <message>
        <source>Draw out the rule of design: one variable for each idea.</source>
        <translation>Llega con la clase a la regla de diseño: una variable para cada idea.</translation>
    </message>
    <message>
        <source>Read velocity as a slope, and displacement as an area.</source>
        <translation>Leer la velocidad como pendiente y el desplazamiento como área.</translation>
    </message>
    <message>
        <source>Throw the ball, then look at three ways to get the code wrong.</source>
        <translation>Lanzar la pelota y ver tres formas de equivocarse en el código.</translation>
    </message>
    <message>
        <source>Width × {stretch_x}</source>
        <translation>Ancho × {stretch_x}</translation>
    </message>
    <message>
        <source>Height × {stretch_y}</source>
        <translation>Alto × {stretch_y}</translation>
    </message>
    <message>
        <source>Area × {stretch_x * stretch_y}</source>
        <translation>Área × {stretch_x * stretch_y}</translation>
    </message>
    <message>
        <source>Runs at each bounce. impact is how fast the ball was moving towards the wall.</source>
        <translation>Se ejecuta en cada rebote. impact es la rapidez con que la pelota iba hacia la pared.</translation>
    </message>
    <message>
        <source>Not a real spring: it is the share of the way back to round that the ball goes in each frame.</source>
        <translation>No es un muelle real: es la parte de la deformación que la pelota recupera en cada cuadro.</translation>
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
        <translation>Ajusta softness y spring para que el primer impacto deje stretch_x entre 2.6 y 2.9. Luego debe tardar justo 5 cuadros en quedar a 0.1 o menos de 1.</translation>
    </message>
    <message>
        <source>In frame {frame} the ball&apos;s area is {stretch_x * stretch_y} times its usual size. It should not change.</source>
        <translation>En el cuadro {frame} el área de la pelota es {stretch_x * stretch_y} veces la normal. No debería cambiar.</translation>
    </message>
    <message>
        <source>The ball has not bounced off the floor by frame 115.</source>
        <translation>En el cuadro 115 la pelota aún no ha rebotado en el suelo.</translation>
    </message>
    <message>
        <source>Landing at {at[landed - 1].vy + gravity} px/frame makes stretch_x {widest}. It should be 2.6 to 2.9.</source>
        <translation>Tocar el suelo a {at[landed - 1].vy + gravity} px/cuadro deja stretch_x en {widest}. Debería ser de 2.6 a 2.9.</translation>
    </message>
    <message>
        <source>The width is right, but 5 frames later stretch_x is still {later}. It should be within 0.1 of 1.</source>
        <translation>El ancho está bien, pero 5 cuadros después stretch_x aún es {later}. Debería estar a 0.1 o menos de 1.</translation>
    </message>
    <message>
        <source>The width is right, but the ball is round too soon: in frame {took} after landing, not frame 5.</source>
        <translation>El ancho está bien, pero se redondea muy pronto: en el cuadro {took} tras el impacto, no en el 5.</translation>
    </message>
    <message>
        <source>The first landing, at 25 px/frame, made the ball twice as wide. This ball starts much lower.</source>
        <translation>El primer impacto, a 25 px/cuadro, duplicó el ancho de la pelota. Esta parte de mucho más abajo.</translation>
    </message>
    <message>
        <source>Many will halve the 2. Ask them how wide a ball that lands with no speed at all should be.</source>
        <translation>Muchos harán la mitad de 2. Pregunta qué ancho tendría una pelota que tocara el suelo sin rapidez.</translation>
    </message>
    <message>
        <source>It will land at half that speed. How wide will it get?</source>
        <translation>Llegará con la mitad de rapidez. ¿Qué ancho tendrá?</translation>
    </message>
    <message>
        <source>It gets {stretch_x} times as wide. Half the speed gives half the extra width: {stretch_x - 1} instead of 1.</source>
        <translation>Su ancho se multiplica por {stretch_x}. Media rapidez da la mitad de ancho extra: {stretch_x - 1} en vez de 1.</translation>
    </message>
    <message>
        <source>Twice as wide, as before</source>
        <translation>El doble, como antes</translation>
    </message>
    <message>
        <source>It is the same ball, but a gentler landing squashes it less.</source>
        <translation>Es la misma pelota, pero un golpe más suave la aplasta menos.</translation>
    </message>
    <message>
        <source>One and a half times as wide</source>
        <translation>Una vez y media su ancho</translation>
    </message>
    <message>
        <source>Half of 2: its usual width</source>
        <translation>La mitad de 2: el normal</translation>
    </message>
    <message>
        <source>A stretch of 1 is no squash at all. Only the extra width is halved.</source>
        <translation>Un estiramiento de 1 no deforma. Solo el ancho extra baja a la mitad.</translation>
    </message>
    <message>
        <source>Back to the hard landing. Start from 1, which is round, and add the impact times the softness: 1 + {before.vy + gravity} × {softness} = {stretch_x}.</source>
        <translation>De nuevo el golpe fuerte. Parte de 1, que es redonda, y suma el impacto por softness: 1 + {before.vy + gravity} × {softness} = {stretch_x}.</translation>
    </message>
    <message>
        <source>Stretching the width and the height multiplies the area, A, by both stretches. To keep the area, they must multiply to 1.</source>
        <translation>Estirar el ancho y el alto multiplica el área, A, por los dos factores. Para que no cambie, su producto debe ser 1.</translation>
    </message>
    <message>
        <source>A = π (s_x r) (s_y r) = s_x s_y π r^2</source>
        <translation>A = π (s_x r) (s_y r) = s_x s_y π r^2</translation>
    </message>
    <message>
        <source>s_x s_y = 1 &quot;, so&quot; s_y = 1 / s_x | = 1 / {stretch_x} = {stretch_y}</source>
        <translation>s_x s_y = 1 &quot;, luego&quot; s_y = 1 / s_x | = 1 / {stretch_x} = {stretch_y}</translation>
    </message>
    <message>
        <source>The squashed ball is an ellipse, and the two s are stretch_x and stretch_y. Ask for the height of a ball that is 3 times as wide.</source>
        <translation>La pelota aplastada es una elipse, y las dos s son stretch_x y stretch_y. Pide el alto de una pelota el triple de ancha.</translation>
    </message>
    <message>
        <source>Each frame closes part of the gap between stretch_x and 1. The variable spring is that share: it is not a real spring.</source>
        <translation>Cada cuadro recorta parte de la diferencia entre stretch_x y 1. La variable spring es esa parte: no es un muelle real.</translation>
    </message>
    <message>
        <source>The squash has a graph too. The floor makes a spike and a side wall makes a dip. Both fade back to 1, and slower landings make smaller spikes.</source>
        <translation>La deformación también tiene gráfica. El suelo da un pico, y una pared lateral, un valle. Ambos vuelven a 1, y un golpe más lento da un pico menor.</translation>
    </message>
    <message>
        <source>Ask why the dips are so much smaller than the spikes.</source>
        <translation>Pregunta por qué los valles son mucho menores que los picos.</translation>
    </message>
    <message>
        <source>Predict the squash, then work out the area and the spring.</source>
        <translation>Predecir la deformación y calcular el área y la recuperación.</translation>
    </message>
    <message>
        <source>speed {math.sqrt(vx ^ 2 + vy ^ 2)}</source>
        <translation>rapidez {math.sqrt(vx ^ 2 + vy ^ 2)}</translation>
    </message>
    <message>
        <source>Take the sideways component of the step.</source>
        <translation>Avanza la componente horizontal del paso.</translation>
    </message>
    <message>
        <source>Take the upward component of the step.</source>
        <translation>Avanza la componente vertical del paso.</translation>
    </message>
    <message>
        <source>&quot;radians&quot; = &quot;degrees&quot; * π / 180 | = {angle} * π / 180 = {math.rad(angle)}</source>
        <translation>&quot;radianes&quot; = &quot;grados&quot; * π / 180 | = {angle} * π / 180 = {math.rad(angle)}</translation>
    </message>
    <message>
        <source>v_x / &quot;speed&quot; = (cos θ) / 1 | = {across}</source>
        <translation>v_x / &quot;speed&quot; = (cos θ) / 1 | = {across}</translation>
    </message>
    <message>
        <source>v_y / &quot;speed&quot; = (sin θ) / 1 | = {upward}</source>
        <translation>v_y / &quot;speed&quot; = (sen θ) / 1 | = {upward}</translation>
    </message>
    <message>
        <source>The target is 200 px right and 150 px up. The up key is held for 50 frames. Set angle and speed to stop within 10 px of it.</source>
        <translation>El objetivo está 200 px a la derecha y 150 px arriba. Se pulsa Arriba 50 cuadros. Ajusta angle y speed para parar a 10 px o menos.</translation>
    </message>
    <message>
        <source>In frame {frame} the walker leaves the stage or jumps. It should walk there, at most 10 px a frame.</source>
        <translation>En el cuadro {frame} el caminante sale de la escena o salta. Debería ir andando, a 10 px por cuadro como mucho.</translation>
    </message>
    <message>
        <source>It walks {walked} px: {x - 100} right and {y - 80} up. That is {math.sqrt((x - 300) ^ 2 + (y - 230) ^ 2)} px from the target.</source>
        <translation>Camina {walked} px: {x - 100} a la derecha y {y - 80} arriba. Queda a {math.sqrt((x - 300) ^ 2 + (y - 230) ^ 2)} px del objetivo.</translation>
    </message>
    <message>
        <source>Cosine and sine are the two components of a step of length 1.</source>
        <translation>El coseno y el seno son las dos componentes de un paso de longitud 1.</translation>
    </message>
    <message>
        <source>Velocity is a vector: it has a size and a direction. Its parts along the axes, {vx} across and {vy} up, are its components.</source>
        <translation>La velocidad es un vector: tiene tamaño, dirección y sentido. Sus componentes en los ejes son {vx} de lado y {vy} arriba.</translation>
    </message>
    <message>
        <source>The step and the circle make similar triangles, with the same angle, θ. The long side is {speed} in place of 1, so every side is {speed} times as long.</source>
        <translation>El paso y el círculo dan triángulos semejantes, con el mismo ángulo, θ. La hipotenusa es {speed} en vez de 1, así que cada lado se multiplica por {speed}.</translation>
    </message>
    <message>
        <source>v_x = &quot;speed&quot; * cos θ | ≈ {speed} * {across} = {math.floor(vx * 1000) / 1000}</source>
        <translation>v_x = &quot;speed&quot; * cos θ | ≈ {speed} * {across} = {math.floor(vx * 1000) / 1000}</translation>
    </message>
    <message>
        <source>v_y = &quot;speed&quot; * sin θ | = {speed} * {upward} = {vy}</source>
        <translation>v_y = &quot;speed&quot; * sen θ | = {speed} * {upward} = {vy}</translation>
    </message>
    <message>
        <source>The speed is the magnitude of the velocity: the long side. Check it with Pythagoras.</source>
        <translation>La rapidez es el módulo de la velocidad: la hipotenusa. Compruébalo con Pitágoras.</translation>
    </message>
    <message>
        <source>On the same loop, vy draws a sine wave. It is greatest when the walker faces straight up. At that moment vx is zero.</source>
        <translation>En la misma vuelta, vy traza una onda seno. Es máxima cuando el caminante mira hacia arriba. En ese instante vx es cero.</translation>
    </message>
    <message>
        <source>Ask where the walker is when vy is zero: at the top and the bottom of the loop.</source>
        <translation>Pregunta dónde está el caminante cuando vy es cero: en lo más alto y lo más bajo de la vuelta.</translation>
    </message>
    <message>
        <source>360° = 2 π &quot;radians&quot; | ≈ 6.28 &quot;radians&quot;</source>
        <translation>360° = 2 π &quot;radianes&quot; | ≈ 6.28 &quot;radianes&quot;</translation>
    </message>
    <message>
        <source>1 &quot;radian&quot; = &quot;360°&quot; / (2 π) | ≈ 57.3°</source>
        <translation>1 &quot;radián&quot; = &quot;360°&quot; / (2 π) | ≈ 57.3°</translation>
    </message>
    <message>
        <source>The gold arc is one radius long. The whole way round is 2π radii, so a full turn is 2π radians.</source>
        <translation>El arco dorado mide un radio. La circunferencia mide 2π radios, así que una vuelta son 2π radianes.</translation>
    </message>
    <message>
        <source>The blue walker faces {angle}°, but math.cos and math.sin expect radians. What happens when it walks?</source>
        <translation>El caminante azul mira a {angle}°, pero math.cos y math.sin esperan radianes. ¿Qué pasa al caminar?</translation>
    </message>
    <message>
        <source>{angle} radians is {math.floor(angle / (2 * math.pi))} full turns and {math.deg(angle) % 360}° more. So the walker faces up, but moves at {math.deg(angle) % 360}°.</source>
        <translation>{angle} radianes son {math.floor(angle / (2 * math.pi))} vueltas y {math.deg(angle) % 360}° más. El caminante mira hacia arriba, pero avanza a {math.deg(angle) % 360}°.</translation>
    </message>
    <message>
        <source>Pythagoras gives the distance. The tangent of the angle is 150 over 200; a scale drawing also works.</source>
        <translation>Pitágoras da la distancia. La tangente del ángulo es 150 entre 200; también sirve un dibujo a escala.</translation>
    </message>
    <message>
        <source>Say what a radian is, and recognise degrees used where radians are needed.</source>
        <translation>Decir qué es un radián y reconocer grados usados donde hacen falta radianes.</translation>
    </message>
    <message>
        <source>The unit circle, the trace table, similar triangles and the signs.</source>
        <translation>El círculo unitario, la tabla de traza, los triángulos semejantes y los signos.</translation>
    </message>
    <message>
        <source>What a radian is, and the radians mistake.</source>
        <translation>Qué es un radián, y el error de los radianes.</translation>
    </message>
    <message>
        <source>Dial</source>
        <translation>Aguja</translation>
    </message>
    <message>
        <source>How many degrees the dial turns in each frame. Despite its name, it is not the figure&apos;s acceleration.</source>
        <translation>Cuántos grados gira la aguja por cuadro. Pese a su nombre, no es la aceleración de la figura.</translation>
    </message>
    <message>
        <source>The figure moves by its velocity. It does so whether or not a key is held.</source>
        <translation>La figura se mueve según su velocidad. Lo hace haya o no una tecla pulsada.</translation>
    </message>
    <message>
        <source>Not a position, but the dial for x: an imagined angle, in degrees. At 90 its cosine is 0, so the figure stands.</source>
        <translation>No es una posición, sino la aguja de x: un ángulo imaginario, en grados. En 90 su coseno es 0 y la figura está quieta.</translation>
    </message>
    <message>
        <source>v_x = &quot;speed&quot; * cos θ | = {speed} * cos {xf}° = {vx}</source>
        <translation>v_x = &quot;speed&quot; * cos θ | = {speed} * cos {xf}° = {vx}</translation>
    </message>
    <message>
        <source>Give it brakes. Edit the two no-key lines, so that stopping takes a third as many frames as reaching top speed, whatever accel is.</source>
        <translation>Ponle frenos. Edita las dos líneas sin tecla para que pare en un tercio de los cuadros que tarda en ir al máximo, con cualquier accel.</translation>
    </message>
    <message>
        <source>The start has changed: in frame {frame} the figure moves {math.abs(x - before.x)} px, and should move {gentle}.</source>
        <translation>El arranque cambió: en el cuadro {frame} la figura se mueve {math.abs(x - before.x)} px, y deberían ser {gentle}.</translation>
    </message>
    <message>
        <source>A key is either on or off, yet this figure starts and stops smoothly. Watch the dial in the sky.</source>
        <translation>Una tecla está pulsada o no, pero esta figura arranca y para con suavidad. Mira la aguja del cielo.</translation>
    </message>
    <message>
        <source>xf is the dial&apos;s angle. With no key it points straight up, at {xf}°. Its cosine is 0, so vx is 0 and the figure stands still.</source>
        <translation>xf es el ángulo de la aguja. Sin teclas apunta arriba, a {xf}°. Su coseno es 0, así que vx es 0 y la figura está quieta.</translation>
    </message>
    <message>
        <source>Now the right key is held. accel is how many degrees the dial turns in a frame.</source>
        <translation>Ahora se pulsa Derecha. accel es cuántos grados gira la aguja por cuadro.</translation>
    </message>
    <message>
        <source>Ask which way the dial turns first. The angle falls, though the figure speeds up.</source>
        <translation>Pregunta primero hacia dónde gira la aguja. El ángulo baja, aunque la figura acelera.</translation>
    </message>
    <message>
        <source>xf is {xf}°, accel {accel} and speed {speed}. The next three cosines are 0.10, 0.21 and 0.31. Fill in xf and vx.</source>
        <translation>xf es {xf}°, accel {accel} y speed {speed}. Los tres cosenos siguientes son 0.10, 0.21 y 0.31. Completa xf y vx.</translation>
    </message>
    <message>
        <source>The dial&apos;s hand is 1 long, at an angle θ. Its sideways component, how far across it reaches, is cos θ. Multiply that by speed to get vx.</source>
        <translation>La aguja mide 1 y forma un ángulo θ. Su componente horizontal, lo que alcanza de lado, es cos θ. Multiplícala por speed y tienes vx.</translation>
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
        <translation>Una aguja de longitud speed formaría un triángulo semejante, de base vx.</translation>
    </message>
    <message>
        <source>Acceleration is the change of velocity in each frame. Here it starts large and fades to 0, although accel is {accel} all the time.</source>
        <translation>La aceleración es el cambio de velocidad por cuadro. Aquí empieza grande y baja hasta 0, aunque accel siempre es {accel}.</translation>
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
        <translation>La aceleración es la pendiente de la gráfica de velocidad. A rapidez máxima, la velocidad es la mayor y la aceleración es cero.</translation>
    </message>
    <message>
        <source>The area under the velocity graph is the displacement: {x - start.x} px. Nearly half of it came after the key was let go.</source>
        <translation>El área bajo la gráfica de velocidad es el desplazamiento: {x - start.x} px. Casi la mitad llegó tras soltar la tecla.</translation>
    </message>
    <message>
        <source>The dial is at {xf}°, so vx is {vx}: smaller, but still positive. The figure skids to the right while its acceleration is to the left.</source>
        <translation>La aguja está en {xf}°, así que vx es {vx}: menor, pero aún positiva. La figura derrapa a la derecha con aceleración hacia la izquierda.</translation>
    </message>
    <message>
        <source>Trace three frames, sketch the velocity and find the acceleration.</source>
        <translation>Seguir tres cuadros, dibujar la velocidad y hallar la aceleración.</translation>
    </message>
    <message>
        <source>An imagined dial turns steadily, and its sine gives the velocity of a jump.</source>
        <translation>Una aguja imaginaria gira a ritmo constante, y su seno da la velocidad de un salto.</translation>
    </message>
    <message>
        <source>Under gravity</source>
        <translation>Con gravedad</translation>
    </message>
    <message>
        <source>Not a footstep, but how many degrees the dial turns in each frame.</source>
        <translation>No es un paso de la figura, sino cuántos grados gira la aguja por cuadro.</translation>
    </message>
    <message>
        <source>The figure moves by its velocity. Positive is up, and negative is down.</source>
        <translation>La figura se mueve según su velocidad. Positivo es hacia arriba, y negativo, hacia abajo.</translation>
    </message>
    <message>
        <source>Turn the dial {step}° for the next frame. It stops at 270°, the fastest fall.</source>
        <translation>Gira la aguja {step}° para el próximo cuadro. Se detiene en 270°, la caída más rápida.</translation>
    </message>
    <message>
        <source>Not a height, but the dial for y: an imagined angle, in degrees. The figure never leans that way.</source>
        <translation>No es una altura, sino la aguja de y: un ángulo imaginario, en grados. La figura nunca se inclina así.</translation>
    </message>
    <message>
        <source>Rest the dial where the sine is 0. Then a fall from here starts gently.</source>
        <translation>Deja la aguja donde el seno es 0. Así, una caída desde aquí empieza suave.</translation>
    </message>
    <message>
        <source>A jump begins: point the dial straight up.</source>
        <translation>Empieza un salto: la aguja apunta hacia arriba.</translation>
    </message>
    <message>
        <source>v_y = &quot;speed&quot; * sin θ | = {speed} * sin {yf}° = {vy}</source>
        <translation>v_y = &quot;speed&quot; * sen θ | = {speed} * sen {yf}° = {vy}</translation>
    </message>
    <message>
        <source>Quick and high</source>
        <translation>Rápido y alto</translation>
    </message>
    <message>
        <source>A step of 9° turns the dial through 90° in 10 frames. The height then goes up in proportion to speed.</source>
        <translation>Con step en 9°, la aguja gira 90° en 10 cuadros. La altura es entonces proporcional a speed.</translation>
    </message>
    <message>
        <source>Set step and speed so that the jump rises for exactly 10 frames, and reaches the high ledge, 140 px up, with at most 10 px to spare.</source>
        <translation>Ajusta step y speed para que el salto suba justo 10 cuadros y alcance la plataforma alta, a 140 px, sin que sobren más de 10 px.</translation>
    </message>
    <message>
        <source>The jump rises for {rising} frames, and should rise for 10. How far does the dial turn on the way up?</source>
        <translation>El salto sube durante {rising} cuadros, y deberían ser 10. ¿Cuánto gira la aguja en la subida?</translation>
    </message>
    <message>
        <source>The timing is right. The jump is {top} px high, and should be from 140 to 150.</source>
        <translation>El tiempo está bien. El salto mide {top} px, y debería medir de 140 a 150.</translation>
    </message>
    <message>
        <source>The figure ends {y} px up, and should stand on the ledge at 140.</source>
        <translation>La figura acaba a {y} px de altura, y debería quedar en la plataforma, a 140.</translation>
    </message>
    <message>
        <source>There is no gravity in this program. Watch the dial in the sky each time the figure jumps.</source>
        <translation>En este programa no hay gravedad. Mira la aguja del cielo cada vez que salta la figura.</translation>
    </message>
    <message>
        <source>Up is pressed. yf is the dial&apos;s angle, and the code sets it to {yf}°.</source>
        <translation>Se pulsa Arriba. yf es el ángulo de la aguja, y el código lo pone en {yf}°.</translation>
    </message>
    <message>
        <source>The sine of {yf}° is 1, so vy is the whole {vy}. The figure rises fastest at the very start.</source>
        <translation>El seno de {yf}° es 1, así que vy es el máximo, {vy}. La figura sube más rápido justo al principio.</translation>
    </message>
    <message>
        <source>vy is {speed} × sin yf. The dial turns {step}° a frame, and the figure is still rising.</source>
        <translation>vy es {speed} × sen yf. La aguja gira {step}° por cuadro y la figura sigue subiendo.</translation>
    </message>
    <message>
        <source>At 180° the sine is 0, so the climb is over. The figure has risen {y - ground} px in {frame - 1} frames.</source>
        <translation>En 180° el seno es 0: la subida acabó. La figura ha subido {y - ground} px en {frame - 1} cuadros.</translation>
    </message>
    <message>
        <source>The dial&apos;s hand is 1 long, at an angle θ. Its upward component, how far up it reaches, is sin θ. Multiply that by speed to get vy.</source>
        <translation>La aguja mide 1 y forma un ángulo θ. Su componente vertical, la altura que alcanza, es sen θ. Multiplícala por speed y tienes vy.</translation>
    </message>
    <message>
        <source>v_y = &quot;speed&quot; * sin θ</source>
        <translation>v_y = &quot;speed&quot; * sen θ</translation>
    </message>
    <message>
        <source>v_y = {speed} * sin {before.yf}° = {vy}</source>
        <translation>v_y = {speed} * sen {before.yf}° = {vy}</translation>
    </message>
    <message>
        <source>A hand of length speed would make a similar triangle, with vy as its height.</source>
        <translation>Una aguja de longitud speed formaría un triángulo semejante, de altura vy.</translation>
    </message>
    <message>
        <source>Add up vy over the climb. The shaded area is the displacement: {y - start.y} px, the height of the jump.</source>
        <translation>Suma vy durante la subida. El área sombreada es el desplazamiento: {y - start.y} px, la altura del salto.</translation>
    </message>
    <message>
        <source>Under gravity, the height–time graph is a parabola: the grey band. This jump is as high and lasts as long, but its peak is a little sharper.</source>
        <translation>Con gravedad, la gráfica altura-tiempo es una parábola: la banda gris. Este salto sube y dura lo mismo, pero su pico es algo más agudo.</translation>
    </message>
    <message>
        <source>Both are graphs, not paths: the figure goes straight up and down.</source>
        <translation>Las dos son gráficas, no trayectorias: la figura sube y baja en vertical.</translation>
    </message>
    <message>
        <source>Sine jump</source>
        <translation>Con seno</translation>
    </message>
    <message>
        <source>Acceleration is the change of velocity in each frame. Gravity&apos;s is always the same. This jump&apos;s is strongest at the top, and fades at both ends.</source>
        <translation>La aceleración es el cambio de velocidad por cuadro. La de la gravedad es constante. La de este salto es máxima arriba y decae en los extremos.</translation>
    </message>
    <message>
        <source>A skydiver reaches a terminal velocity because drag balances her weight. Here there are no forces: it is only a limit in the code.</source>
        <translation>Una paracaidista alcanza una velocidad límite porque la resistencia del aire equilibra su peso. Aquí no hay fuerzas: es solo un tope del código.</translation>
    </message>
    <message>
        <source>The fall starts gently, then vy holds at {vy}. No air slows the figure: the code just stops the dial at 270°.</source>
        <translation>La caída empieza suave y luego vy se queda en {vy}. No la frena el aire: el código para la aguja en 270°.</translation>
    </message>
    <message>
        <source>The climb is a quarter turn, so step is 90 ÷ 10. Then the height is in proportion to speed: try one, and scale it.</source>
        <translation>La subida es un cuarto de vuelta, así que step es 90 ÷ 10. Luego la altura es proporcional a speed: prueba un valor y ajústalo en proporción.</translation>
    </message>
    <message>
        <source>The dial on the stage shows the angle that gave this frame&apos;s vy. The code turns yf after the move, so at the end of a frame the variable is one step ahead.</source>
        <translation>La aguja de la escena muestra el ángulo que dio la vy de este cuadro. El código gira yf después de mover, así que al final de un cuadro la variable va un paso por delante.</translation>
    </message>
    <message>
        <source>Area, the parabola, acceleration and the fall from a ledge.</source>
        <translation>El área, la parábola, la aceleración y la caída desde una plataforma.</translation>
    </message>
    <message>
        <source>speed {speed}</source>
        <translation>rapidez {speed}</translation>
    </message>
    <message>
        <source>The sine gives the upward component of that step.</source>
        <translation>El seno da la componente vertical de ese paso.</translation>
    </message>
    <message>
        <source>tan θ = &quot;rise&quot; / &quot;run&quot; | = {rise} / {run} = {slope}</source>
        <translation>tan θ = &quot;desnivel&quot; / &quot;avance&quot; | = {rise} / {run} = {slope}</translation>
    </message>
    <message>
        <source>Make the first climb steeper. Edit the second corner in points, so that each step of 5 px goes 3 px across and 4 px up.</source>
        <translation>Empina la primera subida. Edita el segundo vértice de points para que cada paso de 5 px avance 3 px y suba 4 px.</translation>
    </message>
    <message>
        <source>A step goes {x - before.x} across and {y - before.y} up. It should go {0.6 * speed} across and {0.8 * speed} up.</source>
        <translation>Un paso avanza {x - before.x} y sube {y - before.y}. Debería avanzar {0.6 * speed} y subir {0.8 * speed}.</translation>
    </message>
    <message>
        <source>Rise over run is the tangent of the angle, θ. The arctangent, math.atan, goes back from the tangent to the angle.</source>
        <translation>Desnivel entre avance es la tangente del ángulo, θ. El arcotangente, math.atan, vuelve de la tangente al ángulo.</translation>
    </message>
    <message>
        <source>The right key is held, and the ground rises at {angle}°. d is the length of the step.</source>
        <translation>Derecha está pulsada y el terreno sube a {angle}°. d es la longitud del paso.</translation>
    </message>
    <message>
        <source>Each step has two components, its parts along the axes: {vx} across and {vy} up. By Pythagoras, that is {math.sqrt(vx ^ 2 + vy ^ 2)} along the ground.</source>
        <translation>Cada paso tiene dos componentes, una en cada eje: {vx} de lado y {vy} arriba. Por Pitágoras, son {math.sqrt(vx ^ 2 + vy ^ 2)} sobre el terreno.</translation>
    </message>
    <message>
        <source>The step and the hill are similar triangles, so their sides are in the same ratios. This slope is {math.sqrt(run ^ 2 + rise ^ 2)} px long.</source>
        <translation>El paso y la colina son triángulos semejantes, así que sus lados son proporcionales. Esta cuesta mide {math.sqrt(run ^ 2 + rise ^ 2)} px.</translation>
    </message>
    <message>
        <source>cos θ = &quot;run&quot; / &quot;length&quot; = v_x / &quot;speed&quot; | = {vx / speed}</source>
        <translation>cos θ = &quot;avance&quot; / &quot;longitud&quot; = v_x / &quot;speed&quot; | = {vx / speed}</translation>
    </message>
    <message>
        <source>sin θ = &quot;rise&quot; / &quot;length&quot; = v_y / &quot;speed&quot; | = {vy / speed}</source>
        <translation>sen θ = &quot;desnivel&quot; / &quot;longitud&quot; = v_y / &quot;speed&quot; | = {vy / speed}</translation>
    </message>
    <message>
        <source>The ratios depend only on the angle, which is why they have names. Divide the sine by the cosine to get the tangent.</source>
        <translation>Las razones solo dependen del ángulo, y por eso tienen nombre. El seno entre el coseno da la tangente.</translation>
    </message>
    <message>
        <source>The figure walks faster now. The flat top of the hill is just ahead.</source>
        <translation>Ahora la figura va más rápido. La cima plana está justo delante.</translation>
    </message>
    <message>
        <source>The speed along the ground is fixed; only its two components change.</source>
        <translation>La rapidez sobre el terreno es fija; solo cambian las dos componentes.</translation>
    </message>
    <message>
        <source>The two components do not simply add up. They are the short sides of a triangle.</source>
        <translation>Las dos componentes no se suman sin más. Son los catetos de un triángulo.</translation>
    </message>
    <message>
        <source>The step is {speed} px. After walking {(points[2].x - x) / math.cos(math.rad(angle))} px, the figure reaches flat ground at x = {points[2].x}. What is x after the step?</source>
        <translation>El paso mide {speed} px. Tras caminar {(points[2].x - x) / math.cos(math.rad(angle))} px, la figura llega al llano en x = {points[2].x}. ¿Cuánto vale x tras el paso?</translation>
    </message>
    <message>
        <source>Across the top, down a gentle slope, down a steep one, and on to the flat.</source>
        <translation>Cruza la cima, baja una cuesta suave, luego otra empinada, y llega al llano.</translation>
    </message>
    <message>
        <source>Many will draw the hill itself; ask what vy does along one straight segment. The shape matters, not the exact values.</source>
        <translation>Muchos dibujarán la colina; pregunta qué hace vy en un tramo recto. Importa la forma, no los valores exactos.</translation>
    </message>
    <message>
        <source>The figure reaches the next corners in frames 44, 70 and 85. Its speed is {speed}. Roughly sketch vy.</source>
        <translation>La figura llega a los próximos vértices en los cuadros 44, 70 y 85. Su rapidez es {speed}. Esboza vy.</translation>
    </message>
    <message>
        <source>Walking left, facing is {facing} and turns both components round. The angle is still {angle}°, but now vy is {vy}: uphill.</source>
        <translation>Al ir a la izquierda, facing es {facing} e invierte las dos componentes. El ángulo sigue en {angle}°, pero ahora vy es {vy}: sube.</translation>
    </message>
    <message>
        <source>The tangent, the trace table and similar triangles.</source>
        <translation>La tangente, la tabla de traza y los triángulos semejantes.</translation>
    </message>
    <message>
        <source>How many degrees the walk dial turns in each frame. Despite its name, it is not the figure&apos;s acceleration.</source>
        <translation>Cuántos grados gira la aguja de marcha por cuadro. Pese a su nombre, no es la aceleración de la figura.</translation>
    </message>
    <message>
        <source>The cosine of the ground&apos;s angle gives the sideways component.</source>
        <translation>El coseno del ángulo del terreno da la componente horizontal.</translation>
    </message>
    <message>
        <source>The sine of the ground&apos;s angle gives the upward component.</source>
        <translation>El seno del ángulo del terreno da la componente vertical.</translation>
    </message>
    <message>
        <source>How far a point on its body, 26 px above its feet, is above the target.</source>
        <translation>Cuánto queda por encima del objetivo un punto del cuerpo, a 26 px de los pies.</translation>
    </message>
    <message>
        <source>Not a footstep, but how many degrees the jump dial turns in each frame.</source>
        <translation>No es un paso de la figura, sino cuántos grados gira la aguja de salto por cuadro.</translation>
    </message>
    <message>
        <source>&quot;pace&quot; = &quot;speed&quot; * cos θ | = {speed} * cos {xf}° = {pace}</source>
        <translation>&quot;pace&quot; = &quot;speed&quot; * cos θ | = {speed} * cos {xf}° = {pace}</translation>
    </message>
    <message>
        <source>v_y = &quot;lift&quot; * sin θ | = {lift} * sin {yf}° = {vy}</source>
        <translation>v_y = &quot;lift&quot; * sen θ | = {lift} * sen {yf}° = {vy}</translation>
    </message>
    <message>
        <source>A slower jump dial gives the height and the time. A quicker walk dial gets the figure over the ledge before it comes down.</source>
        <translation>Una aguja de salto más lenta da la altura y el tiempo. Una de marcha más rápida lleva la figura sobre la plataforma antes de que baje.</translation>
    </message>
    <message>
        <source>The keys are recorded: one jump, with left held for 36 frames. Tune the sliders to stop on the high ledge, at the target. Keep the feet below y = 240.</source>
        <translation>Teclas grabadas: un salto, con Izquierda pulsada 36 cuadros. Ajusta los deslizadores para parar en el objetivo de la plataforma alta. Mantén los pies bajo y = 240.</translation>
    </message>
    <message>
        <source>The jump peaks at y = {top}. It must reach the ledge at 200, and stay below 240.</source>
        <translation>El salto llega a y = {top}. Debe alcanzar la plataforma, a 200, y quedar por debajo de 240.</translation>
    </message>
    <message>
        <source>The height is right, but the figure comes down at x = {down_at or x}. The ledge runs from 40 to 120.</source>
        <translation>La altura está bien, pero la figura baja en x = {down_at or x}. La plataforma va de 40 a 120.</translation>
    </message>
    <message>
        <source>It lands on the ledge, but ends at ({x}, {y}). It should stop within 15 px of (70, 200).</source>
        <translation>Aterriza en la plataforma, pero acaba en ({x}, {y}). Debería parar a 15 px o menos de (70, 200).</translation>
    </message>
    <message>
        <source>Every frame starts with the walk dial, xf. At {xf}° it gives a pace of {pace}, to spend on the ground or in the air.</source>
        <translation>Cada cuadro empieza por la aguja de marcha, xf. En {xf}° da un paso de {pace}, que se gasta en tierra o en el aire.</translation>
    </message>
    <message>
        <source>Read only update. The walk, the jump and the hill come from earlier lessons; check_target is new.</source>
        <translation>Lee solo update. La marcha, el salto y la colina vienen de otras lecciones; check_target es nueva.</translation>
    </message>
    <message>
        <source>The pace is {pace}. The climb is 100 px long: {points[3].x - points[2].x} across and {points[3].y - points[2].y} up. What is vx on it?</source>
        <translation>El paso es {pace}. La cuesta mide 100 px: avanza {points[3].x - points[2].x} y sube {points[3].y - points[2].y}. ¿Cuánto vale vx en ella?</translation>
    </message>
    <message>
        <source>A step and the hill are similar triangles. So the step&apos;s components, its parts across and up, are 80/100 and 60/100 of the pace.</source>
        <translation>Un paso y la colina son triángulos semejantes. Así, las componentes horizontal y vertical son 80/100 y 60/100 del paso.</translation>
    </message>
    <message>
        <source>v_x = &quot;pace&quot; * cos θ | = {pace} * 80 / 100 = {vx}</source>
        <translation>v_x = &quot;pace&quot; * cos θ | = {pace} * 80 / 100 = {vx}</translation>
    </message>
    <message>
        <source>v_y = &quot;pace&quot; * sin θ | = {pace} * 60 / 100 = {vy}</source>
        <translation>v_y = &quot;pace&quot; * sen θ | = {pace} * 60 / 100 = {vy}</translation>
    </message>
    <message>
        <source>θ is the ground&apos;s angle, not the dial&apos;s. Check the pace with Pythagoras.</source>
        <translation>θ es el ángulo del terreno, no el de la aguja. Comprueba el paso con Pitágoras.</translation>
    </message>
    <message>
        <source>vx is still {vx} while vy is {vy}. Each component of the velocity has its own dial.</source>
        <translation>vx sigue en {vx} mientras vy es {vy}. Cada componente de la velocidad tiene su aguja.</translation>
    </message>
    <message>
        <source>A ledge only counts once the feet are above it. The figure comes down on this one, and yf goes back to {yf}°, ready for a fall.</source>
        <translation>Una plataforma solo cuenta si los pies están por encima. La figura aterriza en esta y yf vuelve a {yf}°, lista para una caída.</translation>
    </message>
    <message>
        <source>Read the whole run from vy. Where the graph is level but not at 0, the figure is on a slope. Each sudden rise to {lift} is a jump.</source>
        <translation>Lee toda la ejecución en vy. Donde la gráfica es plana pero no 0, la figura va por una cuesta. Cada subida brusca a {lift} es un salto.</translation>
    </message>
    <message>
        <source>Get the height first: it grows with lift, and as step shrinks. A slow jump dial also gives time to get across. Then tune speed and accel.</source>
        <translation>Primero, la altura: crece con lift y al bajar step. Una aguja de salto lenta también da tiempo para cruzar. Luego ajusta speed y accel.</translation>
    </message>
    <message>
        <source>Not a distance, despite its name: it counts the frames since the last dash.</source>
        <translation>Pese a su nombre, no es una distancia: cuenta los cuadros desde la última carrera.</translation>
    </message>
    <message>
        <source>The velocity&apos;s component across. A positive one goes right.</source>
        <translation>La componente horizontal de la velocidad. Positiva es a la derecha.</translation>
    </message>
    <message>
        <source>Set both components at once: vx is now {vx} and vy is {vy}.</source>
        <translation>Fija las dos componentes a la vez: ahora vx es {vx} y vy es {vy}.</translation>
    </message>
    <message>
        <source>The velocity&apos;s component down. Like a rook, the skeleton keeps one of vx and vy at 0.</source>
        <translation>La componente de la velocidad hacia abajo. Como una torre, el esqueleto siempre tiene vx o vy en 0.</translation>
    </message>
    <message>
        <source>Put it back on the bottom wall. x does not need to change.</source>
        <translation>Lo devuelve a la pared inferior. No hace falta cambiar x.</translation>
    </message>
    <message>
        <source>Turn to walk left or right along the wall. The coin picks which.</source>
        <translation>Gira a izquierda o derecha, junto a la pared. La moneda decide.</translation>
    </message>
    <message>
        <source>Put it back on the top wall. x does not need to change.</source>
        <translation>Lo devuelve a la pared superior. No hace falta cambiar x.</translation>
    </message>
    <message>
        <source>Change the four turn(…) lines, so that the skeleton stays inside and always walks clockwise along the walls. Dashes may go any way.</source>
        <translation>Cambia las cuatro líneas turn(…) para que el esqueleto no salga y siga siempre las paredes en sentido horario. Las carreras son libres.</translation>
    </message>
    <message>
        <source>In frame {frame} the skeleton is past a wall, at ({x}, {y}).</source>
        <translation>En el cuadro {frame} el esqueleto pasó una pared: está en ({x}, {y}).</translation>
    </message>
    <message>
        <source>In frame {frame} vx is {vx} and vy is {vy}. Exactly one of them should be 0.</source>
        <translation>En el cuadro {frame} vx es {vx} y vy es {vy}. Una, y solo una, debería ser 0.</translation>
    </message>
    <message>
        <source>In frame {frame} its speed is {math.abs(vx + vy)}. It should walk at {speed}, or dash at {dash_speed}.</source>
        <translation>En el cuadro {frame} su rapidez es {math.abs(vx + vy)}. Debería caminar a {speed} o correr a {dash_speed}.</translation>
    </message>
    <message>
        <source>In frame {frame} it walks up the right wall, with vy = {vy}. That is anticlockwise.</source>
        <translation>En el cuadro {frame} sube por la pared derecha, con vy = {vy}. Es sentido antihorario.</translation>
    </message>
    <message>
        <source>In frame {frame} it walks right along the bottom wall, with vx = {vx}. That is anticlockwise.</source>
        <translation>En el cuadro {frame} va a la derecha por la pared inferior, con vx = {vx}. Es sentido antihorario.</translation>
    </message>
    <message>
        <source>In frame {frame} it walks down the left wall, with vy = {vy}. That is anticlockwise.</source>
        <translation>En el cuadro {frame} baja por la pared izquierda, con vy = {vy}. Es sentido antihorario.</translation>
    </message>
    <message>
        <source>In frame {frame} it walks left along the top wall, with vx = {vx}. That is anticlockwise.</source>
        <translation>En el cuadro {frame} va a la izquierda por la pared superior, con vx = {vx}. Es sentido antihorario.</translation>
    </message>
    <message>
        <source>In {frame} frames it never walks up the left wall, so it does not go all the way round.</source>
        <translation>En {frame} cuadros nunca sube por la pared izquierda, así que no da la vuelta entera.</translation>
    </message>
    <message>
        <source>This skeleton guards a room. Its middle stops at the dashed lines. Its velocity is a vector, with components vx across and vy down.</source>
        <translation>Este esqueleto vigila una sala. Su centro para en las líneas discontinuas. Su velocidad es un vector, de componentes vx de lado y vy abajo.</translation>
    </message>
    <message>
        <source>At a steady velocity, the displacement is vx × t. The wall is {(right - start.x) / start.vx} steps away, so the skeleton passes it in frame 36.</source>
        <translation>A velocidad constante, el desplazamiento es vx × t. La pared está a {(right - start.x) / start.vx} pasos, así que el esqueleto la pasa en el cuadro 36.</translation>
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
        <translation>El desplazamiento es el cambio de posición. Solo se dan pasos enteros, y por eso pasa la pared en vez de llegar justo a ella.</translation>
    </message>
    <message>
        <source>It is on the top wall, far from both sides. What velocity does dash() give it?</source>
        <translation>Está en la pared superior, lejos de los lados. ¿Qué velocidad le da dash()?</translation>
    </message>
    <message>
        <source>It has just turned. x is {x} and right is {right}. What happens next?</source>
        <translation>Acaba de girar. x es {x} y right es {right}. ¿Qué pasa ahora?</translation>
    </message>
    <message>
        <source>The gold skeleton has the same seed and the correct code.</source>
        <translation>El esqueleto dorado tiene la misma semilla y el código correcto.</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>Recolocado</translation>
    </message>
    <message>
        <source>The dashed lines are the limits for the skeleton&apos;s middle. It may hesitate in a corner until the coin points out of it.</source>
        <translation>Las líneas discontinuas son los límites del centro del esqueleto. Puede titubear en una esquina hasta que la moneda lo saque de ella.</translation>
    </message>
    <message>
        <source>Not a frequency, despite its name: vx waits {freq} frames between nudges, on average. A higher freq makes nudges rarer.</source>
        <translation>Pese a su nombre, no es una frecuencia: vx espera de media {freq} cuadros entre empujones. Con más freq hay menos empujones.</translation>
    </message>
    <message>
        <source>The limit for each component, vx and vy, after a nudge. The speed itself can be higher.</source>
        <translation>El límite de cada componente, vx y vy, tras un empujón. La rapidez puede ser mayor.</translation>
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
        <translation>Cambia wrap() para que la pelota siga cruzando por los bordes izquierdo y derecho, pero rebote arriba y abajo.</translation>
    </message>
    <message>
        <source>In frame {frame} x is {x}. It should stay between 0 and {width}.</source>
        <translation>En el cuadro {frame} x es {x}. Debería quedar entre 0 y {width}.</translation>
    </message>
    <message>
        <source>In frame {frame} y is {y}. It should stay between 0 and {height}.</source>
        <translation>En el cuadro {frame} y es {y}. Debería quedar entre 0 y {height}.</translation>
    </message>
    <message>
        <source>In frame {frame} y jumps from {before.y} to {y}. The ball should bounce there.</source>
        <translation>En el cuadro {frame} y salta de {before.y} a {y}. Ahí la pelota debería rebotar.</translation>
    </message>
    <message>
        <source>x goes from {start.x} to {x} without a wrap. The ball should come in on the other side.</source>
        <translation>x va de {start.x} a {x} sin cruzar. La pelota debería entrar por el otro lado.</translation>
    </message>
    <message>
        <source>vy starts at {start.vy} and ends at {vy}. A bounce should change its sign.</source>
        <translation>vy empieza en {start.vy} y acaba en {vy}. Un rebote debería cambiarle el signo.</translation>
    </message>
    <message>
        <source>In frame {frame} y is still {y}. After its bounce, the ball should move well away from the edge.</source>
        <translation>En el cuadro {frame} y sigue en {y}. Tras rebotar, la pelota debería alejarse bien del borde.</translation>
    </message>
    <message>
        <source>Why r * 2 - 1? By itself, r would only ever push one way. Doubling stretches its range, and taking away 1 centres it on 0.</source>
        <translation>¿Por qué r * 2 - 1? Por sí solo, r empujaría siempre hacia un lado. Duplicar estira su rango, y restar 1 lo centra en 0.</translation>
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
        <translation>&quot;empujón&quot; = (2 r - 1) * &quot;max_dv&quot; | = {(vx - start.vx) / max_dv} * {max_dv} = {vx - start.vx}</translation>
    </message>
    <message>
        <source>Draw the three ranges on number lines. Ask for a formula that gives −5 to 5, then one for 10 to 20.</source>
        <translation>Dibuja los tres rangos en rectas numéricas. Pide una fórmula que dé de −5 a 5, y otra de 10 a 20.</translation>
    </message>
    <message>
        <source>The gold ball keeps freq at 5. For the blue ball, we raise it to {freq}.</source>
        <translation>La pelota dorada sigue con freq en 5. En la azul lo subimos a {freq}.</translation>
    </message>
    <message>
        <source>Most will read freq as a frequency. Afterwards, ask for a better name, such as mean_wait.</source>
        <translation>Casi todos leerán freq como una frecuencia. Después, pide un nombre mejor, como espera_media.</translation>
    </message>
    <message>
        <source>The name misleads: freq is not a frequency, but the average wait between nudges. At {freq} frames, the straight stretches are longer.</source>
        <translation>El nombre engaña: freq no es una frecuencia, sino la espera media entre empujones. Con {freq} cuadros, los tramos rectos son más largos.</translation>
    </message>
    <message>
        <source>vx is {vx} and max_v is {max_v}. fmod keeps the remainder of vx ÷ max_v. What is vx next, to one decimal place?</source>
        <translation>vx es {vx} y max_v es {max_v}. fmod deja el resto de vx ÷ max_v. ¿Cuánto vale vx después, con un decimal?</translation>
    </message>
    <message>
        <source>{max_v} goes in once and leaves {vx}. So vx drops suddenly, and the ball swerves.</source>
        <translation>{max_v} cabe una vez y sobra {vx}. Así, vx baja de golpe y la pelota se desvía.</translation>
    </message>
    <message>
        <source>Another kind of limit: min and max hold the blue ball&apos;s vx at {max_v}. The gold ball gets the same nudges, but drops to the remainder.</source>
        <translation>Otro tipo de límite: min y max mantienen la vx de la azul en {max_v}. La dorada recibe los mismos empujones, pero baja al resto.</translation>
    </message>
    <message>
        <source>Neither is wrong. Ask which looks more alive.</source>
        <translation>Ninguno está mal. Pregunta cuál parece más vivo.</translation>
    </message>
    <message>
        <source>Remainder</source>
        <translation>Resto</translation>
    </message>
    <message>
        <source>x is {x}, vx is {vx} and width is {width}. The ball moves, then wraps. What is x then?</source>
        <translation>x es {x}, vx es {vx} y width es {width}. La pelota se mueve y cruza. ¿Cuánto vale x?</translation>
    </message>
    <message>
        <source>Read random nudges and a limit from a velocity graph.</source>
        <translation>Leer empujones aleatorios y un límite en una gráfica de velocidad.</translation>
    </message>
    <message>
        <source>The same seed always gives the same path. The edges act on the ball&apos;s centre. freq is not a frequency, but the average number of frames between nudges.</source>
        <translation>La misma semilla da siempre la misma trayectoria. Los bordes actúan sobre el centro de la pelota. freq no es una frecuencia, sino la media de cuadros entre empujones.</translation>
    </message>
    <message>
        <source>Compare the two limits on vx.</source>
        <translation>Comparar los dos límites de vx.</translation>
    </message>
    <message>
        <source>Box 1: x = {balls[1].x}</source>
        <translation>Caja 1: x = {balls[1].x}</translation>
    </message>
    <message>
        <source>Box 2: x = {balls[2].x}</source>
        <translation>Caja 2: x = {balls[2].x}</translation>
    </message>
    <message>
        <source>Box 3: x = {balls[3].x}</source>
        <translation>Caja 3: x = {balls[3].x}</translation>
    </message>
    <message>
        <source>x = {b.x}, angle = {b.angle}°</source>
        <translation>x = {b.x}, ángulo = {b.angle}°</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>reloj</translation>
    </message>
    <message>
        <source>Velocity vx</source>
        <translation>Velocidad vx</translation>
    </message>
    <message>
        <source>px/update</source>
        <translation>px/turno</translation>
    </message>
    <message>
        <source>Its own limit for vx and vy: some boxes are faster than others.</source>
        <translation>Su propio límite para vx y vy: unas cajas son más rápidas que otras.</translation>
    </message>
    <message>
        <source>An empty list, to hold all the boxes. The code calls them balls, but they are drawn square to show their spin.</source>
        <translation>Una lista vacía, para todas las cajas. El código las llama balls (pelotas), pero se dibujan cuadradas para que se vea su giro.</translation>
    </message>
    <message>
        <source>Not a frequency, despite its name: vx waits {freq} updates between nudges, on average. A higher freq makes nudges rarer.</source>
        <translation>Pese a su nombre, no es una frecuencia: vx espera de media {freq} turnos entre empujones. Con más freq hay menos empujones.</translation>
    </message>
    <message>
        <source>-n ≤ (2 r - 1) n &lt; n</source>
        <translation>-n ≤ (2 r - 1) n &lt; n</translation>
    </message>
    <message>
        <source>In frame {frame} a box moves up by {rise} px. Its first vy, a nudge or a bounce can each do that.</source>
        <translation>En el cuadro {frame} una caja sube {rise} px. Puede ser por su primera vy, un empujón o un rebote.</translation>
    </message>
    <message>
        <source>In frame {frame} a box is {lowest - height} px below the bottom. It should come back in at the top.</source>
        <translation>En el cuadro {frame} una caja está {lowest - height} px bajo el borde inferior. Debería entrar por arriba.</translation>
    </message>
    <message>
        <source>In {frame} frames, no box goes out at the bottom and comes back in at the top.</source>
        <translation>En {frame} cuadros, ninguna caja sale por abajo y vuelve a entrar por arriba.</translation>
    </message>
    <message>
        <source>After {frame} frames, a box is still at the height where it started. Every box should drift down.</source>
        <translation>Tras {frame} cuadros, una caja sigue a la altura en que empezó. Todas deberían bajar.</translation>
    </message>
    <message>
        <source>Three boxes share the same lines of code. The loop has just begun.</source>
        <translation>Tres cajas comparten el mismo código. El bucle acaba de empezar.</translation>
    </message>
    <message>
        <source>b means one box at a time, so only box 1 moves: from {before.balls[1].x} to {balls[1].x}. The code is shared, but the numbers are not.</source>
        <translation>b es una caja cada vez, así que solo se mueve la 1: de {before.balls[1].x} a {balls[1].x}. Comparten el código, pero no los números.</translation>
    </message>
    <message>
        <source>The rate is {balls[1].rate}, and the clock is at {balls[1].clock}. What are clock and moved after each frame?</source>
        <translation>El ritmo es {balls[1].rate} y el reloj marca {balls[1].clock}. ¿Cuánto valen clock y moved tras cada cuadro?</translation>
    </message>
    <message>
        <source>Box 1 has just taken a step.</source>
        <translation>La caja 1 acaba de dar un paso.</translation>
    </message>
    <message>
        <source>Its clock is at {balls[1].clock} and its rate is {balls[1].rate}. What does the box do in the very next frame?</source>
        <translation>Su reloj marca {balls[1].clock} y su ritmo es {balls[1].rate}. ¿Qué hace la caja en el cuadro siguiente?</translation>
    </message>
    <message>
        <source>Between updates the box waits, so its position graph is a staircase. Each stair is vx high: pixels an update, not pixels a frame.</source>
        <translation>Entre turnos la caja espera, así que su gráfica de posición es una escalera. Cada peldaño mide vx: píxeles por turno, no por cuadro.</translation>
    </message>
    <message>
        <source>The box takes one step of vx in every T = {30 / balls[1].rate} frames. So a box with a lower rate is slower, even with the same vx.</source>
        <translation>La caja da un paso de vx cada T = {30 / balls[1].rate} cuadros. Con menos ritmo, una caja es más lenta aunque tenga la misma vx.</translation>
    </message>
    <message>
        <source>T = 30 / &quot;rate&quot; | = 30 / {balls[1].rate} = {30 / balls[1].rate} &quot;frames&quot;</source>
        <translation>T = 30 / &quot;rate&quot; | = 30 / {balls[1].rate} = {30 / balls[1].rate} &quot;cuadros&quot;</translation>
    </message>
    <message>
        <source>&quot;average velocity&quot; = v_x / T | = {balls[1].vx} / {30 / balls[1].rate} = {balls[1].vx * balls[1].rate / 30} &quot;px/frame&quot;</source>
        <translation>&quot;velocidad media&quot; = v_x / T | = {balls[1].vx} / {30 / balls[1].rate} = {balls[1].vx * balls[1].rate / 30} &quot;px/cuadro&quot;</translation>
    </message>
    <message>
        <source>Lay a ruler along the corners of the stairs: its slope is the average velocity.</source>
        <translation>Apoya una regla en las esquinas de la escalera: su pendiente es la velocidad media.</translation>
    </message>
    <message>
        <source>Set count to 2 or 3 before stepping by statement. The boxes never see each other, so they can overlap. freq is not a frequency, but the average number of updates between nudges.</source>
        <translation>Pon count en 2 o 3 antes de avanzar por instrucciones. Las cajas no se ven entre sí, así que pueden superponerse. freq no es una frecuencia, sino la media de turnos entre empujones.</translation>
    </message>
    <message>
        <source>{peak - g * rise^2 / 2 - y} m</source>
        <translation>{peak - g * rise^2 / 2 - y} m</translation>
    </message>
    <message>
        <source>Kinetic</source>
        <translation>Cinética</translation>
    </message>
    <message>
        <source>Potential</source>
        <translation>Potencial</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Potential energy, from height, plus kinetic energy, from speed. Both are in joules for each kilogram.</source>
        <translation>Energía potencial, por la altura, más energía cinética, por la rapidez. Las dos van en julios por kilogramo.</translation>
    </message>
    <message>
        <source>The acceleration of free fall: vy drops by {g} metres a second in every second, whether the ball is rising or falling.</source>
        <translation>La aceleración de caída libre: vy baja {g} metros por segundo cada segundo, suba o baje la pelota.</translation>
    </message>
    <message>
        <source>The vertical speed at which the ball will land, squared.</source>
        <translation>La rapidez vertical con que la pelota tocará el suelo, al cuadrado.</translation>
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
        <translation>Una pelota real pierde energía. Cambia la línea vy = -vy para que el primer salto llegue a la mitad de la altura inicial, con cualquier fps y también en la Luna.</translation>
    </message>
    <message>
        <source>In frame {frame} the ball is {-y} m below the ground.</source>
        <translation>En el cuadro {frame} la pelota está {-y} m bajo el suelo.</translation>
    </message>
    <message>
        <source>The ball is {y} m up and still rising. The first hop should be about {start.y / 2} m.</source>
        <translation>La pelota está a {y} m y sigue subiendo. El primer salto debería ser de unos {start.y / 2} m.</translation>
    </message>
    <message>
        <source>The first hop is {hop or 0} m, and should be about {start.y / 2} m.</source>
        <translation>El primer salto es de {hop or 0} m, y debería ser de unos {start.y / 2} m.</translation>
    </message>
    <message>
        <source>The hop of {hop} m is right, but by frame {frame} the ball should be falling again.</source>
        <translation>El salto de {hop} m está bien, pero en el cuadro {frame} la pelota ya debería estar cayendo.</translation>
    </message>
    <message>
        <source>Acceleration is the change of velocity in each second. For a falling ball on Earth, its magnitude is g = {g} m/s².</source>
        <translation>La aceleración es el cambio de velocidad por segundo. Si una pelota cae en la Tierra, su módulo es g = {g} m/s².</translation>
    </message>
    <message>
        <source>The area is the displacement: half of {t} s × {vy} m/s, which is {y - start.y} m. It is below the axis, so the ball has gone down.</source>
        <translation>El área es el desplazamiento: la mitad de {t} s × {vy} m/s, o sea, {y - start.y} m. Está bajo el eje, así que la pelota ha bajado.</translation>
    </message>
    <message>
        <source>Leave this number on the board, to judge each rule by.</source>
        <translation>Deja este número en la pizarra para juzgar cada regla.</translation>
    </message>
    <message>
        <source>Throw the ball down, starting at u = {start.vy} m/s, with a = −g. The area, s, is now a rectangle plus a triangle. The triangle&apos;s height is a × t.</source>
        <translation>Lanza la pelota hacia abajo, con u = {start.vy} m/s al inicio y a = −g. El área, s, es ahora un rectángulo más un triángulo de altura a × t.</translation>
    </message>
    <message>
        <source>&quot;rectangle&quot; = u t | = {start.vy} * {t} = {start.vy * t} &quot;m&quot;</source>
        <translation>&quot;rectángulo&quot; = u t | = {start.vy} * {t} = {start.vy * t} &quot;m&quot;</translation>
    </message>
    <message>
        <source>&quot;triangle&quot; = 1/2 t * a t | = 1/2 * {t} * {-g * t} = {-g * t^2 / 2} &quot;m&quot;</source>
        <translation>&quot;triángulo&quot; = 1/2 t * a t | = 1/2 * {t} * {-g * t} = {-g * t^2 / 2} &quot;m&quot;</translation>
    </message>
    <message>
        <source>s = u t + 1/2 a t^2 | = {y - start.y} &quot;m&quot;</source>
        <translation>s = u t + 1/2 a t^2 | = {y - start.y} &quot;m&quot;</translation>
    </message>
    <message>
        <source>Rule a line across at u. The triangle&apos;s height is the change of velocity, a × t. With u = 0, only the triangle is left.</source>
        <translation>Traza una horizontal en u, la velocidad inicial (v₀). La altura del triángulo es el cambio de velocidad, a × t. Con u = 0 solo queda el triángulo.</translation>
    </message>
    <message>
        <source>g is {g}, dt is {dt}, vy is {vy} and y is {y}. Fill in vy and y for the next frames.</source>
        <translation>g es {g}, dt es {dt}, vy es {vy} e y es {y}. Completa vy e y en los próximos cuadros.</translation>
    </message>
    <message>
        <source>The move now uses the frame&apos;s average velocity; the gold ball has the old rule at the same rate.</source>
        <translation>Ahora el movimiento usa la velocidad media del cuadro; la pelota dorada sigue la regla anterior con los mismos fps.</translation>
    </message>
    <message>
        <source>Two halves</source>
        <translation>Dos mitades</translation>
    </message>
    <message>
        <source>Real units let us go anywhere. The blue ball has the Moon&apos;s gravity, and the gold ball the Earth&apos;s.</source>
        <translation>Con unidades reales vamos adonde sea. La pelota azul tiene la gravedad de la Luna, y la dorada, la de la Tierra.</translation>
    </message>
    <message>
        <source>Send anyone who is stuck back to the triangle.</source>
        <translation>Quien se atasque, que vuelva al triángulo.</translation>
    </message>
    <message>
        <source>On the Moon g is {g} m/s², and vy starts at {vy}. How far does the blue ball fall in one second?</source>
        <translation>En la Luna g es {g} m/s², y vy empieza en {vy}. ¿Cuánto cae la pelota azul en un segundo?</translation>
    </message>
    <message>
        <source>The bounce is vy = -vy. What does the total energy do as the ball falls and bounces?</source>
        <translation>El rebote es vy = -vy. ¿Qué hace la energía total al caer y rebotar la pelota?</translation>
    </message>
    <message>
        <source>It stays at {energy} J/kg. Potential energy turns into kinetic energy and back again, so every hop returns to {start.y} m.</source>
        <translation>Sigue en {energy} J/kg. La energía potencial se convierte en cinética y viceversa, así que cada salto vuelve a {start.y} m.</translation>
    </message>
    <message>
        <source>The kinetic energy grows, but the potential energy shrinks by just as much.</source>
        <translation>La energía cinética crece, pero la potencial baja justo lo mismo.</translation>
    </message>
    <message>
        <source>Thrown down at speed u, the ball falls a height h and reaches speed v. Each kilogram gains as much kinetic energy as it loses potential energy.</source>
        <translation>Lanzada hacia abajo con rapidez u, la pelota cae una altura h y alcanza la rapidez v. Cada kilogramo gana en energía cinética lo que pierde en potencial.</translation>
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
        <translation>Cada término es para un kilogramo. time_to_ground() usa esta fórmula. Pregunta qué pasa con v al duplicar la altura, partiendo del reposo.</translation>
    </message>
    <message>
        <source>Find a displacement from the area under a velocity graph.</source>
        <translation>Hallar un desplazamiento con el área bajo una gráfica de velocidad.</translation>
    </message>
    <message>
        <source>Use kinetic and potential energy to check a simulation.</source>
        <translation>Usar las energías cinética y potencial para comprobar una simulación.</translation>
    </message>
    <message>
        <source>Energy, and the speed after a fall.</source>
        <translation>La energía y la rapidez tras una caída.</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Aceleración</translation>
    </message>
    <message>
        <source>Acceleration is how quickly velocity changes. It is the slope of the velocity graph, and the area under that graph is the displacement.</source>
        <translation>La aceleración es el ritmo al que cambia la velocidad. Es la pendiente de la gráfica de velocidad, y el área bajo esa gráfica es el desplazamiento.</translation>
    </message>
    <message>
        <source>m²/s²</source>
        <translation>m²/s²</translation>
    </message>
    <message>
        <source>Velocity squared</source>
        <translation>Velocidad al cuadrado</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>push</source>
        <translation>empuje</translation>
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
        <translation>x = {x} m a {t} s</translation>
    </message>
    <message>
        <source>m/s</source>
        <translation>m/s</translation>
    </message>
    <message>
        <source>For the challenge: when the cart should pass the green flag, in seconds.</source>
        <translation>Para el reto: cuándo debe pasar el carrito por la bandera verde, en segundos.</translation>
    </message>
    <message>
        <source>The acceleration, in m/s². The velocity changes by {a} m/s in every second.</source>
        <translation>La aceleración, en m/s². La velocidad cambia {a} m/s cada segundo.</translation>
    </message>
    <message>
        <source>For the challenge: how far the green flag is from the start, in metres.</source>
        <translation>Para el reto: la distancia de la salida a la bandera verde, en metros.</translation>
    </message>
    <message>
        <source>A list of where the cart was at each whole second. It starts empty.</source>
        <translation>Una lista de dónde estuvo el carrito en cada segundo entero. Empieza vacía.</translation>
    </message>
    <message>
        <source>If this second has no flag yet, put one here.</source>
        <translation>Si este segundo aún no tiene bandera, pone una aquí.</translation>
    </message>
    <message>
        <source>Remembers where the cart is at each whole second.</source>
        <translation>Recuerda dónde está el carrito en cada segundo entero.</translation>
    </message>
    <message>
        <source>Plant a flag if a new second has begun. This is only for the picture.</source>
        <translation>Planta una bandera si ha empezado otro segundo. Es solo para el dibujo.</translation>
    </message>
    <message>
        <source>The clock, in seconds.</source>
        <translation>El reloj, en segundos.</translation>
    </message>
    <message>
        <source>The velocity at the start, in metres a second. Positive is to the right.</source>
        <translation>La velocidad inicial, en metros por segundo. Positiva es a la derecha.</translation>
    </message>
    <message>
        <source>Where the cart is, in metres to the right of 0. This is measured to its middle.</source>
        <translation>Dónde está el carrito, en metros a la derecha de 0. Se mide hasta su centro.</translation>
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
        <translation>Desde el reposo, s = ½at². Duplica los dos miembros y divide por t²: queda a = 2s/t².</translation>
    </message>
    <message>
        <source>From rest, the cart must reach the flag, “finish” metres away, in exactly “due” seconds. Replace the 2 in a = 2 with a formula that always does it.</source>
        <translation>Desde el reposo, el carrito debe llegar a la bandera, a «finish» metros, en justo «due» segundos. Cambia el 2 de a = 2 por una fórmula que siempre lo logre.</translation>
    </message>
    <message>
        <source>The cart starts at x = {start.x} with vx = {start.vx}. Both should be 0.</source>
        <translation>El carrito empieza en x = {start.x} con vx = {start.vx}. Las dos deberían ser 0.</translation>
    </message>
    <message>
        <source>After {frame / 30} s, a steady a of {start.a} gives x = {start.a * (frame / 30)^2 / 2} m, but x is {x} m. Change only the line for a.</source>
        <translation>Tras {frame / 30} s, una a constante de {start.a} da x = {start.a * (frame / 30)^2 / 2} m, pero x es {x} m. Cambia solo la línea de a.</translation>
    </message>
    <message>
        <source>After {frame / 30} s the cart is at {x} m, and should be at {start.finish} m.</source>
        <translation>Tras {frame / 30} s el carrito está en {x} m, y debería estar en {start.finish} m.</translation>
    </message>
    <message>
        <source>Velocity is speed in a stated direction. A steady push adds {a} m/s to this cart&apos;s velocity in every second: that is its acceleration, {a} m/s².</source>
        <translation>La velocidad es rapidez con dirección y sentido. Un empuje constante suma {a} m/s por segundo a la de este carrito: es su aceleración, {a} m/s².</translation>
    </message>
    <message>
        <source>Say the unit in full: metres a second, every second. Ask which arrow grows and which does not. The cart plants a flag at each second.</source>
        <translation>Di la unidad completa: metros por segundo, cada segundo. Pregunta qué flecha crece y cuál no. El carrito planta una bandera cada segundo.</translation>
    </message>
    <message>
        <source>The cart started from rest, and plants a flag at each second.</source>
        <translation>El carrito partió del reposo y planta una bandera cada segundo.</translation>
    </message>
    <message>
        <source>Afterwards, read off the gaps between the flags: 1, 3, 5 and 7 m.</source>
        <translation>Después, lee las distancias entre banderas: 1, 3, 5 y 7 m.</translation>
    </message>
    <message>
        <source>After {t} s it has gone {x} m. The acceleration stays the same. How far has it gone after {2 * t} s?</source>
        <translation>En {t} s ha recorrido {x} m. La aceleración no cambia. ¿Cuánto habrá recorrido a los {2 * t} s?</translation>
    </message>
    <message>
        <source>{x} m. It has had twice the time, at twice the average velocity, so it has gone four times as far.</source>
        <translation>{x} m. Con el doble de tiempo y el doble de velocidad media, ha recorrido cuatro veces más.</translation>
    </message>
    <message>
        <source>{2 * x} m: twice as far</source>
        <translation>{2 * x} m: el doble</translation>
    </message>
    <message>
        <source>That needs a steady velocity. This cart is faster in the last two seconds than in the first two.</source>
        <translation>Eso sería a velocidad constante. El carrito va más rápido en los dos últimos segundos que al principio.</translation>
    </message>
    <message>
        <source>{x + vx * t} m: it goes on at {vx} m/s</source>
        <translation>{x + vx * t} m: sigue a {vx} m/s</translation>
    </message>
    <message>
        <source>A steady acceleration is not a steady velocity. The cart goes on gaining {a} m/s in every second.</source>
        <translation>Aceleración constante no es velocidad constante. El carrito sigue ganando {a} m/s cada segundo.</translation>
    </message>
    <message>
        <source>{4 * x} m: four times as far</source>
        <translation>{4 * x} m: el cuádruple</translation>
    </message>
    <message>
        <source>A graph can show the velocity at every moment.</source>
        <translation>Una gráfica muestra la velocidad en cada instante.</translation>
    </message>
    <message>
        <source>Expect a flat line at 2 (the acceleration) or a curve (the position). Ask for reasons before revealing.</source>
        <translation>Saldrá una línea plana en 2 (la aceleración) o una curva (la posición). Pide razones antes de revelar.</translation>
    </message>
    <message>
        <source>The velocity vx starts at {vx}, and the acceleration is {a} m/s². Sketch vx for the first 5 seconds.</source>
        <translation>La velocidad vx empieza en {vx} y la aceleración es {a} m/s². Dibuja vx en los primeros 5 segundos.</translation>
    </message>
    <message>
        <source>A straight line up to {vx} m/s. The acceleration stays at {a} m/s², while the velocity keeps growing.</source>
        <translation>Una recta que sube hasta {vx} m/s. La aceleración sigue en {a} m/s², y la velocidad no deja de crecer.</translation>
    </message>
    <message>
        <source>Acceleration is the slope of the velocity graph. In the algebra, u is the velocity at the start, and v is the velocity after a time t.</source>
        <translation>La aceleración es la pendiente de la gráfica de velocidad. En las fórmulas, u es la velocidad inicial (v₀), y v, la velocidad tras un tiempo t.</translation>
    </message>
    <message>
        <source>a = (v - u) / t | = ({vx} - {start.vx}) / {t} = {a} &quot;m/s²&quot;</source>
        <translation>a = (v - u) / t | = ({vx} - {start.vx}) / {t} = {a} &quot;m/s²&quot;</translation>
    </message>
    <message>
        <source>Ask what a steeper line would mean, and what a flat one would.</source>
        <translation>Pregunta qué significaría una recta más empinada, y qué una plana.</translation>
    </message>
    <message>
        <source>Displacement, s, is the change in position. It is the area under the velocity graph: here a triangle, t wide and v high.</source>
        <translation>El desplazamiento, s, es el cambio de posición. Es el área bajo la gráfica de velocidad: aquí, un triángulo de base t y altura v.</translation>
    </message>
    <message>
        <source>s = 1/2 t v | = 1/2 * {t} * {vx} = {x} &quot;m&quot;</source>
        <translation>s = 1/2 t v | = 1/2 * {t} * {vx} = {x} &quot;m&quot;</translation>
    </message>
    <message>
        <source>v = a t &quot;  so  &quot; s = 1/2 a t^2 | = 1/2 * {a} * {t}^2 = {x} &quot;m&quot;</source>
        <translation>v = a t &quot;  luego  &quot; s = 1/2 a t^2 | = 1/2 * {a} * {t}^2 = {x} &quot;m&quot;</translation>
    </message>
    <message>
        <source>Position against time is a curve. Its slope is the velocity, so it gets steeper as the cart speeds up. The track itself is flat.</source>
        <translation>La posición frente al tiempo es una curva. Su pendiente es la velocidad, así que se empina al acelerar el carrito. La pista es llana.</translation>
    </message>
    <message>
        <source>Read the flags off the graph: 1, 4, 9, 16 and 25 m. Ask what the graph would be at a steady velocity.</source>
        <translation>Lee las banderas en la gráfica: 1, 4, 9, 16 y 25 m. Pregunta cómo sería la gráfica a velocidad constante.</translation>
    </message>
    <message>
        <source>Start from a steady velocity, whose area is a rectangle. A cart that starts at u has that rectangle, ut, under its triangle.</source>
        <translation>Empieza con una velocidad constante, cuya área es un rectángulo. Un carrito que parte con u tiene ese rectángulo, ut, bajo su triángulo.</translation>
    </message>
    <message>
        <source>The move is a rectangle, vx * dt, plus a triangle. Watch for pupils who move with the new vx.</source>
        <translation>El avance es un rectángulo, vx * dt, más un triángulo. Atención a quien mueva con la nueva vx.</translation>
    </message>
    <message>
        <source>a is {a}, dt is {dt}, x is {x} and vx is {vx}. Be the computer: fill in the next three frames.</source>
        <translation>a es {a}, dt es {dt}, x es {x} y vx es {vx}. Haz de máquina: completa los tres cuadros siguientes.</translation>
    </message>
    <message>
        <source>vx goes up in equal steps, and x runs through the square numbers. The rule is exact, however long a frame is.</source>
        <translation>vx sube a pasos iguales, y x recorre los cuadrados perfectos. La regla es exacta, dure lo que dure un cuadro.</translation>
    </message>
    <message>
        <source>Combine the two formulas, and you can find v from s without knowing the time. From rest, a graph of v² against s is a straight line.</source>
        <translation>Combina las dos fórmulas y hallarás v a partir de s sin saber el tiempo. Desde el reposo, la gráfica de v² frente a s es una recta.</translation>
    </message>
    <message>
        <source>s = 1/2 t v &quot; and &quot; t = v / a &quot; so &quot; s = v^2 / (2 a)</source>
        <translation>s = 1/2 t v &quot; y &quot; t = v / a &quot; luego &quot; s = v^2 / (2 a)</translation>
    </message>
    <message>
        <source>v^2 = 2 a s | = 2 * {a} * {x} = {vx}^2</source>
        <translation>v^2 = 2 a s | = 2 * {a} * {x} = {vx}^2</translation>
    </message>
    <message>
        <source>This form assumes a start from rest; in general v² = u² + 2as. The graph&apos;s x is s, and its vx is v. Ask how much track it takes to reach twice the speed.</source>
        <translation>Esta forma supone partir del reposo; en general, v² = u² + 2as. La x de la gráfica es s, y su vx es v. Pregunta cuánta pista hace falta para alcanzar el doble de rapidez.</translation>
    </message>
    <message>
        <source>Velocity and acceleration are vectors: each has a magnitude (a size) and a direction. Here, negative means to the left.</source>
        <translation>La velocidad y la aceleración son vectores: tienen módulo (tamaño), dirección y sentido. Aquí, negativo es a la izquierda.</translation>
    </message>
    <message>
        <source>Many take a negative acceleration to mean slowing down. Ask them to compare the directions of the two arrows.</source>
        <translation>Muchos creen que una aceleración negativa es frenar. Que comparen los sentidos de las dos flechas.</translation>
    </message>
    <message>
        <source>The velocity is {vx} m/s, and the acceleration is {a} m/s². What does the cart do?</source>
        <translation>La velocidad es {vx} m/s y la aceleración, {a} m/s². ¿Qué hace el carrito?</translation>
    </message>
    <message>
        <source>vx reaches {vx} m/s, a speed of {-vx} m/s. When acceleration and velocity point the same way, the cart speeds up.</source>
        <translation>vx llega a {vx} m/s, una rapidez de {-vx} m/s. Si aceleración y velocidad tienen el mismo sentido, el carrito gana rapidez.</translation>
    </message>
    <message>
        <source>It speeds up</source>
        <translation>Gana rapidez</translation>
    </message>
    <message>
        <source>It slows down</source>
        <translation>Pierde rapidez</translation>
    </message>
    <message>
        <source>The minus sign only gives a direction. A cart slows down when a and vx have opposite signs.</source>
        <translation>El signo menos solo indica un sentido. Un carrito frena si a y vx tienen signos opuestos.</translation>
    </message>
    <message>
        <source>It keeps a steady speed</source>
        <translation>Mantiene su rapidez</translation>
    </message>
    <message>
        <source>The two numbers match, but they mean different things. Each second adds {a} m/s to vx.</source>
        <translation>Los dos números coinciden, pero significan cosas distintas. Cada segundo suma {a} m/s a vx.</translation>
    </message>
    <message>
        <source>This cart set off to the right at {start.vx} m/s. A steady push to the left has slowed it down.</source>
        <translation>Este carrito salió hacia la derecha a {start.vx} m/s. Un empuje constante a la izquierda lo ha frenado.</translation>
    </message>
    <message>
        <source>The push stays on, unlike a brake. Afterwards, ask for the displacement (12 m) and the distance travelled (20 m).</source>
        <translation>El empuje sigue actuando, a diferencia de un freno. Después, pide el desplazamiento (12 m) y la distancia recorrida (20 m).</translation>
    </message>
    <message>
        <source>At this moment the velocity is {vx}, and the push is still on. What is the acceleration?</source>
        <translation>En este instante la velocidad es {vx} y el empuje sigue. ¿Cuál es la aceleración?</translation>
    </message>
    <message>
        <source>Still {a} m/s². The graph goes through zero with the same slope, and the cart comes back. Zero velocity need not mean zero acceleration.</source>
        <translation>Sigue en {a} m/s². La gráfica cruza el cero con la misma pendiente y el carrito vuelve. Velocidad cero no implica aceleración cero.</translation>
    </message>
    <message>
        <source>0: the cart is not moving</source>
        <translation>0: el carrito no se mueve</translation>
    </message>
    <message>
        <source>With no velocity and no acceleration, it would stay there. Its velocity is still changing.</source>
        <translation>Sin velocidad ni aceleración, se quedaría ahí. Su velocidad sigue cambiando.</translation>
    </message>
    <message>
        <source>{-a} m/s²: it flips as the cart turns</source>
        <translation>{-a} m/s²: se invierte al dar la vuelta</translation>
    </message>
    <message>
        <source>It is the velocity that changes sign. The graph slopes down before the turn and after it.</source>
        <translation>La que cambia de signo es la velocidad. La gráfica baja antes y después de dar la vuelta.</translation>
    </message>
    <message>
        <source>Define velocity, acceleration and displacement, with their units.</source>
        <translation>Definir velocidad, aceleración y desplazamiento, con sus unidades.</translation>
    </message>
    <message>
        <source>Read acceleration as the slope of a velocity graph, and displacement as its area.</source>
        <translation>Leer la aceleración como la pendiente de una gráfica de velocidad, y el desplazamiento como su área.</translation>
    </message>
    <message>
        <source>Tell from their signs whether a velocity and an acceleration mean speeding up or slowing down.</source>
        <translation>Deducir de los signos de la velocidad y la aceleración si se gana o se pierde rapidez.</translation>
    </message>
    <message>
        <source>Adding negative numbers.</source>
        <translation>Sumar números negativos.</translation>
    </message>
    <message>
        <source>The formulas hold only while the acceleration is constant. Think of a fan or a rocket on the cart: the push arrow is in proportion to the acceleration, and gets its unit in the next lesson. Each kind of arrow has its own scale. The code&apos;s x is the algebra&apos;s s when the cart starts at 0.</source>
        <translation>Las fórmulas solo valen con aceleración constante. Imagina un ventilador o un cohete en el carrito: la flecha del empuje es proporcional a la aceleración, y recibe su unidad en la próxima lección. Cada tipo de flecha tiene su escala. La x del código es la s de las fórmulas si el carrito parte de 0.</translation>
    </message>
    <message>
        <source>Watch the cart, and predict twice the time.</source>
        <translation>Observar el carrito y predecir con el doble de tiempo.</translation>
    </message>
    <message>
        <source>Sketch the velocity, then find its slope and its area.</source>
        <translation>Dibujar la velocidad y hallar su pendiente y su área.</translation>
    </message>
    <message>
        <source>Trace the code, and take the time out of the algebra.</source>
        <translation>Seguir el código y eliminar el tiempo de las fórmulas.</translation>
    </message>
    <message>
        <source>A negative acceleration, and the turn.</source>
        <translation>Una aceleración negativa y el cambio de sentido.</translation>
    </message>
    <message>
        <source>Force and mass</source>
        <translation>Fuerza y masa</translation>
    </message>
    <message>
        <source>A resultant force changes a velocity: a = F/m. Once the block is moving, it needs no force to keep going.</source>
        <translation>Una fuerza resultante cambia una velocidad: a = F/m. Una vez en marcha, el bloque no necesita fuerza para seguir.</translation>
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
        <translation>Fuerza resultante</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Momento lineal</translation>
    </message>
    <message>
        <source>kg m/s</source>
        <translation>kg m/s</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>Energía cinética</translation>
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
        <translation>La aceleración, en m/s². Se calcula de nuevo en cada cuadro.</translation>
    </message>
    <message>
        <source>How hard an arrow key pushes, in newtons. 1 N gives 1 kg an acceleration of 1 m/s².</source>
        <translation>Con cuánta fuerza empuja una tecla, en newtons. 1 N da a 1 kg una aceleración de 1 m/s².</translation>
    </message>
    <message>
        <source>Is the left arrow key held down?</source>
        <translation>¿Está pulsada la flecha izquierda?</translation>
    </message>
    <message>
        <source>Is the right arrow key held down?</source>
        <translation>¿Está pulsada la flecha derecha?</translation>
    </message>
    <message>
        <source>Only for the picture: the height of the track, so that two blocks can race.</source>
        <translation>Solo para el dibujo: la altura de la pista, para que compitan dos bloques.</translation>
    </message>
    <message>
        <source>The block&apos;s mass, in kilograms. The more mass, the harder it is to change its velocity.</source>
        <translation>La masa del bloque, en kilogramos. A más masa, más cuesta cambiar su velocidad.</translation>
    </message>
    <message>
        <source>Push to the left with {force} N.</source>
        <translation>Empuja a la izquierda con {force} N.</translation>
    </message>
    <message>
        <source>Newton&apos;s second law: resultant force over mass. The resultant force is {to_right - to_left} N.</source>
        <translation>Segunda ley de Newton: fuerza resultante entre masa. La fuerza resultante es {to_right - to_left} N.</translation>
    </message>
    <message>
        <source>Push to the right with {force} N.</source>
        <translation>Empuja a la derecha con {force} N.</translation>
    </message>
    <message>
        <source>The two pushes, in newtons. Nothing is pushing yet.</source>
        <translation>Los dos empujes, en newtons. Aún no empuja nada.</translation>
    </message>
    <message>
        <source>Forget the last frame&apos;s pushes. A block does not store a force.</source>
        <translation>Olvida los empujes del cuadro anterior. Un bloque no almacena fuerza.</translation>
    </message>
    <message>
        <source>Only an acceleration changes the velocity. This frame changes it by {a * dt} m/s.</source>
        <translation>Solo una aceleración cambia la velocidad. Este cuadro la cambia en {a * dt} m/s.</translation>
    </message>
    <message>
        <source>Where the middle of the block is, in metres to the right of 0.</source>
        <translation>Dónde está el centro del bloque, en metros a la derecha del 0.</translation>
    </message>
    <message>
        <source>a = F / m | = {to_right - to_left} / {mass} = {a} &quot;m/s²&quot;</source>
        <translation>a = F / m | = {to_right - to_left} / {mass} = {a} &quot;m/s²&quot;</translation>
    </message>
    <message>
        <source>All the forces</source>
        <translation>Todas las fuerzas</translation>
    </message>
    <message>
        <source>The same run, with the block&apos;s weight and the track&apos;s push drawn too, all to one scale. Those two always balance.</source>
        <translation>La misma ejecución, con el peso del bloque y la fuerza de la pista, todo a la misma escala. Esas dos siempre se equilibran.</translation>
    </message>
    <message>
        <source>weight {9.81 * mass} N</source>
        <translation>peso {9.81 * mass} N</translation>
    </message>
    <message>
        <source>track pushes up {9.81 * mass} N</source>
        <translation>la pista sostiene {9.81 * mass} N</translation>
    </message>
    <message>
        <source>push {to_right} N</source>
        <translation>empuje {to_right} N</translation>
    </message>
    <message>
        <source>push {to_left} N</source>
        <translation>empuje {to_left} N</translation>
    </message>
    <message>
        <source>The push must take away all of the momentum, mass × vx, in 3 seconds. So the force is a third of that.</source>
        <translation>El empuje debe quitar todo el momento lineal, mass × vx, en 3 segundos. Así que la fuerza es un tercio de eso.</translation>
    </message>
    <message>
        <source>The block slides to the right, and is pushed to the left for 3 s. Write a formula for force that leaves it at rest, whatever its mass and vx.</source>
        <translation>El bloque desliza a la derecha y lo empujan a la izquierda 3 s. Escribe una fórmula para force que lo deje en reposo, con cualquier mass y vx.</translation>
    </message>
    <message>
        <source>After {frame / 30} s, the push should have made vx {start.vx - start.force / start.mass * math.min(frame, 90) / 30} m/s, but it is {vx}. Change only the line for force.</source>
        <translation>Tras {frame / 30} s, el empuje debería dejar vx en {start.vx - start.force / start.mass * math.min(frame, 90) / 30} m/s, pero es {vx}. Cambia solo la línea de force.</translation>
    </message>
    <message>
        <source>In frame {frame} the block moves {x - before.x} m, but its velocity should move it {(vx + before.vx) / 60} m.</source>
        <translation>En el cuadro {frame} el bloque se mueve {x - before.x} m, pero por su velocidad deberían ser {(vx + before.vx) / 60} m.</translation>
    </message>
    <message>
        <source>{start.force} N is too weak: after the push, the block still slides to the right at {vx} m/s.</source>
        <translation>{start.force} N es poco: tras el empuje, el bloque sigue hacia la derecha a {vx} m/s.</translation>
    </message>
    <message>
        <source>{start.force} N is too strong: the block turns round, and slides to the left at {-vx} m/s.</source>
        <translation>{start.force} N es demasiado: el bloque da la vuelta y va hacia la izquierda a {-vx} m/s.</translation>
    </message>
    <message>
        <source>A force is a push or a pull, measured in newtons (N). This track has no friction, and a steady {force} N makes the block go faster and faster.</source>
        <translation>Una fuerza empuja o tira, y se mide en newtons (N). Esta pista no tiene rozamiento, y con {force} N constantes el bloque va cada vez más rápido.</translation>
    </message>
    <message>
        <source>Think of ice or an air track. The block leaves five dots a second. Ask which arrow grows and which does not. The right arrow key is being held.</source>
        <translation>Piensa en hielo o en un carril de aire. El bloque deja cinco puntos por segundo. Pregunta qué flecha crece y cuál no. La tecla derecha está pulsada.</translation>
    </message>
    <message>
        <source>After {t} s, we stop pushing. There is no friction and no air resistance.</source>
        <translation>A los {t} s dejamos de empujar. No hay rozamiento ni resistencia del aire.</translation>
    </message>
    <message>
        <source>Everyday things slow down because friction pushes on them. Ask what could push on this block.</source>
        <translation>Las cosas cotidianas se frenan porque el rozamiento actúa sobre ellas. Pregunta qué podría empujar este bloque.</translation>
    </message>
    <message>
        <source>The block is moving at {vx} m/s, and the push ends. What does it do next?</source>
        <translation>El bloque va a {vx} m/s y el empuje cesa. ¿Qué hace después?</translation>
    </message>
    <message>
        <source>It keeps its {vx} m/s. Motion needs no force: only a change of velocity does. This is Newton&apos;s first law.</source>
        <translation>Mantiene sus {vx} m/s. Moverse no requiere fuerza: solo cambiar de velocidad. Es la primera ley de Newton.</translation>
    </message>
    <message>
        <source>It stops at once</source>
        <translation>Para en seco</translation>
    </message>
    <message>
        <source>Stopping is a change of velocity, so it would need a force to the left.</source>
        <translation>Parar es cambiar de velocidad: haría falta una fuerza a la izquierda.</translation>
    </message>
    <message>
        <source>It slows down as the push wears off</source>
        <translation>Frena al agotarse el empuje</translation>
    </message>
    <message>
        <source>A push is not stored, so it cannot wear off. Everyday things slow down because of friction.</source>
        <translation>Un empuje no se almacena, así que no se agota. Las cosas cotidianas se frenan por el rozamiento.</translation>
    </message>
    <message>
        <source>It keeps going at {vx} m/s</source>
        <translation>Sigue a {vx} m/s</translation>
    </message>
    <message>
        <source>While the force acts, the velocity graph climbs. When the force drops to 0, the velocity does not: its graph just goes flat.</source>
        <translation>Mientras actúa la fuerza, la gráfica de velocidad sube. Cuando la fuerza baja a 0, la velocidad no: su gráfica solo se aplana.</translation>
    </message>
    <message>
        <source>The force sets the slope of the velocity graph, not its height. Ask for the displacement from the area: 6 m and then 18 m.</source>
        <translation>La fuerza fija la pendiente de la gráfica de velocidad, no su altura. Pide el desplazamiento a partir del área: 6 m y luego 18 m.</translation>
    </message>
    <message>
        <source>Add all the forces, with their directions, to get the resultant force. Up and down balance here, so the resultant is {to_right} N to the right.</source>
        <translation>Suma todas las fuerzas, con sus sentidos, y tienes la fuerza resultante. Aquí las verticales se equilibran: la resultante es de {to_right} N a la derecha.</translation>
    </message>
    <message>
        <source>Weight is the Earth&apos;s pull, 9.81 N for each kilogram. The track&apos;s push is the normal contact force. From here on, both are left out of the picture.</source>
        <translation>El peso es la atracción de la Tierra, 9.81 N por kilogramo. La fuerza de la pista es la normal. A partir de aquí, ninguna de las dos se dibuja.</translation>
    </message>
    <message>
        <source>Two blocks start from rest. Each is pushed with {force} N for 2 s.</source>
        <translation>Dos bloques parten del reposo. Cada uno recibe {force} N durante 2 s.</translation>
    </message>
    <message>
        <source>There is no friction, and weight is balanced. It is mass itself that resists the change: this is inertia.</source>
        <translation>No hay rozamiento y el peso está equilibrado. Lo que se opone al cambio es la propia masa: es la inercia.</translation>
    </message>
    <message>
        <source>The 2 kg block will reach 6 m/s. What speed will the {mass} kg block reach?</source>
        <translation>El bloque de 2 kg llegará a 6 m/s. ¿A qué rapidez llegará el de {mass} kg?</translation>
    </message>
    <message>
        <source>{vx} m/s. With the same force, twice the mass has half the acceleration: {a} m/s² instead of {2 * a}.</source>
        <translation>{vx} m/s. Con la misma fuerza, el doble de masa tiene la mitad de aceleración: {a} m/s² en vez de {2 * a}.</translation>
    </message>
    <message>
        <source>3 m/s: half as much</source>
        <translation>3 m/s: la mitad</translation>
    </message>
    <message>
        <source>6 m/s: the force is the same</source>
        <translation>6 m/s: la fuerza es la misma</translation>
    </message>
    <message>
        <source>Even with no friction, more mass is harder to speed up.</source>
        <translation>Aun sin rozamiento, cuesta más acelerar una masa mayor.</translation>
    </message>
    <message>
        <source>12 m/s: heavy things go faster</source>
        <translation>12 m/s: lo pesado va más rápido</translation>
    </message>
    <message>
        <source>The push has not grown with the mass. Each kilogram gets only half as much of it.</source>
        <translation>El empuje no ha crecido con la masa. A cada kilogramo le toca solo la mitad.</translation>
    </message>
    <message>
        <source>Newton&apos;s second law: acceleration is the resultant force, F, divided by the mass, m. From rest, that gives the velocity after a time t.</source>
        <translation>Segunda ley de Newton: la aceleración es la fuerza resultante, F, entre la masa, m. Desde el reposo, eso da la velocidad tras un tiempo t.</translation>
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
        <translation>La fuerza da aceleración, la aceleración cambia la velocidad, y la velocidad, la posición. Ninguna línea lleva directamente de la fuerza a x.</translation>
    </message>
    <message>
        <source>Momentum is mass × velocity. The same force for the same time gives both blocks the same momentum, so one line lies on top of the other.</source>
        <translation>El momento lineal es masa × velocidad. La misma fuerza durante el mismo tiempo da igual momento a los dos bloques: sus líneas coinciden.</translation>
    </message>
    <message>
        <source>m v = m a t = F t | = {force} * 2 = {mass * vx} &quot;kg m/s&quot;</source>
        <translation>m v = m a t = F t | = {force} * 2 = {mass * vx} &quot;kg m/s&quot;</translation>
    </message>
    <message>
        <source>F t is the impulse, and equals the change of momentum. The kinetic energies differ, 36 J and 18 J, since the lighter block is pushed twice as far.</source>
        <translation>F t es el impulso, igual a la variación del momento lineal (o cantidad de movimiento). Las energías cinéticas difieren, 36 J y 18 J, porque el bloque ligero es empujado el doble de distancia.</translation>
    </message>
    <message>
        <source>The block is moving to the right. Now both arrow keys are held, so it is pushed both ways.</source>
        <translation>El bloque va a la derecha. Ahora se pulsan las dos flechas, y lo empujan en ambos sentidos.</translation>
    </message>
    <message>
        <source>Compare a car at a steady speed: the driving force equals the resistance. It does not have to be bigger.</source>
        <translation>Compara con un coche a rapidez constante: la fuerza motriz iguala a la resistencia. No tiene que ser mayor.</translation>
    </message>
    <message>
        <source>It is pushed with {to_right} N to the right and {to_left} N to the left. What does it do?</source>
        <translation>Lo empujan con {to_right} N a la derecha y {to_left} N a la izquierda. ¿Qué hace?</translation>
    </message>
    <message>
        <source>The resultant force is {to_right - to_left} N, so the velocity stays at {vx} m/s. Balanced forces have the same effect as no force at all.</source>
        <translation>La resultante es {to_right - to_left} N, así que la velocidad sigue en {vx} m/s. Unas fuerzas en equilibrio equivalen a ninguna fuerza.</translation>
    </message>
    <message>
        <source>It slows down and stops</source>
        <translation>Frena y se para</translation>
    </message>
    <message>
        <source>Balanced forces mean no change of velocity. To slow down, it needs a resultant force to the left.</source>
        <translation>Con fuerzas en equilibrio la velocidad no cambia. Para frenar necesita una resultante a la izquierda.</translation>
    </message>
    <message>
        <source>It keeps a steady velocity</source>
        <translation>Mantiene su velocidad</translation>
    </message>
    <message>
        <source>It goes on speeding up</source>
        <translation>Sigue acelerando</translation>
    </message>
    <message>
        <source>It does not matter which push came first. They cancel, so the acceleration is 0.</source>
        <translation>Da igual qué empuje llegó antes. Se anulan, así que la aceleración es 0.</translation>
    </message>
    <message>
        <source>This time the block is already sliding to the right, and only the left key is held.</source>
        <translation>Esta vez el bloque ya desliza hacia la derecha, y solo se pulsa Izquierda.</translation>
    </message>
    <message>
        <source>Watch for sketches that jump straight to a negative velocity, or that stop at zero.</source>
        <translation>Atención a los dibujos que saltan de golpe a una velocidad negativa o que paran en cero.</translation>
    </message>
    <message>
        <source>vx starts at {vx} m/s. A force of {force} N pushes the {mass} kg block to the left. Sketch vx for 4 seconds.</source>
        <translation>vx empieza en {vx} m/s. Una fuerza de {force} N empuja a la izquierda el bloque de {mass} kg. Dibuja vx durante 4 s.</translation>
    </message>
    <message>
        <source>vx falls by {-a} m/s in every second. For 2 s the block moves right while the force points left: it need not move the way it is pushed.</source>
        <translation>vx baja {-a} m/s cada segundo. Durante 2 s el bloque va a la derecha con la fuerza a la izquierda: no tiene por qué ir hacia donde lo empujan.</translation>
    </message>
    <message>
        <source>State Newton&apos;s first law: with no resultant force, the velocity does not change.</source>
        <translation>Enunciar la primera ley de Newton: sin fuerza resultante, la velocidad no cambia.</translation>
    </message>
    <message>
        <source>Explain how a body can move one way while the force on it points the other.</source>
        <translation>Explicar cómo un cuerpo puede moverse en un sentido con la fuerza en el contrario.</translation>
    </message>
    <message>
        <source>Use force × time to find a change of momentum.</source>
        <translation>Usar fuerza × tiempo para hallar una variación del momento lineal.</translation>
    </message>
    <message>
        <source>Acceleration, as the slope of a velocity graph.</source>
        <translation>La aceleración como pendiente de una gráfica de velocidad.</translation>
    </message>
    <message>
        <source>There is no friction or air resistance. Weight and the track&apos;s push always balance, so they are drawn only in the variant All the forces. The thick arrows are forces, to one scale; the thin one is the velocity. The block is drawn far larger than life.</source>
        <translation>No hay rozamiento ni resistencia del aire. El peso y la fuerza de la pista siempre se equilibran, así que solo se dibujan en la variante Todas las fuerzas. Las flechas gruesas son fuerzas, a la misma escala; la fina es la velocidad. El bloque se dibuja mucho mayor de lo que es.</translation>
    </message>
    <message>
        <source>Push the block, let go, and read the graphs.</source>
        <translation>Empujar el bloque, soltarlo y leer las gráficas.</translation>
    </message>
    <message>
        <source>The resultant force, twice the mass, and a = F/m.</source>
        <translation>La fuerza resultante, el doble de masa y a = F/m.</translation>
    </message>
    <message>
        <source>Momentum.</source>
        <translation>El momento lineal.</translation>
    </message>
    <message>
        <source>Balanced forces, and a force against the motion. Let a pupil try to park the block with the keys.</source>
        <translation>Fuerzas en equilibrio, y una fuerza contraria al movimiento. Que alguien intente aparcar el bloque con las teclas.</translation>
    </message>
    <message>
        <source>The cannon</source>
        <translation>El cañón</translation>
    </message>
    <message>
        <source>A shot is two motions at once: steady across, and accelerating downwards. A steeper shot does not always go further.</source>
        <translation>Un tiro son dos movimientos a la vez: uniforme en horizontal y acelerado hacia abajo. Un tiro más alto no siempre llega más lejos.</translation>
    </message>
    <message>
        <source>weight {mass * g} N</source>
        <translation>peso {mass * g} N</translation>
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
        <translation>alcance {x} m</translation>
    </message>
    <message>
        <source>Aim: {angle}°</source>
        <translation>Tiro: {angle}°</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Suma</translation>
    </message>
    <message>
        <source>The angle of the barrel above the ground, in degrees.</source>
        <translation>El ángulo del cañón con el suelo, en grados.</translation>
    </message>
    <message>
        <source>How fast the ball leaves the cannon, in m/s. This is the magnitude of its velocity.</source>
        <translation>La rapidez con que la bala sale del cañón, en m/s. Es el módulo de su velocidad.</translation>
    </message>
    <message>
        <source>Fly for the whole frame, or only until the landing if that comes sooner.</source>
        <translation>Vuela todo el cuadro, o solo hasta tocar el suelo si eso ocurre antes.</translation>
    </message>
    <message>
        <source>True until the ball lands.</source>
        <translation>Es true hasta que la bala toca el suelo.</translation>
    </message>
    <message>
        <source>The flight is over.</source>
        <translation>El vuelo ha terminado.</translation>
    </message>
    <message>
        <source>Moves the ball through the air for this many seconds.</source>
        <translation>Mueve la bala por el aire durante estos segundos.</translation>
    </message>
    <message>
        <source>Works out when the ball will reach the ground.</source>
        <translation>Calcula cuándo llegará la bala al suelo.</translation>
    </message>
    <message>
        <source>The acceleration of a falling body, in m/s². Gravity also pulls with this many newtons on each kilogram.</source>
        <translation>La aceleración de un cuerpo que cae, en m/s². También son los newtons con que la gravedad tira de cada kilogramo.</translation>
    </message>
    <message>
        <source>Is the ball still in the air?</source>
        <translation>¿Sigue la bala en el aire?</translation>
    </message>
    <message>
        <source>Did the ball land in this frame?</source>
        <translation>¿Tocó la bala el suelo en este cuadro?</translation>
    </message>
    <message>
        <source>The vertical velocity at the landing, squared.</source>
        <translation>La velocidad vertical al tocar el suelo, al cuadrado.</translation>
    </message>
    <message>
        <source>Work out how many seconds are left until the ball lands.</source>
        <translation>Calcula cuántos segundos faltan para que la bala toque el suelo.</translation>
    </message>
    <message>
        <source>The ball&apos;s mass, in kilograms. It sets the weight and the energy, but no line of the flight uses it.</source>
        <translation>La masa de la bala, en kilogramos. Fija el peso y la energía, pero ninguna línea del vuelo la usa.</translation>
    </message>
    <message>
        <source>How much vy must fall between now and the landing, divided by g, is the time that it takes.</source>
        <translation>Lo que debe bajar vy de aquí al suelo, dividido por g, es el tiempo que tarda.</translation>
    </message>
    <message>
        <source>For the challenge: how far away the flag is, in metres.</source>
        <translation>Para el reto: a qué distancia está la bandera, en metros.</translation>
    </message>
    <message>
        <source>The horizontal component of the velocity. The cosine says how much of the speed goes across.</source>
        <translation>La componente horizontal de la velocidad. El coseno dice cuánta rapidez va de lado.</translation>
    </message>
    <message>
        <source>The vertical component of the velocity. The sine says how much of the speed goes up.</source>
        <translation>La componente vertical de la velocidad. El seno dice cuánta rapidez va hacia arriba.</translation>
    </message>
    <message>
        <source>No force acts across, so the ball moves at a steady vx.</source>
        <translation>No hay fuerza horizontal, así que la bala va con vx constante.</translation>
    </message>
    <message>
        <source>The ball moves up by vy * time, less a little. That is what gravity takes off in this time.</source>
        <translation>La bala sube vy * time, menos un poco. Es lo que la gravedad le quita en ese tiempo.</translation>
    </message>
    <message>
        <source>Gravity takes {g} m/s from vy in every second. It does so going up and coming down.</source>
        <translation>La gravedad quita {g} m/s a vy cada segundo. Lo hace al subir y al bajar.</translation>
    </message>
    <message>
        <source>The ball starts at the cannon. x is metres across, and y is metres up.</source>
        <translation>La bala sale del cañón. x son metros en horizontal, e y, metros de altura.</translation>
    </message>
    <message>
        <source>The soft ground stops the ball where it lands.</source>
        <translation>El suelo blando detiene la bala donde aterriza.</translation>
    </message>
    <message>
        <source>u_x = u cos θ | = {speed} * cos {angle}° = {vx} &quot;m/s&quot;</source>
        <translation>u_x = u cos θ | = {speed} * cos {angle}° = {vx} &quot;m/s&quot;</translation>
    </message>
    <message>
        <source>u_y = u sin θ | = {speed} * sin {angle}° = {vy} &quot;m/s&quot;</source>
        <translation>u_y = u sen θ | = {speed} * sen {angle}° = {vy} &quot;m/s&quot;</translation>
    </message>
    <message>
        <source>At 45° the range is speed² / g, so the speed is the square root of target × g. Other angles work too, with a longer formula.</source>
        <translation>A 45° el alcance es speed² / g, así que speed es la raíz cuadrada de target × g. Otros ángulos también sirven, con una fórmula más larga.</translation>
    </message>
    <message>
        <source>Choose an angle, and write a formula for speed, so that the ball lands on the flag for any target and any g. Tip: math.sqrt(9) is the square root of 9.</source>
        <translation>Elige un ángulo y escribe una fórmula para speed con la que la bala aterrice en la bandera, con cualquier target y g. Pista: math.sqrt(9) es la raíz cuadrada de 9.</translation>
    </message>
    <message>
        <source>After {frame / 30} s the ball is at ({x}, {y}), off the path of a free flight from (0, 0). Change only angle and speed.</source>
        <translation>Tras {frame / 30} s la bala está en ({x}, {y}), fuera de la trayectoria libre desde (0, 0). Cambia solo angle y speed.</translation>
    </message>
    <message>
        <source>After {frame / 30} s the ball has not landed: y is {y} m.</source>
        <translation>Tras {frame / 30} s la bala no ha aterrizado: y es {y} m.</translation>
    </message>
    <message>
        <source>The ball lands at {x} m, and the flag is at {start.target} m.</source>
        <translation>La bala aterriza a {x} m, y la bandera está a {start.target} m.</translation>
    </message>
    <message>
        <source>The ball ends at {x} m, but its flight carries it to {2 * start.vx * start.vy / start.g} m. Change only angle and speed.</source>
        <translation>La bala acaba a {x} m, pero su vuelo la lleva a {2 * start.vx * start.vy / start.g} m. Cambia solo angle y speed.</translation>
    </message>
    <message>
        <source>A ball is fired at {speed} m/s, {angle}° above the ground, with no air resistance. How far away it lands is called its range.</source>
        <translation>Se dispara una bala a {speed} m/s y {angle}° sobre el suelo, sin resistencia del aire. La distancia a la que aterriza es su alcance.</translation>
    </message>
    <message>
        <source>The ball leaves a dot in each frame. Its path is a parabola. Throw a real ball, and compare.</source>
        <translation>La bala deja un punto por cuadro. Su trayectoria es una parábola. Lanza una pelota real y compara.</translation>
    </message>
    <message>
        <source>Velocity is a vector: it has a magnitude (the speed, u) and a direction (the angle θ). It splits into two components, across and up.</source>
        <translation>La velocidad es un vector: tiene módulo (la rapidez, u) y dirección (el ángulo θ). Se separa en dos componentes, horizontal y vertical.</translation>
    </message>
    <message>
        <source>u_x = u cos θ | = {speed} * {vx / speed} = {vx} &quot;m/s&quot;</source>
        <translation>u_x = u cos θ | = {speed} * {vx / speed} = {vx} &quot;m/s&quot;</translation>
    </message>
    <message>
        <source>u_y = u sin θ | = {speed} * {vy / speed} = {vy} &quot;m/s&quot;</source>
        <translation>u_y = u sen θ | = {speed} * {vy / speed} = {vy} &quot;m/s&quot;</translation>
    </message>
    <message>
        <source>u_x and u_y are vx and vy at the start. The arrows make a right-angled triangle. For a class without trigonometry, cos and sin are its two short sides when the long one is 1.</source>
        <translation>u_x y u_y son vx y vy al inicio. Las flechas forman un triángulo rectángulo. Si la clase no sabe trigonometría, cos y sen son sus catetos cuando la hipotenusa mide 1.</translation>
    </message>
    <message>
        <source>The ball has left the cannon, and is still climbing.</source>
        <translation>La bala ha salido del cañón y sigue subiendo.</translation>
    </message>
    <message>
        <source>For each force that is offered, ask what is doing the pushing. Weight is the Earth&apos;s pull.</source>
        <translation>Por cada fuerza que propongan, pregunta qué la ejerce. El peso es la atracción de la Tierra.</translation>
    </message>
    <message>
        <source>There is no air resistance. Which forces act on the ball now?</source>
        <translation>No hay resistencia del aire. ¿Qué fuerzas actúan sobre la bala?</translation>
    </message>
    <message>
        <source>Only its weight, straight down. The thin arrows show the ball&apos;s velocity, which is not a force.</source>
        <translation>Solo su peso, hacia abajo. Las flechas finas son la velocidad de la bala, que no es una fuerza.</translation>
    </message>
    <message>
        <source>Its weight, and a forward push</source>
        <translation>Su peso y un empuje adelante</translation>
    </message>
    <message>
        <source>The cannon pushes only while the ball is in the barrel. Moving forward needs no force.</source>
        <translation>El cañón solo empuja mientras la bala está dentro. Avanzar no requiere fuerza.</translation>
    </message>
    <message>
        <source>Only its weight</source>
        <translation>Solo su peso</translation>
    </message>
    <message>
        <source>Only a push: weight starts at the top</source>
        <translation>Solo un empuje: el peso empieza arriba</translation>
    </message>
    <message>
        <source>The Earth pulls all the time. That is why the climb is already slowing.</source>
        <translation>La Tierra atrae todo el tiempo. Por eso la subida ya se está frenando.</translation>
    </message>
    <message>
        <source>vy is the vertical component of the velocity. Up is positive, and g is {g} m/s².</source>
        <translation>vy es la componente vertical de la velocidad. Arriba es positivo, y g es {g} m/s².</translation>
    </message>
    <message>
        <source>Expect an arch (the path), or a V that forgets the sign. Ask which way the only force points, on the way up and on the way down.</source>
        <translation>Saldrá un arco (la trayectoria) o una V que olvida el signo. Pregunta hacia dónde apunta la única fuerza, al subir y al bajar.</translation>
    </message>
    <message>
        <source>vy starts at {vy} m/s. Sketch vy for the first 2 seconds, until just before the ball lands.</source>
        <translation>vy empieza en {vy} m/s. Dibuja vy en los 2 primeros segundos, hasta justo antes de aterrizar.</translation>
    </message>
    <message>
        <source>A straight line, not an arch. vy falls by {g} m/s in every second, and passes through 0 at the top of the path.</source>
        <translation>Una recta, no un arco. vy baja {g} m/s cada segundo y pasa por 0 en lo alto de la trayectoria.</translation>
    </message>
    <message>
        <source>The two motions are independent. No force acts across, so vx is steady. Gravity changes only vy, whatever vx may be.</source>
        <translation>Los dos movimientos son independientes. Sin fuerza horizontal, vx es constante. La gravedad solo cambia vy, valga lo que valga vx.</translation>
    </message>
    <message>
        <source>Ask whether the line for x uses vy or g, and whether the other two use vx. Then ask where the mass comes in: it does not.</source>
        <translation>Pregunta si la línea de x usa vy o g, y si las otras dos usan vx. Luego pregunta dónde interviene la masa: en ninguna parte.</translation>
    </message>
    <message>
        <source>Two balls are fired at the same speed: the gold one at 30°, and the blue one at {angle}°.</source>
        <translation>Se disparan dos balas con igual rapidez: la dorada a 30° y la azul a {angle}°.</translation>
    </message>
    <message>
        <source>Collect reasons on both sides: longer in the air, but slower across. Any two angles that add up to 90° share a range.</source>
        <translation>Recoge razones de los dos lados: más tiempo en el aire, pero más lenta en horizontal. Dos ángulos que suman 90° dan el mismo alcance.</translation>
    </message>
    <message>
        <source>60° shot</source>
        <translation>Tiro a 60°</translation>
    </message>
    <message>
        <source>30° shot</source>
        <translation>Tiro a 30°</translation>
    </message>
    <message>
        <source>The 30° shot will land about 35 m away. Where will the steeper one land?</source>
        <translation>El tiro a 30° aterrizará a unos 35 m. ¿Dónde aterrizará el más alto?</translation>
    </message>
    <message>
        <source>Both land at {x} m. The steep shot flies for about 1.7 times as long, but the low one is about 1.7 times as fast across.</source>
        <translation>Las dos aterrizan a {x} m. El tiro alto vuela unas 1.7 veces más tiempo, pero el bajo es unas 1.7 veces más rápido en horizontal.</translation>
    </message>
    <message>
        <source>Further: it is in the air for longer</source>
        <translation>Más lejos: vuela más tiempo</translation>
    </message>
    <message>
        <source>It does fly for longer, but it also moves across more slowly.</source>
        <translation>Sí vuela más tiempo, pero también avanza más despacio.</translation>
    </message>
    <message>
        <source>Nearer: it is slower across</source>
        <translation>Más cerca: avanza más lento</translation>
    </message>
    <message>
        <source>It is slower across, but it also has more time in the air.</source>
        <translation>Avanza más despacio, pero también pasa más tiempo en el aire.</translation>
    </message>
    <message>
        <source>In the same place</source>
        <translation>En el mismo sitio</translation>
    </message>
    <message>
        <source>This ball left at {speed} m/s, with {start.vx} m/s across and {start.vy} m/s up.</source>
        <translation>La bala salió a {speed} m/s: {start.vx} m/s de lado y {start.vy} m/s hacia arriba.</translation>
    </message>
    <message>
        <source>A ball that is thrown straight up does stop for an instant. Ask what is different here.</source>
        <translation>Una pelota lanzada en vertical sí se para un instante. Pregunta qué cambia aquí.</translation>
    </message>
    <message>
        <source>What is its speed at the very top of its path?</source>
        <translation>¿Qué rapidez tiene en el punto más alto?</translation>
    </message>
    <message>
        <source>At the top, vy is passing through 0, but vx is still {vx} m/s. The weight has not changed either.</source>
        <translation>En lo alto vy pasa por 0, pero vx sigue en {vx} m/s. El peso tampoco ha cambiado.</translation>
    </message>
    <message>
        <source>{start.vx} m/s</source>
        <translation>{start.vx} m/s</translation>
    </message>
    <message>
        <source>0: it stops for an instant</source>
        <translation>0: se para un instante</translation>
    </message>
    <message>
        <source>Only the vertical component passes through 0. The ball is still moving across.</source>
        <translation>Solo la componente vertical pasa por 0. La bala sigue avanzando.</translation>
    </message>
    <message>
        <source>{speed} m/s, as at the start</source>
        <translation>{speed} m/s, como al inicio</translation>
    </message>
    <message>
        <source>Only vx stays the same. The climb has used up all of vy.</source>
        <translation>Solo vx se mantiene. La subida ha gastado toda vy.</translation>
    </message>
    <message>
        <source>Climbing turns some kinetic energy (of motion) into potential energy (of height), and falling turns it back. In flight, the sum is constant.</source>
        <translation>Al subir, parte de la energía cinética (de movimiento) pasa a potencial (de altura), y al bajar, al revés. En vuelo, la suma es constante.</translation>
    </message>
    <message>
        <source>Kinetic energy is ½mv² and potential energy is mgh. At the top, 250 J is still kinetic. At the landing, the energy warms the ball and the ground.</source>
        <translation>La energía cinética es ½mv² y la potencial, mgh. En lo alto aún quedan 250 J de cinética. Al aterrizar, la energía calienta la bala y el suelo.</translation>
    </message>
    <message>
        <source>The ball climbs until vy is 0, then falls for just as long: T seconds in all. On level ground the range, R, is greatest at 45°.</source>
        <translation>La bala sube hasta que vy es 0 y baja otro tanto: T segundos en total. En terreno llano el alcance, R, es máximo a 45°.</translation>
    </message>
    <message>
        <source>T = (2 u_y) / g | = (2 * {start.vy}) / {g} = {2 * start.vy / g} &quot;s&quot;</source>
        <translation>T = (2 u_y) / g | = (2 * {start.vy}) / {g} = {2 * start.vy / g} &quot;s&quot;</translation>
    </message>
    <message>
        <source>R = u_x T = (2 u^2 sin θ cos θ) / g | = {speed}^2 / {g} = {x} &quot;m&quot;</source>
        <translation>R = u_x T = (2 u^2 sen θ cos θ) / g | = {speed}^2 / {g} = {x} &quot;m&quot;</translation>
    </message>
    <message>
        <source>Gravity takes u_y / g seconds to use up u_y. At 45°, sin θ × cos θ is ½, so R = u²/g. Swapping 30° for 60° only swaps the sine and the cosine.</source>
        <translation>La gravedad tarda u_y / g segundos en anular u_y. A 45°, sen θ × cos θ es ½, así que R = u²/g. Cambiar 30° por 60° solo intercambia el seno y el coseno.</translation>
    </message>
    <message>
        <source>45° shot</source>
        <translation>Tiro a 45°</translation>
    </message>
    <message>
        <source>Ask which angle makes the range formula simplest. At 45° the answer is speed = math.sqrt(target * g). The last trial is on Mars.</source>
        <translation>Pregunta qué ángulo simplifica más la fórmula del alcance. A 45° la respuesta es speed = math.sqrt(target * g). La última prueba es en Marte.</translation>
    </message>
    <message>
        <source>Explain why vx is steady while vy changes: weight is the only force.</source>
        <translation>Explicar por qué vx es constante mientras vy cambia: el peso es la única fuerza.</translation>
    </message>
    <message>
        <source>Find the range from the time of flight, and say why 30° and 60° share one.</source>
        <translation>Hallar el alcance con el tiempo de vuelo y decir por qué es igual a 30° y a 60°.</translation>
    </message>
    <message>
        <source>Follow the kinetic and the potential energy through a flight.</source>
        <translation>Seguir las energías cinética y potencial durante un vuelo.</translation>
    </message>
    <message>
        <source>Acceleration.</source>
        <translation>La aceleración.</translation>
    </message>
    <message>
        <source>Force and mass: motion needs no force.</source>
        <translation>Fuerza y masa: moverse no requiere fuerza.</translation>
    </message>
    <message>
        <source>Square roots. Sine and cosine help, but can be met here.</source>
        <translation>Raíces cuadradas. El seno y el coseno ayudan, pero pueden verse aquí por primera vez.</translation>
    </message>
    <message>
        <source>y grows upward. There is no air resistance, and the ball lands at the height from which it was fired; otherwise 45° is not the best angle. The run starts once the cannon&apos;s push is over. The ball and the cannon are drawn larger than life.</source>
        <translation>y crece hacia arriba. No hay resistencia del aire, y la bala aterriza a la altura desde la que se disparó; si no, 45° no es el mejor ángulo. La ejecución empieza cuando el cañón deja de empujar. La bala y el cañón se dibujan mayores de lo que son.</translation>
    </message>
    <message>
        <source>Fire the cannon, and split the velocity.</source>
        <translation>Disparar el cañón y descomponer la velocidad.</translation>
    </message>
    <message>
        <source>The forces in flight, and the two motions.</source>
        <translation>Las fuerzas en vuelo y los dos movimientos.</translation>
    </message>
    <message>
        <source>A steeper shot, its top and its energy.</source>
        <translation>Un tiro más alto, su punto más alto y su energía.</translation>
    </message>
    <message>
        <source>Derive the range. Let pupils drag the ring to aim.</source>
        <translation>Deducir el alcance. Que arrastren el anillo para apuntar.</translation>
    </message>
    <message>
        <source>Stopping a car</source>
        <translation>Detener un coche</translation>
    </message>
    <message>
        <source>Stopping distance is thinking distance plus braking distance. Twice the speed needs more than twice the road.</source>
        <translation>La distancia de detención es la de reacción más la de frenado. El doble de rapidez pide más del doble de carretera.</translation>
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
        <translation>reacción {thinking} m</translation>
    </message>
    <message>
        <source>braking {x - thinking} m</source>
        <translation>frenado {x - thinking} m</translation>
    </message>
    <message>
        <source>kJ</source>
        <translation>kJ</translation>
    </message>
    <message>
        <source>Thermal</source>
        <translation>Térmica</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Brake for the rest of the frame.</source>
        <translation>Frena el resto del cuadro.</translation>
    </message>
    <message>
        <source>The deceleration: the brakes take {braking} m/s off the speed in every second.</source>
        <translation>La deceleración: los frenos quitan {braking} m/s de rapidez cada segundo.</translation>
    </message>
    <message>
        <source>Is the car still moving? Then it stops within this frame.</source>
        <translation>¿Aún se mueve el coche? Entonces para en este cuadro.</translation>
    </message>
    <message>
        <source>Move by the last bit of the braking distance. Only a little speed is left.</source>
        <translation>Recorre el último tramo de la distancia de frenado. Queda muy poca rapidez.</translation>
    </message>
    <message>
        <source>Mark the stop on the timeline.</source>
        <translation>Marca la parada en la línea de tiempo.</translation>
    </message>
    <message>
        <source>How far ahead the light is, in metres.</source>
        <translation>A qué distancia está el semáforo, en metros.</translation>
    </message>
    <message>
        <source>Move at the average velocity. It is halfway between the old one and the new one.</source>
        <translation>Mueve con la velocidad media. Está a medio camino entre la anterior y la nueva.</translation>
    </message>
    <message>
        <source>Will the driver take all of this frame to react?</source>
        <translation>¿Necesita el conductor todo este cuadro para reaccionar?</translation>
    </message>
    <message>
        <source>Only for the picture: the side of the road on which the car is drawn, so that two can be compared.</source>
        <translation>Solo para el dibujo: el carril en que va el coche, para poder comparar dos.</translation>
    </message>
    <message>
        <source>Moves the car for this many seconds, brakes off.</source>
        <translation>Mueve el coche estos segundos, sin frenar.</translation>
    </message>
    <message>
        <source>The car keeps all of its speed. The driver has not reacted yet.</source>
        <translation>El coche conserva toda su rapidez. El conductor aún no ha reaccionado.</translation>
    </message>
    <message>
        <source>How much speed the brakes can take away in this time.</source>
        <translation>Cuánta rapidez pueden quitar los frenos en este tiempo.</translation>
    </message>
    <message>
        <source>How much of the reaction time is left. It cannot be less than 0.</source>
        <translation>Cuánto tiempo de reacción queda. No puede ser menor que 0.</translation>
    </message>
    <message>
        <source>The car&apos;s mass, in kilograms. It is used only for the force arrow and the energy.</source>
        <translation>La masa del coche, en kilogramos. Solo se usa para la flecha de fuerza y la energía.</translation>
    </message>
    <message>
        <source>The reaction time: the seconds between seeing the light and pressing the brake.</source>
        <translation>El tiempo de reacción: los segundos entre ver el semáforo y pisar el freno.</translation>
    </message>
    <message>
        <source>How fast the car is going when the driver sees the red light, in metres a second.</source>
        <translation>La rapidez del coche cuando el conductor ve el semáforo en rojo, en metros por segundo.</translation>
    </message>
    <message>
        <source>The clock starts when the driver sees the light.</source>
        <translation>El reloj arranca cuando el conductor ve el semáforo.</translation>
    </message>
    <message>
        <source>The brakes stay off for the whole frame.</source>
        <translation>No se frena en todo el cuadro.</translation>
    </message>
    <message>
        <source>Use up any reaction time that is left.</source>
        <translation>Gasta el tiempo de reacción que quede.</translation>
    </message>
    <message>
        <source>The thinking distance so far, in metres.</source>
        <translation>La distancia de reacción hasta ahora, en metros.</translation>
    </message>
    <message>
        <source>Add that move to the thinking distance.</source>
        <translation>Suma ese avance a la distancia de reacción.</translation>
    </message>
    <message>
        <source>Moves the car for this many seconds, brakes on.</source>
        <translation>Mueve el coche estos segundos, frenando.</translation>
    </message>
    <message>
        <source>The car&apos;s velocity, which starts at the full speed.</source>
        <translation>La velocidad del coche, que empieza con toda su rapidez.</translation>
    </message>
    <message>
        <source>Brakes stop a car. They never drive it backwards.</source>
        <translation>Los frenos paran un coche. Nunca lo hacen retroceder.</translation>
    </message>
    <message>
        <source>The car slows down.</source>
        <translation>El coche pierde rapidez.</translation>
    </message>
    <message>
        <source>Where the front of the car is, in metres from where the driver saw the light.</source>
        <translation>Dónde está el morro del coche, en metros desde donde el conductor vio el semáforo.</translation>
    </message>
    <message>
        <source>&quot;thinking distance&quot; = u T | = {speed} * {reaction} = {speed * reaction} &quot;m&quot;</source>
        <translation>&quot;dist. de reacción&quot; = u T | = {speed} * {reaction} = {speed * reaction} &quot;m&quot;</translation>
    </message>
    <message>
        <source>&quot;braking distance&quot; = u^2 / (2 b) | = {speed}^2 / (2 * {braking}) = {speed^2 / (2 * braking)} &quot;m&quot;</source>
        <translation>&quot;dist. de frenado&quot; = u^2 / (2 b) | = {speed}^2 / (2 * {braking}) = {speed^2 / (2 * braking)} &quot;m&quot;</translation>
    </message>
    <message>
        <source>Take the thinking distance from the gap. What is left is the braking distance, u²/2b, which gives b.</source>
        <translation>Resta a gap la distancia de reacción. Lo que queda es la de frenado, u²/2b, de donde sale b.</translation>
    </message>
    <message>
        <source>The road that is left for braking, once the driver has reacted.</source>
        <translation>La carretera que queda para frenar cuando el conductor ya ha reaccionado.</translation>
    </message>
    <message>
        <source>The light is gap metres ahead. Write a formula for braking that stops the car exactly at the light, whatever the speed, reaction and gap.</source>
        <translation>El semáforo está a gap metros. Escribe una fórmula para braking que pare el coche justo en él, con cualquier speed, reaction y gap.</translation>
    </message>
    <message>
        <source>After {frame / 30} s the driver is still reacting, so the car should be at {start.speed * frame / 30} m, not {x} m.</source>
        <translation>Tras {frame / 30} s el conductor aún no ha reaccionado: el coche debería estar en {start.speed * frame / 30} m, no en {x} m.</translation>
    </message>
    <message>
        <source>After {frame / 30} s the car has not stopped: vx is {vx} m/s, and braking is {start.braking} m/s².</source>
        <translation>Tras {frame / 30} s el coche no ha parado: vx es {vx} m/s y braking es {start.braking} m/s².</translation>
    </message>
    <message>
        <source>Too sharp: the car stops at {x} m, which is {start.gap - x} m short of the light.</source>
        <translation>Muy brusco: el coche para en {x} m, {start.gap - x} m antes del semáforo.</translation>
    </message>
    <message>
        <source>Too gentle: the car stops at {x} m, which is {x - start.gap} m past the light.</source>
        <translation>Muy suave: el coche para en {x} m, {x - start.gap} m después del semáforo.</translation>
    </message>
    <message>
        <source>The car ends at {x} m, but braking steadily at {start.braking} m/s² would not stop it there. Change only the line for braking.</source>
        <translation>El coche acaba en {x} m, pero frenando a {start.braking} m/s² constantes no pararía ahí. Cambia solo la línea de braking.</translation>
    </message>
    <message>
        <source>The light turns red. The car covers a thinking distance while the driver reacts, then a braking distance. Their sum is the stopping distance.</source>
        <translation>Semáforo en rojo. El coche recorre la distancia de reacción hasta que el conductor frena, y luego la de frenado. Su suma es la distancia de detención.</translation>
    </message>
    <message>
        <source>10 m/s is 36 km/h, or about 22 mph. Measure some reaction times first, by catching a falling ruler.</source>
        <translation>10 m/s son 36 km/h. Mide antes algunos tiempos de reacción, atrapando una regla que cae.</translation>
    </message>
    <message>
        <source>The driver takes {reaction} s to react. Then the car loses {braking} m/s in every second: its deceleration.</source>
        <translation>El conductor tarda {reaction} s en reaccionar. Luego el coche pierde {braking} m/s cada segundo: su deceleración.</translation>
    </message>
    <message>
        <source>Watch for lines that fall from the very start, or that go on below zero.</source>
        <translation>Atención a las líneas que bajan desde el principio o que siguen por debajo de cero.</translation>
    </message>
    <message>
        <source>The car is doing {vx} m/s when the driver sees the light. Sketch its velocity for the next 4 seconds.</source>
        <translation>El coche va a {vx} m/s cuando el conductor ve el semáforo. Dibuja su velocidad en los próximos 4 s.</translation>
    </message>
    <message>
        <source>Flat for {reaction} s, since nothing has slowed the car yet. Then a straight slope down to 0, where it stays.</source>
        <translation>Plana durante {reaction} s, porque aún nada frena el coche. Luego, una recta que baja hasta 0 y se queda ahí.</translation>
    </message>
    <message>
        <source>The distance is the area: a rectangle as wide as the reaction time, T, and a triangle. From speed u, a deceleration b stops the car in u/b seconds.</source>
        <translation>La distancia es el área: un rectángulo de base T, el tiempo de reacción, y un triángulo. Con rapidez u y deceleración b, el coche para en u/b segundos.</translation>
    </message>
    <message>
        <source>&quot;thinking&quot; = u T | = {speed} * {reaction} = {thinking} &quot;m&quot;</source>
        <translation>&quot;reacción&quot; = u T | = {speed} * {reaction} = {thinking} &quot;m&quot;</translation>
    </message>
    <message>
        <source>&quot;braking&quot; = 1/2 * u * u / b = u^2 / (2 b) | = {speed}^2 / (2 * {braking}) = {x - thinking} &quot;m&quot;</source>
        <translation>&quot;frenado&quot; = 1/2 * u * u / b = u^2 / (2 b) | = {speed}^2 / (2 * {braking}) = {x - thinking} &quot;m&quot;</translation>
    </message>
    <message>
        <source>Friction from the road, F, pushes the car backwards while it is still moving forwards. F is the car&apos;s mass, m, times its deceleration, b.</source>
        <translation>El rozamiento del suelo, F, empuja el coche hacia atrás mientras aún avanza. F es su masa, m, por su deceleración, b.</translation>
    </message>
    <message>
        <source>The car never turns back, so its displacement and its distance are equal. Have pupils find both areas before you read the algebra.</source>
        <translation>El coche nunca retrocede, así que el desplazamiento y la distancia recorrida coinciden. Que hallen las dos áreas antes de leer las fórmulas.</translation>
    </message>
    <message>
        <source>F = m b | = {mass} &quot;kg&quot; * {braking} &quot;m/s²&quot; = {mass * braking} &quot;N&quot;</source>
        <translation>F = m b | = {mass} &quot;kg&quot; * {braking} &quot;m/s²&quot; = {mass * braking} &quot;N&quot;</translation>
    </message>
    <message>
        <source>The move uses the frame&apos;s average velocity. Ask what would go wrong without the if: the car would stop, and then reverse.</source>
        <translation>El avance usa la velocidad media del cuadro. Pregunta qué fallaría sin el if: el coche pararía y luego iría marcha atrás.</translation>
    </message>
    <message>
        <source>The blue car&apos;s driver is tired, and takes twice as long to react. The speed and the brakes are the same.</source>
        <translation>El conductor del coche azul está cansado y tarda el doble en reaccionar. La rapidez y los frenos son iguales.</translation>
    </message>
    <message>
        <source>Tiredness, alcohol and phones all lengthen the reaction time. Ask what the car is doing during that time.</source>
        <translation>El cansancio, el alcohol y el móvil alargan el tiempo de reacción. Pregunta qué hace el coche durante ese tiempo.</translation>
    </message>
    <message>
        <source>Tired</source>
        <translation>Cansado</translation>
    </message>
    <message>
        <source>Alert</source>
        <translation>Atento</translation>
    </message>
    <message>
        <source>For an alert driver, the thinking distance is 7 m and the braking distance 10 m. Which doubles?</source>
        <translation>Con un conductor atento, la distancia de reacción es 7 m y la de frenado, 10 m. ¿Cuál se duplica?</translation>
    </message>
    <message>
        <source>Thinking doubles to {thinking} m, and braking is still {x - thinking} m. The car stops {x - 17} m further on.</source>
        <translation>La de reacción se duplica, a {thinking} m, y la de frenado sigue en {x - thinking} m. Para {x - 17} m más allá.</translation>
    </message>
    <message>
        <source>Only the thinking distance</source>
        <translation>Solo la de reacción</translation>
    </message>
    <message>
        <source>Only the braking distance</source>
        <translation>Solo la de frenado</translation>
    </message>
    <message>
        <source>The brakes come on later, but they work just as well. It is the time before them that grows.</source>
        <translation>Los frenos actúan más tarde, pero igual de bien. Lo que crece es el tiempo previo.</translation>
    </message>
    <message>
        <source>Both of them</source>
        <translation>Las dos</translation>
    </message>
    <message>
        <source>The braking starts later, but from the same speed, so it takes the same length of road.</source>
        <translation>El frenado empieza más tarde, pero con la misma rapidez, así que necesita la misma distancia.</translation>
    </message>
    <message>
        <source>Both drivers are alert, and have the same brakes. The blue car is going twice as fast.</source>
        <translation>Los dos conductores van atentos y con iguales frenos. El coche azul va el doble de rápido.</translation>
    </message>
    <message>
        <source>Have pupils think about each distance before they vote. 20 m/s is 72 km/h, or about 45 mph.</source>
        <translation>Que piensen en cada distancia antes de votar. 20 m/s son 72 km/h.</translation>
    </message>
    <message>
        <source>Fast car</source>
        <translation>Rápido</translation>
    </message>
    <message>
        <source>Slow car</source>
        <translation>Lento</translation>
    </message>
    <message>
        <source>From 10 m/s, thinking takes 7 m and braking 10 m: 17 m in all. What is the stopping distance from {speed} m/s?</source>
        <translation>A 10 m/s, son 7 m de reacción y 10 m de frenado: 17 m en total. ¿Cuál es la distancia de detención a {speed} m/s?</translation>
    </message>
    <message>
        <source>{x} m. The thinking distance doubles, to {thinking} m. The braking distance is four times as long: {x - thinking} m.</source>
        <translation>{x} m. La distancia de reacción se duplica, a {thinking} m. La de frenado se cuadruplica: {x - thinking} m.</translation>
    </message>
    <message>
        <source>34 m: twice as far</source>
        <translation>34 m: el doble</translation>
    </message>
    <message>
        <source>Only the thinking distance doubles. The car brakes for twice as long, at twice the average speed.</source>
        <translation>Solo se duplica la distancia de reacción. El coche frena el doble de tiempo, con el doble de rapidez media.</translation>
    </message>
    <message>
        <source>54 m: about three times as far</source>
        <translation>54 m: más o menos el triple</translation>
    </message>
    <message>
        <source>68 m: four times as far</source>
        <translation>68 m: el cuádruple</translation>
    </message>
    <message>
        <source>The braking distance is four times as long, but the thinking distance only doubles.</source>
        <translation>La distancia de frenado se cuadruplica, pero la de reacción solo se duplica.</translation>
    </message>
    <message>
        <source>At twice the speed, the rectangle is twice as high. The triangle is twice as high and twice as wide, so it has four times the area.</source>
        <translation>Con el doble de rapidez, el rectángulo es el doble de alto. El triángulo dobla su altura y su base, así que su área se cuadruplica.</translation>
    </message>
    <message>
        <source>s = u T + u^2 / (2 b) | = {speed} * {reaction} + {speed}^2 / (2 * {braking}) = {x} &quot;m&quot;</source>
        <translation>s = u T + u^2 / (2 b) | = {speed} * {reaction} + {speed}^2 / (2 * {braking}) = {x} &quot;m&quot;</translation>
    </message>
    <message>
        <source>Ask how many of the slow car&apos;s triangles fit inside the fast car&apos;s. Then ask for 30 m/s: 21 + 90 = 111 m.</source>
        <translation>Pregunta cuántos triángulos del coche lento caben en el del rápido. Luego pide el caso de 30 m/s: 21 + 90 = 111 m.</translation>
    </message>
    <message>
        <source>The light turns red 17 m ahead. Both drivers react in {reaction} s and brake at {braking} m/s². The gold car, at 10 m/s, can only just stop in time.</source>
        <translation>El semáforo se pone en rojo a 17 m. Los dos conductores reaccionan en {reaction} s y frenan a {braking} m/s². El coche dorado, a 10 m/s, para justo a tiempo.</translation>
    </message>
    <message>
        <source>Most expect about 10 m/s. In fact v² = 20² − 2 × 5 × 3, so v is 19.2 m/s.</source>
        <translation>Casi todos esperan unos 10 m/s. En realidad v² = 20² − 2 × 5 × 3, así que v es 19.2 m/s.</translation>
    </message>
    <message>
        <source>The blue car starts at {speed} m/s. About how fast is it going when it passes the light?</source>
        <translation>El coche azul parte a {speed} m/s. ¿A qué rapidez aproximada pasa el semáforo?</translation>
    </message>
    <message>
        <source>About 19 m/s. It covered {thinking} of the 17 m before the brakes came on. Where one car could stop, the other has hardly slowed.</source>
        <translation>A unos 19 m/s. Recorrió {thinking} de los 17 m antes de frenar. Donde un coche pudo parar, el otro apenas ha frenado.</translation>
    </message>
    <message>
        <source>The braking force F times the braking distance d is the work that turns kinetic energy into thermal energy. Twice the speed is four times the energy.</source>
        <translation>La fuerza de frenado F por la distancia de frenado d es el trabajo que pasa la energía cinética a térmica. Doble rapidez es cuatro veces la energía.</translation>
    </message>
    <message>
        <source>5 m/s: it has nearly stopped</source>
        <translation>5 m/s: casi ha parado</translation>
    </message>
    <message>
        <source>It needs {speed^2 / (2 * braking)} m of braking to stop, and has had only about 3 m.</source>
        <translation>Necesita {speed^2 / (2 * braking)} m de frenado para parar, y solo ha tenido unos 3 m.</translation>
    </message>
    <message>
        <source>10 m/s: both cars lose 10 m/s</source>
        <translation>10 m/s: ambos pierden 10 m/s</translation>
    </message>
    <message>
        <source>Losing 10 m/s takes 2 s of braking. The fast car gets there after less than 0.2 s of it.</source>
        <translation>Perder 10 m/s lleva 2 s de frenado. El coche rápido llega tras frenar menos de 0.2 s.</translation>
    </message>
    <message>
        <source>19 m/s: it has hardly slowed</source>
        <translation>19 m/s: apenas ha frenado</translation>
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
        <translation>La fuerza es masa × deceleración, 5000 N. Con la misma fuerza, el cuádruple de energía pide el cuádruple de distancia. Los frenos reales se calientan.</translation>
    </message>
    <message>
        <source>On a slippery road the tyres grip less, and the blue car can brake only half as hard.</source>
        <translation>En una carretera resbaladiza las ruedas agarran menos, y el coche azul solo frena la mitad.</translation>
    </message>
    <message>
        <source>Watch for 34, from doubling everything. The road changes the braking distance, but not the thinking distance.</source>
        <translation>Atención al 34, que sale de duplicarlo todo. La carretera cambia la distancia de frenado, pero no la de reacción.</translation>
    </message>
    <message>
        <source>Slippery</source>
        <translation>Resbaladiza</translation>
    </message>
    <message>
        <source>Dry</source>
        <translation>Seca</translation>
    </message>
    <message>
        <source>On a dry road, the thinking distance is 7 m and the braking distance 10 m. What is the stopping distance now?</source>
        <translation>En seco, la distancia de reacción es 7 m y la de frenado, 10 m. ¿Cuál es ahora la distancia de detención?</translation>
    </message>
    <message>
        <source>{x} m. Half the force doubles the braking distance, to {x - thinking} m. The thinking distance is still {thinking} m.</source>
        <translation>{x} m. La mitad de fuerza duplica la distancia de frenado, a {x - thinking} m. La de reacción sigue en {thinking} m.</translation>
    </message>
    <message>
        <source>Split a stopping distance into thinking distance and braking distance.</source>
        <translation>Dividir la distancia de detención en distancia de reacción y de frenado.</translation>
    </message>
    <message>
        <source>Find both from the area under a velocity graph.</source>
        <translation>Hallar las dos con el área bajo una gráfica de velocidad.</translation>
    </message>
    <message>
        <source>Explain, by area and by energy, why braking distance goes as the square of the speed.</source>
        <translation>Explicar, por el área y por la energía, por qué la distancia de frenado es proporcional al cuadrado de la rapidez.</translation>
    </message>
    <message>
        <source>Say which distance a tired driver changes, and which a slippery road does.</source>
        <translation>Decir qué distancia cambia con un conductor cansado y cuál con una carretera resbaladiza.</translation>
    </message>
    <message>
        <source>Acceleration, and displacement as an area.</source>
        <translation>La aceleración, y el desplazamiento como área.</translation>
    </message>
    <message>
        <source>Force and mass.</source>
        <translation>Fuerza y masa.</translation>
    </message>
    <message>
        <source>Rearranging a formula.</source>
        <translation>Despejar en una fórmula.</translation>
    </message>
    <message>
        <source>The road is level and the deceleration is constant. The thick arrow is the resultant force, which is the road&apos;s friction on the tyres; until the brakes come on, the forces balance. The numbers are typical, and are not those of any official table. Take care if someone in the class has been in a road accident.</source>
        <translation>La carretera es llana y la deceleración, constante. La flecha gruesa es la fuerza resultante, que es el rozamiento de la carretera sobre los neumáticos; hasta que se frena, las fuerzas se equilibran. Los números son típicos y no proceden de ninguna tabla oficial. Ten tacto si alguien de la clase ha sufrido un accidente de tráfico.</translation>
    </message>
    <message>
        <source>Watch the stop, sketch it and find the areas.</source>
        <translation>Observar la parada, dibujarla y hallar las áreas.</translation>
    </message>
    <message>
        <source>A tired driver.</source>
        <translation>Un conductor cansado.</translation>
    </message>
    <message>
        <source>Twice the speed: how far, why, and how fast at the light.</source>
        <translation>El doble de rapidez: cuánto recorre, por qué y a cuánto pasa el semáforo.</translation>
    </message>
    <message>
        <source>Energy, and a slippery road.</source>
        <translation>La energía y una carretera resbaladiza.</translation>
    </message>
    <message>
        <source>The skydiver</source>
        <translation>La paracaidista</translation>
    </message>
    <message>
        <source>Drag grows with speed until it balances weight. Then the speed stays the same, with or without a parachute.</source>
        <translation>La resistencia del aire crece con la rapidez hasta equilibrar el peso. Luego la rapidez no cambia, con o sin paracaídas.</translation>
    </message>
    <message>
        <source>Weight {weight} N</source>
        <translation>Peso {weight} N</translation>
    </message>
    <message>
        <source>Drag {air} N</source>
        <translation>Aire {air} N</translation>
    </message>
    <message>
        <source>Ground {weight} N</source>
        <translation>Suelo {weight} N</translation>
    </message>
    <message>
        <source>{-vy} m/s</source>
        <translation>{-vy} m/s</translation>
    </message>
    <message>
        <source>Landed at {landing} m/s</source>
        <translation>Aterrizó a {landing} m/s</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Fuerza</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Resistencia</translation>
    </message>
    <message>
        <source>kg/m</source>
        <translation>kg/m</translation>
    </message>
    <message>
        <source>Open the parachute</source>
        <translation>Abrir el paracaídas</translation>
    </message>
    <message>
        <source>Drag pushes up, against her fall, with {air} N. Twice the speed gives four times the drag.</source>
        <translation>La resistencia empuja hacia arriba, contra la caída, con {air} N. El doble de rapidez da el cuádruple de resistencia.</translation>
    </message>
    <message>
        <source>The resultant force is {air - weight} N. Divided by the mass, it gives the acceleration.</source>
        <translation>La fuerza resultante es {air - weight} N. Dividida por la masa, da la aceleración.</translation>
    </message>
    <message>
        <source>How much air she catches now. It grows from drag to chute as the parachute opens.</source>
        <translation>Cuánto aire atrapa ahora. Crece de drag a chute al abrirse el paracaídas.</translation>
    </message>
    <message>
        <source>The parachute catches 4% more air in each frame, until it is full. Opening all at once would injure her.</source>
        <translation>El paracaídas atrapa un 4% más de aire por cuadro, hasta llenarse. Abrirse de golpe la lesionaría.</translation>
    </message>
    <message>
        <source>The same number for when the parachute is fully open.</source>
        <translation>El mismo número, con el paracaídas abierto del todo.</translation>
    </message>
    <message>
        <source>How much air her body catches: the drag in newtons at 1 m/s. It is smaller in a head-first dive.</source>
        <translation>Cuánto aire atrapa su cuerpo: la resistencia en newtons a 1 m/s. Es menor si cae de cabeza.</translation>
    </message>
    <message>
        <source>Fall for one frame.</source>
        <translation>Cae durante un cuadro.</translation>
    </message>
    <message>
        <source>Work out the forces at this speed.</source>
        <translation>Calcula las fuerzas con esta rapidez.</translation>
    </message>
    <message>
        <source>Moves her for one frame.</source>
        <translation>La mueve durante un cuadro.</translation>
    </message>
    <message>
        <source>Stops her on the ground.</source>
        <translation>La detiene en el suelo.</translation>
    </message>
    <message>
        <source>The Open the parachute button runs these lines.</source>
        <translation>El botón Abrir el paracaídas ejecuta estas líneas.</translation>
    </message>
    <message>
        <source>Gravity pulls on each kilogram with {g} newtons.</source>
        <translation>La gravedad tira de cada kilogramo con {g} newtons.</translation>
    </message>
    <message>
        <source>Has she reached the ground?</source>
        <translation>¿Ha llegado al suelo?</translation>
    </message>
    <message>
        <source>Is she low enough, with the parachute not yet fully open?</source>
        <translation>¿Está ya lo bastante baja, con el paracaídas sin abrir del todo?</translation>
    </message>
    <message>
        <source>Is she still in the air?</source>
        <translation>¿Sigue en el aire?</translation>
    </message>
    <message>
        <source>The fall is over.</source>
        <translation>La caída ha terminado.</translation>
    </message>
    <message>
        <source>The last step went a little too far. v² = u² + 2as gives her speed at the moment that she touched the ground.</source>
        <translation>El último paso se pasó un poco. v² = u² + 2as da su rapidez en el instante en que tocó el suelo.</translation>
    </message>
    <message>
        <source>A number a little over 1. It allows for the resultant force shrinking during the frame, as her speed changes.</source>
        <translation>Un número algo mayor que 1. Tiene en cuenta que la resultante baja durante el cuadro, al cambiar la rapidez.</translation>
    </message>
    <message>
        <source>Remember the velocity at the start of the frame.</source>
        <translation>Recuerda la velocidad al inicio del cuadro.</translation>
    </message>
    <message>
        <source>Her mass with all her kit, in kilograms.</source>
        <translation>Su masa con todo el equipo, en kilogramos.</translation>
    </message>
    <message>
        <source>The height at which the parachute starts to open, in metres.</source>
        <translation>La altura a la que empieza a abrirse el paracaídas, en metros.</translation>
    </message>
    <message>
        <source>Start to open the parachute at this height.</source>
        <translation>Empieza a abrir el paracaídas a esta altura.</translation>
    </message>
    <message>
        <source>Remember the starting height, for the energy graph.</source>
        <translation>Recuerda la altura inicial, para la gráfica de energía.</translation>
    </message>
    <message>
        <source>Works out both forces, and the acceleration.</source>
        <translation>Calcula las dos fuerzas y la aceleración.</translation>
    </message>
    <message>
        <source>Her weight pulls down with {weight} N. It is the same however fast she falls.</source>
        <translation>Su peso tira hacia abajo con {weight} N. Es igual por rápido que caiga.</translation>
    </message>
    <message>
        <source>Her velocity, in metres a second. Up is positive, so a fall is negative.</source>
        <translation>Su velocidad, en metros por segundo. Arriba es positivo, así que al caer es negativa.</translation>
    </message>
    <message>
        <source>The acceleration changes the velocity. Dividing by ease stops a big drag from throwing her upwards.</source>
        <translation>La aceleración cambia la velocidad. Dividir por ease evita que una gran resistencia la lance hacia arriba.</translation>
    </message>
    <message>
        <source>Her height above the ground, in metres.</source>
        <translation>Su altura sobre el suelo, en metros.</translation>
    </message>
    <message>
        <source>She moves at the frame&apos;s average velocity.</source>
        <translation>Se mueve a la velocidad media del cuadro.</translation>
    </message>
    <message>
        <source>She stands still. Now it is the ground that balances her weight.</source>
        <translation>Está quieta. Ahora es el suelo el que equilibra su peso.</translation>
    </message>
    <message>
        <source>v_&quot;terminal&quot; = sqrt((m g) / c) | = sqrt({weight} / {c}) = {math.sqrt(weight / c)} &quot;m/s&quot;</source>
        <translation>v_&quot;límite&quot; = sqrt((m g) / c) | = sqrt({weight} / {c}) = {math.sqrt(weight / c)} &quot;m/s&quot;</translation>
    </message>
    <message>
        <source>At a steady 4 m/s the drag balances the weight, so chute × 4² must equal mass × g.</source>
        <translation>A 4 m/s constantes la resistencia equilibra el peso, así que chute × 4² debe ser igual a mass × g.</translation>
    </message>
    <message>
        <source>The open parachute&apos;s drag is chute times the speed squared. Replace the 30 in chute = 30 with a formula, so that a skydiver of any mass lands at 4 m/s.</source>
        <translation>La resistencia del paracaídas abierto es chute por la rapidez al cuadrado. Cambia el 30 de chute = 30 por una fórmula para aterrizar a 4 m/s con cualquier masa.</translation>
    </message>
    <message>
        <source>She comes down at {last_speed or 0} m/s, and should land at 4 m/s.</source>
        <translation>Baja a {last_speed or 0} m/s, y debería aterrizar a 4 m/s.</translation>
    </message>
    <message>
        <source>At that speed the parachute&apos;s drag is {last_drag or 0} N. It should balance her weight of {mass * g} N.</source>
        <translation>Con esa rapidez, la resistencia del paracaídas es de {last_drag or 0} N. Debería equilibrar su peso, {mass * g} N.</translation>
    </message>
    <message>
        <source>A skydiver has jumped from a balloon. Her weight pulls her down. Drag, the push of the air, grows as she gets faster.</source>
        <translation>Una paracaidista salta de un globo. Su peso tira de ella hacia abajo. La resistencia del aire crece con su rapidez.</translation>
    </message>
    <message>
        <source>Ask who has held a hand in a strong wind. The thick arrows are forces, to one scale; the thin one is her velocity.</source>
        <translation>Pregunta quién ha puesto la mano contra un viento fuerte. Las flechas gruesas son fuerzas, a la misma escala; la fina es su velocidad.</translation>
    </message>
    <message>
        <source>In the code, air is the drag: c times the speed squared. c says how much air she catches. Drag minus weight is the resultant force.</source>
        <translation>En el código, air es la resistencia: c por la rapidez al cuadrado. c dice cuánto aire atrapa. Resistencia menos peso es la resultante.</translation>
    </message>
    <message>
        <source>Twice as fast, she hits twice as much air each second, and hits it twice as hard. Up is positive, so the acceleration is negative.</source>
        <translation>Al doble de rapidez, choca con el doble de aire por segundo, y el doble de fuerte. Arriba es positivo, así que la aceleración es negativa.</translation>
    </message>
    <message>
        <source>She jumps from rest, with the parachute shut. With no air she would gain {g} m/s in every second, but drag grows with her speed.</source>
        <translation>Parte del reposo, con el paracaídas cerrado. Sin aire ganaría {g} m/s cada segundo, pero la resistencia crece con su rapidez.</translation>
    </message>
    <message>
        <source>Expect a straight line, as with no air. Ask what happens to the resultant force as the drag grows.</source>
        <translation>Saldrá una recta, como sin aire. Pregunta qué pasa con la fuerza resultante al crecer la resistencia.</translation>
    </message>
    <message>
        <source>Sketch the shape of her velocity, vy, for the first 15 seconds. Up is positive.</source>
        <translation>Dibuja la forma de su velocidad, vy, en los primeros 15 segundos. Arriba es positivo.</translation>
    </message>
    <message>
        <source>The graph starts as steeply as with no air, then levels off. Her acceleration shrinks, but she never slows down.</source>
        <translation>La gráfica empieza tan empinada como sin aire y luego se aplana. Su aceleración disminuye, pero ella nunca frena.</translation>
    </message>
    <message>
        <source>Many think that moving down needs a resultant force down. Recall that a resultant force changes a velocity.</source>
        <translation>Muchos creen que bajar requiere una resultante hacia abajo. Recuerda que una fuerza resultante cambia la velocidad.</translation>
    </message>
    <message>
        <source>How big is the drag?</source>
        <translation>¿Y la resistencia?</translation>
    </message>
    <message>
        <source>The forces balance, so there is no acceleration. She needs no resultant force to keep moving.</source>
        <translation>Las fuerzas se equilibran y no hay aceleración. No necesita una resultante para seguir moviéndose.</translation>
    </message>
    <message>
        <source>Less than her weight</source>
        <translation>Menor que su peso</translation>
    </message>
    <message>
        <source>Then the resultant force would be down, and she would still be speeding up.</source>
        <translation>Entonces la resultante iría hacia abajo, y ella seguiría acelerando.</translation>
    </message>
    <message>
        <source>Equal to her weight</source>
        <translation>Igual a su peso</translation>
    </message>
    <message>
        <source>More than her weight</source>
        <translation>Mayor que su peso</translation>
    </message>
    <message>
        <source>Then the resultant force would be up, and she would be slowing down.</source>
        <translation>Entonces la resultante iría hacia arriba, y ella estaría frenando.</translation>
    </message>
    <message>
        <source>Two skydivers, of {mass / 2} kg and {mass} kg, catch the same amount of air. Drag goes as speed squared. At first they fall almost together.</source>
        <translation>Dos paracaidistas, de {mass / 2} kg y {mass} kg, atrapan igual cantidad de aire. La resistencia va con la rapidez al cuadrado. Al principio caen casi juntas.</translation>
    </message>
    <message>
        <source>With no air they would fall together. Ask how much drag each needs in order to stop speeding up.</source>
        <translation>Sin aire caerían juntas. Pregunta cuánta resistencia necesita cada una para dejar de acelerar.</translation>
    </message>
    <message>
        <source>How fast does the heavier one end up falling?</source>
        <translation>¿Con qué rapidez acaba cayendo la más pesada?</translation>
    </message>
    <message>
        <source>Twice the weight needs twice the drag. Drag goes as speed squared, so that takes √2 = 1.41 times the speed.</source>
        <translation>Doble peso pide doble resistencia. Como esta va con la rapidez al cuadrado, hace falta √2 = 1.41 veces la rapidez.</translation>
    </message>
    <message>
        <source>Just as fast as the lighter one</source>
        <translation>Igual que la más ligera</translation>
    </message>
    <message>
        <source>That is so with no air. Here she speeds up until the drag matches her greater weight.</source>
        <translation>Eso pasa sin aire. Aquí acelera hasta que la resistencia iguala su mayor peso.</translation>
    </message>
    <message>
        <source>Twice as fast</source>
        <translation>El doble</translation>
    </message>
    <message>
        <source>Twice the speed would give four times the drag, and she needs only twice as much.</source>
        <translation>El doble de rapidez daría el cuádruple de resistencia, y solo necesita el doble.</translation>
    </message>
    <message>
        <source>Faster, but not twice as fast</source>
        <translation>Más, pero no el doble</translation>
    </message>
    <message>
        <source>The drag climbs towards the weight. Put the two equal, and you can work out the terminal velocity.</source>
        <translation>La resistencia sube hacia el valor del peso. Iguálalos y podrás calcular la velocidad límite.</translation>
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
        <translation>La fórmula da la rapidez; vy es su opuesto. Pregunta cómo cambia c, y por tanto v, al caer de cabeza.</translation>
    </message>
    <message>
        <source>She is {math.floor(y / 10) * 10} m up, and pulls the cord. The drag is about to become much bigger than her weight.</source>
        <translation>Está a {math.floor(y / 10) * 10} m y tira de la anilla. La resistencia va a ser mucho mayor que su peso.</translation>
    </message>
    <message>
        <source>On film she seems to shoot upwards, because the person with the camera goes on falling fast.</source>
        <translation>En los vídeos parece salir disparada hacia arriba, porque quien graba sigue cayendo deprisa.</translation>
    </message>
    <message>
        <source>What does she do as the parachute opens?</source>
        <translation>¿Qué hace al abrirse el paracaídas?</translation>
    </message>
    <message>
        <source>vy stays below zero, so she never goes up. A resultant force against her motion slows her down.</source>
        <translation>vy sigue bajo cero, así que nunca sube. Una resultante contraria a su movimiento la frena.</translation>
    </message>
    <message>
        <source>She goes up, then down again</source>
        <translation>Sube y vuelve a bajar</translation>
    </message>
    <message>
        <source>The resultant force is up, so her acceleration is up. Her velocity is still down.</source>
        <translation>La resultante va hacia arriba, y la aceleración también. Su velocidad sigue hacia abajo.</translation>
    </message>
    <message>
        <source>She keeps falling, but slows down</source>
        <translation>Sigue cayendo, pero frena</translation>
    </message>
    <message>
        <source>She stops for a moment</source>
        <translation>Se para un instante</translation>
    </message>
    <message>
        <source>As she slows, the drag shrinks. It falls back to her weight before she can stop.</source>
        <translation>Al frenar, la resistencia disminuye. Vuelve a igualar el peso antes de que pueda parar.</translation>
    </message>
    <message>
        <source>The parachute is still filling. Soon she will drift down at a steady, much lower speed.</source>
        <translation>El paracaídas aún se está llenando. Pronto bajará con rapidez constante, mucho menor.</translation>
    </message>
    <message>
        <source>Put the new c into the formula: 120 times the c gives about an eleventh of the speed.</source>
        <translation>Pon la nueva c en la fórmula: con una c 120 veces mayor, la rapidez es unas once veces menor.</translation>
    </message>
    <message>
        <source>How big will the drag be then, compared with just before she pulled the cord?</source>
        <translation>¿Cómo será entonces la resistencia, frente a la de justo antes de abrirlo?</translation>
    </message>
    <message>
        <source>It balances the same weight. The parachute just needs far less speed to make that drag: {math.floor(0.5 - 10 * vy) / 10} m/s.</source>
        <translation>Equilibra el mismo peso. El paracaídas solo necesita mucha menos rapidez para dar esa resistencia: {math.floor(0.5 - 10 * vy) / 10} m/s.</translation>
    </message>
    <message>
        <source>The same as before</source>
        <translation>Igual que antes</translation>
    </message>
    <message>
        <source>More: the parachute is big</source>
        <translation>Mayor: el paracaídas es grande</translation>
    </message>
    <message>
        <source>It is more only while she slows down. A steady speed means balanced forces.</source>
        <translation>Solo es mayor mientras frena. Rapidez constante implica fuerzas en equilibrio.</translation>
    </message>
    <message>
        <source>Less: she is slow</source>
        <translation>Menor: va despacio</translation>
    </message>
    <message>
        <source>With less drag than weight, she would speed up again.</source>
        <translation>Con menos resistencia que peso, volvería a acelerar.</translation>
    </message>
    <message>
        <source>At a steady speed her kinetic energy stays the same, but her potential energy still falls. It goes to thermal energy: drag warms the air.</source>
        <translation>A rapidez constante su energía cinética no cambia, pero la potencial sigue bajando. Pasa a energía térmica: el rozamiento calienta el aire.</translation>
    </message>
    <message>
        <source>Kinetic energy is ½mv² and potential energy is mgh. Ask where the kinetic curve would end with no air.</source>
        <translation>La energía cinética es ½mv² y la potencial, mgh. Pregunta dónde acabaría la curva de la cinética sin aire.</translation>
    </message>
    <message>
        <source>Ask what the forces are at a steady 4 m/s. A number that suits 80 kg fails for the other skydivers.</source>
        <translation>Pregunta cómo son las fuerzas a 4 m/s constantes. Un número que sirve para 80 kg falla con otras masas.</translation>
    </message>
    <message>
        <source>Sketch and read the velocity graph of a fall through air.</source>
        <translation>Dibujar y leer la gráfica de velocidad de una caída en el aire.</translation>
    </message>
    <message>
        <source>Tell the direction of an acceleration from the direction of the motion.</source>
        <translation>Distinguir el sentido de la aceleración del sentido del movimiento.</translation>
    </message>
    <message>
        <source>Use cv² = mg to find a terminal velocity, or the parachute for one.</source>
        <translation>Usar cv² = mg para hallar una velocidad límite, o el paracaídas que la da.</translation>
    </message>
    <message>
        <source>Acceleration as the slope of a velocity graph.</source>
        <translation>La aceleración como pendiente de una gráfica de velocidad.</translation>
    </message>
    <message>
        <source>Resultant force, and a = F/m.</source>
        <translation>La fuerza resultante y a = F/m.</translation>
    </message>
    <message>
        <source>Squares and square roots.</source>
        <translation>Cuadrados y raíces cuadradas.</translation>
    </message>
    <message>
        <source>Up is positive, so vy is negative throughout. In the script, air is the drag force; drag and chute are values of c. The air is equally dense at all heights. She is drawn larger than life, and real skydivers open far higher than 300 m. Strictly, she gets ever closer to terminal velocity without reaching it.</source>
        <translation>Arriba es positivo, así que vy es siempre negativa. En el script, air es la fuerza de resistencia; drag y chute son valores de c. El aire es igual de denso a cualquier altura. Se la dibuja mayor de lo que es, y en la realidad el paracaídas se abre muy por encima de 300 m. En rigor, se acerca cada vez más a la velocidad límite sin alcanzarla.</translation>
    </message>
    <message>
        <source>Drop a flat sheet of paper and a crumpled one, then watch the jump.</source>
        <translation>Soltar una hoja lisa y otra arrugada, y observar el salto.</translation>
    </message>
    <message>
        <source>The two forces, the sketch and the balance.</source>
        <translation>Las dos fuerzas, el dibujo y el equilibrio.</translation>
    </message>
    <message>
        <source>A heavier skydiver, and the formula.</source>
        <translation>Una paracaidista más pesada, y la fórmula.</translation>
    </message>
    <message>
        <source>The parachute, and where the energy goes.</source>
        <translation>El paracaídas, y adónde va la energía.</translation>
    </message>
    <message>
        <source>The ramp</source>
        <translation>El plano inclinado</translation>
    </message>
    <message>
        <source>Split a weight into two components with sine and cosine. One pulls the box along, and the other sets the friction.</source>
        <translation>Descompón un peso con el seno y el coseno. Una componente tira de la caja, y la otra fija el rozamiento.</translation>
    </message>
    <message>
        <source>{angle}°</source>
        <translation>{angle}°</translation>
    </message>
    <message>
        <source>Along {along} N</source>
        <translation>Paralela {along} N</translation>
    </message>
    <message>
        <source>Into {normal} N</source>
        <translation>Perp. {normal} N</translation>
    </message>
    <message>
        <source>Normal {normal} N</source>
        <translation>Normal {normal} N</translation>
    </message>
    <message>
        <source>Friction {friction} N</source>
        <translation>Rozamiento {friction} N</translation>
    </message>
    <message>
        <source>Buffer {along} N</source>
        <translation>Tope {along} N</translation>
    </message>
    <message>
        <source>Arrived at {arrival} m/s</source>
        <translation>Llegó a {arrival} m/s</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>Inclina</translation>
    </message>
    <message>
        <source>Short names for the cosine and the sine, for drawing.</source>
        <translation>Nombres cortos del coseno y el seno, para dibujar.</translation>
    </message>
    <message>
        <source>The resultant force is {along - friction} N, down the slope. Divided by the mass, it gives the acceleration.</source>
        <translation>La fuerza resultante es {along - friction} N, plano abajo. Dividida por la masa, da la aceleración.</translation>
    </message>
    <message>
        <source>The component of the weight along the slope is {along} N.</source>
        <translation>La componente del peso paralela al plano es {along} N.</translation>
    </message>
    <message>
        <source>The angle between the ramp and the floor, in degrees.</source>
        <translation>El ángulo entre el plano y el suelo, en grados.</translation>
    </message>
    <message>
        <source>v² = u² + 2as gives the speed at the moment that the box met the buffer.</source>
        <translation>v² = u² + 2as da la rapidez en el instante en que la caja tocó el tope.</translation>
    </message>
    <message>
        <source>The slide is over.</source>
        <translation>El descenso ha terminado.</translation>
    </message>
    <message>
        <source>Mark the arrival on the timeline.</source>
        <translation>Marca la llegada en la línea de tiempo.</translation>
    </message>
    <message>
        <source>Stops the box at the buffer.</source>
        <translation>Detiene la caja en el tope.</translation>
    </message>
    <message>
        <source>The work done against friction over the whole slide.</source>
        <translation>El trabajo contra el rozamiento en todo el descenso.</translation>
    </message>
    <message>
        <source>The work done against friction is force times distance. It warms the box and the ramp.</source>
        <translation>El trabajo contra el rozamiento es fuerza por distancia. Calienta la caja y el plano.</translation>
    </message>
    <message>
        <source>The buffer turns the kinetic energy into thermal energy too.</source>
        <translation>El tope convierte también la energía cinética en térmica.</translation>
    </message>
    <message>
        <source>The top and the foot of the ramp, for drawing.</source>
        <translation>Lo alto y el pie del plano, para dibujar.</translation>
    </message>
    <message>
        <source>Is the box still short of the buffer?</source>
        <translation>¿Aún no ha llegado la caja al tope?</translation>
    </message>
    <message>
        <source>Has the box reached the buffer?</source>
        <translation>¿Ha llegado la caja al tope?</translation>
    </message>
    <message>
        <source>How far the box can slide before it meets the buffer, in metres.</source>
        <translation>Cuánto puede deslizar la caja antes de tocar el tope, en metros.</translation>
    </message>
    <message>
        <source>How much too far the last step went.</source>
        <translation>Cuánto se pasó el último paso.</translation>
    </message>
    <message>
        <source>The mass of the box, in kilograms.</source>
        <translation>La masa de la caja, en kilogramos.</translation>
    </message>
    <message>
        <source>The coefficient of friction, μ: the most friction there can be for each newton of normal force.</source>
        <translation>El coeficiente de rozamiento, μ: el rozamiento máximo por cada newton de fuerza normal.</translation>
    </message>
    <message>
        <source>The other component presses into the ramp. The ramp balances it with a normal force of {normal} N.</source>
        <translation>La otra componente aprieta contra el plano, que la equilibra con una fuerza normal de {normal} N.</translation>
    </message>
    <message>
        <source>Friction can be up to {mu * normal} N. It is never more than it takes to hold the box.</source>
        <translation>El rozamiento puede llegar a {mu * normal} N. Nunca supera lo necesario para sujetar la caja.</translation>
    </message>
    <message>
        <source>Slide for one frame. This is exact, because the acceleration is constant.</source>
        <translation>Desliza durante un cuadro. Es exacto, porque la aceleración es constante.</translation>
    </message>
    <message>
        <source>The box rests against the buffer, which now holds it.</source>
        <translation>La caja reposa contra el tope, que ahora la sujeta.</translation>
    </message>
    <message>
        <source>The displacement and the velocity, both down the slope, and the thermal energy made so far.</source>
        <translation>El desplazamiento y la velocidad, ambos plano abajo, y la energía térmica producida hasta ahora.</translation>
    </message>
    <message>
        <source>The same angle in radians, which sine and cosine need. 180° is π radians.</source>
        <translation>El mismo ángulo en radianes, como piden el seno y el coseno. 180° son π radianes.</translation>
    </message>
    <message>
        <source>The velocity gains {a * dt} m/s.</source>
        <translation>La velocidad gana {a * dt} m/s.</translation>
    </message>
    <message>
        <source>The weight is {weight} N, straight down.</source>
        <translation>El peso es {weight} N, vertical y hacia abajo.</translation>
    </message>
    <message>
        <source>a = (m g sin θ - F) / m | = ({along} - {friction}) / {mass} = {a}</source>
        <translation>a = (m g sen θ - F) / m | = ({along} - {friction}) / {mass} = {a}</translation>
    </message>
    <message>
        <source>Sine and cosine swapped</source>
        <translation>Seno y coseno cambiados</translation>
    </message>
    <message>
        <source>Sine and cosine have changed places, so the box shoots off along a level floor.</source>
        <translation>El seno y el coseno están intercambiados, así que la caja sale disparada por un suelo horizontal.</translation>
    </message>
    <message>
        <source>This is wrong. cos 0° is 1, so on a level floor the whole weight pulls sideways.</source>
        <translation>Esto está mal. cos 0° es 1, así que en un suelo horizontal todo el peso tira de lado.</translation>
    </message>
    <message>
        <source>This is wrong. sin 0° is 0, so a level floor does not hold the box up at all.</source>
        <translation>Esto está mal. sen 0° es 0, así que un suelo horizontal no sostiene la caja.</translation>
    </message>
    <message>
        <source>Friction must cancel half of the pull along the slope. μ mg cos θ = ½ mg sin θ, so μ is half of tan θ.</source>
        <translation>El rozamiento debe anular la mitad de la componente paralela. μ mg cos θ = ½ mg sen θ, así que μ es la mitad de tan θ.</translation>
    </message>
    <message>
        <source>Sliding friction is mu times the normal force. Replace the 0.2 in mu = 0.2 with a formula that gives, on any slope, half the acceleration of a box with no friction.</source>
        <translation>Al deslizar, el rozamiento es mu por la normal. Cambia el 0.2 de mu = 0.2 por una fórmula que dé, con cualquier ángulo, la mitad de aceleración que sin rozamiento.</translation>
    </message>
    <message>
        <source>The acceleration is {seen} m/s². With no friction it would be {smooth}, so it should be {smooth / 2}.</source>
        <translation>La aceleración es {seen} m/s². Sin rozamiento sería {smooth}, así que debería ser {smooth / 2}.</translation>
    </message>
    <message>
        <source>The acceleration is right, but a mu of {mu} would not give it. Change only the line that sets mu.</source>
        <translation>La aceleración está bien, pero no sale con mu en {mu}. Cambia solo la línea que da valor a mu.</translation>
    </message>
    <message>
        <source>Three forces act on a sliding box: its weight, friction, and the normal force, which is the ramp&apos;s push at right angles to its surface.</source>
        <translation>Sobre una caja que desliza actúan tres fuerzas: su peso, el rozamiento y la normal, con la que el plano empuja perpendicular a su superficie.</translation>
    </message>
    <message>
        <source>Ask which of the three points down the slope. None does, so what makes the box speed up?</source>
        <translation>Pregunta cuál de las tres apunta plano abajo. Ninguna: entonces, ¿qué acelera la caja?</translation>
    </message>
    <message>
        <source>Weight is a vector, so it splits into two components: along the slope, and into it. They are not extra forces. θ is the ramp&apos;s angle.</source>
        <translation>El peso es un vector, con dos componentes: paralela y perpendicular al plano. No son fuerzas nuevas. θ es el ángulo del plano.</translation>
    </message>
    <message>
        <source>&quot;along&quot; = m g sin θ | = {weight} * sin {angle}° = {along} &quot;N&quot;</source>
        <translation>&quot;paralela&quot; = m g sen θ | = {weight} * sen {angle}° = {along} &quot;N&quot;</translation>
    </message>
    <message>
        <source>&quot;into&quot; = m g cos θ | = {weight} * cos {angle}° = {normal} &quot;N&quot;</source>
        <translation>&quot;perp.&quot; = m g cos θ | = {weight} * cos {angle}° = {normal} &quot;N&quot;</translation>
    </message>
    <message>
        <source>The angle between the weight and the Into arrow is the ramp&apos;s angle. Find the right-angled triangle, whose hypotenuse is the weight.</source>
        <translation>El ángulo entre el peso y la flecha Perp. es el del plano. Busca el triángulo rectángulo, cuya hipotenusa es el peso.</translation>
    </message>
    <message>
        <source>The ramp is raised from 30° to {angle}°. At 30°, the normal force was {math.floor(weight * math.cos(math.rad(30)) + 0.5)} N.</source>
        <translation>El plano se inclina de 30° a {angle}°. A 30°, la fuerza normal era de {math.floor(weight * math.cos(math.rad(30)) + 0.5)} N.</translation>
    </message>
    <message>
        <source>Take it to the extreme: how hard does a box press on a vertical wall that it falls past?</source>
        <translation>Llévalo al extremo: ¿cuánto aprieta una caja contra una pared vertical junto a la que cae?</translation>
    </message>
    <message>
        <source>What is the normal force now?</source>
        <translation>¿Cómo es ahora la normal?</translation>
    </message>
    <message>
        <source>Smaller. The normal force balances the component into the ramp, mg cos θ, and the cosine shrinks as the angle grows.</source>
        <translation>Menor. La normal equilibra la componente perpendicular al plano, mg cos θ, y el coseno baja al crecer el ángulo.</translation>
    </message>
    <message>
        <source>Bigger</source>
        <translation>Mayor</translation>
    </message>
    <message>
        <source>It is the component along the slope that grows. The one into the slope shrinks.</source>
        <translation>La que crece es la componente paralela al plano. La perpendicular disminuye.</translation>
    </message>
    <message>
        <source>The same: the weight has not changed</source>
        <translation>Igual: el peso no ha cambiado</translation>
    </message>
    <message>
        <source>The ramp balances only the component into it, and that depends on the angle.</source>
        <translation>El plano solo equilibra la componente perpendicular, que depende del ángulo.</translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation>Menor</translation>
    </message>
    <message>
        <source>Sliding friction is μ times the normal force, where μ (mu) measures grip. The resultant force is the pull along the slope minus the friction.</source>
        <translation>Al deslizar, el rozamiento es μ por la normal; μ (mu) mide el agarre. La resultante es la componente paralela menos el rozamiento.</translation>
    </message>
    <message>
        <source>Have the class work out the resultant force from the arrows: 9.81 N minus 3.398 N.</source>
        <translation>Que calculen la fuerza resultante con las flechas: 9.81 N menos 3.398 N.</translation>
    </message>
    <message>
        <source>Two boxes of the same wood are let go together. The blue one has a mass of {mass} kg. The gold one is only 1 kg, and starts further down.</source>
        <translation>Se sueltan a la vez dos cajas de la misma madera. La azul tiene una masa de {mass} kg. La dorada, de solo 1 kg, parte más abajo.</translation>
    </message>
    <message>
        <source>Collect reasons on both sides: more pull, and more friction. Both are true.</source>
        <translation>Recoge razones de los dos lados: más fuerza plano abajo y más rozamiento. Las dos son ciertas.</translation>
    </message>
    <message>
        <source>What happens to the gap between them?</source>
        <translation>¿Qué pasa con la distancia entre ellas?</translation>
    </message>
    <message>
        <source>Every force is three times as big, and so is the mass. Both boxes have the same acceleration.</source>
        <translation>Cada fuerza es el triple, y la masa también. Las dos cajas tienen la misma aceleración.</translation>
    </message>
    <message>
        <source>The mass cancels. Only the angle, μ and g decide the acceleration a, and so the speed v after sliding s = {length} m.</source>
        <translation>La masa se simplifica. Solo el ángulo, μ y g deciden la aceleración a, y con ella la rapidez v tras deslizar s = {length} m.</translation>
    </message>
    <message>
        <source>It shrinks: heavier is faster</source>
        <translation>Baja: más peso, más rapidez</translation>
    </message>
    <message>
        <source>Three times the resultant force has three times the mass to accelerate.</source>
        <translation>El triple de fuerza resultante debe acelerar el triple de masa.</translation>
    </message>
    <message>
        <source>It grows: heavier has more friction</source>
        <translation>Crece: más peso, más rozamiento</translation>
    </message>
    <message>
        <source>It has three times the friction, but also three times the pull along the slope.</source>
        <translation>Tiene el triple de rozamiento, pero también el triple de fuerza plano abajo.</translation>
    </message>
    <message>
        <source>m a = m g sin θ - μ m g cos θ</source>
        <translation>m a = m g sen θ - μ m g cos θ</translation>
    </message>
    <message>
        <source>a = g (sin θ - μ cos θ) | = {start.a} &quot;m/s²&quot;</source>
        <translation>a = g (sen θ - μ cos θ) | = {start.a} &quot;m/s²&quot;</translation>
    </message>
    <message>
        <source>v = sqrt(2 a s) | = sqrt(2 * {start.a} * {length}) = {math.sqrt(2 * start.a * length)} &quot;m/s&quot;</source>
        <translation>v = sqrt(2 a s) | = sqrt(2 * {start.a} * {length}) = {math.sqrt(2 * start.a * length)} &quot;m/s&quot;</translation>
    </message>
    <message>
        <source>Try μ = 0 with 0° and with 90°. The formula should give 0 and g.</source>
        <translation>Prueba μ = 0 con 0° y con 90°. La fórmula debería dar 0 y g.</translation>
    </message>
    <message>
        <source>The box loses potential energy. Some becomes kinetic, and friction turns the rest into thermal energy. The total stays the same.</source>
        <translation>La caja pierde energía potencial. Parte pasa a cinética, y el rozamiento convierte el resto en térmica. El total no cambia.</translation>
    </message>
    <message>
        <source>Height is measured from the end of the slide. Ask what the three curves would do with μ = 0.</source>
        <translation>La altura se mide desde el final del descenso. Pregunta qué harían las tres curvas con μ = 0.</translation>
    </message>
    <message>
        <source>With a rubber base, μ is {mu} and the box stays put. The pull along the slope is {along} N, and μ times the normal force is {math.floor(10 * mu * normal + 0.5) / 10} N.</source>
        <translation>Con base de goma, μ es {mu} y la caja no se mueve. La componente paralela es de {along} N, y μ por la normal, {math.floor(10 * mu * normal + 0.5) / 10} N.</translation>
    </message>
    <message>
        <source>Ask what would happen to a box at rest if friction were bigger than the pull.</source>
        <translation>Pregunta qué le pasaría a una caja en reposo si el rozamiento superara la componente paralela.</translation>
    </message>
    <message>
        <source>How big is the friction?</source>
        <translation>¿Y el rozamiento?</translation>
    </message>
    <message>
        <source>Friction is just enough to balance the pull. μ times the normal force is its limit.</source>
        <translation>El rozamiento es el justo para equilibrar la componente. μ por la normal es su máximo.</translation>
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
        <translation>Eso es solo su valor máximo. Tanto rozamiento arrastraría la caja plano arriba.</translation>
    </message>
    <message>
        <source>0 N: nothing is sliding</source>
        <translation>0 N: nada desliza</translation>
    </message>
    <message>
        <source>With no friction, the pull along the slope would make the box slide.</source>
        <translation>Sin rozamiento, la componente paralela haría deslizar la caja.</translation>
    </message>
    <message>
        <source>The box stays put while the limit of friction is at least the pull. At {angle}°, a μ of {mu} is only just enough.</source>
        <translation>La caja no se mueve si el rozamiento máximo iguala o supera la componente paralela. A {angle}°, μ = {mu} basta por poco.</translation>
    </message>
    <message>
        <source>μ m g cos θ ≥ m g sin θ</source>
        <translation>μ m g cos θ ≥ m g sen θ</translation>
    </message>
    <message>
        <source>μ ≥ tan θ | = {math.tan(theta)}</source>
        <translation>μ ≥ tan θ | = {math.tan(theta)}</translation>
    </message>
    <message>
        <source>Divide by mg cos θ: sine over cosine is tangent. Then drag the ring up a little. Tilting until a box slips is a real way to measure μ.</source>
        <translation>Divide por mg cos θ: seno entre coseno es tangente. Luego sube un poco el anillo. Inclinar hasta que la caja resbala es una forma real de medir μ.</translation>
    </message>
    <message>
        <source>Swap sine and cosine, and a box shoots off along a level floor. To check which is which, try 0°: the pull along the floor must be zero.</source>
        <translation>Si cambias seno por coseno, la caja sale disparada en suelo llano. Para saber cuál es cuál, prueba 0°: la componente paralela debe ser cero.</translation>
    </message>
    <message>
        <source>Ask why a test at 45° would miss this mistake.</source>
        <translation>Pregunta por qué una prueba a 45° no detectaría este error.</translation>
    </message>
    <message>
        <source>Find the normal force, the friction and the acceleration.</source>
        <translation>Hallar la fuerza normal, el rozamiento y la aceleración.</translation>
    </message>
    <message>
        <source>Explain why the mass makes no difference to the slide.</source>
        <translation>Explicar por qué la masa no influye en el descenso.</translation>
    </message>
    <message>
        <source>Say when a box stays put, and how big the friction is then.</source>
        <translation>Decir cuándo una caja no desliza y cuánto vale entonces el rozamiento.</translation>
    </message>
    <message>
        <source>v² = 2as, from rest.</source>
        <translation>v² = 2as, desde el reposo.</translation>
    </message>
    <message>
        <source>Sine, cosine and tangent in a right-angled triangle.</source>
        <translation>Seno, coseno y tangente en un triángulo rectángulo.</translation>
    </message>
    <message>
        <source>s and v are measured down the slope, and the box always starts at rest. One μ serves for both sticking and sliding; real surfaces grip a little better before they slip. There is no air resistance, and the box neither rolls nor topples. The grey arrows are the weight&apos;s components, so never add them to the weight.</source>
        <translation>s y v se miden plano abajo, y la caja siempre parte del reposo. Un solo μ sirve de coeficiente estático y dinámico; las superficies reales agarran algo más antes de resbalar. No hay resistencia del aire, y la caja ni rueda ni vuelca. Las flechas grises son las componentes del peso, así que nunca se suman a él.</translation>
    </message>
    <message>
        <source>Tilt a book until a coin slides, then name the forces.</source>
        <translation>Inclinar un libro hasta que deslice una moneda, y nombrar las fuerzas.</translation>
    </message>
    <message>
        <source>The components, the normal force and friction.</source>
        <translation>Las componentes, la fuerza normal y el rozamiento.</translation>
    </message>
    <message>
        <source>The race, the formula and the energy.</source>
        <translation>La carrera, la fórmula y la energía.</translation>
    </message>
    <message>
        <source>When the box stays put, and the check at 0°.</source>
        <translation>Cuándo no desliza la caja, y la comprobación a 0°.</translation>
    </message>
    <message>
        <source>Colliding carts</source>
        <translation>Choque de carritos</translation>
    </message>
    <message>
        <source>In a collision, two carts get equal and opposite impulses. The total momentum never changes, though kinetic energy may.</source>
        <translation>En un choque, dos carritos reciben impulsos iguales y opuestos. El momento lineal total nunca cambia; la energía cinética puede que sí.</translation>
    </message>
    <message>
        <source>Contact time t = 1/{1 / dt} s</source>
        <translation>Tiempo de contacto t = 1/{1 / dt} s</translation>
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
        <translation>Carrito 1</translation>
    </message>
    <message>
        <source>Cart 2</source>
        <translation>Carrito 2</translation>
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
        <translation>Momento {m1 * v1 + m2 * v2} kg m/s</translation>
    </message>
    <message>
        <source>The impulse is {J} N s. The 1 stops the carts closing, and the e pushes them apart again.</source>
        <translation>El impulso es {J} N s. El 1 hace que los carritos dejen de acercarse, y la e los vuelve a separar.</translation>
    </message>
    <message>
        <source>There has been no impulse and no force yet.</source>
        <translation>Aún no ha habido impulso ni fuerza.</translation>
    </message>
    <message>
        <source>The carts push each other.</source>
        <translation>Los carritos se empujan entre sí.</translation>
    </message>
    <message>
        <source>The coefficient of restitution: the speed of parting divided by the speed of approach. At 0, the carts stay together.</source>
        <translation>El coeficiente de restitución: la rapidez de separación dividida por la de acercamiento. Con 0, los carritos quedan unidos.</translation>
    </message>
    <message>
        <source>Mark the hit on the timeline.</source>
        <translation>Marca el choque en la línea de tiempo.</translation>
    </message>
    <message>
        <source>Changes both velocities at the moment of the hit.</source>
        <translation>Cambia las dos velocidades en el instante del choque.</translation>
    </message>
    <message>
        <source>Heavier carts need a bigger impulse. This much takes 1 m/s off the speed of approach.</source>
        <translation>Los carritos más pesados necesitan más impulso. Este quita 1 m/s a la rapidez de acercamiento.</translation>
    </message>
    <message>
        <source>Moves both carts for this many seconds.</source>
        <translation>Mueve los dos carritos durante estos segundos.</translation>
    </message>
    <message>
        <source>The length of a cart. They touch when their middles are this far apart.</source>
        <translation>La longitud de un carrito. Se tocan cuando sus centros están a esta distancia.</translation>
    </message>
    <message>
        <source>The speed of approach: how fast the gap is shrinking.</source>
        <translation>La rapidez de acercamiento: a qué ritmo se cierra el hueco.</translation>
    </message>
    <message>
        <source>The distance from the front of cart 1 to the back of cart 2.</source>
        <translation>La distancia del frente del carrito 1 a la trasera del 2.</translation>
    </message>
    <message>
        <source>The time until the carts touch.</source>
        <translation>El tiempo hasta que se toquen los carritos.</translation>
    </message>
    <message>
        <source>The mass of cart 1, in kilograms.</source>
        <translation>La masa del carrito 1, en kilogramos.</translation>
    </message>
    <message>
        <source>The mass of cart 2, in kilograms.</source>
        <translation>La masa del carrito 2, en kilogramos.</translation>
    </message>
    <message>
        <source>The carts push each other only during a hit.</source>
        <translation>Los carritos solo se empujan durante un choque.</translation>
    </message>
    <message>
        <source>Roll for the rest of the frame, at the new velocities.</source>
        <translation>Ruedan el resto del cuadro, con las nuevas velocidades.</translation>
    </message>
    <message>
        <source>There is no hit, so roll for the whole frame.</source>
        <translation>No hay choque, así que ruedan todo el cuadro.</translation>
    </message>
    <message>
        <source>Roll until they touch.</source>
        <translation>Ruedan hasta tocarse.</translation>
    </message>
    <message>
        <source>The velocity of cart 1, in metres a second. Positive is to the right.</source>
        <translation>La velocidad del carrito 1, en metros por segundo. Positiva es a la derecha.</translation>
    </message>
    <message>
        <source>Cart 1 is pushed to the left. Its velocity changes by {-J / m1} m/s.</source>
        <translation>El carrito 1 es empujado a la izquierda. Su velocidad cambia en {-J / m1} m/s.</translation>
    </message>
    <message>
        <source>The velocity of cart 2, in metres a second. Positive is to the right.</source>
        <translation>La velocidad del carrito 2, en metros por segundo. Positiva es a la derecha.</translation>
    </message>
    <message>
        <source>Cart 2 gets an impulse of the same size, to the right. Its velocity changes by {J / m2} m/s.</source>
        <translation>El carrito 2 recibe un impulso igual, a la derecha. Su velocidad cambia en {J / m2} m/s.</translation>
    </message>
    <message>
        <source>Force is impulse over contact time: {push} N. The arrows show this average over one frame.</source>
        <translation>Fuerza es impulso entre tiempo de contacto: {push} N. Las flechas muestran esta media en un cuadro.</translation>
    </message>
    <message>
        <source>There is no friction, so cart 1 keeps its velocity.</source>
        <translation>No hay rozamiento, así que el carrito 1 conserva su velocidad.</translation>
    </message>
    <message>
        <source>Where the middle of each cart starts, in metres.</source>
        <translation>Dónde empieza el centro de cada carrito, en metros.</translation>
    </message>
    <message>
        <source>Cart 2 keeps its velocity too.</source>
        <translation>El carrito 2 también conserva su velocidad.</translation>
    </message>
    <message>
        <source>p = m_1 v_1 + m_2 v_2 | = {m1} * {v1} + {m2} * {v2} = {m1 * v1 + m2 * v2}</source>
        <translation>p = m_1 v_1 + m_2 v_2 | = {m1} * {v1} + {m2} * {v2} = {m1 * v1 + m2 * v2}</translation>
    </message>
    <message>
        <source>If cart 1 stops, cart 2 leaves at e × v1 with all the momentum. So m2 × e × v1 = m1 × v1, and m2 is m1 / e.</source>
        <translation>Si el carrito 1 para, el 2 sale a e × v1 con todo el momento lineal. Así, m2 × e × v1 = m1 × v1, y m2 es m1 / e.</translation>
    </message>
    <message>
        <source>The carts part at e times their speed of approach. Write a formula for m2, so that the hit stops cart 1 dead, for any m1 and any e above 0.</source>
        <translation>Se separan a e veces su rapidez de acercamiento. Escribe una fórmula para m2 con la que el carrito 1 pare en seco, con cualquier m1 y e mayor que 0.</translation>
    </message>
    <message>
        <source>Cart 1 hits {m2} kg and ends at {v1} m/s. It should end at 0.</source>
        <translation>El carrito 1 choca con {m2} kg y acaba a {v1} m/s. Debería acabar a 0.</translation>
    </message>
    <message>
        <source>The total momentum went from {start.m1 * start.v1} to {m1 * v1 + m2 * v2} kg m/s. A collision cannot change it.</source>
        <translation>El momento total pasó de {start.m1 * start.v1} a {m1 * v1 + m2 * v2} kg m/s. Un choque no puede cambiarlo.</translation>
    </message>
    <message>
        <source>The carts part at {v2 - v1} m/s, and e says that it should be {start.e * start.v1}. Change only the line that sets m2.</source>
        <translation>Los carritos se separan a {v2 - v1} m/s, y según e deberían ser {start.e * start.v1}. Cambia solo la línea de m2.</translation>
    </message>
    <message>
        <source>Momentum is mass times velocity. Cart 1 has {m1} kg × {v1} m/s = {m1 * v1} kg m/s. Cart 2 is at rest, so it has none.</source>
        <translation>El momento lineal es masa por velocidad. El carrito 1 tiene {m1} kg × {v1} m/s = {m1 * v1} kg m/s. El 2, en reposo, no tiene.</translation>
    </message>
    <message>
        <source>The track is level and has no friction. Ask which is harder to stop: 2 kg at 3 m/s, or 1 kg at 5 m/s.</source>
        <translation>La pista es horizontal y sin rozamiento. Pregunta qué cuesta más parar: 2 kg a 3 m/s o 1 kg a 5 m/s.</translation>
    </message>
    <message>
        <source>The heavy, moving cart is about to hit the light, still one.</source>
        <translation>El carrito pesado va a chocar con el ligero, que está quieto.</translation>
    </message>
    <message>
        <source>Most choose cart 1. The arrows show the average force over the frame of the hit.</source>
        <translation>Casi todos eligen el carrito 1. Las flechas muestran la fuerza media en el cuadro del choque.</translation>
    </message>
    <message>
        <source>During the hit, which cart pushes harder on the other?</source>
        <translation>En el choque, ¿qué carrito empuja más fuerte al otro?</translation>
    </message>
    <message>
        <source>The forces are equal and opposite, whatever the masses and speeds. This is Newton&apos;s third law.</source>
        <translation>Las fuerzas son iguales y opuestas, con cualquier masa y rapidez. Es la tercera ley de Newton.</translation>
    </message>
    <message>
        <source>The force F times the contact time t is the impulse, J. Each cart gets {J} N s, in opposite directions. The lighter cart&apos;s velocity changes more.</source>
        <translation>La fuerza F por el tiempo de contacto t es el impulso, J. Cada carrito recibe {J} N s, en sentidos opuestos. La velocidad del ligero cambia más.</translation>
    </message>
    <message>
        <source>Cart 1 goes from 3 to 1 m/s, and cart 2 from 0 to 4. The model takes one frame as the contact time. This J is not the J for joules.</source>
        <translation>El carrito 1 pasa de 3 a 1 m/s, y el 2, de 0 a 4. El modelo toma un cuadro como tiempo de contacto. Esta J no es la J de julios.</translation>
    </message>
    <message>
        <source>J = F t | = {push} * 1 / {1 / dt} = {J} &quot;N s&quot;</source>
        <translation>J = F t | = {push} * 1 / {1 / dt} = {J} &quot;N s&quot;</translation>
    </message>
    <message>
        <source>Cart 2 gains the {J} kg m/s that cart 1 loses, so momentum is conserved. m is a cart&apos;s mass, u its velocity before the hit, and v after it.</source>
        <translation>El carrito 2 gana los {J} kg m/s que pierde el 1: el momento se conserva. m es la masa, u la velocidad antes del choque, y v la de después.</translation>
    </message>
    <message>
        <source>An impulse is a change of momentum: one N s is one kg m/s. Add the two lower lines before the hit and after it.</source>
        <translation>Un impulso es un cambio de momento: 1 N s es 1 kg m/s. Suma las dos líneas inferiores antes y después del choque.</translation>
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
        <translation>Ahora los carritos tienen extremos pegajosos y seguirán juntos.</translation>
    </message>
    <message>
        <source>Cart 1: it is heavier and faster</source>
        <translation>El 1: es más pesado y rápido</translation>
    </message>
    <message>
        <source>Cart 2&apos;s velocity changes more because it has less mass, not because it gets more force.</source>
        <translation>La velocidad del 2 cambia más porque tiene menos masa, no porque reciba más fuerza.</translation>
    </message>
    <message>
        <source>Cart 2: it is in the way</source>
        <translation>El 2: está en medio</translation>
    </message>
    <message>
        <source>Cart 2 does push back, but exactly as hard as it is pushed.</source>
        <translation>El 2 sí empuja, pero justo con la misma fuerza que recibe.</translation>
    </message>
    <message>
        <source>Both push equally hard</source>
        <translation>Los dos empujan igual</translation>
    </message>
    <message>
        <source>e is the coefficient of restitution. Here it is 1: they approach at 3 m/s, and part at 4 − 1 = 3 m/s.</source>
        <translation>e es el coeficiente de restitución. Aquí es 1: se acercan a 3 m/s y se separan a 4 − 1 = 3 m/s.</translation>
    </message>
    <message>
        <source>e = (v_2 - v_1) / (u_1 - u_2) | = ({v2} - {v1}) / ({start.v1} - {start.v2}) = {e}</source>
        <translation>e = (v_2 - v_1) / (u_1 - u_2) | = ({v2} - {v1}) / ({start.v1} - {start.v2}) = {e}</translation>
    </message>
    <message>
        <source>Ask what stays the same, and how much mass has to share it.</source>
        <translation>Pregunta qué se conserva y entre cuánta masa se reparte.</translation>
    </message>
    <message>
        <source>How fast will they move after the hit?</source>
        <translation>¿Con qué rapidez irán tras el choque?</translation>
    </message>
    <message>
        <source>The same {m1 * start.v1} kg m/s is now carried by {m1 + m2} kg, so the velocity is {v1} m/s.</source>
        <translation>Los mismos {m1 * start.v1} kg m/s los llevan ahora {m1 + m2} kg, así que la velocidad es {v1} m/s.</translation>
    </message>
    <message>
        <source>{v1 / 2} m/s: half as fast</source>
        <translation>{v1 / 2} m/s: la mitad</translation>
    </message>
    <message>
        <source>That is so only for equal masses. It is the momentum that they share.</source>
        <translation>Eso solo pasa con masas iguales. Lo que se reparte es el momento.</translation>
    </message>
    <message>
        <source>{m1 * v1 / (m1 + m2)} m/s: two thirds as fast</source>
        <translation>{m1 * v1 / (m1 + m2)} m/s: dos tercios</translation>
    </message>
    <message>
        <source>{v1} m/s: just as fast</source>
        <translation>{v1} m/s: la misma</translation>
    </message>
    <message>
        <source>Cart 2 pushes back on cart 1, so cart 1 must slow down.</source>
        <translation>El carrito 2 empuja hacia atrás al 1, que tiene que frenar.</translation>
    </message>
    <message>
        <source>The same sticky hit. Kinetic energy is ½mv², so the carts start with {m1 * v1^2 / 2} J between them.</source>
        <translation>El mismo choque adhesivo. La energía cinética es ½mv², así que entre los dos empiezan con {m1 * v1^2 / 2} J.</translation>
    </message>
    <message>
        <source>Energy is conserved too, but it does not have to stay kinetic. A hit that keeps all of it kinetic is called elastic.</source>
        <translation>La energía también se conserva, pero no tiene por qué seguir siendo cinética. Un choque que conserva toda la cinética se llama elástico.</translation>
    </message>
    <message>
        <source>What happens to the total kinetic energy?</source>
        <translation>¿Qué pasa con la energía cinética total?</translation>
    </message>
    <message>
        <source>It falls to {(m1 * v1^2 + m2 * v2^2) / 2} J. The other {(m1 * start.v1^2 - m1 * v1^2 - m2 * v2^2) / 2} J has warmed the carts and made a sound.</source>
        <translation>Baja a {(m1 * v1^2 + m2 * v2^2) / 2} J. Los otros {(m1 * start.v1^2 - m1 * v1^2 - m2 * v2^2) / 2} J han calentado los carritos y hecho ruido.</translation>
    </message>
    <message>
        <source>It falls</source>
        <translation>Baja</translation>
    </message>
    <message>
        <source>It stays the same, like momentum</source>
        <translation>No cambia, como el momento</translation>
    </message>
    <message>
        <source>Only in a perfect bounce. Energy can leave the motion, but momentum cannot.</source>
        <translation>Solo en un rebote perfecto. La energía puede salir del movimiento, pero el momento no.</translation>
    </message>
    <message>
        <source>It rises: more mass is moving</source>
        <translation>Sube: se mueve más masa</translation>
    </message>
    <message>
        <source>More mass moves, but more slowly, and the speed is squared.</source>
        <translation>Se mueve más masa, pero más despacio, y la rapidez va al cuadrado.</translation>
    </message>
    <message>
        <source>The sticky carts now meet head on. Cart 1 has twice the mass, and cart 2 has twice the speed.</source>
        <translation>Ahora los carritos adhesivos chocan de frente. El 1 tiene el doble de masa, y el 2, el doble de rapidez.</translation>
    </message>
    <message>
        <source>Afterwards, ask whether momentum has vanished. Write each cart&apos;s momentum with its sign.</source>
        <translation>Después, pregunta si el momento lineal ha desaparecido. Escribe el de cada carrito con su signo.</translation>
    </message>
    <message>
        <source>Which way do they move after the hit?</source>
        <translation>¿Hacia dónde van tras el choque?</translation>
    </message>
    <message>
        <source>Momentum is a vector, so its direction counts. {m1 * start.v1} and {m2 * start.v2} kg m/s add up to zero, before the hit and after it.</source>
        <translation>El momento lineal es un vector: su sentido cuenta. {m1 * start.v1} y {m2 * start.v2} kg m/s suman cero, antes y después del choque.</translation>
    </message>
    <message>
        <source>Back to the first hit. Its bounciness, e, is the speed of parting over the speed of approach. It is 1 for a perfect bounce, and 0 for sticky carts.</source>
        <translation>Volvamos al primer choque. Su rebote, e, es la rapidez de separación entre la de acercamiento: 1 si es perfecto, y 0 si los carritos se pegan.</translation>
    </message>
    <message>
        <source>Right: the heavier cart wins</source>
        <translation>Derecha: gana el más pesado</translation>
    </message>
    <message>
        <source>Mass alone does not decide it. Compare mass times velocity.</source>
        <translation>La masa sola no decide. Compara masa por velocidad.</translation>
    </message>
    <message>
        <source>Left: the faster cart wins</source>
        <translation>Izquierda: gana el más rápido</translation>
    </message>
    <message>
        <source>Cart 2 has more speed and more kinetic energy, but its momentum is no bigger.</source>
        <translation>El carrito 2 tiene más rapidez y más energía cinética, pero no más momento.</translation>
    </message>
    <message>
        <source>Neither: they stop</source>
        <translation>A ningún lado: paran</translation>
    </message>
    <message>
        <source>Change e and the masses. Can any hit change the total momentum? Which hits keep all the kinetic energy?</source>
        <translation>Cambia e y las masas. ¿Puede un choque cambiar el momento total? ¿Cuáles conservan toda la energía cinética?</translation>
    </message>
    <message>
        <source>No hit changes the momentum, and only e = 1 keeps the kinetic energy. Ask too for a hit that sends cart 1 backwards.</source>
        <translation>Ningún choque cambia el momento lineal, y solo e = 1 conserva la energía cinética. Pide también un choque que haga retroceder al carrito 1.</translation>
    </message>
    <message>
        <source>If cart 1 stops, how fast must cart 2 leave? Then use momentum. Those who are stuck can find m2 by trial for two values of e.</source>
        <translation>Si el carrito 1 para, ¿con qué rapidez debe salir el 2? Luego usa el momento lineal. Quien se atasque puede hallar m2 por tanteo para dos valores de e.</translation>
    </message>
    <message>
        <source>Use momentum, with its sign, to predict the result of a collision.</source>
        <translation>Usar el momento lineal, con su signo, para predecir el resultado de un choque.</translation>
    </message>
    <message>
        <source>Force, mass and acceleration.</source>
        <translation>Fuerza, masa y aceleración.</translation>
    </message>
    <message>
        <source>Velocity as a number with a sign.</source>
        <translation>La velocidad como número con signo.</translation>
    </message>
    <message>
        <source>The track is level and endless, with no friction. Each cart&apos;s weight is balanced by the track, so neither force is drawn. The hit takes no time in the script; the arrows show its impulse as an average force over one frame. The equal and opposite forces act on different carts, which is why they do not cancel. The bar shows the total momentum, and each mass includes the cart and its load.</source>
        <translation>La pista es horizontal, infinita y sin rozamiento. La pista equilibra el peso de cada carrito, así que no se dibuja ninguna de esas fuerzas. En el script el choque es instantáneo; las flechas muestran su impulso como una fuerza media durante un cuadro. Las fuerzas iguales y opuestas actúan sobre carritos distintos, y por eso no se anulan. La barra muestra el momento lineal total, y cada masa incluye el carrito y su carga.</translation>
    </message>
    <message>
        <source>Momentum, and the vote on which cart pushes harder.</source>
        <translation>El momento lineal, y votar qué carrito empuja más.</translation>
    </message>
    <message>
        <source>Impulse, and the conservation of momentum.</source>
        <translation>El impulso y la conservación del momento.</translation>
    </message>
    <message>
        <source>Sticky carts, kinetic energy and the head-on hit.</source>
        <translation>Carritos adhesivos, energía cinética y el choque frontal.</translation>
    </message>
    <message>
        <source>Define e, then explore with the sliders.</source>
        <translation>Definir e y explorar con los deslizadores.</translation>
    </message>
    <message>
        <source>Billiards</source>
        <translation>Billar</translation>
    </message>
    <message>
        <source>Balls push each other along the line of their centres. Along that line, they collide just as two carts do.</source>
        <translation>Las bolas se empujan según la línea de sus centros. En esa línea chocan igual que dos carritos.</translation>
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
        <translation>Tira atrás</translation>
    </message>
    <message>
        <source>Kinetic energy {cue.m * (cue.vx^2 + cue.vy^2) / 2 + orange.m * (orange.vx^2 + orange.vy^2) / 2 + pink.m * (pink.vx^2 + pink.vy^2) / 2} J</source>
        <translation>Energía cinética {cue.m * (cue.vx^2 + cue.vy^2) / 2 + orange.m * (orange.vx^2 + orange.vy^2) / 2 + pink.m * (pink.vx^2 + pink.vy^2) / 2} J</translation>
    </message>
    <message>
        <source>Cue ball</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Naranja</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Momentum, x</source>
        <translation>Momento, x</translation>
    </message>
    <message>
        <source>Momentum, y</source>
        <translation>Momento, y</translation>
    </message>
    <message>
        <source>The direction of the shot, in degrees anticlockwise from the x axis.</source>
        <translation>La dirección del tiro, en grados desde el eje x, en sentido antihorario.</translation>
    </message>
    <message>
        <source>Makes two balls push each other. They must be touching and closing.</source>
        <translation>Hace que dos bolas se empujen. Deben tocarse y estar acercándose.</translation>
    </message>
    <message>
        <source>The vector from one ball&apos;s centre to the other&apos;s.</source>
        <translation>El vector del centro de una bola al de la otra.</translation>
    </message>
    <message>
        <source>The distance between the centres, by Pythagoras. It is the vector&apos;s magnitude.</source>
        <translation>La distancia entre los centros, por Pitágoras. Es el módulo del vector.</translation>
    </message>
    <message>
        <source>Nothing has pushed this ball yet in this frame.</source>
        <translation>Nada ha empujado aún esta bola en este cuadro.</translation>
    </message>
    <message>
        <source>Impulse divided by time is the average force over this frame. The thick arrow shows it.</source>
        <translation>El impulso dividido por el tiempo es la fuerza media en este cuadro. La flecha gruesa la muestra.</translation>
    </message>
    <message>
        <source>The time until this ball meets the left or the right cushion.</source>
        <translation>El tiempo hasta que esta bola toque la banda izquierda o la derecha.</translation>
    </message>
    <message>
        <source>The time until it meets the top or the bottom cushion.</source>
        <translation>El tiempo hasta que toque la banda superior o la inferior.</translation>
    </message>
    <message>
        <source>Impulse divided by mass is the change of velocity.</source>
        <translation>El impulso dividido por la masa es el cambio de velocidad.</translation>
    </message>
    <message>
        <source>There is no friction, so the ball keeps its velocity between hits.</source>
        <translation>No hay rozamiento, así que la bola conserva su velocidad entre choques.</translation>
    </message>
    <message>
        <source>A list of all three, so that one rule can serve them all.</source>
        <translation>Una lista con las tres, para que una sola regla sirva para todas.</translation>
    </message>
    <message>
        <source>Let this pair collide, if they touch.</source>
        <translation>Hace chocar este par, si se tocan.</translation>
    </message>
    <message>
        <source>The cue ball is the one that is struck. A ball has a place, a mass and a velocity.</source>
        <translation>La azul es la bola que golpea el taco. Una bola tiene posición, masa y velocidad.</translation>
    </message>
    <message>
        <source>The cosine gives the x component of the shot&apos;s velocity.</source>
        <translation>El coseno da la componente x de la velocidad del tiro.</translation>
    </message>
    <message>
        <source>The sine gives its y component.</source>
        <translation>El seno da su componente y.</translation>
    </message>
    <message>
        <source>Reverse vx, if the ball has reached the left or the right cushion.</source>
        <translation>Invierte vx si la bola ha llegado a la banda izquierda o la derecha.</translation>
    </message>
    <message>
        <source>Reverse vy, if it has reached the top or the bottom cushion.</source>
        <translation>Invierte vy si ha llegado a la banda superior o la inferior.</translation>
    </message>
    <message>
        <source>The coefficient of restitution between balls. At 1, a hit loses no kinetic energy.</source>
        <translation>El coeficiente de restitución entre bolas. Con 1, un choque no pierde energía cinética.</translation>
    </message>
    <message>
        <source>Mark the bounce on the timeline.</source>
        <translation>Marca el rebote en la línea de tiempo.</translation>
    </message>
    <message>
        <source>Take each ball in turn.</source>
        <translation>Toma las bolas una a una.</translation>
    </message>
    <message>
        <source>Take each ball with the next one: 1 and 2, 2 and 3, then 3 and 1. That is every pair.</source>
        <translation>Toma cada bola con la siguiente: 1 y 2, 2 y 3, y 3 y 1. Son todos los pares.</translation>
    </message>
    <message>
        <source>Gives a ball an impulse with these two components.</source>
        <translation>Da a una bola un impulso con estas dos componentes.</translation>
    </message>
    <message>
        <source>Moves all the balls for the time that is left, from one hit to the next.</source>
        <translation>Mueve todas las bolas el tiempo que queda, de un choque al siguiente.</translation>
    </message>
    <message>
        <source>Works out the time until two centres are two radii apart. That means solving a quadratic equation.</source>
        <translation>Calcula el tiempo hasta que dos centros disten dos radios. Para ello resuelve una ecuación de segundo grado.</translation>
    </message>
    <message>
        <source>Works out the time until a ball meets a cushion, on one axis.</source>
        <translation>Calcula el tiempo hasta que una bola toque una banda, en un eje.</translation>
    </message>
    <message>
        <source>Remember the line of centres, for drawing.</source>
        <translation>Recuerda la línea de centros, para dibujarla.</translation>
    </message>
    <message>
        <source>Balls that are parting, or will miss, are safe for the whole frame.</source>
        <translation>Las bolas que se alejan, o que no se darán, no chocan en todo el cuadro.</translation>
    </message>
    <message>
        <source>If a hit cut the time short, roll on for the rest of it.</source>
        <translation>Si un choque acortó el tiempo, siguen rodando el resto.</translation>
    </message>
    <message>
        <source>Balls that are not closing do not push each other.</source>
        <translation>Las bolas que no se acercan no se empujan.</translation>
    </message>
    <message>
        <source>The impulse is {J} N s. It is just enough to make the balls part at e times their speed of approach.</source>
        <translation>El impulso es {J} N s. Es el justo para que las bolas se separen a e veces su rapidez de acercamiento.</translation>
    </message>
    <message>
        <source>A ball that is not moving on this axis is safe for longer than the frame.</source>
        <translation>Una bola que no se mueve en este eje no tocará banda en este cuadro.</translation>
    </message>
    <message>
        <source>Make p the distance from the ball&apos;s centre to the cushion ahead.</source>
        <translation>Hace que p sea la distancia del centro de la bola a la banda de delante.</translation>
    </message>
    <message>
        <source>With time still to wait, the ball has not reached the cushion.</source>
        <translation>Si aún queda tiempo, la bola no ha llegado a la banda.</translation>
    </message>
    <message>
        <source>One ball is pushed back along the line of centres.</source>
        <translation>Una bola es empujada hacia atrás por la línea de centros.</translation>
    </message>
    <message>
        <source>This impulse reverses one component of the velocity, and leaves the speed the same.</source>
        <translation>Este impulso invierte una componente de la velocidad y no cambia la rapidez.</translation>
    </message>
    <message>
        <source>The other gets an equal and opposite impulse.</source>
        <translation>La otra recibe un impulso igual y opuesto.</translation>
    </message>
    <message>
        <source>This is zero when they touch.</source>
        <translation>Es cero cuando se tocan.</translation>
    </message>
    <message>
        <source>A vector of length 1 along the line of centres.</source>
        <translation>Un vector de longitud 1 en la línea de centros.</translation>
    </message>
    <message>
        <source>The speed of approach along the line of centres. Only the components along that line count.</source>
        <translation>La rapidez de acercamiento en la línea de centros. Solo cuentan las componentes en esa línea.</translation>
    </message>
    <message>
        <source>This is positive while the balls are closing.</source>
        <translation>Es positivo mientras las bolas se acercan.</translation>
    </message>
    <message>
        <source>This is negative if they will miss each other.</source>
        <translation>Es negativo si no van a chocar.</translation>
    </message>
    <message>
        <source>If nothing is hit, the balls roll for all of that time.</source>
        <translation>Si no hay choques, las bolas ruedan todo ese tiempo.</translation>
    </message>
    <message>
        <source>The velocity of one ball as seen from the other.</source>
        <translation>La velocidad de una bola vista desde la otra.</translation>
    </message>
    <message>
        <source>The mass of the cue ball, and of each other ball, in kilograms.</source>
        <translation>La masa de la azul y la de cada una de las otras, en kilogramos.</translation>
    </message>
    <message>
        <source>The orange ball.</source>
        <translation>La bola naranja.</translation>
    </message>
    <message>
        <source>The pink ball.</source>
        <translation>La bola rosa.</translation>
    </message>
    <message>
        <source>The earlier of the equation&apos;s two solutions: the moment that they first touch.</source>
        <translation>La menor de las dos soluciones de la ecuación: el instante del primer contacto.</translation>
    </message>
    <message>
        <source>The gap divided by the speed is the time.</source>
        <translation>La distancia dividida por la rapidez es el tiempo.</translation>
    </message>
    <message>
        <source>Roll for one whole frame.</source>
        <translation>Ruedan un cuadro entero.</translation>
    </message>
    <message>
        <source>The speed of the cue ball after it is struck, in metres a second.</source>
        <translation>La rapidez de la azul tras golpearla, en metros por segundo.</translation>
    </message>
    <message>
        <source>Cut the time short if this ball meets a cushion or the next ball.</source>
        <translation>Acorta el tiempo si esta bola toca una banda o la bola siguiente.</translation>
    </message>
    <message>
        <source>The size of the table, seen from above, and the radius of a ball, in metres.</source>
        <translation>El tamaño de la mesa, vista desde arriba, y el radio de una bola, en metros.</translation>
    </message>
    <message>
        <source>Where the cue ball starts.</source>
        <translation>Dónde empieza la bola azul.</translation>
    </message>
    <message>
        <source>Where the orange ball starts.</source>
        <translation>Dónde empieza la bola naranja.</translation>
    </message>
    <message>
        <source>J = (1 + e) (m_a m_b) / (m_a + m_b) u | = {J} &quot;N s&quot;</source>
        <translation>J = (1 + e) (m_a m_b) / (m_a + m_b) u | = {J} &quot;N s&quot;</translation>
    </message>
    <message>
        <source>Velocity triangle</source>
        <translation>Triángulo de velocidades</translation>
    </message>
    <message>
        <source>The two velocities after the hit are drawn tip to tail. With equal masses they add up to the velocity before it, until a ball meets a cushion or the pink ball.</source>
        <translation>Las dos velocidades tras el choque se dibujan una a continuación de otra. Con masas iguales suman la velocidad anterior, hasta que una bola toca una banda o la rosa.</translation>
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
        <translation>Da en el objetivo</translation>
    </message>
    <message>
        <source>The code aims at the place that ghost_x and ghost_y give. That is the orange ball&apos;s centre, so the orange ball misses the target.</source>
        <translation>El código apunta al lugar que dan ghost_x y ghost_y. Es el centro de la naranja, así que esta no da en el objetivo.</translation>
    </message>
    <message>
        <source>Aim the cue ball straight at that place.</source>
        <translation>Apunta la azul directamente a ese lugar.</translation>
    </message>
    <message>
        <source>The x of the cue ball&apos;s centre at the moment of the hit, if the aim is right.</source>
        <translation>La x del centro de la azul en el instante del choque, si se apunta bien.</translation>
    </message>
    <message>
        <source>The y of the cue ball&apos;s centre at that moment.</source>
        <translation>La y del centro de la azul en ese instante.</translation>
    </message>
    <message>
        <source>Where the orange ball should go.</source>
        <translation>Adónde debe ir la bola naranja.</translation>
    </message>
    <message>
        <source>The direction from the orange ball to the target, in radians.</source>
        <translation>La dirección de la naranja al objetivo, en radianes.</translation>
    </message>
    <message>
        <source>At the hit, the line of centres must point at the target. So the cue ball must be two radii behind the orange ball, on that line.</source>
        <translation>En el choque, la línea de centros debe apuntar al objetivo. Así, la azul debe estar dos radios por detrás de la naranja, en esa línea.</translation>
    </message>
    <message>
        <source>The cue ball misses the orange ball, which stays where it is.</source>
        <translation>La azul no toca la naranja, que se queda donde está.</translation>
    </message>
    <message>
        <source>A table, seen from above. Two balls touch when the distance d between their centres is down to two radii.</source>
        <translation>Una mesa, vista desde arriba. Dos bolas se tocan cuando la distancia d entre sus centros baja a dos radios.</translation>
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
        <translation>Dibuja el triángulo rectángulo entre los centros. La misma prueba detecta círculos superpuestos en cualquier juego.</translation>
    </message>
    <message>
        <source>The cue ball is about to hit the orange ball off centre. Both are smooth, and have the same mass.</source>
        <translation>La azul va a dar un golpe descentrado a la naranja. Las dos son lisas y de igual masa.</translation>
    </message>
    <message>
        <source>Ask where the balls will touch, and which way a smooth surface can push.</source>
        <translation>Pregunta dónde se tocarán las bolas y hacia dónde puede empujar una superficie lisa.</translation>
    </message>
    <message>
        <source>Which way will the orange ball go?</source>
        <translation>¿Hacia dónde irá la naranja?</translation>
    </message>
    <message>
        <source>It leaves along the dashed line, which passed through both centres at the hit. This is the line of centres.</source>
        <translation>Sale por la línea discontinua, que pasaba por los dos centros al chocar. Es la línea de centros.</translation>
    </message>
    <message>
        <source>The way the cue ball was going</source>
        <translation>Hacia donde iba la azul</translation>
    </message>
    <message>
        <source>That needs a head-on hit. A smooth ball can push only at right angles to its surface.</source>
        <translation>Eso pide un choque frontal. Una bola lisa solo empuja perpendicular a su superficie.</translation>
    </message>
    <message>
        <source>Directly away from where they touch</source>
        <translation>Al lado opuesto al contacto</translation>
    </message>
    <message>
        <source>At right angles to the shot</source>
        <translation>Perpendicular al tiro</translation>
    </message>
    <message>
        <source>It comes close to that only when the cue ball barely grazes it.</source>
        <translation>Solo se acerca a eso cuando la azul apenas la roza.</translation>
    </message>
    <message>
        <source>The forces are equal and opposite, along the line of centres. The impulse J comes from u, the speed of approach along that line.</source>
        <translation>Las fuerzas son iguales y opuestas, en la línea de centros. El impulso J sale de u, la rapidez de acercamiento en esa línea.</translation>
    </message>
    <message>
        <source>(nx, ny) is a vector of length 1 along the line. Across the line, neither velocity changes.</source>
        <translation>(nx, ny) es un vector de longitud 1 en esa línea. En la perpendicular no cambia ninguna velocidad.</translation>
    </message>
    <message>
        <source>Momentum is a vector, and a hit conserves each component. In y, the two balls gain equal and opposite amounts, so the total stays at zero.</source>
        <translation>El momento lineal es un vector, y un choque conserva cada componente. En y, las bolas ganan cantidades iguales y opuestas: el total sigue en cero.</translation>
    </message>
    <message>
        <source>Ask how the orange ball can move up the table when nothing did before. Then add the two x components.</source>
        <translation>Pregunta cómo puede la naranja subir por la mesa si antes nada subía. Luego suma las dos componentes x.</translation>
    </message>
    <message>
        <source>Afterwards, try other values of y2. Only a head-on hit has no angle: the cue ball stops dead.</source>
        <translation>Después, prueba otros valores de y2. Solo un choque frontal no tiene ángulo: la azul para en seco.</translation>
    </message>
    <message>
        <source>What will the angle between their paths be?</source>
        <translation>¿Qué ángulo formarán sus trayectorias?</translation>
    </message>
    <message>
        <source>Still {math.floor(math.deg(math.atan(orange.vy, orange.vx) - math.atan(cue.vy, cue.vx)) + 0.5)}°. The orange ball takes the whole component along the line of centres. The cue ball keeps the one across it.</source>
        <translation>De nuevo {math.floor(math.deg(math.atan(orange.vy, orange.vx) - math.atan(cue.vy, cue.vx)) + 0.5)}°. La naranja se lleva toda la componente en la línea de centros. La azul conserva la perpendicular.</translation>
    </message>
    <message>
        <source>The first shot again. By momentum, the new velocities v₁ and v₂ make a triangle with the old one, v. By energy, it obeys Pythagoras: a right angle.</source>
        <translation>Otra vez el primer tiro. Por el momento, las nuevas velocidades v₁ y v₂ forman un triángulo con la inicial, v. Por la energía, cumple Pitágoras: ángulo recto.</translation>
    </message>
    <message>
        <source>Less than 90°</source>
        <translation>Menos de 90°</translation>
    </message>
    <message>
        <source>The cue ball turns less, but the orange ball leaves at a wider angle.</source>
        <translation>La azul se desvía menos, pero la naranja sale con más ángulo.</translation>
    </message>
    <message>
        <source>More than 90°</source>
        <translation>Más de 90°</translation>
    </message>
    <message>
        <source>The orange ball leaves at a wider angle, but the cue ball turns less.</source>
        <translation>La naranja sale con más ángulo, pero la azul se desvía menos.</translation>
    </message>
    <message>
        <source>Still 90°</source>
        <translation>Aún 90°</translation>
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
        <translation>Las flechas de la izquierda son las mismas velocidades, una a continuación de otra. Hacen falta masas iguales, e = 1 y una bola en reposo.</translation>
    </message>
    <message>
        <source>Recall the carts: the heavier one carried on forwards after the hit.</source>
        <translation>Recuerda los carritos: el más pesado seguía avanzando tras el choque.</translation>
    </message>
    <message>
        <source>{math.floor(math.deg(math.atan(orange.vy, orange.vx) - math.atan(cue.vy, cue.vx)) + 0.5)}°. The orange ball leaves along the same line, but the heavy cue ball keeps some of its velocity along it too.</source>
        <translation>{math.floor(math.deg(math.atan(orange.vy, orange.vx) - math.atan(cue.vy, cue.vx)) + 0.5)}°. La naranja sale por la misma línea, pero la azul, más pesada, también conserva algo de velocidad en ella.</translation>
    </message>
    <message>
        <source>That needs the cue ball to rebound along the line of centres, as a lighter one would.</source>
        <translation>Para eso la azul debería rebotar por la línea de centros, como haría una más ligera.</translation>
    </message>
    <message>
        <source>The right angle needed equal masses, so that m cancelled.</source>
        <translation>El ángulo recto requería masas iguales, para simplificar m.</translation>
    </message>
    <message>
        <source>With equal masses again, the orange ball is about to bounce off a cushion. It will keep its speed.</source>
        <translation>De nuevo con masas iguales, la naranja va a rebotar en una banda. Conservará su rapidez.</translation>
    </message>
    <message>
        <source>Momentum is conserved only when no outside force acts. Count the table and the Earth, and it is conserved again.</source>
        <translation>El momento lineal solo se conserva si no actúan fuerzas externas. Si cuentas la mesa y la Tierra, vuelve a conservarse.</translation>
    </message>
    <message>
        <source>Which will change: the balls&apos; total momentum, or their total kinetic energy?</source>
        <translation>¿Qué cambiará: el momento total de las bolas o su energía cinética total?</translation>
    </message>
    <message>
        <source>The cushion&apos;s push comes from outside the balls, so it changes their total momentum. The table and the Earth take the difference.</source>
        <translation>La fuerza de la banda es externa a las bolas, así que cambia su momento total. La mesa y la Tierra se llevan la diferencia.</translation>
    </message>
    <message>
        <source>The speed is the same, but the direction is not, and momentum is a vector.</source>
        <translation>La rapidez es la misma, pero la dirección no, y el momento es un vector.</translation>
    </message>
    <message>
        <source>Only the momentum</source>
        <translation>Solo el momento</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Ambos</translation>
    </message>
    <message>
        <source>Kinetic energy has no direction. The same speed gives the same energy.</source>
        <translation>La energía cinética no tiene dirección. Igual rapidez da igual energía.</translation>
    </message>
    <message>
        <source>Ask for a prediction of the cue ball&apos;s path before each shot. With e below 1, equal balls part at less than 90°.</source>
        <translation>Pide que predigan la trayectoria de la azul antes de cada tiro. Con e menor que 1, dos bolas iguales se separan a menos de 90°.</translation>
    </message>
    <message>
        <source>Have them draw the two balls touching. How far apart are the centres, and in which direction? That direction, in radians, is way.</source>
        <translation>Que dibujen las dos bolas en contacto. ¿A qué distancia están los centros, y en qué dirección? Esa dirección, en radianes, es way.</translation>
    </message>
    <message>
        <source>Test whether two balls touch from the distance between their centres.</source>
        <translation>Comprobar si dos bolas se tocan con la distancia entre sus centros.</translation>
    </message>
    <message>
        <source>Predict the direction of a struck ball from the line of centres.</source>
        <translation>Predecir la dirección de una bola golpeada con la línea de centros.</translation>
    </message>
    <message>
        <source>Use the conservation of momentum in each component, and say when it does not apply.</source>
        <translation>Usar la conservación del momento lineal en cada componente, y decir cuándo no se aplica.</translation>
    </message>
    <message>
        <source>Impulse, momentum and kinetic energy, from the colliding carts.</source>
        <translation>Impulso, momento lineal y energía cinética, del choque de carritos.</translation>
    </message>
    <message>
        <source>Components of a vector, with sine and cosine.</source>
        <translation>Componentes de un vector, con el seno y el coseno.</translation>
    </message>
    <message>
        <source>Pythagoras&apos; theorem.</source>
        <translation>El teorema de Pitágoras.</translation>
    </message>
    <message>
        <source>The balls are smooth and do not spin, and the cloth has no friction, so they move like pucks on an air table. A real rolling cue ball curves forwards after a hit. The cushions lose no energy, whatever e is. A hit takes no time in the script; the thick arrows show its impulse as an average force over one frame.</source>
        <translation>Las bolas son lisas y no giran, y el paño no tiene rozamiento, así que se mueven como discos en una mesa de aire. Una bola blanca real, que rueda, se curva hacia delante tras el choque. En las bandas no se pierde energía, valga lo que valga e. En el script el choque es instantáneo; las flechas gruesas muestran su impulso como una fuerza media durante un cuadro.</translation>
    </message>
    <message>
        <source>Flick one coin at another, then the test for touching.</source>
        <translation>Lanzar una moneda contra otra, y la prueba de contacto.</translation>
    </message>
    <message>
        <source>The line of centres, the impulse and the momentum graphs.</source>
        <translation>La línea de centros, el impulso y las gráficas del momento lineal.</translation>
    </message>
    <message>
        <source>The right angle, why it happens and when it does not.</source>
        <translation>El ángulo recto: por qué ocurre y cuándo no.</translation>
    </message>
    <message>
        <source>The cushion, then free play.</source>
        <translation>La banda y luego juego libre.</translation>
    </message>
    <message>
        <source>A cart on a spring</source>
        <translation>Un carrito y un muelle</translation>
    </message>
    <message>
        <source>A spring pulls harder the further it is stretched. The cart traces a cosine, and a bigger swing takes no longer.</source>
        <translation>Un muelle tira más cuanto más se estira. El carrito traza un coseno, y una oscilación mayor no tarda más.</translation>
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
        <translation>Mueve el anillo</translation>
    </message>
    <message>
        <source>Kinetic {mass * vx^2 / 2} J</source>
        <translation>Cinética {mass * vx^2 / 2} J</translation>
    </message>
    <message>
        <source>Elastic {k * x^2 / 2} J</source>
        <translation>Elástica {k * x^2 / 2} J</translation>
    </message>
    <message>
        <source>Elastic</source>
        <translation>Elástica</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>N/m</source>
        <translation>N/m</translation>
    </message>
    <message>
        <source>Whether the stage shows the two kinds of energy as bars.</source>
        <translation>Si la escena muestra los dos tipos de energía como barras.</translation>
    </message>
    <message>
        <source>Where the flag stands in the challenge, in metres. At 0 there is no flag.</source>
        <translation>Dónde está la bandera en el reto, en metros. Con 0 no hay bandera.</translation>
    </message>
    <message>
        <source>The spring&apos;s force at the start, in newtons.</source>
        <translation>La fuerza del muelle al inicio, en newtons.</translation>
    </message>
    <message>
        <source>Hooke&apos;s law. The minus sign points the force back towards x = 0.</source>
        <translation>La ley de Hooke. El signo menos dirige la fuerza hacia x = 0.</translation>
    </message>
    <message>
        <source>Lets the spring&apos;s force act for half a frame.</source>
        <translation>Deja actuar la fuerza del muelle durante medio cuadro.</translation>
    </message>
    <message>
        <source>The spring constant: the force, in newtons, for each metre of stretch. A stiffer spring has a bigger k.</source>
        <translation>La constante elástica: la fuerza, en newtons, por cada metro de alargamiento. Un muelle más duro tiene mayor k.</translation>
    </message>
    <message>
        <source>The other half, from the force after the move.</source>
        <translation>La otra mitad, con la fuerza de después de mover.</translation>
    </message>
    <message>
        <source>The cart&apos;s mass, in kilograms. The spring&apos;s own mass is ignored.</source>
        <translation>La masa del carrito, en kilogramos. La del muelle se desprecia.</translation>
    </message>
    <message>
        <source>The height of the track, so that two carts can be compared. It does not change the motion.</source>
        <translation>La altura de la pista, para poder comparar dos carritos. No cambia el movimiento.</translation>
    </message>
    <message>
        <source>Force over mass is the acceleration, {force / mass} m/s². It acts for half of dt.</source>
        <translation>Fuerza entre masa es la aceleración, {force / mass} m/s². Actúa durante la mitad de dt.</translation>
    </message>
    <message>
        <source>The stretch, in metres: the cart&apos;s displacement from the dashed line. A negative x squashes the spring.</source>
        <translation>La elongación, en metros: el desplazamiento del carrito desde la línea discontinua. Una x negativa comprime el muelle.</translation>
    </message>
    <message>
        <source>Move with the velocity from the middle of the frame.</source>
        <translation>Se mueve con la velocidad de la mitad del cuadro.</translation>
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
        <translation>Pasos enteros</translation>
    </message>
    <message>
        <source>Each frame uses only the old force and the old velocity. This is Euler&apos;s method, and it makes energy from nowhere.</source>
        <translation>Cada cuadro usa solo la fuerza y la velocidad anteriores. Es el método de Euler, y crea energía de la nada.</translation>
    </message>
    <message>
        <source>The whole change of velocity comes from the force before the move, which is now out of date.</source>
        <translation>Todo el cambio de velocidad sale de la fuerza de antes de mover, que ya no es la actual.</translation>
    </message>
    <message>
        <source>Move with the velocity from the start of the frame.</source>
        <translation>Se mueve con la velocidad del inicio del cuadro.</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Lanzamiento</translation>
    </message>
    <message>
        <source>The cart starts at x = 0 with a shove, and there is a flag to reach.</source>
        <translation>El carrito sale de x = 0 con un empujón, y hay una bandera que alcanzar.</translation>
    </message>
    <message>
        <source>All of the kinetic energy at the start is elastic energy at the flag. Make the two equal, and solve for vx.</source>
        <translation>Toda la energía cinética inicial es energía elástica en la bandera. Iguálalas y despeja vx.</translation>
    </message>
    <message>
        <source>At this speed, the kinetic energy is just what the spring stores at the flag.</source>
        <translation>Con esta rapidez, la energía cinética es justo la que almacena el muelle en la bandera.</translation>
    </message>
    <message>
        <source>Write a formula for vx, so that the cart turns round at the flag for any k, mass and flag. Think of energy. A square root is math.sqrt( ).</source>
        <translation>Escribe una fórmula para vx con la que el carrito dé la vuelta en la bandera, con cualquier k, mass y flag. Piensa en la energía. La raíz es math.sqrt( ).</translation>
    </message>
    <message>
        <source>The cart gets as far as {furthest} m, and the flag is at {flag} m.</source>
        <translation>El carrito llega hasta {furthest} m, y la bandera está en {flag} m.</translation>
    </message>
    <message>
        <source>The total energy changes by {drift} J on the way. Let only the spring act, and change the start value of vx.</source>
        <translation>La energía total cambia {drift} J por el camino. Deja que solo actúe el muelle y cambia el valor inicial de vx.</translation>
    </message>
    <message>
        <source>The cart is pulled out by x. The spring pulls back with k newtons for each metre of stretch. This is Hooke&apos;s law.</source>
        <translation>Se aparta el carrito una distancia x. El muelle tira de él con k newtons por metro de alargamiento. Es la ley de Hooke.</translation>
    </message>
    <message>
        <source>F = -k x | = -{k} * {x} = {force} &quot;N&quot;</source>
        <translation>F = -k x | = -{k} * {x} = {force} &quot;N&quot;</translation>
    </message>
    <message>
        <source>Pass a real spring round. The minus sign says that the force is opposite to the displacement. The track has no friction.</source>
        <translation>Pasa un muelle real por la clase. El signo menos indica que la fuerza se opone al desplazamiento. La pista no tiene rozamiento.</translation>
    </message>
    <message>
        <source>The cart is let go. At the dashed line the spring has its natural length. There is no friction.</source>
        <translation>Se suelta el carrito. En la línea discontinua el muelle tiene su longitud natural. No hay rozamiento.</translation>
    </message>
    <message>
        <source>Many expect the speed to follow the force. Ask what a force changes, and what happens when there is none.</source>
        <translation>Muchos esperan que la rapidez siga a la fuerza. Pregunta qué cambia una fuerza y qué pasa cuando no hay ninguna.</translation>
    </message>
    <message>
        <source>What is the cart doing as it reaches the dashed line?</source>
        <translation>¿Qué hace el carrito al llegar a la línea discontinua?</translation>
    </message>
    <message>
        <source>The spring has added speed all the way to the line. The cart runs past it, and the squashed spring starts to push back.</source>
        <translation>El muelle le ha dado rapidez hasta la línea. El carrito la pasa, y el muelle comprimido empieza a frenarlo.</translation>
    </message>
    <message>
        <source>The stretch sets the force, and the force changes the velocity. The cart speeds up while the two arrows agree, and slows while they are opposed.</source>
        <translation>El alargamiento fija la fuerza, y la fuerza cambia la velocidad. El carrito acelera si las dos flechas coinciden, y frena si se oponen.</translation>
    </message>
    <message>
        <source>The force changes as the cart moves. So kick() runs before the move and after it, for half of the frame&apos;s time each.</source>
        <translation>La fuerza varía al moverse el carrito. Por eso kick() se ejecuta antes y después de mover, medio cuadro cada vez.</translation>
    </message>
    <message>
        <source>Stopping: the force has run out</source>
        <translation>Se para: ya no hay fuerza</translation>
    </message>
    <message>
        <source>Motion needs no force. Stopping would take a force against the motion.</source>
        <translation>Moverse no requiere fuerza. Para parar haría falta una contraria al movimiento.</translation>
    </message>
    <message>
        <source>Moving, but slower than before</source>
        <translation>Se mueve, más lento que antes</translation>
    </message>
    <message>
        <source>A weaker pull still adds speed. It only adds it more slowly.</source>
        <translation>Una fuerza menor aún añade rapidez, solo que más despacio.</translation>
    </message>
    <message>
        <source>Moving at its fastest</source>
        <translation>Va a rapidez máxima</translation>
    </message>
    <message>
        <source>Both wrong answers are half of the truth. Let their supporters argue before you reveal.</source>
        <translation>Las dos respuestas erróneas son medias verdades. Deja que las defiendan antes de revelar.</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Dorado</translation>
    </message>
    <message>
        <source>The blue cart has twice the amplitude. Which is back at its start first?</source>
        <translation>El carrito azul tiene el doble de amplitud. ¿Cuál vuelve antes a su inicio?</translation>
    </message>
    <message>
        <source>Both take {string.format(&apos;%.1f&apos;, frame * dt)} s. Twice the stretch gives twice the force, so twice the speed for twice the distance.</source>
        <translation>Los dos tardan {string.format(&apos;%.1f&apos;, frame * dt)} s. El doble de alargamiento da doble fuerza, y así doble rapidez para doble distancia.</translation>
    </message>
    <message>
        <source>Gold: it has less far to go</source>
        <translation>El dorado: recorre menos</translation>
    </message>
    <message>
        <source>Blue goes twice as far, but it is twice as fast at every moment.</source>
        <translation>El azul recorre el doble, pero va el doble de rápido en cada instante.</translation>
    </message>
    <message>
        <source>Blue: it is pulled harder</source>
        <translation>El azul: recibe más fuerza</translation>
    </message>
    <message>
        <source>Blue is pulled twice as hard, but it also has twice as far to go.</source>
        <translation>El azul recibe el doble de fuerza, pero también recorre el doble.</translation>
    </message>
    <message>
        <source>The springs and the stretches are the same. The blue cart has {mass} times the mass of the gold one.</source>
        <translation>Los muelles y los alargamientos son iguales. El carrito azul tiene {mass} veces la masa del dorado.</translation>
    </message>
    <message>
        <source>Afterwards, ask what a spring with 4 times the k would do. It halves the period.</source>
        <translation>Después, pregunta qué haría un muelle con una k 4 veces mayor. Reduce el periodo a la mitad.</translation>
    </message>
    <message>
        <source>How many swings does gold make while blue makes one?</source>
        <translation>¿Cuántas oscilaciones da el dorado por cada una del azul?</translation>
    </message>
    <message>
        <source>Two. A quarter of the acceleration needs twice the time for the same distance. The period is proportional to the square root of the mass.</source>
        <translation>Dos. Con un cuarto de la aceleración, la misma distancia lleva el doble de tiempo. El periodo es proporcional a la raíz cuadrada de la masa.</translation>
    </message>
    <message>
        <source>One: mass makes no difference</source>
        <translation>Una: la masa no influye</translation>
    </message>
    <message>
        <source>That is true of free fall, where more mass brings more weight. A spring&apos;s force does not grow with the mass.</source>
        <translation>Eso vale en la caída libre, donde más masa da más peso. La fuerza de un muelle no crece con la masa.</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>Dos</translation>
    </message>
    <message>
        <source>Four, as the mass is 4 times</source>
        <translation>Cuatro: la masa es 4 veces más</translation>
    </message>
    <message>
        <source>Distance grows with time squared, so a quarter of the acceleration needs only twice the time.</source>
        <translation>La distancia va con el tiempo al cuadrado: un cuarto de la aceleración solo pide el doble de tiempo.</translation>
    </message>
    <message>
        <source>The graph is a cosine of amplitude A. Its angle grows by ω radians a second, and a whole turn of 2π radians is one period, T.</source>
        <translation>La gráfica es un coseno de amplitud A. Su ángulo crece ω radianes por segundo, y una vuelta de 2π radianes es un periodo, T.</translation>
    </message>
    <message>
        <source>x = A &quot;cos&quot;(ω t) &quot;  has  &quot; a = -ω^2 x</source>
        <translation>x = A &quot;cos&quot;(ω t) &quot;  cumple  &quot; a = -ω^2 x</translation>
    </message>
    <message>
        <source>a = -k / m x &quot;  so  &quot; ω = sqrt(k / m) | = {math.sqrt(k / mass)} &quot;rad/s&quot;</source>
        <translation>a = -k / m x &quot;  luego  &quot; ω = sqrt(k / m) | = {math.sqrt(k / mass)} &quot;rad/s&quot;</translation>
    </message>
    <message>
        <source>T = (2 π) / ω = 2 π sqrt(m / k) | = {string.format(&quot;%.2f&quot;, 2 * math.pi * math.sqrt(mass / k))} &quot;s&quot;</source>
        <translation>T = (2 π) / ω = 2 π sqrt(m / k) | = {string.format(&quot;%.2f&quot;, 2 * math.pi * math.sqrt(mass / k))} &quot;s&quot;</translation>
    </message>
    <message>
        <source>ω is omega. A radian is about 57°. Each slope of a cosine brings a factor of ω, so its acceleration is −ω²x. Match that to Hooke&apos;s law.</source>
        <translation>ω es omega. Un radián son unos 57°. Cada vez que se toma la pendiente de un coseno sale un factor ω, así que su aceleración es −ω²x. Compárala con la ley de Hooke.</translation>
    </message>
    <message>
        <source>The moving cart has kinetic energy, ½mv². The spring stores elastic energy, ½kx². They trade, and the total stays the same.</source>
        <translation>El carrito en marcha tiene energía cinética, ½mv². El muelle almacena energía elástica, ½kx². Se intercambian, y el total no cambia.</translation>
    </message>
    <message>
        <source>The spring&apos;s energy is the mean force, kx/2, times the stretch. Ask why each curve peaks twice in a period.</source>
        <translation>La energía del muelle es la fuerza media, kx/2, por el alargamiento. Pregunta por qué cada curva tiene dos picos por periodo.</translation>
    </message>
    <message>
        <source>Plot velocity against displacement, and each swing is one loop. With the same energy every time, it is always the same loop.</source>
        <translation>En la gráfica de velocidad frente a elongación, cada oscilación es un lazo. Con la misma energía, el lazo es siempre el mismo.</translation>
    </message>
    <message>
        <source>This is a phase plot, not a path. Have the class point to where the cart is fastest, and to where it turns round.</source>
        <translation>Es un diagrama de fases, no una trayectoria. Que señalen dónde va más rápido el carrito y dónde da la vuelta.</translation>
    </message>
    <message>
        <source>This simpler code keeps the old force and velocity for a whole frame. No real spring does this: {string.format(&apos;%.1f&apos;, (mass * vx^2 + k * x^2) / (k * start.x^2))} times the energy in {frame * dt} s.</source>
        <translation>Este código más simple mantiene la fuerza y la velocidad anteriores todo el cuadro. Ningún muelle real hace esto: {string.format(&apos;%.1f&apos;, (mass * vx^2 + k * x^2) / (k * start.x^2))} veces la energía en {frame * dt} s.</translation>
    </message>
    <message>
        <source>No real spring does this. The old force is too strong on the way in and too weak on the way out, so every swing gains.</source>
        <translation>Ningún muelle real hace esto. La fuerza anterior es excesiva al acercarse e insuficiente al alejarse, así que cada oscilación crece.</translation>
    </message>
    <message>
        <source>A typed number works for one spring only. Ask which kind of energy there is at the start, and which at the flag.</source>
        <translation>Un número fijo solo sirve para un muelle. Pregunta qué tipo de energía hay al inicio y cuál en la bandera.</translation>
    </message>
    <message>
        <source>Use Hooke&apos;s law, F = −kx, and say what its minus sign means.</source>
        <translation>Usar la ley de Hooke, F = −kx, y decir qué significa su signo menos.</translation>
    </message>
    <message>
        <source>Acceleration, and a = F/m.</source>
        <translation>La aceleración y a = F/m.</translation>
    </message>
    <message>
        <source>The shape of a cosine graph.</source>
        <translation>La forma de la gráfica del coseno.</translation>
    </message>
    <message>
        <source>The spring is ideal and the track has no friction, so the swings never die away. The orange arrow is the resultant force: the cart&apos;s weight and the track&apos;s push cancel, and are not drawn. Half steps are not exact. The energy wobbles by about 0.1% with the start values, but does not drift.</source>
        <translation>El muelle es ideal y la pista no tiene rozamiento, así que las oscilaciones nunca se amortiguan. La flecha naranja es la fuerza resultante: el peso del carrito y la fuerza de la pista se anulan y no se dibujan. Los medios pasos no son exactos. Con los valores iniciales, la energía fluctúa cerca de un 0.1%, pero no acumula error.</translation>
    </message>
    <message>
        <source>Hooke&apos;s law, the first prediction and the code.</source>
        <translation>La ley de Hooke, la primera predicción y el código.</translation>
    </message>
    <message>
        <source>Predict what amplitude and mass do, then find the period.</source>
        <translation>Predecir el efecto de la amplitud y la masa, y hallar el periodo.</translation>
    </message>
    <message>
        <source>Energy, the loop, and code that gets it wrong.</source>
        <translation>La energía, el lazo y un código que lo hace mal.</translation>
    </message>
    <message>
        <source>The pendulum</source>
        <translation>El péndulo</translation>
    </message>
    <message>
        <source>Tension</source>
        <translation>Tensión</translation>
    </message>
    <message>
        <source>θ</source>
        <translation>θ</translation>
    </message>
    <message>
        <source>Kinetic {mass * v^2 / 2} J</source>
        <translation>Cinética {mass * v^2 / 2} J</translation>
    </message>
    <message>
        <source>Potential {mass * g * length * (1 - math.cos(math.rad(angle)))} J</source>
        <translation>Potencial {mass * g * length * (1 - math.cos(math.rad(angle)))} J</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Ángulo</translation>
    </message>
    <message>
        <source>The angle from straight down, in degrees. Positive is to the right.</source>
        <translation>El ángulo con la vertical, en grados. Positivo es a la derecha.</translation>
    </message>
    <message>
        <source>Change the turn into degrees, and add it to the angle.</source>
        <translation>Pasa el giro a grados y lo suma al ángulo.</translation>
    </message>
    <message>
        <source>Cut the frame into four. Shorter steps follow a changing force more closely.</source>
        <translation>Parte el cuadro en cuatro. Los pasos más cortos siguen mejor una fuerza que cambia.</translation>
    </message>
    <message>
        <source>The component of the weight along the arc. The minus sign points it back towards the bottom.</source>
        <translation>La componente del peso tangente al arco. El signo menos la dirige hacia el punto más bajo.</translation>
    </message>
    <message>
        <source>Lets the force along the arc act for this long.</source>
        <translation>Deja actuar la fuerza tangencial durante este tiempo.</translation>
    </message>
    <message>
        <source>Moves the bob along its arc, in half steps.</source>
        <translation>Mueve la bola por su arco, en medios pasos.</translation>
    </message>
    <message>
        <source>Half of the change of velocity. It comes from the force before the move.</source>
        <translation>La mitad del cambio de velocidad. Viene de la fuerza de antes de mover.</translation>
    </message>
    <message>
        <source>The acceleration of free fall. Each kilogram weighs {g} newtons.</source>
        <translation>La aceleración de caída libre. Cada kilogramo pesa {g} newtons.</translation>
    </message>
    <message>
        <source>The distance from the pivot to the centre of the bob, in metres.</source>
        <translation>La distancia del punto de suspensión al centro de la bola, en metros.</translation>
    </message>
    <message>
        <source>The same angle in radians, which math.sin needs.</source>
        <translation>El mismo ángulo en radianes, como pide math.sin.</translation>
    </message>
    <message>
        <source>An angle in radians is the arc over the radius. The arc is v * time, and the radius is the length.</source>
        <translation>Un ángulo en radianes es el arco entre el radio. El arco es v * time, y el radio es la longitud.</translation>
    </message>
    <message>
        <source>The bob&apos;s mass, in kilograms. The string&apos;s own mass is ignored.</source>
        <translation>La masa de la bola, en kilogramos. La del hilo se desprecia.</translation>
    </message>
    <message>
        <source>Swing on for a quarter of a frame.</source>
        <translation>Sigue oscilando un cuarto de cuadro.</translation>
    </message>
    <message>
        <source>The velocity along the arc, in metres a second. Positive makes the angle grow.</source>
        <translation>La velocidad a lo largo del arco, en metros por segundo. Si es positiva, el ángulo crece.</translation>
    </message>
    <message>
        <source>Force over mass is the acceleration along the arc. The mass cancels.</source>
        <translation>Fuerza entre masa es la aceleración tangencial. La masa se simplifica.</translation>
    </message>
    <message>
        <source>Work out the force at the start. No time passes, so the velocity stays the same.</source>
        <translation>Calcula la fuerza inicial. No pasa tiempo, así que la velocidad no cambia.</translation>
    </message>
    <message>
        <source>F = -m g &quot;sin&quot; θ | = -{mass} * {g} * {math.sin(math.rad(angle))} = {force} &quot;N&quot;</source>
        <translation>F = -m g &quot;sen&quot; θ | = -{mass} * {g} * {math.sin(math.rad(angle))} = {force} &quot;N&quot;</translation>
    </message>
    <message>
        <source>As a spring</source>
        <translation>Como un muelle</translation>
    </message>
    <message>
        <source>The angle in radians stands in for its sine. That is close for small swings, but too strong for large ones.</source>
        <translation>El ángulo en radianes sustituye a su seno. Se aproxima bien en oscilaciones pequeñas, pero en las grandes da demasiada fuerza.</translation>
    </message>
    <message>
        <source>A force in proportion to the displacement, like a spring&apos;s. Past 57° it is more than the whole weight.</source>
        <translation>Una fuerza proporcional al desplazamiento, como la de un muelle. Pasados los 57° supera todo el peso.</translation>
    </message>
    <message>
        <source>A period of 2 s needs length / g to be 1 / π², so the length must be in proportion to g.</source>
        <translation>Un periodo de 2 s pide que length / g sea 1 / π², así que la longitud debe ser proporcional a g.</translation>
    </message>
    <message>
        <source>The length that makes a small swing take 2 s, there and back, for this g.</source>
        <translation>La longitud con la que una oscilación pequeña dura 2 s, de ida y vuelta, con esta g.</translation>
    </message>
    <message>
        <source>This clock is on Mars. It ticks each time the bob passes the bottom. Write a formula for length, so that the ticks are 1 s apart for any g. The period is 2π√(length / g).</source>
        <translation>Este reloj está en Marte. Hace tic cada vez que la bola pasa por abajo. Escribe una fórmula para length que dé un tic cada 1 s con cualquier g. El periodo es 2π√(length / g).</translation>
    </message>
    <message>
        <source>In 15 s there should be about 15 ticks, and the count is {ticks}.</source>
        <translation>En 15 s debería haber unos 15 tics, y hay {ticks}.</translation>
    </message>
    <message>
        <source>The ticks are {(last_tick - first_tick) / (ticks - 1)} s apart, and should be 1 s apart.</source>
        <translation>Hay {(last_tick - first_tick) / (ticks - 1)} s entre tics, y debería haber 1 s.</translation>
    </message>
    <message>
        <source>The ticks are right, but a real pendulum of {length} m would not keep that time. Change only the length.</source>
        <translation>Los tics están bien, pero un péndulo real de {length} m no llevaría ese ritmo. Cambia solo length.</translation>
    </message>
    <message>
        <source>Two forces act on the bob. Its weight is always the same. The string&apos;s tension changes, and always points at the pivot.</source>
        <translation>Sobre la bola actúan dos fuerzas. Su peso es siempre el mismo. La tensión del hilo varía, y siempre apunta al soporte.</translation>
    </message>
    <message>
        <source>Swing a real one beside the screen. Ask whether any force pushes the bob forwards as it climbs. None does.</source>
        <translation>Haz oscilar uno real junto a la pantalla. Pregunta si alguna fuerza empuja la bola hacia delante al subir. Ninguna lo hace.</translation>
    </message>
    <message>
        <source>Tension is at right angles to the arc, so it only steers. The speed is changed by F, the part of the weight along the arc. F is not a third force.</source>
        <translation>La tensión es perpendicular al arco y solo guía. La rapidez cambia por F, la parte del peso tangente al arco. F no es una tercera fuerza.</translation>
    </message>
    <message>
        <source>F = -m g &quot;sin&quot; θ</source>
        <translation>F = -m g &quot;sen&quot; θ</translation>
    </message>
    <message>
        <source>| = -{mass} * {g} * &quot;sin&quot; {angle}°</source>
        <translation>| = -{mass} * {g} * &quot;sen&quot; {angle}°</translation>
    </message>
    <message>
        <source>| = {string.format(&quot;%.3f&quot;, force)} &quot;N&quot;</source>
        <translation>| = {string.format(&quot;%.3f&quot;, force)} &quot;N&quot;</translation>
    </message>
    <message>
        <source>Two bobs start {angle}° out, on opposite sides. The blue one has 4 times the mass.</source>
        <translation>Dos péndulos parten de {angle}°, en lados opuestos. El azul tiene 4 veces la masa.</translation>
    </message>
    <message>
        <source>Compare the cart on a spring, where mass did matter. A spring&apos;s force does not grow with the mass, but weight does.</source>
        <translation>Compara con el carrito y el muelle, donde la masa sí influía. La fuerza de un muelle no crece con la masa, pero el peso sí.</translation>
    </message>
    <message>
        <source>Which bob reaches the far side first?</source>
        <translation>¿Cuál llega antes al otro lado?</translation>
    </message>
    <message>
        <source>It has 4 times the force, but also 4 times the mass to accelerate.</source>
        <translation>Tiene 4 veces la fuerza, pero también 4 veces la masa que acelerar.</translation>
    </message>
    <message>
        <source>Gold: it is easier to move</source>
        <translation>El dorado: cuesta menos</translation>
    </message>
    <message>
        <source>It has a quarter of the mass, but also only a quarter of the force.</source>
        <translation>Tiene un cuarto de la masa, pero también solo un cuarto de la fuerza.</translation>
    </message>
    <message>
        <source>They keep in step. Blue has 4 times the weight to pull it, but 4 times the mass to move. So both accelerate alike, as in free fall.</source>
        <translation>Van a la par. La azul tiene 4 veces el peso, pero también 4 veces la masa que mover. Aceleran igual, como en caída libre.</translation>
    </message>
    <message>
        <source>The gold pendulum is a quarter as long as the blue one. Both start at {angle}°.</source>
        <translation>El péndulo dorado mide la cuarta parte que el azul. Los dos parten de {angle}°.</translation>
    </message>
    <message>
        <source>The period is the time for one whole swing, there and back. A real string and a stopwatch settle this in a minute.</source>
        <translation>El periodo es lo que dura una oscilación completa, de ida y vuelta. Un hilo real y un cronómetro lo resuelven en un minuto.</translation>
    </message>
    <message>
        <source>Two, not four. With the same acceleration, a quarter of the distance takes half the time. The period is proportional to the length&apos;s square root.</source>
        <translation>Dos, no cuatro. Con la misma aceleración, un cuarto de la distancia lleva la mitad de tiempo. El periodo es proporcional a la raíz de la longitud.</translation>
    </message>
    <message>
        <source>In radians, θ is the arc s over the length L. For a small θ, sin θ is almost θ. So the pull F is like a spring&apos;s, with k = mg/L. T is the period.</source>
        <translation>En radianes, θ es el arco s entre la longitud L. Si θ es pequeño, sen θ es casi θ. La fuerza F es como la de un muelle, con k = mg/L. T es el periodo.</translation>
    </message>
    <message>
        <source>&quot;sin&quot; θ ≈ θ = s / L | {string.format(&quot;%.4f&quot;, math.sin(math.rad(angle)))} ≈ {string.format(&quot;%.4f&quot;, math.rad(angle))}</source>
        <translation>&quot;sen&quot; θ ≈ θ = s / L | {string.format(&quot;%.4f&quot;, math.sin(math.rad(angle)))} ≈ {string.format(&quot;%.4f&quot;, math.rad(angle))}</translation>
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
        <translation>Sustituye k = mg/L en el periodo del muelle y deja que simplifiquen la m. Desde 10°, el periodo real es 2.010 s.</translation>
    </message>
    <message>
        <source>The pendulums are alike. The gold one starts at 10°, and the blue one is lifted to {start.angle}°.</source>
        <translation>Los péndulos son iguales. El dorado parte de 10°, y el azul se sube a {start.angle}°.</translation>
    </message>
    <message>
        <source>Those who remember the spring will say together. Ask what the last step assumed. The periods are 2.010 s and 2.368 s.</source>
        <translation>Quien recuerde el muelle dirá que a la vez. Pregunta qué suponía el paso anterior. Los periodos son 2.010 s y 2.368 s.</translation>
    </message>
    <message>
        <source>From 90°</source>
        <translation>Desde 90°</translation>
    </message>
    <message>
        <source>From 10°</source>
        <translation>Desde 10°</translation>
    </message>
    <message>
        <source>Which is back at its start first?</source>
        <translation>¿Cuál vuelve antes a su inicio?</translation>
    </message>
    <message>
        <source>Gold is back after 2.01 s, and blue after {string.format(&apos;%.2f&apos;, frame * dt)} s. The period is nearly constant only while the swings are small.</source>
        <translation>El dorado vuelve a los 2.01 s, y el azul, a los {string.format(&apos;%.2f&apos;, frame * dt)} s. El periodo solo es casi constante en oscilaciones pequeñas.</translation>
    </message>
    <message>
        <source>Blue: it goes much faster</source>
        <translation>El azul: va mucho más rápido</translation>
    </message>
    <message>
        <source>It is faster, but not 9 times as fast, and it has 9 times as far to go.</source>
        <translation>Va más rápido, pero no 9 veces más, y su recorrido es 9 veces mayor.</translation>
    </message>
    <message>
        <source>Both together, as on a spring</source>
        <translation>A la vez, como con un muelle</translation>
    </message>
    <message>
        <source>That needs 9 times the force at 9 times the angle. The sine gives less than 6 times.</source>
        <translation>Eso pide 9 veces la fuerza con 9 veces el ángulo. El seno da menos de 6 veces.</translation>
    </message>
    <message>
        <source>Gold: the big swing takes longer</source>
        <translation>El dorado: el arco grande tarda más</translation>
    </message>
    <message>
        <source>Here is why. A spring&apos;s force graph is straight. The pendulum&apos;s pull matches it near 0°, then falls short: it can never exceed the weight.</source>
        <translation>La razón: la gráfica de fuerza de un muelle es recta. La del péndulo coincide cerca de 0° y luego se queda corta: nunca supera el peso.</translation>
    </message>
    <message>
        <source>This is force against angle, with no time axis. At 90° the spring would pull with 15.4 N, and the whole weight is 9.81 N.</source>
        <translation>Es fuerza frente a ángulo, sin eje de tiempo. A 90° el muelle tiraría con 15.4 N, y todo el peso es 9.81 N.</translation>
    </message>
    <message>
        <source>Pendulum</source>
        <translation>Péndulo</translation>
    </message>
    <message>
        <source>At a height h, the bob has gravitational potential energy, mgh. It trades this for kinetic energy, ½mv², and back. The total stays the same.</source>
        <translation>A una altura h, la bola tiene energía potencial gravitatoria, mgh. La cambia por energía cinética, ½mv², y viceversa. El total no varía.</translation>
    </message>
    <message>
        <source>Tension does no work, as it is at right angles to the motion. Ask why the bob can never swing higher than it started.</source>
        <translation>La tensión no realiza trabajo, pues es perpendicular al movimiento. Pregunta por qué la bola nunca puede subir más que al inicio.</translation>
    </message>
    <message>
        <source>The bob drops h = {length} m, and all of its potential energy becomes kinetic. That gives its speed at the bottom, v.</source>
        <translation>La bola baja h = {length} m y toda su energía potencial pasa a cinética. Eso da su rapidez v en el punto más bajo.</translation>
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
        <translation>Es la rapidez de una caída vertical desde la misma altura. Aquí la tensión es 3 veces el peso, porque además debe hacer girar la bola.</translation>
    </message>
    <message>
        <source>There are two ticks in a period. Rearrange the formula, or keep length / g as it is on Earth. π is math.pi.</source>
        <translation>Hay dos tics por periodo. Despeja en la fórmula, o mantén length / g como en la Tierra. π es math.pi.</translation>
    </message>
    <message>
        <source>Resolve the weight, and find its component along the arc.</source>
        <translation>Descomponer el peso y hallar su componente tangencial.</translation>
    </message>
    <message>
        <source>Say how the period depends on the length and on g, and why not on the mass.</source>
        <translation>Decir cómo depende el periodo de la longitud y de g, y por qué no de la masa.</translation>
    </message>
    <message>
        <source>The period of a cart on a spring.</source>
        <translation>El periodo de un carrito con un muelle.</translation>
    </message>
    <message>
        <source>Sine in a right-angled triangle.</source>
        <translation>El seno en un triángulo rectángulo.</translation>
    </message>
    <message>
        <source>There is no air resistance. The pink arrow is a component of the weight, not a third force, and not the resultant: a moving bob also accelerates towards the pivot. That is why the tension at the bottom is more than the weight. Past 90° a string would go slack, so the slider stops there.</source>
        <translation>No hay resistencia del aire. La flecha rosa es una componente del peso, no una tercera fuerza ni la resultante: una bola en movimiento también acelera hacia el punto de suspensión. Por eso abajo la tensión es mayor que el peso. Pasados los 90° el hilo se aflojaría, así que el deslizador acaba ahí.</translation>
    </message>
    <message>
        <source>Swing a real pendulum, then find the forces.</source>
        <translation>Hacer oscilar un péndulo real y buscar las fuerzas.</translation>
    </message>
    <message>
        <source>Predict what mass and length do, then derive the period.</source>
        <translation>Predecir el efecto de la masa y la longitud, y deducir el periodo.</translation>
    </message>
    <message>
        <source>Large swings, and energy.</source>
        <translation>Oscilaciones grandes y energía.</translation>
    </message>
    <message>
        <source>Orbits</source>
        <translation>Órbitas</translation>
    </message>
    <message>
        <source>A planet is always falling towards its sun, and always missing. No force holds it out, and none pushes it along.</source>
        <translation>Un planeta siempre cae hacia su sol, y nunca acierta. Ninguna fuerza lo sostiene ni lo empuja hacia delante.</translation>
    </message>
    <message>
        <source>{a} N</source>
        <translation>{a} N</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distancia</translation>
    </message>
    <message>
        <source>Angular momentum</source>
        <translation>Momento angular</translation>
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
        <translation>Sin gravedad</translation>
    </message>
    <message>
        <source>The strength of the sun&apos;s gravity: the constant G times the sun&apos;s mass M. It is the acceleration 1 m from the centre.</source>
        <translation>La intensidad de la gravedad del sol: la constante G por su masa M. Es la aceleración a 1 m del centro.</translation>
    </message>
    <message>
        <source>The magnitude of the acceleration. Twice as far away, it is a quarter as big.</source>
        <translation>El módulo de la aceleración. Al doble de distancia, es la cuarta parte.</translation>
    </message>
    <message>
        <source>It has, so stop it where it touched.</source>
        <translation>Sí, así que lo detiene donde tocó.</translation>
    </message>
    <message>
        <source>The planet has not hit the sun.</source>
        <translation>El planeta no ha chocado con el sol.</translation>
    </message>
    <message>
        <source>Remember it, so that the planet stays there.</source>
        <translation>Lo recuerda, para que el planeta se quede ahí.</translation>
    </message>
    <message>
        <source>Mark the crash on the timeline.</source>
        <translation>Marca el choque en la línea de tiempo.</translation>
    </message>
    <message>
        <source>Finds the moment in this frame when the planet touched the sun, and stops it there.</source>
        <translation>Halla el instante de este cuadro en que el planeta tocó el sol, y lo detiene ahí.</translation>
    </message>
    <message>
        <source>Lets gravity act for half a frame.</source>
        <translation>Deja actuar la gravedad durante medio cuadro.</translation>
    </message>
    <message>
        <source>A planet that has hit the sun moves no more.</source>
        <translation>Un planeta que ha chocado con el sol ya no se mueve.</translation>
    </message>
    <message>
        <source>Half of the change of velocity. It comes from the pull before the move.</source>
        <translation>La mitad del cambio de velocidad. Viene de la atracción de antes de mover.</translation>
    </message>
    <message>
        <source>Has the planet hit the sun?</source>
        <translation>¿Ha chocado el planeta con el sol?</translation>
    </message>
    <message>
        <source>The other half, from the pull after the move.</source>
        <translation>La otra mitad, con la atracción de después de mover.</translation>
    </message>
    <message>
        <source>Going back until the distance is touch gives a quadratic equation. This is one of its numbers.</source>
        <translation>Retroceder hasta que la distancia sea touch da una ecuación de segundo grado. Este es uno de sus coeficientes.</translation>
    </message>
    <message>
        <source>This is the other. It grows with how far in the planet has sunk.</source>
        <translation>Este es el otro. Crece cuanto más se ha hundido el planeta.</translation>
    </message>
    <message>
        <source>The equation&apos;s answer: how many seconds ago the planet touched.</source>
        <translation>La solución de la ecuación: hace cuántos segundos tocó el planeta.</translation>
    </message>
    <message>
        <source>The square of the speed.</source>
        <translation>El cuadrado de la rapidez.</translation>
    </message>
    <message>
        <source>The distance between the two centres, by Pythagoras.</source>
        <translation>La distancia entre los dos centros, por Pitágoras.</translation>
    </message>
    <message>
        <source>The distance between the centres when the planet touches the sun.</source>
        <translation>La distancia entre los centros cuando el planeta toca el sol.</translation>
    </message>
    <message>
        <source>The x component of the velocity, in metres a second.</source>
        <translation>La componente x de la velocidad, en metros por segundo.</translation>
    </message>
    <message>
        <source>x / r picks out the x component. The minus sign points it towards the sun.</source>
        <translation>x / r extrae la componente x. El signo menos la dirige hacia el sol.</translation>
    </message>
    <message>
        <source>The planet stops on the sun&apos;s surface.</source>
        <translation>El planeta se detiene en la superficie del sol.</translation>
    </message>
    <message>
        <source>The y component of the velocity. At the start it is sideways: at right angles to the pull.</source>
        <translation>La componente y de la velocidad. Al inicio va de lado: perpendicular a la atracción.</translation>
    </message>
    <message>
        <source>y / r picks out the y component. The minus sign points it towards the sun.</source>
        <translation>y / r extrae la componente y. El signo menos la dirige hacia el sol.</translation>
    </message>
    <message>
        <source>How far the planet starts to the right of the sun&apos;s centre, in metres.</source>
        <translation>A cuántos metros a la derecha del centro del sol empieza el planeta.</translation>
    </message>
    <message>
        <source>Move by the x component of the velocity.</source>
        <translation>Se mueve según la componente x de la velocidad.</translation>
    </message>
    <message>
        <source>Go back to that place.</source>
        <translation>Retrocede a ese lugar.</translation>
    </message>
    <message>
        <source>How far the planet starts above the sun&apos;s centre.</source>
        <translation>Cuánto por encima del centro del sol empieza el planeta.</translation>
    </message>
    <message>
        <source>Move by the y component of the velocity.</source>
        <translation>Se mueve según la componente y de la velocidad.</translation>
    </message>
    <message>
        <source>a = (G M) / r^2 | = {GM} / {r}^2 = {a} &quot;m/s²&quot;</source>
        <translation>a = (G M) / r^2 | = {GM} / {r}^2 = {a} &quot;m/s²&quot;</translation>
    </message>
    <message>
        <source>The fall</source>
        <translation>La caída</translation>
    </message>
    <message>
        <source>A circular orbit, with the straight line that the planet would follow without gravity, and its fall from that line.</source>
        <translation>Una órbita circular, con la recta que seguiría el planeta sin gravedad y su caída desde esa recta.</translation>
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
        <translation>Un círculo requiere v² = ar, y la gravedad da a = GM/r². Así, v² = GM/r: una órbita más amplia es más lenta.</translation>
    </message>
    <message>
        <source>The speed at which gravity bends the path into a circle. At the start, r is x.</source>
        <translation>La rapidez con la que la gravedad curva la trayectoria en un círculo. Al inicio, r es x.</translation>
    </message>
    <message>
        <source>A circle needs v² = ar. Write a formula for vy, so that the orbit is a circle for any start x and any GM. A square root is math.sqrt( ).</source>
        <translation>Un círculo requiere v² = ar. Escribe una fórmula para vy que dé una órbita circular con cualquier x inicial y GM. La raíz es math.sqrt( ).</translation>
    </message>
    <message>
        <source>The planet travels {travelled} m in 12 s, which does not fit an orbit under this gravity. Change only the start value of vy.</source>
        <translation>El planeta recorre {travelled} m en 12 s, lo que no encaja con una órbita con esta gravedad. Cambia solo el valor inicial de vy.</translation>
    </message>
    <message>
        <source>This sun and 1 kg planet are toys, but real ones obey the same law. GM is the sun&apos;s strength. At half the distance r, it pulls 4 times as hard.</source>
        <translation>El sol y el planeta de 1 kg son de juguete, pero los reales siguen la misma ley. GM mide la atracción del sol. A la mitad de distancia r, es 4 veces mayor.</translation>
    </message>
    <message>
        <source>a = F / m = (G M) / r^2 | = {GM} / {string.format(&quot;%.2f&quot;, r)}^2 = {string.format(&quot;%.2f&quot;, a)} &quot;m/s²&quot;</source>
        <translation>a = F / m = (G M) / r^2 | = {GM} / {string.format(&quot;%.2f&quot;, r)}^2 = {string.format(&quot;%.2f&quot;, a)} &quot;m/s²&quot;</translation>
    </message>
    <message>
        <source>Distances are from centre to centre. The pull starts at 0.25 N, 2 m out. With 1 kg, the force and the acceleration are the same number.</source>
        <translation>Las distancias son de centro a centro. La atracción empieza en 0.25 N, a 2 m. Con 1 kg, la fuerza y la aceleración son el mismo número.</translation>
    </message>
    <message>
        <source>Now throw it sideways. The slow planet curves into the sun. The faster one falls too, but it keeps missing. That is an orbit.</source>
        <translation>Ahora lánzalo de lado. El planeta lento se curva y choca con el sol. El rápido también cae, pero nunca acierta. Eso es una órbita.</translation>
    </message>
    <message>
        <source>This is Newton&apos;s cannon: a ball fired so fast that the ground curves away as quickly as it falls.</source>
        <translation>Es el cañón de Newton: una bala tan rápida que el suelo se curva bajo ella al mismo ritmo que cae.</translation>
    </message>
    <message>
        <source>The planet goes round in a circle, at a steady speed. The green arrow is its velocity.</source>
        <translation>El planeta gira en círculo, con rapidez constante. La flecha verde es su velocidad.</translation>
    </message>
    <message>
        <source>Most choose a balance of forces. Ask what a body does when the forces on it balance.</source>
        <translation>Casi todos eligen un equilibrio de fuerzas. Pregunta qué hace un cuerpo cuando sus fuerzas se equilibran.</translation>
    </message>
    <message>
        <source>Which forces act on the planet?</source>
        <translation>¿Qué fuerzas recibe el planeta?</translation>
    </message>
    <message>
        <source>Only gravity. Velocity is a vector, so a change of direction is an acceleration. Here gravity turns it without changing the speed.</source>
        <translation>Solo la gravedad. La velocidad es un vector, así que cambiar de dirección es acelerar. Aquí la gravedad la gira sin cambiar la rapidez.</translation>
    </message>
    <message>
        <source>Gravity, and an equal outward force</source>
        <translation>Gravedad y otra igual hacia fuera</translation>
    </message>
    <message>
        <source>Balanced forces would leave the velocity as it is, and the path would be straight.</source>
        <translation>Con fuerzas en equilibrio la velocidad no cambiaría, y la trayectoria sería recta.</translation>
    </message>
    <message>
        <source>Gravity, and a forward push</source>
        <translation>Gravedad y un empuje adelante</translation>
    </message>
    <message>
        <source>Motion needs no force. With nothing to slow the planet, a forward push would keep speeding it up.</source>
        <translation>Moverse no requiere fuerza. Sin nada que frene el planeta, un empuje adelante lo aceleraría sin parar.</translation>
    </message>
    <message>
        <source>Only gravity</source>
        <translation>Solo gravedad</translation>
    </message>
    <message>
        <source>At the top of the circle, we switch gravity off.</source>
        <translation>En lo alto del círculo, apagamos la gravedad.</translation>
    </message>
    <message>
        <source>Afterwards, ask what an outward force would have done here. A hammer thrower lets go for the same effect.</source>
        <translation>Después, pregunta qué habría hecho aquí una fuerza hacia fuera. Un lanzador de martillo lo suelta con el mismo efecto.</translation>
    </message>
    <message>
        <source>Which way does the planet go?</source>
        <translation>¿Hacia dónde va el planeta?</translation>
    </message>
    <message>
        <source>With no force, the velocity stays as it was. The planet leaves along the tangent. There never was an outward force.</source>
        <translation>Sin fuerza, la velocidad sigue igual. El planeta sale por la tangente. Nunca hubo una fuerza hacia fuera.</translation>
    </message>
    <message>
        <source>The acceleration, a, points at the sun. Its x component changes vx, and its y component changes vy. Nothing pushes outwards.</source>
        <translation>La aceleración, a, apunta al sol. Su componente x cambia vx, y su componente y cambia vy. Nada empuja hacia fuera.</translation>
    </message>
    <message>
        <source>x / r and y / r are the cosine and the sine of the planet&apos;s angle. These lines run before the move and after it, for half of dt each.</source>
        <translation>x / r e y / r son el coseno y el seno del ángulo del planeta. Estas líneas se ejecutan antes y después de mover, medio dt cada vez.</translation>
    </message>
    <message>
        <source>Straight on, to the left</source>
        <translation>Recto, hacia la izquierda</translation>
    </message>
    <message>
        <source>Up, directly away from the sun</source>
        <translation>Hacia arriba, alejándose del sol</translation>
    </message>
    <message>
        <source>Nothing throws it outwards. It was moving to the left, and no force changes that.</source>
        <translation>Nada lo lanza hacia fuera. Iba hacia la izquierda, y ninguna fuerza lo cambia.</translation>
    </message>
    <message>
        <source>On round, in a wider curve</source>
        <translation>Sigue girando, más abierto</translation>
    </message>
    <message>
        <source>A planet does not remember its curve. A path bends only while a force bends it.</source>
        <translation>Un planeta no recuerda su curva. La trayectoria solo se curva si una fuerza la curva.</translation>
    </message>
    <message>
        <source>In a short time t, the planet goes vt sideways and falls a distance d. For a circle, that fall must bring it back to the distance r.</source>
        <translation>En un tiempo breve t, el planeta avanza vt de lado y cae una distancia d. En un círculo, esa caída debe devolverlo a la distancia r.</translation>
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
        <translation>Sin la caída estaría a r + d del centro: eso es Pitágoras. Desarrolla y desprecia d², que es diminuto en un tiempo breve. El dibujo alarga t para que se vea d.</translation>
    </message>
    <message>
        <source>At 1 m/s the orbit was a circle. This planet starts from the same place at {start.vy} m/s.</source>
        <translation>A 1 m/s la órbita era circular. Este planeta sale del mismo lugar a {start.vy} m/s.</translation>
    </message>
    <message>
        <source>Ask for a drawing first. An orbit that closes must pass through its own start. From 1.42 m/s, the planet does escape.</source>
        <translation>Pide antes un dibujo. Una órbita cerrada debe pasar por su punto de partida. A partir de 1.42 m/s, el planeta sí escapa.</translation>
    </message>
    <message>
        <source>What is its path?</source>
        <translation>¿Qué curva sigue?</translation>
    </message>
    <message>
        <source>An ellipse. The planet climbs to {string.format(&apos;%.2f&apos;, at[750].r)} m, slowing down, then falls back. It is home after {string.format(&apos;%.0f&apos;, frame * dt)} s.</source>
        <translation>Una elipse. El planeta se aleja hasta {string.format(&apos;%.2f&apos;, at[750].r)} m, frenando, y vuelve a caer. Regresa a los {string.format(&apos;%.0f&apos;, frame * dt)} s.</translation>
    </message>
    <message>
        <source>A bigger circle round the sun</source>
        <translation>Un círculo mayor en torno al sol</translation>
    </message>
    <message>
        <source>It slows down as it climbs, until it is too slow for a circle there. So it falls back.</source>
        <translation>Frena al alejarse, hasta ir demasiado lento para un círculo ahí. Así que vuelve a caer.</translation>
    </message>
    <message>
        <source>An oval, back to its start</source>
        <translation>Un óvalo, de vuelta al inicio</translation>
    </message>
    <message>
        <source>A spiral, out and out for ever</source>
        <translation>Una espiral que se aleja sin fin</translation>
    </message>
    <message>
        <source>Gravity slows it all the way out. It has too little energy to get away.</source>
        <translation>La gravedad lo frena mientras se aleja. No tiene energía suficiente para escapar.</translation>
    </message>
    <message>
        <source>Climbing trades kinetic energy for potential energy, which counts as 0 very far away. The total stays below 0, so there is no escape.</source>
        <translation>Al alejarse cambia energía cinética por potencial, que vale 0 muy lejos. El total sigue bajo 0, así que no puede escapar.</translation>
    </message>
    <message>
        <source>The potential energy is −GMm/r. It is negative because energy must be put in to pull the two apart. Kinetic energy is never negative.</source>
        <translation>La energía potencial es −GMm/r. Es negativa porque hay que aportar energía para separar los dos cuerpos. La cinética nunca es negativa.</translation>
    </message>
    <message>
        <source>Further out, the planet is slower. Distance times speed is the same at both ends: {start.r} × {start.vy} at the nearest, and {string.format(&apos;%.2f&apos;, r)} × {string.format(&apos;%.3f&apos;, math.sqrt(vx^2 + vy^2))} at the furthest.</source>
        <translation>Más lejos, el planeta va más lento. Distancia por rapidez es igual en los dos extremos: {start.r} × {start.vy} en el más cercano y {string.format(&apos;%.2f&apos;, r)} × {string.format(&apos;%.3f&apos;, math.sqrt(vx^2 + vy^2))} en el más lejano.</translation>
    </message>
    <message>
        <source>Explain an orbit as a fall that keeps missing, with gravity as the only force.</source>
        <translation>Explicar una órbita como una caída que nunca acierta, con la gravedad como única fuerza.</translation>
    </message>
    <message>
        <source>Find the speed for a circular orbit.</source>
        <translation>Hallar la rapidez de una órbita circular.</translation>
    </message>
    <message>
        <source>Describe how speed and energy change round an ellipse.</source>
        <translation>Describir cómo cambian la rapidez y la energía en una elipse.</translation>
    </message>
    <message>
        <source>Components of a vector, and Pythagoras.</source>
        <translation>Componentes de un vector y teorema de Pitágoras.</translation>
    </message>
    <message>
        <source>Kinetic and potential energy.</source>
        <translation>Energía cinética y potencial.</translation>
    </message>
    <message>
        <source>This is a model with easy numbers: GM is 1, the planet&apos;s mass is 1 kg, and both bodies are drawn far too large. The planet pulls the sun just as hard, but the sun has so much more mass that it is held still. A frame is 0.01 s, and 100 are played each second. A flick or a crash changes the total energy.</source>
        <translation>Es un modelo con números fáciles: GM es 1, la masa del planeta es 1 kg y los dos cuerpos se dibujan enormes. El planeta atrae al sol con la misma fuerza, pero este tiene tanta más masa que se deja fijo. Un cuadro dura 0.01 s, y se reproducen 100 por segundo. Un empujón o un choque cambian la energía total.</translation>
    </message>
    <message>
        <source>Drop the planet, then throw it.</source>
        <translation>Soltar el planeta y luego lanzarlo.</translation>
    </message>
    <message>
        <source>Vote on the forces, and switch gravity off.</source>
        <translation>Votar sobre las fuerzas y apagar la gravedad.</translation>
    </message>
    <message>
        <source>The code, and the speed for a circle.</source>
        <translation>El código y la rapidez para un círculo.</translation>
    </message>
    <message>
        <source>The ellipse and its energy. Let pupils flick the planet.</source>
        <translation>La elipse y su energía. Que den empujones al planeta.</translation>
    </message>
    <message>
        <source>Design a jump</source>
        <translation>Diseña un salto</translation>
    </message>
    <message>
        <source>Choose how high a jump goes and how long it takes. Two formulas give the take-off speed and the gravity.</source>
        <translation>Elige la altura de un salto y cuánto dura. Dos fórmulas dan la rapidez de despegue y la gravedad.</translation>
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
        <translation>Ágil</translation>
    </message>
    <message>
        <source>Floaty</source>
        <translation>Flotante</translation>
    </message>
    <message>
        <source>Mark the take-off on the timeline.</source>
        <translation>Marca el despegue en la línea de tiempo.</translation>
    </message>
    <message>
        <source>The x of the flag. It is something to aim for.</source>
        <translation>La x de la bandera. Es algo a lo que apuntar.</translation>
    </message>
    <message>
        <source>You choose this: the height of the jump, in pixels.</source>
        <translation>Lo eliges tú: la altura del salto, en píxeles.</translation>
    </message>
    <message>
        <source>The number of frames from take-off to the top. You choose this.</source>
        <translation>Los cuadros desde el despegue hasta lo más alto. Lo eliges tú.</translation>
    </message>
    <message>
        <source>Is the runner in the air, or just leaving the ground?</source>
        <translation>¿Está el corredor en el aire, o despegando?</translation>
    </message>
    <message>
        <source>Move by the frame&apos;s average velocity. vy drops by g during the frame, so that is vy less half of g.</source>
        <translation>Mueve con la velocidad media del cuadro. vy baja g durante el cuadro, así que es vy menos la mitad de g.</translation>
    </message>
    <message>
        <source>Gravity takes {g} from vy. It does so going up, at the top and coming down.</source>
        <translation>La gravedad quita {g} a vy. Lo hace al subir, en lo más alto y al bajar.</translation>
    </message>
    <message>
        <source>The take-off speed. It falls steadily to 0, so it must start at twice the average, h / T.</source>
        <translation>La rapidez de despegue. Baja uniformemente hasta 0, así que debe empezar en el doble de la media, h / T.</translation>
    </message>
    <message>
        <source>The gravity that takes away all of v in T frames. It is an acceleration.</source>
        <translation>La gravedad que anula v en T cuadros. Es una aceleración.</translation>
    </message>
    <message>
        <source>The sideways velocity, in pixels a frame. A jump does not change it.</source>
        <translation>La velocidad horizontal, en píxeles por cuadro. Un salto no la cambia.</translation>
    </message>
    <message>
        <source>The run begins with a jump. vy is the vertical velocity, and positive is up.</source>
        <translation>La ejecución empieza con un salto. vy es la velocidad vertical, positiva hacia arriba.</translation>
    </message>
    <message>
        <source>Take off at {v} pixels a frame. Nothing pushes the runner up after this.</source>
        <translation>Despega a {v} píxeles por cuadro. Después, nada empuja al corredor hacia arriba.</translation>
    </message>
    <message>
        <source>Run on. A runner who leaves on the right comes back on the left.</source>
        <translation>Sigue corriendo. Si sale por la derecha, vuelve por la izquierda.</translation>
    </message>
    <message>
        <source>Where the runner&apos;s feet start. Here y grows upward, and the ground is at 0.</source>
        <translation>Dónde empiezan los pies del corredor. Aquí y crece hacia arriba, y el suelo está en 0.</translation>
    </message>
    <message>
        <source>Stand exactly on the ground, and stop falling.</source>
        <translation>Queda justo en el suelo y deja de caer.</translation>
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
        <translation>Toda la gravedad del cuadro se resta antes de mover. Cada paso de subida se queda corto, y el salto no llega a su altura.</translation>
    </message>
    <message>
        <source>Move by the velocity at the end of the frame, which is {g / 2} below the frame&apos;s average.</source>
        <translation>Se mueve con la velocidad del final del cuadro, que queda {g / 2} por debajo de la media.</translation>
    </message>
    <message>
        <source>The rule of “A jump from a sine”. There is no gravity: vy follows the sine of a turning dial.</source>
        <translation>La regla de «Saltar con un seno». No hay gravedad: vy sigue el seno de una aguja que gira.</translation>
    </message>
    <message>
        <source>The take-off speed, and also the fastest possible fall.</source>
        <translation>La rapidez de despegue, y también la máxima al caer.</translation>
    </message>
    <message>
        <source>Move by the velocity: up if it is positive, down if it is negative.</source>
        <translation>Se mueve según la velocidad: sube si es positiva y baja si es negativa.</translation>
    </message>
    <message>
        <source>Point the dial, an imagined angle, straight up. There its sine is 1.</source>
        <translation>Apunta hacia arriba la aguja, un ángulo imaginario. Ahí su seno es 1.</translation>
    </message>
    <message>
        <source>Turn the dial for the next frame, but never past 270°, the fastest fall.</source>
        <translation>Gira la aguja para el próximo cuadro, sin pasar de 270°, la caída más rápida.</translation>
    </message>
    <message>
        <source>Sine</source>
        <translation>Seno</translation>
    </message>
    <message>
        <source>The run to the flag takes (flag - x) / vx frames. The top of the jump comes after half of them.</source>
        <translation>Llegar a la bandera lleva (flag - x) / vx cuadros. Lo alto del salto llega tras la mitad.</translation>
    </message>
    <message>
        <source>Distance over speed is the time in the air. Half of it is spent going up.</source>
        <translation>Distancia entre rapidez es el tiempo en el aire. La mitad se pasa subiendo.</translation>
    </message>
    <message>
        <source>T is the time to the top. Give it a formula, so that the first jump lands at the flag and is still h high. It must work for other values of x, vx and flag.</source>
        <translation>T es el tiempo de subida. Dale una fórmula para que el primer salto aterrice en la bandera y siga teniendo altura h. Debe servir con otros x, vx y flag.</translation>
    </message>
    <message>
        <source>In frame {frame}, x goes from {before.x} to {x}. The runner should keep a steady vx of {start.vx}.</source>
        <translation>En el cuadro {frame}, x pasa de {before.x} a {x}. El corredor debería mantener vx constante en {start.vx}.</translation>
    </message>
    <message>
        <source>The runner never leaves the ground. The jump should be {start.h} px high.</source>
        <translation>El corredor nunca despega. El salto debería tener {start.h} px de altura.</translation>
    </message>
    <message>
        <source>The runner is still in the air at frame {frame}, and should land after {start.flag - start.x} px.</source>
        <translation>El corredor sigue en el aire en el cuadro {frame}, y debería aterrizar tras {start.flag - start.x} px.</translation>
    </message>
    <message>
        <source>The jump is {length} px long, but the flag is {start.flag - start.x} px from the take-off.</source>
        <translation>El salto mide {length} px de largo, pero la bandera está a {start.flag - start.x} px del despegue.</translation>
    </message>
    <message>
        <source>The jump lands at the flag, but it is {peak} px high, and should be {start.h}.</source>
        <translation>El salto aterriza en la bandera, pero sube {peak} px, y deberían ser {start.h}.</translation>
    </message>
    <message>
        <source>A game maker wants a jump that is h = {h} px high, and takes T = {T} frames to the top. What take-off speed and gravity will do that?</source>
        <translation>Un creador de juegos quiere un salto de h = {h} px de altura, con T = {T} cuadros de subida. ¿Qué rapidez de despegue y qué gravedad lo dan?</translation>
    </message>
    <message>
        <source>Ask how they would find the two by trial and error. Each one changes both the height and the time.</source>
        <translation>Pregunta cómo hallarían las dos por tanteo. Cada una cambia tanto la altura como el tiempo.</translation>
    </message>
    <message>
        <source>The runner jumps straight up, and will be {h} px high after {T} frames.</source>
        <translation>El corredor salta en vertical, y estará a {h} px de altura tras {T} cuadros.</translation>
    </message>
    <message>
        <source>Most say 50. Afterwards, point at the dots: they crowd together near the top.</source>
        <translation>Casi todos dicen 50. Después, señala los puntos: se amontonan cerca de lo alto.</translation>
    </message>
    <message>
        <source>How high are the feet after half that time, {T / 2} frames?</source>
        <translation>¿Qué altura tienen los pies a mitad de tiempo, {T / 2} cuadros?</translation>
    </message>
    <message>
        <source>{y} px already. The runner is fastest at take-off, and needs the other {T - frame} frames for the last {h - y} px.</source>
        <translation>Ya {y} px. El corredor va más rápido al despegar, y necesita los otros {T - frame} cuadros para los últimos {h - y} px.</translation>
    </message>
    <message>
        <source>A quarter of the way: {h / 4} px</source>
        <translation>Un cuarto: {h / 4} px</translation>
    </message>
    <message>
        <source>That would need a slow start. A jump is fastest at take-off.</source>
        <translation>Eso pediría un inicio lento. Un salto es más rápido al despegar.</translation>
    </message>
    <message>
        <source>Halfway: {h / 2} px</source>
        <translation>La mitad: {h / 2} px</translation>
    </message>
    <message>
        <source>That would need a steady speed. Gravity slows the runner all the way up.</source>
        <translation>Eso pediría rapidez constante. La gravedad frena al corredor toda la subida.</translation>
    </message>
    <message>
        <source>Three quarters of the way: {0.75 * h} px</source>
        <translation>Tres cuartos: {0.75 * h} px</translation>
    </message>
    <message>
        <source>Once the feet have left the ground, only gravity changes the velocity, vy.</source>
        <translation>Cuando los pies dejan el suelo, solo la gravedad cambia la velocidad, vy.</translation>
    </message>
    <message>
        <source>Expect an arch (the height) or a V (the speed). Ask what the sign of vy is on the way down.</source>
        <translation>Saldrá un arco (la altura) o una V (la rapidez). Pregunta qué signo tiene vy al bajar.</translation>
    </message>
    <message>
        <source>vy starts at {vy}, and the top is at frame {T}. Sketch vy for the whole jump. Up is positive.</source>
        <translation>vy empieza en {vy} y lo más alto llega en el cuadro {T}. Dibuja vy en todo el salto. Arriba es positivo.</translation>
    </message>
    <message>
        <source>One straight line, through 0 at the top. vy loses the same amount in every frame: that is gravity&apos;s acceleration, g.</source>
        <translation>Una sola recta, que pasa por 0 en lo alto. vy pierde lo mismo en cada cuadro: es la aceleración de la gravedad, g.</translation>
    </message>
    <message>
        <source>The area under the vy graph is the displacement. It is a triangle, T wide and v tall, and it must equal h. That fixes the take-off speed, v.</source>
        <translation>El área bajo la gráfica de vy es el desplazamiento. Es un triángulo de base T y altura v, y debe valer h. Eso fija la rapidez de despegue, v.</translation>
    </message>
    <message>
        <source>Another way to say it: the average speed is h / T, and a steady fall to 0 must start from twice the average.</source>
        <translation>Dicho de otro modo: la rapidez media es h / T, y un descenso uniforme hasta 0 debe partir del doble de la media.</translation>
    </message>
    <message>
        <source>The gold jump feels floaty. The blue one is to be just as high, but reach the top in half the time.</source>
        <translation>El salto dorado parece flotar. El azul debe ser igual de alto, pero subir en la mitad de tiempo.</translation>
    </message>
    <message>
        <source>Take it in two parts: what happens to v, and how long gravity has to take v away.</source>
        <translation>Ve por partes: qué pasa con v, y cuánto tiempo tiene la gravedad para anularla.</translation>
    </message>
    <message>
        <source>How strong must the blue runner&apos;s gravity be?</source>
        <translation>¿Qué gravedad necesita el corredor azul?</translation>
    </message>
    <message>
        <source>g is {g}, not {g / 4}. Half the time needs twice the take-off speed, and gravity has only half as long to take it all away.</source>
        <translation>g es {g}, no {g / 4}. La mitad de tiempo pide el doble de rapidez de despegue, y la gravedad solo tiene la mitad de tiempo para anularla.</translation>
    </message>
    <message>
        <source>The same: just take off faster</source>
        <translation>La misma: basta salir más rápido</translation>
    </message>
    <message>
        <source>With the same gravity, a faster take-off goes higher and takes longer.</source>
        <translation>Con la misma gravedad, un despegue más rápido sube más y tarda más.</translation>
    </message>
    <message>
        <source>Four times as strong</source>
        <translation>El cuádruple</translation>
    </message>
    <message>
        <source>Twice as strong</source>
        <translation>El doble</translation>
    </message>
    <message>
        <source>That allows for half the time, but there is also twice the speed to take away.</source>
        <translation>Eso compensa la mitad de tiempo, pero también hay el doble de rapidez que quitar.</translation>
    </message>
    <message>
        <source>Gravity must take away all of v in T frames, so the slope of the vy graph is −g. Put in v = 2h / T, and T is squared.</source>
        <translation>La gravedad debe anular v en T cuadros, así que la pendiente de la gráfica de vy es −g. Sustituye v = 2h / T, y T queda al cuadrado.</translation>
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
        <translation>Compruébalo con el paso anterior: T = 10 da 200 / 100 = 2.</translation>
    </message>
    <message>
        <source>Many games subtract all of g first, and then move. The take-off speed and g are still the ones worked out for the height h.</source>
        <translation>Muchos juegos restan primero toda g y luego mueven. La rapidez de despegue y g siguen siendo las calculadas para la altura h.</translation>
    </message>
    <message>
        <source>Ask which vy the move uses: the fastest in the frame, or the slowest? The jump falls short by v / 2.</source>
        <translation>Pregunta qué vy usa el movimiento: ¿la mayor del cuadro o la menor? Al salto le falta v / 2.</translation>
    </message>
    <message>
        <source>h is {h}. How high does this jump go?</source>
        <translation>h es {h}. ¿Cuánto sube este salto?</translation>
    </message>
    <message>
        <source>Only {y} px: each step is g / 2 too short. Our own code moves by the frame&apos;s average velocity, vy − g / 2, and reaches {h}.</source>
        <translation>Solo {y} px: a cada paso le falta g / 2. Nuestro código mueve con la velocidad media del cuadro, vy − g / 2, y llega a {h}.</translation>
    </message>
    <message>
        <source>Less than {h} px</source>
        <translation>Menos de {h} px</translation>
    </message>
    <message>
        <source>Exactly {h} px</source>
        <translation>Justo {h} px</translation>
    </message>
    <message>
        <source>The formulas assume that vy falls smoothly. This code uses each frame&apos;s lowest vy for the whole frame.</source>
        <translation>Las fórmulas suponen que vy baja de forma continua. Este código usa la menor vy de cada cuadro en todo él.</translation>
    </message>
    <message>
        <source>More than {h} px</source>
        <translation>Más de {h} px</translation>
    </message>
    <message>
        <source>That happens if you move first. Here the runner is slowed before each step.</source>
        <translation>Eso pasa si mueves primero. Aquí el corredor se frena antes de cada paso.</translation>
    </message>
    <message>
        <source>Both jumps rise about 100 px in 15 frames. The sine&apos;s vy is a curve, so its acceleration changes. Gravity&apos;s never does.</source>
        <translation>Los dos saltos suben unos 100 px en 15 cuadros. La vy del seno es una curva: su aceleración cambia. La de la gravedad, nunca.</translation>
    </message>
    <message>
        <source>The sine jump keeps its speed for longer, so it can start slower: 10 against 13.3. Ask which is easier to design.</source>
        <translation>El salto con seno conserva más tiempo su rapidez, así que puede salir más lento: 10 frente a 13.3. Pregunta cuál es más fácil de diseñar.</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravedad</translation>
    </message>
    <message>
        <source>Now you are the designer. Choose h and T, press Play, and jump with the up key. The code works out v and g.</source>
        <translation>Ahora diseñas tú. Elige h y T, pulsa Iniciar y salta con la tecla arriba. El código calcula v y g.</translation>
    </message>
    <message>
        <source>Ask for a flea, an astronaut and a knight in armour. Which sliders change the length of the jump, and which does not?</source>
        <translation>Pide una pulga, un astronauta y un caballero con armadura. ¿Qué deslizadores cambian la longitud del salto, y cuál no?</translation>
    </message>
    <message>
        <source>Ask how many frames the run to the flag takes. A jump of twice the right length has forgotten the way down.</source>
        <translation>Pregunta cuántos cuadros lleva llegar a la bandera. Un salto del doble de largo ha olvidado la bajada.</translation>
    </message>
    <message>
        <source>Work out a jump&apos;s take-off speed and gravity from its height and its time.</source>
        <translation>Calcular la rapidez de despegue y la gravedad de un salto con su altura y su tiempo.</translation>
    </message>
    <message>
        <source>Read the height as an area, and gravity as a slope, on the velocity graph.</source>
        <translation>Leer la altura como área y la gravedad como pendiente en la gráfica de velocidad.</translation>
    </message>
    <message>
        <source>Tell a jump under gravity from a sine jump by its velocity graph.</source>
        <translation>Distinguir un salto con gravedad de uno con seno por su gráfica de velocidad.</translation>
    </message>
    <message>
        <source>Gravity changes the velocity, and the velocity changes the position.</source>
        <translation>La gravedad cambia la velocidad, y la velocidad, la posición.</translation>
    </message>
    <message>
        <source>Here y grows upward, so g is taken from vy. T is the time to the top: the whole jump lasts 2T. With a whole number for T, the feet are at exactly h after T frames. The two arrows have different scales, since one is a velocity and the other an acceleration.</source>
        <translation>Aquí y crece hacia arriba, así que g se resta de vy. T es el tiempo de subida: el salto entero dura 2T. Si T es entero, los pies están justo en h tras T cuadros. Las dos flechas tienen escalas distintas, pues una es una velocidad y la otra, una aceleración.</translation>
    </message>
    <message>
        <source>Watch the jump, predict its height and sketch its velocity.</source>
        <translation>Observar el salto, predecir su altura y dibujar su velocidad.</translation>
    </message>
    <message>
        <source>Find v from the area and g from the slope.</source>
        <translation>Hallar v con el área y g con la pendiente.</translation>
    </message>
    <message>
        <source>Two other ways to code a jump.</source>
        <translation>Otras dos formas de programar un salto.</translation>
    </message>
    <message>
        <source>Design a jump and play it.</source>
        <translation>Diseñar un salto y jugarlo.</translation>
    </message>
    <message>
        <source>Chase a target</source>
        <translation>Perseguir un objetivo</translation>
    </message>
    <message>
        <source>Subtract, normalise, scale: three moves that chase the mouse at a steady speed. Easing needs less code, but never arrives.</source>
        <translation>Restar, normalizar y escalar: tres pasos para seguir al ratón con rapidez constante. El suavizado usa menos código, pero nunca llega.</translation>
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
        <translation>Lo que falta</translation>
    </message>
    <message>
        <source>Subtract: target minus chaser. This vector is the displacement from here to there.</source>
        <translation>Resta: objetivo menos perseguidor. Este vector es el desplazamiento de aquí a allí.</translation>
    </message>
    <message>
        <source>The distance to the target, by Pythagoras. It is the vector&apos;s magnitude, or length.</source>
        <translation>La distancia al objetivo, por Pitágoras. Es el módulo del vector, su longitud.</translation>
    </message>
    <message>
        <source>False to seek at a steady speed. True to ease by a share.</source>
        <translation>Con false, búsqueda a rapidez constante. Con true, suavizado por fracciones.</translation>
    </message>
    <message>
        <source>Lets the mouse move the target while the run plays.</source>
        <translation>Deja que el ratón mueva el objetivo durante la ejecución.</translation>
    </message>
    <message>
        <source>Is the easing switch on?</source>
        <translation>¿Está activado el suavizado?</translation>
    </message>
    <message>
        <source>The mouse reads (0, 0) until it has been over the stage. Has it?</source>
        <translation>El ratón da (0, 0) hasta que pasa por la escena. ¿Ha pasado ya?</translation>
    </message>
    <message>
        <source>Where the mouse is on the stage.</source>
        <translation>Dónde está el ratón en la escena.</translation>
    </message>
    <message>
        <source>Put the target where the mouse is.</source>
        <translation>Pone el objetivo donde está el ratón.</translation>
    </message>
    <message>
        <source>The share of the remaining distance that each frame of easing covers.</source>
        <translation>La fracción de la distancia restante que cubre cada cuadro de suavizado.</translation>
    </message>
    <message>
        <source>How far the chaser goes in each frame, in pixels.</source>
        <translation>Cuánto avanza el perseguidor por cuadro, en píxeles.</translation>
    </message>
    <message>
        <source>Where the target is, until the mouse moves it.</source>
        <translation>Dónde está el objetivo, hasta que lo mueva el ratón.</translation>
    </message>
    <message>
        <source>The mouse is the new target.</source>
        <translation>El ratón es el nuevo objetivo.</translation>
    </message>
    <message>
        <source>Normalise: divide by the length. This unit vector points the same way, and is 1 long.</source>
        <translation>Normaliza: divide por la longitud. Este vector unitario apunta igual y mide 1.</translation>
    </message>
    <message>
        <source>The chaser&apos;s velocity, in pixels a frame. It starts at rest.</source>
        <translation>La velocidad del perseguidor, en píxeles por cuadro. Parte del reposo.</translation>
    </message>
    <message>
        <source>Go {share * 100}% of the way. Nothing is normalised, so a nearer target means a shorter step.</source>
        <translation>Recorre el {share * 100}% del camino. No se normaliza nada, así que con el objetivo más cerca el paso es más corto.</translation>
    </message>
    <message>
        <source>Step exactly onto the target. So the chaser never overshoots, and never divides by 0.</source>
        <translation>Llega justo al objetivo. Así el perseguidor nunca se pasa ni divide por 0.</translation>
    </message>
    <message>
        <source>Scale: stretch the unit vector until it is {speed} long.</source>
        <translation>Escala: estira el vector unitario hasta que mida {speed}.</translation>
    </message>
    <message>
        <source>Where the chaser starts. A bigger y is lower down.</source>
        <translation>Dónde empieza el perseguidor. Una y mayor está más abajo.</translation>
    </message>
    <message>
        <source>Move by the velocity.</source>
        <translation>Se mueve según la velocidad.</translation>
    </message>
    <message>
        <source>d = sqrt(dx^2 + dy^2) | = sqrt({dx}^2 + {dy}^2) = {d}</source>
        <translation>d = sqrt(dx^2 + dy^2) | = sqrt({dx}^2 + {dy}^2) = {d}</translation>
    </message>
    <message>
        <source>(1 - &quot;share&quot;) d | = {1 - share} * {d} = {(1 - share) * d} &quot;px left&quot;</source>
        <translation>(1 - &quot;share&quot;) d | = {1 - share} * {d} = {(1 - share) * d} &quot;px restantes&quot;</translation>
    </message>
    <message>
        <source>Backwards</source>
        <translation>Al revés</translation>
    </message>
    <message>
        <source>The subtraction is the wrong way round. The vector points away from the target, so the chaser flees.</source>
        <translation>La resta está al revés. El vector apunta al lado opuesto al objetivo, así que el perseguidor huye.</translation>
    </message>
    <message>
        <source>Chaser minus target: the displacement from the target to the chaser.</source>
        <translation>Perseguidor menos objetivo: el desplazamiento del objetivo al perseguidor.</translation>
    </message>
    <message>
        <source>Easing</source>
        <translation>Suavizado</translation>
    </message>
    <message>
        <source>Each frame covers a share of the distance that is left. It starts fast, slows down, and never quite arrives.</source>
        <translation>Cada cuadro cubre una fracción de la distancia que queda. Empieza rápido, frena y nunca llega del todo.</translation>
    </message>
    <message>
        <source>{math.sqrt((tx - x) ^ 2 + (ty - y) ^ 2)} px to go</source>
        <translation>faltan {math.sqrt((tx - x) ^ 2 + (ty - y) ^ 2)} px</translation>
    </message>
    <message>
        <source>step {math.sqrt(vx ^ 2 + vy ^ 2)}</source>
        <translation>paso {math.sqrt(vx ^ 2 + vy ^ 2)}</translation>
    </message>
    <message>
        <source>Too fast</source>
        <translation>Muy rápido</translation>
    </message>
    <message>
        <source>Easing with a speed limit that no line uses yet. The further the target, the wilder the first step.</source>
        <translation>Suavizado con un límite de rapidez que aún no usa ninguna línea. Cuanto más lejos el objetivo, más brusco el primer paso.</translation>
    </message>
    <message>
        <source>The longest step that the chaser should take, in pixels.</source>
        <translation>El paso más largo que debería dar el perseguidor, en píxeles.</translation>
    </message>
    <message>
        <source>The chaser seeks at full speed while easing would be faster, and then eases to a gentle stop.</source>
        <translation>El perseguidor va a rapidez máxima mientras el suavizado sería más rápido, y luego frena con suavidad.</translation>
    </message>
    <message>
        <source>Would the easing step be longer than the limit?</source>
        <translation>¿Superaría el límite el paso suavizado?</translation>
    </message>
    <message>
        <source>The easing step is within the limit, so take it.</source>
        <translation>El paso suavizado no supera el límite, así que lo da.</translation>
    </message>
    <message>
        <source>Give easing a speed limit. A step that is longer than speed must be shortened to speed, still straight at the target. Other steps stay as they are.</source>
        <translation>Pon un límite al suavizado. Un paso mayor que speed debe acortarse a speed, sin dejar de ir recto al objetivo. Los demás pasos no cambian.</translation>
    </message>
    <message>
        <source>In frame {frame} the position is no longer a number. The target was {gap} px away: did a line divide by 0?</source>
        <translation>En el cuadro {frame} la posición ya no es un número. El objetivo estaba a {gap} px: ¿dividió por 0 alguna línea?</translation>
    </message>
    <message>
        <source>The step in frame {frame} is {stride} px long, and the limit is {start.speed}.</source>
        <translation>El paso del cuadro {frame} mide {stride} px, y el límite es {start.speed}.</translation>
    </message>
    <message>
        <source>In frame {frame} the target is {gap} px away. The step is {stride} px long, and should be {wanted}.</source>
        <translation>En el cuadro {frame} el objetivo está a {gap} px. El paso mide {stride} px, y debería medir {wanted}.</translation>
    </message>
    <message>
        <source>The step in frame {frame} is not straight at the target. It is {stride} px long, but the distance goes from {gap} to {left}.</source>
        <translation>El paso del cuadro {frame} no va recto al objetivo. Mide {stride} px, pero la distancia pasa de {gap} a {left}.</translation>
    </message>
    <message>
        <source>The target is the mouse. Wherever it goes, the chaser heads straight for it at {speed} px a frame. How does it know which way to go?</source>
        <translation>El objetivo es el ratón. Vaya donde vaya, el perseguidor va recto hacia él a {speed} px por cuadro. ¿Cómo sabe hacia dónde ir?</translation>
    </message>
    <message>
        <source>Ask where games use this: homing missiles, pets, enemies. Then press Play and lead it with the mouse.</source>
        <translation>Pregunta dónde usan esto los juegos: misiles guiados, mascotas, enemigos. Luego pulsa Iniciar y guíalo con el ratón.</translation>
    </message>
    <message>
        <source>First subtract. (dx, dy) is a vector: the displacement from chaser to target. Its components are dx and dy, and its magnitude is its length, d.</source>
        <translation>Primero, resta. (dx, dy) es un vector: el desplazamiento del perseguidor al objetivo. Sus componentes son dx y dy, y su módulo es su longitud, d.</translation>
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
        <translation>El perseguidor está en (60, 80) y el objetivo, en (300, 400). Que hagan las dos restas en voz alta.</translation>
    </message>
    <message>
        <source>Someone has typed the subtraction the other way round.</source>
        <translation>Alguien ha escrito la resta al revés.</translation>
    </message>
    <message>
        <source>The mistake is a feature too: this is how a game makes something flee.</source>
        <translation>El error también es útil: así hace un juego que algo huya.</translation>
    </message>
    <message>
        <source>What does the chaser do now?</source>
        <translation>¿Qué hace ahora el perseguidor?</translation>
    </message>
    <message>
        <source>Both components change sign, so the vector points the opposite way. To go somewhere, take “there minus here”.</source>
        <translation>Las dos componentes cambian de signo, y el vector apunta en sentido opuesto. Para ir a un sitio, haz «allí menos aquí».</translation>
    </message>
    <message>
        <source>It chases, as before</source>
        <translation>Persigue, como antes</translation>
    </message>
    <message>
        <source>The distance is the same either way round, but both components change sign.</source>
        <translation>La distancia es la misma en los dos casos, pero las dos componentes cambian de signo.</translation>
    </message>
    <message>
        <source>It runs away</source>
        <translation>Huye</translation>
    </message>
    <message>
        <source>It stays where it is</source>
        <translation>Se queda donde está</translation>
    </message>
    <message>
        <source>A negative component is still a move: to the left, or up.</source>
        <translation>Una componente negativa también mueve: a la izquierda o arriba.</translation>
    </message>
    <message>
        <source>The subtraction is right again. The vector points at the target, but it is far too long for one step.</source>
        <translation>La resta vuelve a estar bien. El vector apunta al objetivo, pero es demasiado largo para un paso.</translation>
    </message>
    <message>
        <source>Test each choice twice: does it point at the target, and how long is it?</source>
        <translation>Comprueba dos cosas en cada opción: ¿apunta al objetivo? ¿Cuánto mide?</translation>
    </message>
    <message>
        <source>Which step (vx, vy) heads straight for the target at a speed of {speed}?</source>
        <translation>¿Qué paso (vx, vy) va recto al objetivo con rapidez {speed}?</translation>
    </message>
    <message>
        <source>({vx}, {vy}) makes the same triangle, with each side divided by {d / speed}. So it points the same way, and it is {speed} long.</source>
        <translation>({vx}, {vy}) forma el mismo triángulo, con cada lado dividido por {d / speed}. Así que apunta igual y mide {speed}.</translation>
    </message>
    <message>
        <source>(5, 5)</source>
        <translation>(5, 5)</translation>
    </message>
    <message>
        <source>That heads off at 45°, and is about 7.07 long. Speed is the length of the whole step.</source>
        <translation>Eso sale a 45° y mide cerca de 7.07. La rapidez es la longitud del paso entero.</translation>
    </message>
    <message>
        <source>(2, 3)</source>
        <translation>(2, 3)</translation>
    </message>
    <message>
        <source>Components do not add up to the speed. By Pythagoras, this step is only about 3.61 long.</source>
        <translation>Las componentes no suman la rapidez. Por Pitágoras, este paso solo mide cerca de 3.61.</translation>
    </message>
    <message>
        <source>(3, 4)</source>
        <translation>(3, 4)</translation>
    </message>
    <message>
        <source>To normalise a vector, divide it by its length. That leaves a unit vector: the same direction, 1 long. Then scale it by the speed.</source>
        <translation>Para normalizar un vector, divídelo por su longitud. Queda un vector unitario: apunta igual y mide 1. Luego multiplícalo por la rapidez.</translation>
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
        <translation>Comprueba que 0.6² + 0.8² = 1. Las dos componentes son el coseno y el seno del rumbo, sin necesidad de ángulo.</translation>
    </message>
    <message>
        <source>This is called seeking. The distance falls by {speed} in every frame, so its graph is straight, and the chaser arrives in frame 100.</source>
        <translation>Esto se llama búsqueda. La distancia baja {speed} en cada cuadro, así que su gráfica es recta, y el perseguidor llega en el cuadro 100.</translation>
    </message>
    <message>
        <source>Ask what would happen on the target without the else: d is 0, and the code would divide by it.</source>
        <translation>Pregunta qué pasaría sobre el objetivo sin el else: d es 0, y el código dividiría por él.</translation>
    </message>
    <message>
        <source>Easing is another way to chase: each frame covers a share of the way to the target.</source>
        <translation>El suavizado es otra forma de perseguir: cada cuadro cubre una fracción del camino.</translation>
    </message>
    <message>
        <source>Ask how long the second step is. It is a tenth of 450, not of 500.</source>
        <translation>Pregunta cuánto mide el segundo paso. Es un décimo de 450, no de 500.</translation>
    </message>
    <message>
        <source>share is {share}, a tenth. Where is the chaser after ten frames?</source>
        <translation>share es {share}, un décimo. ¿Dónde estará tras diez cuadros?</translation>
    </message>
    <message>
        <source>It still has {string.format(&apos;%.2f&apos;, (1 - share) * d)} px to go. The dots close up, because each step is a tenth of a shrinking distance.</source>
        <translation>Aún le faltan {string.format(&apos;%.2f&apos;, (1 - share) * d)} px. Los puntos se juntan porque cada paso es un décimo de una distancia que mengua.</translation>
    </message>
    <message>
        <source>Exactly on the target</source>
        <translation>Justo en el objetivo</translation>
    </message>
    <message>
        <source>Only the first step is a tenth of the whole way. Each later one is a tenth of what is left.</source>
        <translation>Solo el primer paso es un décimo de todo el camino. Los demás son un décimo de lo que queda.</translation>
    </message>
    <message>
        <source>Short of the target</source>
        <translation>Antes del objetivo</translation>
    </message>
    <message>
        <source>Past the target</source>
        <translation>Pasado el objetivo</translation>
    </message>
    <message>
        <source>The velocity is worked out afresh in each frame, so no speed builds up.</source>
        <translation>La velocidad se calcula de nuevo en cada cuadro, así que no se acumula rapidez.</translation>
    </message>
    <message>
        <source>Four frames into a race, easing is far ahead of seeking at a steady speed.</source>
        <translation>Tras cuatro cuadros de carrera, el suavizado va muy por delante de la búsqueda.</translation>
    </message>
    <message>
        <source>Ask whether nine tenths of something can ever be nothing.</source>
        <translation>Pregunta si nueve décimos de algo pueden llegar a ser nada.</translation>
    </message>
    <message>
        <source>Seeking</source>
        <translation>Búsqueda</translation>
    </message>
    <message>
        <source>Which is first to be exactly on the target?</source>
        <translation>¿Cuál llega antes justo al objetivo?</translation>
    </message>
    <message>
        <source>The gold one is there in frame {frame}. The blue one only looks there: it is {string.format(&apos;%.3f&apos;, (1 - share) * d)} px short, and will always have some way to go.</source>
        <translation>El dorado llega en el cuadro {frame}. El azul solo lo parece: le faltan {string.format(&apos;%.3f&apos;, (1 - share) * d)} px, y siempre le faltará algo.</translation>
    </message>
    <message>
        <source>The gold one, seeking</source>
        <translation>El dorado, con búsqueda</translation>
    </message>
    <message>
        <source>The blue one, easing</source>
        <translation>El azul, con suavizado</translation>
    </message>
    <message>
        <source>It is first to get close, but every step leaves nine tenths of the distance.</source>
        <translation>Es el primero en acercarse, pero cada paso deja nueve décimos de la distancia.</translation>
    </message>
    <message>
        <source>It looks like a tie, but the blue one is still a tiny way short.</source>
        <translation>Parece un empate, pero al azul aún le falta un poquito.</translation>
    </message>
    <message>
        <source>Each frame multiplies the distance by {1 - share}, so easing never reaches 0. A game must ask “is it close enough?”, not “is it there?”.</source>
        <translation>Cada cuadro multiplica la distancia por {1 - share}, así que el suavizado nunca llega a 0. Un juego debe preguntar «¿está bastante cerca?», no «¿llegó?».</translation>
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
        <translation>Las cámaras y los menús usan suavizado, porque se ve fluido. Las balas y los enemigos usan búsqueda. Pregunta por qué.</translation>
    </message>
    <message>
        <source>Ask how long the easing step is, and what to do when that is too long. A limit on vx and vy separately bends the path.</source>
        <translation>Pregunta cuánto mide el paso suavizado y qué hacer si es demasiado largo. Limitar vx y vy por separado tuerce la trayectoria.</translation>
    </message>
    <message>
        <source>Find the vector from one point to another, and its magnitude.</source>
        <translation>Hallar el vector de un punto a otro, y su módulo.</translation>
    </message>
    <message>
        <source>Normalise a vector and scale it, to move at a chosen speed in any direction.</source>
        <translation>Normalizar un vector y escalarlo, para moverse con la rapidez elegida en cualquier dirección.</translation>
    </message>
    <message>
        <source>Explain why easing by a share never arrives.</source>
        <translation>Explicar por qué el suavizado por fracciones nunca llega.</translation>
    </message>
    <message>
        <source>A velocity has two components.</source>
        <translation>Una velocidad tiene dos componentes.</translation>
    </message>
    <message>
        <source>Reading an “if” and an “else”.</source>
        <translation>Leer un «if» y un «else».</translation>
    </message>
    <message>
        <source>Outside the walkthrough, the target follows the mouse while the run plays. Keep it off the stage for the worked numbers. Easing never arrives in exact arithmetic. A computer keeps about 16 digits, so after hundreds of frames the steps are too small to change the position at all.</source>
        <translation>Fuera de la guía, el objetivo sigue al ratón durante la ejecución. Mantenlo fuera de la escena para obtener los números del ejemplo. Con aritmética exacta, el suavizado nunca llega. Un ordenador guarda unas 16 cifras, así que tras cientos de cuadros los pasos son tan pequeños que ya no cambian la posición.</translation>
    </message>
    <message>
        <source>Lead the chaser with the mouse.</source>
        <translation>Guiar al perseguidor con el ratón.</translation>
    </message>
    <message>
        <source>Subtract, normalise and scale.</source>
        <translation>Restar, normalizar y escalar.</translation>
    </message>
    <message>
        <source>Easing, and the race.</source>
        <translation>El suavizado y la carrera.</translation>
    </message>
    <message>
        <source>&quot;step&quot; = vx * dt | = {vx} * 1 / 60 = {vx / 60}</source>
        <translation>&quot;paso&quot; = vx * dt | = {vx} * 1 / 60 = {vx / 60}</translation>
    </message>
    <message>
        <source>Let your paddle aim, whatever its size. On a hit, set vy in proportion to where the ball is: −400 at the top tip, 0 at the centre, 400 at the bottom tip.</source>
        <translation>Haz que tu paleta apunte, mida lo que mida. En cada golpe, haz vy proporcional a dónde da la pelota: −400 en la punta superior, 0 en el centro y 400 en la inferior.</translation>
    </message>
    <message>
        <source>The ball hits at y - leftY = {y - leftY}, and half is {half}. It leaves with vy = {vy}, which should be {400 * (y - leftY) / half}.</source>
        <translation>La pelota da en y - leftY = {y - leftY}, y half es {half}. Sale con vy = {vy}, y debería ser {400 * (y - leftY) / half}.</translation>
    </message>
    <message>
        <source>In frame {frame}, vy goes from {before.vy} to {vy}, but your paddle has not sent the ball back.</source>
        <translation>En el cuadro {frame}, vy pasa de {before.vy} a {vy}, pero tu paleta no ha devuelto la pelota.</translation>
    </message>
    <message>
        <source>Your paddle has not sent the ball back by frame {frame}. The ball is at x = {x}, with vx = {vx}.</source>
        <translation>En el cuadro {frame} tu paleta aún no ha devuelto la pelota, que está en x = {x}, con vx = {vx}.</translation>
    </message>
    <message>
        <source>Add up dt for n frames, and you have the time, t. So the ball&apos;s displacement is velocity × time, on a fast computer or a slow one.</source>
        <translation>Suma dt durante n cuadros y tienes el tiempo, t. Así, el desplazamiento de la pelota es velocidad × tiempo, en un equipo rápido o lento.</translation>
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
        <translation>A 30 cuadros por segundo hay la mitad de pasos, y cada uno mide el doble.</translation>
    </message>
    <message>
        <source>leftY is {leftY}, leftSpeed is {leftSpeed} and dt is 1/60. S is now held for 20 frames. What is leftY then?</source>
        <translation>leftY es {leftY}, leftSpeed es {leftSpeed} y dt es 1/60. Ahora se pulsa S durante 20 cuadros. ¿Cuánto valdrá leftY?</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Pelota</translation>
    </message>
    <message>
        <source>Where the ball&apos;s right edge starts.</source>
        <translation>Dónde empieza el borde derecho de la pelota.</translation>
    </message>
    <message>
        <source>My ball should bounce back at half speed. Sometimes it does, but often it goes into the wall, shivers and stays there.</source>
        <translation>Mi pelota debería rebotar con la mitad de rapidez. A veces lo hace, pero a menudo se mete en la pared, tiembla y se queda ahí.</translation>
    </message>
    <message>
        <source>In frame {frame} the ball is {x - wall} px into the wall, which is more than a whole step.</source>
        <translation>En el cuadro {frame} la pelota está {x - wall} px dentro de la pared, más que un paso entero.</translation>
    </message>
    <message>
        <source>In frame {frame} the ball jumps from x = {before.x} to x = {x}. That is too far for one frame.</source>
        <translation>En el cuadro {frame} la pelota salta de x = {before.x} a x = {x}. Es demasiado para un cuadro.</translation>
    </message>
    <message>
        <source>In frame {frame}, on its way to the wall, the ball moves by {x - before.x} px. It should move by {start.v} px.</source>
        <translation>En el cuadro {frame}, camino de la pared, la pelota se mueve {x - before.x} px. Deberían ser {start.v} px.</translation>
    </message>
    <message>
        <source>The ball never reaches the wall at {wall}. It gets no further than x = {furthest}.</source>
        <translation>La pelota nunca llega a la pared, en {wall}. No pasa de x = {furthest}.</translation>
    </message>
    <message>
        <source>After {frame} frames the ball is still at x = {x}. It should be well clear of the wall at {wall}.</source>
        <translation>Tras {frame} cuadros la pelota sigue en x = {x}. Debería estar bien lejos de la pared, en {wall}.</translation>
    </message>
    <message>
        <source>In frame {frame} the ball moves by {x - before.x} px. It should still be heading left, away from the wall.</source>
        <translation>En el cuadro {frame} la pelota se mueve {x - before.x} px. Debería seguir hacia la izquierda, alejándose de la pared.</translation>
    </message>
    <message>
        <source>The ball arrives at {start.v} px a frame and leaves at {before.x - x}. It should leave more slowly.</source>
        <translation>La pelota llega a {start.v} px por cuadro y sale a {before.x - x}. Debería salir más despacio.</translation>
    </message>
    <message>
        <source>Step through a bounce to find why it goes wrong.</source>
        <translation>Recorrer un rebote paso a paso para ver por qué falla.</translation>
    </message>
    <message>
        <source>The ball sticks when it goes more than half a step into the wall: the slower step back does not get it out, so it turns again. Putting it back on the wall works, and so does turning it only while v is positive.</source>
        <translation>La pelota se atasca si entra más de medio paso en la pared: el paso de vuelta, más lento, no la saca, y vuelve a girar. Sirve recolocarla en la pared, y también girarla solo si v es positiva.</translation>
    </message>
    <message>
        <source>Try the sliders. When does the ball stick, and when does it bounce?</source>
        <translation>Probar los deslizadores. ¿Cuándo se atasca la pelota y cuándo rebota?</translation>
    </message>
    <message>
        <source>Find the cause and fix it, in pairs. Open a hint only when stuck.</source>
        <translation>Buscar la causa y corregirla, en parejas. Abrir una pista solo al atascarse.</translation>
    </message>
    <message>
        <source>Compare the fixes. Why did the bug show only sometimes?</source>
        <translation>Comparar las soluciones. ¿Por qué el error solo aparecía a veces?</translation>
    </message>
    <message>
        <source>In frame {frame} the ball goes from x = {before.x} to x = {x}. It is behind the paddle, which ends at {right}.</source>
        <translation>En el cuadro {frame} la pelota pasa de x = {before.x} a x = {x}. Está detrás de la paleta, que acaba en {right}.</translation>
    </message>
    <message>
        <source>In frame {frame}, on its way to the paddle, the ball moves by {x - before.x} px. It should move by {start.v} px.</source>
        <translation>En el cuadro {frame}, camino de la paleta, la pelota se mueve {x - before.x} px. Deberían ser {start.v} px.</translation>
    </message>
    <message>
        <source>The ball&apos;s longest step back from the paddle is {back} px. It should come back at {start.v} px a frame.</source>
        <translation>El mayor paso de vuelta desde la paleta es de {back} px. Debería volver a {start.v} px por cuadro.</translation>
    </message>
    <message>
        <source>Explain how a body that moves in steps can miss a thin obstacle.</source>
        <translation>Explicar cómo un cuerpo que se mueve a pasos puede saltarse un obstáculo fino.</translation>
    </message>
    <message>
        <source>A step longer than the paddle is wide can start before it and end behind it. This is called tunnelling. Testing whether the step crossed the paddle works, and so does splitting it into small steps.</source>
        <translation>Un paso mayor que el ancho de la paleta puede empezar delante de ella y acabar detrás. Se llama efecto túnel. Sirve comprobar si el paso cruzó la paleta, y también dividirlo en pasos pequeños.</translation>
    </message>
    <message>
        <source>Try the slider, and list some speeds that get through.</source>
        <translation>Probar el deslizador y anotar con qué valores la atraviesa.</translation>
    </message>
    <message>
        <source>Compare the fixes. Why is a wider paddle not enough?</source>
        <translation>Comparar las soluciones. ¿Por qué no basta una paleta más ancha?</translation>
    </message>
    <message>
        <source>While no key is held, the player goes from ({before.x}, {before.y}) to ({x}, {y}). It should stand still.</source>
        <translation>Sin teclas pulsadas, el jugador va de ({before.x}, {before.y}) a ({x}, {y}). Debería estar quieto.</translation>
    </message>
    <message>
        <source>Holding one key moves the player {moved} px in a frame. It should move {start.speed} px.</source>
        <translation>Con una tecla, el jugador se mueve {moved} px por cuadro. Deberían ser {start.speed} px.</translation>
    </message>
    <message>
        <source>Holding two keys moves the player {moved} px in a frame. It should move {start.speed} px.</source>
        <translation>Con dos teclas, el jugador se mueve {moved} px por cuadro. Deberían ser {start.speed} px.</translation>
    </message>
    <message>
        <source>In frame {frame} the player moves by ({x - before.x}, {y - before.y}). The keys ask for ({due_x}, {due_y}).</source>
        <translation>En el cuadro {frame} el jugador se mueve ({x - before.x}, {y - before.y}). Las teclas piden ({due_x}, {due_y}).</translation>
    </message>
    <message>
        <source>Find a speed, the magnitude of a velocity, from its two components.</source>
        <translation>Hallar la rapidez, el módulo de la velocidad, con sus dos componentes.</translation>
    </message>
    <message>
        <source>Moving with the arrow keys.</source>
        <translation>Moverse con las flechas.</translation>
    </message>
    <message>
        <source>Two components of 4 make a speed of 4√2, about 5.66. Dividing both by √2 works, and so does scaling the step by its own length, as long as that is not 0.</source>
        <translation>Dos componentes de 4 dan una rapidez de 4√2, cerca de 5.66. Sirve dividir las dos por √2, y también escalar el paso según su longitud, siempre que no sea 0.</translation>
    </message>
    <message>
        <source>Hold one key, then two, and compare the speeds.</source>
        <translation>Pulsar una tecla, luego dos, y comparar la rapidez.</translation>
    </message>
    <message>
        <source>Compare the fixes. Which would also work for a joystick?</source>
        <translation>Comparar las soluciones. ¿Cuál serviría también con un joystick?</translation>
    </message>
    <message>
        <source>Trace a NaN back to the statement that made it.</source>
        <translation>Rastrear un NaN hasta la instrucción que lo creó.</translation>
    </message>
    <message>
        <source>A vector of magnitude 0 has no direction, and 0 / 0 is NaN. Any sum with NaN is NaN, so x never recovers. Testing length before dividing works, and so does keeping it at 1 or more.</source>
        <translation>Un vector de módulo 0 no tiene dirección, y 0 / 0 es NaN. Toda operación con NaN da NaN, así que x nunca se recupera. Sirve comprobar length antes de dividir, y también mantenerla en 1 o más.</translation>
    </message>
    <message>
        <source>Play it, and find the frame in which the player vanishes.</source>
        <translation>Jugar y buscar el cuadro en que desaparece el jugador.</translation>
    </message>
    <message>
        <source>Compare the fixes. Why does the player never come back?</source>
        <translation>Comparar las soluciones. ¿Por qué el jugador no vuelve nunca?</translation>
    </message>
    <message>
        <source>After {frame / start.fps} s the ball has gone {x - start.x} px, and should have gone {180 * frame / start.fps} px.</source>
        <translation>Tras {frame / start.fps} s la pelota ha recorrido {x - start.x} px, y deberían ser {180 * frame / start.fps} px.</translation>
    </message>
    <message>
        <source>Tell a speed in pixels a frame from a speed in pixels a second.</source>
        <translation>Distinguir una rapidez en píxeles por cuadro de una en píxeles por segundo.</translation>
    </message>
    <message>
        <source>Speed is distance divided by time.</source>
        <translation>La rapidez es la distancia dividida por el tiempo.</translation>
    </message>
    <message>
        <source>A step of 3 px makes 180 px a second only at 60 frames a second. Dividing 180 by fps works, and so does saving up time and spending it in whole steps. Changing fps is no fix: the goal tries several rates.</source>
        <translation>Un paso de 3 px solo da 180 px por segundo a 60 cuadros por segundo. Sirve dividir 180 por fps, y también acumular tiempo y gastarlo en pasos enteros. Cambiar fps no lo arregla: la meta prueba varios valores.</translation>
    </message>
    <message>
        <source>Try several frame rates, and note where the ball is after one second.</source>
        <translation>Probar varios valores de fps y anotar dónde está la pelota tras un segundo.</translation>
    </message>
    <message>
        <source>Compare the fixes. What else in a game depends on the frame rate?</source>
        <translation>Comparar las soluciones. ¿Qué más depende de los fps en un juego?</translation>
    </message>
    <message>
        <source>At a speed of 1.5, my block should go 90 px in 60 frames. Going right it only manages 60, but going left it does 120!</source>
        <translation>Con rapidez 1.5, mi bloque debería recorrer 90 px en 60 cuadros. A la derecha solo hace 60, ¡pero a la izquierda hace 120!</translation>
    </message>
    <message>
        <source>In frame {frame} the block is at x = {x}. Steps of {start.v} px should have taken it to {start.x + frame * start.v}.</source>
        <translation>En el cuadro {frame} el bloque está en x = {x}. Con pasos de {start.v} px debería estar en {start.x + frame * start.v}.</translation>
    </message>
    <message>
        <source>Show how a small error in every frame adds up to a large one.</source>
        <translation>Mostrar cómo un pequeño error en cada cuadro se acumula en uno grande.</translation>
    </message>
    <message>
        <source>Rounding negative numbers.</source>
        <translation>Redondear números negativos.</translation>
    </message>
    <message>
        <source>Rounding down turns a step of 1.5 into 1, and a step of −1.5 into −2. Only a whole-number v loses nothing. Not rounding works, and so does keeping an exact position and rounding a copy.</source>
        <translation>Redondear hacia abajo convierte un paso de 1.5 en 1, y uno de −1.5 en −2. Solo una v entera no pierde nada. Sirve no redondear, y también guardar la posición exacta y redondear una copia.</translation>
    </message>
    <message>
        <source>Run it left and right, and note where the block is in frame 60.</source>
        <translation>Ejecutarlo a izquierda y derecha, y anotar dónde está el bloque en el cuadro 60.</translation>
    </message>
    <message>
        <source>Compare the fixes. Why is rounding to the nearest pixel not enough?</source>
        <translation>Comparar las soluciones. ¿Por qué no basta redondear al píxel más cercano?</translation>
    </message>
    <message>
        <source>In frame {frame}, v jumps from {before.v} to {v}. The block should slow down bit by bit.</source>
        <translation>En el cuadro {frame}, v salta de {before.v} a {v}. El bloque debería frenar poco a poco.</translation>
    </message>
    <message>
        <source>In frame {frame} the block moves by {x - before.x} px, although v is {v}.</source>
        <translation>En el cuadro {frame} el bloque se mueve {x - before.x} px, aunque v es {v}.</translation>
    </message>
    <message>
        <source>In frame {frame} the block has still not stopped: it moves by {x - before.x} px, and v is {v}.</source>
        <translation>En el cuadro {frame} el bloque aún no ha parado: se mueve {x - before.x} px, y v es {v}.</translation>
    </message>
    <message>
        <source>The block starts at x = {start.x} and ends at x = {x}. It should slide on before it stops.</source>
        <translation>El bloque empieza en x = {start.x} y acaba en x = {x}. Debería deslizarse antes de parar.</translation>
    </message>
    <message>
        <source>Read a velocity graph to find why a block never comes to rest.</source>
        <translation>Leer una gráfica de velocidad para ver por qué un bloque nunca queda en reposo.</translation>
    </message>
    <message>
        <source>Choosing with if and else.</source>
        <translation>Elegir con if y else.</translation>
    </message>
    <message>
        <source>The last push of the brake carries v through 0. Only a starting speed that is a multiple of brake hides the bug, and the slider has none: type v = 4.5 in the code to see one.</source>
        <translation>El último empujón del freno lleva v más allá de 0. Solo una rapidez inicial múltiplo de brake oculta el error, y el deslizador no tiene ninguna: escribe v = 4.5 en el código para verlo.</translation>
    </message>
    <message>
        <source>Play it, and describe the velocity graph.</source>
        <translation>Ejecutarlo y describir la gráfica de velocidad.</translation>
    </message>
    <message>
        <source>Compare the fixes. Could a real brake push a block backwards?</source>
        <translation>Comparar las soluciones. ¿Podría un freno real empujar un bloque hacia atrás?</translation>
    </message>
    <message>
        <source>With a few lucky numbers my ball stops on the target. With all the others it jumps from side to side for ever.</source>
        <translation>Con unos pocos números, mi pelota para en el objetivo. Con todos los demás salta de un lado a otro sin fin.</translation>
    </message>
    <message>
        <source>In frame {frame} the ball jumps {math.abs(x - before.x)} px. It should travel at about {start.speed} px a frame.</source>
        <translation>En el cuadro {frame} la pelota salta {math.abs(x - before.x)} px. Debería ir a unos {start.speed} px por cuadro.</translation>
    </message>
    <message>
        <source>In frame {frame} the ball is at x = {x}. By now it should be resting on the target, at {start.target}.</source>
        <translation>En el cuadro {frame} la pelota está en x = {x}. Ya debería reposar en el objetivo, en {start.target}.</translation>
    </message>
    <message>
        <source>Predict which targets a ball with a fixed step can land on.</source>
        <translation>Predecir a qué objetivos puede llegar justo una pelota de paso fijo.</translation>
    </message>
    <message>
        <source>The ball settles only when the distance to the target is a multiple of speed. Shortening the last step works, and so does putting the ball on the target once it has passed it. Stopping nearby does not meet the goal.</source>
        <translation>La pelota solo se detiene si la distancia al objetivo es múltiplo de speed. Sirve acortar el último paso, y también ponerla en el objetivo cuando lo haya pasado. Parar cerca no cumple la meta.</translation>
    </message>
    <message>
        <source>Try the sliders. For which numbers does the ball settle?</source>
        <translation>Probar los deslizadores. ¿Con qué números se detiene la pelota?</translation>
    </message>
    <message>
        <source>Compare the fixes. Why is a smaller speed not enough?</source>
        <translation>Comparar las soluciones. ¿Por qué no basta una rapidez menor?</translation>
    </message>
    <message>
        <source>In frame {frame} the chaser vanishes: its position is ({x}, {y}).</source>
        <translation>En el cuadro {frame} el perseguidor desaparece: su posición es ({x}, {y}).</translation>
    </message>
    <message>
        <source>In frame {frame} the chaser is {gap} px from the target. By then the gap should be {due} px.</source>
        <translation>En el cuadro {frame} el perseguidor está a {gap} px del objetivo. Ya debería estar a {due} px.</translation>
    </message>
    <message>
        <source>The chaser is too fast. In frame {frame} the gap is {gap} px, and should still be {due} px.</source>
        <translation>El perseguidor va muy rápido. En el cuadro {frame} está a {gap} px, y aún debería estar a {due} px.</translation>
    </message>
    <message>
        <source>The chaser does not stay on the target. In frame {frame} it still moves {moved} px.</source>
        <translation>El perseguidor no se queda en el objetivo. En el cuadro {frame} aún se mueve {moved} px.</translation>
    </message>
    <message>
        <source>Explain why a slope alone does not give a direction.</source>
        <translation>Explicar por qué una pendiente sola no indica el sentido.</translation>
    </message>
    <message>
        <source>Sine, cosine and tangent.</source>
        <translation>Seno, coseno y tangente.</translation>
    </message>
    <message>
        <source>Dividing negative numbers.</source>
        <translation>Dividir números negativos.</translation>
    </message>
    <message>
        <source>Move the target around, and map where the chaser goes wrong.</source>
        <translation>Mover el objetivo y marcar dónde se equivoca el perseguidor.</translation>
    </message>
    <message>
        <source>Compare the fixes. Does a chaser need an angle at all?</source>
        <translation>Comparar las soluciones. ¿De verdad necesita un ángulo el perseguidor?</translation>
    </message>
    <message>
        <source>In frame {frame} the ball is at x = {x}. It should be back on the stage, between 0 and {width}.</source>
        <translation>En el cuadro {frame} la pelota está en x = {x}. Debería haber vuelto a la escena, entre 0 y {width}.</translation>
    </message>
    <message>
        <source>In frame {frame}, x goes from {before.x} to {x}. That is neither a step of {start.v} nor a jump to the far edge.</source>
        <translation>En el cuadro {frame}, x pasa de {before.x} a {x}. No es un paso de {start.v} ni un salto al borde opuesto.</translation>
    </message>
    <message>
        <source>Test a rule with negative numbers as well as positive ones.</source>
        <translation>Probar una regla con números negativos, además de positivos.</translation>
    </message>
    <message>
        <source>Remainders after division.</source>
        <translation>El resto de una división.</translation>
    </message>
    <message>
        <source>Send the ball off each edge, and compare the position graphs.</source>
        <translation>Sacar la pelota por cada borde y comparar las gráficas de posición.</translation>
    </message>
    <message>
        <source>Compare the fixes. What should the remainder of −2 divided by 100 be?</source>
        <translation>Comparar las soluciones. ¿Cuál debería ser el resto de −2 entre 100?</translation>
    </message>
    <message>
        <source>In frame {frame} the figure walks across by {x - before.x} px. It should walk by about {start.vx} px.</source>
        <translation>En el cuadro {frame} la figura avanza {x - before.x} px. Debería avanzar unos {start.vx} px.</translation>
    </message>
    <message>
        <source>In frame {frame} the feet are {-height} px under the ground.</source>
        <translation>En el cuadro {frame} los pies están {-height} px bajo el suelo.</translation>
    </message>
    <message>
        <source>In frame {frame} the figure drops {y - before.y} px at once. From high up it should fall bit by bit.</source>
        <translation>En el cuadro {frame} la figura baja {y - before.y} px de golpe. Desde lo alto debería caer poco a poco.</translation>
    </message>
    <message>
        <source>In frame {frame} the figure leaves the hill: its feet end up {height} px above the ground.</source>
        <translation>En el cuadro {frame} la figura se despega de la colina: sus pies quedan a {height} px del suelo.</translation>
    </message>
    <message>
        <source>In frame {frame} the figure is still {height} px above the hill. It should have landed by now.</source>
        <translation>En el cuadro {frame} la figura sigue a {height} px de la colina. Ya debería haber aterrizado.</translation>
    </message>
    <message>
        <source>Compare how far the ground drops in a frame with how far a figure falls.</source>
        <translation>Comparar cuánto baja el suelo en un cuadro con cuánto cae una figura.</translation>
    </message>
    <message>
        <source>Adding gravity to vy in each frame.</source>
        <translation>Sumar la gravedad a vy en cada cuadro.</translation>
    </message>
    <message>
        <source>The slope of a straight line.</source>
        <translation>La pendiente de una recta.</translation>
    </message>
    <message>
        <source>The hill drops 2 px in a frame, but a fall from rest starts with 0.5 px. Remembering that the figure was standing works, and so does pulling it down when the ground is near. Always setting y to the ground does not: it must still fall from high up.</source>
        <translation>La colina baja 2 px por cuadro, pero una caída desde el reposo empieza con 0.5 px. Sirve recordar que la figura estaba de pie, y también bajarla cuando el suelo está cerca. No sirve poner siempre y en el suelo: desde lo alto debe seguir cayendo.</translation>
    </message>
    <message>
        <source>Play it, and count the hops on the height graph.</source>
        <translation>Ejecutarlo y contar los saltitos en la gráfica de altura.</translation>
    </message>
    <message>
        <source>Compare the fixes. What would each do at the edge of a cliff?</source>
        <translation>Comparar las soluciones. ¿Qué haría cada una al borde de un precipicio?</translation>
    </message>
    <message>
        <source>In frame {frame} the trapdoor is still shut, but the figure has gone from y = {start.y} to y = {y}.</source>
        <translation>En el cuadro {frame} la trampilla sigue cerrada, pero la figura ha pasado de y = {start.y} a y = {y}.</translation>
    </message>
    <message>
        <source>Too fast: by frame {fall_frame} of its fall the figure has dropped {y - start.y} px. It should be about {due} px.</source>
        <translation>Muy rápido: en el cuadro {fall_frame} de su caída, la figura ha bajado {y - start.y} px. Deberían ser unos {due} px.</translation>
    </message>
    <message>
        <source>Too slow: by frame {fall_frame} of its fall the figure has dropped {y - start.y} px. It should be about {due} px.</source>
        <translation>Muy lento: en el cuadro {fall_frame} de su caída, la figura ha bajado {y - start.y} px. Deberían ser unos {due} px.</translation>
    </message>
    <message>
        <source>The figure ends at y = {y}. It should stand on the bottom of the pit, at y = {pit}.</source>
        <translation>La figura acaba en y = {y}. Debería quedar en el fondo del foso, en y = {pit}.</translation>
    </message>
    <message>
        <source>Use a graph to find a fault that the stage does not show.</source>
        <translation>Usar una gráfica para encontrar un fallo que la escena no muestra.</translation>
    </message>
    <message>
        <source>The floor puts y back but leaves vy to grow, to 60 after 120 frames. Setting vy to 0 on the floor works, and so does adding gravity only in the air. Resetting vy just as the trapdoor opens meets the goal too: ask what would happen at the next ledge.</source>
        <translation>El suelo recoloca y, pero deja que vy crezca, hasta 60 tras 120 cuadros. Sirve poner vy en 0 en el suelo, y también sumar la gravedad solo en el aire. Reiniciar vy justo al abrirse la trampilla también cumple la meta: pregunta qué pasaría en la siguiente plataforma.</translation>
    </message>
    <message>
        <source>Play it with a short wait and a long one, and compare the falls.</source>
        <translation>Ejecutarlo con una espera corta y otra larga, y comparar las caídas.</translation>
    </message>
    <message>
        <source>Compare the fixes. What does a real floor do to a falling body?</source>
        <translation>Comparar las soluciones. ¿Qué le hace un suelo real a un cuerpo que cae?</translation>
    </message>
    <message>
        <source>Pip: x = x + 4</source>
        <translation>Pip: x = x + 4</translation>
    </message>
    <message>
        <source>Twin: x = x + 2</source>
        <translation>Gemela: x = x + 2</translation>
    </message>
    <message>
        <source>In frame {frame} the ball jumps {math.abs(y - before.y)} px, which is too far for a vy of {before.vy}. Change only bounce or gravity.</source>
        <translation>En el cuadro {frame} la pelota salta {math.abs(y - before.y)} px, demasiado para una vy de {before.vy}. Cambia solo bounce o gravity.</translation>
    </message>
    <message>
        <source>Up to frame 120, the highest rebound is {hop or 0} px, and should be at least 100.</source>
        <translation>Hasta el cuadro 120, el rebote más alto es de {hop or 0} px, y debería ser de al menos 100.</translation>
    </message>
    <message>
        <source>The rebound is high enough, but the ball is still bouncing at frame 120.</source>
        <translation>El rebote es lo bastante alto, pero la pelota sigue rebotando en el cuadro 120.</translation>
    </message>
    <message>
        <source>The path is a circle, but the graph is not: follow only the sideways component.</source>
        <translation>La trayectoria es un círculo, pero la gráfica no: sigue solo la componente horizontal.</translation>
    </message>
    <message>
        <source>Ball with freq = 30</source>
        <translation>Pelota con freq = 30</translation>
    </message>
    <message>
        <source>Ball with freq = 5</source>
        <translation>Pelota con freq = 5</translation>
    </message>
    <message>
        <source>Derive the suvat equations s = ut + ½at² and v² = u² + 2gh for free fall.</source>
        <translation>Deducir las ecuaciones del MRUA s = ut + ½at² y v² = u² + 2gh para la caída libre.</translation>
    </message>
    <message>
        <source>vx * dt is the move at a steady velocity. The last term allows for vx changing during the frame.</source>
        <translation>vx * dt es el avance a velocidad constante. El último término tiene en cuenta que vx cambia durante el cuadro.</translation>
    </message>
    <message>
        <source>One frame changes vx by {a * dt} m/s. a is the change in a whole second.</source>
        <translation>Un cuadro cambia vx en {a * dt} m/s. a es el cambio en un segundo entero.</translation>
    </message>
    <message>
        <source>Use the equations of motion (suvat) s = ½at² and v² = 2as for a start from rest.</source>
        <translation>Usar las ecuaciones del movimiento (MRUA) s = ½at² y v² = 2as al partir del reposo.</translation>
    </message>
    <message>
        <source>Reading the code: variables and frames.</source>
        <translation>«Leer el código»: variables y cuadros.</translation>
    </message>
    <message>
        <source>The block moves by its velocity, even when a is 0. The last term allows for vx changing during the frame.</source>
        <translation>El bloque se mueve según su velocidad, aunque a sea 0. El último término tiene en cuenta que vx cambia durante el cuadro.</translation>
    </message>
    <message>
        <source>2 kg block</source>
        <translation>Bloque de 2 kg</translation>
    </message>
    <message>
        <source>4 kg block</source>
        <translation>Bloque de 4 kg</translation>
    </message>
    <message>
        <source>Ask what acceleration takes vx to 0 in 3 s, and what force gives that. The answer is force = mass * vx / 3. A plain number, such as force = 8, stops only a block with this mass and vx.</source>
        <translation>Pregunta qué aceleración lleva vx a 0 en 3 s y qué fuerza la produce. La respuesta es force = mass * vx / 3. Un número fijo, como force = 8, solo detiene un bloque con esta masa y esta vx.</translation>
    </message>
    <message>
        <source>Find a resultant force, and use Newton&apos;s second law, F = ma, as a = F/m.</source>
        <translation>Hallar una fuerza resultante y usar la segunda ley de Newton, F = ma, en la forma a = F/m.</translation>
    </message>
    <message>
        <source>Split projectile motion into horizontal and vertical components.</source>
        <translation>Descomponer el tiro parabólico en sus componentes horizontal y vertical.</translation>
    </message>
    <message>
        <source>100 kg skydiver</source>
        <translation>Paracaidista, 100 kg</translation>
    </message>
    <message>
        <source>50 kg skydiver</source>
        <translation>Paracaidista, 50 kg</translation>
    </message>
    <message>
        <source>Explain terminal velocity by the balance of weight and drag (air resistance).</source>
        <translation>Explicar la velocidad límite por el equilibrio entre el peso y la resistencia del aire.</translation>
    </message>
    <message>
        <source>3 kg box</source>
        <translation>Caja de 3 kg</translation>
    </message>
    <message>
        <source>1 kg box</source>
        <translation>Caja de 1 kg</translation>
    </message>
    <message>
        <source>Resolve a weight into components along a slope (an inclined plane) and into it.</source>
        <translation>Descomponer un peso en sus componentes paralela y perpendicular a un plano inclinado.</translation>
    </message>
    <message>
        <source>State Newton&apos;s third law: colliding bodies push each other with equal and opposite forces.</source>
        <translation>Enunciar la tercera ley de Newton: dos cuerpos que chocan se empujan con fuerzas iguales y opuestas.</translation>
    </message>
    <message>
        <source>Link impulse to change of momentum, and explain the conservation of momentum.</source>
        <translation>Relacionar el impulso con la variación del momento lineal y explicar la conservación del momento lineal.</translation>
    </message>
    <message>
        <source>Tell an elastic collision from an inelastic one, which loses kinetic energy.</source>
        <translation>Distinguir un choque elástico de uno inelástico, que pierde energía cinética.</translation>
    </message>
    <message>
        <source>{math.floor(math.abs(math.deg(math.atan(cue.vx * orange.vy - cue.vy * orange.vx, cue.vx * orange.vx + cue.vy * orange.vy))) + 0.5)}°</source>
        <translation>{math.floor(math.abs(math.deg(math.atan(cue.vx * orange.vy - cue.vy * orange.vx, cue.vx * orange.vx + cue.vy * orange.vy))) + 0.5)}°</translation>
    </message>
    <message>
        <source>Bounces a ball off a cushion, by reversing the component of its velocity that is given.</source>
        <translation>Hace rebotar una bola en una banda, invirtiendo la componente indicada de su velocidad.</translation>
    </message>
    <message>
        <source>Set ghost_x and ghost_y to the cue ball&apos;s centre at the hit, so that orange goes to the target. Use the radius r and the angle “way”, in radians.</source>
        <translation>Pon en ghost_x y ghost_y el centro de la azul en el choque, para que la naranja vaya al objetivo. Usa el radio r y el ángulo «way», en radianes.</translation>
    </message>
    <message>
        <source>The orange ball leaves at {math.rad(went or 0)} radians ({went or 0}°), and the target is at {math.rad(wanted)} radians ({wanted}°).</source>
        <translation>La naranja sale a {math.rad(went or 0)} radianes ({went or 0}°), y el objetivo está a {math.rad(wanted)} radianes ({wanted}°).</translation>
    </message>
    <message>
        <source>&quot;average force over one frame&quot; = J / dt | = {J} / {string.format(&quot;%.5f&quot;, dt)} = {string.format(&quot;%.3f&quot;, J / dt)} &quot;N&quot;</source>
        <translation>&quot;fuerza media en un cuadro&quot; = J / dt | = {J} / {string.format(&quot;%.5f&quot;, dt)} = {string.format(&quot;%.3f&quot;, J / dt)} &quot;N&quot;</translation>
    </message>
    <message>
        <source>The hits are elastic: no kinetic energy is lost. In that shot, the balls parted at 90°. Now the cue ball will only clip the orange ball.</source>
        <translation>Los choques son elásticos: no se pierde energía cinética. En ese tiro, las bolas se separaron a 90°. Ahora la azul solo rozará la naranja.</translation>
    </message>
    <message>
        <source>The same shot, but the cue ball now has twice the mass of the orange ball.</source>
        <translation>El mismo tiro, pero ahora la azul tiene el doble de masa que la naranja.</translation>
    </message>
    <message>
        <source>Pull the ring back and let go to strike. Can you hit both balls in one shot? Lower e, the bounciness, and watch the kinetic energy.</source>
        <translation>Tira del anillo y suéltalo para golpear. ¿Puedes dar a las dos bolas de un tiro? Baja e, que mide el rebote, y mira la energía cinética.</translation>
    </message>
    <message>
        <source>Explain why equal balls part at a right angle after an elastic collision.</source>
        <translation>Explicar por qué dos bolas iguales se separan en ángulo recto tras un choque elástico.</translation>
    </message>
    <message>
        <source>Amplitude is the greatest displacement. Period is the time to swing there and back. Blue starts with a {k * start.x} N pull, gold with {k * 0.5} N.</source>
        <translation>La amplitud es la elongación máxima. El periodo es el tiempo de ida y vuelta. Al inicio, el muelle tira del azul con {k * start.x} N y del dorado con {k * 0.5} N.</translation>
    </message>
    <message>
        <source>4 kg cart</source>
        <translation>Carrito de 4 kg</translation>
    </message>
    <message>
        <source>1 kg cart</source>
        <translation>Carrito de 1 kg</translation>
    </message>
    <message>
        <source>Explain why the period of simple harmonic motion (SHM) depends on the mass and on k, but not on the amplitude.</source>
        <translation>Explicar por qué el periodo del movimiento armónico simple (MAS) depende de la masa y de k, pero no de la amplitud.</translation>
    </message>
    <message>
        <source>Follow the energy between the cart and the spring, and use conservation of energy to find a speed.</source>
        <translation>Seguir la energía entre el carrito y el muelle, y usar la conservación de la energía para hallar una rapidez.</translation>
    </message>
    <message>
        <source>A component of the weight pulls the bob back. For small swings it acts like a spring, whatever the mass.</source>
        <translation>Una componente del peso hace volver la bola. En oscilaciones pequeñas actúa como un muelle, con cualquier masa.</translation>
    </message>
    <message>
        <source>drop h = {length} m</source>
        <translation>caída h = {length} m</translation>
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
        <translation>Componente F</translation>
    </message>
    <message>
        <source>Weight mg</source>
        <translation>Peso mg</translation>
    </message>
    <message>
        <source>The angle θ between the string and the vertical is also the one at the tip of the weight arrow. The pink arrow is a component of the weight, not a third force.</source>
        <translation>El ángulo θ entre el hilo y la vertical es también el de la punta de la flecha del peso. La flecha rosa es una componente del peso, no una tercera fuerza.</translation>
    </message>
    <message>
        <source>2 kg bob</source>
        <translation>Bola de 2 kg</translation>
    </message>
    <message>
        <source>0.5 kg bob</source>
        <translation>Bola de 0.5 kg</translation>
    </message>
    <message>
        <source>1 m pendulum</source>
        <translation>Péndulo de 1 m</translation>
    </message>
    <message>
        <source>0.25 m pendulum</source>
        <translation>Péndulo de 0.25 m</translation>
    </message>
    <message>
        <source>Explain why a pendulum has a spring&apos;s simple harmonic motion (SHM) only for small swings.</source>
        <translation>Explicar por qué un péndulo solo tiene el movimiento armónico simple (MAS) de un muelle en oscilaciones pequeñas.</translation>
    </message>
    <message>
        <source>Follow the conservation of energy between height and motion.</source>
        <translation>Seguir la conservación de la energía entre la altura y el movimiento.</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Componentes</translation>
    </message>
    <message>
        <source>A circular orbit, with the acceleration split into its x and y components.</source>
        <translation>Una órbita circular, con la aceleración descompuesta en sus componentes x e y.</translation>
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
        <translation>El planeta empieza a {start.x} m, pero a los {frame / 100} s ya ha caído hasta {distance} m.</translation>
    </message>
    <message>
        <source>The planet starts {start.x} m out, but after {frame / 100} s it has already climbed to {distance} m.</source>
        <translation>El planeta empieza a {start.x} m, pero a los {frame / 100} s ya se ha alejado hasta {distance} m.</translation>
    </message>
    <message>
        <source>Slow planet</source>
        <translation>Planeta lento</translation>
    </message>
    <message>
        <source>This is Kepler&apos;s second law. Between the ends, only the sideways component of the velocity counts: x * vy - y * vx never changes.</source>
        <translation>Es la segunda ley de Kepler. Entre los extremos solo cuenta la componente transversal de la velocidad: x * vy - y * vx nunca cambia.</translation>
    </message>
    <message>
        <source>math.sqrt(a * r) works. Then put v² = ar together with a = GM/r², to get v² = GM/r. Ask whether a wider orbit is faster or slower.</source>
        <translation>math.sqrt(a * r) funciona. Luego combina v² = ar con a = GM/r² para obtener v² = GM/r. Pregunta si una órbita más amplia es más rápida o más lenta.</translation>
    </message>
    <message>
        <source>Say why circular motion at a steady speed is an acceleration, with gravity as the centripetal force.</source>
        <translation>Decir por qué un movimiento circular uniforme tiene aceleración, con la gravedad como fuerza centrípeta.</translation>
    </message>
    <message>
        <source>Jump with T = 10</source>
        <translation>Salto con T = 10</translation>
    </message>
    <message>
        <source>Jump with T = 20</source>
        <translation>Salto con T = 20</translation>
    </message>
    <message>
        <source>On a diagonal, both components of the step are divided by √2, so the whole step is as long as a straight one.</source>
        <translation>En diagonal, las dos componentes del paso se dividen por √2, y el paso entero mide lo mismo que uno recto.</translation>
    </message>
    <message>
        <source>x still starts at {x}. How will Pip&apos;s graph of x differ from her twin&apos;s?</source>
        <translation>x aún empieza en {x}. ¿Qué distinguirá la gráfica de x de Pip de la de su gemela?</translation>
    </message>
    <message>
        <source>At speed {speed}, the next step is longer than what is left of the slope. Each frame first sets to_go to the whole step.</source>
        <translation>Con rapidez {speed}, el próximo paso es más largo que lo que queda de cuesta. Cada cuadro asigna primero a to_go el paso entero.</translation>
    </message>
    <message>
        <source>Back on Earth. The ball has potential energy from its height, and kinetic energy from its speed. We count both for one kilogram.</source>
        <translation>De vuelta en la Tierra. La pelota tiene energía potencial por su altura y cinética por su rapidez. Contamos ambas para un kilogramo.</translation>
    </message>
    <message>
        <source>Will the car still be moving afterwards? tiny is there to allow for rounding.</source>
        <translation>¿Seguirá moviéndose el coche después? tiny es un margen para el redondeo.</translation>
    </message>
    <message>
        <source>A billionth, to allow for rounding.</source>
        <translation>Una milmillonésima, un margen para el redondeo.</translation>
    </message>
    <message>
        <source>Are the feet back at the ground? tiny is there to allow for rounding.</source>
        <translation>¿Han vuelto los pies al suelo? tiny es un margen para el redondeo.</translation>
    </message>
    <message>
        <source>velocity ({vx}, {vy})</source>
        <translation>velocidad ({vx}, {vy})</translation>
    </message>
    <message>
        <source>Is the target more than one step away? tiny is there to allow for rounding.</source>
        <translation>¿Está el objetivo a más de un paso? tiny es un margen para el redondeo.</translation>
    </message>
    <message>
        <source>The ball turns back in frame {turned}, but the wall catches it again in frame {stuck}.</source>
        <translation>La pelota da la vuelta en el cuadro {turned}, pero la pared la atrapa de nuevo en el cuadro {stuck}.</translation>
    </message>
    <message>
        <source>{a} m/s²: it does not change as the cart turns</source>
        <translation>{a} m/s²: no cambia cuando el carro da la vuelta</translation>
    </message>
    <message>
        <source>This lets update() change the x that was made above, instead of making one of its own.</source>
        <translation>Así update() puede cambiar la x creada arriba, en vez de crear una propia.</translation>
    </message>
    <message>
        <source>The lines inside update() run once in every frame. That is 30 times a second.</source>
        <translation>Las líneas de update() se ejecutan en cada cuadro. Son 30 veces por segundo.</translation>
    </message>
    <message>
        <source>`~=` means “is not”. Two zeros would leave the ball standing still, so they are rolled again.</source>
        <translation>`~=` significa «no es». Dos ceros dejarían quieta la pelota, así que se tira de nuevo.</translation>
    </message>
    <message>
        <source>This lets update() change the x and y that were made above.</source>
        <translation>Así update() puede cambiar la x y la y creadas arriba.</translation>
    </message>
    <message>
        <source>Fetches the functions that make random numbers.</source>
        <translation>Trae las funciones que generan números al azar.</translation>
    </message>
    <message>
        <source>The radius shrinks by 1, but never below 1. `math.max` picks the bigger number.</source>
        <translation>El radio baja en 1, pero nunca de 1. `math.max` elige el número mayor.</translation>
    </message>
    <message>
        <source>The radius grows by 1, but never past 190. `math.min` picks the smaller number.</source>
        <translation>El radio crece en 1, sin pasar de 190. `math.min` elige el número menor.</translation>
    </message>
    <message>
        <source>Ask what would happen if the second “if” were an “`elseif`”.</source>
        <translation>Pregunta qué pasaría si el segundo «if» fuera un «`elseif`».</translation>
    </message>
    <message>
        <source>Would the faster step still fit? `math.abs` drops any minus sign, so this works both ways.</source>
        <translation>¿Cabría el paso más rápido? `math.abs` quita el signo menos, así que sirve en ambos sentidos.</translation>
    </message>
    <message>
        <source>Remind them that “`elseif`” allows only one side wall in a frame.</source>
        <translation>Recuérdales que «`elseif`» solo permite una pared lateral por cuadro.</translation>
    </message>
    <message>
        <source>Faster is pressed in every frame. `math.abs(vx)` is vx without its sign.</source>
        <translation>Se pulsa Acelerar en cada cuadro. `math.abs(vx)` es vx sin su signo.</translation>
    </message>
    <message>
        <source>The cosine: how far right a step of length 1 goes. `math.rad` turns degrees into radians.</source>
        <translation>El coseno: cuánto va a la derecha un paso de longitud 1. `math.rad` pasa grados a radianes.</translation>
    </message>
    <message>
        <source>`math.rad` is missing, so cos and sin take the degrees for radians. The walker faces one way and moves another.</source>
        <translation>Falta `math.rad`, así que cos y sin toman los grados por radianes. El caminante mira a un lado y va hacia otro.</translation>
    </message>
    <message>
        <source>The code measures angles in radians. One radian is the angle whose arc is as long as the radius. `math.rad` turns degrees into radians.</source>
        <translation>El código mide los ángulos en radianes. Un radián es el ángulo cuyo arco mide lo mismo que el radio. `math.rad` pasa grados a radianes.</translation>
    </message>
    <message>
        <source>Someone has left out `math.rad` from the blue walker&apos;s code. The gold one still has it.</source>
        <translation>Alguien olvidó `math.rad` en el código del caminante azul. El dorado aún lo tiene.</translation>
    </message>
    <message>
        <source>With `math.rad`</source>
        <translation>Con `math.rad`</translation>
    </message>
    <message>
        <source>Is the figure looking the other way? `~=` means “is not equal to”.</source>
        <translation>¿Mira la figura al otro lado? `~=` significa «no es igual a».</translation>
    </message>
    <message>
        <source>The cosine of {xf}° says what share of {speed} to use. `math.rad` turns degrees into radians, of about 57° each.</source>
        <translation>El coseno de {xf}° dice qué parte de {speed} usar. `math.rad` pasa grados a radianes, de unos 57° cada uno.</translation>
    </message>
    <message>
        <source>The sine of {yf}° says what share of {speed} to use. `math.rad` turns degrees into radians, of about 57° each.</source>
        <translation>El seno de {yf}° dice qué parte de {speed} usar. `math.rad` pasa grados a radianes, de unos 57° cada uno.</translation>
    </message>
    <message>
        <source>The arctangent turns a slope into an angle. That is in radians, each about 57°, and `math.deg` gives it in degrees: {angle}°.</source>
        <translation>La arcotangente convierte la pendiente en un ángulo. Sale en radianes, de unos 57° cada uno, y `math.deg` lo da en grados: {angle}°.</translation>
    </message>
    <message>
        <source>The cosine gives the sideways component of that step. `math.rad` turns degrees into radians.</source>
        <translation>El coseno da la componente horizontal de ese paso. `math.rad` pasa grados a radianes.</translation>
    </message>
    <message>
        <source>Is there such a segment? `#points` is the number of corners.</source>
        <translation>¿Existe ese tramo? `#points` es el número de vértices.</translation>
    </message>
    <message>
        <source>Is it a different segment? `~=` means “is not equal to”.</source>
        <translation>¿Es otro tramo? `~=` significa «no es igual a».</translation>
    </message>
    <message>
        <source>Is that past the last segment? `#points` is the number of corners.</source>
        <translation>¿Está más allá del último tramo? `#points` es el número de vértices.</translation>
    </message>
    <message>
        <source>if and `elseif`, and bouncing off walls.</source>
        <translation>if y `elseif`, y rebotar en paredes.</translation>
    </message>
    <message>
        <source>A nudge starts as `math.random()`, a number r from 0 up to 1.</source>
        <translation>Un empujón empieza como `math.random()`, un número r entre 0 y 1.</translation>
    </message>
    <message>
        <source>A nudge comes when `math.random() &lt; 1 / freq`. How will the blue ball&apos;s path differ?</source>
        <translation>Hay un empujón si `math.random() &lt; 1 / freq`. ¿Qué cambia en la trayectoria azul?</translation>
    </message>
    <message>
        <source>Hand this box to the function that they all share.</source>
        <translation>Pasa esta caja a la función que comparten.</translation>
    </message>
    <message>
        <source>Make a new box, and add it to the list.</source>
        <translation>Crea una caja y la añade a la lista.</translation>
    </message>
    <message>
        <source>Go through the list, one box at a time.</source>
        <translation>Recorre la lista, caja por caja.</translation>
    </message>
    <message>
        <source>It starts empty, and will hold everything about this box.</source>
        <translation>Al principio no tiene nada, y guardará todo sobre esta caja.</translation>
    </message>
    <message>
        <source>Every box wraps, and `math.abs` stops vy from being negative, so they all drift down like snow.</source>
        <translation>Todas las cajas cruzan al otro lado y `math.abs` impide que vy sea negativa, así que caen como nieve.</translation>
    </message>
    <message>
        <source>Make it snow! Every box must drift down, never up, and come back in at the top. `math.abs` removes a minus sign.</source>
        <translation>¡Haz que nieve! Cada caja debe bajar, nunca subir, y volver a entrar por arriba. `math.abs` quita el signo menos.</translation>
    </message>
    <message>
        <source>One box wanders, and spins as it goes. Its place, velocity and limits are kept together in one object.</source>
        <translation>Una caja vaga y va girando. Su lugar, su velocidad y sus límites se guardan juntos en un objeto.</translation>
    </message>
    <message>
        <source>The function is like one recipe, and each box is a different bowl.</source>
        <translation>La función es como una receta, y cada caja, un recipiente distinto.</translation>
    </message>
    <message>
        <source>dt is the time that a frame takes: here, a whole second. * means times, and `^2` means squared.</source>
        <translation>dt es lo que dura un cuadro: aquí, un segundo entero. * significa «por», y `^2`, «al cuadrado».</translation>
    </message>
    <message>
        <source>Let them find 2.5 by trial first: it fails for the next flag. Then rearrange s = ½at². The answer is `a = 2 * finish / due^2`.</source>
        <translation>Deja que hallen primero 2.5 por tanteo: falla con la bandera siguiente. Luego despeja en s = ½at². La respuesta es `a = 2 * finish / due^2`.</translation>
    </message>
    <message>
        <source>The code measures angles in radians. One radian is about 57.3°, and `math.rad` converts to them.</source>
        <translation>El código mide los ángulos en radianes. Un radián son unos 57.3°, y `math.rad` hace la conversión.</translation>
    </message>
    <message>
        <source>Ask how much road is left once the driver has reacted. The answer is `braking = speed^2 / (2 * (gap - speed * reaction))`.</source>
        <translation>Pregunta cuánta carretera queda cuando el conductor ya ha reaccionado. La respuesta es `braking = speed^2 / (2 * (gap - speed * reaction))`.</translation>
    </message>
    <message>
        <source>Ask what share of the pull friction must cancel. The angle in radians is theta, and you can use math.sin, math.cos and math.tan.</source>
        <translation>Pregunta qué fracción de la componente paralela debe anular el rozamiento. El ángulo en radianes es theta, y puedes usar math.sin, math.cos y math.tan.</translation>
    </message>
    <message>
        <source>The sine of {yf}° says what share of {v} to use. `math.rad` turns degrees into radians.</source>
        <translation>El seno de {yf}° dice qué parte de {v} usar. `math.rad` pasa grados a radianes.</translation>
    </message>
    <message>
        <source>Is the step diagonal? `~=` means “is not”.</source>
        <translation>¿Es diagonal el paso? `~=` significa «no es».</translation>
    </message>
    <message>
        <source>Fetches numpy, a library for mathematics. Its divide carries on where a plain / would stop with an error.</source>
        <translation>Trae numpy, una biblioteca de matemáticas. Su divide sigue adelante donde un simple / se detendría con un error.</translation>
    </message>
    <message>
        <source>Is the speed {brake} or less? `math.abs` drops any minus sign.</source>
        <translation>¿Es la rapidez {brake} o menos? `math.abs` quita el signo menos.</translation>
    </message>
    <message>
        <source>Is the target within one step? `math.abs` drops any minus sign.</source>
        <translation>¿Está el objetivo a un paso o menos? `math.abs` quita el signo menos.</translation>
    </message>
    <message>
        <source>`math.atan` gets dy and dx separately. It sees both signs, so it can tell opposite directions apart.</source>
        <translation>`math.atan` recibe dy y dx por separado. Ve los dos signos, así que distingue sentidos opuestos.</translation>
    </message>
    <message>
        <source>Dividing loses the two signs. `math.atan` can take two separate numbers, with the one for y first.</source>
        <translation>Al dividir se pierden los dos signos. `math.atan` admite dos números por separado, primero el de y.</translation>
    </message>
    <message>
        <source>Opposite directions have the same dy / dx. `math.atan(dy, dx)` tells them apart. Scaling dx and dy by speed / distance works too, with no angle.</source>
        <translation>Los sentidos opuestos tienen el mismo dy / dx. `math.atan(dy, dx)` los distingue. También sirve multiplicar dx y dy por speed / distance, sin ángulo.</translation>
    </message>
    <message>
        <source>The % sign never gives a minus remainder here, so a ball that leaves on the left comes back on the right.</source>
        <translation>Aquí el signo % nunca da un resto negativo, así que si la pelota sale por la izquierda vuelve por la derecha.</translation>
    </message>
    <message>
        <source>An x below 0 needs width added to it. The other remainder, %, does that by itself.</source>
        <translation>A una x menor que 0 hay que sumarle width. El otro resto, %, lo hace solo.</translation>
    </message>
    <message>
        <source>math.fmod keeps the sign of x, so −2 stays −2. The % sign gives 98, and testing each edge with if works too. In C, Java and JavaScript, % keeps the sign as math.fmod does.</source>
        <translation>math.fmod conserva el signo de x, así que −2 sigue siendo −2. El operador % da 98, y también sirve comprobar cada borde con if. En C, Java y JavaScript, % conserva el signo, como math.fmod.</translation>
    </message>
    <message>
        <source>A plain script needs no drawing code. Set x and y, and Framewise draws a ball there. List after “global” each variable that update changes. Hold the left or right arrow key to push this ball.</source>
        <translation>Un script simple no necesita código de dibujo. Da valor a x e y, y Framewise dibuja ahí una pelota. Escribe tras «global» cada variable que update cambia. Mantén pulsada la flecha izquierda o derecha para empujar esta pelota.</translation>
    </message>
    <message>
        <source>Where the mouse is on the stage, as x and y.</source>
        <translation>Dónde está el ratón en la escena, como x e y.</translation>
    </message>
    <message>
        <source>Loops and frames</source>
        <translation>Bucles y cuadros</translation>
    </message>
    <message>
        <source>A program with no update can have a loop of its own. Each pass of the loop with the round arrow beside it is a frame. To choose another loop, click its arrow, or end its first line with “# frame”.</source>
        <translation>Un programa sin update puede tener su propio bucle. Cada vuelta del bucle que tiene la flecha circular al lado es un cuadro. Para elegir otro bucle, haz clic en su flecha o termina su primera línea con «# frame».</translation>
    </message>
    <message>
        <source>Gives a for loop whole numbers, up to but not including stop.</source>
        <translation>Da a un bucle for números enteros hasta stop, sin incluirlo.</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>Gráficas del programa</translation>
    </message>
    <message>
        <source>Collect values in lists as the loop runs, and plot them after it. Start with “import matplotlib.pyplot as plt”.</source>
        <translation>Guarda valores en listas mientras se ejecuta el bucle y grafícalos después. Empieza con «import matplotlib.pyplot as plt».</translation>
    </message>
    <message>
        <source>Joins the points with a line.</source>
        <translation>Une los puntos con una línea.</translation>
    </message>
    <message>
        <source>Draws a dot at each point.</source>
        <translation>Dibuja una marca en cada punto.</translation>
    </message>
    <message>
        <source>Names the horizontal axis.</source>
        <translation>Da nombre al eje horizontal.</translation>
    </message>
    <message>
        <source>Names the vertical axis.</source>
        <translation>Da nombre al eje vertical.</translation>
    </message>
    <message>
        <source>Gives the plot a title.</source>
        <translation>Pone un título a la gráfica.</translation>
    </message>
    <message>
        <source>Lists the curves that were plotted with label=&quot;…&quot;.</source>
        <translation>Enumera las curvas graficadas con label=&quot;…&quot;.</translation>
    </message>
    <message>
        <source>Starts another plot.</source>
        <translation>Empieza otra gráfica.</translation>
    </message>
    <message>
        <source>Finishes the plot.</source>
        <translation>Termina la gráfica.</translation>
    </message>
    <message>
        <source>Start with “import math” or “import random” to use those modules. A power is written x**2. Angles are in radians: a full turn is 2 * math.pi.</source>
        <translation>Empieza con «import math» o «import random» para usar esos módulos. Una potencia se escribe x**2. Los ángulos van en radianes: una vuelta entera es 2 * math.pi.</translation>
    </message>
    <message>
        <source>Gives the angle of a direction.</source>
        <translation>Da el ángulo de una dirección.</translation>
    </message>
    <message>
        <source>Gives the length of a vector.</source>
        <translation>Da la longitud de un vector.</translation>
    </message>
    <message>
        <source>Turns degrees into radians.</source>
        <translation>Pasa grados a radianes.</translation>
    </message>
    <message>
        <source>Gives e to the power of x.</source>
        <translation>Da e elevado a x.</translation>
    </message>
    <message>
        <source>Gives the natural logarithm.</source>
        <translation>Da el logaritmo natural.</translation>
    </message>
    <message>
        <source>Rounds to this many decimal places.</source>
        <translation>Redondea a este número de decimales.</translation>
    </message>
    <message>
        <source>Picks a random number from low to high.</source>
        <translation>Elige un número al azar entre low y high.</translation>
    </message>
    <message>
        <source>A list keeps items in order. The first is items[0], and the last is items[-1]. A slice, such as items[1:4], is a new list with some of them.</source>
        <translation>Una lista guarda elementos en orden. El primero es items[0], y el último, items[-1]. Una porción, como items[1:4], es una lista nueva con algunos de ellos.</translation>
    </message>
    <message>
        <source>Gives the number of items.</source>
        <translation>Da el número de elementos.</translation>
    </message>
    <message>
        <source>Adds the items up.</source>
        <translation>Suma los elementos.</translation>
    </message>
    <message>
        <source>Gives a new list with the items in order.</source>
        <translation>Da una lista nueva con los elementos ordenados.</translation>
    </message>
    <message>
        <source>Gives a for loop an item from each list at a time.</source>
        <translation>Da a un bucle for un elemento de cada lista a la vez.</translation>
    </message>
    <message>
        <source>Classes and dicts</source>
        <translation>Clases y diccionarios</translation>
    </message>
    <message>
        <source>An object keeps the variables of one thing together, such as ball.x. A dict does so by keys, such as ball[&quot;x&quot;].</source>
        <translation>Un objeto guarda juntas las variables de una cosa, como ball.x. Un diccionario lo hace con claves, como ball[&quot;x&quot;].</translation>
    </message>
    <message>
        <source>You write this. It runs when an object is made.</source>
        <translation>La escribes tú. Se ejecuta al crear un objeto.</translation>
    </message>
    <message>
        <source>Gives the key&apos;s value, or the default if there is none.</source>
        <translation>Da el valor de la clave, o default si no hay ninguno.</translation>
    </message>
    <message>
        <source>Gives a for loop every key and value.</source>
        <translation>Da a un bucle for cada clave con su valor.</translation>
    </message>
    <message>
        <source>Arrays</source>
        <translation>Arrays</translation>
    </message>
    <message>
        <source>An array is a row of numbers that you can calculate with all at once, as in 2 * x. Start with “import numpy as np”.</source>
        <translation>Un array es una fila de números con los que puedes calcular de una sola vez, como en 2 * x. Empieza con «import numpy as np».</translation>
    </message>
    <message>
        <source>Makes an array from a list.</source>
        <translation>Crea un array a partir de una lista.</translation>
    </message>
    <message>
        <source>Makes an array of zeros.</source>
        <translation>Crea un array de ceros.</translation>
    </message>
    <message>
        <source>Makes an array of evenly spaced numbers.</source>
        <translation>Crea un array de números a intervalos iguales.</translation>
    </message>
    <message>
        <source>Makes an array of numbers up to but not including stop.</source>
        <translation>Crea un array de números hasta stop, sin incluirlo.</translation>
    </message>
    <message>
        <source>A string is a piece of text in quotation marks. Put f before it to fill in the values in its curly brackets, where :.1f asks for one decimal place.</source>
        <translation>Una cadena es un texto entre comillas. Ponle una f delante para rellenar los valores entre sus llaves, donde :.1f pide un decimal.</translation>
    </message>
    <message>
        <source>Turns text into a number.</source>
        <translation>Convierte un texto en un número.</translation>
    </message>
    <message>
        <source>Gives a whole number, and drops any fraction.</source>
        <translation>Da un número entero y descarta los decimales.</translation>
    </message>
    <message>
        <source>Gives the text in capitals.</source>
        <translation>Da el texto en mayúsculas.</translation>
    </message>
    <message>
        <source>Gives a list of the parts between the separators.</source>
        <translation>Da una lista de las partes entre los separadores.</translation>
    </message>
    <message>
        <source>Joins strings, with this one between them.</source>
        <translation>Une cadenas, con esta entre ellas.</translation>
    </message>
    <message>
        <source>You can split a long program into files in one folder. To use forces.py from the main file, write “import forces”.</source>
        <translation>Puedes dividir un programa largo en archivos de una misma carpeta. Para usar forces.py desde el archivo principal, escribe «import forces».</translation>
    </message>
    <message>
        <source>From one ball to a whole game: movement, walls, keys, hits, a score and a rival.</source>
        <translation>De una pelota a un juego completo: movimiento, paredes, teclas, golpes, un marcador y un rival.</translation>
    </message>
    <message>
        <source>Start with a picture. `love.draw` paints the court, then a ball {x} px from the left and {y} px down from the top.</source>
        <translation>Empieza con una imagen. `love.draw` pinta la pista y luego una pelota a {x} px de la izquierda y a {y} px del borde superior.</translation>
    </message>
    <message>
        <source>`love.update` moves the ball before each picture. Here there are 60 frames a second, so dt is 1/60 s.</source>
        <translation>`love.update` mueve la pelota antes de cada imagen. Aquí hay 60 cuadros por segundo, así que dt es 1/60 s.</translation>
    </message>
    <message>
        <source>Ask why `math.abs` is safer than vy = -vy for a ball that is deep in a wall.</source>
        <translation>Pregunta por qué `math.abs` es más seguro que vy = -vy si la pelota está muy metida en una pared.</translation>
    </message>
    <message>
        <source>Read `love.update`. What happens when the ball reaches the paddle?</source>
        <translation>Lee `love.update`. ¿Qué pasa cuando la pelota llega a la paleta?</translation>
    </message>
    <message>
        <source>Now a score: if `x &gt; 800`, leftScore goes up by 1. The ball is about to go out.</source>
        <translation>Ahora, un marcador: si `x &gt; 800`, leftScore aumenta en 1. La pelota está a punto de salir.</translation>
    </message>
    <message>
        <source>Each stage is a variant, so anyone who falls behind can start from the next one. Saved as `main.lua`, the script runs unchanged in `LÖVE`, where dt varies from frame to frame.</source>
        <translation>Cada etapa es una variante, así que quien se quede atrás puede empezar desde la siguiente. Guardado como `main.lua`, el script funciona sin cambios en `LÖVE`, donde dt varía de un cuadro a otro.</translation>
    </message>
    <message>
        <source>The window&apos;s height, in pixels.</source>
        <translation>La altura de la ventana, en píxeles.</translation>
    </message>
    <message>
        <source>Paints that rectangle.</source>
        <translation>Pinta ese rectángulo.</translation>
    </message>
    <message>
        <source>The window&apos;s width, in pixels.</source>
        <translation>El ancho de la ventana, en píxeles.</translation>
    </message>
    <message>
        <source>Fetches Pygame Zero, which gives the program its screen and its keyboard.</source>
        <translation>Trae Pygame Zero, que da al programa su pantalla (screen) y su teclado (keyboard).</translation>
    </message>
    <message>
        <source>Starts the game. Pygame Zero now calls update and draw in every frame.</source>
        <translation>Inicia el juego. Ahora Pygame Zero llama a update y a draw en cada cuadro.</translation>
    </message>
    <message>
        <source>Fills the court with dark blue. Red, green and blue each run from 0 to 255.</source>
        <translation>Llena la pista de azul oscuro. El rojo, el verde y el azul van de 0 a 255.</translation>
    </message>
    <message>
        <source>Does nothing. The movement will go here.</source>
        <translation>No hace nada. Aquí irá el movimiento.</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>Turtle</translation>
    </message>
    <message>
        <source>A turtle draws a line as it moves. It starts in the middle of the window and faces right, and y is upward. Each pass of this loop is a frame.</source>
        <translation>Una tortuga dibuja una línea al moverse. Empieza en el centro de la ventana, mirando a la derecha, y la y crece hacia arriba. Cada vuelta de este bucle es un cuadro.</translation>
    </message>
    <message>
        <source>Makes a turtle. Its shape can be &quot;turtle&quot;, &quot;circle&quot; or &quot;square&quot;.</source>
        <translation>Crea una tortuga. Su forma puede ser &quot;turtle&quot;, &quot;circle&quot; o &quot;square&quot;.</translation>
    </message>
    <message>
        <source>Moves the turtle the way that it faces.</source>
        <translation>Mueve la tortuga hacia donde mira.</translation>
    </message>
    <message>
        <source>Turns the turtle to its left, in degrees.</source>
        <translation>Gira la tortuga a su izquierda, en grados.</translation>
    </message>
    <message>
        <source>Turns the turtle to its right, in degrees.</source>
        <translation>Gira la tortuga a su derecha, en grados.</translation>
    </message>
    <message>
        <source>Moves the turtle to a point.</source>
        <translation>Mueve la tortuga a un punto.</translation>
    </message>
    <message>
        <source>Moves the turtle round a circle.</source>
        <translation>Mueve la tortuga en círculo.</translation>
    </message>
    <message>
        <source>Gives the turtle&apos;s x.</source>
        <translation>Da la x de la tortuga.</translation>
    </message>
    <message>
        <source>Gives the turtle&apos;s y.</source>
        <translation>Da la y de la tortuga.</translation>
    </message>
    <message>
        <source>Lets the turtle move without drawing.</source>
        <translation>Deja que la tortuga se mueva sin dibujar.</translation>
    </message>
    <message>
        <source>Makes the turtle draw again.</source>
        <translation>Hace que la tortuga vuelva a dibujar.</translation>
    </message>
    <message>
        <source>Sets the colours of the turtle and of what it draws.</source>
        <translation>Fija los colores de la tortuga y de lo que dibuja.</translation>
    </message>
    <message>
        <source>Writes text where the turtle is.</source>
        <translation>Escribe texto donde está la tortuga.</translation>
    </message>
    <message>
        <source>Makes moves take no time, for a game that calls update.</source>
        <translation>Hace instantáneos los movimientos, para un juego que llama a update.</translation>
    </message>
    <message>
        <source>Shows the picture and ends the frame.</source>
        <translation>Muestra la imagen y termina el cuadro.</translation>
    </message>
    <message>
        <source>Calls your function when a key such as &quot;Up&quot; is pressed. Call turtle.listen() too.</source>
        <translation>Llama a tu función cuando se pulsa una tecla como &quot;Up&quot;. Llama también a turtle.listen().</translation>
    </message>
    <message>
        <source>Calls your function once, after that time.</source>
        <translation>Llama a tu función una vez, pasado ese tiempo.</translation>
    </message>
    <message>
        <source>Waits for keys, clicks and timers. Put it last.</source>
        <translation>Espera teclas, clics y temporizadores. Ponlo al final.</translation>
    </message>
    <message>
        <source>pygame</source>
        <translation>pygame</translation>
    </message>
    <message>
        <source>A pygame program has its own loop, and each flip ends a frame. A Rect holds only whole numbers. Step to the line that moves this one, and see what it drops.</source>
        <translation>Un programa de pygame tiene su propio bucle, y cada flip termina un cuadro. Un Rect solo guarda números enteros. Avanza hasta la línea que mueve este y mira lo que descarta.</translation>
    </message>
    <message>
        <source>Opens the window, and gives the surface to draw on.</source>
        <translation>Abre la ventana y da la superficie en la que dibujar.</translation>
    </message>
    <message>
        <source>Keeps the loop to so many frames a second. Gives the milliseconds since the last tick.</source>
        <translation>Limita el bucle a esos cuadros por segundo. Da los milisegundos desde el último tick.</translation>
    </message>
    <message>
        <source>Gives the presses, clicks and other events that are waiting.</source>
        <translation>Da las pulsaciones, los clics y los demás eventos pendientes.</translation>
    </message>
    <message>
        <source>Tells which keys are down. Index it with a key such as pygame.K_LEFT.</source>
        <translation>Dice qué teclas están pulsadas. Usa como índice una tecla como pygame.K_LEFT.</translation>
    </message>
    <message>
        <source>Gives the pointer&apos;s x and y.</source>
        <translation>Da la x y la y del puntero.</translation>
    </message>
    <message>
        <source>Makes a rectangle of whole numbers.</source>
        <translation>Crea un rectángulo de números enteros.</translation>
    </message>
    <message>
        <source>Makes a vector, which you can add and multiply.</source>
        <translation>Crea un vector, que puedes sumar y multiplicar.</translation>
    </message>
    <message>
        <source>Covers the whole surface with one colour.</source>
        <translation>Cubre toda la superficie de un color.</translation>
    </message>
    <message>
        <source>Draws a rectangle.</source>
        <translation>Dibuja un rectángulo.</translation>
    </message>
    <message>
        <source>Draws a circle.</source>
        <translation>Dibuja un círculo.</translation>
    </message>
    <message>
        <source>Draws a line.</source>
        <translation>Dibuja una línea.</translation>
    </message>
    <message>
        <source>Loads a picture from the program&apos;s folder.</source>
        <translation>Carga una imagen de la carpeta del programa.</translation>
    </message>
    <message>
        <source>Draws a picture with its top left corner at a point or a Rect.</source>
        <translation>Dibuja una imagen con la esquina superior izquierda en un punto o un Rect.</translation>
    </message>
    <message>
        <source>Ends the run at this frame.</source>
        <translation>Termina la ejecución en este cuadro.</translation>
    </message>
    <message>
        <source>VPython</source>
        <translation>VPython</translation>
    </message>
    <message>
        <source>VPython makes solid objects and moves them with vectors. Each call of rate ends a frame. You can give an object attributes of your own, such as ball.v. Drag the stage to turn it.</source>
        <translation>VPython crea objetos sólidos y los mueve con vectores. Cada llamada a rate termina un cuadro. Puedes dar a un objeto tus propios atributos, como ball.v. Arrastra la escena para girarla.</translation>
    </message>
    <message>
        <source>Makes a vector. Add and subtract vectors, or multiply one by a number.</source>
        <translation>Crea un vector. Suma y resta vectores, o multiplica uno por un número.</translation>
    </message>
    <message>
        <source>Gives a vector of length 1 in the same direction.</source>
        <translation>Da un vector de longitud 1 con la misma dirección y sentido.</translation>
    </message>
    <message>
        <source>Gives the dot product of two vectors.</source>
        <translation>Da el producto escalar de dos vectores.</translation>
    </message>
    <message>
        <source>Gives the cross product of two vectors.</source>
        <translation>Da el producto vectorial de dos vectores.</translation>
    </message>
    <message>
        <source>Makes a ball. Name each argument, as in radius=0.5.</source>
        <translation>Crea una esfera. Nombra cada argumento, como en radius=0.5.</translation>
    </message>
    <message>
        <source>Makes a box with its centre at pos.</source>
        <translation>Crea una caja con centro en pos.</translation>
    </message>
    <message>
        <source>Makes a rod from pos to pos + axis.</source>
        <translation>Crea una varilla de pos a pos + axis.</translation>
    </message>
    <message>
        <source>Makes an arrow from pos to pos + axis.</source>
        <translation>Crea una flecha de pos a pos + axis.</translation>
    </message>
    <message>
        <source>Makes a spring from pos to pos + axis.</source>
        <translation>Crea un muelle de pos a pos + axis.</translation>
    </message>
    <message>
        <source>Writes text at a point.</source>
        <translation>Escribe texto en un punto.</translation>
    </message>
    <message>
        <source>Keeps an arrow on an object, to show one of its vectors.</source>
        <translation>Mantiene una flecha sobre un objeto, para mostrar uno de sus vectores.</translation>
    </message>
    <message>
        <source>Ends the frame. There are n such frames in a second.</source>
        <translation>Termina el cuadro. Hay n cuadros así en un segundo.</translation>
    </message>
    <message>
        <source>Starts a new graph.</source>
        <translation>Empieza una gráfica nueva.</translation>
    </message>
    <message>
        <source>Makes a curve in the graph. Its plot(x, y) adds a point.</source>
        <translation>Crea una curva en la gráfica. Su plot(x, y) añade un punto.</translation>
    </message>
    <message>
        <source>Gives a list of the keys that are held, such as &quot;left&quot;.</source>
        <translation>Da una lista de las teclas que están pulsadas, como &quot;left&quot;.</translation>
    </message>
    <message>
        <source>Waits for a click or a key.</source>
        <translation>Espera un clic o una tecla.</translation>
    </message>
    <message>
        <source>Pygame Zero</source>
        <translation>Pygame Zero</translation>
    </message>
    <message>
        <source>Pygame Zero calls your update and draw 60 times a second. Draw on the screen, or use an Actor for a picture from the folder “images”. Hold the left or right arrow key to move this box.</source>
        <translation>Pygame Zero llama a tu update y a tu draw 60 veces por segundo. Dibuja en screen, o usa un Actor para una imagen de la carpeta «images». Mantén pulsada la flecha izquierda o derecha para mover esta caja.</translation>
    </message>
    <message>
        <source>Paints the whole window in one colour, such as &quot;navy&quot; or (0, 0, 128).</source>
        <translation>Pinta toda la ventana de un color, como &quot;navy&quot; o (0, 0, 128).</translation>
    </message>
    <message>
        <source>Draws a picture from the folder “images”, by its top left corner.</source>
        <translation>Dibuja una imagen de la carpeta «images», a partir de su esquina superior izquierda.</translation>
    </message>
    <message>
        <source>Draws a line between two points.</source>
        <translation>Dibuja una línea entre dos puntos.</translation>
    </message>
    <message>
        <source>Draws a disc round a point.</source>
        <translation>Dibuja un disco alrededor de un punto.</translation>
    </message>
    <message>
        <source>Fills a Rect.</source>
        <translation>Rellena un Rect.</translation>
    </message>
    <message>
        <source>Writes a string. You can add color and fontsize by name.</source>
        <translation>Escribe un texto. Puedes añadir color y fontsize por su nombre.</translation>
    </message>
    <message>
        <source>Makes a rectangle, which keeps whole numbers only.</source>
        <translation>Crea un rectángulo, que solo guarda números enteros.</translation>
    </message>
    <message>
        <source>Makes a picture that you can move by its x and y. Its draw() shows it.</source>
        <translation>Crea una imagen que puedes mover con su x y su y. Su draw() la muestra.</translation>
    </message>
    <message>
        <source>Calls a function once, after so many seconds.</source>
        <translation>Llama a una función una vez, pasados esos segundos.</translation>
    </message>
    <message>
        <source>Calls a function again and again, so many seconds apart.</source>
        <translation>Llama a una función una y otra vez, con esos segundos de intervalo.</translation>
    </message>
    <message>
        <source>Moves attributes smoothly to the values that you add by name, such as x=100.</source>
        <translation>Lleva suavemente los atributos a los valores que añadas por su nombre, como x=100.</translation>
    </message>
    <message>
        <source>Swinging and turning</source>
        <translation>Oscilar y girar</translation>
    </message>
    <message>
        <source>In the lab</source>
        <translation>En el laboratorio</translation>
    </message>
    <message>
        <source>The figure is still moving {frame - 30} frames after the key is let go.</source>
        <translation>La figura aún se mueve {frame - 30} cuadros después de soltar la tecla.</translation>
    </message>
    <message>
        <source>Going right, it takes {stop} frames to stop, and should take {rise / 3}.</source>
        <translation>Hacia la derecha tarda {stop} cuadros en parar, y debería tardar {rise / 3}.</translation>
    </message>
    <message>
        <source>Going left, it takes {stop} frames to stop, and should take {rise / 3}.</source>
        <translation>Hacia la izquierda tarda {stop} cuadros en parar, y debería tardar {rise / 3}.</translation>
    </message>
    <message>
        <source>The dial needs {(xf - at[15].xf) / accel} frames to get back to {xf}°. Meanwhile the figure slides another {x - at[15].x} px.</source>
        <translation>La aguja necesita {(xf - at[15].xf) / accel} cuadros para volver a {xf}°. Mientras, la figura se desliza otros {x - at[15].x} px.</translation>
    </message>
    <message>
        <source>Are the feet on or below the floor? tiny is there to allow for rounding.</source>
        <translation>¿Están los pies en el suelo o más abajo? tiny es un margen para el redondeo.</translation>
    </message>
    <message>
        <source>True unless the feet are above the ground. tiny allows for rounding.</source>
        <translation>Verdadero salvo con los pies en el aire. tiny es un margen para el redondeo.</translation>
    </message>
    <message>
        <source>Count the whole seconds so far. tiny is there to allow for rounding.</source>
        <translation>Cuenta los segundos enteros que van. tiny es un margen para el redondeo.</translation>
    </message>
    <message>
        <source>Work and power</source>
        <translation>Trabajo y potencia</translation>
    </message>
    <message>
        <source>A force that moves something gives it energy. Find how much from the area under a graph, and how quickly from a slope.</source>
        <translation>Una fuerza que mueve algo le da energía. Halla cuánta con el área bajo una gráfica, y a qué ritmo con una pendiente.</translation>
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
        <translation>Trabajo {work} J</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Trabajo</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Potencia</translation>
    </message>
    <message>
        <source>W</source>
        <translation>W</translation>
    </message>
    <message>
        <source>How far away the challenge&apos;s flag is, in metres. At 0 there is no flag.</source>
        <translation>La distancia a la bandera del reto, en metros. Con 0 no hay bandera.</translation>
    </message>
    <message>
        <source>The push, in newtons. Positive is to the right.</source>
        <translation>El empuje, en newtons. Positivo es a la derecha.</translation>
    </message>
    <message>
        <source>Newton&apos;s second law. There is no friction, so the push is the resultant force.</source>
        <translation>La segunda ley de Newton. No hay rozamiento, así que el empuje es la fuerza resultante.</translation>
    </message>
    <message>
        <source>How far the block moves in this frame.</source>
        <translation>Cuánto se mueve el bloque en este cuadro.</translation>
    </message>
    <message>
        <source>The block&apos;s mass, in kilograms.</source>
        <translation>La masa del bloque, en kilogramos.</translation>
    </message>
    <message>
        <source>The power at the start, in watts.</source>
        <translation>La potencia al inicio, en vatios.</translation>
    </message>
    <message>
        <source>The power, in watts: the joules of work in each second.</source>
        <translation>La potencia, en vatios: los julios de trabajo en cada segundo.</translation>
    </message>
    <message>
        <source>The velocity at the start, in metres a second.</source>
        <translation>La velocidad al inicio, en metros por segundo.</translation>
    </message>
    <message>
        <source>The acceleration changes the velocity.</source>
        <translation>La aceleración cambia la velocidad.</translation>
    </message>
    <message>
        <source>The speed that the challenge asks for, in metres a second.</source>
        <translation>La rapidez que pide el reto, en metros por segundo.</translation>
    </message>
    <message>
        <source>The work that the push has done so far, in joules.</source>
        <translation>El trabajo que ha hecho el empuje hasta ahora, en julios.</translation>
    </message>
    <message>
        <source>Add this frame&apos;s work: force times distance.</source>
        <translation>Suma el trabajo de este cuadro: fuerza por distancia.</translation>
    </message>
    <message>
        <source>The displacement from the start, in metres.</source>
        <translation>El desplazamiento desde la salida, en metros.</translation>
    </message>
    <message>
        <source>Add that to the displacement.</source>
        <translation>Suma eso al desplazamiento.</translation>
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
        <translation>Una catapulta</translation>
    </message>
    <message>
        <source>The push gets weaker as the elastic goes slack: it loses 2 N in each metre.</source>
        <translation>El empuje se debilita al aflojarse la goma: pierde 2 N por metro.</translation>
    </message>
    <message>
        <source>The force falls by 2 N in each metre, until the elastic is slack.</source>
        <translation>La fuerza baja 2 N por metro, hasta que la goma queda floja.</translation>
    </message>
    <message>
        <source>The average force during this frame.</source>
        <translation>La fuerza media durante este cuadro.</translation>
    </message>
    <message>
        <source>Remember the force at the start of the frame.</source>
        <translation>Recuerda la fuerza al inicio del cuadro.</translation>
    </message>
    <message>
        <source>The average force changes the velocity.</source>
        <translation>La fuerza media cambia la velocidad.</translation>
    </message>
    <message>
        <source>Add this frame&apos;s work: one thin strip under the graph of force against distance.</source>
        <translation>Suma el trabajo de este cuadro: una franja fina bajo la gráfica de fuerza frente a distancia.</translation>
    </message>
    <message>
        <source>The work, force × flag, must equal the kinetic energy that is wanted, ½ × mass × wanted².</source>
        <translation>El trabajo, force × flag, debe ser igual a la energía cinética que se busca, ½ × mass × wanted².</translation>
    </message>
    <message>
        <source>The block starts from rest. Write a formula for force, so that it passes the flag at the speed wanted, for any mass, flag and wanted.</source>
        <translation>El bloque parte del reposo. Escribe una fórmula para force con la que pase la bandera con rapidez wanted, con cualquier mass, flag y wanted.</translation>
    </message>
    <message>
        <source>In frame {frame} the block does not move as a steady {start.force} N would move it from rest. Change only the line for force.</source>
        <translation>En el cuadro {frame} el bloque no se mueve como lo haría desde el reposo con {start.force} N constantes. Cambia solo la línea de force.</translation>
    </message>
    <message>
        <source>With {start.force} N, the block has not reached the flag after 7 s.</source>
        <translation>Con {start.force} N, el bloque no ha llegado a la bandera tras 7 s.</translation>
    </message>
    <message>
        <source>{start.force} N does {start.force * start.flag} J of work on the way, and the block passes the flag at {passing or 0} m/s. It should pass at {start.wanted} m/s.</source>
        <translation>{start.force} N hacen {start.force * start.flag} J de trabajo por el camino, y el bloque pasa la bandera a {passing or 0} m/s. Debería pasar a {start.wanted} m/s.</translation>
    </message>
    <message>
        <source>A force does work when it moves something. The work, W, is the force, F, times the distance, s, moved along it. One newton for one metre is one joule (J).</source>
        <translation>Una fuerza hace trabajo al mover algo. El trabajo, W, es la fuerza, F, por la distancia, s, recorrida en su dirección. Un newton por un metro es un julio (J).</translation>
    </message>
    <message>
        <source>The track has no friction. Ask how much work it takes to hold a bag still: none is done on the bag, however tired the arm gets.</source>
        <translation>La pista no tiene rozamiento. Pregunta cuánto trabajo cuesta sostener quieta una bolsa: sobre ella no se hace ninguno, por mucho que se canse el brazo.</translation>
    </message>
    <message>
        <source>A catapult&apos;s push starts at {start.force} N, and falls steadily to nothing over 6 m. This graph is force against distance, not time.</source>
        <translation>El empuje de una catapulta empieza en {start.force} N y baja uniformemente hasta cero en 6 m. La gráfica es de fuerza frente a distancia, no a tiempo.</translation>
    </message>
    <message>
        <source>Ask which force to multiply by, when it keeps changing. Over a short enough distance it is almost steady.</source>
        <translation>Pregunta por qué fuerza hay que multiplicar, si no deja de cambiar. En una distancia muy corta es casi constante.</translation>
    </message>
    <message>
        <source>How much work has the catapult done?</source>
        <translation>¿Cuánto trabajo ha hecho la catapulta?</translation>
    </message>
    <message>
        <source>36 J. The force falls steadily, so over the 6 m its average is 6 N.</source>
        <translation>36 J. La fuerza baja uniformemente, así que su media en los 6 m es 6 N.</translation>
    </message>
    <message>
        <source>0 J: the force ends at 0</source>
        <translation>0 J: la fuerza acaba en 0</translation>
    </message>
    <message>
        <source>That is the graph&apos;s last height. The work that was done on the way still counts.</source>
        <translation>Esa es la última altura de la gráfica. El trabajo hecho por el camino sigue contando.</translation>
    </message>
    <message>
        <source>2 J: 12 ÷ 6</source>
        <translation>2 J: 12 ÷ 6</translation>
    </message>
    <message>
        <source>That is how steep the graph is: the newtons lost in each metre.</source>
        <translation>Esa es la inclinación de la gráfica: los newtons que se pierden por metro.</translation>
    </message>
    <message>
        <source>36 J: half of 12 × 6</source>
        <translation>36 J: la mitad de 12 × 6</translation>
    </message>
    <message>
        <source>72 J: 12 × 6</source>
        <translation>72 J: 12 × 6</translation>
    </message>
    <message>
        <source>That needs the whole 12 N for all of the way.</source>
        <translation>Para eso harían falta los 12 N todo el camino.</translation>
    </message>
    <message>
        <source>Each frame adds force times a short distance: one thin strip. So work is the area under the graph of force against distance, whatever its shape.</source>
        <translation>Cada cuadro suma fuerza por una distancia corta: una franja fina. El trabajo es el área bajo la gráfica de fuerza y distancia, sea cual sea su forma.</translation>
    </message>
    <message>
        <source>A steady force gives a rectangle, F by s, and this one gives a triangle. The area under force against time is something else: the change of momentum.</source>
        <translation>Una fuerza constante da un rectángulo, F por s, y esta da un triángulo. El área bajo la fuerza frente al tiempo es otra cosa: la variación del momento lineal.</translation>
    </message>
    <message>
        <source>A steady {force} N has done {work} J of work to bring the block from rest to {vx} m/s. It goes on pushing.</source>
        <translation>Una fuerza constante de {force} N ha hecho {work} J de trabajo para llevar el bloque del reposo a {vx} m/s. Sigue empujando.</translation>
    </message>
    <message>
        <source>Twice the speed takes twice the time. Ask whether the block goes just as far in the second half of that time.</source>
        <translation>El doble de rapidez lleva el doble de tiempo. Pregunta si el bloque recorre lo mismo en la segunda mitad de ese tiempo.</translation>
    </message>
    <message>
        <source>How much work will it have done in all, when the speed is {2 * vx} m/s?</source>
        <translation>¿Cuánto trabajo habrá hecho en total cuando la rapidez sea {2 * vx} m/s?</translation>
    </message>
    <message>
        <source>{work} J. It is pushed for twice as long, at twice the average speed, so it goes four times as far.</source>
        <translation>{work} J. Se le empuja el doble de tiempo, con el doble de rapidez media, así que recorre cuatro veces más.</translation>
    </message>
    <message>
        <source>Less than 100 J: it is moving already</source>
        <translation>Menos de 100 J: ya se mueve</translation>
    </message>
    <message>
        <source>Moving makes it harder: the push must follow the block further for each extra 1 m/s.</source>
        <translation>Moverse lo dificulta: el empuje debe seguir al bloque más lejos por cada 1 m/s extra.</translation>
    </message>
    <message>
        <source>100 J: twice as much</source>
        <translation>100 J: el doble</translation>
    </message>
    <message>
        <source>It takes twice the time, but at twice the average speed. That is four times the distance.</source>
        <translation>Tarda el doble, pero con el doble de rapidez media. Eso es cuatro veces la distancia.</translation>
    </message>
    <message>
        <source>200 J: four times as much</source>
        <translation>200 J: el cuádruple</translation>
    </message>
    <message>
        <source>Work is energy that is handed over. The block, of mass m, keeps it as kinetic energy. From rest, its acceleration a gives a speed v after a distance s.</source>
        <translation>El trabajo es energía transferida. El bloque, de masa m, la guarda como energía cinética. Desde el reposo, su aceleración a le da una rapidez v tras una distancia s.</translation>
    </message>
    <message>
        <source>W = F s = m a s &quot; and &quot; v^2 = 2 a s</source>
        <translation>W = F s = m a s &quot; y &quot; v^2 = 2 a s</translation>
    </message>
    <message>
        <source>W = 1/2 m v^2 | = 1/2 * {mass} * {vx}^2 = {work} &quot;J&quot;</source>
        <translation>W = 1/2 m v^2 | = 1/2 * {mass} * {vx}^2 = {work} &quot;J&quot;</translation>
    </message>
    <message>
        <source>v² = 2as comes from the acceleration lesson. The square is why twice the speed needs four times the braking distance.</source>
        <translation>v² = 2as viene de la lección de aceleración. Por ese cuadrado, el doble de rapidez necesita cuatro veces la distancia de frenado.</translation>
    </message>
    <message>
        <source>A push of {force} N over 5 m gave the 4 kg block 50 J of kinetic energy. This block has four times the mass, and gets the same push over the same 5 m.</source>
        <translation>Un empuje de {force} N a lo largo de 5 m dio 50 J de energía cinética al bloque de 4 kg. Este tiene cuatro veces su masa y recibe el mismo empuje en los mismos 5 m.</translation>
    </message>
    <message>
        <source>It is pushed for twice as long, so it gains twice the momentum. Energy goes by the distance, and momentum by the time.</source>
        <translation>Se le empuja el doble de tiempo, así que gana el doble de momento lineal. La energía depende de la distancia, y el momento, del tiempo.</translation>
    </message>
    <message>
        <source>How much kinetic energy does it gain?</source>
        <translation>¿Cuánta energía cinética gana?</translation>
    </message>
    <message>
        <source>The same force over the same distance does the same work: {work} J. The heavy block holds that energy at only {vx} m/s.</source>
        <translation>La misma fuerza en la misma distancia hace el mismo trabajo: {work} J. El bloque pesado tiene esa energía a solo {vx} m/s.</translation>
    </message>
    <message>
        <source>Less: it ends up slower</source>
        <translation>Menos: acaba más lento</translation>
    </message>
    <message>
        <source>It has half the speed, and so a quarter of v². But it has four times the mass.</source>
        <translation>Tiene la mitad de rapidez, y por tanto un cuarto de v². Pero tiene cuatro veces la masa.</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>La misma</translation>
    </message>
    <message>
        <source>More: it is pushed for longer</source>
        <translation>Más: el empuje dura más</translation>
    </message>
    <message>
        <source>The time does not come into the work. Only the force and the distance do.</source>
        <translation>El tiempo no interviene en el trabajo. Solo la fuerza y la distancia.</translation>
    </message>
    <message>
        <source>Power is the work done in each second. One joule a second is one watt (W). The block is speeding up under a steady {force} N.</source>
        <translation>La potencia es el trabajo hecho en cada segundo. Un julio por segundo es un vatio (W). El bloque acelera con {force} N constantes.</translation>
    </message>
    <message>
        <source>Many take power to be another word for force. Ask how far the block goes in each second.</source>
        <translation>Muchos creen que potencia es otro nombre de la fuerza. Pregunta cuánto recorre el bloque en cada segundo.</translation>
    </message>
    <message>
        <source>What happens to the power?</source>
        <translation>¿Qué pasa con la potencia?</translation>
    </message>
    <message>
        <source>It grows from {at[30].power} W to {power} W. The same force moves the block further in each second, so it does more work in each second.</source>
        <translation>Crece de {at[30].power} W a {power} W. La misma fuerza mueve el bloque más lejos en cada segundo, así que hace más trabajo por segundo.</translation>
    </message>
    <message>
        <source>It grows</source>
        <translation>Crece</translation>
    </message>
    <message>
        <source>It is steady, like the force</source>
        <translation>Es constante, como la fuerza</translation>
    </message>
    <message>
        <source>Each metre takes the same work, but the metres go by faster and faster.</source>
        <translation>Cada metro cuesta el mismo trabajo, pero los metros pasan cada vez más deprisa.</translation>
    </message>
    <message>
        <source>It falls, once the block is going</source>
        <translation>Baja, una vez en marcha</translation>
    </message>
    <message>
        <source>The push is as hard as ever, and it covers more ground in each second.</source>
        <translation>El empuje es igual de fuerte, y cubre más terreno en cada segundo.</translation>
    </message>
    <message>
        <source>Power, P, is the slope of work against time. In a second the force F covers v metres, so the power is force times velocity.</source>
        <translation>La potencia, P, es la pendiente del trabajo frente al tiempo. En un segundo la fuerza F recorre v metros, así que la potencia es fuerza por velocidad.</translation>
    </message>
    <message>
        <source>P = F v | = {force} * {at[60].vx} = {at[60].power} &quot;W, at 2 s&quot;</source>
        <translation>P = F v | = {force} * {at[60].vx} = {at[60].power} &quot;W, a los 2 s&quot;</translation>
    </message>
    <message>
        <source>At 2 s the height and the slope both happen to be 50. Drag the handle to 1 s, where they are 12.5 J and 25 W.</source>
        <translation>A los 2 s, la altura y la pendiente valen 50 por casualidad. Arrastra el tirador a 1 s, donde son 12.5 J y 25 W.</translation>
    </message>
    <message>
        <source>This block is sliding to the right with {mass * vx^2 / 2} J of kinetic energy. A force of {-force} N pushes against its motion.</source>
        <translation>Este bloque se desliza a la derecha con {mass * vx^2 / 2} J de energía cinética. Una fuerza de {-force} N se opone a su movimiento.</translation>
    </message>
    <message>
        <source>Nobody needs the speed or the time. This is how brakes work, except that they turn the energy into thermal energy.</source>
        <translation>No hacen falta ni la rapidez ni el tiempo. Así funcionan los frenos, salvo que convierten la energía en térmica.</translation>
    </message>
    <message>
        <source>How far does it slide before it stops?</source>
        <translation>¿Cuánto se desliza antes de parar?</translation>
    </message>
    <message>
        <source>{x} m. A force against the motion does negative work: it takes away {-force} J in each metre, until all {-work} J have gone.</source>
        <translation>{x} m. Una fuerza contraria al movimiento hace trabajo negativo: quita {-force} J por metro, hasta agotar los {-work} J.</translation>
    </message>
    <message>
        <source>Find work as force × distance, and as the area under a graph of force against distance.</source>
        <translation>Hallar el trabajo como fuerza × distancia, y como área bajo una gráfica de fuerza frente a distancia.</translation>
    </message>
    <message>
        <source>Show that the work of a resultant force is the change of kinetic energy, ½mv².</source>
        <translation>Mostrar que el trabajo de la fuerza resultante es la variación de la energía cinética, ½mv².</translation>
    </message>
    <message>
        <source>Tell power from force and from work, and use P = Fv.</source>
        <translation>Distinguir la potencia de la fuerza y del trabajo, y usar P = Fv.</translation>
    </message>
    <message>
        <source>Use energy to find a distance or a force without finding the time.</source>
        <translation>Usar la energía para hallar una distancia o una fuerza sin calcular el tiempo.</translation>
    </message>
    <message>
        <source>The area of a triangle, and the slope of a graph.</source>
        <translation>El área de un triángulo y la pendiente de una gráfica.</translation>
    </message>
    <message>
        <source>There is no friction, so all of the work becomes kinetic energy. Weight and the track&apos;s push are at right angles to the motion: they do no work, and are not drawn. An italic W is work, and an upright W is the watt. A force against the motion is not a brake here: once the block has stopped, it drives it back.</source>
        <translation>No hay rozamiento, así que todo el trabajo pasa a energía cinética. El peso y la normal de la pista son perpendiculares al movimiento: no hacen trabajo y no se dibujan. La W en cursiva es el trabajo, y la W recta, el vatio. Aquí una fuerza contraria al movimiento no es un freno: cuando el bloque se para, lo hace retroceder.</translation>
    </message>
    <message>
        <source>Work by a steady force and by a catapult.</source>
        <translation>El trabajo de una fuerza constante y de una catapulta.</translation>
    </message>
    <message>
        <source>Twice the speed, kinetic energy, and a heavier block.</source>
        <translation>El doble de rapidez, la energía cinética y un bloque más pesado.</translation>
    </message>
    <message>
        <source>Power, and a force against the motion.</source>
        <translation>La potencia y una fuerza contraria al movimiento.</translation>
    </message>
    <message>
        <source>A steady velocity of fall is called terminal velocity. Suppose that she has reached it. The drag arrow is hidden.</source>
        <translation>Una velocidad de caída constante se llama velocidad límite. Supón que ya la ha alcanzado. La flecha de la resistencia está oculta.</translation>
    </message>
    <message>
        <source>Will the gap close within this frame? tiny stops a rounding error from counting as a hit.</source>
        <translation>¿Se cerrará el hueco en este cuadro? tiny evita que un error de redondeo cuente como choque.</translation>
    </message>
    <message>
        <source>A millionth of a millionth, to allow for rounding.</source>
        <translation>Una millonésima de millonésima, como margen para el redondeo.</translation>
    </message>
    <message>
        <source>More than two radii apart, they are not touching. tiny allows for rounding.</source>
        <translation>A más de dos radios, no se tocan. tiny es un margen para el redondeo.</translation>
    </message>
    <message>
        <source>Exactly 90°</source>
        <translation>Justo 90°</translation>
    </message>
    <message>
        <source>Going round in a circle</source>
        <translation>Movimiento circular</translation>
    </message>
    <message>
        <source>A puck circles on a string at a steady speed. Find out what the string does for it, and what happens without it.</source>
        <translation>Un disco gira atado a una cuerda con rapidez constante. Descubre qué hace la cuerda y qué pasa sin ella.</translation>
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
        <translation>Tensión {tension} N</translation>
    </message>
    <message>
        <source>rad/s</source>
        <translation>rad/s</translation>
    </message>
    <message>
        <source>Cut the string</source>
        <translation>Cortar la cuerda</translation>
    </message>
    <message>
        <source>The magnitude of the acceleration, in m/s².</source>
        <translation>El módulo de la aceleración, en m/s².</translation>
    </message>
    <message>
        <source>The string&apos;s angle from the x axis, in radians. A whole turn is 2π.</source>
        <translation>El ángulo de la cuerda desde el eje x, en radianes. Una vuelta completa es 2π.</translation>
    </message>
    <message>
        <source>The string turns by {omega * dt} radians in each frame.</source>
        <translation>La cuerda gira {omega * dt} radianes por cuadro.</translation>
    </message>
    <message>
        <source>Mark the cut on the timeline.</source>
        <translation>Marca el corte en la línea de tiempo.</translation>
    </message>
    <message>
        <source>Whether the stage shows the tension, in place of the acceleration.</source>
        <translation>Si la escena muestra la tensión en vez de la aceleración.</translation>
    </message>
    <message>
        <source>The Cut the string button runs these lines.</source>
        <translation>El botón Cortar la cuerda ejecuta estas líneas.</translation>
    </message>
    <message>
        <source>Puts the puck on the circle.</source>
        <translation>Pone el disco en la circunferencia.</translation>
    </message>
    <message>
        <source>Is the string still whole?</source>
        <translation>¿Sigue entera la cuerda?</translation>
    </message>
    <message>
        <source>For the challenge: the greatest tension that the string should take, in newtons.</source>
        <translation>Para el reto: la mayor tensión que debe soportar la cuerda, en newtons.</translation>
    </message>
    <message>
        <source>The puck&apos;s mass, in kilograms.</source>
        <translation>La masa del disco, en kilogramos.</translation>
    </message>
    <message>
        <source>The angular velocity, ω, in radians a second. Positive is anticlockwise.</source>
        <translation>La velocidad angular, ω, en radianes por segundo. Positiva es en sentido antihorario.</translation>
    </message>
    <message>
        <source>Whether the stage shows the angle, with x and y.</source>
        <translation>Si la escena muestra el ángulo, con x e y.</translation>
    </message>
    <message>
        <source>Move the puck to the new angle.</source>
        <translation>Mueve el disco al nuevo ángulo.</translation>
    </message>
    <message>
        <source>Put the puck at its starting angle.</source>
        <translation>Pone el disco en su ángulo inicial.</translation>
    </message>
    <message>
        <source>The length of the string, in metres: the radius of the circle.</source>
        <translation>La longitud de la cuerda, en metros: el radio de la circunferencia.</translation>
    </message>
    <message>
        <source>Each radian is one radius of arc, so the speed is {speed} m/s.</source>
        <translation>Cada radián es un radio de arco, así que la rapidez es {speed} m/s.</translation>
    </message>
    <message>
        <source>The string is the only thing that can give that acceleration.</source>
        <translation>Solo la cuerda puede dar esa aceleración.</translation>
    </message>
    <message>
        <source>Whether the string still holds the puck.</source>
        <translation>Si la cuerda aún sujeta el disco.</translation>
    </message>
    <message>
        <source>No string means no tension, and so no acceleration.</source>
        <translation>Sin cuerda no hay tensión, y por tanto no hay aceleración.</translation>
    </message>
    <message>
        <source>The velocity&apos;s x component.</source>
        <translation>La componente x de la velocidad.</translation>
    </message>
    <message>
        <source>The velocity&apos;s y component.</source>
        <translation>La componente y de la velocidad.</translation>
    </message>
    <message>
        <source>The cosine gives the part across.</source>
        <translation>El coseno da la parte horizontal.</translation>
    </message>
    <message>
        <source>With no force on it, the puck keeps the vx that it had.</source>
        <translation>Sin ninguna fuerza, el disco conserva la vx que tenía.</translation>
    </message>
    <message>
        <source>The sine gives the part up the screen.</source>
        <translation>El seno da la parte vertical en la pantalla.</translation>
    </message>
    <message>
        <source>It keeps its vy too.</source>
        <translation>También conserva su vy.</translation>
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
        <translation>Con omega negativa gira al revés. Mira qué flecha se invierte y cuál no.</translation>
    </message>
    <message>
        <source>With its triangle</source>
        <translation>Con su triángulo</translation>
    </message>
    <message>
        <source>The string is the long side of a right-angled triangle, whose other sides are x and y.</source>
        <translation>La cuerda es la hipotenusa de un triángulo rectángulo cuyos catetos son x e y.</translation>
    </message>
    <message>
        <source>The speed is omega × radius, so the tension is mass × omega² × radius. Put that equal to limit, and solve for omega.</source>
        <translation>La rapidez es omega × radius, así que la tensión es mass × omega² × radius. Iguálala a limit y despeja omega.</translation>
    </message>
    <message>
        <source>The string has a limit to its tension, in newtons. Write a formula for omega that takes the tension just to that limit, for any mass, radius and limit.</source>
        <translation>La tensión de la cuerda tiene un límite, en newtons. Escribe una fórmula para omega que la lleve justo a ese límite, con cualquier mass, radius y limit.</translation>
    </message>
    <message>
        <source>In frame {frame} the puck is not where a steady omega would take it. Change only the line for omega.</source>
        <translation>En el cuadro {frame} el disco no está donde lo llevaría una omega constante. Cambia solo la línea de omega.</translation>
    </message>
    <message>
        <source>Too fast: the tension is {needed} N, and the limit is {start.limit} N.</source>
        <translation>Demasiado rápido: la tensión es {needed} N, y el límite, {start.limit} N.</translation>
    </message>
    <message>
        <source>It could go faster: the tension is only {needed} N, and the limit is {start.limit} N.</source>
        <translation>Podría ir más rápido: la tensión es solo {needed} N, y el límite, {start.limit} N.</translation>
    </message>
    <message>
        <source>We look down on a puck on smooth ice. It is tied to a post, and goes round anticlockwise. Its dots are evenly spaced, so its speed is steady.</source>
        <translation>Vemos desde arriba un disco sobre hielo liso. Atado a un poste, gira en sentido antihorario. Sus puntos están a igual distancia: su rapidez es constante.</translation>
    </message>
    <message>
        <source>Whirl a cork on a string, well clear of the class. There is no friction, and the ice balances the weight.</source>
        <translation>Haz girar un corcho atado a una cuerda, bien lejos de la clase. No hay rozamiento, y el hielo equilibra el peso.</translation>
    </message>
    <message>
        <source>The puck has reached the top of the picture. At this moment, we cut the string.</source>
        <translation>El disco ha llegado a lo alto de la imagen. En este instante cortamos la cuerda.</translation>
    </message>
    <message>
        <source>Many expect it to fly outwards, since that is how the string pulls on a hand. Ask what force is left on the puck.</source>
        <translation>Muchos esperan que salga hacia fuera, porque así tira la cuerda de la mano. Pregunta qué fuerza queda sobre el disco.</translation>
    </message>
    <message>
        <source>Which way does the puck go?</source>
        <translation>¿Hacia dónde va el disco?</translation>
    </message>
    <message>
        <source>With no force, it keeps the velocity that it had. That is along the tangent: the straight line that just touches the circle.</source>
        <translation>Sin fuerza, conserva la velocidad que tenía. Sigue la tangente: la recta que solo roza la circunferencia.</translation>
    </message>
    <message>
        <source>Straight out, away from the post</source>
        <translation>Recto hacia fuera, lejos del poste</translation>
    </message>
    <message>
        <source>Nothing pushes it outwards. It was not moving that way, and no force is left to change its velocity.</source>
        <translation>Nada lo empuja hacia fuera. No iba hacia allí, y no queda ninguna fuerza que cambie su velocidad.</translation>
    </message>
    <message>
        <source>To the left, still curving round</source>
        <translation>A la izquierda, aún en curva</translation>
    </message>
    <message>
        <source>A puck does not remember a curve. Only the string was bending its path.</source>
        <translation>Un disco no recuerda la curva. Solo la cuerda curvaba su trayectoria.</translation>
    </message>
    <message>
        <source>To the left, in a straight line</source>
        <translation>A la izquierda, en línea recta</translation>
    </message>
    <message>
        <source>Cosine and sine place the puck. The angle θ is in radians: one radian takes the puck one radius, r, along the circle.</source>
        <translation>El coseno y el seno sitúan el disco. El ángulo θ va en radianes: un radián lo lleva un radio, r, a lo largo de la circunferencia.</translation>
    </message>
    <message>
        <source>x = r &quot;cos&quot; θ | = {radius} &quot;cos&quot; {angle} = {string.format(&quot;%.3f&quot;, x)} &quot;m&quot;</source>
        <translation>x = r &quot;cos&quot; θ | = {radius} &quot;cos&quot; {angle} = {string.format(&quot;%.3f&quot;, x)} &quot;m&quot;</translation>
    </message>
    <message>
        <source>y = r &quot;sin&quot; θ | = {radius} &quot;sin&quot; {angle} = {string.format(&quot;%.3f&quot;, y)} &quot;m&quot;</source>
        <translation>y = r &quot;sen&quot; θ | = {radius} &quot;sen&quot; {angle} = {string.format(&quot;%.3f&quot;, y)} &quot;m&quot;</translation>
    </message>
    <message>
        <source>Every right-angled triangle with this angle has the same shape. Cosine and sine are its sides when the long one is 1.</source>
        <translation>Todos los triángulos rectángulos con este ángulo tienen la misma forma. El coseno y el seno son sus catetos cuando la hipotenusa es 1.</translation>
    </message>
    <message>
        <source>The angular velocity, ω (omega), is the radians turned in a second. That gives the speed, v. A whole turn is 2π radians, and its time is the period, T.</source>
        <translation>La velocidad angular, ω (omega), son los radianes girados por segundo. De ahí sale la rapidez, v. Una vuelta son 2π radianes, y su tiempo es el periodo, T.</translation>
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
        <translation>Compruébalo de la otra forma: la circunferencia, 12.57 m, dividida por el periodo.</translation>
    </message>
    <message>
        <source>The puck starts at the far right, and goes anticlockwise at a steady {speed} m/s. vx is the component of its velocity to the right.</source>
        <translation>El disco parte del extremo derecho y gira en sentido antihorario, siempre a {speed} m/s. vx es la componente de su velocidad hacia la derecha.</translation>
    </message>
    <message>
        <source>Watch for a flat line, from the steady speed, and for a circle, from the path. Ask for vx at each quarter of the turn.</source>
        <translation>Atención a quien dibuje una recta horizontal, por la rapidez constante, o un círculo, por la trayectoria. Pide vx en cada cuarto de vuelta.</translation>
    </message>
    <message>
        <source>Sketch vx for one whole turn.</source>
        <translation>Dibuja vx durante una vuelta completa.</translation>
    </message>
    <message>
        <source>vx is −{speed} m/s at the top and +{speed} m/s at the bottom. The speed is steady, but the velocity is a vector, and its direction keeps changing.</source>
        <translation>vx es −{speed} m/s arriba y +{speed} m/s abajo. La rapidez es constante, pero la velocidad es un vector, y su dirección no deja de cambiar.</translation>
    </message>
    <message>
        <source>The puck goes round and round at the same speed.</source>
        <translation>El disco da vueltas y vueltas con la misma rapidez.</translation>
    </message>
    <message>
        <source>Ask what must be added to the velocity arrow to turn it without making it longer. The cut showed where the puck goes with no acceleration.</source>
        <translation>Pregunta qué hay que sumar a la flecha de velocidad para girarla sin alargarla. El corte mostró adónde va el disco sin aceleración.</translation>
    </message>
    <message>
        <source>Which way does its acceleration point?</source>
        <translation>¿Hacia dónde apunta su aceleración?</translation>
    </message>
    <message>
        <source>Towards the centre: it is called centripetal. It is at right angles to the velocity, so it turns the puck and never speeds it up.</source>
        <translation>Hacia el centro: se llama centrípeta. Es perpendicular a la velocidad, así que hace girar el disco sin darle más rapidez.</translation>
    </message>
    <message>
        <source>It has none: the speed is steady</source>
        <translation>No tiene: la rapidez es constante</translation>
    </message>
    <message>
        <source>An acceleration is any change of velocity. A change of direction counts too.</source>
        <translation>Una aceleración es cualquier cambio de velocidad. Un cambio de dirección también cuenta.</translation>
    </message>
    <message>
        <source>Forwards, the way it is going</source>
        <translation>Hacia delante, adonde va</translation>
    </message>
    <message>
        <source>That would make it go faster.</source>
        <translation>Eso lo haría ir más rápido.</translation>
    </message>
    <message>
        <source>Towards the post</source>
        <translation>Hacia el poste</translation>
    </message>
    <message>
        <source>Away from the post</source>
        <translation>Hacia fuera</translation>
    </message>
    <message>
        <source>A string can only pull. In a turning car you feel thrown outwards, but the car is pushing you inwards.</source>
        <translation>Una cuerda solo puede tirar. En un coche que gira sientes que sales hacia fuera, pero el coche te empuja hacia dentro.</translation>
    </message>
    <message>
        <source>At {speed / 2} m/s, the string&apos;s tension is {tension / 4} N. Now the same puck goes round the same circle at {speed} m/s.</source>
        <translation>A {speed / 2} m/s, la tensión de la cuerda es {tension / 4} N. Ahora el mismo disco recorre la misma circunferencia a {speed} m/s.</translation>
    </message>
    <message>
        <source>Tension is the only force along the ice, so it is the resultant. Centripetal force is a name for that resultant, and not a further force.</source>
        <translation>La tensión es la única fuerza paralela al hielo, así que es la resultante. Fuerza centrípeta es un nombre de esa resultante, no una fuerza más.</translation>
    </message>
    <message>
        <source>What is the tension now?</source>
        <translation>¿Cuál es ahora la tensión?</translation>
    </message>
    <message>
        <source>{tension} N. There is twice the velocity to turn, and it must be turned in half the time. That is why a car skids on a bend that is taken too fast.</source>
        <translation>{tension} N. Hay el doble de velocidad que girar, y en la mitad de tiempo. Por eso derrapa un coche que toma una curva demasiado rápido.</translation>
    </message>
    <message>
        <source>9 N: the circle is the same</source>
        <translation>9 N: el círculo es el mismo</translation>
    </message>
    <message>
        <source>The velocity now changes more quickly, and that takes more force.</source>
        <translation>Ahora la velocidad cambia más deprisa, y eso exige más fuerza.</translation>
    </message>
    <message>
        <source>18 N: twice as much</source>
        <translation>18 N: el doble</translation>
    </message>
    <message>
        <source>Two things have doubled: the length of the velocity arrow, and how quickly it turns.</source>
        <translation>Se han duplicado dos cosas: la longitud de la flecha de velocidad y lo deprisa que gira.</translation>
    </message>
    <message>
        <source>36 N: four times as much</source>
        <translation>36 N: el cuádruple</translation>
    </message>
    <message>
        <source>The string turns at ω, so its end moves at ω times r. The velocity arrow turns at ω too, so it changes at ω times v. That is the acceleration, a.</source>
        <translation>La cuerda gira con ω, así que su extremo va a ω por r. La flecha de velocidad también gira con ω, así que cambia a un ritmo de ω por v. Esa es la aceleración, a.</translation>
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
        <translation>Dibuja las flechas de velocidad desde un punto: sus puntas recorren una circunferencia de radio v. Luego sustituye ω = v/r. F es la tensión, y m, la masa.</translation>
    </message>
    <message>
        <source>On a 2 m string, the tension is 9 N. Now the string is {radius} m long, and the puck has the same speed as before, {speed} m/s.</source>
        <translation>Con una cuerda de 2 m, la tensión es 9 N. Ahora la cuerda mide {radius} m, y el disco tiene la misma rapidez que antes, {speed} m/s.</translation>
    </message>
    <message>
        <source>Some expect a smaller circle to need less force. Ask how long the puck now has to turn its velocity right round.</source>
        <translation>Algunos esperan que un círculo menor necesite menos fuerza. Pregunta cuánto tiempo tiene ahora el disco para dar una vuelta entera a su velocidad.</translation>
    </message>
    <message>
        <source>What is the tension on the shorter string?</source>
        <translation>¿Cuál es la tensión en la cuerda corta?</translation>
    </message>
    <message>
        <source>{tension} N. The same velocity is turned round in half the time, so a tighter bend needs more force.</source>
        <translation>{tension} N. La misma velocidad gira en la mitad de tiempo, así que una curva más cerrada necesita más fuerza.</translation>
    </message>
    <message>
        <source>Put v = ωr into F = mv²/r, and solve for ω. The answer is omega = math.sqrt(limit / mass / radius). A plain number suits only one puck.</source>
        <translation>Sustituye v = ωr en F = mv²/r y despeja ω. La respuesta es omega = math.sqrt(limit / mass / radius). Un número fijo solo sirve para un disco.</translation>
    </message>
    <message>
        <source>Place a point on a circle with cosine and sine, and use radians, v = ωr and T = 2π/ω.</source>
        <translation>Situar un punto en una circunferencia con coseno y seno, y usar radianes, v = ωr y T = 2π/ω.</translation>
    </message>
    <message>
        <source>Explain why motion in a circle at a steady speed is accelerated, and in which direction.</source>
        <translation>Explicar por qué el movimiento circular uniforme es acelerado, y hacia dónde.</translation>
    </message>
    <message>
        <source>Use a = v²/r and F = ma to find the force that a circle needs.</source>
        <translation>Usar a = v²/r y F = ma para hallar la fuerza que necesita un movimiento circular.</translation>
    </message>
    <message>
        <source>Predict the path when that force stops.</source>
        <translation>Predecir la trayectoria cuando cesa esa fuerza.</translation>
    </message>
    <message>
        <source>Velocity as a vector, with components.</source>
        <translation>La velocidad como vector, con componentes.</translation>
    </message>
    <message>
        <source>Newton&apos;s first law, and a = F/m.</source>
        <translation>La primera ley de Newton y a = F/m.</translation>
    </message>
    <message>
        <source>Cosine and sine in a right-angled triangle.</source>
        <translation>El coseno y el seno en un triángulo rectángulo.</translation>
    </message>
    <message>
        <source>The view is from above, so gravity plays no part. There is no outward force on the puck: the outward pull that a hand feels acts on the hand. The script places the puck by its angle, so the circle is exact. The orbit lesson starts from the force instead. The string never breaks by itself.</source>
        <translation>La vista es desde arriba, así que la gravedad no interviene. No hay fuerza hacia fuera sobre el disco: el tirón hacia fuera que nota una mano actúa sobre la mano. El script sitúa el disco por su ángulo, así que la circunferencia es exacta. La lección de órbitas, en cambio, parte de la fuerza. La cuerda nunca se rompe sola.</translation>
    </message>
    <message>
        <source>Watch the puck, and cut the string. Roll a marble round a plate with a gap in its rim.</source>
        <translation>Observar el disco y cortar la cuerda. Hacer rodar una canica por un plato con un hueco en el borde.</translation>
    </message>
    <message>
        <source>Radians, the speed and the period, then the sketch.</source>
        <translation>Los radianes, la rapidez y el periodo; luego, el dibujo.</translation>
    </message>
    <message>
        <source>The direction and the size of the acceleration.</source>
        <translation>La dirección y el módulo de la aceleración.</translation>
    </message>
    <message>
        <source>The rolling race</source>
        <translation>Carrera de ruedas</translation>
    </message>
    <message>
        <source>A block, a disc and a hoop race down a slope. Find out what decides the winner, and where the energy goes.</source>
        <translation>Un bloque, un disco y un aro compiten cuesta abajo. Descubre qué decide quién gana y adónde va la energía.</translation>
    </message>
    <message>
        <source>v = {v} m/s</source>
        <translation>v = {v} m/s</translation>
    </message>
    <message>
        <source>Normal force</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Friction F</source>
        <translation>Rozamiento F</translation>
    </message>
    <message>
        <source>Moving along {mass * v^2 / 2} J</source>
        <translation>Traslación {mass * v^2 / 2} J</translation>
    </message>
    <message>
        <source>Spinning {shape * mass * v^2 / 2} J</source>
        <translation>Rotación {shape * mass * v^2 / 2} J</translation>
    </message>
    <message>
        <source>Moving along</source>
        <translation>Traslación</translation>
    </message>
    <message>
        <source>Spinning</source>
        <translation>Rotación</translation>
    </message>
    <message>
        <source>Potential lost</source>
        <translation>Potencial perdida</translation>
    </message>
    <message>
        <source>Angular velocity</source>
        <translation>Velocidad angular</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloque</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>Disco</translation>
    </message>
    <message>
        <source>Hoop</source>
        <translation>Aro</translation>
    </message>
    <message>
        <source>The cosine of the angle: the way across for each metre of slope.</source>
        <translation>El coseno del ángulo: el avance horizontal por cada metro de plano.</translation>
    </message>
    <message>
        <source>The sine of the angle: the drop for each metre of slope.</source>
        <translation>El seno del ángulo: el descenso por cada metro de plano.</translation>
    </message>
    <message>
        <source>The acceleration. The spin has to be built up too, which acts like some extra mass.</source>
        <translation>La aceleración. También hay que ganar giro, lo que actúa como masa extra.</translation>
    </message>
    <message>
        <source>The component of the weight down the slope, in newtons.</source>
        <translation>La componente del peso paralela al plano, en newtons.</translation>
    </message>
    <message>
        <source>The angle of the slope, in degrees.</source>
        <translation>El ángulo del plano, en grados.</translation>
    </message>
    <message>
        <source>The time that the challenge&apos;s wheel took to reach the finish, in seconds.</source>
        <translation>El tiempo que tardó la rueda del reto en llegar a la meta, en segundos.</translation>
    </message>
    <message>
        <source>The slope&apos;s grip on the rim. It is the part of the pull that does not speed up the centre.</source>
        <translation>El agarre del plano sobre el borde. Es la parte de la componente del peso que no acelera el centro.</translation>
    </message>
    <message>
        <source>The two ends of the slope.</source>
        <translation>Los dos extremos del plano.</translation>
    </message>
    <message>
        <source>How far the track is above the slope, so that two wheels can race.</source>
        <translation>La altura de la pista sobre el plano, para que compitan dos ruedas.</translation>
    </message>
    <message>
        <source>The distance down the slope to the finish, in metres.</source>
        <translation>La distancia plano abajo hasta la meta, en metros.</translation>
    </message>
    <message>
        <source>The wheel&apos;s mass, in kilograms.</source>
        <translation>La masa de la rueda, en kilogramos.</translation>
    </message>
    <message>
        <source>The spin, in radians a second. With no slipping, each radian moves the wheel on by one radius.</source>
        <translation>El giro, en radianes por segundo. Sin deslizar, cada radián hace avanzar la rueda un radio.</translation>
    </message>
    <message>
        <source>The wheel&apos;s radius, in metres.</source>
        <translation>El radio de la rueda, en metros.</translation>
    </message>
    <message>
        <source>Move down the slope, with a steady acceleration.</source>
        <translation>Baja por el plano con aceleración constante.</translation>
    </message>
    <message>
        <source>The distance down the slope, the speed, and the rate of spin. It starts from rest.</source>
        <translation>La distancia plano abajo, la rapidez y el ritmo de giro. Parte del reposo.</translation>
    </message>
    <message>
        <source>A number for how far out the wheel&apos;s mass lies. It is the energy of spinning divided by the energy of moving along.</source>
        <translation>Un número que dice lo lejos del centro que está la masa de la rueda. Es la energía de rotación dividida por la de traslación.</translation>
    </message>
    <message>
        <source>The speed grows by {a * dt} m/s in each frame.</source>
        <translation>La rapidez crece {a * dt} m/s por cuadro.</translation>
    </message>
    <message>
        <source>a = (g &quot;sin&quot; θ) / (1 + k) | = ({g} * {S}) / (1 + {shape}) = {a} &quot;m/s²&quot;</source>
        <translation>a = (g &quot;sen&quot; θ) / (1 + k) | = ({g} * {S}) / (1 + {shape}) = {a} &quot;m/s²&quot;</translation>
    </message>
    <message>
        <source>ω = v / r | = {v} / {radius} = {omega} &quot;rad/s&quot;</source>
        <translation>ω = v / r | = {v} / {radius} = {omega} &quot;rad/s&quot;</translation>
    </message>
    <message>
        <source>The race</source>
        <translation>La carrera</translation>
    </message>
    <message>
        <source>A hoop and a block with no friction run beside the wheel.</source>
        <translation>Un aro y un bloque sin rozamiento corren junto a la rueda.</translation>
    </message>
    <message>
        <source>The block&apos;s distance, ½at². Its shape is 0.</source>
        <translation>La distancia del bloque, ½at². Su shape es 0.</translation>
    </message>
    <message>
        <source>The hoop&apos;s distance. Its shape is 1.</source>
        <translation>La distancia del aro. Su shape es 1.</translation>
    </message>
    <message>
        <source>The clock, and how far each rival has gone.</source>
        <translation>El reloj y lo que ha recorrido cada rival.</translation>
    </message>
    <message>
        <source>The forces</source>
        <translation>Las fuerzas</translation>
    </message>
    <message>
        <source>The weight, the normal force and friction, all to one scale.</source>
        <translation>El peso, la normal y el rozamiento, a la misma escala.</translation>
    </message>
    <message>
        <source>The energy</source>
        <translation>La energía</translation>
    </message>
    <message>
        <source>Two bars show how the kinetic energy is shared.</source>
        <translation>Dos barras muestran cómo se reparte la energía cinética.</translation>
    </message>
    <message>
        <source>From length = ½at², the wheel&apos;s acceleration is 2 × length / timed². Divide g sin θ by that, and take away 1.</source>
        <translation>De length = ½at², la aceleración de la rueda es 2 × length / timed². Divide g sen θ por eso y resta 1.</translation>
    </message>
    <message>
        <source>The acceleration that a block with no friction would have.</source>
        <translation>La aceleración que tendría un bloque sin rozamiento.</translation>
    </message>
    <message>
        <source>A sealed wheel rolls from rest to the finish, and duration is its time. Write a formula for shape that makes the model take just as long, for any angle, length and duration.</source>
        <translation>Una rueda sellada baja desde el reposo hasta la meta, y duration es su tiempo. Escribe una fórmula para shape con la que el modelo tarde lo mismo, con cualquier angle, length y duration.</translation>
    </message>
    <message>
        <source>In frame {frame} the wheel is not where its shape would take it. Change only the line for shape.</source>
        <translation>En el cuadro {frame} la rueda no está donde la llevaría su shape. Cambia solo la línea de shape.</translation>
    </message>
    <message>
        <source>With a shape of {start.shape}, the model takes {taken or 0} s. The real wheel took {start.duration} s.</source>
        <translation>Con shape igual a {start.shape}, el modelo tarda {taken or 0} s. La rueda real tardó {start.duration} s.</translation>
    </message>
    <message>
        <source>A disc of radius r rolls without slipping. Its angular velocity, ω, is the radians that it turns in a second. Each radian moves it on by r.</source>
        <translation>Un disco de radio r rueda sin deslizar. Su velocidad angular, ω, son los radianes que gira por segundo. Cada radián lo hace avanzar r.</translation>
    </message>
    <message>
        <source>v = ω r | = {omega} * {radius} = {v} &quot;m/s&quot;</source>
        <translation>v = ω r | = {omega} * {radius} = {v} &quot;m/s&quot;</translation>
    </message>
    <message>
        <source>Roll a tin along a ruler: one turn covers one circumference. Follow the white spot, which stops for an instant when it touches the slope.</source>
        <translation>Haz rodar una lata junto a una regla: una vuelta recorre una circunferencia. Sigue el punto blanco, que se para un instante al tocar el plano.</translation>
    </message>
    <message>
        <source>A block slides with no friction. A hoop and a solid disc roll. All three have the same mass, and start together from rest.</source>
        <translation>Un bloque desliza sin rozamiento. Un aro y un disco macizo ruedan. Los tres tienen la misma masa y parten juntos del reposo.</translation>
    </message>
    <message>
        <source>Take a vote, then race a tin of solid food against an empty one with no ends. A toy car with light wheels can stand in for the block.</source>
        <translation>Que voten, y luego haz competir una lata de comida sólida con una vacía y sin tapas. Un coche de juguete de ruedas ligeras puede hacer de bloque.</translation>
    </message>
    <message>
        <source>Which reaches the dashed line first?</source>
        <translation>¿Cuál llega antes a la línea discontinua?</translation>
    </message>
    <message>
        <source>The block wins, then the disc, and the hoop is last. Something is holding the wheels back, and the hoop most of all.</source>
        <translation>Gana el bloque, luego llega el disco y, el último, el aro. Algo frena a las ruedas, y sobre todo al aro.</translation>
    </message>
    <message>
        <source>All together, as in free fall</source>
        <translation>A la vez, como en caída libre</translation>
    </message>
    <message>
        <source>They would if they all slid. But the wheels must be set spinning too.</source>
        <translation>Así sería si todos deslizaran. Pero a las ruedas también hay que hacerlas girar.</translation>
    </message>
    <message>
        <source>The block</source>
        <translation>El bloque</translation>
    </message>
    <message>
        <source>The disc</source>
        <translation>El disco</translation>
    </message>
    <message>
        <source>Wheels beat a block that is held back by friction. This block has none.</source>
        <translation>Las ruedas ganan a un bloque frenado por el rozamiento. Este no tiene.</translation>
    </message>
    <message>
        <source>The hoop</source>
        <translation>El aro</translation>
    </message>
    <message>
        <source>Its mass is all at the rim, which makes it the hardest to set spinning.</source>
        <translation>Toda su masa está en el borde, así que es el que más cuesta hacer girar.</translation>
    </message>
    <message>
        <source>Friction, F, holds the disc back. It is the only force that is not in line with the centre, so its turning effect, or torque, sets the disc spinning.</source>
        <translation>El rozamiento, F, frena el disco. Es la única fuerza no alineada con el centro, así que su efecto de giro, o momento, lo hace girar.</translation>
    </message>
    <message>
        <source>&quot;torque&quot; = F r | = {friction} * {radius} = {friction * radius} &quot;N m&quot;</source>
        <translation>&quot;momento&quot; = F r | = {friction} * {radius} = {friction * radius} &quot;N m&quot;</translation>
    </message>
    <message>
        <source>Torque is the force times its distance from the centre, at right angles: a moment. On ice there would be none, and the disc would slide like the block.</source>
        <translation>El momento de una fuerza, o torque, es la fuerza por su distancia perpendicular al centro. Sobre hielo no habría, y el disco deslizaría como el bloque.</translation>
    </message>
    <message>
        <source>Dropping a height h releases energy. The rim does not rub, so none is wasted. But a third goes into the disc&apos;s spin, which leaves less for moving along.</source>
        <translation>Bajar una altura h libera energía. El borde no resbala, así que nada se pierde. Pero un tercio va a la rotación del disco, y queda menos para la traslación.</translation>
    </message>
    <message>
        <source>m g h | = {mass} * {g} * {string.format(&quot;%.3f&quot;, s * S)} = {string.format(&quot;%.2f&quot;, mass * g * s * S)} &quot;J&quot;</source>
        <translation>m g h | = {mass} * {g} * {string.format(&quot;%.3f&quot;, s * S)} = {string.format(&quot;%.2f&quot;, mass * g * s * S)} &quot;J&quot;</translation>
    </message>
    <message>
        <source>Add the two bars, and compare with mgh. Friction that does not slip makes no thermal energy: it only changes the share.</source>
        <translation>Suma las dos barras y compara con mgh. El rozamiento sin deslizamiento no produce energía térmica: solo cambia el reparto.</translation>
    </message>
    <message>
        <source>All of a hoop&apos;s mass is at its rim. As it rolls, the rim goes round the centre just as fast as the centre moves along.</source>
        <translation>Toda la masa de un aro está en su borde. Al rodar, el borde gira en torno al centro tan deprisa como avanza el centro.</translation>
    </message>
    <message>
        <source>Most of a disc&apos;s mass is nearer the centre, where it goes round more slowly.</source>
        <translation>Casi toda la masa de un disco está más cerca del centro, donde va más despacio.</translation>
    </message>
    <message>
        <source>What share of the hoop&apos;s kinetic energy is in its spin?</source>
        <translation>¿Qué parte de la energía cinética del aro es de rotación?</translation>
    </message>
    <message>
        <source>A half. The same mass has the same speed in both motions, so each takes ½mv². That leaves the hoop the least for moving along.</source>
        <translation>La mitad. La misma masa tiene la misma rapidez en los dos movimientos, así que cada uno se lleva ½mv². Al aro es al que menos le queda para avanzar.</translation>
    </message>
    <message>
        <source>A third</source>
        <translation>Un tercio</translation>
    </message>
    <message>
        <source>That is the disc&apos;s share. The hoop&apos;s mass is further out, so it goes round faster.</source>
        <translation>Esa es la del disco. La masa del aro está más afuera, así que va más deprisa.</translation>
    </message>
    <message>
        <source>A half</source>
        <translation>La mitad</translation>
    </message>
    <message>
        <source>All of it</source>
        <translation>Toda</translation>
    </message>
    <message>
        <source>Then it would spin on the spot. It also moves along.</source>
        <translation>Entonces giraría sin moverse del sitio. También avanza.</translation>
    </message>
    <message>
        <source>These two discs are the same size. The blue one has four times the mass of the gold one.</source>
        <translation>Estos dos discos son del mismo tamaño. El azul tiene cuatro veces la masa del dorado.</translation>
    </message>
    <message>
        <source>Many who lost the first vote now blame the weight. Ask what it did in free fall.</source>
        <translation>Muchos de los que fallaron la primera votación culpan ahora al peso. Pregunta qué efecto tuvo en la caída libre.</translation>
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
        <translation>¿Qué disco gana?</translation>
    </message>
    <message>
        <source>A tie. Each kilogram releases the same energy, and shares it out in the same way.</source>
        <translation>Empate. Cada kilogramo libera la misma energía y la reparte igual.</translation>
    </message>
    <message>
        <source>It has four times the pull, but also four times the mass to move and to spin.</source>
        <translation>Tiene cuatro veces la fuerza, pero también cuatro veces la masa que mover y girar.</translation>
    </message>
    <message>
        <source>Gold: it is easier to spin</source>
        <translation>El dorado: cuesta menos girarlo</translation>
    </message>
    <message>
        <source>It is four times as easy to move and to spin, but has only a quarter of the pull.</source>
        <translation>Es cuatro veces más fácil de mover y girar, pero solo tiene un cuarto de la fuerza.</translation>
    </message>
    <message>
        <source>Neither: it is a tie</source>
        <translation>Ninguno: empatan</translation>
    </message>
    <message>
        <source>These two discs have the same mass. The blue one has three times the radius of the gold one.</source>
        <translation>Estos dos discos tienen la misma masa. El azul tiene el triple de radio que el dorado.</translation>
    </message>
    <message>
        <source>Watch the spots: the small disc turns three times for each turn of the large one.</source>
        <translation>Observa los puntos: el disco pequeño da tres vueltas por cada una del grande.</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Grande</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Pequeño</translation>
    </message>
    <message>
        <source>A tie again. At the same speed, the rims go round equally fast, whatever their size. Only the shape matters.</source>
        <translation>Otro empate. Con la misma rapidez, los bordes van igual de deprisa, sea cual sea su tamaño. Solo importa la forma.</translation>
    </message>
    <message>
        <source>Blue: it goes further in each turn</source>
        <translation>El azul: avanza más por vuelta</translation>
    </message>
    <message>
        <source>It does, but it turns only a third as often.</source>
        <translation>Sí, pero solo da un tercio de las vueltas.</translation>
    </message>
    <message>
        <source>Gold: its mass is nearer its centre</source>
        <translation>El dorado: masa más cerca del centro</translation>
    </message>
    <message>
        <source>It is, but it must turn three times as fast, so its rim has the same speed.</source>
        <translation>Sí, pero debe girar el triple de rápido, así que su borde tiene la misma rapidez.</translation>
    </message>
    <message>
        <source>Let the spin take k times the energy of moving along: 0 for the block, ½ for a disc and 1 for a hoop. The code calls it shape. The mass, m, cancels.</source>
        <translation>La rotación se lleva k veces la energía de traslación: 0 en el bloque, ½ en un disco y 1 en un aro. El código llama shape a k. La masa, m, se cancela.</translation>
    </message>
    <message>
        <source>m g h = (1 + k) 1/2 m v^2</source>
        <translation>m g h = (1 + k) 1/2 m v^2</translation>
    </message>
    <message>
        <source>h = s &quot;sin&quot; θ &quot; and &quot; v^2 = 2 a s</source>
        <translation>h = s &quot;sen&quot; θ &quot; y &quot; v^2 = 2 a s</translation>
    </message>
    <message>
        <source>a = (g &quot;sin&quot; θ) / (1 + k) | = {g * S} / {1 + shape} = {a} &quot;m/s²&quot;</source>
        <translation>a = (g &quot;sen&quot; θ) / (1 + k) | = {g * S} / {1 + shape} = {a} &quot;m/s²&quot;</translation>
    </message>
    <message>
        <source>Put in h = s sin θ, and compare with v² = 2as. The radius never appears. The moment of inertia is kmr², and a solid ball has k = 0.4.</source>
        <translation>Sustituye h = s sen θ y compara con v² = 2as. El radio nunca aparece. El momento de inercia es kmr², y una bola maciza tiene k = 0.4.</translation>
    </message>
    <message>
        <source>Find the acceleration from length = ½at², then solve the last step&apos;s formula for k. Ask what the answer, 0.77, says about the inside of the wheel. Then time a real tin.</source>
        <translation>Halla la aceleración con length = ½at², y despeja k en la fórmula del paso anterior. Pregunta qué dice la respuesta, 0.77, del interior de la rueda. Luego cronometra una lata real.</translation>
    </message>
    <message>
        <source>Use v = ωr for a wheel that rolls, and find the torque that spins it.</source>
        <translation>Usar v = ωr en una rueda que gira sin deslizar, y hallar el momento que la hace girar.</translation>
    </message>
    <message>
        <source>Share a wheel&apos;s kinetic energy between moving along and spinning.</source>
        <translation>Repartir la energía cinética de una rueda entre traslación y rotación.</translation>
    </message>
    <message>
        <source>Predict the winner of a race down a slope, and say what makes no difference.</source>
        <translation>Predecir quién gana una carrera cuesta abajo, y decir qué no influye.</translation>
    </message>
    <message>
        <source>Find how a wheel&apos;s mass is spread from the time that it takes.</source>
        <translation>Hallar cómo se distribuye la masa de una rueda por el tiempo que tarda.</translation>
    </message>
    <message>
        <source>The component of a weight along a ramp.</source>
        <translation>La componente del peso paralela a un plano inclinado.</translation>
    </message>
    <message>
        <source>Kinetic energy, ½mv², and potential energy, mgh.</source>
        <translation>Energía cinética, ½mv², y energía potencial, mgh.</translation>
    </message>
    <message>
        <source>Radians and angular velocity.</source>
        <translation>Radianes y velocidad angular.</translation>
    </message>
    <message>
        <source>The wheels never slip, and there is no rolling resistance or air resistance. A real hoop on 30° needs a coefficient of friction of at least 0.29. A shape of 0 is a block with no friction; other values are drawn as the nearest of a ball, a disc and a hoop. The normal force acts at the rim, and is drawn from the centre, which is on its line.</source>
        <translation>Las ruedas nunca deslizan, y no hay resistencia a la rodadura ni del aire. Un aro real a 30° necesita un coeficiente de rozamiento de al menos 0.29. Con shape igual a 0 es un bloque sin rozamiento; los demás valores se dibujan como bola, disco o aro, según el más próximo. La normal actúa en el borde, y se dibuja desde el centro, que está en su línea de acción.</translation>
    </message>
    <message>
        <source>Rolling, and the race, on screen and with real tins.</source>
        <translation>La rodadura y la carrera, en pantalla y con latas reales.</translation>
    </message>
    <message>
        <source>Torque, and how the energy is shared.</source>
        <translation>El momento de una fuerza y el reparto de la energía.</translation>
    </message>
    <message>
        <source>Mass, size and the formula.</source>
        <translation>La masa, el tamaño y la fórmula.</translation>
    </message>
    <message>
        <source>Resonance</source>
        <translation>Resonancia</translation>
    </message>
    <message>
        <source>A small push, to and fro, can build a large swing. Find out which rhythm does it, and what limits the swing.</source>
        <translation>Un pequeño empuje de vaivén puede crear una gran oscilación. Descubre con qué ritmo, y qué la limita.</translation>
    </message>
    <message>
        <source>A = {amplitude} m</source>
        <translation>A = {amplitude} m</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>Empuje</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Muelle</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Amplitud</translation>
    </message>
    <message>
        <source>Power in</source>
        <translation>Potencia dada</translation>
    </message>
    <message>
        <source>Power out</source>
        <translation>Potencia disipada</translation>
    </message>
    <message>
        <source>kg/s</source>
        <translation>kg/s</translation>
    </message>
    <message>
        <source>Resultant force over mass.</source>
        <translation>Fuerza resultante entre masa.</translation>
    </message>
    <message>
        <source>How far out the cart was when it was last at rest, in metres.</source>
        <translation>Lo lejos que estaba el carrito la última vez que se paró, en metros.</translation>
    </message>
    <message>
        <source>Remember how far out this swing reached.</source>
        <translation>Recuerda hasta dónde llegó esta oscilación.</translation>
    </message>
    <message>
        <source>The drag, in newtons, for each metre a second of speed.</source>
        <translation>La resistencia, en newtons, por cada metro por segundo de rapidez.</translation>
    </message>
    <message>
        <source>Drag acts against the motion.</source>
        <translation>La resistencia se opone al movimiento.</translation>
    </message>
    <message>
        <source>The push goes to and fro.</source>
        <translation>El empuje va y viene.</translation>
    </message>
    <message>
        <source>The forces in the middle of the step.</source>
        <translation>Las fuerzas a mitad del paso.</translation>
    </message>
    <message>
        <source>The forces at the end of the step.</source>
        <translation>Las fuerzas al final del paso.</translation>
    </message>
    <message>
        <source>Work out the forces at the start.</source>
        <translation>Calcula las fuerzas al inicio.</translation>
    </message>
    <message>
        <source>Works out the three forces.</source>
        <translation>Calcula las tres fuerzas.</translation>
    </message>
    <message>
        <source>Moves the cart for a short time, by the forces in the middle of that time.</source>
        <translation>Mueve el carrito un tiempo corto, con las fuerzas de la mitad de ese tiempo.</translation>
    </message>
    <message>
        <source>Has the cart just turned round?</source>
        <translation>¿Acaba de dar la vuelta el carrito?</translation>
    </message>
    <message>
        <source>The spring constant, in newtons for each metre of stretch.</source>
        <translation>La constante elástica, en newtons por cada metro de alargamiento.</translation>
    </message>
    <message>
        <source>Remember where this step starts.</source>
        <translation>Recuerda dónde empieza este paso.</translation>
    </message>
    <message>
        <source>The cart&apos;s mass, in kilograms.</source>
        <translation>La masa del carrito, en kilogramos.</translation>
    </message>
    <message>
        <source>Move on for a quarter of a frame.</source>
        <translation>Avanza un cuarto de cuadro.</translation>
    </message>
    <message>
        <source>The push&apos;s angular frequency, in radians a second. One push to and fro is 2π radians.</source>
        <translation>La frecuencia angular del empuje, en radianes por segundo. Un vaivén son 2π radianes.</translation>
    </message>
    <message>
        <source>The push at its strongest, in newtons.</source>
        <translation>El empuje máximo, en newtons.</translation>
    </message>
    <message>
        <source>The height of the track, so that two carts can be compared.</source>
        <translation>La altura de la pista, para poder comparar dos carritos.</translation>
    </message>
    <message>
        <source>The spring pulls back to the middle.</source>
        <translation>El muelle tira hacia el centro.</translation>
    </message>
    <message>
        <source>The clock moves on by half of the step.</source>
        <translation>El reloj avanza medio paso.</translation>
    </message>
    <message>
        <source>Change the velocity by the acceleration from its middle.</source>
        <translation>Cambia la velocidad con la aceleración de la mitad del paso.</translation>
    </message>
    <message>
        <source>This is about how fast it will be going there.</source>
        <translation>Más o menos así de rápido irá allí.</translation>
    </message>
    <message>
        <source>The displacement from the dashed line, in metres.</source>
        <translation>El desplazamiento desde la línea discontinua, en metros.</translation>
    </message>
    <message>
        <source>Take the whole step, with the velocity from its middle.</source>
        <translation>Da el paso entero, con la velocidad de su mitad.</translation>
    </message>
    <message>
        <source>Look half a step ahead: this is about where the cart will be.</source>
        <translation>Mira medio paso adelante: más o menos ahí estará el carrito.</translation>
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
        <translation>Libre</translation>
    </message>
    <message>
        <source>The cart is pulled aside and let go, with no push.</source>
        <translation>Se aparta el carrito y se suelta, sin empuje.</translation>
    </message>
    <message>
        <source>A fast push</source>
        <translation>Un empuje rápido</translation>
    </message>
    <message>
        <source>Once it has settled, compare the two graphs: which way is the push when the cart is on the right?</source>
        <translation>Cuando se estabilice, compara las dos gráficas: ¿hacia dónde va el empuje con el carrito a la derecha?</translation>
    </message>
    <message>
        <source>The natural frequency, √(k / mass), must equal omega. Square both sides, and multiply by the mass.</source>
        <translation>La frecuencia natural, √(k / mass), debe ser igual a omega. Eleva al cuadrado los dos lados y multiplica por la masa.</translation>
    </message>
    <message>
        <source>This time you cannot change the push, but you can choose the spring. Write a formula for k that gives the largest swing, for any mass and omega.</source>
        <translation>Esta vez no puedes cambiar el empuje, pero sí elegir el muelle. Escribe una fórmula para k que dé la mayor oscilación, con cualquier mass y omega.</translation>
    </message>
    <message>
        <source>With k = {start.k} N/m, the amplitude settles to {swing or 0} m. The best spring gives {start.push / (start.damping * start.omega)} m.</source>
        <translation>Con k = {start.k} N/m, la amplitud se estabiliza en {swing or 0} m. El mejor muelle da {start.push / (start.damping * start.omega)} m.</translation>
    </message>
    <message>
        <source>Left alone, a cart of mass m on a spring of stiffness k swings at its natural frequency, ω₀. Drag shrinks its amplitude, A: this is damping.</source>
        <translation>Libre, un carrito de masa m con un muelle de constante k oscila a su frecuencia natural, ω₀. La resistencia reduce su amplitud, A: es el amortiguamiento.</translation>
    </message>
    <message>
        <source>One whole swing counts as 2π radians, so 2 rad/s is a swing every 3.14 s. The drag is too weak to change that by more than 1%.</source>
        <translation>Una oscilación completa cuenta como 2π radianes, así que 2 rad/s es una cada 3.14 s. La resistencia es tan débil que no cambia eso en más de un 1%.</translation>
    </message>
    <message>
        <source>Now the cart starts at rest, and is pushed to and fro once every 6.3 s. Left alone, it would swing once every 3.1 s.</source>
        <translation>Ahora el carrito parte del reposo y recibe un empuje de vaivén cada 6.3 s. Libre, oscilaría una vez cada 3.1 s.</translation>
    </message>
    <message>
        <source>At first both rhythms are there, which makes the graph uneven. Ask which of them the drag can wear away.</source>
        <translation>Al principio están los dos ritmos, y por eso la gráfica es irregular. Pregunta cuál de ellos puede apagar la resistencia.</translation>
    </message>
    <message>
        <source>How does it move in the end?</source>
        <translation>¿Cómo se mueve al final?</translation>
    </message>
    <message>
        <source>It settles into the rhythm of the push. This is a forced oscillation, and the push&apos;s frequency is called the driving frequency.</source>
        <translation>Acaba siguiendo el ritmo del empuje. Es una oscilación forzada, y la frecuencia del empuje se llama frecuencia impulsora.</translation>
    </message>
    <message>
        <source>To and fro every 3.1 s</source>
        <translation>Va y viene cada 3.1 s</translation>
    </message>
    <message>
        <source>Its own rhythm is there at first, but drag wears it away.</source>
        <translation>Su propio ritmo está al principio, pero la resistencia lo apaga.</translation>
    </message>
    <message>
        <source>To and fro every 6.3 s</source>
        <translation>Va y viene cada 6.3 s</translation>
    </message>
    <message>
        <source>Drag brings it to rest</source>
        <translation>La resistencia lo para</translation>
    </message>
    <message>
        <source>Drag takes energy out, but the push keeps putting more in.</source>
        <translation>La resistencia quita energía, pero el empuje sigue aportando más.</translation>
    </message>
    <message>
        <source>Three forces act along the track. The push, called drive in the code, is never more than {push} N. Its angular frequency is omega, or ω.</source>
        <translation>A lo largo de la pista actúan tres fuerzas. El empuje, drive en el código, nunca pasa de {push} N. Su frecuencia angular es omega, u ω.</translation>
    </message>
    <message>
        <source>Step through a swing, and ask for the direction of each force before it is shown. Weight and the track&apos;s push balance.</source>
        <translation>Recorre una oscilación paso a paso, y pide el sentido de cada fuerza antes de mostrarla. El peso y la normal de la pista se equilibran.</translation>
    </message>
    <message>
        <source>Two carts are alike, with a natural frequency of 2 rad/s. Each gets a push of {push} N: blue at {omega} rad/s, and gold faster, at 3 rad/s.</source>
        <translation>Dos carritos iguales tienen una frecuencia natural de 2 rad/s. Cada uno recibe un empuje de {push} N: el azul a {omega} rad/s y el dorado, más rápido, a 3 rad/s.</translation>
    </message>
    <message>
        <source>Most expect more pushes to give more swing. Ask how they would push a child on a swing.</source>
        <translation>Casi todos esperan que más empujones den más oscilación. Pregunta cómo empujarían a un niño en un columpio.</translation>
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
        <translation>¿Cuál acaba con la oscilación más amplia?</translation>
    </message>
    <message>
        <source>Blue, by six times. A push at the natural frequency builds up a large swing. This is resonance.</source>
        <translation>El azul, seis veces mayor. Un empuje a la frecuencia natural crea una gran oscilación. Esto es la resonancia.</translation>
    </message>
    <message>
        <source>Gold: it gets more pushes</source>
        <translation>El dorado: más empujones</translation>
    </message>
    <message>
        <source>They come at the wrong moments. Nearly half of the time, they slow the cart down.</source>
        <translation>Llegan a destiempo. Casi la mitad del tiempo frenan el carrito.</translation>
    </message>
    <message>
        <source>Neither: the force is the same</source>
        <translation>Ninguno: la fuerza es igual</translation>
    </message>
    <message>
        <source>The energy that a push gives depends on how the cart is moving at the time.</source>
        <translation>La energía que da un empuje depende de cómo se mueva el carrito en ese instante.</translation>
    </message>
    <message>
        <source>Blue: the slower push</source>
        <translation>El azul: el empuje lento</translation>
    </message>
    <message>
        <source>Here is why. At resonance, the push keeps in step with the velocity. It always points the way that the cart is going, so it always adds energy.</source>
        <translation>Esta es la razón. En resonancia, el empuje va al compás de la velocidad. Siempre apunta hacia donde va el carrito, así que siempre aporta energía.</translation>
    </message>
    <message>
        <source>The push is strongest as the cart passes the middle, not at the ends. Afterwards, move omega to 3, and find where the two graphs have opposite signs.</source>
        <translation>El empuje es máximo cuando el carrito pasa por el centro, no en los extremos. Después, pon omega en 3 y busca dónde tienen signos opuestos las dos gráficas.</translation>
    </message>
    <message>
        <source>With the same push, the cart now has twice the drag at any speed. It is pushed at {omega} rad/s, and starts from rest.</source>
        <translation>Con el mismo empuje, el carrito tiene ahora el doble de resistencia a cualquier rapidez. Se le empuja a {omega} rad/s y parte del reposo.</translation>
    </message>
    <message>
        <source>The swing stops growing when drag takes out energy as fast as the push puts it in. Shock absorbers and the dampers on bridges work like this.</source>
        <translation>La oscilación deja de crecer cuando la resistencia quita energía al mismo ritmo que el empuje la aporta. Así funcionan los amortiguadores de coches y puentes.</translation>
    </message>
    <message>
        <source>Twice the damping</source>
        <translation>Doble amortiguamiento</translation>
    </message>
    <message>
        <source>As before</source>
        <translation>Como antes</translation>
    </message>
    <message>
        <source>How large does its swing become?</source>
        <translation>¿Qué amplitud alcanza?</translation>
    </message>
    <message>
        <source>Half as large. The swing grows until the drag is as strong as the push, and that now happens at half the speed.</source>
        <translation>La mitad. La oscilación crece hasta que la resistencia iguala al empuje, y eso ocurre ahora con la mitad de rapidez.</translation>
    </message>
    <message>
        <source>As large as before, but later</source>
        <translation>La de antes, pero más tarde</translation>
    </message>
    <message>
        <source>Drag does not only delay it. It takes out energy in every swing.</source>
        <translation>La resistencia no solo la retrasa. Quita energía en cada oscilación.</translation>
    </message>
    <message>
        <source>Half as large</source>
        <translation>La mitad</translation>
    </message>
    <message>
        <source>It never gets going</source>
        <translation>No llega a arrancar</translation>
    </message>
    <message>
        <source>A slow cart has almost no drag, so the push wins at first.</source>
        <translation>Un carrito lento casi no tiene resistencia, así que al principio gana el empuje.</translation>
    </message>
    <message>
        <source>At resonance, the swing settles when drag cancels the push, F. The drag is the damping, c, times the speed, and the top speed is ω times the amplitude, A.</source>
        <translation>En resonancia, la oscilación se estabiliza cuando la resistencia anula el empuje, F. La resistencia es el amortiguamiento, c, por la rapidez, cuyo máximo es ω por la amplitud, A.</translation>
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
        <translation>Compara con un empuje constante de 1 N, que solo alarga este muelle 0.25 m. Sin amortiguamiento, la oscilación crecería hasta romper algo.</translation>
    </message>
    <message>
        <source>Each point is a whole run, with its own omega. The peak is at the natural frequency. A slow push just stretches the spring, and a fast one hardly moves the cart.</source>
        <translation>Cada punto es una ejecución entera, con su omega. El pico está en la frecuencia natural. Un empuje lento solo estira el muelle, y uno rápido apenas mueve el carrito.</translation>
    </message>
    <message>
        <source>This is a resonance curve: its axis is frequency, not time. Ask what more damping will do to it, then move the slider.</source>
        <translation>Es una curva de resonancia: su eje es la frecuencia, no el tiempo. Pregunta qué le hará más amortiguamiento, y luego mueve el deslizador.</translation>
    </message>
    <message>
        <source>Tell a natural frequency from a driving frequency, and a free oscillation from a forced one.</source>
        <translation>Distinguir la frecuencia natural de la impulsora, y una oscilación libre de una forzada.</translation>
    </message>
    <message>
        <source>Explain resonance by the timing of the push and the energy that it gives.</source>
        <translation>Explicar la resonancia por el ritmo del empuje y la energía que aporta.</translation>
    </message>
    <message>
        <source>Say how damping limits the amplitude, and read a resonance curve.</source>
        <translation>Decir cómo limita la amplitud el amortiguamiento, y leer una curva de resonancia.</translation>
    </message>
    <message>
        <source>Choose a spring that resonates with a given push.</source>
        <translation>Elegir un muelle que resuene con un empuje dado.</translation>
    </message>
    <message>
        <source>Work and power.</source>
        <translation>Trabajo y potencia.</translation>
    </message>
    <message>
        <source>Frequencies are angular, in radians a second: divide by 2π for hertz. The drag is in proportion to the speed. Strictly, damping puts the largest amplitude a little below the natural frequency, at 1.98 rad/s here. Each run in the table lasts 50 s, so that the start has died away.</source>
        <translation>Las frecuencias son angulares, en radianes por segundo: divide por 2π para tener hercios. La resistencia es proporcional a la rapidez. En rigor, el amortiguamiento sitúa la mayor amplitud algo por debajo de la frecuencia natural, aquí en 1.98 rad/s. Cada ejecución de la tabla dura 50 s, para que se extinga el transitorio.</translation>
    </message>
    <message>
        <source>Shake a mass on a rubber band slowly, then quickly. Watch the free and the forced cart.</source>
        <translation>Agitar una masa colgada de una goma, despacio y luego deprisa. Observar el carrito libre y el forzado.</translation>
    </message>
    <message>
        <source>The largest swing, and why.</source>
        <translation>La mayor oscilación y su porqué.</translation>
    </message>
    <message>
        <source>Damping, and the resonance curve.</source>
        <translation>El amortiguamiento y la curva de resonancia.</translation>
    </message>
    <message>
        <source>A real bounce</source>
        <translation>Un rebote real</translation>
    </message>
    <message>
        <source>A real ball, measured from a video, beside the model. Read g from its velocity, fit the model to it, and find where the model fails.</source>
        <translation>Una pelota real, medida en un vídeo, junto al modelo. Obtén g de su velocidad, ajústale el modelo y descubre dónde falla.</translation>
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
        <translation>La parte de su rapidez que conserva la pelota en un rebote.</translation>
    </message>
    <message>
        <source>Otherwise nothing is in the way.</source>
        <translation>Si no, nada se interpone.</translation>
    </message>
    <message>
        <source>It flies for the rest of the frame.</source>
        <translation>Vuela el resto del cuadro.</translation>
    </message>
    <message>
        <source>It flies for the whole frame.</source>
        <translation>Vuela todo el cuadro.</translation>
    </message>
    <message>
        <source>Free fall, for this many seconds. There is no air resistance.</source>
        <translation>Caída libre durante estos segundos. No hay resistencia del aire.</translation>
    </message>
    <message>
        <source>The acceleration of free fall, in m/s². The data can tell you what it is.</source>
        <translation>La aceleración de caída libre, en m/s². Los datos pueden decirte cuánto vale.</translation>
    </message>
    <message>
        <source>Does it hit the floor during this frame?</source>
        <translation>¿Da en el suelo durante este cuadro?</translation>
    </message>
    <message>
        <source>Is the hop over within the frame in which it began?</source>
        <translation>¿Acaba el bote en el mismo cuadro en que empezó?</translation>
    </message>
    <message>
        <source>The time until it hits: the change of velocity, divided by g.</source>
        <translation>El tiempo hasta el impacto: el cambio de velocidad dividido por g.</translation>
    </message>
    <message>
        <source>The speed at which the ball will next hit the floor.</source>
        <translation>La rapidez con que la pelota dará en el suelo la próxima vez.</translation>
    </message>
    <message>
        <source>The velocity at the start, in m/s. The ball has just rolled off a shelf, and up is positive.</source>
        <translation>La velocidad al inicio, en m/s. La pelota acaba de caer rodando de un estante, y arriba es positivo.</translation>
    </message>
    <message>
        <source>The ball leaves the floor with {bounce * 100}% of its speed.</source>
        <translation>La pelota sale del suelo con el {bounce * 100}% de su rapidez.</translation>
    </message>
    <message>
        <source>Gravity takes {g} m/s off the velocity in every second, on the way up and on the way down.</source>
        <translation>La gravedad resta {g} m/s a la velocidad cada segundo, al subir y al bajar.</translation>
    </message>
    <message>
        <source>The ball&apos;s height at the start, in metres. It is 0 when the ball touches the floor.</source>
        <translation>La altura de la pelota al inicio, en metros. Es 0 cuando toca el suelo.</translation>
    </message>
    <message>
        <source>Go to the very moment of the hit, so that the length of a frame does not matter.</source>
        <translation>Va al instante exacto del impacto, para que no importe lo que dura un cuadro.</translation>
    </message>
    <message>
        <source>This is s = ut + ½at², with an acceleration of −g.</source>
        <translation>Esto es s = ut + ½at², con aceleración −g.</translation>
    </message>
    <message>
        <source>Such a hop is too small to see, so the ball comes to rest.</source>
        <translation>Un bote así es demasiado pequeño para verse, así que la pelota se para.</translation>
    </message>
    <message>
        <source>v = sqrt(u^2 + 2 g h) | = sqrt({vy}^2 + 2 * {g} * {y}) = {speed} &quot;m/s&quot;</source>
        <translation>v = sqrt(u^2 + 2 g h) | = sqrt({vy}^2 + 2 * {g} * {y}) = {speed} &quot;m/s&quot;</translation>
    </message>
    <message>
        <source>The best fit with one bounce for every speed. The new value, fade, does nothing until you use it.</source>
        <translation>El mejor ajuste con un solo bounce para toda rapidez. El nuevo valor, fade, no hace nada hasta que lo uses.</translation>
    </message>
    <message>
        <source>For you to use: how much of bounce is lost for each m/s of speed.</source>
        <translation>Para que lo uses: cuánto de bounce se pierde por cada m/s de rapidez.</translation>
    </message>
    <message>
        <source>A hard hit squashes the ball more, and it keeps a smaller share of its speed.</source>
        <translation>Un golpe fuerte aplasta más la pelota, que conserva una parte menor de su rapidez.</translation>
    </message>
    <message>
        <source>How much of bounce is lost for each m/s of speed.</source>
        <translation>Cuánto de bounce se pierde por cada m/s de rapidez.</translation>
    </message>
    <message>
        <source>At {speed} m/s, the ball keeps {(bounce - fade * speed) * 100}% of its speed.</source>
        <translation>A {speed} m/s, la pelota conserva el {(bounce - fade * speed) * 100}% de su rapidez.</translation>
    </message>
    <message>
        <source>Change `vy = bounce * speed` so that a faster ball keeps a smaller share of its speed. Then fit again, and get the gap below 30 mm.</source>
        <translation>Cambia `vy = bounce * speed` para que una pelota más rápida conserve una parte menor de su rapidez. Luego ajusta de nuevo y baja el desvío de 30 mm.</translation>
    </message>
    <message>
        <source>Someone filmed a small ball as it fell from a shelf, {start.y} m up. This is our model of it, which knows nothing of the air.</source>
        <translation>Alguien grabó una pelotita que caía de un estante, a {start.y} m de altura. Este es nuestro modelo, que no sabe nada del aire.</translation>
    </message>
    <message>
        <source>Ask what the model leaves out. Most classes expect the air to matter far more than it does over two metres.</source>
        <translation>Pregunta qué omite el modelo. Casi todas las clases esperan que el aire influya mucho más de lo que influye en dos metros.</translation>
    </message>
    <message>
        <source>The model&apos;s ball will land after 0.6 s. When does the real ball land?</source>
        <translation>La pelota del modelo llegará al suelo a los 0.6 s. ¿Y la real?</translation>
    </message>
    <message>
        <source>They land within a frame of each other. Each dot is the real ball&apos;s height in one frame of the video.</source>
        <translation>Llegan con menos de un cuadro de diferencia. Cada punto es la altura de la pelota real en un cuadro del vídeo.</translation>
    </message>
    <message>
        <source>Much sooner: it has weight</source>
        <translation>Mucho antes: tiene peso</translation>
    </message>
    <message>
        <source>Weight is in the model already. It is what gives everything the same acceleration, g.</source>
        <translation>El peso ya está en el modelo. Es lo que da a todo la misma aceleración, g.</translation>
    </message>
    <message>
        <source>At about the same time</source>
        <translation>Casi a la vez</translation>
    </message>
    <message>
        <source>Much later: the air holds it back</source>
        <translation>Mucho después: el aire la frena</translation>
    </message>
    <message>
        <source>At these speeds, the air pushes on a dense ball with only a small part of its weight.</source>
        <translation>Con esta rapidez, la fuerza del aire sobre una pelota densa es solo una pequeña parte de su peso.</translation>
    </message>
    <message>
        <source>The dots are measurements of height against time, and the line is the model. Below are the residuals: each dot minus the line.</source>
        <translation>Los puntos son medidas de altura frente a tiempo, y la línea es el modelo. Debajo están los residuos: cada punto menos la línea.</translation>
    </message>
    <message>
        <source>The graph is not a picture of the ball&apos;s path. The video has 30 frames a second, and a metre rule in it gives the scale. Ask why the dots are far apart near the floor, and close together at the top of a hop.</source>
        <translation>La gráfica no es un dibujo de la trayectoria. El vídeo tiene 30 cuadros por segundo, y una regla de un metro da la escala. Pregunta por qué los puntos están separados cerca del suelo y juntos en lo alto de un bote.</translation>
    </message>
    <message>
        <source>The distance between two frames, divided by the time between them, gives a velocity. The ball has just bounced, and is on its way up.</source>
        <translation>La distancia entre dos cuadros, dividida por el tiempo entre ellos, da una velocidad. La pelota acaba de rebotar y está subiendo.</translation>
    </message>
    <message>
        <source>Zero velocity is often taken for zero acceleration. Ask what the ball would do next if both were zero.</source>
        <translation>Se suele confundir velocidad cero con aceleración cero. Pregunta qué haría después la pelota si las dos fueran cero.</translation>
    </message>
    <message>
        <source>At the top of the hop, the real ball stops for an instant. What does its velocity graph do there?</source>
        <translation>En lo alto del bote, la pelota real se para un instante. ¿Qué hace ahí su gráfica de velocidad?</translation>
    </message>
    <message>
        <source>The dots lie on one straight line. The real ball has the same acceleration going up, at the top, and coming down.</source>
        <translation>Los puntos están en una misma recta. La pelota real tiene la misma aceleración al subir, en lo alto y al bajar.</translation>
    </message>
    <message>
        <source>It goes flat for a moment</source>
        <translation>Se queda plana un momento</translation>
    </message>
    <message>
        <source>A flat graph means no acceleration, but gravity does not let go at the top.</source>
        <translation>Una gráfica plana indica que no hay aceleración, pero la gravedad no cesa en lo alto.</translation>
    </message>
    <message>
        <source>It goes straight on through zero</source>
        <translation>Sigue recta al pasar por cero</translation>
    </message>
    <message>
        <source>It turns round, as the ball does</source>
        <translation>Da la vuelta, como la pelota</translation>
    </message>
    <message>
        <source>That is the graph of height. On the way down, the velocity is negative.</source>
        <translation>Esa es la gráfica de la altura. Al bajar, la velocidad es negativa.</translation>
    </message>
    <message>
        <source>Acceleration is the slope of the velocity graph. The best-fit line through the dots of one hop gives −g. Drag the handles to try another hop.</source>
        <translation>La aceleración es la pendiente de la gráfica de velocidad. La recta de ajuste de los puntos de un bote da −g. Arrastra los tiradores para probar otro.</translation>
    </message>
    <message>
        <source>A ball that leaves the floor at v climbs to h = v² / 2g. So if it keeps half of its speed, it reaches a quarter of its height.</source>
        <translation>Una pelota que sale del suelo con rapidez v sube hasta h = v² / 2g. Si conserva la mitad de su rapidez, alcanza un cuarto de su altura.</translation>
    </message>
    <message>
        <source>h_2 / h_1 = (v_2 / v_1)^2 = &quot;bounce&quot;^2</source>
        <translation>h_2 / h_1 = (v_2 / v_1)^2 = &quot;bounce&quot;^2</translation>
    </message>
    <message>
        <source>The usual wrong answer is 0.37, the share of the height. Ask for its square root.</source>
        <translation>El error habitual es 0.37, la fracción de la altura. Pide su raíz cuadrada.</translation>
    </message>
    <message>
        <source>The real ball fell from 1.89 m, and came back up to 0.69 m. What share of its speed did it keep? Give a decimal.</source>
        <translation>La pelota real cayó desde 1.89 m y volvió a subir a 0.69 m. ¿Qué parte de su rapidez conservó? Da un decimal.</translation>
    </message>
    <message>
        <source>The square root of 0.69 / 1.89 is {bounce}. With that as its bounce, the model climbs as high as the real ball.</source>
        <translation>La raíz cuadrada de 0.69 / 1.89 es {bounce}. Con ese bounce, el modelo sube tanto como la pelota real.</translation>
    </message>
    <message>
        <source>The gap is the typical size of the residuals. This model is wrong. Move the sliders until the gap is under 100 mm.</source>
        <translation>El desvío es el tamaño típico de los residuos. Este modelo está mal. Mueve los deslizadores hasta que el desvío baje de 100 mm.</translation>
    </message>
    <message>
        <source>Get the first landing right with g, and then the hops with bounce. The gap is the root mean square of the residuals. Let pairs compete for the smallest.</source>
        <translation>Acierta el primer impacto con g, y luego los botes con bounce. El desvío es la media cuadrática de los residuos. Que compitan por parejas por el menor.</translation>
    </message>
    <message>
        <source>This is the best that the model can do, and it still leaves a gap of 50 mm. The dots themselves jitter by only a few millimetres.</source>
        <translation>Esto es lo mejor que logra el modelo, y aún deja un desvío de 50 mm. Los puntos en sí solo fluctúan unos milímetros.</translation>
    </message>
    <message>
        <source>Random errors jump about from one dot to the next. Residuals that make a pattern show that the model has left something out.</source>
        <translation>Los errores aleatorios saltan de un punto a otro. Unos residuos que forman un patrón muestran que al modelo le falta algo.</translation>
    </message>
    <message>
        <source>What would shrink the gap the most?</source>
        <translation>¿Qué reduciría más el desvío?</translation>
    </message>
    <message>
        <source>The residuals make a pattern, not a scatter. The model&apos;s first hop is too high and its last ones are too low, so no one value of bounce suits them all.</source>
        <translation>Los residuos forman un patrón, no una nube. El primer bote del modelo es demasiado alto, y los últimos, demasiado bajos: ningún valor de bounce sirve para todos.</translation>
    </message>
    <message>
        <source>A sharper video</source>
        <translation>Un vídeo más nítido</translation>
    </message>
    <message>
        <source>That would take out the jitter, which is only a small part of the gap.</source>
        <translation>Eso quitaría la fluctuación, que es solo una pequeña parte del desvío.</translation>
    </message>
    <message>
        <source>Fit has searched their whole range. No other pair of values does better.</source>
        <translation>Ajustar ha explorado todo su intervalo. No hay otro par de valores mejor.</translation>
    </message>
    <message>
        <source>A better rule in the model</source>
        <translation>Una regla mejor en el modelo</translation>
    </message>
    <message>
        <source>Work out bounce from the heights of the real hops. The slower the ball hits, the greater the share of its speed that it keeps.</source>
        <translation>Calcula bounce con las alturas de los botes reales. Cuanto más despacio choca la pelota, mayor parte de su rapidez conserva.</translation>
    </message>
    <message>
        <source>&quot;first bounce  &quot; sqrt(0.69 / 1.89) = 0.60</source>
        <translation>&quot;primer rebote  &quot; sqrt(0.69 / 1.89) = 0.60</translation>
    </message>
    <message>
        <source>&quot;fourth  &quot; sqrt(0.11 / 0.18) = 0.78</source>
        <translation>&quot;cuarto  &quot; sqrt(0.11 / 0.18) = 0.78</translation>
    </message>
    <message>
        <source>It hits at about 6 m/s, 3.7 m/s and 1.9 m/s in these three bounces. A hard hit squashes the ball more, and more of its energy goes into heating it.</source>
        <translation>En estos tres rebotes choca a unos 6 m/s, 3.7 m/s y 1.9 m/s. Un golpe fuerte aplasta más la pelota, y más energía se va en calentarla.</translation>
    </message>
    <message>
        <source>Find g from the slope of a measured velocity graph.</source>
        <translation>Hallar g con la pendiente de una gráfica de velocidad medida.</translation>
    </message>
    <message>
        <source>Find the share of its speed that a ball keeps from the heights of its hops.</source>
        <translation>Hallar qué parte de su rapidez conserva una pelota por la altura de sus botes.</translation>
    </message>
    <message>
        <source>Fit a model to measurements, and say how well each value is known.</source>
        <translation>Ajustar un modelo a unas medidas, y decir con qué precisión se conoce cada valor.</translation>
    </message>
    <message>
        <source>Use residuals to tell random error from a fault in a model, and improve the model.</source>
        <translation>Usar los residuos para distinguir el error aleatorio de un fallo del modelo, y mejorar el modelo.</translation>
    </message>
    <message>
        <source>The points were tracked in a video of a real ball, at 29.97 frames a second, with a metre rule for the scale. The ball also drifts sideways, which the model leaves out. The model finds the exact moment of each hit, so its time step does not bias a fit. For homework, pupils can film a ball of their own and open the clip with Real data.</source>
        <translation>Los puntos se obtuvieron de un vídeo de una pelota real, a 29.97 cuadros por segundo, con una regla de un metro como escala. La pelota también se desplaza de lado, lo que el modelo omite. El modelo halla el instante exacto de cada impacto, así que su paso de tiempo no sesga el ajuste. Como tarea, pueden grabar su propia pelota y abrir el vídeo con Datos reales.</translation>
    </message>
    <message>
        <source>Predict the real ball&apos;s fall, and read its graph.</source>
        <translation>Predecir la caída de la pelota real y leer su gráfica.</translation>
    </message>
    <message>
        <source>The velocity at the top of a hop, and g from the slope.</source>
        <translation>La velocidad en lo alto de un bote, y g con la pendiente.</translation>
    </message>
    <message>
        <source>The bounce, from two heights.</source>
        <translation>El rebote, a partir de dos alturas.</translation>
    </message>
    <message>
        <source>Close the gap by hand, and then with Fit.</source>
        <translation>Reducir el desvío a mano y luego con Ajustar.</translation>
    </message>
    <message>
        <source>Where the model fails.</source>
        <translation>Dónde falla el modelo.</translation>
    </message>
    <message>
        <source>Lab: timing a pendulum</source>
        <translation>Práctica: medir un péndulo</translation>
    </message>
    <message>
        <source>Change one thing, make a table, straighten the graph, and find g from its slope. Then type in your own timings.</source>
        <translation>Cambia una sola cosa, haz una tabla, convierte la gráfica en recta y halla g con su pendiente. Luego escribe tus propios tiempos.</translation>
    </message>
    <message>
        <source>L = {length} m</source>
        <translation>L = {length} m</translation>
    </message>
    <message>
        <source>Time: {string.format(&apos;%.1f&apos;, t)} s</source>
        <translation>Tiempo: {string.format(&apos;%.1f&apos;, t)} s</translation>
    </message>
    <message>
        <source>Swings: {math.floor(swings)}</source>
        <translation>Oscilaciones: {math.floor(swings)}</translation>
    </message>
    <message>
        <source>The period: the time so far, shared between the swings so far.</source>
        <translation>El periodo: el tiempo transcurrido, repartido entre las oscilaciones hechas.</translation>
    </message>
    <message>
        <source>The angle from straight down, in degrees. Keep it small.</source>
        <translation>El ángulo con la vertical, en grados. Que sea pequeño.</translation>
    </message>
    <message>
        <source>Add the turn to the angle, in degrees.</source>
        <translation>Suma el giro al ángulo, en grados.</translation>
    </message>
    <message>
        <source>Any length that the ruler has missed, in metres.</source>
        <translation>La longitud que haya quedado sin medir, en metros.</translation>
    </message>
    <message>
        <source>Lets gravity change the velocity for this long.</source>
        <translation>Deja que la gravedad cambie la velocidad durante este tiempo.</translation>
    </message>
    <message>
        <source>Moves the bob for a short time, and counts its swings.</source>
        <translation>Mueve la bola un tiempo corto y cuenta sus oscilaciones.</translation>
    </message>
    <message>
        <source>The acceleration of free fall, in m/s².</source>
        <translation>La aceleración de caída libre, en m/s².</translation>
    </message>
    <message>
        <source>Was the bob on its way out, and has it just turned round?</source>
        <translation>¿Iba la bola hacia fuera y acaba de dar la vuelta?</translation>
    </message>
    <message>
        <source>The length, L, in metres. Measure it from the pivot to the centre of the bob.</source>
        <translation>La longitud, L, en metros. Mídela del punto de suspensión al centro de la bola.</translation>
    </message>
    <message>
        <source>Remember the velocity before this step.</source>
        <translation>Recuerda la velocidad antes de este paso.</translation>
    </message>
    <message>
        <source>An angle in radians is the arc over the radius.</source>
        <translation>Un ángulo en radianes es el arco entre el radio.</translation>
    </message>
    <message>
        <source>Half of the change of velocity comes before the move.</source>
        <translation>La mitad del cambio de velocidad va antes del movimiento.</translation>
    </message>
    <message>
        <source>The other half comes after it.</source>
        <translation>La otra mitad va después.</translation>
    </message>
    <message>
        <source>The true distance from the pivot to the centre of the bob.</source>
        <translation>La distancia real del punto de suspensión al centro de la bola.</translation>
    </message>
    <message>
        <source>From one side to the other is half a swing.</source>
        <translation>De un lado al otro es media oscilación.</translation>
    </message>
    <message>
        <source>The stopwatch runs on.</source>
        <translation>El cronómetro avanza.</translation>
    </message>
    <message>
        <source>The challenge&apos;s time for ten whole swings, in seconds.</source>
        <translation>El tiempo de diez oscilaciones completas en el reto, en segundos.</translation>
    </message>
    <message>
        <source>The component of gravity along the arc pulls the bob back towards the bottom.</source>
        <translation>La componente de la gravedad a lo largo del arco devuelve la bola hacia el punto más bajo.</translation>
    </message>
    <message>
        <source>The velocity along the arc, the stopwatch, and the count of swings.</source>
        <translation>La velocidad a lo largo del arco, el cronómetro y la cuenta de oscilaciones.</translation>
    </message>
    <message>
        <source>T = t / n | = {t} / {swings} = {T} &quot;s&quot;</source>
        <translation>T = t / n | = {t} / {swings} = {T} &quot;s&quot;</translation>
    </message>
    <message>
        <source>Each length is measured only to the top of the bob, which is 5 cm above its centre.</source>
        <translation>Cada longitud se mide solo hasta lo alto de la bola, 5 cm por encima de su centro.</translation>
    </message>
    <message>
        <source>Wide swings</source>
        <translation>Oscilación amplia</translation>
    </message>
    <message>
        <source>The bob starts 40° out. Make the table again, and see how far out it puts g.</source>
        <translation>La bola parte de 40°. Repite la tabla y mira cuánto se desvía g.</translation>
    </message>
    <message>
        <source>The period is a tenth of the time. Its square over the length is the slope, and g is 4π² over that.</source>
        <translation>El periodo es la décima parte del tiempo. Su cuadrado entre la longitud es la pendiente, y g es 4π² entre ella.</translation>
    </message>
    <message>
        <source>The slope of the line from the origin to this one measurement.</source>
        <translation>La pendiente de la recta que va del origen a esta única medida.</translation>
    </message>
    <message>
        <source>On another world, ten_swings is the time that ten swings took. Write a formula for g that makes the model keep the same time, for any length and ten_swings.</source>
        <translation>En otro mundo, ten_swings es lo que duraron diez oscilaciones. Escribe una fórmula para g con la que el modelo tarde lo mismo, con cualquier length y ten_swings.</translation>
    </message>
    <message>
        <source>With g = {start.g} m/s², the bob does not swing there and back in 10 s.</source>
        <translation>Con g = {start.g} m/s², la bola no va y vuelve en 10 s.</translation>
    </message>
    <message>
        <source>With g = {start.g} m/s², ten swings take {20 * (last_pass - first_pass) / (passes - 1)} s. They should take {start.ten_swings} s.</source>
        <translation>Con g = {start.g} m/s², diez oscilaciones duran {20 * (last_pass - first_pass) / (passes - 1)} s. Deberían durar {start.ten_swings} s.</translation>
    </message>
    <message>
        <source>The time is right, but a real pendulum would not keep it with g = {start.g} m/s². Change only the line for g.</source>
        <translation>El tiempo es correcto, pero un péndulo real no lo daría con g = {start.g} m/s². Cambia solo la línea de g.</translation>
    </message>
    <message>
        <source>The period, T, is the time for one whole swing, there and back. We will change only the length, L, and keep the same bob and a small angle.</source>
        <translation>El periodo, T, es el tiempo de una oscilación completa, de ida y vuelta. Cambiaremos solo la longitud, L, con la misma bola y un ángulo pequeño.</translation>
    </message>
    <message>
        <source>L is the independent variable and T the dependent one. The rest are control variables. Count from zero as you let go, not from one.</source>
        <translation>L es la variable independiente, y T, la dependiente. Las demás son variables controladas. Al soltar, cuenta desde cero, no desde uno.</translation>
    </message>
    <message>
        <source>With a real stopwatch, your timing may be 0.2 s out, however long it runs. So you time ten swings, and divide by ten.</source>
        <translation>Con un cronómetro real puedes errar en 0.2 s, dure lo que dure la medida. Por eso mides diez oscilaciones y divides por diez.</translation>
    </message>
    <message>
        <source>Let several pupils time one swing, then ten, and compare the spread of their periods.</source>
        <translation>Que varios cronometren una oscilación y luego diez, y compara la dispersión de sus periodos.</translation>
    </message>
    <message>
        <source>How far out may your value for the period be?</source>
        <translation>¿Qué error puede tener tu valor del periodo?</translation>
    </message>
    <message>
        <source>Only {0.2 / swings} s: the error is shared between ten swings. They took {string.format(&apos;%.1f&apos;, t)} s, so the period is {string.format(&apos;%.2f&apos;, T)} s.</source>
        <translation>Solo {0.2 / swings} s: el error se reparte entre diez oscilaciones. Duraron {string.format(&apos;%.1f&apos;, t)} s, así que el periodo es {string.format(&apos;%.2f&apos;, T)} s.</translation>
    </message>
    <message>
        <source>A pendulum 0.5 m long has a period of 1.4 s. This one is twice as long.</source>
        <translation>Un péndulo de 0.5 m tiene un periodo de 1.4 s. Este es el doble de largo.</translation>
    </message>
    <message>
        <source>Most expect proportion. Two results cannot show a rule, which is why a table comes next.</source>
        <translation>Casi todos esperan proporcionalidad. Dos resultados no muestran una regla, y por eso sigue una tabla.</translation>
    </message>
    <message>
        <source>What is its period?</source>
        <translation>¿Cuál es su periodo?</translation>
    </message>
    <message>
        <source>{string.format(&apos;%.1f&apos;, T)} s. The period grows with the length, but not in proportion to it.</source>
        <translation>{string.format(&apos;%.1f&apos;, T)} s. El periodo crece con la longitud, pero no es proporcional a ella.</translation>
    </message>
    <message>
        <source>1.4 s: the same</source>
        <translation>1.4 s: el mismo</translation>
    </message>
    <message>
        <source>The bob has twice as far to go, with the same acceleration.</source>
        <translation>La bola tiene el doble de camino, con la misma aceleración.</translation>
    </message>
    <message>
        <source>2.0 s: longer, but not twice</source>
        <translation>2.0 s: más, pero no el doble</translation>
    </message>
    <message>
        <source>2.8 s: twice as long</source>
        <translation>2.8 s: el doble</translation>
    </message>
    <message>
        <source>It has twice as far to go, but it also drops further, and so goes faster.</source>
        <translation>Tiene el doble de camino, pero también cae más, así que va más deprisa.</translation>
    </message>
    <message>
        <source>The program times six lengths, each with a tiny swing of {angle}°. The points lie on a curve, and it is hard to read a rule from a curve.</source>
        <translation>El programa cronometra seis longitudes, con una oscilación de solo {angle}°. Los puntos forman una curva, y en una curva cuesta ver una regla.</translation>
    </message>
    <message>
        <source>Ask for two rows in which one length is four times the other, and compare their periods.</source>
        <translation>Pide dos filas en las que una longitud sea cuatro veces la otra, y compara sus periodos.</translation>
    </message>
    <message>
        <source>Compare the periods for 0.2 m and 0.8 m, which are 0.9 s and 1.8 s. We want a straight line through the origin.</source>
        <translation>Compara los periodos para 0.2 m y 0.8 m, que son 0.9 s y 1.8 s. Buscamos una recta que pase por el origen.</translation>
    </message>
    <message>
        <source>A straight line through the origin means proportion. Ask what must be done to a factor of 2 to make it 4.</source>
        <translation>Una recta por el origen indica proporcionalidad. Pregunta qué hay que hacerle a un factor 2 para que sea 4.</translation>
    </message>
    <message>
        <source>What should we plot against the length?</source>
        <translation>¿Qué debemos graficar frente a la longitud?</translation>
    </message>
    <message>
        <source>Four times the length gives twice the period, and so four times its square. T² is in proportion to the length.</source>
        <translation>Cuatro veces la longitud da el doble de periodo, y por tanto cuatro veces su cuadrado. T² es proporcional a la longitud.</translation>
    </message>
    <message>
        <source>The square root of T</source>
        <translation>La raíz cuadrada de T</translation>
    </message>
    <message>
        <source>Four times the length would give only 1.4 times as much. The curve would bend more.</source>
        <translation>Cuatro veces la longitud daría solo 1.4 veces su valor. La gráfica se curvaría más.</translation>
    </message>
    <message>
        <source>1 divided by T</source>
        <translation>1 dividido por T</translation>
    </message>
    <message>
        <source>That gets smaller as the length grows.</source>
        <translation>Eso disminuye al crecer la longitud.</translation>
    </message>
    <message>
        <source>T squared</source>
        <translation>T al cuadrado</translation>
    </message>
    <message>
        <source>A best-fit line uses all of the points at once. Square the formula for a pendulum&apos;s period, and you can see what its slope means. It gives g.</source>
        <translation>Una recta de ajuste usa todos los puntos a la vez. Eleva al cuadrado la fórmula del periodo del péndulo y verás qué significa su pendiente. Da g.</translation>
    </message>
    <message>
        <source>T = 2 π sqrt(L / g) &quot; so &quot; T^2 = (4 π^2) / g L</source>
        <translation>T = 2 π sqrt(L / g) &quot; luego &quot; T^2 = (4 π^2) / g L</translation>
    </message>
    <message>
        <source>g = (4 π^2) / &quot;slope&quot; | = 39.48 / 4.024 = {g} &quot;m/s²&quot;</source>
        <translation>g = (4 π^2) / &quot;pendiente&quot; | = 39.48 / 4.024 = {g} &quot;m/s²&quot;</translation>
    </message>
    <message>
        <source>Match T² = slope × L to y = mx. The slope&apos;s unit, s²/m, is that of 1/g. The line&apos;s tiny intercept comes from the program&apos;s time step.</source>
        <translation>Compara T² = pendiente × L con y = mx. La unidad de la pendiente, s²/m, es la de 1/g. La diminuta ordenada en el origen se debe al paso de tiempo del programa.</translation>
    </message>
    <message>
        <source>Now time a real pendulum at five or six lengths. Press Your measurements, and type in each length in metres, with the time for one swing.</source>
        <translation>Ahora cronometra un péndulo real con cinco o seis longitudes. Pulsa Tus medidas y escribe cada longitud en metros, con el tiempo de una oscilación.</translation>
    </message>
    <message>
        <source>Keep the angle under 10°, time ten swings, and repeat each. Within 2% of 9.81 is good work. A point far from the line is often a miscounted swing.</source>
        <translation>Usa menos de 10°, cronometra diez oscilaciones y repite cada medida. Quedar a menos del 2% de 9.81 es un buen trabajo. Un punto lejos de la recta suele ser una oscilación mal contada.</translation>
    </message>
    <message>
        <source>One group measures only to the top of the bob. So every length that they write down is 5 cm too short.</source>
        <translation>Un grupo mide solo hasta lo alto de la bola. Así, a cada longitud que anota le faltan 5 cm.</translation>
    </message>
    <message>
        <source>This is a systematic error: repeating does not remove it. From their 0.2 m reading alone, they would get g = 7.8 m/s².</source>
        <translation>Es un error sistemático: repetir no lo elimina. Solo con su medida de 0.2 m, obtendrían g = 7.8 m/s².</translation>
    </message>
    <message>
        <source>What does that do to their straight line?</source>
        <translation>¿Cómo afecta eso a su recta?</translation>
    </message>
    <message>
        <source>The line slides sideways, and its slope still gives the right g. That is why a slope is better than any one reading.</source>
        <translation>La recta se desplaza de lado, y su pendiente sigue dando la g correcta. Por eso una pendiente es mejor que una sola medida.</translation>
    </message>
    <message>
        <source>It is steeper, so g is wrong</source>
        <translation>Más pendiente: g sale mal</translation>
    </message>
    <message>
        <source>Every point moves left by the same 5 cm, so the line does not tilt.</source>
        <translation>Todos los puntos se mueven los mismos 5 cm a la izquierda, así que la recta no se inclina.</translation>
    </message>
    <message>
        <source>Same slope, but it misses the origin</source>
        <translation>Igual pendiente, sin pasar por el origen</translation>
    </message>
    <message>
        <source>Nothing: the errors average out</source>
        <translation>En nada: los errores se compensan</translation>
    </message>
    <message>
        <source>Only errors that go both ways average out. These all go the same way.</source>
        <translation>Solo se compensan los errores que van en los dos sentidos. Estos van todos en el mismo.</translation>
    </message>
    <message>
        <source>Divide by ten before squaring. The first timing is from Mars, where g is 3.71 m/s². π is math.pi.</source>
        <translation>Divide por diez antes de elevar al cuadrado. El primer tiempo es de Marte, donde g es 3.71 m/s². π es math.pi.</translation>
    </message>
    <message>
        <source>Plan a fair test, and time many swings to make an error smaller.</source>
        <translation>Planear un experimento controlado, y cronometrar muchas oscilaciones para reducir el error.</translation>
    </message>
    <message>
        <source>Choose what to plot so that a curve becomes a straight line.</source>
        <translation>Elegir qué graficar para que una curva se convierta en recta.</translation>
    </message>
    <message>
        <source>Find g from the slope of a best-fit line, for a model and for real timings.</source>
        <translation>Hallar g con la pendiente de una recta de ajuste, en un modelo y con tiempos reales.</translation>
    </message>
    <message>
        <source>Recognise a systematic error by a line that misses the origin.</source>
        <translation>Reconocer un error sistemático por una recta que no pasa por el origen.</translation>
    </message>
    <message>
        <source>The period of a pendulum.</source>
        <translation>El periodo de un péndulo.</translation>
    </message>
    <message>
        <source>Each pair needs a stand that is clamped to the bench, 1.3 m of thread, a small heavy bob, a metre rule and a stopwatch. Grip the thread between two blocks, so that the pivot is sharp. The tables use a swing of 1°. At 10° the slope is 0.4% greater, and at 40° it is 6% greater. Typed measurements are saved with the pupil&apos;s work.</source>
        <translation>Cada pareja necesita un soporte fijado a la mesa, 1.3 m de hilo, una bola pequeña y pesada, una regla de un metro y un cronómetro. Sujeta el hilo entre dos tacos, para que el punto de suspensión quede bien definido. Las tablas usan una oscilación de 1°. Con 10° la pendiente es un 0.4% mayor, y con 40°, un 6%. Las medidas escritas se guardan con el trabajo del estudiante.</translation>
    </message>
    <message>
        <source>How to time a swing, and a prediction.</source>
        <translation>Cómo cronometrar una oscilación, y una predicción.</translation>
    </message>
    <message>
        <source>The table, the straight line and its slope.</source>
        <translation>La tabla, la recta y su pendiente.</translation>
    </message>
    <message>
        <source>In pairs, time a real pendulum and type in the results.</source>
        <translation>Por parejas, cronometrar un péndulo real y escribir los resultados.</translation>
    </message>
    <message>
        <source>A systematic error, and the challenge.</source>
        <translation>Un error sistemático y el reto.</translation>
    </message>
    <message>
        <source>Ask how much energy the block needs, and how far the force has in which to give it. The answer is `force = mass * wanted^2 / 2 / flag`.</source>
        <translation>Pregunta cuánta energía necesita el bloque y de qué distancia dispone la fuerza para dársela. La respuesta es `force = mass * wanted^2 / 2 / flag`.</translation>
    </message>
    <message>
        <source>Whether the stage shows the two kinds of kinetic energy as bars.</source>
        <translation>Si la escena muestra los dos tipos de energía cinética como barras.</translation>
    </message>
    <message>
        <source>Whether the stage shows the forces.</source>
        <translation>Si la escena muestra las fuerzas.</translation>
    </message>
    <message>
        <source>The swing is large, but a spring of {start.k} N/m is not quite the best one.</source>
        <translation>La oscilación es grande, pero un muelle de {start.k} N/m aún no es el mejor.</translation>
    </message>
    <message>
        <source>A radio is tuned like this: the station&apos;s frequency is fixed, and the receiver&apos;s natural frequency is moved to meet it. The answer is `k = mass * omega^2`.</source>
        <translation>Así se sintoniza una radio: la frecuencia de la emisora es fija, y la frecuencia natural del receptor se cambia hasta igualarla. La respuesta es `k = mass * omega^2`.</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>Con fade</translation>
    </message>
    <message>
        <source>This hop gives about 9.8 m/s², and the next two about 9.7. The first fall gives only 9, perhaps because the scale is not the same all over the picture. The last hops have too few dots.</source>
        <translation>Este bote da unos 9.8 m/s², y los dos siguientes, unos 9.7. La primera caída da solo 9, quizá porque la escala no es igual en toda la imagen. Los últimos botes tienen muy pocos puntos.</translation>
    </message>
    <message>
        <source>It finds g = 9.61 and bounce = 0.625, with a gap of 50 mm. Ask whether 9.81 is within the ±. Undo brings the old values back.</source>
        <translation>Halla g = 9.61 y bounce = 0.625, con un desvío de 50 mm. Pregunta si 9.81 queda dentro del ±. Deshacer recupera los valores anteriores.</translation>
    </message>
    <message>
        <source>&quot;second  &quot; sqrt(0.33 / 0.69) = 0.69</source>
        <translation>&quot;segundo  &quot; sqrt(0.33 / 0.69) = 0.69</translation>
    </message>
    <message>
        <source>One answer is vy = (bounce - fade * speed) * speed. Fit then finds g = 9.49, bounce = 0.815 and fade = 0.035, with a gap of 15 mm. Ask what this rule would say about a hit at 30 m/s: a model holds only where it has been tested.</source>
        <translation>Una respuesta es vy = (bounce - fade * speed) * speed. Ajustar halla entonces g = 9.49, bounce = 0.815 y fade = 0.035, con un desvío de 15 mm. Pregunta qué diría esta regla de un impacto a 30 m/s: un modelo solo vale donde se ha comprobado.</translation>
    </message>
    <message>
        <source>5 cm short</source>
        <translation>5 cm de menos</translation>
    </message>
    <message>
        <source>W = 1/2 * &quot;height&quot; * &quot;base&quot;</source>
        <translation>W = 1/2 * &quot;altura&quot; * &quot;base&quot;</translation>
    </message>
    <message>
        <source>The speed at which the ball will hit the floor. This is v² = u² + 2gh.</source>
        <translation>La rapidez con la que la pelota llegará al suelo. Es v² = u² + 2gh.</translation>
    </message>
    <message>
        <source>The gap is {math.floor(gap * 1000 + 0.5)} mm. Make the share that the ball keeps depend on speed, and then fit g, bounce and fade.</source>
        <translation>El desvío es de {math.floor(gap * 1000 + 0.5)} mm. Haz que la parte que conserva la pelota dependa de speed, y luego ajusta g, bounce y fade.</translation>
    </message>
    <message>
        <source>The computer can try thousands of values. Tick g and bounce, and press Fit. The ± beside each says how far out it may well be.</source>
        <translation>El ordenador puede probar miles de valores. Marca g y bounce, y pulsa Ajustar. El ± junto a cada uno indica su incertidumbre.</translation>
    </message>
    <message>
        <source>More tries with g and bounce</source>
        <translation>Probar más con g y bounce</translation>
    </message>
    <message>
        <source>The height at which the ball turns round, in metres.</source>
        <translation>La altura a la que la pelota se da la vuelta, en metros.</translation>
    </message>
    <message>
        <source>There is no bounce, so fly for the whole frame.</source>
        <translation>No hay rebote, así que vuela todo el fotograma.</translation>
    </message>
    <message>
        <source>Fly for the rest of the frame, but not through the floor.</source>
        <translation>Vuela el resto del fotograma, pero sin atravesar el suelo.</translation>
    </message>
    <message>
        <source>Moves the ball in free fall for this many seconds.</source>
        <translation>Mueve la pelota en caída libre durante estos segundos.</translation>
    </message>
    <message>
        <source>How many seconds it will be until the ball hits the floor.</source>
        <translation>Cuántos segundos faltan para que la pelota toque el suelo.</translation>
    </message>
    <message>
        <source>The square of its speed at the floor. This is v² = u² + 2gh.</source>
        <translation>El cuadrado de su rapidez en el suelo. Es v² = u² + 2gh.</translation>
    </message>
    <message>
        <source>The seconds until it hits the floor.</source>
        <translation>Los segundos hasta que toca el suelo.</translation>
    </message>
    <message>
        <source>The velocity across, in m/s. It never changes.</source>
        <translation>La velocidad horizontal, en m/s. Nunca cambia.</translation>
    </message>
    <message>
        <source>The velocity at the start, in m/s. Up is positive.</source>
        <translation>La velocidad al principio, en m/s. Hacia arriba es positiva.</translation>
    </message>
    <message>
        <source>The ball turns round, and loses some of its speed.</source>
        <translation>La pelota se da la vuelta y pierde parte de su rapidez.</translation>
    </message>
    <message>
        <source>This is v = u + at.</source>
        <translation>Es v = u + at.</translation>
    </message>
    <message>
        <source>Where the ball starts, in metres across.</source>
        <translation>Dónde empieza la pelota, en metros en horizontal.</translation>
    </message>
    <message>
        <source>Across, the ball moves steadily.</source>
        <translation>En horizontal, la pelota se mueve a ritmo constante.</translation>
    </message>
    <message>
        <source>The ball&apos;s height at the start, in metres.</source>
        <translation>La altura de la pelota al principio, en metros.</translation>
    </message>
    <message>
        <source>This is s = ut + ½at², with a = −g.</source>
        <translation>Es s = ut + ½at², con a = −g.</translation>
    </message>
</context>
</TS>
