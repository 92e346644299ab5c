### The library's sentences. docs/languages.md tells how to translate them, and has the game's words.

## The language

language-name = English
# ltr or rtl.
language-direction = ltr
format-decimal = .
# It parts numbers of five digits or more.
format-thousands = {""}
format-percent = { $number }%
# YYYY is the year, MM and DD have two digits, and M and D as few as they need.
format-date = YYYY-MM-DD
format-comma = {", "}
format-semicolon = {"; "}
format-sentence-gap = {" "}
# The end of a list. $sound is "i" if $last starts with that sound, and else "other".
format-and = { $sound ->
   *[other] { $others } and { $last }
  }

## Counts, which the messages below share

own-pairs = { $pairs ->
    [one] { $pairs } pair
   *[other] { $pairs } pairs
  }
own-turns = { $turns ->
    [one] { $turns } turn
   *[other] { $turns } turns
  }
own-games = { $games ->
    [one] { $games } game
   *[other] { $games } games
  }
own-rounds = { $rounds ->
    [one] { $rounds } round
   *[other] { $rounds } rounds
  }
own-days = { $days ->
    [one] { $days } day
   *[other] { $days } days
  }
own-minutes = { $minutes ->
    [one] { $minutes } minute
   *[other] { $minutes } minutes
  }
own-seconds = { $seconds ->
    [one] { $seconds } second
   *[other] { $seconds } seconds
  }
own-hints = { $hints ->
    [one] { $hints } hint
   *[other] { $hints } hints
  }
# $cost has up to two decimals. It is 0 for a cost that is too small to show.
own-cost = { $cost ->
    [0] less than 0.01 turns
    [one] { $cost } turn
   *[other] { $cost } turns
  }

## Names that a game gives

name-player = Player
name-player-numbered = Player { $number }
# $level is one of the levels below, or a number.
name-bot = Bot ({ $level })
name-bot-numbered = Bot { $number } ({ $level })
name-guest = { $owner } ({ $guest })
level-random = random
level-easy = easy
level-medium = medium
level-hard = hard
level-perfect = perfect
# As strong as the player.
level-even = even

## Faces and places. They stand within sentences as $face, $other and $place, always in this form.

face-quoted = "{ $face }"
face-heard = a sound
face-picture = picture of { $name }
face-sound = sound of { $name }
place-number = number { $number }
place-short = ({ $first }, { $second })
place-column-first = column { $column }, row { $row }
place-row-first = row { $row }, column { $column }

## The board, for a screen reader

board-size = The board has { $columns ->
    [one] { $columns } column
   *[other] { $columns } columns
  } and { $rows ->
    [one] { $rows } row
   *[other] { $rows } rows
  }.
board-all-down = { $cards ->
    [one] The { $cards } card is face down.
   *[other] All { $cards } cards are face down.
  }
board-other-row-down = The other row is face down.
board-other-rows-down = The other rows are face down.
# $cards is a list of the two messages after these, and each $card is one of the card- messages.
board-row = Row { $row }: { $shown ->
    [none] all face down
    [some] { $cards }; the rest face down
   *[all] { $cards }
  }.
board-column = Column { $column }: { $shown ->
    [none] all face down
    [some] { $cards }; the rest face down
   *[all] { $cards }
  }.
board-in-column = column { $column } is { $card }
board-in-row = row { $row } is { $card }
card-front = the front { $face }
card-back = the back { $face }
card-turned = { $face }, just turned
card-matched = { $face }, matched
left-pairs = { own-pairs } left.
left-all-pairs = { own-pairs } left: none is found yet.
left-whole-row = Row { $row }: all.
left-in-column = Row { $row }: column { $column }.
left-in-columns = Row { $row }: columns { $columns }.

## The state of play

# One line. $scores is a list of status-score.
status-alone = { $stage ->
    [over] Game over after { own-turns }
    [you] Turn { $turn } | your turn
   *[other] Turn { $turn } | { $name }'s turn
  } | { $found } of { own-pairs } found
status-several = { $stage ->
    [over] Game over after { own-turns }
   *[other] Turn { $turn } | { $name }'s turn
  } | { $scores }
