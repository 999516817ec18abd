mutations:
  - name: a heal goes past full health
    file: game.py
    anchor: Match.heal
    find: min(self.full_health[target], self.health[target] + amount)
    replace: self.health[target] + amount
    pin: 1
