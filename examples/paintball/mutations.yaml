version: 1
runner: command
serve: python3 own_rules.py
mutations:
  - name: the balls are free
    file: paintball.py
    anchor: Arena.throw
    find: thrower.balls -= 1
    replace: thrower.balls -= 0
    pin: 1001
  - name: nobody is ever called out
    file: paintball.py
    anchor: Arena.throw
    find: victim.stamina > 0
    replace: victim.stamina >= 0
    pin: 1002