status-score = { $name }: { $score }
turn-yours = It is your turn.
turn-of = It is { $name }'s turn.
in-hand = The first card is up: { $face } at { $place }.
score-alone = { $found } of { own-pairs } found in { own-turns }.
score-several = Scores after { own-turns }: { $scores }.

## A flip. With $you, one person plays alone. With $open, all cards lie face up and are only chosen.

own-flip = { $you ->
    [yes] You { $open ->
        [yes] choose
       *[no] turn up
      }
   *[no] { $name } { $open ->
        [yes] chooses
       *[no] turns up
      }
  } { $face } at { $place }
flip-first = { own-flip }.
# $other is the first card of the turn, and $next is whoever plays next.
flip-miss = { own-flip }: no match with { $other }{ $then ->
    [over] , and the game is over
    [next] , so { $next } is next
   *[nothing] {""}
  }.
# With $alike, both cards show the same.
flip-match = { own-flip }: a match{ $alike ->
    [yes] {""}
   *[no] {" "}with { $other }
  }{ $then ->
    [over] , and the game is over
    [next] , and { $next } is next
    [again] , so { $next } goes again
   *[nothing] {""}
  }!
flip-pass = { $name } passes, because playing on would help the other player more.
flip-pass-to-end = { $name } passes to end the game, because playing on would risk more.
correction = { $face } goes with { $other }, at { $place }.
event-conceal = The two cards go back.
event-put-back = The card at { $place } goes back.
event-end-preview = The cards are turned down.
event-your-time = Your time is up.
event-time = Time is up for { $name }.
event-you-resign = You resign.
event-resign = { $name } resigns.
event-your-hint = You take a hint.
event-hint = { $name } takes a hint.
countdown = { $turns ->
    [one] { $turns } idle turn
   *[other] { $turns } idle turns
  } left: find a match or turn a new card, or the game ends.

## The result

result-unfinished = Unfinished.
result-cleared = Found all { own-pairs } in { own-turns }.
result-found = Found { $found } of { own-pairs } in { own-turns }.
result-scores = Scores: { $scores }
result-you-resigned = You resigned.
result-resigned = { $name } resigned.
result-several-resigned = { $names } resigned.
result-stalled = The game has stalled: { own-turns } in a row had no match and no new card.
cheer-cleared = Well done!
cheer-stalled = Good try!
cheer-several = Good game! Thank you for playing.
result-winner = { $name } wins!
result-draw = Draw between { $names }.
# Par is the turns that a perfect memory needs on average. In the last three, $turns has a decimal.
par-open = Par is { own-turns }: one for each pair.
par-you-beat = You beat par: even a perfect memory needs { own-turns } on average.
par-beaten = That beats par: even a perfect memory needs { own-turns } on average.
par = Par: even a perfect memory needs { own-turns } on average.

## Answers

hint-game-over = The game is over.
hint-not-now = { $name } is next, so ask again on your turn.
hint = Hint{ $for_another ->
    [yes] {" "}for { $name }
   *[no] {""}
  }: try { $place }; { $reason ->
    [any] it is as good as any; ask again for its mate
    [mate] it is the mate of your first card
    [seen-pair] both cards of that pair have been seen
    [seen-mate] the mate of your first card was seen there
    [show-no-more] it is a seen card, and a new one would help the other player
    [pass] pass with two seen cards, as playing on would help the other player
    [pass-to-end] pass with two seen cards, to end the game as the score stands
   *[unseen] it has not been seen yet
  }.
# $chance is in percent, with its sign.
odds-pair = Against best play, the pair gives { $chance } to win.
odds-unseen = Against best play, a new card gives { $chance } to win.
odds-seen = Against best play, a seen card gives { $chance } to win.
no-pass = A pass turns two seen cards that do not match, and there are none yet.
rules-open = Choose two cards that belong together. A match scores{ $then ->
    [again] {" "}and you go again
    [next] {" "}and passes the turn
   *[nothing] {""}
  }.
rules-hidden = Turn up two cards. A match stays up{ $then ->
    [again] {" "}and you go again
    [next] {" "}and passes the turn
   *[nothing] {""}
  }; a miss goes back.
