## At the terminal

menu-phones = Play on phones
    .about = Everyone scans a code and plays from their own phone, with nothing to install
command-phones = Play from phones, with this terminal as the table
    .name = Play the first seat at this keyboard, under this name
    .computers = Levels for the last seats, with commas between them
    .examples =
    seabattle phones
    seabattle phones --rules trio --name Anna --computers captain
option-listen = Listen at this address alone
phones-title = a game on phones
phones-scan = Point your camera here
phones-open = Or open this link in a browser:
phones-no-code = Open this link in a browser:
phones-link = Link: { $link }
phones-advice = It won't open? Put the phone on the same Wi-Fi as this computer, not a guest one, and turn its VPN off. Then let port { $port } through this computer's firewall.
phones-other-links = Or try { $links }
phones-loopback = Only this computer can open this link. For phones, put it on their Wi-Fi and start again, without --listen.
phones-joined = { $name } has taken a seat.
phones-released = { $name }'s seat is free for another phone.
phones-ready = Ready for the next game: { $names }.
phones-all-seated = Everyone has a seat. Turn the screen to yourself, and press Enter.
phones-no-such-guest = type the number of a phone's seat, as players lists them
plain-help-phones = Type players for the link and the seats, and remove with a number to free a seat for another phone.
plain-ask-keyboard = Does someone play at this keyboard? Type their name, or press Enter if all play on phones.
plain-ask-phone = Who is player { $number }? Enter leaves the seat to a phone. Or type a level for the computer.
key-release = free the seat
key-to-game = to the game
release-title = Free this seat?
release-question = The next phone to open the link can play for { $name }, and see their fleet. Everyone is told.
release-yes = Yes, free it
guest-unnamed = A free seat
guest-status =
    .free = waits for a phone
    .away = away
    .laying = lays the fleet
    .thinking = is thinking
    .ready = ready
    .here = here
new-phone = Phone
new-keyboard = Keyboard
new-no-phone = at least one seat needs a phone
about-phone = They scan a code and give their name. ←→ gives this seat to someone else.
about-show-code = The next screen has the code for the phones.
name-taken = another player is called { $name }

## On a phone

page =
    .name = Your name
    .join = Join
    .watch = Just watch
    .fleet = Your fleet
    .ready = Ready
    .deal = Shuffle
    .turn = Turn
    .bend = Next shape
    .coast = Draw the coast
    .left = Move left
    .right = Move right
    .up = Move up
    .down = Move down
    .how-to-lay = Drag a ship to move it, and tap it to turn it.
    .how-to-draw = Drag along the shore to move it. With a keyboard, use the arrows.
    .fire = Fire
    .fire-at = Fire at
    .reveal = Reveal
    .skip = Skip a turn
    .enlarge = Enlarge
    .zoom = Zoom
    .menu = Menu
    .sound = Sound
    .resign = Resign
    .resign-yes = Yes, I resign
    .close = Close
    .players = On phones
    .rules = Rules
    .offline = No connection to the game. Check the Wi-Fi. This page keeps trying.
phone-greeting = A seat is free. Rules: { $rules }.
phone-ask =
    .fleet = Lay your fleet, { $name }
    .shot = Your shot, { $name }
    .volley = { $name }, choose { $count } { $count ->
        [one] cell
       *[other] cells
    }
    .dying-shot = Your submarine fires its last shot
    .mine = A mine! Reveal a ship's cell, or skip a turn
    .sweeper = A minesweeper! Reveal a mine
phone-waiting = Waiting for the fleets
phone-afloat = { $ships } { $ships ->
        [one] ship
       *[other] ships
    } afloat
phone-volley-cell = volley { $number }, which had { $hits } { $hits ->
        [one] hit
       *[other] hits
    }
phone-rematch = Rematch
phone-next-game = Ready for the next game
phone-onlooker = Every seat is taken, so you are watching. If one is yours, have it freed at the terminal.
phone-released = Your seat was freed at the terminal, for another phone.
phone-full = every seat is taken
phone-name-seated = { $name } has a seat already. If that is you, have it freed at the terminal
phone-choose-name = the free seats have names already: choose yours
barred =
    .code = This link leads to no game. Scan the code again, or check each letter.
    .guessing = Too many wrong links have come from this device. Wait a minute.
    .site = Another site has no part in this game. Open the link from the terminal.
    .seat = This phone has no seat in the game.
    .garbage = The game can't understand this request.
    .large = This request is too large.
    .slow = This request came too slowly.
    .closed = The terminal has left the game. This page comes back when the game does.
