<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>FileCommands</name>
    <message>
        <source>lesson</source>
        <translation>lección</translation>
    </message>
    <message>
        <source>“%1” exists already. Replace it?</source>
        <translation>«%1» ya existe. ¿Sustituirlo?</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>A name for the new folder</source>
        <translation>Un nombre para la nueva carpeta</translation>
    </message>
    <message>
        <source>A name for this work:</source>
        <translation>Un nombre para este trabajo:</translation>
    </message>
    <message>
        <source>Lessons, programs and measurements</source>
        <translation>Lecciones, programas y medidas</translation>
    </message>
</context>
<context>
    <name>GoalForm</name>
    <message>
        <source>The task</source>
        <translation>La tarea</translation>
    </message>
    <message>
        <source>Frames to judge</source>
        <translation>Cuadros que se evalúan</translation>
    </message>
    <message>
        <source>Also try it with</source>
        <translation>Probar también con</translation>
    </message>
    <message>
        <source>Must be true at the end</source>
        <translation>Debe cumplirse al final</translation>
    </message>
    <message>
        <source>Must come true at some time</source>
        <translation>Debe cumplirse alguna vez</translation>
    </message>
    <message>
        <source>Must be true all the time</source>
        <translation>Debe cumplirse siempre</translation>
    </message>
    <message>
        <source>If it is not, say</source>
        <translation>Si no se cumple, decir</translation>
    </message>
    <message>
        <source>It stops at {x}.</source>
        <translation>Se detiene en {x}.</translation>
    </message>
    <message>
        <source>✗ It is met before anything is changed.</source>
        <translation>✗ Se cumple sin cambiar nada.</translation>
    </message>
    <message>
        <source>✓ It is not met at the start.</source>
        <translation>✓ No se cumple al inicio.</translation>
    </message>
    <message>
        <source>Now solve it yourself, with the sliders or the code.</source>
        <translation>Ahora resuélvelo tú, con los deslizadores o el código.</translation>
    </message>
    <message>
        <source>✓ The solution meets it.</source>
        <translation>✓ La solución la cumple.</translation>
    </message>
    <message>
        <source>✗ The solution does not meet it.</source>
        <translation>✗ La solución no la cumple.</translation>
    </message>
    <message>
        <source>Keep this as the solution</source>
        <translation>Guardar esto como solución</translation>
    </message>
    <message>
        <source>What may students change?</source>
        <translation>¿Qué pueden cambiar los estudiantes?</translation>
    </message>
    <message>
        <source>As it is, any change counts, even moving the target.</source>
        <translation>Tal como está, vale cualquier cambio, incluso mover el objetivo.</translation>
    </message>
    <message>
        <source>Start values, such as m, v
or lines: %1</source>
        <translation>Valores iniciales, como m, v
o líneas: %1</translation>
    </message>
</context>
<context>
    <name>LessonPage</name>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>The code on the right is the lesson&apos;s own. Type in it, and the stage follows.</source>
        <translation>El código de la derecha es el de la lección. Escribe en él y la escena cambiará.</translation>
    </message>
    <message>
        <source>Time is in</source>
        <translation>Tiempo en</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>cuadros</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>segundos</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Cuadros por segundo</translation>
    </message>
    <message>
        <source>Length of the timeline, in frames</source>
        <translation>Cuadros de la línea de tiempo</translation>
    </message>
    <message>
        <source>For the teacher</source>
        <translation>Para el docente</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Aims, one to a line</source>
        <translation>Objetivos, uno por línea</translation>
    </message>
    <message>
        <source>Notes for the teacher</source>
        <translation>Notas para el docente</translation>
    </message>
    <message>
        <source>Time step in the code</source>
        <translation>Paso de tiempo en el código</translation>
    </message>
    <message>
        <source>Unit of length</source>
        <translation>Unidad de longitud</translation>
    </message>
    <message>
        <source>y grows</source>
        <translation>y crece</translation>
    </message>
    <message>
        <source>downward</source>
        <translation>hacia abajo</translation>
    </message>
    <message>
        <source>upward</source>
        <translation>hacia arriba</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Fondo</translation>
    </message>
    <message>
        <source>Squared paper</source>
        <translation>Cuadrícula</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Cielo</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Sala</translation>
    </message>
    <message>
        <source>Lawn</source>
        <translation>Césped</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Baldosas</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Agua</translation>
    </message>
    <message>
        <source>Felt</source>
        <translation>Tapete</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Smallest x in view</source>
        <translation>Menor x visible</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Smallest y in view</source>
        <translation>Menor y visible</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>Medidas</translation>
    </message>
    <message>
        <source>Put these measurements in the lesson</source>
        <translation>Poner estas medidas en la lección</translation>
    </message>
    <message>
        <source>Take the measurements out of the lesson</source>
        <translation>Quitar las medidas de la lección</translation>
    </message>
    <message>
        <source>The lesson takes the points. The video stays with your own work.</source>
        <translation>La lección toma los puntos. El vídeo se queda con tu trabajo.</translation>
    </message>
    <message>
        <source>Who measured them</source>
        <translation>Quién las tomó</translation>
    </message>
    <message>
        <source>A lesson can hold half a megabyte of measurements. These stay with your own work.</source>
        <translation>En una lección cabe medio megabyte de medidas. Estas se quedan con tu trabajo.</translation>
    </message>
</context>
<context>
    <name>NotePage</name>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Pick a line. Its note shows beside it.</source>
        <translation>Elige una línea. Su nota aparece a su lado.</translation>
    </message>
    <message>
        <source>This note&apos;s line is no longer in the code: %1</source>
        <translation>La línea de esta nota ya no está en el código: %1</translation>
    </message>
    <message>
        <source>Remove the note</source>
        <translation>Quitar la nota</translation>
    </message>
    <message>
        <source>Only a line with code can have a note.</source>
        <translation>Solo una línea con código puede tener nota.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Write {x} to show the value of x.</source>
        <translation>Escribe {x} para mostrar el valor de x.</translation>
    </message>
    <message>
        <source>Algebra</source>
        <translation>Álgebra</translation>
    </message>
