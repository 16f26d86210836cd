"""A card's move: the game's rules, before and after the steps of an ordinary sum."""

from chalkdeck.core.number_cards import Card, NumberEffect, Operator
from chalkdeck.core.step import Step
from chalkdeck.sums.calculation import HIGHEST, Calculation, Obstacle
from chalkdeck.sums.steps.sums import steps_of
from chalkdeck.sums.sum import Sum


def around_a_sum(move: Calculation, groups_first: bool) -> list[Step]:
    limits = move.limits_after
    values = {"number": move.number, "reached": move.reached, "ones": move.number % 10}
    values |= {"floor": limits.floor, "ceiling": limits.ceiling}
    inside = move.sum
    if inside is None:
        values["right"] = move.action.digit if isinstance(move.action, Card) else 20
        return [Step(kind, values) for kind in _without_a_sum(move)]

    steps = steps_of(inside, groups_first)
    check = steps.pop() if steps[-1].kind.endswith("check") else None
    verdict = Step(_verdict(move, inside), {**steps[-1].values, **values})
    if move.obstacle is Obstacle.REMAINDER:
        return [*steps[:-1], Step(verdict.kind, {**(check or verdict).values, **verdict.values})]
    before = [Step(kind, values) for kind in _choosing_the_digit(move, inside)]
    checked = check and inside.operator is Operator.SUBTRACT and not move.obstacle
    return [*before, *steps, verdict, *([check] if check and checked else [])]


def _choosing_the_digit(move: Calculation, inside: Sum) -> list[str]:
    if move.limits.whole_number:
        return []
    if inside.left != move.number:
        return ["card.ones_digit", "card.drop_tens"]
    return ["card.only_digit"] if inside.operator is Operator.MULTIPLY and inside.left < 10 else []


def _verdict(move: Calculation, inside: Sum) -> str:
    limits = move.limits
    match move.obstacle, inside.operator:
        case Obstacle.CEILING, sign:
            return "blocked.sum" if sign is Operator.ADD else "blocked.product"
        case Obstacle.FLOOR, sign:
            return "blocked.floor" if sign is Operator.SUBTRACT else "blocked.house_rule"
        case Obstacle.REMAINDER, _ if not inside.result:
            return "blocked.too_small"
        case Obstacle.REMAINDER, _:
            return "blocked.remainder" if max(inside.result, inside.right) < 10 else "blocked.share"
        case _, Operator.DIVIDE:
            return "allowed.exact"
        case _, Operator.SUBTRACT:
            return "allowed.on_floor" if move.reached == limits.floor else "allowed.over_floor"
    return "allowed.on_ceiling" if move.reached == limits.ceiling else "allowed.under_ceiling"


def _without_a_sum(move: Calculation) -> list[str]:
    if move.action is NumberEffect.SEVENS:
        return ["sevens.groups", "sevens.jump"]
    if move.action is NumberEffect.WIDEN:
        floor = "widen.house_rule" if move.limits.floor_binds_all else "widen.floor"
        return ["widen.ceiling", *[floor] * (move.limits.ceiling <= HIGHEST), "widen.stay"]
    return ["card.take", "blocked.too_few"]
