# Two hundred dicts.
drops = [{"x": i * 0.5, "y": 50.0 + i, "vy": 0.0} for i in range(200)]
dt = 0.01
for step in range(3000):
    for drop in drops:
        drop["vy"] -= 9.81 * dt
        drop["y"] += drop["vy"] * dt
        if drop["y"] < 0:
            drop["vy"] = -0.9 * drop["vy"]
            drop["y"] = 0.0
print(drops[0]["y"])
