"""What a user wants from a threshold, as a rule and in words."""

from dataclasses import dataclass

from lab_py import decisions
from lab_py.inputs import as_cost
from lab_py.scores.choices import counted

RULES = {
    "cost": "Least cost",
    "capacity": "Review capacity",
    "precision": "Minimum precision",
    "recall": "Minimum recall",
    "f1": "Best F1",
    "balanced-accuracy": "Best balanced accuracy",
}
MAX_COST = 1e15


@dataclass(frozen=True)
class Goal:
    """One of `RULES`. `limit` is its capacity or its minimum. Costs are reported under any rule."""

    name: str = "cost"
    limit: float = 0
    miss_cost: float = 1
    false_alarm_cost: float = 1

    def __post_init__(self) -> None:
        miss = as_cost(self.miss_cost, "The cost of a miss")
        alarm = as_cost(self.false_alarm_cost, "The cost of a false alarm")
        if max(miss, alarm) > MAX_COST:
            raise ValueError(f"Keep costs under {MAX_COST:g}. Only their ratio matters.")
        if self.name == "cost" and miss == alarm == 0:
            raise ValueError("Both costs are 0, so every threshold is as good as any other.")
        self.rule()  # which checks the limit

    def rule(self) -> decisions.Rule:
        """The rule for `decisions.recommend`."""
        return {
            "cost": lambda: decisions.least_cost(self.miss_cost, self.false_alarm_cost),
            "capacity": lambda: decisions.within_capacity(int(self.limit)),
            "precision": lambda: decisions.minimum_precision(self.limit),
            "recall": lambda: decisions.minimum_recall(self.limit),
            "f1": decisions.best_f1,
            "balanced-accuracy": decisions.best_balanced_accuracy,
        }[self.name]()

    def __str__(self) -> str:
        share = f"{self.limit * 100:.10g}%"
        return {
            "cost": f"the least cost, with {self.prices}",
            "capacity": f"the most positives within {counted(int(self.limit), 'review')}",
            "precision": f"the highest recall with precision of at least {share}",
            "recall": f"the highest precision with recall of at least {share}",
            "f1": "the highest F1",
            "balanced-accuracy": "the highest balanced accuracy",
        }[self.name]

    @property
    def prices(self) -> str:
        """The two costs in words."""
        return (
            f"{self.miss_cost:,.12g} for a miss and {self.false_alarm_cost:,.12g} for a false alarm"
        )
