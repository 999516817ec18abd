mutations:
  - name: a heal goes past full health
    file: Match.cs
    anchor: Match.Heal
    find: Math.Min(FullHealth[target], Health[target] + amount)
    replace: Health[target] + amount
    pin: 1
