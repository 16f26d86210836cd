"""Several fingers at once, as real touches in Chromium."""


def centre(locator):
    locator.scroll_into_view_if_needed()
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


class Fingers:
    """Touches carry times of their own, so a busy machine does not make a tap into a long press."""

    def __init__(self, page):
        self._devtools, self._down = page.context.new_cdp_session(page), {}
        self._now = page.evaluate("Date.now() / 1000")

    def _send(self, kind, points, after):
        self._now += after
        event = {"type": kind, "touchPoints": list(points), "timestamp": self._now}
        self._devtools.send("Input.dispatchTouchEvent", event)

    def put(self, finger, point, after=1):
        kind = "touchMove" if finger in self._down else "touchStart"
        self._down[finger] = point | {"id": finger}
        self._send(kind, self._down.values(), after)

    def lift(self, finger, after=0.05):
        self._send("touchEnd", [self._down.pop(finger)], after)

    def tap(self, point, after=1):
        self.put(9, point, after)
        self.lift(9)

    def drag(self, start, end):
        self.put(9, start)
        self.put(9, {axis: (start[axis] + end[axis]) / 2 for axis in "xy"}, after=0.2)
        self.put(9, end, after=0.2)
        self.lift(9)
