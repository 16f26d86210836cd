"""Estimates in words. No figure, with its margin, claims more than a simulation can know."""

from chalkdeck.care.forecast.odds import Estimate, Judgement
from chalkdeck.text.catalogue import Catalogue

SIGNS = {"better": "▲", "even": "≈", "worse": "▼"}


def percent(estimate: Estimate) -> str:
    """Its margin stays within 0 and 100, and it never says that a result is certain."""
    chance = round(estimate.chance * 100)
    if chance in (0, 100):
        return "> 99%" if chance else "< 1%"
    return f"{chance}% ± {min(max(round(estimate.margin * 100), 1), chance, 100 - chance)}"


def verdict_of(judged: Judgement | None) -> str:
    if not judged:
        return "waiting"
    return "even" if not judged.told_apart else "better" if judged.gap.chance > 0 else "worse"


def verdict(say: Catalogue, judged: Judgement | None) -> str:
    """A gap is given as a range, since one near 100 points has a margin on one side only."""
    gap = judged.gap if judged else Estimate(0, 0)
    least, most = (100 * (abs(gap.chance) + way * gap.margin) for way in (-1, 1))
    points = f"{max(least, 0.1):.1f}–{min(most, 100):.1f}"
    return say(f"care.verdict.{verdict_of(judged)}", gap=points)
