# --frames 20 --hold left:2-5 --hold a:4-4 --hold space:7-9 --hold 1:8-8 --hold mouse1:11-12 --hold q:16-17
import pgzrun

WIDTH, HEIGHT = 60, 40
TITLE = "Hooks"
draws = 0


def on_key_down(unicode, key):
    global WIDTH
    print("down", repr(key), key.name, repr(unicode), key == keys.A, draws)
    print(keyboard.left, keyboard.a, keyboard[keys.SPACE], keyboard.k_1)
    if key is keys.SPACE:
        WIDTH = 80
        sounds.beep.play()
    if key == keys.Q:
        exit()


def on_key_up(key, mod):
    print("up", key.value, bool(mod & keymods.SHIFT), keyboard[key], screen.surface.get_size())


def on_mouse_down(button):
    print(repr(button), button == mouse.LEFT)


def on_mouse_up():
    print("released", draws)


# With no update, the window is drawn again only after a hook has run.
def draw():
    global draws
    draws += 1
    screen.fill((20 * draws, 0, 100))


pgzrun.go()
