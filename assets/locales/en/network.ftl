## Which step failed, and what to try

net-bad-code = a code has six digits or twelve, such as 41-7305
net-bad-address = an address is a name or an IP address with a port, such as 192.168.1.5:47400 or [::1]:47400
net-no-guest-seat = the computers would leave no seat for a guest; --rules trio is for three, and pairs for four
net-rules-too-large = these rules are too long to send; shorten their names and drawings
net-short-code = a six-digit code finds its game on the same network, not through a relay; ask the host to choose internet play
net-no-relays = the settings list no usable relay; add one to "relays", or name one with --relay
net-no-randomness = the system gives no random numbers, so no keys can be made
net-listen = listening at { $address } failed: { $cause }. Try another address or port
net-discovery = discovery on this network failed: { $cause }. Use the address from the host's lobby instead
net-nobody-on-network = no game on this network answers to that code. Check its first two digits; if a firewall blocks discovery, give the address from the host's lobby too
net-unknown-name = looking up the name { $name } failed. Check the spelling, and that this machine is online
net-connect = connecting to { $address } failed: { $cause }. Check the address, that the host's game is open, and its firewall
net-relay-down = connecting to the relay { $address } failed: { $cause }. Check that this machine is online, or choose another relay
net-not-a-relay = { $address } answers, but is no relay. Check its address and port
net-nobody-at-relay = the relay { $address } answers, but no host waits there with that code. Check the first six digits, and that the host uses the same relay
net-cut = the connection broke off before the handshake was done. Try again
net-not-a-host = what answers there is not a Sea Battle host. Check the address and port
net-other-version = the host speaks protocol version { $theirs }, and this program version { $ours }. Update the older of the two
net-no-such-game = the code is wrong: the host there has a game with another one. Check its first digits
net-wrong-code = the code is wrong. Ask the host to read it out again
net-full = that game has no free seat
net-lobby-closed = the lobby has closed after ten wrong codes. Ask the host for a new code
net-turned-away = the host has turned you away
net-host-left = the host has left
net-unreadable-rules = the host's rules can't be read here: { $cause }
net-bad-terms = the host has sent terms that are unsound, or has tried to change those agreed on

socket-refused = nothing is listening there
socket-timed-out = there is no answer
socket-no-route = there is no route to it
socket-in-use = the port is taken
socket-not-ours = it is not an address of this machine

## News

news-came = { $name } has come.
news-left = { $name } has left.
news-away = { $name } is away. The game waits.
news-back = { $name } is back.
news-laid = { $name } has laid a fleet.
news-rematch = { $name } offers a rematch.
news-turned-away = { $name } was turned away, so the game starts afresh once the seat is taken.
news-link-lost = The link has dropped. Reconnecting.
news-link-back = The link is back.
news-chat = { $name } says: { $text }
news-wrong-guess = Someone has tried a wrong code.
news-rejected = An entry from { $name } was refused: { $cause }.
news-save-failed = The match could not be saved: { $cause }. Nothing is sent until it can be.
rejected-signature = it is forged or replayed
rejected-out-of-turn = it is out of turn
rejected-rewrite = it would change what was signed before
rejected-malformed = it is not what was due
link-searching = Looking for the host…
link-retrying = Still trying: { $cause }.
sheets-checked = Sheets checked: every answer was true.

## The lobby

lobby-code = Code: { $code }
lobby-address = If a guest can't find the game, give this address too: { $addresses }
lobby-fingerprint = Fingerprint: { $fingerprint }
lobby-waiting = Waiting for guests. Read the code out to them.
lobby-waiting-guest = Waiting for the other seats to fill.
seat-free = a free seat
seat-here = here
seat-away = away
seat-unknown = out of reach
seat-computer = computer
reach-local = this network
reach-internet = the internet, through a relay

## In lines of text

plain-rules = Rules: { $rules }.
plain-ask-reach = Where are your guests? Enter keeps { $reach }.
plain-ask-own-name = What is your name? Enter keeps { $name }.
plain-ask-guest = Who is player { $number }? Enter leaves the seat to a guest. Or type a level for the computer.
plain-ask-code = What is the code? You may add the host's address after it. Enter goes back.
plain-waiting-for = Waiting for { $name }.
plain-rematch-offered = You have offered a rematch.
plain-not-your-turn = it is not your turn
plain-nothing-to-say = type your words after say
plain-said = Sent.
plain-cannot-remove = only the host can turn a guest away, by their number, and only before the first shot
plain-help-network = say sends a line of chat. players tells who is here, the code and the fingerprint. Before the first shot, the host can type remove and a guest's number.
news-alone = You have waited two minutes, and may put the game aside. That is nobody's win or loss.
plain-how-to-put-aside = Type abandon to do that.
plain-cannot-put-aside = a network game can be put aside once another player has been away for two minutes
chat-too-long = not sent: a line of chat has at most { $most } characters
chat-too-fast = not sent: that is more than ten lines in ten seconds
chat-full = The line is full at { $most } characters. Send it, and go on in another.
lobby-code-spent = The lobby has closed after ten wrong codes. A new code opens it again.
lobby-code-known = The guest who was turned away still knows the code. A new code keeps them out under any name.
plain-how-to-renew = Type code for one.
plain-cannot-renew = only the host can change the code, and only while a seat is free
key-new-code = new code
net-bad-relay = "{ $entry }" among the relays in the settings is no address. Write it as relay.example.org:4001
net-waited-too-long = nobody has come for half an hour, so the relays are no longer dialled. Continue, in the menu, waits again
socket-hung-up = it hangs up
