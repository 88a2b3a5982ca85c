# --frames 45
WIDTH, HEIGHT = 100, 100
TWEENS = """linear accelerate decelerate accel_decel in_elastic out_elastic in_out_elastic bounce_end
            bounce_start bounce_start_end""".split()


class Thing:
    value = 0
    pair = (0, 10)

    def done(self):
        print("done", frame, self.value, self.pair)


def once():
    print("once", frame)


def again():
    print("again", frame)
    if frame > 20:
        clock.unschedule(again)


frame = 0
things = [Thing() for _ in TWEENS]
for thing, tween in zip(things, TWEENS):
    animate(thing, tween, 0.51, value=100)
other = Thing()
first = animate(other, duration=0.4, on_finished=other.done, value=5, pair=(8, 2))
hero = Actor("tiles")
walk = animate(hero, pos=(80, 60), angle=90)
clock.schedule(once, 0.05)
clock.schedule(once, 0.5)
clock.schedule_interval(again, 0.1)


def update(dt):
    global frame
    frame += 1
    print([round(thing.value, 8) + 0.0 for thing in things], other.pair, round(hero.left, 8), dt)
    if frame == 10:
        clock.schedule_unique(once, 0.21)
        animate(other, duration=0.1, value=-5)
    if frame == 40:
        walk.stop(complete=True)
        print(first.running, walk.running, hero.pos)


def draw():
    screen.clear()
    hero.draw()
