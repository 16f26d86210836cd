"""A way from a lesson to a table or to practice."""

from urllib.parse import urlencode

from chalkdeck.kit.choices import Choices
from chalkdeck.kit.controls import Button, Group
from chalkdeck.lesson import any_code
from chalkdeck.lesson.parts.part import Part
from chalkdeck.text.languages import DEFAULT


class CodeLink(Part, layout="code-link"):
    """A lesson code, large enough to copy, and a button that opens what it names.

    >>> link = CodeLink("AW8-762-2H8")
    """

    def __init__(self, code: str, label: str = "", *, language: str = DEFAULT) -> None:
        self.code, self._notebook = any_code.leads_to(code)
        self._label, self._choices = label, Choices()
        super().__init__(language, link=self._choices)

    def for_the_plan(self) -> list[str]:
        parts = (self.say.text(self._label), self.say("code.shown", code=self.code))
        return [" · ".join(filter(None, parts))]

    def _draw(self) -> None:
        say, query = self.say, urlencode({"code": self.code, "lang": self.language})
        opening = say(f"lesson.open.{self._notebook}")
        links = (
            Button("open-code", opening, icon="play", primary=True, link=f"open?{query}"),
            Button(
                "share-code",
                say("page.share"),
                icon="share",
                link=f"share?lesson={self._notebook}&{query}",
            ),
        )
        heading = say.text(self._label) or say("code.label")
        self._choices.groups = [Group("code", links, heading, lines=(self.code,))]
