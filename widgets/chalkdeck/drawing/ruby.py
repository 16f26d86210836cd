"""注音 and furigana on paper, in the markup that `kit/base/ruby.js` makes on screen."""

import re
from html import escape

from chalkdeck.text.reading_aid import MARKED, ReadingAid

# Our templates escape every < in a text. The key takes no readings, and nor do a
# picture's labels, on which they would print under a millimetre high.
_WORDS = re.compile(
    r'<(head|style|svg)\b.*?</\1>|<section class="sheet key.*?</section>|<[^>]*>|([^<]+)', re.DOTALL
)
_READ = re.compile(f"([「『（]*){MARKED.format('(.*?)', '(.*?)')}([，。、；：！？」』）…]*)")
ZHUYIN = re.compile("(˙?)([ㄅ-ㄩ]+)([ˊˇˋ]?)")


def with_readings(html: str, aid: ReadingAid | None) -> str:
    def read(found: re.Match[str]) -> str:
        marked = aid.mark(found[2]) if aid and found[2] else found[0]
        return found[0] if marked == found[0] else f"<cd-text>{_READ.sub(_tied, marked)}</cd-text>"

    return _WORDS.sub(read, html)


def _tied(found: re.Match[str]) -> str:
    opening, base, reading, closing = found.groups()
    if zhuyin := ZHUYIN.fullmatch(reading):
        dot, symbols, tone = zhuyin.groups()
        upright = "<sup>˙</sup>" * len(dot) + "".join(
            f"<cd-text>{each}</cd-text>" for each in symbols
        )
        kind, note = "zhuyin", f"<cd-text>{upright}</cd-text><cd-text>{tone}</cd-text>"
    else:
        kind, note = "furigana", escape(reading)
    ruby = f'<ruby class="cd-{kind}">{base}<rt aria-hidden="true">{note}</rt></ruby>'
    return (
        f'<cd-text class="cd-tied">{opening}{ruby}{closing}</cd-text>'
        if opening or closing
        else ruby
    )
