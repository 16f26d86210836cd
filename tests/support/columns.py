"""Writing an answer in columns, without its working."""

from chalkdeck.sums.blank_columns import blank_columns


def boxes_for(asked, answer):
    """Each digit of the answer and of any remainder, with the position of its box."""
    boxes = list(enumerate(blank_columns(asked).boxes))
    for part, number in zip(("answer", "remainder"), answer, strict=False):
        own = sorted((box.place, at) for at, box in boxes if box.part == part)
        yield from zip((at for _, at in own), reversed(str(number)), strict=False)