</context>
<context>
    <name>Printer</name>
    <message>
        <source>%1: answers</source>
        <translation>%1: respuestas</translation>
    </message>
    <message>
        <source>Name: %1   Date: %2</source>
        <translation>Nombre: %1   Fecha: %2</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>My code</source>
        <translation>Mi código</translation>
    </message>
    <message>
        <source>The code</source>
        <translation>El código</translation>
    </message>
    <message>
        <source>The top lines run once: that is frame 0. Then update() runs once in every frame.</source>
        <translation>Las primeras líneas se ejecutan una vez: es el cuadro 0. Luego update() se ejecuta una vez por cuadro.</translation>
    </message>
    <message>
        <source>Here y grows upward.</source>
        <translation>Aquí y crece hacia arriba.</translation>
    </message>
    <message>
        <source>Here y grows downward.</source>
        <translation>Aquí y crece hacia abajo.</translation>
    </message>
    <message>
        <source>Where the code draws a random number, choose one yourself. The computer&apos;s run will differ from yours.</source>
        <translation>Donde el código saque un número al azar, elige tú uno. La ejecución de la máquina será distinta de la tuya.</translation>
    </message>
    <message>
        <source>Trace the code by hand, and fill in the values at the end of each frame.</source>
        <translation>Sigue el código a mano y anota los valores al final de cada cuadro.</translation>
    </message>
    <message>
        <source>Sketch the position and the velocity up to frame %1.</source>
        <translation>Dibuja la posición y la velocidad hasta el cuadro %1.</translation>
    </message>
    <message>
        <source>new:</source>
        <translation>ahora:</translation>
    </message>
    <message>
        <source>old:</source>
        <translation>antes:</translation>
    </message>
    <message>
        <source>In frame %1, just after “%2”:</source>
        <translation>En el cuadro %1, justo después de «%2»:</translation>
    </message>
    <message>
        <source>At the end of frame %1:</source>
        <translation>Al final del cuadro %1:</translation>
    </message>
    <message>
        <source>Frame %1 starts with “%2”.</source>
        <translation>El cuadro %1 empieza con «%2».</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>Pregunta %1</translation>
    </message>
    <message>
        <source>For this question, the code is changed:</source>
        <translation>Para esta pregunta, el código cambia:</translation>
    </message>
    <message>
        <source>Not answered.</source>
        <translation>Sin responder.</translation>
    </message>
    <message>
        <source>Answer: %1 %2</source>
        <translation>Respuesta: %1 %2</translation>
    </message>
    <message>
        <source>frame</source>
        <translation>cuadro</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Reto</translation>
    </message>
    <message>
        <source>One solution: %1</source>
        <translation>Una solución: %1</translation>
    </message>
    <message>
        <source>Write the lines that you would change, and say why.</source>
        <translation>Escribe las líneas que cambiarías y di por qué.</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Paso %1: %2</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>Paso a paso</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Pistas</translation>
    </message>
    <message>
        <source>“%1” is held down in frames %2 to %3.</source>
        <translation>«%1» se mantiene pulsada en los cuadros %2 a %3.</translation>
    </message>
    <message>
        <source>Challenge: %1</source>
        <translation>Reto: %1</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>Nombre: %1</translation>
    </message>
    <message>
        <source>Total: %1 of %2</source>
        <translation>Total: %1 de %2</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>Respuesta: %1</translation>
    </message>
    <message>
        <source>No line has been changed.</source>
        <translation>No se ha cambiado ninguna línea.</translation>
    </message>
    <message>
        <source>%1: lesson plan</source>
        <translation>%1: plan de clase</translation>
    </message>
    <message>
        <source>The mathematics</source>
        <translation>Las matemáticas</translation>
    </message>
    <message>
        <source>“%1” is held down in frame %2.</source>
        <translation>«%1» se mantiene pulsada en el cuadro %2.</translation>
    </message>
    <message>
        <source>Teacher&apos;s comment: %1</source>
        <translation>Comentario del docente: %1</translation>
    </message>
    <message>
        <source>✓ 1 mark.</source>
        <translation>✓ 1 punto.</translation>
    </message>
    <message>
        <source>✗ No mark.</source>
        <translation>✗ Ningún punto.</translation>
    </message>
    <message>
        <source>✗ The run was watched before an answer was given.</source>
        <translation>✗ La ejecución se vio antes de responder.</translation>
    </message>
    <message>
        <source>Partly right: %1 of 1 mark.</source>
        <translation>Correcta en parte: %1 de 1 punto.</translation>
    </message>
    <message>
        <source>Not marked yet.</source>
        <translation>Aún sin corregir.</translation>
    </message>
    <message>
        <source>The right answer: %1</source>
        <translation>La respuesta correcta: %1</translation>
    </message>
    <message>
        <source>A good answer: %1</source>
        <translation>Una buena respuesta: %1</translation>
    </message>
    <message>
        <source>update() runs once in every frame.</source>
        <translation>update() se ejecuta una vez por cuadro.</translation>
    </message>
    <message>
        <source>Answer the questions so far before you look at the next page.</source>
        <translation>Responde a las preguntas anteriores antes de mirar la página siguiente.</translation>
    </message>
    <message>
        <source>Table of results</source>
        <translation>Tabla de resultados</translation>
    </message>
    <message>
        <source>Best-fit line: %1</source>
        <translation>Recta de ajuste: %1</translation>
    </message>
    <message>
        <source>It is now frame %1.</source>
        <translation>Estamos en el cuadro %1.</translation>
    </message>
    <message>
        <source>Write the values that you would try, and say why.</source>
        <translation>Escribe los valores que probarías y di por qué.</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>Medidas</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>The script has no variable “%1”.</source>
        <translation>El script no tiene la variable «%1».</translation>
    </message>
    <message>
        <source>Goal “%1”: %2</source>
        <translation>Meta «%1»: %2</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>The name must end as one of these does: %1</source>
        <translation>El nombre debe terminar de una de estas formas: %1</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>In a pane, reached with Tab</source>
        <translation>En un panel, al que se llega con Tab</translation>
    </message>
    <message>
        <source>Stage: move the body</source>
        <translation>Escena: mover el cuerpo</translation>
    </message>
    <message>
        <source>Ctrl and the arrows</source>
        <translation>Ctrl y flechas</translation>
    </message>
    <message>
        <source>Stage: change its velocity</source>
        <translation>Escena: cambiar su velocidad</translation>
    </message>
    <message>
        <source>Ctrl, Shift and the arrows</source>
        <translation>Ctrl, Mayús y flechas</translation>
    </message>
    <message>
        <source>Graphs: pan</source>
        <translation>Gráficas: desplazar</translation>
    </message>
    <message>
        <source>Graphs: change the area&apos;s frames</source>
        <translation>Gráficas: cambiar los cuadros del área</translation>
    </message>
    <message>
        <source>Shift and the arrows</source>
        <translation>Mayús y flechas</translation>
    </message>
    <message>
        <source>The arrows, then Enter</source>
        <translation>Flechas y luego Intro</translation>
    </message>
    <message>
        <source>Working and tables: ask why</source>
        <translation>Cálculo y tablas: preguntar por qué</translation>
    </message>
    <message>
        <source>Editor: suggest names, and take one</source>
        <translation>Editor: sugerir nombres y elegir uno</translation>
    </message>
    <message>
        <source>Editor: stop editing</source>
        <translation>Editor: dejar de editar</translation>
    </message>
    <message>
        <source>About Framewise</source>
        <translation>Acerca de Framewise</translation>
    </message>
    <message>
        <source>--lang can be: %1.</source>
        <translation>--lang puede ser: %1.</translation>
    </message>
    <message>
        <source>See framewise --help.</source>
        <translation>Consulta framewise --help.</translation>
    </message>
    <message>
        <source>--%1 needs a frame from 0 to %2, not “%3”.</source>
        <translation>--%1 necesita un cuadro de 0 a %2, no «%3».</translation>
    </message>
    <message>
        <source>--seed needs a whole number, not “%1”.</source>
        <translation>--seed necesita un número entero, no «%1».</translation>
    </message>
    <message>
        <source>--at needs FRAME:STATEMENT, such as 40:vx=5, not “%1”.</source>
        <translation>--at necesita CUADRO:INSTRUCCIÓN, como 40:vx=5, no «%1».</translation>
    </message>
    <message>
        <source>--hold needs KEY:FIRST-LAST, such as right:1-15, not “%1”.</source>
        <translation>--hold necesita TECLA:PRIMERO-ÚLTIMO, como right:1-15, no «%1».</translation>
    </message>
    <message>
        <source>Name a lesson: a built-in id or a path.</source>
        <translation>Indica una lección: el id de una incluida o una ruta.</translation>
    </message>
    <message>
        <source>There is one argument too many: “%1”.</source>
        <translation>Sobra un argumento: «%1».</translation>
    </message>
    <message>
        <source>This command needs --%1.</source>
        <translation>Este comando necesita --%1.</translation>
    </message>
    <message>
        <source>--paper can be a4 or letter.</source>
        <translation>--paper puede ser a4 o letter.</translation>
    </message>
    <message>
        <source>This command does not take --%1.</source>
        <translation>Este comando no admite --%1.</translation>
    </message>
    <message>
        <source>“%1” must be a variable&apos;s name.</source>
        <translation>«%1» debe ser un nombre de variable.</translation>
    </message>
    <message>
        <source>open the window, paused</source>
        <translation>abre la ventana, en pausa</translation>
    </message>
    <message>
        <source>list the built-in lessons</source>
        <translation>lista las lecciones incluidas</translation>
    </message>
    <message>
        <source>print the frames as CSV</source>
        <translation>imprime los cuadros como CSV</translation>
    </message>
    <message>
        <source>explain one frame, statement by statement</source>
        <translation>explica un cuadro, instrucción a instrucción</translation>
    </message>
    <message>
        <source>validate lessons, and their goals</source>
        <translation>valida lecciones y sus metas</translation>
    </message>
    <message>
        <source>write a worksheet; with --answers, its key</source>
        <translation>escribe una ficha; con --answers, sus respuestas</translation>
    </message>
    <message>
        <source>write a student&apos;s saved work as a PDF</source>
        <translation>escribe en PDF el trabajo guardado de un estudiante</translation>
    </message>
    <message>
        <source>use a variant of the lesson</source>
        <translation>usa una variante de la lección</translation>
    </message>
    <message>
        <source>seed the random numbers</source>
        <translation>da la semilla de los números aleatorios</translation>
    </message>
    <message>
        <source>replace a start value</source>
        <translation>sustituye un valor inicial</translation>
    </message>
    <message>
        <source>hold a key down for those frames</source>
        <translation>mantiene pulsada una tecla en esos cuadros</translation>
    </message>
    <message>
        <source>the paper size of a PDF</source>
        <translation>el tamaño de papel de un PDF</translation>
    </message>
    <message>
        <source>the language</source>
        <translation>el idioma</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>“%1” must be from %2 to %3.</source>
        <translation>«%1» debe estar entre %2 y %3.</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>semilla %1</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>Cumplida</translation>
    </message>
    <message>
        <source>Not met at frame %1.</source>
        <translation>No se cumple en el cuadro %1.</translation>
    </message>
    <message>
        <source>Not met at frame %1, with %2.</source>
        <translation>No se cumple en el cuadro %1, con %2.</translation>
    </message>
    <message>
        <source>the input “%1”</source>
        <translation>la entrada «%1»</translation>
    </message>
    <message>
        <source>line %1, “%2”,</source>
        <translation>la línea %1, «%2»,</translation>
    </message>
    <message>
        <source>In frame %1, %2 set %3 directly.</source>
        <translation>En el cuadro %1, %2 asignó %3 directamente.</translation>
    </message>
    <message>
        <source>In frame %1, no line added %2 to %3.</source>
        <translation>En el cuadro %1, ninguna línea sumó %2 a %3.</translation>
    </message>
    <message>
        <source>In frame %1, %2 changed %3 after the move.</source>
        <translation>En el cuadro %1, %2 cambió %3 tras el movimiento.</translation>
    </message>
    <message>
        <source>In frame %1, %2 changed %3 before the move.</source>
        <translation>En el cuadro %1, %2 cambió %3 antes del movimiento.</translation>
    </message>
    <message>
        <source>In frame %1, %2 moved it by another amount.</source>
        <translation>En el cuadro %1, %2 lo movió otra cantidad.</translation>
    </message>
    <message>
        <source>Step forward: a slope needs two frames.</source>
        <translation>Avanza: una pendiente necesita dos cuadros.</translation>
    </message>
    <message>
        <source>The body does not move in this frame.</source>
        <translation>El cuerpo no se mueve en este cuadro.</translation>
    </message>
    <message>
        <source>Slope = rise ÷ run = %1 ÷ %2 %3 %4</source>
        <translation>Pendiente = desnivel ÷ avance = %1 ÷ %2 %3 %4</translation>
    </message>
    <message>
        <source>%1 at the frame&apos;s start</source>
        <translation>%1 al inicio del cuadro</translation>
    </message>
    <message>
        <source>the mean of %1</source>
        <translation>la media de %1</translation>
    </message>
    <message>
        <source>%1, the same as %2.</source>
        <translation>%1, igual que %2.</translation>
    </message>
    <message>
        <source>%1, but %2 is %3.</source>
        <translation>%1, pero %2 es %3.</translation>
    </message>
    <message>
        <source>Drag along the velocity graph to choose some frames that have been played.</source>
        <translation>Arrastra por la gráfica de velocidad para elegir cuadros ya reproducidos.</translation>
    </message>
    <message>
        <source>Area from frame %1 to %2 = %3</source>
        <translation>Área del cuadro %1 al %2 = %3</translation>
    </message>
    <message>
        <source>In frame %1, “%2” first gives NaN: not a number.</source>
        <translation>En el cuadro %1, «%2» da por primera vez NaN: no es un número.</translation>
    </message>
    <message>
        <source>In frame %1, “%2” first gives an infinite number.</source>
        <translation>En el cuadro %1, «%2» da por primera vez un número infinito.</translation>
    </message>
    <message>
        <source>Frame %1 does not run “%2”.</source>
        <translation>El cuadro %1 no ejecuta «%2».</translation>
    </message>
    <message>
        <source>A question&apos;s “until” cannot come before its step.</source>
        <translation>El «until» de una pregunta no puede ser anterior a su paso.</translation>
    </message>
    <message>
        <source>The event “%1” does not happen that often in the first %2 frames.</source>
        <translation>El evento «%1» no ocurre tantas veces en los primeros %2 cuadros.</translation>
    </message>
    <message>
        <source>“%1” is not a number in frame %2.</source>
        <translation>«%1» no es un número en el cuadro %2.</translation>
    </message>
    <message>
        <source>A question needs 2 to 6 choices, of which exactly one is correct.</source>
        <translation>Una pregunta necesita de 2 a 6 opciones, con exactamente una correcta.</translation>
    </message>
    <message>
        <source>A table needs 1 to %1 columns, and an “until” that is 1 to %2 frames on.</source>
        <translation>Una tabla necesita de 1 a %1 columnas y un «until» de 1 a %2 cuadros después.</translation>
    </message>
    <message>
        <source>A sketch needs an “until” that is 2 to %1 frames on.</source>
        <translation>Un dibujo necesita un «until» de 2 a %1 cuadros después.</translation>
    </message>
    <message>
        <source>The velocity leaves the sketch&apos;s “range”.</source>
        <translation>La velocidad se sale del «range» del dibujo.</translation>
    </message>
    <message>
        <source>A step cannot play “from” a frame after its own.</source>
        <translation>El «from» de un paso no puede ser posterior a su cuadro.</translation>
    </message>
    <message>
        <source>In variant “%1”: %2</source>
        <translation>En la variante «%1»: %2</translation>
    </message>
    <message>
        <source>The script has no line “%1”.</source>
        <translation>El script no tiene la línea «%1».</translation>
    </message>
    <message>
        <source>The script&apos;s top level gives no value to “%1”.</source>
        <translation>El nivel superior del script no da valor a «%1».</translation>
    </message>
    <message>
        <source>input</source>
        <translation>entrada</translation>
    </message>
    <message>
        <source>The script has more than 10,000 global variables. Keep such values in a table.</source>
        <translation>El script tiene más de 10 000 variables globales. Guarda esos valores en una tabla.</translation>
    </message>
    <message>
        <source>The script has more than 100,000 variables and fields, which is too many to step through.</source>
        <translation>El script tiene más de 100 000 variables y campos: son demasiados para seguirlo paso a paso.</translation>
    </message>
    <message>
        <source>This frame cannot be followed statement by statement. Its result is exact.</source>
        <translation>Este cuadro no se puede seguir instrucción a instrucción. Su resultado es exacto.</translation>
    </message>
    <message>
        <source>This frame has more than 100,000 statements or values, so only its first statements are shown.</source>
        <translation>Este cuadro tiene más de 100 000 instrucciones o valores; solo se muestran las primeras instrucciones.</translation>
    </message>
    <message>
        <source>error</source>
        <translation>error</translation>
    </message>
    <message>
        <source>done</source>
        <translation>fin</translation>
    </message>
    <message>
        <source>The line “%1” occurs more than once. Say which with “occurrence”.</source>
        <translation>La línea «%1» aparece más de una vez. Indica cuál con «occurrence».</translation>
    </message>
    <message>
        <source>There is no such lesson or file.</source>
        <translation>No existe esa lección o archivo.</translation>
    </message>
    <message>
        <source>%1 min: %2</source>
        <translation>%1 min: %2</translation>
    </message>
    <message>
        <source>Aims</source>
        <translation>Objetivos</translation>
    </message>
    <message>
        <source>The class must already know</source>
        <translation>Conocimientos previos</translation>
    </message>
    <message>
        <source>Timings</source>
        <translation>Tiempos</translation>
    </message>
    <message>
        <source>Notes for the teacher</source>
        <translation>Notas para el docente</translation>
    </message>
    <message>
        <source>“%1” must be above 0.</source>
        <translation>«%1» debe ser mayor que 0.</translation>
    </message>
    <message>
        <source>“%1” is used twice.</source>
        <translation>«%1» se usa dos veces.</translation>
    </message>
    <message>
        <source>This file is in lesson format %1, from a newer Framewise. This one reads format %2.</source>
        <translation>Este archivo usa el formato de lección %1, de un Framewise más nuevo. Este lee el formato %2.</translation>
    </message>
    <message>
        <source>This is a folder, not a lesson or a script.</source>
        <translation>Esto es una carpeta, no una lección ni un script.</translation>
    </message>
    <message>
        <source>The file cannot be opened: %1</source>
        <translation>No se puede abrir el archivo: %1</translation>
    </message>
    <message>
        <source>The file is larger than 1 MB.</source>
        <translation>El archivo ocupa más de 1 MB.</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the file as UTF-8.</source>
        <translation>Esto no es texto UTF-8. Guarda el archivo como UTF-8.</translation>
    </message>
    <message>
        <source>A start value must be a number, a text, true or false.</source>
        <translation>Un valor inicial debe ser un número, un texto, true o false.</translation>
    </message>
    <message>
        <source>This key is nested too deeply.</source>
        <translation>Esta clave está demasiado anidada.</translation>
    </message>
    <message>
        <source>This line has curly quotes, as word processors make them. Type straight ones instead.</source>
        <translation>Esta línea tiene comillas curvas, de procesador de textos. Escríbelas rectas.</translation>
    </message>
    <message>
        <source>A number in a lesson file takes a decimal point, not a comma.</source>
        <translation>En un archivo de lección, los números llevan punto decimal, no coma.</translation>
    </message>
    <message>
        <source>This is not valid TOML: %1</source>
        <translation>Esto no es TOML válido: %1</translation>
    </message>
    <message>
        <source>The key “%1” means nothing here.</source>
        <translation>La clave «%1» no significa nada aquí.</translation>
    </message>
    <message>
        <source>The key “%1” is missing.</source>
        <translation>Falta la clave «%1».</translation>
    </message>
    <message>
        <source>“%1” must be a text in quotes.</source>
        <translation>«%1» debe ser un texto entre comillas.</translation>
    </message>
    <message>
        <source>“%1” must be a list of texts in quotes.</source>
        <translation>«%1» debe ser una lista de textos entre comillas.</translation>
    </message>
    <message>
        <source>“%1” cannot be “%2”. It can be: %3.</source>
        <translation>«%1» no puede ser «%2». Puede ser: %3.</translation>
    </message>
    <message>
        <source>“%1” must be true or false, without quotes.</source>
        <translation>«%1» debe ser true o false, sin comillas.</translation>
    </message>
    <message>
        <source>“%1” must be a number, without quotes.</source>
        <translation>«%1» debe ser un número, sin comillas.</translation>
    </message>
    <message>
        <source>“%1” must be a list of numbers.</source>
        <translation>«%1» debe ser una lista de números.</translation>
    </message>
    <message>
        <source>“%1” must be a whole number, without quotes.</source>
        <translation>«%1» debe ser un número entero, sin comillas.</translation>
    </message>
    <message>
        <source>In the formula “%1”: %2</source>
        <translation>En la fórmula «%1»: %2</translation>
    </message>
    <message>
        <source>“%1” must be a number, or a formula in quotes.</source>
        <translation>«%1» debe ser un número o una fórmula entre comillas.</translation>
    </message>
    <message>
        <source>“%1” must be a table.</source>
        <translation>«%1» debe ser una tabla.</translation>
    </message>
    <message>
        <source>“%1” must be a list of tables, each under a heading in double brackets.</source>
        <translation>«%1» debe ser una lista de tablas, cada una bajo un título entre corchetes dobles.</translation>
    </message>
    <message>
        <source>The lesson has no variant “%1”.</source>
        <translation>La lección no tiene la variante «%1».</translation>
    </message>
    <message>
        <source>“%1” must be two frames, such as [0, 24].</source>
        <translation>«%1» debe indicar dos cuadros, como [0, 24].</translation>
    </message>
    <message>
        <source>A goal needs a condition: “always”, “eventually” or “finally”.</source>
        <translation>Una meta necesita una condición: «always», «eventually» o «finally».</translation>
    </message>
    <message>
        <source>“%1” could not be written: %2</source>
        <translation>No se pudo escribir «%1»: %2</translation>
    </message>
    <message>
        <source>One = stores a value. To compare two values, write ==.</source>
        <translation>Un solo = guarda un valor. Para comparar dos valores, escribe ==.</translation>
    </message>
    <message>
        <source>This must be one expression, such as “vy &gt; 0”.</source>
        <translation>Esto debe ser una sola expresión, como «vy &gt; 0».</translation>
    </message>
    <message>
        <source>%1 has no value.</source>
        <translation>%1 no tiene valor.</translation>
    </message>
    <message>
        <source>The script is too large or too deeply nested.</source>
        <translation>El script es demasiado grande o está demasiado anidado.</translation>
    </message>
    <message>
        <source>(In the input “%1”.)</source>
        <translation>(En la entrada «%1».)</translation>
    </message>
    <message>
        <source>The script has no function called “update”, which runs once a frame.</source>
        <translation>Al script le falta la función «update», que se ejecuta una vez por cuadro.</translation>
    </message>
    <message>
        <source>Rename “%1” to “update”.</source>
        <translation>Cambia el nombre «%1» por «update».</translation>
    </message>
    <message>
        <source>Add “function update()”, the lines that move things, and “end”.</source>
        <translation>Añade «function update()», las líneas que mueven las cosas y «end».</translation>
    </message>
    <message>
        <source>The script has printed, or marked events, more than 32 MB can hold.</source>
        <translation>Lo impreso y los eventos marcados por el script superan los 32 MB.</translation>
    </message>
    <message>
        <source>The script raised an error with no message.</source>
        <translation>El script lanzó un error sin mensaje.</translation>
    </message>
    <message>
        <source>%1 is a curly quote, as slides and word processors make them. Type a straight &quot; instead.</source>
        <translation>%1 es una comilla curva, de presentaciones o procesadores de textos. Escribe una recta: &quot;</translation>
    </message>
    <message>
        <source>%1 looks like a minus but is another character, as slides and word processors make it. Type - instead.</source>
        <translation>%1 parece un menos, pero es otro carácter, de presentaciones o procesadores de textos. Escribe - en su lugar.</translation>
    </message>
    <message>
        <source>This line holds an invisible character that came with pasted text. Type its spaces again.</source>
        <translation>Esta línea tiene un carácter invisible de un texto pegado. Vuelve a escribir sus espacios.</translation>
    </message>
    <message>
        <source>Lua has no %1. Write it out: %2 = %2 %3 …</source>
        <translation>Lua no tiene %1. Escríbelo completo: %2 = %2 %3 …</translation>
    </message>
    <message>
        <source>Lua has no ++. Write it out: %1 = %1 + 1</source>
        <translation>Lua no tiene ++. Escríbelo completo: %1 = %1 + 1</translation>
    </message>
    <message>
        <source>Lua does not put blocks in braces. Write “if … then”, “while … do” or “function name()”, and close the block with “end”.</source>
        <translation>Lua no pone los bloques entre llaves. Escribe «if … then», «while … do» o «function nombre()» y cierra el bloque con «end».</translation>
    </message>
    <message>
        <source>“else if” opens a second block that needs its own “end”. Write “elseif” as one word.</source>
        <translation>«else if» abre otro bloque que necesita su propio «end». Escribe «elseif» todo junto.</translation>
    </message>
    <message>
        <source>An “end” is missing.</source>
        <translation>Falta un «end».</translation>
    </message>
    <message>
        <source>This “%1” has no “end”. Add one after its last line.</source>
        <translation>Este «%1» no tiene «end». Añade uno tras su última línea.</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>¿Querías decir «%1»?</translation>
    </message>
    <message>
        <source>This “end” closes nothing. Remove it, or look for one too many above.</source>
        <translation>Este «end» no cierra nada. Quítalo o mira si sobra uno más arriba.</translation>
    </message>
    <message>
        <source>The condition of an “if” needs “then” after it.</source>
        <translation>Tras la condición de un «if» debe ir «then».</translation>
    </message>
    <message>
        <source>This string has no closing quote.</source>
        <translation>A esta cadena le falta la comilla de cierre.</translation>
    </message>
    <message>
        <source>Lua cannot read this: %1</source>
        <translation>Lua no puede leer esto: %1</translation>
    </message>
    <message>
        <source>“%1” is in Lua&apos;s math library. Write math.%1 instead.</source>
        <translation>«%1» está en la biblioteca math de Lua. Escribe math.%1.</translation>
    </message>
    <message>
        <source>There is no function called “%1”.</source>
        <translation>No hay ninguna función llamada «%1».</translation>
    </message>
    <message>
        <source>“%1” has no value (it is nil).</source>
        <translation>«%1» no tiene valor (es nil).</translation>
    </message>
    <message>
        <source>A function keeps calling itself and never returns (stack overflow).</source>
        <translation>Una función se llama a sí misma sin fin (desbordamiento de pila).</translation>
    </message>
    <message>
        <source>This divides a whole number by zero.</source>
        <translation>Esto divide un número entero por cero.</translation>
    </message>
    <message>
        <source>The script ends too early.</source>
        <translation>El script termina antes de tiempo.</translation>
    </message>
    <message>
        <source>The script is larger than 1 MB.</source>
        <translation>El script ocupa más de 1 MB.</translation>
    </message>
    <message>
        <source>table</source>
        <translation>tabla</translation>
    </message>
    <message>
        <source>function</source>
        <translation>función</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>Cuadro %1</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>frame</source>
        <translation>cuadro</translation>
    </message>
    <message>
        <source>frame %1: %2</source>
        <translation>cuadro %1: %2</translation>
    </message>
    <message>
        <source>%1, down is +</source>
        <translation>%1, abajo es +</translation>
    </message>
    <message>
        <source>%1, flipped</source>
        <translation>%1, invertida</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Aceleración</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 frente a %2</translation>
    </message>
    <message>
        <source>run %1</source>
        <translation>avance %1</translation>
    </message>
    <message>
        <source>rise %1</source>
        <translation>desnivel %1</translation>
    </message>
    <message>
        <source>area %1</source>
        <translation>área %1</translation>
    </message>
    <message>
        <source>Draw here</source>
        <translation>Dibuja aquí</translation>
    </message>
    <message>
        <source>off the stage at (%1, %2)</source>
        <translation>fuera de escena en (%1, %2)</translation>
    </message>
    <message>
        <source>The body cannot be drawn at (%1, %2)</source>
        <translation>No se puede dibujar el cuerpo en (%1, %2)</translation>
    </message>
    <message>
        <source>your sketch</source>
        <translation>tu dibujo</translation>
    </message>
    <message>
        <source>mirror at %1</source>
        <translation>espejo en %1</translation>
    </message>
    <message>
        <source>speed %1 at %2°</source>
        <translation>rapidez %1 a %2°</translation>
    </message>
    <message>
        <source>%1%2° (%3 rad)</source>
        <translation>%1%2° (%3 rad)</translation>
    </message>
    <message>
        <source>Run until</source>
        <translation>Ejecutar hasta</translation>
    </message>
    <message>
        <source>Until this turns true:</source>
        <translation>Hasta que se cumpla:</translation>
    </message>
    <message>
        <source>Run forward</source>
        <translation>Avanzar</translation>
    </message>
    <message>
        <source>Run back</source>
        <translation>Retroceder</translation>
    </message>
    <message>
        <source>The random seed is now %1.</source>
        <translation>La semilla aleatoria ahora es %1.</translation>
    </message>
    <message>
        <source>This line stops after “%1”. Something must follow it.</source>
        <translation>Esta línea termina tras «%1». Falta algo después.</translation>
    </message>
    <message>
        <source>The worksheet has the lesson&apos;s own script, not the saved code. The window can export either.</source>
        <translation>La ficha lleva el script de la lección, no el código guardado. Desde la ventana se puede exportar cualquiera de los dos.</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>No se pudo escribir la salida.</translation>
    </message>
    <message>
        <source>%1, then Tab</source>
        <translation>%1 y luego Tab</translation>
    </message>
    <message>
        <source>%1, and %2 is %3. They differ only because the computer rounds so large a position.</source>
        <translation>%1, y %2 es %3. Solo difieren porque la máquina redondea una posición tan grande.</translation>
    </message>
    <message>
        <source>The code that starts on line %1 is too large or too deeply nested to step through. This frame&apos;s result is exact.</source>
        <translation>El código que empieza en la línea %1 es demasiado grande o está demasiado anidado para seguirlo paso a paso. El resultado de este cuadro es exacto.</translation>
    </message>
    <message>
        <source>This is a PICO-8 cartridge. Framewise runs plain Lua with a function called “update”.</source>
        <translation>Esto es un cartucho de PICO-8. Framewise ejecuta Lua estándar con una función llamada «update».</translation>
    </message>
    <message>
        <source>This is a Lua script, not a lesson. Give it a name that ends in .lua.</source>
        <translation>Esto es un script Lua, no una lección. Ponle un nombre que termine en .lua.</translation>
    </message>
    <message>
        <source>The code in this file&apos;s saved work runs in place of the lesson&apos;s own script.</source>
        <translation>El código del trabajo guardado en este archivo se ejecuta en lugar del script de la lección.</translation>
    </message>
    <message>
        <source>The lesson&apos;s script has changed since this work was saved, and the saved code runs in its place.</source>
        <translation>El script de la lección cambió desde que se guardó este trabajo, y en su lugar se ejecuta el código guardado.</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Paso %1</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>“%1” has no value here, because “local %1” comes later, on line %2. Move that line up.</source>
        <translation>«%1» no tiene valor aquí porque «local %1» viene después, en la línea %2. Sube esa línea.</translation>
    </message>
    <message>
        <source>A formula cannot call the script&apos;s functions.</source>
        <translation>Una fórmula no puede llamar a las funciones del script.</translation>
    </message>
    <message>
        <source>A formula cannot use a table or a function as a key.</source>
        <translation>Una fórmula no puede usar una tabla ni una función como clave.</translation>
    </message>
    <message>
        <source>This frame never finishes, or has more work than a frame may do. Look for a loop whose condition never changes.</source>
        <translation>Este cuadro nunca termina o tiene más trabajo del permitido. Busca un bucle cuya condición nunca cambie.</translation>
    </message>
    <message>
        <source>nil (no value)</source>
        <translation>nil (sin valor)</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>un booleano (true o false)</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>un número</translation>
    </message>
    <message>
        <source>a string</source>
        <translation>una cadena</translation>
    </message>
    <message>
        <source>a table</source>
        <translation>una tabla</translation>
    </message>
    <message>
        <source>a function</source>
        <translation>una función</translation>
    </message>
    <message>
        <source>Arithmetic needs numbers, but this is %1.</source>
        <translation>Para calcular hacen falta números, pero esto es %1.</translation>
    </message>
    <message>
        <source>This compares %1 with %2. Only two numbers or two strings can be put in order.</source>
        <translation>Esto compara %1 con %2. Solo se pueden ordenar dos números o dos cadenas.</translation>
    </message>
    <message>
        <source>Arithmetic needs numbers, but this has a string in it. To join strings, write two dots: ..</source>
        <translation>Para calcular hacen falta números, pero aquí hay una cadena. Para unir cadenas, escribe dos puntos seguidos: ..</translation>
    </message>
    <message>
        <source>Two dots join strings and numbers, but this is %1.</source>
        <translation>Dos puntos seguidos unen cadenas y números, pero esto es %1.</translation>
    </message>
    <message>
        <source>Only a table has fields, but this is %1.</source>
        <translation>Solo una tabla tiene campos, pero esto es %1.</translation>
    </message>
    <message>
        <source>Only a function can be called, but this is %1.</source>
        <translation>Solo se puede llamar a una función, pero esto es %1.</translation>
    </message>
    <message>
        <source>Only a table or a string has a length, but this is %1.</source>
        <translation>Solo una tabla o una cadena tiene longitud, pero esto es %1.</translation>
    </message>
    <message>
        <source>A “for” loop counts with numbers, but one of these is not a number.</source>
        <translation>Un bucle «for» cuenta con números, pero uno de estos valores no es un número.</translation>
    </message>
    <message>
        <source>A “for” loop cannot count in steps of 0.</source>
        <translation>Un bucle «for» no puede contar con pasos de 0.</translation>
    </message>
    <message>
        <source>This needs a whole number. math.floor gives one.</source>
        <translation>Aquí hace falta un número entero. math.floor da uno.</translation>
    </message>
    <message>
        <source>A table&apos;s key cannot be nil or NaN.</source>
        <translation>La clave de una tabla no puede ser nil ni NaN.</translation>
    </message>
    <message>
        <source>There is no number between these limits. The smaller one comes first.</source>
        <translation>No hay ningún número entre estos límites. El menor va primero.</translation>
    </message>
    <message>
        <source>“%3” needs %2, but was given %1.</source>
        <translation>«%3» necesita %2, pero recibió %1.</translation>
    </message>
    <message>
        <source>Look at “%1”.</source>
        <translation>Fíjate en «%1».</translation>
    </message>
    <message>
        <source>This line has more values than variables, so Lua drops the last.</source>
        <translation>Esta línea tiene más valores que variables, así que Lua descarta el último.</translation>
    </message>
    <message>
        <source>This “local” makes a second variable called %1. Only the lines below use it, and it is the one that is shown.</source>
        <translation>Este «local» crea una segunda variable llamada %1. Solo la usan las líneas de abajo, y es la que se muestra.</translation>
    </message>
    <message>
        <source>This “local” makes a second variable called %1. Only the lines below use it, and the other one is shown.</source>
        <translation>Este «local» crea una segunda variable llamada %1. Solo la usan las líneas de abajo, y se muestra la otra.</translation>
    </message>
    <message>
        <source>The code that starts here is too large or too deeply nested to step through. It still runs, and its results are exact.</source>
        <translation>El código que empieza aquí es demasiado grande o está demasiado anidado para seguirlo paso a paso. Aun así se ejecuta, y sus resultados son exactos.</translation>
    </message>
    <message>
        <source>off the stage at %1</source>
        <translation>fuera de escena en %1</translation>
    </message>
    <message>
        <source>For %1, “max” must be above “min”, by at most a million times “step”.</source>
        <translation>En %1, «max» debe ser mayor que «min», como mucho un millón de veces «step».</translation>
    </message>
    <message>
        <source>To go through a table, write “for _, v in ipairs(t) do”, or use pairs.</source>
        <translation>Para recorrer una tabla, escribe «for _, v in ipairs(t) do» o usa pairs.</translation>
    </message>
    <message>
        <source>The list has no such position.</source>
        <translation>La lista no tiene esa posición.</translation>
    </message>
    <message>
        <source>This “local” makes a new %1, and the old one does not change. Remove “local”.</source>
        <translation>Este «local» crea otra variable %1, y la anterior no cambia. Quita «local».</translation>
    </message>
    <message>
        <source>Stage: pick a drawn shape, or let it go</source>
        <translation>Escena: elegir una forma dibujada o soltarla</translation>
    </message>
    <message>
        <source>Enter, or Backspace</source>
        <translation>Intro o Retroceso</translation>
    </message>
    <message>
        <source>put the mouse there, from that frame on</source>
        <translation>pone ahí el ratón, desde ese cuadro</translation>
    </message>
    <message>
        <source>a picture of one pane</source>
        <translation>una imagen de un solo panel</translation>
    </message>
    <message>
        <source>--pointer needs FRAME:X,Y, such as 10:200,150, not “%1”.</source>
        <translation>--pointer necesita CUADRO:X,Y, como 10:200,150, no «%1».</translation>
    </message>
    <message>
        <source>--only can be stage or graphs.</source>
        <translation>--only puede ser stage o graphs.</translation>
    </message>
    <message>
        <source>Say what to plot with --vars.</source>
        <translation>Indica qué graficar con --vars.</translation>
    </message>
    <message>
        <source>%1 is removed, and the rest move up</source>
        <translation>se quita %1 y los demás suben un puesto</translation>
    </message>
    <message>
        <source>%1 is put in another order</source>
        <translation>%1 cambia de orden</translation>
    </message>
    <message>
        <source>The file is larger than 72 MB.</source>
        <translation>El archivo ocupa más de 72 MB.</translation>
    </message>
    <message>
        <source>The copy of “%1” in this file is damaged.</source>
        <translation>La copia de «%1» en este archivo está dañada.</translation>
    </message>
    <message>
        <source>“%1” needs frames and places, such as &quot;10:200,150 11:204,150&quot;.</source>
        <translation>«%1» necesita cuadros y posiciones, como &quot;10:200,150 11:204,150&quot;.</translation>
    </message>
    <message>
        <source>“%1” is outside the program&apos;s folder, where require cannot reach.</source>
        <translation>«%1» está fuera de la carpeta del programa, donde require no llega.</translation>
    </message>
    <message>
        <source>Leave out the ending: write require(&quot;%1&quot;).</source>
        <translation>Omite la extensión: escribe require(&quot;%1&quot;).</translation>
    </message>
    <message>
        <source>The program&apos;s folder has no file “%1”.</source>
        <translation>La carpeta del programa no tiene el archivo «%1».</translation>
    </message>
    <message>
        <source>“%1” is required again before it has finished. Two files may be requiring each other.</source>
        <translation>Se vuelve a pedir «%1» con require antes de que termine. Puede que dos archivos se pidan el uno al otro.</translation>
    </message>
    <message>
        <source>Framewise has no “%1”.</source>
        <translation>Framewise no tiene «%1».</translation>
    </message>
    <message>
        <source>This call gives “%1” no “self”, which line %2 needs. Call it with a colon, not a dot.</source>
        <translation>Esta llamada no da a «%1» el «self» que necesita la línea %2. Llámala con dos puntos (:), no con un punto.</translation>
    </message>
    <message>
        <source>This call gives “%1” no value for “%2”, which line %3 needs.</source>
        <translation>Esta llamada no da a «%1» un valor para «%2», y la línea %3 lo necesita.</translation>
    </message>
    <message>
        <source>There is no key called “%1”.</source>
        <translation>No hay ninguna tecla llamada «%1».</translation>
    </message>
    <message>
        <source>Argument %1 is “%2”, but must be one of these: %3.</source>
        <translation>El argumento %1 es «%2», pero debe ser uno de estos: %3.</translation>
    </message>
    <message>
        <source>A colour is three or four numbers from 0 to 1, such as {1, 0.5, 0}.</source>
        <translation>Un color son tres o cuatro números de 0 a 1, como {1, 0.5, 0}.</translation>
    </message>
    <message>
        <source>“%1” only changes how the program looks, and Framewise skips it.</source>
        <translation>«%1» solo cambia el aspecto del programa, y Framewise lo omite.</translation>
    </message>
    <message>
        <source>love.run is not used: Framewise calls love.update and love.draw itself.</source>
        <translation>love.run no se usa: Framewise llama por su cuenta a love.update y love.draw.</translation>
    </message>
    <message>
        <source>The frame ends while drawing goes to a canvas. Call love.graphics.setCanvas() first.</source>
        <translation>El cuadro termina mientras se dibuja en un lienzo. Llama antes a love.graphics.setCanvas().</translation>
    </message>
    <message>
        <source>This frame draws more than 50,000 shapes.</source>
        <translation>Este cuadro dibuja más de 50 000 formas.</translation>
    </message>
    <message>
        <source>This needs an x and a y for each point, and at least %1 points.</source>
        <translation>Esto necesita una x y una y por cada punto, y al menos %1 puntos.</translation>
    </message>
    <message>
        <source>There have been too many calls of love.graphics.push. Each needs a love.graphics.pop.</source>
        <translation>Hay demasiadas llamadas a love.graphics.push. Cada una necesita un love.graphics.pop.</translation>
    </message>
    <message>
        <source>This love.graphics.pop has no love.graphics.push before it.</source>
        <translation>Este love.graphics.pop no tiene un love.graphics.push antes.</translation>
    </message>
    <message>
        <source>A program cannot restart itself here, so it quits instead.</source>
        <translation>Aquí un programa no puede reiniciarse a sí mismo, así que termina.</translation>
    </message>
    <message>
        <source>A side of a window or a canvas can have from 1 to 4,096 pixels.</source>
        <translation>Un lado de una ventana o de un lienzo puede tener de 1 a 4096 píxeles.</translation>
    </message>
    <message>
        <source>A font&apos;s size can be from 1 to 500.</source>
        <translation>El tamaño de una fuente puede ser de 1 a 500.</translation>
    </message>
    <message>
        <source>A canvas cannot be drawn on itself.</source>
        <translation>Un lienzo no se puede dibujar sobre sí mismo.</translation>
    </message>
    <message>
        <source>It is damaged, or is not a WAV, Ogg, MP3 or FLAC sound.</source>
        <translation>El archivo está dañado o no es un sonido WAV, Ogg, MP3 o FLAC.</translation>
    </message>
    <message>
        <source>It is damaged, or is not a TrueType or OpenType font.</source>
        <translation>El archivo está dañado o no es una fuente TrueType u OpenType.</translation>
    </message>
    <message>
        <source>The program&apos;s folder has no such file.</source>
        <translation>La carpeta del programa no tiene ese archivo.</translation>
    </message>
    <message>
        <source>A program can load 2,000 pictures, fonts and sounds.</source>
        <translation>Un programa puede cargar hasta 2000 imágenes, fuentes y sonidos.</translation>
    </message>
    <message>
        <source>“%1” cannot be loaded. %2</source>
        <translation>No se puede cargar «%1». %2</translation>
    </message>
    <message>
        <source>A program&apos;s pictures can have 32 million pixels in all.</source>
        <translation>Las imágenes de un programa pueden sumar hasta 32 millones de píxeles.</translation>
    </message>
    <message>
        <source>It is damaged, or is not a PNG, JPEG, BMP or TGA picture.</source>
        <translation>El archivo está dañado o no es una imagen PNG, JPEG, BMP o TGA.</translation>
    </message>
    <message>
        <source>It is %1 × %2 pixels, and a side can have 4,096.</source>
        <translation>Mide %1 × %2 píxeles, y un lado puede tener hasta 4096.</translation>
    </message>
    <message>
        <source>“%1” cannot be opened: %2</source>
        <translation>No se puede abrir «%1»: %2</translation>
    </message>
    <message>
        <source>With “%1”, the program&apos;s files come to more than 48 MB.</source>
        <translation>Con «%1», los archivos del programa superan los 48 MB.</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Línea %1</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, línea %2</translation>
    </message>
    <message>
        <source>the questions and goals on a worksheet</source>
        <translation>las preguntas y metas de una ficha</translation>
    </message>
    <message>
        <source>After the lesson, name the files or the folder of work to mark.</source>
        <translation>Tras la lección, indica los archivos o la carpeta de trabajos que corregir.</translation>
    </message>
    <message>
        <source>write a .png, .svg, .pdf, .gif or .csv file</source>
        <translation>escribe un archivo .png, .svg, .pdf, .gif o .csv</translation>
    </message>
    <message>
        <source>write the lesson plan as a PDF</source>
        <translation>escribe en PDF el plan de clase</translation>
    </message>
    <message>
        <source>This file has no goals to judge.</source>
        <translation>Este archivo no tiene metas que evaluar.</translation>
    </message>
    <message>
        <source>These are the goals in the student&apos;s own file. “framewise mark” uses the teacher&apos;s.</source>
        <translation>Estas son las metas del archivo del estudiante. «framewise mark» usa las del docente.</translation>
    </message>
    <message>
        <source>There is no question “%1”. The lesson has: %2</source>
        <translation>No existe la pregunta «%1». La lección tiene: %2</translation>
    </message>
    <message>
        <source>An animation can have at most %1 frames.</source>
        <translation>Una animación puede tener como máximo %1 cuadros.</translation>
    </message>
    <message>
        <source>There is no saved work in this folder.</source>
        <translation>No hay trabajos guardados en esta carpeta.</translation>
    </message>
    <message>
        <source>“%1” never came true.</source>
        <translation>«%1» nunca se cumplió.</translation>
    </message>
    <message>
        <source>“%1” is false.</source>
        <translation>«%1» no se cumple.</translation>
    </message>
    <message>
        <source>%1 (This test starts from %2.)</source>
        <translation>%1 (Esta prueba parte de %2.)</translation>
    </message>
    <message>
        <source>The “%1” in frame %2 is why: the motion changes part-way through that frame, and the graph has only one velocity for all of it.</source>
        <translation>Se debe al evento «%1» del cuadro %2: el movimiento cambia durante ese cuadro, y la gráfica solo tiene una velocidad para todo él.</translation>
    </message>
    <message>
        <source>the displacement (the change in %1)</source>
        <translation>el desplazamiento (el cambio de %1)</translation>
    </message>
    <message>
        <source>This is work on another lesson, “%1”.</source>
        <translation>Este trabajo es de otra lección, «%1».</translation>
    </message>
    <message>
        <source>The lesson&apos;s script in this file differs from yours.</source>
        <translation>El script de la lección de este archivo es distinto del tuyo.</translation>
    </message>
    <message>
        <source>The code takes too long to be judged.</source>
        <translation>El código tarda demasiado para evaluarlo.</translation>
    </message>
    <message>
        <source>The brackets in “%1” do not match.</source>
        <translation>Los paréntesis de «%1» no están emparejados.</translation>
    </message>
    <message>
        <source>The stage has no item “%1”.</source>
        <translation>La escena no tiene el elemento «%1».</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solución</translation>
    </message>
    <message>
        <source>Body %1</source>
        <translation>Cuerpo %1</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Fuerza</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>Barra</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>What will happen to %1?</source>
        <translation>¿Qué pasará con %1?</translation>
    </message>
    <message>
        <source>It gets bigger</source>
        <translation>Aumenta</translation>
    </message>
    <message>
        <source>It stays the same</source>
        <translation>No cambia</translation>
    </message>
    <message>
        <source>It gets smaller</source>
        <translation>Disminuye</translation>
    </message>
    <message>
        <source>What will %1 be?</source>
        <translation>¿Cuánto valdrá %1?</translation>
    </message>
    <message>
        <source>Fill in the next frames.</source>
        <translation>Completa los cuadros siguientes.</translation>
    </message>
    <message>
        <source>Sketch %1.</source>
        <translation>Dibuja %1.</translation>
    </message>
    <message>
        <source>Get %1 past %2.</source>
        <translation>Haz que %1 pase de %2.</translation>
    </message>
    <message>
        <source>Watch what happens.</source>
        <translation>Observa qué pasa.</translation>
    </message>
    <message>
        <source>Write start values like this: m = 2, v = 0.5; m = 4</source>
        <translation>Escribe los valores iniciales así: m = 2, v = 0.5; m = 4</translation>
    </message>
    <message>
        <source>“%1” must give a formula for each variable that it changes.</source>
        <translation>«%1» debe dar una fórmula para cada variable que cambia.</translation>
    </message>
    <message>
        <source>“%1” takes the place of [bodies], [horizontal] and [vertical].</source>
        <translation>«%1» sustituye a [bodies], [horizontal] y [vertical].</translation>
    </message>
    <message>
        <source>A measure needs one of “most”, “least”, “first”, “last” and “sum”.</source>
        <translation>Una medida necesita una de estas claves: «most», «least», «first», «last» o «sum».</translation>
    </message>
    <message>
        <source>“%1” must be x, y, width and height, such as [100, 0, 300, 200].</source>
        <translation>«%1» debe indicar x, y, ancho y alto, como [100, 0, 300, 200].</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Esta ejecución</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valores</translation>
    </message>
    <message>
        <source>displacement %1</source>
        <translation>desplazamiento %1</translation>
    </message>
    <message>
        <source>The animation could not be made.</source>
        <translation>No se pudo crear la animación.</translation>
    </message>
    <message>
        <source>The script has no x or y to plot. Use “More” to plot any variable.</source>
        <translation>El script no tiene x ni y que graficar. Usa «Más» para graficar cualquier variable.</translation>
    </message>
    <message>
        <source>In step “%1” (number %2): %3</source>
        <translation>En el paso «%1» (número %2): %3</translation>
    </message>
    <message>
        <source>A student copy has no answer key. Open the teacher&apos;s lesson.</source>
        <translation>Una copia de estudiante no tiene las soluciones. Abre la lección del docente.</translation>
    </message>
    <message>
        <source>Framewise %1 shows how things move in 2D programs.

