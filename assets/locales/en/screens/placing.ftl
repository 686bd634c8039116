## Placing

status-placing = { $name } lays the fleet
placing-title = What next
placing-count = Laid: { $laid } of { $total }
placing-keys = Keys
placing-sign = "{ $sign }"
placing-ready = Enter accepts this fleet. { $deal } deals another, or move any ship by hand.
placing-done = Enter accepts this fleet. You can still move any ship.
placing-fits = { $piece } fits here. Space or a click puts it down; { $turn } turns it.
placing-no = Not here: { $cause }.
placing-waiting = Space takes the next piece to lay, or { $deal } deals all the rest.
placing-coast = Move the coast with ←→ or the mouse. The other rows follow as the rules demand.
placing-typed = Cells: { $typed }_
placing-no-such = "{ $typed }" is not a cell or a ship. Cells go from { $first } to { $last }.
placing-cleared = The field is clear: lay the first ship. { $undo } brings the fleet back.
placing-dealt = Enter accepts this fleet. { $undo } brings the last one back.
placing-rest-dealt = Yours stay, and the rest are dealt. Enter accepts this fleet; { $clear } clears the field.
placing-no-room = No room was found for the rest. Move a ship, or take one off.
placing-all-by-hand = You laid every piece yourself. For a new deal, first press { $clear } to clear the field.
help-placing = Click a ship to pick it up and click again to put it down, or drag it. The right button and the wheel turn it. While a ship is in hand, dots show the cells that it must keep off. A deal never moves what you laid by hand.
help-typing = A typed cell and Enter act as a click there. Type both ends of a ship, or every cell of a bent one, to lay it at once. A letter that names a column is never a command: the keys above are those for this field.
play-waiting = The computer is laying its fleet…
play-stalled = This game can't go on.
