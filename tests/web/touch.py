"""A phone's screen and fingers, through Chromium's DevTools."""

from browser import BrowserTest, only_in, wait_for

WIDTH, HEIGHT = 390, 664


class TouchTest(BrowserTest):
    def open_on_a_phone(self, address: str, height: int = HEIGHT) -> None:
        self.browser.command("Emulation.setDeviceMetricsOverride", width=WIDTH, height=height, deviceScaleFactor=1,
                             mobile=True)
        self.browser.command("Emulation.setTouchEmulationEnabled", enabled=True, maxTouchPoints=5)
        self.browser.open(address)

    def touch(self, *fingers: tuple[int, int, int, int]) -> None:
        """Moves each finger from its first x and y to its second. One that stays where it is taps."""
        steps = 5
        for step in range(steps + 1):
            points = [{"id": index, "x": x + (to_x - x) * step / steps, "y": y + (to_y - y) * step / steps}
                      for index, (x, y, to_x, to_y) in enumerate(fingers)]
            self.browser.command("Input.dispatchTouchEvent", type="touchMove" if step else "touchStart",
                                 touchPoints=points)
        self.browser.command("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
        self.browser.settle()

    def tap(self, x: int, y: int) -> None:
        self.touch((x, y, x, y))

    @only_in("chromium")
    def test_a_walkthrough_goes_on_by_taps(self) -> None:
        self.open_on_a_phone("?lesson=gravity&step=2")
        self.tap(WIDTH - 50, HEIGHT - 110)  # Ask.
        self.browser.hears("Fill in vy and y")

    @only_in("chromium")
    def test_a_pinch_leaves_the_cursor_and_a_tap_moves_it(self) -> None:
        self.open_on_a_phone("?lesson=gravity&frame=64")
        self.tap(WIDTH // 2, HEIGHT - 104)  # The tab of the graphs.
        self.touch((180, 400, 120, 400), (240, 400, 300, 400))
        self.assertEqual(self.saved()["frame"], 64)
        self.tap(80, 400)
        # The pinch has left frames 27 to 53 or so in view, and without it this would be frame 7.
        self.assertIn(self.saved()["frame"], range(20, 45))

    @only_in("chromium")
    def test_a_swipe_scrolls_the_lessons_and_a_tap_opens_one(self) -> None:
        self.open_on_a_phone("?lesson=gravity")
        self.tap(45, 22)  # Lessons.
        wait_for(lambda: len(self.browser.windows()) > 1)
        for _ in range(3):
            self.touch((200, 550, 200, 200))
        self.assertIn("Gravity", self.browser.driver.title)
        self.tap(200, 400)
        wait_for(lambda: "Gravity" not in self.browser.driver.title, 10)

    @only_in("chromium")
    def test_a_swipe_scrolls_a_long_menu_without_choosing(self) -> None:
        self.open_on_a_phone("?lesson=gravity&step=2", height=400)
        self.tap(45, 400 - 110)  # The list of steps.
        wait_for(lambda: len(self.browser.windows()) > 1)
        for _ in range(3):
            self.touch((120, 330, 120, 80))
        self.assertGreater(len(self.browser.windows()), 1)
        self.tap(120, 365)
        self.browser.hears("rebounds at least 100 px")