It is free software under the GNU GPL, version 3, and is built with Qt, Lua, QCustomPlot, QScintilla, toml++, FreeType, libzip, libsndfile or miniaudio, giflib, stb and the fonts Inter, DejaVu and Bitstream Vera.</source>
        <translation>Framewise %1 muestra cómo se mueven las cosas en los programas 2D.

Es software libre bajo la GNU GPL, versión 3, y está hecho con Qt, Lua, QCustomPlot, QScintilla, toml++, FreeType, libzip, libsndfile o miniaudio, giflib, stb y las fuentes Inter, DejaVu y Bitstream Vera.</translation>
    </message>
    <message>
        <source>The link is on the clipboard.</source>
        <translation>El enlace está en el portapapeles.</translation>
    </message>
    <message>
        <source>The address for links</source>
        <translation>Dirección para los enlaces</translation>
    </message>
    <message>
        <source>The web address at which your school hosts Framewise:</source>
        <translation>La dirección web en la que tu centro aloja Framewise:</translation>
    </message>
    <message>
        <source>“%1” is not a web address.</source>
        <translation>«%1» no es una dirección web.</translation>
    </message>
    <message>
        <source>This browser cannot keep your work. Save it before you close the tab.</source>
        <translation>Este navegador no puede conservar tu trabajo. Guárdalo antes de cerrar la pestaña.</translation>
    </message>
    <message>
        <source>The program could not be packed.</source>
        <translation>No se pudo empaquetar el programa.</translation>
    </message>
    <message>
        <source>The link is damaged. It may have been cut short when it was copied.</source>
        <translation>El enlace está dañado. Puede que se haya cortado al copiarlo.</translation>
    </message>
    <message>
        <source>The link is too long.</source>
        <translation>El enlace es demasiado largo.</translation>
    </message>
    <message>
        <source>There is no lesson “%1”.</source>
        <translation>No existe la lección «%1».</translation>
    </message>
    <message>
        <source>The lesson has no step “%1”.</source>
        <translation>La lección no tiene el paso «%1».</translation>
    </message>
    <message>
        <source>This is too much for a link. Save it, and send the file.</source>
        <translation>Esto es demasiado para un enlace. Guárdalo y envía el archivo.</translation>
    </message>
    <message>
        <source>A frame is a number from 0 to %1, not “%2”.</source>
        <translation>Un cuadro es un número de 0 a %1, no «%2».</translation>
    </message>
    <message>
        <source>These questions differ from yours in this file: %1.</source>
        <translation>Estas preguntas difieren de las tuyas en este archivo: %1.</translation>
    </message>
    <message>
        <source>Correct with this code: %1 of %2.</source>
        <translation>Correctas con este código: %1 de %2.</translation>
    </message>
    <message>
        <source>the lesson itself</source>
        <translation>la propia lección</translation>
    </message>
    <message>
        <source>answers: %1</source>
        <translation>respuestas: %1</translation>
    </message>
    <message>
        <source>lines of code: %1</source>
        <translation>líneas de código: %1</translation>
    </message>
    <message>
        <source>graphs: %1</source>
        <translation>gráficas: %1</translation>
    </message>
    <message>
        <source>sliders: %1</source>
        <translation>deslizadores: %1</translation>
    </message>
    <message>
        <source>keys and clicks</source>
        <translation>teclas y clics</translation>
    </message>
    <message>
        <source>The lesson keeps its earlier code until this is mended: %1</source>
        <translation>La lección conserva su código anterior hasta que se corrija esto: %1</translation>
    </message>
    <message>
        <source>The lesson keeps its earlier code while “%1” is used but has no start value.</source>
        <translation>La lección conserva su código anterior mientras «%1» se use sin tener un valor inicial.</translation>
    </message>
    <message>
        <source>Where is its canvas drawn?</source>
        <translation>¿Dónde se dibuja su lienzo?</translation>
    </message>
    <message>
        <source>Where was this function made?</source>
        <translation>¿Dónde se creó esta función?</translation>
    </message>
    <message>
        <source>Where does %1 come from?</source>
        <translation>¿De dónde viene %1?</translation>
    </message>
    <message>
        <source>What last changed the size of %1?</source>
        <translation>¿Qué cambió por última vez el tamaño de %1?</translation>
    </message>
    <message>
        <source>Why is %1 %2?</source>
        <translation>¿Por qué %1 vale %2?</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 was true</source>
        <translation>%1 era verdadero</translation>
    </message>
    <message>
        <source>%1 was false</source>
        <translation>%1 era falso</translation>
    </message>
    <message>
        <source>the loop over %1 reached %2</source>
        <translation>el bucle sobre %1 llegó a %2</translation>
    </message>
    <message>
        <source>the loop reached %1 = %2</source>
        <translation>el bucle llegó a %1 = %2</translation>
    </message>
    <message>
        <source>The top level runs once, in the set-up</source>
        <translation>El nivel superior se ejecuta una vez, en la preparación</translation>
    </message>
    <message>
        <source>Framewise called %1</source>
        <translation>Framewise llamó a %1</translation>
    </message>
    <message>
        <source>called by %1</source>
        <translation>llamada desde %1</translation>
    </message>
    <message>
        <source>drawn at %1 after %2</source>
        <translation>se dibuja en %1 tras %2</translation>
    </message>
    <message>
        <source>%1 is inserted, and the rest move down</source>
        <translation>se inserta %1 y los demás bajan un puesto</translation>
    </message>
    <message>
        <source>This archive is damaged, or is not a zip.</source>
        <translation>Este archivo está dañado o no es un zip.</translation>
    </message>
    <message>
        <source>An archive can hold 5,000 files, and 48 MB once it is unpacked.</source>
        <translation>Un archivo comprimido puede contener hasta 5000 archivos y ocupar 48 MB al descomprimirlo.</translation>
    </message>
    <message>
        <source>This zip holds more than one program. Unpack it, and open one of them.</source>
        <translation>Este zip contiene más de un programa. Descomprímelo y abre uno de ellos.</translation>
    </message>
    <message>
        <source>This is a picture, not a lesson or a program.</source>
        <translation>Esto es una imagen, no una lección ni un programa.</translation>
    </message>
    <message>
        <source>This kind of file (%1) is not a lesson or a program.</source>
        <translation>Este tipo de archivo (%1) no es una lección ni un programa.</translation>
    </message>
    <message>
        <source>“%1” needs a place, such as &quot;200,150&quot;.</source>
        <translation>«%1» necesita una posición, como &quot;200,150&quot;.</translation>
    </message>
    <message>
        <source>A canvas keeps only its latest 50,000 shapes, so older ones vanish here.</source>
        <translation>Un lienzo solo conserva sus últimas 50 000 formas, así que aquí desaparecen las más antiguas.</translation>
    </message>
    <message>
        <source>Framewise has no love.physics, because a step inside its engine, Box2D, cannot be explained line by line. The lessons on bouncing, forces, colliding carts and billiards, and platform games do the same jobs in plain Lua.</source>
        <translation>Framewise no tiene love.physics, porque un paso dentro de su motor, Box2D, no se puede explicar línea a línea. Las lecciones sobre rebotes, fuerzas, choques de carritos, billar y juegos de plataformas hacen lo mismo solo con Lua.</translation>
    </message>
    <message>
        <source>“%1” is not valid Lua: %2</source>
        <translation>«%1» no es Lua válido: %2</translation>
    </message>
    <message>
        <source>This polygon crosses itself, so it cannot be cut into triangles.</source>
        <translation>Este polígono se cruza consigo mismo, así que no se puede dividir en triángulos.</translation>
    </message>
    <message>
        <source>Framewise has no “%1”, because a program may not reach outside itself.</source>
        <translation>Framewise no tiene «%1», porque un programa no puede acceder a nada fuera de sí mismo.</translation>
    </message>
    <message>
        <source>A program cannot start other programs here, so this is skipped.</source>
        <translation>Aquí un programa no puede iniciar otros programas, así que esto se omite.</translation>
    </message>
    <message>
        <source>Framewise has no meshes with a format of their own, since only a shader can read them.</source>
        <translation>Framewise no tiene mallas con formato propio, ya que solo un shader puede leerlas.</translation>
    </message>
    <message>
        <source>A mesh is drawn without its canvas.</source>
        <translation>Una malla se dibuja sin su lienzo.</translation>
    </message>
    <message>
        <source>Framewise keeps a canvas as shapes, so its pixels cannot be read. Draw the canvas itself.</source>
        <translation>Framewise guarda un lienzo como formas, así que no se pueden leer sus píxeles. Dibuja el propio lienzo.</translation>
    </message>
    <message>
        <source>A side of a picture can have from 1 to 4,096 pixels.</source>
        <translation>Un lado de una imagen puede tener de 1 a 4096 píxeles.</translation>
    </message>
    <message>
        <source>The picture has no pixel at %1, %2. It is %3 × %4, and counts from 0.</source>
        <translation>La imagen no tiene ningún píxel en %1, %2. Mide %3 × %4 y se cuenta desde 0.</translation>
    </message>
    <message>
        <source>Framewise can copy only a whole canvas. Draw a part of it with a quad.</source>
        <translation>Framewise solo puede copiar un lienzo entero. Dibuja una parte con un quad.</translation>
    </message>
    <message>
        <source>A picture cannot be saved here, so this is skipped.</source>
        <translation>Aquí no se puede guardar una imagen, así que esto se omite.</translation>
    </message>
    <message>
        <source>One shape can have 100,000 points.</source>
        <translation>Una forma puede tener hasta 100 000 puntos.</translation>
    </message>
    <message>
        <source>Tracker and MIDI music is played as a minute of silence.</source>
        <translation>La música tracker y MIDI se reproduce como un minuto de silencio.</translation>
    </message>
    <message>
        <source>A message box is not shown. It says: %1</source>
        <translation>No se muestra una ventana de mensaje. Dice: %1</translation>
    </message>
    <message>
        <source>The picture of frame 0, which is drawn before the first update, stops there.</source>
        <translation>El dibujo del cuadro 0, que se hace antes del primer update, se detiene ahí.</translation>
    </message>
    <message>
        <source>That leaves “%1” without a value on line %2.</source>
        <translation>Eso deja a «%1» sin valor en la línea %2.</translation>
    </message>
    <message>
        <source>“%1” has no value (it is nil). %2 sets it, but has not run yet, or gave it nil.</source>
        <translation>«%1» no tiene valor (es nil). %2 le da valor, pero aún no se ha ejecutado o le dio nil.</translation>
    </message>
    <message>
        <source>The script needs more memory than it may have: %1 MB in all, or 1 MB for one string. Look for a table or a string that keeps growing.</source>
        <translation>El script necesita más memoria de la permitida: %1 MB en total o 1 MB para una cadena. Busca una tabla o una cadena que no deje de crecer.</translation>
    </message>
    <message>
        <source>With a colon, this function&apos;s first value goes to “self”. Write %1 instead.</source>
        <translation>Con dos puntos, el primer valor de esta función va a «self». Escribe %1 en su lugar.</translation>
    </message>
    <message>
        <source>LÖVE never calls “%1”.</source>
        <translation>LÖVE nunca llama a «%1».</translation>
    </message>
    <message>
        <source>“%1” is Lua 5.4&apos;s. It runs here, but real LÖVE will refuse it.</source>
        <translation>«%1» es de Lua 5.4. Aquí funciona, pero el LÖVE real lo rechazará.</translation>
    </message>
    <message>
        <source>Write %1 instead.</source>
        <translation>Escribe %1 en su lugar.</translation>
    </message>
    <message>
        <source>“%1” cannot be a name. Names use the letters a to z, digits and _, and are none of Lua&apos;s own words.</source>
        <translation>«%1» no puede ser un nombre. Los nombres usan las letras de la a a la z, dígitos y _, y no pueden ser palabras propias de Lua.</translation>
    </message>
    <message>
        <source>the file before it was written over</source>
        <translation>el archivo antes de sobrescribirlo</translation>
    </message>
    <message>
        <source>Why is it drawn at %1?</source>
        <translation>¿Por qué se dibuja en %1?</translation>
    </message>
    <message>
        <source>Why did this line run?</source>
        <translation>¿Por qué se ejecutó esta línea?</translation>
    </message>
    <message>
        <source>This statement reads no value.</source>
        <translation>Esta instrucción no lee ningún valor.</translation>
    </message>
    <message>
        <source>These files in the game&apos;s folder were left out: %1</source>
        <translation>Se omitieron estos archivos de la carpeta del juego: %1</translation>
    </message>
    <message>
        <source>add a column of the time in seconds</source>
        <translation>añade una columna con el tiempo en segundos</translation>
    </message>
    <message>
        <source>Frame %1 moves it in %2 small steps, and the graph has only the velocity at each end of them.</source>
        <translation>El cuadro %1 mueve el cuerpo en %2 pasos pequeños, y la gráfica solo tiene la velocidad antes del primero y después del último.</translation>
    </message>
    <message>
        <source>%1, as drawn</source>
        <translation>%1, según el dibujo</translation>
    </message>
    <message>
        <source>Graphs: sketch, then watch it move</source>
        <translation>Gráficas: dibujar y ver el movimiento</translation>
    </message>
    <message>
        <source>a formula, most(f), least(f), time_of(event) or period(f)</source>
        <translation>una fórmula, most(f), least(f), time_of(evento) o period(f)</translation>
    </message>
    <message>
        <source>This command takes one --vary and one --measure.</source>
        <translation>Este comando admite un solo --vary y un solo --measure.</translation>
    </message>
    <message>
        <source>--vary needs NAME=FROM:TO:COUNT, such as L=0.5:2:4, not “%1”.</source>
        <translation>--vary necesita NOMBRE=DESDE:HASTA:CANTIDAD, como L=0.5:2:4, no «%1».</translation>
    </message>
    <message>
        <source>print a table of results; needs --vary and --measure</source>
        <translation>imprime una tabla de resultados; necesita --vary y --measure</translation>
    </message>
    <message>
        <source>There is no whole period in these frames.</source>
        <translation>No hay un periodo completo en estos cuadros.</translation>
    </message>
    <message>
        <source>The cycles differ in length, so there is no one period.</source>
        <translation>Los ciclos no duran lo mismo, así que no hay un único periodo.</translation>
    </message>
    <message>
        <source>The event “%1” does not happen in these frames.</source>
        <translation>El evento «%1» no ocurre en estos cuadros.</translation>
    </message>
    <message>
        <source>A table of results can have from 1 to %1 runs.</source>
        <translation>Una tabla de resultados puede tener de 1 a %1 ejecuciones.</translation>
    </message>
    <message>
        <source>Say what to measure.</source>
        <translation>Indica qué medir.</translation>
    </message>
    <message>
        <source>most, least, time_of and period cannot be part of a longer formula.</source>
        <translation>most, least, time_of y period no pueden ser parte de una fórmula más larga.</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Each run ends at frame %1.</source>
        <translation>Cada ejecución termina en el cuadro %1.</translation>
    </message>
    <message>
        <source>%1 is the period of %2.</source>
        <translation>%1 es el periodo de %2.</translation>
    </message>
    <message>
        <source>%1 is the time of “%2”, only as fine as a frame.</source>
        <translation>%1 es el instante de «%2», con precisión de un cuadro.</translation>
    </message>
    <message>
        <source>Horizontal acceleration</source>
        <translation>Aceleración horizontal</translation>
    </message>
    <message>
        <source>Vertical acceleration</source>
        <translation>Aceleración vertical</translation>
    </message>
    <message>
        <source>run %1 frames</source>
        <translation>avance %1 cuadros</translation>
    </message>
    <message>
        <source>the velocity</source>
        <translation>la velocidad</translation>
    </message>
    <message>
        <source>the mean velocity</source>
        <translation>la velocidad media</translation>
    </message>
    <message>
        <source>the acceleration</source>
        <translation>la aceleración</translation>
    </message>
    <message>
        <source>the mean acceleration</source>
        <translation>la aceleración media</translation>
    </message>
    <message>
        <source>the force</source>
        <translation>la fuerza</translation>
    </message>
    <message>
        <source>the mean force</source>
        <translation>la fuerza media</translation>
    </message>
    <message>
        <source>the power</source>
        <translation>la potencia</translation>
    </message>
    <message>
        <source>the mean power</source>
        <translation>la potencia media</translation>
    </message>
    <message>
        <source>the displacement</source>
        <translation>el desplazamiento</translation>
    </message>
    <message>
        <source>the change of velocity</source>
        <translation>el cambio de velocidad</translation>
    </message>
    <message>
        <source>the impulse</source>
        <translation>el impulso</translation>
    </message>
    <message>
        <source>the work, in joules</source>
        <translation>el trabajo, en julios</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>The curve has no slope here.</source>
        <translation>La curva no tiene pendiente definida aquí.</translation>
    </message>
    <message>
        <source>The tangent at frame %1 has a slope of %2</source>
        <translation>La tangente en el cuadro %1 tiene una pendiente de %2</translation>
    </message>
    <message>
        <source>Drag across a graph to choose the frames to fit.</source>
        <translation>Arrastra sobre una gráfica para elegir los cuadros del ajuste.</translation>
    </message>
    <message>
        <source>time</source>
        <translation>tiempo</translation>
    </message>
    <message>
        <source>Graph of %1 against %2</source>
        <translation>Gráfica de %1 frente a %2</translation>
    </message>
    <message>
        <source>The link to the student copy is on the clipboard.</source>
        <translation>El enlace a la copia de estudiante está en el portapapeles.</translation>
    </message>
    <message>
        <source>The link is on the clipboard. It opens the lesson with its answers, for practice.</source>
        <translation>El enlace está en el portapapeles. Abre la lección con sus respuestas, para practicar.</translation>
    </message>
    <message>
        <source>--time adds a column, so it needs a .csv file.</source>
        <translation>--time añade una columna, así que necesita un archivo .csv.</translation>
    </message>
    <message>
        <source>write the lesson as homework</source>
        <translation>escribe la lección como tarea</translation>
    </message>
    <message>
        <source>mark students&apos; files, folders or zips against the lesson</source>
        <translation>corrige los archivos, carpetas o zips de los estudiantes según la lección</translation>
    </message>
    <message>
        <source>That is the lesson itself, and it would be lost. Give another name.</source>
        <translation>Esa es la propia lección, y se perdería. Indica otro nombre.</translation>
    </message>
    <message>
        <source>No student copy was written.</source>
        <translation>No se escribió ninguna copia de estudiante.</translation>
    </message>
    <message>
        <source>The copy has the lesson&apos;s own script, not the saved code.</source>
        <translation>La copia lleva el script de la lección, no el código guardado.</translation>
    </message>
    <message>
        <source>The comments in the code are left out of the copy.</source>
        <translation>Los comentarios del código se omiten en la copia.</translation>
    </message>
    <message>
        <source>Only %1 may be changed, so line %2 is judged as it was given.</source>
        <translation>Solo se puede cambiar %1, así que la línea %2 se evalúa tal como se dio.</translation>
    </message>
    <message>
        <source>Only %1 may be changed, so lines %2 are judged as they were given.</source>
        <translation>Solo se puede cambiar %1, así que las líneas %2 se evalúan tal como se dieron.</translation>
    </message>
    <message>
        <source>lines %1–%2</source>
        <translation>las líneas %1–%2</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>la línea %1</translation>
    </message>
    <message>
        <source>Cells that are right: %1 of %2.</source>
        <translation>Celdas correctas: %1 de %2.</translation>
    </message>
    <message>
        <source>It bends where the run does not.</source>
        <translation>Se curva donde la ejecución no lo hace.</translation>
    </message>
    <message>
        <source>It slopes the wrong way, or not at all.</source>
        <translation>Se inclina al revés, o no se inclina.</translation>
    </message>
    <message>
        <source>It should end as high as it starts.</source>
        <translation>Debería acabar a la misma altura a la que empieza.</translation>
    </message>
    <message>
        <source>It does not curve as the run does.</source>
        <translation>No se curva como en la ejecución.</translation>
    </message>
    <message>
        <source>It covers only part of the time.</source>
        <translation>Solo cubre parte del tiempo.</translation>
    </message>
    <message>
        <source>It starts at the wrong value.</source>
        <translation>Empieza en un valor incorrecto.</translation>
    </message>
    <message>
        <source>It has the wrong sign for some of the time.</source>
        <translation>Tiene el signo incorrecto parte del tiempo.</translation>
    </message>
    <message>
        <source>It does not cross zero where the run does.</source>
        <translation>No cruza el cero donde lo hace la ejecución.</translation>
    </message>
    <message>
        <source>It does not jump where the run does.</source>
        <translation>No salta donde lo hace la ejecución.</translation>
    </message>
    <message>
        <source>It is further from the run than the question allows.</source>
        <translation>Se aleja de la ejecución más de lo que permite la pregunta.</translation>
    </message>
    <message>
        <source>Explain why %1 changes as it does.</source>
        <translation>Explica por qué %1 cambia así.</translation>
    </message>
    <message>
        <source>This zip holds lessons or saved work. To mark it, open your lesson and choose Teach › Mark a zip of work.</source>
        <translation>Este zip contiene lecciones o trabajos guardados. Para corregirlo, abre tu lección y elige Enseñar › Corregir un zip de trabajos.</translation>
    </message>
    <message>
        <source>This student&apos;s file %1 counts instead.</source>
        <translation>En su lugar cuenta el archivo %1 de este estudiante.</translation>
    </message>
    <message>
        <source>The newest work counts. Not counted: %1.</source>
        <translation>Cuenta el trabajo más reciente. Sin contar: %1.</translation>
    </message>
    <message>
        <source>An older file has more answers.</source>
        <translation>Un archivo anterior tiene más respuestas.</translation>
    </message>
    <message>
        <source>The name in this file, “%1”, is in another student&apos;s too.</source>
        <translation>El nombre que figura en este archivo, «%1», está también en el de otro estudiante.</translation>
    </message>
    <message>
        <source>The name in this file is “%1”.</source>
        <translation>El nombre que figura en este archivo es «%1».</translation>
    </message>
    <message>
        <source>Handed in late.</source>
        <translation>Entregado con retraso.</translation>
    </message>
    <message>
        <source>This is the teacher&apos;s own file, not a student&apos;s work.</source>
        <translation>Este es el archivo del docente, no el trabajo de un estudiante.</translation>
    </message>
    <message>
        <source>This copy has no work in it.</source>
        <translation>Esta copia no contiene ningún trabajo.</translation>
    </message>
    <message>
        <source>This copy has other code than most, and is marked against its own master.</source>
        <translation>Esta copia tiene un código distinto al de la mayoría y se corrige según su propio original.</translation>
    </message>
    <message>
        <source>The goals in this file differ from yours.</source>
        <translation>Las metas de este archivo difieren de las tuyas.</translation>
    </message>
    <message>
        <source>There are more than 5,000 files here. Choose the folder that has only this work.</source>
        <translation>Aquí hay más de 5000 archivos. Elige la carpeta que solo tenga estos trabajos.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>A PDF cannot be marked automatically. Ask for the file that “Save my work” writes.</source>
        <translation>Un PDF no se puede corregir automáticamente. Pide el archivo que crea «Guardar trabajo».</translation>
    </message>
    <message>
        <source>This is not saved work, nor a program.</source>
        <translation>Esto no es un trabajo guardado ni un programa.</translation>
    </message>
    <message>
        <source>This is an office document, not saved work.</source>
        <translation>Esto es un documento de ofimática, no un trabajo guardado.</translation>
    </message>
    <message>
        <source>This zip is empty, or is inside too many others.</source>
        <translation>Este zip está vacío o dentro de demasiados otros.</translation>
    </message>
    <message>
        <source>The file is too large to be marked.</source>
        <translation>El archivo es demasiado grande para corregirlo.</translation>
    </message>
    <message>
        <source>This is a student copy already.</source>
        <translation>Esto ya es una copia de estudiante.</translation>
    </message>
    <message>
        <source>In the student copy: %1</source>
        <translation>En la copia de estudiante: %1</translation>
    </message>
    <message>
        <source>The goal “%1” is met before anything is changed.</source>
        <translation>La meta «%1» se cumple sin cambiar nada.</translation>
    </message>
    <message>
        <source>With this code, the solution “%1” meets no goal, so a challenge may be impossible.</source>
        <translation>Con este código, la solución «%1» no cumple ninguna meta, así que algún reto puede ser imposible.</translation>
    </message>
    <message>
        <source>This fits the run in the student&apos;s copy, which differs from yours.</source>
        <translation>Esto coincide con la ejecución de la copia del estudiante, que difiere de la tuya.</translation>
    </message>
    <message>
        <source>Q%1</source>
        <translation>P%1</translation>
    </message>
    <message>
        <source>Goal %1</source>
        <translation>Meta %1</translation>
    </message>
    <message>
        <source>Your lesson no longer has this choice.</source>
        <translation>Tu lección ya no tiene esta opción.</translation>
    </message>
    <message>
        <source>The unit is not %1.</source>
        <translation>La unidad no es %1.</translation>
    </message>
    <message>
        <source>The size is right, and the words may give the direction.</source>
        <translation>El valor absoluto es correcto, y puede que las palabras indiquen el sentido.</translation>
    </message>
    <message>
        <source>Still to be marked: %1.</source>
        <translation>Falta por corregir: %1.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Out of</source>
        <translation>Sobre</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Observación</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Comentario</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>The code is too long to be compared with what was given.</source>
        <translation>El código es demasiado largo para compararlo con el que se dio.</translation>
    </message>
    <message>
        <source>Some answers have changed since you marked an earlier file.</source>
        <translation>Algunas respuestas han cambiado desde que corregiste un archivo anterior.</translation>
    </message>
    <message>
        <source>%1 (master)</source>
        <translation>%1 (original)</translation>
    </message>
    <message>
        <source>the lesson as it was handed out, with its key</source>
        <translation>la lección tal como se repartió, con sus respuestas</translation>
    </message>
    <message>
        <source>Any change to the code counts.</source>
        <translation>Vale cualquier cambio en el código.</translation>
    </message>
    <message>
        <source>They may change: %1</source>
        <translation>Pueden cambiar: %1</translation>
    </message>
    <message>
        <source>If it is not met: %1</source>
        <translation>Si no se cumple: %1</translation>
    </message>
    <message>
        <source>Challenge: %1</source>
        <translation>Reto: %1</translation>
    </message>
    <message>
        <source>Left out, because they show a solution</source>
        <translation>Se omiten porque muestran una solución</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Pistas</translation>
    </message>
    <message>
        <source>Notes beside the code</source>
        <translation>Notas junto al código</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Variantes</translation>
    </message>
    <message>
        <source>The code</source>
        <translation>El código</translation>
    </message>
    <message>
        <source>the script of a lesson that has both</source>
        <translation>el script de una lección que tiene ambos</translation>
    </message>
    <message>
        <source>run a statement at the start of a frame</source>
        <translation>ejecuta una instrucción al inicio de un cuadro</translation>
    </message>
    <message>
        <source>--set needs NAME=VALUE with a %1 literal, such as bounce=0.5 or &apos;edge=&quot;wrap&quot;&apos;, not “%2”.</source>
        <translation>--set necesita NOMBRE=VALOR con un literal de %1, como bounce=0.5 o &apos;edge=&quot;wrap&quot;&apos;, no «%2».</translation>
    </message>
    <message>
        <source>--code can be lua or python.</source>
        <translation>--code puede ser lua o python.</translation>
    </message>
    <message>
        <source>LESSON is a built-in id, a lesson file, a .py or .lua file, a folder with one program in it, or a .love file.</source>
        <translation>LESSON es el id de una lección incluida, un archivo de lección, un archivo .py o .lua, una carpeta con un solo programa o un archivo .love.</translation>
    </message>
    <message>
        <source>This has only a %1 script, so --code changes nothing.</source>
        <translation>Solo hay un script de %1, así que --code no cambia nada.</translation>
    </message>
    <message>
        <source>Sums of decimals are seldom exact, so a goal should allow a margin, as in %1.</source>
        <translation>Las sumas de decimales rara vez son exactas, así que una meta debe dejar un margen, como en %1.</translation>
    </message>
    <message>
        <source>In the %1 script: %2</source>
        <translation>En el script de %1: %2</translation>
    </message>
    <message>
        <source>code in %1</source>
        <translation>código en %1</translation>
    </message>
    <message>
        <source>%1 is deleted</source>
        <translation>se elimina %1</translation>
    </message>
    <message>
        <source>goes on</source>
        <translation>continúa</translation>
    </message>
    <message>
        <source>There is no main.lua in it, and no Python program.</source>
        <translation>No contiene main.lua ni ningún programa de Python.</translation>
    </message>
    <message>
        <source>There are several programs in it. Open one of them.</source>
        <translation>Contiene varios programas. Abre uno de ellos.</translation>
    </message>
    <message>
        <source>This work is in %1, and the lesson is in %2.</source>
        <translation>Este trabajo está en %1, y la lección, en %2.</translation>
    </message>
    <message>
        <source>This file also has code in %1, which is not marked.</source>
        <translation>Este archivo también tiene código en %1, que no se corrige.</translation>
    </message>
    <message>
        <source>Plot %1</source>
        <translation>Gráfica %1</translation>
    </message>
    <message>
        <source>This “%1” is outside the function or the loop that it belongs to. Indent it.</source>
        <translation>Este «%1» está fuera de la función o del bucle al que pertenece. Ponle sangría.</translation>
    </message>
    <message>
        <source>The left of = must be a variable, an attribute or an item. To compare two values, write ==.</source>
        <translation>A la izquierda de = debe ir una variable, un atributo o un elemento. Para comparar dos valores, escribe ==.</translation>
    </message>
    <message>
        <source>This “%1” is never closed.</source>
        <translation>Este «%1» nunca se cierra.</translation>
    </message>
    <message>
        <source>This line opens a block, so it must end with a colon.</source>
        <translation>Esta línea abre un bloque, así que debe terminar con dos puntos (:).</translation>
    </message>
    <message>
        <source>Some of these lines are indented with tabs, and others with spaces. Use only spaces.</source>
        <translation>Algunas de estas líneas tienen sangría de tabulaciones, y otras, de espacios. Usa solo espacios.</translation>
    </message>
    <message>
        <source>This line is indented more than it should be. Line it up with the line above.</source>
        <translation>Esta línea tiene demasiada sangría. Alinéala con la de arriba.</translation>
    </message>
    <message>
        <source>This line does not line up with any line above. Indent it as far as the others of its block.</source>
        <translation>Esta línea no está alineada con ninguna de las de arriba. Dale la misma sangría que a las demás de su bloque.</translation>
    </message>
    <message>
        <source>The lines that belong to the “%1” on line %2 must be indented. Start each with four more spaces. If there are none, write “pass”.</source>
        <translation>Las líneas que pertenecen al «%1» de la línea %2 deben llevar sangría. Empieza cada una con cuatro espacios más. Si no hay ninguna, escribe «pass».</translation>
    </message>
    <message>
        <source>“%1” is one of Python&apos;s own words, so it cannot be a name. Choose another.</source>
        <translation>«%1» es una palabra propia de Python, así que no puede ser un nombre. Elige otro.</translation>
    </message>
    <message>
        <source>An “else” has no condition. To test one, write “elif”.</source>
        <translation>Un «else» no lleva condición. Para comprobar una, escribe «elif».</translation>
    </message>
    <message>
        <source>This is Python 2&apos;s print. In Python 3, it needs brackets: print(…)</source>
        <translation>Este es el print de Python 2. En Python 3 necesita paréntesis: print(…)</translation>
    </message>
    <message>
        <source>A variable is made by giving it a value. Leave out “%1”.</source>
        <translation>Una variable se crea al darle un valor. Quita «%1».</translation>
    </message>
    <message>
        <source>A name cannot start with a digit.</source>
        <translation>Un nombre no puede empezar por un dígito.</translation>
    </message>
    <message>
        <source>To multiply, write a star: %1*%2</source>
        <translation>Para multiplicar, escribe un asterisco: %1*%2</translation>
    </message>
    <message>
        <source>To count, write “for %1 in range(…):”.</source>
        <translation>Para contar, escribe «for %1 in range(…):».</translation>
    </message>
    <message>
        <source>Write a colon in place of “%1”, and indent the lines of the block.</source>
        <translation>Escribe dos puntos (:) en lugar de «%1» y pon sangría a las líneas del bloque.</translation>
    </message>
    <message>
        <source>This “%1” closes nothing. Remove it, or add the bracket that opens it.</source>
        <translation>Este «%1» no cierra nada. Quítalo o añade el signo que lo abre.</translation>
    </message>
    <message>
        <source>A comma or a sign is missing between “%1” and “%2”.</source>
        <translation>Falta una coma o un signo entre «%1» y «%2».</translation>
    </message>
    <message>
        <source>This “%1” belongs to no “if”. Line it up with its “if”, and indent the lines between them.</source>
        <translation>Este «%1» no pertenece a ningún «if». Alinéalo con su «if» y pon sangría a las líneas que hay entre ambos.</translation>
    </message>
    <message>
        <source>Python cannot read this line.</source>
        <translation>Python no puede leer esta línea.</translation>
    </message>
    <message>
        <source>A + cannot join a string and a number. Write str(…) round the number, or use an f-string.</source>
        <translation>Un + no puede unir una cadena y un número. Pon el número dentro de str(…) o usa una f-string.</translation>
    </message>
    <message>
        <source>This calculates with a function, not with its result. To call it, add brackets: ()</source>
        <translation>Esto calcula con una función, no con su resultado. Para llamarla, añade paréntesis: ()</translation>
    </message>
    <message>
        <source>The sign %1 does not work between “%2” and “%3”.</source>
        <translation>El signo %1 no funciona entre «%2» y «%3».</translation>
    </message>
    <message>
        <source>A list or a string times a whole number is repeated, and it cannot be multiplied by anything else. Multiply each item instead.</source>
        <translation>Una lista o una cadena multiplicada por un entero se repite, y no se puede multiplicar por nada más. Multiplica cada elemento en su lugar.</translation>
    </message>
    <message>
        <source>Brackets after a number try to call it. To multiply, write a star before them.</source>
        <translation>Los paréntesis tras un número intentan llamarlo. Para multiplicar, escribe un asterisco delante de ellos.</translation>
    </message>
    <message>
        <source>Only a function can be called, but this is of type “%1”.</source>
        <translation>Solo se puede llamar a una función, pero esto es de tipo «%1».</translation>
    </message>
    <message>
        <source>Square brackets pick an item, but a value of type “%1” has none.</source>
        <translation>Los corchetes eligen un elemento, pero un valor de tipo «%1» no tiene ninguno.</translation>
    </message>
    <message>
        <source>A value of type “%1” cannot be changed. Make a new one, or use a list.</source>
        <translation>Un valor de tipo «%1» no se puede cambiar. Crea uno nuevo o usa una lista.</translation>
    </message>
    <message>
        <source>A number has no items to go through. To count up to it, write range(…).</source>
        <translation>Un número no tiene elementos que recorrer. Para contar hasta él, escribe range(…).</translation>
    </message>
    <message>
        <source>This needs a whole number, but has a float. Write int(…) round it, or divide with //.</source>
        <translation>Aquí hace falta un entero, pero hay un float. Ponlo dentro de int(…) o divide con //.</translation>
    </message>
    <message>
        <source>This call gives “%1” no value for %2.</source>
        <translation>Esta llamada no da a «%1» ningún valor para %2.</translation>
    </message>
    <message>
        <source>This call gives “%1” too many values. It takes %2, but gets %3.</source>
        <translation>Esta llamada da a «%1» demasiados valores. Admite %2, pero recibe %3.</translation>
    </message>
    <message>
        <source>There is no item at this index. The first is at 0, so the last is at len(…) - 1.</source>
        <translation>No hay ningún elemento en este índice. El primero está en 0, así que el último está en len(…) - 1.</translation>
    </message>
    <message>
        <source>There is no key %1. Test for it with “in” first.</source>
        <translation>No existe la clave %1. Compruébalo antes con «in».</translation>
    </message>
    <message>
        <source>This divides by zero.</source>
        <translation>Esto divide entre cero.</translation>
    </message>
    <message>
        <source>The function has no result for this number, as with the square root of a negative one.</source>
        <translation>La función no tiene resultado para este número, como ocurre con la raíz cuadrada de uno negativo.</translation>
    </message>
    <message>
        <source>The string %1 is not a number of this kind.</source>
        <translation>La cadena %1 no es un número de este tipo.</translation>
    </message>
    <message>
        <source>The result is too large for a float. If it grows from frame to frame, try a smaller time step.</source>
        <translation>El resultado es demasiado grande para un float. Si crece de cuadro en cuadro, prueba un paso de tiempo menor.</translation>
    </message>
    <message>
        <source>A value here is None. That is what a function gives if it has no “return”.</source>
        <translation>Aquí hay un valor que es None. Es lo que devuelve una función si no tiene «return».</translation>
    </message>
    <message>
        <source>A method is given its own object first. Make “self” the first parameter in its “def”.</source>
        <translation>Un método recibe primero su propio objeto. Pon «self» como primer parámetro en su «def».</translation>
    </message>
    <message>
        <source>A block ends where its indentation does. Leave out “end”.</source>
        <translation>Un bloque termina donde termina su sangría. Quita «end».</translation>
    </message>
    <message>
        <source>“%1” has not been imported. Write “import %2” at the top.</source>
        <translation>No se ha importado «%1». Escribe «import %2» al principio.</translation>
    </message>
    <message>
        <source>“%1” is in the module math. Write math.%1, with “import math” at the top.</source>
        <translation>«%1» está en el módulo math. Escribe math.%1, con «import math» al principio.</translation>
    </message>
    <message>
        <source>“%1” belongs to the object. Write self.%1 instead.</source>
        <translation>«%1» pertenece al objeto. Escribe self.%1 en su lugar.</translation>
    </message>
    <message>
        <source>“%1” has no value.</source>
        <translation>«%1» no tiene valor.</translation>
    </message>
    <message>
        <source>Line %1 sets it, but has not run yet.</source>
        <translation>La línea %1 le da valor, pero aún no se ha ejecutado.</translation>
    </message>
    <message>
        <source>The “%1” on line %2 exists only inside its function. Return it, or add “global %1” there.</source>
        <translation>El «%1» de la línea %2 solo existe dentro de su función. Devuélvelo con return o añade allí «global %1».</translation>
    </message>
    <message>
        <source>“%1” has no value yet: none of the lines that set it has run.</source>
        <translation>«%1» aún no tiene valor: no se ha ejecutado ninguna de las líneas que se lo dan.</translation>
    </message>
    <message>
        <source>“%1” has no attribute “%2”.</source>
        <translation>«%1» no tiene el atributo «%2».</translation>
    </message>
    <message>
        <source>Framewise&apos;s Python does not have %1.</source>
        <translation>El Python de Framewise no tiene %1.</translation>
    </message>
    <message>
        <source>The program has plotted more than Framewise can keep, so this and later plots are left out.</source>
        <translation>El programa ha graficado más de lo que Framewise puede conservar, así que se omiten esta gráfica y las siguientes.</translation>
    </message>
    <message>
        <source>Framewise skips “%1”, which would change only how a plot looks.</source>
        <translation>Framewise omite «%1», que solo cambiaría el aspecto de una gráfica.</translation>
    </message>
    <message>
        <source>A program can write no files, so savefig does nothing. Use File › Export to save the graphs.</source>
        <translation>Un programa no puede escribir archivos, así que savefig no hace nada. Usa Archivo › Exportar para guardar las gráficas.</translation>
    </message>
    <message>
        <source>Framewise runs no other programs, so os.system does nothing.</source>
        <translation>Framewise no ejecuta otros programas, así que os.system no hace nada.</translation>
    </message>
    <message>
        <source>This line only compares, and changes nothing. To store a value, write one =.</source>
        <translation>Esta línea solo compara y no cambia nada. Para guardar un valor, escribe un solo =.</translation>
    </message>
    <message>
        <source>This line does not call “%1”. Add brackets: %1()</source>
        <translation>Esta línea no llama a «%1». Añade paréntesis: %1()</translation>
    </message>
    <message>
        <source>In Python, ^ is not a power. Write ** instead.</source>
        <translation>En Python, ^ no es una potencia. Escribe ** en su lugar.</translation>
    </message>
    <message>
        <source>This function sets “%1”, so Python makes a new %1 for it alone. To use the one outside, start the function with “%2 %1”.</source>
        <translation>Esta función da valor a «%1», así que Python crea otra variable %1 solo para ella. Para usar la de fuera, empieza la función con «%2 %1».</translation>
    </message>
    <message>
        <source>This formula is too long.</source>
        <translation>Esta fórmula es demasiado larga.</translation>
    </message>
    <message>
        <source>A formula cannot use “%1”. Work it out in the script, and name the variable here.</source>
        <translation>Una fórmula no puede usar «%1». Calcúlalo en el script y pon aquí el nombre de la variable.</translation>
    </message>
    <message>
        <source>Write %1.</source>
        <translation>Escribe %1.</translation>
    </message>
    <message>
        <source>For a power, write **, as in x**2.</source>
        <translation>Para una potencia, escribe **, como en x**2.</translation>
    </message>
    <message>
        <source>A formula cannot compare a whole %1.</source>
        <translation>Una fórmula no puede comparar %1 en su totalidad.</translation>
    </message>
    <message>
        <source>A formula can count the items of a list, but not of this %1.</source>
        <translation>Una fórmula puede contar los elementos de una lista, pero no los de %1.</translation>
    </message>
    <message>
        <source>“%1” cannot be worked out from what its variables now hold.</source>
        <translation>«%1» no se puede calcular con lo que contienen ahora sus variables.</translation>
    </message>
    <message>
        <source>The program ends in frame %1.</source>
        <translation>El programa termina en el cuadro %1.</translation>
    </message>
    <message>
        <source>%1 does not know %2. Write %3 instead.</source>
        <translation>%1 no conoce %2. Escribe %3 en su lugar.</translation>
    </message>
    <message>
        <source>A comment in %1 starts with %2.</source>
        <translation>En %1, un comentario empieza con %2.</translation>
    </message>
    <message>
        <source>%1 allows %2 only in strings and comments. Names use the letters a to z, digits and _.</source>
        <translation>%1 solo admite %2 en cadenas y comentarios. Los nombres usan letras de la a a la z (sin ñ ni tildes), dígitos y _.</translation>
    </message>
    <message>
        <source>A number in %1 has no unit. Write %2 alone, or put the unit in a comment, after %3.</source>
        <translation>En %1 un número no lleva unidad. Escribe solo %2, o pon la unidad en un comentario, después de %3.</translation>
    </message>
    <message>
        <source>%3 reads %1,%2 as two numbers. Write %1.%2 for a fraction, or %1%2 for thousands.</source>
        <translation>%3 lee %1,%2 como dos números. Escribe %1.%2 si es un decimal, o %1%2 si son miles.</translation>
    </message>
    <message>
        <source>%3 reads %1,%2 as two numbers. Write %1.%2, with a point.</source>
        <translation>%3 lee %1,%2 como dos números. Escribe %1.%2, con punto.</translation>
    </message>
    <message>
        <source>The program&apos;s plot “%1”</source>
        <translation>La gráfica «%1» del programa</translation>
    </message>
    <message>
        <source>%1 is %2 at %3</source>
        <translation>%1 vale %2 en %3</translation>
    </message>
    <message>
        <source>a Rect keeps whole numbers, so it drops %1</source>
        <translation>un Rect guarda números enteros, así que descarta %1</translation>
    </message>
    <message>
        <source>Acceleration in depth</source>
        <translation>Aceleración en profundidad</translation>
    </message>
    <message>
        <source>It has the measured points, but not the video.</source>
        <translation>Tiene los puntos medidos, pero no el vídeo.</translation>
    </message>
    <message>
        <source>a start value: from, to and, for a sweep, how many</source>
        <translation>un valor inicial: desde, hasta y, en un barrido, cuántos</translation>
    </message>
    <message>
        <source>the table of measurements to fit</source>
        <translation>la tabla de medidas para el ajuste</translation>
    </message>
    <message>
        <source>the variable that a column measures</source>
        <translation>la variable que mide una columna</translation>
    </message>
    <message>
        <source>a frame of the video, and the thing&apos;s pixel in it</source>
        <translation>un cuadro del vídeo y el píxel del objeto en él</translation>
    </message>
    <message>
        <source>which run of a table that has several</source>
        <translation>qué serie, si la tabla tiene varias</translation>
    </message>
    <message>
        <source>the mark before decimals, where a table leaves it open</source>
        <translation>el separador decimal, si la tabla no lo deja claro</translation>
    </message>
    <message>
        <source>--run needs a number from 1, not “%1”.</source>
        <translation>--run necesita un número a partir de 1, no «%1».</translation>
    </message>
    <message>
        <source>--decimal can be point or comma.</source>
        <translation>--decimal puede ser point o comma.</translation>
    </message>
    <message>
        <source>This command needs --from FRAME:X,Y, such as 2:131,208.</source>
        <translation>Este comando necesita --from CUADRO:X,Y, como 2:131,208.</translation>
    </message>
    <message>
        <source>--match needs VARIABLE=COLUMN, such as y=height, not “%1”.</source>
        <translation>--match necesita VARIABLE=COLUMNA, como y=altura, no «%1».</translation>
    </message>
    <message>
        <source>--vary needs NAME=FROM:TO, such as g=5:15, not “%1”.</source>
        <translation>--vary necesita NOMBRE=DESDE:HASTA, como g=5:15, no «%1».</translation>
    </message>
    <message>
        <source>“%1” is varied twice.</source>
        <translation>«%1» se varía dos veces.</translation>
    </message>
    <message>
        <source>Name a table&apos;s file.</source>
        <translation>Indica el archivo de una tabla.</translation>
    </message>
    <message>
        <source>Name a video&apos;s file.</source>
        <translation>Indica el archivo de un vídeo.</translation>
    </message>
    <message>
        <source>print a table of measurements as plain CSV</source>
        <translation>imprime una tabla de medidas como CSV simple</translation>
    </message>
    <message>
        <source>fit start values to measurements; needs --match and --vary</source>
        <translation>ajusta valores iniciales a unas medidas; necesita --match y --vary</translation>
    </message>
    <message>
        <source>follow a thing through a video, as CSV</source>
        <translation>sigue un objeto en un vídeo, como CSV</translation>
    </message>
    <message>
        <source>The table has no column “%1”. It has: %2</source>
        <translation>La tabla no tiene la columna «%1». Tiene: %2</translation>
    </message>
    <message>
        <source>“%1” is converted from %2 to %3.</source>
        <translation>«%1» se convierte de %2 a %3.</translation>
    </message>
    <message>
        <source>“%1” is left in %2.</source>
        <translation>«%1» se deja en %2.</translation>
    </message>
    <message>
        <source>The rms of %1 is %2.</source>
        <translation>El error cuadrático medio (rms) de %1 es %2.</translation>
    </message>
    <message>
        <source>The program ends after %1 s, but the data goes on to %2 s.</source>
        <translation>El programa termina a los %1 s, pero los datos llegan a %2 s.</translation>
    </message>
    <message>
        <source>“%1” is not a number at the time of every point.</source>
        <translation>«%1» no es un número en el instante de algún punto.</translation>
    </message>
    <message>
        <source>The program&apos;s numbers grow too large.</source>
        <translation>Los números del programa crecen demasiado.</translation>
    </message>
    <message>
        <source>“%1” is known only in the last frame, so use it in “finally”.</source>
        <translation>«%1» solo se conoce en el último cuadro, así que úsalo en «finally».</translation>
    </message>
    <message>
        <source>To measure “%1”, the goal&apos;s “frames” must be at least %2, where the data ends.</source>
        <translation>Para medir «%1», «frames» de la meta debe ser al menos %2, donde acaban los datos.</translation>
    </message>
    <message>
        <source>This works for some start values, but must work for others too.</source>
        <translation>Esto funciona con algunos valores iniciales, pero debe funcionar también con otros.</translation>
    </message>
    <message>
        <source>Area from %1 s to %2 s = %3</source>
        <translation>Área de %1 s a %2 s = %3</translation>
    </message>
    <message>
        <source>a video</source>
        <translation>un vídeo</translation>
    </message>
    <message>
        <source>measurements</source>
        <translation>medidas</translation>
    </message>
    <message>
        <source>Only %1 frames of this video can be kept. Trim it to a shorter part.</source>
        <translation>Solo se pueden conservar %1 cuadros de este vídeo. Recórtalo más.</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>columna %1</translation>
    </message>
    <message>
        <source>Rows that are left out, since “%1” is blank: %2.</source>
        <translation>Filas omitidas por tener «%1» en blanco: %2.</translation>
    </message>
    <message>
        <source>The rows are put in the order of “%1”.</source>
        <translation>Las filas se ordenan por «%1».</translation>
    </message>
    <message>
        <source>A table can have 64 MB, 500 columns, 200 runs and 12 million cells. Save only the part that you need.</source>
        <translation>Una tabla puede tener 64 MB, 500 columnas, 200 series y 12 millones de celdas. Guarda solo la parte que necesites.</translation>
    </message>
    <message>
        <source>This is a spreadsheet&apos;s own kind of file. Save it as CSV, or copy its cells and paste them.</source>
        <translation>Este es un archivo propio de una hoja de cálculo. Guárdalo como CSV, o copia sus celdas y pégalas.</translation>
    </message>
    <message>
        <source>Columns with no numbers are left out: %1.</source>
        <translation>Se omiten las columnas sin números: %1.</translation>
    </message>
    <message>
        <source>This is not a table. Save the measurements as CSV or as text.</source>
        <translation>Esto no es una tabla. Guarda las medidas como CSV o como texto.</translation>
    </message>
    <message>
        <source>There are no rows of numbers in it. A cell should hold a number alone, with its unit in the column&apos;s heading.</source>
        <translation>No tiene filas de números. Cada celda debe tener solo un número, con su unidad en el encabezado de la columna.</translation>
    </message>
    <message>
        <source>A row of numbers that stands alone is left out.</source>
        <translation>Se omite una fila de números aislada.</translation>
    </message>
    <message>
        <source>“%1” can be read in two ways. Say which mark comes before decimals, with --decimal comma or --decimal point.</source>
        <translation>«%1» se puede leer de dos formas. Indica el separador decimal con --decimal comma o --decimal point.</translation>
    </message>
    <message>
        <source>There is no run %1. The last is run %2.</source>
        <translation>No existe la serie %1. La última es la %2.</translation>
    </message>
    <message>
        <source>This is run %1 of %2. Choose another with --run.</source>
        <translation>Esta es la serie %1 de %2. Elige otra con --run.</translation>
    </message>
    <message>
        <source>There is only one column, so its rows are taken to be a second apart.</source>
        <translation>Solo hay una columna, así que se supone un segundo entre filas.</translation>
    </message>
    <message>
        <source>“%1” is taken as the time, in seconds.</source>
        <translation>«%1» se toma como el tiempo, en segundos.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>No existe ese archivo.</translation>
    </message>
    <message>
        <source>That pixel is outside the video, which is %1 × %2.</source>
        <translation>Ese píxel está fuera del vídeo, que mide %1 × %2.</translation>
    </message>
    <message>
        <source>The video has only frames 0 to %1.</source>
        <translation>El vídeo solo tiene los cuadros del 0 al %1.</translation>
    </message>
    <message>
        <source>Nothing stands out at that pixel of that frame.</source>
        <translation>No destaca nada en ese píxel de ese cuadro.</translation>
    </message>
    <message>
        <source>These frames are doubtful: %1.</source>
        <translation>Estos cuadros son dudosos: %1.</translation>
    </message>
    <message>
        <source>The times are true ones, for the %1 frames a second at which this was filmed.</source>
        <translation>Los tiempos son los reales, para los %1 cuadros por segundo a los que se grabó.</translation>
    </message>
    <message>
        <source>The video ends early. Its file may be damaged.</source>
        <translation>El vídeo termina antes de tiempo. Puede que el archivo esté dañado.</translation>
    </message>
    <message>
        <source>A table can have 500 columns.</source>
        <translation>Una tabla puede tener 500 columnas.</translation>
    </message>
    <message>
        <source>This row must have %1 cells, with commas between them.</source>
        <translation>Esta fila debe tener %1 celdas, separadas por comas.</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>«%1» no es un número.</translation>
    </message>
    <message>
        <source>“%1” needs a row of names and a row of numbers, in two columns or more.</source>
        <translation>«%1» necesita una fila de nombres y otra de números, en dos columnas o más.</translation>
    </message>
    <message>
        <source>The table has no column “%1” after its first.</source>
        <translation>La tabla no tiene una columna «%1» después de la primera.</translation>
    </message>
    <message>
        <source>“%1” cannot be 0.</source>
        <translation>«%1» no puede ser 0.</translation>
    </message>
    <message>
        <source>“%1” must be a list of %2 numbers.</source>
        <translation>«%1» debe ser una lista de %2 números.</translation>
    </message>
    <message>
        <source>The video in this file is damaged.</source>
        <translation>El vídeo de este archivo está dañado.</translation>
    </message>
    <message>
        <source>These measurements would take more than 64 MB to save. Use fewer of them.</source>
        <translation>Estas medidas ocuparían más de 64 MB al guardarlas. Usa menos.</translation>
    </message>
    <message>
        <source>With its measurements, this is too much for a link. Save it, and send the file.</source>
        <translation>Con sus medidas, esto no cabe en un enlace. Guárdalo y envía el archivo.</translation>
    </message>
    <message>
        <source>This is a table or a video, not a lesson or a program.</source>
        <translation>Esto es una tabla o un vídeo, no una lección ni un programa.</translation>
    </message>
    <message>
        <source>This was exported from a marking, and is not a student&apos;s work.</source>
        <translation>Esto se exportó de una corrección, y no es el trabajo de un estudiante.</translation>
    </message>
    <message>
        <source>The code passes your trials, but not others between them. No solution shows that those are fair, so look at it.</source>
        <translation>El código supera tus pruebas, pero no otras intermedias. Ninguna solución demuestra que esas sean justas, así que revísalo.</translation>
    </message>
    <message>
        <source>This video is in the HEVC (H.265) format, which this computer cannot decode. Convert it to H.264, or film it again with the camera set to “Most Compatible” or H.264.</source>
        <translation>Este vídeo está en formato HEVC (H.265), que este equipo no puede decodificar. Conviértelo a H.264, o grábalo de nuevo con la cámara en «Más compatible» o H.264.</translation>
    </message>
    <message>
        <source>This computer cannot decode this video. Convert it to an MP4 file with H.264.</source>
        <translation>Este equipo no puede decodificar este vídeo. Conviértelo a un archivo MP4 con H.264.</translation>
    </message>
    <message>
        <source>This computer has no video decoder. On Linux, install FFmpeg’s libraries; on Windows, the Media Feature Pack; or else use a newer browser.</source>
        <translation>Este equipo no tiene decodificador de vídeo. En Linux, instala las bibliotecas de FFmpeg; en Windows, el Media Feature Pack; o usa un navegador más reciente.</translation>
    </message>
    <message>
        <source>A browser can measure only a whole MP4 or MOV file, as a phone saves it. Convert this one to MP4, or open it in the desktop program.</source>
        <translation>Un navegador solo puede medir un archivo MP4 o MOV entero, como lo guarda un teléfono. Convierte este a MP4, o ábrelo en el programa de escritorio.</translation>
    </message>
    <message>
        <source>A video can have 4,096 pixels along a side, and last an hour. Make a smaller or shorter copy of this one.</source>
        <translation>Un vídeo puede tener 4096 píxeles de lado y durar una hora. Haz una copia más pequeña o más corta de este.</translation>
    </message>
    <message>
        <source>This file is damaged, or is not a video. Copy it from the camera again.</source>
        <translation>Este archivo está dañado o no es un vídeo. Vuelve a copiarlo de la cámara.</translation>
    </message>
    <message>
        <source>Measured minus model, %1</source>
        <translation>Medida menos modelo, %1</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>medida</translation>
    </message>
    <message>
        <source>measured at %1 s: %2</source>
        <translation>medida a los %1 s: %2</translation>
    </message>
    <message>
        <source>model</source>
        <translation>modelo</translation>
    </message>
    <message>
        <source>A slope needs two points.</source>
        <translation>Una pendiente necesita dos puntos.</translation>
    </message>
    <message>
        <source>The tangent at %1 s has a slope of %2</source>
        <translation>La tangente a los %1 s tiene pendiente %2</translation>
    </message>
    <message>
        <source>The area %1 is %2</source>
        <translation>El área %1 es %2</translation>
    </message>
    <message>
        <source>%1, %2. R² = %3.</source>
        <translation>%1, %2. R² = %3.</translation>
    </message>
    <message>
        <source>The acceleration is %1.</source>
        <translation>La aceleración es %1.</translation>
    </message>
    <message>
        <source>from %1 s to %2 s</source>
        <translation>de %1 s a %2 s</translation>
    </message>
    <message>
        <source>from frame %1 to %2</source>
        <translation>del cuadro %1 al %2</translation>
    </message>
    <message>
        <source>In the file, they can read what is checked: %1</source>
        <translation>En el archivo pueden leer lo que se comprueba: %1</translation>
    </message>
    <message>
        <source>“%1” cannot all be read, since the file is not UTF-8 text. Check its unit.</source>
        <translation>«%1» no se puede leer del todo, porque el archivo no es texto UTF-8. Revisa su unidad.</translation>
    </message>
    <message>
        <source>Cells or rows of text that are left out: %1. The first is “%2”, on line %3.</source>
        <translation>Celdas o filas de texto omitidas: %1. La primera es «%2», en la línea %3.</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programa</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Medida</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>Framewise plays only sounds that are in files, so “%1” is silent.</source>
        <translation>Framewise solo reproduce sonidos que estén en archivos, así que «%1» no suena.</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>Pulsa una tecla</translation>
    </message>
    <message>
        <source>Click to go on</source>
        <translation>Haz clic para seguir</translation>
    </message>
    <message>
        <source>Keys during play:    %1</source>
        <translation>Teclas al reproducir:    %1</translation>
    </message>
    <message>
        <source>If the program has several files, choose “Open a program&apos;s folder…” in the File menu.</source>
        <translation>Si el programa tiene varios archivos, elige «Abrir la carpeta de un programa…» en el menú Archivo.</translation>
    </message>
    <message>
        <source>“%1” is in %2, but the program&apos;s value is in %3. Their numbers are compared as they are.</source>
        <translation>«%1» está en %2, pero el valor del programa está en %3. Los números se comparan tal cual.</translation>
    </message>
    <message>
        <source>Not counted, as empty, replaced, a draft or under a classmate&apos;s name: %1.</source>
        <translation>Sin contar, por estar vacío, sustituido, en borrador o con otro nombre: %1.</translation>
    </message>
    <message>
        <source>A committed answer is different in another of these files.</source>
        <translation>Una respuesta definitiva es distinta en otro de estos archivos.</translation>
    </message>
    <message>
        <source>This is a draft, which was not handed in.</source>
        <translation>Es un borrador que no se entregó.</translation>
    </message>
    <message>
        <source>It was saved at the very same moment as the work of %1.</source>
        <translation>Se guardó en el mismo instante que el trabajo de %1.</translation>
    </message>
    <message>
        <source>The name in this file, “%1”, is a classmate&apos;s.</source>
        <translation>El nombre de este archivo, «%1», es de otra persona de la clase.</translation>
    </message>
    <message>
        <source>measured %1</source>
        <translation>%1 medido</translation>
    </message>
    <message>
        <source>time of %1 (s)</source>
        <translation>tiempo de %1 (s)</translation>
    </message>
    <message>
        <source>This file is damaged or cut short. Ask the student to save it again.</source>
        <translation>Este archivo está dañado o incompleto. Pide al alumno que lo guarde de nuevo.</translation>
    </message>
    <message>
        <source>This file has changed the measurements. Goals go by the lesson&apos;s.</source>
        <translation>Este archivo ha cambiado las medidas. Los objetivos usan las de la lección.</translation>
    </message>
    <message>
        <source>Gap %1</source>
        <translation>Desvío %1</translation>
    </message>
    <message>
        <source>Gap: %1</source>
        <translation>Desvío: %1</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Ejemplo</translation>
    </message>
