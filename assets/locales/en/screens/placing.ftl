## Placing

status-placing = { $name } lays the fleet
placing-ready = Enter accepts this fleet. N deals another, or move any ship by hand.
placing-fits = { $piece } fits here.
placing-no = Not here: { $cause }.
placing-waiting = Some pieces are still to be laid. Space takes the next one.
placing-coast = Move the coast with ←→ or the mouse. The other rows follow as the rules demand.
help-placing = Click a ship to pick it up and click again to put it down, or drag it. The right button and the wheel turn it. While a ship is in hand, dots show the cells that it must keep off.
play-waiting = The computer is laying its fleet…
play-stalled = This game can't go on.
