import copy
import pickle

import pytest

from chalkdeck import Text


@pytest.mark.parametrize(
    "again", [copy.copy, copy.deepcopy, lambda text: pickle.loads(pickle.dumps(text))]
)
def test_a_copy_of_a_text_keeps_every_language(again):
    copied = again(Text(zh_Hant="進位", ja="くり上がり"))
    assert (copied, copied.words) == ("進位", {"zh-Hant": "進位", "ja": "くり上がり"})
