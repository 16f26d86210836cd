"""A class of thirty: arriving at once, answering, and the memory that it takes."""

import asyncio
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from functools import partial
from random import Random
from statistics import median, quantiles
from typing import NamedTuple
from urllib.parse import urlsplit

import psutil

from chalkdeck.classroom.store import asking, classes
from chalkdeck.classroom.store.database import FILE_NAME, Database
from chalkdeck.practice.problems import Problem
from chalkdeck.server.access.entry_pages import JOIN_PATH
from tests.benchmarks.browser import leave, new_profile, open_page
from tests.benchmarks.figure import Figure
from tests.benchmarks.light import Device
from tests.benchmarks.stock import OUR_BUTTON, our_launcher, stock_voila, time_button
from tests.support.server import CHALKDECK, Server, at_rest, kernels_of

PUPILS, QUESTIONS = 30, 5
LISTED = [(seat, "Pupil") for seat in range(1, PUPILS + 1)]
ANSWERING_SECONDS, PING_SECONDS = 3, 1.5
WATCH_THE_COUNT = """() => {
  window.counts = [];
  new MutationObserver(() => {
    const count = document.querySelector("[data-answered]")?.dataset.answered;
    if (count) counts.push([Date.now() / 1000, Number(count)]);
  }).observe(document.body, { subtree: true, childList: true, attributes: true });
}"""


class Crowd(NamedTuple):
    rush: float
    waits: list
    kernel: float
    in_all: float
    warming: float
    next: float | None


def apart(coroutine):
    """Playwright has this thread's event loop."""
    with ThreadPoolExecutor() as threads:
        return threads.submit(asyncio.run, coroutine).result()


def scripts_of(page):
    loaded = page.evaluate("performance.getEntriesByType('resource').map(each => each.name)")
    own = (urlsplit(each) for each in loaded if each.startswith("http://127.0.0.1"))
    return [each.path for each in own if "/api/kernels" not in each.path]


def megabytes(process):
    """Its own memory and its part of what it shares. Only Linux can tell the second."""
    memory = process.memory_full_info()
    return getattr(memory, "pss", memory.uss) / 1e6


async def rush(server, arrive, scripts):
    """The devices, and the seconds until the last one's first tap has worked."""
    devices, start = [Device(server.port) for _ in range(PUPILS)], time.perf_counter()
    await asyncio.gather(*(arrive(each, seat, scripts) for seat, each in enumerate(devices, 1)))
    return devices, time.perf_counter() - start


async def press_the_button(device, _seat, scripts, path="/"):
    await device.open(path, scripts)
    await device.tell(device.having("_model_name", "ButtonModel"), event="click")
    await device.until(lambda: device.having("value", "1"))


async def take_a_seat(device, seat, scripts):
    await device.open(JOIN_PATH, scripts)
    visit = {"address": [], "languages": ["zh-TW"], "saved": None}
    await device.tell(device.having("storage_name"), intent="visit", value=visit)
    seats = await device.until(lambda: device.having("_groups", f"'seat-{seat}'"))
    await device.tell(seats, intent="press", value={"name": f"seat-{seat}"}, moment=device.moment)
    await device.until(lambda: device.having("title", f"{seat} Pupil"))


async def keep_pinging(device, phase):
    await asyncio.sleep(phase * PING_SECONDS)
    while True:
        await device.tell(device.having("storage_name"), intent="ping")
        await asyncio.sleep(PING_SECONDS)


async def answer_questions(devices, db):
    """For each question, the times of its taps in order."""
    chance, taps = Random(1), []
    pings = [asyncio.create_task(keep_pinging(each, chance.random())) for each in devices]

    async def next_scene(device, before):
        await device.until(lambda: device.moment != before)

    async def answer(device):
        await asyncio.sleep(chance.uniform(0, ANSWERING_SECONDS))
        taps[-1].append(time.time())
        before = device.moment
        await device.tell(device.having("highest"), intent="submit", value="36", moment=before)
        await next_scene(device, before)

    for number in range(QUESTIONS):
        shown = [next_scene(each, each.moment) for each in devices]
        asking.ask(db, classes.current_class(db).id, Problem.parse(f"result {40 + number} -7"))
        await asyncio.gather(*shown, asyncio.sleep(2))
        taps.append([])
        await asyncio.gather(*map(answer, devices))
        await asyncio.sleep(1)
    for each in pings:
        each.cancel()
    return taps


def delays(taps, counts):
    """From the nth tap of a question until the board first says n or more, in milliseconds."""
    return [
        1000 * (next(at for at, count in counts if at >= times[0] and count >= nth) - tapped)
        for times in taps
        for nth, tapped in enumerate(times, 1)
    ]