refusal-column = That is off the board: columns run from 1 to { $columns }.
refusal-row = That is off the board: rows run from 1 to { $rows }.
refusal-same-card = That is the same card twice, { $place }: choose two different cards.
refusal-matched = The card at { $place } is already matched: choose another.
refusal-game-over = That cannot be done: the game is over.
refusal-miss-showing = That cannot be done: a miss is showing: conceal it before the next flip.

## The review of a game

# Whoever a sentence is about: one person alone, or else by name.
own-subject = { $you ->
    [yes] You
   *[no] { $name }
  }
own-subject-within = { $you ->
    [yes] you
   *[no] { $name }
  }
# With $seen_on 0, it was seen in the look before the game.
own-seen-on = { $seen_on ->
    [0] at the start
   *[other] on turn { $seen_on }
  }
step-first = { own-subject } turned { $face } first.
step-match = { own-subject } turned { $face }: a match!
step-miss = { own-subject } turned { $face }: no match with { $other }.
slip-missed-mate = Turn { $turn }: { own-subject-within } had seen { $alike ->
    [yes] the other { $face }
   *[no] { $face }
  } at { $place }, { own-seen-on }.
slip-missed-pair = Turn { $turn }: { own-subject-within } could have taken a seen pair, at { $place } and { $other_place }.
slip-seen-card = Turn { $turn }: { own-subject-within } turned { $place } again, seen { own-seen-on }, where a new card was better.
slip-showed-too-much = Turn { $turn }: { own-subject-within } showed a new card at { $place }, where a seen one gave less away.
slip-missed-pass = Turn { $turn }: { own-subject-within } turned { $place }, where passing with two seen cards was better.
slip-cost = That cost { own-cost }.
slip-hardly = It hardly changed the chance to win.
# $from and $to are in percent, with the sign.
slip-chance = The chance to win fell from { $from } to { $to }.
luck-bad = Bad luck cost { own-cost }.
luck-good = Good luck saved { own-cost }.
luck-bad-chance = Bad luck took { $name }'s chance from { $from } to { $to }.
luck-good-chance = Good luck took { $name }'s chance from { $from } to { $to }.
review-nothing = No card was turned, so there is nothing to review.
review-hints = { own-subject } took { own-hints }. Hinted flips earn no credit.
review-more = And { $count } more like these.
review-with-help = No mistakes, with help.
review-no-mistakes = No mistakes: every flip was the best that could be known.
review-nobody-missed = Nobody missed a match that had been shown.
# $luck is a number of turns, as $cost is.
own-luck = { $luck ->
    [0] less than 0.01 turns
    [one] { $luck } turn
   *[other] { $luck } turns
  }
review-memory-and-luck = { $memory ->
    [helped] No turn was lost
    [perfect] Memory was perfect
   *[slips] Slips of memory cost { own-cost }
  }, and { $fortune ->
    [bad] bad luck cost { own-luck }
    [good] good luck saved { own-luck }
   *[even] luck played no part
  }.
# Par, with slips and luck added, makes the turns that were played. If the game was left early, $cost more were to be expected.
review-sum = From a par of { $par ->
    [one] { $par } turn
   *[other] { $par } turns
  }, that makes the { own-turns } played{ $finished ->
    [yes] {""}
   *[no] , and { own-cost } still to expect
  }.
review-best-cards = { $name } found the best card in { $best } of { $flips ->
    [one] { $flips } flip
   *[other] { $flips } flips
  }.
review-even-luck = Luck was about even.
review-luck-with = Luck was with { $name }.
review-mates = { own-subject } remembered { $found } of the { $shown ->
    [one] { $shown } mate
   *[other] { $shown } mates
  } that had been shown.
chart-lost = Turns lost, turn by turn:
chart-chance = Win chance of { $name }, turn by turn:
# Up to 6 letters.
chart-turn = turn

## After a round. $time and $before are one of the time- messages, and $board one of the kind- messages.

