mutations:
  - name: a heal goes past full health
    file: game.ts
    anchor: Match.heal
    find: Math.min(this.fullHealth.get(target)!, this.healthOf(target) + amount)
    replace: this.healthOf(target) + amount
    pin: 1