</context>
<context>
    <name>QuestionForm</name>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Asked at frame</source>
        <translation>Se plantea en el cuadro</translation>
    </message>
    <message>
        <source>Answered by frame</source>
        <translation>Se resuelve en el cuadro</translation>
    </message>
    <message>
        <source>May be out by</source>
        <translation>Margen de error</translation>
    </message>
    <message>
        <source>The answer is the value of</source>
        <translation>La respuesta es el valor de</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unidad</translation>
    </message>
    <message>
        <source>Values to fill in, one to a line</source>
        <translation>Valores que completar, uno por línea</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>along y</source>
        <translation>en y</translation>
    </message>
    <message>
        <source>along x</source>
        <translation>en x</translation>
    </message>
    <message>
        <source>The axis goes up to</source>
        <translation>El eje llega hasta</translation>
    </message>
    <message>
        <source>The answer, from the run: %1</source>
        <translation>La respuesta, según la ejecución: %1</translation>
    </message>
    <message>
        <source>What is said with the answer</source>
        <translation>Qué se dice con la respuesta</translation>
    </message>
    <message>
        <source>Write {x} to show the value of x.</source>
        <translation>Escribe {x} para mostrar el valor de x.</translation>
    </message>
    <message>
        <source>Add a choice</source>
        <translation>Añadir una opción</translation>
    </message>
    <message>
        <source>Something else</source>
        <translation>Otra cosa</translation>
    </message>
    <message>
        <source>Remove the last choice</source>
        <translation>Quitar la última opción</translation>
    </message>
    <message>
        <source>Choice %1</source>
        <translation>Opción %1</translation>
    </message>
    <message>
        <source>This is right</source>
        <translation>Es la correcta</translation>
    </message>
    <message>
        <source>or it is right if</source>
        <translation>o es correcta si</translation>
    </message>
    <message>
        <source>If it is chosen, say</source>
        <translation>Si se elige, decir</translation>
    </message>
    <message>
        <source>only its shape counts</source>
        <translation>solo cuenta la forma</translation>
    </message>
    <message>
        <source>A good answer</source>
        <translation>Una buena respuesta</translation>
    </message>
