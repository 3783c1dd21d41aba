"""An author in Chromium, with one device. Input is real, and the page's probe says where the buttons are."""

from tests.browser.helpers import MANUAL_CLOCK
from tests.browser.test_play import GAMEPAD
from tests.browser.test_touch import PHONE, on_picture

A, B, X, Y, LB, RB, LT, RT, BACK, START = range(10)
UP, DOWN, LEFT, RIGHT = range(12, 16)
_DOUBLE_TAP_MS = 500


class MouseAuthor:
    scripts, device = (), {}

    def __init__(self, visit, site, *scripts):
        self.tab = visit(site, "?probe=1", [MANUAL_CLOCK, *scripts, *self.scripts], **self.device)

    def load(self):
        self.tab.load().advance(2)

    def settle(self):
        """Input is delivered with a real frame, and a tap on a new screen must not be the half of a double one."""
        self.tab.advance(1, 1000 / _DOUBLE_TAP_MS)
        return self.tab.advance(1)

    def stroke(self, *points):
        """In the picture's px."""
        mouse, (first, *others) = self.tab.page.mouse, [on_picture(self.tab, *point) for point in points]
        mouse.move(*first)
        mouse.down()
        for point in others:
            mouse.move(*point)
            self.tab.advance(1)
        mouse.up()
        self.settle()

    def push(self, *names):
        for name in names:
            x, y, width, height = self.tab.status["tiles"][name]
            self.stroke((x + width / 2, y + height / 2))

    def drag(self, *cells):
        (left, top), zoom = self.tab.status["corner"], self.tab.status["zoom"]
        self.stroke(*(((16 * x + 8 - left) * zoom, (16 * y + 8 - top) * zoom) for x, y in cells))

    def write(self, text):
        self.tab.page.keyboard.type(text)
        self.tab.page.keyboard.press("Enter")
        self.settle()


class TouchAuthor(MouseAuthor):
    device = PHONE

    def stroke(self, *points):
        self.fingers(*([point] for point in points))

    def fingers(self, *moments):
        """Each moment has a point for each finger."""
        for number, points in enumerate(moments):
            self.tab.touch("Move" if number else "Start", {n: on_picture(self.tab, *at) for n, at in enumerate(points)})
            self.tab.advance(1)
        self.tab.touch("End", {})
        self.settle()

    def write(self, text):
        self.tab.page.keyboard.insert_text(text)  # As a phone's keyboard does it.
        self.tab.page.touchscreen.tap(*self.tab.middle("#text-accept"))
        self.settle()


class PadAuthor(MouseAuthor):
    scripts = (GAMEPAD,)

    def load(self):
        super().load()
        self.tab.frame.evaluate("plug(true)")
        self.tab.advance(2)

    def hold(self, button, is_down=True):
        self.tab.frame.evaluate("([button, isDown]) => { press(button, isDown); advance(1, 60) }", [button, is_down])

    def tap(self, *buttons):
        for button in buttons:
            self.hold(button)
            self.hold(button, False)

    def push(self, *names):
        for name in names:
            if not self.tab.status["chosen"]:
                self.tap(B)
            for _ in range(40):
                status = self.tab.status
                if status["chosen"] == name:
                    break
                (x, y, *_), (to_x, to_y, *_) = status["tiles"][status["chosen"]], status["tiles"][name]
                self.tap(DOWN if to_y > y else UP if to_y < y else RIGHT if to_x > x else LEFT)
            self.tap(A)

    def _go(self, x, y):
        at_x, at_y = self.tab.status["cell"]
        self.tap(*[RIGHT] * (x - at_x), *[LEFT] * (at_x - x), *[DOWN] * (y - at_y), *[UP] * (at_y - y))

    def drag(self, first, *others):
        self._go(*first)
        self.hold(A)
        for cell in others:
            self._go(*cell)
        self.hold(A, False)

    def write(self, text):
        self.push(*text.lower())
        self.tap(START)
