# --frames 20 --hold 1:2-2 --hold 7:4-4 --hold backspace:6-6 --hold 2:8-8 --hold return:10-10
# The output is what a terminal shows when those keys are typed.
from vpython import *

ball = sphere(pos=vector(0, float(input("Height: ")), 0))
print(ball.pos.y)
