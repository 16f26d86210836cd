"""Class lists, and what is read from them."""

import io
import zipfile

import pytest

from chalkdeck.classroom.class_lists import read
from chalkdeck.core.errors import Refused
from chalkdeck.text.catalogue import catalogue
from chalkdeck.text.languages import LANGUAGES
from tests.support.workbooks import SHEET, xlsx, zipped

CHINESE = [(1, "王小明"), (2, "許功蓋")]
JAPANESE = [(1, "山田 太郎"), (2, "髙橋 さくら")]
ENGLISH = [(1, "Mei Chen"), (2, "Renée O’Neil")]
TABLE = [["座號", "姓名"], *CHINESE]


def pupils(data, class_name=None):
    return [(pupil.seat, pupil.name) for pupil in read(data, class_name).pupils]


def refusal(data):
    with pytest.raises(Refused) as caught:
        read(data)
    assert all(catalogue(language).refusal(caught.value) for language in LANGUAGES)
    return caught.value.code.removeprefix("roster_")


def edited(old, new, part=SHEET):
    archive = zipfile.ZipFile(io.BytesIO(xlsx(a=TABLE)))
    parts = {name: archive.read(name) for name in archive.namelist()}
    assert old in parts[part]
    return zipped(parts | {part: parts[part].replace(old, new)})
