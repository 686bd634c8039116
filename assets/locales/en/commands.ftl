decimal-mark = { "." }

## verify

verify-finished = The record is valid: { $moves } { $moves ->
        [one] move
       *[other] moves
    } by { $rules } rules. { $winners }.
verify-unfinished = The record is valid so far: { $moves } { $moves ->
        [one] move
       *[other] moves
    } by { $rules } rules. { $name } is to move.
verify-forfeit = By the paper rule, { $name } forfeits.

## rules

rules-unknown = "{ $name }" is neither a preset nor a file; the presets are { $known }
rules-list-footer = `seabattle rules NAME` explains one; with --json it prints a rule file to edit.

## odds

odds-fleets = Fleets that fit: { $fleets }
odds-likeliest = The likeliest cell is { $cell }, at { $chance }.
odds-legend = Chances in percent. o water or halo, x wounded, # killed.
odds-wreck = no fleet fits: the marks at { $cells } are not one killed ship apart from all others
odds-surplus = no fleet fits: the killed ship { $cells } is one too many of its length
odds-no-room = no fleet fits: the ships afloat can't be laid around these marks

## arena and bench

level-unknown = a level is cadet, lieutenant, captain, admiral or cmd:PROGRAM
style-unknown = a style is uniform, sequential, coast, inland, packed or a level
timeout-unknown = a time is a number of seconds, above 0 and at most 3600
outside-needs-classic = an outside bot plays only classic rules
arena-heading = { $games } { $games ->
        [one] game
       *[other] games
    } of { $rules }, seed { $seed }
arena-wins = { $name }: { $wins } { $wins ->
        [one] win
       *[other] wins
    }
arena-forfeits = { $wins }, { $forfeits } forfeited
arena-rate = { $name } won { $rate } (95% interval { $low } to { $high }; a fair share is { $fair })
arena-forfeit = game { $number }: { $name } loses: { $cause }
bench-heading = { $name } against { $games } { $style } { $games ->
        [one] fleet
       *[other] fleets
    }, seed { $seed }
bench-shots = Shots to sink a fleet: { $mean } ± { $error }
bench-time = Time a shot: { $mean } ms, at most { $most } ms
bench-signature = Signature: { $signature }
bench-forfeits = Forfeited and left out: { $games }
bench-no-games = no game was played to the end

bot-not-started = it can't be started: { $cause }
bot-died = it ended without answering
bot-late = it gave no answer within { $seconds } s
bot-flood = it flooded its output with an endless line
bot-unreadable = it answered "{ $answer }" to "{ $question }"
bot-illegal-fleet = its fleet is illegal: { $cause }
bot-illegal-shot = its shot is illegal: { $cause }