</context>
<context>
    <name>SliderPage</name>
    <message>
        <source>Sliders</source>
        <translation>Deslizadores</translation>
    </message>
    <message>
        <source>Add a slider for any variable that the code starts at a number.</source>
        <translation>Añade un deslizador para cualquier variable que el código inicie con un número.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>In steps of</source>
        <translation>En pasos de</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unidad</translation>
    </message>
    <message>
        <source>It acts during the run</source>
        <translation>Actúa durante la ejecución</translation>
    </message>
    <message>
        <source>It cannot be changed</source>
        <translation>No se puede cambiar</translation>
    </message>
    <message>
        <source>Where you leave the slider is where the lesson starts.</source>
        <translation>La lección empieza donde dejes el deslizador.</translation>
    </message>
</context>
<context>
    <name>StagePage</name>
    <message>
        <source>Stage</source>
        <translation>Escena</translation>
    </message>
    <message>
        <source>Pick something here or on the stage, and drag it by its square. To make it move, give it a variable for x or y.</source>
        <translation>Elige algo aquí o en la escena y arrástralo por su cuadrado. Para que se mueva, dale una variable como x o y.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Naranja</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Dorado</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Gris</translation>
    </message>
    <message>
        <source>Looks like</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Velocity along x</source>
        <translation>Velocidad en x</translation>
    </message>
    <message>
        <source>Velocity along y</source>
        <translation>Velocidad en y</translation>
    </message>
    <message>
        <source>Shown only if</source>
        <translation>Visible solo si</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Pelota</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloque</translation>
    </message>
    <message>
        <source>Walker, from above</source>
        <translation>Caminante, desde arriba</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Figura</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>Esqueleto</translation>
    </message>
    <message>
        <source>Cart</source>
        <translation>Carrito</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>Coche</translation>
    </message>
    <message>
        <source>Cannon</source>
        <translation>Cañón</translation>
    </message>
    <message>
        <source>Planet</source>
        <translation>Planeta</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Parachute</source>
        <translation>Paracaídas</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>Decorado</translation>
    </message>
    <message>
        <source>Velocity arrow</source>
        <translation>Flecha de velocidad</translation>
    </message>
    <message>
        <source>Force arrow</source>
        <translation>Flecha de fuerza</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>Rastro</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Paredes</translation>
    </message>
    <message>
        <source>Mirror lines</source>
        <translation>Líneas de espejo</translation>
    </message>
    <message>
        <source>Unit circle</source>
        <translation>Círculo unitario</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>Slope triangle</source>
        <translation>Triángulo de pendiente</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Bandera</translation>
    </message>
    <message>
        <source>Rod</source>
        <translation>Varilla</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>Cuerda</translation>
    </message>
    <message>
        <source>Dashed line</source>
        <translation>Línea discontinua</translation>
    </message>
    <message>
        <source>Measured length</source>
        <translation>Longitud medida</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Muelle</translation>
    </message>
    <message>
        <source>Bar of a chart</source>
        <translation>Barra de diagrama</translation>
    </message>
    <message>
        <source>Ring to grab</source>
        <translation>Anillo para arrastrar</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Trayectoria</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Componentes</translation>
    </message>
    <message>
        <source>One arrow, with numbers</source>
        <translation>Una flecha, con números</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Ambas</translation>
    </message>
    <message>
        <source>One arrow</source>
        <translation>Una flecha</translation>
    </message>
    <message>
        <source>On the left</source>
        <translation>A la izquierda</translation>
    </message>
    <message>
        <source>On the right</source>
        <translation>A la derecha</translation>
    </message>
    <message>
        <source>Angle, in degrees</source>
        <translation>Ángulo, en grados</translation>
    </message>
    <message>
        <source>Faces left if below 0</source>
        <translation>Mira a la izquierda si &lt; 0</translation>
    </message>
    <message>
        <source>Stretch along x</source>
        <translation>Estiramiento en x</translation>
    </message>
    <message>
        <source>Stretch along y</source>
        <translation>Estiramiento en y</translation>
    </message>
    <message>
        <source>Component along x</source>
        <translation>Componente x</translation>
    </message>
    <message>
        <source>Component along y</source>
        <translation>Componente y</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Cuadros</translation>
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
        <source>Top</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Height of the ground</source>
        <translation>Altura del terreno</translation>
    </message>
    <message>
        <source>List of points</source>
        <translation>Lista de puntos</translation>
    </message>
    <message>
        <source>List of ledges</source>
        <translation>Lista de plataformas</translation>
    </message>
    <message>
        <source>x of the other end</source>
        <translation>x del otro extremo</translation>
    </message>
    <message>
        <source>y of the other end</source>
        <translation>y del otro extremo</translation>
    </message>
    <message>
        <source>Coils</source>
        <translation>Espiras</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>Smallest</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Avance</translation>
    </message>
    <message>
        <source>Rise</source>
        <translation>Desnivel</translation>
    </message>
    <message>
        <source>t from</source>
        <translation>t desde</translation>
    </message>
    <message>
        <source>t to</source>
        <translation>t hasta</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>Obstáculo</translation>
    </message>
    <message>
        <source>Size (radius)</source>
        <translation>Tamaño (radio)</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>Disco</translation>
    </message>
    <message>
        <source>Hoop</source>
        <translation>Aro</translation>
    </message>
</context>
<context>
    <name>StepPage</name>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>The walkthrough is these steps in turn. Move the timeline to the frame that you want, and add one.</source>
        <translation>La guía recorre estos pasos en orden. Lleva la línea de tiempo al cuadro que quieras y añade uno.</translation>
    </message>
    <message>
        <source>Something to show</source>
        <translation>Algo que mostrar</translation>
    </message>
    <message>
        <source>Prediction: a choice</source>
        <translation>Predicción: una opción</translation>
    </message>
    <message>
        <source>Prediction: a number</source>
        <translation>Predicción: un número</translation>
    </message>
    <message>
        <source>Prediction: a table to fill in</source>
        <translation>Predicción: completar una tabla</translation>
    </message>
    <message>
        <source>Prediction: a graph to sketch</source>
        <translation>Predicción: dibujar una gráfica</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Reto</translation>
    </message>
    <message>
        <source>What is said before the question</source>
        <translation>Qué se dice antes de la pregunta</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Write {x} to show the value of x.</source>
        <translation>Escribe {x} para mostrar el valor de x.</translation>
    </message>
    <message>
        <source>What is shown</source>
        <translation>Qué se muestra</translation>
    </message>
    <message>
        <source>Plays from frame</source>
        <translation>Desde el cuadro</translation>
    </message>
    <message>
        <source>does not play</source>
        <translation>no se reproduce</translation>
    </message>
    <message>
        <source>Stops at frame</source>
        <translation>Para en el cuadro</translation>
    </message>
    <message>
        <source>Code from the line</source>
        <translation>Código de la línea</translation>
    </message>
    <message>
        <source>to the line</source>
        <translation>a la línea</translation>
    </message>
    <message>
        <source>Algebra</source>
        <translation>Álgebra</translation>
    </message>
    <message>
        <source>Note for the teacher</source>
        <translation>Nota para el docente</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Escena</translation>
    </message>
    <message>
        <source>Sliders</source>
        <translation>Deslizadores</translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation>Gráficas</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Use the frame and graphs on screen</source>
        <translation>Usar el cuadro y las gráficas actuales</translation>
    </message>
    <message>
        <source>Start the challenge from this code</source>
        <translation>Empezar el reto con este código</translation>
    </message>
    <message>
        <source>Use the changed code in this step</source>
        <translation>Usar el código cambiado en este paso</translation>
    </message>
    <message>
        <source>Use the changed code in the whole lesson</source>
        <translation>Usar el código cambiado en toda la lección</translation>
    </message>
    <message>
        <source>the usual</source>
        <translation>la habitual</translation>
    </message>
    <message>
        <source>Explain why, in words</source>
        <translation>Explicar por qué, con palabras</translation>
    </message>
</context>
<context>
    <name>TableDialog</name>
    <message>
        <source>Measurements</source>
        <translation>Medidas</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Serie %1</translation>
    </message>
    <message>
        <source>Choose at least one column to show.</source>
        <translation>Elige al menos una columna que mostrar.</translation>
    </message>
    <message>
        <source>There are no points yet. A row needs a number in both of its columns.</source>
        <translation>Aún no hay puntos. Una fila necesita un número en sus dos columnas.</translation>
    </message>
    <message>
        <source>Discard what you have typed in the table?</source>
        <translation>¿Descartar lo que has escrito en la tabla?</translation>
    </message>
    <message>
        <source>Keep editing</source>
        <translation>Seguir editando</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>How numbers are written</source>
        <translation>Cómo se escriben los números</translation>
    </message>
    <message>
        <source>Add a column</source>
        <translation>Añadir columna</translation>
    </message>
    <message>
        <source>Keep from</source>
        <translation>Usar desde</translation>
    </message>
    <message>
        <source>to</source>
        <translation>hasta</translation>
    </message>
    <message>
        <source>“%1” has decimals</source>
        <translation>«%1» tiene decimales</translation>
    </message>
    <message>
        <source>“%1” has no decimals</source>
        <translation>«%1» no tiene decimales</translation>
    </message>
    <message>
        <source>This table has no times. How many rows are there in a second?</source>
        <translation>Esta tabla no tiene tiempos. ¿Cuántas filas hay por segundo?</translation>
    </message>
    <message>
        <source>Is “%1” the time, and in which unit?</source>
        <translation>¿Es «%1» el tiempo? ¿En qué unidad?</translation>
    </message>
    <message>
        <source>Some numbers can be read in two ways. Choose one above the table.</source>
        <translation>Algunos números se pueden leer de dos formas. Elige una encima de la tabla.</translation>
    </message>
    <message>
        <source>The unit of “%1” is not one that its variable could have.</source>
        <translation>La unidad de «%1» no es posible para su variable.</translation>
    </message>
    <message>
        <source>Keep up to</source>
        <translation>Usar hasta</translation>
    </message>
    <message>
        <source>Pixels in a metre</source>
        <translation>Píxeles por metro</translation>
    </message>
    <message>
        <source>The table does not give the unit of “%1”. Check it below.</source>
        <translation>La tabla no da la unidad de «%1». Revísala abajo.</translation>
    </message>