time-seconds = { own-seconds }
time-minutes = { own-minutes }
time-both = { own-minutes } { own-seconds }
kind-hidden = { $rows } x { $columns }
kind-preview = { $rows } x { $columns } with a preview
kind-open = { $rows } x { $columns } open
round-took = That took { $time }.
best-first = Your first record for { $board }: { own-turns }.
best-turns = A new personal best for { $board }: { own-turns }, down from { $turns_before }!
best-time = A new personal best for { $board }: { $time }, down from { $before }!
best-both = A new personal best for { $board }: { own-turns }, down from { $turns_before }; { $time }, down from { $before }!
tally-none-cleared = After { own-rounds }: no board cleared yet.
tally-average = After { own-rounds }: { own-turns } on average.
tally-average-of = After { own-rounds }: { own-turns } on average for the { $boards ->
    [one] { $boards } board
   *[other] { $boards } boards
  } cleared.
# $results is a list of the next two.
tally-results = After { own-rounds }: { $results }.
tally-wins = { $name } { $wins ->
    [one] { $wins } win
   *[other] { $wins } wins
  }
tally-draws = { $draws ->
    [one] { $draws } draw
   *[other] { $draws } draws
  }
deal-even = Going by your latest games, the even bot has a recall of { $recall }.
deal-even-unknown = With no games of yours to go by, the even bot has a recall of 50.
deal-sample = Playing with { $dealt } of the { own-pairs } in the list.

## Study

standing = Of { own-pairs }: { $new } new, { $learning } being learned, { $known } known.
standing-short = { $known } of { $pairs } known
reason-missed = { $pairs ->
    [one] { $pairs } pair was missed, and comes next.
   *[other] { $pairs } pairs were missed, and come next.
  }
reason-fresh = { $pairs ->
    [one] { $pairs } pair can count as known when you find it on another day.
   *[other] { $pairs } pairs can count as known when you find them on another day.
  }
reason-untested = { $pairs ->
    [one] { $pairs } pair was the last one left, or had a hint, so it will be asked again.
   *[other] { $pairs } pairs were each the last one left, or had a hint, so they will be asked again.
  }
reason-faded = { $pairs ->
    [one] { $pairs } pair has faded, and needs practice.
   *[other] { $pairs } pairs have faded, and need practice.
  }
reason-only-pair = A list needs a second pair to ask one.
# These stand beside a pair.
stage-new = new
stage-missed = missed last time
stage-untested = the last one left, or hinted
stage-fresh = to be found on another day
stage-faded = faded
stage-known = known
# These two stand above the board, and have room for about 20 letters.
today-short-done = Today: done
today-short = Today: { $pairs } to go
# $kinds is a list of the next three.
today = Today: { own-pairs } to go ({ $kinds }).
today-missed = { $pairs } missed
today-due = { $pairs } to repeat
today-new = { $pairs } new
today-done = Today's work is done.
come-back-tomorrow = Come back tomorrow for { own-pairs }.
come-back = Come back in { own-days } for { own-pairs }.
no-new-pairs = The new pairs a day are set to 0.
pair = { $front } = { $back }
recap-missed = Missed: { $list }.
recap-left = The round ended with { own-pairs } not found.
recap-nothing = Nothing was missed.

## Statistics

player-latest = { own-games }, the latest on { $date }; { own-days } in a row.
player-none-since = No games since the one on { $date }.
player-none-finished = No game finished yet.
player-given-up = Not counted: { own-games } given up.
player-against = Against { $name }: won { $won }, drew { $drawn }, lost { $lost }.
player-best = Best on { $board }: { own-turns }.
player-best-timed = Best on { $board }: { own-turns } and { $time }.
player-knows = Knows { $known } of the { own-pairs } met.
player-knows-of-list = Knows { $known } of the list's { $listed }, and has met { own-pairs }.
# Recall is how well someone remembers cards.
player-recall = Recall: { $last } of 100.
player-recall-went = Recall went from { $first } to { $last }, of 100.
player-recall-chart = Recall over time, of 100: { $first } { $chart } { $last }
stats-no-games-yet = No games yet.
stats-no-games = No games.
stats-games = { own-games } in all.
stats-games-given-up = { own-games } in all, not counting { $given_up } given up.
stats-scope = { $of_list ->
    [yes] { $title }, { own-pairs }
   *[no] All cards
  }{ $span ->
    [between] , from { $since } to { $until }
    [since] , since { $since }
    [until] , up to { $until }
   *[all] {""}
  }.
