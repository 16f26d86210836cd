"""What a cell says: a heading, a seat, a title, or something else that is not a name."""

import re
import unicodedata
from enum import Enum, auto
from functools import lru_cache

from chalkdeck.classroom.class_lists.model import HIGHEST_SEAT
from chalkdeck.classroom.names import CJK


class Heading(Enum):
    SEAT = auto()
    NUMBER = auto()
    SERIAL = auto()
    PUPILS_NAME = auto()
    NAME = auto()
    PUPIL = auto()
    FAMILY = auto()
    GIVEN = auto()
    ID = auto()
    ROLE = auto()
    CLASS = auto()
    YEAR = auto()
    OTHER = auto()


OTHERS = (Heading.ID, Heading.ROLE, Heading.CLASS, Heading.YEAR, Heading.OTHER)
_PUPIL = "(?:學生|学生|生徒|児童|兒童|幼兒|園児|(?:student|pupil|child|learner)s?)"
_NAME = "(?:姓名|氏名|名字|名前|お名前|なまえ|names?)"
_HEADINGS = {
    Heading.SEAT: "[新現]?座[號号]|座位號?碼?|(?:出席|座席|名簿)(?:番号?|no)"
    "|(?:seat|roll|register)(?:no|number)?",
    Heading.NUMBER: "番号?|ばんごう|號碼?",
    Heading.SERIAL: "no|nr|num|number|#|[編序][號号]|序|項次|[連通]番",
    Heading.PUPILS_NAME: f"(?:{_PUPIL}の?|中文|漢字|full|{_PUPIL}full){_NAME}|(?:児童|生徒)名"
    f"|児童生徒氏?名|nameof{_PUPIL}",
    Heading.NAME: _NAME,
    Heading.PUPIL: f"{_PUPIL}|英文姓?名|englishname",
    Heading.FAMILY: f"{_PUPIL}?(?:legal)?(?:姓氏?|氏|苗字|(?:last|family|sur)name|last)",
    Heading.GIVEN: f"{_PUPIL}?(?:legal)?(?:名|(?:first|given|fore)names?|first)",
    Heading.ID: f"(?:{_PUPIL}|user|sis|sisuser|sourced)?id(?:number)?|{_PUPIL}(?:no|number)"
    "|[學学][號号]|学籍番号|username",
    Heading.ROLE: "(?:user)?(?:roles?|type)|身[分份]別?|角色|職[稱称]|区分|役割",
    Heading.CLASS: "班[級级別别]?|組|クラス|学級|class(?:name)?|homeroom|section|form",
    Heading.YEAR: "年[級级]?|[學学]年|year(?:group)?|grade(?:level)?",
}
_OTHER = re.compile(
    "家長|監護|保護者|[父母]親|[聯連]絡|ふりがな|フリガナ|よみがな"
    "|^(?:カナ|かな|よみ)$|[(]カナ|[(]かな|學號|学籍|班級|年級"
    "|性別|身[分份]證|電話|住[址所]|地址|生日|生年月日|備[註考]"
    r"|\b(?:parents?|guardian|gender|sex|phone|e-?mail|address|id|dob|notes?|class|grade)\b"
)
_STAFF = re.compile(
    r"(?:\w+[ -]?)?(?:teacher|assistant)|staff|admin\w*|aide|ta|instructor|tutor|manager|principal"
    r"|parent|guardian|observer|.{0,4}(?:[教老導导][師师]|担任)|助教|[教職]+員|先生|家長|保護者"
)
_STAFF_TITLE = re.compile(r"^(?:mrs?|ms|miss|dr)\.? |.(?:老[師师]|先生)$|\((?:teacher|導師|担任)\)")
_TOTAL = re.compile(
    r"(?:(?:grand )?totals?|[合總総小共]? ?計|人[數数]|(?:class )?average|(?:全班|班級)?平均"
    r"|(?:due )?date|(?:max(?:imum)? )?points(?: possible)?|out of|student, test"
    r"|日[期付]|[滿满満配][分点])\W*"
)
_SEAT = re.compile(r"(?:no\.? ?|[#第('])?0*([0-9]{1,4})(?:[.,]0+)? ?(?:[號号]|番|[.):、])?")
_TITLE_OR_TOTAL = re.compile(
    r"名[單单冊簿條]|一[覧覽]|[學学]年|[國国][小中]$|國民[小中]學|小学校|中学校"
    r"|年.{1,3}[班組]|\d ?[班組]"
    r"|導師|担任|製表|列印|[合總総小共] ?計|人[數数]|^計"
    r"|\d ?[人名]|^[男女][生子]?\W*\d|^[男女][生子]$|^以上"
    r"|^以下[空余]白|^[※#]|^備[註考]|:(?: |$)|[^\x00-\x7f]:|^\W+$|\d{4}[-/.年]\d"
    r"|\b(?:class|grade|roster|list|register|school|teacher"
    r"|totals?|boys|girls|exported|printed)\b"
    r"|\b(?:year|room|page|period) \d|(?:\d|['’]s|my|our) (?:pupils|students|children)"
)
_DETAIL = re.compile(
    r"[男女][生子性]?|[mf]|(?:fe)?male|boy|girl|\S+@\S+|\d\w|\D{0,3}(?:\d\D{0,2}){4}.*"
)
_VACANT = re.compile(r"\W*(?:|[轉転][出學学校]|已轉[出學]|空號|缺號|欠番|vacant|n/a|ref|value)\W*")


