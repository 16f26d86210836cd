from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    key: str
    name: str
    value: float
    most: float | None = None
    least: float | None = None

    @property
    def target(self):
        if self.most is not None:
            return f"≤ {self.most}"
        return "" if self.least is None else f"≥ {self.least}"

    @property
    def missed(self):
        too_high = self.most is not None and self.value > self.most
        return too_high or (self.least is not None and self.value < self.least)
