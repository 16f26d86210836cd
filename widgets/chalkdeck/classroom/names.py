"""When two names are one."""

import re
import unicodedata

LONGEST_NAME = 40
CJK = "[\u3005-\u30ff\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff]"


def name_key(name: str) -> str:
    """The same for "Lee, Ann" and "ann lee", and for "山田　太郎" and "山田太郎"."""
    plain = unicodedata.normalize("NFKC", name).casefold().replace("’", "'")
    family, comma, given = plain.partition(",")
    whole = given + family if comma and not re.search(CJK, family) else family + given
    return "".join(char for char in whole if char.isprintable() and char != " ")


def is_same_name(one: str, other: str) -> bool:
    return name_key(one[:LONGEST_NAME]) == name_key(other[:LONGEST_NAME])