@lru_cache(maxsize=4096)
def heading(text: str) -> Heading | None:
    plain = _plain(text)
    if len(plain) > 40:
        return None
    if whole := _known(plain):
        return whole
    if _OTHER.search(plain):
        return Heading.OTHER
    # "座號 No.", "氏名（漢字）", "Name (last, first)"
    first, *rest = re.split(rf"[(/]|(?<={CJK}) ?(?=[a-z])|(?<=[a-z.]) ?(?={CJK})", plain)
    return _known(first) if rest and ("(" in plain or _known(rest[0])) else None


@lru_cache(maxsize=4096)
def seat(text: str) -> int | None:
    plain = _plain(text)
    if re.fullmatch(r"[0-9]\.?[0-9]*e\+0?[0-3]", plain):  # a column in scientific format
        plain = str(float(plain))
    found = _SEAT.fullmatch(plain)
    return int(found[1]) if found and 1 <= int(found[1]) <= HIGHEST_SEAT else None


def is_title_or_total(text: str) -> bool:
    return bool(_TITLE_OR_TOTAL.search(_plain(text)))


def is_total(text: str) -> bool:
    """Or a gradebook's row of dates or points. It may have a number where others have a seat."""
    return bool(_TOTAL.fullmatch(_plain(text)))


def is_pupil(role: str) -> bool:
    return bool(re.fullmatch(_PUPIL, role.casefold()))


def is_staff(role: str) -> bool:
    return bool(_STAFF.fullmatch(_plain(role[:40])))


def has_staff_title(name: str) -> bool:
    return bool(_STAFF_TITLE.search(_plain(name)))


def could_be_name(text: str) -> bool:
    return not (is_detail(text) or is_title_or_total(text) or is_pupil(text))


def is_detail(text: str) -> bool:
    """A number, a sex, a date or an address, which may stand beside a name."""
    return seat(text) is not None or text.isdigit() or bool(_DETAIL.fullmatch(_plain(text)))


def is_vacant(text: str) -> bool:
    """Nothing, or what an office writes for a pupil who has left."""
    return not any(unicodedata.category(char) in ("So", "Co") for char in text) and bool(
        _VACANT.fullmatch(_plain(text))
    )


def _known(plain: str) -> Heading | None:
    key = re.sub(r"[^\w#]|_", "", plain)
    return next((kind for kind, words in _HEADINGS.items() if re.fullmatch(words, key)), None)


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())