stats-nothing-from = Nothing from { $names }.
stats-nothing-in-these-days = Nothing in these days from { $names }.
stats-joined = { $name } is one person here by name alone, in the files { $files }.
stats-hardest = Hardest pairs
stats-pair = { $front } = { $back }: missed { $missed } of { $played }
stats-pair-confused = { $front } = { $back }: missed { $missed } of { $played }, confused with { $other }
# The heads of a narrow table, with room for 14, 5, 9, 9 and 6 letters, and two cells of its last column.
table-name = Name
table-games = Games
table-known = Known
table-known-of-met = Known/met
table-last = Last
table-date = MM-DD
table-never = never
history-damaged = Skipped line { $line }, which is damaged.
history-newer = Skipped line { $line }, which a newer version wrote.
history-too-long = Skipped line { $line }, which is too long.
history-more = Skipped { $lines ->
    [one] { $lines } more line
   *[other] { $lines } more lines
  }.

## Why a game cannot start or a save cannot be opened. Each stands after a colon, and has no full stop.
## A $detail is technical English, which a translation leaves out.

error-detail = { $detail }
error-empty-board = a board needs at least one row and one column, and 2 cards
error-large-board = { $rows } x { $columns } is too large: a board holds at most 256 cards, such as 16 x 16
error-odd-board = { $rows } x { $columns } is an odd number of cards: make the rows or the columns even
error-players = a game has 1 to 8 players, not { $players }
error-stall-limit = the stall limit must be at least 2, not { $limit }
error-name-count = it has { $names ->
    [one] { $names } name
   *[other] { $names } names
  } for { $players ->
    [one] { $players } player
   *[other] { $players } players
  }
error-empty-name = a name is empty: write them as in Red,Blue,bot:hard
error-shared-name = two players are called { $name }: give each a name of their own
error-face-count = it has faces for { own-pairs }, but a board of { $needed }
error-face-length = a face is empty, or has over { $most } characters
error-shared-face = two pairs share a face, "{ $face }"
error-short-list = the list holds { own-pairs }, but a { $rows } x { $columns } board needs { $needed }
error-few-animals = there are animals for { own-pairs }, not { $needed }: use a smaller board, or letters
# $theme is its name in a link, such as "sea".
error-few-pictures = { $theme } has pictures for { own-pairs }, not { $needed }: use a smaller board, or letters
error-long-review = the game is too long to review: it has { $flips } flips, and the limit is { $limit }
history-unfinished = the game is not over
history-too-large = the game is too long for the history
history-none = it is not a history of games
history-unreadable = { $detail }
save-empty = the file is empty
save-too-large = it is too large: the limit is 64 MiB
save-newer = it was saved by a newer release, as version { $version }: update, and open it again
save-damaged = not a saved game, or a damaged one: { $detail }
# "swaps" and "from-round" are names in a link, and stay as they are.
setting-unknown = there is no setting "{ $name }"
setting-value = { $name } cannot be "{ $value }" ({ $detail })
setting-swaps = swaps may be up to { $most }
setting-delay = give 0 to 3600 seconds, such as 1.5
setting-challenge = it is cut short or damaged
setting-round = from-round needs the seed of that round
setting-not-alone = one person studies at a time: give one name
setting-no-list = there is no list to take the cards from

## How a word list was read

own-separator = { $separator ->
    [nothing] nothing
    [tab] tabs
    [comma] commas
    [semicolon] semicolons
    [space] spaces
    [dash] dashes
    [arrow] arrows
    [spaces] runs of spaces
    [script] the change of script
    [bold] the end of the bold text
    [pronunciation] the pronunciations
    [brackets] the last brackets
    [hyphen] the first hyphen
    [lines] the ends of lines
   *[mark] "{ $mark }"
  }
reading = Read as { $kind ->
    [workbook] a workbook
    [csv] CSV
    [markdown] Markdown tables
    [anki] an Anki export
    [quizlet] a Quizlet export
    [html] HTML tables
    [document] a document
    [anki-package] an Anki package
    [json] JSON
   *[typed] a typed list
  }{ $has_sheet ->
    [yes] , sheet "{ $sheet }"
   *[no] {""}
  }{ $has_encoding ->
    [yes] {" "}in { $encoding }
   *[no] {""}
  }{ $has_separator ->
    [yes] , split at { own-separator }
   *[no] {""}
  }, { $one_column ->
    [yes] column { $front }
   *[no] columns { $front } and { $back }
  }.
