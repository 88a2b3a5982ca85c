<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Lesson</name>
    <message>
        <source>Bouncing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never programmed before? See how a few lines and one number move a ball.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>home = {home}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>finish = {finish}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x = {x}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>px</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks this frame on the timeline. It does not move the ball.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This variable holds the furthest that the ball may go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lines inside update() run from top to bottom, once in every frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This variable holds the place that the ball is sent back to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is x more than {finish}? If so, the two lines below run. If not, they are skipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A variable is a name that holds a number. x holds the ball&apos;s distance from the left edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number in home is copied into x, so the ball jumps back to {home}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read = as “becomes”. Take the number in x, add 2, and store the answer back in x.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each frame adds 5 instead of 2, so the ball covers 300 px in 60 frames.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the number in x, add 5, and store the answer back in x.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball moves from 50 and lands exactly on 350 in frame 60.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball seems to glide, but you are seeing 30 still pictures a second. Each picture is called a frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare it with a flip book.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A variable is a name that holds a number. x holds {x}, so the ball is drawn {x} pixels (px) from the left edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a box labelled x on the board, and write its number inside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lines inside update() run once in every frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In maths this line would be impossible; teach them to read = as “becomes”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x holds {x}. What does it hold after the computer runs x = x + 2?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read = as “becomes”. The computer works out {start.x} + {x - start.x}, then stores {x} in x. The old number is gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still {x}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer is stored back in x, in place of the old number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{x + 2}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That would be x = 2. This line adds to what x already holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing: x cannot equal x + 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True in maths! In code, = is an order: work out the right side and store it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Be the computer. Each frame starts with the x that the last one left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have a student rub out and rewrite the number in the box for each frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After frame {frame}, x holds {x}. Fill in x for the next four frames.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same line gives a new answer each time, because x has changed. Small steps, repeated, look like movement.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can look ahead without writing out every frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch for answers that forget where the ball started.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x starts at {x}. What will it hold one second later, after 30 frames?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{frame} steps of {x - before.x} px make {x - start.x} px. Add the {start.x} that it started with, and x is {x}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This graph shows x in every frame. The line climbs because x grows, although the ball itself never goes up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have them point to the axis that shows time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An “if” asks a question. The lines inside it run only on a yes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sign &gt; means “more than”, so landing exactly on finish does not count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x is {x}, finish is {finish} and home is {home}. Fill in x at the end of each of the next three frames.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{at[150].x} is not more than {finish}, so the ball stays. The next step does pass it, so x becomes {at[151].x} before the ball is drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suppose that we change the code to x = x + 4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After the reveal, ask what x = x + 0 and x = x - 2 would draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x still starts at {x}. How will its graph differ from the graph for x = x + 2?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After {frame} frames x is already {x}. A bigger step makes a faster ball and a steeper line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It will start higher up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both lines start at {start.x}. Only the size of the step has changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It will curve upwards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every frame adds the same {x - before.x}, so the line is straight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It will be straight, but steeper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Challenge: change the number in x = x + 2 so that the ball goes from {start.x} to exactly {finish} in 60 frames.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for a calculation before they try it: the distance, shared between the frames.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say what a variable and a frame are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace an assignment and an “if” by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read a graph of position against time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No programming is needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading a point from a line graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say “becomes” for = every time. Let students trace on paper before the computer shows the answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames and variables.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace the step by hand, and look ahead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first graph, the “if”, and a steeper line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The challenge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moving in a straight line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two numbers, added in every frame, give a ball its speed and its direction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>px/frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lines from here to “end” run once in every frame, 30 times a second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next two lines run at least once, and again if both rolls are 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Like rolling a dice: any whole number from −10 to 10, both ends included.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second roll, which has nothing to do with the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>~= means “is not”. Two zeros would leave the ball standing still, so they are rolled again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the ball moves across in each frame. Plus is right and minus is left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the ball moves up or down in each frame. Plus is down and minus is up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the ball starts, in pixels from the left edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sideways part of the step: {vx} is added to x. vx itself stays the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the ball starts, in pixels down from the top edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The up-and-down part of the step: {vy} is added to y. vy itself stays the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both parts are negative, so the ball goes up and left. Sides of 8 and 6 make an arrow of length 10.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball moves up and to the left at exactly 10 px a frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball takes the same small step in every frame. Each dot shows where it was in one frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask what the equal gaps between the dots say about the speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One step has two parts: {vx} px across and {vy} px down. Together, vx and vy are the velocity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point out that y counts down from the top, unlike a graph in maths.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Be the computer: run update() by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have everyone write all the rows before the reveal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the start, x is {x}, y is {y}, vx is {vx} and vy is {vy}. Fill in x and y for the next three frames.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every frame adds {vx} to x and {vy} to y. The position changes, but the velocity does not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A velocity can be negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arrow would give it away, so only the code is shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now vx is {vx} and vy is {vy}. Which way will the ball move on the screen?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x grows from {start.x} to {x}, which is right. y shrinks from {start.y} to {y}, which is up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right and down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a screen, y counts down from the top. A smaller y is higher up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left and up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vx is positive, so x grows and the ball goes right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right and up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right, slowing down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The minus sign gives a direction. No line in update() changes the velocity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two parts and the whole step make a right-angled triangle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let them draw the triangle on squared paper and measure it, or use Pythagoras.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In one frame the ball goes {vx} px across and {vy} px down. How far does it travel, in a straight line?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By Pythagoras, √({vx}² + {vy}²) = {math.sqrt(vx^2 + vy^2)}. That is the speed: shorter than going across and then down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One motion, told two ways: {vx} across and {vy} down, or a speed of {math.sqrt(vx^2 + vy^2)} at an angle of about {math.floor(math.deg(math.atan(vy, vx)) + 0.5)}°.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask what happens to the speed and the angle if both parts are doubled, then try it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A graph shows how one number changes as the frames go by.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expect sloping lines, copied from the path or from the graph of x.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vx starts at {vx}, and each frame adds vx to x. Sketch the graph of vx as the ball crosses the stage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vx stays at {vx}, so its graph is flat. It is x that climbs. A flat velocity graph means steady motion, not standing still.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graph of x rises by {vx} px in every frame. The slope of the position graph is the velocity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask how the graph of x would look if vx were negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No line of code mentions an edge, so the ball just carries on. The pointer shows where it went.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collect ideas for keeping the ball in view: the next lesson builds walls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Challenge: set vx and vy so that the ball moves up and to the left at a speed of exactly 10.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>−8 and −6 work in either order; ask early finishers for every whole-number velocity with speed 10.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace a position by adding the velocity once a frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read a direction from the signs of vx and vy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the speed from the two parts of a velocity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link a flat velocity graph to a straight, sloping position graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variables and frames, from the first lesson.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Negative numbers and Pythagoras&apos; theorem.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each seed gives a new start and velocity. A slider replaces one roll with a fixed number. Angles turn clockwise here, because y grows downward.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch the ball and trace three frames by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signs, speed and angle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sketch the velocity and read the slope.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mirror bounce</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ball that goes past a wall comes back by as much as it overshot, and turns round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shrink</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the Faster button multiplies the velocity by.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The y of the bottom wall. It is the bigger number, because y grows downward.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If not the left wall, is the edge past the right one? It is if x is more than {right - radius}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If not the top wall, is the edge past the bottom one? It is if y is more than {bottom - radius}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks this bounce on the timeline. It does not move the ball.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs when you press Faster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs when you press Grow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs when you press Shrink.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs when you press Slower.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs once in every frame: move first, then check the walls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is the ball&apos;s edge past the left wall? It is if x is less than {left + radius}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is the ball&apos;s edge past the top wall? This is a separate test, so a corner turns both vx and vy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The x of the left wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The distance from the ball&apos;s centre to its edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The radius shrinks by 1, but never below 1. math.max picks the bigger number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The radius grows by 1, but never past 190. math.min picks the smaller number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The x of the right wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The y of the top wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sign of vx flips, so the ball turns round at the same speed. vy is left alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vx keeps three quarters of its size, and its sign.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vx is multiplied by {boost}. Nothing here stops it growing too big.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sign of vy flips, so the ball turns round at the same speed. vx is left alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vy shrinks by the same share, so the direction stays the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vy is multiplied by the same number, so the direction stays the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the ball&apos;s centre starts, in pixels from the left of the stage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A mirror at x = {left + radius}: the ball comes back by as much as it went too far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A mirror at x = {right - radius}: the ball comes back by as much as it went too far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the bigger ball pokes through the left wall, this moves it back inside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the bigger ball pokes through the right wall, this moves it back inside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball takes its whole step across, even if a wall is in the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the ball&apos;s centre starts, in pixels down from the top of the stage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A mirror at y = {bottom - radius}: the ball comes up by as much as it went too far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A mirror at y = {top + radius}: the ball comes down by as much as it went too far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the bigger ball pokes through the top wall, this moves it back inside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the bigger ball pokes through the bottom wall, this moves it back inside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball takes its whole step up or down, even if a wall is in the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall at zero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The left mirror counts left once, not twice. That only works while left is 0: move the wall, and the ball is thrown behind it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A true mirror needs 2 * left. This puts the ball {left} px left of where it should be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The right wall is soft: it turns the ball round and halves vx. The other walls are unchanged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The minus sign turns the ball round, and dividing by 2 halves its speed across.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The right wall halves vx, the left wall does not, and the ball stays inside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four walls keep the ball in. The computer knows nothing about walls: each one is just a number and an “if”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask what stays the same at each bounce, and what changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball is about to hit the right wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Many will flip both parts; ask where that ball would go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vx is {vx} and vy is {vy}. What will they be just after the ball bounces off the right wall?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only vx changes sign. The wall stops the ball going right, but does nothing to stop it going down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vx = {-vx}, vy = {-vy}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flipping both would send the ball back along its own trail. That takes a corner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vx = {-vx}, vy = {vy}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vx = {vx}, vy = {-vy}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is a bounce off the bottom wall. The ball would carry on through the right one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vx = 0, vy = {vy}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball would slide down the wall instead of leaving it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball moves in jumps, so it can land inside a wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a number line with the wall, the ball&apos;s centre and its edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball has jumped from x = {start.x} to {x}. left is {left} and radius is {radius}. What is x at the end of this frame?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball touches the wall at x = {left + radius}. It went {left + radius - start.x - start.vx} px too far, so it comes back that far from there, to {x}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code works like a mirror. The ball went {x - left - radius} px past the mirror line, so it is put {x - left - radius} px in front of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With m for the mirror line, m + (m − x) simplifies to 2m − x.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now the right wall. Run update() by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have them find the mirror line first: it is one radius in from the wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x is {x}, vx is {vx}, right is {right} and radius is {radius}. Fill in x and vx at the end of each of the next three frames.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The second step lands on {at[1].x + at[1].vx}, past the mirror line at {right - radius}. So x becomes {at[2].x}, and vx becomes {at[2].vx}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This ball will hit the right wall, and then the left wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for zigzags, which copy the path, and for curves that slow down near a wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x starts at {x} and vx at {vx}. The ball turns at x = {right - radius} and at x = {left + radius}. Sketch vx.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vx is flat between walls, and jumps between {start.vx} and {-start.vx} at each bounce. It is x that zigzags.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x and y are tested separately. In a corner both tests are true in the same frame, so vx and vy both flip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask what would happen if the second “if” were an “elseif”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A different mirror formula works when left is 0. Now left is {left}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let them work out the correct mirror too, and compare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x is {x}, left is {left} and radius is {radius}. Where does x = left - x + 2 * radius put the ball?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It goes to {x}, behind the wall, instead of {2 * (left + radius) - before.x - before.vx}. Testing only with 0 can hide a mistake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At {2 * (left + radius) - x}, clear of the wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A true mirror would put it there, but that needs 2 * left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At {left + radius}, touching the wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is left + radius. This line also takes x away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At {left - x + 2 * radius}, behind the wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The faulty ball rattles about behind the wall before it gets out. The correct one, for comparison, bounces once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask which other values are worth trying when testing a wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Challenge: make the right wall soft. Change one “vx = -vx” line so that only that wall halves vx as it turns the ball.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Early finishers can make the left wall springy, so that the ball gets its speed back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explain why a bounce changes both a position and a velocity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work out a mirror bounce by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sketch the velocity of a ball between two walls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position and velocity, from the straight-line lesson.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading an “if”, and reflection in a line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mirror line is one radius in from the wall, because x is the ball&apos;s centre. Pressing Faster many times lets the ball escape: the next lesson explains why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch the ball and predict a bounce.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mirror, worked by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sketch the velocity, and try a corner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mistake that 0 hides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The speed limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One mirror cannot catch a step that is wider than the stage, so speed needs a limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Room: {right - left - 2 * radius} across, {bottom - top - 2 * radius} down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is the step to the left, or up, longer than the room?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives back a faster v if that is safe. v stands for vx or vy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives back a v that fits in the room. v stands for vx or vy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Works out how far the ball can travel between two opposite walls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Would the faster step still fit? math.abs drops any minus sign, so this works both ways.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is the step to the right, or down, longer than the room?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too fast, so the speed drops to half the room. The minus sign keeps the direction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The room is the gap between the walls, less the ball&apos;s width of {2 * radius} px.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too fast, so the velocity drops to half the room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The faster step would not fit, so the velocity stays as it was.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step still fits, so the velocity stays as it was.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It fits, so the answer is {boost} times the old velocity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vx is boosted only if it stays under the room across, which is {right - left - 2 * radius} px.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bigger ball has less room, so vx is checked against the new room of {right - left - 2 * radius} px.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vy has its own limit: the room from top to bottom, which is {bottom - top - 2 * radius} px.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vy is checked too, against its own new room of {bottom - top - 2 * radius} px.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing checks the speed. A step far wider than the room is mirrored out past the other wall, and each frame makes it worse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vx is multiplied by {boost}, whether or not the new step fits between the walls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vy is multiplied by {boost}, with no check either.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faster now obeys two limits, the room and 100 px a frame, whichever is smaller.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The limit is the room or 100, whichever is smaller.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faster still works, but never takes vx or vy past 100, and even a huge ball stays inside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each press of Faster makes the step longer. The arrow shows one step at its true size. Can the walls always cope?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a vote on whether a fast enough ball could get out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here the speed has no limit, and one step is wider than the stage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remind them that “elseif” allows only one side wall in a frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball has jumped from x = {start.x} to {x}. The mirror line is at {right - radius}. Where does the mirror put it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It went {start.x + start.vx - right + radius} px too far, so it comes back that far, to {x}. That is outside the opposite wall!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next frames do not rescue it: x goes {at[1].x}, {at[2].x}, {at[3].x}. Every mirror throws the ball further out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point out that the speed never changes, although the swings in x grow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A step is safe if it fits in the room that the ball has to move in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sketch the ball touching each wall, and mark its centre both times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The walls are at {left} and {right}, and the radius is {radius}. How far can the ball&apos;s centre travel from one side to the other?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The centre stays between {left + radius} and {right - radius}: a room of {right - left - 2 * radius} px. One mirror can catch any step up to that long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{right - left} px</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is wall to wall. The ball&apos;s edge touches a wall before its centre gets there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{right - left - radius} px</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The centre stops one radius short at both walls, not just one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{right - left - 2 * radius} px</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the limit back, Faster checks each part against its own room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have them multiply both parts first, then compare each with its room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vx is {vx}, vy is {vy} and boost is {boost}. The room is {right - left - 2 * radius} across and {bottom - top - 2 * radius} down. What does Faster change?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A step of {vx} fits across but not down. So vx becomes {vx} and vy stays {vy}, and the ball&apos;s direction changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only vx</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only vy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is less room down than across, so vy meets its limit first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both vx and vy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vy would be {vy * boost}, which is more than its room of {bottom - top - 2 * radius}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neither</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two parts are checked separately, and vx still fits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faster is pressed in every frame. math.abs(vx) is vx without its sign.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expect some to stop exactly at the room; this code refuses the whole boost instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vx starts at {vx}, boost is {boost} and the room across is {right - left - 2 * radius}. Fill in the size of vx after each of four presses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The third press would make {math.abs(vx) * boost}, which does not fit. It is refused, and so is the fourth, so the size stays {math.abs(vx)}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Growing takes room away, so a safe speed can become unsafe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask why Shrink and Slower need no check.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vy is {vy}, the radius is {radius}, and top and bottom are {bottom - top} px apart. What is vy straight after grow() runs?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The radius is now {radius}, which leaves {bottom - top - 2 * radius} px of room. A step of {start.vy} no longer fits, so vy becomes half the room: {vy}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try to break it! Play, and press the buttons in any order. Can you get the ball outside the walls?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trying is not proof: ask for a reason why each button is safe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Challenge: change boosted() so that Faster also keeps vx and vy under 100. A huge ball must still stay inside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swapping space for 100 fails with a huge ball: both limits are needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explain how a very fast ball escapes a mirror bounce.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work out the room between two walls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that every button keeps a rule true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mirror bounce.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Functions that take numbers and return an answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The limit is in the buttons, not in update(), so a huge vx typed into the code still escapes. At high speed the ball jumps about: step by frame instead of playing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See the ball escape, and work out why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The room, and the check in Faster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grow, then try to break the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravity and the floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each frame the ball gains a little downward speed, and each bounce takes some away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>px/frame²</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Faster button multiplies the velocity by this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of its vertical speed that the ball keeps when it hits the floor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is the step too long, going left or up?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has the ball&apos;s edge gone past the right wall?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has the ball&apos;s upper edge gone past the ceiling?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark this bounce on the timeline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark this hit on the timeline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of its sideways speed that the ball loses when it hits the floor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes one velocity faster, if there is room for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Faster button runs these lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Grow button runs these lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slows a velocity whose step no longer fits between the walls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Works out how far the ball can travel between two walls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Shrink button runs these lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Slower button runs these lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These lines run once in every frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much downward speed the ball gains in each frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is the rebound so weak that one frame of gravity would cancel it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Would the faster step still fit between the walls?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is the step too long, going right or down?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has the ball&apos;s edge gone past the left wall?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has the ball&apos;s lower edge gone past the floor?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the two side walls are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take 1 from the radius, but never go below 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add 1 to the radius, up to 190, so that the ball still has room to move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use half the room instead, in the same direction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The distance between the walls, less the ball&apos;s width.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It would not fit, so the velocity stays as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step fits, so the velocity stays as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It fits, so hand back the faster velocity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the ceiling and the floor are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sideways velocity, in pixels a frame. Positive is to the right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn round: the ball now heads right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn round: the ball now heads left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed up sideways, if there is room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bigger ball has less room. Make sure that its sideways step fits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The floor rubs away {friction * 100}% of the sideways speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep three quarters of the sideways speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The vertical velocity, in pixels a frame. Positive is down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ceiling turns the ball round and takes no speed away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The minus sign turns the ball round, and it keeps {bounce * 100}% of its speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too weak to leave the floor, so the ball rests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed up vertically, if there is room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make sure that its vertical step fits too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep three quarters of the vertical speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravity does not move the ball. It adds {gravity} to the downward velocity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the ball&apos;s centre starts from the left, in pixels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the ball back inside by as much as it went past the left wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the ball back inside by as much as it went past the right wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the ball now pokes through the left wall, push it back in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the ball now pokes through the right wall, push it back in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball moves sideways. Gravity has no part in this line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the ball&apos;s centre starts from the top. A bigger y is lower down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the ball back below the ceiling by as much as it went past.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the ball on the floor, so that it cannot sink in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the ball now pokes through the ceiling, push it back in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the ball now pokes through the floor, push it back in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball moves by vy: down if it is positive, up if it is negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One knob</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One number is both the gravity and the loss at the floor, so you cannot have strong gravity and a bouncy ball.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One number with two jobs: the pull of gravity, and the loss at the floor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sideways speed loses {amount * 10}% as well.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here amount is the loss. The ball turns round and loses {amount * 10}% of its speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here amount is the gravity. It adds {amount} to the downward velocity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravity is added after the move, not before. With bounce at 1 and no ceiling, every hop is higher than the last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The floor is at bottom. There is no ceiling: top only sets the speed limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravity comes after the move, so a rebound&apos;s first step is not slowed at all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball moves by the old vy, before this frame&apos;s gravity is added.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never rests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The floor mirrors the ball like a wall, and nothing stops a weak rebound. The ball keeps making tiny hops for ever.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mirror lifts the ball above the floor, which gives it a new height to fall from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lower bounce still gives one good hop, and the ball settles much sooner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball rebounds at least 100 px, and has stopped bouncing by frame 120.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ball is dropped. It leaves one dot in each frame. What do the gaps between the dots tell you?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw out that a wider gap is a longer step in the same time, so the ball is speeding up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Be the computer: first change vy, then move the ball.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch for students who add gravity straight to y, or who move with the old vy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After frame {frame}, vy is {vy} and y is {y}. Gravity is {gravity}. Fill in vy and y for the next frames.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vy grows by {gravity} in every frame, so each step is longer than the last. Now y is {y}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball&apos;s path is a line straight down. What about its graph?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expect a vertical line (the path) or a curve (the position), and ask for reasons before revealing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vy starts at {vy} and gravity is {gravity}. Sketch vy while the ball falls. Down is positive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A straight, sloping line: vy gains the same amount in every frame, and reaches {vy}. A graph is not a picture of the path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each strip is one frame&apos;s step. Their area adds up to {y - start.y} px: the whole fall, from y = {start.y} to {y}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the first few strips aloud, and compare the total with the trace table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball went past the floor, and has been put back on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sign matters as much as the size: ask which way a negative vy points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vy is {vy} and bounce is {bounce}. What is vy after the line vy = -vy * bounce?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vy is {vy}. Negative means up. The ball keeps only {bounce * 100}% of its speed, so this hop will be lower.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball climbs, slows down and reaches the top of its hop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Many think that no velocity means no acceleration; ask whether any line switches gravity off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the top, vy is {vy}. Gravity is {gravity}. What is vy one frame later?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vy is {vy}. Gravity changes the velocity by the same amount on the way up, at the top and on the way down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still {vy}: gravity pauses at the top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line vy = vy + gravity runs in every frame, even when the ball is not moving.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{-gravity}: the ball goes on up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravity is added, so vy moves towards positive, which is down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{gravity}: the ball starts to fall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{-at[25].vy}: as fast as it left the floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs the whole fall to get that speed back. One frame adds only {gravity}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The slope of the y graph is vy. It is flat at the top of the hop, and gets steeper as the ball falls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point out that the ball is fastest where it is lowest: speed is the graph&apos;s slope, not its height.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now the ball is thrown sideways, from the same height.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask which lines change y, and whether vx appears in any of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One ball has vx = {vx}. Another is simply dropped. Which one bounces first?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both bounce in frame {frame}. No line uses vx to change y or vy, so moving sideways does not change the fall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dropped ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its path is shorter, but both balls move down by the same vy in every frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They bounce in the same frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The thrown ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is faster, but all of its extra speed is sideways.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A small change: the ball now moves first, and gains gravity afterwards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pinned run adds gravity first; its steady hops depend on the start, so do not say that it conserves energy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bounce is {bounce}, so the floor takes no speed away. With the move before gravity, what will the hops do?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every step up is a little longer and every step down a little shorter, so the ball gains height from nowhere. The order of lines matters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get higher and higher</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stay the same height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The order matters: each upward step is now taken before gravity has slowed it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get lower and lower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing takes speed away here. In fact the ball lands faster each time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change bounce or gravity so that the ball rebounds at least 100 px, but has stopped bouncing by frame 120.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask early finishers for a second answer that changes only gravity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explain that gravity changes the velocity, and the velocity changes the position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace a fall by hand and sketch its velocity graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read velocity as a slope, and distance as an area.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say what makes each hop lower than the last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adding a velocity to a position in each frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bouncing off a wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplying negative numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>y grows downward, so a falling ball has a positive vy. It is bounce that takes height away, not gravity. Do not say that this rule conserves energy: with bounce at 1, the height of the hops depends on the start and on gravity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop a real ball, then watch the dots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace the fall, sketch it and add up the area.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rebound, the top of the hop and the slope.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw the ball, then change the order of the lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The challenge, in pairs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Making it feel alive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A squash and a sound at each impact turn a moving circle into a rubber ball.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Squash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark the bounce and play its sound: louder for a harder hit, lower for a larger ball.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make sure that the ball and its step still fit between the walls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the ball inside the walls after its size changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs at each bounce. impact is the speed at which the ball met the wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Works out the biggest squash that is allowed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravity and the bounces. The ball&apos;s stretch plays no part in them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finds which way a velocity points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picks a new size and speed for the ball.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Squash against the floor. 0, −1 points up, away from it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Squash against the right wall. −1, 0 points left, away from it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Squash against the left wall. 1, 0 points right, away from it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Squash against the ceiling. 0, 1 points down, away from it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Was it the floor or the ceiling? Only the side walls have a dx.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is the step longer than the room?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is the randomize switch on?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many times the ball fits into that height.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the ball is from round. A round ball has a stretch of 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The distance from the ceiling to the floor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remember how fast the ball arrived, before the bounce changes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a whole number from 10 to 50 for the new radius.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from 1, which is round. A harder hit or a softer ball adds more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the ball, and bounce it off anything that it hits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The distance from the ball&apos;s centre to its edge. A larger ball makes a lower sound.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball takes its new size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>While this is true, every bounce gives the ball a new size and speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball may stretch to 3 times its size, or less if that would not fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand back −1 if v is negative, and 1 if it is not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How easily the ball squashes. At 0 it is as hard as a marble.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of the way back to round that the ball goes in each frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the smaller number, so that the squash has a limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball is drawn this many times its usual width.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A side wall makes the ball narrow and tall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The floor and the ceiling make the ball wide and flat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spring back: close {spring * 100}% of the gap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball is drawn this many times its usual height.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twice as wide means half as tall, so the ball&apos;s area stays the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the ball a new size and speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new sideways speed, in the same direction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball heads up, with {bounce * 100}% of its speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball rests, with no new squash and no sound.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new vertical speed, in the same direction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravity adds {gravity} to the downward velocity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At a side wall, shift the centre so that the ball&apos;s edge stays where it was.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball moves sideways.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do the same at the floor or the ceiling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More softness makes a deeper squash, and more spring undoes it sooner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball lands at least 2.5 times as wide, and 5 frames later is within 0.1 of round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This ball moves correctly, but it looks as hard as a marble. What would a rubber ball do as it lands?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press a soft ball on a desk, and ask what happens to its height and its width.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same path, but now the ball squashes each time it lands. Listen too: a harder hit is louder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The squash changes only the drawing: x and y are exactly as before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball is about to land. Its speed decides the squash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask why the line starts from 1: a stretch of 1 leaves the ball as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The impact is {vy} and softness is {softness}. stretch_x becomes 1 + impact * softness. What is that?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stretch_x is {stretch_x}, so the ball is drawn {stretch_x} times as wide. A gentler landing would squash it less.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball is wider now, but it should not look any bigger.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a square, then a rectangle twice as wide with the same area.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stretch_x is {stretch_x}. Which stretch_y keeps the ball&apos;s area the same?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{stretch_x} × {stretch_y} = {stretch_x * stretch_y}. The line stretch_y = 1 / stretch_x keeps it that way in every frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{stretch_x}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stretching both ways would make the area {stretch_x * stretch_x} times as big.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{stretch_y}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wider but just as tall would make the area {stretch_x} times as big.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1 / stretch_x}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{2 - stretch_x}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The height cannot just lose what the width gains. Area comes from multiplying them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each frame closes part of the gap between stretch_x and 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gap is negative here, so adding a share of it makes stretch_x smaller.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stretch_x is {stretch_x}. Each frame adds (1 − stretch_x) × {spring} to it. Fill in the next frames.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gap shrinks by the same share each time, so the steps get smaller. stretch_x is already down to {stretch_x}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball always flattens along the direction in which the wall pushes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Landing on the floor made stretch_x bigger than 1. What will a side wall do to it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stretch_x is {stretch_x} and stretch_y is {stretch_y}. Only the sideways speed counts here, so the squash is gentler.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Below 1: narrow and tall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exactly 1: round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every bounce calls hit, so the walls squash the ball too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Above 1: wide and flat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The floor pushes up, but this wall pushes sideways, so it is the width that shrinks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The squash has a graph too. Each bounce makes a spike that fades back to 1, and slower landings make smaller spikes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask which spikes come from the floor, and which from a side wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game can change its rules in mid-air. Gravity has just been switched off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Many expect the ball to stop, but with no gravity nothing changes its velocity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vy is {vy} and gravity is now {gravity}. Sketch vy until just before the ball reaches the floor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A flat line at {vy}. The ball stops gaining speed, but it keeps the speed that it had.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With randomize on, each bounce picks a new size and speed. Listen: the larger the ball, the lower the sound.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have the class close their eyes and call out large or small at each bounce.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change softness and spring: the ball must land at least 2.5 times as wide, and be within 0.1 of round 5 frames later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask students to work out the softness from the impact before they move a slider.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the speed of an impact to set a squash and a sound.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep an area the same while its width changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace a value that closes a share of a gap in each frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravity and the floor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplying and dividing by decimals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the sound on. The squash is an animator&apos;s trick: it changes how the ball is drawn, and never where it goes. The gravity slider acts from the cursor&apos;s frame on, so it can be moved in mid-flight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare a hard ball with a soft one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work out the squash, the area and the spring.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The side wall and the graph of the squash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch gravity off, then try randomize.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trigonometry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Face an angle, walk forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cosine and sine split one step forward into a step across and a step up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>°/frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cosine: how far right a step of length 1 goes. math.rad turns degrees into radians.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The way the walker faces, in degrees: 0 is right, 90 is up and 180 is left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn {turn}° anticlockwise. % 360 starts again from 0 after a full turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn {turn}° clockwise. % 360 keeps the angle from going below 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If not, is the right key held?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark this on the timeline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This runs once in every frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A walker that leaves by one edge comes in at the opposite one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is the left key held?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is the up key held? It means forward, whichever way the walker faces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has the walker passed the left or right edge?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has the walker passed the bottom or top edge?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The length of one step forward, in pixels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many degrees a key turns the walker in each frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sine: how far up a step of length 1 goes. It is negative when facing downward.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the walker moves to the right in one frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step is {speed} long, so its sideways part is {speed} times the cosine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without the up key the walker stays put, though it can still turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the walker moves up the stage in one frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step is {speed} long, so its upward part is {speed} times the sine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the walker on the stage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the walker starts from the left edge. We see it from above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring it in at the other side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the sideways part of the step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the walker starts from the bottom edge. Here y grows upward.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring it in at the opposite edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the upward part of the step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Degrees as radians</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>math.rad is missing, so cos and sin take the degrees for radians. The walker faces one way and moves another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mistake: math.cos reads {angle} as radians, and one radian is about 57°.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same mistake: this is the sine of {math.deg(angle) % 360}°.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start angle points at the target, and the speed covers the distance just as the up key is let go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After walking forward for 50 frames, the walker stops within 10 px of the target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A walker, seen from above. Left and right turn it, and up walks forward. The circle shows the way it faces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have a student act it out: turn on the spot, then step forward.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The circle has radius 1. At {angle}° its point is {across} across, the cosine, and {upward} up, the sine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cosine and sine are the two parts of a step of length 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The up key is held, with angle {angle}° and speed {speed}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point out that vx and vy add up to more than the speed: they are two sides of a triangle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cosine is {math.cos(math.rad(angle))} and the sine is {math.sin(math.rad(angle))}. From ({x}, {y}), fill in x and y for the next three frames.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every frame adds {vx} to x and {vy} to y. Together they make one slanting step of length {speed}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now the walker faces {angle}°.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go round the four quarters of the circle, asking for both signs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It walks forward at {angle}°. What are the signs of vx and vy?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vx is {vx} and vy is {vy}. The cosine and sine bring their own signs, so no direction needs its own code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both positive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward is not always to the right. Past 90° the cosine is negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vx negative, vy positive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vx positive, vy negative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That swaps them: the cosine gives vx, and the sine gives vy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both negative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The walker still faces partly upward, and here y grows upward.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up stays held, and now left is held too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path is a circle, but the graph is not: follow only the sideways part.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The walker faces {angle}° at speed {speed}, and turns {turn}° a frame as it walks. Sketch vx for one full turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cosine wave: vx goes from {at[20].vx} to {at[56].vx} and back. The speed stays {speed} all the way round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the same loop, vy draws a sine wave. It is greatest when the walker faces straight up, just as vx is zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask where the walker is when y is greatest, and what vy is there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Someone has left out math.rad.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A full turn is about 6.28 radians, so each radian is about 57°.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The walker faces {angle}°, but math.cos and math.sin expect radians. What happens when it walks?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{angle} radians is {math.floor(angle / (2 * math.pi))} full turns and {math.deg(angle) % 360}° more. The walker faces up but slides off that way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It goes straight up, as usual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The functions cannot tell that the number was meant as degrees.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It goes up, but much too fast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cosine or sine is never more than 1, whatever the angle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It goes round in circles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The angle does not change, so neither does the velocity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It goes straight, but the wrong way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target is {300 - start.x} px right and {230 - start.y} px up. Up is held for {frame} frames. Set angle and speed to stop on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pythagoras gives the distance; a scale drawing or trial gives the angle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split a step into vx and vy with cosine and sine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the signs of both from the unit circle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recognise degrees used where radians are needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocity as two components.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angles in degrees, and Pythagoras&apos; theorem.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In this chapter y grows upward, as in maths. Here the angle is the way the walker really faces; the next lessons use imagined ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Act out turning and walking, then try the keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unit circle, the trace table and the signs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sketch the velocity round a loop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The radians mistake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acceleration from a cosine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The keys turn an imagined dial, and its cosine gives a smooth start and stop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many degrees the dial turns in each frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If not, is the left key held?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No key is held. Is the dial leaning to the right?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark the turn on the timeline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look to the left. This only changes the drawing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look to the right. This only changes the drawing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The way the figure is drawn: 1 for right, −1 for left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The drawing turns at once, though the velocity takes time to follow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns the drawing to look one way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A figure that leaves by one edge comes in at the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is the figure looking the other way? ~= means “is not equal to”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is the right key held?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has the figure passed the left or right edge?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The top speed, reached when the dial lies flat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the figure moves to the right in one frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cosine of {xf}° says what share of {speed} to use. math.rad turns degrees into radians.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the figure on the stage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the figure starts from the left edge. We see it from the side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The figure moves by its velocity, whether or not a key is held.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dial: an imagined angle, in degrees. At 90 its cosine is 0, so the figure stands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the dial {accel}° towards the right, but not past 0°, where the cosine is 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring the dial back from the left towards 90°, or keep it there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the dial {accel}° towards the left, but not past 180°, where the cosine is −1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring the dial back from the right towards 90°, without passing it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The height of the figure&apos;s feet. It never changes here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sharp brakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no key held, the dial returns three times as fast. The start is as gentle as before, but the stop is sharp.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring the dial back from the left by {3 * accel}° a frame, without passing 90°.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring the dial back from the right by {3 * accel}° a frame, without passing 90°.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The figure starts as gently as before, but stops within 5 frames of letting go, in both directions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A key is either on or off, yet this figure starts and stops smoothly. Watch the dial in the corner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dial is an imagined angle: the figure never faces that way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no key, the dial points straight up at {xf}°. Its cosine is 0, so the same line that walks also stands still.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cosine is how far the dial&apos;s tip is to the right of the centre.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now the right key is held.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calculators must be set to degrees.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>xf is {xf}°, accel is {accel} and speed is {speed}. With right held, fill in xf and vx for three frames, to one decimal place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The angle falls, but its cosine grows. After {frame} frames the dial is at {xf}° and vx is {vx}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start again, and keep the right key held.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for two things: a curve that eases off, then a flat line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vx is {speed} × cos xf. The dial turns {accel}° a frame from {xf}° and stops at 0°. Sketch vx while right is held.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vx climbs quickly, eases off and holds at {vx}. A cosine is never more than 1, so the top speed comes built in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The figure has just reached top speed, {x - start.x} px from its start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A key changes the dial, not the position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key is let go with xf at {xf}° and accel at {accel}. How many frames pass until vx is 0?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dial needs {frame - 15} frames to get back to {xf}°. Meanwhile the figure slides another {x - at[15].x} px.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The area under the velocity graph is the whole trip: {x - start.x} px. Nearly half of it came after the key was let go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask why x keeps rising while the velocity graph is falling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At top speed, the player swaps from right to left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The way a body accelerates need not be the way it moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>xf is {xf}°, and left adds {accel}° a frame. What is the figure doing ten frames later?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dial is at {xf}°, so vx is still {vx}. The figure looks left while it skids to the right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moving right, and slowing down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standing still</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That needs the dial at 90°, and it has only reached {xf}°.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moving left, and speeding up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cosine stays positive until the dial passes 90°.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moving left at top speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key only turns the dial, which has to swing all the way to 180°.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it brakes. Edit the two no-key lines so that the figure stops within 5 frames, but starts as gently as before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The accel slider changes the start too, so the answer has to be in the code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read a cosine as the sideways position of a point on the unit circle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explain how a steadily turning angle gives a smooth change of speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tell the direction of motion from the direction of acceleration.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lesson on facing an angle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A calculator with a cosine key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Despite its name, accel is the dial&apos;s turning rate. The real acceleration is greatest near 90° and fades towards top speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play with the arrow keys and watch the dial.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace three frames, then sketch the velocity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Letting go, the area and the skid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discuss: which settings feel like ice?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A jump from a sine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An imagined dial turns steadily, and its sine gives the speed of a jump.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parabola</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>air counts the frames of a jump. 0 means that there is no jump.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the jump&apos;s first frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is frame {air} of the jump.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The height that the latest jump began from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parabola on the graph starts from this height.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is this a jump, and not just a fall from a ledge?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is the figure beyond the ledge&apos;s left end?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark the jump on the timeline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark the landing on the timeline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>−1 draws the figure facing left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 draws the figure facing right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The floor is whatever the figure would land on. Start with the ground.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The highest thing under the feet is the floor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at each ledge in turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This runs in every frame that ends on the floor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers true if the figure is on or above a ledge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This runs once, as a jump begins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the clock for the parabola on the graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plain walking, at one steady speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The height of the ground.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Was the figure in the air until now?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is the figure on this ledge, or above it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A jump needs both: feet on the floor, and the up key held.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Are the feet on something?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Are the feet lower than the ledge?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Are the feet on or below the floor? 1e-9 is a billionth, to allow for rounding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record that the figure is on its feet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each ledge has a left end, a right end and a height.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The walking speed, in pixels a frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ledge overhead does not count, so you can jump up through it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The figure is too far left for this ledge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer is true unless the figure is beyond the right end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The speed at take-off, and also the fastest possible fall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True while the feet are on something.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The figure is in the air, so it cannot jump.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True while the feet are on something. Only then can the figure jump.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remember where this jump began.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count the frames of a jump. Only the parabola on the graph needs this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sideways velocity. The left and right keys set it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walk left at {pace} px a frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no key held, there is no sideways movement.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walk right at {pace} px a frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The upward velocity. It is negative in a fall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sine of {yf}° says what share of {speed} to use. math.rad turns degrees into radians.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move sideways first, and find the floor under the feet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the figure starts from the left edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move sideways. % 550 brings a figure that leaves one edge in at the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The height of the figure&apos;s feet. Here y grows upward.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the feet exactly on the floor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The figure moves by its velocity: up if it is positive, down if it is negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dial: an imagined angle, in degrees. The figure never leans that way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rest the dial where the sine is 0, so that a fall from here starts gently.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point the dial straight up, where the sine is 1: full speed at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the dial {step}° for the next frame, but never past 270°, the fastest fall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slower dial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dial turns more slowly, so the figure rises for longer and gets higher at the same take-off speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One jump from the ground lands on the high ledge, never moving faster than 10 px a frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no gravity in this program. Watch the dial in the corner each time the figure jumps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dial is an imagined angle: nothing on the stage points that way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up is pressed, and the dial snaps to {yf}°.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sine is the height of the dial&apos;s tip, from −1 to 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>speed is {speed} and yf is {yf}°. How far does the figure rise in this frame?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sine of {yf}° is 1, so vy is the whole {vy}. A jump is fastest at its very start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dial turns {step}° a frame, and the figure is still rising.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask where the sine stops being positive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dial goes from 90° to 270°. Where does it point at the top of the jump?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At {yf}° the sine is 0, so the climb is over. The figure has risen {y - ground} px in {frame} frames.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>90°, straight up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is the greatest speed, not the greatest height. It happens at take-off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>135°, up and to the left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sine is still positive there, so the figure is still rising.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>180°, flat to the left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>270°, straight down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sine is −1 there: the fastest fall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the first frame of the jump.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Many will draw the arch of the jump; ask what the dial&apos;s tip does instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vy is {speed} × sin yf. The dial started at 90° and turns {step}° a frame. Sketch vy until the landing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vy slides from {at[1].vy} to {vy} along part of a wave. It crosses zero at the top of the jump.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add up vy over the climb: the shaded area is {y - start.y} px, the height of the jump.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask what the area over the whole jump must be: zero, as the figure ends where it began.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A thrown ball follows the parabola. This jump is as high and as long, but narrower, and its velocity graph bends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravity changes vy by the same amount in every frame, which would make a straight velocity graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No jump this time: the figure walks off the high ledge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A real skydiver also reaches a top speed, but because of the air.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vy is {speed} × sin yf. The dial turns {step}° a frame from {yf}° and stops at 270°. Sketch vy until the landing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fall starts gently, then holds at {vy} once the dial stops. A top falling speed is called terminal velocity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change a slider so that one jump lands on the high ledge, without ever moving faster than {speed} px a frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A smaller step keeps the sine positive for more frames.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read a sine as the height of a point on the unit circle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tell a velocity graph from the path of a jump.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explain how a sine jump differs from a jump under gravity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lesson on acceleration from a cosine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocity as the change of position in one frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dial turns after the move, so at the end of a frame it shows the angle that the next frame will use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predict the take-off and the peak, then sketch the velocity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Area, the parabola and the fall from a ledge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discuss: does a game need real gravity?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walking on a hill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rise and run give an angle, and the angle keeps each step on the ground.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then the corner ahead is the segment&apos;s right end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arctangent turns a slope into an angle. math.deg gives it in degrees: {angle}°.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move on to the next segment, if there is one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cosine gives the sideways part of that distance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sine gives the upward part of that distance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark the joint on the timeline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>−1 means facing left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 means facing right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This runs when the figure reaches a corner with distance left over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measures the segment from corner a to corner b.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns the keys into a direction and a distance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers how much of this segment lies ahead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts the figure on the hill, wherever it has been placed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes segment number n as the ground underfoot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walks a distance d along the segment underfoot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is the figure walking right?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is there such a segment? #points is the number of corners.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is it a different segment? ~= means “is not equal to”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did the segment end before the distance was used up?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The left end of the segment underfoot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When walking left, the corner ahead is the segment&apos;s left end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far away that corner is, measured straight across.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start looking at the first segment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of the next segment, the way the figure faces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure the segment between its two corners.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try the next segment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The corners of the hill, from left to right. Straight segments join them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find out which way to walk, and how far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dividing by the cosine gives the distance along the ground.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rise: its height changes by {rise} px. Downhill to the right is negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run: this segment goes {run} px across.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of the segment underfoot, counting from the left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The figure is now on segment {segment}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of each step that goes sideways.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The slope: the height changes by {slope} for each pixel across.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the figure walks in a frame, measured along the ground.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the segment underfoot, and measure its angle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make that the segment underfoot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hill ends here, so the figure stops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No key is held, so there is nothing to walk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A frame of walking covers {speed} px of ground.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That leaves {to_go} px to walk in this frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add up the frame&apos;s sideways movement. At a joint it comes in parts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The figure has not moved yet in this frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the figure moves up in one frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add up the frame&apos;s upward movement in the same way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walk what is left, but no further than the end of this segment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep going while some of this frame&apos;s distance is left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is the figure beyond this segment&apos;s right end?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stay within the left end of the hill.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stay within the right end of the hill.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move sideways. facing is −1 when walking left, which turns the step round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ground&apos;s height here. It only moves the figure if you moved it or the hill.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move up or down by just enough to stay on the ground.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steeper hill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The second corner is further left, so the first segment rises 4 for every 3 across.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At speed 5, each step up the first segment goes 3 px across and 4 px up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hill is made of straight segments. The figure covers {speed} px of ground in every frame, however steep it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask what would happen if the program only changed x.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This segment rises {rise} over a run of {run}: a slope of {slope}. The arctangent turns that into {angle}°.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have the class cancel rise over run down to its lowest terms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The right key is held, on a slope of {angle}°.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each step is a small copy of the big triangle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed is {speed}, the cosine is {math.cos(math.rad(angle))} and the sine is {math.sin(math.rad(angle))}. From ({x}, {y}), fill in x and y for three frames.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each step goes {vx} across and {vy} up. By Pythagoras, that is {math.sqrt(vx ^ 2 + vy ^ 2)} along the ground.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The flat top of the hill is just ahead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The speed along the ground is fixed; only its two shares change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At speed {speed}, vx is {vx} on the climb. What is vx on the flat top?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The angle is {angle}° and its cosine is 1, so the whole step goes sideways: vx is {vx}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is vy that becomes zero. The figure keeps walking.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still {vx}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The speed stays the same, but none of it is spent on climbing now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{speed}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{vx + vy}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two parts do not simply add up. They are the short sides of a triangle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At speed {speed}, the next step is longer than what is left of the slope.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without this rule the figure would overshoot into the air, or stumble at each corner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step is {speed} px. The slope ends after {(points[2].x - x) / math.cos(math.rad(angle))} px, at x = {points[2].x}, and then the ground is flat. What is x after the step?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The figure walks to the corner, then spends the other {x - points[2].x} px on the flat. It ends at x = {x}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Across the top, down two slopes, and on to the flat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Many will draw the hill itself; ask what vy does along one straight segment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sketch vy at speed {speed}: flat for {(points[3].x - x) / speed} frames, {math.deg(math.atan(points[4].y - points[3].y, points[4].x - points[3].x))}° for {math.sqrt((points[4].x - points[3].x) ^ 2 + (points[4].y - points[3].y) ^ 2) / speed} frames, {math.deg(math.atan(points[5].y - points[4].y, points[5].x - points[4].x))}° for {math.sqrt((points[5].x - points[4].x) ^ 2 + (points[5].y - points[4].y) ^ 2) / speed} frames, then flat again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each straight segment gives one steady vy: {at[60].vy} on the gentle slope and {at[80].vy} on the steep one. The graph is not the hill.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walking left, facing is {facing} and turns both parts round. The angle is still {angle}°, but now vy is {vy}: uphill.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The angle belongs to the ground, not to the figure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each step goes {vx} across and {vy} up. Edit the second corner in points so that it goes {vy} across and {vx} up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any corner works that makes rise over run 4 to 3, as long as the corners stay in order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a slope&apos;s angle from its rise and run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split a step along a slope with cosine and sine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tell a velocity graph from the shape of the ground.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gradient as rise over run, and Pythagoras&apos; theorem.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vx and vy are a frame&apos;s whole move, so a frame that crosses a joint mixes two slopes. Corners must go from left to right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walk the hill with the arrow keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The triangle, the angle and the trace table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The flat top, and crossing a joint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sketch the velocity, then walk back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A small platformer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cosine walk, the sine jump and slopes make a level to play. Reach the target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walk dial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jump dial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many degrees the walk dial turns in each frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arctangent turns the slope into an angle: {angle}°.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See whether the figure has reached the target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move on to the next segment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cosine of the ground&apos;s angle gives the sideways part.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sine of the ground&apos;s angle gives the upward part.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is it before the first segment?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neither key is held. Is the dial leaning to the right?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark the win on the timeline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find what is under the feet before they move up or down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the ground below the figure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start with the ground.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the air or on a ledge, the jump dial decides the height.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walk along the ground, however it slopes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at each of the other segments in turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level is won by touching the target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The floor is whatever the figure would land on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finds the segment of ground below the figure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sine jump. On a ledge, the figure simply lands again in every frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spends the pace along the ground, one segment at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This runs when the feet meet a ledge or come down on the ground.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finds the angle and the height of the ground below the figure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers true if the feet are on the ground.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns the walk dial, on the ground and in the air alike.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The height of the ground here is {hill}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By Pythagoras: is the target less than 25 px away?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is this the first touch?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is that past the last segment? #points is the number of corners.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A jump needs both: feet on something, and the up key held.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is the figure on the ground, and not on a ledge or in the air?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is the figure heading right?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is the figure past this segment&apos;s left end?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stand the figure on the floor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The segment&apos;s left end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When moving left, the corner ahead is the segment&apos;s left end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The segment&apos;s right end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the figure is from the target, sideways.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far its middle, 26 px above its feet, is above the target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure that segment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cosine walk: the dial at {xf}° gives a pace of {pace}. Left is negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The corners of the ground, from left to right. Keep both ends at the same height.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True unless the feet are above the ground. 1e-9 allows for rounding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carry on along the last segment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carry on along the first segment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start with the first segment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then it is over this segment, or a later one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the next segment, the way the figure is moving.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The slope is rise over run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The top walking speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the left and right keys turn the walk dial.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many degrees the jump dial turns in each frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walk as far as the corner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walk whatever is left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the target is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are {to_go} px of ground to cover in this frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no slope to follow, the whole pace goes sideways.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sine of {yf}° says what share of {lift} to use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>way is −1 if the pace is to the left, and 1 otherwise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does the segment end before the distance is used up?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This becomes true when the figure reaches the target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level is won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Come in again at the right edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Come in again at the left edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move sideways. way is −1 when moving left, which turns the step round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The walk dial: an imagined angle whose cosine sets the pace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the dial {accel}° towards the right, but not past 0°.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the dial {accel}° towards the left, but not past 180°.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start with the feet exactly on the ground.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move up if vy is positive, and down if it is negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The jump dial: an imagined angle whose sine sets the rise and fall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rest the jump dial where the sine is 0, so that a fall from here starts gently.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point the jump dial straight up, where the sine is 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the jump dial {step}° for the next frame, but never past 270°.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One leap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stronger take-off and a slower jump dial carry the figure from the hilltop to the high ledge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With left held, one jump from the hilltop takes the figure to the target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three ideas make a game: a cosine to walk, a sine to jump, and the ground&apos;s angle for slopes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask the class to call out each idea as they see it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every frame starts with the walk dial. At {xf}° it gives a pace of {pace}, to spend on the ground or in the air.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read only update: each function that it calls comes from an earlier lesson.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The figure is at top speed, and the hill is just ahead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are two cosines here: one of an imagined angle, and one of a real one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pace is {pace}. The hill rises {points[3].y - points[2].y} over a run of {points[3].x - points[2].x}. What is vx on the climb?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ground&apos;s angle is {angle}° and its cosine is {math.cos(math.rad(angle))}. So vx is {vx}, while vy is {vy}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A running jump, on level ground.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two dials never read each other: sideways and upward motion are independent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vx is {vx}. The figure jumps, and right stays held. What is vx at the top of the jump?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vx is still {vx} while vy is {vy}. Each direction has its own dial.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only vy is zero at the top. The figure keeps moving sideways.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Above zero, but less than {vx}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A slope shares out the pace, but a jump has a dial of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More than {vx}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The jump only changes vy, and the walk dial can turn no further.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same jump, but now the right key is let go in mid-air.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A real jumper cannot brake in the air; games allow it because it feels fair.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vx is {speed} × cos xf. With no key, xf goes from {xf}° back to 90° at {accel}° a frame. Sketch vx until the landing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vx fades to {vx} just as it does on the ground, so the figure drops straight down at the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ledge only counts once the feet are above it. The figure comes down on this one, and the jump dial rests at {yf}°.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask why the floor is found before y changes: otherwise a fast fall could pass through the ledge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the whole run from vy: flat steps are slopes, and each sudden leap followed by a curve is a jump.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have students match each part of the graph to a place on the stage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The keys are recorded: left, and one jump from the hilltop. Tune the sliders until the figure reaches the target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get the height first with lift and step, then the distance; fast finishers can edit the ledges to build a level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the walk, the jump and the slope rule in a longer program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explain that sideways and upward motion are independent in a jump.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tune a game by reasoning about its numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lessons on the cosine walk, the sine jump and walking on a hill.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The jump&apos;s speed is called lift here, because speed belongs to the walk. The circle shows the jump dial in the air, and the walk dial otherwise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the level with the arrow keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predict the climb, the running jump and letting go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ledges, and reading the run from its graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the ledges and the target, then swap levels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A skeleton on patrol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It walks like a rook: across or up and down, never both. A coin decides each turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames to the next dash: {wait - travel}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rush off in a new direction. A surprise makes a character seem alive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many pixels it covers in each frame of a dash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not on a wall. Is it going up or down?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has it passed the right wall? Standing exactly on the wall does not count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is it on the right wall?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is it on the top wall?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has it passed the bottom wall? Lower down means a larger y.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is it on the bottom wall?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark this dash on the timeline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark this turn on the timeline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tosses a coin. The answer is 1 or −1, and each is as likely as the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picks a direction for a dash, which lasts until the next turn or dash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives the skeleton a new velocity, and reports it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs once in every frame: move, check the walls, then count towards a dash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round r to the nearest whole number, 0 or 1. Is it 1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have {wait} frames gone by? Then it is time for a dash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has it passed the left wall? Standing exactly on the wall does not count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is it on the left wall?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has it passed the top wall? Higher up means a smaller y.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The side walls: the smallest and the largest x allowed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A random number from 0 up to 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the place and the new velocity to the output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the place and the new velocity to the output. Such a record helps to find bugs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A negative velocity: left or up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A positive velocity: right or down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many pixels the skeleton walks in each frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other two walls: the smallest and the largest y allowed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A counter: the frames since the last dash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start counting the frames towards the next dash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count this frame. Meeting a wall does not reset the count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop going across, and walk up or down the wall. The coin picks which.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop going up or down, and walk left or right along the wall. The coin picks which.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The velocity across. A positive one goes right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dash to the left, away from the wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dash up, away from the wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dash off at a right angle. The coin picks up or down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dash down, away from the wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dash off at a right angle. The coin picks left or right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dash to the right, away from the wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set both velocities at once: vx is now {vx} and vy is {vy}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The velocity down. Like a rook, the skeleton keeps one of vx and vy at 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many frames pass between one dash and the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the skeleton&apos;s middle starts from the left of the stage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put it back on the left wall, so that the test is false in the next frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put it back on the right wall, so that the test is false in the next frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take one step across. While vx is 0, x stays the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far its middle starts from the top of the stage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put it back on the bottom wall. x is already right, so it is left alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put it back on the top wall. x is already right, so it is left alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take one step up or down. While vy is 0, y stays the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No snap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It turns but is not put back on the wall, so it turns again in every frame. It catches in the wall, then staggers off the stage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clockwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each wall has a fixed direction in place of the coin, so the skeleton always walks round clockwise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the bottom wall, clockwise is to the left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the left wall, clockwise is up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the right wall, clockwise is down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the top wall, clockwise is to the right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The skeleton stays inside and always walks clockwise along the walls. Dashes may go any way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This skeleton guards a room. Watch its path. What does it never do?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It never moves diagonally: ask which chess piece moves like that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The skeleton walks right. At the wall it will turn to walk along it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Many will draw a negative vx, as for a bouncing ball.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now x is {x} and vx is {vx}. The wall is at {right}. Sketch vx for the next 40 frames.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vx drops from {start.vx} to {vx}, and the graph of x goes flat. The skeleton still walks, but only y changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One more step will take the skeleton past the right wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace the frame on paper first: x changes twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x is {x}, vx is {vx} and right is {right}. What is x at the end of the next frame?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step takes x to {before.x + before.vx}, past the wall. Then x = right puts it back on {x}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up or down? A random number is rounded to 0 or 1, like a tossed coin. This time vy becomes {at[36].vy}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a corner the coin may point into a wall; it is then simply tossed again in the next frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{wait} frames have gone by, so it is time for a dash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read dash() from the top: the first true test wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The skeleton is on the top wall, far from both sides. dash_speed is {dash_speed}. What velocity does dash() give it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It dashes away from the wall. y grows downward, so vy is positive: {vy}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vx = {-dash_speed}, vy = 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A dash does not carry on along a wall. It leaves the wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vx = 0, vy = {-dash_speed}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A negative vy goes up, into the wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vx = 0, vy = {dash_speed}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vx = {-speed}, vy = {dash_speed}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That would be a diagonal. One of the two is always 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bug: this code turns at a wall, but does not put the skeleton back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask whether x &gt; right is true or false in the next frame, and in the one after.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has just turned. x is {x}, vx is {vx} and right is {right}. What happens next?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x stays at {x}, so x &gt; right is true in every frame. Each time, the coin is tossed again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It walks smoothly along the wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is still past the wall, so it turns again in the very next frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It shakes up and down in the wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It walks back into the room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The turn made vx 0, so x cannot shrink.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It stands still</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only vx is 0. Every turn gives it a vy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hunt the bug with print. Each line shows x, y, vx and vy at a turn. One wall, so many turns, and x is always {x}!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The correct code prints one line here; a repeated line points to a test that stays true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It gets worse. Caught in the top wall too, it is given a random vx in every frame, and staggers off the stage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pinned run has the same seed and the correct code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Challenge: change the four turn(…) lines in update(), so that the skeleton always walks round the room clockwise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have students draw an arrow on each wall and write its vx and vy before they type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explain why a character must be put back after passing a wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use printed output to find a bug.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocity as a step in each frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if and elseif, and bouncing off walls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The walls limit the skeleton&apos;s middle. It may hesitate in a corner until the coin points out of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch the patrol and guess its rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predict a turn and a dash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hunt the bug with the output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Challenge: a clockwise patrol.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discuss which guard seems more alive, and why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wandering at random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Small random changes to the velocity make a path that looks alive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the ball has left, mirror it back inside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What happens at an edge: &quot;wrap&quot; crosses to the other side. Any other word bounces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark this crossing on the timeline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A nudge has a chance of 1 in {freq} in each frame. A higher freq makes nudges rarer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the ball in by turning it round at the edges.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reflects a position in the edge that it has passed. It works for x and for y.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes a random change of velocity, as likely to be negative as positive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs once in every frame: move, perhaps nudge the velocity, then deal with the edges.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joins opposite edges. The velocity does not change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bottom edge. y stays between 0 and this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which edge rule is chosen? Any other word means bounce.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nudge vx in this frame? The chance is 1 in {freq}, so a higher freq is rarer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nudge vy in this frame? It has its own chance of 1 in {freq}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Was it the edge at 0?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is the centre past the left edge or the right edge?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is the centre past the top edge or the bottom edge?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A random number from 0 up to 1. By itself, it would only ever push one way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The biggest nudge. dv is short for a change in velocity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The limit for vx and for vy. It is applied after each nudge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doubling gives 0 to 2. Taking away 1 gives −1 to 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reflect in 0: for example, −3 becomes 3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reflect in the far edge: 3 past it becomes 3 short of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stretch that range, so that it runs from {-max_dv} to {max_dv}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>random() is 0 to 1. Doubled, it is 0 to 2. Less 1, it is −1 to 1. Then max_dv scales it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reverse the velocity across.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the remainder after dividing by {max_v}, with its sign. Passing the limit is a sudden drop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a random amount between {-max_dv} and {max_dv} to vx.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new random number gives a vy between {-max_dv} and {max_dv}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reverse the vertical velocity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same limit for vy. Unlike %, fmod keeps a negative velocity negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a random amount between {-max_dv} and {max_dv} to vy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is the centre past the left or right edge? Repeat until it is inside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is the centre past the top or bottom edge? Repeat until it is inside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The right edge. x stays between 0 and this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the ball has left, bring it in on the opposite side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the ball&apos;s centre starts from the left edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the ball back by as much as it went past the edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>% adds or takes away {width}, so it comes in on the far side by as much as it went out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move across. Chance never changes the position itself, only the velocity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the ball&apos;s centre starts from the top edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>% adds or takes away {height}, so it comes in on the far side by as much as it went out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move up or down by vy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clamp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The velocity is held at the limit instead of dropping to a remainder. The graph gets flat tops, and the ball stays fast for longer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the larger of the two, so vx cannot go below {-max_v}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the smaller of the two, so vx cannot go above {max_v}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the larger of the two, so vy cannot go below {-max_v}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the smaller of the two, so vy cannot go above {max_v}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The velocity turns but the ball is not put back. If one step does not get it inside, it turns again and again, stuck outside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns the velocity whenever the ball is outside, but never puts the ball back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reverse vx, even if the ball was already heading back in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reverse vy, even if the ball was already heading back in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong wrap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It wraps with width − x, so −3 becomes 553, not 547. That is still outside, and the ball can flicker from side to side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball goes to the far side, but lands outside by as much as it was outside before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same mistake for y: the ball lands outside the far edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tube</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In wrap(), y is mirrored and vy is turned. The ball crosses the sides but bounces off the top and the bottom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joins the left and right edges, but bounces off the top and the bottom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball wraps at the left and right edges, and bounces off the top and the bottom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody is steering this ball. Now and then, chance gives its velocity a small nudge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask what it looks like: a fly, a fish, a speck of dust?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A nudge starts as math.random(), a number r from 0 up to 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put r = 0, 0.5 and 1 through the formula on the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nudge is (r * 2 - 1) * max_dv, and max_dv is {max_dv}. What range can it have?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>r * 2 is 0 to 2. Less 1, it is −1 to 1. Times {max_dv}, it is {-max_dv} to {max_dv}. This nudge was {vx - before.vx}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0 to {max_dv}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try r = 0: the bracket is −1, so a nudge can be negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>−1 to {2 * max_dv - 1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bracket comes first, so the −1 is multiplied too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{-2 * max_dv} to {2 * max_dv}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try r = 1: the bracket is only 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{-max_dv} to {max_dv}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each jump in vx is a nudge. In between, vx is flat and the graph of x is straight. The position itself never jumps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link each level of vx to a slope of x.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>We raise freq to {freq}, and start again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name misleads: freq is the average number of frames between nudges.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A nudge comes when math.random() &lt; 1 / freq. With freq at {freq}, how does the path change?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chance is now only 1 in {freq}. A higher freq means rarer nudges, and longer straight stretches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It wiggles more often</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dividing by a bigger number makes the chance smaller.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has longer straight stretches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each nudge is bigger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>max_dv sets the size of a nudge. freq only sets how often one comes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A nudge has just pushed vx past the limit, max_v.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask about −9 as well: with a limit of 8, fmod gives −1, but % would give 7.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vx is {vx} and max_v is {max_v}. fmod gives the remainder of vx ÷ max_v. What is vx next, to one decimal place?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{max_v} goes in once and leaves {vx}. The speed drops suddenly, as if the ball had stopped for breath.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another kind of limit: min and max hold vx at {max_v}. Compare it with the sudden drop. Which looks more alive?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neither is wrong; both runs get the same nudges.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With edge = &quot;wrap&quot;, the ball leaves on one side and comes in on the other. Its velocity carries on as before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The break in the position graph is not a burst of speed: look at vy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Someone has written the wrap as x = width - x.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Afterwards, play the Wrong wrap variant to see the ball flicker between the sides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x is {x}, vx is {vx} and width is {width}. The ball moves, then wraps with x = width - x. What is x then?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It moves to {start.x + start.vx}. Taking away a negative adds, so x is {x}: still outside! x % width gives {(start.x + start.vx) % width}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This bounce turns vy but does not put the ball back. If one step does not get it inside, vy turns again in every frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A nudge made the step back shorter than the step out; most seeds hide this bug for a long time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Challenge: change wrap() so that the ball still wraps at the sides, but bounces off the top and the bottom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two lines that are needed are already in bounce().</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn a random number from 0 to 1 into a range on both sides of 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read random nudges and a speed limit from a velocity graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare bouncing with wrapping at an edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocity, and the mirror bounce.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remainders, and taking away a negative number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same seed always gives the same path. The edges act on the ball&apos;s centre.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch the ball and describe its path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work out the size and the chance of a nudge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare the two speed limits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrapping, and two bugs at the edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Challenge, then use the sliders to make a fly or a fish.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One rule, many bodies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One function moves up to a thousand boxes. Each box keeps its own numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>updates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand box number i to the one function that they all share.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second behaviour: spin in every frame, moving or not. % starts again after a full turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It starts upright.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its clock starts empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill this box&apos;s clock by its own rate. A higher rate fills it sooner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spend 30 on this update. Anything left over counts towards the next one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick one of the two edge rules for this box.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its own biggest nudge: some boxes are more restless than others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its own speed limit: some boxes are faster than others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not yet: this box stays where it is in this frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has not taken a step yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record that this box takes a step in this frame. The graphs use this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many updates it gets in a second. A low rate looks jerky.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many degrees it turns in each frame. The sign gives the direction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reverse its velocity across.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change vx a little, within this box&apos;s own limits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A random first velocity across, in pixels an update.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reverse its vertical velocity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change vy a little, within this box&apos;s own limits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A random first velocity up or down, in pixels an update.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it has left by one side, % brings it in on the other. Inside, nothing changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move this box across by its own vx. No other box changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start at a random place across the stage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put it back by as much as it went past the edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same for the top and the bottom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move this box up or down by its own vy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start at a random place down the stage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An empty list, to hold all the boxes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a new box, and keep it as number i in the list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If this box has left, mirror it back inside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many boxes to make. The rule is written only once, however many there are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two edge rules that a box can have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count through the list, one box at a time. #balls is the length of the list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeat once for each box that is wanted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A nudge has a chance of 1 in {freq} in each update. A higher freq makes nudges rarer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shared rule. Inside it, b means the box whose turn it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps one box in by turning it round at the edges.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes one box, with numbers of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Works out a new velocity from an old one, using the limits of box b.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes a random number between −n and n.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs once in every frame, and gives each box a turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One update for one box: move, perhaps nudge the velocity, then deal with the edges.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bottom edge, shared by all the boxes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is the clock full? With 30 frames a second, it fills b.rate times a second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does this box wrap or bounce? Each one carries its own edge rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is its centre past the left edge or the right edge?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is its centre past the top edge or the bottom edge?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nudge vx in this update? Each box draws its own random number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nudge vy in this update? That takes another random number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An empty table, to hold everything about this box.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fastest that a box may spin, in degrees a frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double the random number and take away 1, to get −1 to 1. Then n scales it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reflect in 0: just outside becomes just inside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reflect in the far edge: just past it becomes just short of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand back the finished box.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the remainder after this box&apos;s limit, with its sign.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a random nudge, no bigger than this box&apos;s max_dv.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give this box one update of wandering.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The right edge, shared by all the boxes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every box wraps, and math.abs stops vy from being negative, so they all drift down like snow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every box wraps. A bounce off the bottom would send it up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nudge vy, then drop any minus sign, so the box never goes up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A random first velocity that is never upward.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every box drifts down, never up, and comes back in at the top.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One box wanders, and spins as it goes. Its place, velocity and limits are kept together in a table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recall the wandering ball: x has become b.x.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now there are {count} boxes, and no extra code. A loop hands each box in turn to the same function, act.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask how long the program would be with separate variables for every box.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is box 1&apos;s turn, so b means balls[1].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The function is like one recipe, and each table is a different bowl.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line b.x = b.x + b.vx is about to run once. Which of the {count} boxes does it move?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only box 1 moves, from {before.balls[1].x} to {balls[1].x}. The code is shared, but the numbers are not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only box 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All of them, by the same amount</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They share the line, but b stands for just one box at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All of them, each by its own vx</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That takes the whole loop. One run of the line moves one box.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each box has a clock, which decides when it takes a step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace act(b) on paper, and write the values at the end of each frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Box 1 has a rate of {balls[1].rate}, and its clock is at {balls[1].clock}. Follow act(b): what are clock and moved after each frame?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clock fills once in every {30 / balls[1].rate} frames. That makes {balls[1].rate} updates a second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Between updates the box waits, so its position graph is a staircase. Here vx means pixels an update, not pixels a frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask why x is flat in frames where vx is not 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Box 1 has just taken a step. Its next one is {30 / balls[1].rate} frames away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point out which lines of act(b) are inside the if.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its clock is at {balls[1].clock} and its rate is {balls[1].rate}. Read act(b). What does the box do in the very next frame?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It stays put, but turns by {balls[1].spin}°. The spin is outside the if, so the two behaviours run side by side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It moves and spins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clock only reaches {balls[1].clock}, so wander(b) does not run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing at all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The angle changes before the clock is even tested.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It spins on the spot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graphs follow one box, and a click on another follows that one. Some glide and some jerk; some bounce and some wrap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let students find a box that updates in every frame, from its graph alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count} boxes, and still one rule. At 30 frames a second, act runs {count * 30} times every second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games make rain, sparks and crowds in this way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Challenge: make it snow! Change the code so that every box wraps and none ever moves up. math.abs removes a minus sign.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two things must change: the edge rule in new_ball(), and the sign of b.vy, from the very first step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explain how a loop and one function move many bodies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tell shared code from the numbers that each body keeps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace a clock that gives a body its own update rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random wandering, with bouncing and wrapping.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calling a function with a value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set count to 2 or 3 before stepping by statement. The boxes never see each other, so they can overlap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From one box to many.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predict what b means.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace the clock, and find it in the graph and the spin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow different boxes, then try a thousand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Challenge: make it snow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From pixels to physics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metres, seconds and dt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Real gravity in real units, with a rule that gives the same fall at any frame rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>g = {g} m/s²</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Energy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>J/kg</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>m/s²</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time that one frame takes, in seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Energy from height plus energy from speed, in joules for each kilogram.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many seconds a perfect ball takes to fall from that height.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fly for the rest of the frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is in the way, so the ball flies for the whole frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fly only until the ball touches the ground.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many frames there are in one second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves the ball up or down through the air for this many seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Works out the energy in each kilogram of the ball.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bounces the ball at the very moment that it touches the ground.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves the ball sideways, between the two walls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Works out when the ball will next touch the ground.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These lines run once in every frame: {fps} times a second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravity: a falling ball gains {g} metres a second of speed in every second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Will the ball touch the ground before this frame is over?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is the ball in the air, or on its way up?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball&apos;s height. Below the ground counts as 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The speed at which the ball will land, squared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work out how many seconds are left until the ball touches the ground.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work out the ball&apos;s energy, so that it can be plotted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The greatest height that a perfect ball reaches, in metres.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The distance from the ball&apos;s centre to its edge, in metres.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split this frame in two, with the bounce in between.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The change in velocity between now and landing, divided by g, is the time it takes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many seconds after the start a perfect ball is at its highest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the ball sideways.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clock: how many seconds have gone by.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clock moves on by one frame&apos;s time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sideways velocity, in metres a second. Positive is to the right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The vertical velocity, in metres a second. Positive is up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the ball round. It loses no speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half of the gravity comes first. vy is now the average velocity for this move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other half of the gravity brings vy up to date for the end of the move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The distance between the side walls, in metres.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the ball starts from the left wall, in metres.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravity does not change vx, so the step is just velocity times time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remember how the ball starts, for drawing the exact curve.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gap between the ball and the ground, in metres. Here a bigger y is higher up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball is exactly on the ground.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocity times time is distance: metres a second, times seconds, gives metres.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hop was over within the frame, so let the ball rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravity first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All the gravity comes before the move, and the bounce waits for the frame&apos;s end. The ball falls too far, and more so at a low fps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has the ball gone below the ground?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A whole frame&apos;s gravity at once. vy is now the velocity for the end of the frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lift the ball back on to the ground.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole move uses that end velocity, so the ball ends up a little too low.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height depends on speed squared, so half the height needs the square root of a half: about 0.71 of the speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn round with about 71% of the speed, which is enough for half the height.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first hop reaches half the starting height, at any frame rate and on the Moon too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No more pixels. This ball starts {y} metres up, y grows upward, and each frame lasts dt = 1/{fps} of a second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask why a game that moves by pixels a frame would run differently on a faster screen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On Earth, a falling ball gains {g} m/s of speed in every second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch for lines that slope upward: up is positive now, so a falling ball has a negative vy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vy starts at {vy}, and g is {g} m/s². Up is positive. Sketch vy for the first second of the fall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A straight line down to {vy} m/s. The acceleration is negative, yet the ball is speeding up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The triangle&apos;s area is the fall: half of {t} s × {-vy} m/s, which is {start.y - y} m. A real ball falls this far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave this distance on the board, to judge each rule by.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try the old rule, with easy numbers: all the gravity first, then the move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both lines multiply by dt, because g and vy are amounts for a whole second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>g is {g}, dt is {dt}, vy is {vy} and y is {y}. Each frame, vy loses g × dt, then y gains vy × dt. Fill in the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball has fallen {start.y - y} m, but the exact fall is {g * t^2 / 2} m. Each move used the frame&apos;s fastest speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At {fps} fps the old rule falls {start.y - y} m in one second, not {g * t^2 / 2} m. Each strip pokes out past the triangle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The small corners that poke out add up to the whole error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same old rule, on a faster computer: {fps} frames a second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask whether a game is fair if a jump depends on the player&apos;s screen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A real ball falls {g / 2} m in one second. How far does the gravity-first rule fall at {fps} fps?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It falls {start.y - y} m. That is closer, but the answer still depends on the frame rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A little less than {g / 2} m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each move still uses the frame&apos;s fastest speed, so it is too long, not too short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exactly {g / 2} m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shorter frames make the error smaller, but they never remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A little more than {g / 2} m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several times as far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more frames, but dt is smaller, so each one does less.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cure: half the gravity, move, then the other half. Even at {fps} fps the fall is exactly {start.y - y} m.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The move now uses the frame&apos;s average velocity; the pinned run is the old rule at the same rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Real units let us go anywhere. This is the Moon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send anyone who is stuck back to the triangle; the pinned run is on Earth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here g is {g} m/s², and vy starts at {vy}. How far does the ball fall in one second?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It reaches {-vy} m/s, so its average speed is half of that. It falls just {start.y - y} m.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back on Earth. The code bounces the ball at the very moment that it lands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Afterwards, plot the energy of the gravity-first variant: it leaks in flight and jumps at each bounce.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>energy adds a part for height to a part for speed. The bounce is vy = -vy. What does energy do as the ball falls and bounces?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It stays at {energy} J/kg. Height turns into speed and back again, so every hop returns to {start.y} m.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It grows as the ball speeds up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The part for speed grows, but the part for height shrinks by just as much.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It stays the same</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It drops at each bounce</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A real ball&apos;s would, but vy = -vy changes only the direction, not the speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Real balls lose energy. Change the line vy = -vy so that the first hop reaches half the starting height.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most try half the speed first, and get a quarter of the height; the exact curve still shows a perfect bounce.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use dt to turn amounts for a second into amounts for a frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the distance fallen from the area under a velocity graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explain why a move should use the frame&apos;s average velocity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use energy to check a simulation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance is speed times time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The area of a triangle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>y grows upward here, so gravity is subtracted. There is no air resistance. The two halves are exact because g is constant. The line behind the dots is the exact path of a perfect bounce from the start values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Real units: sketch the fall and find its area.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace the old rule, and try it at two frame rates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two halves, then the Moon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Energy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bug clinic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stuck in the wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ball that should bounce stays in the wall instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is the ball past the wall at {wall}?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the ball moves in a frame. Plus is right, and minus is left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball turns round and keeps half its speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the wall begins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the centre of the ball starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball takes one step, to {x}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball is put back on the wall as it turns, so the next frame cannot turn it round again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks the bounce on the timeline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball is put on the wall, so it is no longer past it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My ball should bounce back at half speed, but it goes into the wall, shivers and stays there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step through the first three frames. How often does the ball turn round?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After the first bounce, is one slower step enough to get the ball out of the wall?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>While x is past the wall, the ball turns again. When it bounces, change x as well as v.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball reaches the wall, then comes away from it more slowly than it arrived.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Through the paddle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A slow ball bounces off the paddle, but a fast one can go straight through.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>paddle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks the hit on the timeline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is the ball past the wall on the left?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is the ball inside the paddle, between {left} and {right}?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The paddle&apos;s left side, which faces the ball.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The paddle&apos;s right side. The paddle is {right - left} px wide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball turns away from the paddle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball turns away from the wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball is put back in front of the wall by as much as it went too far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball is put back in front of the paddle by as much as it went too far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test asks whether the step crossed the front of the paddle, so no step is too long to be caught.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did the step from {old_x} to {x} reach or cross the front of the paddle?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remembers where this step begins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My ball bounces off the paddle when it is slow. When it is fast, it sometimes goes straight through!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at the dots that the ball leaves. Is any of them inside the paddle?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare one step with the paddle&apos;s width. The test only sees where a step ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remember x before the move. Bounce if the ball was short of the paddle then, and has reached or passed it now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fast or slow, the ball never gets past the paddle, and comes back at the same speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faster on diagonals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holding two arrow keys makes the player faster than holding one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>60 steps of {speed} px</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If not, is the left arrow key held?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If not, is the up arrow key held?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is the down arrow key held?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is the right arrow key held?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the player should move in a frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player&apos;s step to the right in each frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This frame&apos;s step goes {speed} px to the left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This frame&apos;s step goes {speed} px to the right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player stands still unless a key says otherwise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player&apos;s step downward in each frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This frame&apos;s step goes {speed} px up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This frame&apos;s step goes {speed} px down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far across the player starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player moves across by {vx}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far down the player starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player moves down by {vy}. A minus number means up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a diagonal, both parts of the step are divided by √2, so the whole step is as long as a straight one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is the step diagonal? ~= means “is not”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A square&apos;s diagonal is √2 times its side, so the step across is divided by √2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step up or down shrinks to match. The whole step is now {speed} px long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My player goes faster when I hold two arrow keys at once. Everyone wins by running diagonally.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold one arrow key, then two. Watch the length of the arrow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vx and vy are the short sides of a right-angled triangle. How long is the third side?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A diagonal step is math.sqrt(2) times too long. Shrink vx and vy when neither of them is 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player follows the keys, and each step is as long as speed in all eight directions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The vanishing player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player disappears as soon as the keys are let go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The way across that the keys point: 1 is right, −1 is left and 0 is neither.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same for up and down: 1 is down, −1 is up and 0 is neither.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns a key into a number, 1 or 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is this arrow key held?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pythagoras gives the length of the arrow that dx and dy make: {length}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A key that is not held counts as 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A key that is held counts as 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the player moves in a frame while a key is held.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step across. Dividing by the length stops diagonals from being faster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step up or down, worked out in the same way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds the step across to the player&apos;s position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds the step up or down to the player&apos;s position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no key held the length is 0, so the player stands still instead of dividing by it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do the keys point anywhere? Only then is it safe to divide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The keys point nowhere, so the player stands still.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When I let go of the keys, my player vanishes and never comes back. It says that x is NaN, “not a number”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the first frame in which x is NaN. Which keys are held in that frame?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step through that frame. What is length, and what does the code do with it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0 divided by 0 has no answer. Only divide when length is more than 0, and stand still otherwise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player waits while no key is held, and otherwise follows the keys at one speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow on my laptop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same game runs at a different speed on every computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time: {string.format(&apos;%.2f&apos;, frame / fps)} s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>due at 1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>due at 2 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frames/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many frames this computer shows in a second. A game cannot choose it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the ball moves in a frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the ball starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The speed is in pixels a second, and is shared out between that second&apos;s frames. More frames mean smaller steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the ball moves in a second, on any computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second&apos;s {speed} px are shared between {fps} frames, so each step is {v} px.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At school my ball goes 180 px a second, as it should. On my laptop it crawls, and on my friend&apos;s computer it races.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try fps at 30, 60 and 144. How far does the ball get in one second each time?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One second holds fps frames. If there are more frames, what must happen to each step?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the speed in pixels a second, 180, and divide it by fps to get one frame&apos;s step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball moves steadily to the right at 180 px a second, whatever fps is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faster to the left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the same speed, the block goes left faster than it goes right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>−90</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>90</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the block should move in a frame. Plus is right, and minus is left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the block starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The block takes a step, and math.floor rounds down to a whole pixel: {x}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exact position is kept from frame to frame, and only a copy is rounded, so no fraction is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The block&apos;s true position, which keeps its fractions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole step counts, so the true position is now {exact}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only this copy is rounded down. The fraction stays in exact for the next frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My block should go 90 px in 60 frames. Going right it only manages 60, but going left it does 120!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run it both ways. How much does x really change in each frame? Compare that with v.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What happens to the half pixel in each frame? Which way does math.floor round a minus number?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the exact position, fractions and all, from frame to frame. If you round, round only a copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left or right, fast or slow, the block stays within a pixel of where v should take it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It never quite stops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sliding block slows down, then trembles and creeps along for ever.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much the brake changes v in each frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If not, is it moving to the left?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is the block moving to the right?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the block moves in a frame. Plus is right, and minus is left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The brake pushes to the right, so v goes up by {brake}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The brake pushes to the left, so v goes down by {brake}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The block moves by {v}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the brake would take away all the speed that is left, v becomes 0 instead of changing sign.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If not, is the block moving to the right?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is the speed {brake} or less? math.abs drops any minus sign.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The brake takes only what is left, so the block is still.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My block slows down nicely, but it never stops. It trembles and keeps creeping along.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at the velocity graph once the block is slow. Is v ever exactly 0?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step through frame 7. What happens when the brake takes away more speed than is left?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A brake should never push backwards. When the speed left is no more than brake, set v to 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whichever way it slides, the block slows down bit by bit, then stays still.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jitter at the target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ball heads for its target, then hops from side to side of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If not, is it to the right of the target?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is the ball to the left of the target?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long a step is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the ball should end up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball&apos;s step in each frame. Plus is right, and minus is left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next step goes {speed} px to the left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With v at 0, the ball is standing still.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next step goes {speed} px to the right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball moves by {v}, to {x}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last step is only as long as the gap that is left, so the ball lands exactly on the target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If not, is the target to the right?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far it is to the target. A minus number means that it is to the left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is the target within one step? math.abs drops any minus sign.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step is just the gap, {gap}, so it ends on the target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My ball gets to the target, but it won&apos;t settle. It jumps from one side to the other for ever.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write down x for the first seven frames. Is it ever equal to target?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In frame 5, compare the distance that is left with the step that the ball takes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the target is no more than one step away, move only as far as the target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball travels to the target step by step, from either side, and stays exactly on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running the wrong way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chaser finds some targets, and runs straight away from others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns the slope, rise over run, into an angle: {angle} radians, or {math.deg(angle)}°.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pythagoras gives the straight distance to the target: {distance} px.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far right of the chaser the target is. Minus means to the left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far below the chaser the target is. Minus means above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is the target more than one step away?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the chaser moves in a frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far across the target is. Minus is to the left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far down the target is. Minus is up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chaser&apos;s step to the right in each frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cosine gives the part of the step that goes across.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target is within reach, so the step is just what is left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chaser&apos;s step downward in each frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sine gives the part of the step that goes up or down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far across the chaser starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chaser moves across by {vx}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far down the chaser starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chaser moves down by {vy}. A minus number means up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>math.atan gets dy and dx separately. It sees both signs, so it can tell opposite directions apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With both signs to go on, this finds the direction of the target: {math.deg(angle)}°.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My chaser finds the target when it is on the right. When it is on the left, the chaser runs away from it!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the target around. What is the sign of dx whenever the chaser goes wrong?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work out dy / dx for a target at (30, 40), then for one at (−30, −40). What has been lost?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dividing loses the two signs. math.atan can also take two separate numbers, with the one for y first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wherever the target is, the chaser goes straight to it at its own speed, and stays there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost off the left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ball wraps round at the right edge, but is lost at the left one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stage runs from 0 to {width}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the remainder after dividing by {width}, so {width + 3} would become 3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lua&apos;s % never gives a minus remainder here, so a ball that leaves on the left comes back on the right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This remainder is never below 0, so −2 would become {width - 2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When my ball leaves on the right, it comes back on the left. When it leaves on the left, it never comes back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step through frame 3. What is x after the wrapping line, and what should it be?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The remainder from math.fmod keeps the sign of x. Can a minus x ever be on the stage?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An x below 0 needs width added to it. Lua&apos;s other remainder, %, does that by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball keeps its speed, and whichever edge it leaves by, it comes back at the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hopping downhill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A figure that should walk down a hill keeps leaving the ground.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames in the air: {airborne}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height above the ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts the frames that end with the figure in the air.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The feet are off the ground, so this frame is counted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives the y of the ground at any x.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much downward speed the figure gains in each frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two ends of the hill. They are only used to draw it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have the feet reached the ground, which is at {x / 2} here?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hill drops 1 px for every 2 px to the right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the figure walks across in a frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the figure falls in a frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With vy at 0, the figure is not falling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravity adds {gravity} to the downward speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far across the figure starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The figure walks across by {vx}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far down the figure&apos;s feet start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The feet are put exactly on the ground.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The figure falls by {vy}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A figure that began the frame on the ground is kept on it, instead of waiting for gravity to catch up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Was the figure on the ground already, or has it just reached it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remembers whether the feet are on the ground before the move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My figure walks uphill just fine. Going downhill it makes little hops, and is hardly ever on the ground.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step through frame 1. How far does the ground drop, and how far does the figure drop?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each landing sets vy to 0, so gravity needs several frames to catch up with the hill again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before moving, remember whether the figure is on the ground. If it was, put it on the ground after the move too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once it has landed, the walking figure stays on the hill. From high up, it still falls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gone in a flash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the trapdoor opens, the figure shoots down instead of falling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opens in {wait + 1 - timer}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks the opening on the timeline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The y of whatever holds the figure up. At first it is the trapdoor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trapdoor opens, so the floor is now the bottom of the pit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is this the first frame after the wait?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have the feet gone below the floor at {floor}?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The y of the bottom of the pit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts the frames.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is frame {timer}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For how many frames the trapdoor stays shut.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The feet are put back on the floor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The figure moves down by {vy}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The floor takes away the downward speed too, so none builds up and the fall starts gently.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With vy at 0, the figure has no downward speed saved up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the trapdoor opens, my figure hits the bottom almost at once. The longer it has stood there, the worse it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch the velocity graph while the figure is standing still.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The floor stops y from changing. Does anything stop vy from growing?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something that stands on a floor has no downward speed. Where y is put back, put vy right too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>However long the figure stands, its fall starts gently and speeds up until it lands.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