</context>
<context>
    <name>VideoDialog</name>
    <message>
        <source>Frames filmed in a second</source>
        <translation>Cuadros grabados por segundo</translation>
    </message>
    <message>
        <source>Turn of the axes, in degrees</source>
        <translation>Giro de los ejes, en grados</translation>
    </message>
    <message>
        <source>Measure a video</source>
        <translation>Medir un vídeo</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>Recortar</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>Ejes</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>‹ Frame</source>
        <translation>‹ Cuadro</translation>
    </message>
    <message>
        <source>Previous frame</source>
        <translation>Cuadro anterior</translation>
    </message>
    <message>
        <source>Frame ›</source>
        <translation>Cuadro ›</translation>
    </message>
    <message>
        <source>Next frame</source>
        <translation>Cuadro siguiente</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>Inicio aquí</translation>
    </message>
    <message>
        <source>End here</source>
        <translation>Fin aquí</translation>
    </message>
    <message>
        <source>For slow motion, the frames filmed in a second:</source>
        <translation>En cámara lenta, cuadros grabados por segundo:</translation>
    </message>
    <message>
        <source>True length of the ruler</source>
        <translation>Longitud real de la regla</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unidad</translation>
    </message>
    <message>
        <source>Its true length:</source>
        <translation>Longitud real:</translation>
    </message>
    <message>
        <source>For a slope or a tilted camera, turn them by</source>
        <translation>Si hay cuesta o cámara inclinada, gíralos</translation>
    </message>
    <message>
        <source>Next doubt</source>
        <translation>Otra duda</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Delete point</source>
        <translation>Borrar punto</translation>
    </message>
    <message>
        <source>Follow from here</source>
        <translation>Seguir desde aquí</translation>
    </message>
    <message>
        <source>%1 frames are chosen, and at most %2 can be kept. Trim the video further.</source>
        <translation>Hay %1 cuadros elegidos y se pueden conservar %2 como máximo. Recorta más el vídeo.</translation>
    </message>
    <message>
        <source>This part has fewer than two frames that can be read. Choose another.</source>
        <translation>Esta parte tiene menos de dos cuadros legibles. Elige otra.</translation>
    </message>
    <message>
        <source>Nothing stands out there. Try a frame in which the thing is clear, or mark each frame by hand in the last step.</source>
        <translation>Ahí no destaca nada. Prueba un cuadro donde el objeto se vea bien, o marca cada cuadro a mano en el último paso.</translation>
    </message>
    <message>
        <source>Mark the thing in at least two frames.</source>
        <translation>Marca el objeto en al menos dos cuadros.</translation>
    </message>
    <message>
        <source>Type the true length as a number above zero.</source>
        <translation>Escribe la longitud real como un número mayor que cero.</translation>
    </message>
    <message>
        <source>First drag along something in the picture whose length you know.</source>
        <translation>Primero arrastra a lo largo de algo de la imagen cuya longitud sepas.</translation>
    </message>
    <message>
        <source>First click the thing in this frame.</source>
        <translation>Primero haz clic en el objeto en este cuadro.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Drag the ends of the timeline to keep just the motion.</source>
        <translation>Arrastra los extremos de la línea de tiempo y deja solo el movimiento.</translation>
    </message>
    <message>
        <source>Drag along something whose length you know, such as a metre rule.</source>
        <translation>Arrastra a lo largo de algo de longitud conocida, como una regla.</translation>
    </message>
    <message>
        <source>Type its true length below.</source>
        <translation>Escribe abajo su longitud real.</translation>
    </message>
    <message>
        <source>Click the thing that moves, in a frame where it is clear.</source>
        <translation>Haz clic en el objeto que se mueve, en un cuadro donde se vea bien.</translation>
    </message>
    <message>
        <source>If the marks follow the thing, press Next. If not, click it again.</source>
        <translation>Si las marcas siguen al objeto, pulsa Siguiente. Si no, haz otro clic en él.</translation>
    </message>
    <message>
        <source>Drag the axes to where zero should be, or leave them as they are.</source>
        <translation>Arrastra los ejes adonde deba estar el cero, o déjalos como están.</translation>
    </message>
    <message>
        <source>Check the points. Where one is wrong or missing, click the thing.</source>
        <translation>Revisa los puntos. Si uno falta o está mal, haz clic en el objeto.</translation>
    </message>
    <message>
        <source>Reading the video…</source>
        <translation>Leyendo el vídeo…</translation>
    </message>
    <message>
        <source>Following…</source>
        <translation>Siguiendo…</translation>
    </message>
    <message>
        <source>Frames kept: %1, which last %2 s.</source>
        <translation>Cuadros conservados: %1, que duran %2 s.</translation>
    </message>
    <message>
        <source>It should be as far from the camera as the thing that moves.</source>
        <translation>Debe estar a la misma distancia de la cámara que el objeto.</translation>
    </message>
    <message>
        <source>Found in %1 of %2 frames.</source>
        <translation>Encontrado en %1 de %2 cuadros.</translation>
    </message>
    <message>
        <source>Doubtful, and marked ▲: %1.</source>
        <translation>Dudosos, marcados con ▲: %1.</translation>
    </message>
    <message>
        <source>Discard what you have marked on this video?</source>
        <translation>¿Descartar lo que has marcado en este vídeo?</translation>
    </message>
    <message>
        <source>Keep working</source>
        <translation>Seguir trabajando</translation>
    </message>
    <message>
        <source>More than four in a row are left out.</source>
        <translation>Si hay más de cuatro seguidos, se omiten.</translation>
    </message>
</context>
<context>
    <name>framewise::AlgebraPane</name>
    <message>
        <source>Algebra</source>
        <translation>Álgebra</translation>
    </message>
    <message>
        <source>These numbers are from before your change.</source>
        <translation>Estos números son de antes de tu cambio.</translation>
    </message>
    <message>
        <source>These numbers are for frame %1.</source>
        <translation>Estos números son del cuadro %1.</translation>
    </message>
</context>
<context>
    <name>framewise::AlgebraView</name>
    <message>
        <source>Algebra</source>
        <translation>Álgebra</translation>
    </message>
</context>
<context>
    <name>framewise::AnimationDialog</name>
    <message>
        <source>Export an animation</source>
        <translation>Exportar una animación</translation>
    </message>
    <message>
        <source>The stage</source>
        <translation>La escena</translation>
    </message>
    <message>
        <source>The graphs</source>
        <translation>Las gráficas</translation>
    </message>
    <message>
        <source>The stage and the graphs</source>
        <translation>La escena y las gráficas</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>From frame</source>
        <translation>Desde el cuadro</translation>
    </message>
    <message>
        <source>To frame</source>
        <translation>Hasta el cuadro</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>An animation has at most %1 frames.</source>
        <translation>Una animación tiene como máximo %1 cuadros.</translation>
    </message>
</context>
<context>
    <name>framewise::AnswerPanel</name>
    <message>
        <source>Your answer</source>
        <translation>Tu respuesta</translation>
    </message>
    <message>
        <source>frame</source>
        <translation>cuadro</translation>
    </message>
    <message>
        <source>%1 in frame %2</source>
        <translation>%1 en el cuadro %2</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Draw on the velocity graph with the pointer, or with the arrow keys.</source>
        <translation>Dibuja en la gráfica de velocidad con el puntero o las flechas.</translation>
    </message>
    <message>
        <source>Click to see why.</source>
        <translation>Haz clic para ver por qué.</translation>
    </message>
    <message>
        <source>✓ %1 (yours: %2)</source>
        <translation>✓ %1 (tú: %2)</translation>
    </message>
    <message>
        <source>✗ %1 (it is %2)</source>
        <translation>✗ %1 (es %2)</translation>
    </message>
    <message>
        <source>Play my sketch</source>
        <translation>Ver mi dibujo</translation>
    </message>
    <message>
        <source>Write your answer here.</source>
        <translation>Escribe aquí tu respuesta.</translation>
    </message>
    <message>
        <source>Your answer is kept. “Commit” makes it final.</source>
        <translation>Tu respuesta se conserva. «Confirmar» la hace definitiva.</translation>
    </message>
    <message>
        <source>✓ Your sketch, the dotted line, has the shape of the real curve.</source>
        <translation>✓ Tu dibujo, la línea de puntos, tiene la forma de la curva real.</translation>
    </message>
    <message>
        <source>Your sketch is the dotted line.</source>
        <translation>Tu dibujo es la línea de puntos.</translation>
    </message>
    <message>
        <source>Draw on the graph.</source>
        <translation>Dibuja en la gráfica.</translation>
    </message>
</context>
<context>
    <name>framewise::Author</name>
    <message>
        <source>Your changed code is now the lesson&apos;s own.</source>
        <translation>Tu código cambiado es ahora el de la lección.</translation>
    </message>
    <message>
        <source>You have changed the %1 code, so the lesson no longer has a %2 script. Undo brings it back.</source>
        <translation>Has cambiado el código de %1, así que la lección ya no tiene script de %2. «Deshacer» lo recupera.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>The sliders are back at the lesson&apos;s values. Move them now to change those.</source>
        <translation>Los deslizadores vuelven a los valores de la lección. Muévelos ahora para cambiarlos.</translation>
    </message>
</context>
<context>
    <name>framewise::AuthorPanel</name>
    <message>
        <source>Remove that variant</source>
        <translation>Quitar esa variante</translation>
    </message>
    <message>
        <source>Lesson editor</source>
        <translation>Editor de lecciones</translation>
    </message>
    <message>
        <source>Parts of the lesson</source>
        <translation>Partes de la lección</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Nothing more to add</source>
        <translation>Nada más que añadir</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>✓ The lesson has no mistakes.</source>
        <translation>✓ La lección no tiene errores.</translation>
    </message>
    <message>
        <source>(and %1 more)</source>
        <translation>(y %1 más)</translation>
    </message>
    <message>
        <source>Your code changes the right answer at these steps: %1. Check what is said with it.</source>
        <translation>Tu código cambia la respuesta correcta en estos pasos: %1. Revisa lo que se dice con ella.</translation>
    </message>
</context>
<context>
    <name>framewise::ClinicBar</name>
    <message>
        <source>Goals and hints</source>
        <translation>Metas y pistas</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>Hint %1: %2</source>
        <translation>Pista %1: %2</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Another hint</source>
        <translation>Otra pista</translation>
    </message>
</context>
<context>
    <name>framewise::CodePane</name>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Back to the original</source>
        <translation>Volver al original</translation>
    </message>
    <message>
        <source>Find in the code</source>
        <translation>Buscar en el código</translation>
    </message>
    <message>
        <source>Stop finding</source>
        <translation>Dejar de buscar</translation>
    </message>
    <message>
        <source>“%1” is not in the code.</source>
        <translation>«%1» no está en el código.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>framewise::CodeView</name>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>First click in a “for” or a “while” loop of the main file.</source>
        <translation>Primero haz clic en un bucle «for» o «while» del archivo principal.</translation>
    </message>
    <message>
        <source>Each pass of this loop is a frame.</source>
        <translation>Cada vuelta de este bucle es un cuadro.</translation>
    </message>
    <message>
        <source>Click the round arrow to make each pass of this loop a frame.</source>
        <translation>Haz clic en la flecha circular para que cada vuelta de este bucle sea un cuadro.</translation>
    </message>
</context>
<context>
    <name>framewise::ColumnList</name>
    <message>
        <source>Row number</source>
        <translation>Número de fila</translation>
    </message>
    <message>
        <source>Column and unit</source>
        <translation>Columna y unidad</translation>
    </message>
    <message>
        <source>What it measures</source>
        <translation>Qué mide</translation>
    </message>
    <message>
        <source>Zero is at</source>
        <translation>Cero en</translation>
    </message>
    <message>
        <source>Name and unit of column %1</source>
        <translation>Nombre y unidad de la columna %1</translation>
    </message>
    <message>
        <source>What “%1” measures</source>
        <translation>Qué mide «%1»</translation>
    </message>
    <message>
        <source>Time, in seconds</source>
        <translation>Tiempo, en segundos</translation>
    </message>
    <message>
        <source>Time, in milliseconds</source>
        <translation>Tiempo, en milisegundos</translation>
    </message>
    <message>
        <source>Time, in microseconds</source>
        <translation>Tiempo, en microsegundos</translation>
    </message>
    <message>
        <source>Time, in nanoseconds</source>
        <translation>Tiempo, en nanosegundos</translation>
    </message>
    <message>
        <source>Time, in minutes</source>
        <translation>Tiempo, en minutos</translation>
    </message>
    <message>
        <source>Time, in hours</source>
        <translation>Tiempo, en horas</translation>
    </message>
    <message>
        <source>Time, at a steady rate</source>
        <translation>Tiempo, a ritmo fijo</translation>
    </message>
    <message>
        <source>Start value: %1</source>
        <translation>Valor inicial: %1</translation>
    </message>
    <message>
        <source>Something else</source>
        <translation>Otra cosa</translation>
    </message>
    <message>
        <source>The time at which the run begins</source>
        <translation>El instante en que empieza la ejecución</translation>
    </message>
    <message>
        <source>Rows in a second</source>
        <translation>Filas por segundo</translation>
    </message>
    <message>
        <source>Counts in a second</source>
        <translation>Cuentas por segundo</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>Just show it</source>
        <translation>Solo mostrarla</translation>
    </message>
    <message>
        <source>Time, or a start value</source>
        <translation>Tiempo o valor inicial</translation>
    </message>
    <message>
        <source>The reading of “%1” that counts as zero</source>
        <translation>La lectura de «%1» que cuenta como cero</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Invertir</translation>
    </message>
    <message>
        <source>Flip “%1”</source>
        <translation>Invertir «%1»</translation>
    </message>
</context>
<context>
    <name>framewise::Commands</name>
    <message>
        <source>%1 alone</source>
        <translation>Solo %1</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>Lessons…</source>
        <translation>Lecciones…</translation>
    </message>
    <message>
        <source>New script</source>
        <translation>Nuevo script</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Save a student copy…</source>
        <translation>Guardar copia de estudiante…</translation>
    </message>
    <message>
        <source>Export the stage and graphs…</source>
        <translation>Exportar escena y gráficas…</translation>
    </message>
    <message>
        <source>Copy the stage and graphs</source>
        <translation>Copiar escena y gráficas</translation>
    </message>
    <message>
        <source>Export the data…</source>
        <translation>Exportar los datos…</translation>
    </message>
    <message>
        <source>Export a worksheet</source>
        <translation>Exportar una ficha</translation>
    </message>
    <message>
        <source>Export my work to hand in</source>
        <translation>Exportar mi trabajo para entregar</translation>
    </message>
    <message>
        <source>Use Letter paper instead of A4</source>
        <translation>Usar papel Carta en vez de A4</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Edit the code</source>
        <translation>Editar el código</translation>
    </message>
    <message>
        <source>Back to the original code</source>
        <translation>Volver al código original</translation>
    </message>
    <message>
        <source>Forget all inputs</source>
        <translation>Olvidar todas las entradas</translation>
    </message>
    <message>
        <source>Find…</source>
        <translation>Buscar…</translation>
    </message>
    <message>
        <source>Find the next</source>
        <translation>Buscar siguiente</translation>
    </message>
    <message>
        <source>Find the previous</source>
        <translation>Buscar anterior</translation>
    </message>
    <message>
        <source>Set or clear a breakpoint</source>
        <translation>Poner o quitar punto de parada</translation>
    </message>
    <message>
        <source>Controls act from this frame on</source>
        <translation>Los controles actúan desde este cuadro</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>E&amp;jecutar</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Iniciar o pausar</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Back a frame</source>
        <translation>Retroceder un cuadro</translation>
    </message>
    <message>
        <source>Forward a frame</source>
        <translation>Avanzar un cuadro</translation>
    </message>
    <message>
        <source>Back a statement</source>
        <translation>Retroceder una instrucción</translation>
    </message>
    <message>
        <source>Forward a statement, into functions</source>
        <translation>Avanzar una instrucción, entrando en funciones</translation>
    </message>
    <message>
        <source>Step over functions</source>
        <translation>Avanzar sin entrar en funciones</translation>
    </message>
    <message>
        <source>Step out of the function</source>
        <translation>Salir de la función</translation>
    </message>
    <message>
        <source>Previous event</source>
        <translation>Evento anterior</translation>
    </message>
    <message>
        <source>Next event</source>
        <translation>Evento siguiente</translation>
    </message>
    <message>
        <source>Back to a breakpoint</source>
        <translation>Retroceder a un punto de parada</translation>
    </message>
    <message>
        <source>Forward to a breakpoint</source>
        <translation>Avanzar a un punto de parada</translation>
    </message>
    <message>
        <source>Run until…</source>
        <translation>Ejecutar hasta…</translation>
    </message>
    <message>
        <source>Cancel the replay</source>
        <translation>Cancelar la repetición</translation>
    </message>
    <message>
        <source>Speed of play</source>
        <translation>Ritmo de reproducción</translation>
    </message>
    <message>
        <source>Play slower</source>
        <translation>Reproducir más lento</translation>
    </message>
    <message>
        <source>Play faster</source>
        <translation>Reproducir más rápido</translation>
    </message>
    <message>
        <source>New random seed</source>
        <translation>Nueva semilla aleatoria</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silenciar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation>Gráficas</translation>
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
        <translation>Ambas</translation>
    </message>
    <message>
        <source>Flip to maths axes, with + upward</source>
        <translation>Usar ejes matemáticos, con + hacia arriba</translation>
    </message>
    <message>
        <source>Zoom the graphs in</source>
        <translation>Acercar las gráficas</translation>
    </message>
    <message>
        <source>Zoom the graphs out</source>
        <translation>Alejar las gráficas</translation>
    </message>
    <message>
        <source>Show the whole run</source>
        <translation>Mostrar toda la ejecución</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Escena</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>Ampliar</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Texto más grande</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Texto más pequeño</translation>
    </message>
    <message>
        <source>Usual text size</source>
        <translation>Texto normal</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>T&amp;ools</source>
        <translation>&amp;Herramientas</translation>
    </message>
    <message>
        <source>Acceleration graph</source>
        <translation>Gráfica de aceleración</translation>
    </message>
    <message>
        <source>Plot a variable or a formula…</source>
        <translation>Graficar variable o fórmula…</translation>
    </message>
    <message>
        <source>Plot one against another…</source>
        <translation>Graficar una frente a otra…</translation>
    </message>
    <message>
        <source>Why this velocity?</source>
        <translation>¿Por qué esta velocidad?</translation>
    </message>
    <message>
        <source>Why this position?</source>
        <translation>¿Por qué esta posición?</translation>
    </message>
    <message>
        <source>Trace table</source>
        <translation>Tabla de traza</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variables</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Diferencias</translation>
    </message>
    <message>
        <source>Pin this run, to compare with</source>
        <translation>Fijar esta ejecución para comparar</translation>
    </message>
    <message>
        <source>Go to where the runs part</source>
        <translation>Ir adonde se separan las ejecuciones</translation>
    </message>
    <message>
        <source>&amp;Teach</source>
        <translation>E&amp;nseñar</translation>
    </message>
    <message>
        <source>Walkthrough</source>
        <translation>Guía</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Paso siguiente</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Paso anterior</translation>
    </message>
    <message>
        <source>List of steps</source>
        <translation>Lista de pasos</translation>
    </message>
    <message>
        <source>Lesson plan and teacher&apos;s notes</source>
        <translation>Plan de clase y notas docentes</translation>
    </message>
    <message>
        <source>Make this code the lesson&apos;s own</source>
        <translation>Usar este código como el de la lección</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Presentar</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>Dejar de presentar</translation>
    </message>
    <message>
        <source>Blank the screen</source>
        <translation>Ocultar la pantalla</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>About Framewise</source>
        <translation>Acerca de Framewise</translation>
    </message>
    <message>
        <source>Write my changes into the program&apos;s files</source>
        <translation>Escribir mis cambios en los archivos del programa</translation>
    </message>
    <message>
        <source>Export the program as a folder…</source>
        <translation>Exportar el programa como carpeta…</translation>
    </message>
    <message>
        <source>Show the next file</source>
        <translation>Mostrar el archivo siguiente</translation>
    </message>
    <message>
        <source>Make a slider…</source>
        <translation>Crear un deslizador…</translation>
    </message>
    <message>
        <source>Forget all inputs, and play from the start</source>
        <translation>Olvidar todas las entradas y empezar de nuevo</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Export an animation…</source>
        <translation>Exportar una animación…</translation>
    </message>
    <message>
        <source>Export its answers</source>
        <translation>Exportar sus respuestas</translation>
    </message>
    <message>
        <source>Export the lesson plan</source>
        <translation>Exportar el plan de clase</translation>
    </message>
    <message>
        <source>Show time in seconds</source>
        <translation>Mostrar el tiempo en segundos</translation>
    </message>
    <message>
        <source>Zoom the value axes in</source>
        <translation>Acercar los ejes de valores</translation>
    </message>
    <message>
        <source>Zoom the value axes out</source>
        <translation>Alejar los ejes de valores</translation>
    </message>
    <message>
        <source>Unfold all the code</source>
        <translation>Desplegar todo el código</translation>
    </message>
    <message>
        <source>Slope of a graph</source>
        <translation>Pendiente de una gráfica</translation>
    </message>
    <message>
        <source>Put the plotted formulas on one graph</source>
        <translation>Juntar las fórmulas en una gráfica</translation>
    </message>
    <message>
        <source>Write a new lesson</source>
        <translation>Escribir una lección nueva</translation>
    </message>
    <message>
        <source>Edit this lesson</source>
        <translation>Editar esta lección</translation>
    </message>
    <message>
        <source>Add this view as a step</source>
        <translation>Añadir esta vista como paso</translation>
    </message>
    <message>
        <source>Mark a folder of work…</source>
        <translation>Corregir una carpeta de trabajos…</translation>
    </message>
    <message>
        <source>Copy a link</source>
        <translation>Copiar un enlace</translation>
    </message>
    <message>
        <source>The address for links</source>
        <translation>Dirección para los enlaces</translation>
    </message>
    <message>
        <source>My work…</source>
        <translation>Mis trabajos…</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Zoom the stage in</source>
        <translation>Acercar la escena</translation>
    </message>
    <message>
        <source>Zoom the stage out</source>
        <translation>Alejar la escena</translation>
    </message>
    <message>
        <source>Fit the motion</source>
        <translation>Ver todo</translation>
    </message>
    <message>
        <source>Reset the zoom</source>
        <translation>Restablecer el zoom</translation>
    </message>
    <message>
        <source>Each graph in turn</source>
        <translation>Cada gráfica por turno</translation>
    </message>
    <message>
        <source>Area under a graph</source>
        <translation>Área bajo una gráfica</translation>
    </message>
    <message>
        <source>Best-fit line</source>
        <translation>Recta de ajuste</translation>
    </message>
    <message>
        <source>Best-fit parabola</source>
        <translation>Parábola de ajuste</translation>
    </message>
    <message>
        <source>Measure the next graph</source>
        <translation>Medir la gráfica siguiente</translation>
    </message>
    <message>
        <source>Table of results</source>
        <translation>Tabla de resultados</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Lección siguiente</translation>
    </message>
    <message>
        <source>Mark a zip of work…</source>
        <translation>Corregir un zip de trabajos…</translation>
    </message>
    <message>
        <source>Open a program&apos;s folder…</source>
        <translation>Abrir la carpeta de un programa…</translation>
    </message>
    <message>
        <source>Export the program as a .love or .zip file</source>
        <translation>Exportar el programa como archivo .love o .zip</translation>
    </message>
    <message>
        <source>Make a comment, or code again</source>
        <translation>Comentar o descomentar</translation>
    </message>
    <message>
        <source>Make each pass of this loop a frame</source>
        <translation>Hacer de cada vuelta de este bucle un cuadro</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>Ir al final</translation>
    </message>
    <message>
        <source>Programming language</source>
        <translation>Lenguaje de programación</translation>
    </message>
    <message>
        <source>Depth (z)</source>
        <translation>Profundidad (z)</translation>
    </message>
    <message>
        <source>Real data</source>
        <translation>Datos reales</translation>
    </message>
    <message>
        <source>Open a table or a video…</source>
        <translation>Abrir una tabla o un vídeo…</translation>
    </message>
    <message>
        <source>Type or paste a table…</source>
        <translation>Escribir o pegar una tabla…</translation>
    </message>
    <message>
        <source>Lay the last measurements over this program</source>
        <translation>Superponer las últimas medidas a este programa</translation>
    </message>
    <message>
        <source>Add a model of a ball</source>
        <translation>Añadir un modelo de pelota</translation>
    </message>
    <message>
        <source>Trim the table, or match its columns…</source>
        <translation>Recortar la tabla o asignar sus columnas…</translation>
    </message>
    <message>
        <source>Change the marks on the video…</source>
        <translation>Cambiar las marcas del vídeo…</translation>
    </message>
    <message>
        <source>Show the measurements</source>
        <translation>Mostrar las medidas</translation>
    </message>
    <message>
        <source>Remove the measurements</source>
        <translation>Quitar las medidas</translation>
    </message>
    <message>
        <source>Go back to the lesson&apos;s measurements</source>
        <translation>Volver a las medidas de la lección</translation>
    </message>
    <message>
        <source>Manual and reference</source>
        <translation>Manual y referencia</translation>
    </message>
</context>
<context>
    <name>framewise::ControlPane</name>
    <message>
        <source>Controls</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Click a body, or follow number</source>
        <translation>Haz clic en un cuerpo o sigue el n.º</translation>
    </message>
    <message>
        <source>Make a slider</source>
        <translation>Crear un deslizador</translation>
    </message>
    <message>
        <source>For this start value:</source>
        <translation>Para este valor inicial:</translation>
    </message>
    <message>
        <source>Make the slider</source>
        <translation>Crear el deslizador</translation>
    </message>
    <message>
        <source>“%1” is not a variable that holds a number after set-up.</source>
        <translation>«%1» no es una variable que guarde un número tras la preparación.</translation>
    </message>
    <message>
        <source>New seed</source>
        <translation>Otra semilla</translation>
    </message>
    <message>
        <source>That replaced the formula for %1. Undo brings it back.</source>
        <translation>Eso ha sustituido la fórmula de %1. Deshacer la recupera.</translation>
    </message>
</context>
<context>
    <name>framewise::ControlRow</name>
    <message>
        <source>now %1</source>
        <translation>ahora %1</translation>
    </message>
    <message>
        <source>Remove the slider for %1</source>
        <translation>Quitar el deslizador de %1</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
