"""House rules and care cases, typed into their forms: refused in words, or played and saved."""

from chalkdeck.arithmetic.description import ARITHMETIC_GAME
from chalkdeck.arithmetic.house_rules import PRESETS
from chalkdeck.care.description import CARE_GAME
from chalkdeck.care.pack import case_form
from chalkdeck.care.pack.library import Library
from chalkdeck.care.printed_kit import care_kit
from chalkdeck.care.setup.pack_editor import PackEditor
from chalkdeck.games import saved_game
from chalkdeck.kit.controls import Button, Field
from tests.fuzz import mangling, samples
from tests.fuzz.pages import wander
from tests.fuzz.parsers import SAYS
from tests.fuzz.tab import Device, Tab

DECKS = [
    "＋１０，－７、x2 /3",
    "+25 -7\n*2",
    "×9 ÷9",
    *(p["cards"] for p in PRESETS.values()),
]
WORDS = ["陳阿美", 'A "quote" \\ and a\nsecond line', "''' [[case]] # “x”", '"""', *samples.TYPED]


def house_rules(dice):
    tab = _after("play-arithmetic", f"rules-{dice.choice(list(PRESETS))}", "rules-own")
    numbers = sorted(dice.randrange(dice.choice([21, 100, 1000])) for _ in range(3))
    sound = dict(zip(("floor", "start", "ceiling"), map(str, numbers), strict=True))
    sound |= {"cards": dice.choice(DECKS), "copies": str(dice.randint(1, 12))}
    _fill_in(dice, tab, sound if dice.random() < 0.8 else {})
    _press(tab, *dice.sample(["whole-number", "race"], dice.randint(0, 2)), "rules-own")
    _press(tab, f"mode-{dice.choice(['standard', 'challenge', 'endless', 'uno'])}", "print-cards")
    _press(tab, f"seat-1-{dice.choice(['pupil', *ARITHMETIC_GAME.bots])}", "start")
    if not tab.device.saved:
        assert tab.page._setup.problems.lines, "no game was dealt, and no reason given"
        return
    played = saved_game.read(ARITHMETIC_GAME, tab.device.saved)
    if played.code:
        assert ARITHMETIC_GAME.read_code(played.code)[0]["house"] == played.values["house"]
    if dice.random() < 0.2:
        tab = Tab(tab.notebook, Device(mangling.stored(dice, tab.device.saved)))
    wander(dice, [tab], 40)


def case_forms(dice):
    tab = _after("play-care", "my-cases", "write-case")
    sound = {name: dice.choice(WORDS) for name in case_form.TEXTS}
    _fill_in(dice, tab, sound | {"age": "７８", "health": str(dice.randint(1, 10))})
    _press(tab, "page-endings")
    _fill_in(dice, tab, {name: dice.choice(WORDS) for name in dice.sample([*case_form.ENDINGS], 2)})
    typed = tab.page._plan.editor.form("")
    _press(tab, "add-case")
    if own := tab.page._plan.editor.library.own_pack:
        editor = PackEditor(Library())
        editor.load(own.file_name, own.text.encode())
        (case,) = editor.own_cases.values()
        name = case_form.filled_in(case)["name"]
        assert name.split() == typed["name"].replace("\x7f", "").split()
        assert care_kit(dice.choice(SAYS), editor.pack, "cases")
        _press(tab, "start")
        assert saved_game.read(CARE_GAME, tab.device.saved).values["case"] == case.id
        _press(tab, "close", "menu", "new-game", "my-cases")
    else:
        assert tab.page._setup.problems.lines, "no case was added, and no reason given"
        assert tab.reloaded().page._plan.editor.form("") == typed
    wander(dice, [tab], 25)


def _after(notebook, *presses):
    tab = Tab(notebook, Device())
    _press(tab, *presses)
    return tab


def _press(tab, *names):
    """Each of them that is on offer."""
    for name in names:
        for widget in tab.choices_with(Button, name):
            tab.tap(widget, "press", {"name": name})


def _fill_in(dice, tab, sound):
    for name, text in sound.items():
        (widget,) = tab.choices_with(Field, name)
        typed = mangling.text(dice, text) if dice.random() < 0.1 else text
        tab.tap(widget, "change", {"name": name, "text": typed})


GAME_FORMS = [house_rules, case_forms]