def under_stock(folder, profile, cached):
    async def scene():
        devices, seconds = await rush(stock, press_the_button, [] if cached else scripts)
        kernel = median(map(megabytes, kernels_of(stock.process)))
        await asyncio.gather(*(each.close() for each in devices))
        return seconds, kernel

    with stock_voila(folder) as stock:
        page = open_page(profile, stock.url)
        button = median(time_button(page) for _ in range(40))
        scripts = scripts_of(page)
        leave(page)
        with suppress(TimeoutError):
            return button, *apart(scene())
    print("A stock kernel never answered. Measuring that rush again…", file=sys.stderr)
    return under_stock(folder, profile, cached)


def at_the_floor(folder):
    """A rush with the scripts cached, for the Button under our launcher."""

    async def scene():
        devices, seconds = await rush(server, partial(press_the_button, path=f"/{OUR_BUTTON}"), [])
        await asyncio.gather(*(each.close() for each in devices))
        return seconds

    with our_launcher(folder, warm=PUPILS) as server:
        at_rest(server, PUPILS)
        return apart(scene())


@contextmanager
def classroom(folder, profile, warm=None):
    """Warmed up, with the teacher's page on the board."""
    start = time.perf_counter()
    with closing(Database(folder / FILE_NAME)) as db:
        classes.add_class(db, "Class", LISTED)
        with Server(folder, command=CHALKDECK, classroom=True, warm=warm) as server:
            board = open_page(profile, server.teacher_link())
            board.wait_for_selector(".cd-screen")
            board.evaluate(WATCH_THE_COUNT)
            at_rest(server, (warm or PUPILS) + 1)
            yield server, db, board, time.perf_counter() - start
            leave(board)


async def next_class(server, db):
    """The seconds that it waits, arriving as the last one's tablets go."""
    classes.open_class(db, classes.add_class(db, "Next", LISTED))
    devices, seconds = await rush(server, take_a_seat, [])
    await asyncio.gather(*(each.close() for each in devices))
    return seconds


def under_ours(folder, profile, cached, warm=None):
    async def scene():
        devices, seconds = await rush(server, take_a_seat, [] if cached else scripts)
        taps = [] if cached else await answer_questions(devices, db)
        kernels = list(map(megabytes, server.kernels()))
        in_all = sum(kernels) + megabytes(psutil.Process(server.process.pid))
        await asyncio.gather(*(each.close() for each in devices))
        second = await next_class(server, db) / seconds if cached else None
        return seconds, taps, median(kernels), in_all, second

    with classroom(folder, profile, warm) as (server, db, board, warming):
        scripts = scripts_of(board)
        seconds, taps, kernel, in_all, second = apart(scene())
        waits = delays(taps, board.evaluate("counts"))
        return Crowd(seconds, waits, kernel, in_all, warming, second)


def measure(folder):
    with new_profile() as profile:
        button, stock_rush, stock_kernel = under_stock(folder, profile, cached=False)
        ours = under_ours(folder / "1", profile, cached=False)
        stock_again = under_stock(folder, profile, cached=True)[1]
        again = under_ours(folder / "2", profile, cached=True)
        doubled = under_ours(folder / "3", profile, cached=True, warm=2 * PUPILS)
    floor, slow = at_the_floor(folder), quantiles(ours.waits, n=20)[-1]
    return [
        Figure("warm_up_s", "A classroom's start and warm-up, s", ours.warming),
        Figure("stock_rush_s", "30 arrive at once, empty caches, stock, s", stock_rush),
        Figure("rush_gain", "  times sooner", stock_rush / ours.rush, least=8),
        Figure("stock_cached_rush_s", "30 arrive at once, scripts cached, stock, s", stock_again),
        Figure("cached_rush_gain", "  times sooner", stock_again / again.rush, least=8),
        Figure("floor_gain", "  the Button under our launcher, times sooner", stock_again / floor),
        Figure("next_class_ratio", "The next class's wait over the first's", again.next, most=1.5),
        Figure("doubled_next_ratio", "  with --warm 60", doubled.next),
        Figure("doubled_mb", "  which takes, MB", doubled.in_all),
        Figure("board_ms", "A tap to the board, 30 answering, p95, ms", slow),
        Figure("board_ratio", "  in Buttons", slow / button, most=20),
        Figure("stock_kernel_mb", "A stock kernel, MB", stock_kernel),
        Figure("kernel_ratio", "  a pupil's", ours.kernel / stock_kernel, most=1.6),
        Figure("class_mb", "The class's server and kernels, MB", ours.in_all, most=2000),
    ]


def ten_rushes(folder):
    """A stall that comes once in a while shows in the slowest of them."""
    with new_profile() as profile:
        runs = [under_ours(folder / str(n), profile, cached=False) for n in range(10)]
    rushes, slow = [each.rush for each in runs], [quantiles(each.waits, n=20)[-1] for each in runs]
    return [
        Figure("median_rush_s", "Ten rushes, median, s", median(rushes)),
        Figure("slowest_rush_s", "  slowest", max(rushes)),
        Figure("median_board_ms", "A tap to the board, p95, median, ms", median(slow)),
        Figure("slowest_board_ms", "  slowest", max(slow)),
    ]