</context>
<context>
    <name>framewise::DataCommands</name>
    <message>
        <source>Tables and videos</source>
        <translation>Tablas y vídeos</translation>
    </message>
    <message>
        <source>My measurements</source>
        <translation>Mis medidas</translation>
    </message>
    <message>
        <source>Lay the measurements over “%1”, or look at them alone?</source>
        <translation>¿Superponer las medidas a «%1» o verlas solas?</translation>
    </message>
    <message>
        <source>&amp;Over this program</source>
        <translation>Sobre este &amp;programa</translation>
    </message>
    <message>
        <source>&amp;Alone</source>
        <translation>&amp;Solas</translation>
    </message>
    <message>
        <source>Slope measures the points. For a program to fit to them, add a model.</source>
        <translation>Pendiente mide los puntos. Para ajustarles un programa, añade un modelo.</translation>
    </message>
    <message>
        <source>Add a model of a ball</source>
        <translation>Añadir un modelo de pelota</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Ahora no</translation>
    </message>
    <message>
        <source>&amp;Over this program, in place of its measurements</source>
        <translation>Sobre este &amp;programa, en lugar de sus medidas</translation>
    </message>
</context>
<context>
    <name>framewise::DifferenceTable</name>
    <message>
        <source>Differences from the pinned run</source>
        <translation>Diferencias con la ejecución fijada</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>semilla %1</translation>
    </message>
    <message>
        <source>other inputs from frame %1</source>
        <translation>otras entradas desde el cuadro %1</translation>
    </message>
    <message>
        <source>Now change something.</source>
        <translation>Ahora cambia algo.</translation>
    </message>
    <message>
        <source>No run is pinned.</source>
        <translation>No hay ejecución fijada.</translation>
    </message>
    <message>
        <source>now</source>
        <translation>ahora</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>fijada</translation>
    </message>
    <message>
        <source>run</source>
        <translation>ejecución</translation>
    </message>
    <message>
        <source>line</source>
        <translation>línea</translation>
    </message>
</context>
<context>
    <name>framewise::ExportCommands</name>
    <message>
        <source>Export the stage and graphs</source>
        <translation>Exportar escena y gráficas</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>La imagen está en el portapapeles.</translation>
    </message>
    <message>
        <source>Export the data</source>
        <translation>Exportar los datos</translation>
    </message>
    <message>
        <source>worksheet</source>
        <translation>ficha</translation>
    </message>
    <message>
        <source>answers</source>
        <translation>respuestas</translation>
    </message>
    <message>
        <source>plan</source>
        <translation>plan</translation>
    </message>
    <message>
        <source>hand-in</source>
        <translation>entrega</translation>
    </message>
    <message>
        <source>The code has a mistake, so there is no run of it to export.</source>
        <translation>El código tiene un error, así que no hay ejecución que exportar.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>You have changed the code. Which code should students get?</source>
        <translation>Has cambiado el código. ¿Cuál deben recibir los estudiantes?</translation>
    </message>
    <message>
        <source>My changed code</source>
        <translation>Mi código cambiado</translation>
    </message>
    <message>
        <source>The lesson&apos;s own code</source>
        <translation>El código de la lección</translation>
    </message>
    <message>
        <source>Save a student copy</source>
        <translation>Guardar copia de estudiante</translation>
    </message>
    <message>
        <source>Framewise lesson</source>
        <translation>Lección de Framewise</translation>
    </message>
    <message>
        <source>student</source>
        <translation>estudiante</translation>
    </message>
    <message>
        <source>“%1” has been written.</source>
        <translation>Se ha guardado «%1».</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>That is the lesson that you have open, and it would be lost. Give another name.</source>
        <translation>Esa es la lección que tienes abierta, y se perdería. Pon otro nombre.</translation>
    </message>
    <message>
        <source>You have set this lesson as homework. Which link do you want?</source>
        <translation>Has puesto esta lección como tarea. ¿Qué enlace quieres?</translation>
    </message>
    <message>
        <source>The student copy</source>
        <translation>La copia de estudiante</translation>
    </message>
    <message>
        <source>The lesson, with its answers</source>
        <translation>La lección con respuestas</translation>
    </message>
    <message>
        <source>Save the master</source>
        <translation>Guardar el original</translation>
    </message>
    <message>
        <source>master</source>
        <translation>original</translation>
    </message>
    <message>
        <source>To mark on another computer, you need the master that matches this copy.</source>
        <translation>Para corregir en otro equipo, necesitas el original que corresponde a esta copia.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Ahora no</translation>
    </message>
</context>
<context>
    <name>framewise::FileCommands</name>
    <message>
        <source>New script</source>
        <translation>Nuevo script</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Framewise lesson</source>
        <translation>Lección de Framewise</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Load the changed file</source>
        <translation>Cargar el archivo cambiado</translation>
    </message>
    <message>
        <source>Keep my work</source>
        <translation>Conservar mi trabajo</translation>
    </message>
    <message>
        <source>Another program has changed this file. Replace its changes with your work?</source>
        <translation>Otro programa cambió este archivo. ¿Sustituir sus cambios por tu trabajo?</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Guardar como</translation>
    </message>
    <message>
        <source>Another program has changed this file, and some of the work here is not in it.</source>
        <translation>Otro programa cambió este archivo, y parte de este trabajo no está en él.</translation>
    </message>
    <message>
        <source>This file has been deleted or moved. The work here is not saved anywhere else.</source>
        <translation>Este archivo se eliminó o se movió. Este trabajo no está guardado en ningún otro lugar.</translation>
    </message>
    <message>
        <source>Use the lesson&apos;s script</source>
        <translation>Usar el script de la lección</translation>
    </message>
    <message>
        <source>Keep the saved code</source>
        <translation>Conservar el código guardado</translation>
    </message>
    <message>
        <source>The program&apos;s files now have your changes.</source>
        <translation>Los archivos del programa ya tienen tus cambios.</translation>
    </message>
    <message>
        <source>The program&apos;s files now have your code, but not the sliders that act after set-up.</source>
        <translation>Los archivos del programa ya tienen tu código, pero no los deslizadores que actúan tras la preparación.</translation>
    </message>
    <message>
        <source>Change this script, or start from a program that draws:</source>
        <translation>Cambia este script o parte de un programa que dibuja:</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Ratón</translation>
    </message>
    <message>
        <source>Sparks</source>
        <translation>Chispas</translation>
    </message>
    <message>
        <source>Keep this</source>
        <translation>Conservar este</translation>
    </message>
    <message>
        <source>%1 has been changed both here and by another program.</source>
        <translation>%1 se modificó tanto aquí como en otro programa.</translation>
    </message>
    <message>
        <source>My lesson</source>
        <translation>Mi lección</translation>
    </message>
    <message>
        <source>Writing would erase what another program has changed in %1.</source>
        <translation>Al escribir se borraría lo que otro programa cambió en %1.</translation>
    </message>
    <message>
        <source>Write anyway</source>
        <translation>Escribir de todos modos</translation>
    </message>
    <message>
        <source>Leave the file</source>
        <translation>Dejar el archivo como está</translation>
    </message>
    <message>
        <source>That undid what another program had changed in %1. Redo brings it back.</source>
        <translation>Eso ha deshecho lo que otro programa había cambiado en %1. «Rehacer» lo recupera.</translation>
    </message>
    <message>
        <source>Include them</source>
        <translation>Incluirlos</translation>
    </message>
    <message>
        <source>It does not need them</source>
        <translation>No hacen falta</translation>
    </message>
    <message>
        <source>The file has changed, and has been read again. Undo goes back.</source>
        <translation>El archivo ha cambiado y se ha vuelto a leer. «Deshacer» vuelve atrás.</translation>
    </message>
    <message>
        <source>Save “%1”? If you do not, it stays under File › My work.</source>
        <translation>¿Guardar «%1»? Si no lo haces, seguirá en Archivo › Mis trabajos.</translation>
    </message>
    <message>
        <source>&amp;Do not save</source>
        <translation>&amp;No guardar</translation>
    </message>
    <message>
        <source>Saved. The file to hand in is “%1”.</source>
        <translation>Guardado. El archivo que hay que entregar es «%1».</translation>
    </message>
    <message>
        <source>The folder with the program</source>
        <translation>La carpeta con el programa</translation>
    </message>
    <message>
        <source>Change this script, or start from another:</source>
        <translation>Cambia este script o parte de otro:</translation>
    </message>
    <message>
        <source>Loop and plot</source>
        <translation>Bucle y gráfica</translation>
    </message>
    <message>
        <source>The code alone</source>
        <translation>Solo el código</translation>
    </message>
    <message>
        <source>“%1” has the main file&apos;s code. Only a lesson file keeps the rest of your work.</source>
        <translation>«%1» tiene el código del archivo principal. Solo un archivo de lección guarda el resto de tu trabajo.</translation>
    </message>
</context>
<context>
    <name>framewise::FileTabs</name>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
</context>
<context>
    <name>framewise::FitPanel</name>
    <message>
        <source>Let Fit move %1</source>
        <translation>Dejar que Ajustar mueva %1</translation>
    </message>
    <message>
        <source>Let Fit move this slider</source>
        <translation>Dejar que Ajustar mueva este deslizador</translation>
    </message>
    <message>
        <source>not determined</source>
        <translation>sin determinar</translation>
    </message>
    <message>
        <source>at its limit</source>
        <translation>en su límite</translation>
    </message>
    <message>
        <source>How far the points lie from the model, as a root mean square.</source>
        <translation>Cuánto se alejan los puntos del modelo, como media cuadrática.</translation>
    </message>
    <message>
        <source>How far the fit has got</source>
        <translation>Progreso del ajuste</translation>
    </message>
    <message>
        <source>Answer the question first.</source>
        <translation>Responde antes a la pregunta.</translation>
    </message>
    <message>
        <source>Fit moves sliders. Make one first.</source>
        <translation>Crea antes un deslizador que ajustar.</translation>
    </message>
    <message>
        <source>The run misses some points.</source>
        <translation>La ejecución no cubre algunos puntos.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Make a slider…</source>
        <translation>Crear deslizador…</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajustar</translation>
    </message>
    <message>
        <source>The standard error of the fit. It leaves out any error in the ruler or the clock.</source>
        <translation>El error estándar del ajuste. No incluye los errores de la regla ni del reloj.</translation>
    </message>
    <message>
        <source>This is at the end of its range. A better value may lie beyond.</source>
        <translation>Está en el extremo de su intervalo. Puede haber un valor mejor más allá.</translation>
    </message>
    <message>
        <source>Other values fit as well. Try ticking fewer sliders.</source>
        <translation>Otros valores se ajustan igual de bien. Prueba a marcar menos deslizadores.</translation>
    </message>
    <message>
        <source>Tick the box beside each slider that Fit may move.</source>
        <translation>Marca la casilla de cada deslizador que Ajustar pueda mover.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Tick what to fit.</source>
        <translation>Marca qué ajustar.</translation>
    </message>
</context>
<context>
    <name>framewise::Fitting</name>
    <message>
        <source>at the end of its range</source>
        <translation>en el extremo de su intervalo</translation>
    </message>
    <message>
        <source>not determined</source>
        <translation>sin determinar</translation>
    </message>
    <message>
        <source>“%1” has no points after the run&apos;s start.</source>
        <translation>«%1» no tiene puntos tras el inicio de la ejecución.</translation>
    </message>
    <message>
        <source>A fit needs more points than it has values to find.</source>
        <translation>Un ajuste necesita más puntos que valores por hallar.</translation>
    </message>
    <message>
        <source>No values in these ranges can be fitted.</source>
        <translation>No se puede ajustar ningún valor en estos intervalos.</translation>
    </message>
    <message>
        <source>%1 is %2, not %3</source>
        <translation>%1 es %2, no %3</translation>
    </message>
    <message>
        <source>The time step is biasing the fit. With %1 halved, %2. Make %1 smaller, and fit again.</source>
        <translation>El paso de tiempo sesga el ajuste. Con %1 a la mitad, %2. Reduce %1 y ajusta de nuevo.</translation>
    </message>
    <message>
        <source>The residuals make a pattern, so these values may be off.</source>
        <translation>Los residuos siguen un patrón, así que los valores pueden fallar.</translation>
    </message>
</context>
<context>
    <name>framewise::FoldingEditor</name>
    <message>
        <source>%1 more lines</source>
        <translation>%1 líneas más</translation>
    </message>
</context>
<context>
    <name>framewise::FootageBar</name>
    <message>
        <source>Frame</source>
        <translation>Cuadro</translation>
    </message>
</context>
<context>
    <name>framewise::FootageView</name>
    <message>
        <source>The video</source>
        <translation>El vídeo</translation>
    </message>
    <message>
        <source>The arrow keys move a cross, faster with Shift, and the space bar clicks there. Page Up and Page Down change the frame.</source>
        <translation>Las flechas mueven una cruz, más rápido con Mayús, y la barra espaciadora hace clic ahí. Re Pág y Av Pág cambian de cuadro.</translation>
    </message>
</context>
<context>
    <name>framewise::Form</name>
    <message>
        <source>Not kept: %1</source>
        <translation>No se guardó: %1</translation>
    </message>
    <message>
        <source>This cannot be empty.</source>
        <translation>No puede quedar vacío.</translation>
    </message>
</context>
<context>
    <name>framewise::FormulaDialog</name>
    <message>
        <source>Type a variable&apos;s name or a formula.</source>
        <translation>Escribe una variable o una fórmula.</translation>
    </message>
    <message>
        <source>The script has no variable “%1”.</source>
        <translation>El script no tiene la variable «%1».</translation>
    </message>
    <message>
        <source>The time in seconds is frame / %1.</source>
        <translation>El tiempo en segundos es frame / %1.</translation>
    </message>
    <message>
        <source>Write %1.</source>
        <translation>Escribe %1.</translation>
    </message>
    <message>
        <source>Variables to choose from</source>
        <translation>Variables para elegir</translation>
    </message>
</context>
<context>
    <name>framewise::GoalList</name>
    <message>
        <source>Show me</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Goal: %1</source>
        <translation>Meta: %1</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>Goal met. Well done!</source>
        <translation>Meta cumplida. ¡Bien hecho!</translation>
    </message>
    <message>
        <source>This goal goes by the lesson&apos;s measurements, not yours.</source>
        <translation>Este objetivo usa las medidas de la lección, no las tuyas.</translation>
    </message>
</context>
<context>
    <name>framewise::GraphPane</name>
    <message>
        <source>Graphs</source>
        <translation>Gráficas</translation>
    </message>
    <message>
        <source>Which graphs</source>
        <translation>Qué gráficas</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Pendiente</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Área</translation>
    </message>
    <message>
        <source>More graphs and tools</source>
        <translation>Más gráficas y herramientas</translation>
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
        <translation>Ambas</translation>
    </message>
    <message>
        <source>Plot a variable or a formula</source>
        <translation>Graficar variable o fórmula</translation>
    </message>
    <message>
        <source>Plot:</source>
        <translation>Graficar:</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Graficar</translation>
    </message>
    <message>
        <source>Plot one against another</source>
        <translation>Graficar una frente a otra</translation>
    </message>
    <message>
        <source>Up:</source>
        <translation>Vertical:</translation>
    </message>
    <message>
        <source>Across:</source>
        <translation>Horizontal:</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Depth (z)</source>
        <translation>Profundidad (z)</translation>
    </message>
</context>
<context>
    <name>framewise::GraphView</name>
    <message>
        <source>Graphs</source>
        <translation>Gráficas</translation>
    </message>
    <message>
        <source>To sketch, Right draws the next frame, Up and Down move it, and Left goes back. The pen is at frame %1, velocity %2.</source>
        <translation>Para dibujar, Derecha traza el cuadro siguiente, Arriba y Abajo lo mueven e Izquierda retrocede. El lápiz está en el cuadro %1, velocidad %2.</translation>
    </message>
    <message>
        <source>Why does %1 have this value in frame %2?</source>
        <translation>¿Por qué %1 tiene este valor en el cuadro %2?</translation>
    </message>
    <message>
        <source>Enlarge this graph, or bring the others back</source>
        <translation>Ampliar esta gráfica o recuperar las demás</translation>
    </message>
</context>
<context>
    <name>framewise::GuessLine</name>
    <message>
        <source>What was guessed about the motion</source>
        <translation>Lo que se supuso sobre el movimiento</translation>
    </message>
    <message>
        <source>Click a part that is wrong to correct it.</source>
        <translation>Haz clic en una parte errónea para corregirla.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>Guessed: position %1; velocity %2; time step %3; unit %4; y grows %5.</source>
        <translation>Se supone: posición %1; velocidad %2; paso de tiempo %3; unidad %4; y crece hacia %5.</translation>
    </message>
    <message>
        <source>up</source>
        <translation>arriba</translation>
    </message>
    <message>
        <source>down</source>
        <translation>abajo</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Píxeles</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>Metros</translation>
    </message>
    <message>
        <source>1, so that time is in frames</source>
        <translation>1, para medir el tiempo en cuadros</translation>
    </message>
    <message>
        <source>Forget my corrections</source>
        <translation>Olvidar mis correcciones</translation>
    </message>
    <message>
        <source>%1 from the frame before</source>
        <translation>%1 del cuadro anterior</translation>
    </message>
    <message>
        <source>Guessed: position %1; velocity %2; time step %3.</source>
        <translation>Se supone: posición %1; velocidad %2; paso de tiempo %3.</translation>
    </message>
</context>
<context>
    <name>framewise::Guide</name>
    <message>
        <source>Line %1 of the lesson: %2</source>
        <translation>Línea %1 de la lección: %2</translation>
    </message>
    <message>
        <source>This is your own code for this step. “Reset step” discards it.</source>
        <translation>Este es tu propio código para este paso. «Reiniciar paso» lo descarta.</translation>
    </message>
    <message>
        <source>The walkthrough uses the lesson&apos;s own code. Yours comes back when you leave it.</source>
        <translation>La guía usa el código de la lección. El tuyo vuelve al salir de ella.</translation>
    </message>
    <message>
        <source>That was the last step. Esc stops presenting.</source>
        <translation>Ese era el último paso. Esc termina la presentación.</translation>
    </message>
    <message>
        <source>That was the last step.</source>
        <translation>Ese era el último paso.</translation>
    </message>
    <message>
        <source>Click the code to change it.</source>
        <translation>Haz clic en el código para cambiarlo.</translation>
    </message>
    <message>
        <source>You have not answered. Go on again to watch the run, and lose the mark.</source>
        <translation>No has respondido. Si sigues otra vez, verás la ejecución y perderás el punto.</translation>
    </message>
    <message>
        <source>What you typed is not a number. Go on again to commit it as it is.</source>
        <translation>Lo que has escrito no es un número. Si sigues otra vez, se confirmará tal cual.</translation>
    </message>
    <message>
        <source>Your answer is not complete. Go on again to commit it as it is.</source>
        <translation>Tu respuesta está incompleta. Si sigues otra vez, se confirmará tal cual.</translation>
    </message>
    <message>
        <source>This step goes by the lesson&apos;s measurements. Yours come back after it.</source>
        <translation>Este paso usa las medidas de la lección. Las tuyas vuelven después.</translation>
    </message>
</context>
<context>
    <name>framewise::GuideBar</name>
    <message>
        <source>List of steps</source>
        <translation>Lista de pasos</translation>
    </message>
    <message>
        <source>Reset step</source>
        <translation>Reiniciar paso</translation>
    </message>
    <message>
        <source>Walkthrough</source>
        <translation>Guía</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Leave the walkthrough to explore</source>
        <translation>Salir de la guía para explorar</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Revelar</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Sig. lección</translation>
    </message>
    <message>
        <source>Commit</source>
        <translation>Confirmar</translation>
    </message>
</context>
<context>
    <name>framewise::HandOutDialog</name>
    <message>
        <source>Use my changed code</source>
        <translation>Usar mi código cambiado</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Pistas</translation>
    </message>
    <message>
        <source>Notes beside the code</source>
        <translation>Notas junto al código</translation>
    </message>
    <message>
        <source>Comments in the code</source>
        <translation>Comentarios del código</translation>
    </message>
    <message>
        <source>Save the file…</source>
        <translation>Guardar archivo…</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>Copiar enlace</translation>
    </message>
    <message>
        <source>Save a student copy</source>
        <translation>Guardar copia de estudiante</translation>
    </message>
    <message>
        <source>What students will get</source>
        <translation>Qué recibirán los estudiantes</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>What stays in</source>
        <translation>Qué se incluye</translation>
    </message>
    <message>
        <source>The copy has no answers, explanations or solutions. Students commit each answer, watch the run, and learn their marks from you.</source>
        <translation>La copia no tiene respuestas, explicaciones ni soluciones. Los estudiantes confirman cada respuesta, ven la ejecución y reciben de ti sus notas.</translation>
    </message>
    <message>
        <source>Anyone can open a built-in lesson, which has its answers, and can run any lesson ahead before answering.</source>
        <translation>Cualquiera puede abrir una lección incluida, que tiene sus respuestas, y adelantar la ejecución de cualquier lección antes de responder.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>Is “%1” still the answer to %2? It is not worked out from the run.</source>
        <translation>¿Sigue siendo «%1» la respuesta a %2? No se calcula a partir de la ejecución.</translation>
    </message>
    <message>
        <source>Checked. Framewise keeps the matching master, and marks against it.</source>
        <translation>Comprobado. Framewise conserva el original correspondiente y corrige con él.</translation>
    </message>
    <message>
        <source>Mend this before you hand it out.</source>
        <translation>Arregla esto antes de repartirla.</translation>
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
        <translation>Guía</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Edit code</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Presentar</translation>
    </message>
    <message>
        <source>Variant: %1</source>
        <translation>Variante: %1</translation>
    </message>
    <message>
        <source>%1, with my changes</source>
        <translation>%1, con mis cambios</translation>
    </message>
    <message>
        <source>Discard my changes to “%1”</source>
        <translation>Descartar mis cambios en «%1»</translation>
    </message>
    <message>
        <source>Finish editing</source>
        <translation>Dejar de editar</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Real data</source>
        <translation>Datos reales</translation>
    </message>
</context>
<context>
    <name>framewise::HelpBrowser</name>
    <message>
        <source>Nothing was found.</source>
        <translation>No se ha encontrado nada.</translation>
    </message>
</context>
<context>
    <name>framewise::HelpWindow</name>
    <message>
        <source>Run the example</source>
        <translation>Ejecutar el ejemplo</translation>
    </message>
    <message>
        <source>Manual and reference</source>
        <translation>Manual y referencia</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Temas</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Manual</source>
        <comment>The manual is not translated, so add that it is in English.</comment>
        <translation>Manual (en inglés)</translation>
    </message>
    <message>
        <source>Functions and examples</source>
        <translation>Funciones y ejemplos</translation>
    </message>
</context>
<context>
    <name>framewise::HomeworkBar</name>
    <message>
        <source>What is left to do</source>
        <translation>Qué queda por hacer</translation>
    </message>
    <message>
        <source>Save my work</source>
        <translation>Guardar trabajo</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Deberes</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>Escribe tu nombre</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Challenge: %1</source>
        <translation>Reto: %1</translation>
    </message>
    <message>
        <source>%1 of %2 left to do</source>
        <translation>Por hacer: %1 de %2</translation>
    </message>
    <message>
        <source>Only your name is missing</source>
        <translation>Solo falta tu nombre</translation>
    </message>
    <message>
        <source>All done: save and hand in</source>
        <translation>Listo: guarda y entrega</translation>
    </message>
    <message>
        <source>Your name is missing. Type it, and save again.</source>
        <translation>Falta tu nombre. Escríbelo y guarda otra vez.</translation>
    </message>
    <message>
        <source>An answer is final once you commit it.</source>
        <translation>Al confirmar, la respuesta es definitiva.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>To do: %1</source>
        <translation>Faltan: %1</translation>
    </message>
</context>
<context>
    <name>framewise::KeptCommands</name>
    <message>
        <source>No copy of your work can be kept, so save it soon.</source>
        <translation>No se puede conservar una copia de tu trabajo, así que guárdalo pronto.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Go on with it</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Other work…</source>
        <translation>Otros trabajos…</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Empezar de nuevo</translation>
    </message>
    <message>
        <source>Work on this lesson is kept here: “%1” (%2).</source>
        <translation>Aquí se conserva un trabajo de esta lección: «%1» (%2).</translation>
    </message>
    <message>
        <source>It stays under File › My work.</source>
        <translation>Seguirá en Archivo › Mis trabajos.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Ahora no</translation>
    </message>
    <message>
        <source>There is unsaved work here: “%1” (%2).</source>
        <translation>Aquí hay un trabajo sin guardar: «%1» (%2).</translation>
    </message>
    <message>
        <source>Delete “%1” for good? This cannot be undone.</source>
        <translation>¿Eliminar «%1» para siempre? No se puede deshacer.</translation>
    </message>
    <message>
        <source>Delete these %1 pieces of work for good? This cannot be undone.</source>
        <translation>¿Eliminar estos %1 trabajos para siempre? No se puede deshacer.</translation>
    </message>
    <message>
        <source>A file that you have saved stays in its folder.</source>
        <translation>Un archivo que hayas guardado seguirá en su carpeta.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Another tab or window has opened or deleted that work.</source>
        <translation>Otra pestaña u otra ventana ha abierto o eliminado ese trabajo.</translation>
    </message>
</context>
<context>
    <name>framewise::KeyBar</name>
    <message>
        <source>Play afresh</source>
        <translation>Jugar de nuevo</translation>
    </message>
    <message>
        <source>Left key</source>
        <translation>Tecla Izquierda</translation>
    </message>
    <message>
        <source>Right key</source>
        <translation>Tecla Derecha</translation>
    </message>
    <message>
        <source>Up key</source>
        <translation>Tecla Arriba</translation>
    </message>
    <message>
        <source>Down key</source>
        <translation>Tecla Abajo</translation>
    </message>
    <message>
        <source>Key %1</source>
        <translation>Tecla %1</translation>
    </message>
    <message>
        <source>While paused, a key is held for the next frame.</source>
        <translation>En pausa, una tecla queda pulsada para el cuadro siguiente.</translation>
    </message>
    <message>
        <source>The graphs follow the marked shape. Right-click to let it go.</source>
        <translation>Las gráficas siguen la forma marcada. Suéltala con clic derecho.</translation>
    </message>
    <message>
        <source>Click a shape to see the line that drew it, and to plot its motion.</source>
        <translation>Haz clic en una forma para ver qué línea la dibujó y graficar su movimiento.</translation>
    </message>
    <message>
        <source>Ctrl+Enter pauses.</source>
        <translation>Ctrl+Intro pausa.</translation>
    </message>
    <message>
        <source>Esc pauses.</source>
        <translation>Esc pausa.</translation>
    </message>
    <message>
        <source>The program has the keys.</source>
        <translation>Las teclas controlan el programa.</translation>
    </message>
    <message>
        <source>The program has the mouse.</source>
        <translation>El ratón controla el programa.</translation>
    </message>
    <message>
        <source>This is a replay. Press a key to take over.</source>
        <translation>Es una repetición. Pulsa una tecla para tomar el control.</translation>
    </message>
    <message>
        <source>This is a replay. Click to take over.</source>
        <translation>Es una repetición. Haz clic para tomar el control.</translation>
    </message>
    <message>
        <source>Play repeats the recorded keys and mouse. “Play afresh” starts without them.</source>
        <translation>«Iniciar» repite lo grabado con las teclas y el ratón. «Jugar de nuevo» empieza sin ello.</translation>
    </message>