# The two sides of a pair, or else one text, as $row in the notices.
quoted-pair = "{ $front }" / "{ $back }"
quoted = "{ $text }"
notice-guessed-encoding = Not marked as UTF-8, so read as { $encoding }.
notice-other-encoding = In { $encoding } it would read "{ $text }".
notice-damaged-letters = Line { $line }: a damaged letter shows as �.
notice-could-be-one-column = It could also be one column of words.
notice-other-separator = The rows could also be split at { own-separator }.
# Both cards of each pair show the same.
notice-one-column = Read as one column, so twins look alike.
notice-padding = Dropped the "{ $mark }" at the ends of rows.
notice-other-sheet = Passed over the sheet "{ $sheet }".
notice-note-column = Line { $line }: took column { $column } ("{ $text }") as a note, here and below.
notice-other-column = Line { $line }: skipped column { $column } ("{ $text }"), here and below.
notice-header = Line { $line }: skipped the header { $row }.
notice-maybe-header = Line { $line }: took "{ $text }" as a pair, though it may be a heading.
notice-title = Line { $line }: skipped the title "{ $text }".
notice-comment = Line { $line }: skipped "{ $text }" as a comment.
notice-incomplete = Line { $line }: skipped "{ $text }", which lacks a face.
notice-too-long = Line { $line }: skipped "{ $text }", which has over { $most } characters.
notice-joined = Line { $line }: joined "{ $text }" to the face before it.
notice-other-mark = Line { $line }: split "{ $text }" at another mark than the rest.
notice-stray-quote = Line { $line }: kept a quote that never closes as text.
notice-shared-face = Line { $line }: dropped { $row }, which shares a face with line { $earlier }.
notice-spare-separator = Line { $line }: read "{ $text }", though it could be split elsewhere.
notice-markup = Line { $line }: kept the HTML in "{ $text }". To strip it, make #html:true the first line.
notice-hidden-row = Line { $line }: skipped a hidden row.
notice-hidden-rows = Line { $line }: skipped the first of { $count } hidden rows.
notice-hidden-column = Passed over the hidden column { $column }.
notice-media = { $count ->
    [one] Left out a picture or a sound.
   *[other] Left out { $count } pictures and sounds.
  }
notice-more = And { $count } more like these.
flaw-raised = Line { $line }: wrote the raised or lowered text in "{ $text }" in brackets.
flaw-struck = Line { $line }: kept the text that is struck through in "{ $text }".
flaw-mathematics = Line { $line }: the mathematics in "{ $text }" is not typeset.
flaw-number-format = Line { $line }: "{ $text }" may look different in the spreadsheet.
flaw-symbol = Line { $line }: left a symbol or a picture out of "{ $text }".
flaw-no-value = Line { $line }: skipped "{ $text }", a formula with no stored value. Open the file in a spreadsheet, and save it.
flaw-formula-error = Line { $line }: skipped the error "{ $text }".
flaw-occlusion = Line { $line }: skipped a note that hides parts of a picture.
# Buttons beside a notice. "It" is a column, a sheet or a line.
remedy-split = Split the rows
remedy-use = Use it
remedy-keep = Keep it
remedy-skip = Skip it
remedy-keep-both = Keep both
remedy-other = Read it that way

## Why a file gives no list. "It" is the file. Each stands after a colon, and has no full stop.

