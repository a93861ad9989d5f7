"""The kinds of time trial, each of which has its own personal best."""

from bot.storage.plans import Plan
from bot.ui import wording
from bot.ui.messages import Joined, Text, say

# A deal under a rule such as `powers` once did not need that rule, so bests from then are for an easier trial.
_NEEDS_ITS_RULE = "!"


def kind_of(plan: Plan) -> str:
    """The key under which a best is stored."""
    return plan.code + _NEEDS_ITS_RULE if plan.deal.needs_its_rules else plan.code


def plan_of(kind: str) -> Plan:
    return Plan.from_code(kind.removesuffix(_NEEDS_ITS_RULE))


def describe_best(kind: str, seconds: int) -> Text:
    plan = plan_of(kind)
    what = wording.deal(plan.deal)
    if kind != kind_of(plan):
        what = Joined((what, say("trial-older-deals")), " · ")
    limit, time = wording.duration(plan.seconds), wording.duration(seconds)
    return say("stats-best", time=time, rounds=plan.rounds, limit=limit, deal=what)
