"""Browser profiles that are wiped and used again: in a new one, a page costs twice as much."""

from contextlib import closing, contextmanager

USUAL = {"has_touch": True, "reduced_motion": "reduce"}
STORES = "local_storage,indexeddb,service_workers,cache_storage,file_systems"


class Profiles:
    """Each keeps one idle tab at `plain_page`, so that its process outlives the tests' tabs."""

    def __init__(self, chromium, plain_page, viewport):
        self._chromium, self._plain_page = chromium, plain_page
        self._options = USUAL | {"viewport": viewport}
        self._spare = []

    def new(self, **options):
        return closing(self._chromium.new_context(**self._options | options))

    @contextmanager
    def wiped(self, origin):
        """It remembers nothing of `origin` but the scripts that it has fetched and compiled."""
        idle, devtools = self._spare.pop() if self._spare else self._make()
        context = idle.context
        context.clear_cookies()
        devtools.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": STORES})
        yield context
        for page in context.pages:
            if page is not idle:
                page.close()
        context.clear_permissions()
        context.unroute_all()
        context.set_offline(False)
        self._spare.append((idle, devtools))

    def _make(self):
        idle = self._chromium.new_context(**self._options).new_page()
        idle.goto(self._plain_page)
        return idle, idle.context.new_cdp_session(idle)
