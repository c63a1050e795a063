## Words drawn into pictures. They have about 15 letters' room, and take no markup or emoji.

picture-round = Round { $round }
picture-round-of = Round { $round }/{ $rounds }
picture-target = Playing to { $target }
picture-or-target = or to { $target }
picture-set = Set
picture-run = Run
picture-pure-run = Pure run
picture-away = away
picture-resigned = resigned

## Computer players are birds, so that none shares a name with a person at its table.

computer-name =
    { $n ->
        [0] Finch
        [1] Heron
        [2] Owl
        [3] Lark
        [4] Crow
        [5] Swift
        [6] Stork
       *[7] Dove
    }
picture-cup = { $group } cup
picture-champion = Champion
