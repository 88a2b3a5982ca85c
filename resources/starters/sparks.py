# A fountain of sparks, kept in a list.
import random

gravity = 0.3  # Try 0.1.
power = 13
spread = 3  # Try 8.


class Spark:
    def __init__(self):
        self.launch()

    def launch(self):
        self.x, self.y = 280, 380
        self.vx = random.uniform(-1, 1) * spread
        self.vy = random.uniform(-1, -0.4) * power


sparks = [Spark() for i in range(30)]


def update():
    for spark in sparks:
        spark.vy = spark.vy + gravity
        spark.x = spark.x + spark.vx
        spark.y = spark.y + spark.vy
        # Could it bounce first?
        if spark.y > 380:
            spark.launch()
