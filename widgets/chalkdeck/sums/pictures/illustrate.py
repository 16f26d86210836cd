"""Which picture goes with which step."""

from chalkdeck.core.step import Step
from chalkdeck.drawing.shapes import Figure, Tone
from chalkdeck.sums.pictures import column_pictures, group_pictures, line_pictures
from chalkdeck.sums.pictures.column_pictures import Adding, Subtracting
from chalkdeck.sums.pictures.sharing_pictures import Sharing, sharing
from chalkdeck.text.catalogue import Catalogue


def illustrate(say: Catalogue, step: Step, card: str) -> Figure:
    """The picture for one step in the working of `card`."""
    figure = _in_columns(say, step) or _in_groups(say, step) or _in_shares(say, step)
    return figure or _on_the_line(say, step, card)


def _in_columns(say: Catalogue, step: Step) -> Figure | None:
    values = step.values
    match step.kind.split("."):
        case ["add", name]:
            return column_pictures.adding(say, values, _ADDING[name])
        case ["subtract", name] if name != "check":
            return column_pictures.subtracting(say, values, _SUBTRACTING[name])
        case ["twenty", "up" | "up_tens" | "down" | "down_tens" as name]:
            sign = "+" if name.startswith("up") else "−"
            return column_pictures.twenty(say, values, sign, done=name.endswith("tens"))
        case ["blocked", "too_few"] | ["divide", "by_one"]:
            return column_pictures.blocks_alone(say, values["number"], wanted=values["amount"])
    return None


def _in_groups(say: Catalogue, step: Step) -> Figure | None:
    values = step.values
    match step.kind.split("."):
        case ["multiply", "ones_digit" | "only_digit" | "drop_tens" as name]:
            return group_pictures.digits(say, values["number"], dropped=name == "drop_tens")
        case ["multiply", _] | ["sevens", "groups"]:
            counted = step.kind != "multiply.groups"
            return group_pictures.groups(say, values, Tone.BLUE, counted=counted)
        case ["divide", "ask"]:
            return group_pictures.heap(say, values["number"], Tone.PURPLE)
        case ["divide", name]:
            return group_pictures.groups(say, values, Tone.PURPLE, counted=name != "groups")
        case ["blocked", "remainder" | "too_small"]:
            return group_pictures.groups(say, values, Tone.PURPLE, counted=True, marked=True)
    return None


def _in_shares(say: Catalogue, step: Step) -> Figure | None:
    stage = _SHARING.get(step.kind)
    return None if stage is None else sharing(say, step.values, stage)


def _on_the_line(say: Catalogue, step: Step, card: str) -> Figure:
    values = step.values
    start, end = values["number"], values["reached"]
    family, name = step.kind.split(".")
    if step.kind == "subtract.check":
        return line_pictures.close_up(say, end, start, f"+{values['amount']}")
    if family in ("jump", "twenty"):
        return line_pictures.close_up(say, start, end, card)
    return line_pictures.against_limits(
        say,
        None if family == "widen" else start,
        end,
        card,
        floor=values["floor"] if name in _SHOW_FLOOR else None,
        ceiling=values["ceiling"] if family == "widen" or name in _SHOW_CEILING else None,
        blocked=family == "blocked",
    )


_ADDING = {
    **dict.fromkeys(("start", "start_small"), Adding.START),
    **dict.fromkeys(("ones", "to_zero"), Adding.ONES),
    "carry": Adding.CARRY,
    **dict.fromkeys(("tens", "first_ten", "tens_stay"), Adding.TENS),
}
_SUBTRACTING = {
    **dict.fromkeys(("start", "start_small", "short", "no_ones"), Subtracting.START),
    "regroup": Subtracting.REGROUP,
    "ones": Subtracting.ONES,
    **dict.fromkeys(("tens", "no_tens", "tens_stay"), Subtracting.TENS),
}
_SHARING = {
    "share.start": Sharing.START,
    "share.tens": Sharing.TENS,
    "share.regroup": Sharing.REGROUP,
    "share.ones": Sharing.ONES,
    **dict.fromkeys(("share.exact", "blocked.share"), Sharing.COUNTED),
}
_SHOW_FLOOR = ("over_floor", "on_floor", "floor", "house_rule", "stay")
_SHOW_CEILING = ("under_ceiling", "on_ceiling", "sum", "product")
