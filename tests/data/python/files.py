import json
import os
from pathlib import Path

print(os.path.exists("score.txt"))
with open("score.txt", "w") as file:
    print(file.write("10\n2"), file.mode, file.name)
    file.writelines(["0\n", "é"])
with open("score.txt", "a") as file:
    print("\nlast", 1, file=file)
print(os.path.exists("score.txt"), Path("note.txt").write_text("ab"), Path("note.txt").read_text())
file = open("score.txt", "r+")
print(repr(file.readline()), repr(file.read(1)), file.readlines(), repr(file.read()))
file.seek(0)
file.write("7")
file.truncate()
file.close()
print([line for line in open("./score.txt")], file.closed)
for action in (file.read, lambda: open("none.txt"), lambda: open("score.txt", "x"),
               lambda: open("score.txt").write("a"), lambda: open("other.txt", "w").write(1)):
    try:
        action()
    except (OSError, ValueError, TypeError) as error:
        print(type(error).__name__, error)

data = {"b": [1, -2.5e-9, True, None, [], {}, (10**20, float("inf"))], "a": 'q"\\/\n\x01é😀',
        "c": {1: 0, 2.5: 1.0}}
for options in ({}, {"indent": 2, "sort_keys": True}, {"separators": (",", ":"), "ensure_ascii": False}):
    text = json.dumps(data, **options)
    print(text, json.loads(text))
with open("data.json", "w") as file:
    json.dump(data, file)
print(json.load(open("data.json")))
for text in ("", "[1,]", "[1 2]", '{"a" 1}', "{a: 1}", '\n "abc', "1 2", "tru"):
    try:
        json.loads(text)
    except json.JSONDecodeError as error:
        print(error)
