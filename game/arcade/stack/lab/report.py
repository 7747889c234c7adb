"""The solver's findings in words, for the command, the lab and the results."""

from math import floor, log10

from game.stack.odds import Odds, Verdict, theory
from game.stack.odds.solver import NEGLIGIBLE, Sensitivity
from game.stack.rules import RULES

NO_WEIGHTS = "There is no mean score at or beside this jitter, so there is nothing to weigh."


def at_least(bound: float) -> str:
    """A lower bound, rounded down so that it stays one."""
    power = floor(log10(bound))
    if power >= 9:
        return f"1e{power}"
    return f"{int(bound) - int(bound) % 10 ** max(0, power - 1):,}"


def verdict(odds: Odds, lead: str = "") -> str:
    lead = lead or f"With ±{odds.jitter:g} ms of jitter"
    if odds.mean_score is not None:
        return f"{lead}, the mean score is {odds.mean_score:,.1f}."
    if odds.mean_score_at_least is not None:
        return (
            f"{lead}, every run ends, but too slowly to follow: "
            f"the mean score is at least {at_least(odds.mean_score_at_least)}."
        )
    if odds.immortal:
        return f"{lead}, you are immortal: every drop is a perfect, even at top speed."
    return f"{lead}, growth outruns the slices. The tower can grow for ever: there is no mean."


def share(chance: float) -> str:
    if chance < NEGLIGIBLE:
        return f"< {NEGLIGIBLE:.5%}"
    return f"{chance:.1%}" if chance >= 0.01 else f"{chance:.2%}" if chance >= 1e-4 else "< 0.01%"


def figures(odds: Odds) -> list[tuple[str, str]]:
    """Labels and values."""
    aim = theory.top_aim(odds.jitter)
    rows = [("Perfects at top speed", f"{theory.perfect_rate(aim):.1%}")]
    if odds.verdict is not Verdict.SOLVED:
        return [*rows, ("Drift at top speed", f"{theory.drift(aim):+.4f} a drop")]
    return [
        ("Median score", f"{odds.quantile(0.5):,}"),
        ("Nine runs in ten", f"{odds.quantile(0.05):,} to {odds.quantile(0.95):,}"),
        ("Mean width at death", f"{odds.mean_death_width:.3f}"),
        ("Drops that earn growth", share(odds.growth_rate or 0)),
        ("Runs reaching top speed", share(odds.reaches(RULES.top_level))),
        *rows,
    ]


def weights(found: Sensitivity) -> list[tuple[str, str]]:
    return [
        ("Elasticity to jitter", f"{found.jitter:z.2f}"),
        ("Elasticity to starting speed", f"{found.start_speed:z.2f}"),
        ("Elasticity to ramp", f"{found.ramp:z.2f}"),
        ("Elasticity to speed ceiling", f"{found.top_speed:z.2f}"),
        ("Growth is worth", f"{found.growth_worth:z,.2f} slabs"),
    ]


def thresholds() -> list[tuple[str, str]]:
    """Headings and lines: what holds whatever the jitter."""
    aim, slices = theory.critical_aim(), theory.fatal_slices()
    return [
        (
            f"{theory.safe_jitter_text()} is immortal",
            f"That is the tolerance, {RULES.tolerance:,}, over the top speed, "
            f"{RULES.top_speed:,}: {theory.safe_jitter()} ms exactly. "
            "With no more jitter than that, you can never lose anything.",
        ),
        (
            f"{slices} slices are fatal",
            f"Every imperfect drop costs more than 1/{slices} of a width, so one axis cannot "
            f"survive {slices} of them. Regrowth is the exception.",
        ),
        (
            f"{theory.perfect_rate(aim):.1%} perfects breaks even",
            f"The width's drift changes sign at an aiming error of {aim:.5f}, or "
            f"{aim * RULES.width / RULES.tolerance:.3f} tolerances: "
            f"{theory.critical_jitter():.2f} ms at top speed. Do better, and an uncapped tower "
            "can grow for ever. With the cap it is only a slow escape.",
        ),
    ]


def standing(odds: Odds) -> str:
    """What a player who is as accurate can expect. The jitter named stands for the bias too."""
    within = f"With taps within ±{odds.jitter:g}\N{NO-BREAK SPACE}ms, like yours"
    if odds.mean_score is None:
        return verdict(odds, within)
    return f"{within}, a run averages {odds.mean_score:,.0f} slabs."
