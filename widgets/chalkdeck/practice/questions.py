"""What a class can be asked besides a problem: a poll, or a question to answer in words."""

from dataclasses import dataclass

from chalkdeck.practice.problems import Problem
from chalkdeck.text.catalogue import Catalogue

LONGEST_WRITING = 1000


@dataclass(frozen=True)
class Poll:
    """A question with choices. Its answer is the position of one, or with none a number."""

    question: str
    choices: tuple[str, ...]
    right: int | None = None

    def about_number(self, say: Catalogue, given: int | None, revealed: bool) -> list[str]:
        right = self.right if revealed else None
        if given is not None and given == right:
            return [say("question.right", number=given)]
        yours = [say("question.given", number=given)] * (given is not None)
        return [*yours, *[say("question.answer", number=right)] * (right is not None)]


@dataclass(frozen=True)
class OpenQuestion:
    """One that is answered in the pupil's own words."""

    question: str


Asked = Problem | Poll | OpenQuestion
