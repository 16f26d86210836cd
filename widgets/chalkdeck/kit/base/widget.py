"""What all the widgets share: a language, and one safe way in for whatever the browser sends."""

import reprlib
from collections.abc import Callable
from inspect import getfile
from pathlib import Path
from typing import Any, ClassVar, NamedTuple, Protocol

import anywidget
import traitlets as t

from chalkdeck.core.errors import Refused
from chalkdeck.core.log import logger
from chalkdeck.drawing.svg import Markup
from chalkdeck.kit.base import assets
from chalkdeck.kit.base.outbox import Batched
from chalkdeck.kit.base.still import Piece, still
from chalkdeck.text.catalogue import Catalogue, catalogue, catalogue_for
from chalkdeck.text.languages import DEFAULT, read_language
from chalkdeck.text.own import Text
from chalkdeck.text.reading_aid import ReadingAid

_PLAIN = (str, int, bool, type(None))
_INHERITED = set(anywidget.AnyWidget.class_trait_names())
_BRIEF = reprlib.Repr()
_BRIEF.maxstring = _BRIEF.maxother = 60


class Tappable(Protocol):
    def _handle(self, intent: str, value: Any) -> None: ...

    def _tell(self, event: str) -> None: ...


class Tap(NamedTuple):
    """Something that a user did to a widget."""

    widget: Tappable
    intent: str
    value: Any = None

    def act(self) -> None:
        try:
            self.widget._handle(self.intent, self.value)
        finally:
            self.widget._tell("tapped")


class HostPage(Protocol):
    def take(self, moment: object, tap: Tap) -> None:
        """Act on a tap that was made at `moment`, if it still means what it meant then."""

    def print(self, html: str) -> None: ...

    def download(self, file_name: str, content: str) -> None: ...


def _worded(value: object, widget: "KitWidget") -> object:
    """`value` as the browser gets it: each `Text` in its language, and with any readings."""
    if isinstance(value, str) and not isinstance(value, Markup):
        return widget._aided(widget.say.text(value) if isinstance(value, Text) else value)
    if isinstance(value, dict):
        return {name: _worded(each, widget) for name, each in value.items()}
    return [_worded(each, widget) for each in value] if isinstance(value, list | tuple) else value


class KitWidget(Batched, anywidget.AnyWidget):
    """A widget drawn by the script beside its module, with the sentences under `widget.<part>`."""

    language = t.Unicode(DEFAULT, help='"zh-Hant", "en" or "ja".').tag(sync=True)
    visible = t.Bool(True, help="False takes the widget off the screen.").tag(sync=True)
    _esm = t.Unicode(assets.script(assets.BASE / "loader.js")).tag(sync=True)
    _code_id = t.Unicode().tag(sync=True)
    _anywidget_id = t.Unicode().tag(sync=True)
    _reading_aid = t.Instance(ReadingAid, allow_none=True)
    _for_adults = t.Bool(False)
    _words: "t.Dict[str, str]" = t.Dict().tag(sync=True, to_json=_worded)

    part: ClassVar[str]
    _module_file: ClassVar[Path]
    host: HostPage | None = None

    def __init_subclass__(cls, part: str | None = None) -> None:
        if part:
            cls.part, cls._module_file = part, Path(getfile(cls))
        for trait in vars(cls).values():
            if isinstance(trait, t.TraitType):
                trait.metadata.setdefault("to_json", _worded)
        super().__init_subclass__()

    def __init__(self, **traits: Any) -> None:
        # traitlets only warns about a misspelt name, and Voilà hides warnings.
        if unknown := [name for name in traits if name not in self.trait_names()]:
            raise TypeError(f"{type(self).__name__} has no trait {unknown[0]!r}")
        super().__init__(**traits)
        self._listeners: dict[str, list[Callable[..., object]]] = {}
        self._translate()
        self.on_msg(self._receive)

    def add_traits(self, **traits: t.TraitType[Any, Any]) -> None:
        """anywidget adds its id to every widget, and traitlets would make a class for each."""
        if traits.keys() != {"_anywidget_id"}:
            super().add_traits(**traits)

    @property
    def say(self) -> Catalogue:
        return catalogue_for(self.language, self._for_adults)

    def update(self, **traits: Any) -> None:
        """Set several traits, and redraw once."""
        changes = {name: value for name, value in traits.items() if not self._has(name, value)}
        if not changes:
            return
        with self.hold_sync(), self.hold_trait_notifications():
            for name, value in changes.items():
                setattr(self, name, value)

    def __repr__(self) -> str:
        """As the call that would make it."""
        own = (name for name in self.trait_names() if name[0] != "_" and name not in _INHERITED)
        changed = (name for name in own if getattr(self, name) != self.trait_defaults(name))
        arguments = ", ".join(f"{name}={_BRIEF.repr(getattr(self, name))}" for name in changed)
        return f"{type(self).__name__}({arguments})"

    @classmethod
    def _read_ahead(cls, catalogues: list[Catalogue]) -> None:
        """The script and words of each kind that has been imported, so that no visitor waits."""
        for kind in cls.__subclasses__():
            kind._read_ahead(catalogues)
        if "part" in vars(cls):
            assets.script(cls._module_file.with_suffix(".js"))
            for say in catalogues:
                say.section(f"widget.{cls.part}")

    def _repr_html_(self) -> str:
        return still(self.say, self._still()) if self.visible else ""

    def _still(self) -> list[Piece]:
        """What stands for it where no widgets run."""
        return []

    def _aided(self, text: str) -> str:
        return self._reading_aid.mark(text) if self._reading_aid else text

    def _has(self, name: str, value: object) -> bool:
        """Only plain values count: equal buttons, for one, may press different things."""
        now = getattr(self, name, ...)
        return type(value) is type(now) and type(now) in _PLAIN and value == now

    def _listen(self, event: str, callback: Callable[..., object], remove: bool = False) -> None:
        now = self._listeners.get(event, [])
        self._listeners[event] = [c for c in now if c != callback] if remove else [*now, callback]

    def _tell(self, event: str, *values: object) -> None:
        for callback in self._listeners.get(event, ()):
            callback(*values)

    def _handle(self, intent: str, value: Any) -> None:
        """Act on one intent from the browser. Widgets that take any override this."""

    def _receive(self, _: object, message: dict[str, Any], __: object) -> None:
        # ipywidgets would swallow an error here: it would reach neither the page nor the log.
        try:
            tap = Tap(self, message["intent"], message.get("value"))
            if self.host and "moment" in message:
                self.host.take(message["moment"], tap)
            else:
                tap.act()
        except Refused as refused:
            self.send({"trouble": self._aided(self.say.refusal(refused))})
        except Exception:
            logger().exception("%s could not handle %r", type(self).__name__, message.get("intent"))
            self.send({"trouble": self._aided(self.say("page.trouble"))})

    @t.default("_anywidget_id")
    def _class_name(self) -> str:
        return f"{type(self).__module__}.{type(self).__name__}"

    @t.default("_code_id")
    def _send_code(self) -> str:
        return str(assets.code_of(self._module_file).model_id)

    @t.validate("language")
    def _known_language(self, proposal: t.Bunch) -> str:
        try:
            return read_language(proposal.value)
        except Refused as refused:
            raise t.TraitError(catalogue(DEFAULT).refusal(refused)) from None

    @t.observe("language", "_reading_aid", "_for_adults")
    def _translate(self, change: object = None) -> None:
        self._words = self.say.section(f"widget.{self.part}")
        if change:  # a `Text` stays the same value, so traitlets would not send it again
            self.send_state(self.trait_names(sync=True, to_json=lambda how: how is _worded))
