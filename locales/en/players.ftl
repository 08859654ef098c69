### The players who share one device. $name is an animal-name, used as a child’s own name.

animal-name =
    { $animal ->
        [fox] Fox
        [frog] Frog
        [fish] Fish
        [lion] Lion
        [rabbit] Rabbit
        [cat] Cat
        [bear] Bear
       *[panda] Panda
    }

players-title = Who is playing?
players-help = Each player has their own games, lessons and streak.
players-alone = You are { $name }. Your games and lessons stay yours.
players-add = Add a player
players-added = Hello, { $name }! Tap your picture to play.
players-now = { $name } is playing now.

# For a screen reader, on the animal in the header.
players-header = { $name } is playing. Change player
# Under Games and Learn: for someone who plays alone, and for several.
players-offer = Sharing this device? Add a player
players-change = Change or add a player

## Removing.

players-remove-one = Remove a player
players-remove-link = Remove { $name }
players-remove = Remove { $name }?
    .confirm = Remove
    .cancel = Keep
players-removed = { $name } has been removed.

## Refusals.

players-full = A device has room for { $most } players.
players-no-such = There is no player with that number: the last on this device is { $count }.
players-only =
    The only player cannot be removed. Under Games you can delete all that you have played.
players-changed = The players have changed, so that was not done. Here they are now.

## A page that another player left open, or a link to their game.

other-players-page = That page was { $name }’s
other-players-game = That game is { $name }’s
other-players-unchanged = Nothing was changed.
other-players-switch = Switch to { $name }
other-players-stay = Stay as { $name }
# For a program.
other-players-refused = That belongs to another player on this device, so nothing was changed.

removed-players = That player is gone
    .text = That page was for a player who is no longer on this device, so nothing was changed.
