"""The layout of the parts in which cards are played."""

from chalkdeck.lesson.parts.part import Part


class Guided(Part, layout="play"):
    """The working on top, then a prompt, then whatever is tapped."""
