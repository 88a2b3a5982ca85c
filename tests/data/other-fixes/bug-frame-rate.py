# Keeps the 3 px step, and saves up time to take 60 of them a second.
fps = 30
x = 0
v = 3
owed = 0


def update():
    global x, owed
    owed = owed + 60 / fps
    while owed >= 1:
        x = x + v
        owed = owed - 1