list-too-large = it is too large: the limit is 16 MiB
list-too-much = it is too large once unpacked: copy the rows that you need into a new file
list-unreadable = it cannot be read: { $detail }
list-damaged-workbook = it is a damaged workbook: open it in a spreadsheet, and save it again
list-damaged-document = it is a damaged document: open it in a word processor, and save it again
list-damaged-package = it is a damaged Anki package: export it from Anki again
list-encrypted = it is encrypted: open it in its program, and save it without a password
list-database = it is a database: if it is Anki's, choose File, Export there, and then a package or "Notes in Plain Text"
list-none = it is not a text file or a workbook with a list: copy the list into a spreadsheet, and save it as "CSV UTF-8"
list-bad-text = line { $line }: it is not valid { $encoding }: save it as "CSV UTF-8"
list-bad-json = line { $line }: it is not valid JSON: look there for a missing or spare comma, quote or bracket
list-no-such-sheet = it has no such sheet, only { $sheets }
list-no-pairs = it holds no pairs: each row needs one cell or two, as in dog,Hund
file-pdf = it is a PDF: select the list in it, copy it, and paste it into a text file
file-old-document = it is a document in an older format: open it in a word processor, and save it as .docx or .odt
file-rare-workbook = it is a workbook in a rare format: open it in a spreadsheet, and save it as .xlsx or .ods
file-iwork = it is from Pages, Numbers or Keynote: there, choose File, Export To, and then Word or Excel
file-presentation = it is a presentation: copy the list from its slides, and paste it into a text file
file-book = it is an e-book: copy the list from it, and paste it into a text file
file-web-page = it is a web page with no table: open it, copy the list, and paste it into a text file
file-kvtml = it is a KVTML list: open it in Parley or KWordQuiz, and export it as CSV
file-xml = it is XML: open it in the program that made it, and export the list as CSV
file-h5p = it is an H5P activity: open it in its editor, and copy the words into a spreadsheet
file-google = it is a shortcut to Google Drive: open it, and choose File, Download, and then Word or Excel
file-picture = it is a picture: if it shows a list, type the words into a text file
file-sound = it is a sound, and not a list: type its words into a text file
file-video = it is a video, and not a list: type its words into a text file
file-archive = it is an archive: unpack it, and choose the list that is in it
file-program = it is a program, and not a list: choose the file with the words
file-utf32 = it is text in UTF-32: open it in an editor, and save it as UTF-8
file-game = it is a save, a history or a backup of this game: choose the list that was played
zip-damaged = it cannot be unpacked
zip-encrypted = it needs a password
zip-too-large = it is too large once unpacked
# "tab" and "none" are typed as they stand.
option-columns = give two column numbers from 1 up, such as 1,3
option-separator = give the text between the faces, such as = or tab, or none; a quote will not do
option-encoding = give a name such as utf-8, windows-1252, iso-8859-2, koi8-r, macintosh or shift_jis
option-language = give a language's tag, such as en or de

## The themes' pictures, by their code points, as a child would call them. No two of one theme may be called the same.

