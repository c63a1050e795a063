## Fair deal

button-fair-deal = 🔒 Fair deal
fair-deal =
    🔒 <b>Fair deal · { $table }</b>
    Every shuffle of this match follows from one secret seed, which was fixed before the first move. This is its hash:
    <code>{ $hash }</code>
fair-deal-sealed = Keep this message. Fair deal gives the seed once it is no longer a secret, and the seed must give this hash.
fair-deal-seed =
    🔓 The seed, to check the deals with:
    <code>{ $seed }</code>
fair-deal-prepared = The first deal was prepared for the lesson, not shuffled.
