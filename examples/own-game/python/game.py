"""The game: a stand-in for your own server. It knows nothing of Proofhouse."""


class Match:
    def __init__(self, full_health: dict[str, int]) -> None:
        self.full_health = full_health
        self.health = dict(full_health)

    def health_of(self, name: str) -> int:
        return self.health.get(name, 0)

    def strike(self, target: str, amount: int) -> str:
        if self.health_of(target) == 0:
            return "refused"
        self.health[target] = max(0, self.health[target] - amount)
        return "death" if self.health[target] == 0 else "hit"

    def heal(self, target: str, amount: int) -> str:
        if self.health_of(target) == 0:
            return "refused"
        self.health[target] = min(self.full_health[target], self.health[target] + amount)
        return "healed"
