"""Long division."""

from collections.abc import Iterator, Sequence

from chalkdeck.sums.methods.writing import Share, Writing, all_or_one, digits_of


def divide(left: int, right: int, forgotten: Sequence[int] = ()) -> Writing:
    """What is left over at the `forgotten` places is not handed on."""
    shares: list[Share] = []
    spare = 0
    for place, digit in reversed(list(enumerate(digits_of(left)))):
        spare = part = 10 * spare + digit
        if shares or part >= right or not place:
            shares.append(Share(place, part, *divmod(part, right)))
            spare = 0 if place in forgotten else part % right
    quotient = sum(share.digit * 10**share.place for share in shares)
    return Writing(_solution(quotient, spare), shares=tuple(shares))


def by_one(left: int, right: int) -> Iterator[Writing]:
    if right == 1 and left:
        yield Writing((1,))


def by_itself(left: int, right: int) -> Iterator[Writing]:
    if left == right:
        yield Writing((0,))


def digit_by_digit(left: int, right: int) -> Iterator[Writing]:
    spare = [share.place for share in divide(left, right).shares[:-1]]
    for places in all_or_one(spare):
        writing = divide(left, right, places)
        yield writing
        if not left % right:  # where no remainder is expected, it may go unwritten
            yield writing._replace(solution=writing.solution[:1])


def subtracts(left: int, right: int) -> Iterator[Writing]:
    yield Writing((left - right,))


def neighbour(left: int, right: int) -> Iterator[Writing]:
    quotient, remainder = divmod(left, right)
    if remainder and 0 < quotient < 9:  # one group too many, and the difference turned round
        share = Share(0, left, quotient + 1, right - remainder)
        yield Writing((share.digit, share.left_over), shares=(share,))
    elif not remainder and left > right > 1 and (left < 100 or quotient < 10):
        yield from (Writing((quotient + 1,)), Writing((quotient - 1,)))


def large_remainder(left: int, right: int) -> Iterator[Writing]:
    if left >= right > 1:
        quotient, shares = left // right - 1, []
        for place, digit in reversed(list(enumerate(digits_of(quotient)))):
            spare = left // 10**place - quotient // 10**place * right
            shares.append(Share(place, spare + digit * right, digit, spare))
        yield Writing((quotient, left % right + right), shares=tuple(shares))


def drops_remainder(left: int, right: int) -> Iterator[Writing]:
    yield divide(left, right)._replace(solution=(left // right,))


def skips_zero(left: int, right: int) -> Iterator[Writing]:
    shares = divide(left, right).shares
    for places in all_or_one([share.place for share in shares[1:] if not share.digit]):
        kept = tuple(share for share in shares if share.place not in places)
        quotient = int("".join(str(share.digit) for share in kept))
        yield Writing(_solution(quotient, left % right), shares=kept, fault_at=places[0])


def _solution(quotient: int, remainder: int) -> tuple[int, ...]:
    return (quotient, remainder) if remainder else (quotient,)


FAULTY = (
    drops_remainder,
    large_remainder,
    skips_zero,
    by_one,
    by_itself,
    digit_by_digit,
    subtracts,
    neighbour,
)
