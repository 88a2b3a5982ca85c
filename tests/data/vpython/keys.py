# --frames 20 --hold space:3-4 --hold left:8-10
# keys.txt follows from the geometry, and from the frames in which the keys are held.
from vpython import *

handle = cylinder(size=vector(1, 0.2, 0.2))
head = box(pos=vector(1.1, 0, 0), size=vector(0.2, 0.6, 0.2))
hammer = compound([handle, head])
print(hammer.pos, hammer.size, head.visible, len(scene.objects))
hammer.pos = vector(0, 0, 0)
hammer.axis = vector(0, 1, 0)
print(hammer.compound_to_world(head.pos), hammer.world_to_compound(vector(0, 1, 0)))


def pressed(event):
    print(event.event, repr(event.key))


scene.bind("keydown keyup", pressed)
scene.pause()
for step in range(10):
    rate(10)
    if "left" in keysdown():
        hammer.pos.x -= 1
print(hammer.pos)