# 🐶🐸🐷🐟🦋🐘🦀🐧🦁🐢🐝🐙🦉🐌🦒🐳🐞🦓🐍🐓🐰🐫🦇🐄🐒🦆🐊🦔🦊🐼🦚🐑🐎🦘🦜🐛🐱🦈🦢🐁🦌🐜🐨🦏🦐🦕🐯🦅🐐🦄
picture-1f436 = dog
picture-1f438 = frog
picture-1f437 = pig
picture-1f41f = fish
picture-1f98b = butterfly
picture-1f418 = elephant
picture-1f980 = crab
picture-1f427 = penguin
picture-1f981 = lion
picture-1f422 = turtle
picture-1f41d = bee
picture-1f419 = octopus
picture-1f989 = owl
picture-1f40c = snail
picture-1f992 = giraffe
picture-1f433 = whale
picture-1f41e = ladybird
picture-1f993 = zebra
picture-1f40d = snake
picture-1f413 = rooster
picture-1f430 = rabbit
picture-1f42b = camel
picture-1f987 = bat
picture-1f404 = cow
picture-1f412 = monkey
picture-1f986 = duck
picture-1f40a = crocodile
picture-1f994 = hedgehog
picture-1f98a = fox
picture-1f43c = panda
picture-1f99a = peacock
picture-1f411 = sheep
picture-1f40e = horse
picture-1f998 = kangaroo
picture-1f99c = parrot
picture-1f41b = caterpillar
picture-1f431 = cat
picture-1f988 = shark
picture-1f9a2 = swan
picture-1f401 = mouse
picture-1f98c = deer
picture-1f41c = ant
picture-1f428 = koala
picture-1f98f = rhino
picture-1f990 = shrimp
picture-1f995 = dinosaur
picture-1f42f = tiger
picture-1f985 = eagle
picture-1f410 = goat
picture-1f984 = unicorn
# 🍎🍌🍇🍓🍉🍒🍍🍋🥝🥕🌽🥦🍆🥑🧀🥨🥐🍞🍕🍔🍟🌭🍝🍳🍿🍦🍩🍪🎂🍭🍫🥛
picture-1f34e = apple
picture-1f34c = banana
picture-1f347 = grapes
picture-1f353 = strawberry
picture-1f349 = watermelon
picture-1f352 = cherries
picture-1f34d = pineapple
picture-1f34b = lemon
picture-1f95d = kiwi
picture-1f955 = carrot
picture-1f33d = corn
picture-1f966 = broccoli
picture-1f346 = aubergine
picture-1f951 = avocado
picture-1f9c0 = cheese
picture-1f968 = pretzel
picture-1f950 = croissant
picture-1f35e = bread
picture-1f355 = pizza
picture-1f354 = hamburger
picture-1f35f = fries
picture-1f32d = hot dog
picture-1f35d = spaghetti
picture-1f373 = fried egg
picture-1f37f = popcorn
picture-1f366 = ice cream
picture-1f369 = doughnut
picture-1f36a = cookie
picture-1f382 = cake
picture-1f36d = lollipop
picture-1f36b = chocolate
picture-1f95b = milk
# 🚗🚌🚒🚑🚓🚕🚜🚚🚲🛴🛵🚂🚁🚀⛵🚢🛸🚠
picture-1f697 = car
picture-1f68c = bus
picture-1f692 = fire engine
picture-1f691 = ambulance
picture-1f693 = police car
picture-1f695 = taxi
picture-1f69c = tractor
picture-1f69a = truck
picture-1f6b2 = bicycle
picture-1f6f4 = scooter
picture-1f6f5 = moped
picture-1f682 = train
picture-1f681 = helicopter
picture-1f680 = rocket
picture-26f5 = sailing boat
picture-1f6a2 = ship
picture-1f6f8 = flying saucer
picture-1f6a0 = cable car
# 🦑🦞🐡🐠🐬🐚🌊⚓🌴🧜
picture-1f991 = squid
picture-1f99e = lobster
picture-1f421 = pufferfish
picture-1f420 = tropical fish
picture-1f42c = dolphin
picture-1f41a = shell
picture-1f30a = wave
picture-2693 = anchor
picture-1f334 = palm tree
picture-1f9dc = mermaid
# 🔴🟦🔺⭐🔶💚🌙➕❌⭕💧⚡🌀❓➰💠🔲🎵
picture-1f534 = circle
picture-1f7e6 = square
picture-1f53a = triangle
picture-2b50 = star
picture-1f536 = diamond
picture-1f49a = heart
picture-1f319 = moon
picture-2795 = plus
picture-274c = cross
picture-2b55 = ring
picture-1f4a7 = drop
picture-26a1 = lightning
picture-1f300 = spiral
picture-2753 = question mark
picture-27b0 = loop
picture-1f4a0 = flower
picture-1f532 = frame
picture-1f3b5 = note
# 🧸🎈🪁🪀🧩🎲⚽🏀🥁🎺🎸🎨🎁🛹🎠🏓👑🎯
picture-1f9f8 = teddy bear
picture-1f388 = balloon
picture-1fa81 = kite
picture-1fa80 = yo-yo
picture-1f9e9 = puzzle piece
picture-1f3b2 = dice
picture-26bd = football
picture-1f3c0 = basketball
picture-1f941 = drum
picture-1f3ba = trumpet
picture-1f3b8 = guitar
picture-1f3a8 = paints
picture-1f381 = present
picture-1f6f9 = skateboard
picture-1f3a0 = merry-go-round
picture-1f3d3 = table tennis
picture-1f451 = crown
picture-1f3af = dartboard
# 🌻🌷🌹🌸🌳🌵🍀🍁🍄🌰🌈🌞🏡
picture-1f33b = sunflower
picture-1f337 = tulip
picture-1f339 = rose
picture-1f338 = blossom
picture-1f333 = tree
picture-1f335 = cactus
picture-1f340 = clover
picture-1f341 = leaf
picture-1f344 = mushroom
picture-1f330 = chestnut
picture-1f308 = rainbow
picture-1f31e = sun
picture-1f3e1 = house
