# --frames 400
# spring.txt is what VPython 7.6.5 prints.
from vpython import *

scene = canvas(title="A spring", center=vector(0, -1, 0), background=color.gray(0.2))


class Bob(sphere):
    def __init__(self, mass, **options):
        self.mass = mass
        super().__init__(**options)
        self.p = vector(0, 0, 0.1)

    @property
    def v(self):
        return self.p / self.mass


ceiling = box(size=vector(1, 0.02, 1))
bob = Bob(0.5, pos=vector(0.4, -1, 0), radius=0.1, color=color.orange, make_trail=True, retain=50)
spring = helix(pos=ceiling.pos, axis=bob.pos - ceiling.pos, radius=0.05, coils=12)
attach_arrow(bob, "p", scale=0.5)
reading = label(pos=vector(0, 0.3, 0))
graph(title="Energy", xtitle="<i>t</i>", ymin=0)
kinetic, heights = gcurve(color=color.red, label="Kinetic"), gdots(color=color.blue)

g, t, dt = vector(0, -9.8, 0), 0, 0.01
for step in range(300):
    rate(100)
    force = bob.mass * g - 20 * (spring.length - 0.8) * spring.axis.hat
    bob.p += force * dt
    bob.pos += bob.v * dt
    spring.axis = bob.pos - spring.pos
    t += dt
    reading.text = f"t = {t:.2f}"
    kinetic.plot(t, bob.p.mag2 / (2 * bob.mass))
    heights.plot([t, bob.pos.y])
    if step % 60 == 59:
        print(reading.text, bob.pos.value, spring.length)
print(len(kinetic.data), kinetic.data[-1], heights.data[0])