</context>
<context>
    <name>framewise::Launcher</name>
    <message>
        <source>The link</source>
        <translation>El enlace</translation>
    </message>
    <message>
        <source>This code is running. Drag a slider to change it, or let the walkthrough show you round.</source>
        <translation>Este código está en marcha. Cámbialo con un deslizador o deja que la guía te lo enseñe.</translation>
    </message>
    <message>
        <source>Start the walkthrough</source>
        <translation>Empezar la guía</translation>
    </message>
</context>
<context>
    <name>framewise::LessonBrowser</name>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Routes through the lessons</source>
        <translation>Itinerarios de lecciones</translation>
    </message>
    <message>
        <source>Search all lessons</source>
        <translation>Buscar lecciones</translation>
    </message>
    <message>
        <source>No lesson is about “%1”.</source>
        <translation>Ninguna lección trata de «%1».</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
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
        <translation>opcional</translation>
    </message>
    <message>
        <source>start here</source>
        <translation>empieza aquí</translation>
    </message>
    <message>
        <source>after: %1</source>
        <translation>tras: %1</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hecha</translation>
    </message>
    <message>
        <source>ages %1</source>
        <translation>%1 años</translation>
    </message>
</context>
<context>
    <name>framewise::MarkCommands</name>
    <message>
        <source>The folder with the work on “%1”</source>
        <translation>La carpeta con los trabajos de «%1»</translation>
    </message>
    <message>
        <source>Export the marks</source>
        <translation>Exportar las notas</translation>
    </message>
    <message>
        <source>marks</source>
        <translation>notas</translation>
    </message>
    <message>
        <source>One file for each student</source>
        <translation>Un archivo por estudiante</translation>
    </message>
    <message>
        <source>All in one, to print</source>
        <translation>Todo en uno, para imprimir</translation>
    </message>
    <message>
        <source>Export marked sheets</source>
        <translation>Exportar correcciones</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>corregido</translation>
    </message>
</context>
<context>
    <name>framewise::MarkDetail</name>
    <message>
        <source>The answer that is picked</source>
        <translation>La respuesta seleccionada</translation>
    </message>
    <message>
        <source>The class&apos;s sketches</source>
        <translation>Los dibujos de la clase</translation>
    </message>
    <message>
        <source>List this file under another name</source>
        <translation>Listar este archivo con otro nombre</translation>
    </message>
    <message>
        <source>Comment for the student</source>
        <translation>Comentario para el estudiante</translation>
    </message>
    <message>
        <source>Give the mark %1</source>
        <translation>Poner la nota %1</translation>
    </message>
    <message>
        <source>Go back to the program&apos;s mark</source>
        <translation>Volver a la nota del programa</translation>
    </message>
    <message>
        <source>A good answer: %1</source>
        <translation>Una buena respuesta: %1</translation>
    </message>
    <message>
        <source>Right answer: %1</source>
        <translation>Respuesta correcta: %1</translation>
    </message>
    <message>
        <source>Commonest wrong answer (%1 ×): %2</source>
        <translation>Error más frecuente (%1 ×): %2</translation>
    </message>
    <message>
        <source>Click a question&apos;s column to go down its answers. The keys 1, 5 and 0 give a whole mark, half of one or none.</source>
        <translation>Haz clic en la columna de una pregunta para recorrer sus respuestas. Las teclas 1, 5 y 0 dan un punto, medio o ninguno.</translation>
    </message>
    <message>
        <source>The class</source>
        <translation>La clase</translation>
    </message>
    <message>
        <source>No answer.</source>
        <translation>Sin respuesta.</translation>
    </message>
    <message>
        <source>The run was watched before an answer was given.</source>
        <translation>La ejecución se vio antes de responder.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Open this run</source>
        <translation>Abrir esta ejecución</translation>
    </message>
</context>
<context>
    <name>framewise::MarkingWindow</name>
    <message>
        <source>Export the table…</source>
        <translation>Exportar la tabla…</translation>
    </message>
    <message>
        <source>Marks: %1</source>
        <translation>Notas: %1</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Marking %1 of %2…</source>
        <translation>Corrigiendo %1 de %2…</translation>
    </message>
    <message>
        <source>Export marked sheets…</source>
        <translation>Exportar correcciones…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>There is no saved work in this folder.</source>
        <translation>No hay trabajos guardados en esta carpeta.</translation>
    </message>
    <message>
        <source>Students: %1.</source>
        <translation>Estudiantes: %1.</translation>
    </message>
    <message>
        <source>Answers left to mark: %1.</source>
        <translation>Respuestas por corregir: %1.</translation>
    </message>
    <message>
        <source>Files without marks: %1.</source>
        <translation>Archivos sin nota: %1.</translation>
    </message>
    <message>
        <source>Writing sheet %1 of %2…</source>
        <translation>Escribiendo hoja %1 de %2…</translation>
    </message>
    <message>
        <source>The class had other code than the open lesson has, so it is marked against the master that was kept.</source>
        <translation>La clase tenía un código distinto al de la lección abierta, así que se corrige según el original conservado.</translation>
    </message>
    <message>
        <source>Your marks and comments (*) are kept on this computer, and come back when you mark these files again.</source>
        <translation>Tus notas y comentarios (*) se conservan en este equipo y reaparecen al corregir de nuevo estos archivos.</translation>
    </message>
    <message>
        <source>Your marks cannot be kept, so export the table before you stop.</source>
        <translation>Tus notas no se pueden conservar, así que exporta la tabla antes de terminar.</translation>
    </message>
</context>
<context>
    <name>framewise::MarksTable</name>
    <message>
        <source>not answered</source>
        <translation>sin responder</translation>
    </message>
    <message>
        <source>right</source>
        <translation>correcta</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>incorrecta</translation>
    </message>
    <message>
        <source>revealed before answering</source>
        <translation>revelada antes de responder</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Observación</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>no cuenta</translation>
    </message>
    <message>
        <source>watched first</source>
        <translation>vista antes</translation>
    </message>
    <message>
        <source>partly right</source>
        <translation>correcta en parte</translation>
    </message>
    <message>
        <source>not marked yet</source>
        <translation>sin corregir</translation>
    </message>
    <message>
        <source>no marks</source>
        <translation>sin nota</translation>
    </message>
</context>
<context>
    <name>framewise::NoticeBar</name>
    <message>
        <source>Notice</source>
        <translation>Aviso</translation>
    </message>
</context>
<context>
    <name>framewise::NoticeBoard</name>
    <message>
        <source>Show me</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>The stage and graphs still show the code from before this mistake.</source>
        <translation>La escena y las gráficas aún muestran el código anterior a este error.</translation>
    </message>
    <message>
        <source>Frame %1 stopped.</source>
        <translation>El cuadro %1 se detuvo.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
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
        <translation>Salida</translation>
    </message>
    <message>
        <source>frame</source>
        <translation>cuadro</translation>
    </message>
    <message>
        <source>printed</source>
        <translation>impreso</translation>
    </message>
</context>
<context>
    <name>framewise::PaneLayout</name>
    <message>
        <source>Stage</source>
        <translation>Escena</translation>
    </message>
    <message>
        <source>Which pane</source>
        <translation>Qué panel</translation>
    </message>
</context>
<context>
    <name>framewise::PlanWindow</name>
    <message>
        <source>Note for step %1</source>
        <translation>Nota del paso %1</translation>
    </message>
    <message>
        <source>Lesson plan</source>
        <translation>Plan de clase</translation>
    </message>
</context>
<context>
    <name>framewise::Player</name>
    <message>
        <source>The code has a mistake, so it cannot be played.</source>
        <translation>El código tiene un error, así que no se puede iniciar.</translation>
    </message>
    <message>
        <source>The program has quit. Go back to any frame and play on from there.</source>
        <translation>El programa terminó. Vuelve a cualquier cuadro y sigue desde ahí.</translation>
    </message>
    <message>
        <source>At 1×, a second of play shows %1 s of the program&apos;s time.</source>
        <translation>A 1×, un segundo de reproducción muestra %1 s del tiempo del programa.</translation>
    </message>
    <message>
        <source>The run has reached its limit of 2,000,000 frames. All of it is kept.</source>
        <translation>La ejecución llegó a su límite de 2&#xa0;000&#xa0;000 de cuadros. Se conserva entera.</translation>
    </message>
</context>
<context>
    <name>framewise::Playhead</name>
    <message>
        <source>The body that you picked is not in its list in this frame. The graphs stay with it.</source>
        <translation>El cuerpo elegido no está en su lista en este cuadro. Las gráficas siguen con él.</translation>
    </message>
    <message>
        <source>This code makes no body when the one that you picked was made. The graphs now show another.</source>
        <translation>Este código no crea ningún cuerpo en el momento en que se creó el elegido. Las gráficas muestran ahora otro.</translation>
    </message>
    <message>
        <source>The program has not ended after 2,000,000 frames, which is the most that a run can have.</source>
        <translation>El programa no ha terminado tras 2&#xa0;000&#xa0;000 de cuadros, el máximo que puede tener una ejecución.</translation>
    </message>
    <message>
        <source>This program takes long. Press End to run it to its end.</source>
        <translation>Este programa tarda mucho. Pulsa la tecla Fin para ejecutarlo hasta el final.</translation>
    </message>
</context>
<context>
    <name>framewise::Presentation</name>
    <message>
        <source>Blank the screen</source>
        <translation>Ocultar la pantalla</translation>
    </message>
    <message>
        <source>Page Down goes on, Page Up goes back, and Esc stops presenting.</source>
        <translation>Av Pág avanza, Re Pág retrocede y Esc termina la presentación.</translation>
    </message>
</context>
<context>
    <name>framewise::ProgramFiles</name>
    <message>
        <source>There is already something of that name. Give a new one.</source>
        <translation>Ya existe algo con ese nombre. Elige otro.</translation>
    </message>
    <message>
        <source>“%1” is outside the program&apos;s folder.</source>
        <translation>«%1» está fuera de la carpeta del programa.</translation>
    </message>
</context>
<context>
    <name>framewise::QuestionPicker</name>
    <message>
        <source>Questions to print</source>
        <translation>Preguntas que imprimir</translation>
    </message>
    <message>
        <source>Challenge: %1</source>
        <translation>Reto: %1</translation>
    </message>
</context>
<context>
    <name>framewise::ResultsDialog</name>
    <message>
        <source>Table of results</source>
        <translation>Tabla de resultados</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>Variar</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>Number of runs</source>
        <translation>Número de ejecuciones</translation>
    </message>
    <message>
        <source>Frames in each run</source>
        <translation>Cuadros por ejecución</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Medir</translation>
    </message>
    <message>
        <source>The value at the end</source>
        <translation>El valor al final</translation>
    </message>
    <message>
        <source>The greatest value</source>
        <translation>El valor máximo</translation>
    </message>
    <message>
        <source>The least value</source>
        <translation>El valor mínimo</translation>
    </message>
    <message>
        <source>The time of an event</source>
        <translation>El instante de un evento</translation>
    </message>
    <message>
        <source>The period</source>
        <translation>El periodo</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>De</translation>
    </message>
    <message>
        <source>As it is</source>
        <translation>Tal cual</translation>
    </message>
    <message>
        <source>Its square</source>
        <translation>Su cuadrado</translation>
    </message>
    <message>
        <source>Its square root</source>
        <translation>Su raíz cuadrada</translation>
    </message>
    <message>
        <source>Its reciprocal</source>
        <translation>Su inverso</translation>
    </message>
    <message>
        <source>Plot what is varied</source>
        <translation>Representar lo variado</translation>
    </message>
    <message>
        <source>Plot what is measured</source>
        <translation>Representar lo medido</translation>
    </message>
    <message>
        <source>Best-fit line</source>
        <translation>Recta de ajuste</translation>
    </message>
    <message>
        <source>First make a slider, in the Edit menu.</source>
        <translation>Crea primero un deslizador, en el menú Editar.</translation>
    </message>
</context>
<context>
    <name>framewise::ResultsView</name>
    <message>
        <source>Table of results</source>
        <translation>Tabla de resultados</translation>
    </message>
    <message>
        <source>The results are hidden until the answer is shown.</source>
        <translation>Los resultados se ocultan hasta que se revele la respuesta.</translation>
    </message>
    <message>
        <source>Choose what to vary and what to measure.</source>
        <translation>Elige qué variar y qué medir.</translation>
    </message>
    <message>
        <source>Run %1 of %2…</source>
        <translation>Ejecución %1 de %2…</translation>
    </message>
    <message>
        <source>Your measurements…</source>
        <translation>Tus medidas…</translation>
    </message>
    <message>
        <source>Type in your own results, to plot them beside the program&apos;s</source>
        <translation>Escribe tus resultados para graficarlos junto a los del programa</translation>
    </message>
    <message>
        <source>These take the place of your earlier measurements. Undo brings those back.</source>
        <translation>Estas sustituyen a tus medidas anteriores. Deshacer las recupera.</translation>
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
        <translation>Una barra en el margen señala cada línea que cambió el estudiante.</translation>
    </message>
    <message>
        <source>Back to the marks</source>
        <translation>Volver a las notas</translation>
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
        <translation>%1/cuadro</translation>
    </message>
    <message>
        <source>units</source>
        <translation>unidades</translation>
    </message>
</context>
<context>
    <name>framewise::SketchChart</name>
    <message>
        <source>The class</source>
        <translation>La clase</translation>
    </message>
    <message>
        <source>The run</source>
        <translation>La ejecución</translation>
    </message>
    <message>
        <source>This student</source>
        <translation>Este estudiante</translation>
    </message>
    <message>
        <source>frame</source>
        <translation>cuadro</translation>
    </message>
</context>
<context>
    <name>framewise::StageView</name>
    <message>
        <source>Stage</source>
        <translation>Escena</translation>
    </message>
    <message>
        <source>Frame %1: %2. Ctrl and an arrow key move the body; with Shift they change its velocity.</source>
        <translation>Cuadro %1: %2. Ctrl y una flecha mueven el cuerpo; con Mayús cambian su velocidad.</translation>
    </message>
    <message>
        <source>Frame %1: %2. Enter picks the next shape, and Backspace lets it go.</source>
        <translation>Cuadro %1: %2. Intro elige la forma siguiente y Retroceso la suelta.</translation>
    </message>
    <message>
        <source>shapes: %1</source>
        <translation>formas: %1</translation>
    </message>
    <message>
        <source>Fit the motion</source>
        <translation>Ver todo</translation>
    </message>
    <message>
        <source>Usual view</source>
        <translation>Vista normal</translation>
    </message>
    <message>
        <source>Face on</source>
        <translation>De frente</translation>
    </message>
    <message>
        <source>objects: %1</source>
        <translation>objetos: %1</translation>
    </message>
    <message>
        <source>Frame %1: %2. Ctrl and an arrow key turn the scene, and Enter clicks it.</source>
        <translation>Cuadro %1: %2. Ctrl y una flecha giran la escena, e Intro hace clic en ella.</translation>
    </message>
</context>
<context>
    <name>framewise::Stepper</name>
    <message>
        <source>There is no event in the next 18,000 frames.</source>
        <translation>No hay eventos en los próximos 18 000 cuadros.</translation>
    </message>
    <message>
        <source>There is no earlier event.</source>
        <translation>No hay eventos anteriores.</translation>
    </message>
    <message>
        <source>Click a line&apos;s number to set a breakpoint on it.</source>
        <translation>Haz clic en el número de una línea para poner un punto de parada.</translation>
    </message>
    <message>
        <source>No line with a breakpoint runs in that direction.</source>
        <translation>En ese sentido no se ejecuta ninguna línea con punto de parada.</translation>
    </message>
    <message>
        <source>“%1” turns true here.</source>
        <translation>«%1» pasa a cumplirse aquí.</translation>
    </message>
    <message>
        <source>“%1” does not turn true in that direction.</source>
        <translation>«%1» no pasa a cumplirse en ese sentido.</translation>
    </message>
    <message>
        <source>This statement last changed %1. Click a number in its working to ask why again.</source>
        <translation>Esta instrucción fue la última en cambiar %1. Haz clic en un número del cálculo para seguir preguntando.</translation>
    </message>
    <message>
        <source>No statement has given %1 a value.</source>
        <translation>Ninguna instrucción ha dado valor a %1.</translation>
    </message>
    <message>
        <source>%1 got its value here.</source>
        <translation>%1 recibió aquí su valor.</translation>
    </message>
    <message>
        <source>It happens in this frame.</source>
        <translation>Ocurre en este cuadro.</translation>
    </message>
    <message>
        <source>No statement was found that gave %1 this value.</source>
        <translation>No se encontró ninguna instrucción que diera este valor a %1.</translation>
    </message>
    <message>
        <source>Here this run first parts from the pinned one.</source>
        <translation>Aquí esta ejecución empieza a separarse de la fijada.</translation>
    </message>
    <message>
        <source>The two runs move alike for the first 18,000 frames.</source>
        <translation>Las dos ejecuciones se mueven igual en los primeros 18 000 cuadros.</translation>
    </message>
    <message>
        <source>This statement drew it. Click a number in its working to ask why.</source>
        <translation>Esta instrucción la dibujó. Haz clic en un número de su cálculo para saber por qué.</translation>
    </message>
    <message>
        <source>The shape is not drawn in this frame.</source>
        <translation>La forma no se dibuja en este cuadro.</translation>
    </message>
    <message>
        <source>No statement was found that did this.</source>
        <translation>No se encontró ninguna instrucción que hiciera esto.</translation>
    </message>
    <message>
        <source>The run goes no further until the question has been answered.</source>
        <translation>La ejecución no sigue hasta que se responda la pregunta.</translation>
    </message>
    <message>
        <source>The two runs move alike.</source>
        <translation>Las dos ejecuciones se mueven igual.</translation>
    </message>
    <message>
        <source>There is no later event.</source>
        <translation>No hay eventos posteriores.</translation>
    </message>
    <message>
        <source>%1 made this object: %2</source>
        <translation>%1 creó este objeto: %2</translation>
    </message>
</context>
<context>
    <name>framewise::TableGrid</name>
    <message>
        <source>“%1” is not a number. A unit goes in the column&apos;s name.</source>
        <translation>«%1» no es un número. La unidad va en el nombre de la columna.</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>Medidas</translation>
    </message>
    <message>
        <source>This is too much to paste.</source>
        <translation>Es demasiado para pegarlo.</translation>
    </message>
    <message>
        <source>Nothing was pasted, since “%1” is not a number.</source>
        <translation>No se pegó nada, porque «%1» no es un número.</translation>
    </message>
    <message>
        <source>The comma in “%1” is read as a decimal one.</source>
        <translation>La coma de «%1» se lee como coma decimal.</translation>
    </message>
</context>
<context>
    <name>framewise::Timeline</name>
    <message>
        <source>Timeline, in frames</source>
        <translation>Línea de tiempo, en cuadros</translation>
    </message>
</context>
<context>
    <name>framewise::ToolPane</name>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>Which tool</source>
        <translation>Qué herramienta</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Where they part</source>
        <translation>Dónde se separan</translation>
    </message>
    <message>
        <source>Close the tool</source>
        <translation>Cerrar la herramienta</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Change or copy the results</source>
        <translation>Cambiar o copiar los resultados</translation>
    </message>
    <message>
        <source>Choose what to vary and measure…</source>
        <translation>Elegir qué variar y medir…</translation>
    </message>
    <message>
        <source>Copy the table</source>
        <translation>Copiar la tabla</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
</context>
<context>
    <name>framewise::TraceTable</name>
    <message>
        <source>Trace table</source>
        <translation>Tabla de traza</translation>
    </message>
    <message>
        <source>Double-click a value, or press Enter, to ask why.</source>
        <translation>Haz doble clic en un valor, o pulsa Intro, para saber por qué.</translation>
    </message>
    <message>
        <source>frame</source>
        <translation>cuadro</translation>
    </message>
</context>
<context>
    <name>framewise::TransportBar</name>
    <message>
        <source>Transport</source>
        <translation>Reproducción</translation>
    </message>
    <message>
        <source>Speed of play</source>
        <translation>Ritmo de reproducción</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Cuadro</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Iniciar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>Cuadro %1</translation>
    </message>
    <message>
        <source>Progress of the replay</source>
        <translation>Progreso de la repetición</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>set-up</source>
        <translation>preparación</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>statement %1</source>
        <translation>instrucción %1</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>final</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
</context>
<context>
    <name>framewise::TrimGraph</name>
    <message>
        <source>Graph of the measurements</source>
        <translation>Gráfica de las medidas</translation>
    </message>
    <message>
        <source>Type in the table, or paste cells from a spreadsheet.</source>
        <translation>Escribe en la tabla, o pega celdas de una hoja de cálculo.</translation>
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
        <translation>Haz doble clic en un valor, o pulsa Intro, para saber por qué.</translation>
    </message>
    <message>
        <source>variable</source>
        <translation>variable</translation>
    </message>
    <message>
        <source>was</source>
        <translation>era</translation>
    </message>
    <message>
        <source>is</source>
        <translation>es</translation>
    </message>
    <message>
        <source>Why this value?</source>
        <translation>¿Por qué este valor?</translation>
    </message>
    <message>
        <source>Plot %1</source>
        <translation>Graficar %1</translation>
    </message>
    <message>
        <source>inherited</source>
        <translation>heredado</translation>
    </message>
    <message>
        <source>For a local, click its number in the working of a statement that reads it.</source>
        <translation>Para una variable local, haz clic en su número en el cálculo de una instrucción que la lea.</translation>
    </message>
    <message>
        <source>Make a slider for it</source>
        <translation>Crearle un deslizador</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>%1 (local)</source>
        <translation>%1 (local)</translation>
    </message>
    <message>
        <source>new</source>
        <translation>nueva</translation>
    </message>
</context>
<context>
    <name>framewise::ViewState</name>
    <message>
        <source>Speed</source>
        <translation>Rapidez</translation>
    </message>
    <message>
        <source>Pinned run</source>
        <translation>Ejecución fijada</translation>
    </message>
</context>
<context>
    <name>framewise::WorkList</name>
    <message>
        <source>Earlier version</source>
        <translation>Versión anterior</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Guardado</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Sin guardar</translation>
    </message>
    <message>
        <source>It may still be open on the computer “%1”.</source>
        <translation>Puede que siga abierto en el equipo «%1».</translation>
    </message>
    <message>
        <source>today, %1</source>
        <translation>hoy, %1</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renombrar…</translation>
    </message>
    <message>
        <source>Delete for good…</source>
        <translation>Eliminar para siempre…</translation>
    </message>
    <message>
        <source>My work</source>
        <translation>Mis trabajos</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>What was changed</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Cuándo</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>This browser keeps your work, saved or not. Anyone who uses it can open what is here.</source>
        <translation>Este navegador conserva tus trabajos, guardados o no. Cualquiera que lo use puede abrir lo que hay aquí.</translation>
    </message>
    <message>
        <source>This computer keeps your work, saved or not. Anyone who logs in as you can open what is here.</source>
        <translation>Este equipo conserva tus trabajos, guardados o no. Cualquiera que inicie sesión con tu cuenta puede abrir lo que hay aquí.</translation>
    </message>
    <message>
        <source>Open now</source>
        <translation>Abierto ahora</translation>
    </message>
</context>
<context>
    <name>framewise::WorkingPanel</name>
    <message>
        <source>Working</source>
        <translation>Cálculo</translation>
    </message>
    <message>
        <source>Click a number to ask where it came from.</source>
        <translation>Haz clic en un número para saber de dónde viene.</translation>
    </message>
    <message>
        <source>This statement failed.</source>
        <translation>Esta instrucción falló.</translation>
    </message>
    <message>
        <source>An input: it came from a button, a control or a drag.</source>
        <translation>Una entrada: viene de un botón, un control o un arrastre.</translation>
    </message>
    <message>
        <source>Pause, then step by line to see the arithmetic.</source>
        <translation>Pausa y avanza por líneas para ver el cálculo.</translation>
    </message>
    <message>
        <source>Ask why</source>
        <translation>Preguntar por qué</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>¿Por qué?</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>En %1</translation>
    </message>
    <message>
        <source>Running to frame %1…</source>
        <translation>Ejecutando hasta el cuadro %1…</translation>
    </message>
    <message>
        <source>where %1</source>
        <translation>donde %1</translation>
    </message>
    <message>
        <source>drawn at %1 after %2</source>
        <translation>se dibuja en %1 tras %2</translation>
    </message>
    <message>
        <source>It runs as you type. Esc gives the keys back.</source>
        <translation>Se ejecuta mientras escribes. Esc libera las teclas.</translation>
    </message>
    <message>
        <source>Press Play, step by line, or click the code to change it.</source>
        <translation>Pulsa Iniciar, avanza por líneas o haz clic en el código para cambiarlo.</translation>
    </message>
    <message>
        <source>Step by line to see the arithmetic.</source>
        <translation>Avanza por líneas para ver el cálculo.</translation>
    </message>
</context>
</TS>
