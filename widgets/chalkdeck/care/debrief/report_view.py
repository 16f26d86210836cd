"""A printed report on screen, with a bar while its odds are being worked out."""

from collections.abc import Callable
from pathlib import Path

from markupsafe import Markup

from chalkdeck.kit.base import assets
from chalkdeck.kit.panel import PanelContent
from chalkdeck.text.catalogue import Catalogue

_FRAME = Markup('<div class="cd-report"><style>{}</style>{}{}</div>')
_BAR = Markup('<label>{0} {1} / {2}<progress value="{1}" max="{2}"></progress></label>')


def on_screen(
    say: Catalogue,
    style: str,
    body: Markup,
    progress: tuple[int, int] = (0, 0),
    more: Callable[[], object] | None = None,
) -> PanelContent:
    """`style` is the path in the package of the sheet that its printed form has too."""
    (done, total), here = progress, Path(__file__)
    sheets = Markup(assets.style(here, here.parents[2] / style))
    bar = _BAR.format(say("widget.report.working"), done, total) if done < total else ""
    return PanelContent(_FRAME.format(sheets, body, bar), more=more if bar else None)
