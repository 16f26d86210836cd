"""Sound input of every kind."""

from pathlib import Path

from chalkdeck.classroom.report import spreadsheet
from chalkdeck.core import codes
from chalkdeck.core.codes import SYMBOLS
from chalkdeck.practice.hand_in import line

FOLDER = Path(__file__).parents[1] / "samples"


def sample(name):
    return (FOLDER / name).read_text(encoding="utf-8")


PACK, PROGRESS = sample("pack-1.toml"), sample("progress-2.json")
LINES, LINK = sample("hand-ins-1.txt"), sample("homework-link-1.txt").strip()
UNPACKED_LINES = [line._inflated(each.rpartition("-")[2]).decode() for each in LINES.splitlines()]
WRITING = sample("writing-1.json")
OWN_LESSON = sample("own-lesson-1.chalkdeck")
PROBLEMS = [
    sample("problems-1.txt"),
    sample("problems-2.txt"),
    "A\n1.3+□=8 2.9÷2=\n  38\n+ 25\n---\n3. Ann has 2. How many? (2x3)\n",
    "星期一\n(1) 24 x3 = 72  (2) ４３－７\n3,12+8,20\n",
]
SUMS = ["38+25", "3,004 − 1,258 =", "４７×２６", "952/28", "50 ÷ 7 = 7 あまり ☐", "( ) x 4 = 28"]
CLASS_LISTS = [
    "三年二班名單\r\n座號,姓名,性別\r\n1,王小明,男\r\n2,陳美,女\r\n3,Ken,男\r\n",
    "出席番号\t姓\t名\n1\t山田\t花子\n2\t佐藤\t健\n",
    "1. Mei\n2. Ken\n3. Ana Lee\n",
]
WORKBOOK = spreadsheet.to_xlsx({"名單": [["座號", "姓名"], [1, "王小明"], [2, "Mei"]]})
TYPED = ["12", "０７", "×3", "x3", "-7", "43 -7", "24 +3 x2", "2 15", "v", "Mei", "3 王小明", "ja"]


def any_code(dice, activities="WPAC"):
    """Its check symbols are right, and its digits are anything."""
    body = dice.choice(activities) + "".join(dice.choices(SYMBOLS, k=dice.randint(1, 14)))
    return body + codes._check(body)
